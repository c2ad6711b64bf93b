# More operations on lists.

- id: seq.other_products
  title: for each position, the product of all the other numbers
  name: products_except_self
  names: product_except_self
  params: {numbers: "list[num]"}
  returns: "list[num]"
  phrases: ["product of =all [other] (<numbers>|others) except [itself|self|that one]"]
  says: without division; zeros work
  javascript: |
    return numbers.map((_, i) =>
      numbers.reduce((product, n, j) => (i === j ? product : product * n), 1),
    );
  python: "[math.prod(numbers[:i]) * math.prod(numbers[i + 1 :]) for i in range(len(numbers))]"
  examples: [{in: [[1, 2, 3]], out: [6, 3, 2]}]

- id: seq.next_greater
  title: for each value, the first greater one after it
  name: next_greater
  names: next_greater_element
  params: {values: "list[num]"}
  returns: "list[any]"
  phrases: ["next (greater|larger|higher) (element|value)"]
  says: to the right; null if there is none
  javascript: |
    const found = values.map(() => null);
    const waiting = [];
    values.forEach((value, i) => {
      while (values[waiting.at(-1)] < value) found[waiting.pop()] = value;
      waiting.push(i);
    });
    return found;
  python: |
    found, waiting = [None] * len(values), []
    for i, value in enumerate(values):
        while waiting and values[waiting[-1]] < value:
            found[waiting.pop()] = value
        waiting.append(i)
    return found
  examples: [{in: [[2, 1, 3]], out: [3, 3, null]}]

- id: seq.undo_deltas
  title: values rebuilt from the first and the differences
  name: from_deltas
  names: delta_decode
  params: {deltas: "list[num]"}
  returns: "list[num]"
  phrases: ["delta (decode|decoding)"]
  javascript: |
    let value = 0;
    return deltas.map((delta) => (value += delta));
  python: list(accumulate(deltas))
  examples: [{in: [[5, 1, -2]], out: [5, 6, 4]}]

- id: seq.deltas
  title: the first value, then each difference
  name: delta_encode
  names: to_deltas
  params: {values: "list[num]"}
  returns: "list[num]"
  inverse: seq.undo_deltas
  phrases: ["delta (encode|encoding)"]
  says: the first value is kept
  javascript: "values.map((value, i) => value - (values[i - 1] ?? 0))"
  python: "[after - before for before, after in pairwise([0, *values])]"
  examples: [{in: [[5, 6, 4]], out: [5, 1, -2]}]

- id: seq.expand_runs
  title: each (value, count) pair as that many copies
  name: expand_counts
  names: expand_runs
  params: {pairs: "list[list[any]]"}
  returns: "list[any]"
  phrases: ["expand [<list> of] \\( (value|item) , count \\) (pair|tuple)"]
  javascript: "pairs.flatMap(([value, count]) => Array(count).fill(value))"
  python: "[value for value, count in pairs for _ in range(count)]"
  examples: [{in: [[[a, 2], [b, 1]]], out: [a, a, b]}]

- id: seq.change_points
  title: the indexes at which a value differs from the one before
  name: change_points
  names: change_indices
  params: {items: "list[T]"}
  returns: "list[int]"
  phrases: ["(index|position) (where|at which) value change"]
  about: list index value
  says: differs from the previous; the first is not included
  javascript: "[...items.keys()].filter((i) => i > 0 && items[i] !== items[i - 1])"
  python: "[i for i in range(1, len(items)) if items[i] != items[i - 1]]"
  examples: [{in: [[1, 1, 2, 2, 1]], out: [2, 4]}]

- id: seq.count_changes
  title: how often a value differs from the one before
  name: count_changes
  names: count_transitions
  params: {items: "list[T]"}
  returns: int
  phrases: ["<count> time value change"]
  javascript: "items.filter((item, i) => i > 0 && item !== items[i - 1]).length"
  python: "sum(before != after for before, after in pairwise(items))"
  examples: [{in: [[1, 1, 2, 2, 1]], out: 2}]

- id: seq.trailing_run
  title: how many equal values end a list
  name: trailing_streak
  names: current_run_length
  params: {items: "list[T]"}
  returns: int
  phrases: ["(length of|how long) (run|streak) at end"]
  about: result list streak run
  says: the same value in a row, counting back from the last; 0 for an empty list
  javascript: "items.length - 1 - items.findLastIndex((item) => item !== items.at(-1))"
  python: "sum(1 for _ in takewhile(lambda item: item == items[-1], reversed(items)))"
  examples: [{in: [[W, L, L]], out: 2}, {in: [[]], out: 0}]

