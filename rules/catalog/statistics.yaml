# Numbers drawn from a list of numbers.

- id: stats.mean
  title: the average
  name: average
  names: mean avg calculate_average
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["[arithmetic] <average>"]
  says: the sum divided by the count; as a float
  javascript: "numbers.reduce((sum, n) => sum + n, 0) / numbers.length"
  python: sum(numbers) / len(numbers)
  examples: [{in: [[1, 2, 6]], out: 3}]

- id: stats.median
  title: the median
  name: median
  params: {numbers: "list[num]"}
  returns: num
  phrases: [median]
  about: middle sort
  holds:
    - "<average> [of] (two|2) middle [<numbers>|one]"
    - "(if|when|for) [<list>|it|there] [be|have] even [length|count|number [of <items>]]"
    - "(handle|work for|for) [both] (even and odd|odd and even) [length]"
    - "(without|no) [use] statistics [module]"
    - "even (length|count) [list] (mean|take|use|:|->) [average] [of] (middle (two|2)|(two|2) middle [one|value])"
  says: the average of the two middle values for an even count or length; the middle value; the list is not sorted; odd or even number of items; sorts numerically
  javascript: |
    const sorted = [...numbers].sort((a, b) => a - b);
    const middle = Math.floor(sorted.length / 2);
    return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
  python: |
    ordered = sorted(numbers)
    middle = len(ordered) // 2
    return ordered[middle] if len(ordered) % 2 else (ordered[middle - 1] + ordered[middle]) / 2
  examples: [{in: [[10, 1, 2, 3]], out: 2.5}, {in: [[9, 10, 1]], out: 9}]

- id: stats.max
  title: the largest value
  name: largest
  names: find_max max_value max_of_array highest
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["=best", "(largest|biggest|highest|greatest|maximum|max) [=number|=value|=element|=item|=one]"]
  holds: [<negatives_fine>]
  says: works when all are negative
  javascript: Math.max(...numbers)
  python: max(numbers)
  examples: [{in: [[-3, -1, -2]], out: -1}]
  knobs:
    by_hand:
      phrases: ["(without|no|not) [use] [built in] (max|Math.max) [function]", <by_loop>]
      javascript: {"*": "let best = numbers[0];\nfor (const n of numbers) {\n  if (n > best) best = n;\n}\nreturn best;\n"}
      python: {"*": "best = numbers[0]\nfor n in numbers:\n    if n > best:\n        best = n\nreturn best\n"}
      examples: [{in: [[-3, -1]], out: -1}]

- id: stats.min
  title: the smallest value
  name: smallest
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["(smallest|lowest|minimum|min) [=number|=value|=element|=item|=one]"]
  holds: [<negatives_fine>]
  javascript: Math.min(...numbers)
  python: min(numbers)
  examples: [{in: [[3, 1, 2]], out: 1}]
  knobs:
    by_hand:
      phrases: ["(without|no|not) [use] [built in] (min|Math.min) [function]", <by_loop>]
      javascript: {"*": "let best = numbers[0];\nfor (const n of numbers) {\n  if (n < best) best = n;\n}\nreturn best;\n"}
      python: {"*": "best = numbers[0]\nfor n in numbers:\n    if n < best:\n        best = n\nreturn best\n"}
      examples: [{in: [[3, 1]], out: 1}]

- id: stats.min_max
  title: the smallest and the largest value
  name: min_max
  names: min_and_max extremes bounds
  params: {numbers: "list[num]"}
  returns: tuple[num]
  phrases: ["[both] <smallest> [and|/] <largest> [<items>]"]
  holds: ["[as] \\( min , max \\) [tuple]", "as \\[ min , max \\]"]
  says: the smallest first and the largest second; both the lowest and highest
  javascript: "[Math.min(...numbers), Math.max(...numbers)]"
  python: (min(numbers), max(numbers))
  examples: [{in: [[3, 1, 2]], out: [1, 3]}]
  knobs:
    as_object:
      phrases: ["[as|in] <mapping> [with] [key] [min and max] [<a_key>]"]
      returns: dict[num]
      javascript: {"*": "({ min: Math.min(...numbers), max: Math.max(...numbers) })"}
      python: {"*": '{"min": min(numbers), "max": max(numbers)}'}
      examples: [{in: [[3, 1]], out: {min: 1, max: 3}}]

