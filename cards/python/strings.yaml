- id: py.reverse-string
  asks: [reverse a string, spell a word backwards, check if a string is a palindrome, '[::-1] on a string']
  answer: >-
    Slice it with a step of -1: `text[::-1]`. Strings have no `reverse` method because they are immutable.
    A palindrome satisfies `text == text[::-1]`.
  example: |
    print("hello"[::-1])
  output: olleh
  source: slice
- id: py.substring-test
  asks: [check if a string contains a substring, string contains, check if a word is in a string, check
      if a string contains any of several words]
  covers: another text method list
  answer: >-
    Use `in`: `"lo" in text` gives `True` or `False`. It is case-sensitive, so lowercase both sides to
    ignore case. For several words, use `any(w in text for w in words)`.
  example: |
    print("ell" in "hello")
  output: 'True'
  source: str
- id: py.substring
  asks: [get a substring, slice a string, first n characters of a string, remove the last character of
      a string, remove the first character of a string, chop the last character off a string]
  covers: extract part truncate cut
  answer: >-
    Slice it: `text[start:end]` runs from `start` up to but not including `end`. `text[:n]` is the first
    n characters, `text[1:]` drops the first and `text[:-1]` drops the last.
  example: |
    text = "python"
    print(text[1:4], text[:2], text[1:], text[:-1])
  output: yth py ython pytho
  source: slice
- id: py.split
  asks: [split a string, split a string by comma, split a sentence into words, convert a string to a list,
    split]
  covers: delimiter separator whitespace spaces
  answer: >-
    `text.split(",")` cuts the string at each separator and returns a list. With no argument, it splits
    on runs of whitespace and drops empty strings. `list(text)` gives single characters.
  example: |
    print("a,b".split(","), " a  b ".split())
  output: '[''a'', ''b''] [''a'', ''b'']'
  source: str.split
- id: py.split-once
  asks: [split on the first occurrence only, split on the last delimiter, get the text after a character,
    partition, rsplit]
  covers: string before once maxsplit
  answer: >-
    `text.split(sep, 1)` splits at the first separator and `rsplit(sep, 1)` at the last. `partition(sep)`
    always returns three parts: the text before, the separator and the text after.
  example: |
    print("a=b=c".split("=", 1), "a=b=c".rsplit("=", 1), "a=b".partition("="))
  output: '[''a'', ''b=c''] [''a=b'', ''c''] (''a'', ''='', ''b'')'
  source: str.partition
- id: py.split-many
  asks: [split a string on multiple delimiters, split on several separators, re.split, split on commas
      and semicolons]
  covers: regex
  answer: >-
    `str.split` takes one separator, so use `re.split` with a character class or alternatives.
  example: |
    import re
    print(re.split(r"[,;]\s*", "a, b;c"))
  output: '[''a'', ''b'', ''c'']'
  source: re.split
- id: py.splitlines
  asks: [split a string into lines, splitlines, split on newlines, loop over the lines of a string]
  covers: multiline
  answer: >-
    `text.splitlines()` returns the lines without their endings. Unlike `split("\n")`, it handles `\r\n`
    and leaves no empty item after a final newline.
  example: |
    print("a\r\nb\n".splitlines())
  output: '[''a'', ''b'']'
  source: str.splitlines
- id: py.chars
  asks: [split a string into characters, loop over the characters of a string, string to a list of letters,
    iterate through each letter of a word]
  covers: each iterate
  answer: >-
    A string is iterable, so `for ch in text` visits each character and `list(text)` puts them in a list.
  example: |
    print(list("abc"))
  output: '[''a'', ''b'', ''c'']'
  source: list
- id: py.join
  asks: [join a list into a string, convert a list to a string, join, make a comma separated string from
      a list, print a list without brackets, glue words together with commas, combine a list of strings
      into one string]
  covers: separator concatenate items spaces numbers characters sentence between
  errors:
  - 'sequence item *: expected str instance, * found'
  answer: >-
    Call `join` on the separator: `", ".join(items)`. Every item must be a string, or it raises `TypeError`,
    so convert numbers with `map(str, items)`.
  example: |
    print(", ".join(["a", "b"]), "-".join(map(str, [1, 2])))
  output: a, b 1-2
  source: str.join
- id: py.concat
  asks: [concatenate strings, combine two strings, append to a string, build a string in a loop efficiently]
  covers: plus add join slow
  answer: >-
    Use `+` or an f-string for a few pieces. Strings are immutable, so each `+=` may copy the whole text;
    in a loop, collect the pieces in a list and call `"".join(parts)` once.
  example: |
    a, b = "Hello", "world"
    print(a + " " + b, f"{a} {b}")
  output: Hello world Hello world
  source: str.join
- id: py.strip
  asks: [trim whitespace, strip, remove leading and trailing spaces, remove a trailing newline, strip
      vs lstrip vs rstrip]
  covers: string end start beginning
  answer: >-
    `text.strip()` returns a copy without whitespace (spaces, tabs, newlines) at either end.
    `lstrip()` trims only the left and `rstrip()` only the right; `rstrip("\n")` removes just
    trailing newlines. It removes leading and trailing whitespace from both ends, never the middle,
    and the original string is unchanged. Given an argument, it removes any of those characters
    instead.
  example: |
    print(repr("  hi \n".strip()))
  output: '''hi'''
  source: str.strip
- id: py.remove-spaces
  asks: [remove all spaces from a string, collapse multiple spaces into one, remove all whitespace, get
      rid of extra spaces between words]
  covers: extra single replace
  answer: >-
    `text.replace(" ", "")` removes spaces, and `"".join(text.split())` all whitespace. Join with `" "`
    to collapse each run to a single space.
  example: |
    text = "a  b \t c"
    print("".join(text.split()), "/", " ".join(text.split()))
  output: abc / a b c
  source: str.split
