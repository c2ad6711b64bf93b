# The forms of functions, variables and modules.

- id: arrow
  title: arrow functions
  effect: none
  langs: [javascript]
  goals: ['[fat] arrow [function]', =arrows]
  phrases: ['{which:callbacks} (to|into|as) arrow [function]', 'arrow function for {which:callbacks}']
  about: 'self that regular normal anonymous traditional keyword const es5 es6 bind trick rid var this'
  holds: ['[with] (implicit return|concise body)', '[assign] to const']
  transform: functions.to_arrow
  includes: [arrow.alias]
  gists:
  - '(self|that) = this'
  tests:
  - ask: make this an arrow function
    lang: javascript
    code: |-
      function total(count, price) {
        return count * price;
      }
    gives: const total = (count, price) => count * price;
  - ask: use an arrow function
    lang: javascript
    code: |-
      function size() {
        return this.n;
      }
    gives: null

- id: arrow.alias
  title: no alias for this
  effect: none
  langs: [javascript]
  transform: functions.without_alias

- id: function.declaration
  title: a regular function
  effect: none
  langs: [javascript, python]
  goals:
  - (regular|normal|plain|named|traditional|classic|ordinary|standard|proper|real) [named] (function|def) [declaration]
  - function (declaration|keyword|statement)
  - def [function]
  phrases: ['(<remove>|no|without) (arrow [function]|lambda)']
  about: arrow lambda hoist hoisted const assigned name back
  transform: functions.to_declaration
  tests:
  - ask: rewrite as a regular function declaration
    lang: javascript
    code: const add = (a, b) => a + b;
    gives: |-
      function add(a, b) {
        return a + b;
      }
  - ask: turn the lambda into a def
    lang: python
    code: 'double = lambda x: x * 2'
    gives: |-
      def double(x):
          return x * 2

- id: lambda
  title: a lambda
  effect: none
  langs: [python]
  goals: ['lambda [function|expression]']
  about: def
  transform: functions.to_lambda
  tests:
  - ask: make it a lambda
    lang: python
    code: |-
      def double(x):
          return x * 2
    gives: 'double = lambda x: x * 2'

- id: arrow.concise
  title: an implicit return
  effect: none
  langs: [javascript]
  goals: [implicit return, concise (body|arrow)]
  about: brace return keyword curly
  transform: functions.concise_body
  tests:
  - ask: use an implicit return
    lang: javascript
    code: |-
      const f = (a) => {
        return { a };
      };
    gives: const f = (a) => ({ a });

- id: arrow.block
  title: an explicit return
  effect: none
  langs: [javascript]
  goals: [explicit return, block body]
  about: brace curly
  transform: functions.block_body
  tests:
  - ask: use an explicit return
    lang: javascript
    code: const f = (a) => a + 1;
    gives: |-
      const f = (a) => {
        return a + 1;
      };

- id: object.shorthand
  title: shorthand properties and methods
  effect: none
  langs: [javascript]
  goals: ['[object] [literal] [property|method] shorthand [property|method|notation]']
  about: object property method key
  transform: functions.method_shorthand
  tests:
  - ask: use property shorthand
    lang: javascript
    code: 'const f = (a) => ({ a: a, go: function () { return 1; } });'
    gives: const f = (a) => ({ a, go() { return 1; } });

- id: let_const
  title: let and const
  effect: none
  langs: [javascript]
  goals: ['(let|const) (and|or|/|,) (let|const)']
  phrases:
  - (<remove>|no|replace|without|not use|stop use) (var|=vars)
  - (var|=vars) (to|into|with|->) (const|{only:let})
  - (const|{only:let}) instead of var
  about: var vars let const appropriate appropriately
  holds:
  - (const|let) (where|when|if|for|unless) [it|they|variable|value|thing|anything|one|those] [that] [be|get] [not|never] (reassign|change|possible)
  - let (otherwise|elsewhere|for the rest)
  - whichever (fit|be (right|appropriate))
  - '[,] or let (where|when|if) it (have|need) to [be]'
  - (where|when|if) (it (have|need) to [be]|=needed|necessary|you can)
  transform: functions.block_scoped
  option: var
  tests:
  - ask: use let and const
    lang: javascript
    code: |-
      var lives = 3;
      var most = 5;
      for (var i = 0; i < most; i++) lives++;
    gives: |-
      let lives = 3;
      const most = 5;
      for (let i = 0; i < most; i++) lives++;
  - ask: replace var with let/const
    lang: javascript
    code: |-
      function f(a) {
        if (a) { var b = 1; }
        return b;
      }
    gives: null

