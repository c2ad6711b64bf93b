- id: js.string-to-number
  asks:
    - string to number
    - string to integer
    - parse a string to a float
    - parseInt
    - parseFloat
    - parse a number from a string
    - input value to number
  covers: convert decimal text numeric
  answer: >-
    Use `Number(text)` (or unary `+`), which gives `NaN` unless the whole string is numeric.
    `parseInt(text, 10)` reads a leading integer in base 10, and `parseFloat` a leading decimal,
    ignoring what follows.
  example: |
    console.log(Number("4.5"), parseInt("42px", 10), Number("42px"));
  output: |
    4.5 42 NaN
  source: Number
- id: js.parseint-vs-number
  asks: [parseInt vs Number, parseInt vs parseFloat, radix in parseInt]
  covers: second argument 10
  answer: >-
    `Number` converts the whole string, giving `NaN` for any stray character and 0 for an empty
    string. `parseInt` reads leading digits, stops at the first other character, and takes a radix
    (base). `parseFloat` does likewise but keeps decimals.
  example: |
    console.log(Number("3.5em"), parseInt("3.5em", 10), parseFloat("3.5em"));
  output: |
    NaN 3 3.5
  source: parseInt
- id: js.number-to-string
  asks: [number to string, String vs toString, convert a value to a string]
  answer: >-
    Use `String(n)`, `n.toString()` or a template literal. `String` also works on `null` and
    `undefined`, where `toString` throws.
  example: |
    console.log(String(42).length, typeof (42).toString());
  output: |
    2 string
  source: String
- id: js.floating-point
  asks:
    - 0.1 + 0.2 is not 0.3
    - floating point precision
    - adding decimals gives a long wrong result
    - "0.30000000000000004"
    - compare floating point numbers
    - total shows 3.3000000000000003
    - sum has many extra decimals
    - decimal math is wrong
    - adding 1.1 and 2.2
    - 0.1 + 0.2
    - result ends in 9999999
  covers: >-
    rounding error total sum basket price add shows digits math inaccurate cart money cents zeros
    false equal multiply
  myths: [0.1 + 0.2 equals 0.3]
  answer: >-
    Numbers are binary floating point (IEEE 754), which cannot represent most decimals such as 0.1
    exactly, so tiny rounding errors appear. Round for display with `toFixed(2)`, compare with a
    tolerance, and keep money in integer cents.
  example: |
    console.log(0.1 + 0.2, (0.1 + 0.2).toFixed(2));
  output: |
    0.30000000000000004 0.30
- id: js.round-decimals
  asks: [round to 2 decimal places, toFixed, format a number with two decimals, toFixed returns a string]
  covers: round number
  answer: >-
    `n.toFixed(2)` rounds to two decimals and returns a string, keeping trailing zeros. For a number
    use `Math.round(n * 100) / 100`. Floating point can make halves like 1.005 round down.
  example: |
    console.log((3.1).toFixed(2), Math.round(3.14159 * 100) / 100);
  output: |
    3.10 3.14
  source: Number.prototype.toFixed
- id: js.rounding
  asks:
    - round a number
    - Math.floor vs Math.ceil vs Math.round
    - round down
    - round up a number
    - Math.floor vs Math.trunc
    - float to integer
  covers: nearest decimal part remove
  answer: >-
    `Math.round` goes to the nearest integer, `Math.floor` rounds down, `Math.ceil` rounds up, and
    `Math.trunc` drops the decimal part. Floor and trunc differ for negatives.
  example: |
    console.log(Math.round(2.5), Math.floor(-2.5), Math.ceil(2.1), Math.trunc(-2.5));
  output: |
    3 -3 3 -2
  source: Math.round
- id: js.random
  asks:
    - random number in a range
    - random integer between two numbers
    - Math.random
    - generate a random number
    - random number between 1 and 10
    - random whole number
  covers: min max inclusive 1 10 100 dice
  answer: >-
    `Math.random()` gives a decimal from 0 up to, but not including, 1. Scale and floor it for an
    integer between `min` and `max`, inclusive. It is not cryptographically secure.
  example: |
    const randomInt = (min, max) => Math.floor(Math.random() * (max - min + 1)) + min;
  source: Math.random
- id: js.thousands
  asks: [format a number with commas, thousands separator, Intl.NumberFormat]
  covers: toLocaleString
  answer: >-
    Use `toLocaleString` or `Intl.NumberFormat`, which add the separators of the locale.
  example: |
    console.log((1234567.5).toLocaleString("en-US"));
  output: |
    1,234,567.5
  source: Number.prototype.toLocaleString
