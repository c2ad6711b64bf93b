# Any property by its name. The specification's grammar decides which values bind to it.

- id: property.set
  say:
    - "{property} [<of_it>] [<is>] {value:atoms}"
    - "{property} [<is>] {value:len} <all_round>"
    - "[<soft>] {property} \\( {value:atoms} \\)"
    - "{property:properties} [<of_it>] [<is>] {value:atoms}"
    - "{property} [<of_it>] (up to|down to|should be about|should be|to be|back to) {value:atoms}"
  css: "$property: $value"
  test: [set the z-index of .x to 5, "s('z-index') == 5"]

- id: property.before
  say:
    - "{value:atoms} [of] {property:named_after} [<all_round>]"
    - "{value:atoms} [of] {property:properties}"
    - "{value:atoms} [of] (inner|internal) {property:named_after}"
  css: "$property: $value"
  test: [give .x 3px word spacing, "s('word-spacing') == '3px'"]

- id: property.important
  say: ["{property} [<of_it>] [<is>] {value:atoms} [with] [!] important"]
  css: "$property: $value !important"
  test: [".x color: red !important", "s('color') == red", '<p class=x style="color: blue">a</p>']

- id: property.none
  say:
    - "<no> [default|browser] (blue|black) {property:removable}"
    - "<no> {property:removable} (after|under|below|on) <it>"
    - "<no> [default|any] {property:removable}"
    - "<no> [default|any] {property:removables}"
  css: "$property: none"
  test: [remove the border from .x, "n('border-top-width') == 0", "<button class=x>a</button>"]

- id: variable.set
  say:
    - "[define|declare|create] [variable|custom property] {name:variable} [variable|custom property] [<is>|as|with value|for] {v:atoms} [on :root|in :root|on root|globally]"
    - "{name:variable} \\( {v:atoms} \\)"
  css: "$name: $v"
  test: ["define --brand as #f00 on :root", "s('--brand') == '#f00'"]
  target: ":root"
  scope: page

- id: variable.heading
  say: ["(variable|custom property) [for [brand|theme] color] [on :root|in :root] [:|,] {a:definition} [[,] [and] {b:definition}] [[,] [and] {c:definition}] [[,] [and] {d:definition}]"]
  implies: by override
  css: ":root { $a; $b; $c; $d }"
  test: ["variables for brand colours: primary #f00 and accent #00f", "s('--accent') == '#00f'"]
  defaults: {b: "", c: "", d: ""}
  target: ":root"
  scope: page

- id: variable.use
  say:
    - "use (it|them|that) (as|for) {property} [<of_it>]"
    - "use {v:var} (as|for) {property} [<of_it>]"
    - "{property} (from|come from|use|be take from) {v:var}"
    - "take {property} from {v:var}"
    - "{property} [<of_it>] [should] (come from|be|use|follow|be driven by|be set by) {v:var}"
    - "and [for|as] {property} (of|on) <it>"
  css: "$property: $v"
  defaults: {v: $latest}
  test: ["use --ink as the color of .x", "s('color') == red", '<p class=x style="--ink: red">a</p>']
