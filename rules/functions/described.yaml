# The fixed parts of the entries that owned_tier/compose/functions/described/ makes for one ask.
# An example whose `out` is left out is only a probe.
described:
  validator:
    title: whether the text keeps the stated rules
    name: is_valid
    params: {text: str}
    returns: bool
    about: password username code name valid ok check character long rule must allowed strong acceptable format form
    says: "true only if all of the rules hold, otherwise false; nothing else is allowed; with a regex; exactly that format"
    assumes: letters and digits are the ASCII ones
    examples: [{in: [Abc-1234]}, {in: [""]}]
  problems:
    title: the labels of the rules that the text breaks
    name: find_problems
    params: {text: str}
    returns: list[str]
    about: password problem rule apply fail broken message issue check character
    says: "an empty list when it is fine or ok or passes; empty if there are none; any of these that apply, in this order"
    examples: [{in: [abc]}, {in: [Abcdefgh-1234]}]
  remove: &edit
    title: the text without those characters
    name: clean_text
    params: {text: str}
    returns: str
    about: character clean
    says: "everything else stays; ASCII letters"
    javascript: text.replace(/$pattern/g, "")
    python: re.sub($pattern, "", text)
    examples: [{in: [" Ab-c, 1.2_3; x! "]}]
  replace:
    <<: *edit
    title: the text with those characters replaced
    javascript: text.replace(/$pattern/g, $by)
    python: re.sub($pattern, $by, text)
  collapse:
    <<: *edit
    title: the text with runs of that character made one
    javascript: text.replace(/($pattern)\1+/g, "$$1")
    python: 're.sub($runs, lambda run: run[0][0], text)'
  strip_start:
    <<: *edit
    title: the text without those characters at its start
    javascript: text.replace(/^$pattern+/, "")
    python: re.sub($starts, "", text)
  strip_end:
    <<: *edit
    title: the text without those characters at its end
    javascript: text.replace(/$pattern+$$/, "")
    python: re.sub($ends, "", text)
  strip:
    <<: *edit
    title: the text without those characters at either end
    javascript: text.replace(/^$pattern+|$pattern+$$/g, "")
    python: re.sub($both, "", text)
  split:
    <<: *edit
    title: the parts between those separators, trimmed, less the empty ones
    name: split_parts
    returns: list[str]
    about: separator mix paste clean
    says: "no blanks; empty ones are dropped; each is trimmed; no empty strings; spaces around are removed; in any mix"
    javascript: text.split(/$pattern/).map((part) => part.trim()).filter(Boolean)
    python: "[part.strip() for part in re.split($pattern, text) if part.strip()]"
  count:
    <<: *edit
    title: how many of those characters the text has
    name: count_characters
    returns: int
    javascript: (text.match(/$pattern/g) ?? []).length
    python: len(re.findall($pattern, text))
  code:
    title: a random code from the stated characters
    name: random_code
    params: {length: int}
    returns: str
    about: coupon voucher promo invite room join booking character long only
    says: "they are easy to confuse and look alike; ambiguous ones are left out"
    javascript: |
      const alphabet = "$alphabet";
      const draws = crypto.getRandomValues(new Uint32Array(length));
      return Array.from(draws, (n) => alphabet[n % alphabet.length]).join("");
    python: '"".join(secrets.choice("$alphabet") for _ in range(length))'
    examples: [{in: [6]}]
  layout:
    title: the date written in that layout
    name: format_date
    returns: str
    about: format date datetime string time day month year english convert display label
    says: "zero padded with leading zeros; local time; 24 hour clock; the month name in English"
  type_guard:
    title: whether the value is an object with those fields and types
    name: has_shape
    params: {value: any}
    returns: bool
    about: type guard object field shape json check predicate narrow
    says: "it must not throw on null; false for null or anything that is not an object; extra fields are fine; optional fields may be missing"
    examples: [{in: [null], out: false}, {in: [3], out: false}]

# The characters that a label such as "no digit" speaks of.
label_words:
  0-9: digit digits number numbers
  A-Z: upper uppercase capital
  a-z: lower lowercase
  symbols: symbol special

date_units:
  year: {javascript: moment.getFullYear(), python: "{moment:%Y}"}
  year2: {javascript: pad(moment.getFullYear() % 100), python: "{moment:%y}"}
  month: {javascript: pad(moment.getMonth() + 1), python: "{moment:%m}"}
  month_name: {javascript: 'moment.toLocaleString("en-US", { month: "long" })', python: "{moment:%B}"}
  month_abbr: {javascript: 'moment.toLocaleString("en-US", { month: "short" })', python: "{moment:%b}"}
  day: {javascript: pad(moment.getDate()), python: "{moment:%d}"}
  bare_day: {javascript: moment.getDate(), python: "{moment.day}"}
  weekday_name: {javascript: 'moment.toLocaleString("en-US", { weekday: "long" })', python: "{moment:%A}"}
  weekday_abbr: {javascript: 'moment.toLocaleString("en-US", { weekday: "short" })', python: "{moment:%a}"}
  hour: {javascript: pad(moment.getHours()), python: "{moment:%H}"}
  hour12: {javascript: moment.getHours() % 12 || 12, python: "{moment.hour % 12 or 12}"}
  minute: {javascript: pad(moment.getMinutes()), python: "{moment:%M}"}
  second: {javascript: pad(moment.getSeconds()), python: "{moment:%S}"}
  half: {javascript: 'moment.getHours() < 12 ? "AM" : "PM"', python: "{moment:%p}"}
  small_half: {javascript: 'moment.getHours() < 12 ? "am" : "pm"', python: "{'am' if moment.hour < 12 else 'pm'}"}
