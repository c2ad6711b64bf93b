# Actions on forms, focus, the window, storage and the network.

- id: prevent-default
  role: action
  phrases: [
    "without (typing|inserting) (it|slash|character)", "(prevent|stop|block|cancel|do not|without|no|never) <reloads>", "[call|use] (preventDefault|event.preventDefault)",
    "(page|form|it) <not> (reload|refresh|submit)", "(prevent|stop|block|cancel) it", stay on page, "without page (=scrolling|=jumping)",
    "(prevent|stop) [page from] (=scrolling|newline|new line)", "(instead of|without) (adding|inserting) (newline|new line)",
    "(not|without|do not|never) (bring up|open|show) (browser|context|default|right click|browser 's) [context] menu",
    "(no|suppress|block|prevent) (browser|context|default) [context] menu"]
  code: "event.preventDefault();"
  flags: [script, prevents]
  ask: "when #f is submitted don't reload the page"
  expect: "calls.includes('prevented')"
- id: hold-back
  role: action
  phrases: [
    "(prevent|stop|block|keep) {el} from (=submitting|being (submitted|sent)|=reloading [page]|=refreshing [page])", "{el} <not> [be] (submit|reload page)",
    "do not (submit|send) {el}", "(prevent|block) submission of {el}", "(prevent|stop|block) {el} (=submitting|being (submitted|sent))",
    "do not let {el} (submit|be (submitted|sent))"]
  code: "event.preventDefault();"
  event: submit
  kinds: {el: form}
  flags: [script, keeps_it, prevents]
  ask: "stop #f from submitting if #name is empty"
  expect: "!calls.length && (type($('#name'), ''), fire($('#f'), 'submit'), calls.includes('prevented'))"
- id: do-nothing
  role: action
  phrases: ["do nothing", "(do not|never) (add|do|send|save|append|create|post) [anything|it|one|<new_one>]", "(ignore|skip) (it|click)", "nothing [should] (happen|be added|get added)", "add nothing"]
  code: "return;"
  flags: [first]
  ask: "clicking #a adds the value of #t as a new li in #l. Do nothing if it's empty"
  expect: "(type($('#t'), ' '), $('#a').click(), $$('#l li').filter((li) => !li.textContent.trim()).length === 0)"
- id: skip-blank
  role: action
  phrases: ["(ignore|skip|do not (add|send)) (empty|blank) {what:word}", "(empty|blank) [or whitespace [only]] (input|value|entry|text|one|item|task|submission) [should|must] (be (ignored|skipped)|not be added|add nothing|do nothing)", "(ignore|skip|do not add|no|reject|do not allow) (empty|blank) [(or|/|and) (whitespace [only]|blank)] [input|value|entry|text|one|item|task|string|submission]"]
  code: 'if (@field:value.trim() === "") return;'
  flags: [first]
  ask: "clicking #a adds the value of #t as a new li in #l, ignore empty input"
  expect: "$$('#l li').length === 1 && (type($('#t'), ' '), $('#a').click(), $$('#l li').length === 1)"
- id: confirm-first
  role: action
  phrases: [
    "ask {t:quoted} (with|using|via|in) confirm [dialog|box] [first]", "(use|show) confirm (to ask|with|saying) {t:quoted} [first]",
    "(ask [<who>] (for confirmation|to confirm)|confirm|show confirm [dialog|box]|ask) [with|saying|asking] [{t:quoted}] [with confirm|using confirm] [first] [[,] and (only (submit|continue|proceed) if <who> (confirm|click ok|accept|say yes|agree)|(cancel|stop|do not submit) [it|submit|submission] if <who> (cancel|say no|decline|click cancel))]",
    "(ask|confirm) [<who>] {t:quoted} [first]", "(show|pop up) {t:quoted} confirm [dialog|box]"]
  code: |-
    if (!confirm(@t)) {
    event.preventDefault();
    return;
    }
  defaults: {t: '"Are you sure?"'}
  flags: [script, first, submits]
  ask: "ask for confirmation before submitting #f"
  expect: "calls[0] === 'confirm' && !calls.includes('prevented')"
  requires: "(?i)confirmation|to confirm|[\"'“]|dialog|box"
