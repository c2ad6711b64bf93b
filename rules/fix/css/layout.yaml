# Valid CSS that does not do what was meant.

- id: css.border-style
  certainty: likely
  declaration: '((?:border(?:-top|-right|-bottom|-left)?|outline): (?:[1-9][\d.]*\w+|thin|thick))((?: (?!solid|dashed|dotted|double|groove|ridge|inset|outset|none|hidden|auto|var)(?:[#\w]+|\w+\([^()]*\)))?)'
  beside: ['!(border|outline)[a-z-]*style']
  becomes: '\1 solid\2'
  reason: 'With no style, a border is `none`.'
  tests: [{broken: 'a { border: 2px teal; }', fixed: 'a { border: 2px solid teal; }'}]
  fine: ['a { border: 2px solid teal; }']

- id: css.border-style-longhand
  certainty: suspect
  declaration: 'border-width: .*'
  beside: ['!border[a-z-]*style', '!border:']
  set: ['border-style: solid']
  symptoms: [border, '<css_unseen>', fix]
  reason: 'With no `border-style`, a border is `none`.'
  tests: [{broken: 'a { border-width: 2px; }', fixed: 'a { border-width: 2px; border-style: solid; }', ask: no border shows}]
  fine: ['a { border-width: 2px; border-style: solid; }']

- id: css.content-missing
  certainty: likely
  prelude: '^[^,]*::?(?:before|after)$'
  beside: ['!content', '(width|height|background|border|position)']
  sheet: ['![{;\s]content\s*:']
  set: ['content: ""']
  reason: 'Without `content`, the pseudo-element is not created.'
  tests: [{broken: 'a::after { position: absolute; }', fixed: 'a::after { position: absolute; content: ""; }'}]
  fine: ['a::after { position: absolute; content: ""; }']

- id: css.pseudo-inline
  certainty: likely
  prelude: '::?(?:before|after)$'
  beside: ['(width|height):', '!(display|position: (abs|fix)|float)']
  set: ['display: inline-block']
  symptoms: ['<css_unseen>', size, width, height]
  reason: 'A pseudo-element is inline, so it ignores width and height.'
  tests: [{broken: 'a::after { content: ""; width: 9px; }', fixed: 'a::after { content: ""; width: 9px; display: inline-block; }', ask: the dot is invisible}]
  fine: ['a::after { content: ""; width: 9px; display: inline-block; }']

- id: css.inline-size
  certainty: suspect
  declaration: '(?:width|height|margin-top|margin-bottom|transform): .*'
  selector: '^(span|a|label|em|strong|i|b)\b'
  beside: ['!(display|position: (abs|fix)|float)', '!margin: (\S+ )?auto']
  set: ['display: inline-block']
  symptoms: ['<css_ignored>', '<css_unseen>', '(width|height) ... =ignored', width, height, size, margin, rotate, scale, wide, move, grow]
  reason: 'An inline element ignores width, height, vertical margins and transforms.'
  tests: [{broken: 'span { width: 9px; }', fixed: 'span { width: 9px; display: inline-block; }', ask: the width is ignored}]
  fine: ['span { width: 9px; display: inline-block; }']

- id: css.inline-declared
  certainty: likely
  declaration: 'display: inline'
  beside: ['(width|height): \d']
  selector: '^(?!img|input|button|svg|video)'
  becomes: 'display: inline-block'
  reason: An inline element ignores width and height.
  tests: [{broken: 'p { display: inline; width: 9px; }', fixed: 'p { display: inline-block; width: 9px; }'}]
  fine: ['p { display: inline-block; width: 9px; }']

- id: css.block-vertical-align
  certainty: suspect
  declaration: 'vertical-align: middle'
  beside: ['(min-)?height', '!display', '!text-align']
  selector: '^(?!td|th|img|span)'
  becomes: 'display: flex; align-items: center'
  symptoms: ['<css_uncentred>']
  reason: '`vertical-align` does nothing on a block.'
  tests: [{broken: 'p { height: 9px; vertical-align: middle; }', fixed: 'p { height: 9px; display: flex; align-items: center; }', ask: not centred}]
  fine: ['p { height: 9px; display: flex; align-items: center; }']

