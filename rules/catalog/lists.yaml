# The operations that compositions lean on most.

- id: list.sum
  title: the sum
  name: total
  names: sum_array sum_list sum_all add_all
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["subtotal", "how much ... (spent|paid|earned|sold)", "(revenue|=spend|=spending|=earnings|=takings)", "<sum>", "add ... (up|together)"]
  says: adds all the numbers up together; works with negative and decimal numbers; how much each spent
  javascript: "numbers.reduce((sum, n) => sum + n, 0)"
  python: "sum(numbers)"
  examples: [{in: [[1, 2, 4]], out: 7}, {in: [[]], out: 0}]

- id: list.unique
  title: the items without duplicates, in order of first appearance
  name: remove_duplicates
  names: unique dedupe uniq distinct unique_values unique_items dedupe_list
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["<remove> <duplicates>", "<unique>", "(dedupe|deduplicate|de dupe|uniq)", "(no|without) <duplicates>", "<duplicates> <remove>", "[only] once each", "each [of them|one] [only] once"]
  holds: ["<keep> first [occurrence|one|appearance]", "[in] (first seen order|order of first appearance)"]
  says: keeps the first occurrence of each value; each value appears only once; later repeats are dropped; in the order they first appear; no repeated values
  javascript: "[...new Set(items)]"
  python: "list(dict.fromkeys(items))"
  examples: [{in: [[2, 1, 2]], out: [2, 1]}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      says: keeps the spelling or casing seen first; compares case insensitively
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
  names: linear_search find_index find_position
  params: {items: "list[T]", target: T}
  returns: int
  phrases: ["[first] (index|position) of {target:arg}", linear search]
  missing: {value: -1, when: ["not (found|there|present|in <list>)", absent, missing]}
  says: searches one by one; the position of the first match; zero based index
  javascript: |
    const index = items.indexOf(target);
    if (index === -1) return MISSING;
    return index;
  python: |
    if target not in items:
        return MISSING
    return items.index(target)
  examples: [{in: [[5, 7], 7], out: 1}, {in: [[5], 1], out: -1}]

- id: list.length
  title: the number of items
  name: count_items
  params: {items: "list[T]"}
  returns: int
  phrases: ["(length|size) of <list>", "(number of|count) <items> in <list>"]
  javascript: items.length
  python: len(items)
  examples: [{in: [[4, 4]], out: 2}]

- id: list.sort_numbers
  title: the numbers in order
  name: sort_numbers
  names: sort_ascending sort_numerically
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["sort [<list> of] [=numbers|=integers]", "[in] (ascending|increasing|numeric|numerical) order", "order <numbers>"]
  about: numerically numeric value order
  holds: ["[in] (ascending|asc|increasing) [order]", "(lowest|smallest) first", "[from] (low|lowest|small|smallest) to (high|highest|large|largest|biggest)", "not alphabetically"]
  says: sorts by numeric value, not as strings; smallest to largest; 10 comes after 9
  javascript: "[...numbers].sort((a, b) => a - b)"
  python: sorted(numbers)
  examples: [{in: [[10, 9, 1]], out: [1, 9, 10]}]
  knobs:
    descending:
      phrases: ["[in] (descending|desc|decreasing|reverse) [order]", "(highest|largest|biggest) first", "[from] (high|highest|large|largest|biggest) to (low|lowest|small|smallest)"]
      javascript: {a - b: b - a}
      python: {"(numbers)": "(numbers, reverse=True)"}
      examples: [{in: [[9, 10, 1]], out: [10, 9, 1]}]

- id: list.sort_strings
  title: the strings in alphabetical order
  name: sort_alphabetically
  params: {strings: "list[str]"}
  returns: list[str]
  phrases: ["=sorted", "<sort> [<list> of] (=strings|=names|=words)", "[sort ...] (alphabetically|[in] alphabetical order)", alphabetize]
  holds: ["a [to] z", alphabetically, "[in] (alphabetical|ascending) order"]
  javascript: "[...strings].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0))"
  python: sorted(strings)
  examples: [{in: [[b, c, a]], out: [a, b, c]}]
  knobs:
    ignoring_case:
      phrases: ["<ignoring_case>"]
      javascript: {"(a < b ? -1 : a > b ? 1 : 0)": 'a.localeCompare(b, undefined, { sensitivity: "accent" })'}
      python: {"(strings": "(strings, key=str.lower"}
      examples: [{in: [[b, C, a]], out: [a, b, C]}]
    descending:
      phrases: ["z [to] a", "[in] (descending|reverse) [alphabetical] [order]"]
      javascript: {"(a, b) =>": "(b, a) =>"}
      python: {")": ", reverse=True)"}
      examples: [{in: [[b, c, a]], out: [c, b, a]}]

- id: list.sort_natural
  title: the strings in natural order, with numbers compared by value
  name: natural_sort
  names: natural_order sort_filenames sort_naturally
  params: {names: "list[str]"}
  returns: list[str]
  phrases: ["natural (sort|order)", "sort ... naturally", "sort ... [so] {a:any} (come|go|be) before {b:any}"]
  about: filename file number numerically human way embedded sort
  holds: [<ignoring_case>]
  says: file2 comes before file10; numbers inside are compared as numbers, the way a human would; 2 before 10
  javascript: '[...names].sort((a, b) => a.localeCompare(b, undefined, { numeric: true, sensitivity: "base" }))'
  python: 'sorted(names, key=lambda name: [int(part) if part.isdigit() else part.lower() for part in re.split(r"(\d+)", name)])'
  examples: [{in: [[img10.png, IMG2.png]], out: [IMG2.png, img10.png]}]

- id: list.is_sorted
  title: whether the list is in ascending order
  name: is_sorted
  names: is_ascending in_order is_increasing
  params: {items: "list[T]"}
  returns: bool
  phrases: ["be ... (increasing|ascending)", "be [already] sorted", "be [already] in (ascending|increasing|sorted|non decreasing) order"]
  holds: ["[in] (ascending|increasing|non decreasing) [order]", "(equal neighbor|equal value|duplicate|tie) [be] (allowed|fine|ok)", "empty [list|array] (count as|be) sorted"]
  says: equal neighbours are allowed; duplicates are ok; an empty or single item list counts as sorted; without sorting it; smallest to largest
  javascript: "items.every((item, i) => i === 0 || items[i - 1] <= item)"
  python: "all(a <= b for a, b in pairwise(items))"
  examples: [{in: [[1, 2, 2]], out: true}, {in: [[2, 1]], out: false}]
  knobs:
    strictly: {says: "strictly increasing; no equal neighbours", phrases: [strictly], javascript: {"<=": "<"}, python: {"<=": "<"}, examples: [{in: [[1, 2, 2]], out: false}]}
    descending: {phrases: ["[in] (descending|decreasing) [order]"], javascript: {"<=": ">="}, python: {"<=": ">="}, examples: [{in: [[2, 1]], out: true}]}

- id: list.reverse
  title: the items in reverse order
  name: reverse_list
  names: reverse_array
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["reverse [order of] <list>", "=reversed", "in reverse [order]", "reverse (it|them|result)"]
  about: order backwards
  says: last item first; the opposite order
  javascript: "[...items].reverse()"
  python: "items[::-1]"
  examples: [{in: [[1, 2, 3]], out: [3, 2, 1]}]
  knobs:
    by_hand:
      phrases: ["(without|no|not) [use] [built in] (reverse|reversed|{call}) [method|function]", <by_loop>]
      javascript: {"*": "const result = [];\nfor (let i = items.length - 1; i >= 0; i--) result.push(items[i]);\nreturn result;\n"}
      python: {"*": "[items[i] for i in range(len(items) - 1, -1, -1)]"}
      examples: [{in: [[1, 2, 3]], out: [3, 2, 1]}]

- id: list.first
  title: the first item
  name: first_item
  params: {items: "list[T]"}
  returns: T
  phrases: ["first (=item|=element|=entry|=value)"]
  javascript: items[0]
  python: items[0]
  examples: [{in: [[4, 5]], out: 4}]

- id: list.last
  title: the last item
  name: last_item
  params: {items: "list[T]"}
  returns: T
  phrases: ["(last|final) (=item|=element|=entry|=value)"]
  javascript: items.at(-1)
  python: items[-1]
  examples: [{in: [[4, 5]], out: 5}]

- id: list.take
  title: the first n items
  name: first_n
  names: take first_items head
  params: {items: "list[T]", n: int}
  returns: list[T]
  phrases: ["first {n:arg} [<items>]", "(limit|cap) [it|them|<list>] (to|at) {n:arg} [<items>]"]
  holds: ["[or] (=all|everything|whole <list>) [of them] if ... (fewer|shorter|less)"]
  says: the whole list if n is larger than the length
  javascript: items.slice(0, n)
  python: items[:n]
  examples: [{in: [[1, 2, 3], 2], out: [1, 2]}]

- id: list.take_last
  title: the last n items
  name: last_n
  names: last_items tail take_last most_recent
  params: {items: "list[T]", n: int}
  returns: list[T]
  phrases: ["(last|final) {n:arg} [<items>]"]
  holds: ["[or] (=all|everything|whole <list>) [of them] if ... (fewer|shorter|less)"]
  says: n of 0 gives an empty list; the whole list if n is larger than the length; the most recent ones at the end
  javascript: "items.slice(Math.max(0, items.length - n))"
  python: "items[max(0, len(items) - n) :]"
  examples: [{in: [[1, 2, 3], 2], out: [2, 3]}, {in: [[1], 0], out: []}]

- id: list.skip
  title: the items after the first n
  name: drop_first
  params: {items: "list[T]", n: int}
  defaults: {n: 1}
  returns: list[T]
  phrases: ["(<remove>|without) first [{n:arg}] <items>", "<all_but> first [{n:arg}] [<items>]"]
  javascript: items.slice(n)
  python: items[n:]
  examples: [{in: [[1, 2, 3]], out: [2, 3]}]

- id: list.skip_last
  title: the items before the last n
  name: drop_last
  params: {items: "list[T]", n: int}
  defaults: {n: 1}
  returns: list[T]
  phrases: ["(<remove>|without) last [{n:arg}] <items>", "<all_but> last [{n:arg}] [<items>]"]
  javascript: items.slice(0, Math.max(0, items.length - n))
  python: "items[: max(0, len(items) - n)]"
  examples: [{in: [[1, 2, 3]], out: [1, 2]}]

- id: list.every_nth
  title: every nth item
  name: every_nth
  params: {items: "list[T]", n: int}
  returns: list[T]
  phrases: ["=every (nth|n th|kth) <items>", "=every {n:ordinal} <items>"]
  assumes: counting starts at one, so the first item taken is the nth
  holds: ["start (with|from|at) nth [one]"]
  javascript: "items.filter((_, i) => (i + 1) % n === 0)"
  python: "items[n - 1 :: n]"
  examples: [{in: [[1, 2, 3, 4, 5, 6], 3], out: [3, 6]}]
  knobs:
    from_first:
      phrases: ["(start|begin) (with|from|at) (first [one|<items>]|index 0)"]
      javascript: {"(i + 1)": i}
      python: {"n - 1 :: n": "::n"}
      examples: [{in: [[1, 2, 3, 4], 3], out: [1, 4]}]

- id: list.every_other
  title: every other item, from the first
  name: every_other
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["=every other [<items>]", "[<items>] at even (index|position)", "alternate <items>"]
  holds: ["(start|begin) (with|from|at) (first [one|<items>]|index 0)"]
  javascript: "items.filter((_, i) => i % 2 === 0)"
  python: "items[::2]"
  examples: [{in: [[1, 2, 3]], out: [1, 3]}]
  knobs:
    from_second:
      phrases: ["(start|begin) (with|from|at) (second [one|<items>]|index 1)"]
      javascript: {"=== 0": "=== 1"}
      python: {"::2": "1::2"}
      examples: [{in: [[1, 2, 3]], out: [2]}]

- id: list.chunk
  title: the items in chunks of a given size
  name: chunk
  names: chunk_array chunk_list chunks chunked batch batches make_batches split_into_chunks to_rows split_into_groups make_groups
  params: {items: "list[T]", size: int}
  returns: list[list[T]]
  phrases:
    - "(split|break|divide|cut|group|chunk|slice|batch) ... [up] into [smaller|equal [size|sized]] (chunk|batch|group|piece|sublist|subarray|page|row|array|list|slice) of [at most|max|up to] [size|length] {size:arg} [<items>] [each]"
    - "(split|break|divide|cut) ... into [smaller] (chunk|batch|sublist|subarray)"
    - "(chunk|batch) [<list>] [of [size] {size:arg}]"
  about: split smaller piece group sublist subarray long each remainder length chunk
  holds: ["(last|final) [one|chunk|group|batch|piece|page|row] (can|may|might|will|could) [just] be (shorter|smaller|short|partial|incomplete)", "(last|final) [one|chunk|group|batch] (get|hold|have|take|contain) (rest|remainder|leftover|whatever be left)", "of [at most|up to] [size|length] {size:arg}"]
  says: the last one may be shorter or smaller; consecutive groups or rows or pages of that size; the final group holds the leftovers or remainder; each has at most size items; if it does not divide evenly; sublists in a grid; no padding
  javascript: "Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size))"
  python: "[items[i : i + size] for i in range(0, len(items), size)]"
  examples: [{in: [[1, 2, 3, 4, 5], 2], out: [[1, 2], [3, 4], [5]]}, {in: [[], 2], out: []}]

- id: list.split_evenly
  title: the items in n parts of nearly equal size
  name: split_evenly
  names: split_into distribute divide_evenly
  params: {items: "list[T]", parts: int}
  returns: list[list[T]]
  phrases: ["(split|divide|break) ... into {parts:arg} [roughly|nearly|almost] [equal|even] [size|sized] (part|chunk|group|piece|column|sublist)"]
  about: evenly roughly nearly equal size
  holds: ["as (evenly|equal|even) as possible", "size differ by at most (one|1)", "(earlier|first) (one|part|chunk|group) (get|take) extra [one|<items>]"]
  says: sizes differ by at most one; earlier parts get the extra items; as equal in size as possible; consecutive items stay together
  javascript: |
    const size = Math.floor(items.length / parts);
    const start = (i) => i * size + Math.min(i, items.length % parts);
    return Array.from({ length: parts }, (_, i) => items.slice(start(i), start(i + 1)));
  python: |
    size, extra = divmod(len(items), parts)
    starts = [i * size + min(i, extra) for i in range(parts + 1)]
    return [items[start:end] for start, end in pairwise(starts)]
  examples: [{in: [[1, 2, 3, 4, 5], 3], out: [[1, 2], [3, 4], [5]]}]

- id: list.halves
  title: the two halves of the list
  name: split_in_half
  params: {items: "list[T]"}
  returns: list[list[T]]
  phrases: ["(split|divide|cut) <list> (in|into) [two] half"]
  holds: ["first [half] (get|take|have) extra [one|<items>]"]
  assumes: the first half gets the extra item
  javascript: "[items.slice(0, Math.ceil(items.length / 2)), items.slice(Math.ceil(items.length / 2))]"
  python: "(items[: (len(items) + 1) // 2], items[(len(items) + 1) // 2 :])"
  examples: [{in: [[1, 2, 3]], out: [[1, 2], [3]]}]

- id: list.windows
  title: every run of n neighbouring items
  name: sliding_windows
  names: windows sliding_window ngrams
  params: {items: "list[T]", size: int}
  returns: list[list[T]]
  phrases: ["(sliding|overlapping|rolling) window [of [size] {size:arg}]", "(consecutive|contiguous) (sublist|subarray|window) of [size|length] {size:arg}"]
  holds: ["[only] (full|complete) window [only]"]
  says: every run of consecutive items; overlapping; an empty list if it is shorter than the size
  javascript: "Array.from({ length: items.length - size + 1 }, (_, i) => items.slice(i, i + size))"
  python: "[items[i : i + size] for i in range(len(items) - size + 1)]"
  examples: [{in: [[1, 2, 3], 2], out: [[1, 2], [2, 3]]}, {in: [[1], 3], out: []}]

- id: list.pairwise
  title: each item with the next
  name: adjacent_pairs
  params: {items: "list[T]"}
  returns: list[tuple[T]]
  phrases: ["(adjacent|consecutive|neighboring|successive) pair", "pair of (adjacent|consecutive|neighboring) <items>", pairwise, "pair <items> with next [one]"]
  javascript: "items.slice(1).map((item, i) => [items[i], item])"
  python: "list(pairwise(items))"
  examples: [{in: [[1, 2, 3]], out: [[1, 2], [2, 3]]}]

- id: list.flatten
  title: the items of nested lists, at any depth
  name: flatten
  names: flatten_deep deep_flatten flatten_array flatten_list
  params: {items: "list[any]"}
  returns: list[any]
  phrases: ["flatten [[deeply|arbitrarily] nested] [<list>]", "(deep flatten|flatten deep)", "<list> of <list> into (single|one|flat) [flat] <list>"]
  about: nested flat single inner sublist subarray
  holds: [<any_depth>, "into (single|one) [flat] <list>", "string [<should>] (stay|remain|be kept) (whole|intact)", "(do not|without) (split|break up) string"]
  says: any depth of nesting; a list of lists of lists becomes one single flat list; strings are not split into characters; tuples inside too; however many levels
  javascript: items.flat(Infinity)
  python: |
    result = []
    for item in items:
        if isinstance(item, (list, tuple)):
            result.extend(flatten(item))
        else:
            result.append(item)
    return result
  examples: [{in: [[[1, [2]], [3]]], out: [1, 2, 3]}]
  knobs:
    one_level:
      phrases: ["[by] [only] (one|1|single) level [deep|only]", "(one|1) level only"]
      javascript: {Infinity: ""}
      python: {flatten(item): item}
      examples: [{in: [[[1, [2]], 3]], out: [1, [2], 3]}]
    without_flat:
      phrases: ["(without|no|not) [use] [built in] (flat|.flat|Array.prototype.flat|Array.flat) [method]"]
      javascript: {"*": "items.reduce((all, item) => all.concat(Array.isArray(item) ? flatten(item) : item), [])"}
      examples: [{in: [[[1, [2]], 3]], out: [1, 2, 3]}]

- id: list.rotate
  title: the list rotated to the right
  name: rotate
  names: rotate_array rotate_list rotate_right
  params: {items: "list[T]", steps: int}
  returns: list[T]
  phrases: ["(rotate|cycle) [<list>]"]
  about: position place step wrap around shift
  holds: ["[to] right", "by {steps:arg} [position|place|step]", "{steps:arg} (position|place|step)", "{a:name} (can|may|might|could) be (larger|bigger|greater|more) than [<list>] [length|size]", "negative [{a:name}] (rotate|go|mean) [to] (left|other way)"]
  assumes: it rotates to the right
  says: to the right by k places or positions or steps; items that fall off the end wrap around to the front; k can be larger than the length; negative k rotates left the other way; the last items move to the front; an empty list is fine
  javascript: |
    const cut = items.length - (((steps % items.length) + items.length) % items.length);
    return [...items.slice(cut), ...items.slice(0, cut)];
  python: |
    if not items:
        return []
    cut = -steps % len(items)
    return items[cut:] + items[:cut]
  examples: [{in: [[1, 2, 3], 4], out: [3, 1, 2]}, {in: [[], 1], out: []}]
  knobs:
    left:
      phrases: ["[to] left"]
      says: the first items go to the end or back
      javascript: {"items.length - (((steps % items.length) + items.length) % items.length)": "((steps % items.length) + items.length) % items.length"}
      python: {-steps: steps}
      examples: [{in: [[1, 2, 3], 1], out: [2, 3, 1]}]

- id: list.move
  title: a copy with one item moved to another index
  name: move_item
  names: move reorder move_element array_move move_track
  params: {items: "list[T]", from_index: int, to_index: int}
  returns: list[T]
  phrases: ["move <items> from ... (index|position) to", "move [<list>] <items>", "move ... from [one] (index|position) to another", reorder]
  about: index position drag drop reorder end up another where react shift others new
  holds: ["from one (index|position) to another"]
  says: drag and drop reordering; from one index to another position; the others shift along; ends up at the new index
  javascript: |
    const result = [...items];
    result.splice(toIndex, 0, ...result.splice(fromIndex, 1));
    return result;
  python: |
    result = list(items)
    result.insert(to_index, result.pop(from_index))
    return result
  examples: [{in: [[a, b, c], 0, 2], out: [b, c, a]}]

- id: list.swap
  title: a copy with two items swapped
  name: swap_items
  params: {items: "list[T]", i: int, j: int}
  returns: list[T]
  phrases: ["swap [two] <items>"]
  about: index position two
  holds: ["(two|2) (index|position)"]
  javascript: "items.with(i, items[j]).with(j, items[i])"
  python: |
    result = list(items)
    result[i], result[j] = result[j], result[i]
    return result
  examples: [{in: [[a, b, c], 0, 2], out: [c, b, a]}]

- id: list.insert_at
  title: a copy with an item inserted at an index
  name: insert_at
  params: {items: "list[T]", index: int, item: T}
  returns: list[T]
  phrases: ["insert ... at (index|position) [{index:arg}]", insert at]
  about: specific certain position
  javascript: "[...items.slice(0, index), item, ...items.slice(index)]"
  python: "[*items[:index], item, *items[index:]]"
  examples: [{in: [[a, c], 1, b], out: [a, b, c]}]

- id: list.remove_at
  title: a copy without the item at an index
  name: remove_at
  params: {items: "list[T]", index: int}
  returns: list[T]
  phrases: ["(<remove>|without) <items> (at|by) [specific|certain] (index|position) [{index:arg}]", "remove at [index]"]
  javascript: "items.filter((_, i) => i !== index)"
  python: "[item for i, item in enumerate(items) if i != index]"
  examples: [{in: [[a, b, c], 1], out: [a, c]}]

- id: list.replace_at
  title: a copy with the item at an index replaced
  name: replace_at
  params: {items: "list[T]", index: int, value: T}
  returns: list[T]
  phrases: ["(replace|update|set) <items> at [specific|certain] (index|position)", "(replace|update) at"]
  about: new
  javascript: "items.map((item, i) => (i === index ? value : item))"
  python: "[value if i == index else item for i, item in enumerate(items)]"
  examples: [{in: [[a, b], 1, c], out: [a, c]}]

- id: list.remove_value
  title: a copy without any occurrence of a value
  name: remove_value
  names: remove_all remove_item without
  params: {items: "list[T]", value: T}
  returns: list[T]
  phrases: ["<remove> (occurrence|instance) of {value:arg}", "<remove> (=given|specific|certain|particular) <items>", "remove (=value|=item|=element) from <list>", "remove (=all|=value|=item)"]
  says: removes every occurrence or instance or copy, not just the first
  javascript: "items.filter((item) => item !== value)"
  python: "[item for item in items if item != value]"
  examples: [{in: [[1, 2, 1], 1], out: [2]}]
  knobs:
    first_only:
      phrases: ["[only] first (occurrence|one|match|instance) [only]"]
      javascript: {"(item) => item !== value": "(_, i) => i !== items.indexOf(value)"}
      python: {"*": "result = list(items)\nif value in result:\n    result.remove(value)\nreturn result\n"}
      examples: [{in: [[1, 2, 1], 1], out: [2, 1]}]

- id: list.toggle
  title: a copy with the value removed if it is there, and added if not
  name: toggle_item
  names: toggle toggle_value toggle_tag toggle_selection toggle_favorite toggle_in_array toggle_id
  params: {items: "list[T]", value: T}
  returns: list[T]
  phrases:
    - "toggle ... in ... <list>"
    - "add [it] if ... remove [it] if"
    - "remove [it] if ... (add|append) [it]"
    - "toggle [<items>|tag|id|selection|favorite] in <list>"
    - "toggle (=item|=value|=tag|=selection|=favorite)"
    - "add ... if ... (not|missing|absent) ... remove ... if"
    - "remove ... if ... (otherwise|else) (add|append)"
    - "add (value|item) to <list> if [it] ('s|be) (missing|absent|not there) [,] and remove [it] if [it] ('s|be) (present|there)"
  about: add remove append end present there missing absent already toggle
  holds: ["if [it] [be] [not] [already] (there|present|in <list>|missing|absent)", "if (it be|it be not|not)", otherwise]
  says: adds it to the end if it is missing or not there; removes it if it is already there or present; otherwise append
  javascript: "items.includes(value) ? items.filter((item) => item !== value) : [...items, value]"
  python: "[item for item in items if item != value] if value in items else [*items, value]"
  examples: [{in: [[1, 2], 1], out: [2]}, {in: [[1], 2], out: [1, 2]}]

- id: list.contains
  title: whether the list holds a value
  name: contains
  params: {items: "list[T]", value: T}
  returns: bool
  phrases: ["<list> (contain|include|have) {value:arg}", "(=value|=item|=element) (be|exist) in <list>"]
  javascript: items.includes(value)
  python: value in items
  examples: [{in: [[1, 2], 2], out: true}]

- id: list.indexes_of
  title: every index at which a value occurs
  name: all_indexes
  params: {items: "list[T]", target: T}
  returns: list[int]
  phrases:
    - "(=all|=every) (index|position) (of|where|at which) {target:arg} [<appear>]"
    - "(=indices|=indexes|=positions) (of|where|at which) {target:arg} [<appear>]"
    - "=all (=indices|=indexes)"
    - "(=indices|=indexes|=positions) of occurrence of {target:arg}"
  about: occurrence appear occur
  holds: ["[or] empty <list> if [it] be not (there|found|present)"]
  javascript: "items.flatMap((item, i) => (item === target ? [i] : []))"
  python: "[i for i, item in enumerate(items) if item == target]"
  examples: [{in: [[1, 2, 1], 1], out: [0, 2]}]

- id: list.compact
  title: the truthy items
  name: compact
  names: remove_falsy
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["<remove> (falsy|falsey) [<items>]", "[<keep>] truthy [<items>]", compact]
  holds: ['[\(] false , 0 , {quoted} , null , undefined [,] [and] nan [\)]']
  says: "removes falsy values such as false, null, 0, empty strings, undefined and NaN; removes \"\""
  javascript: items.filter(Boolean)
  python: "[item for item in items if item]"
  examples: [{in: [[0, 1, "", a, null]], out: [1, a]}]

- id: list.without_nulls
  title: the items that are not null
  name: remove_nulls
  names: remove_none drop_nulls
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["(<remove>|ignore|without) [any] <nullish> [<items>]", "(non|not) (null|none) [<items>]", "<nullish> [<items>] [<should>] be (ignored|skipped|removed)"]
  holds:
    - "[but] (keep|leave|not remove) (0|zero|false|empty string|other falsy [value]|falsy [value]) [,] [and|or] [0|zero|false|empty string] [,] [and|or] [false|empty string|{quoted}]"
    - "(0|zero) [and false] (stay|count|be (kept|valid))"
    - "[but] (0|zero) [and false] (must|should) stay"
  says: "keeps 0 and false and empty strings; other falsy values stay; keeps \"\"; keeps 0, '' and false"
  javascript: "items.filter((item) => item != null)"
  python: "[item for item in items if item is not None]"
  examples: [{in: [[0, null, 1]], out: [0, 1]}]

- id: list.numbers_only
  title: the items that are numbers
  name: numbers_only
  params: {items: "list[any]"}
  returns: list[num]
  phrases: ["only [real|actual|valid] (=numbers|numeric <items>)", "(<remove>|ignore) (non (numeric|number) [<items>]|(anything|everything|<items>) that be not number)"]
  about: mixed
  javascript: items.filter(Number.isFinite)
  python: "[item for item in items if isinstance(item, (int, float)) and not isinstance(item, bool)]"
  examples: [{in: [[4, null, "5", 6.5]], out: [4, 6.5]}]

- id: list.duplicates
  title: the values that occur more than once, each given once
  name: find_duplicates
  names: duplicates repeated_values duplicate_values
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["(find|get|return|list|which) <duplicates>", "[<items>] [that|which] <appear> (more than once|twice or more|at least twice|multiple times)", "(=duplicated|=repeated|=duplicate) <items>"]
  holds: ["[list|report] <each_once>"]
  says: each one is listed only once; values that appear more than once; twice or more; in order of first appearance
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return [...counts.keys()].filter((item) => counts.get(item) > 1);
  python: "[item for item, count in Counter(items).items() if count > 1]"
  examples: [{in: [[3, 1, 3, 2, 1, 3]], out: [3, 1]}]

- id: list.has_duplicates
  title: whether any value occurs twice
  name: has_duplicates
  names: contains_duplicate any_duplicates has_repeats
  params: {items: "list[T]"}
  returns: bool
  phrases: ["(have|contain|there be) [any] <duplicates>", "(check|test) for <duplicates>", "any <items> <appear> (more than once|twice)"]
  says: any value appears more than once or twice
  javascript: new Set(items).size !== items.length
  python: len(set(items)) != len(items)
  examples: [{in: [[1, 2, 1]], out: true}, {in: [[1]], out: false}]

- id: list.all_unique
  title: whether all the values differ
  name: all_unique
  params: {items: "list[T]"}
  returns: bool
  phrases: ["=all ... be <unique>", "=all <unique>", "(have|contain) (no <duplicates>|only unique <items>)"]
  javascript: new Set(items).size === items.length
  python: len(set(items)) == len(items)
  examples: [{in: [[1, 2, 1]], out: false}]

- id: list.all_equal
  title: whether all the values are the same
  name: all_equal
  params: {items: "list[T]"}
  returns: bool
  phrases: ["(=all|=every) ... be (same|equal|identical)", "=all (same|equal|identical)"]
  javascript: "items.every((item) => item === items[0])"
  python: "all(item == items[0] for item in items)"
  examples: [{in: [[1, 1]], out: true}, {in: [[1, 2]], out: false}]

- id: list.singles
  title: the values that occur exactly once
  name: appearing_once
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["[=items|=values|=elements|=numbers] [that|which] (=appear|=occur) (only|exactly) once", "non (repeating|repeated) (=items|=values|=elements)"]
  javascript: "items.filter((item) => items.indexOf(item) === items.lastIndexOf(item))"
  python: "[item for item, count in Counter(items).items() if count == 1]"
  examples: [{in: [[1, 2, 1, 3]], out: [2, 3]}]

- id: list.first_duplicate
  title: the first value to be seen a second time
  name: first_duplicate
  names: first_repeat first_repeated
  params: {items: "list[T]"}
  returns: T
  phrases: ["first (duplicate|repeated|recurring|repeating) [<items>|number]", "first (<items>|number) that (repeat|<appear> (twice|second time))"]
  missing: {when: [<none_found>, "no <duplicates>", "=all [be] unique"]}
  says: the first value seen a second time; whose second occurrence comes first; appears twice
  javascript: |
    const seen = new Set();
    for (const item of items) {
      if (seen.has(item)) return item;
      seen.add(item);
    }
    return MISSING;
  python: |
    seen = set()
    for item in items:
        if item in seen:
            return item
        seen.add(item)
    return MISSING
  examples: [{in: [[1, 2, 2, 1]], out: 2}]

- id: list.squeeze
  title: the items without consecutive repeats
  name: remove_consecutive_duplicates
  names: collapse_repeats dedupe_consecutive dedupe_adjacent
  params: {items: "list[T]"}
  returns: list[T]
  phrases: ["(<remove>|collapse|squash|merge) (consecutive|adjacent|back to back|neighboring) (<duplicates>|equal <items>)", "collapse run [of (equal|same|identical) <items>]"]
  says: only repeats that are next to each other in a row; back to back; keeps one of each run; the same value can appear again later
  javascript: "items.filter((item, i) => i === 0 || item !== items[i - 1])"
  python: "[item for item, _ in groupby(items)]"
  examples: [{in: [[1, 1, 2, 1]], out: [1, 2, 1]}]

- id: list.runs
  title: the runs of equal neighbours
  name: group_consecutive
  params: {items: "list[T]"}
  returns: list[list[T]]
  phrases: ["(group|pack) (consecutive|adjacent) (equal|identical|same|duplicate|repeated) [<items>]"]
  about: sublist subarray run together
  javascript: |
    const runs = [];
    for (const item of items) {
      if (runs.length && runs.at(-1)[0] === item) runs.at(-1).push(item);
      else runs.push([item]);
    }
    return runs;
  python: "[list(run) for _, run in groupby(items)]"
  examples: [{in: [[1, 1, 2, 1]], out: [[1, 1], [2], [1]]}]

- id: list.longest_run
  title: the length of the longest run of equal items
  name: longest_run
  params: {items: "list[T]"}
  returns: int
  phrases: ["[length of] longest (run|streak) of [consecutive] (equal|identical|same|repeated) [consecutive] <items>"]
  about: row consecutive
  says: the length of the longest stretch of the same value in a row; consecutive equal items; 0 for an empty list
  javascript: |
    let best = 0;
    let run = 0;
    items.forEach((item, i) => {
      run = i > 0 && item === items[i - 1] ? run + 1 : 1;
      best = Math.max(best, run);
    });
    return best;
  python: "max((len(list(run)) for _, run in groupby(items)), default=0)"
  examples: [{in: [[1, 2, 2, 2, 1]], out: 3}]

- id: list.longest_streak
  title: the length of the longest run of true values
  name: longest_streak
  names: longest_win_streak best_streak max_streak
  params: {results: "list[any]"}
  returns: int
  phrases: ["[length of] (longest|max|maximum) [(run|streak|sequence|number) of] [consecutive] (true|=1s|=ones) [<items>]"]
  about: row consecutive boolean streak
  says: the most true values in a row; consecutive booleans; 0 if there are none; the length of the longest run
  javascript: |
    let best = 0;
    let run = 0;
    for (const result of results) {
      run = result ? run + 1 : 0;
      best = Math.max(best, run);
    }
    return best;
  python: "max((len(list(run)) for passed, run in groupby(results, bool) if passed), default=0)"
  examples: [{in: [[true, false, true, true]], out: 2}]

- id: list.frequencies
  title: how many times each value occurs
  name: count_occurrences
  names: tally count_items frequencies frequency count_votes tally_votes count_each count_values
  params: {items: "list[T]"}
  returns: dict[int]
  phrases:
    - "[count] how (many times|often) =each (<items>|one|{noun:word}) <appear>"
    - "(count|tally) [up] (=occurrences|frequency) [of =each {noun:word}]"
    - "(frequency|=occurrences|count|number of occurrences) of =each (<items>|one)"
    - "frequency (map|table|count|dictionary|counter)"
    - "(tally|histogram|=frequencies)"
    - "[count] how (many times|often) =each (<items>|one|{noun:word}) <appear> in <list>"
  about: map mapping key count times number appear occur its
  holds: ["(object|dictionary|map) of =counts"]
  says: maps each distinct value to how many times it appears; keys are the items and values are the counts; how often each occurs
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return Object.fromEntries(counts);
  python: dict(Counter(items))
  examples: [{in: [[a, b, a]], out: {a: 2, b: 1}}]

- id: list.count_value
  title: how many times a value occurs
  name: count_value
  params: {items: "list[T]", value: T}
  returns: int
  phrases: ["[count] how many times {value:arg} <appear> in <list>", "(count|number of) =occurrences of {value:arg} in <list>", "count =occurrences"]
  javascript: "items.filter((item) => item === value).length"
  python: items.count(value)
  examples: [{in: [[1, 2, 1], 1], out: 2}]

- id: list.mode
  title: the value that occurs most often
  name: most_frequent
  names: mode most_common most_common_value most_popular most_frequent_item
  params: {items: "list[T]"}
  returns: T
  phrases: ["most (frequent|common|popular|repeated|frequently occurring) [=item|=element|=value|=number|=entry|=one]", "[<items>] [that|which] <appear> most [often|frequently|times]", "mode [of]"]
  holds: [<first_on_tie>, "not [its] count"]
  assumes: the first to appear wins a tie
  says: the value that appears the most times; on a tie the one that appears first wins; the value itself, not the count
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    let best;
    for (const [item, count] of counts) {
      if (count > (counts.get(best) ?? 0)) best = item;
    }
    return best;
  python: "Counter(items).most_common(1)[0][0]"
  examples: [{in: [[1, 2, 2, 1, 3]], out: 1}]

- id: list.most_common
  title: the n most frequent values
  name: most_common
  names: top_n_frequent top_k_frequent top_items
  params: {items: "list[T]", n: int}
  returns: list[T]
  phrases: ["[top] {n:arg} most (frequent|common|popular) [<items>]", "top {n:arg} frequent [<items>]"]
  holds: ["most (frequent|common) first", <first_on_tie>]
  says: the most frequent first; sorted by count, highest first; how many times each appears; ties in order of first appearance
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1]).slice(0, n).map(([item]) => item);
  python: "[item for item, _ in Counter(items).most_common(n)]"
  examples: [{in: [[a, b, b, c, c, c], 2], out: [c, b]}]
  knobs:
    alphabetical: {phrases: ["=ties [be] [broken|sorted|go] [in] (alphabetically|alphabetical [order])", "break tie alphabetically"], says: "ties go in alphabetical order, A to Z", javascript: {"b[1] - a[1]": "b[1] - a[1] || (a[0] < b[0] ? -1 : 1)"}, python: {"Counter(items)": "Counter(sorted(items))"}, examples: [{in: [[b, a, c, c], 2], out: [c, a]}]}
    with_counts:
      phrases: ["(with|and) =counts", "[as] [list of] \\( {a:word} , count \\) (tuple|pair)"]
      returns: list[tuple[any]]
      javascript: {".map(([item]) => item)": ""}
      python: {"*": "Counter(items).most_common(n)"}
      examples: [{in: [[a, b, b], 1], out: [[b, 2]]}]

