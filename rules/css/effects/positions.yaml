# Sticky, fixed and absolute positions, and stacking.

- id: sticky
  say:
    - "(stick|stay|keep|remain) ~ [stick|pinned|visible] (to|at) top [of <screen>] [<scrolling>]"
    - "sticky [(at|to|on) {v:vertical} [of <screen>]] [<scrolling>]"
    - "(stay|keep|remain) ~ (visible|in view) <scrolling>"
    - "(stick|stuck|sticky) ^ (to|at) top ^ !(corner|right|left|{l:length})"
    - "(stay|keep|remain) ~ (visible|in view|pinned|stuck) at top"
  implies: scroll page visible window screen viewport stuck
  css: "position: sticky; $v: 0; ?z-index: 10"
  variants:
    - {on: table, css: "& thead th { position: sticky; top: 0; ?background-color: Canvas }"}
  test: [keep .x stuck to the top while scrolling, "s('position') == 'sticky' && s('top') == '0px'"]
  defaults: {v: top}

- id: fixed.edge
  say:
    - "(stick|stay|keep|remain) ~ [stick|pinned|visible] (to|at) {v:foot} of (screen|viewport|window) [<scrolling>]"
    - "(fix|pin|dock) ~ (to|at|along|across|on) [very] {v:vertical} [edge] [of <screen>] [<scrolling>]"
    - "(stay|keep|remain|be) ~ (stuck|fixed|glued|pinned) (to|at|along) {v:vertical} [edge] of (screen|viewport|window) [<scrolling>]"
  implies: page visible stay scroll
  css: "position: fixed; $v: 0; left: 0; right: 0; ?z-index: 10"
  test: [fix .x to the bottom of the screen, "b().bottom == 600 && b().width == 800"]

- id: fixed.side
  say: ["(fix|pin|dock) ~ (to|at|along|on) {h:horizontal} [edge|side] [of <screen>] [[,] full height]"]
  css: "position: fixed; top: 0; bottom: 0; $h: 0"
  test: [fix .x to the right of the screen, "b().right == 800 && b().height == 600"]

- id: fixed.middle
  say:
    - "(fix|pin) ~ (to|at|in) {v:vertical} (center|middle) [of <screen>]"
    - "(fix|pin) ~ (to|at|in) {v:vertical} (center|middle) [of <screen>] [,] {l:length} [up|down] from (edge|bottom|top)"
  css: "position: fixed; $v: $l; left: 50%; transform: translateX(-50%)"
  defaults: {l: 1rem}
  test: [fix .x at the top centre, "near(mid()[0], 400) && b().top == 16"]

- id: fixed.corner
  say:
    - "[<pin>] ~ [fixed] [<inset> from|in|to|at] <corner> of <screen> [,] [<inset>] [<scrolling>]"
    - "(fix|float) ~ [<inset> from|in|to|at] <corner> [,] [<inset>] [<scrolling>]"
    - "<corner> & (screen|viewport|window|=fixed|floating) & ?<offset_from> & !(of {p:typed}|absolute|slide|dot|{a:length} from <vertical> [,] and {b:length}|{a:length} from <horizontal> [,] and {b:length}|overlap)"
    - "=fixed & {l:length} from {v:vertical} and {h:horizontal} [edge]"
  implies: scroll page visible stay float sticky fixed edge corner screen viewport window pin sit both
  css: "position: fixed; $v: $l; $h: $l"
  test: [pin .x 20px from the bottom right corner of the screen, "b().right == 780 && b().bottom == 580"]
  defaults: {l: "0"}

- id: absolute.corner
  say:
    - "[<pin>] ~ [absolutely] [<inset> from|in|to|at|inside|over|on] <corner> of (<holder>|{parent:target}) [,] [<inset>]"
    - "(on top of|over|on) {parent:typed} [,] (at|in) <corner> [,] [<inset>]"
    - "<corner> of {parent:typed} & ?<offset_from> & !(screen|viewport|window|=fixed|dot|pseudo|ribbon|overlap|stick out|hang|half|round|radius|{q:quoted}|{a:length} from <vertical> [,] and {b:length})"
  implies: over top sit pin position absolute edge corner both put place
  css: "$parent { position: relative } position: absolute; $v: $l; $h: $l"
  test: ["pin .x in the top right corner of .p, 8px in from both edges", "b().right == 592 && b().top == 8"]
  defaults: {l: "0"}

- id: absolute.edge
  say: ["(pin|position|anchor|attach|stick) ~ [absolutely] (to|at|along) {v:vertical} [edge] of (<holder>|{parent:target})"]
  css: "$parent { position: relative } position: absolute; $v: 0; left: 0; right: 0"
  test: [pin .x to the bottom of .p, "b().bottom == 300"]

- id: absolute.cover
  say:
    - "[completely] (cover|overlay) [whole|entire] (container|parent|{parent:typed})"
    - "[completely] (cover|overlay) [whole|entire] (parent|container) {parent:typed}"
    - "[completely] (cover|overlay) (whole|entire) {parent:simple}"
  css: "$parent { position: relative } position: absolute; inset: 0"
  test: [".x covers its parent", "b().height == 300"]

