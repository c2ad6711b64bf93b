- id: required
  phrases: [
    required, mandatory, compulsory, not optional, "can not be [leave|left] (empty|blank)", "(must|should) not be [left] (empty|blank)",
    "[that|which] (must|have to|need to) be (fill [in|out]|tick|check|choose|select|answer|complete|accept|pick|enter)",
    "<person> (must|have to|need to) (<choosing>|answer|fill [it] in) [one|it|something|option]", "one (must|have to|need to) be (choose|pick|select)"
  ]
  cues: [
    "=filled (in|out) & (need|must|require|have to|insist)",
    "(not|never|block|refuse|stop|prevent) [allow|let] [form|it] [to] [be] (submit|send) & (until|unless|without)",
    "(not|never|reject|refuse|block) & [leave|left] (empty|blank)", "(not|never) (count|be submit|be accept) [that|it] as (answer|choice|selection)",
    "[that|which] can not be submit", "(=ticked|=checked|=accepted|=chosen|=answered) & before [form|it] [can] [be] (submit|send)"
  ]
  words: before submit send form continue answer choice pick choose select tick fill something browser
  set: {required: true}
  ask: required email field
  check: "!$('input').checkValidity()"
  not_on: [checkboxes]
- id: all-required
  on: [entry]
  every: true
  phrases: [
    "(=all|=both|=every|=each) (field|input) (need|have|should have|with) label and [should|must] be required", "(all|both) (required|mandatory)",
    "(=all|=both|=every|=each|everything) [of them|of these|three|four|two] [field|input] [be|should be|must be|to be] (required|mandatory|compulsory)",
    "(=all|=both|=every) [field|input] must be fill [in|out]", "require (=all|=both|=every) [field|input|of them]",
    "(=all|=both) [<how_many>] [of them] [should] (have to|must|need to) be fill [in|out]", "(=all|=both) <how_many> [be] (required|mandatory)"
  ]
  set: {required: true}
  ask: form with name and email, both required
  check: "$$(':required').length === 2"
  not_on: [checkboxes]
- {id: optional, phrases: ["not compulsory [any more|anymore]", optional, "not (required|mandatory)", "no longer (required|mandatory)"], set: {required: false}, ask: "form with email and an optional phone, all required", check: "$$(':required').length === 1"}
- id: disabled
  phrases: [
    unselectable, "(not|never) (let|allow) (anyone|person|user|them) [to] (pick|choose|select|click) it",
    "[should|must] not be (selectable|clickable|able to (pick|choose|select|click) it)", "(nobody|no one) can (pick|choose|select|click) it",
    "can not be (pick|choose|select)", "[start [off|out]] (=disabled|=disable|gray out|=greyed out|inactive) [<initially>]",
    "[that|which] can not be (click|press)", unclickable, not clickable
  ]
  cues: ["(stop|prevent|not let|nobody can|no one can|not be able to) [<person>] [from] & (pick|choose|select) it"]
  words: click press switch off enable
  set: {disabled: true}
  ask: greyed out html button
  check: "$('button').disabled"
- id: readonly
  phrases: [readonly, read only, "(not|non) editable", uneditable]
  cues: ["(not|never|nobody|no one|stop|prevent) & (edit|change|modify|editable|type over) [it|this]"]
  words: able see visible copy
  set: {readonly: true}
  ask: readonly input showing WELCOME15
  check: "$('input').readOnly && $('input').value === 'WELCOME15'"
- {id: still-sent, on: [field], phrases: ["[but] [be|should|must] still [be|get] (submit|send) [with form]"], ask: read only input that is still submitted, check: "!$('input').disabled"}
- id: autofocus
  on: [labelled, pressable]
  phrases: [
    "(get|have|take) (cursor|focus) (as soon as|when|once) page (load|open)", "cursor [should] (start|be) (in|on) it [when page (load|open)]",
    "(autofocus|auto focus) [<initially>]", "[get|be|have|take] focus [automatically] <initially>", "[automatically] (=focused|focus automatically)",
    "cursor [start|be] [already] in it [<initially>]"
  ]
  cues: ["(cursor|focus|caret) & (<initially>|automatically|start [in|on])"]
  words: get take cursor focus put
  set: {autofocus: true}
  ask: search box focused on load
  check: "$('input').autofocus"
