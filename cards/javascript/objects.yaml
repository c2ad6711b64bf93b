- id: js.object
  asks: [object, create an object, object literal]
  covers: key value pairs properties
  answer: >-
    An object is a collection of key-value pairs called properties, written in curly braces. Keys
    are strings or symbols, and values can be anything; a function value is a method. Read and write
    properties with a dot or brackets.
  example: |
    const user = { name: "Ann", hi() { return "Hi " + this.name; } };
    console.log(user.name, user.hi());
  output: |
    Ann Hi Ann
- id: js.loop-object
  asks:
    - iterate over an object
    - iterate over the keys and values of an object
    - loop through object properties
    - forEach on an object
    - for each key in an object
    - iterate over a dictionary
    - iterate over the keys of an object
  covers: pairs each entries
  answer: >-
    Use `for...of` over `Object.entries(obj)`, destructuring each `[key, value]` pair. `Object.keys`
    and `Object.values` give just one side. `for...in` also works, but includes inherited
    properties.
  example: |
    for (const [key, value] of Object.entries({ a: 1, b: 2 })) console.log(key, value);
  output: |
    a 1
    b 2
  source: Object.entries
- id: js.keys-values-entries
  asks:
    - Object.keys
    - Object.values
    - Object.entries
    - get the keys of an object
    - get the values of an object
    - object to array
    - Object.keys vs Object.entries
  covers: list properties
  answer: >-
    `Object.keys(obj)` returns an array of the object's own enumerable property names,
    `Object.values` an array of their values, and `Object.entries` an array of `[key, value]` pairs.
  example: |
    const o = { a: 1 };
    console.log(Object.keys(o), Object.values(o), Object.entries(o));
  output: |
    [ 'a' ] [ 1 ] [ [ 'a', 1 ] ]
  source: Object.keys
- id: js.has-key
  asks:
    - check if a key exists in an object
    - check if an object has a property
    - hasOwnProperty
    - in vs hasOwnProperty
    - Object.hasOwn
    - in operator
    - does an object contain a key
    - check if a property exists
  covers: contains field
  answer: >-
    `Object.hasOwn(obj, key)` (or the older `obj.hasOwnProperty(key)`) checks the object's own
    properties. `key in obj` also finds inherited ones from the prototype chain. Comparing with
    `undefined` misses a key whose value is `undefined`.
  example: |
    console.log(Object.hasOwn({ a: 1 }, "a"), "toString" in {});
  output: |
    true true
  source: Object.hasOwn
- id: js.delete-property
  asks:
    - remove a property from an object
    - delete a key from an object
    - delete operator
    - omit a key without mutating
  covers: copy
  answer: >-
    `delete obj.key` removes the property in place. For a copy without it, use rest destructuring.
    Setting it to `undefined` leaves the key there.
  example: |
    const user = { id: 1, password: "x" };
    const { password, ...safe } = user;
    delete user.id;
    console.log(safe, user);
  output: |
    { id: 1 } { password: 'x' }
- id: js.add-property
  asks: [add a property to an object, add a key value pair to an object, update a value in an object]
  covers: set
  answer: >-
    Assign it: `obj.key = value`, or `obj[name] = value` when the key is in a variable. An existing
    key is overwritten. For a new object use `{ ...obj, key: value }`.
  example: |
    const o = {};
    o.a = 1;
    o["b c"] = 2;
    console.log(o);
  output: |
    { a: 1, 'b c': 2 }
- id: js.dot-vs-bracket
  asks:
    - dot vs bracket notation
    - access a property with a variable
    - dynamic property access
    - property name with a space or hyphen
  covers: object key name dynamically
  answer: >-
    `obj.name` uses the literal key "name". `obj[expr]` evaluates the expression, so use brackets
    when the key is in a variable (dynamic), or is not a valid identifier, as with spaces, hyphens
    or numbers.
  example: |
    const o = { age: 3 }, key = "age";
    console.log(o[key], o.key);
  output: |
    3 undefined
- id: js.computed-key
  asks:
    - computed property names
    - use a variable as an object key
    - square brackets around an object key
    - dynamic key in an object literal
  covers: set
  answer: >-
    Put the expression in square brackets inside the literal: its value becomes the key. This is a
    computed property name.
  example: |
    const field = "email";
    console.log({ [field]: "a@b.c" });
  output: |
    { email: 'a@b.c' }
