# Colours, backgrounds and filters.

- id: colour.bare
  say:
    - "[in] {c:hue}"
    - "(darker|lighter) [shade] \\( {c:hue} \\)"
    - "(darken|lighten) ~ to {c:hue}"
    - "(darker|lighter) [shade|color] [,] {c:hex}"
  css: "color: $c"
  variants:
    - {along: border.thicker, css: ""}
    - {on: control, css: "accent-color: $c"}
    - {along: "colour.text|size.text|colour.light|colour.dark", css: "background-color: $c"}
    - {on: rule, css: "border-color: $c"}
    - {beside: "^(inset: 0|content: attr|z-index|min-height: 100vh)", css: "background-color: $c"}
    - {on: surface, over: "^background(-color)?:", css: "background-color: $c"}
    - {over: "^color:", css: "color: $c"}
    - {over: "^background(-color)?:", css: "background-color: $c"}
    - {on: row, over: "^padding", css: "background-color: $c"}
    - {over: "^border:", css: "border-color: $c"}
    - {on: unstyled, along: "background.*|gradient.*", css: "color: $c"}
    - {on: text, css: "color: $c"}
    - {on: unstyled, beside: "^padding", css: "background-color: $c"}
    - {on: unstyled, beside: "^background(-color)?:", css: "color: $c"}
    - {beside: "^background(-color)?:", css: "background-color: $c"}
    - {beside: "^(height|border-radius):", css: "background-color: $c"}
    - {on: surface, css: "background-color: $c"}
  test: [make .x red, "s('color') == red"]

- id: colour.text
  say:
    - "{c:hue} [colored] (text|font|lettering|letter|writing) [color]"
    - "(text|font) [color] [<of_it>] [<is>|in|turn|go] {c:hue}"
    - "=color <it> {c:hue}"
    - "{c:hue} color"
    - "(text|font) color ^ {c:hue} ^ !(background|border|on)"
    - "recolor ~ [in|to] {c:hue}"
  css: "color: $c"
  test: [give .x red text, "s('color') == red"]

- id: colour.on
  say: ["text [<of_it>] [<is>] {c:hue} on {b:hue} [background|bg]", "[in] {c:hue} [text] on {b:hue} [background|bg]"]
  css: "color: $c; background-color: $b"
  test: [".x red on blue", "s('color') == red && s('background-color') == blue"]

- id: background.colour
  say:
    - "highlight ~ ... (in|with) {c:hue}"
    - "[on] {c:hue} (background|bg|fill|backdrop) [color]"
    - "(background|bg) [color] [<of_it>] [<is>|turn|go|in|change to|get] {c:hue}"
    - "(highlight|shade|fill|tint|paint) ~ [in|with] {c:hue}"
    - "{c:hue} highlight"
    - "(background|bg) ^ {c:hue} ^ !(text|border|image|gradient|overlay|layer|tint|on)"
    - "(darken|lighten) background [color] to {c:hue}"
    - "(darker|lighter) background [,|of] {c:hue}"
    - "(dark|light) (background|bg) [\\(] {c:hex} [\\)]"
  css: "background-color: $c"
  test: [".x needs a red background", "s('background-color') == red"]

- id: background.image
  say:
    - "background [image|photo|picture] [<of_it>] [<is>|from] {f:file}"
    - "{f:file} background [image]"
    - "background ^ {f:file}"
    - "[use] {f:file} (as|for) background [image]"
    - "background [image|photo|picture] \\( {f:file} \\)"
  implies: picture image photo
  css: 'background-image: url("$f")'
  test: [".x uses a.jpg as a background", "s('background-image').includes('a.jpg')"]

- id: background.cover
  say:
    - "(cover|fill) [whole|entire] (it|area|element|section|thing|box)"
    - "=cover"
    - "=covering"
    - "background [image] [should] (cover|fill) ~"
    - "cover [it] (fully|completely)"
    - "fill ~ (completely|entirely)"
    - "[scale|size|stretch] to cover it"
    - "(scale|size|stretch) to cover"
  implies: area whole stretch distort
  test: [".x background a.jpg, covering it", "s('background-size') == 'cover'"]
  variants:
    - {on: media, css: "object-fit: cover; ?width: 100%; ?height: 100%"}
    - {beside: "^background", css: "background-size: cover"}

- id: background.once
  say:
    - "(<stop>) [it] (repeat|tile)"
    - "(show|shown) [only] once"
    - "(non|not) (repeating|tiling)"
    - "no repeat"
  css: "background-repeat: no-repeat"
  test: [".x background a.jpg, no repeat", "s('background-repeat') == 'no-repeat'"]

