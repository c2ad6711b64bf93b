# Exercises on numbers that courses set.

- id: exercise.binary_strings
  title: every string of 0 and 1 of a length
  name: binary_strings
  params: {length: int}
  returns: "list[str]"
  phrases: ["=all binary (string|number) of length {length:arg}"]
  says: in order
  javascript: "Array.from({ length: 2 ** length }, (_, n) => (n + 2 ** length).toString(2).slice(1))"
  python: "[\"\".join(bits) for bits in itertools.product(\"01\", repeat=length)]"
  examples: [{in: [2], out: ["00", "01", "10", "11"]}]

- id: exercise.twos_complement
  title: an integer in two's complement
  name: twos_complement
  params: {number: int, bits: int}
  defaults: {bits: 8}
  returns: str
  phrases: ["two ['s] complement", twos complement]
  says: a binary string of n bits; negative numbers too; zero padded
  javascript: "BigInt.asUintN(bits, BigInt(number)).toString(2).padStart(bits, \"0\")"
  python: "format(number % (1 << bits), f\"0{bits}b\")"
  examples: [{in: [-1, 4], out: "1111"}]

- id: exercise.add_binary
  title: the sum of two binary strings, in binary
  name: add_binary
  params: {first: str, second: str}
  returns: str
  phrases: ["add two binary (string|number)"]
  javascript: "(BigInt(`0b${first}`) + BigInt(`0b${second}`)).toString(2)"
  python: "format(int(first, 2) + int(second, 2), \"b\")"
  examples: [{in: ["11", "1"], out: "100"}]

- id: exercise.change_base
  title: digits in one base as digits in another
  name: convert_base
  params: {digits: str, from_base: int, to_base: int}
  returns: str
  phrases: ["(from one base to another|between [any] two base)"]
  says: bases 2 to 36; lowercase letters
  javascript: "parseInt(digits, fromBase).toString(toBase)"
  python: |
    number, result = abs(int(digits, from_base)), ""
    while number:
        number, digit = divmod(number, to_base)
        result = (string.digits + string.ascii_lowercase)[digit] + result
    return ("-" if int(digits, from_base) < 0 else "") + (result or "0")
  examples: [{in: [ff, 16, 2], out: "11111111"}]

