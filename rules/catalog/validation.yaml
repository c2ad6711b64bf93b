# Whether text is a well-formed address, number, code or password.

- id: valid.password
  title: whether the password is strong
  name: is_strong_password
  names: is_valid_password validate_password check_password password_ok strong_password
  params: {password: str, min_length: int}
  defaults: {min_length: 8}
  returns: bool
  phrases:
    - "password [be] (ok|okay|acceptable|good enough|strong enough)"
    - "(strong|secure|<well_formed>) password"
    - "password (be (strong|valid|secure) [enough]|validator|validation)"
    - "password (be|have) at least {min_length:arg} (character|char) [long] [,] [and] [<contain>] [at least] [one|1] (<uppercase>|capital) [,] [and] [at least] [one|1] <lowercase> [,] [and] [at least] [one|1] (digit|number)"
  about: rule requirement
  holds:
    - "(at least|minimum [of]|min) {min_length:arg} (character|char) [long]"
    - "{min_length:number} (+|or more) (character|char)"
    - "[<contain>] [at least] [one|1] (<uppercase>|capital|upper) [,] [and] [at least] [one|1] (<lowercase>|lower) [,] [and] [at least] [one|1] (digit|number)"
    - "[<contain>] [at least] [one|1] (digit|number) [,] [and] [one|1] (<uppercase>|upper) [,] [and] [one|1] <lowercase>"
  assumes: it needs the length, an uppercase letter, a lowercase letter and a digit
  says: at least one uppercase letter, one lowercase letter and one digit or number; characters long
  javascript: 'password.length >= minLength && [/[A-Z]/, /[a-z]/, /\d/].every((rule) => rule.test(password))'
  python: 'len(password) >= min_length and all(re.search(rule, password) for rule in ["[A-Z]", "[a-z]", r"\d"])'
  examples: [{in: [Abcdefg1, 8], out: true}, {in: [abcdefg1, 8], out: false}, {in: [Ab1, 8], out: false}]
  knobs:
    symbol:
      phrases: ["[at least] [one|1] <special_characters>"]
      javascript: {'/\d/': '/\d/, /[^A-Za-z0-9]/'}
      python: {'r"\d"': 'r"\d", "[^A-Za-z0-9]"'}
      examples: [{in: [Abcdefg1, 8], out: false}, {in: ["Abcdef1!", 8], out: true}]
    capital_and_digit:
      phrases:
        - "[<contain>] [at least] [one|1] (<uppercase>|capital) [,] and [at least] [one|1] (digit|number)"
        - "[<contain>] [at least] [one|1] (digit|number) [,] and [at least] [one|1] (<uppercase>|capital)"
      javascript: {'/[a-z]/, /\d/': '/\d/'}
      python: {'"[a-z]", r': r}
      examples: [{in: [ABCDEFG1, 8], out: true}]
    letter_and_digit:
      phrases: ["[<contain>] [at least] [one|1|both] letter and [at least] [one|1] (digit|number)"]
      javascript: {"/[A-Z]/, /[a-z]/": "/[A-Za-z]/"}
      python: {'"[A-Z]", "[a-z]"': '"[A-Za-z]"'}
      examples: [{in: [abcdefg1, 8], out: true}]

- id: valid.username
  title: whether the username is valid
  name: is_valid_username
  names: validate_username check_username
  params: {username: str, shortest: int, longest: int}
  defaults: {shortest: 3, longest: 20}
  returns: bool
  phrases: ["<well_formed> username", "username (be valid|validator|validation)"]
  holds:
    - "[between] {shortest:number} (to|and|-) {longest:number} (character|char) [long]"
    - "[only] (letter [,] [and] (digit|number)|alphanumeric) [,] (and|or) underscore [only]"
    - "<by_regex>"
    - no space
  assumes: it has only letters, digits and underscores
  says: only letters, digits or numbers and underscores; characters long; no spaces; nothing else
  javascript: '/^\w+$/.test(username) && username.length >= shortest && username.length <= longest'
  python: 'bool(re.fullmatch(r"[A-Za-z0-9_]+", username)) and shortest <= len(username) <= longest'
  examples: [{in: [al_99, 3, 20], out: true}, {in: [a b, 3, 20], out: false}]
  knobs:
    letter_first:
      phrases: ["(start|begin) with letter"]
      javascript: {'^\w+': '^[A-Za-z]\w*'}
      python: {"[A-Za-z0-9_]+": "[A-Za-z][A-Za-z0-9_]*"}
      examples: [{in: ["9lives", 3, 20], out: false}]

