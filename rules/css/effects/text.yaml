# Type.

- id: bold
  say: ["[in] (bold|bolder|embolden) [text|font]"]
  css: "font-weight: bold"
  test: [bold .x, "n('font-weight') == 700"]

- id: bold.semi
  say: ["(semi bold|semibold)"]
  css: "font-weight: 600"
  test: [make .x semibold, "n('font-weight') == 600"]

- id: bold.off
  say:
    - "(not|<no>|non) bold"
    - "(normal|regular) [font] weight"
    - "unbold"
    - "(lighter|normal|regular) weight"
  css: "font-weight: normal"
  test: [".x not bold", "n('font-weight') == 400", "<b class=x>a</b>"]

- id: weight.light
  say: ["(light|thin) (font|weight|font weight)"]
  css: "font-weight: 300"
  test: [light weight .x, "n('font-weight') == 300"]

- id: italic
  say: ["[in] (italic|italicize|slanted) [text|font]"]
  css: "font-style: italic"
  test: [italicise .x, "s('font-style') == 'italic'"]

- id: italic.off
  say: ["(not|<no>|non) italic", upright]
  css: "font-style: normal"
  test: [".x not italic", "s('font-style') == 'normal'", "<i class=x>a</i>"]

- id: underline
  say:
    - "underline [text]"
    - "underline (appear|come back|show)"
    - "bring underline back"
  css: "text-decoration: underline"
  test: [underline .x, "s('text-decoration-line') == 'underline'"]

- id: underline.styled
  say:
    - "[{w:line_width}] [{c:hue}] [{k:underline_style}] [{c:hue}] =underline"
    - "=underline ~ (in|with) [{w:line_width}] [{k:underline_style}] {c:hue} [line]"
    - "=underline [be] {w:length} thick"
  css: "text-decoration: underline $k $c $w"
  test: [a red wavy underline on .x, "s('text-decoration-style') == 'wavy' && s('text-decoration-color') == red"]
  defaults: {w: "", c: "", k: ""}

- id: underline.off
  say: ["(<no>|not [be]) [default] underline"]
  css: "text-decoration: none"
  test: [no underline on .x, "s('text-decoration-line') == 'none'", "<a class=x href=#>a</a>"]

- id: underline.growing
  say:
    - "[animated] underline [<of_it>] [that] (grow|slide|expand|animate) [in|out] from left [to right] <hovering>"
    - "underline & (grow|slide|expand|animate|draw) & left & <hovering> & ?{l:length} [thick|tall|high] & ?{time} & ?{c:hue} & !(center|middle|.active)"
  implies: left right under text same color pseudo width full animate grow line link
  css: 'position: relative; text-decoration: none; &::after { content: ""; position: absolute; left: 0; bottom: 0; width: 0; height: $l; background-color: $c; transition: width / $time } &:hover::after { width: 100% }'
  defaults: {l: 2px, c: currentColor, time: 0.3s}
  variants: []
  test: [underline on .x that grows from the left on hover, "s('transition-property', '.x', '::after') == 'width'"]

- id: strike
  say:
    - "(strikethrough|(strike|struck|cross) ~ (through|out)|line through [it])"
    - "(put|draw) line through [it|them|text]"
    - "line through"
  implies: text
  css: "text-decoration: line-through"
  test: [cross out .x, "s('text-decoration-line') == 'line-through'"]

- id: uppercase
  say: ["[in] (uppercase|upper case|all caps|=caps|capital letter|=capitals) [text|letter]"]
  css: "text-transform: uppercase"
  test: [".x in all caps", "s('text-transform') == 'uppercase'"]

- id: lowercase
  say: ["[in] (lowercase|lower case) [text|letter]"]
  css: "text-transform: lowercase"
  test: [lowercase .x, "s('text-transform') == 'lowercase'"]

- id: capitalize
  say:
    - "capitalize [first letter of] [word]"
    - "[in] title case"
    - "first letter of word [<of_it>] (capital|uppercase|capitalize)"
    - "(capitalize|uppercase) first letter of (each|every) word [<of_it>]"
    - "(each|every) word (start with capital [letter]|capitalized)"
  css: "text-transform: capitalize"
  test: [capitalise every word in .x, "s('text-transform') == 'capitalize'"]

- id: smallcaps
  say: ["[in] small caps"]
  css: "font-variant: small-caps"
  test: [".x in small caps", "s('font-variant-caps') == 'small-caps'"]

