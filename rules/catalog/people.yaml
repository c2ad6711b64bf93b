# Contacts, messages and accounts.

- id: people.by_domain
  title: email addresses by their domains
  name: group_by_domain
  names: group_emails_by_domain
  params: {emails: "list[str]"}
  returns: "dict[list[str]]"
  phrases: ["(email [address]) ... group [them] by domain", "group email [address] by domain"]
  says: domains are lowercased; keeps the order
  javascript: |
    const groups = new Map();
    for (const email of emails) {
      const domain = email.split("@").at(-1).toLowerCase();
      groups.set(domain, [...(groups.get(domain) ?? []), email]);
    }
    return Object.fromEntries(groups);
  python: |
    groups = {}
    for email in emails:
        groups.setdefault(email.rpartition("@")[2].lower(), []).append(email)
    return groups
  examples: [{in: [["a@X.test"]], out: {x.test: ["a@X.test"]}}]

- id: people.count_domains
  title: how many email addresses each domain has
  name: count_domains
  params: {emails: "list[str]"}
  returns: "dict[int]"
  phrases: ["<count> email [address] (per|by) domain"]
  says: domains are lowercased
  javascript: |
    const counts = new Map();
    for (const email of emails) {
      const domain = email.split("@").at(-1).toLowerCase();
      counts.set(domain, (counts.get(domain) ?? 0) + 1);
    }
    return Object.fromEntries(counts);
  python: "dict(Counter(email.rpartition(\"@\")[2].lower() for email in emails))"
  examples: [{in: [["a@X.test", "b@x.test"]], out: {x.test: 2}}]

- id: people.recipients
  title: the distinct addresses in pasted text, in lower case
  name: parse_recipients
  names: parse_emails split_emails parse_email_list parse_invites
  params: {text: str}
  returns: "list[str]"
  phrases: ["(address|email) ... separate by comma [,] [or|and] semicolon"]
  about: paste address email invite box array
  says: separated by commas, semicolons, spaces or new lines; lowercased; no blanks; no repeats or duplicates; the original order
  javascript: "[...new Set(text.toLowerCase().match(/[^\\s,;]+/g))]"
  python: "list(dict.fromkeys(re.findall(r\"[^\\s,;]+\", text.lower())))"
  examples: [{in: ["A@b.c; a@b.c,\nd@e.f"], out: ["a@b.c", "d@e.f"]}]

- id: people.reply
  title: an email's text without the quoted thread
  name: strip_quoted_reply
  names: strip_quoted_text remove_quoted_reply extract_reply
  params: {body: str}
  returns: str
  phrases: ["(<remove>|strip) quoted (part|text|thread|reply) [of email [reply]]"]
  about: email reply body line thread customer ticket
  says: "drops lines starting with \">\"; cuts everything from a line like \"On ... wrote:\" onwards; the rest is stripped or trimmed; returns the rest stripped"
  javascript: |
    return body
      .split(/^On .* wrote:\s*$/m)[0]
      .split(/\r?\n/)
      .filter((line) => !line.startsWith(">"))
      .join("\n")
      .trim();
  python: |
    own = re.split(r"(?m)^On .* wrote:\s*$", body)[0]
    return "\n".join(line for line in own.splitlines() if not line.startswith(">")).strip()
  examples: [{in: ["Hi\n> x\nOn Monday Al wrote:\nold"], out: Hi}]

- id: people.mutual
  title: the friends that two people share, sorted
  name: mutual_friends
  names: common_friends
  params: {friends: "dict[list[str]]", first: str, second: str}
  returns: "list[str]"
  phrases: ["(mutual|common) =friends"]
  about: friend person dict name
  says: a dict of person to their friends; sorted; unknown people have none
  javascript: |
    return [...new Set(friends[first])]
      .filter((name) => [...(friends[second] ?? [])].includes(name))
      .sort();
  python: "sorted(set(friends.get(first, ())) & set(friends.get(second, ())))"
  examples: [{in: [{a: [x, "y"], b: ["y"]}, a, b], out: ["y"]}]