- id: valid.pin
  title: whether the PIN is valid
  name: is_valid_pin
  params: {pin: str, length: int}
  defaults: {length: 4}
  returns: bool
  phrases: ["<well_formed> pin [code]", "pin [code] be valid", "[be] exactly {length:number} digit"]
  holds: ["[exactly] {length:number} digit", "<by_regex>"]
  javascript: 'pin.length === length && /^\d+$/.test(pin)'
  python: "len(pin) == length and pin.isascii() and pin.isdigit()"
  examples: [{in: ["0123", 4], out: true}, {in: ["12a4", 4], out: false}, {in: ["123", 4], out: false}]
  knobs:
    four_or_six:
      phrases: ["[exactly] (4|four) or [exactly] (6|six) digit"]
      javascript: {"pin.length === length": "[4, 6].includes(pin.length)"}
      python: {"== length": "in (4, 6)"}
      examples: [{in: ["123456", 4], out: true}]

- id: valid.card
  title: whether the number passes the Luhn check
  name: is_valid_card
  names: luhn luhn_check luhn_valid is_valid_luhn validate_card is_valid_card_number
  params: {number: str}
  returns: bool
  phrases: ["luhn [check|algorithm|checksum]", "<well_formed> [credit|debit] card [number]", "[credit] card number be valid"]
  about: credit card number checksum pass valid
  holds: ["(<ignoring>|allow|may (have|contain)) space [(and|or) (dash|hyphen)]", "[return false] <no_throwing>"]
  says: the Luhn checksum; spaces and dashes are ignored; false for any other characters; a string of digits
  javascript: |
    const digits = number.replace(/[\s-]/g, "");
    if (!/^\d{2,}$/.test(digits)) return false;
    const values = [...digits].reverse().map((digit, i) => Number(digit) * (i % 2 ? 2 : 1));
    return values.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
  python: |
    digits = re.sub(r"[\s-]", "", number)
    if not re.fullmatch(r"[0-9]{2,}", digits):
        return False
    values = [int(digit) * (2 if i % 2 else 1) for i, digit in enumerate(reversed(digits))]
    return sum(value - 9 if value > 9 else value for value in values) % 10 == 0
  examples: [{in: ["4111 1111 1111 1111"], out: true}, {in: ["4111111111111112"], out: false}]

- id: valid.isbn10
  title: whether the ISBN-10 is valid
  name: is_valid_isbn10
  names: is_valid_isbn validate_isbn
  params: {isbn: str}
  returns: bool
  phrases: ["[<well_formed>] (isbn 10|isbn10)"]
  about: valid checksum check digit hyphen dash x
  says: hyphens and spaces are ignored; the last character may be X for 10; the check digit; weighted sum divisible by 11
  javascript: |
    const chars = isbn.replace(/[\s-]/g, "").toUpperCase();
    if (!/^\d{9}[\dX]$/.test(chars)) return false;
    return [...chars].reduce((sum, c, i) => sum + (c === "X" ? 10 : Number(c)) * (10 - i), 0) % 11 === 0;
  python: |
    chars = re.sub(r"[\s-]", "", isbn).upper()
    if not re.fullmatch(r"\d{9}[\dX]", chars):
        return False
    return sum((10 if c == "X" else int(c)) * (10 - i) for i, c in enumerate(chars)) % 11 == 0
  examples: [{in: ["0-306-40615-2"], out: true}, {in: ["0306406153"], out: false}]

- id: valid.isbn13
  title: whether the ISBN-13 is valid
  name: is_valid_isbn13
  names: is_valid_isbn is_valid_ean13 is_valid_ean is_valid_barcode
  params: {isbn: str}
  returns: bool
  phrases: ["[<well_formed>] (isbn 13|isbn13|ean 13)"]
  holds: ["(hyphen|dash) [and space] [be] allowed"]
  about: valid checksum check digit hyphen dash barcode
  says: hyphens and spaces are ignored; exactly 13 digits; weights alternate 1 and 3; the check digit; total divisible by 10
  javascript: |
    const digits = isbn.replace(/[\s-]/g, "");
    return /^\d{13}$/.test(digits) && [...digits].reduce((sum, d, i) => sum + Number(d) * (i % 2 ? 3 : 1), 0) % 10 === 0;
  python: |
    digits = re.sub(r"[\s-]", "", isbn)
    if not re.fullmatch(r"\d{13}", digits):
        return False
    return sum(int(d) * (3 if i % 2 else 1) for i, d in enumerate(digits)) % 10 == 0
  examples: [{in: ["978-0-306-40615-7"], out: true}, {in: ["9780306406158"], out: false}]

