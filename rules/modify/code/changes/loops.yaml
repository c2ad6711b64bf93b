# Loops, and what can stand in for them.

- id: loop.items
  title: a loop over the items
  effect: none
  langs: [javascript, python]
  goals: ['[plain] for […|. .] of [loop]', 'for...of [loop]', 'for..of [loop]', for each loop]
  phrases:
  - (loop|iterate) directly
  - (loop|iterate) [directly] (over|through) [<items>|<list>|it|them|<words>] directly
  - (<remove>|without|no|avoid) (index|range len)
  about: foreach .foreach range len counter c classic indexed
  transform: loops.over_items
  option: items
  javascript:
  - find: ['$XS.forEach(($X) => { $$$B });']
    put: |-
      for (const $X of $XS) {
        $$$B
      }
    where: [B not jumps, ALL alone]
  - find: ['$XS.forEach(($X, $I) => { $$$B });']
    put: |-
      for (const [$I, $X] of $XS.entries()) {
        $$$B
      }
    where: [B not jumps, ALL alone]
  tests:
  - ask: for...of version
    lang: javascript
    code: |-
      for (let i = 0; i < enemies.length; i++) {
        enemies[i].update();
      }
    gives: |-
      for (const enemy of enemies) {
        enemy.update();
      }
  - ask: use for of instead of forEach
    lang: javascript
    code: xs.forEach(x => log(x));
    gives: |-
      for (const x of xs) {
        log(x);
      }

- id: loop.from_chain
  title: a loop in place of array methods
  effect: none
  langs: [javascript]
  phrases: ['[plain] (for […|. .] of|for...of|for..of) [loop]']
  about: reduce map filter
  transform: loops.expand_if_loopless
  tests:
  - ask: use a for...of loop instead of map
    lang: javascript
    code: |-
      function f(xs) {
        return xs.map((x) => x + 1);
      }
    gives: |-
      function f(xs) {
        const result = [];
        for (const x of xs) {
          result.push(x + 1);
        }
        return result;
      }

- id: loop.for_each
  title: forEach
  effect: none
  langs: [javascript]
  goals: [foreach, .foreach]
  transform: loops.over_items
  option: forEach
  javascript:
  - find: ['for (const $X of $XS) { $$$B }']
    put: |-
      $XS.forEach(($X) => {
        $$$B
      });
    where: [B not jumps, B not jumps break continue]
  tests:
  - ask: use forEach
    lang: javascript
    code: |-
      for (let i = 0; i < rows.length; i++) {
        log(i, rows[i]);
      }
    gives: |-
      rows.forEach((row, i) => {
        log(i, row);
      });

- id: enumerate
  title: enumerate
  effect: none
  langs: [python]
  goals: [enumerate]
  about: range len counter range(len()) index start
  transform: loops.over_items
  option: enumerate
  prepare: [augmented, loop.for]
  python:
  - find:
    - |-
      $I = 0
      for $X in $XS:
          $$$B
          $I += 1
    put: |-
      for $I, $X in enumerate($XS):
          $$$B
    where: [I not escapes, B not jumps continue]
  - find:
    - |-
      $I = $N
      for $X in $XS:
          $$$B
          $I += 1
    put: |-
      for $I, $X in enumerate($XS, start=$N):
          $$$B
    where: [I not escapes, B not jumps continue]
  - find:
    - |-
      $I = 0
      for $X in $XS:
          $I += 1
          $$$B
    put: |-
      for $I, $X in enumerate($XS, start=1):
          $$$B
    where: [I not escapes]
  tests:
  - ask: use enumerate
    lang: python
    code: |-
      for i in range(len(runners)):
          print(i + 1, runners[i])
    gives: |-
      for i, runner in enumerate(runners, start=1):
          print(i, runner)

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

