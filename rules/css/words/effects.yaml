# Word classes that the phrases of effects share.

named_after:
  "!trailing": ["{p:property}"]
removable:
  border: [border, divider, separator]
  "border-$e": ["{e:edge} border", "border {e:edge}"]
  outline: ["[focus] outline", focus ring]
  box-shadow: ["[box|drop] shadow"]
  text-shadow: [text shadow]
  background: ["background [color]"]
  background-image: [background image]
  text-decoration: [text decoration]
  transition: [transition]
  transform: [transform]
  filter: [filter]
  float: [float]
  max-width: [max width]
  appearance: [appearance]
removables:
  "$a, $b": ["{a:removable} (and|or|,) {b:removable}"]
  "$a, $b, $c": ["{a:removable} , {b:removable} [,] (and|or) {c:removable}"]
definition:
  "--$n: $v": ["{n:word} [color] [<is>] ({v:hue}|{v:length})"]
  "$n: $v": ["{n:variable} [<is>] ({v:hue}|{v:length})", "{n:variable} \\( ({v:hue}|{v:length}) \\)"]
heading:
  to right: ["[from] left to right", horizontal, horizontally, to right]
  to left: ["[from] right to left"]
  to bottom: ["[from] top to bottom", vertical, vertically, downwards, top down]
  to top: ["[from] bottom to top", upwards]
  to bottom right: [diagonal, diagonally, "[from] top left to bottom right"]
  "$a": ["[at] {a:angle} [angle]"]
stop_list:
  "$a, $b": ["{a:hue} (->|through to) {b:hue}", "[from] {a:hue} (to|into) {b:hue}", "(of|between) {a:hue} and {b:hue}"]
  "$a, $b, $c": ["(of|between|through) {a:hue} , {b:hue} [,] and {c:hue}", "[from] {a:hue} (to|through|via) {b:hue} to {c:hue}"]
stops: ["{stops:stop_list}"]
familiar:
  "$f": ["{f:generic}", "{f:known_family}"]
fallbacks:
  ", $f": ["{f:familiar}+"]
underline_style: {wavy: [wavy, squiggly], dotted: [dotted], dashed: [dashed], double: [double]}
numbering:
  lower-roman: ["(lowercase|lower case|lower|small) roman [numeral]"]
  upper-roman: ["[uppercase|upper case|upper|capital] roman numeral"]
  lower-alpha: ["(lowercase|lower case) letter (as marker|instead of number|numbering)", letter instead of number]
  upper-alpha: ["(uppercase|upper case|capital) letter (as marker|instead of number|numbering)"]
  square: ["square (bullet|marker) [point]"]
  circle: ["(hollow|circle) (bullet|marker) [point]"]
