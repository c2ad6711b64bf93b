- id: js.equality
  asks:
    - == vs ===
    - ===
    - strict vs loose equality
    - ==
    - "!= vs !=="
    - "!=="
    - why use triple equals
    - loose equality
    - strict equality
    - 0 == false is true
  covers: compare operator equals comparison always linter eslint
  answer: >-
    `===` (strict equality) compares value and type, with no conversion. `==` (loose equality)
    converts (coerces) the types first, so `1 == "1"` is true. `!==` and `!=` are their negations.
    Use `===` and `!==` by default.
  example: |
    console.log(1 == "1", 1 === "1", 1 !== "1");
  output: |
    true false true
- id: js.assign-vs-compare
  asks: [= vs ==, = vs == vs ===, = vs ===, single equals in an if condition, if condition is always true]
  covers: assignment comparison
  answer: >-
    `=` assigns a value, `==` compares after type conversion, and `===` compares both value and
    type. `if (x = 5)` assigns 5 and tests that, so it is always true; write `if (x === 5)`.
- id: js.nullish
  asks: ["??", nullish coalescing, default value when null or undefined]
  covers: operator fallback
  answer: >-
    `a ?? b` is the nullish coalescing operator: it gives `a` unless that is `null` or `undefined`,
    and then gives the default `b`. Unlike `||`, it keeps other falsy values such as `0`, `""` and
    `false`.
  example: |
    console.log(null ?? 5, 0 ?? 5);
  output: |
    5 0
- id: js.nullish-vs-or
  asks: ["?? vs ||", nullish coalescing vs logical or, "|| replaces 0 with the default"]
  covers: zero empty string fallback value
  answer: >-
    `||` falls back on any falsy value, including `0`, `""` and `false`. `??` falls back only on
    `null` or `undefined`. Use `??` for defaults where zero or an empty string is valid.
  example: |
    console.log(0 || 10, 0 ?? 10);
  output: |
    10 0
- id: js.optional-chaining
  asks:
    - "?."
    - optional chaining
    - question mark dot
    - safely access a nested property
    - question mark before the dot
    - question mark after a variable
    - avoid errors on missing nested properties
  covers: operator exists null undefined deep check user name thing object
  answer: >-
    `a?.b` is optional chaining: if `a` is `null` or `undefined` it short-circuits and gives
    `undefined` instead of throwing an error. It also works for indexes, `a?.[0]`, and calls,
    `fn?.()`. Add `??` for a default.
  example: |
    const user = {};
    console.log(user.address?.city ?? "unknown");
  output: |
    unknown
- id: js.ternary
  asks:
    - ternary operator
    - question mark and colon
    - if else shorthand on one line
    - conditional operator
    - question mark colon syntax
  covers: inline shorthand expression
  answer: >-
    `condition ? a : b` is the ternary (conditional) operator, a one-line if/else that produces a
    value: `a` if the condition is truthy, otherwise `b`. Avoid nesting several.
  example: |
    const age = 20;
    console.log(age >= 18 ? "adult" : "minor");
  output: |
    adult
- id: js.spread
  asks:
    - ...
    - spread operator
    - spread syntax
    - dots before a variable
    - dots in front of an array
    - spread an array into function arguments
  covers: array object copy expand dots name props
  answer: >-
    `...` is spread syntax: it expands an array into its elements, or copies an object's properties
    into a new object. The copy is shallow, and later properties override earlier ones. In a
    parameter list or destructuring the same dots mean rest, and collect the remaining values.
  example: |
    const state = { open: false, n: 1 };
    console.log({ ...state, open: true }, [...[1, 2], 3]);
  output: |
    { open: true, n: 1 } [ 1, 2, 3 ]
- id: js.spread-vs-rest
  asks: [spread vs rest, rest operator vs spread operator]
  covers: dots parameters
  answer: >-
    Both are written `...`. Spread expands an array or object into individual items, in a call or
    literal. Rest does the opposite: it collects the remaining arguments or properties into one
    array or object, in parameters or destructuring.
  example: |
    const count = (...args) => args.length;
    console.log(count(...[1, 2, 3]));
  output: |
    3
- id: js.double-bang
  asks: ["!!", double exclamation mark, double negation, convert a value to boolean]
  covers: bang not operator
  answer: >-
    `!!value` converts a value to a boolean. The first `!` (logical not) coerces and negates it, and
    the second flips it back, so truthy gives `true` and falsy `false`. It equals `Boolean(value)`.
  example: |
    console.log(!!"hi", !!0);
  output: |
    true false
- id: js.short-circuit
  asks: [short circuit evaluation, "&& vs ||", "&&", "||", logical operators]
  covers: and or returns value operand
  answer: >-
    `a && b` (and) returns `a` if it is falsy, otherwise `b`. `a || b` (or) returns `a` if it is
    truthy, otherwise `b`. They short-circuit, so the right side is evaluated only when needed, and
    they return an operand, not necessarily a boolean.
  example: |
    console.log(0 && "x", 1 && "x", "" || "default");
  output: |
    0 x default
