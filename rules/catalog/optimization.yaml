# Classic problems of choosing and counting.

- id: optimize.knapsack
  title: the greatest value that fits in a capacity, each item used once
  name: knapsack
  params: {weights: "list[int]", values: "list[num]", capacity: int}
  returns: num
  phrases: ["[0 / 1] knapsack [problem]"]
  says: "0/1; each item at most once; dynamic programming; the best or maximum total value; integer weights"
  javascript: |
    const best = Array(capacity + 1).fill(0);
    weights.forEach((weight, i) => {
      for (let room = capacity; room >= weight; room--)
        best[room] = Math.max(best[room], best[room - weight] + values[i]);
    });
    return best[capacity];
  python: |
    best = [0] * (capacity + 1)
    for weight, value in zip(weights, values, strict=True):
        for room in range(capacity, weight - 1, -1):
            best[room] = max(best[room], best[room - weight] + value)
    return best[capacity]
  examples: [{in: [[1, 3, 4], [15, 20, 30], 4], out: 35}]

- id: optimize.coin_ways
  title: how many combinations of coins make an amount
  name: count_change_ways
  names: ways_to_make_change coin_combinations
  params: {amount: int, coins: "list[int]"}
  returns: int
  phrases: ["<count> way to make [change for] [given] (amount|change)"]
  says: unlimited coins; order does not matter; dynamic programming
  javascript: |
    const ways = [1, ...Array(amount).fill(0)];
    for (const coin of coins)
      for (let total = coin; total <= amount; total++) ways[total] += ways[total - coin];
    return ways[amount];
  python: |
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
    return ways[amount]
  examples: [{in: [5, [1, 2, 5]], out: 4}]

- id: optimize.subset_sum
  title: some of the numbers that add up to a target
  name: find_subset_sum
  names: subset_with_sum
  params: {numbers: "list[int]", target: int}
  returns: "list[int]"
  phrases: ["(which|find) [combination|subset] [of] (<numbers>|invoice|amount) [that] (add up|sum) to [exactly] [given] (target|total|payment)"]
  says: each is used at most once; any number of them; returns one such list
  missing: {when: ["<none_found>", impossible]}
  javascript: |
    const subsets = new Map([[0, []]]);
    for (const n of numbers) {
      for (const [total, subset] of [...subsets])
        if (!subsets.has(total + n)) subsets.set(total + n, [...subset, n]);
    }
    if (!subsets.has(target)) return MISSING;
    return subsets.get(target);
  python: |
    subsets = {0: []}
    for n in numbers:
        for total, subset in list(subsets.items()):
            subsets.setdefault(total + n, [*subset, n])
    if target not in subsets:
        return MISSING
    return subsets[target]
  examples: [{in: [[3, 9, 4, 1], 8], out: [3, 4, 1]}]

- id: optimize.bins
  title: sizes packed into bins, largest first, each into the first with room
  name: pack_bins
  names: first_fit_decreasing bin_packing
  params: {sizes: "list[num]", capacity: num}
  returns: "list[list[num]]"
  phrases: [bin packing, first fit decreasing]
  says: largest first, into the first box or bin with room; greedy
  javascript: |
    const bins = [];
    for (const size of [...sizes].sort((a, b) => b - a)) {
      const bin = bins.find((own) => own.reduce((a, b) => a + b, size) <= capacity);
      if (bin) bin.push(size);
      else bins.push([size]);
    }
    return bins;
  python: |
    bins = []
    for size in sorted(sizes, reverse=True):
        for packed in bins:
            if sum(packed) + size <= capacity:
                packed.append(size)
                break
        else:
            bins.append([size])
    return bins
  examples: [{in: [[4, 7, 3, 6], 10], out: [[7, 3], [6, 4]]}]

- id: optimize.balance
  title: values dealt into groups with nearly equal totals
  name: balanced_groups
  names: balance_teams balance_load
  params: {values: "list[num]", count: int}
  returns: "list[list[num]]"
  phrases: ["(split|divide|distribute) ... <into> [{count:arg}] (group|team) with (nearly|roughly|about) equal (sum|total)"]
  says: "greedy: largest first, to the group with the smallest total"
  javascript: |
    const groups = Array.from({ length: count }, () => []);
    const total = (group) => group.reduce((a, b) => a + b, 0);
    for (const value of [...values].sort((a, b) => b - a))
      groups.reduce((a, b) => (total(b) < total(a) ? b : a)).push(value);
    return groups;
  python: |
    groups = [[] for _ in range(count)]
    for value in sorted(values, reverse=True):
        min(groups, key=sum).append(value)
    return groups
  examples: [{in: [[5, 4, 3, 2], 2], out: [[5, 2], [4, 3]]}]

- id: optimize.common_subsequence
  title: the longest subsequence that two strings share
  name: longest_common_subsequence
  names: lcs
  params: {first: str, second: str}
  returns: str
  phrases: [longest common subsequence]
  says: the subsequence itself, not just its length; dynamic programming
  javascript: |
    let row = Array(second.length + 1).fill("");
    for (const char of first.split("")) {
      const next = [""];
      for (let j = 0; j < second.length; j++) {
        const longer = next[j].length > row[j + 1].length ? next[j] : row[j + 1];
        next.push(char === second[j] ? row[j] + char : longer);
      }
      row = next;
    }
    return row.at(-1);
  python: |
    row = [""] * (len(second) + 1)
    for char in first:
        above, row = row, [""]
        for j, other in enumerate(second):
            row.append(above[j] + char if char == other else max(above[j + 1], row[j], key=len))
    return row[-1]
  examples: [{in: [abcde, ace], out: ace}]
  knobs:
    length:
      returns: int
      phrases: ["=length of"]
      javascript: {row.at(-1): row.at(-1).length}
      python: {"return row[-1]": "return len(row[-1])"}
      examples: [{in: [abcde, ace], out: 3}]

