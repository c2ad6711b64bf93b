# Numbers, sizes, durations and lists as text for people.

- id: format.currency
  title: the amount as US dollars
  name: format_currency
  names: format_money format_price format_usd format_dollars to_currency
  params: {amount: num}
  returns: str
  phrases:
    - "format [number|amount|price|value|float] (as|in|to|into) [=us] (currency|dollar|usd|money|price) [string]"
    - "format (currency|money|price|usd|dollar)"
    - "(currency|money|price) (format|formatter|string)"
    - "(number|amount) <into> [=us] (currency|dollar|usd) string"
  about: us usd dollar comma intl
  holds:
    - "with [dollar sign|$] [,] [and] [comma|thousand separator] [and] (two|2) <decimal_places>"
    - "[with] (dollar sign|$ [sign])"
    - "[with] thousand separator"
    - "(handle|include) negative [number|amount]"
    - 'negative [amount|number|value|one] [<should>] (look like|be (shown|written) (as|like)|as|like) ("-$5.00"|- $ {number}|-$5.00)'
    - "with dollar sign , comma and (two|2) <decimal_places>"
  says: a dollar sign, commas as thousands separators and always two decimal places; 2 decimals; the minus sign goes before the dollar sign for negatives; US dollars
  javascript: 'new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format(amount)'
  python: '("-" if amount < 0 else "") + f"${abs(amount):,.2f}"'
  examples: [{in: [1234.5], out: "$1,234.50"}, {in: [-3], out: "-$3.00"}]
  knobs:
    euros:
      phrases: ["[as|in] (euro|eur|€)"]
      javascript: {USD: EUR}
      python: {"$": "€"}
      examples: [{in: [5], out: "€5.00"}]
    pounds:
      phrases: ["[as|in] [british] (pound|gbp|sterling|£)"]
      javascript: {USD: GBP}
      python: {"$": "£"}
      examples: [{in: [5], out: "£5.00"}]

- id: format.cents
  title: an amount in cents as dollars
  name: format_cents
  names: cents_to_dollars format_price_cents format_money format_price
  params: {cents: int}
  returns: str
  phrases:
    - "cents ... (string|dollar string|price string) like"
    - "format [amount in|integer] cents"
    - "format [price|amount|integer] [in] =cents [as [=us] (dollar|currency|price) [string]]"
    - "=cents <into> [formatted] (dollar|price|currency) string"
  holds: ['(negative|refund) [amount|one] [be] [shown|look] (like|as) "-$5.00"']
  says: an integer number of cents; a dollar sign, commas as thousands separators and two decimals; negative amounts have the minus in front
  javascript: 'new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format(cents / 100)'
  python: '("-" if cents < 0 else "") + f"${abs(cents) / 100:,.2f}"'
  examples: [{in: [123450], out: "$1,234.50"}, {in: [-500], out: "-$5.00"}]

- id: format.thousands
  title: the number with thousands separators
  name: format_with_commas
  names: add_commas format_number with_commas thousands_separator
  params: {x: num}
  returns: str
  phrases:
    - "[<add>|format number with|with] [comma as] thousand (separator|comma)"
    - "(<add>|format [big|large] (number|integer) with) comma [(to|in|into) [big|large] (number|integer)]"
    - "comma (every|each) (three|3) digit"
    - number with comma
  about: comma format
  holds: ["(keep|preserve) decimal"]
  says: a comma every three digits; decimals are kept as they are; negative numbers work
  javascript: 'x.toLocaleString("en-US", { maximumFractionDigits: 20 })'
  python: 'f"{x:,}"'
  examples: [{in: [1234567], out: "1,234,567"}, {in: [-1234.5], out: "-1,234.5"}]

- id: format.fixed
  title: the number as text with fixed decimal places
  name: format_decimal
  params: {x: num, places: int}
  defaults: {places: 2}
  returns: str
  phrases:
    - "(format|show|display) [number|float|price|it] (to|with) [exactly] {places:arg} <decimal_places>"
    - "string with [exactly] {places:arg} <decimal_places>"
  holds: ["(keep|with|include) trailing zero", as string]
  javascript: x.toFixed(places)
  python: 'f"{x:.{places}f}"'
  examples: [{in: [3.1, 2], out: "3.10"}]

