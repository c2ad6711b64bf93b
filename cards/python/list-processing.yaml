- id: py.count-items
  asks: [count occurrences in a list, count how many times an item appears, Counter, frequency of each
      element, count word frequency, count how often each word appears]
  covers: tally collections words each value shows
  answer: >-
    `items.count(x)` counts one value. `collections.Counter(items)` counts every value in one pass: it
    is a dict from item to count that gives 0 for a missing key. For words, pass it `text.split()`.
  example: |
    from collections import Counter
    items = ["a", "b", "a"]
    print(items.count("a"), Counter(items))
  output: '2 Counter({''a'': 2, ''b'': 1})'
  source: collections.Counter
- id: py.most-common
  asks: [most common element in a list, most frequent item, mode of a list, top n most frequent words]
  covers: value occurs often string character
  answer: >-
    `Counter(items).most_common(n)` returns the n most frequent items as `(item, count)` pairs, highest
    first. Ties keep the order of first appearance.
  example: |
    from collections import Counter
    print(Counter("banana").most_common(1)[0][0])
  output: a
  source: collections.Counter
- id: py.sum
  asks: [sum a list, add up all the numbers in a list, total of a list, sum]
  covers: values elements
  answer: >-
    `sum(numbers)` adds up any iterable of numbers, and gives 0 for an empty one. Pass a generator expression
    to total a field or a computed value.
  example: |
    print(sum([1, 2, 3]), sum(n * n for n in [1, 2, 3]))
  output: 6 14
  source: sum
- id: py.average
  asks: [average of a list, mean of a list of numbers, median of a list, standard deviation of a list]
  covers: calculate statistics
  answer: >-
    The mean is `sum(nums) / len(nums)`, which fails on an empty list. The `statistics` module has `mean`,
    `median`, `stdev` (sample) and `pstdev` (population).
  example: |
    import statistics
    nums = [1, 2, 6]
    print(sum(nums) / len(nums), statistics.median(nums))
  output: 3.0 2
  source: statistics
- id: py.max-min
  asks: [find the largest number in a list, max and min of a list, smallest value in a list, max with
      a key, longest string in a list]
  covers: maximum minimum highest lowest biggest default
  errors:
  - max() arg is an empty sequence
  - min() arg is an empty sequence
  - '* iterable argument is empty'
  answer: >-
    `max(items)` and `min(items)` return the largest and smallest item. `key=` compares by a computed
    value, such as `len`. An empty sequence raises `ValueError` unless you pass `default=`.
  example: |
    print(max([3, 9, 2]), min([], default=0), max(["a", "abc"], key=len))
  output: 9 0 abc
  source: max
- id: py.argmax
  asks: [index of the max value in a list, position of the smallest item in a list, argmax of a list,
    where is the largest element of a list]
  covers: minimum maximum largest
  answer: >-
    `nums.index(max(nums))` gives the position of the first largest value; use `min` for the smallest.
  example: |
    nums = [3, 9, 2]
    print(nums.index(max(nums)))
  output: '1'
  source: max
- id: py.filter-list
  asks: [filter a list, keep only the items that match a condition, filter function, filter a list of
      dicts by value]
  covers: greater than select elements lambda
  answer: >-
    Use a comprehension with an `if`: it builds a new list of the items that pass. `filter(func, items)`
    does the same lazily, returning an iterator that you wrap in `list()`.
  example: |
    print([n for n in [1, 5, 8] if n > 3])
  output: '[5, 8]'
  source: filter
- id: py.first-match
  asks: [find the first item that matches a condition, search a list of dicts, find an object in a list
      by attribute, next with a default]
  covers: element value id lookup
  answer: >-
    Pass a generator expression to `next`. It stops at the first match, and returns the second argument
    if nothing matches; without that default it raises `StopIteration`.
  example: |
    users = [{"id": 1}, {"id": 2}]
    print(next((u for u in users if u["id"] == 2), None))
  output: '{''id'': 2}'
  source: next
- id: py.map
  asks: [map function, apply a function to every item in a list, map vs list comprehension, map prints
      a map object]
  covers: each element transform lazy faster
  answer: >-
    `map(func, items)` calls the function on each item and returns a lazy iterator, so wrap it in `list()`
    to see the results. A list comprehension builds the list at once, can filter too, and reads better
    when you would need a lambda.
  example: |
    print(list(map(str.upper, ["a", "b"])), [n * 2 for n in [1, 2]])
  output: '[''A'', ''B''] [2, 4]'
  source: map
- id: py.strings-to-ints
  asks: [convert a list of strings to ints, turn every string in a list into a number, read a list of
      numbers from input, read several integers on one line]
  covers: space separated floats split
  answer: >-
    Call `int` on each item, with a comprehension or `list(map(int, items))`. For a line of input, split
    it first: `input().split()`.
  example: |
    print([int(x) for x in "1 2 3".split()])
  output: '[1, 2, 3]'
  source: int
- id: py.common-items
  asks: [common elements of two lists, intersection of two lists, check if two lists share any item, items
      that are in both lists]
  covers: overlap matching
  answer: >-
    `set(a) & set(b)` gives the items in both, without order or duplicates; it is empty, so falsy, if
    they share none. To keep the order of `a`, filter it against a set of `b`.
  example: |
    a, b = [1, 2, 3], {2, 3, 4}
    print([x for x in a if x in b])
  output: '[2, 3]'
  source: set
