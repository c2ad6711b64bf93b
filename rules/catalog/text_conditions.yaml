# Conditions on text.

- id: text.starts_with
  title: whether the text starts with a prefix
  name: starts_with
  params: {text: str, prefix: str}
  returns: bool
  phrases:
    - "(start|begin) with [letter|character|prefix] {prefix:arg}"
    - "(start|begin) with [given|certain|specific] (prefix|substring|another [string])"
    - "(start|begin) with (given|certain|specific) <character>"
    - "have prefix [{prefix:arg}]"
  javascript: text.startsWith(prefix)
  python: text.startswith(prefix)
  examples: [{in: [apple, a], out: true}, {in: [pear, a], out: false}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      javascript: {"*": "text.toLowerCase().startsWith(prefix.toLowerCase())"}
      python: {"*": "text.lower().startswith(prefix.lower())"}
      examples: [{in: [Apple, a], out: true}]

- id: text.ends_with
  title: whether the text ends with a suffix
  name: ends_with
  params: {text: str, suffix: str}
  returns: bool
  phrases:
    - "end (with|in) [letter|character|suffix] {suffix:arg}"
    - "end (with|in) [given|certain|specific] (suffix|substring|ending|another [string])"
    - "end (with|in) (given|certain|specific) <character>"
    - "have suffix [{suffix:arg}]"
  javascript: text.endsWith(suffix)
  python: text.endswith(suffix)
  examples: [{in: [apple, e], out: true}, {in: [pear, e], out: false}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      javascript: {"*": "text.toLowerCase().endsWith(suffix.toLowerCase())"}
      python: {"*": "text.lower().endswith(suffix.lower())"}
      examples: [{in: [A.TXT, ".txt"], out: true}]

- id: text.contains
  title: whether the text contains a substring
  name: contains_text
  params: {text: str, part: str}
  returns: bool
  phrases:
    - "(contain|include|mention) [letter|character|substring|word] {part:quoted}"
    - "(contain|include) [given|certain|specific] (substring|search term|keyword|another [string])"
    - "(contain|include) (given|certain|specific) (<character>|<text>)"
    - "be substring of [another]"
  javascript: text.includes(part)
  python: part in text
  examples: [{in: [banana, "nan"], out: true}, {in: [pear, x], out: false}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      javascript: {"*": "text.toLowerCase().includes(part.toLowerCase())"}
      python: {"*": "part.lower() in text.lower()"}
      examples: [{in: [Banana, BAN], out: true}]

- id: text.contains_word
  title: whether the text contains a whole word
  name: contains_word
  params: {text: str, word: str}
  returns: bool
  phrases: ["(contain|include) [given|certain|specific] [whole] =word"]
  holds: ["<ignoring_case>", "whole word [only]"]
  assumes: whole words count, in any case
  javascript: 'text.toLowerCase().split(/[^\p{L}\d'']+/u).includes(word.toLowerCase())'
  python: 'word.lower() in re.findall(r"[\w'']+", text.lower())'
  examples: [{in: [A cat., cat], out: true}, {in: [scatter, cat], out: false}]

- id: text.contains_any
  title: whether the text contains any of the keywords
  name: contains_any
  params: {text: str, keywords: "list[str]"}
  returns: bool
  phrases: ["(contain|include|mention) (any|one|at least one) [of] [<list> of] [given|banned] (keyword|substring|=words)"]
  javascript: "keywords.some((keyword) => text.includes(keyword))"
  python: any(keyword in text for keyword in keywords)
  examples: [{in: [big sale, [sale, free]], out: true}, {in: [hi, [x]], out: false}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      javascript: {"text.includes(keyword)": "text.toLowerCase().includes(keyword.toLowerCase())"}
      python: {"(keyword in text": "(keyword.lower() in text.lower()"}
      examples: [{in: [SALE, [sale]], out: true}]

- id: text.equal_ignoring_case
  title: whether two strings are equal, ignoring case
  name: equals_ignore_case
  params: {first: str, second: str}
  returns: bool
  phrases:
    - "(compare [two|2] string|[two|2] string be (equal|same)|equal) [,] <ignoring_case>"
    - "case insensitive [string] (comparison|compare|equality)"
  javascript: "first.toLowerCase() === second.toLowerCase()"
  python: "first.casefold() == second.casefold()"
  examples: [{in: [Hi, hI], out: true}, {in: [a, b], out: false}]

- id: text.is_blank
  title: whether the text is empty or only whitespace
  name: is_blank
  names: is_empty_or_whitespace
  params: {text: str}
  returns: bool
  phrases: ["(empty|blank) (line|string|entry|one)", blank, "empty or [only|just|all] (<whitespace>|blank) [only]", "<made_of> <whitespace>", whitespace only]
  holds: ["(null|none|undefined) [,] [or]"]
  says: empty or only whitespace; null counts as blank
  javascript: "!text?.trim()"
  python: not text or text.isspace()
  examples: [{in: ["  "], out: true}, {in: [a], out: false}, {in: [""], out: true}]

- id: text.is_palindrome
  title: whether the text is a palindrome
  name: is_palindrome
  names: palindrome check_palindrome
  params: {text: str}
  returns: bool
  phrases: [palindrome, palindromic, "[read] same (forward and backward|backward [and forward|as forward]|both way)"]
  about: word phrase sentence
  holds:
    - "<ignoring_case>"
    - "[<ignoring>|and] (<whitespace>|<punctuation>|<special_characters>) [,] [and] [<punctuation>|<whitespace>] [and case]"
    - "only (letter|alphanumeric) [and (digit|number)] [count]"
  assumes: case, spaces and punctuation are ignored
  says: ignores case, spaces and punctuation; reads the same forwards and backwards; only letters and digits count; ignoring anything that is not alphanumeric; an empty string counts; ignore anything that is not a letter or digit
  javascript: |
    const chars = text.toLowerCase().match(/[\p{L}\d]/gu) ?? [];
    return chars.every((char, i) => char === chars[chars.length - 1 - i]);
  python: |
    chars = [c for c in text.lower() if c.isalnum()]
    return chars == chars[::-1]
  examples: [{in: ["Never odd, or even"], out: true}, {in: [hello], out: false}]
  knobs:
    exact:
      phrases: [case sensitive, exact match, case matter]
      javascript: {"*": 'text === [...text].reverse().join("")'}
      python: {"*": "text == text[::-1]"}
      examples: [{in: [Aa], out: false}]

- id: text.is_anagram
  title: whether two strings are anagrams
  name: is_anagram
  names: are_anagrams anagram check_anagram
  params: {first: str, second: str}
  returns: bool
  phrases: ["anagram [of (each other|one another|another)]", "same letter in (different|any) order"]
  about: two word
  holds: ["<ignoring_case>", "(<ignoring>|and) (<whitespace>|<punctuation>) [and (case|<punctuation>)]"]
  assumes: case, spaces and punctuation are ignored
  says: ignores case, spaces and punctuation; the same letters in a different order; of each other; rearranged
  javascript: |
    const letters = (text) => (text.toLowerCase().match(/[\p{L}\d]/gu) ?? []).sort().join("");
    return letters(first) === letters(second);
  python: "sorted(filter(str.isalnum, first.lower())) == sorted(filter(str.isalnum, second.lower()))"
  examples: [{in: [Listen, silent], out: true}, {in: [ab, abb], out: false}]

- id: text.is_pangram
  title: whether the text uses every letter
  name: is_pangram
  params: {text: str}
  returns: bool
  phrases: [pangram, "(contain|use|have) [26] letter (of|in) alphabet [at least once]"]
  holds: ["<ignoring_case>"]
  says: uses every letter of the alphabet at least once; ignores case; all 26 letters
  javascript: "new Set(text.toLowerCase().match(/[a-z]/g)).size === 26"
  python: "set(string.ascii_lowercase) <= set(text.lower())"
  examples: [{in: ["Sphinx of black quartz, judge my vow"], out: true}, {in: [abc], out: false}]

- id: text.is_isogram
  title: whether no letter repeats
  name: is_isogram
  params: {text: str}
  returns: bool
  phrases: [isogram, "no (repeated|repeating|duplicate) letter"]
  holds: ["<ignoring_case>", "<ignoring> space [and hyphen]"]
  javascript: |
    const letters = text.toLowerCase().match(/\p{L}/gu) ?? [];
    return new Set(letters).size === letters.length;
  python: |
    letters = [c for c in text.lower() if c.isalpha()]
    return len(set(letters)) == len(letters)
  examples: [{in: [lumber], out: true}, {in: [Alpha], out: false}]

- id: text.all_unique
  title: whether no character repeats
  name: has_unique_characters
  params: {text: str}
  returns: bool
  phrases:
    - "(have|contain) [only] (unique|distinct) character"
    - "character [in <text>] be (unique|distinct|different)"
    - "no (repeated|duplicate) character"
  javascript: "new Set(text).size === [...text].length"
  python: "len(set(text)) == len(text)"
  examples: [{in: [abc], out: true}, {in: [aba], out: false}]

- id: text.is_rotation
  title: whether one string is a rotation of the other
  name: is_rotation
  params: {first: str, second: str}
  returns: bool
  phrases: ["[one] [string] be rotation of (another|other|each other)", "[be] [one] string rotation of (another|other)", "is rotation"]
  javascript: "first.length === second.length && (first + first).includes(second)"
  python: "len(first) == len(second) and second in first + first"
  examples: [{in: [abcd, cdab], out: true}, {in: [ab, aa], out: false}]

- id: text.balanced
  title: whether the brackets are balanced
  name: is_balanced
  names: balanced_brackets balanced is_valid_brackets brackets_match valid_parentheses check_brackets
  params: {text: str}
  returns: bool
  phrases:
    - "(bracket|parenthesis|brace) ... (balanced|match|properly nested)"
    - "[in <text>] be balanced"
    - "(balanced|matching|valid|well formed) (bracket|parenthesis|parentheses|parens|brace)"
    - "(bracket|parenthesis|parentheses|parens|brace) [in <text>] be [properly|correctly] (balanced|matched|nested|closed|valid)"
    - "<check> ... (bracket|parenthesis) ... (balanced|nested|matched)"
    - "(bracket|parenthesis|parentheses) ... be [properly|correctly] (balanced|nested|matched)"
  about: stack square curly round bracket brace parentheses expression nested nested matched
  holds:
    - "<ignoring> other character"
    - "\\( \\) [,] {data} [,] [and] {data}"
    - "\\( \\) [,] {data} [,] [and] {shape}"
    - "other character [be|can be] ignored"
    - "ignore other character"
    - "\\( \\) [,] \\[ \\] [,] [and] \\{ \\}"
    - "{data} [,] {data} [,] [and] {data}"
    - "{any} [,] {data} [,] [and] {data}"
  says: "round, square and curly brackets; (), [] and {}; ()[]{}; other characters are ignored; properly nested and closed in the right order; every opening one has a matching closing one; with a stack; an empty string is balanced"
  javascript: |
    const openers = { ")": "(", "]": "[", "}": "{" };
    const stack = [];
    for (const char of text) {
      if ("([{".includes(char)) stack.push(char);
      else if (char in openers && stack.pop() !== openers[char]) return false;
    }
    return stack.length === 0;
  python: |
    openers = {")": "(", "]": "[", "}": "{"}
    stack = []
    for char in text:
        if char in "([{":
            stack.append(char)
        elif char in openers and (not stack or stack.pop() != openers[char]):
            return False
    return not stack
  examples: [{in: ["a(b[c]{d})"], out: true}, {in: ["(]"], out: false}, {in: ["(("], out: false}]

- id: text.is_upper
  title: whether the text is in uppercase
  name: is_uppercase
  params: {text: str}
  returns: bool
  phrases: ["be [in|entirely|fully|completely] <uppercase>", "<made_of> <uppercase>"]
  about: word
  javascript: "text === text.toUpperCase() && text !== text.toLowerCase()"
  python: text.isupper()
  examples: [{in: [HI 5], out: true}, {in: [Hi], out: false}]

- id: text.is_lower
  title: whether the text is in lowercase
  name: is_lowercase
  params: {text: str}
  returns: bool
  phrases: ["be [in|entirely|fully|completely] <lowercase>", "<made_of> <lowercase>"]
  about: word
  javascript: "text === text.toLowerCase() && text !== text.toUpperCase()"
  python: text.islower()
  examples: [{in: [hi 5], out: true}, {in: [Hi], out: false}]

- id: text.is_capitalized
  title: whether the text starts with a capital
  name: starts_with_capital
  params: {text: str}
  returns: bool
  phrases: ["(start|begin) with (capital|<uppercase>)", be capitalized, "first <character> be (capital|<uppercase>)"]
  about: word
  javascript: '/^\p{Lu}/u.test(text)'
  python: "text[:1].isupper()"
  examples: [{in: [Hi], out: true}, {in: [hi], out: false}]

- id: text.is_vowel
  title: whether the character is a vowel
  name: is_vowel
  params: {char: str}
  returns: bool
  phrases: [be vowel]
  about: character letter
  holds: ["<ignoring_case>"]
  javascript: "/^[aeiou]$/i.test(char)"
  python: 'char.lower() in set("aeiou")'
  examples: [{in: [E], out: true}, {in: [x], out: false}, {in: [""], out: false}]

- id: text.is_numeric
  title: whether the text is a decimal number
  name: is_numeric
  names: is_number is_numeric_string
  params: {text: str}
  returns: bool
  phrases:
    - "numeric [<text>]"
    - "<text> (be|represent) [valid] (number|float|decimal number)"
    - "(can|could) be (converted|parsed) (to|as|into) (number|float)"
  holds: ["(include|allow|handle) (negative|decimal) [and (negative|decimal)]", "[return false] <no_throwing>"]
  says: integers and decimals and negatives; an empty string is not numeric; surrounding spaces are allowed
  javascript: '/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim())'
  python: 'bool(re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", text.strip()))'
  examples: [{in: ["-3.5"], out: true}, {in: ["3a"], out: false}, {in: [""], out: false}]

- id: text.is_json
  title: whether the text is valid JSON
  name: is_valid_json
  params: {text: str}
  returns: bool
  phrases: ["<well_formed> json", be json, "(parse|parseable) as json"]
  holds: ["[return false] <no_throwing>"]
  javascript: |
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  python: |
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
  examples: [{in: ['{"a": 1}'], out: true}, {in: ["{a}"], out: false}]

- id: text.is_digits
  title: whether the text has only digits
  name: is_digits
  params: {text: str}
  returns: bool
  phrases: ["<made_of> (digit|numeric character)", digit only, "<text> <made_of> number"]
  holds: ["<by_regex>"]
  javascript: "/^[0-9]+$/.test(text)"
  python: 'bool(re.fullmatch(r"[0-9]+", text))'
  examples: [{in: ["0123"], out: true}, {in: ["12a"], out: false}]

- id: text.is_alpha
  title: whether the text has only the letters A to Z
  name: is_alpha
  params: {text: str}
  returns: bool
  phrases: ["<made_of> (letter|alphabetic character)", alphabetic, letter only]
  about: word
  holds: ["<by_regex>"]
  javascript: "/^[A-Za-z]+$/.test(text)"
  python: 'bool(re.fullmatch(r"[A-Za-z]+", text))'
  examples: [{in: [abC], out: true}, {in: [a1], out: false}]
  knobs:
    spaces:
      phrases: ["(and|or|allow) space"]
      javascript: {"a-z]": "a-z ]"}
      python: {"a-z]": "a-z ]"}
      examples: [{in: [a b], out: true}]

- id: text.is_alphanumeric
  title: whether the text has only letters and digits
  name: is_alphanumeric
  params: {text: str}
  returns: bool
  phrases: ["[<made_of>] alphanumeric [character]", "<made_of> letter (and|or) (digit|number)"]
  holds: ["<by_regex>"]
  javascript: "/^[A-Za-z0-9]+$/.test(text)"
  python: 'bool(re.fullmatch(r"[A-Za-z0-9]+", text))'
  examples: [{in: [ab1], out: true}, {in: [a b], out: false}]

- id: text.is_word_characters
  title: whether the text has only letters, digits and underscores
  name: is_word_characters
  params: {text: str}
  returns: bool
  phrases: ["<made_of> letter [,] (digit|number) [,] (and|or) underscore"]
  holds: ["<by_regex>"]
  javascript: "/^[A-Za-z0-9_]+$/.test(text)"
  python: 'bool(re.fullmatch(r"[A-Za-z0-9_]+", text))'
  examples: [{in: [a_1], out: true}, {in: [a-b], out: false}]

- id: text.is_integer
  title: whether the text is a whole number
  name: is_integer_string
  params: {text: str}
  returns: bool
  phrases: ["<text> (be|represent) [valid] (integer|whole number|int)", "(can|could) be (converted|parsed) (to|as|into) (integer|int)"]
  holds: ["<by_regex>", "(include|allow|handle) negative", "[return false] <no_throwing>"]
  javascript: "/^[+-]?[0-9]+$/.test(text)"
  python: 'bool(re.fullmatch(r"[+-]?[0-9]+", text))'
  examples: [{in: ["-12"], out: true}, {in: ["1.5"], out: false}]

- id: text.is_binary
  title: whether the text has only 0s and 1s
  name: is_binary
  params: {text: str}
  returns: bool
  phrases: ["(be|valid) binary (string|number)", "<made_of> (0s and 1s|zero and one|1s and 0s)"]
  holds: ["<by_regex>"]
  javascript: "/^[01]+$/.test(text)"
  python: 'bool(re.fullmatch(r"[01]+", text))'
  examples: [{in: ["0110"], out: true}, {in: ["012"], out: false}]

- id: text.has_digit
  title: whether the text contains a digit
  name: has_digit
  params: {text: str}
  returns: bool
  phrases: ["<contain> [any|at least one] digit", "<text> (contain|have) [any|at least one] number"]
  holds: ["<by_regex>"]
  javascript: '/\d/.test(text)'
  python: 'bool(re.search(r"\d", text))'
  examples: [{in: [ab1], out: true}, {in: [ab], out: false}]

- id: text.has_upper
  title: whether the text contains an uppercase letter
  name: has_uppercase
  params: {text: str}
  returns: bool
  phrases: ["(contain|have|include) [any|at least one] (<uppercase>|capital) [<character>]"]
  holds: ["<by_regex>"]
  javascript: "/[A-Z]/.test(text)"
  python: 'bool(re.search(r"[A-Z]", text))'
  examples: [{in: [aB], out: true}, {in: [ab], out: false}]

- id: text.has_lower
  title: whether the text contains a lowercase letter
  name: has_lowercase
  params: {text: str}
  returns: bool
  phrases: ["(contain|have|include) [any|at least one] <lowercase> [<character>]"]
  holds: ["<by_regex>"]
  javascript: "/[a-z]/.test(text)"
  python: 'bool(re.search(r"[a-z]", text))'
  examples: [{in: [aB], out: true}, {in: [AB], out: false}]

- id: text.has_space
  title: whether the text contains whitespace
  name: has_whitespace
  params: {text: str}
  returns: bool
  phrases: ["(contain|have|include) [any] <whitespace>"]
  holds: ["<by_regex>"]
  javascript: '/\s/.test(text)'
  python: 'bool(re.search(r"\s", text))'
  examples: [{in: [a b], out: true}, {in: [ab], out: false}]

- id: text.has_special
  title: whether the text contains a special character
  name: has_special_character
  params: {text: str}
  returns: bool
  phrases: ["(contain|have|include) [any|at least one] <special_characters>"]
  holds: ["<by_regex>"]
  javascript: '/[^A-Za-z0-9\s]/.test(text)'
  python: 'bool(re.search(r"[^A-Za-z0-9\s]", text))'
  examples: [{in: ["a!"], out: true}, {in: [a b], out: false}]

- id: text.has_vowel
  title: whether the text contains a vowel
  name: has_vowel
  params: {text: str}
  returns: bool
  phrases: ["(contain|have|include) [any|at least one] vowel"]
  about: word
  holds: ["<by_regex>", "<ignoring_case>"]
  javascript: "/[aeiouAEIOU]/.test(text)"
  python: 'bool(re.search(r"[aeiouAEIOU]", text))'
  examples: [{in: [cat], out: true}, {in: [sky], out: false}]

- id: text.starts_with_vowel
  title: whether the text starts with a vowel
  name: starts_with_vowel
  params: {text: str}
  returns: bool
  phrases: ["(start|begin) with vowel"]
  about: word
  holds: ["<by_regex>", "<ignoring_case>"]
  javascript: "/^[aeiouAEIOU]/.test(text)"
  python: 'bool(re.search(r"^[aeiouAEIOU]", text))'
  examples: [{in: [Egg], out: true}, {in: [sky], out: false}]

- id: text.is_question
  title: whether the text ends with a question mark
  name: is_question
  params: {text: str}
  returns: bool
  phrases: ["end (with|in) question mark"]
  javascript: 'text.endsWith("?")'
  python: 'text.endswith("?")'
  examples: [{in: ["Why?"], out: true}, {in: [No.], out: false}]