- id: format.percent
  title: the fraction as a percentage string
  name: format_percent
  names: to_percent as_percent
  params: {fraction: num, places: int}
  defaults: {places: 0}
  returns: str
  phrases:
    - "format [number|decimal|fraction|ratio|float] as (percent|percentage) [string]"
    - "(decimal|fraction|ratio|float) <into> (percent|percentage) [string]"
    - "format (percent|percentage)"
  holds: ["(with|to) {places:arg} <decimal_places>", "with (%|percent) (sign|symbol)", between 0 and 1, "[value|input] be (fraction|ratio)"]
  says: a fraction or ratio between 0 and 1; with a percent sign; times 100
  javascript: "`${(fraction * 100).toFixed(places)}%`"
  python: 'f"{fraction:.{places}%}"'
  examples: [{in: [0.256, 0], out: "26%"}, {in: [0.256, 1], out: "25.6%"}]

- id: format.zero_pad
  title: the number padded with zeros
  name: zero_pad
  names: pad_number pad_zero leading_zeros pad2
  params: {n: int, width: int}
  defaults: {width: 2}
  returns: str
  phrases:
    - "pad ... to {width:arg} digit with [leading] zero"
    - "(pad|format) [invoice|order|ticket] [number|integer|id|it] with [leading] (zero|0) [(to|until [it be]) [length|width] {width:arg} [digit|character|place] [long|wide]]"
    - "(zero (pad|fill)|zfill) [number|integer|id] [to [length|width] {width:arg} [digit|character]]"
    - "<add> leading (zero|0)"
    - "pad [number|integer|id] to {width:arg} digit [with [leading] zero]"
    - "{width:arg} digit with (leading zero|zero in front)"
  about: fixed width length
  holds: ["(longer|wider|bigger) (number|one) [be] (<unchanged>|left as they be|not [be] (cut|truncated))"]
  says: longer numbers are not cut; as a string
  javascript: 'n < 0 ? `-${String(-n).padStart(width - 1, "0")}` : String(n).padStart(width, "0")'
  python: str(n).zfill(width)
  examples: [{in: [7, 3], out: "007"}, {in: [1234, 2], out: "1234"}]

- id: format.signed
  title: the number with its sign
  name: with_sign
  params: {x: num}
  returns: str
  phrases: ["(with|<add>|show) (plus|+) sign [(for|if|when|to) positive [number]]"]
  about: format
  javascript: "x >= 0 ? `+${x}` : String(x)"
  python: 'f"{x:+}"'
  examples: [{in: [5], out: "+5"}, {in: [-2], out: "-2"}]

- id: format.ordinal
  title: the number with its ordinal suffix
  name: ordinal
  names: ordinal_suffix to_ordinal add_ordinal with_suffix place_label
  params: {n: int}
  returns: str
  phrases: ["ordinal [suffix|number|string|form]", "st [,|/] nd [,|/] rd [,|/] [or|and] th [suffix]", "1st [,] 2nd [,] 3rd [[,] 4th]"]
  about: suffix add append english position rank place
  holds: ["[handle|get] (11th|11) [,|to|-] [12th|12] [,] [and] (13th|13) [right|correctly]", "(handle|include) teen"]
  says: st, nd, rd or th; 11, 12 and 13 end in th; the teens are special; 111 and 112 too; 1st, 2nd, 3rd, 4th, 11th, 12th, 13th, 21st, 22nd, 23rd, 101st, 111th, 112th
  javascript: |
    const lastTwo = Math.abs(n) % 100;
    const suffix = lastTwo >= 11 && lastTwo <= 13 ? "th" : (["th", "st", "nd", "rd"][lastTwo % 10] ?? "th");
    return `${n}${suffix}`;
  python: |
    last_two = abs(n) % 100
    suffix = "th" if 11 <= last_two <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(last_two % 10, "th")
    return f"{n}{suffix}"
  examples: [{in: [22], out: "22nd"}, {in: [13], out: "13th"}, {in: [101], out: "101st"}, {in: [111], out: "111th"}]
  knobs:
    suffix_only:
      phrases: ["(only|just) suffix", suffix only]
      javascript: {"`${n}${suffix}`": suffix}
      python: {'f"{n}{suffix}"': suffix}
      examples: [{in: [3], out: rd}]

