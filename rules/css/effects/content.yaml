# Lists, tables and generated content.

- id: bullets.off
  say: ["(<no>|hide) [default] (bullet [point]|[list] marker|dot|list style)"]
  css: "list-style: none"
  test: [remove the bullets from .x, "s('list-style-type') == 'none'"]
  target: ul

- id: bullets.kind
  say:
    - "[number ~ with] {k:numbering} [instead of (number|bullet|dot|disc)]"
    - "{k:numbering} (numbering|list)"
  css: "list-style-type: $k"
  test: [".x uses lowercase roman numerals", "s('list-style-type') == 'lower-roman'"]

- id: bullets.glyph
  say:
    - "{g:glyph} (as bullet|instead of bullet|=bullets)"
    - "(replace|swap) bullet [<of_it>] (with|for) {g:glyph}"
    - "(replace|swap|instead of|in place of|custom|as) [normal|default|usual] (bullet|dot) & [{c:hue}] {g:glyph} & ?{c:hue}"
    - "(bullet|marker) [<of_it>] [should] (be|become|to|into|as) [{c:hue}] {g:glyph}"
    - "[{c:hue}] {g:glyph} (marker|for bullet)"
  implies: bullet line wrap text tick marker align under
  css: 'list-style-type: "$g "; & ::marker { color: $c }'
  defaults: {c: ""}
  test: [checkmarks instead of bullets on .x, "s('list-style-type').includes('✓')"]

- id: bullets.colour
  say: ["{c:hue} (bullet [point]|marker)"]
  css: "& ::marker { color: $c }"
  test: [give .x red bullets, "s('color', 'li', '::marker') == red", "<ul class=x><li>a</ul>"]
  variants: [{on: item, css: "&::marker { color: $c }"}]

- id: content.after
  say:
    - "[small] [{c:hue}] [text|word] {g:glyph} [in {c:hue}] (after|at end of|following) <it>"
    - "append [{c:hue}] {g:glyph} to <it>"
    - "[small] [{c:hue}] {g:glyph} [in {c:hue}] after [link|label] text"
    - "[small] [{c:hue}] (arrow|asterisk|star|tick|chevron|symbol|character) [\\(] {g:glyph} [\\)] (after|at end of) <it>"
    - "[small] [{c:hue}] {g:glyph} (arrow|symbol|character|sign) (after|at end of) <it>"
    - "[small] [{c:hue}] {g:quoted} (label|text|badge|tag) (after|at end of) <it> [, in {c:hue}]"
    - "[small] [{c:hue}] {g:quoted} (label|text|badge|tag) (after|at end of) any <it> [, in {c:hue}]"
    - "{g:glyph} after <it> [,] in {c:hue}"
    - "[small] [{c:hue}] {g:glyph} (after|at end [of]|following) [it|them|text|each one]"
    - "(end|follow|suffix) ~ (with|by) [{c:hue}] {g:glyph}"
  css: '&::after { content: " $g"; color: $c }'
  part: "&::after"
  scope: phrase
  test: [a red asterisk after .x, 's(''content'', ''.x'', ''::after'') == ''" *"'' && s(''color'', ''.x'', ''::after'') == red']
  defaults: {c: ""}

- id: content.before
  say:
    - "[small] [{c:hue}] [text|word] {g:glyph} [in {c:hue}] (before|in front of|at start of) <it>"
    - "(prefix|start) <it> with [{c:hue}] {g:glyph}"
    - "prepend {g:glyph} to <it>"
    - "[small] [{c:hue}] (arrow|asterisk|star|tick|chevron|symbol|character|check mark) [\\(] {g:glyph} [\\)] (before|in front of) <it>"
    - "[small] [{c:hue}] {g:glyph} (arrow|symbol|character|sign) (before|in front of) <it>"
    - "{g:glyph} (before|in front of) <it> [,] in {c:hue}"
    - "[small] [{c:hue}] {g:glyph} (before|in front [of]|at start [of]) [it|them|text|each one]"
    - "(begin|precede|prefix|start) ~ (with|by) [{c:hue}] {g:glyph}"
  css: '&::before { content: "$g "; color: $c }'
  part: "&::before"
  scope: phrase
  test: ['put "New" before .x', 's(''content'', ''.x'', ''::before'') == ''"New "''']
  defaults: {c: ""}

