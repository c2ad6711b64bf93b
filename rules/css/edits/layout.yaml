# Edits that get the same layout by other means, or move it.

- id: margins.gap
  say:
    - "gap & margin & (instead|replace|swap|rather|switch|convert|insted) & !{l:length}"
    - "{l:length} between & (instead of|rather than) [use] margin"
  implies: flex flexbox last child reset hack rule drop remove rid space same item card
  operation: margins_to_gap
  test: [use gap instead of the margins, ".a { display: flex; } .a li { margin-right: 4px; }", ".a { display: flex; gap: 4px; }"]

- id: mobile.first
  say: ["mobile first & ?min width [media] [query] & ?max width [media] [query]"]
  implies: rewrite convert flip width query media breakpoint same result screen
  operation: mobile_first
  test: [make this mobile first, ".a { top: 2px; } @media (max-width: 9px) { .a { top: 1px; } }", ".a { top: 1px; } @media (min-width: 10px) { .a { top: 2px; } }"]

- id: corner.move
  say: ["(move|put|switch|sit|go|pin) & (to|in|at) <corner> & ?(from|instead of) {x:vertical} {y:horizontal} [corner] & ?(still|same|keep) {l:length} & !(of {parent:typed})"]
  implies: same distance offset edge corner screen
  operation: move_to_corner
  test: [move it to the bottom left, ".a { top: 1px; right: 2px; }", ".a { bottom: 1px; left: 2px; }"]

- id: corner.centre
  say: ["(move|put|switch|sit|go|pin) & (to|in|at) {v:vertical} (center|middle) & ?(from|instead of) {x:vertical} {y:horizontal} [corner] & ?(still|same|keep) {l:length}"]
  implies: same distance offset edge corner screen
  operation: move_to_corner
  test: [move it to the top centre, ".a { bottom: 1px; right: 2px; }", ".a { top: 1px; left: 50%; transform: translateX(-50%); }"]

- id: side.mirror
  say:
    - "(slide|come|open|enter) ~ [in|out] from {h:horizontal} [hand] [side|edge] & (instead|rather|other side|change|switch) & ?(instead of|rather than|not) [from] {x:horizontal}"
    - "(show|appear|open|sit|go|put|move) ~ {h:anchored} & (instead|rather|not) & ?(above|below) & !{l:length}"
    - "(move|put|switch|pin|stick|fix) ~ (to|on|in|at) {h:edge} [hand] [corner|side|edge] [of <screen>] [instead [of [on|at] {x:edge}]]"
    - "(flip|mirror|open|dock) ~ (to|on|from) {h:horizontal} [hand] [side|edge] & ?(instead of|rather than|not|from) [on] {x:horizontal} & !(corner|top|bottom|text|align|rtl|dir)"
  operation: mirror
  implies: element tooltip menu
  test: [have it come in from the right instead, ".a { left: 0; transform: translateX(-100%); }", ".a { right: 0; transform: translateX(100%); }"]

- id: offsets.transform
  say: ["(transform|translate|translatex|translatey) & (instead of|rather than|not) [animate|transition] (left|right|top|bottom) & !(center|any height)"]
  implies: animate transition slide move same distance timing property
  operation: offsets_to_transform
  test:
    - animate transform rather than left
    - ".a { left: -9px; transition: left 1s; } .a.on { left: 0; }"
    - ".a { left: 0; transform: translateX(-9px); transition: transform 1s; } .a.on { transform: translateX(0); }"

- id: position.sticky
  say: ["sticky & (switch|change|instead|convert|swap|rather) & ?(instead of|rather than|from) [position] [:] =fixed & !(padding|margin|{l:length})"]
  implies: position
  operation: rewrite
  rewrites: {'position: fixed': 'position: sticky'}
  test: [switch it from fixed to sticky, ".a { position: fixed; top: 0; }", ".a { position: sticky; top: 0; }"]

- id: stripes.step
  say:
    - "(stripe|shade|highlight|color) & every {n:ordinal} (row|item|one) & instead"
    - "{first:num} , {second:num} , {third:num} [, {fourth:num}] & instead"
  operation: change_step
  implies: every other one highlight step row item
  test: [stripe every third row instead, "tr:nth-child(even) { color: red; }", "tr:nth-child(3n) { color: red; }"]

- id: selector.except
  say:
    - "(skip|exclude|ignore|leave out|not apply to|not affect|not match|not target|except) [for] {not:excluded}+"
    - "apply to [every|all] {w:word} except {not:excluded}+"
    - "(not|never) (apply|trigger|show|work|happen) & =disabled & ?hover & !{c:hue}"
    - "(no|skip|disable) hover & =disabled & !{c:hue}"
  implies: apply rule selector one hover button effect style when if from
  operation: exclude
  defaults: {not: ":disabled"}
  test: [this should skip checkboxes, "input { top: 0; }", 'input:not([type="checkbox"]) { top: 0; }']

