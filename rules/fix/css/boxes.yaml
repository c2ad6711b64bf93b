# Sizes, overflow and positions that do not do what was meant.

- id: css.fixed-footer
  certainty: suspect
  declaration: 'height: (\d+\w+)'
  beside: ['position: fixed', 'bottom: 0', '!top']
  sheet: ['!(padding|margin)-bottom']
  adds: 'body { padding-bottom: \1 }'
  symptoms: ['cover', 'behind', 'hide', 'overlap', 'under', 'underneath']
  reason: 'A fixed element takes no space, so the page needs room for it.'
  tests: [{broken: 'footer { position: fixed; bottom: 0; height: 60px; }', fixed: "footer { position: fixed; bottom: 0; height: 60px; }\nbody { padding-bottom: 60px; }", ask: 'the footer covers my content'}]
  fine: ['footer { position: fixed; bottom: 0; height: 60px; } body { padding-bottom: 60px; }']

- id: css.fixed-header
  certainty: suspect
  declaration: 'height: (\d+(?:px|r?em))'
  beside: ['position: fixed', '!bottom']
  sheet: ['!(padding|margin)-top']
  adds: 'body { padding-top: \1 }'
  symptoms: ['(content|text|heading|paragraph|page|title|line) ... (behind|under|underneath|hidden|covered)', '(cover|hide|overlap) ... (content|text|heading|paragraph|page|title|line)']
  reason: 'A fixed element takes no space, so the page needs room for it.'
  tests: [{broken: 'header { position: fixed; top: 0; height: 60px; }', fixed: "header { position: fixed; top: 0; height: 60px; }\nbody { padding-top: 60px; }", ask: 'my content is hidden behind the header'}]
  fine: ['header { position: fixed; top: 0; height: 60px; } body { padding-top: 60px; }']

- id: css.sticky-behind
  certainty: suspect
  declaration: 'position: (?:sticky|fixed)'
  beside: ['!z-index']
  sheet: ['!z-index']
  set: ['z-index: 10']
  symptoms: ['(scroll|slide|go|appear|pass|draw|show) ... (over|on top|in front)', '(header|nav|navbar|bar|it) ... (behind|underneath)']
  reason: 'Positioned content that comes later is painted over it.'
  tests: [{broken: 'a { position: sticky; top: 0; }', fixed: 'a { position: sticky; top: 0; z-index: 10; }', ask: 'the cards scroll over the header'}]
  fine: ['a { position: sticky; top: 0; z-index: 10; }']

- id: css.sticky-clear
  certainty: suspect
  declaration: 'position: (?:sticky|fixed)'
  beside: ['!background']
  set: ['background: white']
  symptoms: ['(show|see|bleed) through', 'transparent']
  reason: 'It has no background, so what scrolls under it shows through.'
  tests: [{broken: 'a { position: sticky; top: 0; }', fixed: 'a { position: sticky; top: 0; background: white; }', ask: 'the rows show through'}]
  fine: ['a { position: sticky; top: 0; background: white; }']

- id: css.sticky-stretched
  certainty: suspect
  declaration: 'position: sticky'
  beside: ['(top|bottom)', '!(align-self|height)']
  parent: ['display: (flex|grid)', '!align-items', '!flex-direction: col']
  set: ['align-self: flex-start']
  symptoms: ['stick', 'sticky', 'scroll']
  reason: 'A flex or grid item is stretched to the full height, which leaves it no room to stick.'
  tests: [{broken: '.a { display: flex; } .a .b { position: sticky; top: 0; }', fixed: '.a { display: flex; } .a .b { position: sticky; top: 0; align-self: flex-start; }', ask: 'it scrolls away'}]
  fine: ['.a { display: flex; } .a .b { position: sticky; top: 0; align-self: flex-start; }']

