# Objects, classes and `this`.

- id: javascript.this-in-plain-callback
  latent: true
  match: kind:function_expression
  where: |-
    it.parent kind arguments
    it owns this
    it.parent.parent.function AS $C
    not scope kind program
    $C ~ ^set(Timeout|Interval)$|^requestAnimationFrame$|\.(forEach|map|filter|reduce|find|some|every|sort|then|catch)$ OR class ~ (?s)this\.(?P<N>\w+) ?=.*addEventListener.*this\.(?P=N)\b OR class ~ (?s)addEventListener.*this\.(?P<N>\w+)\(.*\n\s+(?P=N)\(
    not it.parent.last kind this
    it ~ ^(async )?(?P<K>function ?\w*)\(
  fix:
    $K: ''
    after it.parameters: ' =>'
  reason: A plain `function` gets its own `this`; an arrow function keeps the one around it.
  symptoms: [<unchanged>, undefined, nan]
  errors:
    - of undefined|is not a function
  example: |-
    class A {
      start() {
        setTimeout(«function ()→() =>» {
          this.done = true;
        }, 500);
      }
    }
  fine:
    - |-
      a.addEventListener('click', function () {
        this.remove();
      });

- id: javascript.this-in-inner-function
  match: kind:function_declaration
  where: |-
    it owns this
    scope kind method_definition
    it.name AS $N
    not scope ~ $N\.(call|bind|apply)|new $N
    it.parameters AS $P
    it.body AS $B
    not it.before mentions $N
  fix: const $N = $P => $B;
  reason: A plain `function` gets its own `this`; an arrow function keeps the method's.
  errors:
    - of undefined
  example: |-
    class A {
      f() {
        «function g() {→const g = () => {»
          return this.a;
        }«→;»
        return g();
      }
    }
  fine:
    - |-
      function A() {
        this.a = 1;
      }

- id: javascript.arrow-as-method
  match: kind:pair
  where: |-
    it.value kind arrow_function
    it.value AS $F
    $F has this
    not it inside class_body|function_expression|method_definition
    $F.body kind statement_block
    not $F async
    $F ~ ^\(?(?P<P>[^()=]*?)\)? ?=>
    $F.body AS $B
    it.key AS $K
  fix: $K($P) $B
  reason: An arrow function has no `this` of its own, so it cannot be a method.
  symptoms: [undefined, nan]
  example: |-
    const a = {
      n: 1,
      size«: () =>→()» {
        return this.n;
      },
    };
  fine:
    - |-
      const a = {
        get: () => {
          return 1;
        },
      };

- id: javascript.short-arrow-as-method
  match: kind:pair
  where: |-
    it.value kind arrow_function
    it.value AS $F
    $F has this
    not it inside class_body|function_expression|method_definition
    not $F.body kind statement_block
    not $F async
    $F.parameters AS $P
    $F.body AS $B
    it.key AS $K
  fix: "$K$P {\n\treturn $B;\n}"
  reason: An arrow function has no `this` of its own, so it cannot be a method.
  symptoms: [undefined, nan]
  example: |-
    const a = {
      n: 1,
      size«: () => this.n→() {
        return this.n;
      }»,
    };
  fine:
    - 'const a = { get: () => 1 };'

- id: javascript.arrow-needing-own-this
  match:
    - $EL.addEventListener($E, $F)
    - $C.prototype.$M = $F
  where: |-
    $F kind arrow_function
    $F owns this
    not it inside class_body|function_expression|method_definition
    $F.body kind statement_block
    $F ~ ^(async )?(?P<H>\(?(?P<P>[^()=]*?)\)? ?=>)
  fix:
    $H: function ($P)
  reason: An arrow function has no `this` of its own; a plain `function` is given the object that it is called on.
  symptoms: [undefined, <nothing_happens>]
  errors:
    - of undefined
  example: |-
    a.addEventListener('click', «() =>→function ()» {
      this.classList.add('on');
    });
  fine:
    - |-
      a.addEventListener('click', () => {
        a.classList.add('on');
      });

- id: javascript.method-passed-unbound
  match: $O.$M
  where: |-
    it.parent kind arguments|variable_declarator|jsx_expression OR it.parent.left ~ \.on\w+$
    it.definition AS $D
    $D has this
    not $D ~ ^get\s
    not file ~ \.$M\.bind
    not it.parent.parent.function ~ removeEventListener|^console\.
    not it.parent.last kind this
    not $O ~ prototype
  fix: $O.$M.bind($O)
  reason: A method that is passed on by itself loses its `this`, so I bound it.
  symptoms: [undefined, nan]
  errors:
    - of undefined|is not a function
  example: |-
    class A {
      tick() {
        this.n++;
      }
      start() {
        setInterval(this.tick«→.bind(this)», 500);
      }
    }
  fine:
    - |-
      class A {
        tick() {
          this.n++;
        }
        start() {
          setInterval(() => this.tick(), 5);
        }
      }

- id: javascript.class-called-without-new
  match: $C($$$A)
  where: |-
    $C ~ ^[A-Z]\w*$
    $C declared class OR $C ~ ^(Map|Set|Promise|WeakMap|URL|URLSearchParams|FormData|Date)$ OR $C.definition owns this.$_ = $_
  fix:
    before it: 'new '
  reason: '`$C` is a constructor, so it is called with `new`.'
  symptoms: [undefined]
  errors:
    - without 'new'|requires 'new'|of undefined
  example: |-
    class A {}
    const a = «→new »A();
  fine:
    - const a = String(1);

- id: javascript.missing-super
  match: kind:method_definition
  where: |-
    it.name ~ ^constructor$
    class ~ ^class \w+ extends (?P<B>\w+)
    not it ~ super\(
    it.body.first AS $S
    file ~ class $B \{[^}]*?constructor\((?P<P>[\w, ]*)\) OR it.parameters ~ (?P<P>message|msg|props) OR it ~ ^
  fix:
    above $S: super($P);
  reason: A subclass must call `super()` before it uses `this`.
  errors:
    - Must call super
  example: |-
    class A {
      constructor(a) {
        this.a = a;
      }
    }
    class B extends A {
      constructor(a, b) {
    «→    super(a);
    »    this.b = b;
      }
    }
  fine:
    - |-
      class B {
        constructor(b) {
          this.b = b;
        }
      }

- id: javascript.this-before-super
  match: super($$$A)
  where: statement AS $S ; $S.parent.first AS $F ; $F ~ ^this\. ; not $F = $S
  fix:
    above $F: $S
    $S: ''
  reason: '`super()` must come before any use of `this`.'
  errors:
    - Must call super
  example: |-
    class B extends A {
      constructor(b) {
    «→    super();
    »    this.b = b;«
        super();→»
      }
    }
  fine:
    - |-
      class B extends A {
        constructor(b) {
          super();
          this.b = b;
        }
      }

- id: javascript.super-without-arguments
  match: super()
  where: |-
    class ~ ^class \w+ extends (?P<B>\w+)
    file ~ class $B \{[^}]*?constructor\((?P<P>[\w, ]+)\)
    scope.parameters ~ \b$P\b
  fix: super($P)
  reason: The parent's constructor needs `$P`, and was given nothing.
  symptoms: [undefined]
  example: |-
    class A {
      constructor(a) {
        this.a = a;
      }
    }
    class B extends A {
      constructor(a) {
        super(«→a»);
      }
    }
  fine:
    - |-
      class B extends A {
        constructor(a) {
          super();
        }
      }

- id: javascript.misspelt-constructor
  match: kind:method_definition
  where: |-
    it.parent kind class_body
    it.name ~ ^(Constructor|constuctor|contructor|construtor|constructer|consturctor|costructor|construct)$
  fix:
    it.name: constructor
  reason: Only a method spelt `constructor` runs when the object is made.
  symptoms: [undefined]
  example: |-
    class A {
      «constuctor→constructor»(a) {
        this.a = a;
      }
    }
  fine:
    - |-
      class A {
        constructor() {}
      }

- id: javascript.constructor-drops-argument
  match:
    - $X = $X
    - $X = this.$Y
  where: scope.name ~ ^constructor$|^[A-Z]|^set ; $X declared parameter ; it.right ~ ^(this\.)?$X$
  fix: this.$X = $X
  reason: This assigns to the parameter, so nothing is stored on the object.
  symptoms: [undefined]
  example: |-
    class A {
      constructor(a) {
        «→this.»a = a;
      }
    }
  fine:
    - |-
      class A {
        constructor(a) {
          this.a = a;
        }
      }

- id: javascript.constructor-local
  match: ‹const let var› $X = $V
  where: scope.name ~ ^constructor$ ; $X unused ; class ~ this\.$X\b ; not class ~ this\.$X =[^=]
  fix: this.$X = $V;
  reason: '`$X` is local to the constructor, but the methods look for `this.$X`.'
  symptoms: [undefined, nan]
  errors:
    - of undefined
  example: |-
    class A {
      constructor() {
        «const →this.»items = [];
      }
      add(a) {
        this.items.push(a);
      }
    }
  fine:
    - |-
      class A {
        constructor() {
          const items = [];
          this.all = items;
        }
      }

- id: javascript.accessor-calls-itself
  match: kind:method_definition
  where: it ~ ^[gs]et (?P<N>\w+)\( ; it.body ~ this\.$N\b
  fix:
    it.body: s/this\.$N\b/this._$N/
  reason: Inside its own accessor, `this.$N` calls the accessor again without end, so the value is kept in `_$N`.
  errors:
    - Maximum call stack|too much recursion
  example: |-
    class A {
      set a(v) {
        this.«→_»a = v;
      }
    }
  fine:
    - |-
      class A {
        set a(v) {
          this._a = v;
        }
      }

- id: javascript.chain-without-return
  match: kind:method_definition
  where: |-
    not it returns
    it.name AS $N
    not $N ~ constructor
    it has this
    file ~ \.$N\([^()]*\)\s*\.\w+\( OR ask ~ \.$N\([^()]*\)\s*\.\w+\(
    it.body.last AS $L
  fix:
    below $L: return this;
  reason: Calls can be chained only if `$N` returns the object.
  errors:
    - of undefined
  example: |-
    class A {
      add(n) {
        this.n += n;«→
        return this;»
      }
    }
    new A().add(1).add(2);
  fine:
    - |-
      class A {
        add(n) {
          this.n += n;
        }
      }
      new A().add(1);

- id: javascript.default-list-shared
  certainty: suspect
  match: this.$P = $V
  where: |-
    $V.bound ~ ^(?P<G>[A-Z_]+|default\w+)$ OR $V ~ ^(?P<G>[A-Z_]{3,}|default\w+)$
    file ~ $G = [\[{]
  fix:
    $V: structuredClone($V)
  reason: Every instance was given the same object.
  symptoms: [share, same, other, all]
  ask: all instances share the same items
  example: |-
    const DEFAULT = [];
    class Cart {
      constructor(items = DEFAULT) { this.items = «items→structuredClone(items)»; }
      add(x) { this.items.push(x); }
    }
  fine:
    - |-
      const DEFAULT = [];
      class Cart {
        constructor(items = DEFAULT) { this.items = structuredClone(items); }
        add(x) { this.items.push(x); }
      }

- id: javascript.peek-removes
  match: return $A.pop()
  where: scope.name ~ ^(peek|top)$
  fix: return $A.at(-1);
  reason: '`pop` removes the item.'
  ask: Stack.peek removes the item
  example: |-
    class Stack {
      items = [];
      push(x) { this.items.push(x); }
      peek() { return this.items.«pop(→at(-1»); }
    }
  fine:
    - |-
      class Stack {
        items = [];
        push(x) { this.items.push(x); }
        peek() { return this.items.at(-1); }
      }

- id: javascript.error-without-its-message
  match: super()
  where: |-
    class ~ extends \w*Error
    scope.parameters ~ \b(?P<M>message|msg)\b
    not scope ~ this\.message
  fix: super($M)
  reason: The message must be passed to `Error`.
  ask: err.message is empty on my custom error
  example: |-
    class HttpError extends Error {
      constructor(message, status) {
        super(«→message»);
        this.status = status;
      }
    }
  fine:
    - |-
      class HttpError extends Error {
        constructor(message, status) {
          super(message);
          this.status = status;
        }
      }

- id: javascript.balance-replaced
  match: this.$B = $N
  where: |-
    scope.name ~ ^(deposit|add(Points|Score|Stock|Funds|Money)|credit|topUp|restock|earn)$
    $N declared parameter
  fix: this.$B += $N
  reason: The amount replaced `$B`, and was not added to it.
  ask: deposit sets the balance
  example: |-
    class A {
      deposit(n) {
        this.balance «→+»= n;
      }
    }
  fine:
    - |-
      class A {
        deposit(n) {
          this.balance += n;
        }
      }

- id: javascript.static-missing
  match: $C.$M($$$A)
  where: |-
    $C declared class
    $C.definition has kind:method_definition AS $D
    $D.name = $M
    not $D ~ ^static|this\.
  fix:
    before $D: 'static '
  reason: A method that is called on the class must be `static`.
  errors:
    - is not a function
  ask: 'TypeError: User.create is not a function'
  example: |-
    class User {
      «→static »create(name) { return new User(name); }
    }
    const u = User.create('a');
  fine:
    - |-
      class User {
        static create(name) { return new User(name); }
      }
      const u = User.create('a');

- id: javascript.inner-list-handed-out
  certainty: suspect
  match: return this.$L
  where: 'class ~ $L(: [\w\[\]<>]+)? = \['
  fix:
    it.first: '[...this.$L]'
  reason: Callers were given the object's own array.
  symptoms: [(caller|outside|external) ... (change|modify|mutate), (change|modify|mutate|push) ... (return|result)]
  ask: outside code can change the cart through getItems()
  example: |-
    class Cart {
      #items = [];
      getItems() { return «this.#items→[...this.#items]»; }
    }
  fine:
    - |-
      class Cart {
        #items = [];
        getItems() { return [...this.#items]; }
      }

- id: javascript.override-calls-itself
  match: this.$M($$$A)
  where: scope.name = $M ; class ~ ^class \w+ extends ; not scope ~ \bif\b|\?|&&|=>|for
  fix:
    it.function.object: super
  reason: The method called itself, and not the parent's.
  errors:
    - call stack
  ask: the subclass's describe() overflows the stack
  example: |-
    class B extends A {
      describe() { return «this→super».describe() + '!'; }
    }
  fine:
    - |-
      class B extends A {
        describe() { return super.describe() + '!'; }
      }
