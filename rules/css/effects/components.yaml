# Small components and well-known tricks. Their phrases are mostly scattered.

- id: triangle.down
  say:
    - "(triangle|caret|arrow) & (down|downward|downwards) & <measures> & ?{c:hue} & !(after|before|tooltip|bubble)"
    - "triangle & (down|downward|downwards) & ?{c:hue} & ?{h:length} & !(after|before|tooltip|bubble|<measures>|summary|=details|tail)"
  implies: triangle point face empty color border trick shape small same text
  css: "display: inline-block; width: 0; height: 0; border-left: calc($w / 2) solid transparent; border-right: calc($w / 2) solid transparent; border-top: $h solid $c"
  defaults: {w: "calc($h * 2)", h: 8px, c: currentColor}
  test: [".x as a triangle pointing down, 12px wide and 6px tall", "b().width == 12 && n('border-top-width') == 6", "<span class=x></span>"]

- id: triangle.up
  say:
    - "(triangle|caret|arrow) & (up|upward|upwards) & <measures> & ?{c:hue} & !(after|before|tooltip|bubble)"
    - "triangle & (up|upward|upwards) & ?{c:hue} & ?{h:length} & !(after|before|tooltip|bubble|<measures>|summary|=details|tail)"
  implies: triangle point face empty color border trick shape small same text
  css: "display: inline-block; width: 0; height: 0; border-left: calc($w / 2) solid transparent; border-right: calc($w / 2) solid transparent; border-bottom: $h solid $c"
  defaults: {w: "calc($h * 2)", h: 8px, c: currentColor}
  test: [".x as a triangle pointing up, 12px wide and 6px tall", "b().width == 12 && n('border-bottom-width') == 6", "<span class=x></span>"]

- id: triangle.right
  say: ["(triangle|caret|arrow) & (point|face) [to] right & <measures> & ?{c:hue} & !(after|before|tooltip|bubble)"]
  implies: triangle empty color border trick shape play
  css: "display: inline-block; width: 0; height: 0; border-top: calc($h / 2) solid transparent; border-bottom: calc($h / 2) solid transparent; border-left: $w solid $c"
  defaults: {c: currentColor}
  test: [".x as a triangle pointing right, 12px wide and 6px tall", "b().height == 6 && n('border-left-width') == 12", "<span class=x></span>"]

- id: shadow.measured
  say: ["[<soft>] [box|drop] shadow & <shadow_blur> & ?<shadow_y> & ?<shadow_x> & ?{c:tint} & ?({e:length} spread|spread [<is>] {e:length}) & ?{c:shadow_hue} & !(text|inset|inner)"]
  implies: offset
  css: "box-shadow: $x $y $r $e $c"
  defaults: {x: "0", y: "0", e: "", c: "rgb(0 0 0 / 15%)"}
  test: ["give .x a shadow, 4px down, 12px blur, black at 20% opacity", "s('box-shadow').includes('0.2) 0px 4px 12px')"]

- id: pulse.opacity
  say:
    - "(pulse|blink|breathe|flash) & (from|between) {a:share} [opacity] [down|up] (to|and) {z:share} & (opacity|fade) & ?{time} & ?{easing} & !(scale|size|once|=times)"
    - "(pulse|blink|breathe) & (opacity|fade) & [down] to {z:share} & ?{time} & ?{easing} & !(scale|size|once|=times)"
    - "(pulse|blink|breathe|flash) & (from|between) opacity [of] {a:share} (to|and) {z:share} & ?{time} & !(scale|size|once|=times)"
    - "(pulse|blink|breathe|flash) & (from|between) full [opacity] (to|and) {z:share} [opacity] & ?{time} & ?{easing} & !(scale|size|once|=times)"
  implies: forever infinitely loop back full cycle per opacity fade continuously animation repeat take
  css: "animation: pulse $time $easing infinite; @keyframes pulse { 0%, 100% { opacity: $a } 50% { opacity: $z } }"
  defaults: {a: "1", time: 1.5s, easing: ease-in-out}
  test: [".x should pulse: opacity from 1 to 0.3 and back, every 2s", "run().duration == 2000"]

- id: pulse.scale
  say: ["(pulse|throb|beat|breathe) & (scale|grow|size) [up] [from 1] to {f:factor} & ?{time} & ?{easing} & !(opacity|once)"]
  implies: forever infinitely loop back full cycle per continuously animation repeat take normal shrink down
  css: "animation: pulse $time $easing infinite; @keyframes pulse { 50% { transform: scale($f) } }"
  defaults: {time: 1.5s, easing: ease-in-out}
  test: [".x should pulse, growing to 1.2 and back every 2s", "run().duration == 2000"]

