- id: python.stray-mark
  certainty: certain
  reason: There is one `$MARK` too many.
  example: print(a)«)→»
  fine:
    - print((a))
- id: python.compared-with-alternatives
  match: $A == ($B or $C)
  fix: $A in ($B, $C)
  reason: '`$B or $C` is just `$B`.'
  example: b = a «== ("x" or→in ("x",» "y")
  fine:
    - b = a in ("x", "y")
- id: python.chained-assignment-shares
  match: $A = $B = $V
  where: $V ~ ^(\[\]|\{\})$
  fix: $A, $B = $V, $V
  reason: Both names were given the very same container.
  example: a« = b = []→, b = [], []»
  fine:
    - a = b = 0
- id: python.symbol-or
  certainty: certain
  text: \|\|
  fix: or
  reason: Python writes `||` as `or`.
  example: c = a «||→or» b
  fine:
    - c = a | b
- id: python.misspelt-member
  reason: There is no `$TYPED`; the name is `$MEANT`.
  errors:
    - attribute '$TYPED'
  example: |-
    a = []
    a.«apend→append»(1)
  fine:
    - a.apple(1)
- id: python.find-above-zero
  match: $A.find($B) > 0
  fix:
    it.sign: '>='
  reason: A match at the start has index 0.
  symptoms: [<the_first>]
  example: c = a.find(b) «>→>=» 0
  fine:
    - c = a.find(b) > -1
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
- id: python.twelve-hour-clock
  certainty: suspect
  match: kind:string
  where: it ~ %H.*%p
  likely: it exists
  fix:
    it: s/%H/%I/
  reason: With AM and PM, the hour is `%I`.
  example: b = a.strftime("%«H→I»:%M %p")
  fine:
    - b = a.strftime("%H:%M")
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
- id: python.backslashes-in-path
  syntax: true
  match: kind:string
  where: it ~ ^["'][A-Za-z]:\\[^\\]
  fix:
    before it: r
  reason: Backslashes start escapes, so a Windows path needs a raw string.
  example: a = «→r»"C:\Users\me"
  fine:
    - a = r"C:\Users\me"