- id: loop.for
  title: a for loop
  effect: none
  langs: [javascript, python]
  goals:
  - '[plain|regular|normal|simple|ordinary|classic|explicit|basic|nested] for loop'
  - (plain|regular|normal|simple|ordinary|explicit|a) loop
  - for [...] range
  phrases: ['(expand|unroll|<remove>|without) [list|dictionary] comprehension']
  about: while list dictionary comprehension map filter reduce foreach range expand back out append
  transform: loops.expand
  prepare: [augmented]
  javascript:
  - find:
    - |-
      let $I = $A;
      while ($C) { $$$B; $I++; }
    put: |-
      for (let $I = $A; $C; $I++) {
        $$$B
      }
    where: [I not escapes, B not jumps continue]
  - find:
    - |-
      let $I = $A;
      while ($C) { $$$B; $I--; }
    put: |-
      for (let $I = $A; $C; $I--) {
        $$$B
      }
    where: [I not escapes, B not jumps continue]
  - find:
    - |-
      let $I = $A;
      while ($C) { $$$B; $I += $S; }
    put: |-
      for (let $I = $A; $C; $I += $S) {
        $$$B
      }
    where: [I not escapes, B not jumps continue]
  - find: ['$XS.forEach(($X) => { $$$B });']
    put: |-
      for (const $X of $XS) {
        $$$B
      }
    where: [B not jumps, ALL alone]
  python:
  - find:
    - |-
      $I = 0
      while $I < $N:
          $$$B
          $I += 1
    put: |-
      for $I in range($N):
          $$$B
    where: [I not escapes, B not jumps continue, B not assigns I]
  - find:
    - |-
      $I = $A
      while $I < $N:
          $$$B
          $I += 1
    put: |-
      for $I in range($A, $N):
          $$$B
    where: [I not escapes, B not jumps continue, B not assigns I]
  - find:
    - |-
      $I = $A
      while $I <= $N:
          $$$B
          $I += 1
    put: |-
      for $I in range($A, $next(N)):
          $$$B
    where: [I not escapes, B not jumps continue, B not assigns I]
  - find:
    - |-
      $I = $A
      while $I < $N:
          $$$B
          $I += $S
    put: |-
      for $I in range($A, $N, $S):
          $$$B
    where: [I not escapes, B not jumps continue, B not assigns I]
  - find:
    - |-
      $I = $A
      while $I <= $N:
          $$$B
          $I += $S
    put: |-
      for $I in range($A, $next(N), $S):
          $$$B
    where: [I not escapes, B not jumps continue, B not assigns I]
  - find:
    - |-
      $I = $A
      while $I > $N:
          $$$B
          $I -= $S
    put: |-
      for $I in range($A, $N, -$S):
          $$$B
    where: [I not escapes, B not jumps continue, B not assigns I]
  - find:
    - |-
      $I = $A
      while $I >= $N:
          $$$B
          $I -= $S
    put: |-
      for $I in range($A, $previous(N), -$S):
          $$$B
    where: [I not escapes, B not jumps continue, B not assigns I]
  tests:
  - ask: turn into a for loop
    lang: python
    code: |-
      n = 0
      while n < 12:
          print(n)
          n += 2
    gives: |-
      for n in range(0, 12, 2):
          print(n)
  - ask: expand the comprehension into a normal for loop
    lang: python
    code: |-
      def f(xs):
          return [x * 2 for x in xs if x]
    gives: |-
      def f(xs):
          result = []
          for x in xs:
              if x:
                  result.append(x * 2)
          return result
  - ask: use a plain loop instead of reduce
    lang: javascript
    code: |-
      function f(xs) {
        return xs.filter(x => x > 0).reduce((s, x) => s + x, 0);
      }
    gives: |-
      function f(xs) {
        let total = 0;
        for (const x of xs) {
          if (x > 0) {
            total += x;
          }
        }
        return total;
      }

- id: loop.while
  title: a while loop
  effect: none
  langs: [javascript, python]
  goals: ['while [loop]']
  javascript:
  - find: ['for (let $I = $A; $C; $U) { $$$B }']
    put: |-
      let $I = $A;
      while ($C) {
        $$$B
        $U;
      }
    where: [B not jumps continue]
  python:
  - find:
    - |-
      for $I in range($N):
          $$$B
    put: |-
      $I = 0
      while $I < $N:
          $$$B
          $I += 1
    where: [B not jumps continue]
  - find:
    - |-
      for $I in range($A, $N):
          $$$B
    put: |-
      $I = $A
      while $I < $N:
          $$$B
          $I += 1
    where: [B not jumps continue]
  tests:
  - ask: use a while loop
    lang: python
    code: |-
      for i in range(3):
          print(i)
    gives: |-
      i = 0
      while i < 3:
          print(i)
          i += 1

