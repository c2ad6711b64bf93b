# Tidying text that people typed or pasted.

- id: clean.ansi
  title: text without ANSI escape codes
  name: strip_ansi
  names: remove_ansi strip_ansi_codes
  params: {text: str}
  returns: str
  phrases: ["<remove> ansi [color|escape] [code|sequence]", "strip ansi [color|escape] [code|sequence]"]
  says: terminal colour codes
  javascript: "text.replace(/\\x1b\\[[0-?]*[ -/]*[@-~]/g, \"\")"
  python: "re.sub(r\"\\x1b\\[[0-?]*[ -/]*[@-~]\", \"\", text)"
  examples: [{in: ["\e[31mhi\e[0m"], out: hi}]

- id: clean.dedent
  title: text without the indentation that all its lines share
  name: dedent
  names: strip_indent unindent remove_indent
  params: {text: str}
  returns: str
  phrases: [dedent, "(<remove>|strip) common [leading] (indentation|indent|whitespace)"]
  about: line text string indentation space multiline
  says: the smallest indent of all lines; blank lines are ignored; relative indentation is kept
  javascript: |
    const lines = text.split("\n");
    const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
    return lines.map((line) => (line.trim() ? line.slice(indent) : "")).join("\n");
  python: textwrap.dedent(text)
  examples: [{in: ["  a\n\n    b"], out: "a\n\n  b"}]

- id: clean.newlines
  title: text with every line ending as \n
  name: normalize_newlines
  names: normalize_line_endings crlf_to_lf
  params: {text: str}
  returns: str
  phrases: ["normalize (line ending|newline|line break)", "(crlf|windows line ending) <into> (lf|unix)"]
  about: line ending text string windows
  says: CRLF and a lone CR become LF
  javascript: "text.replace(/\\r\\n?/g, \"\\n\")"
  python: "text.replace(\"\\r\\n\", \"\\n\").replace(\"\\r\", \"\\n\")"
  examples: [{in: ["a\r\nb\rc"], out: "a\nb\nc"}]

- id: clean.blank_lines
  title: text with each run of blank lines reduced to one
  name: collapse_blank_lines
  names: squeeze_blank_lines
  params: {text: str}
  returns: str
  phrases: ["(collapse|squash|reduce|squeeze) [multiple|consecutive|runs of|repeated] <empty> =lines [<into> (one|single one)]"]
  about: line text string
  says: at most one blank line in a row; whitespace only lines are blank
  javascript: "text.replace(/(\\r?\\n)(?:[ \\t]*\\r?\\n){2,}/g, \"$1$1\")"
  python: "re.sub(r\"(\\r?\\n)(?:[ \\t]*\\r?\\n){2,}\", r\"\\1\\1\", text)"
  examples: [{in: ["a\n\n\n\nb"], out: "a\n\nb"}]

- id: clean.trailing
  title: text without spaces at the end of each line
  name: strip_trailing_whitespace
  names: rstrip_lines trim_line_ends
  params: {text: str}
  returns: str
  phrases: ["(<remove>|strip|trim) trailing <whitespace> (from|on|of) (=each|=every|=all) line"]
  about: line text space tab
  says: spaces and tabs; indentation and line breaks are kept
  javascript: "text.replace(/[ \\t]+$/gm, \"\")"
  python: "re.sub(r\"(?m)[ \\t]+(?=\\r?$)\", \"\", text)"
  examples: [{in: ["a \n b\t"], out: "a\n b"}]

- id: clean.tabs
  title: text with each tab replaced by spaces
  name: expand_tabs
  names: tabs_to_spaces
  params: {text: str, size: int}
  defaults: {size: 4}
  returns: str
  phrases: ["(replace|<convert>) =tabs (with|<into>) [{size:arg}] =spaces"]
  javascript: "text.replaceAll(\"\\t\", \" \".repeat(size))"
  python: "text.replace(\"\\t\", \" \" * size)"
  examples: [{in: ["\ta", 2], out: "  a"}]

