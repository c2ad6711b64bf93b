# Edits inside values. Each test is an ask, a sheet, and the sheet that results.

- id: units
  say:
    - "[<rewrite>] [<this>|{only:family_of}+] [from] [{from:unit} [value|unit|size]] (to|into|with|for|in|use|->) {to:unit} [unit] [(instead of|rather than) {from:unit}] [<only_these>] [<base_size>] [<leaving>] [<base_size>]"
    - "<rewrite> {to:unit} [unit] [(instead of|rather than|not) {from:unit}] [<only_these>] [<base_size>] [<leaving>] [<base_size>]"
    - "<rewrite> {from:unit} {only:family_of}+ to {to:unit} [<base_size>] [<leaving>]"
    - "(to|into|in|use|with) {to:unit} & (convert|change|switch|turn|rewrite|use|replace) & ?<leaving> & ?<base_size> & ?{from:unit} & !(only|just|font|padding|margin|width|{l:length} to)"
    - "(need|want|use|in|to) {to:unit} & (these|this|they|everything|value) be [all] [in] {from:unit} & ?<base_size> & ?<leaving>"
    - "{from:unit} (->|to) {to:unit} & ?<base_size> & ?<leaving> & ?<only_these> & !(only|just)"
  implies: unit assume base root size value font same
  operation: convert_units
  test: [convert px to rem but leave the border alone, ".a { margin: 8px 0; border: 1px solid; }", ".a { margin: 0.5rem 0; border: 1px solid; }"]

- id: units.zero
  say:
    - "<remove> (unit|px) (from|on|after) (zero|0) [value]"
    - "and unit (from|on|after) (zero|0) [value]"
  operation: drop_zero_units
  test: [drop the units from zero values, ".a { margin: 0px 4px; }", ".a { margin: 0 4px; }"]

- id: colours.notation
  say:
    - "<rewrite> [<this>|color] [from] [{from:notation}] [color] (to|into|with|as|in) {to:notation}"
    - "use {to:notation} [(instead of|rather than) {from:notation}] [for color]"
    - "(convert|change|switch|turn|rewrite|write|use|replace) & (to|into|as|in|with) {to:notation} & ?{from:notation}"
  implies: color value notation format equivalent code
  operation: convert_colours
  test: [convert the colours to hex, ".a { color: rgb(255, 0, 0); }", ".a { color: #ff0000; }"]

- id: colours.short
  say: ["shorten hex [color|code]", "(short|3 digit|three digit|shorthand) hex [color|code]"]
  operation: shorten_hex
  test: [shorten the hex codes, ".a { color: #ffcc00; }", ".a { color: #fc0; }"]

- id: colours.alpha
  say:
    - "{only:shaded} [<of_it>] [be] ({alpha:share} (opaque|opacity)|{alpha:clearness} (transparent|see through)) [[,] (but not|without affect|not) (text|content)]"
    - "{only:shaded} ^ ({alpha:percent} (opaque|opacity)|{alpha:clearness} (transparent|see through))"
  operation: set_alpha
  implies: text solid opaque stay content
  test: ["make the background 60% opaque", ".a { background: #000; }", ".a { background: rgba(0, 0, 0, 0.6); }"]

- id: colours.shade
  say: ["[{only:shaded}] [<of_it>] [get|go] [<slightly>|{share}] {way} ~ [{only:shaded}] [<slightly>|by {share}]"]
  operation: shade
  test: [darker on hover, ".a { background: #0a0a0a; }", ".a { background: #0a0a0a; } .a:hover { background: #080808; }"]

- id: value.replace
  say:
    - "(bump|increase|decrease|reduce|raise|lower|take) {only:family_of} [<of_it>] [up|down] from {old:sole_value} to {new:sole_value}"
    - "(change|replace|swap|switch|turn|update) [(instance|use|occurrence) of] {old:sole_value} [color|value] [<of_it>] (to|with|for|into|->) {new:sole_value}"
    - "use {new:sole_value} (instead of|rather than) {old:sole_value}"
    - "{only:family_of} [<of_it>] from {old:sole_value} to {new:sole_value}"
    - "{old:sole_value} -> {new:sole_value}"
    - "{only:family_of} [<of_it>] [be] {new:sole_value} (instead of|rather than) {old:sole_value}"
    - "{new:sole_value} (instead of|rather than) {old:sole_value}"
    - "{new:length} (instead of|rather than) {old:length} & (column|track)"
  implies: sidebar first second left right wide
  operation: replace_value
  test: [change the purple to teal, ".a { color: #6a1b9a; border: 1px solid #6A1B9A; }", ".a { color: teal; border: 1px solid teal; }"]

- id: amount.step
  say:
    - "{sign} {only:family_of}+ [<of_it>] by {by:length}"
    - "{only:family_of}+ [<of_it>] {by:length} {sign:sign_after}"
    - "{by:length} {sign:sign_after} {only:family_of}"
    - "(scale|make) {only:family_of}+ [<of_it>] {sign:sign_way} by {by:length}"
    - "{only:family_of}+ [<of_it>] {sign:sign_way} by {by:length}"
    - "add {by:length} to {only:family_of}+ [<of_it>]"
    - "{by:length} {sign:sign_after} {only:family_of} [<all_round>]"
  operation: rescale
  test: [increase the padding by 4px, ".a { padding: 4px 8px; }", ".a { padding: 8px 12px; }"]