- id: background.fixed
  say:
    - "fixed background"
    - "parallax [background|effect]"
    - "background (stay|be) (fixed|still|in place) [<scrolling>]"
  css: "background-attachment: fixed"
  test: [fixed background on .x, "s('background-attachment') == 'fixed'"]

- id: gradient.linear
  say:
    - "background [<of_it>] <is> [{d:heading}] [linear] gradient [that] [go|run] [{d:heading}] <stops> [,] [go|run] [{d:heading}]"
    - "[background] [{d:heading}] [linear] gradient [background] [<of_it>] [,|:] [that] [go|run|fade] [{d:heading}] [,] <stops> [,] [go|run] [{d:heading}]"
    - "[{d:heading}] <stops> [{d:heading}] [linear] gradient [background] [<of_it>] [,] [go|run] [{d:heading}]"
    - "background [<of_it>] [to|should|that] (fade|go|blend) [{d:heading}] <stops> [,] [{d:heading}]"
    - "gradient & <stops> & ?{d:heading} & !(text|letter|lettering|border|radial|conic|overlay|animate|hover|layer|top|bottom|left|right|percent)"
    - "gradient & <stops> & {d:heading} & !(text|letter|lettering|border|radial|conic|overlay|animate|hover|layer)"
  css: "background: linear-gradient($d, $stops)"
  implies: background linear go run fade blend
  test: ["gradient on .x from red to blue, left to right", "s('background-image') == `linear-gradient(to right, ${red}, ${blue})`"]
  defaults: {d: to bottom}

- id: gradient.placed
  say:
    - "(background [<of_it>] [to|should] (fade|go)|gradient [background] [<of_it>]) [,|:] [from] {a:hue} (at|on) {from:edge} [,] [fade] to {b:hue} (at|on) {to:edge}"
    - "(gradient|fade|blend) & {a:hue} (at|on) {from:edge} [edge|side] & (to|into|and) {b:hue} (at|on) {to:edge} [edge|side] & !(text|letter|lettering|border|overlay|over)"
  implies: vertical horizontal linear background
  css: "background: linear-gradient(to $to, $a, $b)"
  test: [".x background fades from red on the left to blue on the right", "s('background-image').includes(`to right, ${red}`)"]
  variants: [{on: page, css: "background: linear-gradient(to $to, $a, $b); ?min-height: 100vh"}]

- id: gradient.radial
  say:
    - "radial gradient [background] [<of_it>] [,|:] [from] {a:hue} [(in|at) (center|middle)] [out|fade] to {b:hue} [at (edge|outside)]"
    - "radial [gradient] & [from] {a:hue} [(in|at) (center|middle)] [out|fade] (to|into) {b:hue}"
  css: "background: radial-gradient($a, $b)"
  implies: gradient background center middle edge outside out fade
  test: [radial gradient on .x from red to blue, "s('background-image').startsWith('radial')"]

- id: gradient.text
  say:
    - "(gradient text|text gradient) [<of_it>] [,|:] [go] [{d:heading}] <stops> [,] [{d:heading}]"
    - "<stops> gradient text"
    - "gradient & (text|letter|lettering) & (from|of) {a:hue} [(on|at) left] (to|and|into) {b:hue} [(on|at) right] & !(white text|text color|background gradient|gradient background|top|bottom)"
    - "gradient & (text|letter|lettering|heading|word) & <stops> & ?{d:heading} & !({c:hue} text|text color|background gradient|gradient background|overlay|border|underline)"
  implies: gradient text letter behind fill left right color background clip go run
  css: "background: linear-gradient($d, $stops); -webkit-background-clip: text; background-clip: text; color: transparent"
  defaults: {d: to right, stops: "$a, $b"}
  test: [gradient text on .x going red to blue, "s('background-clip') == 'text' && s('color').endsWith(' 0)')"]

- id: stripes
  say:
    - "[zebra] stripe [row] [<of_it>] [,|:] [with|in] [{c:hue}]"
    - "zebra [row] [<of_it>] [with|in] [{c:hue}]"
    - "(zebra|stripe|striped) & +(even|alternate) [body|data] row & ?{c:hue} & !(odd|third)"
    - "(shade|highlight) & +(even|every other|every second|alternate) [body|data] row & ?{c:hue} & !(odd|third|hover)"
    - "(zebra [stripe]|(alternate|alternating) row [color|shade|background]|stripe [table] row) & ?{c:hue} & !(odd|third|between|diagonal|even|hover|white)"
  implies: background header row body zebra stripe table
  css: "& tbody tr:nth-child(even) { background-color: $c }"
  variants:
    - {on: children, css: "&:nth-child(even) { background-color: $c }"}
    - {on: cell, css: "$parent tr:nth-child(even) { background-color: $c }"}
    - {on: nth, css: "background-color: $c"}
    - {on: row, css: "&:nth-child(even) { background-color: $c }"}
    - {on: list, css: "& > :nth-child(even) { background-color: $c }"}
  test: [zebra stripes on .x in red, "s('background-color', '.b') == red", "<table class=x><tr><td>a<tr class=b><td>b</table>"]
  defaults: {c: "#f2f2f2"}
  target: table