- id: iterative
  title: a loop in place of recursion
  effect: none
  langs: [javascript, python]
  goals: [iterative, iteratively, iteration]
  phrases:
  - '(without|no|<remove>|avoid) recursion'
  - 'loop instead of recursion'
  - 'non recursive'
  - 'recursion (to|into|with) loop'
  - '(with|use|as|to|into) [plain|simple|while|for] loop [instead of recursion|rather than recursion]'
  about: 'recursion recursive stack overflow blow limit depth deep long call recursionerror'
  prepare: [arrow.block, if_else, else.drop]
  transform: recursion.to_loop
  javascript:
  - find:
    - function $F($N) { if ($N <= 1) { return 1; } return $N * $F($N - 1); }
    - function $F($N) { if ($N === 0) { return 1; } return $N * $F($N - 1); }
    - 'function $F($N) { return $N <= 1 ? 1 : $N * $F($N - 1); }'
    put: |-
      function $F($N) {
        let result = 1;
        for (let factor = 2; factor <= $N; factor++) {
          result *= factor;
        }
        return result;
      }
  - find:
    - function $F($N) { if ($N < 2) { return $N; } return $F($N - 1) + $F($N - 2); }
    - function $F($N) { if ($N <= 1) { return $N; } return $F($N - 1) + $F($N - 2); }
    put: |-
      function $F($N) {
        if ($N < 2) return $N;
        let [previous, current] = [0, 1];
        for (let step = 1; step < $N; step++) {
          [previous, current] = [current, previous + current];
        }
        return current;
      }
  - find: ["const $OUT = []; for (const $X of $L) { if (Array.isArray($X)) { $OUT.push(...$F($X)); } else { $OUT.push($X); } }"]
    put: |-
      const $OUT = [];
      const stack = [...$L].reverse();
      while (stack.length > 0) {
        const $X = stack.pop();
        if (Array.isArray($X)) stack.push(...[...$X].reverse());
        else $OUT.push($X);
      }
  - find: ["let $T = $E; for (const $X of $C) { $T += $F($X); }"]
    put: |-
      let $T = 0;
      const stack = [$P1];
      while (stack.length > 0) {
        $P1 = stack.pop();
        $T += $E;
        for (const $X of $C) stack.push($X);
      }
    where: [F equals FN]
  - find: ["return $E + $C.reduce(($S, $X) => $S + $F($X), 0);", "return $C.reduce(($S, $X) => $S + $F($X), $E);"]
    put: |-
      let $S = 0;
      const stack = [$P1];
      while (stack.length > 0) {
        $P1 = stack.pop();
        $S += $E;
        for (const $X of $C) stack.push($X);
      }
      return $S;
    where: [F equals FN, ALL whole]
  python:
  - find:
    - |-
      def $F($N):
          if $N <= 1:
              return 1
          return $N * $F($N - 1)
    - |-
      def $F($N):
          if $N == 0:
              return 1
          return $N * $F($N - 1)
    - |-
      def $F($N):
          if $N < 2:
              return 1
          return $N * $F($N - 1)
    put: |-
      def $F($N):
          result = 1
          for factor in range(2, $N + 1):
              result *= factor
          return result
  - find:
    - |-
      def $F($N):
          if $N < 2:
              return $N
          return $F($N - 1) + $F($N - 2)
    - |-
      def $F($N):
          if $N <= 1:
              return $N
          return $F($N - 1) + $F($N - 2)
    put: |-
      def $F($N):
          if $N < 2:
              return $N
          previous, current = 0, 1
          for _ in range($N - 1):
              previous, current = current, previous + current
          return current
  - find: ["$T = $E\nfor $X in $C:\n    $T += $F($X)"]
    put: |-
      $T, stack = 0, [$P1]
      while stack:
          $P1 = stack.pop()
          $T += $E
          stack.extend($C)
    where: [F equals FN]
  - find: ["return $E + sum($F($X) for $X in $C)"]
    put: |-
      total, stack = 0, [$P1]
      while stack:
          $P1 = stack.pop()
          total += $E
          stack.extend($C)
      return total
    where: [F equals FN, ALL whole]
  tests:
  - ask: make it iterative
    lang: python
    code: |-
      def gcd(a, b):
          if b == 0:
              return a
          return gcd(b, a % b)
    gives: |-
      def gcd(a, b):
          while b != 0:
              a, b = b, a % b
          return a

- id: augmented
  title: augmented assignment
  effect: none
  langs: [javascript, python]
  goals: [(augmented|compound) assignment, + =]
  javascript:
  - find: [$A = $A + $B]
    put: $A += $B
  - find: [$A = $A - $B]
    put: $A -= $B
  - find: [$A = $A * $B]
    put: $A *= $B
  python:
  - find: [$A = $A + $B]
    put: $A += $B
    where: [A not holds list]
  - find: [$A = $A - $B]
    put: $A -= $B
  - find: [$A = $A * $B]
    put: $A *= $B
  tests:
  - ask: use augmented assignment
    lang: python
    code: |-
      n = 1
      n = n + 2
    gives: |-
      n = 1
      n += 2

- id: comprehension
  title: a comprehension
  effect: none
  langs: [python]
  goals: ['[list|dictionary|set|nested] [list] (comprehension|comp)', listcomp]
  about: append map filter lambda list dictionary set
  prepare: [continue.to_if, inline.loop_temporaries, if.merge]
  python:
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          $OUT.append($E)
    put: $OUT = [$E for $X in $XS]
    where: [E not uses OUT, X not escapes]
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          if $C:
              $OUT.append($E)
    put: $OUT = [$E for $X in $XS if $C]
    where: [E not uses OUT, C not uses OUT, X not escapes]
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          if $C:
              $OUT.append($A)
          else:
              $OUT.append($B)
    put: $OUT = [$A if $C else $B for $X in $XS]
    where: [C not uses OUT]
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          for $Y in $YS:
              $OUT.append($E)
    put: $OUT = [$E for $X in $XS for $Y in $YS]
    where: [E not uses OUT]
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          for $Y in $YS:
              if $C:
                  $OUT.append($E)
    put: $OUT = [$E for $X in $XS for $Y in $YS if $C]
    where: [C not uses OUT]
  - find:
    - |-
      $OUT = {}
      for $X in $XS:
          $OUT[$K] = $V
    - |-
      $OUT = dict()
      for $X in $XS:
          $OUT[$K] = $V
    put: '$OUT = {$K: $V for $X in $XS}'
    where: [V not uses OUT]
  - find:
    - |-
      $OUT = {}
      for $X in $XS:
          if $C:
              $OUT[$K] = $V
    put: '$OUT = {$K: $V for $X in $XS if $C}'
    where: [V not uses OUT, C not uses OUT]
  - find:
    - |-
      $OUT = set()
      for $X in $XS:
          $OUT.add($E)
    put: $OUT = {$E for $X in $XS}
    where: [E not uses OUT]
  - find:
    - |-
      $OUT = set()
      for $X in $XS:
          if $C:
              $OUT.add($E)
    put: $OUT = {$E for $X in $XS if $C}
    where: [C not uses OUT]
  - find: ['list(map(lambda $X: $E, filter(lambda $Y: $C, $XS)))']
    put: '[$E for $X in $XS if $renamed(C)]'
  - find: ['list(map(lambda $X: $E, $XS))']
    put: '[$E for $X in $XS]'
  - find: ['list(filter(lambda $X: $C, $XS))']
    put: '[$X for $X in $XS if $C]'
  - find: ['list(map($F, $XS))']
    put: '[$F($item(XS)) for $item(XS) in $XS]'
    where: [F not function]
  - find: ['list(filter($F, $XS))']
    put: '[$item(XS) for $item(XS) in $XS if $F($item(XS))]'
    where: [F not function, F not literal]
  - {find: ["$V = map($F, $XS)\nreturn list($V)"], put: 'return list(map($F, $XS))'}
  phrases: [(no|without) (map|filter) (or|and|/) (map|filter)]
  includes: [comprehension.outer]
  tests:
  - ask: list comprehension version?
    lang: python
    code: |-
      def names(files):
          out = []
          for f in files:
              if f.endswith(".csv"):
                  out.append(f[:-4])
          return out
    gives: |-
      def names(files):
          return [f[:-4] for f in files if f.endswith(".csv")]
  - ask: dict comprehension
    lang: python
    code: |-
      prices = {}
      for item in menu:
          prices[item.name] = item.price
    gives: 'prices = {item.name: item.price for item in menu}'
  - ask: use a list comprehension instead of map and filter
    lang: python
    code: |-
      def f(xs):
          return list(map(lambda x: x * 2, filter(lambda y: y > 0, xs)))
    gives: |-
      def f(xs):
          return [x * 2 for x in xs if x > 0]

