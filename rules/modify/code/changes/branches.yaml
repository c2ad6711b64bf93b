# Conditions and branches.

- id: early_return
  title: early exits
  effect: none
  langs: [javascript, python]
  goals: [early (return|exit|continue), guard (clause|statement), =guards]
  phrases:
  - (return|exit|bail [out]) early
  - (flatten|unnest|un nest)
  - (reduce|<remove>|less|avoid) (nesting|indentation|nested if)
  - invert (condition|if)
  about: nested nesting deep deeply pyramid else flat
  transform: branches.early_exit
  option: any
  includes: [else.drop]
  gists:
  - '(nested|nesting|pyramid) & (flatten|flat|less|reduce|too)'
  tests:
  - ask: flatten this with early returns
    lang: javascript
    code: |-
      function can(s, c) {
        if (s.active) {
          if (c.seats > 0) {
            return true;
          }
        }
        return false;
      }
    gives: |-
      function can(s, c) {
        if (!s.active) {
          return false;
        }
        if (c.seats <= 0) {
          return false;
        }
        return true;
      }
  - ask: use guard clauses
    lang: python
    code: |-
      def ship(order):
          if order:
              if order["paid"]:
                  return "ship"
              else:
                  return "unpaid"
          else:
              return "none"
    gives: |-
      def ship(order):
          if not order:
              return "none"
          if order["paid"]:
              return "ship"
          return "unpaid"

- id: else.drop
  title: no else after an exit
  effect: none
  langs: [javascript, python]
  phrases: ['(<remove>|no) [unnecessary|redundant|useless|needless] else [branch|block] [after return]']
  transform: branches.drop_else
  gists:
  - '("no else after return"|no else return)'
  about: 'fix'
  tests:
  - ask: remove the unnecessary else
    lang: python
    code: |-
      def f(a):
          if a:
              return 1
          else:
              return 2
    gives: |-
      def f(a):
          if a:
              return 1
          return 2

- id: continue.to_if
  title: a condition in place of continue
  effect: none
  langs: [javascript, python]
  javascript:
  - find: ['for (const $X of $XS) { if ($C) { continue; } $$$B }']
    put: |-
      for (const $X of $XS) {
        if ($not(C)) {
          $$$B
        }
      }
  python:
  - find:
    - |-
      for $X in $XS:
          if $C:
              continue
          $$$B
    put: |-
      for $X in $XS:
          if $not(C):
              $$$B

- id: if.merge
  title: one condition for nested ifs
  effect: none
  langs: [javascript, python]
  phrases:
  - (merge|combine|collapse|join) [two|three|nested] [nested] (if|ifs|condition) [statement] [into one]
  - single (if|condition)
  about: '&& and'
  javascript:
  - find: ['if ($A) { if ($B) { $$$S } }']
    put: |-
      if ($A && $B) {
        $$$S
      }
  python:
  - find:
    - |-
      if $A:
          if $B:
              $$$S
    put: |-
      if $A and $B:
          $$$S
  tests:
  - ask: merge the nested ifs
    lang: python
    code: |-
      def f(a, b):
          if a or b:
              if b > 1:
                  return 1
    gives: |-
      def f(a, b):
          if (a or b) and b > 1:
              return 1

- id: ternary
  title: a conditional expression
  effect: none
  langs: [javascript, python]
  goals:
  - 'ternary [operator|expression]'
  - 'conditional (expression|operator)'
  - 'inline if'
  - '(one line|single line) ternary'
  javascript:
  - find:
    - |-
      let $V;
      if ($C) { $V = $A; } else { $V = $B; }
    put: 'const $V = $C ? $A : $B;'
  - find:
    - |-
      let $V = $B;
      if ($C) { $V = $A; }
    put: 'const $V = $C ? $A : $B;'
    where: [B pure, A not uses V, C not uses V]
  - find:
    - if ($C) { return $A; } else { return $B; }
    - |-
      if ($C) { return $A; }
      return $B;
    put: 'return $C ? $A : $B;'
  - find: ['if ($C) { return $A; } else if ($D) { return $B; } else { return $E; }']
    put: 'return $C ? $A : $D ? $B : $E;'
  - find: ['if ($C) { $V = $A; } else { $V = $B; }']
    put: '$V = $C ? $A : $B;'
  - find: ['if ($C) { $F($A); } else { $F($B); }']
    put: '$F($C ? $A : $B);'
  python:
  - find:
    - |-
      if $C:
          return $A
      else:
          return $B
    - |-
      if $C:
          return $A
      return $B
    put: return $A if $C else $B
  - find:
    - |-
      if $C:
          $V = $A
      else:
          $V = $B
    put: $V = $A if $C else $B
  - find:
    - |-
      $V = $B
      if $C:
          $V = $A
    put: $V = $A if $C else $B
    where: [B pure, A not uses V, C not uses V]
  - find:
    - |-
      if $C:
          $F($A)
      else:
          $F($B)
    put: $F($A if $C else $B)
  tests:
  - ask: as a ternary
    lang: javascript
    code: |-
      let badge;
      if (stock > 0) {
        badge = 'In';
      } else {
        badge = 'Out';
      }
    gives: 'const badge = stock > 0 ? ''In'' : ''Out'';'

