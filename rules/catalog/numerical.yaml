# Numerical methods, vectors and polynomials.

- id: numeric.derivative
  title: a function's slope at a point, by central difference
  name: derivative
  names: numerical_derivative central_difference
  params: {func: fn, x: num, h: num}
  defaults: {h: 1.0e-05}
  returns: num
  phrases: [numerical derivative, central difference]
  says: of a function f at x by central difference; with step h
  javascript: "(func(x + h) - func(x - h)) / (2 * h)"
  python: "(func(x + h) - func(x - h)) / (2 * h)"
  examples: [{in: [{javascript: "(x) => x * x", python: "lambda x: x * x"}, 3, 0.5], out: 6}]

- id: numeric.bisection
  title: a root of a function between two points, by bisection
  name: bisection
  names: bisect_root find_root bisection_method
  params: {func: fn, low: num, high: num, tolerance: num}
  defaults: {tolerance: 1.0e-10}
  returns: num
  phrases: ["[root finding by] bisection [method]"]
  says: finds a root of f between a and b; raises an error or complains if the signs at the ends are the same
  javascript: |
    let [a, b] = [low, high];
    if (func(a) * func(b) > 0) throw new RangeError("the signs at the ends must differ");
    for (let i = 0; i < 200 && Math.abs(b - a) > tolerance; i++) {
      const middle = (a + b) / 2;
      if (Math.sign(func(a)) * Math.sign(func(middle)) <= 0) b = middle;
      else a = middle;
    }
    return (a + b) / 2;
  python: |
    a, b = low, high
    if func(a) * func(b) > 0:
        raise ValueError("the signs at the ends must differ")
    for _ in range(200):
        middle = (a + b) / 2
        if abs(b - a) <= tolerance:
            break
        a, b = (a, middle) if func(a) * func(middle) <= 0 else (middle, b)
    return middle
  examples: [{in: [{javascript: "(x) => x * x - 4", python: "lambda x: x * x - 4"}, 0, 5, 1.0e-12], out: 2}]

- id: numeric.newton_sqrt
  title: a square root by Newton's method
  name: newton_sqrt
  names: babylonian_sqrt sqrt_newton
  params: {number: num}
  returns: num
  phrases: ["square root ... (newton|babylonian|heron) ['s] method", "(newton|babylonian) ['s] method ... square root"]
  says: without math.sqrt; iterates until it converges; an error for negative numbers
  javascript: |
    if (number < 0) throw new RangeError("number must not be negative");
    if (number === 0) return 0;
    let guess = Math.max(number, 1);
    while (true) {
      const better = (guess + number / guess) / 2;
      if (better >= guess) return guess;
      guess = better;
    }
  python: |
    if number < 0:
        raise ValueError("number must not be negative")
    if number == 0:
        return 0.0
    guess = max(number, 1.0)
    while (better := (guess + number / guess) / 2) < guess:
        guess = better
    return guess
  examples: [{in: [144], out: 12}, {in: [-1], error: true}]

- id: numeric.simpson
  title: an integral by Simpson's rule
  name: simpson
  names: integrate simpsons_rule
  params: {func: fn, start: num, end: num, steps: int}
  defaults: {steps: 1000}
  returns: num
  phrases: ["simpson ['s] rule", numerically integrate, numerical integration]
  says: of a function f from a to b with n intervals; an odd n is made even
  javascript: |
    const n = steps + (steps % 2);
    const h = (end - start) / n;
    let total = func(start) + func(end);
    for (let i = 1; i < n; i++) total += (i % 2 ? 4 : 2) * func(start + i * h);
    return (total * h) / 3;
  python: |
    n = steps + steps % 2
    h = (end - start) / n
    inner = sum((4 if i % 2 else 2) * func(start + i * h) for i in range(1, n))
    return (func(start) + inner + func(end)) * h / 3
  examples: [{in: [{javascript: "(x) => x * x", python: "lambda x: x * x"}, 0, 3, 10], out: 9}]