- id: size.text
  say:
    - "{l:len} (text|font|type) [size]"
    - "(text|font) [<of_it>] [<is>] {l:len}"
    - "{c:hue} {l:len} (text|font)"
    - "{l:len} {c:hue} (text|font)"
  css: "font-size: $l; color: $c"
  defaults: {c: ""}
  test: ["give .x 20px text", "n('font-size') == 20"]

- id: size.bare
  say:
    - "{l:length} [in size]"
    - "size [<is>] {l:length}"
    - "(smaller|bigger|larger) \\( {l:length} \\)"
  test: [make h1 40px, "n('font-size') == 40", "<h1 class=x>a</h1>"]
  variants: [{on: text, css: "font-size: $l"}, {beside: "^(font|text-transform)", css: "font-size: $l"}, {beside: "^animation: spin", css: "width: $l; height: $l"}]

- id: size.small
  say:
    - "=small"
    - "(small|smaller) (text|font [size])"
    - "(text|font) [<of_it>] [<slightly>] smaller"
    - "(small|smaller) {c:hue} (text|font)"
  css: "font-size: 0.875em; color: $c"
  defaults: {c: ""}
  test: [smaller text in .x, "n('font-size') == 14"]

- id: size.large
  say:
    - "(big|bigger|large|larger) (text|font [size])"
    - "(text|font) [<of_it>] [<slightly>] (bigger|larger)"
    - "(big|bigger|large|larger) {c:hue} (text|font)"
  css: "font-size: 1.25em; color: $c"
  defaults: {c: ""}
  test: [bigger text in .x, "n('font-size') == 20"]

- id: size.fluid
  say:
    - "[font size|text] [<of_it>] [that|should] (scale|grow) with <screen> [width] [,] [but|and] [stay] (between|from) {a:len} (and|to) {z:len}"
    - "(fluid|responsive) (font size|text|type) [<of_it>] [,|:] (between|from) {a:len} (and|to) {z:len}"
    - "(scale|grow|fluid|responsive|clamp) & (font|text|size) & <lower_bound> & <upper_bound> & ?{v:viewport_length}"
    - "(scale|grow|fluid|responsive|clamp) & (font|text|size) & (between|from) {a:length} (and|to) {z:length} & ?{v:viewport_length} & !(hover|animation)"
    - "(fluid|clamp) & <lower_bound> & <upper_bound> & {v:viewport_length} & !(width|wide|padding|margin|gap|height)"
    - "(scale|grow|fluid|responsive|clamp|{v:viewport_length}) & <lower_bound> & <upper_bound> & !(padding|margin|gap|wide|tall|height|hover)"
    - "(fluid|responsive|clamp|scale with) & (from|between) {a:length} [on <phone>] [up] (to|and) {z:length} [on (desktop|(large|big|wide) screen)] & ?{v:viewport_length} & !(padding|margin|gap|wide|tall|height|hover|animation)"
  implies: font size text scale grow shrink fluid responsive clamp screen window viewport width smoothly heading type
  css: "font-size: clamp($a, $v, $z)"
  defaults: {v: 4vw}
  test: [".x scales with the viewport but stays between 20px and 50px", "n('font-size') == 32"]

- id: font
  say:
    - "(font [family]|typeface) [<of_it>] [<is>] {f:family} [[,] [with|then|or|and] [fall back to|fallback [to|of]] {g:fallbacks} [[as] fallback]]"
    - "[in] {f:family} (font|typeface) [[,] with {g:fallbacks} [as] fallback]"
    - "[in] {f:familiar} [[,] [with|then|or] [fall back to] {g:fallbacks} [[as] fallback]]"
    - "{f:quoted_family} [font] [,] (fall back to|with fallback|then) {g:fallbacks}"
    - "[in|to] {f:familiar} [,] (fall back to|with) [any] {g:fallbacks} [[as] fallback]"
    - "[in|to] {f:family} [,] (fall back to [any] {g:fallbacks}|with {g:fallbacks} [as] fallback)"
    - "{f:family} font stack"
  css: "font-family: $f$g"
  test: [".x font Georgia, falling back to serif", "s('font-family') == 'Georgia, serif'"]
  defaults: {g: ""}