- id: stripes.verb
  say: ["stripe <it> [with|in] [{c:hue}] [background]"]
  css: "& tr:nth-child(even) { background-color: $c }"
  test: [stripe every other row of .x red, "s('background-color', '.b') == red", "<table class=x><tr><td>a<tr class=b><td>b</table>"]
  defaults: {c: "#f2f2f2"}
  variants:
    - {on: children, css: "&:nth-child(even) { background-color: $c }"}
    - {on: cell, css: "$parent tr:nth-child(even) { background-color: $c }"}
    - {on: nth, css: "background-color: $c"}
    - {on: row, css: "&:nth-child(even) { background-color: $c }"}
    - {on: list, css: "& > :nth-child(even) { background-color: $c }"}

- id: opacity
  say:
    - "{o:clearness} (transparent|see through)"
    - "{o:share} (opaque|opacity)"
    - "(fade|dim) ~ to {o:share} [opacity]"
    - "<seethrough>"
    - "(faded|grayed) out"
    - "=greyed out"
    - "(fade|dim|=faded|=dimmed) ~ [down] (to|at) {o:share} [opacity|opaque]"
    - "opacity [<of_it>] [<is>|down to|up to] {o:percent}"
    - "{o:share} visible"
    - "(=muted|=dimmed|=faded)"
    - "dim ~"
    - "fade <it>"
    - "=faded"
  css: "opacity: $o"
  test: ["make .x 30% transparent", "s('opacity') == 0.7"]
  defaults: {o: "0.5"}

- id: opacity.full
  say: ["(full|fully) (opacity|opaque)"]
  css: "opacity: 1"
  test: [".x fully opaque", "s('opacity') == 1", "<style>p { opacity: 0 }</style><p class=x>"]

- id: grayscale
  say:
    - "[in] (black and white|grayscale|greyscale|gray scale|monochrome|desaturate)"
    - "turn ~ (grayscale|greyscale|black and white)"
  css: "filter: grayscale(1)"
  test: [make .x black and white, "s('filter') == 'grayscale(1)'"]

- id: grayscale.off
  say:
    - "[back] [in|to] full color"
    - "(back|return) (in|to) color"
    - "color come back"
    - "in color"
    - "(bring|restore|return|get|regain|show) [full|original|normal] color [back]"
    - "color [should] (come|fade) back"
    - "full color"
    - "(go|turn|change|switch|fade|come|return) [back] (to|into) [full|normal] color"
  css: "filter: none"
  test: [".x in full colour", "s('filter') == 'none'", "<style>p { filter: grayscale(1) }</style><p class=x>"]

- id: sepia
  say: ["sepia [tone|filter]"]
  css: "filter: sepia(1)"
  test: [make .x sepia, "s('filter') == 'sepia(1)'"]

- id: invert
  say: ["invert [color]"]
  css: "filter: invert(1)"
  test: [invert the colours of .x, "s('filter') == 'invert(1)'"]

- id: blur
  say: ["(blur|blurry) ~ [by|of] [{l:len}]", "{l:len} blur"]
  css: "filter: blur($l)"
  variants:
    - {on: unstyled, css: "filter: blur($l)"}
    - {beside: "^backdrop-filter", css: "backdrop-filter: blur($l)"}
    - {beside: "^(box|text)-shadow", css: ""}
  test: [blur .x by 3px, "s('filter') == 'blur(3px)'"]
  defaults: {l: 4px}

- id: blur.behind
  say:
    - "blur (background|whatever be|what be|everything|content) behind ~ [by] [{l:len}]"
    - "[{l:len}] (backdrop|background) blur [of] [{l:len}]"
    - "(whatever be|what be|everything|content|background|page) behind ~ [should] [be] blur [by] [{l:len}]"
    - "{l:len} blur (behind|of (background|whatever be behind|what be behind)) ~"
    - "blur ^ behind ~ ^ ?{l:len}"
  css: "backdrop-filter: blur($l)"
  test: [blur whatever is behind .x by 6px, "s('backdrop-filter') == 'blur(6px)'"]
  defaults: {l: 10px}

