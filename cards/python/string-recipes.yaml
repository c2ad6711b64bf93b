- id: py.replace-many
  asks: [replace multiple characters in a string, replace several substrings at once, maketrans, swap
      several different characters in text]
  covers: different dict mapping
  answer: >-
    For single characters, build a table with `str.maketrans` and call `translate`, which replaces them
    all in one pass. For longer substrings, chain `replace` calls or loop over a dict of replacements.
  example: |
    print("a-b_c".translate(str.maketrans({"-": " ", "_": " "})))
  output: a b c
  source: str.maketrans
- id: py.replace-last
  asks: [replace the last occurrence in a string, replace only the final match of a substring, replace
      from the right, change the last comma in a string]
  answer: >-
    Split once from the right and join with the new text. `replace(old, new, 1)` changes only the first
    occurrence.
  example: |
    print(" and ".join("a, b, c".rsplit(", ", 1)))
  output: a, b and c
  source: str.rsplit
- id: py.string-insert
  asks: [insert a character into a string at an index, add text in the middle of a string, insert a substring
      at a position, put a character at a position in a string]
  answer: >-
    Strings are immutable, so build a new one from the slices on each side of the position.
  example: |
    text, i = "2024", 2
    print(text[:i] + "-" + text[i:])
  output: 20-24
  source: slice
- id: py.remove-newlines
  asks: [remove all newlines from a string, replace line breaks with spaces, turn multiline text into
      one line, get rid of line breaks in text]
  covers: carriage return
  answer: >-
    Split it into lines and join them again, which handles both `\n` and Windows `\r\n`. To remove only
    the newline at the end, use `rstrip("\r\n")`.
  example: |
    print(" ".join("a\r\nb\nc".splitlines()))
  output: a b c
  source: str.splitlines
- id: py.remove-digits
  asks: [remove digits from a string, strip numbers out of text, keep only the non-digit characters, delete
      all numbers from a string]
  answer: >-
    Filter the characters with `isdigit` and join the rest, or use `re.sub(r"\d", "", text)`.
  example: |
    print("".join(c for c in "a1b22" if not c.isdigit()))
  output: ab
  source: str.isdigit
- id: py.sort-string
  asks: [sort the characters of a string, put the letters of a word in alphabetical order, check if two
      strings are anagrams, sort a string alphabetically]
  answer: >-
    `sorted(text)` returns a list of the characters in order, so join it to get a string. Two strings
    are anagrams when their sorted characters are equal.
  example: |
    print("".join(sorted("cab")), sorted("listen") == sorted("silent"))
  output: abc True
  source: sorted
- id: py.alphabet
  asks: [get a list of the alphabet, all letters from a to z, ascii_lowercase, string.ascii_letters]
  covers: range
  answer: >-
    The `string` module has `ascii_lowercase`, `ascii_uppercase` and `digits`. Wrap one in `list()` for
    separate letters.
  example: |
    import string
    print(string.ascii_lowercase)
  output: abcdefghijklmnopqrstuvwxyz
  source: string
- id: py.compare-strings
  asks: [compare two strings, check if two strings are equal, strings look the same but are not equal,
    string equality]
  covers: equality identical
  answer: >-
    Use `==`, which compares the characters and is case-sensitive; never `is`. If equal-looking strings
    differ, print their `repr`: a trailing newline or space is the usual cause. `<` orders strings by
    code point.
  example: |
    print("yes\n" == "yes", "yes\n".strip() == "yes")
  output: False True
  source: str
- id: py.similarity
  asks: [similarity between two strings, fuzzy string matching, find the closest matching word, difflib]
  covers: similar
  answer: >-
    `difflib.SequenceMatcher(None, a, b).ratio()` scores similarity from 0 to 1, and `get_close_matches`
    picks the nearest words from a list.
  example: |
    from difflib import get_close_matches
    print(get_close_matches("appel", ["apple", "pear"]))
  output: '[''apple'']'
  source: difflib
- id: py.all-positions
  asks: [find all occurrences of a substring, every index of a substring in a string, positions of all
      matches in a string, locate each match of a substring]
  answer: >-
    Use `re.finditer` with `re.escape`, and take each match's `start()`. The matches do not overlap.
  example: |
    import re
    print([m.start() for m in re.finditer(re.escape("an"), "banana")])
  output: '[1, 3]'
  source: re.finditer
- id: py.split-every
  asks: [split a string every n characters, break a string into fixed length pieces, chunk a string, cut
      text into pieces of equal size]
  answer: >-
    Slice it in steps of n; the last piece may be shorter.
  example: |
    text, n = "abcde", 2
    print([text[i:i + n] for i in range(0, len(text), n)])
  output: '[''ab'', ''cd'', ''e'']'
  source: slice
- id: py.reverse-words
  asks: [reverse the words in a sentence, reverse word order, put the last word first and the first last,
    flip the order of words in a string]
  covers: string
  answer: >-
    Split the text into words, reverse that list, and join it again.
  example: |
    print(" ".join(reversed("one two three".split())))
  output: three two one
  source: reversed
- id: py.html-escape
  asks: [escape HTML in a string, decode HTML entities, html.unescape, html.escape]
  covers: special characters
  answer: >-
    `html.escape` turns `&`, `<`, `>` and quotes into entities, so text is safe inside a page. `html.unescape`
    reverses it.
  example: |
    import html
    print(html.escape("<b>"), html.unescape("&amp;"))
  output: '&lt;b&gt; &'
  source: html.escape
- id: py.bytes-hex
  asks: [convert bytes to hex, convert a hex string to bytes, fromhex, show bytes as hexadecimal]
  answer: >-
    `data.hex()` gives two hexadecimal digits for each byte, and `bytes.fromhex(text)` reverses it.
  example: |
    print(b"hi".hex(), bytes.fromhex("6869"))
  output: 6869 b'hi'
  source: bytes.hex
- id: py.stringio
  asks: [StringIO, treat a string as a file, BytesIO, in-memory file]
  answer: >-
    `io.StringIO` is a text file that lives in memory, for code that expects a file object; `BytesIO`
    is the binary version. `getvalue()` returns its contents.
  example: |
    from io import StringIO
    print(StringIO("a\nb").readlines())
  output: '[''a\n'', ''b'']'
  source: io.StringIO
- id: py.re-flags
  asks: [case insensitive regex with re, re.IGNORECASE, re.MULTILINE vs re.DOTALL, regex flags in re]
  covers: flags
  answer: >-
    Pass `flags=`. `re.IGNORECASE` ignores case, `re.MULTILINE` makes `^` and `$` match at each line,
    and `re.DOTALL` lets `.` match newlines. Combine them with `|`.
  example: |
    import re
    print(re.findall("cat", "Cat CAT", flags=re.IGNORECASE))
  output: '[''Cat'', ''CAT'']'
  source: re
- id: py.re-compile
  asks: [re.compile, is it worth compiling a regex, reuse a compiled pattern, precompile a regex]
  answer: >-
    `re.compile` returns a reusable pattern object with methods such as `search` and `sub`. The `re` functions
    already cache recent patterns, so the gain is mostly readability.
  example: |
    import re
    number = re.compile(r"\d+")
    print(number.findall("a1 b22"))
  output: '[''1'', ''22'']'
  source: re.compile
- id: py.re-escape
  asks: [re.escape, use a variable in a regex pattern, match literal text with re, escape special regex
      characters]
  answer: >-
    `re.escape(text)` escapes the characters that are special in a pattern, so a variable's text is matched
    literally.
  example: |
    import re
    print(re.escape("1+1"))
  output: 1\+1
  source: re.escape
