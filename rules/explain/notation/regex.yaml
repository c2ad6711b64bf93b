regex:
  anchors:
    "^": the start of the string (an anchor)
    "$": the end of the string (an anchor)
    '\A': the start of the string
    '\Z': the end of the string
    '\b': a word boundary, so that only a whole word matches
    '\B': a position that is not a word boundary
  # One of them, and several.
  classes:
    ".": [any character except a newline, of any character]
    '\d': [a digit, digits]
    '\D': [a non-digit (anything that is not a digit), non-digit characters (anything that is not a digit)]
    '\w': ["a word character (letter, digit or underscore)", "word characters (letters, digits or underscores)"]
    '\W': [a non-word character, "non-word characters (not letters, digits or underscores)"]
    '\s': ["whitespace (a space, tab or newline)", "whitespace characters (spaces, tabs or newlines)"]
    '\S': [a non-whitespace character, non-whitespace characters (no spaces)]
    '\n': [a newline, newlines]
    '\r': [a carriage return, carriage returns]
    '\t': [a tab, tabs]
    '\p{L}': [a letter of any alphabet, letters of any alphabet]
    a-z: [a lowercase letter, lowercase letters]
    A-Z: [an uppercase (capital) letter, uppercase letters]
    0-9: [a digit, digits]
    1-9: [a digit from 1 to 9, digits from 1 to 9]
    a-f: [a hex letter from a to f, hex letters]
    A-F: [a hex letter from A to F, hex letters]
    "[a-z]": [a lowercase letter, lowercase letters]
    "[A-Z]": [an uppercase (capital) letter, uppercase (capital) letters]
    "[0-9]": [a digit, digits]
    "[a-zA-Z]": [a letter, letters]
    "[A-Za-z]": [a letter, letters]
    "[:alpha:]": [a letter, letters]
    "[:digit:]": [a digit, digits]
    "[:alnum:]": [a letter or digit, letters or digits]
    "[:space:]": [whitespace, whitespace characters]
  characters: {
    ".": dot, "-": hyphen (dash), _: underscore, " ": space, "/": slash, '\': backslash, "@": at sign, "#": hash,
    ",": comma, ":": colon, "+": plus sign, "$": dollar sign, "(": opening parenthesis, ")": closing parenthesis,
    "[": opening square bracket, "]": closing square bracket, "?": question mark, "*": asterisk, '"': double quote,
    "'": single quote, "%": percent sign, "<": less-than sign, ">": greater-than sign, "=": equals sign
  }
  groups:
    "(?:": "({}), grouped without capturing"
    "(?>": "({}), as an atomic group"
    "(?=": "a lookahead: it must be followed by ({}), which is not consumed"
    "(?!": "a negative lookahead: it must not be followed by ({})"
    "(?<=": "a lookbehind: it must be preceded by ({}), which is not part of the match"
    "(?<!": "a negative lookbehind: it must not be preceded by ({})"
  flags:
    g: "the global flag: find all matches, not only the first"
    i: "the case-insensitive flag: ignore upper and lower case"
    m: "the multiline flag: `^` and `$` match at each line"
    s: "the dotall flag: `.` matches newlines too"
    u: the Unicode flag
    y: "the sticky flag: match only at `lastIndex`"
    x: "the verbose flag: spaces and comments in the pattern are ignored"
  # An expression that matches samples of exactly one of these is said to fit it.
  formats:
    an email address: [ann@example.com]
    a date (year-month-day): [2024-03-09]
    a date with slashes: [09/03/2024, 03/09/2024]
    a time of day (hours and minutes): ["14:05", "09:30:15", "9:30 PM"]
    a hex colour code: ["#1a2b3c", "#1A2B3C", "#fff"]
    a US ZIP code (postal code): [12345-6789]
    a phone number: [555-123-4567, (555) 123-4567, "+14155552671", 555-1234]
    an IPv4 address: [192.168.0.1]
    a URL (web address): ["https://example.com", "https://example.com/a/b"]
    a version number: [1.12.3, v1.12.3]
    a decimal number or price: ["19.99", "-3.5", $19.99]
    a UUID: [123e4567-e89b-42d3-a456-426614174000]
    a slug (lowercase words joined by hyphens): [my-first-post]
    an HTML tag: [<b>, </b>, <b>bold</b>]
    a repeated (doubled) word: [the the]
    a hashtag: ["#python"]
    a US social security number: [123-45-6789]
