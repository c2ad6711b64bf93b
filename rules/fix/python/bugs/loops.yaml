# Bounds, steps and accumulators.

- id: python.range-past-the-end
  match:
    - range(len($A) + 1)
    - range(0, len($A) + 1)
  where: it.parent ~ ^for (?P<I>\w+) ; it.parent.parent ~ $A\[$I\]
  fix: range(len($A))
  reason: The last index is `len($A) - 1`.
  errors:
    - IndexError|out of range
  example: |-
    for i in range(len(a)« + 1→»):
        f(a[i])
  fine:
    - |-
      for i in range(len(a) + 1):
          f(a[:i])

- id: python.range-from-one-to-length
  match: range(1, len($A) + 1)
  where: it.parent ~ ^for (?P<I>\w+) ; it.parent.parent ~ $A\[$I\] ; not it.parent ~ $I - 1
  fix: range(len($A))
  reason: Indexes run from 0 to `len($A) - 1`.
  errors:
    - IndexError|out of range
  example: |-
    for i in range(«1, len(a) + 1→len(a)»):
        f(a[i])
  fine:
    - |-
      for i in range(1, len(a) + 1):
          f(a[i - 1])

- id: python.index-bound-inclusive
  match: $I <= len($A)
  where: it.parent kind while_statement ; it.parent ~ $A\[$I\]
  fix:
    it.sign: <
  reason: The last index is `len($A) - 1`.
  errors:
    - IndexError|out of range
  example: |-
    while i «<=→<» len(a):
        f(a[i])
        i += 1
  fine:
    - |-
      while i < len(a):
          f(a[i])
          i += 1

