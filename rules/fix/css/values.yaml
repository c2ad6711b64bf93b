# Names and values that the specification's grammar rejects.

- id: css.property-text
  certainty: certain
  declaration: '(?:font|text)-colou?r: (.*)'
  rejected: true
  becomes: 'color: \1'
  reason: 'The colour of text is `color`.'
  tests: [{broken: 'a { font-color: red; }', fixed: 'a { color: red; }'}]
  fine: ['a { color: red; }']

- id: css.property-font
  certainty: certain
  declaration: 'text-(size|weight|style|family): (.*)'
  rejected: true
  becomes: 'font-\1: \2'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { text-size: 9px; }', fixed: 'a { font-size: 9px; }'}]
  fine: ['a { font-size: 9px; }']

- id: css.property-text-of-font
  certainty: certain
  declaration: 'font-(align|decoration|transform|shadow): (.*)'
  rejected: true
  becomes: 'text-\1: \2'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { font-align: left; }', fixed: 'a { text-align: left; }'}]
  fine: ['a { text-align: left; }']

- id: css.property-align
  certainty: likely
  declaration: '(?:align|horizontal-align): (.*)'
  rejected: true
  becomes: 'text-align: \1'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { align: center; }', fixed: 'a { text-align: center; }'}]
  fine: ['a { text-align: center; }']

- id: css.property-bg
  certainty: certain
  declaration: 'bg-?(?:colou?r)?: (.*)'
  rejected: true
  becomes: 'background-color: \1'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { bgcolor: red; }', fixed: 'a { background-color: red; }'}]
  fine: ['a { background-color: red; }']

- id: css.property-radius
  certainty: certain
  declaration: '(?:corner-radius|radius|border-round\w*): (.*)'
  rejected: true
  becomes: 'border-radius: \1'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { corner-radius: 1px; }', fixed: 'a { border-radius: 1px; }'}]
  fine: ['a { border-radius: 1px; }']

- id: css.property-shadow
  certainty: likely
  declaration: '(?:drop-)?shadow: (.*)'
  rejected: true
  becomes: 'box-shadow: \1'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { shadow: 0 0 1px; }', fixed: 'a { box-shadow: 0 0 1px; }'}]
  fine: ['a { box-shadow: 0 0 1px; }']

- id: css.property-leading
  certainty: certain
  declaration: 'line-spacing: (.*)'
  rejected: true
  becomes: 'line-height: \1'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { line-spacing: 2; }', fixed: 'a { line-height: 2; }'}]
  fine: ['a { line-height: 2; }']

- id: css.property-flex
  certainty: likely
  declaration: '(?:align|justify)-(?:item|contents|items|content): (space-\w+)'
  rejected: true
  becomes: 'justify-content: \1'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { display: flex; align-items: space-between; }', fixed: 'a { display: flex; justify-content: space-between; }'}]
  fine: ['a { display: flex; justify-content: space-between; }']

- id: css.property-name
  certainty: certain
  detector: misspelt_property
  reason: 'There is no property `$1`; it is `$2`.'
  tests: [{broken: 'a { colour: red; }', fixed: 'a { color: red; }'}]
  fine: ['a { -moz-thing: 0; --colour: red; }']

- id: css.bold-style
  certainty: certain
  declaration: '(?:font-style|text-decoration|text-style|font|text-transform): (bold|bolder)'
  rejected: true
  becomes: 'font-weight: \1'
  reason: 'Bold is a `font-weight`.'
  tests: [{broken: 'a { font-style: bold; }', fixed: 'a { font-weight: bold; }'}]
  fine: ['a { font-weight: bold; }']

- id: css.italic-weight
  certainty: certain
  declaration: '(?:font-weight|text-decoration|font|text-transform): italics?'
  rejected: true
  becomes: 'font-style: italic'
  reason: 'Italic is a `font-style`.'
  tests: [{broken: 'a { font-weight: italic; }', fixed: 'a { font-style: italic; }'}]
  fine: ['a { font-style: italic; }']

- id: css.underline-style
  certainty: certain
  declaration: '(?:font-style|text-style|text-transform): (underline|line-through)'
  rejected: true
  becomes: 'text-decoration: \1'
  reason: 'Lines on text are a `text-decoration`.'
  tests: [{broken: 'a { font-style: underline; }', fixed: 'a { text-decoration: underline; }'}]
  fine: ['a { text-decoration: underline; }']

