- {id: posts, on: [form], phrases: ["[that|which] [should] (post|send [it|data] (by|via|with|as) post [request]) [it|data] to {h:href}", "post request to {h:href}"], set: {action: "${h|address}", method: post}, ask: html form that posts to /signup, check: "$('form').method === 'post' && $('form').action.endsWith('/signup')"}
- {id: action, on: [form], phrases: ["[that|which] [should] [be] (submit|send|go|point) [it|data|form] to {h:href}", "action [url] [<is>|to] {h:href}", "to {h:href}"], set: {action: "${h|address}"}, ask: html form submitting to /find, check: "$('form').action.endsWith('/find')"}
- id: search-name
  on: [search-form]
  phrases: [
    "[with] (query|text|term|search term) [in url] (in|as) [parameter] {v:query_name}",
    "[that] (send|submit) [query|search term|term] [as] [parameter] {v:query_name} [parameter] [to {h:href}]",
    "[query] parameter [name|<called>] {v:query_name}"
  ]
  words: go send submit result url type whatever they
  set: {field_name: $v, action: $h}
  ask: search form that sends q to /search
  check: "$('input').name === 'q' && $('form').action.endsWith('/search')"
- {id: method, on: [form], phrases: ["(method [<is>|to]|via|use|by|with|as|over|to) [http] {m:method} [method|request]", "{m:method} (method|request)", "=post"], before: ["{m:method}"], set: {method: "${m or 'post'}"}, ask: GET form to /catalogue, check: "$('form').getAttribute('method') === 'get'"}
- {id: novalidate, on: [form], phrases: ["(turn|switch) off browser ['s] validation", "(no|without|skip|disable|turn off|bypass) [browser|built in|native|html5] validation", novalidate, "[browser] validation [turn] (off|disable)"], set: {novalidate: true}, ask: html form without browser validation, check: "$('form').noValidate"}
- {id: multipart, on: [form], phrases: ["(right|correct|proper|multipart) (enctype|encoding)", "multipart [/ form data]", "so [that] file (actually|really) [get] (upload|send|arrive)"], set: {enctype: multipart/form-data}, ask: upload form with the right enctype, check: "$('form').enctype === 'multipart/form-data'"}
- {id: buttonless, on: [form], phrases: ["(no|without) [submit] button"], set: {buttonless: true}, ask: search form with no button, check: "!$('button')"}
- id: not-submit
  on: [pressable]
  phrases: ["[that|which|but] [should|must|do|will] not submit [it|form|form it be in]", "without submit [it|form]", non submit]
  words: form inside sit
  set: {type: button}
  ask: form with an email and a Preview button that must not submit it
  check: "$('[type=button]').textContent === 'Preview'"
- id: submits
  on: [pressable]
  phrases: ["(that|which|to) [still] submit [it|form]", "submit (it|form)"]
  words: form
  set: {type: submit}
  ask: html button saying Go that submits the form
  check: "$('button').type === 'submit'"
- id: outside-form
  on: [pressable]
  phrases: ["(for|that submit|tie to|link to|belong to) form (with id|id) {v:token}"]
  cues: ["(form 's id|form [with|whose] id|its id|id) [<is>] {v:token} && outside [of] [form]", "[form] {v:form_id} && outside [of] [form]"]
  words: sit live place still submit form layout reason header footer elsewhere
  set: {form: "${v|ident}"}
  ask: submit button that sits outside the form with id profile but still submits it
  check: "$('button').getAttribute('form') === 'profile'"
- id: form-action
  on: [pressable]
  phrases: [
    "(that|which) (submit|post|send) [form|it] to {h:href}", "(submit|post|send) (form|it) to {h:href}", "formaction [<is>] {h:href}",
    "(that|which) (submit|post|send) same (form|data|field) to {h:href}"
  ]
  set: {formaction: "${h|address}", type: submit}
  ask: html submit button that posts the form to /draft instead
  check: "$('button').formAction.endsWith('/draft')"
