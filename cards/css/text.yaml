- id: css.center-text
  asks: [center text, text-align, text-align center not working, right align text]
  covers: heading horizontally middle title paragraph inside
  answer: >-
    `text-align` aligns the text and inline content inside a block, so set it on the container. It
    does not move the block itself; use `margin: 0 auto` for that.
  example: |
    h1 { text-align: center; }
  source: text-align
- id: css.ellipsis
  asks:
    - truncate text with an ellipsis
    - text-overflow
    - show three dots for long text
    - ellipsis not working
    - cut off long text with dots
  covers: cut off one line overflow shorten title end
  answer: >-
    `text-overflow: ellipsis` needs `overflow: hidden` and `white-space: nowrap`, on a block with a
    limited width.
  example: |
    .title { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  source: text-overflow
- id: css.line-clamp
  asks: [limit text to two lines, line-clamp, multi-line ellipsis]
  covers: truncate three number
  answer: >-
    Use `-webkit-line-clamp` with its companion properties. Despite the prefix, it works in all
    current browsers.
  example: |
    p { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
- id: css.break-word
  asks: [break long words, overflow-wrap vs word-break, long URL overflows its container, wrap text]
  covers: word-wrap
  answer: >-
    `overflow-wrap: break-word` breaks a word only when it cannot fit on a line of its own.
    `word-break: break-all` breaks between any letters, even in short words. Prefer the first.
  example: |
    p { overflow-wrap: break-word; }
  source: overflow-wrap
- id: css.white-space
  asks: [white-space, prevent text from wrapping, preserve line breaks in text, nowrap]
  covers: keep one line stop newlines
  answer: >-
    `white-space: nowrap` keeps text on one line. `pre` preserves spaces and line breaks without
    wrapping, `pre-wrap` preserves them and wraps, and `pre-line` keeps only the line breaks.
  example: |
    .label { white-space: nowrap; }
  source: white-space
- id: css.line-height
  asks: [line-height, change line spacing, unitless line-height]
  covers: between lines
  answer: >-
    `line-height` sets the height of each line of text. Use a unitless number: it multiplies each
    element's own font size, whereas a length is inherited as a fixed value.
  example: |
    body { line-height: 1.5; }
  source: line-height
- id: css.font-family
  asks: [change the font, font-family, font stack, serif vs sans-serif]
  covers: fallback
  answer: >-
    `font-family` lists fonts in order of preference, and the browser uses the first available. End
    with a generic family: `serif` has small strokes on the letters, `sans-serif` has none.
  example: |
    body { font-family: "Helvetica Neue", Arial, sans-serif; }
  source: font-family
- id: css.font-face
  asks: [use a custom font, "@font-face", load a web font, font-display swap]
  covers: file add
  answer: >-
    `@font-face` names a font file so that `font-family` can use it. `font-display: swap` shows
    fallback text until it loads.
  example: |
    @font-face { font-family: Inter; src: url("inter.woff2") format("woff2"); font-display: swap; }
    body { font-family: Inter, sans-serif; }
  source: "@font-face"
- id: css.bold
  asks: [make text bold, font-weight, make text italic, change the font size]
  covers: bigger
  answer: >-
    `font-weight` sets boldness (400 is normal, 700 bold), `font-style: italic` slants text, and
    `font-size` sets its size.
  example: |
    .note { font-weight: bold; font-style: italic; font-size: 1.25rem; }
  source: font-weight
- id: css.underline
  asks: [remove the underline from links, text-decoration, underline text, strikethrough text]
  covers: anchor line hyperlink
  answer: >-
    `text-decoration: none` removes a link's underline; `underline` adds one and `line-through`
    strikes text out.
  example: |
    a { text-decoration: none; }
  source: text-decoration
- id: css.uppercase
  asks: [make text uppercase, text-transform, capitalize each word]
  covers: caps
  answer: >-
    `text-transform` changes the displayed case: `uppercase`, `lowercase` or `capitalize`. The
    underlying text is unchanged.
  example: |
    h2 { text-transform: uppercase; }
  source: text-transform
- id: css.bullets
  asks:
    - remove bullets from a list
    - list-style none
    - remove list indentation
    - remove the dots from a ul
    - get rid of list dots
  covers: ul dots points items next markers li menu little
  answer: >-
    `list-style: none` removes the bullets. The indent is padding, so reset that too.
  example: |
    ul { list-style: none; padding: 0; }
  source: list-style
- id: css.marker
  asks: [change the color of list bullets, "::marker", style list numbers]
  covers: only
  answer: >-
    The `::marker` pseudo-element styles just the bullet or number, leaving the item's text alone.
  example: |
    li::marker { color: crimson; }
  source: "::marker"
- id: css.placeholder
  asks: [change placeholder color, "::placeholder", style placeholder text]
  covers: input
  answer: >-
    Use the `::placeholder` pseudo-element, and keep enough contrast to read.
  example: |
    input::placeholder { color: #666; opacity: 1; }
  source: "::placeholder"
- id: css.user-select
  asks: [disable text selection, user-select, prevent highlighting text]
  answer: >-
    `user-select: none` stops text being selected. Safari needs the prefix. It is no protection
    against copying.
  example: |
    .button { -webkit-user-select: none; user-select: none; }
  source: user-select
- id: css.text-shadow
  asks: [text-shadow, add a shadow to text, glowing text]
  answer: >-
    `text-shadow` takes a horizontal offset, a vertical offset, a blur and a color. Zero offsets
    make a glow.
  example: |
    h1 { text-shadow: 1px 1px 3px black; }
  source: text-shadow