- id: css.clipped-popup
  certainty: suspect
  declaration: 'overflow(?:-[xy])?: (?:hidden|auto)'
  beside: ['!position: absolute']
  sheet: ['position\s*:\s*absolute']
  becomes: 'overflow: visible'
  symptoms: ['(cut|chop) off', 'clipped', 'cropped', '(dropdown|tooltip|menu|badge) ... <css_unseen>']
  reason: '`overflow: hidden` clips whatever hangs outside the box.'
  tests: [{broken: 'a { overflow: hidden; } b { position: absolute; }', fixed: 'a { overflow: visible; } b { position: absolute; }', ask: 'the dropdown is cut off'}]
  fine: ['a { overflow: visible; } b { position: absolute; }']

- id: css.oval
  certainty: suspect
  declaration: 'width: (\d+px)'
  beside: ['border-radius: 50%']
  sheet: ['!width: *(\d+px);\s*height: *\1', 'height: *\d+px']
  set: ['height: \1']
  symptoms: ['oval', 'ellipse', 'egg']
  reason: 'A circle needs an equal width and height.'
  tests: [{broken: 'a { width: 20px; height: 12px; border-radius: 50%; }', fixed: 'a { width: 20px; height: 20px; border-radius: 50%; }', ask: 'it is an oval'}]
  fine: ['a { width: 20px; height: 20px; border-radius: 50%; }']

- id: css.pill-percent
  certainty: suspect
  declaration: 'border-radius: (?:50|100)%'
  beside: ['!height']
  becomes: 'border-radius: 9999px'
  symptoms: [pill, rounded end]
  reason: 'A percentage rounds each side by its own length, which makes an ellipse.'
  tests: [{broken: 'a { padding: 4px 9px; border-radius: 50%; }', fixed: 'a { padding: 4px 9px; border-radius: 9999px; }', ask: 'I wanted a pill and got an oval'}]
  fine: ['a { padding: 4px 9px; border-radius: 9999px; }']

- id: css.fixed-button
  certainty: suspect
  declaration: 'width: (\d+px)'
  beside: ['white-space: nowrap', '!(overflow|text-overflow)']
  becomes: 'min-width: \1'
  symptoms: ['(text|label) ... <css_spills>', 'not grow']
  reason: 'A fixed width cannot grow with the text.'
  tests: [{broken: 'a { width: 80px; white-space: nowrap; }', fixed: 'a { min-width: 80px; white-space: nowrap; }', ask: 'the text overflows'}]
  fine: ['a { min-width: 80px; white-space: nowrap; }']

- id: css.scroll-always
  certainty: suspect
  declaration: '(overflow(?:-[xy])?): scroll'
  becomes: '\1: auto'
  symptoms: ['always', 'even (when|if|though)', 'all time']
  reason: '`scroll` always shows the bars, and `auto` only when they are needed.'
  tests: [{broken: 'a { overflow: scroll; }', fixed: 'a { overflow: auto; }', ask: 'the scrollbar always shows'}]
  fine: ['a { overflow: auto; }']

- id: css.scroll-least
  certainty: suspect
  declaration: 'min-height: (.*)'
  beside: ['overflow(-y)?: (auto|scroll)', '!(max-)?height']
  becomes: 'max-height: \1'
  symptoms: ['scroll', 'scrollbar', 'grow']
  reason: 'A box with only a minimum height grows, and never overflows.'
  tests: [{broken: 'a { min-height: 200px; overflow-y: auto; }', fixed: 'a { max-height: 200px; overflow-y: auto; }', ask: 'it grows and does not scroll'}]
  fine: ['a { max-height: 200px; overflow-y: auto; }']

- id: css.scroll-missing
  certainty: suspect
  declaration: '(?:max-)?height: \d+(?:px|vh|r?em)'
  beside: ['!overflow']
  set: ['overflow-y: auto']
  symptoms: ['(instead of|not|no|never|should|rather than) [get|show] (scroll|scrollbar)']
  reason: 'Content spills out of a box unless it is told to scroll.'
  tests: [{broken: 'a { max-height: 200px; }', fixed: 'a { max-height: 200px; overflow-y: auto; }', ask: 'it spills out instead of scrolling'}]
  fine: ['a { max-height: 200px; overflow-y: auto; }']