- id: font.face
  say:
    - "(load|use|import|add) {f:file} as [custom|web] font [(called|named) {name:family}] [and use it]"
    - "(font face|@font-face|font file|custom font|load) & {f:font_file} & ?(as|called|named|name it|call it) {name:family} & ?{g:generic}"
  implies: font file load face fallback fall back text visible invisible swap custom web download show while
  css: '@font-face { font-family: $name; src: url("$f"); font-display: swap } font-family: $name, $g'
  defaults: {name: '"Custom Font"', g: sans-serif}
  test: [load a.woff2 as a custom font and use it for .x, "s('font-family').includes('Custom')"]

- id: letters.spacing
  say:
    - "{l:len} [of] [<space>] between (letter|character)"
    - "(space|spread) [out] letter [<of_it>] [out] [by] {l:len} [apart]"
    - "letter [spaced] {l:len} apart"
    - "[<slightly>|wide|wider|extra|some|more] [of] letter spacing"
    - "(space|spread) out letter"
    - "(spaced out|wide|loose) (letter|lettering|tracking)"
  css: "letter-spacing: $l"
  test: [".x with 2px between the letters", "n('letter-spacing') == 2"]
  defaults: {l: 0.05em}

- id: lines.double
  say: ["double (spaced|spacing|line spacing)"]
  css: "line-height: 2"
  test: [".x double spaced", "n('line-height') == 32"]

- id: lines.roomy
  say: ["(more|extra) <space> between line", "(comfortable|generous|roomy|readable) line (height|spacing)"]
  css: "line-height: 1.6"
  test: [more space between the lines of .x, "n('line-height') > 24"]

- id: align.centre
  say: ["center [align] text", "text [<of_it>] [should] [be] center", "center (align|aligned)", "align ~ [to|in] center"]
  css: "text-align: center"
  test: [give .x centred text, "s('text-align') == 'center'"]

- id: align.side
  say:
    - "{h:horizontal} (align|justify) [text]"
    - "align [text] [<of_it>|<it>] [to|on] {h:horizontal}"
    - "text [<of_it>] [align] (on|to) {h:horizontal}"
    - "flush {h:horizontal}"
    - "{h:horizontal} align ~ [text|number]"
    - "line ~ up on {h:horizontal}"
  css: "text-align: $h"
  test: [right align .x, "s('text-align') == 'right'"]
  variants:
    - {on: action, css: "$parent { ?display: flex; justify-content: $h }"}
    - {beside: "^flex-direction: column", css: "align-items: $h"}
    - {on: media, css: ""}
    - {beside: "^display: flex", css: "justify-content: $h"}

- id: align.justify
  say: ["[fully] justify [text]"]
  css: "text-align: justify"
  test: [justify the text in .x, "s('text-align') == 'justify'"]

- id: align.cell
  say: ["align ~ [to|at] {v:vertical}", "{v:vertical} align"]
  test: [align td to the top, "s('vertical-align') == 'top'", "<table><td class=x>a</table>"]
  variants: [{on: cell, css: "vertical-align: $v"}, {beside: "^display: (flex|grid)", css: "align-items: $v"}]

- id: indent
  say:
    - "{l:len} [first line] indent [on first line]"
    - "first line [<of_it>] [be] indent [by|of] {l:len}"
    - "=indent [first line of] ~ [by] {l:len}"
    - "=indents [first line of] ~ [by] {l:len}"
  css: "text-indent: $l"
  variants:
    - {on: definition, css: "margin-left: $l"}
    - {on: list, css: "padding-left: $l"}
  test: [indent the first line of .x by 2em, "n('text-indent') == 32"]

- id: nowrap
  say:
    - "[keep|stay|force] ~ (on|to) (one|single|1) line"
    - "<stop> [text] [<of_it>|<it>] [from] (wrap|line break|break) [(onto|to|over) (second|next|new|multiple|two) line]"
    - "(single|one) line"
    - "nowrap"
    - "(never|not) wrap"
    - "all on one line"
  css: "white-space: nowrap"
  variants:
    - {on: several, css: "$parent { display: flex }"}
    - {on: list, css: "display: flex; ?list-style: none; ?padding-left: 0"}
    - {beside: "^display: flex", css: "flex-wrap: nowrap"}
    - {on: children, css: "$parent { display: flex } flex-shrink: 0; white-space: nowrap"}
  test: [keep .x on one line, "s('white-space') == 'nowrap'"]

