# Reading numbers, durations, settings and versions from text.

- id: parse.integer
  title: the text as a whole number
  name: to_integer
  names: safe_int to_int parse_int try_parse_int
  params: {text: str}
  returns: int
  phrases:
    - "[safely] (<text> <into>|parse [<text> (as|to|into)]) (integer|int)"
    - "<into> (=integers|=ints)"
    - "safe (int|integer)"
    - "(convert|turn|cast) (value|input) (to|into) (integer|int)"
  about: safe safely
  holds: ["<no_throwing>"]
  missing: {value: null, when: ["<malformed>", "not (number|integer|numeric)", "[it|conversion] fail", "[it] can not [be converted]"]}
  says: does not throw or crash; surrounding spaces are ignored; if it cannot be converted
  javascript: |
    if (!/^[+-]?\d+$/.test(text.trim())) return MISSING;
    return Number(text);
  python: |
    try:
        return int(text)
    except ValueError:
        return MISSING
  examples: [{in: ["42"], out: 42}, {in: ["4x"], out: null}]
  knobs:
    fallback:
      phrases: ["[return] (default|fallback) [value] [<no_throwing>] [(if|when|on|for) [it|input] [be] (<malformed>|can not be converted|fail|failure)]"]
      params: {text: any, default_result: any}
      javascript: {MISSING: defaultResult, "text.trim()": "String(text).trim()"}
      python: {MISSING: default_result, "except ValueError": "except (TypeError, ValueError)"}
      examples: [{in: [x, 0], out: 0}, {in: ["4", 0], out: 4}]

- id: parse.number
  title: the text as a number
  name: to_number
  names: safe_float to_float parse_float parse_number
  params: {text: str}
  returns: num
  phrases: ["[safely] (string <into>|parse [<text> (as|to|into)]) (number|float)", "<into> (=numbers|=floats)"]
  about: safe safely
  holds: ["<no_throwing>"]
  missing: {value: null, when: ["<malformed>", "not (number|numeric)", "[it|conversion] fail", "[it] can not [be converted]"]}
  says: does not throw or crash; surrounding spaces are ignored; if it cannot be converted
  javascript: |
    if (text.trim() === "" || Number.isNaN(Number(text))) return MISSING;
    return Number(text);
  python: |
    try:
        return float(text)
    except ValueError:
        return MISSING
  examples: [{in: ["4.5"], out: 4.5}, {in: [""], out: null}]

- id: parse.number_list
  title: the numbers in a separated string
  name: parse_numbers
  params: {text: str}
  returns: "list[num]"
  phrases:
    - "(comma|space) separated (number|integer) [string] <into> <list> [of (number|integer)]"
    - "(comma|space) separated <text> [of number] <into> <list> of (number|integer|int)"
    - "parse (comma|space) separated (number|integer)"
    - "<text> of (comma|space) separated (number|integer)"
  holds: ["<messy_spaces>", "(skip|<ignoring>) <empty> [one|entry|item]"]
  javascript: 'text.split(/[\s,]+/).filter(Boolean).map(Number)'
  python: '[float(part) if "." in part else int(part) for part in text.replace(",", " ").split()]'
  examples: [{in: ["1, 2,3.5"], out: [1, 2, 3.5]}, {in: [""], out: []}]

- id: parse.price
  title: the amount in a price string
  name: parse_price
  names: parse_money parse_currency parse_amount price_to_number clean_price
  params: {text: str}
  returns: num
  phrases: ["(parse|clean) (price|currency|money) [string]", "(price|currency|money|dollar) string <into> (number|float)"]
  holds: ["(<remove>|<ignoring>) (currency symbol|dollar sign|$) [and comma]", "<remove> comma", "<as_number>"]
  assumes: the decimal mark is a dot
  missing: {value: null, when: ["<malformed>", "<empty>", no number]}
  says: removes the currency symbol or dollar sign and thousands commas; gives a float; spaces are ignored; a leading minus is negative; with or without the sign
  javascript: |
    const cleaned = text.replace(/[^\d.-]/g, "");
    if (!/^-?\d*\.?\d+$/.test(cleaned)) return MISSING;
    return Number(cleaned);
  python: |
    try:
        return float(re.sub(r"[^\d.-]", "", text))
    except ValueError:
        return MISSING
  examples: [{in: ["$1,299.50"], out: 1299.5}, {in: [""], out: null}]

