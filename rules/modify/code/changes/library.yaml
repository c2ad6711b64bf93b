# Calls of the standard library in place of code written out.

- id: counter
  title: collections.Counter
  effect: none
  langs: [python]
  goals: [collections.counter, =counter]
  about: collections counting dictionary count
  prepare: [inline.loop_temporaries, augmented]
  python:
  - find:
    - |-
      $D = {}
      for $X in $XS:
          if $K in $D:
              $D[$K] += 1
          else:
              $D[$K] = 1
    - |-
      $D = {}
      for $X in $XS:
          if $K not in $D:
              $D[$K] = 1
          else:
              $D[$K] += 1
    - |-
      $D = {}
      for $X in $XS:
          if $K not in $D:
              $D[$K] = 0
          $D[$K] += 1
    - |-
      $D = {}
      for $X in $XS:
          $D[$K] = $D.get($K, 0) + 1
    - |-
      $D = defaultdict(int)
      for $X in $XS:
          $D[$K] += 1
    put: $D = Counter($K for $X in $XS)
    imports: [from collections import Counter]
  - find: [Counter($X for $X in $XS)]
    put: Counter($XS)
  tests:
  - ask: simplify using collections.Counter
    lang: python
    code: |-
      def tally(votes):
          counts = {}
          for vote in votes:
              key = vote.lower()
              if key in counts:
                  counts[key] += 1
              else:
                  counts[key] = 1
          return counts
    gives: |-
      from collections import Counter


      def tally(votes):
          return Counter(vote.lower() for vote in votes)

- id: defaultdict
  title: collections.defaultdict
  effect: none
  langs: [python]
  goals: [collections.defaultdict, defaultdict, default dictionary]
  about: collections key setdefault membership
  transform: collections.to_defaultdict
  prepare: [setdefault, dict.get]
  tests:
  - ask: use defaultdict
    lang: python
    code: |-
      def group(words):
          groups = {}
          for w in words:
              if w[0] not in groups:
                  groups[w[0]] = []
              groups[w[0]].append(w)
          return groups
    gives: |-
      from collections import defaultdict


      def group(words):
          groups = defaultdict(list)
          for w in words:
              groups[w[0]].append(w)
          return groups

- id: setdefault
  title: setdefault
  effect: none
  langs: [python]
  goals: [setdefault, .setdefault, dict.setdefault]
  about: key
  python:
  - find:
    - |-
      if $K not in $D:
          $D[$K] = $Z
      $D[$K].$M($V)
    put: $D.setdefault($K, $Z).$M($V)
  - find:
    - |-
      if $K in $D:
          $D[$K].append($V)
      else:
          $D[$K] = [$V]
    - |-
      if $K not in $D:
          $D[$K] = [$V]
      else:
          $D[$K].append($V)
    put: $D.setdefault($K, []).append($V)
  tests:
  - ask: use setdefault
    lang: python
    code: |-
      if k not in d:
          d[k] = []
      d[k].append(1)
    gives: d.setdefault(k, []).append(1)

- id: dict.get
  title: dict.get
  effect: none
  langs: [python]
  goals: ['(.get|dict.get) [with default [value]]', (use|with) =get]
  about: key default try except keyerror
  prepare: [augmented]
  python:
  - find:
    - |-
      if $K in $D:
          $D[$K] += $N
      else:
          $D[$K] = $N
    - |-
      if $K not in $D:
          $D[$K] = $N
      else:
          $D[$K] += $N
    - |-
      if $K not in $D:
          $D[$K] = 0
      $D[$K] += $N
    put: $D[$K] = $D.get($K, 0) + $N
  - find:
    - |-
      if $K in $D:
          return $D[$K]
      else:
          return $Z
    - |-
      if $K in $D:
          return $D[$K]
      return $Z
    - |-
      try:
          return $D[$K]
      except KeyError:
          return $Z
    - |-
      if $K not in $D:
          return $Z
      return $D[$K]
    put: return $D.get($K, $Z)
  - find:
    - |-
      if $K in $D:
          $V = $D[$K]
      else:
          $V = $Z
    - |-
      try:
          $V = $D[$K]
      except KeyError:
          $V = $Z
    - |-
      $V = $Z
      if $K in $D:
          $V = $D[$K]
    put: $V = $D.get($K, $Z)
  - find: ['$D[$K] if $K in $D else $Z']
    put: $D.get($K, $Z)
  tests:
  - ask: one line using get
    lang: python
    code: |-
      if fruit in tally:
          tally[fruit] += 1
      else:
          tally[fruit] = 1
    gives: tally[fruit] = tally.get(fruit, 0) + 1