- id: fade.up
  say:
    - "fade ~ in & (slide|move|rise|float) ~ [up] [by|from] {l:length} [up|below|lower] & (up|below|lower|rise|upwards) & ?{time} & ?{easing} & !(hover|delay|stagger|apart|after)"
    - "fade ~ in & (slide|move|rise) [it] up [by] {l:length} & ?{time} & ?{easing} & !(hover|delay|stagger|apart|after)"
    - "fade ~ up & ?{l:length} & ?{time} & !(hover|delay|stagger|apart|after|previous)"
  implies: load appear page transparent once stay visible place position animation while first same time afterwards it
  css: "animation: fade-up $time $easing both; @keyframes fade-up { from { opacity: 0; transform: translateY($l) } to { opacity: 1; transform: none } }"
  defaults: {time: 0.5s, easing: ease-out, l: 16px}
  test: ["fade .x in and slide it up 20px over 2s", "run().duration == 2000 && b().top == 20"]

- id: cells.lined
  say: ["[single] {width:line_width} [{style:line_style}] {colour:hue} (border|boarder|line|grid line) & +(=cells|every cell|each cell|cell border) & (single|double|doubled|collapse|collapsed|grid) & !(bottom|horizontal|between row|only)"]
  implies: single double doubled collapse line border cell table grid no
  part: "& th, & td"
  css: "border-collapse: collapse; & th, & td { border: $width $style $colour }"
  defaults: {style: solid}
  target: table
  variants: [{on: cell, css: "table { border-collapse: collapse } border: $width $style $colour"}]
  test: ["table.x needs single 1px red lines around the cells", "s('border-collapse') == 'collapse' && s('border-top-color', 'td') == red", "<table class=x><tr><td>a</table>"]

- id: underline.on_hover
  say:
    - "(no|without|remove|not [be]) underline & (until|unless|except|only|but|back) & hover [over|on] [it|them] & !(focus|grow|slide|animate|{c:hue})"
    - "(underline only|only underline|only [be|get] underline|underline [it|them] only) & hover [over|on] [it|them] & !(focus|grow|slide|animate)"
    - "underline & hover only & !(focus|grow|slide|animate)"
    - "underline & only <hovering> & !(focus|grow|slide|animate|{c:hue})"
  implies: underline show appear come back bring normally mouse
  css: "text-decoration: none; &:hover { text-decoration: underline }"
  target: a
  test: [.x has no underline until you hover over it, "s('text-decoration-line') == 'none'", "<a class=x href=#>a</a>"]

- id: underline.on_focus
  say: ["(no|without|remove|not [be]) underline & +(until|unless|except|only|but|back) & hover [over|on] [it|them] & [keyboard] focus & !(grow|slide|animate|{c:hue})"]
  implies: underline show appear come back bring normally mouse except or
  css: "text-decoration: none; &:hover, &:focus-visible { text-decoration: underline }"
  target: a
  test: [.x has no underline except on hover or focus, "s('text-decoration-line') == 'none'", "<a class=x href=#>a</a>"]

- id: zoom.framed
  say: ["(zoom|scale|grow|enlarge) & hover & (spill|overflow|crop|clip|stay (inside|within)|outside|frame) & (img|image|photo|picture) & {parent:typed} & ?([to|by] {f:zoom}) & ?[over|in|take] {time}"]
  implies: zoom spill overflow crop clip stay outside frame box container div edge size same image img photo picture smoothly smooth slightly transition bigger grow
  css: "$parent { overflow: hidden } $parent img { display: block; transition: transform / $time } $parent:hover img { transform: scale($f) }"
  defaults: {f: "1.1", time: 0.3s}
  target: $parent
  test: ["zoom the img in .x to 1.2 on hover without spilling out", "s('overflow') == 'hidden'"]

- id: stack.spaced
  say: ["{l:length} [of] [vertical] [<space>|margin] between & (first|last) & (above|below|before|after) & !(row|side by side|horizontal|horizontally|border|line|left|right)"]
  implies: none above below before after first last affect nested deeper direct child stack vertical margin space extra grandchild
  scope: items
  css: "$item:not(:first-child) { margin-top: $l }"
  test: ["16px between the children of .x, none above the first", "n('margin-top', '.b') == 16 && n('margin-top', '.a') == 0"]

