# Strings, regular expressions and formats.

- id: python.missing-f-prefix
  match: kind:string
  where: |-
    it ~ ^["']
    it ~ (?<!\{)\{(?P<N>[a-z_]\w*)[^{}]*\}
    it.before ~ \b$N\b
    not it.parent kind attribute|expression_statement
    not scope ~ \.format
    not it.parent.parent.function ~ route|app\.|^re\.
  fix:
    before it: f
  reason: Braces are filled in only in an f-string.
  symptoms: [literally, brace]
  example: |-
    name = "a"
    print(«→f»"Hi {name}")
  fine:
    - print("Hi {name}".format(name=a))

- id: python.new-string-discarded
  match: $S.‹upper lower strip lstrip rstrip replace title capitalize›($$$R)
  where: |-
    it discarded
    $S ~ ^(?P<T>[\w.]+(\[\w+\])?)(\.\w+\(.*\))?$
    it.next exists OR loop exists OR it inside if_statement OR $S ~ ^self
    not $T ~ ^(os|plt|root|window|st|df)$|path
    not it ~ inplace
  fix:
    before it: '$T = '
  reason: Strings never change; the method returns a new one, which was thrown away.
  symptoms: [<unchanged>]
  example: |-
    «→s = »s.strip()
    print(s)
  fine:
    - |-
      os.replace(a, b)
      print(a)

- id: python.number-joined-to-text
  match:
    - $A + $B
    - $A += $B
  where: |-
    $A is string
    $B is number|list|boolean OR ask ~ only concatenate str|must be str
    $B seems number|list|boolean OR not $B seems string
    not $B is string
    not $B kind string
    not $A.bound ~ ^input\(
    $B seems number|list|boolean OR $B is number|list|boolean OR not scope ~ (?s)\+ [a-z].*\+ [a-z] OR $A ~ (?i)(lap|page|step|round|level|item|week|day|no\.|#|of) ?["']$
  fix:
    $B: str($B|bare)
  reason: Only text can be joined to text, so the value is converted first.
  errors:
    - can only concatenate str|must be str
  example: 'print("n: " + «len(a)→str(len(a))»)'
  fine:
    - 'print("n: " + a)'

- id: python.text-joined-to-number
  match: $A + $B
  where: $B kind string ; $A is number OR ask ~ '(int|float)' and 'str' ; not $A is string
  fix:
    $A: str($A|bare)
  reason: Only text can be joined to text, so the number is converted first.
  errors:
    - unsupported operand
  example: print(«len(a)→str(len(a))» + " items")
  fine:
    - print(a + " items")

- id: python.numbers-joined
  match: $S.join($A)
  where: |-
    $A seems list:number|range OR ask ~ expected str instance
    not $A ~ \bstr\b
    not $A kind generator_expression
    not $S ~ path
  fix:
    $A: map(str, $A)
  reason: '`join` takes only strings.'
  errors:
    - expected str instance
  example: b = ",".join(«[1, 2]→map(str, [1, 2])»)
  fine:
    - b = ",".join(names)

- id: python.join-the-wrong-way-round
  match: $A.join($S)
  where: $S kind string ; not $A kind string ; not $A ~ path ; $A maybe list
  fix: $S.join($A)
  reason: '`join` is a method of the separator.'
  errors:
    - no attribute 'join'
  example: b = «a.join(",")→",".join(a)»
  fine:
    - b = ",".join(a)

- id: python.character-assigned
  match: $S[$I] = $V
  where: $S is string OR ask ~ 'str' object does not support item
  fix:
    it: $S = $S[:$I] + $V + $S[$I|more:]
  reason: A string cannot be changed in place, so I built a new one.
  errors:
    - does not support item assignment
  example: |-
    s = "ab"
    «s[i] = "*"→s = s[:i] + "*" + s[i + 1:]»
  fine:
    - |-
      s = ["a"]
      s[0] = "*"

- id: python.text-appended-to
  match: $S.append($V)
  where: $S is string
  fix: $S += $V
  reason: A string has no `append`; `+=` builds a longer one.
  errors:
    - no attribute 'append'
  example: |-
    s = ""
    s«.append(a)→ += a»
  fine:
    - |-
      s = []
      s.append(a)

- id: python.strip-for-suffix
  match: $S.‹rstrip strip›($T)
  where: $T ~ ^.\.[a-z][a-z0-9]+.$|^._[a-z]{2,}.$
  fix:
    it.function.attribute: removesuffix
  reason: This strips any of those characters, not the ending as a whole.
  example: b = a.«rstrip→removesuffix»(".txt")
  fine:
    - b = a.rstrip(".,")

- id: python.strip-for-prefix
  match: $S.‹lstrip strip›($T)
  where: $T ~ ^.[A-Za-z]{2,}.*.$ ; not $T ~ (?i)aeiou|abc ; not $T ~ ^.\.
  fix:
    it.function.attribute: removeprefix
  reason: This strips any of those characters, not the beginning as a whole.
  example: b = a.«lstrip→removeprefix»("www.")
  fine:
    - b = a.lstrip("0")

- id: python.split-on-one-space
  certainty: suspect
  match: $S.split($E)
  where: $E ~ ^. .$
  fix: $S.split()
  reason: Splitting on one space makes an empty word of every extra space; with no argument, `split` does not.
  symptoms: [(double|extra|multiple|two|several|trailing|leading|more than one) (space|whitespace), empty string, tab, newline]
  errors:
    - string index out of range
  ask: double spaces are counted as words
  example: b = a.split(«" "→»)
  fine:
    - b = a.split(",")

- id: python.split-on-nothing
  match: $S.split($E)
  where: $E ~ ^(''|"")$
  fix: list($S)
  reason: A string is split into characters with `list`.
  errors:
    - empty separator
  example: b = «a.split("")→list(a)»
  fine:
    - b = a.split(" ")

- id: python.split-too-often
  certainty: suspect
  match: $A, $B = $V
  where: $V.function ~ \.split$ ; $V.arguments count 1
  fix:
    after $V.arguments.first: ', 1'
  reason: The separator can also appear in the value, so only the first one splits.
  errors:
    - too many values
  ask: 'ValueError: too many values to unpack'
  example: k, v = a.split("="«→, 1»)
  fine:
    - k, v = a.split("=", 1)

- id: python.extension-from-first-dot
  certainty: suspect
  match: $S.split($D)[1]
  where: $D ~ ^.\..$
  fix:
    it.subscript: '-1'
  reason: With several dots, the extension is the last part, not the second.
  symptoms: [dot, extension, '{path}']
  ask: wrong extension for names with two dots
  example: b = a.split(".")[«1→-1»]
  fine:
    - b = a.split("=")[1]

- id: python.letters-for-words
  match: kind:‹for_statement for_in_clause›
  where: it.left ~ ^word$ ; it.right AS $S ; $S seems string OR $S ~ \.lower\(\)$
  fix:
    after $S: .split()
  reason: Looping over a string gives its letters; `split` gives its words.
  symptoms: [letter, character]
  example: |-
    for word in text«→.split()»:
        f(word)
  fine:
    - |-
      for word in words:
          f(word)

- id: python.reversing-slice-mistyped
  match:
    - $S[:-1]
    - $S[::1]
  where: 'it ~ \[(:-1|::1)\]$ ; scope.name ~ revers|palindrom ; not scope ~ \[::-1\]|\[-1\]|\[1:'
  fix: $S[::-1]
  reason: A reversing slice has a step of -1.
  example: |-
    def reverse(s):
        return s[«→:»:-1]
  fine:
    - |-
      def chop(s):
          return s[:-1]

- id: python.percent-without-tuple
  match: $F($S % $A, $B)
  where: $S kind string ; $S ~ %[sdf].*%[.\d]*[sdf] ; not $A kind tuple
  fix: $F($S % ($A, $B))
  reason: Several values for `%` go in a tuple.
  errors:
    - not enough arguments
  example: print("%s %s" % «a, b→(a, b)»)
  fine:
    - print("%s" % a, b)

- id: python.format-on-print
  match: print($S).format($$$A)
  fix: print($S.format($A))
  reason: '`format` belongs on the string, inside the call.'
  errors:
    - NoneType
  example: print("{}"«).format(a)→.format(a))»
  fine:
    - print("{}".format(a))

- id: python.regex-not-raw
  match: kind:string
  where: it ~ ^f?["'].*(?<!\\)\\[b1-9] ; scope ~ \bre\.
  fix:
    before it: r
  reason: Python reads this backslash itself unless the string is raw.
  example: b = re.search(«→r»"\bcat\b", a)
  fine:
    - b = re.search(r"\bcat\b", a)

- id: python.match-for-search
  certainty: suspect
  match: re.match($P, $$$S)
  where: not $P.bound ~ ^r?.\^|\$.$ ; not ask ~ (?i)accept|passes|extra|trailing|too long
  fix:
    it.function.attribute: search
  reason: '`match` looks only at the start of the text; `search` looks everywhere.'
  symptoms: [middle, anywhere, start, beginning, none, <never> (find|match), clearly]
  errors:
    - NoneType
  ask: it gives None when the number is in the middle
  example: b = re.«match→search»(r"\d+", a)
  fine:
    - b = re.search(r"\d+", a)

- id: python.match-for-fullmatch
  certainty: suspect
  match: re.‹match search›($P, $$$S)
  where: not $P.bound ~ \$.$
  fix:
    it.function.attribute: fullmatch
  reason: This accepts text that only starts with a match; `fullmatch` needs all of it.
  symptoms: [accept, =passes, allow, longer, extra, too (long|many), let ... through, true for, valid, trailing, junk]
  ask: it accepts 1234567 as a zip code
  example: b = re.«match→fullmatch»(r"\d{5}", a)
  fine:
    - b = re.match(r"\d{5}$", a)

- id: python.regex-greedy
  certainty: suspect
  match: kind:string
  where: scope ~ \bre\. ; it ~ (?P<Q>\.[*+])(?!\?)\)?(\\?[>"'\]})*<]).
  fix:
    $Q: $Q?
  reason: '`$Q` takes as much as it can, so it runs on to the last closing mark.'
  symptoms: [greedy, everything, too much, whole, between, one (big|long|match), last]
  ask: it removes everything between the first and last tag
  example: b = re.sub(r"<.*«→?»>", "", a)
  fine:
    - b = re.sub(r"<[^>]*>", "", a)

- id: python.regex-dot-unescaped
  match: re.‹split sub›($P, $$$R)
  where: $P ~ ^r?.[.|].$
  fix:
    $P: s/^r?(.)(.)/r\1\\\2/
  reason: In a regular expression this character has a meaning of its own.
  example: b = re.split(«"."→r"\."», a)
  fine:
    - b = re.split(",", a)

- id: python.flag-passed-as-count
  match:
    - re.sub($P, $R, $S, $F)
    - re.split($P, $S, $F)
  where: $F ~ ^re\.[A-Z]
  fix:
    before $F: flags=
  reason: In this place the flag is taken as a count.
  example: b = re.sub(p, "", a, «→flags=»re.I)
  fine:
    - b = re.sub(p, "", a, 1)

- id: python.regex-arguments-swapped
  match: re.‹search match findall fullmatch›($S, $P)
  where: $P ~ ^r["'] OR $P ~ ^pattern$ ; not $S kind string
  fix:
    $S: $P
    $P: $S
  reason: The pattern comes first and the text second.
  example: b = re.findall(«a, r"\d"→r"\d", a»)
  fine:
    - b = re.findall(r"\d", a)

- id: python.minutes-for-month
  match: kind:string
  where: it ~ %[Yyd][-/. ]%M|%M[-/.]%[dYy]|%[HI]:%m|%m:%S|%[Yy][-/]%m[-/]%D|%h:%[Mm]|%M:%s
  fix:
    it: s/(?<=%[Yyd][-\/.]%)M|(?<=%)M(?=[-\/.]%[dYy])/m/ s/(?<=%[HIh]:%)m|(?<=%)m(?=:%S)/M/ s/%D/%d/ s/%h:/%H:/ s/:%s/:%S/
  reason: 'Case matters in a date format: `%m` is the month, and `%M` the minutes.'
  example: b = a.strftime("%Y-%«M→m»-%d %H:%«m→M»")
  fine:
    - b = a.strftime("%Y-%m-%d %H:%M")

- id: python.date-format-from-elsewhere
  match: $D.‹strftime strptime›($$$A)
  where: it.arguments.last ~ YYYY|yyyy
  fix:
    it.arguments.last: s/YYYY|yyyy/%Y/ s/(?<!:)(?:MM|mm)(?!:)/%m/ s/DD|dd/%d/ s/HH/%H/ s/(?<=:)(?:mm|MM)/%M/ s/ss|SS/%S/
  reason: Python's date formats use `%` codes.
  example: b = a.strftime("«YYYY-MM-DD→%Y-%m-%d»")
  fine:
    - b = a.strftime("%Y")

- id: python.date-format-does-not-fit
  match: $D.strptime($S, $F)
  where: $F.bound AS $T ; $T kind string ; ask ~ time data '\d{4}(?P<A>[-/])\d\d[-/]\d\d' does not ; $T ~ ^(?P<Q>.)
  fix:
    $T: $Q%Y$A%m$A%d$Q
  reason: 'The format must spell out the text as it really is: year, month, day.'
  errors:
    - does not match format
  ask: time data '2024-03-09' does not match format '%d/%m/%Y'
  example: b = datetime.strptime(a, "«%d/%m/%Y→%Y-%m-%d»")
  fine:
    - b = datetime.strptime(a, "%d/%m/%Y")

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

- id: python.minutes-not-padded
  certainty: suspect
  match: kind:interpolation
  where: it.before ~ \}:$ ; it count 1
  fix:
    after it.first: :02d
  reason: A value under 10 needs a leading zero.
  symptoms: [leading (zero|0), pad, '{clock}', two digit, '{number} : {number}']
  ask: it shows 3:5 instead of 3:05
  example: b = f"{m}:{s«→:02d»}"
  fine:
    - b = f"{m}:{s:02d}"

- id: python.precision-without-dot
  match: kind:format_specifier
  where: it ~ ^:,?(\df|\.\d)$
  fix:
    it: s/(?<![.])(\d)f/.\1f/ s/(\.\d)$/\1f/
  reason: Decimal places are written as in `.2f`.
  example: b = f"{a:«→.»2f}"
  fine:
    - b = f"{a:.2f}"

- id: python.palindrome-ignores-nothing
  certainty: suspect
  match: $S == $S[::-1]
  where: not scope ~ lower ; not ask ~ (?i)space|punctuation
  points: |-
    ask ~ ["'][A-Z][a-z]+["']
    ask ~ ['"][A-Z][a-z]+['"]
  fix: $S.lower() == $S[::-1].lower()
  reason: The comparison is case-sensitive unless the text is put in one case.
  symptoms: [<letter_case>]
  ask: '"Level" is rejected'
  example: b = s«→.lower()» == s[::-1]«→.lower()»
  fine:
    - b = s == t

- id: python.title-after-apostrophe
  certainty: suspect
  match: $S.title()
  points: ask ~ [a-z]'[A-Z]
  fix: '" ".join(word.capitalize() for word in $S.split())'
  reason: '`title` starts a new word after every apostrophe.'
  symptoms: [apostrophe]
  ask: I get Don'T
  example: b = «a.title()→" ".join(word.capitalize() for word in a.split())»
  fine:
    - b = a.upper()

- id: python.words-joined-without-space
  certainty: suspect
  match: $E.join($A)
  where: $E ~ ^(''|"")$ ; scope ~ split\((" "|' ')?\) ; not $A ~ \[0\] for
  fix:
    $E: '" "'
  reason: The words were split at spaces, so they are joined with one.
  symptoms: [space, together]
  ask: the spaces are gone
  example: b = «""→" "».join(a.split()[::-1])
  fine:
    - b = "".join(a)

- id: python.blank-line-converted
  certainty: suspect
  match: $S.split($E)
  where: $E ~ ^.\\n.$ ; scope ~ \b(int|float)\b ; not scope ~ \bif\b
  fix: '[line for line in $S.splitlines() if line.strip()]'
  reason: A blank line is not a number, so blank lines are left out.
  errors:
    - '(base 10|to float): '''''
  ask: 'invalid literal for int() with base 10: '''''
  example: b = [int(n) for n in «a.split("\n")→[line for line in a.splitlines() if line.strip()]»]
  fine:
    - b = a.split(",")

- id: python.padded-choice-not-stripped
  certainty: suspect
  match: $A == $B
  where: $B kind string ; $A kind identifier|call ; not scope ~ strip
  fix:
    after $A: .strip()
  reason: Spaces around the text keep it from matching.
  symptoms: [(trailing|leading|extra) (space|whitespace|newline)]
  ask: it fails with a trailing space
  example: b = a«→.strip()» == "yes"
  fine:
    - b = a == 1

- id: python.choice-in-one-case
  certainty: suspect
  match: $A ‹== !=› $B
  where: $B ~ ^.[a-z]+.$ ; $A kind identifier|call ; not scope ~ lower|upper
  fix:
    after $A: .lower()
  reason: The comparison is case-sensitive unless the text is put in lower case.
  symptoms: [<letter_case>]
  ask: typing it in capitals is rejected
  example: b = a«→.lower()» == "yes"
  fine:
    - b = a == 1

- id: python.day-before-month
  match: $D.strptime($S, $F)
  where: $F ~ %m(?P<A>[-/.])%d ; ask ~ \b(1[3-9]|2\d|3[01])[-/.](0?\d|1[0-2])[-/.]\d\d ; $F ~ ^.%m
  fix:
    $F: s/%m/%d/ s/%d/%m/
  reason: In these dates the day comes first.
  errors: [does not match format]
  ask: it fails on 28/09/2024
  example: d = datetime.strptime(s, "«%m/%d→%d/%m»/%Y")
  fine: ['d = datetime.strptime(s, "%m/%d/%Y")']

- id: python.letters-shifted-past-z
  certainty: suspect
  match: chr(ord($C) + $K)
  where: not scope ~ %|isupper|isalpha ; not $K ~ ord
  fix: chr((ord($C) - ord("a") + $K) % 26 + ord("a"))
  reason: After z the alphabet starts again.
  symptoms: [wrap, "(past|after|beyond) z"]
  ask: it does not wrap after z
  example: b = chr(«ord(c) + k→(ord(c) - ord("a") + k) % 26 + ord("a")»)
  fine: [b = chr(n + 1)]

- id: python.seconds-not-padded
  certainty: suspect
  match: str($V)
  where: |-
    it.before ~ ['"]:['"] \+ $
    $V.bound ~ % 60|minute|second|min|sec
    not it.parent kind attribute
    it AS $IT
  points: ask ~ \d:\d\b
  fix: $IT.zfill(2)
  reason: Minutes and seconds need two digits.
  symptoms: [leading (zero|0), pad, two digit]
  ask: format_time(65) shows 1:5, I want 1:05
  example: |-
    def format_time(seconds):
        return str(seconds // 60) + ":" + str(seconds % 60)«→.zfill(2)»
  fine:
    - |-
      def format_time(seconds):
          return str(seconds // 60) + ":" + str(seconds % 60).zfill(2)

- id: python.suffix-case
  certainty: suspect
  match: $S.‹endswith startswith›($X)
  where: not scope ~ lower|upper ; $X.bound ~ ^[^A-Z]*$
  points: ask ~ \.[A-Z]{2,4}\b
  fix:
    after $S: .lower()
  reason: The comparison tells capitals from small letters.
  symptoms: [<letter_case>]
  ask: .PNG files aren't recognised as images
  example: |-
    def is_image(name):
        return name.«→lower().»endswith((".png", ".jpg"))
  fine:
    - |-
      def is_image(name):
          return name.lower().endswith((".png", ".jpg"))

- id: python.suffixes-as-list
  match: $S.‹endswith startswith›($X)
  where: $X is list
  fix:
    $X: tuple($X)
  reason: Several endings or beginnings must be given as a tuple.
  errors:
    - must be str or a tuple
  ask: 'TypeError: endswith first arg must be str or a tuple of str, not list'
  example: |-
    def is_image(name):
        return name.lower().endswith(«[".png", ".jpg"]→tuple([".png", ".jpg"])»)
  fine:
    - |-
      def is_image(name):
          return name.lower().endswith(tuple([".png", ".jpg"]))

- id: python.suffixes-joined-by-or
  match: $S.‹endswith startswith›($A or $B)
  where: $A kind string ; $B kind string
  fix:
    it.arguments: (($A, $B))
  reason: '`$A or $B` is just `$A`. A tuple tests for either.'
  ask: fix this
  example: ok = name.endswith(«".png" or ".jpg"→(".png", ".jpg")»)
  fine:
    - ok = name.endswith((".png", ".jpg"))

- id: python.part-of-a-word-found
  certainty: suspect
  match: $W in $T
  where: |-
    $W kind identifier|call
    $T seems string OR $T ~ lower\(\)|text|comment|body
    not scope ~ split|\bre\.
  fix:
    it: re.search(rf"\b{re.escape($W)}\b", $T) is not None
    import: import re
  reason: '`in` finds the letters inside longer words too.'
  symptoms: [whole word, (inside|within|part of) ... word]
  ask: '"cat" matches "concatenate" too, I only want whole words'
  example: |-
    «def has_word(text, word):
        return word in text→import re

    def has_word(text, word):
        return re.search(rf"\b{re.escape(word)}\b", text) is not None»
  fine:
    - |-
      import re

      def has_word(text, word):
          return re.search(rf"\b{re.escape(word)}\b", text) is not None

- id: python.part-of-a-word-counted
  certainty: suspect
  match: $T.count($W)
  where: |-
    not $T seems list ; not scope ~ split|\bre\.
    not $W kind string
  fix:
    it: len(re.findall(rf"\b{re.escape($W)}\b", $T))
    import: import re
  reason: '`count` finds the letters inside longer words too.'
  symptoms: [whole word, (inside|within|part of) ... word]
  ask: it should count whole words only
  example: |-
    «def uses(text, word):
        return text.count(word→import re

    def uses(text, word):
        return len(re.findall(rf"\b{re.escape(word)}\b", text)»)
  fine:
    - |-
      import re

      def uses(text, word):
          return len(re.findall(rf"\b{re.escape(word)}\b", text))

- id: python.part-of-a-word-replaced
  certainty: suspect
  match: $T.replace($W, $N)
  where: not scope ~ split|\bre\.
  fix:
    it: 're.sub(r"\b" + re.escape($W) + r"\b", lambda _: $N, $T)'
    import: import re
  reason: '`replace` changes the letters inside longer words too.'
  symptoms: [whole word, (inside|within|part of) ... word, 'inside {quoted}']
  ask: str.replace is turning "cat" into "dog" inside "category" as well
  example: |-
    «def swap(text):
        return text.replace("cat", "dog"→import re

    def swap(text):
        return re.sub(r"\b" + re.escape("cat") + r"\b", lambda _: "dog", text»)
  fine:
    - |-
      import re

      def swap(text):
          return re.sub(r"\b" + re.escape("cat") + r"\b", lambda _: "dog", text)

- id: python.dots-exceed-the-limit
  certainty: suspect
  match: $S[:$N] + $D
  where: $D ~ ^['"]\.\.\.['"]$ ; $N kind identifier|integer
  fix:
    $N: $N - 3
  reason: The three dots count towards the length.
  symptoms: [longer than, including, exceed, over the limit, too long, at most]
  ask: truncate makes strings longer than the limit. Result including the dots should be at most limit
  example: |-
    def truncate(s, limit):
        if len(s) <= limit:
            return s
        return s[:limit«→ - 3»] + "..."
  fine:
    - |-
      def truncate(s, limit):
          if len(s) <= limit:
              return s
          return s[:limit - 3] + "..."

- id: python.regex-from-raw-text
  certainty: suspect
  match: re.‹findall search match sub compile split finditer fullmatch›($P, $$$R)
  where: $P declared parameter ; not $P ~ pat|regex|^rx
  fix:
    $P: re.escape($P)
  reason: Marks such as `+` and `.` in the text are read as part of a pattern.
  symptoms: [special character, dot, literal, literally]
  errors:
    - re\.(error|PatternError)|nothing to repeat|multiple repeat|unterminated|unbalanced paren
  ask: 'search for "c++" crashes with re.error: multiple repeat'
  example: |-
    import re
    def count(text, term):
        return len(re.findall(«term→re.escape(term)», text))
  fine:
    - |-
      import re
      def count(text, term):
          return len(re.findall(re.escape(term), text))

- id: python.regex-from-raw-text-in-f-string
  certainty: suspect
  match: re.$F($P, $$$R)
  where: $P ~ ^r?fr?['"].*\{(?P<W>\w+)\} ; not scope ~ escape
  fix:
    $W: re.escape($W)
  reason: Marks such as `+` and `.` in the text are read as part of a pattern.
  symptoms: [special character, dot, literal, literally]
  errors:
    - re\.(error|PatternError)|nothing to repeat|multiple repeat|unterminated|unbalanced paren
  ask: 're.error: nothing to repeat'
  example: found = re.findall(f"({«term→re.escape(term)»})", text)
  fine:
    - found = re.findall(f"({re.escape(term)})", text)

- id: python.teen-ordinals
  certainty: suspect
  match: $T.get($N % 10, $D)
  where: |-
    $D ~ th ; not scope ~ 100|11
    it.parent kind assignment|return_statement
  fix: '"th" if 11 <= $N % 100 <= 13 else $T.get($N % 10, $D)'
  reason: 11, 12 and 13 end in "th".
  errors:
    - \b11st|\b12nd|\b13rd
  ask: it prints 11st, 12nd and 13rd
  example: |-
    def ordinal(n):
        suffix = «→"th" if 11 <= n % 100 <= 13 else »{1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
        return f"{n}{suffix}"
  fine:
    - |-
      def ordinal(n):
          suffix = "th" if 11 <= n % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
          return f"{n}{suffix}"

- id: python.slug-keeps-punctuation
  certainty: suspect
  match:
    - $T.replace(‹" " ' '›, $D)
    - $T.replace(" ", $D)
    - $T.replace(' ', $D)
  where: scope.name ~ slug ; $T ~ lower\(\) ; $D ~ ^.[-_].$ ; not scope ~ \bre\.
  points: ask ~ --|[!?,]-|-\w+[!?]
  fix:
    it: re.sub(r"[^a-z0-9]+", $D, $T).strip($D)
    import: import re
  reason: Each run of other characters must become one separator.
  symptoms: [punctuation, double (dash|hyphen), multiple (space|dash|hyphen)]
  ask: slugify("Hello,  World!") gives "hello,--world!" instead of "hello-world"
  example: |-
    «def slugify(title):
        return title.lower().replace(" ", →import re

    def slugify(title):
        return re.sub(r"[^a-z0-9]+", "-", title.lower()).strip(»"-")
  fine:
    - |-
      import re

      def slugify(title):
          return re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-")

- id: python.url-with-double-slash
  certainty: suspect
  match: $A + $S + $B
  where: $S ~ ^./.$ ; $A kind identifier|attribute ; $B kind identifier
  fix: $A.rstrip("/") + $S + $B.lstrip("/")
  reason: Either part may already have the slash.
  symptoms: [(double|two|extra|duplicate) slash]
  ask: url has a double slash when base ends with /
  example: |-
    def join_url(base, path):
        return base« + "/" + path→.rstrip("/") + "/" + path.lstrip("/")»
  fine:
    - |-
      def join_url(base, path):
          return base.rstrip("/") + "/" + path.lstrip("/")

- id: python.url-with-double-slash-in-f-string
  certainty: suspect
  match: kind:string
  where: it ~ ^f.\{(?P<A>[\w.]+)\}/\{(?P<B>\w+)\}.$
  fix: $A.rstrip("/") + "/" + $B.lstrip("/")
  reason: Either part may already have the slash.
  symptoms: [(double|two|extra|duplicate) slash]
  ask: I get a double slash
  example: url = «f"{base}/{path}"→base.rstrip("/") + "/" + path.lstrip("/")»
  fine:
    - url = base.rstrip("/") + "/" + path.lstrip("/")

- id: python.split-gives-one-part
  certainty: suspect
  match:
    - $A, $B = $S.split($SEP, 1)
    - $A, $B = $S.split($SEP)
  where: ask ~ got 1\) ; ask ~ ""|''|empty string|be empty|be blank ; not ask ~ (?i)skip
  points: ask ~ .
  fix: $A, _, $B = $S.partition($SEP)
  reason: Without the separator there is only one part. `partition` then gives empty text.
  errors:
    - not enough values
  ask: 'ValueError: not enough values to unpack (expected 2, got 1) for people with just one name like "Cher". last should be ""'
  example: |-
    def split_name(full):
        first, «last = full.split(" ", 1→_, last = full.partition(" "»)
        return first, last
  fine:
    - |-
      def split_name(full):
          first, _, last = full.partition(" ")
          return first, last

- id: python.separator-after-the-last
  certainty: suspect
  match: $O += $X + $S
  where: $S kind string ; loop.next like return $O ; $S ~ ^.[^\\]{1,3}.$
  fix:
    loop.next.first: $O.removesuffix($S)
  reason: The separator was also added after the last item.
  symptoms: [trailing, at the end, after the last, end with]
  ask: there's a trailing comma at the end of the output
  example: |-
    def join_names(names):
        out = ""
        for n in names:
            out += n + ", "
        return out«→.removesuffix(", ")»
  fine:
    - |-
      def join_names(names):
          out = ""
          for n in names:
              out += n + ", "
          return out.removesuffix(", ")

- id: python.digits-only-for-number
  certainty: suspect
  match: return $S.‹isdigit isnumeric›()
  where: |-
    ask ~ -\d|\d\.\d|negative|decimal
    ask ~ \d\.\d|decimal|float ; not ask ~ (?i)whole|integer
  points: ask ~ .
  fix: "try:\n\tfloat($S)\nexcept ValueError:\n\treturn False\nreturn True"
  reason: '`isdigit` knows no sign or decimal point.'
  ask: isdigit rejects "-5" and "3.2" but those are valid numbers
  example: |-
    def is_number(s):
        «return s.isdigit()→try:
            float(s)
        except ValueError:
            return False
        return True»
  fine:
    - |-
      def is_number(s):
          try:
              float(s)
          except ValueError:
              return False
          return True

- id: python.digits-only-for-integer
  certainty: suspect
  match: $S.‹isdigit isnumeric›()
  where: not ask ~ \d\.\d|decimal|float ; not $S ~ strip\(.-|^(c|ch|char)$
  points: ask ~ (?<!\w)-\d|negative
  fix:
    after $S: .removeprefix("-")
  reason: '`isdigit` knows no minus sign.'
  ask: it rejects "-5"
  example: ok = text.«→removeprefix("-").»isdigit()
  fine:
    - ok = text.removeprefix("-").isdigit()

- id: python.ampersand-escaped-last
  match: kind:call
  where: it ~ ^\w+(?P<F>\.replace\(.<[\s\S]*?)(?P<L>\.replace\(.&., .&amp;.\))$
  fix:
    before $F: $L
    $L: ''
  reason: '`&` must be escaped first, or the other escapes are escaped again.'
  ask: I get &amp;lt;
  example: safe = s.replace("«<", "&lt;").replace("&", "&amp→&", "&amp;").replace("<", "&lt»;")
  fine:
    - safe = s.replace("&", "&amp;").replace("<", "&lt;")

- id: python.words-counted-by-case
  certainty: suspect
  match: kind:‹for_statement for_in_clause›
  where: |-
    it.right ~ ^(?P<T>\w+)\.split\(\)$
    not scope ~ lower|upper|casefold
    not ask ~ (?i)punctuation|\w[,.!]['"]|keep|original|preserv
  points: ask ~ ['"]([A-Z][a-z]+)['"] and ['"](?=[a-z])(?i:\1)['"]|['"]([a-z]+)['"] and ['"](?=[A-Z])(?i:\2)['"]
  fix:
    after $T: .lower()
  reason: The same word in capitals counted as another.
  symptoms: [<letter_case>]
  ask: '"The" and "the" are counted apart'
  example: |-
    for w in text.«→lower().»split():
        counts[w] += 1
  fine:
    - |-
      for w in text.lower().split():
          counts[w] += 1

- id: python.words-keep-punctuation
  certainty: suspect
  match: $T.split()
  where: |-
    not scope ~ strip\(.|\bre\.|isal|translate|punctuation
    not $T ~ lower
    ask ~ (?i)case|capital|['"][A-Z][a-z]+['"]
  points: ask ~ (?i)punctuation|['"]\w+[,.!]['"]
  fix:
    it: re.findall(r"[\w']+", $T.lower())
    import: import re
  reason: Capitals and punctuation made one word count as several.
  ask: word counts treat "The" and "the" as different words, and "cat," isn't counted as "cat"
  example: |-
    «def counts(text):
        c = {}
        for w in text.split(→import re

    def counts(text):
        c = {}
        for w in re.findall(r"[\w']+", text.lower()»):
            c[w] = c.get(w, 0) + 1
        return c
  fine:
    - |-
      import re

      def counts(text):
          c = {}
          for w in re.findall(r"[\w']+", text.lower()):
              c[w] = c.get(w, 0) + 1
          return c

- id: python.lowered-words-keep-punctuation
  certainty: suspect
  match: $T.split()
  where: |-
    not scope ~ strip\(.|\bre\.|isal|translate|punctuation
    $T ~ lower OR not ask ~ (?i)case|capital|['"][A-Z][a-z]+['"]
  points: ask ~ (?i)punctuation|['"]\w+[,.!]['"]
  fix:
    it: re.findall(r"[\w']+", $T)
    import: import re
  reason: Punctuation stayed on the words.
  ask: '"cat," is not counted as "cat"'
  example: |-
    «words = text.lower().split(→import re

    words = re.findall(r"[\w']+", text.lower()»)
  fine:
    - |-
      import re

      words = re.findall(r"[\w']+", text.lower())

- id: python.regex-takes-one-digit
  certainty: suspect
  match: re.‹findall search match›($P, $$$R)
  where: $P ~ (?P<D>\\d|\[0-9\])(?![+*{?]|\\d) ; not $P ~ \\d.*\\d
  points: ask ~ (?i)(single|one|first|separate|individual) digit|digits? (separately|by digit)
  fix:
    after $D: +
  reason: '`\d` is one digit, and `\d+` a run of them.'
  ask: findall only gives me single digits, "12 and 345" gives 1,2,3,4,5
  example: |-
    import re
    def numbers(s):
        return [int(x) for x in re.findall(r"\d«→+»", s)]
  fine:
    - |-
      import re
      def numbers(s):
          return [int(x) for x in re.findall(r"\d+", s)]

- id: python.regex-number-without-fraction
  certainty: suspect
  match: re.‹findall search match›($P, $$$R)
  where: $P ~ ^r.\(?(?P<D>\\d\+)\)?.$ ; ask ~ (?i)minus|negative|(?<!\w)-\d
  points: ask ~ \d\.\d|(?i:decimal)
  fix:
    $D: -?\d+(?:\.\d+)?
  reason: The pattern had no sign and no fraction.
  ask: It misses the minus sign and splits 3.5 into 3 and 5
  example: |-
    import re
    def numbers(s):
        return [float(x) for x in re.findall(r"«\d+→-?\d+(?:\.\d+)?»", s)]
  fine:
    - |-
      import re
      def numbers(s):
          return [float(x) for x in re.findall(r"-?\d+(?:\.\d+)?", s)]

- id: python.regex-number-without-decimals
  certainty: suspect
  match: re.‹findall search match›($P, $$$R)
  where: |-
    $P ~ (?P<D>\\d\+)
    not $P ~ \\\.|\\d.*\\d
    not ask ~ (?i)minus|negative|(?<!\w)-\d
    not scope ~ int\(
  points: ask ~ \d\.\d|(?i:decimal|cents)
  fix:
    after $D: (?:\.\d+)?
  reason: The pattern stopped at the decimal point.
  ask: 12.50 comes out as 12
  example: price = re.search(r"\$(\d+«→(?:\.\d+)?»)", text)
  fine:
    - price = re.search(r"\$(\d+(?:\.\d+)?)", text)

- id: python.regex-number-without-sign
  certainty: suspect
  match: re.‹findall search match›($P, $$$R)
  where: $P ~ ^r.\(?(?P<D>\\d\+) ; not $P ~ - ; $P ~ \\\. OR not ask ~ \d\.\d|(?i:decimal)
  points: ask ~ (?i)minus|negative
  fix:
    before $D: -?
  reason: The pattern had no minus sign.
  ask: it drops the minus sign
  example: found = re.findall(r"«→-?»\d+", text)
  fine:
    - found = re.findall(r"-?\d+", text)

- id: python.fraction-shown-as-percent
  match: kind:interpolation
  where: it.first ~ ^\w+ / \w+$ ; it.after ~ ^% ; not scope ~ 100
  fix:
    after it.first: ' * 100'
  reason: A fraction must be multiplied by 100 to be a percentage.
  ask: prints 0.256 but I want 25.6%
  example: |-
    def pct(part, whole):
        return f"{part / whole«→ * 100»:.1f}%"
  fine:
    - |-
      def pct(part, whole):
          return f"{part / whole * 100:.1f}%"

- id: python.percent-multiplied-twice
  match: kind:interpolation
  where: it ~ (?P<H> \* 100):[.\d]*%\}$
  fix:
    $H: ''
  reason: The `%` format already multiplies by 100.
  ask: shows 2560.0% instead of 25.6%
  example: |-
    def pct(part, whole):
        return f"{part / whole« * 100→»:.1%}"
  fine:
    - |-
      def pct(part, whole):
          return f"{part / whole:.1%}"

- id: python.text-formatted-as-number
  certainty: suspect
  match: kind:interpolation
  where: it ~ :[,.\d]*f\}$ ; it.first AS $V ; not $V is number
  fix:
    $V: float($V)
  reason: '`$V` is text, and the `f` format needs a number.'
  errors:
    - format code 'f' for object of type 'str'
  ask: 'ValueError: Unknown format code ''f'' for object of type ''str'''
  example: |-
    def money(amount):
        return f"${«amount→float(amount)»:.2f}"
  fine:
    - |-
      def money(amount):
          return f"${float(amount):.2f}"

- id: python.split-keeps-spaces
  certainty: suspect
  match: $S.split($C)
  where: |-
    $C ~ ^.[,;|].$
    not scope ~ \w\.strip\(\)(?!\.split)
    it.parent kind return_statement|assignment
    not ask ~ (?i)empty|blank
  points: ask ~ ['"] \w+['"]
  fix: '[part.strip() for part in $S.split($C)]'
  reason: The spaces beside each separator stayed on the parts.
  symptoms: [(leading|extra|stray) space, space (in front|before|after)]
  ask: tags come out as ['a', ' b', ' c']
  example: |-
    def tags(s):
        return «s.split(",")→[part.strip() for part in s.split(",")]»
  fine:
    - |-
      def tags(s):
          return [part.strip() for part in s.split(",")]

- id: python.split-keeps-empty-parts
  certainty: suspect
  match: $S.split($C)
  where: |-
    $C ~ ^.[,;|].$
    not scope ~ \bif\b|filter
    it.parent kind return_statement|assignment
    not it.parent.left kind pattern_list
  points: ask ~ \[(''|"")\]|, (''|"")\]|(?i:empty (string|tag|item|entr|part|one))
  fix: '[part.strip() for part in $S.split($C) if part.strip()]'
  reason: Splitting gives an empty part where nothing is between the separators.
  ask: an empty input gives ['']
  example: tags = «text.split(",")→[part.strip() for part in text.split(",") if part.strip()]»
  fine:
    - tags = [part.strip() for part in text.split(",") if part.strip()]

- id: python.iso-time-with-another-format
  certainty: suspect
  match: $D.strptime($S, $F)
  where: 'ask ~ time data .\d{4}-\d\d-\d\dT\d\d:'
  fix: $D.fromisoformat($S)
  reason: This is ISO text, which `fromisoformat` reads.
  errors:
    - does not match format
  ask: time data '2024-03-01T10:00:00Z' does not match format '%Y-%m-%d %H:%M:%S'
  example: |-
    from datetime import datetime
    def parse(s):
        return datetime.«strptime(s, "%Y-%m-%d %H:%M:%S"→fromisoformat(s»)
  fine:
    - |-
      from datetime import datetime
      def parse(s):
          return datetime.fromisoformat(s)

- id: python.day-first-dates-sorted-as-text
  certainty: suspect
  match: 'lambda $X: $K'
  where: |-
    it.parent.name ~ ^key$
    not scope ~ strptime|split
    not ask ~ (?i)mm/dd|month first|\d\d/(1[3-9]|[23]\d)/
  points: ask ~ (?i)dd/mm/yyyy|(1[3-9]|[23]\d)/\d\d/\d{4}
  fix:
    $K: datetime.strptime($K, "%d/%m/%Y")
    import: from datetime import datetime
  reason: As text, these dates are ordered by their day first.
  ask: sorted by date but 02/01/2024 comes before 15/12/2023. They're dd/mm/yyyy strings
  example: |-
    «def by_date(rows):
        return sorted(rows, key=lambda r: r["date"]→from datetime import datetime

    def by_date(rows):
        return sorted(rows, key=lambda r: datetime.strptime(r["date"], "%d/%m/%Y")»)
  fine:
    - |-
      from datetime import datetime

      def by_date(rows):
          return sorted(rows, key=lambda r: datetime.strptime(r["date"], "%d/%m/%Y"))

- id: python.day-first-texts-sorted
  certainty: suspect
  match: ‹sorted max min›($A)
  where: not scope ~ strptime|split ; not ask ~ (?i)mm/dd|month first|\d\d/(1[3-9]|[23]\d)/
  points: ask ~ (?i)dd/mm/yyyy|(1[3-9]|[23]\d)/\d\d/\d{4}
  fix:
    after $A: ', key=lambda text: datetime.strptime(text, "%d/%m/%Y")'
    import: from datetime import datetime
  reason: As text, these dates are ordered by their day first.
  ask: the dd/mm/yyyy dates are out of order
  example: |-
    «days = sorted(dates→from datetime import datetime

    days = sorted(dates, key=lambda text: datetime.strptime(text, "%d/%m/%Y")»)
  fine:
    - |-
      from datetime import datetime

      days = sorted(dates, key=lambda text: datetime.strptime(text, "%d/%m/%Y"))

- id: python.numbered-names-sorted-as-text
  certainty: suspect
  match: sorted($A)
  points: ask ~ [A-Za-z][-_]?\d\d\b.{0,30}(before|ahead|above).{0,20}[A-Za-z][-_]?\d\b
  fix:
    after $A: ', key=lambda name: [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", name)]'
    import: import re
  reason: As text, 10 comes before 2.
  ask: file10.txt sorts before file2.txt
  example: |-
    «def order(names):
        return sorted(names→import re

    def order(names):
        return sorted(names, key=lambda name: [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", name)]»)
  fine:
    - |-
      import re

      def order(names):
          return sorted(names, key=lambda name: [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", name)])

- id: python.second-word-for-last
  certainty: suspect
  match: $S.split($$$A)[1]
  where: scope ~ (?i)surname|last|family
  fix:
    it.subscript: '-1'
  reason: With a middle name, the second word is not the last.
  symptoms: [middle, three (word|name|part)]
  errors:
    - '[''"]\w+ \w+ \w+[''"]'
  ask: '''Mary Jane Watson'' gives Jane as the surname'
  example: |-
    def surname(full):
        return full.split()[«→-»1]
  fine:
    - |-
      def surname(full):
          return full.split()[-1]

- id: python.name-cut-at-first-dot
  certainty: suspect
  match: $S.split($D)[0]
  where: $D ~ ^.\..$
  points: ask ~ \w\.\w+\.\w|(?i:(more than one|multiple|several|two|extra) dots?)
  fix: $S.rsplit($D, 1)[0]
  reason: Only the last dot starts the extension.
  ask: '"report.final.pdf" gives "report"'
  example: stem = name.«split("."→rsplit(".", 1»)[0]
  fine:
    - stem = name.rsplit(".", 1)[0]

- id: python.capitalize-lowers-the-rest
  certainty: suspect
  match: $S.capitalize()
  where: $S kind identifier
  points: ask ~ \b[A-Z][a-z]+[A-Z]|(?i:only the first|rest (alone|as|unch)|acronym)|\b[A-Z]{3,}\b.*\b[A-Z][a-z]+\b.*lower
  fix: ($S[:1].upper() + $S[1:])
  reason: '`capitalize` also lowers every other letter.'
  ask: capitalize makes "McDonald" into "Mcdonald". Only the first letter should change
  example: |-
    def first_up(s):
        return «s.capitalize(→(s[:1].upper() + s[1:]»)
  fine:
    - |-
      def first_up(s):
          return (s[:1].upper() + s[1:])

- id: python.mask-hides-the-end
  certainty: suspect
  match: $S[:-4] + $M
  where: $M ~ \*
  fix: '"*" * (len($S) - 4) + $S[-4:]'
  reason: The last four were hidden, and the rest shown.
  symptoms: [last (4|four)]
  ask: it masks the wrong part, I want only the last 4 visible
  example: |-
    def mask(n):
        return «n[:-4] + "****"→"*" * (len(n) - 4) + n[-4:]»
  fine:
    - |-
      def mask(n):
          return "*" * (len(n) - 4) + n[-4:]

- id: python.whole-match-for-group
  certainty: suspect
  match:
    - $M.group()
    - $M.group(0)
  where: scope ~ re\.\w+\(r?['"][^'"(]+\((?!\?)
  fix:
    it.arguments: (1)
  reason: Group 0 is the whole match. The part in brackets is group 1.
  symptoms: [just, only, whole, prefix, include]
  ask: group() gives "id=42" and I just want 42
  example: |-
    import re
    def get_id(s):
        return re.search(r"id=(\d+)", s).group(«→1»)
  fine:
    - |-
      import re
      def get_id(s):
          return re.search(r"id=(\d+)", s).group(1)

- id: python.regex-anchors-the-whole-text
  certainty: suspect
  match: re.‹findall finditer search›($P, $S)
  where: $P ~ ^r?.\^|\$.$
  fix:
    after $S: ', re.MULTILINE'
  reason: Without this flag, `^` and `$` match only at the ends of the whole text.
  symptoms: [(each|every|first|other) line, multiline, multi line]
  ask: only matches at the start of the whole text, not each line
  example: |-
    import re
    def errors(log):
        return re.findall(r"^ERROR.*", log«→, re.MULTILINE»)
  fine:
    - |-
      import re
      def errors(log):
          return re.findall(r"^ERROR.*", log, re.MULTILINE)

- id: python.regex-by-case
  certainty: suspect
  match: re.‹findall finditer search match fullmatch›($P, $S)
  where: not scope ~ lower|upper|\(\?i
  points: ask ~ ['"](\w+)['"] (and|or) ['"](?!\1)(?i:\1)['"]
  fix:
    after $S: ', re.IGNORECASE'
  reason: A pattern tells capitals from small letters.
  symptoms: [<letter_case>]
  ask: misses "error" and "Error"
  example: |-
    import re
    def has_error(line):
        return bool(re.search("ERROR", line«→, re.IGNORECASE»))
  fine:
    - |-
      import re
      def has_error(line):
          return bool(re.search("ERROR", line, re.IGNORECASE))

- id: python.item-sought-in-joined-text
  certainty: suspect
  match: $W in $S
  where: $S kind identifier ; not scope ~ split
  points: ask ~ (?i)comma.separated
  fix:
    $S: '[part.strip() for part in $S.split(",")]'
  reason: '`in` on text finds parts of longer items too.'
  ask: permission check lets everyone in when roles is "superadmin_viewer"... it's a comma separated string
  example: |-
    def is_admin(roles):
        return "admin" in «roles→[part.strip() for part in roles.split(",")]»
  fine:
    - |-
      def is_admin(roles):
          return "admin" in [part.strip() for part in roles.split(",")]

- id: python.second-step-starts-again
  match: $R = $A.$M($$$X)
  where: |-
    $R.bound ~ ^$A(\.(replace|strip|lower|upper)\(|$)
    not $R = $A
    $M ~ ^(replace|strip|lower|upper|title)$
    not $X mentions $R
    not it inside if_statement
    not $R.declaration within it
    $R.bound ~ \( OR loop exists
  fix:
    it.right.function.object: $R
  reason: This started again from `$A`, and lost the step before.
  ask: only the last word is hidden
  example: |-
    def clean(s, words):
        out = s
        for w in words:
            out = «s→out».replace(w, "*")
        return out
  fine:
    - |-
      def clean(s, words):
          out = s
          for w in words:
              out = out.replace(w, "*")
          return out

- id: python.alternatives-outside-the-anchors
  match: kind:string
  where: it ~ ^r.\^(?P<B>\w+(\|\w+)+)\$.$
  fix:
    $B: (?:$B)
  reason: '`|` splits the whole pattern, so each anchor held for only one side.'
  ask: it accepts catfish
  example: ok = re.match(r"^«cat|dog→(?:cat|dog)»$", s)
  fine:
    - ok = re.match(r"^(?:cat|dog)$", s)

- id: python.zero-is-plural
  certainty: suspect
  match: $S if $N > 1 else $E
  where: $S ~ s.$
  fix:
    it.second: $N != 1
  reason: The plural is for every number but 1.
  symptoms: ['0', zero]
  ask: it says "0 item" for zero
  example: word = "items" if n «>→!=» 1 else "item"
  fine:
    - word = "items" if n != 1 else "item"

- id: python.clock-times-compared-as-text
  certainty: suspect
  match: $A ‹< > <= >=› $B
  where: $A declared parameter ; $B declared parameter ; not scope ~ split|strptime
  points: |-
    ask ~ \b\d:\d\d.*\b\d\d:\d\d|\b\d\d:\d\d.*\b\d:\d\d
    not ask ~ (?i)midnight|overnight|[ap]m\b
  fix:
    after $A: .zfill(5)
    after $B: .zfill(5)
  reason: As text, "9:30" comes after "10:00" unless it has a leading zero.
  ask: '"9:30" is treated as later than "10:00"'
  example: |-
    def earlier(a, b):
        return a« < b→.zfill(5) < b.zfill(5)»
  fine:
    - |-
      def earlier(a, b):
          return a.zfill(5) < b.zfill(5)

- id: python.replacements-undo-each-other
  match: kind:call
  where: |-
    not it.parent kind attribute
    it ~ ^(?P<S>\w+(\.upper\(\))?)\.replace\(.A., .T.\)\.replace\(.T., .A.\)\.replace\(.[CG]., .[CG].\)\.replace\(.[CG]., .[CG].\)$
  fix: $S.translate(str.maketrans("ATCG", "TAGC"))
  reason: Each replacement also changed what the one before had written.
  ask: 'DNA complement gives all As and Cs: A→T then back again'
  example: |-
    def complement(s):
        return s.«replace("A", "T").replace("T", "A").replace("C", "G").replace("G", "C"→translate(str.maketrans("ATCG", "TAGC")»)
  fine:
    - |-
      def complement(s):
          return s.translate(str.maketrans("ATCG", "TAGC"))

- id: python.domain-without-its-boundary
  certainty: suspect
  match: $E.endswith($D)
  where: $E ~ mail ; $D ~ ^.(?P<N>\w[\w-]*\.\w+).$
  fix:
    before $N: '@'
  reason: Without `@`, any longer domain with this ending passed.
  symptoms: [pass, accept, match, through]
  ask: evil-example.com passes the domain check for example.com
  example: |-
    def ours(email):
        return email.endswith("«→@»example.com")
  fine:
    - |-
      def ours(email):
          return email.endswith("@example.com")

- id: python.dict-given-to-format
  certainty: suspect
  match: $S.format($D)
  where: $S.bound ~ \{[a-z_]\w*\} ; $D kind identifier ; not $S ~ \{$D\}
  fix:
    before $D: '**'
  reason: Named fields need keyword arguments.
  errors:
    - KeyError
  ask: 'KeyError: ''name'' when formatting'
  example: |-
    def greet(user):
        return "Hi {name}".format(«→**»user)
  fine:
    - |-
      def greet(user):
          return "Hi {name}".format(**user)

- id: python.named-field-given-by-position
  match: $S.format($D)
  where: $S ~ \{$D(:[^}]*)?\} ; $D kind identifier
  fix:
    before $D: $D=
  reason: A named field needs a keyword argument.
  errors:
    - KeyError
  ask: 'KeyError: ''name'''
  example: text = "Hi {name}".format(name«→=name»)
  fine:
    - text = "Hi {name}".format(name=name)

- id: python.print-ends-each-line
  certainty: suspect
  match: print($V)
  where: loop exists ; not $V kind keyword_argument ; loop.body count 1 ; not loop.loop exists
  fix:
    after $V: ', end=""'
  reason: '`print` ends the line each time unless told not to.'
  symptoms: [(one|same|single) (row|line), own line]
  ask: stars are each on their own line, want one row
  example: |-
    for i in range(5):
        print("*"«→, end=""»)
  fine:
    - |-
      for i in range(5):
          print("*", end="")

- id: python.hex-not-padded
  match: kind:interpolation
  where: it ~ :(?P<X>[xX])\}$ ; it.parent ~ ^f.#
  fix:
    before $X: '02'
  reason: Each part of a colour needs two digits.
  ask: 'rgb(0, 5, 255) gives #05ff'
  example: |-
    def rgb(r, g, b):
        return f"#{r:«x}{g:x}{b:x→02x}{g:02x}{b:02x»}"
  fine:
    - |-
      def rgb(r, g, b):
          return f"#{r:02x}{g:02x}{b:02x}"

- id: python.hex-with-prefix
  certainty: suspect
  match: hex($N)
  where: it.statement ~ ['"]#['"]
  fix: format($N, "02x")
  reason: '`hex` writes `0x` and no leading zero.'
  errors:
    - 0x
  ask: hex colour has 0x in it
  example: |-
    def rgb(r, g, b):
        return "#" + «hex(r) + hex(g) + hex(b→format(r, "02x") + format(g, "02x") + format(b, "02x"»)
  fine:
    - |-
      def rgb(r, g, b):
          return "#" + format(r, "02x") + format(g, "02x") + format(b, "02x")

- id: python.float-formatted-as-whole
  certainty: suspect
  match: kind:interpolation
  where: it ~ :\d*d\}$ ; scope ~ divmod\((?P<S>\w+), ; not $S ~ int
  fix:
    $S: int($S)
  reason: '`divmod` of a float gives floats.'
  errors:
    - format code 'd' for object of type 'float'
  ask: 'ValueError: Unknown format code ''d'' for object of type ''float'''
  example: |-
    def fmt(s):
        m, sec = divmod(«s→int(s)», 60)
        return f"{m}:{sec:02d}"
  fine:
    - |-
      def fmt(s):
          m, sec = divmod(int(s), 60)
          return f"{m}:{sec:02d}"
