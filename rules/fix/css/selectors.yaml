# Selectors and at-rules.

- id: css.at-rule-name
  certainty: certain
  detector: misspelt_at_rule
  reason: 'There is no `$1`; it is `$2`.'
  tests: [{broken: '@keyframe a { to { top: 0; } }', fixed: '@keyframes a { to { top: 0; } }'}]
  fine: ['@keyframes a { to { top: 0; } }']

- id: css.at-sign
  certainty: likely
  prelude: '^(media|keyframes|font-face)\b(?= *\(| +\w|$)'
  becomes: '@\1'
  reason: 'An at-rule starts with `@`.'
  tests: [{broken: 'keyframes a { to { top: 0; } }', fixed: '@keyframes a { to { top: 0; } }'}]
  fine: ['@keyframes a { to { top: 0; } }']

- id: css.media-feature
  certainty: certain
  detector: misspelt_feature
  reason: 'There is no media feature `$1`; it is `$2`.'
  tests: [{broken: '@media (max-widht: 6px) { a { top: 0; } }', fixed: '@media (max-width: 6px) { a { top: 0; } }'}]
  fine: ['@media (max-width: 6px) { a { top: 0; } }']

- id: css.media-brackets
  certainty: certain
  prelude: '(?:(?<=^@media )|(?<=and ))((?:min|max)-\w+: *\w+)'
  becomes: '(\1)'
  reason: A media feature goes in brackets.
  tests: [{broken: '@media max-width: 6px { a { top: 0; } }', fixed: '@media (max-width: 6px) { a { top: 0; } }'}]
  fine: ['@media (max-width: 6px) { a { top: 0; } }']

- id: css.media-unit
  certainty: certain
  prelude: '(\((?:min|max)-(?:width|height): *[1-9]\d*) ?(?:px(?<= px))?;? *\)'
  becomes: '\1px)'
  reason: 'A breakpoint needs its unit, straight after the number.'
  tests: [{broken: '@media (max-width: 600) { a { top: 0; } }', fixed: '@media (max-width: 600px) { a { top: 0; } }'}]
  fine: ['@media (max-width: 600px) { a { top: 0; } }']

- id: css.media-colon
  certainty: certain
  prelude: '\(((?:min|max)-(?:width|height))(?: *= *| +)(?=\d)'
  becomes: '(\1: '
  reason: A colon goes between a media feature and its value.
  tests: [{broken: '@media (max-width 6px) { a { top: 0; } }', fixed: '@media (max-width: 6px) { a { top: 0; } }'}]
  fine: ['@media (max-width: 6px) { a { top: 0; } }']

- id: css.media-and
  certainty: certain
  prelude: '(?<=screen|.print) +\(|(?<=px\)) *\(| and\('
  becomes: ' and ('
  reason: 'Media conditions are joined by `and`, with a space on each side.'
  tests: [{broken: '@media screen (max-width: 6px) { a { top: 0; } }', fixed: '@media screen and (max-width: 6px) { a { top: 0; } }'}]
  fine: ['@media screen and (max-width: 6px) { a { top: 0; } }']

- id: css.media-direction
  certainty: suspect
  prelude: '^(@media[^(]*\()min(-width[^(]*)$'
  becomes: '\1max\2'
  symptoms: [backwards, opposite, wrong way, reversed, other way, '(desktop|big screen|large screen|wide screen) ... (instead|not) ... (phone|mobile|small)', '(should|supposed|meant) ... (phone|mobile|small screen|narrow|below|under)']
  reason: '`min-width` means this wide or wider; narrow screens need `max-width`.'
  tests: [{broken: '@media (min-width: 6px) { a { top: 0; } }', fixed: '@media (max-width: 6px) { a { top: 0; } }', ask: it works backwards}]
  fine: ['@media (max-width: 6px) { a { top: 0; } }']

- id: css.media-direction-up
  certainty: suspect
  prelude: '^(@media[^(]*\()max(-width[^(]*)$'
  becomes: '\1min\2'
  symptoms: [backwards, opposite, wrong way, reversed, other way]
  reason: '`max-width` means this wide or narrower; wide screens need `min-width`.'
  tests: [{broken: '@media (max-width: 6px) { a { top: 0; } }', fixed: '@media (min-width: 6px) { a { top: 0; } }', ask: it works backwards}]
  fine: ['@media (min-width: 6px) { a { top: 0; } }']

- id: css.keyframe-percent
  certainty: certain
  prelude: '^(\d+)$'
  becomes: '\1%'
  reason: 'A keyframe''s position needs `%`.'
  tests: [{broken: '@keyframes a { 0 { top: 0; } }', fixed: '@keyframes a { 0% { top: 0; } }'}]
  fine: ['@keyframes a { 0% { top: 0; } }']

