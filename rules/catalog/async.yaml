# Waiting, timing, retrying and running tasks together.

- id: async.sleep
  title: a pause that can be awaited
  name: sleep
  names: wait delay pause
  params: {ms: num}
  returns: any
  phrases: ["(sleep|pause) [function|helper]", "(wait|delay) (function|helper)", "(=wait|=delay) [for] [number of] (ms|millisecond)", "promise that resolve after", "=delay", "=wait"]
  about: millisecond ms number promise resolve after await async wait pause delay based time execution settimeout
  says: returns a promise that resolves after ms milliseconds; can be awaited; with setTimeout
  javascript: "new Promise((resolve) => setTimeout(resolve, ms))"
  test: {javascript: "const start = Date.now(); await f(50); assert(Date.now() - start >= 50)"}

- id: async.debounce
  title: a function that runs once its calls have stopped for a while
  name: debounce
  params: {func: fn, delay: num}
  returns: fn
  phrases: [debounce]
  about: wait ms millisecond call fire run after last latest stop pass quiet trailing edge timer reset invoke since new keystroke typing lodash wrap
  holds:
    - <forwarding>
    - "only (call|run|fire|invoke) [<wrapped>] (once|after)"
    - "(no|without) [new|more|further|another] call"
    - "(have|has) not been called"
    - "{delay:duration}"
    - "until"
    - "only last call [<should>] (fire|run|count|go through)"
    - "(=each|=every) [new] call (reset|restart) (timer|wait|delay)"
    - "after [last] call (stop|have stopped)"
  says: only fires after calls stop for the delay; the timer resets on every call; the last or latest arguments are used; trailing edge only; waits until the user stops typing; runs once after the last call; keeps this; ms milliseconds of quiet with no new calls
  javascript: |
    let timer;
    function debounced(...args) {
      clearTimeout(timer);
      timer = setTimeout(() => func.apply(this, args), delay);
    }
    return debounced;
  test: {javascript: "const seen = []; const g = f((x) => seen.push(x), 20); g(1); g(2); await new Promise((r) => setTimeout(r, 50)); assert.deepEqual(seen, [2])"}
  knobs:
    cancel:
      phrases: ["[with|have] (cancel|.cancel) [method|function] [that (drop|cancel|clear) pending call]"]
      javascript: {"return debounced;": "debounced.cancel = () => clearTimeout(timer);\nreturn debounced;"}
      test: {javascript: "let n = 0; const g = f(() => n++, 20); g(); g.cancel(); await new Promise((r) => setTimeout(r, 50)); assert.equal(n, 0)"}

- id: async.throttle
  title: a function that runs at most once in each interval
  name: throttle
  params: {func: fn, interval: num}
  returns: fn
  phrases: [throttle]
  about: wait ms millisecond call fire run limit window period delay scroll lodash wrap during inside within invoke
  holds:
    - <forwarding>
    - "(at most|only|no more than|max) once (per|every)"
    - "first call (fire|run|go through|happen) (immediately|straight away|right away)"
    - "leading [edge|call] [only]"
    - "(ignore|drop) (extra|later|other|further|rest) [call]"
    - "[extra|later|other|further] call ... be (ignored|dropped)"
    - "no trailing [call|edge]"
    - "(run|fire|call) immediately"
    - "(anything else|other call|call|rest|extra call|later call) [made] (within|during|inside|in) [that|next] (ms|wait|delay|interval|window|limit|period|cooldown|time) [<should>] be (ignored|dropped)"
    - "first call [<should>] (fire|run|go through|happen) at once"
  assumes: the first call runs at once, and calls inside the interval are dropped
  says: the first call runs immediately or right away; at most once per interval or every ms milliseconds; calls in between or during the wait are dropped or ignored; leading edge only; no trailing call; passes arguments through; further calls until it has passed; however fast or often it is called, on click or scroll or resize; ms
  javascript: |
    let last = -Infinity;
    return function (...args) {
      if (Date.now() - last < interval) return undefined;
      last = Date.now();
      return func.apply(this, args);
    };
  test: {javascript: "let n = 0; const g = f(() => n++, 20); g(); g(); await new Promise((r) => setTimeout(r, 30)); g(); assert.equal(n, 2)"}

