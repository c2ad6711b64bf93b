# URLs, query strings, file names and paths.

- id: url.hostname
  title: the URL's hostname
  name: get_hostname
  names: get_domain domain_of extract_domain hostname domain
  params: {url: str}
  returns: str
  phrases:
    - "(hostname|host name|host|domain [name]) [part] (of|from|out of) [full] (url|link)"
    - "url (hostname|domain|host)"
    - "url <into> (domain|hostname)"
  about: full
  holds: ["(without|no) (protocol|port|path) [(or|and) (path|port)]"]
  says: in lowercase; without the port or path or protocol; just the host
  javascript: new URL(url).hostname
  python: 'urlparse(url).hostname or ""'
  examples: [{in: ["https://www.example.com:8080/a?b=1"], out: www.example.com}]
  knobs:
    no_www:
      phrases: ['(without|minus|no|<remove>) [any] [leading] (www|www.|"www."|"www") [.] [prefix]']
      says: "without a leading www; strip \"www.\""
      javascript: {".hostname": '.hostname.replace(/^www\./, "")'}
      python: {"*": '(urlparse(url).hostname or "").removeprefix("www.")'}
      examples: [{in: ["https://www.example.com/a"], out: example.com}]

- id: url.path
  title: the URL's path
  name: get_path
  params: {url: str}
  returns: str
  phrases: ["(path|pathname) [part] (of|from) url", "url (path|pathname)"]
  holds: ["without query [string]"]
  javascript: new URL(url).pathname
  python: urlparse(url).path
  examples: [{in: ["https://example.com/a/b?c=1"], out: "/a/b"}]

- id: url.last_segment
  title: the last segment of the URL's path
  name: last_segment
  params: {url: str}
  returns: str
  phrases: ["last [path] (segment|part) (of|from|in) url [path]", "(filename|file name|slug) from url"]
  holds: ["(<ignoring>|without) (query [string]|trailing slash) [(and|or) (hash|query [string]|trailing slash)]"]
  javascript: 'url.split(/[?#]/)[0].replace(/\/+$/, "").split("/").at(-1)'
  python: 'urlparse(url).path.rstrip("/").rpartition("/")[2]'
  examples: [{in: ["https://example.com/a/b/?c=1"], out: b}]

- id: url.get_param
  title: the value of a query parameter
  name: get_query_param
  names: get_param query_param
  params: {url: str, key: str}
  returns: str
  phrases: ["[value of] [given|specific] (query|query string|url|search) (=param|=parameter) [{key:arg}] [value] [by name] [(from|in|of) url]"]
  about: name value url
  missing: {value: null, when: ["<none_found>", missing, absent]}
  says: the decoded value; the first if it is repeated
  javascript: |
    const params = new URL(url).searchParams;
    if (!params.has(key)) return MISSING;
    return params.get(key);
  python: |
    params = parse_qs(urlparse(url).query, keep_blank_values=True)
    if key not in params:
        return MISSING
    return params[key][0]
  examples: [{in: ["https://example.com/?q=a%20b", q], out: a b}, {in: ["https://example.com/", q], out: null}]

