# Flexbox and grid that do not do what was meant.

- id: css.flex-missing
  certainty: likely
  declaration: '(?:justify-content|flex-direction|flex-wrap|align-items): .*'
  beside: ['!display', '!grid-']
  sheet: ['!display\s*:\s*(inline-)?(flex|grid)', '!@media']
  set: ['display: flex']
  reason: Flex properties do nothing until the element is a flex container.
  tests: [{broken: 'a { justify-content: center; }', fixed: 'a { justify-content: center; display: flex; }'}]
  fine: ['a { justify-content: center; display: flex; }']

- id: css.flex-block
  certainty: suspect
  declaration: 'display: (?:block|inline-block)'
  beside: ['(justify-content|flex-direction|align-items)']
  becomes: 'display: flex'
  symptoms: ['<css_ignored>', '<css_uncentred>', '<css_drops>']
  reason: Flex properties do nothing until the element is a flex container.
  tests: [{broken: 'a { display: block; align-items: center; }', fixed: 'a { display: flex; align-items: center; }', ask: not centred}]
  fine: ['a { display: flex; align-items: center; }']

- id: css.grid-missing
  certainty: likely
  declaration: 'grid-template[a-z-]*: .*'
  beside: ['!display: (inline-)?grid']
  sheet: ['!display\s*:\s*(inline-)?grid', '!@media']
  set: ['display: grid']
  reason: A grid template does nothing until the element is a grid.
  tests: [{broken: 'a { grid-template-columns: 1fr 1fr; }', fixed: 'a { grid-template-columns: 1fr 1fr; display: grid; }'}]
  fine: ['a { grid-template-columns: 1fr 1fr; display: grid; }']

- id: css.gap-missing
  certainty: suspect
  declaration: 'gap: .*'
  beside: ['!display', '!(column|grid-|justify|align|flex-)']
  set: ['display: flex']
  symptoms: [gap, '<css_drops>']
  reason: '`gap` needs a flex or grid container.'
  tests: [{broken: 'a { gap: 1px; }', fixed: 'a { gap: 1px; display: flex; }', ask: the gap does nothing}]
  fine: ['a { gap: 1px; display: flex; }']

- id: css.flex-parent
  certainty: suspect
  declaration: 'flex(?:-grow)?: \d.*'
  parent: ['!display']
  set_on_parent: ['display: flex']
  symptoms: ['<css_ignored>', '<css_drops>', fill, grow]
  reason: '`flex` works only when the parent is a flex container.'
  tests: [{broken: '.a { top: 0; } .a p { flex: 1; }', fixed: '.a { top: 0; display: flex; } .a p { flex: 1; }', ask: they are not side by side}]
  fine: ['.a { top: 0; display: flex; } .a p { flex: 1; }']

- id: css.flex-wrap
  certainty: suspect
  declaration: 'display: flex'
  beside: ['!flex-(wrap|flow)', '!flex-direction: col']
  set: ['flex-wrap: wrap']
  symptoms: ['(not|never|should|instead of) wrap', '(onto|to) (next|new|second) (line|row)']
  reason: 'Flex items stay on one line unless `flex-wrap` lets them wrap.'
  tests: [{broken: 'a { display: flex; }', fixed: 'a { display: flex; flex-wrap: wrap; }', ask: the items do not wrap}]
  fine: ['a { display: flex; flex-wrap: wrap; }']

- id: css.flex-justify-items
  certainty: likely
  declaration: 'justify-items: (.*)'
  beside: ['display: flex', '!justify-content']
  becomes: 'justify-content: \1'
  reason: 'A flex container ignores `justify-items`.'
  tests: [{broken: 'a { display: flex; justify-items: center; }', fixed: 'a { display: flex; justify-content: center; }'}]
  fine: ['a { display: flex; justify-content: center; }']

- id: css.flex-align-content
  certainty: likely
  declaration: 'align-content: (center|flex-end)'
  beside: ['display: flex', '!(flex-wrap|flex-flow|align-items)']
  becomes: 'align-items: \1'
  reason: '`align-content` moves wrapped lines; a single line takes `align-items`.'
  tests: [{broken: 'a { display: flex; align-content: center; }', fixed: 'a { display: flex; align-items: center; }'}]
  fine: ['a { display: flex; align-items: center; }']

