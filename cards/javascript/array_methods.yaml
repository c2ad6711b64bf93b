- id: js.map
  asks:
    - Array.map
    - map method
    - transform every element of an array
    - array map function
    - map over an array
    - apply a function to each element of an array
  covers: callback apply each new
  answer: >-
    `map` calls your function on each element and returns a new array of the results, with the same
    length. The original is unchanged. Use it to transform every item; the callback must return the
    new value.
  example: |
    console.log([1, 2, 3].map((n) => n * 2));
  output: |
    [ 2, 4, 6 ]
  source: Array.prototype.map
- id: js.filter
  asks:
    - filter
    - filter an array
    - filter an array of objects by property
    - keep only the elements that pass a test
    - get all items that match a condition
    - remove items that match a condition
  covers: items value array objects only
  answer: >-
    `filter` returns a new array with only the elements for which your callback returns true. The
    original is unchanged, and no matches gives an empty array. It tests each element against a
    condition, and keeps those that pass.
  example: |
    const users = [{ age: 15 }, { age: 30 }];
    console.log(users.filter((u) => u.age >= 18));
  output: |
    [ { age: 30 } ]
  source: Array.prototype.filter
- id: js.foreach
  asks: [forEach, array forEach method]
  covers: callback each
  answer: >-
    `forEach` calls your function once for each element, passing the value, index and array. It is
    for side effects: it returns `undefined` and cannot be stopped early.
  example: |
    ["a", "b"].forEach((v, i) => console.log(i, v));
  output: |
    0 a
    1 b
  source: Array.prototype.forEach
- id: js.map-vs-foreach
  asks: [map vs forEach, when to use map instead of forEach, forEach returns undefined]
  covers: array
  answer: >-
    `map` returns a new array of the callback's results; `forEach` returns `undefined`. Use `map` to
    transform data, and `forEach` for side effects such as logging. Neither changes the original by
    itself.
  example: |
    console.log([1, 2].map((n) => n * 2), [1, 2].forEach((n) => n * 2));
  output: |
    [ 2, 4 ] undefined
- id: js.map-filter-reduce
  asks: [map vs filter vs reduce, map vs filter, map vs reduce, filter vs reduce]
  covers: array
  answer: >-
    `map` transforms each element into a new array of the same length. `filter` keeps only the
    elements that pass a test. `reduce` combines all of them into a single value with an
    accumulator.
  example: |
    const a = [1, 2, 3];
    console.log(a.map((n) => n * 2), a.filter((n) => n > 1), a.reduce((s, n) => s + n, 0));
  output: |
    [ 2, 4, 6 ] [ 2, 3 ] 6
- id: js.find
  asks:
    - find an object in an array by property
    - Array.find
    - find the first matching element
    - find an object by id
    - find method
    - search an array of objects
    - get one item from an array by id
  covers: value condition name matching
  answer: >-
    `find` returns the first element for which the callback is true, or `undefined` if none matches.
    `findLast` searches from the end.
  example: |
    const users = [{ id: 1 }, { id: 2 }];
    console.log(users.find((u) => u.id === 2));
  output: |
    { id: 2 }
  source: Array.prototype.find
- id: js.find-vs-filter
  asks: [find vs filter, find vs findIndex, find vs some]
  covers: array
  answer: >-
    `find` returns the first matching element (or `undefined`) and stops. `filter` returns an array
    of all matches. `findIndex` returns the first match's position (or -1), and `some` just returns
    a boolean.
  example: |
    console.log([1, 2, 3].find((n) => n > 1), [1, 2, 3].filter((n) => n > 1));
  output: |
    2 [ 2, 3 ]
- id: js.index-of
  asks:
    - find the index of an element in an array
    - indexOf
    - findIndex
    - indexOf vs findIndex
    - indexOf returns -1
  covers: position object
  answer: >-
    `indexOf(value)` gives the position of the first strictly equal element. `findIndex(callback)`
    takes a test, so use it for objects. Both return -1 when nothing is found.
  example: |
    console.log(["a", "b"].indexOf("b"), [{ id: 7 }].findIndex((o) => o.id === 9));
  output: |
    1 -1
  source: Array.prototype.indexOf
- id: js.includes
  asks:
    - check if an array contains a value
    - includes
    - includes vs indexOf
    - check if an item is in an array
    - see if an array has an item
  covers: exists string element already list
  answer: >-
    `array.includes(value)` returns true or false. `indexOf` returns the position, or -1, and cannot
    find `NaN`. Objects are compared by reference, so use `some` with a test for those.
  example: |
    console.log([1, 2, 3].includes(2));
  output: |
    true
  source: Array.prototype.includes
- id: js.some-every
  asks:
    - some vs every
    - Array.some
    - Array.every
    - check if all elements match a condition
    - check if any element matches
    - check if an array contains an object with a property
  covers: value least
  answer: >-
    `some` is true if at least one element passes the test; `every` is true only if all do. Both
    stop as soon as they know. On an empty array `some` is false and `every` is true.
  example: |
    const a = [{ n: 1 }, { n: 2 }];
    console.log(a.some((o) => o.n === 2), a.every((o) => o.n === 2));
  output: |
    true false
  source: Array.prototype.some
