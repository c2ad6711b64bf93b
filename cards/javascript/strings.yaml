- id: js.template-literal
  asks:
    - template literal
    - backticks
    - string interpolation
    - insert a variable into a string
    - "${"
    - embed a variable in a string
    - dollar sign and curly braces in a string
    - f-string equivalent
  covers: dollar curly braces format value embed
  answer: >-
    A template literal is a string in backticks. `${expression}` inside it is evaluated and inserted
    (interpolation), and it may span multiple lines. In single or double quotes, `${}` is just text.
  example: |
    const name = "Ann";
    console.log(`Hi ${name}, ${1 + 1}`);
  output: |
    Hi Ann, 2
- id: js.multiline
  asks: [multiline string, newline in a string, line break in a string]
  answer: >-
    Use backticks (a template literal), which keep line breaks as typed, or put `\n` in an ordinary
    string.
  example: |
    console.log(`one
    two`);
  output: |
    one
    two
- id: js.quotes
  asks: [single vs double quotes, escape a quote in a string, quotes vs backticks]
  covers: apostrophe backslash
  answer: >-
    Single and double quotes make identical strings; be consistent. To include the same quote,
    escape it with a backslash or use the other kind. Backticks add `${}` interpolation and multiple
    lines.
  example: |
    console.log('it\'s', "it's");
  output: |
    it's it's
- id: js.concat-strings
  asks: [concatenate strings, join two strings, append to a string]
  covers: add
  answer: >-
    Use `+` or `+=`, or a template literal. For many pieces, put them in an array and `join`.
  example: |
    const a = "Hi", b = "Ann";
    console.log(a + " " + b, `${a} ${b}`);
  output: |
    Hi Ann Hi Ann
- id: js.contains-substring
  asks:
    - check if a string contains a substring
    - string includes
    - check if a string contains a word
    - check if a string has another string as a part
    - check if text is inside a string
    - search a string for a word
  covers: case insensitive character phrase sentence appears
  answer: >-
    Use `text.includes(part)`, which returns true or false. It is case sensitive, so lowercase both
    sides to ignore case.
  example: |
    console.log("Hello world".includes("world"));
  output: |
    true
  source: String.prototype.includes
- id: js.starts-ends
  asks: [check if a string starts with a prefix, check if a string ends with a suffix, startsWith, endsWith]
  covers: begins another
  answer: >-
    Use `startsWith` and `endsWith`. Both return a boolean and are case sensitive.
  example: |
    console.log("photo.png".startsWith("ph"), "photo.png".endsWith(".png"));
  output: |
    true true
  source: String.prototype.startsWith
- id: js.string-index
  asks: [find the position of a substring, string indexOf, index of a character in a string]
  covers: lastIndexOf
  answer: >-
    `indexOf` returns the index of the first occurrence, or -1 if there is none. `lastIndexOf` finds
    the last.
  example: |
    console.log("banana".indexOf("a"), "banana".lastIndexOf("a"));
  output: |
    1 5
  source: String.prototype.indexOf
- id: js.replace-all
  asks:
    - replace all occurrences in a string
    - replaceAll
    - replace vs replaceAll
    - replace only changes the first match
    - replace text in a string
    - replace every space in a string
    - replace only replaces the first one
  covers: substring character word instances dashes
  answer: >-
    Use `replaceAll(old, new)`, or `replace` with a regex that has the `g` flag. With a plain
    string, `replace` changes only the first match. Both return a new string, so assign the result.
  example: |
    console.log("a-b-c".replace("-", "+"), "a-b-c".replaceAll("-", "+"));
  output: |
    a+b-c a+b+c
  source: String.prototype.replaceAll
- id: js.split
  asks:
    - split a string
    - string to array
    - split a string by comma
    - split a string into words
    - split a string into lines
  covers: separator delimiter space
  answer: >-
    `split(separator)` returns an array of the pieces between separators. Use `/\s+/` for words and
    `/\r?\n/` for lines.
  example: |
    console.log("a,b".split(","), "one  two".split(/\s+/));
  output: |
    [ 'a', 'b' ] [ 'one', 'two' ]
  source: String.prototype.split
- id: js.characters
  asks:
    - iterate over the characters of a string
    - split a string into characters
    - string to array of characters
  covers: each letter
  answer: >-
    Use `for...of`, or spread into an array with `[...text]`. Unlike `split("")`, these keep
    two-unit characters such as most emoji whole.
  example: |
    console.log([..."hi!"]);
  output: |
    [ 'h', 'i', '!' ]
- id: js.substring
  asks:
    - get a substring
    - slice vs substring
    - substring vs substr
    - get the first n characters of a string
    - extract part of a string
    - cut a string
    - get the last n characters of a string
  covers: index portion
  answer: >-
    `slice(start, end)` returns the characters from `start` up to, but not including, `end`;
    negative indexes count from the end. `substring` is similar but treats negatives as 0 and swaps
    reversed arguments. `substr(start, length)` is deprecated.
  example: |
    console.log("JavaScript".slice(0, 4), "JavaScript".slice(-6));
  output: |
    Java Script
  source: String.prototype.slice
