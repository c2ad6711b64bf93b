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
    not it.parent kind augmented_assignment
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
  where: |-
    not scope ~ %|\] \* $B
    not $A kind unary_operator ; not scope ~ - 1\) //
  likely: statement ~ pages OR scope.name ~ pages$|page_count ; $B ~ per|size ; not $A kind parenthesized_expression|unary_operator ; not scope ~ %
  points: scope.name ~ needed|required
  fix: ($A + $B - 1) // $B
  reason: What is left over still needs one more, so the division rounds up.
  symptoms: [last (page|partial|batch|box), partial, leftover, left over, round up, one (short|too few), not enough]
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

- id: python.extreme-of-split-text
  certainty: suspect
  match: ‹max min›($S.split($$$R))
  points: ask ~ \d[, ]+\d
  fix:
    it.arguments.first: int(part) for part in $S.split($R)
  reason: '`split` gives text, and as text "9" is greater than "100".'
  ask: for "72,9,100" it says 9
  example: best = max(«→int(part) for part in »line.split(","))
  fine:
    - best = max(int(part) for part in line.split(","))

- id: python.decimal-comma
  certainty: suspect
  match: ‹float Decimal›($S)
  where: |-
    not scope ~ replace\(
    ask ~ (?i)decimal comma|comma (as|for) (the |a )?decimal|\d,\d\d?\b(?!,)
    not ask ~ \d,\d{3}|\d\.\d{3},
  points: ask ~ .
  fix:
    after $S: .replace(",", ".")
  reason: Python reads only a point as the decimal mark.
  errors:
    - could not convert
  ask: 'ValueError: could not convert string to float: ''3,75'''
  example: mass = float(cell.strip()«→.replace(",", ".")»)
  fine:
    - mass = float(cell.strip().replace(",", "."))

- id: python.decimal-comma-with-points
  certainty: suspect
  match: ‹float Decimal›($S)
  where: not scope ~ replace\(.\. ; ask ~ \d\.\d{3},\d ; not ask ~ \d,\d{3}\.
  points: ask ~ .
  fix:
    $S: s/(?:\.replace\(.*\))?$(?<!\.replace)/.replace(".", "").replace(",", ".")/
  reason: The points group thousands, and the comma is the decimal mark.
  errors:
    - could not convert
  ask: 'could not convert string to float: ''1.234,50'''
  example: total = float(cell«→.replace(".", "").replace(",", ".")»)
  fine:
    - total = float(cell.replace(".", "").replace(",", "."))

- id: python.thousands-separator
  certainty: suspect
  match: ‹int float Decimal›($S)
  where: |-
    not scope ~ replace\(.,|sub\( ; not $S is number ; not ask ~ [$£€]\d OR scope ~ [$£€]
    ask ~ \d,\d{3}\b|thousands? sep|commas? in
    not ask ~ (?i)decimal comma|no thousands|\d\.\d{3},
    not scope ~ split\(.,
  points: ask ~ .
  fix:
    after $S: .replace(",", "")
  reason: The commas that group thousands must go before the text is converted.
  errors:
    - invalid literal|could not convert
  ask: 'ValueError: invalid literal for int() with base 10: ''1,200'''
  example: |-
    def parse_qty(text):
        return int(text«→.replace(",", "")»)
  fine:
    - |-
      def parse_qty(text):
          return int(text.replace(",", ""))

- id: python.currency-sign
  certainty: suspect
  match: ‹int float Decimal›($S)
  where: not scope ~ [$£€]|sub\( ; not $S is number ; ask ~ ['"]-?(?P<C>[$£€]) ?\d
  points: ask ~ .
  fix:
    after $S: .replace("$C", "").replace(",", "")
  reason: The currency sign and any commas must go before the text is converted.
  errors:
    - invalid literal|could not convert|ValueError
  ask: prices like "$12.50" crash this with ValueError
  example: |-
    def to_price(s):
        return float(s«→.replace("$", "").replace(",", "")»)
  fine:
    - |-
      def to_price(s):
          return float(s.replace("$", "").replace(",", ""))

- id: python.percent-sign
  certainty: suspect
  match: ‹int float›($S)
  where: not scope ~ % ; not $S is number ; ask ~ ['"][\d.]+ ?%['"]
  fix:
    after $S: .strip().rstrip("%")
  reason: The percent sign must go before the text is converted.
  errors:
    - invalid literal|could not convert
  ask: 'could not convert string to float: ''45%'''
  example: share = float(text«→.strip().rstrip("%")»)
  fine:
    - share = float(text.strip().rstrip("%"))

- id: python.degrees-as-radians
  certainty: suspect
  match: math.‹sin cos tan›($A)
  where: not scope ~ radians|\bpi\b ; $A kind identifier|attribute
  likely: $A ~ (?i)deg
  fix:
    $A: math.radians($A)
  reason: The trigonometric functions take radians.
  symptoms: [degree]
  ask: the angle is in degrees
  example: x = force * math.cos(«angle→math.radians(angle)»)
  fine:
    - x = force * math.cos(math.radians(angle))

- id: python.radians-as-degrees
  certainty: suspect
  match: math.‹asin acos atan atan2›($$$A)
  where: |-
    not scope ~ degrees\(|\bpi\b
    it AS $IT
  fix: math.degrees($IT)
  reason: The inverse trigonometric functions give radians.
  symptoms: [degree]
  ask: I want degrees but get 0.785
  example: angle = math.«atan2(y, x→degrees(math.atan2(y, x)»)
  fine:
    - angle = math.degrees(math.atan2(y, x))

- id: python.natural-log
  certainty: suspect
  match: math.log($A)
  fix:
    it.function.attribute: log10
  reason: '`math.log` is the natural logarithm.'
  symptoms: [base 10, ph, decibel, db, log10]
  ask: the pH is far too high
  example: ph = -math.«log→log10»(h)
  fine:
    - ph = -math.log10(h)

- id: python.age-before-birthday
  certainty: suspect
  match: $T.year - $B.year
  where: not scope ~ \.month ; $B ~ (?i)b(or|ir)|dob OR ask ~ (?i)\bage
  likely: scope.name ~ (^|_)age
  fix: $T.year - $B.year - (($T.month, $T.day) < ($B.month, $B.day))
  reason: A year is not complete until the birthday has come.
  symptoms: [birthday, too (high|old), year (older|early)]
  ask: age is one too high for people who haven't had their birthday yet this year
  example: |-
    def age(born, today):
        return today.year - born.year«→ - ((today.month, today.day) < (born.month, born.day))»
  fine:
    - |-
      def age(born, today):
          return today.year - born.year - ((today.month, today.day) < (born.month, born.day))

- id: python.minutes-include-hours
  match: $M = $S // 60
  where: scope ~ $S // 3600 ; not scope ~ $S (%|-)= ?|$S = |$M %|$M -=|$M = $M
  fix:
    it.right: $S % 3600 // 60
  reason: The whole hours must be taken out before the minutes are counted.
  symptoms: [minute, '{clock}']
  ask: 3725 seconds comes out as 1:62:05
  example: |-
    def hms(s):
        h = s // 3600
        m = s «→% 3600 »// 60
        return f"{h}:{m:02d}:{s % 60:02d}"
  fine:
    - |-
      def hms(s):
          h = s // 3600
          m = s % 3600 // 60
          return f"{h}:{m:02d}:{s % 60:02d}"

- id: python.month-thirteen
  certainty: suspect
  match: ‹date datetime›($D.year, $D.month + 1, $$$R)
  where: not scope ~ 12
  fix:
    it.arguments.first: $D.year + $D.month // 12
    it.arguments.second: $D.month % 12 + 1
  reason: After December comes January of the next year.
  symptoms: [december]
  errors:
    - month must be in
  ask: 'ValueError: month must be in 1..12 in December'
  example: |-
    from datetime import date
    def first_of_next_month(d):
        return date(d.year«, d.month→ + d.month // 12, d.month % 12» + 1, 1)
  fine:
    - |-
      from datetime import date
      def first_of_next_month(d):
          return date(d.year + d.month // 12, d.month % 12 + 1, 1)

- id: python.month-thirteen-replaced
  certainty: suspect
  match:
    - $D.replace(month=$D.month + 1, day=1)
    - $D.replace(day=1, month=$D.month + 1)
  where: not scope ~ 12
  fix: $D.replace(year=$D.year + $D.month // 12, month=$D.month % 12 + 1, day=1)
  reason: After December comes January of the next year.
  symptoms: [december]
  errors:
    - month must be in
  ask: fails in December
  example: first = d.replace(«month=d.month→year=d.year + d.month // 12, month=d.month % 12» + 1, day=1)
  fine:
    - first = d.replace(year=d.year + d.month // 12, month=d.month % 12 + 1, day=1)

- id: python.month-added-by-replace
  certainty: suspect
  match: $D.replace(month=$D.month + 1)
  where: not scope ~ 12 ; it.parent kind return_statement
  fix:
    above it: year, month = $D.year + $D.month // 12, $D.month % 12 + 1
    it: $D.replace(year=year, month=month, day=min($D.day, calendar.monthrange(year, month)[1]))
    import: import calendar
  reason: The next month may be in the next year, and may have fewer days.
  symptoms: [december, 31st]
  errors:
    - month must be in|day is out of range
  ask: 'ValueError: month must be in 1..12'
  example: |-
    «def next_month(d):
        return d.replace(month=d.month + 1→import calendar

    def next_month(d):
        year, month = d.year + d.month // 12, d.month % 12 + 1
        return d.replace(year=year, month=month, day=min(d.day, calendar.monthrange(year, month)[1])»)
  fine:
    - |-
      import calendar

      def next_month(d):
          year, month = d.year + d.month // 12, d.month % 12 + 1
          return d.replace(year=year, month=month, day=min(d.day, calendar.monthrange(year, month)[1]))

- id: python.day-added-by-replace
  match:
    - $D.replace(day=$D.day ‹+ -› $N)
    - ‹date datetime›($D.year, $D.month, $D.day ‹+ -› $N)
  where: it ~ \.day (?P<S>[-+])
  fix:
    it: $D $S timedelta(days=$N)
    import: from datetime import timedelta
  reason: Changing the day's number fails at the end of a month. A `timedelta` carries over.
  errors:
    - day is out of range
  ask: 'ValueError: day is out of range for month on the 31st'
  example: |-
    «def tomorrow(d):
        return d.replace(day=d.day + →from datetime import timedelta

    def tomorrow(d):
        return d + timedelta(days=»1)
  fine:
    - |-
      from datetime import timedelta

      def tomorrow(d):
          return d + timedelta(days=1)

- id: python.average-counts-the-skipped
  match: $T / len($A)
  where: $T.bound ~ ^sum\(\w+ for (?P<X>\w+) in $A (?P<C>if .*)\)$
  fix:
    it.right: sum(1 for $X in $A $C)
  reason: The items that are left out of the sum were still counted.
  symptoms: [low, count, ignore, skip]
  ask: The average is wrong when some readings are None. They should be ignored, not counted
  example: |-
    def average(readings):
        total = sum(r for r in readings if r is not None)
        return total / «len(readings→sum(1 for r in readings if r is not None»)
  fine:
    - |-
      def average(readings):
          total = sum(r for r in readings if r is not None)
          return total / sum(1 for r in readings if r is not None)

- id: python.average-loop-counts-the-skipped
  certainty: suspect
  match: $T / len($A)
  where: scope ~ for (?P<X>\w+) in $A:\n\s+(?P<C>if [^\n]*):\n\s+$T \+= [^\n]+\n(?!\s+el)
  fix:
    it.right: sum(1 for $X in $A $C)
  reason: The items that are left out of the sum were still counted.
  symptoms: [low, count, ignore, skip, none]
  ask: the average is too low when some are None
  example: |-
    def mean(xs):
        total = 0
        for x in xs:
            if x is not None:
                total += x
        return total / «len(xs→sum(1 for x in xs if x is not None»)
  fine:
    - |-
      def mean(xs):
          total = 0
          for x in xs:
              if x is not None:
                  total += x
          return total / sum(1 for x in xs if x is not None)

- id: python.interest-not-compounded
  certainty: suspect
  match: $P * (1 + $R) * $N
  likely: scope.name ~ compound
  fix:
    it.operator: '**'
  reason: Compound growth multiplies by the factor once for each period.
  symptoms: [compound]
  ask: 'compound interest is too low: 1000 at 5% for 2 years should be 1102.5'
  example: |-
    def compound(principal, rate, years):
        return principal * (1 + rate / 100) *«→*» years
  fine:
    - |-
      def compound(principal, rate, years):
          return principal * (1 + rate / 100) ** years

- id: python.result-not-rounded
  certainty: suspect
  match: return $V
  where: |-
    scope.body.last AS $L
    it = $L
    not scope ~ round|format|:\.\d|Decimal
    $V kind binary_operator|identifier|call
    not $V is string|list|dict|boolean
  points: |-
    ask ~ \d\.\d*(000000|999999)
    ask ~ (?i)(2|two) ?(dp|d\.p|decimal)|cents?\b|penn(y|ies)|pence
  fix:
    $V: round($V, 2)
  reason: Floats carry tiny errors, so the result is rounded to two places.
  ask: The total has loads of decimals like 0.30000000000000004, I need 2 dp
  example: |-
    def total(prices):
        return «sum(prices→round(sum(prices), 2»)
  fine:
    - |-
      def total(prices):
          return round(sum(prices), 2)

- id: python.hours-over-midnight
  certainty: suspect
  match: $B - $A
  where: |-
    $B ~ (?i)^(end|stop|finish|out|clock_out|wake)\w*
    not scope ~ %|\bif\b|\* 60|strptime|total_seconds|\.seconds
    not $B ~ min
  fix: ($B - $A) % 24
  reason: A span that passes midnight ends at a smaller hour than it starts.
  symptoms: [midnight, overnight, night shift]
  ask: a night shift from 22 to 6 comes out as -16 hours
  example: |-
    def shift_hours(start, end):
        return «end - start→(end - start) % 24»
  fine:
    - |-
      def shift_hours(start, end):
          return (end - start) % 24

- id: python.minutes-over-midnight
  certainty: suspect
  match: $B - $A
  where: |-
    $B ~ (?i)^\(?(end|stop|finish|out|to_min|e|h2)\w*
    not scope ~ %|\bif\b|strptime|total_seconds
    scope ~ \* 60|60 \*|_min
  fix: ($B - $A) % (24 * 60)
  reason: A span that passes midnight ends at a smaller time than it starts.
  symptoms: [midnight, overnight, night shift]
  ask: negative over midnight
  example: |-
    def length(start_min, end_min):
        return «end_min - start_min→(end_min - start_min) % (24 * 60)»
  fine:
    - |-
      def length(start_min, end_min):
          return (end_min - start_min) % (24 * 60)

- id: python.weighted-sum-over-count
  match: $T / len($A)
  where: $T.bound ~ \* .*zip\(\w+, (?P<W>weights|credits|\w*_weights)\)
  fix:
    it.right: sum($W)
  reason: A weighted average is divided by the sum of the weights.
  ask: weighted average is off
  example: |-
    def weighted_average(values, weights):
        return sum(v * w for v, w in zip(values, weights)) / «len(values→sum(weights»)
  fine:
    - |-
      def weighted_average(values, weights):
          return sum(v * w for v, w in zip(values, weights)) / sum(weights)

- id: python.digits-of-a-number
  match: kind:‹for_statement for_in_clause›
  where: |-
    it.right AS $N
    $N is number OR ask ~ 'int' object is not iterable
    $N kind identifier
    it.left AS $D
    it.parent ~ int\($D\)
    scope ~ (?i)digit
  fix:
    $N: str($N)
  reason: A number has no items. Its digits are those of its text.
  errors:
    - not iterable
  ask: 'TypeError: ''int'' object is not iterable'
  example: |-
    def digit_sum(n):
        return sum(int(d) for d in «n→str(n)»)
  fine:
    - |-
      def digit_sum(n):
          return sum(int(d) for d in str(n))

- id: python.twelve-shown-as-zero
  certainty: suspect
  match: $H % 12
  where: |-
    scope ~ (?i)\b[ap]m\b
    not it.parent kind boolean_operator|binary_operator
    not scope ~ == 0|or 12
  fix: $H % 12 or 12
  reason: Noon and midnight are 12 on a twelve-hour clock.
  symptoms: [noon, midnight, '0', '{clock}']
  ask: noon shows as 0 PM
  example: |-
    hour = h % 12«→ or 12»
    suffix = "PM"
  fine:
    - |-
      hour = h % 12 or 12
      suffix = "PM"

- id: python.code-read-as-number
  certainty: suspect
  match: int($V)
  where: it.statement ~ (?i)zip|postcode|phone|code|_id|sku|account|pin\b
  fix: $V
  reason: A code is text. As a number it loses its leading zeros.
  symptoms: [(lose|drop|strip|gone|miss|disappear) ... leading, leading ... (lose|drop|strip|gone|miss|disappear)]
  ask: zip codes lose their leading zero, 02134 becomes 2134
  example: |-
    def parse(row):
        return {"name": row[0], "zip": «int(row[1])→row[1]»}
  fine:
    - |-
      def parse(row):
          return {"name": row[0], "zip": row[1]}

- id: python.subtracted-the-wrong-way
  certainty: suspect
  match: $A - $B
  where: |-
    $A ~ (?i)^(\w+\.)?(start|begin|old|before|earlier|birth|born|dob|created|previous|prev|check_?in|first)\w*$
    $B ~ (?i)^(\w+\.)?(end|finish|stop|new|after|later|today|now|current|curr|check_?out|last)\w*(\(\))?$
    not scope ~ abs\(
  fix: $B - $A
  reason: The earlier value is taken from the later one.
  symptoms: [negative, sign, <backwards>]
  ask: days_between is negative
  example: |-
    def days_between(start, end):
        return («start - end→end - start»).days
  fine:
    - |-
      def days_between(start, end):
          return (end - start).days

- id: python.sum-squared-not-squares
  match: sum($X - $M for $X in $A) ** 2
  fix: sum(($X - $M) ** 2 for $X in $A)
  reason: Each difference must be squared before they are added.
  ask: the variance is always 0
  example: |-
    def variance(xs):
        m = sum(xs) / len(xs)
        return sum(«x - m for x in xs) ** 2→(x - m) ** 2 for x in xs)» / len(xs)
  fine:
    - |-
      def variance(xs):
          m = sum(xs) / len(xs)
          return sum((x - m) ** 2 for x in xs) / len(xs)

- id: python.milliseconds-as-seconds
  certainty: suspect
  match:
    - $D.‹fromtimestamp utcfromtimestamp›($T, $$$R)
    - $D.‹fromtimestamp utcfromtimestamp›($T)
  where: not scope ~ 1000
  likely: $T ~ _ms$|^ms$|millis
  fix:
    $T: $T|group / 1000
  reason: The timestamp is in milliseconds, and Python counts seconds.
  symptoms: [millisecond, ms]
  errors:
    - year (must be in.*not )?\d{5}
  ask: 'year is 1970-something... actually it says ValueError: year 55840 is out of range. The timestamp is from JavaScript in ms'
  example: |-
    from datetime import datetime, timezone
    def to_dt(ts):
        return datetime.fromtimestamp(ts«→ / 1000», timezone.utc)
  fine:
    - |-
      from datetime import datetime, timezone
      def to_dt(ts):
          return datetime.fromtimestamp(ts / 1000, timezone.utc)

- id: python.noon-and-midnight
  certainty: suspect
  match: $H += 12
  where: |-
    it.statement.parent.parent AS $I
    $I.condition ~ (?i)pm
    not scope ~ [=!]= 12|< 12|% 12|%= 12
  fix:
    above $I: $H %= 12
  reason: 12 PM is hour 12 and 12 AM is hour 0.
  symptoms: ['12', noon, midnight, '24', '{clock}']
  ask: 12:30 PM turns into 24:30 and 12:15 AM stays 12:15
  example: |-
    def to24(h, m, ampm):
        «→h %= 12
        »if ampm == "PM":
            h += 12
        return f"{h:02d}:{m:02d}"
  fine:
    - |-
      def to24(h, m, ampm):
          h %= 12
          if ampm == "PM":
              h += 12
          return f"{h:02d}:{m:02d}"

- id: python.divisor-may-be-zero
  certainty: suspect
  match: $V ‹/ //› $N
  where: |-
    fallback AS $D
    not $N kind integer|float
    not scope ~ if (not )?$N|== 0|ZeroDivision
    not it.parent kind pair|list_comprehension
    not loop exists
    not it inside lambda|list_comprehension|dictionary_comprehension
    scope kind function_definition
    not $N ~ ^len\(\w+\)$ OR not $N.arguments.first declared parameter
  fix:
    above it: "if $N|bare == 0:\n\treturn $D"
  reason: '`$N|bare` can be zero.'
  errors:
    - ZeroDivision|division by zero
  ask: ZeroDivisionError when nobody has voted. Want 0.0 then.
  example: |-
    def share(yes, no):
        «→if yes + no == 0:
            return 0.0
        »return yes / (yes + no) * 100
  fine:
    - |-
      def share(yes, no):
          if yes + no == 0:
              return 0.0
          return yes / (yes + no) * 100

- id: python.overtime-on-all-hours
  certainty: suspect
  match: return $H * $R * $F
  where: it.parent.parent.condition ~ ^$H > (?P<N>\w+)$
  points: ask ~ (?i)overtime
  fix: return $N * $R + ($H - $N) * $R * $F
  reason: Only the hours beyond $N earn the higher rate.
  ask: We pay overtime at 1.5x for hours over 40. Someone on 45 hours at 10 got 675, should have been 475
  example: |-
    def pay(hours, rate):
        if hours > 40:
            return «hours→40 * rate + (hours - 40)» * rate * 1.5
        return hours * rate
  fine:
    - |-
      def pay(hours, rate):
          if hours > 40:
              return 40 * rate + (hours - 40) * rate * 1.5
          return hours * rate

- id: python.text-used-as-date
  certainty: suspect
  match: $D.‹strftime weekday isoweekday year month day date›
  where: |-
    $D kind identifier|subscript
    ask ~ \d{4}-\d\d-\d\d|ISO|YYYY-MM-DD
    not file ~ ^import datetime|\nimport datetime
  fix:
    $D: datetime.fromisoformat($D)
    import: from datetime import datetime
  reason: '`$D` is text, and must be read as a date first.'
  errors:
    - '''str'' object has no attribute'
  ask: 'AttributeError: ''str'' object has no attribute ''strftime''. The dates come in as "2024-05-01"'
  example: |-
    «def pretty(d):
        return d→from datetime import datetime

    def pretty(d):
        return datetime.fromisoformat(d)».strftime("%d %b %Y")
  fine:
    - |-
      from datetime import datetime

      def pretty(d):
          return datetime.fromisoformat(d).strftime("%d %b %Y")

- id: python.text-dates-subtracted
  certainty: suspect
  match: ($A - $B).days
  where: ask ~ \d{4}-\d\d-\d\d|ISO|YYYY-MM-DD ; not file ~ ^import datetime|\nimport datetime
  fix:
    $A: date.fromisoformat($A)
    $B: date.fromisoformat($B)
    import: from datetime import date
  reason: The dates are text, and must be read first.
  errors:
    - 'for -: ''str'' and ''str'''
  ask: 'TypeError: unsupported operand type(s) for -: ''str'' and ''str''. They''re ISO dates'
  example: |-
    «def nights(check_in, check_out):
        return (check_out - check_in→from datetime import date

    def nights(check_in, check_out):
        return (date.fromisoformat(check_out) - date.fromisoformat(check_in)»).days
  fine:
    - |-
      from datetime import date

      def nights(check_in, check_out):
          return (date.fromisoformat(check_out) - date.fromisoformat(check_in)).days

- id: python.datetime-compared-with-date
  certainty: suspect
  match: $D.‹now today utcnow›()
  where: $D ~ datetime$ ; not it.parent kind attribute
  fix:
    after it: .date()
  reason: A `datetime` cannot be compared with a `date`.
  errors:
    - datetime\.datetime.{1,8}datetime\.date\b|datetime\.date\b.{1,8}datetime\.datetime
  ask: 'TypeError: can''t compare datetime.datetime to datetime.date'
  example: |-
    from datetime import datetime, date
    def overdue(due: date):
        return datetime.now()«→.date()» > due
  fine:
    - |-
      from datetime import datetime, date
      def overdue(due: date):
          return datetime.now().date() > due

- id: python.decimal-with-float
  certainty: suspect
  match: kind:float
  where: file ~ import .*Decimal ; not it.parent kind argument_list ; it AS $N
  fix: Decimal("$N")
  reason: A `Decimal` does not mix with a float.
  errors:
    - Decimal' and 'float|float' and 'decimal
  ask: 'TypeError: unsupported operand type(s) for *: ''decimal.Decimal'' and ''float'''
  example: |-
    from decimal import Decimal
    def with_vat(net: Decimal):
        return net * «1.2→Decimal("1.2")»
  fine:
    - |-
      from decimal import Decimal
      def with_vat(net: Decimal):
          return net * Decimal("1.2")

- id: python.quarter-of-month
  match: $M // 3 + 1
  where: $M ~ month$
  fix:
    $M: ($M - 1)
  reason: Months count from 1.
  ask: quarter for March comes out as 2 and December as 5
  example: |-
    def quarter(month):
        return «month→(month - 1)» // 3 + 1
  fine:
    - |-
      def quarter(month):
          return (month - 1) // 3 + 1

- id: python.population-for-sample
  certainty: suspect
  match: $S / len($A)
  where: |-
    $S.bound ~ \*\* 2
    not ask ~ (?i)want\w* (the )?population|population \w+ is what
  fix:
    it.right: (len($A) - 1)
  reason: A sample's variance is divided by one less than the count.
  symptoms: [sample (standard|variance|std|stdev|sd), stdev (sample), bessel, n - 1]
  errors:
    - \(sample\)
  ask: 'Standard deviation doesn''t match Excel''s STDEV (sample). '
  example: |-
    import math
    def stdev(xs):
        m = sum(xs) / len(xs)
        return math.sqrt(sum((x - m) ** 2 for x in xs) / «len(xs→(len(xs) - 1»))
  fine:
    - |-
      import math
      def stdev(xs):
          m = sum(xs) / len(xs)
          return math.sqrt(sum((x - m) ** 2 for x in xs) / (len(xs) - 1))

- id: python.scaled-without-the-minimum
  match: $X / ($HI - $LO)
  where: $LO.bound ~ ^min\( OR scope ~ $LO, $HI = min ; $X kind identifier
  fix:
    $X: ($X - $LO)
  reason: The smallest value must be taken off before scaling.
  ask: normalize should map to 0..1 but the smallest value isn't 0
  example: |-
    def normalize(xs):
        lo, hi = min(xs), max(xs)
        return [«x→(x - lo)» / (hi - lo) for x in xs]
  fine:
    - |-
      def normalize(xs):
          lo, hi = min(xs), max(xs)
          return [(x - lo) / (hi - lo) for x in xs]

- id: python.divisor-without-parentheses
  match: $N / 2 * $A
  where: $N ~ ^\(-b\b
  fix: $N / (2 * $A)
  reason: Without parentheses it divides by 2 and then multiplies by `$A`.
  ask: quadratic gives wrong roots whenever a isn't 1
  example: |-
    import math
    def roots(a, b, c):
        d = math.sqrt(b * b - 4 * a * c)
        return (-b + d) / «2 * a, (-b - d) / 2 * a→(2 * a), (-b - d) / (2 * a)»
  fine:
    - |-
      import math
      def roots(a, b, c):
          d = math.sqrt(b * b - 4 * a * c)
          return (-b + d) / (2 * a), (-b - d) / (2 * a)

- id: python.tax-taken-off-the-gross
  certainty: suspect
  match: $G * (1 - $R)
  where: scope ~ (?i)vat|tax|gst|gross|net\b ; not scope ~ (?i)discount|income|salary|pay\b
  fix: $G / (1 + $R)
  reason: The tax was a share of the net price, so it is divided out.
  symptoms: [vat, gst, before tax, net price, including tax]
  ask: Removing VAT from 120 at 20% gives 96, should be 100
  example: |-
    def net(gross, rate):
        return gross «* (1 -→/ (1 +» rate / 100)
  fine:
    - |-
      def net(gross, rate):
          return gross / (1 + rate / 100)

- id: python.no-upper-limit
  certainty: suspect
  match: $H += $N
  where: class ~ (?P<M>self\.max_\w+) ; not scope ~ min\(|\bif\b
  fix: $H = min($H + $N, $M)
  reason: Nothing kept it at or under `$M`.
  symptoms: [above, over, exceed, past, beyond, more than]
  ask: health goes above 100 when I heal
  example: |-
    class Player:
        def __init__(self):
            self.hp = 100
            self.max_hp = 100
        def heal(self, n):
            self.hp «+= n→= min(self.hp + n, self.max_hp)»
  fine:
    - |-
      class Player:
          def __init__(self):
              self.hp = 100
              self.max_hp = 100
          def heal(self, n):
              self.hp = min(self.hp + n, self.max_hp)

- id: python.no-lower-limit
  certainty: suspect
  match: $H -= $N
  where: not scope ~ max\(|\bif\b ; not ask ~ (?i)raise|error|refuse|reject|false|return
  points: ask ~ (?i)(stop|floor|clamp|stay|bottom)\w* (out )?at (0|zero)|(never|not|n't) (go|drop|fall) (below|under) (0|zero)
  fix: $H = max(0, $H - $N)
  reason: Nothing kept it at or above zero.
  ask: hp goes negative, it should stop at 0
  example: |-
    def hit(player, dmg):
        player["hp"] «-= dmg→= max(0, player["hp"] - dmg)»
        return player
  fine:
    - |-
      def hit(player, dmg):
          player["hp"] = max(0, player["hp"] - dmg)
          return player

- id: python.cap-with-max
  certainty: suspect
  match: max($A, $B)
  where: not scope ~ min\( ; not $A ~ ^0$ ; not $B ~ ^0$
  fix:
    it.function: min
  reason: An upper limit takes the smaller of the two.
  symptoms: [cap, capped, at most, no more than, never (exceed|be more)]
  ask: The late fee should cap at 10 but everybody is charged at least 10
  example: |-
    def late_fee(days):
        return «max→min»(days * 0.5, 10)
  fine:
    - |-
      def late_fee(days):
          return min(days * 0.5, 10)

- id: python.blank-cell-converted
  certainty: suspect
  match: ‹int float›($S)
  where: |-
    fallback AS $D
    $D ~ ^0
    ask ~ (float|base 10): ''|(?i:blank|empty)
    not $S kind boolean_operator
  fix:
    $S: $S or 0
  reason: Empty text is no number.
  errors:
    - could not convert|invalid literal
  ask: 'ValueError: could not convert string to float: ''''. Blank cells should count as 0'
  example: |-
    def total(rows):
        return sum(float(r["amount"]«→ or 0») for r in rows)
  fine:
    - |-
      def total(rows):
          return sum(float(r["amount"] or 0) for r in rows)

- id: python.bad-value-not-skipped
  certainty: suspect
  match: kind:expression_statement
  where: |-
    it ~ \b(int|float)\(
    it.parent.parent = loop
    not scope ~ try:
    ask ~ (?i)skip|ignore|leave .{0,10}out
    not ask ~ (?i)header|(blank|empty) line
    it AS $S
  fix: "try:\n\t$S\nexcept ValueError:\n\tcontinue"
  reason: Text that is no number must be passed over.
  errors:
    - could not convert|invalid literal
  ask: 'ValueError: could not convert string to float: ''N/A''. Skip anything that isn''t a number'
  example: |-
    def readings(cells):
        out = []
        for c in cells:
            «out.append(float(c))→try:
                out.append(float(c))
            except ValueError:
                continue»
        return out
  fine:
    - |-
      def readings(cells):
          out = []
          for c in cells:
              try:
                  out.append(float(c))
              except ValueError:
                  continue
          return out

- id: python.weekend-days-misnumbered
  match: $D.weekday() in $T
  where: scope ~ (?i)weekend ; $T ~ ^.(4, 5|6, 7|0, 6|6, 0).$
  fix:
    $T: (5, 6)
  reason: Monday is 0, so Saturday and Sunday are 5 and 6.
  ask: it thinks Friday is the weekend and Sunday isn't
  example: |-
    def is_weekend(d):
        return d.weekday() in («4, 5→5, 6»)
  fine:
    - |-
      def is_weekend(d):
          return d.weekday() in (5, 6)

- id: python.digits-gathered-backwards
  match: $S += str($N % $B)
  where: loop ~ $N //= $B|$N = $N // $B ; not scope ~ ::-1|revers
  fix: $S = str($N % $B) + $S
  reason: The remainders come lowest digit first.
  ask: to_binary(6) gives '011'
  example: |-
    def to_binary(n):
        s = ""
        while n:
            s «+= str(n % 2)→= str(n % 2) + s»
            n //= 2
        return s
  fine:
    - |-
      def to_binary(n):
          s = ""
          while n:
              s = str(n % 2) + s
              n //= 2
          return s

- id: python.shares-lose-the-remainder
  certainty: suspect
  match:
    - '[$T // $N] * $N'
    - '[$T // $N for $_ in range($N)]'
  where: not ask ~ (?i)\blast\b|first (one|person|share|instal\w+|payment)\b
  points: ask ~ (?i)first (few|people|ones)|spread|at most (1|one)|one (extra )?each
  fix: '[$T // $N + (i < $T % $N) for i in range($N)]'
  reason: The remainder is shared out, one each, from the first.
  ask: Splitting 100 between 3 gives 33,33,33 and a penny goes missing. Extra pennies go to the first people
  example: |-
    def split(total, n):
        return [total // n«] * n→ + (i < total % n) for i in range(n)]»
  fine:
    - |-
      def split(total, n):
          return [total // n + (i < total % n) for i in range(n)]

- id: python.remainder-not-given-to-the-first
  certainty: suspect
  match: '[$T // $N] * $N'
  points: ask ~ (?i)(on|to) the first( (one|person|share|instal\w+|payment))?([.,]|$)
  fix: '[$T // $N + $T % $N] + [$T // $N] * ($N - 1)'
  reason: The remainder goes to the first share.
  ask: the leftover should go to the first payment.
  example: shares = [total // n«] * n→ + total % n] + [total // n] * (n - 1)»
  fine:
    - shares = [total // n + total % n] + [total // n] * (n - 1)

- id: python.remainder-not-given-to-the-last
  certainty: suspect
  match: '[$T // $N] * $N'
  points: ask ~ (?i)(on|to) the (last|final)
  fix: '[$T // $N] * ($N - 1) + [$T // $N + $T % $N]'
  reason: The remainder goes to the last share.
  ask: the leftover should go on the last one
  example: shares = [total // n] * «n→(n - 1) + [total // n + total % n]»
  fine:
    - shares = [total // n] * (n - 1) + [total // n + total % n]

- id: python.angle-never-wraps
  certainty: suspect
  match: $A ‹+ -› $B
  where: |-
    scope ~ (?i)heading|angle|bearing|degree|hue
    not scope ~ %
    it.parent kind return_statement|assignment
    it AS $IT
  points: ask ~ (?i)wrap|\b360\b|\b359\b
  fix: ($IT) % 360
  reason: An angle starts again at 360.
  ask: heading of 350 + 20 gives 370, should wrap to 10
  example: |-
    def turn(heading, delta):
        return «heading + delta→(heading + delta) % 360»
  fine:
    - |-
      def turn(heading, delta):
          return (heading + delta) % 360

- id: python.backoff-not-exponential
  certainty: suspect
  match: $B * $N
  where: $N ~ attempt|retr|^i$|^n$ ; $B ~ ^2$
  points: ask ~ (?i)exponential|doubl|2, ?4, ?8
  fix:
    it.operator: '**'
  reason: The wait must double each time.
  ask: Backoff waits 2,4,6 but should be 2,4,8
  example: |-
    def delay(attempt):
        return 2 *«→*» attempt
  fine:
    - |-
      def delay(attempt):
          return 2 ** attempt

- id: python.argument-is-text
  certainty: suspect
  match: sys.argv[$I]
  where: |-
    not it.parent.parent.function ~ ^(int|float|open|Path)$
    it.parent.parent.function ~ ^range$ OR it.parent kind binary_operator|comparison_operator OR it.parent.left AS $V
    not $V exists OR it.after ~ range\([^)]*\b$V\b|\b$V [-*/<>]|[-*/<>] $V\b
    it AS $IT
  fix: int($IT)
  reason: Arguments on the command line are text.
  errors:
    - '''str'' object cannot be interpreted|''str'' and ''int''|''int'' and ''str''|non-int of type'
  ask: 'can only concatenate... the argument from the command line: TypeError: ''str'' object cannot be interpreted as an integer'
  example: |-
    import sys
    for i in range(«sys.argv[1]→int(sys.argv[1])»):
        print(i)
  fine:
    - |-
      import sys
      for i in range(int(sys.argv[1])):
          print(i)

- id: python.short-window-over-full-size
  certainty: suspect
  match: sum($W) / $K
  where: '$W.bound ~ \[.*:.*\b$K\b|max\(0, .*$K|\[-$K:'
  fix:
    it.right: len($W)
  reason: A window at the edge holds fewer than `$K` values.
  symptoms: [too (low|small), fewer, first few, last few, shorter]
  ask: first few values of the rolling mean are too low, should divide by how many there are
  example: |-
    def rolling(xs, k):
        return [sum(xs[max(0, i - k + 1):i + 1]) / «k→len(xs[max(0, i - k + 1):i + 1])» for i in range(len(xs))]
  fine:
    - |-
      def rolling(xs, k):
          return [sum(xs[max(0, i - k + 1):i + 1]) / len(xs[max(0, i - k + 1):i + 1]) for i in range(len(xs))]

- id: python.discount-on-shipping-too
  certainty: suspect
  match: ($A + $S) * $F
  where: $S ~ ship|delivery|postage|fee
  fix: $A * $F + $S
  reason: The factor was applied to `$S` as well.
  symptoms: [(shipping|delivery|postage|fee) ... (too|as well|also|should not), only ... (goods|item|subtotal)]
  ask: shipping is discounted too, only the goods should be
  example: |-
    def total(goods, shipping, pct):
        return «(goods + shipping) * (1 - pct / 100)→goods * (1 - pct / 100) + shipping»
  fine:
    - |-
      def total(goods, shipping, pct):
          return goods * (1 - pct / 100) + shipping

- id: python.amount-goes-below-zero
  certainty: suspect
  match: return $A - $B
  where: |-
    $B ~ voucher|discount|coupon|credit|damage|paid|used|refund
    not scope ~ max\(|\bif\b
    not ask ~ (?i)raise|error
  points: ask ~ (?i)negative|below (0|zero)|(?<!\w)-\d
  fix: return max(0, $A - $B)
  reason: Nothing kept the result at or above zero.
  ask: A 20 voucher on a 15 order gives -5, should be 0
  example: |-
    def after_voucher(total, voucher):
        return «total - voucher→max(0, total - voucher)»
  fine:
    - |-
      def after_voucher(total, voucher):
          return max(0, total - voucher)

- id: python.zone-relabelled
  certainty: suspect
  match: $D.replace(tzinfo=$Z)
  fix: $D.astimezone($Z)
  reason: '`replace` changes the label and keeps the hour. `astimezone` converts.'
  symptoms: [convert, hour ... (same|not change), relabel]
  ask: converting to UTC doesn't change the hour, it only relabels
  example: |-
    from datetime import timezone
    def to_utc(dt):
        return dt.«replace(tzinfo=→astimezone(»timezone.utc)
  fine:
    - |-
      from datetime import timezone
      def to_utc(dt):
          return dt.astimezone(timezone.utc)

- id: python.leap-day-in-another-year
  certainty: suspect
  match: return $D.replace(year=$Y)
  where: 'not scope ~ try: ; not ask ~ (?i)march|mar\b ; it AS $S'
  fix: "try:\n\t$S\nexcept ValueError:\n\treturn $D.replace(year=$Y, day=28)"
  reason: Most years have no 29 February.
  errors:
    - day is out of range|day 29
  ask: 'adding a year to 29 Feb crashes: ValueError: day is out of range for month. Use 28 Feb'
  example: |-
    def next_year(d):
        «return d.replace(year=d.year + 1→try:
            return d.replace(year=d.year + 1)
        except ValueError:
            return d.replace(year=d.year + 1, day=28»)
  fine:
    - |-
      def next_year(d):
          try:
              return d.replace(year=d.year + 1)
          except ValueError:
              return d.replace(year=d.year + 1, day=28)

- id: python.months-across-years
  match: $B.month - $A.month
  where: not scope ~ \.year
  fix: ($B.year - $A.year) * 12 + $B.month - $A.month
  reason: Each year between them adds twelve months.
  ask: months between Nov 2023 and Feb 2024 is -9, should be 3
  example: |-
    def months_between(a, b):
        return «→(b.year - a.year) * 12 + »b.month - a.month
  fine:
    - |-
      def months_between(a, b):
          return (b.year - a.year) * 12 + b.month - a.month

- id: python.saturday-counted-as-working
  certainty: suspect
  match: $D.weekday() ‹<= <› $N
  where: it ~ <= 5$|< 6$
  likely: scope ~ work|business|weekday\w*\(\w
  fix: $D.weekday() < 5
  reason: Monday is 0, so Friday is 4.
  symptoms: [saturday]
  ask: working days includes Saturdays
  example: |-
    def is_working_day(d):
        return d.weekday() <«=→» 5
  fine:
    - |-
      def is_working_day(d):
          return d.weekday() < 5

- id: python.text-multiplied-before-conversion
  match: ‹int float›($S * $N)
  where: $S is string OR scope ~ \b$S(, \w+)* = \w+\.split\( ; $N kind integer
  fix:
    it: s/ \* \d+\)$/) * $N/
  reason: Text times a number is the text repeated. It must be converted first.
  ask: to_minutes("1:30") gives a huge repeated string
  example: |-
    def to_minutes(s):
        h, m = s.split(":")
        return int(h« * 60)→) * 60» + int(m)
  fine:
    - |-
      def to_minutes(s):
          h, m = s.split(":")
          return int(h) * 60 + int(m)

- id: python.one-die-doubled
  certainty: suspect
  match:
    - $R * 2
    - 2 * $R
  where: $R ~ ^(random\.)?randint\(
  fix: $R + $R
  reason: One roll was doubled. Each die needs its own.
  symptoms: [even, same, double]
  ask: two dice only ever give even totals
  example: |-
    import random
    def roll2():
        return random.randint(1, 6) «* 2→+ random.randint(1, 6)»
  fine:
    - |-
      import random
      def roll2():
          return random.randint(1, 6) + random.randint(1, 6)

- id: python.row-times-height
  match: $Y * $H + $X
  where: |-
    $Y ~ ^(y|row|r)$
    $H ~ ^(height|rows|h)$
    scope.parameters ~ \b(?P<W>width|cols|columns|w)\b
  fix:
    $H: $W
  reason: Each row holds `$W` cells.
  ask: index on a non-square map is wrong, x is the column
  example: |-
    def idx(x, y, width, height):
        return y * «height→width» + x
  fine:
    - |-
      def idx(x, y, width, height):
          return y * width + x

- id: python.arc-tangent-takes-y-first
  match: math.atan2($X, $Y)
  where: $X ~ ^d?x$|\.x\b ; $Y ~ ^d?y$|\.y\b ; not ask ~ (?i)compass|bearing|north
  fix:
    it.arguments: ($Y, $X)
  reason: '`atan2` takes y first.'
  ask: aiming is mirrored diagonally
  example: |-
    import math
    def aim(dx, dy):
        return math.atan2(«dx, dy→dy, dx»)
  fine:
    - |-
      import math
      def aim(dx, dy):
          return math.atan2(dy, dx)

- id: python.rounded-before-scaling
  match: ‹round int›($A / $B) * 100
  where: not $B ~ ^100$
  fix:
    it: s/\) \* 100$/ * 100)/
  reason: The fraction was rounded to 0 or 1 before it was scaled.
  ask: percentage is always 0 or 100
  example: |-
    def pct(a, b):
        return round(a / b«) * 100→ * 100)»
  fine:
    - |-
      def pct(a, b):
          return round(a / b * 100)

- id: python.differences-cancel
  match: abs($A + $B)
  where: $A ~ ^\(\S+ - \S+\)$ ; $B ~ ^\(\S+ - \S+\)$
  fix: abs$A + abs$B
  reason: Differences of opposite sign cancelled. Each needs its own `abs`.
  ask: manhattan distance is 0 for (0,3) to (3,0)
  example: |-
    def dist(a, b):
        return abs(«(a[0] - b[0]) + (a[1] - b[1])→a[0] - b[0]) + abs(a[1] - b[1]»)
  fine:
    - |-
      def dist(a, b):
          return abs(a[0] - b[0]) + abs(a[1] - b[1])
