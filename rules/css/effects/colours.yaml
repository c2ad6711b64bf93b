# Colours, backgrounds, borders and shadows.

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
  css: "background-color: $c"
  test: [".x needs a red background", "s('background-color') == red"]

- id: background.image
  say:
    - "background [image|photo|picture] [<of_it>] [<is>|from] {f:file}"
    - "{f:file} background [image]"
    - "background ^ {f:file}"
    - "[use] {f:file} (as|for) background [image]"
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
  say: [fixed background, "parallax [background|effect]", "background (stay|be) (fixed|still|in place) [<scrolling>]"]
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
  variants: [{on: cell, css: "$parent tr:nth-child(even) { background-color: $c }"}, {on: nth, css: "background-color: $c"}, {on: row, css: "&:nth-child(even) { background-color: $c }"}, {on: list, css: "& > :nth-child(even) { background-color: $c }"}]
  test: [zebra stripes on .x in red, "s('background-color', '.b') == red", "<table class=x><tr><td>a<tr class=b><td>b</table>"]
  defaults: {c: "#f2f2f2"}
  target: table

- id: stripes.verb
  say: ["stripe <it> [with|in] [{c:hue}] [background]"]
  css: "& tr:nth-child(even) { background-color: $c }"
  test: [stripe every other row of .x red, "s('background-color', '.b') == red", "<table class=x><tr><td>a<tr class=b><td>b</table>"]
  defaults: {c: "#f2f2f2"}
  variants: [{on: cell, css: "$parent tr:nth-child(even) { background-color: $c }"}, {on: nth, css: "background-color: $c"}, {on: row, css: "&:nth-child(even) { background-color: $c }"}, {on: list, css: "& > :nth-child(even) { background-color: $c }"}]

- id: border
  say:
    - "<stroke> (border|ring|frame) [all round|all around|around] [,] [<stroke>]"
    - "border [<of_it>] [<is>|,] <stroke>"
    - "=border"
    - "=outlined (in|with) <stroke> border"
    - "[<stroke>] (frame|border) (around|round) <it>"
    - "<stroke> (line|rule|edge) (around|round) ~"
  css: "border: $width $style $colour"
  test: [give .x a 2px red border, "s('border-top') == `2px solid ${red}`"]
  defaults: {width: 1px, style: solid, colour: ""}

- id: border.side
  say:
    - "[<stroke>] {side:ruled_side} (border|rule|line|divider|bar) [only] [<of_it>] [<is>] [<stroke>]"
    - "[<stroke>] [accent] (border|line|bar|stripe|rule|divider|strip) <at_edge> [<stroke>]"
    - "[<stroke>] (border|line|rule|divider) {side:ruled_side} <it>"
    - "[thin] <stroke> (separator|line|divider|border) {side:ruled_side} <it>"
    - "(border|line|rule|bar|stripe|divider) ^ <at_edge> ^ ?{width:line_width} ^ ?{style:line_style} ^ ?{colour:hue} ^ !(padding|margin|gap|text|between|no|remove|without)"
  css: "border-$side: $width $style $colour"
  defaults: {width: 1px, style: solid, colour: ""}
  test: [a 4px red bar on the left of .x, "s('border-left') == `4px solid ${red}` && n('border-top-width') == 0"]

- id: border.colour
  say:
    - "border [color] [<of_it>] [should] (turn|go|become|change to|to) {c:hue}"
    - "{c:hue} border color"
    - "border (go|turn|become) {c:hue}"
  css: "border-color: $c"
  test: [".x border turns red", "s('border-top-color') == red"]

- id: border.between
  say:
    - "[<stroke>] (line|border|divider|separator|rule) [line] between [<kids>|row] [of|in] ~"
    - "(line|border|divider|separator|rule) ^ between [<kids>|row] [of|in] ~ ^ ?{width:line_width} ^ ?{style:line_style} ^ ?{colour:hue} ^ !(no|remove|double|column|single)"
    - "[be] separate ~ (by|with) [<stroke>] [horizontal] (line|border|divider|rule)"
  css: "$item:not(:last-child) { border-bottom: $width $style $colour }"
  variants:
    - {beside: "^column-count", css: "column-rule: $width $style $colour"}
    - {on: table, css: "border-collapse: collapse; & tr:not(:last-child) { border-bottom: $width $style $colour }"}
    - {on: cell, css: ""}
    - {beside: "^flex-direction: column", css: "$item:not(:last-child) { border-bottom: $width $style $colour }"}
    - {beside: "^display: flex", css: "$item:not(:last-child) { border-right: $width $style $colour }"}
  implies: row
  test: [a 1px red line between the items of .x, "n('border-bottom-width', '.a') == 1 && n('border-bottom-width', '.c') == 0"]
  defaults: {width: 1px, style: solid, colour: "#ddd"}
  scope: items

