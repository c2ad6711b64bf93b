# Size and visibility.

- id: width
  say:
    - "[fixed] {l:len} (wide|across|in width)"
    - "fixed [at] {l:len} [width]"
    - "fixed width [of] {l:len}"
    - "take up {l:len} [of] [<holder> 's] width"
    - "(exactly|precisely) {l:len} (wide|across)"
    - "fixed {l:len} (wide|width)"
    - "{l:len} (wide|across) (each|always)"
    - "[fixed] [at] {l:len} (wide|across|in width)"
    - "take [up] {l:percentage}"
  css: "width: $l"
  test: [".x 200px wide", "b().width == 200"]
  variants: [{on: inline, css: "?display: inline-block; width: $l"}]

- id: height
  say: ["[fixed] {l:len} (tall|high|in height)", "fixed height [of] {l:len}"]
  css: "height: $l"
  test: [".x 200px tall", "b().height == 200"]

- id: size.both
  say:
    - "(bigger|larger|smaller) [,|:] {w:len} (by|x) {h:len}"
    - "{w:len} [wide] (by|x) {h:len} [tall|high]"
  implies: same size equal
  css: "width: $w; height: $h"
  test: [".x 200px by 100px", "b().width == 200 && b().height == 100"]

- id: size.pixels
  say: ["{w:pixels} (by|x) {h:pixels} [px|pixel]"]
  css: "width: $w; height: $h"
  test: [make .x 200x100, "b().width == 200 && b().height == 100"]

- id: square.sized
  say:
    - "{l:len} (wide and (tall|high)|width and height)"
    - "width and height [<is>] {l:len}"
    - "{l:len} =square"
  implies: same size equal
  css: "width: $l; height: $l"
  test: [".x a 50px square", "b().width == 50 && b().height == 50"]

- id: square
  say:
    - "[perfect|perfectly] square"
    - "(square|1 : 1) (shape|aspect ratio)"
  css: "aspect-ratio: 1"
  test: [keep .x square, "b().height == 600"]
  variants: [{on: media, css: "aspect-ratio: 1; ?height: auto; ?object-fit: cover"}]

- id: ratio
  say:
    - "[maintain] [at] {r:proportion} [aspect] [ratio]"
    - "[maintain] [aspect] ratio [<is>] {r:proportion}"
    - "{r:proportion} (box|shape|frame|rectangle)"
  implies: shape
  css: "aspect-ratio: $r; ?height: auto"
  test: ["keep .x at 2:1", "b().height == 300"]

- id: ratio.keep
  say:
    - "(keep|maintain|preserve) (aspect ratio|proportion)"
    - "height [scale] (automatically|proportionally)"
    - "(keep|maintain|preserve) [original|natural] (aspect ratio|proportion|shape)"
    - "(in proportion|proportionally)"
    - "height (auto|automatic|to match|follow)"
  css: "height: auto"
  test: [".x 100px wide, keeping its proportions", "b().height == 50", '<canvas class=x width=400 height=200 style="display: block"></canvas><style>canvas { height: 9px }</style>']
  variants: [{beside: "^height: \\d", css: "object-fit: contain"}]

- id: width.most
  say:
    - "<at_most> {l:len} (wide|in width)"
    - "[but] (never|no|not) [be|get|grow] [any] wider than {l:len}"
    - "(cap|limit) [width of] ~ [width] (at|to) {l:len} [wide]"
    - "{l:len} (wide (at most|max)|max)"
    - "(max|at most) {l:length}"
    - "{w:length} wide up to {l:length}"
    - "(or|nor) wider than {l:len}"
    - "[with] (max|maximum|cap|limit) of {l:length}"
    - "(but|and) (no more than|at most|never more than|not more than) {l:length}"
    - "{l:len} (as|be) (upper limit|max|maximum|cap)"
    - "(cap|limit|restrict|constrain) ~ (to|at) {l:len} [wide|per line]"
    - "{l:len} (per line|wide) (at most|max|maximum)"
    - "up to {l:len} wide"
    - "[but] (up to|no more than|at most|never more than|max) {l:percentage} [of <holder>]"
  implies: grow
  css: "width: $w; max-width: $l"
  defaults: {w: ""}
  test: [".x never wider than 300px", "b().width == 300"]

- id: width.least
  say:
    - "<at_least> {l:len} (wide|in width)"
    - "(never|no|not) [be|get] (narrower|thinner) than {l:len}"
    - "{l:len} (wide at least|minimum width)"
  css: "min-width: $l"
  test: [".x at least 700px wide", "b().width == 700"]