- id: list.least_frequent
  title: the value that occurs least often
  name: least_frequent
  params: {items: "list[T]"}
  returns: T
  phrases: ["(least (frequent|common)|rarest) [<items>]"]
  holds: [<first_on_tie>]
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return [...counts].sort((a, b) => a[1] - b[1])[0]?.[0];
  python: "min(items, key=Counter(items).get)"
  examples: [{in: [[1, 2, 1]], out: 2}]

- id: list.longest
  title: the longest string
  name: longest
  names: longest_string
  params: {words: "list[str]"}
  returns: str
  phrases: ["longest [=string|=word|=name|=one|=item|=line]"]
  holds: [<first_on_tie>]
  says: the first one wins on a tie; the most characters
  javascript: 'words.reduce((best, word) => (word.length > best.length ? word : best), "")'
  python: 'max(words, key=len, default="")'
  examples: [{in: [[a, ccc, bbb]], out: ccc}]

- id: list.shortest
  title: the shortest string
  name: shortest
  params: {words: "list[str]"}
  returns: str
  phrases: ["shortest [=string|=word|=name|=one|=item|=line]"]
  holds: [<first_on_tie>]
  javascript: 'words.reduce((best, word) => (word.length < best.length ? word : best), words[0] ?? "")'
  python: 'min(words, key=len, default="")'
  examples: [{in: [[ccc, a, b]], out: a}]

