- id: js.array-at
  asks: [Array.at, at method vs square brackets, negative index with at]
  answer: >-
    `array.at(i)` reads an element like `array[i]`, but also accepts a negative index, which counts
    from the end: `at(-1)` is the last element. With square brackets, `array[-1]` is `undefined`.
  example: |
    console.log([10, 20, 30].at(-1));
  output: 30
  source: Array.prototype.at
- id: js.split-several
  asks: [split a string on commas or semicolons, split on several delimiters, split and trim the spaces around each part]
  covers: dropping multiple separators
  answer: >-
    Pass `split` a regular expression with the separators in a character class. `\s*` on each side
    drops the spaces around them.
  example: |
    console.log("a, b ;c".split(/\s*[,;]\s*/));
  output: "[ 'a', 'b', 'c' ]"