- id: seq.multiset_difference
  title: a list less another, one occurrence for each
  name: remove_each_once
  names: multiset_difference
  params: {items: "list[T]", removed: "list[T]"}
  returns: "list[T]"
  phrases: [multiset difference, "<remove> ... one occurrence for =each"]
  says: duplicates count; keeps the order
  javascript: |
    const left = [...items];
    for (const item of removed) if (left.includes(item)) left.splice(left.indexOf(item), 1);
    return left;
  python: |
    left = list(items)
    for item in removed:
        if item in left:
            left.remove(item)
    return left
  examples: [{in: [[1, 1, 2], [1]], out: [1, 2]}]

- id: seq.mask
  title: the items whose flags in another list are true
  name: apply_mask
  names: filter_by_mask
  params: {items: "list[T]", mask: "list[bool]"}
  returns: "list[T]"
  phrases: ["(filter|select) ... (by|with|use) boolean (mask|<list>)"]
  javascript: "items.filter((_, i) => mask[i])"
  python: "list(itertools.compress(items, mask))"
  examples: [{in: [[1, 2], [false, true]], out: [2]}]

- id: seq.at_indexes
  title: the items at some indexes
  name: pick_indexes
  names: items_at select_by_indices
  params: {items: "list[T]", indexes: "list[int]"}
  returns: "list[T]"
  phrases: ["<items> at [given] (=indexes|=indices|=positions)"]
  says: in the order of the indexes
  javascript: "indexes.map((index) => items.at(index))"
  python: "[items[index] for index in indexes]"
  examples: [{in: [[a, b, c], [2, 0]], out: [c, a]}]

- id: seq.without_indexes
  title: a list without the items at some indexes
  name: remove_indexes
  names: remove_at_indices
  params: {items: "list[T]", indexes: "list[int]"}
  returns: "list[T]"
  phrases: ["<remove> <items> at [given|several|multiple] (=indexes|=indices|=positions)"]
  javascript: |
    const dropped = new Set(indexes);
    return items.filter((_, i) => !dropped.has(i));
  python: |
    dropped = set(indexes)
    return [item for i, item in enumerate(items) if i not in dropped]
  examples: [{in: [[a, b, c], [2, 0]], out: [b]}]

- id: seq.sort_by_other
  title: one list sorted by the values of another
  name: sort_by_parallel
  names: sort_by_other_list
  params: {items: "list[T]", keys: "list[num]"}
  returns: "list[T]"
  phrases: ["sort one <list> by (value|number) (of|in) (another|second|parallel) [<list>]"]
  says: ascending; stable; the same length
  javascript: "[...items.keys()].sort((a, b) => keys[a] - keys[b]).map((i) => items[i])"
  python: "[item for _, item in sorted(zip(keys, items, strict=True), key=itemgetter(0))]"
  examples: [{in: [[a, b], [2, 1]], out: [b, a]}]

- id: seq.all_max
  title: every index that holds the greatest value
  name: indexes_of_max
  names: all_max_indices
  params: {values: "list[num]"}
  returns: "list[int]"
  phrases: ["=all (index|position) of <largest> [value]"]
  about: list index value
  says: ties give all of them
  javascript: |
    const most = Math.max(...values);
    return [...values.keys()].filter((i) => values[i] === most);
  python: |
    most = max(values, default=None)
    return [i for i, value in enumerate(values) if value == most]
  examples: [{in: [[3, 1, 3]], out: [0, 2]}]

- id: seq.winners
  title: every key that has the greatest value, sorted
  name: keys_with_max
  names: all_winners tied_winners
  params: {scores: "dict[num]"}
  returns: "list[str]"
  phrases: ["=all (key|name|player) (with|that (have|share)|tied for) <largest> [value|score]"]
  about: dict name score vote tie
  says: ties give all of them; sorted alphabetically; empty for an empty dict
  javascript: |
    const most = Math.max(...Object.values(scores));
    return Object.keys(scores)
      .filter((key) => scores[key] === most)
      .sort();
  python: |
    most = max(scores.values(), default=None)
    return sorted(key for key, score in scores.items() if score == most)
  examples: [{in: [{b: 2, a: 2, c: 1}], out: [a, b]}]

