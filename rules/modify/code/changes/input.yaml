
- id: input.again
  title: ask until the input is a number
  effect: behaviour
  langs: [python]
  phrases:
  - keep (ask|prompt) [again] until [they|user|it] (type|enter|give|get|be) [valid] (whole number|integer|int|number)
  - (ask|prompt|try) again <if> [it|input] be not [valid] (whole number|integer|int|number)
  - (ask again|reprompt|re prompt|retry|loop) (on|until) (invalid|bad|valid) input
  holds: [<instead_of> crash]
  python:
  - find: [return $T(input($$$P))]
    put: |-
      while True:
          try:
              return $T(input($$$P))
          except ValueError:
              print("Please enter a valid number.")
    where: [T matches ^(int|float)$]
  - find: [$N = $T(input($$$P))]
    put: |-
      while True:
          try:
              $N = $T(input($$$P))
              break
          except ValueError:
              print("Please enter a valid number.")
    where: [T matches ^(int|float)$]
  prepare: [inline.answer]
  gists:
  - '(again|keep ask|reprompt|until) & (valid|invalid|not number|crash)'
  about: 'keep ask again until valid number whole integer crash type enter user letter invalid loop instead'
  tests:
  - ask: keep asking until they type a valid whole number
    lang: python
    code: |-
      def ask():
          return int(input("How many? "))
    gives: |-
      def ask():
          while True:
              try:
                  return int(input("How many? "))
              except ValueError:
                  print("Please enter a valid number.")

- id: input.range
  title: ask until the input is in a range
  effect: behaviour
  langs: [python]
  phrases:
  - keep (ask|prompt) [again] until [they|user|it] (type|enter|give|get|be) [valid] [whole number|integer|number] (from|between) {low:number} (to|and|-) {high:number}
  single: true
  python:
  - find: [return $T(input($$$P))]
    put: |-
      while True:
          try:
              $fresh(number) = $T(input($$$P))
          except ValueError:
              pass
          else:
              if $low <= $fresh(number) <= $high:
                  return $fresh(number)
          print("Please enter a number from $plain(low) to $plain(high).")
    where: [T matches ^(int|float)$]
  - find: [$N = $T(input($$$P))]
    put: |-
      while True:
          try:
              $N = $T(input($$$P))
          except ValueError:
              pass
          else:
              if $low <= $N <= $high:
                  break
          print("Please enter a number from $plain(low) to $plain(high).")
    where: [T matches ^(int|float)$]
  prepare: [inline.answer]
  tests:
  - ask: keep asking until they type a number from 2 to 6
    lang: python
    code: |-
      def ask():
          n = int(input("Players? "))
          return n
    gives: |-
      def ask():
          while True:
              try:
                  n = int(input("Players? "))
              except ValueError:
                  pass
              else:
                  if 2 <= n <= 6:
                      break
              print("Please enter a number from 2 to 6.")
          return n

- id: items.unconvertible
  title: skip what does not convert
  effect: behaviour
  langs: [python]
  phrases:
  - '(skip|ignore|drop|leave out) (anything|whatever|any|those|<words>) [that|which] ((can|do|will) not [be] (convert|parse)|be not [valid] (number|numeric))'
  - '(skip|ignore|drop) (invalid|bad|non numeric|unparsable) (<items>|=ones)'
  - '(skip|ignore|drop|leave out) [any] <words> (that|which) (be not [valid] (number|numeric|integer|int|float)|(can|do|will) not [be] (convert|parse))'
  holds: [<instead_of> (crash|raise|fail)]
  python:
  - find: ['return [$T($E) for $X in $XS]']
    put: |-
      $fresh(values) = []
      for $X in $XS:
          try:
              $fresh(values).append($T($E))
          except ValueError:
              continue
      return $fresh(values)
    where: [T matches ^(int|float)$]
  - find: ["for $X in $XS:\n    $$$B"]
    put: |-
      for $X in $XS:
          try:
              $$$B
          except ValueError:
              continue
    where: ['B matches \b(int|float)\(', 'B not matches try:']
  prepare: [loop.for]
  tests:
  - ask: skip anything that can't be converted, instead of crashing
    lang: python
    code: |-
      def parse(raw):
          return [float(x) for x in raw]
    gives: |-
      def parse(raw):
          values = []
          for x in raw:
              try:
                  values.append(float(x))
              except ValueError:
                  continue
          return values


- id: inline.answer
  title: the answer converted where it is read
  effect: none
  langs: [python]
  python:
  - {find: ["$V = input($$$P)\nreturn $T($V)"], put: return $T(input($$$P))}