- id: while-waiting
  role: action
  phrases: [
    "(show|display|put) {val:message} in {el} <meanwhile>", "<meanwhile> [,] (show|display|put) {val:message} in {el}",
    "{el} [<will>] (say|show|read) {val:message} <meanwhile>", "<meanwhile> [,] {el} [<will>] (say|show|read) {val:message}",
    "<meanwhile> [,] (show|display|put) {val:message} there"]
  code: "@el:out = @val;"
  flags: [meanwhile, keeps_it]
  ask: 'fetch /a and show data.temp in #t. Show "Wait" in #t while waiting'
  expect: "$('#t').textContent === 'fetched'"
  defaults: {el: out}
- id: stored-or-else
  role: action
  phrases: ["(read|get|load|show|display) [key] {store:quoted} [key|value] from {where:storage} [and <write> it] <at> {el} [,] (or|falling back to|defaulting to|otherwise) [show] {val:message} [(if|when) (there be (not one|none|nothing)|it be (missing|not set|not there)|nothing be (saved|stored)|missing|not set)]"]
  code: "@el:out = @where.getItem(@store:string) ?? @val;"
  flags: [script]
  ask: "read \"user\" from localStorage and show it in #who, or \"Guest\" if there isn't one"
  expect: "$('#who').textContent === 'Guest'"
- id: reset-form
  role: action
  phrases: ["reset {el}", "(clear|reset) (field|input) (in|of) {el}", "clear {el:a_form}"]
  code: "@el.reset();"
  kinds: {el: form}
  flags: [script]
  ask: "clicking #a resets #f"
  expect: "(type($('#f input'), 'x'), $('#a').click(), $('#f input').value === '7')"
- id: submit-form
  role: action
  phrases: ["[auto] (=submit|=submits) {el}"]
  code: "@el.requestSubmit();"
  kinds: {el: form}
  ask: "when #sort changes submit #f"
  expect: "calls.includes('submit')"
- id: focus
  role: action
  phrases: ["(jump|go) to {el:written} (box|field|input)", "(focus|refocus|autofocus) [on] {el} [again]", "(put|move|set|give|return) (focus|cursor) [back] (in|into|on|to) {el}", "{el} [<will>] (get focus|<to_be> =focused)"]
  code: "@el.focus();"
  kinds: {el: input}
  flags: [script]
  ask: "clicking #a focuses #b"
  expect: "document.activeElement.id === 'b'"
- id: select-text
  role: action
  phrases: ["(select|highlight) (text|content) (in|of|inside) {el}", "select (its|their) (text|content)"]
  code: "@el.select();"
  kinds: {el: input}
  defaults: {el: it}
  ask: "select all the text in #url when it's clicked"
  expect: "$('#url').selectionStart === 0 && $('#url').selectionEnd === 1"
- id: press
  role: action
  phrases: ["(trigger|simulate|fire) click on {el}", "(=clicks|programmatically click|should click|trigger) {el}"]
  code: "@el.click();"
  ask: "pressing Enter in #q triggers a click on checkbox #go"
  expect: "$('#go').checked"
- id: alert
  role: action
  phrases: ["alert {val}", "(get|read) {val} and alert it", "(show|display|pop up) alert [box] (<saying>|of) {val}", "(show|display) {val} in alert"]
  code: "alert(@val);"
  flags: [script]
  ask: "clicking #a alerts \"Hi\""
  expect: "calls.join() === 'alert,Hi'"
- id: log
  role: action
  phrases: ["(log|console.log|console log) {val} [(to|in) console]", "(print|write|output) {val} (to|in) console"]
  code: "console.log(@val);"
  ask: "clicking #a logs the value of #b"
  expect: "__printed[0] === '7'"