- id: css.box-sizing
  certainty: suspect
  declaration: 'width: [\d.]+%'
  beside: ['(padding|border)(-left|-right)?: (?!0$|none)', '!box-sizing: b']
  set: ['box-sizing: border-box']
  symptoms: ['<css_spills>', '<css_drops>']
  reason: 'Padding and border are added to the width unless `box-sizing` is `border-box`.'
  tests: [{broken: 'a { width: 100%; padding: 9px; }', fixed: 'a { width: 100%; padding: 9px; box-sizing: border-box; }', ask: it pokes out of its container}]
  fine: ['a { width: 100%; padding: 9px; box-sizing: border-box; }']

- id: css.box-sizing-fixed
  certainty: suspect
  declaration: 'width: \d+px'
  beside: ['(padding|border)(-left|-right)?: (?!0$|none)', '!box-sizing: b']
  set: ['box-sizing: border-box']
  symptoms: ['(wider|bigger|larger) than [{length}]', '(measure|end up|come out|be) {length}', too wide]
  reason: 'Padding and border are added to the width unless `box-sizing` is `border-box`.'
  tests: [{broken: 'a { width: 90px; padding: 9px; }', fixed: 'a { width: 90px; padding: 9px; box-sizing: border-box; }', ask: it is wider than 90px}]
  fine: ['a { width: 90px; padding: 9px; box-sizing: border-box; }']

- id: css.viewport-width
  certainty: suspect
  declaration: 'width: 100vw'
  becomes: 'width: 100%'
  symptoms: ['<css_spills>']
  reason: '`100vw` includes the scrollbar and ignores the parent''s margins.'
  tests: [{broken: 'a { width: 100vw; }', fixed: 'a { width: 100%; }', ask: there is a horizontal scrollbar}]
  fine: ['a { width: 100%; }']

- id: css.fixed-width
  certainty: suspect
  declaration: 'width: ([4-9]\d\d|\d{4})px'
  beside: ['!max-width']
  becomes: 'max-width: \1px'
  symptoms: ['<css_spills> ... (phone|mobile|small|narrow)', '(phone|mobile|small screen|narrow) ... <css_spills>', 'not (shrink|responsive)']
  reason: 'A fixed width cannot shrink; `max-width` can.'
  tests: [{broken: 'p { width: 960px; }', fixed: 'p { max-width: 960px; }', ask: it overflows on phones}]
  fine: ['p { max-width: 960px; }']

- id: css.fixed-height
  certainty: suspect
  declaration: 'height: (\d+(?:px|vh))'
  beside: ['!overflow']
  selector: '^(?!img)'
  becomes: 'min-height: \1'
  symptoms: ['(text|content) ... <css_spills>', not grow]
  reason: 'A fixed height cannot grow with its content; `min-height` can.'
  tests: [{broken: 'p { height: 90px; }', fixed: 'p { min-height: 90px; }', ask: long text spills out of the bottom}]
  fine: ['p { min-height: 90px; }']

- id: css.percent-height
  certainty: suspect
  declaration: '((?:min-)?height): 100%'
  sheet: ['!html[^{}]*\{[^{}]*height', '!height\s*:\s*\d+(px|vh)']
  selector: '^(?!img)'
  becomes: '\1: 100vh'
  symptoms: ['(fill|full|whole|entire|cover) ... (screen|page|viewport|window|height)']
  reason: 'A percentage height needs a parent with a height; `vh` measures the window.'
  tests: [{broken: '.a { height: 100%; }', fixed: '.a { height: 100vh; }', ask: it does not fill the screen}]
  fine: ['.a { height: 100vh; }']

- id: css.auto-margin-inline
  certainty: suspect
  declaration: 'margin(?:-left|-inline)?: (?:\S+ )?auto.*'
  selector: '^(img|button|a|span|input|video)\b|[.#-](img|image|logo|photo|btn|button)\b'
  beside: ['!display']
  set: ['display: block']
  symptoms: ['<css_uncentred>']
  reason: Automatic margins centre only a block.
  tests: [{broken: 'img { margin: 0 auto; }', fixed: 'img { margin: 0 auto; display: block; }', ask: not centred}]
  fine: ['img { margin: 0 auto; display: block; }']

