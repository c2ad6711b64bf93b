# Small questions about text, and small changes to it.

- id: detail.ensure_prefix
  title: text with a prefix, added only if it is missing
  name: ensure_prefix
  names: add_prefix_if_missing
  params: {text: str, prefix: str}
  returns: str
  phrases: ["add prefix ... (if|unless) [it] (be missing|be not [already] there|already)"]
  about: string prefix
  javascript: "text.startsWith(prefix) ? text : prefix + text"
  python: text if text.startswith(prefix) else prefix + text
  examples: [{in: [fff, "#"], out: "#fff"}, {in: ["#f", "#"], out: "#f"}]

- id: detail.ensure_suffix
  title: text with a suffix, added only if it is missing
  name: ensure_suffix
  names: ensure_ends_with add_suffix_if_missing ensure_extension
  params: {text: str, suffix: str}
  returns: str
  phrases: ["add (suffix|extension) ... (if|unless) [it] (be missing|be not [already] there|already)"]
  about: string suffix
  javascript: "text.endsWith(suffix) ? text : text + suffix"
  python: text if text.endswith(suffix) else text + suffix
  examples: [{in: [a, ".txt"], out: a.txt}]

- id: detail.full_stop
  title: text that ends with a full stop, unless it ends a sentence already
  name: ensure_period
  names: add_full_stop
  params: {text: str}
  returns: str
  phrases: ["(add|end with) (full stop|period) ... (if|unless) ... (already|missing)"]
  says: ". ! or ? count as an ending; trailing whitespace is trimmed; empty stays empty"
  javascript: "text.trimEnd().replace(/[^.!?]$/, \"$&.\")"
  python: "re.sub(r\"([^.!?])$\", r\"\\1.\", text.rstrip())"
  examples: [{in: [Hi], out: Hi.}, {in: ["Hi!"], out: "Hi!"}]

- id: detail.first_sentence
  title: a text's first sentence
  name: first_sentence
  params: {text: str}
  returns: str
  phrases: [first sentence]
  about: text sentence
  says: up to and including the first . ! or ? before a space; the whole text if there is none
  javascript: "text.trim().split(/(?<=[.!?])\\s/)[0]"
  python: "re.split(r\"(?<=[.!?])\\s\", text.strip())[0]"
  examples: [{in: [It is 2.5 m. Yes.], out: It is 2.5 m.}]

- id: detail.longest_line
  title: a text's longest line
  name: longest_line
  params: {text: str}
  returns: str
  phrases: [longest line]
  says: the first wins a tie
  javascript: "text.split(/\\r?\\n/).reduce((best, line) => (line.length > best.length ? line : best))"
  python: "max(text.splitlines(), key=len, default=\"\")"
  examples: [{in: ["a\nbb\ncc"], out: bb}]

- id: detail.quote_lines
  title: text with a prefix on each line
  name: quote_lines
  names: prefix_lines blockquote
  params: {text: str, prefix: str}
  defaults: {prefix: "> "}
  returns: str
  phrases: ["(add|put) (prefix|{prefix:quoted}) (to|before|in front of|on) (=each|=every) line"]
  javascript: |
    return text
      .split("\n")
      .map((line) => prefix + line)
      .join("\n");
  python: "\"\\n\".join(prefix + line for line in text.split(\"\\n\"))"
  examples: [{in: ["a\nb", "> "], out: "> a\n> b"}]

- id: detail.indent_of
  title: the number of spaces that start a line
  name: indent_level
  names: count_leading_spaces leading_spaces
  params: {line: str}
  returns: int
  phrases: ["<count> leading space"]
  javascript: "line.search(/[^ ]|$/)"
  python: "len(line) - len(line.lstrip(\" \"))"
  examples: [{in: ["  a"], out: 2}]

- id: detail.unwrap
  title: hard-wrapped text with each paragraph on one line
  name: unwrap_lines
  params: {text: str}
  returns: str
  phrases: ["(unwrap|join) hard wrapped (text|line)"]
  says: single line breaks become spaces; blank lines between paragraphs are kept
  javascript: |
    return text
      .trim()
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.replace(/\s*\n\s*/g, " "))
      .join("\n\n");
  python: |
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return "\n\n".join(re.sub(r"\s*\n\s*", " ", paragraph) for paragraph in paragraphs)
  examples: [{in: ["a\nb\n\nc"], out: "a b\n\nc"}]

