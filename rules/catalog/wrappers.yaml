# Functions that wrap, combine or schedule others.

- id: wrap.store
  title: a state with getState, setState and subscribe
  name: create_store
  names: make_store
  params: {initial: any}
  returns: any
  phrases:
    - "(tiny|simple|minimal|small|observable) [state] store"
    - "store with (getState|get state) [,] (setState|set state)"
  about: getState setState subscribe listener state initial unsubscribe notify store object function
  says: subscribe returns an unsubscribe function; listeners are called with the new state on each change; setState merges an object shallowly, or takes an updater function
  javascript: |
    let state = initial;
    const listeners = new Set();
    return {
      getState: () => state,
      setState(update) {
        const next = typeof update === "function" ? update(state) : update;
        state = next?.constructor === Object ? { ...state, ...next } : next;
        for (const listener of [...listeners]) listener(state);
      },
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    };
  test:
    javascript: "const s = f({ a: 1 }); let seen; s.subscribe((x) => (seen = x)); s.setState({ b: 2 }); assert.deepEqual(seen, { a: 1, b: 2 })"
  knobs:
    short_names:
      phrases: ["=get [,] [and] =set [,] [and] subscribe", "get \\( \\) [,] set"]
      javascript:
        getState: get
        setState: set
        "next?.constructor === Object ? { ...state, ...next } : next": next
      test: {javascript: "const s = f(1); s.set(2); assert.equal(s.get(), 2)"}

- id: wrap.reducer_store
  title: a state with getState, dispatch and subscribe
  name: create_reducer_store
  names: create_store
  params: {reducer: fn, initial: any}
  returns: any
  phrases: ["[minimal|tiny|simple] (redux [like|style] store|store with (getState|get state) [,] dispatch)"]
  about: getState dispatch subscribe listener state initial unsubscribe action
  says: given a reducer and an initial state; subscribe returns an unsubscribe function; listeners are called after each dispatch
  javascript: |
    let state = initial;
    const listeners = new Set();
    return {
      getState: () => state,
      dispatch(action) {
        state = reducer(state, action);
        for (const listener of [...listeners]) listener(state);
      },
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    };
  test:
    javascript: "const s = f((n, by) => n + by, 1); s.dispatch(2); assert.equal(s.getState(), 3)"

- id: wrap.ids
  title: a function that gives prefix-1, prefix-2 and so on
  name: create_id_generator
  names: make_id_generator id_generator
  params: {prefix: str}
  returns: fn
  phrases: ["[sequential] id generator"]
  about: id prefix counter function
  holds: ["{quoted} , {quoted}"]
  says: each call of the returned function gives the next id; starts at 1; each generator has its own counter
  javascript: |
    let count = 0;
    return () => `${prefix}-${++count}`;
  python: |
    numbers = itertools.count(1)
    return lambda: f"{prefix}-{next(numbers)}"
  test:
    javascript: "const g = f(\"t\"); g(); assert.equal(g(), \"t-2\")"
    python: "g = f(\"t\"); g(); assert g() == \"t-2\""

- id: wrap.cycler
  title: a function that gives the next item each time, going round
  name: make_cycler
  names: create_cycler
  params: {items: "list[T]"}
  returns: fn
  phrases: ["function that (cycle through|return next <items>) ... (each (call|time)|wrap around)"]
  says: each call returns the next item; wraps around to the first; a closure
  javascript: |
    let index = 0;
    return () => items[index++ % items.length];
  python: itertools.cycle(items).__next__
  test:
    javascript: "const g = f([1, 2]); assert.deepEqual([g(), g(), g()], [1, 2, 1])"
    python: "g = f([1, 2]); assert [g(), g(), g()] == [1, 2, 1]"

