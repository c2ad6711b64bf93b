- id: ts.tsconfig
  asks: [tsconfig.json, strict mode in tsconfig, strictNullChecks]
  covers: options
  answer: >-
    tsconfig.json tells the compiler which files to include and how to check and emit them
    (`target`, `module`, `outDir`). `"strict": true` turns on the safer checks, including
    `noImplicitAny` and `strictNullChecks`, which makes you handle `null` and `undefined`.
- id: ts.run
  asks: [run a TypeScript file, compile TypeScript to JavaScript, ts-node]
  answer: >-
    `npx tsc` type-checks the project and compiles it to JavaScript. `npx tsx file.ts` runs a file
    directly, as recent Node versions can too, but without checking types.
- id: ts.declarations
  asks: [d.ts file, declaration file, "@types packages", declare keyword]
  covers: definitions
  errors: [Could not find a declaration file for module *]
  answer: >-
    A `.d.ts` file holds only types, describing JavaScript that exists elsewhere; `declare` says
    that something exists without creating it. For a library without types, run `npm install -D
    @types/name`, or add `declare module "name";`.
- id: ts.ts-ignore
  asks: [ts-ignore, ts-ignore vs ts-expect-error, suppress a type error]
  answer: >-
    Both comments silence errors on the next line. `// @ts-expect-error` is better, because it
    complains once there is no error left, whereas `// @ts-ignore` stays silent forever.
- id: ts.not-assignable
  asks: [type is not assignable to type, TS2322]
  covers: argument
  errors: [Type * is not assignable to type *, Argument of type * is not assignable to parameter of type *]
  answer: >-
    The value's type does not fit the type expected there; the last line of the message gives the
    exact mismatch. Commonly it may be `undefined`, or is a general `string` where a literal is
    required. Narrow or convert the value, or correct the declared type.
- id: ts.no-property
  asks: [property does not exist on type, TS2339]
  errors: [Property * does not exist on type *]
  answer: >-
    The declared type has no such property. Fix the spelling, add it to the type, or narrow a union
    first. For DOM values use the specific type, such as `HTMLInputElement`; for type `never`,
    annotate the empty array or state.
- id: ts.possibly-undefined
  asks: [object is possibly undefined, object is possibly null]
  errors: ["* is possibly 'undefined'", "* is possibly 'null'"]
  answer: >-
    The type includes `null` or `undefined`, and `strictNullChecks` requires you to handle that.
    Check it with an `if`, use optional chaining `?.`, or give a default with `??`. The `!`
    assertion only silences the error.
- id: ts.implicit-any
  asks: [parameter implicitly has an any type, noImplicitAny]
  errors: [Parameter * implicitly has an 'any' type, Binding element * implicitly has an 'any' type]
  answer: >-
    The compiler cannot infer the type, and `noImplicitAny` forbids falling back to `any`. Add an
    annotation, such as `(name: string)`.
- id: ts.index-string
  asks:
    - string cannot be used to index a type
    - index an object with a string key
    - "Object.keys returns string[]"
  errors:
    - Element implicitly has an 'any' type because expression of type * can't be used to index type *
    - No index signature with a parameter of type *
  answer: >-
    The object has specific keys, and an arbitrary `string` may not be one of them. Type the key as
    `keyof typeof obj`, or the object as `Record<string, V>`. `Object.keys` returns `string[]`
    because an object may have extra keys.
- id: ts.catch-unknown
  asks: [error is of type unknown in catch, type the error in a catch block]
  covers: message
  errors: ["* is of type 'unknown'"]
  answer: >-
    Anything can be thrown, so a caught value is `unknown`. Narrow it with `instanceof Error` before
    reading `message`.
  example: |
    try { throw new Error("no"); } catch (e) { if (e instanceof Error) console.log(e.message); }
  output: |
    no
- id: ts.no-initializer
  asks: [property has no initializer, strictPropertyInitialization]
  covers: class definitely assigned
  errors: [Property * has no initializer and is not definitely assigned in the constructor]
  answer: >-
    A class field is declared but may never be set. Give it an initial value, assign it in the
    constructor, mark it optional with `?`, or write `name!: T` if a framework sets it.
- id: ts.missing-property
  asks: [property is missing in type, object literal may only specify known properties]
  covers: required excess
  errors:
    - Property * is missing in type * but required in type *
    - Object literal may only specify known properties*
  answer: >-
    The object does not match its type: a required property is missing, or a literal has one that
    the type does not list. Fix the object, or change the type, marking optional properties with
    `?`.
- id: ts.extend-window
  asks: [add a property to window, declare global]
  covers: extend
  answer: >-
    Merge it into the global `Window` interface, from a module.
  example: |
    declare global { interface Window { appVersion: string } }
    export {};