- id: dict.merge
  title: merge with the | operator
  effect: none
  langs: [python]
  goals: [(merge|union|pipe|\|) operator, dictionary (union|merge|unpacking)]
  about: update copy
  python:
  - find:
    - |-
      $R = $A.copy()
      $R.update($B)
    - |-
      $R = dict($A)
      $R.update($B)
    put: $R = $A | $B
  - find: ['{**$A, **$B}']
    put: $A | $B
  tests:
  - ask: use the merge operator
    lang: python
    code: |-
      def f(config, options):
          r = config.copy()
          r.update(options)
          return r
    gives: |-
      def f(config, options):
          return config | options

- id: set.unique
  title: a set for the unique items
  effect: none
  langs: [javascript, python]
  phrases: [(use|with) a =set]
  about: dedupe duplicate unique faster lookup list array seen indexof includes
  prepare: [loop.items, membership]
  javascript:
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { if (!$OUT.includes($X)) { $OUT.push($X); } }
    put: const $OUT = [...new Set($XS)];
  - find: ['$XS.filter(($X, $I) => $XS.indexOf($X) === $I)', '$XS.filter(($X, $I, $A) => $A.indexOf($X) === $I)']
    put: '[...new Set($XS)]'
  - find: [return $XS.filter(($X) => $YS.includes($K));]
    put: |-
      const $fresh(lookup) = new Set($YS);
      return $XS.filter(($X) => $fresh(lookup).has($K));
    where: [YS holds list, YS not uses X]
  - find: [return $XS.filter(($X) => !$YS.includes($K));]
    put: |-
      const $fresh(lookup) = new Set($YS);
      return $XS.filter(($X) => !$fresh(lookup).has($K));
    where: [YS holds list, YS not uses X]
  python:
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          if $X not in $OUT:
              $OUT.append($X)
    put: |-
      $OUT = []
      $fresh(seen) = set()
      for $X in $XS:
          if $X not in $fresh(seen):
              $fresh(seen).add($X)
              $OUT.append($X)
  - find: ['return [$E for $X in $XS if $K in $YS]']
    put: |-
      $fresh(lookup) = set($YS)
      return [$E for $X in $XS if $K in $fresh(lookup)]
    where: [YS holds list, YS not uses X]
  - find: ['return [$E for $X in $XS if $K not in $YS]']
    put: |-
      $fresh(lookup) = set($YS)
      return [$E for $X in $XS if $K not in $fresh(lookup)]
    where: [YS holds list, YS not uses X]
  tests:
  - ask: use a Set
    lang: javascript
    code: const f = (xs) => xs.filter((x, i) => xs.indexOf(x) === i);
    gives: const f = (xs) => [...new Set(xs)];

- id: spread
  title: spread syntax
  effect: none
  langs: [javascript]
  goals: ['[object|array] spread [operator|syntax]']
  about: object.assign concat .concat apply .apply slice array.from
  javascript:
  - find: ['Object.assign({}, $A)']
    put: '{ ...$A }'
  - find: ['Object.assign({}, $A, { $$$P })']
    put: '{ ...$A, $$$P }'
  - find: ['Object.assign({}, $A, $B)']
    put: '{ ...$A, ...$B }'
  - find: ['Object.assign({}, $A, $B, $C)']
    put: '{ ...$A, ...$B, ...$C }'
  - find: ['$A.concat([$$$B])']
    put: '[...$A, $$$B]'
  - find: [$A.concat($B).concat($C), '$A.concat($B, $C)']
    put: '[...$A, ...$B, ...$C]'
  - find: [$A.concat($B)]
    put: '[...$A, $B]'
    where: [B holds str int num record dict, B not matches ^\w$]
  - find: [$A.concat($B)]
    put: '[...$A, ...$B]'
  - find: ['$F.apply(null, $A)', '$F.apply(undefined, $A)', '$F.apply(Math, $A)']
    put: $F(...$A)
  - find: [$A.slice(), Array.from($A), Array.prototype.slice.call($A), '[].slice.call($A)']
    put: '[...$A]'
  tests:
  - ask: use spread instead of Object.assign
    lang: javascript
    code: const f = (a, b) => Object.assign({}, a, b);
    gives: const f = (a, b) => ({ ...a, ...b });

