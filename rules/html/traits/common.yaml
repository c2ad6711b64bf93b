- id: text
  phrases: [
    "(contain|show|hold) number {t:number}", "(start|begin) with text {t:quoted}", "<says> {t:wording}", "<says> {t:code}",
    "[link|button] text (:|be|should be|say) {t:wording}", "[text] {t:quoted}", "{t:code}",
    "{t:quoted} (on it|as [its] [link|button] text|as content|inside|in it|written on it)", "<shows> {t:marked}", "<shows> {t:code}", "<shows> {t:glyph}"
  ]
  before: ["{t:quoted}"]
  set: {text: $t}
  ask: html link to /a, text should be "Go"
  check: "$('a').textContent === 'Go'"
- {id: bare-text, on: [worded, pressable, link, described, title], phrases: ["{t:caps}"], set: {text: $t}, ask: html heading Chess Club, check: "$('h1').textContent === 'Chess Club'"}
- id: text-called
  on: [worded, pressable, link, title]
  phrases: ["(=called|=named|=titled|=labelled|=labeled) {t:marked}"]
  set: {text: $t}
  ask: html button called Save
  check: "$('button').textContent === 'Save'"
  sure: true
- id: titled-to
  on: [title, described]
  phrases: ["(to|of|for|about|<is>) {t:wording}"]
  set: {text: $t}
  ask: meta description for a dog grooming salon
  check: "$('meta[name=description]').content.includes('grooming')"
  close: true
- id: label
  phrases: [
    "label it {t:marked}", "[be] (=labelled|=labeled) [as|with] {t:wording}", "[visible] label [text] [<is>|<says>] {t:marked}",
    "label (<says>|<is>) {t:wording}", "{t:marked} [as] =label", "with label {t:wording}"
  ]
  cues: ["{t:quoted} & (as|be|for) label"]
  words: label
  set: {label: $t}
  ask: email field labelled Work email
  check: "$('label').textContent === 'Work email'"
- id: label-for
  on: [labelled, fieldset]
  phrases: [
    "under question {t:quoted}", "(for|asking|that ask|with question|question|called|titled) {t:marked}", "{t:quoted}",
    "[group] [under|with] legend [<is>|<says>] {t:wording}", "[with] legend [<is>|<says>] {t:marked}"
  ]
  before: ["{t:caps}"]
  words: question ask
  set: {label: $t}
  ask: html radio buttons asking "Are you a member?" with options Yes and No
  check: "$('legend').textContent === 'Are you a member?' && $$('input').length === 2"
- {id: label-says, on: [tickable, choice], phrases: ["<says> {t:wording}"], set: {label: $t}, ask: checkbox that says Send me news, check: "$('label').textContent === 'Send me news'"}
- {id: label-of, on: [choice], phrases: ["[of|,] {t:subject} :"], set: {label: $t}, ask: "html dropdown of sizes: Small, Large", check: "$('label').textContent === 'Sizes'", close: true}
- {id: tick-label, on: [tickable], phrases: ["(to|for) {t:wording}"], set: {label: $t}, ask: checkbox to receive offers, check: "$('label').textContent === 'Receive offers'", close: true}
- id: has-label
  on: [labelled, form]
  phrases: [
    "[with] [proper|associated|linked|matching|visible|own|connected|attached] label [for (each|it|them|both|each (one|field|input))|attached|tied to it|linked to it|on (each|every) (field|input)]",
    "[properly|all|each] (=labelled|=labeled) [properly]", "label [should|must] be (clickable|linked|associated|connected) [to it|with it]",
    "[with] (clickable|real|actual) label [text]", "(need|have|get) [own] label"
  ]
  cues: ["label [text] & (click|tap) [on] & (focus|tick|toggle|check|select) [it|box|field|input|checkbox|option]"]
  ask: ticket quantity input with a label
  check: "$('input').labels.length === 1"
- id: unlabelled
  phrases: ["(no|without) [visible] label", "(visually hidden|invisible|hidden|<reader> only) label"]
  cues: ["label & only (for|to) <reader>"]
  words: exist visible
  set: {unlabelled: true}
  ask: search box with no visible label
  check: "!$('label') && $('input').ariaLabel === 'Search'"