- id: list.zeros_last
  title: the list with its zeros moved to the end
  name: move_zeros
  names: move_zeros_to_end zeros_to_end
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["(move|push|shift) (zero|0|=zeroes) [in <list>] [to (end|back)]"]
  holds: [<rest_order>, "(keep|preserve|maintain) [relative] order of (other|non zero|remaining) [<items>|number]"]
  about: non zero other
  says: the other numbers keep their order; non zero items first
  javascript: "[...numbers.filter((n) => n !== 0), ...numbers.filter((n) => n === 0)]"
  python: "[n for n in numbers if n != 0] + [n for n in numbers if n == 0]"
  examples: [{in: [[0, 1, 0, 3]], out: [1, 3, 0, 0]}]

- id: list.fill_forward
  title: the list with each gap filled by the value before it
  name: fill_forward
  names: fill_gaps forward_fill ffill fill_missing
  params: {values: "list[T]"}
  returns: list[T]
  phrases:
    - "replace (none|null|missing) [value] with (last|previous) [known|real|valid]"
    - "(forward fill|fill forward|ffill)"
    - "(fill|replace) [in] (<nullish>|gap|=nones) ... with (previous|last|most recent|preceding) [known|seen|valid|non (none|null)] [value|reading|one]"
    - "fill gap ... by carry last [known] value forward"
    - "(carry|carrying) last [known] value forward"
    - "replace (none|null) with last [real|known] value"
  about: gap real
  holds:
    - "leading (none|null|=nones|gap) (stay|remain|be left) [none|null|as [they] be]"
    - "with last [real|known] value before it"
    - "(none|null|=nones) at [very] start stay [none|null]"
    - "over [any] (none|null|gap)"
  says: each null is replaced with the last real value before it; the previous known reading is carried forward; leading nulls at the start stay null; the most recent non null value; 0 is a real value
  javascript: |
    let last = null;
    return values.map((value) => (last = value ?? last));
  python: "list(accumulate(values, lambda last, value: last if value is None else value))"
  examples: [{in: [[null, 1, null, 0, null]], out: [null, 1, 1, 0, 0]}]

