- id: css.grid
  asks: [grid, display grid, grid-template-columns, make three equal columns]
  covers: layout
  answer: >-
    Grid is a two-dimensional layout of rows and columns. Set `display: grid` on the parent and list
    the column sizes in `grid-template-columns`; children fill the cells in order, and rows are
    added as needed.
  example: |
    .cards { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem; }
  source: grid-template-columns
- id: css.fr
  asks: [1fr, fr unit, fr vs percent, 1fr vs auto]
  covers: grid 2fr fraction template
  answer: >-
    `fr` is a fraction of the free space left in a grid after fixed tracks and gaps. `1fr 2fr`
    splits it into one third and two thirds. Percentages ignore gaps and can overflow, while an
    `auto` track is sized by its content.
  source: grid-template-columns
- id: css.auto-fit
  asks:
    - auto-fit vs auto-fill
    - auto-fit
    - responsive grid without media queries
    - repeat auto-fit minmax
    - grid that wraps on smaller screens
  covers: cards columns wrap automatically adapt number
  answer: >-
    Both create as many columns as fit the container. With few items, `auto-fill` keeps the empty
    tracks, so items stay narrow; `auto-fit` collapses them, so items stretch to fill the row.
  example: |
    .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); }
- id: css.minmax
  asks: [minmax, minmax 0 1fr, grid column wider than 1fr, grid columns are not equal]
  covers: overflow content
  answer: >-
    `minmax(min, max)` sizes a grid track between two limits. Plain `1fr` means `minmax(auto, 1fr)`,
    so wide content can stretch the column. `minmax(0, 1fr)` keeps columns equal. So `minmax(200px,
    1fr)` is at least 200px wide, and grows to an equal share of the free space.
- id: css.grid-span
  asks: [span multiple grid columns, grid-column, grid-column 1 / -1, make a grid item full width]
  covers: two rows
  answer: >-
    `grid-column: span 2` makes an item cover two columns. `1 / -1` runs from the first grid line to
    the last, spanning the full width. `grid-row` does the same for rows.
  example: |
    .wide { grid-column: 1 / -1; }
  source: grid-column
- id: css.grid-areas
  asks: [grid-template-areas, named grid areas, header sidebar main layout]
  covers: grid-area
  answer: >-
    `grid-template-areas` draws the layout with names, one string per row. Each child takes its
    place with `grid-area`. Areas must be rectangles.
  example: |
    .page { display: grid; grid-template-columns: 15rem 1fr; grid-template-areas: "head head" "side main"; }
    header { grid-area: head; }
  source: grid-template-areas
- id: css.place-items
  asks: [place-items, place-items center, justify-items, center with grid]
  covers: cell
  answer: >-
    `place-items` is shorthand for `align-items` (vertical) and `justify-items` (horizontal). In a
    grid, `center` centers each item in its cell both ways.
  example: |
    .parent { display: grid; place-items: center; }
  source: place-items
- id: css.implicit-grid
  asks: [implicit vs explicit grid, grid-auto-rows, equal height grid rows]
  answer: >-
    The explicit grid is the tracks you define with `grid-template-*`. Extra items get implicit
    rows, created automatically and sized by `grid-auto-rows`; `1fr` makes them equally tall.
  source: grid-auto-rows
- id: css.subgrid
  asks: [subgrid, align content across cards, nested grid sharing tracks]
  answer: >-
    `subgrid` makes a nested grid use its parent's tracks, so titles and footers line up across
    cards.
  example: |
    .card { display: grid; grid-row: span 3; grid-template-rows: subgrid; }
- id: css.responsive
  asks: [responsive design, make a website responsive, make a page mobile friendly]
  covers: site phone
  answer: >-
    Responsive design makes one page adapt to any screen size. Add the viewport meta tag, use
    flexible layouts (flexbox, grid, `max-width`), let images shrink, and change the layout at
    breakpoints with media queries.
- id: css.mobile-first
  asks: [mobile first, min-width vs max-width media queries, which breakpoints to use]
  covers: desktop common tablet
  answer: >-
    Mobile first means writing base styles for small screens, then adding `min-width` media queries,
    which apply at that width and up. `max-width` queries apply at that width and below (desktop
    first). Break where the content needs it; 768px and 1024px are common.
  source: "@media"
- id: css.media-broken
  asks: [media query not working, media query ignored on my phone, breakpoint does not apply]
  covers: mobile applied screen small effect
  answer: >-
    Check that the page has `<meta name="viewport" content="width=device-width, initial-scale=1">`;
    without it phones pretend to be about 980px wide. Media queries add no specificity, so put them
    after the base rules. Lengths need units, and `and` needs spaces round it.
  source: "@media"
- id: css.hide-mobile
  asks: [hide an element on mobile, hide on small screens, show only on desktop]
  covers: div phone
  answer: >-
    Set `display: none` inside a `max-width` media query.
  example: |
    @media (max-width: 767px) { .sidebar { display: none; } }
  source: "@media"
- id: css.container-queries
  asks: [container queries, container query vs media query, style by the parent's width]
  answer: >-
    A container query responds to an ancestor's size, whereas a media query responds to the
    viewport, so a component adapts wherever it is placed. Mark the ancestor with `container-type`.
  example: |
    .wrap { container-type: inline-size; }
    @container (min-width: 30rem) { .card { display: flex; } }
  source: "@container"
- id: css.dark-mode
  asks: [dark mode, prefers-color-scheme, detect the system dark theme]
  covers: add support
  answer: >-
    The `prefers-color-scheme` media query matches the user's system theme. Keep colors in variables
    and override them there; `color-scheme` also switches form controls and scrollbars.
  example: |
    :root { color-scheme: light dark; --bg: white; }
    @media (prefers-color-scheme: dark) { :root { --bg: #111; } }
  source: color-scheme
- id: css.print
  asks: [print styles, hide an element when printing, page break when printing]
  answer: >-
    Rules inside `@media print` apply only on paper. `break-before: page` starts a new page.
  example: |
    @media print { nav { display: none; } h1 { break-before: page; } }
  source: "@media"
