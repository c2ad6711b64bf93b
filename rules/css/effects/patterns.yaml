# Page patterns, each read from scattered words.

- id: sticky.aside
  say: ["(sticky|stick|follow|in view|stay visible) & {l:length} (from|below) top & !(bottom|fixed|header cell|thead|right|left)"]
  implies: follow along scroll window screen viewport page parent flex row stretch height view visible down column next long grid
  css: "position: sticky; top: $l; align-self: flex-start"
  test: [".x should follow along as I scroll, 24px from the top", "s('position') == 'sticky' && n('top') == 24"]

- id: container.row
  say: ["container query & (side by side|row) & ((at least|from|above|over|(wider|more) than) {w:length} [wide]|{w:length} [wide] (or|and) (wider|more|up|above)) & {subject:typed} & {box:typed} & !(hide|grid|font|gap)"]
  implies: stack column row normally switch child two parent container wide width vertically default slot
  css: "$box { container-type: inline-size } display: flex; flex-direction: column; @container (min-width: $w) { flex-direction: row }"
  test: ["with a container query, make .x a row when .p is at least 420px wide", "b('.b').left > 0"]

- id: shadow.text_measured
  say: ["text shadow & <shadow_blur> & ?<shadow_y> & ?<shadow_x> & ?{c:shade}"]
  implies: offset
  css: "text-shadow: $x $y $r $c"
  defaults: {x: "0", y: "0", c: "rgb(0 0 0 / 70%)"}
  test: ["give .x a black text shadow, 1px down with 3px blur", "s('text-shadow').includes('0px 1px 3px')"]

- id: row.hovered
  say:
    - "(highlight|shade) & +(row|tr) & (hover|mouse [be] over [it]) & {c:hue} & !(even|odd|other|column|text|stripe|zebra)"
    - "hover [over] (row|tr) & background & {c:hue} & !(even|odd|other|column|text|stripe|zebra)"
  implies: row table tbody body header mouse
  css: "& tbody tr:hover { background-color: $c }"
  target: table
  variants: [{on: row, css: "&:hover { background-color: $c }"}, {on: rows, css: "& tr:hover { background-color: $c }"}]
  test: [highlight the row of .x in red on hover, "$('style:last-of-type').sheet.cssRules[0].selectorText == '.x tbody tr:hover'"]

- id: dot.corner
  say: ["(dot|indicator) & <corner> & (pseudo element|::after|notification|unread) & ?{l:length} & ?{c:hue} & !(count|number|text|.dot|.badge)"]
  implies: notification small circle round
  css: 'position: relative; &::after { content: ""; position: absolute; $v: 0; $h: 0; width: $l; height: $l; border-radius: 50%; background-color: $c }'
  defaults: {l: 8px, c: red}
  test: ["put a red 8px notification dot on the top right corner of .x", "n('width', '.x', '::after') == 8"]

- id: height.less
  say: ["(minus|less) & (window|screen|viewport|100 vh) & {l:length} & (height|tall|fill) & !(width|wide|than)"]
  implies: full fill window screen viewport height tall header navbar bar
  css: "height: calc(100vh - $l)"
  test: [.x should be the full window height minus my 100px header, "b().height == 500"]

- id: scroll.contained
  say:
    - "<stop> [start] scroll page [behind]"
    - "(<stop>|<no>) scroll chain"
    - "(page|body) behind & scroll & (stop|prevent|not|without) & (end|bottom|reach|hit) & !(lock|modal be open)"
    - "page behind (should|must) not scroll"
  implies: end reach bottom scroll hit page behind start scrollable
  css: "overscroll-behavior: contain"
  cures: true
  test: [".x scrolls vertically, no scroll chaining", "s('overscroll-behavior') == 'contain'"]

- id: background.darkened
  say: ["(darken|dark|dim|tint|overlay|layer) & {f:file} & ({c:tint}|{c:hue}) & (overlay|layer|darken|tint) & !(gradient from|hover|blur)"]
  implies: darken background photo image picture layer overlay text dim readable top over extra stay affect gradient
  css: 'background-image: linear-gradient($c, $c), url("$f"); ?background-size: cover; ?background-position: center'
  test: ["darken a.jpg on .x with a 50% black layer", "s('background-image').includes('0.5')"]

- id: button.outlined
  say:
    - "(fill|invert|solid) & (outline|outlined|ghost|transparent) & hover & {w:length} [solid] {c:hue} (border|outline) & ?{ink:hue} text"
    - "(fill|invert|solid) & (outline|outlined|ghost|transparent) & hover & {c:hue} (text and border|border and text) & ?{ink:hue} text"
  implies: outline ghost transparent background text same color fill button match border
  css: "border: $w solid $c; background-color: transparent; color: $c; &:hover { background-color: $c; color: $ink }"
  defaults: {ink: white, w: 2px}
  test: [".x is transparent with a 2px red border, filled on hover", "s('color') == red"]

