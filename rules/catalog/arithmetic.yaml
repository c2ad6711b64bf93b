# Arithmetic, rounding and percentages.

- id: number.add
  title: the sum of two numbers
  name: add
  params: {a: num, b: num}
  returns: num
  phrases: ["(add|<sum> [of]) (two|2) (number|integer|int|value) [together]", add a and b]
  javascript: "a + b"
  python: "a + b"
  examples: [{in: [2, 3], out: 5}]

- id: number.subtract
  title: the first number less the second
  name: subtract
  params: {a: num, b: num}
  returns: num
  phrases: ["subtract (two|2) number", "subtract second [number] from first"]
  javascript: a - b
  python: a - b
  examples: [{in: [5, 3], out: 2}]

- id: number.multiply
  title: the product of two numbers
  name: multiply
  params: {a: num, b: num}
  returns: num
  phrases: ["(multiply|product of) (two|2) (number|integer) [together]"]
  javascript: "a * b"
  python: "a * b"
  examples: [{in: [2, 3], out: 6}]

- id: number.divide
  title: the first number divided by the second
  name: divide
  names: safe_divide safe_div
  params: {a: num, b: num}
  returns: num
  phrases: ["[safely|safe] divide (two|2) number", "safe (divide|division)", "divide (one|first) [number] by (another|second)", divide a by b]
  missing: {raises: cannot divide by zero, when: ["(divide|division) by (zero|0)", "(divisor|denominator|b|second [number]) be (zero|0)"]}
  says: instead of crashing or raising on division by zero
  javascript: |
    if (b === 0) return MISSING;
    return a / b;
  python: |
    if b == 0:
        return MISSING
    return a / b
  examples: [{in: [7, 2], out: 3.5}, {in: [1, 0], error: true}]

- id: number.plus
  title: the number plus an amount
  name: add_amount
  params: {x: num, amount: num}
  defaults: {amount: 1}
  returns: num
  phrases: ["(add|plus) {amount:number} [to]", "(increment|increase) [number|it] by {amount:arg}", increment]
  javascript: "x + amount"
  python: "x + amount"
  examples: [{in: [2, 1], out: 3}]

- id: number.minus
  title: the number less an amount
  name: subtract_amount
  params: {x: num, amount: num}
  defaults: {amount: 1}
  returns: num
  phrases: ["(subtract|minus) {amount:number} [from]", "(decrement|decrease) [number|it] by {amount:arg}", decrement]
  javascript: x - amount
  python: x - amount
  examples: [{in: [2, 1], out: 1}]

- id: number.times
  title: the number times a factor
  name: multiply_by
  params: {x: num, factor: num}
  returns: num
  phrases: ["(multiply|scale) ... by ({factor:arg}|[given] factor)"]
  javascript: "x * factor"
  python: "x * factor"
  examples: [{in: [2, 3], out: 6}]

- id: number.over
  title: the number divided by a divisor
  name: divide_by
  params: {x: num, divisor: num}
  returns: num
  phrases: ["divide ... by {divisor:arg}"]
  javascript: x / divisor
  python: x / divisor
  examples: [{in: [6, 4], out: 1.5}]

- id: number.double
  title: twice the number
  name: double
  params: {x: num}
  returns: num
  phrases: [double, twice]
  javascript: "x * 2"
  python: "x * 2"
  examples: [{in: [4], out: 8}]

- id: number.triple
  title: three times the number
  name: triple
  params: {x: num}
  returns: num
  phrases: [triple]
  javascript: "x * 3"
  python: "x * 3"
  examples: [{in: [4], out: 12}]

- id: number.half
  title: half the number
  name: halve
  params: {x: num}
  returns: num
  phrases: [halve, half of]
  javascript: x / 2
  python: x / 2
  examples: [{in: [5], out: 2.5}]

- id: number.square
  title: the square
  name: square
  params: {x: num}
  returns: num
  phrases: [square]
  javascript: "x ** 2"
  python: "x**2"
  examples: [{in: [-3], out: 9}]

- id: number.cube
  title: the cube
  name: cube
  params: {x: num}
  returns: num
  phrases: [cube]
  javascript: "x ** 3"
  python: "x**3"
  examples: [{in: [3], out: 27}]

