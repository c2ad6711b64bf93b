# Values given one at a time.

- id: generator.primes
  title: the primes, without end
  name: primes
  names: prime_generator generate_primes_forever
  form: generator
  returns: int
  phrases: ["(infinite|endless) [generator of] prime [number] [generator]", "generator [that] yield prime [number]"]
  says: yields primes forever, lazily, one at a time
  javascript: |
    const found = [];
    for (let n = 2; ; n++) {
      if (found.some((prime) => n % prime === 0)) continue;
      found.push(n);
      yield n;
    }
  python: |
    found = []
    for n in itertools.count(2):
        if all(n % prime for prime in found):
            found.append(n)
            yield n
  test:
    javascript: "const [a, b, c] = f(); assert.deepEqual([a, b, c], [2, 3, 5])"
    python: "g = f(); assert [next(g), next(g), next(g)] == [2, 3, 5]"

- id: generator.countdown
  title: the numbers from a start down to 1
  name: countdown_from
  form: generator
  params: {start: int}
  returns: int
  phrases: [countdown generator, "generator ... count down from {start:arg}"]
  says: yields n down to 1
  javascript: |
    for (let n = start; n > 0; n--) yield n;
  python: |
    yield from range(start, 0, -1)
  examples: [{in: [3], out: [3, 2, 1]}]

- id: generator.cycle
  title: a list's items, round and round
  name: cycle_items
  form: generator
  params: {items: "list[T]"}
  returns: T
  phrases: ["generator ... (cycle|loop) (through|over) <list>"]
  says: forever, endlessly; nothing for an empty list
  javascript: |
    while (items.length > 0) yield* items;
  python: |
    yield from itertools.cycle(items)
  test:
    javascript: "const [a, b, c] = f([1, 2]); assert.deepEqual([a, b, c], [1, 2, 1])"
    python: "g = f([1, 2]); assert [next(g), next(g), next(g)] == [1, 2, 1]"

- id: generator.unique
  title: each item of an iterable, the first time that it comes
  name: unique_everseen
  names: iter_unique
  form: generator
  params: {items: any}
  returns: any
  phrases: ["generator ... (yield|skip) [only] (<unique>|<duplicates>) [<items>]"]
  says: lazily; keeps the order; works on infinite iterables
  javascript: |
    const seen = new Set();
    for (const item of items) {
      if (!seen.has(item)) yield item;
      seen.add(item);
    }
  python: |
    seen = set()
    for item in items:
        if item not in seen:
            seen.add(item)
            yield item
  examples: [{in: [[1, 2, 1]], out: [1, 2]}]

- id: generator.flatten
  title: the leaves of nested lists
  name: iter_flat
  form: generator
  params: {items: "list[any]"}
  returns: any
  phrases: ["generator ... flatten [nested] <list>"]
  says: lazily, to any depth; recursive; strings are not split
  javascript: |
    for (const item of items) {
      if (Array.isArray(item)) yield* iterFlat(item);
      else yield item;
    }
  python: |
    for item in items:
        if isinstance(item, (list, tuple)):
            yield from iter_flat(item)
        else:
            yield item
  examples: [{in: [[1, [2, [a]]]], out: [1, 2, a]}]

- id: generator.float_range
  title: numbers from a start up to a stop, by a fractional step
  name: float_range
  names: frange
  form: generator
  params: {start: num, stop: num, step: num}
  returns: num
  phrases: ["range ... (float|decimal|fractional) step"]
  says: the stop is not included; no accumulated rounding error
  javascript: |
    for (let i = 0; i < (stop - start) / step - 1e-9; i++)
      yield Number((start + i * step).toFixed(12));
  python: |
    for i in range(math.ceil((stop - start) / step - 1e-9)):
        yield round(start + i * step, 12)
  examples: [{in: [0, 0.4, 0.1], out: [0, 0.1, 0.2, 0.3]}]

- id: generator.weekly
  title: the dates a week apart, from a start up to an end
  name: weekly
  form: generator
  params: {start: date, end: date}
  returns: date
  phrases: ["generator ... =dates (7 day|seven day|week|one week) apart"]
  says: yields dates 7 days apart from start up to and including end; inclusive
  javascript: |
    for (const day = new Date(start); day <= end; day.setDate(day.getDate() + 7)) yield new Date(day);
  python: |
    for days in range(0, (end - start).days + 1, 7):
        yield start + timedelta(days=days)
  examples: [{in: ["2024-01-01", "2024-01-08"], out: ["2024-01-01", "2024-01-08"]}]

- id: generator.pages
  title: the items of every numbered page, until one is empty
  name: iter_pages
  form: generator
  params: {fetch_page: fn}
  returns: any
  phrases: ["generator ... yield =every item ... until ... empty"]
  says: starts at page 1; lazily, only fetches a page when it is needed; stops at the first empty page; a paginated API
  javascript: |
    for (let page = 1; ; page++) {
      const items = fetchPage(page);
      if (items.length === 0) return;
      yield* items;
    }
  python: |
    for page in itertools.count(1):
        items = fetch_page(page)
        if not items:
            return
        yield from items
  examples: [{in: [{javascript: "(p) => (p < 3 ? [p] : [])", python: "lambda p: [p] if p < 3 else []"}], out: [1, 2]}]

- id: generator.backoff
  title: delays that double, up to a cap, without end
  name: backoff_delays
  form: generator
  params: {base: num, cap: num}
  returns: num
  phrases: ["generator ... backoff (delay|time)"]
  says: exponential; doubles each time; capped at max; forever
  javascript: |
    for (let delay = base; ; delay = Math.min(cap, delay * 2)) yield Math.min(cap, delay);
  python: |
    delay = min(base, cap)
    while True:
        yield delay
        delay = min(cap, delay * 2)
  test:
    javascript: "const [a, b, c] = f(1, 3); assert.deepEqual([a, b, c], [1, 2, 3])"
    python: "g = f(1, 3); assert [next(g), next(g), next(g)] == [1, 2, 3]"
