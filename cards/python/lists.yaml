- id: py.reverse-list
  asks: [reverse a list, iterate over a list backwards, loop in reverse order, reverse vs reversed, flip
      the order of a list]
  covers: in place copy without changing original
  answer: >-
    `items.reverse()` reverses the list in place and returns `None`. The slice `items[::-1]` gives a new
    reversed list and leaves the original alone, and `reversed(items)` gives an iterator for looping backwards
    without a copy.
  example: |
    items = [1, 2, 3]
    print(items[::-1], list(reversed(items)))
  output: '[3, 2, 1] [3, 2, 1]'
  source: reversed
- id: py.append-extend
  asks: [append vs extend, extend, append gives a nested list, add several items to a list at once]
  covers: method multiple inside another end +=
  answer: >-
    `append(x)` adds its argument as one single item at the end, so appending a list nests it. `extend(iterable)`
    adds each element of the iterable separately, as `+=` does. Both change the list in place and return
    `None`.
  example: |
    a, b = [1], [1]
    a.append([2, 3])
    b.extend([2, 3])
    print(a, b)
  output: '[1, [2, 3]] [1, 2, 3]'
  source: list
- id: py.list-add
  asks: [add an item to a list, append, append to the end of a list, push onto a list]
  covers: element value new
  answer: >-
    `items.append(x)` adds one item to the end of the list, in place. It returns `None`, so do not assign
    the result. Use `insert` for another position and `extend` for several items.
  example: |
    items = [1, 2]
    items.append(3)
    print(items)
  output: '[1, 2, 3]'
  source: list
- id: py.list-insert
  asks: [insert into a list at an index, prepend to a list, add an item to the front of a list, append
      vs insert, add to the beginning of a list]
  covers: start position specific middle element
  answer: >-
    `items.insert(i, x)` puts `x` before index `i`, so `insert(0, x)` adds to the front, while `append`
    always adds at the end. Inserting shifts every later item, which is O(n); `deque.appendleft` is O(1).
  example: |
    items = [2, 3]
    items.insert(0, 1)
    print(items)
  output: '[1, 2, 3]'
  source: list
- id: py.remove-pop-del
  asks: [remove vs pop vs del, remove vs pop, del vs remove, pop vs del, remove an item from a list]
  covers: element value index ways
  answer: >-
    `remove(x)` deletes the first item equal to a value, and raises `ValueError` if there is none. `pop(i)`
    deletes by index (the last by default) and returns the item. `del items[i]` deletes by index or slice
    and returns nothing. All change the list in place.
  example: |
    items = ["a", "b", "c", "d"]
    items.remove("b")
    last = items.pop()
    del items[0]
    print(items, last)
  output: '[''c''] d'
  source: list
- id: py.list-pop
  asks: [remove an item from a list by index, pop, remove the last item of a list, remove the first item
      of a list]
  covers: element position return
  errors:
  - pop from empty list
  - pop index out of range
  answer: >-
    `items.pop(i)` removes the item at index `i` and returns it: `pop()` takes the last and `pop(0)` the
    first. It raises `IndexError` if the list is empty or the index does not exist, so test `if items:`
    first.
  example: |
    items = ["a", "b", "c"]
    print(items.pop(), items.pop(0), items)
  output: c a ['b']
  source: list
- id: py.remove-all
  asks: [remove all occurrences of a value from a list, remove every instance of an element from a list,
    remove None from a list, remove empty strings from a list]
  covers: blank values drop
  answer: >-
    Build a new list with a comprehension that keeps the other items, since `remove` deletes only the
    first match. Use `if x is not None` to drop `None`, and `if x` to drop empty strings and every other
    falsy value.
  example: |
    print([x for x in [1, 2, 1, 3] if x != 1])
    print([x for x in ["a", "", None] if x])
  output: |
    [2, 3]
    ['a']
  source: list
- id: py.remove-iterating
  asks: [remove items from a list while iterating, loop skips items when I remove them, modify a list
      while looping over it, removing in a for loop misses elements]
  covers: every other safe still there during
  answer: >-
    Removing while iterating shifts the later items left while the loop's index moves on, so the next
    item is skipped. Build a new list with a comprehension, or loop over a copy with `for x in items[:]`.
  example: |
    nums = [1, 2, 2, 3]
    nums = [n for n in nums if n != 2]
    print(nums)
  output: '[1, 3]'