- id: detail.space_punctuation
  title: text with no space before punctuation
  name: fix_punctuation_spacing
  params: {text: str}
  returns: str
  phrases: ["<remove> space before <punctuation>"]
  javascript: "text.replace(/[ \\t]+(?=[,.;:!?])/g, \"\")"
  python: "re.sub(r\"[ \\t]+(?=[,.;:!?])\", \"\", text)"
  examples: [{in: ["Hi , you !"], out: "Hi, you!"}]

- id: detail.shouting
  title: whether a text has letters, all of them capitals
  name: is_shouting
  params: {text: str}
  returns: bool
  phrases: ["(message|<text>) be shouting"]
  says: all caps; at least one letter; digits and punctuation are ignored
  javascript: "text === text.toUpperCase() && text !== text.toLowerCase()"
  python: text.isupper()
  examples: [{in: ["HI 2!"], out: true}, {in: ["22"], out: false}]

- id: detail.limit_runs
  title: text in which no character comes more than a few times in a row
  name: limit_repeated_characters
  params: {text: str, limit: int}
  defaults: {limit: 2}
  returns: str
  phrases: ["(limit|reduce|cut) repeated (letter|character) to [at most] {limit:arg}"]
  says: in a row
  javascript: "text.replace(/(.)\\1+/gsu, (run) => [...run].slice(0, limit).join(\"\"))"
  python: "\"\".join(\"\".join(run)[:limit] for _, run in groupby(text))"
  examples: [{in: [sooooo, 2], out: soo}]

- id: detail.split_digits
  title: the runs of letters and of digits in a text
  name: split_letters_and_digits
  names: split_alpha_numeric
  params: {text: str}
  returns: "list[str]"
  phrases: ["split ... <into> (letter and (digit|number)|(text|letter) and number) (part|run|group)"]
  javascript: "text.match(/\\p{L}+|\\d+/gu) ?? []"
  python: "re.findall(r\"[^\\W\\d_]+|\\d+\", text)"
  examples: [{in: [AB12c], out: [AB, "12", c]}]

- id: detail.split_many
  title: text split at any of several delimiters
  name: split_on_any
  names: split_multi multi_split
  params: {text: str, delimiters: "list[str]"}
  returns: "list[str]"
  phrases: ["split ... (on|by|at) (multiple|several|any of [given]|list of) (delimiter|separator)"]
  says: empty pieces are dropped
  javascript: |
    return [...delimiters]
      .reduce((parts, delimiter) => parts.flatMap((part) => part.split(delimiter)), [text])
      .filter(Boolean);
  python: "[part for part in re.split(\"|\".join(map(re.escape, delimiters)) or \"(?!)\", text) if part]"
  examples: [{in: ["a,b;;c", [",", ";"]], out: [a, b, c]}]

- id: detail.split_top
  title: text split at the commas that are outside brackets
  name: split_top_level
  params: {text: str, separator: str}
  defaults: {separator: ","}
  returns: "list[str]"
  phrases: ["split ... comma ... (outside|not (in|inside)) (parentheses|bracket)"]
  says: nested brackets too; pieces are trimmed
  javascript: |
    const parts = [""];
    let depth = 0;
    for (const char of text) {
      depth += "([{".includes(char) - ")]}".includes(char);
      if (char === separator && depth === 0) parts.push("");
      else parts[parts.length - 1] += char;
    }
    return parts.map((part) => part.trim());
  python: |
    parts, depth = [""], 0
    for char in text:
        depth += (char in "([{") - (char in ")]}")
        if char == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += char
    return [part.strip() for part in parts]
  examples: [{in: ["a, f(b, c)", ","], out: [a, "f(b, c)"]}]

- id: detail.nth_index
  title: where a piece occurs for the nth time
  name: nth_index_of
  names: find_nth
  params: {text: str, part: str, "n": int}
  returns: int
  phrases: ["(index|position) of nth occurrence"]
  says: n starts at 1
  missing: {value: -1, when: ["<none_found>", "(fewer|less) than n"]}
  javascript: |
    let at = -1;
    for (let i = 0; i < n; i++) {
      at = text.indexOf(part, at + 1);
      if (at === -1) return MISSING;
    }
    return at;
  python: |
    at = -1
    for _ in range(n):
        at = text.find(part, at + 1)
        if at == -1:
            return MISSING
    return at
  examples: [{in: [a-b-c, "-", 2], out: 3}]