- id: overlapping
  say:
    - "overlap & (avatar|face|previous|other|one before|stack) & {l:overlap} & !(corner|top|above|below|vertical|vertically)"
    - "overlap & (avatar|face|img|photo|picture|card) & {l:length} (under|over|behind|onto) (previous|one before) & !(corner|top|vertical)"
    - "overlap & {l:overlap} & (img|image|photo|picture|card|=items) & !(corner|top|above|below|vertical|vertically|hero|up)"
  implies: overlap previous one before first shift move avatar row sit stack put place left over tuck
  scope: items
  css: "?display: flex; $item:not(:first-child) { margin-left: -$l }"
  test: ["each avatar in .x should overlap the previous one by 12px", "n('margin-left', '.b') == -12"]

- id: empty.message
  say: ["(show|display|say|put|read) [text|message|word|placeholder] {g:quoted} & (empty|no (child|item|content|li|result)|nothing (in|inside)) & !(input|placeholder attribute)"]
  implies: happen empty item child sometimes message text show placeholder
  part: "&:empty::before"
  css: '&:empty::before { content: "$g" }'
  test: ["show \"None\" in .x when it is empty", "s('content', '.x', '::before') == '\"None\"'", "<ul class=x></ul>"]

- id: full.bleed
  say: ["(full bleed|break out|(full|whole|entire) (width of (window|screen|viewport|browser)|(window|screen|viewport) width)|edge to edge) & (column|container|wrapper|parent|article) & (inside|within|break out|even though) & ?{old:length} & !(fixed|sticky|grid|scrollbar|tall|high)"]
  implies: stretch span break column container wrapper parent center width window screen viewport full edge narrow
  css: "width: 100vw; margin-inline: calc(50% - 50vw)"
  test: ["make .x break out of its container to the full width of the window", "b().width == 800"]

- id: siblings.dim
  say: ["(dim|fade) & (=others|other one|other item|rest|sibling) & hover & ?(to {o:share} [opacity]|{o:share} opacity) & {subject:typed} & (in|inside|of) {parent:typed}"]
  implies: one hover full opacity stay out visible
  css: "$parent:has($self:hover) $self:not(:hover) { opacity: $o }"
  defaults: {o: "0.5"}
  test: ["when I hover one .a dim the others in .x", "$('style:last-of-type').sheet.cssRules[0].selectorText.includes(':not(:hover)')"]

- id: button.last
  say:
    - "bottom & (push|pin|stick|line up|align|sit|always|keep) & (card|column) & {subject:action} & ?{parent:typed} & !(screen|window|viewport|page|corner|border|margin|padding|absolute)"
    - "bottom & (push|pin|stick|line up|align|sit|always|keep) & (card|column) & {parent:typed} & {subject:action} & !(screen|window|viewport|page|corner|border|margin|padding|absolute)"
  implies: card flex column bottom line align push same equal height different amount text length button side sit row end three one
  css: "$parent { display: flex; flex-direction: column } margin-top: auto"
  test: ["make each .x card a flex column and push its .btn to the bottom", "b('.btn').bottom == 200", "<div class=x style='height: 200px'><p class=btn style='margin-bottom: 0'>a</p></div>"]

- id: bar.ends
  say: ["(logo|brand|title|first (item|link|one|child)) [be|stay|sit|go] (on|at|to) [far] left & (on|at|to) [far] right & (link|nav|menu|rest|other|button|everything else) & !(fixed|{l:length} wide|sidebar|column)"]
  implies: logo brand link nav menu rest other three two four together push group button everything else line row one bar header navbar
  css: "display: flex; ?align-items: center; & > :first-child { margin-right: auto }"
  scope: items
  test: [".x: logo on the left and the other links together on the right", "b('.c').right == 600 && b('.b').left > 500"]

- id: row.last
  say: ["(push|move|send|put|sit|go|be) & +(last|final) (item|link|one|child|button|li) & (far right|(to|on|at) right) & !(first|align text|column|cell|border|margin)"]
  implies: other rest left stay row flex end side edge way over
  css: "?display: flex; & > :last-child { margin-left: auto }"
  test: ["push the last item of .x to the right, the others stay left", "b('.c').left > 500 && b('.b').left < 50"]