- id: stats.spread
  title: the largest value minus the smallest
  name: spread
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["(difference|gap|range|spread) between <largest> [<items>|number] and <smallest> [<items>|number]", "(difference|gap) between <smallest> and <largest> [<items>|number]", "<largest> (minus|-) <smallest>"]
  about: range spread
  javascript: Math.max(...numbers) - Math.min(...numbers)
  python: max(numbers) - min(numbers)
  examples: [{in: [[3, 1, 7]], out: 6}]

- id: stats.second_largest
  title: the second largest distinct value
  name: second_largest
  names: second_highest runner_up second_max
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["(second|2nd) <largest> [<unique>] [<items>|number]", runner up]
  about: distinct unique
  holds: ["(<ignoring>|skip) <duplicates>", "<duplicates> [of <largest>] (do not count|count [only] (once|as one))"]
  missing: {when: [<none_found>, "[there be|it have] (fewer|less) than (two|2) [<unique>] [<items>|number]", "=all [<items>] be (same|equal)", "not enough [<unique>] [<items>]"]}
  says: the second highest distinct value; duplicates of the largest do not count; repeats of the top count once; fewer than two distinct values
  javascript: |
    const distinct = [...new Set(numbers)].sort((a, b) => b - a);
    if (distinct.length < 2) return MISSING;
    return distinct[1];
  python: |
    distinct = sorted(set(numbers))
    if len(distinct) < 2:
        return MISSING
    return distinct[-2]
  examples: [{in: [[5, 10, 10, 2]], out: 5}, {in: [[1]], out: null}]

- id: stats.second_smallest
  title: the second smallest distinct value
  name: second_smallest
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["(second|2nd) <smallest> [<unique>] [<items>|number]"]
  about: distinct unique
  holds: ["(<ignoring>|skip) <duplicates>"]
  missing: {when: [<none_found>, "[there be|it have] (fewer|less) than (two|2) [<unique>] [<items>|number]"]}
  javascript: |
    const distinct = [...new Set(numbers)].sort((a, b) => a - b);
    if (distinct.length < 2) return MISSING;
    return distinct[1];
  python: |
    distinct = sorted(set(numbers))
    if len(distinct) < 2:
        return MISSING
    return distinct[1]
  examples: [{in: [[5, 2, 10, 2]], out: 5}]

- id: stats.kth_largest
  title: the kth largest value
  name: kth_largest
  params: {numbers: "list[num]", k: int}
  returns: num
  phrases: ["(kth|nth|k th|n th) <largest> [<items>|number]"]
  javascript: "[...numbers].sort((a, b) => b - a)[k - 1]"
  python: sorted(numbers, reverse=True)[k - 1]
  examples: [{in: [[5, 10, 2], 2], out: 5}]

- id: stats.top
  title: the n largest values, largest first
  name: top_n
  names: top_scores top_three largest_n
  params: {numbers: "list[num]", n: int}
  returns: list[num]
  phrases: ["top {n:arg} [<largest>] [<items>|number]", "{n:arg} (largest|biggest|highest|greatest) [<items>|number]", "(largest|biggest|highest) {n:arg}"]
  holds: ["(highest|largest|biggest) first", "[sorted] [in] descending [order]"]
  says: highest first; all of them if there are fewer; duplicates are kept
  javascript: "[...numbers].sort((a, b) => b - a).slice(0, n)"
  python: sorted(numbers, reverse=True)[:n]
  examples: [{in: [[5, 100, 20], 2], out: [100, 20]}]

