- id: js.read-undefined
  asks: [cannot read properties of undefined, property of undefined error]
  covers: reading length map
  errors:
    - Cannot read properties of undefined*
    - Cannot read property * of undefined
    - undefined is not an object*
    - "can't access property *, * is undefined"
  answer: >-
    You accessed a property on a value that is `undefined`: the problem is whatever comes before the
    dot, not the named property. Often data has not loaded yet, a key is misspelled, an index is out
    of range, or a function returned nothing. Check it first, give it a default, or use optional
    chaining (`?.`).
  example: |
    const user = {};
    console.log(user.tags.length);
  output: |
    TypeError: Cannot read properties of undefined (reading 'length')
- id: js.read-null
  asks: [cannot read properties of null, property of null error]
  covers: reading addEventListener
  errors:
    - Cannot read properties of null*
    - Cannot read property * of null
    - null is not an object*
    - Cannot set properties of null*
    - Cannot set property * of null
  answer: >-
    You accessed a property on `null`. Usually `querySelector` or `getElementById` found no element,
    because the selector is wrong or the script ran before the element existed in the DOM. Check the
    id, load the script with `defer`, or guard with `?.`.
- id: js.set-undefined
  asks: [cannot set properties of undefined, assign to a nested property that does not exist]
  errors: [Cannot set properties of undefined*, Cannot set property * of undefined]
  answer: >-
    You assigned a property on something that is `undefined`, as in `a.b.c = 1` or `grid[i][j] = 1`
    when the middle level does not exist. Create it first, for example `a.b ??= {}`.
- id: js.not-a-function
  asks: [is not a function, not a function error]
  errors: ["* is not a function"]
  answer: >-
    You called something that is not a function, often `undefined`. Check for a misspelled name, a
    value of the wrong type (such as an array method on an object), a default and named import mixed
    up, or a variable shadowing the function. Log the value and its `typeof`.
- id: js.map-not-function
  asks: [map is not a function, forEach is not a function, filter is not a function]
  errors: ["*.map is not a function", "*.forEach is not a function", "*.filter is not a function"]
  answer: >-
    The value is not an array, so it has no such method. It may be an object wrapping the array (try
    `data.items`), an unparsed JSON string, a promise that was not awaited, or an HTMLCollection.
    Check with `Array.isArray`, and convert with `Object.values` or `Array.from`.
- id: js.not-defined
  asks: [variable is not defined, ReferenceError, not defined error]
  covers: onclick
  errors: ["* is not defined", "Can't find variable: *"]
  answer: >-
    No variable with that name exists in this scope. It is misspelled (names are case sensitive),
    never declared or imported, declared inside another block or function, or its script has not
    loaded yet. Text needs quotes.
- id: js.already-declared
  asks: [identifier has already been declared, redeclare a variable]
  errors: [Identifier * has already been declared, redeclaration of *]
  answer: >-
    The same name is declared twice in one scope, which `let`, `const` and `class` forbid. Drop the
    keyword to reassign, or rename one. Check too for a script included twice, or `case` branches
    without their own braces.
- id: js.stack-overflow
  asks: [maximum call stack size exceeded, too much recursion, infinite recursion]
  covers: stack overflow
  errors: [Maximum call stack size exceeded, too much recursion]
  answer: >-
    Function calls nested too deeply and overflowed the call stack, nearly always through infinite
    recursion: a missing or unreachable base case, or a setter or handler that triggers itself. Add
    a base case, or use a loop for very deep work.
- id: js.not-iterable
  asks: [is not iterable, object is not iterable]
  errors: ["* is not iterable*"]
  answer: >-
    `for...of`, spread or array destructuring was used on something that is not iterable, such as a
    plain object, `undefined` or a promise. For an object use `Object.entries(obj)`; otherwise check
    the value, await it, or default it to `[]`.
- id: js.not-constructor
  asks: [is not a constructor, new on an arrow function]
  errors: ["* is not a constructor"]
  answer: >-
    You used `new` on something that cannot be constructed: an arrow function, a method, a plain
    object or `undefined`. Often a default and a named import are mixed up.
- id: js.unexpected-token
  asks: [unexpected token, unexpected identifier]
  covers: syntax
  errors: [Unexpected token *, Unexpected identifier*, Unexpected string, missing ) after argument list]
  answer: >-
    The parser met something that cannot come at that point. Look at, and just before, the reported
    position for a missing or extra bracket, comma, quote or operator. An unexpected `<` usually
    means HTML or JSX was loaded as JavaScript.
- id: js.unexpected-end
  asks: [unexpected end of input, missing closing brace]
  errors: [Unexpected end of input, "missing } after *"]
  answer: >-
    The file ended while something was still open: a `}`, `)` or `]` is missing. Format the code or
    use your editor's bracket matching to find it.
- id: js.invalid-token
  asks: [invalid or unexpected token, unterminated string]
  errors: [Invalid or unexpected token, Unterminated string*]
  answer: >-
    A string is not closed, runs over a line break, or the code has a stray character such as a
    curly quote pasted from a document. Retype the quotes, and use backticks for multiline text.
- id: js.destructure-undefined
  asks: [cannot destructure property, destructuring undefined]
  errors: [Cannot destructure property *]
  answer: >-
    The value being destructured is `undefined` or `null`: an argument was not passed, or a function
    returned nothing. Fix the source, or give a default, as in `const { a } = value ?? {}`.
- id: js.undefined-to-object
  asks: [cannot convert undefined or null to object, Object.keys on undefined]
  errors: [Cannot convert undefined or null to object]
  answer: >-
    `Object.keys`, `Object.values` or `Object.entries` was given `undefined` or `null`, often data
    that has not loaded. Check it first, or use `Object.keys(value ?? {})`.
- id: js.read-only
  asks: [cannot assign to read only property, object is not extensible]
  errors: [Cannot assign to read only property *, "Cannot add property *, object is not extensible"]
  answer: >-
    You changed something that cannot be changed: a frozen object (such as Redux state), a string's
    character, or a non-writable property. Make a copy and change that, for example
    `[...list].sort()`.
- id: js.invalid-assignment
  asks: [invalid left-hand side in assignment, assign to an expression]
  errors: [Invalid left-hand side in assignment]
  answer: >-
    The left of `=` is not something that can be assigned. Usually you meant `===` in a condition,
    or tried to assign to a function call or an optional chain.
- id: js.invalid-length
  asks: [invalid array length, new Array with a negative length]
  errors: [Invalid array length]
  answer: >-
    An array length must be a whole number from 0 to 2^32 - 1. You passed a negative number, a
    decimal or `NaN` to `Array(n)` or `length`, or an endless loop kept pushing.
- id: js.reduce-empty
  asks: [reduce of empty array with no initial value, reduce throws on an empty array]
  errors: [Reduce of empty array with no initial value]
  answer: >-
    Without an initial value `reduce` starts from the first element, and an empty array has none.
    Pass one as the second argument, such as `0`.
- id: js.const-initializer
  asks: [missing initializer in const, declare a const without a value]
  errors: [Missing initializer in const declaration]
  answer: >-
    A `const` must be given its value where it is declared. Assign it there, or use `let` if the
    value comes later.
- id: js.illegal-return
  asks: [illegal return statement, return outside a function]
  errors: [Illegal return statement]
  answer: >-
    `return` is allowed only inside a function. Often an extra `}` closed the function early; check
    the braces above that line.
