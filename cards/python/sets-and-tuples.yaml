- id: py.set
  asks: [set, create an empty set, when to use a set, convert a list to a set]
  covers: curly braces unique
  answer: >-
    A set is an unordered, mutable collection of unique, hashable items, with O(1) membership tests. Write
    `{1, 2}` or `set(items)`. An empty set is `set()`, because `{}` is an empty dict.
  example: |
    print(set([1, 2, 2]), type({}).__name__)
  output: '{1, 2} dict'
  source: set
- id: py.list-vs-set
  asks: [list vs set, why is a set faster than a list, set lookup speed, use a set instead of a list]
  covers: membership in duplicates order performance
  answer: >-
    A list is ordered, allows duplicates and has indexes, but `in` scans every item: O(n). A set is unordered
    and holds unique items in a hash table, so `in` is O(1) on average. Use a set for membership tests
    and removing duplicates.
  source: set
- id: py.set-operations
  asks: [set operations, union and intersection of sets, symmetric difference, set difference]
  covers: two combine
  answer: >-
    `a | b` is the union (in either), `a & b` the intersection (in both), `a - b` the difference (only
    in `a`) and `a ^ b` the symmetric difference (in exactly one). Each returns a new set.
  example: |
    a, b = {1, 2}, {2, 3}
    print(a | b, a & b, a - b, a ^ b)
  output: '{1, 2, 3} {2} {1} {1, 3}'
  source: set
- id: py.set-add
  asks: [add an item to a set, remove an item from a set, discard vs remove, set add vs update]
  covers: element append
  answer: >-
    `s.add(x)` adds one item and `s.update(items)` several. `s.remove(x)` raises `KeyError` if the item
    is absent, while `s.discard(x)` does nothing.
  example: |
    s = {1}
    s.add(2)
    s.discard(9)
    print(s)
  output: '{1, 2}'
  source: set
- id: py.subset
  asks: [check if a list is a subset of another, check if all items of one list are in another, issubset,
    is one set contained in another]
  covers: superset contains set
  answer: >-
    Convert to sets: `set(a) <= set(b)`, or `set(a).issubset(b)`, is true when every item of `a` is in
    `b`. Order and repeats are ignored.
  example: |
    print(set([1, 2]) <= set([1, 2, 3]))
  output: 'True'
  source: set
- id: py.frozenset
  asks: [frozenset, set vs frozenset, immutable set, nested sets]
  answer: >-
    A `frozenset` is an immutable set. It has the same operations but no `add` or `remove`, and because
    it is hashable it can be a dict key or a member of another set.
  example: |
    print({frozenset({1, 2}): "pair"}[frozenset({2, 1})])
  output: pair
  source: frozenset
- id: py.tuple
  asks: [tuple, create a tuple, convert a list to a tuple, convert a tuple to a list]
  answer: >-
    A tuple is an ordered, immutable sequence, written with commas: `(1, 2)`. Use it for a fixed record,
    several return values or a dict key. `tuple(items)` and `list(t)` convert each way.
  example: |
    print(tuple([1, 2]), list((1, 2)))
  output: (1, 2) [1, 2]
  source: tuple
- id: py.one-tuple
  asks: [tuple with one element, trailing comma makes a tuple, single item tuple needs a comma, comma
      after a single value in parentheses]
  covers: parentheses
  answer: >-
    The comma makes a tuple, not the parentheses: `(1)` is just the number 1, and `(1,)` is a one-item
    tuple. A stray trailing comma after a value makes one by accident.
  example: |
    print(type((1)).__name__, type((1,)).__name__)
  output: int tuple
  source: tuple
- id: py.tuple-mutable-item
  asks: [list inside a tuple can change, tuple containing a mutable object, modify a list in a tuple,
    is a tuple really immutable]
  covers: immutable append
  answer: >-
    A tuple's immutability is shallow: it always refers to the same objects, but a mutable one among them
    can still change. Such a tuple is not hashable.
  example: |
    t = ([1], 2)
    t[0].append(9)
    print(t)
  output: ([1, 9], 2)
  source: tuple
- id: py.unpacking
  asks: [tuple unpacking, multiple assignment, assign several variables at once, starred assignment, unpack
      a list into variables]
  covers: destructuring rest one line
  answer: >-
    `a, b = iterable` assigns its items to the names in order, and the counts must match. One
    starred name collects the rest into a list. Too many or too few values raise ValueError.
  example: |
    first, *rest = [1, 2, 3]
    print(first, rest)
  output: 1 [2, 3]
- id: py.swap
  asks: [swap two variables, swap without a temp variable, swap two items in a list, exchange two values]
  covers: values temporary exchange
  answer: >-
    Write `a, b = b, a`. The right side is evaluated first, then unpacked, so no temporary variable is
    needed. It works for list items too.
  example: |
    a, b = 1, 2
    a, b = b, a
    print(a, b)
  output: 2 1
- id: py.namedtuple
  asks: [namedtuple, named tuple, tuple with named fields, namedtuple vs tuple]
  covers: collections
  answer: >-
    A named tuple is an immutable tuple whose items can also be read by field name. It stays light, hashable
    and unpackable. `typing.NamedTuple` gives the same with class syntax and types.
  example: |
    from collections import namedtuple
    Point = namedtuple("Point", "x y")
    print(Point(1, 2).x)
  output: '1'
  source: collections.namedtuple
- id: py.deque
  asks: [deque, deque vs list, implement a queue, why is pop(0) slow]
  covers: popleft collections fifo
  answer: >-
    `collections.deque` is a double-ended queue with O(1) appends and pops at both ends, while a list's
    `pop(0)` shifts every item and is O(n). Use `append` and `popleft` for a first-in, first-out queue.
    Indexing the middle is faster on a list.
  example: |
    from collections import deque
    q = deque([1, 2])
    q.append(3)
    print(q.popleft(), q)
  output: 1 deque([2, 3])
  source: collections.deque
- id: py.heapq
  asks: [heapq, use a priority queue, max heap with heapq, heappush and heappop]
  covers: min heappush heappop
  answer: >-
    `heapq` keeps a list as a min-heap: `heappush` adds and `heappop` removes the smallest item, each
    in O(log n). Push `(priority, item)` tuples for a priority queue, and negate the priority for a max-heap.
  example: |
    import heapq
    heap = []
    heapq.heappush(heap, (2, "later"))
    heapq.heappush(heap, (1, "now"))
    print(heapq.heappop(heap))
  output: (1, 'now')
  source: heapq
