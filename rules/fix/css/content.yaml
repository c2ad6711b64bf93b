# Lists, tables, counters and generated content.

- id: css.content-property
  certainty: likely
  declaration: '(?:text|value|label|contents): (["''].*)'
  selector: ':(before|after)'
  becomes: 'content: \1'
  reason: 'A pseudo-element takes its text from `content`.'
  tests: [{broken: 'a::before { text: "x"; }', fixed: 'a::before { content: "x"; }'}]
  fine: ['a::before { content: "x"; }']

- id: css.list-bullets
  certainty: suspect
  prelude: '(?:^|[ >])(?:ul|ol|li)\b[^ ,]*$'
  beside: ['!list-style']
  sheet: ['!list-style']
  set: ['list-style: none']
  symptoms: ['(bullet|dot|marker) ... (still|not go|stay|remain)', 'still ... (bullet|dot|marker)']
  reason: 'Bullets are set by `list-style`.'
  tests: [{broken: 'ul { text-decoration: none; }', fixed: 'ul { text-decoration: none; list-style: none; }', ask: 'the bullets are still there'}]
  fine: ['ul { text-decoration: none; list-style: none; }']

- id: css.link-underline
  certainty: suspect
  declaration: 'text-decoration: none'
  selector: '^(?!a\b)(?!.*(link|btn|button))'
  sheet: ['![ >]a\b[^{]*\{[^}]*text-decoration']
  adds: '& a { text-decoration: none }'
  symptoms: ['still ... underline', 'underline ... (still|stay|remain|not go)']
  reason: 'A link has an underline of its own, which its ancestors cannot remove.'
  tests: [{broken: 'nav { text-decoration: none; }', fixed: "nav { text-decoration: none; }\nnav a { text-decoration: none; }", ask: 'the links are still underlined'}]
  fine: ['nav { text-decoration: none; } nav a { text-decoration: none; }']

- id: css.link-colour
  certainty: suspect
  declaration: 'color: .*'
  selector: '^(?!a\b)(?!.*(link|btn))'
  sheet: ['!\ba\b[^{]*\{']
  adds: '& a { color: inherit }'
  symptoms: ['link ... (still|stay|remain) ... (blue|purple|default)', '(still|stay|remain) (blue|purple)']
  reason: 'A link has a colour of its own, and does not inherit one.'
  tests: [{broken: 'nav { color: white; }', fixed: "nav { color: white; }\nnav a { color: inherit; }", ask: 'the links are still blue'}]
  fine: ['nav { color: white; } nav a { color: inherit; }']

- id: css.control-font
  certainty: suspect
  declaration: 'font(?:-family)?: .*'
  selector: '^(body|html|form|:root)'
  sheet: ['!inherit']
  adds: 'input, button, select, textarea { font-family: inherit }'
  symptoms: ['(input|button|textarea|field|select) ... font', 'font ... (input|button|textarea|field|select)']
  reason: 'Form controls do not inherit the font.'
  tests: [{broken: 'body { font-family: serif; }', fixed: "body { font-family: serif; }\ninput, button, select, textarea { font-family: inherit; }", ask: 'the inputs use a different font'}]
  fine: ['body { font-family: serif; } input, button, select, textarea { font-family: inherit; }']

- id: css.stripe-cells
  certainty: suspect
  prelude: '\btd(?=:nth-(?:child|of-type)\((?:even|odd|2n))'
  becomes: 'tr'
  symptoms: ['column', 'vertical']
  reason: 'This counts the cells of each row; stripes count the rows.'
  tests: [{broken: 'td:nth-child(even) { color: red; }', fixed: 'tr:nth-child(even) { color: red; }', ask: 'the stripes are on the columns'}]
  fine: ['tr:nth-child(even) { color: red; }']

- id: css.table-radius
  certainty: suspect
  declaration: 'border-collapse: collapse'
  beside: ['border-radius']
  becomes: 'border-collapse: separate; border-spacing: 0; overflow: hidden'
  symptoms: ['round', 'corner', 'radius']
  reason: 'Collapsed borders cannot be rounded.'
  tests: [{broken: 'table { border-collapse: collapse; border-radius: 8px; }', fixed: 'table { border-collapse: separate; border-spacing: 0; overflow: hidden; border-radius: 8px; }', ask: 'the corners are not rounded'}]
  fine: ['table { border-collapse: separate; border-spacing: 0; overflow: hidden; border-radius: 8px; }']

- id: css.row-border
  certainty: suspect
  declaration: 'border(?:-top|-bottom)?: \d.*'
  selector: '^tr\b'
  sheet: ['!border-collapse']
  adds: 'table { border-collapse: collapse }'
  symptoms: ['<css_unseen>', '<css_ignored>']
  reason: 'A row shows its border only when the borders are collapsed.'
  tests: [{broken: 'tr { border-bottom: 1px solid; }', fixed: "tr { border-bottom: 1px solid; }\ntable { border-collapse: collapse; }", ask: 'the lines do not show'}]
  fine: ['tr { border-bottom: 1px solid; } table { border-collapse: collapse; }']

