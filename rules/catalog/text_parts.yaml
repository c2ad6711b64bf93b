# Splitting, counting, searching and measuring text.

- id: text.length
  title: the length of the text
  name: text_length
  params: {text: str}
  returns: int
  phrases: ["length [of <text>]", "<count> =characters", character count, how long]
  holds: ["(include|with) space"]
  javascript: text.length
  python: len(text)
  examples: [{in: [hello], out: 5}]
  knobs:
    no_spaces:
      phrases: ["(without|exclude|<ignoring>|not include) <whitespace>"]
      javascript: {"*": 'text.replace(/\s/g, "").length'}
      python: {"*": 'len("".join(text.split()))'}
      examples: [{in: [a b], out: 2}]

- id: text.words
  title: the words
  name: split_words
  params: {text: str}
  returns: "list[str]"
  phrases:
    - "(split|break|tokenize) [<text>] [up] into [<list> of] word"
    - "=words (of|in|from) <text>"
    - "<list> of word (of|in|from) <text>"
    - "split [<text>] (on|by) <whitespace>"
    - tokenize
  holds: ["<messy_spaces>", "<split_on_spaces>"]
  says: splits on any whitespace; no empty strings
  javascript: 'text.split(/\s+/).filter(Boolean)'
  python: text.split()
  examples: [{in: [one two  three], out: [one, two, three]}, {in: [""], out: []}]
  knobs:
    no_punctuation:
      phrases: ["(<ignoring>|without|<remove>) <punctuation>"]
      javascript: {"*": 'text.match(/[\p{L}\d]+(?:''\p{L}+)?/gu) ?? []'}
      python: {"*": 're.findall(r"[^\W_]+(?:''[^\W_]+)?", text)'}
      examples: [{in: ["Hi, it's me!"], out: [Hi, "it's", me]}]

- id: text.characters
  title: the characters
  name: to_characters
  params: {text: str}
  returns: "list[str]"
  phrases: ["[split] <text> into [<list> of] [individual] <character>", "<text> to (char|character) <list>", "(=characters|=letters) (of|in) <text>"]
  javascript: "[...text]"
  python: list(text)
  examples: [{in: [abc], out: [a, b, c]}]

- id: text.lines
  title: the lines
  name: split_lines
  names: to_lines
  params: {text: str}
  returns: "list[str]"
  phrases: ["split [<text>] (into|by|on) [<list> of] (line|newline|line break)", "=lines (of|in) <text>"]
  about: multiline crlf windows
  says: "handles both \\n and \\r\\n line endings; windows and unix"
  javascript: 'text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : []'
  python: text.splitlines()
  examples: [{in: ["a\nb\r\nc\n"], out: [a, b, c]}, {in: [""], out: []}]

- id: text.split
  title: the parts between separators
  name: split_text
  params: {text: str, separator: str}
  returns: "list[str]"
  phrases: ["split [<text>] (by|on|at|with|use) ([given] (separator|delimiter)|{separator:arg})"]
  javascript: text.split(separator)
  python: text.split(separator)
  examples: [{in: ["a;b", ";"], out: [a, b]}]

- id: text.split_commas
  title: the comma-separated items, trimmed
  name: split_commas
  names: parse_tags split_tags parse_list parse_comma_list
  params: {text: str}
  returns: "list[str]"
  phrases:
    - "split [<text>] (by|on|at) comma"
    - "(split|parse) comma (separated|delimited) [<text>|list|value|tag]"
    - "comma (separated|delimited) [<text>|value|tag|list] <into> <list>"
    - "<text> of comma (separated|delimited) (tag|value|word|item|name)"
    - "comma (separated|delimited) <text>"
  about: tag
  holds:
    - "(trim|strip) [<whitespace>|item|one|part] [around]"
    - "(<remove>|<ignoring>|no) <empty> [one|item|entry|string|value|part]"
    - "<whitespace> [be] (trimmed|stripped)"
    - "<empty> [one|item|entry|string|value|part] [be] (dropped|removed|skipped|ignored)"
  assumes: empty items are dropped
  says: trims the spaces around each; drops empty ones; comma separated; blank entries are removed; a trailing comma is ignored
  javascript: 'text.split(",").map((part) => part.trim()).filter(Boolean)'
  python: '[part.strip() for part in text.split(",") if part.strip()]'
  examples: [{in: ["a, b,,c "], out: [a, b, c]}, {in: [""], out: []}]

