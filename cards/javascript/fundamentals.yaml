- id: js.let-vs-var
  asks: [let vs var, why use let instead of var, why is var bad, should I still use var]
  covers: declare variable keyword avoid old modern
  myths: [var is block scoped, let and var are the same]
  answer: >-
    `let` is scoped to its block, while `var` is scoped to the whole function. A `var` is hoisted
    and reads as `undefined` before its line, and can be redeclared; a `let` throws in both cases.
    Use `const` by default, `let` when you reassign, and avoid `var`.
  example: |
    if (true) { var a = 1; let b = 2; }
    console.log(a, typeof b);
  output: 1 undefined
- id: js.assignment-to-constant
  asks: [reassign a const, cannot change a const variable]
  errors: [Assignment to constant variable, invalid assignment to const *]
  answer: >-
    You tried to reassign a variable that was declared with `const`. Declare it with `let` if it
    needs a new value. `const` only fixes the binding: the contents of a `const` array or object can
    still be changed.
  example: |
    const count = 0;
    count = 1;
  output: "TypeError: Assignment to constant variable."
- id: js.reduce
  asks: [reduce, array reduce, accumulator in reduce, initial value of reduce]
  covers: arguments parameters callback second
  answer: >-
    `reduce` boils an array down to a single value. It calls your function on each element with an
    accumulator, the result so far, and what you return becomes the accumulator for the next call.
    The second argument is the initial value; without it the first element is used, and an empty
    array throws.
  example: console.log([1, 2, 3].reduce((sum, n) => sum + n, 0));
  output: 6
  source: Array.prototype.reduce
- id: js.default-sort
  asks: [sort puts numbers in the wrong order, why does sort put 10 before 9, default sort order]
  myths: [sort sorts numbers numerically by default]
  answer: >-
    Without a comparator, `sort()` converts the items to strings and orders them as text
    (lexicographically), so `10` comes before `9`. Pass `(a, b) => a - b` to sort numbers.
  example: |
    console.log([10, 9, 1].sort());
    console.log([10, 9, 1].sort((a, b) => a - b));
  output: |
    [ 1, 10, 9 ]
    [ 1, 9, 10 ]
  source: Array.prototype.sort
- id: js.async-foreach
  asks: [await inside forEach, forEach does not wait for async callback]
  code: ["$A.forEach(async $P => $B)"]
  myths: [forEach waits for an async callback]
  answer: >-
    `forEach` does not wait: it ignores the promise that each async callback returns, so the code
    after it runs immediately. Use `for...of` with `await` to go one at a time, or
    `await Promise.all(items.map(...))` to run them together.
  example: |
    [1].forEach(async (n) => console.log(await n));
    console.log("done");
  output: |
    done
    1
  source: Array.prototype.forEach
