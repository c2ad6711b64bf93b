- id: css.transition
  asks: [transition, smooth hover effect, animate a color change, transition only animates one way]
  covers: duration gradually slowly fade instantly hover out leave back
  answer: >-
    A transition animates a property smoothly when its value changes. Give the property, a duration
    and an easing, on the base rule so that it runs both ways. It runs gradually over time between
    two states, as on hover, instead of jumping.
  example: |
    a { transition: color 0.2s ease; }
    a:hover { color: crimson; }
  source: transition
- id: css.transition-animation
  asks: [transition vs animation, when to use keyframes instead of a transition, transition vs transform]
  answer: >-
    A transition moves between two states and needs a trigger, such as hover. An animation uses
    `@keyframes`, can have many steps, starts by itself and can loop. A transform only moves, scales
    or rotates; either can animate it.
- id: css.keyframes
  asks: ["@keyframes", animation, loop an animation forever, loading spinner]
  covers: infinite spin
  answer: >-
    `@keyframes` defines an animation's steps, and `animation` applies it with a duration, an easing
    and a repeat count. Unlike a transition, it needs no trigger such as hover, and can loop through
    several steps.
  example: |
    @keyframes spin { to { transform: rotate(360deg); } }
    .spinner { animation: spin 1s linear infinite; }
  source: "@keyframes"
- id: css.fade
  asks: [fade in an element, fade in on page load, fade animation]
  answer: >-
    Animate `opacity` from 0 to its normal value.
  example: |
    @keyframes fade { from { opacity: 0; } }
    .card { animation: fade 0.5s ease-out; }
- id: css.transition-broken
  asks: [transition not working, transition display none, cannot animate display]
  covers: animate fade snaps instantly
  answer: >-
    A transition needs a duration and two values that can be interpolated. `display: none` and
    `height: auto` switch instantly by default. Transition `opacity` and `visibility` instead, and
    put `transition` on the base rule.
  source: transition
- id: css.height-auto
  asks: [animate height auto, transition height from 0 to auto, slide down accordion animation]
  answer: >-
    `auto` cannot be transitioned by default. Wrap the content in a grid and transition its row from
    `0fr` to `1fr`.
  example: |
    .panel { display: grid; grid-template-rows: 0fr; transition: grid-template-rows 0.3s; }
    .panel.open { grid-template-rows: 1fr; }
    .panel > div { overflow: hidden; }
- id: css.transform
  asks: [transform, rotate an element, scale on hover, flip an image, translate]
  covers: zoom mirror move
  answer: >-
    `transform` moves (`translate`), rotates or scales an element visually without affecting the
    layout around it. `scaleX(-1)` flips it. It does not work on inline text elements, and a second
    `transform` replaces the first.
  example: |
    img:hover { transform: rotate(5deg) scale(1.1); }
  source: transform
- id: css.fill-mode
  asks: [animation-fill-mode, keep the final state of an animation, animation jumps back at the end]
  covers: forwards
  answer: >-
    An element returns to its normal styles when its animation ends. `animation-fill-mode: forwards`
    keeps the last keyframe; `backwards` applies the first during the delay.
  source: animation-fill-mode
- id: css.easing
  asks: [ease vs linear, timing function, ease-in vs ease-out, cubic-bezier]
  covers: easing
  answer: >-
    The timing function sets how speed varies. `linear` is constant, `ease-in` starts slowly,
    `ease-out` ends slowly, and `ease` (the default) and `ease-in-out` do both. `cubic-bezier()`
    defines your own curve.
- id: css.performance
  asks: [animation is janky, why animate transform instead of top and left, will-change, reflow vs repaint]
  covers: slow performance
  answer: >-
    Changing `top`, `left` or `width` forces layout (reflow) on each frame; changing colors forces a
    repaint. `transform` and `opacity` can be composited on the GPU, skipping both. `will-change`
    prepares a layer in advance, but costs memory.
  source: will-change
- id: css.smooth-scroll
  asks: [smooth scrolling, scroll-behavior, anchor hidden behind a fixed header]
  covers: links offset
  answer: >-
    `scroll-behavior: smooth` animates jumps to anchors. `scroll-padding-top` keeps the target clear
    of a fixed header.
  example: |
    html { scroll-behavior: smooth; scroll-padding-top: 4rem; }
  source: scroll-behavior
- id: css.snap
  asks: [scroll snap, carousel without JavaScript, snap to items when scrolling]
  answer: >-
    Set `scroll-snap-type` on the scrolling container and `scroll-snap-align` on its items.
  example: |
    .track { display: flex; overflow-x: auto; scroll-snap-type: x mandatory; }
    .track > * { flex: 0 0 100%; scroll-snap-align: start; }
  source: scroll-snap-type
