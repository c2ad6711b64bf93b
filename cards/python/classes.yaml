- id: py.class
  asks: [class, create a class, class vs object, class vs instance]
  covers: define write instantiate
  answer: >-
    A class is a blueprint that bundles data (attributes) with behaviour (methods). Calling it creates
    an object, or instance, with its own attribute values, which `__init__` sets up.
  example: |
    class Dog:
        def __init__(self, name):
            self.name = name
        def bark(self):
            return f"{self.name} says woof"
    print(Dog("Rex").bark())
  output: Rex says woof
- id: py.init
  asks: [__init__, constructor, init method, when is __init__ called]
  covers: class initializer purpose
  answer: >-
    `__init__` is the initialiser, often called the constructor. Python calls it automatically when you
    create an instance, passing the new object as `self` along with your arguments, so that it can set
    the object's attributes. It must return `None`.
  example: |
    class User:
        def __init__(self, name):
            self.name = name
    print(User("Ada").name)
  output: Ada
- id: py.new
  asks: [__new__ vs __init__, __new__, when is __new__ called, __new__ method creates the instance]
  answer: >-
    `__new__` is called first, with the class, and creates and returns the instance; `__init__` then initialises
    it. Override `__new__` only to control creation, as when subclassing an immutable type.
- id: py.static-class
  asks: [staticmethod vs classmethod, classmethod, staticmethod, cls vs self, static method vs instance
      method, class method]
  covers: case matters decorator
  answer: >-
    An instance method receives the object as `self`. A `@classmethod` receives the class as `cls`, which
    suits alternative constructors (factories), as a subclass gets an instance of itself. A `@staticmethod`
    receives neither: it is a plain function kept in the class.
  example: |
    class Shape:
        @classmethod
        def create(cls):
            return cls()
    class Circle(Shape):
        pass
    print(type(Circle.create()).__name__)
  output: Circle
  source: classmethod
- id: py.class-variables
  asks: [class variable vs instance variable, class attribute vs instance attribute, list is shared between
      all instances, static variable]
  covers: objects same
  answer: >-
    A class attribute is defined in the class body and shared by all instances. An instance attribute
    is set on `self`, usually in `__init__`, and belongs to one object. A list at class level is therefore
    shared; create it in `__init__`.
  example: |
    class Cart:
        items = []
    Cart().items.append(1)
    print(Cart().items)
  output: '[1]'
- id: py.str-repr
  asks: [__str__ vs __repr__, str vs repr, __repr__, __str__, printing my object shows object at 0x, make
      a printed object readable, print an object of my class]
  covers: print list objects used memory address readable something like __main__ 0x7f
  answer: >-
    `__str__` gives readable text for users, and is used by `print` and `str()`. `__repr__` gives an unambiguous
    form for developers and debugging; it is used in the shell, for items inside a list or dict, and as
    the fallback for `__str__`. With neither, you see the class and address.
  example: |
    class P:
        def __str__(self):
            return "nice"
        def __repr__(self):
            return "P()"
    print(P(), [P()])
  output: nice [P()]
  source: repr
- id: py.inheritance
  asks: [inheritance, create a subclass, override a method, inherit from a class]
  covers: parent child extend
  answer: >-
    `class Child(Parent):` makes a subclass that inherits the parent's attributes and methods. Define
    a method with the same name to override it, and call the parent's version through `super()`.
  example: |
    class Animal:
        def speak(self):
            return "..."
    class Dog(Animal):
        def speak(self):
            return "woof"
    print(Dog().speak())
  output: woof
- id: py.super
  asks: [super, super().__init__(), call the parent constructor, call a parent class method]
  covers: child subclass need
  answer: >-
    `super()` gives access to the parent class's methods (strictly, the next class in the method resolution
    order). A subclass's `__init__` replaces the parent's, so call `super().__init__(...)` to have the
    inherited attributes set up.
  example: |
    class A:
        def __init__(self):
            self.x = 1
    class B(A):
        def __init__(self):
            super().__init__()
    print(B().x)
  output: '1'
  source: super
- id: py.mro
  asks: [method resolution order, MRO, multiple inheritance, diamond inheritance, how does super pick
      the next class]
  covers: problem
  answer: >-
    Python searches classes in the method resolution order (MRO), computed by C3 linearisation: children
    before parents, bases left to right, each class once. `super()` calls the next class in the instance's
    MRO, which may be a sibling, so a shared base runs only once.
  example: |
    class A: pass
    class B(A): pass
    class C(A): pass
    class D(B, C): pass
    print([c.__name__ for c in D.__mro__])
  output: '[''D'', ''B'', ''C'', ''A'', ''object'']'
  source: super
- id: py.property
  asks: ['@property', property decorator, getters and setters, read-only attribute]
  covers: computed
  answer: >-
    `@property` turns a method into a getter that is read like an attribute, without parentheses. Add
    `@name.setter` to validate assignments; without one it is read-only. You can start with a plain attribute
    and switch later without changing callers.
  example: |
    class Square:
        def __init__(self, side):
            self.side = side
        @property
        def area(self):
            return self.side ** 2
    print(Square(3).area)
  output: '9'
  source: property
- id: py.private
  asks: [private variables, single vs double underscore, leading underscore, name mangling, private method, attributes that start with one underscore or two]
  covers: before attribute prefix protected
  answer: >-
    Nothing is truly private. One leading underscore, `_name`, marks something as internal by convention.
    Two, `__name`, trigger name mangling to `_Class__name`, which avoids clashes in subclasses but can
    still be reached.