- id: stats.bottom
  title: the n smallest values, smallest first
  name: bottom_n
  params: {numbers: "list[num]", n: int}
  returns: list[num]
  phrases: ["{n:arg} (smallest|lowest) [<items>|number]", "(bottom|smallest|lowest) {n:arg}"]
  holds: ["(lowest|smallest) first", "[sorted] [in] ascending [order]"]
  javascript: "[...numbers].sort((a, b) => a - b).slice(0, n)"
  python: sorted(numbers)[:n]
  examples: [{in: [[5, 100, 20], 2], out: [5, 20]}]

- id: stats.index_of_max
  title: the index of the largest value
  name: index_of_max
  params: {numbers: "list[num]"}
  returns: int
  phrases: ["(index|position) of <largest> [<items>|number]", argmax, "max index"]
  holds: [<first_on_tie>]
  javascript: numbers.indexOf(Math.max(...numbers))
  python: numbers.index(max(numbers))
  examples: [{in: [[1, 9, 9]], out: 1}]

- id: stats.index_of_min
  title: the index of the smallest value
  name: index_of_min
  params: {numbers: "list[num]"}
  returns: int
  phrases: ["(index|position) of <smallest> [<items>|number]", argmin, "min index"]
  holds: [<first_on_tie>]
  javascript: numbers.indexOf(Math.min(...numbers))
  python: numbers.index(min(numbers))
  examples: [{in: [[3, 1, 1]], out: 1}]

- id: stats.without_lowest
  title: the values without the lowest one
  name: drop_lowest
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["[after] (<remove>|without|ignore) [single] <smallest> [=one|=value|=score|=grade|=number|=mark]"]
  holds: ["only (one|once) [of them]"]
  says: only one is dropped if the lowest is tied or repeated; the single worst
  javascript: "numbers.toSpliced(numbers.indexOf(Math.min(...numbers)), 1)"
  python: |
    rest = list(numbers)
    rest.remove(min(rest))
    return rest
  examples: [{in: [[3, 1, 1]], out: [3, 1]}]

- id: stats.without_extremes
  title: the values without the highest and the lowest
  name: drop_extremes
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["[after] (<remove>|without|ignore) [single|one] (<largest> and [one] <smallest>|<smallest> and [one] <largest>) [<items>|score]"]
  holds: ["[only] one of each"]
  says: one highest and one lowest are dropped; only one of each on a tie
  javascript: "[...numbers].sort((a, b) => a - b).slice(1, -1)"
  python: sorted(numbers)[1:-1]
  examples: [{in: [[9, 1, 5, 4]], out: [4, 5]}]

- id: stats.product
  title: the product
  name: product_of
  params: {numbers: "list[num]"}
  returns: num
  phrases: ["=product of", "multiply (<numbers>|them|everything) [in <list>] [together]"]
  about: together multiply
  javascript: "numbers.reduce((product, n) => product * n, 1)"
  python: math.prod(numbers)
  examples: [{in: [[2, 3, 4]], out: 24}]

- id: stats.running_total
  title: the running totals
  name: running_totals
  names: running_total cumulative_sum cumsum running_sum running_balance prefix_sums
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["(running|cumulative|prefix) (total|sum|balance)", cumsum]
  about: so far each position
  says: each item is the sum of everything up to and including that position; the total so far after each; the same length as the input
  javascript: |
    let total = 0;
    return numbers.map((n) => (total += n));
  python: list(accumulate(numbers))
  examples: [{in: [[1, 2, 3]], out: [1, 3, 6]}]

- id: stats.running_max
  title: the largest value so far, at each position
  name: running_max
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["(running|cumulative) (max|maximum|high)", "<largest> [value] so far"]
  about: position
  javascript: |
    let best = -Infinity;
    return numbers.map((n) => (best = Math.max(best, n)));
  python: list(accumulate(numbers, max))
  examples: [{in: [[1, 3, 2]], out: [1, 3, 3]}]