- id: valid.ipv4
  title: whether the text is an IPv4 address
  name: is_valid_ipv4
  names: is_ipv4 is_valid_ip validate_ip
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) (ip|ipv4|ip v4) [address]", "(ip|ipv4) [address] (be valid|validator)"]
  about: octet dot dotted
  holds: ["(four|4) (number|part|octet)", "[between|from] 0 (to|and|-) 255", no leading zero, "[return false] <no_throwing>"]
  says: four parts or numbers or octets from 0 to 255; 0-255; separated by dots; no leading zeros; digits only; exactly 4
  javascript: |
    const parts = text.split(".");
    return parts.length === 4 && parts.every((part) => /^(0|[1-9]\d{0,2})$/.test(part) && Number(part) <= 255);
  python: |
    parts = text.split(".")
    return len(parts) == 4 and all(re.fullmatch(r"0|[1-9][0-9]{0,2}", p) and int(p) <= 255 for p in parts)
  examples: [{in: ["192.168.0.1"], out: true}, {in: ["256.1.1.1"], out: false}, {in: ["1.2.3"], out: false}]

- id: valid.url
  title: whether the text is an http or https URL
  name: is_valid_url
  names: is_url is_http_url validate_url
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) [http|web] (url|link)", "url (be valid|validator|validation)", "be http (or|/) https (url|link)"]
  holds:
    - "[only] http (or|and|/) https [only]"
    - "[only] http (or|and|/) https [url|link] (count [as valid]|be (valid|allowed|accepted))"
    - "[return false] <no_throwing> [on (junk|garbage|bad input)]"
    - "(use|with) (url constructor|new url)"
  assumes: only http and https count
  says: only http or https; does not throw; must have a host
  javascript: |
    try {
      return ["http:", "https:"].includes(new URL(text).protocol);
    } catch {
      return false;
    }
  python: |
    try:
        parts = urlparse(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and " " not in parts.netloc
  examples: [{in: ["https://example.com/a"], out: true}, {in: [example], out: false}]

- id: valid.date
  title: whether the text is a real date as YYYY-MM-DD
  name: is_valid_date
  names: validate_date is_real_date is_iso_date
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|real) [<iso_date>] date [string]", "date [string] be (valid|real)"]
  about: calendar format
  holds:
    - "<iso_date>"
    - "(handle|include) leap year"
    - "[actually] exist"
    - "{date} [<should>] be (false|invalid|rejected|not valid)"
    - "(reject|not) {date}"
    - "[return] true only for real date"
    - "only [for] real date"
    - "[return false] <no_throwing>"
  says: a real calendar date; rejects impossible ones such as February 30; leap years; exactly that format
  javascript: |
    const parsed = new Date(`${text}T00:00:00Z`);
    return !Number.isNaN(parsed.getTime()) && parsed.toISOString().slice(0, 10) === text;
  python: |
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False
  examples: [{in: ["2024-02-29"], out: true}, {in: ["2023-02-29"], out: false}, {in: [x], out: false}]

- id: valid.email
  title: whether the text looks like an email address
  name: is_valid_email
  names: is_email validate_email looks_like_email
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be|look like) (email|e mail) [address]", "email [address] (be valid|look (valid|right|ok)|validator|validation|checker)"]
  about: format form signup rough roughly
  holds:
    - "<by_regex>"
    - "<not> (need|have) to be (perfect|strict|rfc compliant)"
    - "(sanity|loose) check"
    - no space
    - "[have] [one] @ [sign|symbol] and dot [after [it]|in domain]"
    - "something @ something . something"
    - "{email}"
    - "[one] @ [sign|symbol]"
    - "(text|something) (before|on both side of) [and after] @"
    - "dot in domain [part]"
    - "no whitespace"
    - "[return false] <no_throwing>"
  assumes: only the shape is checked
  says: "something before the @, and a dot in the domain after it; exactly one @; no spaces; a basic sanity check; not the full RFC; a simple regex; need not be perfect;"
  javascript: '/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(text)'
  python: 'bool(re.fullmatch(r"[^\s@]+@[^\s@.]+(\.[^\s@.]+)+", text))'
  examples: [{in: ["al@example.com"], out: true}, {in: ["al@example"], out: false}]