- id: if_else
  title: if and else
  effect: none
  langs: [javascript, python]
  goals: ['if [/|and] [else if|elif] [/] else [statement|chain|block]', if statement, 'if [/] elif', =ifs]
  phrases: ['(<remove>|no|unnest|expand) [nested] ternary']
  about: ternary nested switch match case readable plain regular normal
  transform: branches.from_ternary
  includes: [switch.to_if]
  tests:
  - ask: turn the nested ternary into if/else
    lang: javascript
    code: |-
      function f(n) {
        return n > 0 ? 'up' : n < 0 ? 'down' : 'flat';
      }
    gives: |-
      function f(n) {
        if (n > 0) {
          return 'up';
        } else if (n < 0) {
          return 'down';
        } else {
          return 'flat';
        }
      }
  - ask: replace the switch with if/else
    lang: javascript
    code: |-
      function f(n) {
        switch (n) {
          case 1:
          case 2:
            return 'a';
          default:
            return 'b';
        }
      }
    gives: |-
      function f(n) {
        if (n === 1 || n === 2) {
          return 'a';
        } else {
          return 'b';
        }
      }

- id: switch.to_if
  title: ifs in place of a switch
  effect: none
  langs: [javascript, python]
  transform: tables.to_if

- id: switch
  title: a switch
  effect: none
  langs: [javascript]
  goals: [switch (statement|case|block|/ case), (a|to|use|with|as|into) =switch]
  transform: tables.to_switch
  tests:
  - ask: use a switch
    lang: javascript
    code: |-
      function f(c) {
        if (c === 'a' || c === 'b') return 1;
        else if (c === 'c') return 2;
        return 0;
      }
    gives: |-
      function f(c) {
        switch (c) {
          case 'a':
          case 'b':
            return 1;
          case 'c':
            return 2;
          default:
            return 0;
        }
      }

- id: match
  title: match and case
  effect: none
  langs: [python]
  goals: ['match [/] case', match statement, '[structural] pattern matching', (a|to|use|with) =match]
  about: elif 3.10
  transform: tables.to_switch
  tests:
  - ask: use match/case
    lang: python
    code: |-
      def f(c):
          if c == "n":
              return 1
          elif c == "s":
              return 2
          else:
              return 0
    gives: |-
      def f(c):
          match c:
              case "n":
                  return 1
              case "s":
                  return 2
              case _:
                  return 0

- id: lookup
  title: a lookup table
  effect: none
  langs: [javascript, python]
  goals:
  - (lookup|look up) [object|table|map|dictionary] [(called|named) {name:id}]
  - (object|dictionary) [lookup|map|mapping|literal|dispatch] [(called|named) {name:id}]
  - mapping
  - dispatch (table|dictionary)
  about: switch elif case fallback default get .get
  transform: tables.to_lookup
  tests:
  - ask: replace the switch with a lookup object, keep the fallback
    lang: javascript
    code: |-
      function points(gem) {
        switch (gem) {
          case 'ruby': return 50;
          case 'opal': return 20;
          default: return 1;
        }
      }
    gives: |-
      const POINTS_BY_GEM = {
        ruby: 50,
        opal: 20,
      };

      function points(gem) {
        return Object.hasOwn(POINTS_BY_GEM, gem) ? POINTS_BY_GEM[gem] : 1;
      }
  - ask: use a dict instead of the if/elif chain
    lang: python
    code: |-
      def op(name, a, b):
          if name == "add":
              return a + b
          elif name == "sub":
              return a - b
          raise ValueError(name)
    gives: |-
      OP_BY_NAME = {
          "add": lambda a, b: a + b,
          "sub": lambda a, b: a - b,
      }


      def op(name, a, b):
          if name not in OP_BY_NAME:
              raise ValueError(name)
          return OP_BY_NAME[name](a, b)