- id: list.intersperse
  title: the items with a separator between each two
  name: intersperse
  params: {items: "list[T]", separator: any}
  returns: list[any]
  phrases: [intersperse, "(insert|put) (separator|value|element) between <items> [of <list>]"]
  javascript: "items.flatMap((item, i) => (i === 0 ? [item] : [separator, item]))"
  python: "[part for item in items for part in (separator, item)][1:]"
  examples: [{in: [[1, 2], 0], out: [1, 0, 2]}]

- id: list.pad
  title: the list padded to a length
  name: pad_list
  params: {items: "list[T]", length: int, fill: any}
  returns: list[any]
  phrases: ["pad <list> [to {length:arg}]"]
  about: filler value end
  javascript: "[...items, ...Array(Math.max(0, length - items.length)).fill(fill)]"
  python: "items + [fill] * (length - len(items))"
  examples: [{in: [[1], 3, 0], out: [1, 0, 0]}]

- id: list.filled
  title: a list of one value repeated
  name: filled_list
  params: {length: int, value: any}
  returns: list[any]
  phrases: ["<list> of [length|size] {length:arg} filled with {value:arg}", "fill <list> with [same] {value:arg}"]
  javascript: Array(length).fill(value)
  python: "[value] * length"
  examples: [{in: [2, 0], out: [0, 0]}]

