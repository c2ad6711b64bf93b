# How alike two texts are, and what can be made from one.

- id: text.edit_distance
  title: the Levenshtein distance between two strings
  name: edit_distance
  names: levenshtein levenshtein_distance
  params: {first: str, second: str}
  returns: int
  phrases: ["levenshtein [distance]", "[minimum] edit distance"]
  about: insert insertion delete deletion replace substitution substitute edit operation dynamic programming dp
  holds: ["between [two|2] (string|word)", "[each] cost (1|one)"]
  says: insertions, deletions and substitutions each cost 1; the minimum number of single character edits; dynamic programming; case sensitive
  javascript: |
    let row = Array.from({ length: second.length + 1 }, (_, j) => j);
    for (let i = 1; i <= first.length; i++) {
      const next = [i];
      for (let j = 1; j <= second.length; j++) {
        next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + (first[i - 1] === second[j - 1] ? 0 : 1));
      }
      row = next;
    }
    return row[second.length];
  python: |
    row = list(range(len(second) + 1))
    for i, a in enumerate(first, 1):
        previous, row = row, [i]
        for j, b in enumerate(second, 1):
            row.append(min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a != b)))
    return row[-1]
  examples: [{in: [kitten, sitting], out: 3}, {in: ["", ab], out: 2}]

- id: text.is_subsequence
  title: whether a query's characters appear in a text in order
  name: is_subsequence
  names: fuzzy_match
  params: {query: str, text: str}
  returns: bool
  phrases: ["(be|is) subsequence", fuzzy match]
  about: query letter character appear
  holds: ["in [same] order", "not [necessarily] (together|adjacent|next to each other|consecutive|contiguous)"]
  says: the characters appear in order but not necessarily next to each other; gaps are allowed; an empty query matches
  javascript: |
    const wanted = [...query];
    let found = 0;
    for (const char of text) if (char === wanted[found]) found++;
    return found === wanted.length;
  python: |
    rest = iter(text)
    return all(char in rest for char in query)
  examples: [{in: [ace, abcde], out: true}, {in: [ca, abc], out: false}]
  knobs:
    any_case:
      phrases: [<ignoring_case>]
      javascript: {"...query": "...query.toLowerCase()", "of text": "of text.toLowerCase()"}
      python: {"iter(text)": "iter(text.lower())", "in query": "in query.lower()"}
      examples: [{in: [AC, abc], out: true}]

- id: text.longest_unique_run
  title: the length of the longest substring in which no character repeats
  name: longest_unique_substring
  params: {text: str}
  returns: int
  phrases: ["length of longest substring (without|with no) (repeat|duplicate) [character|letter]"]
  about: sliding window
  javascript: |
    const seen = new Map();
    let start = 0;
    let best = 0;
    [...text].forEach((char, i) => {
      start = Math.max(start, (seen.get(char) ?? -1) + 1);
      seen.set(char, i);
      best = Math.max(best, i - start + 1);
    });
    return best;
  python: |
    seen, start, best = {}, 0, 0
    for i, char in enumerate(text):
        start = max(start, seen.get(char, -1) + 1)
        seen[char] = i
        best = max(best, i - start + 1)
    return best
  examples: [{in: [abcabcbb], out: 3}, {in: [""], out: 0}]

- id: text.permutations
  title: the distinct orderings of a string's characters
  name: string_permutations
  names: permutations permute
  params: {text: str}
  returns: list[str]
  phrases: ["[possible|unique|distinct] =permutations of [character (of|in)] (string|word)", string =permutations]
  holds: ["(no|without) duplicate", <by_recursion>]
  says: no duplicates or repeats when letters are doubled or repeated; every distinct arrangement
  javascript: |
    if (text.length < 2) return [text];
    return [...new Set(text)].flatMap((char) => stringPermutations(text.replace(char, "")).map((rest) => char + rest));
  python: |
    if len(text) < 2:
        return [text]
    return [c + rest for c in dict.fromkeys(text) for rest in string_permutations(text.replace(c, "", 1))]
  examples: [{in: [aab], out: [aab, aba, baa]}]

- id: text.group_by_initial
  title: words grouped by their first letter
  name: group_by_first_letter
  params: {words: "list[str]"}
  returns: dict[list[str]]
  phrases: ["group [<list> of] [word|name|string|them] by (first|initial|starting) (letter|character)"]
  about: word name key
  javascript: |
    const groups = {};
    for (const word of words.filter(Boolean)) (groups[word[0]] ??= []).push(word);
    return groups;
  python: |
    groups = {}
    for word in filter(None, words):
        groups.setdefault(word[0], []).append(word)
    return groups
  examples: [{in: [[ant, bee, ape]], out: {a: [ant, ape], b: [bee]}}]
  knobs:
    lower:
      phrases: [<ignoring_case>, "<lowercase> key", "key [be] <lowercase>"]
      javascript: {"word[0]": "word[0].toLowerCase()"}
      python: {"word[0]": "word[0].lower()"}
      examples: [{in: [[Ant, ape]], out: {a: [Ant, ape]}}]
    upper:
      phrases: ["<uppercase> key", "key [be] <uppercase>"]
      javascript: {"word[0]": "word[0].toUpperCase()"}
      python: {"word[0]": "word[0].upper()"}
      examples: [{in: [[Ant, ape]], out: {A: [Ant, ape]}}]