- id: python.range-skips-first
  match: range(1, len($A))
  where: |-
    it.parent ~ ^for (?P<I>\w+)
    scope ~ $A\[$I\]
    not scope ~ \[0\]|$I ?- ?1|header|\[:|= $I\b
    not $A ~ lines|rows|argv OR ask ~ (?i)first
  fix: range(len($A))
  reason: Indexes start at 0, so the first item was skipped.
  symptoms: [<first_missing>]
  example: |-
    for i in range(«1, →»len(a)):
        f(a[i])
  fine:
    - |-
      for i in range(1, len(a)):
          f(a[i], a[i - 1])

- id: python.range-skips-last
  match:
    - range(len($A) - 1)
    - range(‹0 1›, len($A) - 1)
  where: it.parent ~ ^for (?P<I>\w+) ; scope ~ $A\[$I\] ; not scope ~ \+ ?1\b|\[-1\]
  fix:
    it.arguments.last: len($A)
  reason: '`range` already stops before its end, so `- 1` skips the last item.'
  symptoms: [<last_missing>]
  example: |-
    for i in range(len(a)« - 1→»):
        f(a[i])
  fine:
    - |-
      for i in range(len(a) - 1):
          f(a[i], a[i + 1])

- id: python.look-ahead-past-the-end
  match:
    - range(len($A))
    - range(0, len($A))
  where: it.parent ~ ^for (?P<I>\w+) ; it.parent.parent ~ $A\[$I ?\+ ?1\] ; not it.parent.body ~ len\(
  fix:
    it.arguments.last: len($A) - 1
  reason: On the last turn `$A[$I + 1]` is past the end.
  errors:
    - IndexError|out of range
  example: |-
    for i in range(len(a)«→ - 1»):
        f(a[i + 1] - a[i])
  fine:
    - |-
      for i in range(len(a)):
          f(a[i])

- id: python.look-behind-wraps
  match: range(len($A))
  where: |-
    it.parent ~ ^for (?P<I>\w+)
    it.parent.parent ~ $A\[$I ?- ?1\]
    not it.parent.parent ~ $I (>|==|!=) 0|if $I\b
  fix: range(1, len($A))
  reason: On the first turn `$A[$I - 1]` is the last item.
  symptoms: [<the_first>]
  example: |-
    for i in range(«→1, »len(a)):
        f(a[i] - a[i - 1])
  fine:
    - |-
      for i in range(len(a)):
          f(a[i])

- id: python.end-left-out
  certainty: suspect
  match:
    - range($S, $N)
    - range($N)
    - range($S, $N, $T)
  where: |-
    not $N ~ len\(|\+ 1$
    not $T ~ ^-
    $S exists OR not ask ~ (?i)from 1\b ; $S exists OR scope ~ sum\(|\+= \w+\n|\.append\(\w\)
    not $N kind list_splat
    not $N ~ \+ ?1\)?$
  likely: it.parent ~ ^for (\w+) [\s\S]*\*= \1\b OR $N ~ sqrt|\*\* ?0?\.5 ; $S exists
  points: $S ~ ^1$ ; ask ~ (?i)1 (to|through) \w+|inclusive
  fix:
    $N: $N|more
  reason: '`range` stops before `$N` itself.'
  symptoms: [<last_missing>]
  example: |-
    for i in range(1, n«→ + 1»):
        p *= i
  fine:
    - |-
      for i in range(1, n + 1):
          p *= i

- id: python.product-loop-from-zero
  match: 'for $I in range($N): $BODY'
  where: $BODY ~ \*= $I$
  fix:
    it.right: range(1, $N|more)
  reason: Multiplying by an `$I` of 0 makes the whole product 0.
  example: |-
    for i in range(«n→1, n + 1»):
        p *= i
  fine:
    - |-
      for i in range(n):
          p *= a[i]

- id: python.countdown-without-step
  match: range($S, $E)
  where: $E ~ ^(0|-1)$ ; not $S ~ ^-
  fix:
    after $E: ', -1'
  reason: '`range` counts up unless it is given a negative step.'
  symptoms: [<nothing_happens>, empty]
  example: |-
    for i in range(n, 0«→, -1»):
        f(i)
  fine:
    - |-
      for i in range(0, n):
          f(i)

- id: python.countdown-skips-first
  match: range(len($A) - 1, 0, -1)
  where: it.parent ~ ^for (?P<I>\w+) ; scope ~ $A\[$I\] ; not scope ~ rand|$I - 1|\[0\]|range\($I
  fix:
    it.arguments.second: '-1'
  reason: The range stops before index 0.
  example: |-
    for i in range(len(a) - 1, «0→-1», -1):
        f(a[i])
  fine:
    - |-
      for i in range(len(a) - 1, -1, -1):
          f(a[i])

- id: python.countdown-from-length
  match: range(len($A), $E, -1)
  where: it.parent ~ ^for (?P<I>\w+) ; scope ~ $A\[$I\]
  fix: range(len($A) - 1, -1, -1)
  reason: The last index is `len($A) - 1`.
  errors:
    - IndexError|out of range
  example: |-
    for i in range(len(a)«, 0→ - 1, -1», -1):
        f(a[i])
  fine:
    - |-
      for i in range(len(a), 0, -1):
          f(a[i - 1])

- id: python.number-looped-over
  match: kind:‹for_statement for_in_clause›
  where: |-
    it.right AS $N ; $N is number OR ask ~ 'int' object is not iterable ; $N seems number
    not it.parent ~ int\(\w+\) OR not scope ~ (?i)digit
    not $N ~ itertools|^count\(
  fix:
    $N: range($N)
  reason: A number cannot be looped over; `range` counts up to it.
  errors:
    - not iterable
  example: |-
    for i in «len(a)→range(len(a))»:
        f(i)
  fine:
    - |-
      for i in a:
          f(i)

- id: python.range-of-list
  match: range($A)
  where: $A is list|string OR scope ~ \b$A\[ ; $A kind identifier ; not $A.bound ~ ^input
  fix:
    $A: len($A)
  reason: '`range` takes a number, the length.'
  errors:
    - cannot be interpreted as an integer
  example: |-
    for i in range(«a→len(a)»):
        f(a[i])
  fine:
    - |-
      for i in range(n):
          f(a[i])

- id: python.value-used-as-index
  match: $XS[$X]
  where: |-
    $X.declaration.parent AS $L
    $L kind for_statement|for_in_clause
    $L.right = $XS
    $XS is list|string OR ask ~ indices must|IndexError
    not it.parent.left = it OR not it.parent kind assignment
  fix: $X
  reason: The loop already gives the item, not its index.
  errors:
    - indices must|IndexError
  example: |-
    a = ["b"]
    for n in a:
        f(«a[n]→n»)
  fine:
    - |-
      for k in a:
          f(a[k])

- id: python.pairs-without-items
  match: kind:‹for_statement for_in_clause›
  where: |-
    it.left kind pattern_list
    it.left count 2
    it.right AS $D
    $D kind identifier|attribute
    $D is dict OR ask ~ (?i)too many values|\bdict|cannot unpack
    not $D is list
    not it.left ~ ^(i|idx|index),
  fix:
    after $D: .items()
  reason: Looping over a dict gives only its keys; `items()` gives the pairs.
  errors:
    - values to unpack|cannot unpack
  example: |-
    a = {"b": 1}
    for k, v in a«→.items()»:
        f(k, v)
  fine:
    - |-
      for k, v in pairs:
          f(k, v)

- id: python.index-without-enumerate
  match: kind:‹for_statement for_in_clause›
  where: it.left ~ ^(i|idx|index), \w+$ ; it.right AS $D ; $D kind identifier|attribute ; not $D is dict
  fix:
    $D: enumerate($D)
  reason: '`enumerate` gives each item with its index.'
  errors:
    - values to unpack|cannot unpack
  example: |-
    for i, n in «a→enumerate(a)»:
        f(i, n)
  fine:
    - |-
      for k, n in a:
          f(k, n)

- id: python.enumerate-swapped
  match: 'for $X, $I in enumerate($$$A): $BODY'
  where: $I ~ ^(i|idx|index)$
  fix:
    $X: $I
    $I: $X
  reason: '`enumerate` gives the index first.'
  example: |-
    for «n, i→i, n» in enumerate(a):
        f(i, n)
  fine:
    - |-
      for i, n in enumerate(a):
          f(i, n)

- id: python.numbering-from-zero
  certainty: suspect
  match: enumerate($A)
  where: it.parent ~ ^for (?P<I>\w+), ; not it.parent.parent ~ \[$I\]|$I \+ 1
  fix:
    after $A: ', start=1'
  reason: '`enumerate` counts from 0 unless told otherwise.'
  symptoms: [(start|begin|count|number) ... (0|1|zero|one), off by one, one (less|lower|too low), line number, one (lower|less)]
  ask: the list starts at 0
  example: |-
    for i, n in enumerate(a«→, start=1»):
        print(i, n)
  fine:
    - |-
      for i, n in enumerate(a, 1):
          print(i, n)

- id: python.changed-while-looping
  match: <for>
  where: |-
    $XS ~ ^(?P<C>[\w.]+?)(\.(keys|items)\(\))?$
    $BODY ~ \b$C\.(remove|pop|discard)\(|del $C\[
    not $BODY ~ \b(break|return)\b
  fix:
    $XS: list($XS)
  reason: Removing items from what is being looped over skips some or fails, so I looped over a copy.
  symptoms: [<missing>, next to, in a row, still]
  errors:
    - changed size during
  example: |-
    for n in «a→list(a)»:
        if n < 0:
            a.remove(n)
  fine:
    - |-
      for n in a:
          b.remove(n)

- id: python.removed-while-counting-up
  match: 'for $I in range(len($A)): $BODY'
  where: $BODY ~ $A\.pop\($I\)|del $A\[$I\]|$A\.remove\( ; not $BODY ~ \b(break|return)\b
  fix:
    it.right: reversed(range(len($A)))
  reason: The list shrinks during the loop; going backwards keeps the indexes valid.
  errors:
    - IndexError|out of range
  example: |-
    for i in «range(len(a))→reversed(range(len(a)))»:
        if a[i]:
            del a[i]
  fine:
    - |-
      for i in range(len(a)):
          b.pop(i)

- id: python.deleted-while-enumerating
  match: 'for $I, $X in enumerate($A): $BODY'
  where: $BODY ~ $A\.pop\($I\)|del $A\[$I\] ; not $BODY ~ \b(break|return)\b
  fix:
    it.right: reversed(list(enumerate($A)))
  reason: The list shrinks during the loop; going backwards keeps the indexes valid.
  symptoms: [<missing>]
  example: |-
    for i, n in «enumerate(a)→reversed(list(enumerate(a)))»:
        if n:
            del a[i]
  fine:
    - |-
      for i, n in enumerate(a):
          del b[i]

- id: python.loop-variable-assigned
  match: <for>
  where: |-
    $X kind identifier
    $BODY has $X ‹= += *= -= /=› $V AS $S
    not $S.next exists
    $S within $BODY.last
    not $S.after ~ ^[^\n]*(\n {8,}.*)*\b$X\b
    $XS kind identifier|attribute
    not $XS is dict|string
  fix:
    $X: index, $X
    $XS: enumerate($XS)
    $S.left: $XS[index]
  reason: Assigning to the loop's variable does not change the list.
  symptoms: [<unchanged>]
  example: |-
    for «n in a→index, n in enumerate(a)»:
        «n→a[index]» = n * 2
  fine:
    - |-
      for n in a:
          n = n * 2
          f(n)

- id: python.while-without-step
  match: 'while $I ‹< <=› $N: $BODY'
  where: $I kind identifier ; not $BODY ~ \b$I(, ?\w+)? ?[-+*/]*=|, ?$I ?=|\bbreak\b|\.(pop|remove)\(|\b$N ?[-/]*=
  fix:
    below $BODY.last: $I += 1
  reason: '`$I` never changes, so the loop never ends.'
  symptoms: [<hangs>]
  example: |-
    while i < 3:
        f(i)«→
        i += 1»
  fine:
    - |-
      while i < 3:
          i += 2

- id: python.countdown-never-steps
  match: 'while $I ‹> >=› $N: $BODY'
  where: $I kind identifier ; $N kind integer ; not $BODY ~ \b$I(, ?\w+)? ?[-+*/%>]*=|, ?$I ?=|\bbreak\b|$I ?[%/]
  fix:
    below $BODY.last: $I -= 1
  reason: '`$I` never changes, so the loop never ends.'
  symptoms: [<hangs>]
  example: |-
    while n > 0:
        f(n)«→
        n -= 1»
  fine:
    - |-
      while n > 0:
          n //= 2

- id: python.countdown-steps-up
  match: 'while $I ‹> >=› 0: $BODY'
  where: $BODY has $I += 1 AS $S ; not $BODY ~ $I -=
  fix:
    $S.operator: -=
  reason: The loop counts down, so its step must too.
  symptoms: [<hangs>]
  example: |-
    while n > 0:
        n «+→-»= 1
  fine:
    - |-
      while n > 0:
          n -= 1

- id: python.continue-skips-step
  match: kind:continue_statement
  where: loop kind while_statement ; loop.body.last AS $S ; $S ~ ^(?P<I>\w+) [-+]= \d ; not it.parent ~ $I [-+]=
  fix:
    above it: $S
  reason: '`continue` jumps over the step, so the loop stays on one item.'
  symptoms: [<hangs>]
  example: |-
    while i < n:
        if a[i]:
    «→        i += 1
    »        continue
        i += 1
  fine:
    - |-
      for i in a:
          if i:
              continue

- id: python.step-inside-branch
  match: $I += 1
  where: |-
    statement.parent.parent AS $IF
    $IF kind if_statement
    not $IF.alternative exists
    loop.body count 1
    loop.condition ~ ^$I <
    it.previous exists
    $IF.condition mentions $I
  fix:
    statement: ''
    below $IF: $I += 1
  reason: '`$I` moves on only when the test passes, so the loop sticks otherwise.'
  symptoms: [<hangs>]
  example: |-
    while i < n:
        if a[i]:
            f()
    «    →»    i += 1
  fine:
    - |-
      while i < n:
          f()
          i += 1

- id: python.else-returns-in-loop
  match: kind:if_statement
  where: |-
    loop.body.last = it
    it.consequence ~ \breturn\b
    it.alternative AS $E
    $E ~ ^else:\s*(?P<R>return (False|True|None|-1|'[^']*'|"[^"]*"))$
    not loop.next exists
  fix:
    $E: ''
    below loop: $R
  reason: The `else` returns on the first item, so the rest are never looked at.
  symptoms: [<only_first>]
  example: |-
    def has(a, b):
        for n in a:
            if n == b:
                return True
    «        else:
            →»    return False
  fine:
    - |-
      def f(a):
          if a:
              return True
          else:
              return False

- id: python.return-inside-loop
  match: kind:return_statement
  where: |-
    loop.body.last = it
    it.previous exists
    not loop.next exists
    not loop.body ~ \bcontinue\b
    it AS $R
    not loop.condition ~ True
  fix:
    it: ''
    below loop: $R
  reason: The `return` is inside the loop, so it ends on the first turn.
  symptoms: [<only_first>]
  example: |-
    def total(a):
        t = 0
        for n in a:
            t += n
    «    →»    return t
  fine:
    - |-
      def f(a):
          for n in a:
              if n:
                  return n

- id: python.return-inside-branch-of-loop
  match: return $X
  where: |-
    $X is list|number|string|dict
    it.previous ~ ^$X(\.append| \+=|\[)
    it.parent.parent.parent = loop.body
    not loop.next exists
    not $X.declaration within loop
    not it.parent.parent.condition mentions $X
  fix:
    it: ''
    below loop: return $X
  reason: The `return` is inside the loop, so it ends at the first match.
  symptoms: [<only_first>]
  example: |-
    def f(a):
        b = []
        for n in a:
            if n:
                b.append(n)
    «        →»    return b
  fine:
    - |-
      def f(a):
          for n in a:
              if n:
                  return n

- id: python.flag-overwritten
  match: kind:if_statement
  where: |-
    loop.body.last = it
    it.consequence ~ ^(?P<X>\w+) = (True|False)$
    it.alternative AS $E
    $E ~ ^else:\s*$X = (?P<V>True|False)$
    loop.before ~ $X = $V
  fix:
    $E: ''
  reason: The `else` undoes what an earlier item found, so only the last item counts.
  symptoms: [last]
  example: |-
    found = False
    for n in a:
        if n:
            found = True«
        else:
            found = False→»
  fine:
    - |-
      for n in a:
          if n:
              found = True

- id: python.started-inside-loop
  match: $X = $V
  where: |-
    $V ~ ^(0|1|\[\]|\{\}|''|""|set\(\))$
    statement.parent = loop.body
    loop AS $L
    $L.after mentions $X OR $V ~ set
    not $L.before mentions $X
    it.after ~ \b$X( [+*]=|\.append|\.add|\[| = $X)
    not $L.body has <loop>
    statement AS $S
  fix:
    above $L: $S
    statement: ''
  reason: '`$X` starts afresh on every turn of the loop, so I moved it before the loop.'
  symptoms: [<only_last>]
  example: |-
    «→t = 0
    »for n in a:
    «    t = 0
    →»    t += n
    print(t)
  fine:
    - |-
      for row in a:
          t = 0
          t += row[0]
          print(t)

- id: python.not-reset-for-each-row
  match: $X = $V
  where: |-
    $V ~ ^(0|\[\]|''|"")$
    it.next AS $L
    $L kind for_statement
    $L.body.first kind for_statement
    $L.body.first ~ \b$X( \+=|\.append)
    $L.body.last ~ (append|print)\(.*\b$X\b|\] = $X\b
    not $L.body.last = $L.body.first
    not $L ~ \b$X =
    statement AS $S
    not $L.after mentions $X
  fix:
    above $L.body.first: $S
    statement: ''
  reason: '`$X` carries over from one turn of the outer loop to the next.'
  example: |-
    «t = 0
    →»for row in a:
    «→    t = 0
    »    for n in row:
            t += n
        print(t)
  fine:
    - |-
      t = 0
      for row in a:
          for n in row:
              t += n

- id: python.appended-after-loop
  match: $A.append($V)
  where: |-
    it.previous AS $L
    $L kind for_statement
    $L.left AS $X
    $V mentions $X OR $V.declaration within $L
    not $L ~ \b$A\b|break
    $A.bound ~ ^\[\]$
    not loop exists
    statement AS $S
  fix:
    below $L.body.last: $S
    statement: ''
  reason: This line is outside the loop, so it runs only for the last item.
  symptoms: [<only_last>]
  example: |-
    b = []
    for n in a:
        m = n * 2
    «→    »b.append(m)
    print(b)
  fine:
    - |-
      b = []
      for n in a:
          b.append(n)

- id: python.total-overwritten
  match: $X = $V
  where: |-
    $X.bound ~ ^(0|''|"")$
    loop AS $L
    not $X.declaration within $L
    not $V mentions $X
    not $L ~ (?s)\b$X\b.*\b$X\b|break|return
    not it inside if_statement OR $X ~ total|sum|count
    not it ~ =\s?[-+]\s
  fix:
    it.sign: +=
  reason: Each turn overwrites `$X` instead of adding to it.
  symptoms: [<only_last>]
  example: |-
    total = 0
    for n in a:
        total «=→+=» n
  fine:
    - |-
      best = 0
      for n in a:
          best = max(best, n)

- id: python.reversed-compound-assignment
  match: $X = $V
  where: it ~ ^\S+ ?(?P<O>=(?P<S>[-+]))\s
  fix:
    $O: $S=
  reason: '`=$S` assigns a signed value; the operator is `$S=`.'
  symptoms: [<only_last>]
  example: total «=+→+=» n
  fine:
    - total = -n

- id: python.sum-not-stored
  match: $X ‹+ - * / //› $V
  where: it discarded ; $X kind identifier|attribute|subscript ; it.next exists OR loop exists OR $X ~ ^self\.
  fix:
    after it.operator: '='
  reason: The result is worked out and thrown away.
  symptoms: [<unchanged>, <hangs>]
  example: |-
    for n in a:
        total +«→=» n
  fine:
    - b = total + n

- id: python.product-starts-at-zero
  match: $X = 0
  where: it.after ~ \b$X (\*=|= $X \*) ; not it.after ~ \b$X (\+=|= (?!$X \*)|= $X \* \w+ \+)
  fix:
    it.right: '1'
  reason: A product that starts at 0 stays 0.
  example: |-
    p = «0→1»
    for n in a:
        p *= n
  fine:
    - |-
      p = 0
      for n in a:
          p += n

- id: python.maximum-starts-at-zero
  certainty: suspect
  match: $X = 0
  where: it.after ~ >=? $X:|\b$X = max\(|if $X < ; it.after has $X = $_ ; not it.after ~ len\(\w+\) > $X
  points: ask ~ -\d
  fix:
    it.right: float("-inf")
  reason: Starting at 0, no negative value can ever be the largest.
  symptoms: [<negative>]
  ask: it gives 0 when all are negative
  example: |-
    best = «0→float("-inf")»
    for n in a:
        if n > best:
            best = n
  fine:
    - best = a[0]

- id: python.minimum-starts-at-zero
  match: $X = 0
  where: it.after ~ <=? $X:(\s+.*)?\s+$X = |\b$X = min\(
  fix:
    it.right: float("inf")
  reason: Starting at 0, no positive value can ever be the smallest.
  symptoms: ['0', zero]
  example: |-
    low = «0→float("inf")»
    for n in a:
        if n < low:
            low = n
  fine:
    - |-
      low = 0
      print(low)

- id: python.extreme-keeps-the-opposite
  match: 'if $V ‹< >› $X: $B'
  where: |-
    it.condition ~ < (len\()?(max|largest|biggest|highest|longest)|> (len\()?(min(?!ute)|smallest|lowest|shortest|cheapest)
    $X ~ (?P<N>\w+)\)?$
    $B ~ \b$N =
    loop exists
  fix:
    it.condition.sign: s/</>/ s/>/</
  reason: The comparison is the wrong way round, so `$N` ends at the opposite extreme.
  example: |-
    for n in a:
        if n «<→>» largest:
            largest = n
  fine:
    - |-
      for n in a:
          if n < lowest:
              lowest = n

- id: python.pairs-with-itself
  certainty: suspect
  match: 'for $J in $R: $BODY'
  where: |-
    loop ~ ^for (?P<I>\w+) in range
    $R ~ ^range\((0, |$I, )?(?P<N>len\((?P<A>\w+)\)|n)\)$
    $BODY ~ \[$I\]
    $BODY ~ \w\[$J\]
    not $BODY ~ $I != $J|$J != $I|\]\[
  likely: $BODY ~ (\w+)\[$I\] == \1\[$J\]
  fix:
    $R: range($I + 1, $N)
  reason: The inner loop pairs each item with itself.
  symptoms: [itself, twice, same, <always>]
  example: |-
    for i in range(len(a)):
        for j in range(«→i + 1, »len(a)):
            f(a[i] == a[j])
  fine:
    - |-
      for i in range(n):
          for j in range(i + 1, n):
              f(a[i] == a[j])

- id: python.search-bound-stuck
  match: $LO = $MID
  where: $MID ~ ^mid\w*$ ; loop.condition ~ ^$LO <=?\s ; not loop ~ \+ 1\) ?[/>]
  fix:
    after $MID: ' + 1'
  reason: When two items are left the middle is `$LO` itself, so the search never moves on.
  symptoms: [<hangs>]
  example: |-
    while lo < hi:
        mid = (lo + hi) // 2
        lo = mid«→ + 1»
  fine:
    - |-
      while lo < hi:
          mid = (lo + hi) // 2
          hi = mid

- id: python.search-upper-bound-stuck
  match: $HI = $MID
  where: $MID ~ ^mid\w*$ ; loop.condition ~ <= $HI$
  fix:
    after $MID: ' - 1'
  reason: With `<=`, a bound that stays on the middle never passes the other.
  symptoms: [<hangs>]
  example: |-
    while lo <= hi:
        mid = (lo + hi) // 2
        hi = mid«→ - 1»
  fine:
    - |-
      while lo < hi:
          mid = (lo + hi) // 2
          hi = mid

- id: python.search-misses-last-candidate
  match: 'while $LO < $HI: $BODY'
  where: $BODY ~ $HI = mid\w* - 1 ; $BODY ~ $LO = mid\w* \+ 1
  fix:
    it.condition.sign: <=
  reason: When the bounds meet, one item is still unchecked.
  symptoms: [<the_last>, "(of|with) one", single, one (item|element)]
  example: |-
    while lo «<→<=» hi:
        lo = mid + 1
        hi = mid - 1
  fine:
    - |-
      while lo < hi:
          lo += 1

- id: python.search-starts-past-the-end
  match: $HI = len($A)
  where: 'it.after ~ while \w+ <= $HI: ; it.after ~ $A\[mid'
  fix:
    after it.right: ' - 1'
  reason: With `<=`, the upper bound must be the last index.
  errors:
    - IndexError
  example: |-
    hi = len(a)«→ - 1»
    while lo <= hi:
        lo = a[mid]
  fine:
    - n = len(a)

- id: python.swap-overwrites
  match: $A = $B
  where: it.next.first like $B = $C ; $C = $A OR $C ~ ^$A \+ $B$|^$A % $B$ ; not it.previous ~ = $A$
  fix:
    it: $A, $B = $B, $C
    it.next: ''
  reason: The first assignment overwrites the value that the second needs.
  example: |-
    «a = b
    b = a→a, b = b, a»
  fine:
    - |-
      t = a
      a = b
      b = t

- id: python.wider-test-comes-first
  match: kind:if_statement
  where: |-
    it.condition like $A ‹> >=› $N
    it.alternative.condition like $A ‹> >=› $M
    $M exceeds $N
    it.alternative AS $E
    it ~ (?s)^(?:(?!elif).)*elif(?:(?!elif).)*$
    it.condition AS $C
    $E.condition AS $D
    it.consequence AS $P
    $E.consequence AS $Q
  fix:
    $C: $D
    $D: $C
    $P: $Q
    $Q: $P
  reason: The first test takes every value that the second would, so the stricter test must come first.
  example: |-
    if n > «10→50»:
        f(«1→2»)
    elif n > «50→10»:
        f(«2→1»)
  fine:
    - |-
      if n > 50:
          f(2)
      elif n > 10:
          f(1)

- id: python.tests-in-rising-order
  match: kind:if_statement
  where: |-
    it.condition like $A ‹> >=› $N OR it.condition like $A % $N == 0
    it has kind:elif_clause AS $E
    $E.parent = it
    $E.condition AS $D
    $D like $A ‹> >=› $M OR $D ~ % 15\b|% $N\b.* and |and .*% $N\b
    not $M exists OR $M exceeds $N
    it ~ (?s)elif.*elif
    not it ~ (?s)elif $D:.*elif
    it.condition AS $C
    it.consequence AS $P
    $E.consequence AS $Q
    not it ~ (?s)(elif.*){4}
  fix:
    $C: $D
    $D: $C
    $P: $Q
    $Q: $P
  reason: The first test takes every value that the last would, so the stricter test must come first.
  symptoms: [never (get|say|reach|print|return|show)]
  example: |-
    if n % «3→15» == 0:
        f(«3→15»)
    elif n % 5 == 0:
        f(5)
    elif n % «15→3» == 0:
        f(«15→3»)
  fine:
    - |-
      if n % 15 == 0:
          f(15)
      elif n % 5 == 0:
          f(5)
      elif n % 3 == 0:
          f(3)

- id: python.guard-clauses-in-rising-order
  match: kind:if_statement
  where: |-
    it count 2
    it.consequence ~ ^return
    it.condition like $A ‹> >=› $N OR it.condition like $A % $N == 0
    it.next.next AS $E OR it.next AS $E
    $E kind if_statement
    $E count 2
    $E.consequence ~ ^return
    $E.condition like $A ‹> >=› $M OR $E.condition ~ % 15\b|% $N\b.* and |and .*% $N\b
    not $M exists OR $M exceeds $N
    it AS $S
  fix:
    it: $E
    $E: $S
  reason: The first test takes every value that the later one would, so the stricter test must come first.
  example: |-
    def f(n):
        if n > «10→50»:
            return «1→2»
        if n > «50→10»:
            return «2→1»
  fine:
    - |-
      def f(n):
          if n > 50:
              return 2
          if n > 10:
              return 1

- id: python.not-found-reported-for-each
  match: kind:else_clause
  where: |-
    it.parent = loop.body.last
    it.parent.consequence ~ \bbreak$
    it ~ ^else:\s*(?P<P>print\(.*(?i:not|no ).*\))$
    not loop.alternative exists
  fix:
    it: ''
    below loop: "else:\n\t$P"
  reason: This `else` runs for every item that does not match; on the loop, it runs only if none did.
  example: |-
    for n in a:
        if n == b:
            break
    «    else:
            →else:
        »print("not found")
  fine:
    - |-
      for n in a:
          if n:
              break

- id: python.break-for-continue
  certainty: suspect
  match: kind:break_statement
  where: loop kind for_statement ; not it.previous exists ; it.parent.parent.next exists
  fix: continue
  reason: '`break` leaves the loop; `continue` skips only this item.'
  symptoms: [stop, (rest|remaining|everything) after, skip]
  ask: it stops at the first blank line instead of skipping it
  example: |-
    for n in a:
        if not n:
            «break→continue»
        f(n)
  fine:
    - |-
      for n in a:
          if n:
              f(n)
              break

- id: python.pass-for-continue
  match: kind:pass_statement
  where: |-
    it.parent.parent AS $B
    $B kind if_statement
    $B count 2
    $B.parent = loop.body
    $B.next exists
    it.parent count 1
  fix: continue
  reason: '`pass` does nothing, so the rest of the loop still runs; `continue` skips it.'
  example: |-
    for n in a:
        if not n:
            «pass→continue»
        f(n)
  fine:
    - |-
      def f():
          pass

- id: python.best-value-not-updated
  match: kind:if_statement
  where: |-
    loop exists
    it.condition like $V ‹> <› $B
    $B kind identifier
    $B ~ max|min|best|high|low|longest|largest|top
    not $B declared parameter
    not $B reassigned
    $B declared variable
    it.consequence ~ ^\w+ =\s
    it count 2
    not $B ~ ^[A-Z_]+$
    not it.consequence mentions $B
  fix:
    below it.consequence.last: $B = $V
  reason: '`$B` is never updated, so every item is compared with its starting value.'
  example: |-
    best = 0
    for n in a:
        if n.s > best:
            winner = n«→
            best = n.s»
  fine:
    - |-
      for n in a:
          if n > limit:
              winner = n

- id: python.previous-not-updated
  match: <for>
  where: |-
    it.previous ~ ^(?P<P>prev\w*|last\w*) =\s
    $BODY mentions $P
    not $BODY ~ \b$P(, \w+)? =\s
    $X kind identifier
  fix:
    below $BODY.last: $P = $X
  reason: '`$P` is never updated, so every item is compared with its starting value.'
  example: |-
    prev = None
    for n in a:
        f(n == prev)«→
        prev = n»
  fine:
    - |-
      prev = None
      for n in a:
          prev = n

- id: python.divided-inside-loop
  match:
    - $T /= $N
    - $T = $T / $N
  where: statement = loop.body.last ; $N ~ ^len\( ; it.previous ~ ^$T \+= ; statement AS $S
  fix:
    statement: ''
    below loop: $S
  reason: The division belongs after the loop, once the total is complete.
  example: |-
    for n in a:
        t += n
    «    →»t /= len(a)
  fine:
    - t /= len(a)

- id: python.numbers-from-zero
  certainty: suspect
  match: range($N)
  where: it.parent ~ ^for (?P<I>\w+) ; not it.parent.parent ~ \[$I\]|$I ?\+ ?1 ; $N kind identifier|integer ; not $I ~ ^_
  fix: range(1, $N|more)
  reason: '`range($N)` runs from 0 and stops before `$N`.'
  symptoms: ["(start|begin|count|go|run) (at|from|with) (0|zero)", "from 1 (to|up|through)", "1 (to|through) {word}"]
  ask: it starts from 0
  example: |-
    for i in range(«n→1, n + 1»):
        print(i)
  fine: ["for i in range(n):\n    f(a[i])"]

- id: python.last-group-not-added
  match: <for>
  where: |-
    $BODY.first kind if_statement
    $BODY has $R.append($G) AS $C
    $G kind identifier
    $C.next ~ ^$G = (\[|["'])
    it.next ~ ^return $R$
  fix:
    below it: "if $G:\n\t$R.append($G)"
  reason: A group is only added when the next one starts, so the last one never was.
  symptoms: [<last_missing>]
  example: |-
    def f(a):
        out, group = [], []
        for x in a:
            if x:
                group.append(x)
            else:
                out.append(group)
                group = []«→
        if group:
            out.append(group)»
        return out
  fine: ["for x in a:\n    if x:\n        out.append(x)"]

- id: python.streak-never-reset
  match: kind:if_statement
  where: |-
    it.parent = loop.body
    not it.alternative exists
    it.consequence ~ ^(?P<C>\w+) \+= 1
    loop ~ max\(\w+, $C\)|max\($C, |if $C > \w+:
    not loop ~ \b$C = [01]
    scope.name ~ streak|run|consecutive|longest
    $C.bound ~ ^(?P<Z>[01])$ OR loop.before ~ \b$C = (?P<Z>[01])\n
  fix:
    below it: "else:\n\t$C = $Z"
  reason: '`$C` must start again when the run is broken.'
  example: |-
    def longest(a):
        best = 0
        run = 0
        for x in a:
            if x:
                run += 1
                best = max(best, run)«→
            else:
                run = 0»
        return best
  fine: ["for x in a:\n    if x:\n        n += 1"]

- id: python.leftovers-not-checked
  match: return True
  where: scope.body.last = it ; scope ~ (?P<S>\w+)\.pop\(\) ; scope ~ $S = \[\] ; scope ~ $S\.append ; scope ~ ["'][(\[{] ; not it.previous ~ ^if
  fix: return not $S
  reason: Brackets that are still open at the end were never closed.
  example: |-
    def ok(s):
        stack = []
        for c in s:
            if c == "(":
                stack.append(c)
            elif not stack:
                return False
            else:
                stack.pop()
        return «True→not stack»
  fine: ["def f():\n    return True"]

- id: python.search-pair-starts-past-the-end
  match: $LO, $HI = 0, len($A)
  where: it.after ~ while $LO <= $HI
  fix: $LO, $HI = 0, len($A) - 1
  reason: The last index is `len($A) - 1`.
  errors: [IndexError]
  example: |-
    lo, hi = 0, len(a)«→ - 1»
    while lo <= hi:
        lo += 1
  fine: ["lo, hi = 0, len(a)\nwhile lo < hi:\n    lo += 1"]

- id: python.item-appended-for-total
  match: $R.append($X)
  where: loop.left = $X ; it.previous ~ ^(?P<T>\w+) [+*]= $X$ ; not it.after mentions $T ; not loop ~ (?s)\b$T\b.*\b$T\b
  fix:
    $X: $T
  reason: '`$T` is worked out and never used.'
  example: |-
    for n in a:
        t += n
        out.append(«n→t»)
  fine: ["for n in a:\n    t += n\n    out.append(n)\nprint(t)"]

- id: python.count-never-grows
  match: kind:if_statement
  where: it.condition like $K in $D ; it.consequence.first.first like $D[$K] = 1 ; it.alternative ~ $D\[$K\] = 1$ ; it.consequence.first.first AS $S
  fix:
    $S.sign: +=
  reason: A key that is there already must have its count raised.
  symptoms: ['1']
  example: |-
    if w in d:
        d[w] «→+»= 1
    else:
        d[w] = 1
  fine: ["if w in d:\n    d[w] += 1\nelse:\n    d[w] = 1"]

- id: python.longest-compared-as-text
  match: $W ‹> >=› $B
  where: scope.name ~ longest ; $B.bound ~ ^(""|''|\w+\[0\])$ ; loop.left = $W ; not scope ~ len\(
  fix: len($W) > len($B)
  reason: This compares the words alphabetically, not by length.
  symptoms: [tie, alphabetical]
  example: |-
    def longest(a):
        best = ""
        for w in a:
            if «w > best→len(w) > len(best)»:
                best = w
        return best
  fine: ['c = w > best']

- id: python.flattened-one-level
  certainty: suspect
  match: $R.extend($X)
  where: scope.name AS $F ; $F ~ flat ; scope ~ isinstance\($X, ; not scope.body mentions $F
  likely: it exists
  fix:
    $X: $F($X)
  reason: An inner list may hold lists too, so it is flattened first.
  example: |-
    def flatten(a):
        out = []
        for x in a:
            if isinstance(x, list):
                out.extend(«x→flatten(x)»)
            else:
                out.append(x)
        return out
  fine: ['out.extend(x)']

- id: python.retry-raises-at-once
  certainty: suspect
  match: 'for $I in range($N): $BODY'
  where: |-
    $BODY has kind:except_clause AS $X
    $X.last.last AS $R
    $R kind raise_statement
    $BODY ~ return|break
    not $I ~ ^_$
  fix:
    $R: "if $I == $N - 1:\n\t$R"
  reason: The error was raised on the first failure, so nothing was tried again.
  symptoms: [retry, attempt, try, give up]
  ask: this only ever retries once even though attempts is 3
  example: |-
    def retry(fn, attempts=3):
        for i in range(attempts):
            try:
                return fn()
            except Exception:
                «→if i == attempts - 1:
                    »raise
  fine:
    - |-
      def retry(fn, attempts=3):
          for i in range(attempts):
              try:
                  return fn()
              except Exception:
                  if i == attempts - 1:
                      raise

- id: python.visited-never-checked
  match: 'for $N in $G: $BODY'
  where: |-
    $BODY ~ (?P<S>\w+)\.add\($N\)
    $BODY ~ \.append\(\(?$N\b
    not scope ~ in $S\b
    loop kind while_statement
  fix:
    above $BODY.first: "if $N in $S:\n\tcontinue"
  reason: A node that was seen before was queued again.
  symptoms: [<hangs>, cycle]
  ask: BFS never finishes when the graph has a cycle
  example: |-
    from collections import deque
    def reachable(graph, start):
        seen = {start}
        q = deque([start])
        while q:
            node = q.popleft()
            for n in graph[node]:
                «→if n in seen:
                    continue
                »seen.add(n)
                q.append(n)
        return seen
  fine:
    - |-
      from collections import deque
      def reachable(graph, start):
          seen = {start}
          q = deque([start])
          while q:
              node = q.popleft()
              for n in graph[node]:
                  if n in seen:
                      continue
                  seen.add(n)
                  q.append(n)
          return seen

- id: python.asked-again-only-once
  certainty: suspect
  match: 'if $C: $BODY'
  where: |-
    $BODY ~ (?P<V>\w+) = .*input\(
    $C mentions $V
    not it ~ \belse\b|elif
    not loop exists
  fix:
    it: s/^if/while/
  reason: '`if` asks again only once. `while` asks until the answer is good.'
  symptoms: [once, twice, second, keep ask, until]
  ask: The loop only asks once, even if the answer's wrong
  example: |-
    def ask():
        answer = input("y/n? ")
        «if→while» answer not in ("y", "n"):
            answer = input("y/n? ")
        return answer
  fine:
    - |-
      def ask():
          answer = input("y/n? ")
          while answer not in ("y", "n"):
              answer = input("y/n? ")
          return answer

- id: python.bubble-sort-one-pass
  match: 'for $J in range(len($A) - 1): $BODY'
  where: $BODY ~ $A\[$J\], $A\[$J \+ 1\] = ; not loop exists ; scope.name ~ sort ; it AS $IT
  fix: "for _ in range(len($A)):\n\t$IT"
  reason: One pass only moves the largest item to the end.
  ask: bubble sort leaves the list only partly sorted
  example: |-
    def bubble_sort(a):
        for «j in range(len(a) - 1):
            if a[j] > a[j + 1]:
                →_ in range(len(a)):
            for j in range(len(a) - 1):
                if a[j] > a[j + 1]:
                    »a[j], a[j + 1] = a[j + 1], a[j]
        return a
  fine:
    - |-
      def bubble_sort(a):
          for _ in range(len(a)):
              for j in range(len(a) - 1):
                  if a[j] > a[j + 1]:
                      a[j], a[j + 1] = a[j + 1], a[j]
          return a

- id: python.last-batch-not-given
  match: <for>
  where: |-
    $BODY ~ if len\((?P<B>\w+)\) [>=]= \w+:\n\s+(?P<Y>yield \w+|\w+\.append\(\w+\)|\w+\(\w+\))\n\s+\w+ = \[\]
    $Y mentions $B
    not it.after mentions $B
    $BODY ~ yield|\n\s+(?!\w+\.append)\w+\(
  fix:
    below it: "if $B:\n\t$Y"
  reason: The last batch may be short, and was never handed on.
  symptoms: [<last_missing>]
  ask: the final partial batch never gets yielded
  example: |-
    def batches(rows, n):
        batch = []
        for r in rows:
            batch.append(r)
            if len(batch) == n:
                yield batch
                batch = []«→
        if batch:
            yield batch»
  fine:
    - |-
      def batches(rows, n):
          batch = []
          for r in rows:
              batch.append(r)
              if len(batch) == n:
                  yield batch
                  batch = []
          if batch:
              yield batch

- id: python.page-never-advances
  match: 'while True: $BODY'
  where: |-
    $BODY ~ \((\w+=|[^\n]*\b)?(?P<P>page|page_num|page_no)\b
    it.before ~ \b$P\b[^\n]*= [01]
    not $BODY ~ \b$P (\+)?=
    $BODY.last AS $L
  fix:
    below $L: $P += 1
  reason: '`$P` never changed, so the same page was fetched for ever.'
  symptoms: [<hangs>]
  ask: only ever fetches page 1, over and over
  example: |-
    def fetch_all(get_page):
        page, out = 1, []
        while True:
            items = get_page(page)
            if not items:
                break
            out.extend(items)«→
            page += 1»
        return out
  fine:
    - |-
      def fetch_all(get_page):
          page, out = 1, []
          while True:
              items = get_page(page)
              if not items:
                  break
              out.extend(items)
              page += 1
          return out

- id: python.countdown-stops-early
  certainty: suspect
  match: 'while $N > 1: $BODY'
  where: $BODY ~ $N -= 1
  fix:
    it.condition.last: '0'
  reason: The loop ended before 1.
  symptoms: [(not|never|miss|skip|without) ... 1, stop at 2]
  ask: countdown(3) prints 3 2 but not 1
  example: |-
    def countdown(n):
        while n > «1→0»:
            print(n)
            n -= 1
  fine:
    - |-
      def countdown(n):
          while n > 0:
              print(n)
              n -= 1

- id: python.last-run-not-added
  match: <counting>
  where: |-
    $BODY ~ if (?P<S>\w+)\[$I\] == \w+\[$I - 1\]:\n.*\n\s+else:\n\s+(?P<A>[^\n]*)\w+\[$I - 1\](?P<Z>[^\n]*)\n
    it.next kind return_statement
    it.next count 1
    it.next.first kind identifier OR it.next ~ join\(\w+\)$
    $BODY ~ else:\n\s+(?P<B>[^\n]*?)\w+\[$I - 1\]
  fix:
    below it: "if $S:\n\t$B$S[-1]$Z"
  reason: A run is written when the next one starts, so the last never was.
  symptoms: [<last_missing>]
  ask: rle("aaabcc") gives "a3b1" - the last run is missing
  example: |-
    def rle(s):
        out, n = "", 1
        for i in range(1, len(s)):
            if s[i] == s[i - 1]:
                n += 1
            else:
                out += s[i - 1] + str(n)
                n = 1
        «→if s:
            out += s[-1] + str(n)
        »return out
  fine:
    - |-
      def rle(s):
          out, n = "", 1
          for i in range(1, len(s)):
              if s[i] == s[i - 1]:
                  n += 1
              else:
                  out += s[i - 1] + str(n)
                  n = 1
          if s:
              out += s[-1] + str(n)
          return out

- id: python.stored-before-it-is-sought
  match: $S[$X] = $I
  where: |-
    it.statement AS $A
    it.next kind if_statement
    it.next.condition ~ in $S$
    not it.next ~ else
    loop exists
    it.next AS $N
  fix:
    $A: ''
    below $N: $A
  reason: The item was stored first, so it was found as its own partner.
  ask: two_sum([3, 2, 4], 6) returns (0, 0)
  example: |-
    def two_sum(nums, target):
        seen = {}
        for i, x in enumerate(nums):
            «seen[x] = i
            if target - x in seen:
                return seen[target - x],→if target - x in seen:
                return seen[target - x], i
            seen[x] =» i
  fine:
    - |-
      def two_sum(nums, target):
          seen = {}
          for i, x in enumerate(nums):
              if target - x in seen:
                  return seen[target - x], i
              seen[x] = i

- id: python.added-before-it-is-sought
  match: $S.‹add append›($X)
  where: |-
    it.statement AS $A
    it.next kind if_statement
    it.next.condition ~ ^$X (not )?in $S$
    loop exists
    it.next AS $N
  fix:
    $A: ''
    below $N: $A
  reason: The item was added first, so it always counted as seen.
  ask: unique() returns nothing at all
  example: |-
    def unique(xs):
        seen, out = set(), []
        for x in xs:
            «seen.add(x)
            if x not in seen:
                out.append→if x not in seen:
                out.append(x)
            seen.add»(x)
        return out
  fine:
    - |-
      def unique(xs):
          seen, out = set(), []
          for x in xs:
              if x not in seen:
                  out.append(x)
              seen.add(x)
          return out

- id: python.seen-never-filled
  match:
    - $X in $S
    - $X not in $S
  where: |-
    scope ~ (?m)^\s*$S(, \w+)* = set\(\)
    not scope ~ $S(\.add|\.update| \|=)
    it.statement AS $I
    $I kind if_statement
    loop exists
    not $I ~ continue
  fix:
    below $I: $S.add($X)
  reason: Nothing was ever added to `$S`.
  ask: always returns an empty list
  example: |-
    def duplicates(xs):
        seen, out = set(), []
        for x in xs:
            if x in seen:
                out.append(x)«→
            seen.add(x)»
        return out
  fine:
    - |-
      def duplicates(xs):
          seen, out = set(), []
          for x in xs:
              if x in seen:
                  out.append(x)
              seen.add(x)
          return out

- id: python.changed-before-all-are-checked
  certainty: suspect
  match: <for>
  where: |-
    $BODY count 2
    $BODY.first kind if_statement
    $BODY.first.consequence.last ~ ^(raise|return)
    $BODY.last AS $L
    $L ~ [-+]=
  fix:
    $L: ''
    below it: "for $X in $XS:\n\t$L"
  reason: Every item must pass its check before any is changed.
  symptoms: [nothing should, all or nothing, partial, partially, even (when|if|though) ... (fail|raise|later), atomic]
  ask: stock goes down for the first items even when a later item is out of stock and it raises. Nothing should change if it fails
  example: |-
    def reserve(stock, order):
        for sku, qty in order.items():
            if stock[sku] < qty:
                raise ValueError(sku)«→
        for sku, qty in order.items():»
            stock[sku] -= qty
  fine:
    - |-
      def reserve(stock, order):
          for sku, qty in order.items():
              if stock[sku] < qty:
                  raise ValueError(sku)
          for sku, qty in order.items():
              stock[sku] -= qty

- id: python.value-compared-with-index
  match: $A[$I] ‹> < >= <=› $B
  where: it.parent.consequence ~ ^$B = $I$
  fix:
    $B: $A[$B]
  reason: '`$B` is an index, so its item must be compared.'
  ask: finding the index of the max always returns the last index
  example: |-
    def argmax(xs):
        best = 0
        for i in range(len(xs)):
            if xs[i] > «best→xs[best]»:
                best = i
        return best
  fine:
    - |-
      def argmax(xs):
          best = 0
          for i in range(len(xs)):
              if xs[i] > xs[best]:
                  best = i
          return best

- id: python.not-found-printed-without-break
  certainty: suspect
  match: kind:else_clause
  where: |-
    it.parent = loop.body.last
    it.parent.consequence.last AS $L
    $L ~ ^print
    it ~ ^else:\s*(?P<P>print\(.*(?i:not|no ).*\))$
    not loop.alternative exists
  fix:
    it: "\tbreak"
    below loop: "else:\n\t$P"
  reason: The message belongs after the whole search.
  symptoms: [every, each, times, once]
  ask: the else message prints for every non-matching item
  example: |-
    def check(items, wanted):
        for i in items:
            if i == wanted:
                print("found")«
            else:
                →
                break
        else:
            »print("not found")
  fine:
    - |-
      def check(items, wanted):
          for i in items:
              if i == wanted:
                  print("found")
                  break
          else:
              print("not found")

- id: python.quit-without-break
  match: 'if $C == $Q: $BODY'
  where: |-
    $Q ~ (?i)^.(q|quit|exit|done|stop).$
    loop.condition ~ ^True$
    not loop ~ break|return|exit\(
    $BODY.last AS $L
  fix:
    below $L: break
  reason: Nothing ended the loop.
  ask: Pressing q doesn't quit
  example: |-
    while True:
        cmd = input("> ")
        if cmd == "q":
            print("bye")«→
            break»
        else:
            print(cmd)
  fine:
    - |-
      while True:
          cmd = input("> ")
          if cmd == "q":
              print("bye")
              break
          else:
              print(cmd)

- id: python.link-not-followed
  match: $C.next
  where: it discarded ; loop.condition mentions $C
  fix:
    before it: '$C = '
  reason: The next node was read and not kept.
  ask: linked list length loops forever
  example: |-
    def length(head):
        n, cur = 0, head
        while cur:
            n += 1
            cur«→ = cur».next
        return n
  fine:
    - |-
      def length(head):
          n, cur = 0, head
          while cur:
              n += 1
              cur = cur.next
          return n

- id: python.last-day-left-out
  certainty: suspect
  match: range($N)
  where: $N.bound ~ \)\.days$ ; not it.after ~ ^\) ?\+
  fix:
    $N: $N + 1
  reason: The difference of two dates does not count the last day.
  symptoms: [<last_missing>]
  ask: the date range leaves out the end date
  example: |-
    from datetime import timedelta
    def days(start, end):
        return [start + timedelta(days=i) for i in range((end - start).days«→ + 1»)]
  fine:
    - |-
      from datetime import timedelta
      def days(start, end):
          return [start + timedelta(days=i) for i in range((end - start).days + 1)]

- id: python.blank-line-not-skipped
  certainty: suspect
  match: <for>
  where: |-
    $BODY ~ \b$X(\.r?strip\(\))?\.split\(|json\.loads\($X\)|(int|float)\($X\b
    not $BODY ~ continue|if (not )?$X
    not ask ~ (?i)comment|#
    $X kind identifier
  points: ask ~ (?i)(blank|empty) (line|row)|line[^.]{0,30}(blank|empty)|trailing newline|ends with a newline
  fix:
    above $BODY.first: "if not $X.strip():\n\tcontinue"
  reason: A blank line has no fields.
  ask: 'IndexError: list index out of range on the last line of the file, which is blank'
  example: |-
    def parse(text):
        rows = []
        for line in text.split("\n"):
            «→if not line.strip():
                continue
            »parts = line.split(",")
            rows.append((parts[0], int(parts[1])))
        return rows
  fine:
    - |-
      def parse(text):
          rows = []
          for line in text.split("\n"):
              if not line.strip():
                  continue
              parts = line.split(",")
              rows.append((parts[0], int(parts[1])))
          return rows

- id: python.comment-line-not-skipped
  certainty: suspect
  match: <for>
  where: |-
    $BODY ~ \b$X(\.r?strip\(\))?\.(split|partition)\(
    not $BODY ~ continue|startswith
    $X kind identifier
  points: 'ask ~ (?i)comment ; ask ~ #'
  fix:
    above $BODY.first: "if not $X.strip() or $X.lstrip().startswith(\"#\"):\n\tcontinue"
  reason: Blank lines and comments have no fields.
  ask: 'ValueError: not enough values to unpack (expected 2, got 1). the config has blank lines and # comments, they should be skipped'
  example: |-
    def load(lines):
        cfg = {}
        for line in lines:
            «→if not line.strip() or line.lstrip().startswith("#"):
                continue
            »k, v = line.strip().split("=", 1)
            cfg[k] = v
        return cfg
  fine:
    - |-
      def load(lines):
          cfg = {}
          for line in lines:
              if not line.strip() or line.lstrip().startswith("#"):
                  continue
              k, v = line.strip().split("=", 1)
              cfg[k] = v
          return cfg

- id: python.one-added-for-the-amount
  match: 'for $K, $V in $XS: $BODY'
  where: not $BODY mentions $V ; not $V ~ ^_ ; $BODY ~ \[$K\] (= .* \+|\+=) (?P<N>1)$
  fix:
    $N: $V
  reason: '`$V` was never used. It is what must be added.'
  ask: adds 1 for each line instead of the quantity
  example: |-
    def units(lines):
        totals = {}
        for sku, qty in lines:
            totals[sku] = totals.get(sku, 0) + «1→qty»
        return totals
  fine:
    - |-
      def units(lines):
          totals = {}
          for sku, qty in lines:
              totals[sku] = totals.get(sku, 0) + qty
          return totals

- id: python.try-around-the-whole-loop
  certainty: suspect
  match: kind:try_statement
  where: |-
    it.body count 1
    it.body.first AS $L
    $L kind for_statement
    it count 2
    it.second AS $H
    $L.left AS $X
    $L.right AS $XS
    $L.body AS $B
  fix: "for $X in $XS:\n\ttry:\n\t\t$B\n\t$H"
  reason: One error ended the whole loop. Each item needs its own `try`.
  symptoms: [stop, rest, remaining, abort, after the]
  ask: one bad row stops the whole import, the rest should still be processed
  example: |-
    def load(rows):
        out = []
        «try:
            for r in rows:
                out.append(int(r))
        except ValueError:
            →for r in rows:
            try:
                out.append(int(r))
            except ValueError:
                »pass
        return out
  fine:
    - |-
      def load(rows):
          out = []
          for r in rows:
              try:
                  out.append(int(r))
              except ValueError:
                  pass
          return out

- id: python.power-starts-at-its-base
  match: $R = $B
  where: it.next ~ ^for \w+ in range\(\w+\):\s+$R \*= $B$
  fix:
    $B: '1'
  reason: Starting from `$B` multiplies once too often.
  ask: power(2, 3) gives 16
  example: |-
    def power(b, e):
        r = «b→1»
        for _ in range(e):
            r *= b
        return r
  fine:
    - |-
      def power(b, e):
          r = 1
          for _ in range(e):
              r *= b
          return r

- id: python.bad-input-not-asked-again
  certainty: suspect
  match:
    - return ‹int float›(input($$$P))
    - $V = ‹int float›(input($$$P))
  where: not scope ~ try:|while ; it.statement AS $S ; it kind return_statement
  fix:
    $S: "while True:\n\ttry:\n\t\t$S\n\texcept ValueError:\n\t\tprint(\"Please type a number.\")"
  reason: Text that is no number raises, so it must be caught and asked for again.
  symptoms: [ask again, keep ask, reprompt, try again, ask until]
  ask: typing abc crashes it with ValueError. It should ask again
  example: |-
    def ask_age():
        «return int(input("Age: ")→while True:
            try:
                return int(input("Age: "))
            except ValueError:
                print("Please type a number."»)
  fine:
    - |-
      def ask_age():
          while True:
              try:
                  return int(input("Age: "))
              except ValueError:
                  print("Please type a number.")

- id: python.sentinel-counted
  match: 'while $N != $S: $BODY'
  where: |-
    $BODY.first ~ ^$N = .*input\(
    $BODY.second ~ \+= .*\b$N\b|append\(.*\b$N\b|\+= 1
    not $S ~ ^0$ OR $BODY ~ append|\+= 1
  fix:
    below $BODY.first: "if $N == $S:\n\tbreak"
  reason: The value that ends the input was used like any other.
  ask: the sentinel -1 is included in the total
  example: |-
    total = 0
    n = 0
    while n != -1:
        n = int(input())
        «→if n == -1:
            break
        »total += n
    print(total)
  fine:
    - |-
      total = 0
      n = 0
      while n != -1:
          n = int(input())
          if n == -1:
              break
          total += n
      print(total)

- id: python.one-turn-too-many
  certainty: suspect
  match: $I <= $N
  where: it.parent kind while_statement ; $I.bound ~ ^0$ ; it.parent ~ $I \+= 1
  fix:
    it.sign: <
  reason: Counting from 0 up to and including `$N` is one turn more than `$N`.
  symptoms: [<one_extra>, '{number} [tries|times|attempts|guesses] (instead of|not|rather than) {number}']
  ask: I get 4 tries instead of 3
  example: |-
    def login(check):
        tries = 0
        while tries <«=→» 3:
            if check(input("pw: ")):
                return True
            tries += 1
        return False
  fine:
    - |-
      def login(check):
          tries = 0
          while tries < 3:
              if check(input("pw: ")):
                  return True
              tries += 1
          return False

- id: python.last-run-not-compared
  match: return $B
  where: |-
    it.previous kind for_statement
    it.previous ~ else:\n\s+($B = max\($B, (?P<C>\w+)\)|if (?P<D>\w+) > $B:\n.*)\n\s+\w+ = [01]$
    not it.previous ~ (?s)max\(.*max\(
  fix:
    $B: max($B, $C$D)
  reason: A run that lasts to the end was never compared.
  ask: Streak should be the longest run of wins, but it returns the current one
  example: |-
    def longest_streak(results):
        best = cur = 0
        for r in results:
            if r == "W":
                cur += 1
            else:
                best = max(best, cur)
                cur = 0
        return «best→max(best, cur)»
  fine:
    - |-
      def longest_streak(results):
          best = cur = 0
          for r in results:
              if r == "W":
                  cur += 1
              else:
                  best = max(best, cur)
                  cur = 0
          return max(best, cur)

- id: python.winner-set-outside-its-test
  match: 'if $S ‹> < >= <=› $B: $B = $S'
  where: |-
    not it ~ else
    it.next AS $N
    $N ~ ^\w+ = \w+$
    loop exists
    not $N.next exists
    not $N ~ ^(prev|last)
  fix:
    below it.consequence.last: $N
    $N: ''
  reason: This line ran for every item, and not only for a better one.
  ask: best is always the last player
  example: |-
    def best(players):
        top, top_score = None, 0
        for name, score in players:
            if score > top_score:
                top_score = score«
            →
                »top = name
        return top
  fine:
    - |-
      def best(players):
          top, top_score = None, 0
          for name, score in players:
              if score > top_score:
                  top_score = score
                  top = name
          return top

- id: python.verdict-overwritten
  match: $F = $C
  where: |-
    $C kind comparison_operator|call|not_operator
    $F.bound ~ ^(?P<V>True|False)$
    not $F.declaration within it
    it.statement = loop.body.last
    loop.body count 1
    loop kind for_statement
    $V ~ True
  fix:
    $C: $F and $C
  reason: Each item replaced the verdict on those before it.
  ask: all_positive([1, -2, 3]) is True
  example: |-
    def all_positive(xs):
        ok = True
        for x in xs:
            ok = «→ok and »x > 0
        return ok
  fine:
    - |-
      def all_positive(xs):
          ok = True
          for x in xs:
              ok = ok and x > 0
          return ok

- id: python.break-leaves-one-loop
  certainty: suspect
  match: kind:break_statement
  where: loop.loop exists ; it.previous ~ ^(?P<V>\w+) = ; loop.loop.next ~ ^return $V$
  fix: return $V
  reason: '`break` leaves only the inner loop.'
  symptoms: [inner, last, outer]
  ask: the break only leaves the inner loop so I get the last match rather than the first
  example: |-
    def locate(grid, t):
        pos = None
        for r, row in enumerate(grid):
            for c, v in enumerate(row):
                if v == t:
                    pos = (r, c)
                    «break→return pos»
        return pos
  fine:
    - |-
      def locate(grid, t):
          pos = None
          for r, row in enumerate(grid):
              for c, v in enumerate(row):
                  if v == t:
                      pos = (r, c)
                      return pos
          return pos

- id: python.cell-is-its-own-neighbour
  certainty: suspect
  match: 'for $B in $R: $BODY'
  where: |-
    $R ~ -1, (0, 1|2)
    loop ~ ^for (?P<A>\w+) in [^\n]*-1, (0, 1|2)
    not scope ~ continue|== 0|!= 0|\(0, 0\)|$A or $B|\) - \w+\[|-=
  likely: scope.name ~ neighbo
  fix:
    above $BODY.first: "if $A == $B == 0:\n\tcontinue"
  reason: With both steps 0, the cell itself was counted.
  symptoms: [itself, one too many]
  ask: the cell counts itself as a neighbour
  example: |-
    def neighbours(g, r, c):
        n = 0
        for dr in (-1, 0, 1):
            for dc in (-1, 0, 1):
                if «→dr == dc == 0:
                    continue
                if »0 <= r + dr < len(g) and 0 <= c + dc < len(g[0]):
                    n += g[r + dr][c + dc]
        return n
  fine:
    - |-
      def neighbours(g, r, c):
          n = 0
          for dr in (-1, 0, 1):
              for dc in (-1, 0, 1):
                  if dr == dc == 0:
                      continue
                  if 0 <= r + dr < len(g) and 0 <= c + dc < len(g[0]):
                      n += g[r + dr][c + dc]
          return n

- id: python.closed-before-opened
  match: $D -= 1
  where: |-
    scope ~ return $D == 0
    not scope ~ $D (<|==) 0:
    scope ~ ['"]\)['"]
    loop.body.last AS $L
  fix:
    below $L: "if $D < 0:\n\treturn False"
  reason: A closing bracket may come before its opening one.
  ask: '")(" passes'
  example: |-
    def ok(s):
        d = 0
        for c in s:
            if c == "(":
                d += 1
            elif c == ")":
                d -= 1«→
            if d < 0:
                return False»
        return d == 0
  fine:
    - |-
      def ok(s):
          d = 0
          for c in s:
              if c == "(":
                  d += 1
              elif c == ")":
                  d -= 1
              if d < 0:
                  return False
          return d == 0

- id: python.last-page-not-added
  match: kind:while_statement
  where: |-
    it.condition ~ ^(?P<R>\w+)(\[.|\.get\(.|\.)(next|has_more|cursor)
    it.body.first AS $S
    $S ~ (extend\(|\+= )$R\b
    it.body.last ~ ^$R =
    it.next kind return_statement
    not it.next mentions $R
  fix:
    below it: $S
  reason: The last page has no successor, so the loop never took its items.
  ask: the last page is missing
  example: |-
    def every(get):
        out, page = [], get(None)
        while page["next"]:
            out.extend(page["items"])
            page = get(page["next"])
        «→out.extend(page["items"])
        »return out
  fine:
    - |-
      def every(get):
          out, page = [], get(None)
          while page["next"]:
              out.extend(page["items"])
              page = get(page["next"])
          out.extend(page["items"])
          return out

- id: python.test-made-only-once
  certainty: suspect
  match: 'if $C: $BODY'
  where: |-
    not it ~ \belse\b|elif
    $C ~ \b(?P<T>\w+) >=? \d+ and (?P<N>\w+)
    $BODY ~ $T -=
    $BODY ~ $N -= 1
    not loop exists
  likely: it exists
  fix:
    it: s/^if/while/
  reason: '`$N` is counted down, which only matters if the step repeats.'
  ask: A hand with an ace and a king should be 21, and two aces 12, that all works. But A, A, K comes out as 22 when it should be 12.
  example: |-
    def hand_value(cards):
        total = sum(11 if c == "A" else 10 if c in ("J", "Q", "K") else int(c) for c in cards)
        aces = cards.count("A")
        «if→while» total > 21 and aces:
            total -= 10
            aces -= 1
        return total
  fine:
    - |-
      def hand_value(cards):
          total = sum(11 if c == "A" else 10 if c in ("J", "Q", "K") else int(c) for c in cards)
          aces = cards.count("A")
          while total > 21 and aces:
              total -= 10
              aces -= 1
          return total

- id: python.level-gained-only-once
  certainty: suspect
  match: 'if $X >= $N: $BODY'
  where: not it ~ \belse\b|elif ; $BODY ~ $X -= ; $BODY ~ \+= 1 ; not loop exists
  fix:
    it: s/^if/while/
  reason: The step must repeat for as long as the test holds.
  symptoms: [only ... (one|once), several, multiple, more than one]
  ask: it only levels up once
  example: |-
    «if→while» xp >= 100:
        xp -= 100
        level += 1
  fine:
    - |-
      while xp >= 100:
          xp -= 100
          level += 1

- id: python.only-first-position-set
  certainty: suspect
  match: $S[$W.index($C)] = $V
  fix: "for position, item in enumerate($W):\n\tif item == $C:\n\t\t$S[position] = $V"
  reason: '`index` gives only the first position.'
  symptoms: [first, repeat, double]
  ask: hangman only reveals the first of a repeated letter
  example: |-
    def reveal(word, shown, ch):
        if ch in word:
            «shown[word.index(ch)→for position, item in enumerate(word):
                if item == ch:
                    shown[position»] = ch
        return shown
  fine:
    - |-
      def reveal(word, shown, ch):
          if ch in word:
              for position, item in enumerate(word):
                  if item == ch:
                      shown[position] = ch
          return shown

- id: python.index-added-for-its-item
  certainty: suspect
  match: $T += $I
  where: 'loop ~ ^for $I in range\(len\((?P<A>\w+)\)\): ; not loop ~ \[$I\]'
  likely: loop.body count 1
  fix:
    $I: $A[$I]
  reason: '`$I` is the position, and not the item.'
  symptoms: [index]
  ask: 'total is wrong: it''s adding the index'
  example: |-
    def total(xs):
        t = 0
        for i in range(len(xs)):
            t += «i→xs[i]»
        return t
  fine:
    - |-
      def total(xs):
          t = 0
          for i in range(len(xs)):
              t += xs[i]
          return t