- id: wrap.averager
  title: a function that gives the mean of all that it has been given
  name: make_averager
  names: create_averager
  returns: fn
  phrases: ["closure ... (running|cumulative) <average>"]
  says: each call adds a number and returns the average so far
  javascript: |
    let total = 0;
    let count = 0;
    return (value) => (total += value) / ++count;
  python: |
    total = count = 0

    def add(value):
        nonlocal total, count
        total, count = total + value, count + 1
        return total / count

    return add
  test:
    javascript: "const g = f(); g(1); assert.equal(g(3), 2)"
    python: "g = f(); g(1); assert g(3) == 2"

- id: wrap.accumulator
  title: a function that adds to a total and gives it
  name: make_accumulator
  names: create_accumulator
  params: {start: num}
  defaults: {start: 0}
  returns: fn
  phrases: ["closure ... running (total|sum)", "accumulator (function|closure)"]
  says: each call adds a number and returns the total so far
  javascript: |
    let total = start;
    return (value) => (total += value);
  python: |
    total = start

    def add(value):
        nonlocal total
        total += value
        return total

    return add
  test:
    javascript: "const g = f(1); g(1); assert.equal(g(3), 5)"
    python: "g = f(1); g(1); assert g(3) == 5"

- id: wrap.partial
  title: a function with its first arguments fixed
  name: partial_apply
  names: partial
  params: {func: fn, preset: "...any"}
  returns: fn
  phrases: ["partial (application|function)"]
  says: the preset arguments come first, then the rest
  javascript: |
    function partial(...rest) {
      return func.call(this, ...preset, ...rest);
    }
    return partial;
  python: "lambda *args, **kwargs: func(*preset, *args, **kwargs)"
  test:
    javascript: "assert.equal(f((a, b) => a - b, 5)(2), 3)"
    python: "assert f(pow, 2)(3) == 8"

- id: wrap.negate
  title: a test that gives the opposite
  name: negate_predicate
  params: {predicate: fn}
  returns: fn
  phrases: ["negate (predicate|function)"]
  javascript: "(...args) => !predicate(...args)"
  python: "lambda *args, **kwargs: not predicate(*args, **kwargs)"
  test: {javascript: assert(f(Boolean)(0)), python: assert f(bool)(0)}

- id: wrap.all_of
  title: a test that passes when all of several do
  name: all_of
  names: combine_predicates all_pass
  params: {predicates: "...fn"}
  returns: fn
  phrases: ["combine [several|multiple] =predicates"]
  says: true only if every one passes
  javascript: "(value) => predicates.every((predicate) => predicate(value))"
  python: "lambda value: all(predicate(value) for predicate in predicates)"
  test:
    javascript: "assert(!f(Boolean, (x) => x > 1)(1))"
    python: "assert not f(bool, lambda x: x > 1)(1)"

- id: wrap.times
  title: the results of calling a function with 0, 1, 2 and so on
  name: times
  names: call_n_times
  params: {count: int, func: fn}
  returns: "list[any]"
  phrases: ["call (function|callback|fn) {count:arg} time ... (collect|return) result"]
  says: passes the index; like lodash
  javascript: "Array.from({ length: count }, (_, i) => func(i))"
  python: "[func(i) for i in range(count)]"
  examples: [{in: [2, {javascript: "(i) => i * 2", python: "lambda i: i * 2"}], out: [0, 2]}]

- id: wrap.limit_calls
  title: a function that runs only a number of times, and then repeats its last result
  name: limit_calls
  params: {func: fn, limit: int}
  returns: fn
  phrases: ["(only|can) be called [at most|up to] {limit:arg} time"]
  says: after that it returns the last result without calling it; passes arguments through
  javascript: |
    let calls = 0;
    let result;
    return function (...args) {
      if (calls++ < limit) result = func.apply(this, args);
      return result;
    };
  python: |
    calls, result = 0, None

    @wraps(func)
    def wrapper(*args, **kwargs):
        nonlocal calls, result
        calls += 1
        if calls <= limit:
            result = func(*args, **kwargs)
        return result

    return wrapper
  test:
    javascript: "const g = f((x) => x, 1); g(1); assert.equal(g(2), 1)"
    python: "g = f(abs, 1); g(1); assert g(2) == 1"