- id: css.auto-margin-inline-block
  certainty: suspect
  declaration: 'display: inline(?:-block)?'
  beside: ['margin: (\S+ )?auto', '(max-)?width']
  becomes: 'display: block'
  symptoms: ['<css_uncentred>']
  reason: Automatic margins centre only a block.
  tests: [{broken: 'p { display: inline-block; width: 9px; margin: auto; }', fixed: 'p { display: block; width: 9px; margin: auto; }', ask: not centred}]
  fine: ['p { display: block; width: 9px; margin: auto; }']

- id: css.auto-margin-width
  certainty: suspect
  declaration: 'margin: (?:\S+ )?auto'
  selector: '^(?!(img|button|a|span|input|video)\b)(?!.*(img|image|logo|photo|btn|button))'
  beside: ['!(max-)?width', '!display: inline']
  set: ['width: fit-content']
  symptoms: ['<css_uncentred>']
  reason: 'A block with no width fills its parent, which leaves no margin to share.'
  tests: [{broken: '.a { margin: 0 auto; }', fixed: '.a { margin: 0 auto; width: fit-content; }', ask: not centred}]
  fine: ['.a { margin: 0 auto; width: fit-content; }']

- id: css.auto-margin-order
  certainty: suspect
  declaration: 'margin: auto (0|\d+px)'
  becomes: 'margin: \1 auto'
  symptoms: ['<css_uncentred>']
  reason: 'The first value is top and bottom; the sides come second.'
  tests: [{broken: 'p { margin: auto 0; }', fixed: 'p { margin: 0 auto; }', ask: not centred}]
  fine: ['p { margin: 0 auto; }']

- id: css.image-text-align
  certainty: suspect
  declaration: 'text-align: center'
  selector: '^img'
  becomes: 'display: block; margin-inline: auto'
  symptoms: ['<css_uncentred>']
  reason: '`text-align` moves an element''s content, and not the element.'
  tests: [{broken: 'img { text-align: center; }', fixed: 'img { display: block; margin-inline: auto; }', ask: not centred}]
  fine: ['img { display: block; margin-inline: auto; }']

- id: css.half-offset
  certainty: suspect
  declaration: 'top: 50%'
  beside: ['left: 50%', 'position: (abs|fix)', '!(transform|translate|margin)']
  set: ['transform: translate(-50%, -50%)']
  symptoms: ['<css_uncentred>']
  reason: 'The offsets put the corner in the middle; the element must move back by half its size.'
  tests: [{broken: 'a { position: fixed; top: 50%; left: 50%; }', fixed: 'a { position: fixed; top: 50%; left: 50%; transform: translate(-50%, -50%); }', ask: it is off centre}]
  fine: ['a { position: fixed; top: 50%; left: 50%; transform: translate(-50%, -50%); }']

- id: css.half-offset-sign
  certainty: suspect
  declaration: 'transform: translate\(50%, ?50%\)'
  beside: ['left: 50%']
  becomes: 'transform: translate(-50%, -50%)'
  symptoms: ['<css_uncentred>']
  reason: 'The element must move back by half its size, and not forward.'
  tests: [{broken: 'a { left: 50%; transform: translate(50%, 50%); }', fixed: 'a { left: 50%; transform: translate(-50%, -50%); }', ask: it is off centre}]
  fine: ['a { left: 50%; transform: translate(-50%, -50%); }']

- id: css.z-index-static
  certainty: suspect
  declaration: 'z-index: .*'
  beside: ['!position: (?!static)']
  set: ['position: relative']
  symptoms: ['<css_behind>', '<css_ignored>']
  reason: '`z-index` does nothing on an element that is not positioned.'
  tests: [{broken: 'a { z-index: 2; }', fixed: 'a { z-index: 2; position: relative; }', ask: it stays behind}]
  fine: ['a { z-index: 2; position: relative; }']

- id: css.offset-static
  certainty: suspect
  declaration: '(?:top|left): -?[1-9].*'
  beside: ['!position: (?!static)', '!(right|bottom|z-index)']
  set: ['position: relative']
  symptoms: [move, nudge, shift, '<css_ignored>']
  reason: Offsets do nothing on an element that is not positioned.
  tests: [{broken: 'a { top: 2px; }', fixed: 'a { top: 2px; position: relative; }', ask: it does not move}]
  fine: ['a { top: 2px; position: relative; }']