- id: format.bytes
  title: the size in readable units
  name: format_bytes
  names: human_size format_size format_file_size human_bytes human_readable_size file_size
  params: {size: num, places: int}
  defaults: {places: 1}
  returns: str
  phrases:
    - "format (byte|file size|filesize|size in byte)"
    - "(byte|byte count|file size) <into> <readable> [file] [size|string|format]"
    - "<readable> (file size|byte [size]|size)"
    - "byte <into> kb [,|/] mb [,|/] [or|and] gb"
  about: file size unit readable human kb mb gb tb b
  holds: ["(base 1024|1024 (based|base)|(use|with|by) 1024)", "(with|to) {places:arg} <decimal_places>", "{places:number} <decimal_places>"]
  assumes: a KB is 1024 bytes, and plain bytes have no decimals
  says: base 1024; one decimal place; units B, KB, MB, GB, TB; plain bytes have no decimals; a space before the unit; under 1024 stays in bytes; the largest unit that fits
  javascript: |
    const units = ["B", "KB", "MB", "GB", "TB", "PB"];
    let unit = 0;
    for (; size >= 1024 && unit < units.length - 1; unit++) size /= 1024;
    return `${unit === 0 ? size : size.toFixed(places)} ${units[unit]}`;
  python: |
    for unit in ["B", "KB", "MB", "GB", "TB", "PB"]:
        if size < 1024 or unit == "PB":
            break
        size /= 1024
    return f"{size} B" if unit == "B" else f"{size:.{places}f} {unit}"
  examples: [{in: [1536, 1], out: "1.5 KB"}, {in: [0, 1], out: "0 B"}, {in: [1048576, 1], out: "1.0 MB"}]
  knobs:
    trim_zeros:
      phrases: ["(no|without|<remove>) trailing (zero|.0|. 0|0)", "<decimal_places> at most", "(at most|up to) {places:arg} <decimal_places>"]
      javascript: {"size.toFixed(places)": "Number(size.toFixed(places))"}
      python: {"size:.{places}f": "round(size, places):g"}
      examples: [{in: [2048, 1], out: "2 KB"}]
    decimal:
      phrases: ["(base 1000|1000 based|si unit|(use|with|by) 1000)"]
      javascript: {"1024": "1000"}
      python: {"1024": "1000"}
      examples: [{in: [1500, 1], out: "1.5 KB"}]

- id: format.compact
  title: the number shortened with K, M or B
  name: format_compact
  names: abbreviate_number short_number compact_number format_count shorten_number format_views
  params: {x: num}
  returns: str
  phrases:
    - "(abbreviate|shorten|compact) [big|large] number"
    - "compact (notation|format)"
    - "(format|show) [big|large] (number|count) (with|as|use) k [,|/|and|or] m [[,|/] [and|or] b] [suffix]"
    - "(=shortening|shorten|abbreviate) [follower|view|like] count"
    - "[follower|view|like] count need =shortening"
  about: follower view count like suffix thousand million billion
  holds: ["(one|1) <decimal_places> [at most]", "(no|without|<remove>) trailing (zero|.0)"]
  says: K for thousands, M for millions and B for billions; at most one decimal; no trailing .0; under 1000 stays as it is; follower or view counts
  javascript: |
    const suffixes = ["", "K", "M", "B", "T"];
    let step = 0;
    for (; Math.abs(x) >= 999.95 && step < 4; step++) x /= 1000;
    return `${Number(x.toFixed(1))}${suffixes[step]}`;
  python: |
    for suffix in ["", "K", "M", "B", "T"]:
        if abs(x) < 999.95 or suffix == "T":
            break
        x /= 1000
    return f"{round(x, 1):g}{suffix}"
  examples: [{in: [1200], out: "1.2K"}, {in: [950], out: "950"}, {in: [3000000], out: "3M"}, {in: [999999], out: "1M"}]
  knobs:
    small_k:
      phrases: ["<lowercase> k"]
      javascript: {'"K"': '"k"'}
      python: {'"K"': '"k"'}
      examples: [{in: [3000], out: "3k"}]

