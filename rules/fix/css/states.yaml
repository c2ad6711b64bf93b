# States, motion and queries.

- id: css.hover-border
  certainty: suspect
  declaration: '(border(?:-bottom|-top|-left|-right)?): (\d+px \w+) .*'
  selector: ':(hover|focus)'
  sheet: ['!transparent']
  adds: '& { \1: \2 transparent }'
  symptoms: ['jump', 'shift', 'move', 'jiggle', 'bigger', 'twitch']
  reason: 'A border that appears adds to the size; a transparent one keeps its room.'
  tests: [{broken: 'a { border: none; } a:hover { border: 2px solid blue; }', fixed: 'a { border: 2px solid transparent; } a:hover { border: 2px solid blue; }', ask: 'it jumps on hover'}]
  fine: ['a { border: 2px solid transparent; } a:hover { border: 2px solid blue; }']

- id: css.print-screen
  certainty: suspect
  prelude: '^@media (?:print, ?screen|screen, ?print|all)$'
  becomes: '@media print'
  symptoms: ['on screen']
  reason: 'The comma means "or", so these rules hold on screens too.'
  tests: [{broken: '@media print, screen { a { top: 0; } }', fixed: '@media print { a { top: 0; } }', ask: 'the print styles show on screen'}]
  fine: ['@media print { a { top: 0; } }']

- id: css.media-comma
  certainty: suspect
  prelude: '(?<=px\)), ?(?=\(max-width)'
  becomes: ' and '
  symptoms: ['(every|all|any) (width|size|screen)', 'always', 'everywhere', 'between']
  reason: 'A comma means "or"; a range needs `and`.'
  tests: [{broken: '@media (min-width: 4px), (max-width: 9px) { a { top: 0; } }', fixed: '@media (min-width: 4px) and (max-width: 9px) { a { top: 0; } }', ask: 'it applies at every width'}]
  fine: ['@media (min-width: 4px) and (max-width: 9px) { a { top: 0; } }']

- id: css.not-list
  certainty: likely
  prelude: '^([^,]+)(:not\([^()]+\)),\s*\1(:not\([^()]+\))$'
  becomes: '\1\2\3'
  reason: 'Each `:not()` of a list matches what the other leaves out, so together they match everything.'
  tests: [{broken: 'a:not(.b), a:not(.c) { top: 0; }', fixed: 'a:not(.b):not(.c) { top: 0; }'}]
  fine: ['a:not(.b):not(.c) { top: 0; }']

- id: css.hover-disabled
  certainty: suspect
  prelude: ':hover$'
  sheet: ['!:not\(:disabled|:enabled']
  becomes: ':hover:not(:disabled)'
  symptoms: ['=disabled']
  reason: '`:hover` matches a disabled control too.'
  tests: [{broken: 'button:hover { top: 0; }', fixed: 'button:hover:not(:disabled) { top: 0; }', ask: 'it changes even when disabled'}]
  fine: ['button:hover:not(:disabled) { top: 0; }']

- id: css.focus-outline
  certainty: suspect
  prelude: ':focus$'
  beside: ['outline: (none|0)']
  sheet: ['!focus-visible']
  becomes: ':focus:not(:focus-visible)'
  symptoms: ['keyboard', 'tab']
  reason: 'Without an outline, nothing shows keyboard users where they are.'
  tests: [{broken: 'a:focus { outline: none; }', fixed: 'a:focus:not(:focus-visible) { outline: none; }', ask: 'keyboard users cannot see the focus'}]
  fine: ['a:focus:not(:focus-visible) { outline: none; }']

- id: css.invalid-early
  certainty: suspect
  prelude: ':invalid$'
  becomes: ':user-invalid'
  symptoms: ['before ... (type|touch|enter|fill)', '(on|as soon as) [page] load', 'straight away']
  reason: '`:invalid` matches from the start, and `:user-invalid` only after the user has edited the field.'
  tests: [{broken: 'input:invalid { color: red; }', fixed: 'input:user-invalid { color: red; }', ask: 'the fields are red before I type anything'}]
  fine: ['input:user-invalid { color: red; }']

- id: css.hover-hidden
  certainty: suspect
  prelude: '^(\S+) (.+):hover$'
  beside: ['display: (block|flex|inline)', 'display: none']
  becomes: '\1:hover \2'
  symptoms: ['<css_unseen>', '<css_ignored>', 'open']
  reason: 'What is not displayed cannot be hovered; its parent can.'
  tests: [{broken: '.a .b { display: none; } .a .b:hover { display: block; }', fixed: '.a .b { display: none; } .a:hover .b { display: block; }', ask: 'it never appears'}]
  fine: ['.a .b { display: none; } .a:hover .b { display: block; }']