- id: number.power
  title: the number raised to a power
  name: power
  params: {base: num, exponent: num}
  returns: num
  phrases: ["[raise] ... to power [of] [{exponent:arg}]", power of number, exponentiation, power function]
  about: base exponent
  javascript: "base ** exponent"
  python: "base**exponent"
  examples: [{in: [2, 10], out: 1024}]
  knobs:
    recursive:
      phrases: ["<by_recursion>"]
      javascript: {"*": "exponent < 0 ? 1 / power(base, -exponent) : exponent === 0 ? 1 : base * power(base, exponent - 1)"}
      python:
        "*": |
          if exponent < 0:
              return 1 / power(base, -exponent)
          return 1 if exponent == 0 else base * power(base, exponent - 1)
      examples: [{in: [2, 5], out: 32}]

- id: number.sqrt
  title: the square root
  name: square_root
  params: {x: num}
  returns: num
  phrases: ["(square root|sqrt)"]
  javascript: Math.sqrt(x)
  python: math.sqrt(x)
  examples: [{in: [16], out: 4}]

- id: number.abs
  title: the absolute value
  name: absolute
  params: {x: num}
  returns: num
  phrases: ["absolute [value]", abs, "make [number|it|them] positive"]
  javascript: Math.abs(x)
  python: abs(x)
  examples: [{in: [-3], out: 3}, {in: [2], out: 2}]

- id: number.negate
  title: the number with its sign flipped
  name: negate
  params: {x: num}
  returns: num
  phrases: [negate, "(flip|invert|reverse) sign"]
  javascript: "-x"
  python: "-x"
  examples: [{in: [3], out: -3}]

- id: number.sign
  title: the sign, as -1, 0 or 1
  name: sign
  params: {x: num}
  returns: int
  phrases: [sign of number, signum]
  javascript: Math.sign(x)
  python: "(x > 0) - (x < 0)"
  examples: [{in: [-4], out: -1}, {in: [0], out: 0}]

- id: number.difference
  title: the absolute difference
  name: absolute_difference
  params: {a: num, b: num}
  returns: num
  phrases: ["absolute difference [(between|of) [two|2] number]", "difference between (two|2) number"]
  assumes: the result is never negative
  javascript: Math.abs(a - b)
  python: abs(a - b)
  examples: [{in: [3, 8], out: 5}]

- id: number.remainder
  title: the remainder
  name: remainder
  params: {a: num, b: num}
  returns: num
  phrases: ["remainder [(of|when|after) (divide|division)] [two number]", modulo]
  javascript: "a % b"
  python: "a % b"
  examples: [{in: [7, 3], out: 1}]

- id: number.divmod
  title: the quotient and remainder
  name: quotient_and_remainder
  params: {a: int, b: int}
  returns: "tuple[int]"
  phrases: [quotient and remainder, divmod]
  about: division divide
  javascript: "[Math.floor(a / b), a - b * Math.floor(a / b)]"
  python: divmod(a, b)
  examples: [{in: [7, 2], out: [3, 1]}]

- id: number.larger
  title: the larger of two numbers
  name: max_of_two
  params: {a: num, b: num}
  returns: num
  phrases: ["(<largest>|larger|bigger|greater) of (two|2) [number]"]
  javascript: Math.max(a, b)
  python: max(a, b)
  examples: [{in: [2, 5], out: 5}]

- id: number.smaller
  title: the smaller of two numbers
  name: min_of_two
  params: {a: num, b: num}
  returns: num
  phrases: ["(<smallest>|smaller|lesser) of (two|2) [number]"]
  javascript: Math.min(a, b)
  python: min(a, b)
  examples: [{in: [2, 5], out: 2}]

- id: number.largest_of_three
  title: the largest of three numbers
  name: max_of_three
  params: {a: num, b: num, c: num}
  returns: num
  phrases: ["<largest> [number] (of|among) (three|3) [number]"]
  javascript: Math.max(a, b, c)
  python: max(a, b, c)
  examples: [{in: [2, 9, 5], out: 9}]
  knobs:
    by_hand:
      phrases: ["(without|<not>) [use] (max|Math.max|built in [max])", "(with|use) if [else|statement]"]
      javascript:
        "*": |
          if (a >= b && a >= c) return a;
          return b >= c ? b : c;
      python:
        "*": |
          if a >= b and a >= c:
              return a
          return b if b >= c else c
      examples: [{in: [2, 9, 5], out: 9}]

