- id: self-closed
  reason: '`<TAG />` does not close itself in HTML, so it swallowed what follows; it gets an end tag.'
  symptoms: ["<not_shown>", "<spreads>", "<script_dead>"]
  tests:
    - broken: "<textarea rows=\"4\" />\n<button>Send</button>"
      fixed: "<textarea rows=\"4\"></textarea>\n<button>Send</button>"
  fine: ['<br /><svg><path /></svg>']

- id: void-end-tag
  reason: '`<TAG>` has no end tag.'
  tests:
    - broken: '<input name="a"></input><p>A</br>B</p>'
      fixed: '<input name="a"><p>A<br>B</p>'
  fine: ['<input name="a">']

- id: misnested
  reason: 'The end tags were in the wrong order: `<TAG>` was opened last, so it closes first.'
  certainty: certain
  symptoms: ["<spreads>"]
  tests:
    - broken: '<b><i>A</b></i>'
      fixed: '<b><i>A</i></b>'
  fine: ['<b><i>A</i></b>']

- id: wrong-end-tag
  reason: 'The start and end tags did not match; both are now `TAG`.'
  symptoms: ["<spreads>"]
  tests:
    - broken: "<h1>A</h2>\n<stong>B</strong>"
      fixed: "<h1>A</h1>\n<strong>B</strong>"
  fine: ['<h1>A</h1>']

- id: slash-missing
  reason: 'The second `<TAG>` lacks its slash, so it opened another element.'
  symptoms: ["<spreads>", "(extra|empty|blank) (bullet|item|row|cell|line)"]
  tests:
    - broken: "<h1>A<h1>\n<ul>\n  <li>B<li>\n</ul>"
      fixed: "<h1>A</h1>\n<ul>\n  <li>B</li>\n</ul>"
  fine: ["<ul>\n  <li>A\n  <li>B\n</ul>"]

- id: unclosed
  reason: '`<TAG>` was never closed, so it took in what follows.'
  symptoms: ["<spreads>", "<not_shown>"]
  tests:
    - broken: "<div>\n  <div>\n    <a href=\"/\">A\n    <p>B</p>\n  <p>C</p>\n</div>"
      fixed: "<div>\n  <div>\n    <a href=\"/\">A</a>\n    <p>B</p>\n  </div>\n  <p>C</p>\n</div>"
  fine: ['<p>A<p>B']

- id: start-tag-missing
  reason: '`</TAG>` had no start tag; it is added.'
  tests:
    - broken: "<ul>\n  <li>A</li>\n  B</li>\n</ul>"
      fixed: "<ul>\n  <li>A</li>\n  <li>B</li>\n</ul>"
  fine: ['<ul><li>A</li></ul>']

- id: stray-end-tag
  reason: 'There was one `</TAG>` too many; it is removed.'
  symptoms: ["outside"]
  tests:
    - broken: "<div>\n  <p>A</p>\n  </div>\n  <p>B</p>\n</div>"
      fixed: "<div>\n  <p>A</p>\n  <p>B</p>\n</div>"
  fine: ['<div><p>A</p></div>']

- id: misspelt-tag
  reason: 'There is no `<OLD>` element; it is `<NEW>`.'
  symptoms: ["<not_shown>", "<nothing_happens>"]
  tests:
    - broken: '<buton>A</buton>'
      fixed: '<button>A</button>'
  fine: ['<my-buton>A</my-buton><center>B</center>']

- id: misspelt-attribute
  reason: 'There is no `OLD` attribute; it is `NEW`.'
  symptoms: ["<not_shown>", "<nothing_happens>", "<unstyled>", "<unclickable>"]
  tests:
    - broken: '<img scr="a.png" alt="A"><input max-length="3">'
      fixed: '<img src="a.png" alt="A"><input maxlength="3">'
  fine: ['<div v-if="a" x-data="b" hx-get="/c"></div>']

- id: misspelt-value
  reason: '`OLD` means nothing there; it is `NEW`.'
  symptoms: ["<not_shown>", "<nothing_happens>", "<unstyled>"]
  tests:
    - broken: '<input type="pasword">'
      fixed: '<input type="password">'
  fine: ['<input type="PASSWORD">']

