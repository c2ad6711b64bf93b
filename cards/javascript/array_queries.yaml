- id: js.array
  asks: [array, create an array, access an array element by index]
  covers: literal zero
  answer: >-
    An array is an ordered, resizable list of values of any type, written in square brackets.
    Indexes start at 0, and a missing index gives `undefined`.
  example: |
    const a = ["x", "y"];
    console.log(a[0], a[5]);
  output: |
    x undefined
- id: js.array-length
  asks:
    - length of an array
    - number of elements in an array
    - check if an array is empty
    - count the items in an array
  covers: size count
  answer: >-
    `array.length` is the number of elements; it is a property, so no parentheses. Test for empty
    with `array.length === 0`, since an empty array is still truthy.
  example: |
    console.log([1, 2].length, [].length === 0);
  output: |
    2 true
- id: js.last-item
  asks: [get the last element of an array, Array.at, negative array index]
  covers: item
  answer: >-
    Use `array.at(-1)`, or `array[array.length - 1]`. `at` counts negative indexes from the end,
    whereas `array[-1]` is just `undefined`.
  example: |
    console.log([1, 2, 3].at(-1));
  output: |
    3
  source: Array.prototype.at
- id: js.sum
  asks: [sum an array, add up the numbers in an array, sum a property in an array of objects]
  covers: total values price
  answer: >-
    Use `reduce` with an initial value of 0, which also handles an empty array. For objects add the
    property: `(sum, item) => sum + item.price`.
  example: |
    console.log([1, 2, 3].reduce((sum, n) => sum + n, 0));
  output: |
    6
  source: Array.prototype.reduce
- id: js.average
  asks: [average of an array, calculate the mean of numbers]
  covers: values
  answer: >-
    Sum with `reduce` and divide by the length. An empty array gives `NaN`.
  example: |
    const a = [2, 4, 9];
    console.log(a.reduce((s, n) => s + n, 0) / a.length);
  output: |
    5
- id: js.max-min
  asks: [max of an array, min of an array, largest number in an array, Math.max on an array gives NaN]
  covers: find value
  answer: >-
    Spread the array: `Math.max(...array)` or `Math.min(...array)`. They take separate arguments, so
    passing the array itself gives `NaN`. Use `reduce` for very large arrays.
  example: |
    console.log(Math.max(...[3, 9, 1]), Math.min(...[3, 9, 1]));
  output: |
    9 1
  source: Math.max
- id: js.max-by
  asks: [object with the max value in an array, find the object with the highest property]
  covers: score
  answer: >-
    Use `reduce`, keeping whichever object has the larger value. It throws on an empty array.
  example: |
    console.log([{ n: 2 }, { n: 5 }].reduce((best, o) => (o.n > best.n ? o : best)));
  output: |
    { n: 5 }
- id: js.sort-numbers
  asks: [sort an array of numbers, sort an array, sort numbers descending, sort comparator, a - b in sort]
  covers: ascending compare function numerically
  answer: >-
    Pass a compare function: `(a, b) => a - b` for ascending, `b - a` for descending. A negative
    result puts `a` first, positive puts `b` first, and zero keeps their order. Without one, items
    sort as strings. `sort` works in place.
  example: |
    console.log([10, 9, 1].sort((a, b) => a - b));
  output: |
    [ 1, 9, 10 ]
  source: Array.prototype.sort
- id: js.sort-objects
  asks:
    - sort an array of objects by property
    - sort objects by a key
    - sort objects by name
    - order an array of users by name
    - sort a list of objects by a field
  covers: value field age price descending last first products alphabetical people
  answer: >-
    Compare the property in the comparator: subtract for numbers, `localeCompare` for strings. Swap
    `a` and `b` for descending order.
  example: |
    const u = [{ name: "Bo", age: 3 }, { name: "Al", age: 9 }];
    console.log(u.toSorted((a, b) => a.age - b.age)[0]);
    console.log(u.toSorted((a, b) => a.name.localeCompare(b.name))[0]);
  output: |
    { name: 'Bo', age: 3 }
    { name: 'Al', age: 9 }
  source: Array.prototype.sort
- id: js.sort-strings
  asks: [sort strings alphabetically, localeCompare, case insensitive sort, natural sort]
  covers: array accents
  answer: >-
    Use `localeCompare`, which orders by language rules; the default sort puts all capitals first.
    It returns a negative number, zero or a positive number. Add `{ numeric: true }` as the third
    argument to put "a2" before "a10".
  example: |
    console.log(["b", "C", "a"].sort((a, b) => a.localeCompare(b)));
  output: |
    [ 'a', 'b', 'C' ]
  source: String.prototype.localeCompare