- id: py.dunder
  asks: [dunder methods, magic methods, operator overloading, special methods]
  covers: double underscore __add__ __len__ __getitem__
  answer: >-
    Dunder ("double underscore") methods are special methods that Python calls for built-in syntax: `__add__`
    for `+`, `__len__` for `len()`, `__getitem__` for indexing, `__eq__` for `==`. Define them to make
    your class behave like a built-in type.
  example: |
    class Box:
        def __len__(self):
            return 3
    print(len(Box()))
  output: '3'
- id: py.dataclass
  asks: [dataclass, dataclass vs regular class, frozen dataclass, class that only holds data]
  covers: decorator
  answer: >-
    `@dataclass` generates `__init__`, `__repr__` and `__eq__` from a class's annotated fields,
    removing the boilerplate from classes that mainly hold data. `frozen=True` makes instances
    immutable and hashable. The decorator writes the constructor, a readable printout and comparison
    by value for you, automatically.
  example: |
    from dataclasses import dataclass
    @dataclass
    class Point:
        x: int
        y: int = 0
    print(Point(1))
  output: Point(x=1, y=0)
  source: dataclasses
- id: py.default-factory
  asks: [default_factory, list default in a dataclass, dataclass rejects a mutable default, empty list
      as a dataclass field]
  covers: field
  errors:
  - 'mutable default * for field * is not allowed: use default_factory'
  answer: >-
    A mutable default would be shared by all instances, so dataclasses reject it. `field(default_factory=list)`
    makes a new list for each one.
  example: |
    from dataclasses import dataclass, field
    @dataclass
    class Cart:
        items: list = field(default_factory=list)
    print(Cart())
  output: Cart(items=[])
  source: dataclasses.field
- id: py.record-types
  asks: [dataclass vs namedtuple, dataclass vs pydantic, dataclass vs dict, TypedDict]
  answer: >-
    A dataclass is a mutable class with generated methods and no validation. A named tuple is immutable
    and unpacks like a tuple. A `TypedDict` is a plain dict whose keys a type checker knows. Pydantic
    models validate and convert data at run time.
- id: py.abc
  asks: [abstract class, abstractmethod, abstract base class, define an interface]
  covers: ABC
  errors:
  - Can't instantiate abstract class *
  answer: >-
    Inherit from `abc.ABC` and mark methods with `@abstractmethod`. The class then cannot be instantiated,
    and nor can a subclass until it implements every abstract method, which enforces a common interface.
  example: |
    from abc import ABC, abstractmethod
    class Shape(ABC):
        @abstractmethod
        def area(self): ...
  source: abc
- id: py.enum
  asks: [enum, define an enumeration, get an enum's name and value, fixed set of named constants]
  answer: >-
    Subclass `enum.Enum` to define a fixed set of named constants. Each member has `.name` and `.value`,
    and calling the class looks one up by value.
  example: |
    from enum import Enum
    class Color(Enum):
        RED = 1
    print(Color.RED.value, Color(1).name)
  output: 1 RED
  source: enum
- id: py.slots
  asks: [__slots__, reduce the memory of instances, slots in a class, __slots__ vs __dict__]
  answer: >-
    `__slots__` lists the only attributes that instances may have, so they need no per-instance `__dict__`.
    That saves memory when you have many objects, but you cannot add other attributes.
- id: py.eq-hash
  asks: [__eq__ and __hash__, compare objects for equality, two objects with the same values are not equal,
    make a class hashable]
  covers: instances
  answer: >-
    Objects compare by identity until you define `__eq__`. Defining it makes the class unhashable unless
    you also define `__hash__`, and equal objects must have equal hashes. `@dataclass(frozen=True)` writes
    both.
- id: py.getattr
  asks: [getattr, check if an object has an attribute, access an attribute by its name as a string, hasattr,
    setattr, call a method by name]
  covers: dynamically
  answer: >-
    `getattr(obj, "name", default)` reads an attribute or method whose name is a string, `setattr` sets
    one, and `hasattr` tests whether it exists.
  example: |
    print(getattr("hi", "upper")(), hasattr("hi", "size"))
  output: HI False
  source: getattr
- id: py.call
  asks: [__call__, callable, make an object callable, call an instance like a function]
  answer: >-
    Defining `__call__` lets an instance be called like a function while keeping state. `callable(x)`
    tells you whether something can be called.
  source: callable
- id: py.metaclass
  asks: [metaclass, class that creates classes, when to use a metaclass, write a custom metaclass]
  covers: type
  answer: >-
    A metaclass is the class of a class: it creates classes as a class creates instances. The default
    is `type`. A custom one can change or register classes as they are defined, as ORMs do; `__init_subclass__`
    or a decorator is usually simpler.
  source: type
- id: py.descriptor
  asks: [descriptor, descriptor protocol, how does property use descriptors, __get__ and __set__]
  covers: __get__ __set__
  answer: >-
    A descriptor is an object, stored as a class attribute, that defines `__get__`, `__set__` or `__delete__`;
    Python calls these on attribute access. `property` is a data descriptor whose `__get__` and `__set__`
    call your getter and setter. Methods are bound the same way.
  source: property
- id: py.class-name
  asks: [get the class name of an object, name of an instance's type as a string, __class__.__name__,
    which class is this instance]
  answer: >-
    Use `type(obj).__name__`.
  example: |
    print(type([]).__name__)
  output: list
  source: type
