# Trimming, cleaning, cutting, padding, masking and replacing text.

- id: text.trim
  title: the text without surrounding whitespace
  name: trim_text
  params: {text: str}
  returns: str
  phrases:
    - "trim [<whitespace>]"
    - "strip [<text>]"
    - "(<remove>|trim) (leading and trailing|surrounding|outer) <whitespace>"
    - "(<remove>|trim) <whitespace> (from|at|on) (both (end|side)|=ends|(start|beginning) and end)"
    - "(<remove>|trim) <whitespace> around"
  javascript: text.trim()
  python: text.strip()
  examples: [{in: ["  a b "], out: a b}]

- id: text.trim_start
  title: the text without leading whitespace
  name: trim_start
  params: {text: str}
  returns: str
  phrases: ["(<remove>|trim) leading <whitespace>", "(left trim|ltrim|lstrip)", "(<remove>|trim) <whitespace> (from|at) (start|beginning|left)"]
  javascript: text.trimStart()
  python: text.lstrip()
  examples: [{in: [" a "], out: "a "}]

- id: text.trim_end
  title: the text without trailing whitespace
  name: trim_end
  params: {text: str}
  returns: str
  phrases: ["(<remove>|trim) trailing <whitespace>", "(right trim|rtrim|rstrip)", "(<remove>|trim) <whitespace> (from|at) (end|right)"]
  javascript: text.trimEnd()
  python: text.rstrip()
  examples: [{in: [" a "], out: " a"}]

- id: text.collapse_spaces
  title: the text with single spaces between words
  name: collapse_spaces
  names: normalize_whitespace normalize_spaces clean_whitespace squish clean_spaces
  params: {text: str}
  returns: str
  phrases:
    - "(collapse|squeeze|normalize|condense|squash|clean up|reduce) [<surplus>] <whitespace>"
    - "<remove> <surplus> <whitespace>"
    - "(<replace>|<convert>) <surplus> <whitespace> ... (with|by|into|to) (one|single) [space]"
    - "[only] (one|single) space between word"
    - "(collapse|squeeze|reduce|replace) [any] run of <whitespace> ... (one|single) space"
    - "(collapse|squeeze|squash|reduce|replace|turn) [any] (run|sequence) of <whitespace>"
  about: tab newline down
  holds:
    - "(into|to|with) (one|single) [space]"
    - "(trim|strip) [both] [end|it]"
    - "(<remove>|trim|no) leading (and|or) trailing [<whitespace>]"
    - "between word"
    - "trim [both] end"
    - "[include] tab (and|,|or) newline [too|included]"
    - "(trim|strip) <text>"
  assumes: the ends are trimmed too
  says: runs of spaces, tabs and newlines become one single space; trims both ends; no leading or trailing whitespace; removes extra spaces between words
  javascript: 'text.replace(/\s+/g, " ").trim()'
  python: '" ".join(text.split())'
  examples: [{in: [a   b  c], out: a b c}, {in: [" a\t\nb "], out: a b}]

- id: text.remove_spaces
  title: the text without any whitespace
  name: remove_whitespace
  params: {text: str}
  returns: str
  phrases: ["<remove> <whitespace> [(from|in) <text>]", "(without|no) <whitespace>"]
  about: tab newline
  javascript: 'text.replace(/\s/g, "")'
  python: '"".join(text.split())'
  examples: [{in: [a b  c], out: abc}]

- id: text.remove_punctuation
  title: the text without punctuation
  name: remove_punctuation
  names: strip_punctuation
  params: {text: str}
  returns: str
  phrases: ["(<remove>|without) <punctuation>"]
  holds: ["(keep|leave) [letter [,] [and]] [(digit|number) [,] [and]] (<whitespace>|letter)"]
  says: keeps letters, digits and spaces; case is kept
  javascript: 'text.replace(/[!-/:-@[-`{-~]/g, "")'
  python: 'text.translate(str.maketrans("", "", string.punctuation))'
  examples: [{in: ["Hi, there! It's 5."], out: Hi there Its 5}]

- id: text.alphanumeric
  title: only the letters and digits
  name: keep_alphanumeric
  params: {text: str}
  returns: str
  phrases:
    - "<remove> <special_characters>"
    - "<keep> (alphanumeric [character]|letter and (digit|number))"
    - "<remove> <all_but> (letter (and|or) (digit|number)|alphanumeric)"
  assumes: spaces are removed too
  javascript: 'text.replace(/[^a-zA-Z0-9]/g, "")'
  python: 're.sub(r"[^a-zA-Z0-9]", "", text)'
  examples: [{in: ["a-b c_1!"], out: abc1}]
  knobs:
    keep_spaces:
      phrases: ["(keep|leave|except|but not|preserve|and) <whitespace>"]
      javascript: {"0-9]": '0-9\s]'}
      python: {"0-9]": '0-9\s]'}
      examples: [{in: ["a-b c!"], out: ab c}]

- id: text.digits_only
  title: only the digits
  name: digits_only
  names: only_digits strip_non_digits clean_phone extract_digits
  params: {text: str}
  returns: str
  phrases: ["<keep> digit", "<remove> non (digit|numeric) [character]", "<remove> <all_but> (digit|number)", digit only, extract digit]
  about: phone
  holds: [from phone number, "<by_regex>"]
  says: removes spaces, dashes, dots, brackets and everything that is not a digit; keeps only the digits; as a string; leading zeros are kept
  javascript: 'text.replace(/\D/g, "")'
  python: 're.sub(r"\D", "", text)'
  examples: [{in: ["(555) 010-99"], out: "55501099"}]