dots: [ellipsis, ellipses, "...", '"..."', '"…"', "[three] =dots"]
if_long: [
  "[only] (when|if|as) (needed|necessary)", "[only] (when|if|once) [it|they|text|content|there] [be|get] (too (long|wide|tall|big|much)|longer|taller|overflow|do not fit|more) [content|than that]",
  "(past|beyond|after) that", "for (overflow|rest)", "(instead of|rather than) (wrap|overflow|grow)"
]
spill: ["(overflow|spill|stick out|poke out|run off|break out) [out|outside|over|past] [of] [<holder>]"]
distort: [squash, squish, stretch, distort, distortion, warp]
scrolling: ["[even] (while|when|as|on) [<someone>|page] scroll [down|past it] [page]"]
at_most: [at most, "(max|maximum) [of]", up to, no more than, never more than]
at_least: [at least, "(min|minimum) [width] [of]", no less than]
spacing_kind: {margin: [margin], padding: [padding]}
beyond: {top: [above], bottom: [below, under, underneath, beneath], top bottom: [above and below]}
axes: [
  "{y:len} [on] (top (and|/) bottom|vertical|vertically) [,] [and] {x:len} [on|at] (left (and|/) right|side|horizontal|horizontally)",
  "{x:len} [on|at] (left (and|/) right|side|horizontal|horizontally) [,] [and] {y:len} [on] (top (and|/) bottom|vertical|vertically)"
]
read_aloud: ["screen reader [can|should] still (read|announce|see) [it]", "[keep it] [still] (readable|available|accessible|read|visible) (by|to|for) screen reader", "not (from|for) screen reader"]
display_kind: {flex: ["as =flex"], grid: ["as =grid"], inline-block: [inline block], block: [=block], inline: [=inline], inline-flex: [inline flex]}
both_ways: ["horizontal and vertical", "both (horizontal|vertical) and (vertical|horizontal)", "[both] (horizontally (and|/) vertically|vertically (and|/) horizontally)", "[in|on] both (way|direction|axis)", perfectly]
both_directions: ["[,] [both] (on way in and [on way] out|in and out|both way|in both direction)", "[,] (instead of|rather than) (snap|jump|instantly|be instant)"]
column_count: {"$n": ["{n:num}"], "1": [single]}
corner: ["{v:vertical} {h:horizontal} [hand] [corner]"]
inset: ["{l:len} from [both] <vertical> and <horizontal> [edge|side]", "{l:len} (from|off) (each|both|either) (edge|side)", "[with] {l:len} [in|away|gap|offset|margin] [from [both] (edge|side|corner)]"]
offset_from: ["{l:len} [in|away] (from|off) [each|both|either] [edge|side|corner]", "{l:len} from [both] <vertical> and <horizontal> [edge|side]", "(inset|offset) [by|of] {l:len}", "{l:len} (inset|offset|in)"]
position_kind: {absolute: [absolute, absolutely], relative: [relative, relatively], fixed: [=fixed]}
upside_down: {180deg: [upside down]}
animated:
  "$p": ["{p:animatable}"]
  background-color: ["background [color]"]
  "color, background-color": [color change]
  box-shadow: ["[box] shadow"]
  all: ["(all|every) property", everything]
animatable: {color: ["[text] color"], opacity: [opacity], transform: [transform], width: [width], height: [height], border-color: ["border [color]"], filter: [filter], max-height: [max height]}
on_load: ["(on|at) [page] load", "when (page|it) [first] (load|appear)"]
offscreen: {"translateX(-100%)": [left], "translateX(100%)": [right], "translateY(-100%)": [top, above], "translateY(100%)": [bottom, below]}
cursor_kind: {pointer: [pointer, hand, pointing hand], not-allowed: [not allowed, forbidden], grab: [=grab], grabbing: [=grabbing], zoom-out: [zoom out], progress: [progress], col-resize: [col resize], copy: [copy], move: [move], wait: [wait, busy], help: [help, question mark], crosshair: [crosshair], text: [text], zoom-in: [zoom in], default: [default, normal, arrow]}
axis: {vertical: [vertical, vertically, up and down], horizontal: [horizontal, horizontally]}
clickable: {pointer: [clickable]}
fraction:
  "${n}fr": ["{n:number} / {d:number}"]
  1fr: [one third, a third, one quarter, a quarter]
  2fr: [two thirds]
  3fr: [three quarters]
pointing: {"polygon(0 0, 100% 0, 50% 100%)": [down], "polygon(50% 0, 100% 100%, 0 100%)": [up], "polygon(0 0, 100% 50%, 0 100%)": [right], "polygon(100% 0, 100% 100%, 0 50%)": [left]}
foot: {bottom: [bottom]}
in_flex: ["(in|inside) [flex|flexbox] (row|container|layout)"]
shadow_hue: {"$c": ["(in|color) {c:hue}"]}
zoom: {"$n": ["{n:number} (x|=times)", "to {n:num}"], "!growth": ["by {n:number} percent"], "!fraction": ["to {n:number} percent"]}
overlap: {"$l": ["by {l:length}", "{l:length} (over|overlap|onto)"]}
action: {"!action": ["{s:typed}"]}
submenu: {"!submenu": ["{s:typed}"]}
inner_face: {"!inner": ["{s:typed}"]}
number_input: {"!numeric": ["{s:typed}"]}
dialog_name: {"!dialog": ["{s:typed}"]}
terms_name: {"!terms": ["{s:typed}"]}
repeats: {"1": [once], "2": [twice], "$n": ["{n:num} =times"]}
nested_numbers: ['[,] (1.2|"1.2"|"1.2 ") [, (2.1|1.2.1|"2.1")]']
select_name: {"!select": ["{s:typed}"]}
textarea_name: {"!textarea": ["{s:typed}"]}
narrow: ["(under|below|less than|narrower than) {w:length}", "(at|up to) {w:length} (and|or) (below|under|less)"]
progress_name: {"!progress": ["{s:typed}"]}
table_name: {"!table": ["{s:typed}"]}
polygon:
  "polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%)": [hexagon, hexagonal]
  "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)": ["diamond shape", "(into|as) diamond", rhombus]
  "polygon(30% 0, 70% 0, 100% 30%, 100% 70%, 70% 100%, 30% 100%, 0 70%, 0 30%)": [octagon]
