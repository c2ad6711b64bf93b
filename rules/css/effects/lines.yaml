# Aligning, indenting, wrapping and cutting lines of text.

- id: lines.double
  say: ["double (spaced|spacing|line spacing)"]
  css: "line-height: 2"
  test: [".x double spaced", "n('line-height') == 32"]

- id: lines.roomy
  say: ["(more|extra) <space> between line", "(comfortable|generous|roomy|readable) line (height|spacing)"]
  css: "line-height: 1.6"
  test: [more space between the lines of .x, "n('line-height') > 24"]

- id: align.centre
  say: ["center [align] text", "text [<of_it>] [should] [be] center", "center (align|aligned)", "align ~ [to|in] center"]
  css: "text-align: center"
  variants:
    - {beside: "^border-radius: 50%", css: "display: flex; justify-content: center; align-items: center; text-align: center"}
  test: [give .x centred text, "s('text-align') == 'center'"]

- id: align.side
  say:
    - "{h:horizontal} (align|justify) [text]"
    - "align [text] [<of_it>|<it>] [to|on] {h:horizontal}"
    - "text [<of_it>] [align] (on|to) {h:horizontal}"
    - "flush {h:horizontal}"
    - "{h:horizontal} align ~ [text|number]"
    - "line ~ up on {h:horizontal}"
  css: "text-align: $h"
  test: [right align .x, "s('text-align') == 'right'"]
  variants:
    - {on: action, css: "$parent { ?display: flex; justify-content: $h }"}
    - {beside: "^flex-direction: column", css: "align-items: $h"}
    - {on: media, css: ""}
    - {beside: "^display: flex", css: "justify-content: $h"}

- id: align.justify
  say: ["[fully] justify [text]"]
  css: "text-align: justify"
  test: [justify the text in .x, "s('text-align') == 'justify'"]

- id: align.cell
  say: ["align ~ [to|at] {v:vertical}", "{v:vertical} align"]
  test: [align td to the top, "s('vertical-align') == 'top'", "<table><td class=x>a</table>"]
  variants: [{on: cell, css: "vertical-align: $v"}, {beside: "^display: (flex|grid)", css: "align-items: $v"}]

- id: indent
  say:
    - "{l:len} [first line] indent [on first line]"
    - "first line [<of_it>] [be] indent [by|of] {l:len}"
    - "=indent [first line of] ~ [by] {l:len}"
    - "=indents [first line of] ~ [by] {l:len}"
  css: "text-indent: $l"
  variants:
    - {on: definition, css: "margin-left: $l"}
    - {on: list, css: "padding-left: $l"}
  test: [indent the first line of .x by 2em, "n('text-indent') == 32"]

- id: nowrap
  say:
    - "[keep|stay|force] ~ (on|to) (one|single|1) line"
    - "<stop> [text] [<of_it>|<it>] [from] (wrap|line break|break) [(onto|to|over) (second|next|new|multiple|two) line]"
    - "(single|one) line"
    - "nowrap"
    - "(never|not) wrap"
    - "all on one line"
  css: "white-space: nowrap"
  variants:
    - {on: several, css: "$parent { display: flex }"}
    - {on: list, css: "display: flex; ?list-style: none; ?padding-left: 0"}
    - {beside: "^display: flex", css: "flex-wrap: nowrap"}
    - {on: children, css: "$parent { display: flex } flex-shrink: 0; white-space: nowrap"}
  test: [keep .x on one line, "s('white-space') == 'nowrap'"]

- id: ellipsis
  say:
    - "(truncate|cut|clip|shorten|end|chop) [off] [long|overflowing] [text] [<of_it>|<it>] [off] (with|in|using) <dots> [<if_long>]"
    - "[show] <dots> [at end] [<if_long>]"
    - "truncate [long] [text] [<if_long>]"
    - "(truncate|cut off|ellipsis|cut) & <dots> & (longer than|wider than|after|beyond|past|at|over|exceed) {l:length} & !=lines"
    - "end (in|with) <dots>"
    - "(cut|chop|trim) ~ off [with <dots>]"
    - "(cut|chop|trim|truncate) ~ [off] (after|at|to) (one|1|single) line [with <dots>]"
  implies: long overflow wrap cut end fit truncate second title name
  css: "white-space: nowrap; overflow: hidden; text-overflow: ellipsis; max-width: $l"
  defaults: {l: ""}
  variants: [{beside: "line-clamp", css: "overflow: hidden"}, {on: inline, css: "?display: inline-block; max-width: $l; ?max-width: 100%; white-space: nowrap; overflow: hidden; text-overflow: ellipsis"}]
  test: [truncate .x with an ellipsis, "s('text-overflow') == 'ellipsis' && s('overflow-x') == 'hidden'"]