- id: text.letters_only
  title: only the letters
  name: letters_only
  params: {text: str}
  returns: str
  phrases: ["<keep> (letter|alphabetic character)", "<remove> non (letter|alphabetic|alpha) [character]", "<remove> <all_but> letter"]
  javascript: 'text.replace(/\P{L}/gu, "")'
  python: '"".join(c for c in text if c.isalpha())'
  examples: [{in: [a1 b-c], out: abc}]

- id: text.remove_digits
  title: the text without digits
  name: remove_digits
  params: {text: str}
  returns: str
  phrases: ["<remove> (digit|numeric character)", "<remove> number from <text>"]
  javascript: 'text.replace(/\d/g, "")'
  python: 're.sub(r"\d", "", text)'
  examples: [{in: [a1b22], out: ab}]

- id: text.remove_vowels
  title: the text without vowels
  name: remove_vowels
  params: {text: str}
  returns: str
  phrases: ["(<remove>|without) vowel", disemvowel]
  holds: ["<ignoring_case>", "y (do not count|be not [vowel])", "<keeping_case>"]
  javascript: 'text.replace(/[aeiou]/gi, "")'
  python: '"".join(c for c in text if c.lower() not in "aeiou")'
  examples: [{in: [An idea], out: n d}]

- id: text.replace_vowels
  title: the text with its vowels replaced
  name: replace_vowels
  params: {text: str, replacement: str}
  defaults: {replacement: "*"}
  returns: str
  phrases: ["<replace> vowel [(in|of) <text>] (with|by) ({replacement:arg}|asterisk|star)"]
  holds: ["<ignoring_case>"]
  javascript: "text.replace(/[aeiou]/gi, () => replacement)"
  python: '"".join(replacement if c.lower() in "aeiou" else c for c in text)'
  examples: [{in: [Apple, "*"], out: "*ppl*"}]

- id: text.remove_accents
  title: the text without accents
  name: remove_accents
  names: strip_accents remove_diacritics
  params: {text: str}
  returns: str
  phrases:
    - "<remove> (accent|diacritic|diacritical mark)"
    - "(deburr|unaccent)"
    - "accented <character> (<into>|with) (plain|unaccented|normal) [<character>|one]"
  about: normalize unicode
  says: "é becomes e; accented letters become plain ones; case is kept"
  javascript: 'text.normalize("NFD").replace(/[\u0300-\u036f]/g, "")'
  python: '"".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))'
  examples: [{in: [Crème brûlée], out: Creme brulee}]

- id: text.ascii_only
  title: the text without non-ASCII characters
  name: remove_non_ascii
  params: {text: str}
  returns: str
  phrases: ["<remove> non ascii [character]", "<keep> ascii [character]"]
  javascript: 'text.replace(/[^\x00-\x7f]/g, "")'
  python: 'text.encode("ascii", "ignore").decode()'
  examples: [{in: ["aé☃b"], out: ab}]

- id: text.remove_newlines
  title: the text on one line
  name: remove_line_breaks
  params: {text: str}
  returns: str
  phrases: ["<remove> (newline|new line|line break) [character]"]
  javascript: 'text.replace(/[\r\n]+/g, "")'
  python: 're.sub(r"[\r\n]+", "", text)'
  examples: [{in: ["a\r\nb"], out: ab}]
  knobs:
    spaces:
      phrases: ["[<replace> [them]] with space"]
      javascript: {'""': '" "'}
      python: {'""': '" "'}
      examples: [{in: ["a\nb"], out: a b}]

- id: text.remove_blank_lines
  title: the text without blank lines
  name: remove_blank_lines
  params: {text: str}
  returns: str
  phrases: ["<remove> <empty> line"]
  about: multiline
  holds: ["(whitespace only|only <whitespace>) [line]"]
  javascript: 'text.split(/\r?\n/).filter((line) => line.trim()).join("\n")'
  python: '"\n".join(line for line in text.splitlines() if line.strip())'
  examples: [{in: ["a\n\n \nb"], out: "a\nb"}]

- id: text.remove_substring
  title: the text without a substring
  name: remove_all
  params: {text: str, part: str}
  returns: str
  phrases:
    - "<remove> [occurrence of|instance of] [given|specific|certain] (substring|=character|=char|=letter)"
    - "<remove> (occurrence|instance) of {part:arg}"
    - "<remove> [<character>|substring] {part:quoted}"
  javascript: 'text.replaceAll(part, "")'
  python: 'text.replace(part, "")'
  examples: [{in: [banana, a], out: bnn}]

- id: text.replace
  title: the text with every occurrence replaced
  name: replace_all
  params: {text: str, old: str, replacement: str}
  returns: str
  phrases:
    - "<replace> [(occurrence|instance) of] {old:arg} [in <text>] (with|by) {replacement:arg}"
    - "replace [(occurrence|instance) of] [one] (substring|<character>|word) [in <text>] (with|by) (another|other|new) [one|substring|<character>|word]"
    - "(find|search) and replace"
    - "replace =all (occurrence|instance) [of (substring|word)]"
  javascript: text.split(old).join(replacement)
  python: text.replace(old, replacement)
  examples: [{in: [a-b-c, "-", "+"], out: "a+b+c"}]
  knobs:
    first:
      phrases: ["[only] first (occurrence|one|match) [only]"]
      javascript: {"*": "text.replace(old, () => replacement)"}
      python: {"*": "text.replace(old, replacement, 1)"}
      examples: [{in: [a-b-c, "-", "+"], out: "a+b-c"}]