- id: dropdown
  say: ["(dropdown|submenu|sub menu|drop down) & hover & {subject:submenu} & {parent:typed} & !(fade|slide|delay|click|right|animate)", "(hidden|hide) & hover & {subject:submenu} & {parent:typed} & (push|over|overlay) & !(fade|slide|delay|click|right|animate)"]
  implies: dropdown menu submenu sit hidden hide show appear open under below li focus keyboard push page content rest down anything parent default overlay tab directly within
  css: "$parent { position: relative } display: none; position: absolute; top: 100%; left: 0; z-index: 10; $parent:hover $self, $parent:focus-within $self { display: block }"
  test: ["dropdown: show .submenu under .x on hover", "s('display', '.submenu') == 'none'", "<div class=x><ul class=submenu></ul></div>"]

- id: switch
  say: ["(toggle|switch) & (checkbox|knob|thumb) & (knob|thumb|slide|toggle switch|ios|iphone|style toggle) & ?<measures> & ?{on:hue} (when|if) [it be] (on|checked|ticked) & ?{off:hue} (when|if) [it be] (off|unchecked) & ?{knob:hue} [round] (knob|thumb|circle) & !(label|span|.slider)"]
  implies: toggle switch checkbox round knob thumb slide right across pill track move checked circle white ios iphone
  css: 'appearance: none; position: relative; width: $w; height: $h; border-radius: $h; background-color: $off; cursor: pointer; &::before { content: ""; position: absolute; top: 2px; left: 2px; width: calc($h - 4px); height: calc($h - 4px); border-radius: 50%; background-color: $knob; transition: transform / 0.2s } &:checked { background-color: $on } &:checked::before { transform: translateX(calc($w - $h)) }'
  defaults: {w: 44px, h: 24px, on: "#22c55e", off: "#ccc", knob: white}
  test: ["turn the checkbox .x into a toggle switch with a knob, 50 by 20px", "b().width == 50", "<input class=x type=checkbox>"]

- id: flip.card
  say: ["flip & hover & {inner:inner_face} & .front & .back & ?[over|in|take] {time} & ?180 (deg|degree) & !(x axis|vertically|click)", "flip & hover & {inner:inner_face} & back & ?3 d & ?[over|in|take] {time} & ?180 (deg|degree) & !(x axis|vertically|click)"]
  implies: flip 3d y axis round turn rotate back front face side show see right way mirror card contain reveal horizontally hidden hide once around
  css: "perspective: 1000px; $inner { position: relative; width: 100%; height: 100%; transform-style: preserve-3d; transition: transform / $time } &:hover $inner { transform: rotateY(180deg) } .front, .back { position: absolute; inset: 0; backface-visibility: hidden } .back { transform: rotateY(180deg) }"
  defaults: {time: 0.6s}
  test: [".x contains .inner with .front and .back; flip it on hover", "s('backface-visibility', '.back') == 'hidden'", "<div class=x><div class=inner><p class=back></div></div>"]

- id: table.column
  say:
    - "(freeze|frozen|sticky|stick|stay|pin|keep) & +first column & (scroll|freeze|frozen|sticky|pin) & !(header row|thead|grid)"
    - "(first column|first cell (of|in) row) & (freeze|frozen|sticky|stick|stay put|stay visible|stay in place|pin) & (scroll|freeze|frozen|sticky|pin) & !(header row|thead|grid)"
  implies: scroll sideways horizontally visible left place put table wide across view rest other cell show through while or
  part: "& tr > :first-child"
  css: "& tr > :first-child { position: sticky; left: 0; ?background-color: Canvas }"
  target: table
  test: [freeze the first column of .x, "s('position', 'td') == 'sticky'", "<table class=x><tr><td>a</table>"]

- id: table.panes
  say: ["(freeze|frozen|sticky|stick|pin) & +first column & +(header [row]|thead [row]|top row) & !grid"]
  implies: scroll sideways horizontally visible left place put table corner cell top both above excel spreadsheet stay wrapper
  css: "& thead th { position: sticky; top: 0; z-index: 2; background-color: Canvas } & tr > :first-child { position: sticky; left: 0; z-index: 1; background-color: Canvas } & thead tr > :first-child { z-index: 3 }"
  target: table
  test: [freeze the header row and the first column of .x, "s('z-index', 'th') == 3", "<table class=x><thead><tr><th>a</table>"]

