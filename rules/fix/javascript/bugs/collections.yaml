# Arrays, objects, maps and sets.

- id: javascript.sort-numbers-as-text
  certainty: suspect
  match: $A.‹sort toSorted›()
  where: |-
    not $A is list:string ; file ~ reverse OR not ask ~ (?i)descending|(highest|biggest|largest) (first|to)|high to low
    not ask ~ \d/\d\d?/\d|\d\.\d+\.\d|[a-z]\d
    not ask ~ (?i)\bobjects\b
  likely: $A seems list:number OR $A ~ (?i)(nums|numbers|scores|prices|ages|times)\b|map\(Number\) OR scope.name ~ (?i)median|number
  points: ask ~ \d+, ?\d+|\d+ .{0,25}(before|after|ahead|above|below) .{0,10}\d+
  fix:
    it.arguments: ((a, b) => a - b)
  reason: With no comparator, `sort` orders numbers as text, so 100 comes before 20.
  symptoms: [number, numeric, median]
  example: |-
    const a = [10, 9];
    a.sort(«→(a, b) => a - b»);
  fine:
    - |-
      const a = ['b', 'a'];
      a.sort();

- id: javascript.comparator-gives-boolean
  match: $XS.‹sort toSorted›($F)
  where: |-
    $F.body AS $C OR $F.body.last.first AS $C
    $C = $F.body OR $F.body kind statement_block
    $C.inner like $A ‹> >=› $B OR $C.inner like $B ‹< <=› $A
    not $A seems string
  fix:
    $C: $A - $B
  reason: A comparator must give a negative number, 0 or a positive one, not true or false.
  symptoms: [<misordered>]
  example: a.sort((x, y) => x.n «>→-» y.n);
  fine:
    - 'a.sort((x, y) => (x > y ? 1 : -1));'

- id: javascript.comparator-on-text
  match: $XS.‹sort toSorted›($F)
  where: |-
    $F.body AS $C OR $F.body.last.first AS $C
    $C = $F.body OR $F.body kind statement_block
    $C.inner like $A ‹- >› $B
    $A seems string OR $XS seems list:string OR $A ~ (?i)\.(author|city|country|artist|genre|category|surname|team)$ OR ask ~ side of an arithmetic operation
    not $A ~ length$
    not $A kind subscript_expression
  fix:
    $C: $A.localeCompare($B)
  reason: Strings cannot be ordered this way; `localeCompare` gives the number that `sort` needs.
  symptoms: [<misordered>]
  example: a.sort((x, y) => «x.name - y.name→x.name.localeCompare(y.name)»);
  fine:
    - a.sort((x, y) => x.age - y.age);

- id: javascript.comparator-on-date-text
  certainty: suspect
  match: $XS.‹sort toSorted›($F)
  where: $F.body like $A - $B ; $A ~ \.\w*([dD]ate|At|due|created)$
  points: ask ~ \d{4}-\d\d
  fix:
    $A: new Date($A)
    $B: new Date($B)
  reason: Subtracting date strings gives NaN, so they are made into dates first.
  symptoms: [<unchanged>, string, iso, not sort]
  ask: the order does not change
  example: a.sort((x, y) => «x.date - y.date→new Date(x.date) - new Date(y.date)»);
  fine:
    - a.sort((x, y) => x.n - y.n);