- id: css.case-style
  certainty: certain
  declaration: '(?:font-style|font-variant|text-decoration|text-style|text-case): (uppercase|lowercase|capitalize)'
  rejected: true
  becomes: 'text-transform: \1'
  reason: 'Letter case is a `text-transform`.'
  tests: [{broken: 'a { font-style: uppercase; }', fixed: 'a { text-transform: uppercase; }'}]
  fine: ['a { text-transform: uppercase; }']

- id: css.strikethrough
  certainty: certain
  declaration: 'text-decoration: strike-?(?:through)?'
  becomes: 'text-decoration: line-through'
  reason: 'It is called `line-through`.'
  tests: [{broken: 'a { text-decoration: strikethrough; }', fixed: 'a { text-decoration: line-through; }'}]
  fine: ['a { text-decoration: line-through; }']

- id: css.display-hidden
  certainty: certain
  declaration: 'display: (?:hidden|hide|invisible)'
  becomes: 'display: none'
  reason: '`display` hides with `none`.'
  tests: [{broken: 'a { display: hidden; }', fixed: 'a { display: none; }'}]
  fine: ['a { display: none; }']

- id: css.hidden-none
  certainty: certain
  declaration: '(visibility|overflow(?:-[xy])?): (?:none|invisible|hide)'
  becomes: '\1: hidden'
  reason: 'This property hides with `hidden`.'
  tests: [{broken: 'a { visibility: none; }', fixed: 'a { visibility: hidden; }'}]
  fine: ['a { visibility: hidden; }']

- id: css.display-flexbox
  certainty: certain
  declaration: 'display: flex-?box'
  becomes: 'display: flex'
  reason: 'The value is `flex`.'
  tests: [{broken: 'a { display: flexbox; }', fixed: 'a { display: flex; }'}]
  fine: ['a { display: flex; }']

- id: css.position-display
  certainty: certain
  declaration: 'display: (absolute|relative|fixed|sticky)'
  becomes: 'position: \1'
  reason: 'That value belongs to `position`.'
  tests: [{broken: 'a { display: fixed; }', fixed: 'a { position: fixed; }'}]
  fine: ['a { position: fixed; }']

- id: css.display-position
  certainty: certain
  declaration: 'position: (flex|grid|block|inline-block)'
  becomes: 'display: \1'
  reason: 'That value belongs to `display`.'
  tests: [{broken: 'a { position: flex; }', fixed: 'a { display: flex; }'}]
  fine: ['a { display: flex; }']

- id: css.middle-centre
  certainty: certain
  declaration: '(text-align|align-\w+|justify-\w+): middle'
  becomes: '\1: center'
  reason: 'This property says `center`.'
  tests: [{broken: 'a { display: flex; align-items: middle; }', fixed: 'a { display: flex; align-items: center; }'}]
  fine: ['a { display: flex; align-items: center; }']

- id: css.centre-middle
  certainty: certain
  declaration: 'vertical-align: cent(?:er|re)'
  becomes: 'vertical-align: middle'
  reason: '`vertical-align` says `middle`.'
  tests: [{broken: 'td { vertical-align: center; }', fixed: 'td { vertical-align: middle; }'}]
  fine: ['td { vertical-align: middle; }']

- id: css.flex-top
  certainty: certain
  declaration: '(align-\w+): top'
  becomes: '\1: flex-start'
  reason: 'Alignment says `flex-start`.'
  tests: [{broken: 'a { display: flex; align-items: top; }', fixed: 'a { display: flex; align-items: flex-start; }'}]
  fine: ['a { display: flex; align-items: flex-start; }']

- id: css.flex-bottom
  certainty: certain
  declaration: '(align-\w+): bottom'
  becomes: '\1: flex-end'
  reason: 'Alignment says `flex-end`.'
  tests: [{broken: 'a { display: flex; align-items: bottom; }', fixed: 'a { display: flex; align-items: flex-end; }'}]
  fine: ['a { display: flex; align-items: flex-end; }']

