# Transforms, transitions and animations.

- id: scale
  say:
    - "[<slightly>] (zoom|scale|grow|enlarge) ~ [in|up] [<slightly>]"
    - "(zoom|scale|grow|enlarge) ~ [in|up] ([to|by] {f:factor}|by {f:growth}) [size]"
    - "{f:growth} (bigger|larger)"
    - "{f:factor} (zoom|scale|bigger)"
    - "{f:growth} (bigger|larger) than (=others|rest|normal)"
  implies: size normal same time
  css: "transform: scale($f)"
  test: [zoom .x to 1.5x, "b().width == 900"]
  defaults: {f: "1.05"}
  variants: [{on: inline, css: "?display: inline-block; transform: scale($f)"}]

- id: scale.down
  say: ["(shrink|scale down) ~ (<slightly>|[to] {f:factor})", "<slightly> (shrink|smaller)"]
  css: "transform: scale($f)"
  test: [shrink .x a bit, "b().width == 570"]
  defaults: {f: "0.95"}

- id: lift
  say:
    - "(lift|rise|raise) ~ [up] [by] [{l:length}|<slightly>]"
    - "(move|shift|nudge|float|slide) ~ (up [by] [{l:length}|<slightly>]|{l:length} up)"
    - "(pop|jump|hop|translate) ~ up [by] {l:length}"
  css: "transform: translateY(-$l)"
  test: [lift .x by 4px, "b().top == -4"]
  defaults: {l: 4px}

- id: move.down
  say: ["(move|shift|nudge|push|slide) ~ (down [by] {l:length}|{l:length} down)"]
  css: "transform: translateY($l)"
  test: [move .x down 4px, "b().top == 4"]

- id: move.right
  say: ["(move|shift|nudge|slide) ~ ([to] right [by] {l:length}|{l:length} [to] right)"]
  css: "transform: translateX($l)"
  test: [move .x 4px to the right, "b().left == 4"]

- id: move.left
  say: ["(move|shift|nudge|slide) ~ ([to] left [by] {l:length}|{l:length} [to] left)"]
  css: "transform: translateX(-$l)"
  test: [move .x 4px to the left, "b().left == -4"]

- id: rotate
  say:
    - "(rotate|tilt|turn|spin) ~ [by] {a:angle} [clockwise]"
    - "{a:angle} (rotation|tilt)"
    - "[flip ~] {a:upside_down}"
    - "{a:angle} (angle|slant)"
    - "at {a:angle} (angle|tilt)"
    - "(rotate|tilt) ~ <slightly> [,] [like|say|about|by] {a:angle}"
  css: "transform: rotate($a)"
  test: [rotate .x 90 degrees, "near(b().height, 600)"]
  variants: [{on: inline, css: "?display: inline-block; transform: rotate($a)"}]

- id: rotate.back
  say: ["(rotate|tilt|turn) ~ [by] {a:angle} (counterclockwise|anticlockwise|(counter|anti) clockwise|to left)"]
  css: "transform: rotate(-$a)"
  test: [rotate .x 90 degrees anticlockwise, "s('transform').startsWith('matrix(0, -1')"]

- id: flip.across
  say: ["(flip|mirror) ~ (horizontally|left to right)", mirror]
  css: "transform: scaleX(-1)"
  test: [flip .x horizontally, "s('transform').startsWith('matrix(-1')"]

- id: flip.down
  say: ["(flip|mirror) ~ vertically"]
  css: "transform: scaleY(-1)"
  test: [flip .x vertically, "s('transform').startsWith('matrix(1, 0, 0, -1')"]

- id: skew
  say: ["skew ~ [by] {a:angle}"]
  css: "transform: skewX($a)"
  test: [skew .x by 45deg, "s('transform').startsWith('matrix(1, 0, 1')"]

