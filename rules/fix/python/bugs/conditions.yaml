# Comparisons, truth and branches.

- id: python.or-bare-value
  match: $L or $C
  where: |-
    $C kind string|integer
    $L like $A == $B OR $L.right like $A == $B
    $B kind string|integer
    not $L.operator ~ and
  fix:
    $C: $A == $C
  reason: '`$C` alone is always true, so each value needs its own comparison.'
  symptoms: [<always>]
  example: |-
    if a == "y" or «→a == »"yes":
        f()
  fine:
    - b = a or "none"

- id: python.and-bare-value
  match: $A != $B and $C
  where: $C kind string|integer ; $B kind string|integer
  fix:
    $C: $A != $C
  reason: '`$C` alone is always true, so each value needs its own comparison.'
  example: b = a != "x" and «→a != »"y"
  fine:
    - b = a != "x" and c

- id: python.bare-value-before-in
  match: $A ‹or and› $B in $S
  where: $A kind string
  fix:
    $A: $A in $S
  reason: '`$A` alone is always true, so each value needs its own `in`.'
  symptoms: [<always>]
  example: c = "a"«→ in s» or "b" in s
  fine:
    - c = a or "b" in s

- id: python.compared-with-alternatives
  match: $A == ($B or $C)
  fix: $A in ($B, $C)
  reason: '`$B or $C` is just `$B`.'
  example: b = a «== ("x" or→in ("x",» "y")
  fine:
    - b = a in ("x", "y")

- id: python.unequal-to-either
  match: $A != $B or $A != $C
  fix:
    it.operator: and
  reason: Every value differs from one of the two, so this is always true; it needs `and`.
  symptoms: [<always>, <hangs>]
  example: b = a != "x" «or→and» a != "y"
  fine:
    - b = a != "x" or c != "y"

- id: python.equal-to-both
  match: $A == $B and $A == $C
  where: $B kind string|integer ; $C kind string|integer
  fix:
    it.operator: or
  reason: '`$A` cannot be both values at once.'
  symptoms: [<never>]
  example: b = a == 5 «and→or» a == 6
  fine:
    - b = a == 5 and c == 6

- id: python.within-range-with-or
  match: $A ‹> >=› $LO or $A ‹< <=› $HI
  where: |-
    $LO ~ (?i)^(0|1)$|min|low|start OR it ~ >=? \d or .* \d\d+$|>=? 1\d or .* (1[789]|[2-9]\d)$
    not scope ~ if $LO >=? $HI|if $HI <=? $LO
    not $HI ~ ^(-.*|0|1)$
  fix:
    it.operator: and
  reason: Every number passes one of these two tests; being between them needs `and`.
  symptoms: [<always>]
  example: b = n >= 0 «or→and» n <= 100
  fine:
    - b = n > 100 or n < 0

- id: python.outside-range-with-and
  match: $A < $LO and $A > $HI
  where: $LO ~ (?i)^(0|1)$|min|low|start OR it ~ < \d and .* \d\d+$|< 1\d and .* [2-9]\d$ ; not $HI ~ ^-|^0$
  fix:
    it.operator: or
  reason: No number is both below `$LO` and above `$HI`.
  symptoms: [<never>]
  example: b = n < 0 «and→or» n > 100
  fine:
    - b = n < 100 and n > 0

- id: python.identity-for-equality
  latent: true
  match:
    - $A is $B
    - $A is not $B
  where: |-
    $B kind string|integer|float|list OR $B is string|number|list OR ask ~ (?i)same|equal|match|identical
    not $B kind none|true|false
    not $B ~ ^(not |[A-Z_])|^(str|int|list|dict|float|bool)$
    it ~ (?P<O> is(?: not)? )
  fix:
    $O: s/^ is $/ == / s/is not/!=/
  reason: '`is` asks whether two things are the same object; values are compared with `==`.'
  errors:
    - '"is" with'
  example: b = a «is→==» 1000
  fine:
    - b = a is None

- id: python.comparison-as-statement
  match: $A == $B
  where: |-
    it discarded
    it.next exists OR not scope.body.last = statement OR $A ~ ^self\.|\]$
    $A kind identifier|attribute|subscript
    not scope returns OR it.next exists OR not it within scope.body.last
  fix:
    it.sign: '='
  reason: This compares and throws the answer away; assigning takes a single `=`.
  symptoms: [<unchanged>, <hangs>]
  example: |-
    if a:
        done «==→=» True
  fine:
    - b = a == 1

- id: python.bitwise-for-logical
  match: kind:comparison_operator
  where: it count 3 ; it.second.operator ~ ^[&|]$ ; not it ~ \w\[.\w+.\] OR not file ~ pandas|df
  fix:
    it.second.operator: s/&/and/ s/\|/or/
  reason: '`&` and `|` bind tighter than comparisons; conditions are joined with `and` and `or`.'
  example: c = a > 1 «&→and» b > 2
  fine:
    - c = a & b > 2

- id: python.and-before-or
  certainty: suspect
  match: $A or $B and $C
  fix: ($A or $B) and $C
  reason: '`and` binds tighter than `or`, so `$C` was not required of the first case.'
  symptoms: [even, still, regardless, without, <always>, anyway, should not, through]
  ask: banned admins still get in
  example: d = «a or b→(a or b)» and c
  fine:
    - d = a or (b and c)