- id: url.parse_query
  title: the parameters of a query string or URL
  name: parse_query
  names: parse_query_string query_to_object parse_qs
  params: {text: str}
  returns: "dict[str]"
  phrases:
    - "parse [url] (query string|querystring|query (param|parameter)|query)"
    - "(query string|querystring) <into> <mapping>"
    - "(query|url|search) (=params|=parameters) (from|of|in) url"
    - "(query|url) (=params|=parameters) <into> <mapping>"
  about: object dictionary url key value
  holds: ["[url] decode [value]", "(with or without|optional|handle|<ignoring>) leading ?", "value [<should>] be [url] decoded"]
  assumes: the last of a repeated key wins
  inverse: url.build_query
  says: "keys and values are decoded; the leading ? is optional; with or without the question mark; values stay strings; plus means a space; percent encoding; an empty string gives an empty object; the last wins"
  javascript: |
    const query = text.split("#")[0].replace(/^[^?=]*\?|^\w+:\/\/[^?]*$/, "");
    return Object.fromEntries(new URLSearchParams(query));
  python: |
    query = urlsplit(text).query if "?" in text or "://" in text else text
    return dict(parse_qsl(query, keep_blank_values=True))
  examples:
    - {in: ["?a=1&b=x%20y"], out: {a: "1", b: x y}}
    - {in: ["https://example.com/?a=1#top"], out: {a: "1"}}
    - {in: ["a=1"], out: {a: "1"}}
    - {in: [""], out: {}}
  knobs:
    repeats:
      phrases: ["(repeated|duplicate) key [<should>] (become|give|turn into|go into|be collected (in|into)|as) <list>", "key that (be repeated|'s repeated|repeat|appear (twice|more than once)) [<should>] (become|give|turn into) <list>"]
      says: a repeated key becomes an array of values; keys that appear more than once; single ones stay strings
      returns: "dict[any]"
      javascript: {"return Object.fromEntries(new URLSearchParams(query));": "const params = new URLSearchParams(query);\nconst valueOf = (key) => (params.getAll(key).length > 1 ? params.getAll(key) : params.get(key));\nreturn Object.fromEntries([...params.keys()].map((key) => [key, valueOf(key)]));"}
      python: {"return dict(parse_qsl(query, keep_blank_values=True))": "params = parse_qs(query, keep_blank_values=True)\nreturn {key: values if len(values) > 1 else values[0] for key, values in params.items()}"}
      examples: [{in: ["a=1&a=2&b=3"], out: {a: ["1", "2"], b: "3"}}]

- id: url.build_query
  title: the query string
  name: to_query_string
  names: build_query build_query_string to_query query_string serialize_params encode_query
  params: {params: record}
  returns: str
  phrases:
    - "<create> [url] (query string|querystring)"
    - "<mapping> [of (param|parameter)] <into> [url] (query string|querystring)"
    - "(query string|querystring) from <mapping>"
  about: object dictionary params parameter key value url serialize
  holds:
    - "[url] encode [key and] [value]"
    - "(<remove>|<ignoring>) (null|undefined|none) [(and|or|/) (null|undefined)] [value]"
    - "repeat key for <list>"
    - "(no|without) leading ?"
    - "(<remove>|<ignoring>) (any|key|one|those|value|entry|param) (that be|whose value be|with|set to) <nullish> [value]"
    - "<nullish> [value] [<should>] be (skipped|left out|omitted|dropped|ignored)"
    - "<list> [value] (become|give|as) repeated key"
    - "[key and] value [<should>] be [url] encoded"
  assumes: null values are skipped, and a list repeats its key
  inverse: url.parse_query
  says: "null or undefined values are skipped; keys and values are url encoded; arrays repeat the key; no leading ?; joined with &; keeps 0 and false; without the question mark"
  javascript: |
    const query = new URLSearchParams();
    for (const [key, value] of Object.entries(params)) {
      for (const item of [value].flat()) if (item != null) query.append(key, item);
    }
    return query.toString();
  python: "urlencode({key: value for key, value in params.items() if value is not None}, doseq=True)"
  examples: [{in: [{q: a b, tag: [1, 2], x: null}], out: "q=a+b&tag=1&tag=2"}]
  knobs:
    no_empty: {phrases: ["(null|none|undefined) [,|or|and] [undefined] [,] (or|and) empty [string|value]", "<remove> empty [string|value|one]"], says: "empty strings are skipped as well; leaves out null, undefined and empty values", javascript: {"item != null": 'item != null && item !== ""'}, python: {"is not None": 'not in (None, "")'}, examples: [{in: [{a: "", b: 0}], out: "b=0"}]}