- id: misspelt-id
  reason: 'No element has the id `OLD`; ids must match exactly, and this one is `NEW`.'
  symptoms: ["<label_dead>", "<nothing_happens>"]
  tests:
    - broken: '<a href="#Faq">A</a><p id="faq">B</p>'
      fixed: '<a href="#faq">A</a><p id="faq">B</p>'
  fine: ['<a href="#step-2">A</a><p id="step-1">B</p>']

- id: invented-tag
  first: true
  match: '//*[among(name(), ''image paragraph para bold italic list item break line heading row cell dropdown textbox anchor il lu lo'')][not(ancestor::svg or ancestor::*[among(name(), ''rss channel'')])]'
  do: [{tag: "{{ replace(' image:img paragraph:p para:p bold:strong italic:em list:ul item:li break:br line:hr heading:h1 row:tr cell:td dropdown:select textbox:textarea anchor:a il:li lu:ul lo:ol ', concat('.* ', name(), ':(\\w+) .*'), '\\1') }}"}]
  reason: '`<{{ name() }}>` is not an element of HTML, so the real one takes its place.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<image src="a.png" alt="A">'
      fixed: '<img src="a.png" alt="A">'
  fine: ['<svg><image href="a.png" /></svg>']

- id: link-tag-for-anchor
  typed: '(?P<at><link( href="[^"]*"[^<>]*>[^<>\n]+)</link>)'
  to: '<a\2</a>'
  reason: '`<link>` is for the head; a link that people click is `<a>`.'
  symptoms: ["<unclickable>"]
  tests:
    - broken: '<link href="/a">A</link>'
      fixed: '<a href="/a">A</a>'
  fine: ['<link rel="icon" href="a.ico">']

- id: block-in-paragraph
  typed: '(?P<at><p((?: [^<>]*)?>(?:(?!</?p\b)[\s\S])*?<(?:div|ul|ol|table|h[1-6]|form|blockquote)\b(?:(?!</?p\b)[\s\S])*)</p>)'
  to: '<div\2</div>'
  reason: 'A `<p>` cannot hold a block, and ends where one starts; it becomes a `<div>`.'
  symptoms: ["<unstyled>", "(extra|empty) paragraph"]
  tests:
    - broken: '<p class="a">A <div>B</div></p>'
      fixed: '<div class="a">A <div>B</div></div>'
  fine: ['<p>A</p><div>B</div>']

- id: textarea-as-input
  match: '//input[among(@type, ''textarea multiline'')]'
  do: [{tag: textarea, set: {type: null}}]
  reason: 'There is no input of type textarea; `<textarea>` is an element of its own.'
  symptoms: ["(one|single) line"]
  tests:
    - broken: '<input type="textarea" name="a">'
      fixed: '<textarea name="a"></textarea>'
  fine: ['<input type="text" name="a">']

- id: header-for-head
  match: '//header[title][not(//head)]'
  do: [{tag: head}]
  reason: 'The title and links belong in `<head>`; `<header>` is part of the body.'
  tests:
    - broken: '<html><header><title>A</title></header><body></body></html>'
      fixed: '<html><head><title>A</title></head><body></body></html>'
  fine: ['<header><h1>A</h1></header>']

- id: no-such-heading
  match: '//h7 | //h8'
  do: [{tag: h6}]
  reason: 'Headings stop at `<h6>`.'
  tests:
    - broken: '<h7>A</h7>'
      fixed: '<h6>A</h6>'
  fine: ['<h6>A</h6>']

- id: items-without-list
  match: '//*[li][not(among(name(), ''ul ol menu template''))] | /document[li]'
  do: [{at: li, wrap: "<ul>\n{content}\n</ul>"}]
  reason: '`<li>` needs a list around it.'
  certainty: suspect
  symptoms: ["(no|not|without) ... (number|indent)", "validator", "(invalid|not valid)"]
  tests:
    - broken: "<div>\n  <li>A</li>\n  <li>B</li>\n</div>"
      fixed: "<div>\n  <ul>\n    <li>A</li>\n    <li>B</li>\n  </ul>\n</div>"
      ask: 'the validator rejects my list'
  fine: ['<ul><li>A</li></ul>']

