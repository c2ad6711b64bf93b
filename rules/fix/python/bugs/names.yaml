# Names that do not exist. Rules with no pattern are found in owned_tier/fix/code/names.py.

- id: python.misspelt-name
  reason: '`$TYPED` is not defined; the name is `$MEANT`.'
  errors:
    - name '$TYPED' is not defined
  example: |-
    total = 1
    print(«totl→total»)
  fine:
    - print(total)

- id: python.other-name
  certainty: suspect
  reason: '`$TYPED` is not defined, and `$MEANT` is never used, so that is the name meant.'
  errors:
    - name '$TYPED' is not defined
  ask: 'NameError: name ''nums'' is not defined'
  example: |-
    def first(items):
        return «nums→items»[0]
  fine:
    - |-
      def first(items):
          return nums[0]

- id: python.missing-import
  certainty: suspect
  reason: '`$TYPED` is used but never imported.'
  errors:
    - name '$TYPED' is not defined|NameError(?!:)
  ask: 'NameError: name ''math'' is not defined'
  example: |-
    «→import math

    »print(math.pi)
  fine:
    - |-
      import math
      print(math.pi)

- id: python.misspelt-member
  reason: There is no `$TYPED`; the name is `$MEANT`.
  errors:
    - attribute '$TYPED'
  example: |-
    a = []
    a.«apend→append»(1)
  fine:
    - a.apple(1)

- id: python.misspelt-key
  reason: The key is `$MEANT` where it is written, but `$TYPED` where it is read.
  errors:
    - KeyError
  example: |-
    a = {"name": 1}
    print(a["«Name→name»"])
  fine:
    - |-
      a = {"name": 1}
      print(a["age"])

- id: python.javascript-constant
  match: ‹true false null none›
  where: not it declared
  fix:
    it: s/true/True/ s/false/False/ s/null|none/None/
  reason: Python writes these as `True`, `False` and `None`.
  errors:
    - is not defined
  example: a = «true→True»
  fine:
    - |-
      true = 1
      a = true

- id: python.length-attribute
  match:
    - $A.‹length size len›()
    - $A.length
  where: |-
    $A seems list|string|dict|set
    not it.parent.function = it OR it kind call
    not file ~ \.length =|def (size|length)
  fix: len($A)
  reason: Python measures length with `len`.
  errors:
    - has no attribute
  example: |-
    a = [1]
    print(«a.length→len(a)»)
  fine:
    - print(a.size)

- id: python.list-push
  match: $A.‹push add›($B)
  where: $A is list OR ask ~ .list. object has no attribute .(push|add)\b ; $A maybe list
  fix:
    it.function.attribute: append
  reason: Lists grow with `append`.
  errors:
    - has no attribute
  example: |-
    a = []
    a.«push→append»(1)
  fine:
    - |-
      a = set()
      a.add(1)

- id: python.set-append
  match: $A.append($B)
  where: $A is set
  fix:
    it.function.attribute: add
  reason: Sets grow with `add`.
  errors:
    - has no attribute
  example: |-
    a = set()
    a.«append→add»(1)
  fine:
    - |-
      a = []
      a.append(1)