- id: height.most
  say:
    - "<at_most> {l:len} (tall|high|in height)"
    - "(never|no|not) [be|get|grow] (taller|higher) than {l:len}"
    - "(cap|limit) [height of] ~ (at|to) {l:len} (tall|high)"
    - "(cap|limit) height [<of_it>] (at|to) {l:len}"
    - "(grow|expand) [with (content|text)] (up to|to at most|until) {l:len} (tall|high)"
    - "(or|nor) taller than {l:len}"
    - "(max|maximum|at most) {l:viewport_height}"
  implies: grow content short taller get stay
  css: "max-height: $l"
  test: [".x at most 20px tall", "b().height == 20"]

- id: height.least
  say: ["<at_least> {l:len} (tall|high|in height)", "(never|no|not) [be|get] shorter than {l:len}"]
  css: "min-height: $l"
  test: [".x at least 150px high", "b().height == 150"]

- id: width.full
  say:
    - "edge to edge"
    - "[take up|span|stretch to|stretch|fill] (full|whole|entire) width [of <holder>]"
    - "(fill|span|match) (width of <holder>|<holder> ['s] width)"
    - "[exactly] as wide as <holder>"
    - "take [up] (full|whole|entire) width"
    - "across (full|whole|entire) width"
    - "fill width of {parent:typed}"
    - "(stretch|span|extend) [across|to] (container|parent|page)"
    - "100 percent of (<holder>|width)"
    - "(fill|span|match) {parent:target} 's [full|whole] width"
    - "(fill|span|match) [full|whole] width of {parent:target}"
    - "as wide as {parent:typed}"
    - "fill (card|cell|column|row) ['s] width"
  css: "width: 100%"
  test: [make .x full width, "b().width == 600", '<div style="width: 600px"><button class=x>a</button></div>']
  variants:
    - {within: "^display: grid", css: "grid-column: 1 / -1"}
    - {on: inline, css: "?display: block; width: 100%"}
    - {on: field, css: "width: 100%; ?box-sizing: border-box"}

- id: width.fit
  say:
    - "[only] as wide as (content|text)"
    - "(shrink|size) to fit [content|text]"
    - "(fit|hug) (content|text)"
    - "(no wider than|only as wide as) (content|text|longest (label|word|term))"
    - "shrink wrap [content]"
  css: "width: fit-content"
  test: [".x only as wide as its content", "b().width < 100"]

- id: width.shrinks
  say: ["[still] [be] [able to|can] shrink (on|for|with|to fit) (<phone>|screen|window)", "(responsive|fluid) on <phone>"]
  test: [".x max 700px wide but able to shrink on small screens", "s('max-width') == '700px' && b().width == 600"]
  variants:
    - {beside: "^width: \\d+px", along: width.most, css: "width: 100%"}
    - {beside: "^max-width", css: "?width: auto"}
    - {beside: "^width", css: "max-width: 100%"}

- id: height.screen
  say:
    - "[at least] full (screen|viewport|window|page) (high|height)"
    - "[at least] [fill|take up|cover] (full|whole|entire) (<screen> height|height of <screen>)"
    - "[at least] as tall as <screen>"
    - "(fill|take up) [whole|entire|full] (screen|viewport|window) [height]"
    - "full (screen|viewport) [tall]"
    - "fullscreen"
    - "(one|1|full|whole) (screen|viewport) (tall|high)"
    - "[at least] (viewport|screen|window) height"
    - "[at least] height of (screen|viewport|window)"
  css: "min-height: 100vh"
  variants:
    - {on: overlay, css: "position: fixed; inset: 0"}
    - {beside: "^position: fixed", css: "inset: 0"}
    - {beside: "^z-index: 1000", css: "position: fixed; inset: 0"}
  test: [".x fills the whole screen", "b().height == 600"]

- id: height.full
  say:
    - "(full|whole) height of <holder>"
    - "fill (height of <holder>|<holder> ['s] height)"
    - "as tall as <holder>"
    - "full height"
  css: "height: 100%"
  test: [".x as tall as its parent", "b().height == 300"]

- id: fill.parent
  say: ["fill [whole] (container|parent)"]
  css: "width: 100%; height: 100%"
  test: [".x fills its parent", "b().height == 300"]

