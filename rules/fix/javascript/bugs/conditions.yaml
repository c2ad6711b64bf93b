# Comparisons, truth and branches.

- id: javascript.assignment-as-condition
  match: $A = $B
  where: |-
    it tested OR it.parent.parent.parent.function ~ \.(filter|find|findIndex|some|every)$ OR it.parent kind return_statement
    not it.parent kind return_statement OR scope.parent.parent.function ~ \.(filter|find|findIndex|some|every)$ OR scope.name ~ ^(is|has|can)[A-Z]
    not $B kind call_expression|await_expression|update_expression
    not it.parent.parent kind while_statement|parenthesized_expression OR $B kind true|false|number|string
  fix:
    it.sign: ===
  reason: '`=` assigns; a comparison needs `===`.'
  symptoms: [overwrite, change, <always>, overwrite, change]
  example:
    - if (role «=→===» 'admin') f();
    - const b = a.find((u) => u.id «=→===» id);
  fine:
    - while ((m = re.exec(s))) f(m);

- id: javascript.comparison-as-statement
  match: $A ‹=== ==› $B
  where: |-
    it discarded
    it.next exists OR not scope.body.last = statement OR $A ~ ^this\.|\.(textContent|innerHTML|value|display|disabled)$
  fix:
    it.operator: '='
  reason: This compares and throws the answer away; assigning takes a single `=`.
  symptoms: [<unchanged>]
  example: |-
    if (a) {
      done «==→=» true;
    }
  fine:
    - const same = a === b;

- id: javascript.or-bare-value
  match: $L || $C
  where: |-
    $C kind string|number
    $L AS $E OR $L.right AS $E
    $E like $A ‹=== ==› $B
    $B kind string|number
    $E.operator AS $OP
  fix:
    $C: $A $OP $C
  reason: '`$C` alone is always true, so each value needs its own comparison.'
  symptoms: [<always>]
  example: if (c === 'a' || «→c === »'e' || «→c === »'i') f();
  fine:
    - const a = b === 1 || c;

- id: javascript.and-bare-value
  match: $A ‹!== !=› $B && $C
  where: $C kind string|number ; $B kind string|number ; it tested ; it.left.operator AS $OP
  fix:
    $C: $A $OP $C
  reason: '`$C` alone is always true, so each value needs its own comparison.'
  example: if (a !== 'x' && «→a !== »'y') f();
  fine:
    - if (a !== 'x' && b) f();

- id: javascript.compared-with-alternatives
  match: $A ‹=== ==› ($B || $C)
  where: $B kind string|number ; it.operator AS $OP
  fix: ($A $OP $B || $A $OP $C)
  reason: '`$B || $C` is just `$B`, so each value needs its own comparison.'
  example: const b = «a === ('x' || 'y')→(a === 'x' || a === 'y')»;
  fine:
    - const b = a === (c || 'y');

- id: javascript.unequal-to-either
  match: $A ‹!== !=› $B || $A ‹!== !=› $C
  fix:
    it.operator: '&&'
  reason: Every value differs from one of the two, so this is always true; it needs `&&`.
  symptoms: [<always>, <hangs>]
  example: if (a !== 'x' «||→&&» a !== 'y') f();
  fine:
    - if (a !== 'x' || b !== 'y') f();

- id: javascript.equal-to-both
  match: $A ‹=== ==› $B && $A ‹=== ==› $C
  where: $B kind string|number ; $C kind string|number
  fix:
    it.operator: '||'
  reason: '`$A` cannot be both values at once, so this needs `||`.'
  symptoms: [<never>]
  example: if (a === 0 «&&→||» a === 6) f();
  fine:
    - if (a === 0 && b === 6) f();

- id: javascript.within-range-with-or
  match: $A ‹> >=› $LO || $A ‹< <=› $HI
  where: |-
    $LO ~ (?i)^(0|1)$|min|low|start OR it ~ >=? \d \|\| .* \d\d+$|>=? 1\d \|\| .* (1[789]|[2-9]\d)$
    not $HI ~ ^(-.*|0|1)$
  fix:
    it.operator: '&&'
  reason: Every number passes one of these two tests; being between them needs `&&`.
  symptoms: [<always>]
  example: const ok = n >= min «||→&&» n <= max;
  fine:
    - const out = n > max || n < min;

- id: javascript.outside-range-with-and
  match: $A < $LO && $A > $HI
  where: |-
    $LO ~ (?i)min|low|start OR it ~ < \d && .* (\d\d+|max\w*|[\w.]+length)$|< 1\d && .* [2-9]\d$
    not $HI ~ ^-|^0$
  fix:
    it.operator: '||'
  reason: No number is both below `$LO` and above `$HI`, so this needs `||`.
  symptoms: [<never>]
  example: if (n < 0 «&&→||» n > 100) f();
  fine:
    - if (n < 100 && n > 0) f();

- id: javascript.chained-comparison
  match:
    - $A ‹< <= > >=› $B ‹< <= > >=› $C
    - $A ‹=== ==› $B ‹=== ==› $C
  where: not $C kind true|false
  fix:
    after it.left: ' && $B'
  reason: 'Comparisons do not chain: the first gives true or false, which is then compared with `$C`.'
  symptoms: [<always>]
  example: if (1 <= n«→ && n» <= 10) f();
  fine:
    - if (1 < n && n < 10) f();

- id: javascript.arrow-for-comparison
  match: $A => $B
  where: it tested ; $A kind identifier
  fix: $A >= $B
  reason: '`=>` makes a function, which is always true; "at least" is `>=`.'
  symptoms: [<always>]
  example: if (age «=>→>=» 18) f();
  fine:
    - f(age => 18);

- id: javascript.equals-nan
  certainty: certain
  match: $A ‹=== ==› NaN
  where: not $A ~ ^NaN$
  fix: Number.isNaN($A)
  reason: NaN equals nothing, not even itself, so it is tested with `Number.isNaN`.
  symptoms: [nan]
  example: if («n === NaN→Number.isNaN(n)») f();
  fine:
    - if (Number.isNaN(n)) f();

- id: javascript.differs-from-nan
  certainty: certain
  match: $A ‹!== !=› NaN
  where: not $A ~ ^NaN$
  fix: '!Number.isNaN($A)'
  reason: Everything differs from NaN, so it is tested with `Number.isNaN`.
  symptoms: [nan]
  example: if («n !== NaN→!Number.isNaN(n)») f();
  fine:
    - if (n !== null) f();

- id: javascript.equals-empty-array
  match: <equality>
  where: $B ~ ^\[\]$ ; it.operator AS $OP
  fix: $A.length $OP 0
  reason: Arrays are compared by identity, so no array equals a new `[]`.
  symptoms: [<when_empty>]
  example: if («a === []→a.length === 0») f();
  fine:
    - if (a.length === 0) f();

- id: javascript.equals-empty-object
  match: <equality>
  where: $B ~ ^\{ ?\}$ ; it.operator AS $OP
  fix: Object.keys($A).length $OP 0
  reason: Objects are compared by identity, so no object equals a new `{}`.
  symptoms: [<when_empty>]
  example: if («a === {}→Object.keys(a).length === 0») f();
  fine:
    - if (a === b) f();

- id: javascript.arrays-compared
  certainty: suspect
  match: <equality>
  where: |-
    $A maybe list
    $B maybe list
    $A is list OR $B is list OR scope.name ~ (?i)equal|same|anagram
    not $A kind subscript_expression|member_expression OR $B kind array
    it.operator AS $OP
    not $A is string
  likely: $A is list ; $B is list
  fix: JSON.stringify($A) $OP JSON.stringify($B)
  reason: Arrays are compared by identity, so I compared their contents.
  symptoms: ['false', same, identical, equal, never (match|true)]
  example: |-
    const a = [1], b = [1];
    f(«a === b→JSON.stringify(a) === JSON.stringify(b)»);
  fine:
    - f(a === b);