- id: skips-validation
  on: [pressable]
  phrases: [formnovalidate]
  cues: [
    "even (when|if) & (empty|blank|incomplete|invalid)", "(skip|bypass|ignore|without|no) & (validation|check|validate)",
    "(not|never) (trigger|run|need|do|use) & (validation|check|validate)"
  ]
  words: work submit form field required
  set: {formnovalidate: true}
  ask: submit button that skips validation
  check: "$('button').formNoValidate"
- id: opener
  on: [dialog, popover]
  phrases: [
    "[that|which] [be] (open|trigger|toggle|show) (by|with|from|via|when [you] click) {t:marked} button",
    "{t:marked} button (that|to|which) (open|show|toggle) it", "button <says> {t:marked} (that|to|which) (open|show|toggle) it"
  ]
  cues: ["{t:caps} button & (open|show|toggle|pop up) [it]"]
  set: {opener: $t}
  ask: modal opened by a Terms button in html
  check: "$('button').textContent === 'Terms'"
- {id: opened, on: [dialog, popover], phrases: ["button (that|to|which) (open|show|toggle) it", "[be] (open|trigger) (by|with) button", "[use] popover (attribute|api)"], ask: html dialog with a button to open it, check: "$('button').onclick"}
- id: closer
  on: [dialog]
  phrases: [
    "{t:marked} button [inside [it]] [(that|to|which) (close|dismiss) it [again]]", "button <says> {t:marked} (that|to|which) (close|dismiss) it",
    "{c:heading_name}+ =buttons [inside [it]] [(that|to|which) [both] (close|dismiss) it]"
  ]
  set: {closer: $t, items: "${c|several}"}
  ask: html dialog with a Done button that closes it
  check: "$('dialog button').textContent === 'Done'"
  sure: true
- {id: closes, on: [dialog], phrases: ["and close button", "[that|which] close it", "(close button|button (that|to|which) close it) [inside [it]]", "[button] (that|which) [both|each] close it [and set return value]", "=buttons"], ask: html dialog with a close button, check: "$('form').method === 'dialog'"}
- {id: asking, on: [dialog], phrases: ["(=asking|that ask) {t:marked}"], set: {text: $t}, ask: native dialog asking Delete this save? with Cancel and Delete, check: "$$('dialog button').length === 2"}
- {id: open, on: [details, dialog], phrases: ["[should] start [off|out] (open|expand)", "[start [off|out]|<initially>] (=open|=expanded|=opened) [<initially>]"], set: {open: true}, ask: details element open by default, check: "$('details').open"}
- id: closed
  on: [details, accordion]
  phrases: [
    "[start [off|out]|<initially>] (=closed|=collapsed) [<initially>]", "[that] (expand|open) <clicked>", "[use|with] details (and|/) summary",
    with summary
  ]
  ask: collapsible section closed by default
  check: "!$('details').open"
- id: summary
  on: [details]
  phrases: [
    "(summary|heading|question|title) [text] [<is>|<says>] {t:marked}", "click [on] {t:marked}", "{t:marked} as summary",
    "(=titled|=labelled|=called|=headed) {t:marked}", "q : {t:quoted}"
  ]
  cues: ["{t:quoted} & (question|summary|heading|click)"]
  set: {summary: $t}
  ask: details with summary "More" revealing "Hello"
  check: "$('summary').textContent === 'More'"
  sure: true
- id: reveals
  on: [details]
  phrases: [
    "to (show|reveal) {t:quoted}", "[that|which|to] (reveal|hide|expand to (show|reveal)|open to (show|reveal)|contain) [text|answer] {t:marked}",
    "[hidden] (content|body|answer) [<is>] {t:marked}", "=a : {t:quoted}"
  ]
  cues: ["{t:quoted} & (answer|reveal|show|inside|content|body|hidden)"]
  set: {text: $t}
  ask: collapsible titled Hint that reveals "Look up"
  check: "$('details p').textContent === 'Look up'"
- id: exclusive
  on: [accordion]
  phrases: [exclusive]
  cues: ["only one & open", "open one & (close|collapse) other"]
  words: time once stay item section panel answer only
  set: {name: faq}
  ask: html accordion where only one is open at a time
  check: "$('details').name"