- id: url.set_param
  title: the URL with a query parameter set
  name: set_query_param
  names: add_query_param update_query_param with_param set_param
  params: {url: str, key: str, value: str}
  returns: str
  phrases:
    - "(set|add|update|append|add or (update|replace)) (query|url|query string|search) (param|parameter) [(to|in|on) url]"
    - "add (param|parameter) or replace it"
  about: url full new
  holds:
    - "[or] (replace|update|overwrite) [it] if [it] [be] already (there|exist|present)"
    - "(keep|preserve) (other|existing) (param|parameter) [and [#] (hash|fragment|{selector})]"
    - "(keep|preserve) (hash|fragment)"
  says: adds it, or replaces it if it is already there; keeps the other parameters and the hash or fragment; encoded
  javascript: |
    const result = new URL(url);
    result.searchParams.set(key, value);
    return result.toString();
  python: |
    parts = urlsplit(url)
    params = parse_qs(parts.query, keep_blank_values=True) | {key: [value]}
    return urlunsplit(parts._replace(query=urlencode(params, doseq=True)))
  examples: [{in: ["https://example.com/?a=1&b=2#top", a, "9"], out: "https://example.com/?a=9&b=2#top"}]

- id: url.remove_param
  title: the URL without a query parameter
  name: remove_query_param
  params: {url: str, key: str}
  returns: str
  phrases: ["<remove> [given|specific|one] (query|url|search) (=param|=parameter) [{key:arg}] [from url]"]
  holds: ["(keep|preserve) (other|rest) [param|parameter]"]
  javascript: |
    const result = new URL(url);
    result.searchParams.delete(key);
    return result.toString();
  python: |
    parts = urlsplit(url)
    params = [pair for pair in parse_qsl(parts.query, keep_blank_values=True) if pair[0] != key]
    return urlunsplit(parts._replace(query=urlencode(params)))
  examples: [{in: ["https://example.com/?a=1&b=2", a], out: "https://example.com/?b=2"}]

- id: url.strip_query
  title: the URL without its query and fragment
  name: strip_query
  params: {url: str}
  returns: str
  phrases: ["<remove> (query string|query (=params|=parameters)) [and (hash|fragment)] [from url]", "url without query [string]"]
  javascript: "url.split(/[?#]/)[0]"
  python: 'url.split("#")[0].split("?")[0]'
  examples: [{in: ["https://example.com/a?b=1#c"], out: "https://example.com/a"}]

- id: url.join
  title: the base URL and path joined by one slash
  name: join_url
  names: url_join join_path
  params: {base: str, part: str}
  returns: str
  phrases: ["(join|combine) [base] url (and|with) path", "join url (part|segment)"]
  holds: ["(without|no|avoid) (double|duplicate) slash", "[exactly] (one|single) slash [between]"]
  says: exactly one slash between them; whether or not they have a leading or trailing slash; no double slashes
  javascript: '`${base.replace(/\/+$/, "")}/${part.replace(/^\/+/, "")}`'
  python: 'base.rstrip("/") + "/" + part.lstrip("/")'
  examples: [{in: ["https://example.com/", "/a"], out: "https://example.com/a"}]

- id: url.ensure_scheme
  title: the URL with a scheme
  name: ensure_https
  params: {url: str}
  returns: str
  phrases:
    - "(add|prepend) (https|protocol|scheme|{url}) [: / /] [to url] if [it be] missing"
    - "(ensure|make sure) url (have|start with) (protocol|scheme)"
  javascript: '/^[a-z][a-z\d+.-]*:\/\//i.test(url) ? url : `https://${url}`'
  python: 'url if re.match(r"[a-zA-Z][a-zA-Z\d+.-]*://", url) else "https://" + url'
  examples: [{in: [example.com], out: "https://example.com"}, {in: ["http://example.com"], out: "http://example.com"}]

- id: url.strip_slash
  title: the text without trailing slashes
  name: remove_trailing_slash
  params: {url: str}
  returns: str
  phrases: ["(<remove>|trim) trailing slash"]
  about: url path
  javascript: 'url.replace(/\/+$/, "")'
  python: 'url.rstrip("/")'
  examples: [{in: ["/a/b/"], out: "/a/b"}]