- id: content.between
  say:
    - "[{c:hue}] {g:glyph} [separator] between ~ [[,] [but] not (before first|after last) [one|item]]"
    - "separate ~ (with|by) [{c:hue}] {g:glyph}"
    - "(separate|join|divide) ~ (with|by) [{c:hue}] {g:glyph} [separator]"
    - "[{c:hue}] {g:glyph} (separated|separator)"
  implies: before after first last bar separator slash none item trailing no start end
  css: '$item:not(:first-child)::before { content: "$g"; margin-inline: 0.5em; color: $c }'
  test: [a slash between the items of .x, 's(''content'', ''.b'', ''::before'') == ''"/"'' && s(''content'', ''.a'', ''::before'') == ''none''']
  defaults: {c: ""}
  scope: items

- id: content.address
  say:
    - "(show|print|display) {subject:noun} 's (url|href|address) [in (bracket|parenthesis)] after [it]"
    - "(show|print|display) [<it> 's] (url|href|address) [in (bracket|parenthesis)] after ~ [in (bracket|parenthesis)]"
    - "(url|href|address) & (after|next to|beside|bracket|parenthesis) & (show|print|display|append|add|write) & (link|a)"
  css: '&::after { content: " (" attr(href) ")" }'
  implies: bracket parenthesis after text full out
  part: "&::after"
  scope: phrase
  test: [show the url after each link, "s('content', '.x', '::after').includes('#top')", "<a class=x href=#top>a</a>"]

- id: content.quotes
  say:
    - "(quotation|quote) mark around ~"
    - "wrap ~ in (quote|quotation mark)"
    - "(quotation|quote) mark before and after [text|it]"
    - "[curly|smart] =quotes around ~"
  css: "&::before { content: open-quote } &::after { content: close-quote }"
  test: [quotation marks around .x, "s('content', '.x', '::before') == 'open-quote'"]

- id: counter
  say:
    - "[automatically|auto] number <it> [automatically] [with counter]"
    - "(number|numbering) & (counter|automatically) & !(h3|1.1|nested|circle|{q:quoted}|01|line)"
  implies: counter automatically start restart again 1 one
  css: '$outer { counter-reset: item } counter-increment: item; &::before { content: counter(item) ". " }'
  test: [number the divs in .x automatically, "s('content', '.a', '::before').includes('counter(item)')"]

- id: divider.heading
  say:
    - "line on (either|both) side [of (text|it)]"
    - "(line|rule) & (either|both|each) side & (text|heading|word|title|label) & ?{w:length} {c:hue} (line|rule) & ?{l:length} [of] [<space>] (between|gap|from) & ?\\( {q:quoted} \\)"
    - "(line|rule) & (either|both|each) side & (word|text) {q:quoted} & ?{w:length} {c:hue} (line|rule)"
  implies: text middle center line run side show horizontal fill space remaining extend
  css: 'display: flex; align-items: center; gap: $l; &::before, &::after { content: ""; flex: 1; border-top: $w solid $c }'
  defaults: {l: 1em, w: 1px, c: ""}
  test: [".x with a line on either side of the text", "s('flex-grow', '.x', '::after') == 1"]

- id: table.collapse
  say:
    - "collapse [table] border"
    - "border [be] =collapsed"
    - "(<no>) (double border|(gap|space) between cell)"
    - "single (border|line) between cell"
    - "<no> <space> between [table] cell"
    - "double (line|border) & (single|collapse|one|merge) & !(button|btn|joined|{c:hue})"
  implies: double doubled single line between cell border table
  css: "border-collapse: collapse"
  cures: true
  test: [collapse table borders, "s('border-collapse') == 'collapse'", "<table class=x></table>"]
  target: table
  variants: [{on: cell, css: "table { border-collapse: collapse }"}]

- id: table.fixed
  say:
    - "fixed [table] layout"
    - "(equal|same|even) [width] column & (table|{subject:table_name}) & !grid"
  css: "table-layout: fixed; ?width: 100%"
  implies: width regardless content cell
  test: [fixed layout for .x, "s('table-layout') == 'fixed'"]

- id: table.header
  say:
    - "(sticky|frozen|freeze) (header row|table header)"
    - "(header row|table header) [<of_it>] (stay|stick) [visible|at top|to top] [<scrolling>]"
    - "(header [row|cell]|thead [row|cell]|column (heading|header|name)) & (sticky|stick|freeze|frozen|stay visible|stay (at|on) top|pin|keep ... visible) & (table|thead|th|row) & !(first column|{l:length}|bottom|footer)"
  implies: scroll visible top table row cell header stay keep
  css: "& thead th { position: sticky; top: 0; ?background-color: Canvas }"
  part: "& thead th"
  variants:
    - {on: cell, css: "position: sticky; top: 0; ?background-color: Canvas"}
  test: [sticky header row for .x, "s('position', 'th') == 'sticky'", "<table class=x><thead><th>a</table>"]
  target: table

