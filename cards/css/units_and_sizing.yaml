- id: css.px-rem
  asks:
    - px vs rem
    - px vs em vs rem
    - px vs em
    - which unit for font size
    - relative vs absolute units
    - units
    - px or rem for fonts
    - px vs percent
    - should I use px or rem
  covers: pixels better percent accessibility sizes text spacing
  answer: >-
    `px` is a fixed, absolute size. `rem` is relative to the root font size (16px by default), so it
    follows the user's browser setting. `em` is relative to the element's own or parent's font size
    and compounds. Use `rem` for text and spacing, `px` for borders and `%` for fluid widths.
- id: css.viewport-units
  asks: [vh and vw, "100vh", vw, viewport units, vh vs percent, "100vh vs 100%", vh]
  covers: vmin vmax div element
  answer: >-
    `1vh` is 1% of the viewport's height and `1vw` 1% of its width, so `100vh` is the full height of
    the browser window. A percentage is relative to the parent instead. `vmin` and `vmax` use the
    smaller or larger side.
- id: css.dvh
  asks: [dvh, 100dvh vs 100vh, dvh vs svh vs lvh, 100vh too tall on mobile, vh vs dvh, 100vh is taller than the screen]
  covers: safari ios address bar phone cut off iphone toolbar div element
  answer: >-
    On phones `100vh` is the height with the address bar hidden, so it overflows while the bar
    shows. `svh` is the small viewport (bar visible), `lvh` the large one, and `dvh` is dynamic and
    follows the bar.
  example: |
    .hero { min-height: 100dvh; }
- id: css.height-100
  asks:
    - height 100% not working
    - height 100% does nothing
    - percentage height ignored
    - div does not fill its parent's height
    - height 100% has no effect
  covers: child effect stretch tall body collapse zero div element
  answer: >-
    A percentage height is relative to the parent's height, and acts as `auto` when the parent has
    no explicit height (`min-height` does not count). Give every ancestor up to `html` a height, use
    `min-height: 100vh`, or make the parent a flex or grid container.
  example: |
    html, body { height: 100%; }
  source: height
- id: css.full-height
  asks: [make a div full height of the screen, full screen section, fill the whole viewport]
  covers: browser window page hero entire tall take background cover div element
  answer: >-
    Use `min-height: 100vh`, the full viewport height; `100dvh` also allows for mobile toolbars.
    `min-height` lets the box grow if its content is taller.
  example: |
    body { margin: 0; }
    .hero { min-height: 100vh; }
- id: css.max-width
  asks: [width vs max-width, max-width, min-width vs max-width, min-height vs height]
  covers: limit container responsive div element
  answer: >-
    `width` sets one fixed size, which can overflow a small screen. `max-width` is an upper limit,
    so the box can still shrink; `min-width` is a lower limit and wins a conflict. The height
    versions work alike: `min-height` lets a box grow with its content.
  source: max-width
- id: css.width-auto
  asks: [width auto vs 100%, width auto, should I set width 100% on a block]
  covers: div element
  answer: >-
    With `width: auto` a block fills its parent with its margins, border and padding fitting inside.
    `width: 100%` makes it as wide as the parent and adds margins (and padding, under `content-box`)
    on top, so it can overflow.
  source: width
- id: css.fit-content
  asks: [fit-content, min-content vs max-content, make a div only as wide as its content, shrink to fit]
  covers: text div element
  answer: >-
    `width: fit-content` shrinks a box to its content, wrapping when space runs out. `max-content`
    is the width with no wrapping; `min-content` is the narrowest possible, usually the longest
    word.
  example: |
    .tag { width: fit-content; }
  source: width
- id: css.calc
  asks: [calc, subtract pixels from a percentage, calc not working, do math with units]
  covers: minus mix div element
  answer: >-
    `calc()` computes a value and can mix units, such as a percentage minus pixels. `+` and `-` need
    a space on both sides, or the declaration is invalid.
  example: |
    main { height: calc(100vh - 4rem); }
- id: css.clamp
  asks: [clamp, fluid typography, responsive font size, scale text with the screen]
  covers: arguments three values
  answer: >-
    `clamp(min, preferred, max)` uses the preferred value, but never goes below the minimum or above
    the maximum. With `vw` in the middle, text scales with the viewport between two limits, with no
    media queries.
  example: |
    h1 { font-size: clamp(1.5rem, 1rem + 3vw, 3rem); }
- id: css.aspect-ratio
  asks: [aspect-ratio, keep a div's aspect ratio, responsive square, responsive video embed]
  covers: "16:9 iframe maintain youtube div element"
  answer: >-
    `aspect-ratio` works out the height from the width, so the box keeps its proportions as it
    resizes. Leave the height `auto`. Use `1` for a square.
  example: |
    iframe { width: 100%; height: auto; aspect-ratio: 16 / 9; }
  source: aspect-ratio
- id: css.ch
  asks: [ch unit, limit line length, readable text width]
  covers: characters
  answer: >-
    `1ch` is the width of the character 0 in the current font. A `max-width` of 60 to 75ch keeps
    lines readable.
  example: |
    p { max-width: 65ch; }
- id: css.responsive-image
  asks: [make an image responsive, image overflows its container, resize an image keeping its aspect ratio]
  covers: scale fit proportionally too big shrink photo picture screen mobile smaller
  answer: >-
    `max-width: 100%` lets the image shrink to its container, and `height: auto` keeps its aspect
    ratio.
  example: |
    img { max-width: 100%; height: auto; }
  source: max-width
- id: css.object-fit
  asks: [object-fit, cover vs contain, image is stretched, crop an image to fill a box, image looks squashed]
  covers: distorted squashed without stretching background-size squished photo picture thumbnail fit container
  answer: >-
    `cover` scales the image to fill the whole box and crops the excess. `contain` fits the entire
    image inside and may leave empty space. Both keep the aspect ratio. Use `object-fit` on an
    `<img>` with a set size, and `background-size` for backgrounds.
  example: |
    img { width: 100%; height: 15rem; object-fit: cover; }
  source: object-fit
