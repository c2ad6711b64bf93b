# Letter case, naming styles, and people's names.

- id: text.lower
  title: the text in lowercase
  name: to_lowercase
  params: {text: str}
  returns: str
  phrases: ["=lowercased", "<lowercase>", lowercased, to lower, downcase]
  javascript: text.toLowerCase()
  python: text.lower()
  examples: [{in: [Hi There], out: hi there}]

- id: text.upper
  title: the text in uppercase
  name: to_uppercase
  params: {text: str}
  returns: str
  phrases: ["<uppercase>", uppercased, to upper, upcase]
  javascript: text.toUpperCase()
  python: text.upper()
  examples: [{in: [Hi there], out: HI THERE}]

- id: text.capitalize
  title: the text with its first letter in uppercase
  name: capitalize
  names: capitalize_first ucfirst upper_first capitalize_first_letter
  params: {text: str}
  returns: str
  phrases:
    - capitalize
    - "(capitalize|<uppercase>) [only] first <character> [only]"
    - "first <character> [be|in|to|into] (<uppercase>|capitalized|capital)"
    - ucfirst
    - capitalize first
    - "first <character> of <text> (to|into|in) (<uppercase>|capital)"
  about: word sentence name
  holds: ["<rest_unchanged>"]
  assumes: the other letters keep their case
  says: only the first letter is made uppercase; the rest stays as it is; an empty string is fine
  javascript: "text.charAt(0).toUpperCase() + text.slice(1)"
  python: "text[:1].upper() + text[1:]"
  examples: [{in: [hello big World], out: Hello big World}, {in: [""], out: ""}]
  knobs:
    lower_rest:
      phrases:
        - "(<lowercase>|lower) (rest|others|everything else)"
        - "(rest|others|everything else) [be|in|to] (<lowercase>|lowercased)"
        - sentence case
      javascript: {"text.slice(1)": "text.slice(1).toLowerCase()"}
      python: {"*": "text.capitalize()"}
      examples: [{in: [hELLO], out: Hello}]

- id: text.sentence_case
  title: the text in sentence case
  name: to_sentence_case
  params: {text: str}
  returns: str
  phrases: [sentence case, "(capitalize|<uppercase>) [first (letter|word) of|start of] (=each|=every) sentence"]
  javascript: 'text.toLowerCase().replace(/(^\s*|[.!?]\s+)(\w)/g, (_, gap, letter) => gap + letter.toUpperCase())'
  python: 're.sub(r"(^\s*|[.!?]\s+)(\w)", lambda m: m[1] + m[2].upper(), text.lower())'
  examples: [{in: [hi THERE. bye now], out: Hi there. Bye now}]
  knobs:
    keep_rest:
      phrases: ["<rest_unchanged>"]
      javascript: {".toLowerCase()": ""}
      python: {".lower()": ""}
      examples: [{in: [hi Al. bye], out: Hi Al. Bye}]

- id: text.uncapitalize
  title: the text with its first letter in lowercase
  name: uncapitalize
  params: {text: str}
  returns: str
  phrases: ["(uncapitalize|decapitalize|lcfirst)", "<lowercase> [only] first <character>", "first <character> [be|in|to] <lowercase>"]
  holds: ["<rest_unchanged>"]
  javascript: "text.charAt(0).toLowerCase() + text.slice(1)"
  python: "text[:1].lower() + text[1:]"
  examples: [{in: [HelloYou], out: helloYou}]