- id: people.suggest
  title: friends of friends, those with most in common first
  name: suggest_friends
  names: friends_of_friends friend_suggestions
  params: {friends: "dict[list[str]]", person: str}
  returns: "list[str]"
  phrases: ["friend of =friends"]
  says: not already friends and not the person themselves; most mutual friends first; ties are alphabetical
  javascript: |
    const own = new Set(friends[person]);
    const counts = new Map();
    for (const name of [...own].flatMap((friend) => [...(friends[friend] ?? [])])) {
      if (name !== person && !own.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a) || a.localeCompare(b));
  python: |
    own = set(friends.get(person, ()))
    counts = Counter(name for friend in own for name in friends.get(friend, ()))
    return sorted(counts.keys() - own - {person}, key=lambda name: (-counts[name], name))
  examples: [{in: [{a: [b], b: [a, c]}, a], out: [c]}]

- id: people.common_manager
  title: the nearest person at or above both of two
  name: common_manager
  names: lowest_common_manager common_ancestor lowest_common_ancestor
  params: {managers: "dict[any]", first: str, second: str}
  returns: str
  phrases: ["(lowest|nearest|closest) common (manager|ancestor|boss) [of two (employee|people)]"]
  says: a dict mapping each person to their boss or parent
  missing: {when: ["<none_found>"]}
  javascript: |
    const above = new Set([first]);
    for (const name of above) if (managers[name] != null) above.add(managers[name]);
    const chain = new Set([second]);
    for (const name of chain) {
      if (above.has(name)) return name;
      if (managers[name] != null) chain.add(managers[name]);
    }
    return MISSING;
  python: |
    def chain(name):
        names = []
        while name is not None and name not in names:
            names.append(name)
            name = managers.get(name)
        return names

    above = chain(first)
    for name in chain(second):
        if name in above:
            return name
    return MISSING
  examples: [{in: [{a: c, b: c}, a, b], out: c}]

- id: people.least_loaded
  title: each task given in turn to whoever has the fewest
  name: assign_to_least_loaded
  params: {tasks: "list[str]", loads: "dict[int]"}
  returns: "dict[str]"
  phrases: ["(assign|hand|give) ... to (whoever have|agent with|person with|worker with) fewest"]
  about: ticket id agent open number dict turn point
  says: in turn; alphabetical on ties; returns task or ticket id to agent; the loads are not changed
  javascript: |
    const counts = { ...loads };
    const names = Object.keys(counts).sort();
    return Object.fromEntries(
      tasks.map((task) => {
        const name = names.reduce((a, b) => (counts[b] < counts[a] ? b : a));
        counts[name]++;
        return [task, name];
      }),
    );
  python: |
    counts, assigned = dict(loads), {}
    for task in tasks:
        assigned[task] = min(counts, key=lambda name: (counts[name], name))
        counts[assigned[task]] += 1
    return assigned
  examples: [{in: [[t1, t2], {b: 0, a: 1}], out: {t1: b, t2: a}}]

- id: people.waitlist
  title: those who have a place, and those who wait
  name: split_waitlist
  params: {names: "list[T]", capacity: int}
  returns: "tuple[list[T]]"
  phrases: ["(confirmed|attending) and (waiting list|waitlist|waitlisted)"]
  about: name list capacity place
  says: first come, first served; in order
  javascript: "[names.slice(0, capacity), names.slice(capacity)]"
  python: "names[:capacity], names[capacity:]"
  examples: [{in: [[a, b], 1], out: [[a], [b]]}]

- id: people.mask_phone
  title: a phone number with all but its last digits hidden, keeping its layout
  name: mask_phone
  names: mask_phone_number
  params: {phone: str, visible: int}
  defaults: {visible: 4}
  returns: str
  phrases: ["(mask|hide) phone number"]
  says: all digits but the last 4 become *; spaces, dashes and other formatting are kept
  javascript: |
    let hidden = phone.replace(/\D/g, "").length - visible;
    return phone.replace(/\d/g, (digit) => (hidden-- > 0 ? "*" : digit));
  python: |
    hidden = len(re.findall(r"\d", phone)) - visible
    return re.sub(r"\d", "*", phone, count=hidden) if hidden > 0 else phone
  examples: [{in: ["555-123-4567", 4], out: "***-***-4567"}]

