# Functions that make or wrap functions, with Python's decorators and generators.

- id: closure.once
  title: a function that runs only the first time, and then repeats its result
  name: once
  params: {func: fn}
  returns: fn
  phrases: ["[only|ever] (run|be called|call|execute|fire) [only] once", "=once"]
  about: wrap call run later subsequent result value cached same again remember time lodash
  holds:
    - "<forwarding>"
    - "first (result|value|call|time) [result]"
    - "(later|subsequent|further) call"
    - "only ever"
    - "without (call|run) [<wrapped>] again"
    - "after that"
    - "first time only"
  says: runs only the first time; later calls return the first result; never runs again; passes arguments through; the same cached value afterwards; even if it returned undefined; at most one time
  javascript: |
    let called = false;
    let result;
    return function (...args) {
      if (!called) {
        called = true;
        result = func.apply(this, args);
      }
      return result;
    };
  python: |
    results = []

    @wraps(func)
    def wrapper(*args, **kwargs):
        if not results:
            results.append(func(*args, **kwargs))
        return results[0]

    return wrapper
  test: {javascript: "const g = f((x) => x); g(1); assert.equal(g(2), 1)", python: "g = f(lambda x: x); g(1); assert g(2) == 1"}

- id: closure.memoize
  title: a function that remembers its result for each set of arguments
  name: memoize
  names: memo cache cached memoized
  params: {func: fn}
  returns: fn
  phrases: ["(memoize|memoization|memo)", "cache [function] (result|return value) [of function]", caching decorator]
  about: cache cached decorator result argument call wrap same key based repeated again store map dictionary expensive positional hashable pure version json friendly
  holds:
    - "by (argument|args)"
    - "(multiple|several|any number of|any) argument"
    - "(without|no|not) [use] (lru_cache|functools.lru_cache|functools.cache)"
    - "only [be] (call|run|compute) once (per|for)"
    - "not [be] (recompute|call [it] again|run again)"
    - "<keeps_metadata>"
    - "cache falsy (result|value)"
    - "[same|repeated] call (do not|not|never) (run|call|invoke) [<wrapped>] (twice|again)"
    - "positional (argument|args) only [be (fine|ok|enough)]"
    - "only positional (argument|args)"
    - "(use|with|via) json.stringify"
    - "(return|give) cached (result|value)"
    - "(if|when) [it be] call [again] with same (argument|args) [again]"
    - "(argument|args) as [cache] key"
  says: caches results by the arguments; the same arguments do not call it again; any number of arguments; repeated calls return the cached or stored result; falsy results and undefined are cached too; keyword arguments too; primitives or JSON serialisable or hashable; only computed once
  javascript: |
    const results = new Map();
    return function (...args) {
      const key = JSON.stringify(args);
      if (!results.has(key)) results.set(key, func.apply(this, args));
      return results.get(key);
    };
  python: |
    results = {}

    @wraps(func)
    def wrapper(*args, **kwargs):
        key = (args, tuple(sorted(kwargs.items())))
        if key not in results:
            results[key] = func(*args, **kwargs)
        return results[key]

    return wrapper
  test: {javascript: "let n = 0; const g = f(() => ++n); g(1); g(1); assert.equal(g(2), 2)", python: "seen = []; g = f(seen.append); g(1); g(1); g(2); assert seen == [1, 2]"}

- id: closure.pipe
  title: functions joined from left to right
  name: pipe
  names: pipeline flow
  params: {funcs: "...fn"}
  returns: fn
  phrases: ["=pipe", "(compose|chain|apply) function ... left to right"]
  about: compose chain apply output input next feed result value through function order single
  holds: ["[from] left to right", "any number of function", "(with|given) no function [it] return [its] input"]
  says: left to right; each output feeds the next function; any number of functions; with none it returns the input
  javascript: "(value) => funcs.reduce((result, func) => func(result), value)"
  python: "lambda value: reduce(lambda result, func: func(result), funcs, value)"
  test: {javascript: "assert.equal(f((n) => n + 1, (n) => n * 2)(1), 4)", python: "assert f(lambda n: n + 1, lambda n: n * 2)(1) == 4"}

- id: closure.compose
  title: functions joined from right to left
  name: compose
  params: {funcs: "...fn"}
  returns: fn
  phrases: ["=compose"]
  about: apply output input function composition single math
  holds: ["[from] right to left", "any number of function"]
  says: right to left; any number of functions
  javascript: "(value) => funcs.reduceRight((result, func) => func(result), value)"
  python: "lambda value: reduce(lambda result, func: func(result), reversed(funcs), value)"
  test: {javascript: "assert.equal(f((n) => n + 1, (n) => n * 2)(1), 3)", python: "assert f(lambda n: n + 1, lambda n: n * 2)(1) == 3"}

