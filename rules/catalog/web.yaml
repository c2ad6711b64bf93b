# Pages, routes, addresses and servers.

- id: web.page_links
  title: the page numbers to show, with "..." where some are skipped
  name: page_links
  names: page_numbers pagination_range page_buttons pagination_items visible_pages pager page_list
  params: {current: int, total: int, around: int}
  defaults: {around: 1}
  returns: "list[any]"
  phrases: ["(page (number|link|button)|pagination|pager) ... (\"...\"|ellipsis|ellipses|dots)"]
  about: page number pager pagination array current total button link dot ellipsis side neighbour gap string search result
  says: always the first and last page, the current one and one either side of it; its neighbours; the string "..." wherever any pages are skipped; gaps; no duplicates; always include page 1 and the last page; the current page with one neighbour each side; no duplicate page numbers near the ends; "..." for each gap; plus the current page and one either side; even if it is just one page
  javascript: |
    const pages = [1];
    const show = (page) => {
      if (page > pages.at(-1) + 1) pages.push("...");
      pages.push(page);
    };
    for (
      let page = Math.max(2, current - around);
      page <= Math.min(total - 1, current + around);
      page++
    )
      show(page);
    if (total > 1) show(total);
    return total > 0 ? pages : [];
  python: |
    shown = sorted(
        p for p in {1, total, *range(current - around, current + around + 1)} if 1 <= p <= total
    )
    pages = shown[:1]
    for before, page in pairwise(shown):
        pages += ["...", page] if page > before + 1 else [page]
    return pages
  examples: [{in: [5, 10, 1], out: [1, "...", 4, 5, 6, "...", 10]}, {in: [1, 1, 1], out: [1]}]

