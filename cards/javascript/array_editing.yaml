- id: js.append
  asks: [add an item to an array, append to an array, push, add an element to the end of an array]
  covers: value object
  answer: >-
    `array.push(item)` adds to the end, in place, and returns the new length. For a new array use
    `[...array, item]`.
  example: |
    const a = [1];
    a.push(2);
    console.log(a);
  output: |
    [ 1, 2 ]
  source: Array.prototype.push
- id: js.prepend
  asks: [add an item to the beginning of an array, prepend to an array, unshift]
  covers: front start
  answer: >-
    `array.unshift(item)` inserts at the front, in place. For a new array use `[item, ...array]`.
  example: |
    const a = [2];
    a.unshift(1);
    console.log(a);
  output: |
    [ 1, 2 ]
  source: Array.prototype.unshift
- id: js.insert-at
  asks: [insert an item into an array at an index, insert into the middle of an array]
  covers: position
  answer: >-
    Use `splice(index, 0, item)`: the 0 means delete nothing, and later items shift right.
  example: |
    const a = ["a", "c"];
    a.splice(1, 0, "b");
    console.log(a);
  output: |
    [ 'a', 'b', 'c' ]
  source: Array.prototype.splice
- id: js.remove-value
  asks:
    - remove an item from an array
    - remove an element from an array by value
    - remove an object from an array by id
    - delete a value from an array
    - remove a specific item from an array
    - take one element out of an array
  covers: position know property string number
  answer: >-
    Use `filter` to get a new array without the value. To change the array in place, find the
    position with `indexOf` (or `findIndex` for objects) and `splice` it, checking for -1 first.
  example: |
    const a = ["x", "y", "z"];
    console.log(a.filter((v) => v !== "y"));
    const i = a.indexOf("x");
    if (i !== -1) a.splice(i, 1);
    console.log(a);
  output: |
    [ 'x', 'z' ]
    [ 'y', 'z' ]
- id: js.remove-last
  asks: [remove the last element of an array, pop]
  covers: item
  answer: >-
    `pop()` removes the last element in place and returns it. `slice(0, -1)` gives a copy without
    it.
  example: |
    const a = [1, 2, 3];
    console.log(a.pop(), a);
  output: |
    3 [ 1, 2 ]
  source: Array.prototype.pop
- id: js.remove-first
  asks: [remove the first element of an array, array shift]
  covers: item
  answer: >-
    `shift()` removes the first element in place and returns it. `slice(1)` gives a copy without it.
  example: |
    const a = [1, 2, 3];
    console.log(a.shift(), a);
  output: |
    1 [ 2, 3 ]
  source: Array.prototype.shift
- id: js.empty-array
  asks: [empty an array, clear an array, remove all elements from an array]
  covers: reset
  answer: >-
    `array.length = 0` empties it in place, so every reference sees the change, even with `const`.
    `array = []` makes a new array and leaves other references untouched.
  example: |
    const a = [1, 2];
    a.length = 0;
    console.log(a);
  output: |
    []
- id: js.dedupe
  asks:
    - remove duplicates from an array
    - unique values of an array
    - deduplicate an array
    - array without duplicates
    - keep only unique items
  covers: distinct repeated values
  answer: >-
    Put the array in a `Set`, which keeps only unique values, and spread it back. The first
    occurrences keep their order.
  example: |
    console.log([...new Set([1, 2, 2, 1])]);
  output: |
    [ 1, 2 ]
  source: Set
- id: js.dedupe-objects
  asks: [remove duplicate objects from an array, unique objects by property, deduplicate by id]
  covers: key
  answer: >-
    A `Set` compares objects by reference, so key a `Map` by the property instead. The last object
    with each key wins.
  example: |
    const a = [{ id: 1 }, { id: 1 }, { id: 2 }];
    console.log([...new Map(a.map((o) => [o.id, o])).values()]);
  output: |
    [ { id: 1 }, { id: 2 } ]
- id: js.merge-arrays
  asks: [merge two arrays, concat, append all the elements of a second array]
  covers: combine extend
  answer: >-
    `[...a, ...b]` or `a.concat(b)` returns a new array with the elements of both. `a.push(...b)`
    extends `a` in place.
  example: |
    console.log([...[1, 2], ...[3]]);
  output: |
    [ 1, 2, 3 ]
  source: Array.prototype.concat
- id: js.copy-array
  asks:
    - copy an array
    - clone an array without reference
    - copy an array without changing the original
    - make an independent copy of an array
  covers: shallow affecting
  answer: >-
    `[...array]` or `array.slice()` makes a shallow copy: a new array whose nested objects are still
    shared. Use `structuredClone(array)` for a deep copy.
  example: |
    const a = [1], b = [...a];
    b.push(2);
    console.log(a, b);
  output: |
    [ 1 ] [ 1, 2 ]