- id: format.hms
  title: "the seconds as HH:MM:SS"
  name: format_time
  names: seconds_to_hms format_hms to_hhmmss format_duration format_seconds
  params: {seconds: num}
  returns: str
  phrases:
    - "[format] [number of] second [<into>] hh:mm:ss"
    - "hh:mm:ss from second"
    - '[second] <into> "HH:MM:SS"'
    - "format (time|duration) [as] hh:mm:ss"
    - "second ... (return|give|as|format as|to|into) [string] [like|in] hh:mm:ss"
  about: format time string duration timer clock
  holds:
    - "<zero_padded>"
    - "[can be] fractional"
    - round down
    - "hour (can|may) (exceed|go (over|past|above)) 24"
    - "hour (can|may|might) (be|go) (over|past|above|more than|beyond) (24|99)"
    - "[hour] not wrap [around] (at|after) 24"
  inverse: parse.clock
  says: hours, minutes and seconds; zero padded to two digits; hours can go over or past 24 or 99; always shows hours
  javascript: |
    const total = Math.floor(seconds);
    const parts = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
    return parts.map((part) => String(part).padStart(2, "0")).join(":");
  python: |
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours:02}:{minutes:02}:{rest:02}"
  examples: [{in: [3725], out: "01:02:05"}, {in: [0], out: "00:00:00"}]

- id: format.mmss
  title: "the seconds as MM:SS"
  name: format_time
  names: format_seconds format_timer to_mmss format_duration
  params: {seconds: num}
  returns: str
  phrases: ["[format] [number of] second [<into>] mm:ss", "mm:ss from second", '[second] <into> "MM:SS"']
  about: format time string duration timer countdown clock
  holds: ["<zero_padded>", "[can be] fractional", round down]
  inverse: parse.clock
  says: minutes and seconds, both zero padded to two digits; minutes can go over 59 or 60; fractions are rounded down
  javascript: '[Math.floor(seconds / 60), Math.floor(seconds % 60)].map((part) => String(part).padStart(2, "0")).join(":")'
  python: 'f"{int(seconds // 60):02}:{int(seconds % 60):02}"'
  examples: [{in: [125], out: "02:05"}]

- id: format.mss
  title: "the seconds as M:SS"
  name: format_time
  names: format_duration format_track_length format_length
  params: {seconds: num}
  returns: str
  phrases: ["[format] [number of] second ... m:ss", "m:ss", "second <into> minute : second"]
  about: format time string duration timer track song second
  holds: ["[can be] fractional", round down, "(pad second|second [be] [zero] padded)"]
  inverse: parse.clock
  says: seconds are zero padded to two digits; minutes are not padded; no leading zero on the minutes; fractions of a second are rounded down or dropped; like a music player
  javascript: |
    const minutes = Math.floor(seconds / 60);
    const rest = String(Math.floor(seconds % 60)).padStart(2, "0");
    return `${minutes}:${rest}`;
  python: |
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
  examples: [{in: [125], out: "2:05"}, {in: [59.9], out: "0:59"}]
  knobs:
    hours:
      phrases: ["[or] h:mm:ss [(once|if|when|for|from) [it] [reach|be|be over|be at least|over] (hour|one hour|1 hour) [or (more|longer)]]"]
      says: "h:mm:ss once it is an hour or more; hours only when needed; m:ss under an hour"
      javascript: {"return `${minutes}:${rest}`": 'return minutes < 60 ? `${minutes}:${rest}` : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${rest}`'}
      python: {'f"{minutes}:{rest:02}"': 'f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"'}
      examples: [{in: [3725], out: "1:02:05"}, {in: [65], out: "1:05"}]