- id: exercise.collatz_steps
  title: the steps that the Collatz rule takes to reach 1
  name: collatz_steps
  names: count_collatz_steps
  params: {number: int}
  returns: int
  phrases: ["<count> [collatz] step ... collatz", "collatz ... <count> step"]
  about: step number sequence
  says: halve if even, otherwise times 3 plus 1; until it reaches 1; 0 for 1; if it is even halve it; if it is odd multiply by 3 and add 1
  javascript: |
    if (number < 1) throw new RangeError("number must be positive");
    let steps = 0;
    for (let n = number; n !== 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2;
    return steps;
  python: |
    if number < 1:
        raise ValueError("number must be positive")
    n, steps = number, 0
    while n != 1:
        n, steps = 3 * n + 1 if n % 2 else n // 2, steps + 1
    return steps
  examples: [{in: [6], out: 8}]

- id: exercise.primes_between
  title: the primes between two numbers, inclusive
  name: primes_between
  names: primes_in_range
  params: {low: int, high: int}
  returns: "list[int]"
  phrases: ["prime [number] (between two number|in [given] range)"]
  about: prime number range list
  says: inclusive of both ends
  javascript: |
    const primes = [];
    for (let n = Math.max(2, low); n <= high; n++) {
      let divisor = 2;
      while (divisor * divisor <= n && n % divisor) divisor++;
      if (divisor * divisor > n) primes.push(n);
    }
    return primes;
  python: |
    return [
        n for n in range(max(2, low), high + 1) if all(n % d for d in range(2, math.isqrt(n) + 1))
    ]
  examples: [{in: [10, 19], out: [11, 13, 17, 19]}]

- id: exercise.nth_prime
  title: the nth prime, where the first is 2
  name: nth_prime
  params: {"n": int}
  returns: int
  phrases: ["nth prime [number]"]
  javascript: |
    const primes = [];
    for (let number = 2; primes.length < n; number++)
      if (primes.every((prime) => number % prime)) primes.push(number);
    return primes.at(-1);
  python: |
    primes = (k for k in itertools.count(2) if all(k % d for d in range(2, math.isqrt(k) + 1)))
    return next(islice(primes, n - 1, None))
  examples: [{in: [6], out: 13}]

- id: exercise.coprime
  title: whether two integers share no factor
  name: are_coprime
  params: {first: int, second: int}
  returns: bool
  phrases: ["(coprime|co prime|relatively prime)"]
  javascript: |
    let [a, b] = [first, second];
    while (b) [a, b] = [b, a % b];
    return Math.abs(a) === 1;
  python: "math.gcd(first, second) == 1"
  examples: [{in: [8, 15], out: true}, {in: [6, 9], out: false}]

- id: exercise.mod_inverse
  title: the inverse of a number, modulo another
  name: mod_inverse
  names: modular_inverse
  params: {number: int, modulus: int}
  returns: int
  phrases: ["modular [multiplicative] inverse"]
  missing: {raises: there is no inverse, when: ["<none_found>", no inverse]}
  javascript: |
    let [a, b, x, y] = [((number % modulus) + modulus) % modulus, modulus, 1, 0];
    while (b) [a, b, x, y] = [b, a % b, y, x - Math.floor(a / b) * y];
    if (a !== 1) return MISSING;
    return ((x % modulus) + modulus) % modulus;
  python: |
    if math.gcd(number, modulus) != 1:
        return MISSING
    return pow(number, -1, modulus)
  examples: [{in: [3, 11], out: 4}]

- id: exercise.arrangements
  title: the number of ordered selections of r from n
  name: count_permutations
  names: npr n_permute_r
  params: {"n": int, r: int}
  returns: int
  phrases: [npr, number of permutation of r]
  javascript: |
    let count = r > n ? 0 : 1;
    for (let i = 0; i < r && count; i++) count *= n - i;
    return count;
  python: "math.perm(n, r)"
  examples: [{in: [5, 2], out: 20}]

- id: exercise.arithmetic_sequence
  title: the first terms of an arithmetic sequence
  name: arithmetic_sequence
  names: arithmetic_progression
  params: {start: num, step: num, count: int}
  returns: "list[num]"
  phrases: ["[first {count:arg}] [term of] arithmetic (sequence|progression)"]
  says: a first term and a common difference
  javascript: "Array.from({ length: count }, (_, i) => start + i * step)"
  python: "[start + i * step for i in range(count)]"
  examples: [{in: [1, 3, 3], out: [1, 4, 7]}]

- id: exercise.geometric_sequence
  title: the first terms of a geometric sequence
  name: geometric_sequence
  names: geometric_progression
  params: {start: num, ratio: num, count: int}
  returns: "list[num]"
  phrases: ["[first {count:arg}] [term of] geometric (sequence|progression)"]
  says: a first term and a common ratio
  javascript: "Array.from({ length: count }, (_, i) => start * ratio ** i)"
  python: "[start * ratio**i for i in range(count)]"
  examples: [{in: [1, 3, 3], out: [1, 3, 9]}]

- id: exercise.sum_range
  title: the sum of the integers between two, inclusive
  name: sum_between
  params: {low: int, high: int}
  returns: int
  phrases: ["<sum> [of] [=all] (integer|whole number) between two number"]
  says: inclusive of both ends; in either order
  javascript: "((low + high) * (Math.abs(high - low) + 1)) / 2"
  python: "(low + high) * (abs(high - low) + 1) // 2"
  examples: [{in: [1, 4], out: 10}]

- id: exercise.leap_years
  title: the leap years between two years, inclusive
  name: leap_years_between
  params: {start: int, end: int}
  returns: "list[int]"
  phrases: ["(=all|list [of]) leap =years (between|in range|from)"]
  says: inclusive
  javascript: |
    return Array.from({ length: end - start + 1 }, (_, i) => start + i).filter(
      (year) => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0),
    );
  python: "[year for year in range(start, end + 1) if calendar.isleap(year)]"
  examples: [{in: [1896, 1904], out: [1896, 1904]}]

- id: exercise.add_fractions
  title: the sum of two fractions, in lowest terms
  name: add_fractions
  params: {first: "list[int]", second: "list[int]"}
  returns: "tuple[int]"
  phrases: [add two fraction]
  says: each is a (numerator, denominator) pair; simplified or reduced
  javascript: |
    const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));
    const [top, bottom] = [first[0] * second[1] + second[0] * first[1], first[1] * second[1]];
    const divisor = gcd(top, bottom) * Math.sign(bottom);
    return [top / divisor, bottom / divisor];
  python: "(Fraction(*first) + Fraction(*second)).as_integer_ratio()"
  examples: [{in: [[1, 2], [1, 6]], out: [2, 3]}]

- id: exercise.expanded
  title: a number as the sum of its place values
  name: expanded_form
  params: {number: int}
  returns: str
  phrases: ["expanded (form|notation)"]
  says: zeros are skipped; joined with " + "
  javascript: |
    return (
      [...String(number)]
        .map((digit, i, digits) => digit * 10 ** (digits.length - 1 - i))
        .filter(Boolean)
        .join(" + ") || "0"
    );
  python: |
    parts = [d + "0" * place for place, d in enumerate(reversed(str(number))) if d != "0"]
    return " + ".join(reversed(parts)) or "0"
  examples: [{in: [305], out: "300 + 5"}]

