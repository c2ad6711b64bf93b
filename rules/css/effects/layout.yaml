# Flexbox and centring.

- id: centre
  say: [center]
  css: "?width: fit-content; margin-inline: auto"
  test: [centre .x, "near(mid()[0], 300) && b().width < 600"]
  variants:
    - {beside: "^flex-wrap", css: "justify-content: center"}
    - {beside: "^border-radius: 50%", along: "colour.text|colour.on|size.text", css: "display: flex; justify-content: center; align-items: center"}
    - {on: item, within: "^display: flex", css: "$parent { justify-content: center }"}
    - {beside: "^content", css: "display: block; text-align: center"}
    - {within: "^inset: 0", css: "$parent { display: flex; justify-content: center; align-items: center }"}
    - {beside: "^position: (fixed|absolute)", css: ""}
    - {on: words, beside: "^background-image", css: "text-align: center"}
    - {beside: "^background-image", css: "background-position: center"}
    - {on: children, css: "$parent { display: flex; justify-content: center }"}
    - {on: media, css: "display: block; margin-inline: auto"}
    - {beside: "^(max-)?width", css: "margin-inline: auto"}
    - {beside: "^display: flex", css: "justify-content: center"}
    - {on: text, css: "text-align: center"}
    - {on: field, css: "display: block; margin-inline: auto"}
    - {beside: "^(font|color|text-)", css: "text-align: center"}

- id: centre.across
  say:
    - "(horizontally center ~|center ~ horizontally) [(on|in|within) (<screen>|<holder>)]"
    - "center ~ on page"
    - "center ~ with auto margin"
  css: "?width: fit-content; margin-inline: auto"
  test: [centre .x horizontally, "near(mid()[0], 300) && b().width < 600"]
  variants:
    - {on: item, within: "^display: flex", css: "$parent { justify-content: center }"}
    - {on: children, css: "$parent { display: flex; justify-content: center }"}
    - {on: media, css: "display: block; margin-inline: auto"}
    - {on: field, css: "display: block; margin-inline: auto"}
    - {beside: "^(max-)?width", css: "margin-inline: auto"}
    - {beside: "^display: flex", css: "justify-content: center"}
    - {on: text, css: "text-align: center"}

- id: centre.both
  say:
    - "center ~ <both_ways> [(in|inside|within) (<holder>|{parent:target})]"
    - "<both_ways> center ~ [(in|inside|within) (<holder>|{parent:target})]"
    - "center ~ (in|inside|within) (<holder>|{parent:target}) [,] <both_ways>"
    - "[dead|right] in (middle|center) of (<holder>|{parent:target}) [<both_ways>]"
    - "dead center [(in|of|inside) (<holder>|{parent:target})]"
    - "(in|at) [exact|very] (middle|center) of (<holder>|{parent:target}) [,] [<both_ways>]"
    - "center {subject:typed} (in|inside|within) {parent:typed}"
  implies: middle exactly horizontally vertically dead
  css: "$parent { display: flex; justify-content: center; align-items: center }"
  test: [centre .x both ways in .p, "near(mid()[0], 300) && near(mid()[1], 150)"]
  variants: [{on: words, css: "display: flex; justify-content: center; align-items: center"}, {on: arranger, css: "justify-content: center; align-items: center"}]

- id: centre.contents
  say:
    - "text [<of_it>] [be] center [,] <both_ways>"
    - "center <kids> [<of_it>] [,] [<both_ways>]"
    - "<kids> [<of_it>] [be] center [<both_ways>]"
    - "<both_ways> center <kids>"
    - "center text [<of_it>] <both_ways>"
    - "(whatever|what|anything|everything) [be] inside [it] [be] center [<both_ways>]"
    - "center {inner:typed} [that be] (inside|in) it [<both_ways>]"
    - "content [be] center"
    - "center ^ (whatever|what|anything|everything) [be] inside ~"
    - "(with|and) (text|label|icon|number|initials|letter) (center|in middle) [(inside|in) it] <both_ways>"
    - "<kids> [dead] in (middle|center)"
    - "(icon|=letter|number|initials|emoji|symbol) [should] [be] center [(inside|in) it] [<both_ways>]"
  css: "?display: flex; justify-content: center; align-items: center"
  test: [centre the contents of .p both ways, "near(mid()[0], 300) && near(mid()[1], 150)"]