- id: format.ms_clock
  title: "the milliseconds as MM:SS"
  name: format_milliseconds
  params: {ms: num}
  returns: str
  phrases: ["[format] (millisecond|ms) <into> mm:ss"]
  about: format time string duration
  holds: ["<zero_padded>"]
  javascript: '[Math.floor(ms / 60000), Math.floor(ms / 1000) % 60].map((part) => String(part).padStart(2, "0")).join(":")'
  python: 'f"{int(ms // 60000):02}:{int(ms // 1000 % 60):02}"'
  examples: [{in: [125900], out: "02:05"}]

- id: format.minutes_clock
  title: "the minutes as HH:MM"
  name: minutes_to_time
  params: {minutes: int}
  returns: str
  phrases: ["[format] minute [(since|after|past) midnight] <into> hh:mm"]
  about: format time string
  holds: ["<zero_padded>"]
  inverse: parse.minutes
  javascript: '[Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":")'
  python: 'f"{minutes // 60:02}:{minutes % 60:02}"'
  examples: [{in: [570], out: "09:30"}]

- id: format.minutes_words
  title: 'the minutes as "2h 5m"'
  name: format_minutes
  names: format_duration minutes_to_hours_minutes format_runtime
  params: {minutes: int}
  returns: str
  phrases:
    - "convert =minutes to string"
    - format minute as hour and minute
    - "minute <into> (hour and minute|<readable>) (string|text|duration)"
    - "=minutes <into> =hours and =minutes string"
  about: duration runtime
  says: hours and minutes
  javascript: "`${Math.floor(minutes / 60)}h ${minutes % 60}m`"
  python: 'f"{minutes // 60}h {minutes % 60}m"'
  examples: [{in: [125], out: "2h 5m"}, {in: [45], out: "0h 45m"}]
  knobs:
    skip_zero:
      phrases: ["(<remove>|no|without) (zero|0|empty) [part|unit|hour]"]
      says: "leave out a part that is zero; no hours under an hour; skip the minutes when they are 0; 0 gives \"0m\"; leave out the hours if there are none"
      javascript: {"*": '[minutes >= 60 && `${Math.floor(minutes / 60)}h`, minutes % 60 && `${minutes % 60}m`].filter(Boolean).join(" ") || "0m"'}
      python: {"*": '" ".join(f"{n}{unit}" for n, unit in zip(divmod(minutes, 60), "hm") if n) or "0m"'}
      examples: [{in: [45], out: "45m"}, {in: [120], out: "2h"}]

- id: time.hours_minutes
  title: the hours and minutes
  name: hours_and_minutes
  names: minutes_to_hm to_hours_and_minutes split_minutes minutes_to_hours_minutes
  params: {minutes: int}
  returns: "tuple[int]"
  phrases: ['minute <into> [\(] hour (and|,) minute [\)]']
  about: tuple pair
  javascript: "[Math.floor(minutes / 60), minutes % 60]"
  python: divmod(minutes, 60)
  examples: [{in: [135], out: [2, 15]}]

- id: time.split_seconds
  title: the hours, minutes and seconds
  name: split_seconds
  params: {seconds: int}
  returns: "tuple[int]"
  phrases: ['second <into> [\(] hour [,] minute [,] [and] second [\)]']
  about: tuple split
  javascript: "[Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]"
  python: "(seconds // 3600, seconds // 60 % 60, seconds % 60)"
  examples: [{in: [3725], out: [1, 2, 5]}]

