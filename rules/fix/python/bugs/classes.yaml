# Classes, methods and scope.

- id: python.method-without-self
  match: <function>
  where: |-
    it.parent.parent kind class_definition
    not it.parameters ~ ^\(\s*(self|cls|\*)
    it.body mentions it.name OR it.body ~ \bself\b OR ask ~ positional argument
    it.parameters ~ ^\((?P<P>.+)\)
  fix:
    before $P: 'self, '
  reason: A method's first parameter is `self`.
  errors:
    - positional argument|'self' is not defined
  example: |-
    class A:
        def f(«→self, »n):
            self.n = n
  fine:
    - |-
      class A:
          @staticmethod
          def f(n):
              return n

- id: python.bare-method-without-self
  match: <function>
  where: it.parent.parent kind class_definition ; it.parameters count 0
  fix:
    it.parameters: (self)
  reason: A method's first parameter is `self`.
  errors:
    - positional argument|'self' is not defined
  example: |-
    class A:
        def f(«→self»):
            return 1
  fine:
    - |-
      def f():
          return 1

- id: python.missing-self
  match: kind:identifier
  where: |-
    it role read
    not it declared
    it AS $X
    class ~ self\.$X =|def $X\(self|\n {4}$X =
    not it ~ ^(next|len|sum|max|min|print|open|list|type|id|round|sorted|input|filter)$
    scope.parameters ~ self
    not it.parent.left ~ ^self\.$X$
  fix: self.$X
  reason: '`$X` belongs to the object, so it is reached as `self.$X`.'
  errors:
    - '''$X'' is not defined'
  example: |-
    class A:
        def __init__(self):
            self.n = 0
        def f(self):
            return «→self.»n
  fine:
    - |-
      class A:
          def __init__(self, n):
              self.n = n

- id: python.attribute-assigned-as-local
  match: $X ‹= += -=› $V
  where: |-
    $X kind identifier
    scope.parameters ~ ^\(self
    class ~ self\.$X\b OR file ~ \w\.$X\b
    $X unused OR it kind augmented_assignment OR $V = $X
    not $X reassigned OR $V = $X
    not $X declared parameter OR $V = $X
  fix:
    before $X: self.
  reason: Without `self.`, `$X` is a local variable and the object is not changed.
  symptoms: [<unchanged>]
  errors:
    - no attribute '$X'|local variable '$X'
  example: |-
    class A:
        def __init__(self):
            «→self.»n = 0
        def f(self):
            return self.n
  fine:
    - |-
      class A:
          def f(self):
              n = 1
              self.n = n

- id: python.misspelt-init
  match: <function>
  where: |-
    it.parent.parent kind class_definition
    it.name ~ ^(_?init_?|__init_?|_?init__|__int__|__innit__|__inti__|__intit__|___init___)$
    it.body ~ self\.\w+ =
    not class ~ def __init__\(
  fix:
    it.name: __init__
  reason: Only a method spelt `__init__` runs when the object is made.
  errors:
    - takes no arguments|has no attribute
  example: |-
    class A:
        def «_init_→__init__»(self):
            self.n = 1
  fine:
    - |-
      class A:
          def __int__(self):
              return 1

- id: python.self-passed-twice
  match:
    - self.$M(self, $$$A)
    - super().$M(self, $$$A)
    - self.$M(self)
    - super().$M(self)
  fix:
    it.arguments: s/^\(self(, )?/(/
  reason: Python passes `self` by itself.
  errors:
    - positional argument
  example: self.f(«self, →»1)
  fine:
    - A.f(self, 1)

- id: python.super-not-called
  match: super.$M
  fix:
    it.object: super()
  reason: '`super` must be called.'
  errors:
    - descriptor
  example: super«→()».__init__()
  fine:
    - super().__init__()

- id: python.parent-not-initialised
  match: <function>
  where: |-
    it.name ~ ^__init__$
    class.superclasses ~ ^\((?P<B>\w+)\)$
    not it ~ super|\.__init__
    file ~ class $B\b.*:(?:\n(?: .*)?)*?\n +def __init__\(self(?:, )?(?P<P>[\w, ]*)\)
    it.parameters ~ $P
    it.body.first AS $S
  fix:
    above $S: super().__init__($P)
  reason: The parent's `__init__` never runs, so its attributes are never set.
  errors:
    - has no attribute
  example: |-
    class A:
        def __init__(self, a):
            self.a = a
    class B(A):
        def __init__(self, a, b):
    «→        super().__init__(a)
    »        self.b = b
  fine:
    - |-
      class B(A):
          def __init__(self, b):
              self.b = b

- id: python.parent-given-no-arguments
  match: super().__init__()
  where: |-
    class.superclasses ~ ^\((?P<B>\w+)\)$
    file ~ class $B\b.*:(?:\n(?: .*)?)*?\n +def __init__\(self(?:, (?P<P>[\w, ]+))?.*\):
    $P exists
    scope.parameters ~ $P
  fix:
    it.arguments: ($P)
  reason: The parent's `__init__` needs `$P`.
  errors:
    - required positional
  example: |-
    class A:
        def __init__(self, a):
            self.a = a
    class B(A):
        def __init__(self, a):
            super().__init__(«→a»)
  fine:
    - |-
      class B(A):
          def __init__(self, a):
              super().__init__()

- id: python.class-list-shared
  latent: true
  match: $X = $V
  where: |-
    statement.parent.parent kind class_definition
    $V ~ ^(\[\]|\{\}|set\(\))$
    class ~ self\.$X(\.(append|add|extend|update|setdefault)|\[.*\] [+]?=)
    not class ~ self\.$X =
    class has <function> AS $F
    $F.name ~ __init__
  fix:
    statement: ''
    below $F.body.last: self.$X = $V
  reason: A container in the class body is shared by every instance.
  symptoms: [<mutated>, same, all]
  example: |-
    class A:
    «    items = []
    →»    def __init__(self):
            self.n = 0«→
            self.items = []»
        def add(self, a):
            self.items.append(a)
  fine:
    - |-
      class A:
          items = []
          def __init__(self):
              self.n = 0

- id: python.class-list-shared-without-init
  latent: true
  match: $X = $V
  where: |-
    statement.parent.parent kind class_definition
    $V ~ ^(\[\]|\{\}|set\(\))$
    class ~ self\.$X(\.(append|add|extend|update|setdefault)|\[.*\] [+]?=)
    not class ~ __init__
  fix: "def __init__(self):\n\tself.$X = $V"
  reason: A container in the class body is shared by every instance.
  symptoms: [<mutated>, same, all]
  example: |-
    class A:
        «items = []→def __init__(self):
            self.items = []»
        def add(self, a):
            self.items.append(a)
  fine:
    - |-
      class A:
          items = []

- id: python.class-counter-through-self
  match: self.$X += $N
  where: scope.name ~ __init__ ; class ~ \n {4}$X = \d ; class.name AS $C
  fix:
    it.left.object: $C
  reason: Assigning through `self` makes a new attribute on the instance and leaves the class's as it was.
  symptoms: [<always>, <unchanged>]
  example: |-
    class A:
        n = 0
        def __init__(self):
            «self→A».n += 1
  fine:
    - |-
      class A:
          n = 0
          def f(self):
              self.n += 1

- id: python.dataclass-mutable-default
  match: kind:assignment
  where: |-
    class.parent ~ ^@(dataclasses\.)?dataclass
    it.type exists
    it.right ~ ^(\[\]|\{\}|set\(\))$
    scope kind module
  fix:
    it.right: s/^\[\]$/field(default_factory=list)/ s/^\{\}$/field(default_factory=dict)/ s/^set\(\)$/field(default_factory=set)/
    import: from dataclasses import field
  reason: A dataclass makes a fresh container for each instance with `default_factory`.
  errors:
    - mutable default
  example: |-
    from dataclasses import dataclass«→, field»
    @dataclass
    class A:
        tags: list = «[]→field(default_factory=list)»
  fine:
    - |-
      class A:
          tags: list = []

- id: python.property-calls-itself
  match: <function>
  where: it.parent ~ ^@(property|\w+\.setter) ; it.name AS $N ; it.body ~ self\.$N\b
  fix:
    it.body: s/self\.$N\b/self._$N/
  reason: Inside its own property, `self.$N` calls the property again without end, so the value is kept in `_$N`.
  errors:
    - RecursionError|maximum recursion
  example: |-
    class A:
        @property
        def n(self):
            return self.«→_»n
  fine:
    - |-
      class A:
          @property
          def n(self):
              return self._n

- id: python.text-method-prints
  match: print($V)
  where: scope.name ~ ^__(str|repr)__$ ; not scope returns
  fix: return $V
  reason: This method must return its text, not print it.
  errors:
    - non-string
  example: |-
    class A:
        def __str__(self):
            «print("a")→return "a"»
  fine:
    - |-
      def show():
          print("a")

- id: python.class-not-instantiated
  match: $X = $C
  where: $C declared class ; it.after has $X.$M($$$)
  fix:
    after $C: ()
  reason: Without `()` this is the class itself, not an instance.
  errors:
    - missing \d required positional
  example: |-
    class A:
        pass
    a = A«→()»
    a.f()
  fine:
    - |-
      class A:
          pass
      a = A
      b = a()

- id: python.chain-without-return
  match: <function>
  where: |-
    it.parameters ~ ^\(self
    not it returns
    it.name AS $N
    file ~ \.$N\([^()]*\)\.\w+\( OR ask ~ \.$N\([^()]*\)\.\w+\( OR $N ~ ^__(enter|iadd|iter)__$
  fix:
    below it.body.last: return self
  reason: Callers use the result of `$N`, so it must return the object.
  symptoms: [none]
  errors:
    - NoneType
  example: |-
    class A:
        def add(self):
            self.n += 1«→
            return self»
    A().add().add()
  fine:
    - |-
      class A:
          def add(self):
              self.n += 1

- id: python.global-not-declared
  match: $X ‹+= -= *= =› $V
  where: |-
    $X kind identifier
    scope kind function_definition
    $X declared variable
    not $X global
    $X.declaration within it
    it kind augmented_assignment OR $V mentions $X OR $X unused OR it.before ~ \bif .*\b$X\b
    file ~ (?m)^$X =
    not scope.scope has $X = $_ AS $O OR scope.scope kind module
    scope.body.first AS $S
    not scope ~ (global|nonlocal) .*\b$X\b
  fix:
    above $S: global $X
  reason: Assigning to `$X` makes it local to the function unless it is declared `global`.
  symptoms: [<unchanged>]
  errors:
    - UnboundLocalError|local variable
  example: |-
    n = 0
    def f():
    «→    global n
    »    n += 1
  fine:
    - |-
      n = 0
      def f():
          n = 1
          return n

- id: python.nonlocal-not-declared
  match: $X ‹+= -= *= =› $V
  where: |-
    $X kind identifier
    scope.scope kind function_definition
    $X.declaration within it
    it kind augmented_assignment OR $V mentions $X OR $X unused OR it.before ~ \bif .*\b$X\b
    scope.before ~ \b$X =
    scope.body.first AS $S
    not scope ~ (global|nonlocal) .*\b$X\b
  fix:
    above $S: nonlocal $X
  reason: Assigning to `$X` makes it local to the inner function unless it is declared `nonlocal`.
  errors:
    - UnboundLocalError|local variable
  example: |-
    def f():
        n = 0
        def g():
    «→        nonlocal n
    »        n += 1
        return g
  fine:
    - |-
      def f():
          n = []
          def g():
              n.append(1)

- id: python.global-for-nonlocal
  match: global $X
  where: scope.before ~ \n +$X = ; scope.scope kind function_definition ; not file ~ (?m)^$X =
  fix: nonlocal $X
  reason: '`$X` belongs to the enclosing function, not to the module.'
  errors:
    - is not defined
  example: |-
    def f():
        n = 0
        def g():
            «global→nonlocal» n
            n += 1
        return g
  fine:
    - |-
      n = 0
      def g():
          global n
          n += 1

- id: python.accumulator-never-started
  match: $X += $V
  where: |-
    $X kind identifier
    $X.declaration within it OR not $X declared
    loop AS $L
    not $L.loop exists
    not file ~ (?m)\b$X = |self\.$X\b
    not $V is string
    not $X seems string
    loop kind for_statement
    not scope kind module OR ask ~ '$X'
  fix:
    above $L: $X = 0
  reason: '`$X` needs a starting value before the loop.'
  errors:
    - local variable '$X'|'$X' is not defined
  ask: 'NameError: name ''total'' is not defined'
  example: |-
    «→total = 0
    »for n in a:
        total += n
  fine:
    - |-
      total = 0
      for n in a:
          total += n

- id: python.attribute-hides-method
  match: <function>
  where: it.parent.parent kind class_definition ; it.name AS $N ; class ~ self\.$N =\s
  fix:
    class: s/self\.$N\b(?!\()/self._$N/
  reason: The attribute `$N` hides the method of the same name, so I renamed the attribute.
  errors:
    - not callable
  example: |-
    class A:
        def __init__(self):
            self.«→_»n = 0
        def n(self):
            return self.«→_»n
  fine:
    - |-
      class A:
          def n(self):
              return self._n

- id: python.equality-without-hash
  certainty: suspect
  match: <function>
  where: |-
    it.name ~ ^__eq__$
    not class ~ __hash__
    it ~ return (?:isinstance\(.*?\) and )?(?P<K>self\.\w+|\(self\.[^()]*\)) == [^\n ]+(, \S+)*$
  fix:
    below it: "\ndef __hash__(self):\n\treturn hash($K)"
  reason: A class that defines `__eq__` needs `__hash__` to go in a set or be a key.
  errors:
    - unhashable
  ask: 'TypeError: unhashable type: ''A'''
  symptoms: [count as one]
  example: |-
    class A:
        def __eq__(self, other):
            return self.n == other.n«→

        def __hash__(self):
            return hash(self.n)»
  fine:
    - |-
      class A:
          pass

- id: python.list-shows-addresses
  certainty: suspect
  match: <function>
  where: it.name ~ ^__str__$ ; not class ~ __repr__
  fix:
    it.name: __repr__
  reason: Items in a list are shown with `__repr__`, which also serves for `str`.
  errors:
    - object at 0x
  ask: the list prints <A object at 0x7f>
  example: |-
    class A:
        def «__str__→__repr__»(self):
            return "a"
  fine:
    - |-
      class A:
          pass

- id: python.popped-item-not-returned
  match: $A.‹pop popleft›($$$B)
  where: it discarded ; scope.name ~ ^(pop|dequeue|take|draw|deal)$ ; scope.body.last = statement
  fix:
    before it: 'return '
  reason: The item is taken off and never returned.
  symptoms: [none]
  example: |-
    def pop(self):
        «→return »self.items.pop()
  fine: ["def drop(self):\n    self.items.pop()"]

- id: python.stack-peeks-at-the-bottom
  match: return $A[0]
  where: scope.name ~ ^(peek|top)$ ; class ~ $A\.pop\(\) ; class ~ $A\.append\(
  fix: return $A[-1]
  reason: The top of the stack is its last item.
  example: |-
    class S:
        def push(self, x):
            self.a.append(x)
        def pop(self):
            return self.a.pop()
        def peek(self):
            return self.a[«0→-1»]
  fine: ["def peek(self):\n    return self.a[0]"]

- id: python.dunder-without-underscores
  match: kind:function_definition
  where: |-
    it.name ~ ^_?(?P<N>str|repr|len|eq|lt|iter)_?$
    class exists
    not file ~ \.$N\(|__$N__
    it.parameters ~ ^\(self
  fix:
    it.name: __$N__
  reason: Python looks for `__$N__`, with two underscores on each side.
  symptoms: [object at]
  ask: print shows <__main__.Book object at 0x7f...> instead of the title
  example: |-
    class Book:
        def __init__(self, title):
            self.title = title
        def «str→__str__»(self):
            return self.title
  fine:
    - |-
      class Book:
          def __init__(self, title):
              self.title = title
          def __str__(self):
              return self.title

- id: python.text-method-gives-number
  certainty: suspect
  match: return $V
  where: scope.name ~ ^__(str|repr)__$ ; not $V is string
  fix:
    $V: str($V)
  reason: This method must return text.
  errors:
    - returned non-string
  ask: 'TypeError: __str__ returned non-string (type int)'
  example: |-
    class Counter:
        def __init__(self):
            self.n = 0
        def __str__(self):
            return «self.n→str(self.n)»
  fine:
    - |-
      class Counter:
          def __init__(self):
              self.n = 0
          def __str__(self):
              return str(self.n)

- id: python.enum-compared-with-its-value
  certainty: suspect
  match: $V ‹== !=› $E.$M
  where: |-
    file ~ class $E\((enum\.)?Enum\)
    $V kind subscript|call OR ask ~ (?i)string|json|\bstr\b|database|"\w+"
  fix:
    after it.last: .value
  reason: A member of an `Enum` is not equal to its value.
  symptoms: [always, never, 'false']
  ask: Comparing status to the enum is always False. status comes from JSON as "paid"
  example: |-
    from enum import Enum
    class Status(Enum):
        PAID = "paid"
    def is_paid(order):
        return order["status"] == Status.PAID«→.value»
  fine:
    - |-
      from enum import Enum
      class Status(Enum):
          PAID = "paid"
      def is_paid(order):
          return order["status"] == Status.PAID.value

- id: python.dataclass-not-marked
  certainty: suspect
  match: kind:class_definition
  where: |-
    it.body ~ ^\w+: \w
    not it ~ __init__
    not it.parent kind decorated_definition
    not it.superclasses exists
  fix:
    above it: '@dataclass'
    import: from dataclasses import dataclass
  reason: Annotated fields make a constructor only under `@dataclass`.
  errors:
    - takes no arguments
  ask: 'TypeError: Point() takes no arguments'
  example: |-
    «→from dataclasses import dataclass

    @dataclass
    »class Point:
        x: int
        y: int
    p = Point(1, 2)
  fine:
    - |-
      from dataclasses import dataclass

      @dataclass
      class Point:
          x: int
          y: int
      p = Point(1, 2)

- id: python.class-method-names-its-class
  certainty: suspect
  match: $C($$$A)
  where: class.name = $C ; scope.parameters ~ ^\(cls
  fix:
    $C: cls
  reason: '`cls` is the class that the method was called on.'
  symptoms: [subclass, child, always, inherit]
  ask: from_string always gives a Shape even when I call it on Square
  example: |-
    class Shape:
        def __init__(self, n):
            self.n = n
        @classmethod
        def from_string(cls, s):
            return «Shape→cls»(int(s))
  fine:
    - |-
      class Shape:
          def __init__(self, n):
              self.n = n
          @classmethod
          def from_string(cls, s):
              return cls(int(s))

- id: python.class-method-not-marked
  match: <function>
  where: |-
    it.parameters ~ ^\(cls\b
    class exists
    not it.parent kind decorated_definition
    not it.name ~ ^__
    not class ~ \(type\)
  fix:
    above it: '@classmethod'
  reason: Without `@classmethod` the class is not passed.
  errors:
    - missing 1 required
  ask: 'TypeError: Config.load() missing 1 required positional argument: ''path'' when I call Config.load("a.json")'
  example: |-
    class Config:
        «→@classmethod
        »def load(cls, path):
            return cls()
  fine:
    - |-
      class Config:
          @classmethod
          def load(cls, path):
              return cls()

- id: python.peek-removes
  match: return $A.pop()
  where: scope.name ~ ^(peek|top)$
  fix: return $A[-1]
  reason: '`pop` removes the item.'
  ask: peek removes it
  example: |-
    def peek(self):
        return self.items«.pop()→[-1]»
  fine:
    - |-
      def peek(self):
          return self.items[-1]

- id: python.attribute-read-as-key
  certainty: suspect
  match: $O[$K]
  where: |-
    ask ~ '(?P<C>[A-Z]\w+)' object is not subscriptable
    not $C ~ NoneType
    $K ~ ^['"](?P<N>\w+)['"]$
    file ~ self\.$N\b|\n\s+$N:
  fix: $O.$N
  reason: An object's fields are read with a dot.
  errors:
    - not subscriptable
  ask: 'TypeError: ''Item'' object is not subscriptable'
  example: |-
    from dataclasses import dataclass
    @dataclass
    class Item:
        price: float
    def total(items):
        return sum(i«["price"]→.price» for i in items)
  fine:
    - |-
      from dataclasses import dataclass
      @dataclass
      class Item:
          price: float
      def total(items):
          return sum(i.price for i in items)

- id: python.objects-compared-without-key
  certainty: suspect
  match: ‹sorted max min›($A)
  where: |-
    ask ~ \bby (the |their )?['"`]?(?P<K>[a-z_]+)
    file ~ self\.$K\b|\n\s+$K:
    not ask ~ (?i)desc|highest|then
  fix:
    after $A: ', key=lambda item: item.$K'
  reason: These objects have no order, so the field to compare must be named.
  errors:
    - instances of '[A-Z]\w+' and
  ask: 'TypeError: ''<'' not supported between instances of ''Task'' and ''Task''. sort by due'
  example: |-
    class Task:
        def __init__(self, name, due):
            self.name = name
            self.due = due
    def upcoming(tasks):
        return sorted(tasks«→, key=lambda item: item.due»)
  fine:
    - |-
      class Task:
          def __init__(self, name, due):
              self.name = name
              self.due = due
      def upcoming(tasks):
          return sorted(tasks, key=lambda item: item.due)

- id: python.read-only-property-assigned
  match: self.$P = $V
  where: |-
    scope.name ~ __init__
    class ~ @property\s+def $P\(self\).*:\s+return self\._$P\b
    not class ~ $P\.setter
  fix:
    $P: _$P
  reason: The property has no setter. The value lives in `_$P`.
  errors:
    - no setter|can't set attribute
  ask: 'AttributeError: property ''price'' of ''Product'' object has no setter'
  example: |-
    class Product:
        def __init__(self, price):
            self.«price→_price» = price
        @property
        def price(self):
            return self._price
  fine:
    - |-
      class Product:
          def __init__(self, price):
              self._price = price
          @property
          def price(self):
              return self._price

- id: python.transfer-to-self
  match: self.$B += $N
  where: |-
    it.previous ~ ^self\.$B -= $N$
    scope.parameters ~ ^\(self, (?P<O>\w+)
    not scope.body mentions $O
  fix:
    it.left.object: $O
  reason: The amount went back to the same account.
  ask: The transfer takes money from me but the other account never gets it
  example: |-
    class Account:
        def __init__(self, b):
            self.balance = b
        def transfer(self, other, amount):
            self.balance -= amount
            «self→other».balance += amount
  fine:
    - |-
      class Account:
          def __init__(self, b):
              self.balance = b
          def transfer(self, other, amount):
              self.balance -= amount
              other.balance += amount

- id: python.balance-replaced
  match: self.$B = $N
  where: |-
    scope.name ~ ^(deposit|add_(points|score|stock|funds|money)|credit|top_up|restock|earn)$
    $N declared parameter
  fix: self.$B += $N
  reason: The amount replaced `$B`, and was not added to it.
  ask: deposit(50) sets my balance to 50 instead of adding
  example: |-
    class Account:
        def __init__(self):
            self.balance = 100
        def deposit(self, amount):
            self.balance «→+»= amount
  fine:
    - |-
      class Account:
          def __init__(self):
              self.balance = 100
          def deposit(self, amount):
              self.balance += amount

- id: python.derived-value-computed-once
  certainty: suspect
  match: self.$T = $V
  where: |-
    scope.name ~ __init__
    $V ~ \(.*(?P<L>self\.\w+)
    class has <function> AS $F
    not $F = scope
    $F ~ $L\.(append|remove|pop|extend)\(
    not $F ~ self\.$T\b
    it AS $S
  fix:
    below $F.body.last: $S
  reason: '`$T` was worked out once, and must be again after each change.'
  symptoms: [<unchanged>, always]
  ask: total doesn't change after I add items
  example: |-
    class Cart:
        def __init__(self):
            self.items = []
            self.total = sum(self.items)
        def add(self, price):
            self.items.append(price)«→
            self.total = sum(self.items)»
  fine:
    - |-
      class Cart:
          def __init__(self):
              self.items = []
              self.total = sum(self.items)
          def add(self, price):
              self.items.append(price)
              self.total = sum(self.items)

- id: python.class-counter-never-raised
  match: self.$P = $C.$N
  where: $C = class.name ; $N ~ next|count|counter ; not class ~ $N (\+=|= $C)
  fix:
    below it: $C.$N += 1
  reason: The counter was read and never raised.
  ask: Each ticket should get the next id but they're all 1
  example: |-
    class Ticket:
        next_id = 1
        def __init__(self):
            self.id = Ticket.next_id«→
            Ticket.next_id += 1»
  fine:
    - |-
      class Ticket:
          next_id = 1
          def __init__(self):
              self.id = Ticket.next_id
              Ticket.next_id += 1

- id: python.inner-list-handed-out
  certainty: suspect
  match: return self.$L
  where: class ~ self\.$L = [\[{] ; not scope.name ~ ^__
  fix:
    after it.first: .copy()
  reason: Callers were given the object's own list.
  symptoms: [(caller|outside|external) ... (change|modify|mutate), (change|modify|mutate|append) ... (return|result)]
  ask: Callers can change the account's history through what get_history returns
  example: |-
    class Account:
        def __init__(self):
            self._history = []
        def get_history(self):
            return self._history«→.copy()»
  fine:
    - |-
      class Account:
          def __init__(self):
              self._history = []
          def get_history(self):
              return self._history.copy()

- id: python.given-list-kept
  certainty: suspect
  match: self.$L = $A
  where: scope.name ~ __init__ ; $A declared parameter ; $A seems list
  fix:
    $A: list($A)
  reason: The object kept the caller's own list.
  symptoms: [<mutated>, passed in]
  ask: Changing the list I passed in later changes the playlist
  example: |-
    class Playlist:
        def __init__(self, songs):
            self.songs = «songs→list(songs)»
  fine:
    - |-
      class Playlist:
          def __init__(self, songs):
              self.songs = list(songs)

- id: python.exit-swallows-errors
  certainty: suspect
  match: return True
  where: scope.name ~ ^__a?exit__$
  fix: return False
  reason: A true result from `__exit__` suppresses the error.
  symptoms: [exception, error]
  ask: Exceptions inside the with block vanish
  example: |-
    class Timer:
        def __enter__(self):
            return self
        def __exit__(self, *exc):
            print("done")
            return «True→False»
  fine:
    - |-
      class Timer:
          def __enter__(self):
              return self
          def __exit__(self, *exc):
              print("done")
              return False

- id: python.override-calls-itself
  match: self.$M($$$A)
  where: scope.name = $M ; class.superclasses exists ; not scope ~ \bif\b|for |while|except
  fix:
    it.function.object: super()
  reason: The method called itself, and not the parent's.
  errors:
    - RecursionError
  ask: RecursionError
  example: |-
    class B(A):
        def describe(self):
            return «self→super()».describe() + "!"
  fine:
    - |-
      class B(A):
          def describe(self):
              return super().describe() + "!"

- id: python.property-not-marked
  certainty: suspect
  match: <function>
  where: |-
    class exists
    it.parameters ~ ^\(self\)$
    it.name AS $N
    not it.parent kind decorated_definition
    file ~ \.$N\b(?!\() OR ask ~ \.$N\b(?!\()
    not file ~ \.$N\(
    ask ~ (?i)without (the )?(bracket|paren|\(\))|an attribute|no (bracket|paren)
  points: ask ~ (?i)without (the )?(bracket|paren|\(\))|as an attribute|like an attribute|no (bracket|paren)
  fix:
    above it: '@property'
  reason: With `@property`, the method is read like an attribute.
  symptoms: ['without [the] (bracket|parenthesis|parens)', keep writing]
  errors:
    - '''method''|bound method'
  ask: 'TypeError: ''method'' and ''int''. I want p.level without brackets'
  example: |-
    class P:
        «→@property
        »def level(self):
            return 1
    n = P().level - 1
  fine:
    - |-
      class P:
          @property
          def level(self):
              return 1
      n = P().level - 1