- id: parse.percent
  title: the percentage as a fraction
  name: parse_percent
  params: {text: str}
  returns: num
  phrases: ["parse (percent|percentage) [string]", "(percent|percentage) string <into> (decimal|fraction|float)"]
  javascript: parseFloat(text) / 100
  python: 'float(text.strip().rstrip("%")) / 100'
  examples: [{in: ["45%"], out: 0.45}]

- id: parse.boolean
  title: the text as a boolean
  name: parse_boolean
  names: parse_bool to_bool str_to_bool to_boolean is_truthy
  params: {text: str}
  returns: bool
  phrases: ["[env] <text> <into> (boolean|bool)", "parse (boolean|bool) [string]"]
  holds: ["<ignoring_case>"]
  assumes: '"true", "yes", "y", "on" and "1" are true, and all else is false'
  says: "true, yes, y, on and 1 are true; \"true\", \"yes\", \"y\", \"on\", \"1\"; anything else is false; ignores case; surrounding spaces are ignored; any case; env variables"
  javascript: '["true", "yes", "y", "on", "1"].includes(text.trim().toLowerCase())'
  python: 'text.strip().lower() in ("true", "yes", "y", "on", "1")'
  examples: [{in: ["Yes"], out: true}, {in: ["0"], out: false}]
  knobs:
    strict: {phrases: ["(throw|raise) [ValueError|error] (for|on|if) (anything else|otherwise|unknown [value])", "(anything else|otherwise) [<should>] (throw|raise) [ValueError|error]"], says: "no, n, off, false and 0 are false; \"no\", \"n\", \"off\", \"false\", \"0\"; anything else raises ValueError", javascript: {"*": "const word = text.trim().toLowerCase();\nif ([\"true\", \"yes\", \"y\", \"on\", \"1\"].includes(word)) return true;\nif ([\"false\", \"no\", \"n\", \"off\", \"0\"].includes(word)) return false;\nthrow new Error(`Not a boolean: ${text}`);\n"}, python: {"*": "word = text.strip().lower()\nif word in (\"true\", \"yes\", \"y\", \"on\", \"1\"):\n    return True\nif word in (\"false\", \"no\", \"n\", \"off\", \"0\"):\n    return False\nraise ValueError(f\"not a boolean: {text!r}\")\n"}, examples: [{in: [" No "], out: false}, {in: [maybe], error: true}]}

- id: parse.json
  title: the parsed JSON
  name: parse_json
  names: safe_json_parse safe_parse try_parse_json parse_json_safe safe_parse_json
  params: {text: str}
  returns: any
  phrases:
    - "[safely|safe|try] parse json [string]"
    - "safe json (parse|parser|load)"
    - "json string <into> (object|dictionary)"
    - "json parse"
  about: safe safely
  holds: ["(instead of|without) (throw|crash|raise)", "<no_throwing>"]
  missing: {value: null, when: ["<malformed>", "[it|parsing] fail", "on (error|failure)"]}
  says: does not throw; instead of throwing; if the JSON is invalid or parsing fails
  javascript: |
    try {
      return JSON.parse(text);
    } catch {
      return MISSING;
    }
  python: |
    try:
        return json.loads(text)
    except ValueError:
        return MISSING
  examples: [{in: ["[1]"], out: [1]}, {in: ["{"], out: null}]
  knobs:
    fallback:
      phrases: ["[return] (default|fallback) [value] [<no_throwing>] [(if|when|on|for) [it|input|json|parsing] [be] (<malformed>|fail|failure|error) [json]]"]
      params: {fallback: any}
      javascript: {MISSING: fallback}
      python: {MISSING: fallback}
      examples: [{in: ["{", 0], out: 0}, {in: ["[1]", 0], out: [1]}]