- id: wrap.on_change
  title: a function that passes a value on only when it differs from the last
  name: on_change
  names: distinct_until_changed when_changed
  params: {callback: fn}
  returns: fn
  phrases: ["(callback|function) [to] (fire|run|be called) [only] when value (differ|change)"]
  says: only when the value differs from last time; the first call always fires; a wrapper
  javascript: |
    let last = Symbol();
    return (value) => {
      if (Object.is(value, last)) return;
      last = value;
      callback(value);
    };
  python: |
    last = object()

    def wrapper(value):
        nonlocal last
        if value != last:
            last = value
            callback(value)

    return wrapper
  test:
    javascript: "const seen = []; [1, 1, 2].forEach(f((x) => seen.push(x))); assert.deepEqual(seen, [1, 2])"
    python: "seen = []; list(map(f(seen.append), [1, 1, 2])); assert seen == [1, 2]"

- id: wrap.spy
  title: a function that records the arguments of its calls
  name: create_spy
  params: {func: fn}
  returns: fn
  phrases: ["spy (function|wrapper)", "record (its|every) (call|argument)"]
  says: the arguments of each call are kept in calls; returns the result
  javascript: |
    function spy(...args) {
      spy.calls.push(args);
      return func?.apply(this, args);
    }
    spy.calls = [];
    return spy;
  python: |
    @wraps(func)
    def spy(*args, **kwargs):
        spy.calls.append(args)
        return func(*args, **kwargs)

    spy.calls = []
    return spy
  test:
    javascript: "const g = f(Math.abs); g(-1); assert.deepEqual(g.calls, [[-1]])"
    python: "g = f(abs); g(-1); assert g.calls == [(-1,)]"

- id: wrap.memo_ttl
  title: a function that remembers its results for a time
  name: memoize_with_ttl
  names: memoize_ttl cache_for
  params: {func: fn, ttl_ms: num}
  returns: fn
  phrases: ["(memoize|memoization) ... (ttl|expire|expiry)"]
  says: cached by the arguments; results expire after the ttl in ms
  javascript: |
    const results = new Map();
    return function (...args) {
      const key = JSON.stringify(args);
      if (!(results.get(key)?.expires > Date.now()))
        results.set(key, { value: func.apply(this, args), expires: Date.now() + ttlMs });
      return results.get(key).value;
    };
  test: {javascript: "let n = 0; const g = f(() => ++n, 1e6); g(); assert.equal(g(), 1)"}

- id: wrap.ttl_decorator
  title: a decorator that remembers results for a time
  name: ttl_cache
  names: timed_cache
  params: {seconds: num}
  returns: fn
  phrases: ["(cache|caching|memoize) decorator ... (expire|ttl)", ttl cache decorator]
  says: entries expire after a given number of seconds; cached by the arguments; keeps the name
  python: |
    def decorate(func):
        results = {}

        @wraps(func)
        def wrapper(*args, **kwargs):
            key = args, frozenset(kwargs.items())
            if key not in results or results[key][1] <= time.monotonic():
                results[key] = func(*args, **kwargs), time.monotonic() + seconds
            return results[key][0]

        return wrapper

    return decorate
  test: {python: "g = f(99)(object); assert g() is g()"}

- id: wrap.deprecated
  title: a decorator that warns when a function is called
  name: deprecated
  params: {message: str}
  returns: fn
  phrases: ["(deprecated|deprecation) decorator", decorator ... DeprecationWarning]
  says: emits a DeprecationWarning with a custom message; still calls the function; keeps the name
  python: |
    def decorate(func):
        @wraps(func)
        def wrapper(*args, **kwargs):
            warnings.warn(message, DeprecationWarning, stacklevel=2)
            return func(*args, **kwargs)

        return wrapper

    return decorate
  test:
    python: |
      import warnings
      with warnings.catch_warnings(record=True) as seen:
          warnings.simplefilter("always")
          assert f("old")(abs)(-1) == 1 and len(seen) == 1