- id: centre.down
  say:
    - "vertically (center|align) [<kids>] [<of_it>|<it>]"
    - "(center|align) [<kids>] [<of_it>|<it>] vertically"
    - "[<kids>] center on cross axis"
    - "line ~ up vertically"
    - "(lined up|aligned|centered) (vertically|in middle)"
    - "(on|along) same (center|middle) line"
  css: "?display: flex; align-items: center"
  test: [vertically centre the items in .p, "near(mid()[1], 150)"]
  scope: items
  variants: [{on: cell, css: "vertical-align: middle"}, {beside: "^flex-direction: column", css: "justify-content: center"}]

- id: centre.screen
  say:
    - "center ~ [<both_ways>] (in|on) [middle of] (screen|viewport|window) [,] [<both_ways>]"
    - "center ~ <both_ways> (in|on) page"
    - "center ~ on page [,] <both_ways>"
    - "[<pin>] ~ [dead|right] (in|at|to) [exact] (middle|center) of <screen>"
    - "center ~ (in|at) (middle|center) of <screen> [,] [<both_ways>]"
    - "(dead|exact|very) (center|middle) of <screen>"
    - "(center|middle) ^ (in|on|of) (screen|viewport|window) ^ !(top|bottom|horizontally|text|background)"
    - "[<pin>] ~ (center|middle) of (screen|viewport|window)"
  css: "position: fixed; top: 50%; left: 50%; transform: translate(-50%, -50%)"
  implies: horizontally vertically both way dead
  test: [centre .x both ways in the viewport, "near(mid()[0], 400) && near(mid()[1], 300)"]

- id: flex
  say:
    - "(flex|flexbox) (container|layout)"
    - "=flex"
  css: "display: flex"
  test: [make .x a flex container, "s('display') == 'flex'"]

- id: row
  say:
    - "side by side (in|inside|within) {parent:typed}"
    - "[lay|line|arrange] [<kids> of] ~ [out|up] (in [single|one|horizontal] row|side by side|next to (other|one another)|horizontally|in line)"
    - "horizontal (row|menu|list|nav|navbar|bar|layout)"
    - "(make|be) ~ horizontal"
    - "(flex|flexbox|=a) row"
    - "(in|as|into) [single|one] [horizontal] row"
    - "horizontal (strip|line)"
    - "beside (other|one another)"
    - "(on|in) same (row|line)"
  implies: sit lay line horizontal
  css: "display: flex"
  test: [put the children of .x in a row, "b('.a').top == b('.b').top"]
  scope: items
  variants: [{over: "^flex-direction: column", css: "flex-direction: row"}, {beside: "^flex-direction: column", css: "flex-direction: row"}]

- id: column
  say:
    - "(column|vertical) (layout|direction)"
    - "stack [<kids>] [<of_it>|<it>] [vertically|in [single|one] column|on top of (other|one another)]"
    - "[lay|arrange] ~ [out] (in column|one (under|above|below) (other|another)|on top of other)"
    - "(flex|flexbox) column"
    - "(lay|arrange) ~ [out] vertically"
    - "vertical (stack|layout)"
    - "vertical list"
    - "(in|as|into) vertical (column|list|stack)"
    - "one (per line|per row|under other)"
    - "stack ~ (up|vertically)"
    - "(become|be|turn into|switch to) [single] =column"
    - "direction to [a] =column"
  css: "?display: flex; flex-direction: column"
  test: [stack .x vertically, "s('flex-direction') == 'column'"]
  scope: items
  variants: [{over: "^grid-template-columns", css: "grid-template-columns: 1fr"}, {over: "^display: flex", css: "flex-direction: column"}]