- id: placeholder
  phrases: [
    "(show|say|display) {t:quoted} (until|before) [they|you|user|person|someone] [start] type", "(show|say) {t:quoted} (when|while) [it be] empty",
    "placeholder [text] [<is>|<says>] {t:marked}", "placeholder [text|option] (<is>|<says>) {t:wording}",
    "placeholder [text] [<is>|<says>|like] {t:literal}", "{t:marked} [as] placeholder [text|option]",
    "(gray|ghost|faint|example) (hint|text) [text] [<is>|<says>] {t:marked}",
    "(gray|ghost|faint|light) [out] (hint|text|example|placeholder) [text] [<is>|<says>] {t:marked}",
    "=greyed out (hint|text|example|placeholder) [text] [<is>|<says>] {t:marked}"
  ]
  cues: [
    "{t:quoted} & (until|before|when|while) [<person>] [start] (type|[it be] empty)", "{t:quoted} & (gray|ghost|faint|placeholder)",
    "{t:quoted} & (in|inside) (box|field|input) & (hint|example)"
  ]
  words: show say hint text inside example
  set: {placeholder: $t}
  ask: text input with placeholder Type here
  check: "$('input').placeholder === 'Type here'"
  sure: true
- {id: some-placeholder, on: [field], phrases: ["with placeholder [text]", "and placeholder [text]"], set: {placeholder: Type here}, ask: text input with a placeholder, check: "$('input').placeholder"}
- id: prompt
  on: [select]
  phrases: [
    "(empty|blank) first option [<is>|<says>] {t:quoted}", "[that|which] (start|begin|open) (on|with) {t:quoted}", "first option [<is>|<says>] {t:quoted}",
    "[disabled|blank|empty] [first|default] (prompt|placeholder) [option] [<is>|<says>] {t:marked}",
    "[disabled] {t:marked} (prompt|placeholder) [option] [first|at top]", "[that|which] (initially|first|start by) (show|say|read|display) {t:marked}",
    "disabled (first|default) option [<is>|<says>] {t:marked}", "start on {t:quoted} prompt",
    "(start|begin|open) (on|with) [disabled|blank|empty] {t:quoted} [option|prompt|placeholder]",
    "(blank|empty|disabled) {t:quoted} [option] [first|at top]"
  ]
  cues: ["{t:quoted} & (prompt|placeholder|first option|(disabled|blank|empty) option)"]
  words: first top start show initially disable blank empty
  set: {prompt: $t}
  ask: select of Sales and Support with a "Choose one" prompt that can't be submitted
  check: "!$('select').checkValidity() && $('select').selectedOptions[0].text === 'Choose one'"
- id: hint
  phrases: ["with (hint|note) {t:quoted}", "(help|helper|hint) [text] [<is>|<says>] {t:marked}", "{t:marked} as (help|helper|hint) [text]"]
  cues: ["{t:quoted} & (hint|help text|helper text|description)"]
  words: below under underneath
  set: {hint: $t}
  ask: password field with help text "12 or more"
  check: "$('#' + $('input').getAttribute('aria-describedby')).textContent === '12 or more'"
- {id: hint-tied, on: [field], phrases: ["(tie|link|connect|associate) (to|with) (it|field|input) [(with|via|use) aria describedby|for <reader>]", "(with|via|use) aria describedby"], set: {hinted: true}, ask: 'email field with hint "Work only" tied to it', check: "$('[aria-describedby]')"}
- id: value
  on: [field, hidden-field, tickable, pressable]
  phrases: [
    "=value [<is>] {v:literal}", "<starts> {v:marked}", "(prefill|pre fill) it with {v:marked}", "<starts> {v:amount}",
    "[and] (send|submit) value {v:literal}", "(=carrying|=holding|=sending) [value] {v:sample}"
  ]
  words: overwrite change edit
  set: {value: $v}
  ask: text input prefilled with "Leeds"
  check: "$('input').value === 'Leeds'"
- id: shown-value
  on: [field]
  phrases: [
    "(show|contain|display|hold) [{x:subject}] (code|number|id|reference) {v:sample}",
    "(show|contain|display|hold) [code|text|value] ({v:sample}|{v:caps})"
  ]
  set: {value: $v}
  ask: disabled input containing "N/A"
  check: "$('input').value === 'N/A'"