- id: parse.duration
  title: the duration in seconds
  name: parse_duration
  names: duration_to_seconds to_seconds
  params: {text: str}
  returns: int
  phrases: ["parse (duration|time span) [string]", "duration [string] ... <into> [total] second"]
  about: duration total second
  holds:
    - "[any of] [three] (part|unit) (can|may) be (missing|omitted|left out)"
    - "(part|unit) be optional"
    - "(optional space|with or without space)"
  missing: {value: null, when: ["<malformed>", "[string] be not duration [like that]"]}
  inverse: format.duration
  says: units d, h, m and s; days, hours, minutes and seconds; any part is optional or may be missing; total seconds; spaces between parts are allowed; any combination in that order
  javascript: |
    const match = text.trim().match(/^(?:(\d+)d)?\s*(?:(\d+)h)?\s*(?:(\d+)m)?\s*(?:(\d+)s)?$/i);
    if (!match?.[0]) return MISSING;
    return [86400, 3600, 60, 1].reduce((sum, size, i) => sum + size * (match[i + 1] ?? 0), 0);
  python: |
    match = re.fullmatch(r"(?:(\d+)d)?\s*(?:(\d+)h)?\s*(?:(\d+)m)?\s*(?:(\d+)s)?", text.strip(), re.I)
    if not match or not match[0]:
        return MISSING
    return sum(size * int(count) for size, count in zip([86400, 3600, 60, 1], match.groups("0")))
  examples: [{in: ["1h 30m"], out: 5400}, {in: ["2h5m10s"], out: 7510}, {in: [soon], out: null}, {in: [""], out: null}]

- id: parse.duration_minutes
  title: the duration in minutes
  name: duration_to_minutes
  names: parse_minutes to_minutes parse_duration
  params: {text: str}
  returns: int
  phrases: ["duration [string] ... <into> [total] minute"]
  about: duration parse total
  holds: ["(either|any) part (can|may) be missing"]
  missing: {value: null, when: ["<malformed>"]}
  says: hours and minutes; either part is optional or may be missing; total minutes; spaces between are allowed
  javascript: |
    const match = text.trim().match(/^(?:(\d+)h)?\s*(?:(\d+)m(?:in)?)?$/i);
    if (!match?.[0]) return MISSING;
    return Number(match[1] ?? 0) * 60 + Number(match[2] ?? 0);
  python: |
    match = re.fullmatch(r"(?:(\d+)h)?\s*(?:(\d+)m(?:in)?)?", text.strip(), re.I)
    if not match or not match[0]:
        return MISSING
    return int(match[1] or 0) * 60 + int(match[2] or 0)
  examples: [{in: ["1h 30m"], out: 90}, {in: [x], out: null}]

- id: parse.clock
  title: "the seconds in HH:MM:SS or MM:SS"
  name: time_to_seconds
  names: to_seconds hms_to_seconds parse_time parse_timestamp parse_duration
  params: {text: str}
  returns: int
  phrases:
    - "(total|number of) seconds"
    - "(hh:mm:ss|mm:ss|m:ss|h:mm:ss) [or (mm:ss|hh:mm:ss)] [time|duration] [string] <into> [total] [number of] second"
    - "(time string|timestamp string) <into> second"
    - "(video|track|song|lap) (length|time) [string] <into> [total] =seconds"
  about: parse total
  inverse: format.hms
  says: "h:mm:ss or mm:ss or m:ss; hours are optional; total seconds; separated by colons"
  javascript: 'text.split(":").reduce((total, part) => total * 60 + Number(part), 0)'
  python: 'sum(int(part) * 60**i for i, part in enumerate(reversed(text.split(":"))))'
  examples: [{in: ["01:02:05"], out: 3725}, {in: ["2:05"], out: 125}]

- id: parse.minutes
  title: "the minutes in HH:MM"
  name: time_to_minutes
  names: to_minutes minutes_since_midnight
  params: {text: str}
  returns: int
  phrases: ["(hh:mm|time string) [time] [string] <into> [total] minute [(since|after|past|from) midnight]"]
  about: parse total
  inverse: format.minutes_clock
  says: "24 hour HH:MM; minutes since or after midnight"
  javascript: |
    const [hours, minutes] = text.split(":").map(Number);
    return hours * 60 + minutes;
  python: |
    hours, minutes = map(int, text.split(":"))
    return hours * 60 + minutes
  examples: [{in: ["09:30"], out: 570}]