- id: closure.curry
  title: a function that takes its arguments one or several at a time
  name: curry
  params: {func: fn}
  returns: fn
  phrases: [curry]
  about: argument call collect enough arity fn.length
  holds: ["(one|any number) at time", "{call}", "until", "both {any} and {any} work"]
  says: arguments can come one at a time or several at once; calls it once it has enough; uses fn.length; f(1)(2)(3) and f(1, 2)(3); 1 2 3; three arguments; any grouping
  javascript: |
    return function curried(...args) {
      return args.length >= func.length ? func(...args) : (...more) => curried(...args, ...more);
    };
  test: {javascript: "assert.equal(f((a, b, c) => a + b + c)(1)(2, 3), 6)"}

- id: closure.counter
  title: a function that counts its own calls
  name: make_counter
  names: create_counter counter id_generator make_id_generator
  returns: fn
  phrases: ["(make|create) counter", "counter (closure|factory|using closure)", "(closure|id generator)"]
  about: closure call time next number increment independent own count private separate
  holds: ["1 , 2 , 3", "start (at|from) 1", "next (number|integer|id)"]
  says: each call returns the next number, starting at 1; 1, 2, 3; each counter is independent with its own private count; a closure; separate counters do not share state; separate counters do not affect each other
  javascript: |
    let count = 0;
    return () => ++count;
  python: |
    count = 0

    def counter():
        nonlocal count
        count += 1
        return count

    return counter
  test: {javascript: "const g = f(); g(); assert.equal(g(), 2)", python: "g = f(); g(); assert g() == 2"}
  knobs:
    from_start: {phrases: ["(start|begin) (at|from|with) =start"], says: "gives start on the first call, then start + 1", params: {start: int}, javascript: {"let count = 0;": "let count = start;", "++count": "count++"}, python: {"count = 0": "count = start - 1"}, test: {javascript: "const g = f(5); g(); assert.equal(g(), 6)", python: "g = f(5); g(); assert g() == 6"}}

- id: closure.multiplier
  title: a function that multiplies by a fixed number
  name: make_multiplier
  params: {factor: num}
  returns: fn
  phrases: ["[make|create] multiplier"]
  about: closure multiply argument input factory
  holds: [by]
  javascript: "(value) => value * factor"
  python: "lambda value: value * factor"
  test: {javascript: "assert.equal(f(3)(2), 6)", python: "assert f(3)(2) == 6"}

- id: closure.adder
  title: a function that adds a fixed number
  name: make_adder
  params: {amount: num}
  returns: fn
  phrases: ["[make|create] adder"]
  about: closure add argument input factory
  javascript: "(value) => value + amount"
  python: "lambda value: value + amount"
  test: {javascript: "assert.equal(f(3)(2), 5)", python: "assert f(3)(2) == 5"}

- id: decorator.timer
  title: a decorator that prints how long each call took
  name: timed
  names: timer timeit time_it timing
  params: {func: fn}
  returns: fn
  phrases: ["decorator ... (how long|execution time|elapsed time|run time|runtime)", "(timing|timer) decorator"]
  about: print log measure take run call second result value decorator time still wrapped
  holds: [<keeps_metadata>]
  says: prints how long the call took; still returns the result; the function's name; elapsed seconds
  python: |
    @wraps(func)
    def wrapper(*args, **kwargs):
        start = time.perf_counter()
        try:
            return func(*args, **kwargs)
        finally:
            print(f"{func.__name__} took {time.perf_counter() - start:.4f} s")

    return wrapper
  test: {python: "assert f(abs)(-1) == 1 and 'abs took' in __printed()[0]"}
  knobs:
    milliseconds:
      phrases: ["in (ms|millisecond)"]
      python: {"{time.perf_counter() - start:.4f} s": "{(time.perf_counter() - start) * 1000:.1f} ms"}
      test: {python: "f(abs)(-1); assert __printed()[0].endswith(' ms')"}

- id: decorator.count_calls
  title: a wrapper that counts calls in its `calls` attribute
  name: count_calls
  names: counted call_counter
  params: {func: fn}
  returns: fn
  phrases: ["count [how many times] ... (=calls|=called)", call counter]
  about: decorator attribute wrapper wrapped store expose .calls times property
  holds:
    - <keeps_metadata>
    - "start at 0"
    - "(keep|store) [it|count|number of call] (in|on) (func.calls|wrapper.calls|fn.calls)"
    - "(not|without) lose [function] name"
  says: "a calls attribute says how often or how many times it ran; starts at 0; still returns the result; keeps the number of calls; @count_calls"
  javascript: |
    function wrapper(...args) {
      wrapper.calls++;
      return func.apply(this, args);
    }
    wrapper.calls = 0;
    return wrapper;
  python: |
    @wraps(func)
    def wrapper(*args, **kwargs):
        wrapper.calls += 1
        return func(*args, **kwargs)

    wrapper.calls = 0
    return wrapper
  test: {javascript: "const g = f(Math.abs); g(1); assert.equal(g.calls, 1)", python: "g = f(abs); g(1); assert g.calls == 1"}