- id: list.range
  title: the numbers from start up to end
  name: number_range
  names: range
  params: {start: int, end: int, step: int}
  defaults: {step: 1}
  returns: list[int]
  phrases: ["range [function]", "<list> of (=numbers|=integers) (from|between) {start:arg} (to|and|up to|through) {end:arg}", "(=numbers|=integers) from start to end"]
  about: start end stop step python like sequence optional count
  holds: ["[end|stop] [be] (exclusive|excluded|not included)", "(not including|excluding) [end|stop]", "step default to 1", "negative step [count down|work]"]
  assumes: the end is left out
  says: like Python's range; the end is exclusive and not included; from start up to but not including end; step is optional and defaults to 1; negative steps count down
  javascript: "Array.from({ length: Math.max(0, Math.ceil((end - start) / step)) }, (_, i) => start + i * step)"
  python: list(range(start, end, step))
  examples: [{in: [1, 4], out: [1, 2, 3]}, {in: [5, 0, -2], out: [5, 3, 1]}]
  knobs:
    inclusive:
      phrases: ["[end|both [end]] [be] (inclusive|included)", "including (both [end]|end)"]
      javascript: {"Math.ceil((end - start) / step)": "Math.floor((end - start) / step) + 1"}
      python: {"end, step": "end + (1 if step > 0 else -1), step"}
      examples: [{in: [1, 3], out: [1, 2, 3]}]