- id: gap
  say:
    - "{l:len} [of] [<space>] [in] between [<kids>|card|column|cell] [of|in] ~"
    - "{l:len} (gap|gutter|spacing|apart)"
    - "space ~ [out] [by] {l:len} [apart]"
    - "<space> [<is>] {l:len} between [<kids>] ~"
    - "(gap|spacing|space) between [<kids>] ~ <is> {l:len}"
    - "{l:len} [of] [<space>] between (icon|image|avatar|logo|checkbox) and (text|label|name)"
    - "{l:len} [of] (<space>|margin) [in] between (them|each|<kids>|other)"
    - "{l:len} (gap|gutter|spacing) between ~"
    - "(gap|gutter|spacing) [of] {l:len} between ~"
    - "{l:len} horizontal (gap|spacing|space) [between ~]"
  implies: between
  variants:
    - {beside: "^(display: (inline-)?(flex|grid)|column-count)", css: "gap: $l"}
    - {over: "^display: (flex|grid)", css: "gap: $l"}
    - {on: words, css: ""}
    - {on: paragraph, css: "$item:not(:last-child) { margin-bottom: $l }"}
    - {on: inline, css: "?display: flex; gap: $l"}
    - {on: field, css: "?display: flex; gap: $l"}
    - {on: children, css: "$item:not(:first-child) { margin-top: $l }"}
    - {on: item, css: ""}
    - {on: list, css: "$item:not(:last-child) { margin-bottom: $l }"}
    - {within: "^display: (flex|grid)", css: "$parent { gap: $l }"}
    - {on: unstyled, along: "display|flex|grid", css: "gap: $l"}
  test: [".x in a row with 12px between them", "b('.b').left - b('.a').right == 12"]
  scope: items

- id: gap.axes
  say:
    - "{r:len} [<space>] between row [,] and {c:len} [<space>] between column"
    - "{c:len} [<space>] between column [,] and {r:len} [<space>] between row"
    - "{r:len} [<space>] between row [,] (and|but) [still] {c:len} [<space>] between column"
  css: "gap: $r $c"
  test: [".x grid with 4px between rows and 8px between columns", "s('gap') == '4px 8px'"]
  scope: items

- id: wrap
  say:
    - "[let|allow] ~ [to] wrap [(onto|to|on) (next|new|multiple|more|another) (line|row)] [(when|if|as) (needed|necessary|they (do not fit|run out of (room|space))|there be (no|not enough) (room|space))]"
    - "[let|allow] ~ [to] (wrap|flow|drop|spill) (onto|to|on|into) (next|new|multiple|more|another|second|several) (line|row)"
  implies: fit room narrow line
  test: [".x in a row that wraps", "s('flex-wrap') == 'wrap'"]
  css: "?display: flex; flex-wrap: wrap"
  scope: items
  variants: [{beside: "^white-space: nowrap", css: "white-space: normal"}, {on: item, css: "?display: flex; flex-wrap: wrap"}, {on: text, css: ""}]

- id: spread
  say:
    - "[<space> [out] ~ so] first [one|item|child] [be] (on|at) [far] left [,] [and] (last|second|other) [one|item|child] [be] (on|at) [far] right"
    - "one [on] left [,] [and] (one|other) [on] right"
    - "space between"
    - "(push|spread) ~ (apart|to opposite (end|side))"
    - "(at|on) opposite (end|side)"
    - "first [one|item|child] (on|at) [far] left [,] [and] (last|second|other) [one|item|child] (on|at) [far] right"
    - "spread ~ [out] (across|edge to edge) [full width|row]"
    - "(space|spread|push) ~ [out] (to|at) (opposite|both|either) (end|side)"
    - "(logo|title|brand) and (nav|link|menu|button) (in|of|inside) <it> [should] [be|sit] (at|on) opposite (end|side)"
    - "(spread|space) ~ out"
  css: "?display: flex; justify-content: space-between"
  test: [push the children of .x to opposite ends, "b('.c').right == 600 && b('.c').left > 300"]
  scope: items

- id: spread.named
  say: ["{a:word} (on|at) [far] left [,] [and] [nav] {z:word} (on|at) [far] right (in|of|inside) <it>", "(logo|brand|title) (on|at|to) [far] left [,] [and] [nav] (link|menu|nav|button|action) (on|at|to) [far] right"]
  css: "display: flex; justify-content: space-between; ?align-items: center"
  test: [title on the left and date on the right in .x, "b('.c').right == 600 && b('.c').left > 300"]