- id: wrap.repeat
  title: a decorator that calls a function several times
  name: repeat
  params: {times: int}
  returns: fn
  phrases: [repeat decorator, "decorator that (call|run|repeat) function {times:arg} time", "@repeat"]
  says: returns the last result; keeps the name
  python: |
    def decorate(func):
        @wraps(func)
        def wrapper(*args, **kwargs):
            result = None
            for _ in range(times):
                result = func(*args, **kwargs)
            return result

        return wrapper

    return decorate
  test: {python: "seen = []; f(2)(seen.append)(1); assert seen == [1, 1]"}

- id: wrap.role
  title: a decorator that refuses a user who lacks a role
  name: require_role
  names: requires_role
  params: {role: str}
  returns: fn
  phrases: ["decorator ... (require|check) [user] role"]
  says: raises PermissionError unless the first argument's roles include it; the user is a dict or an object; keeps the name
  python: |
    def decorate(func):
        @wraps(func)
        def wrapper(user, *args, **kwargs):
            roles = user.get("roles", ()) if isinstance(user, dict) else user.roles
            if role not in roles:
                raise PermissionError(f"the {role} role is required")
            return func(user, *args, **kwargs)

        return wrapper

    return decorate
  test: {python: "assert f(\"a\")(len)({\"roles\": [\"a\"]}) == 1"}

- id: wrap.singleton
  title: a decorator that gives a class only one instance
  name: singleton
  params: {cls: fn}
  returns: fn
  phrases: [singleton decorator]
  says: always the same instance
  python: |
    instances = []

    @wraps(cls, updated=())
    def instance(*args, **kwargs):
        if not instances:
            instances.append(cls(*args, **kwargs))
        return instances[0]

    return instance
  test: {python: "g = f(list); assert g() is g()"}

- id: context.transaction
  title: a context that commits on success and rolls back on an error
  name: transaction
  params: {connection: any}
  returns: any
  phrases: [transaction context manager, "context manager ... commit ... (roll back|rollback)"]
  says: commits on success; rolls back on an exception and re-raises it
  python: |
    @contextmanager
    def managed():
        try:
            yield connection
        except BaseException:
            connection.rollback()
            raise
        connection.commit()

    return managed()
  test:
    python: |
      from types import SimpleNamespace as N
      seen = []
      with f(N(commit=lambda: seen.append(1))):
          assert not seen
      assert seen

- id: context.env
  title: a context in which an environment variable has a value
  name: temporary_env
  names: temp_env set_env
  params: {name: str, value: str}
  returns: any
  phrases: ["context manager ... [temporarily] set (environment|env) (variable|var)"]
  says: temporarily; restores the old value afterwards, or removes it; even on an exception
  python: |
    @contextmanager
    def managed():
        previous = os.environ.get(name)
        os.environ[name] = value
        try:
            yield
        finally:
            if previous is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = previous

    return managed()
  test:
    python: |
      import os
      with f("A_B", "1"):
          assert os.environ["A_B"] == "1"
      assert "A_B" not in os.environ

- id: async.deferred
  title: a promise with its resolve and reject functions
  name: create_deferred
  returns: any
  phrases: ["deferred (promise|object)"]
  holds: ["{shape}"]
  says: returns { promise, resolve, reject }; resolved from outside
  javascript: |
    const deferred = {};
    deferred.promise = new Promise((resolve, reject) => Object.assign(deferred, { resolve, reject }));
    return deferred;
  test: {javascript: "const d = f(); d.resolve(1); assert.equal(await d.promise, 1)"}