- id: py.dedupe
  asks: [remove duplicates from a list, get unique values from a list, dedupe a list keeping order, distinct
      items in a list]
  covers: preserve original order repeated without losing
  answer: >-
    `list(dict.fromkeys(items))` removes duplicates and keeps the order of first appearance, because dict
    keys are unique and ordered. `list(set(items))` works too but loses the order. Both need hashable
    items.
  example: |
    print(list(dict.fromkeys([3, 1, 3, 2, 1])))
  output: '[3, 1, 2]'
  source: dict.fromkeys
- id: py.find-duplicates
  asks: [find duplicates in a list, check if a list has duplicates, which items appear more than once,
    check that all items are unique]
  covers: repeated contains elements
  answer: >-
    `len(set(items)) != len(items)` tells you whether there are duplicates. To see which, count with `Counter`
    and keep the items seen more than once.
  example: |
    from collections import Counter
    print([x for x, n in Counter([1, 2, 2, 3, 3]).items() if n > 1])
  output: '[2, 3]'
  source: collections.Counter
- id: py.flatten
  asks: [flatten a list of lists, flatten a nested list, make a flat list out of sublists, convert a 2D
      list to 1D, turn nested lists into a single list]
  covers: one level single merge
  answer: >-
    Use a comprehension with two `for` clauses, the outer loop first, or `list(itertools.chain.from_iterable(rows))`.
    Both flatten one level; deeper nesting needs a recursive function.
  example: |
    rows = [[1, 2], [3], [4, 5]]
    print([x for row in rows for x in row])
  output: '[1, 2, 3, 4, 5]'
  source: itertools.chain
- id: py.list-empty
  asks: [check if a list is empty, test for an empty list, check that a list is not empty, check if a
      dict is empty, tell whether a list has no items]
  covers: pythonic best way len
  answer: >-
    Write `if not items:`. An empty list, dict, set or tuple is falsy, and one with anything in it is
    truthy. `len(items) == 0` works too. Note that `not items` is also true for `None`.
  example: |
    items = []
    if not items:
        print("empty")
  output: empty
  source: bool
- id: py.list-contains
  asks: [check if a list contains a value, check if an item is in a list, in operator, check that a value
      is not in a list, membership test]
  covers: exists element present keyword
  answer: >-
    Use `x in items`, or `x not in items`; both give `True` or `False`. On a list it compares the items
    one by one, O(n), so use a set for many lookups. On a dict `in` tests keys, and on a string, substrings.
  example: |
    print(2 in [1, 2], 5 not in [1, 2])
  output: True True
  source: list
- id: py.list-index
  asks: [find the index of an item in a list, position of an element in a list, find all indexes of a
      value in a list, list index method]
  covers: occurrences indices first where
  errors:
  - '* is not in list'
  - 'list.remove(x): x not in list'
  answer: >-
    `items.index(x)` returns the position of the first match. Like `remove`, it raises `ValueError` when
    the value is not in the list, so test `x in items` first. For every position, use `enumerate`.
  example: |
    items = ["a", "b", "a"]
    print(items.index("b"), [i for i, x in enumerate(items) if x == "a"])
  output: 1 [0, 2]
  source: list
- id: py.last-item
  asks: [get the last item of a list, negative index, last character of a string, index -1, get the last
      n items of a list]
  covers: element final second end indexing
  answer: >-
    A negative index counts from the end: `items[-1]` is the last item and `items[-2]` the one before,
    for strings and tuples too. It raises `IndexError` on an empty list. The slice `items[-n:]` gives
    the last n.
  example: |
    items = [1, 2, 3]
    print(items[-1], items[-2:], "abc"[-1])
  output: 3 [2, 3] c
  source: list
- id: py.len
  asks: [length of a list, len, length of a string, number of items in a list, size of a dict]
  covers: how many elements characters count keys
  answer: >-
    `len(x)` returns the number of items in a list, tuple, dict or set, or of characters in a string.
    It is a built-in function, not a `.length` attribute, and takes constant time.
  example: |
    print(len([1, 2, 3]), len("hello"), len({"a": 1}))
  output: 3 5 1
  source: len
