- id: py.multiline
  asks: [multiline string, multi line string, triple quotes, write a string over several lines]
  covers: long indentation dedent
  answer: >-
    Wrap it in triple quotes, `"""` or `'''`: line breaks and indentation inside become part of the string
    (`textwrap.dedent` removes the indent). To split a long string without newlines, put adjacent literals
    in parentheses.
  example: |
    text = """first
    second"""
    print(text)
  output: |
    first
    second
  source: textwrap.dedent
- id: py.quotes
  asks: [single vs double quotes, put a quote inside a string, escape quotes in a string, apostrophe in
      a string]
  covers: apostrophe
  answer: >-
    Single and double quotes make exactly the same string. Choose the one that is not in the text, or
    escape the quote with a backslash.
  example: |
    print("it's", 'say "hi"', 'it\'s')
  output: it's say "hi" it's
- id: py.raw-string
  asks: [raw string, r before a string, r prefix, backslashes in a Windows path]
  covers: regex literal front letter escape
  errors:
  - (unicode error) 'unicodeescape' codec can't decode bytes *
  - invalid escape sequence *
  answer: >-
    In a normal string a backslash starts an escape such as `\n` or `\U`, which breaks Windows paths and
    regexes. The `r` prefix makes a raw string, where backslashes are kept literally. You can also double
    them, or use forward slashes in paths.
  example: |
    print(r"C:\Users\new", len(r"\n"))
  output: C:\Users\new 2
- id: py.escapes
  asks: [escape sequences, print a newline, backslash n, put a tab in a string]
  covers: characters line break
  answer: >-
    A backslash starts an escape sequence: `\n` is a newline, `\t` a tab, `\r` a carriage return, `\\`
    one backslash, and `\u00e9` a Unicode character. Each counts as one character.
  example: |
    print("one\ntwo")
  output: |
    one
    two
- id: py.bytes-str
  asks: [bytes vs str, b before a string, b prefix, encode vs decode]
  covers: literal front binary text unicode
  errors:
  - a bytes-like object is required, not 'str'
  - can't concat str to bytes
  - write() argument must be str, not bytes
  answer: >-
    `str` is Unicode text; `bytes`, written `b"..."`, is raw binary data, as files and sockets carry it.
    They cannot be mixed. `text.encode()` turns text into bytes and `data.decode()` turns bytes into text,
    both in UTF-8 by default.
  example: |
    print("é".encode(), b"\xc3\xa9".decode())
  output: b'\xc3\xa9' é
  source: bytes
- id: py.decode
  asks: [convert bytes to a string, decode bytes, get rid of the b in front of my output, turn a byte
      string into text]
  covers: utf-8
  answer: >-
    Call `data.decode("utf-8")`, naming the encoding that the bytes were written in. `str(data)` is wrong:
    it gives the `b'...'` representation.
  example: |
    print(b"hello".decode("utf-8"))
  output: hello
  source: bytes.decode
- id: py.encode
  asks: [convert a string to bytes, encode a string as utf-8, turn text into bytes, str.encode]
  answer: >-
    Call `text.encode("utf-8")`, which returns a `bytes` object.
  example: |
    print("café".encode("utf-8"))
  output: b'caf\xc3\xa9'
  source: str.encode
- id: py.ord-chr
  asks: [ord and chr, get the ASCII value of a character, convert a character code to a letter, ord, chr]
  covers: unicode number point
  answer: >-
    `ord(ch)` returns a character's Unicode code point, which is its ASCII value for plain English text.
    `chr(n)` turns the number back into the character.
  example: |
    print(ord("A"), chr(97))
  output: 65 a
  source: ord
- id: py.base64
  asks: [base64 encode a string, decode base64, b64encode, convert text to base64]
  answer: >-
    `base64.b64encode` and `b64decode` work on bytes, so encode text first and decode the result. Base64
    is an encoding, not encryption.
  example: |
    import base64
    encoded = base64.b64encode("hi".encode()).decode()
    print(encoded, base64.b64decode(encoded).decode())
  output: aGk= hi
  source: base64
- id: py.hashlib
  asks: [sha256 hash of a string, md5 checksum of a file, hashlib, hash some text]
  covers: calculate digest
  answer: >-
    Pass bytes to `hashlib.sha256` or `hashlib.md5` and call `hexdigest()`. For a file opened in `"rb"`
    mode, use `hashlib.file_digest(f, "md5")` (3.11+). Do not store passwords this way; use scrypt or
    Argon2.
  example: |
    import hashlib
    print(hashlib.sha256("hi".encode()).hexdigest()[:12])
  output: 8f434346648f
  source: hashlib
- id: py.accents
  asks: [remove accents from a string, convert unicode to ascii, remove non-ascii characters, strip diacritics]
  covers: diacritics normalize
  answer: >-
    Normalise to NFKD, which separates letters from their accents, then encode to ASCII ignoring errors.
    Characters with no ASCII base are dropped.
  example: |
    import unicodedata
    print(unicodedata.normalize("NFKD", "café").encode("ascii", "ignore").decode())
  output: cafe
  source: unicodedata.normalize
- id: py.url-encode
  asks: [url encode a string, build a query string, decode a url encoded string, percent encode text]
  covers: percent quote unquote parameters
  answer: >-
    `urllib.parse.quote` percent-encodes one value and `unquote` reverses it. `urlencode` turns a dict
    into a query string.
  example: |
    from urllib.parse import quote, urlencode
    print(quote("a b"), urlencode({"q": "a&b"}))
  output: a%20b q=a%26b
  source: urllib.parse
- id: py.url-parse
  asks: [parse a url, get the domain from a url, get query parameters from a url, urlparse]
  covers: hostname extract
  answer: >-
    `urlparse` splits a URL into scheme, host, path and query, and `parse_qs` turns the query into a dict
    of lists.
  example: |
    from urllib.parse import parse_qs, urlparse
    url = urlparse("https://example.com/a?q=1")
    print(url.hostname, url.path, parse_qs(url.query))
  output: 'example.com /a {''q'': [''1'']}'
  source: urllib.parse
- id: py.literal-eval
  asks: [convert a string representation of a list to a list, convert a string to a dict, literal_eval,
    eval vs literal_eval]
  covers: safely
  answer: >-
    `ast.literal_eval` parses a string holding a Python literal, such as a list or dict, without running
    code; `eval` would execute anything in it. If the text is JSON, use `json.loads`.
  example: |
    import ast
    print(ast.literal_eval("{'a': [1, 2]}")["a"])
  output: '[1, 2]'
  source: ast.literal_eval
- id: py.repeat-string
  asks: [repeat a string n times, multiply a string, duplicate a string several times, print a character
      n times]
  covers: character
  answer: >-
    Multiply it by an integer. Zero or a negative count gives an empty string.
  example: |
    print("ab" * 3)
  output: ababab
- id: py.wrap
  asks: [wrap text to a width, shorten a string with an ellipsis, textwrap, break a paragraph into lines]
  covers: long lines
  answer: >-
    `textwrap.fill(text, width)` breaks text into lines at spaces, and `textwrap.shorten` cuts it at a
    word boundary and adds a placeholder.
  example: |
    import textwrap
    print(textwrap.shorten("one two three four", 12, placeholder="..."))
  output: one two...
  source: textwrap