- id: py.list-difference
  asks: [items in one list but not in another, subtract one list from another, remove the items of one
      list from another list, difference of two lists]
  covers: elements missing other
  answer: >-
    `set(a) - set(b)` gives the items of `a` that are not in `b`, without order or duplicates. A comprehension
    keeps both.
  example: |
    a, b = [1, 2, 3], {2}
    print([x for x in a if x not in b])
  output: '[1, 3]'
  source: set
- id: py.lists-equal
  asks: [check if two lists are equal, compare two lists ignoring order, check if two lists have the same
      elements, do two lists have the same contents]
  covers: identical regardless
  answer: >-
    `a == b` is true when the lists have equal items in the same order. To ignore order compare `sorted(a)
    == sorted(b)` or their `Counter`s; comparing sets ignores duplicates too.
  example: |
    a, b = [1, 2], [2, 1]
    print(a == b, sorted(a) == sorted(b))
  output: False True
  source: collections.Counter
- id: py.all-same
  asks: [check if all items in a list are the same, all elements identical, every value in a list is equal,
    list has only one distinct value]
  answer: >-
    `len(set(items)) <= 1` is true when all the items are equal. For unhashable items use `all(x == items[0]
    for x in items)`.
  example: |
    print(len(set([7, 7, 7])) <= 1)
  output: 'True'
  source: set
- id: py.any-all
  asks: [any vs all, any and all functions, check if all items meet a condition, check if any item matches
      a condition, all of an empty list]
  covers: true every element list satisfy
  answer: >-
    `any(iterable)` is true if at least one item is truthy, and `all(iterable)` if every item is. Both
    short-circuit as soon as the answer is known. On an empty iterable `any` is `False` and `all` is `True`.
  example: |
    nums = [1, -2]
    print(any(n < 0 for n in nums), all(n > 0 for n in nums))
  output: True False
  source: any
- id: py.elementwise
  asks: [add two lists element by element, element-wise multiplication of two lists, sum corresponding
      items of two lists, pairwise sum of two lists]
  covers: pairwise elementwise multiply
  answer: >-
    Pair the items with `zip` and combine them in a comprehension. `a + b` on lists concatenates; only
    NumPy arrays do arithmetic element by element.
  example: |
    print([x + y for x, y in zip([1, 2], [10, 20])])
  output: '[11, 22]'
  source: zip
- id: py.transpose
  asks: [transpose a list of lists, unzip a list of tuples, swap rows and columns of a matrix, split a
      list of pairs into two lists, zip with a star]
  covers: asterisk inverse
  answer: >-
    `zip(*rows)` unpacks the rows as separate arguments, so `zip` groups all the first items, then all
    the second ones. That transposes a matrix, or unzips pairs into one tuple for each column.
  example: |
    print(list(zip(*[(1, "a"), (2, "b")])))
  output: '[(1, 2), (''a'', ''b'')]'
  source: zip
- id: py.pluck
  asks: [get a column from a list of lists, extract one key from a list of dicts, first element of each
      tuple in a list, pull one field out of each record]
  covers: values field every sublist
  answer: >-
    Use a comprehension that indexes each row, by position for lists and tuples or by key for dicts.
  example: |
    print([row[0] for row in [(1, "a"), (2, "b")]])
    print([u["name"] for u in [{"name": "Ada"}]])
  output: |
    [1, 2]
    ['Ada']
- id: py.rotate
  asks: [rotate a list, move the last item to the front of a list, shift a list by n places, circular
      shift of a list]
  covers: left right circular
  answer: >-
    Join two slices: `items[k:] + items[:k]` rotates left by k, and a negative k rotates right. `deque.rotate(k)`
    rotates right in place.
  example: |
    items = [1, 2, 3, 4]
    print(items[-1:] + items[:-1])
  output: '[4, 1, 2, 3]'
  source: collections.deque
- id: py.list-replace
  asks: [replace an item in a list, change a value in a list, update a list element by index, changing
      the loop variable does not change the list]
  covers: modify
  answer: >-
    Assign to the index: `items[i] = new`. Assigning to a loop variable only rebinds that name and leaves
    the list unchanged, so to replace by value use a comprehension.
  example: |
    print([0 if x == 2 else x for x in [1, 2, 3]])
  output: '[1, 0, 3]'
- id: py.list-clear
  asks: [clear a list, remove everything from a list, clear vs assigning an empty list, list.clear]
  covers: reset
  answer: >-
    `items.clear()` empties the list in place, so every name that refers to it sees the change. `items
    = []` only binds this name to a new list. Dicts and sets have `clear()` too.
  example: |
    items = [1, 2]
    items.clear()
    print(items)
  output: '[]'
  source: list
- id: py.list-vs-array
  asks: [list vs array, array module, array module, are lists the same as arrays]
  covers: built in
  answer: >-
    A list is the built-in dynamic array: it grows and can hold mixed types. `array.array` stores numbers
    of one type compactly, and a NumPy array adds fast element-wise maths and several dimensions. Use
    a list unless you have a lot of numeric data.
  source: array