- {id: hidden-value, on: [hidden-field], phrases: ["[that] (send|submit|pass|for|with) {k:token} (=|as|with value|set to) {v:literal}"], set: {name: "${k|ident}", value: $v}, ask: hidden input that sends plan as "pro", check: "$('[name=plan]').value === 'pro'"}
- {id: colour-value, on: [colour-field], phrases: ["(<starts>|value [<is>]) {c:picker_colour}"], set: {value: "${c|hex}"}, ask: "colour picker starting at #336699", check: "$('input').value === '#336699'"}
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
- {id: zero-allowed, on: [number], phrases: ["(0|zero) [be] (fine|ok|allow)"], ask: "number field, zero is fine", check: "($('input').value = 0, $('input').checkValidity())"}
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
    "from {a:day} (onward|on)"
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
    "((no|not|nothing) [date] (later than|after)|(max|maximum|latest) [date] [<is>]|on or before|up to|not allow [date] after) {a:day}"
  ]
  cues: ["(after|later than) {a:day} & (not|never|no|stop|prevent)"]
  words: pick choose select let allow date
  set: {max: "${a|date}"}
  ask: date input, latest 2025-12-31
  check: "$('input').max === '2025-12-31'"
- {id: day-value, on: [date], phrases: ["<starts> {a:day}"], set: {value: "${a|date}"}, ask: date picker defaulting to 2025-05-05, check: "$('input').value === '2025-05-05'"}
- {id: clock-range, on: [time-field], phrases: ["[<accepts>] [time] [between|from] {a:clock} (and|to|-|until) {b:clock} [only]"], set: {min: "${a|clock}", max: "${b|clock}"}, ask: time input from 9am to 5pm, check: "$('input').max === '17:00'"}
- {id: clock-value, on: [time-field], phrases: ["<starts> {a:clock}"], set: {value: "${a|clock}"}, ask: time input defaulting to 7:30am, check: "$('input').value === '07:30'"}
- {id: minute-step, on: [time-field, date-time], phrases: ["[in] {n:how_many} minute (step|increment|interval|slot)", "[in] (step|increment|interval) of {n:how_many} minute"], set: {step: "${n|sixty}"}, ask: time input in 15 minute steps, check: "$('input').step === '900'"}
- {id: min-length, phrases: ["[<must>] <least> {n:how_many} <characters>", "(minimum|min) length [<is>] {n:how_many}", "{n:how_many} <characters> (minimum|min|or (more|longer))", "{n:how_many} (or more|+) <characters>"], set: {minlength: $n}, ask: "password field, at least 8 characters", check: "$('input').minLength === 8"}
- {id: max-length, phrases: ["[<must>|<accepts>] <most> {n:how_many} <characters>", "(maximum|max) length [<is>] {n:how_many}", "{n:how_many} <characters> (maximum|max|limit|or (less|fewer)|at most)", "character limit [<is>] {n:how_many}"], set: {maxlength: $n}, ask: textarea limited to 200 characters, check: "$('textarea').maxLength === 200"}
- id: length-range
  phrases: ["[<must>|<accepts>] [between|from] {a:how_many} (to|-|and|–) {b:how_many} <characters>", "[between] {a:how_many} (to|-|and|–) {b:how_many} long"]
  set: {minlength: $a, maxlength: $b}
  ask: username field, 3-16 characters
  check: "$('input').minLength === 3 && $('input').maxLength === 16"
- {id: exact-length, phrases: ["[<must>|<accepts>] exactly {n:how_many} character [long]"], set: {minlength: $n, maxlength: $n}, ask: text input of exactly 6 characters, check: "$('input').minLength === 6"}
- {id: digits, phrases: ["[<must>|<accepts>] [exactly] {n:how_many} digit [long|only|number|code] [[,|and] [browser] [should|must] (reject|refuse) anything else]"], before: ["{n:how_many} digit"], set: {pattern: "[0-9]{$n}", inputmode: numeric, maxlength: $n}, ask: text input that only accepts exactly 5 digits, check: "($('input').value = '1234', !$('input').checkValidity())"}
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
  set: {pattern: "${p|shape}", title: Like $p}
  ask: text input that only accepts a product code like AB-1234
  check: "($('input').value = 'XY-0001', $('input').checkValidity()) && ($('input').value = 'X-1', !$('input').checkValidity())"