- id: css.flex-vertical-align
  certainty: suspect
  declaration: 'vertical-align: middle'
  beside: ['display: flex']
  becomes: 'align-items: center'
  symptoms: ['<css_uncentred>']
  reason: 'A flex container aligns its items with `align-items`.'
  tests: [{broken: 'a { display: flex; vertical-align: middle; }', fixed: 'a { display: flex; align-items: center; }', ask: not centred}]
  fine: ['a { display: flex; align-items: center; }']

- id: css.flex-column-axis
  certainty: suspect
  declaration: 'justify-content: center'
  beside: ['flex-direction: column', '!align-items']
  set: ['align-items: center']
  symptoms: [horizontal, horizontally, left]
  reason: 'In a column, `justify-content` is vertical and `align-items` is horizontal.'
  tests: [{broken: 'a { display: flex; flex-direction: column; justify-content: center; }', fixed: 'a { display: flex; flex-direction: column; justify-content: center; align-items: center; }', ask: not centred horizontally}]
  fine: ['a { display: flex; flex-direction: column; justify-content: center; align-items: center; }']

- id: css.flex-cross-axis
  certainty: suspect
  declaration: 'justify-content: center'
  beside: ['display: flex', '(min-)?height', '!align-(items|content)', '!flex-direction: col']
  set: ['align-items: center']
  symptoms: [vertical, vertically, top]
  reason: '`justify-content` centres along the row only.'
  tests: [{broken: 'a { display: flex; height: 9px; justify-content: center; }', fixed: 'a { display: flex; height: 9px; justify-content: center; align-items: center; }', ask: not centred vertically}]
  fine: ['a { display: flex; height: 9px; justify-content: center; align-items: center; }']

- id: css.flex-no-height
  certainty: suspect
  declaration: 'align-items: center'
  beside: ['display: (flex|grid)', '!(min-)?height']
  set: ['min-height: 100vh']
  symptoms: ['(center|middle) ... (page|screen|viewport|window)', 'top of (page|screen)']
  reason: 'The container is only as tall as its content, so there is no room to centre in.'
  tests: [{broken: 'a { display: flex; align-items: center; }', fixed: 'a { display: flex; align-items: center; min-height: 100vh; }', ask: it should be in the middle of the screen}]
  fine: ['a { display: flex; align-items: center; min-height: 100vh; }']

- id: css.flex-shrinks
  certainty: suspect
  declaration: 'width: \d+(?:px|r?em)'
  beside: ['!flex(-shrink)?:']
  parent: ['display: flex']
  set: ['flex-shrink: 0']
  symptoms: [shrink, '<css_distorts>', narrower, oval]
  reason: 'A flex item shrinks below its width unless `flex-shrink` is 0.'
  tests: [{broken: '.a { display: flex; } .a p { width: 9px; }', fixed: '.a { display: flex; } .a p { width: 9px; flex-shrink: 0; }', ask: it gets squeezed}]
  fine: ['.a { display: flex; } .a p { width: 9px; flex-shrink: 0; }']

- id: css.flex-min-width
  certainty: suspect
  declaration: 'flex(?:-grow)?: 1.*'
  beside: ['!(min-width|overflow)']
  set: ['min-width: 0']
  symptoms: ['<css_spills>', ellipsis, truncate]
  reason: 'A flex item will not shrink below its content until `min-width` is 0.'
  tests: [{broken: 'a { flex: 1; }', fixed: 'a { flex: 1; min-width: 0; }', ask: long text overflows}]
  fine: ['a { flex: 1; min-width: 0; }']

- id: css.grid-rows
  certainty: suspect
  declaration: 'grid-template-rows: (.*)'
  beside: ['!grid-template-columns']
  becomes: 'grid-template-columns: \1'
  symptoms: [column, '<css_drops>']
  reason: Tracks side by side are columns.
  tests: [{broken: 'a { display: grid; grid-template-rows: 1fr 1fr; }', fixed: 'a { display: grid; grid-template-columns: 1fr 1fr; }', ask: there is only one column}]
  fine: ['a { display: grid; grid-template-columns: 1fr 1fr; }']

- id: css.grid-blowout
  certainty: suspect
  declaration: '(grid-template-columns: (?:[^()]*|repeat\(\d+, ?))(?<!\(0, )1fr(\)?)'
  becomes: '\1minmax(0, 1fr)\2'
  symptoms: ['<css_spills>']
  reason: 'A `1fr` track will not shrink below its content.'
  tests: [{broken: 'a { display: grid; grid-template-columns: 9px 1fr; }', fixed: 'a { display: grid; grid-template-columns: 9px minmax(0, 1fr); }', ask: long content overflows}]
  fine: ['a { display: grid; grid-template-columns: 9px minmax(0, 1fr); }']

