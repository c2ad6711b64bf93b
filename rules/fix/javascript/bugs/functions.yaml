# Returning, calling and recursion.

- id: javascript.return-on-its-own-line
  match: kind:return_statement
  where: |-
    it ~ ^return$
    it.parent kind statement_block
    it.next kind statement_block|expression_statement
    it.after ~ ^(?P<G>\s*\n\s*)
  fix:
    $G: ' '
  reason: A line break after `return` ends the statement, so the function returns `undefined`.
  symptoms: [undefined]
  example: |-
    function f(a) {
      return«
        → »a + 1;
    }
  fine:
    - |-
      function f(a) {
        if (a) return
        g();
      }

- id: javascript.return-before-object
  certainty: certain
  text: \breturn[ \t]*\n\s*\{
  fix: return {
  reason: A line break after `return` ends the statement, so the brace must stay on its line.
  example: |-
    function f() {
      return«
      → »{ a: 1, b: 2 };
    }
  fine:
    - |-
      function f() {
        return { a: 1, b: 2 };
      }

- id: javascript.callback-without-return
  match: $A.‹map filter find findIndex some every sort reduce flatMap toSorted findLast›($$$R)
  where: |-
    it.arguments.first AS $F
    $F.body kind statement_block
    not $F returns
    $F.body.last AS $L
    $L kind expression_statement
    not $L.first kind assignment_expression|augmented_assignment_expression|update_expression
    not $L ~ ^console\.|\.push\(
    not it discarded OR it.function.property ~ sort
    not it.function.property ~ reduce OR not $L.first kind call_expression OR $L ~ ^Math|concat
  fix:
    before $L: 'return '
  reason: A callback with braces gives nothing back unless it says `return`.
  symptoms: [undefined, empty, <always>, nan]
  example: |-
    const b = a.map((n) => {
      «→return »n * 2;
    });
  fine:
    - const b = a.map((n) => n * 2);

- id: javascript.reducer-without-return
  match: $A.reduce($$$R)
  where: |-
    it.arguments.first AS $F
    $F.body kind statement_block
    $F.body.last AS $L
    not $L kind return_statement
    not $L has kind:return_statement OR not $L.alternative exists
    not $L ~ ^switch
    $F.parameters.first ~ ^(?P<ACC>\w+)
    $F.body ~ \b$ACC(\[|\.\w+( ?[-+]?=|\+\+)|\.(push|set|add)| ?[+*]?= )|return
  fix:
    below $L: return $ACC;
  reason: The callback of `reduce` must return the accumulator, or the next turn gets `undefined`.
  symptoms: [undefined, nan]
  errors:
    - of undefined
  example: |-
    const b = a.reduce((acc, n) => {
      acc[n] = 1;«→
      return acc;»
    }, {});
  fine:
    - |-
      const b = a.reduce((acc, n) => {
        acc[n] = 1;
        return acc;
      }, {});

- id: javascript.reducer-returns-push
  match: $A.reduce($F, $S)
  where: $F.body like $ACC.push($V)
  fix:
    $F.body: '[...$ACC, $V]'
  reason: '`push` returns the new length, so the next turn gets a number.'
  errors:
    - push is not a function
  example: const b = a.reduce((acc, n) => «acc.push(n)→[...acc, n]», []);
  fine:
    - const b = a.reduce((acc, n) => acc.concat(n), []);

- id: javascript.arrow-object-as-block
  match: kind:arrow_function
  where: 'it.body AS $B ; $B kind object|statement_block ; $B ~ ^\{\s*(\w+(: [^;]+|(, \w+)+)|\.\.\.[^;]+)\s*\}$'
  fix:
    $B: ($B)
  reason: Braces after `=>` open a block, so an object that is returned needs parentheses around it.
  symptoms: [undefined]
  example: 'const b = a.map((n) => «→(»{ id: n }«→)»);'
  fine:
    - 'const b = a.map((n) => ({ id: n }));'

- id: javascript.result-not-returned
  match: <function>
  where: |-
    it.body kind statement_block
    it.body.last AS $L
    $L kind expression_statement
    $L.first kind binary_expression|ternary_expression|template_string|identifier|member_expression|subscript_expression|array OR $L.first.function ~ \.(map|filter|reduce|find|some|every|join|slice|includes|toFixed|toUpperCase|toLowerCase|trim|test|concat|indexOf|findIndex)$|^Math\.
    not $L.first.operator ~ &&|\|\| OR not $L has kind:call_expression
    not $L.first kind ternary_expression OR not $L ~ [?:] [\w.]+(\(| = )
    not $L.first.arguments ~ console\.|\.push\(|append
    not it.name ~ ^(remove|delete|add|clear|set|update|toggle|reset|incr|decr|deposit|withdraw)\w* OR it.name ~ ^add(Numbers|Two|Tax)?$
    not $L ~ ^this\.\w+(\.concat| ==|\s[-+]\s) OR it.name ~ ^(get|is|has|total)
    not $L ~ ^this\.\w+\.filter\(.*!==? OR it.name ~ ^(get|list|find)
  fix:
    before $L: 'return '
  reason: The last line works out the result but never returns it.
  symptoms: [undefined, nothing]
  example: |-
    function area(w, h) {
      «→return »w * h;
    }
  fine:
    - |-
      function show(a) {
        console.log(a);
      }

- id: javascript.variable-not-returned
  match: <function>
  where: |-
    it.body kind statement_block
    not it returns
    it.name AS $N
    it.body owns ‹const let var› $X = $V AS $D
    $D.parent = it.body
    $X kind identifier
    it.body.last AS $L
    $L = $D OR $L ~ \b$X(\.push\(|\[.*\] ?[+]?= | ?[-+*]?= |\+\+|\.set\(|\.add\()
    not $L ~ console\.|textContent|innerHTML
    file ~ (= |\(|return |\$\{|\+ )(await )?$N\( OR ask ~ undefined|returns? nothing
  fix:
    below $L: return $X;
  reason: '`$N` works out `$X` but never returns it.'
  symptoms: [undefined, nothing]
  example: |-
    function sum(a) {
      let total = 0;
      for (const n of a) total += n;«→
      return total;»
    }
    show(sum(b));
  fine:
    - |-
      function sum(a) {
        let total = 0;
        show(total);
      }

- id: javascript.recursion-not-returned
  match: $F($$$A)
  where: |-
    it discarded
    scope.name = $F
    scope returns
    not it.next exists
    not loop exists
    not scope.body.last kind return_statement
  fix:
    before it: 'return '
  reason: The result of the recursive call is thrown away.
  symptoms: [undefined]
  example: |-
    function gcd(a, b) {
      if (b === 0) return a;
      «→return »gcd(b, a % b);
    }
  fine:
    - |-
      function down(n) {
        if (n === 0) return;
        down(n - 1);
      }

- id: javascript.recursion-result-dropped
  match: $F($$$A)
  where: |-
    it discarded
    scope.name = $F OR scope.scope.name = $F
    $F.definition.body.last like return $R
    $R is list
    not $R declared parameter
    not $R global
    not $A mentions $R
  fix: $R.push(...$F($A))
  reason: What the recursive call finds is thrown away.
  symptoms: [nested, <missing>]
  example: |-
    function flat(a) {
      const out = [];
      for (const b of a) {
        if (Array.isArray(b)) «flat(b)→out.push(...flat(b))»;
        else out.push(b);
      }
      return out;
    }
  fine:
    - |-
      function walk(a, out) {
        walk(a.next, out);
        return out;
      }

- id: javascript.recursion-on-same-value
  match: $N ‹* +› $F($N)
  where: scope.name = $F
  fix:
    it.right.arguments: ($N - 1)
  reason: The recursive call gets the same `$N`, so it never reaches its base case.
  errors:
    - Maximum call stack|too much recursion
  example: |-
    function fact(n) {
      if (n <= 1) return 1;
      return n * fact(n«→ - 1»);
    }
  fine:
    - |-
      function fact(n) {
        return n ? n * fact(n - 1) : 1;
      }

- id: javascript.product-without-base-case
  match: return $N * $F($N - 1)
  where: scope.name = $F ; scope.body count 1
  fix:
    above it: if ($N <= 1) return 1;
  reason: The recursion has no base case.
  errors:
    - Maximum call stack|too much recursion
  example: |-
    function fact(n) {
    «→  if (n <= 1) return 1;
    »  return n * fact(n - 1);
    }
  fine:
    - |-
      function fact(n) {
        if (!n) return 1;
        return n * fact(n - 1);
      }

- id: javascript.base-case-misses-zero
  certainty: suspect
  match: if ($N ‹=== ==› 1) $B
  where: scope.name AS $F ; scope has $N * $F($N - 1)
  fix:
    it.condition.inner.operator: <=
  reason: With 0, the recursion steps past its only base case.
  symptoms: [<hangs>]
  errors:
    - Maximum call stack|too much recursion
  ask: 'fact(0) overflows: Maximum call stack size exceeded'
  example: |-
    function fact(n) {
      if (n «===→<=» 1) return 1;
      return n * fact(n - 1);
    }
  fine:
    - |-
      function f(n) {
        if (n === 1) return 1;
      }

- id: javascript.postfix-step-as-value
  match: $N‹++ --›
  where: |-
    it.parent kind arguments
    it.parent.parent.function = scope.name OR it.parent.parent.function ~ ^set[A-Z]
    it.operator ~ (?P<S>[-+])
  fix: $N $S 1
  reason: A postfix step gives the old value of `$N`.
  errors:
    - Maximum call stack
  example: |-
    function down(n) {
      if (n > 0) down(«n--→n - 1»);
    }
  fine:
    - show(n++);

- id: javascript.postfix-step-assigned
  certainty: certain
  match: $N = $N‹++ --›
  where: it.right AS $R
  fix: $R
  reason: The assignment puts back the old value of `$N`.
  symptoms: [<unchanged>, <hangs>]
  example: «n = →»n++;
  fine:
    - m = n++;

- id: javascript.return-inside-for-each
  match: $XS.forEach($F)
  where: |-
    it discarded
    $F.body kind statement_block
    $F owns return $V
    scope.name exists
    $F ~ ^(?:function ?)?\(?(?P<X>\w+)\)? ?(?:=>)? ?\{
    $F.body AS $BODY
    $F owns kind:if_statement
  fix:
    statement: for (const $X of $XS) $BODY
  reason: '`return` inside `forEach` leaves only the callback, so I used a loop.'
  symptoms: [undefined, <always>, 'null']
  example: |-
    function find(a) {
      «a.forEach((n) =>→for (const n of a)» {
        if (n > 1) return n;
      }«);→»
    }
  fine:
    - |-
      function show(a) {
        a.forEach((n) => {
          if (!n) return;
          f(n);
        });
      }

- id: javascript.return-inside-indexed-for-each
  match: $XS.forEach(($X, $I) => $BODY)
  where: |-
    it discarded
    $BODY kind statement_block
    it.arguments.first owns return $V
    scope.name exists
    $BODY has kind:if_statement
  fix:
    statement: for (const [$I, $X] of $XS.entries()) $BODY
  reason: '`return` inside `forEach` leaves only the callback, so I used a loop.'
  symptoms: [undefined, <always>]
  example: |-
    function find(a) {
      «a.forEach((n, i) =>→for (const [i, n] of a.entries())» {
        if (n > 1) return i;
      }«);→»
    }
  fine:
    - |-
      a.forEach((n, i) => {
        f(n, i);
      });

- id: javascript.for-each-result-used
  match: $XS.forEach($F)
  where: it.parent kind variable_declarator|return_statement|member_expression|assignment_expression ; $F returns
  fix:
    it.function.property: map
  reason: '`forEach` returns `undefined`; `map` collects the results.'
  symptoms: [undefined]
  errors:
    - of undefined
  example: const b = a.«forEach→map»((n) => n * 2);
  fine:
    - a.forEach((n) => f(n));

- id: javascript.log-instead-of-return
  certainty: suspect
  match: console.log($V)
  where: scope.body.last = statement ; scope.name AS $N ; not scope returns
  likely: file ~ (= |console\.log\(|\$\{|\+ )$N\(
  fix: return $V
  reason: '`$N` prints its result, so its caller gets `undefined`.'
  symptoms: [(return|give) undefined]
  example: |-
    function add(a, b) {
      «console.log(a + b)→return a + b»;
    }
    const c = add(1, 2);
  fine:
    - |-
      function add(a, b) {
        console.log(a + b);
      }
      add(1, 2);

- id: javascript.arguments-as-array
  match: arguments.‹map reduce forEach filter join slice sort includes›($$$A)
  fix:
    it.function.object: '[...arguments]'
  reason: '`arguments` is not an array, so I spread it into one.'
  errors:
    - is not a function
  example: |-
    function f() {
      return «arguments→[...arguments]».join('-');
    }
  fine:
    - |-
      function f(...a) {
        return a.join();
      }

- id: javascript.rest-passed-unspread
  match:
    - $F($A)
    - $F.call($T, $A)
  where: $F declared parameter ; $A.declaration.parent kind rest_pattern
  fix:
    before $A: '...'
  reason: '`$A` is passed as one array instead of as separate arguments.'
  symptoms: [array, undefined, nan]
  example: const wrap = (f) => (...args) => f(«→...»args);
  fine:
    - const wrap = (f) => (...args) => f.apply(null, args);

- id: javascript.throw-missing
  match: new ‹Error TypeError RangeError›($$$A)
  where: it discarded
  fix:
    before it: 'throw '
  reason: The error is made but never thrown.
  symptoms: [throw, catch, <nothing_happens>]
  example: if (!a) «→throw »new Error('no');
  fine:
    - if (!a) throw new Error('no');

- id: javascript.error-returned
  certainty: suspect
  match: return new ‹Error TypeError RangeError›($$$A)
  fix:
    it.sign: throw
  reason: Returning an error does not throw it, so no `catch` runs.
  symptoms: [throw, catch, try, reject]
  ask: my catch block never runs
  example: |-
    function f() {
      «return→throw» new Error('no');
    }
  fine:
    - |-
      function f() {
        return new Error('no');
      }

- id: javascript.object-destructured-as-array
  match: ‹const let› [$$$N] = $V
  where: $V is dict
  fix:
    it.first.name: '{ $N }'
  reason: '`$V` is an object, so it is taken apart with braces.'
  errors:
    - not iterable
  example: |-
    const f = () => {
      return { a: 1, b: 2 };
    };
    const «[a, b]→{ a, b }» = f();
  fine:
    - const [a, b] = [1, 2];

- id: javascript.array-destructured-as-object
  match: ‹const let› { $$$N } = $V
  where: '$V is list OR $V ~ ^useState\( ; not $N ~ length|:'
  fix:
    it.first.name: '[$N]'
  reason: '`$V` is an array, so it is taken apart with square brackets.'
  symptoms: [undefined]
  example: const «{ a, b }→[a, b]» = s.split(' ');
  fine:
    - const { length } = s.split(' ');

- id: javascript.comma-returned
  match: kind:return_statement
  where: it.first.inner kind sequence_expression ; it.first.inner AS $S ; not $S ~ [(=]
  fix:
    it.first: '[$S]'
  reason: The comma operator gives only its last value; several values go in an array.
  errors:
    - not iterable
  example: |-
    function f(a, b) {
      return «a, b→[a, b]»;
    }
  fine:
    - |-
      function f(a, b) {
        return [a, b];
      }

- id: javascript.options-without-default
  certainty: suspect
  match: kind:required_parameter
  where: it.pattern kind object_pattern ; not it.value exists
  fix:
    after it: ' = {}'
  reason: With no argument there is nothing to destructure, so the parameter needs a default.
  errors:
    - Cannot destructure|Cannot read properties of undefined
  ask: 'TypeError: Cannot destructure property ''a'' of ''undefined'''
  example: |-
    function f({ a = 1 }«→ = {}») {
      return a;
    }
  fine:
    - |-
      function f({ a }) {
        return a;
      }

- id: javascript.listener-without-event
  match: <listener>
  where: $F.parameters count 0 ; $F.body has ‹e evt ev›.$_ AS $U ; $U.object AS $E ; not $E declared
  fix:
    $F.parameters: ($E)
  reason: The handler uses `$E` but does not take it as a parameter.
  errors:
    - $E is not defined
  example: |-
    a.addEventListener('submit', («→e») => {
      e.preventDefault();
    });
  fine:
    - a.addEventListener('submit', (e) => e.preventDefault());

- id: javascript.power-without-base-case
  match: return $B * $F($B, $N - 1)
  where: scope.name = $F ; scope.body count 1
  fix:
    above it: if ($N === 0) return 1;
  reason: The recursion has no base case.
  errors: [Maximum call stack|too much recursion]
  example: |-
    function power(b, n) {
      «→if (n === 0) return 1;
      »return b * power(b, n - 1);
    }
  fine: ['function f(b, n) { return b * g(b, n - 1); }']

- id: javascript.sum-without-base-case
  match: return $N + $F($N - 1)
  where: scope.name = $F ; scope.body count 1
  fix:
    above it: if ($N <= 0) return 0;
  reason: The recursion has no base case.
  errors: [Maximum call stack|too much recursion]
  example: |-
    function sum(n) {
      «→if (n <= 0) return 0;
      »return n + sum(n - 1);
    }
  fine: ['function f(n) { return n + g(n - 1); }']

- id: javascript.fibonacci-without-base-case
  match: return $F($N - 1) + $F($N - 2)
  where: scope.name = $F ; scope.body count 1
  fix:
    above it: if ($N < 2) return $N;
  reason: The recursion has no base case.
  errors: [Maximum call stack|too much recursion]
  example: |-
    function fib(n) {
      «→if (n < 2) return n;
      »return fib(n - 1) + fib(n - 2);
    }
  fine: ['function f(n) { return g(n - 1) + g(n - 2); }']

- id: javascript.cache-keyed-by-first-argument
  match: ‹const let var› $K = $V
  where: $V like $A[0] ; scope.parameters ~ \.\.\.$A\b ; scope ~ (?i)cache|memo ; $K ~ (?i)key
  fix:
    $V: JSON.stringify($A)
  reason: The key must hold every argument, or calls that differ in a later one share a result.
  example: function f(...args) { const key = «args[0]→JSON.stringify(args)»; return cache[key]; }
  fine: ['const a = b[0];']

- id: javascript.flag-never-set
  match: if (!$F) $BODY
  where: $F.bound ~ ^false$ ; not $F reassigned ; $F declared let|var ; $BODY kind statement_block
  fix:
    above $BODY.first: $F = true;
  reason: '`$F` was never set, so the test always passed.'
  symptoms: [every time, again, once]
  ask: once() calls the function every time
  example: |-
    function once(fn) {
      let called = false, result;
      return (...args) => {
        if (!called) {
          «→called = true;
          »result = fn(...args);
        }
        return result;
      };
    }
  fine:
    - |-
      function once(fn) {
        let called = false, result;
        return (...args) => {
          if (!called) {
            called = true;
            result = fn(...args);
          }
          return result;
        };
      }

- id: javascript.countdown-without-base-case
  match: $F($N - 1)
  where: scope.name = $F ; it discarded ; not scope ~ \b(if|while|return)\b|\?|&&
  fix:
    above scope.body.first: if ($N <= 0) return;
  reason: The recursion had no end.
  errors:
    - call stack
  ask: 'countDown recursion prints forever: Maximum call stack size exceeded'
  example: |-
    function countDown(n) {
      «→if (n <= 0) return;
      »console.log(n);
      countDown(n - 1);
    }
  fine:
    - |-
      function countDown(n) {
        if (n <= 0) return;
        console.log(n);
        countDown(n - 1);
      }

- id: javascript.reducer-without-default
  match: kind:switch_statement
  where: |-
    it.value ~ action\.type
    not it ~ default:
    not it.next exists
    scope.parameters ~ ^\((?P<S>\w+)
  fix:
    below it: return $S;
  reason: For any other action the state must be returned as it is.
  ask: state becomes undefined for unknown actions
  example: |-
    function reducer(state, action) {
      switch (action.type) {
        case 'inc': return { ...state, n: state.n + 1 };
        case 'dec': return { ...state, n: state.n - 1 };
      }«→
      return state;»
    }
  fine:
    - |-
      function reducer(state, action) {
        switch (action.type) {
          case 'inc': return { ...state, n: state.n + 1 };
          case 'dec': return { ...state, n: state.n - 1 };
        }
        return state;
      }

- id: javascript.recursion-result-dropped-in-callback
  match: $A.forEach($X => $F($X))
  where: |-
    scope.name = $F
    it.next ~ ^return (?P<T>\w+);?$
    scope ~ let $T = (\d|\w+\.(value|size|count))
  fix:
    it.arguments.first.body: '{ $T += $F($X); }'
  reason: The results for the children were thrown away.
  ask: The recursive tree sum ignores the children
  example: |-
    function sum(node) {
      let t = node.value;
      node.children.forEach(c => «sum(c)→{ t += sum(c); }»);
      return t;
    }
  fine:
    - |-
      function sum(node) {
        let t = node.value;
        node.children.forEach(c => { t += sum(c); });
        return t;
      }

- id: javascript.cache-key-leaves-out-a-parameter
  certainty: suspect
  match: const $K = $A
  where: |-
    $K ~ (?i)key
    $A declared parameter
    scope ~ \.(has|get)\($K\)|\[$K\]
    scope has $F($A, $B)
    $B declared parameter
  likely: it exists
  fix:
    $A: JSON.stringify([$A, $B])
  reason: Calls that differ only in `$B` shared one entry.
  ask: the second warehouse gets the first one's number
  example: |-
    function get(sku, place) {
      const key = «sku→JSON.stringify([sku, place])»;
      if (!cache.has(key)) cache.set(key, lookup(sku, place));
      return cache.get(key);
    }
  fine:
    - |-
      function get(sku, place) {
        const key = JSON.stringify([sku, place]);
        if (!cache.has(key)) cache.set(key, lookup(sku, place));
        return cache.get(key);
      }

- id: javascript.counter-gives-the-old-value
  certainty: suspect
  match: $N++
  where: it.parent kind arrow_function|return_statement ; $N.bound ~ ^0$
  fix: ++$N
  reason: '`$N++` gives the value from before the step.'
  symptoms: [(return|give|start|get) ... (0|zero), one (behind|less|too low)]
  ask: first call returns 0, should be 1
  example: |-
    function makeCounter() {
      let n = 0;
      return () => «n++→++n»;
    }
  fine:
    - |-
      function makeCounter() {
        let n = 0;
        return () => ++n;
      }

- id: javascript.pipe-runs-backwards
  certainty: suspect
  match: $F.reduceRight($$$A)
  likely: scope.parent.name ~ pipe OR file ~ \bpipe\b
  fix:
    it.function.property: reduce
  reason: '`reduceRight` starts from the last function.'
  symptoms: [right to left, <backwards>]
  ask: pipe runs the functions right to left
  example: const pipe = (...fns) => x => fns.«reduceRight→reduce»((v, f) => f(v), x);
  fine:
    - const pipe = (...fns) => x => fns.reduce((v, f) => f(v), x);

- id: javascript.search-gives-up-after-one-child
  match: return $F($$$A)
  where: scope.name = $F ; it = loop.body.last ; loop.body count 1 ; it.first AS $C
  fix: |-
    const found = $C;
    if (found) return found;
  reason: The first child's result was returned even when it found nothing.
  ask: search in the tree only looks at the first child
  example: |-
    function find(n, id) {
      if (n.id === id) return n;
      for (const c of n.children) {
        «return find(c, id)→const found = find(c, id);
        if (found) return found»;
      }
      return null;
    }
  fine:
    - |-
      function find(n, id) {
        if (n.id === id) return n;
        for (const c of n.children) {
          const found = find(c, id);
          if (found) return found;
        }
        return null;
      }
