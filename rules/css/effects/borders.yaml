# Borders, outlines, corners and shadows.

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
    - {on: text, along: "colour.text|colour.bare", css: "-webkit-text-stroke: 1px $colour"}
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

- id: border.faint
  say: ["(light|subtle|faint|soft) [{width:line_width}] border"]
  css: "border: $width solid #ddd"
  defaults: {width: 1px}
  test: [give .x a light border, "n('border-top-width') == 1"]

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

- id: box.around
  say: ["[{width:line_width}] {colour:hue} box (around|round) ~"]
  css: "border: $width solid $colour"
  defaults: {width: 1px}
  test: [a red box around .x, "s('border-top-color') == red"]