- id: people.e164
  title: a phone number in international form
  name: to_e164
  names: to_international
  params: {phone: str, country_code: str}
  returns: str
  phrases: ["phone number <into> (e.164|e164|international) [format]"]
  says: spaces, dashes and brackets are removed; a leading 0 becomes the country code; 00 becomes +; numbers that start with + keep their code
  javascript: |
    const digits = phone.replace("(0)", "").replace(/\D/g, "");
    if (phone.trim().startsWith("+")) return `+${digits}`;
    return digits.startsWith("00")
      ? `+${digits.slice(2)}`
      : `+${Number(countryCode)}${digits.replace(/^0/, "")}`;
  python: |
    digits = re.sub(r"\D", "", phone.replace("(0)", ""))
    if phone.strip().startswith("+"):
        return f"+{digits}"
    if digits.startswith("00"):
        return f"+{digits[2:]}"
    return f"+{int(country_code)}{digits.removeprefix('0')}"
  examples: [{in: ["07700 900123", "44"], out: "+447700900123"}]

- id: people.strength
  title: "\"weak\", \"medium\" or \"strong\", by length and kinds of character"
  name: password_strength
  names: rate_password
  params: {password: str}
  returns: str
  phrases: ["rate password [as] weak", password strength ... weak]
  says: "\"weak\", \"medium\" or \"strong\"; by its length and the mix of characters"
  assumes: strong is 12 characters of three kinds, and medium is 8 of two
  javascript: |
    const kinds = [/[a-z]/, /[A-Z]/, /\d/, /[^a-zA-Z\d]/].filter((kind) =>
      kind.test(password),
    ).length;
    if (password.length >= 12 && kinds >= 3) return "strong";
    return password.length >= 8 && kinds >= 2 ? "medium" : "weak";
  python: |
    kinds = sum(
        bool(re.search(kind, password)) for kind in ("[a-z]", "[A-Z]", "[0-9]", "[^a-zA-Z0-9]")
    )
    if len(password) >= 12 and kinds >= 3:
        return "strong"
    return "medium" if len(password) >= 8 and kinds >= 2 else "weak"
  examples: [{in: [abc], out: weak}, {in: [abcdefg1], out: medium}, {in: [Abcdefghijk1], out: strong}]

- id: people.passphrase
  title: random words, joined
  name: passphrase
  names: generate_passphrase
  params: {words: "list[str]", count: int, separator: str}
  defaults: {count: 4, separator: "-"}
  returns: str
  phrases: [passphrase]
  says: made of random words from a list; joined with dashes; secure
  javascript: |
    const picks = crypto.getRandomValues(new Uint32Array(count));
    return Array.from(picks, (n) => words[n % words.length]).join(separator);
  python: separator.join(secrets.choice(words) for _ in range(count))
  examples: [{in: [[a], 2, "-"], out: a-a}]

- id: people.booking_code
  title: a random code with no characters that look alike
  name: booking_reference
  names: booking_code room_code invite_code voucher_code
  params: {length: int}
  defaults: {length: 6}
  returns: str
  phrases:
    - "(booking (reference|code)|(room|invite|voucher|coupon) code)"
    - "[random] code (without|with no) (ambiguous|confusing|lookalike) character"
  says: random uppercase letters and digits; no 0, O, 1 or I, which look alike
  javascript: |
    const picks = crypto.getRandomValues(new Uint8Array(length));
    return Array.from(picks, (n) => "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"[n % 32]).join("");
  python: "\"\".join(secrets.choice(\"ABCDEFGHJKLMNPQRSTUVWXYZ23456789\") for _ in range(length))"
  test: {javascript: "assert(/^[A-HJ-NP-Z2-9]{6}$/.test(f(6)))", python: "assert len(f(6)) == 6"}

- id: people.verify
  title: whether a hex HMAC-SHA256 signature is right
  name: verify_signature
  names: verify_webhook verify_hmac
  params: {secret: str, body: str, signature: str}
  returns: bool
  phrases: ["verify (webhook|hmac) [sha256] signature"]
  says: hex HMAC-SHA256; a constant time comparison
  python: |
    expected = hmac.new(secret.encode(), body.encode(), hashlib.sha256).hexdigest()
    return hmac.compare_digest(expected.encode(), signature.encode())
  examples:
    - {in: [k, m, b60090e3052297aeb5a080889ce2fc4bca957e756faeb4df7d31800ca1e771ec], out: true}
    - {in: [k, m, x], out: false}