- id: python.or-after-and
  certainty: suspect
  match: $A and $B or $C
  where: not scope ~ % 400
  fix: $A and ($B or $C)
  reason: '`and` binds tighter than `or`, so `$A` was not required of the last case.'
  symptoms: [even, still, regardless, without, anyway, should not, through]
  ask: editors get in even when logged out
  example: d = a and «b or c→(b or c)»
  fine:
    - d = (a and b) or c

- id: python.guard-after-use
  match: $L and $G
  where: $G like $A is not None OR $G like $I < len($A) OR $G like len($A) > 0 ; $L has $A.$_ OR $L has $A[$_]
  fix: $G and $L
  reason: '`$A` is used before it is checked.'
  errors:
    - NoneType|IndexError
  example: b = «a[i] and i < len(a)→i < len(a) and a[i]»
  fine:
    - b = i < len(a) and a[i]

- id: python.find-as-truth
  match: $A.find($B)
  where: it tested ; $A maybe string ; not $A ~ soup|root|elem
  fix: $B in $A
  reason: '`find` gives -1, which is true, when nothing is found, and 0, which is false, for the start.'
  symptoms: [<always>, <backwards>]
  example: |-
    if «a.find(b)→b in a»:
        f()
  fine:
    - |-
      if a.find(b) >= 0:
          f()

- id: python.find-above-zero
  match: $A.find($B) > 0
  fix:
    it.sign: '>='
  reason: A match at the start has index 0.
  symptoms: [<the_first>]
  example: c = a.find(b) «>→>=» 0
  fine:
    - c = a.find(b) > -1

- id: python.zero-taken-for-missing
  certainty: suspect
  match: not $A
  where: $A kind identifier|attribute|subscript|call ; not $A seems list|string|dict|boolean
  fix: $A is None
  reason: '`not` is also true for 0, which is a real value here.'
  symptoms: [<zero_mishandled>]
  ask: 0 is treated as missing
  example: |-
    if «not n→n is None»:
        f()
  fine:
    - |-
      if n is None:
          f()

- id: python.zero-taken-for-absent
  certainty: suspect
  match: $A
  where: |-
    it kind identifier|attribute|subscript|call
    it tested
    not it.parent kind not_operator
    not it seems list|string|dict|boolean
    not ask ~ (?i)(always|total is|sum is|count is) (0|zero)
    not it ~ paid|active|done|enabled|^is_|valid
    not it.parent ~ \[-$A:\]
  fix:
    after it: ' is not None'
  reason: 0 counts as false, although it is a real value here.
  symptoms: [<zero_mishandled>]
  ask: a score of 0 is skipped
  example: |-
    if score«→ is not None»:
        f(score)
  fine:
    - |-
      if score > 0:
          f(score)

- id: python.default-replaces-falsy
  certainty: suspect
  match: $A or $B
  where: |-
    not it tested
    $A kind identifier|attribute|subscript|call
    not $A is boolean
    not $B ~ ^0$
    not it.parent kind boolean_operator
  likely: $B kind true
  fix: $B if $A is None else $A
  reason: '`or` also replaces 0, `False` and the empty string.'
  symptoms: [<falsy_value>]
  ask: passing 0 gives 3
  example: n = «a or 3→3 if a is None else a»
  fine:
    - n = 3 if a is None else a

