- id: css.flexbox
  asks: [flexbox, display flex, flex container and flex items, main axis vs cross axis]
  covers: basics div element
  answer: >-
    Flexbox lays out a container's direct children along one axis, a row by default, and lets them
    grow or shrink to share the space. `justify-content` aligns them along that main axis,
    `align-items` across it on the cross axis, and `gap` spaces them.
  example: |
    nav { display: flex; align-items: center; gap: 1rem; }
  source: flex
- id: css.flex-vs-grid
  asks: [flexbox vs grid, flex vs grid, when to use grid over flexbox, should I use flexbox or grid]
  covers: pick choose layout better learn div element
  answer: >-
    Flexbox is one-dimensional: it lays items out in a row or a column, sized by their content. Grid
    is two-dimensional: you define rows and columns together, and items line up in both. Use flex
    for navbars and button rows, and grid for page layouts and card galleries.
- id: css.center
  asks:
    - center a div
    - center horizontally and vertically
    - center an element in its parent
    - center with flexbox
    - put something in the middle of the page
    - center a box on the page
  covers: screen box both inside another dead sit exact perfectly viewport axes div element
  answer: >-
    Make the parent a flex container: `justify-content: center` centers horizontally and
    `align-items: center` vertically. The parent needs some height. `display: grid; place-items:
    center` does the same.
  example: |
    .parent { display: flex; justify-content: center; align-items: center; min-height: 100vh; }
  source: justify-content
- id: css.center-vertical
  asks: [center vertically, vertically align text in a div, align an icon with text]
  covers: middle next div element
  answer: >-
    Make the parent a flex container with `align-items: center`. This works for any height and any
    number of lines.
  example: |
    .parent { display: flex; align-items: center; }
  source: align-items
- id: css.justify-align
  asks: [justify-content vs align-items, justify-content, align-items, justify-content not working]
  covers: swap column div element
  answer: >-
    `justify-content` positions items along the main axis, horizontally in a row. `align-items`
    positions them on the cross axis, vertically in a row. With `flex-direction: column` they swap.
    Both go on the flex container and need free space to have any effect.
  source: justify-content
- id: css.align-content
  asks: [align-items vs align-content, align-content, align-self, align-items vs align-self]
  covers: div element
  answer: >-
    `align-items` aligns the items within each line on the cross axis. `align-content` spaces the
    lines themselves, so in flexbox it matters only with wrapping. `align-self` goes on a single
    item and overrides `align-items` for it.
  source: align-content
- id: css.space-between
  asks:
    - space-between vs space-around vs space-evenly
    - space-between
    - space-between vs space-around
    - spread items evenly
  covers: justify-content div element
  answer: >-
    `space-between` puts the first and last items at the edges with equal gaps between.
    `space-around` gives each item equal space on both sides, so the edge gaps are half size.
    `space-evenly` makes all gaps equal, edges included.
  source: justify-content
- id: css.flex-1
  asks: [flex 1, flex 1 vs flex auto, flex 1 1 0 vs flex auto, flex shorthand, equal width flex items]
  covers: none compared columns same div element
  answer: >-
    `flex` sets grow, shrink and basis. `flex: 1` (in effect `1 1 0`) starts items from zero and
    shares all the space, giving equal widths. `flex: auto` (`1 1 auto`) starts from each item's
    content size and shares only the leftover, so bigger content gets more. `flex: none` neither
    grows nor shrinks.
  source: flex
- id: css.flex-grow
  asks: [flex-grow, fill the remaining space, make a div take the remaining height, flex-grow vs flex-shrink]
  covers: rest width available leftover stretch expand up div element
  answer: >-
    `flex-grow` is an item's share of the leftover space; the default 0 means it does not grow.
    `flex-shrink` is how much it gives up when space is short. For remaining height, use a column
    container with a height.
  example: |
    .page { display: flex; flex-direction: column; height: 100vh; }
    .content { flex-grow: 1; }
  source: flex-grow
