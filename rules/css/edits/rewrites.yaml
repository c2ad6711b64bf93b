# Edits that a pattern can make. The first pattern must match; the others tidy up beside it.

- id: duration.animation
  say:
    - "(slow|speed) [down|up] animation [<of_it>] [down|up] to {time}"
    - "(animation|spin|rotation|cycle) [should] (take|last|run for) {time}"
    - "(turn|rotation|spin|cycle|loop|revolution|animation|slow) & (take|last|to|every|per) {time} & !(transition|delay|hover|fade)"
  implies: one full turn rotation slow down speed spinner
  operation: rewrite
  test: [slow the animation down to 3s, ".a { animation: b 1s linear; }", ".a { animation: b 3s linear; }"]
  rewrites: {'(animation(?:-duration)?: [^,]*?)[\d.]+m?s([^,]*)': '\g<1>$time\2'}

- id: duration.transition
  say: ["(slow|speed) [down|up] (transition|fade) [<of_it>] [down|up] to {time}", "(transition|fade) [should] (take|last) {time}"]
  operation: rewrite
  test: [slow the transition down to 0.5s, ".a { transition: top 0.2s; }", ".a { transition: top 0.5s; }"]
  rewrites: {'(transition(?:-duration)?: [^,]*?)[\d.]+m?s([^,]*)': '\g<1>$time\2'}

- id: speed
  say: ["[animation|spin|go|run] {by:pace}"]
  operation: retime
  test: [make it twice as fast, ".a { animation: b 2s; }", ".a { animation: b 1s; }"]

- id: animation.forever
  say:
    - "[animation] (loop|repeat|run|play) [<forever>]"
    - "animation <forever>"
    - "keep (going|spinning|pulsing|running|playing)"
  operation: rewrite
  implies: once
  test: [make the animation loop forever, ".a { animation: b 1s; }", ".a { animation: b 1s infinite; }"]
  rewrites: {'(animation: (?!.*infinite)[^,]*?)(?: \d+)?': '\1 infinite'}

- id: animation.times
  say:
    - "[animation] [only] (run|play|repeat|spin) [only] {n:repeats} [only] [instead of <forever>]"
    - "(run|play|repeat|spin) it [only] {n:repeats} [only]"
  operation: rewrite
  test: [make the animation run only once, ".a { animation: b 1s infinite; }", ".a { animation: b 1s 1; }"]
  rewrites: {'(animation: [^,]*?)(?: infinite|$$)([^,]*)': '\1 $n\2'}

- id: animation.hold
  say: ["[animation] (stay|stop|remain|hold) [at|on|in] (last|final|end) (frame|state|position)"]
  operation: rewrite
  test: [make it stay on the last frame, ".a { animation: b 1s; }", ".a { animation: b 1s forwards; }"]
  rewrites: {'(animation: (?!.*forwards)[^,]*)': '\1 forwards'}

- id: animation.reverse
  say:
    - "(spin|rotate|run|go|turn) [in] (other way|opposite direction|backwards|counterclockwise|anticlockwise)"
    - "reverse (animation|direction of animation)"
    - "(anticlockwise|counterclockwise|counter clockwise)"
  operation: rewrite
  implies: instead
  test: [make it spin the other way, ".a { animation: b 1s; }", ".a { animation: b 1s reverse; }"]
  rewrites: {'(animation: (?!.*reverse)[^,]*)': '\1 reverse'}

- id: gradient.direction
  say:
    - "gradient [<of_it>] [direction] [to] [go|run] {d:heading} [instead [of <heading>]]"
    - "(run|go) {d:heading} [instead [of <heading>]]"
    - "gradient & [at] {d:angle} & (go|run|angle|direction|diagonal|diagonally|rotate)"
  implies: diagonal diagonally
  operation: rewrite
  test: [make the gradient go left to right, ".a { background: linear-gradient(red, blue); }", ".a { background: linear-gradient(to right, red, blue); }"]
  rewrites: {'(.*linear-gradient\()(?:(?:to [a-z ]+|[\d.]+deg), ?)?(.*)': '\g<1>$d, \2'}

- id: width.to_most
  say: ["[width] [to] [be] (max|maximum) [width] [of] {l:len} [wide] (instead of|rather than) fixed [width|one]"]
  operation: rewrite
  test: [I want the width to be a max of 800px instead of fixed, ".a { width: 800px; }", ".a { max-width: 800px; }"]
  rewrites: {'width: \d+\w+': 'max-width: $l'}