- id: seq.split_sizes
  title: a list cut into pieces of given sizes
  name: split_by_sizes
  params: {items: "list[T]", sizes: "list[int]"}
  returns: "list[list[T]]"
  phrases: ["split <list> <into> (piece|chunk|part) of (=given =sizes|different size)"]
  javascript: |
    let end = 0;
    return sizes.map((size) => items.slice(end, (end += size)));
  python: "[items[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]"
  examples: [{in: [[1, 2, 3], [1, 2]], out: [[1], [2, 3]]}]

- id: seq.overlapping
  title: chunks that share some items with the next
  name: overlapping_chunks
  names: chunk_with_overlap
  params: {items: "list[T]", size: int, overlap: int}
  returns: "list[list[T]]"
  phrases: [chunk ... with overlap, "overlapping =chunks"]
  about: chunk size overlap list
  says: the last may be shorter; an error if the overlap is not less than the size
  javascript: |
    if (overlap >= size) throw new RangeError("overlap must be less than size");
    const chunks = [];
    for (let i = 0; i < items.length && (i === 0 || i + overlap < items.length); i += size - overlap)
      chunks.push(items.slice(i, i + size));
    return chunks;
  python: |
    if overlap >= size:
        raise ValueError("overlap must be less than size")
    starts = range(0, max(len(items) - overlap, min(1, len(items))), size - overlap)
    return [items[start : start + size] for start in starts]
  examples: [{in: [[1, 2, 3, 4, 5], 3, 1], out: [[1, 2, 3], [3, 4, 5]]}]

- id: seq.cycle_to
  title: a list repeated until it has a length
  name: cycle_to_length
  names: repeat_to_length
  params: {items: "list[T]", length: int}
  returns: "list[T]"
  phrases: ["(repeat|cycle) <list> (until|to) ... length"]
  javascript: "items.length ? Array.from({ length }, (_, i) => items[i % items.length]) : []"
  python: "list(islice(itertools.cycle(items), length))"
  examples: [{in: [[1, 2], 5], out: [1, 2, 1, 2, 1]}]

- id: seq.wrap_slice
  title: some items from an index, going round to the start
  name: circular_slice
  names: carousel_window visible_slides
  params: {items: "list[T]", start: int, count: int}
  returns: "list[T]"
  phrases: ["{count:arg} (<items>|slide) (from|starting at) index ... wrap [around]"]
  about: item slide index array
  says: carousel; wraps around the end
  javascript: |
    return items.length
      ? Array.from({ length: count }, (_, i) => items.at((start + i) % items.length))
      : [];
  python: "[items[(start + i) % len(items)] for i in range(count)] if items else []"
  examples: [{in: [[1, 2, 3], 2, 2], out: [3, 1]}]

- id: seq.around
  title: an item with its neighbours on each side
  name: items_around
  names: window_around
  params: {items: "list[T]", index: int, radius: int}
  returns: "list[T]"
  phrases: ["{radius:arg} <items> (either side of|around) index"]
  says: including the item itself; cut off at the ends
  javascript: "items.slice(Math.max(0, index - radius), index + radius + 1)"
  python: "items[max(0, index - radius) : index + radius + 1]"
  examples: [{in: [[1, 2, 3, 4], 0, 1], out: [1, 2]}]

- id: seq.select_range
  title: the items from one to another, in either order
  name: range_between
  names: select_range
  params: {items: "list[T]", first: T, second: T}
  returns: "list[T]"
  phrases: ["shift click [range] [selection]", "<items> between two [given] <items> inclusive"]
  says: inclusive; in either order; empty if one is missing
  javascript: |
    const [from, to] = [items.indexOf(first), items.indexOf(second)].sort((a, b) => a - b);
    return from === -1 ? [] : items.slice(from, to + 1);
  python: |
    if first not in items or second not in items:
        return []
    start, end = sorted((items.index(first), items.index(second)))
    return items[start : end + 1]
  examples: [{in: [[a, b, c], c, b], out: [b, c]}]

