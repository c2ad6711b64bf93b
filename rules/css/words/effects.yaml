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
definition:
  "--$n: $v": ["{n:word} [color] [<is>] ({v:hue}|{v:length})"]
  "$n: $v": ["{n:variable} [<is>] ({v:hue}|{v:length})"]
heading:
  to right: ["[from] left to right", horizontal, horizontally, to right]
  to left: ["[from] right to left"]
  to bottom: ["[from] top to bottom", vertical, vertically, downwards, top down]
  to top: ["[from] bottom to top", upwards]
  to bottom right: [diagonal, diagonally, "[from] top left to bottom right"]
  "$a": ["[at] {a:angle} [angle]"]
stop_list:
  "$a, $b": ["[from] {a:hue} (to|into) {b:hue}", "(of|between) {a:hue} and {b:hue}"]
  "$a, $b, $c": ["[from] {a:hue} (to|through|via) {b:hue} to {c:hue}"]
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
  square: ["square (bullet|marker) [point]"]
  circle: ["(hollow|circle) (bullet|marker) [point]"]
dots: [ellipsis, ellipses, "...", '"..."', '"…"', "[three] =dots"]
if_long: [
  "[only] (when|if|as) (needed|necessary)", "[only] (when|if|once) [it|text|content|there] [be|get] (too (long|wide|tall|big|much)|longer|taller|overflow|do not fit|more) [content|than that]",
  "(past|beyond|after) that", "for (overflow|rest)", "(instead of|rather than) (wrap|overflow|grow)"
]
spill: ["(overflow|spill|stick out|poke out|run off|break out) [out|outside|over|past] [of] [<holder>]"]
distort: [squash, squish, stretch, distort, distortion, warp]
scrolling: ["[even] (while|when|as|on) [<someone>|page] scroll [down|past it] [page]"]
at_most: [at most, "(max|maximum) [of]", up to, no more than, never more than]
at_least: [at least, "(min|minimum) [width] [of]", no less than]
spacing_kind: {margin: [margin], padding: [padding]}
beyond: {top: [above], bottom: [below, under]}
axes: [
  "{y:len} [on] (top (and|/) bottom|vertical|vertically) [,] [and] {x:len} [on] (left (and|/) right|side|horizontal|horizontally)",
  "{x:len} [on] (left (and|/) right|side|horizontal|horizontally) [,] [and] {y:len} [on] (top (and|/) bottom|vertical|vertically)"
]
read_aloud: ["screen reader [can|should] still (read|announce|see) [it]", "[keep it] [still] (readable|available|accessible|read|visible) (by|to|for) screen reader", "not (from|for) screen reader"]
display_kind: {inline-block: [inline block], block: [=block], inline: [=inline], inline-flex: [inline flex]}
both_ways: ["[both] (horizontally (and|/) vertically|vertically (and|/) horizontally)", "[in|on] both (way|direction|axis)", perfectly]
both_directions: ["[,] [both] (on way in and [on way] out|in and out|both way|in both direction)", "[,] (instead of|rather than) (snap|jump|instantly|be instant)"]
column_count: {"$n": ["{n:num}"], "1": [single]}
corner: ["{v:vertical} {h:horizontal} [hand] [corner]"]
inset: ["[with] {l:len} [in|away|gap|offset|margin] [from [both] (edge|side|corner)]"]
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
cursor_kind: {pointer: [pointer, hand, pointing hand], not-allowed: [not allowed, forbidden], grab: [grab], move: [move], wait: [wait, busy], help: [help, question mark], crosshair: [crosshair], text: [text], zoom-in: [zoom in], default: [default, normal, arrow]}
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
