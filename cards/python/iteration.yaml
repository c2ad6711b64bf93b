- id: py.generator
  asks: [generator, yield, why use a generator, generator function]
  covers: keyword want lazy work
  answer: >-
    A generator is a function that uses `yield` to produce values lazily, one at a time. Calling it returns
    an iterator; each `next()` runs to the next `yield` and pauses, keeping its local state. A large or
    infinite sequence never has to sit in memory.
  example: |
    def countdown(n):
        while n:
            yield n
            n -= 1
    print(list(countdown(3)))
  output: '[3, 2, 1]'
- id: py.yield-return
  asks: [yield vs return, use yield instead of return, should my function yield or return, generator vs
      normal function]
  covers: function
  answer: >-
    `return` ends the function and gives back one value. `yield` hands out a value and pauses, resuming
    there when the next is requested; it makes the function a generator, which produces many values lazily
    and saves memory.
- id: py.yield-from
  asks: [yield from, delegate to another generator, yield vs yield from, yield every item of another iterable]
  answer: >-
    `yield from iterable` yields each item of another iterable or generator in turn. It also
    forwards `send` and `throw`, and evaluates to the sub-generator's return value. It delegates to
    the inner one, and replaces a `for` loop that yields each item.
  example: |
    def both():
        yield from [1, 2]
        yield from "a"
    print(list(both()))
  output: '[1, 2, ''a'']'
- id: py.genexp
  asks: [generator expression vs list comprehension, generator expression, generator vs list, prints generator
      object]
  covers: parentheses brackets memory
  answer: >-
    A list comprehension, in square brackets, builds the whole list in memory at once. A generator expression,
    in parentheses, yields items lazily one at a time, uses almost no memory, and can be consumed only
    once. Use a list when you need indexing, `len` or several passes.
  example: |
    print(sum(n * n for n in range(4)))
  output: '14'
- id: py.iterator
  asks: [iterable vs iterator, iterator, iterable, iter and next, __iter__ and __next__]
  covers: protocol make class custom
  answer: >-
    An iterable, such as a list, is anything you can loop over: its `__iter__` returns an iterator. The
    iterator keeps the position; its `__next__` returns one item at a time and raises `StopIteration`
    at the end. A `for` loop calls `iter()` and `next()` for you.
  example: |
    it = iter([1, 2])
    print(next(it), next(it))
  output: 1 2
  source: iter
- id: py.generator-iterator
  asks: [generator vs iterator, is a generator an iterator, iterator class or generator function, how
      are generators and iterators related]
  answer: >-
    Every generator is an iterator, but not the reverse. An iterator is any object with `__iter__` and
    `__next__`; a generator is the short way to make one, with `yield`, and Python keeps its state for
    you.
- id: py.exhausted
  asks: [generator is empty the second time, iterator exhausted, can only loop over zip or map once, reset
      a generator, StopIteration]
  covers: reuse twice again
  answer: >-
    Generators and other iterators (`map`, `zip`, `filter`, files) are single-use: once consumed they
    are exhausted, so a loop sees nothing and `next()` raises `StopIteration`. Store the items in a list,
    or create the iterator again.
  example: |
    g = (n for n in [1, 2])
    print(list(g), list(g))
  output: '[1, 2] []'
  source: StopIteration
- id: py.combinations
  asks: [all combinations of a list, all permutations of a list, combinations vs permutations, all pairs
      from a list]
  covers: possible generate itertools string
  answer: >-
    `itertools.combinations(items, r)` yields each selection of r items where order does not matter. `permutations`
    yields each ordering, so both AB and BA.
  example: |
    from itertools import combinations, permutations
    print(list(combinations([1, 2, 3], 2)), list(permutations([1, 2])))
  output: '[(1, 2), (1, 3), (2, 3)] [(1, 2), (2, 1)]'
  source: itertools.combinations
- id: py.product
  asks: [cartesian product, itertools.product, every combination of two lists, replace nested loops with
      product]
  answer: >-
    `itertools.product(a, b)` yields a tuple for each way to take one item from each iterable, like nested
    loops.
  example: |
    from itertools import product
    print(list(product([1, 2], "ab")))
  output: '[(1, ''a''), (1, ''b''), (2, ''a''), (2, ''b'')]'
  source: itertools.product
- id: py.groupby
  asks: [itertools.groupby, group consecutive items, itertools groupby repeats keys, find runs of equal
      items]
  covers: sorted
  answer: >-
    `itertools.groupby` groups only consecutive items with the same key, so sort by that key first
    to get one group for each. It yields (key, group) pairs, and starts a new group whenever the key
    changes.
  example: |
    from itertools import groupby
    print([(k, len(list(g))) for k, g in groupby("aabba")])
  output: '[(''a'', 2), (''b'', 2), (''a'', 1)]'
  source: itertools.groupby
- id: py.pairwise
  asks: [loop over consecutive pairs, compare each item with the next, differences between consecutive
      items, iterate over adjacent elements]
  covers: previous adjacent list
  answer: >-
    `itertools.pairwise(items)` (3.10+) yields each item with its successor, as `zip(items, items[1:])`
    does.
  example: |
    from itertools import pairwise
    print([b - a for a, b in pairwise([1, 4, 9])])
  output: '[3, 5]'
  source: itertools.pairwise
- id: py.accumulate
  asks: [cumulative sum of a list, running total, accumulate, running sum]
  answer: >-
    `itertools.accumulate` yields the running total after each item.
  example: |
    from itertools import accumulate
    print(list(accumulate([1, 2, 3])))
  output: '[1, 3, 6]'
  source: itertools.accumulate
- id: py.islice
  asks: [take the first n items of a generator, islice, slice an iterator, index a generator]
  errors:
  - '''generator'' object is not subscriptable'
  - '''map'' object is not subscriptable'
  - '''zip'' object is not subscriptable'
  answer: >-
    Iterators are lazy and cannot be indexed or sliced. Use `itertools.islice(it, n)` for the first n
    items, or convert with `list()`.
  example: |
    from itertools import count, islice
    print(list(islice(count(), 3)))
  output: '[0, 1, 2]'
  source: itertools.islice