- id: table.cards
  say: ["(stack|stacked|card) & data label & +(cell|td|row) & ?hide (thead|header [row])"]
  implies: table td cell row stack card label value front before left right show under another one turn data attribute
  css: "& thead { display: none } & tr, & td { display: block } & td::before { content: attr(data-label) \": \"; font-weight: bold }"
  target: table
  test: ["stack the cells of .x and show each data-label", "s('display', 'td') == 'block'", "<table class=x><tr><td>a</table>"]

- id: page.areas
  say: ["header & footer & main & {side:side_tag} & {l:length} & (grid|layout|area) & !(right|scroll|tall|.header|.main|above|<narrow>)"]
  implies: grid layout lay name area template header footer main nav aside sidebar across top bottom span full width left fill rest remaining space take middle child tag four wide column row beside underneath below under children before html even though
  css: 'display: grid; grid-template-columns: $l 1fr; grid-template-rows: auto 1fr auto; grid-template-areas: "header header" "side main" "footer footer"; & > header { grid-area: header } & > $side { grid-area: side } & > main { grid-area: main } & > footer { grid-area: footer }'
  target: body
  test: ["grid layout for .x: header across the top, nav 200px on the left, main, footer", "b('main').left == 200", "<div class=x><header></header><nav></nav><main></main><footer></footer></div>"]

- id: dense
  say: ["(fill|backfill) [in] [any] (hole|empty (cell|space|spot))", "dense [packing]"]
  implies: smaller other item leave grid later
  css: "$parent { grid-auto-flow: dense }"
  variants: [{beside: "^display: grid", css: "grid-auto-flow: dense"}]
  test: [".x .a should span 2 columns and other items fill any holes", "s('grid-auto-flow').includes('dense')"]

- id: columns.ruled
  say: ["[<stroke>] [vertical] (line|rule|divider) (in|down) (gap|gutter)", "[<stroke>] [vertical] (line|rule|divider) between =columns", "[<stroke>] column rule"]
  defaults: {width: 1px, style: solid, colour: "#ddd"}
  variants: [{beside: "^column-count", css: "column-rule: $width $style $colour"}]
  test: [".x in 3 newspaper columns with a red line in each gap", "s('column-rule-color') == red"]

- id: masonry
  say: ["(masonry|pinterest) & {n:num} (column|across) & ?{l:length} [of] (gap|gutter|<space> [between|apart])"]
  implies: layout style item card split break cut across different height column between two image photo css no not
  css: "column-count: $n; column-gap: $l; & > * { break-inside: avoid; margin-bottom: $l }"
  defaults: {l: 1rem}
  test: ["masonry layout for .x with 3 columns", "s('column-count') == 3"]

- id: skip.link
  say:
    - "(skip link|skip to (content|main)|visually hidden|.skip-link|.skip) & (focus|tab) & (hidden|hide|off screen|offscreen|invisible|appear|visible) & !(slide|{l:length})"
    - "(skip link|skip to (content|main)) & out of (sight|view) & (focus|tab)"
  implies: hidden hide off screen offscreen invisible appear visible show keyboard user focus tab reader read link skip top left corner sight until above everything else
  css: "&:not(:focus) { position: absolute; width: 1px; height: 1px; margin: -1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }"
  target: .skip-link
  test: ["the skip link .x is hidden until it gets focus", "b().width == 1"]

- id: spinners.off
  say: ["(<no>|hide) & (arrow|spinner|spin button|stepper) & (number|{subject:number_input})"]
  implies: up down little main input field type number arrow spinner button
  css: "appearance: textfield; &::-webkit-inner-spin-button { appearance: none }"
  target: 'input[type="number"]'
  test: [hide the arrows on number inputs, "s('appearance') == 'textfield'", "<input class=x type=number>"]

- id: details.marker
  say:
    - "(replace|swap|instead of|show) & (summary|=details) & {a:glyph} (when|if|while) [it be] (closed|collapsed) & {z:sign_glyph} (when|if|while) [it be] (open|expanded)"
    - "{a:glyph} & (summary|=details) & {z:sign_glyph} & (open|expanded) & !(right|rotate|end)"
  implies: default arrow triangle marker disclosure hide summary details replace swap become turn change closed collapsed show instead when
  css: '& > summary { list-style: none } & > summary::-webkit-details-marker { display: none } & > summary::before { content: "$a " } &[open] > summary::before { content: "$z " }'
  target: details
  scope: details
  test: ["replace the details arrow with \"+\" when closed and \"-\" when open", "s('content', 'summary', '::before').includes('+')", "<details><summary>a</summary></details>"]

