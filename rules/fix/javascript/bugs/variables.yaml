# Scope and declarations.

- id: javascript.const-reassigned
  certainty: certain
  match: kind:identifier
  where: |-
    it role write|update
    it declared const
    it AS $X
    it.declaration.parent.parent.sign AS $K
    $K ~ ^const$
    not it inside try_statement OR ask ~ .
  fix:
    $K: let
  reason: '`$X` is assigned again, so it must be a `let`, not a `const`.'
  errors:
    - Assignment to constant|read-only|invalid assignment to const
  example: |-
    «const→let» total = 0;
    total += 1;
  fine:
    - |-
      const a = [];
      a[0] = 1;

- id: javascript.var-in-loop-closure
  match:
    - for (var $I = $FROM; $TEST; $STEP) $BODY
    - for (var $I ‹of in› $XS) $BODY
  where: |-
    $BODY has <function> AS $F
    $F mentions $I
    not $F.parent kind parenthesized_expression
    not $F.parent.parent.function ~ \.(map|filter|forEach|some|every|find|reduce)$
    it ~ ^for ?\((?P<K>var)
  fix:
    $K: let
  reason: '`var` makes one `$I` for the whole loop, so every callback sees its last value; `let` makes one for each turn.'
  symptoms: [<only_last>, same, <always>, undefined]
  example: |-
    for («var→let» i = 0; i < 3; i++) {
      setTimeout(() => f(i), 100);
    }
  fine:
    - |-
      for (var i = 0; i < 3; i++) {
        f(i);
      }

- id: javascript.var-in-loop-body-closure
  match: var $X = $V
  where: loop.body has <function> AS $F ; $F mentions $X ; not $F within it
  fix:
    it.sign: let
  reason: '`var` makes one `$X` for the whole loop, so every callback sees its last value.'
  symptoms: [<only_last>, same]
  example: |-
    for (let i = 0; i < 3; i++) {
      «var→let» n = a[i];
      setTimeout(() => f(n), 100);
    }
  fine:
    - |-
      for (let i = 0; i < 3; i++) {
        var n = a[i];
        f(n);
      }

- id: javascript.undeclared-loop-counter
  match: for ($I = $FROM; $TEST; $STEP) $BODY
  where: |-
    $I kind identifier
    not $I declared
    file ~ (?s)for ?\($I ?=.*for ?\($I ?= OR ask ~ $I is not defined OR $BODY mentions scope.name
  fix:
    before $I: 'let '
  reason: Without `let`, `$I` is one global that every loop shares.
  errors:
    - $I is not defined
  ask: 'ReferenceError: i is not defined'
  example: for («→let »i = 0; i < 3; i++) f(i);
  fine:
    - |-
      let i;
      for (i = 0; i < 3; i++) f(i);

- id: javascript.shadowed-assignment
  match: ‹let const var› $X = $V
  where: |-
    $X kind identifier
    $X unused OR $V mentions $X
    it.parent kind statement_block
    it.parent.parent AS $P
    file ~ (?P<D>\b(let|var) $X\b)
    not $D within $P
    not $V has <function>
    it ~ ^(?P<K>\w+ )
  fix:
    $K: ''
  reason: Declaring `$X` again makes a new variable that hides the outer one, which never changes.
  symptoms: [<unchanged>, <always>, undefined]
  errors:
    - before initialization
  example: |-
    let label = 'a';
    if (b) {
      «let →»label = 'b';
    }
    f(label);
  fine:
    - |-
      let label = 'a';
      if (b) {
        let label = 'b';
        f(label);
      }

- id: javascript.declared-inside-block
  match: ‹let const› $X = $V
  where: |-
    $X kind identifier
    it inside if_statement|try_statement AS $B
    $B.parent kind statement_block|program
    $B.after has $X AS $U
    not $U declared
  fix:
    above $B: let $X;
    $B: s/\b(?:let|const) (?=$X\b)//
  reason: '`$X` exists only inside its block, so I declared it before the block.'
  errors:
    - $X is not defined
  example: |-
    «→let a;
    »if (b) {
      «const →»a = 1;
    } else {
      «const →»a = 2;
    }
    f(a);
  fine:
    - |-
      if (b) {
        const a = 1;
        f(a);
      }

- id: javascript.declared-inside-loop
  match: ‹let const var› $X = $V
  where: |-
    $X kind identifier
    $V ~ ^(0|1|\[\]|\{\}|''|""|new (Map|Set)\(\))$
    it.parent.parent AS $L
    $L = loop
    $L.after has $X AS $U
    not $U declared let|const|parameter
    it AS $S
  fix:
    above $L: $S
    it: ''
  reason: '`$X` starts afresh on every turn of the loop, so I moved it before the loop.'
  symptoms: [<only_last>]
  errors:
    - $X is not defined
  example: |-
    «→let sum = 0;
    »for (const n of a) {
    «  let sum = 0;
    →»  sum += n;
    }
    f(sum);
  fine:
    - |-
      for (const row of a) {
        let sum = 0;
        sum += row[0];
        f(sum);
      }

- id: javascript.reset-inside-loop
  match: $X = $V
  where: |-
    $V ~ ^(0|\[\]|''|"")$
    it.parent.parent.parent AS $L
    $L = loop
    not it.previous exists
    $L.after mentions $X
    $L.before ~ \b$X = $V
    it.next ~ ^$X( \+=|\.push|\+\+)
  fix:
    statement: ''
  reason: '`$X` is reset on every turn of the loop, which throws away what was gathered.'
  symptoms: [<only_last>]
  example: |-
    let sum = 0;
    for (const n of a) {
    «  sum = 0;
    →»  sum += n;
    }
    f(sum);
  fine:
    - |-
      let sum = 0;
      for (const n of a) {
        sum = 0;
        f(sum);
      }

- id: javascript.used-before-declaration
  match: ‹const let var› $X = $V
  where: |-
    $X kind identifier
    it.before owns $X AS $U
    $U role read
    $U.declaration within it
    $U.statement.parent = it.parent
    not $V mentions $X
    $V has <function> OR not $V has kind:identifier OR $U.statement = it.previous
    it AS $S
  fix:
    above $U: $S
    it: ''
  reason: '`$X` is used before the line that gives it a value, so I moved that line up.'
  symptoms: [undefined, nan]
  errors:
    - before initialization|$X is not a function
  example: |-
    «→const rate = 2;
    »f(rate);«
    const rate = 2;→»
  fine:
    - |-
      const g = () => f(rate);
      const rate = 2;

- id: javascript.accumulator-without-start
  match: kind:variable_declarator
  where: |-
    not it.value exists
    it.name AS $X
    it.after ~ \b$X( \+= |\+\+| = $X \+)
    not it.after ~ \b$X = (?!$X \+)
    not it.after ~ \b$X \+= .*['"`]
    not $X seems string
    not ask ~ undefined\w|(start|begin|front).*undefined|undefined.*(start|begin|front)
  fix:
    after $X: ' = 0'
  reason: '`$X` starts as `undefined`, and adding to that gives NaN.'
  symptoms: [nan]
  example: |-
    let total«→ = 0»;
    for (const n of a) total += n;
  fine:
    - |-
      let total;
      total = 0;
      total += 1;

- id: javascript.text-without-start
  match: kind:variable_declarator
  where: |-
    not it.value exists
    it.name AS $X
    it.after has $X += $V
    not it.after has $X = $_
    $V ~ ['"`] OR $V is string OR $X seems string OR ask ~ undefined\w|(start|begin|front).*undefined|undefined.*(start|begin|front)
  fix:
    after $X: ' = '''''
  reason: '`$X` starts as `undefined`, which becomes the start of the text.'
  symptoms: [undefined]
  example: |-
    let html«→ = ''»;
    for (const n of a) html += `<li>${n}</li>`;
  fine:
    - |-
      let html = '';
      html += 'a';

- id: javascript.array-without-start
  match: kind:variable_declarator
  where: not it.value exists ; it.name AS $X ; it.after has $X.push($$$) ; not it.after has $X = $_
  fix:
    after $X: ' = []'
  reason: '`$X` is `undefined` until it is given an array.'
  errors:
    - reading 'push'
  example: |-
    let out«→ = []»;
    out.push(1);
  fine:
    - |-
      let out;
      out = [];
      out.push(1);

- id: javascript.sum-starts-as-text
  match: ‹let var› $X = $V
  where: $V ~ ^(''|""|'0'|"0")$ ; $X ~ (?i)total|sum$|count ; it.after has $X += $N ; not $N is string
  fix:
    $V: '0'
  reason: '`$X` starts as a string, so `+=` joins digits instead of adding.'
  symptoms: [<glued>]
  example: |-
    let total = «''→0»;
    for (const n of a) total += n;
  fine:
    - |-
      let text = '';
      for (const n of a) text += n;

- id: javascript.state-reset-on-each-call
  certainty: suspect
  match: let $X = $V
  where: |-
    $V kind number|false|true
    scope.parent.parent.function ~ addEventListener|setInterval OR scope.parent.left ~ \.on\w+$ OR scope.parent kind return_statement|program
    it.after ~ \b$X(\+\+|--| [-+]= | = !)|\+\+$X
    not scope has <loop>
    not scope.body has <function>
    it AS $S
  likely: scope.parent kind arguments|return_statement|assignment_expression
  fix:
    above scope: $S
    it: ''
  reason: '`$X` starts afresh on every call, so I moved it outside the function.'
  symptoms: [<always>, stuck, <unchanged>, '1', reset, same]
  example: |-
    «→let n = 0;
    »a.addEventListener('click', () => {
    «  let n = 0;
    →»  n++;
      show(n);
    });
  fine:
    - |-
      function f(a) {
        let n = 0;
        for (const b of a) n++;
        return n;
      }

- id: javascript.timer-declared-per-call
  match: ‹let var› $D
  where: |-
    $D.name AS $X
    it.after has clearTimeout($X) AS $C
    $C.scope = scope
    scope.parent kind return_statement|arguments|program
    $C.after ~ $X = setTimeout
    it AS $S
  fix:
    above scope: $S
    it: ''
  reason: '`$X` is new on every call, so the earlier timer is never cancelled.'
  symptoms: [every, debounce]
  example: |-
    function debounce(f) {
    «→  let t;
    »  return () => {
    «    let t;
    →»    clearTimeout(t);
        t = setTimeout(f, 500);
      };
    }
  fine:
    - |-
      let t;
      function g() {
        clearTimeout(t);
        t = setTimeout(f, 5);
      }

- id: javascript.semicolon-missing-before-bracket
  match: $A[$I] = $V
  where: it.left ~ (?P<E>\S)\n\s*\[
  fix:
    $E: $E;
  reason: Without a semicolon, the `[` on the next line continues this statement.
  errors:
    - before initialization|undefined
  example: |-
    let a = 1, b = 2
    f()«→;»
    [a, b] = [b, a]
  fine:
    - a[0] = 1

- id: javascript.second-step-starts-again
  match: $R = $A.$M($$$X)
  where: |-
    $R.bound ~ ^$A\.(filter|replace|replaceAll|trim|toLowerCase|map|slice)\( OR $R.bound ~ ^$A$
    not $R = $A
    $M ~ ^(filter|replace|replaceAll|trim|toLowerCase)$
    not $X mentions $R
    not it.parent.parent.parent kind else_clause
    $R.bound ~ \( OR loop exists OR it.before ~ \n[^\n]*\b$R = $A\.
    $R kind identifier
  fix:
    it.right.function.object: $R
  reason: This started again from `$A`, and lost the step before.
  ask: Both filters should apply but only the price one does
  example: |-
    function search(items, q, max) {
      let r = items.filter(i => i.name.includes(q));
      r = «items→r».filter(i => i.price <= max);
      return r;
    }
  tests:
    - ask: only the last replacement applies
      broken: |-
        function clean(s, words) {
          let out = s;
          for (const w of words) out = s.replaceAll(w, '***');
          return out;
        }
      fixed: |-
        function clean(s, words) {
          let out = s;
          for (const w of words) out = out.replaceAll(w, '***');
          return out;
        }
  fine:
    - |-
      function search(items, q, max) {
        let r = items.filter(i => i.name.includes(q));
        r = r.filter(i => i.price <= max);
        return r;
      }

- id: javascript.state-shared-by-all-closures
  certainty: suspect
  match: let $N = $V
  where: |-
    scope kind program
    it.next AS $F
    $F.name ~ ^(make|create)
    $F.body ~ return [\s\S]*\b$N\b
    it AS $S
  fix:
    above $F.body.first: $S
    it: ''
  reason: Declared outside, `$N` was shared by everything that the function made.
  symptoms: [share, same, independent, own, each other]
  ask: every counter shares the same count
  example: |-
    «let n = 0;
    function makeCounter() {→function makeCounter() {
      let n = 0;»
      return () => ++n;
    }
  fine:
    - |-
      function makeCounter() {
        let n = 0;
        return () => ++n;
      }