- id: lookup.map
  title: a Map
  effect: none
  langs: [javascript]
  phrases: [(use|with|to|into) a =map]
  about: switch case fallback default lookup
  transform: tables.to_lookup
  option: Map
  tests:
  - ask: use a Map instead of the switch
    lang: javascript
    code: |-
      function f(k) {
        switch (k) {
          case 1: return 'a';
          case 2: return 'b';
          default: return 'c';
        }
      }
    gives: |-
      const F_BY_K = new Map([
        [1, 'a'],
        [2, 'b'],
      ]);

      function f(k) {
        return F_BY_K.get(k) ?? 'c';
      }

- id: membership
  title: a test of membership
  effect: none
  langs: [javascript, python]
  goals:
  - '[array] (includes|.includes)'
  - in (operator|check|tuple|list)
  - membership [test|check]
  - '`in`'
  - use =in
  - '{holder:set_word} [membership|lookup]'
  about: or || comparison indexof array tuple equality
  transform: branches.membership
  prepare: [loop.items]
  javascript:
  - find: [$A.indexOf($X) !== -1, $A.indexOf($X) > -1, $A.indexOf($X) >= 0]
    put: $A.includes($X)
    where: [holder not said]
  - find: [$A.indexOf($X) === -1, $A.indexOf($X) < 0]
    put: '!$A.includes($X)'
  - find:
    - |-
      for (const $X of $XS) { if ($X === $V) { return true; } }
      return false;
    put: return $XS.includes($V);
  python:
  - find: [$A.find($X) != -1, $A.find($X) >= 0, $A.count($X) > 0]
    put: $X in $A
  - find:
    - |-
      for $X in $XS:
          if $X == $V:
              return True
      return False
    put: return $V in $XS
  - {find: [$S.$M($A) or $S.$M($B) or $S.$M($C)], put: '$S.$M(($A, $B, $C))', where: [M matches swith$]}
  - {find: [$S.$M($A) or $S.$M($B)], put: '$S.$M(($A, $B))', where: [M matches swith$]}
  tests:
  - ask: use includes
    lang: javascript
    code: const f = (d) => d === 'sat' || d === 'sun';
    gives: const f = (d) => ['sat', 'sun'].includes(d);

- id: optional_chaining
  title: optional chaining
  effect: interface
  langs: [javascript]
  goals: ['optional chaining [operator]', '? .']
  about: '&& null undefined'
  holds:
  - (and|with|plus|/) (nullish [coalescing]|? ?)
  - so [that] [it] (do|will) not (crash|throw) [<if> <words> [or <words>] be (missing|null|undefined)]
  transform: branches.optional_chain
  includes: [optional_chaining.result]
  javascript:
  - find:
    - |-
      if ($A) { return $A; }
      return $B;
    - if ($A) { return $A; } else { return $B; }
    put: return $A || $B;
  - find: ['if ($F) { $F($$$A); }']
    put: $F?.($$$A);
  - find: ['$A ? $A.$P : undefined']
    put: $A?.$P
  - find: ['$A ? $A.$P : $B']
    put: $A?.$P ?? $B
  - find: ['if ($A) { if ($A.$P) { $$$S } }']
    put: |-
      if ($A?.$P) {
        $$$S
      }
  tests:
  - ask: optional chaining
    lang: javascript
    code: |-
      function city(o) {
        if (o && o.to && o.to.city) {
          return o.to.city;
        }
        return 'n/a';
      }
    gives: |-
      function city(o) {
        return o?.to?.city || 'n/a';
      }

- id: optional_chaining.result
  title: return the tested value directly
  effect: none
  langs: [javascript]
  javascript:
  - find:
    - |-
      if ($A) { return $V; }
      return $B;
    - if ($A) { return $V; } else { return $B; }
    put: return $A || $B;
    where: [A mirrors V]
  - find: ['$A ? $V : $B']
    put: $A || $B
    where: [A mirrors V]