- id: css.direction-vertical
  certainty: certain
  declaration: 'flex-direction: (?:vertical|col)'
  becomes: 'flex-direction: column'
  reason: 'The value is `column`.'
  tests: [{broken: 'a { display: flex; flex-direction: vertical; }', fixed: 'a { display: flex; flex-direction: column; }'}]
  fine: ['a { display: flex; flex-direction: column; }']

- id: css.direction-horizontal
  certainty: certain
  declaration: 'flex-direction: horizontal'
  becomes: 'flex-direction: row'
  reason: 'The value is `row`.'
  tests: [{broken: 'a { display: flex; flex-direction: horizontal; }', fixed: 'a { display: flex; flex-direction: row; }'}]
  fine: ['a { display: flex; flex-direction: row; }']

- id: css.float-centre
  certainty: likely
  declaration: '(?:float|margin|position): cent(?:er|re)'
  beside: ['(max-)?width']
  becomes: 'margin: 0 auto'
  reason: 'There is no `$1`; automatic side margins centre a block.'
  tests: [{broken: 'a { width: 9px; float: center; }', fixed: 'a { width: 9px; margin: 0 auto; }'}]
  fine: ['a { width: 9px; margin: 0 auto; }']

- id: css.cursor-hand
  certainty: likely
  declaration: 'cursor: hand'
  becomes: 'cursor: pointer'
  reason: 'The hand is `pointer`.'
  tests: [{broken: 'a { cursor: hand; }', fixed: 'a { cursor: pointer; }'}]
  fine: ['a { cursor: pointer; }']

- id: css.none-zero
  certainty: certain
  declaration: '((?:margin|padding)[a-z-]*|border-radius): none'
  becomes: '\1: 0'
  reason: 'No space is `0`.'
  tests: [{broken: 'a { margin: none; }', fixed: 'a { margin: 0; }'}]
  fine: ['a { margin: 0; }']

- id: css.colour-none
  certainty: certain
  declaration: 'background-color: none'
  becomes: 'background-color: transparent'
  reason: 'No colour is `transparent`.'
  tests: [{broken: 'a { background-color: none; }', fixed: 'a { background-color: transparent; }'}]
  fine: ['a { background-color: transparent; }']

- id: css.gradient-colour
  certainty: certain
  declaration: 'background-color: ([\w-]*(?:gradient|url)\(.*)'
  becomes: 'background: \1'
  reason: 'A gradient or a picture is an image, which `background-color` does not take.'
  tests: [{broken: 'a { background-color: linear-gradient(red, blue); }', fixed: 'a { background: linear-gradient(red, blue); }'}]
  fine: ['a { background: linear-gradient(red, blue); }']

- id: css.gradient-to
  certainty: likely
  declaration: '(.*[ ,]linear-gradient\()(?:(?:from )?(?:left|top) to )?(right|bottom)(,.*)'
  rejected: true
  becomes: '\1to \2\3'
  reason: 'A gradient''s direction is written `to` a side.'
  tests: [{broken: 'a { background: linear-gradient(left to right, red, blue); }', fixed: 'a { background: linear-gradient(to right, red, blue); }'}]
  fine: ['a { background: linear-gradient(to right, red, blue); }']

- id: css.image-url
  certainty: certain
  declaration: '(background(?:-image)?): (?:src\()?["'']?([\w./-]+\.(?:png|jpe?g|gif|svg|webp))["'']?\)?(.*)'
  rejected: true
  becomes: '\1: url("\2")\3'
  reason: 'An image''s address goes in `url()`.'
  tests: [{broken: 'a { background-image: "a.png"; }', fixed: 'a { background-image: url("a.png"); }'}]
  fine: ['a { background-image: url("a.png"); }']

- id: css.quoted-value
  certainty: certain
  declaration: '([\w-]+): ["'']([^"'']*)["'']'
  rejected: true
  becomes: '\1: \2'
  reason: 'In quotes it is a string, which this property does not take.'
  tests: [{broken: 'a { color: "red"; }', fixed: 'a { color: red; }'}]
  fine: ['a { font-family: "Red"; }']

- id: css.quoted-family-list
  certainty: likely
  declaration: 'font-family: ["'']([\w ]+), ?([\w ,-]+)["'']'
  becomes: 'font-family: "\1", \2'
  reason: 'The quotes make the whole list one font''s name.'
  tests: [{broken: 'a { font-family: "Arial, serif"; }', fixed: 'a { font-family: "Arial", serif; }'}]
  fine: ['a { font-family: "Arial", serif; }']