- id: text.sentences
  title: the sentences
  name: split_sentences
  params: {text: str}
  returns: "list[str]"
  phrases: ["(split|break) [<text>] into [<list> of] =sentences"]
  javascript: 'text.trim().split(/(?<=[.!?])\s+/).filter(Boolean)'
  python: '[part for part in re.split(r"(?<=[.!?])\s+", text.strip()) if part]'
  examples: [{in: ["Hi there. Ok? Yes"], out: [Hi there., "Ok?", "Yes"]}]

- id: text.chunks
  title: the text in pieces of a given length
  name: split_every
  params: {text: str, size: int}
  returns: "list[str]"
  phrases:
    - "(split|break|chunk|cut|divide) <text> into (chunk|piece|group|part|block|substring) [of [length|size] {size:arg} [character]]"
    - "split [<text>] =every {size:arg} character"
  holds: ["last [one|chunk|piece] (may|can) be (short|shorter)"]
  javascript: "Array.from({ length: Math.ceil(text.length / size) }, (_, i) => text.slice(i * size, (i + 1) * size))"
  python: "[text[i : i + size] for i in range(0, len(text), size)]"
  examples: [{in: [abcde, 2], out: [ab, cd, e]}]

- id: text.first_chars
  title: the first characters
  name: first_characters
  params: {text: str, count: int}
  defaults: {count: 1}
  returns: str
  phrases: ["first [{count:arg}] <character> [(of|in|from) (<text>|word)]"]
  javascript: text.slice(0, count)
  python: "text[:count]"
  examples: [{in: [hello, 1], out: h}, {in: ["", 1], out: ""}]

- id: text.last_chars
  title: the last characters
  name: last_characters
  params: {text: str, count: int}
  defaults: {count: 1}
  returns: str
  phrases: ["(last|final) [{count:arg}] <character> [(of|in|from) (<text>|word)]"]
  javascript: text.slice(Math.max(0, text.length - count))
  python: "text[max(0, len(text) - count) :]"
  examples: [{in: [hello, 1], out: o}, {in: [hi, 3], out: hi}]

- id: text.middle
  title: the middle character, or the middle two
  name: middle_character
  params: {text: str}
  returns: str
  phrases: ["middle <character>"]
  holds: ["[middle] (two|2|both) [<character>] (if|when|for) [length be] even [length]"]
  javascript: "text.slice(Math.floor((text.length - 1) / 2), Math.floor(text.length / 2) + 1)"
  python: "text[(len(text) - 1) // 2 : len(text) // 2 + 1]"
  examples: [{in: [abc], out: b}, {in: [abcd], out: bc}]

- id: text.first_word
  title: the first word
  name: first_word
  params: {text: str}
  returns: str
  phrases: ["first word (of|in|from) <text>"]
  holds: ["<messy_spaces>"]
  javascript: 'text.trim().split(/\s+/)[0]'
  python: '(text.split() or [""])[0]'
  examples: [{in: [one two], out: one}, {in: [""], out: ""}]

- id: text.last_word
  title: the last word
  name: last_word
  params: {text: str}
  returns: str
  phrases: ["(last|final) word (of|in|from) <text>"]
  holds: ["<messy_spaces>"]
  javascript: 'text.trim().split(/\s+/).at(-1)'
  python: '(text.split() or [""])[-1]'
  examples: [{in: ["one two "], out: two}, {in: [""], out: ""}]