- id: clean.quotes
  title: text with curly quotes made straight
  name: straighten_quotes
  names: normalize_quotes replace_smart_quotes
  params: {text: str}
  returns: str
  phrases: ["(replace|<convert>|normalize|straighten) (smart|curly) quote [(with|<into>) (straight|plain|ascii) [one|quote]]"]
  says: single and double; apostrophes too
  javascript: "text.replace(/[‘’]/g, \"'\").replace(/[“”]/g, '\"')"
  python: "text.translate(str.maketrans(\"‘’“”\", \"''\\\"\\\"\"))"
  examples: [{in: ["“it’s”"], out: "\"it's\""}]

- id: clean.unquote
  title: text without a matching pair of quotes around it
  name: strip_quotes
  names: remove_surrounding_quotes
  params: {text: str}
  returns: str
  phrases: ["(<remove>|strip) [matching] (surrounding|outer|enclosing) quote"]
  about: quote string
  says: single or double; only if both ends match; one pair only; inner quotes are kept
  javascript: "text.replace(/^([\"'])(.*)\\1$/s, \"$2\")"
  python: "text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in \"'\\\"\" else text"
  examples: [{in: ["'a'"], out: a}, {in: ["'a"], out: "'a"}]

- id: clean.emoji
  title: text without emoji
  name: remove_emoji
  names: strip_emoji strip_emojis remove_emojis
  params: {text: str}
  returns: str
  phrases: ["(<remove>|strip) (emoji|emojis)"]
  about: text string
  says: accented letters and other text are kept
  javascript: |
    return text.replace(
      /[\u{1F000}-\u{1FAFF}\u2600-\u27BF\u2B50\u2B55\u231A-\u23FF\uFE0F\u200D\u20E3]/gu,
      "",
    );
  python: |
    return re.sub(
        "[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\u2b55\u231a-\u23ff\ufe0f\u200d\u20e3]", "", text
    )
  examples: [{in: ["é\U0001F600!"], out: "é!"}]

- id: clean.invisible
  title: text without control and zero-width characters
  name: remove_invisible
  names: remove_control_characters strip_control_chars remove_zero_width
  params: {text: str}
  returns: str
  phrases: ["(<remove>|strip) (invisible|zero width|control|non printable|unprintable) (character|space)"]
  says: tabs and newlines are kept; BOM too
  javascript: "text.replace(/(?![\\t\\n\\r])[\\p{Cc}\\p{Cf}]/gu, \"\")"
  python: "\"\".join(c for c in text if c in \"\\t\\n\\r\" or unicodedata.category(c) not in (\"Cc\", \"Cf\"))"
  examples: [{in: ["a​\ab\n"], out: "ab\n"}]

- id: clean.subject
  title: "an email's subject without its Re: and Fwd: prefixes"
  name: clean_subject
  names: strip_reply_prefixes normalize_subject strip_re
  params: {subject: str}
  returns: str
  phrases:
    - "(<remove>|strip) ... (prefix) from [email] subject"
    - "(<remove>|strip) {quoted}+ (off|from) [start of] [email] subject"
  about: email subject prefix start
  says: "any number of leading \"Re:\" and \"Fwd:\" or \"Fw:\" prefixes; case insensitive; trimmed; any case; there can be several stacked up; off the start; \"FW:\" too"
  javascript: "subject.replace(/^(?:\\s*(?:re|fwd?)\\s*:)+/i, \"\").trim()"
  python: "re.sub(r\"(?i)^(?:\\s*(?:re|fwd?)\\s*:)+\", \"\", subject).strip()"
  examples: [{in: ["RE: Fwd: Lunch"], out: Lunch}]

- id: clean.comments
  title: text without what follows a comment marker on each line
  name: strip_comments
  names: remove_comments
  params: {text: str, marker: str}
  defaults: {marker: "#"}
  returns: str
  phrases: ["(<remove>|strip) (#|hash) =comments"]
  about: line text comment
  says: "everything from # to the end of the line; trailing whitespace is trimmed"
  javascript: |
    return text
      .split("\n")
      .map((line) => line.split(marker)[0].trimEnd())
      .join("\n");
  python: "\"\\n\".join(line.partition(marker)[0].rstrip() for line in text.split(\"\\n\"))"
  examples: [{in: ["a # b\nc", "#"], out: "a\nc"}]