- id: const
  title: const for what is never reassigned
  effect: none
  langs: [javascript]
  goals: [const]
  phrases: [(use|prefer) const, let to const]
  about: let var
  holds:
  - (where|when|if|for) [it|they|variable|value|thing|anything|one|those] [that] [be|get] (not|never) (reassign|change)
  transform: functions.block_scoped
  option: let var
  tests:
  - ask: prefer const
    lang: javascript
    code: |-
      let a = 1;
      let b = 2;
      b += a;
    gives: |-
      const a = 1;
      let b = 2;
      b += a;

- id: generator
  title: a generator
  effect: interface
  langs: [javascript, python]
  goals: ['generator [function]', 'yield [<items>|them|result|<words>] [one (at a time|by one)|lazily]']
  phrases: ['make [it] lazy']
  about: 'list array lazily lazy memory build one time return whole big huge'
  holds:
  - <instead_of> [build|return|collect|create] [up] [whole|full|big] <list>
  - (that|which) yield [<items>|them|<words>] [one (at a time|by one)]
  transform: functions.to_generator
  gists:
  - 'yield & (instead|rather than)'
  tests:
  - ask: make it a generator
    lang: python
    code: |-
      def evens(xs):
          found = []
          for x in xs:
              if x % 2 == 0:
                  found.append(x)
          return found
    gives: |-
      def evens(xs):
          for x in xs:
              if x % 2 == 0:
                  yield x

- id: generator.list
  title: return a list
  effect: interface
  langs: [python]
  phrases: [return list <instead_of> (yield|generator|be generator)]
  transform: functions.from_generator
  gists:
  - 'return list & (generator|yield|index|len)'
  about: 'caller index into generator yield'
  tests:
  - ask: return a list instead of yielding
    lang: python
    code: |-
      def f(xs):
          for x in xs:
              yield x * 2
    gives: |-
      def f(xs):
          result = []
          for x in xs:
              result.append(x * 2)
          return result

- id: async
  title: an async function
  effect: interface
  langs: [javascript, python]
  phrases: ['make [it|this|function] async [[,] and await [call to] {names:id}+ [call]]']
  transform: functions.make_async
  tests:
  - ask: make it async
    lang: python
    code: |-
      import time

      def nap():
          time.sleep(1)
    gives: |-
      import asyncio

      async def nap():
          await asyncio.sleep(1)

- id: memoise
  title: memoise the results
  effect: none
  langs: [javascript, python]
  phrases:
  - (memoize|memoization|memo)
  - (<add>|use) (cache|caching)
  - cache (result|it|this|call)
  - '[<add>|use|with] (lru_cache|functools.lru_cache|@lru_cache|lru cache) [[with] [max size|maxsize] [of|=] {size:number}]'
  about: speed add cache map result functools decorator repeated call recursive slow faster
  transform: caching.memoise
  tests:
  - ask: add memoization
    lang: python
    code: |-
      def fib(n):
          return n if n < 2 else fib(n - 1) + fib(n - 2)
    gives: |-
      from functools import lru_cache


      @lru_cache(maxsize=None)
      def fib(n):
          return n if n < 2 else fib(n - 1) + fib(n - 2)
  - ask: memoize it
    lang: javascript
    code: |-
      function square(n) {
        return n * n;
      }
    gives: |-
      const cache = new Map();

      function square(n) {
        if (cache.has(n)) return cache.get(n);
        const result = n * n;
        cache.set(n, result);
        return result;
      }

- id: memoise.cache
  title: functools.cache
  effect: none
  langs: [python]
  goals: [functools.cache, '@cache']
  about: add memoize decorator
  transform: caching.memoise
  option: cache
  tests:
  - ask: use functools.cache
    lang: python
    code: |-
      def square(n):
          return n * n
    gives: |-
      from functools import cache


      @cache
      def square(n):
          return n * n

