- id: node.node
  asks:
    - Node.js runtime
    - Node runtime vs browser runtime
    - run JavaScript outside the browser
    - what Node.js is used for
    - is Node a language or a framework
  covers: server side backend
  answer: >-
    Node.js is a runtime that runs JavaScript outside the browser, on the V8 engine, for servers and
    tools. It has file system, network and process APIs, but no DOM or `window`. Its event loop and
    non-blocking I/O handle many connections on one thread.
- id: node.run-file
  asks:
    - run a JavaScript file from the terminal
    - run a script with node
    - restart automatically on changes
    - nodemon
  covers: command line watch
  answer: >-
    Run `node app.js`. `node --watch app.js` restarts it when files change, as the nodemon package
    does.
- id: node.argv
  asks: [command line arguments, process.argv, pass arguments to a script]
  covers: read
  answer: >-
    `process.argv` is an array of strings: the Node path, the script path, and then your arguments,
    so use `process.argv.slice(2)`. `util.parseArgs` parses flags.
  example: |
    const args = process.argv.slice(2);
- id: node.env
  asks:
    - read an environment variable
    - process.env
    - load a .env file
    - dotenv
    - use environment variables
    - keep an API key in an env file
  covers: default set secret variable
  answer: >-
    Read `process.env.NAME`, which is a string or `undefined`. To load a `.env` file, run `node
    --env-file=.env app.js` or use the dotenv package. Keep that file out of git.
  example: |
    const port = Number(process.env.PORT ?? 3000);
- id: node.node-env
  asks: [NODE_ENV, NODE_ENV production vs development]
  answer: >-
    `NODE_ENV` is a conventional environment variable that libraries and bundlers read. Set to
    "production", it turns off development checks and turns on caching and optimizations. Node
    itself does not set it.
- id: node.exit
  asks: [exit a Node program, process.exit, set the exit code]
  covers: script
  answer: >-
    Node exits by itself when nothing is left to do. `process.exit(code)` ends it at once, cutting
    off pending output; setting `process.exitCode = 1` lets it finish first. Zero means success.
- id: node.module-exports
  asks: [module.exports, module.exports vs exports, require]
  covers: commonjs
  answer: >-
    In CommonJS, `require` loads a file once and returns its `module.exports`. `exports` starts as
    an alias of that object, so `exports.a = 1` works, but reassigning `exports = ...` breaks the
    link. Assign to `module.exports` to export a single value.
- id: node.type-module
  asks: [type module in package.json, enable ES modules in Node]
  answer: >-
    `"type": "module"` in package.json makes Node treat `.js` files as ES modules, with `import` and
    `export` instead of CommonJS `require`. Relative imports then need their file extension, and
    `__dirname` is gone. `.mjs` does the same for one file.
- id: node.dirname
  asks: [__dirname, __dirname vs process.cwd, get the directory of the current file, __dirname in ES modules]
  covers: path working
  errors: [__dirname is not defined*]
  answer: >-
    `__dirname` is the folder of the current file; `process.cwd()` is the folder that Node was
    started from, against which relative paths resolve. ES modules have no `__dirname`: use
    `import.meta.dirname` (Node 20.11 and later).
- id: node.next-tick
  asks: [process.nextTick vs setImmediate, setImmediate, process.nextTick, setImmediate vs setTimeout]
  answer: >-
    `process.nextTick` runs its callback right after the current operation, before the event loop
    continues. `setImmediate` runs in the loop's check phase, after I/O callbacks. `setTimeout(fn,
    0)` runs in the timers phase, so inside an I/O callback `setImmediate` comes first.
- id: node.event-emitter
  asks: [EventEmitter, emit and listen to events in Node]
  covers: "on"
  answer: >-
    An `EventEmitter` lets you register listeners with `on` and call them, synchronously and in
    order, with `emit`. Streams and servers are emitters. An "error" event with no listener throws.
  example: |
    const { EventEmitter } = require("node:events");
    const bus = new EventEmitter();
    bus.on("saved", (id) => console.log(id));
    bus.emit("saved", 7);
  output: |
    7
- id: node.child-process
  asks: [run a shell command from Node, exec vs spawn, child_process]
  covers: execFile
  answer: >-
    `exec` runs a command through a shell and buffers its output. `spawn` streams the output, for
    long jobs. `execFile` buffers without a shell, so its array of arguments is safe from shell
    injection.
  example: |
    import { execFileSync } from "node:child_process";
    const output = execFileSync("git", ["status"], { encoding: "utf8" });
- id: node.workers
  asks: [worker threads, cluster vs worker threads, CPU heavy work blocks the server]
  covers: cores
  answer: >-
    CPU-heavy code blocks Node's single event loop, and so every request. `worker_threads` runs it
    on other threads in the same process. `cluster` starts several processes sharing a port, to use
    all cores for a server.
- id: node.error-first
  asks: [error first callback, err as the first callback argument]
  covers: convention
  answer: >-
    Node's callback APIs pass an error as the first argument (`null` on success) and the result
    second. Check `err` first and return, since `try...catch` cannot catch it.
- id: node.readline
  asks: [read user input in the terminal, readline, read from stdin]
  covers: console prompt
  answer: >-
    Use `node:readline/promises`, and close the interface afterwards.
  example: |
    import { createInterface } from "node:readline/promises";
    const rl = createInterface({ input: process.stdin, output: process.stdout });
    const name = await rl.question("Name? ");
    rl.close();