- id: scrollbar.coloured
  say: ["(scrollbar|scroll bar) & ({a:hue} [rounded] thumb|thumb [<is>|in] {a:hue}) & ?({z:hue} track|track [<is>|in] {z:hue}) & !{l:length}"]
  implies: custom color
  css: "scrollbar-color: $a $z"
  defaults: {z: transparent}
  test: ["scrollbar of .x with a red thumb on a blue track", "s('scrollbar-color') == `${red} ${blue}`"]

- id: caret
  say: ["{c:hue} (caret|text cursor|typing cursor)", "[blinking] (caret|(text|typing|blinking) cursor) [color] [<of_it>] [<is>] {c:hue}"]
  css: "caret-color: $c"
  test: [give .x a red caret, "s('caret-color') == red"]

- id: media.wide
  say: ["{r:proportion} & (video|iframe|embed|youtube) & (responsive|fill|full width|as wide as|100 percent) & !(wrapper be|padding|crop|background)"]
  implies: responsive fill full width parent container wide ratio aspect maintain scale video embed youtube height attribute shape
  css: "width: 100%; height: auto; aspect-ratio: $r"
  target: iframe
  test: ["responsive video: .x fills its parent at 2:1", "b().height == 300"]

- id: fade.edge
  say: ["fade ~ out (at|towards|near) {e:edge} [edge]", "{e:edge} [edge] [<of_it>] [should] fade (out|to transparent)"]
  implies: mask text gradually
  css: "mask-image: linear-gradient(to $e, black 70%, transparent)"
  test: [fade .x out at the bottom, "s('mask-image') != 'none'"]

- id: gradient.border
  say: ["(gradient border|border gradient) & <stops> & ?{l:length} [thick|wide] & ?{d:heading} & !(round|radius|corner|inside)"]
  css: "border: $l solid; border-image: linear-gradient($d, $stops) 1"
  defaults: {l: 2px, d: to right}
  test: [".x with a 3px gradient border from red to blue", "n('border-top-width') == 3"]

- id: chat.sides
  say: ["(chat|message|bubble|thread) & {mine:typed} [message|bubble|one] [should] [go|sit|be|align] (on|to) right & (rest|other|=others|everything else) [message|one] [go|sit|be|align|stay] [on|to] left & ?{subject:typed} & ?{each:typed}"]
  implies: chat layout message bubble hold one under another those wide text stack style ticket contain div
  part: "& > *"
  css: "display: flex; flex-direction: column; align-items: flex-start; $mine { align-self: flex-end }"
  test: ["chat in .x: .a goes on the right and the rest on the left", "b('.a').right == 600 && b('.b').width < 50"]

- id: counter.labelled
  say:
    - "{label:first_number} <next_numbers> & !(1.1|nested|circle)"
    - "{label:first_number} & (counter|automatically|numbering|auto number) & !(1.1|nested|circle)"
  implies: number counter automatically before front prefix start restart so figure step chapter css item order
  css: '$outer { counter-reset: item } counter-increment: item; &::before { content: $label }'
  variants:
    - {on: list, css: 'list-style: none; counter-reset: item; & > li { counter-increment: item } & > li::before { content: $label }'}
    - {on: row, css: '$outer { counter-reset: item } list-style: none; counter-increment: item; &::before { content: $label }'}
  test: ["number each .x .a automatically as Step 1, Step 2", "s('content', '.a', '::before').includes('Step')"]

- id: link.stretched
  say: ["(whole|entire) & clickable & (link|a) & !cursor", "stretch link & (over|cover|across)"]
  implies: stretch link inside over pseudo element cover card area title heading h2 h3
  css: 'position: relative; & a::after { content: ""; position: absolute; inset: 0 }'
  test: [make the whole .x clickable through its link, "s('position', 'a', '::after') == 'absolute'", "<p class=x><a href=#>a</a></p>"]

- id: badge.count
  say: ["{a:data_name} & (bubble|badge|circle|counter) & corner & ?{c:hue} & ?top right & !(left|bottom|hover|tooltip|0|zero)"]
  implies: count number notification show small round pseudo element
  part: "&::after"
  css: "position: relative; &::after { content: attr($a); position: absolute; top: 0; right: 0; transform: translate(50%, -50%); ?min-width: 1.5em; ?border-radius: 9999px; background-color: $c; ?color: white; ?font-size: 0.75rem; line-height: 1.5; text-align: center }"
  defaults: {c: red}
  test: ["a red bubble on the corner of .x with its data-count", "s('content', '.x', '::after').includes('3')", "<p class=x data-count=3>a</p>"]