- {id: wrapped, phrases: ["(wrap|nest) (in|inside) label", "inside label", "label (wrap|around) [it|input]"], set: {wrapped: true}, ask: checkbox labelled Gift wrapped in its label, check: "$('label > input')"}
- id: heading
  on: [box, table, fieldset]
  phrases: ["(=titled|=headed|entitled) {t:wording}", "title [<is>] {t:marked}", "heading {t:quoted}"]
  set: {heading: $t}
  ask: html section titled News
  check: "$('h2').textContent === 'News'"
- id: page-title
  on: [page, preview, head-section, iframe]
  phrases: [
    "title it {t:quoted}", "accessible (name|title) [,|:|<is>] {t:quoted}", "[page|tab|browser tab|document] title [<is>|<says>] {t:wording}",
    "(called|named|=titled) {t:marked}", "{t:marked} (as|for) [page] title"
  ]
  set: {title: $t}
  ask: html page with the title My Shop
  check: document.title === 'My Shop'
  sure: true
- {id: id, phrases: ["give it id {v:token}", "id [attribute] [<is>] {v:token}", "{v:selector} as id"], set: {id: "${v|ident}"}, ask: html div with id app, check: "$('div#app')", sure: true}
- id: class
  phrases: [
    "[css] class [<is>] {v:class_list}", "give it class {v:token}", "[css] class [name|attribute] [<is>|called|named] {v:token}",
    "=classes [<is>] {v:token}+", "{v:quoted} class"
  ]
  set: {class: "${v|names}"}
  ask: html button with classes btn and primary
  check: "$('button.btn.primary')"
  sure: true
- id: name
  on: [labelled, pressable, form, iframe]
  phrases: [
    "(submit|send) under name {v:token}", "(name|call) (it|them) {v:token}", "[field|input] be (=called|=named) {v:token}",
    "(post|submit|send) as {v:token}", "(=named|=called|[field|group] =name [attribute] [<is>]) {v:token}",
    "(all|both|each) [with|use|share|have] [same] (=named|=name [<is>]) {v:token}", "(share|use) name {v:token}",
    "[be] (submit|send) [with form] (as|under) [name|key|parameter] {v:token}", "(name|call) it {v:token}", "{v:quoted} as [field] name"
  ]
  set: {name: "${v|ident}"}
  ask: text input named q
  check: "$('input').name === 'q'"
  sure: true
- {id: bare-name, on: [hidden-field], phrases: ["[for] {v:code_word}"], set: {name: "${v|ident}"}, ask: hidden input csrf with value abc123, check: "$('[name=csrf]').value === 'abc123'", close: true}
- {id: short-name, on: [field], before: ["{v:letter}"], set: {name: $v, label: Search}, ask: form with a q field, check: "$('input').name === 'q'"}
- id: attribute
  phrases: [
    "{k:attribute} = {v:assigned}", "{k:attribute} attribute [<is>] {v:literal}", "{k:dashed} [attribute] [<is>] {v:literal}",
    "{k:technical} [<is>] {v:literal}", "{k:evident} [<is>] {v:quoted}"
  ]
  set: {$k: $v}
  ask: html button saying Go with data-id="7" and tabindex 2
  check: "$('button').dataset.id === '7' && $('button').tabIndex === 2"
- {id: type, phrases: ["[of] type [<is>] {v:input_type}"], on: [field, pressable], set: {type: $v}, ask: html input of type date, check: "$('input').type === 'date'"}
- id: tooltip
  phrases: [
    "(tooltip|hover text|hover tooltip|title text) [<is>|<says>] {t:wording}", "{t:marked} (on hover|as tooltip)",
    "hover [over|on] [it] [should] (show|say|display) {t:marked}"
  ]
  cues: ["{t:quoted} & [when|on] [<person>] (hover|mouse over) [over|on] [it] & ?tooltip"]
  words: show say display pop up
  set: {title: $t}
  ask: html button saying Go with tooltip Starts the race
  check: "$('button').title === 'Starts the race'"
- id: title-attribute
  on: [link, image, pressable, abbreviation, field, phrase, feed]
  phrases: ["title attribute [<is>] {t:marked}", "title [<is>] {t:quoted}"]
  set: {title: $t}
  ask: html link to /a with title "More"
  check: "$('a').title === 'More'"