- id: url.ensure_slash
  title: the text ending in a slash
  name: ensure_trailing_slash
  params: {url: str}
  returns: str
  phrases: ["(add|ensure) trailing slash", "(ensure|make sure) (url|path) end (with|in) slash"]
  about: url path
  holds:
    - "if [it be] missing"
    - "(add|append) / (at|to) end [only] if (there be not one|it be missing|missing|needed)"
  javascript: 'url.endsWith("/") ? url : `${url}/`'
  python: 'url if url.endswith("/") else url + "/"'
  examples: [{in: ["/a"], out: "/a/"}]

- id: path.extension
  title: the file's extension
  name: get_extension
  names: file_extension get_file_extension extension
  params: {filename: str}
  returns: str
  phrases: ["[file] extension (of|from) (filename|file name|file|path|file path)", file extension, get extension]
  about: filename file name path
  holds: ["(without|no|minus) [leading] (dot|period)", after last dot]
  assumes: the dot is left out
  missing: {value: "", when: ["<none_found>", "no (extension|dot)"]}
  says: without the dot; after the last dot; dotfiles such as .gitignore have none; only the last one
  javascript: |
    const match = filename.match(/[^/\\]\.([^./\\]+)$/);
    if (!match) return MISSING;
    return match[1];
  python: |
    suffix = Path(filename).suffix
    if not suffix:
        return MISSING
    return suffix[1:]
  examples: [{in: [notes.tar.gz], out: gz}, {in: [Makefile], out: ""}, {in: [".bashrc"], out: ""}]
  knobs:
    with_dot:
      phrases: ["(with|include) [leading] (dot|period)"]
      javascript: {"match[1]": "`.${match[1]}`"}
      python: {"suffix[1:]": suffix}
      examples: [{in: [a.txt], out: ".txt"}]

- id: path.remove_extension
  title: the file name without its extension
  name: remove_extension
  params: {filename: str}
  returns: str
  phrases: ["(<remove>|without) [file] extension"]
  about: filename file name
  holds: ["only last [one|extension]"]
  javascript: 'filename.replace(/(?<=[^/\\])\.[^./\\]*$/, "")'
  python: "os.path.splitext(filename)[0]"
  examples: [{in: [notes.tar.gz], out: notes.tar}, {in: [".bashrc"], out: ".bashrc"}]

- id: path.change_extension
  title: the file name with another extension
  name: change_extension
  params: {filename: str, extension: str}
  returns: str
  phrases: ["(change|replace|swap) [file] extension [of (filename|file name|path)] [(to|with) {extension:arg}]"]
  about: filename new
  javascript: '`${filename.replace(/(?<=[^/\\])\.[^./\\]*$/, "")}.${extension.replace(/^\./, "")}`'
  python: 'os.path.splitext(filename)[0] + "." + extension.lstrip(".")'
  examples: [{in: [a.txt, md], out: a.md}]

- id: path.basename
  title: the file name in a path
  name: file_name
  params: {file_path: str}
  returns: str
  phrases:
    - "(filename|file name) (from|of|out of) [full|file] path"
    - "(basename|base name)"
    - "(filename|file name) ... (from|of|out of) [full|file] path"
  holds: ["(forward and back slash|windows (and|or) unix)", "(with|include) extension"]
  javascript: 'filePath.split(/[/\\]/).at(-1)'
  python: 're.split(r"[/\\]", file_path)[-1]'
  examples: [{in: ["/home/a/b.txt"], out: b.txt}]
  knobs:
    stem:
      phrases: ["(without|minus|no) extension"]
      javascript: {".at(-1)": '.at(-1).replace(/(?<=.)\.[^.]*$/, "")'}
      python: {"*": 'Path(file_path.replace("\\", "/")).stem'}
      examples: [{in: ["/a/b.txt"], out: b}]

