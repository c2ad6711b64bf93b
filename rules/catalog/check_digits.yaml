# Identifiers with rules or check digits.

- id: check.iban
  title: whether an IBAN's form and check digits are right
  name: is_valid_iban
  names: validate_iban
  params: {iban: str}
  returns: bool
  phrases: ["<well_formed> iban", iban be valid]
  about: iban space checksum
  says: the mod 97 check; spaces are ignored, as people paste them; any case; may have spaces
  javascript: |
    const text = iban.replace(/\s/g, "").toUpperCase();
    if (!/^[A-Z]{2}\d\d[A-Z\d]{11,30}$/.test(text)) return false;
    return (
      BigInt([...text.slice(4), ...text.slice(0, 4)].map((c) => parseInt(c, 36)).join("")) % 97n ===
      1n
    );
  python: |
    text = "".join(iban.split()).upper()
    if not re.fullmatch("[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}", text):
        return False
    return int("".join(str(int(char, 36)) for char in text[4:] + text[:4])) % 97 == 1
  examples: [{in: [GB82 WEST 1234 5698 7654 32], out: true}, {in: [GB83WEST12345698765432], out: false}]

- id: check.upc
  title: whether a UPC-A barcode's check digit is right
  name: is_valid_upc
  names: validate_upc
  params: {code: str}
  returns: bool
  phrases: ["<well_formed> upc [barcode|code]", "upc [barcode|code] be valid"]
  says: exactly 12 digits; the check digit
  javascript: |
    return (
      /^\d{12}$/.test(code) &&
      [...code].reduce((sum, digit, i) => sum + digit * (i % 2 ? 1 : 3), 0) % 10 === 0
    );
  python: |
    if not re.fullmatch("[0-9]{12}", code):
        return False
    return sum(int(digit) * (1 if i % 2 else 3) for i, digit in enumerate(code)) % 10 == 0
  examples: [{in: ["036000291452"], out: true}, {in: ["036000291453"], out: false}]

- id: check.ean_digit
  title: the check digit that completes an EAN, UPC or ISBN-13
  name: ean_check_digit
  names: ean13_check_digit upc_check_digit isbn13_check_digit barcode_check_digit
  params: {digits: str}
  returns: int
  phrases:
    - "(ean 13|ean13|ean|upc|barcode|isbn 13) check digit"
    - "check digit (for|of) (ean 13|ean13|ean|upc|barcode|isbn 13)"
  says: from the first 12 digits; weights 1 and 3
  javascript: |
    return (
      (10 -
        ([...digits].reverse().reduce((sum, digit, i) => sum + digit * (i % 2 ? 1 : 3), 0) % 10)) %
      10
    );
  python: "-sum(int(digit) * (1 if i % 2 else 3) for i, digit in enumerate(reversed(digits))) % 10"
  examples: [{in: ["400638133393"], out: 1}]

- id: check.luhn_digit
  title: the Luhn digit that completes a number
  name: luhn_check_digit
  params: {digits: str}
  returns: int
  phrases: ["(compute|calculate|generate) luhn check digit"]
  javascript: |
    const sum = [...digits]
      .reverse()
      .reduce(
        (total, digit, i) => total + (i % 2 ? Number(digit) : digit * 2 - (digit > 4 ? 9 : 0)),
        0,
      );
    return (10 - (sum % 10)) % 10;
  python: |
    return (
        -sum(d if i % 2 else sum(divmod(d * 2, 10)) for i, d in enumerate(map(int, digits[::-1])))
        % 10
    )
  examples: [{in: ["7992739871"], out: 3}]