- id: css.scroll-shrinks
  certainty: suspect
  declaration: 'width: .*'
  beside: ['!flex']
  parent: ['display: flex', 'overflow(-x)?: (auto|scroll)']
  set: ['flex-shrink: 0']
  symptoms: ['scroll', 'shrink', '<css_distorts>']
  reason: 'Flex items shrink to fit, so there is nothing to scroll.'
  tests: [{broken: '.a { display: flex; overflow-x: auto; } .a .b { width: 90%; }', fixed: '.a { display: flex; overflow-x: auto; } .a .b { width: 90%; flex-shrink: 0; }', ask: 'the slides shrink instead of scrolling'}]
  fine: ['.a { display: flex; overflow-x: auto; } .a .b { width: 90%; flex-shrink: 0; }']

- id: css.hidden-space
  certainty: suspect
  declaration: 'visibility: hidden'
  sheet: ['!visibility\s*:\s*visible', '!transition']
  becomes: 'display: none'
  symptoms: ['(take up|leave|occupy) ... (space|gap|room)', '(empty|blank) (space|gap)']
  reason: '`visibility: hidden` keeps the box, and `display: none` removes it.'
  tests: [{broken: 'a { visibility: hidden; }', fixed: 'a { display: none; }', ask: 'it still takes up space'}]
  fine: ['a { display: none; }']

- id: css.hidden-shift
  certainty: suspect
  declaration: 'display: none'
  sheet: ['!display\s*:\s*(block|inline)']
  becomes: 'visibility: hidden'
  symptoms: ['(layout|everything|other|rest|content) ... (jump|shift|move)']
  reason: '`display: none` removes the box, so its neighbours move.'
  tests: [{broken: 'a { display: none; }', fixed: 'a { visibility: hidden; }', ask: 'the layout jumps when it is hidden'}]
  fine: ['a { visibility: hidden; }']

- id: css.pseudo-anchor
  certainty: suspect
  declaration: 'position: absolute'
  selector: '::?(before|after)'
  sheet: ['!position\s*:\s*(relative|fixed|sticky)']
  adds: '& { position: relative }'
  symptoms: ['corner', '(page|screen|window|viewport|body)', 'wrong place']
  reason: 'An absolute pseudo-element is placed in the nearest positioned ancestor.'
  tests: [{broken: 'a::after { content: ""; position: absolute; }', fixed: "a::after { content: \"\"; position: absolute; }\na { position: relative; }", ask: 'it is in the corner of the page'}]
  fine: ['a::after { content: ""; position: absolute; } a { position: relative; }']

- id: css.inline-gap
  certainty: suspect
  declaration: 'display: inline-block'
  beside: ['width: (50|25|33[\d.]*|20)%', '!(padding|border|margin)']
  parent: ['!display']
  set_on_parent: ['display: flex']
  symptoms: ['<css_drops>', 'gap', 'wrap']
  reason: 'The spaces between inline blocks take up room; a flex row has none.'
  tests: [{broken: '.a { top: 0; } .a .b { display: inline-block; width: 50%; }', fixed: '.a { top: 0; display: flex; } .a .b { display: inline-block; width: 50%; }', ask: 'the second one drops below'}]
  fine: ['.a { top: 0; display: flex; } .a .b { display: inline-block; width: 50%; }']

- id: css.inline-gap-alone
  certainty: suspect
  declaration: 'display: inline-block'
  beside: ['width: (50|25|33[\d.]*|20)%', '!(padding|border|margin)']
  sheet: ['!\}[^}]*\}']
  becomes: 'float: left'
  symptoms: ['<css_drops>', 'gap', 'wrap']
  reason: 'The spaces between inline blocks take up room; floats have none.'
  tests: [{broken: '.b { display: inline-block; width: 50%; }', fixed: '.b { float: left; width: 50%; }', ask: 'the second one drops below'}]
  fine: ['.b { float: left; width: 50%; }']