- id: transition
  say:
    - "(smooth|smoothly|gradually|gently|animate|ease|transition|fade) [transition|animation|it] [hover] [change|effect] [smoothly] <timing> [<both_directions>]"
    - "[smooth] {time} [{easing}] (transition|fade) [<both_directions>]"
    - "(smooth|smoothly|gradually|=animated|transition) [transition] [<both_directions>]"
    - "(smooth|smoothly|gradual|gradually|animate|=animated) & [about|around] {time} & ?{easing} & !(scroll|forever|loop|delay|keyframes|color|background|opacity|transform|width|height)"
    - "(ease|=easing) ~ (in and out|both way)"
    - "(smooth|smoothly) [,] [please] [,] <both_directions>"
  implies: change both way transition
  css: "transition: $changed / $time $easing"
  variants: [{beside: "^animation", css: ""}]
  test: [".x turns red on hover, animated over 200ms", "s('transition') == 'color 0.2s'"]
  defaults: {time: 0.3s, easing: ""}
  scope: always

- id: transition.named
  say:
    - "[smoothly] (transition|animate|fade|ease) [on|for|of] {changed:animated}+ [change] [<of_it>] [smoothly] [<timing>] [<both_directions>]"
    - "[smooth] [{time}] [{easing}] transition (on|for|of|to) {changed:animated}+ [change]"
    - "[smooth] [{time}] [{easing}] {changed:animated} transition"
    - "{changed:animated} [change] [should] (fade|transition|animate|ease) [smoothly] [<timing>] [<both_directions>]"
    - "(transition|animate|fade|ease) ^ {changed:animated} ^ {time} ^ ?{easing} ^ !(from|forever|to {n:num})"
  css: "transition: $changed / $time $easing"
  test: [transition the opacity of .x over 1s, "s('transition') == 'opacity 1s'"]
  defaults: {time: 0.3s, easing: ""}
  scope: always

- id: motion.off
  say:
    - "(<no>|stop) (animation|motion) [(and|or) transition]"
    - "(<no>|stop) transition (and|or) animation"
    - "[be] (turned|switched) off"
    - "(switch|turn) (animation|transition|motion) [(and|or) (animation|transition)] off"
    - "(kill|freeze|cut|skip) (animation|motion) [(and|or) transition]"
  implies: system setting
  css: "animation: none !important; transition: none !important"
  test: [disable animations on .x, "s('animation-name') == 'none'", '<p class=x style="animation: a 1s">']
  target: "*, *::before, *::after"

- id: animation.pause
  say:
    - "pause [animation]"
    - "(freeze|halt) ~ (where it be|in place|mid spin)"
  css: "animation-play-state: paused"
  implies: jump back start not reset restart
  test: [pause the animation of .x, "s('animation-play-state') == 'paused'"]

- id: spin
  say:
    - "(rotate|spin|turn) ~ (full|complete|one|once) [full] [turn|rotation|circle] [<timing>] [,] [<forever>] [<timing>]"
    - "[<forever>] spin ~ [animation] [360 (deg|degree)] [<timing>] [,] [<forever>] [<timing>]"
    - "rotate ~ [360 (deg|degree)] [<timing>] <forever> [<timing>]"
    - "<forever> rotate ~ [<timing>]"
    - "(spin|rotate) & (forever|infinitely|continuously|endlessly|constantly|loop|non stop) & {time} & ?{easing} & ?360 (deg|degree) & !(hover|back|counterclockwise|anticlockwise|ring|border|y axis)"
  implies: turn rotation revolution full constant speed steady slowly one once per
  css: "animation: spin $time $easing infinite; @keyframes spin { to { transform: rotate(360deg) } }"
  test: ["spin .x forever, 2s per turn", "run().duration == 2000 && run().iterations == Infinity"]
  defaults: {time: 1s, easing: linear}