- id: text.longest_word
  title: the longest word
  name: longest_word
  names: find_longest_word
  params: {text: str}
  returns: str
  phrases: ["longest word (of|in|from) <text>", "longest word"]
  holds: ["first [one] (if|on|for|in case of|when) [there be] tie", "first [one] win", "<split_on_spaces>", "<first_on_tie>"]
  assumes: the first wins a tie, and punctuation counts as part of a word
  says: the first one wins on a tie; words are separated by spaces
  javascript: 'text.split(/\s+/).reduce((best, word) => (word.length > best.length ? word : best), "")'
  python: 'max(text.split(), key=len, default="")'
  examples: [{in: [a quick brown fox], out: quick}, {in: [""], out: ""}]
  knobs:
    no_punctuation:
      phrases: [<punctuation_ignored>, "(<ignoring>|without|<remove>) <punctuation>"]
      javascript: {'text.split(/\s+/)': 'text.split(/[^\p{L}\d'']+/u)'}
      python: {"text.split()": 're.findall(r"[\w'']+", text)'}
      examples: [{in: ["hi!!!! you"], out: you}]

- id: text.shortest_word
  title: the shortest word
  name: shortest_word
  params: {text: str}
  returns: str
  phrases: ["shortest word (of|in|from) <text>"]
  holds: ["first [one] (if|on|for|in case of|when) [there be] tie"]
  javascript: 'text.trim().split(/\s+/).reduce((best, word) => (word.length < best.length ? word : best))'
  python: 'min(text.split(), key=len, default="")'
  examples: [{in: [the ox ran], out: ox}, {in: [""], out: ""}]

- id: text.before
  title: the text before a separator
  name: text_before
  params: {text: str, separator: str}
  returns: str
  phrases: ["(everything|<text>|part|substring) before [first] ([given] (separator|delimiter|character)|{separator:arg})"]
  assumes: without the separator, the whole text is returned
  javascript: "text.split(separator)[0]"
  python: "text.partition(separator)[0]"
  examples: [{in: ["a:b:c", ":"], out: a}]

- id: text.after
  title: the text after a separator
  name: text_after
  params: {text: str, separator: str}
  returns: str
  phrases: ["(everything|<text>|part|substring) after [first] ([given] (separator|delimiter|character)|{separator:arg})"]
  missing: {value: "", when: ["<none_found>"]}
  javascript: |
    const index = text.indexOf(separator);
    if (index === -1) return MISSING;
    return text.slice(index + separator.length);
  python: |
    if separator not in text:
        return MISSING
    return text.partition(separator)[2]
  examples: [{in: ["a:b:c", ":"], out: "b:c"}, {in: [a, ":"], out: ""}]

- id: text.after_last
  title: the text after the last separator
  name: text_after_last
  params: {text: str, separator: str}
  returns: str
  phrases: ["(everything|<text>|part|substring) after last ([given] (separator|delimiter|character)|{separator:arg})"]
  javascript: text.split(separator).at(-1)
  python: "text.rpartition(separator)[2]"
  examples: [{in: ["a/b/c", "/"], out: c}]

- id: text.between
  title: the text between two markers
  name: text_between
  params: {text: str, start: str, end: str}
  returns: str
  phrases:
    - "(<text>|substring|part|everything) between [two|2] (marker|delimiter|string|character|substring)"
    - "(<text>|substring|part|everything) between {start:quoted} and {end:quoted}"
  missing: {value: null, when: ["<none_found>", "(either|marker) be missing"]}
  javascript: |
    const from = text.indexOf(start);
    const to = text.indexOf(end, from + start.length);
    if (from === -1 || to === -1) return MISSING;
    return text.slice(from + start.length, to);
  python: |
    _, found, rest = text.partition(start)
    if not found or end not in rest:
        return MISSING
    return rest.partition(end)[0]
  examples: [{in: ["a[b]c", "[", "]"], out: b}, {in: [abc, "[", "]"], out: null}]

- id: text.count_words
  title: the number of words
  name: count_words
  names: word_count
  params: {text: str}
  returns: int
  phrases: ["<count> =words", word count]
  about: sentence
  holds:
    - "<messy_spaces>"
    - "<split_on_spaces>"
    - "[multiple|extra] space [and (newline|tab)] (should|must|do) not (inflate|count|matter)"
  says: any amount of whitespace between words; extra or multiple spaces do not count; tabs and newlines too; leading and trailing spaces are ignored; an empty or blank string gives 0; separated by spaces
  javascript: 'text.split(/\s+/).filter(Boolean).length'
  python: len(text.split())
  examples: [{in: [one two  three], out: 3}, {in: [" "], out: 0}]

