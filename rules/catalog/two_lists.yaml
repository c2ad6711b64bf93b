# Comparing and combining two lists.

- id: lists.intersection
  title: the values that are in both lists, each given once
  name: intersection
  names: common_elements common_items intersect common shared_items in_both mutual_friends
  params: {first: "list[T]", second: "list[T]"}
  returns: list[T]
  phrases: ["(intersection|intersect)", "[<items>] [that|which] [<appear>] in both", "(common|shared|mutual) (<items>|{noun:word})", "[have] in common", "common to both"]
  about: between both
  holds: ["[of] <two_lists>", <each_once>, <rest_order>]
  says: values that appear in both; no duplicates; each only once; in the order of the first list
  javascript: |
    const others = new Set(second);
    return [...new Set(first)].filter((item) => others.has(item));
  python: |
    others = set(second)
    return [item for item in dict.fromkeys(first) if item in others]
  examples: [{in: [[3, 1, 3, 2], [2, 3]], out: [3, 2]}]

- id: lists.difference
  title: the items of the first list that are not in the second
  name: difference
  names: diff only_in_first missing_from not_in
  params: {first: "list[T]", second: "list[T]"}
  returns: list[T]
  phrases:
    - "(in|of|from) (first|one|a) [list|array|one] [that|which|but] [be|do] not [<appear>] in (second|other|another|b) [list|array|one]"
    - "(in|on) {a:word} [list|array] but not (in|on) {b:word} [list|array]"
    - "(<list>|set) difference"
    - "difference [(of|between) <two_lists>]"
    - "<remove> ... from [first|one] <list> that [<appear>] in (second|another|other) [list|array]"
    - "(in|of|from) (first|one|a) [list|array] but not [in] (second|other|b) [list|array|one]"
  holds: [<two_lists>, <rest_order>, "keep <duplicates>"]
  says: items of the first that are not in the second; in the order of the first; duplicates are kept
  javascript: |
    const others = new Set(second);
    return first.filter((item) => !others.has(item));
  python: |
    others = set(second)
    return [item for item in first if item not in others]
  examples: [{in: [[3, 1, 2, 1], [2]], out: [3, 1, 1]}]

- id: lists.symmetric_difference
  title: the values that are in only one of the lists
  name: symmetric_difference
  params: {first: "list[T]", second: "list[T]"}
  returns: list[T]
  phrases: [symmetric difference, "[<appear>] in (only|exactly) one of", "in (one|either) [list|array] [or other] but not [in] both"]
  holds: [<two_lists>, <each_once>]
  says: in one list or the other but not both; only in exactly one
  javascript: "[...new Set([...first, ...second])].filter((item) => first.includes(item) !== second.includes(item))"
  python: "[item for item in dict.fromkeys([*first, *second]) if (item in first) != (item in second)]"
  examples: [{in: [[1, 2], [2, 3]], out: [1, 3]}]

- id: lists.union
  title: the values of both lists, each given once
  name: union
  names: merge_unique
  params: {first: "list[T]", second: "list[T]"}
  returns: list[T]
  phrases: ["union [of <two_lists>]", "(merge|combine|join) <two_lists> ... (<remove>|without|no) <duplicates>", "merge unique"]
  holds: [<two_lists>, <each_once>, into one, <rest_order>, "(with no|without) duplicate"]
  says: no duplicates; each only once; the first list comes first; order of first appearance
  javascript: "[...new Set([...first, ...second])]"
  python: "list(dict.fromkeys([*first, *second]))"
  examples: [{in: [[1, 2], [2, 3]], out: [1, 2, 3]}]

- id: lists.concat
  title: one list after the other
  name: concat
  params: {first: "list[T]", second: "list[T]"}
  returns: list[T]
  phrases: ["(concatenate|concat|merge|combine|join) <two_lists> [into one]"]
  javascript: "[...first, ...second]"
  python: "[*first, *second]"
  examples: [{in: [[1], [1, 2]], out: [1, 1, 2]}]

- id: lists.merge_sorted
  title: two sorted lists merged into one
  name: merge_sorted
  names: merge_sorted_lists merge_sorted_arrays
  params: {first: "list[num]", second: "list[num]"}
  returns: list[num]
  phrases: ["(merge|combine) [two|2] [already] sorted [<list>]"]
  about: sorted ascending single
  holds: ["into (one|single) [sorted] <list>", "(without|no|not) [use|call] (sort|sorted|sorting|{call}) [again]", "[in] linear time", two pointer, "keep <duplicates>"]
  says: both are already sorted ascending; into one sorted list; duplicates are kept; in linear time with two pointers
  javascript: |
    const merged = [];
    let i = 0;
    let j = 0;
    while (i < first.length && j < second.length) {
      merged.push(first[i] <= second[j] ? first[i++] : second[j++]);
    }
    return merged.concat(first.slice(i), second.slice(j));
  python: list(heapq.merge(first, second))
  examples: [{in: [[1, 10], [2, 3]], out: [1, 2, 3, 10]}]