- id: spinner
  say:
    - "[loading] spinner [[,] {l:len}] [[,] {ring:hue} ring with {top:hue} top]"
    - "(spinner|loader|ring) & (spin|spinner|rotate) & (top|ring|border|circle) & ?<ring_top> & ?<ring_line> & ?{l:length} & ?{time} & ?{ring:hue}"
    - "(spin|rotate) & <ring_top> & (circle|ring|border) & ?<ring_line> & ?{l:length} & ?{time} & ?{ring:hue}"
  implies: spinner loader load ring circle round spin rotate forever infinitely continuously border turn rotation full per once linear constant speed wide across animation endlessly one
  css: "box-sizing: border-box; width: $l; height: $l; border: $w solid $ring; border-top-color: $top; border-radius: 50%; ?display: inline-block; animation: spin $time linear infinite; @keyframes spin { to { transform: rotate(360deg) } }"
  defaults: {l: 40px, w: 4px, time: 1s, ring: "#ddd", top: "#333"}
  test: [make .x a loading spinner, "run().iterations == Infinity && n('width') == 40"]
  target: .spinner

- id: fade.in
  say:
    - "fade ~ in [animation] [<of_it>] [<on_load>] [<timing>] [<on_load>]"
    - "{time} fade in [animation] [<on_load>]"
    - "fade ~ in & {time} & !(out|hover|slide|up|class|delay)"
    - "fade ~ in & (load|appear) & ?{time} & !(out|hover|slide|up|class|delay|after|stagger)"
  implies: transparent invisible visible appear load stay afterwards opacity fully page first once keyframes
  css: "animation: fade-in $time $easing; @keyframes fade-in { from { opacity: 0 } to { opacity: 1 } }"
  test: [fade .x in over 2s on page load, "run().duration == 2000 && n('opacity') < 1"]
  defaults: {time: 0.5s, easing: ease}
  variants: [{over: "^opacity: 0$", css: "opacity: 1; $self { transition: opacity / $time }"}]

- id: fade.out
  say: ["fade ~ out [animation] [<timing>] [and stay (hidden|invisible)]"]
  css: "animation: fade-out $time $easing forwards; @keyframes fade-out { to { opacity: 0 } }"
  test: [fade .x out over 2s, "run().duration == 2000 && run().fill == 'forwards'"]
  defaults: {time: 0.5s, easing: ease}

- id: slide.in
  say:
    - "slide ~ in from {t:offscreen} [<on_load>] [<timing>] [<on_load>]"
    - "slide ~ (in|down|up) & from {t:offscreen} & ?{time} & ?{easing} & !(hover|class|fade|when {s:typed}|{l:length}|get|have|add)"
  implies: appear load screen off stay afterwards once place
  css: "animation: slide-in $time $easing; @keyframes slide-in { from { transform: $t } }"
  test: [slide .x in from the left over 9s, "b().left < 0"]
  defaults: {time: 0.5s, easing: ease-out}

- id: pulse
  say: ["[<slightly>] pulse ~ [animation] [<of_it>] [<timing>] [,] [<forever>] [<timing>]"]
  css: "animation: pulse $time $easing infinite; @keyframes pulse { 50% { transform: scale(1.1) } }"
  test: [make .x pulse, "run().iterations == Infinity"]
  defaults: {time: 1.5s, easing: ease-in-out}

- id: blink
  say:
    - "(blink|flash) ~ [animation] [<timing>] [<forever>]"
    - "(blink|flash) & ?{time} & (forever|every|once a second|on and off|cursor|caret) & !(opacity|{c:hue}|=times|twice|remove|no|tap)"
  css: "animation: blink $time step-end infinite; @keyframes blink { 50% { opacity: 0 } }"
  implies: on off forever cursor caret
  test: [make .x blink, "run().iterations == Infinity"]
  defaults: {time: 1s}

- id: bounce
  say:
    - "(bounce|bob) ~ [animation] [up and down] [<timing>] [<forever>]"
    - "(bounce|bob) & [by] {l:length} & ?{time} & ?{easing} & !(off|stop|once|twice|=times)"
  implies: up down back forever infinitely loop continuously cycle per animation gently
  css: "animation: bounce $time $easing infinite; @keyframes bounce { 50% { transform: translateY(-$l) } }"
  defaults: {time: 1s, easing: ease-in-out, l: 10px}
  test: [make .x bounce up and down, "run().iterations == Infinity"]

