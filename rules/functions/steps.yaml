# The general steps of a composition. $items is the list, $item one of its items, $test a condition
# on that item and $key a value read from it. Lines before the last are statements.
steps:
  keep:
    title: the items where $test
    name: keep $of
    javascript: $items.filter(($item) => $test)
    python: "[$item for $item in $items if $test]"
  drop: {title: without the items where $test, name: remove $of}
  test: {title: whether $test, name: is_match}
  read: {title: its $key, name: get $of}
  count:
    title: how many are $test
    name: count $of
    javascript: $items.filter(($item) => $test).length
    python: sum(1 for $item in $items if $test)
  share:
    title: the percentage that are $test
    name: percent $of
    javascript: "$items.length ? ($items.filter(($item) => $test).length / $items.length) * 100 : 0"
    python: sum(1 for $item in $items if $test) / len($items) * 100 if $items else 0
  length: {javascript: $items.length, python: len($items)}
  any:
    title: whether any item has $test
    name: has_match
    javascript: $items.some(($item) => $test)
    python: any($test for $item in $items)
  all:
    title: whether every item has $test
    name: all_match
    javascript: $items.every(($item) => $test)
    python: all($test for $item in $items)
  none:
    title: whether no item has $test
    name: none_match
    javascript: "!$items.some(($item) => $test)"
    python: not any($test for $item in $items)
  first:
    title: the first item where $test
    name: find_first
    javascript: $items.find(($item) => $test)
    python: next(($item for $item in $items if $test), None)
  first_or:
    javascript: $items.find(($item) => $test) ?? $fallback
    python: next(($item for $item in $items if $test), $fallback)
  position:
    title: the index of the first item where $test, or -1
    name: find_index
    javascript: $items.findIndex(($item) => $test)
    python: next((index for index, $item in enumerate($items) if $test), -1)
  partition:
    title: the items where $test, and the rest
    name: partition
    javascript: "[$items.filter(($item) => $test), $items.filter(($item) => !($test))]"
    python: ([$item for $item in $items if $test], [$item for $item in $items if not ($test)])
  pluck:
    title: each item's $key
    name: $of values
    javascript: $items.map(($item) => $key)
    python: "[$key for $item in $items]"
  sort:
    title: sorted by $key
    name: sort by $of
    javascript: "[...$items].sort((a, b) => $key)"
    python: "sorted($items, key=lambda $item: $key)"
  top: {title: the first few by $key, name: top by $of}
  take: {javascript: "$items.slice(0, $count)", python: "$items[:$count]"}
  most:
    title: the item with the highest $key
    name: max by $of
    javascript: "$items.reduce((best, $item) => ($key > $best ? $item : best), $items[0])"
    python: "max($items, key=lambda $item: $key)"
  least:
    title: the item with the lowest $key
    name: min by $of
    javascript: "$items.reduce((best, $item) => ($key < $best ? $item : best), $items[0])"
    python: "min($items, key=lambda $item: $key)"
  group:
    title: grouped by $key
    name: group by $of
    javascript: |
      const $groups = new Map();
      for (const $item of $items) {
        if (!$groups.has($key)) $groups.set($key, []);
        $groups.get($key).push($item);
      }
      Object.fromEntries($groups)
    python: |
      $groups = {}
      for $item in $items:
          $groups.setdefault($key, []).append($item)
      $groups
  unique:
    title: the first item for each $key
    name: unique by $of
    javascript: |
      const $seen = new Set();
      $items.filter(($item) => !$seen.has($key) && $seen.add($key))
    python: |
      $seen = {}
      for $item in $items:
          $seen.setdefault($key, $item)
      list($seen.values())
  index:
    title: a lookup by $key
    name: index by $of
    javascript: Object.fromEntries($items.map(($item) => [$key, $item]))
    python: "{$key: $item for $item in $items}"
  words:
    title: the words
    javascript: $items.split(/\s+/).filter(Boolean)
    python: $items.split()
  characters:
    title: the characters
    javascript: "[...$items]"
    python: list($items)
  replace:
    title: a replacement for each item where $test
    name: replace $of
    javascript: "$items.map(($item) => ($test ? $fallback : $item))"
    python: "[$fallback if $test else $item for $item in $items]"
  sum: {title: the sum, javascript: "$items.reduce((sum, n) => sum + n, 0)", python: sum($items)}
  mean: {title: the average, javascript: "$items.reduce((sum, n) => sum + n, 0) / $items.length", python: sum($items) / len($items)}
  leader:
    title: the key with the highest value
    name: top $of
    javascript: "Object.keys($items).sort((a, b) => $items[b] - $items[a])[0]"
    python: max($items, key=$items.get)
  laggard:
    title: the key with the lowest value
    name: bottom $of
    javascript: "Object.keys($items).sort((a, b) => $items[a] - $items[b])[0]"
    python: min($items, key=$items.get)
  leaders:
    title: the keys with the highest values
    name: top $of
    javascript: "Object.keys($items).sort((a, b) => $items[b] - $items[a]).slice(0, $count)"
    python: "sorted($items, key=$items.get, reverse=True)[:$count]"
  entries: {title: the keys with their values, javascript: Object.entries($items), python: $items.items()}
  from_entries: {title: as a mapping, javascript: Object.fromEntries($items), python: dict($items)}
  in_place:
    title: put back into the same list
    javascript: |
      $subject.splice(0, $subject.length, ...$items);
      $subject
    python: |
      $subject[:] = $items
      $subject
  as_record: {title: with its parts named}
  as_values: {title: as a tuple, javascript: Object.values($items), python: tuple($items.values())}
  as_list: {title: as a list, javascript: $items, python: list($items)}
  as_tuple: {title: as a tuple, javascript: $items, python: tuple($items)}
  as_set: {title: as a set, javascript: new Set($items), python: set($items)}
  each:
    javascript: $items.map(($item) => $value)
    python: "[$value for $item in $items]"
  each_keyed:
    javascript: Object.fromEntries($items.map(($item) => [$item, $value]))
    python: "{$item: $value for $item in $items}"
  each_group:
    javascript: Object.fromEntries(Object.entries($items).map(([key, $item]) => [key, $value]))
    python: "{key: $value for key, $item in $items.items()}"