- id: call
  role: action
  phrases: [
    "(call|run|invoke|trigger|fire) [existing] [global] [function] ({fn:call}|{fn:identifier}) [function] [with {val}]",
    "(call|run|invoke) [existing] ({fn:call}|{fn:identifier})"]
  code: "@fn:name(@val);"
  defaults: {val: arguments}
  ask: "clicking #a calls saveAll()"
  expect: "calls.length === 1"
- id: copy
  role: action
  phrases: ["copy {val} (to|into|onto) clipboard"]
  code: "await navigator.clipboard.writeText(@val);"
  flags: [script]
  ask: "clicking #a copies the text of #code to the clipboard"
  expect: "calls.join() === 'copy,7'"
- id: redirect
  role: action
  phrases: ["(redirect|go|navigate|send|take) [<who>|page|browser] to ({val:address}|{val})"]
  code: "location.href = @val;"
  flags: [script]
  ask: "redirect to /home after 3 seconds"
  expect: "location.href === '/home'"
- id: open-tab
  role: action
  phrases: ["open {val:address} in new (tab|window)"]
  code: 'window.open(@val, "_blank", "noopener");'
  ask: "clicking #a opens https://example.com in a new tab"
  expect: "calls[1] === 'https://example.com'"
- {id: reload, role: action, phrases: ["(reload|refresh) page"], code: "location.reload();", flags: [script], ask: "clicking #a reloads the page", expect: "calls[0] === 'reload'"}
- {id: go-back, role: action, phrases: ["go back [to previous page|one page|in history]", "go to previous page"], code: "history.back();", ask: "clicking #a goes back", expect: "calls[0] === 'back'"}
- {id: print, role: action, phrases: [print page, open print dialog, "(open|bring up|trigger) [browser 's] print (dialog|window)"], code: "window.print();", ask: "clicking #a prints the page", expect: "calls[0] === 'print'"}
- id: scroll-to-top
  role: action
  phrases: ["[<smoothly>] (scroll|jump) [page|window] [<smoothly>] [back] [up] to top [of page] [<smoothly>]"]
  code: 'window.scrollTo({ top: 0, behavior: "smooth" });'
  ask: "clicking #up scrolls to the top"
  expect: "calls[1].top === 0"
- id: scroll-to-element
  role: action
  phrases: ["[<smoothly>] scroll [page] [<smoothly>] [down] to {el} [<smoothly>]", "[<smoothly>] scroll {el} into view [<smoothly>]"]
  code: '@el.scrollIntoView({ behavior: "smooth" });'
  ask: "clicking #a scrolls smoothly to #b"
  expect: "calls[0] === 'scrollIntoView'"
- id: scroll-to-bottom
  role: action
  phrases: ["scroll {el} to bottom", "scroll to bottom of {el}"]
  code: "@el.scrollTop = @el.scrollHeight;"
  ask: "scroll #log to the bottom"
  expect: "$('#log').scrollTop === $('#log').scrollHeight"
- {id: fullscreen, role: action, phrases: ["(make|put|open) {el} [go|in|into] (fullscreen|full screen)"], code: "@el.requestFullscreen();", ask: "clicking #a makes #b go fullscreen", expect: "calls[0] === 'requestFullscreen'"}
- {id: play-file, role: action, phrases: ["play [sound|audio] [file] {file:path}"], code: "new Audio(@file).play();", ask: "clicking #a plays ding.mp3", expect: "calls[0] === 'play ding.mp3'"}
- {id: play, role: action, phrases: ["play {el}"], code: "@el.play();", kinds: {el: video}, ask: "clicking #a plays #v", expect: "calls[0] === 'play'"}
- {id: pause, role: action, phrases: ["pause {el}"], code: "@el.pause();", kinds: {el: video}, ask: "clicking #a pauses #v", expect: "calls[0] === 'pause'"}
- id: play-or-pause
  role: action
  phrases: ["[toggle] play (/|or|and) pause [on|of|for] {el}"]
  code: "if (@el.paused) @el.play();\nelse @el.pause();"
  kinds: {el: video}
  ask: "clicking #a plays or pauses #v"
  expect: "calls[0] === 'play'"
