- id: js.repeat
  asks: [repeat a string, repeat a character n times]
  answer: >-
    `text.repeat(n)` returns the string repeated `n` times.
  example: |
    console.log("ab".repeat(3));
  output: |
    ababab
  source: String.prototype.repeat
- id: js.truncate
  asks: [truncate a string, shorten text and add an ellipsis, limit the length of a string]
  covers: max
  answer: >-
    Check the length, `slice` it, and add an ellipsis.
  example: |
    const cut = (s, n) => (s.length > n ? s.slice(0, n - 1) + "…" : s);
    console.log(cut("Hello world", 6));
  output: |
    Hello…
- id: js.count-substring
  asks: [count occurrences in a string, count how many times a character appears in a string]
  covers: substring
  answer: >-
    Split on it and subtract one from the number of pieces.
  example: |
    console.log("banana".split("a").length - 1);
  output: |
    3
- id: js.char-code
  asks: [character to ASCII code, ASCII code to character, charCodeAt, fromCharCode]
  covers: unicode
  answer: >-
    `charCodeAt(i)` gives a character's code and `String.fromCharCode(n)` goes back. Use
    `codePointAt` and `fromCodePoint` for emoji.
  example: |
    console.log("A".charCodeAt(0), String.fromCharCode(97));
  output: |
    65 a
  source: String.prototype.charCodeAt
- id: js.base64
  asks: [base64 encode a string, decode base64, btoa, atob]
  answer: >-
    `btoa` encodes to Base64 and `atob` decodes. They handle only Latin-1, so convert other text to
    bytes with `TextEncoder` first. In Node, use `Buffer.from(text).toString("base64")`. Base64 is
    not encryption.
  example: |
    console.log(btoa("hi"), atob("aGk="));
  output: |
    aGk= hi
  source: btoa
- id: js.encode-uri
  asks: [encodeURI vs encodeURIComponent, URL encode a string, encodeURIComponent, decode a URL string]
  covers: query parameter escape
  answer: >-
    `encodeURIComponent` encodes one piece, such as a query value, escaping `&`, `=`, `/` and `?`
    too. `encodeURI` is for a whole URL and leaves those reserved characters alone.
    `decodeURIComponent` decodes.
  example: |
    console.log(encodeURIComponent("a&b c"), encodeURI("/a?b=c d"));
  output: |
    a%26b%20c /a?b=c%20d
  source: encodeURIComponent
- id: js.regex-test
  asks: [check if a string matches a regex, test vs match, match vs exec, RegExp.test]
  covers: pattern
  answer: >-
    `regex.test(text)` returns a boolean. `text.match(regex)` returns the match and its groups (all
    matches with `g`), or `null`. `regex.exec(text)` returns one match per call.
  example: |
    console.log(/\d+/.test("a12"), "a12".match(/\d+/)[0]);
  output: |
    true 12
  source: RegExp.prototype.test
- id: js.extract-numbers
  asks: [extract numbers from a string, get the digits from a string, remove non numeric characters]
  covers: only
  answer: >-
    `match(/\d+/g)` gives every run of digits, or `null` if none. `replace(/\D/g, "")` strips
    everything but digits.
  example: |
    console.log("a12 b7".match(/\d+/g).map(Number), "(555) 12".replace(/\D/g, ""));
  output: |
    [ 12, 7 ] 55512
- id: js.accents
  asks: [remove accents from a string, remove diacritics, String.normalize]
  answer: >-
    `normalize("NFD")` splits letters from their accent marks, which you can then remove.
  example: |
    console.log("café".normalize("NFD").replace(/\p{M}/gu, ""));
  output: |
    cafe
  source: String.prototype.normalize
- id: js.file-extension
  asks: [get the file extension, get the part of a string after the last dot]
  covers: filename
  answer: >-
    Take what follows the last dot, checking that there is one. In Node, use `path.extname`.
  example: |
    const name = "a.tar.gz", i = name.lastIndexOf(".");
    console.log(i > 0 ? name.slice(i + 1) : "");
  output: |
    gz
- id: js.uuid
  asks: [generate a UUID, generate a unique id, create a GUID, generate a random string]
  answer: >-
    `crypto.randomUUID()` returns a random version 4 UUID string, in Node and on HTTPS or localhost
    pages. Do not use `Math.random` for ids or tokens that must be unguessable.
  example: |
    const id = crypto.randomUUID();
  source: Crypto.randomUUID
- id: js.tagged-template
  asks: [tagged template, function name before backticks, String.raw]
  covers: literal tag
  answer: >-
    A tagged template calls the function before the backticks with the array of literal strings and
    then the interpolated values, so it can escape or process them. `String.raw` is a tag that
    leaves backslashes as typed.
  example: |
    const tag = (parts, ...values) => [parts.length, values];
    console.log(tag`a${1}b`);
  output: |
    [ 2, [ 1 ] ]
- id: js.palindrome
  asks: [check if a string is a palindrome, palindrome check]
  covers: word
  answer: >-
    Compare the string with its reverse, after lowercasing it.
  example: |
    const s = "Level".toLowerCase();
    console.log(s === [...s].reverse().join(""));
  output: |
    true
- id: js.count-words
  asks: [count the words in a string, word count]
  covers: sentence
  answer: >-
    Match the runs of non-space characters and count them.
  example: |
    console.log(("one  two three".match(/\S+/g) ?? []).length);
  output: |
    3