- id: css.family-comma
  certainty: likely
  declaration: 'font-family: (.*[^,]) (sans-serif|monospace)'
  becomes: 'font-family: \1, \2'
  reason: Fonts in a list are separated by commas.
  tests: [{broken: 'a { font-family: Arial sans-serif; }', fixed: 'a { font-family: Arial, sans-serif; }'}]
  fine: ['a { font-family: Arial, sans-serif; }']

- id: css.font-without-size
  certainty: likely
  declaration: 'font: ([A-Za-z"''][^\d]*)'
  rejected: true
  becomes: 'font-family: \1'
  reason: 'The `font` shorthand needs a size; a name alone is a `font-family`.'
  tests: [{broken: 'a { font: Arial; }', fixed: 'a { font-family: Arial; }'}]
  fine: ['a { font-family: Arial; }']

- id: css.font-without-family
  certainty: likely
  declaration: 'font: ([\d.]+\w+)'
  rejected: true
  becomes: 'font-size: \1'
  reason: 'The `font` shorthand needs a family; a size alone is a `font-size`.'
  tests: [{broken: 'a { font: 9px; }', fixed: 'a { font-size: 9px; }'}]
  fine: ['a { font-size: 9px; }']

- id: css.font-order
  certainty: likely
  declaration: 'font: (.*?) (\d[\w./]+)'
  rejected: true
  becomes: 'font: \2 \1'
  reason: 'In `font`, the size comes before the family.'
  tests: [{broken: 'a { font: Arial 9px; }', fixed: 'a { font: 9px Arial; }'}]
  fine: ['a { font: 9px Arial; }']

- id: css.font-weight-order
  certainty: likely
  declaration: 'font: (\d\S+) (bold|italic) (.*)'
  becomes: 'font: \2 \1 \3'
  reason: 'In `font`, weight and style come before the size.'
  tests: [{broken: 'a { font: 9px bold Arial; }', fixed: 'a { font: bold 9px Arial; }'}]
  fine: ['a { font: bold 9px Arial; }']

- id: css.content-quotes
  certainty: certain
  declaration: 'content: ([^"''()]+)'
  rejected: true
  becomes: 'content: "\1"'
  reason: 'The text of `content` goes in quotes.'
  tests: [{broken: 'a::after { content: *; }', fixed: 'a::after { content: "*"; }'}]
  fine: ['a::after { content: none; }']

- id: css.hex-sign
  certainty: certain
  declaration: '([\w-]+: (?:.* )?)([\da-fA-F]{6}|(?=\d*[a-fA-F])[\da-fA-F]{3})((?: .*)?)'
  rejected: true
  becomes: '\1#\2\3'
  reason: 'A hex colour starts with `#`.'
  tests: [{broken: 'a { color: ff0000; }', fixed: 'a { color: #ff0000; }'}]
  fine: ['a { color: #ff0000; }']

- id: css.hex-name
  certainty: certain
  declaration: '(.*)#([a-z]+)'
  rejected: true
  becomes: '\1\2'
  reason: 'A colour''s name takes no `#`.'
  tests: [{broken: 'a { color: #white; }', fixed: 'a { color: white; }'}]
  fine: ['a { color: white; }']

- id: css.hex-length
  certainty: likely
  declaration: '(.*#)([\da-fA-F])\2{4}(?:\2\2)?'
  rejected: true
  becomes: '\1\2\2\2\2\2\2'
  reason: A hex colour has 3 or 6 digits.
  tests: [{broken: 'a { color: #fffff; }', fixed: 'a { color: #ffffff; }'}]
  fine: ['a { color: #ffffff; }']

- id: css.two-words
  certainty: certain
  declaration: '(.*\b(?:light|dark|sky|hot|no|upper|lower))[ -](\w+.*)'
  rejected: true
  becomes: '\1\2'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { color: light blue; }', fixed: 'a { color: lightblue; }'}]
  fine: ['a { color: lightblue; }']