- id: text.spaces_to_underscores
  title: the text with underscores for spaces
  name: spaces_to_underscores
  params: {text: str}
  returns: str
  phrases:
    - "[<replace>] <whitespace> [in (<text>|filename|file name|name|title)] (with|by|to|into|for) underscore"
    - underscore instead of space
    - "<replace> (=all|=every) <whitespace> [in <text>] (with|by) underscore"
    - "space become underscore"
  inverse: text.underscores_to_spaces
  javascript: 'text.replaceAll(" ", "_")'
  python: 'text.replace(" ", "_")'
  examples: [{in: [my new file], out: my_new_file}]

- id: text.spaces_to_dashes
  title: the text with hyphens for spaces
  name: spaces_to_dashes
  params: {text: str}
  returns: str
  phrases:
    - "[<replace>] <whitespace> [in (<text>|filename|file name|name|title)] (with|by|to|into|for) (dash|hyphen)"
    - "(dash|hyphen) instead of space"
    - "<replace> (=all|=every) <whitespace> [in <text>] (with|by) (dash|hyphen)"
  javascript: 'text.replaceAll(" ", "-")'
  python: 'text.replace(" ", "-")'
  examples: [{in: [my new file], out: my-new-file}]

- id: text.underscores_to_spaces
  title: the text with spaces for underscores
  name: underscores_to_spaces
  params: {text: str}
  returns: str
  phrases: ["[<replace>] underscore [in <text>] (with|by|to|into) space"]
  inverse: text.spaces_to_underscores
  javascript: 'text.replaceAll("_", " ")'
  python: 'text.replace("_", " ")'
  examples: [{in: [a_b], out: a b}]

- id: text.remove_prefix
  title: the text without a prefix
  name: remove_prefix
  params: {text: str, prefix: str}
  returns: str
  phrases:
    - "<remove> [given] prefix [{prefix:arg}]"
    - "<remove> [leading] {prefix:quoted} from (start|beginning|front)"
    - "<remove> leading {prefix:quoted}"
  holds: ["[only] if (present|it be there|it have one|it start with it)"]
  javascript: "text.startsWith(prefix) ? text.slice(prefix.length) : text"
  python: text.removeprefix(prefix)
  examples: [{in: [unhappy, un], out: happy}, {in: [fun, un], out: fun}]

- id: text.remove_suffix
  title: the text without a suffix
  name: remove_suffix
  params: {text: str, suffix: str}
  returns: str
  phrases: ["<remove> [given] suffix [{suffix:arg}]", "<remove> {suffix:quoted} from end", "<remove> trailing {suffix:quoted}"]
  holds: ["[only] if (present|it be there|it have one|it end with it)"]
  javascript: "text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text"
  python: text.removesuffix(suffix)
  examples: [{in: [reading, ing], out: read}, {in: [a, ""], out: a}]

- id: text.strip_zeros
  title: the text without leading zeros
  name: remove_leading_zeros
  params: {text: str}
  returns: str
  phrases: ["(<remove>|trim) leading (zero|0)"]
  javascript: 'text.replace(/^0+(?=\d)/, "")'
  python: 're.sub(r"^0+(?=\d)", "", text)'
  examples: [{in: ["00120"], out: "120"}, {in: ["000"], out: "0"}]

- id: text.drop_first
  title: the text without its first characters
  name: remove_first
  params: {text: str, count: int}
  defaults: {count: 1}
  returns: str
  phrases: ["(<remove>|chop off|cut off) first [{count:arg}] <character>"]
  javascript: text.slice(count)
  python: "text[count:]"
  examples: [{in: [hello, 1], out: ello}]

- id: text.drop_last
  title: the text without its last characters
  name: remove_last
  params: {text: str, count: int}
  defaults: {count: 1}
  returns: str
  phrases: ["(<remove>|chop off|cut off) (last|final) [{count:arg}] <character>"]
  javascript: text.slice(0, Math.max(0, text.length - count))
  python: "text[: max(0, len(text) - count)]"
  examples: [{in: [hello, 1], out: hell}, {in: [hi, 0], out: hi}]

- id: text.drop_ends
  title: the text without its first and last character
  name: remove_first_and_last
  params: {text: str}
  returns: str
  phrases: ["<remove> first and last <character>"]
  javascript: text.slice(1, -1)
  python: "text[1:-1]"
  examples: [{in: [hello], out: ell}]

- id: text.remove_at
  title: the text without the character at an index
  name: remove_char_at
  params: {text: str, index: int}
  returns: str
  phrases: ["<remove> <character> at [index|position] {index:arg}"]
  javascript: "text.slice(0, index) + text.slice(index + 1)"
  python: "text[:index] + text[index + 1 :]"
  examples: [{in: [hello, 1], out: hllo}]