- id: width.to_fluid
  say:
    - "[let] ~ shrink (on|for|to fit) <phone>"
    - "[fixed] width (responsive|fluid)"
    - "[still] [be] {l:length} [wide] on (desktop|(big|large|wide) screen) [,] but shrink on <phone>"
    - "(shrink|fluid|responsive|overflow) & (<phone>|narrow|viewport|window) & ?[at most|max|up to] {l:length} [wide] [as|be] [upper limit|max|maximum] & !(font|text|column|grid|under|below|padding|image|img|stack|height)"
  operation: rewrite
  implies: upper limit max maximum wide width still keep desktop big large screen fixed stay most let
  test: [let it shrink on small screens, ".a { width: 800px; }", ".a { width: 800px; max-width: 100%; }"]
  rewrites: {'(width: \d+px)': '\1; max-width: 100%'}

- id: height.to_least
  say:
    - "[let] ~ grow (with|to fit) content"
    - "[let] ~ grow (if|when) (content|text) be (taller|longer)"
    - "[let] ~ grow (taller|beyond|past) [than] [{l:length}] (if|when) (content|text) (need|be longer|overflow|do not fit) [it|to]"
    - "(grow|expand|taller) & (content|text) & ?[at least|minimum|min] {l:length} [as] [minimum|min] & !(font|width|wide|max|most|hover|scroll)"
    - "(grow|expand|taller) & at least {l:length} [tall|high] & !(font|width|wide|max|most|hover|scroll)"
  implies: grow taller fixed height need long longer more fit tall keep never shorter now box able
  operation: rewrite
  test: [let it grow with its content, ".a { height: 80px; }", ".a { min-height: 80px; }"]
  rewrites: {'height: (\d+\w+)': 'min-height: \1'}

- id: border.only
  say:
    - "border only (on|at|along) {e:edge}"
    - "[keep] only [keep|have] {e:edge} border"
    - "border (on|at) {e:edge} only"
    - "only (have|keep|show) border (on|at) {e:edge}"
    - "keep it (only|just) (on|at|along) {e:edge}"
    - "(only|just) (on|at|along) {e:edge} [edge|side]"
  operation: rewrite
  test: [keep only the bottom border, ".a { border: 1px solid; }", ".a { border-bottom: 1px solid; }"]
  rewrites: {'border: (.*)': 'border-$e: \1'}

- id: hidden.keeping
  say:
    - "[hide ~ but] (keep|still take up) space"
    - "(invisible|hidden|hide) & (keep|take up|hold|occupy|reserve) (space|place|spot)"
  implies: layout stay still not hide
  operation: rewrite
  test: [hide it but keep its space, ".a { display: none; }", ".a { visibility: hidden; }"]
  rewrites: {'display: none': 'visibility: hidden'}

- id: transition.only
  say: ["(transition|animate) & (only|just|instead of all|rather than all) & {p:animated} (and|,) {q:animated} & !{time}"]
  implies: affect apply same duration timing easing everything not all
  operation: rewrite
  rewrites: {'transition: all (.*)': 'transition: $p \1, $q \1'}
  test: [the transition should only affect color and opacity, ".a { transition: all 1s; }", ".a { transition: color 1s, opacity 1s; }"]

- id: transition.one
  say: ["(transition|animate) & (only|just|instead of all|rather than all) & {p:animated} & !({time}|hover)"]
  implies: affect apply same duration timing easing everything
  operation: rewrite
  rewrites: {'transition: all (.*)': 'transition: $p \1'}
  test: [the transition should only affect opacity, ".a { transition: all 1s; }", ".a { transition: opacity 1s; }"]

- id: ratio.padding
  say: ["aspect ratio & (padding [bottom|top] (trick|hack)|instead of padding)"]
  implies: replace same shape
  operation: padding_to_ratio
  test: [replace the padding trick with aspect-ratio, ".a { height: 0; padding-bottom: 75%; }", ".a { aspect-ratio: 4 / 3; }"]

- id: shadow.inset
  say:
    - "shadow [<of_it>] [be] (inner|inset) [one|shadow]"
    - "(inner|inset) & shadow & (make|turn|change|switch|convert|instead) & !({l:length}|add)"
    - "shadow & (on inside|inside instead|inwards) & !({l:length}|add)"
  operation: rewrite
  rewrites: {'box-shadow: (?!.*inset)(\d.*)': 'box-shadow: inset \1'}
  test: [make the shadow an inner one, ".a { box-shadow: 0 1px red; }", ".a { box-shadow: inset 0 1px red; }"]

- id: font.first
  say: ["{f:family} (as first font|first|in front|before them) & (fallback|fall back)"]
  implies: font keep current existing one others
  operation: rewrite
  rewrites: {'font-family: (.*)': 'font-family: $f, \1'}
  test: [use Georgia as the first font and keep the others as fallbacks, ".a { font-family: serif; }", ".a { font-family: Georgia, serif; }"]