- id: numeric-keypad
  on: [field]
  cues: ["(numeric|number|digit) <keypad> & ?<on_phones>"]
  words: show bring up open use get phone mobile trigger
  set: {inputmode: numeric}
  ask: text input with a numeric keyboard on phones
  check: "$('input').inputMode === 'numeric'"
- {id: decimal-keypad, phrases: ["[show|bring up] decimal <keypad> [<on_phones>]"], on: [field], set: {inputmode: decimal}, ask: text input with a decimal keypad, check: "$('input').inputMode === 'decimal'"}
- id: no-autocomplete
  phrases: [autocomplete = off, "[browser] [should|must] not [be] (autofill|autocomplete|remember|suggest) [it|previous (value|entry)]"]
  words: previous entry value person
  set: {autocomplete: "off"}
  ask: text input that the browser should not remember
  check: "$('input').autocomplete === 'off'"
- {id: autofills, on: [email, password, phone, one-time-code, name-field, username, postcode, street, form, card-number], phrases: ["[right|correct|proper|appropriate] (autocomplete|autofill) [value|attribute|hint|token|support]", "[so] (browser|password manager) can (autofill|fill) [it|them] [in]"], ask: login form with the right autocomplete values, check: "$('[autocomplete=current-password]')"}
- {id: masked, on: [field], phrases: ["[that|which] (hide|mask) (character|text|input|what [be] type|what you type) [as you type]", =masked, "(character|text) [be] (hide|hidden|mask)", "show (dot|asterisk)"], set: {type: password}, ask: text input that hides what you type, check: "$('input').type === 'password'"}
- {id: validates, on: [email, website, form, number], phrases: ["[with|use] (built in|browser|native|html|html5|basic) validation", "[that] browser (validate|check) [it|format]", "[that] (validate|check) (format|it be valid|email format)", "must be valid [email|url] [address]"], ask: email input with built-in validation, check: "($('input').value = 'x', !$('input').checkValidity())"}
- id: new-account
  on: [password]
  phrases: [
    "for (create|set|choose) new (account|password|one)", "for (signup|sign up|registration|new account)",
    "[so] (password manager|browser) (offer to|can) (generate|suggest) (one|password|strong one)"
  ]
  cues: ["(generate|suggest) [strong|new] (one|password) & (password manager|browser)"]
  words: offer
  set: {autocomplete: new-password}
  ask: password field for creating a new account
  check: "$('input').autocomplete === 'new-password'"
- id: rows
  on: [textarea]
  phrases: ["{n:how_many} [visible] (row|line) [high|tall|of text]", "=rows [<is>] {n:how_many}"]
  words: tall high visible
  set: {rows: $n}
  ask: textarea 4 lines tall
  check: "$('textarea').rows === 4"
- {id: cols, on: [textarea], phrases: ["{n:how_many} (column|col|character wide) [wide]"], set: {cols: $n}, ask: textarea with 40 columns, check: "$('textarea').cols === 40"}
- {id: size, on: [field], phrases: ["{n:how_many} character wide", "size [<is>] {n:how_many}", "(show|display) {n:how_many} (option|row|item) [at (once|time)]"], set: {size: $n}, ask: text input 10 characters wide, check: "$('input').size === 10"}
- {id: not-resizable, on: [textarea], phrases: ["(not|non) resizable", "[that] can not be resize", "no resize"], set: {style: "resize: none"}, ask: textarea that cannot be resized, check: "css('textarea', 'resize') === 'none'"}
- {id: checked, on: [tickable], phrases: ["[start [off|out]|<initially>] (=checked|=ticked|prechecked|preticked|pre (check|tick)|=selected) [<initially>]", "=on by default"], set: {checked: true}, ask: checkbox labelled News ticked by default, check: "$('input').checked"}
- {id: unchecked, on: [tickable], phrases: ["[start [off|out]] (unchecked|unticked|not (check|tick)|off) [<initially>]"], set: {checked: false}, ask: unchecked checkbox, check: "!$('input').checked"}
- id: multiple
  on: [select, file-field, email]
  phrases: ["[<choosing>|upload|take|accept|allow] (multiple|several|more than one|many) [comma separated] [file|option|selection|choice|[email] address|email|value|item] [at (once|time)] [can be (select|choose|pick)|allow]"]
  words: let allow pick choose select comma separate out
  set: {multiple: true}
  ask: file input that accepts multiple files
  check: "$('input').multiple"