- id: spread.evenly
  say:
    - "(evenly|equally) (space|spread|distribute) ~"
    - "(space|spread|distribute) ~ [out] (evenly|equally)"
    - "(equal|even) <space> between ~"
  implies: across full width row
  css: "?display: flex; justify-content: space-between"
  test: [space the items of .x evenly, "near(mid('.b')[0], 300) && b('.b').width < 100"]
  scope: items

- id: widths.equal
  say:
    - "(equal|same) (width|size) [column]"
    - "(equally|evenly) (wide|sized)"
    - "share (width|space|row) (equally|evenly)"
    - "[each] take [up] (third|half|quarter|equal (share|space|width))"
    - "(split|divide|share) (row|width|space) (equally|evenly)"
    - "(all|each) same width"
  css: "?display: flex; $item { flex: 1; min-width: 0 }"
  test: [the children of .x have equal widths, "b('.a').width == 200"]
  scope: items
  variants:
    - {holding: "^width: \\d+px", css: "$item { ?flex: none }"}
    - {on: table, css: "table-layout: fixed; ?width: 100%"}
    - {beside: "^grid-template-columns", css: "?display: grid"}

- id: heights.equal
  say: ["(equal|same) height"]
  css: "?display: flex; align-items: stretch"
  test: ["the children of .x in a row, same height", "s('align-items') == 'stretch'"]
  scope: items
  variants: [{beside: "^display: grid", css: "grid-auto-rows: 1fr"}]

- id: reverse
  say:
    - "reverse [order] [of] ~ [order]"
    - "in reverse [order]"
    - "(flip|swap|invert) order [of] ~"
  test: [".x in a row in reverse order", "b('.a').left > b('.b').left"]
  scope: items
  variants:
    - {beside: "^flex-direction: column", css: ""}
    - {over: "^flex-direction: column", css: "flex-direction: column-reverse"}
    - {over: "^display: flex", css: "flex-direction: row-reverse"}
    - {beside: "^display: flex", css: "flex-direction: row-reverse"}

- id: grow
  say:
    - "(take|fill|use|get) [up] (remaining|rest of|leftover|available) [space|width|room|height|row]"
    - "(take|fill|get) [up] (rest|(whatever|what) [space] be left)"
    - "(grow|stretch|expand) to fill [remaining|rest of|available] [space|row]"
    - "(take|fill|get|use) [up] (all|whatever) (space|width|room) [that be] left [over]"
    - "(grow|stretch|expand) to (fill|take) [up] (rest|remaining|leftover|available) [space|width|room|height|of row]"
    - "(flexible|fluid) width"
    - "(take|fill|use|get) [up] (spare|extra|free|empty) (space|width|room)"
  css: "$parent { ?display: flex } flex: 1; min-width: 0"
  test: [".c takes the remaining space", "b('.c').right == 600 && b('.c').left > 0"]

- id: shrink.off
  say:
    - "<stop> ~ [from] [be|get] (shrink|squeeze|squish) [<in_flex>] [when {w:word} be (long|wide)]"
    - "<stop> ~ [from] [be|get] (shrink|squeeze|squish) in flex {w:word}"
  css: "flex-shrink: 0"
  test: [".a must not shrink", "s('flex-shrink', '.a') == 0"]

- id: push
  say:
    - "(push|move|send) ~ [all way] [over] to [far] right [end|side|edge] [of (row|bar|{parent:target})]"
    - "(on|at) far right"
    - "(push|move|send|put|shove) ~ [all way] [over] (to|on|at) (far right|right (end|edge|hand side))"
    - "(sit|go|be) (on|at) far right"
  css: "$parent { ?display: flex } margin-left: auto"
  implies: other rest left stay flex
  test: [push .c to the far right of .x, "b('.c').right == 600 && b('.c').left > 300"]

- id: push.down
  say:
    - "(push ~ [down] to|[always] (sit|stay) at|always at) bottom of {parent:target}"
    - "(stick|sit|stay|push|pin) ~ (to|at) bottom of {parent:target} [,] (even (if|when)|however|no matter) [how] [short|long] (text|content) [above [it]] [be] [short|long|shorter]"
    - "push ~ (to|at) bottom of {parent:target}"
  implies: line align always different amount text height even short long description content
  css: "$parent { display: flex; flex-direction: column } margin-top: auto"
  test: [push .x to the bottom of .p, "b().bottom == 300"]