- id: stats.differences
  title: the change from each value to the next
  name: differences
  names: deltas daily_changes consecutive_differences diffs
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["(difference|change|delta|gap) between (consecutive|adjacent|successive|neighboring) [pair of] [<items>|number]", "(consecutive|successive|adjacent|day to day|daily) (=differences|=changes)", "=deltas"]
  holds: ["(next|later|current) minus (previous|earlier)"]
  says: each value minus the previous one; the change from one to the next; one shorter than the input; between neighbours
  javascript: "numbers.slice(1).map((n, i) => n - numbers[i])"
  python: "[b - a for a, b in pairwise(numbers)]"
  examples: [{in: [[1, 4, 2]], out: [3, -2]}]

- id: stats.moving_average
  title: the average of each full window
  name: moving_average
  names: rolling_average rolling_mean moving_avg sma
  params: {values: "list[num]", window: int}
  returns: list[num]
  phrases: ["[simple] (moving|rolling|sliding [window]) <average>"]
  about: size smooth period over param consecutive
  holds: ["[only] (full|complete) window [only]", "window [size] [of] {window:arg}", "[so] (empty (list|array)|{data}) if (there be fewer <items> than window|window be (larger|bigger|longer) than <list>|<list> be shorter than window)"]
  says: only full or complete windows; the result is shorter than the input; the average of each run of n consecutive values; an empty list if there are fewer values than the window; simple sliding window; no partial windows at the start; no padding; the result has length - window + 1 entries
  javascript: "Array.from({ length: values.length - window + 1 }, (_, i) => values.slice(i, i + window).reduce((sum, n) => sum + n, 0) / window)"
  python: "[sum(values[i : i + window]) / window for i in range(len(values) - window + 1)]"
  examples: [{in: [[1, 2, 3, 6], 2], out: [1.5, 2.5, 4.5]}, {in: [[1], 3], out: []}]

- id: stats.weighted_mean
  title: the weighted average
  name: weighted_average
  names: weighted_mean weighted_grade weighted_score
  params: {values: "list[num]", weights: "list[num]"}
  returns: num
  phrases: ["weighted <average>"]
  about: matching parallel
  holds: [<two_lists>, same length, "weight (do|need) not [have to|necessarily] (sum|add up) to (1|100|one)"]
  says: two lists of the same length; weights need not add up to 1 or 100; divided by the sum of the weights
  javascript: "values.reduce((sum, value, i) => sum + value * weights[i], 0) / weights.reduce((sum, weight) => sum + weight, 0)"
  python: "sum(value * weight for value, weight in zip(values, weights)) / sum(weights)"
  examples: [{in: [[10, 20], [3, 1]], out: 12.5}]

- id: stats.deviation
  title: the standard deviation
  name: standard_deviation
  names: std_dev stdev stddev std
  params: {numbers: "list[num]"}
  returns: num
  phrases: [standard deviation, "(stdev|stddev|std dev)"]
  holds: [population, "divide by n", "population [,] not sample", "(without|no) (use|import) statistics [module]"]
  assumes: the numbers are the whole population
  says: population, dividing by n; not the sample one
  javascript: |
    const mean = numbers.reduce((sum, n) => sum + n, 0) / numbers.length;
    return Math.sqrt(numbers.reduce((sum, n) => sum + (n - mean) ** 2, 0) / numbers.length);
  python: |
    mean = sum(numbers) / len(numbers)
    return math.sqrt(sum((n - mean) ** 2 for n in numbers) / len(numbers))
  examples: [{in: [[2, 4, 4, 4, 5, 5, 7, 9]], out: 2}]
  knobs:
    sample:
      phrases: [sample, "[divide by] n - 1", "sample [,] not population"]
      says: dividing by n - 1
      javascript: {"/ numbers.length);": "/ (numbers.length - 1));"}
      python: {"/ len(numbers))": "/ (len(numbers) - 1))"}
      examples: [{in: [[1, 3, 5]], out: 2}]