- id: decorator.retry
  title: a decorator that calls a function again when it raises
  name: retry
  params: {times: int, delay: num}
  defaults: {delay: 0}
  returns: fn
  phrases: ["retry decorator ... (try|retry) [up to] {times:arg} time", "retry decorator", "decorator ... retry", "@retry"]
  about: decorator call try again fail raise exception error attempt total second sleep wait succeed result wrapped
  holds:
    - "[try|retry] [up to] {times:arg} (time|attempt)"
    - "{delay:arg} second (pause|delay|wait|sleep)"
    - "(wait|sleep|pause) {delay:arg} second"
    - "up to [{times:arg}] (times|attempt|try) [in total]"
    - "{times:arg} (attempt|try)"
    - "between (try|attempt|retry)"
    - "(re raise|reraise|raise) last (error|exception|one)"
    - "(if|when) [they|it|attempt|function] [all] (fail|raise)"
    - "[on] any exception"
    - <keeps_metadata>
    - "(if|when|once|after) [it] run out [of (attempt|try)]"
    - "(sleep|wait|pause) [for] {delay:arg} second"
    - "(if|when) (=all|=every) (attempt|try) fail"
    - "(if|when) [it|function] (raise|throw) [exception|error]"
    - "(give up|let it propagate) [after that]"
  assumes: the number of attempts includes the first
  says: tries up to n times in total; re raises the last exception if they all fail; waits or sleeps between attempts; on any exception; returns the first success; calls it again
  python: |
    def decorator(func):
        @wraps(func)
        def wrapper(*args, **kwargs):
            for attempt in range(1, times + 1):
                try:
                    return func(*args, **kwargs)
                except Exception:
                    if attempt == times:
                        raise
                    time.sleep(delay)

        return wrapper

    return decorator
  test: {python: "values = [1, 0, 0]; assert f(*[3, 0][: f.__code__.co_argcount])(lambda: 1 / values.pop())() == 1"}
  knobs:
    only_some:
      phrases: ["other (exception|error) [<should>] (go straight through|pass through|propagate|be raised (immediately|at once))"]
      params: {on: any}
      python: {"except Exception": "except on"}
      test: {python: "assert f(*[2, 0][: f.__code__.co_argcount - 1], KeyError)(lambda: 1)() == 1"}

- id: generator.batches
  title: batches drawn lazily from any iterable
  name: batched
  names: batches chunks chunked batch iter_chunks
  form: generator
  params: {iterable: any, size: int}
  returns: list[list[any]]
  phrases: ["(generator|yield) ... (batch|chunk|list) of [up to|at most] [size] {size:arg} [<items>]"]
  about: generator yield lazily lazy iterator batch chunk
  holds: ["any iterable", "(last|final) [one|chunk|batch] (can|may|might) be (shorter|smaller|short)", "(including|even) generator"]
  says: works on any iterable, including generators and infinite ones; lazily; yields lists of up to n items; the last may be shorter; without loading everything into memory
  javascript: |
    let batch = [];
    for (const item of iterable) {
      batch.push(item);
      if (batch.length === size) {
        yield batch;
        batch = [];
      }
    }
    if (batch.length) yield batch;
  python: |
    iterator = iter(iterable)
    while batch := list(islice(iterator, size)):
        yield batch
  examples: [{in: [[1, 2, 3], 2], out: [[1, 2], [3]]}]

- id: generator.fibonacci
  title: the Fibonacci numbers, without end
  name: fibonacci
  names: fib_gen fib
  form: generator
  returns: list[int]
  phrases: ["(generator|yield) ... fibonacci [number|sequence]", "fibonacci generator"]
  about: generator yield infinite endless forever lazily indefinitely
  holds: ["start (with|from|at) 0 [, 1|and 1]", "0 , 1 , 1 [, 2] [, 3]"]
  says: infinite; forever; starting 0, 1, 1, 2; yields one at a time
  javascript: |
    for (let [a, b] = [0, 1]; ; [a, b] = [b, a + b]) yield a;
  python: |
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b
  test: {javascript: "assert.deepEqual(f().take(4).toArray(), [0, 1, 1, 2])", python: "assert [n for _, n in zip(range(4), f())] == [0, 1, 1, 2]"}

- id: context.directory
  title: a context manager that changes directory, and always changes back
  name: working_directory
  form: class
  phrases: ["context manager ... (change|switch|cd) [into|to] [current] [working] <folder>"]
  about: temporarily back restore original previous afterwards exit path block
  holds: ["even (if|on|after|when) [block|it|there be] (raise|exception|error) [be raised]"]
  python: |
    @contextmanager
    def working_directory(path):
        previous = os.getcwd()
        os.chdir(path)
        try:
            yield
        finally:
            os.chdir(previous)
  test: {python: "import os\nbefore = os.getcwd()\nwith f('/tmp'):\n    assert os.getcwd() == '/tmp'\nassert os.getcwd() == before"}