- id: label.corner
  say: ["{g:quoted} & (label|badge|tag|sticker|flag) & <corner> [of] & ?<offset_from> & ?{subject:typed} & !(ribbon|diagonal|screen|viewport)"]
  implies: pseudo element small text say
  part: "&::after"
  css: 'position: relative; &::after { content: "$g"; position: absolute; $v: $l; $h: $l; ?padding: 2px 6px; ?background-color: #333; ?color: white }'
  defaults: {l: "0"}
  test: ['a "New" label in the top right corner of .x', "s('content', '.x', '::after').includes('New')"]

- id: timeline
  say: ["timeline & line & (dot|circle|marker) & ?{l:length} [{c:hue}] (dot|circle|marker) & ?{w:length} [{k:hue}] line & !(horizontal|alternate|center|middle|right)"]
  implies: vertical down left side sit on li item entry event run
  css: 'list-style: none; padding-left: 24px; border-left: $w solid $k; & > * { position: relative } & > *::before { content: ""; position: absolute; top: 0.3em; left: calc(-24px - ($l + $w) / 2); width: $l; height: $l; border-radius: 50%; background-color: $c }'
  defaults: {l: 12px, w: 2px, c: "#333", k: "#ccc"}
  test: ["a timeline for .x with a line on the left and a 14px dot for each", "n('width', '.a', '::before') == 14"]

- id: pie
  say: ["(pie|conic gradient) [chart] & {p:number} percent {a:hue} & ?{l:pixel_length} & ?(rest|remainder) [in] {z:hue} & !(donut|doughnut|ring)"]
  implies: chart circle conic gradient fill
  css: "width: $l; height: $l; border-radius: 50%; background: conic-gradient($a $p%, $z 0)"
  defaults: {l: 100px, z: "#ddd"}
  test: ["a pie chart on .x, 70% red", "s('background-image').startsWith('conic')"]

- id: polaroid
  say: ["polaroid & ?white (frame|border) & ?(thicker|wider|bigger|deeper) (at|on) bottom"]
  css: "?padding: 12px 12px 40px; ?background-color: white; ?box-shadow: 0 2px 8px rgb(0 0 0 / 25%)"
  test: [make .x look like a polaroid, "n('padding-bottom') == 40"]

- id: modal.centred
  say: ["(overlay|backdrop) & (cover|full screen|fullscreen|whole (screen|page|viewport)) & center & {parent:typed} & {subject:typed} & ?{c:hue} & !(absolute|hover|image|photo)"]
  implies: modal dialog screen viewport page whole entire fixed child inside middle both way horizontally vertically background dark top
  css: "$parent { position: fixed; inset: 0; display: flex; justify-content: center; align-items: center; background-color: $c }"
  defaults: {c: "rgb(0 0 0 / 50%)"}
  test: [".p is an overlay that covers the screen, with .x centred", "near(mid()[0], 300) && s('position', '.p') == 'fixed'"]

- id: details.marker_right
  say: ["{a:glyph} & (summary|=details) & {z:sign_glyph} & (open|expanded) & (right|end) & !rotate"]
  implies: default arrow triangle marker disclosure hide summary details replace swap become turn change closed collapsed show instead far
  css: '& > summary { display: flex; justify-content: space-between; list-style: none } & > summary::-webkit-details-marker { display: none } & > summary::after { content: "$a" } &[open] > summary::after { content: "$z" }'
  target: details
  scope: details
  test: ["summary: a plus on the right that becomes a minus when open", "s('content', 'summary', '::after').includes('+')", "<details><summary>a</summary></details>"]

- id: details.plain
  say: ["(<no>|hide) [default|little] (arrow|triangle|marker|disclosure (triangle|arrow)) & (summary|=details) & !(open|plus|replace|instead|{q:quoted})"]
  css: '& > summary { list-style: none } & > summary::-webkit-details-marker { display: none }'
  target: details
  scope: details
  test: [hide the default triangle on summary, "s('list-style-type', 'summary') == 'none'", "<details><summary>a</summary></details>"]

