# Arithmetic, conversion and dates.

- id: python.input-used-as-number
  match: $X = $V
  where: |-
    $V ~ ^input\(.*\)(\.strip\(\))?$|^sys\.argv\[\d\]$
    not it.after ~ \b(int|float)\($X\b|\b$X\.\w
    it.after ~ \b$X (?:[-*/%<>]|[<>]=|//|\*\*|[-+]=|(?:\+|==|!=) \d)|(?:[-*/%<>]|[<>]=|\d \+|(total|sum) \+=) $X\b|range\((\d+, )?$X\b|\[$X\] OR $X ~ ^(num\w*|[abxy]|n\d?|guess)$
    not $X ~ ^(num\w*|[abxy]|n\d?|guess)$ OR it.after ~ [^"'] (\+|==|!=|[-*/%<>]) $X\b(?! \+ ["'])|\b$X ([-*/%<>]|(\+|==|!=) [^"'])|range\(.*$X\b
    not it.after ~ \[$X\] OR it.after ~ range OR ask ~ indices
  fix:
    $V: $V|number
  reason: '`input` and the command line give text, which must be converted before it is used as a number.'
  symptoms: [<glued>, <never>]
  errors:
    - '''str''|not str|"int"|string formatting'
  example:
    - |-
      age = «input()→int(input())»
      print(age + 1)
    - |-
      price = «input()→float(input())»
      print(price * 2)
  fine:
    - |-
      name = input()
      print(name + "!")

- id: python.text-added-to-total
  match: $T += $V
  where: |-
    $T.bound ~ ^0(\.0)?$
    $V is string OR ask ~ '(int|float)' and 'str'
    not $V is number
    not $V.bound ~ ^input
    not ask ~ (?i)\bdict|\{ OR not $V.declaration.parent kind for_statement
  fix:
    $V: $V|number
  reason: '`$V` is text, so it is converted before it is added.'
  errors:
    - unsupported operand
  example: |-
    t = 0
    for d in str(a):
        t += «d→int(d)»
  fine:
    - |-
      t = 0
      for d in a:
          t += d

- id: python.texts-summed
  match: ‹sum max min›($A)
  where: $A is list:string ; it.function ~ sum OR $A ~ num|score|price
  fix:
    $A: map(float, $A)
  reason: These are strings, so they are converted first.
  errors:
    - unsupported operand
  example: b = sum(«a.split(",")→map(float, a.split(","))»)
  fine:
    - b = sum(a)

- id: python.text-summed-in-generator
  certainty: suspect
  match: kind:generator_expression
  where: it.parent.function ~ ^sum$ ; it.body AS $V ; not $V is number
  likely: $V is string
  fix:
    $V: $V|number
  reason: '`$V` is text, so it is converted before it is added.'
  errors:
    - '''(int|float)'' and ''str'''
  example: b = sum(«d→int(d)» for d in str(a))
  fine:
    - b = sum(d for d in a)

- id: python.text-compared-with-number
  match: $A ‹< > <= >= == !=› $B
  where: |-
    $B is number OR ask ~ 'str' and '(int|float)'
    $A is string OR ask ~ 'str' and '(int|float)'
    not $A is number
    not $B is string
    not $A.bound ~ ^input|^sys.argv
  fix:
    $A: $A|number
  reason: '`$A` is text, so it is converted before it is compared with a number.'
  errors:
    - not supported between
  example: b = «a.strip()→int(a.strip())» > 5
  fine:
    - b = len(a) > 5

- id: python.parts-used-as-numbers
  match: $A, $B = $S.split($$$D)
  where: it.after ~ \b($A|$B) [-*/]|[-*/] ($A|$B)\b ; not it.after ~ \b(int|float)\(($A|$B)\) ; it.right AS $V
  fix:
    $V: map(int, $V)
  reason: '`split` gives strings, so they are converted first.'
  example: |-
    h, m = «a.split(":")→map(int, a.split(":"))»
    print(h * 60 + m)
  fine:
    - |-
      h, m = a.split(":")
      print(h + m)

- id: python.int-of-decimal-text
  certainty: suspect
  match: int($A)
  fix:
    it.function: float
  reason: '`int` does not read a decimal point.'
  errors:
    - 'invalid literal for int\(\) with base 10: ''-?\d*\.\d'
  ask: 'invalid literal for int() with base 10: ''3.5'''
  example: b = «int→float»(a)
  fine:
    - b = float(a)

- id: python.division-for-index
  match: $A / $B
  where: |-
    it.parent kind subscript|slice OR it.parent.parent.function ~ ^range$ OR it.parent.left AS $X
    not it.parent kind binary_operator OR it.parent.parent kind subscript|slice
    not it.parent kind assignment OR it.after ~ \[:?$X\b|range\(.*\b$X\b|["'] \* $X\b
  fix:
    it.operator: //
  reason: '`/` always gives a float; `//` gives a whole number.'
  errors:
    - float|slice indices
  example: b = a[len(a) «/→//» 2]
  fine:
    - b = len(a) / 2

- id: python.digits-divided-without-floor
  match:
    - $N ‹/=› $D
    - $N = $N / $D
    - $N / $D
  where: |-
    $D ~ ^(10|2|60|3600)$
    scope ~ \b$N % $D\b
    not it kind binary_operator OR not it.parent.left = $N
    not it.parent.parent.function ~ int|floor
    not $D ~ ^2$ OR loop kind while_statement
  fix:
    it: s/(?<= )\/(?!\/)/\/\//
  reason: The remainder is used separately, so this division must be `//`.
  example: |-
    while n:
        t += n % 10
        n «/→//»= 10
  fine:
    - |-
      while n > 1:
          n /= 2

- id: python.floor-division-loses-fraction
  certainty: suspect
  match: $A // $B
  where: not it.parent kind subscript|slice ; not scope ~ % $B\b|\[mid
  likely: $B ~ ^len\(|^count$ ; scope ~ av(era)?g|mean OR it.parent ~ \* 100
  points: ask ~ \d\.\d
  fix:
    it.operator: /
  reason: '`//` drops the fraction; `/` keeps it.'
  symptoms: [decimal, round down, whole number, fraction, truncate, integer, always (0|zero)]
  example: average = sum(a) «//→/» len(a)
  fine:
    - half = n // 2

- id: python.pages-rounded-down
  certainty: suspect
  match: $A // $B
  likely: statement ~ pages OR scope.name ~ pages$|page_count ; $B ~ per|size ; not $A kind parenthesized_expression|unary_operator ; not scope ~ %
  fix: ($A + $B - 1) // $B
  reason: What is left over still needs one more, so the division rounds up.
  symptoms: [last (page|partial|batch|box), partial, leftover, left over, round up]
  example: pages = «n→(n + size - 1)» // size
  fine:
    - minutes = n // 60

- id: python.average-without-parentheses
  match: $A + $B ‹/ //› $N
  where: |-
    $N ~ ^[234]$
    statement ~ av(era)?g|mean|mid|median OR scope.name ~ av(era)?g|mean|mid|median
    not $B kind parenthesized_expression
    it.right.operator AS $OP
  fix: ($A + $B) $OP $N
  reason: Division comes before addition, so only `$B` was divided.
  example: avg = «a + b→(a + b)» / 2
  fine:
    - x = left + width / 2

- id: python.fahrenheit-without-parentheses
  match:
    - $F - 32 * 5 / 9
    - $F - 32 * (5 / 9)
    - $F - 32 / 1.8
  fix: ($F - 32) * 5 / 9
  reason: The 32 must be taken off before scaling.
  example: c = «f - 32→(f - 32)» * 5 / 9
  fine:
    - c = (f - 32) * 5 / 9

- id: python.caret-for-power
  match: $A ^ $B
  where: $B ~ ^([23]|0\.5)\b OR ask ~ (?i)power|squar|exponent|compound|cube|interest|for \^ OR $A ~ \(1 \+
  fix:
    it.operator: '**'
  reason: '`^` is bitwise XOR; a power is written `**`.'
  errors:
    - for \^
  example: a = r «^→**» 2
  fine:
    - a = b ^ mask

- id: python.multiplication-implied
  match: $A($B)
  where: $A kind integer|float|parenthesized_expression ; not $A ~ ^\((int|float|str)\)$|lambda| or | if\s
  fix: $A * ($B)
  reason: Multiplication needs its `*`.
  errors:
    - not callable
  example: a = 2«→ * »(b + c)
  fine:
    - a = f(b + c)

- id: python.even-test-inverted
  match:
    - $N % 2 == 1
    - $N % 2 != 0
  where: scope.name ~ even(?!t) OR statement ~ ^evens? ; not scope ~ continue|return False|odd|remove
  fix: $N % 2 == 0
  reason: An even number leaves a remainder of 0.
  example: |-
    def is_even(n):
        return n % 2 == «1→0»
  fine:
    - |-
      def is_odd(n):
          return n % 2 == 1

- id: python.divided-for-remainder
  match: $N ‹/ //› $D == 0
  where: $D kind integer
  fix:
    it.first.operator: '%'
  reason: Divisibility is tested with the remainder, `%`.
  example: b = n «/→%» 2 == 0
  fine:
    - b = n % 2 == 0

- id: python.clamp-inverted
  match:
    - min(max($V, $HI), $LO)
    - max(min($V, $LO), $HI)
    - min($LO, max($HI, $V))
    - max($HI, min($LO, $V))
    - min($LO, max($V, $HI))
    - max($HI, min($V, $LO))
  where: $HI ~ ^(max\w+|hi|high|upper|100|255)$ ; $LO ~ ^(min\w+|lo|low|lower|0)$
  fix:
    $HI: $LO
    $LO: $HI
  reason: '`max` applies the lower limit and `min` the upper.'
  example: c = min(max(v, «hi), lo→lo), hi»)
  fine:
    - c = min(max(v, lo), hi)

- id: python.average-of-nothing
  certainty: suspect
  match: $T / $N
  where: |-
    $N ~ ^len\((?P<A>[\w.]+)\)$ OR $N kind identifier
    ask ~ \b(?P<D>None|0\.0)\b OR ask ~ \b(?P<D>0)\b OR ask ~ ^
    scope kind function_definition
    not loop exists
    not it inside list_comprehension|dictionary_comprehension|dictionary
    not scope ~ if (not )?(len\()?($A|$N)\b
    $N ~ ^len\( OR $N ~ (?P<A>.+)
  fix:
    above it: "if not $A:\n\treturn $D|zero"
  reason: With nothing to divide by, this raises ZeroDivisionError.
  symptoms: [<when_empty>]
  errors:
    - ZeroDivision|division by zero
  ask: ZeroDivisionError for an empty list, should be 0
  example: |-
    def mean(a):
    «→    if not a:
            return 0
    »    return sum(a) / len(a)
  fine:
    - |-
      def half(a):
          return len(a) / 2

- id: python.prime-below-two
  certainty: suspect
  match: <function>
  where: it.name ~ prime ; it.parameters.first ~ ^(?P<N>\w+) ; not it ~ $N (<|<=|>|>=|==) [012]\b ; it has <loop>
  fix:
    above it.body.first: "if $N < 2:\n\treturn False"
  reason: Numbers below 2 are not prime.
  symptoms: ['1', '0', <negative>]
  ask: it says 1 is prime
  example: |-
    def is_prime(n):
    «→    if n < 2:
            return False
    »    for i in range(2, n):
            if n % i == 0:
                return False
        return True
  fine:
    - |-
      def is_prime(n):
          return n > 1

- id: python.cents-truncated
  certainty: suspect
  match: int($A * 100)
  points: ask ~ \d\.\d\d
  fix:
    it.function: round
  reason: '`$A * 100` can fall just short of a whole number, so it must be rounded.'
  symptoms: [cent, penny, off by, short, <float_noise>]
  ask: 19.99 loses a cent
  example: c = «int→round»(p * 100)
  fine:
    - c = round(p * 100)

- id: python.decimal-from-float
  match: Decimal($A)
  where: $A kind float OR ask ~ \d{12} ; not $A is string
  fix:
    $A: str($A)
  reason: A float is already inexact, so the Decimal is made from its text.
  example: a = Decimal(«0.1→str(0.1)»)
  fine:
    - a = Decimal("0.1")

- id: python.random-index-past-the-end
  match: ‹random.randint randint›(0, len($A))
  fix:
    after it.arguments.last: ' - 1'
  reason: '`randint` includes its upper end.'
  errors:
    - IndexError|out of range
  example: i = random.randint(0, len(a)«→ - 1»)
  fine:
    - i = random.randrange(0, len(a))

- id: python.random-end-left-out
  certainty: suspect
  match: random.randrange(1, $N)
  likely: $N ~ ^(6|sides)$
  fix:
    it.function.attribute: randint
  reason: '`randrange` leaves out its upper end; `randint` includes it.'
  symptoms: [never]
  example: n = random.«randrange→randint»(1, 6)
  fine:
    - n = random.randrange(1, 7)

- id: python.choices-repeat
  certainty: suspect
  match: random.choices($A, k=$K)
  fix:
    it.function.attribute: sample
  reason: '`choices` can pick an item twice; `sample` cannot.'
  symptoms: [twice, duplicate, repeat, same]
  ask: the same winner is picked twice
  example: b = random.«choices→sample»(a, k=3)
  fine:
    - b = random.sample(a, k=3)

- id: python.seconds-part-of-duration
  match: $D.seconds
  where: $D.bound.inner kind binary_operator OR $D ~ delta|diff|elapsed|duration ; not scope ~ \.days
  fix: $D.total_seconds()
  reason: '`seconds` leaves out whole days; `total_seconds()` is the full length.'
  example: b = (end - start).«seconds→total_seconds()»
  fine:
    - b = clock.seconds

- id: python.number-added-to-date
  match: $D ‹+ -› $N
  where: $D is date OR ask ~ 'datetime\.\w+' and 'int' ; $N seems number OR $N ~ days$
  fix:
    $N: timedelta(days=$N)
    import: from datetime import timedelta
  reason: A date moves by a `timedelta`, not by a bare number.
  errors:
    - unsupported operand
  example: |-
    from datetime import date«→, timedelta»
    b = date.today() + «7→timedelta(days=7)»
  fine:
    - b = a + 7

- id: python.weekend-numbers
  match:
    - $D.weekday() > 5
    - $D.weekday() >= 6
    - $D.weekday() in ‹(6,7) [6,7]›
  where: scope ~ weekend
  fix: $D.weekday() >= 5
  reason: '`weekday` counts from Monday as 0, so the weekend is 5 and 6.'
  example: weekend = a.weekday() «>→>=» 5
  fine:
    - weekend = a.isoweekday() > 5

- id: python.percentage-used-as-fraction
  certainty: suspect
  match:
    - $A * $P
    - $A * (1 ‹+ -› $P)
  where: $P ~ ^\w*(percent\w*|pct|discount|rate|tax|tip)$ ; not scope ~ 100|0\.\d ; not ask ~ \b0\.\d
  likely: $P ~ percent|pct
  points: ask ~ \d ?(%|percent)
  fix:
    $P: $P / 100
  reason: A percentage must be divided by 100.
  example: b = price * percent«→ / 100»
  fine:
    - b = price * percent / 100

- id: python.half-rounds-to-even
  certainty: suspect
  match: round($A)
  points: ask ~ \b\d+\.5\b ; ask ~ (?i)round
  fix:
    it: math.floor($A + 0.5)
    import: import math
  reason: '`round` takes a half to the nearest even number.'
  ask: 2.5 rounds to 2
  example: |-
    import math
    b = «round(a)→math.floor(a + 0.5)»
  fine:
    - b = round(a, 2)

- id: python.decimal-half-to-even
  certainty: suspect
  match: $D.quantize($Q)
  where: file ~ from decimal import
  fix:
    after $Q: ', rounding=ROUND_HALF_UP'
    import: from decimal import ROUND_HALF_UP
  reason: By default a half goes to the even neighbour.
  symptoms: ["(half|halves) ... up"]
  ask: halves should round up, and it is wrong
  example: |-
    from decimal import Decimal«→, ROUND_HALF_UP»
    b = a.quantize(Decimal("0.01")«→, rounding=ROUND_HALF_UP»)
  fine: [b = a.quantize(q)]

- id: python.decimal-through-float
  match: Decimal(float($A))
  fix: Decimal(str($A))
  reason: Going through `float` spoils the exact digits.
  example: b = Decimal(«float→str»(a))
  fine: [b = Decimal(a)]

- id: python.fahrenheit-without-offset
  match: return $C * 9 / 5
  where: scope.name ~ (?i)(to_?|2)f|fahrenheit
  fix:
    after it.first: ' + 32'
  reason: Fahrenheit starts 32 degrees higher.
  example: |-
    def to_f(c):
        return c * 9 / 5«→ + 32»
  fine: ["def f(c):\n    return c * 9 / 5"]

- id: python.share-of-nothing
  certainty: suspect
  match: $V / $N
  where: $N kind identifier ; it.parent kind pair|list_comprehension ; not scope ~ if (not )?$N\b ; ask ~ \b(?P<D>None|0\.0|0)\b
  fix: $V / $N if $N else $D
  reason: With nothing to divide by, this raises ZeroDivisionError.
  errors: [ZeroDivision|division by zero]
  ask: ZeroDivisionError, I want 0.0 for each
  example: b = [v / n«→ if n else 0.0» for v in a]
  fine: [b = v / n]

- id: python.digits-never-dropped
  match: 'while $N > 0: $BODY'
  where: $BODY ~ $N % 10 ; not $BODY ~ \b$N (//|/|-)?=|break
  fix:
    below $BODY.last: $N //= 10
  reason: The last digit is never dropped, so the loop never ends.
  symptoms: [<hangs>]
  example: |-
    while n > 0:
        s += n % 10«→
        n //= 10»
  fine: ["while n > 0:\n    s += n % 10\n    n //= 10"]

- id: python.half-left-out-of-divisors
  match: range(2, $N // 2)
  where: scope ~ $N % \w+ == 0
  fix: range(2, $N // 2 + 1)
  reason: Half of `$N` is a divisor too, and `range` stops before it.
  symptoms: ['4']
  example: |-
    for i in range(2, n // 2«→ + 1»):
        f(n % i == 0)
  fine: ['a = range(2, n // 2)']