- id: css.lost-hyphen
  certainty: certain
  declaration: '(.*\b(?:space|inline|flex|no|border|not|line|ease)) ([a-z]+.*)'
  rejected: true
  becomes: '\1-\2'
  reason: '`$1` is written `$2`.'
  tests: [{broken: 'a { display: flex; justify-content: space between; }', fixed: 'a { display: flex; justify-content: space-between; }'}]
  fine: ['a { display: flex; justify-content: space-between; }']

- id: css.unit-space
  certainty: certain
  declaration: '(.*?\d) +(px|r?em|%|v[hw]|m?s|deg|fr)(?![a-z])(?:( \d+) +(px))?(.*)'
  rejected: true
  becomes: '\1\2\3\4\5'
  reason: No space may stand between a number and its unit.
  tests: [{broken: 'a { width: 10 px; }', fixed: 'a { width: 10px; }'}]
  fine: ['a { width: 10px; }']

- id: css.function-space
  certainty: certain
  declaration: '(.*\b(?:rgba?|hsla?|url|calc|var|rotate|scale|translate[XY]?|repeat|minmax|gradient|blur)) +(\(.*)'
  becomes: '\1\2'
  reason: No space may stand between a function and its bracket.
  tests: [{broken: 'a { color: rgb (0, 0, 0); }', fixed: 'a { color: rgb(0, 0, 0); }'}]
  fine: ['a { color: rgb(0, 0, 0); }']

- id: css.calc-spaces
  certainty: certain
  declaration: '(.*calc\([^()]*?\d(?:%|[a-z]+))(?: ?([-+])|([-+]) )([\d.]+[a-z%]+.*)'
  becomes: '\1 \2\3 \4'
  reason: 'In `calc()`, `+` and `-` need a space on each side.'
  tests: [{broken: 'a { width: calc(100%-20px); }', fixed: 'a { width: calc(100% - 20px); }'}]
  fine: ['a { width: calc(2px * -1); }']

- id: css.calc-missing
  certainty: certain
  declaration: '([\w-]+): (\d\S* [-+*/] \d\S*)'
  rejected: true
  becomes: '\1: calc(\2)'
  reason: 'Arithmetic goes in `calc()`.'
  tests: [{broken: 'a { width: 100% - 20px; }', fixed: 'a { width: calc(100% - 20px); }'}]
  fine: ['a { width: calc(100% - 20px); }']

- id: css.commas
  certainty: certain
  declaration: '([\w-]+: (?:[^,()]|\([^()]*\))+), ?((?:[^,()]|\([^()]*\))+)(?:,( ?[^,()]+))?(?:,( ?[^,()]+))?'
  rejected: true
  becomes: '\1 \2\3\4'
  reason: These values are separated by spaces.
  tests: [{broken: 'a { margin: 0, auto; }', fixed: 'a { margin: 0 auto; }'}]
  fine: ['a { font-family: a, b; }']

- id: css.translate-comma
  certainty: certain
  declaration: '(.*translate\([^ ,()]+) ([^ ,()]+\).*)'
  becomes: '\1, \2'
  reason: '`translate()` takes a comma.'
  tests: [{broken: 'a { transform: translate(1px 2px); }', fixed: 'a { transform: translate(1px, 2px); }'}]
  fine: ['a { transform: translate(1px, 2px); }']

- id: css.transition-comma
  certainty: certain
  declaration: '(transition: [a-z-]+ [\d.]+m?s(?: ease[a-z-]*| linear)?) ((?!ease|linear)[a-z].*)'
  rejected: true
  becomes: '\1, \2'
  reason: Transitions are separated by commas.
  tests: [{broken: 'a { transition: top 1s left 1s; }', fixed: 'a { transition: top 1s, left 1s; }'}]
  fine: ['a { transition: top 1s, left 1s; }']

- id: css.transition-list
  certainty: likely
  declaration: 'transition: ((?!none)[a-z-]+),? ((?!ease|linear)[a-z-]+) ([\d.]+m?s.*)'
  becomes: 'transition: \1 \3, \2 \3'
  reason: Each property in a transition needs its own duration.
  tests: [{broken: 'a { transition: top, left 1s; }', fixed: 'a { transition: top 1s, left 1s; }'}]
  fine: ['a { transition: top 1s, left 1s; }']