- id: format.duration
  title: 'the seconds as "1h 2m 5s"'
  name: format_duration
  names: human_duration humanize_seconds
  params: {seconds: int}
  returns: str
  phrases:
    - format duration
    - "<readable> duration"
    - "second <into> <readable> [duration|time|string|format]"
    - "format [number of] second as duration"
  about: duration day hour minute second string
  holds:
    - "(<remove>|no|without) (zero|0|empty) (part|unit|value|component)"
    - "(<remove>|no|without) (part|unit|component) that be (zero|0)"
    - "(zero|0) (part|unit) [be] (left out|omitted|skipped|dropped)"
  assumes: parts that are zero are left out
  inverse: parse.duration
  says: "days, hours, minutes and seconds; units that are zero are left out; 0 gives \"0s\"; separated by spaces"
  javascript: |
    const parts = [];
    for (const [unit, size] of Object.entries({ d: 86400, h: 3600, m: 60, s: 1 })) {
      if (seconds >= size) parts.push(`${Math.floor(seconds / size)}${unit}`);
      seconds %= size;
    }
    return parts.join(" ") || "0s";
  python: |
    parts = []
    for unit, size in {"d": 86400, "h": 3600, "m": 60, "s": 1}.items():
        count, seconds = divmod(int(seconds), size)
        if count:
            parts.append(f"{count}{unit}")
    return " ".join(parts) or "0s"
  examples: [{in: [3725], out: "1h 2m 5s"}, {in: [0], out: "0s"}, {in: [3600], out: "1h"}]

- id: format.english_list
  title: the items joined as in English
  name: join_with_and
  names: join_names format_list human_join list_to_sentence natural_join to_sentence format_names join_and human_list
  params: {items: "list[str]"}
  returns: str
  phrases:
    - "join ... with (commas and|comma and) \"and\""
    - "join ... (in english|with comma and [final] (and|\"and\")|naturally)"
    - "(natural language|english|grammatical|<readable>) list"
    - "(and|\"and\") before last [one|item|name|word]"
    - "join ... {value} , {value} and {value}"
    - "comma [separated] ... (and|\"and\") (before|for|between) last [two|one|item]"
    - "join [<list> of] (name|word|<items>) like {quoted}"
    - "(=list|join) ... (with|using) oxford comma"
  about: join name word comma sentence
  holds:
    - "(no|without) (oxford|serial) comma"
    - "[(work for|handle)] (one|1) (or|and|,) (two|2) [name|item]"
    - "(empty string|\"\") for empty <list>"
    - "(work|handle) [for] (one|two|1|2) [name|<items>] [,] [or|and] (one|two|1|2) [name|<items>]"
  assumes: 'there is no comma before "and"'
  says: "commas between and \"and\" before the last; no oxford comma; works for one name, two names and none; a single item comes back alone; an empty list gives an empty string; two are joined with just \"and\"; 1, 2 or 3 or more items; with none"
  javascript: |
    if (items.length <= 2) return items.join(" and ");
    return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
  python: |
    if len(items) <= 2:
        return " and ".join(items)
    return ", ".join(items[:-1]) + " and " + items[-1]
  examples: [{in: [[a, b, c]], out: "a, b and c"}, {in: [[a]], out: a}, {in: [[]], out: ""}]
  knobs:
    oxford:
      phrases: ["[with|use] (oxford|serial) comma"]
      says: with an oxford or serial comma for three or more
      javascript: {"} and $": "}, and $"}
      python: {'+ " and "': '+ ", and "'}
      examples: [{in: [[a, b, c]], out: "a, b, and c"}, {in: [[a, b]], out: a and b}]

- id: format.ranges
  title: 'the numbers as ranges, such as "1-3,5"'
  name: format_ranges
  names: compress_ranges to_ranges collapse_ranges summarize_ranges page_ranges
  params: {numbers: "list[int]"}
  returns: str
  phrases:
    - "(collapse|compress|summarize|format|group) [consecutive|page] (number|integer) (into|as|to) range [string]"
    - "(number|page) <into> range string"
    - page number into string
    - "(compress|collapse|summarize) =ranges"
  about: consecutive page print dialog
  holds: [unsorted, "[may have] (repeat|duplicate)"]
  inverse: parse.ranges
  says: consecutive numbers collapse into ranges with a dash; may be unsorted with duplicates or repeats; single numbers stand alone; separated by commas; sorted ascending; runs
  javascript: |
    const runs = [];
    for (const n of [...new Set(numbers)].sort((a, b) => a - b)) {
      if (runs.at(-1)?.[1] === n - 1) runs.at(-1)[1] = n;
      else runs.push([n, n]);
    }
    return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
  python: |
    runs = []
    for n in sorted(set(numbers)):
        if runs and runs[-1][1] == n - 1:
            runs[-1][1] = n
        else:
            runs.append([n, n])
    return ",".join(str(a) if a == b else f"{a}-{b}" for a, b in runs)
  examples: [{in: [[5, 1, 2, 3, 8, 9]], out: "1-3,5,8-9"}, {in: [[]], out: ""}]
  knobs:
    spaced:
      phrases: ["comma and space"]
      javascript: {'join(",")': 'join(", ")'}
      python: {'",".join': '", ".join'}
      examples: [{in: [[1, 2, 5]], out: "1-2, 5"}]