- id: text.count_lines
  title: the number of lines
  name: count_lines
  params: {text: str}
  returns: int
  phrases: ["<count> =lines (in|of) [multiline] <text>", line count]
  javascript: 'text ? text.replace(/\n$/, "").split("\n").length : 0'
  python: len(text.splitlines())
  examples: [{in: ["a\n\nb\n"], out: 3}, {in: [""], out: 0}]
  knobs:
    non_blank:
      phrases: ["non <empty>", "(<ignoring>|skip|exclude) <empty> (line|one)"]
      javascript: {"*": 'text.split("\n").filter((line) => line.trim()).length'}
      python: {"*": "sum(1 for line in text.splitlines() if line.strip())"}
      examples: [{in: ["a\n \nb"], out: 2}]

- id: text.count_non_blank
  title: the number of lines that are not blank
  name: count_non_blank_lines
  params: {text: str}
  returns: int
  phrases: ["<count> non <empty> line"]
  javascript: 'text.split("\n").filter((line) => line.trim()).length'
  python: sum(1 for line in text.splitlines() if line.strip())
  examples: [{in: ["a\n \nb"], out: 2}]

- id: text.count_sentences
  title: the number of sentences
  name: count_sentences
  params: {text: str}
  returns: int
  phrases: ["<count> =sentences", sentence count]
  assumes: 'a sentence ends with ".", "!" or "?"'
  javascript: "text.split(/[.!?]+/).filter((part) => part.trim()).length"
  python: 'sum(1 for part in re.split(r"[.!?]+", text) if part.strip())'
  examples: [{in: ["Hi. Ok?! Yes"], out: 3}]

- id: text.count_vowels
  title: the number of vowels
  name: count_vowels
  names: vowel_count
  params: {text: str}
  returns: int
  phrases: ["<count> vowel", vowel count]
  about: word aeiou
  holds: ["<ignoring_case>", "y (do not [count]|be not [vowel])", "(not|exclude|without|not count) y", '[\(] a , e , i , o , [and] u [\)]']
  says: a, e, i, o, u; aeiou; upper and lower case both count; y does not count; ignoring case; a e i o u only
  javascript: "(text.match(/[aeiou]/gi) ?? []).length"
  python: 'sum(1 for c in text.lower() if c in "aeiou")'
  examples: [{in: ["An idea, yes"], out: 5}, {in: [""], out: 0}]
  knobs:
    with_y:
      phrases: ["(include|count|and|plus) y", "y (count|be vowel)"]
      javascript: {aeiou: aeiouy}
      python: {aeiou: aeiouy}
      examples: [{in: ["yes"], out: 2}]

- id: text.count_consonants
  title: the number of consonants
  name: count_consonants
  params: {text: str}
  returns: int
  phrases: ["<count> consonant", consonant count]
  holds: ["<ignoring_case>", "<ignoring> (space|digit|<punctuation>|non letter) [(and|or) (digit|<punctuation>)]"]
  javascript: "(text.match(/[b-df-hj-np-tv-z]/gi) ?? []).length"
  python: 'sum(1 for c in text.lower() if c in "bcdfghjklmnpqrstvwxyz")'
  examples: [{in: ["Hello, 5"], out: 3}]

- id: text.vowels_and_consonants
  title: the numbers of vowels and consonants
  name: count_vowels_and_consonants
  params: {text: str}
  returns: record
  phrases: ["<count> vowel and consonant"]
  holds: ["<ignoring_case>"]
  javascript: "({ vowels: (text.match(/[aeiou]/gi) ?? []).length, consonants: (text.match(/[b-df-hj-np-tv-z]/gi) ?? []).length })"
  python: |
    letters = [c for c in text.lower() if c.isalpha()]
    vowels = sum(c in "aeiou" for c in letters)
    return {"vowels": vowels, "consonants": len(letters) - vowels}
  examples: [{in: [Hello], out: {vowels: 2, consonants: 3}}]

- id: text.count_upper
  title: the number of uppercase letters
  name: count_uppercase
  params: {text: str}
  returns: int
  phrases: ["<count> (<uppercase>|capital) [<character>]"]
  javascript: '(text.match(/\p{Lu}/gu) ?? []).length'
  python: sum(1 for c in text if c.isupper())
  examples: [{in: [Hi There], out: 2}]

