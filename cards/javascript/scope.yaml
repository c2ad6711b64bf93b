- id: js.closure
  asks:
    - closure
    - function remembers outer variables
    - inner function accesses a variable after the outer function returns
    - lexical closure
    - function still has access to variables after it returns
    - closures in practice
  covers: private state counter scope capture nested
  answer: >-
    A closure is a function that remembers the variables of the scope where it was created, even
    after the outer function has returned. The inner function keeps access to those live variables,
    not copies. Closures give private state, and power callbacks and function factories.
  example: |
    const makeCounter = () => { let n = 0; return () => ++n; };
    const next = makeCounter();
    console.log(next(), next());
  output: |
    1 2
- id: js.hoisting
  asks:
    - hoisting
    - call a function before it is defined
    - variable is undefined before its declaration
    - are let and const hoisted
    - use a function before declaring it
    - var is undefined instead of an error
  covers: hoisted var top declared above below works
  answer: >-
    Hoisting means declarations are registered before the code runs, as if moved to the top of their
    scope. Function declarations can be called before their line. A `var` exists but is `undefined`
    until assigned. `let`, `const` and `class` throw a ReferenceError until their line (the temporal
    dead zone).
  example: |
    console.log(hi(), x);
    function hi() { return "hi"; }
    var x = 1;
  output: |
    hi undefined