- id: list-in-list
  match: '//*[self::ul or self::ol]/*[self::ul or self::ol][preceding-sibling::*[1][self::li]]'
  do: [{move: {append: "preceding-sibling::li[1]"}}]
  reason: 'A nested list belongs inside the `<li>` before it.'
  symptoms: ["validator", "nested"]
  tests:
    - broken: '<ul><li>A</li><ul><li>B</li></ul></ul>'
      fixed: '<ul><li>A<ul><li>B</li></ul></li></ul>'
  fine: ['<ul><li>A<ul><li>B</li></ul></li></ul>']

- id: paragraphs-in-list
  match: '//*[self::ul or self::ol]/p | //ol/ol[not(*)] | //ul/ul[not(*)][normalize-space()]'
  do: [{tag: li}]
  reason: 'The items of a list are `<li>` elements.'
  symptoms: ["(no|not) ... (bullet|number)"]
  tests:
    - broken: '<ol><p>A</p><p>B</p></ol>'
      fixed: '<ol><li>A</li><li>B</li></ol>'
  fine: ['<ol><li><p>A</p></li></ol>']

- id: items-in-select
  match: '//select/*[among(name(), ''li p options'')]'
  do: [{tag: option}]
  reason: 'The choices of a `<select>` are `<option>` elements.'
  symptoms: ["empty"]
  tests:
    - broken: '<select><li>A</li></select>'
      fixed: '<select><option>A</option></select>'
  fine: ['<select><option>A</option></select>']

- id: bullets-for-numbers
  match: '//ul[not(//ol)][count(//ul) = 1]'
  do: [{tag: ol}]
  reason: '`<ul>` gives bullets; `<ol>` gives numbers.'
  certainty: suspect
  symptoms: ["bullet ... number", "(not|no) ... number", "should be numbered", "number ... bullet"]
  tests:
    - broken: '<ul><li>A</li></ul>'
      fixed: '<ol><li>A</li></ol>'
      ask: 'I get bullets instead of numbers'
  fine: ['<ol><li>A</li></ol>']

- id: start-on-bullets
  match: '//ul[@start or @reversed or among(@type, ''1 a A i I'')]'
  do: [{tag: ol}]
  reason: '`start` and `reversed` need a numbered list, `<ol>`.'
  symptoms: ["number"]
  tests:
    - broken: '<ul start="3"><li>A</li></ul>'
      fixed: '<ol start="3"><li>A</li></ol>'
  fine: ['<ol start="3"><li>A</li></ol>']

- id: summary-outside
  match: '//summary[not(parent::details)][following-sibling::*[1][self::details[not(summary)]]]'
  do: [{move: {prepend: "following-sibling::details[1]"}}]
  reason: '`<summary>` belongs inside its `<details>`.'
  symptoms: ["details"]
  tests:
    - broken: "<summary>A</summary>\n<details>\n  <p>B</p>\n</details>"
      fixed: "<details>\n  <summary>A</summary>\n  <p>B</p>\n</details>"
  fine: ['<details><summary>A</summary></details>']

- id: details-without-summary
  match: '//details[not(summary)][count(*) > 1]/*[1]'
  do: [{tag: summary}]
  reason: 'The words to click on must be a `<summary>`.'
  certainty: suspect
  symptoms: ["(say|show) details", "instead of"]
  tests:
    - broken: '<details><h3>A</h3><p>B</p></details>'
      fixed: '<details><summary>A</summary><p>B</p></details>'
      ask: 'it just says Details'
  fine: ['<details><summary>A</summary></details>']

