- id: py.dict
  asks: [dictionary, create a dict, when to use a dict, get a value from a dict]
  covers: key value pairs access empty
  answer: >-
    A dict maps unique keys to values. Write it as `{key: value}` and read a value with `d[key]`. It is
    a mutable hash table, so lookup takes constant time on average; keys must be hashable, and insertion
    order is kept.
  example: |
    ages = {"Ada": 36}
    print(ages["Ada"])
  output: '36'
  source: dict
- id: py.key-exists
  asks: [check if a key is in a dict, check if a key exists in a dictionary, dict contains a key, has_key,
    see whether a dictionary has a key]
  covers: already present whether
  answer: >-
    Use `key in d`, which gives `True` or `False` in constant time. It tests keys only; use `x in d.values()`
    for values. `has_key` was removed in Python 3.
  example: |
    d = {"a": 1}
    print("a" in d, "b" in d)
  output: True False
  source: dict
- id: py.dict-get
  asks: [dict get, dict get vs square brackets, get a default value for a missing key, avoid a KeyError
      when reading a dict]
  covers: method safely fallback indexing None exist
  answer: >-
    `d.get(key, default)` returns the value, or the default (`None` if you give none) when the key is
    missing. `d[key]` raises `KeyError` instead. Use brackets when a missing key is a bug, and `get` when
    it is optional.
  example: |
    d = {"a": 1}
    print(d.get("a"), d.get("b"), d.get("b", 0))
  output: 1 None 0
  source: dict.get
- id: py.dict-add
  asks: [add a key to a dict, update a value in a dictionary, add a new item to a dict, append to a dict]
  covers: change set entry pair insert
  answer: >-
    Assign to the key: `d[key] = value` adds it, or overwrites the value if the key is already there.
    `d.update(other)` sets several at once. Dicts have no `append`.
  example: |
    d = {"a": 1}
    d["b"] = 2
    print(d)
  output: '{''a'': 1, ''b'': 2}'
  source: dict
- id: py.dict-remove
  asks: [remove a key from a dict, delete an item from a dictionary, remove a key without a KeyError,
    dict pop vs del]
  covers: not there missing exist safely entry if present
  answer: >-
    `d.pop(key, None)` removes the key and returns its value, with no error if it is missing. `del d[key]`
    also removes it, but raises `KeyError` when it is not there.
  example: |
    d = {"a": 1, "b": 2}
    d.pop("a", None)
    d.pop("missing", None)
    print(d)
  output: '{''b'': 2}'
  source: dict.pop
- id: py.dict-loop
  asks: [loop over a dict, iterate over keys and values, dict items, keys vs values vs items, print each
      key and value of a dict]
  covers: through pairs both for method
  answer: >-
    `for key, value in d.items():` gives each key with its value. Looping over `d` itself or `d.keys()`
    gives only keys, and `d.values()` only values. All follow insertion order.
  example: |
    for key, value in {"a": 1, "b": 2}.items():
        print(key, value)
  output: |
    a 1
    b 2
  source: dict.items
- id: py.dict-merge
  asks: [merge two dicts, combine dictionaries, dict update, join two dicts into one]
  covers: union pipe operator single expression
  answer: >-
    `a | b` (Python 3.9+) or `{**a, **b}` makes a new merged dict; `a.update(b)` changes `a` in place.
    When a key is in both, the value from `b` wins. The merge is shallow.
  example: |
    print({"x": 1, "y": 2} | {"y": 9})
  output: '{''x'': 1, ''y'': 9}'
  source: dict.update
- id: py.dict-zip
  asks: [make a dict from two lists, convert a list of tuples to a dict, zip keys and values into a dictionary,
    convert a list to a dict]
  covers: pairs map
  answer: >-
    `dict` accepts any iterable of `(key, value)` pairs, so `dict(zip(keys, values))` pairs two lists
    by position. For a single list, choose the keys in a dict comprehension.
  example: |
    print(dict(zip(["a", "b"], [1, 2])))
  output: '{''a'': 1, ''b'': 2}'
  source: dict
- id: py.dict-keys-list
  asks: [get the keys of a dict as a list, get dict values as a list, convert a dict to a list, get the
      first key of a dict]
  covers: all view
  errors:
  - '''dict_keys'' object is not subscriptable'
  - '''dict_values'' object is not subscriptable'
  answer: >-
    `list(d)` gives the keys, `list(d.values())` the values and `list(d.items())` the pairs. The methods
    alone return live views, which cannot be indexed. `next(iter(d))` is the first key.
  example: |
    d = {"a": 1, "b": 2}
    print(list(d), list(d.values()))
  output: '[''a'', ''b''] [1, 2]'
  source: dict
- id: py.dict-invert
  asks: [invert a dict, swap keys and values, reverse a dictionary mapping, make the values the keys]
  covers: switch flip
  answer: >-
    Swap them in a dict comprehension. The values must be hashable, and if a value repeats, the last key
    wins.
  example: |
    print({v: k for k, v in {"a": 1, "b": 2}.items()})
  output: '{1: ''a'', 2: ''b''}'
  source: dict