- id: css.flex-shrink
  asks: [flex-shrink, stop a flex item from shrinking, icon gets squashed in flexbox, flex items get squished]
  covers: prevent image fixed width squeezed smaller narrow squashed div element
  answer: >-
    Flex items shrink when the row is too narrow, because `flex-shrink` defaults to 1. Set it to 0
    to keep an item's size.
  example: |
    .icon { flex-shrink: 0; }
  source: flex-shrink
- id: css.flex-basis
  asks: [flex-basis, flex-basis vs width, starting size of a flex item]
  covers: div element
  answer: >-
    `flex-basis` is an item's initial size along the main axis, before growing or shrinking: width
    in a row, height in a column. It overrides `width` unless it is `auto`. Minimum and maximum
    sizes still apply.
  source: flex-basis
- id: css.flex-wrap
  asks:
    - flex-wrap
    - wrap flex items to the next line
    - flex items stay on one line
    - flex items overflow instead of wrapping
  covers: row break second drop room div element
  answer: >-
    Flex items squeeze onto one line by default (`nowrap`). `flex-wrap: wrap` moves those that do
    not fit onto new lines. So on a narrow screen the items flow onto the next row instead of
    shrinking or overflowing.
  example: |
    .tags { display: flex; flex-wrap: wrap; gap: 0.5rem; }
  source: flex-wrap
- id: css.flex-direction
  asks: [flex-direction, stack items vertically, flex row vs column, change the order of flex items]
  covers: reverse div element
  answer: >-
    `flex-direction` sets the main axis: `row` (default) puts items side by side and `column` stacks
    them vertically. The `-reverse` values flip them, and `order` moves one item. Both change only
    the visual order, not the tab order.
  example: |
    .stack { display: flex; flex-direction: column; }
  source: flex-direction
- id: css.gap
  asks: [gap, space between flex items, gap vs margin, spacing between grid cells]
  covers: gutter add even spacing cards children div element
  answer: >-
    `gap` on a flex or grid container puts space only between items, never at the outer edges.
    Margins belong to each item and also add space at the ends. Two values set the row gap, then the
    column gap.
  example: |
    .row { display: flex; gap: 1rem; }
  source: gap
- id: css.push-right
  asks: [push one flex item to the right, margin-left auto, align a button to the right, align a div to the right]
  covers: navbar last end side div element
  answer: >-
    An `auto` margin absorbs the free space, so `margin-left: auto` pushes a flex item to the right.
    To move all the items, use `justify-content: flex-end`.
  example: |
    .bar { display: flex; }
    .bar .login { margin-left: auto; }
  source: margin
- id: css.min-width-0
  asks: [min-width 0, flex item overflows its container, flex item will not shrink, ellipsis not working in flexbox]
  covers: long text child div element
  answer: >-
    Flex items default to `min-width: auto`, so they refuse to shrink below their content, and long
    text overflows. `min-width: 0` on the item lets it shrink and truncate.
  example: |
    .item { flex: 1; min-width: 0; }
  source: min-width
- id: css.side-by-side
  asks: [put two divs side by side, place elements next to each other, two column layout, equal height columns]
  covers: row same line horizontally beside boxes sit div element
  answer: >-
    Set `display: flex` on their parent. The children sit in a row and stretch to equal height;
    `flex: 1` gives them equal widths.
  example: |
    .row { display: flex; gap: 1rem; }
    .row > * { flex: 1; }
  source: flex
- id: css.sticky-footer
  asks: [keep the footer at the bottom of the page, sticky footer, footer floats up on short pages]
  covers: stay push content div element
  answer: >-
    Make the body a flex column at least as tall as the viewport, and let the main content grow to
    push the footer down.
  example: |
    body { margin: 0; min-height: 100vh; display: flex; flex-direction: column; }
    main { flex: 1; }