- id: css.height-auto
  certainty: suspect
  declaration: 'transition: (?:height|all)\b.*'
  beside: ['height: 0', '!interpolate']
  sheet: ['height\s*:\s*auto']
  set: ['interpolate-size: allow-keywords']
  symptoms: ['<css_snaps>']
  reason: 'A transition reaches `auto` only with `interpolate-size`, which Chromium has and other browsers may lack.'
  tests: [{broken: 'a { height: 0; transition: height 1s; } a.on { height: auto; }', fixed: 'a { height: 0; transition: height 1s; interpolate-size: allow-keywords; } a.on { height: auto; }', ask: 'it snaps open'}]
  fine: ['a { height: 0; transition: height 1s; interpolate-size: allow-keywords; } a.on { height: auto; }']

- id: css.spin-easing
  certainty: suspect
  declaration: '(animation: [\w-]+ [\d.]+m?s)(?: ease[a-z-]*)?((?! linear).* ?infinite.*)'
  beside: ['!animation-timing', '!animation: .*linear']
  becomes: '\1 linear\2'
  symptoms: ['stutter', 'pause', 'slow down', 'speed up', 'jerky', 'constant speed', 'hitch']
  reason: 'The default easing slows down at the end of every turn.'
  tests: [{broken: 'a { animation: spin 1s infinite; }', fixed: 'a { animation: spin 1s linear infinite; }', ask: 'the spinner stutters'}]
  fine: ['a { animation: spin 1s linear infinite; }']

- id: css.animation-delay-fill
  certainty: suspect
  declaration: '(animation: (?!.*(?:both|backwards)).*?)(?: forwards)?'
  sheet: ['animation-delay|animation:[^;]*\ds\b[^;]*\dm?s\b']
  becomes: '\1 both'
  symptoms: ['(flash|visible|show|appear) ... (before|first|during)']
  reason: 'During its delay an animation shows nothing of its first frame, unless it fills backwards.'
  tests: [{broken: 'a { animation: b 1s 2s; }', fixed: 'a { animation: b 1s 2s both; }', ask: 'it flashes before the animation starts'}]
  fine: ['a { animation: b 1s 2s both; }']

- id: css.dark-background
  certainty: suspect
  declaration: 'color: (?:white|#[ef]\w+)'
  selector: '^(body|html)'
  sheet: ['color-scheme: *dark\) *\{[^{}]*\{(?![^}]*background)']
  set: ['background: #111']
  symptoms: ['white on white', '(not|unreadable|invisible) ... (read|see)']
  reason: 'The dark rule changes the text but not the background behind it.'
  tests: [{broken: '@media (prefers-color-scheme: dark) { body { color: #fff; } }', fixed: '@media (prefers-color-scheme: dark) { body { color: #fff; background: #111; } }', ask: 'it is white on white'}]
  fine: ['@media (prefers-color-scheme: dark) { body { color: #fff; background: #111; } }']

- id: css.snap-align
  certainty: likely
  declaration: 'scroll-snap-type: [xy].*'
  sheet: ['!scroll-snap-align']
  adds: '& > * { scroll-snap-align: start }'
  reason: 'Nothing snaps until the items say where.'
  tests: [{broken: '.a { scroll-snap-type: x mandatory; }', fixed: ".a { scroll-snap-type: x mandatory; }\n.a > * { scroll-snap-align: start; }"}]
  fine: ['.a { scroll-snap-type: x mandatory; } .a > * { scroll-snap-align: start; }']

- id: css.smooth-body
  certainty: suspect
  prelude: '^body$'
  sheet: ['^\s*body\s*\{\s*scroll-behavior[^;}]*;?\s*\}']
  becomes: 'html'
  symptoms: ['<css_snaps>', 'smooth']
  reason: 'The page scrolls by its root element, and `scroll-behavior` on the body does not reach it.'
  tests: [{broken: 'body { scroll-behavior: smooth; }', fixed: 'html { scroll-behavior: smooth; }', ask: 'it still jumps'}]
  fine: ['html { scroll-behavior: smooth; }']

- id: css.outline-style
  certainty: suspect
  declaration: 'outline-color: (.*)'
  beside: ['outline: (none|0)', '!outline-style']
  becomes: 'outline: 2px solid \1'
  symptoms: ['<css_unseen>']
  reason: '`outline: none` removed the style, which a colour alone does not bring back.'
  tests: [{broken: '* { outline: none; } a:focus { outline-color: blue; }', fixed: '* { outline: none; } a:focus { outline: 2px solid blue; }', ask: 'the outline never shows'}]
  fine: ['* { outline: none; } a:focus { outline: 2px solid blue; }']

