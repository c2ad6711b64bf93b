# Edits of whole declarations.

- id: shorthand
  say:
    - "(<merge>|shorten) [{n:num}] {only:family_of}+ (into|to) one"
    - "[<rewrite>|<merge>] [<this>|longhand [property]] [to|into|with|using|use|as] [one|single] shorthand [property|syntax|form|notation|declaration] [<only_these>] [where possible]"
    - "(<rewrite>|<merge>|shorten) [{n:num}] {only:family_of}+ [longhand] [down] (to|into|with|using|use|as|in|on) ([one|single] shorthand [property|declaration|line]|(one|single) [<family_of>] (line|declaration|property))"
    - "{only:family_of}+ shorthand"
    - "(<merge>|shorten) [{n:num}] {only:family_of}+"
    - "(<merge>|shorten|rewrite) [<this>] (into|to|as) (one|single) {only:family_of} [shorthand]"
    - "shorthand & (<merge>|shorten|use|convert|replace|rewrite|write|condense) & ?{only:family_of}+ & !(expand|longhand|split|separate|individual|instead of shorthand)"
    - "(use|with|to|into) {only:shorthand_name} [shorthand] & !({l:length}|{c:hue}|shadow|expand)"
  implies: one single four three line shorter same possible longhand here
  operation: to_shorthands
  test: [use shorthand for the margin, ".a { margin-top: 1px; margin-left: 2px; margin-right: 2px; margin-bottom: 1px; }", ".a { margin: 1px 2px; }"]

- id: longhand
  say:
    - "(expand|split|break|<rewrite>) [out|up] [<this>|{only:family_of}+] [shorthand] [out] (to|into|as|in|with) [{n:num}] (longhand [property]|(separate|individual) [longhand] (property|declaration|side|line))"
    - "expand [{only:family_of}+] shorthand"
    - "use longhand [property] [<only_these>]"
    - "(longhand|separate|individual) & (expand|split|break|write out) & ?{only:family_of}+"
  implies: shorthand four side
  operation: to_longhands
  test: [expand the padding shorthand, ".a { padding: 1px 2px; }", ".a { padding-top: 1px; padding-right: 2px; padding-bottom: 1px; padding-left: 2px; }"]

- id: declaration.remove
  say: ["<remove> [fixed|hard coded] {only:deletable}+ [<of_it>]", "<remove> {only:property} (declaration|line|property) [<of_it>]"]
  operation: remove_declarations
  test: [remove the fixed height, ".a { height: 4px; color: red; }", ".a { color: red; }"]

- id: declaration.comment
  say: ["comment out {only:family_of}+ [<of_it>]"]
  operation: comment_out
  test: [comment out the height, ".a { height: 4px; }", ".a { /* height: 4px; */ }"]

- id: declaration.rename
  say:
    - "use {to:property} (instead of|rather than) {only:property}"
    - "(change|replace|swap|switch|turn) {only:property} [<of_it>] (to|with|for|into) {to:property}"
    - "make {only:property} {to:property} instead"
    - "(change|replace|swap|switch|turn) (fixed|hard coded) {only:property} (to|with|for|into) {to:property}"
  implies: shrink phone mobile small screen
  operation: rename_property
  test: [use min-height instead of height, ".a { height: 4px; }", ".a { min-height: 4px; }"]

- id: declaration.swap
  say:
    - "(swap|switch|flip|invert) {a:colour_role} (and|with) {b:colour_role} [<of_it>]"
    - "(invert|reverse|swap|flip) color"
  operation: swap_values
  defaults: {a: color, b: background-color}
  test: [swap the text and background colours, ".a { color: red; background: blue; }", ".a { color: blue; background: red; }"]

- id: important.add
  say:
    - "add [!] important to ({only:family_of}+|everything|declaration|property) [<of_it>]"
    - "(make|mark) {only:family_of}+ [<of_it>] [as] [!] important"
  operation: add_important
  test: ["add !important to the colour", ".a { color: red; top: 0; }", ".a { color: red !important; top: 0; }"]

- id: important.remove
  say: ["<remove> [!] (important|importants) [flag] [from {only:family_of}+]"]
  implies: flag
  operation: remove_important
  test: ["remove every !important", ".a { color: red !important; }", ".a { color: red; }"]

- id: comments.remove
  say: ["<remove> comment"]
  operation: remove_comments
  test: [strip the comments, ".a { color: red; /* x */ }", ".a { color: red; }"]

- id: prefixes.remove
  say: ["<remove> [old|unnecessary|outdated|unneeded] [vendor|browser|webkit] prefix [property|line|version]"]
  implies: current modern old standard unprefixed need anymore not
  operation: remove_prefixes
  test: [remove the vendor prefixes, ".a { -moz-opacity: 1; opacity: 1; }", ".a { opacity: 1; }"]

- id: prefixes.add
  say: ["add [vendor|webkit|-webkit-|safari] prefix [for safari]"]
  operation: add_prefixes
  test: [add the webkit prefix, ".a { user-select: none; }", ".a { -webkit-user-select: none; user-select: none; }"]

- id: overridden.remove
  say: ["<remove> (duplicate|overridden|repeated) (declaration|property|line)"]
  operation: remove_overridden
  test: [remove the duplicate properties, ".a { top: 0; top: 1px; }", ".a { top: 1px; }"]

- id: declarations.sort
  say:
    - "<sort> [property|declaration|<this>] [<of_it>] (alphabetically|in alphabetical order|a to z)"
    - "alphabetize [property|declaration]"
    - "(alphabetical [order]|alphabetically|alphabetize|a to z) & !(selector|rule|class)"
  operation: sort_declarations
  implies: sort order put
  test: [sort the properties alphabetically, ".a { top: 0; color: red; }", ".a { color: red; top: 0; }"]

- id: logical
  say:
    - "[<rewrite>] [<this>|left (and|/) right [property]|physical property] [to|with] logical (property|equivalent|one) [for rtl]"
    - "logical & (property|one|equivalent|version)"
    - "(rtl|right to left|arabic|hebrew) & (flip|mirror|work|support|switch sides|other side) [to right] & ?dir = {q:quoted} & !(animation|gradient|text align)"
  implies: change switch convert rewrite swap replace left right physical rtl mirror flip direction arabic hebrew equivalent bar indent border padding margin side under version
  operation: logical
  test: [switch to logical properties, ".a { margin-left: 1px; text-align: left; }", ".a { margin-inline-start: 1px; text-align: start; }"]

- id: corners.only
  say:
    - "(only round|round only|round just) {v:vertical} [two] corner [<of_it>]"
    - "[keep] (round|rounding|radius) [only] on [only] {v:vertical} [two] [corner] [only]"
    - "only {v:vertical} [two] corner [should] [be] round"
  operation: keep_corners
  test: [only round the top corners, ".a { border-radius: 4px; }", ".a { border-radius: 4px 4px 0 0; }"]