- id: clean.unique_lines
  title: text with repeated lines removed
  name: unique_lines
  names: dedupe_lines remove_duplicate_lines
  params: {text: str}
  returns: str
  phrases: ["<remove> <duplicates> =lines [from <text>]"]
  about: line text
  says: keeps the first of each and the order
  javascript: "[...new Set(text.split(/\\r?\\n/))].join(\"\\n\")"
  python: "\"\\n\".join(dict.fromkeys(re.split(r\"\\r?\\n\", text)))"
  examples: [{in: ["a\nb\na"], out: "a\nb"}]

- id: clean.repeated_words
  title: text in which a word typed twice in a row is there once
  name: remove_repeated_words
  names: remove_doubled_words
  params: {text: str}
  returns: str
  phrases: ["<remove> (consecutive|adjacent|doubled|immediately) [duplicate|repeated] =words"]
  about: word sentence text row
  says: the same word twice in a row; case insensitive; keeps the first
  javascript: "text.replace(/\\b(\\w+)(?:\\s+\\1\\b)+/gi, \"$1\")"
  python: "re.sub(r\"(?i)\\b(\\w+)(?:\\s+\\1\\b)+\", r\"\\1\", text)"
  examples: [{in: [The the cat], out: The cat}]

- id: clean.stop_words
  title: text without the words in a list
  name: remove_stop_words
  names: remove_stopwords filter_stopwords
  params: {text: str, stop_words: "list[str]"}
  returns: str
  phrases: ["(<remove>|filter out) (stop word|stopwords)"]
  about: word list text sentence
  says: case insensitive; the rest are joined with single spaces
  javascript: |
    const skipped = new Set([...stopWords].map((word) => word.toLowerCase()));
    return text
      .split(/\s+/)
      .filter((word) => word && !skipped.has(word.toLowerCase()))
      .join(" ");
  python: |
    skipped = {word.lower() for word in stop_words}
    return " ".join(word for word in text.split() if word.lower() not in skipped)
  examples: [{in: [The cat sat, [the]], out: cat sat}]

