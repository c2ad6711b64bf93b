- id: prog.compiler
  asks: [compiler vs interpreter, compiled vs interpreted languages, JIT compiler, just in time compilation]
  answer: >-
    A compiler translates the whole program before it runs, usually to fast machine code. An interpreter
    executes it directly, step by step. Many runtimes mix the two, compiling hot code just in time (JIT).
- id: prog.typing
  asks: [static vs dynamic typing, dynamically typed, strong vs weak typing, statically typed]
  answer: >-
    Static typing checks types before the program runs, as in Java or TypeScript; dynamic typing checks
    them at run time, as in Python or JavaScript. Strong versus weak is separate: how readily values are
    converted implicitly.
- id: prog.duck
  asks: [duck typing, if it quacks like a duck, duck typed, object only needs the right methods]
  answer: >-
    With duck typing, what matters is whether an object has the methods that you use, not its class or
    type: anything with `read()` can serve as a file.
- id: prog.parameter
  asks: [parameter vs argument, arguments and parameters, are parameters and arguments the same, formal
      vs actual parameter]
  answer: >-
    A parameter is the variable named in a function's definition; an argument is the actual value passed
    when you call it.
- id: prog.statement
  asks: [expression vs statement, expression, is an if a statement or an expression, statement]
  answer: >-
    An expression evaluates to a value, such as `a + 1`. A statement performs an action, such as an `if`,
    a loop or a `return`, and cannot be used as a value.
- id: prog.method
  asks: [function vs method, method, are methods and functions the same, function that belongs to a class]
  answer: >-
    A function stands alone and is called by name. A method is a function that belongs to an object or
    class, is called on it, and can reach its data through `self` or `this`.
- id: prog.pure
  asks: [pure function, side effect, pure vs impure function, function without side effects]
  answer: >-
    A pure function always returns the same output for the same input and has no side effects, such as
    changing outside state or doing I/O. That makes it easy to test and cache.
- id: prog.functional
  asks: [functional programming, functional vs object-oriented programming, functional style, FP vs OOP]
  answer: >-
    Functional programming builds programs from pure functions and immutable data, passing functions as
    values. Object-oriented programming groups changing state with methods in objects. Most languages
    allow both.
- id: prog.declarative
  asks: [declarative vs imperative, declarative programming, imperative programming, declarative code]
  answer: >-
    Imperative code spells out how, step by step, as a loop does. Declarative code states what result
    is wanted and leaves the steps to the system, as SQL and HTML do.
- id: prog.stack-heap
  asks: [stack vs heap, stack and heap memory, call stack vs heap, heap allocation]
  answer: >-
    The stack holds function calls and their local variables, and is freed automatically on return: fast
    but small. The heap holds dynamically allocated objects that can outlive a call, freed manually or
    by a garbage collector.
- id: prog.errors
  asks: [syntax error vs runtime error, logic error, compile time vs runtime, types of programming errors]
  answer: >-
    A syntax or compile-time error stops the program before it starts. A runtime error happens while it
    runs, such as dividing by zero. A logic error raises nothing but gives the wrong result.
- id: prog.off-by-one
  asks: [off-by-one error, fencepost error, loop runs one time too many, loop misses the last item by
      one]
  answer: >-
    A loop or index goes one step too far or stops one short, usually from confusing `<` with `<=` or
    forgetting that indexes start at 0. Test the first and last items.
- id: prog.unicode
  asks: [Unicode vs UTF-8, ASCII vs Unicode, character encoding, UTF-8]
  answer: >-
    Unicode gives every character a number, its code point. UTF-8 is an encoding that stores those numbers
    as one to four bytes. ASCII covers only 128 characters, which UTF-8 encodes identically.
- id: prog.serialization
  asks: [serialization, deserialization, serialize an object, serialize vs deserialize]
  answer: >-
    Serialization converts an in-memory object to text or bytes, such as JSON, to store or send it. Deserialization
    rebuilds the object.
