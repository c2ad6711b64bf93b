# Parameters, returning, recursion and exceptions.

- id: python.mutable-default
  latent: true
  match: <default>
  where: |-
    it.value AS $V
    $V ~ ^(\[\]|\{\}|set\(\)|list\(\)|dict\(\))$|\.(now|today|time|utcnow|uuid4)\(\)$
    it.name AS $X
    not $X ~ memo|cache OR ask ~ (?i)previous|earlier|second|between|last call
    scope.body ~ \b$X(\.(append|add|extend|update|insert|setdefault|pop)|\[.*\] \+?=| \+=)|= $X\b OR $V ~ \.
    scope.body.first AS $S
  fix:
    $V: None
    above $S: "if $X is None:\n\t$X = $V"
  reason: A default is made once, when the function is defined, and then shared by every call.
  symptoms: [<mutated>, previous, same, keep, old, remember, second]
  example: |-
    def f(a, out=«[]→None»):
    «→    if out is None:
            out = []
    »    out.append(a)
        return out
  fine:
    - |-
      def f(a, out=()):
          return [*out, a]

- id: python.late-binding-lambda
  match: kind:lambda
  where: |-
    it inside list_comprehension|dictionary_comprehension|for_statement AS $L
    $L ~ \bfor (?P<I>\w+)(, \w+)? in OR $L ~ \bfor \w+, (?P<I>\w+) in
    it.body mentions $I
    not it.parameters mentions $I
    not it.parent.name ~ ^key$
    not it.parent.parent.function ~ ^(map|filter)$
    it ~ ^lambda(?P<P>[^:]*):
  fix:
    $P: s/^$/ $I=$I/ s/(?<=\S)$/, $I=$I/
  reason: The lambda looks `$I` up when it is called, after the loop has ended, so I bound it as a default.
  symptoms: [same, <only_last>]
  example: 'fs = [lambda x«→, i=i»: x * i for i in range(3)]'
  fine:
    - 'fs = [sorted(a, key=lambda x: x[i]) for i in range(3)]'

- id: python.late-binding-function
  match: <function>
  where: loop ~ ^for (?P<I>\w+) in ; it.body mentions $I ; not it.parameters mentions $I
  fix:
    it.parameters: s/(?<=\()\)$/$I=$I)/ s/(?<=[^(])\)$/, $I=$I)/
  reason: The function looks `$I` up when it is called, after the loop has ended, so I bound it as a default.
  symptoms: [same, <only_last>]
  example: |-
    for i in a:
        def f(«→i=i»):
            return i
        fs.append(f)
  fine:
    - |-
      def f():
          return i