- id: seq.insert_after
  title: a list with a value put after another, or at the end
  name: insert_after
  params: {items: "list[T]", target: T, value: T}
  returns: "list[T]"
  phrases: ["insert [<items>|value] after [given|another] (<items>|value)"]
  says: after the first occurrence; appended if it is not found; a new array
  javascript: |
    const at = items.indexOf(target) + 1 || items.length;
    return [...items.slice(0, at), value, ...items.slice(at)];
  python: |
    at = items.index(target) + 1 if target in items else len(items)
    return [*items[:at], value, *items[at:]]
  examples: [{in: [[1, 2], 1, 9], out: [1, 9, 2]}]

- id: seq.move_to_end
  title: a list with a value moved to its end
  name: move_to_end
  names: send_to_back move_to_back
  params: {items: "list[T]", value: T}
  returns: "list[T]"
  phrases: ["move (=given (<items>|value)|=item) to (end|back)"]
  says: the rest keep their order; unchanged if it is not there
  javascript: "[...items.filter((item) => item !== value), ...items.filter((item) => item === value)]"
  python: "sorted(items, key=lambda item: item == value)"
  examples: [{in: [[1, 2, 3], 1], out: [2, 3, 1]}]

- id: seq.swap_pairs
  title: a list with each two neighbours swapped
  name: swap_pairs
  names: swap_adjacent
  params: {items: "list[T]"}
  returns: "list[T]"
  phrases: ["swap (adjacent|neighboring) (<items>|pair)"]
  says: an odd last one stays
  javascript: "items.map((item, i) => ((i ^ 1) < items.length ? items[i ^ 1] : item))"
  python: "[item for i in range(0, len(items), 2) for item in reversed(items[i : i + 2])]"
  examples: [{in: [[1, 2, 3]], out: [2, 1, 3]}]

- id: seq.trim_zeros
  title: a list without the zeros at either end
  name: trim_zeros
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["(trim|<remove>) leading and trailing zero from <list>"]
  says: zeros in the middle stay
  javascript: "values.slice(Math.max(0, values.findIndex(Boolean)), values.findLastIndex(Boolean) + 1)"
  python: |
    kept = [i for i, value in enumerate(values) if value]
    return values[kept[0] : kept[-1] + 1] if kept else []
  examples: [{in: [[0, 1, 0, 2, 0]], out: [1, 0, 2]}]

- id: seq.merge_many
  title: several sorted lists as one
  name: merge_sorted_lists
  names: merge_k_sorted
  params: {lists: "list[list[num]]"}
  returns: "list[num]"
  phrases: ["merge (k|several|multiple|many|any number of) sorted <list>"]
  javascript: "lists.flat().sort((a, b) => a - b)"
  python: "list(heapq.merge(*lists))"
  examples: [{in: [[[1, 4], [2], [3]]], out: [1, 2, 3, 4]}]

- id: seq.thin
  title: every nth item from the first, and the last too
  name: thin_out
  params: {items: "list[T]", step: int}
  returns: "list[T]"
  phrases: ["=every nth [<items>|point] ... [always] keep last [one|point|<items>] [too]"]
  says: starts from the first; always keeps the last point too, without duplicating it; to thin out points
  javascript: "items.filter((_, i) => i % step === 0 || i === items.length - 1)"
  python: "[item for i, item in enumerate(items) if i % step == 0 or i == len(items) - 1]"
  examples: [{in: [[1, 2, 3, 4], 2], out: [1, 3, 4]}]

- id: seq.count_nested
  title: the number of values in nested lists
  name: count_leaves
  names: deep_count count_nested
  params: {items: "list[any]"}
  returns: int
  phrases: ["<count> <items> in nested <list>"]
  says: at any depth; recursive; the lists themselves do not count
  javascript: "items.reduce((count, item) => count + (Array.isArray(item) ? countLeaves(item) : 1), 0)"
  python: "sum(count_leaves(item) if isinstance(item, list) else 1 for item in items)"
  examples: [{in: [[1, [2, [3]]]], out: 3}]

- id: seq.deep_reverse
  title: nested lists reversed at every depth
  name: deep_reverse
  params: {items: "list[any]"}
  returns: "list[any]"
  phrases: [deep reverse, "reverse nested <list> <any_depth>"]
  javascript: "items.map((item) => (Array.isArray(item) ? deepReverse(item) : item)).reverse()"
  python: "[deep_reverse(item) if isinstance(item, list) else item for item in reversed(items)]"
  examples: [{in: [[1, [2, 3]]], out: [[3, 2], 1]}]