- id: css.absolute-parent
  certainty: suspect
  declaration: 'position: absolute'
  parent: ['!position: (?!static)']
  set_on_parent: ['position: relative']
  symptoms: [corner, '(page|screen|window|viewport|body)', outside, fly, wrong place, instead of]
  reason: An absolute element is placed against its nearest positioned ancestor.
  tests: [{broken: '.a { color: red; } .a b { position: absolute; }', fixed: '.a { color: red; position: relative; } .a b { position: absolute; }', ask: it goes to the corner of the page}]
  fine: ['.a { color: red; position: relative; } .a b { position: absolute; }']

- id: css.sticky-offset
  certainty: likely
  declaration: 'position: sticky'
  beside: ['!(top|bottom|left|right|inset)']
  set: ['top: 0']
  reason: A sticky element needs an offset to stick at.
  tests: [{broken: 'a { position: sticky; }', fixed: 'a { position: sticky; top: 0; }'}]
  fine: ['a { position: sticky; top: 0; }']

- id: css.sticky-overflow
  certainty: suspect
  declaration: '(overflow(?:-x)?): (?:hidden|auto)'
  sheet: [sticky]
  beside: ['!position: sticky', '!(max-)?height']
  becomes: '\1: clip'
  symptoms: [stick, sticky]
  reason: '`overflow: hidden` on an ancestor makes it the box that a sticky element sticks in; `clip` does not.'
  tests: [{broken: '.a { overflow: hidden; } b { position: sticky; top: 0; }', fixed: '.a { overflow: clip; } b { position: sticky; top: 0; }', ask: it does not stick}]
  fine: ['.a { overflow: clip; } b { position: sticky; top: 0; }']

- id: css.fixed-absolute
  certainty: suspect
  declaration: 'position: absolute'
  becomes: 'position: fixed'
  symptoms: ['scroll (away|off|with page)', stay ... scroll]
  reason: 'An absolute element scrolls with the page; a fixed one stays.'
  tests: [{broken: 'a { position: absolute; }', fixed: 'a { position: fixed; }', ask: it scrolls away}]
  fine: ['a { position: fixed; }']

- id: css.fixed-narrow
  certainty: suspect
  declaration: 'position: fixed'
  beside: ['!(width|right|inset)']
  set: ['left: 0', 'right: 0']
  symptoms: [shrink, full width, narrow, '(span|stretch)', as wide as]
  reason: A fixed element is only as wide as its content.
  tests: [{broken: 'a { position: fixed; }', fixed: 'a { position: fixed; left: 0; right: 0; }', ask: it is no longer full width}]
  fine: ['a { position: fixed; left: 0; right: 0; }']

- id: css.float-collapse
  certainty: suspect
  declaration: 'float: (?:left|right)'
  parent: ['!(display|overflow|height)']
  sheet: ['!clear']
  set_on_parent: ['display: flow-root']
  symptoms: [collapse, '(no|zero|0) height', '(background|border) ... (not|disappear)', 'not (wrap|contain|surround)', '<css_spills>']
  reason: 'Floats add nothing to their parent''s height unless it contains them.'
  tests: [{broken: '.a { color: red; } .a b { float: left; }', fixed: '.a { color: red; display: flow-root; } .a b { float: left; }', ask: the container collapses}]
  fine: ['.a { color: red; display: flow-root; } .a b { float: left; }']

- id: css.ellipsis-overflow
  certainty: likely
  declaration: 'text-overflow: ellipsis'
  beside: ['!overflow(-x)?: (hidden|clip|auto)']
  set: ['overflow: hidden']
  reason: An ellipsis shows only where overflow is hidden.
  tests: [{broken: 'p { white-space: nowrap; text-overflow: ellipsis; }', fixed: 'p { white-space: nowrap; text-overflow: ellipsis; overflow: hidden; }'}]
  fine: ['p { white-space: nowrap; text-overflow: ellipsis; overflow: hidden; }']

- id: css.ellipsis-wrap
  certainty: likely
  declaration: 'text-overflow: ellipsis'
  beside: ['!(white-space|text-wrap)', '!(-webkit-)?line-clamp']
  set: ['white-space: nowrap']
  reason: 'Text that wraps never overflows, so it gets no ellipsis.'
  tests: [{broken: 'p { overflow: hidden; text-overflow: ellipsis; }', fixed: 'p { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }'}]
  fine: ['p { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }']

