# Word classes for edits of an existing sheet.

this: [this, it, these, them, everything, "(this|these|my|the) (css|code|rule|stylesheet|style|value)"]
rewrite: [convert, change, switch, turn, rewrite, refactor, make, use, express, write, move, replace, swap, update, put]
family_of:
  "$p": ["{p:property} [value|declaration|property|line]"]
  "margin, padding, gap": [spacing]
  background: ["background [color]"]
only_these: ["(for|on|in|of) [only] {only:family_of}+ [only]", "[,] (only|just) [for|on] {only:family_of}+"]
leaving: ["[,] [but|and] (leave|keep) [{w:length}] {except:family_of}+ [alone|as (is|it be|they be)|(in|as) <unit>|unchanged|untouched]", "[,] (except|but not|apart from|other than) [for] [{w:length}] {except:family_of}+", "[,] [but] {except:family_of}+ [should|can] (stay|remain) [(in|as) <unit>]"]
shorthand_name: {inset: [=inset]}
anchored: {top: [below, under, underneath, downwards], bottom: [above, upwards]}
sign_way: {"+": [up, bigger, larger], "-": [down, smaller]}
sole_tag: {"$s": ["{s:typed}", "{s:tag}"]}
track: {"$t": ["{t:length}"], auto: [auto], 1fr: [flexible]}
underlining: {text-decoration: [underline]}
track_place: {"$n": ["{n:ordinal}"], "1": [left], "-1": [last, right], "2": [middle]}
multiple_size: {"2": ["twice as (big|large)"], "0.5": ["half as (big|large)"]}
unit: {px: [px, pixel], rem: [rem, rems], em: [em, ems], pt: [pt, point]}
base_size: [
  "[,|.] [\\(] (root|base) [font] [size] be ({base:length}|{base:num}) [\\)]", "[,|.] [\\(] (assume|with|use|at) {base:length} [\\)]", "[,|.] [\\(] [assume|with|use|at|based on] {base:length} (base|root) [font] [size] [\\)]", "[,|.] [\\(] [assume|with|use] (base|root) [font] [size] [<is>] ({base:length}|{base:num}) [\\)]",
  "[,|.] [\\(] [assume|with] 1 rem (=|be) {base:length} [\\)]", "[,] [\\(] {base:length} = 1 rem [\\)]"
]
notation: {"!notation": ["{s:call}", "{s:colour}"], hex: ["hex [code|value|color]", hexadecimal], rgb: ["rgb [value|color]", "rgb \\( \\)", rgba], hsl: ["hsl [value|color]"], name: [named color, color name]}
variable_word: ["[css] (variable|custom property|var|vars)"]
extract: [pull, extract, move, put, turn, make, store, convert, replace, factor, hoist, define, refactor]
repeated: {"yes": [repeated, duplicate, shared, common, same, repeating]}
extracted: [
  "[{repeated}] [hard coded|hardcoded] [hex] (color|value)", "[{repeated}] [hard coded|hardcoded] [color] ({old:hue}|{old:length}) [color|value]", "[{repeated}] {what:property}+ [value]", "{old:sole_value}+"
]
variable_named: ["[<variable_word>] [called|named] {name:variable}+ [<variable_word>]", "[single|one] <variable_word> [[,] (called|named|call it)] [{name:variable}]", "{name:variable} [<variable_word>]"]
on_root: ["[define|declare] (on|in|at|under) (:root|root|top)"]
any_name: {"$n": ["{n:typed}", "{n:variable}", "{n:name}", "{n:quoted}"]}
sole_value: {"$v": ["{v:hue}", "{v:length}", "{v:time}", "{v:known_family}"]}
sign: {"+": [increase, raise, "bump [up]", grow, enlarge], "-": [decrease, reduce, lower, shrink, cut]}
sign_after: {"+": [bigger, larger, more, wider, thicker, taller, longer], "-": [smaller, less, narrower, thinner, shorter]}
multiple: {"2": [double], "3": [triple], "0.5": [halve, half]}
multiple_after: {"2": ["twice as (big|large|wide|thick|long|slow|tall)"], "0.5": ["half as (big|large|wide|long|thick)", twice as fast, in half]}
way: {darker: [darker, darken], lighter: [lighter, lighten, brighter, brighten]}
shaded: {background: ["background [color]"], color: ["text [color]"]}
other_state: {":focus": ["[when] focus"], ":focus-visible": [keyboard focus, focus visible], ":active": [active, "[when] pressed"]}
pseudo_word: {":hover": [hover, ":hover"], ":focus": [focus, ":focus"], ":active": [":active"], ":visited": [visited]}
restriction:
  "$c": ["{c:condition}"]
  "@media (hover: hover)": ["(on|for) device (that|which) [can] [really] [support] hover"]
colour_role: {color: ["(text|foreground) [color]"], background-color: ["background [color]"], width: [width], height: [height]}
merge: [merge, combine, collapse, consolidate, condense, group]
new_name: {"$n": ["{n:typed}", "{n:variable}"]}
hover_devices: {"@media (hover: hover)": ["(on|for) device (that|which) [can] [really] [support] hover"]}
deletable:
  "!deletable": ["{p:property}"]
pace: {"0.5": [twice as fast, double speed], "2": [twice as slow, half as fast, half speed]}
excluded:
  '[type="checkbox"]': [checkbox, check box]
  '[type="radio"]': ["radio [button]"]
  '[type="submit"]': ["submit [button]"]
  ":disabled": ["=disabled [one|button|input]"]
  ":first-child": ["first row", "first (one|item|child)"]
  ":last-child": ["last row", "last (one|item|child)"]
  "$s": ["[one|those|element|link|button|anything] (with|that have) {s:class_name}"]
focus_kind: {":focus-visible": [focus visible, ":focus-visible", "keyboard (focus|user)"], ":focus": [focus, ":focus"]}
parity: {odd: [odd], even: [even]}
arranger: {flex: [flex, flexbox], grid: [grid]}