- id: code-not-escaped
  match: '//code[*][not(span)] | //pre[*][not(code or span)]'
  do: [{escape: true}]
  reason: 'Tags inside `<code>` are still tags, so their brackets are escaped.'
  first: true
  certainty: suspect
  symptoms: ["see ... as (text|code)", "actual (heading|link|button|tag)", "render", "(show|display|appear) ... (as|literal) (text|code)", "<not_shown>"]
  tests:
    - broken: '<code><b>A</b></code>'
      fixed: '<code>&lt;b&gt;A&lt;/b&gt;</code>'
      ask: 'the sample gets rendered'
  fine: ['<code>&lt;b&gt;</code>']

- id: list-restarts
  match: //ol[not(@start)][preceding-sibling::ol]
  do: [{set: {start: "{{ count(preceding-sibling::ol/li) + 1 }}"}}]
  reason: Each `<ol>` counts from 1 unless `start` says where to go on.
  certainty: suspect
  symptoms: ["(restart|reset|start (again|over)|back (to|at) 1|1 , 1|1 again|all ... 1)", "(=every|=each) ... 1"]
  tests: [{broken: <ol><li>A</li></ol><p>B</p><ol><li>C</li></ol>, fixed: '<ol><li>A</li></ol><p>B</p><ol start="2"><li>C</li></ol>', ask: the numbering restarts}]
  fine: [<ol><li>A</li></ol>]
- id: start-is-a-number
  match: '//ol[lower(@type) = ''a''][matches(@start, ''^[a-z]$'')]'
  do: [{set: {start: "{{ string-length(substring-before(' abcdefghijklmnopqrstuvwxyz', lower(@start))) }}"}}]
  reason: '`start` is always a number; `type` chooses the letters.'
  symptoms: ["(start|begin)"]
  tests:
    - broken: '<ol type="a" start="c"><li>A</li></ol>'
      fixed: '<ol type="a" start="3"><li>A</li></ol>'
  fine: ['<ol start="3"><li>A</li></ol>']

- id: list-type-words
  match: '//ol[matches(@type, ''roman|alpha|letter'')]'
  do: [{set: {type: "{{ choose(matches(@type, 'roman'), choose(matches(@type, 'lower'), 'i', 'I'), choose(matches(@type, 'upper'), 'A', 'a')) }}"}}]
  reason: '`type` takes the first marker: `1`, `a`, `A`, `i` or `I`.'
  symptoms: ["(roman|letter)"]
  tests:
    - broken: '<ol type="roman"><li>A</li></ol>'
      fixed: '<ol type="I"><li>A</li></ol>'
  fine: ['<ol type="I"><li>A</li></ol>']

- id: raised-for-lowered
  match: '//sup[not(//sub)][matches(preceding-sibling::text()[1], ''(^|\W)(H|CO|O|NH|CH)$'')]'
  do: [{tag: sub}]
  reason: '`<sup>` raises and `<sub>` lowers; they were confused.'
  certainty: suspect
  symptoms: ["(above|raised|high|up|top) ... (instead|should)", "should be (below|lower|subscript)"]
  tests:
    - broken: '<p>H<sup>2</sup>O</p>'
      fixed: '<p>H<sub>2</sub>O</p>'
      ask: 'the 2 should be lower'
  fine: ['<p>H<sub>2</sub>O</p>']

- id: lowered-for-raised
  match: '//sub[not(//sup)][not(matches(preceding-sibling::text()[1], ''(^|\W)(H|CO|O|NH|CH)$''))]'
  do: [{tag: sup}]
  reason: '`<sub>` lowers and `<sup>` raises; they were confused.'
  certainty: suspect
  symptoms: ["(below|lowered|low|down|bottom) ... (instead|should)", "should be (above|raised|higher|superscript)"]
  tests:
    - broken: '<p>m<sub>2</sub></p>'
      fixed: '<p>m<sup>2</sup></p>'
      ask: 'the 2 should be raised'
  fine: ['<p>m<sup>2</sup></p>']

- id: open-from-start
  match: '//*[self::dialog or self::details][@open]'
  do: [{set: {open: null}}]
  reason: '`open` shows it from the start.'
  certainty: suspect
  symptoms: ["(already|always|start) (open|expand)", "(open|expand|show|visible) ... (load|start|straight away|immediately)"]
  tests:
    - broken: '<dialog open>A</dialog>'
      fixed: '<dialog>A</dialog>'
      ask: 'it is open as soon as the page loads'
  fine: ['<dialog>A</dialog>']