- id: pulse.between
  say: ["(pulse|throb) & (between|from) (normal|1) [size] (and|to) {f:factor} & ?{time} & !opacity"]
  implies: forever infinitely loop back forth cycle per continuously animation smoothly scale
  css: "animation: pulse $time ease-in-out infinite; @keyframes pulse { 50% { transform: scale($f) } }"
  defaults: {time: 1.5s}
  test: [".x pulses between normal size and 1.4 times every 2s", "run().duration == 2000"]

- id: gap.lines
  say:
    - "{r:length} [<space>] between (row|line) [,] and {c:length} [<space>] between (<kids>|them)"
    - "{c:length} (horizontal|column) (gap|spacing) [,] and {r:length} (vertical|row) [gap|spacing]"
  scope: items
  css: "gap: $r $c"
  test: [".x with 6px between rows and 10px between items", "s('gap') == '6px 10px'"]

- id: first.few
  say:
    - "(show only|only show|show just|display only|just show) first {n:num} & +(li|item|child|row|entry|one) & !(line|character|word)"
    - "hide & (after|beyond|past|except|but) first {n:num} & ?(li|item|child|row|entry|one|everything) & !(line|character|word|letter)"
  implies: hide rest li item child other
  css: "& > :nth-child($n) ~ * { display: none }"
  variants:
    - {on: item, css: "&:nth-child($n) ~ * { display: none }"}
  test: [show only the first 2 items in .x, "s('display', '.c') == 'none' && s('display', '.b') != 'none'"]

- id: rule.styled
  say: ["{h:length} (thick|tall|high) & hr & {c:hue} & !(dashed|dotted|gradient)"]
  implies: line default 3d border short thin solid rule
  css: "border: none; height: $h; background-color: $c"
  target: hr
  test: [make hr 3px thick in red, "b('hr').height == 3", "<hr>"]

- id: fade.bottom
  say: ["fade [out] & mask & {e:edge} {l:length}"]
  implies: transparent mask
  css: "mask-image: linear-gradient(to $e, black calc(100% - $l), transparent)"
  test: [fade out the bottom 60px of .x with a mask, "s('mask-image').includes('60px')"]

- id: marquee
  say: ["(marquee|ticker|scroll) & right to left & (loop|continuous|continuously|forever|marquee) & ?{time} & !(seamless|jump|gap|direction|rtl|=logos|=images|duplicate)"]
  implies: marquee ticker text loop continuous continuously forever scroll clip by endless endlessly
  css: "$parent { overflow: hidden } display: inline-block; padding-left: 100%; white-space: nowrap; animation: marquee $time linear infinite; @keyframes marquee { to { transform: translateX(-100%) } }"
  defaults: {time: 15s}
  test: ["make .x .a scroll from right to left in a 5s loop", "s('overflow') == 'hidden'"]

- id: bubble.tail
  say: ["(tail|speech bubble) & (tail|triangle|pointer|arrow) & (down|bottom) & {c:hue} & ?{l:length} & !(right|top|center|middle|border)"]
  implies: speech bubble tail triangle pointer arrow point down bottom left same color
  css: 'position: relative; ?background-color: $c; &::after { content: ""; position: absolute; top: 100%; left: 16px; border: $l solid transparent; border-bottom: 0; border-top-color: $c }'
  defaults: {l: 10px}
  test: ["give .x a red 10px tail pointing down", "s('border-top-color', '.x', '::after') == red"]

- id: tabs.size
  say: ["=tabs [be] {n:num} [space|character] [wide]", "tab (size|width) [<is>] {n:num} [space]"]
  css: "tab-size: $n"
  test: [".x with tabs 2 wide", "s('tab-size') == 2"]

- id: centre.absolute
  say: ["center & (absolute|absolutely|transform|translate) & (in|inside|within|over|on|of) {parent:typed} & !(no|without|not|instead|corner|left|right|top|bottom|flex|flexbox|grid)"]
  implies: absolute position transform translate horizontally vertically both way unknown
  css: "$parent { position: relative } position: absolute; top: 50%; left: 50%; transform: translate(-50%, -50%)"
  test: [center .x inside .p with absolute positioning, "near(mid()[1], 150)"]

- id: centre.grid
  say: ["center & (use|with|via) [css] grid & (in|inside|within|of) {parent:typed} & !(column|text|left|right)"]
  implies: horizontally vertically both way
  css: "$parent { display: grid; place-items: center }"
  test: [center .x inside .p using grid, "near(mid()[1], 150)"]