- id: css.late-import
  certainty: likely
  detector: late_import
  reason: '`@import` is ignored after any other rule.'
  tests: [{broken: "a { top: 0; }\n@import \"b.css\";", fixed: "@import \"b.css\";\na { top: 0; }"}]
  fine: ["@import \"b.css\";\na { top: 0; }"]

- id: css.pseudo-name
  certainty: certain
  detector: misspelt_pseudo
  reason: 'There is no `:$1`; it is `:$2`.'
  tests: [{broken: 'a:hovr { top: 0; }', fixed: 'a:hover { top: 0; }'}]
  fine: ['a:hover { top: 0; }']

- id: css.pseudo-space-after
  certainty: certain
  prelude: '(?<=[\w\]]) *: +(?=(?:hover|focus|active|visited|before|after|first-|last-|nth-|checked|disabled))'
  becomes: ':'
  reason: No space may follow the colon of a pseudo-class.
  tests: [{broken: 'a: hover { top: 0; }', fixed: 'a:hover { top: 0; }'}]
  fine: ['a:hover { top: 0; }']

- id: css.pseudo-space-before
  certainty: likely
  prelude: '(?<=[\w\]]) +(?=::?(?:hover|focus|active|visited|checked|disabled|before|after)\b)'
  becomes: ''
  reason: 'With a space before it, the pseudo-class is about descendants and not the element.'
  tests: [{broken: 'a :hover { top: 0; }', fixed: 'a:hover { top: 0; }'}]
  fine: ['a:hover { top: 0; }']

- id: css.pseudo-space-child
  certainty: suspect
  prelude: '(?<=\bli|\btr|\btd) +(?=:(?:nth|first|last)-)'
  becomes: ''
  symptoms: ['<css_ignored>', stripe, wrong, not]
  reason: 'With a space before it, the pseudo-class is about descendants.'
  tests: [{broken: 'li :first-child { top: 0; }', fixed: 'li:first-child { top: 0; }', ask: it does nothing}]
  fine: ['li:first-child { top: 0; }']

- id: css.pseudo-two-colons
  certainty: certain
  prelude: '::(hover|focus|active|visited|checked|disabled|(?:first|last|nth)-child|not|root)\b'
  becomes: ':\1'
  reason: A pseudo-class takes one colon.
  tests: [{broken: 'a::hover { top: 0; }', fixed: 'a:hover { top: 0; }'}]
  fine: ['a:hover { top: 0; }']

- id: css.pseudo-one-colon
  certainty: certain
  prelude: '(?<!:):(placeholder|selection|marker|backdrop)(?![\w-])'
  becomes: '::\1'
  reason: This pseudo-element takes two colons.
  tests: [{broken: 'input:placeholder { color: red; }', fixed: 'input::placeholder { color: red; }'}]
  fine: ['input:placeholder-shown { color: red; }']

- id: css.pseudo-dot
  certainty: suspect
  prelude: '(?<=\w)[.;](hover|focus)\b'
  becomes: ':\1'
  symptoms: [hover, focus, mouse, fix]
  reason: 'A state is written with a colon; a dot means a class.'
  tests: [{broken: 'a.hover { top: 0; }', fixed: 'a:hover { top: 0; }', ask: hover does nothing}]
  fine: ['a:hover { top: 0; }']

- id: css.pseudo-order
  certainty: likely
  prelude: '(::(?:before|after))(:hover|:focus)'
  becomes: '\2\1'
  reason: The state goes before the pseudo-element.
  tests: [{broken: 'a::after:hover { top: 0; }', fixed: 'a:hover::after { top: 0; }'}]
  fine: ['a:hover::after { top: 0; }']

- id: css.pseudo-parity
  certainty: certain
  prelude: ':(even|odd)\b'
  becomes: ':nth-child(\1)'
  reason: '`$1` is jQuery''s; CSS has `$2`.'
  tests: [{broken: 'tr:even { top: 0; }', fixed: 'tr:nth-child(even) { top: 0; }'}]
  fine: ['tr:nth-child(even) { top: 0; }']

- id: css.pseudo-ends
  certainty: likely
  prelude: '(?<=\w):(first|last)(?![\w-])'
  becomes: ':\1-child'
  reason: '`$1` is jQuery''s; CSS has `$2`.'
  tests: [{broken: 'li:last { top: 0; }', fixed: 'li:last-child { top: 0; }'}]
  fine: ['li:last-child { top: 0; }']

- id: css.nth-zero
  certainty: likely
  prelude: ':nth-child\(0\)'
  becomes: ':nth-child(1)'
  reason: Children count from 1.
  tests: [{broken: 'li:nth-child(0) { top: 0; }', fixed: 'li:nth-child(1) { top: 0; }'}]
  fine: ['li:nth-child(1) { top: 0; }']

