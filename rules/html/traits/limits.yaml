- id: range
  on: [number, gauge]
  phrases: [
    "[that] (not|never) (accept|allow|take) (anything|value|number) (under|below|less than) {a:amount} or (over|above|more than) {b:amount}",
    "[that] [go|range|run|<accepts>] [value|number|whole number] [from|of] {a:amount} (to|-|through|up to|–) {b:amount} [inclusive|only]",
    "[<accepts>|<must>] [value|number|whole number] between {a:amount} and {b:amount} [inclusive|only]",
    "(=ages|=values|=numbers) {a:amount} (to|-) {b:amount}", "(not|never) [go|be] (below|under) {a:amount} or (above|over) {b:amount}"
  ]
  before: ["{a:amount} (to|-) {b:amount}"]
  words: allow accept only inclusive
  set: {min: $a, max: $b}
  ask: number input between 1 and 10
  check: "$('input').min === '1' && $('input').max === '10'"
- id: min
  on: [number, gauge]
  phrases: [
    "[that] (not|never) (accept|allow|take) (anything|value|number) (under|below|less than) {a:amount}", "nothing (under|below) {a:amount}",
    "[<must>] <least> {a:amount}", "{a:amount} (or (more|higher|above|over|older)|minimum|min|and (up|over|above))"
  ]
  words: allow accept
  set: {min: $a}
  ask: age field, at least 18
  check: "$('input').min === '18'"
- id: max
  on: [number, gauge]
  phrases: [
    "[that] (not|never) (accept|allow|take) (anything|value|number) (over|above|more than) {a:amount}", "nothing (over|above) {a:amount}",
    "[<must>] <most> {a:amount}", "{a:amount} (or (less|fewer|lower|under)|maximum|max|at most)", "out of {a:amount}"
  ]
  words: allow accept
  set: {max: $a}
  ask: quantity field, max 9
  check: "$('input').max === '9'"
- {id: not-negative, on: [number], phrases: ["(no|not|never|not allow|not accept) negative [number|value|amount] [allow]", "non negative", "can not (be|go) negative"], set: {min: "0"}, ask: "number field, no negatives", check: "($('input').value = -1, !$('input').checkValidity())"}
- {id: step, on: [number], phrases: ["[in|by|move in|go up in] (step|increment) [size] [<is>|by] {a:amount}", "in {a:amount} (step|increment)", "multiple of {a:amount}", "go up (by|in) {a:amount}"], set: {step: $a}, ask: number input in steps of 5, check: "$('input').step === '5'"}
- id: decimals
  on: [number]
  phrases: [
    "[<accepts>] [decimal allow] [up to|to|at most|max] {n:how_many} (decimal [place]|place|dp) [allow] [, no more|max|at most]",
    "[with] =one decimal [place]"
  ]
  set: {step: "${n|step}"}
  ask: number input with two decimals
  check: "$('input').step === '0.01'"
- {id: cents, on: [number], phrases: ["[<accepts>] (cent|pence|penny) [allow]"], set: {step: "0.01"}, ask: "number field, cents allowed", check: "$('input').step === '0.01'"}
- {id: any-decimal, on: [number], phrases: ["<accepts> [any] (decimal|fraction|float) [number|value]", "decimal [be] allow"], set: {step: any}, ask: number input that allows decimals, check: "($('input').value = 1.234, $('input').checkValidity())"}
- {id: whole, on: [number], phrases: ["[<accepts>] (whole number|integer) [only]", "no decimal"], set: {step: "1"}, ask: "number input, whole numbers only", check: "($('input').value = 1.5, !$('input').checkValidity())"}
- {id: day-range, on: [date], phrases: ["[<accepts>] [date] (between|from) {a:day} (and|to|through|until) {b:day} [inclusive|only]"], set: {min: "${a|date}", max: "${b|date}"}, ask: date picker between 2025-01-01 and 2025-06-30, check: "$('input').max === '2025-06-30'"}
- id: year-range
  on: [date]
  phrases: [
    "<accepts> [date|day] (in|from|within) {y:number}", "limit to {y:number}", "(not|never) [go|be] outside [of] {y:number}",
    "(restrict|lock) to {y:number}"
  ]
  set: {min: $y-01-01, max: $y-12-31}
  ask: date picker that only allows dates in 2026
  check: "$('input').min === '2026-01-01'"
- id: earliest
  on: [date]
  phrases: [
    "can not be (earlier than|before) {a:day}",
    "((no|not|nothing) [date] (earlier than|before)|(min|minimum|earliest) [date] [<is>]|on or after|not allow [date] before) {a:day}",
    "from {a:day} (onward|on)", "earliest [allow|possible] date [<is>] {a:day}"
  ]
  cues: ["(before|earlier than) {a:day} & (not|never|no|stop|prevent)"]
  words: pick choose select let allow date
  set: {min: "${a|date}"}
  ask: date input, nothing before 1 March 2025
  check: "$('input').min === '2025-03-01'"