- id: stats.variance
  title: the variance
  name: variance
  params: {numbers: "list[num]"}
  returns: num
  phrases: [variance]
  holds: [population]
  assumes: the numbers are the whole population
  javascript: |
    const mean = numbers.reduce((sum, n) => sum + n, 0) / numbers.length;
    return numbers.reduce((sum, n) => sum + (n - mean) ** 2, 0) / numbers.length;
  python: statistics.pvariance(numbers)
  examples: [{in: [[1, 3]], out: 1}]
  knobs:
    sample:
      phrases: [sample]
      javascript: {"** 2, 0) / numbers.length": "** 2, 0) / (numbers.length - 1)"}
      python: {pvariance: variance}
      examples: [{in: [[1, 3]], out: 2}]

- id: stats.normalize
  title: the values scaled to lie between 0 and 1
  name: normalize
  names: min_max_scale min_max_normalize rescale scale_to_unit
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["min max (normalize|normalization|scale|scaling)", "(normalize|scale|rescale) ... (to|between|into) [range] 0 (to|and|-) 1"]
  about: range
  holds: ["<smallest> (become|be|map to) 0", "<largest> [become|be|map to] 1", "[return] [=all] (0|zero) (if|when) [they|<items>] be [all] (same|equal)", "(if|when) [they|<items>] be [all] (same|equal) [,] [return] (0|zero)", "(to|between) 0 (to|and|-) 1"]
  says: scales to the range 0 to 1; the smallest becomes 0 and the largest becomes 1; all zeros if all the values are the same or equal; linearly; 0..1
  javascript: |
    const low = Math.min(...numbers);
    const span = Math.max(...numbers) - low;
    return numbers.map((n) => (span ? (n - low) / span : 0));
  python: |
    low, high = min(numbers, default=0), max(numbers, default=0)
    return [(n - low) / (high - low) if high > low else 0 for n in numbers]
  examples: [{in: [[10, 15, 20]], out: [0, 0.5, 1]}, {in: [[2, 2]], out: [0, 0]}]

- id: stats.shares
  title: each value as a percentage of the total
  name: percentages
  names: to_percentages percent_shares
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["(percentage|percent) of total"]
  about: share
  says: each one's share of the total out of 100; all zeros if the total is 0
  javascript: |
    const total = numbers.reduce((sum, n) => sum + n, 0);
    return numbers.map((n) => (total ? (n / total) * 100 : 0));
  python: |
    total = sum(numbers)
    return [n / total * 100 if total else 0 for n in numbers]
  examples: [{in: [[1, 3]], out: [25, 75]}]

- id: stats.above_average
  title: the values above the average
  name: above_average
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["[strictly] (above|greater than|higher than|over|larger than) <average>"]
  javascript: |
    const mean = numbers.reduce((sum, n) => sum + n, 0) / numbers.length;
    return numbers.filter((n) => n > mean);
  python: |
    mean = sum(numbers) / len(numbers) if numbers else 0
    return [n for n in numbers if n > mean]
  examples: [{in: [[1, 2, 6, 3]], out: [6]}]

- id: stats.closest
  title: the value nearest to a target
  name: closest
  names: nearest closest_to closest_value closest_number
  params: {numbers: "list[num]", target: num}
  returns: num
  phrases: ["(closest|nearest) [=number|=value|=one] [in <list>] [to {target:arg}]"]
  holds: ["<first_on_tie>"]
  says: the first one wins on a tie; the number nearest to the target; the smallest absolute difference
  javascript: "numbers.reduce((best, n) => (Math.abs(n - target) < Math.abs(best - target) ? n : best))"
  python: "min(numbers, key=lambda n: abs(n - target))"
  examples: [{in: [[1, 8, 5], 7], out: 8}]
  knobs:
    smaller_on_tie:
      phrases: ["[on|if] tie [,] [go to|pick|return|take|prefer] (smaller|lower) [one|value|number]", "(smaller|lower) [one|value] [win] (on|if) tie", "(smaller|lower) [one|value] win tie"]
      javascript: {numbers.reduce: "[...numbers].sort((a, b) => a - b).reduce"}
      python: {"abs(n - target)": "(abs(n - target), n)"}
      examples: [{in: [[8, 6], 7], out: 6}]