- id: decorator.log_calls
  title: a decorator that prints each call and its result
  name: log_calls
  names: logged trace debug
  params: {func: fn}
  returns: fn
  phrases: ["decorator that (log|print) [function] (name|call|argument)", "(logging|log|debug|trace) decorator", log =calls]
  about: decorator function name argument args kwargs result value call called time wrapped print log
  holds: [<keeps_metadata>, "(=each|=every) time [it] be called", "(and|then) return value", "before (call|run) it", "after [it] return"]
  says: prints the name, the arguments and the return value; still returns the result
  python: |
    @wraps(func)
    def wrapper(*args, **kwargs):
        shown = [*map(repr, args), *(f"{key}={value!r}" for key, value in kwargs.items())]
        print(f"Calling {func.__name__}({', '.join(shown)})")
        result = func(*args, **kwargs)
        print(f"{func.__name__} returned {result!r}")
        return result

    return wrapper
  test: {python: "assert f(lambda a, b=1: a + b)(1, b=2) == 3"}

- id: context.timer
  title: a context manager that prints how long its block took
  name: timer
  form: class
  phrases: ["context manager ... (time|measure|print how long) [block|code]", "(timer|timing) context manager"]
  about: block code elapsed second time print took take run inside exit long
  holds: ["even (if|on|after|when) [block|it|there be] (raise|exception|error) [be raised]", "with block", "when [it|block] (exit|end|finish)"]
  python: |
    @contextmanager
    def timer():
        start = time.perf_counter()
        try:
            yield
        finally:
            print(f"Elapsed: {time.perf_counter() - start:.4f} s")
  test: {python: "import contextlib, io\nout = io.StringIO()\nwith contextlib.redirect_stdout(out), f():\n    pass\nassert 'Elapsed' in out.getvalue()"}

- id: closure.counter_object
  title: a counter with increment, decrement, reset and value methods
  name: create_counter
  params: {start: int}
  defaults: {start: 0}
  returns: any
  phrases: ["object with increment [,] [and] decrement [,] [and] [reset]"]
  about: closure counter make create method private count initial starting
  holds: ["start (at|from) 0", "return (new|current|updated) (value|count)"]
  javascript: |
    let count = start;
    return {
      increment: () => ++count,
      decrement: () => --count,
      reset: () => (count = start),
      value: () => count,
    };
  test: {javascript: "const c = f(5); c.increment(); assert.equal(c.value(), 6); assert.equal(c.reset(), 5)"}

- id: generator.windows
  title: sliding windows drawn lazily from any iterable
  name: windows
  names: sliding_window sliding_windows
  form: generator
  params: {iterable: any, size: int}
  returns: list[tuple[any]]
  phrases: ["sliding window generator", "sliding window generator", "(generator|yield) ... (sliding|overlapping) window"]
  about: generator yield lazily lazy iterator tuple
  holds: ["[have to] [work on] any iterable"]
  says: works on any iterable; lazily; yields tuples of consecutive items; nothing if it is shorter
  python: |
    window = deque(maxlen=size)
    for item in iterable:
        window.append(item)
        if len(window) == size:
            yield tuple(window)
  test: {python: "assert list(f(iter([1, 2, 3]), 2)) == [(1, 2), (2, 3)]"}

- id: generator.dates
  title: each date from a start to an end, both included
  name: date_range
  names: daterange each_day iter_days
  form: generator
  params: {start: date, end: date}
  returns: list[date]
  phrases: ["(generator|yield) ... (=every|=each) (date|day)"]
  about: generator yield range
  holds: [inclusive, "both [end] included", "include both [end]", "(between|from) start [date] (and|to) end [date]", "between [two|2] date"]
  says: yields every day from start to end inclusive; including both
  python: |
    for offset in range((end - start).days + 1):
        yield start + timedelta(days=offset)
  test: {python: "from datetime import date\nassert len(list(f(date(2024, 2, 28), date(2024, 3, 1)))) == 3"}

- id: decorator.suppress
  title: a decorator that gives None where the function raises
  name: suppress_errors
  params: {func: fn}
  returns: fn
  phrases: ["decorator that (catch|swallow|suppress) [any] (exception|error) ... return none [instead]"]
  about: decorator wrapped function raise
  holds: [<keeps_metadata>]
  python: |
    @wraps(func)
    def wrapper(*args, **kwargs):
        try:
            return func(*args, **kwargs)
        except Exception:
            return None

    return wrapper
  test: {python: "assert f(lambda: 1 / 0)() is None and f(abs)(-1) == 1"}