- id: exercise.wrap_range
  title: a value wrapped round into a range that leaves out its top
  name: wrap_value
  names: wrap_around wrap_number wrap_position
  params: {value: num, low: num, high: num}
  returns: num
  phrases: ["wrap [value|number|position|coordinate] [around] (into|to|within) range"]
  says: min is inclusive and max is exclusive; negative values too; off one edge comes back on the other
  javascript: "low + ((((value - low) % (high - low)) + (high - low)) % (high - low))"
  python: "low + (value - low) % (high - low)"
  examples: [{in: [-1, 0, 10], out: 9}]

- id: exercise.percent_done
  title: progress as a whole percentage, from 0 to 100
  name: capped_percent
  names: completion_percentage
  params: {done: num, total: num}
  returns: int
  phrases: ["progress [as] (percent|percentage) ... (cap|never (above|over)|clamp)"]
  about: percent number whole progress goal capacity
  holds:
    - "[round to] nearest whole number"
    - "never (above|over|more than) 100"
    - "(cap|clamp) (at|to) 100"
    - "0 (when|if) {name} be 0"
  says: rounded to the nearest whole number; never above 100; 0 when the total or capacity or goal is 0
  javascript: "total > 0 ? Math.max(0, Math.min(100, Math.round((100 * done) / total))) : 0"
  python: "max(0, min(100, math.floor(100 * done / total + 0.5))) if total > 0 else 0"
  examples: [{in: [1, 3], out: 33}, {in: [9, 3], out: 100}, {in: [1, 0], out: 0}]

- id: exercise.passing
  title: how many scores reach a pass mark
  name: count_passing
  names: count_passing_scores
  params: {scores: "list[num]", pass_mark: num}
  returns: int
  phrases: ["<count> (student|score|mark) [that|who] (pass|passed)"]
  about: score mark list pass
  says: at least the pass mark; equal to it passes
  javascript: "scores.filter((score) => score >= passMark).length"
  python: "sum(score >= pass_mark for score in scores)"
  examples: [{in: [[40, 39, 70], 40], out: 2}]

- id: exercise.signs
  title: how many numbers are positive, negative and zero
  name: count_signs
  params: {numbers: "list[num]"}
  returns: "tuple[int]"
  phrases: ["<count> positive [,] negative [,] and zero"]
  javascript: "[1, -1, 0].map((sign) => numbers.filter((n) => Math.sign(n) === sign).length)"
  python: "sum(n > 0 for n in numbers), sum(n < 0 for n in numbers), sum(n == 0 for n in numbers)"
  examples: [{in: [[1, 2, -1, 0]], out: [2, 1, 1]}]

- id: exercise.best_n
  title: the total of the best few scores
  name: sum_best
  names: best_n_total sum_top_n
  params: {scores: "list[num]", count: int}
  returns: num
  phrases: ["(<sum>|add up) [of] (best|top|highest) {count:arg} (score|result|mark)"]
  about: score list result best total
  says: all of them if there are fewer
  javascript: |
    return [...scores]
      .sort((a, b) => b - a)
      .slice(0, count)
      .reduce((sum, score) => sum + score, 0);
  python: "sum(sorted(scores, reverse=True)[:count])"
  examples: [{in: [[1, 5, 3], 2], out: 8}]

- id: exercise.records
  title: the values that beat all before them
  name: record_highs
  params: {values: "list[num]"}
  returns: "list[num]"
  phrases: ["(<numbers>|score) [that] [be] (greater|higher|bigger|larger) than =all (before|previous|earlier) [one|them|it]"]
  about: list value score time record
  says: strictly; the first always counts
  javascript: |
    let best = -Infinity;
    return values.filter((value) => {
      const isRecord = value > best;
      best = Math.max(best, value);
      return isRecord;
    });
  python: "list(dict.fromkeys(accumulate(values, max)))"
  examples: [{in: [[2, 1, 3, 3, 5]], out: [2, 3, 5]}]

- id: exercise.strictly_increasing
  title: whether each value is greater than the last
  name: is_strictly_increasing
  params: {values: "list[num]"}
  returns: bool
  phrases: ["<list> be strictly (increasing|ascending)"]
  says: equal neighbours do not pass; true for an empty list
  javascript: "values.every((value, i) => i === 0 || value > values[i - 1])"
  python: "all(before < after for before, after in pairwise(values))"
  examples: [{in: [[1, 2]], out: true}, {in: [[1, 1]], out: false}]

- id: exercise.consecutive
  title: whether integers form a run with no gap or repeat, in any order
  name: are_consecutive
  names: is_consecutive is_straight
  params: {numbers: "list[int]"}
  returns: bool
  phrases: ["<numbers> be consecutive"]
  about: list number integer
  says: in any order; no duplicates or gaps
  javascript: "[...numbers].sort((a, b) => a - b).every((n, i, sorted) => n === sorted[0] + i)"
  python: "all(after == before + 1 for before, after in pairwise(sorted(numbers)))"
  examples: [{in: [[3, 1, 2]], out: true}, {in: [[1, 3]], out: false}]