- id: text.count_lower
  title: the number of lowercase letters
  name: count_lowercase
  params: {text: str}
  returns: int
  phrases: ["<count> <lowercase> [<character>]"]
  javascript: '(text.match(/\p{Ll}/gu) ?? []).length'
  python: sum(1 for c in text if c.islower())
  examples: [{in: [Hi There], out: 5}]

- id: text.count_cases
  title: the numbers of uppercase and lowercase letters
  name: count_cases
  params: {text: str}
  returns: record
  phrases: ["<count> (upper|<uppercase>) and <lowercase> [<character>]"]
  javascript: '({ upper: (text.match(/\p{Lu}/gu) ?? []).length, lower: (text.match(/\p{Ll}/gu) ?? []).length })'
  python: '{"upper": sum(c.isupper() for c in text), "lower": sum(c.islower() for c in text)}'
  examples: [{in: [Hi There], out: {upper: 2, lower: 5}}]

- id: text.count_digits
  title: the number of digits in the text
  name: count_digit_characters
  params: {text: str}
  returns: int
  phrases: ["<count> digit in <text>"]
  javascript: '(text.match(/\d/g) ?? []).length'
  python: sum(1 for c in text if c.isdigit())
  examples: [{in: [a1b22], out: 3}]

- id: text.count_letters
  title: the number of letters
  name: count_letters
  params: {text: str}
  returns: int
  phrases: ["<count> (=letters|alphabetic character)"]
  holds: ["<ignoring> (space|digit|<punctuation>) [(and|or) (digit|<punctuation>)]"]
  javascript: '(text.match(/\p{L}/gu) ?? []).length'
  python: sum(1 for c in text if c.isalpha())
  examples: [{in: [a1 bc], out: 3}]

- id: text.count_spaces
  title: the number of spaces
  name: count_spaces
  params: {text: str}
  returns: int
  phrases: ["<count> space"]
  javascript: 'text.split(" ").length - 1'
  python: 'text.count(" ")'
  examples: [{in: [a b c], out: 2}]