- id: text.title_case
  title: the text with each word capitalized
  name: title_case
  names: to_title_case capitalize_words title_case_name
  params: {text: str}
  returns: str
  phrases:
    - "(title case|titlecase|titleize|proper case|start case)"
    - "capitalize (=each|=every|=all) word"
    - "capitalize =words"
    - "(capitalize|<uppercase>) first <character> (of|in) (=each|=every|=all) word"
    - "first <character> (of|in) (=each|=every) word [be|in|to] (<uppercase>|capitalized|capital)"
    - "(=each|=every) word (start|begin) with (capital|<uppercase>)"
  about: sentence heading headline name
  holds:
    - "(<lowercase>|lower) (rest|others)"
    - "(rest|others) [be|in|to] (<lowercase>|lowercased)"
    - "<split_on_spaces>"
    - "(keep|preserve) (spacing|<whitespace>)"
    - "<messy_spaces>"
    - '(not|without) use str.title'
  assumes: the rest of each word is lowercased
  says: the first letter of each word is uppercase and the rest lowercase; words are separated by spaces; the spacing is kept; no capital after an apostrophe; input may be all caps; hyphenated words stay one word
  javascript: 'text.replace(/\S+/g, (word) => word[0].toUpperCase() + word.slice(1).toLowerCase())'
  python: 're.sub(r"\S+", lambda m: m[0][0].upper() + m[0][1:].lower(), text)'
  examples: [{in: [the quick bROWN fox], out: The Quick Brown Fox}, {in: ["it's  ok"], out: "It's  Ok"}]
  knobs:
    keep_rest:
      phrases: ["<rest_unchanged>"]
      javascript: {".toLowerCase()": ""}
      python: {".lower()": ""}
      examples: [{in: [the USA], out: The USA}]
    small_words:
      phrases:
        - "(except|skip|but not|<ignoring>|leave|keep) [for] (small|minor|short|little|stop) word [<lowercase>]"
        - "(small|minor) word (stay|remain) <lowercase>"
      says: "small words such as \"a\", \"an\", \"of\", \"the\", \"and\", \"in\", \"on\", \"to\", \"or\" stay lowercase; keep them lowercase unless they come first; except as the first word; leave short words lowercase"
      javascript:
        "*": |
          const minor = new Set(["a", "an", "and", "at", "but", "by", "for", "in", "of", "on", "or", "the", "to"]);
          return text.toLowerCase().replace(/\S+/g, (word, i) => (i > 0 && minor.has(word) ? word : word[0].toUpperCase() + word.slice(1)));
      python:
        "*": |
          minor = {"a", "an", "and", "at", "but", "by", "for", "in", "of", "on", "or", "the", "to"}
          words = text.lower().split()
          return " ".join(w if i and w in minor else w.capitalize() for i, w in enumerate(words))
      examples: [{in: [the lord of the rings], out: The Lord of the Rings}]

- id: text.swap_case
  title: the text with the case of each letter swapped
  name: swap_case
  params: {text: str}
  returns: str
  phrases:
    - "(swap|toggle|invert|flip|switch|reverse) case"
    - swapcase
    - "<uppercase> (to|become) <lowercase> and (vice versa|<lowercase> (to|become) <uppercase>)"
    - "<lowercase> (to|become) <uppercase> and vice versa"
    - "swap (upper|<uppercase>) and <lowercase>"
  about: letter character
  inverse: text.swap_case
  javascript: '[...text].map((c) => (c === c.toUpperCase() ? c.toLowerCase() : c.toUpperCase())).join("")'
  python: text.swapcase()
  examples: [{in: [Hi 5x], out: hI 5X}]

- id: text.alternate_case
  title: the text in alternating case
  name: alternate_case
  params: {text: str}
  returns: str
  phrases: ["(alternate|spongebob|mocking|sarcastic) (case|caps)", "alternate [between] (upper|<uppercase>) and <lowercase>"]
  about: letter character
  assumes: it starts in uppercase, and spaces count as positions
  javascript: '[...text].map((c, i) => (i % 2 === 0 ? c.toUpperCase() : c.toLowerCase())).join("")'
  python: '"".join(c.upper() if i % 2 == 0 else c.lower() for i, c in enumerate(text))'
  examples: [{in: [hello], out: HeLlO}]
  knobs:
    lower_first:
      phrases: ["(start|begin) with <lowercase>"]
      javascript: {"% 2 =": "% 2 !"}
      python: {"% 2 =": "% 2 !"}
      examples: [{in: [hello], out: hElLo}]

