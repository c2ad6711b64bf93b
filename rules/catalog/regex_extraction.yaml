# Pulling numbers, addresses and tags out of text.

- id: extract.numbers
  title: the numbers in the text
  name: extract_numbers
  names: find_numbers numbers_in get_numbers
  params: {text: str}
  returns: "list[num]"
  phrases: ["<pull_out> number [(from|in|out of) <text>]", "=numbers (from|in|out of) <text>"]
  holds:
    - "<as_number>"
    - "[include|handle|with] (negative|decimal|float) [number|one] (and|or) (negative|decimal|float) [number|one]"
    - "(include|handle) (negative|decimal|float) [number|one]"
    - "<by_regex>"
    - "({data}|empty <list>) (if|when) <none_found>"
  says: including negatives and decimals; as actual numbers, not strings; in order; an empty list if there are none; ints and floats
  javascript: '(text.match(/-?\d+(?:\.\d+)?/g) ?? []).map(Number)'
  python: '[float(n) if "." in n else int(n) for n in re.findall(r"-?\d+(?:\.\d+)?", text)]'
  examples: [{in: ["3 cats, -2.5 kg"], out: [3, -2.5]}, {in: [none], out: []}]

- id: extract.integers
  title: the whole numbers in the text
  name: extract_integers
  params: {text: str}
  returns: "list[int]"
  phrases: ["<pull_out> (integer|whole number) [(from|in|out of) <text>]"]
  holds: ["<as_number>", "<by_regex>", "(include|handle) negative [number|one]"]
  javascript: '(text.match(/(?:(?<!\w)-)?\d+/g) ?? []).map(Number)'
  python: '[int(n) for n in re.findall(r"(?:(?<!\w)-)?\d+", text)]'
  examples: [{in: [a12 b -3], out: [12, -3]}]

- id: extract.first_number
  title: the first number in the text
  name: first_number
  params: {text: str}
  returns: num
  phrases: ["first number (in|from|out of) <text>"]
  holds: ["<as_number>", "<by_regex>"]
  missing: {value: null, when: ["<none_found>", no number]}
  javascript: |
    const match = text.match(/-?\d+(?:\.\d+)?/);
    if (!match) return MISSING;
    return Number(match[0]);
  python: |
    match = re.search(r"-?\d+(\.\d+)?", text)
    if not match:
        return MISSING
    return float(match[0]) if match[1] else int(match[0])
  examples: [{in: ["room 12, bed 3"], out: 12}, {in: [x], out: null}]

- id: email.domain
  title: the domain of an email address
  name: email_domain
  names: get_domain domain_of
  params: {email: str}
  returns: str
  phrases: ["domain [name|part] (of|from|out of) email [address]", email domain]
  holds: ["[part|everything] after @"]
  missing: {value: null, when: ["no @", "<malformed>"]}
  says: "the part after the @; everything after the last at sign"
  javascript: |
    if (!email.includes("@")) return MISSING;
    return email.split("@").at(-1);
  python: |
    if "@" not in email:
        return MISSING
    return email.rpartition("@")[2]
  examples: [{in: ["al@example.com"], out: example.com}, {in: [al], out: null}]

- id: email.user
  title: the name part of an email address
  name: email_username
  params: {email: str}
  returns: str
  phrases: ["(username|user name|local part|name part|user part) [part] (of|from|out of) email [address]", email username]
  holds: ["[part|everything] before @"]
  javascript: 'email.split("@")[0]'
  python: 'email.partition("@")[0]'
  examples: [{in: ["al@example.com"], out: al}]

