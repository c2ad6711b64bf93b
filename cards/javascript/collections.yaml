- id: js.map-vs-object
  asks:
    - Map vs object
    - when to use a Map instead of an object
    - is a Map better than a plain object
    - Map or plain object for a lookup table
  covers: dictionary keys performance
  answer: >-
    A `Map` accepts keys of any type, keeps insertion order, has a `size`, is directly iterable, and
    suits frequent adds and deletes. An object's keys are only strings or symbols, and it inherits
    some. Use an object for fixed records and JSON, and a `Map` for dynamic lookups.
- id: js.map-collection
  asks: [Map object, create a hashmap, new Map, create a dictionary, Map get and set, add an entry to a Map]
  covers: key value has delete data structure
  answer: >-
    A `Map` stores key-value pairs with keys of any type. Use `set`, `get`, `has`, `delete` and
    `size`. Brackets, as in `map[key]`, do not touch its entries.
  example: |
    const ages = new Map([["Ann", 30]]);
    ages.set("Bo", 25);
    console.log(ages.get("Bo"), ages.has("Cy"), ages.size);
  output: |
    25 false 2
  source: Map
- id: js.loop-map
  asks: [iterate over a Map, loop through the entries of a Map]
  covers: keys values
  answer: >-
    Use `for...of`, destructuring each `[key, value]`; entries come in insertion order. `map.keys()`
    and `map.values()` give one side.
  example: |
    for (const [k, v] of new Map([["a", 1]])) console.log(k, v);
  output: |
    a 1
  source: Map.prototype.entries
- id: js.map-convert
  asks: [Map to object, object to Map, JSON.stringify a Map gives an empty object, Map to JSON]
  covers: serialize convert
  answer: >-
    Use `Object.fromEntries(map)` and `new Map(Object.entries(obj))`. `JSON.stringify` gives `{}`
    for a Map, so convert it first.
  example: |
    const m = new Map([["a", 1]]);
    console.log(JSON.stringify(m), JSON.stringify(Object.fromEntries(m)));
  output: |
    {} {"a":1}
- id: js.set
  asks: [Set, new Set, add a value to a Set, check if a Set has a value]
  covers: data structure unique
  answer: >-
    A `Set` is a collection of unique values, kept in insertion order; adding a duplicate does
    nothing. Use `add`, `has`, `delete` and `size`. Objects count as the same only by reference.
  example: |
    const s = new Set([1, 1]);
    s.add(2);
    console.log(s.has(2), s.size);
  output: |
    true 2
  source: Set
- id: js.set-vs-array
  asks: [Set vs array, when to use a Set instead of an array, Set.has vs includes]
  covers: faster lookup
  answer: >-
    A `Set` holds only unique values and checks membership in about constant time, O(1), but has no
    indexes. An array allows duplicates and access by index, but `includes` scans it, O(n).
- id: js.map-vs-set
  asks: [Map vs Set, when to use a Set or a Map]
  answer: >-
    A `Map` stores key-value pairs, for looking a value up by its key. A `Set` stores only unique
    values, for membership tests and removing duplicates. Both keep insertion order.
- id: js.set-to-array
  asks: [Set to array, array to Set, iterate over a Set]
  covers: convert
  answer: >-
    `[...set]` or `Array.from(set)` gives an array, and `new Set(array)` goes the other way. A Set
    works directly in `for...of`.
  example: |
    console.log([...new Set(["a", "b"])]);
  output: |
    [ 'a', 'b' ]
  source: Set
- id: js.set-operations
  asks: [union of two Sets, intersection of two Sets, set operations]
  covers: difference
  answer: >-
    Current runtimes have `a.union(b)`, `a.intersection(b)` and `a.difference(b)`, each returning a
    new Set. In older ones, spread and `filter`.
  example: |
    const a = new Set([1, 2]), b = new Set([2, 3]);
    console.log(a.union(b), a.intersection(b));
  output: |
    Set(3) { 1, 2, 3 } Set(1) { 2 }
  source: Set.prototype.union
- id: js.weakmap
  asks: [WeakMap, WeakMap vs Map, WeakSet, when to use a WeakMap]
  covers: attach metadata DOM nodes cache long running regular
  answer: >-
    A `WeakMap` holds its object keys weakly: once nothing else references a key, the entry can be
    garbage collected, so it does not leak memory. A `Map` keeps its keys alive. Use it for metadata
    or caches tied to objects such as DOM nodes. It has no size and cannot be iterated. `WeakSet` is
    the same for sets.
  source: WeakMap
- id: js.object-as-key
  asks: [use an object as a key, array as a Map key, object keys are converted to strings]
  covers: lookup undefined
  answer: >-
    A plain object converts keys to strings, so every object key becomes "[object Object]". A `Map`
    accepts objects and arrays but matches them by reference. To key by contents, use a string such
    as `` `${x},${y}` ``.
  example: |
    console.log(new Map([[[1], "a"]]).get([1]));
  output: |
    undefined
- id: js.stack-queue
  asks: [implement a stack, implement a queue, stack and queue with an array]
  covers: lifo fifo
  answer: >-
    Use an array: `push` and `pop` make a stack (last in, first out), and `push` and `shift` a queue
    (first in, first out). `shift` can be slow on very large arrays.
  example: |
    const a = [1, 2, 3];
    console.log(a.pop(), a.shift());
  output: |
    3 1
- id: js.typed-arrays
  asks: [typed array, ArrayBuffer, Uint8Array]
  covers: binary bytes
  answer: >-
    An `ArrayBuffer` is a fixed block of raw bytes. A typed array such as `Uint8Array` or
    `Float32Array` is a view that reads and writes it as numbers of one type. Fixed in length and packed together, they are faster and use less memory than ordinary arrays, so they are used for audio, files, networking and graphics.
  example: |
    console.log(new Uint8Array([255, 256]));
  output: |
    Uint8Array(2) [ 255, 0 ]
  source: ArrayBuffer