- id: generator_expression
  title: a generator expression
  effect: none
  langs: [python]
  goals: [generator expression, genexp]
  about: list comprehension intermediate
  includes: [sum, any_all]
  python:
  - find: ['$F([$E for $X in $XS])']
    put: $F($E for $X in $XS)
    where: [F matches (sum|any|all|min|max|join|set|tuple|sorted)$]
  - find: ['$F([$E for $X in $XS if $C])']
    put: $F($E for $X in $XS if $C)
    where: [F matches (sum|any|all|min|max|join|set|tuple|sorted)$]
  tests:
  - ask: use a generator expression
    lang: python
    code: |-
      def f(xs):
          return sum([x * x for x in xs])
    gives: |-
      def f(xs):
          return sum(x * x for x in xs)

- id: map_filter
  title: map and filter
  effect: none
  langs: [python]
  goals: ['(map|filter) [(and|/) (map|filter)]']
  about: lambda comprehension list
  prepare: [comprehension]
  python:
  - find: ['[$X for $X in $XS if $C]']
    put: 'list(filter(lambda $X: $C, $XS))'
    where: [X name]
  - find: ['[$F($X) for $X in $XS]']
    put: list(map($F, $XS))
    where: [F name]
  - find: ['[$E for $X in $XS]']
    put: 'list(map(lambda $X: $E, $XS))'
    where: [X name]
  - find: ['[$E for $X in $XS if $C]']
    put: 'list(map(lambda $X: $E, filter(lambda $X: $C, $XS)))'
    where: [X name]
  tests:
  - ask: use map
    lang: python
    code: |-
      def f(xs):
          return [int(x) for x in xs]
    gives: |-
      def f(xs):
          return list(map(int, xs))

- id: map
  title: filter and map
  effect: none
  langs: [javascript]
  goals: ['<map_word> [(and|/|+|,|then) <map_word>]']
  about: push array chain
  prepare: [loop.items, continue.to_if, inline.loop_temporaries, if.merge]
  javascript:
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { if ($C) { $OUT.push($X); } }
    put: const $OUT = $XS.filter(($X) => $C);
    where: [C not uses OUT, C not jumps]
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { if ($C) { $OUT.push($E); } }
    put: const $OUT = $XS.filter(($X) => $C).map(($X) => $E);
    where: [C not uses OUT, E not uses OUT, ALL not jumps]
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { $OUT.push($E); }
    put: const $OUT = $XS.map(($X) => $E);
    where: [E not uses OUT, E not jumps, E not matches ^\.\.\.]
  - find:
    - |-
      const $OUT = [];
      for (const [$I, $X] of $XS.entries()) { $OUT.push($E); }
    put: const $OUT = $XS.map(($X, $I) => $E);
    where: [E not uses OUT, E not jumps]
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { if ($C) { $OUT.push($A); } else { $OUT.push($B); } }
    put: 'const $OUT = $XS.map(($X) => ($C ? $A : $B));'
    where: [C not uses OUT, ALL not jumps]
  - find:
    - |-
      let $N = 0;
      for (const $X of $XS) { if ($C) { $N++; } }
    - |-
      let $N = 0;
      for (const $X of $XS) { if ($C) { $N += 1; } }
    put: const $N = $XS.filter(($X) => $C).length;
    where: [C not uses N]
  tests:
  - ask: use filter and map
    lang: javascript
    code: |-
      function late(loans) {
        const out = [];
        for (let i = 0; i < loans.length; i++) {
          if (loans[i].days > 0) out.push(loans[i].title);
        }
        return out;
      }
    gives: |-
      function late(loans) {
        return loans.filter((loan) => loan.days > 0).map((loan) => loan.title);
      }