- id: valid.phone
  title: whether the text is a US phone number
  name: is_valid_phone
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) [=us|american] (phone|telephone) [number]", "phone number (be valid|validator|validation)"]
  about: format parentheses dash space dot optional
  holds: ["<by_regex>", "(10|ten) digit", optional country code, 'with or without (parentheses|dash)']
  assumes: "ten digits, with the usual separators and an optional +1"
  javascript: '/^(\+?1[ .-]?)?(\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}$/.test(text)'
  python: 'bool(re.fullmatch(r"(\+?1[ .-]?)?(\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}", text))'
  examples: [{in: ["(555) 555-0100"], out: true}, {in: ["555-0100"], out: false}]

- id: valid.e164
  title: whether the text is a phone number in E.164 form
  name: is_e164
  params: {text: str}
  returns: bool
  phrases: ["[<well_formed>] (e.164|e164|international phone number)"]
  about: phone number format
  holds: ["<by_regex>"]
  javascript: '/^\+[1-9]\d{1,14}$/.test(text)'
  python: 'bool(re.fullmatch(r"\+[1-9]\d{1,14}", text))'
  examples: [{in: ["+15555550100"], out: true}, {in: ["555"], out: false}]

- id: valid.zip
  title: whether the text is a US ZIP code
  name: is_valid_zip
  names: is_zip is_zip_code validate_zip is_valid_zip_code
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> [us] zip [code]", "(<well_formed>|be) [=us] (zip code|zipcode|zip)", "zip code (be valid|validator)"]
  about: us postal format
  holds: ["<by_regex>", "[either] (5|five) digit [,] or (ZIP+4|zip + 4|zip +4|5 + 4|9 digit)", "[optional] (zip + 4|zip +4)", "with (dash|hyphen)"]
  says: "5 or five digits, optionally followed by a dash and 4 or four more; ZIP+4; either 12345 or 12345-6789; US"
  javascript: '/^\d{5}(-\d{4})?$/.test(text)'
  python: 'bool(re.fullmatch(r"\d{5}(-\d{4})?", text))'
  examples: [{in: ["12345-6789"], out: true}, {in: ["1234"], out: false}]

- id: valid.uk_postcode
  title: whether the text is a UK postcode
  name: is_valid_postcode
  names: is_uk_postcode
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) [uk|british] postcode", "(<well_formed>|be) uk (post code|postal code)"]
  holds: ["<by_regex>", "<ignoring_case>", "(optional space|space be optional|with or without space)"]
  says: the space is optional; any case
  javascript: '/^[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z]{2}$/.test(text)'
  python: 'bool(re.fullmatch(r"[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z]{2}", text))'
  examples: [{in: [SW1A 1AA], out: true}, {in: ["12345"], out: false}]

- id: valid.ca_postcode
  title: whether the text is a Canadian postal code
  name: is_valid_postal_code
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) canadian (postal code|postcode)"]
  holds: ["<by_regex>"]
  javascript: '/^[A-Za-z]\d[A-Za-z][ -]?\d[A-Za-z]\d$/.test(text)'
  python: 'bool(re.fullmatch(r"[A-Za-z]\d[A-Za-z][ -]?\d[A-Za-z]\d", text))'
  examples: [{in: [K1A 0B1], out: true}, {in: ["12345"], out: false}]

- id: valid.hex_color
  title: whether the text is a hex color
  name: is_hex_color
  names: is_valid_hex_color is_valid_hex validate_hex_color
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) [css] hex color [code]"]
  about: hash
  holds:
    - "<by_regex>"
    - "(3|three) or (6|six) [hex] (digit|character)"
    - "<ignoring_case>"
    - "[with] [leading] (#|hash) [be] (required|mandatory)"
    - "(start|begin) with (#|hash)"
    - "{colour} [(or|and) {colour}]"
  assumes: "it has a # and 3 or 6 digits"
  says: "starts with #; the # is required; 3 or 6 hex digits; three or six; upper or lower case; either case"
  javascript: "/^#([0-9a-fA-F]{3}){1,2}$/.test(text)"
  python: 'bool(re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text))'
  examples: [{in: ["#1aF"], out: true}, {in: ["#12345"], out: false}]

