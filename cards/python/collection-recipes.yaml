- id: py.every-nth
  asks: [get every other item of a list, every nth element, items at even indexes, skip every second element]
  covers: second alternate odd
  answer: >-
    Give the slice a step: `items[::2]` takes every other item from the first, `items[1::2]` from the
    second, and `items[::n]` every nth.
  example: |
    print([0, 1, 2, 3, 4][::2])
  output: '[0, 2, 4]'
  source: slice
- id: py.halves
  asks: [split a list in half, get the first half of a list, get the middle item of a list, divide a list
      into two parts]
  covers: two halves second
  answer: >-
    Find the middle index with `len(items) // 2`, then slice on each side of it.
  example: |
    items = [1, 2, 3, 4, 5]
    mid = len(items) // 2
    print(items[:mid], items[mid:], items[mid])
  output: '[1, 2] [3, 4, 5] 3'
  source: slice
- id: py.count-if
  asks: [count the items that match a condition, count values greater than a number in a list, count True
      values in a list, how many elements satisfy a test]
  covers: how many elements
  answer: >-
    `True` counts as 1, so sum the condition over the items.
  example: |
    print(sum(n > 2 for n in [1, 3, 5]))
  output: '2'
  source: sum
- id: py.list-product
  asks: [multiply all the numbers in a list together, product of a list, math.prod, multiply list elements
      with each other]
  answer: >-
    `math.prod(numbers)` multiplies the items together, and gives 1 for an empty list.
  example: |
    import math
    print(math.prod([2, 3, 4]))
  output: '24'
  source: math.prod
- id: py.scale-list
  asks: [multiply each item in a list by a number, add a number to every element of a list, divide each
      element of a list, double every number in a list]
  covers: scalar constant
  answer: >-
    Use a comprehension. `items * 2` does not do arithmetic: it repeats the list.
  example: |
    print([n * 2 for n in [1, 2]], [1, 2] * 2)
  output: '[2, 4] [1, 2, 1, 2]'
- id: py.is-sorted
  asks: [check if a list is sorted, test whether a list is in ascending order, is my list already in order,
    verify that numbers are increasing]
  answer: >-
    Compare each item with the next, which is O(n) and stops at the first one out of order.
  example: |
    items = [1, 2, 2, 5]
    print(all(a <= b for a, b in zip(items, items[1:])))
  output: 'True'
  source: all
- id: py.sort-by-other
  asks: [sort one list by another list, sort two lists together, sort parallel lists, order a list using
      the values of a second list]
  covers: values based
  answer: >-
    Zip them into pairs, sort the pairs by the first list's value, and take the other item from each.
  example: |
    ages, names = [40, 25], ["Ada", "Bo"]
    print([name for _, name in sorted(zip(ages, names), key=lambda p: p[0])])
  output: '[''Bo'', ''Ada'']'
  source: sorted
- id: py.bisect
  asks: [bisect, insert into a sorted list, keep a list sorted, binary search with bisect]
  covers: insort module
  answer: >-
    `bisect.bisect_left` finds a value's position in a sorted list by binary search, in O(log n). `insort`
    inserts it there, keeping the order.
  example: |
    import bisect
    items = [1, 5]
    bisect.insort(items, 3)
    print(items)
  output: '[1, 3, 5]'
  source: bisect
- id: py.pick-indexes
  asks: [get list items at several indexes, index a list with another list, select elements by a list
      of positions, pick multiple elements by position]
  covers: multiple
  answer: >-
    A list cannot be indexed by a list, so use a comprehension over the positions.
  example: |
    items = ["a", "b", "c"]
    print([items[i] for i in [0, 2]])
  output: '[''a'', ''c'']'
- id: py.safe-index
  asks: [get a list item with a default, check if an index exists in a list, safely get the first item
      of a list, avoid an IndexError when reading a list]
  answer: >-
    Lists have no `get`. Check the index against `len`, or catch `IndexError`. For the first item, `next(iter(items),
    default)` works.
  example: |
    items, i = ["a"], 3
    print(items[i] if 0 <= i < len(items) else None)
  output: None
- id: py.interleave
  asks: [interleave two lists, alternate the items of two lists, merge lists in alternating order, weave
      two lists together]
  answer: >-
    Zip them and flatten the pairs. It stops at the shorter list.
  example: |
    print([x for pair in zip([1, 2], "ab") for x in pair])
  output: '[1, ''a'', 2, ''b'']'
  source: zip
- id: py.dedupe-dicts
  asks: [remove duplicate dicts from a list, unique dicts in a list by key, dedupe records by id, distinct
      dictionaries in a list]
  answer: >-
    Dicts are unhashable, so a set will not work. Index them by the field that identifies them; the last
    of each duplicate wins.
  example: |
    rows = [{"id": 1}, {"id": 1}, {"id": 2}]
    print(list({row["id"]: row for row in rows}.values()))
  output: '[{''id'': 1}, {''id'': 2}]'
