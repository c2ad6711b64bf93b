# Slips of syntax, in the order in which they are mended.

- id: css.unclosed-comment
  certainty: certain
  detector: unclosed_comment
  reason: 'The comment is never closed, so it swallows the rules after it.'
  tests: [{broken: "/* links\na { top: 0; }", fixed: "/* links */\na { top: 0; }"}]
  fine: ["/* links */\na { top: 0; }"]

- id: css.slash-comment
  certainty: certain
  text: '(?<![:\w(/])// ?(.*?)[ \t]*$'
  becomes: '/* \1 */'
  reason: 'CSS has no `//` comments, and this one breaks what follows it.'
  tests: [{broken: "// links\na { top: 0; }", fixed: "/* links */\na { top: 0; }"}]
  fine: ['a { background: url(//x.test/a.png); }']

- id: css.html-comment
  certainty: certain
  text: '<!--([^{}\n]*?)-->'
  becomes: '/*\1*/'
  reason: An HTML comment in CSS becomes part of the next selector.
  tests: [{broken: "<!-- links -->\na { top: 0; }", fixed: "/* links */\na { top: 0; }"}]
  fine: ["/* links */\na { top: 0; }"]

- id: css.hash-comment
  certainty: likely
  text: '^# ([\w ]+)$'
  becomes: '/* \1 */'
  reason: 'CSS has no `#` comments.'
  tests: [{broken: "# links\na { top: 0; }", fixed: "/* links */\na { top: 0; }"}]
  fine: ["/* links */\na { top: 0; }"]

- id: css.style-tags
  certainty: likely
  text: '</?style[^>]*>\n?'
  becomes: ''
  reason: 'A stylesheet holds no `<style>` tags.'
  tests: [{broken: "a { top: 0; }\n</style>", fixed: 'a { top: 0; }'}]
  fine: ['a { top: 0; }']

- id: css.smart-quotes
  certainty: certain
  text: '[“‘]([^”’\n]*)[”’]'
  becomes: '"\1"'
  reason: Curly quotes do not make a string.
  tests: [{broken: 'a::after { content: “x”; }', fixed: 'a::after { content: "x"; }'}]
  fine: ['a::after { content: "“x”"; }']

- id: css.unclosed-quote
  certainty: certain
  detector: unclosed_quote
  reason: The string is not closed with the quote that opened it.
  tests: [{broken: 'a { font-family: "Open Sans, serif; }', fixed: 'a { font-family: "Open Sans", serif; }'}]
  fine: ['a { font-family: "Open Sans", serif; }']

- id: css.round-block
  certainty: certain
  text: '^([^@\n{}():]+) \(([^(){}]*:[^(){}]*;\s*)\)'
  becomes: '\1 {\2}'
  reason: A block goes in braces.
  tests: [{broken: 'a ( top: 0; )', fixed: 'a { top: 0; }'}]
  fine: ['a { top: 0; }']

- id: css.round-closing
  certainty: certain
  text: '(?<=;)(\s*)[)\]](?=\s*$)'
  becomes: '\1}'
  reason: A block ends with a brace.
  tests: [{broken: 'a { top: 0; )', fixed: 'a { top: 0; }'}]
  fine: ['a { top: 0; }']

- id: css.semicolon-after-block
  certainty: likely
  text: '(?<=\})[ \t]*[;,](?=\s*[^\s}])'
  becomes: ''
  reason: 'A mark after `}` becomes part of the next selector, and that rule is dropped.'
  tests: [{broken: 'a { top: 0; }; b { top: 0; }', fixed: 'a { top: 0; } b { top: 0; }'}]
  fine: ['a { top: 0; } b { top: 0; }']

- id: css.mark-before-block
  certainty: certain
  text: '^([^{}\n;-][^{}\n;]*?[\w)\]]) ?[;:,=](\s*\{)'
  becomes: '\1\2'
  reason: Nothing may stand between a selector and its brace.
  tests: [{broken: 'a, b, { top: 0; }', fixed: 'a, b { top: 0; }'}]
  fine: ['a, b { top: 0; }']

- id: css.missing-opening
  certainty: certain
  detector: missing_opening
  reason: 'The selector has no `{` after it.'
  tests: [{broken: "a\n  top: 0;\n}", fixed: "a {\n  top: 0;\n}"}]
  fine: ["a {\n  top: 0;\n}"]

- id: css.spare-brace
  certainty: certain
  detector: spare_brace
  reason: 'This `}` closes nothing, or closes its rule too soon.'
  tests: [{broken: 'a { top: 0; } } b { top: 0; }', fixed: 'a { top: 0; } b { top: 0; }'}]
  fine: ['a { top: 0; } b { top: 0; }']

- id: css.missing-semicolon
  certainty: certain
  detector: missing_semicolon
  reason: 'With no `;` here, the declaration runs into the next one and both are dropped.'
  tests: [{broken: 'a { color: red top: 0; }', fixed: 'a { color: red; top: 0; }'}]
  fine: ['a { color: red; top: 0 }']

- id: css.missing-brace
  certainty: certain
  detector: missing_brace
  reason: 'The block is never closed with `}`.'
  tests: [{broken: "a {\n  top: 0;\nb {\n  top: 0;\n}", fixed: "a {\n  top: 0;\n}\nb {\n  top: 0;\n}"}]
  fine: ['a { b { top: 0; } }']

- id: css.missing-colon
  certainty: certain
  detector: missing_colon
  reason: A colon goes between a property and its value.
  tests: [{broken: 'a { color = red; top 0; }', fixed: 'a { color: red; top: 0; }'}]
  fine: ['a { color: red; top: 0; }']

- id: css.unbalanced-bracket
  certainty: certain
  detector: unbalanced_bracket
  reason: The brackets do not pair up.
  tests: [{broken: 'a { color: rgb(0, 0, 0; }', fixed: 'a { color: rgb(0, 0, 0); }'}]
  fine: ['a { color: rgb(0, 0, 0); }']

- id: css.late-important
  certainty: certain
  text: ';[ \t]*!important;?'
  becomes: ' !important;'
  reason: '`!important` goes before the semicolon.'
  tests: [{broken: 'a { top: 0; !important }', fixed: 'a { top: 0 !important; }'}]
  fine: ['a { top: 0 !important; }']

- id: css.misspelt-important
  certainty: certain
  text: '(?<=\s)(?<!!\s)important!?(?=\s*;)|!imp(?!ortant\b)\w+'
  becomes: '!important'
  reason: 'It is written `!important`.'
  tests: [{broken: 'a { top: 0 important!; }', fixed: 'a { top: 0 !important; }'}]
  fine: ['a { top: 0 !important; }']