- id: number.smallest_of_three
  title: the smallest of three numbers
  name: min_of_three
  params: {a: num, b: num, c: num}
  returns: num
  phrases: ["<smallest> [number] (of|among) (three|3) [number]"]
  javascript: Math.min(a, b, c)
  python: min(a, b, c)
  examples: [{in: [4, 2, 5], out: 2}]

- id: number.round
  title: the number rounded to the nearest whole number
  name: round_whole
  params: {x: num}
  returns: int
  phrases: ["round [it] to (nearest|closest|whole) (cent|penny)", "round [number|it|them] [off] [to] [nearest|closest] (integer|whole number|int|whole)", "=round", "=rounded"]
  assumes: halves go up in JavaScript, and to the even number in Python
  javascript: Math.round(x)
  python: round(x)
  examples: [{in: [2.6], out: 3}, {in: [2.4], out: 2}]

- id: number.round_to
  title: the number rounded to decimal places
  name: round_to
  names: round_decimals round_to_places
  params: {x: num, places: int}
  defaults: {places: 2}
  returns: num
  phrases:
    - "round [number|float|it|them|result|value|price] [off] to {places:arg} [number of|of] <decimal_places>"
    - "[to|with] {places:number} <decimal_places>"
    - "round [number|float] to (precision|nearest cent|cent|decimal place)"
  holds: ["<as_number>"]
  says: returns a number, not a string
  javascript: Number(x.toFixed(places))
  python: round(x, places)
  examples: [{in: [3.14159, 2], out: 3.14}, {in: [2, 1], out: 2}]

- id: number.floor
  title: the number rounded down
  name: round_down
  params: {x: num}
  returns: int
  phrases: ["round [number|it|them] down [to [nearest] (integer|whole number)]", floor]
  javascript: Math.floor(x)
  python: math.floor(x)
  examples: [{in: [2.7], out: 2}, {in: [-2.1], out: -3}]

- id: number.ceil
  title: the number rounded up
  name: round_up
  params: {x: num}
  returns: int
  phrases: ["round [number|it|them] up [to [nearest|next] (integer|whole number)]", "(ceil|ceiling)"]
  javascript: Math.ceil(x)
  python: math.ceil(x)
  examples: [{in: [2.1], out: 3}]

- id: number.trunc
  title: the whole part of the number
  name: whole_part
  params: {x: num}
  returns: int
  phrases: ["(integer|whole) part", "<remove> (decimal|fractional) part"]
  javascript: Math.trunc(x)
  python: math.trunc(x)
  examples: [{in: [-2.7], out: -2}]

- id: number.fraction_part
  title: the fractional part
  name: fractional_part
  params: {x: num}
  returns: num
  phrases: ["(fractional|decimal) part"]
  javascript: "Math.abs(x) % 1"
  python: "abs(x) % 1"
  examples: [{in: [2.25], out: 0.25}]

- id: number.round_multiple
  title: the number rounded to the nearest multiple
  name: round_to_nearest
  names: round_to_step round_to_multiple snap snap_to_grid round_nearest
  params: {x: num, step: num}
  returns: num
  phrases:
    - "round [number|it|them|price|value] to (nearest|closest) (multiple [of {step:arg}]|{step:arg}|step|increment)"
    - "(nearest|closest) multiple of {step:arg}"
    - "round to step"
  holds: ["(no|without|avoid) (floating point|float) (tail|error|noise|artifact) [like {number}]"]
  assumes: halves go up
  says: the nearest multiple of the step; halves round up; no floating point tails or noise or junk; 0.30000000000000004; the step may be a decimal
  javascript: "Number((Math.round(x / step) * step).toFixed(10))"
  python: "round(math.floor(x / step + 0.5) * step, 10)"
  examples: [{in: [23, 5], out: 25}, {in: [25, 10], out: 30}, {in: [1.13, 0.05], out: 1.15}]

- id: number.ceil_multiple
  title: the number rounded up to a multiple
  name: round_up_to
  params: {x: num, step: num}
  returns: num
  phrases: ["round [number|it|them|price|value] up to (nearest|next) (multiple [of {step:arg}]|{step:arg})"]
  javascript: "Math.ceil(x / step) * step"
  python: "math.ceil(x / step) * step"
  examples: [{in: [21, 5], out: 25}, {in: [20, 5], out: 20}]

