- id: css.backface
  asks: [backface-visibility, backface-visibility hidden]
  covers: card flip
  answer: >-
    `backface-visibility: hidden` makes an element invisible while its back faces the viewer, after it has been
    rotated past 90 degrees in 3D. In a card flip it hides the mirrored reverse of each side, so that only the face
    turned towards you shows.
- id: css.preserve-3d
  asks: [transform-style preserve-3d, perspective]
  covers: depth 3d
  answer: >-
    `perspective` on a parent sets how far the viewer is from the scene, which gives 3D transforms their depth; a
    smaller value is more dramatic. `transform-style: preserve-3d` keeps an element's children in that 3D space
    instead of flattening them.
- id: css.touch-action
  asks: [touch-action, touch-action none]
  covers: gesture
  answer: >-
    `touch-action` says which touch gestures the browser handles itself. `none` turns off scrolling (panning) and
    pinch zooming on that element, so that your script gets every touch; `manipulation` only removes double-tap
    zoom.
- id: css.tabular-nums
  asks: [font-variant-numeric, tabular-nums]
  covers: digits numbers
  answer: >-
    `font-variant-numeric: tabular-nums` gives every digit the same width, as in a monospaced font. Numbers then
    line up in columns, and a counter or timer does not jitter as it changes.
- id: css.vmin
  asks: [vmin, vmax, vmin vs vmax]
  covers: unit viewport
  answer: >-
    `1vmin` is 1% of the viewport's smaller side, whether that is its width or its height, and `1vmax` is 1% of the
    larger. So `90vmin` always fits on the screen, in portrait or landscape.
- id: css.will-change
  asks: [will-change, will-change transform]
  covers: gpu layer
  answer: >-
    `will-change: transform` is a performance hint: it tells the browser that a property is about to be animated, so
    it can prepare, usually by giving the element its own GPU layer. Each layer costs memory, so use it sparingly.
- id: css.inset
  asks: [inset, inset 0]
  covers: shorthand
  answer: >-
    `inset` is the shorthand for `top`, `right`, `bottom` and `left`. With `position: absolute` or `fixed`, `inset:
    0` stretches an element to fill (cover) its containing block.
- id: css.logical
  asks: [logical properties, margin-inline, padding-block, inline-start]
  covers: rtl
  answer: >-
    Logical properties follow the writing direction instead of the screen. In English `margin-inline` is left and
    right and `padding-block` is top and bottom, and `inline-start` flips to the right in a right-to-left language
    such as Arabic.
- id: css.isolation
  asks: [isolation isolate, isolation property]
  covers: stacking
  answer: >-
    `isolation: isolate` creates a new stacking context with no other effect, so the `z-index` and blend modes of
    its children cannot interact with anything outside it.
- id: css.overscroll
  asks: [overscroll-behavior, scroll chaining]
  covers: contain modal
  answer: >-
    `overscroll-behavior: contain` stops scroll chaining: when a box has scrolled to its end, the page behind it
    does not start to scroll. `none` also removes the bounce and pull-to-refresh.
- id: css.scroll-margin
  asks: [scroll-margin-top, anchor hidden under a sticky header, scroll-padding]
  covers: jump link
  answer: >-
    `scroll-margin-top` leaves that much space above an element when the page scrolls to it, so a heading reached by
    a link is not hidden under a fixed or sticky header. `scroll-padding-top` on `html` does the same for every
    target.
- id: css.image-rendering
  asks: [image-rendering, pixelated, pixel art is blurry]
  covers: scale
  answer: >-
    `image-rendering: pixelated` scales an image up with nearest-neighbour sampling, so its pixels stay sharp, crisp
    squares instead of being smoothed into a blur.
- id: css.backdrop-filter
  asks: [backdrop-filter, backdrop-filter vs filter, frosted glass]
  covers: blur
  answer: >-
    `backdrop-filter` applies an effect such as `blur()` to whatever is behind an element, which shows through a
    semi-transparent background as frosted glass. `filter` applies to the element itself.
- id: css.clip-path
  asks: [clip-path, clip-path polygon]
  covers: shape polygon
  answer: >-
    `clip-path` cuts an element to a shape, such as `circle()` or `polygon()`. What lies outside the shape is hidden
    and cannot be clicked, and the layout does not change.
- id: css.reduced-motion
  asks: [prefers-reduced-motion, reduced motion media query]
  covers: animation media query
  answer: >-
    `@media (prefers-reduced-motion: reduce)` matches when the user has asked, in their system settings, for less
    animation, often because movement makes them dizzy or sick. Turn off or tone down animations inside it, for
    accessibility.
- id: css.font-display
  asks: [font-display, font-display swap]
  covers: loading
  answer: >-
    `font-display: swap` shows text at once in a fallback font, and swaps in the web font when it has loaded.
    Without it the text may be invisible while the font downloads.
- id: css.focus-within
  asks: [focus-within, style a parent when its input has focus]
  covers: parent
  answer: >-
    `:focus-within` matches an element while it, or any descendant inside it, has the focus. It lets you style a
    whole form or menu, the parent, when one of its fields is active.
- id: css.appearance
  asks: [appearance none, remove the native look of a control]
  covers: native control
  answer: >-
    `appearance: none` removes the browser's native, default styling from a form control, such as a select's arrow
    or a checkbox's box, so that you can style it yourself.
- id: css.steps
  asks: [steps timing function, steps in an animation]
  covers: sprite
  answer: >-
    `steps(n)` makes an animation jump through n discrete frames instead of moving smoothly. It is used for sprite
    sheets, ticking clocks and typewriter effects.
- id: css.blend-mode
  asks: [mix-blend-mode, blend mode]
  covers: multiply
  answer: >-
    `mix-blend-mode` sets how an element's colours blend with what is behind it, as layers do in an image editor:
    `multiply` darkens and `screen` lightens.
- id: css.content-visibility
  asks: [content-visibility, skip rendering off-screen content]
  covers: auto rendering
  answer: >-
    `content-visibility: auto` lets the browser skip laying out and painting an element while it is off screen,
    which speeds up long pages. Give it a `contain-intrinsic-size`, so that the scrollbar does not jump.