- id: css.cell-borders
  certainty: suspect
  declaration: 'border: \d.*'
  selector: '^t[dh]\b'
  sheet: ['!border-collapse', '!(^|\})\s*table\s*\{']
  adds: 'table { border-collapse: collapse }'
  symptoms: ['double [line|border]', '(gap|space) between (cell|border)']
  reason: 'Each cell draws its own border unless the table collapses them.'
  tests: [{broken: 'td { border: 1px solid; }', fixed: "td { border: 1px solid; }\ntable { border-collapse: collapse; }", ask: 'I get double lines'}]
  fine: ['td { border: 1px solid; } table { border-collapse: collapse; }']

- id: css.counter-reset
  certainty: likely
  declaration: 'counter-reset: ([\w-]+)'
  beside: ['counter-increment']
  sheet: ['counter-(?:reset|increment): *([\w-]+)\s*;[^{}]*counter-(?:reset|increment): *\1\b']
  becomes: ''
  adds: 'body { counter-reset: \1 }'
  reason: 'Resetting the counter on the element that counts starts it afresh each time.'
  tests: [{broken: 'h2 { counter-reset: n; counter-increment: n; }', fixed: "h2 { counter-increment: n; }\nbody { counter-reset: n; }"}]
  fine: ['h2 { counter-increment: n; } body { counter-reset: n; }']

- id: css.counter-increment
  certainty: likely
  declaration: 'content: .*counter\((?!list-item|page)([\w-]+).*'
  sheet: ['!counter-(increment|set)']
  set: ['counter-increment: \1']
  reason: 'Nothing increments the counter.'
  tests: [{broken: 'h2::before { content: counter(n); }', fixed: 'h2::before { content: counter(n); counter-increment: n; }'}]
  fine: ['h2::before { content: counter(n); counter-increment: n; }']

- id: css.counter-scope
  certainty: suspect
  declaration: 'counter-increment: ([\w-]+)'
  sheet: ['!counter-reset']
  adds: 'body { counter-reset: \1 }'
  symptoms: ['1', 'same number']
  reason: 'With no `counter-reset` above them, elements that are not siblings each start their own count.'
  tests: [{broken: 'h2 { counter-increment: n; }', fixed: "h2 { counter-increment: n; }\nbody { counter-reset: n; }", ask: 'every heading is numbered 1'}]
  fine: ['h2 { counter-increment: n; } body { counter-reset: n; }']

- id: css.checked-sibling
  certainty: likely
  prelude: '(?<=:checked) (?:> )?(?=[a-z.])'
  becomes: ' + '
  reason: 'An input has no children: the label is its next sibling.'
  tests: [{broken: 'input:checked label { color: red; }', fixed: 'input:checked + label { color: red; }'}]
  fine: ['input:checked + label { color: red; }']

- id: css.focus-sibling
  certainty: likely
  prelude: '(input[^ ,]*:(?:focus|invalid|valid)) (?:> )?(?=[a-z.])'
  becomes: '\1 + '
  reason: 'An input has no children: the label is its next sibling.'
  tests: [{broken: 'input:focus label { color: red; }', fixed: 'input:focus + label { color: red; }'}]
  fine: ['input:focus + label { color: red; }']

- id: css.container-focus
  certainty: suspect
  prelude: '(?<![\w])(?:form|div|fieldset|\.[\w-]*(?:group|wrap\w*|field|box|search|container|form|row)):focus(?![\w-])()'
  becomes: '\0-within'
  symptoms: ['(input|field) (inside|in)', '(inside|into) (input|field)', 'click ... (input|field)']
  reason: 'The container itself is never focused; `:focus-within` matches while something in it is.'
  tests: [{broken: '.group:focus { color: red; }', fixed: '.group:focus-within { color: red; }', ask: 'nothing happens when the input inside is focused'}]
  fine: ['.group:focus-within { color: red; }']

- id: css.object-fit-parent
  certainty: likely
  declaration: 'object-fit: (.*)'
  selector: '^(?!img|video)'
  sheet: ['\S +(> )?img\s*\{(?![^}]*object-fit)']
  becomes: ''
  adds: '& img { object-fit: \1 }'
  reason: '`object-fit` belongs on the image itself.'
  tests: [{broken: '.a { object-fit: cover; } .a img { width: 9px; }', fixed: '.a { } .a img { width: 9px; object-fit: cover; }'}]
  fine: ['.a { } .a img { width: 9px; object-fit: cover; }']

