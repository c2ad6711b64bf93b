- id: js.or-zero
  asks: [bitwise or zero, pipe zero after a number, truncate with a bitwise or]
  covers: integer floor
  answer: >-
    `x | 0` is a bitwise OR with zero. It converts `x` to a 32-bit integer, which truncates (drops the decimals,
    rounding towards zero). It is a short way to write `Math.trunc(x)`, but breaks above about two billion.
- id: js.atan2
  asks: [Math.atan2, angle between two points]
  covers: direction radians
  answer: >-
    `Math.atan2(dy, dx)` gives the angle, in radians from the positive x axis, of the direction from one point to
    another. Note that y comes first. Unlike `Math.atan`, it gets all four quadrants right.
- id: js.locale-numeric
  asks: [numeric option of localeCompare, natural sort, localeCompare numeric true]
  covers: compare
  answer: >-
    With `{ numeric: true }`, `localeCompare` compares runs of digits as numbers, by their value, and not character
    by character. That gives a natural order: "file2" comes before "file10".
- id: js.structured-clone-limits
  asks: [structuredClone vs JSON.stringify, what structuredClone cannot copy]
  covers: deep clone function
  answer: >-
    `structuredClone` makes a deep copy that keeps Dates, Maps, Sets, `undefined` and circular references; a JSON
    round trip loses or rejects those. Neither copies functions, and class instances come back as plain objects.
- id: js.epsilon
  asks: [Number.EPSILON, compare floats with a tolerance]
  covers: equal
  answer: >-
    `Number.EPSILON` is the gap between 1 and the next number that a float can hold, about 2.2e-16. Rounding errors
    make exact comparison unreliable, so test whether the difference is below a small tolerance: `Math.abs(a - b) <
    1e-9`.
- id: js.money-cents
  asks: [store money in cents, prices as integers, why not use floats for money]
  covers: currency
  answer: >-
    Floats are binary, so they cannot hold most decimals exactly: `0.1 + 0.2` is `0.30000000000000004`, and the
    rounding errors add up. Whole cents are integers, which are exact. Calculate in cents, and divide by 100 only to
    display.
- id: js.labelled-loop
  asks: [labelled statement, label before a loop]
  covers: outer break continue
  answer: >-
    A label names a loop, as in `outer: for (...)`, so that `break outer` or `continue outer` inside a nested loop
    acts on the outer one and not on the innermost.
- id: js.comma-operator
  asks: [comma operator, comma between two expressions]
  covers: expression
  answer: >-
    The comma operator evaluates both of its sides, left first, and gives the value of the last: `(a, b)` is `b`. It
    is mostly seen in `for` headers and minified code.
- id: js.numeric-separator
  asks: [numeric separator, underscores in a number]
  covers: literal
  answer: >-
    Underscores in a number, as in `1_000_000`, only make it easier to read. They are ignored, and the value is the
    same.
- id: js.has-own
  asks: [Object.hasOwn vs in, hasOwnProperty vs in]
  covers: inherited prototype
  answer: >-
    `Object.hasOwn(object, key)` and `hasOwnProperty` are true only for the object's own properties. `key in object`
    is also true for those inherited through the prototype chain, such as `toString`.
- id: js.sparse-array
  asks: [sparse array, empty slots in an array, map does nothing on new Array]
  covers: holes
  answer: >-
    `new Array(3)` has a length but no elements: its slots are empty holes, and `map`, `forEach` and `filter` skip
    holes. Fill it first with `.fill(0)`, or use `Array.from({ length: 3 }, fn)`.
- id: js.intl
  asks: [Intl, Intl.NumberFormat, Intl.DateTimeFormat]
  covers: locale
  answer: >-
    `Intl` is the built-in internationalisation API. Its formatters write numbers, currencies, dates and lists as a
    given locale (language and region) expects: `new Intl.NumberFormat("de-DE").format(1234.5)` gives `1.234,5`.
- id: js.random-secure
  asks: [Math.random is not secure, crypto.getRandomValues, Math.random for tokens]
  covers: predictable password
  answer: >-
    `Math.random` is a fast pseudo-random generator whose output can be predicted, so it is not cryptographically
    secure. For tokens, passwords and ids that must not be guessed, use `crypto.getRandomValues` or
    `crypto.randomUUID`.
- id: js.sort-random
  asks: [sort with Math.random is biased, shuffle with sort]
  covers: comparator fair
  answer: >-
    `sort(() => Math.random() - 0.5)` is a biased shuffle: the comparator is inconsistent, so some orders come up
    far more often than others. Use the Fisher-Yates shuffle, which swaps each item with a random earlier one and is
    uniform.
- id: js.negative-modulo
  asks: [remainder of a negative number, negative modulo]
  covers: wrap around
  answer: >-
    In JavaScript `%` is a remainder that keeps the sign of its left side, so `-1 % 5` is `-1`. To wrap around into
    0 to n - 1, write `((x % n) + n) % n`.