- id: exercise.elementwise_subtract
  title: the differences of two lists, item by item
  name: subtract_lists
  names: subtract_vectors elementwise_difference
  params: {first: "list[num]", second: "list[num]"}
  returns: "list[num]"
  phrases: ["subtract two (<list>|vector) (element wise|elementwise|element by element)"]
  javascript: "first.map((value, i) => value - second[i])"
  python: "[a - b for a, b in zip(first, second, strict=True)]"
  examples: [{in: [[3, 5], [1, 1]], out: [2, 4]}]

- id: exercise.elementwise_multiply
  title: the products of two lists, item by item
  name: multiply_lists
  names: elementwise_product
  params: {first: "list[num]", second: "list[num]"}
  returns: "list[num]"
  phrases: ["multiply two (<list>|vector) (element wise|elementwise|element by element)"]
  javascript: "first.map((value, i) => value * second[i])"
  python: "[a * b for a, b in zip(first, second, strict=True)]"
  examples: [{in: [[3, 5], [2, 2]], out: [6, 10]}]

- id: exercise.first_above
  title: the index of the first value above a limit
  name: first_index_above
  params: {values: "list[num]", limit: num}
  returns: int
  phrases: ["index of first (value|reading|number) (above|over|greater than|that exceed) {limit:arg}"]
  missing: {value: -1, when: ["<none_found>"]}
  javascript: |
    for (const [i, value] of values.entries()) if (value > limit) return i;
    return MISSING;
  python: |
    for i, value in enumerate(values):
        if value > limit:
            return i
    return MISSING
  examples: [{in: [[1, 5, 9], 4], out: 1}]

- id: exercise.reaches
  title: the index at which a running total first reaches a target
  name: index_reaching
  params: {values: "list[num]", target: num}
  returns: int
  phrases: ["(index|position|day) ... (running|cumulative) (total|sum) [first] (reach|hit)"]
  says: from 0; at least the target
  missing: {value: -1, when: [never, "<none_found>"]}
  javascript: |
    let total = 0;
    for (const [i, value] of values.entries()) {
      total += value;
      if (total >= target) return i;
    }
    return MISSING;
  python: |
    for i, total in enumerate(accumulate(values)):
        if total >= target:
            return i
    return MISSING
  examples: [{in: [[1, 2, 3], 3], out: 1}]

- id: exercise.last_index
  title: the index of a value's last occurrence
  name: last_index_of
  params: {items: "list[T]", value: T}
  returns: int
  phrases: ["(last index of|index of last occurrence of) [value|<items>]"]
  missing: {value: -1, when: ["<none_found>"]}
  javascript: |
    if (!items.includes(value)) return MISSING;
    return items.lastIndexOf(value);
  python: |
    if value not in items:
        return MISSING
    return len(items) - 1 - items[::-1].index(value)
  examples: [{in: [[1, 2, 1], 1], out: 2}]

- id: exercise.replace_value
  title: a list with every occurrence of a value replaced
  name: replace_value
  names: replace_in_list
  params: {items: "list[T]", old: T, replacement: T}
  returns: "list[T]"
  phrases: ["replace (=every|=all) occurrence of [value|<items>] in <list>"]
  javascript: "items.map((item) => (item === old ? replacement : item))"
  python: "[replacement if item == old else item for item in items]"
  examples: [{in: [[1, 2, 1], 1, 9], out: [9, 2, 9]}]

- id: exercise.repeat_each
  title: a list with each item repeated
  name: repeat_each
  names: duplicate_each
  params: {items: "list[T]", times: int}
  returns: "list[T]"
  phrases: ["repeat =each <items> {times:arg} time"]
  javascript: "items.flatMap((item) => Array(times).fill(item))"
  python: "[item for item in items for _ in range(times)]"
  examples: [{in: [[1, 2], 2], out: [1, 1, 2, 2]}]

- id: exercise.limit_repeats
  title: a list with each value kept at most some times
  name: limit_occurrences
  params: {items: "list[T]", limit: int}
  returns: "list[T]"
  phrases: ["keep at most {limit:arg} (of =each|occurrence|copy)"]
  says: the first ones; keeps the order
  javascript: |
    const seen = new Map();
    return items.filter((item) => seen.set(item, (seen.get(item) ?? 0) + 1).get(item) <= limit);
  python: |
    seen, kept = Counter(), []
    for item in items:
        seen[item] += 1
        if seen[item] <= limit:
            kept.append(item)
    return kept
  examples: [{in: [[1, 1, 1, 2], 2], out: [1, 1, 2]}]