- id: javascript.comparator-backwards
  certainty: suspect
  match: $XS.‹sort toSorted›($F)
  where: |-
    $F.body AS $C OR $F.body.last.first AS $C
    $C = $F.body OR $F.body kind statement_block
    $C.inner like $A - $B
    not it.parent.property ~ reverse
    not ask ~ (?i)original|mutat
    not ask ~ (?i)never changes|doesn't change|does nothing|same order
    not $F ~ ^\((\w+), (\w+)\) => (new Date\()?\2\b OR not ask ~ (?i)(should|want|need|meant|supposed)[^.,]*(newest|highest|largest|biggest|best|most \w+) first
  fix:
    $C: $B - $A
  reason: The comparator sorts in the opposite direction.
  symptoms: [<backwards>, (lowest|smallest|oldest|worst|cheapest|least|highest|largest|newest|best|biggest|most) ... (first|top|instead|last|bottom), ascending, descending, winner]
  ask: the lowest score comes first
  example: a.sort((x, y) => «x.n - y.n→y.n - x.n»);
  fine:
    - a.sort();

- id: javascript.sort-by-character-code
  certainty: suspect
  match: $A.‹sort toSorted›()
  where: not $A seems list:number
  fix:
    it.arguments: ((a, b) => a.localeCompare(b))
  reason: The default order puts capitals first and accented letters last; `localeCompare` is alphabetical.
  symptoms: [<letter_case>, accent]
  ask: capitals all come first
  example: names.sort(«→(a, b) => a.localeCompare(b)»);
  fine:
    - names.sort(g);

- id: javascript.sort-changes-the-original
  certainty: suspect
  match: $A.‹sort reverse›($$$R)
  where: |-
    $A kind identifier|member_expression
    not it discarded
    not $A.bound ~ ^\[\.\.\.|slice\(|split\(|map\(|filter\(
  fix:
    $A: '[...$A]'
  reason: This method changes the array itself, so I gave it a copy.
  symptoms: [<mutated>, <always> true, original, reorder]
  ask: the original array gets reordered too
  example: const b = «a→[...a]».reverse();
  fine:
    - const b = a.slice().reverse();

- id: javascript.alias-instead-of-copy
  certainty: suspect
  match: <declaration>
  where: |-
    $V kind identifier|member_expression
    $X kind identifier
    it.after ~ \b$X(\.(push|pop|shift|unshift|splice|sort|reverse)\(|\[[ij\d]\w*\]\]? = )
    not $V is dict
  likely: $X ~ (?i)copy|clone|backup
  fix:
    $V: '[...$V]'
  reason: Assigning an array does not copy it; both names mean the same one.
  symptoms: [<mutated>]
  example: |-
    const copy = «a→[...a]»;
    copy.push(1);
  fine:
    - |-
      const b = a.slice();
      b.push(1);

- id: javascript.object-alias-instead-of-copy
  certainty: suspect
  match: <declaration>
  where: |-
    $V kind identifier|member_expression
    $X kind identifier
    it.after ~ \b$X(\.\w+|\[(?![ij\d]\])\w+\]) [-+*]?= |delete $X\b|assign\($X\b
    not $V is list|element
  likely: $X ~ (?i)copy|clone|backup|updated
  fix:
    $V: '{ ...$V }'
  reason: Assigning an object does not copy it; both names mean the same one.
  symptoms: [<mutated>]
  example: |-
    const copy = «a→{ ...a }»;
    copy.b = 1;
  fine:
    - |-
      const b = { ...a };
      b.c = 1;

- id: javascript.shallow-copy
  certainty: suspect
  match: kind:‹object array call_expression›
  where: |-
    it ~ ^(?:[{\[] ?\.\.\.|Object\.assign\(\{\}, )(?P<V>[\w.]+) ?[}\])]$ OR it ~ ^(?P<V>[\w.]+)\.slice\(\)$
    it.parent.name AS $X OR it.parent kind return_statement
    it.after ~ \b$X(\.\w+|\[\w+\])(\.\w+|\[\w+\])+( [-+*]?= |\+\+)|\b$X(\.\w+)+\.(push|splice|pop|sort)\( OR ask ~ (?i)nested|deep|inner|\w\.\w+\.\w
  likely: it.parent kind variable_declarator ; not ask ~ (?i)nested|deep|inner
  fix: structuredClone($V)
  reason: This copies only the top level, so what is nested is still shared.
  symptoms: [<mutated>, nested]
  example: |-
    const b = «{ ...a }→structuredClone(a)»;
    b.c.d = 1;
  fine:
    - |-
      const b = { ...a };
      b.c = 1;

- id: javascript.assign-changes-the-target
  certainty: suspect
  match: Object.assign($A, $$$B)
  where: $A kind identifier ; not it discarded
  likely: $A ~ (?i)default|base
  fix:
    before $A: '{}, '
  reason: '`Object.assign` changes its first argument, so I gave it a new object.'
  symptoms: [<mutated>]
  example: const b = Object.assign(«→{}, »defaults, a);
  fine:
    - const b = Object.assign({}, defaults, a);

- id: javascript.defaults-override
  match: kind:object
  where: it ~ ^\{\s*\.\.\.(?P<A>[\w.]+),\s*\.\.\.(?P<B>\w*(?i:default)\w*),?\s*\}$ ; not $A ~ (?i)default
  fix:
    $A: $B
    $B: $A
  reason: Later properties win, so the defaults must come first.
  example: const b = { «...a, ...defaults→...defaults, ...a» };
  fine:
    - const b = { ...defaults, ...a };

- id: javascript.spread-overrides-change
  match: kind:object
  where: |-
    it count 2
    it.first kind pair|shorthand_property_identifier
    it.last kind spread_element
    it.first AS $P
    it.last AS $S
    $S ~ \.\.\.(?P<O>\w+)
    $P ~ \b$O\. OR ask ~ (?i)not (updat|chang)|n't (updat|chang)|never|old|still|same
  fix:
    $P: $S
    $S: $P
  reason: The spread comes last, so it puts the old value back.
  symptoms: [<unchanged>]
  example: 'const b = { «n: a.n + 1, ...a→...a, n: a.n + 1» };'
  fine:
    - 'const b = { ...a, n: a.n + 1 };'

- id: javascript.fill-shares-one-object
  match: $A.fill($V)
  where: $A like Array($N) OR $A like new Array($N) ; $V kind array|object OR $V ~ ^(new )?Array\(|^new (Set|Map)
  fix: 'Array.from({ length: $N }, () => $V|returned)'
  reason: '`fill` puts the very same object in every place.'
  symptoms: [<always>, <mutated>, column, row, all]
  example: 'const g = «Array(3).fill([])→Array.from({ length: 3 }, () => [])»;'
  fine:
    - const g = Array(3).fill(0);

- id: javascript.map-over-holes
  match: $A.‹map forEach›($F)
  where: $A like Array($N) OR $A like new Array($N)
  fix:
    $A: 'Array.from({ length: $N })'
  reason: '`Array($N)` has only empty slots, which are skipped.'
  example: 'const a = «Array(3)→Array.from({ length: 3 })».map((_, i) => i);'
  fine:
    - const a = Array(3).fill(0).map((_, i) => i);

- id: javascript.one-object-pushed-repeatedly
  match: $A.push($X)
  where: |-
    $X is dict
    $X kind identifier
    loop AS $L OR it inside arrow_function AS $L
    not $X.declaration within $L
    $L ~ \b$X(\.\w+|\[.*\]) =\s
    not $L ~ \b$X =\s
  fix:
    $X: '{ ...$X }'
  reason: The same object is pushed every time, so all entries show its last state.
  symptoms: [same, <only_last>]
  example: |-
    const o = {};
    for (const n of a) {
      o.n = n;
      out.push(«o→{ ...o }»);
    }
  fine:
    - for (const n of a) out.push(n);

- id: javascript.one-array-pushed-repeatedly
  match: $A.push($X)
  where: $X kind identifier ; scope has $X.pop() OR scope ~ $X\.length = 0 ; scope has $X.push($_)
  fix:
    $X: '[...$X]'
  reason: The same array is stored every time and changed afterwards, so a copy must be stored.
  symptoms: [empty, same]
  example: |-
    function walk(path) {
      out.push(«path→[...path]»);
      path.push(1);
      path.pop();
    }
  fine:
    - out.push(path);

- id: javascript.parse-int-as-callback
  match: $A.map(parseInt)
  fix:
    it.arguments: ((text) => parseInt(text, 10))
  reason: '`map` passes the index too, which `parseInt` takes as the base.'
  symptoms: [nan]
  example: const b = a.map(«parseInt→(text) => parseInt(text, 10)»);
  fine:
    - const b = a.map(parseFloat);

- id: javascript.reduce-without-start
  certainty: suspect
  match: $A.reduce($F)
  where: $F ~ ^(function ?)?\((?P<ACC>\w+), ?(?P<X>\w+) ; $F.body ~ \b$ACC \+ ; not $F.body ~ \b$ACC\.
  likely: $F.body ~ \b$X[.\[]
  fix:
    after $F: ', 0'
  reason: With no starting value, `reduce` starts from the first item itself, and throws on an empty array.
  symptoms: [<on_empty>, "object object", "{quoted}", nan, object, <when_empty>]
  errors:
    - Reduce of empty array
  example: const t = a.reduce((sum, b) => sum + b.price«→, 0»);
  fine:
    - const t = a.reduce((sum, b) => sum + b);

- id: javascript.reduce-reads-accumulator-as-item
  match:
    - $A.reduce(($ACC, $X) => $ACC.$P + $X.$P)
    - $A.reduce(($ACC, $X) => $ACC.$P + $X.$P, 0)
  fix:
    it.arguments: (($ACC, $X) => $ACC + $X.$P, 0)
  reason: After the first turn the accumulator is a number, which has no `$P`.
  symptoms: [nan]
  example: const t = a.reduce((x, y) => «x.n + y.n→x + y.n, 0»);
  fine:
    - const t = a.reduce((x, y) => x + y.n, 0);

- id: javascript.reduce-into-object-without-start
  match: $A.reduce($F)
  where: $F ~ ^(function ?)?\((?P<ACC>\w+), ; $F.body ~ \b$ACC\[.*\] =
  fix:
    after $F: ', {}'
  reason: With no starting value, `reduce` starts from the first item itself.
  example: |-
    const t = a.reduce((acc, b) => {
      acc[b] = 1;
      return acc;
    }«→, {}»);
  fine:
    - const t = a.reduce((x, y) => x + y);

- id: javascript.reduce-product-from-zero
  match: $A.reduce(($ACC, $X) => $ACC * $V, 0)
  fix:
    it.arguments.last: '1'
  reason: A product that starts at 0 stays 0.
  example: const t = a.reduce((x, y) => x * y, «0→1»);
  fine:
    - const t = a.reduce((x, y) => x + y, 0);

- id: javascript.extreme-of-array
  match: Math.‹max min›($A)
  where: not $A kind spread_element
  fix:
    before $A: '...'
  reason: This takes separate numbers, so an array must be spread.
  symptoms: [nan]
  example: const m = Math.max(«→...»a);
  fine:
    - const m = Math.max(a, b);

- id: javascript.new-array-discarded
  match: $A.‹concat filter slice flat toSorted toReversed map›($$$R)
  where: |-
    it discarded ; $A kind identifier|member_expression
    it.next exists OR loop exists OR it inside if_statement OR scope.name ~ ^(remove|delete|add|clear|off|un[a-z]+|drop|cancel|dismiss)
    not it.function.property ~ map OR it.arguments.first returns
    not it.function.property ~ map OR not it.arguments ~ console\.|push\(|append| =\s
    not it.function.property ~ slice OR not $R ~ , 1$
  fix:
    before it: '$A = '
  reason: This method returns a new array and leaves `$A` as it was.
  symptoms: [<unchanged>, empty]
  example: |-
    let a = [1];
    «→a = »a.concat(b);
    f(a);
  tests:
    - ask: off() doesn't remove the listener
      broken: |-
        class Emitter {
          constructor() { this.ls = []; }
          on(f) { this.ls.push(f); }
          off(f) { this.ls.filter(l => l !== f); }
          emit(x) { this.ls.forEach(l => l(x)); }
        }
      fixed: |-
        class Emitter {
          constructor() { this.ls = []; }
          on(f) { this.ls.push(f); }
          off(f) { this.ls = this.ls.filter(l => l !== f); }
          emit(x) { this.ls.forEach(l => l(x)); }
        }
  fine:
    - |-
      a.push(b);
      f(a);

- id: javascript.slice-for-splice
  match: $A.slice($I, 1)
  where: it discarded
  fix:
    it.function.property: splice
  reason: '`slice` only copies; `splice` removes.'
  symptoms: [<unchanged>]
  example: a.«slice→splice»(i, 1);
  fine:
    - const b = a.slice(0, 1);

- id: javascript.splice-for-slice
  certainty: suspect
  match: $A.splice($$$R)
  where: not it discarded ; it.arguments count 1|2 ; not $R ~ , 1$
  likely: $R ~ , .*(\+|end)
  fix:
    it.function.property: slice
  reason: '`splice` removes what it returns; `slice` only copies.'
  symptoms: [<mutated>, shrink, disappear, second (time|call), remove, shorter, original]
  ask: the original array loses items
  example: const b = a.«splice→slice»(0, 3);
  fine:
    - const b = a.slice(0, 3);

- id: javascript.splice-without-count
  match: $A.splice($I)
  where: it discarded ; $I.bound ~ indexOf|findIndex OR $I ~ ^(i|idx|index)$
  fix:
    after $I: ', 1'
  reason: With no count, `splice` removes everything from that index on.
  symptoms: [after, rest, everything]
  example: a.splice(i«→, 1»);
  fine:
    - a.splice(3);

- id: javascript.splice-by-value
  match: $A.splice($X, 1)
  where: $X is string OR $X ~ ^(item|name|value|tag|todo|task|user)$
  fix:
    $X: $A.indexOf($X)
  reason: '`splice` takes an index, not the item itself.'
  example: a.splice(«item→a.indexOf(item)», 1);
  fine:
    - a.splice(index, 1);

- id: javascript.in-place-result-kept
  match:
    - $A = $A.splice($I, 1)
    - $A = $A.‹push unshift›($$$V)
  where: it.right AS $R
  fix: $R
  reason: This method changes the array in place, and returns something else.
  errors:
    - is not a function
  example: «a = →»a.push(1);
  fine:
    - n = a.push(1);

- id: javascript.splice-result-returned
  certainty: suspect
  match: return $A.splice($I, 1)
  fix: |-
    $A.splice($I, 1);
    return $A;
  reason: '`splice` returns what it removed, not what is left.'
  symptoms: [removed, deleted, instead, rest, remaining]
  ask: I get the removed item instead of the rest
  example: |-
    function f(a, i) {
      «return a.splice(i, 1);→a.splice(i, 1);
      return a;»
    }
  fine:
    - |-
      function f(a, i) {
        return a.slice(i);
      }

- id: javascript.push-result-used
  match: $A.push($V)
  where: |-
    it.parent kind return_statement|variable_declarator OR it.parent.parent.function ~ ^set[A-Z]
    not it.parent.name ~ (?i)len|count|size|^n$
    not scope.name ~ ^(push|enqueue)$
    not scope.parent.parent.function ~ forEach
  fix: '[...$A, $V]'
  reason: '`push` returns the new length, not the array.'
  symptoms: [number, length]
  example: const b = «a.push(1)→[...a, 1]»;
  fine:
    - a.push(1);

- id: javascript.delete-leaves-hole
  match: delete $A[$I]
  where: $A seems list OR $I.bound ~ indexOf|findIndex OR $I ~ ^(i|idx|index)$ ; not $A is dict
  fix: $A.splice($I, 1)
  reason: '`delete` leaves a hole in an array; `splice` closes it.'
  example: «delete items[i]→items.splice(i, 1)»;
  fine:
    - delete user[key];

- id: javascript.index-at-length
  match: $A[$A.length]
  where: not it.parent.left = it OR it.parent kind binary_expression
  fix:
    it.index: $A.length - 1
  reason: The last index is `$A.length - 1`.
  symptoms: [undefined]
  example: const b = a[a.length«→ - 1»];
  fine:
    - a[a.length] = 1;

- id: javascript.negative-index
  match: $A[-$N]
  where: $N kind number ; not it.parent.left = it OR it.parent kind binary_expression
  fix: $A.at(-$N)
  reason: A negative index does not count from the end; `at` does.
  symptoms: [undefined]
  example: const b = a«[-1]→.at(-1)»;
  fine:
    - const b = a[1];

- id: javascript.mirror-index-past-the-end
  match: $A[$A.length - $I]
  where: $I.bound ~ ^0$
  fix:
    it.index: $A.length - 1 - $I
  reason: With `$I` at 0 this is past the end.
  example: for (let i = 0; i < a.length; i++) f(a[a.length - «→1 - »i]);
  fine:
    - for (let i = 1; i <= a.length; i++) f(a[a.length - i]);

- id: javascript.method-with-square-brackets
  match: $A.‹push includes indexOf charAt›[$V]
  where: it.object AS $M
  fix: $M($V)
  reason: A method is called with round brackets.
  example: a.push«[1]→(1)»;
  fine:
    - a.items[1];

- id: javascript.array-called
  match: $A($I)
  where: $A is list|dict ; $A kind identifier
  fix: $A[$I]
  reason: '`$A` is indexed with square brackets.'
  errors:
    - is not a function
  example: |-
    const a = [1];
    f(a«(0)→[0]»);
  fine:
    - |-
      const a = () => 1;
      f(a(0));

- id: javascript.map-written-as-object
  match: $M[$K] = $V
  where: $M is map
  fix: $M.set($K, $V)
  reason: Brackets set a property on the Map object; its entries are written with `set`.
  symptoms: [size, undefined, empty]
  example: |-
    const m = new Map();
    «m[k] = 1→m.set(k, 1)»;
  fine:
    - |-
      const m = {};
      m[k] = 1;

- id: javascript.map-read-as-object
  match: $M[$K]
  where: $M is map ; not it.parent.left = it OR it.parent kind binary_expression ; not it.parent kind update_expression
  fix: $M.get($K)
  reason: Brackets read a property of the Map object; its entries are read with `get`.
  example: |-
    const m = new Map();
    f(«m[k]→m.get(k)»);
  fine:
    - |-
      const m = {};
      f(m[k]);

- id: javascript.object-keys-of-map
  match: Object.‹keys values entries›($M)
  where: $M is map ; it.function.property AS $P
  fix: '[...$M.$P()]'
  reason: A Map's entries are not properties, so it has its own `$P`.
  example: |-
    const m = new Map();
    f(«Object.keys(m)→[...m.keys()]»);
  fine:
    - |-
      const m = {};
      f(Object.keys(m));

- id: javascript.map-as-json
  match: JSON.stringify($M)
  where: $M is map
  fix:
    $M: Object.fromEntries($M)
  reason: A Map turns into `{}` in JSON.
  errors:
    - \{\}
  example: |-
    const m = new Map();
    f(JSON.stringify(«m→Object.fromEntries(m)»));
  fine:
    - f(JSON.stringify(m));

- id: javascript.array-method-on-collection
  match:
    - $A.‹map filter reduce sort find some every join slice reverse indexOf›($$$R)
    - JSON.stringify($A)
  where: |-
    $A is set|nodelist|collection|iterator OR ask ~ $A\.\w+ is not a function
    $A is set|nodelist|collection|iterator OR $A ~ \.(children|files|options|childNodes)$ OR $A seems string OR ask ~ \b(Set|NodeList|HTMLCollection|FileList)\b
    not $A seems string OR not it.function.property ~ reverse|sort OR it.parent.property ~ join OR $A is set|nodelist|collection|iterator
  fix:
    $A: '[...$A]'
  reason: This is not an array, so I spread it into one.
  errors:
    - is not a function
  example: const b = «document.querySelectorAll('a')→[...document.querySelectorAll('a')]».map(f);
  tests:
    - ask: 'TypeError: stops.join is not a function. I pass a Set'
      broken: const label = stops.join(' - ');
      fixed: const label = [...stops].join(' - ');
  fine:
    - document.querySelectorAll('a').forEach(f);

- id: javascript.array-method-on-object
  match: $A.‹map filter reduce forEach some every›($$$R)
  where: |-
    $A is dict OR ask ~ $A\.\w+ is not a function[\s\S]*(object|\{)|(object|\{)[\s\S]*$A\.\w+ is not a function
    not $A.bound ~ \b(map|filter|forEach)\b|json|fetch
    not $R ~ ^\(\[
    not $A is promise|set|nodelist|collection
  fix:
    $A: Object.values($A)
  reason: A plain object has no array methods; `Object.values` gives an array.
  errors:
    - is not a function
  example: |-
    const a = { b: 1 };
    «a→Object.values(a)».forEach(f);
  fine:
    - |-
      const a = [1];
      a.forEach(f);

- id: javascript.set-returned-for-array
  certainty: suspect
  match: new Set($A)
  where: it.parent kind return_statement|arrow_function
  fix: '[...new Set($A)]'
  reason: A Set is not an array, so I spread it into one.
  symptoms: [array, length, set]
  errors:
    - is not a function
  ask: I want an array back
  example: const unique = (a) => «new Set(a)→[...new Set(a)]»;
  fine:
    - const s = new Set(a);

- id: javascript.dot-for-variable-key
  match: $O.$K
  where: |-
    $K ~ ^(key|prop|property|field|k|attr|propName|fieldName|column|sortBy|sortKey)$ OR loop ~ ^for \(\w+ $K in $O\)
    file ~ [(, ]$K[,)]|\b(const|let|var) $K\b
    not $O ~ ^(e|event|evt|this)$
    not scope ~ \b$O\.$K ===? $K\b
  fix: $O[$K]
  reason: '`.$K` is the property literally named "$K"; brackets use the variable''s value.'
  symptoms: [undefined, literally]
  example: |-
    function get(a, key) {
      return a«.key→[key]»;
    }
  fine:
    - |-
      function f(e) {
        return e.key;
      }

- id: javascript.literal-for-computed-key
  match: kind:pair
  where: |-
    it.key AS $K
    $K ~ ^(key|field|prop|property|name|fieldName)$
    it.value ~ ^(value|val|newValue|e\.target\.value)$
    scope ~ [(,{] ?$K ?[,)}]
    not scope ~ (?s)\b$K\b.*\b$K\b.*\b$K\b
  fix:
    $K: '[$K]'
  reason: Without brackets the key is the word "$K", not the variable's value.
  example: 'const put = (a, field, value) => ({ ...a, «field→[field]»: value });'
  fine:
    - 'const put = (a, value) => ({ ...a, name: value });'

- id: javascript.count-from-undefined
  match:
    - $O[$K]++
    - $O[$K] += $N
  where: |-
    $O.bound ~ ^\{ ?\}$ OR scope.parent.last ~ ^\{ ?\}$
    not scope ~ $O\[$K\] (\?\?|\|\|)?= |in $O\b
    it discarded
  fix: $O[$K] = ($O[$K] || 0) + $N|one
  reason: A key that is not there yet is `undefined`, and adding to that gives NaN.
  symptoms: [nan]
  example: |-
    const c = {};
    for (const w of a) «c[w]++→c[w] = (c[w] || 0) + 1»;
  fine:
    - |-
      const c = { a: 0 };
      c[w]++;

- id: javascript.sum-from-undefined
  match:
    - $O[$K] = $L + $N
    - $O.set($K, $L + $N)
  where: |-
    $L ~ ^$O(\[$K\]|\.get\($K\))$
    $O.bound ~ ^(\{ ?\}|new Map\(\))$ OR scope.parent.last ~ ^\{ ?\}$
    not scope ~ \bif\b
  fix:
    $L: ($L || 0)
  reason: A key that is not there yet is `undefined`, and adding to that gives NaN.
  symptoms: [nan]
  example: |-
    const c = {};
    c[w] = «c[w]→(c[w] || 0)» + 1;
  fine:
    - |-
      const c = {};
      c[w] = (c[w] || 0) + 1;

- id: javascript.push-to-missing-group
  match:
    - $O[$K].push($V)
    - $O[$K][$J] = $V
  where: |-
    $O.bound ~ ^(\{ ?\}|\[\])$ OR scope.parent.last ~ ^\{ ?\}$
    not file ~ $O\[\w[^=]*?(?<!\]\[.)\] (\?\?|\|\|)?= (\[|\{|$O|new|Array)|$O\.push
    it ~ push OR $O.bound ~ \[
  fix:
    it: s/^$O\[$K\]/($O[$K] ??= [])/
  reason: The first time a key is seen there is no array there yet.
  errors:
    - reading 'push'|Cannot set propert
  example: |-
    const g = {};
    for (const n of a) «g[n.k]→(g[n.k] ??= [])».push(n);
  fine:
    - |-
      const g = {};
      g[k] = g[k] || [];
      g[k].push(1);

- id: javascript.filter-for-find
  certainty: suspect
  match: $A.filter($F)
  where: |-
    $F ~ ===?
    not it.parent.property ~ ^(length|map|forEach|filter|reduce|join|sort|slice|some|every|find|concat|includes)$
    not it.parent kind subscript_expression
  likely: it.parent kind member_expression OR it.parent.name AS $X ; it.parent kind member_expression OR it.after ~ \b$X\.(?!length|map|forEach|filter|reduce|join|sort|slice|some|every|find|concat|includes|push|reverse|at|flat|indexOf|splice|shift|pop|to[SR])\w+
  fix:
    it.function.property: find
  reason: '`filter` gives an array; `find` gives the one item.'
  symptoms: [array ... instead, (in|inside|wrapped in) an array]
  example: |-
    const u = a.«filter→find»((b) => b.id === 1);
    f(u.name);
  fine:
    - |-
      const u = a.filter(g);
      f(u.length);

- id: javascript.find-for-filter
  certainty: suspect
  match: $A.find($F)
  where: it.parent kind return_statement|arrow_function|variable_declarator
  fix:
    it.function.property: filter
  reason: '`find` gives only the first match; `filter` gives them all.'
  symptoms: [only ... (first|one), (all|every) ... match]
  ask: I only get the first match
  example: const b = a.«find→filter»(g);
  fine:
    - const b = a.filter(g);

- id: javascript.map-for-filter
  certainty: suspect
  match: $A.map($F)
  where: $F.body is boolean
  fix:
    it.function.property: filter
  reason: '`map` collects the answers of the test; `filter` keeps the items that pass it.'
  errors:
    - true|false|boolean
  ask: I get true and false instead of numbers
  example: const b = a.«map→filter»((n) => n > 1);
  fine:
    - const b = a.map((n) => n + 1);

- id: javascript.removal-keeps-only-the-match
  match: $A.filter($F)
  where: |-
    scope.name ~ (?i)^(handle)?(remove|delete|without|exclude)
    $F.body like $X ‹=== ==› $Y
    not $Y kind true|false|string|number
    not $X ~ indexOf
  fix:
    $F.body.operator: '!=='
  reason: '`filter` keeps what passes the test, so this kept only the item to be removed.'
  example: const remove = (id) => a.filter((t) => t.id «===→!==» id);
  fine:
    - const remove = (id) => a.filter((t) => t.id !== id);

- id: javascript.includes-with-callback
  match: $A.‹includes indexOf›($F)
  where: $F kind arrow_function
  fix:
    it.function.property: s/includes/some/ s/indexOf/findIndex/
  reason: This method looks for a value; a test needs `some` or `findIndex`.
  example: const b = a.«includes→some»((n) => n > 1);
  fine:
    - const b = a.includes(1);

- id: javascript.find-with-value
  match: $A.‹findIndex some›($V)
  where: $V is string|number
  fix:
    it.function.property: s/some/includes/ s/findIndex/indexOf/
  reason: This method takes a function; a value is looked for with `includes` or `indexOf`.
  errors:
    - is not a function
  example: const b = a.«findIndex→indexOf»('x');
  fine:
    - const b = a.findIndex(g);

- id: javascript.some-for-every
  certainty: suspect
  match: $A.some($F)
  where: not ask ~ (?i)(says|returns?|always|is|gives?|get) false
  likely: scope.name ~ ^(all|areAll|every)[A-Z] ; not it.parent.operator ~ ! ; not $F ~ !
  fix:
    it.function.property: every
  reason: '`some` is true as soon as one item passes; `every` needs them all.'
  symptoms: [(only|just) one, as soon as ... (one|first|any), even (if|when|though) ... (one|some|not all|other|only), should ... (all|every)]
  example: const allDone = (a) => a.«some→every»((t) => t.done);
  fine:
    - const anyDone = (a) => a.some((t) => t.done);

- id: javascript.arrays-added
  match: $A + $B
  where: $A is list ; $B is list
  fix: '[...$A, ...$B]'
  reason: '`+` turns arrays into strings; spreading joins them.'
  example: |-
    const a = [1], b = [2];
    f(«a + b→[...a, ...b]»);
  fine:
    - f(a + b);

- id: javascript.array-pushed-whole
  certainty: suspect
  match: $A.push($B)
  where: $B seems list OR $B.function = scope.name ; not $B kind array|spread_element
  likely: $B.function = scope.name ; scope.name ~ (?i)flat
  fix:
    before $B: '...'
  reason: This pushes the array as one item; spreading pushes its items.
  symptoms: [nested, inside, flat, (one|single) (item|element)]
  ask: I get a nested array
  example: all.push(«→...»items);
  fine:
    - all.push(item);

- id: javascript.callback-parameters-swapped
  match: $A.‹forEach map filter›(($I, $X) => $B)
  where: |-
    $I ~ ^(i|idx|index)$ OR $A is map
    not $X ~ ^(i|j|idx|index)$
    not $A is map OR $I ~ ^(k|key|name|id|word)$ OR $X ~ ^(v|val|value|count)$
  fix:
    $I: $X
    $X: $I
  reason: The callback gets the value first, and its index or key second.
  example: a.forEach((«i, n→n, i») => f(i, n));
  fine:
    - a.forEach((n, i) => f(i, n));

- id: javascript.entries-not-destructured
  match: Object.entries($O).‹forEach map filter›(($K, $V) => $B)
  where: $K ~ ^\w+$ ; not $V ~ ^(i|idx|index)$
  fix:
    before $K: '['
    after $V: ']'
  reason: Each entry is one `[key, value]` pair; the second parameter is its index.
  example: Object.entries(a).forEach((«k, v→[k, v]») => f(k, v));
  fine:
    - Object.entries(a).forEach(([k, v], i) => f(k, v, i));

- id: javascript.slice-end-is-exclusive
  certainty: suspect
  match: $A.‹slice substring›($S, $E - 1)
  likely: not $E ~ length$ ; $S ~ ^0$ OR $E ~ \+
  fix:
    it.arguments.last: $E
  reason: The end of a slice is already left out, so `- 1` loses one more.
  symptoms: [<last_missing>]
  example: const b = a.slice(0, n« - 1→»);
  fine:
    - const b = a.slice(0, a.length - 1);

- id: javascript.slice-given-a-count
  match: $A.‹slice substring›($S, $N)
  where: $N ~ (?i)^\w*(size|perPage|count|limit|^len)$ ; not $S ~ ^0$
  fix:
    $N: $S + $N
  reason: The second argument is where to stop, not how many to take.
  symptoms: [empty]
  example: const b = a.slice(i, «→i + »size);
  fine:
    - const b = a.slice(0, size);

- id: javascript.page-counted-from-one
  certainty: suspect
  match: $P * $N
  where: $P ~ (?i)^(current)?p(age(Num\w*|No)?)?$ ; not scope ~ $P - 1 ; not scope ~ \($P \+ 1\)
  fix:
    $P: ($P - 1)
  reason: Pages count from 1, so page 1 must start at item 0.
  symptoms: [page (1|one), first page, from 1, 'first {number}', 1 (based|indexed)]
  ask: page 1 starts at the 11th item
  example: const start = «page→(page - 1)» * size;
  fine:
    - const start = (page - 1) * size;

- id: javascript.random-index-past-the-end
  match:
    - Math.‹round ceil›(Math.random() * $A.length)
    - Math.floor(Math.random() * $A.length) + 1
    - Math.floor(Math.random() * ($A.length ‹+ -› 1))
    - Math.floor(Math.random() * $A.length ‹+ -› 1)
  fix: Math.floor(Math.random() * $A.length)
  reason: A random index must run from 0 to `$A.length - 1`.
  symptoms: [undefined, <never>]
  example: const b = a[Math.«round→floor»(Math.random() * a.length)];
  fine:
    - const n = Math.floor(Math.random() * 6) + 1;

- id: javascript.wrap-below-zero
  match: ($I - 1) % $N
  where: $N ~ length|count|total|size OR ask ~ -1|negative|undefined
  fix: ($I - 1 + $N) % $N
  reason: '`%` keeps the sign, so going back from 0 gives -1.'
  example: i = (i - 1«→ + a.length») % a.length;
  fine:
    - i = (i + 1) % a.length;

- id: javascript.index-runs-one-past
  match: $I > $A.length
  where: it.parent.parent.consequence ~ $I = 0
  fix:
    it.operator: '>='
  reason: '`$A.length` is already past the last index.'
  example: if (i «>→>=» a.length) i = 0;
  fine:
    - if (i > a.length - 1) i = 0;

- id: javascript.length-never-negative
  match: $A.length ‹< >=› 0
  fix:
    it.operator: s/</===/ s/>=/>/
  reason: A length is never below 0.
  example: if (a.length «<→===» 0) f();
  fine:
    - if (a.length < 1) f();

- id: javascript.argument-changed
  certainty: suspect
  match: $A.‹push unshift splice›($$$V)
  where: it discarded ; $A declared parameter ; scope has return $A ; not scope ~ \b$A =\s
  fix:
    above scope.body.first: $A = [...$A];
  reason: The function changes the array that it was given, so it now works on a copy.
  symptoms: [<mutated>, original]
  ask: the original array changes too
  example: |-
    function f(a) {
    «→  a = [...a];
    »  a.push(1);
      return a;
    }
  fine:
    - |-
      function f(a) {
        return [...a, 1];
      }

- id: javascript.object-argument-changed
  certainty: suspect
  match:
    - $A.$P ‹= += -= *=› $V
    - $A[$P] = $V
    - delete $A.$P
  where: |-
    it discarded
    $A declared parameter
    scope has return $A
    not scope ~ \b$A =\s
    not $A seems list
    not scope.parent.parent.function ~ reduce
    not loop exists
  fix:
    above scope.body.first: $A = { ...$A };
  reason: The function changes the object that it was given, so it now works on a copy.
  symptoms: [<mutated>, original, real, (remove|delete|gone) ... (too|as well|also)]
  ask: the original changes too
  example: |-
    function f(a) {
    «→  a = { ...a };
    »  a.b = 1;
      return a;
    }
  tests:
    - ask: Deleting the password from the copy removes it from the real user
      broken: |-
        function publicUser(user) {
          delete user.password;
          return user;
        }
      fixed: |-
        function publicUser(user) {
          user = { ...user };
          delete user.password;
          return user;
        }
  fine:
    - |-
      function f(a) {
        return { ...a, b: 1 };
      }

- id: javascript.parameter-rebound
  match: $A = []
  where: $A declared parameter ; it.right count 0 ; not it.after mentions $A
  fix: $A.length = 0
  reason: Assigning to the parameter does not change the caller's array.
  example: |-
    function clear(a) {
      a« = []→.length = 0»;
    }
  fine:
    - |-
      let a = [1];
      a = [];

- id: javascript.inherited-keys-in-tally
  certainty: suspect
  match: <declaration>
  where: $V ~ ^\{\}$ ; it.after ~ $X\[
  fix:
    $V: Object.create(null)
  reason: A plain object already has keys such as "constructor".
  errors:
    - constructor|toString|native code
  ask: the word "constructor" breaks the count
  example: |-
    const c = «{}→Object.create(null)»;
    c[w] = (c[w] || 0) + 1;
  fine:
    - const c = {};

- id: javascript.median-unsorted
  match: <function>
  where: |-
    it.name ~ (?i)median
    not it ~ [sS]ort
    it.parameters count 1
    it.parameters.first ~ ^(?P<A>\w+)
    it.body kind statement_block
  fix:
    above it.body.first: $A = [...$A].sort((x, y) => x - y);
  reason: The median is the middle of the sorted values.
  example: |-
    function median(a) {
    «→  a = [...a].sort((x, y) => x - y);
    »  return a[a.length >> 1];
    }
  fine:
    - |-
      function middle(a) {
        return a[a.length >> 1];
      }

- id: javascript.flat-only-one-level
  certainty: suspect
  match: $A.flat()
  points: ask ~ \[.*\[.*\[
  fix:
    it.arguments: (Infinity)
  reason: With no depth, `flat` goes down one level only.
  symptoms: [nested, deep, level, still]
  ask: deeper arrays stay nested
  example: const b = a.flat(«→Infinity»);
  fine:
    - const b = a.flat(2);

- id: javascript.single-number-array
  match:
    - ‹Array›($N)
    - new Array($N)
  where: $N kind identifier ; it.parent kind return_statement ; not $N ~ (?i)^(n|len|length|size|count)$
  fix: '[$N]'
  reason: Given one number, `Array` makes that many empty slots.
  example: |-
    function wrap(value) {
      return «new Array(value)→[value]»;
    }
  fine:
    - const a = new Array(n);

- id: javascript.items-of-a-copy-changed
  certainty: suspect
  match: <declaration>
  where: |-
    $V ~ ^\[\.\.\.(?P<A>[\w.]+)\]$ OR $V ~ ^(?P<A>[\w.]+)\.slice\(\)$
    it.after ~ (of $X\)|$X\.forEach)[\s\S]*\b\w+\.\w+ [-+*/]?= 
  likely: ask ~ (?i)original|real|chang|mutat
  fix:
    $V: $A.map((item) => ({ ...item }))
  reason: The new array holds the same objects, so each of them is copied too.
  symptoms: [<mutated>, original]
  ask: the original changes too
  example: |-
    const copy = «[...books]→books.map((item) => ({ ...item }))»;
    for (const b of copy) b.price *= 2;
  fine: ['const copy = [...books];']

- id: javascript.tally-written-under-literal-key
  match: $O.$K = $O[$K] + 1
  fix: $O[$K] = ($O[$K] ?? 0) + 1
  reason: '`.$K` is the property literally named "$K", and a new key starts from `undefined`.'
  symptoms: [nan]
  example: «n.k = n[k]→n[k] = (n[k] ?? 0)» + 1;
  fine: ['n.k = n.k + 1;']

- id: javascript.top-count-differs
  certainty: suspect
  match: $A.slice(0, $N)
  where: |-
    $N ~ ^\d+$
    ask ~ (?i)(?:top|first|best) (?P<W>\d+)\b OR ask ~ (?i)the (?P<W>\d+) (highest|best|largest|biggest|lowest|smallest|most)
    not $W = $N
    not ask ~ (?i)(top|first|best|the) $N\b
    not scope ~ , $W\)
  points: ask ~ .
  fix:
    $N: $W
  reason: A slice that ends at $W holds $W items.
  ask: it should give the top 3, and is wrong
  example: const b = a.slice(0, «2→3»);
  fine: ['const b = a.slice(0, 2);']

- id: javascript.median-of-even-count
  certainty: suspect
  match: return $A[$M]
  where: $M.bound ~ ^Math\.floor\(\w+\.length / 2\)$ ; not scope ~ % 2 ; scope.name ~ (?i)median
  likely: it exists
  fix:
    above it: if ($A.length % 2 === 0) return ($A[$M - 1] + $A[$M]) / 2;
  reason: With an even count, the median is the mean of the two middle values.
  symptoms: [even]
  example: |-
    function median(a) {
      a.sort((x, y) => x - y);
      const m = Math.floor(a.length / 2);
      «→if (a.length % 2 === 0) return (a[m - 1] + a[m]) / 2;
      »return a[m];
    }
  fine: ['function middle(a) { return a[Math.floor(a.length / 2)]; }']

- id: javascript.merged-range-shrinks
  match: $L[1] = $E
  where: $E kind identifier|subscript_expression ; loop ~ <=? $L\[1\] ; not loop ~ $E > |< $E
  fix:
    $E: Math.max($L[1], $E)
  reason: A range that lies inside the last one must not shorten it.
  example: for (const [s, e] of a) if (s <= last[1]) last[1] = «e→Math.max(last[1], e)»;
  fine: ['last[1] = e;']

- id: javascript.merge-drops-the-rest
  match: while ($I < $A.length && $J < $B.length) $BODY
  where: $BODY ~ (?P<R>\w+)\.push\($A\[$I ; $BODY ~ $R\.push\($B\[$J ; it.next ~ ^return $R;?$ ; not $BODY ~ ==
  fix:
    it.next: return $R.concat($A.slice($I), $B.slice($J));
  reason: When one array runs out, what is left of the other must still be added.
  symptoms: [<missing>]
  example: |-
    function f(a, b, i, j, out) {
      while (i < a.length && j < b.length) {
        if (a[i] < b[j]) out.push(a[i++]);
        else out.push(b[j++]);
      }
      return out«→.concat(a.slice(i), b.slice(j))»;
    }
  fine: ['while (i < a.length && j < b.length) i++;']

- id: javascript.untyped-table
  certainty: suspect
  match: ‹const let› $X = {}
  where: it.after has $X[$K] = $V ; $V is number OR $V ~ \+ 1$|\.length$
  fix:
    after $X: ': Record<string, number>'
  reason: An empty object has no keys in its type, so the type must say what they hold.
  errors: ["TS7053|can't be used to index type '\\{\\}'"]
  ask: "TS7053 error"
  example: |-
    const out«→: Record<string, number>» = {};
    out[w] = w.length;
  fine: ['const out = {};']

- id: javascript.set-of-objects
  certainty: suspect
  match: '[...new Set($A)]'
  where: ask ~ (?i)same (?P<K>id|email|name|sku) OR ask ~ (?i)by (?P<K>id|email|name|sku)\b
  points: ask ~ .
  fix: $A.filter((item, index) => $A.findIndex((other) => other.$K === item.$K) === index)
  reason: A Set tells objects apart by identity, so they are compared by `$K` instead.
  ask: it fails to drop users with the same id
  example: const b = «[...new Set(a)]→a.filter((item, index) => a.findIndex((other) => other.id === item.id) === index)»;
  fine: ['const b = [...new Set(a)];']

- id: javascript.numbers-sorted-highest-first
  certainty: suspect
  match: $A.sort()
  where: not $A seems list:string ; not file ~ reverse ; ask ~ (?i)descending|(highest|biggest|largest) (first|to)|high to low
  points: ask ~ .
  likely: $A seems list:number
  fix: $A.sort((a, b) => b - a)
  reason: With no comparator, `sort` orders numbers as text, and lowest first.
  symptoms: [<misordered>, descending, (highest|biggest|largest) first]
  ask: the order is wrong, I want the highest first
  example: scores.sort(«→(a, b) => b - a»);
  fine: ['names.sort();']

- id: javascript.extreme-of-nothing
  certainty: suspect
  match: Math.‹max min›(...$A)
  where: |-
    ask ~ Infinity
    ask ~ (be|return|give|want|get|show) (?P<D>0|null|undefined)\b
    it.parent kind return_statement|variable_declarator|arrow_function
    $A ~ ^(?P<L>[\w.]+?)(\.map\(|$)
    it AS $IT
  points: ask ~ .
  fix: '$L.length ? $IT : $D'
  reason: With no numbers the result is infinite.
  errors:
    - Infinity
  ask: Math.max gives -Infinity when there are no bids, should be 0
  example: |-
    function highest(bids) {
      return «Math.max(...bids.map(b => b.amount))→bids.length ? Math.max(...bids.map(b => b.amount)) : 0»;
    }
  fine:
    - |-
      function highest(bids) {
        return bids.length ? Math.max(...bids.map(b => b.amount)) : 0;
      }

- id: javascript.month-number-as-index
  certainty: suspect
  match: $A[$N]
  where: |-
    $A ~ (?i)month|day|names
    $A.bound kind array
    $N declared parameter
    not scope ~ $N ?- ?1
    not $N ~ (?i)^i$|index|idx
  fix:
    $N: $N - 1
  reason: Arrays count from 0, and these numbers count from 1.
  symptoms: [off by one, january ... february, december ... undefined, next month, one (month|day) (ahead|late|later)]
  ask: The month names are off by one, January shows as February
  example: |-
    const MONTHS = ['January', 'February', 'March'];
    function monthName(n) {
      // n is 1-12
      return MONTHS[n«→ - 1»];
    }
  fine:
    - |-
      const MONTHS = ['January', 'February', 'March'];
      function monthName(n) {
        // n is 1-12
        return MONTHS[n - 1];
      }

- id: javascript.shuffle-index-past-the-end
  match: Math.‹ceil round›(Math.random() * ($I + 1))
  fix:
    it.function.property: floor
  reason: Rounding up can give an index past `$I`.
  symptoms: [undefined]
  ask: the shuffled deck sometimes has undefined in it
  example: |-
    function shuffle(a) {
      for (let i = a.length - 1; i > 0; i--) {
        const j = Math.«ceil→floor»(Math.random() * (i + 1));
        [a[i], a[j]] = [a[j], a[i]];
      }
      return a;
    }
  fine:
    - |-
      function shuffle(a) {
        for (let i = a.length - 1; i > 0; i--) {
          const j = Math.floor(Math.random() * (i + 1));
          [a[i], a[j]] = [a[j], a[i]];
        }
        return a;
      }

- id: javascript.objects-deduplicated-by-identity
  certainty: suspect
  match: $A.indexOf($X) === $I
  where: |-
    it inside arrow_function
    ask ~ (?i)same (?P<K>id|email|name|sku|key|code|url)\b|by (?P<J>id|email|name|sku)\b
  points: ask ~ .
  fix:
    it.left: $A.findIndex((other) => other.$K$J === $X.$K$J)
  reason: Two objects are never the same, even with the same `$K$J`.
  ask: removing duplicates doesn't work for users with the same id
  example: |-
    function unique(users) {
      return users.filter((u, i) => users.«indexOf(u→findIndex((other) => other.id === u.id») === i);
    }
  fine:
    - |-
      function unique(users) {
        return users.filter((u, i) => users.findIndex((other) => other.id === u.id) === i);
      }

- id: javascript.object-sought-by-identity
  certainty: suspect
  match: $A.includes($X)
  where: |-
    ask ~ (?i)(same|that|matching|by) (?P<K>id|sku|email)\b
    not $X ~ (?i)id$|sku|email
    $X kind identifier
  points: ask ~ .
  fix: $A.some((other) => other.$K === $X.$K)
  reason: '`includes` looks for the very same object.'
  ask: includes is false although there's an item with that id in the cart
  example: |-
    function inCart(cart, item) {
      return cart.«includes(item→some((other) => other.id === item.id»);
    }
  fine:
    - |-
      function inCart(cart, item) {
        return cart.some((other) => other.id === item.id);
      }

- id: javascript.clone-through-json
  certainty: suspect
  match: JSON.parse(JSON.stringify($V))
  fix: structuredClone($V)
  reason: JSON turns dates into text, and drops `undefined`, maps and sets.
  symptoms: [date, map, set, undefined, getTime]
  errors:
    - get\w+ is not a function
  ask: Dates turn into strings after cloning
  example: |-
    function clone(o) {
      return «JSON.parse(JSON.stringify(o)→structuredClone(o»);
    }
  fine:
    - |-
      function clone(o) {
        return structuredClone(o);
      }

- id: javascript.index-never-wraps
  certainty: suspect
  match:
    - $I++
    - $I += 1
  where: it discarded ; scope ~ (?P<A>\w+)\[$I\] ; not scope ~ length|% ; not loop exists
  fix: $I = ($I + 1) % $A.length
  reason: After the last item the index must go back to 0.
  symptoms: [wrap, (back|loop|return) to ... (first|start|beginning), go round, cycle]
  ask: The next button goes past the last slide and shows nothing. It should wrap to the first
  example: |-
    function next() {
      index«++→ = (index + 1) % slides.length»;
      show(slides[index]);
    }
  fine:
    - |-
      function next() {
        index = (index + 1) % slides.length;
        show(slides[index]);
      }

- id: javascript.tiebreak-joined-by-and
  match: $A && $B
  where: |-
    it.parent.parent.parent.function ~ \.(sort|toSorted)$
    $A ~ - |localeCompare
    $B ~ - |localeCompare
  fix:
    it.operator: '||'
  reason: The second key counts only when the first gives 0, which is what `||` does.
  ask: Sorting by name and then by age loses the name order. I want age first, then name
  example: people.sort((a, b) => a.age - b.age «&&→||» a.name.localeCompare(b.name));
  fine:
    - people.sort((a, b) => a.age - b.age || a.name.localeCompare(b.name));

- id: javascript.flatten-does-not-recurse
  certainty: suspect
  match: $A.concat($X)
  where: |-
    scope.parent.parent ~ \.reduce\(
    it inside function_declaration AS $F
    $F.name AS $N
    $N ~ (?i)flat
    $X kind identifier
  points: ask ~ \[.*\[.*\[
  fix:
    $X: 'Array.isArray($X) ? $N($X) : $X'
  reason: Arrays inside the inner arrays must be flattened too.
  symptoms: [nested, deep, level]
  ask: flatten([1,[2,[3]]]) gives [1,2,[3]]
  example: |-
    function flatten(arr) {
      return arr.reduce((a, x) => a.concat(«→Array.isArray(x) ? flatten(x) : »x), []);
    }
  fine:
    - |-
      function flatten(arr) {
        return arr.reduce((a, x) => a.concat(Array.isArray(x) ? flatten(x) : x), []);
      }

- id: javascript.group-overwritten
  match: $G[$K] = [$X]
  where: not scope ~ \bif\b|push ; loop exists OR scope.parent.parent.function ~ reduce|forEach
  fix: ($G[$K] ??= []).push($X)
  reason: Each item replaced its group.
  symptoms: [<only_last>]
  ask: groupBy only keeps the last item in each group
  example: |-
    function groupBy(xs, key) {
      return xs.reduce((acc, x) => {
        «acc[x[key]] = [x]→(acc[x[key]] ??= []).push(x)»;
        return acc;
      }, {});
    }
  fine:
    - |-
      function groupBy(xs, key) {
        return xs.reduce((acc, x) => {
          (acc[x[key]] ??= []).push(x);
          return acc;
        }, {});
      }

- id: javascript.count-set-to-one
  match: $M.set($K, 1)
  where: not scope ~ \.has\(|\.get\( ; scope ~ (?i)count|tally|freq
  fix:
    it.arguments.last: ($M.get($K) ?? 0) + 1
  reason: The count was set to 1 each time.
  ask: count is always 1 for every word
  example: |-
    function count(words) {
      const m = new Map();
      for (const w of words) m.set(w, «→(m.get(w) ?? 0) + »1);
      return m;
    }
  fine:
    - |-
      function count(words) {
        const m = new Map();
        for (const w of words) m.set(w, (m.get(w) ?? 0) + 1);
        return m;
      }

- id: javascript.map-count-from-undefined
  match: $M.set($K, $M.get($K) + $N)
  where: not scope ~ \.has\(|\?\?|\|\|
  fix:
    it.arguments.last.left: ($M.get($K) ?? 0)
  reason: A new key has no count yet.
  ask: Argument of type 'string | undefined' is not assignable... Map.get may be undefined, missing should count as 0
  example: |-
    function bump(m: Map<string, number>, k: string) {
      m.set(k, «m.get(k→(m.get(k) ?? 0») + 1);
    }
  fine:
    - |-
      function bump(m: Map<string, number>, k: string) {
        m.set(k, (m.get(k) ?? 0) + 1);
      }

- id: javascript.range-leaves-out-its-end
  certainty: suspect
  match:
    - '{ length: $B - $A }'
    - 'Array.from({ length: $B - $A }, $F)'
  where: not $B kind binary_expression
  fix:
    after $A: ' + 1'
  reason: From `$A` to `$B`, both included, is one more than their difference.
  symptoms: [<last_missing>]
  ask: range(1, 5) should include 5
  example: |-
    function range(a, b) {
      return Array.from({ length: b - a «→+ 1 »}, (_, i) => a + i);
    }
  fine:
    - |-
      function range(a, b) {
        return Array.from({ length: b - a + 1 }, (_, i) => a + i);
      }

- id: javascript.page-bounds-from-zero
  certainty: suspect
  match: $A.slice($P * $N, ($P + 1) * $N)
  fix:
    it.arguments: (($P - 1) * $N, $P * $N)
  reason: Pages count from 1, and indexes from 0.
  symptoms: [page (1|one), first page, from 1, 1 (based|indexed)]
  ask: Page 1 skips the first 10 results
  example: const page = (items, p, size = 10) => items.slice(«p * size, (p + 1)→(p - 1) * size, p» * size);
  fine:
    - const page = (items, p, size = 10) => items.slice((p - 1) * size, p * size);

- id: javascript.every-item-changed
  certainty: suspect
  match: $A.map($F)
  where: |-
    $F ~ ^\(?(?P<X>\w+)\)? => (?P<B>\(\{ \.\.\.\w+,.*\}\))$
    scope.parameters ~ \bid\b
    not scope.body ~ \bid\b
  likely: it exists
  fix:
    $B: '($X.id === id ? $B|inside : $X)'
  reason: '`id` was never used, so every item was changed.'
  ask: toggling one todo toggles all of them
  example: 'const toggle = (todos, id) => todos.map(t => («{ ...t, done: !t.done }→t.id === id ? { ...t, done: !t.done } : t»));'
  fine:
    - 'const toggle = (todos, id) => todos.map(t => (t.id === id ? { ...t, done: !t.done } : t));'

- id: javascript.update-drops-other-fields
  certainty: suspect
  match: '$C ? { $$$P } : $X'
  where: not $P ~ \.\.\. ; scope.parent.parent.function ~ \.map$ ; $X declared parameter
  likely: '$P ~ ^\w+: [^,]*$'
  fix:
    before $P: '...$X, '
  reason: The new object must keep the item's other fields.
  symptoms: [lose, missing, wipe, disappear]
  ask: the updated todo loses its text
  example: 'const toggle = (todos, id) => todos.map(t => t.id === id ? { «→...t, »done: !t.done } : t);'
  fine:
    - 'const toggle = (todos, id) => todos.map(t => t.id === id ? { ...t, done: !t.done } : t);'

- id: javascript.id-from-length
  certainty: suspect
  match:
    - $A.length + 1
    - $A.length
  where: it.parent.key ~ ^id$ OR it.parent.name ~ ^(id|newId|nextId)$
  fix: Math.max(0, ...$A.map((item) => item.id)) + 1
  reason: After a removal the length repeats an id that is in use.
  symptoms: [(duplicate|same|repeat|reuse|clash) ... id, id ... (duplicate|repeat|reuse|clash|collide)]
  ask: after deleting an item, new ones get duplicate ids
  example: |-
    function add(todos, text) {
      return [...todos, { id: «todos.length→Math.max(0, ...todos.map((item) => item.id))» + 1, text }];
    }
  fine:
    - |-
      function add(todos, text) {
        return [...todos, { id: Math.max(0, ...todos.map((item) => item.id)) + 1, text }];
      }

- id: javascript.reduced-maximum-from-zero
  certainty: suspect
  match: $A.reduce($F, 0)
  where: $F ~ Math\.max| > \w+ \? ; not $F ~ length
  points: ask ~ (?<!\w)-\d
  fix:
    it.arguments.last: -Infinity
  reason: If every value is negative, 0 wins.
  symptoms: [<negative>]
  ask: max of all negative numbers gives 0
  example: 'const max = xs => xs.reduce((m, x) => x > m ? x : m, «0→-Infinity»);'
  fine:
    - 'const max = xs => xs.reduce((m, x) => x > m ? x : m, -Infinity);'

- id: javascript.reduced-minimum-from-zero
  match: $A.reduce($F, 0)
  where: $F ~ Math\.min|\((\w+), (\w+)\) => \(?\2[.\w]* < \1 \? \2 ; not $F ~ \+
  fix:
    it.arguments.last: Infinity
  reason: No positive value is less than 0.
  ask: always 0
  example: const least = xs.reduce((m, x) => Math.min(m, x), «0→Infinity»);
  fine:
    - const least = xs.reduce((m, x) => Math.min(m, x), Infinity);

- id: javascript.difference-keeps-the-common
  match: $A.filter($X => $B.‹includes has›($X))
  where: scope.name ~ (?i)diff|without|missing|except|exclude
  fix:
    before it.arguments.first.body: '!'
  reason: This keeps the items that are in both.
  ask: the difference returns the common items
  example: const difference = (a, b) => a.filter(x => «→!»b.includes(x));
  fine:
    - const difference = (a, b) => a.filter(x => !b.includes(x));

- id: javascript.clone-turns-arrays-to-objects
  certainty: suspect
  match: ‹const let› $C = {}
  where: scope.name ~ (?i)clone|copy ; scope.parameters ~ ^\((?P<O>\w+) ; not scope ~ isArray
  fix:
    it.first.value: 'Array.isArray($O) ? [] : {}'
  reason: An array must be copied into an array.
  symptoms: [array]
  ask: arrays come out as objects with 0,1,2 keys after cloning
  example: |-
    function deepClone(o) {
      if (o === null || typeof o !== 'object') return o;
      const c = «→Array.isArray(o) ? [] : »{};
      for (const k in o) c[k] = deepClone(o[k]);
      return c;
    }
  fine:
    - |-
      function deepClone(o) {
        if (o === null || typeof o !== 'object') return o;
        const c = Array.isArray(o) ? [] : {};
        for (const k in o) c[k] = deepClone(o[k]);
        return c;
      }

- id: javascript.amount-overwritten
  certainty: suspect
  match: $D[$K] = $V
  where: |-
    loop exists OR scope.parent.parent.function ~ reduce|forEach
    not $V mentions $D
    not scope ~ in $D\b
    $V kind identifier|member_expression|binary_expression
  fix:
    $V: ($D[$K] ?? 0) + $V|group
  reason: A key that came again replaced its amount.
  symptoms: [(should|must|want|need|instead of|rather than) ... (add|sum|total|accumulate)]
  ask: they should add up
  example: for (const r of rows) totals[r.sku] = «→(totals[r.sku] ?? 0) + »r.qty;
  fine:
    - for (const r of rows) totals[r.sku] = (totals[r.sku] ?? 0) + r.qty;

- id: javascript.objects-sorted-without-comparator
  certainty: suspect
  match: $A.‹sort toSorted›()
  where: |-
    ask ~ \bby (the |their )?(?P<K>price|age|score|total|amount|rating|year|qty|quantity|time|points|priority)
    not ask ~ (?i)desc|highest|then
    ask ~ (?i)object|nothing|same order|not sort
  points: ask ~ .
  fix:
    it.arguments: ((a, b) => a.$K - b.$K)
  reason: Objects all compare as the same text, so the field must be named.
  ask: sort does nothing on my objects, want by price ascending
  example: const byPrice = items => [...items].sort(«→(a, b) => a.price - b.price»);
  fine:
    - const byPrice = items => [...items].sort((a, b) => a.price - b.price);

- id: javascript.ranks-sorted-as-text
  certainty: suspect
  match: $A.$P.localeCompare($B.$P)
  where: ask ~ (?i)high, medium, low|high.{1,10}medium.{1,10}low
  points: ask ~ .
  fix: '[''high'', ''medium'', ''low''].indexOf($A.$P) - [''high'', ''medium'', ''low''].indexOf($B.$P)'
  reason: These words do not rank in the order of the alphabet.
  ask: priorities sort as high, low, medium. Should be high, medium, low
  example: const sorted = ts => [...ts].sort((a, b) => «a.priority.localeCompare→['high', 'medium', 'low'].indexOf(a.priority) - ['high', 'medium', 'low'].indexOf»(b.priority));
  fine:
    - const sorted = ts => [...ts].sort((a, b) => ['high', 'medium', 'low'].indexOf(a.priority) - ['high', 'medium', 'low'].indexOf(b.priority));

- id: javascript.last-item-as-array
  certainty: suspect
  match: $A.slice(-1)
  where: not $A seems string ; it.parent kind return_statement|arrow_function|variable_declarator
  fix: $A.at(-1)
  reason: '`slice` gives an array.'
  symptoms: [(return|give|get) ... array, bracket, wrapped]
  ask: lastItem returns an array instead of the item
  example: const lastItem = a => a.«slice→at»(-1);
  fine:
    - const lastItem = a => a.at(-1);

- id: javascript.last-item-removed
  certainty: suspect
  match: $A.pop()
  where: $A declared parameter ; not it discarded
  fix: $A.at(-1)
  reason: '`pop` removes the item.'
  symptoms: [<mutated>, remove ... (array|list), shrink, shorter]
  ask: getting the last item removes it from my array
  example: const last = a => a.«pop(→at(-1»);
  fine:
    - const last = a => a.at(-1);

- id: javascript.removed-item-for-the-rest
  certainty: suspect
  match: $A.splice($I, 1)
  where: it.parent kind arrow_function
  fix: $A.filter((_, position) => position !== $I)
  reason: '`splice` gives what it removed, and changes the array.'
  symptoms: [removed, deleted, rest]
  ask: removeAt returns the removed item, I want the rest, without touching the original
  example: const removeAt = (a, i) => a.«splice(i, 1→filter((_, position) => position !== i»);
  fine:
    - const removeAt = (a, i) => a.filter((_, position) => position !== i);

- id: javascript.list-replaced-for-each-item
  certainty: suspect
  match: $L = [$V]
  where: $L.bound ~ ^\[\]$ ; not scope ~ push
  fix: $L.push($V)
  reason: Each item replaced those before it.
  symptoms: [<only_last>]
  ask: validation only reports the last error
  example: |-
    function validate(u) {
      let errors = [];
      if (!u.name) errors« = ['name'];
      if (!u.email) errors = ['email']→.push('name');
      if (!u.email) errors.push('email')»;
      return errors;
    }
  fine:
    - |-
      function validate(u) {
        let errors = [];
        if (!u.name) errors.push('name');
        if (!u.email) errors.push('email');
        return errors;
      }

- id: javascript.map-callback-swapped
  match: $M.forEach(($K, $V) => $B)
  where: $K ~ ^(k|key)$ ; $V ~ ^(v|val|value)$
  fix:
    it.arguments.first.parameters: ($V, $K)
  reason: '`forEach` passes the value first.'
  ask: Map forEach prints value and key swapped
  example: |-
    function lines(m) {
      const out = [];
      m.forEach((«key, value→value, key») => out.push(`${key}: ${value}`));
      return out;
    }
  fine:
    - |-
      function lines(m) {
        const out = [];
        m.forEach((value, key) => out.push(`${key}: ${value}`));
        return out;
      }

- id: javascript.snapshot-is-the-same-object
  certainty: suspect
  match: $H.push($S)
  where: $H ~ (?i)history|undo|snapshot|past|states ; $S kind identifier|member_expression
  fix:
    $S: structuredClone($S)
  reason: The history held the live object, which went on changing.
  symptoms: [same, <mutated>, undo]
  ask: undo restores the same state since it was mutated afterwards
  example: |-
    function save(history, state) {
      history.push(«state→structuredClone(state)»);
    }
  fine:
    - |-
      function save(history, state) {
        history.push(structuredClone(state));
      }

- id: javascript.read-does-not-refresh
  certainty: suspect
  match: kind:method_definition
  where: |-
    it.name ~ ^get$
    not it ~ delete
    class ~ (?P<M>this\.#?\w+)\.keys\(\)\.next
    it.parameters ~ ^\((?P<K>\w+)
    it.body.first AS $F
  fix:
    above $F: "if ($M.has($K)) {\n\tconst used = $M.get($K);\n\t$M.delete($K);\n\t$M.set($K, used);\n}"
  reason: Reading a key must make it the most recent.
  symptoms: [evict, lru, recent]
  ask: LRU evicts the one I just read
  example: |-
    class LRU {
      m = new Map();
      get(k) { «→if (this.m.has(k)) {
        const used = this.m.get(k);
        this.m.delete(k);
        this.m.set(k, used);
      }
      »return this.m.get(k); }
      set(k, v) {
        this.m.set(k, v);
        if (this.m.size > 2) this.m.delete(this.m.keys().next().value);
      }
    }
  fine:
    - |-
      class LRU {
        m = new Map();
        get(k) { if (this.m.has(k)) {
          const used = this.m.get(k);
          this.m.delete(k);
          this.m.set(k, used);
        }
        return this.m.get(k); }
        set(k, v) {
          this.m.set(k, v);
          if (this.m.size > 2) this.m.delete(this.m.keys().next().value);
        }
      }

- id: javascript.row-past-the-edge
  certainty: suspect
  match: $G[$R ‹+ -› $N][$C]
  where: not scope ~ length|\?\. ; not it.parent kind assignment_expression
  fix:
    after it.object: ?.
  reason: At the edge there is no such row.
  errors:
    - of undefined
  ask: Cannot read properties of undefined (reading '0') for cells on the top edge
  example: |-
    function around(g, r, c) {
      return [g[r - 1]«[c], g[r + 1]→?.[c], g[r + 1]?.»[c], g[r][c - 1], g[r][c + 1]].filter(x => x !== undefined);
    }
  fine:
    - |-
      function around(g, r, c) {
        return [g[r - 1]?.[c], g[r + 1]?.[c], g[r][c - 1], g[r][c + 1]].filter(x => x !== undefined);
      }

- id: javascript.shuffle-by-random-sort
  certainty: suspect
  match: $A.sort(() => $R)
  where: $R ~ Math\.random ; $A ~ ^\[\.\.\.|slice\(\)$
  fix: $A.map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item)
  reason: A random comparison does not give each order the same chance. A random key for each item does.
  symptoms: [bias, biased, uniform, even, fair]
  ask: shuffle is biased
  example: const shuffle = a => [...a].«sort(() => Math.random() - 0.5→map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item»);
  fine:
    - const shuffle = a => [...a].map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);

- id: javascript.undefined-overrides
  certainty: suspect
  match: '{ ...$A, ...$B }'
  where: $B kind identifier
  fix:
    $B: Object.fromEntries(Object.entries($B).filter(([, value]) => value !== undefined))
  reason: Spreading copies a property even when it is `undefined`.
  symptoms: [undefined ... (wipe|overwrite|override|erase|clear|replace|clobber)]
  ask: update with name undefined wipes the existing name
  example: const update = (user, patch) => ({ ...user, ...«patch→Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined))» });
  fine:
    - const update = (user, patch) => ({ ...user, ...Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== undefined)) });

- id: javascript.stale-index-removed
  certainty: suspect
  match: $A.splice($I, 1)
  where: |-
    it.before ~ ^
    file ~ \.forEach\(\((?P<X>\w+), $I\)
    not scope.parameters mentions $I
    not file ~ (?s)splice.*\brender\w*\(
  fix:
    $I: $A.indexOf($X)
  reason: After one removal the saved positions are out of date.
  symptoms: [wrong]
  ask: After deleting one row the other delete buttons remove the wrong item
  example: |-
    function render() {
      items.forEach((it, i) => {
        const b = document.createElement('button');
        b.onclick = () => { items.splice(«i→items.indexOf(it)», 1); b.remove(); };
        list.append(b);
      });
    }
  fine:
    - |-
      function render() {
        items.forEach((it, i) => {
          const b = document.createElement('button');
          b.onclick = () => { items.splice(items.indexOf(it), 1); b.remove(); };
          list.append(b);
        });
      }

- id: javascript.deletion-keeps-only-the-match
  certainty: suspect
  match: $A.filter($X => $X.id === $I)
  where: scope.name ~ (?i)^(del|handleDel|handleRem|onDel|onRem)
  likely: it exists
  fix:
    it.arguments.first.body.operator: '!=='
  reason: '`filter` keeps the items that pass, so the test must be for the others.'
  ask: deleting removes everything except the one I clicked
  example: const del = id => setItems(items.filter(i => i.id «=→!»== id));
  fine:
    - const del = id => setItems(items.filter(i => i.id !== id));

- id: javascript.array-as-set-member
  match: $S.‹has get›([$A, $B])
  where: $S is set|map ; file ~ $S\.(add|set)\(\[
  fix:
    file: s/(?<=$S\.)(has|get|add|set|delete)\((\[[^\[\]]*\])/\1(String(\2)/
  reason: Each array is a new object, so none is ever found again. As text they can be compared.
  ask: it is always false
  example: |-
    const seen = new Set();
    seen.add(«[x, y]);
    const hit = seen.has([x, y]→String([x, y]));
    const hit = seen.has(String([x, y])»);
  fine:
    - |-
      const seen = new Set();
      seen.add(String([x, y]));
      const hit = seen.has(String([x, y]));

- id: javascript.array-sought-by-identity
  match: $L.includes([$A, $B])
  fix: $L.some(([first, second]) => first === $A && second === $B)
  reason: A new array is never the same object as one in the list.
  ask: it is always false
  example: const hit = snake.«includes([x, y]→some(([first, second]) => first === x && second === y»);
  fine:
    - const hit = snake.some(([first, second]) => first === x && second === y);

- id: javascript.head-moved-and-added
  match: ‹const let› $H = $S[0]
  where: it.after ~ $H\.\w+ [-+]= ; it.after ~ $S\.unshift\($H\)
  fix:
    it.first.value: '{ ...$S[0] }'
  reason: The old head itself was moved, so every part became the same object.
  ask: the snake's body all ends up on the same square
  example: |-
    function step(snake, dx, dy) {
      const head = «snake[0]→{ ...snake[0] }»;
      head.x += dx; head.y += dy;
      snake.unshift(head);
      snake.pop();
    }
  fine:
    - |-
      function step(snake, dx, dy) {
        const head = { ...snake[0] };
        head.x += dx; head.y += dy;
        snake.unshift(head);
        snake.pop();
      }

- id: javascript.column-before-row
  certainty: suspect
  match: $G[$X][$Y]
  where: $X ~ ^(x|col|c)$ ; $Y ~ ^(y|row|r)$
  fix: $G[$Y][$X]
  reason: The outer array holds the rows.
  symptoms: [square, wider, taller, swap, transpose, mirror, flip, rectangular]
  ask: it breaks when the map is not square
  example: const tile = map[«x][y→y][x»];
  fine:
    - const tile = map[y][x];

- id: javascript.shifted-index-never-wraps
  certainty: suspect
  match: $A[$A.indexOf($X) + $K]
  fix:
    it.index: ((($A.indexOf($X) + $K) % $A.length) + $A.length) % $A.length
  reason: After the last item comes the first.
  symptoms: [undefined, wrap]
  ask: transposing B up by 2 gives undefined
  example: |-
    const NOTES = ['C','C#','D','D#','E','F','F#','G','G#','A','A#','B'];
    const up = (n, k) => NOTES[«NOTES.indexOf(n) + k→(((NOTES.indexOf(n) + k) % NOTES.length) + NOTES.length) % NOTES.length»];
  fine:
    - |-
      const NOTES = ['C','C#','D','D#','E','F','F#','G','G#','A','A#','B'];
      const up = (n, k) => NOTES[(((NOTES.indexOf(n) + k) % NOTES.length) + NOTES.length) % NOTES.length];

- id: javascript.reversed-in-place
  certainty: suspect
  match: $A.reverse()
  where: $A declared parameter ; not it discarded
  fix:
    $A: '[...$A]'
  reason: '`reverse` changes the array itself.'
  symptoms: [real, original, <mutated>]
  ask: reversing the board for display flips the real board
  example: const flipped = b => «b→[...b]».reverse();
  fine:
    - const flipped = b => [...b].reverse();

- id: javascript.map-given-as-array
  certainty: suspect
  match: $A.‹map filter reduce some every find›($$$R)
  where: ask ~ $A\.\w+ is not a function ; ask ~ \ba Map\b ; not $R ~ ^\(\[
  fix:
    $A: '[...$A.values()]'
  reason: A `Map` has no such method, but an array of its values has.
  errors:
    - is not a function
  ask: stock.reduce is not a function, it is a Map
  example: const total = «stock→[...stock.values()]».reduce((a, b) => a + b, 0);
  fine:
    - const total = [...stock.values()].reduce((a, b) => a + b, 0);

- id: javascript.length-of-given-collection
  certainty: suspect
  match: $A.length
  where: $A declared parameter ; ask ~ \b(a|is|pass|passing) (Set|Map)\b
  points: ask ~ undefined|NaN
  fix:
    it.property: size
  reason: A `Set` or `Map` has a `size`.
  ask: I pass a Set and get undefined
  example: const count = (tags) => tags.«length→size»;
  fine:
    - const count = (tags) => tags.size;

- id: javascript.includes-on-given-set
  certainty: suspect
  match: $A.includes($X)
  where: ask ~ $A\.includes is not a function ; ask ~ \b(Set|Map)\b ; not $A is set|map
  fix:
    it.function.property: has
  reason: A `Set` is asked with `has`.
  errors:
    - is not a function
  ask: tags.includes is not a function, tags is a Set
  example: const ok = tags.«includes→has»(name);
  fine:
    - const ok = tags.has(name);
