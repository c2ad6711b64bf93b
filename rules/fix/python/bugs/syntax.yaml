# Syntax errors. Rules with no pattern are found by search, in owned_tier/fix/code/syntax.py.

- id: python.missing-colon
  certainty: certain
  reason: This line opens a block, so it ends with a colon.
  example: |-
    def f(a)«→:»
        if a«→:»
            return 1
  fine:
    - a = 1 if b else 2

- id: python.indentation
  certainty: certain
  reason: The indentation does not match the block that this line belongs to.
  example:
    - |-
      for a in b:
      «→    »print(a)
      print("done")
    - |-
      def f(a):
          b = 1
      «      →    »return a + b
    - |-
      if a:
          b = 1
      «    →»else:
          b = 2
  fine:
    - 'if a: b = 1'

- id: python.mixed-tabs
  certainty: certain
  reason: Tabs and spaces are mixed, so I used spaces throughout.
  example: "if a:\n    b = 1\n«\t→    »c = 2"
  fine:
    - "if a:\n\tb = 1"

- id: python.unclosed-bracket
  certainty: certain
  reason: A bracket is never closed, so I added `$MARK`.
  example: |-
    print(len(a)«→)»
    b = 1
  fine:
    - print(")")

- id: python.wrong-bracket
  certainty: certain
  reason: A bracket is closed by the wrong kind, so I put `$MARK` there.
  example: a = [1, 2«)→]»
  fine:
    - a = [(1), 2]

- id: python.stray-mark
  certainty: certain
  reason: There is one `$MARK` too many.
  example: print(a)«)→»
  fine:
    - print((a))

- id: python.unclosed-string
  certainty: certain
  reason: A string lacks its matching quote.
  example: print("hello«→"»)
  fine:
    - print("it's")