- id: content.attribute
  say:
    - "(show|display|print|put|add) [value of] {a:data_name} [attribute|value] (after|at end of|next to) ~"
    - "{a:data_name} [attribute|value] (after|at end of) ~"
    - "{a:data_name} & (after|at end) & attribute & (show|display|put|add) & !(hover|tooltip|above|before)"
  css: '&::after { content: " " attr($a) }'
  part: "&::after"
  scope: phrase
  implies: unit number value text take from
  test: [show the data-unit attribute after .x, "s('content', '.x', '::after').includes('kg')", "<p class=x data-unit=kg>1</p>"]

- id: content.attribute_before
  say: ["(show|display|print|put|add) [value of] {a:data_name} [attribute|value] (before|in front of) ~"]
  css: '&::before { content: attr($a) " " }'
  test: [show the data-unit attribute before .x, "s('content', '.x', '::before').includes('kg')", "<p class=x data-unit=kg>1</p>"]

- id: content.commas
  say: ["(separate|join|divide) ~ (with|by) comma", "comma (separated|between ~)", "comma after (each|every) (item|one) <except> last [one]"]
  implies: comma last after none trailing item
  css: '$item:not(:last-child)::after { content: ", "; white-space: pre }'
  scope: items
  test: [separate the items of .x with commas, "s('content', '.a', '::after').includes(',') && s('content', '.c', '::after') == 'none'"]

- id: content.brackets
  say: ["(wrap|put|show) ~ in (bracket|parenthesis)", "(bracket|parenthesis) around ~"]
  css: '&::before { content: "(" } &::after { content: ")" }'
  test: [wrap .x in parentheses, "s('content', '.x', '::after').includes(')')"]

- id: content.dot
  say: ["[small|little] [{l:length}] [{c:hue}] [{l:length}] (dot|circle) (before|in front [of]|to left of) ~"]
  css: '&::before { content: ""; display: inline-block; width: $l; height: $l; margin-right: 0.4em; border-radius: 50%; background-color: $c }'
  defaults: {l: 8px, c: currentColor}
  test: [a 10px red dot before .x, "n('width', '.x', '::before') == 10"]

- id: content.bar
  say: ["(line|bar|underline|rule) & short & (under|below|beneath|underneath) & {w:length} [wide|long] & ?{c:hue} & ?{h:length} (thick|tall|high) & ?{l:length} (below|under) [text|it] & center"]
  css: '&::after { content: ""; display: block; width: $w; height: $h; margin: $l auto 0; background-color: $c }'
  defaults: {h: 2px, l: 8px, c: currentColor}
  test: ["a short 48px red line centred under .x", "n('width', '.x', '::after') == 48"]

- id: counter.nested
  say: ['(1.1|"1.1"|"1.1 "|"1.1.") & (ol|list) & !(h2|h3|heading) & ?<nested_numbers>']
  implies: number nested counter item sub level list outline legal like
  css: 'list-style: none; counter-reset: item; & ol { list-style: none; counter-reset: item } & li { counter-increment: item } & li::before { content: counters(item, ".") " " }'
  target: ol
  test: ["number the nested list ol.x like 1.1, 1.2", "s('content', 'li', '::before').includes('counters')", "<ol class=x><li>a</ol>"]

- id: counter.headings
  say: ['(1.1|"1.1"|"1.1 "|"1.1.") & +h2 & +h3 & ?<nested_numbers> & ?{x:quoted}+ & ?(1 , 2|1 . , 2 .)']
  implies: number counter restart under heading sibling automatically section h2 h3 reset
  css: 'counter-reset: section; & h2 { counter-increment: section; counter-set: part 0 } & h3 { counter-increment: part } & h2::before { content: counter(section) ". " } & h3::before { content: counter(section) "." counter(part) " " }'
  target: body
  test: ["number the h2 and h3 in .x like 1.1, 1.2", "s('content', 'h3', '::before').includes('part')", "<div class=x><h2>a</h2><h3>b</h3></div>"]