- id: py.dict-key-by-value
  asks: [find a key by its value, get the key from a value in a dict, reverse lookup in a dict, which
      key has this value]
  answer: >-
    Scan the items, since a dict is indexed only by key and several keys may share a value. For repeated
    lookups, build an inverted dict once.
  example: |
    d = {"a": 1, "b": 2}
    print([k for k, v in d.items() if v == 2])
  output: '[''b'']'
  source: dict.items
- id: py.dict-max
  asks: [key with the max value in a dict, find the highest value in a dictionary, key with the smallest
      value, which key has the biggest count]
  covers: largest maximum minimum
  answer: >-
    `max(d, key=d.get)` returns the key whose value is largest, and `max(d.values())` the value itself.
    Use `min` for the smallest.
  example: |
    d = {"a": 1, "b": 5}
    print(max(d, key=d.get))
  output: b
  source: max
- id: py.dict-comprehension
  asks: [dict comprehension, filter a dict, build a dictionary in one line, keep only certain keys of
      a dict]
  covers: by value condition subset transform
  answer: >-
    `{key: value for item in iterable if condition}` builds a new dict in one expression. Loop over
    `d.items()` to filter or transform an existing one. It is the short form of a loop that assigns
    each key.
  example: |
    d = {"a": 1, "b": 5}
    print({k: v for k, v in d.items() if v > 2})
  output: '{''b'': 5}'
  source: dict
- id: py.defaultdict
  asks: [defaultdict, defaultdict vs dict, group items by a key, dict of lists, append to a list in a
      dict]
  covers: multiple values per missing collections
  answer: >-
    A `defaultdict` calls a factory such as `list` or `int` to create and store a default value when a
    missing key is read, where a plain dict raises `KeyError`. That makes grouping and counting simple.
  example: |
    from collections import defaultdict
    groups = defaultdict(list)
    for word in ["ant", "ape", "bee"]:
        groups[word[0]].append(word)
    print(dict(groups))
  output: '{''a'': [''ant'', ''ape''], ''b'': [''bee'']}'
  source: collections.defaultdict
- id: py.setdefault
  asks: [setdefault, setdefault vs get, add a key only if it is missing, insert a default for a missing
      key]
  covers: dict
  answer: >-
    `d.setdefault(key, default)` returns the key's value, first inserting the default if the key is
    missing. `get` returns a default too, but never changes the dict. If the key already exists, its
    existing value is left alone. It is handy for grouping: `d.setdefault(key, []).append(x)`.
  example: |
    d = {}
    d.setdefault("a", []).append(1)
    print(d)
  output: '{''a'': [1]}'
  source: dict.setdefault
- id: py.nested-dict
  asks: [nested dict, access a value in a nested dictionary, safely get a nested key, dict inside a dict]
  covers: deep inside missing json
  answer: >-
    Chain the keys: `d["user"]["name"]`. If a level may be missing, chain `get` with an empty dict as
    its default, or catch `KeyError`.
  example: |
    d = {"user": {"name": "Ada"}}
    print(d["user"]["name"], d.get("team", {}).get("name"))
  output: Ada None
  source: dict.get
- id: py.dict-rename
  asks: [rename a key in a dict, change the name of a dictionary key, replace a key but keep its value,
    give a dict key a new name]
  answer: >-
    Pop the old key and assign its value to the new one. The entry moves to the end of the dict.
  example: |
    d = {"old": 1}
    d["new"] = d.pop("old")
    print(d)
  output: '{''new'': 1}'
  source: dict.pop
- id: py.hashable
  asks: [hashable, why can't a list be a dict key, use a tuple as a dictionary key, what can be a dict
      key]
  covers: set element immutable mutable
  errors:
  - 'unhashable type: *'
  - cannot use * as a dict key *
  - cannot use * as a set element *
  answer: >-
    Dict keys and set members must be hashable: their hash must never change, as it decides where they
    are stored. Lists, dicts and sets are mutable, so they are unhashable. Use an immutable tuple (of
    hashable items) or a `frozenset` instead.
  example: |
    print({tuple([1, 2]): "ok"})
  output: '{(1, 2): ''ok''}'
- id: py.ordereddict
  asks: [OrderedDict, OrderedDict vs dict, do dicts keep insertion order, are dicts ordered]
  covers: preserve
  answer: >-
    Plain dicts keep insertion order, guaranteed since Python 3.7. `OrderedDict` is still useful for `move_to_end`,
    `popitem(last=False)` and equality that takes order into account.
  source: collections.OrderedDict
- id: py.list-vs-dict
  asks: [list vs dict, when to use a dictionary instead of a list, list vs tuple vs set vs dict, built-in
      data structures]
  covers: choose collection
  answer: >-
    A list is an ordered, mutable sequence read by position. A dict maps unique keys to values, with fast
    O(1) lookup by key. A tuple is an immutable sequence, and a set an unordered collection of unique
    items. Choose by how you will look things up.