- id: shake
  say:
    - "(shake|wiggle) ~ [animation] [<of_it>] [side to side] [<timing>]"
    - "(shake|wiggle) & ?[by] {l:length} & ?[last|over|for] {time} & !<forever>"
  implies: left right side horizontally play once last back forth animation
  css: "animation: shake $time $easing; @keyframes shake { 20%, 60% { transform: translateX(-$l) } 40%, 80% { transform: translateX($l) } }"
  defaults: {time: 0.4s, easing: ease-in-out, l: 6px}
  test: ["shake animation for .x, 4s", "run().duration == 4000"]

- id: shimmer
  say:
    - "[skeleton] [loading] shimmer [animation]"
    - "skeleton (loader|loading)"
    - "(skeleton|shimmer) & (sweep|shimmer|band|shine|move) & ?{time} & ?(gray|light gray)"
  implies: skeleton placeholder load lighter light band sweep across shimmer shine move left right forever loop gradient highlight animation
  css: "background: linear-gradient(90deg, #e5e5e5 25%, #f7f7f7 50%, #e5e5e5 75%) 0 0 / 200% 100%; animation: shimmer $time linear infinite; @keyframes shimmer { to { background-position: -200% 0 } }"
  defaults: {time: 1.5s}
  test: [loading shimmer for .x, "run().iterations == Infinity"]

- id: transition.bare
  say:
    - "{time}"
    - "(over|take|in) {time} [{easing}] [<both_directions>]"
  scope: always
  variants: [{beside: "^animation", css: ""}]
  css: "transition: $changed / $time $easing"
  defaults: {easing: ""}
  test: [".x turns red on hover (200ms)", "s('transition-duration') == '0.2s'"]

- id: animation.delay
  say:
    - "(after|with) {time} delay"
    - "delay [it] (by|of) {time}"
    - "{time} delay"
    - "(start|begin) [animation] ({time} later|after {time})"
    - "wait {time} [first|before start]"
    - "after {time} (wait|pause)"
  variants: [{beside: "^animation", css: "animation-delay: $time; ?animation-fill-mode: both"}, {beside: "^transition", css: "transition-delay: $time"}]
  test: ["make .x blink after a 2s delay", "run().delay == 2000"]

- id: animation.count
  say: ["[only] {n:repeats} [only] [then stop]"]
  variants: [{beside: "^animation: .*infinite|^animation: shake", css: "animation-iteration-count: $n"}]
  test: ["make .x blink 3 times", "run().iterations == 3"]

- id: stagger
  say: ["(stagger|one (after|by) (other|another|one)|after previous) & fade & {step:time} [apart|after|between|later|delay] & ?(over|take|last) {time}"]
  implies: entrance previous one appear load up in delay item each stagger after
  css: "animation: fade-in $time both; &:nth-child(2) { animation-delay: $step } &:nth-child(3) { animation-delay: calc($step * 2) } &:nth-child(4) { animation-delay: calc($step * 3) } &:nth-child(5) { animation-delay: calc($step * 4) } &:nth-child(n + 6) { animation-delay: calc($step * 5) } @keyframes fade-in { from { opacity: 0; transform: translateY(8px) } }"
  defaults: {time: 0.5s}
  test: ["stagger each .a, fading in 100ms after the previous one", "s('animation-delay', '.c') == '0.2s'", "<div><p class=a><p class=a><p class='a c'></div>"]

- id: zoom.slow
  say: ["(ken burns|zoom|scale) & [from] [scale] 1 to {f:factor} & [over|across|in] {time} & (forever|loop|and back|infinitely) & !hover"]
  implies: slow slowly zoom back forth forever loop scale
  css: "animation: zoom $time ease-in-out infinite alternate; @keyframes zoom { to { transform: scale($f) } }"
  test: ["zoom .x from 1 to 1.2 over 9s and back, forever", "run().duration == 9000"]