- id: number.floor_multiple
  title: the number rounded down to a multiple
  name: round_down_to
  params: {x: num, step: num}
  returns: num
  phrases: ["round [number|it|them|price|value] down to (nearest|previous) (multiple [of {step:arg}]|{step:arg})"]
  javascript: "Math.floor(x / step) * step"
  python: "x // step * step"
  examples: [{in: [24, 5], out: 20}]

- id: number.significant
  title: the number rounded to significant figures
  name: round_significant
  params: {x: num, figures: int}
  returns: num
  phrases: ["[round] [number] to {figures:arg} significant (figure|digit)", sig fig]
  javascript: Number(x.toPrecision(figures))
  python: 'float(f"{x:.{figures}g}")'
  examples: [{in: [12345, 2], out: 12000}]

- id: number.clamp
  title: the number kept within a range
  name: clamp
  names: constrain limit
  params: {x: num, low: num, high: num}
  returns: num
  phrases:
    - "clamp [number|value|it]"
    - "(clamp|keep|limit|restrict|constrain|bound|cap) [number|value|it] (between|within|to [range]) {low:arg} (and|to|-) {high:arg}"
    - "(keep|limit|restrict|constrain) (number|value) (between|within|to|in) [given] (range|bound|(min|minimum) and (max|maximum))"
  about: range min max minimum maximum bounds inclusive lower upper
  holds: ["between (min|minimum|low) and (max|maximum|high)"]
  says: keeps it between a min and a max; below the min gives the min and above the max gives the max; otherwise the value itself; inclusive; within the range or bounds
  javascript: Math.min(Math.max(x, low), high)
  python: max(low, min(x, high))
  examples: [{in: [15, 0, 10], out: 10}, {in: [-2, 0, 10], out: 0}, {in: [5, 0, 10], out: 5}]

- id: number.lerp
  title: the value a fraction of the way between two numbers
  name: lerp
  names: interpolate linear_interpolation
  params: {start: num, end: num, t: num}
  returns: num
  phrases: ["(lerp|linear interpolation|[linearly] interpolate) [between (two|2) (number|value)]"]
  says: t from 0 to 1; 0 gives the start and 1 gives the end; not clamped
  javascript: "start + (end - start) * t"
  python: "start + (end - start) * t"
  examples: [{in: [10, 20, 0.25], out: 12.5}]
  knobs:
    clamped: {phrases: ["[with] [t] (=clamped|clamp t) [to|between]"], says: "t is clamped to 0..1, between 0 and 1", javascript: {"* t": "* Math.min(1, Math.max(0, t))"}, python: {"* t": "* min(1, max(0, t))"}, examples: [{in: [0, 10, 2], out: 10}]}

- id: number.map_range
  title: the number moved from one range to another
  name: map_range
  names: remap scale rescale map_value
  params: {x: num, in_min: num, in_max: num, out_min: num, out_max: num}
  returns: num
  phrases: ["(map|remap|scale|rescale|convert) (number|value) from one range (to|into|onto) another", map range]
  holds: ["(no|without) clamp"]
  about: arduino
  says: linearly from one range to another; not clamped; no clamping; like Arduino or p5 map
  javascript: "outMin + ((x - inMin) * (outMax - outMin)) / (inMax - inMin)"
  python: "out_min + (x - in_min) * (out_max - out_min) / (in_max - in_min)"
  examples: [{in: [5, 0, 10, 0, 100], out: 50}]

- id: number.groups_needed
  title: how many groups are needed
  name: groups_needed
  names: boxes_needed pages_needed total_pages page_count buses_needed tables_needed packs_needed trips_needed cars_needed cartons_needed crates_needed trays_needed pallets_needed vans_needed teams_needed batches_needed num_pages tins_needed bags_needed
  params: {total: int, per_group: int}
  returns: int
  phrases:
    - "how many (box|bus|table|page|pack|trip|car|carton|crate|tray|pallet|van|bag|tin) ... (need|required)"
    - "(<count>|total) (=pages|=boxes|=batches|=buses|=tables|=packs) [i|we] [be] (need|require)"
    - "(<count>|total) =pages"
    - page count
    - ceiling division
  about: item total size pagination
  holds: [round up, "{per_group:arg} [item] (to|per|in) (box|page|pack|table|bus|batch)"]
  says: rounding up; a partly filled one still counts; 0 items need 0; zero needs zero; a whole number; how many are needed to hold or fit them all; per box
  javascript: Math.ceil(total / perGroup)
  python: math.ceil(total / per_group)
  examples: [{in: [13, 6], out: 3}, {in: [0, 6], out: 0}]