- id: css.inline-baseline
  certainty: suspect
  declaration: 'display: inline-block'
  beside: ['!vertical-align']
  set: ['vertical-align: top']
  symptoms: ['(sit|push|shift|start) (lower|down|higher)', 'top ... not (line up|align)', 'not (line up|align) ... top', 'different height']
  reason: 'Inline blocks line up on their last line of text.'
  tests: [{broken: 'a { display: inline-block; }', fixed: 'a { display: inline-block; vertical-align: top; }', ask: 'one box is pushed down'}]
  fine: ['a { display: inline-block; vertical-align: top; }']

- id: css.full-with-margin
  certainty: suspect
  declaration: 'width: 100%'
  selector: '^(?!input|img|button|textarea|table)'
  beside: ['margin(-left|-right)?: (?!0( auto)?$|auto|\S+ (0|auto)$)', '!(padding|position|float)']
  becomes: ''
  symptoms: ['<css_spills>']
  reason: 'A block fills the line by itself; at 100%, its margins come on top.'
  tests: [{broken: 'a { width: 100%; margin: 9px; }', fixed: 'a { margin: 9px; }', ask: 'it overflows'}]
  fine: ['a { margin: 9px; }']

- id: css.least-most
  certainty: suspect
  declaration: 'min-width: (\d{3,}px)'
  beside: ['!max-width']
  becomes: 'max-width: \1'
  symptoms: ['(no|not|never) [be] wider', 'at most', 'cap', '<css_spills> ... (phone|mobile|small)', '(phone|mobile|small screen) ... <css_spills>']
  reason: '`min-width` stops it shrinking; the cap is `max-width`.'
  tests: [{broken: 'a { min-width: 800px; }', fixed: 'a { max-width: 800px; }', ask: 'it should be no wider than 800px'}]
  fine: ['a { max-width: 800px; }']

- id: css.margin-wrong-auto
  certainty: suspect
  declaration: 'margin: (?:\S+ )?auto'
  beside: ['position: (absolute|fixed)', '(max-)?width', '!(left|right|inset)']
  set: ['left: 0', 'right: 0']
  symptoms: ['<css_uncentred>']
  reason: 'An absolute box is centred by automatic margins only between `left` and `right`.'
  tests: [{broken: 'a { position: absolute; width: 9px; margin: 0 auto; }', fixed: 'a { position: absolute; width: 9px; margin: 0 auto; left: 0; right: 0; }', ask: 'it is not centered'}]
  fine: ['a { position: absolute; width: 9px; margin: 0 auto; left: 0; right: 0; }']

- id: css.half-offset-across
  certainty: suspect
  declaration: 'left: 50%'
  beside: ['position: (abs|fix)', '!top: 50%', '!(transform|translate|margin)']
  set: ['transform: translateX(-50%)']
  symptoms: ['<css_uncentred>']
  reason: '`left: 50%` puts the edge in the middle, and not the centre.'
  tests: [{broken: 'a { position: absolute; left: 50%; }', fixed: 'a { position: absolute; left: 50%; transform: translateX(-50%); }', ask: 'it is off center'}]
  fine: ['a { position: absolute; left: 50%; transform: translateX(-50%); }']

- id: css.body-margin
  certainty: suspect
  declaration: '(?:width: 100%|(?:min-)?height: 100vh|background(?:-color)?: .*)'
  selector: '^(header|nav|body|[.#][\w-]*(header|nav|hero|banner|bar))'
  sheet: ['!margin\s*:\s*0']
  adds: 'body { margin: 0 }'
  symptoms: ['(gap|space|margin|border|strip) (around|round|at|along) ... (edge|page|side|window)', 'not (reach|touch) ... edge']
  reason: 'Browsers give the body a margin of 8px.'
  tests: [{broken: 'header { width: 100%; }', fixed: "header { width: 100%; }\nbody { margin: 0; }", ask: 'there is a white gap around the edges of the page'}]
  fine: ['header { width: 100%; } body { margin: 0; }']