- id: valid.hex
  title: whether the text is hexadecimal
  name: is_hex
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) (hex|hexadecimal) [string|number]"]
  holds: ["<by_regex>"]
  javascript: "/^[0-9a-fA-F]+$/.test(text)"
  python: 'bool(re.fullmatch(r"[0-9a-fA-F]+", text))'
  examples: [{in: ["1aF"], out: true}, {in: [xyz], out: false}]

- id: valid.uuid
  title: whether the text is a UUID
  name: is_uuid
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) (uuid|guid)"]
  holds: ["<by_regex>", "<ignoring_case>", any version, "[return false] <no_throwing>"]
  javascript: "/^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$/.test(text)"
  python: 'bool(re.fullmatch(r"[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}", text))'
  examples: [{in: ["123e4567-e89b-12d3-a456-426614174000"], out: true}, {in: ["123"], out: false}]

- id: valid.mac
  title: whether the text is a MAC address
  name: is_mac_address
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) mac address"]
  about: colon dash
  holds: ["<by_regex>"]
  javascript: '/^[0-9a-fA-F]{2}([:-])([0-9a-fA-F]{2}\1){4}[0-9a-fA-F]{2}$/.test(text)'
  python: 'bool(re.fullmatch(r"[0-9a-fA-F]{2}([:-])([0-9a-fA-F]{2}\1){4}[0-9a-fA-F]{2}", text))'
  examples: [{in: ["00:1A:2b:3c:4d:5e"], out: true}, {in: ["00:1A"], out: false}]

- id: valid.time
  title: "whether the text is a 24-hour time as HH:MM"
  name: is_valid_time
  names: is_time validate_time
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> [24 hour] [hh:mm] time [string]"]
  about: format clock
  holds: ["<by_regex>", "hh:mm", "24 (hour|h)", "[from] 00:00 (to|through|-) 23:59"]
  says: "24 hour HH:MM; 00:00 to 23:59; two digits each"
  javascript: '/^([01]\d|2[0-3]):[0-5]\d$/.test(text)'
  python: 'bool(re.fullmatch(r"([01]\d|2[0-3]):[0-5]\d", text))'
  examples: [{in: ["23:59"], out: true}, {in: ["24:00"], out: false}]

- id: valid.slug
  title: whether the text is a URL slug
  name: is_valid_slug
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|be) [url] slug"]
  holds: ["<by_regex>"]
  javascript: "/^[a-z0-9]+(-[a-z0-9]+)*$/.test(text)"
  python: 'bool(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text))'
  examples: [{in: [my-post-1], out: true}, {in: [My--post], out: false}]

- id: valid.ssn
  title: whether the text has the form of a US social security number
  name: is_valid_ssn
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> (ssn|social security number)"]
  about: format
  holds: ["<by_regex>"]
  javascript: '/^\d{3}-\d{2}-\d{4}$/.test(text)'
  python: 'bool(re.fullmatch(r"\d{3}-\d{2}-\d{4}", text))'
  examples: [{in: ["000-12-3456"], out: true}, {in: ["123456"], out: false}]

- id: valid.domain
  title: whether the text is a domain name
  name: is_valid_domain
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> domain [name]"]
  holds: ["<by_regex>"]
  javascript: '/^([A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,}$/.test(text)'
  python: 'bool(re.fullmatch(r"([A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,}", text))'
  examples: [{in: [a.example.com], out: true}, {in: ["-a.com"], out: false}]

- id: valid.identifier
  title: whether the text is an identifier
  name: is_identifier
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> (identifier|variable name)"]
  holds: ["<by_regex>"]
  assumes: reserved words are not rejected
  javascript: "/^[A-Za-z_][A-Za-z0-9_]*$/.test(text)"
  python: 'bool(re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text))'
  examples: [{in: ["_a1"], out: true}, {in: ["1a"], out: false}]