- id: text.insert_at
  title: the text with a string inserted
  name: insert_at
  params: {text: str, part: str, index: int}
  returns: str
  phrases: ["insert (substring|string|<character>) [(into|in) [another] <text>] at [index|position] {index:arg}"]
  javascript: "text.slice(0, index) + part + text.slice(index)"
  python: "text[:index] + part + text[index:]"
  examples: [{in: [hlo, el, 1], out: hello}]

- id: text.unique_chars
  title: the text without repeated characters
  name: remove_duplicate_chars
  params: {text: str}
  returns: str
  phrases: ["<remove> (duplicate|repeated) <character>"]
  holds: ["<keep> first [occurrence|one]", "(keep|preserve) [original] order"]
  javascript: '[...new Set(text)].join("")'
  python: '"".join(dict.fromkeys(text))'
  examples: [{in: [banana], out: ban}]

- id: text.squeeze
  title: the text with runs of a character reduced to one
  name: squeeze
  params: {text: str}
  returns: str
  phrases:
    - "(<remove>|collapse|squeeze) (consecutive|adjacent) [duplicate|repeated|identical] <character>"
    - "collapse (repeated|runs of) <character>"
  holds: ["(into|to) (one|single)"]
  javascript: 'text.replace(/(.)\1+/gs, "$1")'
  python: '"".join(char for char, _ in groupby(text))'
  examples: [{in: [aaabccb], out: abcb}]

- id: text.unique_words
  title: the text without repeated words
  name: remove_duplicate_words
  params: {text: str}
  returns: str
  phrases: ["<remove> (duplicate|repeated) word (from|in) <text>"]
  holds: ["<keep> first [occurrence|one]", "(keep|preserve) [original] order"]
  javascript: '[...new Set(text.split(/\s+/).filter(Boolean))].join(" ")'
  python: '" ".join(dict.fromkeys(text.split()))'
  examples: [{in: [a b a c], out: a b c}]

- id: text.truncate
  title: the text cut to a length, with an ellipsis
  name: truncate
  names: truncate_text shorten ellipsize truncate_string
  params: {text: str, max_length: int, ellipsis: str}
  defaults: {ellipsis: "..."}
  returns: str
  phrases:
    - "cut ... down to {max_length:arg} character"
    - "(truncate|shorten|cut) ... (to|at) {max_length:arg} character"
    - "(truncate|shorten|cut|cut off|ellipsize) [long] [<text>|title|description|review|comment|name|message] [(to|at|after) [max|maximum|at most] {max_length:arg} [character|char]]"
    - "limit <text> to {max_length:arg} [character|char]"
  about: long max maximum length limit character end ellipsis dots cut off add append fit preview
  holds:
    - "[only] (if|when) [it|<text>] be (too long|longer [than (that|limit|max|max length|{max_length:arg} [character])])"
    - "[only] (if|when) [it|<text>] (exceed|go over) [that|limit|{max_length:arg}]"
    - "[only] (if|when) (it|something|anything) (be|get) (cut|truncated|shortened) [off]"
    - "<text> that [already] fit <unchanged>"
    - "(shorter|short) [<text>|one] <unchanged>"
    - "otherwise [return] [it|<text>] (unchanged|as be)"
    - "(three|3) dot"
    - "(<add>|with|end with) {ellipsis:quoted}"
    - "<add> . . ."
    - "(dot|ellipsis) <not> count [toward|towards] [limit|length|{max_length:arg}]"
  assumes: the ellipsis comes after the limit
  says: "adds \"...\" at the end only if it was cut; text that is short enough or already fits is returned unchanged; if it is longer than the limit; cuts it down to the first n characters; otherwise leave it alone"
  javascript: |
    if (text.length <= maxLength) return text;
    const kept = text.slice(0, maxLength);
    return kept + ellipsis;
  python: |
    if len(text) <= max_length:
        return text
    kept = text[:max_length]
    return kept + ellipsis
  examples: [{in: [Hello world, 5, "..."], out: Hello...}, {in: [abc, 3, "..."], out: abc}]
  knobs:
    within_limit:
      phrases:
        - "(dot|ellipsis) [<should>] (count|be included) [(toward|towards|in|as part of) [limit|length|{max_length:arg}]]"
        - "(include|count) (dot|ellipsis)"
        - "(total|result) [length] [<should>] (<not> (exceed|be longer than)|be at most|be exactly) [limit|{max_length:arg}]"
      says: the result is never longer than the max including the dots; the ellipsis counts towards the limit; the total length is at most max; exactly max characters in total; the dots are included in the length; must not exceed the limit; with the ellipsis on the end it is exactly max characters; the result is exactly max characters long; fits in max characters, dots and all
      javascript: {"slice(0, maxLength)": "slice(0, Math.max(0, maxLength - ellipsis.length))", "kept + ellipsis": "(kept + ellipsis).slice(0, maxLength)"}
      python: {"[:max_length]": "[: max(0, max_length - len(ellipsis))]", "kept + ellipsis": "(kept + ellipsis)[:max_length]"}
      examples: [{in: [abcdefgh, 5, "..."], out: ab...}, {in: [abcdefgh, 2, "..."], out: ".."}]
    whole_words:
      phrases:
        - "(without|not|never) (split|break|cut|chop) word [in (half|middle)]"
        - "(without|<not>) (cut|break|split|chop) [off] word [in half|in middle|off]"
        - "(at|on) [last|nearest] (word boundary|space|whole word|full word)"
        - "(keep|only) whole word"
        - "<not> (cut|break) (mid|in middle of) word"
      says: without splitting or breaking or cutting a word in half; cut at the last space; at a word boundary; do not chop mid word
      javascript: {"const kept =": "const cut =", "kept +": '(text[cut.length] === " " ? cut : cut.replace(/\s+\S*$/, "")) +'}
      python: {"kept +": '(kept if text[len(kept)] == " " else kept.rsplit(" ", 1)[0]) +'}
      examples: [{in: [one two three, 9, "..."], out: one two...}, {in: [one two three, 7, "..."], out: one two...}]
    bare:
      phrases: ["(no|without) [add] (ellipsis|dot)"]
      javascript: {"*": "text.slice(0, maxLength)"}
      python: {"*": "text[:max_length]"}
      examples: [{in: [abcdef, 3, "..."], out: abc}]

