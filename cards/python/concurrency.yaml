- id: py.gil
  asks: [GIL, global interpreter lock, why don't threads make my code faster, only one thread runs at
      a time]
  covers: cpu bound cores
  answer: >-
    The Global Interpreter Lock lets only one thread run Python bytecode at a time in standard CPython.
    Threads still help with I/O-bound work, since the lock is released while waiting, but CPU-bound work
    needs multiprocessing to use several cores. Python 3.13 added an optional build without it.
- id: py.thread-process
  asks: [threading vs multiprocessing, threads vs processes vs asyncio, asyncio vs threading, CPU-bound
      vs I/O-bound]
  covers: GIL images resizing
  answer: >-
    Use processes for CPU-bound work: each has its own interpreter, memory and GIL, so they run in parallel
    on several cores. Threads share memory but the GIL runs one at a time, so they suit I/O-bound work
    such as network calls. asyncio handles many waiting tasks on one thread, with async libraries.
  source: concurrent.futures
- id: py.thread
  asks: [start a thread, run a function in the background, thread join, run two functions at the same
      time]
  covers: threading
  answer: >-
    Create a `Thread` with the function as `target` (without calling it), then `start()` it. `join()`
    waits for it to finish.
  example: |
    from threading import Thread
    t = Thread(target=print, args=("hi",))
    t.start()
    t.join()
  source: threading.Thread
- id: py.pool
  asks: [ThreadPoolExecutor, parallelize a for loop, get a return value from a thread, run tasks in parallel]
  covers: pool ProcessPoolExecutor
  answer: >-
    An executor runs calls on a pool of workers: `map` returns the results in order, and `submit` returns
    a future with `.result()`. Use `ThreadPoolExecutor` for I/O, and `ProcessPoolExecutor`, under a main
    guard, for CPU-bound work.
  example: |
    from concurrent.futures import ThreadPoolExecutor
    with ThreadPoolExecutor() as pool:
        print(list(pool.map(len, ["a", "bb"])))
  source: concurrent.futures
- id: py.lock
  asks: [threading.Lock, make a counter thread safe, share a variable between threads, protect shared
      data with a lock]
  answer: >-
    Threads can interleave in the middle of `count += 1` and lose updates, even with the GIL. Hold a `Lock`
    around each access, or pass data through `queue.Queue`.
  example: |
    from threading import Lock
    lock, count = Lock(), 0
    with lock:
        count += 1
  source: threading.Lock
- id: py.daemon
  asks: [daemon thread, daemon=True, thread keeps the program from exiting, daemon vs non-daemon threads]
  answer: >-
    A daemon thread does not keep the program alive: when only daemons remain, Python exits and stops
    them abruptly, without cleanup.
  source: threading.Thread
- id: py.async
  asks: [async and await, asyncio, coroutine, async def, await]
  covers: work
  answer: >-
    `async def` defines a coroutine, a function that can pause. `await` suspends it until a result is
    ready, letting the event loop run other tasks on the same thread. That gives concurrency for I/O such
    as network calls, not faster computation. Start it with `asyncio.run`.
  example: |
    import asyncio
    async def main():
        await asyncio.sleep(1)
        print("done")
    asyncio.run(main())
  output: done
  source: asyncio
- id: py.gather
  asks: [asyncio.gather, run coroutines concurrently, create_task vs await, await several tasks at once]
  covers: multiple async
  answer: >-
    Awaiting coroutines one by one runs them in sequence. `asyncio.gather` runs them concurrently and
    returns their results in order; `create_task` starts one in the background to await later.
  example: |
    import asyncio
    async def double(n):
        return n * 2
    async def main():
        print(await asyncio.gather(double(1), double(2)))
    asyncio.run(main())
  output: '[2, 4]'
  source: asyncio.gather
- id: py.never-awaited
  asks: [coroutine was never awaited, async function returns a coroutine object, forgot to await, call
      an async function from normal code]
  errors:
  - coroutine * was never awaited
  - '''await'' outside *'
  answer: >-
    Calling an `async def` function only creates a coroutine object; its body does not run. `await` it
    inside another async function, or use `asyncio.run(main())` from ordinary code.
- id: py.loop-running
  asks: [asyncio.run fails in Jupyter, event loop is already running, asyncio.run in a notebook, nested
      event loop error]
  errors:
  - asyncio.run() cannot be called from a running event loop
  - This event loop is already running
  answer: >-
    `asyncio.run` starts a new event loop, but one is already running in this thread, as in Jupyter or
    inside a coroutine. Write `await main()` instead.
- id: py.blocking
  asks: [time.sleep vs asyncio.sleep, blocking call in async code, asyncio.to_thread, sleep blocks the
      event loop]
  answer: >-
    `time.sleep` and other blocking calls freeze the whole event loop, so no other task runs. `await asyncio.sleep`
    yields control. Wrap blocking functions in `await asyncio.to_thread(func)`.
  source: asyncio.to_thread
- id: py.pickle-error
  asks: [can't pickle in multiprocessing, multiprocessing fails with a lambda, PicklingError, cannot pickle
      a local function]
  errors:
  - Can't pickle *
  - cannot pickle * object
  answer: >-
    Work sent to another process is pickled, and lambdas, nested functions, locks and open files cannot
    be. Define the function at module level and pass plain data.
  source: multiprocessing