- id: css.clamp-box
  certainty: likely
  declaration: '-webkit-line-clamp: \d+'
  beside: ['!-webkit-box-orient']
  set: ['display: -webkit-box', '-webkit-box-orient: vertical', 'overflow: hidden']
  reason: 'Line clamping needs a vertical `-webkit-box`.'
  tests: [{broken: 'p { -webkit-line-clamp: 2; }', fixed: 'p { -webkit-line-clamp: 2; display: -webkit-box; -webkit-box-orient: vertical; overflow: hidden; }'}]
  fine: ['p { -webkit-line-clamp: 2; display: -webkit-box; -webkit-box-orient: vertical; overflow: hidden; }']

- id: css.long-words
  certainty: suspect
  declaration: '(?:max-)?width: .*'
  beside: ['!(overflow-wrap|word-|white-space)']
  set: ['overflow-wrap: anywhere']
  symptoms: ['long (word|url|link) ... <css_spills>']
  reason: 'A long word is not broken unless `overflow-wrap` allows it.'
  tests: [{broken: 'p { width: 9px; }', fixed: 'p { width: 9px; overflow-wrap: anywhere; }', ask: long urls stick out}]
  fine: ['p { width: 9px; overflow-wrap: anywhere; }']

- id: css.image-ratio
  certainty: suspect
  declaration: 'height: \d+px'
  beside: ['width: \d+px', '!object-fit']
  selector: '^img|img|image|photo|avatar|thumb'
  set: ['object-fit: cover']
  symptoms: ['<css_distorts>']
  reason: 'With both sizes set the picture is stretched, unless `object-fit` crops it.'
  tests: [{broken: 'img { width: 9px; height: 9px; }', fixed: 'img { width: 9px; height: 9px; object-fit: cover; }', ask: it looks squashed}]
  fine: ['img { width: 9px; height: 9px; object-fit: cover; }']

- id: css.image-ratio-fluid
  certainty: suspect
  declaration: 'height: \d+px'
  beside: ['(max-)?width: \d+%', '!object-fit']
  set: ['object-fit: cover']
  symptoms: ['(image|photo|picture|img) ... <css_distorts>']
  reason: 'With both sizes set the picture is stretched, unless `object-fit` crops it.'
  tests: [{broken: 'img { width: 100%; height: 9px; }', fixed: 'img { width: 100%; height: 9px; object-fit: cover; }', ask: the photo is stretched}]
  fine: ['img { width: 100%; height: 9px; object-fit: cover; }']

- id: css.image-height
  certainty: suspect
  declaration: '(?:max-)?width: 100%'
  beside: ['!(height|object-fit)']
  selector: '^img|img|image|photo'
  set: ['height: auto']
  symptoms: ['<css_distorts>']
  reason: 'The `height` attribute still holds while the width shrinks.'
  tests: [{broken: 'img { max-width: 100%; }', fixed: 'img { max-width: 100%; height: auto; }', ask: it looks squashed}]
  fine: ['img { max-width: 100%; height: auto; }']

- id: css.image-gap
  certainty: suspect
  prelude: '\bimg$'
  beside: ['!(display|vertical-align)']
  set: ['display: block']
  symptoms: ['(gap|space|strip|line) (under|below|beneath|underneath|at bottom)']
  reason: 'An inline image sits on the baseline, which leaves a gap under it.'
  tests: [{broken: 'img { width: 9px; }', fixed: 'img { width: 9px; display: block; }', ask: there is a small gap under the image}]
  fine: ['img { width: 9px; display: block; }']

- id: css.corner-clip
  certainty: suspect
  declaration: 'border-radius: .*'
  beside: ['!overflow']
  selector: '^(?!img)'
  set: ['overflow: hidden']
  symptoms: ['(image|photo|picture|header|child) ... corner', 'corner ... (<css_spills>|square)', '(poke|stick|show) (out|over|past|through) ... corner']
  reason: Rounded corners do not clip children unless overflow is hidden.
  tests: [{broken: '.a { border-radius: 9px; }', fixed: '.a { border-radius: 9px; overflow: hidden; }', ask: the image pokes out of the corners}]
  fine: ['.a { border-radius: 9px; overflow: hidden; }']