- id: ellipsis
  say:
    - "(truncate|cut|clip|shorten|end|chop) [off] [long|overflowing] [text] [<of_it>|<it>] [off] (with|in|using) <dots> [<if_long>]"
    - "[show] <dots> [at end] [<if_long>]"
    - "truncate [long] [text] [<if_long>]"
    - "(truncate|cut off|ellipsis|cut) & <dots> & (longer than|wider than|after|beyond|past|at|over|exceed) {l:length} & !=lines"
    - "end (in|with) <dots>"
    - "(cut|chop|trim) ~ off [with <dots>]"
    - "(cut|chop|trim|truncate) ~ [off] (after|at|to) (one|1|single) line [with <dots>]"
  implies: long overflow wrap cut end fit truncate second title name
  css: "white-space: nowrap; overflow: hidden; text-overflow: ellipsis; max-width: $l"
  defaults: {l: ""}
  variants: [{beside: "line-clamp", css: "overflow: hidden"}, {on: inline, css: "?display: inline-block; max-width: $l; ?max-width: 100%; white-space: nowrap; overflow: hidden; text-overflow: ellipsis"}]
  test: [truncate .x with an ellipsis, "s('text-overflow') == 'ellipsis' && s('overflow-x') == 'hidden'"]

- id: clamp
  say:
    - "(limit|clamp|truncate|cut|restrict|cap) [off] [text] [<of_it>|<it>] [off] (to|at|after) [at most|max] {n:num} =lines [of text] [max]"
    - "[show] (only|at most|max|no more than) [first] {n:num} =lines [of text]"
    - "{n:num} (=lines max|line clamp)"
    - "(allow|show) [up to] {n:num} =lines [before it (cut off|truncate|be cut off)]"
    - "show [only] first {n:num} =lines [of text] [<of_it>] [only]"
    - "{n:num} =lines & (clamp|truncate|ellipsis|cut|limit|<dots>|at most|max|only) & !(height|cap|space|apart|gradient)"
  implies: long longer overflow cut rest hide hidden after ellipsis dots truncate show end max
  css: "display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: $n; overflow: hidden"
  variants: [{on: unstyled, css: "display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: $n; overflow: hidden"}, {beside: "^white-space: nowrap", css: "white-space: normal; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: $n; overflow: hidden"}]
  test: [limit .x to 2 lines, "b().height == 40", '<p class=x style="width: 9px; line-height: 20px">a b c d</p>']

- id: break.words
  say:
    - "[very] long [unbroken] (word|url|link|string|text) [(and|or) (word|url|link)] [<of_it>] [should|to] (wrap|break) [onto next line] [(rather than|instead of) <spill>]"
    - "(break|wrap) [very] long (word|url|link|string) [(and|or) (word|url)] [<of_it>] [(rather than|instead of) <spill>]"
    - "<stop> long (word|url|link) [<of_it>] [from] <spill>"
    - "(long|url|link) & (word|url|link|string) & (stick out|overflow|spill|run out|break out|poke out) & !(ellipsis|truncate|scroll|dots)"
    - "long (word|url|link|string) & (break|wrap)"
    - "long & (address|email|name|string|text) & break & (overflow|stick out|spill) & !(ellipsis|truncate|line break|scroll)"
    - "(long|unbroken) & (word|url|link|string|address|email|hash|token|id|name|doi|filename) & (break|wrap) & !(ellipsis|truncate|line break|scroll|<dots>|not wrap|never wrap|no wrap|stop|flex)"
  implies: long word url link string break wrap stick overflow spill run poke box container bubble ordinary normal space line next paste unbroken needed middle really email address name web burst onto out
  css: "overflow-wrap: anywhere"
  cures: true
  test: [break long words in .x, "$('.x').scrollWidth <= 30", '<p class=x style="width: 30px">aaaaaaaaaaaaaaaa</p>']

- id: whitespace
  say:
    - "(preserve|keep|respect|show) (line break|newline|whitespace) [and (space|whitespace|line break)] [<of_it>] [but [still] wrap [long line]]"
    - "(line break|newline) [<of_it>] [to|should] (show|be (kept|preserved|shown|respected))"
    - "(line break|newline) & (keep|preserve|respect|show|display|honor) & !(no|remove|prevent|stop)"
    - "(whitespace|indentation|space and (line break|newline)) [be] (preserve|keep|intact)"
    - "(preserve|keep) (whitespace|indentation)"
  implies: type wrap long line break newline save one collapse show keep text indentation space
  css: "white-space: pre-wrap"
  test: [preserve line breaks in .x, "s('white-space') == 'pre-wrap'"]

