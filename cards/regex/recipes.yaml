- id: regex.email
  asks: [regex for an email address, validate an email with a regex, email pattern]
  answer: >-
    Check only the rough shape: something, `@`, something, a dot, something. No regex proves that an
    address exists, so send a confirmation message.
  example: |
    console.log(/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test("ada@example.com"));
  output: |
    true
- id: regex.digits
  asks: [regex for digits only, regex for numbers only, regex for a whole number]
  answer: >-
    `^\d+$` matches one or more digits and nothing else.
  example: |
    console.log(/^\d+$/.test("123"), /^\d+$/.test("12a"));
  output: |
    true false
- id: regex.decimal
  asks: [regex for a decimal number, regex for a float, regex for a negative number]
  answer: >-
    Allow an optional minus, digits, and an optional fraction.
  example: |
    console.log(/^-?\d+(\.\d+)?$/.test("-3.5"));
  output: |
    true
- id: regex.alphanumeric
  asks: [regex for letters and numbers only, alphanumeric regex, regex for letters only]
  answer: >-
    `^[A-Za-z0-9]+$` allows ASCII letters and digits; drop `0-9` for letters only. In JavaScript,
    `\p{L}` with the `u` flag matches any alphabet's letters.
  example: |
    console.log(/^[A-Za-z0-9]+$/.test("abc123"));
  output: |
    true
- id: regex.date
  asks: [regex for a date, regex for YYYY-MM-DD, match an ISO date with a regex]
  answer: >-
    This checks the YYYY-MM-DD format, but accepts 31 February; parse the date to validate it.
  example: |
    console.log(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test("2025-05-01"));
  output: |
    true
- id: regex.password
  asks: [regex for a strong password, regex requiring a digit and an uppercase letter, password regex]
  answer: >-
    Use one lookahead for each requirement, then the length.
  example: |
    console.log(/^(?=.*[a-z])(?=.*[A-Z])(?=.*\d).{8,}$/.test("Abcdefg1"));
  output: |
    true
- id: regex.between
  asks: [regex for text between two characters, regex for text inside brackets, regex for text between quotes]
  answer: >-
    Match the opener, capture everything that is not the closer, then match the closer.
  example: |
    console.log("a [note] b".match(/\[([^\]]*)\]/)[1]);
  output: |
    note
- id: regex.without
  asks: [regex for a line that does not contain a word, regex to exclude a word, negate a regex]
  answer: >-
    Use a negative lookahead at the start, or simply negate the test in code.
  example: |
    console.log(/^(?!.*error).*$/.test("all fine"));
  output: |
    true
- id: regex.spaces
  asks: [regex for multiple spaces, collapse whitespace with a regex, regex for whitespace]
  answer: >-
    `\s+` matches a run of whitespace; replace it with one space.
  example: |
    console.log("a   b".replace(/\s+/g, " "));
  output: |
    a b
- id: regex.hex
  asks: [regex for a hex color, match a color code with a regex, hex color pattern]
  answer: >-
    Match `#` and three or six hexadecimal digits.
  example: |
    console.log(/^#([0-9a-f]{3}){1,2}$/i.test("#1A2b3c"));
  output: |
    true
- id: regex.phone
  asks: [regex for a phone number, validate a phone number with a regex, E.164 pattern]
  answer: >-
    Formats vary by country, so strip the punctuation and check for 7 to 15 digits with an optional
    plus. Use libphonenumber for real validation.
  example: |
    console.log(/^\+?\d{7,15}$/.test("+1 555-010-0199".replace(/[\s()-]/g, "")));
  output: |
    true
- id: regex.html
  asks: [parse HTML with a regex, why not use a regex for HTML, regex for nested tags]
  answer: >-
    HTML nests to any depth and has comments and quoted attributes, which a regex cannot track
    reliably. Use a parser, such as `DOMParser` or Beautiful Soup.
- id: regex.url
  asks: [regex for a URL, find links in text with a regex, URL pattern]
  answer: >-
    `https?://\S+` finds web addresses in text, though it includes any trailing punctuation. To
    validate one, use a URL parser.
  example: |
    console.log("see https://example.com now".match(/https?:\/\/\S+/)[0]);
  output: |
    https://example.com
- id: regex.backtracking
  asks: [catastrophic backtracking, ReDoS, regex is very slow, regex hangs]
  answer: >-
    Nested or overlapping quantifiers, as in `(a+)+$`, let the engine try exponentially many splits
    before failing. Attackers exploit it for denial of service. Make the parts unambiguous, and
    limit the input's length.