- id: text.truncate_words
  title: the first words of the text, with an ellipsis
  name: truncate_words
  names: first_words excerpt limit_words
  params: {text: str, count: int}
  returns: str
  phrases: ["(truncate|shorten|cut|limit) [<text>] (to|after|at) [first|max|at most] {count:arg} [of] word", "truncate (by word count|=words)"]
  about: ellipsis dots add append excerpt preview
  holds:
    - "[only] (if|when) [it|<text>] (be (longer|cut|truncated)|have more)"
    - '[add|append] ("..."|ellipsis) [at end] [only] (if|when) [something|anything|it|word|<text>] be [actually] (cut [off]|removed|dropped|truncated|shortened)'
    - '(add|append|with) "..."'
  says: "adds \"...\" only if words were cut; shorter text is unchanged; the first n words"
  javascript: |
    const words = text.trim().split(/\s+/);
    return words.length > count ? `${words.slice(0, count).join(" ")}...` : text;
  python: |
    words = text.split()
    return " ".join(words[:count]) + "..." if len(words) > count else text
  examples: [{in: [a b c, 2], out: a b...}, {in: [a b, 2], out: a b}]

- id: text.pad_start
  title: the text padded on the left
  name: pad_left
  params: {text: str, width: int, fill: str}
  defaults: {fill: " "}
  returns: str
  phrases:
    - "(left pad|pad left|leftpad|right align|right justify) [<text>] [to [width|length] {width:arg} [character]]"
    - "pad [<text>] (on|at|from) (left|start) [to [width|length] {width:arg} [character]]"
  about: width length fixed
  holds: ["with (space|[character] {fill:arg})"]
  javascript: text.padStart(width, fill)
  python: text.rjust(width, fill)
  examples: [{in: [ab, 4, " "], out: "  ab"}]

- id: text.pad_end
  title: the text padded on the right
  name: pad_right
  params: {text: str, width: int, fill: str}
  defaults: {fill: " "}
  returns: str
  phrases:
    - "(right pad|pad right|left align|left justify) [<text>] [to [width|length] {width:arg} [character]]"
    - "pad [<text>] (on|at) (right|end) [to [width|length] {width:arg} [character]]"
  about: width length fixed
  holds: ["with (space|[character] {fill:arg})"]
  javascript: text.padEnd(width, fill)
  python: text.ljust(width, fill)
  examples: [{in: [ab, 4, "."], out: ab..}]

- id: text.center
  title: the text centered in a width
  name: center_text
  params: {text: str, width: int, fill: str}
  defaults: {fill: " "}
  returns: str
  phrases: ["center <text> [(in|within|to) [width] {width:arg} [character]]", "pad [<text>] on both side"]
  about: width pad
  holds: ["with (space|[character] {fill:arg})"]
  javascript: "text.padStart(Math.floor((width + text.length) / 2), fill).padEnd(width, fill)"
  python: "text.rjust((width + len(text)) // 2, fill).ljust(width, fill)"
  examples: [{in: [ab, 5, "*"], out: "*ab**"}]

- id: text.mask
  title: the text hidden but for its last characters
  name: mask
  names: mask_card mask_card_number mask_number mask_account mask_phone
  params: {text: str, visible: int, symbol: str}
  defaults: {visible: 4, symbol: "*"}
  returns: str
  phrases:
    - "(mask|hide|obscure|censor|redact|replace) [(<text>|[credit] card [number]|account number|phone number)] [,] (<all_but>|except [for]|but) last {visible:arg} [digit|character|char]"
    - "mask [credit|debit] card [number]"
    - "mask (<text>|account number|phone number)"
    - "(show|keep|leave|reveal) only last {visible:arg} [digit|character] [visible]"
    - "only (show|keep) last {visible:arg} [digit|character]"
    - maskify
  about: card credit account mask hide rest asterisk star visible saved
  holds:
    - "with (*|{symbol:quoted})"
    - "[so] only last {visible:arg} [digit|character] (show|be (visible|shown)|remain)"
    - "(show|keep|leave) [only] last {visible:arg} [digit|character]"
    - "(keep|same) length"
    - "(short|shorter) [<text>|one] <unchanged>"
  says: everything except the last 4 characters or digits is replaced with asterisks; only the last four stay visible; the same length; 4 or fewer characters are returned unchanged; shorter strings stay as they are; all but the last
  javascript: |
    const hidden = Math.max(0, text.length - visible);
    return symbol.repeat(hidden) + text.slice(hidden);
  python: |
    hidden = max(0, len(text) - visible)
    return symbol * hidden + text[hidden:]
  examples: [{in: ["4000123456", 4, "*"], out: "******3456"}, {in: ["12", 4, "*"], out: "12"}]
  knobs:
    keep_separators:
      phrases:
        - "(keep|preserve|leave) (space|dash|separator|hyphen|formatting) [(and|or) (dash|space|hyphen)] [where they be|in place|alone|intact]"
      says: spaces and dashes stay where they are; keep the separators
      javascript:
        "*": |
          let hidden = text.replace(/\W/g, "").length - visible;
          return text.replace(/\w/g, (char) => (hidden-- > 0 ? symbol : char));
      python: {"*": 're.sub(r"\w(?=(?:\W*\w){%d})" % visible, symbol, text)'}
      examples: [{in: ["1234 5678 9012", 4, "*"], out: "**** **** 9012"}]