- id: page.areas_right
  say: ["header & footer & main & {side:side_tag} & {l:length} & (grid|layout|area) & right & !(scroll|tall|.header|.main|above|<narrow>)"]
  implies: grid layout lay name area template header footer main nav aside sidebar across top bottom span full width left fill rest remaining space take middle child tag four wide column row beside underneath below under before html even though
  css: 'display: grid; grid-template-columns: 1fr $l; grid-template-rows: auto 1fr auto; grid-template-areas: "header header" "main side" "footer footer"; & > header { grid-area: header } & > $side { grid-area: side } & > main { grid-area: main } & > footer { grid-area: footer }'
  target: body
  test: ["grid layout for .x: header, nav 200px on the right, main, footer", "b('nav').left == 600", "<div class=x><header></header><nav></nav><main></main><footer></footer></div>"]

- id: page.areas_stacked
  say: ["header & footer & main & {side:side_tag} & <narrow> & {l:length} & (stack|one column|single column) & !(right|scroll|tall|.header|.main|above|first)"]
  implies: grid layout lay name area template header footer main nav aside sidebar across top bottom span full width left fill rest remaining space take middle child tag four wide column row beside underneath below under before html even though stack one single 1 everything collapse go
  css: 'display: grid; grid-template-columns: $l 1fr; grid-template-rows: auto 1fr auto; grid-template-areas: "header header" "side main" "footer footer"; & > header { grid-area: header } & > $side { grid-area: side } & > main { grid-area: main } & > footer { grid-area: footer } @media (width < $w) { grid-template-columns: 1fr; grid-template-rows: auto; grid-template-areas: "header" "side" "main" "footer" }'
  target: body
  test: ["grid for .x: header, 200px nav, main, footer; one column under 600px", "b('main').left == 200", "<div class=x><header></header><nav></nav><main></main><footer></footer></div>"]

- id: page.areas_right_stacked
  say: ["header & footer & main & {side:side_tag} & <narrow> & {l:length} & (stack|one column|single column) & right & !(scroll|tall|.header|.main|above|first)"]
  implies: grid layout lay name area template header footer main nav aside sidebar across top bottom span full width left fill rest remaining space take middle child tag four wide column row beside underneath below under before html even though stack one single 1 everything collapse go
  css: 'display: grid; grid-template-columns: 1fr $l; grid-template-rows: auto 1fr auto; grid-template-areas: "header header" "main side" "footer footer"; & > header { grid-area: header } & > $side { grid-area: side } & > main { grid-area: main } & > footer { grid-area: footer } @media (width < $w) { grid-template-columns: 1fr; grid-template-rows: auto; grid-template-areas: "header" "side" "main" "footer" }'
  target: body
  test: ["grid for .x: header, 200px nav on the right, main, footer; one column under 600px", "b('nav').left == 600", "<div class=x><header></header><nav></nav><main></main><footer></footer></div>"]

- id: page.areas_main_first
  say: ["header & footer & main & {side:side_tag} & <narrow> & {l:length} & (stack|one column|single column) & main (above|before|first) & !(right|scroll|tall|.header|.main)"]
  implies: grid layout lay name area template header footer main nav aside sidebar across top bottom span full width left fill rest remaining space take middle child tag four wide column row beside underneath below under before html even though stack one single 1 everything collapse go
  css: 'display: grid; grid-template-columns: $l 1fr; grid-template-rows: auto 1fr auto; grid-template-areas: "header header" "side main" "footer footer"; & > header { grid-area: header } & > $side { grid-area: side } & > main { grid-area: main } & > footer { grid-area: footer } @media (width < $w) { grid-template-columns: 1fr; grid-template-rows: auto; grid-template-areas: "header" "main" "side" "footer" }'
  target: body
  test: ["grid for .x: header, 200px nav, main, footer; one column under 900px with main above nav", "b('main').top <= b('nav').top && s('display') == 'grid'", "<div class=x><header></header><nav></nav><main></main><footer></footer></div>"]

- id: card.foot
  say: ["(button|last (child|item|element)) & (at|to) bottom & card & !(screen|window|viewport|page|corner|border|margin|padding|absolute|{s:action}|{s:typed} to bottom)"]
  implies: push pin stick line align sit always keep each different amount text length end flex column
  css: "display: flex; flex-direction: column; & > :last-child { margin-top: auto }"
  variants:
    - {on: children, css: "display: flex; flex-direction: column; & > :last-child { margin-top: auto }"}
    - {along: "heights.equal|row|columns", css: "& > * { display: flex; flex-direction: column } & > * > :last-child { margin-top: auto }"}
  test: ["in each .x card, push the button to the bottom", "b('button').bottom == 200", "<div class=x style='height: 200px'><button>a</button></div>"]