- id: async.own_all
  title: Promise.all, written out
  name: promise_all
  names: my_promise_all
  params: {promises: "list[any]"}
  returns: any
  phrases: ["(implement|reimplement|own version of|polyfill) promise.all", promise.all from scratch]
  says: from scratch; results in order; rejects on the first failure; non promise values and an empty array work
  javascript: |
    return new Promise((resolve, reject) => {
      const items = [...promises];
      const results = [];
      let left = items.length;
      if (left === 0) resolve(results);
      items.forEach((item, i) => {
        Promise.resolve(item).then((value) => {
          results[i] = value;
          if (--left === 0) resolve(results);
        }, reject);
      });
    });
  test: {javascript: "assert.deepEqual(await f([Promise.resolve(1), 2]), [1, 2])"}

- id: async.single_flight
  title: an async function whose calls with the same arguments share one pending promise
  name: dedupe_requests
  names: single_flight dedupe_async share_in_flight dedupe_in_flight
  params: {func: fn}
  returns: fn
  phrases: ["(one|single) (request|call) in flight", "share (pending|in flight|same) promise"]
  about: caller key request promise wrapper function
  says: callers that ask for the same key at the same time share the pending promise; once it settles the next call runs again; a wrapper; two callers at the same time get only one request
  javascript: |
    const pending = new Map();
    return (...args) => {
      const key = JSON.stringify(args);
      if (!pending.has(key)) {
        const run = async () => func(...args);
        pending.set(
          key,
          run().finally(() => pending.delete(key)),
        );
      }
      return pending.get(key);
    };
  test:
    javascript: "let n = 0; const g = f(async () => ++n); assert.deepEqual(await Promise.all([g(), g()]), [1, 1]); assert.equal(await g(), 2)"

- id: async.memoize
  title: an async function that remembers its results, but not its failures
  name: memoize_async
  params: {func: fn}
  returns: fn
  phrases: ["(memoize|cache) async function"]
  says: by the arguments; concurrent calls share one promise; failures or rejections are not cached
  javascript: |
    const results = new Map();
    return (...args) => {
      const key = JSON.stringify(args);
      if (!results.has(key)) {
        const result = (async () => func(...args))();
        result.catch(() => results.delete(key));
        results.set(key, result);
      }
      return results.get(key);
    };
  test:
    javascript: "let n = 0; const g = f(async () => ++n); await g(); assert.equal(await g(), 1)"

- id: async.latest
  title: an async function whose outdated calls give undefined
  name: latest_only
  names: take_latest
  params: {func: fn}
  returns: fn
  phrases: ["(ignore|drop|discard) (stale|outdated|out of order) (response|result)"]
  says: only the latest call's result counts; earlier ones resolve to undefined
  javascript: |
    let latest = 0;
    return async (...args) => {
      const own = ++latest;
      const result = await func(...args);
      return own === latest ? result : undefined;
    };
  test:
    javascript: "const g = f(async (x) => x); assert.deepEqual(await Promise.all([g(1), g(2)]), [undefined, 2])"

- id: async.filter
  title: the items that pass an async test
  name: filter_async
  names: async_filter
  form: async
  params: {items: "list[T]", predicate: fn}
  returns: "list[T]"
  phrases: [async filter, "filter ... async (predicate|callback|function|test)"]
  says: in parallel; keeps the order
  javascript: |
    const passed = await Promise.all(items.map((item) => predicate(item)));
    return items.filter((_, i) => passed[i]);
  test: {javascript: "assert.deepEqual(await f([1, 2], async (x) => x > 1), [2])"}

- id: async.props
  title: an object with each of its promises resolved
  name: resolve_object
  names: promise_props all_props promise_all_object
  form: async
  params: {promises: "dict[any]"}
  returns: "dict[any]"
  phrases: ["(promise.all|resolve|await) [for|of] <mapping> of promise"]
  says: the same keys; in parallel
  javascript: |
    const values = await Promise.all(Object.values(promises));
    return Object.fromEntries(Object.keys(promises).map((key, i) => [key, values[i]]));
  test: {javascript: "assert.deepEqual(await f({ a: Promise.resolve(1) }), { a: 1 })"}

