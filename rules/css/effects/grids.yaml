# Grids and their items.

- id: grid
  say: ["grid [container|layout]"]
  css: "display: grid"
  test: [make .x a grid, "s('display') == 'grid'"]

- id: columns
  say:
    - "[grid (with|of)] [lay|arrange|split|divide] ~ [out] [in|into|as] {n:column_count} [equal|even|equally sized] [width|size] column [grid|layout] [of equal (width|size)]"
    - "{n:num} [<kids>|card] (per row|across|to row|in row)"
    - "{n:num} col"
    - "(in|into) row of {n:num}"
  implies: equal grid column width lay
  css: "?display: grid; grid-template-columns: repeat($n, 1fr)"
  variants:
    - {holding: "^width: \\d+px", css: "?display: grid; grid-template-columns: repeat($n, max-content)"}
    - {on: table, css: ""}
    - {over: "^display: grid", css: "grid-template-columns: repeat($n, 1fr)"}
    - {over: "^display: flex", css: "display: grid; grid-template-columns: repeat($n, 1fr)"}
    - {beside: "^display: (flex|block)", css: "display: grid; grid-template-columns: repeat($n, 1fr)"}
  test: [three equal columns for .x, "b('.b').left == 200 && b('.b').width == 200"]
  scope: items

- id: columns.fitting
  say:
    - "[responsive] grid [,|:|where|with] [column|card|item|tile] [be] <at_least> {l:len} [wide] [[,] and] [they] (fill|stretch to fill|share) (row|width|space)"
    - "[responsive] [grid] [that|with] [fit] as many [{l:len} [minimum|min|wide]] (column|card|item) as (fit|will fit|it can|possible|can fit) [[,] [each] (<at_least> {l:len} [wide]|{l:len} (minimum|min))]"
    - "(responsive|auto fit|auto fill) [card] (grid|column) [<of_it>] [,|:|with|where] [column|card|item] [be] [of] <at_least> {l:len} [wide] [column]"
    - "column [of|that be] <at_least> {l:len} [wide]"
    - "(as many|auto fit|responsive grid|how many) & <least_wide> & !(image|masonry)"
    - "grid & <least_wide> & (wrap|automatically|fit|media query|responsive|adapt|reflow)"
    - "(as many|auto fit) & <least_wide> & (instead of|rather than) [always|fixed] {old:num} [fixed] column"
    - "(as many|auto fit) & (column|card|tile|fit|row) & {l:length} & !(image|masonry|most|max|gap|apart|between)"
    - "(as many|auto fit|responsive grid) & <least_wide> & ?(instead of|rather than) [always|fixed] {old:num} [fixed] column"
    - "{how:filling} & <least_wide> & !(image|masonry)"
  implies: grid column card item tile fit many row stretch fill share grow expand equal equally evenly space leftover remaining responsive wrap width wide allow room automatically per line across next new onto screen container reflow adapt each there
  css: "display: grid; grid-template-columns: repeat($how, minmax($l, 1fr))"
  defaults: {how: auto-fit}
  test: [".x fits as many 250px columns as it can", "b('.a').width == 300"]
  scope: items

- id: columns.listed
  say: ["[{n:num}] column [of|:|,] {a:length} [,|and] {z:length} [[,] [and] {c:length}]"]
  css: "display: grid; grid-template-columns: $a $z $c"
  test: [".x has columns of 100px and 1fr", "b('.b').width == 500"]
  defaults: {c: ""}

- id: span.columns
  say:
    - "(span|take up|cover) {n:num} column"
    - "{n:num} column wide"
    - "(take|take up|span|cover) {n:num} of (them|those)"
  css: "grid-column: span $n"
  test: [".a spans 2 columns", "s('grid-column-start', '.a') == 'span 2'"]

- id: span.rows
  say:
    - "(span|take up|cover) {n:num} row"
    - "{n:num} row (tall|high)"
  css: "grid-row: span $n"
  test: [".a spans 2 rows", "s('grid-row-start', '.a') == 'span 2'"]

- id: span.both
  say:
    - "span {r:num} row and {c:num} column"
    - "span {c:num} column and {r:num} row"
    - "(span|take up|cover|occupy) {r:num} row (and|by) {c:num} column"
    - "(span|take up|cover|occupy) {c:num} column (and|by) {r:num} row"
  implies: grid item
  css: "grid-row: span $r; grid-column: span $c"
  test: [".a spans 2 rows and 3 columns", "s('grid-column-start', '.a') == 'span 3'"]

- id: span.all
  say:
    - "(span|stretch) [across] (all [{n:num}] column|every column|(whole|full|entire) (row|grid)|full width of grid)"
    - "(span|stretch) [across] both column [of grid]"
    - "span all of (them|those)"
  css: "grid-column: 1 / -1"
  test: [".a spans all columns", "s('grid-column-end', '.a') == -1"]

- id: columns.shares
  say:
    - "[two|2] column [<of_it>] [,|:] [left|first] [one] {a:fraction} [,] [and] [right|second] [one] {z:fraction}"
    - "{x:typed} {a:fraction} [,] and {y:typed} {z:fraction} & {subject:typed} & !(below|under|phone)"
  css: "display: grid; grid-template-columns: $a $z"
  implies: two column layout 2
  test: ["2 columns in .x, left one 1/3 and right one 2/3", "b('.b').width == 400"]

