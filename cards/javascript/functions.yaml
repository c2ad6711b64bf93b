- id: js.function
  asks: [define a function, call a function, function syntax]
  covers: declare create parameters
  answer: >-
    Declare it with `function`, a name and parameters, and call it with parentheses and arguments.
    `return` sends a value back; without it the result is `undefined`.
  example: |
    function add(a, b) { return a + b; }
    console.log(add(2, 3));
  output: |
    5
- id: js.arrow
  asks: [arrow function, =>, fat arrow, lambda]
  covers: syntax shorthand implicit return
  answer: >-
    An arrow function is a shorter function syntax: `(a, b) => a + b`. A single expression is
    returned implicitly; with braces you need `return`. It has no `this` of its own and uses that of
    the surrounding scope, which suits callbacks.
  example: |
    const double = (n) => n * 2;
    console.log(double(4));
  output: |
    8
- id: js.arrow-vs-function
  asks:
    - arrow function vs regular function
    - arrow vs function keyword
    - when not to use arrow functions
    - arrow function has no own this binding
    - arrow function vs function
    - arrow function as an object method
  covers: method undefined lexical object
  answer: >-
    An arrow function inherits `this` lexically from the enclosing scope, has no `arguments`, and
    cannot be a constructor with `new`. A regular function gets its own `this` from how it is
    called. Use arrows for callbacks, and regular functions for object methods and constructors.
- id: js.declaration-vs-expression
  asks:
    - function declaration vs function expression
    - function expression
    - const function vs function declaration
  covers: hoisted named assigned variable
  answer: >-
    A declaration, `function f() {}`, is hoisted with its body, so it can be called before its line.
    An expression, `const f = function () {}` or an arrow, creates the function only when that line
    runs, and may be anonymous.
- id: js.callback
  asks: [callback, callback function, pass a function as an argument]
  covers: parameter another
  answer: >-
    A callback is a function passed as an argument to another function, which calls it later: for
    each item, on an event, or when async work finishes. Pass the function itself, without
    parentheses. It is how code says "when you are done, run this".
  example: |
    function greet(name, done) { done("Hi " + name); }
    greet("Ann", (text) => console.log(text));
  output: |
    Hi Ann
- id: js.higher-order
  asks: [higher order function, first class functions, function that returns a function]
  covers: citizens
  answer: >-
    Functions are first-class values: they can be stored, passed and returned. A higher-order
    function takes a function as an argument or returns one, as `map`, `filter` and `setTimeout` do.
  example: |
    const times = (k) => (n) => n * k;
    console.log([1, 2].map(times(3)));
  output: |
    [ 3, 6 ]
- id: js.this
  asks: [this, this keyword, how is the value of this determined, this binding, value of this changes]
  covers: refer context function inside method
  answer: >-
    `this` is the object a function is called on, decided by how it is called. In `obj.method()` it
    is `obj`; with `new`, the new instance; with `call`, `apply` or `bind`, what you pass; in a
    plain call, `undefined` in strict mode (else the global object). Arrow functions inherit it from
    the enclosing scope.
  example: |
    const user = { name: "Ann", hi() { return this.name; } };
    console.log(user.hi());
  output: |
    Ann
- id: js.lost-this
  asks:
    - this is undefined in a callback
    - method loses this when passed as a callback
    - this is the button in addEventListener
    - this is undefined inside setTimeout
    - const self = this
    - this is undefined in a class method
    - this is not what I expect in a callback
    - keep this inside a callback
  covers: class handler element wrong context event listener pass window lose
  answer: >-
    `this` depends on how a function is called. Passing `obj.method` as a callback detaches it from
    its object, so `this` becomes `undefined`, the window, or in an event listener the element. Wrap
    it in an arrow function, `() => obj.method()`, or use `obj.method.bind(obj)`. Older code saves
    `const self = this`.
- id: js.call-apply-bind
  asks: [call vs apply vs bind, call vs apply, call vs bind, apply]
  covers: this function method
  answer: >-
    All three set `this`. `call` invokes the function immediately with arguments listed one by one;
    `apply` invokes it with an array of arguments; `bind` does not call it, but returns a new
    function with `this` fixed, to call later.
  example: |
    function hi(x) { return this.name + x; }
    const u = { name: "Ann" };
    console.log(hi.call(u, "!"), hi.apply(u, ["?"]), hi.bind(u)("."));
  output: |
    Ann! Ann? Ann.
  source: Function.prototype.call
- id: js.bind
  asks: [bind, bind this, partial application]
  covers: function method preset arguments
  answer: >-
    `fn.bind(obj, ...args)` returns a new function whose `this` is permanently `obj`, with any given
    arguments filled in first (partial application). It does not call the function. Use it so a
    method keeps its object when passed as a callback.
  example: |
    const add = (a, b) => a + b;
    console.log(add.bind(null, 1)(2));
  output: |
    3
  source: Function.prototype.bind
- id: js.default-parameters
  asks: [default parameters, optional parameter, default value for a function argument]
  covers: missing
  answer: >-
    Write `= value` after the parameter. The default is used when the argument is missing or
    `undefined`, but not for `null`, and is evaluated on each call. It is a fallback value for a
    caller who omits the argument.
  example: |
    const greet = (name = "friend") => `Hi ${name}`;
    console.log(greet(), greet(null));
  output: |
    Hi friend Hi null
- id: js.rest-parameters
  asks: [rest parameters, variable number of arguments, ...args, arguments object]
  covers: function any unlimited
  answer: >-
    A rest parameter, `...args`, collects any number of remaining arguments into a real array, and
    must come last. The older `arguments` object is only array-like and does not exist in arrow
    functions.
  example: |
    const sum = (...nums) => nums.reduce((a, b) => a + b, 0);
    console.log(sum(1, 2, 3));
  output: |
    6