- id: latest
  on: [date]
  phrases: [
    "can not be (later than|after) {a:day}",
    "((no|not|nothing) [date] (later than|after)|(max|maximum|latest) [date] [<is>]|on or before|up to|not allow [date] after) {a:day}",
    "latest [allow|possible] date [<is>] {a:day}"
  ]
  cues: ["(after|later than) {a:day} & (not|never|no|stop|prevent)"]
  words: pick choose select let allow date
  set: {max: "${a|date}"}
  ask: date input, latest 2025-12-31
  check: "$('input').max === '2025-12-31'"
- {id: clock-range, on: [time-field], phrases: ["[<accepts>] [time] [between|from] {a:clock} (and|to|-|until) {b:clock} [only]"], set: {min: "${a|clock}", max: "${b|clock}"}, ask: time input from 9am to 5pm, check: "$('input').max === '17:00'"}
- {id: minute-step, on: [time-field, date-time], phrases: ["[in] {n:how_many} minute (step|increment|interval|slot)", "[in] (step|increment|interval) of {n:how_many} minute"], set: {step: "${n|sixty}"}, ask: time input in 15 minute steps, check: "$('input').step === '900'"}
- {id: min-length, phrases: ["[<must>] <least> {n:how_many} <characters>", "(minimum|min) length [<is>] {n:how_many}", "{n:how_many} <characters> (minimum|min|or (more|longer))", "{n:how_many} (or more|+) <characters>"], set: {minlength: $n}, ask: "password field, at least 8 characters", check: "$('input').minLength === 8"}
- {id: max-length, phrases: ["[<must>|<accepts>] <most> {n:how_many} <characters>", "(maximum|max) length [<is>] {n:how_many}", "{n:how_many} <characters> (maximum|max|limit|or (less|fewer)|at most)", "character limit [<is>] {n:how_many}"], set: {maxlength: $n}, ask: textarea limited to 200 characters, check: "$('textarea').maxLength === 200"}
- id: length-range
  phrases: ["[<must>|<accepts>] [between|from] {a:how_many} (to|-|and|–) {b:how_many} <characters>", "[between] {a:how_many} (to|-|and|–) {b:how_many} long"]
  set: {minlength: $a, maxlength: $b}
  ask: username field, 3-16 characters
  check: "$('input').minLength === 3 && $('input').maxLength === 16"
- {id: exact-length, phrases: ["[<must>|<accepts>] exactly {n:how_many} character [long]"], set: {minlength: $n, maxlength: $n}, ask: text input of exactly 6 characters, check: "$('input').minLength === 6"}
- id: digits
  phrases: [
    "[<must>|<accepts>] [exactly] {n:how_many} digit [long|only|number|code] [[,|and] [browser] [should|must] (reject|refuse) anything else]",
    "[only] digit [only] [allow] [,] exactly {n:how_many} [of them]"
  ]
  before: ["{n:how_many} digit"]
  set: {pattern: "[0-9]{$n}", inputmode: numeric, maxlength: $n}
  ask: text input that only accepts exactly 5 digits
  check: "($('input').value = '1234', !$('input').checkValidity())"
- id: alphabet
  phrases: ["<accepts> ({s:alphabet}|{s:mixture}) [only]", "({s:alphabet}|{s:mixture}) only"]
  set: {pattern: "$s+"}
  ask: text input, letters and digits only
  check: "($('input').value = 'a b', !$('input').checkValidity())"
- {id: no-spaces, phrases: ["(no|without|not allow) (space|whitespace) [allow]"], set: {pattern: '\S+'}, ask: username field with no spaces, check: "($('input').value = 'a b', !$('input').checkValidity())"}
- id: pattern
  phrases: ["[match|must match] (pattern|regex) [<is>] ({p:quoted}|{p:code})"]
  set: {pattern: $p}
  ask: text input that must match the regex "[a-f]+"
  check: "$('input').pattern === '[a-f]+'"
- id: format
  phrases: [
    "[that|which] (need|require|use|expect) format {p:sample}",
    "<accepts> [{x:word}] [code|number|id|reference] (like|such as|in (format|form) [of]|formatted (like|as)) {p:sample}",
    "[must be|must match|match] [in] format [<is>|like] {p:sample}", "(must|should|have to) (match|look like) {p:sample}",
    "(=look|=looks) like {p:sample}"
  ]
  cues: ["(like|such as) {p:sample} & (with|use) pattern"]
  set: {pattern: "${p|shape}", title: Like $p}
  ask: text input that only accepts a product code like AB-1234
  check: "($('input').value = 'XY-0001', $('input').checkValidity()) && ($('input').value = 'X-1', !$('input').checkValidity())"
- {id: same-year-range, on: [date], phrases: ["[<accepts>] [date] (between|from) {first:part_day} (and|to|through|until) {last:day} [inclusive|only]"], set: {from_day: "$first ${last|year}", max: "${last|date}"}, ask: html date field from 1 June to 31 August 2026, check: "$('input').min === '2026-06-01'"}
- id: month-range
  on: [date]
  phrases: [
    "[<accepts>] [date|day] (in|within|during) {m:year_month} [only]", "(not|never) [go|be] outside [of] {m:year_month}",
    "(limit|restrict|lock) to {m:year_month}"
  ]
  set: {min: "${m|opens}", max: "${m|closes}"}
  ask: html date field that only allows dates in February 2028
  check: "$('input').max === '2028-02-29'"