- id: python.apostrophe
  certainty: certain
  reason: A quote inside the string ends it early, so I used the other kind of quote around it.
  example: print(«'It's late'→"It's late"»)
  fine:
    - print('It\'s late')

- id: python.missing-mark
  certainty: certain
  reason: A `$MARK` is missing between two items.
  example:
    - |-
      a = {
          "b": 1«→,»
          "c": 2,
      }
    - print("Hi"«→,» name)
  fine:
    - 'a = {"b": 1}'

- id: python.wrong-separator
  certainty: certain
  reason: Items are separated by commas, not semicolons.
  example: print(«a;→a,» b)
  fine:
    - a = 1; b = 2

- id: python.curly-double-quotes
  certainty: certain
  text: '[“”]'
  fix: '"'
  reason: Curly quotes, as a word processor makes them, do not delimit strings.
  example: print(«“hi”→"hi"»)
  fine:
    - print("“hi”")

- id: python.curly-single-quotes
  certainty: certain
  text: ‘|’(?![a-z])
  fix: ''''
  reason: Curly quotes, as a word processor makes them, do not delimit strings.
  example: print(«‘hi’→'hi'»)
  fine:
    - print("it’s")

- id: python.dash-for-minus
  certainty: certain
  text: '[–—−]'
  fix: '-'
  reason: A typographic dash is not a minus sign.
  example: a = b «–→-» c
  fine:
    - a = "1–2"

- id: python.print-statement
  text: \bprint +(?![ (=])(.*\S)
  fix: print(\1)
  reason: In Python 3, `print` is a function and needs parentheses.
  example: print« "hi"→("hi")»
  fine:
    - print ("hi")

- id: python.else-if
  certainty: certain
  text: \b(?:else +if|elseif|elsif)\b
  fix: elif
  reason: Python spells this `elif`.
  example: |-
    if a:
        f()
    «else if→elif» b:
        g()
  fine:
    - c = a if b else d

- id: python.else-with-condition
  certainty: certain
  text: ^([ \t]*)else(?= +(?!if\b)[^:\s].*:$)
  fix: \1elif
  reason: '`else` takes no condition, so this must be `elif`.'
  example: |-
    if a:
        f()
    «else→elif» b > 1:
        g()
  fine:
    - |-
      if a:
          f()
      else:
          g()

- id: python.elif-without-condition
  certainty: certain
  text: '\belif *:'
  fix: 'else:'
  reason: A last branch with no condition is `else`.
  example: |-
    if a:
        f()
    «elif→else»:
        g()
  fine:
    - |-
      if a:
          f()
      elif b:
          g()

- id: python.symbol-and
  certainty: certain
  text: '&&'
  fix: and
  reason: Python writes `&&` as `and`.
  example: c = a «&&→and» b
  fine:
    - c = a & b

- id: python.symbol-or
  certainty: certain
  text: \|\|
  fix: or
  reason: Python writes `||` as `or`.
  example: c = a «||→or» b
  fine:
    - c = a | b

- id: python.symbol-not
  certainty: certain
  text: (?<=[ (])!(?=[\w(])
  fix: 'not '
  reason: Python writes `!` as `not`.
  example: c = «!→not »a
  fine:
    - c = a != b

- id: python.triple-equals
  certainty: certain
  text: ([=!])==
  fix: \1=
  reason: Python compares with `==` and `!=`.
  example: c = a ==«=→» b
  fine:
    - c = a == b

- id: python.reversed-comparison
  certainty: certain
  text: =([<>])(?= )
  fix: \1=
  reason: The `=` comes second in this operator.
  example: c = a «=>→>=» b
  fine:
    - c = a >= b

- id: python.step-operator
  certainty: certain
  text: ([\w\]])([-+])\2(?=;?[ \t]*$)
  fix: \1 \2= 1
  reason: Python has no `++` or `--`.
  example: n«++→ += 1»
  fine:
    - n += 1

- id: python.assignment-as-condition
  certainty: certain
  text: (\b(?:if|elif|while|and|or|return|assert) (?:[^=\n(:]|\([^()\n]*\)|==)*?\(?[^=\n(:]*?[^=!<>:\n])=(?!=)
  fix: \1==
  reason: '`=` assigns; a comparison needs `==`.'
  example: |-
    if a «=→==» 1:
        f()
  fine:
    - |-
      if f(a=1):
          g()

- id: python.equals-in-dict
  certainty: certain
  text: (["']_*["']) ?= ?(?!=)
  fix: '\1: '
  reason: A key and its value are joined by a colon.
  example: a = {"b"« =→:» 1}
  fine:
    - 'a = {"b": 1}'

- id: python.old-except
  certainty: certain
  text: '(\bexcept [\w.]+), ([a-z]\w*):'
  fix: '\1 as \2:'
  reason: Python 3 names the exception with `as`.
  example: |-
    try:
        f()
    except ValueError«,→ as» e:
        g(e)
  fine:
    - a = b, c

- id: python.exceptions-without-parentheses
  certainty: certain
  text: \bexcept ([\w.]+(?:, [A-Z][\w.]*)+)
  fix: except (\1)
  reason: Several exception types go in parentheses.
  example: |-
    try:
        f()
    except «KeyError, ValueError→(KeyError, ValueError)»:
        g()
  fine:
    - a = B, C

- id: python.catch-keyword
  certainty: certain
  text: ^([ \t]*)catch\b(?=.*:)
  fix: \1except
  reason: Python calls this `except`.
  example: |-
    try:
        f()
    «catch→except» ValueError:
        g()
  fine:
    - catch = 1

- id: python.throw-keyword
  certainty: certain
  text: \bthrow (?:new )?(?=[A-Z])
  fix: 'raise '
  reason: Python raises exceptions with `raise`.
  example: «throw→raise» ValueError("no")
  fine:
    - throw = 1

- id: python.function-keyword
  certainty: certain
  text: ^([ \t]*)(?:function|func|Def|define)(?= \w+\()
  fix: \1def
  reason: A function is defined with `def`.
  example: |-
    «function→def» f():
        return 1
  fine:
    - function = 1

- id: python.declaration-keyword
  certainty: certain
  text: ^([ \t]*)(?:var|let|const|int) (?=\w+ =)|(?<== )new (?=[A-Z])
  fix: \1
  reason: Python has no keyword here.
  example: «let →»a = 1
  fine:
    - let = 1

- id: python.slash-comment
  certainty: certain
  text: (^[ \t]*)//
  fix: \1#
  reason: A Python comment starts with `#`.
  example: |-
    «//→#» one
    a = 1
  fine:
    - a = b // 2

- id: python.misspelt-return
  certainty: certain
  text: \b(?:retrun|reutrn|retun|retrn|Return)(?= )
  fix: return
  reason: The keyword is `return`.
  example: |-
    def f():
        «retrun→return» 1
  fine:
    - returns = 1

- id: python.def-without-parentheses
  certainty: certain
  text: '(\bdef \w+):'
  fix: '\1():'
  reason: A function needs parentheses, even with no parameters.
  example: |-
    def f«→()»:
        return 1
  fine:
    - |-
      class A:
          pass

- id: python.import-order
  certainty: certain
  text: ^import (\w+) from ([\w.]+)$
  fix: from \2 import \1
  reason: The module comes first.
  example: «import sqrt from math→from math import sqrt»
  fine:
    - import math

- id: python.filter-before-for
  certainty: certain
  text: (?<=\[)([^\[\]\n]+?) (for \w+ in [^\[\]\n]+?) (if [^\[\]\n]+ else [^\[\]\n]+)(?=\])
  fix: \1 \3 \2
  reason: In a comprehension, `if … else` goes before the `for`.
  example: b = [n «for n in a if n else 0→if n else 0 for n in a»]
  fine:
    - b = [n for n in a if n]

- id: python.filter-after-for
  certainty: certain
  text: (?<=\[)([^\[\]\n]+?) (if (?:(?! else )[^\[\]\n])+?) (for \w+ in [^\[\]\n]+)(?=\])
  fix: \1 \3 \2
  reason: In a comprehension, an `if` with no `else` goes after the `for`.
  example: b = [n «if n for n in a→for n in a if n»]
  fine:
    - b = [n if n else 0 for n in a]

- id: python.default-before-required
  text: (\bdef \w+\((?:\w+, )*)((?:\w+=[^,()\n]+, )*\w+=[^,()\n]+), (\w+(?:, \w+)*)(?=\))
  fix: \1\3, \2
  reason: Parameters with defaults must come last.
  example: |-
    def f(«a=1, b→b, a=1»):
        return a + b
  fine:
    - |-
      def f(b, a=1):
          return a + b

- id: python.leading-zero
  text: (?<![\w.])0+([1-9]\d*\b)(?!\.)
  fix: \1
  reason: A number cannot start with 0.
  example: a = «0→»7
  fine:
    - a = 0

- id: python.same-quotes-in-f-string
  syntax: true
  match: kind:module
  where: it ~ \bf(?P<Q>["'])[^\n]*?\{[\w.]+[\[(](?P<K>(?P=Q)\w+(?P=Q))
  fix:
    $K: s/"/'/ s/'/"/
  reason: Before Python 3.12, the quotes inside an f-string must differ from those around it.
  example: a = f"{b[«"c"→'c'»]}"
  fine:
    - a = f"{b['c']}"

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

- id: python.await-outside-async
  syntax: true
  match: await $A
  where: scope kind function_definition ; not scope async
  fix:
    before scope: 'async '
  reason: '`await` works only inside an `async def`.'
  example: |-
    «→async »def f():
        return await g()
  fine:
    - |-
      async def f():
          return await g()

- id: python.non-breaking-space
  certainty: certain
  text: '[\u00a0\u2002-\u200a\u202f]'
  fix: ' '
  reason: These are non-breaking spaces, as a web page gives them; Python needs plain ones.
  example: "if a:\n«\u00a0\u00a0\u00a0\u00a0→    »f(a)"
  fine: ["a = '\u00a0'"]

- id: python.zero-width-space
  certainty: certain
  text: '[\u200b\ufeff]()'
  fix: '\1'
  reason: An invisible character was pasted in with the code.
  example: "a = 1«\u200b→»"
  fine: [a = 1]