- id: reduce
  title: reduce
  effect: none
  langs: [javascript]
  goals: ['[<map_word> (and|/|+|,)] (reduce|.reduce|array.reduce)']
  about: accumulator sum total foreach
  holds: [(no|without) (mutation|mutable variable|let)]
  prepare: [loop.items, augmented]
  javascript:
  - find:
    - |-
      let $T = $Z;
      for (const $X of $XS) { $T += $E; }
    put: const $T = $XS.reduce(($fresh(sum), $X) => $fresh(sum) + $E, $Z);
    where: [E not uses T, E not jumps]
  - find:
    - |-
      let $T = $Z;
      for (const $X of $XS) { $T *= $E; }
    put: const $T = $XS.reduce(($fresh(acc), $X) => $fresh(acc) * $E, $Z);
    where: [E not uses T]
  - find:
    - |-
      let $T = $Z;
      for (const $X of $XS) { if ($C) { $T += $E; } }
    put: const $T = $XS.filter(($X) => $C).reduce(($fresh(sum), $X) => $fresh(sum) + $E, $Z);
    where: [E not uses T, C not uses T]
  - find:
    - |-
      const $T = $Z;
      for (const $X of $XS) { $$$B }
    put: |-
      const $T = $XS.reduce(($T, $X) => {
        $$$B
        return $T;
      }, $Z);
    where: [B uses T, B not jumps, B not jumps break continue, T name, T not equals XS]
  tests:
  - ask: use reduce
    lang: javascript
    code: |-
      function total(items) {
        let t = 0;
        for (const item of items) {
          t += item.price * item.qty;
        }
        return t;
      }
    gives: |-
      function total(items) {
        return items.reduce((sum, item) => sum + item.price * item.qty, 0);
      }

- id: find
  title: a search for the first match
  effect: none
  langs: [javascript, python]
  goals: ['(find|.find|array.find|next) [with generator [expression]]']
  about: 'filter first [0] generator default stop hit match'
  prepare: [loop.items, inline.loop_temporaries]
  javascript:
  - find:
    - |-
      for (const $X of $XS) { if ($C) { return $X; } }
      return undefined;
    put: return $XS.find(($X) => $C);
  - find:
    - |-
      for (const $X of $XS) { if ($C) { return $X; } }
      return $D;
    put: return $XS.find(($X) => $C) ?? $D;
  - find:
    - |-
      for (const $X of $XS) { if ($C) { return $X.$P; } }
      return $D;
    put: return $XS.find(($X) => $C)?.$P ?? $D;
  - find: ['for (const $X of $XS) { if ($C) { return $X; } }']
    put: return $XS.find(($X) => $C);
    where: [ALL last]
  - find:
    - |-
      let $R = $D;
      for (const $X of $XS) { if ($C) { $R = $X; break; } }
    put: const $R = $XS.find(($X) => $C) ?? $D;
  - find:
    - |-
      let $R;
      for (const $X of $XS) { if ($C) { $R = $X; break; } }
    put: const $R = $XS.find(($X) => $C);
  - find: ['$XS.filter($F)[0]']
    put: $XS.find($F)
  python:
  - find:
    - |-
      for $X in $XS:
          if $C:
              return $E
      return $D
    put: return next(($E for $X in $XS if $C), $D)
    where: [D pure]
  - find:
    - |-
      $R = $D
      for $X in $XS:
          if $C:
              $R = $E
              break
    put: $R = next(($E for $X in $XS if $C), $D)
  - {find: ["$V = [$E for $X in $L if $C]\nreturn $V[0] if $V else $D"], put: 'return next(($E for $X in $L if $C), $D)'}
  - {find: ['[$E for $X in $L if $C][0]'], put: next($E for $X in $L if $C)}
  tests:
  - ask: use find
    lang: javascript
    code: |-
      function byId(users, id) {
        for (const u of users) {
          if (u.id === id) return u;
        }
        return null;
      }
    gives: |-
      function byId(users, id) {
        return users.find((u) => u.id === id) ?? null;
      }

- id: find_index
  title: findIndex
  effect: none
  langs: [javascript]
  goals: [findindex, .findindex]
  prepare: [loop.items]
  javascript:
  - find:
    - |-
      for (const [$I, $X] of $XS.entries()) { if ($C) { return $I; } }
      return -1;
    put: return $XS.findIndex(($X) => $C);
    where: [C not uses I]
  tests:
  - ask: use findIndex
    lang: javascript
    code: |-
      function at(xs) {
        for (let i = 0; i < xs.length; i++) {
          if (xs[i] > 3) return i;
        }
        return -1;
      }
    gives: |-
      function at(xs) {
        return xs.findIndex((item) => item > 3);
      }