- id: web.page_window
  title: a run of page numbers around the current one
  name: page_window
  names: pages_around
  params: {current: int, total: int, size: int}
  defaults: {size: 5}
  returns: "list[int]"
  phrases: ["(window of|{size:arg}) page number (around|centered on) current [page|one]"]
  about: page number pager pagination array current total button
  says: centred where possible; shifted at the ends to stay between 1 and total; fewer if there are fewer pages; at most size pages; never below 1 or above total
  javascript: |
    const first = Math.max(1, Math.min(current - Math.floor(size / 2), total - size + 1));
    return Array.from({ length: Math.min(size, total) }, (_, i) => first + i);
  python: |
    first = max(1, min(current - size // 2, total - size + 1))
    return list(range(first, first + min(size, total)))
  examples: [{in: [9, 10, 5], out: [6, 7, 8, 9, 10]}]

- id: web.showing
  title: which results a page shows, as "Showing 11-20 of 45"
  name: showing_range
  names: results_label page_summary showing_text range_label
  params: {page: int, page_size: int, total: int}
  returns: str
  phrases: ["showing {number} (-|to) {number} of {number}"]
  about: page total size result label string
  says: pages start at 1; the last page may be shorter
  javascript: |
    const last = Math.min(total, page * pageSize);
    return `Showing ${Math.min(last, (page - 1) * pageSize + 1)}-${last} of ${total}`;
  python: |
    last = min(total, page * page_size)
    return f"Showing {min(last, (page - 1) * page_size + 1)}-{last} of {total}"
  examples: [{in: [2, 10, 45], out: Showing 11-20 of 45}]

- id: web.offset
  title: how many items come before a page
  name: page_offset
  params: {page: int, page_size: int}
  returns: int
  phrases: ["[sql] offset (for|from|of) page [number]"]
  says: pages start at 1
  javascript: "Math.max(0, page - 1) * pageSize"
  python: "max(0, page - 1) * page_size"
  examples: [{in: [3, 10], out: 20}]

- id: web.route
  title: "the :params of a route pattern in a path"
  name: match_route
  names: extract_params
  params: {pattern: str, path: str}
  returns: "dict[str]"
  phrases: ["match [url] (route|path) pattern", match route]
  about: route pattern path param segment object url
  says: "like /users/:id against a path; returns the params as an object; null if it does not match; a trailing slash is ignored; values are decoded strings; the number of segments must be the same"
  missing: {when: ["(do not|not|no) match"]}
  javascript: |
    const [wanted, given] = [pattern, path.split("?")[0]].map((text) =>
      text.split("/").filter(Boolean),
    );
    if (wanted.length !== given.length) return MISSING;
    const params = {};
    for (const [i, part] of wanted.entries()) {
      if (part.startsWith(":")) params[part.slice(1)] = decodeURIComponent(given[i]);
      else if (part !== given[i]) return MISSING;
    }
    return params;
  python: |
    wanted, given = (re.findall("[^/]+", text) for text in (pattern, path.partition("?")[0]))
    if len(wanted) != len(given):
        return MISSING
    params = {}
    for part, value in zip(wanted, given):
        if part.startswith(":"):
            params[part[1:]] = unquote(value)
        elif part != value:
            return MISSING
    return params
  examples: [{in: ["/u/:id", "/u/7"], out: {id: "7"}}, {in: ["/u/:id", "/x/7"], out: null}]

- id: web.fill_route
  title: "a route pattern with its :params filled in"
  name: build_path
  names: fill_route
  params: {pattern: str, params: "dict[any]"}
  returns: str
  phrases: ["fill [in] [=params (in|of)] (route|path) (pattern|template|param)"]
  about: route pattern param path url
  says: "like /users/:id; values are URL encoded; an error if one is missing"
  javascript: |
    return pattern.replace(/:([A-Za-z_]\w*)/g, (_, name) => {
      if (params[name] == null) throw new Error(`missing parameter: ${name}`);
      return encodeURIComponent(params[name]);
    });
  python: "re.sub(r\":([A-Za-z_]\\w*)\", lambda match: quote(str(params[match[1]]), safe=\"\"), pattern)"
  examples: [{in: ["/u/:id", {id: a b}], out: "/u/a%20b"}]

- id: web.breadcrumbs
  title: each part of a path, with the path up to it
  name: breadcrumbs
  names: path_to_breadcrumbs
  params: {path: str}
  returns: "list[record]"
  phrases: ["=breadcrumbs", "breadcrumb (trail|list)"]
  about: path segment url label href crumb
  says: from a url path; a list of { label, href }; the label is the segment and href the cumulative path; empty segments and trailing slashes are ignored
  javascript: |
    const parts = path.split("/").filter(Boolean);
    return parts.map((label, i) => ({ label, href: `/${parts.slice(0, i + 1).join("/")}` }));
  python: |
    parts = [part for part in path.split("/") if part]
    return [{"label": part, "href": "/" + "/".join(parts[: i + 1])} for i, part in enumerate(parts)]
  examples: [{in: ["/a/b/"], out: [{label: a, href: "/a"}, {label: b, href: "/a/b"}]}]
  knobs:
    name_path:
      phrases: ["name [,|and] path"]
      javascript: {"{ label, href:": "{ name: label, path:"}
      python: {"\"label\"": "\"name\"", "\"href\"": "\"path\""}
      examples: [{in: ["/a"], out: [{name: a, path: "/a"}]}]

- id: web.parent_paths
  title: every leading part of a path
  name: parent_paths
  names: path_prefixes cumulative_paths ancestor_paths
  params: {path: str}
  returns: "list[str]"
  phrases: ["(=all|=every) (prefix|parent|ancestor) [path] of path", "cumulative =paths"]
  says: from the top down; including the path itself
  javascript: |
    const parts = path.split("/").filter(Boolean);
    return parts.map((_, i) => (path.startsWith("/") ? "/" : "") + parts.slice(0, i + 1).join("/"));
  python: |
    parts = [part for part in path.split("/") if part]
    root = "/" if path.startswith("/") else ""
    return [root + "/".join(parts[: i + 1]) for i in range(len(parts))]
  examples: [{in: ["/a/b"], out: ["/a", "/a/b"]}]

- id: web.normalize_path
  title: a path with . and .. resolved and single slashes
  name: normalize_path
  names: simplify_path resolve_dots
  params: {path: str}
  returns: str
  phrases: ["(normalize|simplify) [unix|file] path"]
  about: path dot slash string
  says: resolves . and .. segments; collapses repeated slashes; no trailing slash; never above the root
  javascript: |
    const root = path.startsWith("/") ? "/" : "";
    const parts = [];
    for (const part of path.split("/")) {
      if (part === ".." && (root || (parts.length > 0 && parts.at(-1) !== ".."))) parts.pop();
      else if (part && part !== ".") parts.push(part);
    }
    return root + parts.join("/") || ".";
  python: "posixpath.normpath(re.sub(\"/+\", \"/\", path))"
  examples: [{in: ["/a//b/../c/."], out: "/a/c"}]

- id: web.common_path
  title: the deepest folder that paths share
  name: common_directory
  names: common_path common_parent
  params: {paths: "list[str]"}
  returns: str
  phrases: ["common [parent] (directory|folder|path) of"]
  says: whole segments only
  javascript: |
    const [first = [], ...rest] = paths.map((each) => each.split("/"));
    const end = first.findIndex((part, i) => rest.some((parts) => parts[i] !== part));
    return (end === -1 ? first : first.slice(0, end)).join("/") || (end > 0 ? "/" : "");
  python: "posixpath.commonpath(paths) if paths else \"\""
  examples: [{in: [["/a/bc/d", "/a/b/e"]], out: "/a"}]

- id: web.file_suffix
  title: a file name with text added before its extension
  name: add_filename_suffix
  names: add_suffix_before_extension
  params: {filename: str, suffix: str}
  returns: str
  phrases: ["(add|insert) (suffix|text) before [file] extension"]
  about: filename extension suffix
  says: the last extension; appended if there is none
  javascript: "filename.replace(/(?<=[^/\\\\])\\.[^./\\\\]+$|$/, (extension) => suffix + extension)"
  python: |
    stem, extension = os.path.splitext(filename)
    return stem + suffix + extension
  examples: [{in: [a.b.png, _small], out: a.b_small.png}]

- id: web.mime
  title: the media type of a file name, by its extension
  name: mime_type
  names: content_type guess_mime_type
  params: {filename: str}
  returns: str
  phrases: ["(mime|content) type (of|for|from) [file] (name|filename|extension|file)"]
  about: filename extension type
  says: case insensitive; "application/octet-stream" for unknown ones
  javascript: |
    const types = new Map(
      Object.entries({
        html: "text/html",
        css: "text/css",
        js: "text/javascript",
        txt: "text/plain",
        csv: "text/csv",
        json: "application/json",
        pdf: "application/pdf",
        zip: "application/zip",
        png: "image/png",
        jpg: "image/jpeg",
        jpeg: "image/jpeg",
        gif: "image/gif",
        webp: "image/webp",
        svg: "image/svg+xml",
        mp3: "audio/mpeg",
        mp4: "video/mp4",
      }),
    );
    return types.get(/\.(\w+)$/.exec(filename.toLowerCase())?.[1]) ?? "application/octet-stream";
  python: "mimetypes.guess_type(filename)[0] or \"application/octet-stream\""
  examples: [{in: [a.PNG], out: image/png}]

- id: web.youtube
  title: the video id of a YouTube link
  name: youtube_id
  names: youtube_video_id extract_video_id extract_youtube_id
  params: {url: str}
  returns: str
  phrases: ["[video] id (from|of|out of) youtube (link|url)", "youtube [video] id"]
  about: video id link url youtube
  says: both the youtu.be and the watch?v= kind; embed and shorts too; extra parameters are ignored
  missing: {when: ["<none_found>", "[it] be not youtube [link|url]"]}
  javascript: |
    const match = /(?:youtu\.be\/|youtube\.com\/(?:watch\?(?:.*&)?v=|embed\/|shorts\/))([\w-]+)/.exec(
      url,
    );
    if (!match) return MISSING;
    return match[1];
  python: |
    match = re.search(
        r"(?:youtu\.be/|youtube\.com/(?:watch\?(?:.*&)?v=|embed/|shorts/))([\w-]+)", url
    )
    if not match:
        return MISSING
    return match[1]
  examples: [{in: ["youtu.be/abcdefghijk?t=1"], out: abcdefghijk}]

- id: web.tracking
  title: an address without its utm_ parameters
  name: strip_tracking_params
  names: remove_utm remove_tracking_params strip_utm
  params: {url: str}
  returns: str
  phrases: ["(<remove>|strip) [=all] (utm|utm_|tracking) [tracking] [query] (parameter|param)"]
  about: url parameter query link
  says: those that start with utm_; other parameters and the hash or fragment are kept; no dangling ?
  javascript: |
    return url.replace(/^([^?#]*)\?([^#]*)/, (_, base, query) => {
      const kept = query.split("&").filter((pair) => pair && !pair.startsWith("utm_"));
      return kept.length > 0 ? `${base}?${kept.join("&")}` : base;
    });
  python: |
    parts = urlsplit(url)
    kept = [pair for pair in parts.query.split("&") if pair and not pair.startswith("utm_")]
    return urlunsplit(parts._replace(query="&".join(kept)))
  examples: [{in: ["https://a.test/x?utm_source=n&id=1#t"], out: "https://a.test/x?id=1#t"}]

- id: web.same_origin
  title: whether two addresses share a scheme, host and port
  name: is_same_origin
  params: {first: str, second: str}
  returns: bool
  phrases: [same origin]
  says: two urls; protocol, host and port; default ports count
  javascript: "new URL(first).origin === new URL(second).origin"
  python: |
    def origin(url):
        parts = urlsplit(url)
        return (
            parts.scheme,
            parts.hostname,
            parts.port or {"http": 80, "https": 443}.get(parts.scheme),
        )

    return origin(first) == origin(second)
  examples:
    - {in: ["https://a.test/x", "https://a.test:443"], out: true}
    - {in: ["http://a.test", "https://a.test"], out: false}

- id: web.absolute
  title: whether an address starts with a scheme
  name: is_absolute_url
  params: {url: str}
  returns: bool
  phrases: [url be absolute]
  javascript: "/^[a-z][a-z\\d+.-]*:/i.test(url)"
  python: bool(urlsplit(url).scheme)
  examples: [{in: ["https://a.test"], out: true}, {in: ["/a"], out: false}]

- id: web.resolve
  title: a relative address made absolute
  name: resolve_url
  names: to_absolute_url absolute_url
  params: {base: str, relative: str}
  returns: str
  phrases: ["(resolve relative (url|link)|relative (url|link) <into> absolute [one|url])"]
  says: against a base url; absolute ones stay
  javascript: "new URL(relative, base).href"
  python: "urljoin(base, relative)"
  examples: [{in: ["https://a.test/x/y", "../z"], out: "https://a.test/z"}]

- id: web.safe_redirect
  title: whether a redirect's target is a path on the same site
  name: is_safe_redirect
  names: is_local_url is_local_path
  params: {target: str}
  returns: bool
  phrases: ["(safe|open) redirect"]
  says: only relative paths that start with a single slash; not // or backslashes or other hosts
  javascript: "/^\\/(?!\\/)[^\\\\\\x00-\\x1f]*$/.test(target)"
  python: "bool(re.fullmatch(r\"/(?!/)[^\\\\\\x00-\\x1f]*\", target))"
  examples: [{in: ["/home"], out: true}, {in: ["//a.test"], out: false}]

- id: web.cidr
  title: whether an IPv4 address is in a CIDR range
  name: ip_in_cidr
  names: is_ip_in_range ip_in_subnet in_subnet cidr_contains ip_in_network
  params: {ip: str, cidr: str}
  returns: bool
  phrases: ["(ip|ip address|ipv4 address) be (in|inside|within) (cidr|subnet|network) [range|block]"]
  about: ip address range network subnet ipv4
  says: like 10.20.0.0/16
  javascript: |
    const toNumber = (address) => address.split(".").reduce((n, part) => n * 256 + Number(part), 0);
    const [network, bits = 32] = cidr.split("/");
    const size = 2 ** (32 - bits);
    return Math.floor(toNumber(ip) / size) === Math.floor(toNumber(network) / size);
  python: "ipaddress.ip_address(ip) in ipaddress.ip_network(cidr, strict=False)"
  examples: [{in: ["10.20.3.4", "10.20.0.0/16"], out: true}, {in: ["10.21.0.1", "10.20.0.0/16"], out: false}]

- id: web.private_ip
  title: whether an IPv4 address is in a private range
  name: is_private_ip
  params: {ip: str}
  returns: bool
  phrases: ["(ip|ip address|ipv4 address) be private"]
  about: ip address range
  says: "10.x, 172.16 to 172.31 and 192.168; RFC 1918"
  javascript: |
    const [a, b] = ip.split(".").map(Number);
    return a === 10 || (a === 172 && b >= 16 && b <= 31) || (a === 192 && b === 168);
  python: |
    a, b, _, _ = map(int, ip.split("."))
    return a == 10 or (a == 172 and 16 <= b <= 31) or (a, b) == (192, 168)
  examples: [{in: ["172.20.0.1"], out: true}, {in: ["172.32.0.1"], out: false}]

- id: web.netmask
  title: a prefix length as a dotted subnet mask
  name: prefix_to_netmask
  names: cidr_to_netmask subnet_mask
  params: {bits: int}
  returns: str
  phrases: ["(prefix [length]|cidr) <into> [dotted] (subnet mask|netmask)"]
  javascript: |
    return [0, 8, 16, 24]
      .map((start) => 256 - 2 ** (8 - Math.max(0, Math.min(8, bits - start))))
      .join(".");
  python: "str(ipaddress.ip_network(f\"0.0.0.0/{bits}\").netmask)"
  examples: [{in: [20], out: "255.255.240.0"}]

- id: web.sort_ips
  title: IPv4 addresses in numeric order
  name: sort_ips
  names: sort_ip_addresses
  params: {addresses: "list[str]"}
  returns: "list[str]"
  phrases: ["sort [<list> of] (ip|ipv4) [address]"]
  about: ip address string list
  says: numerically, not as strings
  javascript: "[...addresses].sort((a, b) => a.localeCompare(b, \"en\", { numeric: true }))"
  python: "sorted(addresses, key=ipaddress.ip_address)"
  examples: [{in: [["10.0.0.10", "10.0.0.9"]], out: ["10.0.0.9", "10.0.0.10"]}]

- id: web.permissions
  title: permission bits as rwx letters
  name: mode_to_string
  names: octal_to_rwx permissions_to_string format_permissions
  params: {mode: int}
  returns: str
  phrases: ["(octal|permission|mode|{any}) <into> (rwx [string]|\"rwxr-xr--\"|\"rwxr-xr-x\"|symbolic)"]
  says: unix file permissions, like ls; nine characters
  javascript: "[...\"rwxrwxrwx\"].map((letter, i) => (mode & (256 >> i) ? letter : \"-\")).join(\"\")"
  python: "\"\".join(letter if mode & (256 >> i) else \"-\" for i, letter in enumerate(\"rwxrwxrwx\"))"
  examples: [{in: [492], out: rwxr-xr--}]

- id: web.backoff
  title: a delay that doubles with each attempt, up to a cap
  name: backoff_delay
  names: retry_delay exponential_backoff_delay
  params: {attempt: int, base: num, cap: num}
  returns: num
  phrases: ["(backoff|retry) delay for [given] attempt"]
  about: attempt delay base max cap second ms retry
  holds: ["[attempt] (start|count) (at|from) 0"]
  says: base times 2 to the power of attempt; doubles each time; capped at max; no jitter; never more than the cap
  assumes: attempts are counted from zero
  javascript: "Math.min(cap, base * 2 ** attempt)"
  python: "min(cap, base * 2**attempt)"
  examples: [{in: [3, 100, 500], out: 500}, {in: [0, 100, 500], out: 100}]
  knobs:
    from_one:
      phrases: ["[attempt] (start|count|begin) (at|from) 1", first attempt be 1, "1 based"]
      javascript: {"** attempt": "** (attempt - 1)"}
      python: {"2**attempt": "2 ** (attempt - 1)"}
      examples: [{in: [1, 100, 500], out: 100}]

- id: web.cron
  title: whether a time matches a five-field cron expression
  name: cron_matches
  names: matches_cron
  params: {expression: str, moment: datetime}
  returns: bool
  phrases: ["(datetime|date|time) match [5|five] [field] cron expression"]
  holds: ["\"*\"", "* / n"]
  says: five fields; *, lists, ranges and */n steps; Sunday is 0 or 7
  javascript: |
    const matches = (field, value, low, high) =>
      field.split(",").some((part) => {
        const [span, step] = part.split("/");
        const [first, last = step ? high : first] =
          span === "*" ? [low, high] : span.split("-").map(Number);
        return value >= first && value <= last && (value - first) % (step ?? 1) === 0;
      });
    const [minute, hour, day, month, weekday] = expression.trim().split(/\s+/);
    const onDay = matches(day, moment.getDate(), 1, 31);
    const onWeekday = [moment.getDay(), moment.getDay() || 7].some((n) => matches(weekday, n, 0, 7));
    return (
      matches(minute, moment.getMinutes(), 0, 59) &&
      matches(hour, moment.getHours(), 0, 23) &&
      matches(month, moment.getMonth() + 1, 1, 12) &&
      (day[0] === "*" || weekday[0] === "*" ? onDay && onWeekday : onDay || onWeekday)
    );
  python: |
    def values(field, low, high):
        found = set()
        for part in field.split(","):
            span, _, step = part.partition("/")
            first, _, last = (f"{low}-{high}" if span == "*" else span).partition("-")
            found.update(
                range(int(first), int(last or (high if step else first)) + 1, int(step or 1))
            )
        return found

    minute, hour, day, month, weekday = expression.split()
    days = [
        moment.day in values(day, 1, 31),
        moment.isoweekday() % 7 in {n % 7 for n in values(weekday, 0, 7)},
    ]
    return (
        moment.minute in values(minute, 0, 59)
        and moment.hour in values(hour, 0, 23)
        and moment.month in values(month, 1, 12)
        and (all(days) if "*" in (day[0], weekday[0]) else any(days))
    )
  examples:
    - {in: ["*/15 9-17 * * 1-5", "2024-05-14T10:30:00"], out: true}
    - {in: ["0 * * * 0", "2024-05-14T10:00:00"], out: false}

- id: web.topic
  title: whether an MQTT topic matches a filter
  name: topic_matches
  names: mqtt_match
  params: {pattern: str, topic: str}
  returns: bool
  phrases: ["mqtt topic (match|filter)"]
  says: "+ matches one level and # matches the rest"
  javascript: |
    const levels = topic.split("/");
    const wanted = pattern.split("/");
    for (const [i, level] of wanted.entries()) {
      if (level === "#") return true;
      if (i >= levels.length || (level !== "+" && level !== levels[i])) return false;
    }
    return wanted.length === levels.length;
  python: |
    for wanted, level in zip_longest(pattern.split("/"), topic.split("/")):
        if wanted == "#":
            return True
        if level is None or wanted not in ("+", level):
            return False
    return True
  examples: [{in: [a/+/t, a/b/t], out: true}, {in: [a/+, a/b/t], out: false}]

- id: web.permission
  title: whether a permission is granted, by name or by a wildcard
  name: has_permission
  params: {granted: "list[str]", needed: str}
  returns: bool
  phrases: [permission ... wildcard]
  about: permission string wildcard list
  holds: ["{quoted} (cover|grant) everything"]
  says: "\"*\" grants everything; \"tickets:*\" grants everything under that prefix; an exact match or a wildcard; \"billing:*\" covers everything in billing; \"*\" covers everything"
  javascript: |
    return granted.some((own) =>
      own.endsWith("*") ? needed.startsWith(own.slice(0, -1)) : own === needed,
    );
  python: |
    return any(
        needed.startswith(own[:-1]) if own.endswith("*") else own == needed for own in granted
    )
  examples: [{in: [["t:*"], "t:edit"], out: true}, {in: [["t:read"], "t:edit"], out: false}]

- id: web.rollout
  title: whether a user is in a feature's percentage rollout
  name: in_rollout
  names: is_enabled is_in_rollout
  params: {user_id: any, flag: str, percent: num}
  returns: bool
  phrases: ["(feature flag|percentage|percent|gradual) rollout"]
  says: stable or deterministic across restarts; by a hash of the user id and flag; 0 is nobody and 100 everybody
  javascript: |
    return (
      nodeCrypto.createHash("sha256").update(`${flag}:${userId}`).digest().readUInt32BE(0) % 100 <
      percent
    );
  python: |
    digest = hashlib.sha256(f"{flag}:{user_id}".encode()).digest()
    return int.from_bytes(digest[:4], "big") % 100 < percent
  examples: [{in: [1, a, 100], out: true}, {in: [1, a, 0], out: false}]

- id: web.hmac
  title: the HMAC-SHA256 of a message, in hex
  name: hmac_sha256
  names: sign_payload hmac_signature sign sign_webhook
  params: {secret_key: str, message: str}
  returns: str
  phrases: ["hmac [sha256|sha 256] [signature]", hex hmac sha256]
  about: webhook secret body payload hex signature string
  says: a hex digest; signs a payload with a secret key; both are strings
  javascript: "nodeCrypto.createHmac(\"sha256\", secretKey).update(message).digest(\"hex\")"
  python: "hmac.new(secret_key.encode(), message.encode(), hashlib.sha256).hexdigest()"
  examples: [{in: [k, m], out: b60090e3052297aeb5a080889ce2fc4bca957e756faeb4df7d31800ca1e771ec}]

- id: web.string_hash
  title: a stable 32-bit hash of a text, not for security
  name: hash_string
  names: djb2 hash_code
  params: {text: str}
  returns: int
  phrases: ["(simple|non cryptographic|djb2) [string] hash"]
  about: string number integer
  says: deterministic; an unsigned 32 bit integer; the same string gives the same number
  javascript: "[...text].reduce((hash, char) => (hash * 33 + char.codePointAt(0)) >>> 0, 5381)"
  python: "reduce(lambda total, char: (total * 33 + ord(char)) % 2**32, text, 5381)"
  examples: [{in: [a], out: 177670}]

- id: web.selection
  title: "\"all\", \"some\" or \"none\", for a select-all checkbox"
  name: select_all_state
  params: {ids: "list[any]", selected: "set[any]"}
  returns: str
  phrases: [select all checkbox]
  says: "\"all\", \"some\" or \"none\"; the row ids and a Set of selected ids; no rows is \"none\""
  javascript: |
    const chosen = new Set(selected);
    const count = ids.filter((id) => chosen.has(id)).length;
    return count === 0 ? "none" : count === ids.length ? "all" : "some";
  python: |
    count = sum(item in selected for item in ids)
    return "none" if count == 0 else "all" if count == len(ids) else "some"
  examples: [{in: [[1, 2], [1]], out: some}]

- id: web.visible_rows
  title: the first and last row that a scrolled list shows
  name: visible_range
  names: virtual_range
  params: {scroll_top: num, row_height: num, viewport_height: num, row_count: int, overscan: int}
  defaults: {overscan: 0}
  returns: "tuple[int]"
  phrases: ["first and last (index|row) to render", "virtual (list|scroll) range"]
  says: inclusive; clamped to the rows; with rows of overscan
  javascript: |
    return [
      Math.max(0, Math.floor(scrollTop / rowHeight) - overscan),
      Math.min(rowCount - 1, Math.ceil((scrollTop + viewportHeight) / rowHeight) - 1 + overscan),
    ];
  python: |
    first = int(scroll_top // row_height) - overscan
    last = math.ceil((scroll_top + viewport_height) / row_height) - 1 + overscan
    return max(0, first), min(row_count - 1, last)
  examples: [{in: [100, 20, 100, 50, 0], out: [5, 9]}]

- id: web.shortcut
  title: whether a keyboard event is a shortcut such as ctrl+shift+k
  name: matches_shortcut
  names: is_hotkey
  params: {event: any, shortcut: str}
  returns: bool
  phrases: ["(keyboardevent|keyboard event|key event) match (shortcut|hotkey) [string]"]
  says: like "ctrl+shift+k"; case insensitive; ctrl, shift, alt and meta must match exactly
  javascript: |
    const parts = shortcut
      .toLowerCase()
      .replace("cmd", "meta")
      .split("+")
      .map((part) => part.trim());
    return (
      event.key.toLowerCase() === parts.at(-1) &&
      ["ctrl", "shift", "alt", "meta"].every(
        (name) => Boolean(event[`${name}Key`]) === parts.includes(name),
      )
    );
  examples: [{in: [{key: K, ctrlKey: true}, ctrl+k], out: true}, {in: [{key: k}, ctrl+k], out: false}]