- id: accept
  on: [file-field]
  phrases: ["[one|single] {t:file_kind}+ [only]"]
  words: accept allow only take offer limit restrict file type
  set: {accept: $t}
  ask: file input that only accepts png and jpeg
  check: "$('input').accept === '.png,.jpg,.jpeg'"
  sure: true
- id: camera
  on: [file-field]
  phrases: ["(rear|back) camera", "[phone] camera"]
  words: open use straight away directly phone take
  set: {capture: environment, accept: "image/*"}
  ask: file input that opens the camera on phones
  check: "$('input').getAttribute('capture') === 'environment'"
- {id: one-only, on: [radios, select], phrases: ["[so|where] [that] only one [option|of them] can be (select|pick|choose|check|tick) [at time|at once]", "[where|so] [user|you|person] can [only] (pick|choose|select) [only|exactly] one", "(pick|choose|select) [only] one [only]", "only one (selectable|choice|at time)", "mutually exclusive"], ask: radio buttons for Tea and Coffee where only one can be selected, check: "($$('input').forEach(i => i.click()), $$(':checked').length === 1)"}
- id: grouped
  on: [radios]
  phrases: [
    "click [on] (text|label) [should] (select|tick|check|pick) (it|option)", "[all|both] (share|with|use|have) (one|same) name",
    "[group|wrap] [together] in fieldset [(with|and) legend]", "in (one|same) group", "=grouped [together]", with legend, "[<gets>] legend"
  ]
  ask: checkboxes for Ham and Egg sharing one name
  check: new Set($$('input').map(i => i.name)).size === 1
- id: suggestions
  on: [field]
  takes: items
  phrases: [
    "[that|which|to] (suggest|offer|autocomplete|autosuggest) [from]", "[with] [autocomplete|datalist] suggestion [of|for|like|from]",
    "[with] datalist [of|suggest|with|for]", "(=suggests|=offers) [these|following] [option|value]"
  ]
  words: type
  ask: text field suggesting Paris, Porto and Prague
  check: "$('input').list.options.length === 3"
  not_on: [file-field, textarea, select]
- id: free-text
  on: [field]
  phrases: [
    "[but|while|and] [still] [you|user|person|they] [can|may] [still] (type|enter|allow|accept) (anything [else]|any [other] {x:word}|own [{x:word}]|free text|something else|other {x:word}) [too]",
    "as (you|user|they|person) type", "(anything|something) else can [still] be (type|enter)",
    "[still] (allow|accept) (free text|any value|other value|anything else)"
  ]
  ask: text field suggesting Paris and Porto but you can type anything
  check: "($('input').value = 'Oslo', $('input').checkValidity())"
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
- {id: ticks, on: [slider], takes: items, phrases: ["(tick [mark]|marker) (at|for|on)"], ask: "html slider 0 to 10 with tick marks at 0, 5 and 10", check: "$('input').list.options.length === 3"}
- id: legend
  on: [radios]
  phrases: [
    "[all|group [them]|wrap [them]] (in|inside|within) fieldset [with legend|=titled|=labelled|=called|=headed|with title] {t:marked}",
    "group [them] (under|with) legend {t:wording}"
  ]
  set: {legend: $t}
  ask: radio buttons Tea and Coffee, all inside a fieldset titled "Drink"
  check: "$$('fieldset').length === 1 && $('legend').textContent === 'Drink'"
  sure: true