- id: any_all
  title: a test of any or all items
  effect: none
  langs: [javascript, python]
  goals: ['<quantifier_call> [(or|and|/) <quantifier_call>] [with generator [expression]]']
  about: 'flag generator filter length variable found'
  prepare: [loop.items, inline.loop_temporaries, if.merge]
  javascript:
  - find:
    - |-
      for (const $X of $XS) { if ($C) { return true; } }
      return false;
    put: return $XS.some(($X) => $C);
  - find:
    - |-
      for (const $X of $XS) { if ($C) { return false; } }
      return true;
    put: return $XS.every(($X) => $not(C));
  - find:
    - |-
      let $F = false;
      for (const $X of $XS) { if ($C) { $F = true; break; } }
    - |-
      let $F = false;
      for (const $X of $XS) { if ($C) { $F = true; } }
    put: const $F = $XS.some(($X) => $C);
  - find:
    - |-
      let $F = true;
      for (const $X of $XS) { if ($C) { $F = false; break; } }
    - |-
      let $F = true;
      for (const $X of $XS) { if ($C) { $F = false; } }
    put: const $F = $XS.every(($X) => $not(C));
  - find: [$XS.filter($F).length > 0, $XS.filter($F).length !== 0, $XS.find($F) !== undefined]
    put: $XS.some($F)
  - find: [$XS.filter($F).length === $XS.length]
    put: $XS.every($F)
  python:
  - find:
    - |-
      for $X in $XS:
          if $C:
              return True
      return False
    put: return any($C for $X in $XS)
  - find:
    - |-
      for $X in $XS:
          if $C:
              return False
      return True
    put: return all($not(C) for $X in $XS)
  - find:
    - |-
      $F = False
      for $X in $XS:
          if $C:
              $F = True
              break
    - |-
      $F = False
      for $X in $XS:
          if $C:
              $F = True
    put: $F = any($C for $X in $XS)
  - find:
    - |-
      $F = True
      for $X in $XS:
          if $C:
              $F = False
              break
    - |-
      $F = True
      for $X in $XS:
          if $C:
              $F = False
    put: $F = all($not(C) for $X in $XS)
  - find: ['len([$E for $X in $XS if $C]) > 0']
    put: any($C for $X in $XS)
  gists:
  - '(flag|found) [variable] & (<remove>|without|no|removed)'
  tests:
  - ask: use any()
    lang: python
    code: |-
      def f(xs):
          for x in xs:
              if x < 0:
                  return True
          return False
    gives: |-
      def f(xs):
          return any(x < 0 for x in xs)
  - ask: use every
    lang: javascript
    code: |-
      function f(xs) {
        for (const x of xs) {
          if (x < 0) return false;
        }
        return true;
      }
    gives: |-
      function f(xs) {
        return xs.every((x) => x >= 0);
      }

- id: flat
  title: flat and flatMap
  effect: none
  langs: [javascript]
  goals: [(flatmap|.flatmap|flat|.flat)]
  about: concat reduce map
  prepare: [loop.items]
  javascript:
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { for (const $Y of $X) { $OUT.push($Y); } }
    put: const $OUT = $XS.flat();
  - find:
    - |-
      const $OUT = [];
      for (const $X of $XS) { for (const $Y of $YS) { $OUT.push($Y); } }
    - |-
      const $OUT = [];
      for (const $X of $XS) { $OUT.push(...$YS); }
    - |-
      let $OUT = [];
      for (const $X of $XS) { $OUT = $OUT.concat($YS); }
    put: const $OUT = $XS.flatMap(($X) => $YS);
  - find: [$XS.map($F).flat(), '$XS.map($F).reduce(($A, $B) => $A.concat($B), [])']
    put: $XS.flatMap($F)
  - find: ['$XS.reduce(($A, $B) => $A.concat($B), [])', '[].concat(...$XS)', '[].concat.apply([], $XS)']
    put: $XS.flat()
  tests:
  - ask: use flatMap
    lang: javascript
    code: const f = (xs) => xs.map(x => [x, x]).flat();
    gives: const f = (xs) => xs.flatMap(x => [x, x]);

- id: array_methods
  title: array methods
  effect: none
  langs: [javascript]
  goals: [(array|functional|higher order) (method|style|function), functionally]
  phrases: ['(without|<remove>|no) [for] loop']
  about: push
  includes: [map, any_all, find, find_index, flat, reduce.sum]
  tests:
  - ask: use array methods instead of the loop
    lang: javascript
    code: |-
      function f(xs) {
        const out = [];
        xs.forEach(x => { out.push(x * 2); });
        return out;
      }
    gives: |-
      function f(xs) {
        return xs.map((x) => x * 2);
      }

- id: reduce.sum
  title: reduce for a sum
  effect: none
  langs: [javascript]
  prepare: [loop.items, augmented, inline.loop_temporaries]
  javascript:
  - find:
    - |-
      let $T = 0;
      for (const $X of $XS) { $T += $E; }
    put: const $T = $XS.reduce(($fresh(sum), $X) => $fresh(sum) + $E, 0);
    where: [E not uses T, E not jumps]
  - find:
    - |-
      let $T = 0;
      for (const $X of $XS) { if ($C) { $T += $E; } }
    put: const $T = $XS.filter(($X) => $C).reduce(($fresh(sum), $X) => $fresh(sum) + $E, 0);
    where: [E not uses T, C not uses T]

- id: sum
  title: sum
  effect: none
  langs: [python]
  goals: ['sum [(with|and) (generator [expression]|len)]']
  about: accumulator generator
  prepare: [augmented, loop.items, continue.to_if, inline.loop_temporaries, if.merge]
  python:
  - find:
    - |-
      $T = 0
      $N = 0
      for $X in $XS:
          $T += $X
          $N += 1
    put: |-
      $T = sum($XS)
      $N = len($XS)
  - find:
    - |-
      $T = 0
      for $X in $XS:
          $T += $X
    put: $T = sum($XS)
  - find:
    - |-
      $T = 0
      for $X in $XS:
          $T += $E
    put: $T = sum($E for $X in $XS)
    where: [E not uses T]
  - find:
    - |-
      $T = 0
      for $X in $XS:
          if $C:
              $T += $E
    put: $T = sum($E for $X in $XS if $C)
    where: [E not uses T, C not uses T]
  tests:
  - ask: use sum()
    lang: python
    code: |-
      def f(rows):
          t = 0
          for r in rows:
              t = t + r["n"]
          return t
    gives: |-
      def f(rows):
          return sum(r["n"] for r in rows)