- id: rule.line
  say: ["[as] [single] <stroke> [horizontal] (line|rule)"]
  test: [hr as a thin dotted line, "s('border-top-style') == 'dotted' && n('border-bottom-width') == 0", "<hr class=x>"]
  defaults: {width: 1px, style: solid, colour: ""}
  variants: [{on: rule, css: "border: none; border-top: $width $style $colour"}]

- id: outline
  say:
    - "<stroke> (outline|focus ring) [,] [<stroke>]"
    - "outline [<of_it>] [<is>] <stroke>"
    - "=outlined (in|with) <stroke>"
    - "[visible] (focus ring|outline) [,|:] <stroke>"
    - "=outline ~ (in|with) <stroke>"
    - "[visible] (outline|focus ring) ^ {colour:hue} ^ ?{width:line_width} ^ ?{style:line_style} ^ !(button|text|offset|no|remove)"
  implies: mouse click show
  css: "outline: $width $style $colour"
  variants:
    - {on: stated, css: "outline: $width $style $colour"}
    - {on: text, along: colour.text, css: "-webkit-text-stroke: 1px $colour"}
  test: [red 3px outline on .x, "s('outline-style') == 'solid' && n('outline-width') == 3"]
  defaults: {width: 2px, style: solid, colour: ""}

- id: outline.offset
  say:
    - "offset [by|of] {l:len}"
    - "{l:len} (offset|away [from (it|edge|element)])"
    - "{l:len} (gap|space) (between (it|outline) and (it|element|button|edge)|from (it|element|button|edge))"
    - "{l:len} (below|under|beneath) text"
    - "[sit] {l:len} (below|under|beneath|away from|from) (text|baseline)"
  test: ["red outline on .x, offset by 2px", "n('outline-offset') == 2"]
  variants: [{beside: "^outline", css: "outline-offset: $l"}, {beside: "underline", css: "text-underline-offset: $l"}]

- id: corners
  say:
    - "round ~ corner [by|to] [{r:len}]"
    - "[<slightly>] =rounded [by] [{r:len}]"
    - "corner [be] rounded [by|to|at] [{r:len}]"
    - "corner [<of_it>] [<is>] {r:len} [round|rounded]"
    - "[<slightly>] (rounder|more rounded) [,] [say|like|about] {r:len}"
    - "[<slightly>|soft|softly|gently|nicely] (=rounded|=round|=curved) corner"
    - "=rounded ~ (with|at|to) {r:len} [radius]"
    - "{r:len} (corner|=rounded)"
    - "[{r:len}] (round|curve) [off] (corner|edge|border) [<of_it>] [(by|to|of|at|with) {r:len} [radius]|\\( {r:len} \\)|{r:len}]"
    - "(small|large|big) =rounded corner"
  css: "border-radius: $r"
  variants:
    - {on: table, css: "border-collapse: separate; border-spacing: 0; border-radius: $r; overflow: hidden"}
  implies: outer
  test: [round the corners of .x by 12px, "n('border-top-left-radius') == 12"]
  defaults: {r: 8px}

- id: corners.pair
  say:
    - "[{r:len}] round [only] {v:vertical} [two] corner [only] [<of_it>] [by|to|with] [{r:len}]"
    - "[only] {v:vertical} [two] corner [<of_it>] [be] round [by|to] [{r:len}]"
    - "{r:len} [border] radius on [only] {v:vertical} [two] corner [only]"
    - "round ^ [only] {v:vertical} [two] corner [only] ^ ?{r:len}"
    - "{r:len} radius ^ [only] {v:vertical} [two] corner [only]"
    - "[fully] =rounded [only] (at|on) {v:vertical} [only]"
  css: "border-$v-left-radius: $r; border-$v-right-radius: $r"
  implies: square other
  test: [round only the top corners of .x by 6px, "n('border-top-left-radius') == 6 && n('border-bottom-left-radius') == 0"]
  defaults: {r: 8px}

- id: corners.square
  say:
    - "(square|sharp) corner"
    - "<no> rounded corner"
    - "<no> (rounding|[border] radius)"
  css: "border-radius: 0"
  test: [square corners on .x, "n('border-top-left-radius') == 0", "<style>div { border-radius: 4px }</style><div class=x></div>"]

- id: pill
  say:
    - "rounded end"
    - "pill [shape]"
    - "fully rounded [end|corner]"
    - "pill (button|badge|tag|style|like)"
    - "capsule [shape]"
    - "(fully|completely) round"
  css: "border-radius: 9999px"
  test: [pill shaped .x, "n('border-top-left-radius') > 100"]