- id: text.count_occurrences
  title: how many times a substring occurs
  name: count_occurrences
  names: count_substring count_char
  params: {text: str, part: str}
  returns: int
  phrases:
    - "[<count>] (occurrence|instance) of [given|specific] (substring|<character>|{part:quoted})"
    - "[count] how (many time|often) [given|specific|certain] (substring|<character>|{part:quoted}) (appear|occur|show up|be)"
    - "<count> time [given|specific] (substring|<character>|{part:quoted}) (appear|occur)"
    - "count [given|specific] (=substring|=char|=character|=letter) [occurrence]"
  about: word included
  holds: [non overlapping, case sensitive]
  says: non overlapping; case sensitive; how many times it appears
  javascript: text.split(part).length - 1
  python: text.count(part)
  examples: [{in: [banana, a], out: 3}, {in: [abc, x], out: 0}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      javascript: {"*": "text.toLowerCase().split(part.toLowerCase()).length - 1"}
      python: {"*": "text.lower().count(part.lower())"}
      examples: [{in: [Aa, a], out: 2}]
    overlapping:
      phrases: ["[include|count] (overlapping|overlap) [one|match]"]
      javascript: {"*": 'text.split("").filter((_, i) => text.startsWith(part, i)).length'}
      python: {"*": "sum(text.startswith(part, i) for i in range(len(text)))"}
      examples: [{in: [aaa, aa], out: 2}]

- id: text.count_word
  title: how many times a word occurs
  name: count_word
  params: {text: str, word: str}
  returns: int
  phrases:
    - "[count] how (many time|often) [given|specific|certain] =word (appear|occur|show up)"
    - "<count> (occurrence|instance) of [given|specific] =word"
    - "<count> time [given|specific] =word (appear|occur)"
  holds: ["<ignoring_case>", "whole word [only]", "<ignoring> <punctuation>"]
  assumes: whole words count, in any case
  says: whole words only; ignores case and punctuation; not inside other words
  javascript: 'text.toLowerCase().split(/[^\p{L}\d'']+/u).filter((found) => found === word.toLowerCase()).length'
  python: 're.findall(r"[\w'']+", text.lower()).count(word.lower())'
  examples: [{in: ["The cat, the theme", the], out: 2}]

- id: text.word_frequency
  title: how often each word occurs
  name: word_frequency
  names: word_counts word_frequencies word_freq count_each_word
  params: {text: str}
  returns: "dict[int]"
  phrases:
    - "word (frequency|=counts|histogram|occurrence)"
    - "(frequency|count|occurrence|<count> occurrence) of (=each|=every) word"
    - "[count] how (many time|often) (=each|=every) word (appear|occur|show up|be used)"
    - "word (->|to) (count|frequency|how many time it appear)"
    - frequency of word
    - "count (=each|=every) word"
  about: dictionary object map mapping counter count
  holds: ["<ignoring_case>", "<lowercase>", "<split_on_spaces>"]
  assumes: words are lowercased and split on whitespace
  says: maps each lowercase word to how many times it appears; ignores case; split on whitespace
  javascript: |
    const counts = new Map();
    for (const word of text.toLowerCase().match(/\S+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
    return Object.fromEntries(counts);
  python: dict(Counter(text.lower().split()))
  examples: [{in: [the cat The], out: {the: 2, cat: 1}}, {in: [""], out: {}}]
  knobs:
    no_punctuation:
      phrases: [<punctuation_ignored>, "(<ignoring>|without|<remove>|and) <punctuation>"]
      says: punctuation is stripped or ignored; apostrophes inside words are kept
      javascript: {'/\S+/g': '/[\p{L}\d'']+/gu'}
      python: {"text.lower().split()": 're.findall(r"[\w'']+", text.lower())'}
      examples: [{in: ["Hi, hi!"], out: {hi: 2}}]
    exact_case:
      phrases: [case sensitive]
      javascript: {".toLowerCase()": ""}
      python: {".lower()": ""}
      examples: [{in: [a A], out: {a: 1, A: 1}}]

- id: text.char_frequency
  title: how often each character occurs
  name: character_frequency
  names: char_count char_counts count_characters char_frequency letter_counts
  params: {text: str}
  returns: "dict[int]"
  phrases:
    - "<character> (frequency|=counts|histogram)"
    - "(frequency|count|occurrence|<count> occurrence) of (=each|=every) <character>"
    - "[count] how (many time|often) (=each|=every) <character> (appear|occur|show up)"
    - "frequency of <character>"
    - "count (=each|=every) <character>"
  about: dictionary object map mapping counter count
  assumes: every character counts, and case matters
  says: maps each character to how many times it appears; case sensitive; spaces count too
  javascript: |
    const counts = {};
    for (const char of text) counts[char] = (counts[char] ?? 0) + 1;
    return counts;
  python: dict(Counter(text))
  examples: [{in: [hello], out: {h: 1, e: 1, l: 2, o: 1}}]
  knobs:
    fold_case:
      phrases: ["<ignoring_case>"]
      says: ignoring case
      javascript: {of text: "of text.toLowerCase()"}
      python: {text: text.lower()}
      examples: [{in: [Aa], out: {a: 2}}]
    no_spaces:
      phrases: ["(<ignoring>|skip|without|exclude|and) <whitespace>"]
      javascript: {") counts[char] =": ") if (char.trim()) counts[char] ="}
      python: {"^": "text = \"\".join(text.split())\n"}
      examples: [{in: [a a], out: {a: 2}}]
    letters:
      phrases: [only letter, letter only, "(<ignoring>|skip) non letter"]
      javascript: {") counts[char] =": ') if (/\p{L}/u.test(char)) counts[char] ='}
      python: {"^": "text = \"\".join(filter(str.isalpha, text))\n"}
      examples: [{in: [a 1a], out: {a: 2}}]

- id: text.most_common_char
  title: the most frequent character
  name: most_common_character
  params: {text: str}
  returns: str
  phrases: ["most (common|frequent|used|repeated|frequently occurring) <character>", "<character> [that] (appear|occur) most [often|frequently]"]
  holds: ["first [one] (if|on|for) tie"]
  missing: {value: null, when: ["<empty>"]}
  javascript: |
    if (!text) return MISSING;
    const counts = new Map();
    for (const char of text) counts.set(char, (counts.get(char) ?? 0) + 1);
    return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
  python: |
    if not text:
        return MISSING
    return Counter(text).most_common(1)[0][0]
  examples: [{in: [hello], out: l}, {in: [""], out: null}]
  knobs:
    no_spaces:
      phrases: ["(<ignoring>|skip|exclude) <whitespace>"]
      javascript: {"!text": "!text.trim()", of text: 'of text.replace(/\s/g, "")'}
      python: {not text: "not text.strip()", "Counter(text)": 'Counter("".join(text.split()))'}
      examples: [{in: [a b c c], out: c}]

- id: text.most_common_word
  title: the most frequent word
  name: most_common_word
  params: {text: str}
  returns: str
  phrases: ["most (common|frequent|used|repeated) =word (in|of|from) <text>"]
  holds: ["<ignoring_case>", "<ignoring> <punctuation>", "and <punctuation>", "first [one] (if|on|for) tie"]
  missing: {value: null, when: ["<empty>", no word]}
  javascript: |
    const counts = new Map();
    for (const word of text.toLowerCase().match(/[\p{L}\d']+/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
    if (counts.size === 0) return MISSING;
    return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
  python: |
    counts = Counter(re.findall(r"[\w']+", text.lower()))
    if not counts:
        return MISSING
    return counts.most_common(1)[0][0]
  examples: [{in: ["a dog, The the"], out: the}, {in: [""], out: null}]

- id: text.first_unique_char
  title: the first character that occurs only once
  name: first_unique_character
  names: first_non_repeating first_unique first_non_repeated_char
  params: {text: str}
  returns: str
  phrases:
    - "first (non repeating|non repeated|unique|nonrepeating) <character>"
    - "first <character> [that] (do not repeat|(appear|occur) [only] once)"
    - "first <character> [in <text>] that (do not repeat|[only] (appear|occur) [only|exactly] once|be not repeated)"
  missing: {value: null, when: ["<none_found>", "[character|they] repeat"]}
  says: the first character that appears only once; does not repeat; case sensitive
  javascript: |
    for (const char of text) {
      if (text.indexOf(char) === text.lastIndexOf(char)) return char;
    }
    return MISSING;
  python: |
    counts = Counter(text)
    for char in text:
        if counts[char] == 1:
            return char
    return MISSING
  examples: [{in: [swiss], out: w}, {in: [aa], out: null}]

- id: text.first_repeated_char
  title: the first character to be seen a second time
  name: first_repeated_character
  params: {text: str}
  returns: str
  phrases: ["first (repeated|repeating|recurring|duplicate) <character>"]
  missing: {value: null, when: ["<none_found>"]}
  javascript: |
    const seen = new Set();
    for (const char of text) {
      if (seen.has(char)) return char;
      seen.add(char);
    }
    return MISSING;
  python: |
    seen = set()
    for char in text:
        if char in seen:
            return char
        seen.add(char)
    return MISSING
  examples: [{in: [abcb], out: b}, {in: [ab], out: null}]

- id: text.positions
  title: every index at which a substring starts
  name: find_positions
  params: {text: str, part: str}
  returns: "list[int]"
  phrases:
    - "(=indexes|=indices|=positions) (of|where) [(occurrence|instance) of] [given] (substring|<character>) [appear|occur]"
    - "(index|position) of (=each|=every|=all) occurrence of (substring|<character>)"
  holds: ["[include] overlapping"]
  javascript: 'text.split("").flatMap((_, i) => (text.startsWith(part, i) ? [i] : []))'
  python: "[i for i in range(len(text)) if text.startswith(part, i)]"
  examples: [{in: [banana, an], out: [1, 3]}]

- id: text.common_prefix
  title: the longest common prefix
  name: longest_common_prefix
  names: common_prefix
  params: {words: "list[str]"}
  returns: str
  phrases: ["[longest] (common|shared) prefix"]
  holds: ['(empty string|"") if [there be] (none|not one)']
  says: an empty string if there is none; shared by all the strings at the start
  javascript: |
    let prefix = words[0] ?? "";
    for (const word of words) {
      while (!word.startsWith(prefix)) prefix = prefix.slice(0, -1);
    }
    return prefix;
  python: os.path.commonprefix(words)
  examples: [{in: [[flower, flow, flat]], out: fl}, {in: [[]], out: ""}]

- id: text.hamming
  title: the number of positions that differ
  name: hamming_distance
  names: hamming
  params: {first: str, second: str}
  returns: int
  phrases: [hamming distance, "<count> (position|<character>) [that|where they] differ"]
  about: two equal same length
  missing: {raises: the lengths differ, when: ["length (differ|be different|do not match)", "(different|unequal) length"]}
  says: raises ValueError if the lengths differ; the number of positions that differ
  javascript: |
    if (first.length !== second.length) return MISSING;
    return first.split("").filter((char, i) => char !== second[i]).length;
  python: |
    if len(first) != len(second):
        return MISSING
    return sum(a != b for a, b in zip(first, second))
  examples: [{in: [karolin, kathrin], out: 3}, {in: [a, ""], error: true}]

- id: text.reading_time
  title: the reading time in minutes
  name: reading_time
  names: reading_minutes read_time estimate_reading_time minutes_to_read
  params: {text: str, words_per_minute: int}
  defaults: {words_per_minute: 200}
  returns: int
  phrases: ["(reading|read) time", minute to read]
  about: estimate article blog post minutes
  holds:
    - "(at|assume|based on|use) {words_per_minute:arg} (word [per] minute|wpm)"
    - round up
    - "(at least|minimum [of]|(never|not) less than) (1|one) [minute]"
    - "{words_per_minute:arg} (word [per] minute|wpm)"
  assumes: it is rounded up, and is at least 1
  says: whole minutes rounded up; at least 1 minute; minimum 1; never less than 1; words per minute or wpm; words are split on whitespace; never 0
  javascript: 'Math.max(1, Math.ceil(text.trim().split(/\s+/).length / wordsPerMinute))'
  python: max(1, math.ceil(len(text.split()) / words_per_minute))
  examples: [{in: [a b c, 2], out: 2}, {in: ["", 200], out: 1}]

- id: text.byte_length
  title: the size of the text in UTF-8 bytes
  name: byte_length
  params: {text: str}
  returns: int
  phrases: ["(byte (length|size)|(size|length) [of <text>] in byte)"]
  holds: ["[in] utf 8"]
  javascript: new TextEncoder().encode(text).length
  python: 'len(text.encode("utf-8"))'
  examples: [{in: ["é!"], out: 3}]

- id: text.scrabble
  title: the Scrabble score
  name: scrabble_score
  names: word_score
  params: {word: str}
  returns: int
  phrases: ["scrabble [word] (score|point|value)", score ... scrabble]
  about: word letter tile standard english
  holds: ["<ignoring_case>"]
  says: standard English letter tile values; ignores case; no bonuses; other characters score 0
  javascript: |
    const tiles = { aeioulnrst: 1, dg: 2, bcmp: 3, fhvwy: 4, k: 5, jx: 8, qz: 10 };
    const points = (char) => Object.entries(tiles).find(([letters]) => letters.includes(char))?.[1] ?? 0;
    return [...word.toLowerCase()].reduce((sum, char) => sum + points(char), 0);
  python: |
    tiles = {"aeioulnrst": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
    return sum(points for c in word.lower() for letters, points in tiles.items() if c in letters)
  examples: [{in: [Quiz], out: 22}]

- id: text.average_word_length
  title: the average length of the words
  name: average_word_length
  params: {text: str}
  returns: num
  phrases: ["<average> (word length|length of word) [(of|in) <text>]"]
  missing: {value: 0, when: ["<empty>", no word]}
  javascript: |
    const words = text.split(/\s+/).filter(Boolean);
    if (words.length === 0) return MISSING;
    return words.join("").length / words.length;
  python: |
    words = text.split()
    if not words:
        return MISSING
    return sum(map(len, words)) / len(words)
  examples: [{in: [a bcd], out: 2}, {in: [""], out: 0}]