- id: order.first
  say:
    - "(come|appear|move|go) ~ first"
    - "(show|put) <it> first"
    - "move ~ to (start|front of row)"
  css: "order: -1"
  implies: html markup source order second dom visually
  test: [".c comes first", "s('order', '.c') == -1"]

- id: footer.down
  say:
    - "footer [to|should] (stick|stay|sit) (at|to) bottom [of <screen>] [even] [on short page|(when|if) (there be (little|not (much|enough)) content|(content|page) be short)]"
    - "sticky footer"
    - "(keep|push|stick) footer (at|to) bottom [of <screen>] [even] [(on short page|when (content|page) be short)]"
    - "footer & bottom & (short page|(page|content) be short|little content|not (much|enough) content|halfway|half way|sticky footer) & !(.footer|#footer|.site-footer)"
    - "footer & bottom & (even (when|if)|hardly any|regardless|no matter) & content & !(.footer|#footer|.site-footer|fixed)"
    - "footer & bottom & (short|little|halfway|half way|not (much|enough)|float) & !(.footer|#footer|.site-footer|border|margin)"
  implies: footer bottom short page content little enough much halfway half float screen window viewport stay sit stick push keep body header main contain child long longer below after scroll normal down middle hardly any up fix there
  css: "body { display: flex; flex-direction: column; min-height: 100vh; margin: 0 } footer { margin-top: auto }"
  cures: true
  test: [keep the footer at the bottom on short pages, "b().bottom == 600", "<footer class=x>a</footer>"]
  target: body
  scope: page

- id: float
  say:
    - "float ~ [to|on] {h:horizontal} [[,] (with|and) text (wrap|flow) around [it]]"
    - "float ~ (to|on) {h:horizontal} [side]"
  css: "float: $h"
  implies: wrap flow around text
  test: [float .x right, "b().right == 600 && b().left > 0"]

- id: clearfix
  say:
    - "(contain|wrap around|enclose) (float|floated child)"
    - "(collapse|zero height|no height) & (float|floated) & (parent|container|child|wrap)"
    - "clearfix & ?(float|floated) & ?collapse"
  css: "display: flow-root"
  implies: contain wrap around height child parent container zero
  cures: true
  test: [clearfix for .x, "b().height == 50", '<div class=x><div style="float: left; height: 50px">a</div></div>']

- id: column.fixed
  say: ["[always] [fixed] [at] {l:len} [wide] on left"]
  test: [".a is 100px on the left and .b takes the rest", "b('.a').width == 100 && b('.b').left == 100"]
  css: "$parent { ?display: flex } flex: 0 0 $l"

- id: row.end
  say:
    - "(align|push|move|put) (<kids>|button|link) [<of_it>] [over] (to|at|on) (right|end)"
    - "right align (<kids>|button)"
    - "[be] (push|align|move|line up) [over] to right & (=buttons|=items|=links|=children|=them) & !(last|text|first|left|only)"
  implies: two three both side end
  css: "?display: flex; justify-content: flex-end"
  scope: items
  test: [align the items of .x to the right, "b('.c').right == 600 && b('.a').left > 300"]

- id: row.bottom
  say:
    - "(align|line up) <kids> [<of_it>] (to|at|along) bottom"
    - "(stand|sit|line up|align) & (on|at|along|to) bottom [edge] & (side by side|row|next to other) & !(screen|window|page|card|fixed|border|margin|padding)"
  css: "?display: flex; align-items: flex-end"
  implies: different height like hold
  scope: items
  test: [align the items of .p to the bottom, "b().bottom == 300"]

- id: block.right
  say: ["(align|push|move) <it> to right (of|in) <holder>"]
  css: "?width: fit-content; margin-left: auto"
  test: [align .x to the right of its container, "b().right == 600 && b().left > 300"]

- id: order.last
  say: ["(come|appear|move|go|show) ~ last", "move ~ to end"]
  css: "order: 1"
  test: [".a comes last", "s('order', '.a') == 1"]

- id: row.baseline
  say: ["(align|line up) ^ (on|to|along|by|at) [text|same] baseline", "baseline (align|alignment)"]
  scope: items
  css: "?display: flex; align-items: baseline"
  test: [align .x on the baseline, "s('align-items') == 'baseline'"]