- id: css.flex-stretch
  certainty: suspect
  declaration: 'display: flex'
  beside: ['!align-items', '!flex-direction']
  set: ['align-items: flex-start']
  symptoms: ['stretch ... (tall|height|vertically)', as tall as]
  reason: Flex items stretch to the tallest by default.
  tests: [{broken: 'a { display: flex; }', fixed: 'a { display: flex; align-items: flex-start; }', ask: the image stretches to the full height}]
  fine: ['a { display: flex; align-items: flex-start; }']

- id: css.flex-scroll
  certainty: suspect
  declaration: 'flex(?:-grow)?: 1.*'
  beside: ['!(min-height|overflow)']
  parent: ['flex-direction: column']
  set: ['min-height: 0']
  symptoms: ['(instead of|not|no|never|should|rather than) [get|show] (scroll|scrollbar)']
  reason: 'A flex item does not shrink below its content without `min-height: 0`.'
  tests: [{broken: '.a { flex-direction: column; display: flex; } .a .b { flex: 1; }', fixed: '.a { flex-direction: column; display: flex; } .a .b { flex: 1; min-height: 0; }', ask: 'it grows instead of scrolling'}]
  fine: ['.a { flex-direction: column; display: flex; } .a .b { flex: 1; min-height: 0; }']

- id: css.percent-gap
  certainty: suspect
  declaration: 'grid-template-columns: 50% 50%'
  beside: ['(column-|grid-)?gap']
  becomes: 'grid-template-columns: 1fr 1fr'
  symptoms: ['<css_spills>']
  reason: 'The widths already add up to the whole row, and the gap comes on top of them.'
  tests: [{broken: 'a { display: grid; grid-template-columns: 50% 50%; gap: 9px; }', fixed: 'a { display: grid; grid-template-columns: 1fr 1fr; gap: 9px; }', ask: 'it overflows'}]
  fine: ['a { display: grid; grid-template-columns: 1fr 1fr; gap: 9px; }']

- id: css.percent-gap-uneven
  certainty: suspect
  declaration: 'grid-template-columns: (?!50)(\d+)% (\d+)%'
  beside: ['(column-|grid-)?gap']
  becomes: 'grid-template-columns: \1fr \2fr'
  symptoms: ['<css_spills>']
  reason: 'The widths already add up to the whole row, and the gap comes on top of them.'
  tests: [{broken: 'a { display: grid; grid-template-columns: 30% 70%; gap: 9px; }', fixed: 'a { display: grid; grid-template-columns: 30fr 70fr; gap: 9px; }', ask: 'it overflows'}]
  fine: ['a { display: grid; grid-template-columns: 30fr 70fr; gap: 9px; }']

- id: css.percent-gap-repeated
  certainty: suspect
  declaration: '(grid-template-columns: repeat\(\d+, ?)[\d.]+%\)'
  beside: ['(column-|grid-)?gap']
  becomes: '\g<1>1fr)'
  symptoms: ['<css_spills>']
  reason: 'The widths already add up to the whole row, and the gap comes on top of them.'
  tests: [{broken: 'a { display: grid; grid-template-columns: repeat(4, 25%); gap: 9px; }', fixed: 'a { display: grid; grid-template-columns: repeat(4, 1fr); gap: 9px; }', ask: 'it overflows'}]
  fine: ['a { display: grid; grid-template-columns: repeat(4, 1fr); gap: 9px; }']

- id: css.auto-fill-few
  certainty: suspect
  declaration: '(grid-template-columns: .*)auto-fill(.*)'
  becomes: '\1auto-fit\2'
  symptoms: ['not (stretch|fill|grow)', 'empty (space|column|track)']
  reason: '`auto-fill` keeps empty tracks, and `auto-fit` gives their room to the items.'
  tests: [{broken: 'a { display: grid; grid-template-columns: repeat(auto-fill, minmax(9px, 1fr)); }', fixed: 'a { display: grid; grid-template-columns: repeat(auto-fit, minmax(9px, 1fr)); }', ask: 'two items do not stretch to fill the row'}]
  fine: ['a { display: grid; grid-template-columns: repeat(auto-fit, minmax(9px, 1fr)); }']