- id: extreme
  title: max and min
  effect: none
  langs: [javascript, python]
  goals:
  - (max|max|min|math.max|math.min) [(and|/) (min|max|math.min|math.max)] [with (key [function]|spread)]
  about: key spread sort sorted
  prepare: [loop.items, inline.temporaries]
  javascript:
  - find:
    - |-
      let $B = $XS[0];
      for (const $X of $XS) { if ($X > $B) { $B = $X; } }
    - |-
      let $B = -Infinity;
      for (const $X of $XS) { if ($X > $B) { $B = $X; } }
    - |-
      let $B = $XS[0];
      for (let $I = 1; $I < $XS.length; $I++) { if ($XS[$I] > $B) { $B = $XS[$I]; } }
    put: const $B = Math.max(...$XS);
  - find:
    - |-
      let $B = $XS[0];
      for (const $X of $XS) { if ($X < $B) { $B = $X; } }
    - |-
      let $B = Infinity;
      for (const $X of $XS) { if ($X < $B) { $B = $X; } }
    - |-
      let $B = $XS[0];
      for (let $I = 1; $I < $XS.length; $I++) { if ($XS[$I] < $B) { $B = $XS[$I]; } }
    put: const $B = Math.min(...$XS);
  - find: ['$A > $B ? $A : $B']
    put: Math.max($A, $B)
  - find: ['$A < $B ? $A : $B']
    put: Math.min($A, $B)
  python:
  - find:
    - |-
      $B = $XS[0]
      for $X in $YS:
          if $X > $B:
              $B = $X
    put: $B = max($XS)
  - find:
    - |-
      $B = $XS[0]
      for $X in $YS:
          if $X < $B:
              $B = $X
    put: $B = min($XS)
  - find:
    - |-
      $B = $XS[0]
      for $X in $YS:
          if $K > $L:
              $B = $X
    put: '$B = max($XS, key=lambda $X: $K)'
    where: [K not uses B]
  - find:
    - |-
      $B = $XS[0]
      for $X in $YS:
          if $K < $L:
              $B = $X
    put: '$B = min($XS, key=lambda $X: $K)'
    where: [K not uses B]
  - find:
    - |-
      $B = None
      for $X in $XS:
          if $B is None or $K > $L:
              $B = $X
    put: '$B = max($XS, key=lambda $X: $K, default=None)'
    where: [K not uses B]
  - find:
    - |-
      $B = None
      for $X in $XS:
          if $B is None or $K < $L:
              $B = $X
    put: '$B = min($XS, key=lambda $X: $K, default=None)'
    where: [K not uses B]
  - find:
    - |-
      $B = ""
      for $X in $XS:
          if len($X) > len($B):
              $B = $X
    put: $B = max($XS, key=len, default="")
  - find: ['sorted($$$A)[0]']
    put: min($$$A)
    where: [A not matches reverse]
  - find: [$A if $A > $B else $B]
    put: max($A, $B)
  - find: [$A if $A < $B else $B]
    put: min($A, $B)
  tests:
  - ask: use max with a key
    lang: python
    code: |-
      def f(ps):
          best = ps[0]
          for p in ps:
              if p["score"] > best["score"]:
                  best = p
          return best
    gives: |-
      def f(ps):
          return max(ps, key=lambda p: p["score"])

- id: items
  title: a loop over keys and values
  effect: none
  langs: [javascript, python]
  goals: [(items|.items|object.entries)]
  about: key keys lookup for in
  javascript:
  - find: ['for (const $K in $D) { $$$B }', 'for (const $K of Object.keys($D)) { $$$B }']
    put: |-
      for (const [$K, $fresh(value)] of Object.entries($D)) {
        $$$valued(B)
      }
    where: [B indexes D]
  python:
  - find:
    - |-
      for $K in $D:
          $$$B
    - |-
      for $K in $D.keys():
          $$$B
    put: |-
      for $K, $fresh(value) in $D.items():
          $$$valued(B)
    where: [B indexes D, D not call]
  tests:
  - ask: use .items()
    lang: python
    code: |-
      def f(d):
          for k in d:
              print(k, d[k])
    gives: |-
      def f(d):
          for k, value in d.items():
              print(k, value)

- id: reversed
  title: reversed
  effect: none
  langs: [python]
  goals: [reversed, =reversed]
  about: range
  python:
  - find:
    - |-
      for $I in range(len($XS) - 1, -1, -1):
          $F($XS[$I])
    put: |-
      for $item(XS) in reversed($XS):
          $F($item(XS))
  tests:
  - ask: use reversed()
    lang: python
    code: |-
      for i in range(len(xs) - 1, -1, -1):
          print(xs[i])
    gives: |-
      for item in reversed(xs):
          print(item)