- id: nullish
  title: nullish coalescing
  effect: behaviour
  langs: [javascript]
  goals: ['nullish [coalescing] [operator]', '? ?']
  phrases: [(0|zero) <should> (be (kept|allowed|valid|respected)|count|not (fall back|be replaced))]
  about: '|| null undefined or'
  javascript:
  - find:
    - '$A !== null && $A !== undefined ? $A : $B'
    - '$A !== undefined && $A !== null ? $A : $B'
    - '$A === null || $A === undefined ? $B : $A'
    - '$A === undefined || $A === null ? $B : $A'
    - '$A != null ? $A : $B'
    - '$A == null ? $B : $A'
    - '$A !== undefined ? $A : $B'
    - '$A === undefined ? $B : $A'
    put: $A ?? $B
  - find:
    - if ($A === null || $A === undefined) { $A = $B; }
    - if ($A === undefined || $A === null) { $A = $B; }
    - if ($A == null) { $A = $B; }
    - if ($A === undefined) { $A = $B; }
    put: $A ??= $B;
  - find: [$A || $B]
    put: $A ?? $B
    where: [A not holds bool, B not holds bool, ALL not tested]
  - find: [$A || $B]
    put: $A ?? $B
    where: [B literal, ALL not tested]
  shows: false
  tests:
  - ask: use ?? instead of ||
    lang: javascript
    code: const f = (o) => o.volume || 5;
    gives: const f = (o) => o.volume ?? 5;

- id: logical_assignment
  title: logical assignment
  effect: none
  langs: [javascript]
  goals: ['logical [or] assignment [operator]']
  javascript:
  - find: ['if (!$A) { $A = $B; }', $A = $A || $B;]
    put: $A ||= $B;
  - find: ['$A = $A ?? $B;']
    put: $A ??= $B;
  tests:
  - ask: use logical assignment
    lang: javascript
    code: |-
      function f(o) {
        if (!o.n) o.n = 1;
        return o;
      }
    gives: |-
      function f(o) {
        o.n ||= 1;
        return o;
      }

- id: boolean.return
  title: return the condition itself
  effect: none
  langs: [javascript, python]
  phrases:
  - return (condition|comparison|boolean|expression|bool) [directly|itself]
  - <remove> (redundant|unnecessary) if
  about: directly true false
  javascript:
  - find:
    - if ($C) { return true; } else { return false; }
    - |-
      if ($C) { return true; }
      return false;
    put: return $C;
    where: [C holds bool]
  - find:
    - if ($C) { return true; } else { return false; }
    - |-
      if ($C) { return true; }
      return false;
    put: return Boolean($C);
  - find:
    - if ($C) { return false; } else { return true; }
    - |-
      if ($C) { return false; }
      return true;
    put: return $not(C);
  - find: ['$C ? true : false']
    put: $C
    where: [C holds bool]
  - find: ['$C ? false : true']
    put: $not(C)
  python:
  - find:
    - |-
      if $C:
          return True
      else:
          return False
    - |-
      if $C:
          return True
      return False
    put: return $C
    where: [C holds bool]
  - find:
    - |-
      if $C:
          return True
      else:
          return False
    - |-
      if $C:
          return True
      return False
    put: return bool($C)
  - find:
    - |-
      if $C:
          return False
      else:
          return True
    - |-
      if $C:
          return False
      return True
    put: return $not(C)
  - find: [True if $C else False]
    put: $C
    where: [C holds bool]
  tests:
  - ask: return the condition directly
    lang: python
    code: |-
      def full(t):
          if t.guests >= t.seats:
              return True
          else:
              return False
    gives: |-
      def full(t):
          return t.guests >= t.seats

- id: boolean.compare
  title: no comparison with true or false
  effect: none
  langs: [javascript, python]
  phrases:
  - (<remove>|no|do not) (comparison|compare) (to|with|against) (true|false) [(and|or|/) false]
  - <remove> (==|===) true
  javascript:
  - find: [$A === true]
    put: $A
    where: [ALL tested]
  - find: [$A === false]
    put: '!$A'
    where: [ALL tested]
  python:
  - find: [$A == True]
    put: $A
    where: [ALL tested]
  - find: [$A == False]
    put: not $A
    where: [ALL tested]
  tests:
  - ask: remove the == True
    lang: python
    code: |-
      def f(ok):
          if ok == True:
              return 1
    gives: |-
      def f(ok):
          if ok:
              return 1

- id: truthiness
  title: truthiness in place of a length
  effect: none
  langs: [python]
  goals: [truthiness, truthy check]
  about: len length
  python:
  - find: [len($A) == 0]
    put: not $A
  - find: [len($A) > 0, len($A) != 0]
    put: $A
    where: [ALL tested]
  tests:
  - ask: use truthiness instead of len
    lang: python
    code: |-
      def f(xs):
          if len(xs) == 0:
              return 1
    gives: |-
      def f(xs):
          if not xs:
              return 1

