- id: js.myth.const-immutable
  myths:
    - const makes an object immutable
    - const makes an array immutable
    - a const array cannot be changed
    - a const object cannot be changed
    - const freezes
    - const objects are immutable
    - const arrays are immutable
  answer: >-
    `const` only stops the variable from being reassigned. The contents of a `const` object or array
    can still be changed (mutated); `Object.freeze` prevents that.
  example: |
    const a = [];
    a.push(1);
    console.log(a);
  output: "[ 1 ]"
- id: js.myth.equality
  myths:
    - "== is the same as ==="
    - "== and === are the same"
    - "=== and == are the same"
    - "== and === are identical"
  answer: >-
    They differ: `==` converts (coerces) types before comparing, and `===` does not.
  example: |
    console.log(0 == "", 0 === "");
  output: "true false"
- id: js.myth.spread-deep
  myths:
    - spread makes a deep copy
    - Object.assign makes a deep copy
    - slice makes a deep copy
    - spread is a deep clone
  answer: >-
    Spread, `slice` and `Object.assign` make only a shallow copy: nested objects are still shared.
    Use `structuredClone`.
  example: |
    const a = { x: { n: 1 } };
    ({ ...a }).x.n = 2;
    console.log(a.x.n);
  output: "2"
- id: js.myth.sort-copy
  myths:
    - sort returns a new array
    - sort does not mutate the original
    - sort leaves the original
    - reverse returns a new array
    - splice returns a copy
    - splice does not modify the original
  answer: >-
    `sort`, `reverse` and `splice` mutate the original array in place. `toSorted`, `toReversed` and
    `slice` leave it alone.
  example: |
    const a = [2, 1];
    a.sort();
    console.log(a);
  output: "[ 1, 2 ]"
- id: js.myth.map-mutates
  myths:
    - map mutates the original array
    - map changes the array in place
    - filter changes the original array
    - slice modifies the original array
  answer: >-
    `map`, `filter` and `slice` return a new array, and leave the original unchanged.
  example: |
    const a = [1];
    a.map((n) => n * 2);
    console.log(a);
  output: "[ 1 ]"
- id: js.myth.zero-timeout
  myths:
    - setTimeout 0 runs immediately
    - setTimeout with 0 is synchronous
    - setTimeout blocks
  answer: >-
    `setTimeout` only queues its callback, which runs after the current code has finished, even with
    a delay of 0.
  example: |
    setTimeout(() => console.log("b"), 0);
    console.log("a");
  output: "a\nb"
- id: js.myth.array-equality
  myths:
    - "=== compares arrays by contents"
    - "=== compares objects by value"
    - arrays with the same contents are equal
  answer: >-
    Arrays and objects are compared by reference, so two with the same contents are not equal.
  example: |
    console.log([1] === [1]);
  output: "false"
- id: js.myth.empty-falsy
  myths:
    - an empty array is falsy
    - an empty object is falsy
  answer: >-
    Every object is truthy, an empty array too. Test `length === 0`.
  example: |
    console.log(Boolean([]));
  output: "true"
- id: js.myth.foreach-break
  myths:
    - break works in forEach
    - return stops forEach
    - forEach returns a new array
  answer: >-
    `forEach` cannot be stopped, and returns `undefined`: `return` leaves only the callback, and
    `break` is a syntax error. Use `for...of`, `some` or `map`.
- id: js.myth.replace-all
  myths:
    - replace replaces all occurrences
    - replace changes the string in place
    - strings are mutable
  answer: >-
    Strings are immutable, and with a string pattern `replace` changes only the first occurrence, in
    a new string. Use `replaceAll`.
  example: |
    console.log("aa".replace("a", "b"));
  output: "ba"
- id: js.myth.await-blocks
  myths:
    - await blocks the main thread
    - async functions run in a separate thread
    - promises run on another thread
  answer: >-
    JavaScript runs your code on a single thread. `await` pauses only its own function, and the
    event loop goes on with other work.
- id: js.myth.months
  myths:
    - getMonth returns 1 for January
    - months start at 1
  answer: >-
    Months are zero-based: January is 0.
  example: |
    console.log(new Date(2024, 0, 15).getMonth());
  output: "0"
- id: js.myth.arrow-this
  myths:
    - arrow functions have their own this
    - arrow functions are the same as regular functions
  answer: >-
    An arrow function has no `this` or `arguments` of its own: it takes them from the enclosing
    scope, and cannot be used with `new`.
