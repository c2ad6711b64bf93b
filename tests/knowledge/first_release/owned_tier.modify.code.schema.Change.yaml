- id: arrow.alias
  title: no alias for this
  effect: none
  langs: [javascript]
  transform: functions.without_alias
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
- id: inline.selection
  title: inline a selection that is only looped over
  effect: none
  langs: [javascript]
  javascript:
  - find:
    - |-
      const $XS = document.querySelectorAll($S);
      $XS.forEach($F);
    put: document.querySelectorAll($S).forEach($F);
    where: [XS not escapes, F not uses XS]
- id: kwargs.calls
  title: keyword arguments in the inner call
  effect: behaviour
  langs: [python]
  python:
  - find: [$F(*args)]
    put: $F(*args, **kwargs)
- id: quotes.double
  title: double quotes
  effect: none
  langs: [javascript, python]
  goals: [double (quote|quoted string)]
  about: single quote string
  transform: strings.quotes
  option: '"'
  tests:
  - ask: use double quotes
    lang: python
    code: a = 'x'
    gives: a = "x"
- id: value.floor_division
  title: integer division
  effect: behaviour
  langs: [python]
  goals: [(integer|floor) division]
  single: true
  python:
  - find: [int($A / $B), $A / $B]
    put: $A // $B
  tests:
  - ask: use integer division
    lang: python
    code: |-
      def f(a, b):
          return a / b
    gives: |-
      def f(a, b):
          return a // b
- id: modernise
  title: modern JavaScript
  effect: none
  langs: [javascript]
  phrases: [modernize, modern (javascript|js|syntax), '(es6|es2015|es2020|es6+) [syntax|feature]']
  about: es5
  includes: [let_const, template_literal, class, arrow, object.shorthand, spread, membership, loop.items]
  tests:
  - ask: modernize this
    lang: javascript
    code: |-
      var f = function (name) {
        return 'Hi ' + name;
      };
    gives: const f = (name) => `Hi ${name}`;
- id: dict.zip
  title: dict of zip
  effect: none
  langs: [python]
  phrases: [dictionary (and|with|of) zip]
  prepare: [zip, comprehension]
  python:
  - find: ['{$K: $V for $K, $V in zip($A, $B)}']
    put: dict(zip($A, $B))
  tests:
  - ask: use dict and zip
    lang: python
    code: |-
      def f(names, ages):
          return {n: a for n, a in zip(names, ages)}
    gives: |-
      def f(names, ages):
          return dict(zip(names, ages))
- id: result.further
  title: a further value in the result
  effect: interface
  langs: [python]
  phrases: ['also return {subject:words}', 'return {subject:words} (too|as well)']
  holds: ['[as|in] tuple']
  transform: results.further_result
  tests:
  - ask: also return the total
    lang: python
    code: |-
      def mean(xs):
          total = sum(xs)
          return total / len(xs)
    gives: |-
      def mean(xs):
          total = sum(xs)
          return total / len(xs), total
- id: strict_equality
  title: strict equality
  effect: behaviour
  langs: [javascript]
  goals: ['strict (equality|comparison|equals) [operator|check]', '=== [(and|/) !==]', triple equal]
  about: == != loose double equal equality
  transform: branches.strict_equality
  shows: false
  tests:
  - ask: use ===
    lang: javascript
    code: const f = (a) => a == 1 || a != 2;
    gives: const f = (a) => a === 1 || a !== 2;
- id: step.tuple
  title: return a tuple
  effect: behaviour
  langs: [python]
  phrases: ['return [it|them|<result>] [as] tuple [<instead_of> <list>]']
  transform: results.step
  python:
  - put: tuple($X)
    where: [list]
  stage: 1
  shows: false
  tests:
  - ask: return a tuple
    lang: python
    code: |-
      def f(text):
          return text.split()
    gives: |-
      def f(text):
          return tuple(text.split())
- id: zip
  title: zip
  effect: interface
  langs: [python]
  goals: [zip]
  about: range len index range(len()) list both together
  transform: loops.over_items
  option: zip
  assumes: the lists are equally long
  tests:
  - ask: use zip
    lang: python
    code: |-
      for i in range(len(names)):
          print(names[i], ages[i])
    gives: |-
      for name, age in zip(names, ages):
          print(name, age)
