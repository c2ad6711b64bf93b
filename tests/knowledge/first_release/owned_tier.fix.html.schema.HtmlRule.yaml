- id: no-such-heading
  match: '//h7 | //h8'
  do: [{tag: h6}]
  reason: 'Headings stop at `<h6>`.'
  tests:
    - broken: '<h7>A</h7>'
      fixed: '<h6>A</h6>'
  fine: ['<h6>A</h6>']
- id: wrong-end-tag
  reason: 'The start and end tags did not match; both are now `TAG`.'
  symptoms: ["<spreads>"]
  tests:
    - broken: "<h1>A</h2>\n<stong>B</strong>"
      fixed: "<h1>A</h1>\n<strong>B</strong>"
  fine: ['<h1>A</h1>']
- id: misnested
  reason: 'The end tags were in the wrong order: `<TAG>` was opened last, so it closes first.'
  certainty: certain
  symptoms: ["<spreads>"]
  tests:
    - broken: '<b><i>A</b></i>'
      fixed: '<b><i>A</i></b>'
  fine: ['<b><i>A</i></b>']
- id: backslash-end-tag
  typed: '<(?P<at>\\)[a-z][a-z\d]*>'
  to: '/'
  reason: 'An end tag takes a forward slash.'
  certainty: certain
  symptoms: ["<spreads>", "<shown_as_text>"]
  tests:
    - broken: '<b>A<\b>'
      fixed: '<b>A</b>'
  fine: ['<b>A\b</b>']
- id: import-without-module
  match: '//script[not(@type) or @type = ''text/javascript''][matches(., ''(^|\n)\s*import '') or @src and count(//script) = 1]'
  do: [{set: {type: module}}]
  reason: '`import` works only in a script with `type="module"`.'
  certainty: suspect
  symptoms: ["import", "module"]
  errors: ['outside a module|top level of a module']
  tests:
    - broken: '<script src="a.js"></script>'
      fixed: '<script src="a.js" type="module"></script>'
      ask: 'Cannot use import statement outside a module'
  fine: ['<script type="module" src="a.js"></script>']
- id: item-after-list
  match: '//li[not(parent::ul or parent::ol)][preceding-sibling::*[1][self::ul or self::ol]]'
  do: [{move: {append: "preceding-sibling::*[1]"}}]
  reason: 'The item came after the end of its list, so it moves inside.'
  first: true
  symptoms: ["outside"]
  tests:
    - broken: "<ul>\n  <li>A</li>\n</ul>\n<li>B</li>"
      fixed: "<ul>\n  <li>A</li>\n  <li>B</li>\n</ul>"
  fine: ['<ul><li>A</li></ul>']
