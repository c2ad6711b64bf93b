- id: js.for-in-vs-of
  asks:
    - for in vs for of
    - for...in vs for...of
    - why not use for in on arrays
    - for...in
    - for in gives indexes instead of values
    - for in loop gives strings
  covers: loop keys values indexes array
  answer: >-
    `for...in` loops over an object's enumerable keys, as strings, including inherited ones.
    `for...of` loops over the values of an iterable such as an array, string, Map or Set. Use
    `for...of` for arrays, since `for...in` gives string indexes.
  example: |
    for (const k in ["a"]) console.log(k);
    for (const v of ["a"]) console.log(v);
  output: |
    0
    a
- id: js.loop-array
  asks: [iterate over an array, for of loop over an array, for each item in an array]
  covers: loop elements every
  answer: >-
    Use `for...of`, which gives each value in turn and supports `break` and `await`.
    `array.forEach((item, i) => ...)` also passes the index, and a classic `for` loop gives full
    control.
  example: |
    for (const fruit of ["fig", "pear"]) console.log(fruit);
  output: |
    fig
    pear
- id: js.loop-index
  asks:
    - get the index in a for of loop
    - iterate over an array with index
    - index in forEach
    - enumerate an array
  covers: counter map
  answer: >-
    Loop over `array.entries()` and destructure the index and value. `forEach` and `map` pass the
    index as the callback's second argument.
  example: |
    for (const [i, v] of ["a", "b"].entries()) console.log(i, v);
  output: |
    0 a
    1 b
  source: Array.prototype.entries
- id: js.for-loop
  asks: [for loop, repeat something n times, three parts of a for loop]
  covers: counter times
  answer: >-
    `for (start; condition; step)` runs the start once, then repeats the body while the condition is
    true, running the step after each pass.
  example: |
    for (let i = 0; i < 3; i++) console.log(i);
  output: |
    0
    1
    2
- id: js.while
  asks: [while vs do while, while loop, do...while, for vs while loop]
  covers: condition
  answer: >-
    `while` checks its condition before each pass, so it may never run. `do...while` checks after,
    so it runs at least once. Use `for` when you know the number of iterations, and `while` to
    repeat until a condition changes.
  example: |
    let n = 5;
    do { console.log(n); } while (n < 3);
  output: |
    5
- id: js.break-continue
  asks: [break vs continue, exit a loop early, skip an iteration, break out of a loop]
  covers: stop next
  answer: >-
    `break` exits the loop entirely. `continue` skips the rest of the current iteration and goes on
    to the next. Neither works inside a `forEach` callback.
  example: |
    for (const n of [1, 2, 3, 4]) {
      if (n === 2) continue;
      if (n === 4) break;
      console.log(n);
    }
  output: |
    1
    3
- id: js.break-foreach
  asks:
    - break out of forEach
    - stop forEach early
    - return inside forEach
    - continue in forEach
    - exit a forEach
    - skip an item in forEach
  covers: loop exit match found
  errors: [Illegal break statement, Illegal continue statement]
  answer: >-
    You cannot break out of `forEach`: `return` only ends the current callback, like `continue`. Use
    `for...of` with `break`, or `some` or `find`, which stop at the first match.
  example: |
    for (const n of [1, 2, 3]) {
      if (n === 2) break;
      console.log(n);
    }
  output: |
    1
- id: js.nested-break
  asks: [break out of nested loops, label a loop, break the outer loop]
  covers: label inner
  answer: >-
    Put a label before the outer loop and use `break label`. A plain `break` leaves only the
    innermost loop. Moving the loops into a function and returning also works.
  example: |
    outer: for (const a of [1, 2]) {
      for (const b of [1, 2]) { if (b === 2) break outer; console.log(a, b); }
    }
  output: |
    1 1
- id: js.switch
  asks:
    - switch statement
    - switch fallthrough
    - switch runs several cases
    - switch vs if else
    - multiple cases in a switch
  covers: break default forget
  answer: >-
    `switch` compares one value with each `case` using `===`, and runs from the first match until a
    `break`. Without `break` it falls through into the next cases, which also lets cases share code.
    `default` handles the rest. Use `if`/`else` for ranges and mixed conditions.
  example: |
    switch ("sat") {
      case "sat":
      case "sun": console.log("weekend"); break;
      default: console.log("weekday");
    }
  output: |
    weekend
- id: js.if-else
  asks: [if else, else if, if with multiple conditions]
  covers: statement branch
  answer: >-
    `if` runs its block when the condition is truthy; `else if` tests further conditions in order,
    and `else` runs when none matched. Combine conditions with `&&` (and) and `||` (or).
  example: |
    const n = 7;
    if (n > 0 && n < 5) console.log("small");
    else if (n >= 5) console.log("large");
    else console.log("other");
  output: |
    large
- id: js.one-of
  asks:
    - compare a variable to multiple values
    - check if a value is one of several
    - or condition is always true
  covers: equals options
  answer: >-
    Use `["a", "b"].includes(x)`. `x === "a" || "b"` is always truthy, because `"b"` is tested by
    itself; each side of `||` needs its own comparison.
  example: |
    console.log(["red", "blue"].includes("green"));
  output: |
    false
- id: js.foreach-vs-for
  asks: [forEach vs for loop, forEach vs for...of, forEach vs for of]
  covers: faster performance
  answer: >-
    `forEach` calls a function for every element; it cannot `break` and does not wait for `await`.
    `for` and `for...of` loops support `break`, `continue`, `return` and `await`. A plain `for` can
    be slightly faster, which rarely matters.
  source: Array.prototype.forEach
- id: js.loop-backwards
  asks: [iterate over an array backwards, loop in reverse, count down in a loop]
  covers: order
  answer: >-
    Start at `length - 1` and count down to 0, or loop over `array.toReversed()`.
  example: |
    const a = ["x", "y"];
    for (let i = a.length - 1; i >= 0; i--) console.log(a[i]);
  output: |
    y
    x
- id: js.remove-while-looping
  asks: [remove items from an array while iterating, splice in a loop skips elements, splice inside forEach]
  covers: skipped
  answer: >-
    Removing an item shifts the later ones left while the index moves on, so the next item is
    skipped. Build a new array with `filter`, or loop backwards.
  example: |
    console.log([1, 2, 2, 3].filter((n) => n !== 2));
  output: |
    [ 1, 3 ]
- id: js.generator
  asks: [generator, yield, function*, generator function]
  covers: star asterisk lazy pause
  answer: >-
    A generator (`function*`) can pause and resume. Calling it returns an iterator; each `next()`
    runs to the next `yield`, which hands out one value and pauses with its state kept. Values are
    produced lazily, on demand, which suits large or infinite sequences.
  example: |
    function* ids() { yield 1; yield 2; }
    console.log(ids().next(), [...ids()]);
  output: |
    { value: 1, done: false } [ 1, 2 ]
  source: Generator
- id: js.iterator
  asks: [iterator, iterable, Symbol.iterator, make an object iterable, iterator vs iterable]
  covers: protocol custom
  answer: >-
    An iterable has a `[Symbol.iterator]()` method returning an iterator: an object whose `next()`
    gives `{ value, done }`. `for...of`, spread and destructuring use this protocol. Arrays,
    strings, Maps and Sets are iterable; plain objects are not.
  example: |
    const pair = { *[Symbol.iterator]() { yield 1; yield 2; } };
    console.log([...pair]);
  output: |
    [ 1, 2 ]
  source: Symbol.iterator
