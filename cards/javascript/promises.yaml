- id: js.promise
  asks:
    - promise
    - promise states
    - "pending, fulfilled and rejected"
    - what a promise represents
    - how promises work
  covers: resolve asynchronous
  answer: >-
    A promise is an object standing for the result of an asynchronous operation that will arrive
    later. It starts pending, then settles once: fulfilled (resolved) with a value, or rejected with
    an error. Handle those with `.then` and `.catch`, or with `await`.
  example: |
    Promise.resolve(42).then((v) => console.log(v)).catch((e) => console.log(e));
  output: |
    42
  source: Promise
- id: js.create-promise
  asks: [create a promise, new Promise, resolve and reject, wrap a callback in a promise, promisify]
  covers: wrap constructor executor
  answer: >-
    Pass `new Promise` a function, which runs immediately; call `resolve(value)` on success or
    `reject(error)` on failure. It is needed only to wrap callback APIs. Node has `util.promisify`
    for error-first callbacks.
  example: |
    const later = new Promise((resolve) => setTimeout(() => resolve("ok"), 100));
    console.log(await later);
  output: |
    ok
  source: Promise
- id: js.async-await
  asks:
    - async await
    - await
    - async function
    - async keyword
    - what putting async before a function does
    - how await works
  covers: asynchronous front
  answer: >-
    An `async` function always returns a promise. Inside it, `await` pauses that function until a
    promise settles, giving its value or throwing its error, without blocking other code. It lets
    asynchronous code read like synchronous code; handle errors with `try...catch`.
  example: |
    async function main() { console.log(await Promise.resolve(1)); }
    main();
    console.log("first");
  output: |
    first
    1
- id: js.await-vs-then
  asks: [async await vs promises, await vs then, async await vs then chains]
  covers: convert rewrite
  answer: >-
    They use the same mechanism: `async`/`await` is syntax on top of promises. `.then` takes a
    callback and errors go to `.catch`; `await` pauses the function, so code reads top to bottom and
    uses `try...catch`. Prefer `await` for readability.
- id: js.callbacks-vs-promises
  asks: [callbacks vs promises, callback hell, pyramid of doom]
  covers: nested avoid
  answer: >-
    With callbacks each asynchronous step nests inside the previous one and handles its own errors,
    which becomes hard to read: callback hell. A promise is a returned object, so steps chain flat
    with `.then` or `await`, and one `catch` handles errors.
- id: js.then
  asks: [promise chaining, then, return a value from then, next then in the chain receives undefined]
  covers: chain next
  answer: >-
    `.then(fn)` runs `fn` when the promise is fulfilled, and returns a new promise for whatever `fn`
    returns; a returned promise is waited for. If you forget to return, the next step gets
    `undefined`. Errors skip ahead to the nearest `.catch`.
  example: |
    Promise.resolve(1).then((n) => n + 1).then((n) => console.log(n));
  output: |
    2
  source: Promise.prototype.then
- id: js.catch-finally
  asks: [then vs catch vs finally, promise catch, promise finally, handle a rejected promise]
  covers: error
  answer: >-
    `.then` handles success. `.catch` handles a rejection or an error thrown in any earlier step,
    and the chain carries on with what it returns. `.finally` runs either way, for cleanup, and
    passes the result through. Its callback receives no arguments, so it cannot tell which happened.
  example: |
    Promise.reject(new Error("no")).catch((e) => console.log(e.message)).finally(() => console.log("done"));
  output: |
    no
    done
  source: Promise.prototype.catch
- id: js.promise-all
  asks:
    - Promise.all
    - run promises in parallel
    - wait for multiple promises
    - run async functions concurrently
    - make several API calls at the same time
    - fetch multiple URLs at once
  covers: several requests once finish together
  answer: >-
    `Promise.all` takes an array of promises, running concurrently, and resolves with an array of
    their results in the same order once all succeed. It rejects as soon as any one rejects; the
    others are not cancelled.
  example: |
    console.log(await Promise.all([Promise.resolve(1), Promise.resolve(2)]));
  output: |
    [ 1, 2 ]
  source: Promise.all
- id: js.all-vs-allsettled
  asks:
    - Promise.all vs Promise.allSettled
    - allSettled
    - Promise.all vs allSettled
    - wait for all promises even if some fail
  covers: rejects one
  answer: >-
    `Promise.all` rejects as soon as one promise fails, and you lose the other results.
    `Promise.allSettled` waits for every one and never rejects, giving each outcome as a `status` of
    "fulfilled" with a `value`, or "rejected" with a `reason`.
  example: |
    console.log(await Promise.allSettled([Promise.resolve(1), Promise.reject("no")]));
  output: |
    [
      { status: 'fulfilled', value: 1 },
      { status: 'rejected', reason: 'no' }
    ]
  source: Promise.allSettled
- id: js.race-any
  asks: [Promise.race, Promise.any, Promise.race vs Promise.any, Promise.all vs Promise.race]
  covers: first
  answer: >-
    `Promise.race` settles with the first promise to settle, success or failure. `Promise.any`
    resolves with the first to succeed, and rejects with an AggregateError only if all fail.
    `Promise.all` waits for all of them to succeed.
  example: |
    console.log(await Promise.any([Promise.reject("no"), Promise.resolve("yes")]));
  output: |
    yes
  source: Promise.race