- id: py.max-record
  asks: [find the dict with the max value in a list, object with the highest attribute, max of a list
      of tuples by the second item, record with the lowest field value]
  covers: largest smallest min field
  answer: >-
    Pass `max` (or `min`) a `key` that picks the field; it returns the whole item.
  example: |
    people = [{"age": 25}, {"age": 40}]
    print(max(people, key=lambda p: p["age"]))
  output: '{''age'': 40}'
  source: max
- id: py.sum-dict
  asks: [sum the values of a dict, total of all dictionary values, add up dict values, add all the numbers
      in a dictionary]
  answer: >-
    Pass `d.values()` to `sum`; `sum(d)` would add the keys.
  example: |
    print(sum({"a": 1, "b": 2}.values()))
  output: '3'
  source: sum
- id: py.add-dicts
  asks: [add two dicts and sum the values of common keys, merge dicts by adding values, combine two counters,
    sum two dictionaries key by key]
  answer: >-
    Put one in a `Counter` and `update` it with the other, which adds the values of matching keys.
  example: |
    from collections import Counter
    total = Counter({"a": 1})
    total.update({"a": 2, "b": 1})
    print(dict(total))
  output: '{''a'': 3, ''b'': 1}'
  source: collections.Counter
- id: py.dict-increment
  asks: [increment a value in a dict, count with a dictionary, add one to a key that may not exist, keep
      a tally in a dict]
  answer: >-
    Read the old count with a default of 0, then store it plus one. `Counter` and `defaultdict(int)` allow
    a plain `+= 1`.
  example: |
    counts = {}
    for x in "aba":
        counts[x] = counts.get(x, 0) + 1
    print(counts)
  output: '{''a'': 2, ''b'': 1}'
  source: dict.get
- id: py.fromkeys
  asks: [dict.fromkeys, initialize a dict with keys and a default value, make a dict with the same value
      for every key, dict with all values zero]
  answer: >-
    `dict.fromkeys(keys, value)` gives every key the same object, so use a comprehension if the value
    is mutable, such as a list.
  example: |
    print(dict.fromkeys(["a", "b"], 0))
  output: '{''a'': 0, ''b'': 0}'
  source: dict.fromkeys
- id: py.dict-compare
  asks: [compare two dicts, check if two dictionaries are equal, find the keys that differ between two
      dicts, do two dicts have the same contents]
  answer: >-
    `a == b` is true when both have the same keys and values, whatever the order. Key views work like
    sets, so you can list what differs.
  example: |
    a, b = {"x": 1, "y": 2}, {"x": 1, "y": 3}
    print(a == b, [k for k in a.keys() & b.keys() if a[k] != b[k]])
  output: False ['y']
  source: dict
- id: py.duplicate-keys
  asks: [duplicate keys in a dict, can a dictionary have the same key twice, repeated key overwrites the
      value, must dict keys be unique]
  answer: >-
    Keys are unique, so a repeated key overwrites the earlier value. To keep several values for a key,
    store a list.
  example: |
    print({"a": 1, "a": 2})
  output: '{''a'': 2}'
  source: dict
- id: py.dot-access
  asks: [access dict keys with dot notation, convert a dict to an object, SimpleNamespace, read dictionary
      values as attributes]
  covers: attributes
  answer: >-
    A dict needs `d["key"]`. For dots, unpack it into a `SimpleNamespace` or a dataclass.
  example: |
    from types import SimpleNamespace
    print(SimpleNamespace(**{"name": "Ada"}).name)
  output: Ada
  source: types.SimpleNamespace
- id: py.stack
  asks: [use a list as a stack, implement a stack, push and pop on a list, last in first out with a list]
  covers: peek
  answer: >-
    `append` pushes, `pop()` removes and returns the top item, and `stack[-1]` peeks at it. All are O(1).
  example: |
    stack = [1]
    stack.append(2)
    print(stack.pop(), stack[-1])
  output: 2 1
  source: list
- id: py.operation-costs
  asks: [time complexity of list operations, time complexity of dict operations, big O of list append
      and insert, how fast are list operations]
  covers: lookup cost
  answer: >-
    For a list, indexing, `len`, `append` and `pop()` are O(1); `insert`, `pop(0)`, `remove` and `in`
    are O(n); sorting is O(n log n). For a dict or set, lookup, insertion and deletion are O(1) on average.
- id: py.full-slice
  asks: [slice assignment, assign to a slice of a list, replace part of a list, overwrite a range of list
      items]
  covers: place
  answer: >-
    Assigning to a slice replaces that part of the list in place, and may change its length. `items[:]
    = new` replaces all the contents of the same list object.
  example: |
    items = [1, 2, 3]
    items[:2] = [9]
    print(items)
  output: '[9, 3]'
  source: slice
- id: py.cycle
  asks: [itertools.cycle, loop over a list endlessly, wrap around to the start of a list, repeat a sequence
      forever]
  covers: circular repeat
  answer: >-
    `itertools.cycle(items)` repeats the items forever. With an index, `items[i % len(items)]` wraps around.
  example: |
    from itertools import cycle, islice
    print(list(islice(cycle("ab"), 5)))
  output: '[''a'', ''b'', ''a'', ''b'', ''a'']'
  source: itertools.cycle