- id: async.timeout
  title: a promise that rejects if another takes too long
  name: with_timeout
  names: timeout promise_timeout
  params: {promise: any, ms: num, message: str}
  defaults: {message: Timeout}
  returns: any
  phrases: ["with timeout", "(promise timeout|timeout promise|timeout wrapper)", "(add|wrap) ... timeout", "reject ... (if|when) ... (take (longer|more) than|not (settle|resolve|finish))"]
  about: reject resolve settle take longer time millisecond race error behave like value result within
  holds:
    - "reject with [new] (error|{call}) [{message:quoted}]"
    - "if [promise|it] (take (longer|more) than|(do|have) not (settle|resolve|finish) [within|in|after])"
    - "otherwise"
    - "clear timer"
    - "timer [<should>] be cleared [(when|if|once) [promise|it] (settle|resolve|finish) [first]]"
    - "clear timer (when|if|once) [promise|it] (settle|resolve|finish) [first]"
  says: rejects with an error if it takes longer than ms or has not settled in time; otherwise resolves or rejects like the original promise; clears the timer; passes the result through
  javascript: |
    let timer;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error(message)), ms);
    });
    return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
  test: {javascript: "assert.equal(await f(Promise.resolve(1), 10), 1); await assert.rejects(f(new Promise(() => {}), 10), /Timeout/)"}

