# Syntax errors. Rules with no pattern are found by search, in owned_tier/fix/code/syntax.py.

- id: javascript.unclosed-bracket
  certainty: certain
  reason: A bracket is never closed, so I added `$MARK`.
  example:
    - console.log(add(1, 2)«→)»;
    - |-
      function f(a) {
        if (a) {
          return 1;
      «→  }
      »  return 2;
      }
    - |-
      items.forEach((item) => {
        show(item);
      }«→)»;
    - |-
      if (f(a)«→)» {
        g();
      }
  fine:
    - console.log(")");

- id: javascript.unopened-bracket
  certainty: certain
  reason: A block is closed but never opened, so I added `{`.
  example: |-
    function f(a)«→ {»
      return a;
    }
  fine:
    - |-
      if (a)
        f();

- id: javascript.wrong-bracket
  certainty: certain
  reason: A bracket is closed by the wrong kind, so I put `$MARK` there.
  example: const a = [1, 2«)→]»;
  fine:
    - const a = [(1), 2];

- id: javascript.stray-mark
  certainty: certain
  reason: There is one `$MARK` too many.
  example: f(a)«)→»;
  fine:
    - f((a));

- id: javascript.unclosed-string
  certainty: certain
  reason: A string lacks its matching quote.
  example:
    - console.log("hello«→"»);
    - const a = "hello«'→"»;
  fine:
    - const a = "it's";

- id: javascript.apostrophe
  certainty: certain
  reason: A quote inside the string ends it early, so I used the other kind of quote around it.
  example: const a = «'It's late'→"It's late"»;
  fine:
    - const a = 'It\'s late';

- id: javascript.missing-mark
  certainty: certain
  reason: A `$MARK` is missing between two items.
  example:
    - |-
      const a = {
        b: 1«→,»
        c: 2,
      };
    - console.log("Hi "«→ +» name);
  fine:
    - 'const a = { b: 1, c: 2 };'

- id: javascript.wrong-separator
  certainty: certain
  reason: Items in a list or an object are separated by commas, not semicolons.
  example: |-
    const a = {
      b: 1«;→,»
      c: 2
    };
  fine:
    - const a = () => { b(); c(); };

- id: javascript.curly-double-quotes
  certainty: certain
  text: '[“”]'
  fix: '"'
  reason: Curly quotes, as a word processor makes them, do not delimit strings.
  example: f(«“hi”→"hi"»);
  fine:
    - f("“hi”");