- id: list.one_to_n
  title: the numbers from 1 to n
  name: one_to_n
  params: {n: int}
  returns: list[int]
  phrases: ["[<list> of] [=numbers|=integers] [from] (1|one) (to|through|up to) n"]
  holds: [inclusive]
  javascript: "Array.from({ length: n }, (_, i) => i + 1)"
  python: list(range(1, n + 1))
  examples: [{in: [3], out: [1, 2, 3]}]

- id: list.page
  title: one page of the items, with pages counted from 1
  name: paginate
  names: get_page page_items page_of
  params: {items: "list[T]", page: int, page_size: int}
  returns: list[T]
  phrases: ["(paginate|pagination)", "<items> (for|on|of) [=given|that|requested] page", "get page"]
  about: page per size number slice belong requested
  holds: ["[page [number]] (start|begin|count|be numbered) (at|from) (1|one)", "(1|one) (based|indexed)", "(empty (list|array)|{data}) (if|when|for) [page] [be] (past|beyond|out of) (end|range|last [page])"]
  says: pages are numbered from 1; page starts at 1; 1 based; the slice of items for that page; an empty list past the last page or out of range; items per page; the last page may be shorter
  javascript: "items.slice((page - 1) * pageSize, page * pageSize)"
  python: "items[(page - 1) * page_size : page * page_size]"
  examples: [{in: [[1, 2, 3], 2, 2], out: [3]}]