- id: at
  title: at(-1)
  effect: none
  langs: [javascript]
  goals: [(at|.at)]
  about: last length
  javascript:
  - find: ['$A[$A.length - $N]']
    put: $A.at(-$N)
    where: [N number, ALL not assigned]
  tests:
  - ask: use .at()
    lang: javascript
    code: const last = (xs) => xs[xs.length - 1];
    gives: const last = (xs) => xs.at(-1);

- id: negative_index
  title: a negative index
  effect: none
  langs: [python]
  goals: [negative (index|indexing)]
  python:
  - find: ['$A[len($A) - $N]']
    put: $A[-$N]
    where: [N number]
  tests:
  - ask: use a negative index
    lang: python
    code: |-
      def f(xs):
          return xs[len(xs) - 1]
    gives: |-
      def f(xs):
          return xs[-1]

- id: affix
  title: startsWith and endsWith
  effect: none
  langs: [javascript, python]
  goals: ['(startswith|endswith|.startswith|.endswith) [(and|/) (startswith|endswith)]']
  about: indexof slice slicing substring
  javascript:
  - find: [$A.indexOf($B) === 0, '$A.slice(0, $N) === $B', '$A.substring(0, $N) === $B', $A.charAt(0) === $B]
    put: $A.startsWith($B)
  - find: [$A.slice(-$N) === $B]
    put: $A.endsWith($B)
  python:
  - find: ['$A[:$N] == $B', '$A[0:$N] == $B']
    put: $A.startswith($B)
  - find: ['$A[-$N:] == $B']
    put: $A.endswith($B)
  tests:
  - ask: use startsWith
    lang: javascript
    code: const f = (text) => text.indexOf('ab') === 0;
    gives: const f = (text) => text.startsWith('ab');

- id: power
  title: the ** operator
  effect: none
  langs: [javascript, python]
  goals: [(exponent|exponentiation|power|**) operator, '**']
  about: math.pow pow
  javascript:
  - find: ['Math.pow($A, $B)']
    put: $A ** $B
  python:
  - find: ['pow($A, $B)', 'math.pow($A, $B)']
    put: $A ** $B
  tests:
  - ask: use the exponent operator
    lang: javascript
    code: const f = (a) => Math.pow(a + 1, 2);
    gives: const f = (a) => (a + 1) ** 2;

- id: structured_clone
  title: structuredClone
  effect: interface
  langs: [javascript]
  goals: [structuredclone]
  about: json json.parse json.stringify trick hack deep copy clone
  javascript:
  - find: [JSON.parse(JSON.stringify($A))]
    put: structuredClone($A)
  tests:
  - ask: use structuredClone
    lang: javascript
    code: const copy = (o) => JSON.parse(JSON.stringify(o));
    gives: const copy = (o) => structuredClone(o);

- id: has_own
  title: Object.hasOwn
  effect: none
  langs: [javascript]
  goals: [object.hasown, hasown]
  about: hasownproperty
  javascript:
  - find: ['Object.prototype.hasOwnProperty.call($A, $K)', $A.hasOwnProperty($K)]
    put: Object.hasOwn($A, $K)
  tests:
  - ask: use Object.hasOwn
    lang: javascript
    code: const f = (o) => o.hasOwnProperty('a');
    gives: const f = (o) => Object.hasOwn(o, 'a');

- id: from_entries
  title: Object.fromEntries
  effect: none
  langs: [javascript]
  goals: [object.fromentries, fromentries]
  about: reduce
  prepare: [loop.items]
  javascript:
  - find:
    - |-
      const $O = {};
      for (const $X of $XS) { $O[$K] = $V; }
    put: const $O = Object.fromEntries($XS.map(($X) => [$K, $V]));
    where: [V not uses O]
  - find:
    - $XS.reduce(($O, $X) => { $O[$K] = $V; return $O; }, {})
    - '$XS.reduce(($O, $X) => ({ ...$O, [$K]: $V }), {})'
    put: Object.fromEntries($XS.map(($X) => [$K, $V]))
    where: [V not uses O]
  tests:
  - ask: use Object.fromEntries
    lang: javascript
    code: |-
      function f(us) {
        const o = {};
        for (const u of us) o[u.id] = u;
        return o;
      }
    gives: |-
      function f(us) {
        return Object.fromEntries(us.map((u) => [u.id, u]));
      }

