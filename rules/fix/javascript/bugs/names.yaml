# Names that do not exist. Rules with no pattern are found in owned_tier/fix/code/names.py.

- id: javascript.misspelt-name
  reason: '`$TYPED` is not defined; the name is `$MEANT`.'
  errors:
    - \b$TYPED\b.{0,3} is not defined|find (name|variable).{1,3}$TYPED
  example: |-
    const total = 1;
    console.log(«totl→total»);
  fine:
    - console.log(total);

- id: javascript.other-name
  certainty: suspect
  reason: '`$TYPED` is not defined, and `$MEANT` is never used, so that is the name meant.'
  errors:
    - \b$TYPED\b.{0,3} is not defined
  ask: 'ReferenceError: arr is not defined'
  example: |-
    function first(items) {
      return «arr→items»[0];
    }
  fine:
    - |-
      function first(items) {
        return arr[0];
      }

- id: javascript.missing-import
  certainty: suspect
  reason: '`$TYPED` is used but never imported.'
  errors:
    - \b$TYPED\b.{0,3} is not defined
  ask: 'ReferenceError: fs is not defined'
  example: |-
    «→const fs = require('fs');

    »fs.readFileSync('a', 'utf8');
  fine:
    - |-
      const fs = require('fs');
      fs.readFileSync('a');

- id: javascript.misspelt-member
  reason: There is no `$TYPED`; the name is `$MEANT`.
  symptoms: [undefined, nan]
  errors:
    - \b$TYPED\b
  example:
    - |-
      function f(a) {
        return a.«lenght→length»;
      }
    - document.«getElementByID→getElementById»('a');
    - |-
      const user = { firstName: 'A' };
      f(user.«firstname→firstName»);
  fine:
    - f(user.firstname);

- id: javascript.misspelt-key
  reason: The key is `$MEANT` where it is written, but `$TYPED` where it is read.
  symptoms: [undefined, 'null']
  example: |-
    localStorage.setItem('theme', a);
    f(localStorage.getItem('«Theme→theme»'));
  fine:
    - |-
      localStorage.setItem('theme', a);
      f(localStorage.getItem('user'));

- id: javascript.misspelt-event
  reason: There is no `$TYPED` event; its name is `$MEANT`.
  symptoms: [<nothing_happens>]
  example: a.addEventListener('«onclick→click»', f);
  fine:
    - a.addEventListener('cart-updated', f);

- id: javascript.unknown-selector
  reason: Nothing on the page matches `$TYPED`; it has `$MEANT`.
  symptoms: [<nothing_happens>]
  errors:
    - of null|is null
  ask: it does nothing with <button id="save-btn">
  example: document.getElementById('«saveBtn→save-btn»').focus();
  fine:
    - document.getElementById('save').focus();

- id: javascript.python-constant
  match: ‹True False None›
  where: not it declared
  fix:
    it: s/True/true/ s/False/false/ s/None/null/
  reason: JavaScript writes these as `true`, `false` and `null`.
  errors:
    - (True|False|None) is not defined
  example: let done = «False→false»;
  fine:
    - |-
      const None = 0;
      f(None);

- id: javascript.len-function
  match: len($A)
  where: not it.function declared
  fix: $A|group.length
  reason: JavaScript has no `len`; strings and arrays have `.length`.
  errors:
    - len is not defined
  example: f(«len(a)→a.length»);
  fine:
    - |-
      const len = (a) => a.length;
      len(b);

- id: javascript.array-append
  match: $A.‹append add›($B)
  where: $A is list
  fix:
    it.function.property: push
  reason: Arrays grow with `push`.
  errors:
    - is not a function
  example: |-
    const a = [];
    a.«append→push»(1);
  fine:
    - |-
      const a = new Set();
      a.add(1);

- id: javascript.contains-for-includes
  match: $A.‹contains has include›($B)
  where: $A is list|string OR ask ~ \.(contains|include) is not a function
  fix:
    it.function.property: includes
  reason: Arrays and strings are searched with `includes`.
  errors:
    - is not a function
  example: |-
    const a = [1];
    f(a.«contains→includes»(1));
  fine:
    - el.classList.contains('a');

- id: javascript.includes-for-has
  match: $A.‹includes contains›($B)
  where: $A is set|map
  fix:
    it.function.property: has
  reason: A Set or a Map is searched with `has`.
  errors:
    - is not a function
  example: |-
    const a = new Set();
    f(a.«includes→has»(1));
  fine:
    - |-
      const a = [];
      f(a.includes(1));

- id: javascript.class-list-includes
  match: $A.classList.‹includes has›($B)
  fix:
    it.function.property: contains
  reason: '`classList` is searched with `contains`.'
  errors:
    - is not a function
  example: f(el.classList.«includes→contains»('a'));
  fine:
    - f(el.className.includes('a'));

- id: javascript.set-push
  match: $A.push($B)
  where: $A is set|classlist
  fix:
    it.function.property: add
  reason: '`$A` grows with `add`, not `push`.'
  errors:
    - is not a function
  example: |-
    const a = new Set();
    a.«push→add»(1);
  fine:
    - |-
      const a = [];
      a.push(1);

