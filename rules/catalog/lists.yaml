# The operations that compositions lean on most.

- id: list.sum
  title: the sum
  name: total
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["<sum>", "add ... (up|together)"]
  javascript: "numbers.reduce((sum, n) => sum + n, 0)"
  python: "sum(numbers)"
  examples: [{in: [[1, 2, 4]], out: 7}, {in: [[]], out: 0}]

- id: list.unique
  title: the items without duplicates, in order of first appearance
  name: remove_duplicates
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["<remove> <duplicates>", "<unique>", "(dedupe|deduplicate|de dupe|uniq)", "(no|without) <duplicates>", "<duplicates> <remove>", "[only] once each", "each [of them|one] [only] once"]
  holds: ["<keep> first [occurrence|one|appearance]", "[in] (first seen order|order of first appearance)"]
  javascript: "[...new Set(items)]"
  python: "list(dict.fromkeys(items))"
  examples: [{in: [[2, 1, 2]], out: [2, 1]}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      javascript:
        "*": |
          const seen = new Set();
          return items.filter((item) => !seen.has(item.toLowerCase()) && seen.add(item.toLowerCase()));
      python:
        "*": |
          first = {}
          for item in items:
              first.setdefault(item.lower(), item)
          return list(first.values())
      examples: [{in: [[Bob, bob, Al]], out: [Bob, Al]}]

- id: list.index_of
  title: the index of a value
  name: index_of
  params: {items: "list[T]", target: T}
  returns: int
  phrases: ["[first] (index|position) of {target:arg}", linear search]
  missing: {value: -1, when: ["not (found|there|present|in <list>)", absent, missing]}
  javascript: |
    const index = items.indexOf(target);
    if (index === -1) return MISSING;
    return index;
  python: |
    if target not in items:
        return MISSING
    return items.index(target)
  examples: [{in: [[5, 7], 7], out: 1}, {in: [[5], 1], out: -1}]