- id: path.dirname
  title: the folder of a path
  name: parent_folder
  params: {file_path: str}
  returns: str
  phrases: ["[parent] <folder> [name|part] (of|from) [file] path", dirname]
  javascript: 'filePath.match(/^(.+)\/[^/]/)?.[1] ?? (filePath.startsWith("/") ? "/" : ".")'
  python: str(Path(file_path).parent)
  examples: [{in: ["/a/b/c.txt"], out: "/a/b"}, {in: [c.txt], out: "."}]

- id: path.has_extension
  title: whether the file has one of the extensions
  name: has_extension
  params: {filename: str, extensions: "list[str]"}
  returns: bool
  phrases:
    - "(have|end (in|with)) (allowed|one of [given|allowed]|any of [given|allowed]) [file] extension"
    - "[file] extension be (allowed|in [allowed] <list>)"
  about: filename file
  holds: ["<ignoring_case>"]
  javascript: 'extensions.some((extension) => filename.toLowerCase().endsWith(`.${extension.toLowerCase().replace(/^\./, "")}`))'
  python: 'filename.lower().endswith(tuple("." + extension.lower().lstrip(".") for extension in extensions))'
  examples: [{in: [a.PNG, [png, ".jpg"]], out: true}, {in: [apng, [png]], out: false}]

- id: path.is_image
  title: whether the file name is an image's
  name: is_image
  params: {filename: str}
  returns: bool
  phrases: ["(filename|file name|file) be image [file]", have image extension]
  about: extension
  holds: ["<ignoring_case>"]
  assumes: png, jpg, jpeg, gif, webp, svg and bmp count
  javascript: '/\.(png|jpe?g|gif|webp|svg|bmp)$/i.test(filename)'
  python: 'filename.lower().endswith((".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp"))'
  examples: [{in: [a.JPG], out: true}, {in: [a.txt], out: false}]

- id: path.sanitize
  title: the file name with illegal characters replaced
  name: sanitize_filename
  names: safe_filename clean_filename
  params: {filename: str}
  returns: str
  phrases:
    - "(sanitize|clean) (filename|file name)"
    - "safe (filename|file name)"
    - "replace (illegal|invalid|unsafe) character (in|from) (filename|file name)"
    - "make (filename|file name) safe"
  about: windows safe
  holds: [with underscore, "replace (illegal|invalid|unsafe|forbidden) character [with underscore]"]
  assumes: illegal characters become underscores
  says: characters that Windows does not allow become underscores; illegal or unsafe characters
  javascript: 'filename.replace(/[<>:"/\\|?*\x00-\x1f]/g, "_").replace(/^ +|[. ]+$/g, "")'
  python: 're.sub(r''[<>:"/\\|?*\x00-\x1f]'', "_", filename).lstrip(" ").rstrip(". ")'
  examples: [{in: ["a/b:c.txt"], out: a_b_c.txt}]

- id: ip.to_number
  title: the IPv4 address as a number
  name: ip_to_int
  params: {address: str}
  returns: int
  phrases: ["(ip|ipv4) [address] [string] <into> [32 bit] (integer|int|number)"]
  inverse: ip.from_number
  javascript: 'address.split(".").reduce((total, part) => total * 256 + Number(part), 0)'
  python: 'int.from_bytes(bytes(map(int, address.split("."))), "big")'
  examples: [{in: ["192.0.2.1"], out: 3221225985}]

- id: ip.from_number
  title: the number as an IPv4 address
  name: int_to_ip
  params: {n: int}
  returns: str
  phrases: ["[32 bit] (integer|int|number) <into> (ip|ipv4) [address] [string]"]
  inverse: ip.to_number
  javascript: '[24, 16, 8, 0].map((shift) => (n >>> shift) & 255).join(".")'
  python: '".".join(map(str, n.to_bytes(4, "big")))'
  examples: [{in: [3221225985], out: "192.0.2.1"}]
