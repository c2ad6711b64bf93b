- id: js.data-types
  asks: [data types, primitive types, primitives vs objects, value vs reference types]
  covers: list many
  answer: >-
    There are seven primitive types: string, number, bigint, boolean, undefined, null and symbol.
    Everything else, including arrays and functions, is an object. Primitives are immutable and are
    copied and compared by value; objects are mutable and are shared and compared by reference.
- id: js.null-vs-undefined
  asks: [null vs undefined, undefined, "null", when to use null]
  covers: value empty missing
  myths: [null and undefined are the same, null is the same as undefined]
  answer: >-
    `undefined` means no value has been assigned: an uninitialized variable, a missing property or
    argument, a function with no return. `null` is an intentional "no value" that you set
    explicitly. They are loosely equal but not strictly equal.
  example: |
    console.log(null == undefined, null === undefined, typeof null, typeof undefined);
  output: |
    true false object undefined
- id: js.typeof
  asks:
    - typeof
    - check the type of a variable
    - get the type of a value
    - find what type something is
    - determine the data type
  covers: operator returns variable
  answer: >-
    `typeof value` returns the type as a string: "string", "number", "bigint", "boolean",
    "undefined", "symbol", "function" or "object". Arrays and `null` both give "object", so use
    `Array.isArray(x)` and `x === null` for those.
  example: |
    console.log(typeof 1, typeof "a", typeof [], typeof null);
  output: |
    number string object object
- id: js.typeof-null
  asks: [typeof null is object, typeof null, is null an object]
  covers: returns bug
  myths: [typeof null is null]
  answer: >-
    It is a historical bug from the first implementation, where `null` shared the type tag of
    objects. It is kept for backward compatibility, since fixing it would break existing sites.
    `null` is really a primitive; test with `value === null`.
  example: |
    console.log(typeof null);
  output: |
    object
- id: js.falsy
  asks:
    - falsy values
    - truthy and falsy
    - truthy
    - which values are false in a condition
    - what counts as false in an if
    - is an empty string false
    - is 0 false
  covers: if boolean truthiness zero array
  answer: >-
    The falsy values are `false`, `0`, `-0`, `0n`, `""` (the empty string), `null`, `undefined` and
    `NaN`: they count as false in a condition. Everything else is truthy, including `"0"`,
    `"false"`, `[]` and `{}`.
  example: |
    console.log(Boolean(""), Boolean("0"), Boolean([]));
  output: |
    false true true
- id: js.coercion
  asks:
    - type coercion
    - implicit vs explicit conversion
    - string plus number
    - plus concatenates instead of adding
    - adding two numbers joins them as strings
    - 1 + 1 gives 11
    - numbers are concatenated instead of added
    - add two input values
  covers: minus subtract input sum weird get together text
  answer: >-
    Coercion is automatic (implicit) type conversion. `+` concatenates if either side is a string,
    while `-`, `*` and `/` convert both sides to numbers. Input values are always strings, so
    convert explicitly with `Number(value)` before adding.
  example: |
    console.log("5" + 3, "5" - 3, Number("5") + 3);
  output: |
    53 2 8
- id: js.nan
  asks:
    - NaN
    - check if a value is NaN
    - NaN is not equal to itself
    - why do I get NaN
    - typeof NaN
    - result is NaN
    - calculation returns NaN
    - check for NaN
  covers: result calculation false number total sum shows
  answer: >-
    `NaN` ("not a number") is the result of failed arithmetic or conversion, such as `Number("abc")`
    or `undefined + 1`. Its type is number. Under IEEE 754 it is not equal to anything, even itself,
    so test with `Number.isNaN(x)`.
  example: |
    console.log(NaN === NaN, Number.isNaN(undefined + 1));
  output: |
    false true
  source: NaN
- id: js.isnan
  asks: [isNaN vs Number.isNaN, isNaN, Number.isNaN]
  covers: global
  answer: >-
    The global `isNaN` first converts (coerces) its argument to a number, so it is true for any
    non-numeric string. `Number.isNaN` does no conversion and is true only for the value `NaN`
    itself.
  example: |
    console.log(isNaN("abc"), Number.isNaN("abc"));
  output: |
    true false
  source: Number.isNaN
- id: js.check-undefined
  asks:
    - check if a variable is undefined
    - check if a variable exists
    - check if a variable is defined
    - undefined vs not defined
    - check for undefined
    - test whether a value is undefined
    - check if something is not undefined
  covers: undeclared typeof property set
  answer: >-
    Use `value === undefined` for a declared variable that has no value. A name that was never
    declared is "not defined" and reading it throws a ReferenceError; `typeof name === "undefined"`
    is safe in both cases.
  example: |
    let a;
    console.log(a === undefined, typeof missing === "undefined");
  output: |
    true true