- id: media.fluid
  say:
    - "responsive"
    - "(never|not) [be|get] (<spill>|wider than <holder>)"
    - "<stop> <it> [from] (<spill>|[be|get] wider than <holder>)"
    - "(scale|shrink) [down] to fit [<holder>]"
    - "(scale|shrink) [down] to fit & (image|img|photo|picture)"
    - "(image|img|photo|picture) & (never|not|stop) [from] [be|get] (overflow|wider than) & !(zoom|scale|hover)"
    - "(shrink|scale) ~ [down] to fit & (image|img|photo|picture)"
    - "no <it> [ever] (overflow|be wider than|spill) [<holder>]"
    - "(never|no|not) [be] wider than (text|column|post|article|page)"
  implies: shrink scale fit container parent small smaller enlarge stretch upscale beyond natural wider overflow screen phone
  test: [images never overflow their container, "b().width == 100", '<div style="width: 100px"><img class=x width=400 height=200 src="data:,"></div>']
  variants: [{on: media, css: "max-width: 100%; ?height: auto"}, {beside: "^transform: scale", css: "$parent { overflow: hidden }"}]

- id: media.crop
  say:
    - "(image|photo|picture) [should|must] not (be|get|look) <distort>"
    - "[get] crop ~ [to (fill|fit) [it|box|space]] [(rather than|instead of|not|without) [be] <distort>]"
    - "[fill (it|box|space)] (without|not|no|never) [be|get|look] <distort> [or <distort>]"
    - "(photo|image|picture) that be not square [should] [get|be] crop [(rather than|instead of|not) <distort>]"
    - "=cropped"
    - "(if|when) [source|photo|image|picture|original] be not square"
    - "(cover|fill) ^ (without|not|no|never) [be|get] <distort>"
    - "crop ~ [to (fill|fit)]"
  implies: crop stretch squash squish distort fill photo picture image box shape different
  css: "object-fit: cover"
  test: [".x cropped rather than squashed", "s('object-fit') == 'cover'"]
  variants: [{beside: "^background-image", css: "background-size: cover"}, {on: media, beside: "^max-width", css: "height: auto"}]

- id: media.contain
  say:
    - "(show|fit) whole (image|picture|photo)"
    - "(without|no|not) [be] crop"
    - "letterbox"
    - "(whole|entire|full) (image|picture|photo|logo) [should|must] [be|stay] (visible|show)"
    - "fit (inside|within) [it|box] (without|with no) (crop|<distort>)"
  css: "object-fit: contain"
  implies: fit inside whole visible stretch distort squash crop box
  test: [".x without cropping", "s('object-fit') == 'contain'"]

- id: media.crisp
  say:
    - "(crisp|pixelated|sharp pixel) [when (scale [up]|enlarge|zoom)]"
    - "(crisp|sharp|hard|blocky|pixelated) & (pixel|pixelated) & ([square] =pixels|pixel art|sprite|blurry|pixelated|qr)"
  css: "image-rendering: pixelated"
  implies: blur blurry square pixel scale enlarge art sprite edge smooth smoothing
  test: [keep .x crisp when scaled up, "s('image-rendering') == 'pixelated'"]

- id: sizing
  say:
    - "border box [box] [sizing] [reset]"
    - "box sizing reset"
    - "(include|count) padding [and border] in ~ (width|size) [and height]"
    - "(width|size) [and height] [<of_it>] [should] include padding [and border]"
    - "padding [and border] (be include in|count towards|do not add to) (width|size)"
    - "border box & (reset|every element|all element|everything|universal) & ?(include|including|and|plus) (::before|before) (and|/|,) (::after|after)"
    - "border box & (reset|every element|all element|everything|universal)"
    - "padding [and border] (count|be count|be include) (as part of|in|towards|inside) (width|size|{l:length})"
    - "padding [and border] (should|must|do) not (add to|increase|change|affect) (width|size)"
  implies: reset box sizing pseudo model element incl before after part border total
  css: "box-sizing: border-box"
  scope: page
  test: [border-box on everything, "s('box-sizing') == 'border-box'"]
  target: "*, *::before, *::after"

- id: hide
  say:
    - "(hide|hidden|disappear|vanish)"
    - "(not|never) (show|display|appear|visible)"
    - "not want {subject:targets} [to (show|appear|print)]"
    - "be hidden"
    - "(hide|hidden) ~ (entirely|completely|altogether)"
    - "(get rid of|remove) {subject:targets} (entirely|completely)"
  css: "display: none"
  test: [hide .x, "b().width == 0"]
  variants:
    - {on: placeholder, css: "color: transparent"}
    - {beside: "^transition", css: "opacity: 0; visibility: hidden"}

- id: hide.keeping
  say:
    - "(hide|hidden) ~ [,] (but|while) (keep|leave) (gap|layout)"
    - "(hide|hidden|invisible) ~ [,] [but|while|and] [it] [should] [still] (keep|take up|occupy|reserve|hold|leave) (space|place|spot|room) [in layout]"
    - "invisible"
    - "hide ~ without (shift|move|collapse|affect) layout"
    - "(hide|hidden|invisible) & ((keep|take up|occupy|reserve|hold|leave) (space|place|spot|room)|(without|not|no) [layout|anything|thing|content] (shift|move|jump|collapse)) & !(screen reader|scrollbar|outline)"
  css: "visibility: hidden"
  variants: [{beside: "^display: none", css: ""}]
  implies: layout shift space still
  test: [hide .x but keep its space, "s('visibility') == 'hidden' && b().height > 0"]

