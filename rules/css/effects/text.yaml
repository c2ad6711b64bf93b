# Type: weight, size, family and decoration.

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
    - "(bigger|larger|smaller) [,] (say|about|like|maybe) {l:length}"
    - "(bigger|larger|smaller) , {l:length}"
  test: [make h1 40px, "n('font-size') == 40", "<h1 class=x>a</h1>"]
  variants:
    - {beside: "^border-radius: 50%", css: "width: $l; height: $l"}
    - {on: text, css: "font-size: $l"}
    - {beside: "^(font|text-transform)", css: "font-size: $l"}
    - {beside: "^animation: spin", css: "width: $l; height: $l"}

- id: size.small
  say:
    - "=small"
    - "(small|smaller) (text|font [size])"
    - "(text|font) [<of_it>] [<slightly>] smaller"
    - "(small|smaller) {c:hue} (text|font)"
    - "=smaller"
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

- id: digits
  say:
    - "(tabular|equal width|fixed width|same width) (number|digit|figure|numeral)"
    - "(digit|number|numeral) [that] [be] [all] (same|equal) width"
    - "(digit|number|numeral|figure) ^ (of|be|have|with|to be|take) (same|equal) width"
    - "monospaced (digit|number|numeral)"
    - "(digit|number) & (not|stop|without) (jump|jiggle|jitter|shift|wobble)"
    - "(=digits|=numerals) & (equal|same) width & !(column|cell|box)"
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