- id: number.calculate
  title: the result of an operator on two numbers
  name: calculate
  names: calculator calc apply_operator
  params: {a: num, b: num, operator: str}
  returns: num
  phrases: [calculator, "(two|2) number and (operator|operation)"]
  about: operator operation add subtract multiply divide arithmetic
  holds: ["+ [,] - [,] * [,] [or|and] /", "(throw|raise|error|handle) [error] [on|for] (division by zero|unknown operator)"]
  says: "the operator is one of + - * /; \"+\", \"-\", \"*\", \"/\""
  javascript: |
    if (operator === "+") return a + b;
    if (operator === "-") return a - b;
    if (operator === "*") return a * b;
    if (operator !== "/") throw new Error("unknown operator");
    if (b === 0) throw new Error("cannot divide by zero");
    return a / b;
  python: |
    if operator == "+":
        return a + b
    if operator == "-":
        return a - b
    if operator == "*":
        return a * b
    if operator == "/":
        return a / b
    raise ValueError("unknown operator")
  examples: [{in: [6, 3, "/"], out: 2}, {in: [1, 0, "/"], error: true}]

- id: percent.of_total
  title: the part as a percentage of the total
  name: percentage
  names: percent percent_complete percent_of_total win_rate pass_rate completion_rate success_rate progress_percent percent_full attendance_rate conversion_rate percent_done accuracy
  params: {part: num, total: num}
  returns: num
  phrases:
    - "(percentage|percent) (of|out of) (total|whole)"
    - "what (percent|percentage) [one number|x|a|part] be of (another|y|b|total|whole)"
    - "(percentage|percent) (from|given) (part|value|score) and (total|whole)"
    - calculate percentage
    - "(percent|percentage) (complete|done|progress)"
    - progress percentage
  about: part total whole score
  missing: {value: 0, when: ["(total|whole) be (0|zero)", "(divide|division) by zero"]}
  says: the part as a percentage of the total; out of 100; from 0 to 100
  javascript: |
    if (total === 0) return MISSING;
    return (part / total) * 100;
  python: |
    if total == 0:
        return MISSING
    return part / total * 100
  examples: [{in: [1, 4], out: 25}, {in: [1, 0], out: 0}]

- id: percent.amount
  title: a percentage of a number
  name: percent_of
  params: {x: num, percent: num}
  returns: num
  phrases: ["{percent:arg} (percent|%) of [number|amount|value]", "given percentage of (number|amount|value)"]
  javascript: "(x * percent) / 100"
  python: "x * percent / 100"
  examples: [{in: [80, 25], out: 20}]

- id: percent.change
  title: the percentage change
  name: percent_change
  names: percentage_change pct_change growth_rate percent_difference percent_growth
  params: {before: num, after: num}
  returns: num
  phrases:
    - "(percent|percentage|%) (change|increase|growth|increase or decrease) [(between|from) [two] (number|value|price)]"
    - "(percent|percentage) change between old [value|price|number] and new [value|price|number]"
    - growth rate
  about: old new previous current
  holds: ["from old [value|price] to new [value|price]", "negative (for|if|when) (decrease|drop)"]
  missing: {value: null, when: ["(old|original|first|previous) [value|number|price] be (0|zero)", "(divide|division) by zero"]}
  says: from the old value to the new one; negative for a decrease or drop; positive for an increase; between last and this week or month or year; as a percentage
  javascript: |
    if (before === 0) return MISSING;
    return ((after - before) / Math.abs(before)) * 100;
  python: |
    if before == 0:
        return MISSING
    return (after - before) / abs(before) * 100
  examples: [{in: [50, 75], out: 50}, {in: [0, 5], out: null}]

- id: percent.increase
  title: the number increased by a percentage
  name: increase_by_percent
  params: {x: num, percent: num}
  returns: num
  phrases:
    - "(increase|raise|mark up) [number|price|salary|value|amount|it] by ({percent:arg} (percent|%)|[given] percentage)"
    - "(apply|add) (markup|raise)"
  javascript: "x + (x * percent) / 100"
  python: "x + x * percent / 100"
  examples: [{in: [200, 10], out: 220}]