- id: js.async-errors
  asks: [handle errors with async await, try catch with await, catch an error from an async function]
  answer: >-
    Wrap the `await` in `try...catch`: a rejected promise is thrown at that point. Without `await`
    the rejection escapes the `try`. A caller can also add `.catch` to the returned promise.
  example: |
    try { await Promise.reject(new Error("no")); } catch (e) { console.log(e.message); }
  output: |
    no
- id: js.pending
  asks:
    - Promise pending
    - function returns a promise instead of the value
    - get the value from a promise
    - "[object Promise]"
    - async function always returns a promise
    - function called without await
    - missing await
    - I get a promise instead of the data
    - console.log shows a promise
    - get the data out of a promise
  covers: logs result async fetch object
  answer: >-
    An `async` function always returns a promise, and you are looking at that promise instead of its
    result. Use `await` (inside an async function or a module) or `.then` to get the value. It
    cannot be unwrapped synchronously.
  example: |
    const get = async () => 1;
    console.log(get() instanceof Promise, await get());
  output: |
    true 1
- id: js.async-return
  asks:
    - return the response from an asynchronous call
    - variable is undefined outside the callback
    - return a value from a callback
    - data is undefined after fetch
    - wait for a function to finish before continuing
    - wait for fetch to finish
    - code runs before the data arrives
  covers: ajax result setTimeout empty next line request
  answer: >-
    The callback runs later, after the surrounding code has finished, so the variable is read before
    it is set. Return a promise and `await` it, or do the work inside the callback.
  example: |
    const load = () => new Promise((resolve) => setTimeout(resolve, 100, "data"));
    console.log(await load());
  output: |
    data
- id: js.await-loop
  asks:
    - await in a loop
    - run promises sequentially
    - sequential vs parallel await
    - run async tasks one after another
  covers: order slow series
  answer: >-
    `await` inside `for...of` runs the tasks in sequence, each waiting for the last. If they are
    independent, start them together with `await Promise.all(items.map(task))`, which is faster.
  example: |
    const task = async (n) => n * 2;
    for (const n of [1, 2]) console.log(await task(n));
  output: |
    2
    4
- id: js.async-map
  asks: [async callback in map, map returns an array of promises, await inside map, async filter]
  answer: >-
    An async callback returns a promise, so `map` gives an array of promises; pass it to
    `Promise.all` and await that. In `filter` every promise is truthy, so await the test results
    first.
  example: |
    console.log(await Promise.all([1, 2].map(async (n) => n * 2)));
  output: |
    [ 2, 4 ]
- id: js.top-level-await
  asks: [top level await, await outside an async function]
  covers: module
  errors: [await is only valid in async function*, Unexpected reserved word 'await']
  answer: >-
    `await` is allowed only inside an `async` function or at the top level of an ES module. Mark the
    nearest enclosing function `async` (a callback too), or make the file a module with `.mjs`,
    `"type": "module"` or `<script type="module">`.
- id: js.unhandled-rejection
  asks: [unhandled promise rejection, uncaught in promise]
  covers: warning
  errors: [UnhandledPromiseRejectionWarning*, Unhandled promise rejection*, UnhandledPromiseRejection*]
  answer: >-
    A promise was rejected and nothing handled the error. Add `.catch`, or `await` it inside
    `try...catch`, and read the underlying error for the cause. Node exits the process on an
    unhandled rejection.
- id: js.return-await
  asks: [return await vs return, return await]
  covers: promise try catch
  answer: >-
    In an async function they give the same result, except inside `try`: `return await p` lets the
    `catch` and `finally` see the outcome, whereas `return p` leaves before the promise rejects.
- id: js.promise-timeout
  asks: [add a timeout to a promise, reject a promise after a time limit]
  answer: >-
    Race it against a promise that rejects after a delay. The slow work is not cancelled; use an
    `AbortSignal` for that.
  example: |
    const timeout = (ms) => new Promise((_, no) => setTimeout(no, ms, new Error("Timed out")));
    await Promise.race([new Promise(() => {}), timeout(50)]).catch((e) => console.log(e.message));
  output: |
    Timed out
  source: Promise.race
- id: js.retry
  asks: [retry a failed promise, retry with exponential backoff, retry a request]
  covers: async attempts
  answer: >-
    Loop with `try...catch`, waiting longer after each failure, and rethrow after the last attempt.
  example: |
    async function retry(task, attempts = 3) {
      for (let i = 1; ; i++) {
        try { return await task(); } catch (error) {
          if (i === attempts) throw error;
          await new Promise((resolve) => setTimeout(resolve, 2 ** i * 100));
        }
      }
    }
- id: js.for-await
  asks: [async iteration, iterate over an async iterable, async generator, async iterator]
  covers: stream loop
  answer: >-
    `for await...of` loops over an async iterable, such as a stream, waiting for each value. An
    async generator (`async function*`) makes one, and can use both `await` and `yield`.
  example: |
    async function* pages() { yield 1; yield 2; }
    for await (const p of pages()) console.log(p);
  output: |
    1
    2
- id: js.promise-resolve
  asks: [Promise.resolve, Promise.reject]
  covers: already
  answer: >-
    `Promise.resolve(value)` returns a promise already fulfilled with that value (a promise is
    returned as it is), and `Promise.reject(error)` one already rejected. Their `.then` callbacks
    still run asynchronously, as microtasks.
  source: Promise.resolve