- id: check.isbn13
  title: an ISBN-10 as an ISBN-13
  name: isbn10_to_isbn13
  names: isbn10_to_13 to_isbn13
  params: {isbn: str}
  returns: str
  phrases: ["(isbn 10|isbn10) <into> (isbn 13|isbn13|13)"]
  about: isbn digit string hyphen
  says: the input may have hyphens and may end in X; the 13 digits as a string with no hyphens; prefix 978 and a new check digit; may have hyphens
  javascript: |
    const digits = `978${isbn.replace(/[\s-]/g, "").slice(0, 9)}`;
    const sum = [...digits].reduce((total, digit, i) => total + digit * (i % 2 ? 3 : 1), 0);
    return digits + ((10 - (sum % 10)) % 10);
  python: |
    digits = "978" + re.sub(r"[\s-]", "", isbn)[:9]
    return digits + str(-sum(int(d) * (3 if i % 2 else 1) for i, d in enumerate(digits)) % 10)
  examples: [{in: ["0-306-40615-2"], out: "9780306406157"}]

- id: check.card_brand
  title: the brand of a payment card, by its first digits
  name: card_brand
  params: {number: str}
  returns: str
  phrases: ["[credit] card (brand|network|issuer)", "(detect|identify) [credit] card type"]
  about: card number prefix string
  says: visa starts with 4; mastercard 51 to 55 or 2221 to 2720; amex 34 or 37; otherwise unknown; spaces and dashes are ignored
  javascript: |
    const digits = number.replace(/\D/g, "");
    if (digits.startsWith("4")) return "visa";
    if (/^5[1-5]/.test(digits) || (digits.slice(0, 4) >= 2221 && digits.slice(0, 4) <= 2720))
      return "mastercard";
    if (/^3[47]/.test(digits)) return "amex";
    return /^6(?:011|5)/.test(digits) ? "discover" : "unknown";
  python: |
    digits = re.sub(r"\D", "", number)
    if digits.startswith("4"):
        return "visa"
    if re.match("5[1-5]", digits) or 2221 <= int(digits[:4] or 0) <= 2720:
        return "mastercard"
    if digits.startswith(("34", "37")):
        return "amex"
    return "discover" if digits.startswith(("6011", "65")) else "unknown"
  examples: [{in: ["4111 1111"], out: visa}, {in: ["37"], out: amex}]

- id: check.card_expiry
  title: whether a card's MM/YY date has passed
  name: is_card_expired
  params: {expiry: str, today: date}
  returns: bool
  phrases: ["card ... (be|have) expired"]
  about: card expiry month day date string
  says: "\"MM/YY\"; valid through the end of that month; the card is good through the last day of that month"
  javascript: |
    const [month, year] = expiry.split("/").map(Number);
    return (2000 + (year % 100)) * 12 + month <= today.getFullYear() * 12 + today.getMonth();
  python: |
    month, year = map(int, expiry.split("/"))
    return (2000 + year % 100, month) < (today.year, today.month)
  examples: [{in: ["04/24", "2024-05-01"], out: true}, {in: ["05/24", "2024-05-31"], out: false}]

- id: check.ipv6
  title: whether text is an IPv6 address
  name: is_valid_ipv6
  names: is_ipv6
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> ipv6 [address]"]
  says: "the :: short form too"
  javascript: "/^[\\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`)"
  python: |
    try:
        ipaddress.IPv6Address(text)
    except ValueError:
        return False
    return True
  examples: [{in: ["::1"], out: true}, {in: ["1::2::3"], out: false}]

- id: check.port
  title: whether a value is a port number, 1 to 65535
  name: is_valid_port
  params: {value: any}
  returns: bool
  phrases: ["<well_formed> [tcp] port [number]"]
  says: an integer from 1 to 65535; as a number or a string of digits
  javascript: "/^\\d+$/.test(String(value)) && value >= 1 && value <= 65535"
  python: "bool(re.fullmatch(\"[0-9]+\", str(value))) and 1 <= int(value) <= 65535"
  examples: [{in: [80], out: true}, {in: ["70000"], out: false}]

- id: check.coordinates
  title: whether a latitude and a longitude are in range
  name: is_valid_coordinate
  names: is_valid_lat_lng is_valid_lat_lon
  params: {latitude: num, longitude: num}
  returns: bool
  phrases: ["<well_formed> (latitude and longitude|gps coordinate)"]
  says: latitude from -90 to 90 and longitude from -180 to 180, inclusive
  javascript: "Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180"
  python: "-90 <= latitude <= 90 and -180 <= longitude <= 180"
  examples: [{in: [51, 0], out: true}, {in: [91, 0], out: false}]

