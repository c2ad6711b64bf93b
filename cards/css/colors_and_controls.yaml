- id: css.colors
  asks: [hex vs rgb vs hsl, color formats, rgba, hex color code, hsl]
  covers: difference transparency alpha
  answer: >-
    Hex (`#ff0000`) and `rgb(255 0 0)` both give the amounts of red, green and blue. `hsl(0 100%
    50%)` gives hue, saturation and lightness, which is easier to adjust. The a in `rgba` is alpha:
    0 is transparent and 1 opaque.
- id: css.color
  asks: [change text color, change the background color, color vs background-color]
  covers: page font
  answer: >-
    `color` sets the text's color, and `background-color` fills the box behind it.
  example: |
    body { color: #222; background-color: ivory; }
  source: color
- id: css.opacity
  asks:
    - opacity vs rgba
    - transparent background without affecting text
    - opacity
    - semi-transparent background
    - see-through background but not the text
    - make the background transparent but not the text
  covers: children see through faded child translucent
  answer: >-
    `opacity` fades the whole element, including its text and children, which cannot undo it. To
    make only the background transparent, use a color with an alpha value. An element with `opacity:
    0` is invisible, but still takes up space and receives clicks.
  example: |
    .panel { background-color: rgba(0, 0, 0, 0.5); }
  source: opacity
- id: css.background
  asks:
    - background image
    - make a background image cover the page
    - background image not showing
    - stop a background repeating
  covers: full screen whole fill stretch appear path
  answer: >-
    Use `url()`, with `cover` to fill the box and `no-repeat` to stop tiling. If nothing shows,
    check that the element has a height and that the path is relative to the CSS file, not the page.
  example: |
    .hero { min-height: 100vh; background: url("hero.jpg") center / cover no-repeat; }
  source: background-image
- id: css.darken
  asks: [darken a background image, color overlay on a background image, background image opacity]
  covers: tint
  answer: >-
    Backgrounds have no opacity of their own. Layer a translucent gradient over the image; the first
    layer is on top.
  example: |
    .hero { background: linear-gradient(#0008, #0008), url("hero.jpg") center / cover; }
- id: css.gradient
  asks: [gradient background, linear-gradient, fade between two colors]
  covers: radial
  answer: >-
    `linear-gradient()` takes a direction and colors; `radial-gradient()` spreads from a center. A
    gradient is an image, so set it with `background`, not `background-color`.
  example: |
    .banner { background: linear-gradient(to right, teal, navy); }
- id: css.current-color
  asks: [currentColor, change the color of an SVG, SVG icon inherit text color]
  covers: fill
  answer: >-
    `currentColor` is the element's text `color`. Use it as an inline SVG's `fill` so the icon
    follows the text. Page styles cannot reach inside an SVG loaded through `<img>`.
  example: |
    svg { fill: currentColor; }
- id: css.filter
  asks: [blur an image, filter vs backdrop-filter, frosted glass effect, make an image grayscale]
  covers: background
  answer: >-
    `filter` applies effects such as `blur()` or `grayscale()` to the element itself.
    `backdrop-filter` applies them to what is behind it, and needs a translucent background.
  example: |
    img { filter: grayscale(1); }
    .glass { background: #fff6; backdrop-filter: blur(10px); }
  source: filter
- id: css.cursor
  asks: [change the cursor to a hand, cursor pointer, change the mouse cursor on hover]
  answer: >-
    `cursor: pointer` shows the hand while the mouse is over the element. Others are `not-allowed`,
    `grab` and `wait`.
  example: |
    button { cursor: pointer; }
  source: cursor
- id: css.checkbox
  asks: [change checkbox color, accent-color, style a checkbox, appearance none]
  covers: radio
  answer: >-
    `accent-color` recolors checkboxes, radios and sliders. For a fully custom look, remove the
    native one with `appearance: none` and style `:checked`.
  example: |
    input { accent-color: teal; }
  source: accent-color
- id: css.resize
  asks: [disable textarea resizing, resize property, stop a textarea being resized]
  answer: >-
    `resize: none` removes the drag handle; `vertical` allows only the height to change.
  example: |
    textarea { resize: none; }
  source: resize
- id: css.table-borders
  asks: [border-collapse, remove double borders in a table, add borders to a table, table cell padding]
  covers: spacing
  answer: >-
    Each cell has its own border with a gap between. `border-collapse: collapse` merges them into
    single lines.
  example: |
    table { border-collapse: collapse; }
    th, td { border: 1px solid #ccc; padding: 0.5rem; }
  source: border-collapse
- id: css.center-image
  asks: [center an image, put an img in the middle, center a button]
  covers: horizontally
  answer: >-
    Make it a block with `auto` side margins, or set `text-align: center` on its parent.
  example: |
    img, button { display: block; margin: 0 auto; }
- id: css.triangle
  asks: [make a triangle, clip-path, arrow shape]
  answer: >-
    `clip-path` cuts an element to a shape; a `polygon()` of three points is a triangle.
  example: |
    .triangle { width: 2rem; height: 2rem; background: teal; clip-path: polygon(50% 0, 100% 100%, 0 100%); }
  source: clip-path