- id: async.retry
  title: a task tried again until it succeeds or the attempts run out
  name: retry
  names: with_retry retry_async
  form: async
  params: {task: fn, attempts: int, delay: num}
  defaults: {delay: 0}
  returns: any
  phrases: [retry]
  about: call try again fail failure success succeed resolve result reject throw error wait ms times time flaky async promise max total retries
  holds:
    - "up to [{attempts:arg}] (times|attempt|try) [in total]"
    - "between [each] (try|attempt|retry)"
    - "first (success|successful [result|value])"
    - "(throw|rethrow|reject with|re throw) last error"
    - "(if|when) [they|it|attempt] [all] (fail|throw|reject)"
    - "until it (succeed|resolve)"
    - "give up"
    - "(fixed|constant) (delay|wait|pause)"
  assumes: the number of attempts includes the first
  says: calls it up to n times in total; returns the first success; throws or rethrows the last error if they all fail; waits between attempts; no wait after the last; resolves with the result; tries again when it rejects or throws; gives up
  javascript: |
    for (let attempt = 1; ; attempt++) {
      try {
        return await task();
      } catch (error) {
        if (attempt >= attempts) throw error;
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
  test: {javascript: "let n = 0; assert.equal(await f(async () => { if (++n < 3) throw new Error('x'); return n }, 3), 3); await assert.rejects(f(() => Promise.reject(new Error('y')), 2), /y/)"}
  knobs:
    backoff:
      phrases: ["[with] exponential (backoff|back off)", "(double|doubling) (delay|wait) [each time|after each (failure|attempt)]", "(delay|wait) double [each time]"]
      says: the delay doubles after each failure; exponential backoff; twice as long each time; starting at the base delay
      javascript: {"resolve, delay)": "resolve, delay * 2 ** (attempt - 1))"}
      test: {javascript: "const start = Date.now(); await f(() => Promise.reject(1), 3, 100).catch(() => {}); assert(Date.now() - start >= 300)"}

- id: async.in_sequence
  title: the results of tasks run one after another
  name: run_in_sequence
  names: run_sequentially run_in_series series sequence run_in_order
  form: async
  params: {tasks: "list[fn]"}
  returns: list[any]
  phrases: ["(run|execute|call|await) ... (one (after|at) (another|other|time)|in (sequence|series)|sequentially|one by one)"]
  about: async function promise returning result collect resolve await order wait each finish
  holds: ["not (in parallel|at once|concurrently)", "in order"]
  says: one after another, not in parallel; one at a time; each waits for the previous to finish; results in the same order; functions that return promises
  javascript: |
    const results = [];
    for (const task of tasks) results.push(await task());
    return results;
  python: "[await task() for task in tasks]"
  test:
    javascript: "assert.deepEqual(await f([async () => 1, async () => 2]), [1, 2])"
    python: "import asyncio\nassert await f([lambda: asyncio.sleep(0, 1), lambda: asyncio.sleep(0, 2)]) == [1, 2]"

- id: async.map_limit
  title: an async function mapped over items, a few at a time
  name: map_limit
  names: map_with_limit map_concurrent p_map async_pool map_with_concurrency
  form: async
  params: {items: "list[any]", limit: int, worker: fn}
  returns: list[any]
  phrases: ["map (limit|with concurrency [limit]|concurrent)", "(map|apply|call|run) async (function|fn|callback|worker) (over|on|for|to) <items>"]
  about: async concurrency concurrent parallel promise result resolve running run flight time fn mapper call
  holds:
    - "(at most|no more than|never more than|max|only) {limit:arg} ... (at once|at time|in flight|concurrently|at same time)"
    - "[in] (same|original|input) order [as input|<items>]"
    - "never have more than {limit:arg} (running|in flight)"
    - "in flight at once"
  says: at most limit running at a time or at once; results in the same order as the input; never more than limit in flight; starts the next as soon as one finishes; concurrency; rejects if any fails
  javascript: |
    const results = [];
    let next = 0;
    async function work() {
      while (next < items.length) {
        const index = next++;
        results[index] = await worker(items[index]);
      }
    }
    await Promise.all(Array.from({ length: limit }, work));
    return results;
  test: {javascript: "assert.deepEqual(await f([1, 2, 3], 2, async (n) => n * 2), [2, 4, 6])"}

- id: async.pool
  title: the results of tasks run a few at a time
  name: run_with_limit
  names: promise_pool run_limited limit_concurrency run_pool
  form: async
  params: {tasks: "list[fn]", limit: int}
  returns: list[any]
  phrases: ["promise pool", "(concurrency limit|limit concurrency|run with limit|run limited)", "(at most|no more than|never more than) {limit:arg} [of them] [be] [running|going|run] (at once|at time|in flight|concurrently|at same time)"]
  about: run async function promise returning result resolve parallel concurrency
  holds: ["[in] (same|original|input|task) order [as input|task]"]
  says: at most limit running at a time or at once; results in the same order; never more than limit in flight; starts the next as soon as one finishes; functions that return promises; concurrency
  javascript: |
    const results = [];
    let next = 0;
    async function work() {
      while (next < tasks.length) {
        const index = next++;
        results[index] = await tasks[index]();
      }
    }
    await Promise.all(Array.from({ length: limit }, work));
    return results;
  test: {javascript: "assert.deepEqual(await f([async () => 1, async () => 2, async () => 3], 2), [1, 2, 3])"}

- id: async.promisify
  title: a promise-returning form of a function that takes a Node-style callback
  name: promisify
  params: {func: fn}
  returns: fn
  phrases: [promisify, "callback (style|based) function into ... promise"]
  about: callback node style error first last argument promise resolve reject result err own version wrap
  holds: ["(without|not) [use] (util|util.promisify)", "\\( err , {a:word} \\)", "(no|without) [use] (util|util.promisify) [import]"]
  says: node style error first callback as the last argument; rejects on error and resolves with the value
  javascript: |
    return function (...args) {
      return new Promise((resolve, reject) => {
        func.call(this, ...args, (error, value) => (error ? reject(error) : resolve(value)));
      });
    };
  test: {javascript: "assert.equal(await f((n, done) => done(null, n + 1))(1), 2)"}

- id: async.fetch_json
  title: the parsed JSON of a URL, or an error for a failing status
  name: fetch_json
  names: get_json
  form: async
  params: {url: str}
  returns: any
  phrases: ["(fetch|get|load) json [data] [from (url|api)]", "fetch [{url:path}|{url:url}|url] ... [parsed] json"]
  about: async await api parsed response endpoint data fetch
  holds:
    - "throw [error] (if|when|on) [response|status] [be] (not ok|non (2xx|ok|200)|not 2xx|bad status|http error)"
    - "(with|use) async [/|and] await"
    - "(include|with) status [code] [in (message|error)]"
  says: throws an error with the status code if the response is not ok; returns the parsed body; a non 2xx status
  javascript: |
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Request failed with status ${response.status}`);
    return response.json();
  test: {javascript: "globalThis.fetch = async () => ({ ok: true, json: async () => 5 }); assert.equal(await f('/a'), 5)"}

- id: async.poll
  title: the first truthy result of a check that is tried again and again
  name: poll
  names: poll_until wait_until wait_for
  form: async
  params: {check: fn, interval_ms: num, max_tries: int, message: str}
  defaults: {message: Gave up}
  returns: any
  phrases: [poll]
  about: async check condition call interval ms millisecond try attempt max wait resolve result promise
  holds: ["(resolve with|return) first truthy (result|value)", "until [it] (return|be) [something] (truthy|true)", "(reject|throw) [with] [error] after", "between (try|attempt|call)"]
  says: calls it until it returns something truthy; resolves with that value; rejects or throws after the max tries; waits the interval between
  javascript: |
    for (let tries = 1; tries <= maxTries; tries++) {
      const result = await check();
      if (result) return result;
      if (tries < maxTries) await new Promise((resolve) => setTimeout(resolve, intervalMs));
    }
    throw new Error(message);
  test: {javascript: "let n = 0; assert.equal(await f(() => ++n > 1 && n, 1, 3), 2); await assert.rejects(f(() => 0, 1, 2))"}

- id: async.all_settled
  title: the outcome of every promise, as Promise.allSettled gives it
  name: all_settled
  params: {promises: "list[any]"}
  returns: any
  phrases: ["(own|implement|polyfill) [version of] promise.allsettled", "promise.allsettled polyfill"]
  about: promise status value reason fulfilled rejected
  holds: ["never reject", "without use (it|promise.allsettled)"]
  javascript: |
    return Promise.all(
      promises.map((promise) =>
        Promise.resolve(promise).then(
          (value) => ({ status: "fulfilled", value }),
          (reason) => ({ status: "rejected", reason }),
        ),
      ),
    );
  test: {javascript: "assert.deepEqual(await f([Promise.reject(1)]), [{ status: 'rejected', reason: 1 }])"}