- id: text.camel_case
  title: the text in camelCase
  name: to_camel_case
  names: camel_case snake_to_camel kebab_to_camel to_camel
  params: {text: str}
  returns: str
  phrases:
    - "[(snake case|snake_case|snake|kebab case|kebab|hyphenated|dashed|dash case) [<text>|name] <into>] (camel case|camelCase|camelcase)"
    - camelize
    - "(snake|kebab) to camel"
  about: identifier variable name property
  holds:
    - "[word] (separate|split) (by|on|with) (space|underscore|dash|hyphen) [,] [space|underscore|dash|hyphen] [,] [(or|and) (space|underscore|dash|hyphen)]"
    - "first (word|letter) [be|stay] <lowercase>"
    - "from (snake case|snake_case|kebab case)"
    - "<any_case_style>"
    - "{a:identifier} <becomes> {b:identifier}"
    - "{a:word} {b:word} <becomes> {c:identifier}"
  inverse: text.snake_case
  says: from snake_case or kebab-case or words with spaces, dashes and underscores; the first word is lowercase
  javascript: |
    const words = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    return words.map((word, i) => (i === 0 ? word : word[0].toUpperCase() + word.slice(1))).join("");
  python: |
    words = re.findall(r"[^\W_]+", re.sub(r"([a-z\d])([A-Z])", r"\1 \2", text).lower())
    return "".join(word.capitalize() if i else word for i, word in enumerate(words))
  examples:
    - {in: [user_first_name], out: userFirstName}
    - {in: [background-color], out: backgroundColor}
    - {in: [Hello big world], out: helloBigWorld}
    - {in: [""], out: ""}

- id: text.pascal_case
  title: the text in PascalCase
  name: to_pascal_case
  params: {text: str}
  returns: str
  phrases:
    - "[(snake case|snake_case|snake|kebab case|kebab) [<text>|name] <into>] (pascal case|PascalCase|pascalcase|upper camel case)"
    - "(snake|kebab) to pascal"
  about: identifier variable class name
  holds: ["<any_case_style>"]
  javascript: |
    const words = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
    return words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
  python: |
    words = re.findall(r"[^\W_]+", re.sub(r"([a-z\d])([A-Z])", r"\1 \2", text))
    return "".join(word.capitalize() for word in words)
  examples: [{in: [user_first_name], out: UserFirstName}]

- id: text.snake_case
  title: the text in snake_case
  name: to_snake_case
  names: snake_case camel_to_snake to_snake
  params: {text: str}
  returns: str
  phrases:
    - "[(camel case|camelCase|camelcase|camel|pascal case|PascalCase) [<text>|name] <into>] (snake case|snake_case|snakecase)"
    - "(camel|pascal) to snake"
  about: identifier variable name column acronym
  holds:
    - "from (camel case|camelCase|PascalCase)"
    - "(and|or) (pascal case|PascalCase) [too]"
    - "<by_regex>"
    - "(keep|handle) acronym [together]"
    - "<any_case_style>"
    - "{a:identifier} <becomes> {b:identifier}"
    - "acronym [<should>] (stay|be kept|remain) (together|as one word|intact)"
  inverse: text.camel_case
  says: from camelCase or PascalCase; lowercase with underscores; acronyms stay together as one word; runs of capitals; spaces and dashes become underscores
  javascript: |
    const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z][a-z])/g, "$1 $2");
    return (spaced.match(/[\p{L}\d]+/gu) ?? []).join("_").toLowerCase();
  python: |
    spaced = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    return "_".join(re.findall(r"[^\W_]+", spaced)).lower()
  examples:
    - {in: [userFirstName], out: user_first_name}
    - {in: [parseHTTPResponse], out: parse_http_response}
    - {in: [" User first name "], out: user_first_name}

- id: text.kebab_case
  title: the text in kebab-case
  name: to_kebab_case
  names: kebab_case camel_to_kebab to_kebab
  params: {text: str}
  returns: str
  phrases:
    - "[(camel case|camelCase|camelcase|camel|pascal case|PascalCase) [<text>|name] <into>] (kebab case|dash case|kebabcase)"
    - "(camel|pascal) to kebab"
  about: identifier variable name column acronym
  holds:
    - "from (camel case|camelCase|PascalCase)"
    - "(and|or) (pascal case|PascalCase) [too]"
    - "<by_regex>"
    - "(keep|handle) acronym [together]"
    - "<any_case_style>"
    - "{a:identifier} <becomes> {b:identifier}"
    - "{a:identifier} <becomes> {b:word} {c:word}"
    - "acronym [<should>] (stay|be kept|remain) (together|as one word|intact)"
  inverse: text.camel_case
  says: from camelCase; lowercase with dashes; acronyms stay together
  javascript: |
    const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z][a-z])/g, "$1 $2");
    return (spaced.match(/[\p{L}\d]+/gu) ?? []).join("-").toLowerCase();
  python: |
    spaced = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    return "-".join(re.findall(r"[^\W_]+", spaced)).lower()
  examples:
    - {in: [userFirstName], out: user-first-name}
    - {in: [parseHTTPResponse], out: parse-http-response}
    - {in: [" User first name "], out: user-first-name}

