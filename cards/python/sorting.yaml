- id: py.sort-sorted
  asks: [sort vs sorted, sort a list, sorted function, sort a list alphabetically, sort a list without
      changing the original]
  covers: ascending numbers strings order method
  answer: >-
    `items.sort()` sorts a list in place and returns `None`. `sorted(items)` takes any iterable and returns
    a new sorted list, leaving the original unchanged. Both are ascending and stable, and accept `key=`
    and `reverse=True`.
  example: |
    items = [3, 1, 2]
    print(sorted(items), items)
  output: '[1, 2, 3] [3, 1, 2]'
  source: sorted
- id: py.sort-none
  asks: [sort returns None, list is None after sort, append returns None, list becomes None after append,
    reverse returns None]
  covers: assign variable result prints shuffle
  code:
  - $A = $A.sort()
  - $A = $A.append($B)
  answer: >-
    Methods that change a list in place, such as `sort`, `append` and `reverse`, return `None`, so assigning
    the result replaces your list with `None`. Call the method on its own line, or use `sorted(items)`,
    which returns a new list.
  example: |
    names = ["b", "a"]
    print(names.sort(), names)
  output: None ['a', 'b']
- id: py.sort-descending
  asks: [sort in descending order, sort a list from largest to smallest, sort a list in reverse order,
    sort numbers from high to low]
  covers: highest first lowest
  answer: >-
    Pass `reverse=True` to `sorted` or `list.sort`.
  example: |
    print(sorted([1, 3, 2], reverse=True))
  output: '[3, 2, 1]'
  source: sorted
- id: py.sort-dict-value
  asks: [sort a dict by value, order a dictionary by its values, sort a dict by value descending, rank
      dictionary entries by score]
  covers: highest score count
  answer: >-
    Sort `d.items()` with a `key` that picks the value, and pass the pairs to `dict`, which keeps that
    order. Add `reverse=True` for the highest first.
  example: |
    d = {"a": 3, "b": 1}
    print(dict(sorted(d.items(), key=lambda kv: kv[1])))
  output: '{''b'': 1, ''a'': 3}'
  source: sorted
- id: py.sort-dict-key
  asks: [sort a dict by key, order a dictionary alphabetically, loop over a dict in key order, put dict
      keys in alphabetical order]
  answer: >-
    `dict(sorted(d.items()))` builds a new dict in key order. To just loop in that order, use `for key
    in sorted(d)`.
  example: |
    print(dict(sorted({"b": 1, "a": 2}.items())))
  output: '{''a'': 2, ''b'': 1}'
  source: sorted
- id: py.sort-dicts
  asks: [sort a list of dicts by a key, sort a list of dictionaries by value, order records by a field,
    sort JSON records by a field]
  covers: name age itemgetter
  answer: >-
    Pass a `key` function that returns the field to compare: a lambda, or `operator.itemgetter("age")`.
    Add `reverse=True` for descending order.
  example: |
    people = [{"age": 40}, {"age": 25}]
    print(sorted(people, key=lambda p: p["age"]))
  output: '[{''age'': 25}, {''age'': 40}]'
  source: sorted
- id: py.sort-objects
  asks: [sort a list of objects by attribute, sort class instances by a property, attrgetter, order instances
      by a field]
  covers: field
  answer: >-
    Pass `key=lambda o: o.attr`, or `operator.attrgetter("attr")`, to `sorted` or `list.sort`.
  example: |
    from datetime import date
    days = [date(2020, 9, 1), date(2024, 2, 1)]
    print(sorted(days, key=lambda d: d.month)[0])
  output: '2024-02-01'
  source: sorted
- id: py.sort-tuples
  asks: [sort a list of tuples by the second element, sort a list of lists by a column, itemgetter, sort
      pairs by their second value]
  covers: index item nth
  answer: >-
    Give `key` a function that picks that position: `lambda t: t[1]` or `operator.itemgetter(1)`. Without
    a key, tuples sort by their first item, then their second.
  example: |
    print(sorted([("a", 2), ("b", 1)], key=lambda t: t[1]))
  output: '[(''b'', 1), (''a'', 2)]'
  source: operator.itemgetter
- id: py.sort-multi
  asks: [sort by multiple keys, sort by two fields, sort by one field descending and another ascending,
    break ties when sorting]
  covers: criteria then attributes list
  answer: >-
    Return a tuple from `key`: tuples compare item by item, so later fields break ties. Negate a number
    to make that field descending. For text, sort twice, least important key first, since the sort is
    stable.
  example: |
    rows = [("bo", 2), ("al", 2), ("cy", 9)]
    print(sorted(rows, key=lambda r: (-r[1], r[0])))
  output: '[(''cy'', 9), (''al'', 2), (''bo'', 2)]'
  source: sorted
- id: py.sort-key
  asks: [key argument of sorted, key=lambda, sort strings by length, custom sort order]
  covers: parameter function comparator list
  answer: >-
    `key` is a function called once on each item; the items are ordered by what it returns, and are not
    changed. Use `len`, or a lambda that picks a field. `functools.cmp_to_key` adapts a two-argument comparator.
  example: |
    print(sorted(["ccc", "a", "bb"], key=len))
  output: '[''a'', ''bb'', ''ccc'']'
  source: sorted
- id: py.sort-case
  asks: [case insensitive sort, sort strings ignoring case, uppercase sorts before lowercase, alphabetize
      regardless of capitals]
  covers: capital letters list alphabetical
  answer: >-
    Strings compare by code point, so capitals come before lowercase letters. Pass `key=str.casefold`
    to ignore case.
  example: |
    print(sorted(["b", "C", "a"], key=str.casefold))
  output: '[''a'', ''b'', ''C'']'
  source: str.casefold
- id: py.sort-natural
  asks: [sort strings numerically, natural sort, 10 sorts before 2, sort file names containing numbers]
  covers: human order digits list
  answer: >-
    Strings compare character by character, so "10" comes before "2". Use `key=int` for plain numbers;
    for mixed text, split out the digits and convert them.
  example: |
    import re
    def natural(s):
        return [int(p) if p.isdigit() else p for p in re.split(r"(\d+)", s)]
    print(sorted(["f10", "f2"], key=natural))
  output: '[''f2'', ''f10'']'
  source: sorted
- id: py.top-n
  asks: [get the n largest items of a list, top 3 values of a list, second largest number in a list, nlargest]
  covers: smallest highest
  answer: >-
    `heapq.nlargest(n, items)` returns the n largest, highest first, and `nsmallest` the opposite. `sorted(items)[-2]`
    is the second largest; apply `set` first if duplicates should not count.
  example: |
    import heapq
    print(heapq.nlargest(2, [5, 1, 9, 7]))
  output: '[9, 7]'
  source: heapq.nlargest