- id: pad
  title: padStart
  effect: none
  langs: [javascript]
  goals: [padstart, .padstart]
  javascript:
  - find: ['$N < 10 ? ''0'' + $N : $M', ('0' + $N).slice(-2)]
    put: String($N).padStart(2, '0')
  tests:
  - ask: use padStart
    lang: javascript
    code: const two = (n) => ('0' + n).slice(-2);
    gives: const two = (n) => String(n).padStart(2, '0');

- id: replace_all
  title: replace every occurrence
  effect: behaviour
  langs: [javascript, python]
  phrases: [replace (=all|=every) (occurrence|match|instance|of them|<words>), use (replaceall|.replaceall)]
  holds: ['<instead_of> [just|only] first [one]']
  javascript:
  - find: ['$S.replace($A, $B)']
    put: $S.replaceAll($A, $B)
    where: [A not matches ^/]
  python:
  - find: ['$S.replace($A, $B, 1)']
    put: $S.replace($A, $B)
  tests:
  - ask: replace all occurrences, not just the first
    lang: javascript
    code: const slug = (s) => s.replace(' ', '-');
    gives: const slug = (s) => s.replaceAll(' ', '-');

- id: slice
  title: slice in place of substr
  effect: none
  langs: [javascript]
  phrases: [(use|with|to) (slice|.slice)]
  about: 'substr deprecated replace'
  javascript:
  - find: ['$S.substr(0, $N)']
    put: $S.slice(0, $N)
  - find: [$S.substr($A)]
    put: $S.slice($A)
  - find: ['$S.substr($A, $N)']
    put: $S.slice($A, $A + $N)
  gists:
  - 'substr & (deprecated|replace)'
  tests:
  - ask: replace substr with slice
    lang: javascript
    code: const f = (text) => text.substr(0, 3);
    gives: const f = (text) => text.slice(0, 3);

- id: divmod
  title: divmod
  effect: none
  langs: [python]
  goals: [divmod]
  python:
  - find:
    - |-
      $Q = $A // $B
      $R = $A % $B
    put: $Q, $R = divmod($A, $B)
    where: [Q not equals A]
  tests:
  - ask: use divmod
    lang: python
    code: |-
      def f(n):
          h = n // 60
          m = n % 60
          return h, m
    gives: |-
      def f(n):
          h, m = divmod(n, 60)
          return h, m

- id: itemgetter
  title: operator.itemgetter
  effect: none
  langs: [python]
  goals: [itemgetter, operator.itemgetter, attrgetter, operator.attrgetter]
  about: lambda operator
  python:
  - find: ['lambda $X: $X[$K]']
    put: itemgetter($K)
    where: [K not uses X]
    imports: [from operator import itemgetter]
  - find: ['lambda $X: $X.$K']
    put: attrgetter($quoted(K))
    imports: [from operator import attrgetter]
  tests:
  - ask: use itemgetter
    lang: python
    code: |-
      def f(rows):
          return sorted(rows, key=lambda r: r["n"])
    gives: |-
      from operator import itemgetter


      def f(rows):
          return sorted(rows, key=itemgetter("n"))

- id: mean
  title: statistics.mean
  effect: none
  langs: [python]
  goals: [statistics.mean, statistics module]
  python:
  - find: [sum($A) / len($A)]
    put: mean($A)
    imports: [from statistics import mean]
  tests:
  - ask: use statistics.mean
    lang: python
    code: avg = sum(xs) / len(xs)
    gives: |-
      from statistics import mean

      avg = mean(xs)

- id: super
  title: super() without arguments
  effect: none
  langs: [python]
  goals: [super, zero argument super]
  python:
  - find: ['super($C, self)']
    put: super()
  - find: ['$C.__init__(self, $$$A)']
    put: super().__init__($$$A)
  tests:
  - ask: use super()
    lang: python
    code: |-
      class B(A):
          def __init__(self):
              A.__init__(self, 1)
    gives: |-
      class B(A):
          def __init__(self):
              super().__init__(1)

