- id: ts.generics
  asks: [generics, generic function, T in angle brackets, type parameter]
  covers: reusable
  answer: >-
    Generics are type parameters: `<T>` is a placeholder for a type, filled in or inferred at each
    use. One reusable function or class then works with many types while keeping type safety, which
    `any` would lose.
  example: |
    function first<T>(items: T[]): T | undefined { return items[0]; }
    console.log(first([1, 2]));
  output: |
    1
- id: ts.constraints
  asks: [generic constraint, T extends, K extends keyof T]
  answer: >-
    `T extends X` limits a type parameter to types that fit `X`, so you can use its members. `K
    extends keyof T` allows only the keys of `T`.
  example: |
    function get<T, K extends keyof T>(obj: T, key: K): T[K] { return obj[key]; }
- id: ts.keyof
  asks: [keyof, keyof typeof, typeof in a type]
  answer: >-
    `keyof T` is the union of a type's property names. In a type position, `typeof value` gives a
    variable's type, so `keyof typeof obj` is the union of an object's keys.
  example: |
    const colors = { red: 1, blue: 2 };
    type Color = keyof typeof colors; // "red" | "blue"
- id: ts.narrowing
  asks: [type narrowing, type guard, type predicate, is in a return type]
  answer: >-
    Narrowing is the compiler refining a broad type after a runtime check, called a type guard:
    `typeof`, `instanceof`, `in` or equality. A function returning `value is Type` is a custom
    guard.
  example: |
    const isString = (value: unknown): value is string => typeof value === "string";
- id: ts.discriminated
  asks: [discriminated union, tagged union]
  covers: kind
  answer: >-
    A discriminated union is a union of object types that share a literal property, such as `kind`.
    Checking that property narrows the value to one member, with its own fields.
  example: |
    type Result = { kind: "ok"; data: string } | { kind: "error"; message: string };
    const text = (r: Result) => (r.kind === "ok" ? r.data : r.message);
- id: ts.utility
  asks: [utility types, Partial, Required type, partial version of a type]
  answer: >-
    Utility types build new types from existing ones. `Partial<T>` makes every property optional,
    which suits updates; `Required<T>` makes them all required, and `Readonly<T>` read-only. Others
    are `Pick`, `Omit`, `Record` and `ReturnType`.
- id: ts.pick-omit
  asks: [Pick vs Omit, Omit, Omit vs Exclude, remove a property from a type]
  answer: >-
    `Pick<T, K>` keeps only the listed properties of an object type, and `Omit<T, K>` keeps all but
    those. `Exclude<U, X>` removes members from a union instead.
  example: |
    type User = { id: number; password: string };
    type PublicUser = Omit<User, "password">;
- id: ts.record
  asks: [Record, index signature, type an object with dynamic keys, Record vs Map]
  covers: dictionary
  answer: >-
    `Record<K, V>` is the type of a plain object with keys `K` and values `V`. With `string` keys it
    equals the index signature `{ [key: string]: V }`; with a union, every key is required. A `Map`
    is a separate runtime collection.
- id: ts.mapped
  asks: [mapped type, K in keyof T, key remapping]
  answer: >-
    A mapped type builds a type by looping over keys: `{ [K in keyof T]: X }` has one property for
    each key of `T`, where `T[K]` is the original's type. An `as` clause renames the keys.
  example: |
    type Flags<T> = { [K in keyof T]: boolean };
- id: ts.conditional
  asks: [conditional type, infer keyword, ReturnType]
  answer: >-
    `T extends U ? X : Y` picks a type depending on whether `T` fits `U`, and distributes over
    unions. `infer` captures part of the matched type, which is how `ReturnType<F>` extracts a
    function's result.
  example: |
    type Item<T> = T extends (infer E)[] ? E : never;
- id: ts.overloads
  asks: [function overloads, overload signatures]
  answer: >-
    Write several signatures and then one implementation that handles them all. Callers see only the
    signatures, so the return type can depend on the arguments. A union or generic is often simpler.
- id: ts.import-type
  asks: [import type, type only import]
  answer: >-
    `import type { User }` imports only a type and is erased from the output, so the module is not
    loaded at run time. It helps tools that compile one file at a time.
