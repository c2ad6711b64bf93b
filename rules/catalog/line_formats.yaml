# Parsing the small formats of logs, settings, commands and forms.

- id: read.logfmt
  title: the key=value pairs of a log line, with quoted values
  name: parse_logfmt
  params: {line: str}
  returns: "dict[str]"
  phrases: [logfmt]
  about: level msg line log key value
  says: key=value pairs separated by spaces; quoted values can contain spaces; values stay strings; lines into a dict
  javascript: |
    const pairs = [...line.matchAll(/([^\s=]+)=(?:"((?:[^"\\]|\\.)*)"|(\S*))/g)];
    return Object.fromEntries(
      pairs.map(([, key, quoted, bare]) => [key, bare ?? quoted.replace(/\\(["\\])/g, "$1")]),
    );
  python: |
    pairs = re.findall(r'([^\s=]+)=(?:"((?:[^"\\]|\\.)*)"|(\S*))', line)
    return {key: bare or re.sub(r'\\(["\\])', r"\1", quoted) for key, quoted, bare in pairs}
  examples: [{in: ["a=1 msg=\"x y\""], out: {a: "1", msg: x y}}]

- id: read.ini
  title: INI text as an object of sections
  name: parse_ini
  params: {text: str}
  returns: "dict[dict[str]]"
  phrases: ["(parse|read) ini [text|string|config]"]
  about: section key value dict text config
  says: "a plain nested dict of section to key to value; comments start with ; or #; blank lines are skipped; trimmed; values stay strings and can contain ="
  javascript: |
    const sections = new Map();
    let section = "";
    for (const line of text.split("\n").map((raw) => raw.trim())) {
      const heading = /^\[(.*)\]$/.exec(line);
      const pair = /^([^#;=][^=]*)=(.*)/.exec(line);
      if (heading) section = heading[1].trim();
      if (heading || pair)
        sections.set(section, {
          ...sections.get(section),
          ...(!heading && { [pair[1].trim()]: pair[2].trim() }),
        });
    }
    return Object.fromEntries(sections);
  python: |
    sections, section = {}, ""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("[") and line.endswith("]"):
            section = line[1:-1].strip()
            sections.setdefault(section, {})
        elif "=" in line and line[0] not in "#;":
            key, _, value = line.partition("=")
            sections.setdefault(section, {})[key.strip()] = value.strip()
    return sections
  examples: [{in: ["[db]\n; c\nhost = x"], out: {db: {host: x}}}]

- id: read.headers
  title: "Name: value lines as an object with lower-case names"
  name: parse_headers
  names: parse_http_headers
  params: {text: str}
  returns: "dict[str]"
  phrases: ["parse [raw] [http] =headers"]
  about: header line name value dict
  says: names are lowercased; values are trimmed and can contain colons; blank lines are skipped
  javascript: |
    return Object.fromEntries(
      [...text.matchAll(/^([^:\r\n]+):(.*)/gm)].map(([, name, value]) => [
        name.trim().toLowerCase(),
        value.trim(),
      ]),
    );
  python: |
    pairs = (line.split(":", 1) for line in text.splitlines() if ":" in line)
    return {name.strip().lower(): value.strip() for name, value in pairs}
  examples: [{in: ["Host: a:80\r\nX: 1"], out: {host: "a:80", x: "1"}}]

- id: read.link_header
  title: the addresses of a Link header, by their rel
  name: parse_link_header
  params: {header: str}
  returns: "dict[str]"
  phrases: [link header]
  holds: ["{shape} [url]"]
  says: maps each rel, like next, prev and last, to its url; GitHub pagination
  javascript: |
    return Object.fromEntries(
      [...(header ?? "").matchAll(/<([^>]*)>[^<]*?\brel="?([\w-]+)/g)].map(([, url, rel]) => [
        rel,
        url,
      ]),
    );
  python: "{rel: url for url, rel in re.findall(r'<([^>]*)>[^<]*?\\brel=\"?([\\w-]+)', header or \"\")}"
  examples: [{in: ["</a?p=2>; rel=\"next\""], out: {next: "/a?p=2"}}]

- id: read.bearer
  title: the token of a Bearer authorization header
  name: bearer_token
  names: extract_bearer_token parse_bearer
  params: {header: str}
  returns: str
  phrases: [bearer token, "token (out of|from) ... (authorization|bearer)", "token (out of|from) {quoted} header"]
  about: token header authorization scheme
  says: "from an \"Authorization: Bearer xyz\" header value; the scheme is case insensitive; null if it is missing or another scheme"
  missing: {when: [missing, "(another|other|different) scheme", "<malformed>"]}
  javascript: |
    const match = /^\s*(?:authorization:\s*)?bearer +(\S+)\s*$/i.exec(header ?? "");
    if (!match) return MISSING;
    return match[1];
  python: |
    match = re.fullmatch(r"(?i)\s*(?:authorization:\s*)?bearer +(\S+)\s*", header or "")
    if not match:
        return MISSING
    return match[1]
  examples: [{in: [Bearer xyz], out: xyz}, {in: [Basic a], out: null}]

- id: read.basic_auth
  title: the value of a Basic authorization header
  name: basic_auth_header
  params: {username: str, password: str}
  returns: str
  phrases: ["basic (auth|authentication|authorization) header"]
  says: "\"Basic \" and the base64 of user:password"
  javascript: "`Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`${username}:${password}`)))}`"
  python: "\"Basic \" + base64.b64encode(f\"{username}:{password}\".encode()).decode()"
  examples: [{in: [a, b], out: Basic YTpi}]

- id: read.jwt
  title: the payload of a JWT, unverified
  name: decode_jwt
  names: jwt_payload parse_jwt decode_jwt_payload
  params: {token: str}
  returns: record
  phrases: ["(decode|parse|read) jwt [payload|token]"]
  holds: ["without (verify|check) [it|signature]"]
  says: the payload, without verifying the signature; base64url; unicode
  javascript: |
    const binary = atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0))));
  python: "json.loads(base64.urlsafe_b64decode(token.split(\".\")[1] + \"==\"))"
  examples: [{in: [x.eyJhIjoxfQ.y], out: {a: 1}}]

- id: read.accept_language
  title: the languages of an Accept-Language header, most wanted first
  name: parse_accept_language
  params: {header: str}
  returns: "list[str]"
  phrases: ["accept language [header]"]
  says: sorted by q value or quality, highest first; a missing q is 1; ties keep their order
  javascript: |
    return header
      .split(",")
      .map((part) => [part.split(";")[0].trim(), Number(/q=([\d.]+)/.exec(part)?.[1] ?? 1)])
      .filter(([tag, quality]) => tag && quality > 0)
      .sort((a, b) => b[1] - a[1])
      .map(([tag]) => tag);
  python: |
    pairs = re.findall(r"([\w*-]+)\s*(?:;\s*q=([\d.]+))?", header)
    ranked = sorted(pairs, key=lambda pair: -float(pair[1] or 1))
    return [tag for tag, quality in ranked if float(quality or 1) > 0]
  examples: [{in: ["en;q=0.8, fr"], out: [fr, en]}]

- id: read.args
  title: command-line options as an object
  name: parse_args
  names: parse_argv parse_cli_args
  params: {args: "list[str]"}
  returns: "dict[any]"
  phrases: ["parse (process.argv|argv|command line (argument|flag|option)|cli (argument|args|flag)) [<into> <mapping>]"]
  about: option flag argument argv object library
  holds: ["--port", "--verbose", "--name"]
  says: "--key=value, --name value and a bare --flag, which is true; values stay strings; without a library"
  javascript: |
    const options = new Map();
    args.forEach((arg, i) => {
      const match = /^--([^=]+)(?:=(.*))?$/s.exec(arg);
      const next = args[i + 1];
      if (match)
        options.set(
          match[1],
          match[2] ?? (next === undefined || next.startsWith("--") ? true : next),
        );
    });
    return Object.fromEntries(options);
  python: |
    options = {}
    for arg, following in zip(args, [*args[1:], "--"]):
        if arg.startswith("--") and arg != "--":
            name, equals, value = arg[2:].partition("=")
            options[name] = value if equals else following.startswith("--") or following
    return options
  examples: [{in: [["--port=3", "--name", x, "--v"]], out: {port: "3", name: x, v: true}}]

- id: read.quoted_words
  title: words split at spaces, with quoted phrases kept whole
  name: split_quoted
  names: split_args split_respecting_quotes tokenize_command
  params: {text: str}
  returns: "list[str]"
  phrases: ["split ... (keep|respect|preserve) quoted (phrase|string|part|text) [together]"]
  about: string word space quote phrase search command
  says: on spaces; double quoted phrases stay together as one; the quotes are removed
  javascript: "(text.match(/(?:\"[^\"]*\"|[^\\s\"])+/g) ?? []).map((part) => part.replaceAll('\"', \"\"))"
  python: "[part.replace('\"', \"\") for part in re.findall(r'(?:\"[^\"]*\"|[^\\s\"])+', text)]"
  examples: [{in: ["a \"b c\" d"], out: [a, b c, d]}]

- id: read.command
  title: the command and arguments of a chat message
  name: parse_command
  names: parse_slash_command
  params: {message: str, prefix: str}
  defaults: {prefix: "/"}
  returns: record
  phrases: ["parse (slash|chat|bot) command"]
  about: message command argument chat bot slash prefix
  says: returns { command, args }; split on whitespace; the command is lowercased; null if it does not start with the prefix or slash
  missing: {when: ["[it] be not command", "do not start with (prefix|slash|{quoted})"]}
  javascript: |
    const [first, ...args] = message.trim().split(/\s+/);
    if (!first.startsWith(prefix) || first === prefix) return MISSING;
    return { command: first.slice(prefix.length).toLowerCase(), args };
  python: |
    first, *args = message.split() or [""]
    if not first.startswith(prefix) or first == prefix:
        return MISSING
    return {"command": first.removeprefix(prefix).lower(), "args": args}
  examples: [{in: ["/kick bob now", "/"], out: {command: kick, args: [bob, now]}}, {in: [hi, "/"], out: null}]

- id: read.search
  title: "the key:value filters of a search, and its other words"
  name: parse_search
  names: parse_search_query
  params: {query: str}
  returns: record
  phrases: ["parse search [query|string] ... =filters"]
  says: "returns { filters, text }; key:value tokens become filters; the remaining words are the text"
  javascript: |
    const words = query.match(/\S+/g) ?? [];
    const pair = (word) => /^(\w+):(.+)$/.exec(word)?.slice(1);
    return {
      filters: Object.fromEntries(words.map(pair).filter(Boolean)),
      text: words.filter((word) => !pair(word)).join(" "),
    };
  python: |
    filters, words = {}, []
    for word in query.split():
        if match := re.fullmatch(r"(\w+):(.+)", word):
            filters[match[1]] = match[2]
        else:
            words.append(word)
    return {"filters": filters, "text": " ".join(words)}
  examples: [{in: ["status:open printer jam"], out: {filters: {status: open}, text: printer jam}}]

- id: read.score
  title: the two numbers of a score such as 3-1
  name: parse_score
  names: parse_scoreline
  params: {text: str}
  returns: "tuple[int]"
  phrases: ["parse [match|football|game] (score|scoreline) [string]"]
  about: score string goal home away tuple int
  says: like "3-1"; home and away as two integers; spaces around the dash are fine
  missing: {raises: not a score, when: ["<malformed>"]}
  javascript: |
    const match = /^\s*(\d+)\s*[-–:]\s*(\d+)\s*$/.exec(text);
    if (!match) return MISSING;
    return [Number(match[1]), Number(match[2])];
  python: |
    match = re.fullmatch(r"\s*(\d+)\s*[-–:]\s*(\d+)\s*", text)
    if not match:
        return MISSING
    return int(match[1]), int(match[2])
  examples: [{in: ["3 - 1"], out: [3, 1]}]

- id: read.quantity
  title: the number and the unit of a quantity such as 12.5 mg
  name: parse_quantity
  names: parse_measurement split_unit split_value_unit parse_value_unit
  params: {text: str}
  returns: "tuple[any]"
  phrases: ["(split|parse) ... <into> (number|value|amount) and unit"]
  about: string number unit value tuple float
  says: with or without a space; decimals and negatives
  missing: {raises: not a quantity, when: ["<malformed>"]}
  javascript: |
    const match = /^\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(.*?)\s*$/.exec(text);
    if (!match) return MISSING;
    return [Number(match[1]), match[2]];
  python: |
    match = re.fullmatch(r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(.*?)\s*", text)
    if not match:
        return MISSING
    return float(match[1]), match[2]
  examples: [{in: ["12.5 mg"], out: [12.5, mg]}, {in: ["3mL"], out: [3, mL]}]

- id: read.dimensions
  title: the width and height in a size such as 1920x1080
  name: parse_dimensions
  names: parse_resolution
  params: {text: str}
  returns: "tuple[int]"
  phrases: ["parse (dimension|resolution|image size) [string]"]
  about: string width height tuple int
  says: like "1920x1080"; width and height as integers; x in either case, with optional spaces
  missing: {raises: not a size, when: ["<malformed>"]}
  javascript: |
    const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
    if (!match) return MISSING;
    return [Number(match[1]), Number(match[2])];
  python: |
    match = re.fullmatch(r"\s*(\d+)\s*[xX×]\s*(\d+)\s*", text)
    if not match:
        return MISSING
    return int(match[1]), int(match[2])
  examples: [{in: ["1920x1080"], out: [1920, 1080]}]

- id: read.compact
  title: the value of a number such as 1.2k or 3M
  name: parse_compact_number
  names: parse_abbreviated_number parse_short_number expand_number
  params: {text: str}
  returns: num
  phrases: ["parse (abbreviated|compact|shorthand|short) number"]
  about: string number suffix follower count
  says: suffixes k, m and b in either case, for thousand, million and billion; commas are ignored; a plain number too
  missing: {raises: not a number, when: ["<malformed>"]}
  javascript: |
    const match = /^(-?\d*\.?\d+)\s*([kmb]?)$/.exec(text.trim().toLowerCase().replaceAll(",", ""));
    if (!match) return MISSING;
    return Number(`${match[1]}e${{ k: 3, m: 6, b: 9 }[match[2]] ?? 0}`);
  python: |
    match = re.fullmatch(r"(-?\d*\.?\d+)\s*([kmb]?)", text.strip().lower().replace(",", ""))
    if not match:
        return MISSING
    exponent = {"": 0, "k": 3, "m": 6, "b": 9}[match[2]]
    return float(f"{match[1]}e{exponent}")
  examples: [{in: ["1.2k"], out: 1200}]

- id: read.european
  title: the value of a number written 1.234,56
  name: parse_european_number
  names: parse_german_number parse_decimal_comma
  params: {text: str}
  returns: num
  phrases: ["parse (european|german) [style|format] (number|price|amount)", "comma as decimal (separator|point|mark)"]
  about: string number comma dot float
  says: dots or spaces for thousands and a comma for decimals
  javascript: "Number(text.replace(/[.\\s€]/g, \"\").replace(\",\", \".\"))"
  python: "float(re.sub(r\"[.\\s€]\", \"\", text).replace(\",\", \".\"))"
  examples: [{in: ["1.234,56"], out: 1234.56}]

- id: read.cents
  title: an amount of money in text, as whole cents
  name: parse_cents
  names: parse_pence to_pence price_to_cents parse_money_to_cents price_to_pence parse_price_to_cents
  params: {text: str}
  returns: int
  phrases: ["(price|money|amount) (string|text) ... <into> [integer|whole] (cent|pence)"]
  about: money string price amount cent pence integer symbol comma
  says: like "$1,234.50" or "£3.5"; currency symbols and commas are ignored; an integer; no float errors; negatives; the decimals may be missing; one decimal digit is tenths; without floating point errors
  missing: {raises: not an amount, when: ["<malformed>"]}
  javascript: |
    const match = /^(-?)(?=\.?\d)(\d*)(?:\.(\d{0,2}))?$/.exec(text.replace(/[\s,$£€]/g, ""));
    if (!match) return MISSING;
    return Number(match[1] + match[2] + (match[3] ?? "").padEnd(2, "0"));
  python: |
    match = re.fullmatch(r"(-?)(?=\.?\d)(\d*)(?:\.(\d{0,2}))?", re.sub(r"[\s,$£€]", "", text))
    if not match:
        return MISSING
    return int(match[1] + match[2] + (match[3] or "").ljust(2, "0"))
  examples: [{in: ["£1,234.5"], out: 123450}]

- id: read.accounting
  title: an amount in which brackets mean a negative
  name: parse_accounting
  names: parse_accounting_number
  params: {text: str}
  returns: num
  phrases: ["(parentheses|bracket) (mean|be|for|indicate) negative"]
  about: string amount number bracket float
  says: currency symbols and commas are ignored; bank statement amounts
  javascript: "Number(text.replace(/[\\s,$£€]/g, \"\").replace(/^\\((.*)\\)$/, \"-$1\"))"
  python: "float(re.sub(r\"^\\((.*)\\)$\", r\"-\\1\", re.sub(r\"[\\s,$£€]\", \"\", text)))"
  examples: [{in: ["($1,200.50)"], out: -1200.5}]

- id: read.guess_type
  title: text as a number, boolean or null if it looks like one
  name: infer_value
  names: auto_cast coerce_value auto_convert infer_type
  params: {text: str}
  returns: any
  phrases:
    - "(guess|infer) type of <text>"
    - "<text> <into> (int|number) [,] [float] [,] [or] (bool|boolean) ... (if|when) possible"
  about: string value int float bool
  says: integers, floats, true and false; null or none; anything else stays a string
  javascript: |
    const word = text.trim().toLowerCase();
    if (word === "true" || word === "false") return word === "true";
    if (word === "null" || word === "none") return null;
    return /^[-+]?(?:\d+\.?\d*|\.\d+)$/.test(word) ? Number(word) : text;
  python: |
    word = text.strip().lower()
    constants = {"true": True, "false": False, "null": None, "none": None}
    if word in constants:
        return constants[word]
    if re.fullmatch(r"[-+]?\d+", word):
        return int(word)
    return float(word) if re.fullmatch(r"[-+]?(?:\d+\.\d*|\.\d+)", word) else text
  examples: [{in: ["12"], out: 12}, {in: ["True"], out: true}, {in: [x], out: x}]

- id: read.address
  title: the name and the address in Name <address>
  name: parse_email_address
  names: parse_from_header
  params: {text: str}
  returns: "tuple[str]"
  phrases: ["(parse|split) ... <into> [display] name and (email [address]|address)"]
  about: string name email address tuple
  says: quotes around the name are removed; a bare address has an empty name
  javascript: |
    const match = /^\s*"?(.*?)"?\s*<([^<>]+)>\s*$/.exec(text);
    return match ? [match[1], match[2]] : ["", text.trim()];
  python: |
    match = re.fullmatch(r'\s*"?(.*?)"?\s*<([^<>]+)>\s*', text)
    return match.groups() if match else ("", text.strip())
  examples: [{in: ["Ann Lee <a@b.test>"], out: [Ann Lee, "a@b.test"]}]

- id: read.host_port
  title: "the host and the port of host:port"
  name: split_host_port
  names: parse_host_port
  params: {address: str, default_port: int}
  defaults: {default_port: 80}
  returns: "tuple[any]"
  phrases: ["(split|parse) ... <into> host and port"]
  about: string host port tuple
  says: the port is an integer; the default port if there is none; IPv6 in brackets
  javascript: |
    const match = /^(\[.*\]|[^:]*):(\d+)$/.exec(address);
    return [(match?.[1] ?? address).replace(/^\[|\]$/g, ""), match ? Number(match[2]) : defaultPort];
  python: |
    match = re.fullmatch(r"(\[.*\]|[^:]*):(\d+)", address)
    return (match[1].strip("[]"), int(match[2])) if match else (address.strip("[]"), default_port)
  examples: [{in: ["a:8080", 80], out: [a, 8080]}, {in: ["[::1]", 80], out: ["::1", 80]}]

- id: read.access_log
  title: the ip, time, method, path, status and size of an access log's line
  name: parse_access_log
  names: parse_access_log_line parse_nginx_line
  params: {line: str}
  returns: record
  phrases: ["parse [line (of|from)] (nginx|apache|common|combined) [access] log [line|format]"]
  says: ip, time, method, path, status and size; status and size are integers
  missing: {when: ["<malformed>"]}
  javascript: |
    const match = /^(\S+) \S+ \S+ \[(.+?)\] "(\S+) (\S+)[^"]*" (\d{3}) (\d+|-)/.exec(line);
    if (!match) return MISSING;
    const [, ip, time, method, path, status, size] = match;
    return { ip, time, method, path, status: Number(status), size: Number(size) || 0 };
  python: |
    match = re.match(r'(\S+) \S+ \S+ \[(.+?)\] "(\S+) (\S+)[^"]*" (\d{3}) (\d+|-)', line)
    if not match:
        return MISSING
    ip, stamp, method, path, status, size = match.groups()
    return {
        "ip": ip,
        "time": stamp,
        "method": method,
        "path": path,
        "status": int(status),
        "size": 0 if size == "-" else int(size),
    }
  examples: [{in: ["::1 - - [t] \"GET /a HTTP/1.1\" 200 5"], out: {ip: "::1", time: t, method: GET, path: "/a", status: 200, size: 5}}]

- id: read.log_levels
  title: how many log lines there are of each level
  name: count_log_levels
  names: count_levels
  params: {lines: "list[str]"}
  returns: "dict[int]"
  phrases: ["<count> [log] (line|entry|message) (per|by|for =each) [log] level", "<count> log level"]
  says: DEBUG, INFO, WARN, WARNING, ERROR, CRITICAL or FATAL; lines without a level are skipped
  javascript: |
    const counts = {};
    for (const line of lines) {
      const level = /\b(?:DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b/.exec(line)?.[0];
      if (level) counts[level] = (counts[level] ?? 0) + 1;
    }
    return counts;
  python: |
    level = re.compile(r"\b(?:DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b")
    return dict(Counter(match[0] for line in lines if (match := level.search(line))))
  examples: [{in: [[x ERROR a, INFO ERROR]], out: {ERROR: 1, INFO: 1}}]

- id: read.json_lines
  title: the value on each line of JSON Lines text
  name: parse_json_lines
  names: parse_jsonl parse_ndjson
  params: {text: str}
  returns: "list[any]"
  phrases: ["parse (jsonl|ndjson|json lines|newline delimited json) [text|string]"]
  about: line text json list
  says: one JSON value per line; blank lines are skipped
  javascript: |
    return text
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => JSON.parse(line));
  python: "[json.loads(line) for line in text.split(\"\\n\") if line.strip()]"
  examples: [{in: ["{\"a\":1}\n\n2"], out: [{a: 1}, 2]}]

- id: read.tsv
  title: tab-separated text with a header, as records
  name: parse_tsv
  params: {text: str}
  returns: "list[record]"
  phrases: ["parse (tsv|tab (separated|delimited)) [text|string|data]"]
  says: the first row is the header; values stay strings; blank lines are skipped; pasted from a spreadsheet
  javascript: |
    const [header, ...rows] = text
      .split(/\r?\n/)
      .filter((line) => line.trim())
      .map((line) => line.split("\t"));
    return rows.map((row) => Object.fromEntries(header.map((key, i) => [key, row[i] ?? ""])));
  python: "list(csv.DictReader(io.StringIO(text), delimiter=\"\\t\", restval=\"\"))"
  examples: [{in: ["a\tb\n1\t2\n"], out: [{a: "1", b: "2"}]}]

- id: read.fixed_width
  title: the fields of a fixed-width line, trimmed
  name: split_fixed_width
  names: parse_fixed_width
  params: {line: str, widths: "list[int]"}
  returns: "list[str]"
  phrases: ["fixed width (line|field|record|column)"]
  says: a list of widths; each field is trimmed or stripped
  javascript: |
    let end = 0;
    return widths.map((width) => line.slice(end, (end += width)).trim());
  python: "[line[start:end].strip() for start, end in pairwise(accumulate(widths, initial=0))]"
  examples: [{in: [ab  12, [4, 2]], out: [ab, "12"]}]

- id: read.expand_vars
  title: "text with ${NAME} and ${NAME:-default} filled in"
  name: expand_variables
  names: expand_env substitute_env expand_vars interpolate_env
  params: {text: str, variables: "dict[str]"}
  returns: str
  phrases: ["(substitute|expand) (environment|env|shell style) (variable|vars)"]
  about: variable string dict env default
  says: "${VAR} and ${VAR:-default} from a dict; unknown ones without a default stay as they are"
  javascript: |
    return text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (whole, name, fallback) => {
      const value = Object.hasOwn(variables, name) ? String(variables[name]) : undefined;
      return value || (fallback ?? value ?? whole);
    });
  python: |
    def value_of(match):
        if match[2] is not None:
            return str(variables.get(match[1], "")) or match[2]
        return str(variables.get(match[1], match[0]))

    return re.sub(r"\$\{(\w+)(?::-([^}]*))?\}", value_of, text)
  examples: [{in: ["${A} ${B:-x}", {A: "1"}], out: "1 x"}]

- id: read.placeholders
  title: the names in a template's braces
  name: find_placeholders
  names: extract_placeholders template_variables
  params: {template: str}
  returns: "list[str]"
  phrases: ["(extract|find|list) [=all] (placeholder|template variable) [name]"]
  about: template name brace string
  says: "{name} or {{name}}; each once, in order"
  javascript: "[...new Set([...template.matchAll(/\\{\\s*([\\w.]+)\\s*\\}/g)].map((match) => match[1]))]"
  python: "list(dict.fromkeys(re.findall(r\"\\{\\s*([\\w.]+)\\s*\\}\", template)))"
  examples: [{in: ["{{ a }} {b} {a}"], out: [a, b]}]

- id: read.host_range
  title: the names that a pattern such as web[01-04] stands for
  name: expand_hosts
  names: expand_host_range expand_hostnames
  params: {pattern: str}
  returns: "list[str]"
  phrases: ["expand ... <into> <list> of (hostname|host name|host)"]
  says: a numeric range in square brackets; keeping the zero padding; inclusive
  javascript: |
    const match = /^(.*?)\[(\d+)-(\d+)\](.*)$/.exec(pattern);
    if (!match) return [pattern];
    const [, before, first, last, after] = match;
    return Array.from({ length: last - first + 1 }, (_, i) =>
      String(Number(first) + i).padStart(first.length, "0"),
    ).flatMap((n) => expandHosts(after).map((rest) => before + n + rest));
  python: |
    match = re.fullmatch(r"(.*?)\[(\d+)-(\d+)\](.*)", pattern)
    if not match:
        return [pattern]
    before, first, last, after = match.groups()
    return [
        f"{before}{n:0{len(first)}}{rest}"
        for n in range(int(first), int(last) + 1)
        for rest in expand_hosts(after)
    ]
  examples: [{in: ["web[09-10].x"], out: [web09.x, web10.x]}]

- id: read.cell
  title: the row and column of a cell such as B3, from 0
  name: parse_cell
  names: cell_to_index parse_cell_reference a1_to_row_col
  params: {reference: str}
  returns: "tuple[int]"
  phrases: ["(cell reference|a1 notation) ... <into> row and column"]
  about: cell row column letter reference
  says: zero based; like "B3" or "AA10"; any case
  assumes: the result is the row and then the column, both from 0
  javascript: |
    const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(reference.trim().toUpperCase());
    return [digits - 1, [...letters].reduce((n, c) => n * 26 + c.charCodeAt(0) - 64, 0) - 1];
  python: |
    letters, digits = re.fullmatch(r"([A-Z]+)(\d+)", reference.strip().upper()).groups()
    return int(digits) - 1, reduce(lambda n, c: n * 26 + ord(c) - 64, letters, 0) - 1
  examples: [{in: [B3], out: [2, 1]}]

- id: read.number_words
  title: the value of a number in English words
  name: words_to_number
  names: parse_number_words text_to_number
  params: {text: str}
  returns: int
  phrases: ["(number word|english word|spelled out number) <into> (integer|number|digit)"]
  says: like "two hundred and forty-one"; up to billions; hyphens and "and" are fine; any case
  javascript: |
    const small = (
      "zero one two three four five six seven eight nine ten eleven twelve thirteen " +
      "fourteen fifteen sixteen seventeen eighteen nineteen"
    ).split(" ");
    const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
    const scales = ["thousand", "million", "billion"];
    let total = 0;
    let group = 0;
    for (const word of text.toLowerCase().match(/[a-z]+/g) ?? []) {
      if (small.includes(word)) group += small.indexOf(word);
      else if (tens.includes(word)) group += 20 + 10 * tens.indexOf(word);
      else if (word === "hundred") group = (group || 1) * 100;
      else if (scales.includes(word)) {
        total += (group || 1) * 1000 ** (scales.indexOf(word) + 1);
        group = 0;
      } else if (word !== "and" && word !== "a") throw new Error(`not a number word: ${word}`);
    }
    return total + group;
  python: |
    small = (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen "
        "fourteen fifteen sixteen seventeen eighteen nineteen"
    ).split()
    tens = "twenty thirty forty fifty sixty seventy eighty ninety".split()
    scales = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
    total = group = 0
    for word in re.findall("[a-z]+", text.lower()):
        if word in small:
            group += small.index(word)
        elif word in tens:
            group += 20 + 10 * tens.index(word)
        elif word == "hundred":
            group = (group or 1) * 100
        elif word in scales:
            total, group = total + (group or 1) * scales[word], 0
        elif word not in ("and", "a"):
            raise ValueError(f"not a number word: {word}")
    return total + group
  examples: [{in: [two thousand and forty-one], out: 2041}]

- id: read.arithmetic
  title: the value of an expression with + - * / and brackets
  name: evaluate_expression
  names: eval_math evaluate_math calculate_expression
  params: {expression: str}
  returns: num
  phrases: ["evaluate [simple] (arithmetic|math|mathematical|infix) expression [string]"]
  about: expression string operator precedence bracket calculator
  holds: ["(without|no|not) [use] eval"]
  says: "+ - * / with the usual operator precedence; parentheses; decimals; unary minus; spaces; without eval"
  javascript: |
    const tokens = expression.match(/\d*\.?\d+|\S/g) ?? [];
    const factor = () => {
      const token = tokens.shift();
      if (token === "-") return -factor();
      const value = token === "(" ? sum() : Number(token);
      if (Number.isNaN(value) || (token === "(" && tokens.shift() !== ")"))
        throw new SyntaxError("bad expression");
      return value;
    };
    const product = () => {
      let value = factor();
      while (tokens[0] === "*" || tokens[0] === "/")
        value = tokens.shift() === "*" ? value * factor() : value / factor();
      return value;
    };
    const sum = () => {
      let value = product();
      while (tokens[0] === "+" || tokens[0] === "-")
        value += tokens.shift() === "+" ? product() : -product();
      return value;
    };
    const result = sum();
    if (tokens.length > 0) throw new SyntaxError("bad expression");
    return result;
  python: |
    operations = {
        ast.Add: operator.add,
        ast.Sub: operator.sub,
        ast.Mult: operator.mul,
        ast.Div: operator.truediv,
    }

    def value_of(node):
        if isinstance(node, ast.Constant) and type(node.value) in (int, float):
            return node.value
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return -value_of(node.operand)
        if isinstance(node, ast.BinOp) and type(node.op) in operations:
            return operations[type(node.op)](value_of(node.left), value_of(node.right))
        raise ValueError("bad expression")

    return value_of(ast.parse(expression.strip(), mode="eval").body)
  examples: [{in: ["2 + 3 * (4 - -1)"], out: 17}, {in: ["2 +"], error: true}]