- id: css.auto-fit-fraction
  certainty: likely
  declaration: '(grid-template-columns: .*minmax\()1fr, ?(\w+)(\).*)'
  becomes: '\g<1>\2, 1fr\3'
  reason: '`auto-fit` needs a least width to count the columns by.'
  tests: [{broken: 'a { display: grid; grid-template-columns: repeat(auto-fit, minmax(1fr, 9px)); }', fixed: 'a { display: grid; grid-template-columns: repeat(auto-fit, minmax(9px, 1fr)); }'}]
  fine: ['a { display: grid; grid-template-columns: repeat(auto-fit, minmax(9px, 1fr)); }']

- id: css.grid-span
  certainty: suspect
  declaration: '(grid-(?:column|row)): ([2-9])'
  becomes: '\1: span \2'
  symptoms: ['span', '(two|three|2|3|both) (column|row)', 'wide']
  reason: 'A bare number is the line to start at; a count needs `span`.'
  tests: [{broken: 'a { grid-column: 2; }', fixed: 'a { grid-column: span 2; }', ask: 'it should be two columns wide'}]
  fine: ['a { grid-column: span 2; }']

- id: css.grid-last-line
  certainty: suspect
  declaration: 'grid-column: 1 ?/ ?\d+'
  becomes: 'grid-column: 1 / -1'
  symptoms: ['(all|every) [three|four|3|4] column', '(full|whole|entire) (width|row)', 'one [column] short']
  reason: 'Lines are counted, so the last of three columns ends at line 4; `-1` always names it.'
  tests: [{broken: 'a { grid-column: 1 / 3; }', fixed: 'a { grid-column: 1 / -1; }', ask: 'it should span all the columns'}]
  fine: ['a { grid-column: 1 / -1; }']

- id: css.flex-basis-equal
  certainty: suspect
  declaration: '(?:flex-grow: 1|flex: 1 1 auto|flex: auto)'
  becomes: 'flex: 1'
  symptoms: ['(equal|same|different|uneven|unequal) (width|size)', '(not|should) [be] (equal|even)', wider than]
  reason: 'With only `flex-grow`, each item starts from the width of its content.'
  tests: [{broken: 'a { flex-grow: 1; }', fixed: 'a { flex: 1; }', ask: 'the columns have different widths'}]
  fine: ['a { flex: 1; }']

- id: css.flex-float
  certainty: suspect
  declaration: '(?:float: right|justify-self: (?:flex-)?end|justify-self: right|align-self: right)'
  parent: ['display: flex']
  becomes: 'margin-left: auto'
  symptoms: ['right', '<css_ignored>']
  reason: 'Flex items ignore `float`; an automatic margin pushes one to the end.'
  tests: [{broken: '.a { display: flex; } .a .b { float: right; }', fixed: '.a { display: flex; } .a .b { margin-left: auto; }', ask: 'it does not go to the right'}]
  fine: ['.a { display: flex; } .a .b { margin-left: auto; }']

- id: css.flex-text-align
  certainty: suspect
  declaration: 'text-align: center'
  beside: ['display: flex', '!justify-content', '!flex-direction: col']
  set: ['justify-content: center']
  symptoms: ['<css_uncentred>']
  reason: 'Flex items are placed by `justify-content`, not by `text-align`.'
  tests: [{broken: 'a { display: flex; text-align: center; }', fixed: 'a { display: flex; text-align: center; justify-content: center; }', ask: 'it is not centered'}]
  fine: ['a { display: flex; text-align: center; justify-content: center; }']

- id: css.flex-main-axis
  certainty: suspect
  declaration: 'align-items: center'
  beside: ['display: flex', '!justify-content', '!flex-direction: col']
  set: ['justify-content: center']
  symptoms: ['horizontal', 'horizontally', '(on|to|at) left']
  reason: '`align-items` centres across the row; along it, that is `justify-content`.'
  tests: [{broken: 'a { display: flex; align-items: center; }', fixed: 'a { display: flex; align-items: center; justify-content: center; }', ask: 'it is not centered horizontally'}]
  fine: ['a { display: flex; align-items: center; justify-content: center; }']