- id: python.braces-for-empty-set
  match: $A = {}
  where: $A.scope has $A.add($_) OR file ~ $A\.add\( ; it.right count 0
  fix:
    it.right: set()
  reason: '`{}` is an empty dict; an empty set is `set()`.'
  errors:
    - no attribute 'add'
  example: |-
    a = «{}→set()»
    a.add(1)
  fine:
    - |-
      a = {}
      a[1] = 1

- id: python.appended-to-wrong-container
  match: $A = $V
  where: $V ~ ^(\{\}|\(\)|None)$ ; it.after has $A.append($_) ; not it.after has $A = $_ ; $A kind identifier
  fix:
    $V: '[]'
  reason: Only a list has `append`.
  errors:
    - no attribute 'append'
  example: |-
    a = «()→[]»
    a.append(1)
  fine:
    - |-
      a = []
      a.append(1)

- id: python.javascript-string-method
  match: $A.‹toUpperCase toLowerCase trim›()
  fix:
    it.function.attribute: s/toUpperCase/upper/ s/toLowerCase/lower/ s/trim/strip/
  reason: That is JavaScript's name for the method.
  errors:
    - has no attribute
  example: b = a.«trim→strip»()
  fine:
    - b = a.strip()

- id: python.contains-method
  match: $A.‹contains includes has_key›($B)
  where: not $A ~ \.str$ ; not file ~ def contains
  fix: $B in $A
  reason: Python tests membership with `in`.
  errors:
    - has no attribute
  example: c = «a.has_key(b)→b in a»
  fine:
    - c = a.str.contains(b)

- id: python.python-two-function
  match: ‹raw_input xrange unicode›($$$A)
  where: not it.function declared
  fix:
    it.function: s/raw_input/input/ s/xrange/range/ s/unicode/str/
  reason: That name belongs to Python 2.
  errors:
    - is not defined
  example: a = «xrange→range»(3)
  fine:
    - a = range(3)

- id: python.python-two-method
  match: $A.‹iteritems iterkeys itervalues›()
  fix:
    it.function.attribute: s/^iter//
  reason: That method belongs to Python 2.
  errors:
    - has no attribute
  example: b = a.«iter→»items()
  fine:
    - b = a.items()

- id: python.builtin-shadowed
  match: $X = $V
  where: |-
    $X ~ ^(sum|list|max|min|str|len|dict|input|type|range|int|set|id|sorted|filter|round|abs|print|all|next)$
    it kind assignment
    not $V kind lambda
    scope has $X($$$) AS $C
    $C within it.after OR not scope kind module
  fix:
    scope: s/(?<![\w."'])(?<![\w:] (?=$X[:"]))$X\b(?![(=]|[ \w]*:? ?["'])/$X_value/
  reason: The variable `$X` hides the built-in function, so I renamed it.
  errors:
    - not callable|cannot access local|before assignment
  example: |-
    def f(a):
        sum«→_value» = 0
        for b in a:
            sum«→_value» += sum(b)
        return sum«→_value»
  fine:
    - |-
      sum = 0
      print(sum)

- id: python.parameter-shadows-builtin
  match: kind:identifier
  where: |-
    it ~ ^(list|max|min|str|len|dict|sum|type|range|input)$
    it.parent kind parameters
    it AS $X
    scope has $X($$$)
  fix:
    scope: s/(?<![\w."'])$X\b(?!\()/$X_value/
  reason: The parameter `$X` hides the built-in function, so I renamed it.
  errors:
    - not callable
  example: |-
    def f(list«→_value»):
        return list(set(list«→_value»))
  fine:
    - |-
      def f(list):
          return list[0]

- id: python.method-not-called
  match: $A.‹lower upper strip title split keys values items sort reverse read readlines close isdigit isalpha capitalize pop now today json›
  where: |-
    not it.parent.function = it
    not it.parent kind keyword_argument|argument_list OR it.parent.parent.function ~ ^(print|len|sum|list)$|append
    not $A ~ ^(str|self|request|df)$
    not it.parent.left = it OR not it.parent kind assignment
    not it ~ \.(title|items|values|keys|read|json|today)$ OR $A is string|dict|file|response OR it.parent kind for_statement|for_in_clause OR ask ~ (?i)method
    not it ~ \.items$ OR not ask ~ attribute
  fix:
    after it: ()
  reason: This is a method, and without `()` it is never called.
  symptoms: [<always>, <never>]
  errors:
    - builtin_function_or_method|built-in method|bound method
  example: b = a.lower«→()»
  fine:
    - b = sorted(a, key=str.lower)

- id: python.function-not-called
  match: kind:‹identifier attribute›
  where: |-
    it tested OR it.parent kind binary_operator|comparison_operator|interpolation|expression_statement OR it.parent.parent.function ~ ^print$
    not it role declare
    it.definition AS $D
    $D kind function_definition
    $D.parameters ~ ^\((self)?\)$
    not $D.parent kind decorated_definition
    not file ~ self\.\w+ = .*\b$D
  fix:
    after it: ()
  reason: Without `()` this is the function itself, not its result.
  symptoms: [<always>, <nothing_happens>]
  errors:
    - bound method|'(method|function)'|<function
  example: |-
    def ready():
        return False
    if ready«→()»:
        go()
  fine:
    - |-
      def ready():
          return False
      later(ready)

- id: python.property-called
  match: $O.$M()
  where: it.function.definition.parent ~ ^@(cached_)?property
  fix: $O.$M
  reason: '`$M` is a property, so it is read without parentheses.'
  errors:
    - not callable
  example: |-
    class A:
        @property
        def n(self):
            return 1
    print(A().n«()→»)
  fine:
    - |-
      class A:
          def n(self):
              return 1
      print(A().n())

- id: python.datetime-module-for-class
  match: datetime.‹now strptime today fromtimestamp fromisoformat utcnow›
  where: file ~ (?m)^import datetime$
  fix:
    before it: datetime.
  reason: '`datetime` here is the module; the class inside it has the same name.'
  errors:
    - has no attribute
  example: |-
    import datetime
    a = «→datetime.»datetime.now()
  fine:
    - |-
      from datetime import datetime
      a = datetime.now()

- id: python.datetime-class-for-module
  match: datetime.datetime
  where: file ~ (?m)^from datetime import .*\bdatetime\b
  fix: datetime
  reason: '`datetime` is already the class.'
  errors:
    - has no attribute
  example: |-
    from datetime import datetime
    a = «datetime.→»datetime.now()
  fine:
    - |-
      import datetime
      a = datetime.datetime.now()

- id: python.timedelta-on-class
  match: datetime.timedelta
  where: file ~ (?m)^from datetime import (?P<L>.*\bdatetime\b.*)$ ; not $L ~ timedelta
  fix:
    it: timedelta
    $L: $L, timedelta
  reason: '`timedelta` belongs to the module, not to the `datetime` class.'
  errors:
    - has no attribute
  example: |-
    from datetime import datetime«→, timedelta»
    a = «datetime.→»timedelta(1)
  fine:
    - |-
      import datetime
      a = datetime.timedelta(1)

- id: python.module-called
  match: $M($$$A)
  where: $M ~ ^(random|datetime|time|glob|copy|pprint|tqdm)$ ; file ~ (?m)^import $M$
  fix:
    $M: $M.$M
  reason: '`$M` is the module; the function inside it has the same name.'
  errors:
    - '''module'' object is not callable'
  example: |-
    import random
    a = «→random.»random()
  fine:
    - |-
      from random import random
      a = random()

- id: python.module-prefix-missing
  match: ‹sqrt floor ceil›($$$A)
  where: not it.function declared ; file ~ (?m)^import math$
  fix:
    before it: math.
  reason: With `import math`, its functions need the prefix.
  errors:
    - is not defined
  example: |-
    import math
    a = «→math.»sqrt(2)
  fine:
    - |-
      from math import sqrt
      a = sqrt(2)

- id: python.main-guard-misspelt
  match: $A == $B
  where: $A ~ ^_*name_*$ ; $B ~ ^._*main_*.$ ; it ~ _ ; not it ~ ^__name__ == .__main__.$
  fix: __name__ == "__main__"
  reason: Both names take two underscores on each side.
  symptoms: [<nothing_happens>]
  example: |-
    if __name__ == "«_main_→__main__»":
        f()
  fine:
    - |-
      if __name__ == "__main__":
          f()

- id: python.whole-for-item
  match: <for>
  where: |-
    $X kind identifier
    $XS kind identifier
    $BODY has $XS[$K] AS $S
    $K kind string
    not $BODY mentions $X OR ask ~ list indices must
    not $XS is dict
  fix:
    $S.value: $X
  reason: '`$XS` is the whole list; each item is `$X`.'
  errors: [list indices must]
  example: |-
    for user in users:
        f(«users→user»["name"])
  fine: ["for k in d:\n    f(d['a'], k)"]

- id: python.naive-now
  certainty: suspect
  match: $D.‹now utcnow›()
  where: $D ~ ^datetime$ ; file ~ from datetime import
  fix:
    it: datetime.now(timezone.utc)
    import: from datetime import timezone
  reason: A time without a zone cannot be compared with one that has a zone.
  errors: [offset-naive]
  ask: can't compare offset-naive and offset-aware datetimes
  example: |-
    from datetime import datetime«→, timezone»
    late = datetime.now(«→timezone.utc») > due
  fine: [a = datetime.now()]