# What may be made of a key's value, or asked of it.
key_parts:
  length: {javascript: $value.length, python: len($value)}
  lower: {javascript: $value.toLowerCase(), python: $value.lower()}
  trimmed: {javascript: $value.trim(), python: $value.strip()}
  initial: {javascript: "$value[0]", python: "$value[0]"}
  year: {javascript: "$value.slice(0, 4)", python: "$value[:4]"}
  month: {javascript: "$value.slice(0, 7)", python: "$value[:7]"}
  day: {javascript: "$value.slice(0, 10)", python: "$value[:10]"}
  sum: {javascript: "$value.reduce((sum, n) => sum + n, 0)", python: sum($value)}
  mean: {javascript: "($value.reduce((sum, n) => sum + n, 0) / $value.length)", python: (sum($value) / len($value))}
  fallback: {javascript: ($value ?? $other), python: ($other if $value is None else $value)}
  present: {javascript: $value != null, python: $value is not None}
  contains: {javascript: $value.includes($other), python: $other in $value}
  starts: {javascript: $value.startsWith($other), python: $value.startswith($other)}
  ends: {javascript: $value.endsWith($other), python: $value.endswith($other)}

# The test for each edge case. A case followed by a type is used for that type.
guards:
  empty: {javascript: $value.length === 0, python: not $value, cause: $value is empty}
  empty_dict: {javascript: Object.keys($value).length === 0, python: not $value, cause: $value is empty}
  empty_record: {javascript: Object.keys($value).length === 0, python: not $value, cause: $value is empty}
  empty_set: {javascript: $value.size === 0, python: not $value, cause: $value is empty}
  blank: {javascript: $value.trim() === "", python: not $value.strip(), cause: $value is blank}
  "null": {javascript: $value == null, python: $value is None, cause: $value is missing}
  negative: {javascript: $value < 0, python: $value < 0, cause: $value must not be negative}
  zero: {javascript: $value === 0, python: $value == 0, cause: $value must not be zero}
  not_positive: {javascript: $value <= 0, python: $value <= 0, cause: $value must be positive}
  fraction: {javascript: "!Number.isInteger($value)", python: "not isinstance($value, int)", cause: $value must be an integer}
  not_counting: {javascript: "!Number.isInteger($value) || $value < 1", python: "not isinstance($value, int) or $value < 1", cause: $value must be a positive integer}
  not_natural: {javascript: "!Number.isInteger($value) || $value < 0", python: "not isinstance($value, int) or $value < 0", cause: $value must be a non-negative integer}
  not_number: {javascript: typeof $value !== "number" || Number.isNaN($value), python: "not isinstance($value, (int, float))", cause: $value must be a number}
  not_text: {javascript: typeof $value !== "string", python: "not isinstance($value, str)", cause: $value must be a string}
  not_list: {javascript: "!Array.isArray($value)", python: "not isinstance($value, list)", cause: $value must be a list}
  outside: {javascript: $value < $low || $value > $high, python: not $low <= $value <= $high, cause: $value must be between $low and $high}
  lengths_differ: {javascript: $value.length !== $other.length, python: len($value) != len($other), cause: $value and $other differ in length}
  sum_zero: {javascript: "$value.reduce((sum, n) => sum + n, 0) === 0", python: sum($value) == 0, cause: $value add up to zero}

probe_values:
  int: [3, 12, 7, 2, 12, 5, 40, 9, 1]
  num: [3, 12, -7, 2.5, 12, 0, 40, 9, 1]
  str: [Pear tree, apple, fig, Banana, apple, kiwi 2, plum]
  bool: [true, false, true]
  date: ["2024-03-09", "2023-12-31", "2024-02-29"]
  datetime: ["2024-03-09T14:45:00", "2023-12-31T08:00:00"]
  fn: [{javascript: (x) => x, python: "lambda x: x"}]