- id: lists.zip
  title: the items paired by position
  name: zip_lists
  names: zip
  params: {first: "list[any]", second: "list[any]"}
  returns: list[tuple[any]]
  phrases: ["zip [<two_lists>] [together]", "(pair up|combine) <two_lists> [into pair]"]
  about: pair index position python like
  holds: ["(stop|end|truncate|cut off) (at|to|when) [end of|length of] (shorter|shortest) [one|list|array] [run out|end]"]
  says: pairs the items by position; stops at the shorter list; like Python's zip; extra items are dropped; different lengths
  javascript: "first.slice(0, second.length).map((item, i) => [item, second[i]])"
  python: list(zip(first, second))
  examples: [{in: [[1, 2, 3], [a, b]], out: [[1, a], [2, b]]}]

- id: lists.unzip
  title: the first and the second halves of the pairs, as two lists
  name: unzip
  params: {pairs: "list[list[any]]"}
  returns: list[list[any]]
  phrases: [unzip, "(split|separate) <list> of (pair|tuple) into two <list>"]
  holds: ["into two <list>"]
  javascript: "[pairs.map((pair) => pair[0]), pairs.map((pair) => pair[1])]"
  python: "([a for a, _ in pairs], [b for _, b in pairs])"
  examples: [{in: [[[1, a], [2, b]]], out: [[1, 2], [a, b]]}]

- id: lists.interleave
  title: the items of two lists taken in turn
  name: interleave
  names: alternate weave
  params: {first: "list[T]", second: "list[T]"}
  returns: list[T]
  phrases: ["(interleave|interweave|weave) [<two_lists>]", "(merge|combine) <two_lists> [by] (alternate|alternately) [<items>]", "alternate <items> (from|of) <two_lists>"]
  about: alternate start
  holds: ["(leftover|remaining|extra|rest) [<items>] [of|from] [longer [one|list|array]] [go|be|get] [appended|added|put] (at|on|to) end", "if one [list|array] be longer", "(can|may) (have|be) different length", "append (rest|leftover|remainder)", "start with first [list|array]"]
  says: alternating items, starting with the first list; leftovers of the longer one go at the end; if the lengths differ or one runs out the rest is appended; one from each in turn
  javascript: "Array.from({ length: Math.max(first.length, second.length) }, (_, i) => [...first.slice(i, i + 1), ...second.slice(i, i + 1)]).flat()"
  python: "[items[i] for i in range(max(len(first), len(second))) for items in (first, second) if i < len(items)]"
  examples: [{in: [[1, 2, 3], [9]], out: [1, 9, 2, 3]}]

- id: lists.equal
  title: whether two lists hold the same items in the same order
  name: lists_equal
  params: {first: "list[T]", second: "list[T]"}
  returns: bool
  phrases: ["<two_lists> [be] (equal|same|identical)", "<two_lists> (have|contain) same <items>", "compare <two_lists> [for equality]"]
  about: shallow primitive length same
  holds: ["[in] same order", "same <items>", "duplicate (matter|count)", "same number of time"]
  javascript: "first.length === second.length && first.every((item, i) => item === second[i])"
  python: first == second
  examples: [{in: [[1, 2], [2, 1]], out: false}, {in: [[1], [1]], out: true}]
  knobs:
    any_order:
      phrases: ["(<ignoring>|in any|in different) order", "order (do|should) not matter"]
      javascript: {"first.every((item, i) => item === second[i])": "first.every((item) => first.filter((x) => x === item).length === second.filter((x) => x === item).length)"}
      python: {"*": Counter(first) == Counter(second)}
      examples: [{in: [[1, 2], [2, 1]], out: true}, {in: [[1, 1, 2], [2, 2, 1]], out: false}]

- id: lists.is_subset
  title: whether every item of the first list is in the second
  name: is_subset
  params: {subset: "list[T]", superset: "list[T]"}
  returns: bool
  phrases: ["[one <list>|first] be subset [of (another|other|second) [list|array]]", "(=every|=all) <items> (of|in) (first|one) [list|array] <appear> in (second|another|other) [list|array]"]
  javascript: "subset.every((item) => superset.includes(item))"
  python: set(subset) <= set(superset)
  examples: [{in: [[1], [2, 1]], out: true}, {in: [[3], [1]], out: false}]

- id: lists.overlap
  title: whether two lists share a value
  name: have_common
  names: have_common_element has_overlap share_any has_common_item has_common_element
  params: {first: "list[T]", second: "list[T]"}
  returns: bool
  phrases: ["(have|share) (any|at least one|anything) [common] [<items>] [in common]"]
  holds: [<two_lists>]
  says: at least one item in common; share any element
  javascript: "first.some((item) => second.includes(item))"
  python: not set(first).isdisjoint(second)
  examples: [{in: [[1, 2], [2]], out: true}, {in: [[1], [2]], out: false}]

- id: lists.product
  title: every pair of one item from each list
  name: cartesian_product
  names: all_combinations_of
  params: {first: "list[any]", second: "list[any]"}
  returns: list[tuple[any]]
  phrases: ["(cartesian|cross) product [of <two_lists>]", "(=all|=every) [possible] (pair|combination) (from|of) <two_lists>"]
  about: pair
  says: every combination of one from each; every pair
  javascript: "first.flatMap((a) => second.map((b) => [a, b]))"
  python: "[(a, b) for a in first for b in second]"
  examples: [{in: [[1, 2], [a]], out: [[1, a], [2, a]]}]