- id: detail.all_between
  title: every piece between two markers
  name: all_between
  names: extract_all_between
  params: {text: str, start: str, end: str}
  returns: "list[str]"
  phrases: ["(=all|=every) (substring|text|piece) between two (marker|delimiter)"]
  says: without the markers
  javascript: |
    return text
      .split(start)
      .slice(1)
      .filter((part) => start === end || part.includes(end))
      .filter((_, i, parts) => start !== end || (i % 2 === 0 && i < parts.length - 1))
      .map((part) => part.split(end)[0]);
  python: "re.findall(f\"(?s){re.escape(start)}(.*?){re.escape(end)}\", text)"
  examples: [{in: ["<a> <b> <c", "<", ">"], out: [a, b]}, {in: ["*a* b *c*", "*", "*"], out: [a, c]}]

- id: detail.truncate_bytes
  title: text cut to fit a number of UTF-8 bytes, between characters
  name: truncate_bytes
  names: truncate_utf8
  params: {text: str, max_bytes: int}
  returns: str
  phrases: ["truncate [<text>] to [at most] {max_bytes:arg} [utf 8] =bytes"]
  says: UTF-8; without splitting or breaking a character
  javascript: |
    let used = 0;
    return [...text]
      .filter((char) => (used += new TextEncoder().encode(char).length) <= maxBytes)
      .join("");
  python: "text.encode()[:max_bytes].decode(errors=\"ignore\")"
  examples: [{in: [aéb, 2], out: a}]

- id: detail.apply_pattern
  title: "characters put in place of each # of a pattern"
  name: format_with_pattern
  names: apply_input_mask apply_format_mask
  params: {digits: str, pattern: str}
  returns: str
  phrases: [input mask, "format ... (with|by|use) (pattern|mask) like {quoted}"]
  says: "each # takes the next digit; other characters in the input are ignored; stops when the digits run out"
  javascript: |
    const left = [...digits.replace(/\D/g, "")];
    let result = "";
    for (const char of pattern) if (left.length > 0) result += char === "#" ? left.shift() : char;
    return result;
  python: |
    left, result = re.findall(r"\d", digits), ""
    for char in pattern:
        if left:
            result += left.pop(0) if char == "#" else char
    return result
  examples: [{in: ["1234", "##/##"], out: "12/34"}, {in: ["12", "##/##"], out: "12"}]

- id: detail.highlight_parts
  title: text in pieces, each marked as a match of a query or not
  name: split_by_match
  names: highlight_parts highlight_segments
  params: {text: str, query: str}
  returns: "list[record]"
  phrases: ["split ... <into> (matching and non matching|match and non match) (part|segment)"]
  says: "{ text, match } pieces; case insensitive; keeps the original spelling"
  javascript: |
    const pattern = new RegExp(`(${query.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")})`, "i");
    return (query ? text.split(pattern) : [text])
      .map((part, i) => ({ text: part, match: i % 2 === 1 }))
      .filter((part) => part.text);
  python: |
    parts = re.split(f"(?i)({re.escape(query)})", text) if query else [text]
    return [{"text": part, "match": i % 2 == 1} for i, part in enumerate(parts) if part]
  examples: [{in: [aB, b], out: [{text: a, match: false}, {text: B, match: true}]}]

- id: detail.all_words
  title: whether a text contains every word of a query, in any case
  name: matches_all_words
  names: contains_all_words matches_query
  params: {text: str, query: str}
  returns: bool
  phrases: ["contain (=all|=every) word (of|in) [search] query"]
  about: text query word search
  says: in any order; case insensitive; an empty query matches
  javascript: |
    return query
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.toLowerCase().includes(word));
  python: all(word in text.casefold() for word in query.casefold().split())
  examples: [{in: [Red Shoes, shoe red], out: true}, {in: [Red, blue], out: false}]

- id: detail.one_edit
  title: whether one insertion, deletion or change turns one text into another
  name: one_edit_apart
  names: is_one_edit_away
  params: {first: str, second: str}
  returns: bool
  phrases: ["one edit (away|apart)"]
  says: exactly one insert, delete or replace; equal strings give false
  javascript: |
    let i = 0;
    while (i < first.length && first[i] === second[i]) i++;
    return (
      first !== second &&
      [
        [1, 1],
        [0, 1],
        [1, 0],
      ].some(([a, b]) => first.slice(i + a) === second.slice(i + b))
    );
  python: |
    i = len(os.path.commonprefix([first, second]))
    return first != second and any(
        first[i + a :] == second[i + b :] for a, b in ((1, 1), (0, 1), (1, 0))
    )
  examples: [{in: [cat, cart], out: true}, {in: [cat, dog], out: false}]