- id: py.removeprefix
  asks: [remove a prefix from a string, remove a suffix from a string, strip removes too many characters,
    rstrip vs removesuffix]
  covers: lstrip removeprefix letters extra
  answer: >-
    Use `removeprefix` or `removesuffix` (Python 3.9+). `strip`, `lstrip` and `rstrip` treat their argument
    as a set of characters, not a substring, so they can remove too much.
  example: |
    print("test.txt".removesuffix(".txt"), "test.txt".rstrip(".txt"))
  output: test tes
  source: str.removeprefix
- id: py.replace
  asks: [replace a substring, replace text in a string, remove a character from a string, replace does
      not change my string, remove a substring]
  covers: all occurrences first word working
  answer: >-
    `text.replace(old, new)` returns a new string with every occurrence replaced; a third argument limits
    the count, and `""` as `new` removes it. Strings are immutable, so you must assign the result.
  example: |
    text = "a-b-c"
    text = text.replace("-", "")
    print(text)
  output: abc
  source: str.replace
- id: py.case
  asks: [convert a string to lowercase, convert a string to uppercase, capitalize the first letter, title
      case, capitalize vs title]
  covers: each word upper lower
  answer: >-
    `lower()` and `upper()` change every letter. `capitalize()` uppercases the first character and lowercases
    the rest, and `title()` does that to each word. All return a new string.
  example: |
    s = "hello World"
    print(s.lower(), s.upper(), s.capitalize(), s.title(), sep=", ")
  output: hello world, HELLO WORLD, Hello world, Hello World
  source: str.lower
- id: py.casefold
  asks: [compare strings ignoring case, case insensitive string comparison, casefold vs lower, match text
      regardless of case]
  covers: equal
  answer: >-
    Compare `a.casefold() == b.casefold()`. `casefold` is a stronger `lower` that also handles letters
    such as the German ß.
  example: |
    print("Straße".casefold() == "STRASSE".casefold())
  output: 'True'
  source: str.casefold
- id: py.startswith
  asks: [check if a string starts with a prefix, check if a string ends with a suffix, startswith, endswith]
  covers: begins multiple something
  answer: >-
    `text.startswith(prefix)` and `text.endswith(suffix)` return `True` or `False`. Pass a tuple to accept
    any of several.
  example: |
    print("photo.png".startswith("ph"), "photo.png".endswith((".jpg", ".png")))
  output: True True
  source: str.startswith
- id: py.find
  asks: [find the position of a substring, find vs index, index of a character in a string, find the last
      occurrence in a string]
  covers: rfind
  errors:
  - substring not found
  answer: >-
    `text.find(sub)` returns the index of the first occurrence, or -1 if there is none. `text.index(sub)`
    is the same but raises `ValueError` when it is absent. `rfind` searches from the right.
  example: |
    print("banana".find("a"), "banana".rfind("a"), "banana".find("z"))
  output: 1 5 -1
  source: str.find
- id: py.count-substring
  asks: [count occurrences of a character in a string, count a substring, count the words in a string,
    how many times does a letter appear in a word]
  covers: how many times letter appears
  answer: >-
    `text.count(sub)` counts non-overlapping occurrences of a character or substring. The number of words
    is `len(text.split())`.
  example: |
    print("banana".count("a"), len("two words".split()))
  output: 3 2
  source: str.count
- id: py.is-number
  asks: [check if a string is a number, check if a string contains only digits, isdigit vs isnumeric,
    check if input is an integer]
  covers: numeric float valid isdecimal negative
  answer: >-
    Try `float(text)` or `int(text)` and catch `ValueError`. `isdigit()` is true only when every character
    is a digit, so it rejects "-1" and "1.5". `isdecimal()` is stricter about Unicode digits, and `isnumeric()`
    also accepts characters such as ½.
  example: |
    def is_number(text):
        try:
            float(text)
        except ValueError:
            return False
        return True
    print(is_number("-1.5"), "-1.5".isdigit())
  output: True False
  source: str.isdigit
- id: py.string-empty
  asks: [check if a string is empty, check if a string is blank, test for a whitespace only string, string
      has nothing in it]
  covers: None
  answer: >-
    An empty string is falsy, so write `if not text:`, which also catches `None`. Use `if not text.strip():`
    to treat whitespace as empty.
  example: |
    print(not "", not "  ".strip())
  output: True True
  source: str.strip
- id: py.punctuation
  asks: [remove punctuation from a string, remove special characters from a string, keep only letters
      and digits, translate]
  covers: alphanumeric non strip
  answer: >-
    `str.translate` with a table from `str.maketrans` deletes a set of characters in one pass; `string.punctuation`
    lists the ASCII ones. To keep only letters and digits, filter with `isalnum()`.
  example: |
    import string
    print("Hi, you!".translate(str.maketrans("", "", string.punctuation)))
    print("".join(c for c in "a-b 1" if c.isalnum()))
  output: |
    Hi you
    ab1
  source: str.translate
- id: py.isalpha
  asks: [check if a string contains only letters, isalpha, isalnum, check if a string is uppercase]
  covers: alphabetic alphanumeric lowercase character
  answer: >-
    `isalpha()` is true if every character is a letter, and `isalnum()` if each is a letter or digit.
    `isupper()` and `islower()` test the case. All are false for an empty string.
  example: |
    print("abc".isalpha(), "a1".isalnum(), "AB".isupper())
  output: True True True
  source: str.isalpha