- id: optimize.common_substring
  title: the longest unbroken piece that two strings share
  name: longest_common_substring
  params: {first: str, second: str}
  returns: str
  phrases: [longest common substring]
  says: an empty string if there is none; the first wins a tie
  javascript: |
    let best = "";
    for (let i = 0; i + best.length < first.length; i++) {
      while (i + best.length < first.length && second.includes(first.slice(i, i + best.length + 1)))
        best = first.slice(i, i + best.length + 1);
    }
    return best;
  python: |
    match = difflib.SequenceMatcher(None, first, second, autojunk=False).find_longest_match()
    return first[match.a : match.a + match.size]
  examples: [{in: [xabcy, zabc], out: abc}]

- id: optimize.palindrome
  title: the longest piece of a text that reads the same both ways
  name: longest_palindrome
  names: longest_palindromic_substring
  params: {text: str}
  returns: str
  phrases: ["longest (palindromic substring|palindrome (in|inside))"]
  says: the first wins a tie
  javascript: |
    let best = "";
    for (let center = 0; center < 2 * text.length - 1; center++) {
      let [left, right] = [Math.floor(center / 2), Math.ceil(center / 2)];
      while (left >= 0 && text[left] === text[right]) [left, right] = [left - 1, right + 1];
      if (right - left - 1 > best.length) best = text.slice(left + 1, right);
    }
    return best;
  python: |
    best = ""
    for center in range(2 * len(text) - 1):
        left, right = center // 2, (center + 1) // 2
        while left >= 0 and right < len(text) and text[left] == text[right]:
            left, right = left - 1, right + 1
        best = max(best, text[left + 1 : right], key=len)
    return best
  examples: [{in: [xabbay], out: abba}]

- id: optimize.stairs
  title: the ways to climb stairs one or two steps at a time
  name: climb_stairs
  params: {steps: int}
  returns: int
  phrases: ["way to climb ... (stair|step|staircase)"]
  says: n stairs, taking 1 or 2 steps at a time
  javascript: |
    let [ways, next] = [1, 1];
    for (let i = 0; i < steps; i++) [ways, next] = [next, ways + next];
    return ways;
  python: |
    ways, following = 1, 1
    for _ in range(steps):
        ways, following = following, ways + following
    return ways
  examples: [{in: [5], out: 8}]

- id: optimize.lower_bound
  title: the first index at which a value could go in a sorted list
  name: lower_bound
  names: insertion_index search_insert_position insertion_point sorted_index
  params: {values: "list[num]", target: num}
  returns: int
  phrases: ["(index|position) (where|at which) ... (should|would) be inserted", "insertion (point|index)"]
  says: binary search; a sorted array; to keep it sorted; before any equal values
  javascript: |
    let [low, high] = [0, values.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[middle] < target) low = middle + 1;
      else high = middle;
    }
    return low;
  python: "bisect_left(values, target)"
  examples: [{in: [[1, 3, 3, 5], 3], out: 1}]

- id: optimize.pairs_with_sum
  title: every distinct pair of values that adds up to a target
  name: pairs_with_sum
  names: find_pairs all_pairs_with_sum
  params: {numbers: "list[num]", target: num}
  returns: "list[list[num]]"
  phrases: ["=all [<unique>] =pairs ... (add up|sum) to [given] target"]
  says: each pair once, smaller first; sorted
  javascript: |
    const sorted = [...numbers].sort((a, b) => a - b);
    return sorted
      .filter((n, i) => n !== sorted[i - 1] && sorted.includes(target - n, i + 1))
      .map((n) => [n, target - n]);
  python: |
    counts = Counter(numbers)
    return [
        (n, target - n)
        for n in sorted(counts)
        if n <= target - n and counts[target - n] > (n == target - n)
    ]
  examples: [{in: [[1, 4, 3, 2, 2], 4], out: [[1, 3], [2, 2]]}]

- id: sort.counting
  title: integers sorted by counting sort
  name: counting_sort
  params: {numbers: "list[int]"}
  returns: "list[int]"
  phrases: [counting sort]
  javascript: |
    if (numbers.length === 0) return [];
    const low = numbers.reduce((a, b) => Math.min(a, b));
    const counts = [];
    for (const n of numbers) counts[n - low] = (counts[n - low] ?? 0) + 1;
    return counts.flatMap((count, i) => Array(count).fill(i + low));
  python: |
    counts = Counter(numbers)
    values = range(min(numbers, default=0), max(numbers, default=0) + 1)
    return [n for n in values for _ in range(counts[n])]
  examples: [{in: [[3, -1, 3, 0]], out: [-1, 0, 3, 3]}]

- id: sort.by_frequency
  title: a list with its commonest values first
  name: sort_by_frequency
  names: frequency_sort
  params: {items: "list[T]"}
  returns: "list[T]"
  phrases: ["sort [<list>|<items>] by (frequency|how often)"]
  says: most frequent first; duplicates are kept together; ties keep the order of first appearance
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return [...counts]
      .sort((a, b) => b[1] - a[1])
      .flatMap(([item, count]) => Array(count).fill(item));
  python: "[item for item, count in Counter(items).most_common() for _ in range(count)]"
  examples: [{in: [[1, 2, 2, 3]], out: [2, 2, 1, 3]}]
