# Lists, tables and generated content.

- id: bullets.off
  say: ["(<no>|hide) [default] (bullet [point]|[list] marker|dot|list style)"]
  css: "list-style: none"
  test: [remove the bullets from .x, "s('list-style-type') == 'none'"]
  target: ul

- id: bullets.kind
  say: ["[number ~ with] {k:numbering} [instead of (number|bullet|dot|disc)]"]
  css: "list-style-type: $k"
  test: [".x uses lowercase roman numerals", "s('list-style-type') == 'lower-roman'"]

- id: bullets.glyph
  say:
    - "{g:glyph} (as bullet|instead of bullet|=bullets)"
    - "(replace|swap) bullet [<of_it>] (with|for) {g:glyph}"
    - "(replace|swap|instead of|in place of|custom|as) [normal|default|usual] (bullet|dot) & [{c:hue}] {g:glyph} & ?{c:hue}"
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
  css: '&::after { content: " $g"; color: $c }'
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
  css: '&::before { content: "$g "; color: $c }'
  test: ['put "New" before .x', 's(''content'', ''.x'', ''::before'') == ''"New "''']
  defaults: {c: ""}

- id: content.between
  say:
    - "[{c:hue}] {g:glyph} [separator] between ~ [[,] [but] not (before first|after last) [one|item]]"
    - "separate ~ (with|by) [{c:hue}] {g:glyph}"
  implies: before after first last bar separator slash none item
  css: '$item:not(:first-child)::before { content: "$g"; margin-inline: 0.5em; color: $c }'
  test: [a slash between the items of .x, 's(''content'', ''.b'', ''::before'') == ''"/"'' && s(''content'', ''.a'', ''::before'') == ''none''']
  defaults: {c: ""}
  scope: items

- id: content.address
  say: ["(show|print|display) {subject:noun} 's (url|href|address) [in (bracket|parenthesis)] after [it]", "(show|print|display) [<it> 's] (url|href|address) [in (bracket|parenthesis)] after ~ [in (bracket|parenthesis)]"]
  css: '&::after { content: " (" attr(href) ")" }'
  test: [show the url after each link, "s('content', '.x', '::after').includes('#top')", "<a class=x href=#top>a</a>"]

- id: content.quotes
  say:
    - "(quotation|quote) mark around ~"
    - "wrap ~ in (quote|quotation mark)"
    - "(quotation|quote) mark before and after [text|it]"
  css: "&::before { content: open-quote } &::after { content: close-quote }"
  test: [quotation marks around .x, "s('content', '.x', '::before') == 'open-quote'"]

- id: counter
  say:
    - "[automatically|auto] number <it> [automatically] [with counter]"
    - "(number|numbering) & (counter|automatically) & ?[like|as] <numbered_example> & !(h3|1.1|step|chapter|section|nested|circle|figure)"
  implies: counter automatically start restart again 1 one
  css: '$parent { counter-reset: item } counter-increment: item; &::before { content: counter(item) ". " }'
  test: [number the divs in .x automatically, "s('content', '.a', '::before').includes('counter(item)')"]

- id: divider.heading
  say:
    - "line on (either|both) side [of (text|it)]"
    - "(line|rule) & (either|both|each) side & (text|heading|word|title|label) & ?{w:length} {c:hue} (line|rule) & ?{l:length} [of] [<space>] (between|gap|from) & ?\\( {q:quoted} \\)"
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
  implies: double doubled single
  css: "border-collapse: collapse"
  test: [collapse table borders, "s('border-collapse') == 'collapse'", "<table class=x></table>"]
  target: table
  variants: [{on: cell, css: "table { border-collapse: collapse }"}]

- id: table.fixed
  say: ["fixed [table] layout"]
  css: "table-layout: fixed; ?width: 100%"
  test: [fixed layout for .x, "s('table-layout') == 'fixed'"]

- id: table.header
  say:
    - "(sticky|frozen|freeze) (header row|table header)"
    - "(header row|table header) [<of_it>] (stay|stick) [visible|at top|to top] [<scrolling>]"
  implies: scroll visible top table
  css: "& thead th { position: sticky; top: 0; ?background-color: Canvas }"
  part: "& thead th"
  test: [sticky header row for .x, "s('position', 'th') == 'sticky'", "<table class=x><thead><th>a</table>"]
  target: table