- id: css.unitless
  certainty: certain
  declaration: '(z-index|font-weight|opacity|flex-grow|order): (\d+)px'
  becomes: '\1: \2'
  reason: This property takes a number with no unit.
  tests: [{broken: 'a { z-index: 9px; }', fixed: 'a { z-index: 9; }'}]
  fine: ['a { z-index: 9; }']

- id: css.shorthand-in-longhand
  certainty: likely
  declaration: '(border|outline)-(?:color|style|width): (\S+ .*)'
  rejected: true
  becomes: '\1: \2'
  reason: 'Width, style and colour together need the shorthand.'
  tests: [{broken: 'a { border-style: 1px solid red; }', fixed: 'a { border: 1px solid red; }'}]
  fine: ['a { border: 1px solid red; }']

- id: css.transform-property
  certainty: likely
  declaration: '(?:transition|translate|rotate|scale): ((?:translate|rotate|scale)\w*\(.*)'
  rejected: true
  becomes: 'transform: \1'
  reason: 'These functions belong to `transform`.'
  tests: [{broken: 'a { transition: scale(2); }', fixed: 'a { transform: scale(2); }'}]
  fine: ['a { transform: scale(2); }']

- id: css.variable-call
  certainty: certain
  declaration: '((?:color|background|border|margin|padding|font-size|gap|width|height)[a-z-]*: (?:[^()]* )?)(--[\w-]+)([^()]*)'
  becomes: '\1var(\2)\3'
  reason: 'A custom property is read with `var()`.'
  tests: [{broken: 'a { color: --ink; }', fixed: 'a { color: var(--ink); }'}]
  fine: ['a { color: var(--ink); }']

- id: css.variable-dashes
  certainty: certain
  declaration: '(.*var\()-?([a-z].*)'
  becomes: '\1--\2'
  reason: 'A custom property''s name starts with `--`.'
  tests: [{broken: 'a { color: var(ink); }', fixed: 'a { color: var(--ink); }'}]
  fine: ['a { color: var(--ink); }']

- id: css.variable-definition
  certainty: likely
  declaration: '-?((?!webkit|moz|color-scheme)[a-z][\w-]*: .*)'
  selector: '^:root$'
  sheet: ['var\(--', '!--[\w-]+\s*:']
  beside: ['!(font|color|background|line|box|scroll)']
  becomes: '--\1'
  reason: 'A custom property''s name starts with `--`.'
  tests: [{broken: ':root { ink: red; } a { color: var(--ink); }', fixed: ':root { --ink: red; } a { color: var(--ink); }'}]
  fine: [':root { --ink: red; } a { color: var(--ink); }']

- id: css.variable-unit
  certainty: likely
  declaration: '(.*)(var\(--[\w-]+\))(px|r?em|%|deg|s)(.*)'
  becomes: '\1calc(\2 * 1\3)\4'
  reason: 'A unit cannot be glued to a variable; multiply by it.'
  tests: [{broken: 'a { top: var(--a)px; }', fixed: 'a { top: calc(var(--a) * 1px); }'}]
  fine: ['a { top: calc(var(--a) * 1px); }']

- id: css.variable-quotes
  certainty: likely
  declaration: '(--[\w-]+): ["''](#[\da-fA-F]+|[\d.]+(?:px|r?em))["'']'
  becomes: '\1: \2'
  reason: In quotes the value is a string.
  tests: [{broken: ':root { --a: "#fff"; }', fixed: ':root { --a: #fff; }'}]
  fine: [':root { --a: #fff; }']

- id: css.variable-name
  certainty: likely
  detector: misspelt_variable
  reason: '`$1` is not defined; `$2` is.'
  tests: [{broken: 'a { --brand: red; color: var(--brnad); }', fixed: 'a { --brand: red; color: var(--brand); }'}]
  fine: ['a { --gray-1: red; color: var(--gray-2); }']

- id: css.animation-name
  certainty: likely
  detector: misspelt_animation
  reason: 'No keyframes are called `$1`; these are `$2`.'
  tests: [{broken: 'a { animation: fadein 1s; } @keyframes fade-in { to { top: 0; } }', fixed: 'a { animation: fade-in 1s; } @keyframes fade-in { to { top: 0; } }'}]
  fine: ['a { animation: fade-in 1s; } @keyframes fade-in { to { top: 0; } }']