- id: exercise.at_least
  title: the values that occur at least some times
  name: appearing_at_least
  params: {items: "list[T]", times: int}
  returns: "list[T]"
  phrases: ["<items> that <appear> at least {times:arg} time"]
  about: item list value time name
  says: each once; in order of first appearance
  javascript: |
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return [...counts.keys()].filter((item) => counts.get(item) >= times);
  python: "[item for item, count in Counter(items).items() if count >= times]"
  examples: [{in: [[1, 2, 1], 2], out: [1]}]

- id: exercise.positions
  title: each value's indexes
  name: positions_by_value
  params: {items: "list[T]"}
  returns: "dict[list[int]]"
  phrases: ["(map|<mapping> of) =each (value|word|<items>) to [<list> of] [its] (=indexes|=indices|=positions)"]
  javascript: |
    const positions = new Map();
    items.forEach((item, i) => positions.set(item, [...(positions.get(item) ?? []), i]));
    return Object.fromEntries(positions);
  python: |
    positions = {}
    for i, item in enumerate(items):
        positions.setdefault(item, []).append(i)
    return positions
  examples: [{in: [[a, b, a]], out: {a: [0, 2], b: [1]}}]

- id: exercise.neighbours
  title: the items before and after one, null at the ends
  name: neighbors_of
  names: prev_and_next previous_and_next
  params: {items: "list[T]", value: T}
  returns: "tuple[T]"
  phrases: ["(previous|prev) and next <items> ... (null|none) at end"]
  javascript: |
    const at = items.indexOf(value);
    return at === -1 ? [null, null] : [items[at - 1] ?? null, items[at + 1] ?? null];
  python: |
    if value not in items:
        return None, None
    padded, at = [None, *items, None], items.index(value)
    return padded[at], padded[at + 2]
  examples: [{in: [[1, 2, 3], 1], out: [null, 2]}]

- id: exercise.move_up
  title: a list with one item moved a place earlier
  name: move_up
  names: move_item_up
  params: {items: "list[T]", index: int}
  returns: "list[T]"
  phrases: ["move <items> up [one] [place|position]"]
  about: item list array index
  says: swaps with the one before; the first stays; a new array; an index out of range changes nothing; does nothing at the top
  javascript: |
    const result = [...items];
    if (index > 0 && index < items.length)
      result.splice(index - 1, 2, items[index], items[index - 1]);
    return result;
  python: |
    result = list(items)
    if 0 < index < len(items):
        result[index - 1], result[index] = items[index], items[index - 1]
    return result
  examples: [{in: [[1, 2, 3], 2], out: [1, 3, 2]}]

- id: exercise.move_down
  title: a list with one item moved a place later
  name: move_down
  names: move_item_down
  params: {items: "list[T]", index: int}
  returns: "list[T]"
  phrases: ["move <items> down [one] [place|position]"]
  about: item list array index
  says: swaps with the one after; the last stays; a new array; an index out of range changes nothing; does nothing at the bottom
  javascript: |
    const result = [...items];
    if (index >= 0 && index < items.length - 1)
      result.splice(index, 2, items[index + 1], items[index]);
    return result;
  python: |
    result = list(items)
    if 0 <= index < len(items) - 1:
        result[index], result[index + 1] = items[index + 1], items[index]
    return result
  examples: [{in: [[1, 2, 3], 0], out: [2, 1, 3]}]

- id: exercise.safe_get
  title: the item at an index, or a fallback if there is none
  name: get_or_default
  names: safe_index
  params: {items: "list[T]", index: int, fallback: T}
  defaults: {fallback: null}
  returns: T
  phrases: ["<items> at index ... (default|fallback) (if|when) [it|index] [be] out of (range|bound)"]
  javascript: "index >= -items.length && index < items.length ? items.at(index) : fallback"
  python: "items[index] if -len(items) <= index < len(items) else fallback"
  examples: [{in: [[1], 3, 0], out: 0}]

- id: exercise.middle
  title: the middle item of a list, or the later of the middle two
  name: middle_item
  names: middle_element
  params: {items: "list[T]"}
  returns: T
  phrases: ["middle (element|item) of <list>"]
  assumes: of two middle items, the later is taken
  javascript: "items[Math.floor(items.length / 2)]"
  python: "items[len(items) // 2]"
  examples: [{in: [[1, 2, 3]], out: 2}]

- id: exercise.add_unique
  title: a list with a value added unless it is there
  name: add_if_missing
  names: add_unique append_unique add_if_absent
  params: {items: "list[T]", value: T}
  returns: "list[T]"
  phrases: ["(add|append) [<items>|value] ... [only] (if|unless) [it] [be] [not] already (there|in <list>|present)"]
  about: item list array value
  says: a new array; at the end; no duplicates
  javascript: "items.includes(value) ? [...items] : [...items, value]"
  python: "list(items) if value in items else [*items, value]"
  examples: [{in: [[1], 2], out: [1, 2]}, {in: [[1], 1], out: [1]}]