- id: text.constant_case
  title: the text in CONSTANT_CASE
  name: to_constant_case
  params: {text: str}
  returns: str
  phrases:
    - "[(camel case|camelCase|camelcase|camel|pascal case|PascalCase) [<text>|name] <into>] (constant case|CONSTANT_CASE|screaming snake case|upper snake case)"
    - "(camel|pascal) to constant"
  about: identifier variable name column acronym
  holds:
    - "from (camel case|camelCase|PascalCase)"
    - "(and|or) (pascal case|PascalCase) [too]"
    - "<by_regex>"
    - "(keep|handle) acronym [together]"
    - "<any_case_style>"
  javascript: |
    const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z][a-z])/g, "$1 $2");
    return (spaced.match(/[\p{L}\d]+/gu) ?? []).join("_").toUpperCase();
  python: |
    spaced = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
    return "_".join(re.findall(r"[^\W_]+", spaced)).upper()
  examples:
    - {in: [userFirstName], out: USER_FIRST_NAME}
    - {in: [parseHTTPResponse], out: PARSE_HTTP_RESPONSE}
    - {in: [" User first name "], out: USER_FIRST_NAME}

- id: text.split_camel
  title: the identifier with spaces between its words
  name: split_camel_case
  params: {text: str}
  returns: str
  phrases:
    - "(split|break up|break) (camel case|camelCase) [<text>] [<into> [separate] word]"
    - "(camel case|camelCase) [<text>] <into> (word|spaced word)"
    - "(<add>) space before (capital|<uppercase>)"
  holds: [with space]
  javascript: 'text.replace(/([a-z\d])([A-Z])/g, "$1 $2")'
  python: 're.sub(r"([a-z\d])([A-Z])", r"\1 \2", text)'
  examples: [{in: [firstNameField], out: first Name Field}]

- id: text.humanize
  title: the identifier as a label in title case
  name: to_label
  names: humanize humanize_key key_to_label prettify_key
  params: {text: str}
  returns: str
  phrases:
    - "(camel case|camelCase|snake case|snake_case|kebab case|slug) [<text>|key|name] <into> [<readable>] (title case|title|label|heading)"
    - "(unslugify|deslugify)"
    - "humanize (key|identifier|field name)"
  about: readable space word capitalize
  says: from camelCase or snake_case; each word capitalised; with spaces
  javascript: |
    const words = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").split(/[\s_-]+/).filter(Boolean);
    return words.map((word) => word[0].toUpperCase() + word.slice(1)).join(" ");
  python: |
    words = re.findall(r"[^\s_-]+", re.sub(r"([a-z\d])([A-Z])", r"\1 \2", text))
    return " ".join(word[0].upper() + word[1:] for word in words)
  examples: [{in: [first_name], out: First Name}, {in: [dateOfBirth], out: Date Of Birth}]