- id: css.value-name
  certainty: certain
  detector: misspelt_value
  reason: '`$1` is not a value here; `$2` is.'
  tests: [{broken: 'a { text-align: centre; }', fixed: 'a { text-align: center; }'}]
  fine: ['a { text-align: center; }']

- id: css.missing-unit
  certainty: certain
  detector: bare_numbers
  reason: 'A number other than 0 needs a unit: `$2`.'
  tests: [{broken: 'a { width: 100; transform: rotate(45); }', fixed: 'a { width: 100px; transform: rotate(45deg); }'}]
  fine: ['a { line-height: 2; }']

- id: css.shadow-offsets
  certainty: likely
  declaration: '((?:box|text)-shadow): (\d+\w+) (\S+|\w+\(.*\))'
  rejected: true
  becomes: '\1: 0 0 \2 \3'
  reason: A shadow needs both offsets before its blur.
  tests: [{broken: 'a { box-shadow: 5px red; }', fixed: 'a { box-shadow: 0 0 5px red; }'}]
  fine: ['a { box-shadow: 0 0 5px red; }']

- id: css.repeat-comma
  certainty: certain
  declaration: '(.*repeat\((?:\d+|auto-fi\w+)) +(\w.*)'
  becomes: '\1, \2'
  reason: '`repeat()` takes a comma after the count.'
  tests: [{broken: 'a { display: grid; grid-template-columns: repeat(3 1fr); }', fixed: 'a { display: grid; grid-template-columns: repeat(3, 1fr); }'}]
  fine: ['a { display: grid; grid-template-columns: repeat(3, 1fr); }']

- id: css.repeat-order
  certainty: certain
  declaration: '(.*repeat\()(\d+(?:fr|px)), ?(\d+)\)'
  becomes: '\1\3, \2)'
  reason: 'In `repeat()` the count comes first.'
  tests: [{broken: 'a { display: grid; grid-template-columns: repeat(1fr, 3); }', fixed: 'a { display: grid; grid-template-columns: repeat(3, 1fr); }'}]
  fine: ['a { display: grid; grid-template-columns: repeat(3, 1fr); }']

- id: css.ratio-colon
  certainty: certain
  declaration: 'aspect-ratio: (\d+) ?[:x] ?(\d+)'
  becomes: 'aspect-ratio: \1 / \2'
  reason: A ratio is written with a slash.
  tests: [{broken: 'a { aspect-ratio: 16:9; }', fixed: 'a { aspect-ratio: 16 / 9; }'}]
  fine: ['a { aspect-ratio: 16 / 9; }']

- id: css.grid-range
  certainty: likely
  declaration: '(grid-(?:column|row)): (\d+)(?: ?- ?| to | )(\d+)'
  becomes: '\1: \2 / \3'
  reason: Grid lines are separated by a slash.
  tests: [{broken: 'a { grid-column: 1-3; }', fixed: 'a { grid-column: 1 / 3; }'}]
  fine: ['a { grid-column: 1 / 3; }']

- id: css.hsl-percent
  certainty: suspect
  declaration: '(.*hsl\(\d+, ?\d+)(, ?\d+)(\).*)'
  becomes: '\1%\2%\3'
  symptoms: ['<css_ignored>', '<css_unseen>', color, fix]
  reason: 'With commas, saturation and lightness are percentages.'
  tests: [{broken: 'a { color: hsl(9, 50, 50); }', fixed: 'a { color: hsl(9, 50%, 50%); }', ask: the colour is ignored}]
  fine: ['a { color: hsl(9, 50%, 50%); }']

- id: css.variable-bare
  certainty: suspect
  declaration: '(--[\w-]+): ([1-9]\d+)'
  sheet: ['[\s;{](left|top|right|bottom|width|height|gap|margin|padding|font-size)\s*:\s*calc\((?![^;]*\d(px|r?em|%))[^;]*var\(']
  becomes: '\1: \2px'
  symptoms: ['{length}', '<css_ignored>', '<css_unseen>']
  reason: 'A length needs a unit, in a variable too.'
  tests: [{broken: ':root { --a: 32; } b { left: calc(var(--a) * 3); }', fixed: ':root { --a: 32px; } b { left: calc(var(--a) * 3); }', ask: 'a cell is 32px, and it stays at the edge'}]
  fine: [':root { --a: 32px; } b { left: calc(var(--a) * 3); }']