- id: clean.replace_many
  title: text with several replacements made in one pass
  name: replace_many
  names: multi_replace replace_multiple replace_all_from_dict
  params: {text: str, replacements: "dict[str]"}
  returns: str
  phrases:
    - "replace (multiple|several|many) (substring|string|word)"
    - "replace ... (use|from|with|accord to) <mapping> of replacement"
  about: dict text string key replacement
  says: a dict of old to new; in one pass, so replacements do not chain; the longest match wins
  javascript: |
    const keys = Object.keys(replacements)
      .filter(Boolean)
      .sort((a, b) => b.length - a.length);
    if (keys.length === 0) return text;
    const pattern = keys.map((key) => key.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
    return text.replace(new RegExp(pattern, "g"), (found) => replacements[found]);
  python: |
    keys = sorted(filter(None, replacements), key=len, reverse=True)
    if not keys:
        return text
    return re.sub("|".join(map(re.escape, keys)), lambda found: replacements[found[0]], text)
  examples: [{in: [ab, {a: b, b: a}], out: ba}]

- id: clean.expand_words
  title: text with whole words replaced from a table
  name: expand_abbreviations
  params: {text: str, abbreviations: "dict[str]"}
  returns: str
  phrases: [expand abbreviation]
  says: whole words only; from a dict; unknown words and punctuation stay
  javascript: |
    return text.replace(/[\p{L}\p{N}_]+/gu, (word) =>
      Object.hasOwn(abbreviations, word) ? abbreviations[word] : word,
    );
  python: "re.sub(r\"\\w+\", lambda found: abbreviations.get(found[0], found[0]), text)"
  examples: [{in: ["brb, ok", {brb: be right back}], out: "be right back, ok"}]

- id: clean.replace_last
  title: text with the last occurrence of a piece replaced
  name: replace_last
  params: {text: str, old: str, replacement: str}
  returns: str
  phrases: ["replace [only] last occurrence"]
  about: string text occurrence comma
  says: unchanged if it is not found
  javascript: |
    const at = text.lastIndexOf(old);
    return at === -1 ? text : text.slice(0, at) + replacement + text.slice(at + old.length);
  python: "replacement.join(text.rsplit(old, 1))"
  examples: [{in: ["a,b,c", ",", " and "], out: "a,b and c"}]

- id: clean.redact_emails
  title: text with every email address replaced
  name: redact_emails
  names: remove_emails scrub_emails
  params: {text: str, replacement: str}
  defaults: {replacement: "[email]"}
  returns: str
  phrases: ["(redact|replace|scrub) (=every|=all|any) email [address] [with ({replacement:quoted}|\"[email]\"|\\[ email \\])]"]
  about: email address text comment
  says: with [email]; the rest of the text stays
  javascript: "text.replace(/[\\w.%+-]+@[\\w-]+(?:\\.[\\w-]+)+/g, () => replacement)"
  python: "re.sub(r\"[\\w.%+-]+@[\\w-]+(?:\\.[\\w-]+)+\", lambda _: replacement, text)"
  examples: [{in: ["hi a@b.co.", "[email]"], out: "hi [email]."}]

- id: clean.email
  title: an email address, trimmed and in lower case
  name: normalize_email
  params: {email: str}
  returns: str
  phrases: ["(normalize|clean) email [address]"]
  about: email address space
  says: trims whitespace and lowercases
  javascript: email.trim().toLowerCase()
  python: email.strip().lower()
  examples: [{in: [" A@B.co "], out: "a@b.co"}]
  knobs:
    no_tag:
      phrases: ["(<remove>|strip) [any] (+|plus) (tag|alias|suffix|part)"]
      javascript: {".toLowerCase()": ".toLowerCase().replace(/\\+[^@]*(?=@)/, \"\")"}
      python: {email.strip().lower(): "re.sub(r\"\\+[^@]*(?=@)\", \"\", email.strip().lower())"}
      examples: [{in: ["a+x@b.co"], out: "a@b.co"}]

- id: clean.tags
  title: the distinct tags in a comma-separated text, trimmed and in lower case
  name: normalize_tags
  names: normalize_tags clean_tags
  params: {text: str}
  returns: "list[str]"
  phrases: ["(parse|split|clean) comma separated =tags"]
  about: tag comma string input list array
  says: split on commas; trimmed and lowercase; no empty ones and no duplicates; keeps the first seen order; trim spaces; drop empty ones; remove duplicates; lowercased
  javascript: "[...new Set(text.split(\",\").map((tag) => tag.trim().toLowerCase()))].filter(Boolean)"
  python: "list(dict.fromkeys(tag.strip().lower() for tag in text.split(\",\") if tag.strip()))"
  examples: [{in: ["JS, css,,js"], out: [js, css]}]

- id: clean.name
  title: a name with single spaces and a capital on each part
  name: tidy_name
  names: tidy_name capitalize_name
  params: {name: str}
  returns: str
  phrases: ["(normalize|clean [up]|tidy [up]) (person|customer|guest|student) ['s] name"]
  about: name space part word hyphen
  says: trims and collapses extra spaces; capitalizes each part, after hyphens and apostrophes too; the rest lowercase
  javascript: |
    return name
      .trim()
      .replace(/\s+/g, " ")
      .toLowerCase()
      .replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());
  python: "\" \".join(name.split()).title()"
  examples: [{in: [" mary-jane  O'NEIL "], out: Mary-Jane O'Neil}]

- id: clean.postcode
  title: a UK postcode in capitals, with one space before its last three characters
  name: format_uk_postcode
  names: normalize_postcode format_postcode clean_postcode
  params: {postcode: str}
  returns: str
  phrases: ["(normalize|format|tidy|clean) [uk] postcode"]
  about: postcode space uk
  says: uppercase; a single space before the last three characters; stray spaces are removed
  javascript: |
    return postcode
      .replace(/\s/g, "")
      .toUpperCase()
      .replace(/(?<=.)(?=.{3}$)/, " ");
  python: |
    compact = "".join(postcode.split()).upper()
    return f"{compact[:-3]} {compact[-3:]}".strip()
  examples: [{in: [sw1a1aa], out: SW1A 1AA}]

- id: clean.mac
  title: a MAC address in lower case, with colons
  name: normalize_mac
  names: format_mac normalize_mac_address
  params: {address: str}
  returns: str
  phrases: ["(normalize|format) mac address"]
  says: lowercase with colons; the input may have dashes, dots, colons or nothing
  missing: {raises: not a MAC address, when: ["<malformed>"]}
  javascript: |
    const digits = address.replace(/[\s:.-]/g, "").toLowerCase();
    if (!/^[0-9a-f]{12}$/.test(digits)) return MISSING;
    return digits.match(/../g).join(":");
  python: |
    digits = re.sub(r"[\s:.-]", "", address).lower()
    if not re.fullmatch("[0-9a-f]{12}", digits):
        return MISSING
    return ":".join(re.findall("..", digits))
  examples: [{in: [AABB.CCDD.EEFF], out: "aa:bb:cc:dd:ee:ff"}]

- id: clean.sort_titles
  title: titles in alphabetical order, ignoring a leading The, A or An
  name: sort_titles
  names: sort_ignoring_articles
  params: {titles: "list[str]"}
  returns: "list[str]"
  phrases:
    - "sort ... <ignoring> [case and] leading (article|\"The\")"
    - "sort [book|film|movie|band] (title|name) <ignoring> article"
  about: title book film name array list catalogue article
  says: alphabetically, ignoring case and a leading "The", "A" or "An"; articles; the titles stay as written; a new array sorted alphabetically; ignoring case
  javascript: |
    const key = (title) =>
      title
        .trim()
        .replace(/^(?:the|an?)\s+/i, "")
        .toLowerCase();
    return [...titles].sort((a, b) => key(a).localeCompare(key(b)));
  python: |
    return sorted(
        titles, key=lambda title: re.sub(r"^(?:the|an?)\s+", "", title.strip().casefold())
    )
  examples: [{in: [[The Zoo, Theory, A Bee]], out: [A Bee, Theory, The Zoo]}]
  knobs:
    records:
      params: {titles: "list[record]"}
      returns: "list[record]"
      phrases: ["(have|with) =title [field]", "{shape}"]
      javascript:
        "*": |
          const key = (item) =>
            item.title
              .trim()
              .replace(/^(?:the|an?)\s+/i, "")
              .toLowerCase();
          return [...titles].sort((a, b) => key(a).localeCompare(key(b)));
      python: {lambda title: lambda item, title.strip(): "item[\"title\"].strip()"}
      examples: [{in: [[{title: The B}, {title: C}, {title: A A}]], out: [{title: A A}, {title: The B}, {title: C}]}]

- id: clean.paragraphs
  title: the paragraphs of a text
  name: split_paragraphs
  params: {text: str}
  returns: "list[str]"
  phrases: ["(split|break) [<text>] <into> =paragraphs"]
  about: paragraph text line
  says: separated by one or more blank lines; trimmed; no empty ones
  javascript: |
    return text
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.trim())
      .filter(Boolean);
  python: "[part.strip() for part in re.split(r\"\\n\\s*\\n\", text) if part.strip()]"
  examples: [{in: ["a\nb\n\n\nc\n"], out: ["a\nb", c]}]

- id: clean.count_paragraphs
  title: the number of paragraphs
  name: count_paragraphs
  params: {text: str}
  returns: int
  phrases: ["<count> =paragraphs"]
  says: separated by one or more blank lines
  javascript: "text.split(/\\n\\s*\\n/).filter((paragraph) => paragraph.trim()).length"
  python: "sum(1 for part in re.split(r\"\\n\\s*\\n\", text) if part.strip())"
  examples: [{in: ["a\nb\n\n\nc\n"], out: 2}]

- id: clean.split_message
  title: a message in parts of at most some characters, cut between words
  name: split_message
  names: chunk_message
  params: {text: str, limit: int}
  returns: "list[str]"
  phrases: ["(split|chunk|break) [long] message <into> [{limit:arg} character] (part|chunk|piece)"]
  about: message part character limit word text chunk sms
  holds: ["[of] [at most] {limit:arg} character"]
  says: at most limit or max characters each; at spaces or word boundaries; a word longer than the limit is cut; without breaking words
  javascript: |
    const parts = [];
    for (const word of text.match(new RegExp(`\\S{1,${limit}}`, "gu")) ?? []) {
      if (parts.length > 0 && parts.at(-1).length + 1 + word.length <= limit)
        parts[parts.length - 1] += ` ${word}`;
      else parts.push(word);
    }
    return parts;
  python: "textwrap.wrap(text, limit, break_on_hyphens=False)"
  examples: [{in: [one two three, 7], out: [one two, three]}]

- id: clean.graphemes
  title: the number of characters as a reader sees them
  name: count_graphemes
  names: grapheme_length visible_length
  params: {text: str}
  returns: int
  phrases: ["<count> grapheme", "emoji (as|count as) one character"]
  says: an emoji counts as one character; Intl.Segmenter
  javascript: "[...new Intl.Segmenter().segment(text)].length"
  examples: [{in: ["a\U0001F44D\U0001F3FD"], out: 2}]

- id: words.syllables
  title: a rough count of a word's syllables
  name: count_syllables
  params: {word: str}
  returns: int
  phrases: ["<count> syllable"]
  about: word vowel group
  says: a rough estimate by groups of vowels, with y; a silent e at the end is not counted; at least 1
  javascript: |
    return Math.max(
      1,
      word
        .toLowerCase()
        .replace(/(?<![^aeiouy]l)e$/, "")
        .match(/[aeiouy]+/g)?.length ?? 0,
    );
  python: "max(1, len(re.findall(\"[aeiouy]+\", re.sub(\"(?<![^aeiouy]l)e$\", \"\", word.lower()))))"
  examples: [{in: [banana], out: 3}, {in: [cake], out: 1}]

- id: words.per_sentence
  title: the mean number of words in a sentence
  name: average_sentence_length
  names: words_per_sentence
  params: {text: str}
  returns: num
  phrases: ["<average> [number of] word per sentence", "<average> sentence length"]
  about: sentence word essay text
  says: sentences end with . ! or ?; 0 for empty text
  javascript: |
    const sentences = text.split(/[.!?]+(?:\s|$)/).filter((sentence) => sentence.trim());
    return sentences.length ? sentences.join(" ").trim().split(/\s+/).length / sentences.length : 0;
  python: |
    sentences = [part.split() for part in re.split(r"[.!?]+(?:\s|$)", text) if part.strip()]
    return sum(map(len, sentences)) / len(sentences) if sentences else 0
  examples: [{in: ["Hi there. Go away now please!"], out: 3}]

- id: words.ngrams
  title: each run of n words
  name: word_ngrams
  params: {text: str, "n": int}
  returns: "list[list[str]]"
  phrases: ["[word] (n gram|ngrams)"]
  about: word text sentence tuple list
  says: of words, split on whitespace; empty if there are fewer than n
  javascript: |
    const words = text.match(/\S+/g) ?? [];
    return words.slice(n - 1).map((_, i) => words.slice(i, i + n));
  python: |
    words = text.split()
    return [tuple(words[i : i + n]) for i in range(len(words) - n + 1)]
  examples: [{in: [a b c, 2], out: [[a, b], [b, c]]}]

- id: words.substrings
  title: every substring that is not empty
  name: all_substrings
  params: {text: str}
  returns: "list[str]"
  phrases: ["(=all|=every) [possible] substring of"]
  javascript: |
    return [...text].flatMap((_, start, chars) =>
      chars.slice(start).map((_, i) => chars.slice(start, start + i + 1).join("")),
    );
  python: "[text[start:end] for start, end in combinations(range(len(text) + 1), 2)]"
  examples: [{in: [ab], out: [a, ab, b]}]

- id: words.common_suffix
  title: the longest ending that all the strings share
  name: common_suffix
  names: longest_common_suffix
  params: {words: "list[str]"}
  returns: str
  phrases: ["[longest] common suffix"]
  says: an empty string if there is none
  javascript: |
    let suffix = words[0] ?? "";
    for (const word of words) while (!word.endsWith(suffix)) suffix = suffix.slice(1);
    return suffix;
  python: "os.path.commonprefix([word[::-1] for word in words])[::-1]"
  examples: [{in: [[walking, sing]], out: ing}]

- id: words.closest
  title: the candidate most like a word, if any is near
  name: closest_match
  names: did_you_mean suggest_spelling fuzzy_match_name closest_word
  params: {word: str, candidates: "list[str]"}
  returns: str
  phrases: ["closest (match|word|string|entry|name) (in|of|from)", did you mean]
  about: name word list known typo entry field spelling candidate
  says: for typos or misspellings; ignoring case but returned as spelled in the known list; null if nothing is reasonably close; standard library difflib
  missing: {when: ["nothing be [reasonably] close [enough]", "<none_found>"]}
  javascript: |
    const distance = (a, b) => {
      let row = [...Array(b.length + 1).keys()];
      for (let i = 0; i < a.length; i++) {
        const next = [i + 1];
        for (let j = 0; j < b.length; j++)
          next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
        row = next;
      }
      return row.at(-1);
    };
    const distances = candidates.map((name) => distance(word.toLowerCase(), name.toLowerCase()));
    const least = Math.min(...distances);
    if (least > Math.ceil(word.length * 0.4)) return MISSING;
    return candidates[distances.indexOf(least)];
  python: |
    spellings = {name.casefold(): name for name in candidates}
    matches = difflib.get_close_matches(word.casefold(), spellings, n=1)
    if not matches:
        return MISSING
    return spellings[matches[0]]
  examples: [{in: [aple, [Apple, Pear]], out: Apple}, {in: [zzzz, [Apple]], out: null}]

- id: words.autocomplete
  title: the first words, alphabetically, that start with a prefix in any case
  name: autocomplete
  names: suggest_completions
  params: {words: "list[str]", prefix: str, limit: int}
  defaults: {limit: 10}
  returns: "list[str]"
  phrases: ["autocomplete [suggestion]"]
  about: word prefix suggestion list limit match
  says: words that start with the prefix; case insensitive; sorted alphabetically; at most limit
  javascript: |
    return words
      .filter((word) => word.toLowerCase().startsWith(prefix.toLowerCase()))
      .sort((a, b) => a.localeCompare(b))
      .slice(0, limit);
  python: |
    matches = (word for word in words if word.casefold().startswith(prefix.casefold()))
    return sorted(matches, key=str.casefold)[:limit]
  examples: [{in: [[cat, Car, dog], ca, 5], out: [Car, cat]}]

- id: words.wildcard
  title: whether text matches a pattern with * and ?
  name: wildcard_match
  names: glob_match matches_wildcard matches_glob
  params: {pattern: str, text: str}
  returns: bool
  phrases: ["(wildcard|glob) (match|pattern)"]
  about: pattern string text filename
  says: "* matches any run of characters and ? exactly one; the whole string must match; other characters are literal"
  javascript: |
    const source = pattern
      .replace(/[.+^${}()|[\]\\]/g, "\\$&")
      .replaceAll("?", ".")
      .replace(/\*+/g, ".*");
    return new RegExp(`^${source}$`, "s").test(text);
  python: "fnmatch.fnmatchcase(text, pattern.replace(\"[\", \"[[]\"))"
  examples: [{in: ["*.t?t", a.txt], out: true}, {in: ["*.js", a.json], out: false}]

- id: words.crossword
  title: the words that fit a pattern in which ? is any letter
  name: match_pattern
  names: crossword_matches crossword_helper
  params: {pattern: str, words: "list[str]"}
  returns: "list[str]"
  phrases: ["crossword ... (pattern|match)"]
  about: pattern word list letter
  says: "? or _ is any one letter; the same length; case insensitive; a word list"
  javascript: |
    const wanted = [...pattern.toLowerCase()];
    return words.filter(
      (word) =>
        word.length === wanted.length &&
        wanted.every((char, i) => "?_".includes(char) || char === word[i].toLowerCase()),
    );
  python: |
    return [
        word
        for word in words
        if len(word) == len(pattern)
        and all(p in ("?", "_", c) for p, c in zip(pattern.lower(), word.lower()))
    ]
  examples: [{in: ["c?t", [cat, cart]], out: [cat]}]

- id: words.can_spell
  title: whether a word can be made from some letters, each used once
  name: can_spell
  names: can_make_word can_form_word can_build_word
  params: {word: str, letters: str}
  returns: bool
  phrases: ["word can be (made|spelled|formed|built) (from|with|use) [given|available] (letter|tile)"]
  about: word letter tile rack string
  says: each letter or tile is used at most once; case insensitive; scrabble rack; each letter only as many times as it appears
  javascript: |
    const left = [...letters].map((letter) => letter.toLowerCase());
    return [...word.toLowerCase()].every(
      (letter) => left.includes(letter) && left.splice(left.indexOf(letter), 1),
    );
  python: "Counter(word.lower()) <= Counter(letter.lower() for letter in letters)"
  examples: [{in: [tea, eatx], out: true}, {in: [tee, eat], out: false}]
  knobs:
    blanks:
      phrases: ["(?|\"?\"|_|*) be (blank|wildcard)", blank tile]
      says: "? is a blank that can be any letter"
      javascript:
        "*": |
          const left = [...letters].map((letter) => letter.toLowerCase());
          return [...word.toLowerCase()].every((letter) => {
            const at = left.includes(letter)
              ? left.indexOf(letter)
              : left.findIndex((tile) => "?_*".includes(tile));
            return at !== -1 && left.splice(at, 1);
          });
      python:
        "*": |
          tiles = Counter(letter.lower() for letter in letters)
          return (Counter(word.lower()) - tiles).total() <= tiles["?"] + tiles["_"] + tiles["*"]
      examples: [{in: [tee, "te?"], out: true}]

- id: words.find_anagrams
  title: the candidates that are anagrams of a word
  name: find_anagrams
  names: anagrams_of
  params: {word: str, candidates: "list[str]"}
  returns: "list[str]"
  phrases: ["=anagrams of word (in|from) <list>"]
  about: word list anagram
  says: case insensitive; the word itself is not included
  javascript: |
    const key = (text) => [...text.toLowerCase()].sort().join("");
    return candidates.filter(
      (other) => key(other) === key(word) && other.toLowerCase() !== word.toLowerCase(),
    );
  python: |
    return [
        other
        for other in candidates
        if sorted(other.lower()) == sorted(word.lower()) and other.lower() != word.lower()
    ]
  examples: [{in: [tea, [Eat, tea, ten]], out: [Eat]}]

- id: words.index
  title: for each word, the indexes of the texts that have it
  name: inverted_index
  names: build_index build_inverted_index
  params: {documents: "list[str]"}
  returns: "dict[list[int]]"
  phrases: [inverted index]
  says: maps each lowercase word to the list of document indexes that contain it, each once; punctuation is ignored
  javascript: |
    const index = new Map();
    documents.forEach((text, i) => {
      for (const word of new Set(text.toLowerCase().match(/[\p{L}\p{N}_]+/gu))) {
        if (!index.has(word)) index.set(word, []);
        index.get(word).push(i);
      }
    });
    return Object.fromEntries(index);
  python: |
    index = {}
    for i, text in enumerate(documents):
        for word in dict.fromkeys(re.findall(r"\w+", text.lower())):
            index.setdefault(word, []).append(i)
    return index
  examples: [{in: [[a b, B]], out: {a: [0], b: [0, 1]}}]

- id: words.grep
  title: the number and text of each line that contains a term
  name: grep_lines
  params: {text: str, term: str}
  returns: "list[list[any]]"
  phrases: ["=lines [that] contain ... with line number"]
  says: "(line number, line) pairs; numbered from 1"
  javascript: "text.split(/\\r?\\n/).flatMap((line, i) => (line.includes(term) ? [[i + 1, line]] : []))"
  python: "[(n, line) for n, line in enumerate(text.splitlines(), 1) if term in line]"
  examples: [{in: ["a\nbc", b], out: [[2, bc]]}]

- id: words.line_column
  title: the line and column of an offset, from 1
  name: line_and_column
  names: offset_to_line_col
  params: {text: str, offset: int}
  returns: "tuple[int]"
  phrases: ["(offset|index) <into> line and column"]
  says: both start at 1
  javascript: |
    const lines = text.slice(0, offset).split("\n");
    return [lines.length, lines.at(-1).length + 1];
  python: "text.count(\"\\n\", 0, offset) + 1, offset - text.rfind(\"\\n\", 0, offset)"
  examples: [{in: ["ab\ncd", 4], out: [2, 2]}]