- {id: percent, on: [gauge], phrases: ["[at|show|set to|fill to|that be|value] {n:amount} percent [done|complete|full|fill|use]"], set: {value: $n, max: "100"}, ask: progress bar showing 65%, check: "$('progress').position === 0.65"}
- id: fraction
  on: [gauge]
  phrases: ["[at|show|for] [step] {a:amount} [<unit>] (of|out of|/) {b:amount} [<unit>] [use|done|complete|full]", "{a:amount} of [our|the] {b:amount}"]
  words: target goal
  set: {value: $a, max: $b}
  ask: progress bar 3 out of 5
  check: "$('progress').position === 0.6"
- {id: gauge-value, on: [gauge], phrases: ["([current] value [<is>]|at|currently [at]) {a:amount}"], set: {value: $a}, ask: "meter from 0 to 10, value 4", check: "$('meter').value === 4"}
- id: thresholds
  on: [meter]
  phrases: [
    "[where] (above|over|more than) {a:amount} (count as|be) {k:high}", "[where] (below|under|less than) {a:amount} (count as|be) {k:low}",
    "{k:threshold} [<is>|at] {a:amount}", "{k:threshold} (below|under|above|over) {a:amount}"
  ]
  words: anything
  set: {$k: $a}
  ask: meter value 80, low 20, high 70
  check: "$('meter').high === 70"
- {id: indeterminate, on: [progress], phrases: [indeterminate, "(no|unknown) value"], set: {value: false}, ask: indeterminate progress bar, check: "$('progress').position === -1"}
- {id: request, on: [form], phrases: ["[with|use|via] {m:method} at {h:href}", "{m:method} to {h:href}", "[that|should] [send|do|make] {m:method} [request to] {h:file}"], set: {method: $m, action: $h}, ask: html form that should GET /cart, check: "$('form').getAttribute('method') === 'get' && $('form').action.endsWith('/cart')"}
- {id: controls-menu, on: [menu-button], phrases: ["[that|which] (control|toggle|open) [menu|nav|list] [with] (id {v:token}|{v:selector})"], set: {controls_id: "${v|ident}"}, ask: "html hamburger button that controls #links", check: "$('button').getAttribute('aria-controls') === 'links'"}
- id: best-low
  on: [meter]
  phrases: ["(low|lower) [value] be (best|better|good)", "(emptier|less|fewer|smaller) be (best|better)"]
  set: {optimum: "0"}
  ask: html meter 8 of 10, lower is better
  check: "$('meter').optimum === 0"
- id: outside-it
  on: [pressable]
  phrases: ["[that|which] [be|sit|live] outside [of] (form [element|tag]|it)"]
  cues: ["[sit|be|live] [in (toolbar|header|footer|sidebar)] outside && ~form && [so] [it] still submit"]
  set: {form: "*", type: submit}
  ask: html form with a name field and a Save button that sits outside the form
  check: "!$('form button') && $('button').form === $('form')"
  sure: true
- id: form-target
  on: [pressable]
  phrases: ["[that|which] (submit|post|send) [same] [form|data|it] to {h:href} [and open] in new (tab|window)"]
  set: {formaction: "${h|address}", formtarget: "_blank", type: submit}
  ask: html submit button that sends the form to /preview in a new tab
  check: "$('button').formTarget === '_blank'"
  sure: true
- id: form-method
  on: [pressable]
  phrases: ["[that|which] (submit|send) [same] (form|data|it) (as|with|use|by|via) {m:method} [request] [instead]", "formmethod [<is>] {m:method}"]
  set: {formmethod: $m, type: submit}
  ask: html submit button that sends the form with GET instead
  check: "$('button').formMethod === 'get'"
- {id: best-high, on: [meter], phrases: ["(high|higher|fuller|more) [value] be (best|better|good)"], set: {best: true}, ask: "html meter 8 of 10, higher is better", check: "$('meter').optimum === 10"}