- id: wraps
  title: functools.wraps
  effect: behaviour
  langs: [python]
  goals: [functools.wraps, '@wraps', =wraps]
  phrases:
  - (keep|preserve) [wrapped|original|decorated] [function] ['s] (name|__name__|metadata) [and (docstring|__doc__)]
  about: 'add decorator keep preserve name docstring wrapped original decorated function lose'
  transform: caching.decorate
  option: wraps
  shows: false
  gists:
  - '(__name__|name) & (docstring|__doc__) & (keep|preserve|lose)'
  tests:
  - ask: use functools.wraps
    lang: python
    code: |-
      def traced(fn):
          def inner(*a):
              return fn(*a)
          return inner
    gives: |-
      from functools import wraps


      def traced(fn):
          @wraps(fn)
          def inner(*a):
              return fn(*a)
          return inner

- id: static
  title: a static method
  effect: interface
  langs: [javascript, python]
  goals: ['static [method]', staticmethod, '@staticmethod']
  transform: caching.decorate
  option: static
  tests:
  - ask: make double a static method
    lang: python
    code: |-
      class M:
          def double(self, x):
              return x * 2
    gives: |-
      class M:
          @staticmethod
          def double(x):
              return x * 2

- id: await
  title: async and await
  effect: none
  langs: [javascript]
  goals: ['async [/|and|+] await', await, async function]
  about: then .then catch .catch promise chain error handling
  holds: ['[with|and|use] try [/] catch [for error]', (keep|with) error handling]
  transform: promises.to_await
  tests:
  - ask: convert to async/await
    lang: javascript
    code: |-
      function name(id) {
        return fetch('/u/' + id)
          .then(res => res.json())
          .then(user => user.name)
          .catch(() => 'Unknown');
      }
    gives: |-
      async function name(id) {
        try {
          const res = await fetch('/u/' + id);
          const user = await res.json();
          return user.name;
        } catch {
          return 'Unknown';
        }
      }

- id: then
  title: a promise chain
  effect: none
  langs: [javascript]
  goals: ['(.then|promise) [chain] [/ (.catch|catch)]', then chain]
  phrases: ['(without|<remove>|no) async [/] await']
  about: 'async await catch .catch promise other way back'
  transform: promises.to_then
  tests:
  - ask: rewrite with .then instead of async/await
    lang: javascript
    code: |-
      async function f(u) {
        const res = await get(u);
        const data = await res.json();
        return data.name;
      }
    gives: |-
      function f(u) {
        return get(u)
          .then((res) => res.json())
          .then((data) => data.name);
      }

- id: together
  title: run them concurrently
  effect: none
  langs: [javascript, python]
  goals: [promise.all, asyncio.gather, gather]
  phrases:
  - '[run|fetch|load|do|make] [them|these|both|request|call] [run] (in parallel|concurrently|concurrent|at the same time|simultaneously)'
  - parallelize
  about: 'await request call sequential independent run same time parallel depend other one after another slow go return value wait before each'
  holds:
  - <instead_of> (sequentially|one (after|by|at) (another|one|other|time)|in (sequence|series))
  - (they|these) do not depend on [each] other
  transform: promises.together
  prepare: [inline.loop_temporaries]
  javascript:
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { $OUT.push(await $E); }
    put: const $OUT = await Promise.all($XS.map(($X) => $E));
    where: [E not uses OUT]
  python:
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          $OUT.append(await $E)
    put: $OUT = await asyncio.gather(*($E for $X in $XS))
    where: [E not uses OUT]
    imports: [import asyncio]
  gists:
  - '(parallel|concurrently)'
  - '(at once|at same time|together|simultaneously)'
  tests:
  - ask: run these in parallel
    lang: javascript
    code: |-
      const a = await getA();
      const b = await getB();
    gives: const [a, b] = await Promise.all([getA(), getB()]);

- id: modules.es
  title: ES modules
  effect: interface
  langs: [javascript]
  goals: [(es|es6|ecmascript) (module|import), esm, 'import [/|and] export', 'import [statement]']
  about: require commonjs cjs module.exports export named import
  transform: modules.to_modules
  tests:
  - ask: switch this to ES modules
    lang: javascript
    code: |-
      const path = require('path');
      const at = (name) => path.join('a', name);
      module.exports = { at };
    gives: |-
      import path from 'path';
      const at = (name) => path.join('a', name);
      export { at };

- id: modules.commonjs
  title: CommonJS
  effect: interface
  langs: [javascript]
  goals: [commonjs, common js, cjs, 'require [(/|and) module.exports]']
  about: import export es module esm es6 module.exports require
  transform: modules.to_commonjs
  tests:
  - ask: convert to CommonJS
    lang: javascript
    code: |-
      import fs from 'fs';
      export function read(p) {
        return fs.readFileSync(p);
      }
    gives: |-
      const fs = require('fs');
      function read(p) {
        return fs.readFileSync(p);
      }

      module.exports = { read };

- id: export
  title: export it
  effect: interface
  langs: [javascript]
  phrases: ['export (it|this|them|both|function|these) [as named export]', named export]
  transform: modules.export
  tests:
  - ask: export it
    lang: javascript
    code: function f() {}
    gives: export function f() {}

- id: export.default
  title: a default export
  effect: interface
  langs: [javascript]
  phrases: [default export, 'export [it|this|function] [as|by] default']
  about: add
  transform: modules.export
  option: default
  tests:
  - ask: make it the default export
    lang: javascript
    code: function f() {}
    gives: |-
      function f() {}

      export default f;

- id: imports.sort
  title: sort the imports
  effect: interface
  langs: [javascript, python]
  phrases: ['(sort|alphabetize|order) import [alphabetically]']
  transform: modules.sort_imports
  tests:
  - ask: sort the imports
    lang: python
    code: |-
      import sys
      import os
    gives: |-
      import os
      import sys

- id: types.add
  title: types
  effect: interface
  langs: [javascript, python]
  goals:
  - type (hint|annotation|signature)
  - '[typescript|ts] =types'
  - =annotations
  - typescript
  - ts
  - =typing
  - =hints
  phrases:
  - '(annotate|type) (it|this|function|<parameter>)'
  - 'type (props|<parameter>)'
  - '<add> (interface|type) for (props|<words>)'
  about: add parameter argument signature return
  holds:
  - '[and|include] return (type|value)'
  - '[and] it return none <if> <not_found>'
  - '(<words>|it) have'
  - '[use] (built in|builtin|modern) (generic|type|syntax)'
  - 'no any'
  transform: types.add_types
  stage: 2
  options:
    typings: ['{names:typed_name}+ [be|:|as|<should> be|will be] {type:full_type}', '{type:full_type} {names:typed_name}+', '{type:full_type} for {names:typed_name}+']
    inputs: ['[it] (take|accept|get|receive) {given:full_type}+', '{given:full_type}+ (in|as input)']
    all: ['(they|everything|both|<parameter>|input) be [both] {every:full_type}', '(=all|both) {every:full_type}']
    out: ['[it] (return|give [back]|produce|->) [type be] {result:full_type}', '{result:full_type} (out|back|as output|be returned)', '(result|output|return type|return value) be {result:full_type}']
    interface: ['(call|name) (interface|type) {name:id}', '(interface|type) (called|named) {name:id}', '{name:label} interface', 'interface {name:label}', '(with|use|define|and) interface']
  tests:
  - ask: add type hints
    lang: python
    code: |-
      def cost(nights, rate):
          return nights * rate
    gives: |-
      def cost(nights: int, rate: float) -> float:
          return nights * rate
  - ask: add TypeScript types
    lang: javascript
    code: |-
      function label(name, count) {
        return `${name}: ${count}`;
      }
    gives: |-
      function label(name: string, count: number): string {
        return `${name}: ${count}`;
      }
  - ask: 'add type hints: xs is a list of ints, returns an int'
    lang: python
    code: |-
      def first(xs):
          return xs[0]
    gives: |-
      def first(xs: list[int]) -> int:
          return xs[0]

- id: types.remove
  title: remove the types
  effect: interface
  langs: [javascript, python]
  phrases:
  - <remove> [typescript|ts] (type (hint|annotation)|=types|=annotations)
  - (to|into|as|in) (plain|vanilla|regular) (javascript|js)
  transform: types.remove_types
  gists:
  - '(<remove>) =types & (plain|javascript|js)'
  about: 'strip remove type plain js javascript need'
  tests:
  - ask: strip the types
    lang: javascript
    code: |-
      function f(a: number): string {
        return String(a);
      }
    gives: |-
      function f(a) {
        return String(a);
      }

- id: document
  title: documentation
  effect: none
  langs: [javascript, python]
  goals:
  - '[{style:doc_style} [style]] (docstring|doc string|jsdoc|js doc|doc comment|doc block|docblock|documentation) [comment|block] [(that say|say|:) {text:quoted}]'
  phrases: [document (it|this|function)]
  about: add short brief
  holds:
  - (with|include|describe|cover|document|explain) (<parameter>|@param|type|what it do) [type] [(and|,) (return [value|type]|@returns|@return|what it return)]
  transform: annotations.document
  stage: 2
  tests:
  - ask: add a docstring
    lang: python
    code: |-
      def net_price(price, rate):
          return price * rate
    gives: |-
      def net_price(price, rate):
          """Return the net price.

          Args:
              price: The price.
              rate: The rate.

          Returns:
              The net price.
          """
          return price * rate
  - ask: add jsdoc
    lang: javascript
    code: |-
      function postage(weight, rate = 2) {
        return weight * rate;
      }
    gives: |-
      /**
       * Return the postage.
       * @param {number} weight - The weight.
       * @param {number} [rate=2] - The rate.
       * @returns {number} The postage.
       */
      function postage(weight, rate = 2) {
        return weight * rate;
      }

- id: promise
  title: a promise in place of the callback
  effect: interface
  langs: [javascript]
  phrases:
  - =return promise [<instead_of> [take|use|call] callback]
  - promisify
  - (to|use|into) promise (<instead_of>|and not) callback
  - callback to promise
  holds:
  - so [that] (i|we|it) can [be] await [it]
  - error <should> reject
  - reject (on|with) error
  - resolve with <result>
  transform: promises.to_promise
  gists:
  - '(return|to|into|use|with) promise & callback'
  about: 'callback return promise error reject resolve await convert wrap style take'
  tests:
  - ask: return a promise instead of taking a callback
    lang: javascript
    code: |-
      function wait(ms, callback) {
        setTimeout(() => callback(ms), ms);
      }
    gives: |-
      function wait(ms) {
        return new Promise((resolve) => {
          setTimeout(() => resolve(ms), ms);
        });
      }