- id: fixed.cover
  say:
    - "cover [whole|entire|full] <screen>"
    - "(full (screen|page)|fullscreen) (overlay|backdrop)"
  implies: scroll page stay
  css: "position: fixed; inset: 0"
  test: [".x covers the whole screen", "b().height == 600 && b().width == 800"]
  variants: [{beside: "^background-image", css: "background-size: cover; min-height: 100vh"}]

- id: position
  say: ["{p:position_kind} position", "position ~ {p:position_kind}"]
  css: "position: $p"
  test: [position .x absolutely, "s('position') == 'absolute'"]

- id: offset
  say: ["{l:len} from {e:edge} [edge]"]
  test: [".x position absolute, 10px from the top", "b().top == 10"]
  variants: [{beside: "^position", css: "$e: $l"}]

- id: front
  say:
    - "[sit|stay|appear] (on top of|above|in front of|over) (everything [else]|other content|rest|content)"
    - "(bring ~|come) to front"
    - "(above|over|in front of|on top of) (rest of (content|page)|page content|other (element|thing))"
  css: "?position: relative; z-index: 1000"
  test: [".x on top of everything else", "s('z-index') == 1000 && s('position') != 'static'"]
  variants: [{beside: "^position", css: "z-index: 1000"}]

- id: absolute.offsets
  say:
    - "<pin> ~ [absolutely] {a:len} from {v:vertical} [,] [and] {z:len} from {h:horizontal} [edge] of (<holder>|{parent:typed})"
    - "{a:len} from {v:vertical} [,] [and] {z:len} from {h:horizontal} [edge] of (<holder>|{parent:typed})"
  css: "$parent { position: relative } position: absolute; $v: $a; $h: $z"
  test: [position .x absolutely 10px from the top and 20px from the right of .p, "b().top == 10 && b().right == 580"]

- id: fixed.offsets
  say:
    - "[<pin>] ~ {a:len} from {v:vertical} [,] [and] {z:len} from {h:horizontal} [edge] of <screen> [<scrolling>]"
    - "[<pin>] ~ {z:len} from {h:horizontal} [,] [and] {a:len} from {v:vertical} [edge] of <screen> [<scrolling>]"
  css: "position: fixed; $v: $a; $h: $z"
  test: [pin .x 10px from the bottom and 20px from the right of the screen, "b().bottom == 590 && b().right == 780"]

- id: fixed.still
  say:
    - "(stay|remain|keep) ~ (in place|put|there|fixed) <scrolling>"
    - "(stay|remain|keep) ~ (in place|put|there|fixed) (when|while) scroll"
  test: [position .x fixed and keep it there while scrolling, "s('position') == 'fixed'"]
  variants:
    - {beside: "^position: absolute", css: "position: fixed"}
    - {beside: "^position: (fixed|sticky)", css: "?z-index: 10"}

- id: back
  say: ["(sit|go|stay|be|put ~|send ~) behind (everything [else]|content|other content|text)"]
  css: "?position: relative; z-index: -1"
  test: [put .x behind everything else, "s('z-index') == -1"]

- id: absolute.overlap
  say: ["[<pin>] ~ [in|at|on|to] <corner> of (<holder>|{parent:target}) [,] (overlap|stick out|hang over) [it|edge] by {l:length}"]
  css: "$parent { position: relative } position: absolute; $v: -$l; $h: -$l"
  test: [".x in the top right corner of .p, overlapping by 6px", "b().right == 606 && b().top == -6"]

- id: absolute.straddle
  say: ["{v:vertical} {h:horizontal} [hand] [corner] of {parent:typed} & (half|straddle|centered on|overhang) & !(screen|viewport|{l:length} (from|in))"]
  implies: outside inside in out hang over off edge sit pin position
  css: "$parent { position: relative } position: absolute; $v: 0; $h: 0; transform: translate(out($h), out($v))"
  test: [".x on the top right corner of .p, half outside it", "near(mid()[0], 600) && near(mid()[1], 0)"]

- id: absolute.under
  say: ["(absolute|absolutely) & (under|below|beneath|underneath) {parent:typed} & ?{h:horizontal} edge & !(hover|focus|{l:length})"]
  implies: position right directly align just
  css: "$parent { position: relative } position: absolute; top: 100%; $h: 0"
  defaults: {h: left}
  test: [".x absolutely positioned under .p, aligned to its right edge", "b().top == 300 && b().right == 600"]

- id: absolute.caption
  say: ["(over|overlay|across|on top of) & {v:vertical} of (image|photo|picture|img) & (in|inside|of) {parent:typed} & !(left|right|hover|corner|center)"]
  implies: sit along full width
  css: "$parent { position: relative } position: absolute; $v: 0; left: 0; right: 0"
  test: ["put .x over the bottom of the image in .p", "b().bottom == 300"]

- id: video.backdrop
  say: ["(fill|cover) [whole|entire] <screen> & behind everything & (video|{subject:video_name})"]
  implies: background else
  css: "position: fixed; inset: 0; width: 100%; height: 100%; object-fit: cover; z-index: -1"
  test: [make video.x fill the window behind everything, "b().height == 600", "<video class=x></video>"]