- id: circle
  say:
    - "[perfect] (circle|circular|=round) [shape]"
    - "(crop|clip|cut) ~ (to|into|as) circle"
  css: "border-radius: 50%"
  test: [make .x round, "s('border-top-left-radius') == '50%'"]
  variants: [{on: media, css: "border-radius: 50%; ?aspect-ratio: 1; ?object-fit: cover"}]

- id: circle.sized
  say:
    - "{l:len} [wide] [perfect] (circle|=round|circular|dot)"
    - "(circle|=round) [,] [of] {l:len} [wide|across|in diameter|diameter]"
    - "{l:len} [wide] {c:hue} (circle|dot)"
    - "(circle|=round|circular) & {l:length} (across|wide|in diameter|diameter) & !(tall|high|ring|spin|corner|height|max|most)"
    - "{l:len} [wide] (=round|circular) {c:hue}"
    - "{l:len} {c:hue} (=round|circular)"
  css: "width: $l; height: $l; border-radius: 50%; background-color: $c"
  defaults: {c: ""}
  variants: [{on: media, css: "width: $l; height: $l; border-radius: 50%; ?object-fit: cover"}, {on: inline, css: "?display: inline-block; width: $l; height: $l; border-radius: 50%; background-color: $c"}]
  test: [turn .x into a 64px circle, "b().width == 64 && b().height == 64 && s('border-top-left-radius') == '50%'"]

- id: shadow
  say:
    - "[<soft>] {c:hue} (drop|box) shadow"
    - "[<soft>] [<soft>] [{c:hue}] [drop|box] shadow [underneath|under it|below it|around it]"
    - "[<soft>] dark [drop|box] shadow"
    - "[<soft>] [drop|box] shadow [only] (along|at|on) bottom [edge] [only]"
    - "[<soft>] [drop|box] shadow (beneath|below|under|behind)"
  css: "box-shadow: 0 2px 8px $c"
  variants: [{on: heading, beside: "^color", css: "text-shadow: 0 1px 3px rgb(0 0 0 / 70%)"}]
  test: [a soft shadow on .x, "s('box-shadow').includes('8px')"]
  defaults: {c: "rgb(0 0 0 / 15%)"}

- id: shadow.large
  say:
    - "(big|bigger|large|larger|deeper|stronger|heavy|strong|deep) [drop|box] shadow"
    - "shadow (get|grow) [bigger|larger|deeper]"
    - "(gain|get) (big|bigger|large|larger|deeper|stronger) [drop|box] shadow"
    - "(deepen|strengthen) shadow"
    - "shadow deepen"
    - "shadow [<of_it>] (bigger|larger|deeper|stronger)"
  css: "box-shadow: 0 8px 24px rgb(0 0 0 / 25%)"
  test: [a bigger shadow on .x, "s('box-shadow').includes('24px')"]

- id: shadow.inner
  say: ["[<soft>] (inner|inset) [box] shadow"]
  css: "box-shadow: inset 0 2px 6px rgb(0 0 0 / 20%)"
  test: [inner shadow on .x, "s('box-shadow').includes('inset')"]

- id: shadow.text
  say:
    - "[<soft>] [dark|{c:hue}] text shadow"
    - "[<soft>] [dark|{c:hue}] shadow (behind|on) text"
    - "text [<is>] {ink:hue} with [<soft>] [dark|black] shadow"
  implies: readable legible
  css: "color: $ink; text-shadow: 0 1px 3px $c"
  defaults: {c: "rgb(0 0 0 / 70%)", ink: ""}
  test: [dark text shadow on .x, "s('text-shadow') != 'none'"]

- id: glow
  say:
    - "[<soft>] {c:hue} glow"
    - "glow [in] {c:hue}"
    - "glow ^ {c:hue}"
  css: "box-shadow: 0 0 12px $c"
  implies: neon sign soft
  test: [a red glow on .x, "s('box-shadow').includes(red)"]
  variants: [{on: text, css: "text-shadow: 0 0 8px $c"}]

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
  say: ["[in] (black and white|grayscale|greyscale|gray scale|monochrome|desaturate)"]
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

- id: outline.focus
  say: ["focus (ring|outline) & <stroke> & ?(offset [by|of] {l:length}|{l:length} offset) & !(no|remove|keyboard|only|mouse|hover|shadow|focus visible)"]
  implies: visible clear focus
  css: "&:focus { outline: $width $style $colour; outline-offset: $l }"
  defaults: {width: 2px, style: solid, colour: "", l: ""}
  test: ["give .x a visible focus ring, 3px solid red", "($('.x').focus(), $('style:last-of-type').sheet.cssRules[0].style.outlineWidth == '3px')"]