- id: spoken-image
  on: [image, shape]
  phrases: [
    "<reader> [should|must|will] (hear|announce|read|say) [it] [as|out] {t:marked}", "[be] (announce|read [out]) as {t:marked} [(by|to|for) <reader>]",
    "accessible (name|label|title) [<is>] {t:marked}"
  ]
  cues: ["{t:quoted} & <reader> & (hear|announce|read [out]|say)"]
  set: {spoken: $t}
  ask: html image logo.svg, screen readers should hear "Fernhill"
  check: "$('img').alt === 'Fernhill'"
  sure: true
- id: spoken
  on: [pressable, button, nav, field, form, section, aside, dialog, table, inline, link, gauge, listing]
  phrases: [
    "accessible name of {t:quoted}", "accessible name [,|:] {t:quoted}",
    "[but] <reader> [should|must|will] (hear|announce|read|say|call) [it] [as|out] {t:marked}",
    "[but] [be] (announce|read [out]) [(by|to) <reader>] as {t:marked} [(by|to|for) <reader>]",
    "(accessible (name|label)|aria label) [<is>|<says>] {t:wording}", "(label|name) {t:marked} for <reader>",
    "[should] [be] (announce|read [out]) as {t:marked}"
  ]
  cues: ["{t:quoted} & <reader> & (hear|announce|read [out]|say|call)", "(call|name|label) it {t:caps} && <reader>"]
  set: {aria-label: $t}
  ask: html button that shows only × but is announced as "Close" by screen readers
  check: "$('button').ariaLabel === 'Close' && $('button').textContent === '×'"
  sure: true
- {id: decorative-icon, phrases: ["(hide|hidden) from <reader>", "aria hidden"], on: [span, div, shape], set: {aria-hidden: "true"}, ask: html span hidden from screen readers, check: "$('span').ariaHidden === 'true'"}
- {id: hidden, phrases: ["[start [off|out]|initially] =hidden [<initially>|attribute]"], on: [box, worded, form, pressable, link, image, listing, table, phrase, nav], set: {hidden: true}, ask: html div with id box hidden by default, check: "css('#box', 'display') === 'none'"}
- id: editable
  on: [box, worded, span]
  phrases: [
    "[that] (user|you|person) can type (in|into) [directly]", editable, contenteditable, "[that] (user|you|person) can edit [in place|directly]",
    "[that] can be edit [by <person>] [in place|directly]"
  ]
  cues: [
    "<person> can (type|edit|write) [in|into] [directly|in place]", "let <person> edit & ?([right|directly] (on|in) (page|place))",
    "<person> can click [on|in] [it] and (type|edit) [in|into]"
  ]
  set: {contenteditable: "true"}
  ask: editable div in html
  check: "$('div').isContentEditable"
- {id: draggable, phrases: [draggable], set: {draggable: "true"}, ask: draggable div in html, check: "$('div').draggable"}
- {id: focusable, phrases: ["[keyboard] focusable", "reachable (with|by) (tab|keyboard) [key]"], on: [box, span], set: {tabindex: "0"}, ask: focusable div in html, check: "$('div').tabIndex === 0"}
- id: untabbable
  on: [link, field, pressable]
  phrases: ["skip (when tab|by tab key|in tab order)", "(out of|not in|remove from) tab order"]
  cues: ["skip & (when tab|by tab key|in tab order)"]
  set: {tabindex: "-1"}
  ask: html link to /a out of the tab order
  check: "$('a').tabIndex === -1"
- id: untranslated
  phrases: ["(not|never) [be|get] [auto] translate"]
  cues: ["(translation|translate|translator) && (stop|prevent|not|never)"]
  words: automatic auto browser google change keep name translate
  set: {translate: "no"}
  ask: html span saying "Fernhill" that should not be translated
  check: "!$('span').translate"
- id: language
  on: [page, worded, span, quote, box]
  phrases: [
    "(lang|language) [attribute] [<is>|to] {l:language}", "[mark|write] (in|as) {l:language}", "{l:language} (language|as language)",
    'language \( {l:language} \)'
  ]
  before: ["{l:language}"]
  set: {lang: $l}
  ask: html page in French
  check: document.documentElement.lang === 'fr'