- id: people.toggle_reaction
  title: reactions with one user's added or taken away
  name: toggle_reaction
  params: {reactions: "dict[list[any]]", emoji: str, user: any}
  returns: "dict[list[any]]"
  phrases: ["toggle [emoji] reaction"]
  says: maps each emoji to the list of users; adds the user or removes them if already there; an emoji with nobody left is removed; a new object
  javascript: |
    const had = reactions[emoji] ?? [];
    const users = had.includes(user) ? had.filter((other) => other !== user) : [...had, user];
    return Object.fromEntries(
      Object.entries({ ...reactions, [emoji]: users }).filter(([, own]) => own.length > 0),
    );
  python: |
    had = reactions.get(emoji, [])
    users = [other for other in had if other != user] if user in had else [*had, user]
    return {key: own for key, own in (reactions | {emoji: users}).items() if own}
  examples: [{in: [{x: [1]}, x, 1], out: {}}, {in: [{}, x, 1], out: {x: [1]}}]

- id: people.all_tags
  title: every tag that the items have, once each and sorted
  name: all_tags
  names: unique_tags
  params: {items: "list[record]"}
  returns: "list[str]"
  phrases: ["=every tag once", "=all <unique> =tags"]
  about: tag project post array
  says: each has a tags array; each tag once; in alphabetical order; sorted
  javascript: "[...new Set(items.flatMap((item) => item.tags ?? []))].sort((a, b) => a.localeCompare(b))"
  python: "sorted({tag for item in items for tag in item.get(\"tags\", ())})"
  examples: [{in: [[{tags: [js, css]}, {tags: [js]}]], out: [css, js]}]

- id: people.tag_counts
  title: how many items have each tag
  name: count_tags
  names: tag_counts tag_frequency
  params: {items: "list[record]"}
  returns: "dict[int]"
  phrases: ["<count> (item|post|project|article) ... (per|for =each|have =each) tag"]
  about: tag project post array count
  says: each has a tags array; maps each tag to its count
  javascript: |
    const counts = new Map();
    for (const tag of items.flatMap((item) => item.tags ?? []))
      counts.set(tag, (counts.get(tag) ?? 0) + 1);
    return Object.fromEntries(counts);
  python: "dict(Counter(tag for item in items for tag in item.get(\"tags\", ())))"
  examples: [{in: [[{tags: [js, css]}, {tags: [js]}]], out: {js: 2, css: 1}}]