- id: hyphens
  say: ["hyphenate [word]", "[automatic] hyphenation"]
  css: "hyphens: auto"
  test: [hyphenate .x, "s('hyphens') == 'auto'"]

- id: balance
  say:
    - "balance (line|text|wrapping|line length)"
    - "balance & (line|heading|wrap|title) & !(column|height)"
  css: "text-wrap: balance"
  implies: line word alone last orphan leave
  test: [balance the lines of .x, "s('text-wrap').includes('balance')"]

- id: digits
  say:
    - "(tabular|equal width|fixed width|same width) (number|digit|figure|numeral)"
    - "(digit|number|numeral) [that] [be] [all] (same|equal) width"
    - "(digit|number|numeral|figure) ^ (of|be|have|with|to be|take) (same|equal) width"
    - "monospaced (digit|number|numeral)"
    - "(digit|number) & (not|stop|without) (jump|jiggle|jitter|shift|wobble)"
  implies: line digit jump jiggle jitter shift width around change count tick font different
  css: "font-variant-numeric: tabular-nums"
  test: [tabular numbers in .x, "s('font-variant-numeric') == 'tabular-nums'"]

- id: text.vertical
  say:
    - "vertical text"
    - "text [<of_it>] (run|read) (vertically|top to bottom)"
    - "text [should] run vertically"
    - "(text|label|heading) ^ (run|read|write|be) vertical ^ !(center|align|bottom to top)"
  css: "writing-mode: vertical-rl"
  implies: top bottom
  test: [vertical text in .x, "s('writing-mode') == 'vertical-rl'"]

- id: text.stroke
  say:
    - "[{w:len}] {c:hue} text (outline|stroke)"
    - "({w:len} {c:hue}|{c:hue} {w:len}) stroke"
    - "(outline|stroke) (around|on) (text|letter) ^ {c:hue} ^ ?{w:len}"
  css: "-webkit-text-stroke: $w $c"
  test: ["1px red text outline on .x", "s('-webkit-text-stroke-color') == red"]
  defaults: {w: 1px}

- id: text.columns
  say:
    - "[text] [in|into] {n:num} (newspaper|text|magazine) [style] column"
    - "(split|flow) text [<of_it>] (into|in|across) {n:num} column [like newspaper]"
    - "{n:num} column like newspaper"
    - "(newspaper|magazine|text column) & {n:num} [newspaper|magazine|text] [style] column"
    - "(flow|run) ~ (in|into|across) {n:num} column"
    - "{n:num} (css|multi) column"
  implies: flow text newspaper magazine column
  css: "column-count: $n"
  test: [".x in two newspaper columns", "s('column-count') == 2"]

- id: dropcap
  say:
    - "drop cap [[,] {k:num} line (tall|high)]"
    - "drop cap & ?{k:num} =lines [tall|high|deep] & !{l:length}"
  css: "&::first-letter { initial-letter: $k; ?margin-right: 0.1em }"
  implies: first letter big large span
  test: [a drop cap on .x, "s('initial-letter', '.x', '::first-letter') == 3"]
  defaults: {k: "3"}

- id: dropcap.sized
  say:
    - "drop cap [:|,] [first letter] {l:len} [,] [and] [float left]"
    - "drop cap & {l:length}"
  css: "&::first-letter { float: left; font-size: $l; ?line-height: 1; ?margin-right: 0.1em }"
  implies: first letter float left big large
  part: "&::first-letter"
  test: ["give .x a drop cap: first letter 48px and floated left", "s('font-size', '.x', '::first-letter') == '48px'"]

- id: underline.offset
  say:
    - "{l:len} [of] <space> between (underline and text|text and underline)"
    - "(move|push|offset) underline [<of_it>] [down] [by] {l:len} [down|lower|away from text]"
  css: "text-underline-offset: $l"
  test: [".x with a 2px gap between the underline and the text", "s('text-underline-offset') == '2px'"]

- id: indent.hanging
  say: ["hanging (indent|indentation) & ?{l:length}", "indent & (except|but not|after|apart from) first line & ?{l:length}"]
  implies: line first bibliography reference second rest
  css: "padding-left: $l; text-indent: -$l"
  defaults: {l: 2em}
  test: [a hanging indent of 1em on .x, "n('text-indent') == -16 && n('padding-left') == 16"]

- id: colour.light
  say: ["(light|pale) [colored] text"]
  css: "color: #f5f5f5"
  test: [give .x light text, "s('color') == 'rgb(245, 245, 245)'"]