- id: exercise.keep_latest
  title: a list with a value added, keeping only the latest few
  name: append_capped
  names: push_limited push_capped
  params: {items: "list[T]", value: T, limit: int}
  returns: "list[T]"
  phrases: ["(add|append|push) ... keep [only] last {limit:arg}"]
  about: item list array value limit history log
  says: drops the oldest; a new array
  javascript: "[...items, value].slice(Math.max(0, items.length + 1 - limit))"
  python: "[*items, value][max(0, len(items) + 1 - limit) :]"
  examples: [{in: [[1, 2], 3, 2], out: [2, 3]}]

- id: exercise.unique_folded
  title: strings without repeats in any case, as first spelled
  name: unique_ignoring_case
  names: dedupe_case_insensitive
  params: {words: "list[str]"}
  returns: "list[str]"
  phrases: ["(<remove> <duplicates>|dedupe) [string|name|word|email] ... <ignoring_case> ... keep first (spelling|version)"]
  about: name string word list case
  says: keeps the first spelling and the order
  javascript: |
    const seen = new Set();
    return words.filter((word) => !seen.has(word.toLowerCase()) && seen.add(word.toLowerCase()));
  python: |
    first = {}
    for word in words:
        first.setdefault(word.casefold(), word)
    return list(first.values())
  examples: [{in: [[Ab, aB, c]], out: [Ab, c]}]

- id: exercise.group_by_length
  title: words by their lengths
  name: group_by_length
  params: {words: "list[str]"}
  returns: "dict[list[str]]"
  phrases: ["group (word|string) by length"]
  says: maps each length to its words, in order
  javascript: |
    const groups = {};
    for (const word of words) (groups[word.length] ??= []).push(word);
    return groups;
  python: |
    groups = {}
    for word in words:
        groups.setdefault(len(word), []).append(word)
    return groups
  examples: [{in: [[a, bb, c]], out: {"1": [a, c], "2": [bb]}}]

- id: exercise.word_lengths
  title: each word's length
  name: length_by_word
  params: {text: str}
  returns: "dict[int]"
  phrases: ["(map|<mapping> of) [=each] word to [its] length"]
  javascript: "Object.fromEntries((text.match(/\\S+/g) ?? []).map((word) => [word, word.length]))"
  python: "{word: len(word) for word in text.split()}"
  examples: [{in: [a bb], out: {a: 1, bb: 2}}]

