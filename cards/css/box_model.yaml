- id: css.box-model
  asks: [box model, content padding border margin, how is an element's size calculated]
  covers: layers parts total width made boxes order div element
  answer: >-
    Every element is a box of four layers, from the inside out: content, padding, border and margin.
    By default `width` sets only the content, and padding and border are added to it; `box-sizing:
    border-box` makes `width` include them.
- id: css.margin-vs-padding
  asks: [margin vs padding, margin, padding, space inside or outside an element]
  covers: spacing background around inner outer button which div element
  answer: >-
    Padding is space inside the border, between it and the content: it shows the background and is
    clickable. Margin is transparent space outside the border that pushes other elements away. Only
    margins can be negative, be `auto` or collapse.
  source: margin
- id: css.box-sizing
  asks:
    - box-sizing
    - border-box vs content-box
    - box-sizing border-box
    - padding makes my element wider
    - width 100% with padding overflows
    - element is wider than its width
    - div gets wider when I add padding
  covers: bigger parent input reset everyone sticks out adding grows larger expected pixels div element
  answer: >-
    With `border-box`, `width` and `height` include padding and border, so the box stays the size
    you set. With the default `content-box` they are added on top, which makes `width: 100%` plus
    padding overflow its parent. Most sites set it everywhere.
  example: |
    *, *::before, *::after { box-sizing: border-box; }
  source: box-sizing
- id: css.margin-collapse
  asks:
    - margin collapse
    - collapsing margins
    - margins not adding up
    - gap between margin-bottom and margin-top
    - child margin moves the parent
  covers: box next smaller expected overlap pushes down space paragraphs div element
  answer: >-
    Adjacent vertical margins of blocks collapse into one: the gap is the larger of the two, not
    their sum. A first child's top margin can also escape through its parent; padding, a border or
    `display: flow-root` on the parent stops that. Horizontal margins, and those of flex and grid
    items, never collapse.
  source: margin
- id: css.shorthand-order
  asks: [margin shorthand order, padding shorthand order, padding with four values, margin with two values]
  covers: three numbers sides mean div element
  answer: >-
    Four values go clockwise: top, right, bottom, left. Three mean top, left and right, bottom. Two
    mean vertical (top and bottom), then horizontal (left and right). One sets all sides.
  source: padding
- id: css.margin-auto
  asks:
    - margin 0 auto
    - margin auto
    - center a div horizontally
    - margin auto not working
    - center a page container
    - margin auto does not center vertically
  covers: block wrapper middle centred horizontally div element
  answer: >-
    `margin: 0 auto` centers a block horizontally: top and bottom margins are 0, and the left and
    right share the leftover space equally. The element must be a block with a width narrower than
    its parent; it does nothing on inline elements. Vertical `auto` margins count as 0 in normal
    flow, so they center only inside a flex or grid parent.
  example: |
    .container { max-width: 60rem; margin: 0 auto; }
  source: margin
- id: css.negative-margin
  asks: [negative margin, pull an element up over another, can margins be negative]
  covers: overlap padding div element
  answer: >-
    A negative top or left margin pulls the element that way; a negative bottom or right margin
    pulls the following content closer, so the boxes overlap. Padding cannot be negative.
  example: |
    .card { margin-top: -2rem; }
  source: margin
- id: css.outline-border
  asks: [outline vs border, outline, border shifts the layout on hover]
  covers: jump move div element
  answer: >-
    A border is part of the box and takes up space; each side can differ. An outline is drawn
    outside the border and takes no space, so it never shifts the layout, which suits focus rings.
    To stop a hover border causing a jump, start with a transparent one.
  source: outline
- id: css.border
  asks: [add a border, border not showing, border on one side only, dashed border]
  covers: bottom line dotted around div invisible element
  answer: >-
    Give `border` a width, a style and a color. The style is required: its default is `none`, so
    without `solid`, `dashed` or `dotted` nothing shows. Use `border-bottom` and its siblings for
    one side.
  example: |
    .box { border: 1px solid #ccc; }
  source: border
- id: css.radius
  asks: [rounded corners, border-radius, make a circle, make an image round, pill button, round the corners of a box]
  covers: circular avatar div shape profile picture curved edges button photo element
  answer: >-
    `border-radius` rounds the corners. `50%` turns a square into a circle, and a huge length such
    as `999px` makes a pill. Add `overflow: hidden` if children poke out.
  example: |
    .card { border-radius: 8px; }
    .avatar { width: 4rem; height: 4rem; border-radius: 50%; object-fit: cover; }
  source: border-radius
- id: css.shadow
  asks: [box-shadow, add a shadow to a box, drop shadow, inner shadow]
  covers: card div values numbers element
  answer: >-
    `box-shadow` takes a horizontal offset, a vertical offset, a blur radius, an optional spread and
    a color. `inset` draws it inside. It takes no layout space. `filter: drop-shadow()` follows an
    image's transparent shape instead.
  example: |
    .card { box-shadow: 0 2px 8px rgb(0 0 0 / 0.2); }
  source: box-shadow
- id: css.body-margin
  asks:
    - remove the white space around the page
    - default body margin
    - gap at the edge of the page
    - white border around my page
  covers: border browser header top edges strip full touch div element
  answer: >-
    Browsers give `body` an 8px margin by default. Set it to 0. A gap that remains at the top is
    usually the first heading's margin.
  example: |
    body { margin: 0; }
- id: css.overflow
  asks:
    - overflow
    - overflow hidden vs auto vs scroll
    - overflow auto vs scroll
    - overflow hidden
    - content spills out of its container
  covers: visible clip div element
  answer: >-
    `overflow` decides what happens to content too big for its box. `visible`, the default, lets it
    spill out; `hidden` clips it; `scroll` always shows scrollbars; `auto` adds scrollbars only when
    needed. The box needs a limited size. Any value but `visible` or `clip` also starts a block
    formatting context, which contains floats and stops margins collapsing through.
  source: overflow
- id: css.scrollable
  asks: [make a div scrollable, add a vertical scrollbar, scroll inside a container, horizontal scrolling container]
  covers: fixed height box long list overflow content tall sidebar div element
  answer: >-
    Limit the box's height and set `overflow-y: auto`; a scrollbar appears when the content is
    taller. For sideways scrolling use `overflow-x: auto`.
  example: |
    .list { max-height: 20rem; overflow-y: auto; }
  source: overflow
- id: css.find-overflow
  asks:
    - element causing a horizontal scrollbar
    - unwanted horizontal scroll
    - page scrolls sideways on mobile
    - 100vw causes a scrollbar
    - page is wider than the screen
  covers: find out which debug wider bottom phone rid remove white space right div element
  answer: >-
    Some element is wider than the viewport. Outline everything and scroll right to see which sticks
    out, or delete nodes in DevTools until it stops. Usual causes: `100vw` (it includes the
    scrollbar), fixed widths, large images, long words and negative margins. `overflow-x: hidden`
    only masks it.
  example: |
    * { outline: 1px solid red; }
- id: css.hide-scrollbar
  asks: [hide the scrollbar, hide scrollbar but keep scrolling, style the scrollbar]
  covers: still scroll able color div element
  answer: >-
    `scrollbar-width: none` hides the bar while the content still scrolls; older Safari needs the
    `::-webkit-scrollbar` rule. `scrollbar-color` recolors it.
  example: |
    .list { overflow: auto; scrollbar-width: none; }
    .list::-webkit-scrollbar { display: none; }
  source: scrollbar-width
