# Margins and padding.

- id: spacing.side
  say:
    - "{l:len} [of] {kind:spacing_kind} <at_side>"
    - "{l:len} [of] {side} {kind:spacing_kind}"
    - "{side} {kind:spacing_kind} [<of_it>] [<is>] {l:len}"
    - "{kind:spacing_kind} [<is>] {l:len} <at_side>"
    - "{kind:spacing_kind} ^ {l:len} <at_side>"
    - "{l:len} [of] {kind:spacing_kind} {side:beyond} ~"
  css: "$kind-$side: $l"
  test: [".x with 8px padding top and bottom", "n('padding-bottom') == 8 && n('padding-left') == 0"]

- id: spacing.axes
  say:
    - "{kind:spacing_kind} [<of_it>] [<is>] <axes>"
    - "<axes> {kind:spacing_kind}"
    - "{y:len} (vertical|top (and|/) bottom) {kind:spacing_kind} [,] [and] {x:len} (horizontal|on side|left (and|/) right)"
    - "{y:len} [of] {kind:spacing_kind} [on|at] (top (and|/) bottom|vertically|above and below) [,] [and] {x:len} [on|at|to] (left (and|/) right|[each|either|both] side|horizontally)"
  css: "$kind: $y $x"
  test: [".x padding 8px top and bottom, 16px left and right", "s('padding') == '8px 16px'"]

- id: spacing.some
  say:
    - "(some|<slightly>|more|comfortable|generous|=a) [of] {kind:spacing_kind}"
    - "(with|add) {kind:spacing_kind}"
  test: [give .x some padding, "n('padding-top') == 16"]
  variants: [{on: unstyled, css: "$kind: 1rem"}]

- id: spacing.off
  say:
    - "<no> [default] [{side}] {kind:spacing_kind} [<at_side>]"
    - "{side} {kind:spacing_kind} [be] (removed|gone)"
    - "<remove> {subject:noun} ['s] [default] {kind:spacing_kind}"
    - "<no> {subject:noun} {kind:spacing_kind}"
    - "(zero|0) {kind:spacing_kind}"
  implies: browser
  css: "$kind-$side: 0"
  test: [remove the left padding from .x, "n('padding-left') == 0", "<ul class=x></ul>"]

- id: spacing.reset
  say:
    - "<no> [default] (margin [and|or|/|,] padding|padding [and|or|/|,] margin)"
    - "<no> [default] (margin (and|or) padding|padding (and|or) margin) <of_it>"
  css: "margin: 0; padding: 0"
  test: [reset margin and padding on .x, "n('padding-left') + n('margin-top') == 0", "<ul class=x></ul>"]

- id: list.reset
  say:
    - "<no> [default] bullet [point] (and|or|,) [default] [left] (padding|indent|indentation)"
    - "(take|strip|remove|get rid of|lose|drop|no|without) & (bullet [point]|dot|marker) (and|or|,) [default] [left] (padding|indent|indentation)"
    - "<no> [default] (list style|bullet) [,] (and|or|no) [default] (indent|indentation)"
  implies: off default left
  css: "list-style: none; padding-left: 0"
  test: [remove the bullets and left padding from .x, "n('padding-left') == 0 && s('list-style-type') == 'none'", "<ul class=x></ul>"]
  target: ul

- id: space.outside
  say:
    - "{l:len} {side:beyond}"
    - "({l:len}|some|<slightly>) [of] <space> [on|to|at] {side} [of] ~"
    - "{l:len} {side:beyond} <it>"
    - "{l:len} [of] (<space>|margin) (after|underneath|beneath) ~"
    - "(extra|additional) {l:len} (on|to|at) {side}"
  css: "margin-$side: $l"
  test: ["20px of space below .x", "n('margin-bottom') == 20"]
  defaults: {l: 1rem, side: bottom}

- id: space.around
  say: ["{l:len} [of] <space> (around|outside) ~"]
  css: "margin: $l"
  test: ["20px of space around .x", "n('margin-left') == 20"]

- id: space.inside
  say: ["{l:len} [of] (<space> inside|inner <space>) ~", "pad ~ [by|with] {l:len}"]
  css: "padding: $l"
  test: ["20px of space inside .x", "n('padding-left') == 20"]

- id: margin.one_way
  say: ["{l:len} [of] (margin|<space>) (below|underneath) [it] [,] (and|but) (none|nothing|no margin) above"]
  css: "margin-top: 0; margin-bottom: $l"
  test: [".x with 8px margin below and none above", "n('margin-top') == 0 && n('margin-bottom') == 8", "<p class=x>a</p>"]

- id: padding.fluid
  say: ["{kind:spacing_kind} & (scale|fluid|clamp|depend on|grow with) & (between|from) {a:length} (and|to) {z:length} & ?{side} & ?{v:viewport_length}"]
  implies: viewport screen window width scale
  css: "$kind-$side: clamp($a, $v, $z)"
  defaults: {v: 6vw}
  test: ["fluid padding on .x, between 10px and 30px", "n('padding-top') == 30"]

- id: pull.up
  say: ["(pull|move|shift) ~ up & overlap & {l:length}", "overlap & (above|previous section|hero) & by {l:length} & !(avatar|corner|left)"]
  implies: overlap above hero section bottom edge
  css: "position: relative; margin-top: -$l"
  test: [pull .x up to overlap the hero by 20px, "n('margin-top') == -20"]

- id: safe.area
  say: ["(clear|avoid|above|respect) [iphone|ios] (home (indicator|bar)|safe area [inset])"]
  css: "padding-bottom: env(safe-area-inset-bottom)"
  test: [.x should clear the home indicator, "n('padding-bottom') == 0", "<style>p { padding: 4px }</style><p class=x>"]

- id: padding.beside
  say:
    - "{l:len} [of] (padding|<space>) (between (it|bar|line|border|stripe) and (text|content)|next to (it|bar|line|border|stripe)|on that side)"
    - "{l:len} [of] [padding|<space>] between (text|it|heading|content) and (bar|line|border)"
  variants:
    - {beside: "^border-left", css: "padding-left: $l"}
    - {beside: "^border-right", css: "padding-right: $l"}
    - {beside: "^border-bottom", css: "padding-bottom: $l"}
    - {beside: "^border-top", css: "padding-top: $l"}
    - {beside: "^border:", css: "padding: $l"}
  test: ["a 4px red bar on the left of .x and 9px padding next to the bar", "n('padding-left') == 9 && n('padding-top') == 0"]

- id: spacing.except
  say: ["{l:len} [of] {kind:spacing_kind} [all round] [,] (except|but not|but none|and none) [at|on|for] {side}"]
  css: "$kind: $l; $kind-$side: 0"
  test: ["give .x 8px padding, except at the bottom", "n('padding-top') == 8 && n('padding-bottom') == 0"]

- id: gap.down
  say: ["{l:len} [of] vertical <space> [between ~]", "vertical <space> [of] {l:len} [between ~]"]
  scope: items
  css: "$item:not(:last-child) { margin-bottom: $l }"
  variants: [{beside: "^display: (flex|grid)", css: "row-gap: $l"}, {on: field, css: "display: flex; flex-direction: column; gap: $l"}]
  test: [12px of vertical space between the children of .x, "b('.b').top - b('.a').bottom == 12"]