- id: text.slugify
  title: the text as a URL slug
  name: slugify
  names: slug make_slug to_slug url_slug
  params: {text: str}
  returns: str
  phrases: [slugify, "[url] slug", "(url|seo) (friendly|safe) (<text>|slug|version)"]
  about: url title blog post article heading permalink lowercase hyphen dash friendly safe seo
  holds:
    - "<lowercase> [it]"
    - "<remove> <all_but> (letter [,|or|and] (number|digit)|alphanumeric) [[,] (or|and) (hyphen|dash)]"
    - "<remove> non alphanumeric [character]"
    - "trim [it]"
    - "[<replace>] (<whitespace>|<special_characters>|<punctuation>) [(and|or) (<punctuation>|<special_characters>)] (with|to|become|into|by) [single|one] (hyphen|dash)"
    - "(<remove>|no|without) (<punctuation>|<special_characters>|accent|diacritic)"
    - "(<remove>|no|without|trim) (leading|trailing) [(or|and|/) trailing] (hyphen|dash)"
    - "no (hyphen|dash) at (start|either end|end) [or end]"
    - "(collapse|no) [<surplus>] (hyphen|dash|space)"
    - "<messy_spaces>"
    - "(hyphen|dash) (for|instead of|between) (space|word)"
    - "(join|separate) (by|with) [single] (hyphen|dash)"
    - "only letter [,] [and] (number|digit) [,] [and (hyphen|dash)]"
    - "accent [be] (removed|stripped)"
    - "(<remove>|no) accent"
    - "(no|without) (leading or trailing (hyphen|dash)|(hyphen|dash) at (=ends|start or end|either end))"
    - "(anything|everything) [that be not (letter or digit|alphanumeric)|else] (become|turn into) [single|one] (hyphen|dash)"
    - "[any] [run of] (anything|everything|character) [that be] (non alphanumeric|not alphanumeric|else|other than letter (and|or) (digit|number)) [<should>] (become|turn into|collapse (to|into)|be replaced (by|with)) [single|one] (hyphen|dash)"
    - "run of (non alphanumeric|other) [character] (become|turn into|collapse (to|into)) [single|one] (hyphen|dash)"
    - "(<punctuation>|<special_characters>) [be] (removed|stripped|dropped)"
    - "(trim|strip) (hyphen|dash) (from|at|off) [both] end"
    - "not (start|begin) or end with (hyphen|dash)"
    - "(space|whitespace) [be] (replaced|swapped) (with|by|for) (hyphen|dash)"
  says: all lowercase; accents are removed; é becomes e; any run of other non alphanumeric characters becomes one single hyphen; anything that is not a letter or digit becomes a dash; no hyphen at either end; no leading or trailing dashes; spaces become hyphens; punctuation and special characters and symbols are removed; no double or repeated hyphens; keeps only letters and numbers; words joined by hyphens; url friendly and safe; trim hyphens from the start and end; collapse multiple in a row; a-z and 0-9
  javascript: |
    return text
      .normalize("NFD")
      .replace(/[\u0300-\u036f'’]/g, "")
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, " ")
      .trim()
      .replaceAll(" ", "-");
  python: |
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFD", text))
    return "-".join(re.findall(r"[a-z0-9]+", plain.lower()))
  examples: [{in: ["Hello, World!"], out: hello-world}, {in: ["  Café -- it's 5 "], out: cafe-its-5}]
  knobs:
    underscores:
      phrases: ["(with|use) underscore [instead [of (hyphen|dash)]]"]
      javascript: {'"-"': '"_"'}
      python: {'"-"': '"_"'}
      examples: [{in: [A b], out: a_b}]

- id: name.initials
  title: the initials of a name
  name: get_initials
  names: initials to_initials
  params: {name: str}
  returns: str
  phrases: [initials]
  about: full name person user avatar uppercase capital letter word
  holds:
    - "[in] <uppercase>"
    - "(no|without) (dot|period|space|separator) [(or|and) (space|dot)]"
    - "<messy_spaces>"
    - first letter of word
    - "(one|single) letter for (single|one) [word] name"
  assumes: every word gives a letter, in uppercase, without dots
  says: the first letter of each word or name; uppercase; extra spaces are ignored; no dots or spaces between; for an avatar; a single name gives one letter; middle names too
  javascript: |
    const words = name.split(/\s+/).filter(Boolean);
    return words.map((word) => word[0].toUpperCase()).join("");
  python: |
    words = name.split()
    return "".join(word[0].upper() for word in words)
  examples: [{in: [ada king lovelace], out: AKL}, {in: [" Al  Bo "], out: AB}, {in: [""], out: ""}]
  knobs:
    first_and_last:
      phrases: ["[only] first and last [word|name] [only]", "(skip|<ignoring>|without|no) middle name"]
      says: the first and last name only; middle names are skipped; at most two letters; max 2; one letter if there is only one word
      javascript: {".filter(Boolean)": ".filter(Boolean).filter((_, i, all) => i === 0 || i === all.length - 1)"}
      python: {"in words)": "in words[:1] + words[1:][-1:])"}
      examples: [{in: [ada king lovelace], out: AL}, {in: [cher], out: C}]
    first_two:
      phrases: ["(at most|max|maximum|up to|first) (two|2) [letter|character|word]"]
      javascript: {words.map: "words.slice(0, 2).map"}
      python: {"in words)": "in words[:2])"}
      examples: [{in: [a b c], out: AB}]
    dotted:
      phrases: ["(with|follow by) (dot|period|full stop)", "(dot|period) after"]
      javascript: {"toUpperCase()": 'toUpperCase() + "."'}
      python: {"upper()": 'upper() + "."'}
      examples: [{in: [al bo], out: A.B.}]
    dots_between:
      phrases: ["(separate|join) (by|with) (dot|period)", "(dot|period) between"]
      javascript: {'join("")': 'join(".")'}
      python: {'"".join': '".".join'}
      examples: [{in: [al bo], out: A.B}]

- id: text.acronym
  title: the acronym of a phrase
  name: acronym
  params: {text: str}
  returns: str
  phrases: [acronym, abbreviation from first letter]
  about: phrase uppercase first letter word
  javascript: '(text.match(/[\p{L}\d][\p{L}\d'']*/gu) ?? []).map((word) => word[0].toUpperCase()).join("")'
  python: '"".join(word[0].upper() for word in re.findall(r"[^\W_][\w'']*", text))'
  examples: [{in: [portable network graphics], out: PNG}, {in: [metal-oxide chip], out: MOC}]

- id: name.full
  title: the full name
  name: full_name
  params: {first_name: str, last_name: str}
  returns: str
  phrases:
    - "(combine|join|concatenate) first [name] and last name"
    - "full name from first [name] and last [name]"
    - "first [name] and last name ... full name"
  about: full name
  holds: ["(with|separate by) space [between|in between]"]
  javascript: "`${firstName} ${lastName}`.trim()"
  python: '(first_name + " " + last_name).strip()'
  examples: [{in: [Ada, King], out: Ada King}]

- id: name.split
  title: the first and last name
  name: split_name
  names: split_full_name parse_name
  params: {name: str}
  returns: "tuple[str]"
  phrases: ["(split|separate|parse) [full] name [<into> first [name] and last [name]]", "first [name] and last name (from|of|out of) full name"]
  holds: ["<messy_spaces>", "everything after first (space|word) (be|count as|go in) last name", "rest (be|as) last name"]
  assumes: everything after the first word is the last name
  says: the first word is the first name and the rest is the last name; a single name has an empty last name
  javascript: |
    const [first, ...rest] = name.trim().split(/\s+/);
    return [first, rest.join(" ")];
  python: |
    first, *rest = name.split() or [""]
    return first, " ".join(rest)
  examples: [{in: [Ada King], out: [Ada, King]}, {in: [Cher], out: [Cher, ""]}]

- id: name.first
  title: the first name
  name: first_name
  names: get_first_name
  params: {name: str}
  returns: str
  phrases: ["(return|get|give) first name", "first name (from|of|out of) [full] name"]
  says: leading or extra spaces are ignored; only the first word
  javascript: 'name.trim().split(/\s+/)[0]'
  python: '(name.split() or [""])[0]'
  examples: [{in: [Ada King], out: Ada}]

- id: name.last
  title: the last name
  name: last_name
  params: {name: str}
  returns: str
  phrases: ["(last name|surname) (from|of|out of) [full] name"]
  javascript: 'name.trim().split(/\s+/).at(-1)'
  python: '(name.split() or [""])[-1]'
  examples: [{in: [Ada B King], out: King}]

- id: name.last_first
  title: 'the name as "Last, First"'
  name: last_name_first
  names: last_first format_author surname_first sort_name
  params: {name: str}
  returns: str
  phrases: ["(\"First Middle Last\"|\"First Last\") <into> (\"Last, First Middle\"|\"Last, First\")", "<into> last [name] , first [name]", "(last name|surname) first"]
  about: full name format comma
  inverse: name.first_last
  says: "the last word is the surname; a comma after it; single names stay as they are; a one word name is unchanged; middle names stay with the first; \"Last, First\"; \"First Middle Last\"; \"Last, First Middle\"; \"First Last\""
  javascript: |
    const words = name.trim().split(/\s+/);
    const last = words.pop();
    return words.length ? `${last}, ${words.join(" ")}` : last;
  python: |
    first, _, last = name.strip().rpartition(" ")
    return f"{last}, {first}" if first else last
  examples: [{in: [Grace Hopper], out: "Hopper, Grace"}, {in: [Cher], out: Cher}]

- id: name.first_last
  title: '"Last, First" as "First Last"'
  name: first_name_first
  names: flip_name swap_name normalize_name
  params: {name: str}
  returns: str
  phrases: ["\"Last, First\" <into> \"First Last\"", "last [name] , first [name] <into> first [name] last [name]"]
  about: name format
  inverse: name.last_first
  says: "no comma leaves it unchanged; \"Last, First\"; \"First Last\"; trims spaces"
  javascript: 'name.split(",").map((part) => part.trim()).reverse().join(" ")'
  python: '" ".join(part.strip() for part in reversed(name.split(",")))'
  examples: [{in: ["Hopper, Grace"], out: Grace Hopper}]

- id: name.abbreviate
  title: the first name and last initial
  name: short_name
  params: {name: str}
  returns: str
  phrases: ["first name (and|plus|with) last [name] initial", "(abbreviate|shorten) (last name|surname) [to initial]"]
  about: full name dot
  javascript: |
    const words = name.trim().split(/\s+/);
    return words.length > 1 ? `${words[0]} ${words.at(-1)[0].toUpperCase()}.` : words[0];
  python: |
    words = name.split()
    return f"{words[0]} {words[-1][0].upper()}." if len(words) > 1 else name.strip()
  examples: [{in: [Grace Hopper], out: Grace H.}]

- id: text.greet
  title: a greeting
  name: greet
  params: {name: str}
  returns: str
  phrases: ["greet [person|user|someone] [by name]", greeting, "say hello [to]"]
  about: name person message
  assumes: 'the greeting is "Hello, NAME!"'
  javascript: "`Hello, ${name}!`"
  python: '"Hello, " + name + "!"'
  examples: [{in: [Ada], out: "Hello, Ada!"}]

- id: text.pluralize_count
  title: a count with its noun, singular or plural
  name: pluralize
  names: plural count_label
  params: {count: int, word: str}
  defaults: {plural: ""}
  returns: str
  phrases:
    - "pluralize ... (count|number|quantity)"
    - "(singular or plural|plural or singular)"
    - "<add> s (if|when|unless) (count|number) be [not] (1|one)"
    - "count (with|and) [right|correct] plural"
  about: word noun count based depending label
  assumes: 'the plural adds "s", and the count is part of the result'
  says: "adds an s unless the count is 1; singular for exactly 1; 0 is plural; the number and then the word; \"1 item\"; \"3 items\"; \"0 items\""
  javascript: '`${count} ${word}${count === 1 ? "" : "s"}`'
  python: 'f"{count} " + (word if count == 1 else word + "s")'
  examples: [{in: [3, item], out: "3 items"}, {in: [1, item], out: "1 item"}, {in: [0, cat], out: "0 cats"}]
  knobs:
    own_plural: {phrases: ["optional plural [form]", "irregular [plural|word|one]", "plural [form] be optional"], says: "the plural is optional and defaults to adding s; a third argument for irregular words; by default singular plus s", params: {plural: str}, javascript: {"*": "`${count} ${count === 1 ? word : plural || `${word}s`}`"}, python: {'word + "s"': 'plural or word + "s"'}, examples: [{in: [2, box, boxes], out: 2 boxes}]}
    word_only:
      phrases: ["(only|just) word", "without (count|number)"]
      javascript: {"*": "count === 1 ? word : `${word}s`"}
      python: {"*": 'word if count == 1 else word + "s"'}
      examples: [{in: [2, cat], out: cats}]

- id: text.plural
  title: the regular English plural
  name: plural
  params: {word: str}
  returns: str
  phrases: ["(pluralize|plural [form])"]
  about: english noun word rule regular
  assumes: irregular nouns are not handled
  javascript: |
    if (/(s|x|z|ch|sh)$/i.test(word)) return `${word}es`;
    if (/[^aeiou]y$/i.test(word)) return `${word.slice(0, -1)}ies`;
    return `${word}s`;
  python: |
    if word.lower().endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if re.search(r"[^aeiou]y$", word, re.I):
        return word[:-1] + "ies"
    return word + "s"
  examples: [{in: [city], out: cities}, {in: [box], out: boxes}, {in: [day], out: days}]