- id: py.concat-lists
  asks: [concatenate two lists, merge two lists, combine lists into one, join two lists together]
  covers: add plus append another
  answer: >-
    `a + b` or `[*a, *b]` makes a new list with the items of both. `a.extend(b)` adds them to `a` in place.
  example: |
    print([1, 2] + [3, 4])
  output: '[1, 2, 3, 4]'
  source: list
- id: py.copy-list
  asks: [copy a list, clone a list, changing one list changes the other, copy a list without affecting
      the original, two variables point to the same list]
  covers: assign assignment both modified also aliasing reference independent
  answer: >-
    Use `a.copy()`, `a[:]` or `list(a)`. Plain `b = a` does not copy: both names refer to the same list
    object, so a change through one shows in the other. These copies are shallow; use `copy.deepcopy`
    for nested lists.
  example: |
    a = [1]
    b = a.copy()
    b.append(2)
    print(a, b)
  output: '[1] [1, 2]'
  source: copy
- id: py.deepcopy
  asks: [shallow copy vs deep copy, deepcopy, copy vs deepcopy, copy a nested list, copy a dict, shallow
      copy]
  covers: 2D inner original changes still clone object dictionary independent
  answer: >-
    A shallow copy (`x.copy()`, `copy.copy(x)`) makes a new outer list or dict but shares the nested objects,
    so changing an inner list shows in both. `copy.deepcopy(x)` copies every level recursively, giving
    a fully independent object.
  example: |
    import copy
    a = {"tags": [1]}
    shallow, deep = a.copy(), copy.deepcopy(a)
    a["tags"].append(2)
    print(shallow, deep)
  output: '{''tags'': [1, 2]} {''tags'': [1]}'
  source: copy.deepcopy
- id: py.chunks
  asks: [split a list into chunks, break a list into groups of n, process a list in batches, split a list
      into equal sized pieces]
  covers: evenly size parts sublists
  answer: >-
    Slice it in steps of `n`; the last chunk may be shorter. From Python 3.12, `itertools.batched(items,
    n)` does this lazily for any iterable, giving tuples.
  example: |
    items, n = [1, 2, 3, 4, 5], 2
    print([items[i:i + n] for i in range(0, len(items), n)])
  output: '[[1, 2], [3, 4], [5]]'
  source: itertools.batched
- id: py.grid
  asks: [create a 2D list, two dimensional array, changing one row changes all rows, list multiplication
      repeats the same inner list, initialize a matrix, editing one cell changes the whole column]
  covers: grid board nested every cell updates column lists of zeros
  answer: >-
    Use a comprehension so that each row is a separate list. `[[0] * cols] * rows` repeats a reference
    to the same inner list, so changing one row seems to change them all.
  example: |
    grid = [[0] * 2 for _ in range(2)]
    grid[0][0] = 9
    print(grid)
  output: '[[9, 0], [0, 0]]'
- id: py.list-fill
  asks: [create a list of zeros, initialize a list of a given size, list with the same value n times,
    create an empty list]
  covers: preallocate fixed length fill repeat
  answer: >-
    `[]` is an empty list, and `[0] * n` a list of n copies of a value. Repeat only immutable values this
    way; for lists or dicts use `[[] for _ in range(n)]`, so that each is separate.
  example: |
    print([0] * 3, [None] * 2)
  output: '[0, 0, 0] [None, None]'
  source: list
- id: py.slicing
  asks: [slicing, slice notation, get part of a list, colon inside square brackets, get the first n items
      of a list]
  covers: start stop step sublist exclusive double syntax
  answer: >-
    `seq[start:stop:step]` returns a new sequence from index `start` up to but not including `stop`. Omitted
    bounds mean the beginning and the end, negative ones count from the end, and a step of -1 reverses.
    Bounds out of range raise no error.
  example: |
    s = [0, 1, 2, 3, 4]
    print(s[1:3], s[:2], s[-2:], s[::2], s[::-1])
  output: '[1, 2] [0, 1] [3, 4] [0, 2, 4] [4, 3, 2, 1, 0]'
  source: slice