- id: js.tdz
  asks: [temporal dead zone, TDZ, use let before its declaration]
  covers: const class initialization
  errors: [Cannot access * before initialization, can't access lexical declaration * before initialization]
  answer: >-
    The variable was used before its `let`, `const` or `class` declaration ran. From the start of
    the block to that line it is hoisted but uninitialized (the temporal dead zone), so access
    throws a ReferenceError. Move the declaration above the use; between modules, look for a
    circular import.
  example: |
    console.log(total);
    let total = 1;
  output: |
    ReferenceError: Cannot access 'total' before initialization
- id: js.let-vs-const
  asks: [let vs const, const, when to use const or let, declare a constant]
  covers: variable reassign keyword
  answer: >-
    Both are block scoped. A `let` variable can be reassigned; a `const` must be given a value at
    once and cannot be reassigned, though the contents of its object or array can still be mutated.
    Use `const` by default and `let` for values that change, such as counters.
- id: js.var-let-const
  asks: [var vs let vs const, declare a variable, "let, const and var keywords"]
  covers: scope hoisting reassign kinds anymore
  answer: >-
    `var` is function scoped, hoisted as `undefined`, and can be redeclared. `let` and `const` are
    block scoped and cannot be used before their line. `let` can be reassigned and `const` cannot,
    though its object can be mutated. Prefer `const`, then `let`; avoid `var`.
- id: js.scope
  asks:
    - scope
    - block scope vs function scope
    - global vs local variables
    - lexical scope
    - scope chain
    - variable not accessible outside a function
    - variable is not available outside the if block
    - access a variable outside a function
    - block scope
  covers: visible nested if braces loop declared
  answer: >-
    Scope is where a variable is visible. Global variables are visible everywhere, function (local)
    variables only inside their function, and `let` and `const` only inside their `{}` block. Scope
    is lexical: a name is looked up from where the code is written, outward along the scope chain.
    Outer code cannot see inner variables.
- id: js.shadowing
  asks: [variable shadowing, inner variable has the same name as an outer one, shadowed variable]
  covers: hides scope
  answer: >-
    Shadowing is declaring a variable in an inner scope with the same name as an outer one. Inside
    that scope the inner variable hides the outer, which stays unchanged. To update the outer one,
    assign without `let` or `const`.
  example: |
    let n = 1;
    { let n = 2; }
    console.log(n);
  output: |
    1
- id: js.global-variable
  asks: [global variable, why are global variables bad, assign a variable without declaring it, globalThis]
  covers: window share pollute namespace implicit
  answer: >-
    A global is visible to all code, so any script can overwrite it, names collide, and bugs are
    hard to trace. Assigning to an undeclared name creates one by accident (strict mode throws).
    Prefer module exports; if you need one, set `globalThis.name`, which works in browsers
    (`window`) and Node.
- id: js.strict-mode
  asks: [use strict, strict mode, strict vs sloppy mode]
  covers: top file directive
  answer: >-
    `"use strict"` turns on strict mode, which makes silent mistakes throw errors: assigning to an
    undeclared variable, writing a read-only property, duplicate parameters. `this` in a plain
    function call is `undefined` rather than the global object. Modules and classes are always
    strict.
- id: js.loop-closure
  asks:
    - setTimeout in a loop prints the same value
    - closure in a loop
    - var vs let in a for loop
    - callbacks in a loop all get the last index
  covers: i number logs final handlers
  answer: >-
    `var` creates one variable shared by every iteration. The callbacks run after the loop has
    finished, so each closure sees its final value. Declare the counter with `let`, which is block
    scoped and makes a new binding per iteration.
  example: |
    for (var i = 0; i < 2; i++) setTimeout(() => console.log("var", i));
    for (let j = 0; j < 2; j++) setTimeout(() => console.log("let", j));
  output: |
    var 2
    var 2
    let 0
    let 1
- id: js.iife
  asks:
    - IIFE
    - immediately invoked function expression
    - self executing function
    - function wrapped in parentheses
    - module pattern
  covers: anonymous invoking private
  answer: >-
    An IIFE (immediately invoked function expression) is a function that is defined and called at
    once. The parentheses make it an expression. It creates a private scope, so its variables do not
    pollute the global one. Modules and blocks have mostly replaced it.
  example: |
    (function () { const secret = 1; console.log(secret); })();
  output: |
    1
- id: js.call-stack
  asks: [call stack, execution context, stack vs heap]
  covers: frame function memory
  answer: >-
    The call stack tracks which functions are running. Each call pushes a frame (an execution
    context, with its local variables and `this`), and returning pops it: last in, first out.
    Objects live in the heap, and variables refer to them. Endless recursion overflows the stack.
- id: js.garbage-collection
  asks: [garbage collection, memory management, free memory of an object, mark and sweep]
  covers: collector reachable
  answer: >-
    Memory is freed automatically: the garbage collector marks every object still reachable from the
    roots (globals and the stack) and reclaims the rest, cycles included. You cannot free an object
    yourself; drop all references to it.
- id: js.memory-leak
  asks:
    - memory leak
    - find a memory leak
    - detached DOM nodes
    - memory keeps growing
    - what causes memory leaks
    - tab uses more and more memory
  covers: track down debug dashboard page open day heap snapshot long running stays all app usage avoid
  answer: >-
    A leak is memory still referenced but no longer needed, so it is never garbage collected. Usual
    causes are uncleared timers, listeners never removed, growing caches, and detached DOM nodes
    held by variables or closures. In the DevTools Memory panel, compare heap snapshots, filter for
    "Detached", and follow the retainers to the reference to release.
- id: js.semicolons
  asks:
    - semicolons
    - automatic semicolon insertion
    - are semicolons optional
    - return on its own line gives undefined
  covers: ASI required necessary omit newline
  answer: >-
    Semicolons are mostly optional because automatic semicolon insertion (ASI) adds them at line
    breaks. Two traps: a line starting with `(`, `[` or a backtick continues the previous line, and
    a line break after `return` ends the statement, returning `undefined`.
- id: js.comments
  asks: [comment, multiline comment, comment out code, JSDoc]
  covers: single line block document
  answer: >-
    `//` starts a comment to the end of the line, and `/* ... */` spans several lines. A `/** ...
    */` block above a function is JSDoc: editors read its `@param` and `@returns` tags for hints.
- id: js.expression-statement
  asks: [expression vs statement, what counts as an expression]
  covers: value
  answer: >-
    An expression produces a value, like `a + 1`, `f()` or a ternary, and can go wherever a value is
    expected. A statement performs an action, like `if`, `for` or a declaration, and cannot be
    assigned or passed as an argument.