- id: js.check-nullish
  asks: [check for null or undefined, check if a value is null, == null, null check]
  covers: nullish variable both
  answer: >-
    `value == null` is true for both `null` and `undefined`, and nothing else. Use `value === null`
    for `null` alone. Avoid `!value`, which also catches `0`, `""` and `false`.
  example: |
    console.log(undefined == null, 0 == null);
  output: |
    true false
- id: js.is-array
  asks: [check if a value is an array, Array.isArray, typeof array is object, check if a variable is an array]
  covers: whether
  answer: >-
    Use `Array.isArray(value)`. Arrays are objects, so `typeof` gives "object", and `instanceof
    Array` fails for arrays from another frame.
  example: |
    console.log(Array.isArray([]), typeof []);
  output: |
    true object
  source: Array.isArray
- id: js.is-object
  asks: [check if a value is an object, check if a variable is a plain object]
  covers: null array
  answer: >-
    Test that `typeof` is "object", and rule out `null` and arrays, which report the same type.
  example: |
    const isObject = (v) => typeof v === "object" && v !== null && !Array.isArray(v);
    console.log(isObject({}), isObject(null));
  output: |
    true false
- id: js.is-string
  asks: [check if a value is a string, check if a variable is a string]
  covers: typeof
  answer: >-
    Use `typeof value === "string"`. `instanceof String` is false for ordinary strings, because they
    are primitives.
  example: |
    console.log(typeof "hi" === "string");
  output: |
    true
- id: js.is-function
  asks: [check if a value is a function, check if a function exists]
  covers: callable defined before calling
  answer: >-
    Use `typeof fn === "function"`. To call an optional callback only when it exists, write
    `fn?.()`.
  example: |
    console.log(typeof Math.max === "function");
  output: |
    true
- id: js.instanceof
  asks: [instanceof, typeof vs instanceof, check if an object is an instance of a class]
  covers: operator
  answer: >-
    `x instanceof C` checks whether `C.prototype` is in the object's prototype chain, so it is true
    for subclasses too, and false for primitives. `typeof` returns a string naming the basic type.
    Use `typeof` for primitives and `instanceof` for classes.
  example: |
    console.log(new Date(0) instanceof Date, typeof new Date(0));
  output: |
    true object
- id: js.pass-by
  asks:
    - pass by value or reference
    - pass by reference
    - function changes the object I passed in
    - are objects passed by reference
  covers: arguments parameter array original mutate
  answer: >-
    Arguments are always passed by value, but for an object that value is a reference. So mutating
    the object inside the function changes the caller's object, while reassigning the parameter does
    not. Primitives are simply copied.
  example: |
    function f(o) { o.n = 2; o = { n: 3 }; }
    const a = { n: 1 };
    f(a);
    console.log(a.n);
  output: |
    2
- id: js.aliasing
  asks:
    - changing a copy changes the original
    - assigning an array to another variable changes both
    - two variables point to the same object
  covers: reference modify affects
  answer: >-
    Assignment does not copy an object or array: both variables hold a reference to the same one, so
    a change through either shows in both. Make a shallow copy with `[...a]` or `{ ...a }`, or a
    deep one with `structuredClone(a)`.
  example: |
    const a = [1], b = a;
    b.push(2);
    console.log(a);
  output: |
    [ 1, 2 ]
- id: js.symbol
  asks: [Symbol, symbols as object keys, symbol type]
  covers: unique primitive
  answer: >-
    A symbol is a primitive that is guaranteed unique, even when descriptions match. It serves as a
    property key that cannot collide with others and is skipped by `Object.keys` and JSON.
    Well-known symbols such as `Symbol.iterator` customize built-in behaviour.
  example: |
    console.log(Symbol("id") === Symbol("id"));
  output: |
    false
  source: Symbol
- id: js.string-to-boolean
  asks: [string to boolean, Boolean of the string false is true, parse true or false from a string]
  covers: convert
  answer: >-
    Compare with the text: `text === "true"`. `Boolean(text)` does not parse: every non-empty string
    is truthy, including "false".
  example: |
    console.log("false" === "true", Boolean("false"));
  output: |
    false true
- id: js.immutability
  asks: [immutability, mutable vs immutable, why avoid mutation]
  covers: mutate data
  answer: >-
    An immutable value cannot be changed after it is created; you make a new one instead.
    Primitives, strings included, are immutable; objects and arrays are mutable. Updating by copying
    (`{ ...obj, n: 1 }`) avoids surprising other code that shares the object, and makes changes
    detectable by reference.
- id: js.dynamic-typing
  asks: [dynamic typing, dynamically typed vs statically typed, weakly typed]
  covers: loosely language
  answer: >-
    JavaScript is dynamically typed: types belong to values and are checked at run time, so a
    variable can hold any type. It is also weakly typed, since operators coerce values. A statically
    typed language such as TypeScript checks types at compile time.