- id: stats.gaps
  title: the whole numbers missing between the smallest and the largest
  name: missing_numbers
  names: find_gaps missing_ids gaps find_missing_numbers
  params: {numbers: "list[int]"}
  returns: list[int]
  phrases:
    - "missing [{noun:word}] (=numbers|=integers|=ids|=values) [between <smallest> and <largest>]"
    - "(=numbers|=integers|=ids) [that] be missing"
    - "=ones missing between <smallest> and <largest>"
  about: sequence gap range consecutive
  holds: ["between <smallest> and <largest>", "[sorted] [in] (ascending|order) [order]"]
  says: the numbers missing between the smallest and the largest; in ascending order; skipped in a sequence; may be unsorted with duplicates
  javascript: |
    const present = new Set(numbers);
    const missing = [];
    for (let n = Math.min(...numbers), last = Math.max(...numbers); n < last; n++) {
      if (!present.has(n)) missing.push(n);
    }
    return missing;
  python: "sorted(set(range(min(numbers, default=0), max(numbers, default=0))) - set(numbers))"
  examples: [{in: [[5, 1, 3]], out: [2, 4]}]

- id: stats.ranks
  title: each score's rank, highest first, with ties sharing a place
  name: ranks
  names: rank competition_ranks rank_scores places placings
  params: {scores: "list[num]"}
  returns: list[int]
  phrases: ["rank =scores", "[standard] competition (rank|ranking)", "rank of =each [score]"]
  about: place position
  holds:
    - "(tie|equal score) (share|get) [same] (place|rank)"
    - "next [one|rank|place] be skipped"
    - "highest [score] (be|get) [rank] (1|first)"
    - '[and] next [one|rank|place] be skipped [like] [\(] 1 , 2 , 2 , 4 [\)]'
    - "highest [score] be {ordinal}"
  says: the highest score is 1st; rank 1 is the highest; ties share a place or rank; equal scores share the same rank; the next place is skipped; like 1, 2, 2, 4; in the same order as the input; standard competition ranking
  javascript: "scores.map((score) => 1 + scores.filter((other) => other > score).length)"
  python: "[1 + sum(other > score for other in scores) for score in scores]"
  examples: [{in: [[50, 80, 80, 20]], out: [3, 1, 1, 4]}]

- id: stats.peaks
  title: the values that are greater than both neighbours
  name: peaks
  names: local_maxima find_peaks
  params: {numbers: "list[num]"}
  returns: list[num]
  phrases: ["(local (maxima|maximum)|=peaks)", "[strictly] (greater|higher|larger|bigger) than both [of] neighbor"]
  holds: ["first and last [<items>] (do not|never) count"]
  says: strictly greater than both neighbours; the first and last do not count
  javascript: "numbers.filter((n, i) => n > numbers[i - 1] && n > numbers[i + 1])"
  python: "[b for a, b, c in zip(numbers, numbers[1:], numbers[2:]) if a < b > c]"
  examples: [{in: [[1, 3, 2, 5]], out: [3]}]
  knobs:
    indexes:
      phrases: ["(index|position) [of]"]
      javascript: {"*": "[...numbers.keys()].filter((i) => numbers[i] > numbers[i - 1] && numbers[i] > numbers[i + 1])"}
      python: {"*": "[i for i in range(1, len(numbers) - 1) if numbers[i - 1] < numbers[i] > numbers[i + 1]]"}
      examples: [{in: [[1, 3, 2, 5]], out: [1]}]

