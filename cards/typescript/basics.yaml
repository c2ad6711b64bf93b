- id: ts.typescript
  asks: [TypeScript vs JavaScript, why use TypeScript, static types in TypeScript]
  covers: benefits superset
  answer: >-
    TypeScript is a superset of JavaScript that adds static types. The compiler checks them before
    the code runs, catching mistakes early and improving autocomplete and refactoring, and then
    erases them to produce plain JavaScript. The cost is a build step and annotations.
- id: ts.interface-vs-type
  asks: [interface vs type, type alias vs interface, type alias]
  covers: declaration merging
  answer: >-
    Both describe an object's shape and are mostly interchangeable. An `interface` can be extended
    with `extends` and reopened (declaration merging). A `type` alias can also name unions, tuples,
    primitives and mapped types, but cannot be reopened. Use either for objects, and `type` for the
    rest.
- id: ts.interface
  asks: [interface, define an object type, extend an interface]
  covers: shape
  answer: >-
    An interface names the shape of an object: its properties and their types. It exists only at
    compile time, and `extends` builds on another.
  example: |
    interface User { name: string }
    interface Admin extends User { level: number }
    const ann: Admin = { name: "Ann", level: 1 };
- id: ts.any-vs-unknown
  asks: [unknown vs any, unknown, any type, use an unknown value]
  covers: narrow
  answer: >-
    Both accept any value. `any` turns off type checking, so mistakes pass silently. `unknown` is
    the type-safe version: you must narrow it, with `typeof`, `instanceof` or a type guard, before
    you can use it. Prefer `unknown` for outside data.
  example: |
    function size(value: unknown) { return typeof value === "string" ? value.length : 0; }
    console.log(size("abc"));
  output: |
    3
- id: ts.never
  asks: [never type, never vs void, void type, exhaustive switch]
  covers: exhaustiveness
  answer: >-
    `void` is the return type of a function that returns no useful value. `never` has no values at
    all: it is for a function that always throws or never ends. Assigning to `never` in a `switch`
    default makes the compiler report unhandled cases.
- id: ts.union
  asks:
    - union type
    - union vs intersection
    - intersection type
    - pipe between types
    - variable with more than one type
    - string or number type
  covers: ampersand multiple allow
  answer: >-
    A union, `A | B`, is a value of either type; you must narrow it before using members of only
    one. An intersection, `A & B`, is both at once, with all the properties of each.
  example: |
    type Id = string | number;
    type Staff = { name: string } & { role: string };
- id: ts.optional
  asks:
    - optional property
    - question mark after a property name
    - optional parameter
    - question mark in an interface
    - make a property optional
  covers: field colon
  answer: >-
    A `?` after a name makes the property or parameter optional: it may be left out, and its type
    includes `undefined`, so check it before use.
  example: |
    interface User { name: string; age?: number }
- id: ts.non-null
  asks: [non-null assertion, exclamation mark after a variable, exclamation mark after a value]
  covers: bang operator
  answer: >-
    A trailing `!` is the non-null assertion: it tells the compiler that the value is not `null` or
    `undefined`. It adds no runtime check, so the code still crashes if you are wrong. Prefer a real
    check or `?.`.
- id: ts.assertion
  asks: [type assertion, as keyword, cast a type]
  covers: casting
  answer: >-
    `value as Type` tells the compiler to treat the value as that type. It converts nothing and
    checks nothing at run time, so a wrong assertion hides bugs. Prefer narrowing or an annotation.
  example: |
    const input = document.querySelector("#name") as HTMLInputElement;
- id: ts.as-const
  asks: [as const on an array or object, const assertion, union type from an array, as const, union type out of an array of strings]
  covers: literal
  answer: >-
    `as const` makes a literal deeply `readonly` and keeps its exact literal types instead of
    widening to `string` or `number`. It has no runtime effect.
  example: |
    const sizes = ["s", "m"] as const;
    type Size = (typeof sizes)[number]; // "s" | "m"
- id: ts.satisfies
  asks: [satisfies, satisfies vs as, satisfies vs a type annotation]
  answer: >-
    `value satisfies Type` checks that the value matches the type while keeping its more specific
    inferred type. An annotation widens the variable to the declared type, and `as` overrides the
    checker.
- id: ts.enum
  asks: [enum, enum vs union type, const enum, string literal type]
  answer: >-
    An `enum` defines named constants, numbered from 0 unless given values, and generates a real
    object at run time (a `const enum` is inlined). A union of string literals, `"up" | "down"`,
    gives similar safety with no generated code, so many prefer it.
- id: ts.tuple
  asks: [tuple, tuple vs array, type an array, "Array<T> vs T[]"]
  answer: >-
    `string[]`, the same as `Array<string>`, is any number of strings. A tuple, such as `[string,
    number]`, has a fixed length and a type for each position.
- id: ts.function-type
  asks: [type a function, function return type, type a callback, return type of an async function]
  covers: parameter signature
  answer: >-
    Annotate each parameter and, after the parentheses, the return type; an async function returns
    `Promise<T>`. A callback's type is written with an arrow.
  example: |
    async function load(id: number, done: (name: string) => void): Promise<void> { done(`#${id}`); }
- id: ts.inference
  asks: [type inference, type annotation, when to annotate types]
  covers: explicit
  answer: >-
    An annotation states a type, as in `let n: number`. Usually the compiler infers it from the
    value, so annotate only function parameters, public return types, and variables that start
    empty.
- id: ts.readonly
  asks: [readonly, readonly vs const]
  covers: array property
  answer: >-
    `const` stops a variable from being reassigned. `readonly` stops a property from being assigned,
    and `readonly T[]` removes mutating methods. It is shallow, and checked only at compile time.
- id: ts.erasure
  asks:
    - check a type at runtime
    - type erasure
    - instanceof with an interface
    - validate API data against a type
  errors: ["* only refers to a type, but is being used as a value here"]
  myths: [TypeScript checks types at runtime, types exist at runtime]
  answer: >-
    Types are erased at compile time, so nothing checks them at run time, and `instanceof` cannot
    test an interface. Check the properties in a type guard, or validate with a schema library such
    as Zod.
- id: ts.structural
  asks: [structural typing, structural vs nominal typing]
  covers: duck shape
  answer: >-
    Types are compatible by shape, not by name: any value with the required properties fits, without
    declaring that it implements the type. Only fresh object literals are also checked for excess
    properties.
- id: ts.modifiers
  asks: [public vs private vs protected, access modifiers, private vs hash private]
  covers: class
  answer: >-
    `public`, the default, is accessible anywhere, `protected` in the class and its subclasses, and
    `private` only in the class. They are checked only at compile time; a `#name` field is private
    at run time too.
- id: ts.abstract
  asks: [abstract class vs interface, implements vs extends, abstract class, implements]
  answer: >-
    An interface is only a compile-time contract, and `implements` checks a class against it without
    giving it any code. An abstract class cannot be instantiated but can hold real methods, which a
    subclass inherits with `extends`. A class extends one class and may implement many interfaces.
