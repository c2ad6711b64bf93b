- id: required
  phrases: [
    required, mandatory, compulsory, not optional, "can not be [leave|left] (empty|blank)", "(must|should) not be [left] (empty|blank)",
    "[that|which] (must|have to|need to) be (fill [in|out]|tick|check|choose|select|answer|complete|accept|pick|enter)",
    "<person> (must|have to|need to) (<choosing>|answer|fill [it] in) [one|it|something|option]", "one (must|have to|need to) be (choose|pick|select)",
    "[that] (must|have to) be (tick|check|fill [in]) (to|before) (submit|send|continue) [form]"
  ]
  cues: [
    "=filled (in|out) & (need|must|require|have to|insist)",
    "(not|never|block|refuse|stop|prevent) [allow|let] [form|it] [to] [be] (submit|send) & (until|unless|without)",
    "(not|never|reject|refuse|block) & [leave|left] (empty|blank)", "(not|never) (count|be submit|be accept) [that|it] as (answer|choice|selection)",
    "[that|which] can not be submit", "(=ticked|=checked|=accepted|=chosen|=answered) & before [form|it] [can] [be] (submit|send)",
    "form (must|should|can) not [be] submit without (answer|choice|it|one)"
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
  phrases: [readonly, read only, "(not|non) editable", uneditable, "[that] can not be (change|edit)"]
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
  sure: true
- id: hint
  phrases: ["with (hint|note) {t:quoted}", "(help|helper|hint) [text] [<is>|<says>] {t:marked}", "{t:marked} as (help|helper|hint) [text]"]
  cues: ["{t:quoted} & (hint|help text|helper text|description)"]
  words: below under underneath describe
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
- {id: zero-allowed, on: [number], phrases: ["(0|zero) [be] (fine|ok|allow)"], ask: "number field, zero is fine", check: "($('input').value = 0, $('input').checkValidity())"}
- {id: day-value, on: [date], phrases: ["<starts> {a:day}"], set: {value: "${a|date}"}, ask: date picker defaulting to 2025-05-05, check: "$('input').value === '2025-05-05'"}
- {id: clock-value, on: [time-field], phrases: ["<starts> {a:clock}"], set: {value: "${a|clock}"}, ask: time input defaulting to 7:30am, check: "$('input').value === '07:30'"}
- id: numeric-keypad
  on: [field]
  cues: ["(numeric|number|digit) <keypad> & ?<on_phones>"]
  words: show bring up open use get phone mobile trigger
  set: {inputmode: numeric}
  ask: text input with a numeric keyboard on phones
  check: "$('input').inputMode === 'numeric'"
- {id: decimal-keypad, phrases: ["[show|bring up] decimal <keypad> [<on_phones>]"], on: [field], set: {inputmode: decimal}, ask: text input with a decimal keypad, check: "$('input').inputMode === 'decimal'"}
- id: no-autocomplete
  phrases: [
    autocomplete = off, "[browser] [should|must] not [be] (autofill|autocomplete|remember|suggest) [it|previous (value|entry)]",
    "(not|never) let browser (remember|autofill|suggest) [what be type|previous (value|entry)] [here]"
  ]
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
- {id: ticks, on: [slider], takes: items, phrases: ["(tick [mark]|marker) (at|for|on)"], ask: "html slider 0 to 10 with tick marks at 0, 5 and 10", check: "$('input').list.options.length === 3"}
- id: legend
  on: [radios]
  phrases: [
    "[all|group [them]|wrap [them]] (in|inside|within) fieldset [with legend|=titled|=labelled|=called|=headed|with title] {t:marked}",
    "group [them] (under|with) legend {t:wording}", "group [them] (under|with) (caption|heading|title) {t:quoted}"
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
  cues: ["{t:quoted} & (error [state|message]|invalid) & ?[mark] invalid", "error [message] {t:quoted} & (tie|link|connect|associate) (to|with)"]
  words: error state invalid message
  set: {invalid: true, hint: $t}
  ask: html email field in its error state with the message "Wrong"
  check: "$('input').ariaInvalid === 'true'"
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
- id: no-wrap
  on: [textarea]
  phrases: ["(no|without|disable|turn off) [line|word|text] wrap", "[line|text] [should|must|do] (not|never) wrap", "[line|word] wrap [turn] off"]
  words: long line scroll code paste
  set: {wrap: "off"}
  ask: html textarea with no line wrapping
  check: "$('textarea').wrap === 'off'"
- id: vertical
  on: [slider]
  phrases: ["[that be] vertical"]
  set: {style: "writing-mode: vertical-lr; direction: rtl"}
  ask: html vertical slider
  check: css('input', 'writing-mode') === 'vertical-lr'
- id: not-number
  on: [field]
  phrases: ["(not|never|without|instead of|rather than) [use] type = number", "(not|instead of|rather than) number (input|field|type)"]
  set: {type: text}
  ask: html input for a 6 digit code, not type=number
  check: "$('input').type === 'text'"
  sure: true
- id: shown-upper
  on: [field]
  phrases: ["(show|display) in (uppercase|upper case|capital) [letter]"]
  set: {style: "text-transform: uppercase"}
  ask: html text field shown in uppercase
  check: css('input', 'text-transform') === 'uppercase'