- id: people.with_tags
  title: the items that have all of some tags
  name: filter_by_tags
  names: with_all_tags
  params: {items: "list[record]", tags: "list[str]"}
  returns: "list[record]"
  phrases: ["(have|with) =all [of] [selected|given] =tags"]
  about: tag project post product array
  says: each has a tags array; no tags selected returns everything
  javascript: "items.filter((item) => tags.every((tag) => item.tags?.includes(tag)))"
  python: "[item for item in items if set(tags) <= set(item.get(\"tags\", ()))]"
  examples: [{in: [[{tags: [a, b]}, {tags: [a]}], [a, b]], out: [{tags: [a, b]}]}]
  knobs:
    any_tag:
      phrases: ["(any|at least one) [of] [selected|given] (=tags|tag|them)"]
      javascript: {tags.every(: "tags.length === 0 || tags.some("}
      python:
        "set(tags) <= set(item.get(\"tags\", ()))": "not tags or set(tags) & set(item.get(\"tags\", ()))"
      examples: [{in: [[{tags: [a]}, {tags: [c]}], [a, b]], out: [{tags: [a]}]}]

- id: people.by_tag
  title: the items that have each tag
  name: group_by_tag
  names: index_by_tag
  params: {items: "list[record]"}
  returns: "dict[list[record]]"
  phrases: ["group (item|post|project|article) by tag"]
  says: each has a tags array; an item appears under each of its tags
  javascript: |
    const groups = new Map();
    for (const item of items)
      for (const tag of item.tags ?? []) groups.set(tag, [...(groups.get(tag) ?? []), item]);
    return Object.fromEntries(groups);
  python: |
    groups = {}
    for item in items:
        for tag in item.get("tags", ()):
            groups.setdefault(tag, []).append(item)
    return groups
  examples: [{in: [[{tags: [a]}]], out: {a: [{tags: [a]}]}}]

- id: people.parse_checklist
  title: the text and state of each Markdown task
  name: parse_checklist
  params: {text: str}
  returns: "list[record]"
  phrases: ["parse markdown (checklist|task list|todo list|checkbox)"]
  says: lines like "- [x] text" or "- [ ] text"; { text, done }; other lines are ignored
  javascript: |
    return [...text.matchAll(/^[ \t]*[-*] \[([ xX])\] +(.*\S)/gm)].map(([, mark, task]) => ({
      text: task,
      done: mark !== " ",
    }));
  python: |
    tasks = re.findall(r"(?m)^[ \t]*[-*] \[([ xX])\] +(.*\S)", text)
    return [{"text": task, "done": mark != " "} for mark, task in tasks]
  examples: [{in: ["- [x] a\nhi"], out: [{text: a, done: true}]}]

- id: people.commit
  title: the type, scope and subject of a conventional commit
  name: parse_commit
  names: parse_conventional_commit
  params: {message: str}
  returns: record
  phrases: ["conventional commit [message]"]
  says: "type(scope): subject; the scope is optional and null if missing"
  missing: {when: ["<malformed>"]}
  javascript: |
    const match = /^(\w+)(?:\(([^)]+)\))?!?: (.+)/.exec(message);
    if (!match) return MISSING;
    return { type: match[1], scope: match[2] ?? null, subject: match[3].trim() };
  python: |
    match = re.match(r"(\w+)(?:\(([^)]+)\))?!?: (.+)", message)
    if not match:
        return MISSING
    return {"type": match[1], "scope": match[2], "subject": match[3].strip()}
  examples: [{in: ["fix(ui): a b"], out: {type: fix, scope: ui, subject: a b}}]

- id: people.tickets
  title: the issue keys, such as ABC-123, in a text
  name: extract_ticket_ids
  names: find_issue_keys extract_jira_keys
  params: {text: str}
  returns: "list[str]"
  phrases: ["<pull_out> (jira|ticket|issue) (id|key|reference)"]
  says: like ABC-123; each once, in order
  javascript: "[...new Set(text.match(/\\b[A-Z][A-Z\\d]+-\\d+\\b/g))]"
  python: "list(dict.fromkeys(re.findall(r\"\\b[A-Z][A-Z\\d]+-\\d+\\b\", text)))"
  examples: [{in: ["AB-1, AB-1 and CD-22"], out: [AB-1, CD-22]}]

- id: people.prices
  title: the amounts that follow a currency sign in a text
  name: extract_prices
  names: find_prices extract_amounts
  params: {text: str}
  returns: "list[num]"
  phrases: ["<pull_out> (=prices|dollar amount|money amount)"]
  says: after $, £ or €; commas for thousands; as numbers
  javascript: |
    return [...text.matchAll(/[$£€](\d+(?:,\d{3})*(?:\.\d+)?)/g)].map((match) =>
      Number(match[1].replaceAll(",", "")),
    );
  python: "[float(n.replace(\",\", \"\")) for n in re.findall(r\"[$£€](\\d+(?:,\\d{3})*(?:\\.\\d+)?)\", text)]"
  examples: [{in: ["was $1,200.50, now £3."], out: [1200.5, 3]}]

- id: people.doi
  title: the DOI in a text, in lower case
  name: clean_doi
  names: extract_doi normalize_doi
  params: {text: str}
  returns: str
  phrases: ["(extract|clean|normalize) doi"]
  says: "just the lowercase 10.xxxx/... part; with a doi.org link or \"doi:\" in front; stray spaces"
  missing: {when: ["<none_found>", "[there be] no doi"]}
  javascript: |
    const match = /10\.\d{4,9}\/\S+/.exec(text);
    if (!match) return MISSING;
    return match[0].toLowerCase();
  python: |
    match = re.search(r"10\.\d{4,9}/\S+", text)
    if not match:
        return MISSING
    return match[0].lower()
  examples: [{in: ["DOI: 10.1000/AB "], out: "10.1000/ab"}]
