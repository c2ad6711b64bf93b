# Values. A class's value is a template over its own slots; `!name` is worked out by compose/css/meaning.py.

variable:
  "!variable": ["{name:flag}"]
var:
  "var($v)": ["{v:variable} [variable|custom property|color]"]
num:
  "!count": ["{n:number}"]
len:
  "$l": ["[exactly|about|around] {l:length}", "{l:call}"]
  "${n}ch": ["[about|around] {n:number} character"]
  "0": [zero, "0"]
  "var($v)": ["{v:variable} [variable]"]
time:
  "${n}s": ["{n:number} (s|second)"]
  "${n}ms": ["{n:number} (ms|millisecond)"]
  "0.5s": ["half [a] second"]
  "1s": ["once a second", "turn a second", "every second", "per second", a second]
angle:
  "${n}deg": ["{n:number} (deg|degree|°)"]
  "180deg": [upside down, half turn]
  "90deg": [quarter turn]
share:
  "!fraction": ["{n:number} percent"]
  "$n": ["{n:num}"]
  "0.5": [half]
clearness:
  "!remainder": ["{n:number} percent"]
  "0.5": [half, semi, partly, partially]
  "0.8": [slightly, bit, little]
factor:
  "$n": ["{n:number} (x|=times)", "{n:num}"]
  "!fraction": ["to {n:number} percent"]
  "2": ["(double|twice) [size]"]
growth:
  "!growth": ["{n:number} percent"]
proportion:
  "$a / $b": ["{a:number} (:|/|by|x|to) {b:number}"]
  "16 / 9": [widescreen]
hue:
  "$c": ["[plain|solid|pure|bright] {c:colour}", "{named:colour} [out] \\( {c:colour} \\)", "[brand|club|accent|theme] color (\\( {c:colour} \\)|, {c:colour})"]
  "var($v)": ["{v:variable} [variable]"]
  "#f2f2f2": ["(pale|very light|faint|soft|subtle) gray", off white]
  "#333": [dark gray, charcoal, very dark gray]
  "#ffbf00": [amber]
  "#fffdd0": [cream]
  "#ffd6d6": ["(light|pale) red"]
  "#e6d9f7": ["(light|pale) purple"]
  "#ffe0b2": ["(light|pale) orange"]
  "#4b0082": [dark purple]
  lightblue: [pale blue, baby blue]
  lightyellow: [pale yellow]
  navy: [navy blue]
  darkblue: [darker blue, deep blue]
  darkgreen: [darker green]
  darkred: [darker red]
  currentColor: ["current [text] color", currentcolor]
  "rgb(0 0 0 / $n%)": ["{n:number} percent [opaque|opacity] black", "black (at|with) {n:number} percent [opacity|alpha]"]
  "rgb(255 255 255 / $n%)": ["{n:number} percent [opaque|opacity] white", "white (at|with) {n:number} percent [opacity|alpha]"]
  "rgb(0 0 0 / 50%)": ["<seethrough> (black|dark)"]
  "rgb(255 255 255 / 50%)": ["<seethrough> white"]
seethrough: ["(semi|half) transparent", translucent, see through, semitransparent]
file:
  "!file": ["{name:path}", "{name:url}", "{name:quoted}"]
glyph:
  "$t": ["{t:quoted}"]
  "*": [asterisk, "*", "asterisk \\( * \\)"]
  "★": [star]
  "/": [slash, "/"]
  "|": [pipe, '\|', vertical bar]
  "→": ["[right] arrow", "->"]
  "✓": [tick, check mark, checkmark, "✓"]
  "•": [bullet, dot, "•"]
  "·": [middle dot, "·"]
  ",": [comma]
  ":": [colon]
  "–": [dash]
  "›": [chevron, "›"]
  ">": [">"]
  "»": ["»"]
  "↗": ["↗"]
  "$": [dollar sign, "$"]
  "€": ["€", euro sign]
  "£": ["£", pound sign]
  "%": [percent sign]
  "+": ["+", plus sign]
  "#": ["#"]
family:
  "$g": ["{g:generic}"]
  "$k": ["{k:known_family}"]
  "!family": ["{name:label}"]
generic:
  monospace: [monospace, monospaced, mono, fixed width font]
  sans-serif: [sans serif]
  serif: [serif]
  system-ui: ["system [ui]"]
  cursive: [cursive, handwriting]