- id: colour.dark
  say: ["dark [colored] text"]
  css: "color: #222"
  test: [give .x dark text, "s('color') == 'rgb(34, 34, 34)'"]

- id: colour.inherited
  say:
    - "inherit [surrounding|parent] [text] color"
    - "(match|take) color of (surrounding text|text around (it|them))"
    - "same color as (surrounding|body|parent) text"
  css: "color: inherit"
  test: [.x inherits the text colour, "s('color') == 'rgb(0, 0, 0)'", "<a class=x href=#>a</a>"]

- id: font.inherited
  say: ["inherit [page|body|parent] font", "(use|match|have) same font as (page|body|rest [of page])"]
  css: "font: inherit"
  test: [.x inherits the font, "n('font-size') == 16", "<button class=x>a</button>"]

- id: capitalize.first
  say: ["(capitalize|uppercase) [only] [very] first letter [only] & !(word|drop|{l:length})", "[in] sentence case"]
  css: "&::first-letter { text-transform: uppercase }"
  test: [capitalise only the first letter of .x, "s('text-transform', '.x', '::first-letter') == 'uppercase'"]

- id: text.upward
  say: ["(vertical|vertically|sideways|rotate) & [read|run] [from] (bottom to top|upwards) & (text|read|label|heading|name|header)"]
  implies: run read text 90 degree
  css: "writing-mode: vertical-rl; transform: rotate(180deg)"
  test: ["vertical text in .x, reading bottom to top", "s('writing-mode') == 'vertical-rl'"]

- id: text.hollow
  say: ["(outlined|hollow|outline only) (text|type|letter|lettering) & ?{w:length} [{c:hue}] (stroke|outline) & ?{c:hue} & ?(transparent|no) fill"]
  css: "color: transparent; -webkit-text-stroke: $w $c"
  defaults: {w: 1px, c: black}
  test: ["hollow text for .x, 2px red stroke", "n('-webkit-text-stroke-width') == 2"]

- id: text.highlighter
  say: ["(highlighter|marker pen) & {c:hue} & (lower|bottom) (half|part)"]
  implies: behind text carry across line break wrap
  css: "background: linear-gradient(transparent 50%, $c 50%); box-decoration-break: clone"
  test: [a red highlighter behind the lower half of .x, "s('background-image').includes(red)"]

- id: text.rtl
  say: ["(right to left|rtl) (text|direction)", "text [should] (read|run|flow) right to left"]
  css: "direction: rtl"
  test: [right to left text in .x, "s('direction') == 'rtl'"]

- id: select.all
  say: ["(select|highlight) & (one|single) click & (whole|entire|all|everything)"]
  implies: text content copy
  css: "-webkit-user-select: all; user-select: all"
  test: [one click selects the whole text of .x, "s('user-select') == 'all'"]

- id: quote.mark
  say: ["[opening] (quote|quotation) mark & (big|large|oversized|giant|huge|decorative) & ?{l:length} & ?{c:hue} & !(closing|after|behind)"]
  implies: opening decorative before start top left corner front
  css: '&::before { content: "“"; display: block; font-size: $l; line-height: 1; color: $c }'
  defaults: {l: 4em, c: ""}
  test: ["a big red opening quote mark on .x, 60px", "n('font-size', '.x', '::before') == 60"]

- id: text.keyboard
  say: ["(keyboard key|key cap|keycap) & ?(like|as)"]
  css: "?display: inline-block; ?padding: 0.1em 0.4em; ?border: 1px solid #bbb; ?border-radius: 4px; ?background-color: #f7f7f7; ?box-shadow: 0 2px 0 #bbb; ?font-family: monospace"
  target: kbd
  test: [make .x look like keyboard keys, "n('border-top-width') == 1"]

- id: indent.off
  say: ["<no> [default] [left] (indent|indentation)"]
  css: "padding-left: 0"
  variants:
    - {on: definition, css: "margin-left: 0"}
    - {on: paragraph, css: "text-indent: 0"}
  test: [no indent on .x, "n('padding-left') == 0", "<ul class=x></ul>"]

- id: indent.block
  say: ["=indented [by] {l:len}"]
  css: "margin-left: $l"
  variants: [{on: paragraph, css: "text-indent: $l"}, {on: list, css: "padding-left: $l"}]
  test: [.x indented 2em, "n('margin-left') == 32"]