- id: is_none
  title: is None
  effect: none
  langs: [python]
  phrases: ['[use] =is [not] none']
  about: == none
  python:
  - find: [$A == None]
    put: $A is None
  - find: [$A != None]
    put: $A is not None
  tests:
  - ask: use is None
    lang: python
    code: |-
      def f(a):
          return a == None
    gives: |-
      def f(a):
          return a is None

- id: chained_comparison
  title: a chained comparison
  effect: none
  langs: [python]
  goals: [(chained comparison|comparison chaining), chain comparison]
  python:
  - find: [$X >= $A and $X <= $B, $A <= $X and $X <= $B]
    put: $A <= $X <= $B
  - find: [$X > $A and $X < $B, $A < $X and $X < $B]
    put: $A < $X < $B
  - find: [$X >= $A and $X < $B, $A <= $X and $X < $B]
    put: $A <= $X < $B
  - find: [$X > $A and $X <= $B, $A < $X and $X <= $B]
    put: $A < $X <= $B
  tests:
  - ask: use a chained comparison
    lang: python
    code: |-
      def f(x):
          return x >= 1 and x <= 5
    gives: |-
      def f(x):
          return 1 <= x <= 5

- id: isinstance
  title: isinstance
  effect: behaviour
  langs: [python]
  goals: [isinstance]
  about: type type()
  python:
  - find: [type($A) == $T, type($A) is $T]
    put: isinstance($A, $T)
  - find: [type($A) != $T, type($A) is not $T]
    put: not isinstance($A, $T)
  - find: ['isinstance($A, $T) or isinstance($A, $U)']
    put: isinstance($A, ($T, $U))
  shows: false
  tests:
  - ask: use isinstance
    lang: python
    code: |-
      def f(a):
          return type(a) == int
    gives: |-
      def f(a):
          return isinstance(a, int)

- id: walrus
  title: an assignment expression
  effect: none
  langs: [python]
  goals: ['walrus [operator]', assignment expression]
  python:
  - find:
    - |-
      $V = $E
      while $V:
          $$$B
          $V = $E
    put: |-
      while $V := $E:
          $$$B
  - find:
    - |-
      while True:
          $V = $E
          if not $V:
              break
          $$$B
    put: |-
      while $V := $E:
          $$$B
  - find:
    - |-
      $V = $E
      if $V:
          $$$B
    put: |-
      if $V := $E:
          $$$B
  - find:
    - |-
      $V = $E
      if $V:
          $$$B
      else:
          $$$D
    put: |-
      if $V := $E:
          $$$B
      else:
          $$$D
  - find:
    - |-
      $V = $E
      if $V is not None:
          $$$B
    put: |-
      if ($V := $E) is not None:
          $$$B
  - find:
    - |-
      $V = $E
      if $V > $N:
          $$$B
    put: |-
      if ($V := $E) > $N:
          $$$B
  tests:
  - ask: use the walrus operator
    lang: python
    code: |-
      def f(d):
          v = d.get("a")
          if v:
              return v
    gives: |-
      def f(d):
          if v := d.get("a"):
              return v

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

- id: braces
  title: braces
  effect: none
  langs: [javascript]
  phrases: ['(<add>|use|with) [curly] (=braces|=brackets|=curlies) [to|around|on|for]']
  about: body
  transform: branches.braces
  tests:
  - ask: add braces
    lang: javascript
    code: |-
      function f(a) {
        if (a) return 1;
      }
    gives: |-
      function f(a) {
        if (a) {
          return 1;
        }
      }