- id: stats.dot
  title: the dot product
  name: dot_product
  params: {a: "list[num]", b: "list[num]"}
  returns: num
  phrases: ["(dot|scalar|inner) product"]
  about: vector
  holds: ["two (vector|list|array)", "[of] (same|equal) length"]
  javascript: "a.reduce((sum, n, i) => sum + n * b[i], 0)"
  python: "sum(x * y for x, y in zip(a, b))"
  examples: [{in: [[1, 2], [3, 4]], out: 11}]

- id: stats.add_lists
  title: two lists added item by item
  name: add_lists
  params: {a: "list[num]", b: "list[num]"}
  returns: list[num]
  phrases: ["(add|sum) <two_lists> [together] (element wise|elementwise|element by element|item by item|pairwise)", "(element wise|elementwise) (sum|addition) [of <two_lists>]"]
  holds: ["[of] (same|equal) length"]
  javascript: "a.map((n, i) => n + b[i])"
  python: "[x + y for x, y in zip(a, b)]"
  examples: [{in: [[1, 2], [3, 4]], out: [4, 6]}]

- id: stats.steps
  title: each running total less the one before it
  name: increments
  params: {totals: "list[num]"}
  returns: list[num]
  inverse: stats.running_total
  phrases: ["undo (running|cumulative) (total|sum)", delta encode]
  javascript: "totals.map((total, i) => total - (totals[i - 1] ?? 0))"
  python: "[b - a for a, b in pairwise([0, *totals])]"
  examples: [{in: [[2, 5, 9]], out: [2, 3, 4]}]

- id: stats.first_free
  title: the smallest positive whole number that is not in the list
  name: first_free
  names: next_free_id next_available smallest_missing
  params: {numbers: "list[int]"}
  returns: int
  phrases: ["(<smallest>|first) (missing|unused|free|available) positive [integer|number]", "<smallest> positive (integer|number) [that] [be] not in <list>"]
  about: free unused available
  says: the smallest positive integer not in the list; starting from 1; the lowest unused number
  javascript: |
    const taken = new Set(numbers);
    let n = 1;
    while (taken.has(n)) n++;
    return n;
  python: "min(set(range(1, len(numbers) + 2)) - set(numbers))"
  examples: [{in: [[3, 1]], out: 2}]

- id: stats.count_true
  title: how many of the values are true
  name: count_true
  params: {flags: "list[any]"}
  returns: int
  phrases: ["<count> (true|truthy) [<items>]"]
  about: boolean
  javascript: flags.filter(Boolean).length
  python: sum(map(bool, flags))
  examples: [{in: [[true, false, true]], out: 2}]

- id: stats.percentile
  title: a percentile, by linear interpolation
  name: percentile
  params: {values: "list[num]", p: num}
  returns: num
  phrases: [percentile]
  holds: ["[with|use] linear interpolation", "[p] [from|between] 0 (to|and|-) 100", "[input] be not sorted"]
  says: linear interpolation between the closest ranks like numpy; p from 0 to 100; the pth percentile
  javascript: |
    const sorted = [...values].sort((a, b) => a - b);
    const at = ((sorted.length - 1) * p) / 100;
    return sorted[Math.floor(at)] + (sorted[Math.ceil(at)] - sorted[Math.floor(at)]) * (at % 1);
  python: |
    ordered = sorted(values)
    at = (len(ordered) - 1) * p / 100
    low, high = ordered[math.floor(at)], ordered[math.ceil(at)]
    return low + (high - low) * (at % 1)
  examples: [{in: [[4, 1, 2, 3], 50], out: 2.5}]

- id: stats.nested_sum
  title: the sum of the numbers in nested lists, at any depth
  name: nested_sum
  params: {items: "list[any]"}
  returns: num
  phrases: ["<sum> [of] [<numbers>] [in] [deeply|arbitrarily] nested <list>", "nested <list> ... <sum> of number [in it]"]
  holds: [<any_depth>]
  javascript: "items.flat(Infinity).reduce((sum, n) => sum + n, 0)"
  python: "sum(nested_sum(item) if isinstance(item, list) else item for item in items)"
  examples: [{in: [[1, [2, [3]]]], out: 6}]