video_name: {"!video": ["{s:typed}"]}
filling: {auto-fill: [auto fill]}
side_tag: {nav: [nav], aside: [aside]}
sign_glyph: {"$g": ["{g:glyph}"], "−": ["−", "-", "minus [sign]"]}

# Pieces of scattered phrases.
least_wide: ["[each] {l:length} or (wider|more)", "(min|minimum) [column|card] [width|size] [of] {l:length}", "{l:length} (minimum|min)", "(none|not|never|no) (narrower|smaller) than {l:length}", "(<at_least>|(no|never|not) [be|get] (narrower|smaller|less) than) {l:length} [wide]", "{l:length} [wide] (minimum|min) [width]"]
lower_bound: ["(no|not|never) (smaller|less|lower) than {a:length}", "(below|under|(smaller|less) than|at least|(min|minimum) [of]) {a:length}", "(never|not|no) [go|be|get|drop] (below|under|(smaller|less) than) {a:length}", "{a:length} (min|minimum)"]
upper_bound: ["[or|nor] (above|over|(bigger|larger|more) than|at most|(max|maximum) [of]) {z:length}", "(never|not|no) [go|be|get] (above|over|(bigger|larger|more) than) {z:length}", "{z:length} (max|maximum)"]
viewport_height: {"${n}vh": ["{n:number} vh"]}
viewport_length: {"${n}vw": ["{n:number} vw"]}
tint:
  "rgb(255 255 255 / $n%)": ["white (at|with) {n:number} percent [opacity]", "{n:number} percent [opaque] white"]
  "rgb(0 0 0 / $n%)": ["black (at|with) {n:number} percent [opacity]", "{n:number} percent [opaque] black"]
first_number: {"!numbered": ["{q:quoted}", "{w:word} 1", "01"]}
next_number: ["{x:quoted}", "[{w:word}] (2|3|02|03) [:]"]
next_numbers: ["[,] [and|then] <next_number> [[,] [and|then] <next_number>]"]
ring_top: ["{top:hue} (top|arc|segment) [edge|border|part|segment|side]", "top [edge|border|part|segment|side] [<is>|in] {top:hue}"]
ring_line: ["{w:length} [thick] [solid] {ring:hue} ring", "{w:length} [thick] [solid] [{ring:hue}] (border|track|stroke)", "{w:length} thick", "border [<is>] {w:length} [solid] [{ring:hue}]"]
data_name: {"!dashed": ["<dashed>"]}
wide: ["{w:length} (wide|across)", "(width|base) [<is>] {w:length}"]
tall: ["{h:length} (tall|high)", "height [<is>] {h:length}"]
measures: ["{w:length} [wide] (by|x) {h:length} [tall|high]", "{w:pixels} (by|x) {h:pixels} [px]", "{w:length} wide [,|and] {h:length} (tall|high)"]
shadow_x: ["{x:len} (across|horizontal|horizontally|[to] right|x) [offset]", "(x|horizontal) [offset] [<is>] {x:len}"]
shadow_y: ["[offset] {y:len} (down|below|vertical|vertically|y) [offset]", "(y|vertical) [offset] [<is>] {y:len}"]
shadow_blur: ["{r:length} [of] blur [radius]", "blur [radius] [<is>|by] {r:length}"]
shade: {"$c": ["{c:tint}", "{c:hue}"]}
side_part: {"!side": ["{s:typed}"]}
main_part: {"!main": ["{s:typed}"]}
quoted_family: {'"$q"': ["{q:quoted}"]}