- id: js.logical-assignment
  asks: [logical assignment, "??=", "||=", "&&="]
  covers: operator
  answer: >-
    `a ??= b` assigns only if `a` is `null` or `undefined`. `a ||= b` assigns if `a` is falsy, and
    `a &&= b` if it is truthy. They are handy for setting defaults.
  example: |
    let a = 0, b = 0;
    a ??= 5; b ||= 5;
    console.log(a, b);
  output: |
    0 5
- id: js.increment
  asks: [i++ vs ++i, ++, prefix vs postfix increment, pre increment vs post increment]
  covers: operator decrement before after
  answer: >-
    Both add 1. Postfix `i++` returns the old value, from before the increment; prefix `++i`
    increments first and returns the new value. As a statement or a `for` loop step they behave the
    same.
  example: |
    let i = 1;
    console.log(i++, ++i);
  output: |
    1 3
- id: js.modulo
  asks: ["%", modulo, remainder operator, modulo of a negative number]
  covers: percent sign modulus division
  answer: >-
    `a % b` gives the remainder after dividing `a` by `b`. The result takes the sign of `a`; for a
    modulo that is never negative use `((a % b) + b) % b`.
  example: |
    console.log(7 % 3, -7 % 3);
  output: |
    1 -1
- id: js.unary-plus
  asks: [unary plus, plus sign before a variable, + in front of a string]
  covers: number convert
  answer: >-
    A `+` before a value converts it to a number, like `Number(value)`. Text that is not numeric
    gives `NaN`, and a date gives its timestamp.
  example: |
    console.log(+"42", +"abc");
  output: |
    42 NaN
- id: js.compound-assignment
  asks: [+=, compound assignment, plus equals]
  covers: operator add
  answer: >-
    `x += y` is short for `x = x + y`: it adds numbers or appends strings, and stores the result.
    `-=`, `*=` and `/=` work the same way.
  example: |
    let x = 5;
    x += 2;
    console.log(x);
  output: |
    7
- id: js.bitwise
  asks: [bitwise operators, "& vs &&", double tilde, bitwise shift]
  covers: xor single ampersand pipe
  answer: >-
    Bitwise operators work on the bits of 32-bit integers: `&` and, `|` or, `^` xor, `~` not, `<<`
    and `>>` shift. `~~x` truncates a decimal. `&&` and `||` are the logical operators, which
    short-circuit; use those in conditions.
  example: |
    console.log(6 & 3, 6 | 3, 1 << 3, ~~4.9);
  output: |
    2 7 8 4
- id: js.void
  asks: [void 0, "javascript:void(0)", void operator]
  covers: href link
  answer: >-
    `void` evaluates an expression and gives `undefined`. In `href="javascript:void(0)"` it makes a
    link that does not navigate anywhere. A `<button>` is the better element for such an action.
- id: js.object-is
  asks: [Object.is, Object.is vs ===]
  covers: same value
  answer: >-
    `Object.is` is like `===` with two exceptions: it treats `NaN` as equal to itself, and `0` and
    `-0` as different. Objects are still compared by reference.
  example: |
    console.log(Object.is(NaN, NaN), Object.is(0, -0));
  output: |
    true false
  source: Object.is
- id: js.destructuring
  asks:
    - destructuring
    - object destructuring
    - curly braces on the left of an assignment
    - array destructuring
    - curly braces in function parameters
    - const with curly braces
    - square brackets on the left of an assignment
    - pull properties out of an object into variables
  covers: unpack const variable brackets around name
  answer: >-
    Destructuring unpacks values into variables. `const { a } = obj` extracts properties by name,
    and `const [x, y] = list` takes elements by position. It works in function parameters too, and
    `= value` gives a default.
  example: |
    const { name, age = 0 } = { name: "Ann" };
    const [first, ...rest] = [1, 2, 3];
    console.log(name, age, first, rest);
  output: |
    Ann 0 1 [ 2, 3 ]
- id: js.destructuring-rename
  asks:
    - rename a variable when destructuring
    - default value in destructuring
    - nested destructuring
    - colon in destructuring
  covers: alias object
  answer: >-
    In a pattern, `key: newName` renames, `key = value` sets a default (used only for `undefined`),
    and `key: { inner }` reaches into a nested object.
  example: |
    const { id: userId, role = "guest", pos: { x } } = { id: 7, pos: { x: 1 } };
    console.log(userId, role, x);
  output: |
    7 guest 1
- id: js.swap
  asks: [swap two variables, swap two array elements, swap values without a temp variable]
  covers: exchange temporary
  answer: >-
    Use array destructuring: `[a, b] = [b, a]`. For elements, `[list[i], list[j]] = [list[j],
    list[i]]`. End the previous line with a semicolon.
  example: |
    let a = 1, b = 2;
    [a, b] = [b, a];
    console.log(a, b);
  output: |
    2 1
