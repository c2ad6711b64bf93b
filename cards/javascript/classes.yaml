- id: js.class
  asks: [class, create a class, constructor, class syntax]
  covers: instance methods oop
  answer: >-
    A class is a template for objects. `new` creates an instance and runs the `constructor`, which
    sets its properties on `this`. Methods are shared by all instances through the prototype.
  example: |
    class Dog {
      constructor(name) { this.name = name; }
      bark() { return this.name + " barks"; }
    }
    console.log(new Dog("Rex").bark());
  output: |
    Rex barks
- id: js.prototype
  asks:
    - prototype
    - prototype chain
    - prototypal inheritance
    - how objects inherit methods
    - how inheritance works
    - prototypes and inheritance
  covers: lookup property
  answer: >-
    Every object has a hidden link to another object, its prototype. When a property or method is
    not found on the object, the engine looks up this prototype chain until it finds it or reaches
    `null`. That is how instances share methods; classes are syntax on top of it.
  example: |
    const animal = { eats: true };
    const dog = Object.create(animal);
    console.log(dog.eats, Object.hasOwn(dog, "eats"));
  output: |
    true false
- id: js.proto-vs-prototype
  asks: [__proto__ vs prototype, __proto__, Object.getPrototypeOf]
  answer: >-
    `prototype` is a property of a constructor function: the object that its instances will inherit
    from. `__proto__` is an object's link to its own prototype, a legacy accessor for
    `Object.getPrototypeOf`.
  example: |
    console.log(Object.getPrototypeOf([]) === Array.prototype);
  output: |
    true
  source: Object.getPrototypeOf
- id: js.extends
  asks: [extends, class inheritance, subclass, override a method]
  covers: parent child inherit
  answer: >-
    `class Child extends Parent` inherits the parent's methods. Define a method with the same name
    to override it, and call the parent's version with `super.method()`. This is inheritance: the
    subclass reuses the parent class through the prototype chain.
  example: |
    class Animal { speak() { return "..."; } }
    class Dog extends Animal { speak() { return super.speak() + "woof"; } }
    console.log(new Dog().speak());
  output: |
    ...woof
- id: js.super
  asks: [super, call the parent constructor, super in a constructor]
  covers: class derived
  errors: [Must call super constructor in derived class*]
  answer: >-
    `super(...)` calls the parent class's constructor, and a subclass constructor must call it
    before using `this`. `super.method()` calls the parent's version of a method.
  example: |
    class A { constructor(n) { this.n = n; } }
    class B extends A { constructor() { super(1); } }
    console.log(new B().n);
  output: |
    1
- id: js.new
  asks:
    - new keyword
    - new operator
    - constructor function called with new
    - forget new when calling a constructor
  covers: instance
  errors: [Class constructor * cannot be invoked without*]
  answer: >-
    `new F()` creates an empty object, links its prototype to `F.prototype`, runs `F` with `this`
    set to it, and returns it. A class throws when called without `new`; an old-style constructor
    function runs with the wrong `this`.
  example: |
    function User(name) { this.name = name; }
    console.log(new User("Ann").name);
  output: |
    Ann
- id: js.static
  asks: [static method, static vs instance method, static property]
  covers: class keyword
  answer: >-
    A `static` method or field belongs to the class itself, not to instances, so you call it as
    `ClassName.method()`. Use it for factories, utilities and shared constants. Instance methods
    work on one object through `this`.
  example: |
    class Temp { static toF(c) { return c * 1.8 + 32; } }
    console.log(Temp.toF(100));
  output: |
    212
- id: js.private
  asks:
    - private fields
    - hash before a property name
    - private method in a class
    - underscore before a property name
  covers: "encapsulation variable #"
  answer: >-
    A name starting with `#` is a private field or method: only code inside the class can access it,
    enforced by the language. A leading underscore is merely a convention for "internal", and stays
    public.
  example: |
    class Account { #balance = 5; get balance() { return this.#balance; } }
    console.log(new Account().balance);
  output: |
    5
- id: js.getters
  asks: [getters and setters, getter, setter, get and set in a class]
  covers: accessor computed property
  answer: >-
    `get` and `set` define accessor properties: functions that run when the property is read or
    assigned, with no parentheses. Use them for computed values and validation. Store the data under
    another name, or the setter calls itself forever.
  example: |
    const box = { w: 2, get area() { return this.w ** 2; } };
    console.log(box.area);
  output: |
    4
- id: js.class-vs-prototype
  asks:
    - class vs constructor function
    - class vs prototype
    - are classes syntactic sugar
    - classical vs prototypal inheritance
  answer: >-
    A class is mostly syntactic sugar over a constructor function with methods on its prototype;
    objects still inherit from other objects by delegation. Classes add strict mode, private fields
    and `super`, must be called with `new`, and cannot be used before their declaration.
- id: js.factory
  asks: [factory function, factory function vs class, factory vs constructor]
  answer: >-
    A factory is a plain function that builds and returns an object, with no `new` or `this`, and
    can keep private state in a closure. A class shares methods through the prototype, which uses
    less memory and supports `instanceof`.
  example: |
    const makeUser = (name) => ({ hi: () => "Hi " + name });
    console.log(makeUser("Ann").hi());
  output: |
    Hi Ann
- id: js.object-create
  asks: [Object.create, Object.create(null), Object.create vs new]
  covers: prototype
  answer: >-
    `Object.create(proto)` makes an empty object with the given prototype, without running a
    constructor as `new` does. `Object.create(null)` inherits nothing, so it is a clean dictionary.
  example: |
    console.log("toString" in Object.create(null));
  output: |
    false
  source: Object.create
- id: js.method-chaining
  asks: [method chaining, return this from a method, chain method calls]
  covers: fluent
  answer: >-
    Chaining calls one method on the result of the previous one. To make your own methods chainable,
    `return this` from each.
  example: |
    const c = { n: 0, add(k) { this.n += k; return this; } };
    console.log(c.add(1).add(2).n);
  output: |
    3
- id: js.extend-builtins
  asks: [extend built-in prototypes, add a method to Array.prototype, monkey patching]
  covers: bad native modify
  answer: >-
    Adding to a built-in prototype changes every such object in the program. It can collide with
    libraries or future standard methods, and shows up in `for...in`. Write a plain function
    instead; polyfills of standard features are the exception.
- id: js.class-name
  asks: [get the class name of an object, constructor.name]
  covers: instance
  answer: >-
    Read `obj.constructor.name`. Minifiers may rename classes, so use `instanceof` for logic.
  example: |
    class Cat {}
    console.log(new Cat().constructor.name);
  output: |
    Cat