- id: pulse.ring
  say: ["(pulse|ripple|ping|radar) [{c:hue}] (ring|halo|circle) & ?{time} & ?{c:hue} & !(hover|click)"]
  implies: around expand grow fade outwards forever loop
  css: "animation: ring $time ease-out infinite; @keyframes ring { from { box-shadow: 0 0 0 0 $c } to { box-shadow: 0 0 0 12px transparent } }"
  defaults: {time: 1.5s, c: currentColor}
  test: [a pulsing ring around .x every 2s, "run().duration == 2000"]

- id: flash.colour
  say: ["(flash|highlight) & {c:hue} & (fade [out|away]|back to) & ?[over|in] {time} & !(hover|forever|border|text|remove|transition)"]
  implies: briefly background out away back normal transparent once then
  css: "animation: flash $time ease-out; @keyframes flash { from { background-color: $c } }"
  defaults: {time: 1.5s}
  test: ["flash .x yellow and fade back over 2s", "run().duration == 2000"]

- id: fade.later
  say: ["fade ~ out & after {wait:time} & ?(over|in|take) {time}"]
  implies: stay hidden invisible gone disappear automatically
  css: "animation: fade-out $time $wait forwards; @keyframes fade-out { to { opacity: 0; visibility: hidden } }"
  defaults: {time: 0.5s}
  test: ["fade .x out after 3s", "run().delay == 3000"]

- id: fade.toggled
  say: ["fade ~ in & (get|have|add|with|gain) ({open:class_name}|{open:typed}) & ?{time} & !(slide|keyframes|up|out|move)"]
  implies: hidden invisible transparent start default until visible opacity
  css: "opacity: 0; transition: opacity / $time; &$open { opacity: 1 }"
  defaults: {time: 0.3s}
  test: ["fade .x in when it gets class .on", "s('opacity') == 0"]

- id: scale.slight
  say: ["<slightly> (bigger|larger)"]
  variants: [{along: "size.*", css: "?font-size: larger"}, {on: stated, css: "transform: scale(1.05)"}]
  test: [.x gets slightly bigger on focus, "$('style:last-of-type').sheet.cssRules[0].style.transform == 'scale(1.05)'"]

- id: animation.between
  say: ["(animate|animation|grow|fill) & from {a:atom} to {z:atom} & {property:animatable} & [over|in] {time} & ?{easing} & !(hover|focus|when|if|back|forever|loop|transition)"]
  implies: load page keyframes stay end once
  css: "$property: $z; animation: change $time $easing; @keyframes change { from { $property: $a } }"
  defaults: {easing: ease}
  test: ["animate the width of .x from 0 to 100% over 2s", "run().duration == 2000"]

- id: animation.cycle
  say: ["(cycle|pulse|alternate|fade|flash|blink) & (between|from) {a:hue} (and|to) {z:hue} & (forever|loop|back|every|continuously|infinitely) & ?{time} & !(hover|row|text|border|gradient)"]
  implies: background color forth animate animation
  css: "animation: colours $time infinite; @keyframes colours { 0%, 100% { background-color: $a } 50% { background-color: $z } }"
  defaults: {time: 2s}
  test: [".x pulses between red and blue forever", "run().duration == 2000"]

- id: sprite
  say: ["(sprite|frame) & {f:file} & {n:num} frame & <measures> & {time} & !(vertical|vertically|column|once|row {r:num})"]
  implies: sheet animation side loop slide between step horizontal row strip no without cycle play forever
  css: 'width: $w; height: $h; background: url("$f") 0 0; animation: frames $time steps($n) infinite; @keyframes frames { to { background-position: calc(-$w * $n) 0 } }'
  test: ["animate .x with the sprite a.png, 6 frames of 32x48, every 2s", "run().duration == 2000 && b().width == 32"]

- id: rotate.origin
  say: ["(from|around|about) {v:vertical} [center|middle|edge]", "(from|around|about) {v:vertical} {h:horizontal} [corner]"]
  variants: [{beside: "^transform: (rotate|scale)", css: "transform-origin: $v $h"}]
  defaults: {h: ""}
  test: [rotate .x 90deg around its top left corner, "s('transform-origin') == '0px 0px'"]