- id: css.object-fit-size
  certainty: suspect
  declaration: 'object-fit: .*'
  beside: ['!(height|aspect-ratio)', '!width: \d+px']
  parent: ['(height|aspect-ratio)']
  set: ['width: 100%', 'height: 100%']
  symptoms: ['fill', 'cover', 'crop', '<css_ignored>', '<css_spills>']
  reason: '`object-fit` fits the picture into the box, so the box needs both a width and a height.'
  tests: [{broken: '.a { height: 9px; } .a img { object-fit: cover; }', fixed: '.a { height: 9px; } .a img { object-fit: cover; width: 100%; height: 100%; }', ask: 'the image does not fill the box'}]
  fine: ['.a { height: 9px; } .a img { object-fit: cover; width: 100%; height: 100%; }']

- id: css.gradient-page
  certainty: suspect
  declaration: 'background(?:-image)?: .*gradient.*'
  selector: '^body'
  beside: ['!(min-)?height']
  set: ['min-height: 100vh']
  symptoms: ['repeat', 'stripe', 'band', 'as far as']
  reason: 'The body is only as tall as its content, and its background repeats.'
  tests: [{broken: 'body { background: linear-gradient(red, blue); }', fixed: 'body { background: linear-gradient(red, blue); min-height: 100vh; }', ask: 'the gradient repeats'}]
  fine: ['body { background: linear-gradient(red, blue); min-height: 100vh; }']

- id: css.gradient-text
  certainty: suspect
  declaration: '(?:-webkit-)?background-clip: text'
  beside: ['!(color|-webkit-text-fill-color): transparent']
  set: ['color: transparent']
  symptoms: ['gradient', '<css_unseen>', 'black']
  reason: 'The text must be transparent for the background to show through it.'
  tests: [{broken: 'a { background-clip: text; }', fixed: 'a { background-clip: text; color: transparent; }', ask: 'the gradient does not show'}]
  fine: ['a { background-clip: text; color: transparent; }']

- id: css.background-size
  certainty: suspect
  declaration: 'background(?:-image)?: url[^/]*\)[^/]*'
  beside: ['!background-size']
  set: ['background-size: cover']
  symptoms: ['not (cover|fill)', 'zoomed in', 'only ... (corner|part)']
  reason: 'Without a size, a background image is drawn at its own.'
  tests: [{broken: 'a { background-image: url(a.png); }', fixed: 'a { background-image: url(a.png); background-size: cover; }', ask: 'the image does not cover the box'}]
  fine: ['a { background-image: url(a.png); background-size: cover; }']

- id: css.line-breaks
  certainty: suspect
  declaration: 'white-space: (?:normal|nowrap)'
  becomes: 'white-space: pre-wrap'
  symptoms: ['(line break|newline)']
  reason: 'Line breaks in text are collapsed unless `white-space` keeps them.'
  tests: [{broken: 'a { white-space: normal; }', fixed: 'a { white-space: pre-wrap; }', ask: 'my line breaks disappear'}]
  fine: ['a { white-space: pre-wrap; }']

- id: css.pre-wraps
  certainty: suspect
  declaration: 'white-space: pre'
  becomes: 'white-space: pre-wrap'
  symptoms: ['wrap', '<css_spills>']
  reason: '`pre` keeps line breaks but never wraps; `pre-wrap` does both.'
  tests: [{broken: 'a { white-space: pre; }', fixed: 'a { white-space: pre-wrap; }', ask: 'long lines do not wrap'}]
  fine: ['a { white-space: pre-wrap; }']

- id: css.text-align-inline
  certainty: suspect
  declaration: 'text-align: (?:center|right)'
  selector: '^(span|a|label)\b'
  beside: ['!display']
  set: ['display: block']
  symptoms: ['<css_uncentred>', 'right', 'left']
  reason: 'An inline element is only as wide as its text, so there is nothing to align in.'
  tests: [{broken: 'span { text-align: center; }', fixed: 'span { text-align: center; display: block; }', ask: 'it is not centered'}]
  fine: ['span { text-align: center; display: block; }']

- id: css.cell-background
  certainty: suspect
  declaration: 'background(?:-color)?: (?:white|#fff+)'
  selector: '^td$'
  sheet: ['tr:[^{]*\{[^}]*background']
  becomes: ''
  symptoms: ['<css_ignored>', '<css_unseen>', 'not']
  reason: 'A cell is painted over its row.'
  tests: [{broken: 'tr:hover { background: red; } td { background: white; }', fixed: 'tr:hover { background: red; } td { }', ask: 'the rows are not shaded'}]
  fine: ['tr:hover { background: red; }']

- id: css.list-position
  certainty: suspect
  prelude: '\b([uo]l(?:\.[\w-]+)?)(:(?:first|last|nth)-child)'
  becomes: '\1 li\2'
  symptoms: ['item', 'li']
  reason: 'This picks the list itself; the position is that of its items.'
  tests: [{broken: 'ul:first-child { top: 0; }', fixed: 'ul li:first-child { top: 0; }', ask: 'all the items are bold, not just the first'}]
  fine: ['ul li:first-child { top: 0; }']