- id: detail.soundex
  title: a name's Soundex code
  name: soundex
  params: {name: str}
  returns: str
  phrases: ["soundex [code]"]
  says: American; a letter and three digits
  javascript: |
    const letters = name.toUpperCase().replace(/[^A-Z]/g, "");
    const codes = [...letters].map(
      (letter) => "0123012-02245501262301-202"[letter.charCodeAt(0) - 65],
    );
    const digits = (codes[0] + codes.slice(1).join("").replaceAll("-", ""))
      .replace(/(.)\1+/g, "$1")
      .slice(1)
      .replaceAll("0", "");
    return letters && (letters[0] + digits).padEnd(4, "0").slice(0, 4);
  python: |
    letters = re.sub("[^A-Z]", "", name.upper())
    codes = letters.translate(str.maketrans(string.ascii_uppercase, "0123012-02245501262301-202"))
    digits = "".join(code for code, _ in groupby(codes[:1] + codes[1:].replace("-", "")))[1:]
    return letters and (letters[0] + digits.replace("0", "")).ljust(4, "0")[:4]
  examples: [{in: [Ashcraft], out: A261}, {in: [Tymczak], out: T522}]

- id: detail.superscript
  title: text with its digits as superscripts
  name: to_superscript
  params: {text: str}
  returns: str
  phrases: ["(digit|number) <into> [unicode] superscript"]
  javascript: "String(text).replace(/\\d/g, (digit) => \"⁰¹²³⁴⁵⁶⁷⁸⁹\"[digit])"
  python: "str(text).translate(str.maketrans(\"0123456789\", \"⁰¹²³⁴⁵⁶⁷⁸⁹\"))"
  examples: [{in: [m2], out: m²}]

- id: detail.tally
  title: a count as tally marks in fives
  name: tally_marks
  params: {count: int}
  returns: str
  phrases: [tally mark]
  says: groups of five, separated by spaces
  javascript: "(\"|\".repeat(count).match(/.{1,5}/g) ?? []).join(\" \")"
  python: "\" \".join(\"|\" * min(5, count - i) for i in range(0, count, 5))"
  examples: [{in: [7], out: "||||| ||"}]

- id: detail.ordinal_value
  title: the number in an ordinal such as 21st
  name: parse_ordinal
  names: ordinal_to_number
  params: {text: str}
  returns: int
  phrases: ["ordinal [string] (like|such as) {quoted} <into> (number|integer)"]
  javascript: "parseInt(text, 10)"
  python: "int(text.strip().lower().rstrip(\"stndrh\"))"
  examples: [{in: ["21st"], out: 21}]

- id: detail.height
  title: a height such as 5'11" in inches
  name: parse_height
  names: height_to_inches
  params: {text: str}
  returns: int
  phrases: [parse height ... inch]
  says: feet and inches; the inches may be missing
  javascript: |
    const [feet, inches = 0] = text.match(/\d+/g).map(Number);
    return feet * 12 + inches;
  python: |
    feet, inches, *_ = [*map(int, re.findall(r"\d+", text)), 0]
    return feet * 12 + inches
  examples: [{in: ["5'11\""], out: 71}]

- id: detail.format_height
  title: inches as feet and inches, such as 5'11"
  name: format_height
  params: {inches: int}
  returns: str
  phrases: ["format (height|inch) as feet and inch"]
  javascript: "`${Math.floor(Math.round(inches) / 12)}'${Math.round(inches) % 12}\"`"
  python: |
    feet, rest = divmod(round(inches), 12)
    return f"{feet}'{rest}\""
  examples: [{in: [71], out: "5'11\""}]

- id: detail.to_par
  title: a golf score against par, as "E", "+2" or "-1"
  name: format_to_par
  names: score_to_par
  params: {strokes: int, par: int}
  returns: str
  phrases: ["score (relative to|against|to) par"]
  says: "\"E\" for even or level par; a plus sign when over"
  javascript: "strokes === par ? \"E\" : `${strokes > par ? \"+\" : \"\"}${strokes - par}`"
  python: "\"E\" if strokes == par else f\"{strokes - par:+}\""
  examples: [{in: [74, 72], out: "+2"}, {in: [72, 72], out: E}, {in: [71, 72], out: "-1"}]