- id: amount.multiple
  say:
    - "{by:multiple} {only:family_of}+ [<of_it>]"
    - "{only:family_of}+ [<of_it>] {by:multiple_after}"
    - "scale {only:family_of}+ [<of_it>] by {by:num}"
  operation: rescale
  test: [double the padding, ".a { padding: 4px 8px; }", ".a { padding: 8px 16px; }"]

- id: variables.extract
  say:
    - "<extract> [out] <extracted> [out] [up] (into|to|in|as|with) <variable_named> [<on_root>] [and use it [everywhere]]"
    - "(use|create|make|add|introduce) <variable_named> [<on_root>] (for|instead of|in place of) <extracted> [and use it [everywhere]]"
    - "make <extracted> <variable_named> [<on_root>]"
    - "<variable_word> & (<extract>|use|create|introduce) & {name:variable} & ?{old:length} & ?{repeated} & !(dark|fallback|inline|rename|override|and {n:variable}|{name:variable} [<is>] {c:hue})"
    - "(<extract>) (it|that|them) [out] (into|to|in) <variable_named> & ?{old:hue}"
    - "<variable_word> & (<extract>|use|create|introduce) & (color|repeated|hex) & ?{name:variable} & ?({old:hue}|{old:length}) & ?{repeated} & !(dark|fallback|inline|rename|override|and {n:variable}|radius|padding|spacing|font|size)"
    - "<variable_word> & {old:sole_value} & (<extract>|use|create|introduce) & [called|named|call it] {name:variable} & !(dark|fallback|rename|override|and {n:variable})"
    - "<variable_word> & (<extract>|use|create|introduce) & {name:variable}+ & color & !(dark|fallback|rename|override|{k:hue})"
  implies: color repeated duplicate hex root :root call name place time hard code everywhere change once one single reference define declare spacing value three two same used times variable custom property
  operation: extract_variables
  test: [pull the repeated colour into a --brand variable, "a { color: #c00; } b { color: #c00; }", ":root { --brand: #c00; } a { color: var(--brand); } b { color: var(--brand); }"]

- id: variables.inline
  say: ["inline (<variable_word>|{name:variable} [<variable_word>])", "replace <variable_word> with [actual|plain|literal] value"]
  operation: inline_variables
  test: [inline the variables, ":root { --a: red; } b { color: var(--a); }", "b { color: red; }"]

- id: variables.fallback
  say: ["(fallback|fall back|default) & (<variable_word>|{name:variable}|fallback) & {values:sole_value}+ & !font"]
  implies: value color case undefined define set missing both not
  operation: add_fallbacks
  test: [add a fallback of red, ".a { color: var(--b); }", ".a { color: var(--b, red); }"]

- id: leading.unitless
  say: ["unitless & line height"]
  implies: same work equivalent convert number
  operation: unitless_leading
  test: [make the line height unitless, ".a { font-size: 10px; line-height: 15px; }", ".a { font-size: 10px; line-height: 1.5; }"]

- id: colours.alpha_changed
  say:
    - "{alpha:percent} [opaque|opacity] (instead of|rather than) {old:percent}"
    - "(alpha|transparency) to {alpha:share}"
    - "(lighter|darker) [,|:] [say|about] {alpha:percent} [opaque|opacity]"
  implies: overlay background darker opacity
  operation: rewrite
  rewrites: {'(background.*rgba\(.*, ?)0?\.\d+\)': '\g<1>$alpha)'}
  test: [make it 80% instead of 50%, ".a { background: rgba(0, 0, 0, 0.5); }", ".a { background: rgba(0, 0, 0, 0.8); }"]

- id: variables.use
  say: ["use (=the [existing] <variable_word>|{name:variable} [<variable_word>]) [(for|in|on) {only:family_of}+] (too|as well|everywhere|instead) [of [hard coded|hardcoded] (hex|color|value)]"]
  operation: use_variables
  test: [use the variable for the border too, ":root { --a: red; } b { border: 1px solid red; }", ":root { --a: red; } b { border: 1px solid var(--a); }"]

- id: value.copy
  say: ["same {only:property} (for|on) {goal:target} as {source:target}", "{goal:target} [should] (match|use|have) {source:target} 's {only:property}", "give {goal:target} same {only:property} as {source:target}"]
  operation: copy_value
  test: [use the same padding for .b as .a, ".a { padding: 1px; } .b { padding: 2px; }", ".a { padding: 1px; } .b { padding: 1px; }"]

- id: size.multiple
  say: ["(make|be) ~ {by:multiple_size}", "{by:multiple} size"]
  operation: rescale
  defaults: {only: "width, height"}
  test: [make it twice as big, ".a { width: 4px; height: 4px; }", ".a { width: 8px; height: 8px; }"]