- id: encoding
  title: read and write UTF-8
  effect: behaviour
  langs: [python]
  phrases: ['(use|<add>|specify|with|as|in) [explicit] [encoding [=]] (utf-8|utf 8|utf8|"utf-8") [encoding]']
  python:
  - find: [open($$$A)]
    put: open($$$A, encoding="utf-8")
    where: ['A not matches encoding|b["'']']
  shows: false
  tests:
  - ask: use utf-8
    lang: python
    code: f = open("a.txt")
    gives: f = open("a.txt", encoding="utf-8")

- id: append_mode
  title: append to the file
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - append [to [file|it]] [<instead_of> (overwrite|replace|write) [it|file]]
  - do not overwrite [file|it] [,] [just] append [to it]
  - '[open] [it|file] in append mode'
  javascript:
  - find: [fs.writeFileSync($$$A)]
    put: fs.appendFileSync($$$A)
  python:
  - find: ['open($P, "w", $$$A)']
    put: open($P, "a", $$$A)
  gists:
  - 'append & (overwrite|overwriting|wipe|replace)'
  about: 'append overwrite file end existing add keep each time'
  tests:
  - ask: append rather than overwrite
    lang: python
    code: |-
      with open("a.log", "w") as f:
          f.write("x")
    gives: |-
      with open("a.log", "a") as f:
          f.write("x")

- id: json.pretty
  title: indented JSON
  effect: behaviour
  langs: [javascript, python]
  phrases: ['pretty print [json|it|output]', (pretty|readable|indented) json, indent (json|output)]
  holds: ['(with|by|use) (2|two) space [indent|indentation]']
  javascript:
  - find: [JSON.stringify($A)]
    put: JSON.stringify($A, null, 2)
  python:
  - find: [json.$F($$$A)]
    put: json.$F($$$A, indent=2)
    where: [F matches ^dump, A not matches indent]
  tests:
  - ask: pretty print the json
    lang: python
    code: |-
      import json

      print(json.dumps([1]))
    gives: |-
      import json

      print(json.dumps([1], indent=2))