- id: glass
  say:
    - "frosted [glass]"
    - "glassmorphism"
    - "(frosted [glass]|glassmorphism) & {c:hue} & !(border|text)"
    - "(frosted [glass]|glassmorphism) & {c:tint}"
    - "(frosted [glass]|glassmorphism) & ?{c:hue} & ?({l:length} [of] [backdrop] blur|blur [of|by] {l:length}) & !(border|text)"
  implies: background glass behind
  css: "background-color: $c; backdrop-filter: blur($l)"
  defaults: {c: "rgb(255 255 255 / 30%)", l: 10px}
  test: [frosted glass .x, "s('backdrop-filter') == 'blur(10px)'"]

- id: darken
  say:
    - "[<slightly>] (darken|darker) ~ [<slightly>]"
    - "{n:clearness} darker"
    - "darken ~ by {n:clearness}"
  css: "filter: brightness($n)"
  defaults: {n: "0.9"}
  variants:
    - {along: "colour.bare|background.colour", css: ""}
  test: [darken .x a bit, "s('filter') == 'brightness(0.9)'"]

- id: lighten
  say:
    - "[<slightly>] (lighten|lighter|brighten|brighter) ~ [<slightly>]"
    - "{n:growth} (lighter|brighter)"
  css: "filter: brightness($n)"
  defaults: {n: "1.1"}
  variants:
    - {along: "colour.bare|background.colour", css: ""}
  test: [brighten .x, "s('filter') == 'brightness(1.1)'"]

- id: overlay.tint
  say:
    - "[darken ~ with] (dark|{c:hue}) (overlay|tint) [over|on top of]"
    - "({c:hue}|dark) (overlay|tint|layer) (over|on top of|on|to) [<it> 's] background [image|photo]"
    - "(overlay|tint|scrim) & {c:tint} & (pseudo element|::before|::after|over|on top|photo|image|picture|background) & !({f:file}|hover|fixed|screen|viewport|modal|gradient|blend)"
  css: 'position: relative; isolation: isolate; &::before { content: ""; position: absolute; inset: 0; z-index: -1; background-color: $c }'
  implies: text top heading pseudo element photo image picture background above over stay readable darken behind modal
  test: ["a 50% black overlay on .x", "s('background-color', '.x', '::before') == 'rgba(0, 0, 0, 0.5)'"]
  defaults: {c: "rgb(0 0 0 / 50%)"}
  variants:
    - {beside: "^inset: 0", css: "?background-color: $c"}
    - {on: media, css: ""}

- id: accent
  say:
    - "{c:hue} accent [color]"
    - "accent color ^ {c:hue}"
  css: "accent-color: $c"
  test: [red accent on .x, "s('accent-color') == red"]

- id: stripes.pair
  say:
    - "alternate [background] [color] [between] {a:hue} and {z:hue} [background]"
    - "alternate & between {a:hue} and {z:hue} & !(chess|chessboard|checkerboard|text|even though)"
  implies: background color item row
  css: "& > :nth-child(odd) { background-color: $a } & > :nth-child(even) { background-color: $z }"
  test: ["table.x rows alternate between red and blue", "s('background-color', '.b') == blue", "<table class=x><tr><td>a<tr class=b><td>b</table>"]
  variants:
    - {on: item, css: "&:nth-child(odd) { background-color: $a } &:nth-child(even) { background-color: $z }"}
    - {on: row, css: "&:nth-child(odd) { background-color: $a } &:nth-child(even) { background-color: $z }"}
    - {on: table, css: "& tr:nth-child(odd) { background-color: $a } & tr:nth-child(even) { background-color: $z }"}

- id: transparent
  say: ["(completely|fully|totally) (transparent|see through)"]
  css: "opacity: 0"
  test: [make .x completely transparent, "s('opacity') == 0"]

- id: colour.shift
  say: ["(go|change|turn|fade|switch) from {a:hue} to {z:hue} <hovering>"]
  variants: [{on: surface, css: "background-color: $a; &:hover { background-color: $z }"}, {on: text, css: "color: $a; &:hover { color: $z }"}]
  test: [make .btn go from red to blue on hover, "s('background-color', '.btn') == red", "<p class=btn>a</p>"]