- id: format.phone
  title: the phone number as (555) 555-0100
  name: format_phone
  names: format_phone_number format_us_phone
  params: {phone: str}
  returns: str
  phrases: ["format ... phone number", "format [=us|10 digit|ten digit] (phone|telephone) [number] [string]", "phone number (format|formatter)"]
  about: us
  holds:
    - '[as|like|into] \( {number} \) {number} [-] {number}'
    - '[as|like|into] \( xxx \) xxx [-] xxxx'
    - "[input] (can|may) (have|contain) space [,] [dot] [,] (or|and) (dash|dot) [in it]"
    - "(<remove>|<ignoring>) non digit"
    - "(10|ten) digit"
  missing: {value: null, when: ["[it] (do not have|be not|not) [exactly] (10|ten) digit", "<malformed>"]}
  says: ignores spaces, dots, dashes, brackets and anything that is not a digit; exactly 10 digits; US style; the input can be messy
  javascript: |
    const digits = phone.replace(/\D/g, "");
    if (digits.length !== 10) return MISSING;
    return `(${digits.slice(0, 3)}) ${digits.slice(3, 6)}-${digits.slice(6)}`;
  python: |
    digits = re.sub(r"\D", "", phone)
    if len(digits) != 10:
        return MISSING
    return f"({digits[:3]}) {digits[3:6]}-{digits[6:]}"
  examples: [{in: ["555.555.0100"], out: "(555) 555-0100"}, {in: ["123"], out: null}]
  knobs:
    dashes:
      phrases: ["[as] xxx xxx xxxx"]
      javascript: {"`($": "`$", "}) $": "}-$"}
      python: {'"({': '"{', "}) {": "}-{"}
      examples: [{in: ["5555550100"], out: "555-555-0100"}]

- id: format.card
  title: the digits in groups
  name: format_card_number
  names: format_card group_digits
  params: {text: str, size: int}
  defaults: {size: 4}
  returns: str
  phrases: ["format [credit] card number", "(space|<add> space) [after] =every {size:arg} (digit|character)"]
  about: space card
  holds: ["[in|into] (group|block) of {size:arg} [digit]"]
  says: groups of four separated by spaces; existing spaces and dashes are removed first; no trailing space
  javascript: '(text.replace(/[\s-]/g, "").match(new RegExp(`.{1,${size}}`, "g")) ?? []).join(" ")'
  python: |
    digits = re.sub(r"[\s-]", "", text)
    return " ".join(digits[i : i + size] for i in range(0, len(digits), size))
  examples: [{in: ["4111111111", 4], out: "4111 1111 11"}]