- id: sidebar.fixed
  say: ["{subject:side_part} & {rest:main_part} & {l:length} & (rest|remaining|left over|leftover|whatever be left|flexible|fill) & ?(in|inside|within) {parent:typed} & !(right|below|under|sticky|scroll|header|footer|grid)"]
  implies: sidebar layout two column left fixed wide width take fill rest remaining space leftover flexible shrink squeeze side content main next
  css: "$parent { display: flex } flex: 0 0 $l; $rest { flex: 1; min-width: 0 }"
  test: [".sidebar is 200px and .main takes the rest, inside .x", "b('.main').width == 400", "<div class=x style='width: 600px'><p class=sidebar><p class=main></div>"]

- id: drawer.right
  say: ["slide ~ in & (off screen|offscreen|off canvas|drawer) & right & (get|have|add|with) ({open:class_name}|{open:typed}) & ?{l:length} [wide] & ?{time} & !(overlay|backdrop|top|bottom)"]
  implies: drawer panel full height fixed edge side screen default hidden start sit view slide
  css: "position: fixed; top: 0; bottom: 0; right: 0; width: $l; transform: translateX(100%); transition: transform / $time; &$open { transform: translateX(0) }"
  defaults: {l: "", time: 0.3s}
  test: [".x is a 200px drawer off screen on the right; slide it in when it gets class .open", "b().left == 800"]

- id: float.right
  say: ["(wrap|flow) [round|around] & (on|to|float|floated) right & (around|round) & ?{l:length} [of] (gap|margin|<space>) & !(contain|clear|circle|shape|curve)"]
  implies: sit float side below between text left bottom wrap flow paragraph
  css: "float: right; margin-left: $l; margin-bottom: $l"
  defaults: {l: 1rem}
  test: [put .x on the right with the text flowing around it, "s('float') == 'right'"]

- id: drawer.left
  say: ["slide ~ in & (off screen|offscreen|off canvas|drawer) & left & (get|have|add|with) ({open:class_name}|{open:typed}) & ?{l:length} [wide] & ?{time} & !(overlay|backdrop|top|bottom)"]
  implies: drawer panel full height fixed edge side screen default hidden start sit view slide
  css: "position: fixed; top: 0; bottom: 0; left: 0; width: $l; transform: translateX(-100%); transition: transform / $time; &$open { transform: translateX(0) }"
  defaults: {l: "", time: 0.3s}
  test: [".x is a 200px drawer off screen on the left; slide it in when it gets class .open", "b().left == -200"]

- id: float.left
  say: ["(wrap|flow) [round|around] & (on|to|float|floated) left & (around|round) & ?{l:length} [of] (gap|margin|<space>) & !(contain|clear|circle|shape|curve)"]
  implies: sit float side below between text right bottom wrap flow paragraph
  css: "float: left; margin-right: $l; margin-bottom: $l"
  defaults: {l: 1rem}
  test: [put .x on the left with the text flowing around it, "s('float') == 'left'"]

- id: outline.keyboard
  say: ["(<no>|hide) [default] [blue] [focus] (outline|ring) & (click|mouse) & keyboard & !({l:length}|{c:hue})"]
  implies: keep user show still navigate tab focus
  css: "&:focus:not(:focus-visible) { outline: none }"
  test: [remove the outline from .x on click but keep it for keyboard users, "$('style:last-of-type').sheet.cssRules[0].style.outlineStyle == 'none'"]

- id: header.clearance
  say:
    - "(push|move|shift) [body|page|main] content down & fixed & (header|navbar|nav|bar) & {l:length}"
    - "(padding|room|offset|margin) & fixed & (header|navbar|nav|bar) & {l:length} & (body|content) & (under|behind|underneath|cover|hidden) & !(anchor|jump|link)"
  implies: tall high hidden hide behind under cover body page top add make room go content
  css: "body { padding-top: $l }"
  target: body
  scope: page
  cures: true
  test: [my fixed navbar is 60px tall. push the content down, "n('padding-top', 'body') == 60"]

- id: stripes.odd
  say: ["(zebra [stripe]|stripe) & +odd [numbered] [body] row & ?{c:hue} & !(even|instead|hover)"]
  implies: zebra stripe background table
  css: "& tbody tr:nth-child(odd) { background-color: $c }"
  defaults: {c: "#f2f2f2"}
  target: table
  variants:
    - {on: row, css: ""}
    - {on: nth, css: ""}
  test: ["zebra stripe .x, odd rows red", "s('background-color', 'tr') == red", "<table class=x><tr><td>a</table>"]