- id: js.parameters-vs-arguments
  asks: [parameter vs argument, parameters and arguments of a function]
  answer: >-
    Parameters are the names in the function's definition; arguments are the actual values passed in
    a call. A missing argument is `undefined`, and extra ones are ignored.
- id: js.return-multiple
  asks: [return multiple values, return two values from a function]
  covers: several
  answer: >-
    Return them in an object or array, and destructure the result.
  example: |
    const range = (a) => ({ min: Math.min(...a), max: Math.max(...a) });
    const { min, max } = range([3, 1, 2]);
    console.log(min, max);
  output: |
    1 3
- id: js.returns-undefined
  asks:
    - function returns undefined
    - arrow function with braces returns undefined
    - map returns an array of undefined
    - implicit vs explicit return
    - function gives undefined instead of the result
  covers: missing curly value
  answer: >-
    A function gives `undefined` unless it reaches a `return` with a value. An arrow returns
    implicitly only without braces; with `{}` you must write `return`. A `return` inside a nested
    callback does not return from the outer function.
  example: |
    console.log([1].map((n) => { n * 2; }), [1].map((n) => n * 2));
  output: |
    [ undefined ] [ 2 ]
- id: js.arrow-object
  asks: [return an object from an arrow function, parentheses around an object in an arrow function]
  covers: literal
  answer: >-
    Wrap the object literal in parentheses, `() => ({ id: 1 })`. Otherwise the braces are read as
    the function body and it returns `undefined`.
  example: |
    console.log([1].map((id) => ({ id })));
  output: |
    [ { id: 1 } ]
- id: js.return-vs-log
  asks: [return vs console.log, return statement]
  covers: print value
  answer: >-
    `return` ends the function and hands a value back to the caller, who can store and use it.
    `console.log` only prints to the console for you to read, and itself returns `undefined`.
- id: js.call-vs-reference
  asks:
    - function with parentheses vs without
    - function runs immediately instead of on click
    - setTimeout runs immediately
    - calling vs referencing a function
    - setTimeout does not wait
    - click handler runs on page load
    - pass a function without calling it
  covers: handler listener delay callback page load addEventListener fires straight away right
  answer: >-
    `fn()` calls the function now and passes its result; `fn` passes the function to be called
    later. So `setTimeout(save(), 1000)` or `addEventListener("click", save())` runs immediately.
    Pass `save`, or `() => save(id)` to give it arguments.
- id: js.pure
  asks: [pure function, side effects, pure vs impure function]
  covers: functional
  answer: >-
    A pure function always returns the same output for the same input and has no side effects: it
    does not mutate outside state, do I/O or touch the DOM. That makes it predictable, easy to test
    and safe to cache.
- id: js.currying
  asks: [currying, curried function, multiple arrows in a function]
  covers: double chained
  answer: >-
    Currying turns a function of several arguments into a chain of functions that each take one:
    `f(a, b)` becomes `f(a)(b)`. Each closure remembers the earlier arguments, so you can make
    specialized functions.
  example: |
    const add = (a) => (b) => a + b;
    console.log(add(1)(2));
  output: |
    3
- id: js.anonymous
  asks: [anonymous function, named vs anonymous function]
  covers: without name
  answer: >-
    An anonymous function has no name, like `function () {}` or an arrow. It is usually passed as a
    callback or assigned to a variable. A named function is easier to reuse, to recurse with and to
    find in stack traces.
- id: js.overloading
  asks: [function overloading, two functions with the same name, named arguments]
  covers: keyword parameters options
  answer: >-
    JavaScript has neither overloading nor named arguments: a later function with the same name
    replaces the earlier. Use default parameters, check the arguments' types, or take one
    destructured options object.
  example: |
    function box({ w = 1, h = 1 } = {}) { return w * h; }
    console.log(box({ h: 4 }));
  output: |
    4
- id: js.debounce
  asks:
    - debounce
    - wait until the user stops typing
    - debouncing a search input
    - run a function only after typing stops
    - avoid calling the API on every keystroke
  covers: function delay box
  answer: >-
    Debouncing delays a function until calls have stopped for a set time. Each call resets the
    timer, so a burst of keystrokes triggers only one run, after the last. Use it for search boxes
    and resizing, to wait until the user pauses.
  example: |
    function debounce(fn, ms) {
      let timer;
      return (...args) => { clearTimeout(timer); timer = setTimeout(() => fn(...args), ms); };
    }
    const search = debounce((q) => console.log(q), 300);
    search("a"); search("ab");
  output: |
    ab
- id: js.throttle
  asks: [debounce vs throttle, throttle, limit how often a function runs]
  covers: scroll resize rate
  answer: >-
    Throttle runs a function at most once per interval while events keep firing, which suits scroll
    and resize. Debounce waits until the events stop for a while and then runs once, which suits
    search boxes.
  example: |
    function throttle(fn, ms) {
      let ready = true;
      return (...args) => {
        if (!ready) return;
        ready = false;
        setTimeout(() => (ready = true), ms);
        fn(...args);
      };
    }
- id: js.eval
  asks: [eval, why is eval bad, run a string as code]
  covers: security alternative
  answer: >-
    `eval` runs a string as code with your program's privileges, so untrusted input allows code
    injection (XSS). It is also slow and hard to debug. Use `JSON.parse` for data, and `obj[name]`
    to pick a property or function by name.
  source: eval