- id: css.hover-sibling
  certainty: suspect
  prelude: ':hover [+~] '
  sheet: ['([.#]?[\w-]+) (?:> )?([.#]?[\w-]+)\s*\{[\s\S]*\1:hover [+~] \2']
  becomes: ':hover '
  symptoms: ['<css_unseen>', '<css_ignored>']
  reason: 'The other rule shows that it is inside the element, and not after it.'
  tests: [{broken: '.a .b { display: none; } .a:hover + .b { display: block; }', fixed: '.a .b { display: none; } .a:hover .b { display: block; }', ask: 'it does not show'}]
  fine: ['.a .b { display: none; } .a:hover .b { display: block; }']

- id: css.transition-duration
  certainty: likely
  declaration: '(transition: (?!none|inherit|initial|unset)[a-z-]+)((?: ease[a-z-]*| linear)?)'
  beside: ['!transition-duration']
  becomes: '\1 0.3s\2'
  reason: 'With no duration, a transition takes no time.'
  tests: [{broken: 'a { transition: color ease; }', fixed: 'a { transition: color 0.3s ease; }'}]
  fine: ['a { transition: color 0.3s ease; }']

- id: css.animation-duration
  certainty: likely
  declaration: '(animation: (?!none|inherit|initial|unset)[a-zA-Z-]+)((?: [a-z-]+)*)'
  beside: ['!animation-(duration|timeline)']
  becomes: '\1 1s\2'
  reason: 'With no duration, an animation takes no time.'
  tests: [{broken: 'a { animation: spin infinite; }', fixed: 'a { animation: spin 1s infinite; }'}]
  fine: ['a { animation: spin 1s infinite; }']

- id: css.animation-duration-longhand
  certainty: likely
  declaration: 'animation-name: (?!none).*'
  sheet: ['!animation(-duration)?\s*:']
  set: ['animation-duration: 1s']
  reason: 'With no duration, an animation takes no time.'
  tests: [{broken: 'a { animation-name: spin; }', fixed: 'a { animation-name: spin; animation-duration: 1s; }'}]
  fine: ['a { animation-name: spin; animation-duration: 1s; }']

- id: css.animation-seconds
  certainty: likely
  declaration: '(animation: [a-zA-Z-]+ [\d.]+)((?: [a-z-]+)*)'
  beside: ['!animation-duration']
  becomes: '\1s\2'
  reason: 'A duration needs its unit; a bare number counts repeats.'
  tests: [{broken: 'a { animation: spin 2; }', fixed: 'a { animation: spin 2s; }'}]
  fine: ['a { animation: spin 2s; }']

- id: css.animation-fill
  certainty: suspect
  declaration: '(animation: (?!.*(?:forwards|both|infinite)).*)'
  beside: ['!animation-fill']
  becomes: '\1 forwards'
  symptoms: ['(snap|jump|go|pop|revert|reset|come|flash) back', reappear, reset, revert, '(stay|end|finish)']
  reason: 'An animation''s last frame is dropped unless it fills `forwards`.'
  tests: [{broken: 'a { animation: out 1s; }', fixed: 'a { animation: out 1s forwards; }', ask: it snaps back afterwards}]
  fine: ['a { animation: out 1s forwards; }']

- id: css.animation-once
  certainty: suspect
  declaration: '(animation: (?!.*infinite).*)'
  beside: ['!animation-iter']
  becomes: '\1 infinite'
  symptoms: ['only ... once', 'once ... stop', '(run|play|spin) once', forever, loop, 'keep (spin|go|pulse)', 'stop after']
  reason: 'An animation runs once unless it is `infinite`.'
  tests: [{broken: 'a { animation: spin 1s; }', fixed: 'a { animation: spin 1s infinite; }', ask: it only spins once}]
  fine: ['a { animation: spin 1s infinite; }']

- id: css.animated-offset
  certainty: suspect
  declaration: 'animation(?:-name)?: .*'
  sheet: ['@keyframes[^{]*\{[^{]*\{\s*(left|top|right|bottom)\s*:']
  beside: ['!position']
  set: ['position: relative']
  symptoms: ['<css_ignored>', move]
  reason: 'The keyframes change an offset, which does nothing on an element that is not positioned.'
  tests: [{broken: 'a { animation: b 1s; } @keyframes b { to { left: 9px; } }', fixed: 'a { animation: b 1s; position: relative; } @keyframes b { to { left: 9px; } }', ask: it does not move}]
  fine: ['a { animation: b 1s; position: relative; } @keyframes b { to { left: 9px; } }']
