- id: js.vs-java
  asks: [JavaScript vs Java, is JavaScript related to Java]
  myths: [JavaScript is the same as Java, Java and JavaScript are the same]
  answer: >-
    They are unrelated languages; the name was marketing. Java is statically typed, class based and
    compiled to bytecode for the JVM. JavaScript is dynamically typed and prototype based, and runs
    in browsers and Node.js.
- id: js.ecmascript
  asks: [ECMAScript vs JavaScript, ES6, ES5 vs ES6, ES2015]
  covers: standard version
  answer: >-
    ECMAScript is the standard that JavaScript implements, updated yearly. ES6 (ES2015) was the big
    revision after ES5: it added `let` and `const`, arrow functions, classes, template literals,
    destructuring, spread, promises, modules, `Map` and `Set`.
- id: js.engine
  asks: [compiled or interpreted, V8 engine, JIT compilation]
  covers: just time
  answer: >-
    Both: an engine such as V8 (in Chrome and Node) parses the source into bytecode and interprets
    it, then compiles frequently run code to machine code while the program runs. That is
    just-in-time (JIT) compilation.
- id: js.eslint-prettier
  asks: [ESLint vs Prettier, ESLint, Prettier]
  covers: linter formatter
  answer: >-
    ESLint is a linter: it analyses code for likely bugs and bad patterns. Prettier is a formatter:
    it rewrites the layout in one consistent style. Most projects use both.
- id: js.jquery
  asks: [jQuery, do I still need jQuery, dollar sign function, $ is not defined]
  covers: library
  errors: [$ is not defined, jQuery is not defined]
  answer: >-
    jQuery is a library, called through `$`, that simplified DOM work and AJAX in old browsers.
    `querySelector`, `classList` and `fetch` now cover most of it. If `$` is not defined, load
    jQuery's script before the code that uses it.
- id: js.naming
  asks: [variable naming conventions, valid variable names, dollar sign in a variable name]
  covers: camelCase rules
  answer: >-
    Names may hold letters, digits, `_` and `$`, cannot start with a digit or be a reserved word,
    and are case sensitive. `$` has no special meaning. By convention use camelCase for variables
    and functions, PascalCase for classes, and UPPER_SNAKE_CASE for fixed constants.
- id: js.spa
  asks: [single page application, SPA vs multi page application, client side routing]
  answer: >-
    A single-page application loads one HTML page and then uses JavaScript to fetch data and swap
    views, changing the URL with the History API instead of reloading. Navigation feels fast, but
    the first load is heavier and SEO needs more care than in a multi-page site.
- id: js.ssr
  asks: [server side rendering vs client side rendering, SSR, SSR vs SSG, CSR vs SSR]
  covers: static generation
  answer: >-
    With client-side rendering the browser builds the page with JavaScript from a nearly empty HTML
    file. Server-side rendering sends finished HTML for each request, giving a faster first paint
    and better SEO. Static generation (SSG) produces that HTML once, at build time.
- id: js.memoize
  asks: [memoize a function, cache function results]
  covers: closure
  answer: >-
    Wrap the function so that it stores each result in a `Map` by argument, and returns the cached
    one on repeat calls. It is safe only for pure functions.
  example: |
    const memo = (fn, cache = new Map()) => (x) => {
      if (!cache.has(x)) cache.set(x, fn(x));
      return cache.get(x);
    };
    const square = memo((n) => { console.log("computing"); return n * n; });
    console.log(square(3), square(3));
  output: |
    computing
    9 9
- id: js.compose
  asks: [function composition, compose vs pipe, pipe functions]
  answer: >-
    Composition feeds one function's output into the next to build a new function. `pipe` applies
    them left to right, and `compose` right to left.
  example: |
    const pipe = (...fns) => (x) => fns.reduce((v, fn) => fn(v), x);
    console.log(pipe((n) => n + 1, (n) => n * 2)(3));
  output: |
    8
- id: js.wrapper-objects
  asks: [new String vs string literal, why do primitives have methods, autoboxing]
  covers: wrapper Number
  answer: >-
    When you call a method on a primitive, it is temporarily wrapped in a `String`, `Number` or
    `Boolean` object (autoboxing). `new String("a")` makes such an object for good, which compares
    by reference and is always truthy, so avoid it.
  example: |
    console.log(typeof new String("a"), new String("a") === "a");
  output: |
    object false
- id: js.last-index
  asks: [regex test alternates true and false, lastIndex, global regex fails every second time]
  covers: g flag
  answer: >-
    A regex with the `g` or `y` flag is stateful: `test` and `exec` resume from its `lastIndex`,
    where the previous match ended, and reset it after a failure. Drop the `g` flag, or set
    `lastIndex = 0` before each test.
  example: |
    const re = /a/g;
    console.log(re.test("a"), re.test("a"));
  output: |
    true false
  source: RegExp.prototype.lastIndex