- id: numeric.polynomial
  title: a polynomial's value, from coefficients with the highest power first
  name: evaluate_polynomial
  names: horner polyval poly_eval eval_poly
  params: {coefficients: "list[num]", x: num}
  returns: num
  phrases: [evaluate polynomial, "horner ['s] [method|rule]"]
  about: coefficient list polynomial x power degree
  says: coefficients from the highest degree or power first; Horner's method; at x
  assumes: the highest power comes first
  javascript: "coefficients.reduce((total, c) => total * x + c, 0)"
  python: "reduce(lambda total, c: total * x + c, coefficients, 0)"
  examples: [{in: [[2, 0, 1], 3], out: 19}]
  knobs:
    lowest_first:
      phrases: ["(lowest (degree|power)|constant [term]) first", "index [i] be power"]
      javascript: {reduce(: reduceRight(}
      python: {"c, coefficients,": "c, reversed(coefficients),"}
      examples: [{in: [[2, 0, 1], 3], out: 11}]

- id: numeric.magnitude
  title: a vector's length
  name: magnitude
  names: vector_length vector_norm l2_norm vector_magnitude
  params: {vector: "list[num]"}
  returns: num
  phrases: ["(magnitude|norm|length) of vector", "(l2|euclidean) norm"]
  says: any number of dimensions
  javascript: Math.hypot(...vector)
  python: "math.hypot(*vector)"
  examples: [{in: [[3, 4]], out: 5}]

- id: numeric.unit_vector
  title: a vector scaled to length 1
  name: normalize_vector
  names: unit_vector
  params: {vector: "list[num]"}
  returns: "list[num]"
  phrases: [unit vector, normalize vector]
  about: vector length
  says: length 1; a zero vector stays zeros; the zero vector stays zero
  javascript: |
    const length = Math.hypot(...vector) || 1;
    return vector.map((x) => x / length);
  python: |
    length = math.hypot(*vector) or 1
    return [x / length for x in vector]
  examples: [{in: [[3, 4]], out: [0.6, 0.8]}, {in: [[0, 0]], out: [0, 0]}]

- id: numeric.cross
  title: the cross product of two 3D vectors
  name: cross_product
  params: {a: "list[num]", b: "list[num]"}
  returns: "list[num]"
  phrases: [cross product]
  says: of two 3D vectors
  javascript: "[a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]"
  python: "[a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]"
  examples: [{in: [[1, 0, 0], [0, 1, 0]], out: [0, 0, 1]}]

- id: numeric.vector_angle
  title: the angle between two vectors, in degrees
  name: angle_between_vectors
  params: {first: "list[num]", second: "list[num]"}
  returns: num
  phrases: ["angle between [two] vector"]
  says: in degrees, from 0 to 180
  javascript: |
    const dot = first.reduce((sum, x, i) => sum + x * second[i], 0);
    const cosine = dot / (Math.hypot(...first) * Math.hypot(...second));
    return (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
  python: |
    dot = sum(a * b for a, b in zip(first, second, strict=True))
    cosine = dot / (math.hypot(*first) * math.hypot(*second))
    return math.degrees(math.acos(max(-1, min(1, cosine))))
  examples: [{in: [[1, 0], [0, 2]], out: 90}]

- id: numeric.determinant
  title: the determinant of a square matrix
  name: determinant
  names: det
  params: {matrix: "list[list[num]]"}
  returns: num
  phrases: [determinant]
  about: matrix list square size row
  says: of a square matrix of any size given as nested lists; recursive cofactor expansion; no numpy; nested lists; 2x2 or 3x3 or larger
  javascript: |
    if (matrix.length === 0) return 1;
    return matrix[0].reduce((sum, value, column) => {
      const minor = matrix.slice(1).map((row) => row.filter((_, i) => i !== column));
      return sum + (-1) ** column * value * determinant(minor);
    }, 0);
  python: |
    if not matrix:
        return 1
    return sum(
        (-1) ** i * value * determinant([row[:i] + row[i + 1 :] for row in matrix[1:]])
        for i, value in enumerate(matrix[0])
    )
  examples: [{in: [[[1, 2], [3, 4]]], out: -2}]

- id: numeric.mod_pow
  title: a power, modulo a number
  name: mod_pow
  names: power_mod modular_exponentiation pow_mod
  params: {base: int, exponent: int, modulus: int}
  returns: int
  phrases: ["modular (exponentiation|power)"]
  says: fast, by repeated squaring; large exponents
  javascript: |
    const m = BigInt(modulus);
    let result = 1n % m;
    let square = ((BigInt(base) % m) + m) % m;
    for (let rest = BigInt(exponent); rest > 0n; rest >>= 1n) {
      if (rest & 1n) result = (result * square) % m;
      square = (square * square) % m;
    }
    return Number(result);
  python: "pow(base, exponent, modulus)"
  examples: [{in: [2, 10, 1000], out: 24}]

- id: numeric.gcd_list
  title: the greatest common divisor of a list
  name: gcd_of_list
  names: gcd_list gcd_all gcd_of_array
  params: {numbers: "list[int]"}
  returns: int
  phrases: ["(gcd|greatest common (divisor|factor)|hcf|highest common factor) of [whole] (<list> [of <numbers>]|(several|multiple|many) <numbers>)"]
  about: list number array whole integer
  javascript: |
    const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));
    return numbers.reduce(gcd, 0);
  python: "math.gcd(*numbers)"
  examples: [{in: [[12, 18, 30]], out: 6}]

- id: numeric.lcm_list
  title: the least common multiple of a list
  name: lcm_of_list
  names: lcm_list lcm_all lcm_of_array
  params: {numbers: "list[int]"}
  returns: int
  phrases: ["(lcm|(least|lowest) common multiple) of [whole] (<list> [of <numbers>]|(several|multiple|many) <numbers>)"]
  about: list number array whole integer
  javascript: |
    const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
    return numbers.reduce((lcm, n) => (lcm && n ? Math.abs((lcm / gcd(lcm, n)) * n) : 0), 1);
  python: "math.lcm(*numbers)"
  examples: [{in: [[4, 6, 10]], out: 60}]

- id: numeric.nth_root
  title: the nth root of a number
  name: nth_root
  params: {number: num, "n": int}
  returns: num
  phrases: [nth root]
  says: negative numbers with odd n
  javascript: "number < 0 && n % 2 === 1 ? -((-number) ** (1 / n)) : number ** (1 / n)"
  python: "-math.pow(-number, 1 / n) if number < 0 and n % 2 else math.pow(number, 1 / n)"
  examples: [{in: [81, 4], out: 3}, {in: [-8, 3], out: -2}]

- id: numeric.log_base
  title: a logarithm in any base
  name: log_base
  params: {number: num, base: num}
  returns: num
  phrases: ["(log|logarithm) ... (any|given|arbitrary) base"]
  javascript: Math.log(number) / Math.log(base)
  python: "math.log(number, base)"
  examples: [{in: [8, 2], out: 3}]

- id: numeric.next_power
  title: the least power of two that is at least a number
  name: next_power_of_two
  params: {number: int}
  returns: int
  phrases:
    - "next power of (two|2)"
    - "(smallest|nearest) power of (two|2) [that be] (greater than or equal to|at least|>=)"
  about: size texture n number
  says: a power of two stays the same; greater than or equal; at least n; greater than or equal to n; n is at least 1
  javascript: |
    let power = 1;
    while (power < number) power *= 2;
    return power;
  python: "1 << max(0, number - 1).bit_length()"
  examples: [{in: [17], out: 32}, {in: [16], out: 16}]

- id: numeric.wrap
  title: an index wrapped into 0 to length - 1
  name: wrap_index
  names: positive_modulo true_mod circular_index positive_mod
  params: {index: int, length: int}
  returns: int
  phrases:
    - "wrap [around] index"
    - "(positive|true|euclidean) (modulo|mod)"
    - "modulo that (work|be correct) (for|with) negative"
  about: index length array list slide carousel
  says: negative numbers wrap around to the end; never negative; carousel; negative indexes wrap to the end; always from 0 to length - 1
  javascript: "((index % length) + length) % length"
  python: "index % length"
  examples: [{in: [-1, 5], out: 4}, {in: [7, 5], out: 2}]

- id: numeric.inverse_lerp
  title: how far a value is from one number to another, as a fraction
  name: inverse_lerp
  names: unlerp
  params: {start: num, end: num, value: num}
  returns: num
  phrases: ["inverse (lerp|linear interpolation)"]
  javascript: "start === end ? 0 : (value - start) / (end - start)"
  python: "0.0 if start == end else (value - start) / (end - start)"
  examples: [{in: [10, 20, 15], out: 0.5}]

- id: numeric.smoothstep
  title: a smooth step from 0 to 1 between two edges
  name: smoothstep
  params: {low: num, high: num, x: num}
  returns: num
  phrases: [smoothstep]
  says: clamped; like GLSL
  javascript: |
    const t = Math.min(1, Math.max(0, (x - low) / (high - low)));
    return t * t * (3 - 2 * t);
  python: |
    t = min(1, max(0, (x - low) / (high - low)))
    return t * t * (3 - 2 * t)
  examples: [{in: [0, 4, 1], out: 0.15625}]

- id: numeric.ease
  title: quadratic easing in and out
  name: ease_in_out_quad
  names: ease_in_out
  params: {t: num}
  returns: num
  phrases: ["ease in out [quad|quadratic]"]
  says: t from 0 to 1; an easing function for animation
  javascript: "t < 0.5 ? 2 * t * t : 1 - (2 - 2 * t) ** 2 / 2"
  python: "2 * t * t if t < 0.5 else 1 - (2 - 2 * t) ** 2 / 2"
  examples: [{in: [0.25], out: 0.125}]

- id: numeric.move_towards
  title: a value moved towards a target by at most a step
  name: move_towards
  names: move_toward
  params: {current: num, target: num, step: num}
  returns: num
  phrases: ["move [value|number] (toward|towards) target"]
  about: value target step speed frame
  says: by at most step or max delta; without overshooting; never overshoots or goes past the target; works in both directions
  javascript: "Math.abs(target - current) <= step ? target : current + Math.sign(target - current) * step"
  python: "min(current + step, target) if current < target else max(current - step, target)"
  examples: [{in: [0, 10, 3], out: 3}, {in: [9, 8, 3], out: 8}]

- id: numeric.round_half_up
  title: a number rounded with halves going away from zero
  name: round_half_up
  names: round_half_away_from_zero
  params: {number: num, places: int}
  defaults: {places: 0}
  returns: num
  phrases: ["round half (up|away from zero)"]
  about: number decimal place half python
  says: not banker's rounding; 2.5 becomes 3; to n decimal places; like in school; no float errors; halves always go up, away from zero
  javascript: |
    const scaled = Number((Math.abs(number) * 10 ** places).toPrecision(15));
    return (Math.sign(number) * Math.round(scaled)) / 10 ** places;
  python: "float(Decimal(str(number)).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))"
  examples: [{in: [2.675, 2], out: 2.68}, {in: [-2.5, 0], out: -3}]

- id: numeric.round_half_even
  title: a number rounded with halves going to the even neighbour
  name: round_half_even
  names: bankers_round bankers_rounding
  params: {number: num}
  returns: int
  phrases: ["banker ['s] (round|rounding)", round half to even]
  javascript: "Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number)"
  python: round(number)
  examples: [{in: [2.5], out: 2}, {in: [3.5], out: 4}]

- id: numeric.truncate_places
  title: a number cut to some decimal places, without rounding
  name: truncate_decimals
  names: truncate_number truncate_float
  params: {number: num, places: int}
  returns: num
  phrases: ["(truncate|cut [off]|chop) (number|float|decimal) to {places:arg} <decimal_places>"]
  says: without rounding; towards zero
  javascript: "Math.trunc(Number((number * 10 ** places).toPrecision(15))) / 10 ** places"
  python: "math.trunc(Decimal(str(number)).scaleb(places)) / 10**places"
  examples: [{in: [1.999, 2], out: 1.99}, {in: [4.35, 2], out: 4.35}]

- id: numeric.count_places
  title: how many decimal places a number has
  name: count_decimal_places
  names: decimal_places count_decimals
  params: {number: num}
  returns: int
  phrases: ["<count> (decimal place|digit after decimal [point])"]
  says: "0 for whole numbers"
  javascript: |
    const [digits, exponent] = number.toExponential().split("e");
    return Math.max(0, (digits.split(".")[1] ?? "").length - Number(exponent));
  python: "max(0, -Decimal(str(number)).normalize().as_tuple().exponent)"
  examples: [{in: [1.25], out: 2}, {in: [100], out: 0}]

- id: numeric.simplify_ratio
  title: "a ratio in its lowest terms, as a:b"
  name: simplify_ratio
  names: reduce_ratio
  params: {first: int, second: int}
  returns: str
  phrases: ["(simplify|reduce) ratio"]
  about: ratio number string
  says: "lowest terms; a string like \"2:3\""
  javascript: |
    const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
    const divisor = gcd(first, second) || 1;
    return `${first / divisor}:${second / divisor}`;
  python: |
    divisor = math.gcd(first, second) or 1
    return f"{first // divisor}:{second // divisor}"
  examples: [{in: [10, 15], out: "2:3"}]

- id: numeric.to_fraction
  title: the nearest simple fraction, as a/b
  name: decimal_to_fraction
  names: float_to_fraction
  params: {number: num, max_denominator: int}
  defaults: {max_denominator: 1000}
  returns: str
  phrases: ["(decimal|float) [number] <into> [simplified|simple] fraction"]
  about: decimal fraction string number
  says: a string like "3/4" in lowest terms; a whole number has no denominator
  javascript: |
    const error = (d) => Math.abs(number - Math.round(number * d) / d);
    let best = 1;
    for (let d = 2; d <= maxDenominator; d++) if (error(d) < error(best)) best = d;
    return best === 1 ? String(Math.round(number)) : `${Math.round(number * best)}/${best}`;
  python: str(Fraction(number).limit_denominator(max_denominator))
  examples: [{in: [0.75, 1000], out: "3/4"}, {in: [2, 1000], out: "2"}]

- id: numeric.mixed_number
  title: a fraction as a mixed number, such as 2 1/3
  name: mixed_number
  names: to_mixed_number
  params: {numerator: int, denominator: int}
  returns: str
  phrases: ["[improper] fraction <into> mixed (number|fraction)"]
  says: simplified or reduced; whole numbers have no fraction part
  javascript: |
    const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
    const [top, bottom] = [Math.abs(numerator), Math.abs(denominator)];
    const divisor = gcd(top, bottom);
    const parts = [
      Math.floor(top / bottom),
      top % bottom && `${(top % bottom) / divisor}/${bottom / divisor}`,
    ];
    return (numerator * denominator < 0 ? "-" : "") + (parts.filter(Boolean).join(" ") || "0");
  python: |
    value = Fraction(numerator, denominator)
    text = " ".join(str(part) for part in divmod(abs(value), 1) if part) or "0"
    return f"-{text}" if value < 0 else text
  examples: [{in: [14, 6], out: "2 1/3"}, {in: [4, 2], out: "2"}]

- id: numeric.parse_mixed
  title: the value of a quantity such as 1 1/2
  name: parse_mixed_number
  names: parse_mixed_fraction
  params: {text: str}
  returns: num
  phrases: ["(parse|<convert>) mixed (number|fraction)", "\"1 1/2\""]
  about: string fraction whole number recipe quantity float decimal
  says: recipe quantities like "1 1/2" or "3/4" or "2"; into decimals
  javascript: |
    const total = text
      .trim()
      .replace(/^-/, "")
      .split(/\s+/)
      .reduce((sum, part) => {
        const [top, bottom = 1] = part.split("/");
        return sum + top / bottom;
      }, 0);
    return text.trim().startsWith("-") ? -total : total;
  python: |
    total = float(sum(Fraction(part) for part in text.strip().removeprefix("-").split()))
    return -total if text.strip().startswith("-") else total
  examples: [{in: ["1 1/2"], out: 1.5}, {in: ["3/4"], out: 0.75}]

- id: numeric.safe_divide
  title: a quotient, or a fallback when dividing by zero
  name: divide_or_default
  names: safe_div safe_ratio
  params: {numerator: num, denominator: num, fallback: any}
  returns: any
  phrases: ["divide ... (fallback|default) [value] (if|when) (denominator|divisor) be (zero|0)"]
  javascript: "denominator === 0 ? fallback : numerator / denominator"
  python: numerator / denominator if denominator else fallback
  examples: [{in: [6, 3, 0], out: 2}, {in: [1, 0, 0], out: 0}]

- id: bits.get
  title: one bit of an integer
  name: get_bit
  params: {number: int, position: int}
  returns: int
  phrases: ["(get|read) (nth|single|given) bit"]
  says: "0 or 1; position 0 is the least significant"
  javascript: "(number >> position) & 1"
  python: "(number >> position) & 1"
  examples: [{in: [5, 2], out: 1}]

- id: bits.set
  title: an integer with one bit set
  name: set_bit
  params: {number: int, position: int}
  returns: int
  phrases: ["set (nth|single|given) bit"]
  says: position 0 is the least significant
  javascript: "(number | (1 << position)) >>> 0"
  python: "number | (1 << position)"
  examples: [{in: [5, 1], out: 7}]

- id: bits.clear
  title: an integer with one bit cleared
  name: clear_bit
  params: {number: int, position: int}
  returns: int
  phrases: ["(clear|unset) (nth|single|given) bit"]
  says: position 0 is the least significant
  javascript: "(number & ~(1 << position)) >>> 0"
  python: "number & ~(1 << position)"
  examples: [{in: [7, 1], out: 5}]

- id: bits.toggle
  title: an integer with one bit flipped
  name: toggle_bit
  names: flip_bit
  params: {number: int, position: int}
  returns: int
  phrases: ["(toggle|flip) (nth|single|given) bit"]
  says: position 0 is the least significant
  javascript: "(number ^ (1 << position)) >>> 0"
  python: "number ^ (1 << position)"
  examples: [{in: [5, 0], out: 4}]

- id: bits.has_flag
  title: whether all of a flag's bits are set
  name: has_flag
  params: {flags: int, flag: int}
  returns: bool
  phrases: ["(flag|bit) be set in (bitmask|bit mask|mask)"]
  javascript: "(flags & flag) === flag"
  python: "flags & flag == flag"
  examples: [{in: [6, 2], out: true}, {in: [6, 1], out: false}]

- id: bits.int16
  title: the signed 16-bit value of two bytes
  name: to_int16
  names: bytes_to_int16
  params: {high: int, low: int}
  returns: int
  phrases: ["two byte ... signed 16 bit [value|integer]"]
  says: high and low bytes; two's complement
  javascript: "(((high << 8) | low) << 16) >> 16"
  python: "int.from_bytes(bytes([high, low]), \"big\", signed=True)"
  examples: [{in: [255, 254], out: -2}]

- id: bits.hex_dump
  title: bytes as two-digit hex
  name: bytes_to_hex
  names: to_hex_string buffer_to_hex
  params: {data: "list[int]", separator: str}
  defaults: {separator: ""}
  returns: str
  phrases: ["(<list> of =bytes|byte array|uint8array|=bytes) (<into>|as) hex [string]"]
  says: two lowercase digits per byte, zero padded
  javascript: "Array.from(data, (byte) => byte.toString(16).padStart(2, \"0\")).join(separator)"
  python: "separator.join(f\"{byte:02x}\" for byte in data)"
  examples: [{in: [[10, 255], ""], out: "0aff"}]
  knobs:
    spaced:
      phrases: ["(separate|join) (by|with) space", space separated]
      javascript: {join(separator): "join(\" \")"}
      python: {separator.join: "\" \".join"}
      examples: [{in: [[10, 255], ""], out: "0a ff"}]

- id: bits.crc8
  title: the CRC-8 of bytes
  name: crc8
  params: {data: "list[int]", polynomial: int}
  defaults: {polynomial: 7}
  returns: int
  phrases: [crc 8, crc8]
  holds: ["[with] polynomial 0x07"]
  says: over an array of bytes; initial value 0
  javascript: |
    let crc = 0;
    for (const byte of data) {
      crc ^= byte;
      for (let i = 0; i < 8; i++) crc = ((crc << 1) ^ (crc & 0x80 ? polynomial : 0)) & 0xff;
    }
    return crc;
  python: |
    crc = 0
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = ((crc << 1) ^ (polynomial if crc & 0x80 else 0)) & 0xFF
    return crc
  examples: [{in: [[49, 50, 51, 52, 53, 54, 55, 56, 57], 7], out: 244}]

- id: bits.xor_checksum
  title: the XOR of bytes
  name: xor_checksum
  params: {data: "list[int]"}
  returns: int
  phrases: ["xor (checksum|of =all byte)"]
  javascript: "data.reduce((checksum, byte) => checksum ^ byte, 0)"
  python: "reduce(operator.xor, data, 0)"
  examples: [{in: [[1, 2, 7]], out: 4}]
