# Short texts that an interface shows.

- id: label.badge
  title: "a count for a badge: empty for zero, and 99+ above the limit"
  name: badge_count
  names: badge badge_text badge_label unread_badge format_badge
  params: {count: int, limit: int}
  defaults: {limit: 99}
  returns: str
  phrases: ["(notification|unread) badge [text|count|label]", "\"99+\""]
  about: count badge unread notification string number
  holds: ["(over|above|more than) {limit:number}"]
  says: "\"99+\" when over 99; an empty string for 0; otherwise the number as a string; nothing for zero"
  javascript: "count <= 0 ? \"\" : count > limit ? `${limit}+` : String(count)"
  python: "\"\" if count <= 0 else f\"{limit}+\" if count > limit else str(count)"
  examples: [{in: [140, 99], out: "99+"}, {in: [0, 99], out: ""}, {in: [7, 99], out: "7"}]

- id: label.typing
  title: who is typing, as a sentence
  name: typing_text
  names: typing_indicator typing_label typing_message
  params: {names: "list[str]"}
  returns: str
  phrases: ["typing indicator [text]"]
  about: name chat
  says: one name is typing; two names joined with and; beyond two, the first and n others; an empty string for nobody
  javascript: |
    if (names.length < 2) return names.length ? `${names[0]} is typing` : "";
    return `${names[0]} and ${names.length === 2 ? names[1] : `${names.length - 1} others`} are typing`;
  python: |
    if len(names) < 2:
        return f"{names[0]} is typing" if names else ""
    rest = names[1] if len(names) == 2 else f"{len(names) - 1} others"
    return f"{names[0]} and {rest} are typing"
  examples:
    - {in: [[Ana, Raj]], out: Ana and Raj are typing}
    - {in: [[Ana, B, C]], out: Ana and 2 others are typing}
    - {in: [[Ana]], out: Ana is typing}

- id: label.and_more
  title: the first few names, then "and N more"
  name: summarize_list
  names: list_with_more
  params: {names: "list[str]", limit: int}
  returns: str
  phrases: ["first {limit:arg} [name|<items>] ... and {word} more"]
  about: name list string comma rest
  says: joined with commas; "and 2 more" for the rest
  javascript: |
    const shown = names.slice(0, limit).join(", ");
    return names.length > limit ? `${shown} and ${names.length - limit} more` : shown;
  python: |
    shown = ", ".join(names[:limit])
    return f"{shown} and {len(names) - limit} more" if len(names) > limit else shown
  examples: [{in: [[a, b, c, d], 2], out: "a, b and 2 more"}]

- id: label.authors
  title: one author, two joined with &, or the first and "et al."
  name: format_authors
  names: cite_authors
  params: {names: "list[str]"}
  returns: str
  phrases: [et al, "author list ... (citation|reference)"]
  says: one name as it is; two joined with &; three or more as the first and "et al."
  javascript: "names.length > 2 ? `${names[0]} et al.` : names.join(\" & \")"
  python: "f\"{names[0]} et al.\" if len(names) > 2 else \" & \".join(names)"
  examples: [{in: [[Varga, B, C]], out: Varga et al.}, {in: [[A, B]], out: "A & B"}]

- id: label.possessive
  title: a name with 's, or only an apostrophe after a final s
  name: possessive
  params: {name: str}
  returns: str
  phrases: ["possessive [form] [of name]"]
  about: name apostrophe s
  says: adds 's; names ending in s get just an apostrophe
  javascript: "/s$/i.test(name) ? `${name}'` : `${name}'s`"
  python: "f\"{name}'\" if name.lower().endswith(\"s\") else f\"{name}'s\""
  examples: [{in: [Sam], out: Sam's}, {in: [James], out: James'}]