- id: list.join
  title: the items joined into one string
  name: join_items
  params: {items: "list[any]", separator: str}
  defaults: {separator: ", "}
  returns: str
  phrases: ["(as|into|in) (one|single) string [,] [(separate|join) (by|with) {separator:arg}]", "[string] (=separated|=joined) (by|with) {separator:arg}", "join ... (with|using|by) {separator:quoted}", "join ... (with|using|by) (=given|custom) separator", "(join ... (with|using|by) comma|comma separated string)"]
  about: single one
  javascript: items.join(separator)
  python: separator.join(map(str, items))
  examples: [{in: [[1, 2]], out: "1, 2"}]

- id: list.partition
  title: the items that pass a test, and those that fail it
  name: partition
  names: split_by
  params: {items: "list[T]", predicate: fn}
  returns: list[list[T]]
  phrases: ["partition [<list>]", "(split|separate) ... (using|by|based on|with) <callback>"]
  about: pass fail match rest true false truthy falsy split first second those predicate callback pair
  holds: ["[into] two (list|array|group)", "(that|which|those that|one that) do not [pass|match]", "[in] (one|single) pass", "{shape}"]
  says: two lists, those that pass first and those that fail second; the matching ones and the rest; the ones that do not match
  javascript: |
    const passed = [];
    const failed = [];
    for (const item of items) (predicate(item) ? passed : failed).push(item);
    return [passed, failed];
  python: |
    passed, failed = [], []
    for item in items:
        (passed if predicate(item) else failed).append(item)
    return passed, failed
  examples: [{in: [[1, 2, 3], {javascript: n => n > 1, python: "lambda n: n > 1"}], out: [[2, 3], [1]]}]

