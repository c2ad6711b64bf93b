- id: regex.what
  asks: [regular expression, regex basics, regex cheat sheet]
  covers: syntax
  answer: >-
    A regular expression is a pattern for matching text. `.` is any character, `\d` a digit, `[abc]`
    one of a set, `*`, `+` and `?` repeat, `^` and `$` anchor, and parentheses group.
- id: regex.quantifiers
  asks: [regex * vs +, regex quantifiers, question mark in a regex, star vs plus in a regex]
  covers: repeat optional
  answer: >-
    Quantifiers repeat the previous item: `*` zero or more times, `+` one or more, `?` zero or one
    (optional), `{3}` exactly three and `{2,5}` two to five.
  example: |
    console.log(/^ab*$/.test("a"), /^ab+$/.test("a"));
  output: |
    true false
- id: regex.greedy
  asks: [greedy vs lazy, non-greedy match, ".* vs .*?", regex matches too much]
  covers: quantifier
  answer: >-
    Quantifiers are greedy: they match as much as possible. Adding `?` makes them lazy, matching as
    little as possible.
  example: |
    console.log("<a><b>".match(/<.*>/)[0], "<a><b>".match(/<.*?>/)[0]);
  output: |
    <a><b> <a>
- id: regex.anchors
  asks: [regex anchors, ^ and $ in a regex, regex match the whole string, caret in a regex]
  covers: dollar
  answer: >-
    `^` matches the start of the string and `$` the end, so both together require a full match. In
    multiline mode they match at each line. First inside brackets, `^` means not.
  example: |
    console.log(/\d+/.test("a1"), /^\d+$/.test("a1"));
  output: |
    true false
- id: regex.classes
  asks: [character class, square brackets in a regex, negated character class]
  covers: range except
  answer: >-
    Brackets match one character from a set: `[abc]`, or a range such as `[a-z]`. `[^abc]` matches
    any character except those.
- id: regex.shorthand
  asks: [\d \w \s, \w in a regex, \s in a regex, \d in a regex]
  answer: >-
    `\d` is a digit, `\w` a word character (letter, digit or underscore) and `\s` whitespace. The
    capitals `\D`, `\W` and `\S` match the opposite.
- id: regex.boundary
  asks: [word boundary, \b in a regex, regex match a whole word]
  answer: >-
    `\b` matches the position between a word character and anything else, consuming nothing, so it
    finds whole words.
  example: |
    console.log(/\bcat\b/.test("a cat"), /\bcat\b/.test("category"));
  output: |
    true false
- id: regex.dot
  asks: [dot in a regex, regex match across lines, dot does not match newline]
  covers: dotall
  answer: >-
    `.` matches any one character except a newline. The `s` flag (`re.DOTALL` in Python) includes
    newlines. `\.` is a literal dot.
- id: regex.escape
  asks: [escape special characters in a regex, regex match a literal dot, regex metacharacters]
  answer: >-
    Put a backslash before any of `. * + ? ^ $ ( ) [ ] { } | \` to match it literally. For text in a
    variable, use `re.escape` in Python or `RegExp.escape` in recent JavaScript.
- id: regex.groups
  asks: [capture group, parentheses in a regex, extract part of a regex match]
  answer: >-
    Parentheses group part of a pattern and capture what it matched. Groups are numbered from 1;
    group 0 is the whole match.
  example: |
    console.log("2025-05".match(/(\d+)-(\d+)/)[2]);
  output: |
    05
- id: regex.non-capturing
  asks: [non-capturing group, "?: in a regex", capturing vs non-capturing group]
  answer: >-
    `(?:...)` groups a pattern, for a quantifier or alternation, without capturing the text or
    taking a group number as plain parentheses do.
- id: regex.named
  asks: [named capture group, named groups in a regex, get a regex group by name]
  answer: >-
    Write `(?<name>...)` in JavaScript, or `(?P<name>...)` in Python, and read the match by that
    name.
  example: |
    console.log("2025-05".match(/(?<year>\d{4})/).groups.year);
  output: |
    2025
- id: regex.backreference
  asks: [backreference, backslash 1 in a regex, use a captured group in the replacement]
  answer: >-
    `\1` in a pattern matches the same text that group 1 captured. In a replacement it is `$1` in
    JavaScript and `\1` in Python.
  example: |
    console.log("Ada Byron".replace(/(\w+) (\w+)/, "$2 $1"));
  output: |
    Byron Ada
- id: regex.alternation
  asks: [regex alternation, pipe in a regex, regex match one word or another]
  answer: >-
    `|` means or. It has the lowest precedence, so group it: `^(cat|dog)$` rather than `^cat|dog$`.
- id: regex.lookaround
  asks: [lookahead, lookbehind, negative lookahead, lookahead vs lookbehind]
  covers: lookaround positive
  answer: >-
    Lookarounds test what is next to a position without consuming it. `(?=x)` requires x to follow
    and `(?!x)` forbids it; `(?<=x)` and `(?<!x)` do the same for what comes before.
  example: |
    console.log("10kg 20px".match(/\d+(?=px)/)[0]);
  output: |
    20
- id: regex.flags
  asks: [regex flags, case-insensitive regex, regex multiline flag, regex g flag]
  covers: global
  answer: >-
    `i` ignores case, `m` makes `^` and `$` match at each line, and `s` lets the dot match newlines.
    JavaScript's `g` finds all matches. Python uses `re.I`, `re.M` and `re.S`.