- id: counter.circles
  say: ["(number|numbered|counter) & (circle|circular|=round) & (list|ol|step|li|counter) & ?{l:length} & ?{ink:hue} (text|number|digit) & ?{c:hue} & !(join|connect|line|horizontal|horizontally)"]
  implies: counter item default marker replace badge inside instead number step custom before front
  css: 'list-style: none; counter-reset: item; & > li { counter-increment: item } & > li::before { content: counter(item); display: inline-grid; place-items: center; width: $l; height: $l; margin-right: 0.5em; border-radius: 50%; background-color: $c; color: $ink }'
  defaults: {l: 1.75em, c: "#333", ink: white}
  target: ol
  variants:
    - {on: row, css: '$outer { list-style: none; counter-reset: item } counter-increment: item; &::before { content: counter(item); display: inline-grid; place-items: center; width: $l; height: $l; margin-right: 0.5em; border-radius: 50%; background-color: $c; color: $ink }'}
  test: ["show the numbers of the list ol.x in 24px red circles", "n('width', 'li', '::before') == 24", "<ol class=x><li>a</ol>"]

- id: leader
  say: ["(dotted (leader|line)|=dots|leader =dots) & (between|fill|leader) & left & right & ?{a:typed} (on|at) left & ?{z:typed} (on|at) right"]
  implies: fill space between gap row name price line menu printed
  css: 'display: flex; align-items: baseline; gap: 0.25em; &::after { content: ""; flex: 1; border-bottom: 1px dotted } & > :last-child { order: 1 }'
  test: [".x: .a on the left, .c on the right and a dotted leader between", "b('.c').right == 600 && b('.c').left > 300"]

- id: table.rules
  say: ["(only|just) horizontal (line|border|rule) & ?{width:line_width} & ?{colour:hue}", "horizontal (line|border|rule) only & ?{width:line_width} & ?{colour:hue}"]
  implies: table row between no vertical cell
  variants: [{on: unstyled, css: "border-collapse: collapse; & th, & td { border-bottom: $width solid $colour }"}]
  defaults: {width: 1px, colour: "#ddd"}
  target: table
  test: [only horizontal lines in table.x, "n('border-bottom-width', 'td') == 1", "<table class=x><tr><td>a</table>"]

- id: table.repeat
  say: ["repeat (header|thead) [row] on (each|every) [page]"]
  css: "thead { display: table-header-group }"
  target: thead
  scope: page
  test: [repeat the header on each page, "s('display', 'thead') == 'table-header-group'", "<style>thead { display: block }</style><table><thead></table>"]

- id: counter.lines
  say: ["line number & (span|.line|counter)"]
  implies: down side left each line span counter code gutter
  css: 'counter-reset: line; & span { counter-increment: line } & span::before { content: counter(line); display: inline-block; width: 3ch; margin-right: 1ch; text-align: right; color: gray }'
  target: pre
  test: ["line numbers for .x, where each line is a span", "s('content', 'span', '::before') == 'counter(line)'", "<pre class=x><span>a</span></pre>"]

- id: watermark
  say: ["{g:quoted} & (watermark|stamp) & (diagonal|diagonally|across|over) & ?{c:hue}"]
  implies: big large faint block click text behind diagonal rotate middle center
  css: 'position: relative; &::after { content: "$g"; position: absolute; inset: 0; display: grid; place-items: center; font-size: 6rem; color: $c; opacity: 0.15; transform: rotate(-30deg); pointer-events: none }'
  defaults: {c: ""}
  test: ['stamp a diagonal "DRAFT" across .x', "s('pointer-events', '.x', '::after') == 'none'"]

- id: table.caption
  say: ["caption [<of_it>] [go|sit|be|appear] (below|under|underneath|at bottom [of]) [table|it]"]
  css: "caption-side: bottom"
  target: table
  part: "& caption"
  test: [put the caption of .x at the bottom, "s('caption-side') == 'bottom'", "<table class=x></table>"]

- id: table.padding
  say: ["{l:lengths} [of] cell padding", "cell padding [<is>] {l:lengths}"]
  css: "& th, & td { padding: $l }"
  variants: [{on: cell, css: "padding: $l"}]
  target: table
  test: [give .x 8px cell padding, "n('padding-top', 'td') == 8", "<table class=x><tr><td>a</table>"]

- id: content.shown
  say: ["(show|display|say|contain|be) [{c:hue}] {g:glyph} [sign|symbol|character]"]
  variants: [{on: generated, css: 'content: "$g"; color: $c'}]
  defaults: {c: ""}
  test: [".x::before should show a $ sign", "s('content', '.x', '::before').includes('$')"]