- id: javascript.dates-compared
  match: <equality>
  where: |-
    $A is date OR $B is date OR ask ~ (?i)\bdates?\b
    $A seems date OR $A ~ ^(a|d1|date\w*)$
    $B seems date OR $B ~ ^(b|d2|date\w*)$
    not scope.name ~ [dD]ay
    not ask ~ (?i)same (calendar )?day
  fix:
    after $A: .getTime()
    after $B: .getTime()
  reason: Two Date objects are never equal, so I compared their times.
  symptoms: ['false', same, <never>]
  example: f(new Date(a)«→.getTime()» === new Date(b)«→.getTime()»);
  fine:
    - f(new Date(a) < new Date(b));

- id: javascript.typeof-array
  match: typeof $A ‹=== == !== !=› $T
  where: $T ~ (?i)^.array.$ ; it.operator ~ ^(?P<N>!?)
  fix: $N|textArray.isArray($A)
  reason: '`typeof` calls an array "object"; the test for one is `Array.isArray`.'
  example: if («typeof a === 'array'→Array.isArray(a)») f();
  fine:
    - if (typeof a === 'object') f();

- id: javascript.typeof-capital
  match: typeof $A ‹=== == !== !=› $T
  where: $T ~ ^['"]?(?P<N>String|Number|Boolean|Object|Function|Undefined|undefined$)['"]?$
  fix:
    $T: '''$N|lower'''
  reason: '`typeof` gives a string in lower case.'
  example: if (typeof a === «'String'→'string'») f();
  fine:
    - if (typeof a === 'undefined') f();

- id: javascript.typeof-null
  certainty: suspect
  match: typeof $A ‹=== ==› $T
  where: $T ~ object ; not scope ~ $A (!==?|===?) null|$A &&|!$A\b
  fix:
    before it: '$A !== null && '
  reason: '`typeof null` is "object" too.'
  symptoms: ['null']
  ask: it says true for null
  example: const b = «→a !== null && »typeof a === 'object';
  fine:
    - const b = a && typeof a === 'object';

- id: javascript.typeof-not-object-null
  certainty: suspect
  match: typeof $A ‹!== !=› $T
  where: $T ~ object ; not scope ~ $A (!==?|===?) null|!$A\b ; not it.parent.operator ~ &&
  fix:
    before it: '$A === null || '
  reason: '`typeof null` is "object" too.'
  symptoms: ['null']
  ask: it crashes on null
  example: if («→a === null || »typeof a !== 'object') f();
  fine:
    - if (!a || typeof a !== 'object') f();

- id: javascript.negation-binds-first
  match: '!$A ‹=== ==› $B'
  where: not $B kind true|false|unary_expression
  fix: $A !== $B
  reason: '`!` applies to `$A` alone, before the comparison.'
  example: if («!a ===→a !==» 'x') f();
  fine:
    - if (!(a === 'x')) f();

- id: javascript.negation-before-in
  certainty: certain
  match: '!$A ‹in instanceof› $B'
  where: it.operator AS $OP
  fix: '!($A $OP $B)'
  reason: '`!` applies to `$A` alone, before `$OP`.'
  example: if (!«k in a→(k in a)») f();
  fine:
    - if (!(k in a)) f();

- id: javascript.in-on-array
  match: $A in $B
  where: |-
    $B seems list ; not $A is number
    not $B ~ ^data$
  fix: $B.includes($A)
  reason: '`in` looks among an array''s indexes; `includes` looks among its values.'
  symptoms: ['false', <never>]
  example: |-
    const b = ['x'];
    if («a in b→b.includes(a)») f();
  fine:
    - |-
      const b = { x: 1 };
      if (a in b) f();

- id: javascript.in-on-set
  match: $A in $B
  where: $B is set|map
  fix: $B.has($A)
  reason: '`in` looks for a property; the members of a Set or Map are found with `has`.'
  example: |-
    const b = new Set();
    if («a in b→b.has(a)») f();
  fine:
    - if (a in b) f();

- id: javascript.index-as-truth
  match: $A.‹indexOf findIndex search›($B)
  where: |-
    it tested OR it.parent.parent.parent.function ~ \.(filter|some|every|find)$ OR scope.name ~ ^(is|has|can)[A-Z]
    not it.parent.operator ~ ^(!|[=!]==?|[<>]=?|[-+~])$
    not it.parent kind variable_declarator|arguments
  fix:
    after it: ' !== -1'
  reason: The result is -1, which is true, when nothing is found, and 0, which is false, for the first place.
  symptoms: ["(be|are) not there", stranger, "(not|never) in", missing, <the_first>, <always>, <backwards>]
  example: if (a.indexOf(b)«→ !== -1») f();
  fine:
    - if (a.indexOf(b) >= 0) f();

- id: javascript.index-negated
  match: '!$A.‹indexOf findIndex›($B)'
  where: it.argument AS $C
  fix: $C === -1
  reason: Not found is -1, which is true, so `!` does not test for it.
  example: if («!a.indexOf(b)→a.indexOf(b) === -1») f();
  fine:
    - if (!a.includes(b)) f();

- id: javascript.index-above-zero
  match: $C > 0
  where: $C.bound.function ~ \.(indexOf|findIndex|search)$ ; not $C.bound.arguments ~ ^\(.[@.].\)$
  fix:
    it.operator: '>='
  reason: A match in the first place has index 0, which `> 0` leaves out.
  symptoms: [<the_first>]
  example: if (a.indexOf(b) «>→>=» 0) f();
  fine:
    - if (a.indexOf(b) > -1) f();

- id: javascript.index-variable-as-truth
  match: if ($I) $B
  where: $I kind identifier ; $I.bound.function ~ \.(indexOf|findIndex)$
  fix:
    $I: $I !== -1
  reason: '`$I` is -1, which is true, when nothing is found, and 0, which is false, for the first place.'
  symptoms: [<the_first>, <the_last>]
  example: |-
    const i = a.indexOf(b);
    if (i«→ !== -1») f();
  fine:
    - |-
      const i = a.find(b);
      if (i) f();

- id: javascript.splice-when-not-found
  certainty: suspect
  match: $A.splice($I, 1)
  where: |-
    it discarded
    $I.bound.function ~ \.(indexOf|findIndex)$
    not it inside if_statement
    not scope ~ -1|>= 0|< 0
    statement AS $S
  fix:
    statement: if ($I !== -1) $S
  reason: When nothing is found the index is -1, and `splice(-1, 1)` removes the last item.
  symptoms: [<the_last>, <absent>, wrong]
  ask: it removes the last one when the item is not there
  example: |-
    const i = a.indexOf(b);
    «→if (i !== -1) »a.splice(i, 1);
  fine:
    - |-
      const i = a.indexOf(b);
      if (i >= 0) a.splice(i, 1);

- id: javascript.array-as-truth
  match: kind:‹identifier call_expression›
  where: it tested ; it.bound.function ~ \.(filter|querySelectorAll)$ ; not it.parent.operator ~ ^(!|&&|\|\|)$
  fix:
    after it: .length > 0
  reason: An array is true even when it is empty.
  symptoms: [<always>, <when_empty>]
  example: |-
    const b = a.filter(g);
    if (b«→.length > 0») f();
  fine:
    - |-
      const b = a.find(g);
      if (b) f();

- id: javascript.array-negated
  certainty: suspect
  match: '!$A'
  where: $A seems list|nodelist ; not scope ~ $A\.length ?(===?|<|>|\))|!$A\.length
  likely: $A.bound.function ~ \.(filter|querySelectorAll)$
  fix:
    it: $A.length === 0
  reason: An array is true even when it is empty.
  symptoms: [<when_empty>]
  ask: the message never shows when the list is empty
  example: if («!items→items.length === 0») f();
  fine:
    - if (!items || !items.length) f();