- id: text.mask_email
  title: the email address with its name hidden
  name: mask_email
  names: hide_email obfuscate_email
  params: {email: str}
  returns: str
  phrases:
    - "becomes asterisks; hides most of the local part"
    - "(mask|obfuscate|hide|censor|anonymize|redact) [part of] email [address]"
    - "(hide|mask) (most|part) of email [address]"
  about: asterisk star privacy partially
  holds:
    - "(keep|show|leave) [only] first <character> [and domain]"
    - "(keep|show|leave) domain [visible]"
    - "with *"
    - "one (star|asterisk|*) (per|for) hidden character"
  assumes: "the first character and the domain stay, with one * for each hidden character"
  says: keeps the first character and the domain; one star per hidden character; the rest of the name before the
  javascript: 'email.replace(/^(.)(.*)(?=@)/, (_, first, rest) => first + "*".repeat(rest.length))'
  python: 're.sub(r"^(.)(.*)(?=@)", lambda m: m[1] + "*" * len(m[2]), email)'
  examples: [{in: ["maria@example.com"], out: "m****@example.com"}]
  knobs:
    three_stars: {phrases: ["[exactly|always] (three|3) (star|asterisk)"], says: "always exactly three stars in between, whatever the length", javascript: {"*": 'email.replace(/^(.).*(?=@)/, "$1***")'}, python: {"*": 're.sub(r"^(.).*(?=@)", r"\1***", email)'}, examples: [{in: [maria@example.com], out: "m***@example.com"}]}

- id: text.censor
  title: the text with listed words starred out
  name: censor
  names: censor_words filter_profanity mask_words bleep
  params: {text: str, banned: "list[str]"}
  returns: str
  phrases:
    - "censor [bad|banned|swear|forbidden] [word]"
    - "(profanity|swear word|bad word) filter"
    - "(<replace>|mask) (bad|banned|forbidden|swear) word"
  about: asterisk star list banned
  holds: ["<ignoring_case>", "whole word [only]", "[of] same length", "with *"]
  says: each banned word is replaced with asterisks of the same length; whole words only; ignores case; one star per letter; not inside longer words; punctuation is kept
  javascript: |
    const blocked = new Set(banned.map((word) => word.toLowerCase()));
    return text.replace(/\w+/g, (word) => (blocked.has(word.toLowerCase()) ? "*".repeat(word.length) : word));
  python: |
    blocked = {word.lower() for word in banned}
    return re.sub(r"\w+", lambda m: "*" * len(m[0]) if m[0].lower() in blocked else m[0], text)
  examples: [{in: ["Darn it, darning", [darn]], out: "**** it, darning"}]

- id: text.reverse
  title: the text reversed
  name: reverse_string
  names: reverse_text
  params: {text: str}
  returns: str
  phrases: ["(reverse|flip) (<text>|=word|name)", "(<text>|=word) (backwards|backward|reversed|in reverse)", "reverse [order of] <character>"]
  inverse: text.reverse
  says: backwards
  javascript: '[...text].reverse().join("")'
  python: "text[::-1]"
  examples: [{in: [hello], out: olleh}, {in: [""], out: ""}]
  knobs:
    loop:
      phrases: ["<by_loop>", "(without|<not>) [use] (reverse|reversed|slice|built in [reverse]) [method|function]", manually]
      javascript:
        "*": |
          let result = "";
          for (const char of text) result = char + result;
          return result;
      python:
        "*": |
          result = ""
          for char in text:
              result = char + result
          return result
      examples: [{in: [abc], out: cba}]
    recursive:
      phrases: ["<by_recursion>"]
      javascript: {"*": 'text === "" ? "" : reverseString(text.slice(1)) + text[0]'}
      python: {"*": 'reverse_string(text[1:]) + text[0] if text else ""'}
      examples: [{in: [abc], out: cba}]

- id: text.reverse_words
  title: the words in reverse order
  name: reverse_words
  names: reverse_word_order reverse_sentence
  params: {text: str}
  returns: str
  phrases: ["reverse [order of] =words", reverse word order, "=words [of <text>|in <text>] in (reverse|opposite) [order]"]
  about: sentence
  holds: ["<messy_spaces>", "<split_on_spaces>", "[but] not <character>", "single space [between]"]
  says: the order of the words, not the letters; single spaces between; extra spaces are collapsed; each word stays as it is
  javascript: 'text.trim().split(/\s+/).reverse().join(" ")'
  python: '" ".join(reversed(text.split()))'
  examples: [{in: [one two three], out: three two one}, {in: [" a  b"], out: b a}]

