- id: js.event-loop
  asks: [event loop, how asynchronous code runs on one thread, callback queue]
  covers: call stack task concurrency
  answer: >-
    JavaScript runs one thing at a time on a single call stack. Timers, network and I/O are handled
    by the browser or Node, which queue callbacks when ready. Whenever the stack is empty, the event
    loop runs all microtasks (promise callbacks) and then the next task from the queue.
  example: |
    setTimeout(() => console.log("task"));
    Promise.resolve().then(() => console.log("microtask"));
    console.log("sync");
  output: |
    sync
    microtask
    task
- id: js.microtasks
  asks: [microtask vs macrotask, microtask, promise runs before setTimeout, queueMicrotask]
  covers: queue task order
  answer: >-
    Promise callbacks, code after `await` and `queueMicrotask` are microtasks; timers and events are
    macrotasks. After the current synchronous code ends, the event loop empties the whole microtask
    queue before the next macrotask, so a promise callback runs before `setTimeout(fn, 0)`.
  source: queueMicrotask
- id: js.sync-vs-async
  asks: [synchronous vs asynchronous, blocking vs non blocking]
  covers: code
  answer: >-
    Synchronous code runs in order, and each step blocks until it finishes. Asynchronous code starts
    a slow operation, such as a request or timer, carries on without waiting, and handles the result
    later through a callback, promise or `await`.
- id: js.single-threaded
  asks: [single threaded, is JavaScript multithreaded, long loop freezes the page]
  covers: thread blocking ui unresponsive
  myths: [JavaScript is multithreaded]
  answer: >-
    Your code runs on a single thread, one task at a time; the event loop interleaves callbacks
    while the runtime does I/O in the background. A long computation blocks everything, including
    rendering. Split it into chunks or move it to a Web Worker.
- id: js.set-timeout
  asks:
    - setTimeout
    - run a function after a delay
    - pass arguments to setTimeout
    - do something after a few seconds
    - delay a function call
  covers: seconds milliseconds later 2 3 5
  answer: >-
    `setTimeout(fn, ms)` schedules the function to run once after at least that many milliseconds,
    while the rest of the code carries on. It returns an id for `clearTimeout`. Wrap the call in an
    arrow function to pass arguments. It does not block: even with a delay of 0, the callback waits
    in the queue until the current code has finished.
  example: |
    setTimeout(() => console.log("later"), 1000);
    console.log("now");
  output: |
    now
    later
  source: setTimeout
- id: js.set-interval
  asks:
    - setInterval
    - run a function every few seconds
    - stop a setInterval
    - clearInterval
    - repeat a function on a timer
    - call a function every second
    - run code every 5 seconds
    - stop an interval
    - stop a repeating timer
  covers: second periodically cancel interval minute then
  answer: >-
    `setInterval(fn, ms)` calls the function repeatedly and returns an id. Keep that id and pass it
    to `clearInterval(id)` to stop. The delay is in milliseconds. `setTimeout`, by contrast, runs
    only once.
  example: |
    let n = 0;
    const id = setInterval(() => {
      console.log(++n);
      if (n === 2) clearInterval(id);
    }, 1000);
  output: |
    1
    2
  source: setInterval
- id: js.timeout-vs-interval
  asks: [setTimeout vs setInterval, recursive setTimeout]
  covers: timer
  answer: >-
    `setTimeout` runs its callback once after a delay; `setInterval` repeats it at that interval
    until `clearInterval`. Calling `setTimeout` again at the end of each run guarantees a gap, so
    slow async work does not overlap.
- id: js.clear-timeout
  asks: [cancel a setTimeout, clearTimeout, reset a timer]
  covers: stop
  answer: >-
    Keep the id that `setTimeout` returns and pass it to `clearTimeout` before it fires. To reset,
    clear it and set a new one.
  example: |
    const id = setTimeout(() => console.log("never"), 100);
    clearTimeout(id);
    console.log("cancelled");
  output: |
    cancelled
  source: clearTimeout
- id: js.sleep
  asks:
    - sleep
    - wait for a number of seconds
    - pause execution
    - add a delay in a loop
    - wait 2 seconds
    - wait before continuing
    - make the code wait
    - delay the next line
  covers: function async second carrying continue milliseconds 1 3 5 few moment
  answer: >-
    There is no blocking `sleep`. Wrap `setTimeout` in a promise and `await` it in an async
    function.
  example: |
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    await sleep(1000);
    console.log("done");
  output: |
    done
- id: js.timeout-zero
  asks: [setTimeout with 0 delay, setTimeout 0 runs last, setTimeout zero]
  covers: immediately after
  answer: >-
    `setTimeout(fn, 0)` does not run at once: it queues the callback as a task, which the event loop
    runs only after the current synchronous code and all microtasks have finished. It is used to
    defer work and let the browser respond.
- id: js.timer-drift
  asks: [setTimeout is not accurate, setInterval drifts, timers slow down in a background tab]
  covers: late inactive clock
  answer: >-
    The delay is a minimum: the callback waits until the thread is free, and browsers throttle
    timers in background tabs. For clocks and countdowns, compute elapsed time from `Date.now()`
    instead of counting ticks.
- id: js.measure-time
  asks: [measure execution time, time how long a function takes, performance.now, console.time]
  covers: elapsed run code
  answer: >-
    Take `performance.now()` before and after and subtract; the result is in milliseconds.
    `console.time(label)` and `console.timeEnd(label)` print it for you.
  example: |
    const start = performance.now();
    work();
    console.log(performance.now() - start);
  source: Performance.now