- id: row.top
  say: ["(align|line up) <kids> [<of_it>] (to|at|along) top", "<stop> <kids> [from] stretch"]
  css: "?display: flex; align-items: flex-start"
  test: [align the items of .p to the top, "b().height < 300 && s('display', '.p') == 'flex'"]

- id: row.centred
  say: ["center & +(last|incomplete|leftover) row & !(text|table|td|tr)"]
  scope: items
  css: "display: flex; flex-wrap: wrap; justify-content: center"
  test: [center the last row of .x, "s('justify-content') == 'center'"]

- id: row.zigzag
  say: ["(alternate|zigzag|zig zag|flip|swap) & (odd|every other|every second|even) & left & right & (image|photo|picture|img|side) & !(color|background|chat)"]
  implies: row one image photo picture text odd even other flex container
  css: "?display: flex; &:nth-child(even) { flex-direction: row-reverse }"
  test: ["alternate the .a rows so the photo is on the left in odd ones and on the right in even ones", "s('flex-direction', '.b') == 'row-reverse'", "<div><p class=a><p class='a b'></div>"]

- id: order.before
  say: ["(come|appear|go|show|sit|move|put) ~ (before|ahead of) {other:typed}"]
  implies: second html markup source order dom though visually
  css: "$parent { ?display: flex } order: -1"
  test: [.c should come before .a, "b('.c').left < b('.a').left"]

- id: order.above
  say: ["(come|appear|go|show|sit|move|put) ~ above {other:typed} & (html|markup|source|dom|order)"]
  implies: second after later though visually
  css: "$parent { display: flex; flex-direction: column } order: -1"
  test: [.c should come above .a without changing the markup, "b('.c').top < b('.a').top"]

- id: page.centred
  say: ["center & (middle of page|page [,] <both_ways>|<both_ways> (on|in) page) & (flexbox|flex|grid) & ?{subject:typed} & !(fixed|absolute)"]
  implies: horizontally vertically both way full height
  css: "body { display: flex; justify-content: center; align-items: center; min-height: 100vh; margin: 0 } ?max-width: 100%"
  target: body
  test: [center .x in the middle of the page with flexbox, "near(mid()[1], 300)", "<p class=x>a</p>"]

- id: icon.aligned
  say: ["(icon|svg|img|image) & (line up|align|center) & with (text|word|label) & ?{l:length} [of] [<space>] (between|gap) & !(left|right|top|bottom|baseline|column)"]
  implies: vertically middle icon svg between
  css: "display: inline-flex; align-items: center; gap: $l"
  defaults: {l: ""}
  test: ["line up the icon with the text in .x, 6px between", "s('align-items') == 'center'"]

- id: spread.typed
  say: ["{a:typed} [go|sit|be|stay] (on|at|to) [far] left & {z:typed} [go|sit|be|push] (on|at|to) [far] right & {subject:typed} & !(wide|column|dotted|leader|chat|bubble|message|rest|middle|fixed|float)"]
  implies: row line same one
  css: "display: flex; $z { margin-left: auto }"
  test: [".a on the left and .c on the right in .x", "b('.c').right == 600 && b('.c').left > 300"]

- id: row.thirds
  say: ["(on|at|to) [far] left & (in (middle|center)|centered) & (on|at|to) [far] right & (logo|title|brand|nav|menu|link|button|three) & !(wide|column|vertically|{l:length}|fixed|align)"]
  implies: logo title brand nav menu link button search three child item exactly row bar icon
  css: "display: grid; grid-template-columns: 1fr auto 1fr; ?align-items: center; & > :last-child { justify-self: end }"
  test: [".x: logo on the left, title in the middle, button on the right", "near(mid('.b')[0], 300) && b('.c').left > 500"]

- id: gap.off
  say: ["<no> <space> between [them|<kids>] ~"]
  scope: items
  variants: [{on: paragraph, css: "$item { margin-block: 0 }"}, {beside: "^display: (flex|grid)", css: "gap: 0"}]
  test: ["no gap between the paragraphs in .x", "n('margin-top', 'p') == 0", "<div class=x><p>a</p></div>"]