- id: filter.white
  say: ["filter & white & (black|dark|svg|logo|icon)"]
  implies: css img image invert
  css: "filter: brightness(0) invert(1)"
  variants: [{on: media, css: "filter: brightness(0) invert(1)"}, {on: unstyled, css: "& img { filter: brightness(0) invert(1) }"}]
  test: [make the black logo img.x white with a filter, "s('filter').includes('invert')", "<img class=x>"]

- id: stripes.diagonal
  say: ["stripe & (diagonal|diagonally|45 (deg|degree)|hazard) & {a:hue} (and|/) {z:hue} & ?{l:length} [wide|each|thick]"]
  implies: warning hazard background repeat gradient pattern tape diagonal
  css: "background: repeating-linear-gradient(45deg, $a 0 $l, $z $l calc($l * 2))"
  defaults: {l: 10px}
  test: ["diagonal red and blue stripes on .x, 20px each", "s('background-image').startsWith('repeating')"]

- id: pattern.checks
  say: ["(checkerboard|checkered|chequerboard|chequered) & (background|pattern) & ?{a:hue} (and|/) {z:hue} & ?{l:length} [square]"]
  implies: square gradient transparent transparency repeat
  css: "background: repeating-conic-gradient($a 0 25%, $z 0 50%) 0 0 / calc($l * 2) calc($l * 2)"
  defaults: {a: "#ccc", z: white, l: 10px}
  test: ["a checkerboard background on .x, 8px squares", "s('background-size') == '16px 16px'"]

- id: pattern.grid
  say: ["(graph paper|grid (line|pattern|background)) & (background|pattern|paper) & {l:length} [square|cell|apart] & ?{c:hue} & !(table|dot)"]
  implies: line gradient square every faint
  css: "background-image: linear-gradient($c 1px, transparent 1px), linear-gradient(to right, $c 1px, transparent 1px); background-size: $l $l"
  defaults: {c: "#ddd"}
  test: ["graph paper background for .x, 20px squares", "s('background-size').startsWith('20px 20px')"]

- id: pattern.dots
  say: ["(dot (pattern|grid)|polka dot|dotted background) & ?{r:length} [{c:hue}] =dots & ?{l:length} [grid|apart] & ?{c:hue}"]
  implies: background dot gradient radial every
  css: "background-image: radial-gradient($c $r, transparent $r); background-size: $l $l"
  defaults: {c: "#ccc", r: 1px, l: 20px}
  test: ["dot pattern on .x, 1px dots on a 12px grid", "s('background-size') == '12px 12px'"]

- id: backdrop
  say: ["(dim|darken|tint) & (behind|backdrop) & (dialog|{subject:dialog_name}) & ?{c:hue} & !blur"]
  implies: page native open modal background everything
  css: "&::backdrop { background-color: $c }"
  defaults: {c: "rgb(0 0 0 / 50%)"}
  target: dialog
  test: [dim the page behind dialog.x, "($('.x').showModal(), s('background-color', '.x', '::backdrop') == 'rgba(0, 0, 0, 0.5)')", "<dialog class=x></dialog>"]

- id: backdrop.blurred
  say: ["blur & (behind|backdrop) & (dialog|{subject:dialog_name}) & ?(dim|darken) & ?{c:hue} & ?{l:length}"]
  implies: page native open modal background everything
  css: "&::backdrop { background-color: $c; backdrop-filter: blur($l) }"
  defaults: {c: "rgb(0 0 0 / 50%)", l: 4px}
  target: dialog
  test: [dim and blur the page behind dialog.x, "($('.x').showModal(), s('backdrop-filter', '.x', '::backdrop') == 'blur(4px)')", "<dialog class=x></dialog>"]

- id: tap.plain
  say: ["(<no>|hide) & [gray|blue] (flash|highlight) & tap"]
  implies: ios iphone android mobile phone safari
  css: "-webkit-tap-highlight-color: transparent"
  target: "a, button"
  test: [remove the grey flash when tapping .x, "s('-webkit-tap-highlight-color') == 'rgba(0, 0, 0, 0)'"]

- id: print.colours
  say: ["background [color] & print & (keep|force|preserve) & !(remove|white|black|hide|no background)"]
  cures: true
  implies: color show print browser drop vanish disappear lose
  css: "print-color-adjust: exact"
  test: [force the background colour of .x to print, "$('style:last-of-type').sheet.cssRules[0].selectorText == '.x'"]

- id: background.covering
  say: ["[use] {f:file} (as|for) (full|cover|covering|full size|full bleed) background [image]"]
  implies: picture image photo
  css: 'background-image: url("$f"); background-size: cover; ?background-position: center'
  test: [".x uses a.jpg as a cover background", "s('background-size') == 'cover'"]