- id: parse.size
  title: the size in bytes
  name: parse_size
  names: parse_bytes size_to_bytes parse_file_size
  params: {text: str}
  returns: int
  phrases: ["parse [file] size [string]", "[<readable>] [file] size string ... <into> byte", "{quoted}+ <into> [number of] =bytes"]
  about: byte kb mb gb
  holds: ["(base 1024|1024 based)", "<ignoring_case>"]
  missing: {value: null, when: ["<malformed>", "unknown unit"]}
  says: base 1024; units B, KB, MB, GB, TB; ignores case; the space is optional; decimals are allowed; an integer number of bytes
  javascript: |
    const match = text.trim().toUpperCase().match(/^(\d+(?:\.\d+)?)\s*([KMGT]?B)$/);
    if (!match) return MISSING;
    return Math.round(match[1] * 1024 ** ["B", "KB", "MB", "GB", "TB"].indexOf(match[2]));
  python: |
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([KMGT]?B)", text.strip().upper())
    if not match:
        return MISSING
    return round(float(match[1]) * 1024 ** ["B", "KB", "MB", "GB", "TB"].index(match[2]))
  examples: [{in: ["1.5 KB"], out: 1536}, {in: [x], out: null}]

- id: parse.ranges
  title: 'the numbers in a string such as "1-3,5"'
  name: parse_ranges
  names: parse_pages expand_ranges parse_page_ranges parse_range expand_pages
  params: {text: str}
  returns: "list[int]"
  phrases:
    - "(parse|expand) [page|number] range [string]"
    - "range string <into> <list> [of number]"
    - "<into> <list> of page number"
    - "parse =pages"
  about: page
  holds: [sorted, "(no|without) (repeat|duplicate)", "<messy_spaces>", "<unique>", "sorted <list>"]
  assumes: the result is sorted, without repeats
  inverse: format.ranges
  says: a sorted list of unique ints; no duplicates; ranges are inclusive; spaces are allowed or ignored; overlapping ranges; like a print dialog; comma separated; single pages
  javascript: |
    const numbers = new Set();
    for (const part of text.split(",").filter((piece) => piece.trim())) {
      const [first, last = first] = part.split("-").map(Number);
      for (let n = first; n <= last; n++) numbers.add(n);
    }
    return [...numbers].sort((a, b) => a - b);
  python: |
    numbers = set()
    for part in filter(str.strip, text.split(",")):
        first, _, last = part.partition("-")
        numbers.update(range(int(first), int(last or first) + 1))
    return sorted(numbers)
  examples: [{in: ["1-3, 7"], out: [1, 2, 3, 7]}, {in: [""], out: []}]

- id: parse.env
  title: "the settings in KEY=value lines"
  name: parse_env
  names: parse_dotenv parse_config load_env parse_settings
  params: {text: str}
  returns: "dict[str]"
  phrases:
    - "parse [text of] (.env|dotenv|env) [file] [text|content]"
    - "[parse] key = value line"
    - "(text|content) of .env file"
    - "line be key = value"
    - 'parse ("key=value"|key = value|"KEY=VALUE") (line|config|text)'
  about: dictionary object config parse
  holds:
    - "(skip|<ignoring>) (<empty> [line]|=blanks|comment [line]|line start with #) [and (<empty> [line]|=blanks|comment [line]|line start with #)]"
    - "(trim|strip) [<whitespace>] [around key and value]"
    - "[note that] value (can|may|might) (contain|have|include) = [sign] [themselves]"
    - "split on first ="
    - "(skip|<ignoring>) (<empty> [line]|comment) and [line|one] (start|that start|begin) with #"
    - "line (start|that start) with # be (comment|ignored|skipped)"
    - "(<empty> line|comment) [and (<empty> line|comment)] be (ignored|skipped)"
  says: "KEY=value lines; skips blank lines and comments starting with #; trims spaces around keys and values; values may contain =; splits on the first = only; lines without = are ignored; later keys win; values stay strings"
  javascript: |
    const settings = {};
    for (const line of text.split("\n")) {
      const at = line.indexOf("=");
      if (at === -1 || line.trim().startsWith("#")) continue;
      settings[line.slice(0, at).trim()] = line.slice(at + 1).trim();
    }
    return settings;
  python: |
    settings = {}
    for line in text.splitlines():
        key, found, value = line.partition("=")
        if found and not key.strip().startswith("#"):
            settings[key.strip()] = value.strip()
    return settings
  examples: [{in: ["A = 1\n# B=2\n\nC=x=y"], out: {A: "1", C: "x=y"}}]
  knobs:
    unquoted: {phrases: ["(<remove>|trim) [matching|surrounding] quote [around value]", "value (can|may|might) be quoted"], says: "matching single or double quotes around the value are stripped", javascript: {"line.slice(at + 1).trim()": "line.slice(at + 1).trim().replace(/^([\"'])(.*)\\1$/, \"$2\")"}, python: {"= value.strip()": "= re.sub(r\"\"\"^([\"'])(.*)\\1$\"\"\", r\"\\2\", value.strip())"}, examples: [{in: ["A=\"x y\""], out: {A: x y}}]}