- id: hide.visually
  say:
    - "(visually (hide|hidden) ~ [class]|(hide|hidden|invisible) ~ [visually|on screen|from view] [and take [up] no space]) [,] [but|that|while|and] <read_aloud>"
    - "visually (hide|hidden)"
    - "screen reader only"
    - "screen reader & (hide|hidden|invisible|sr only|.sr-only|.visually-hidden) & !(focus|tab)"
  implies: visually hide hidden invisible screen sighted read announce accessible available space take view text only display
  css: "position: absolute; width: 1px; height: 1px; margin: -1px; padding: 0; border: 0; overflow: hidden; clip-path: inset(50%); white-space: nowrap"
  test: [hide .x visually but screen readers still read it, "b().width == 1 && s('display') != 'none'"]
  target: .visually-hidden

- id: reveal
  say: ["[only] (=show|=shows|=shown|reveal|appear|visible) [up]"]
  implies: hidden
  css: "display: block"
  variants: [{on: nth, css: ""}, {over: "^opacity: 0$", css: "opacity: 1"}, {over: "^visibility: hidden", css: "visibility: visible"}]
  test: [.x is only visible below 600px, "s('display') == 'none'"]
  otherwise: "display: none"

- id: display
  say:
    - "[display] [as] {d:display_kind} [level] [element]"
    - "(show|display) ~ as {d:display_kind}"
    - "(on|onto) own line"
  css: "display: $d"
  defaults: {d: block}
  test: [make .x inline-block, "s('display') == 'inline-block'"]

- id: width.half
  say:
    - "half [of] (width [of <holder>]|<holder> ['s] width|as wide as <holder>)"
    - "[at] half width"
  css: "width: 50%"
  test: [".x half the width of its parent", "b().width == 300"]

- id: width.share
  say: ["{l:len} of (<holder> ['s] width|width of <holder>|<holder>)"]
  css: "width: $l"
  test: [".x is 25% of its parent's width", "b().width == 150"]

- id: height.dynamic
  say: ["(real|actual|visible|dynamic) [visible] (height|viewport) & (mobile|phone|ios|address bar|toolbar|safari) & !minus"]
  implies: bar viewport cut fallback older browser address toolbar full screen
  css: "height: 100vh; @supports (height: 100dvh) { height: 100dvh }"
  test: [make .x the real visible height on mobile, "b().height == 600"]

- id: height.exact
  say: ["exactly [one] (viewport|screen|window) (height|tall|high)", "exactly (as tall as|height of) <screen>"]
  css: "height: 100vh"
  test: [.x is exactly viewport height, "b().height == 600"]

- id: width.less
  say: ["(minus|less) & (full width|100 percent|width of <holder>|whole width) & {l:pixel_length} & !(height|tall|than)"]
  implies: width wide sidebar parent container
  css: "width: calc(100% - $l)"
  test: [.x is the full width minus 100px, "b().width == 500"]

- id: media.anchor
  say:
    - "(anchor|focus|position) & (image|photo|picture) & (to|on|at) {e:edge} & !(text|corner|float|absolute|link)"
    - "(keep|show) {e:edge} of (image|photo|picture) [visible]"
  css: "object-position: $e"
  variants: [{beside: "^background(-image)?: .*url", css: "background-position: $e"}]
  test: [anchor the image .x to the top, "s('object-position') == '50% 0%'", "<img class=x>"]

- id: property.shift
  say: ["[go|change|grow|shrink|expand] {property} [<of_it>] [go|change|grow|shrink|expand] from {a:atom} to {z:atom}"]
  css: "$property: $z"
  otherwise: "$property: $a"
  test: [the width of .x goes from 100px to 200px on focus, "b().width == 100"]

- id: width.shift
  say: ["(grow|shrink|expand|widen|collapse) ~ from {a:length} [wide] to {z:length} [wide]"]
  css: "width: $z"
  otherwise: "width: $a"
  test: [.x expands from 100px to 200px on focus, "b().width == 100"]

- id: shape.clipped
  say: ["{p:polygon} & ?clip path & !(border|rounded|flat|grid|honeycomb|background|icon|before|after)"]
  implies: cut clip shape pointy side up top
  css: "clip-path: $p"
  test: [cut .x into a hexagon, "s('clip-path').startsWith('polygon(50% 0')"]