- id: popover-attribute
  match: '//*[@id = //@popovertarget][not(@popover)]'
  do: [{set: {popover: true}}]
  reason: 'What a `popovertarget` opens needs the `popover` attribute.'
  symptoms: ["<nothing_happens>", "always"]
  tests:
    - broken: '<button popovertarget="a">A</button><div id="a">B</div>'
      fixed: '<button popovertarget="a">A</button><div id="a" popover>B</div>'
  fine: ['<div id="a" popover>B</div>']

- id: dialog-form-method
  match: '//dialog//form[not(@action)][not(@method = ''dialog'')]'
  do: [{set: {method: dialog}}]
  reason: 'A form closes its dialog only with `method="dialog"`.'
  certainty: suspect
  symptoms: ["not close", "(reload|refresh)"]
  tests:
    - broken: '<dialog><form><button>OK</button></form></dialog>'
      fixed: '<dialog><form method="dialog"><button>OK</button></form></dialog>'
      ask: 'OK doesn''t close it'
  fine: ['<dialog><form method="dialog"></form></dialog>']

- id: div-as-button
  match: '//*[self::div or self::span or self::a[not(@href)]][@onclick][not(.//div or .//p)]'
  do: [{tag: button, set: {type: button, role: null}}]
  reason: 'A `<div>` cannot be reached or pressed with the keyboard; a `<button>` can.'
  certainty: suspect
  symptoms: ["keyboard", "(tab|enter) key", "tab to"]
  tests:
    - broken: '<div onclick="go()">A</div>'
      fixed: '<button onclick="go()" type="button">A</button>'
      ask: 'I can''t reach it with the keyboard'
  fine: ['<button onclick="go()">A</button>']

- id: tab-order
  match: '//*[among(name(), ''input select textarea button a'')][@tabindex != 0]'
  do: [{set: {tabindex: null}}]
  reason: '`tabindex` overrode the order of the page, so it is removed.'
  certainty: suspect
  symptoms: ["tab ... (skip|order|jump)", "skip ... tab"]
  tests:
    - broken: '<input name="a" tabindex="-1">'
      fixed: '<input name="a">'
      ask: 'the tab key skips it'
  fine: ['<input name="a">']

- id: hidden-from-readers
  match: '//*[among(name(), ''button a input nav main form'')][@aria-hidden = ''true'']'
  do: [{set: {aria-hidden: null}}]
  reason: '`aria-hidden` hides it from screen readers.'
  certainty: suspect
  symptoms: ["screen reader"]
  tests:
    - broken: '<button aria-hidden="true">A</button>'
      fixed: '<button>A</button>'
      ask: 'my screen reader skips it'
  fine: ['<button><span aria-hidden="true">x</span>A</button>']

- id: abbreviation-title
  match: '//abbr[not(@title)][@alt or @name or @tooltip] | //*[@tooltip][not(@title or contains(name(), ''-''))][not(self::abbr)][self::a or self::span]'
  do: [{rename: {alt: title, tooltip: title}}, {at: "self::abbr", rename: {name: title}}]
  reason: 'An abbreviation gives its meaning in `title`.'
  symptoms: ["(tooltip|hover)"]
  tests:
    - broken: '<abbr alt="Mister">Mr</abbr>'
      fixed: '<abbr title="Mister">Mr</abbr>'
  fine: ['<abbr title="Mister">Mr</abbr>']
- id: item-after-list
  match: '//li[not(parent::ul or parent::ol)][preceding-sibling::*[1][self::ul or self::ol]]'
  do: [{move: {append: "preceding-sibling::*[1]"}}]
  reason: 'The item came after the end of its list, so it moves inside.'
  first: true
  symptoms: ["outside"]
  tests:
    - broken: "<ul>\n  <li>A</li>\n</ul>\n<li>B</li>"
      fixed: "<ul>\n  <li>A</li>\n  <li>B</li>\n</ul>"
  fine: ['<ul><li>A</li></ul>']