- id: border.sole
  say: ["(only|just) [<stroke>] {side:ruled_side} border [<stroke>]", "[<stroke>] {side:ruled_side} border only", "no border (except|but|apart from) [<stroke>] [one|line] [on|at|along] {side:ruled_side}"]
  css: "border: none; border-$side: $width $style $colour"
  defaults: {width: 1px, style: solid, colour: ""}
  test: [give .x only a bottom border, "n('border-top-width') == 0 && n('border-bottom-width') == 1", "<input class=x>"]

- id: border.last
  say:
    - "(last|final) (item|one|row|li|child|entry) [should] (not have|have no|lose) [bottom] (line|border|divider|separator)"
    - "<no> [bottom] (line|border|divider|separator|rule) (under|below|after|on|from|for) (last|final) [item|one|row|li|child|entry]"
  variants: [{beside: "^border-bottom", css: "&:last-child { border-bottom: none }"}, {beside: "^border-right", css: "&:last-child { border-right: none }"}]
  test: [".x div has a 1px red bottom border, no line under the last one", "n('border-bottom-width', '.c') == 0 && n('border-bottom-width', '.a') == 1"]

- id: corners.side
  say: ["round ^ [only] {h:horizontal} [hand] [two] (corner|side|end) [only] ^ ?{r:len} ^ !(top|bottom)"]
  css: "border-top-$h-radius: $r; border-bottom-$h-radius: $r"
  defaults: {r: 8px}
  test: [round the left corners of .x by 6px, "n('border-bottom-left-radius') == 6"]

- id: corners.one
  say: ["(round|radius) ^ [only] {v:vertical} {h:horizontal} corner [only] ^ ?{r:len}"]
  css: "border-$v-$h-radius: $r"
  defaults: {r: 8px}
  test: [round only the top left corner of .x by 6px, "n('border-top-left-radius') == 6"]

- id: shadow.hard
  say: ["(hard|solid|sharp|offset) [{c:hue}] [offset|drop|box] shadow & ?{l:length} & ?{c:hue} & ?(no|without) blur & !text"]
  implies: offset down right bottom edge retro
  css: "box-shadow: $l $l 0 $c"
  defaults: {l: 4px, c: black}
  test: ["a hard red shadow on .x, 3px", "s('box-shadow').includes('3px 3px 0px')"]

- id: shadow.shaped
  say: ["[drop] shadow & (follow|match|hug|around) [actual] (shape|outline) & ?(png|svg|transparent)"]
  implies: rectangle box transparent png svg image
  css: "filter: drop-shadow(0 4px 8px rgb(0 0 0 / 35%))"
  test: [a shadow on .x that follows the shape, "s('filter').startsWith('drop-shadow')"]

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

- id: border.faint
  say: ["(light|subtle|faint|soft) [{width:line_width}] border"]
  css: "border: $width solid #ddd"
  defaults: {width: 1px}
  test: [give .x a light border, "n('border-top-width') == 1"]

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

- id: outline.visible
  say: ["focus (ring|outline|indicator) & (keyboard|focus visible|:focus-visible) & <stroke> & ?(offset [by|of] {l:length}|{l:length} offset) & !(remove|hover|shadow|background)"]
  implies: visible clear focus user only mouse click show not tab
  css: "&:focus-visible { outline: $width $style $colour; outline-offset: $l }"
  defaults: {width: 2px, style: solid, colour: "", l: ""}
  test: ["give .x a focus ring for keyboard users: 3px solid red", "$('style:last-of-type').sheet.cssRules[0].selectorText == '.x:focus-visible'"]

- id: border.between_across
  say: ["[be] separate ~ (by|with) [<stroke>] vertical (line|border|divider|rule)", "[<stroke>] vertical (line|border|divider|separator|rule) between [<kids>] [of|in] ~"]
  css: "$item:not(:last-child) { border-right: $width $style $colour }"
  variants: [{beside: "^column-count", css: "column-rule: $width $style $colour"}]
  defaults: {width: 1px, style: solid, colour: "#ddd"}
  scope: items
  test: [a vertical line between the items of .x, "n('border-right-width', '.a') == 1 && n('border-right-width', '.c') == 0"]

- id: border.thicker
  say: ["[{side:ruled_side}] border [<of_it>] (thicker|thinner|wider) [,|to|\\(] [say|about] {w:length} [\\)]", "(thicken|thin) [{side:ruled_side}] border to {w:length}"]
  css: "border-$side-width: $w"
  test: ["make the left border of .x thicker, 6px", "n('border-left-width') == 6", "<p class=x style='border-style: solid'>"]