- id: css.flex-column-main
  certainty: suspect
  declaration: 'align-items: center'
  beside: ['flex-direction: column', '!justify-content']
  set: ['justify-content: center']
  symptoms: ['vertical', 'vertically', '(at|to) top']
  reason: 'In a column, `justify-content` is what centres vertically.'
  tests: [{broken: 'a { display: flex; flex-direction: column; align-items: center; }', fixed: 'a { display: flex; flex-direction: column; align-items: center; justify-content: center; }', ask: 'it is not centered vertically'}]
  fine: ['a { display: flex; flex-direction: column; align-items: center; justify-content: center; }']

- id: css.flex-stacked
  certainty: suspect
  declaration: 'display: flex'
  beside: ['!flex-(direction|flow)']
  sheet: ['!flex-direction']
  set: ['flex-direction: column']
  symptoms: ['(should|want|meant to|supposed to|instead of) [them] [to] [be] (stack|under other|below other|on top of other)']
  reason: 'Flex items stand in a row unless the direction is `column`.'
  tests: [{broken: 'a { display: flex; }', fixed: 'a { display: flex; flex-direction: column; }', ask: 'they are side by side but should stack'}]
  fine: ['a { display: flex; flex-direction: column; }']

- id: css.footer-height
  certainty: suspect
  declaration: 'flex-direction: column'
  selector: '^(body|[.#](page|app|wrap\w*|site|layout))'
  beside: ['!(min-)?height']
  sheet: ['margin-top\s*:\s*auto|flex(-grow)?\s*:\s*1']
  set: ['min-height: 100vh']
  symptoms: ['footer ... (bottom|float|halfway|middle)']
  reason: 'The column is only as tall as its content, so there is no room to push the footer into.'
  tests: [{broken: 'body { display: flex; flex-direction: column; } footer { margin-top: auto; }', fixed: 'body { display: flex; flex-direction: column; min-height: 100vh; } footer { margin-top: auto; }', ask: 'the footer is not at the bottom'}]
  fine: ['body { display: flex; flex-direction: column; min-height: 100vh; } footer { margin-top: auto; }']

- id: css.footer-push
  certainty: suspect
  declaration: 'flex-direction: column'
  beside: ['min-height: 100d?vh']
  sheet: ['!margin-top\s*:\s*auto|flex(-grow)?\s*:\s*1|[.#][\w-]*footer']
  adds: 'footer { margin-top: auto }'
  symptoms: ['footer ... (bottom|float|halfway|middle)']
  reason: 'Nothing takes up the spare height of the column.'
  tests: [{broken: 'body { display: flex; flex-direction: column; min-height: 100vh; }', fixed: "body { display: flex; flex-direction: column; min-height: 100vh; }\nfooter { margin-top: auto; }", ask: 'the footer floats halfway up'}]
  fine: ['body { display: flex; flex-direction: column; min-height: 100vh; } footer { margin-top: auto; }']

- id: css.minmax-narrow
  certainty: suspect
  declaration: '(grid-template-columns: .*auto-fi.*minmax\()([3-9]\d\dpx)(.*)'
  becomes: '\1min(\2, 100%)\3'
  symptoms: ['<css_spills>']
  reason: 'The least width is wider than a small screen.'
  tests: [{broken: 'a { display: grid; grid-template-columns: repeat(auto-fill, minmax(400px, 1fr)); }', fixed: 'a { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr)); }', ask: 'it overflows on phones'}]
  fine: ['a { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr)); }']

- id: css.uneven-items
  certainty: suspect
  declaration: 'align-items: (?:flex-start|start|center|baseline)'
  beside: ['!flex-direction: col']
  becomes: 'align-items: stretch'
  symptoms: ['(different|uneven|same|equal) height']
  reason: 'Only `stretch` makes flex items as tall as each other.'
  tests: [{broken: 'a { display: flex; align-items: flex-start; }', fixed: 'a { display: flex; align-items: stretch; }', ask: 'the cards have different heights'}]
  fine: ['a { display: flex; align-items: stretch; }']

- id: css.flex-list
  certainty: suspect
  prelude: '\b[uo]l$'
  beside: ['!display']
  parent: ['display: flex']
  sheet: ['!\bli\b[^{]*\{[^}]*(display|float)']
  set: ['display: flex']
  symptoms: ['<css_drops>']
  reason: 'The items are children of the list, so the list must be the flex container.'
  tests: [{broken: 'nav { display: flex; } nav ul { list-style: none; }', fixed: 'nav { display: flex; } nav ul { list-style: none; display: flex; }', ask: 'the items are still stacked'}]
  fine: ['nav { display: flex; } nav ul { list-style: none; display: flex; }']
