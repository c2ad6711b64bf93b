# Bounds, steps and accumulators.

- id: javascript.loop-past-the-end
  match: $I <= $A.length
  where: |-
    it within loop.condition
    loop.body ~ $A(\[$I\]|\.charAt\($I\))
    not loop ~ ^for ?\(\w+ $I = 1; OR loop.before ~ $A\[0\] OR loop.body ~ $I - 1
  fix:
    it.operator: <
  reason: The last index is `$A.length - 1`, so `<=` runs one turn too many.
  symptoms: [undefined, nan, <one_extra>]
  errors:
    - of undefined
  example: for (let i = 0; i «<=→<» a.length; i++) f(a[i]);
  fine:
    - for (let i = 0; i <= a.length; i++) f(a.slice(i));

- id: javascript.loop-skips-first
  match: <counting>
  where: |-
    $FROM ~ ^1$
    $TEST has $I ‹< <=› $A.length
    $BODY ~ $A\[$I\]
    not scope ~ \[0\]|$I ?- ?1|\.(shift|charAt)\(|(?i:header)|Index = 0|Idx = 0
    not $A ~ (?i)lines|rows|argv OR ask ~ (?i)first
  fix:
    $FROM: '0'
  reason: Indexes start at 0, so the first item was skipped.
  symptoms: [<first_missing>]
  example: for (let i = «1→0»; i «<=→<» a.length; i++) f(a[i]);
  fine:
    - |-
      let m = a[0];
      for (let i = 1; i < a.length; i++) f(a[i], m);

- id: javascript.loop-skips-last
  match: <counting>
  where: |-
    $TEST has $I < $A.length - 1 AS $C
    $BODY ~ $A\[$I\]
    not $BODY ~ \+ ?1\b
    not it.after ~ length - 1|\.at\(-1\)
    $FROM ~ ^[01]$
  fix:
    $C.right: $A.length
  reason: '`<` already stops before the length, so `- 1` skips the last item.'
  symptoms: [<last_missing>]
  example: for (let i = 0; i < a.length« - 1→»; i++) f(a[i]);
  fine:
    - for (let i = 0; i < a.length - 1; i++) f(a[i], a[i + 1]);

- id: javascript.look-ahead-past-the-end
  match: <counting>
  where: $TEST has $I < $A.length AS $C ; $BODY ~ $A\[$I \+ 1\] ; $STEP ~ \+\+ ; not $BODY ~ length|===|!==|\?\?|\|\|
  fix:
    $C.right: $A.length - 1
  reason: On the last turn `$A[$I + 1]` is past the end.
  symptoms: [nan, undefined, 'false']
  example: for (let i = 0; i < a.length«→ - 1»; i++) f(a[i + 1] - a[i]);
  fine:
    - for (let i = 0; i < a.length; i += 2) f(a[i + 1] - a[i]);

- id: javascript.look-behind-before-the-start
  match: <counting>
  where: $FROM ~ ^0$ ; $BODY ~ \[$I - 1\] ; not $BODY ~ $I (>|==) 0|===|!==|\?\?|\|\||$I &&
  fix:
    $FROM: '1'
  reason: On the first turn `$I - 1` is before the start.
  symptoms: [nan, undefined]
  example: for (let i = «0→1»; i < a.length; i++) f(a[i] - a[i - 1]);
  fine:
    - for (let i = 1; i < a.length; i++) f(a[i] - a[i - 1]);

- id: javascript.countdown-from-length
  match: <counting>
  where: $FROM like $A.length ; $STEP ~ --|-= 1 ; $BODY ~ $A\[$I\]
  fix:
    after $FROM: ' - 1'
  reason: The last index is `$A.length - 1`.
  symptoms: [undefined, nan]
  example: for (let i = a.length«→ - 1»; i >= 0; i--) f(a[i]);
  fine:
    - for (let i = a.length; i > 0; i--) f(a[i - 1]);

- id: javascript.countdown-skips-first
  match: <counting>
  where: |-
    $FROM like $A.length - 1
    $TEST has $I > 0 AS $C
    $BODY ~ $A(\[$I\]|\.charAt)
    not $BODY ~ random|$I - 1
    not it.after ~ \[0\]
  fix:
    $C.operator: '>='
  reason: The loop stops before index 0.
  symptoms: [<missing>]
  example: for (let i = a.length - 1; i «>→>=» 0; i--) f(a[i]);
  fine:
    - for (let i = a.length - 1; i > 0; i--) f(a[i], a[i - 1]);

- id: javascript.step-the-wrong-way
  match: <counting>
  where: it ~ ^for ?\([^;]*[^0]; $I >=? [^;]+; $I\+\+|^for ?\([^;]* [01]; $I <=? [^;]+; $I--
  fix:
    $STEP: s/\+\+/--/ s/--/++/
  reason: The step moves `$I` away from its bound.
  symptoms: [<hangs>]
  example: for (let i = n; i > 0; i«++→--») f(i);
  fine:
    - for (let i = 10; i > 0; i--) f(i);

- id: javascript.loop-never-starts
  match: <counting>
  where: it ~ ^for ?\([^;]* 0; $I (?P<O>>)=? [^;]+; $I\+\+ OR it ~ ^for ?\([^;]*; $I (?P<O><)=? [01]; $I--
  fix:
    $O: s/>/</ s/</>/
  reason: The test is false from the start, so the loop never runs.
  example: for (let i = 0; i «>→<» a.length; i++) f(i);
  fine:
    - for (let i = 5; i > 0; i--) f(i);

- id: javascript.step-not-stored
  match: <counting>
  where: $STEP like $I ‹+ - *› $N
  fix:
    after $STEP.operator: '='
  reason: The step works out a value but never stores it in `$I`.
  symptoms: [<hangs>]
  example: for (let i = 0; i < n; i +«→=» 2) f(i);
  fine:
    - for (let i = 0; i < n; i += 2) f(i);

- id: javascript.inner-loop-uses-outer-counter
  match: <counting>
  where: |-
    $STEP ~ ^(?P<O>\w+)(\+\+|--) OR $TEST ~ ^(?P<O>\w+) [<>]
    not $O = $I
    loop ~ ^for ?\(\w+ $O\b
    not $STEP mentions $I OR not $TEST mentions $I
  fix:
    $O: $I
  reason: The inner loop uses `$O` instead of its own `$I`.
  symptoms: [<hangs>]
  example: |-
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; «i→j»++) f(i, j);
    }
  fine:
    - |-
      for (let i = 0; i < n; i++) {
        for (let j = 0; j < i; j++) f(i, j);
      }

- id: javascript.inner-loop-uses-outer-length
  certainty: suspect
  match: <counting>
  where: $TEST has $I < $A.length AS $C ; $BODY ~ $A\[(?P<O>\w+)\]\[$I\] ; not $O = $I
  likely: not $BODY ~ \[$I\]\[$O\]
  fix:
    $C.right: $A[$O].length
  reason: The inner loop runs to the number of rows, not to the length of this row.
  symptoms: [square, column, nan, undefined, <missing>]
  example: |-
    for (let i = 0; i < m.length; i++) {
      for (let j = 0; j < m«→[i]».length; j++) f(m[i][j]);
    }
  fine:
    - for (let j = 0; j < m[0].length; j++) f(m[0][j]);

- id: javascript.pairs-with-itself
  certainty: suspect
  match: <counting>
  where: |-
    loop ~ ^for ?\(\w+ (?P<O>\w+)
    $FROM ~ ^(0|$O)$
    $BODY ~ (?P<A>\w+)\[$O\]
    $BODY ~ $A\[$I\]
    not $BODY ~ $O !==? $I|$I !==? $O|$O ===? $I
  likely: $BODY ~ $A\[$O\] ===? $A\[$I\]
  fix:
    $FROM: $O + 1
  reason: The inner loop pairs each item with itself.
  symptoms: [itself, twice, same, <always>]
  example: |-
    for (let i = 0; i < a.length; i++) {
      for (let j = «0→i + 1»; j < a.length; j++) if (a[i] === a[j]) f();
    }
  fine:
    - |-
      for (let i = 0; i < a.length; i++) {
        for (let j = i + 1; j < a.length; j++) if (a[i] === a[j]) f();
      }

- id: javascript.bound-without-length
  match: <counting>
  where: $TEST has $I ‹< <=› $A ; $A kind identifier ; $BODY ~ \b$A\[$I\]
  fix:
    after $A: .length
  reason: The loop compares `$I` with the array itself, not with its length.
  example: for (let i = 0; i < a«→.length»; i++) f(a[i]);
  fine:
    - for (let i = 0; i < n; i++) f(a[i]);

- id: javascript.end-left-out
  certainty: suspect
  match: <counting>
  where: |-
    $TEST has $I < $N AS $C OR $TEST has $I * $I < $N AS $C
    not $N ~ length|size
    not $FROM ~ ^0$ OR $BODY ~ [+*]= $I\b|push\($I\)|log\($I\)
  likely: $BODY ~ \*= $I\b OR $N ~ ^Math\.sqrt OR $TEST ~ $I \* $I
  fix:
    $C.operator: <=
  reason: '`<` stops before `$N` itself.'
  symptoms: [<last_missing>]
  example: |-
    let p = 1;
    for (let i = 1; i «<→<=» n; i++) p *= i;
  fine:
    - for (let i = 0; i < n; i++) f();

- id: javascript.one-turn-too-many
  certainty: suspect
  match: <counting>
  where: $FROM ~ ^0$ ; $TEST has $I <= $N AS $C ; not $N ~ - 1
  fix:
    $C.operator: <
  reason: From 0 up to and including `$N` is one turn too many.
  symptoms: [<one_extra>, empty, '{number} ... (instead of|not) {number}']
  ask: I get one extra star
  example: for (let i = 0; i «<=→<» n; i++) f();
  fine:
    - for (let i = 1; i <= n; i++) f();

- id: javascript.while-without-step
  match: while ($I ‹< <=› $N) $BODY
  where: |-
    $I kind identifier
    $I.bound kind number
    $BODY kind statement_block
    not $BODY ~ \b$I ?(\+\+|--|[-+*/]?=[^=])|(\+\+|--)$I|\bbreak\b|\.(pop|shift|splice)\(
    not $BODY ~ \b$N ?(--|[-/]?=[^=])
  fix:
    below $BODY.last: $I++;
  reason: '`$I` never changes, so the loop never ends.'
  symptoms: [<hangs>]
  example: |-
    let i = 0;
    while (i < 3) {
      f(i);«→
      i++;»
    }
  fine:
    - |-
      let i = 0;
      while (i < 3) {
        f(i++);
      }

- id: javascript.countdown-without-step
  match: while ($I ‹> >=› $N) $BODY
  where: |-
    $I kind identifier
    $N kind number
    $BODY kind statement_block
    not $BODY ~ \b$I ?(\+\+|--|[-+*/%>]*=[^=])|(\+\+|--)$I|\bbreak\b|$I [%/]
  fix:
    below $BODY.last: $I--;
  reason: '`$I` never changes, so the loop never ends.'
  symptoms: [<hangs>]
  example: |-
    while (n > 0) {
      f(n);«→
      n--;»
    }
  fine:
    - |-
      while (n > 0) {
        n -= 2;
      }

- id: javascript.continue-skips-step
  match: kind:continue_statement
  where: |-
    loop kind while_statement
    loop.body.last AS $S
    $S ~ ^(?P<I>\w+)(\+\+|--| [-+]= \d)
    not it.parent ~ $I(\+\+|--| [-+]=)
  fix:
    it: '{ $S continue; }'
  reason: '`continue` jumps over the step, so the loop stays on one item.'
  symptoms: [<hangs>]
  example: |-
    while (i < n) {
      if (a[i]) «continue;→{ i++; continue; }»
      i++;
    }
  fine:
    - |-
      while (i < n) {
        i++;
        if (a[i]) continue;
        f();
      }

- id: javascript.for-in-over-values
  match: <for-in>
  where: |-
    not $BODY ~ \[$K\]
    not $XS is dict
    $XS seems list|string|nodelist|set|map|collection OR $XS ~ s$
    $BODY mentions $K
  fix:
    it.operator: of
  reason: '`for...in` gives the indexes; `for...of` gives the values.'
  symptoms: [index, '0', undefined, number]
  example: for (const tag «in→of» tags) f(tag);
  fine:
    - for (const k in tags) f(tags[k]);

- id: javascript.for-in-index-arithmetic
  match: $K + $N
  where: $K.declaration.parent.operator ~ ^in$ ; $N kind number
  fix:
    $K: Number($K)
  reason: '`for...in` gives indexes as strings, so `+` joins them.'
  symptoms: [<glued>, undefined]
  example: for (const i in a) f(«i→Number(i)» + 1, a[i]);
  fine:
    - for (const i of a) f(i + 1);

- id: javascript.for-of-over-object
  match: <for-of>
  where: |-
    $XS is dict OR ask ~ \b$XS is not iterable ; $XS kind identifier|member_expression ; $X kind array_pattern
    not ask ~ (?i)\b(leaf|leaves)\b|(have|has|with) no\b|n't have
  fix:
    $XS: Object.entries($XS)
  reason: A plain object is not iterable; `Object.entries` gives its pairs.
  errors:
    - not iterable
  example: |-
    const a = { b: 1 };
    for (const [k, v] of «a→Object.entries(a)») f(k, v);
  fine:
    - |-
      const a = new Map();
      for (const [k, v] of a) f(k, v);

- id: javascript.for-of-over-keys
  match: <for-of>
  where: $XS is dict OR ask ~ \b$XS is not iterable ; $BODY ~ $XS\[$X\]
  fix:
    it.operator: in
  reason: A plain object is not iterable; `for...in` gives its keys.
  errors:
    - not iterable
  example: |-
    const a = { b: 1 };
    for (const k «of→in» a) f(a[k]);
  fine:
    - for (const k of Object.keys(a)) f(a[k]);

- id: javascript.for-of-over-values
  match: <for-of>
  where: |-
    $XS is dict OR ask ~ \b$XS is not iterable
    $X kind identifier
    not $BODY ~ \[$X\]
    not $X ~ ^(k|key)$
    not $XS is promise
    $XS kind identifier
  fix:
    $XS: Object.values($XS)
  reason: A plain object is not iterable; `Object.values` gives its values.
  errors:
    - not iterable
  example: |-
    const a = { b: 1 };
    for (const v of «a→Object.values(a)») f(v);
  fine:
    - |-
      const a = [1];
      for (const v of a) f(v);

- id: javascript.value-used-as-index
  match: $XS[$X]
  where: $X.declaration.parent AS $L ; $L.operator ~ ^of$ ; $L.right = $XS ; not $XS is dict ; not ask ~ iterable
  fix: $X
  reason: '`for...of` already gives the value, not its index.'
  symptoms: [undefined, nan]
  example: for (const n of a) f(«a[n]→n»);
  fine:
    - for (const n of a) f(b[n]);

- id: javascript.splice-while-counting-up
  match: <counting>
  where: |-
    $FROM ~ ^0$
    $STEP like $I++
    $BODY has $A.splice($I, 1) OR $BODY has $A[$I].remove()
    not $BODY ~ $I--|--$I|break|return|$I -=
    $TEST has $I < $A.length AS $C
    not $A is nodelist
  fix:
    $FROM: $A.length - 1
    $C: $I >= 0
    $STEP: $I--
  reason: Removing an item moves the next into its place, where it is skipped; going backwards avoids that.
  symptoms: [<missing>, next to, in a row, adjacent, consecutive, half]
  example: |-
    for (let i = «0; i < a.length; i++→a.length - 1; i >= 0; i--») {
      if (a[i] < 0) a.splice(i, 1);
    }
  fine:
    - |-
      for (let i = 0; i < a.length; i++) {
        if (a[i] < 0) a.splice(i--, 1);
      }

- id: javascript.splice-inside-for-each
  match: $A.forEach(($X, $I) => $BODY)
  where: it discarded ; $BODY has $A.splice($I, 1) ; $BODY kind statement_block ; $BODY.first AS $F ; $BODY count 1
  fix:
    statement: "for (let $I = $A.length - 1; $I >= 0; $I--) {\n\tconst $X = $A[$I];\n\t$F\n}"
  reason: Removing an item moves the next into its place, where it is skipped; going backwards avoids that.
  symptoms: [<missing>, next to, in a row]
  example: |-
    «a.forEach((n, i) => {→for (let i = a.length - 1; i >= 0; i--) {
      const n = a[i];»
      if (n < 0) a.splice(i, 1);
    }«);→»
  fine:
    - |-
      a.forEach((n, i) => {
        b.splice(i, 1);
      });

- id: javascript.removal-inside-for-of
  match: <for-of>
  where: $BODY has $XS.splice($$$) ; not $BODY ~ break|return
  fix:
    $XS: '[...$XS]'
  reason: Removing items from the array being looped over skips some, so I looped over a copy.
  symptoms: [<missing>]
  example: for (const n of «a→[...a]») a.splice(a.indexOf(n), 1);
  fine:
    - for (const n of a) b.splice(0, 1);

- id: javascript.length-shrinks-in-loop
  match: <counting>
  where: $TEST has $I < $A.length ; $BODY has $A.‹pop shift›() ; not $BODY mentions $I
  fix: while ($A.length > 0) $BODY
  reason: The array shrinks while `$I` grows, so the loop stops half way.
  symptoms: [half, <missing>]
  example: «for (let i = 0; i < a.length; i++)→while (a.length > 0)» f(a.pop());
  fine:
    - for (let i = 0; i < n; i++) f(a.pop());

- id: javascript.else-returns-in-loop
  match: kind:if_statement
  where: |-
    loop.body.last = it
    it.consequence AS $T
    it.alternative.first AS $E
    $T ~ \breturn\b
    $E ~ ^\{?\s*(?P<R>return (false|true|null|-1|undefined|'[^']*'|"[^"]*");?)\s*\}?$
    not loop.next exists
    it ~ (?P<ELSE>\s*else\b[\s\S]*)$
  fix:
    $ELSE: ''
    below loop: $R
  reason: The `else` returns on the first item, so the rest are never looked at.
  symptoms: [<only_first>]
  example: |-
    function has(a, b) {
      for (const n of a) {
        if (n === b) {
          return true;
        }« else {
          return false;
        }→»
      }«→
      return false;»
    }
  fine:
    - |-
      function f(a) {
        if (a) return true;
        else return false;
      }

- id: javascript.return-inside-loop
  match: kind:return_statement
  where: |-
    loop.body.last = it
    it.previous exists
    not loop.next exists
    not loop.body ~ \bcontinue\b
    it AS $R
    not loop.condition ~ true
  fix:
    it: ''
    below loop: $R
  reason: The `return` is inside the loop, so it ends on the first turn.
  symptoms: [<only_first>]
  example: |-
    function sum(a) {
      let t = 0;
      for (const n of a) {
        t += n;
    «    return t;
    →»  }«→
      return t;»
    }
  fine:
    - |-
      function f(a) {
        for (const n of a) {
          if (n) return n;
        }
      }

- id: javascript.flag-overwritten
  match: kind:if_statement
  where: |-
    loop.body.last = it
    it.consequence AS $T
    it.alternative.first AS $E
    $T ~ ^\{?\s*(?P<X>\w+) = (true|false);?\s*\}?$
    $E ~ ^\{?\s*$X = (?P<V>true|false);?\s*\}?$
    loop.before ~ $X = $V
    it ~ (?P<ELSE>\s*else\b[\s\S]*)$
  fix:
    $ELSE: ''
  reason: The `else` undoes what an earlier item found, so only the last item counts.
  symptoms: [last]
  example: |-
    let found = false;
    for (const n of a) {
      if (n) found = true;«
      else found = false;→»
    }
  fine:
    - |-
      for (const n of a) {
        if (n) on = true;
      }

- id: javascript.total-overwritten
  match: $X = $V
  where: |-
    it discarded
    $X.bound ~ ^(0|''|"")$
    loop AS $L OR it inside call_expression AS $L
    not $L kind call_expression OR $L.function ~ forEach$
    not $X.declaration within $L
    not $V mentions $X
    not $L ~ (?s)\b$X\b.*\b$X\b|break|return
    not it inside if_statement OR $X ~ (?i)total|sum|count
    not it ~ =\s?[-+]\s
  fix:
    it.sign: +=
  reason: Each turn overwrites `$X` instead of adding to it.
  symptoms: [<only_last>]
  example: |-
    let total = 0;
    for (const n of a) total «=→+=» n;
  fine:
    - |-
      let max = 0;
      for (const n of a) if (n > max) max = n;

- id: javascript.reversed-compound-assignment
  match: $X = $V
  where: it ~ ^\S+ ?(?P<O>=(?P<S>[-+]))\s
  fix:
    $O: $S=
  reason: '`=$S` assigns a signed value; the operator is `$S=`.'
  symptoms: [<only_last>]
  example: total «=+→+=» n;
  fine:
    - total = -n;

- id: javascript.sum-not-stored
  match: $X ‹+ - * /› $V
  where: |-
    it discarded
    $X kind identifier|member_expression
    not scope.body.last = statement OR $X ~ ^this\. OR scope.parent.parent.function ~ forEach
  fix:
    after it.operator: '='
  reason: The result is worked out and thrown away.
  symptoms: [<unchanged>, '0']
  example: |-
    for (const n of a) {
      total +«→=» n;
    }
  fine:
    - const b = total + n;

- id: javascript.product-starts-at-zero
  match: ‹let var› $X = 0
  where: it.after ~ \b$X (\*=|= $X \*) ; not it.after ~ \b$X( \+=| = (?!$X \*)|\+\+| = $X \* \w+ \+)
  fix:
    it.first.value: '1'
  reason: A product that starts at 0 stays 0.
  symptoms: ['0', zero]
  example: |-
    let p = «0→1»;
    for (const n of a) p *= n;
  fine:
    - |-
      let p = 0;
      for (const n of a) p += n;

- id: javascript.product-loop-from-zero
  match: <counting>
  where: $FROM ~ ^0$ ; $BODY ~ \*= $I;?\s*\}?$
  fix:
    $FROM: '1'
  reason: Multiplying by an `$I` of 0 makes the whole product 0.
  symptoms: ['0', zero]
  example: for (let i = «0→1»; i <= n; i++) p *= i;
  fine:
    - for (let i = 0; i < n; i++) p *= a[i];

- id: javascript.maximum-starts-at-zero
  certainty: suspect
  match: ‹let var› $X = 0
  where: it.after ~ >=? $X\)|\b$X = Math\.max ; it.after has $X = $_ ; not it.after ~ \.length > $X
  points: ask ~ -\d
  fix:
    it.first.value: -Infinity
  reason: Starting at 0, no negative value can ever be the largest.
  symptoms: [<negative>]
  ask: it gives 0 when all are negative
  example: |-
    let max = «0→-Infinity»;
    for (const n of a) if (n > max) max = n;
  fine:
    - |-
      let max = a[0];
      for (const n of a) if (n > max) max = n;

- id: javascript.minimum-starts-at-zero
  match: ‹let var› $X = 0
  where: it.after has if ($V ‹< <=› $X) $B OR it.after has $X = Math.min($$$) AS $B ; $B has $X = $_
  fix:
    it.first.value: Infinity
  reason: Starting at 0, no positive value can ever be the smallest.
  symptoms: ['0', zero]
  example: |-
    let min = «0→Infinity»;
    for (const n of a) if (n < min) min = n;
  fine:
    - |-
      let min = a[0];
      for (const n of a) if (n < min) min = n;

- id: javascript.extreme-keeps-the-opposite
  match: if ($V ‹< >› $X) $B
  where: |-
    it.condition ~ < (max|largest|biggest|highest|longest)|> (min(?!ute)|smallest|lowest|shortest|cheapest)
    $X ~ ^(?P<N>\w+)
    $B ~ \b$N =\s
    loop exists
  fix:
    it.condition.inner.operator: s/</>/ s/>/</
  reason: The comparison is the wrong way round, so `$N` ends at the opposite extreme.
  example: for (const n of a) if (n «<→>» max) max = n;
  fine:
    - for (const n of a) if (n < min) min = n;

- id: javascript.search-bound-stuck
  match: $LO = $MID
  where: $MID ~ ^mid\w*$ ; loop.condition ~ ^\($LO <=?\s ; not loop ~ ceil|\+ 1\) ?[/>]
  fix:
    after $MID: ' + 1'
  reason: When two items are left the middle is `$LO` itself, so the search never moves on.
  symptoms: [<hangs>]
  example: while (lo < hi) lo = mid«→ + 1»;
  fine:
    - while (lo < hi) hi = mid;

- id: javascript.search-upper-bound-stuck
  match: $HI = $MID
  where: $MID ~ ^mid\w*$ ; loop.condition ~ <= $HI\)
  fix:
    after $MID: ' - 1'
  reason: With `<=`, a bound that stays on the middle never passes the other.
  symptoms: [<hangs>]
  example: while (lo <= hi) hi = mid«→ - 1»;
  fine:
    - while (lo < hi) hi = mid;

- id: javascript.search-misses-last-candidate
  match: while ($LO < $HI) $BODY
  where: $BODY ~ $HI = mid\w* - 1 ; $BODY ~ $LO = mid\w* \+ 1
  fix:
    it.condition.inner.operator: <=
  reason: When the bounds meet, one item is still unchecked.
  symptoms: [<the_last>, "(of|with) one", single, one (item|element)]
  example: |-
    while (lo «<→<=» hi) {
      if (a) lo = mid + 1;
      else hi = mid - 1;
    }
  fine:
    - while (lo < hi) lo++;

- id: javascript.swap-overwrites
  match: $A = $B
  where: it discarded ; it.next.first like $B = $C ; $C = $A OR $C ~ ^$A [+%] $B$ ; not it.previous ~ = $A;?$
  fix:
    it: '[$A, $B] = [$B, $C]'
    it.next: ''
  reason: The first assignment overwrites the value that the second needs.
  example: |-
    «a[i] = a[j];
    a[j] = a[i];→[a[i], a[j]] = [a[j], a[i]];»
  fine:
    - |-
      const t = a;
      a = b;
      b = t;

- id: javascript.reversed-twice
  match: <counting>
  where: $TEST has $I < $A.length AS $C ; $BODY ~ $A\[$A\.length - (1 - $I|$I - 1)\](\])? =\s ; $BODY ~ $A\[$I\](,| =)
  fix:
    $C.right: $A.length / 2
  reason: Going the whole way swaps every pair twice.
  example: |-
    for (let i = 0; i < a.length«→ / 2»; i++) {
      [a[i], a[a.length - 1 - i]] = [a[a.length - 1 - i], a[i]];
    }
  fine:
    - for (let i = 0; i < a.length; i++) b[i] = a[a.length - 1 - i];

- id: javascript.for-each-assigns-parameter
  match: $A.forEach($F)
  where: |-
    $F ~ ^(?P<P>\(?(?P<X>\w+)\)?) =>\s
    $F.body has $X ‹= *= += -= /=› $V AS $S
    $F.body.inner = $S OR $F.body.last.first = $S
  fix:
    $P: ($X, index)
    $S.left: $A[index]
  reason: Assigning to the callback's parameter does not change the array.
  symptoms: [<unchanged>]
  example: |-
    a.forEach((n«→, index») => {
      «n→a[index]» = n * 2;
    });
  fine:
    - |-
      a.forEach((n) => {
        n.b = 2;
      });

- id: javascript.break-for-continue
  certainty: suspect
  match: kind:‹break_statement return_statement›
  where: |-
    it ~ ^(break|return);?$
    loop exists
    not it inside switch_body
    it inside if_statement AS $B
    $B.next exists
    not it.parent kind statement_block OR not it.previous exists
  fix:
    it.sign: continue
  reason: This leaves the whole loop; `continue` skips only this item.
  symptoms: [stop, (rest|remaining|everything) after, skip]
  ask: it stops at the first blank line instead of skipping it
  example: |-
    for (const n of a) {
      if (!n) «break→continue»;
      f(n);
    }
  fine:
    - for (const n of a) f(n);

- id: javascript.best-value-not-updated
  match: kind:if_statement
  where: |-
    it.condition.inner like $V ‹> <› $B
    $B ~ (?i)^\w*(max|min|best|high|low|longest|largest|top)\w*$
    $B declared let|var
    not $B reassigned
    it.consequence ~ ^\{\s*\w+ =\s
    not it.alternative exists
  fix:
    below it.consequence.last: $B = $V;
  reason: '`$B` is never updated, so every item is compared with its starting value.'
  example: |-
    let best = 0;
    if (n.s > best) {
      winner = n;«→
      best = n.s;»
    }
  fine:
    - |-
      if (n > limit) {
        winner = n;
      }

- id: javascript.map-without-else
  match: $A.map($F)
  where: |-
    $F.body kind statement_block
    $F.body count 1
    $F.body.first AS $B
    $B kind if_statement
    not $B.alternative exists
    $F ~ ^\(?(?P<X>\w+)
    $B.consequence ~ return \{ \.\.\.$X
  fix:
    below $B: return $X;
  reason: Items that fail the test must be returned too, or they become `undefined`.
  example: |-
    const b = a.map((t) => {
      if (t.on) return { ...t, n: 1 };«→
      return t;»
    });
  fine:
    - const b = a.map((t) => t);

- id: javascript.map-used-as-filter
  match: $A.map($F)
  where: |-
    $F.body kind statement_block
    $F.body count 1
    $F.body.first AS $B
    not $B.alternative exists
    $F ~ ^\(?(?P<X>\w+)
    $B.consequence ~ ^\{?\s*return $X;?\s*\}?$
    $B.condition.inner AS $C
    not it.parent.property ~ filter
  fix: $A.filter(($X) => $C)
  reason: '`map` gives `undefined` for every item that fails the test; `filter` leaves those out.'
  example: |-
    const b = a.«map((n) => {
      if (n > 1) return n;
    }→filter((n) => n > 1»);
  fine:
    - const b = a.map((n) => n);

- id: javascript.streak-never-reset
  match: kind:if_statement
  where: |-
    it.parent = loop.body
    not it.alternative exists
    it.consequence ~ ^\{\s*(?P<C>\w+)(\+\+| \+= 1)
    loop ~ max\(\w+, $C\)|max\($C, |if \($C > \w+\)
    not loop ~ \b$C = [01]
    scope.name ~ (?i)streak|run|consecutive|longest
    loop.before ~ \b$C = (?P<Z>[01])\b
  fix:
    after it: " else {\n\t$C = $Z;\n}"
  reason: '`$C` must start again when the run is broken.'
  example: |-
    function longest(a) {
      let best = 0, run = 0;
      for (const x of a) {
        if (x) {
          run++;
          best = Math.max(best, run);
        }«→ else {
          run = 0;
        }»
      }
      return best;
    }
  fine: ['for (const x of a) { if (x) { n++; } }']

- id: javascript.leftovers-not-checked
  match: return true
  where: scope.body.last = it ; scope ~ (?P<S>\w+)\.pop\(\) ; scope ~ $S = \[\] ; scope ~ $S\.push ; scope ~ ["'][(\[{] ; not it.previous ~ ^if
  fix: return $S.length === 0;
  reason: Brackets that are still open at the end were never closed.
  example: |-
    function ok(s) {
      const stack = [];
      for (const c of s) {
        if (c === '(') stack.push(c);
        else if (!stack.pop()) return false;
      }
      return «true→stack.length === 0»;
    }
  fine: ['function f() { return true; }']

- id: javascript.last-group-not-added
  match: <loop>
  where: it.body has $R.push($G) AS $C ; $G kind identifier ; $C.next ~ ^$G = (\[|['"]) ; it.next ~ ^return $R;?$ ; $C inside if_statement ; not it.body ~ length - 1
  fix:
    below it: if ($G.length) $R.push($G);
  reason: A group is only added when the next one starts, so the last one never was.
  symptoms: [<last_missing>]
  example: |-
    function f(a) {
      const out = [];
      let group = [];
      for (const x of a) {
        group.push(x);
        if (group.length === 3) {
          out.push(group);
          group = [];
        }
      }«→
      if (group.length) out.push(group);»
      return out;
    }
  fine: ['for (const x of a) out.push(x);']

- id: javascript.keys-summed-for-values
  certainty: suspect
  match: <for-in>
  where: $BODY ~ \+= (?P<U>$K)\b ; not $BODY ~ \[$K\] ; not $XS seems list ; not $XS ~ s$
  likely: $XS is dict
  fix:
    $U: $XS[$K]
  reason: '`for…in` gives the keys.'
  symptoms: [value, key]
  ask: sum is "0123" for the values
  example: |-
    function sum(o: Record<string, number>): number {
      let t = 0;
      for (const k in o) t += «k→o[k]»;
      return t;
    }
  fine:
    - |-
      function sum(o: Record<string, number>): number {
        let t = 0;
        for (const k in o) t += o[k];
        return t;
      }

- id: javascript.listeners-removed-while-called
  certainty: suspect
  match: <for-of>
  where: $XS ~ ^this\. ; $BODY ~ ^\{?\s*$X\( ; class ~ splice
  fix:
    $XS: '[...$XS]'
  reason: A listener that removes itself shifts the rest, so a copy is looped over.
  symptoms: [skip, miss, not (call|fire|run)]
  ask: once-listener removal skips the next listener during emit
  example: |-
    class E {
      ls = [];
      off(f) { this.ls.splice(this.ls.indexOf(f), 1); }
      emit(x) { for (const l of «this.ls→[...this.ls]») l(x); }
    }
  fine:
    - |-
      class E {
        ls = [];
        off(f) { this.ls.splice(this.ls.indexOf(f), 1); }
        emit(x) { for (const l of [...this.ls]) l(x); }
      }

- id: javascript.listeners-removed-during-for-each
  certainty: suspect
  match: $XS.forEach($F)
  where: $XS ~ ^this\.[\w.\[\]]+$ ; $F ~ ^\(?(\w+)\)? => \1\( ; class ~ splice
  fix:
    $XS: '[...$XS]'
  reason: A listener that removes itself shifts the rest, so a copy is looped over.
  symptoms: [skip, miss, not (call|fire|run)]
  ask: the next listener is skipped
  example: |-
    class E {
      off(i) { this.all.splice(i, 1); }
      emit(x) { «this.all→[...this.all]».forEach((f) => f(x)); }
    }
  fine:
    - |-
      class E {
        off(i) { this.all.splice(i, 1); }
        emit(x) { [...this.all].forEach((f) => f(x)); }
      }

- id: javascript.last-run-not-compared
  match: return $B
  where: |-
    it.previous kind for_statement|for_in_statement
    it.previous ~ else \{\s*($B = Math\.max\($B, (?P<C>\w+)\)|if \((?P<D>\w+) > $B\)[^;]*);\s*\w+ = [01]
    not it.previous ~ (?s)max\(.*max\(
  fix:
    $B: Math.max($B, $C$D)
  reason: A run that lasts to the end was never compared.
  ask: Streak doesn't count a run at the end
  example: |-
    function streak(days) {
      let best = 0, cur = 0;
      for (const d of days) {
        if (d) cur++;
        else { best = Math.max(best, cur); cur = 0; }
      }
      return «best→Math.max(best, cur)»;
    }
  fine:
    - |-
      function streak(days) {
        let best = 0, cur = 0;
        for (const d of days) {
          if (d) cur++;
          else { best = Math.max(best, cur); cur = 0; }
        }
        return Math.max(best, cur);
      }

- id: javascript.cell-is-its-own-neighbour
  certainty: suspect
  match: <counting>
  where: |-
    $FROM ~ ^-1$
    loop ~ ^for \(let (?P<A>\w+) = -1
    not scope ~ continue|=== 0|!== 0|$A \|\| $I|-=
    $BODY kind statement_block
  likely: scope.name ~ (?i)neighbo
  fix:
    above $BODY.first: if ($A === 0 && $I === 0) continue;
  reason: With both steps 0, the cell itself was counted.
  symptoms: [itself, one too many]
  ask: it counts itself
  example: |-
    for (let a = -1; a <= 1; a++) {
      for (let b = -1; b <= 1; b++) {
        «→if (a === 0 && b === 0) continue;
        »n += at(r + a, c + b);
      }
    }
  fine:
    - |-
      for (let a = -1; a <= 1; a++) {
        for (let b = -1; b <= 1; b++) {
          if (a === 0 && b === 0) continue;
          n += at(r + a, c + b);
        }
      }

- id: javascript.field-compared-with-its-object
  match: $X.$P ‹< > <= >=› $B
  where: it.parent.parent.consequence ~ \b$B = $X\b(?!\.) ; not $B.bound ~ \d$|Infinity|null
  fix:
    $B: $B.$P
  reason: '`$B` is a whole item, so its `$P` must be compared.'
  ask: cheapest always returns the last one
  example: |-
    function cheapest(items) {
      let best = items[0];
      for (const i of items) {
        if (i.price < best«→.price») best = i;
      }
      return best;
    }
  fine:
    - |-
      function cheapest(items) {
        let best = items[0];
        for (const i of items) {
          if (i.price < best.price) best = i;
        }
        return best;
      }

- id: javascript.seen-never-filled
  match: $S.has($X)
  where: |-
    $S.bound ~ ^new Set\(\)$
    not file ~ $S\.add
    it.statement AS $I
    $I kind if_statement
    not $I ~ continue|return
    loop exists
  fix:
    below $I: $S.add($X);
  reason: Nothing was ever added to `$S`.
  ask: duplicates() always returns []
  example: |-
    function duplicates(xs) {
      const seen = new Set(), out = [];
      for (const x of xs) {
        if (seen.has(x)) out.push(x);«→
        seen.add(x);»
      }
      return out;
    }
  fine:
    - |-
      function duplicates(xs) {
        const seen = new Set(), out = [];
        for (const x of xs) {
          if (seen.has(x)) out.push(x);
          seen.add(x);
        }
        return out;
      }

- id: javascript.added-before-it-is-sought
  match: $S.add($X)
  where: it.statement AS $A ; it.next AS $N ; $N ~ ^if \(!?$S\.has\($X\)\)
  fix:
    $A: ''
    below $N: $A
  reason: The item was added first, so it always counted as seen.
  ask: every item is a duplicate
  example: |-
    for (const x of xs) {
      «seen.add(x);
      if (seen.has(x)) out.push→if (seen.has(x)) out.push(x);
      seen.add»(x);
    }
  fine:
    - |-
      for (const x of xs) {
        if (seen.has(x)) out.push(x);
        seen.add(x);
      }

- id: javascript.added-before-it-is-kept
  match: $S.add($X)
  where: it.next ~ ^return !$S\.has\($X\);?$
  fix:
    above it: if ($S.has($X)) return false;
    it.next.first: 'true'
  reason: The item was added first, so it always counted as seen.
  ask: unique() returns nothing
  example: |-
    function unique(xs) {
      const seen = new Set();
      return xs.filter(x => {
        «seen.add(x);
        return !seen.has(x)→if (seen.has(x)) return false;
        seen.add(x);
        return true»;
      });
    }
  fine:
    - |-
      function unique(xs) {
        const seen = new Set();
        return xs.filter(x => {
          if (seen.has(x)) return false;
          seen.add(x);
          return true;
        });
      }

- id: javascript.depth-not-checked-at-the-end
  match: return true
  where: |-
    it.previous ~ (?P<D>\w+)\+\+[\s\S]*\b(?P=D)--
    it.previous kind for_statement|for_in_statement
    it.previous ~ ['"][(\[]['"]
    not it.before ~ $D (!==?|>) 0
  fix: return $D === 0;
  reason: Brackets may still be open at the end.
  ask: '"(()" is reported as balanced'
  example: |-
    function balanced(s) {
      let depth = 0;
      for (const c of s) {
        if (c === '(') depth++;
        if (c === ')') depth--;
        if (depth < 0) return false;
      }
      return «true→depth === 0»;
    }
  fine:
    - |-
      function balanced(s) {
        let depth = 0;
        for (const c of s) {
          if (c === '(') depth++;
          if (c === ')') depth--;
          if (depth < 0) return false;
        }
        return depth === 0;
      }

- id: javascript.closed-before-opened
  match: $D--
  where: |-
    scope ~ return $D ===? 0
    not scope ~ $D (<|===?) 0\)
    scope ~ ['"]\)['"]
    loop.body.last AS $L
  fix:
    below $L: if ($D < 0) return false;
  reason: A closing bracket may come before its opening one.
  ask: '")(" is reported as balanced'
  example: |-
    function balanced(s) {
      let depth = 0;
      for (const c of s) {
        if (c === '(') depth++;
        else if (c === ')') depth--;«→
        if (depth < 0) return false;»
      }
      return depth === 0;
    }
  fine:
    - |-
      function balanced(s) {
        let depth = 0;
        for (const c of s) {
          if (c === '(') depth++;
          else if (c === ')') depth--;
          if (depth < 0) return false;
        }
        return depth === 0;
      }

- id: javascript.page-never-advances
  match: kind:while_statement
  where: |-
    it.body ~ \b(?P<P>page|pageNum|pageNo)\b
    it.before ~ \b$P = [01]
    not it ~ \b$P( \+?= |\+\+)|\+\+$P
    it.body.last AS $L
  fix:
    below $L: $P++;
  reason: '`$P` never changed, so the same page was fetched for ever.'
  ask: keeps fetching page 1 forever
  example: |-
    async function all() {
      let page = 1, out = [];
      while (true) {
        const items = await get(page);
        if (!items.length) break;
        out.push(...items);«→
        page++;»
      }
      return out;
    }
  fine:
    - |-
      async function all() {
        let page = 1, out = [];
        while (true) {
          const items = await get(page);
          if (!items.length) break;
          out.push(...items);
          page++;
        }
        return out;
      }

- id: javascript.last-page-not-added
  match: kind:while_statement
  where: |-
    it.condition ~ ^\((?P<R>\w+)\.(next|hasMore|cursor)\w*\)$
    it.body.first AS $S
    $S ~ push\(\.\.\.$R\.|concat\($R\.
    it.body.last ~ ^$R =
    it.next kind return_statement
    not it.next mentions $R
  fix:
    below it: $S
  reason: The last page has no successor, so the loop never took its items.
  ask: the last page's items are missing
  example: |-
    async function all(get) {
      const out = [];
      let res = await get();
      while (res.next) {
        out.push(...res.items);
        res = await get(res.next);
      }
      «→out.push(...res.items);
      »return out;
    }
  fine:
    - |-
      async function all(get) {
        const out = [];
        let res = await get();
        while (res.next) {
          out.push(...res.items);
          res = await get(res.next);
        }
        out.push(...res.items);
        return out;
      }

- id: javascript.test-made-only-once
  match: kind:if_statement
  where: |-
    not it ~ \belse\b
    it.condition ~ \b(?P<T>\w+) >=? \d+ && (?P<N>\w+)
    it.consequence ~ $T -=
    it.consequence ~ $N(--| -= 1)
    not loop exists
  fix:
    it: s/^if/while/
  reason: '`$N` is counted down, which only matters if the step repeats.'
  ask: two aces go wrong
  example: |-
    «if→while» (total > 21 && aces > 0) {
      total -= 10;
      aces--;
    }
  fine:
    - |-
      while (total > 21 && aces > 0) {
        total -= 10;
        aces--;
      }

- id: javascript.level-gained-only-once
  certainty: suspect
  match: kind:if_statement
  where: |-
    not it ~ \belse\b
    it.condition ~ ^\((?P<X>[\w.]+) >=
    it.consequence ~ $X -=
    it.consequence ~ \+\+|\+= 1
    not loop exists
  fix:
    it: s/^if/while/
  reason: The step must repeat for as long as the test holds.
  symptoms: [only ... (one|once), several, multiple, more than one]
  ask: it only levels up once
  example: |-
    «if→while» (xp >= 100) {
      xp -= 100;
      level++;
    }
  fine:
    - |-
      while (xp >= 100) {
        xp -= 100;
        level++;
      }

- id: javascript.longest-by-alphabet
  certainty: suspect
  match:
    - '$A ‹> >=› $B ? $A : $B'
    - '$B ‹> >=› $A ? $B : $A'
  where: |-
    scope.parent.parent.function ~ reduce ; file ~ (?i)longest ; $A kind identifier
    scope.parameters ~ ^\($A,
  likely: it exists
  fix:
    it.condition: $A.length >= $B.length
  reason: Text is compared by the alphabet, and not by length.
  ask: the word with the most letters gives the alphabetically last
  example: 'const longest = ws => ws.reduce((a, b) => a« > b→.length >= b.length» ? a : b);'
  fine:
    - 'const longest = ws => ws.reduce((a, b) => a.length >= b.length ? a : b);'

- id: javascript.index-added-for-its-item
  match: $T += $I
  where: |-
    loop ~ ^for \((let|var) $I = 0; $I < (?P<A>\w+)\.length
    not loop ~ \[$I\]
    loop.body count 1
  fix:
    $I: $A[$I]
  reason: '`$I` is the position, and not the item.'
  ask: the total is wrong
  example: |-
    for (let i = 0; i < xs.length; i++) {
      total += «i→xs[i]»;
    }
  fine:
    - |-
      for (let i = 0; i < xs.length; i++) {
        total += xs[i];
      }