- {id: question, on: [choice], phrases: ["{t:quoted} with"], set: {label: $t}, ask: '"How was it?" with radio buttons 1 to 5', check: "$('legend').textContent === 'How was it?'"}
- {id: search-hint, on: [search-form], phrases: ["placeholder [text] [<is>|<says>] {t:marked}"], set: {field_hint: $t}, ask: 'html search form with placeholder "Find"', check: "$('input').placeholder === 'Find'"}
- id: invalid
  on: [field]
  phrases: ["in error state [,] with [error] message {t:quoted}", "[with] error [message] [<says>] {t:quoted}"]
  cues: ["{t:quoted} & (error [state|message]|invalid) & ?[mark] invalid"]
  words: error state invalid message
  set: {invalid: true, hint: $t}
  ask: html email field in its error state with the message "Wrong"
  check: "$('input').ariaInvalid === 'true'"
- {id: secure-address, on: [website], phrases: ["[<accepts>] [address|url|link] [that] (begin|start) with https [:] [//]"], set: {pattern: "https://.*"}, ask: html website field that must start with https, check: "$('input').pattern === 'https://.*'"}
- {id: earliest-month, on: [month-field], phrases: ["((no|not|nothing) (earlier than|before)|from|min [<is>]) {m:year_month}"], set: {min: "${m|month}"}, ask: "html month picker, nothing before March 2027", check: "$('input').min === '2027-03'"}
- id: option-values
  on: [choice]
  phrases: ["have =values {v:assigned}+", "[with] =values [be|:|of] {v:assigned}+", "{v:assigned}+ as =values", "(send|submit) [as] {v:assigned}+"]
  set: {option_values: "${v|several}"}
  ask: html dropdown with Tea and Coffee (values t, c)
  check: "$('option').value === 't'"
- {id: scale, on: [radios], takes: items, phrases: ["[with] =values [from]"], ask: html radio buttons with values 1 to 3, check: "$$('input').length === 3"}
- id: hidden-pair
  on: [hidden-field]
  phrases: ["{k:token} (=|of|set to|with value [of]|value) {v:literal}"]
  set: {name: "${k|ident}", value: $v}
  ask: hidden field, plan = pro
  check: "$('[name=plan]').value === 'pro'"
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
- id: unassisted
  on: [labelled, form, box]
  phrases: ["(no|without|disable|turn off|switch off) [browser] {a:assistance}+", "[browser] {a:assistance}+ [be] [all|both] [turn|switch] (off|disable)"]
  set: {"*": $a}
  ask: html text field with spellcheck and autocomplete off
  check: "$('input').autocomplete === 'off' && !$('input').spellcheck"
- id: capitals
  on: [field]
  phrases: ["(=capitals|uppercase|caps lock) [by default] <on_phones>", "(keyboard|phone) (start|default) (in|to) (=capitals|uppercase)"]
  set: {autocapitalize: characters}
  ask: html text field with capitals by default on mobile
  check: "$('input').autocapitalize === 'characters'"
- id: enter-key
  on: [field]
  cues: ["(enter|return|action) key & (say|read|show|label) {k:enter_key}"]
  words: phone mobile keyboard
  set: {enterkeyhint: $k}
  ask: html text field where the enter key says send
  check: "$('input').enterKeyHint === 'send'"
- id: selfie
  on: [file-field]
  phrases: ["(front|selfie) [facing] camera"]
  words: open use phone take selfie
  set: {capture: user, accept: "image/*"}
  ask: file input that opens the front camera
  check: "$('input').getAttribute('capture') === 'user'"
- id: computes
  on: [output]
  phrases: ["[show|display] {o:operator} [of (them|two|both)]"]
  set: {formula: $o}
  ask: html form with two number inputs and an output showing their product
  check: "($$('input')[0].value = 3, $$('input')[1].value = 4, $('input').dispatchEvent(new Event('input', {bubbles: true})), $('output').value === '12')"
- id: mirrors
  on: [output]
  phrases: ["(show|display) [its|slider 's] [current] (value|number)"]
  set: {formula: "1"}
  ask: html slider and an output that shows its value
  check: "($('input').value = 7, $('input').dispatchEvent(new Event('input', {bubbles: true})), $('output').value === '7')"
- id: multiplies
  on: [output]
  phrases: ["[total|cost|price] (at|times|multiply by) [£|$|€] {n:amount} [(per|each|a) [{x:word}]]"]
  set: {formula: $n}
  ask: html number input and an output with the total at 4 each
  check: "($('input').value = 2, $('input').dispatchEvent(new Event('input', {bubbles: true})), $('output').value === '8')"
