- id: js.modules
  asks:
    - import and export
    - ES modules
    - import a function from another file
    - include one file in another
    - export a function
    - use a function from another file
    - split code into multiple files
    - share a variable between files
  covers: module share
  answer: >-
    Each module is a file with its own scope. Mark what it shares with `export`, and load it
    elsewhere with `import`, using a relative path. Browsers need `<script type="module">`; Node
    needs `"type": "module"` or `.mjs`.
  example: |
    // math.js
    export const add = (a, b) => a + b;
    // main.js would have: import { add } from "./math.js";
- id: js.default-vs-named
  asks:
    - default vs named export
    - export default
    - curly braces in import
    - named export
    - import with or without braces
  errors: [The requested module * does not provide an export named *, Attempted import error*]
  answer: >-
    A module can have one default export, imported without braces under any name, and many named
    exports, imported in curly braces by their exact names (rename with `as`). Mixing the two up
    gives `undefined` or a missing export error.
  example: |
    import anyName, { add, sub as minus } from "./math.js";
- id: js.require-vs-import
  asks: [require vs import, CommonJS vs ES modules, ESM vs CJS, module.exports vs export, mjs vs cjs]
  covers: node
  answer: >-
    `require` and `module.exports` are CommonJS, Node's older system, loaded synchronously at run
    time. `import` and `export` are standard ES modules: static, so they allow tree shaking, and
    they work in browsers too. Node treats `.mjs` or `"type": "module"` as ESM and `.cjs` as
    CommonJS.
- id: js.import-outside-module
  asks: [cannot use import outside a module, import statement not working]
  covers: node browser complaining
  errors:
    - Cannot use import statement outside a module
    - Unexpected token 'export'
    - import declarations may only appear at top level of a module
  answer: >-
    The file uses ES module (ESM) `import` syntax but is being run as CommonJS or a classic script.
    In Node, add `"type": "module"` to package.json, rename the file to `.mjs`, or use `require`. In
    a browser, use `<script type="module">`.
- id: js.dynamic-import
  asks: [dynamic import, import a module conditionally, lazy load a module, split a bundle into chunks]
  covers: demand
  answer: >-
    `await import("./file.js")` loads a module at run time and returns a promise of its exports,
    with the default under `.default`. Bundlers put it in a separate chunk (code splitting),
    downloaded only when needed.
  example: |
    const { draw } = await import("./chart.js");
- id: js.import-star
  asks: [import * as, namespace import, import everything from a module]
  answer: >-
    `import * as utils from "./utils.js"` gathers all of the module's exports into one namespace
    object, used as `utils.name`. The default export is `utils.default`.
- id: js.barrel
  asks: [re-export, barrel file, export * from]
  covers: index
  answer: >-
    `export { a } from "./a.js"` or `export * from "./a.js"` passes on another module's exports. An
    `index.js` made of these is a barrel file: it shortens imports, but can slow builds and cause
    circular imports.
- id: js.circular-import
  asks: [circular import, circular dependency between modules, imported value is undefined]
  covers: cycle
  answer: >-
    When two modules import each other, one runs before the other has finished, so it sees
    `undefined` or an uninitialized binding. Move the shared code into a third module, or use the
    import only inside functions called later.
- id: js.bundler
  asks: [bundler, webpack, Vite, Vite vs webpack]
  covers: build tool
  answer: >-
    A bundler follows your imports and combines the modules and assets into a few optimized files
    for the browser. webpack is older and highly configurable, and bundles during development too.
    Vite serves native ES modules in development, so it starts faster, and bundles for production.
- id: js.tree-shaking
  asks: [tree shaking, remove unused code from a bundle]
  covers: dead elimination
  answer: >-
    Tree shaking is a bundler dropping exports that nothing imports, to make the bundle smaller. It
    relies on the static `import` and `export` of ES modules, and on modules having no side effects.
    That unused (dead) code is removed at build time.
- id: js.polyfill
  asks: [polyfill, Babel, transpiler, polyfill vs transpiler]
  covers: old browsers
  answer: >-
    A transpiler such as Babel rewrites new syntax into older syntax at build time. A polyfill is
    code that supplies a missing built-in, such as `Promise`, at run time. Both let modern code run
    in older browsers.
- id: js.source-map
  asks: [source map, minification, min.js file]
  covers: minify debug
  answer: >-
    Minification shrinks code by removing whitespace and shortening names, so it downloads faster. A
    source map links that output back to the original files, so the debugger and stack traces show
    your real code.