- id: itertools
  title: itertools
  effect: none
  langs: [python]
  goals: ['itertools [product|chain]', itertools.product, itertools.chain]
  python:
  - find:
    - |-
      $OUT = []
      for $X in $XS:
          for $Y in $X:
              $OUT.append($Y)
    - |-
      $OUT = []
      for $X in $XS:
          $OUT.extend($X)
    put: $OUT = list(chain.from_iterable($XS))
    imports: [from itertools import chain]
  - find:
    - |-
      for $X in $XS:
          for $Y in $YS:
              $$$B
    put: |-
      for $X, $Y in product($XS, $YS):
          $$$B
    where: [YS not uses X, B not jumps break]
    imports: [from itertools import product]
  tests:
  - ask: use itertools.product
    lang: python
    code: |-
      for a in "xy":
          for b in "12":
              print(a, b)
    gives: |-
      from itertools import product

      for a, b in product("xy", "12"):
          print(a, b)

- id: loop.break
  title: stop at the first match
  effect: none
  langs: [javascript, python]
  phrases:
  - (stop|break|exit|bail) [out] [of] [loop] [early] (as soon as|once|when|after) [it|one|we|first] [match|one] [be] (find|found|match) [one|it|match]
  - (break|exit loop|stop loop) early
  javascript:
  - find: ['if ($C) { $F = true; }']
    put: |-
      if ($C) {
        $F = true;
        break;
      }
    where: [ALL looped]
  python:
  - find:
    - |-
      if $C:
          $F = True
    put: |-
      if $C:
          $F = True
          break
    where: [ALL looped]
  tests:
  - ask: stop looping as soon as one is found
    lang: python
    code: |-
      def f(xs):
          found = False
          for x in xs:
              if x < 0:
                  found = True
          return found
    gives: |-
      def f(xs):
          found = False
          for x in xs:
              if x < 0:
                  found = True
                  break
          return found

- id: recursive
  title: recursion in place of the loop
  effect: none
  gists: ['(recursively|recursive|recursion) & (loop|rewrite|do it|make it|version|use)']
  about: loop no without instead do now
  prepare: [augmented]
  javascript:
  - find: ['let $T = 0; while ($C) { $T += $E; $N = $X; } return $T;']
    put: "if ($not(C)) return 0;\nreturn $E + $FN($X);"
    where: [N equals P1, ALL whole, ASK says (?i)recurs, 'ASK not says (?i)(without|no|of|non.?) ?recurs']
  - find: ['let $T = 1; for (let $I = $A; $I <= $N; $I++) { $T *= $I; } return $T;']
    put: "if ($N <= 1) return 1;\nreturn $N * $FN($N - 1);"
    where: [ALL whole, 'A matches ^[12]$', ASK says (?i)recurs]
  - find: ['let $T = 0; for (let $I = 1; $I <= $N; $I++) { $T += $I; } return $T;']
    put: "if ($N < 1) return 0;\nreturn $N + $FN($N - 1);"
    where: [ALL whole, ASK says (?i)recurs]
  - find: ['let $T = 0; for (const $X of $L) { $T += $E; } return $T;']
    put: "if ($L.length === 0) return 0;\nconst [$X, ...rest] = $L;\nreturn $E + $FN(rest);"
    where: [L equals P1, ALL whole, ASK says (?i)recurs]
  python:
  - find: ["$T = 0\nwhile $C:\n    $T += $E\n    $N //= $D\nreturn $T", "$T = 0\nwhile $C:\n    $T += $E\n    $N = $N // $D\nreturn $T"]
    put: "if $not(C):\n    return 0\nreturn $E + $FN($N // $D)"
    where: [N equals P1, ALL whole, ASK says (?i)recurs]
  - find: ["$T = 1\nfor $I in range($A, $N + 1):\n    $T *= $I\nreturn $T"]
    put: "if $N <= 1:\n    return 1\nreturn $N * $FN($N - 1)"
    where: [ALL whole, 'A matches ^[12]$', ASK says (?i)recurs]
  - find: ["$T = 0\nfor $X in $L:\n    $T += $X\nreturn $T"]
    put: "if not $L:\n    return 0\nreturn $L[0] + $FN($L[1:])"
    where: [L equals P1, ALL whole, ASK says (?i)recurs]
  tests:
  - ask: 'rewrite it recursively'
    lang: javascript
    code: |-
      function factorial(n) {
        let result = 1;
        for (let i = 2; i <= n; i++) {
          result *= i;
        }
        return result;
      }
    gives: |-
      function factorial(n) {
        if (n <= 1) return 1;
        return n * factorial(n - 1);
      }

- id: faster.recursion
  title: memoised recursion
  effect: none
  gists: [(faster|fast|speed (it|this) up|speed up|optimize|too slow|take (ages|forever)|never finish|exponential)]
  holds: ['{a:call}']
  about: same result recursive recursion slow never finish keep big large
  transform: caching.memoise
  option: recursive
  tests:
  - ask: 'this is far too slow for big n, speed it up'
    lang: javascript
    code: |-
      function ways(n) {
        if (n < 3) return n;
        return ways(n - 1) + ways(n - 2);
      }
    gives: |-
      const cache = new Map();

      function ways(n) {
        if (cache.has(n)) return cache.get(n);
        if (n < 3) return n;
        const result = ways(n - 1) + ways(n - 2);
        cache.set(n, result);
        return result;
      }


- id: comprehension.outer
  title: the loop around a comprehension that was just made
  effect: none
  langs: [python]
  python:
  - find: ["$OUT = []\nfor $X in $XS:\n    $ROW = [$E for $Y in $YS]\n    $OUT.append($ROW)"]
    put: $OUT = [[$E for $Y in $YS] for $X in $XS]