- id: columns.terms
  say: ["(dt|term|label) & (dd|definition|description|value) & (dl|{subject:terms_name}|definition list) & (column|grid|side by side|left|same (line|row)|next to|beside) & ?{w:length} wide & ?{l:length} [of] [<space>] (between|gap|apart)"]
  implies: two 2 column grid left right wide longest widest term label take rest fill remaining space pair row line dt dd value only
  css: "display: grid; grid-template-columns: $w 1fr; column-gap: $l; & dd { margin: 0 }"
  defaults: {w: max-content, l: 1rem}
  target: dl
  test: ["dl.x as two columns, dt left and dd right, 16px between", "b('dd').left == b('dt').right + 16", "<dl class=x><dt>a<dd>b</dl>"]

- id: columns.split
  say: ["{a:number} (/|:) {z:number} & (split|column|layout|two up|2 up) & !(ratio|aspect|video|image|third)"]
  implies: two column split layout side left right up
  css: "display: grid; grid-template-columns: $a$unit $z$unit"
  defaults: {unit: fr}
  test: ["a 60/40 split for .x", "b('.a').width == 360"]

- id: columns.flanked
  say: ["{a:length} & (three|3) column & (flexible|fluid|rest|remaining|fill|stretch) & (middle|center) & {z:length} & !(gap|apart|header|footer|below|under|between)"]
  implies: grid layout left right side sidebar fixed wide take space one outer
  css: "display: grid; grid-template-columns: $a 1fr $z"
  test: ["three columns for .x: 100px, a flexible middle, 150px", "b('.b').width == 350"]

- id: columns.leading
  say:
    - "(first|left) [column|one] [be] [fixed] [at] {l:length} [wide] & (column|grid) & (second|right|other) [column|one] [should] (take|fill|get|be) [up] (rest|remaining|flexible|fluid|whatever be left) & !(three|3|header|footer)"
    - "{l:length} [wide] [left] (sidebar|side column) & (rest|remaining|flexible|fluid|whatever be left) & (grid|column|layout) & !(right|three|3|header|footer|{s:side_part})"
    - "[grid with] [fixed] {l:len} [wide] sidebar [on left] [,] and (rest|remaining space) for (content|main) [content|area]"
  implies: two 2 column grid layout space width main content left take fill fixed
  css: "display: grid; grid-template-columns: $l 1fr"
  test: [".x is a grid, the first column 200px and the second takes the rest", "b('.b').width == 400"]

- id: columns.trailing
  say: ["{l:length} [wide] (sidebar|side column|column) on right & (rest|remaining|flexible|fluid|whatever be left|fill) & !(three|3|header|footer|{s:side_part})"]
  implies: two 2 column grid layout space width main content left take fixed
  css: "display: grid; grid-template-columns: 1fr $l"
  test: [".x has a 200px sidebar on the right, content fills the rest", "b('.a').width == 400"]

- id: grid.sized
  say:
    - "{c:num} (x|by) {r:num} (grid|board)"
    - "grid of {c:num} (x|by) {r:num}"
    - "{c:num} column (and|by|x) {r:num} row [grid]"
  css: "display: grid; grid-template-columns: repeat($c, 1fr); grid-template-rows: repeat($r, 1fr)"
  test: [make .x a 3x3 grid, "b('.b').left == 200"]

- id: span.double
  say: ["twice as (wide and twice as (tall|high)|big) & grid", "(span|take up|cover) 2 (x|by) 2 [cell|block]"]
  implies: other rest than
  css: "$parent { ?display: grid } grid-column: span 2; grid-row: span 2"
  test: [".a spans 2x2 cells", "s('grid-row-start', '.a') == 'span 2'"]

- id: grid.start
  say: ["(start|begin) (in|at|on) (column {n:num}|{n:ordinal} column)"]
  css: "grid-column-start: $n"
  test: [.a starts in column 3, "s('grid-column-start', '.a') == 3"]

- id: grid.layered
  say: ["(on top of (other|one another)|overlap|layer|stack) & (same|one|single) [grid] cell"]
  implies: child grid
  scope: items
  css: "display: grid; $item { grid-area: 1 / 1 }"
  test: [stack the children of .x in the same grid cell, "b('.a').top == b('.b').top"]

- id: subgrid
  say: ["subgrid & (line up|align) & ?{n:num} (row|part)"]
  implies: across title heading blurb description price button footer card regardless length row text
  css: "display: grid; grid-template-rows: subgrid; grid-row: span $n"
  defaults: {n: "3"}
  test: [use subgrid so the rows of .x line up, "s('grid-row-start') == 'span 3'"]

- id: grid.downward
  say: ["{n:num} =rows & (top to bottom|downwards|down) & (next column|column by column|then across|first)"]
  implies: fill flow move next column grid
  css: "display: grid; grid-template-rows: repeat($n, auto); grid-auto-flow: column"
  test: [".x as 2 rows that fill top to bottom first", "b('.c').top == b('.a').top"]

- id: grid.squares
  say: ["({n:num} (x|by) {r:num}|{n:num} (column|across|wide)) & of {l:length} (=squares|=cells|=tiles)", "({n:num} (x|by) {r:num}|{n:num} (column|across|wide)) & (square|cell|tile) [be] {l:length} [square] & grid"]
  implies: grid board each
  css: "display: grid; grid-template-columns: repeat($n, $l); grid-auto-rows: $l"
  test: [".x is an 8x8 grid of 50px squares", "b('.b').left == 50 && b('.b').height == 50"]
