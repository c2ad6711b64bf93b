- id: css.missing-opening
  certainty: certain
  detector: missing_opening
  reason: 'The selector has no `{` after it.'
  tests: [{broken: "a\n  top: 0;\n}", fixed: "a {\n  top: 0;\n}"}]
  fine: ["a {\n  top: 0;\n}"]
- id: css.pseudo-dot
  certainty: suspect
  prelude: '(?<=\w)[.;](hover|focus)\b'
  becomes: ':\1'
  symptoms: [hover, focus, mouse, fix]
  reason: 'A state is written with a colon; a dot means a class.'
  tests: [{broken: 'a.hover { top: 0; }', fixed: 'a:hover { top: 0; }', ask: hover does nothing}]
  fine: ['a:hover { top: 0; }']
- id: css.cursor-hand
  certainty: likely
  declaration: 'cursor: hand'
  becomes: 'cursor: pointer'
  reason: 'The hand is `pointer`.'
  tests: [{broken: 'a { cursor: hand; }', fixed: 'a { cursor: pointer; }'}]
  fine: ['a { cursor: pointer; }']
- id: css.root-colon
  certainty: likely
  prelude: '^[.#]?root$'
  beside: ['--']
  becomes: ':root'
  reason: 'The root element is `:root`.'
  tests: [{broken: 'root { --a: 0; }', fixed: ':root { --a: 0; }'}]
  fine: ['#root { top: 0; }']
- id: css.round-closing
  certainty: certain
  text: '(?<=;)(\s*)[)\]](?=\s*$)'
  becomes: '\1}'
  reason: A block ends with a brace.
  tests: [{broken: 'a { top: 0; )', fixed: 'a { top: 0; }'}]
  fine: ['a { top: 0; }']
- id: css.sticky-offset
  certainty: likely
  declaration: 'position: sticky'
  beside: ['!(top|bottom|left|right|inset)']
  set: ['top: 0']
  reason: A sticky element needs an offset to stick at.
  tests: [{broken: 'a { position: sticky; }', fixed: 'a { position: sticky; top: 0; }'}]
  fine: ['a { position: sticky; top: 0; }']
- id: css.animation-duration-longhand
  certainty: likely
  declaration: 'animation-name: (?!none).*'
  sheet: ['!animation(-duration)?\s*:']
  set: ['animation-duration: 1s']
  reason: 'With no duration, an animation takes no time.'
  tests: [{broken: 'a { animation-name: spin; }', fixed: 'a { animation-name: spin; animation-duration: 1s; }'}]
  fine: ['a { animation-name: spin; animation-duration: 1s; }']
- id: css.inline-declared
  certainty: likely
  declaration: 'display: inline'
  beside: ['(width|height): \d']
  selector: '^(?!img|input|button|svg|video)'
  becomes: 'display: inline-block'
  reason: An inline element ignores width and height.
  tests: [{broken: 'p { display: inline; width: 9px; }', fixed: 'p { display: inline-block; width: 9px; }'}]
  fine: ['p { display: inline-block; width: 9px; }']
- id: css.flex-parent
  certainty: suspect
  declaration: 'flex(?:-grow)?: \d.*'
  parent: ['!display']
  set_on_parent: ['display: flex']
  symptoms: ['<css_ignored>', '<css_drops>', fill, grow]
  reason: '`flex` works only when the parent is a flex container.'
  tests: [{broken: '.a { top: 0; } .a p { flex: 1; }', fixed: '.a { top: 0; display: flex; } .a p { flex: 1; }', ask: they are not side by side}]
  fine: ['.a { top: 0; display: flex; } .a p { flex: 1; }']
- id: css.hex-name
  certainty: certain
  declaration: '(.*)#([a-z]+)'
  rejected: true
  becomes: '\1\2'
  reason: 'A colour''s name takes no `#`.'
  tests: [{broken: 'a { color: #white; }', fixed: 'a { color: white; }'}]
  fine: ['a { color: white; }']