- id: store
  role: action
  phrases: [
    "<saves> {val} (in|to|into) {where:storage} <stored_as> {store:any} [\\)]", "<saves> {val} <stored_as> {store:any} (in|to) {where:storage}",
    "<saves> {val} (in|to|under) {where:storage} key {store:any}", "<saves> {val} (in|to|into) {where:storage} \\( key {store:any} \\)",
    "(autosave|auto save) {val} (in|to) {where:storage} <stored_as> {store:any}"]
  code: "@where.setItem(@store:string, @val);"
  flags: [script, stores, filter]
  ask: 'as I type in #n save its value to localStorage under the key "draft"'
  expect: "localStorage.getItem('draft') === '7'"
- id: restore
  role: action
  phrases: ["(fill|put|load|read|set) (it|them) back [in] [(in|into) {el}]", "(restore|load|refill|put back|reload|bring back|fill in|select|reselect|prefill) (it|them|text|value|saved (text|value)|that|selection|choice) [back|again] [from <storage>] [(in|into) {el}]", "put it back [(in|into) {el}]"]
  code: "@el:out = @stored ?? @el:out;"
  defaults: {el: the}
  kinds: {el: input}
  ask: "save the value of #n to localStorage as \"draft\" on input and restore it on load"
  expect: "localStorage.getItem('draft') === '7' && $('#n').value === '7'"
- id: count-in-storage
  role: action
  phrases: ["(add 1 to|add one to|increment) [{where:storage}] key {store:any} [in {where:storage}]"]
  code: "const count = Number(@where.getItem(@store:string)) + 1;\n@where.setItem(@store:string, count);"
  defaults: {where: localStorage}
  gives: count
  ask: "add 1 to the localStorage key \"visits\" and show the new number in #n"
  expect: "$('#n').textContent === '1' && localStorage.getItem('visits') === '1'"
- id: forget
  role: action
  phrases: ["(remove|delete|clear) [key|item] {store:quoted} [key|item] from {where:storage}", "(remove|delete|clear) {where:storage} (key|item) {store:any}"]
  code: "@where.removeItem(@store:string);"
  ask: "clicking #a removes \"k\" from localStorage"
  expect: "(localStorage.setItem('k', '1'), $('#a').click(), localStorage.length === 0)"