- id: text.top_words
  title: the most common words of a text, with their counts
  name: top_words
  names: most_common_words top_n_words most_frequent_words
  params: {text: str, n: int}
  returns: list[tuple[any]]
  phrases: ["[top] {n:arg} most (frequent|common|used) =words [(in|of|from) <text>] (with|and) (=counts|=frequencies)", "[top] {n:arg} most (frequent|common|used) =words [(in|of|from) <text>] as [<list> of] \\( word , count \\) (tuple|pair)"]
  holds: [<ignoring_case>, <lowercase>, <punctuation_ignored>, "most (frequent|common) first"]
  says: ignores case and punctuation; word and count pairs; most frequent first; lowercase; apostrophes are kept
  javascript: |
    const counts = new Map();
    for (const word of text.toLowerCase().match(/[\p{L}\d']+/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1]).slice(0, n);
  python: |
    counts = Counter(re.findall(r"[\w']+", text.lower()))
    return counts.most_common(n)
  examples: [{in: ["b a, B!", 1], out: [[b, 2]]}]
  knobs:
    alphabetical:
      phrases: ["(break tie|=ties [be] [broken|sorted|go]) (alphabetically|in alphabetical order|a to z)"]
      javascript: {"b[1] - a[1]": "b[1] - a[1] || (a[0] < b[0] ? -1 : 1)"}
      python: {"counts.most_common(n)": "sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))[:n]"}
      examples: [{in: [b a, 1], out: [[a, 1]]}]

- id: text.unique_name
  title: a name with the first free number in brackets after it
  name: unique_name
  names: next_free_name
  params: {name: str, existing: "list[str]"}
  returns: str
  phrases: ["unique (=name|=title)"]
  about: taken existing free already
  holds: ["if {quoted} be taken", "and so on", "until [one|it] be free"]
  says: the name itself if it is not taken; otherwise adds (2), (3) and so on until one is free; if the name is not taken return it
  javascript: |
    let candidate = name;
    for (let n = 2; existing.includes(candidate); n++) candidate = `${name} (${n})`;
    return candidate;
  python: |
    candidate, n = name, 2
    while candidate in existing:
        candidate, n = f"{name} ({n})", n + 1
    return candidate
  examples: [{in: [Report, [Report, Report (2)]], out: Report (3)}, {in: [Notes, []], out: Notes}]

- id: text.class_names
  title: class names joined from strings and objects of flags
  name: class_names
  names: cx cn clsx classes
  params: {parts: "...any"}
  returns: str
  phrases: [=class =names, "(clsx|classnames)"]
  about: string object key css conditional truthy
  holds: ["(<ignoring>|<remove>) falsy [value|one]", "join [them] with space", "{data}"]
  says: joins with single spaces; falsy values are skipped; object keys whose values are truthy; strings and objects; ignores null, undefined, false and empty strings
  javascript: |
    return parts
      .flatMap((part) => (part && typeof part === "object" ? Object.keys(part).filter((key) => part[key]) : part))
      .filter(Boolean)
      .join(" ");
  test: {javascript: "assert.equal(f('a', null, { b: true, c: false }), 'a b')"}

- id: text.table
  title: rows as a text table with left-aligned columns
  name: format_table
  names: text_table render_table make_table
  params: {rows: "list[list[any]]"}
  returns: str
  phrases: ["[plain] (text|ascii) table", "(align|pad) =columns"]
  about: row cell column string number
  holds: ["[column] [be] left align", "pad to (widest|longest) (cell|value|entry)", "(separated by|with) (two|2) space", "(two|2) space between column", "no trailing (space|whitespace) [on [any] line]", "as one string", "list of string or number"]
  says: columns are left aligned and padded to the widest cell; separated by two spaces; no trailing spaces; rows joined with newlines
  javascript: |
    const cells = rows.map((row) => row.map(String));
    const width = (column) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
    return cells.map((row) => row.map((cell, i) => cell.padEnd(width(i))).join("  ").trimEnd()).join("\n");
  python: |
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
  examples: [{in: [[[a, 10], [bcd, 2]]], out: "a    10\nbcd  2"}]

- id: encode.base64url
  title: text as URL-safe Base64, without padding
  name: to_base64url
  params: {text: str}
  returns: str
  phrases: ["(base64url|url safe base64) [encode]"]
  about: encode
  holds: ["(no|without) padding", "utf 8"]
  javascript: 'Buffer.from(text).toString("base64url")'
  python: 'base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")'
  examples: [{in: ["a?>>"], out: "YT8-Pg"}]