- id: javascript.default-replaces-falsy
  certainty: suspect
  match: $A || $B
  where: |-
    not it tested
    $A kind identifier|member_expression|subscript_expression|call_expression
    not $A is boolean
    $B kind number|true|string|member_expression|identifier
    not $B ~ ^0$
    not $A ~ ^(Number|parse)
    not it.parent.operator ~ \|\||&&
    not $B kind string OR ask ~ (?i)empty|""|''
  likely: $B kind true
  points: ask ~ [(:,] ?0\b
  fix:
    it.operator: ??
  reason: '`||` also replaces 0, `false` and the empty string; `??` replaces only what is missing.'
  symptoms: [<falsy_value>]
  ask: a volume of 0 turns into 50
  example: const v = opts.volume «||→??» 50;
  fine:
    - const v = opts.volume ?? 50;

- id: javascript.zero-taken-for-missing
  certainty: suspect
  match: '!$A'
  where: |-
    it.parent.parent kind if_statement OR it.parent.operator ~ \|\|
    $A kind identifier|member_expression|subscript_expression
    $A maybe number
    not $A ~ length$
    not $A seems list|dict|string|element
    not $A.bound ~ [iI]ndex(Of)?\(
  fix: $A == null
  reason: '`!` is also true for 0, which is a real value here.'
  symptoms: [<zero_mishandled>]
  ask: 0 is rejected as missing
  example: if («!score→score == null») f();
  fine:
    - if (score === undefined) f();

- id: javascript.zero-taken-for-absent
  certainty: suspect
  match:
    - if ($A) $B
    - '$A ? $B : $C'
  where: |-
    $A kind identifier|member_expression|subscript_expression
    $A maybe number
    not $A ~ length$
    not $A seems list|dict|string|element
    $B mentions $A
  fix:
    after $A: ' != null'
  reason: 0 counts as false, although it is a real value here.
  symptoms: [<zero_mishandled>]
  ask: a score of 0 is not shown
  example: if (score«→ != null») f(score);
  fine:
    - if (score > 0) f(score);

- id: javascript.filter-drops-zero
  certainty: suspect
  match:
    - $A.filter(Boolean)
    - $A.filter($X => $X)
  fix:
    it.arguments: ((value) => value !== null && value !== undefined)
  reason: Filtering by truth also drops 0.
  symptoms: [<zero_mishandled>]
  ask: the zeros vanish too
  example: const b = a.filter(«Boolean→(value) => value !== null && value !== undefined»);
  fine:
    - const b = a.filter(g);

- id: javascript.loose-equality
  certainty: suspect
  match: $A ‹== !=› $B
  where: not $B kind null ; not $B kind string OR $B ~ ^..$|\d
  fix:
    after it.operator: '='
  reason: '`==` converts its sides, so 0, `""` and `false` all count as equal.'
  symptoms: [0 ... (empty|blank|false), (empty|blank) ... (0|zero), zero ... (empty|blank|false), coerce, coercion]
  ask: 0 is treated as empty
  example: if (a ==«→=» '') f();
  fine:
    - if (a === '') f();

- id: javascript.string-equals-number
  match: $A ‹=== !==› $B
  where: |-
    $A is string OR $A.bound ~ (input|Input|select|target|\))\.value$|\.dataset\.\w+$|^req\.(params|query)\.\w+$
    $B is number
  fix:
    $A: Number($A)
  reason: '`$A` is a string, which never strictly equals a number.'
  symptoms: [<never>, <always>]
  example: if («input.value→Number(input.value)» === 5) f();
  fine:
    - if (input.value === '5') f();

- id: javascript.id-equals-string
  match: $A ‹=== !==› $B
  where: |-
    $B.bound ~ \.(dataset\.\w+|value)$|^req\.(params|query)\.\w+$|[pP]arams\.get\(|getAttribute\( OR $B.declaration.parent.parent.value ~ ^req\.(params|query)$
    $A is number OR $A ~ \.id$
    not file ~ \bid: ['"]
    not $B.bound ~ ^(Number|parse)
  fix:
    $B: Number($B)
  reason: '`$B` is a string, which never strictly equals a number.'
  symptoms: [<never>, undefined, not found, '404']
  example: const u = a.find((b) => b.id === «req.params.id→Number(req.params.id)»);
  fine:
    - const u = a.find((b) => b.name === req.params.name);

- id: javascript.stored-text-equals-boolean
  match: <equality>
  where: |-
    $B kind true|false
    $A.bound ~ getItem\(.*\)$|\.dataset\.\w+$|getAttribute\(.*\)$|^process\.env\.\w+$
    not $A.bound ~ ^JSON
  fix:
    $B: '''$B'''
  reason: '`$A` is a string, so it never equals the boolean.'
  example: if (localStorage.getItem('a') === «true→'true'») f();
  fine:
    - if (el.checked === true) f();

- id: javascript.stored-text-as-truth
  certainty: suspect
  match: kind:‹identifier call_expression member_expression›
  where: |-
    it tested OR it.parent.left ~ \.checked$ OR it.parent.parent.function ~ toggle$ OR it.parent kind return_statement
    it.bound ~ ^\w+\.getItem\(.*\)$|\.dataset\.\w+$|^process\.env\.\w+$
    not it.parent.operator ~ ^!$
    not scope ~ JSON\.parse
  fix:
    after it: ' === ''true'''
  reason: What was stored is text, and the text "false" counts as true.
  symptoms: ['false', <always>, 'off']
  ask: dark mode is always on even when I saved false
  example: if (localStorage.getItem('dark')«→ === 'true'») f();
  fine:
    - if (a.dark) f();

- id: javascript.case-never-equal
  match:
    - $A.toLowerCase() ‹=== == !== !=› $S
    - $A.toLowerCase().‹includes startsWith endsWith›($S)
  where: $S kind string ; $S ~ [A-Z]
  fix:
    $S: $S|lower
  reason: Text in lower case never matches `$S`.
  example: if (a.toLowerCase() === «'Yes'→'yes'») f();
  fine:
    - if (a.toLowerCase() === 'yes') f();

- id: javascript.case-folded-on-one-side
  match:
    - $A.toLowerCase().‹includes startsWith endsWith indexOf›($S)
    - $A.toLowerCase() ‹=== ==› $S
  where: $S kind identifier|member_expression ; not file ~ $S = .*toLowerCase
  fix:
    after $S: .toLowerCase()
  reason: Only one side is put in lower case.
  symptoms: [<letter_case>]
  example: const b = a.toLowerCase().includes(q«→.toLowerCase()»);
  fine:
    - const b = a.toLowerCase().includes('x');

- id: javascript.case-folded-on-other-side
  match: $A.‹includes startsWith endsWith›($S)
  where: $S.bound ~ toLowerCase\(\) ; $A kind member_expression ; not $A seems list ; not $A ~ [Ll]ist$|s$
  fix:
    after $A: .toLowerCase()
  reason: Only one side is put in lower case.
  symptoms: [<letter_case>]
  example: const b = a.name«→.toLowerCase()».includes(q.toLowerCase());
  fine:
    - const b = a.tags.includes(q.toLowerCase());

- id: javascript.case-sensitive-search
  certainty: suspect
  match: $A.‹includes startsWith endsWith›($S)
  where: |-
    not $A seems list ; not scope ~ toLowerCase|toUpperCase ; not $S kind string ; not $A.bound kind string
    not ask ~ (?i)whole word|because of|inside|part of
  fix:
    after $A: .toLowerCase()
    after $S: .toLowerCase()
  reason: The search is case-sensitive unless both sides are in one case.
  symptoms: [<letter_case>]
  ask: the search should be case insensitive
  example: const b = a.name«→.toLowerCase()».includes(q«→.toLowerCase()»);
  fine:
    - const b = a.name.includes('x');

- id: javascript.letters-in-one-case
  certainty: suspect
  match: $V.includes($C)
  where: $V.bound ~ ^.aeiou.$|^\[.a., .e. ; not scope ~ toLowerCase
  fix:
    after $C: .toLowerCase()
  reason: Capital letters are not among the lower-case ones.
  symptoms: [<letter_case>]
  ask: capital vowels are not counted
  example: if ('aeiou'.includes(c«→.toLowerCase()»)) n++;
  fine:
    - if ('aeiouAEIOU'.includes(c)) n++;

- id: javascript.semicolon-after-condition
  match: kind:‹if_statement for_statement while_statement for_in_statement›
  where: it.last kind empty_statement ; it.next kind statement_block
  fix:
    it.last: ''
  reason: The semicolon is the whole body, so the block after it always runs, once.
  symptoms: [<always>, once, <hangs>]
  example: |-
    if (a)«;→» {
      f();
    }
  fine:
    - |-
      while (f());
      g();

- id: javascript.case-falls-through
  match: kind:switch_case
  where: |-
    it.body exists
    it.last AS $L
    $L kind expression_statement
    it.parent.last AS $Z
    not it within $Z
    not it.parent ~ (?i)fall
  fix:
    below $L: break;
  reason: Without `break`, a case runs on into the next.
  symptoms: [<always>, default, next, <only_last>]
  example: |-
    switch (a) {
      case 1:
        b = 'one';«→
        break;»
      default:
        b = 'many';
    }
  fine:
    - |-
      switch (a) {
        case 1:
        case 2:
          return 1;
      }

- id: javascript.case-with-or
  match: kind:switch_case
  where: it.value like $A || $B ; $B kind string|number
  fix:
    it.value: 's/ ?\|\| ?/: case /'
  reason: '`$A || $B` is one value, so each needs its own `case`.'
  example: |-
    switch (a) {
      case 1« ||→: case» 2:
        return 1;
    }
  fine:
    - |-
      switch (true) {
        case a || b:
          return 1;
      }

- id: javascript.switch-on-conditions
  match: kind:switch_statement
  where: not it.value.inner kind true|false ; it.body.first.value is boolean ; not it.body.first.value kind true|false
  fix:
    it.value: (true)
  reason: Each case is true or false, so the switch must compare them with `true`.
  symptoms: [default, <always>, undefined]
  example: |-
    switch («n→true») {
      case n > 5:
        return 1;
    }
  fine:
    - |-
      switch (n) {
        case 5:
          return 1;
      }

- id: javascript.switch-text-with-numbers
  match: kind:switch_statement
  where: it.value.inner AS $A ; $A is string OR $A ~ \.value$ ; it.body.first.value kind number
  fix:
    $A: Number($A)
  reason: '`switch` compares strictly, and `$A` is a string.'
  example: |-
    switch («a.value→Number(a.value)») {
      case 1:
        return 1;
    }
  fine:
    - |-
      switch (a.value) {
        case '1':
          return 1;
      }

- id: javascript.ternary-after-concatenation
  match:
    - '$A + $B ? $C : $D'
    - '$A + $B ‹=== == !== > < >= <=› $E ? $C : $D'
  where: $A is string
  fix:
    before $B: (
    after it: )
  reason: '`+` binds tighter than `?`, so the whole text became the condition.'
  symptoms: [<always>]
  example: 'const s = ''Is '' + «a ? ''on'' : ''off''→(a ? ''on'' : ''off'')»;'
  fine:
    - 'const s = a + b ? ''on'' : ''off'';'

- id: javascript.default-after-sum
  match: $A ‹|| ??› 0 + $B
  where: it.operator AS $OP
  fix: ($A $OP 0) + $B
  reason: '`+` binds tighter than `$OP`, so nothing is added once there is a value.'
  example: a[k] = «a[k] || 0→(a[k] || 0)» + 1;
  fine:
    - a[k] = (a[k] || 0) + 1;

- id: javascript.default-on-whole-sum
  match: $A + $B ‹|| ??› $C
  where: $C kind number|string ; $B kind member_expression|identifier|subscript_expression ; it.operator AS $OP
  fix: $A + ($B $OP $C)
  reason: '`+` binds tighter than `$OP`, so the default applies to the whole sum.'
  symptoms: [undefined, nan]
  example: const s = 'Hi ' + «name || 'you'→(name || 'you')»;
  fine:
    - const s = a + 1 || 0;

- id: javascript.and-before-or
  certainty: suspect
  match: $A || $B && $C
  where: not it ~ &&.*\|\|.*&&
  fix: ($A || $B) && $C
  reason: '`&&` binds tighter than `||`, so `$C` was not required of the first case.'
  symptoms: [even, still, regardless, without, <always>, anyway, should not, through]
  ask: banned admins still get in
  example: if («a || b→(a || b)» && c) f();
  fine:
    - if (a || (b && c)) f();

- id: javascript.or-after-and
  certainty: suspect
  match: $A && $B || $C
  where: |-
    $C is boolean OR it tested ; not it ~ % 400
    not it ~ &&.*\|\|.*&&
  fix: $A && ($B || $C)
  reason: '`&&` binds tighter than `||`, so `$A` was not required of the last case.'
  symptoms: [even, still, regardless, without, anyway, should not, through]
  ask: editors get in even when logged out
  example: if (a && «b || c→(b || c)») f();
  fine:
    - if ((a && b) || c) f();

- id: javascript.guard-the-wrong-way
  match:
    - $A ‹!== !=› ‹null undefined› || $B
    - '!$A && $B'
  where: $B has $A.$_
  fix:
    it.operator: s/\|\|/&&/ s/&&/||/
  reason: This reads a property of `$A` exactly when `$A` is missing.
  errors:
    - of (null|undefined)
  example: if (!a «&&→||» a.length === 0) f();
  fine:
    - if (!a || a.length === 0) f();

- id: javascript.guard-after-use
  match: $L ‹&& ||› $G
  where: |-
    $G like !$A OR $G like $A ‹=== == !== !=› ‹null undefined›
    $L has $A.$_
    $A kind identifier
    it.operator AS $OP
  fix: $G $OP $L
  reason: '`$A` is used before it is checked.'
  errors:
    - of (null|undefined)
  example: if («a.length === 0 || !a→!a || a.length === 0») f();
  fine:
    - if (!a || a.length === 0) f();

- id: javascript.optional-property
  certainty: suspect
  match: $A.$P
  where: |-
    ask ~ of (undefined|null) \(reading .$P.\)|property .$P. of (undefined|null)
    not it.parent.left = it OR it.parent kind binary_expression
    ask ~ (?i)\b(some|no|not|without|optional|missing|sometimes)\b|n't
    not $A is element|nodelist
    not $A ~ ^this\.\w+$
    not ask ~ (?i)default|fall ?back|["']\w+["'] (instead|if|when|for)|(show|say|be|give|return|want|get) (["'\d]|null|an? empty) OR scope ~ \?\?|\|\|
    not it.parent.operator ~ [-+*/]
    not it.parent kind member_expression|template_substitution
  fix:
    it.sign: ?.
  reason: '`$A` can be missing, so `?.` gives `undefined` instead of throwing.'
  errors:
    - of (undefined|null)
  ask: Cannot read properties of undefined (reading 'city') for users with no address
  example: const c = user.address«→?».city;
  fine:
    - const c = user.address.city;

- id: javascript.boundary-left-out
  certainty: suspect
  match: $A ‹> <› $B
  where: |-
    not it.parent kind for_statement
    not it.parent.parent kind for_statement|while_statement
    $B.bound kind number
    $B.bound AS $N
    ask ~ (?<![\d.])$N(?!\d|\.\d)
    not $N ~ ^0$ OR ask ~ exactly 0
  points: ask ~ (?<!be )(?<!as )(?<![\d.])$N(?!\d|\.\d)[^.,\d]{0,25}\bshould\b
  fix:
    after it.operator: '='
  reason: A value of exactly $N falls on the wrong side of a strict comparison.
  symptoms: [<boundary>, (year|years) old, olds]
  ask: someone who is exactly 18 is refused
  example: if (age >«→=» 18) f();
  fine:
    - if (age >= 18) f();

- id: javascript.limit-left-out
  certainty: suspect
  match: $A ‹> <› $B
  where: |-
    not it.parent kind for_statement
    not it.parent.parent kind for_statement|while_statement
    not $B kind number
    not $A kind number
  fix:
    after it.operator: '='
  reason: Equal values fall on the wrong side of a strict comparison.
  symptoms: [exactly, exact, equal to, inclusive, boundary, right (on|at)]
  ask: it fails when the amount is exactly the balance
  example: if (amount <«→=» balance) f();
  fine:
    - if (amount <= balance) f();

- id: javascript.wider-test-comes-first
  match: kind:if_statement
  where: |-
    it.condition.inner like $A ‹> >=› $N OR it.condition.inner like $A % $N ‹=== ==› 0
    it.alternative.first.alternative.first AS $E OR it.alternative.first AS $E OR it.next.next AS $E OR it.next AS $E
    $E kind if_statement
    $E within it OR it.consequence ~ return
    $E.condition.inner like $A ‹> >=› $M OR $E.condition ~ % 15\b|% $N\b.* && |&& .*% $N\b
    not $M exists OR $M exceeds $N
    it.condition AS $C
    $E.condition AS $D
    it.consequence AS $P
    $E.consequence AS $Q
  fix:
    $C: $D
    $D: $C
    $P: $Q
    $Q: $P
  reason: The first test takes every value that the later one would, so the stricter test must come first.
  example: |-
    if (n > «10→50») f(«1→2»);
    else if (n > «50→10») f(«2→1»);
  fine:
    - |-
      if (n > 50) f(2);
      else if (n > 10) f(1);

- id: javascript.later-test-overwrites
  match: kind:if_statement
  where: |-
    it.previous kind if_statement
    not it.previous.alternative exists
    it.condition.inner like $A ‹> >=› $N
    it.previous.condition.inner like $A ‹> >=› $M
    it.consequence ~ ^\{?\s*(?P<X>\w+) =\s
    it.previous.consequence ~ ^\{?\s*$X =\s
    $M exceeds $N
  fix:
    before it: 'else '
  reason: Separate `if`s all run, so a later one overrides an earlier; `else if` stops at the first.
  example: |-
    if (n >= 90) g = 'A';
    «→else »if (n >= 80) g = 'B';
  fine:
    - |-
      if (n >= 80) g = 'B';
      if (n >= 90) g = 'A';

- id: javascript.toggle-undone
  match: kind:if_statement
  where: |-
    it.previous kind if_statement
    not it.previous.alternative exists
    it.condition ~ ^\(!?(?P<X>[\w.]+)( ===? \S+)?\)$
    it.previous.condition ~ ^\(!?$X\b
    it.previous.consequence ~ $X =\s
    it.consequence ~ $X =\s
    not it.previous.consequence ~ return
  fix:
    before it: 'else '
  reason: The first `if` changes `$X`, so the second sees the new value and changes it back.
  example: |-
    if (on) on = false;
    «→else »if (!on) on = true;
  fine:
    - |-
      if (a) b = false;
      if (!a) b = true;

- id: javascript.assignment-before-ternary
  match: '$A = $B ? $C : $D'
  where: it.parent kind arrow_function ; it.parent.parent.parent.function ~ \.map$
  fix:
    it.sign: ===
  reason: '`=` assigns; a comparison needs `===`.'
  example: 'const b = a.map((t) => t.id «=→===» id ? c : t);'
  fine:
    - 't.id = id ? c : t;'

- id: javascript.leap-year-rule
  match: return $E
  where: |-
    $E ~ (?P<Y>\w+) % 4 ===? 0
    scope.name ~ (?i)leap
    scope.body count 1
    not $E ~ % 4 ===? 0 && \(?\w+ % 100 !==? 0\)? \|\| \(?\w+ % 400 ===? 0|% 400 ===? 0 \|\| \(?\w+ % (4 ===? 0 && \w+ % 100 !=|100 !==? 0 && \w+ % 4 ==)
  fix:
    $E: $Y % 4 === 0 && ($Y % 100 !== 0 || $Y % 400 === 0)
  reason: A century is a leap year only if it divides by 400.
  example: |-
    function isLeap(y) {
      return y % 4 === 0«→ && (y % 100 !== 0 || y % 400 === 0)»;
    }
  fine:
    - |-
      function isLeap(y) {
        return table.has(y);
      }

- id: javascript.found-item-may-be-missing
  certainty: suspect
  match: <declaration>
  where: |-
    $V ~ \.(find|match|get|exec)\(
    it.next ~ \b$X[.\[]
    not scope ~ if \(!?$X\b
    not scope kind program
    ask ~ (?i:return|give|want|be|get|expect\w*)( back)? (?P<D>null|undefined|0|false|"\w*"|'\w*')(?!\w)
  fix:
    below it: if (!$X) return $D;
  reason: '`$X` is missing when nothing is found.'
  errors:
    - of (undefined|null)
  ask: Cannot read properties of undefined, it should return null
  example: |-
    function f(a) {
      const u = a.find(g);«→
      if (!u) return null;»
      return u.name;
    }
  fine:
    - const u = a.find(g);

- id: javascript.choice-in-one-case
  certainty: suspect
  match: <equality>
  where: |-
    $B ~ ^.[a-z]+.$
    $B kind string
    $A kind identifier|member_expression
    not scope ~ toLowerCase|toUpperCase
    not $A ~ \.(key|type|tagName)$
  fix:
    after $A: .toLowerCase()
  reason: The comparison is case-sensitive unless the text is put in lower case.
  symptoms: [<letter_case>]
  ask: typing it in capitals is rejected
  example: if (answer«→.toLowerCase()» === 'yes') f();
  fine:
    - if (n === 1) f();

- id: javascript.possibly-undefined-with-default
  certainty: suspect
  match: return $E
  where: |-
    $E like $A.$P
    not $E ~ \?\.|^this\.\w+$
    $A kind member_expression|call_expression|subscript_expression
    ask ~ (?i:return|give|want|be|get|expect\w*|show|say|to)( back)? (?P<D>null|0|false|"[\w ]*"|'[\w ]*')(?!\w)
    not $D ~ undefined
  fix: return $A?.$P ?? $D;
  reason: '`$A` can be missing, and then the result is $D.'
  errors: [possibly .?(undefined|null)|of (undefined|null)]
  ask: "'b.sub' is possibly 'undefined'. It is wrong, and should be 0 when there is none"
  example: function f(b) { return b.sub«.length→?.length ?? 0»; }
  fine: ['function f(b) { return b.length; }']

- id: javascript.overlap-misses-enclosing
  certainty: suspect
  match:
    - ($A >= $S && $A < $E) || ($B > $S && $B <= $E)
    - $A >= $S && $A < $E || $B > $S && $B <= $E
  fix: $A < $E && $S < $B
  reason: Two ranges overlap when each starts before the other ends, which covers one enclosing the other.
  symptoms: [cover, contain, enclose, surround, inside, span, swallow]
  ask: it misses the clash when one covers the other
  example: const hit = «(a >= s && a < e) || (b > s && b <= e)→a < e && s < b»;
  fine: [const hit = a < e && s < b;]

- id: javascript.unsigned-difference
  certainty: suspect
  match: $A - $B ‹< <=› $T
  where: not scope ~ abs\( ; $T ~ (?i)tol|eps|delta|thresh|margin|^0\.0|e-\d
  likely: scope.name ~ (?i)close|near|approx|equal
  fix:
    it.left: Math.abs($A - $B)
  reason: Any negative difference is below the limit, so its size is what must be compared.
  symptoms: [<negative>, smaller, lower, below, far]
  ask: it says true when a is far smaller
  example: const ok = «a - b→Math.abs(a - b)» < tolerance;
  fine: [const ok = Math.abs(a - b) < tolerance;]

- id: javascript.added-only-if-present
  match: kind:if_statement
  where: it.condition.inner like $S.‹includes has›($X) ; it.consequence has $S.‹push add›($X) ; not it.alternative exists ; not it.consequence ~ continue|return
  fix:
    before it.condition.inner: '!'
  reason: An item is new when it is not there yet.
  example: if («→!»seen.includes(x)) seen.push(x);
  fine: ['if (seen.includes(x)) dupes.push(x);']

- id: javascript.empty-input-has-a-result
  certainty: suspect
  match: kind:function_declaration
  where: |-
    ask ~ an empty input must give (?P<D>null|undefined|-?\d\S*|\[\]|\{\}|''|""|true|false)
    it.parameters ~ ^\((?P<A>\w+)
    it.parent kind program
  fix:
    above it.body.first: if ($A.length === 0) return $D;
  reason: An empty `$A` is to give `$D`.
  errors: [an empty input must give]
  ask: "fix: an empty input must give null"
  example: |-
    function f(a) {
      «→if (a.length === 0) return null;
      »return g(a);
    }
  fine: ['function f(a) { return g(a); }']

- id: javascript.path-through-missing-value
  certainty: suspect
  match: $P.reduce(($O, $K) => $O[$K], $START)
  fix:
    it.arguments.first.body: $O?.[$K]
  reason: A step of the path may be missing.
  symptoms: [throw, crash, missing]
  errors:
    - Cannot read prop
  ask: get(obj, 'a.b.c') throws when b is missing, should give undefined
  example: |-
    function get(obj, path) {
      return path.split('.').reduce((o, k) => o«→?.»[k], obj);
    }
  fine:
    - |-
      function get(obj, path) {
        return path.split('.').reduce((o, k) => o?.[k], obj);
      }

- id: javascript.caught-value-is-unknown
  certainty: suspect
  match: $E.message
  where: $E declared catch ; not scope ~ instanceof
  fix: '($E instanceof Error ? $E.message : String($E))'
  reason: Anything can be thrown, so its type must be checked first.
  errors:
    - is of type .unknown
  ask: '''err'' is of type ''unknown'''
  example: |-
    function run(f: () => void): string {
      try { f(); return 'ok'; } catch (err) { return «err.message→(err instanceof Error ? err.message : String(err))»; }
    }
  fine:
    - |-
      function run(f: () => void): string {
        try { f(); return 'ok'; } catch (err) { return (err instanceof Error ? err.message : String(err)); }
      }

- id: javascript.keys-are-text
  certainty: suspect
  match: $L.includes($K)
  where: scope.parent.parent ~ ^Object\.keys\( ; $K declared parameter
  points: ask ~ (?i)string|\[\d
  fix:
    $K: Number($K)
  reason: An object's keys are always text.
  ask: Object.keys gives me string ids so the includes never matches. selected is [1,2]
  example: |-
    function picked(byId, selected) {
      return Object.keys(byId).filter(id => selected.includes(«id→Number(id)»));
    }
  fine:
    - |-
      function picked(byId, selected) {
        return Object.keys(byId).filter(id => selected.includes(Number(id)));
      }

- id: javascript.found-and-added-again
  match: if ($R) $S
  where: |-
    $R.bound ~ ^(?P<A>[\w.]+)\.find\(
    not it ~ \belse\b|return|throw
    it.next AS $N
    $N ~ ^$A\.push\(
  fix:
    before $N: 'else '
  reason: The item was added even when it had been found.
  symptoms: [twice, duplicate, two]
  ask: adding the same product twice makes two rows instead of bumping qty
  example: |-
    function addToCart(cart, p) {
      const row = cart.find(r => r.id === p.id);
      if (row) row.qty++;
      «→else »cart.push({ ...p, qty: 1 });
      return cart;
    }
  fine:
    - |-
      function addToCart(cart, p) {
        const row = cart.find(r => r.id === p.id);
        if (row) row.qty++;
        else cart.push({ ...p, qty: 1 });
        return cart;
      }

- id: javascript.destructured-from-missing
  certainty: suspect
  match: const { $$$P } = $V
  where: |-
    $V kind member_expression|identifier|call_expression
    not ask ~ (?i)should (be|return|give|show) (?!undefined)
    $V kind member_expression
  fix:
    $V: $V ?? {}
  reason: There is nothing to take properties from when `$V` is missing.
  errors:
    - Cannot destructure
  ask: 'TypeError: Cannot destructure property ''city'' of ''user.address'' as it is undefined'
  example: |-
    function city(user) {
      const { city } = user.address«→ ?? {}»;
      return city;
    }
  fine:
    - |-
      function city(user) {
        const { city } = user.address ?? {};
        return city;
      }

- id: javascript.id-from-the-url-is-text
  certainty: suspect
  match: $A.id ‹=== !==› $B
  where: |-
    $B kind identifier
    not scope ~ Number|parseInt
    ask ~ (?i)\b(url|params|query|dataset|input|select|route|string)\b|['"]\d+['"]
  points: ask ~ (?i)number|numeric|['"]\d+['"]
  fix:
    $B: Number($B)
  reason: '`$B` arrives as text, which is never strictly equal to a number.'
  ask: Why does this say the user isn't found? The id comes from the URL (req.params.id) and they're numbers in the array
  example: |-
    function find(users, id) {
      return users.find(u => u.id === «id→Number(id)»);
    }
  fine:
    - |-
      function find(users, id) {
        return users.find(u => u.id === Number(id));
      }

- id: javascript.missing-with-stated-default
  certainty: suspect
  match: $A.$P
  where: |-
    fallback AS $D
    ask ~ of (undefined|null) \(reading .$P.\)|property .$P. of (undefined|null)
    not $A is element|nodelist
    not scope ~ \?\?|\|\|
    not $A ~ find\(|match\(
    not $D ~ undefined
    it.parent AS $W
    $W kind call_expression OR it AS $W
    $W.function = it OR $W = it
    $W.parent kind return_statement|arrow_function|variable_declarator|template_substitution|pair
  fix:
    it.sign: ?.
    after $W: ' ?? $D'
  reason: '`$A` can be missing.'
  errors:
    - of (undefined|null)
  ask: 'TypeError: Cannot read properties of undefined (reading ''length'') for posts without comments, those should be 0'
  example: const commentCount = post => post.comments«.length→?.length ?? 0»;
  fine:
    - const commentCount = post => post.comments?.length ?? 0;

- id: javascript.empty-input-has-no-guard
  certainty: suspect
  match: <function>
  where: |-
    fallback AS $D
    it.body kind statement_block
    scope kind program
    it.parameters ~ ^\((?P<A>\w+)
    not it.body ~ $A\.length (===?|>|\?)|!$A\b|\?\?|\?\.
    it.body ~ / $A\.length|$A\[(0|$A\.length - 1)\]|$A\.reduce\(|Math\.(max|min)\(\.\.\.$A
    ask ~ (?i)empty|\[\]|\bno \w+s\b|nothing|nobody
    not ask ~ (?i)match|none of|found
    it.body.first AS $F
    not it.body ~ filter\(
    not it.body ~ / $A\.length OR not $D ~ ^(0|null)$
    not it.body ~ reduce\(.*, [^()]*\)[;\s}]*$ OR it.body ~ / $A\.length
  fix:
    above $F: if ($A.length === 0) return $D;
  reason: Nothing was done about an empty `$A`.
  symptoms: [crash, throw]
  errors:
    - NaN|Infinity|of undefined|Reduce of empty
  ask: it throws on an empty list, I want null
  example: |-
    function newest(posts) {
      «→if (posts.length === 0) return null;
      »return posts[0].title;
    }
  fine:
    - |-
      function newest(posts) {
        if (posts.length === 0) return null;
        return posts[0].title;
      }

- id: javascript.palindrome-by-case
  certainty: suspect
  match: return $S === $R
  where: |-
    $S declared parameter
    $R.bound ~ reverse\(\)
    not scope ~ toLowerCase|toUpperCase
    not ask ~ (?i)space|punctuation|\w \w+ \w+['"]
    scope.body.first AS $F
  points: ask ~ ['"][A-Z][a-z]+['"]
  fix:
    above $F: $S = $S.toLowerCase();
  reason: A capital differs from its small letter.
  symptoms: [<letter_case>]
  ask: isPalindrome("Racecar") should be true
  example: |-
    function isPalindrome(s) {
      «→s = s.toLowerCase();
      »return s === s.split('').reverse().join('');
    }
  fine:
    - |-
      function isPalindrome(s) {
        s = s.toLowerCase();
        return s === s.split('').reverse().join('');
      }

- id: javascript.palindrome-of-raw-text
  certainty: suspect
  match: return $S === $R
  where: |-
    $S declared parameter
    $R.bound ~ reverse\(\)
    not scope ~ replace
    scope.body.first AS $F
  points: ask ~ (?i)space|punctuation|['"]\w+,? \w+,? \w+[^'"]*['"]
  fix:
    above $F: $S = $S.toLowerCase().replace(/[^a-z0-9]/g, '');
  reason: Capitals, spaces and punctuation must not count.
  ask: '"Never odd or even" fails'
  example: |-
    function isPalindrome(s) {
      «→s = s.toLowerCase().replace(/[^a-z0-9]/g, '');
      »return s === [...s].reverse().join('');
    }
  fine:
    - |-
      function isPalindrome(s) {
        s = s.toLowerCase().replace(/[^a-z0-9]/g, '');
        return s === [...s].reverse().join('');
      }

- id: javascript.text-field-may-be-null
  certainty: suspect
  match: $A.‹toLowerCase toUpperCase trim›()
  where: |-
    $A kind member_expression
    it.parent.property ~ includes|startsWith|localeCompare
    ask ~ \(reading .(toLowerCase|toUpperCase|trim).\)
  fix:
    $A: ($A ?? '')
  reason: '`$A` can be missing.'
  errors:
    - of (undefined|null)
  ask: Cannot read properties of null (reading 'toLowerCase')
  example: const hits = users.filter((u) => «u.nickname→(u.nickname ?? '')».toLowerCase().includes('an'));
  fine:
    - const hits = users.filter((u) => (u.nickname ?? '').toLowerCase().includes(q));

- id: javascript.every-of-nothing
  certainty: suspect
  match: $A.every($F)
  where: not scope ~ length ; it AS $IT
  fix: $A.length > 0 && $IT
  reason: '`every` is true of an empty array.'
  symptoms: [<when_empty>]
  errors:
    - \(\[\]\)
  ask: allDone([]) is true, but an empty list shouldn't count as done
  example: const allDone = tasks => tasks.«→length > 0 && tasks.»every(t => t.done);
  fine:
    - const allDone = tasks => tasks.length > 0 && tasks.every(t => t.done);

- id: javascript.lengths-not-compared
  certainty: suspect
  match: $A.every(($X, $I) => $X === $B[$I])
  where: not scope ~ length ; it AS $IT
  likely: it.parent kind return_statement|arrow_function
  fix: $A.length === $B.length && $IT
  reason: A longer `$B` also passed.
  ask: sameItems([1,2],[1,2,3]) returns true
  example: const sameItems = (a, b) => a.«→length === b.length && a.»every((x, i) => x === b[i]);
  fine:
    - const sameItems = (a, b) => a.length === b.length && a.every((x, i) => x === b[i]);

- id: javascript.both-for-either
  certainty: suspect
  match: $A && $B
  where: |-
    not scope ~ \|\|
    not it.parent.operator ~ &&
    not $A.operator ~ &&|^!$
    not it.parent.parent.consequence ~ return false|throw|continue
  fix:
    it.operator: '||'
  reason: '`&&` needs both. One is enough.'
  symptoms: [either ... (enough|should|count|do|qualify), one ... enough, only ... both, should ... either]
  ask: either should be enough
  example: const free = member «&&→||» total > 50;
  fine:
    - const free = member || total > 50;

- id: javascript.either-for-both
  certainty: suspect
  match: $A || $B
  where: |-
    it tested OR it.parent kind return_statement|arrow_function
    not scope ~ &&
    not it.parent.operator ~ \|\|
    not $A.operator ~ \|\||^!$|===?
    not it.parent.parent.consequence ~ return false|throw|continue
    $B kind binary_expression|call_expression|member_expression
  fix:
    it.operator: '&&'
  reason: '`||` is satisfied by either test. Both must hold.'
  symptoms: [(need|require|must|should) ... both, both ... (must|should|need|require), only one of, just one of]
  ask: it should need both
  example: const ok = (u) => u.age >= 18 «||→&&» u.hasTicket;
  fine:
    - const ok = (u) => u.age >= 18 && u.hasTicket;

- id: javascript.emptiness-inverted
  match: $A.length ‹> !==› 0
  where: scope.name ~ ^(isEmpty|empty)$ ; it.parent kind return_statement|arrow_function
  fix:
    it.operator: ===
  reason: The test was the opposite of the name.
  ask: it is backwards
  example: const isEmpty = (a) => a.length «>→===» 0;
  fine:
    - const isEmpty = (a) => a.length === 0;

- id: javascript.empty-filter-shows-nothing
  certainty: suspect
  match: $X.$P === $F
  where: |-
    $F declared parameter
    scope.parent.parent.function ~ \.filter$
    it.parent kind arrow_function
    ask ~ (?i)(empty|blank|no \w+ (is )?(selected|chosen|given))[^.]*\.?[^.]*(show|return)\w* (all|everything)
    it AS $IT
  points: ask ~ .
  fix: '!$F || $IT'
  reason: With no `$F`, every item must pass.
  ask: filter with no category selected shows nothing. Empty category should show all
  example: const visible = (items, cat) => items.filter(i => «→!cat || »i.category === cat);
  fine:
    - const visible = (items, cat) => items.filter(i => !cat || i.category === cat);

- id: javascript.leap-year-by-four-alone
  certainty: suspect
  match: $Y % 4 === 0
  where: not scope ~ 100|400 ; scope ~ (?i)leap OR scope.name ~ (?i)leap OR ask ~ (?i)leap
  likely: it exists
  fix: ($Y % 4 === 0 && ($Y % 100 !== 0 || $Y % 400 === 0))
  reason: A century is a leap year only if it divides by 400.
  ask: it says 1900 is a leap year
  example: const isLeap = y => «y % 4 === 0→(y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0))»;
  fine:
    - const isLeap = y => (y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0));

- id: javascript.invalid-date-compared-with-text
  match: $D ‹!== !=› $T
  where: $T ~ ^.Invalid Date.$ ; $D is date
  fix: '!Number.isNaN($D.getTime())'
  reason: An invalid date is still a `Date`. Its time is NaN.
  ask: isValidDate is true for garbage
  example: const isValidDate = s => «new Date(s) !== 'Invalid Date'→!Number.isNaN(new Date(s).getTime())»;
  fine:
    - const isValidDate = s => !Number.isNaN(new Date(s).getTime());

- id: javascript.toggle-keeps-its-value
  match: '$V = $V === $A ? $A : $B'
  fix:
    it.right.consequence: $B
    it.right.alternative: $A
  reason: Each branch set the value that it already had.
  ask: toggling hidden does nothing
  example: |-
    btn.addEventListener('click', () => {
      panel.style.display = panel.style.display === 'none' ? '«none' : 'block→block' : 'none»';
    });
  fine:
    - |-
      btn.addEventListener('click', () => {
        panel.style.display = panel.style.display === 'none' ? 'block' : 'none';
      });

- id: javascript.text-compared-with-null
  certainty: suspect
  match: $T ‹=== ==› null
  where: $T.bound ~ \.value(\.trim\(\))?$
  likely: it exists
  fix: $T === ''
  reason: An empty box gives empty text, never `null`.
  ask: Empty todos get added
  example: |-
    function add() {
      const text = input.value.trim();
      if (text === «null→''») return;
      todos.push(text);
    }
  fine:
    - |-
      function add() {
        const text = input.value.trim();
        if (text === '') return;
        todos.push(text);
      }

- id: javascript.not-found-should-throw
  certainty: suspect
  match: return $A.find($F)
  where: ask ~ (?i)should throw|throw (an error )?(if|when) ; not scope ~ throw
  points: ask ~ .
  fix: |-
    const found = $A.find($F);
    if (found === undefined) throw new Error('not found');
    return found;
  reason: '`find` gives `undefined` when nothing matches.'
  ask: Type 'User | undefined' is not assignable to type 'User'. It should throw if there's none
  example: |-
    function get(users: User[], id: number): User {
      «return users.find(u => u.id === id)→const found = users.find(u => u.id === id);
      if (found === undefined) throw new Error('not found');
      return found»;
    }
  fine:
    - |-
      function get(users: User[], id: number): User {
        const found = users.find(u => u.id === id);
        if (found === undefined) throw new Error('not found');
        return found;
      }

- id: javascript.same-month-of-any-year
  certainty: suspect
  match: $A.getMonth() === $B.getMonth()
  where: not scope ~ Year ; it AS $IT
  fix: $IT && $A.getFullYear() === $B.getFullYear()
  reason: The same month of another year also matched.
  symptoms: [year]
  ask: it includes last year
  example: const same = d.getMonth() === now.getMonth()«→ && d.getFullYear() === now.getFullYear()»;
  fine:
    - const same = d.getMonth() === now.getMonth() && d.getFullYear() === now.getFullYear();

- id: javascript.overdraft-not-checked
  certainty: suspect
  match: $B -= $A
  where: |-
    $B ~ (?i)balance|stock|funds|quantity|credit
    not scope ~ $B *[<>]|[<>]=? *$B
    ask ~ (?i)throw
  fix:
    above it: if ($A > $B) throw new Error('not enough left');
  reason: Nothing checked that there is enough before it is taken.
  symptoms: [negative, overdraw, enough, insufficient, more than]
  ask: withdraw lets the balance go negative. It should throw
  example: |-
    class Account {
      balance = 0;
      withdraw(n) { «→if (n > this.balance) throw new Error('not enough left');
      »this.balance -= n; }
    }
  fine:
    - |-
      class Account {
        balance = 0;
        withdraw(n) { if (n > this.balance) throw new Error('not enough left');
        this.balance -= n; }
      }

- id: javascript.touching-ranges-clash
  certainty: suspect
  match: $A <= $B && $C ‹<= >=› $D
  fix:
    it: s/(?<=[<>])=//
  reason: Ranges that only touch do not overlap.
  symptoms: [back to back, touch, adjacent, (end|finish) ... (start|begin)]
  ask: A booking ending at 10 and one starting at 10 clash, back to back should be fine
  example: const clash = (a, b) => a.start <«= b.end && b.start <=→ b.end && b.start <» a.end;
  fine:
    - const clash = (a, b) => a.start < b.end && b.start < a.end;

- id: javascript.range-over-midnight
  certainty: suspect
  match: $H ‹>= >› $A && $H ‹< <=› $B
  where: |-
    not scope ~ \|\| ; not $A kind number ; it.left AS $L ; it.right AS $R
    it.parent kind return_statement|arrow_function
  points: ask ~ (?i)midnight|overnight|2[0-3]:?\d* ?(to|-) ?0?[0-9]\b|2[0-3]:00 to 0
  fix: '$A <= $B ? $L && $R : $L || $R'
  reason: A range that passes midnight starts later than it ends.
  ask: open 22:00 to 02:00 is never open
  example: 'const isOpen = (h, from, to) => «h >= from &&→from <= to ? h >= from && h < to : h >= from ||» h < to;'
  fine:
    - 'const isOpen = (h, from, to) => from <= to ? h >= from && h < to : h >= from || h < to;'

- id: javascript.empty-cells-match
  certainty: suspect
  match:
    - $A === $B && $B === $C
    - $A === $B && $A === $C
  where: |-
    $A kind subscript_expression
    not it.parent.operator ~ &&
    not scope ~ null|''|""
    it AS $IT
  fix: Boolean($A) && $IT
  reason: Three empty cells are equal too.
  symptoms: [empty, blank]
  ask: three empty cells count as a win
  example: const win = (b, [x, y, z]) => «→Boolean(b[x]) && »b[x] === b[y] && b[y] === b[z];
  fine:
    - const win = (b, [x, y, z]) => Boolean(b[x]) && b[x] === b[y] && b[y] === b[z];

- id: javascript.extra-keys-not-noticed
  match: Object.keys($A).every($F)
  where: |-
    $F ~ $A\[\w+\] === (?P<B>\w+)\[|\($A\[\w+\], (?P<C>\w+)\[
    not scope ~ length
    scope.name ~ (?i)equal|same
    it AS $IT
  fix: Object.keys($A).length === Object.keys($B$C).length && $IT
  reason: Keys that only the second has were never looked at.
  ask: isEqual says {a:1} equals {a:1,b:2}
  example: const isEqual = (a, b) => Object.keys(a).«→length === Object.keys(b).length && Object.keys(a).»every(k => a[k] === b[k]);
  fine:
    - const isEqual = (a, b) => Object.keys(a).length === Object.keys(b).length && Object.keys(a).every(k => a[k] === b[k]);

- id: javascript.looped-value-may-be-missing
  certainty: suspect
  match: <for-of>
  where: |-
    $XS kind member_expression
    ask ~ $XS is not iterable
    ask ~ (?i)\b(no|missing|without|optional|leaf|leaves|some)\b|n't have
  fix:
    $XS: $XS ?? []
  reason: '`$XS` can be missing.'
  errors:
    - is not iterable
  ask: 'leaves have no children: TypeError: node.children is not iterable'
  example: |-
    function count(node) {
      let n = 1;
      for (const c of node.children«→ ?? []») n += count(c);
      return n;
    }
  fine:
    - |-
      function count(node) {
        let n = 1;
        for (const c of node.children ?? []) n += count(c);
        return n;
      }

- id: javascript.text-false-is-true
  certainty: suspect
  match:
    - Boolean($V)
    - '!!$V'
  points: ask ~ =false|['"]false['"]
  fix: $V === 'true'
  reason: Any text but the empty one is true, "false" too.
  ask: ?active=false still filters to active
  example: const isActive = params => «Boolean(params.get('active'))→params.get('active') === 'true'»;
  fine:
    - const isActive = params => params.get('active') === 'true';

- id: javascript.found-index-negated
  match: '!$I'
  where: |-
    $I kind identifier
    $I.bound ~ \.(findIndex|indexOf)\([\s\S]*\)$
    not $I.bound kind binary_expression
  fix: $I === -1
  reason: 0 is a position, and "not found" is -1.
  ask: index 0 is treated as not found
  example: |-
    function equip(inv, name) {
      const i = inv.findIndex(x => x.name === name);
      if («!i→i === -1») return null;
      return inv[i];
    }
  fine:
    - |-
      function equip(inv, name) {
        const i = inv.findIndex(x => x.name === name);
        if (i === -1) return null;
        return inv[i];
      }

- id: javascript.overlap-on-one-axis
  match: $A || $B
  where: $A ~ \.x\b.*&&.*\.x\b ; $B ~ \.y\b.*&&.*\.y\b ; not $A ~ \.y\b
  fix:
    it.operator: '&&'
  reason: Boxes collide only if they overlap on both axes.
  ask: boxes collide whenever they're in the same column, even far apart
  example: const hit = (a, b) => a.x < b.x + b.w && a.x + a.w > b.x «||→&&» a.y < b.y + b.h && a.y + a.h > b.y;
  fine:
    - const hit = (a, b) => a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;

- id: javascript.last-time-never-stored
  match: $NOW - $L < $GAP
  where: |-
    $L ~ (?i)last
    $NOW ~ ^now$|^Date\.now\(\)$
    it.statement ~ return
    not scope ~ $L =
    it.statement AS $I
  fix:
    below $I: $L = $NOW;
  reason: The time of the last use was never stored.
  ask: cooldown lets me fire constantly
  example: |-
    let last = 0;
    function fire(now) {
      if (now - last < 500) return false;
      «→last = now;
      »return true;
    }
  fine:
    - |-
      let last = 0;
      function fire(now) {
        if (now - last < 500) return false;
        last = now;
        return true;
      }

- id: javascript.zero-jumped-over
  certainty: suspect
  match: $H ‹=== ==› 0
  where: $H ~ (?i)hp|health|lives|life|left|remaining|fuel|energy
  points: ask ~ (?i)negative|below|(?<!\w)-\d
  fix:
    it.operator: <=
  reason: The value can jump past zero.
  ask: at -3 it is still alive
  example: const dead = hp «==→<»= 0;
  fine:
    - const dead = hp <= 0;

- id: javascript.date-fields-compared
  certainty: suspect
  match: $A.$P ‹=== !== == !=› $B.$P
  where: |-
    file ~ \b$P\??: Date\b OR ask ~ \bDates?\b
    file ~ \b$P\??: Date\b OR $P ~ (?i)date|start|end|time|day|At$|when
  likely: 'file ~ \b$P\??: Date\b'
  fix:
    after it.left: .getTime()
    after it.right: .getTime()
  reason: Two dates are different objects even at the same moment.
  symptoms: [same, equal, <never>]
  ask: never flagged
  example: |-
    type A = { start: Date };
    const clash = (a: A, b: A) => a.start« === b.start→.getTime() === b.start.getTime()»;
  fine:
    - |-
      type A = { start: Date };
      const clash = (a: A, b: A) => a.start.getTime() === b.start.getTime();