- id: check.semver
  title: whether text is a semantic version
  name: is_valid_semver
  names: is_semver
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> (semver|semantic version) [string]"]
  says: major.minor.patch; no leading zeros; optional prerelease and build
  javascript: "/^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)(?:-[\\da-z.-]+)?(?:\\+[\\da-z.-]+)?$/i.test(text)"
  python: |
    return bool(
        re.fullmatch(
            r"(?ai)(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:-[\da-z.-]+)?(?:\+[\da-z.-]+)?", text
        )
    )
  examples: [{in: ["1.2.3-rc.1"], out: true}, {in: ["1.02.3"], out: false}]

- id: check.base64
  title: whether text is padded Base64
  name: is_base64
  names: is_valid_base64
  params: {text: str}
  returns: bool
  phrases: ["(<well_formed>|<text> be) base64"]
  javascript: "/^(?:[A-Za-z\\d+/]{4})*(?:[A-Za-z\\d+/]{2}==|[A-Za-z\\d+/]{3}=)?$/.test(text)"
  python: "len(text) % 4 == 0 and bool(re.fullmatch(\"[A-Za-z0-9+/]*={0,2}\", text))"
  examples: [{in: ["aGk="], out: true}, {in: [aGk], out: false}]

- id: check.roman
  title: whether text is a well-formed Roman numeral
  name: is_valid_roman
  names: is_roman_numeral
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> roman numeral"]
  says: from 1 to 3999; uppercase; not empty
  javascript: "/^(?=.)M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})$/.test(text)"
  python: "bool(re.fullmatch(\"(?=.)M{0,3}(C[MD]|D?C{0,3})(X[CL]|L?X{0,3})(I[XV]|V?I{0,3})\", text))"
  examples: [{in: [XIV], out: true}, {in: [IIII], out: false}]

- id: check.amount
  title: whether text is an amount with at most two decimals
  name: is_valid_amount
  names: is_valid_price is_money
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> (price|money amount|currency amount) [string|input]"]
  says: digits with at most two decimal places; not negative
  javascript: "/^\\d+(?:\\.\\d{1,2})?$/.test(text)"
  python: "bool(re.fullmatch(r\"[0-9]+(\\.[0-9]{1,2})?\", text))"
  examples: [{in: ["12.50"], out: true}, {in: ["1.234"], out: false}]

- id: check.regex
  title: whether text compiles as a regular expression
  name: is_valid_regex
  params: {pattern: str}
  returns: bool
  phrases: ["<text> be valid (regex|regular expression)"]
  javascript: |
    try {
      new RegExp(pattern);
      return true;
    } catch {
      return false;
    }
  python: |
    try:
        re.compile(pattern)
    except re.error:
        return False
    return True
  examples: [{in: [a+], out: true}, {in: ["("], out: false}]

- id: check.schema
  title: the fields that are missing or have the wrong type
  name: check_types
  names: validate_schema validate_types
  params: {data: "dict[any]", schema: "dict[any]"}
  returns: "list[str]"
  phrases: ["(check|validate) <mapping> against schema"]
  says: a schema of key to type; returns a list of problems or errors; missing keys and wrong types; empty if all is fine
  javascript: |
    return Object.entries(schema).flatMap(([key, type]) => {
      if (!(key in data)) return [`${key} is missing`];
      const actual = Array.isArray(data[key])
        ? "array"
        : data[key] === null
          ? "null"
          : typeof data[key];
      return actual === type ? [] : [`${key} should be ${type}`];
    });
  python: |
    problems = []
    for key, kind in schema.items():
        if key not in data:
            problems.append(f"{key} is missing")
        elif not isinstance(data[key], kind):
            problems.append(f"{key} should be {kind.__name__}")
    return problems
  test:
    javascript: "assert.deepEqual(f({ a: 1 }, { a: \"string\" }), [\"a should be string\"])"
    python: "assert f({\"a\": 1}, {\"a\": str}) == [\"a should be str\"]"