- id: text.reverse_each_word
  title: each word reversed in its place
  name: reverse_each_word
  params: {text: str}
  returns: str
  phrases: ["reverse (=each|=every) [individual] word", "reverse <character> (of|in) (=each|=every) word"]
  about: sentence
  holds: ["(keep|preserve|maintain) [word|original] order [of word]", "(keep|preserve) <whitespace>"]
  says: the words stay in the same order; the letters of each word
  javascript: 'text.replace(/\S+/g, (word) => [...word].reverse().join(""))'
  python: 're.sub(r"\S+", lambda m: m[0][::-1], text)'
  examples: [{in: [one two], out: eno owt}]

- id: text.repeat
  title: the text repeated
  name: repeat_text
  params: {text: str, times: int}
  returns: str
  phrases: ["repeat (<text>|word|<character>) [{times:arg} [of] time]"]
  javascript: text.repeat(Math.max(0, times))
  python: "text * times"
  examples: [{in: [ab, 3], out: ababab}]
  knobs:
    spaced:
      phrases: ["(with|separate by) space [between|in between]"]
      javascript: {"*": 'Array(times).fill(text).join(" ")'}
      python: {"*": '" ".join([text] * times)'}
      examples: [{in: [a, 2], out: a a}]

- id: text.double_chars
  title: the text with each character repeated
  name: double_chars
  params: {text: str, times: int}
  defaults: {times: 2}
  returns: str
  phrases: ["(double|duplicate) (=each|=every) <character>", "repeat (=each|=every) <character> [in <text>] (twice|{times:arg} time)"]
  javascript: '[...text].map((char) => char.repeat(times)).join("")'
  python: '"".join(char * times for char in text)'
  examples: [{in: [abc, 2], out: aabbcc}]

- id: text.sort_chars
  title: the characters in sorted order
  name: sort_letters
  params: {text: str}
  returns: str
  phrases: ["(sort|alphabetize) <character> (of|in) (<text>|word)", "alphabetize <text>"]
  about: alphabetically alphabetical order
  javascript: '[...text].sort().join("")'
  python: '"".join(sorted(text))'
  examples: [{in: [cab], out: abc}]

- id: text.sort_words
  title: the words in alphabetical order
  name: sort_words
  params: {text: str}
  returns: str
  phrases: ["(sort|alphabetize) word (of|in) <text>"]
  about: alphabetically alphabetical order
  holds: ["<ignoring_case>"]
  javascript: 'text.trim().split(/\s+/).sort((a, b) => a.localeCompare(b)).join(" ")'
  python: '" ".join(sorted(text.split(), key=str.lower))'
  examples: [{in: [pear Fig apple], out: apple Fig pear}]

- id: text.wrap
  title: the text wrapped into lines
  name: wrap_text
  names: wrap word_wrap wrap_lines
  params: {text: str, width: int}
  returns: str
  phrases:
    - "(word wrap|wrap [long] <text>) [(to|at) [width] {width:arg} [character|column]]"
    - "(break|wrap) <text> into line [of [at most|max] {width:arg} [character]]"
    - "wrap ... (to|at) [given|max|maximum] width"
  about: line width max maximum column
  holds:
    - "(without|<not>) (break|split|cut) word"
    - "(at|on) (space|word boundary)"
    - "word longer than width (get|go on) [own] line [to themselves]"
  assumes: the lines are joined with newlines, and a long word is not broken
  says: breaks only at spaces; lines are no longer than the width; at most width characters; never splits a word; a word longer than the width gets a line to itself or its own line; greedy; joined with newlines; characters per line
  javascript: |
    const lines = [];
    for (const word of text.split(/\s+/).filter(Boolean)) {
      if (lines.length && lines.at(-1).length + 1 + word.length <= width) lines[lines.length - 1] += ` ${word}`;
      else lines.push(word);
    }
    return lines.join("\n");
  python: |
    lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines)
  examples: [{in: [one two three, 7], out: "one two\nthree"}]
  knobs:
    as_list:
      phrases: ["<list> of line", "return =lines"]
      returns: "list[str]"
      javascript: {'lines.join("\n")': lines}
      python: {'"\n".join(lines)': lines}
      examples: [{in: [one two three, 7], out: [one two, three]}]

- id: text.indent
  title: the text with each line indented
  name: indent_lines
  params: {text: str, spaces: int}
  defaults: {spaces: 4}
  returns: str
  phrases: ["indent [line] [(of|in) <text>] [(by|with) {spaces:arg} space]"]
  about: multiline
  javascript: 'text.replace(/^(?=.*\S)/gm, " ".repeat(spaces))'
  python: 'textwrap.indent(text, " " * spaces)'
  examples: [{in: ["a\nb", 2], out: "  a\n  b"}]

- id: text.number_lines
  title: the text with line numbers
  name: number_lines
  params: {text: str}
  returns: str
  phrases: ["(<add>|prefix ... with) line number", "=number (=each|=every) line"]
  holds: ["(start|starting) (at|from) 1"]
  javascript: 'text.split("\n").map((line, i) => `${i + 1}. ${line}`).join("\n")'
  python: '"\n".join(f"{i}. {line}" for i, line in enumerate(text.splitlines(), 1))'
  examples: [{in: ["a\nb"], out: "1. a\n2. b"}]