- id: async.settle
  title: a promise's outcome as [error, value]
  name: to_result
  names: safe_await try_async
  form: async
  params: {promise: any}
  returns: "list[any]"
  phrases:
    - "\\[ (error|err) , (value|data|result) \\] ... (promise|await)"
    - "(promise|await) ... \\[ (error|err) , (value|data|result) \\]"
  says: never throws or rejects; null in the other place
  javascript: |
    try {
      return [null, await promise];
    } catch (error) {
      return [error, null];
    }
  test: {javascript: "assert.deepEqual(await f(Promise.reject(1)), [1, null])"}

- id: async.fallbacks
  title: the result of the first async task that works, trying each in turn
  name: first_success
  names: try_in_order first_successful with_fallbacks
  form: async
  params: {tasks: "list[fn]"}
  returns: any
  phrases: ["try [async] (function|task|mirror|source) (in order|in turn|one by one) until one (succeed|work)"]
  says: one after another; throws the last error if all fail
  javascript: |
    let failure = new Error("nothing to try");
    for (const task of tasks) {
      try {
        return await task();
      } catch (error) {
        failure = error;
      }
    }
    throw failure;
  test: {javascript: "assert.equal(await f([() => Promise.reject(1), async () => 2]), 2)"}

- id: async.batches
  title: the results of an async function, run a batch at a time
  name: process_in_batches
  names: run_in_batches map_in_batches batch_process
  form: async
  params: {items: "list[T]", size: int, func: fn}
  returns: "list[any]"
  phrases: ["(process|run) ... in batch [of {size:arg}] ... (wait|finish) ... (before|then) [start] next"]
  about: item batch async function result order
  says: each batch runs in parallel, and finishes before the next starts; results in order
  javascript: |
    const results = [];
    for (let i = 0; i < items.length; i += size)
      results.push(...(await Promise.all(items.slice(i, i + size).map((item) => func(item)))));
    return results;
  test: {javascript: "assert.deepEqual(await f([1, 2, 3], 2, async (x) => x * 2), [2, 4, 6])"}

- id: async.all_pages
  title: the items of every numbered page, until one is empty
  name: fetch_all_pages
  names: get_all_pages load_all_pages
  form: async
  params: {fetch_page: fn}
  returns: "list[any]"
  phrases: ["(fetch|load|get) =all =pages ... until ... empty"]
  says: starts at page 1; one after another; stops at the first empty page; one flat array
  javascript: |
    const items = [];
    for (let page = 1; ; page++) {
      const found = await fetchPage(page);
      if (found.length === 0) return items;
      items.push(...found);
    }
  test:
    javascript: "assert.deepEqual(await f(async (page) => (page < 3 ? [page] : [])), [1, 2])"

- id: async.min_delay
  title: a promise's result, no sooner than a time
  name: with_min_delay
  names: min_delay at_least
  form: async
  params: {promise: any, ms: num}
  returns: any
  phrases: ["promise ... take at least {ms:arg} (ms|millisecond)", "minimum (delay|loading time)"]
  says: so that a spinner does not flash
  javascript: |
    const [result] = await Promise.all([promise, new Promise((resolve) => setTimeout(resolve, ms))]);
    return result;
  test: {javascript: "assert.equal(await f(Promise.resolve(1), 5), 1)"}

- id: async.event
  title: a promise of the next event of a name
  name: wait_for_event
  names: once_event
  params: {target: any, name: str}
  returns: any
  phrases: ["promise that resolve (when|on) [next] event"]
  says: the listener is removed afterwards
  javascript: "new Promise((resolve) => target.addEventListener(name, resolve, { once: true }))"
  test: {javascript: "assert.equal(await f({ addEventListener: (_, g) => g(1) }, \"x\"), 1)"}