- id: label.article
  title: a word after "a" or "an", by its first letter
  name: with_article
  names: a_or_an add_article indefinite_article
  params: {word: str}
  returns: str
  phrases: ["\"a\" or \"an\"", indefinite article]
  about: word vowel article letter
  says: "\"an\" if it starts with a vowel, otherwise \"a\"; in front of the word"
  javascript: "`${/^[aeiou]/i.test(word) ? \"an\" : \"a\"} ${word}`"
  python: "f\"an {word}\" if word.lower().startswith(tuple(\"aeiou\")) else f\"a {word}\""
  examples: [{in: [apple], out: an apple}, {in: [pear], out: a pear}]

- id: label.middle
  title: text cut to a length by taking out its middle
  name: truncate_middle
  names: shorten_middle middle_ellipsis ellipsize_middle
  params: {text: str, max_length: int, ellipsis: str}
  defaults: {ellipsis: "…"}
  returns: str
  phrases: ["(truncate|shorten|cut|ellipsis) ... in middle", "middle (truncate|ellipsis)"]
  about: name filename string length max ellipsis character middle
  says: keeps the start and the end; the result is at most max length characters including the ellipsis; short text that fits is unchanged; long file names
  javascript: |
    if (text.length <= maxLength) return text;
    const room = Math.max(0, maxLength - ellipsis.length);
    return (
      text.slice(0, Math.ceil(room / 2)) + ellipsis + text.slice(text.length - Math.floor(room / 2))
    );
  python: |
    if len(text) <= max_length:
        return text
    room = max(0, max_length - len(ellipsis))
    return text[: room - room // 2] + ellipsis + text[len(text) - room // 2 :]
  examples:
    - {in: [abcdefghij, 6, "…"], out: "abc…ij"}
    - {in: [quarterly-report-final.pdf, 19, "…"], out: "quarterly…final.pdf"}
  knobs:
    dots:
      phrases: ["\"...\"", three dots]
      javascript: {ellipsis.length: "3", "+ ellipsis +": "+ \"...\" +"}
      python: {len(ellipsis): "3", "+ ellipsis +": "+ \"...\" +"}
      examples: [{in: [abcdefghij, 7, "…"], out: ab...ij}]

- id: label.snippet
  title: the text around the first match of a term, with ellipses where it was cut
  name: search_snippet
  names: snippet_around excerpt_around
  params: {text: str, term: str, radius: int}
  defaults: {radius: 40}
  returns: str
  phrases: ["(character|text|context) (either side of|around) [first] (match|search term|keyword)"]
  holds: ["[about] {radius:arg} character"]
  says: case insensitive; ellipses where text was cut; a search result snippet
  missing: {value: "", when: ["<none_found>"]}
  javascript: |
    const at = text.toLowerCase().indexOf(term.toLowerCase());
    if (at === -1) return MISSING;
    const [start, end] = [Math.max(0, at - radius), at + term.length + radius];
    return (start > 0 ? "..." : "") + text.slice(start, end) + (end < text.length ? "..." : "");
  python: |
    at = text.lower().find(term.lower())
    if at == -1:
        return MISSING
    start, end = max(0, at - radius), at + len(term) + radius
    return ("..." if start else "") + text[start:end] + ("..." if end < len(text) else "")
  examples: [{in: [one two three, TWO, 2], out: "...e two t..."}]

- id: label.si
  title: a quantity with an SI prefix
  name: format_si
  names: si_prefix format_with_prefix
  params: {value: num, unit: str}
  returns: str
  phrases: ["(si|metric) prefix"]
  says: three significant figures; from pico to tera; a space before the unit
  javascript: |
    const rounded = Number(value.toPrecision(3));
    const step = Math.max(-4, Math.min(4, Math.floor(Math.log10(Math.abs(rounded) || 1) / 3)));
    return `${Number((rounded / 1000 ** step).toPrecision(3))} ${"pnµm kMGT"[step + 4].trim()}${unit}`;
  python: |
    rounded = float(f"{value:.3g}")
    step = max(-4, min(4, math.floor(math.log10(abs(rounded) or 1) / 3)))
    return f"{rounded / 1000**step:g} {'pnµm kMGT'[step + 4].strip()}{unit}"
  examples: [{in: [0.0047, F], out: "4.7 mF"}, {in: [22000, Hz], out: "22 kHz"}]

- id: label.accounting
  title: an amount with two decimals, in brackets if it is negative
  name: format_accounting
  names: accounting_format
  params: {amount: num}
  returns: str
  phrases: ["accounting (format|style)", "negative [number|amount] in (parentheses|bracket)"]
  about: amount number bracket negative
  says: thousands separators; two decimals; negatives in parentheses
  javascript: |
    const text = Math.abs(amount).toLocaleString("en-US", {
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
    });
    return amount < 0 ? `(${text})` : text;
  python: "f\"({-amount:,.2f})\" if amount < 0 else f\"{amount:,.2f}\""
  examples: [{in: [-1234.5], out: "(1,234.50)"}]

- id: label.indian
  title: a whole number with commas for lakhs and crores
  name: format_indian
  names: indian_number_format
  params: {number: int}
  returns: str
  phrases: ["indian (number|numbering|digit|comma) (format|system|grouping|style)"]
  says: lakh and crore grouping with commas
  javascript: "number.toLocaleString(\"en-IN\")"
  python: "re.sub(r\"(\\d)(?=(\\d\\d)*\\d{3}$)\", r\"\\1,\", str(number))"
  examples: [{in: [12345678], out: "1,23,45,678"}]

- id: label.european
  title: a number with dots between thousands and a comma before two decimals
  name: format_european
  names: format_german_number
  params: {number: num}
  returns: str
  phrases: ["format ... (european|german) (style|format|number)"]
  says: a dot for thousands and a comma for decimals; two decimal places
  javascript: "number.toLocaleString(\"de-DE\", { minimumFractionDigits: 2, maximumFractionDigits: 2 })"
  python: "f\"{number:,.2f}\".translate(str.maketrans(\",.\", \".,\"))"
  examples: [{in: [1234.5], out: "1.234,50"}]

- id: label.trim_zeros
  title: a number with at most some decimals, and no trailing zeros
  name: format_trimmed
  names: trim_trailing_zeros strip_trailing_zeros
  params: {number: num, places: int}
  defaults: {places: 2}
  returns: str
  phrases:
    - "format number ... (without|no|<remove>) trailing zero"
    - "(up to|at most) {places:arg} <decimal_places> ... (without|no|<remove>) trailing zero"
  about: number decimal zero string
  says: no trailing zeros or decimal point; a string
  javascript: String(Number(number.toFixed(places)))
  python: |
    text = f"{number:.{places}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
  examples: [{in: [2.5, 2], out: "2.5"}, {in: [100, 2], out: "100"}]

- id: label.signed_percent
  title: a percentage with its sign
  name: format_signed_percent
  names: format_percent_change signed_percent
  params: {percent: num, places: int}
  defaults: {places: 1}
  returns: str
  phrases: ["(percent|percentage) [change] with [plus|+|explicit] [or minus] sign"]
  says: a plus sign for positive, a minus for negative; one decimal; zero has no sign
  javascript: |
    const rounded = Number(percent.toFixed(places));
    return `${rounded > 0 ? "+" : ""}${rounded.toFixed(places)}%`;
  python: |
    rounded = round(percent, places) or 0
    return f"{'+' if rounded > 0 else ''}{rounded:.{places}f}%"
  examples: [{in: [4.26, 1], out: "+4.3%"}, {in: [-2, 1], out: "-2.0%"}]

- id: label.bar_chart
  title: "labels with bars of # signs"
  name: text_bar_chart
  names: ascii_bar_chart
  params: {data: "dict[num]", width: int}
  defaults: {width: 40}
  returns: str
  phrases: ["(text|ascii) (bar chart|histogram)", "bar chart (out of|with|of) (#|hash) [sign]"]
  about: chart bar label number dict sign draw width
  holds: ["[longest bar] {width:arg} (wide|character)"]
  says: from a dict of labels and numbers; the longest bar is width wide; one line per label; labels are aligned
  javascript: |
    const pad = Math.max(...Object.keys(data).map((label) => label.length));
    const top = Math.max(...Object.values(data)) || 1;
    return Object.entries(data)
      .map(
        ([label, n]) =>
          `${label.padEnd(pad)} ${"#".repeat(Math.max(0, Math.round((n / top) * width)))}`,
      )
      .join("\n");
  python: |
    pad = max(map(len, data), default=0)
    top = max(data.values(), default=0) or 1
    return "\n".join(f"{label:<{pad}} {'#' * round(n / top * width)}" for label, n in data.items())
  examples: [{in: [{a: 1, bb: 2}, 4], out: "a  ##\nbb ####"}]

- id: label.box
  title: text inside a frame
  name: box_text
  names: frame_text text_in_box
  params: {text: str, border: str}
  defaults: {border: "*"}
  returns: str
  phrases: ["(text|message|word) (in|inside) (box|frame)", "(draw|put) (box|frame|border) around (text|message|string)"]
  about: text line border star asterisk
  says: a border of asterisks; one space of padding; several lines
  javascript: |
    const lines = text.split("\n");
    const width = Math.max(...lines.map((line) => line.length));
    const edge = border.repeat(width + 4);
    return [edge, ...lines.map((line) => `${border} ${line.padEnd(width)} ${border}`), edge].join(
      "\n",
    );
  python: |
    lines = text.split("\n")
    width = max(map(len, lines))
    edge = border * (width + 4)
    return "\n".join([edge, *(f"{border} {line:<{width}} {border}" for line in lines), edge])
  examples: [{in: [hi, "*"], out: "******\n* hi *\n******"}]

- id: label.leader
  title: two texts at the ends of a line, with dots between
  name: dot_leader
  names: menu_line toc_line leader_line
  params: {left: str, right: str, width: int, fill: str}
  defaults: {fill: "."}
  returns: str
  phrases: [dot leader, "(pad|fill) [gap|middle] with dots between"]
  about: line name price dot width menu receipt
  says: exactly width characters; name on the left and price on the right; at least one dot
  javascript: "left + fill.repeat(Math.max(1, width - left.length - right.length)) + right"
  python: "left + fill * max(1, width - len(left) - len(right)) + right"
  examples: [{in: [Tea, "2.50", 10, "."], out: Tea...2.50}]

- id: label.bullets
  title: items as lines with bullets
  name: bullet_list
  names: to_bullets markdown_list to_markdown_list
  params: {items: "list[str]", bullet: str}
  defaults: {bullet: "- "}
  returns: str
  phrases: ["(bullet|bulleted|bullet point) list"]
  about: item list line string dash
  says: one per line; each starts with "- "; markdown; no trailing newline
  javascript: "items.map((item) => `${bullet}${item}`).join(\"\\n\")"
  python: "\"\\n\".join(f\"{bullet}{item}\" for item in items)"
  examples: [{in: [[a, b], "- "], out: "- a\n- b"}]

- id: label.numbered
  title: items as numbered lines
  name: numbered_list
  names: to_numbered_list
  params: {items: "list[str]"}
  returns: str
  phrases: ["<list> (as|<into>) numbered list string"]
  says: one per line, starting at 1; joined with newlines; no trailing newline
  javascript: "items.map((item, i) => `${i + 1}. ${item}`).join(\"\\n\")"
  python: "\"\\n\".join(f\"{i}. {item}\" for i, item in enumerate(items, 1))"
  examples: [{in: [[a, b]], out: "1. a\n2. b"}]

- id: label.join_present
  title: the parts that are not blank, joined
  name: join_non_empty
  names: join_present
  params: {parts: "list[any]", separator: str}
  defaults: {separator: ", "}
  returns: str
  phrases: ["join [only] non empty (part|string|value|field)"]
  about: part address string comma
  says: skips empty, blank, null or missing parts; trimmed; with commas; address
  javascript: |
    return parts
      .map((part) => String(part ?? "").trim())
      .filter(Boolean)
      .join(separator);
  python: |
    return separator.join(
        text for part in parts if part is not None and (text := str(part).strip())
    )
  examples: [{in: [[a, "", null, b], ", "], out: "a, b"}]

- id: label.increment
  title: an id with its final number increased by one, keeping its padding
  name: increment_id
  names: next_id next_invoice_number increment_string next_order_number increment_suffix
  params: {text: str}
  returns: str
  phrases:
    - "increment [trailing|last|final] (number|digit) (at end of|in) (<text>|id|code)"
    - "next (invoice|order|ticket) number"
  about: id number invoice prefix digit padding width string code end
  says: keeps the prefix and the zero padding or leading zeros; grows when it overflows; 1 is appended if there is no number; keeps the same width; 99 goes to 100
  javascript: "text.replace(/\\d*$/, (digits) => String(BigInt(digits) + 1n).padStart(digits.length, \"0\"))"
  python: |
    prefix = text.rstrip("0123456789")
    digits = text[len(prefix) :]
    return prefix + str(int(digits or 0) + 1).zfill(len(digits))
  examples: [{in: [S-009], out: S-010}, {in: [P2-99], out: P2-100}]

- id: label.unique_slug
  title: a slug with -2, -3 and so on added until it is free
  name: unique_slug
  names: ensure_unique_slug
  params: {slug: str, taken: "list[str]"}
  returns: str
  phrases: [make slug unique, unique slug]
  about: slug existing taken set list
  says: appends -2, -3 and so on if it is already taken or exists; otherwise unchanged; the first free one
  javascript: |
    const used = new Set(taken);
    let candidate = slug;
    for (let n = 2; used.has(candidate); n++) candidate = `${slug}-${n}`;
    return candidate;
  python: |
    candidate, n = slug, 2
    while candidate in taken:
        candidate, n = f"{slug}-{n}", n + 1
    return candidate
  examples: [{in: [a, [a, a-2]], out: a-3}]
  knobs:
    from_one:
      phrases: ["-1 [,] -2"]
      javascript: {"n = 2": "n = 1"}
      python: {"slug, 2": "slug, 1"}
      examples: [{in: [a, [a]], out: a-1}]

- id: label.copy_name
  title: a name with "copy", "copy 2" and so on added until it is free
  name: copy_name
  names: duplicate_name
  params: {name: str, existing: "list[str]"}
  returns: str
  phrases: ["name for (copy|duplicate)"]
  about: name existing list
  says: adds " copy", then " copy 2" if that is taken
  javascript: |
    const used = new Set(existing);
    let candidate = `${name} copy`;
    for (let n = 2; used.has(candidate); n++) candidate = `${name} copy ${n}`;
    return candidate;
  python: |
    candidate, n = f"{name} copy", 2
    while candidate in existing:
        candidate, n = f"{name} copy {n}", n + 1
    return candidate
  examples: [{in: [Report, [Report copy]], out: Report copy 2}]

- id: label.username
  title: a first initial and surname in lower case, numbered if taken
  name: make_username
  names: generate_username unique_username
  params: {first: str, last: str, taken: "list[str]"}
  returns: str
  phrases: ["username from first (initial|letter)", "first initial (plus|and|+) (surname|last name)"]
  about: name first last surname initial number taken
  says: first initial plus surname in lowercase; adds a number, from 2, if it is taken; no spaces
  javascript: |
    const base = (first.trim().slice(0, 1) + last).toLowerCase().replace(/\s/g, "");
    const used = new Set(taken);
    let name = base;
    for (let n = 2; used.has(name); n++) name = base + n;
    return name;
  python: |
    base = "".join((first.strip()[:1] + last).lower().split())
    name, n = base, 2
    while name in taken:
        name, n = f"{base}{n}", n + 1
    return name
  examples: [{in: [Ada, Byron, [abyron]], out: abyron2}]

- id: label.seats
  title: A1, A2 and so on, row by row
  name: seat_labels
  names: generate_seats well_names
  params: {rows: int, seats_per_row: int}
  returns: "list[str]"
  phrases: ["seat (=labels|=names|=numbers)", well names]
  about: seat row label letter number array
  says: one flat array; rows are letters from A and seats are numbers from 1; A1, A2, then B1; row by row; never more than 26 rows
  javascript: |
    return Array.from(
      { length: rows * seatsPerRow },
      (_, i) => String.fromCharCode(65 + Math.floor(i / seatsPerRow)) + ((i % seatsPerRow) + 1),
    );
  python: |
    return [
        f"{row}{seat + 1}" for row in string.ascii_uppercase[:rows] for seat in range(seats_per_row)
    ]
  examples: [{in: [2, 2], out: [A1, A2, B1, B2]}]

- id: label.flag
  title: the flag of a two-letter country code
  name: flag_emoji
  names: country_flag country_code_to_flag
  params: {country_code: str}
  returns: str
  phrases: [flag emoji, "country code <into> [emoji] flag"]
  about: country code emoji letter
  says: a two letter ISO code in either case; regional indicator symbols
  javascript: |
    return String.fromCodePoint(
      ...[...countryCode.toUpperCase()].map((c) => c.charCodeAt(0) + 127397),
    );
  python: "\"\".join(chr(ord(letter) + 127397) for letter in country_code.upper())"
  examples: [{in: [gb], out: "\U0001F1EC\U0001F1E7"}]

- id: label.nato
  title: text spelled in the NATO alphabet
  name: nato_spell
  names: to_nato phonetic_spelling
  params: {text: str}
  returns: str
  phrases: ["(nato [phonetic]|phonetic) alphabet"]
  about: word letter spell
  says: spells a word like Alfa Bravo Charlie; separated by spaces; any case; other characters are kept
  javascript: |
    const words = (
      "Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike " +
      "November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
    ).split(" ");
    return [...text.toUpperCase().replace(/\s/g, "")]
      .map((char) => words[char.charCodeAt(0) - 65] ?? char)
      .join(" ");
  python: |
    words = (
        "Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike "
        "November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
    ).split()
    code = {word[0]: word for word in words}
    return " ".join(code.get(char, char) for char in text.upper() if not char.isspace())
  examples: [{in: [cab], out: Charlie Alfa Bravo}]

- id: label.hashtag
  title: words as one hashtag, each with a capital
  name: to_hashtag
  names: make_hashtag hashtagify
  params: {text: str}
  returns: str
  phrases: ["(phrase|sentence|title|<text>) <into> =hashtag"]
  about: word phrase hashtag
  says: "starts with #; each word capitalized; no spaces or punctuation"
  javascript: |
    const words = text.replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
    return words.length
      ? `#${words.map((word) => word[0].toUpperCase() + word.slice(1).toLowerCase()).join("")}`
      : "";
  python: |
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", text))
    return "#" + "".join(word.capitalize() for word in words) if words else ""
  examples: [{in: ["good morning!"], out: "#GoodMorning"}]

- id: label.numeronym
  title: a long word as its first letter, a count and its last letter
  name: numeronym
  params: {word: str}
  returns: str
  phrases: [numeronym]
  says: like i18n; words of three letters or fewer stay
  javascript: "word.length > 3 ? `${word[0]}${word.length - 2}${word.at(-1)}` : word"
  python: "f\"{word[0]}{len(word) - 2}{word[-1]}\" if len(word) > 3 else word"
  examples: [{in: [internationalization], out: i18n}]

- id: label.singular
  title: a regular English plural as its singular
  name: singularize
  names: to_singular
  params: {word: str}
  returns: str
  phrases: [singularize, "plural [word|noun] <into> singular"]
  says: "simple rules: ies becomes y, es after s, x, ch or sh is dropped, otherwise s is dropped"
  javascript: |
    return /[^aeiou]ies$/.test(word)
      ? `${word.slice(0, -3)}y`
      : word.replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, "");
  python: |
    if re.search("[^aeiou]ies$", word):
        return word[:-3] + "y"
    return re.sub("(?<=ss|ch|sh)es$|(?<=x)es$|(?<!s)s$", "", word)
  examples: [{in: [cities], out: city}, {in: [boxes], out: box}]