known_family:
  Arial: [arial]
  Georgia: [georgia]
  Helvetica: [helvetica]
  Verdana: [verdana]
  Roboto: [roboto]
  Tahoma: [tahoma]
  Consolas: [consolas]
  Inter: [inter]
  '"Times New Roman"': [times new roman]
  '"Courier New"': [courier new]
  '"Open Sans"': [open sans]
  '"Comic Sans MS"': ["comic sans [ms]"]
easing:
  "$e": ["{e:curve} [easing|timing|curve]"]
curve: {ease: [=ease], ease-in: [ease in], ease-out: [ease out], ease-in-out: ["ease in [and] out"], linear: [linear, "(constant|steady) speed"]}

side:
  top: [top, above, upper, on top]
  bottom: [bottom, below, under, underneath, beneath, lower]
  left: ["left [hand]"]
  right: ["right [hand]"]
  top bottom: ["top (and|/) bottom", vertical, vertically, above and below]
  left right: ["left (and|/) right", right and left, horizontal, horizontally, "[both|either] side"]
edge: {top: [top], bottom: [bottom], left: [left], right: [right]}
vertical: {top: [top, upper], bottom: [bottom, lower]}
horizontal: {left: [left], right: [right]}
at_side: ["[only] [on|at|to|along|down] {side} [side|edge] [only]"]
all_round: ["all (round|around)", "on [all] [four] =sides", around, everywhere]
line_style: {solid: [solid], dashed: [dashed], dotted: [dotted], double: [double]}
line_width: {"$l": ["{l:len} [thick|wide]"], 1px: [thin, hairline], 4px: [thick]}
stroke_part: ["{width:line_width}", "{style:line_style}", "[in] {colour:hue}"]
stroke: ["<stroke_part> [<stroke_part>] [<stroke_part>]"]

# Every property and keyword of the reference data is added to these two.
property:
  background-color: [bg, "(bg|background) color"]
  color: ["(text|font) color"]
  font-size: [text size]
  border-radius: ["[corner] radius", rounded corner, rounding]
  line-height: [line spacing]
  letter-spacing: [tracking]
  box-shadow: ["[drop] shadow"]
  max-width: [maximum width]
  min-width: [minimum width]
  max-height: [maximum height]
  min-height: [minimum height]
  z-index: [zindex]
  font-weight: [weight]
  border-width: [border thickness]
  "margin-$e": ["{e:edge} margin"]
  "padding-$e": ["{e:edge} padding"]
  "border-$e": ["{e:edge} border"]
keyword: {inherit: [inherit], initial: [initial], unset: [unset], auto: [auto], none: [none]}
atom:
  "$a": ["{a:len}", "{a:hue}", "{a:num}", "{a:time}", "{a:angle}", "{a:keyword}"]
  '"$q"': ["{q:quoted}"]
  "/": ["/"]
atoms:
  "!sequence": ["{a:atom} [{b:atom}] [{c:atom}] [{d:atom}] [{e:atom}]"]
lengths:
  "!sequence": ["{a:len} [{b:len}] [{c:len}] [{d:len}]"]

is: [of, to, ":", "=", at, "[should|must] be [set to]", set to, "<should> (become|go to|change to)", become]
no: [no, without, "<remove>", "(turn|switch) off", disable, kill, "not (have|want|show) [any]", lose, zero out, "take (off|away)", reset]
stop: [stop, prevent, "(do|should|must|can|will) not [ever] [let|allow]", never, not, without, no, disable, avoid]
slightly: [slightly, bit, little, little bit, touch, subtly, gently, somewhat, tad]
soft: [soft, subtle, light, slight, small, gentle, faint, nice, little]
pin: [pin, fix, stick, position, place, put, anchor, attach, dock, keep, sit, float, lock, glue, stay]
screen: [screen, viewport, "[browser] window", page, browser]
holder: [container, parent, "parent (element|container|div)", box, wrapper, div]
space: [space, spacing, gap, room, gutter, breathing room]
kids: [item, child, element, content, everything, child element, direct child, thing, stuff, "whatever be"]
forever: ["in [infinite|endless] loop", "over and over", "all time", "again and again", forever, infinitely, infinite, endlessly, continuously, non stop, "(on|in) loop", looping, constantly, repeatedly]
timing_part: ["[,] [over|in|for|take|last|with|of|at|once|once every] {time} [per (turn|rotation|cycle|loop|revolution|spin)|long|duration]", "[,] [with|at] {easing}"]
timing: ["<timing_part> [<timing_part>]"]
pixels:
  "${n}px": ["{n:number}"]