- id: fetch
  role: action
  phrases: [
    "(fetch|get|load|request|call|poll|hit) [json|data] [from] {url:address}", "(make|send|do) [get] request to {url:address}",
    "(fetch|get|load) (list|array) [of {what:word}] from {url:address}", "(fetch|get|load) {what:word} from {url:address}"]
  code: |-
    const response = await fetch(@url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const data = await response.json();
  flags: [script, fetches]
  ask: "fetch /api/quote and put the text field of the JSON in #q"
  expect: "calls[1] === '/api/quote' && $('#q').textContent === 'fetched'"
  takes: [url]
- id: post-form
  role: action
  phrases:
    - "(post|send|submit) <form_data> [\\( [input] [named] {names:name}+ \\)] (as json to {url:address}|to {url:address} as json) [(with|via|using) post]"
    - "(post|send|submit) [(fields|data|values) of] {el} [fields|data] (as json to {url:address}|to {url:address} as json) [(with|via|using) post]"
  code: "const response = await fetch(@url, {\nmethod: \"POST\",\nheaders: { \"Content-Type\": \"application/json\" },\nbody: JSON.stringify(Object.fromEntries(new FormData(@el))),\n});\nif (!response.ok) throw new Error(`HTTP ${response.status}`);"
  event: submit
  kinds: {el: form}
  defaults: {el: the}
  flags: [script]
  ask: "when #f is submitted POST its fields as JSON to /api/contact"
  expect: "calls.some((call) => call.body === '{\"field\":\"7\"}')"
- id: block-submit
  role: action
  phrases: ["(on|for|in) {el} [,] (prevent|stop|block|cancel) (=submit|submission|=submitting)"]
  code: "event.preventDefault();"
  event: submit
  kinds: {el: form}
  flags: [script, keeps_it, prevents]
  ask: "on form#f, block the submit"
  expect: "calls.includes('prevented')"
- id: put-fetched-field
  role: action
  phrases: ["(<write>|and) [{what:word} 's] {field:any} (in|into) {el:written}"]
  code: "@el:out = @val;"
  flags: [pure, keeps_it, labels, fetched]
  ask: "fetch /api/me and show the name in #a and the email in #b"
  expect: "$('#b').textContent === 'fetched'"
  takes: [val]
  defaults: {val: "@data.@field:name"}
- id: toggle-fullscreen
  role: action
  phrases: ["toggle (fullscreen|full screen) (on|for) {el}"]
  code: "if (document.fullscreenElement) document.exitFullscreen();\nelse @el.requestFullscreen();"
  flags: [script]
  ask: "#a toggles fullscreen on #b"
  expect: "calls[0] === 'requestFullscreen'"
- id: not-while-typing
  role: action
  phrases: [
    "(unless|[but] not (when|if|while)|except (when|if|while)) <who> (be|'m|'re) [already] [typing] in (input|field|text field) [or textarea]",
    "(unless|[but] not (when|if|while)|except (when|if|while)) [already] (=typing|focused) in (input|field|text field) [or textarea]",
    "(unless|[but] not (when|if|while)|except (when|if|while)) (focus|cursor) be [already] in (input|field|text field) [or textarea]"]
  code: 'if (event.target.closest?.("input, textarea")) return;'
  flags: [first, guards]
  ask: "pressing Escape hides #a, unless I'm typing in an input"
  expect: "!shown($('#a'))"
- id: post-data
  role: action
  phrases: [
    "(post|send) (<form_data>|[(fields|data|values) of] {el}) to {url:address} [as (form data|FormData)] [(with|via|using) post]",
    "submit {el} (with|via|using) fetch [as FormData] to {url:address}", "submit {el} to {url:address} (with|via|using) fetch [as FormData]"]
  code: "const response = await fetch(@url, { method: \"POST\", body: new FormData(@el) });\nif (!response.ok) throw new Error(`HTTP ${response.status}`);"
  event: submit
  kinds: {el: form}
  defaults: {el: the}
  flags: [script]
  ask: "when #f is submitted post it to /api/a as form data"
  expect: "calls.some((call) => call.body instanceof FormData)"
- id: mark-invalid
  role: action
  phrases: [
    "[use setCustomValidity (so [that]|to make)|make|mark] {el} [be|as] invalid [with [message] {message:quoted}]",
    "(set|give) {el} custom (validity|validation) [message|error] [of|to] [{message:quoted}]", "setCustomValidity on {el} [(with|to) {message:quoted}]"]
  code: "@el.setCustomValidity(@message);"
  sync: '@el.setCustomValidity(@test ? @message : "");'
  kinds: {el: input}
  defaults: {message: '"Please check this value."'}
  flags: [pure, script]
  ask: "make #to invalid when #to is earlier than #from"
  expect: "(type($('#to'), '1'), !$('#to').checkValidity())"
- id: choose-option
  role: action
  phrases: ["(select|preselect|pick|choose) (that|matching) option (in|of) {el} [if (there be one|it exist)]"]
  code: "if ([...@el.options].some((option) => option.value === @last)) @el.value = @last;"
  kinds: {el: select}
  flags: [script]
  ask: "read the ref parameter from the URL and select that option in #a"
  expect: "$('#a').value === '7'"
- id: read-value
  role: action
  phrases: ["(read|get|take|grab|calculate|work out|compute) {val}", "read {val}", "(collect|gather) {val}"]
  code: ""
  gives: "@val"
  flags: [pure, keeps_it, reads]
  ask: "clicking #a reads the value of #b, then hides #c and puts it in #d"
  expect: "$('#d').textContent === '7'"
- id: set-volume
  role: action
  phrases: ["(<sets>|control|adjust) volume of {el} [(to|from|with) {val}]"]
  code: "@el.volume = @val / (@field.max || 100);"
  kinds: {el: audio}
  defaults: {val: "@field:value"}
  flags: [script, pure]
  ask: "when slider #a moves set the volume of #b"
  expect: "$('#b').volume === 0.07"
- id: locate
  role: action
  phrases: ["(use|get|ask for|request) [browser 's|<who> 's] (geolocation|location|position) [api]"]
  code: "const { coords } = await new Promise((found, failed) => navigator.geolocation.getCurrentPosition(found, failed));"
  flags: [script]
  ask: "clicking #a gets the user's location and writes the latitude and longitude into #b"
  expect: "$('#b').textContent === '1, 2'"
- id: skip-duplicate
  role: action
  phrases: ["(ignore|skip|do not add|no|reject) [(blanks|empty [ones]) (and|or)] (duplicate|repeat)", "(do not add it|skip it|ignore it) if it be already (there|in list)"]
  code: "const known = [...@list.children].map((row) => row.textContent.trim());\nif (@field:value.trim() === \"\" || known.includes(@field:value.trim())) return;"
  defaults: {list: destination}
  flags: [first]
  ask: "clicking #a adds the value of #t as a new li in ul#l, ignore duplicates"
  expect: "($('#a').click(), $$('#l li').length === 3)"
- id: store-it
  role: action
  phrases: ["<sets> (it|that key) to {val:message}"]
  code: "@shelf.setItem(@item, @val);"
  flags: [keeps_it]
  ask: 'show #a only if localStorage has no "ok" key. #b sets it to "yes"'
  expect: "localStorage.getItem('ok') === 'yes'"
- id: remember-text
  role: action
  phrases: ["(remember|save|persist|store|keep) (count|number|total|score) (in|to|with|using) {where:storage} [<stored_as> {store:quoted}]"]
  top: "@shown = @where.getItem(@store) ?? @shown;"
  code: "@where.setItem(@store, @shown);"
  defaults: {store: '"count"'}
  flags: [script]
  ask: "clicking #a increases #n and keeps the count in localStorage"
  expect: "localStorage.getItem('count') === '8'"
- id: deaden
  role: action
  phrases: ["(stop|prevent) {el} from (doing anything|navigating|being followed|working) [when =clicked]"]
  code: "event.preventDefault();"
  event: click
  flags: [script, prevents]
  ask: "stop a.off from navigating"
  expect: "calls.includes('prevented')"
- id: blur
  role: action
  phrases: ["(blur|unfocus) {el}", "(remove|take) focus (from|off) {el}"]
  code: "@el.blur();"
  flags: [script]
  ask: "clicking #a focuses #b and blurs it"
  expect: "document.activeElement === document.body"
- id: send-delete
  role: action
  phrases: ["send delete [request] to {url:address} (plus|+|followed by) {id:atom}"]
  code: "const response = await fetch(@url + encodeURIComponent(@id), { method: \"DELETE\" });\nif (!response.ok) throw new Error(`HTTP ${response.status}`);"
  flags: [script]
  ask: "clicking a .x should send a DELETE to /api/a/ plus its data-x"
  expect: "calls.includes('/api/a/7')"
- id: set-speed
  role: action
  phrases: ["(<sets>|control|adjust) (playback (speed|rate)|playbackRate|speed) of {el} [(to|from|with) {val}|to match|accordingly]"]
  code: "@el.playbackRate = @val:num;"
  kinds: {el: audio}
  defaults: {val: "@field:value"}
  flags: [script, pure]
  ask: "when the input #a changes set the playback speed of #b"
  expect: "$('#b').playbackRate === 7"
- id: spare-class
  role: action
  phrases: ["(<kind>|ones) (with|that have) (class {cls:any}|{cls:any} class) (can not be {word}|[should] be (ignored|skipped|left alone)|[should] do nothing)"]
  requires: "(?i)n.?t be \\w+ed$|ignored|skipped|alone|nothing"
  code: "if (@this.classList.contains(@cls:class)) return;"
  flags: [script, first]
  ask: "clicking a .cell toggles the class lit on it. cells with the class done should be ignored"
  expect: "($('.cell').className = 'cell done', $('.cell').click(), !$('.cell').classList.contains('lit'))"