- id: parse.pairs
  title: "the key=value pairs in a string"
  name: parse_pairs
  params: {text: str}
  returns: "dict[str]"
  phrases: ["[parse] [<text> of] key (=|[/]) value pair [string] <into> <mapping>", "parse [<text> of] key = value pair"]
  about: dictionary object
  holds: ["(separate|delimit) (by|with) (comma|semicolon)", "(comma|semicolon) separated", "(trim|strip) [<whitespace>]"]
  assumes: pairs are separated by commas or semicolons
  javascript: "Object.fromEntries([...text.matchAll(/([^=,;]+)=([^,;]*)/g)].map(([, key, value]) => [key.trim(), value.trim()]))"
  python: '{key.strip(): value.strip() for key, value in re.findall(r"([^=,;]+)=([^,;]*)", text)}'
  examples: [{in: ["a=1; b=2"], out: {a: "1", b: "2"}}]

- id: parse.cookies
  title: the cookies in a header
  name: parse_cookies
  names: parse_cookie parse_cookie_header
  params: {header: str}
  returns: "dict[str]"
  phrases: ["parse cookie [header] [string]", "cookie (string|header) <into> <mapping>", "(take|parse|given) cookie (string|header)"]
  about: object dictionary name value
  holds: ["[url] decode value", "value be url encoded [and (can|may) contain =]", "value (can|may) contain ="]
  says: "name=value pairs separated by semicolons; values are url decoded; values may contain =; an empty string gives an empty object; spaces are trimmed; document.cookie"
  javascript: 'Object.fromEntries([...header.matchAll(/([^=;\s]+)=([^;]*)/g)].map(([, key, value]) => [key, decodeURIComponent(value.trim())]))'
  python: '{key: unquote(value.strip()) for key, value in re.findall(r"([^=;\s]+)=([^;]*)", header)}'
  examples: [{in: ["a=1; b=x%20y"], out: {a: "1", b: x y}}, {in: ["a=1; theme=dark"], out: {a: "1", theme: dark}}]

- id: parse.csv_line
  title: the fields of a CSV line
  name: parse_csv_line
  names: split_csv_line split_csv parse_csv_row
  params: {line: str}
  returns: "list[str]"
  phrases: ["(parse|split) [single|one] csv (line|row) [into field]", "(parse|split) (one|single) (line|row) of csv"]
  about: field array list
  holds:
    - "(handle|respect|with|support) (quoted (field|value|comma)|quote)"
    - "comma (in|inside|within) quote"
    - escaped quote
    - "[handle] quoted field (with|contain|that contain) comma [inside|in them]"
  inverse: format.csv_line
  says: quoted fields may contain commas; a doubled quote inside is a literal quote; double quotes; escaped quotes; empty fields are kept; the surrounding quotes are removed; one line
  javascript: |
    const fields = [...`,${line}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g)];
    return fields.map(([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'));
  python: "next(csv.reader([line]))"
  examples: [{in: ['a,"b,c",,d'], out: [a, "b,c", "", d]}]

- id: format.csv_line
  title: the values as a CSV line
  name: to_csv_line
  params: {values: "list[str]"}
  returns: str
  phrases: ["(<list>|value|field) <into> csv (line|row)"]
  holds: ["(quote|escape) [value|field] [with|that contain] (comma|quote) [(and|or) quote]"]
  inverse: parse.csv_line
  javascript: 'values.map((value) => (/[",\r\n]/.test(value) ? `"${value.replaceAll(''"'', ''""'')}"` : value)).join(",")'
  python: |
    buffer = io.StringIO()
    csv.writer(buffer).writerow(values)
    return buffer.getvalue().removesuffix("\r\n")
  examples: [{in: [[a, "b,c"]], out: 'a,"b,c"'}]