- id: css.scroll-hidden
  certainty: suspect
  declaration: '(overflow(?:-[xy])?): hidden'
  beside: ['(max-)?height']
  becomes: '\1: auto'
  symptoms: ['(not|no|never) (scroll|scrollbar)']
  reason: '`hidden` cuts content off; `auto` lets it scroll.'
  tests: [{broken: 'p { height: 9px; overflow: hidden; }', fixed: 'p { height: 9px; overflow: auto; }', ask: 'I can''t scroll it'}]
  fine: ['p { height: 9px; overflow: auto; }']

- id: css.background-tiles
  certainty: suspect
  declaration: 'background-image: url.*'
  beside: ['!background-repeat']
  set: ['background-repeat: no-repeat']
  symptoms: [repeat, tile]
  reason: A background image repeats by default.
  tests: [{broken: 'a { background-image: url(a.png); }', fixed: 'a { background-image: url(a.png); background-repeat: no-repeat; }', ask: the image repeats}]
  fine: ['a { background-image: url(a.png); background-repeat: no-repeat; }']

- id: css.opacity-range
  certainty: likely
  declaration: 'opacity: ([1-9]\d)'
  becomes: 'opacity: 0.\1'
  reason: Opacity runs from 0 to 1.
  tests: [{broken: 'a { opacity: 50; }', fixed: 'a { opacity: 0.50; }'}]
  fine: ['a { opacity: 0.50; }']

- id: css.alpha-range
  certainty: likely
  declaration: '(.*rgba\(\d+, ?\d+, ?\d+, ?)([1-9]\d)(\).*)'
  becomes: '\g<1>0.\2\3'
  reason: Alpha runs from 0 to 1.
  tests: [{broken: 'a { color: rgba(0, 0, 0, 50); }', fixed: 'a { color: rgba(0, 0, 0, 0.50); }'}]
  fine: ['a { color: rgba(0, 0, 0, 0.50); }']

- id: css.line-height-px
  certainty: likely
  declaration: 'line-height: ([12](?:\.\d+)?)px'
  becomes: 'line-height: \1'
  reason: 'A line this low overlaps the next; a multiple takes no unit.'
  tests: [{broken: 'p { line-height: 1.5px; }', fixed: 'p { line-height: 1.5; }'}]
  fine: ['p { line-height: 1.5; }']

- id: css.line-height-bare
  certainty: likely
  declaration: 'line-height: ([1-9]\d)'
  becomes: 'line-height: \1px'
  reason: 'With no unit, the number multiplies the font size.'
  tests: [{broken: 'p { line-height: 24; }', fixed: 'p { line-height: 24px; }'}]
  fine: ['p { line-height: 24px; }']

- id: css.overlay-clicks
  certainty: suspect
  declaration: 'opacity: 0'
  beside: ['!(pointer-events|visibility)']
  sheet: ['!opacity\s*:\s*1']
  set: ['pointer-events: none']
  symptoms: ['(not|block|still|intercept) ... (click|clickable)']
  reason: A transparent element still takes clicks.
  tests: [{broken: 'a { opacity: 0; }', fixed: 'a { opacity: 0; pointer-events: none; }', ask: 'I can''t click what is under it'}]
  fine: ['a { opacity: 0; pointer-events: none; }']

- id: css.table-borders
  certainty: suspect
  prelude: '^table$'
  beside: ['!border-collapse']
  set: ['border-collapse: collapse']
  symptoms: ['double [line|border]', '(gap|space) between (cell|border)', '(row|tr) border']
  reason: 'Cells keep separate borders, and rows show none, until the table collapses them.'
  tests: [{broken: 'table { width: 9px; }', fixed: 'table { width: 9px; border-collapse: collapse; }', ask: the borders are doubled}]
  fine: ['table { width: 9px; border-collapse: collapse; }']

- id: css.margin-collapse
  certainty: suspect
  declaration: 'margin-top: [1-9].*'
  parent: ['!(display|padding|border|overflow)']
  set_on_parent: ['display: flow-root']
  symptoms: ['(push|move|pull) ... (parent|whole|container|down too)', 'margin ... (outside|collapse|leak)']
  reason: 'A first child''s top margin passes through its parent unless the parent contains it.'
  tests: [{broken: '.a { color: red; } .a p { margin-top: 9px; }', fixed: '.a { color: red; display: flow-root; } .a p { margin-top: 9px; }', ask: the margin pushes the whole parent down}]
  fine: ['.a { color: red; display: flow-root; } .a p { margin-top: 9px; }']