- id: selector.is
  say: ["(shorten|simplify|rewrite|condense|use|with|collapse) & (:is|:is \\( \\))"]
  implies: shorten simplify selector list
  operation: group_with_is
  test: ["shorten the selector with :is()", ".a h1 b, .a h2 b { top: 0; }", ".a :is(h1, h2) b { top: 0; }"]

- id: gradient.stop
  say:
    - "(add|put|insert) [third color|color|stop] [,|of] {c:hue} [color] [stop] [as (stop|color stop|third color)] (in middle|halfway|between them|in between|at 50 percent)"
    - "{c:hue} & (middle|third|halfway) (stop|color) & !(replace|change|remove)"
  operation: rewrite
  rewrites: {'(.*linear-gradient\(.*), ([^,()]+\))': '\1, $c, \2'}
  implies: gradient
  test: [add white in the middle, ".a { background: linear-gradient(red, blue); }", ".a { background: linear-gradient(red, white, blue); }"]

- id: opacity.background
  say: ["background & (see through|transparent|translucent|opacity|opaque|faded) & (text|content|child) & (solid|opaque|readable|not|fully|fade) & ?({alpha:percent} [opaque|opacity]|{alpha:clearness} (transparent|see through)) & !(hover|image)"]
  implies: same text content solid opaque fully semi see through transparent opacity fade affect stay rgba color
  operation: set_alpha
  test: ["only the background should be see-through, the text solid", ".a { background: #000; opacity: 0.7; }", ".a { background: rgba(0, 0, 0, 0.7); }"]

- id: stripes.parity
  say:
    - "{parity} [numbered] (row|item|one) & instead & (stripe|shade|highlight|color|background) & ?of {other:parity} [row|item|one]"
    - "{parity} [numbered] (row|item|one) & (stripe|striping|shade|highlight|zebra) & !{c:hue}"
  operation: change_step
  implies: zebra stripe
  test: [stripe the odd rows instead, "tr:nth-child(even) { color: red; }", "tr:nth-child(odd) { color: red; }"]

- id: centre.modern
  say:
    - "center & {how:arranger} & (lose|instead|rather|without|replace|drop|remove|no|rid) & (absolute|transform|translate)"
    - "center & (without|no|instead of|rather than|lose|drop) [use] (absolute [position]|position [:] absolute|transform) & !(flex|flexbox|grid)"
  implies: parent absolute position transform translate hack trick
  operation: centre_by_parent
  defaults: {how: flex}
  test:
    - center it with grid instead of absolute positioning
    - ".a .b { position: absolute; top: 50%; left: 50%; transform: translate(-50%, -50%); }\n.a { height: 9px; }"
    - ".a { height: 9px; display: grid; justify-content: center; align-items: center; }"

- id: layout.grid
  say:
    - "grid & (float|flex|flexbox) & (instead|rather|convert|replace|switch|rewrite|same layout|redo|swap) & ?(in|inside|within|parent be|container be) {parent:typed} & !(to flex|to flexbox|with flex|with flexbox|use flex|use flexbox|center|{l:length}|as many)"
    - "(convert|switch|change|rewrite|redo|turn) <this> (to|with|into|as) [css] grid & ?same {n:num} column & !(center|{l:length}|as many)"
  implies: same layout column clearfix clear drop remove rid width equal two three four 2 3 4
  operation: to_grid
  test: [use grid instead of floats, ".a { top: 0; } .a p { float: left; width: 50%; }", ".a { top: 0; display: grid; grid-template-columns: repeat(2, 1fr); }"]

- id: columns.swapped
  say: ["(sidebar|side panel|aside|side column) & (swap|flip|move|switch|put|instead) & (to|on) {h:horizontal} & ?(instead of|rather than|not) [on] <horizontal> & !({l:length}|under|below|drawer|slide)"]
  implies: instead side flip swap panel
  operation: swap_columns
  test: [move the sidebar to the right, ".a { grid-template-columns: 9px 1fr; grid-template-areas: 'b c'; }", ".a { grid-template-columns: 1fr 9px; grid-template-areas: 'c b'; }"]

- id: track.set
  say: ["{n:track_place} (=column|track) [<is>] {size:track} [wide]", "(sidebar|side column) [<is>] {size:track} [wide]"]
  operation: set_track
  test: [make the second column 300px, ".a { grid-template-columns: 1fr 9px; }", ".a { grid-template-columns: 1fr 300px; }"]

- id: track.add
  say: ["add [{n:ordinal}|another|extra] =column [,|of] {size:track} [wide] [(on|at|to) (right|end)]", "add [{n:ordinal}|another|extra] {size:track} [wide] =column [(on|at|to) (right|end)]"]
  operation: add_track
  test: ["add a third column, 100px wide", ".a { grid-template-columns: 1fr 9px; }", ".a { grid-template-columns: 1fr 9px 100px; }"]

- id: track.equal
  say: ["=columns [should] [be] (equal|same width) [width]"]
  operation: equal_tracks
  test: [make the columns equal, ".a { grid-template-columns: 1fr 9px; }", ".a { grid-template-columns: repeat(2, 1fr); }"]