- id: js.shorthand
  asks: [property shorthand, object key without a value, method shorthand]
  covers: literal variable name
  answer: >-
    `{ name }` is short for `{ name: name }`: the variable's name becomes the key. Likewise `{ hi()
    {} }` defines a method.
  example: |
    const x = 1, y = 2;
    console.log({ x, y });
  output: |
    { x: 1, y: 2 }
- id: js.empty-object
  asks:
    - check if an object is empty
    - length of an object
    - count the keys of an object
    - object length is undefined
    - check if an object has zero keys
    - check for an empty object
  covers: size number properties any
  answer: >-
    Objects have no `length`. Count the keys with `Object.keys(obj).length`, which is 0 for an empty
    object. `obj === {}` is always false, since it compares references.
  example: |
    console.log(Object.keys({}).length === 0);
  output: |
    true
- id: js.merge-objects
  asks: [merge two objects, Object.assign, Object.assign vs spread]
  covers: properties
  answer: >-
    `{ ...a, ...b }` makes a new object; `Object.assign(a, b)` copies the properties into `a`,
    mutating it. Later values overwrite earlier ones. Both are shallow, so nested objects are
    replaced, not merged.
  example: |
    console.log({ ...{ a: 1, b: 1 }, ...{ b: 2 } });
  output: |
    { a: 1, b: 2 }
  source: Object.assign
- id: js.deep-clone
  asks:
    - deep copy an object
    - clone an object
    - structuredClone
    - copy a nested object
    - deep clone an array
    - copy an object without reference
    - copy an object without changing the original
    - duplicate an object
  covers: dates survive edits touch original without reference changing independent
  answer: >-
    Use `structuredClone(obj)` for a deep copy: nested objects, arrays, Dates, Maps and circular
    references are all copied, so edits do not affect the original. It throws on functions and drops
    class prototypes. `{ ...obj }` makes only a shallow copy.
  example: |
    const a = { tags: ["x"] }, b = structuredClone(a);
    b.tags.push("y");
    console.log(a.tags);
  output: |
    [ 'x' ]
  source: structuredClone
- id: js.shallow-vs-deep
  asks: [shallow copy vs deep copy, shallow copy, nested object still changes after spread]
  covers: original clone shared
  answer: >-
    A shallow copy (spread, `Object.assign`, `slice`) duplicates only the top level, so nested
    objects are still shared by reference and changing them affects the original. A deep copy, from
    `structuredClone`, duplicates every level.
  example: |
    const a = { pos: { x: 1 } }, b = { ...a };
    b.pos.x = 9;
    console.log(a.pos.x);
  output: |
    9
- id: js.json-clone
  asks: [JSON.parse(JSON.stringify(obj)), structuredClone vs JSON.stringify, clone with JSON]
  covers: deep copy loses
  answer: >-
    The JSON round trip makes a deep copy, but a lossy one: Dates become strings, `undefined` and
    functions vanish, Maps become `{}`, and circular references throw. `structuredClone` keeps
    Dates, Maps, Sets and cycles.
  example: |
    console.log(JSON.parse(JSON.stringify({ d: new Date(0), u: undefined })));
  output: |
    { d: '1970-01-01T00:00:00.000Z' }
- id: js.compare-objects
  asks:
    - compare two objects
    - deep equality
    - check if two objects are equal
    - identical objects are not equal
    - two objects with the same values are not equal
    - compare objects by value
  covers: same contents false properties
  answer: >-
    `===` compares objects by reference, so two with the same contents are not equal. Compare their
    keys and values, recursively for nested data, or use Node's `util.isDeepStrictEqual` or Lodash's
    `isEqual`. Comparing `JSON.stringify` results depends on key order.
  example: |
    console.log({ a: 1 } === { a: 1 });
  output: |
    false
- id: js.freeze
  asks: [Object.freeze, make an object immutable, freeze vs seal, const vs Object.freeze, Object.seal]
  covers: readonly prevent changes
  myths: [Object.freeze is deep, Object.freeze freezes nested objects]
  answer: >-
    `Object.freeze` stops properties from being added, removed or changed; `Object.seal` still
    allows changing existing ones. Both are shallow, and violations are ignored, or throw in strict
    mode. `const` only prevents reassigning the variable.
  example: |
    const o = Object.freeze({ list: [] });
    o.list.push(1);
    console.log(Object.isFrozen(o), o.list);
  output: |
    true [ 1 ]
  source: Object.freeze
- id: js.from-entries
  asks: [array to object, Object.fromEntries, index an array of objects by id, key value pairs to an object]
  covers: lookup convert
  answer: >-
    Map each item to a `[key, value]` pair and pass the pairs to `Object.fromEntries`.
  example: |
    console.log(Object.fromEntries([{ id: "a", n: 1 }].map((o) => [o.id, o.n])));
  output: |
    { a: 1 }
  source: Object.fromEntries
- id: js.map-object
  asks:
    - map over the values of an object
    - filter an object by key
    - filter an object by value
    - pick a subset of an object's properties
  covers: transform subset
  answer: >-
    Objects have no `map` or `filter`. Turn the object into pairs with `Object.entries`, process
    those, and rebuild it with `Object.fromEntries`.
  example: |
    const pairs = Object.entries({ a: 1, b: 2 });
    console.log(Object.fromEntries(pairs.map(([k, v]) => [k, v * 2])));
    console.log(Object.fromEntries(pairs.filter(([k]) => k !== "a")));
  output: |
    { a: 2, b: 4 }
    { b: 2 }
- id: js.key-by-value
  asks: [find a key by its value, get the object key for a value]
  covers: reverse lookup
  answer: >-
    Search the keys with `find`. It gives the first match, or `undefined`.
  example: |
    const o = { a: 1, b: 2 };
    console.log(Object.keys(o).find((k) => o[k] === 2));
  output: |
    b
- id: js.key-order
  asks: [order of object keys, sort an object by value, sort an object by key, are object properties ordered]
  covers: insertion guaranteed
  answer: >-
    Integer-like keys come first in ascending order, then other string keys in insertion order. To
    sort, sort `Object.entries(obj)`; use a `Map` when order must be kept for every key.
  example: |
    console.log(Object.keys({ b: 1, 2: 1, 1: 1 }));
    console.log(Object.entries({ a: 2, b: 1 }).sort((x, y) => x[1] - y[1]));
  output: |
    [ '1', '2', 'b' ]
    [ [ 'b', 1 ], [ 'a', 2 ] ]
- id: js.conditional-property
  asks: [conditionally add a property to an object, add a key only if a condition is true]
  covers: spread
  answer: >-
    Spread a conditional: `...(condition && { key: value })`. Spreading a falsy value adds nothing.
  example: |
    const admin = false;
    console.log({ id: 1, ...(admin && { role: "admin" }) });
  output: |
    { id: 1 }
- id: js.object-object
  asks:
    - "[object Object]"
    - object prints as object Object
    - print an object
    - object to string
    - object shows up as object Object on the page
  covers: shows alert display contents
  answer: >-
    `[object Object]` is the default result of converting an object to a string, as in
    concatenation, `alert` or `textContent`. Use `JSON.stringify(obj)`, read a specific property, or
    pass the object to `console.log` as its own argument.
  example: |
    console.log("" + { a: 1 }, JSON.stringify({ a: 1 }));
  output: |
    [object Object] {"a":1}
- id: js.define-property
  asks: [Object.defineProperty, property descriptor, enumerable property, read only property]
  covers: writable configurable
  answer: >-
    `Object.defineProperty` creates a property with a descriptor: `writable` (can change),
    `enumerable` (shows in loops and `Object.keys`), `configurable` (can be deleted or redefined),
    or `get` and `set`. The flags default to false.
  example: |
    const o = Object.defineProperty({}, "id", { value: 1 });
    console.log(o.id, Object.keys(o));
  output: |
    1 []
  source: Object.defineProperty
- id: js.proxy
  asks: [Proxy, Proxy and Reflect, intercept property access]
  covers: trap watch object changes
  answer: >-
    A `Proxy` wraps an object and intercepts operations such as reading and writing properties,
    through handler functions called traps. It is used for validation, logging and reactivity.
    `Reflect` provides the default behaviour of each trap.
  example: |
    const p = new Proxy({}, { get: (target, key) => Reflect.get(target, key) ?? "none" });
    console.log(p.x);
  output: |
    none
  source: Proxy
- id: js.enum
  asks: [enum, define named constants]
  covers: enumeration
  answer: >-
    JavaScript has no `enum` keyword. Use a frozen object of named constants.
  example: |
    const Color = Object.freeze({ RED: "red", BLUE: "blue" });
    console.log(Color.RED);
  output: |
    red