- id: format.number_words
  title: the number in English words
  name: number_to_words
  names: to_words spell_number num_to_words
  params: {n: int}
  returns: str
  phrases: ["(number|integer) (<into>|in) [english] =words", "spell out (number|integer)"]
  about: english
  holds: ["up to [999|9999|thousand|million|billion]", "[from] (0|zero|1) (to|-) (99|999|9999)", '(no|without) "and"']
  assumes: 'there is no "and" after "hundred"'
  says: "in English; lowercase; hyphens between tens and units; no \"and\""
  javascript: |
    const small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(" ");
    const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
    if (n < 0) return `minus ${numberToWords(-n)}`;
    if (n < 20) return small[n];
    if (n < 100) return tens[Math.floor(n / 10) - 2] + (n % 10 ? `-${small[n % 10]}` : "");
    const [label, size] = Object.entries({ billion: 1e9, million: 1e6, thousand: 1000, hundred: 100 }).find((scale) => n >= scale[1]);
    return `${numberToWords(Math.floor(n / size))} ${label}${n % size ? ` ${numberToWords(n % size)}` : ""}`;
  python: |
    small = "zero one two three four five six seven eight nine ten eleven twelve".split()
    small += "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
    tens = "twenty thirty forty fifty sixty seventy eighty ninety".split()
    if n < 0:
        return "minus " + number_to_words(-n)
    if n < 20:
        return small[n]
    if n < 100:
        return tens[n // 10 - 2] + ("-" + small[n % 10] if n % 10 else "")
    for label, size in {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}.items():
        if n >= size:
            head = f"{number_to_words(n // size)} {label}"
            return f"{head} {number_to_words(n % size)}" if n % size else head
  examples: [{in: [1242], out: one thousand two hundred forty-two}, {in: [0], out: zero}, {in: [342], out: three hundred forty-two}]

- id: format.stars
  title: the rating as stars
  name: star_rating
  names: stars rating_stars render_stars
  params: {rating: int, out_of: int}
  defaults: {out_of: 5}
  returns: str
  phrases: ["rating ... (into|as|to) ... (star|\"★★★☆☆\")", "(rating|score) <into> star", star rating string, filled star ... empty star]
  about: rating string filled empty star repeat pad time
  holds: ["(out of|to) {out_of:number}"]
  says: filled and empty stars; always five or 5 characters in total; out of 5
  javascript: '"★".repeat(rating).padEnd(outOf, "☆")'
  python: '("★" * rating).ljust(out_of, "☆")'
  examples: [{in: [3, 5], out: "★★★☆☆"}]

- id: format.progress_bar
  title: a text progress bar
  name: progress_bar
  params: {percent: num, width: int}
  defaults: {width: 20}
  returns: str
  phrases: ["[text|ascii] progress bar [string]"]
  about: percent percentage
  holds: ["{width:arg} (character|char) [wide|long]"]
  javascript: '`[${"#".repeat(Math.floor((Math.min(Math.max(percent, 0), 100) * width) / 100)).padEnd(width, "-")}]`'
  python: '"[" + ("#" * int(max(0, min(percent, 100)) * width / 100)).ljust(width, "-") + "]"'
  examples: [{in: [50, 4], out: "[##--]"}]

- id: format.yes_no
  title: '"Yes" or "No"'
  name: yes_or_no
  params: {flag: bool}
  returns: str
  phrases: ['(boolean|bool) <into> (yes|"Yes") (or|/) (no|"No")']
  javascript: 'flag ? "Yes" : "No"'
  python: '"Yes" if flag else "No"'
  examples: [{in: [true], out: "Yes"}, {in: [false], out: "No"}]

- id: format.json
  title: the value as indented JSON
  name: pretty_json
  params: {value: any, indent: int}
  defaults: {indent: 2}
  returns: str
  phrases: ["(pretty print|prettify|pretty) [(object|dictionary) as] json", "(object|dictionary) <into> (pretty|indented|formatted) json [string]"]
  holds: ["[with] {indent:number} space [indent|indentation]"]
  javascript: JSON.stringify(value, null, indent)
  python: "json.dumps(value, indent=indent)"
  examples: [{in: [{a: 1}, 2], out: "{\n  \"a\": 1\n}"}]

- id: format.string
  title: the number as text
  name: to_text
  params: {x: num}
  returns: str
  phrases: ["(number|integer|int) <into> string", "<into> =strings"]
  javascript: String(x)
  python: str(x)
  examples: [{in: [12], out: "12"}]

- id: time.minutes_seconds
  title: the minutes and seconds
  name: minutes_and_seconds
  params: {seconds: int}
  returns: "tuple[int]"
  phrases: ['second <into> [\(] minute (and|,) second [\)]']
  about: tuple pair
  javascript: "[Math.floor(seconds / 60), seconds % 60]"
  python: divmod(seconds, 60)
  examples: [{in: [135], out: [2, 15]}]