- id: python.result-not-returned
  match: kind:expression_statement
  where: |-
    scope kind function_definition
    not it.next exists
    not loop exists
    scope.body.last AS $L
    it within $L
    it.first kind binary_operator|comparison_operator|boolean_operator|identifier|subscript|list_comprehension|conditional_expression|dictionary_comprehension OR it.first.function ~ ^(sum|len|max|min|sorted|round|any|all)$|\.(join|upper|lower|strip|title|format)$ OR it ~ ^f["']
    not it ~ print\(|\.append\(
    not it ~ ^self\.\w+ ([-+]|==) OR scope.name ~ ^(get|is|has|total|__)
    not it.first.definition exists
  fix:
    before it: 'return '
  reason: This line works out the result but never returns it.
  symptoms: [none]
  errors:
    - NoneType
  example: |-
    def area(w, h):
        «→return »w * h
  fine:
    - |-
      def show(a):
          print(a)

- id: python.recursion-not-returned
  match: $F($$$A)
  where: |-
    it discarded
    scope.name AS $N
    $F ~ ^(self\.)?$N$
    scope returns
    not it.next exists
    not loop exists
    not scope.body.last kind return_statement
    not scope ~ yield
  fix:
    before it: 'return '
  reason: The result of the recursive call is thrown away.
  symptoms: [none]
  errors:
    - NoneType
  example: |-
    def gcd(a, b):
        if b == 0:
            return a
        «→return »gcd(b, a % b)
  fine:
    - |-
      def down(n):
          if n:
              down(n - 1)

- id: python.recursion-result-dropped
  match: $F($$$A)
  where: |-
    it discarded
    scope.name = $F
    scope.body.last like return $R
    $R is list
    $R.declaration within scope.body
    not $A mentions $R
  fix: $R.extend($F($A))
  reason: What the recursive call finds is thrown away.
  symptoms: [nested, <missing>]
  example: |-
    def flat(a):
        out = []
        for b in a:
            «flat(b)→out.extend(flat(b))»
        return out
  fine:
    - |-
      def walk(a, out):
          walk(a, out)
          return out

- id: python.recursive-generator-not-delegated
  match: $F($$$A)
  where: |-
    scope.name = $F
    scope ~ yield
    it discarded OR it.parent kind yield
    not it.parent ~ ^yield from
    it AS $C
  fix:
    statement: yield from $C
  reason: Calling a generator yields nothing unless its items are passed on with `yield from`.
  symptoms: [nested, <missing>, generator]
  example: |-
    def flat(a):
        yield a
        «→yield from »flat(a.b)
  fine:
    - |-
      def flat(a):
          yield from flat(a.b)

- id: python.variable-not-returned
  match: <function>
  where: |-
    not it returns
    it.name AS $N
    it.body owns $X = $V AS $D
    $X kind identifier
    $D.parent.parent = it.body
    it.body.last AS $L
    $D within $L OR $L ~ \b$X(\.(append|add|extend|sort)\(|\[.*\] \+?= | [-+*]?= )
    not $L ~ print\(
    not $X global
    file ~ (= |\(|return |in |\{)$N\( OR ask ~ None
  fix:
    below $L: return $X
  reason: '`$N` works out `$X` but never returns it.'
  symptoms: [none]
  errors:
    - NoneType
  example: |-
    def total(a):
        t = 0
        for n in a:
            t += n«→
        return t»
    print(total(b))
  fine:
    - |-
      def total(a):
          t = 0
          print(t)

- id: python.print-instead-of-return
  certainty: suspect
  match: print($V)
  where: scope.name AS $N ; not scope returns ; not it.next exists ; not loop exists ; it within scope.body.last
  likely: file ~ (= |print\(|\{|\+ )$N\(
  fix: return $V
  reason: '`$N` prints its result, so its caller gets `None`.'
  symptoms: [none]
  errors:
    - NoneType
  example: |-
    def add(a, b):
        «print(a + b)→return a + b»
    c = add(1, 2)
  fine:
    - |-
      def add(a, b):
          print(a + b)
      add(1, 2)

- id: python.wrapper-drops-result
  match: $F($$$A)
  where: |-
    it discarded
    $F declared parameter
    not $F.declaration within scope
    not scope returns
    not it.next exists
    not loop exists
    not $F ~ listener|callback|handler|^cb$|^on_
  fix:
    before it: 'return '
  reason: The wrapper calls the function but does not pass its result on.
  symptoms: [none]
  example: |-
    def deco(f):
        def wrapper(*a):
            «→return »f(*a)
        return wrapper
  fine:
    - |-
      def run(f):
          f()

- id: python.wrapper-drops-earlier-result
  match: $F($$$A)
  where: |-
    it discarded
    $F declared parameter
    not $F.declaration within scope
    not scope returns
    it.next exists
    statement.parent = scope.body
  fix:
    before it: 'result = '
    below scope.body.last: return result
  reason: The wrapper calls the function but does not pass its result on.
  symptoms: [none]
  example: |-
    def deco(f):
        def wrapper():
            «→result = »f()
            log()«→
            return result»
        return wrapper
  fine:
    - |-
      def run(f):
          f()
          log()

- id: python.wrapper-not-returned
  match: <function>
  where: scope kind function_definition ; scope.body.last = statement ; not scope returns ; it.name AS $N
  fix:
    below it: return $N
  reason: The outer function defines `$N` but never returns it.
  errors:
    - '''NoneType'' object is not callable'
  example: |-
    def deco(f):
        def wrapper():
            return f()«→
        return wrapper»
  fine:
    - |-
      def f():
          return 1

- id: python.wrapper-called
  match: return $W()
  where: $W.definition.scope = scope ; $W ~ ^(wrapper|inner|wrapped)$
  fix: return $W
  reason: The function itself must be returned, not the result of calling it.
  errors:
    - not callable|required positional
  example: |-
    def deco(f):
        def wrapper():
            return f()
        return wrapper«()→»
  fine:
    - |-
      def f():
          return g()

- id: python.wrapper-takes-no-arguments
  certainty: suspect
  match: <function>
  where: it.parameters count 0 ; it has $F() AS $C ; $F declared parameter
  fix:
    it.parameters: (*args, **kwargs)
    $C.arguments: (*args, **kwargs)
  reason: The wrapper must accept the function's arguments and pass them on.
  errors:
    - takes 0 positional
  ask: 'TypeError: wrapper() takes 0 positional arguments but 1 was given'
  example: |-
    def deco(f):
        def wrapper(«→*args, **kwargs»):
            return f(«→*args, **kwargs»)
        return wrapper
  fine:
    - |-
      def f():
          return g()

- id: python.wrapper-hides-name
  certainty: suspect
  match: <function>
  where: scope.parameters.first AS $F ; it has $F($$$) ; not it.parent kind decorated_definition
  fix:
    above it: '@wraps($F)'
    import: from functools import wraps
  reason: '`functools.wraps` gives the wrapper the name and docstring of the function.'
  errors:
    - __name__|__doc__|docstring
  ask: __name__ is wrapper
  example: |-
    «→from functools import wraps

    »def deco(f):
    «→    @wraps(f)
    »    def wrapper():
            return f()
        return wrapper
  fine:
    - |-
      def f():
          return g()

- id: python.arguments-not-unpacked
  match:
    - $F(args, kwargs)
    - $F(args)
  where: scope.parameters ~ \*args ; $F declared parameter
  fix:
    it.arguments: s/\bargs/*args/ s/\bkwargs/**kwargs/
  reason: Without the stars, the tuple and the dict are passed as single arguments.
  example: |-
    def deco(f):
        return lambda *args: f(«→*»args)
  fine:
    - |-
      def f(*args):
          return sum(args)

- id: python.callback-called
  match: kind:keyword_argument
  where: |-
    it kind keyword_argument
    it.name ~ ^(key|target|command|callback|default_factory)$
    it.value like $G()
    not $G ~ getter|partial
  fix:
    it.value: $G
  reason: With `()` the function runs at once; without, it is passed on to be called later.
  symptoms: [<too_soon>]
  example: b = sorted(a, key=str.lower«()→»)
  fine:
    - b = sorted(a, key=itemgetter(1))

- id: python.default-factory-called
  match: ‹defaultdict collections.defaultdict›($V)
  where: $V ~ ^(\[\]|0|\w+\(\))$
  fix:
    $V: s/^\[\]$/list/ s/^0$/int/ s/\(\)$//
  reason: '`defaultdict` takes the function that makes a value, not the value.'
  errors:
    - must be callable
  example: a = defaultdict(«[]→list»)
  fine:
    - a = defaultdict(list)

- id: python.recursion-on-same-value
  match: $N ‹* +› $F($N)
  where: scope.name = $F
  fix:
    it.right.arguments: ($N - 1)
  reason: The recursive call gets the same `$N`, so it never reaches its base case.
  errors:
    - RecursionError|maximum recursion
  example: |-
    def fact(n):
        if n <= 1:
            return 1
        return n * fact(n«→ - 1»)
  fine:
    - |-
      def fact(n):
          return n * fact(n - 1) if n else 1

- id: python.product-without-base-case
  match: return $N * $F($N - 1)
  where: scope.name = $F ; scope.body count 1
  fix:
    above it: "if $N <= 1:\n\treturn 1"
  reason: The recursion has no base case.
  errors:
    - RecursionError|maximum recursion
  example: |-
    def fact(n):
    «→    if n <= 1:
            return 1
    »    return n * fact(n - 1)
  fine:
    - |-
      def fact(n):
          return n * fact(n - 1) if n else 1

- id: python.base-case-misses-zero
  certainty: suspect
  match: $N == 1
  where: scope.name AS $F ; scope has $N * $F($N - 1)
  fix:
    it.sign: <=
  reason: With 0, the recursion steps past its only base case.
  errors:
    - RecursionError|maximum recursion
  ask: RecursionError for 0
  example: |-
    def fact(n):
        if n «==→<=» 1:
            return 1
        return n * fact(n - 1)
  fine:
    - a = n == 1

- id: python.base-case-zeroes-product
  match: return 0
  where: scope.name AS $F ; scope has return $_ * $F($$$)
  fix: return 1
  reason: A product that ends in 0 is 0.
  example: |-
    def fact(n):
        if n == 0:
            return «0→1»
        return n * fact(n - 1)
  fine:
    - |-
      def f():
          return 0

- id: python.raise-missing
  match: ‹ValueError TypeError KeyError Exception RuntimeError›($$$A)
  where: it discarded
  fix:
    before it: 'raise '
  reason: The exception is made but never raised.
  example: |-
    if a:
        «→raise »ValueError("no")
  fine:
    - raise ValueError("no")

- id: python.exception-returned
  match: return ‹ValueError TypeError KeyError Exception RuntimeError›($$$A)
  fix:
    it.sign: raise
  reason: Returning an exception does not raise it.
  example: |-
    def f():
        «return→raise» ValueError("no")
  fine:
    - |-
      def f():
          raise ValueError("no")

- id: python.string-raised
  match: raise $S
  where: $S kind string
  fix:
    $S: ValueError($S)
  reason: Only exceptions can be raised.
  errors:
    - must derive from BaseException
  example: raise «"no"→ValueError("no")»
  fine:
    - raise ValueError("no")

- id: python.exceptions-joined-by-or
  match: kind:except_clause
  where: it ~ ^except (?P<E>\(?(?P<A>[\w.]+) or (?P<B>[\w.]+)\)?)
  fix:
    $E: ($A, $B)
  reason: '`or` gives only the first type; several go in a tuple.'
  example: |-
    try:
        f()
    except «KeyError or ValueError→(KeyError, ValueError)»:
        g()
  fine:
    - |-
      try:
          f()
      except (KeyError, ValueError):
          g()

- id: python.wrong-exception-caught
  certainty: suspect
  match: kind:except_clause
  where: |-
    it ~ ^except (?P<E>\w+Error)\b
    ask ~ (?P<A>\b(Value|Key|Index|Type|ZeroDivision|FileNotFound|Attribute)Error)\b
    not it.parent ~ except.*$A
    it.parent.last = it
  points: ask ~ .
  fix:
    $E: ($E, $A)
  reason: The code raises `$A`, which this clause does not catch.
  ask: it still crashes with ValueError
  example: |-
    try:
        n = int(a)
    except «TypeError→(TypeError, ValueError)»:
        n = 0
  fine:
    - |-
      try:
          f()
      except KeyError:
          g()

- id: python.assert-on-tuple
  match: assert ($A, $B)
  where: $B kind string
  fix: assert $A, $B
  reason: A tuple is always true, so the assertion can never fail.
  example: assert «(a, "no")→a, "no"»
  fine:
    - assert a, "no"

- id: python.coroutine-not-awaited
  match: $F($$$A)
  where: |-
    it is promise
    scope async
    it discarded OR it.parent kind assignment|return_statement|subscript|attribute
    not it.parent kind subscript|attribute
    not it.after ~ gather|create_task
  fix:
    before it: 'await '
  reason: A coroutine does not run until it is awaited.
  errors:
    - never awaited|coroutine
  example: |-
    async def f():
        «→await »asyncio.sleep(1)
  fine:
    - |-
      async def f():
          await asyncio.sleep(1)

- id: python.coroutine-not-run
  match: $F($$$A)
  where: |-
    it is promise
    scope kind module
    it discarded OR it.parent kind assignment OR it.parent.parent.function ~ ^print$
    it AS $C
  fix:
    it: asyncio.run($C)
    import: import asyncio
  reason: Calling an async function only makes a coroutine; `asyncio.run` runs it.
  errors:
    - never awaited|coroutine
  example: |-
    import asyncio
    async def main():
        pass
    «main()→asyncio.run(main())»
  fine:
    - |-
      async def main():
          pass
      asyncio.run(main())

- id: python.gather-given-list
  match: asyncio.gather($A)
  where: not $A kind list_splat ; $A is list OR $A seems list
  fix:
    before $A: '*'
  reason: '`gather` takes separate awaitables, so the list is unpacked.'
  errors:
    - unhashable
  example: await asyncio.gather(«→*»[f(), g()])
  fine:
    - a = asyncio.gather(*b)

- id: python.blocking-sleep
  match: time.sleep($T)
  where: scope async
  fix:
    it: await asyncio.sleep($T)
    import: import asyncio
  reason: '`time.sleep` blocks every task; `asyncio.sleep` lets the others run.'
  example: |-
    import asyncio
    async def f():
        «time→await asyncio».sleep(1)
  fine:
    - |-
      def f():
          time.sleep(1)

- id: python.wrapper-takes-no-keywords
  certainty: suspect
  match: <function>
  where: it.parameters ~ ^\(\*(?P<A>\w+)\)$ ; it has $F(*$A) AS $C ; $F declared parameter
  fix:
    it.parameters: (*$A, **kwargs)
    $C.arguments: (*$A, **kwargs)
  reason: The wrapper must accept keyword arguments too, and pass them on.
  symptoms: [keyword, kwargs, named argument]
  errors: [unexpected keyword]
  ask: keyword arguments fail
  example: |-
    def deco(f):
        def wrapper(*args«→, **kwargs»):
            return f(*args«→, **kwargs»)
        return wrapper
  fine: ["def g(*a):\n    return f(*a)"]

- id: python.power-without-base-case
  match: return $B * $F($B, $N - 1)
  where: scope.name = $F ; scope.body count 1
  fix:
    above it: "if $N == 0:\n\treturn 1"
  reason: The recursion has no base case.
  errors: [recursion]
  example: |-
    def power(b, n):
        «→if n == 0:
            return 1
        »return b * power(b, n - 1)
  fine: ["def f(b, n):\n    return b * g(b, n - 1)"]

- id: python.sum-without-base-case
  match:
    - return $N + $F($N - 1)
    - return $N[0] + $F($N[1:])
  where: scope.name = $F ; scope.body count 1 ; not $N seems string
  fix:
    above it: "if not $N:\n\treturn 0"
  reason: The recursion has no base case.
  errors: [recursion|IndexError]
  example: |-
    def total(a):
        «→if not a:
            return 0
        »return a[0] + total(a[1:])
  fine: ["def f(n):\n    return n + g(n - 1)"]

- id: python.fibonacci-without-base-case
  match: return $F($N - 1) + $F($N - 2)
  where: scope.name = $F ; scope.body count 1
  fix:
    above it: "if $N < 2:\n\treturn $N"
  reason: The recursion has no base case.
  errors: [recursion]
  example: |-
    def fib(n):
        «→if n < 2:
            return n
        »return fib(n - 1) + fib(n - 2)
  fine: ["def f(n):\n    return g(n - 1) + g(n - 2)"]

- id: python.tried-value-not-returned
  match: kind:try_statement
  where: |-
    it.body.last.first like $X = $V
    $X kind identifier
    $X unused
    scope.body.last = it
    it.last kind except_clause
    it.last has kind:return_statement
  fix:
    $X.parent: return $V
  reason: The value is worked out and never returned.
  symptoms: [none]
  example: |-
    def f(a):
        try:
            «n =→return» int(a)
        except ValueError:
            return 1
  fine: ["def f(a):\n    try:\n        n = int(a)\n    except ValueError:\n        return 1\n    return n"]

- id: python.conversion-error-not-caught
  match: kind:except_clause
  where: |-
    it ~ ^except (?P<E>(Type|Key|Index|Name|Attribute|Syntax)Error)\b
    it.parent.body ~ \b(int|float)\(
    not it.parent ~ ValueError|Exception|except:
    not ask ~ ValueError
  fix:
    $E: ($E, ValueError)
  reason: Text that is not a number raises `ValueError`, which this clause does not catch.
  symptoms: [crash, "not (catch|fall back)"]
  errors: [invalid literal|could not convert]
  example: |-
    try:
        f(int(a))
    except «TypeError→(TypeError, ValueError)»:
        f(1)
  fine: ["try:\n    f(int(a))\nexcept ValueError:\n    f(1)"]

- id: python.coroutine-used-as-value
  match: $F($$$A)
  where: it is promise ; scope async ; it.parent kind binary_operator|comparison_operator|interpolation|if_statement|augmented_assignment|not_operator
  fix:
    before it: 'await '
  reason: This gives a coroutine, not its result, so it must be awaited.
  errors: [never awaited|coroutine]
  example: |-
    async def f():
        return 1
    async def g():
        return «→await »f() * 2
  fine: ["async def g():\n    return h() * 2"]

- id: python.countdown-without-base-case
  match: $F($N - 1)
  where: scope.name = $F ; it discarded ; not scope ~ \b(if|while|return)\b
  fix:
    above scope.body.first: "if $N <= 0:\n\treturn"
  reason: The recursion has no base case.
  errors: [recursion]
  example: |-
    def down(n):
        «→if n <= 0:
            return
        »print(n)
        down(n - 1)
  fine: ["def f(n):\n    if n:\n        f(n - 1)"]

- id: python.finally-overrides-return
  match: kind:finally_clause
  where: |-
    it.last count 1
    it.last.first kind return_statement
    it.parent.body ~ return
    it.parent ~ (?P<F>\n *finally:\n.*)$
    it.parent ~ except
  fix:
    $F: ''
  reason: A `return` in `finally` replaces every other result.
  ask: always gives None
  example: |-
    def to_int(s):
        try:
            return int(s)
        except ValueError:
            return 0«
        finally:
            return None→»
  fine:
    - |-
      def to_int(s):
          try:
              return int(s)
          except ValueError:
              return 0

- id: python.next-without-default
  certainty: suspect
  match:
    - next($G)
    - next($X for $Y in $A if $C)
  where: it.arguments kind generator_expression ; it.arguments AS $E
  fix:
    it.arguments: ($E, None)
  reason: With no default, `next` raises when nothing matches.
  errors:
    - StopIteration
  ask: Gives StopIteration when nothing matches, I want None
  example: |-
    def first_admin(users):
        return next(«u for u in users if u["admin"]→(u for u in users if u["admin"]), None»)
  fine:
    - |-
      def first_admin(users):
          return next((u for u in users if u["admin"]), None)

- id: python.cache-made-on-each-call
  match: $C = {}
  where: |-
    scope kind function_definition
    it.next.condition ~ in $C$
    it.next.consequence ~ return $C\[
    not loop exists
    not class exists
    scope.parent kind module
  fix:
    above scope: "$C = {}\n\n"
    it.statement: ''
  reason: The cache was made anew on every call.
  symptoms: [slow, cache, memo]
  ask: The cache never gets used, it's just as slow
  example: |-
    «def fib(n):
        cache = {}→cache = {}


    def fib(n):»
        if n in cache:
            return cache[n]
        if n < 2:
            return n
        cache[n] = fib(n - 1) + fib(n - 2)
        return cache[n]
  fine:
    - |-
      cache = {}


      def fib(n):
          if n in cache:
              return cache[n]
          if n < 2:
              return n
          cache[n] = fib(n - 1) + fib(n - 2)
          return cache[n]

- id: python.cleanup-skipped-on-error
  certainty: suspect
  match: kind:yield
  where: |-
    scope.parent ~ ^@(contextlib\.)?contextmanager
    not scope ~ try:
    it.statement AS $Y
    it.next AS $N
    not $N.next exists
  fix:
    $Y: "try:\n\t$Y\nfinally:\n\t$N"
    $N: ''
  reason: An error in the block skipped the clean-up.
  symptoms: [exception, error, raise, fail]
  ask: The timer prints but exceptions inside the with block leave the lock held
  example: |-
    from contextlib import contextmanager
    @contextmanager
    def locked(lock):
        lock.acquire()
        «yield
        →try:
            yield
        finally:
            »lock.release()
  fine:
    - |-
      from contextlib import contextmanager
      @contextmanager
      def locked(lock):
          lock.acquire()
          try:
              yield
          finally:
              lock.release()

- id: python.return-for-yield
  certainty: suspect
  match: return $V
  where: it = loop.body.last ; not loop.next exists ; loop kind for_statement
  fix: yield $V
  reason: '`return` ends the function at the first item.'
  symptoms: [generator, yield]
  ask: My generator only yields the first batch
  example: |-
    def batches(xs, n):
        for i in range(0, len(xs), n):
            «return→yield» xs[i:i + n]
  fine:
    - |-
      def batches(xs, n):
          for i in range(0, len(xs), n):
              yield xs[i:i + n]

- id: python.last-error-swallowed
  certainty: suspect
  match: 'for $I in range($N): $BODY'
  where: |-
    $BODY has kind:except_clause AS $X
    not scope ~ \braise\b
    $BODY ~ return
    not it.next exists
    $X.last.first AS $F
    $I ~ ^(_|attempt)$
  fix:
    $I: s/^_$/attempt/
    above $F: "if attempt == $N - 1:\n\traise"
  reason: After the last attempt the error was dropped.
  symptoms: [raise, reraise, silent, silently, swallow]
  ask: After all retries fail it returns None silently. It should raise the last error
  example: |-
    def retry(fn, n=3):
        for «_ in range(n):
            try:
                return fn()
            except Exception as e:→attempt in range(n):
            try:
                return fn()
            except Exception as e:
                if attempt == n - 1:
                    raise»
                print(e)
  fine:
    - |-
      def retry(fn, n=3):
          for attempt in range(n):
              try:
                  return fn()
              except Exception as e:
                  if attempt == n - 1:
                      raise
                  print(e)

- id: python.error-swallowed
  certainty: suspect
  match: kind:except_clause
  where: not it ~ \braise\b|return ; it.last.last AS $L ; not loop exists ; not $L ~ ^pass
  fix:
    below $L: raise
  reason: The error was reported and then dropped.
  symptoms: [(should|must|want|need) ... (propagate|reraise|re raise|bubble), caller ... (never|not) ... (see|know|get)]
  ask: the caller never sees the failure
  example: |-
    try:
        save()
    except OSError as error:
        log(error)«→
        raise»
  fine:
    - |-
      try:
          save()
      except OSError as error:
          log(error)
          raise

- id: python.coroutines-collected-unawaited
  certainty: suspect
  match: '[$C for $X in $A]'
  where: scope async ; $C kind call ; not scope ~ gather|create_task|wait\(
  fix:
    $C: await $C
  reason: Calling a coroutine does not run it.
  errors:
    - never awaited|coroutine object
  ask: 'RuntimeWarning: coroutine ''fetch'' was never awaited'
  example: |-
    async def main(urls):
        results = [«→await »fetch(u) for u in urls]
        return results
  fine:
    - |-
      async def main(urls):
          results = [await fetch(u) for u in urls]
          return results

- id: python.depth-never-grows
  match: return max($A, $B)
  where: scope.name AS $F ; $F ~ depth|height ; $A ~ ^$F\( ; $B ~ ^$F\( ; not scope ~ \+
  fix:
    before it.first: '1 + '
  reason: Each level must add one.
  ask: always 0
  example: |-
    def depth(n):
        if n is None:
            return 0
        return «→1 + »max(depth(n.left), depth(n.right))
  fine:
    - |-
      def depth(n):
          if n is None:
              return 0
          return 1 + max(depth(n.left), depth(n.right))

- id: python.cache-key-leaves-out-a-parameter
  match: $C[$A] = $F($A, $B)
  where: $A declared parameter ; $B declared parameter ; scope ~ $A (not )?in $C
  fix:
    scope.body: s/(?<=\[)$A(?=\])/($A, $B)/ s/\b$A(?= (?:not )?in $C)/($A, $B)/
  reason: Calls that differ only in `$B` shared one entry.
  ask: wrong price for another country
  example: |-
    def get(sku, place):
        if «sku not in cache:
            cache[sku] = lookup(sku, place)
        return cache[sku→(sku, place) not in cache:
            cache[(sku, place)] = lookup(sku, place)
        return cache[(sku, place)»]
  fine:
    - |-
      def get(sku, place):
          if (sku, place) not in cache:
              cache[(sku, place)] = lookup(sku, place)
          return cache[(sku, place)]

- id: python.wide-handler-comes-first
  match: kind:try_statement
  where: |-
    it.second AS $A
    it.third AS $B
    $A ~ ^except (Base)?Exception\b
    $B kind except_clause
  fix:
    $A: $B
    $B: $A
  reason: The first handler that fits is used, so the narrower must come first.
  ask: The specific message for a missing file never shows
  example: |-
    def read(path):
        try:
            return open(path).read()
        except «Exception:
            return "error"
        except FileNotFoundError:
            return "missing→FileNotFoundError:
            return "missing"
        except Exception:
            return "error»"
  fine:
    - |-
      def read(path):
          try:
              return open(path).read()
          except FileNotFoundError:
              return "missing"
          except Exception:
              return "error"

- id: python.text-is-iterable-too
  certainty: suspect
  match: isinstance($X, $T)
  where: $T ~ Iterable|Sequence ; not scope ~ \bstr\b ; it AS $IT
  fix: $IT and not isinstance($X, (str, bytes))
  reason: Text is iterable, and so is each of its letters, without end.
  symptoms: [string, letter, character]
  errors:
    - RecursionError
  ask: flatten blows the recursion limit when there are strings in the list
  example: |-
    from collections.abc import Iterable
    def flatten(xs):
        for x in xs:
            if isinstance(x, Iterable)«→ and not isinstance(x, (str, bytes))»:
                yield from flatten(x)
            else:
                yield x
  fine:
    - |-
      from collections.abc import Iterable
      def flatten(xs):
          for x in xs:
              if isinstance(x, Iterable) and not isinstance(x, (str, bytes)):
                  yield from flatten(x)
              else:
                  yield x

- id: python.awaited-one-by-one
  certainty: suspect
  match: '[await $C for $X in $A]'
  fix:
    it: await asyncio.gather(*($C for $X in $A))
    import: import asyncio
  reason: Each call finished before the next started.
  symptoms: [concurrent, concurrently, parallel, one by one, one at a time, sequentially]
  ask: The tasks run one by one rather than concurrently
  example: |-
    import asyncio
    async def all_of(urls):
        return «[await fetch(u) for u in urls]→await asyncio.gather(*(fetch(u) for u in urls))»
  fine:
    - |-
      import asyncio
      async def all_of(urls):
          return await asyncio.gather(*(fetch(u) for u in urls))

- id: python.search-gives-up-after-one-child
  match: return $F($$$A)
  where: scope.name = $F ; it = loop.body.last ; loop.body count 1 ; it.first AS $C
  fix: "found = $C\nif found:\n\treturn found"
  reason: The first child's result was returned even when it found nothing.
  ask: it only looks at the first child
  example: |-
    def find(n, key):
        if n.key == key:
            return n
        for c in n.children:
            «return find(c, key)→found = find(c, key)
            if found:
                return found»
  fine:
    - |-
      def find(n, key):
          if n.key == key:
              return n
          for c in n.children:
              found = find(c, key)
              if found:
                  return found