- id: css.ratio-height
  certainty: suspect
  declaration: 'height: \d.*'
  beside: ['aspect-ratio', 'width']
  becomes: 'height: auto'
  symptoms: ['ratio', 'square', '<css_ignored>', '16']
  reason: 'With both a width and a height, `aspect-ratio` has nothing to decide.'
  tests: [{broken: 'a { width: 100%; height: 90px; aspect-ratio: 1; }', fixed: 'a { width: 100%; height: auto; aspect-ratio: 1; }', ask: 'the ratio is ignored'}]
  fine: ['a { width: 100%; height: auto; aspect-ratio: 1; }']

- id: css.transformed-fixed
  certainty: suspect
  declaration: '(?:transform: translate(?:Z|3d|X|Y)?\([0, ]*\)|will-change: transform)'
  beside: ['!position: fixed']
  sheet: ['position\s*:\s*fixed']
  becomes: ''
  symptoms: ['scroll', 'fixed', 'not cover']
  reason: 'A transformed ancestor is what fixed elements inside it are fixed to.'
  tests: [{broken: 'a { transform: translateZ(0); } b { position: fixed; }', fixed: 'a { } b { position: fixed; }', ask: 'it scrolls with the page'}]
  fine: ['b { position: fixed; }']

- id: css.overlay-pseudo
  certainty: suspect
  declaration: 'position: absolute'
  selector: '::?(before|after)|overlay|gradient|fade'
  beside: ['(inset|top|bottom)', '!(pointer-events|opacity: 0$)']
  set: ['pointer-events: none']
  symptoms: ['(not|block|intercept) ... (click|clickable|select)']
  reason: 'The overlay lies over the content, and takes its clicks.'
  tests: [{broken: 'a::after { content: ""; position: absolute; inset: 0; }', fixed: 'a::after { content: ""; position: absolute; inset: 0; pointer-events: none; }', ask: 'I cannot click the links'}]
  fine: ['a::after { content: ""; position: absolute; inset: 0; pointer-events: none; }']

- id: css.image-natural
  certainty: suspect
  prelude: '\bimg[.#\w-]*$'
  beside: ['!(max-width|height|width: \d+%|width: \d\d?px)']
  sheet: ['!overflow|radius']
  set: ['max-width: 100%', 'height: auto']
  symptoms: ['(image|photo|picture|img) ... <css_spills>', '<css_spills> ... (image|photo|picture|img)']
  reason: 'An image is as wide as its file unless something limits it.'
  tests: [{broken: '.a img { display: block; }', fixed: '.a img { display: block; max-width: 100%; height: auto; }', ask: 'the image overflows its box'}]
  fine: ['.a img { display: block; max-width: 100%; height: auto; }']

- id: css.text-at-top
  certainty: suspect
  declaration: 'height: (\d\dpx)'
  beside: ['!(line-height|vertical-align|align-items|place-|padding|display: (inline-)?(flex|grid))']
  set: ['line-height: \1']
  symptoms: ['(text|letter|number|initials|label) ... (at top|vertical|vertically)', '(text|letter|number|initials) ... (center|middle) ... circle']
  reason: 'Text starts at the top of a box that is taller than it.'
  tests: [{broken: 'a { display: inline-block; height: 40px; }', fixed: 'a { display: inline-block; height: 40px; line-height: 40px; }', ask: 'the text sits at the top'}]
  fine: ['a { display: inline-block; height: 40px; line-height: 40px; }']

- id: css.control-sizing
  certainty: suspect
  declaration: 'width: .*'
  selector: '^(input|textarea)'
  beside: ['padding', '!box-sizing']
  set: ['box-sizing: border-box']
  symptoms: ['(different|same) width', 'wider than (button|select)']
  reason: 'Buttons count their padding in their width, and inputs do not.'
  tests: [{broken: 'input, button { width: 200px; padding: 8px; }', fixed: 'input, button { width: 200px; padding: 8px; box-sizing: border-box; }', ask: 'they have different widths'}]
  fine: ['input, button { width: 200px; padding: 8px; box-sizing: border-box; }']