- id: clamp
  say:
    - "(limit|clamp|truncate|cut|restrict|cap) [off] [text] [<of_it>|<it>] [off] (to|at|after) [at most|max] {n:num} =lines [of text] [max]"
    - "[show] (only|at most|max|no more than) [first] {n:num} =lines [of text]"
    - "{n:num} (=lines max|line clamp)"
    - "(allow|show) [up to] {n:num} =lines [before it (cut off|truncate|be cut off)]"
    - "show [only] first {n:num} =lines [of text] [<of_it>] [only]"
    - "{n:num} =lines & (clamp|truncate|ellipsis|cut|limit|<dots>|at most|max|only) & !(height|cap|space|apart|gradient)"
  implies: long longer overflow cut rest hide hidden after ellipsis dots truncate show end max
  css: "display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: $n; overflow: hidden"
  variants: [{on: unstyled, css: "display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: $n; overflow: hidden"}, {beside: "^white-space: nowrap", css: "white-space: normal; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: $n; overflow: hidden"}]
  test: [limit .x to 2 lines, "b().height == 40", '<p class=x style="width: 9px; line-height: 20px">a b c d</p>']

- id: break.words
  say:
    - "[very] long [unbroken] (word|url|link|string|text) [(and|or) (word|url|link)] [<of_it>] [should|to] (wrap|break) [onto next line] [(rather than|instead of) <spill>]"
    - "(break|wrap) [very] long (word|url|link|string) [(and|or) (word|url)] [<of_it>] [(rather than|instead of) <spill>]"
    - "<stop> long (word|url|link) [<of_it>] [from] <spill>"
    - "(long|url|link) & (word|url|link|string) & (stick out|overflow|spill|run out|break out|poke out) & !(ellipsis|truncate|scroll|dots)"
    - "long (word|url|link|string) & (break|wrap)"
    - "long & (address|email|name|string|text) & break & (overflow|stick out|spill) & !(ellipsis|truncate|line break|scroll)"
    - "(long|unbroken) & (word|url|link|string|address|email|hash|token|id|name|doi|filename) & (break|wrap) & !(ellipsis|truncate|line break|scroll|<dots>|not wrap|never wrap|no wrap|stop|flex)"
    - "long (word|url|link) [<of_it>] [should] (wrap|break) [,] [but] <if_long>"
  implies: long word url link string break wrap stick overflow spill run poke box container bubble ordinary normal space line next paste unbroken needed middle really email address name web burst onto out
  css: "overflow-wrap: anywhere"
  cures: true
  test: [break long words in .x, "$('.x').scrollWidth <= 30", '<p class=x style="width: 30px">aaaaaaaaaaaaaaaa</p>']

- id: whitespace
  say:
    - "(preserve|keep|respect|show) (line break|newline|whitespace) [and (space|whitespace|line break)] [<of_it>] [but [still] wrap [long line]]"
    - "(line break|newline) [<of_it>] [to|should] (show|be (kept|preserved|shown|respected))"
    - "(line break|newline) & (keep|preserve|respect|show|display|honor) & !(no|remove|prevent|stop)"
    - "(whitespace|indentation|space and (line break|newline)) [be] (preserve|keep|intact)"
    - "(preserve|keep) (whitespace|indentation)"
    - "wrap & (keep|preserve) (space|whitespace|indentation) & !(gap|between)"
  implies: type wrap long line break newline save one collapse show keep text indentation space overflow phone
  css: "white-space: pre-wrap"
  test: [preserve line breaks in .x, "s('white-space') == 'pre-wrap'"]

- id: hyphens
  say: ["hyphenate [word]", "[automatic] hyphenation"]
  css: "hyphens: auto"
  test: [hyphenate .x, "s('hyphens') == 'auto'"]

- id: balance
  say:
    - "balance (line|text|wrapping|line length)"
    - "balance & (line|heading|wrap|title) & !(column|height)"
  css: "text-wrap: balance"
  implies: line word alone last orphan leave
  test: [balance the lines of .x, "s('text-wrap').includes('balance')"]

- id: text.columns
  say:
    - "[text] [in|into] {n:num} (newspaper|text|magazine) [style] column"
    - "(split|flow) text [<of_it>] (into|in|across) {n:num} column [like newspaper]"
    - "{n:num} column like newspaper"
    - "(newspaper|magazine|text column) & {n:num} [newspaper|magazine|text] [style] column"
    - "(flow|run) ~ (in|into|across) {n:num} column"
    - "{n:num} (css|multi) column"
  implies: flow text newspaper magazine column
  css: "column-count: $n"
  test: [".x in two newspaper columns", "s('column-count') == 2"]

- id: indent.hanging
  say: ["hanging (indent|indentation) & ?{l:length}", "indent & (except|but not|after|apart from) first line & ?{l:length}"]
  implies: line first bibliography reference second rest
  css: "padding-left: $l; text-indent: -$l"
  defaults: {l: 2em}
  test: [a hanging indent of 1em on .x, "n('text-indent') == -16 && n('padding-left') == 16"]

- id: indent.off
  say: ["<no> [default] [left] (indent|indentation)"]
  css: "padding-left: 0"
  variants:
    - {on: definition, css: "margin-left: 0"}
    - {on: paragraph, css: "text-indent: 0"}
  test: [no indent on .x, "n('padding-left') == 0", "<ul class=x></ul>"]

- id: indent.block
  say: ["=indented [by] {l:len}"]
  css: "margin-left: $l"
  variants: [{on: paragraph, css: "text-indent: $l"}, {on: list, css: "padding-left: $l"}]
  test: [.x indented 2em, "n('margin-left') == 32"]