- id: js.sort-multiple
  asks: [sort by multiple fields, sort by two properties, sort with a tie breaker]
  covers: array objects keys then
  answer: >-
    Chain comparisons with `||`: a tie gives 0, so the next comparison decides.
  example: |
    const a = [{ x: 1, y: 2 }, { x: 1, y: 1 }];
    console.log(a.sort((p, q) => p.x - q.x || p.y - q.y));
  output: |
    [ { x: 1, y: 1 }, { x: 1, y: 2 } ]
- id: js.sort-dates
  asks: [sort an array by date, sort dates newest first]
  covers: objects chronological oldest
  answer: >-
    Subtract the dates in the comparator, converting strings with `new Date`. `b - a` puts the
    newest first, `a - b` the oldest.
  example: |
    console.log(["2023-01-05", "2024-03-01"].sort((a, b) => new Date(b) - new Date(a)));
  output: |
    [ '2024-03-01', '2023-01-05' ]
- id: js.group-by
  asks: [group an array of objects by key, groupBy, Object.groupBy]
  covers: property category
  answer: >-
    `Object.groupBy(items, fn)` returns an object with an array of items for each key that the
    function returns. In older runtimes, `reduce` into an object.
  example: |
    const g = Object.groupBy([{ t: "a" }, { t: "b" }, { t: "a" }], (o) => o.t);
    console.log(g.a.length);
  output: |
    2
  source: Object.groupBy
- id: js.frequencies
  asks:
    - count occurrences in an array
    - frequency of array elements
    - count how many times a value appears in an array
  covers: each tally
  answer: >-
    Loop and keep a count per value in a `Map` or object. For one value, use `array.filter((v) => v
    === x).length`.
  example: |
    const counts = new Map();
    for (const v of ["a", "b", "a"]) counts.set(v, (counts.get(v) ?? 0) + 1);
    console.log(counts);
  output: |
    Map(2) { 'a' => 2, 'b' => 1 }
- id: js.compare-arrays
  asks: [compare two arrays, check if two arrays are equal, identical arrays are not equal]
  covers: same contents false ===
  answer: >-
    `===` compares arrays by reference, not contents, so two separate arrays are never equal.
    Compare the lengths and then each element with `every`.
  example: |
    const a = [1, 2], b = [1, 2];
    console.log(a === b, a.length === b.length && a.every((v, i) => v === b[i]));
  output: |
    false true
- id: js.intersection
  asks: [intersection of two arrays, common elements of two arrays, values shared by two arrays]
  covers: find
  answer: >-
    Filter one array by membership in the other. A `Set` makes each lookup fast.
  example: |
    const b = new Set([2, 3, 4]);
    console.log([1, 2, 3].filter((v) => b.has(v)));
  output: |
    [ 2, 3 ]
- id: js.array-difference
  asks:
    - elements of the first array missing from the second
    - subtract one array from another
    - remove the items found in a second array
  covers: missing
  answer: >-
    Filter the first array, keeping what the second does not include.
  example: |
    const b = [2, 3];
    console.log([1, 2, 3].filter((v) => !b.includes(v)));
  output: |
    [ 1 ]
- id: js.find-duplicates
  asks: [find duplicates in an array, check if an array has duplicates]
  covers: repeated values
  answer: >-
    It has duplicates if `new Set(array).size !== array.length`. To list them, keep the items whose
    first index is not their own.
  example: |
    console.log([1, 2, 2].filter((v, i, a) => a.indexOf(v) !== i));
  output: |
    [ 2 ]
- id: js.pluck
  asks: [extract a property from an array of objects, array of objects to an array of ids, pluck]
  covers: values names
  answer: >-
    Use `map` to pick the property from each object.
  example: |
    console.log([{ id: 1 }, { id: 2 }].map((o) => o.id));
  output: |
    [ 1, 2 ]
- id: js.random-item
  asks: [get a random element from an array, pick a random item]
  covers: choose
  answer: >-
    Index the array with a random integer below its length.
  example: |
    const pick = (a) => a[Math.floor(Math.random() * a.length)];
- id: js.zip
  asks: [zip two arrays, iterate over two arrays at once, pair up elements of two arrays]
  covers: parallel
  answer: >-
    There is no array `zip` method; `map` over one array and use the index to read the other.
  example: |
    const b = [1, 2];
    console.log(["x", "y"].map((v, i) => [v, b[i]]));
  output: |
    [ [ 'x', 1 ], [ 'y', 2 ] ]
- id: js.array-vs-object
  asks: [array vs object, associative array, when to use an array or an object]
  covers: string keys
  answer: >-
    An array is an ordered list with numeric indexes and a `length`. An object holds values under
    named keys. Use an array for a sequence of similar items and an object (or `Map`) for lookup by
    name. String keys on an array are not counted as elements.