- id: python.text-as-boolean
  certainty: suspect
  match: bool($A)
  where: $A maybe string
  points: ask ~ (?i)["'=]false
  fix: str($A).lower() == "true"
  reason: Any text that is not empty is true, "False" included.
  symptoms: ['false']
  ask: '"False" comes out as True'
  example: b = «bool(a)→str(a).lower() == "true"»
  fine:
    - b = a == "true"

- id: python.case-never-equal
  match:
    - $A.lower() ‹== !=› $S
    - $S in $A.lower()
  where: $S kind string ; $S ~ [A-Z]
  fix:
    $S: $S|lower
  reason: Text in lower case never matches `$S`.
  example: b = a.lower() == «"Yes"→"yes"»
  fine:
    - b = a.lower() == "yes"

- id: python.case-folded-on-one-side
  match:
    - $S in $A.lower()
    - $A.lower() == $S
    - $S == $A.lower()
  where: |-
    $S kind identifier|attribute|subscript
    not file ~ $S = .*lower
    not $S.declaration.parent kind for_statement|for_in_clause
  fix:
    after $S: .lower()
  reason: Only one side is put in lower case.
  symptoms: [<letter_case>]
  example: b = q«→.lower()» in a.lower()
  fine:
    - b = "x" in a.lower()

- id: python.letters-in-one-case
  certainty: suspect
  match: $C in $V
  where: $V.bound ~ ^.aeiou.$|^.?.a., .e. ; not scope ~ lower|AEIOU|'A'|"A"
  fix:
    after $C: .lower()
  reason: Capital letters are not among the lower-case ones.
  symptoms: [<letter_case>]
  ask: capital vowels are not counted
  example: b = c«→.lower()» in "aeiou"
  fine:
    - b = c in "aeiouAEIOU"

- id: python.case-sensitive-search
  certainty: suspect
  match: $A ‹in ==› $B
  where: |-
    $A seems string OR $B seems string OR $B kind subscript|attribute
    not $B seems list|dict|set
    not $A kind string
    not $B kind string|integer
    not scope ~ lower|upper|casefold|\[::-1\]
  fix:
    after $A: .lower()
    after $B: .lower()
  reason: The comparison is case-sensitive unless both sides are in one case.
  symptoms: [<letter_case>]
  ask: the search should be case insensitive
  example: b = query«→.lower()» in title«→.lower()»
  fine:
    - b = query in items

- id: python.type-compared-with-text
  match: type($A) ‹== !=› $S
  where: $S ~ ^.(str|int|list|dict|float|bool).$
  fix:
    $S: $S|inside
  reason: '`type` gives the class itself, never its name.'
  example: b = type(a) == «"int"→int»
  fine:
    - b = type(a) == int

- id: python.equals-nan
  match: $A == $N
  where: $N ~ ^(float\(.nan.\)|math\.nan|np\.nan)$
  fix:
    it: math.isnan($A)
    import: import math
  reason: NaN equals nothing, not even itself.
  example: |-
    import math
    b = «a == math.nan→math.isnan(a)»
  fine:
    - b = a == 1

- id: python.float-equality
  certainty: suspect
  match: $A == $B
  where: |-
    it ~ \d\.\d OR $A.bound ~ [-+*]|sum\( OR $A reassigned
    not $A is string
    not $B kind string|none
    not $A ~ %|len\(
  likely: $A ~ \d\.\d.* [-+*] ; $B ~ \d\.\d
  points: ask ~ 0\.\d+.*0\.\d
  fix:
    it: math.isclose($A, $B)
    import: import math
  reason: Decimal fractions are not exact in binary, so they are compared within a tolerance.
  symptoms: [<float_noise>]
  example: |-
    import math
    b = «0.1 + 0.2 == 0.3→math.isclose(0.1 + 0.2, 0.3)»
  fine:
    - b = n == 3

- id: python.boundary-left-out
  certainty: suspect
  match: $A ‹> <› $B
  where: |-
    not it.parent kind while_statement
    $B.bound kind integer|float
    $B.bound AS $N
    ask ~ (?<![\d.])$N(?!\d|\.\d)
    not $N ~ ^0$ OR ask ~ exactly 0
    not ask ~ (?i)overtime OR ask ~ (?i)exactly
  points: ask ~ (?<!be )(?<!as )(?<![\d.])$N(?!\d|\.\d)[^.,\d]{0,25}\bshould\b
  fix:
    after it.sign: '='
  reason: A value of exactly $N falls on the wrong side of a strict comparison.
  symptoms: [<boundary>, (year|years) old, olds]
  ask: someone who is exactly 18 is refused
  example: b = age >«→=» 18
  fine:
    - b = age >= 18

- id: python.limit-left-out
  certainty: suspect
  match: $A ‹> <› $B
  where: not it.parent kind while_statement ; not $B kind integer|float ; not $A kind integer|float
  fix:
    after it.sign: '='
  reason: Equal values fall on the wrong side of a strict comparison.
  symptoms: [exactly, exact, equal to, inclusive, boundary, right (on|at)]
  ask: it fails when the amount is exactly the balance
  example: b = amount <«→=» balance
  fine:
    - b = amount <= balance

- id: python.boundary-let-in
  certainty: suspect
  match: $A ‹>= <=› $B
  where: not it.parent kind while_statement ; not scope ~ [^-=<>] [<>]\s ; not scope ~ (?s)[<>]=.*[<>]= ; not $B ~ ^0$
  fix:
    it.sign: s/=//
  reason: Equal values fall on the wrong side of this comparison.
  symptoms: [exactly, exact, strictly]
  ask: it refuses when the amount is exactly the balance
  example: b = amount >«=→» balance
  fine:
    - b = amount > balance

- id: python.later-test-overwrites
  match: kind:if_statement
  where: |-
    it.previous kind if_statement
    not it.previous.alternative.body exists
    it.condition like $A ‹> >=› $N
    it.previous ~ ^if $A >=? \d
    it.consequence ~ ^(?P<X>\w+) = OR it.consequence ~ ^(?P<X>print)
    it.previous.consequence ~ ^$X\b
    it.previous.condition.last AS $M
    $M exceeds $N
  fix:
    before it: el
  reason: Separate `if`s all run, so a later one overrides an earlier; `elif` stops at the first.
  example: |-
    if n >= 90:
        g = "A"
    «→el»if n >= 80:
        g = "B"
  fine:
    - |-
      if n >= 80:
          g = "B"
      if n >= 90:
          g = "A"

- id: python.leap-year-rule
  match: kind:‹boolean_operator comparison_operator›
  where: |-
    it ~ (?P<Y>\w+) % 4 == 0
    not it.parent kind boolean_operator|parenthesized_expression
    scope.name ~ leap
    scope.body count 1
    it.parent kind return_statement
    not it ~ % 4 == 0 and \(?\w+ % 100 != 0\)? or \(?\w+ % 400 == 0|% 400 == 0 or \(?\w+ % (4 == 0 and \w+ % 100 !=|100 != 0 and \w+ % 4 ==)
  fix: $Y % 4 == 0 and ($Y % 100 != 0 or $Y % 400 == 0)
  reason: A century is a leap year only if it divides by 400.
  example: |-
    def is_leap(y):
        return y % 4 == 0«→ and (y % 100 != 0 or y % 400 == 0)»
  fine:
    - |-
      def is_leap(y):
          return calendar.isleap(y)

- id: python.empty-input-indexed
  certainty: suspect
  match: $A[‹0 -1›]
  where: |-
    $A declared parameter
    not scope ~ if (not )?(len\()?$A\b
    ask ~ (?i)empty|\[\]|""|''
    ask ~ (?i:return|give|want|be|get|expect\w*)( back)? (?P<D>None|0|False|""|''|\[\])(?!\w)
  fix:
    above scope.body.first: "if not $A:\n\treturn $D"
  reason: An empty `$A` has no item to take.
  errors:
    - IndexError|out of range|crash
  ask: IndexError on an empty list, should give None
  example: |-
    def f(a):
    «→    if not a:
            return None
    »    return a[-1]
  fine:
    - |-
      def f(a):
          return a[1]

- id: python.match-may-be-none
  certainty: suspect
  match: return $E
  where: |-
    $E has $M.group($$$)
    $M kind call
    ask ~ (?i:return|give|want|be|get|expect\w*)( back)? (?P<D>None|0|False|""|'')(?!\w)
  fix:
    above it: "found = $M\nif found is None:\n\treturn $D"
    $M: found
  reason: With no match there is nothing to call `group` on.
  errors:
    - no attribute 'group'
  ask: no attribute 'group' with no number, I want None
  example: |-
    def f(a):
    «    return re.search(p, a)→    found = re.search(p, a)
        if found is None:
            return None
        return found».group()
  fine:
    - |-
      def f(a):
          return a

- id: python.result-may-be-none
  certainty: suspect
  match: $X = $V
  where: |-
    $V is match OR $V ~ \.(get|fetchone)\([^,]*\)$
    it.next ~ \b$X[.\[]
    not scope ~ if (not )?$X\b
    scope kind function_definition
    ask ~ (?i:return|give|want|be|get|expect\w*)( back)? (?P<D>None|0|False|"\w*"|'\w*')(?!\w)
  fix:
    below it: "if $X is None:\n\treturn $D"
  reason: '`$X` is `None` when nothing is found.'
  errors:
    - NoneType
  ask: NoneType has no attribute 'group', it should return None
  example: |-
    def f(a):
        m = re.search(p, a)«→
        if m is None:
            return None»
        return m.group()
  fine:
    - |-
      def f(a):
          m = len(a)

- id: python.match-may-be-missing
  certainty: suspect
  match: $M = re.‹match search fullmatch›($$$A)
  where: |-
    it.next ~ \b$M(\.group|\[)
    not scope ~ if (not )?$M\b
    scope kind function_definition
    ask ~ (?i:return|give|want|be|get|expect\w*)( back)? (?P<D>None|0|False|""|''|"\w+")(?!\w),? (if|when|for|instead|in that)
  points: ask ~ .
  fix:
    below it: "if $M is None:\n\treturn $D"
  reason: With no match, `$M` is `None`.
  ask: it crashes, and should give None if there is no number
  example: |-
    def f(s):
        m = re.search(r"\d+", s)«→
        if m is None:
            return None»
        return m.group()
  fine: ['m = re.search(p, s)']

- id: python.overlap-misses-enclosing
  certainty: suspect
  match: $S ‹<= <› $A ‹< <=› $E or $S ‹< <=› $B ‹<= <› $E
  where: not ask ~ (?i)touch\w* (should|must) (count|clash)
  fix: $A < $E and $S < $B
  reason: Two ranges overlap when each starts before the other ends, which covers one enclosing the other.
  symptoms: [cover, contain, enclose, surround, inside, span, swallow]
  ask: it misses the clash when one covers the other
  example: hit = «s <= a < e or s < b <= e→a < e and s < b»
  fine: [hit = a < e and s < b]

- id: python.range-over-midnight
  certainty: suspect
  match: return $S ‹<= <› $T ‹< <=› $E
  where: it ~ <=? $T (?P<O><=?) ; scope.body count 1
  fix:
    above it: "if $S > $E:\n\treturn $T >= $S or $T $O $E"
  reason: A range that crosses midnight starts later than it ends, so it has two parts.
  symptoms: [midnight, overnight, night]
  ask: it is wrong for a shift that crosses midnight
  example: |-
    def on(t, start, end):
        «→if start > end:
            return t >= start or t < end
        »return start <= t < end
  fine: [a = b <= c < d]

- id: python.membership-inverted-before-start
  match: kind:if_statement
  where: it.condition like $K in $D ; it.consequence ~ ^$D\[$K\] = (\[\]|0|set\(\)|\{\})$ ; not it.alternative exists ; it.next ~ ^$D\[$K\]
  fix:
    it.condition: $K not in $D
  reason: A key needs its starting value when it is not there yet.
  errors: [KeyError]
  example: |-
    if k «→not »in d:
        d[k] = []
    d[k].append(v)
  fine: ["if k not in d:\n    d[k] = []\nd[k].append(v)"]

- id: python.unsigned-difference
  certainty: suspect
  match: $A - $B ‹< <=› $T
  where: not scope ~ abs\( ; $T ~ (?i)tol|eps|delta|thresh|margin|^0\.0|e-\d
  likely: scope.name ~ (?i)close|near|approx|within|equal
  fix:
    it.first: abs($A - $B)
  reason: Any negative difference is below the limit, so its size is what must be compared.
  symptoms: [<negative>, smaller, lower, below, far]
  ask: it says true when a is far smaller
  example: ok = «a - b→abs(a - b)» < tolerance
  fine: [ok = abs(a - b) < tolerance]

- id: python.added-only-if-present
  match: kind:if_statement
  where: it.condition like $X in $S ; it.consequence has $S.‹append add›($X) ; not it.alternative exists ; not it.consequence ~ continue|return
  fix:
    it.condition: $X not in $S
  reason: An item is new when it is not there yet.
  example: |-
    if x «→not »in seen:
        seen.append(x)
  fine: ["if x in seen:\n    dupes.append(x)"]

- id: python.anagram-by-sets
  match: set($A) == set($B)
  where: scope.name ~ anagram|permutation
  fix: sorted($A) == sorted($B)
  reason: A set forgets how often each letter occurs.
  example: |-
    def anagram(a, b):
        return «set(a) == set→sorted(a) == sorted»(b)
  fine: [c = set(a) == set(b)]

- id: python.funds-test-inverted
  match: $A ‹< <=› $B
  where: $A ~ ^(amount|qty|quantity)$ ; $B ~ balance|stock ; it.parent kind if_statement ; it.parent.consequence ~ ^(raise|return False|print\(.(?i:insuff|not enough))
  fix:
    it.sign: '>'
  reason: The refusal is for an amount above what there is.
  example: |-
    if amount «<→>» balance:
        raise ValueError
  fine: ["if amount < balance:\n    balance -= amount"]

- id: python.palindrome-of-raw-text
  certainty: suspect
  match: return $S == $S[::-1]
  where: scope.body count 1 ; ask ~ (?i)space|punctuation ; ask ~ (?i)case|capital
  points: ask ~ .
  fix:
    above it: $S = [c for c in $S.lower() if c.isalnum()]
  reason: Only letters and digits are compared, in one case.
  ask: it fails, and must ignore case and spaces
  example: |-
    def f(s):
        «→s = [c for c in s.lower() if c.isalnum()]
        »return s == s[::-1]
  fine: ["def f(s):\n    return s == s[::-1]"]

- id: python.not-found-value-differs
  certainty: suspect
  match: return None
  where: scope.body.last = it ; it.previous kind for_statement|while_statement ; ask ~ (?i)(should|must|to) (return|give|be) -1
  points: ask ~ .
  fix: return -1
  reason: When nothing is found the result is to be -1.
  ask: it is wrong, it should return -1 when missing
  example: |-
    def f(a):
        for x in a:
            g(x)
        return «None→-1»
  fine: ["def f(a):\n    return None"]

- id: python.empty-input-has-a-result
  certainty: suspect
  match: <function>
  where: |-
    ask ~ an empty input must give (?P<D>None|-?\d\S*|\[\]|\{\}|''|""|True|False)
    it.parameters ~ ^\((?P<A>\w+)
    not $A ~ ^self$
    it.parent kind module
  fix:
    above it.body.first: "if not $A:\n\treturn $D"
  reason: An empty `$A` is to give `$D`.
  errors: [an empty input must give]
  ask: "fix: an empty input must give None"
  example: |-
    def f(a):
        «→if not a:
            return None
        »return g(a)
  fine: ["def f(a):\n    return g(a)"]

- id: python.equal-neighbours-refused
  certainty: suspect
  match: $A[$I] ‹>= <=› $A[$J]
  where: it.parent kind if_statement ; it.parent.consequence ~ ^return False
  fix:
    it.sign: s/=//
  reason: Equal neighbours are in order too.
  symptoms: [equal, duplicate, repeat, same value]
  ask: it fails on equal neighbours
  example: |-
    def f(a, i):
        if a[i] >«=→» a[i + 1]:
            return False
  fine: ['b = a[i] >= a[i + 1]']

- id: python.overdraft-not-checked
  certainty: suspect
  match: $B -= $A
  where: |-
    $B ~ (?i)balance|stock|funds|quantity|credit
    not scope ~ $B *[<>]|[<>]=? *$B
    ask ~ (?i)raise|ValueError
  fix:
    above it: "if $A > $B:\n\traise ValueError(\"not enough left\")"
  reason: Nothing checked that there is enough before it is taken.
  symptoms: [negative, overdraw, enough, insufficient, more than]
  ask: withdraw lets the balance go negative, it should raise ValueError if there isn't enough
  example: |-
    class Account:
        def __init__(self, balance):
            self.balance = balance
        def withdraw(self, amount):
            «→if amount > self.balance:
                raise ValueError("not enough left")
            »self.balance -= amount
            if amount < 0:
                raise ValueError("insufficient funds")
  fine:
    - |-
      class Account:
          def __init__(self, balance):
              self.balance = balance
          def withdraw(self, amount):
              if amount > self.balance:
                  raise ValueError("not enough left")
              self.balance -= amount
              if amount < 0:
                  raise ValueError("insufficient funds")

- id: python.checked-after-taking
  match: $B -= $A
  where: |-
    it.next AS $N
    $N kind if_statement
    $N.condition ~ ^$B < 0$
    $N.consequence.last kind raise_statement
    it.statement AS $S
  fix:
    $N.condition: $A > $B
    below $N: $S
    $S: ''
  reason: The amount was taken before the check, so a refusal still changed `$B`.
  symptoms: [still, anyway, negative, even]
  ask: the balance changes even when it raises
  example: |-
    def take(self, n):
        «self.balance -= n
        if self.balance < 0:
            raise ValueError("no")→if n > self.balance:
            raise ValueError("no")
        self.balance -= n»
  fine:
    - |-
      def take(self, n):
          if n > self.balance:
              raise ValueError("no")
          self.balance -= n

- id: python.any-for-all
  certainty: suspect
  match:
    - any($$$A)
    - any($X for $Y in $A)
  where: not it.parent kind not_operator
  likely: scope.name ~ ^all_|_all_
  fix:
    it.function: all
  reason: '`any` is satisfied by one item. `all` needs every one.'
  symptoms: [(just|only) one, at least one, (all|every) ... (must|should|need|have to), should ... (all|every), even (if|when|though) ... (one|some)]
  ask: all() version says the order is complete when just one item shipped
  example: |-
    def complete(items):
        return «any→all»(i["shipped"] for i in items)
  fine:
    - |-
      def complete(items):
          return all(i["shipped"] for i in items)

- id: python.empty-input-has-no-guard
  certainty: suspect
  match: <function>
  where: |-
    fallback AS $D
    it.parameters ~ ^\((self, )?(?P<A>(?!self)\w+)
    not it.body ~ if (not )?(len\()?$A\b|default=|except
    it.body ~ (max|min|mean|median|reduce|choice|len|sorted)\([^\n]*\b$A\b|$A(\.\w+\(\))*\[-?\d\]|$A\.pop\(
    ask ~ (?i)empty|blank|\[\]|\bno \w+s\b|nothing|nobody|none yet
    not ask ~ (?i)match|none of|found
    it.body.first AS $F
    not it.body ~ for \w+ in $A if|$A\.(strip|split)\(
  fix:
    above $F: "if not $A:\n\treturn $D"
  reason: Nothing was done about an empty `$A`.
  symptoms: [crash, blow up, raise, error]
  errors:
    - IndexError|ZeroDivision|empty (sequence|iterable)|is empty|StatisticsError
  ask: 'ValueError: max() arg is an empty sequence, I''d like None for an empty list'
  example: |-
    def newest(posts):
        «→if not posts:
            return None
        »return max(posts, key=lambda p: p["date"])
  fine:
    - |-
      def newest(posts):
          if not posts:
              return None
          return max(posts, key=lambda p: p["date"])

- id: python.blank-text-indexed
  certainty: suspect
  match: $S[‹0 -1›]
  where: |-
    $S.bound ~ \.(strip|split)\(\)$
    fallback AS $D
    not scope ~ \bif\b
    ask ~ (?i)empty|blank|space
  fix:
    above it: "if not $S:\n\treturn $D"
  reason: Blank text has no first or last part.
  errors:
    - IndexError
  ask: 'IndexError: string index out of range when the name is blank. Blank should give ""'
  example: |-
    def initial(name):
        «→if not name.strip():
            return ""
        »return name.strip()[0].upper()
  fine:
    - |-
      def initial(name):
          if not name.strip():
              return ""
          return name.strip()[0].upper()

- id: python.empty-field-has-no-guard
  certainty: suspect
  match:
    - $A.pop($$$R)
    - $A[‹0 -1›]
    - ‹max min›($A)
  where: |-
    $A ~ ^self\.\w+$
    fallback AS $D
    not scope ~ \bif\b
    ask ~ (?i)empty
    scope.body.first AS $F
  fix:
    above $F: "if not $A:\n\treturn $D"
  reason: Nothing was done about an empty `$A`.
  errors:
    - IndexError|empty (sequence|iterable)
  ask: 'IndexError: pop from empty list. It should return None'
  example: |-
    def take(self):
        «→if not self.items:
            return None
        »return self.items.pop()
  fine:
    - |-
      def take(self):
          if not self.items:
              return None
          return self.items.pop()

- id: python.parameter-may-be-none
  certainty: suspect
  match: $P.$M
  where: |-
    $P declared parameter
    fallback AS $D
    not scope ~ $P is (not )?None|if (not )?$P\b
    ask ~ 'NoneType' object has no attribute .$M\b
    scope.body.first AS $F
  fix:
    above $F: "if $P is None:\n\treturn $D"
  reason: '`$P` can be `None`.'
  errors:
    - NoneType
  ask: 'AttributeError: ''NoneType'' object has no attribute ''strip''. None should give ""'
  example: |-
    def clean(middle):
        «→if middle is None:
            return ""
        »return middle.strip()
  fine:
    - |-
      def clean(middle):
          if middle is None:
              return ""
          return middle.strip()

- id: python.got-value-may-be-none
  certainty: suspect
  match: $R.get($K).$M
  where: |-
    ask ~ 'NoneType' object has no attribute .(?P<N>\w+)
    $M = $N
    $M ~ ^(strip|lower|upper|title|split|startswith|endswith|replace)$
    not fallback ~ \w
  fix:
    it.object: ($R.get($K) or "")
  reason: '`get` gives `None` for a missing key.'
  errors:
    - NoneType
  ask: 'AttributeError: ''NoneType'' object has no attribute ''lower'''
  example: mail = «row.get("email→(row.get("email") or "»").lower()
  fine:
    - mail = (row.get("email") or "").lower()

- id: python.chained-get-may-be-none
  certainty: suspect
  match: $R.get($K).get($$$A)
  fix:
    it.function.object: ($R.get($K) or {})
  reason: The first `get` gives `None` for a missing key.
  errors:
    - '''NoneType'' object has no attribute ''get'''
  ask: 'AttributeError: ''NoneType'' object has no attribute ''get'''
  example: city = «user.get("address"→(user.get("address") or {}»).get("city")
  fine:
    - city = (user.get("address") or {}).get("city")

- id: python.looped-value-may-be-none
  certainty: suspect
  match: kind:‹for_statement for_in_clause›
  where: |-
    it.right AS $V
    $V ~ \.get\([^,]*\)$|\[['"]\w+['"]\]$ OR $V declared parameter
    ask ~ (?i)\b(no|missing|without|optional|is None|null)\b|n't have
  fix:
    $V: $V or []
  reason: '`$V` can be `None`, which cannot be looped over.'
  errors:
    - '''NoneType'' object is not iterable'
  ask: 'TypeError: ''NoneType'' object is not iterable when there are no tags (tags is None)'
  example: |-
    def tag_line(post):
        return ", ".join(t.upper() for t in post.get("tags")«→ or []»)
  fine:
    - |-
      def tag_line(post):
          return ", ".join(t.upper() for t in post.get("tags") or [])

- id: python.no-branch-for-the-rest
  certainty: suspect
  match: kind:if_statement
  where: |-
    not it ~ \belse:
    it.consequence.first ~ ^(?P<V>\w+) =
    not it.before ~ \b$V =
    it.after mentions $V
    fallback AS $D
    not loop exists
  fix:
    above it: $V = $D
  reason: If no test passes, `$V` gets no value.
  errors:
    - UnboundLocalError|referenced before
  ask: 'UnboundLocalError: cannot access local variable ''label'' where it is not associated with a value. Happens for 0, which should be "zero"'
  example: |-
    def sign(n):
        «→label = "zero"
        »if n > 0:
            label = "positive"
        elif n < 0:
            label = "negative"
        return label
  fine:
    - |-
      def sign(n):
          label = "zero"
          if n > 0:
              label = "positive"
          elif n < 0:
              label = "negative"
          return label

- id: python.touching-ranges-clash
  certainty: suspect
  match:
    - $A <= $B and $C <= $D
    - $A <= $B and $C >= $D
  fix:
    it: s/(?<=[<>])=//
  reason: Ranges that only touch do not overlap.
  symptoms: [back to back, touch, adjacent, (end|finish) ... (start|begin)]
  ask: A booking ending at 10 and one starting at 10 are reported as clashing. Back to back is fine
  example: |-
    def clash(a, b):
        return a[0] <«= b[1] and b[0] <=→ b[1] and b[0] <» a[1]
  fine:
    - |-
      def clash(a, b):
          return a[0] < b[1] and b[0] < a[1]

- id: python.differs-from-nan
  match: $A != $N
  where: $N ~ ^(float\(.nan.\)|math\.nan|np\.nan)$
  fix:
    it: not math.isnan($A)
    import: import math
  reason: NaN differs from everything, itself too.
  ask: NaN values aren't filtered out
  example: |-
    «def clean(xs):
        return [x for x in xs if x != float("nan"→import math

    def clean(xs):
        return [x for x in xs if not math.isnan(x»)]
  fine:
    - |-
      import math

      def clean(xs):
          return [x for x in xs if not math.isnan(x)]

- id: python.hints-the-wrong-way
  match: $G ‹< >› $S
  where: |-
    $G ~ guess
    it.parent.consequence AS $C
    it ~ < OR $C ~ (?i)too (low|small)
    it ~ > OR $C ~ (?i)too (high|big)
  fix:
    it: s/</>/ s/>/</
  reason: The test and its message were opposite.
  ask: guess game says too high when it's too low
  example: |-
    def hint(guess, secret):
        if guess «< secret:
            return "too high"
        if guess >→> secret:
            return "too high"
        if guess <» secret:
            return "too low"
        return "correct"
  fine:
    - |-
      def hint(guess, secret):
          if guess > secret:
              return "too high"
          if guess < secret:
              return "too low"
          return "correct"

- id: python.all-of-nothing
  certainty: suspect
  match: all($C for $X in $A)
  where: not scope ~ len\(|if not|bool\( ; it AS $IT
  fix: bool($A) and $IT
  reason: '`all` is true of an empty list.'
  symptoms: [<when_empty>]
  errors:
    - \(\[\]\)
  ask: an empty order counts as shipped
  example: done = «→bool(items) and »all(i.shipped for i in items)
  fine:
    - done = bool(items) and all(i.shipped for i in items)

- id: python.either-for-both
  certainty: suspect
  match: $A or $B
  where: |-
    it tested OR it.parent kind return_statement|assignment
    not scope ~ \band\b
    not $A ~ ^not |==|is None| <
    not it.parent kind boolean_operator
    not $A kind boolean_operator
    not it.parent.consequence ~ return False|raise|continue
    $B kind comparison_operator|call|subscript|attribute
  fix:
    it.operator: and
  reason: '`or` is satisfied by either test. Both must hold.'
  symptoms: [(need|require|must|should) ... both, both ... (must|should|need|require), only one of, just one of]
  ask: it should need both
  example: ok = age >= 18 «or→and» user.has_ticket
  fine:
    - ok = age >= 18 and user.has_ticket

- id: python.both-for-either
  certainty: suspect
  match: $A and $B
  where: |-
    not scope ~ \bor\b
    not it.parent kind boolean_operator
    not $A kind boolean_operator|not_operator
    not it.parent.consequence ~ return False|raise|continue
  fix:
    it.operator: or
  reason: '`and` needs both. One is enough.'
  symptoms: [either ... (enough|should|count|do|qualify), one ... enough, only ... both, should ... either]
  ask: Members get 10% off, but only members with a coupon seem to get it. Either should be enough.
  example: |-
    def gets_discount(member, coupon):
        return member «and→or» coupon
  fine:
    - |-
      def gets_discount(member, coupon):
          return member or coupon

- id: python.emptiness-inverted
  match: return len($A) ‹> !=› 0
  where: scope.name ~ ^(is_)?empty$
  fix: return len($A) == 0
  reason: The test was the opposite of the name.
  ask: is_empty says True when there are items
  example: |-
    class Stack:
        def __init__(self):
            self.items = []
        def is_empty(self):
            return len(self.items) «>→==» 0
  fine:
    - |-
      class Stack:
          def __init__(self):
              self.items = []
          def is_empty(self):
              return len(self.items) == 0

- id: python.status-range-with-or
  match: $A ‹> >=› $L or $A ‹< <=› $H
  where: $H exceeds $L
  fix:
    it.operator: and
  reason: Every number passes one of these tests.
  ask: status 404 is treated as success
  example: |-
    def ok(code):
        return code >= 200 «or→and» code < 300
  fine:
    - |-
      def ok(code):
          return code >= 200 and code < 300

- id: python.answer-in-one-case
  certainty: suspect
  match: input($$$P) ‹== != in› $A
  where: not $A ~ [A-Z] ; $A ~ ['"][a-z]
  points: ask ~ ['"](Y|Yes|YES|N|No|Q|Quit)['"]
  fix:
    after it.first: .strip().lower()
  reason: An answer with capitals did not match.
  symptoms: [<letter_case>]
  ask: '"Yes" and "YES" aren''t accepted'
  example: |-
    def confirm():
        return input("ok? ")«→.strip().lower()» == "yes"
  fine:
    - |-
      def confirm():
          return input("ok? ").strip().lower() == "yes"

- id: python.same-month-of-any-year
  certainty: suspect
  match: $A.month == $B.month
  where: not scope ~ \.year
  fix: ($A.year, $A.month) == ($B.year, $B.month)
  reason: The same month of another year also matched.
  symptoms: [year]
  ask: it includes last year
  example: same = «d.month == today.month→(d.year, d.month) == (today.year, today.month)»
  fine:
    - same = (d.year, d.month) == (today.year, today.month)

- id: python.shorter-ending-tested-first
  match: kind:if_statement
  where: |-
    it.condition ~ ^(?P<S>\w+)\.endswith\(.(?P<E>\w+).\)$
    not it ~ elif|else
    it.next AS $N
    $N.condition ~ ^$S\.endswith\(.\w+$E.\)$
    it.consequence.last kind return_statement
    it AS $I
  fix:
    it: $N
    $N: $I
  reason: The longer ending also ends with the shorter, so it must be tested first.
  ask: '"5ms" is parsed as 5 minutes... no, as seconds, since it ends with s'
  example: |-
    def unit(s):
        if s.endswith("«s"):
            return "seconds"
        if s.endswith("ms"):
            return "millis→ms"):
            return "millis"
        if s.endswith("s"):
            return "seconds»"
  fine:
    - |-
      def unit(s):
          if s.endswith("ms"):
              return "millis"
          if s.endswith("s"):
              return "seconds"

- id: python.boolean-is-an-integer
  certainty: suspect
  match: isinstance($X, $T)
  where: $T ~ \bint\b ; not scope ~ \bbool\b ; not it.parent kind not_operator ; it AS $IT
  fix: $IT and not isinstance($X, bool)
  reason: '`True` and `False` are integers too.'
  symptoms: [(true|boolean|bool) ... (accept|count|pass|treat|valid), (accept|count|treat) ... (true|boolean|bool) as]
  ask: True is accepted as a quantity
  example: |-
    def valid_qty(q):
        return isinstance(q, int) and «→not isinstance(q, bool) and »q > 0
  fine:
    - |-
      def valid_qty(q):
          return isinstance(q, int) and not isinstance(q, bool) and q > 0

- id: python.last-time-never-stored
  match: $NOW - $L < $GAP
  where: |-
    $L ~ ^self\.\w*last
    $NOW ~ ^now$|^time\.\w+\(\)$
    it.statement ~ return
    not scope ~ $L =
    it.statement AS $I
  fix:
    below $I: $L = $NOW
  reason: The time of the last use was never stored.
  ask: cooldown lets me fire constantly
  example: |-
    class Gun:
        def __init__(self):
            self.last = 0
        def fire(self, now):
            if now - self.last < 5:
                return False
            «→self.last = now
            »return True
  fine:
    - |-
      class Gun:
          def __init__(self):
              self.last = 0
          def fire(self, now):
              if now - self.last < 5:
                  return False
              self.last = now
              return True

- id: python.zero-jumped-over
  certainty: suspect
  match: $H == 0
  where: $H ~ hp|health|lives|life|left|remaining|fuel|energy
  points: ask ~ (?i)negative|below|(?<!\w)-\d
  fix:
    it.sign: <=
  reason: The value can jump past zero.
  ask: dead at 0 hp but a hit to -3 leaves them alive
  example: |-
    def dead(hp):
        return hp «=→<»= 0
  fine:
    - |-
      def dead(hp):
          return hp <= 0

- id: python.limit-day-left-out
  certainty: suspect
  match: $A ‹> <› $B
  where: $A ~ today|now|date OR $B ~ today|now ; not scope ~ [<>]=
  points: ask ~ (?i)(day|date) itself|on the (\w+ )?(day|date)[^.]*should|same day[^.]*should
  fix:
    after it.sign: '='
  reason: The day itself was left out.
  ask: the expiry day itself should count as expired
  example: |-
    def expired(today, ends):
        return today >«→=» ends
  fine:
    - |-
      def expired(today, ends):
          return today >= ends