- id: text.highlight
  title: the text with each match in mark tags
  name: highlight
  names: highlight_matches mark_matches highlight_term
  params: {text: str, term: str}
  returns: str
  phrases: ["highlight [search] (term|keyword|match|query|word)", "highlight"]
  about: wrap mark tag occurrence search
  holds:
    - "<ignoring_case>"
    - "<keeping_case>"
    - "wrap [match|occurrence|it|them] (in|with) ({element}|mark) [tag]"
    - "(term|query) (may|can|might) contain (special|regex) character"
  assumes: the text is not HTML-escaped
  says: "wraps every match in <mark> tags </mark>; case insensitive; keeps the original casing; the term may contain special regex characters like + or ( or . or * or ?; treated literally and escaped; an empty query leaves the text unchanged; all occurrences"
  javascript: |
    if (!term) return text;
    const pattern = new RegExp(term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"), "gi");
    return text.replace(pattern, "<mark>$&</mark>");
  python: 're.sub(re.escape(term), r"<mark>\g<0></mark>", text, flags=re.I) if term else text'
  examples: [{in: [A cat, CAT], out: "A <mark>cat</mark>"}]

- id: text.escape_regex
  title: the text escaped for use in a regular expression
  name: escape_regex
  params: {text: str}
  returns: str
  phrases:
    - "escape (regex|regexp|regular expression) [<special_characters>|character]"
    - "escape [<text>|<special_characters>] (for|in) [use in] (regex|regexp|regular expression)"
    - "escape <text> ... (in|inside|within) (regex|regexp|regular expression)"
  about: literally used safely user input
  javascript: 'text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")'
  python: re.escape(text)
  examples: [{in: ["a.b*"], out: 'a\.b\*'}]

- id: text.remove_urls
  title: the text without URLs
  name: remove_urls
  params: {text: str}
  returns: str
  phrases: ["<remove> (url|link) from <text>"]
  javascript: 'text.replace(/https?:\/\/\S+/g, "")'
  python: 're.sub(r"https?://\S+", "", text)'
  examples: [{in: ["see https://example.com"], out: "see "}]

- id: text.remove_parentheses
  title: the text without parts in parentheses
  name: remove_parentheses
  params: {text: str}
  returns: str
  phrases: ["<remove> (<text>|anything|everything|content) (in|inside|within|between) (parenthesis|parentheses|parens)"]
  javascript: 'text.replace(/\s*\([^)]*\)/g, "")'
  python: 're.sub(r"\s*\([^)]*\)", "", text)'
  examples: [{in: ["Song (live) x"], out: Song x}]

- id: extract.emails
  title: the email addresses in the text
  name: extract_emails
  names: find_emails
  params: {text: str}
  returns: "list[str]"
  phrases:
    - "(find|get) ... email [address] in"
    - "<pull_out> email [address] (from|in|out of) [block of] <text>"
    - "extract email address"
    - "(find|get|return|list) email address (from|in) [block of] <text>"
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  says: in the order they appear; an empty list if there are none; in a block of text; no trailing full stop or punctuation
  javascript: 'text.match(/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g) ?? []'
  python: 're.findall(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", text)'
  examples: [{in: ["to al@example.com."], out: ["al@example.com"]}, {in: [""], out: []}]

- id: extract.urls
  title: the URLs in the text
  name: extract_urls
  names: find_urls extract_links find_links
  params: {text: str}
  returns: "list[str]"
  phrases: ["<pull_out> (url|link) [(from|in|out of) [block of] <text>]", "=urls (in|from) <text>"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>", "http (and|or) https"]
  says: http and https; in order; no trailing punctuation or full stop
  javascript: 'text.match(/https?:\/\/[^\s<>]*[^\s<>.,;:!?)]/g) ?? []'
  python: 're.findall(r"https?://[^\s<>]*[^\s<>.,;:!?)]", text)'
  examples: [{in: ["see https://example.com/a."], out: ["https://example.com/a"]}, {in: [""], out: []}]

- id: extract.hashtags
  title: the hashtags in the text
  name: extract_hashtags
  names: find_hashtags get_hashtags hashtags
  params: {text: str}
  returns: "list[str]"
  phrases: ["[<pull_out>] (=hashtags|hash tag)"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>", "(with|include|keep) (#|hash) [sign|symbol]"]
  says: "in order; letters, digits and underscores; with the #; an empty list if there are none"
  javascript: 'text.match(/#\w+/g) ?? []'
  python: 're.findall(r"#\w+", text)'
  examples: [{in: ["go #team #win!"], out: ["#team", "#win"]}, {in: [""], out: []}]
  knobs:
    bare:
      phrases: ["(without|minus|no|<remove>) [leading] (#|hash|pound) [sign|symbol]"]
      javascript: {'#\w': '(?<=#)\w'}
      python: {'#\w': '(?<=#)\w'}
      examples: [{in: ["a #b"], out: [b]}]

- id: extract.mentions
  title: the mentions in the text
  name: extract_mentions
  names: find_mentions get_mentions mentions
  params: {text: str}
  returns: "list[str]"
  phrases: ["<pull_out> [@] mention", "@ mention"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  says: in order; letters, digits and underscores; email addresses do not count; not inside an email
  javascript: 'text.match(/(?<!\w)@\w+/g) ?? []'
  python: 're.findall(r"(?<!\w)@\w+", text)'
  examples: [{in: ["hi @al, a@b"], out: ["@al"]}, {in: [""], out: []}]
  knobs:
    bare:
      phrases: ["(without|minus|no|<remove>) [leading] @ [sign|symbol]"]
      javascript: {'(?<!\w)@': '(?<=(?<!\w)@)'}
      python: {'(?<!\w)@': '(?<=(?<!\w)@)'}
      examples: [{in: ["a @b"], out: [b]}]

- id: extract.dates
  title: the YYYY-MM-DD dates in the text
  name: extract_dates
  params: {text: str}
  returns: "list[str]"
  phrases: ["<pull_out> [<iso_date>] =dates (from|in|out of) <text>"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>", "<iso_date> [format]"]
  javascript: 'text.match(/\b\d{4}-\d{2}-\d{2}\b/g) ?? []'
  python: 're.findall(r"\b\d{4}-\d{2}-\d{2}\b", text)'
  examples: [{in: [on 2024-01-31.], out: ["2024-01-31"]}, {in: [""], out: []}]

- id: extract.phones
  title: the US phone numbers in the text
  name: extract_phones
  params: {text: str}
  returns: "list[str]"
  phrases: ["<pull_out> phone number (from|in|out of) <text>"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  javascript: 'text.match(/(?:\(\d{3}\)|\b\d{3})[ .-]?\d{3}[ .-]?\d{4}\b/g) ?? []'
  python: 're.findall(r"(?:\(\d{3}\)|\b\d{3})[ .-]?\d{3}[ .-]?\d{4}\b", text)'
  examples: [{in: [call 555-555-0100], out: ["555-555-0100"]}, {in: [""], out: []}]

- id: extract.ips
  title: the IPv4 addresses in the text
  name: extract_ips
  params: {text: str}
  returns: "list[str]"
  phrases: ["<pull_out> (ip|ipv4) [address] [(from|in) (<text>|log line)]"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  javascript: 'text.match(/\b(?:\d{1,3}\.){3}\d{1,3}\b/g) ?? []'
  python: 're.findall(r"\b(?:\d{1,3}\.){3}\d{1,3}\b", text)'
  examples: [{in: [from 192.0.2.1 ok], out: ["192.0.2.1"]}, {in: [""], out: []}]

- id: extract.quoted
  title: the parts in double quotes in the text
  name: extract_quoted
  params: {text: str}
  returns: "list[str]"
  phrases: ["<pull_out> quoted (<text>|part|substring)", "(<text>|everything|substring) (in|inside|between|within) [double] quote"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  javascript: '[...text.matchAll(/"([^"]*)"/g)].map((match) => match[1])'
  python: 're.findall(r''"([^"]*)"'', text)'
  examples: [{in: ['a "b c" d'], out: [b c]}, {in: [""], out: []}]

- id: extract.parenthesized
  title: the parts in parentheses in the text
  name: extract_parenthesized
  params: {text: str}
  returns: "list[str]"
  phrases: ["(<text>|everything|substring|content) (in|inside|between|within) (parenthesis|parentheses|parens)"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  javascript: '[...text.matchAll(/\(([^()]*)\)/g)].map((match) => match[1])'
  python: 're.findall(r"\(([^()]*)\)", text)'
  examples: [{in: ["a (b) (c)"], out: [b, c]}, {in: [""], out: []}]

- id: extract.bracketed
  title: the parts in square brackets in the text
  name: extract_bracketed
  params: {text: str}
  returns: "list[str]"
  phrases: ["(<text>|everything|substring|content) (in|inside|between|within) square bracket"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  javascript: '[...text.matchAll(/\[([^\]]*)\]/g)].map((match) => match[1])'
  python: 're.findall(r"\[([^\]]*)\]", text)'
  examples: [{in: ["a [b]"], out: [b]}, {in: [""], out: []}]

- id: extract.capitals
  title: the uppercase letters in the text
  name: extract_capitals
  params: {text: str}
  returns: "list[str]"
  phrases: ["(<pull_out>|<keep>) (=capitals|(capital|uppercase|upper case) =letters)"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  javascript: "text.match(/[A-Z]/g) ?? []"
  python: 're.findall(r"[A-Z]", text)'
  examples: [{in: [Hi There], out: [H, T]}, {in: [""], out: []}]

- id: extract.vowels
  title: the vowels in the text
  name: extract_vowels
  params: {text: str}
  returns: "list[str]"
  phrases: ["(<pull_out>|<keep>) vowel"]
  about: post tweet message caption
  holds: ["<by_regex>", "({data}|empty <list>) (if|when) <none_found>"]
  javascript: "text.match(/[aeiouAEIOU]/g) ?? []"
  python: 're.findall(r"[aeiouAEIOU]", text)'
  examples: [{in: [Hi Al], out: [i, A]}, {in: [""], out: []}]
