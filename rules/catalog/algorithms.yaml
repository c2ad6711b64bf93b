# Searching, sorting, intervals, graphs and other course exercises.

- id: search.binary
  title: the index of a target in a sorted list, by binary search
  name: binary_search
  names: bsearch
  params: {items: "list[num]", target: num}
  returns: int
  phrases: [binary search]
  about: sorted index position ascending value find iterative
  missing: {value: -1, when: [<none_found>, missing, absent, "not in <list>"]}
  says: the list is already sorted ascending; iterative; O(log n); halving; the index of the target
  javascript: |
    let low = 0;
    let high = items.length - 1;
    while (low <= high) {
      const middle = Math.floor((low + high) / 2);
      if (items[middle] === target) return middle;
      if (items[middle] < target) low = middle + 1;
      else high = middle - 1;
    }
    return MISSING;
  python: |
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == target:
            return middle
        if items[middle] < target:
            low = middle + 1
        else:
            high = middle - 1
    return MISSING
  examples: [{in: [[2, 5, 8], 8], out: 2}, {in: [[2, 5], 3], out: -1}]

- id: search.insert_sorted
  title: a copy of a sorted list with a value inserted in order
  name: insert_sorted
  names: sorted_insert
  params: {items: "list[num]", value: num}
  returns: list[num]
  phrases: ["insert ... (into|in) [already] sorted <list>", insert sorted]
  about: keep stay sorted order right position place
  says: the list stays sorted; in the right position; already sorted ascending
  javascript: "[...items.filter((item) => item <= value), value, ...items.filter((item) => item > value)]"
  python: |
    result = list(items)
    insort(result, value)
    return result
  examples: [{in: [[1, 5], 3], out: [1, 3, 5]}]

- id: sort.bubble
  title: the list in order, by bubble sort
  name: bubble_sort
  params: {items: "list[num]"}
  returns: list[num]
  phrases: [bubble sort]
  about: sorted ascending algorithm swap
  holds: ["(without|no|not) [use] [built in] (sort|sorted|{call})", "(stop|exit) early", "stop early (if|when) pass make no swap"]
  says: ascending; stops early when there are no swaps; swapping neighbours; smallest first
  javascript: |
    const result = [...items];
    for (let end = result.length - 1, swapped = true; swapped; end--) {
      swapped = false;
      for (let i = 0; i < end; i++) {
        if (result[i] > result[i + 1]) {
          [result[i], result[i + 1]] = [result[i + 1], result[i]];
          swapped = true;
        }
      }
    }
    return result;
  python: |
    result = list(items)
    for end in range(len(result) - 1, 0, -1):
        swapped = False
        for i in range(end):
            if result[i] > result[i + 1]:
                result[i], result[i + 1] = result[i + 1], result[i]
                swapped = True
        if not swapped:
            break
    return result
  examples: [{in: [[3, 10, 1]], out: [1, 3, 10]}]

- id: sort.insertion
  title: the list in order, by insertion sort
  name: insertion_sort
  params: {items: "list[num]"}
  returns: list[num]
  phrases: [insertion sort]
  about: sorted ascending algorithm
  holds: ["(without|no|not) [use] [built in] (sort|sorted|{call})"]
  says: ascending; smallest first
  javascript: |
    const result = [...items];
    for (let i = 1; i < result.length; i++) {
      for (let j = i; j > 0 && result[j - 1] > result[j]; j--) {
        [result[j - 1], result[j]] = [result[j], result[j - 1]];
      }
    }
    return result;
  python: |
    result = list(items)
    for i in range(1, len(result)):
        while i > 0 and result[i - 1] > result[i]:
            result[i - 1], result[i] = result[i], result[i - 1]
            i -= 1
    return result
  examples: [{in: [[3, 10, 1]], out: [1, 3, 10]}]