- id: javascript.curly-single-quotes
  certainty: certain
  text: ‘|’(?![a-z])
  fix: ''''
  reason: Curly quotes, as a word processor makes them, do not delimit strings.
  example: f(«‘hi’→'hi'»);
  fine:
    - f("it’s");

- id: javascript.dash-for-minus
  certainty: certain
  text: '[–—−]'
  fix: '-'
  reason: A typographic dash is not a minus sign.
  example: const a = b «–→-» c;
  fine:
    - const a = "1–2";

- id: javascript.elif
  certainty: certain
  text: \b(?:elif|elseif|elsif)\b(?= *\()
  fix: else if
  reason: JavaScript spells this `else if`.
  example: |-
    if (a) {
      f();
    } «elif→else if» (b) {
      g();
    }
  fine:
    - if (a) f(); else if (b) g();

- id: javascript.else-with-condition
  certainty: certain
  text: \belse(?= *\(.*\) *\{)
  fix: else if
  reason: '`else` takes no condition, so this must be `else if`.'
  example: |-
    if (a) {
      f();
    } else«→ if» (b) {
      g();
    }
  fine:
    - if (a) f(); else (g || h)();

- id: javascript.condition-without-parentheses
  certainty: certain
  text: \b(if|while|switch) +((?:[^({\n][^{\n]*|\([^()\n]*\) *[&|][^{\n]*)[^{\s]) *\{$
  fix: \1 (\2) {
  reason: A condition needs parentheses around all of it.
  example: |-
    if «a > 1→(a > 1)» {
      f();
    }
  fine:
    - |-
      if (a > 1) {
        f();
      }

- id: javascript.word-and
  certainty: certain
  text: (?<=[\w)\]'"] )and(?= )
  fix: '&&'
  reason: JavaScript writes `and` as `&&`.
  example: if (a «and→&&» b) f();
  fine:
    - const and = 1;

- id: javascript.word-or
  certainty: certain
  text: (?<=[\w)\]'"] )or(?= )
  fix: '||'
  reason: JavaScript writes `or` as `||`.
  example: if (a «or→||» b) f();
  fine:
    - const or = 1;

- id: javascript.word-not
  certainty: certain
  text: (?<![.\w])not +(?=\w)
  fix: '!'
  reason: JavaScript writes `not` as `!`.
  example: if («not →!»done) f();
  fine:
    - expect(a).not.toBe(1);

- id: javascript.reversed-comparison
  certainty: certain
  text: =<(?= )
  fix: <=
  reason: The operator is written `<=`.
  example: if (a «=<→<=» 1) f();
  fine:
    - if (a <= 1) f();

- id: javascript.thin-arrow
  certainty: certain
  text: (?<=[\w)] )(?:->|= >)
  fix: =>
  reason: An arrow function is written with `=>`.
  example: const b = a.map((x) «->→=>» x + 1);
  fine:
    - while (a --> 0) f();

- id: javascript.missing-arrow
  certainty: certain
  text: ((?:[(,=] ?)(?:async )?\([\w, ]*\)) ?\{
  fix: \1 => {
  reason: A function written with bare parentheses needs `=>` before its body.
  example: |-
    const f = (a) «→=> »{
      return a;
    };
  fine:
    - |-
      const f = function (a) {
        return a;
      };

- id: javascript.arrow-after-function
  certainty: certain
  text: (\bfunction\b[ \w]*\([^()]*\)) *=>(?= *\{)
  fix: \1
  reason: A function has the `function` keyword or an arrow, never both.
  example: |-
    function f(a)« =>→» {
      return a;
    }
  fine:
    - |-
      const f = (a) => {
        return a;
      };

- id: javascript.commas-in-for
  certainty: certain
  text: (\bfor *\([^;,\n]*=[^;,\n]*)[,;]([^;,\n]*[<>][^;,\n]*)[,;](?=[^;\n]*\))
  fix: \1;\2;
  reason: The three parts of a `for` loop are separated by semicolons.
  example: for (let i = 0«,→;» i < 3«,→;» i++) f(i);
  fine:
    - for (let i = 0, n = 3; i < n; i++) f(i);

- id: javascript.object-from-arrow
  certainty: certain
  text: '=> \{( ?(?:\.\.\.\w+|\w+: ?[^;{}\n]+|\w+),[^;{}\n]*|\n\s*(?:\.\.\.\w+|\w+: ?[^;\n]+),\n[^;{}]*)\}'
  fix: => ({\1})
  reason: Braces after `=>` open a block, so an object that is returned needs parentheses around it.
  example: 'const b = a.map((c) => «→(»{ id: c.id, name: c.name }«→)»);'
  fine:
    - 'const b = a.map((c) => ({ id: c.id, name: c.name }));'

- id: javascript.equals-in-object
  certainty: certain
  text: (^[ \t]+\w+|[{,] \w+) = (?=[^;\n]*(?:,$|, \w+ = | \}|\n\s*\}))
  fix: '\1: '
  reason: A property in an object literal takes a colon, not `=`.
  example: const a = { b« =→:» 1, c« =→:» 2 };
  fine:
    - const { b = 1, c = 2 } = a;

- id: javascript.function-keyword-in-class
  certainty: certain
  text: ^([ \t]+(?:async |static )?)function (?=\w+\()
  fix: \1
  reason: A method in a class is written without `function`.
  example: |-
    class A {
      «function →»f() {
        return 1;
      }
    }
  fine:
    - |-
      {
        function f() {}
      }

- id: javascript.comma-between-methods
  certainty: certain
  text: ^( {2,4}|\t)\},(?=\s+(?:async |static |get |set )?\w+\(.*\) \{)
  fix: \1}
  reason: Methods in a class have no commas between them.
  example: |-
    class A {
      f() {
      }«,→»
      g() {
      }
    }
  fine:
    - |-
      const a = {
        f() {
        },
        g() {
        }
      };

- id: javascript.misspelt-function-keyword
  certainty: certain
  text: \b(?:fucntion|funtion|functon|funciton|fuction|functoin|fucnction|Function|func|def|fn)(?= \w+ ?\()
  fix: function
  reason: The keyword is `function`.
  example: «funtion→function» f() {}
  fine:
    - const func = 1;

- id: javascript.misspelt-return-keyword
  certainty: certain
  text: \b(?:retrun|reutrn|retun|retrn|Return|returns)(?= [\w"'`])
  fix: return
  reason: The keyword is `return`.
  example: |-
    function f(a) {
      «retrun→return» a;
    }
  fine:
    - const returns = 1;

- id: javascript.misspelt-const-keyword
  certainty: certain
  text: ^([ \t]*)(?:cosnt|conts|cont|cons|Const)(?= [\w{\[])
  fix: \1const
  reason: The keyword is `const`.
  example: «cosnt→const» a = 1;
  fine:
    - let cont = 1;

- id: javascript.typed-declaration
  certainty: certain
  text: \b(?:int|float|double|bool|boolean|String|Let|Var)(?= \w+ ?=)
  fix: let
  reason: A variable is declared with `let` or `const`, not with a type.
  example: for («int→let» i = 0; i < 3; i++) f(i);
  fine:
    - const int = 1;

- id: javascript.hash-comment
  certainty: certain
  text: (^|[ \t])#(?= )
  fix: \1//
  reason: A JavaScript comment starts with `//`.
  example: |-
    «#→//» add one
    let a = 1;
  fine:
    - 'class A { #b = 1; }'

- id: javascript.semicolon-before-else
  certainty: certain
  text: \};(?=\s*(?:else|catch|finally)\b)
  fix: '}'
  reason: The semicolon ends the statement, so what follows belongs to nothing.
  example: |-
    if (a) {
      f();
    }«;→» else {
      g();
    }
  fine:
    - if (a) f(); else g();

- id: javascript.hyphen-in-key
  certainty: certain
  text: ((?:[{,]|^)[ \t]*)(\w+(?:-\w+)+)(?=:)
  fix: \1'\2'
  reason: A key with a hyphen needs quotes.
  example: 'const a = { «Content-Type→''Content-Type''»: b };'
  fine:
    - 'const a = { b: c-d };'

- id: javascript.await-outside-async
  certainty: certain
  syntax: true
  match: await $A
  where: |-
    scope kind function_declaration|function_expression|arrow_function|method_definition
    not scope async
    not scope.parent.parent.function ~ \.(forEach|map|filter)$|^useEffect$
    scope ~ ^(static )?(?P<AT>)
  fix:
    $AT: 'async '
  reason: '`await` works only inside an `async` function.'
  errors:
    - await is only valid|reserved word
  example: |-
    «→async »function load() {
      return await get();
    }
  fine:
    - |-
      async function load() {
        return await get();
      }

- id: javascript.await-in-plain-callback
  syntax: true
  match: $XS.forEach($F)
  where: |-
    it discarded
    not $F async
    $F owns await $_
    $F ~ ^(?:function ?)?\(?(?P<X>\w+)\)? ?(?:=>)? ?\{
    $F.body AS $BODY
  fix:
    statement: for (const $X of $XS) $BODY
  reason: '`forEach` cannot wait for its callback, so I used a `for...of` loop, where `await` works.'
  errors:
    - await is only valid
  example: |-
    async function f(ids) {
      «ids.forEach((id) =>→for (const id of ids)» {
        await save(id);
      }«);→»
    }
  fine:
    - |-
      ids.forEach((id) => {
        save(id);
      });

- id: javascript.await-in-plain-map
  syntax: true
  match: $XS.map($F)
  where: not $F async ; $F owns await $_ ; scope async
  fix:
    before it: await Promise.all(
    before $F: 'async '
    after it: )
  reason: The callback must be `async` to use `await`, and `Promise.all` then waits for all of its results.
  errors:
    - await is only valid
  example: |-
    async function f(ids) {
      return «ids.map((id) => await get(id))→await Promise.all(ids.map(async (id) => await get(id)))»;
    }
  fine:
    - ids.map((id) => get(id));

- id: javascript.break-in-for-each
  syntax: true
  match: $XS.forEach($F)
  where: |-
    it discarded
    $F owns kind:‹break_statement continue_statement› AS $B
    not $B.loop exists
    not $B inside switch_body
    $F ~ ^(?:function ?)?\(?(?P<X>\w+)\)? ?(?:=>)? ?\{
    $F.body AS $BODY
  fix:
    statement: for (const $X of $XS) $BODY
  reason: '`break` and `continue` work only in a loop, and a `forEach` callback is a function.'
  errors:
    - Illegal (break|continue)
  example: |-
    «a.forEach((n) =>→for (const n of a)» {
      if (n < 0) break;
      f(n);
    }«);→»
  fine:
    - |-
      a.forEach((n) => {
        for (;;) break;
      });

- id: javascript.declared-twice
  syntax: true
  match: ‹let const› $X = $V
  where: $X kind identifier ; $X.declaration AS $D ; not $D within it ; it ~ ^(?P<K>\w+ )
  fix:
    $K: ''
  reason: '`$X` is already declared in this scope, so the second time it is only assigned.'
  errors:
    - already been declared
  example: |-
    let a = 1;
    «let →»a = 2;
  fine:
    - |-
      let a = 1;
      {
        let a = 2;
      }

- id: javascript.const-without-value
  syntax: true
  match: kind:lexical_declaration
  where: it ~ ^const \w+;?$
  fix:
    it.sign: let
  reason: A `const` needs its value at once; a variable that gets one later is a `let`.
  errors:
    - Missing initializer
  example: |-
    «const→let» a;
    a = 1;
  fine:
    - const a = 1;

- id: javascript.assignment-to-expression
  certainty: certain
  text: (\b(?:if|while|return) ?\(?.*(?:[%*+-] ?[\w.]+|(?:&&|\|\|) [\w.]+|\)|typeof \w+)) = (?=[^=])
  fix: '\1 === '
  reason: '`=` assigns; a comparison needs `===`.'
  errors:
    - Invalid left-hand side
  example: if (n % 2 «=→===» 0) f();
  fine:
    - if (n % 2 === 0) f();

- id: javascript.hyphen-in-style
  certainty: certain
  syntax: true
  match: kind:program
  where: it ~ \.style\.\w+(?P<B>-(?P<C>\w+)) =
  fix:
    $B: $C|title
  reason: A style with a hyphen is written in camel case.
  example: el.style.«background-color→backgroundColor» = 'red';
  fine:
    - el.style.color = 'red';