- id: text.fill_template
  title: the template with its placeholders filled
  name: fill_template
  names: render_template interpolate fill render format_template mail_merge
  params: {template: str, values: record}
  returns: str
  phrases: ["(replace|fill [in]) ... placeholder", "(fill|fill in|replace|substitute|interpolate) placeholder", "(render|fill|fill in|interpolate) [string] template", fill ... placeholder]
  about: template object dictionary value key mustache curly brace data value
  holds:
    - "[and] (leave|keep) (unknown|missing|unmatched) [one|placeholder|key] (as [they|it] be|alone|untouched|unchanged)"
    - "(leave|keep) (unknown|missing|unmatched) [one|placeholder|key] (alone|untouched|unchanged|as [it|they] be|in place)"
    - "replace {shape} [style] placeholder"
    - "(replace|fill [in]) ({any}|{code}) [style] placeholder"
    - "(space|whitespace) inside brace [be] (allowed|ok|fine)"
    - "if key be not (in value|there|found|in data) [,] leave (placeholder|it) (as it be|alone|unchanged)"
    - "(leave|keep) (unknown|missing) =ones as they be"
  assumes: "placeholders look like {{name}}, and unknown ones stay"
  says: "replaces {{name}} style placeholders with values from the data; unknown placeholders stay as they are; leave missing keys untouched; spaces inside the braces are allowed; double curly braces; a placeholder can appear more than once; if the key is not in the data it is left alone; 0 is a real value"
  javascript: 'template.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, key) => (Object.hasOwn(values, key) ? values[key] : whole))'
  python: 're.sub(r"\{\{\s*(\w+)\s*\}\}", lambda m: str(values.get(m[1], m[0])), template)'
  examples: [{in: ["Hi {{name}} {{x}}", {name: Al}], out: "Hi Al {{x}}"}]
  knobs:
    dotted: {phrases: ["(dotted|nested|dot) (path|key|notation)"], says: "follows dotted paths into nested objects; untouched when there is no value", javascript: {"*": 'template.replace(/\{\{\s*([\w.]+)\s*\}\}/g, (whole, path) => path.split(".").reduce((inner, key) => (Object.hasOwn(Object(inner), key) ? inner[key] : undefined), values) ?? whole)'}, python: {"*": "def filled(match):\n    inner = values\n    for key in match[1].split(\".\"):\n        inner = inner.get(key) if isinstance(inner, dict) else None\n    return match[0] if inner is None else str(inner)\n\nreturn re.sub(r\"\\{\\{\\s*([\\w.]+)\\s*\\}\\}\", filled, template)\n"}, examples: [{in: ["{{ a.b }} {{c}}", {a: {b: x}}], out: "x {{c}}"}]}
    single_braces:
      phrases: ["single [curly] brace"]
      says: "{name} style single braces"
      javascript: {'\{\{': '\{', '\}\}': '\}'}
      python: {'\{\{': '\{', '\}\}': '\}'}
      examples: [{in: ["Hi {name}", {name: Al}], out: Hi Al}]

- id: text.strip_tags
  title: the text without HTML tags
  name: strip_tags
  names: strip_html remove_html remove_tags html_to_text
  params: {text: str}
  returns: str
  phrases: ["<remove> (html [tag]|tag from html)"]
  about: plain
  holds: ["<by_regex>", "(no|without) dom", "(keep|leave) [only] text"]
  assumes: this tidies text, and does not make untrusted HTML safe
  says: keeps the text between the tags; leaves plain text; a simple regex
  javascript: 'text.replace(/<[^>]*>/g, "")'
  python: 're.sub(r"<[^>]*>", "", text)'
  examples: [{in: ["<p>Hi <b>you</b></p>"], out: Hi you}]
  knobs:
    entities:
      phrases: ["[with] [html] entity [be] (decoded|unescaped)", "(decode|unescape) [html] entity"]
      python: {'re.sub(r"<[^>]*>", "", text)': 'html.unescape(re.sub(r"<[^>]*>", "", text))'}
      test: {python: "assert f('<p>a &amp; b</p>') == 'a & b'"}

- id: text.concat
  title: two strings joined
  name: concatenate
  params: {first: str, second: str}
  returns: str
  phrases: ["(concatenate|concat|join|combine) (two|2) string [together]"]
  javascript: "first + second"
  python: "first + second"
  examples: [{in: [a, b], out: ab}]
  knobs:
    spaced:
      phrases: ["(with|separate by) space [between|in between]"]
      javascript: {"*": 'first + " " + second'}
      python: {"*": 'first + " " + second'}
      examples: [{in: [a, b], out: a b}]

- id: text.swap_ends
  title: the text with its first and last characters swapped
  name: swap_first_and_last
  params: {text: str}
  returns: str
  phrases: ["(swap|exchange|switch) first and last <character> [(of|in) (<text>|word)]"]
  javascript: "text.length < 2 ? text : text.at(-1) + text.slice(1, -1) + text[0]"
  python: "text if len(text) < 2 else text[-1] + text[1:-1] + text[0]"
  examples: [{in: [code], out: eodc}, {in: [a], out: a}]