- id: css.nth-every
  certainty: suspect
  prelude: ':nth-child\(([2-9])\)'
  becomes: ':nth-child(\1n)'
  symptoms: ['every (other|second|third|fourth|2nd|3rd)', stripe, zebra, alternate]
  reason: '`$1` is one child; `$2` repeats.'
  tests: [{broken: 'tr:nth-child(2) { top: 0; }', fixed: 'tr:nth-child(2n) { top: 0; }', ask: every other row should change}]
  fine: ['tr:nth-child(2n) { top: 0; }']

- id: css.first-of-type
  certainty: suspect
  prelude: '\b(p|h[2-6]|img|div):(first|last)-child'
  becomes: '\1:\2-of-type'
  symptoms: ['(first|last) (paragraph|p|image|heading|div)']
  reason: '`$1` needs the element to be at the very end of its siblings; `$2` counts only its own kind.'
  tests: [{broken: 'p:first-child { top: 0; }', fixed: 'p:first-of-type { top: 0; }', ask: the first paragraph is not styled}]
  fine: ['p:first-of-type { top: 0; }']

- id: css.root-colon
  certainty: likely
  prelude: '^[.#]?root$'
  beside: ['--']
  becomes: ':root'
  reason: 'The root element is `:root`.'
  tests: [{broken: 'root { --a: 0; }', fixed: ':root { --a: 0; }'}]
  fine: ['#root { top: 0; }']

- id: css.class-space
  certainty: certain
  prelude: '(?:^|(?<= ))([.#]) +(?=[a-z])'
  becomes: '\1'
  reason: 'No space may follow the `.` or `#` of a selector.'
  tests: [{broken: '. a { top: 0; }', fixed: '.a { top: 0; }'}]
  fine: ['.a { top: 0; }']

- id: css.attribute-space
  certainty: likely
  prelude: '(?<=input) +(?=\[type)'
  becomes: ''
  reason: 'With a space, the attribute is looked for on descendants.'
  tests: [{broken: 'input [type="text"] { top: 0; }', fixed: 'input[type="text"] { top: 0; }'}]
  fine: ['input[type="text"] { top: 0; }']

- id: css.heading-list
  certainty: likely
  prelude: '(?<=\bh[1-6]) +(?=h[1-6]\b)|(?<=\bth) +(?=td\b)|(?<=\btd) +(?=th\b)|(?<=\binput) +(?=textarea|select)'
  becomes: ', '
  reason: 'A space means "inside"; a list of selectors needs commas.'
  tests: [{broken: 'h1 h2 { top: 0; }', fixed: 'h1, h2 { top: 0; }'}]
  fine: ['h1, h2 { top: 0; }']

- id: css.class-list
  certainty: suspect
  prelude: '^(\.[\w-]+) (\.[\w-]+)$'
  becomes: '\1, \2'
  symptoms: [neither, 'both (should|of them)', apply to both]
  reason: 'A space means "inside"; a list of selectors needs a comma.'
  tests: [{broken: '.a .b { top: 0; }', fixed: '.a, .b { top: 0; }', ask: neither is styled}]
  fine: ['.a, .b { top: 0; }']

- id: css.class-both
  certainty: suspect
  prelude: '(?<=[\w]) (\.(?:active|open|selected|current|disabled|primary|error|visible|show|done|is-[\w-]+))\b'
  becomes: '\1'
  symptoms: [both class, same element, '(add|toggle|have) ... class']
  reason: 'A space means "inside"; two classes of one element are written together.'
  tests: [{broken: '.a .open { top: 0; }', fixed: '.a.open { top: 0; }', ask: it has both classes but is not styled}]
  fine: ['.a.open { top: 0; }']

- id: css.selector-page
  certainty: likely
  detector: selector_mismatch
  reason: 'Nothing in the page matches `$1`; it has `$2`.'
  tests: [{broken: '#card { top: 0; }', fixed: '.card { top: 0; }', beside: '<div class="card">a</div>'}]
  fine: ['.card { top: 0; }']

- id: css.selector-spacing
  certainty: likely
  detector: spaced_classes
  reason: 'In this page `$1` matches nothing: a space means "inside".'
  tests: [{broken: '.a .b { top: 0; }', fixed: '.a.b { top: 0; }', beside: '<div class="a b">a</div>'}]
  fine: ['.a.b { top: 0; }']

- id: css.selector-dot
  certainty: suspect
  prelude: '^(card|container|wrapper|btn|navbar|sidebar|box|alert|banner|hero|badge|highlight|modal|intro|logo|item|row|warning|error)(?![\w-])'
  becomes: '.\1'
  symptoms: ['<css_ignored>', class, fix, not]
  reason: '`$1` is no HTML tag; a class selector starts with a dot.'
  tests: [{broken: 'card { top: 0; }', fixed: '.card { top: 0; }', ask: the class is ignored}]
  fine: ['.card { top: 0; }']