- {id: right-to-left, phrases: ["(right to left|rtl) [direction|text]"], set: {dir: rtl}, ask: right to left paragraph in html, check: "css('p', 'direction') === 'rtl'"}
- {id: copies, on: [paragraph, pressable, link, box, image, field, heading, form], before: ["{n:how_many}"], set: {copies: $n}, ask: three paragraphs in html, check: "$$('p').length === 3"}
- {id: description, phrases: ["[meta] description [<is>|<says>] {t:marked}"], set: {description: $t}, ask: 'html page with description "Cakes"', check: "$('[name=description]').content === 'Cakes'"}
- id: author
  on: []
  phrases: [
    "(citation|attribution|credit) (of|to|for) {t:marked}", "[with] source {t:marked} show below [it]", "[attribute|credit|cite] (by|from|to) {t:marked}",
    "(author|attribution|source) [<is>] {t:marked} [cite|credit] [under it|underneath|below [it]]", "[-|—] {t:caps}", "(=said|=written) by {t:marked}"
  ]
  words: underneath under below
  set: {author: $t}
  ask: blockquote "Less is more" by Mies
  check: "$('cite').textContent === 'Mies'"
- {id: cite, on: [quote, inline-quote], phrases: ["(cite|source|from) [url] [<is>] {u:url}"], set: {cite: $u}, ask: 'blockquote "Hi" citing https://example.com/a', check: "$('blockquote').cite.endsWith('/a')"}
- {id: moment, on: [time], phrases: ["[for|of|show|on] [date] {d:day} [[at|,] {c:clock}]", "(for|at) {c:clock}"], set: {day: $d, clock: $c}, ask: time tag for 2025-03-01, check: "$('time').dateTime === '2025-03-01'"}
- {id: literally, on: [code-block], phrases: ["(line break|whitespace|indentation|formatting) [and (indentation|space)] (keep|preserve|intact)", "(keep|preserve) (line break|whitespace|indentation|formatting) [and (indentation|space)]", "(not|without|instead of|rather than) [get|be|it] (render|interpret|parse) [it|as html]", "(write|writing) tutorial"], ask: "html code block, line breaks kept", check: "css('pre', 'white-space') === 'pre'"}
- id: with-breaks
  on: [address]
  phrases: [line break, "each [part|line] on own line", on separate line, on <how_many> line]
  ask: address element for 1 High St, York with line breaks
  check: "$('br')"
- {id: beneath, on: [paragraph, heading, button, list, image, link], phrases: ["(under|below|beneath|underneath|after) [it|that|them]", "next to it", "beside it", "side by side", "at (end|bottom)"], ask: html heading and a paragraph underneath, check: "$('h1 + p')"}
- {id: inside-it, on: [flow, labelled], phrases: ["(inside|in) it"], ask: html div with a paragraph in it, check: "$('div > p')"}
- {id: as-article, on: [card], phrases: ["[wrap it|put it] (in|as|use) article [element|tag]"], ask: html product card in an article, check: "$$('article').length === 1"}
- {id: author-name, on: [author], phrases: ["author <is> {t:marked}"], set: {text: $t}, ask: meta tag for the author. author is Mei Lin, check: "$('meta[name=author]').content === 'Mei Lin'"}
- id: subject-of
  on: [labelled, fieldset]
  phrases: ["for [enter|choose|pick|select] [user 's] {t:subject}", "(to|where [you|user|person] [can]) (enter|choose|pick|select|type|set) {t:subject}"]
  close: true
  set: {label: $t}
  ask: html slider for brightness
  check: "$('label').textContent === 'Brightness'"
- {id: language-alone, on: [page], phrases: ["{l:language}"], set: {lang: $l}, ask: "html page titled Inicio, Spanish", check: "document.documentElement.lang === 'es'"}
- id: legend-text
  on: [fieldset]
  phrases: ["legend [<is>|<says>] {t:wording}"]
  sure: true
  set: {label: $t}
  ask: html fieldset with legend Home address
  check: "$('legend').textContent === 'Home address'"
- id: undraggable
  phrases: ["[that] can not be drag", "(not|non) draggable", "(stop|prevent) [person|user] [from] drag [it]"]
  set: {draggable: "false"}
  ask: html image a.png that cannot be dragged
  check: "!$('img').draggable"
- id: access-key
  on: [pressable, link, labelled]
  phrases: ["(keyboard shortcut|shortcut key|access key|hotkey) [<is>] {k:one_letter}"]
  set: {accesskey: $k}
  ask: html button with access key s
  check: "$('button').accessKey === 's'"
- id: until-found
  phrases: ["=hidden until (found|find|search) [by|with] [ctrl + f|find in page|search]"]
  set: {hidden: until-found}
  ask: html div hidden until found
  check: "$('div').hidden === 'until-found'"