- id: exercise.common_words
  title: the words that two texts share, in lower case and sorted
  name: common_words
  names: shared_words
  params: {first: str, second: str}
  returns: "list[str]"
  phrases: ["=words (common to|that <appear> in both|shared by) [two] (sentence|<text>)"]
  about: word sentence text
  says: case insensitive; punctuation is ignored; each once; sorted alphabetically
  javascript: |
    const [a, b] = [first, second].map(
      (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_']+/gu)),
    );
    return [...a].filter((word) => b.has(word)).sort();
  python: |
    a, b = (set(re.findall(r"[\w']+", text.lower())) for text in (first, second))
    return sorted(a & b)
  examples: [{in: [The cat., the dog], out: [the]}]

- id: exercise.missing_letters
  title: the letters of the alphabet that a text lacks
  name: missing_letters
  params: {text: str}
  returns: str
  phrases: ["letter [of alphabet] (missing from|that (do not|never) <appear> in) <text>"]
  says: lowercase, in alphabetical order; case insensitive
  javascript: |
    return [..."abcdefghijklmnopqrstuvwxyz"]
      .filter((letter) => !text.toLowerCase().includes(letter))
      .join("");
  python: "\"\".join(letter for letter in string.ascii_lowercase if letter not in text.lower())"
  examples: [{in: [abcdefghijklmnopqrstuvwX], out: yz}]

- id: exercise.sentence_capitals
  title: text with a capital at the start of each sentence
  name: capitalize_sentences
  params: {text: str}
  returns: str
  phrases: ["capitalize [first letter of] (=each|=every) sentence"]
  about: sentence letter text
  says: after . ! or ?; the rest is left alone
  javascript: |
    return text.replace(
      /(^\s*|[.!?]\s+)(\p{Ll})/gu,
      (_, before, letter) => before + letter.toUpperCase(),
    );
  python: "re.sub(r\"(^\\s*|[.!?]\\s+)(\\w)\", lambda match: match[1] + match[2].upper(), text)"
  examples: [{in: ["hi. ok? yes"], out: "Hi. Ok? Yes"}]

- id: exercise.insert_every
  title: text with a separator after every few characters
  name: insert_every
  names: group_characters
  params: {text: str, size: int, separator: str}
  defaults: {separator: " "}
  returns: str
  phrases: ["(insert|put|add) (space|separator|{separator:quoted}) (after|=every) [=every] {size:arg} character"]
  says: none at the end
  javascript: "(text.match(new RegExp(`.{1,${size}}`, \"gsu\")) ?? []).join(separator)"
  python: "separator.join(text[i : i + size] for i in range(0, len(text), size))"
  examples: [{in: [abcde, 2, " "], out: ab cd e}]

- id: exercise.rotate_text
  title: text with its first characters moved to its end
  name: rotate_string_left
  params: {text: str, steps: int}
  returns: str
  phrases: ["rotate <text> left"]
  says: by n places; wraps around; negative goes right
  javascript: |
    const cut = text ? steps % text.length : 0;
    return text.slice(cut) + text.slice(0, cut);
  python: |
    cut = steps % len(text) if text else 0
    return text[cut:] + text[:cut]
  examples: [{in: [abcd, 1], out: bcda}]

- id: exercise.xor
  title: text with each character XORed with a repeating key
  name: xor_cipher
  names: xor_encrypt
  params: {text: str, key: str}
  returns: str
  phrases: ["xor (cipher|encrypt|encryption)"]
  says: a repeating key; applying it twice gives the original
  javascript: |
    return text
      .split("")
      .map((char, i) => String.fromCharCode(char.charCodeAt(0) ^ key.charCodeAt(i % key.length)))
      .join("");
  python: "\"\".join(chr(ord(char) ^ ord(k)) for char, k in zip(text, itertools.cycle(key)))"
  examples: [{in: [ab, " "], out: AB}]

- id: exercise.rail_fence
  title: text in the rail fence cipher
  name: rail_fence
  names: rail_fence_encode
  params: {text: str, rails: int}
  returns: str
  phrases: ["rail fence [cipher]"]
  says: encodes; zigzag
  javascript: |
    const cycle = Math.max(1, 2 * rails - 2);
    const rows = Array(rails).fill("");
    [...text].forEach((char, i) => (rows[Math.min(i % cycle, cycle - (i % cycle))] += char));
    return rows.join("");
  python: |
    cycle = max(1, 2 * rails - 2)
    return "".join(
        text[i] for i in sorted(range(len(text)), key=lambda i: min(i % cycle, -i % cycle))
    )
  examples: [{in: [abcde, 2], out: acebd}]

- id: exercise.vigenere_decode
  title: text in the Vigenère cipher, deciphered
  name: vigenere_decrypt
  names: vigenere_decode
  params: {text: str, key: str}
  returns: str
  phrases: ["(decrypt|decode|decipher) vigenere [cipher]", "vigenere (decrypt|decode|decryption)"]
  says: keeps the case; other characters stay and do not use up the key
  javascript: |
    let used = 0;
    return text.replace(/[a-z]/gi, (letter) => {
      const base = letter < "a" ? 65 : 97;
      const shift = key.toLowerCase().charCodeAt(used++ % key.length) - 97;
      return String.fromCharCode(base + ((letter.charCodeAt(0) - base - shift + 26) % 26));
    });
  python: |
    shifts = itertools.cycle(ord(letter) - 97 for letter in key.lower())

    def shifted(match):
        base = 65 if match[0].isupper() else 97
        return chr(base + (ord(match[0]) - base - next(shifts)) % 26)

    return re.sub("[A-Za-z]", shifted, text)
  examples: [{in: ["Bd!", bc], out: "Ab!"}]

- id: exercise.keypad
  title: text with its letters as the digits of a phone keypad
  name: letters_to_digits
  names: vanity_number phone_keypad
  params: {text: str}
  returns: str
  phrases: ["letter <into> [phone] keypad (digit|number)", "vanity [phone] number"]
  says: other characters stay; any case
  javascript: |
    return text.replace(
      /[a-z]/gi,
      (letter) => "22233344455566677778889999"[parseInt(letter, 36) - 10],
    );
  python: "text.translate(str.maketrans(string.ascii_letters, \"22233344455566677778889999\" * 2))"
  examples: [{in: ["1-CAT"], out: "1-228"}]

- id: exercise.look_and_say
  title: the next term of the look-and-say sequence
  name: look_and_say
  params: {digits: str}
  returns: str
  phrases: ["look and say [sequence]"]
  says: the next term, as a string
  javascript: "digits.replace(/(.)\\1*/g, (run, digit) => run.length + digit)"
  python: "\"\".join(f\"{len(list(run))}{digit}\" for digit, run in groupby(digits))"
  examples: [{in: ["1211"], out: "111221"}]

- id: exercise.bracket_depth
  title: how deeply a text's round brackets nest
  name: max_bracket_depth
  params: {text: str}
  returns: int
  phrases: ["<largest> [nesting] depth of (parentheses|bracket)"]
  javascript: |
    let depth = 0;
    let deepest = 0;
    for (const char of text) {
      depth += (char === "(") - (char === ")");
      deepest = Math.max(deepest, depth);
    }
    return deepest;
  python: "max(accumulate(((char == \"(\") - (char == \")\") for char in text), initial=0))"
  examples: [{in: ["(a(b))()"], out: 2}]

- id: exercise.backspaces
  title: "text in which each # deletes the character before it"
  name: apply_backspaces
  params: {text: str}
  returns: str
  phrases: ["# (be|mean|as) backspace", apply backspace]
  javascript: |
    const kept = [];
    for (const char of text) {
      if (char === "#") kept.pop();
      else kept.push(char);
    }
    return kept.join("");
  python: |
    kept = []
    for char in text:
        if char != "#":
            kept.append(char)
        elif kept:
            kept.pop()
    return "".join(kept)
  examples: [{in: ["ab#c"], out: ac}]

- id: print.diamond
  title: a diamond of stars, printed
  name: print_diamond
  params: {rows: int}
  returns: none
  phrases: ["diamond [pattern] (of|with) (star|asterisk|*)", "(star|asterisk) diamond"]
  about: print draw pattern loop
  says: centered; the top half has n rows
  javascript: |
    for (let i = 1 - rows; i < rows; i++)
      console.log(" ".repeat(Math.abs(i)) + "*".repeat(2 * (rows - Math.abs(i)) - 1));
  python: |
    for i in range(1 - rows, rows):
        print(" " * abs(i) + "*" * (2 * (rows - abs(i)) - 1))
  test:
    javascript: "f(2); assert.deepEqual(__printed.slice(-3), [\" *\", \"***\", \" *\"])"
    python: "f(2); assert __printed()[-3:] == [\" *\", \"***\", \" *\"]"

- id: print.hollow
  title: the outline of a square in stars, printed
  name: print_hollow_square
  params: {size: int}
  returns: none
  phrases: ["hollow (square|box) [pattern] [(of|with) (star|asterisk|*)]"]
  about: print draw pattern loop
  javascript: |
    for (let i = 0; i < size; i++)
      console.log(i === 0 || i === size - 1 ? "*".repeat(size) : `*${" ".repeat(size - 2)}*`);
  python: |
    for i in range(size):
        print("*" * size if i in (0, size - 1) else f"*{' ' * (size - 2)}*")
  test:
    javascript: "f(3); assert.equal(__printed.at(-2), \"* *\")"
    python: "f(3); assert __printed()[-2] == \"* *\""

- id: print.staircase
  title: a right-aligned triangle of stars, printed
  name: print_staircase
  params: {rows: int}
  returns: none
  phrases: ["right aligned (triangle|staircase) [(of|with) (star|asterisk|*)]"]
  about: print draw pattern loop
  says: padded with spaces on the left; one star on the first row
  javascript: |
    for (let i = 1; i <= rows; i++) console.log("*".repeat(i).padStart(rows));
  python: |
    for i in range(1, rows + 1):
        print(("*" * i).rjust(rows))
  test:
    javascript: "f(2); assert.equal(__printed.at(-2), \" *\")"
    python: "f(2); assert __printed()[-2] == \" *\""

- id: print.floyd
  title: Floyd's triangle, printed
  name: print_floyds_triangle
  params: {rows: int}
  returns: none
  phrases: ["(floyd ['s]|floyds) triangle"]
  about: print draw pattern loop row
  says: consecutive numbers separated by spaces
  javascript: |
    for (let row = 1; row <= rows; row++)
      console.log(Array.from({ length: row }, (_, i) => (row * (row - 1)) / 2 + i + 1).join(" "));
  python: |
    numbers = itertools.count(1)
    for row in range(1, rows + 1):
        print(*islice(numbers, row))
  test:
    javascript: "f(3); assert.equal(__printed.at(-1), \"4 5 6\")"
    python: "f(3); assert __printed()[-1] == \"4 5 6\""

- id: print.number_triangle
  title: rows that count from 1 to their own number, printed
  name: print_number_triangle
  params: {rows: int}
  returns: none
  phrases: ["number (triangle|pyramid pattern)", "triangle of =numbers"]
  about: print draw pattern loop row
  says: "1, then 1 2, then 1 2 3; separated by spaces"
  javascript: |
    for (let row = 1; row <= rows; row++)
      console.log(Array.from({ length: row }, (_, i) => i + 1).join(" "));
  python: |
    for row in range(1, rows + 1):
        print(*range(1, row + 1))
  test:
    javascript: "f(3); assert.equal(__printed.at(-1), \"1 2 3\")"
    python: "f(3); assert __printed()[-1] == \"1 2 3\""