- id: js.currency
  asks: [format a number as currency, format money, format a price in dollars]
  covers: euros
  answer: >-
    Use `Intl.NumberFormat` with `style: "currency"` and a currency code.
  example: |
    console.log(new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format(1234.5));
  output: |
    $1,234.50
  source: Intl.NumberFormat
- id: js.is-number
  asks: [check if a value is a number, check if a string is numeric, Number.isFinite]
  covers: valid input
  answer: >-
    `Number.isFinite(value)` is true only for real numbers, whereas `typeof` also calls `NaN` a
    number. For a string, rule out blanks and convert first.
  example: |
    const isNumeric = (s) => s.trim() !== "" && Number.isFinite(Number(s));
    console.log(isNumeric("4.2"), isNumeric("4x"));
  output: |
    true false
  source: Number.isFinite
- id: js.is-integer
  asks: [check if a number is an integer, Number.isInteger, check if a number has decimals]
  answer: >-
    Use `Number.isInteger(n)`. It does not convert strings.
  example: |
    console.log(Number.isInteger(4), Number.isInteger(4.5));
  output: |
    true false
  source: Number.isInteger
- id: js.even-odd
  asks:
    - check if a number is even or odd
    - check if a number is odd
    - check if a number is divisible by another
  answer: >-
    Use the remainder: `n % 2 === 0` is even and `n % 2 !== 0` is odd. `n % k === 0` tests
    divisibility by `k`.
  example: |
    console.log(4 % 2 === 0, -3 % 2 !== 0);
  output: |
    true true
- id: js.integer-division
  asks: [integer division, divide without a remainder, floor division]
  covers: quotient
  answer: >-
    `/` always gives a floating point result. Use `Math.trunc(a / b)` for the quotient (or
    `Math.floor` to round down) and `%` for the remainder.
  example: |
    console.log(Math.trunc(7 / 2), 7 % 2);
  output: |
    3 1
- id: js.power
  asks: [raise a number to a power, "**", square root, Math.pow, ^ is not exponent]
  covers: squared
  answer: >-
    Use `a ** b` or `Math.pow(a, b)` for powers, and `Math.sqrt` for the square root. `^` is bitwise
    XOR.
  example: |
    console.log(2 ** 3, Math.sqrt(16), 2 ^ 3);
  output: |
    8 4 1
  source: Math.pow
- id: js.abs
  asks: [absolute value, make a negative number positive, Math.abs]
  answer: >-
    `Math.abs(n)` returns the number without its sign.
  example: |
    console.log(Math.abs(-5));
  output: |
    5
  source: Math.abs
- id: js.clamp
  asks: [clamp a number, limit a number between a min and max]
  covers: range
  answer: >-
    Combine `Math.max` and `Math.min`.
  example: |
    const clamp = (n, min, max) => Math.min(Math.max(n, min), max);
    console.log(clamp(15, 0, 10));
  output: |
    10
- id: js.bases
  asks: [decimal to binary, number to hex, binary to decimal, hex to decimal]
  covers: hexadecimal base
  answer: >-
    `n.toString(base)` writes a number in another base, and `parseInt(text, base)` reads it back.
  example: |
    console.log((10).toString(2), (255).toString(16), parseInt("ff", 16), parseInt("1010", 2));
  output: |
    1010 ff 255 10
  source: Number.prototype.toString
- id: js.bigint
  asks: [BigInt, n at the end of a number, MAX_SAFE_INTEGER, large numbers lose precision, largest safe integer, n after a number]
  covers: id digits
  errors: [Cannot mix BigInt and other types]
  answer: >-
    Numbers are exact only up to `Number.MAX_SAFE_INTEGER`, 2^53 - 1; larger integers lose
    precision. A BigInt, written with an `n` suffix, holds integers of any size but cannot be mixed
    with numbers without conversion. Send long ids in JSON as strings.
  example: |
    console.log(2 ** 53 + 1, 2n ** 53n + 1n);
  output: |
    9007199254740992 9007199254740993n
  source: BigInt
- id: js.infinity
  asks: [Infinity, divide by zero, division by zero does not throw]
  answer: >-
    Dividing by zero does not throw: it gives `Infinity` or `-Infinity`, and `0 / 0` gives `NaN`.
    Detect these with `Number.isFinite`.
  example: |
    console.log(1 / 0, 0 / 0);
  output: |
    Infinity NaN
  source: Infinity