- id: js.reverse-array
  asks: [reverse an array, toReversed, reverse an array without mutating]
  covers: order original
  answer: >-
    `reverse()` reverses the array in place. `toReversed()` returns a reversed copy and leaves the
    original alone.
  example: |
    console.log([1, 2, 3].toReversed());
  output: |
    [ 3, 2, 1 ]
  source: Array.prototype.reverse
- id: js.update-item
  asks: [update an object in an array, replace an item in an array, change an array element by index]
  covers: id immutably
  answer: >-
    Assign by index, `array[i] = value`, to change it in place. For a new array, `map` and replace
    the matching item.
  example: |
    const a = [{ id: 1, done: false }];
    console.log(a.map((t) => (t.id === 1 ? { ...t, done: true } : t)));
  output: |
    [ { id: 1, done: true } ]
- id: js.remove-falsy
  asks:
    - remove falsy values from an array
    - filter(Boolean)
    - remove null and undefined from an array
    - remove empty strings from an array
  answer: >-
    `filter(Boolean)` keeps only truthy items, dropping `null`, `undefined`, `""`, `0`, `false` and
    `NaN`. To keep zeros, use `filter((v) => v != null)`.
  example: |
    console.log([0, 1, null, "", "a"].filter(Boolean));
  output: |
    [ 1, 'a' ]
- id: js.delete-array
  asks: [delete vs splice, delete leaves a hole in an array, sparse array, empty slots in an array]
  covers: undefined length
  answer: >-
    `delete array[i]` leaves a hole (an empty slot) and does not change the length; methods like
    `map` and `forEach` skip holes. `splice(i, 1)` really removes the element and shifts the rest.
  example: |
    const a = [1, 2, 3];
    delete a[1];
    console.log(a, a.length);
  output: |
    [ 1, <1 empty item>, 3 ] 3
- id: js.fill
  asks:
    - create an array of a given length
    - fill an array with zeros
    - Array.fill
    - initialize an array with the same value
  covers: size n
  answer: >-
    `Array(n).fill(value)` makes `n` slots holding that value. For objects use `Array.from({ length:
    n }, () => ({}))`, or every slot shares one object.
  example: |
    console.log(Array(3).fill(0));
  output: |
    [ 0, 0, 0 ]
  source: Array.prototype.fill
- id: js.grid
  asks:
    - create a 2D array
    - two dimensional array
    - fill with an array changes every row
    - all rows of a grid change together
  covers: matrix shared same
  answer: >-
    Build each row separately with `Array.from`. `Array(3).fill([])` puts a reference to the same
    array in every slot, so changing one row changes them all.
  example: |
    const grid = Array.from({ length: 2 }, () => Array(2).fill(0));
    grid[0][0] = 1;
    console.log(grid);
  output: |
    [ [ 1, 0 ], [ 0, 0 ] ]
- id: js.range
  asks: [create a range of numbers, array from 1 to n, range function]
  covers: sequence generate
  answer: >-
    There is no built-in `range`. Use `Array.from` with a length and a function of the index.
  example: |
    console.log(Array.from({ length: 5 }, (_, i) => i + 1));
  output: |
    [ 1, 2, 3, 4, 5 ]
  source: Array.from
- id: js.chunk
  asks: [split an array into chunks, chunk an array, divide an array into batches]
  covers: size groups
  answer: >-
    Step through the array by the chunk size and `slice` each piece. The last chunk may be shorter.
  example: |
    const a = [1, 2, 3, 4, 5], chunks = [];
    for (let i = 0; i < a.length; i += 2) chunks.push(a.slice(i, i + 2));
    console.log(chunks);
  output: |
    [ [ 1, 2 ], [ 3, 4 ], [ 5 ] ]
- id: js.shuffle
  asks: [shuffle an array, randomize the order of an array, Fisher-Yates]
  covers: random
  answer: >-
    Use the Fisher-Yates shuffle: go backwards, swapping each element with a random one at or before
    it. `sort(() => Math.random() - 0.5)` is biased.
  example: |
    function shuffle(a) {
      for (let i = a.length - 1; i > 0; i--) {
        const j = Math.floor(Math.random() * (i + 1));
        [a[i], a[j]] = [a[j], a[i]];
      }
      return a;
    }
- id: js.move-item
  asks: [move an element in an array, move an array item to another position]
  covers: index reorder
  answer: >-
    Remove it with `splice`, then insert it at the new index with a second `splice`.
  example: |
    const a = ["a", "b", "c"];
    a.splice(2, 0, ...a.splice(0, 1));
    console.log(a);
  output: |
    [ 'b', 'c', 'a' ]
