- id: js.try-catch
  asks:
    - try catch
    - handle an error
    - catch an exception
    - error handling
    - stop an error from crashing the program
    - how try and catch work
  covers: block
  answer: >-
    Code in `try` runs until something throws; control then jumps to `catch`, which receives the
    error, and the program continues instead of crashing. An optional `finally` always runs.
  example: |
    try { JSON.parse("{"); } catch (error) { console.log(error.name); }
  output: |
    SyntaxError
- id: js.finally
  asks: [finally block, try catch finally, does finally run after return]
  covers: cleanup
  answer: >-
    `finally` always runs after `try` and `catch`, whether they finish, throw or return, so use it
    for cleanup. A `return` inside `finally` overrides the earlier result or error.
  example: |
    function f() { try { return 1; } finally { console.log("cleanup"); } }
    console.log(f());
  output: |
    cleanup
    1
- id: js.throw
  asks: [throw an error, throw, throw new Error vs throw a string, raise an exception]
  covers: message
  answer: >-
    `throw new Error("message")` stops the function and passes control to the nearest `catch`. Throw
    Error objects rather than strings, because they carry a name, message and stack trace.
  example: |
    try { throw new Error("Bad input"); } catch (e) { console.log(e.message); }
  output: |
    Bad input
  source: Error
- id: js.custom-error
  asks: [custom error, extend Error, catch a specific error type]
  covers: class exception
  answer: >-
    Extend `Error` and set its `name`. There is only one `catch` block, so test with `instanceof`
    and rethrow anything else.
  example: |
    class NotFound extends Error { name = "NotFound"; }
    try { throw new NotFound("no user"); } catch (e) {
      if (!(e instanceof NotFound)) throw e;
      console.log(e.name);
    }
  output: |
    NotFound
- id: js.error-types
  asks: [TypeError vs ReferenceError, error types, SyntaxError vs TypeError]
  covers: RangeError kinds
  answer: >-
    A SyntaxError means the code cannot be parsed. A ReferenceError means a variable name does not
    exist. A TypeError means a value is the wrong type for the operation, such as calling a
    non-function. A RangeError means a value is outside the allowed range.
- id: js.try-async
  asks:
    - try catch does not catch an async error
    - try catch around setTimeout
    - error in a callback is not caught
  covers: promise
  answer: >-
    `try...catch` catches only errors thrown while its block is running. A callback or an un-awaited
    promise fails later, after the block has finished. `await` the promise inside the `try`, or put
    the `try` inside the callback.
- id: js.rethrow
  asks: [rethrow an error, error cause, wrap an error]
  covers: original
  answer: >-
    Use `throw error` in the `catch` to pass it on unchanged, or wrap it with context and keep the
    original as `cause`.
  example: |
    const e = new Error("Load failed", { cause: new Error("timeout") });
    console.log(e.cause.message);
  output: |
    timeout
  source: Error.prototype.cause
- id: js.stack-trace
  asks: [read a stack trace, print a stack trace, console.trace]
  answer: >-
    A stack trace lists the calls that led to an error, most recent first, each with its file, line
    and column. Start at the first line in your own code. Get one from `error.stack` or
    `console.trace()`.
- id: js.debugging
  asks: [debugger statement, debug code, set a breakpoint]
  covers: devtools step
  answer: >-
    Open the browser's DevTools (F12) and click a line number in Sources to set a breakpoint, or
    write `debugger;` in the code. Execution pauses there, so you can inspect variables and step
    through. For Node, run `node --inspect-brk app.js`.
- id: js.console
  asks:
    - console.log
    - print to the console
    - console methods
    - console.table
    - print hello world
    - log a variable
    - print a value
  covers: output warn error debug
  answer: >-
    `console.log(a, b)` prints values to the browser's DevTools console or Node's terminal.
    `console.error` and `console.warn` mark problems, and `console.table` shows arrays of objects as
    a table.
  example: |
    console.log("Hello, world", [1, 2]);
  output: |
    Hello, world [ 1, 2 ]
  source: console.log
- id: js.console-live
  asks:
    - console.log shows the changed object
    - logged object shows later values
    - console.log shows an empty array with items inside
  covers: expand wrong updated
  answer: >-
    The browser console keeps a live reference, and reads an object's contents when you expand it,
    not when it was logged. Log a snapshot with `structuredClone(obj)` or `JSON.stringify(obj)`.
- id: js.console-undefined
  asks: [console prints undefined after each line, console.log returns undefined]
  covers: repl
  answer: >-
    The console shows the value of whatever you typed. Declarations and `console.log` have no value,
    so it prints `undefined` after any output. It is not an error.