- id: round.up
  title: round up
  effect: behaviour
  langs: [javascript, python]
  phrases: ['[always] round up [<instead_of> (down|[to] nearest)]', use (ceil|math.ceil)]
  single: true
  javascript:
  - find: [Math.floor($A), Math.round($A)]
    put: Math.ceil($A)
  python:
  - find: [round($A), math.floor($A)]
    put: math.ceil($A)
    imports: [import math]
  - find: [int($A / $B), $A // $B]
    put: math.ceil($A / $B)
    imports: [import math]
  tests:
  - ask: round up instead of down
    lang: python
    code: |-
      def pages(n):
          return n // 10
    gives: |-
      import math


      def pages(n):
          return math.ceil(n / 10)

- id: round.down
  title: round down
  effect: behaviour
  langs: [javascript, python]
  phrases: ['[always] round down [<instead_of> (up|[to] nearest)]', use (floor|math.floor)]
  single: true
  javascript:
  - find: [Math.ceil($A), Math.round($A)]
    put: Math.floor($A)
  python:
  - find: [round($A), math.ceil($A)]
    put: math.floor($A)
    imports: [import math]
  tests:
  - ask: round down
    lang: javascript
    code: const f = (n) => Math.round(n / 3);
    gives: const f = (n) => Math.floor(n / 3);

- id: pytest
  title: pytest's assertions
  effect: interface
  langs: [python]
  goals: ['pytest [style] [assert|assertion]', plain assert]
  about: unittest assertequal
  includes: [pytest.class]
  python:
  - find: ['self.assertEqual($A, $B)']
    put: assert $A == $B
  - find: ['self.assertNotEqual($A, $B)']
    put: assert $A != $B
  - find: [self.assertTrue($A)]
    put: assert $A
  - find: [self.assertFalse($A)]
    put: assert not $A
  - find: [self.assertIsNone($A)]
    put: assert $A is None
  - find: ['self.assertIn($A, $B)']
    put: assert $A in $B
  - find: [self.assertRaises($E)]
    put: pytest.raises($E)
    imports: [import pytest]
  - find: ['self.assertAlmostEqual($A, $B)']
    put: assert $A == pytest.approx($B)
    imports: [import pytest]
  tests:
  - ask: convert to pytest style
    lang: python
    code: |-
      import unittest

      class TestA(unittest.TestCase):
          def test_a(self):
              self.assertEqual(1, 1)
    gives: |-
      class TestA:
          def test_a(self):
              assert 1 == 1

- id: pytest.class
  title: a plain test class
  effect: interface
  langs: [python]
  python:
  - find:
    - |-
      class $C(unittest.TestCase):
          $$$B
    put: |-
      class $C:
          $$$B
    where: [C matches ^Test, B not matches self\.assert|setUp|tearDown]

- id: deque
  title: collections.deque
  effect: interface
  langs: [python]
  goals: [deque, collections.deque]
  about: list pop popleft collections
  transform: collections.to_deque
  tests:
  - ask: use collections.deque instead of a list
    lang: python
    code: |-
      todo = []
      todo.append(1)
      todo.pop(0)
    gives: |-
      from collections import deque

      todo = deque()
      todo.append(1)
      todo.popleft()

- id: object.map
  title: a Map in place of the object
  effect: interface
  langs: [javascript]
  phrases: [(use|with|to|into|return) a =map]
  about: plain object literal
  transform: collections.to_map
  tests:
  - ask: use a Map instead of an object
    lang: javascript
    code: |-
      function count(words) {
        const seen = {};
        for (const w of words) {
          seen[w] = (seen[w] || 0) + 1;
        }
        return seen;
      }
    gives: |-
      function count(words) {
        const seen = new Map();
        for (const w of words) {
          seen.set(w, (seen.get(w) || 0) + 1);
        }
        return seen;
      }

- id: sorted.copy
  title: sorted in place of sort
  effect: behaviour
  langs: [python]
  goals: [sorted]
  about: sort .sort place
  python:
  - find:
    - |-
      $A.sort($$$K)
      return $A
    put: return sorted($A, $$$K)
  - find: [$A.sort($$$K)]
    put: $A = sorted($A, $$$K)
    where: [ALL alone]
  shows: false
  tests:
  - ask: use sorted() instead of .sort()
    lang: python
    code: |-
      def f(xs):
          xs.sort(reverse=True)
          return xs
    gives: |-
      def f(xs):
          return sorted(xs, reverse=True)

- id: to_sorted
  title: toSorted
  effect: behaviour
  langs: [javascript]
  goals: [tosorted, .tosorted]
  about: sort .sort spread copy
  javascript:
  - find: ['[...$A].sort($$$F)', $A.slice().sort($$$F), $A.sort($$$F)]
    put: $A.toSorted($$$F)
    where: [ALL not alone]
  shows: false
  tests:
  - ask: use toSorted
    lang: javascript
    code: const f = (xs) => [...xs].sort((a, b) => a - b);
    gives: const f = (xs) => xs.toSorted((a, b) => a - b);

- id: array_from
  title: Array.from
  effect: none
  langs: [javascript]
  goals: [array.from]
  about: push
  javascript:
  - find:
    - |-
      const $OUT = [];
      for (let $I = 0; $I < $N; $I++) { $OUT.push($E); }
    put: 'const $OUT = Array.from({ length: $N }, (_, $I) => $E);'
    where: [E not uses OUT]
  - find: ['const $OUT = []; for (let $I = 1; $I <= $N; $I++) { $OUT.push($E); }']
    put: 'const $OUT = Array.from({ length: $N }, (_, index) => index + 1).map(($I) => $E);'
  tests:
  - ask: use Array.from
    lang: javascript
    code: |-
      function f(n) {
        const out = [];
        for (let i = 0; i < n; i++) out.push(i * i);
        return out;
      }
    gives: |-
      function f(n) {
        return Array.from({ length: n }, (_, i) => i * i);
      }

- id: object.values
  title: Object.keys and Object.values
  effect: none
  langs: [javascript]
  goals: [object.values, object.keys]
  about: for in push
  javascript:
  - find:
    - |-
      const $OUT = [];
      for (const $K in $D) { $OUT.push($D[$K]); }
    put: const $OUT = Object.values($D);
  - find:
    - |-
      const $OUT = [];
      for (const $K in $D) { $OUT.push($K); }
    put: const $OUT = Object.keys($D);
  - find: ['Object.keys($D).map(($K) => $D[$K])']
    put: Object.values($D)
  tests:
  - ask: use Object.values
    lang: javascript
    code: const f = (config) => Object.keys(config).map(k => config[k]);
    gives: const f = (config) => Object.values(config);

- id: repeat
  title: repetition of a string
  effect: none
  langs: [javascript, python]
  goals: [(repeat|.repeat|string.repeat), string (multiplication|repetition)]
  javascript:
  - find:
    - |-
      let $S = '';
      for (let $I = 0; $I < $N; $I++) { $S += $E; }
    put: const $S = $E.repeat(Math.max(0, $N));
    where: [E not uses I, E not uses S]
  python:
  - find:
    - |-
      $S = ""
      for $I in range($N):
          $S += $E
    put: $S = $E * $N
    where: [E not uses I, E not uses S]
  tests:
  - ask: use repeat
    lang: javascript
    code: |-
      function stars(n) {
        let s = '';
        for (let i = 0; i < n; i++) s += '*';
        return s;
      }
    gives: |-
      function stars(n) {
        return '*'.repeat(Math.max(0, n));
      }

- id: slicing
  title: a reversing slice
  effect: none
  langs: [python]
  goals: [slicing, slice]
  about: reverse reversed
  python:
  - find:
    - |-
      $S = ""
      for $X in $XS:
          $S = $X + $S
    put: $S = $XS[::-1]
  - find:
    - |-
      $S = []
      for $X in $XS:
          $S.insert(0, $X)
    put: $S = $XS[::-1]
  - find: ['"".join(reversed($XS))', list(reversed($XS))]
    put: $XS[::-1]
  - {find: ["$S = []\nfor $I in range(len($XS) - 1, -1, -1):\n    $S.append($XS[$I])"], put: '$S = $XS[::-1]'}
  tests:
  - ask: use slicing
    lang: python
    code: |-
      def back(text):
          s = ""
          for c in text:
              s = c + s
          return s
    gives: |-
      def back(text):
          return text[::-1]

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

- id: fs.promises
  title: fs.promises
  effect: interface
  langs: [javascript]
  phrases: ['[make it async] (use|with|to) (fs.promises|fs / promise|promise based fs)']
  about: async await sync readfilesync version
  transform: promises.to_fs_promises
  tests:
  - ask: make it async using fs.promises
    lang: javascript
    code: |-
      const fs = require('fs');

      function read(path) {
        return fs.readFileSync(path, 'utf8').trim();
      }
    gives: |-
      const fs = require('fs');

      async function read(path) {
        return (await fs.promises.readFile(path, 'utf8')).trim();
      }

- id: enum
  title: an Enum
  effect: interface
  langs: [python]
  goals: [enum, enum.enum]
  about: constant class
  python:
  - find:
    - |-
      class $C:
          $$$B
    put: |-
      class $C(Enum):
          $$$B
    where: ['B matches ^[A-Z_]+ =', B not matches def]
    imports: [from enum import Enum]
  tests:
  - ask: make it an Enum
    lang: python
    code: |-
      class Colour:
          RED = 1
          BLUE = 2
    gives: |-
      from enum import Enum


      class Colour(Enum):
          RED = 1
          BLUE = 2

- id: type_union
  title: built-in generics and unions
  effect: interface
  langs: [python]
  phrases:
  - '[use] (modern|new|builtin|built in|3.10) type (hint|syntax|annotation)'
  - <replace> optional with \| none
  about: 'optional list dict union typing update hint syntax modern python 3.9 3.10 3.11 3.12 import'
  transform: types.modern_types
  gists:
  - '(3.9|3.10|3.11|3.12|modern|builtin|built in) & (hint|annotation|=types|=generics|typing)'
  tests:
  - ask: use modern type hints
    lang: python
    code: |-
      from typing import List, Optional

      def f(xs: List[int]) -> Optional[int]:
          return xs[0]
    gives: |-
      def f(xs: list[int]) -> int | None:
          return xs[0]