- id: js.slice-vs-splice
  asks: [slice vs splice, does slice or splice change the array]
  covers: mutate original
  answer: >-
    `slice(start, end)` returns a copy of part of the array and leaves the original unchanged.
    `splice(start, count, ...items)` mutates the array in place, removing or inserting items, and
    returns the removed ones.
  example: |
    const a = [1, 2, 3, 4];
    console.log(a.slice(1, 3), a.splice(1, 1), a);
  output: |
    [ 2, 3 ] [ 2 ] [ 1, 3, 4 ]
  source: Array.prototype.splice
- id: js.slice
  asks:
    - slice
    - get the first n elements of an array
    - get part of an array
    - get the last n elements of an array
  covers: subarray negative
  answer: >-
    `slice(start, end)` returns a new array from `start` up to, but not including, `end`, without
    changing the original. Negative indexes count from the end. Strings have it too.
  example: |
    const a = [1, 2, 3, 4];
    console.log(a.slice(0, 2), a.slice(-2));
  output: |
    [ 1, 2 ] [ 3, 4 ]
  source: Array.prototype.slice
- id: js.splice
  asks: [splice, remove an element from an array by index, delete an array item at a position]
  covers: arguments
  answer: >-
    `splice(index, count, ...items)` removes `count` elements at that index, inserts any items
    given, and returns the removed ones. It mutates the array in place; `toSpliced` returns a
    changed copy.
  example: |
    const a = ["a", "b", "c"];
    a.splice(1, 1);
    console.log(a);
  output: |
    [ 'a', 'c' ]
  source: Array.prototype.splice
- id: js.push-pop
  asks: [push vs pop, shift vs unshift, "push, pop, shift and unshift", pop vs shift, push vs unshift]
  covers: array stack queue
  answer: >-
    `push` adds to the end and `pop` removes from the end. `unshift` adds to the beginning and
    `shift` removes from it. All mutate the array; the adders return the new length and the removers
    return the element.
  example: |
    const a = [1, 2];
    a.push(3);
    console.log(a.shift(), a);
  output: |
    1 [ 2, 3 ]
- id: js.push-vs-concat
  asks: [push vs concat, push returns a number, push vs spread]
  covers: length array
  answer: >-
    `push` mutates the array and returns its new length, so never write `a = a.push(x)`. `concat`
    and spread return a new array and leave the original unchanged.
  example: |
    const a = [1];
    console.log(a.concat(2), a.push(9), a);
  output: |
    [ 1, 2 ] 2 [ 1, 9 ]
  source: Array.prototype.push
- id: js.flat
  asks: [flatten an array, flat, flatten a nested array, merge nested arrays into a single array]
  covers: deep depth
  answer: >-
    `flat()` returns a new array with one level of nesting removed. Pass a depth, or `Infinity` to
    flatten completely.
  example: |
    console.log([1, [2, [3]]].flat(Infinity));
  output: |
    [ 1, 2, 3 ]
  source: Array.prototype.flat
- id: js.flatmap
  asks: [flatMap, map vs flatMap]
  covers: array
  answer: >-
    `flatMap` maps each element and then flattens the result one level, so the callback can return
    zero, one or many items. `map` always gives exactly one result per element.
  example: |
    console.log(["a b", "c"].flatMap((s) => s.split(" ")));
  output: |
    [ 'a', 'b', 'c' ]
  source: Array.prototype.flatMap
- id: js.array-from
  asks: [Array.from, convert an iterable to an array, array-like object]
  covers: arguments
  answer: >-
    `Array.from` makes a real array from an iterable or an array-like object (one with indexes and
    `length` but no array methods, such as `arguments`). An optional second argument maps each item.
  example: |
    console.log(Array.from("ab"), Array.from({ length: 3 }, (_, i) => i));
  output: |
    [ 'a', 'b' ] [ 0, 1, 2 ]
  source: Array.from
- id: js.join
  asks: [join an array into a string, array to string, array to comma separated string, join]
  covers: separator
  answer: >-
    `join(separator)` returns one string of the elements with the separator between them, a comma by
    default.
  example: |
    console.log(["a", "b"].join(", "));
  output: |
    a, b
  source: Array.prototype.join
- id: js.mutating-methods
  asks:
    - which array methods mutate
    - mutating vs non mutating array methods
    - toSorted vs sort
    - sort without changing the original array
    - toSorted
  covers: copy place
  answer: >-
    `push`, `pop`, `shift`, `unshift`, `splice`, `sort`, `reverse` and `fill` mutate the array in
    place. `map`, `filter`, `slice`, `concat`, `toSorted`, `toReversed`, `toSpliced` and `with`
    return a new copy.
  example: |
    const a = [2, 1];
    console.log(a.toSorted(), a);
  output: |
    [ 1, 2 ] [ 2, 1 ]
  source: Array.prototype.toSorted
- id: js.map-parseint
  asks: [map parseInt gives NaN, parseInt with map]
  covers: array radix
  code: [$A.map(parseInt)]
  answer: >-
    `map` passes the index as a second argument, and `parseInt` takes it as the radix (base), so
    later items can become `NaN`. Use `map(Number)` or `map((s) => parseInt(s, 10))`.
  example: |
    console.log(["1", "2", "3"].map(parseInt));
  output: |
    [ 1, NaN, NaN ]