- id: version.parse
  title: the parts of a version
  name: parse_version
  params: {version: str}
  returns: "tuple[int]"
  phrases: ["(parse|split) (version|semver|semantic version) [string|number]", "version [string] <into> (tuple|<list>) [of (number|integer|int)]"]
  about: major minor patch
  javascript: 'version.replace(/^v/, "").split(".").map(Number)'
  python: 'tuple(int(part) for part in version.removeprefix("v").split("."))'
  examples: [{in: ["1.10.2"], out: [1, 10, 2]}]

- id: version.compare
  title: "-1, 0 or 1 as the first version is older, the same or newer"
  name: compare_versions
  names: compare_version version_compare compare_semver
  params: {first: str, second: str}
  returns: int
  phrases: ["compare [two|2] (version|semver|semantic version) [string|number]", "version (comparison|compare)"]
  about: numerically
  holds:
    - "[return] -1 [,|/] 0 [,|/] [or] 1"
    - "[return] 1 [,|/] (0 [,|/] [or] -1|-1 [,|/] [or] 0)"
    - "missing part (count as|be) (0|zero)"
    - different length
    - "part by part"
    - "(missing|absent) (part|segment) be treated as (0|zero)"
    - "(numerically|as number) [,] [not (alphabetically|as (string|text))]"
  says: gives -1, 0 or 1; -1 if the first is lower or older, 1 if it is higher or newer, 0 if they are equal; missing parts count as zero or 0; compares each part numerically, not as strings; different numbers of parts; dotted numbers; no prerelease tags
  javascript: |
    const [a, b] = [first, second].map((version) => version.split(".").map(Number));
    for (let i = 0; i < Math.max(a.length, b.length); i++) {
      const difference = (a[i] ?? 0) - (b[i] ?? 0);
      if (difference !== 0) return Math.sign(difference);
    }
    return 0;
  python: |
    for a, b in zip_longest(first.split("."), second.split("."), fillvalue="0"):
        if int(a) != int(b):
            return 1 if int(a) > int(b) else -1
    return 0
  examples: [{in: ["1.10", "1.9"], out: 1}, {in: ["1.0", "1"], out: 0}, {in: ["1.2.10", "1.2.9"], out: 1}]

- id: version.bump
  title: the next version
  name: bump_version
  names: bump increment_version next_version
  params: {version: str, part: str}
  defaults: {part: patch}
  returns: str
  phrases: ["(bump|increment) [patch] (version|semver|semantic version) [string|number]"]
  about: major minor patch part
  holds: ["reset lower [part|one] [to (0|zero)]"]
  says: "major, minor or patch; \"major\", \"minor\", \"patch\"; lower parts reset to 0 or zero; semver"
  javascript: |
    const [major, minor, patch] = version.split(".").map(Number);
    return { major: `${major + 1}.0.0`, minor: `${major}.${minor + 1}.0`, patch: `${major}.${minor}.${patch + 1}` }[part];
  python: |
    major, minor, patch = map(int, version.split("."))
    bumped = {"major": (major + 1, 0, 0), "minor": (major, minor + 1, 0), "patch": (major, minor, patch + 1)}
    return ".".join(map(str, bumped[part]))
  examples: [{in: ["1.2.3", patch], out: "1.2.4"}, {in: ["1.2.3", minor], out: "1.3.0"}]

- id: parse.fraction
  title: 'the value of a fraction such as "3/4"'
  name: parse_fraction
  params: {text: str}
  returns: num
  phrases: ["parse fraction [string]", "fraction string <into> (decimal|float|number)"]
  javascript: |
    const [top, bottom = 1] = text.split("/").map(Number);
    return top / bottom;
  python: float(Fraction(text))
  examples: [{in: ["3/4"], out: 0.75}]