- id: transition.delay
  say:
    - "delay & {time} & !(animation|hover|out|only)"
    - "(wait|pause) [for] {time} & (transition|fade) & !(animation|hover|out|only)"
  implies: before transition start wait
  operation: rewrite
  rewrites: {'(transition: (?:[^,\d]*[\d.]+m?s)[^,\d]*)': '\1 $time'}
  test: [add a 2s delay, ".a { transition: top 1s; }", ".a { transition: top 1s 2s; }"]

- id: background.darker
  say: ["(darken|dark|dim|tint|overlay|layer) & {c:tint} & (photo|image|picture|background|gradient) & !(pseudo|::before|::after|hover|{f:file})"]
  implies: gradient layer overlay same declaration top text readable over darken
  operation: rewrite
  rewrites: {'(background(?:-image)?: )(url.*)': '\1linear-gradient($c, $c), \2'}
  test: ["darken the photo with 30% black", ".a { background: url(a.png); }", ".a { background: linear-gradient(rgb(0 0 0 / 30%), rgb(0 0 0 / 30%)), url(a.png); }"]

- id: rotation.reverse
  say: ["(rotate|tilt|lean) ~ [in] (other way|opposite direction)"]
  operation: rewrite
  rewrites: {'(transform: .*rotate\()(\d.*)': '\1-\2'}
  test: [tilt it the other way, ".a { transform: rotate(4deg); }", ".a { transform: rotate(-4deg); }"]

- id: gradient.flipped
  say:
    - "(reverse|flip|swap) (gradient [color]|color (of|in) gradient)"
    - "(swap|switch|reverse|flip) [two] color (of|in) gradient"
  operation: rewrite
  rewrites: {'(.*linear-gradient\((?:to [a-z ]+, |[\d.]+deg, )?)([#\w]+), ([#\w]+)\)': '\1\3, \2)'}
  test: [reverse the gradient, ".a { background: linear-gradient(red, blue); }", ".a { background: linear-gradient(blue, red); }"]

- id: animation.alternate
  say: ["(back and forth|alternate direction|ping pong|forwards and backwards|=alternate)"]
  implies: go swing animation jump snap restart start play
  operation: rewrite
  rewrites: {'(animation: (?!.*alternate)[^,]*)': '\1 alternate'}
  test: [make it go back and forth, ".a { animation: b 1s infinite; }", ".a { animation: b 1s infinite alternate; }"]

- id: timing.curve
  say: ["(use|to|with|make it) {easing} [for (animation|transition)]"]
  operation: rewrite
  rewrites: {'((?:animation|transition): [^,]*?[\d.]+m?s)(?: (?:ease[a-z-]*|linear))?([^,]*)': '\1 $easing\2'}
  test: [use ease-out, ".a { transition: top 1s linear; }", ".a { transition: top 1s ease-out; }"]

- id: focus.keyboard
  say: ["(keyboard|focus visible|:focus-visible) & (only|instead|not (on|for|when)) & !(hover|{c:hue}|{l:length})"]
  implies: outline ring focus show user mouse click tab navigate style apply
  operation: keyboard_only
  test: [only show this for keyboard users, ".a:focus { top: 0; }", ".a:focus-visible { top: 0; }"]

- id: viewport.dynamic
  say: ["(dvh|dynamic viewport) & ?100 & ?vh"]
  implies: mobile address bar height unit
  scope: page
  operation: rewrite
  rewrites: {'((?:min-|max-)?height): 100vh': '\1: 100dvh'}
  test: [use dvh, ".a { height: 100vh; }", ".a { height: 100dvh; }"]

- id: border.horizontal
  say: ["(only|just) horizontal (line|border|rule) & ?table", "(<no>) vertical (line|border|rule) & ?table"]
  implies: row between cell what change
  operation: rewrite
  rewrites: {'border: (.*)': 'border-top: \1; border-bottom: \1'}
  test: [only horizontal lines, "td { border: 1px solid; }", "td { border-top: 1px solid; border-bottom: 1px solid; }"]

- id: gradient.hard
  say: ["(hard|sharp) (split|stop|edge|line) & ?(in|down|at) (middle|center) & ?(no|without) (blend|fade)"]
  implies: gradient half
  operation: rewrite
  rewrites: {'(.*linear-gradient\((?:to [a-z ]+, |[\d.]+deg, )?)([#\w]+), ([#\w]+)\)': '\1\2 50%, \3 50%)'}
  test: [make it a hard split, ".a { background: linear-gradient(red, blue); }", ".a { background: linear-gradient(red 50%, blue 50%); }"]

- id: animation.endless
  say: ["(back and forth|alternate direction|ping pong) & <forever>"]
  implies: go swing animation play once
  operation: rewrite
  rewrites: {'(animation: (?!.*alternate)[^,]*?)(?: infinite| 1)?((?: forwards| both)?)': '\1 infinite alternate'}
  test: [make it go back and forth forever, ".a { animation: b 1s; }", ".a { animation: b 1s infinite alternate; }"]