- id: destructuring
  title: destructuring
  effect: none
  langs: [javascript, python]
  goals:
  - '[object|array] destructuring [assignment] [(in|for|on) {where:place_word}]'
  - '{where:place_word} destructuring'
  - '[tuple|sequence] unpacking'
  phrases: ['(destructure|unpack) [it|them|object|<words>] [[right|directly] [in] {where:place_word}]']
  about: property access dot field temp swap tuple
  transform: destructuring.destructure
  javascript:
  - find:
    - |-
      const $T = $A;
      $A = $B;
      $B = $T;
    put: '[$A, $B] = [$B, $A];'
    where: [T not escapes]
  python:
  - find:
    - |-
      $T = $A
      $A = $B
      $B = $T
    put: $A, $B = $B, $A
    where: [T not escapes]
  tests:
  - ask: use destructuring in the parameter
    lang: javascript
    code: const caption = photo => `${photo.title} by ${photo.artist}`;
    gives: const caption = ({ title, artist }) => `${title} by ${artist}`;
  - ask: use destructuring
    lang: javascript
    code: |-
      function f(user) {
        const name = user.name;
        const years = user.age;
        return name + years;
      }
    gives: |-
      function f(user) {
        const { name, age: years } = user;
        return name + years;
      }
  - ask: use tuple unpacking
    lang: python
    code: |-
      def f(a, b):
          t = a
          a = b
          b = t
          return a, b
    gives: |-
      def f(a, b):
          a, b = b, a
          return a, b

- id: with
  title: a with statement
  effect: none
  langs: [python]
  goals: [with (statement|block|open), context manager, '`with`', '"with"', use =with]
  about: open close file try finally closing manually
  holds: ['(so|and) [that] [file|it] [always] (be|get) [always] close [automatically|properly]']
  python:
  - find:
    - |-
      $F = open($$$A)
      try:
          $$$B
      finally:
          $F.close()
    - |-
      $F = open($$$A)
      $$$B
      $F.close()
    put: |-
      with open($$$A) as $F:
          $$$B
  - find:
    - |-
      $L.acquire()
      try:
          $$$B
      finally:
          $L.release()
    - |-
      $L.acquire()
      $$$B
      $L.release()
    put: |-
      with $L:
          $$$B
  - find: [$V = open($$$A).$M()]
    put: |-
      with open($$$A) as $fresh(file):
          $V = $fresh(file).$M()
  - find: [return open($$$A).$M()]
    put: |-
      with open($$$A) as $fresh(file):
          return $fresh(file).$M()
  - find:
    - |-
      $F = open($$$A)
      $$$B
      return $R
    put: |-
      with open($$$A) as $F:
          $$$B
          return $R
    where: [R not equals F]
  tests:
  - ask: use with
    lang: python
    code: |-
      f = open("a.txt")
      text = f.read()
      f.close()
    gives: |-
      with open("a.txt") as f:
          text = f.read()

- id: suppress
  title: contextlib.suppress
  effect: none
  langs: [python]
  goals: [contextlib.suppress, suppress]
  about: try except pass contextlib
  python:
  - find:
    - |-
      try:
          $$$B
      except $E:
          pass
    put: |-
      with suppress($E):
          $$$B
    imports: [from contextlib import suppress]
  tests:
  - ask: use contextlib.suppress
    lang: python
    code: |-
      try:
          x = 1
      except KeyError:
          pass
    gives: |-
      from contextlib import suppress

      with suppress(KeyError):
          x = 1

- id: simplify
  title: simplify
  effect: none
  langs: [javascript, python]
  phrases:
  - '<simplify>'
  - 'make [it|this] (shorter|simpler|cleaner|[more] (concise|idiomatic|pythonic|compact))'
  - '[more] pythonic'
  - '[in|to|as] (one line|one liner|single line|single expression)'
  - '[be there] (shorter|simpler|neater|cleaner|better) way [to (write|do) (this|it)]'
  - 'too (long|verbose|wordy)'
  about: redundant unnecessary
  includes:
  - boolean.return
  - boolean.compare
  - is_none
  - truthiness
  - if.merge
  - membership
  - chained_comparison
  - dict.get
  - comprehension
  - sum
  - any_all
  - loop.items
  - array_methods
  - items
  - ternary
  - augmented
  tests:
  - ask: simplify
    lang: python
    code: |-
      def full(t):
          if t.guests >= t.seats:
              return True
          else:
              return False
    gives: |-
      def full(t):
          return t.guests >= t.seats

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

- id: lookup.array
  title: an array for the cases
  effect: none
  langs: [javascript]
  goals: ['array [lookup]']
  about: switch case fallback default index
  transform: tables.to_lookup
  option: array
  tests:
  - ask: replace the switch with an array lookup
    lang: javascript
    code: |-
      function day(n) {
        switch (n) {
          case 0: return 'Sun';
          case 1: return 'Mon';
          default: return '?';
        }
      }
    gives: |-
      const DAY_BY_N = ['Sun', 'Mon'];

      function day(n) {
        return DAY_BY_N[n] ?? '?';
      }