- id: list.evens_and_odds
  title: the even numbers and the odd numbers
  name: split_even_odd
  names: separate_even_odd split_evens_odds
  params: {numbers: "list[int]"}
  returns: list[list[int]]
  phrases: ["(split|separate|partition|divide) ... even [number] (and|from|/) odd [number]"]
  holds: ["[into] two (list|array)", even first]
  says: two lists, evens first and odds second
  javascript: "[numbers.filter((n) => n % 2 === 0), numbers.filter((n) => n % 2 !== 0)]"
  python: "([n for n in numbers if n % 2 == 0], [n for n in numbers if n % 2])"
  examples: [{in: [[1, 2, -3]], out: [[2], [1, -3]]}]

- id: list.take_while
  title: the leading items that pass a test
  name: take_while
  params: {items: "list[T]", predicate: fn}
  returns: list[T]
  phrases: ["take ... while"]
  about: start leading true stop predicate callback hold
  javascript: |
    const end = items.findIndex((item) => !predicate(item));
    return end === -1 ? [...items] : items.slice(0, end);
  python: list(takewhile(predicate, items))
  examples: [{in: [[1, 5, 2], {javascript: n => n < 3, python: "lambda n: n < 3"}], out: [1]}]

- id: list.drop_while
  title: the items from the first that fails a test
  name: drop_while
  params: {items: "list[T]", predicate: fn}
  returns: list[T]
  phrases: ["(drop|skip) ... while"]
  about: start leading true rest predicate callback hold
  javascript: |
    const start = items.findIndex((item) => !predicate(item));
    return start === -1 ? [] : items.slice(start);
  python: list(dropwhile(predicate, items))
  examples: [{in: [[1, 5, 2], {javascript: n => n < 3, python: "lambda n: n < 3"}], out: [5, 2]}]

- id: list.sort_versions
  title: version numbers in order
  name: sort_versions
  params: {versions: "list[str]"}
  returns: list[str]
  phrases: ["sort [<list> of] [semantic] (version|semver) [string|number]"]
  about: numerically numeric part dotted
  holds: ["(lowest|oldest) first", "[in] ascending [order]", "{version:quoted}", "not (alphabetically|as (string|text))"]
  says: numerically part by part; oldest or lowest first; 1.10 comes after 1.9; dotted numbers
  javascript: "[...versions].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))"
  python: 'sorted(versions, key=lambda version: [int(part) for part in version.split(".")])'
  examples: [{in: [["1.10.2", "1.9"]], out: ["1.9", "1.10.2"]}]

- id: list.sort_by_last_name
  title: full names in order of their last word
  name: sort_by_last_name
  names: sort_by_surname
  params: {names: "list[str]"}
  returns: list[str]
  phrases: ["sort [<list> of] [full] =names by (last name|surname|last word)"]
  about: alphabetically
  says: the surname is the last word; alphabetically; ignoring case; full names
  javascript: '[...names].sort((a, b) => a.split(" ").at(-1).localeCompare(b.split(" ").at(-1)))'
  python: "sorted(names, key=lambda name: name.split()[-1].lower())"
  examples: [{in: [[Al Wu, Jo Ann Bell]], out: [Jo Ann Bell, Al Wu]}]

- id: list.deal
  title: the items dealt out in turn into n lists
  name: deal
  names: deal_cards deal_teams deal_hands distribute_round_robin
  params: {items: "list[T]", n: int}
  returns: list[list[T]]
  phrases: ["(deal|distribute) ... [out] into {n:arg} (team|hand|pile|group|column|list|array|bucket)"]
  about: deal card turn round robin wrap wrapping
  holds: [round robin, like card]
  says: one at a time in turn like cards; the first item goes to pile 1 and the second to pile 2; wrapping round; n lists even if some end up empty; round robin into teams or hands
  javascript: "Array.from({ length: n }, (_, pile) => items.filter((_, i) => i % n === pile))"
  python: "[items[pile::n] for pile in range(n)]"
  examples: [{in: [[1, 2, 3], 2], out: [[1, 3], [2]]}]

- id: list.search
  title: the strings that contain a search term, ignoring case
  name: search
  names: filter_by_query search_names search_list
  params: {strings: "list[str]", query: str}
  returns: list[str]
  phrases: ["(filter|search) ... by (search [term|query|string|text]|query|keyword)"]
  about: search term contain substring match anywhere
  holds: [<ignoring_case>]
  says: case insensitive substring match anywhere; the ones that contain the query; an empty query returns everything
  javascript: "strings.filter((text) => text.toLowerCase().includes(query.toLowerCase()))"
  python: "[text for text in strings if query.lower() in text.lower()]"
  examples: [{in: [[Pear, fig], pe], out: [Pear]}]