- {id: half-hours, on: [time-field, date-time], phrases: ["[in|on] half hour [step|slot|interval|only]"], set: {step: "1800"}, ask: html time field in half hour steps, check: "$('input').step === '1800'"}
- {id: quarter-hours, on: [time-field, date-time], phrases: ["[in|on] quarter hour [step|slot|interval|only]"], set: {step: "900"}, ask: html time field in quarter hour steps, check: "$('input').step === '900'"}
- {id: whole-hours, on: [time-field, date-time], phrases: ["(whole|full) hour [only]", "on the hour [only]"], set: {step: "3600"}, ask: "html time field, whole hours only", check: "$('input').step === '3600'"}
- {id: secure-address, on: [website], phrases: ["[<accepts>] [address|url|link] [that] (begin|start) with https [:] [//]"], set: {pattern: "https://.*"}, ask: html website field that must start with https, check: "$('input').pattern === 'https://.*'"}
- {id: earliest-month, on: [month-field], phrases: ["((no|not|nothing) (earlier than|before)|from|min [<is>]) {m:year_month}"], set: {min: "${m|month}"}, ask: "html month picker, nothing before March 2027", check: "$('input').min === '2027-03'"}
- {id: halves, on: [number], phrases: ["[<accepts>|in] (=halves|half (step|point|mark|unit|hour|star))"], set: {step: "0.5"}, ask: "html number field, in halves", check: "$('input').step === '0.5'"}
- id: moment-range
  on: [date-time]
  phrases: ["((no|not|nothing) (earlier than|before)|from|min [<is>]|earliest [<is>]) {a:day} [at|,] {c:clock}"]
  set: {min: "${a|date}T${c|clock}"}
  ask: date and time picker, nothing before 2026-03-01 at 9am
  check: "$('input').min === '2026-03-01T09:00'"
- id: latest-moment
  on: [date-time]
  phrases: ["((no|not|nothing) (later than|after)|until|up to|max [<is>]|latest [<is>]) {a:day} [at|,] {c:clock}"]
  set: {max: "${a|date}T${c|clock}"}
  ask: date and time picker, nothing after 2026-03-01 at 5pm
  check: "$('input').max === '2026-03-01T17:00'"
- id: earliest-time
  on: [time-field]
  phrases: ["((no|not|nothing) (earlier than|before)|min [<is>]|earliest [<is>]) {a:clock}"]
  set: {min: "${a|clock}"}
  ask: time input, not before 9am
  check: "$('input').min === '09:00'"
- id: latest-time
  on: [time-field]
  phrases: ["((no|not|nothing) (later than|after)|max [<is>]|latest [<is>]|or after) {a:clock}"]
  set: {max: "${a|clock}"}
  ask: time input, not after 5pm
  check: "$('input').max === '17:00'"
- id: one-run
  phrases: ["[exactly] {n:how_many} {s:alphabet} [only]", "[exactly] {n:how_many} {s:mixture} [only]"]
  words: accept allow only exactly always
  set: {pattern: "$s{$n}"}
  ask: text input that accepts exactly 3 capital letters
  check: "($('input').value = 'ABC', $('input').checkValidity()) && ($('input').value = 'abc', !$('input').checkValidity())"
- id: ranged-run
  phrases: ["[between] {a:how_many} (to|-|and) {b:how_many} ({s:alphabet}|{s:mixture}) [only]"]
  words: accept allow only
  set: {pattern: "$s{$a,$b}"}
  ask: text input that takes 4 to 6 digits
  check: "($('input').value = '123', !$('input').checkValidity())"
- id: runs
  phrases: ["{one:run} <next> {two:run} [<next> {three:run}] [<next> {four:run}] [<next> {five:run}]"]
  words: accept allow only exactly always format start
  set: {pattern: "$one$two${three or ''}${four or ''}${five or ''}"}
  ask: text input that must be 3 letters, a dash, then 2 digits
  check: "($('input').value = 'abc-12', $('input').checkValidity()) && ($('input').value = 'abc12', !$('input').checkValidity())"
- id: email-domain
  on: [email]
  phrases: ["[<accepts>] [address|email] [that] (end (in|with)|at|from) {d:domain} [address|email] [only]", "<accepts> {d:domain} (address|email)"]
  set: {pattern: ".+@${d|literally}"}
  ask: email input that only accepts addresses ending in @example.org
  check: "($('input').value = 'a@b.com', !$('input').checkValidity())"
- {id: with-seconds, on: [time-field, date-time], phrases: ["(with|include|show|allow) =seconds"], set: {step: "1"}, ask: html time input with seconds, check: "$('input').step === '1'"}