- id: javascript.python-string-method
  match: $A.‹upper lower strip›()
  where: not file ~ \b(upper|lower|strip)\(.*\) \{
  fix:
    it.function.property: s/^upper$/toUpperCase/ s/^lower$/toLowerCase/ s/^strip$/trim/
  reason: That is Python's name for the method.
  errors:
    - is not a function
  example: f(a.«upper→toUpperCase»());
  fine:
    - f(a.toUpperCase());

- id: javascript.length-called
  match: $A.length()
  where: not file ~ \blength\(.*\) \{$
  fix: $A.length
  reason: '`length` is a property, so it takes no parentheses.'
  errors:
    - length is not a function
  example: f(a.length«()→»);
  fine:
    - f(a.length);

- id: javascript.length-of-set
  match:
    - $A.length
    - $A.size()
  where: $A is set|map
  fix: $A.size
  reason: A Set or a Map has the property `size`.
  symptoms: [undefined, nan]
  example: f(new Set(a).«length→size»);
  fine:
    - f([...new Set(a)].length);

- id: javascript.size-of-array
  match:
    - $A.‹size count›
    - $A.size()
  where: $A is list|string|nodelist|collection ; not it.parent.function = it
  fix: $A.length
  reason: Arrays and strings have `length`.
  symptoms: [undefined, nan]
  example: |-
    const a = [1];
    f(a.«size→length»);
  fine:
    - |-
      const a = new Map();
      f(a.size);

- id: javascript.length-of-object
  match: $A.length
  where: '$A is dict ; not file ~ \blength:'
  fix: Object.keys($A).length
  reason: A plain object has no `length`, so I counted its keys.
  symptoms: [undefined, nan]
  example: |-
    const a = { b: 1 };
    f(«a→Object.keys(a)».length);
  fine:
    - |-
      const a = [1];
      f(a.length);

- id: javascript.method-not-called
  match:
    - $A.‹toUpperCase toLowerCase trim getTime getFullYear getMonth getDate getDay getHours getMinutes toISOString preventDefault stopPropagation pop shift›
    - ‹Math.random Date.now›
  where: |-
    not it.parent kind call_expression|unary_expression
    not it.parent.property ~ ^(call|apply|bind)$
    not it tested
    not it.parent.left = it OR it.parent kind binary_expression
    not it ~ \.(pop|shift)$ OR $A is list
  fix:
    after it: ()
  reason: This is a method, and without `()` it is never called.
  symptoms: [function, native code, nan, reload, refresh]
  example:
    - const b = a.toUpperCase«→()»;
    - const n = Math.random«→()» * 6;
  fine:
    - const b = a.toUpperCase();

- id: javascript.body-method-not-called
  match: $A.‹json text›
  where: |-
    $A is response OR $A ~ ^(res|resp|response|r)$
    it ~ json$ OR $A is response
    not it.parent kind call_expression
  fix:
    after it: ()
  reason: This is a method of the response, and without `()` it is never called.
  symptoms: [undefined, function]
  example: fetch(url).then((res) => res.json«→()»);
  fine:
    - f(item.text);

- id: javascript.function-not-called
  match: kind:identifier
  where: |-
    it.parent kind template_substitution OR it tested OR it.parent.operator ~ ^[-+*/<>]
    it role read
    it.definition AS $D
    $D returns
    $D.parameters count 0
  fix:
    after it: ()
  reason: Without `()` this is the function itself, not its result.
  symptoms: [<always>, function, nan]
  example: |-
    function ready() {
      return false;
    }
    if (ready«→()») go();
  fine:
    - |-
      function ready() {
        return false;
      }
      later(ready);

- id: javascript.own-method-not-called
  match: $O.$M
  where: |-
    it.definition AS $D
    $D returns
    not $D ~ ^get\s
    $D.parameters count 0
    $O kind this OR $O is instance
    it.parent kind template_substitution OR it tested OR it.parent.operator ~ ^[-+*/<>] OR it.parent.parent.function ~ ^console\.log$
  fix:
    after it: ()
  reason: '`$M` is a method, and without `()` it is never called.'
  symptoms: [<always>, function, nan]
  example: |-
    class A {
      size() {
        return 1;
      }
      twice() {
        return this.size«→()» * 2;
      }
    }
  fine:
    - |-
      class A {
        get size() {
          return 1;
        }
        twice() {
          return this.size * 2;
        }
      }

- id: javascript.getter-called
  match: $O.$M()
  where: it.function.definition ~ ^get\s ; $O kind this OR $O is instance
  fix: $O.$M
  reason: '`$M` is a getter, so it is read without parentheses.'
  errors:
    - is not a function
  example: |-
    class A {
      get size() {
        return 1;
      }
    }
    f(new A().size«()→»);
  fine:
    - |-
      class A {
        size() {
          return 1;
        }
      }
      f(new A().size());

- id: javascript.math-without-prefix
  match: ‹floor ceil round sqrt abs pow›($$$A)
  where: not it.function declared
  fix:
    before it: Math.
  reason: This function belongs to `Math`.
  errors:
    - is not defined
  example: f(«→Math.»floor(a));
  fine:
    - |-
      const { floor } = Math;
      f(floor(a));

- id: javascript.missing-this
  match: kind:identifier
  where: |-
    it role read|write|update
    not it declared
    it AS $X
    class ~ this\.$X\b ?=|\n\s+(async )?$X\(.*\) \{|\n {2,4}$X = OR scope.parent ~ ^\{[\s\S]*[\s{,]$X:
    not it ~ ^(fetch|alert|document|window|console|setTimeout|undefined)$
    not it.parent.left ~ ^this\.$X$
  fix: this.$X
  reason: '`$X` belongs to the object, so it is reached as `this.$X`.'
  errors:
    - $X is not defined
  example: |-
    class A {
      constructor() {
        this.count = 0;
      }
      add() {
        «→this.»count++;
      }
    }
  fine:
    - |-
      class A {
        constructor(count) {
          this.count = count;
        }
      }