- id: js.last-char
  asks: [get the last character of a string, final letter of a string]
  answer: >-
    Use `text.at(-1)` or `text.slice(-1)`. The older form is `text[text.length - 1]`.
  example: |
    console.log("hello".at(-1));
  output: |
    o
  source: String.prototype.at
- id: js.char-at
  asks: [get the first character of a string, get a character at an index, charAt]
  covers: string position
  answer: >-
    Use `text[i]` or `text.charAt(i)`; the first character is at index 0. Out of range, brackets
    give `undefined` and `charAt` an empty string.
  example: |
    console.log("hello"[0], "hello".charAt(1));
  output: |
    h e
  source: String.prototype.charAt
- id: js.remove-last-char
  asks:
    - remove the last character of a string
    - remove the first character of a string
    - remove a trailing comma
  covers: chop
  answer: >-
    `text.slice(0, -1)` drops the last character and `text.slice(1)` the first. Both return a new
    string.
  example: |
    console.log("abc,".slice(0, -1), "#abc".slice(1));
  output: |
    abc abc
- id: js.remove-substring
  asks: [remove a character from a string, remove a substring from a string, remove all spaces from a string]
  covers: whitespace word
  answer: >-
    Replace it with an empty string using `replaceAll`. For all whitespace, use `replace(/\s/g,
    "")`.
  example: |
    console.log("1-2-3".replaceAll("-", ""), "a b c".replace(/\s/g, ""));
  output: |
    123 abc
- id: js.trim
  asks: [trim, remove whitespace from the start and end of a string, trim a string]
  covers: leading trailing spaces
  answer: >-
    `trim()` returns the string without leading and trailing whitespace. `trimStart` and `trimEnd`
    do one side. It removes spaces, tabs and newlines from both ends, but not the middle, and leaves
    the original unchanged.
  example: |
    console.log(`[${"  hi ".trim()}]`);
  output: |
    [hi]
  source: String.prototype.trim
- id: js.capitalize
  asks: [capitalize the first letter of a string, make the first character uppercase, capitalize a string]
  answer: >-
    Uppercase the first character and add the rest with `slice(1)`.
  example: |
    const s = "hello";
    console.log(s.charAt(0).toUpperCase() + s.slice(1));
  output: |
    Hello
- id: js.title-case
  asks: [capitalize each word, title case, uppercase the first letter of every word]
  covers: string sentence
  answer: >-
    Replace the first character of each word with its uppercase form.
  example: |
    console.log("hello big world".replace(/(^|\s)\S/g, (c) => c.toUpperCase()));
  output: |
    Hello Big World
- id: js.letter-case
  asks: [string to uppercase, string to lowercase, toUpperCase, toLowerCase]
  covers: convert
  answer: >-
    `toUpperCase()` and `toLowerCase()` return a new string; the original is unchanged.
  example: |
    console.log("Hi".toUpperCase(), "Hi".toLowerCase());
  output: |
    HI hi
  source: String.prototype.toUpperCase
- id: js.compare-strings
  asks: [compare two strings, compare strings ignoring case, case insensitive string comparison]
  covers: equal
  answer: >-
    `===` compares strings by content, case sensitively. To ignore case, lowercase both first. For
    alphabetical order use `localeCompare`.
  example: |
    console.log("Hi" === "hi", "Hi".toLowerCase() === "hi".toLowerCase());
  output: |
    false true
- id: js.reverse-string
  asks: [reverse a string, write a string backwards]
  answer: >-
    Spread it into an array of characters, reverse that, and join it.
  example: |
    console.log([..."hello"].reverse().join(""));
  output: |
    olleh
- id: js.empty-string
  asks: [check if a string is empty, check if a string is blank, check for an empty or whitespace string]
  covers: null undefined
  answer: >-
    `text === ""` tests for empty. `!text?.trim()` is also true for whitespace only, `null` and
    `undefined`.
  example: |
    console.log(!"  "?.trim());
  output: |
    true
- id: js.pad
  asks: [pad a number with leading zeros, padStart, pad a string, add a leading zero]
  covers: two digits padEnd
  answer: >-
    Convert to a string and call `padStart(length, "0")`. `padEnd` pads on the right.
  example: |
    console.log(String(7).padStart(3, "0"));
  output: |
    007
  source: String.prototype.padStart
- id: js.string-length
  asks: [length of a string, count the characters in a string, emoji length is 2]
  covers: unicode
  answer: >-
    `text.length` gives the length in UTF-16 code units, so most emoji count as 2 or more.
    `[...text].length` counts code points.
  example: |
    console.log("hello".length, "😀".length);
  output: |
    5 2
- id: js.string-immutable
  asks:
    - change a character in a string
    - string immutability
    - replace does not change my string
    - replace a character at an index
  covers: immutable
  answer: >-
    Strings are immutable: assigning to an index does not change them, and every method returns a
    new string. Build a new one and assign the result.
  example: |
    let s = "cat";
    s = s.slice(0, 1) + "u" + s.slice(2);
    console.log(s);
  output: |
    cut