- id: sort.selection
  title: the list in order, by selection sort
  name: selection_sort
  params: {items: "list[num]"}
  returns: list[num]
  phrases: [selection sort]
  about: sorted ascending algorithm
  holds: ["(without|no|not) [use] [built in] (sort|sorted|{call})"]
  says: ascending; smallest first
  javascript: |
    const result = [...items];
    for (let i = 0; i < result.length; i++) {
      let least = i;
      for (let j = i + 1; j < result.length; j++) if (result[j] < result[least]) least = j;
      [result[i], result[least]] = [result[least], result[i]];
    }
    return result;
  python: |
    result = list(items)
    for i in range(len(result)):
        least = min(range(i, len(result)), key=result.__getitem__)
        result[i], result[least] = result[least], result[i]
    return result
  examples: [{in: [[3, 10, 1]], out: [1, 3, 10]}]

- id: sort.merge
  title: the list in order, by merge sort
  name: merge_sort
  params: {items: "list[num]"}
  returns: list[num]
  phrases: [merge sort, mergesort]
  about: sorted ascending algorithm recursive recursively stable
  holds: ["(without|no|not) [use] [built in] (sort|sorted|{call})"]
  says: ascending; recursive; stable; smallest first
  javascript: |
    if (items.length < 2) return [...items];
    const left = mergeSort(items.slice(0, items.length >> 1));
    const right = mergeSort(items.slice(items.length >> 1));
    const merged = [];
    let i = 0;
    let j = 0;
    while (i < left.length && j < right.length) merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
    return merged.concat(left.slice(i), right.slice(j));
  python: |
    if len(items) < 2:
        return list(items)
    left, right = merge_sort(items[: len(items) // 2]), merge_sort(items[len(items) // 2 :])
    merged, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]
  examples: [{in: [[3, 10, 1]], out: [1, 3, 10]}]

- id: sort.quick
  title: the list in order, by quicksort
  name: quicksort
  names: quick_sort
  params: {items: "list[num]"}
  returns: list[num]
  phrases: [quick sort, quicksort]
  about: sorted ascending algorithm recursive recursively pivot
  holds: ["(without|no|not) [use] [built in] (sort|sorted|{call})"]
  says: ascending; recursive; duplicates are kept; smallest first
  javascript: |
    if (items.length < 2) return [...items];
    const pivot = items[items.length >> 1];
    return [...quicksort(items.filter((item) => item < pivot)), ...items.filter((item) => item === pivot), ...quicksort(items.filter((item) => item > pivot))];
  python: |
    if len(items) < 2:
        return list(items)
    pivot = items[len(items) // 2]
    smaller, larger = [item for item in items if item < pivot], [item for item in items if item > pivot]
    return quicksort(smaller) + [item for item in items if item == pivot] + quicksort(larger)
  examples: [{in: [[3, 10, 1, 3]], out: [1, 3, 3, 10]}]

- id: puzzle.two_sum
  title: the indexes of two numbers that add up to a target
  name: two_sum
  names: find_pair pair_with_sum
  params: {numbers: "list[num]", target: num}
  returns: list[int]
  phrases:
    - "(index|position) of two number ... (add up|sum) to"
    - "two sum"
    - "(index|position) of two <numbers> [in <list>] (that|which) (add|sum) [up] to {target:arg}"
    - "(index|position) of two [different] <numbers> (adding|summing) [up] to {target:arg}"
  about: index pair add sum up hash map dictionary
  holds: ["two (<numbers>|index)", "not use same <items> twice"]
  missing: {when: [<none_found>, "no [such] pair [exist]", "no solution"]}
  says: the indexes of two different numbers that add up to the target; not the same element twice; one pass with a hash map; O(n); the smaller index first; a single pass
  javascript: |
    const seen = new Map();
    for (const [index, n] of numbers.entries()) {
      if (seen.has(target - n)) return [seen.get(target - n), index];
      seen.set(n, index);
    }
    return MISSING;
  python: |
    seen = {}
    for index, n in enumerate(numbers):
        if target - n in seen:
            return [seen[target - n], index]
        seen[n] = index
    return MISSING
  examples: [{in: [[2, 9, 7], 9], out: [0, 2]}]
  knobs:
    as_tuple:
      phrases: ["[as] tuple"]
      returns: tuple[int]
      python: {"[seen[target - n], index]": "seen[target - n], index"}
      examples: [{in: [[2, 9, 7], 9], out: [0, 2]}]

- id: puzzle.missing_number
  title: the one number missing from 1 to n
  name: missing_number
  params: {numbers: "list[int]"}
  returns: int
  phrases: ["missing =number", "=number [that] be missing", "which =number be missing"]
  about: sequence consecutive unsorted order
  holds:
    - "[from] 1 (to|through|…) n"
    - "[with] [exactly] one [number] [be] missing"
    - "[with] [exactly] one [number] (left out|missing|removed)"
  assumes: the numbers run from 1 to n
  javascript: "((numbers.length + 1) * (numbers.length + 2)) / 2 - numbers.reduce((sum, n) => sum + n, 0)"
  python: "(len(numbers) + 1) * (len(numbers) + 2) // 2 - sum(numbers)"
  examples: [{in: [[1, 4, 2]], out: 3}]
  knobs:
    from_zero:
      phrases: ["[from] 0 (to|through|…) n"]
      javascript: {"(numbers.length + 2)": numbers.length}
      python: {"(len(numbers) + 2)": len(numbers)}
      examples: [{in: [[0, 3, 1]], out: 2}]

- id: puzzle.max_subarray
  title: the largest sum of neighbouring numbers
  name: max_subarray_sum
  names: max_subarray kadane best_run
  params: {numbers: "list[num]"}
  returns: num
  phrases:
    - "<largest> [contiguous] (subarray|sublist) sum"
    - "<largest> sum of [any] (contiguous|consecutive) (subarray|sublist|<numbers>|run)"
    - "kadane"
    - "<largest> sum of any run of consecutive <numbers>"
  about: algorithm contiguous
  holds: [<negatives_fine>]
  says: the largest sum of a contiguous non empty run; all may be negative; O(n); consecutive items
  javascript: |
    let best = -Infinity;
    let current = 0;
    for (const n of numbers) {
      current = Math.max(n, current + n);
      best = Math.max(best, current);
    }
    return best;
  python: "max(accumulate(numbers, lambda current, n: max(n, current + n)))"
  examples: [{in: [[-2, 3, -1, 4, -9]], out: 6}, {in: [[-3, -1]], out: -1}]

- id: puzzle.max_profit
  title: the best profit from one purchase and one later sale
  name: max_profit
  names: best_profit best_trade
  params: {prices: "list[num]"}
  returns: num
  phrases: ["one buy ... one sell", "buy once ... sell once", "(<largest>|best) [possible] profit", best time to buy and sell]
  about: stock daily price day buy sell later
  holds: ["(one|single) (buy|trade|transaction|[later] sell)", "(buy|sell) once", "[return] 0 if (no profit [be possible]|[price] only (fall|drop|go down)|there be none)", "buy before sell"]
  says: one buy followed by one later sell; buy before you sell; 0 if prices only fall or no profit is possible; daily share or stock prices; the most you could make
  javascript: |
    let lowest = Infinity;
    let best = 0;
    for (const price of prices) {
      lowest = Math.min(lowest, price);
      best = Math.max(best, price - lowest);
    }
    return best;
  python: "max((price - lowest for price, lowest in zip(prices, accumulate(prices, min))), default=0)"
  examples: [{in: [[7, 1, 5, 3]], out: 4}]

- id: puzzle.fewest_coins
  title: the fewest coins that make an amount
  name: min_coins
  names: fewest_coins coin_change
  params: {coins: "list[int]", amount: int}
  returns: int
  phrases: ["(fewest|minimum|min|least|smallest) [number of] coin", coin change]
  about: needed make denomination unlimited dynamic programming
  missing: {value: -1, when: [impossible, "can not be (made|done)", not possible]}
  says: the smallest number of coins that make the amount; unlimited supply of each; greedy does not work; dynamic programming; any denominations; 0 for an amount of 0
  javascript: |
    const fewest = [0];
    for (let total = 1; total <= amount; total++) {
      fewest[total] = Math.min(...coins.map((coin) => (fewest[total - coin] ?? Infinity) + 1));
    }
    if (fewest[amount] === Infinity) return MISSING;
    return fewest[amount];
  python: |
    fewest = [0]
    for total in range(1, amount + 1):
        fewest.append(min((fewest[total - coin] + 1 for coin in coins if coin <= total), default=math.inf))
    if fewest[amount] == math.inf:
        return MISSING
    return fewest[amount]
  examples: [{in: [[1, 3, 4], 6], out: 2}, {in: [[2], 3], out: -1}]

- id: combinatorics.permutations
  title: every ordering of the items
  name: all_permutations
  names: permutations permute
  params: {items: "list[T]"}
  returns: list[list[T]]
  phrases: ["[possible] (=permutations|=orderings) [of <list>]"]
  holds: [<by_recursion>, "(without|no|not) [use] itertools"]
  says: every possible ordering or arrangement
  javascript: "items.length === 0 ? [[]] : items.flatMap((item, i) => allPermutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]))"
  python: "[[item, *rest] for i, item in enumerate(items) for rest in all_permutations(items[:i] + items[i + 1 :])] if items else [[]]"
  examples: [{in: [[1, 2]], out: [[1, 2], [2, 1]]}]

- id: combinatorics.combinations
  title: every choice of k items
  name: all_combinations
  params: {items: "list[T]", k: int}
  returns: list[list[T]]
  phrases: ["[possible] =combinations [of [size|length] {k:arg} [<items>]]"]
  holds: ["order (do|should) not matter"]
  javascript: "k === 0 ? [[]] : items.flatMap((item, i) => allCombinations(items.slice(i + 1), k - 1).map((rest) => [item, ...rest]))"
  python: "[list(choice) for choice in combinations(items, k)]"
  examples: [{in: [[1, 2, 3], 2], out: [[1, 2], [1, 3], [2, 3]]}]

- id: combinatorics.pairs
  title: every pair of two different items
  name: all_pairs
  names: pairs unique_pairs matchups pairings
  params: {items: "list[T]"}
  returns: list[tuple[T]]
  phrases: ["(=all|=every) [possible] [unique|unordered] (pair|pairing)"]
  about: unique unordered
  holds: [<each_once>]
  says: every unordered pair exactly once; nobody is paired with themselves; no reversed duplicates; everyone plays everyone once
  javascript: "items.flatMap((item, i) => items.slice(i + 1).map((other) => [item, other]))"
  python: list(combinations(items, 2))
  examples: [{in: [[1, 2, 3]], out: [[1, 2], [1, 3], [2, 3]]}]

- id: combinatorics.subsets
  title: every subset of the items
  name: power_set
  names: subsets all_subsets powerset
  params: {items: "list[T]"}
  returns: list[list[T]]
  phrases: ["(power set|powerset)", "[possible] =subsets"]
  holds: ["include empty [one|set|list]"]
  says: including the empty set and the full one; in any order
  javascript: "items.reduce((subsets, item) => [...subsets, ...subsets.map((subset) => [...subset, item])], [[]])"
  python: |
    subsets = [[]]
    for item in items:
        subsets += [[*subset, item] for subset in subsets]
    return subsets
  examples: [{in: [[1, 2]], out: [[], [1], [2], [1, 2]]}]

- id: intervals.merge
  title: the intervals with overlapping ones merged
  name: merge_intervals
  names: merge_ranges merge_overlapping merge_bookings merge_slots merge_busy merge_times
  params: {intervals: "list[list[num]]"}
  returns: list[list[num]]
  phrases: ["merge overlapping ... (range|interval|period|booking|slot|meeting)", "(merge|combine) [overlapping] [time] (interval|range|=meetings|=bookings)", merge overlapping]
  about: overlap start end sorted pair unsorted touching
  holds: ["{shape}", "sorted by start", "(touching|one that touch) [one|interval|range] [count as overlapping|[be] merge] [too]", "\\( start , end \\) (tuple|pair)"]
  assumes: intervals that touch are merged
  says: overlapping or touching ones are merged; may be unsorted; the result is sorted by start; start and end pairs; back to back ones that just touch count too; one ends exactly where the next starts; not in order; date or time ranges
  javascript: |
    const merged = [];
    for (const [start, end] of [...intervals].sort((a, b) => a[0] - b[0])) {
      const last = merged.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else merged.push([start, end]);
    }
    return merged;
  python: |
    merged = []
    for interval in sorted(intervals):
        start, end = interval
        if merged and start <= merged[-1][1]:
            previous = merged.pop()
            start, end = previous[0], max(previous[1], end)
        merged.append(type(interval)((start, end)))
    return merged
  examples: [{in: [[[5, 6], [1, 3], [2, 4]]], out: [[1, 4], [5, 6]]}]

- id: intervals.overlap
  title: whether two intervals overlap
  name: overlaps
  names: intervals_overlap clashes
  params: {a: "list[num]", b: "list[num]"}
  returns: bool
  phrases: ["[two] [time|date] (interval|range) overlap"]
  about: start end pair
  holds: ["{shape}", "(touching|back to back) [end|endpoint] (do not count|be (fine|ok|not overlap))"]
  assumes: intervals that only touch do not overlap
  says: touching ends do not count; back to back is not an overlap; start and end pairs; the end is exclusive
  javascript: "a[0] < b[1] && b[0] < a[1]"
  python: "a[0] < b[1] and b[0] < a[1]"
  examples: [{in: [[1, 3], [2, 4]], out: true}, {in: [[1, 2], [2, 4]], out: false}]

- id: graph.shortest_path
  title: a shortest path in an unweighted graph, by breadth-first search
  name: shortest_path
  names: find_path bfs_path shortest_route
  params: {graph: "dict[list[str]]", start: str, goal: str}
  returns: list[str]
  phrases: ["shortest path"]
  about: bfs breadth search unweighted adjacency node neighbor end target map
  holds: ["breadth first", "between two node", "include (both end|start and (end|goal))"]
  missing: {when: [<none_found>, unreachable, "no (path|route) [exist]"]}
  says: an unweighted adjacency list; each node maps to a list of neighbours; the list of nodes from start to goal, including both; the fewest hops or steps; breadth first search or BFS; may have cycles
  javascript: |
    const paths = new Map([[start, [start]]]);
    for (const [node, path] of paths) {
      if (node === goal) return path;
      for (const next of graph[node] ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
    }
    return MISSING;
  python: |
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        if path[-1] == goal:
            return path
        for node in graph.get(path[-1], ()):
            if node not in seen:
                seen.add(node)
                queue.append([*path, node])
    return MISSING
  examples: [{in: [{a: [b, c], b: [c]}, a, c], out: [a, c]}, {in: [{a: []}, a, z], out: null}]

- id: graph.breadth_first
  title: the nodes in breadth-first order
  name: bfs
  params: {graph: "dict[list[str]]", start: str}
  returns: list[str]
  phrases: ["(bfs|breadth first [search|traversal])"]
  about: adjacency node neighbor visit order traversal cycle reachable
  javascript: |
    const seen = new Set([start]);
    for (const node of seen) for (const next of graph[node] ?? []) seen.add(next);
    return [...seen];
  python: |
    order, seen = [start], {start}
    for node in order:
        for neighbor in graph.get(node, ()):
            if neighbor not in seen:
                seen.add(neighbor)
                order.append(neighbor)
    return order
  examples: [{in: [{a: [b, c], b: [d, a]}, a], out: [a, b, c, d]}]

- id: graph.depth_first
  title: the nodes in depth-first order
  name: dfs
  params: {graph: "dict[list[str]]", start: str}
  returns: list[str]
  phrases: ["(dfs|depth first [search|traversal])"]
  about: adjacency node neighbor visit order traversal cycle reachable recursive recursively
  javascript: |
    const seen = new Set();
    function visit(node) {
      if (seen.has(node)) return;
      seen.add(node);
      for (const next of graph[node] ?? []) visit(next);
    }
    visit(start);
    return [...seen];
  python: |
    seen = {}

    def visit(node):
        if node not in seen:
            seen[node] = True
            for neighbor in graph.get(node, ()):
                visit(neighbor)

    visit(start)
    return list(seen)
  examples: [{in: [{a: [b, c], b: [d, a]}, a], out: [a, b, d, c]}]

- id: graph.topological
  title: the names ordered so that each follows its dependencies
  name: topological_sort
  names: topo_sort build_order install_order task_order resolve_order resolve_dependencies order_tasks course_order
  params: {dependencies: "dict[list[str]]"}
  returns: list[str]
  phrases:
    - "(prerequisite|dependency) ... [valid] order"
    - "(topological (sort|order)|topo sort|toposort)"
    - "(install|build|dependency) order"
    - "valid order ... (prerequisite|dependency)"
    - "(prerequisite|dependency) ... ... valid order"
  about: depend dependency task package prerequisite come valid map graph
  holds: ["<throw> [ValueError|error] (if|on|when) [there be] (cycle|circular [dependency])", "(come|go) (after|before|first)"]
  assumes: each key lists what must come before it
  says: each maps to a list of its prerequisites or dependencies; every task comes after the things it depends on; raises ValueError if there is a cycle; throws an error on circular dependencies; any valid order; some only appear as dependencies
  javascript: |
    const done = new Set();
    function visit(name, path) {
      if (path.includes(name)) throw new Error(`Cycle through ${name}`);
      if (done.has(name)) return;
      for (const needed of dependencies[name] ?? []) visit(needed, [...path, name]);
      done.add(name);
    }
    for (const name of Object.keys(dependencies)) visit(name, []);
    return [...done];
  python: list(graphlib.TopologicalSorter(dependencies).static_order())
  examples: [{in: [{a: [b], b: [c]}], out: [c, b, a]}, {in: [{a: [a]}], error: true}]

- id: tree.from_parents
  title: a flat list nested into trees, each item with its `children`
  name: build_tree
  names: list_to_tree to_tree nest_comments build_comment_tree nest build_category_tree
  params: {items: "list[record]", parent_key: field}
  defaults: {parent_key: parentId}
  returns: list[record]
  phrases: ["nest ... into tree", "flat <list> ... into [nested] tree", "flat <list> ... into [nested] tree", "(build|make) [nested] tree"]
  about: nested children root id parent parentid comment node category flat tree top level
  holds: ["(parentId|parent_id|parent) [be] (null|none)", "child (may|can|might) (come|appear) before parent"]
  says: a flat list with id and parentId; each node gets a children array; roots have a null parent; returns the list of roots or top level ones; a child may come before its parent; any depth; order is kept; leaves have an empty children list
  javascript: |
    const nodes = new Map(items.map((item) => [item.id, { ...item, children: [] }]));
    const roots = [];
    for (const node of nodes.values()) (nodes.get(node[parentKey])?.children ?? roots).push(node);
    return roots;
  python: |
    nodes = {item["id"]: {**item, "children": []} for item in items}
    roots = []
    for node in nodes.values():
        parent = nodes.get(node.get(parent_key))
        (parent["children"] if parent else roots).append(node)
    return roots
  examples: [{in: [[{id: 2, parentId: 1}, {id: 1}]], out: [{id: 1, children: [{id: 2, parentId: 1, children: []}]}]}]

- id: puzzle.group_anagrams
  title: the words grouped with their anagrams
  name: group_anagrams
  params: {words: "list[str]"}
  returns: list[list[str]]
  phrases: ["group ... anagram [set|group]"]
  about: together
  holds: ["in order of first appearance"]
  says: a list of groups; words with the same letters; in order of first appearance
  javascript: '[...Map.groupBy(words, (word) => [...word].sort().join("")).values()]'
  python: |
    groups = {}
    for word in words:
        groups.setdefault("".join(sorted(word)), []).append(word)
    return list(groups.values())
  examples: [{in: [[tea, pot, eat]], out: [[tea, eat], [pot]]}]

- id: puzzle.postfix
  title: the value of an expression in reverse Polish notation
  name: evaluate_rpn
  names: eval_rpn rpn eval_postfix
  params: {tokens: "list[str]"}
  returns: num
  phrases: ["[evaluate] (rpn|reverse polish [notation]|postfix) [expression|calculator]"]
  about: token operator stack evaluate
  holds: ["+ [,] - [,] * [,] [and] /", "<throw> [ValueError|error] if [it|expression] be malformed"]
  says: "reverse Polish notation with + - * /; with a stack; true division; negative numbers; raises ValueError or throws if the expression is malformed"
  javascript: |
    const operations = new Map([["+", (a, b) => a + b], ["-", (a, b) => a - b], ["*", (a, b) => a * b], ["/", (a, b) => a / b]]);
    const stack = [];
    for (const token of tokens) stack.push(operations.has(token) ? operations.get(token)(...stack.splice(-2)) : Number(token));
    if (stack.length !== 1 || Number.isNaN(stack[0])) throw new Error("Malformed expression");
    return stack[0];
  python: |
    operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    stack = []
    for token in tokens:
        if token in operations and len(stack) > 1:
            stack[-2:] = [operations[token](*stack[-2:])]
        else:
            stack.append(float(token))
    if len(stack) != 1:
        raise ValueError("malformed expression")
    return stack[0]
  examples: [{in: [["5", "2", "-"]], out: 3}, {in: [["5", "-"]], error: true}]
  knobs:
    from_text: {phrases: ["(space|whitespace) separated", "(take|given|from) string"], says: "a string of tokens separated by spaces", params: {tokens: str}, javascript: {"of tokens": "of tokens.trim().split(/\\s+/)"}, python: {"in tokens": "in tokens.split()"}, examples: [{in: ["3 4 + 2 *"], out: 14}]}

- id: intervals.most_at_once
  title: the greatest number of intervals that overlap
  name: rooms_needed
  names: min_rooms max_overlap max_concurrent meeting_rooms peak_concurrency min_meeting_rooms
  params: {intervals: "list[list[num]]"}
  returns: int
  phrases: ["(minimum|min|fewest) [number of] (room|court|table|platform) [we need|needed|required]"]
  about: meeting booking start end pair
  holds: ["one ending at {a:number} ... (starting|start) at {b:number} [can share {noun:word}]"]
  assumes: an interval may start as another ends
  says: the most that overlap at the same time; one can start the same minute another ends; back to back can share a room; start and end pairs in no particular order; how many rooms are needed; the minimum number; unsorted; 0 for none
  javascript: "Math.max(0, ...intervals.map(([at]) => intervals.filter(([start, end]) => start <= at && at < end).length))"
  python: "max((sum(start <= at < end for start, end in intervals) for at, _ in intervals), default=0)"
  examples: [{in: [[[1, 3], [2, 4], [3, 5]]], out: 2}]
