- id: prog.oop
  asks: [object-oriented programming, OOP, four pillars of OOP, principles of object orientation]
  answer: >-
    Object-oriented programming organises code into objects that bundle data with the methods that act
    on it, usually made from classes. Its pillars are encapsulation (hiding state), abstraction (a simple
    interface), inheritance (reusing a parent class) and polymorphism (one interface, many types).
- id: prog.encapsulation
  asks: [encapsulation, encapsulation vs abstraction, abstraction, information hiding]
  answer: >-
    Encapsulation bundles data with its methods and hides the internal state, so it changes only through
    a controlled interface. Abstraction exposes what something does while hiding the details of how.
- id: prog.polymorphism
  asks: [polymorphism, same method on different classes, polymorphic method, one interface for many types]
  answer: >-
    Polymorphism lets different types respond to the same method call in their own way, so code can use
    any of them through one interface.
- id: prog.composition
  asks: [composition vs inheritance, prefer composition over inheritance, favor composition over inheritance,
    is-a vs has-a]
  covers: say favour
  answer: >-
    Inheritance is an "is-a" relationship: a subclass reuses its parent and is tightly coupled to it.
    Composition is "has-a": an object holds others and delegates to them. Composition is more flexible,
    since the parts can be swapped.
- id: prog.interface
  asks: [interface vs abstract class, abstract class or interface, when to use an interface instead of
      an abstract class, can an abstract class have state]
  answer: >-
    An interface is a contract of methods with no state, and a class can implement many. An abstract class
    cannot be instantiated, but can hold state and shared implementation for its subclasses.
- id: prog.override
  asks: [overloading vs overriding, method overriding, overload vs override, method overloading vs method
      overriding]
  answer: >-
    Overloading gives several methods the same name with different parameters. Overriding replaces an
    inherited method in a subclass, and is chosen at run time by the object's type.
- id: prog.solid
  asks: [SOLID principles, SOLID, single responsibility principle, Liskov substitution]
  answer: >-
    Single responsibility: a class has one reason to change. Open/closed: extend without modifying. Liskov
    substitution: a subtype works wherever its parent does. Interface segregation: keep interfaces small.
    Dependency inversion: depend on abstractions.
- id: prog.dry
  asks: [DRY principle, DRY, KISS, YAGNI]
  answer: >-
    DRY, "don't repeat yourself", keeps each piece of logic in one place. KISS says to keep it simple.
    YAGNI, "you aren't gonna need it", says not to build a feature before it is needed.
- id: prog.di
  asks: [dependency injection, inversion of control, inject dependencies through the constructor, DI pattern]
  answer: >-
    Dependency injection passes an object the things it depends on, usually through its constructor, instead
    of having it create them. That loosens coupling and lets tests substitute fakes.
- id: prog.patterns
  asks: [design pattern, kinds of design patterns, why use design patterns, creational structural and
      behavioral patterns]
  answer: >-
    A design pattern is a named, reusable solution to a common design problem. They are grouped as creational
    (factory, singleton), structural (adapter, decorator) and behavioural (observer, strategy).
- id: prog.singleton
  asks: [singleton, singleton pattern, class with only one instance, why are singletons bad]
  answer: >-
    A singleton is a class with only one instance, reachable globally, such as a configuration. It is
    global state, which hides dependencies and hampers tests; a module-level object is often enough.
- id: prog.factory
  asks: [factory pattern, factory function, factory method, when to use a factory]
  answer: >-
    A factory is a function or method that creates objects, choosing the concrete class so that callers
    need not know it.
- id: prog.observer
  asks: [observer pattern, publish subscribe, pub sub, notify subscribers of events]
  answer: >-
    A subject keeps a list of subscribers and notifies them when something happens, as with event listeners.
    Publish/subscribe puts a broker in between, so the two sides do not know each other.
- id: prog.mvc
  asks: [MVC, model view controller, MVC pattern, MVC architecture]
  answer: >-
    MVC separates an application into the model (data and rules), the view (what is displayed) and the
    controller (which handles input and connects the two).
- id: prog.coupling
  asks: [coupling vs cohesion, loose coupling, tight coupling, high cohesion]
  answer: >-
    Coupling is how much modules depend on each other; cohesion is how closely the parts of one module
    belong together. Aim for low coupling and high cohesion, so changes stay local.
- id: prog.refactoring
  asks: [refactoring, technical debt, code smell, improve code without changing behavior]
  answer: >-
    Refactoring improves code's structure without changing its behaviour, in small tested steps. A code
    smell, such as duplication, hints that it is needed, and technical debt is the future cost of shortcuts
    left in place.
- id: prog.microservices
  asks: [microservices vs monolith, microservices, monolithic architecture, when to use microservices]
  answer: >-
    A monolith is one deployable application, simpler to build and debug. Microservices are small services
    that deploy and scale independently and talk over a network, at the cost of operational complexity.
