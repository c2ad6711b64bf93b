- id: css.selectors
  asks: [selectors, types of selectors, dot vs hash in a selector, select by class]
  covers: kinds period
  answer: >-
    A selector picks the elements that a rule styles: `p` by tag, `.card` (dot) by class, `#menu`
    (hash) by id, `[type="text"]` by attribute, `:hover` by state and `*` everything. A comma groups
    several selectors.
- id: css.child
  asks:
    - child vs descendant selector
    - "> selector"
    - direct child selector
    - greater than sign in a selector
    - space vs > in a selector
  covers: combinator menu li
  answer: >-
    `>` is the child combinator: `.menu > li` matches only direct children, one level down. A space
    is the descendant combinator: `.menu li` matches at any depth, nested lists included.
- id: css.sibling
  asks: [sibling selectors, + vs ~ selector, + selector, tilde selector, select the next element]
  covers: plus combinator adjacent general
  answer: >-
    `h2 + p` matches the one `p` immediately after an `h2` (adjacent sibling). `h2 ~ p` matches
    every later `p` with the same parent (general sibling). Neither looks backwards; `p:has(+ h2)`
    does.
- id: css.two-classes
  asks:
    - select an element with two classes
    - space between class selectors
    - comma in a selector
    - apply the same style to multiple selectors
    - selector with and without a space
  covers: both without chained dot together
  answer: >-
    `.a.b`, with no space, matches one element that has both classes. `.a .b` matches a `.b` inside
    an `.a`. `.a, .b` matches either, sharing one rule.
- id: css.attribute
  asks: [attribute selector, select by data attribute, select an input by type, attribute starts with selector]
  covers: square brackets ends contains
  answer: >-
    Square brackets match attributes: `[href]` has it, `[type="text"]` equals, `^=` starts with,
    `$=` ends with and `*=` contains.
  example: |
    a[href$=".pdf"], [data-state="open"] { font-weight: bold; }
- id: css.pseudo
  asks: [pseudo-class vs pseudo-element, pseudo-class, pseudo-element, single vs double colon, one colon or two]
  answer: >-
    A pseudo-class, with one colon, selects an element in a state or position: `:hover`,
    `:first-child`. A pseudo-element, with two, styles a part of an element or generated content:
    `::before`, `::first-line`, `::placeholder`.
- id: css.before-after
  asks: ["::before and ::after", "::before", "::after", before pseudo-element not showing, content property]
  covers: insert icon pseudo elements empty appear
  answer: >-
    `::before` and `::after` insert generated content as an element's first or last child. They need
    `content`, even an empty string, and are inline by default. They do not work on `<img>` or text
    inputs.
  example: |
    .required::after { content: " *"; color: red; }
  source: "::before"
- id: css.nth-child
  asks: [nth-child, select every other row, zebra striped table, select every third element]
  covers: odd even alternate colors 2n first second rows items
  answer: >-
    `:nth-child()` selects by position among siblings, counting from 1. It takes a number, `odd`,
    `even` or a formula: `3n` is every third, `-n + 3` the first three.
  example: |
    tr:nth-child(even) { background: #f4f4f4; }
  source: ":nth-child"
- id: css.nth-of-type
  asks: [nth-child vs nth-of-type, nth-of-type, first-child vs first-of-type, first-child not working]
  covers: heading before paragraphs
  answer: >-
    `:nth-child` counts all siblings, whatever their tag; `:nth-of-type` counts only siblings of the
    same tag. After a heading, the first paragraph is `p:nth-child(2)` but `p:nth-of-type(1)`, and
    `p:first-child` matches nothing.
  source: ":nth-of-type"
- id: css.not
  asks: [":not selector", select all except the last child, exclude a class from a selector, last-child]
  covers: but first
  answer: >-
    `:not()` matches elements that do not match its argument. With `:last-child`, which matches the
    final sibling, it styles all but the last.
  example: |
    li:not(:last-child) { border-bottom: 1px solid #ddd; }
  source: ":not"
- id: css.has
  asks:
    - ":has selector"
    - parent selector
    - style a parent based on its child
    - "has pseudo-class selector"
    - select a parent element
    - select a parent
  covers: contains select
  answer: >-
    `:has()` matches an element that contains something matching its argument, so it acts as a
    parent selector. All current major browsers support it.
  example: |
    .card:has(img) { padding: 0; }
  source: ":has"
- id: css.is-where
  asks: [":is vs :where", ":where selector", ":is selector"]
  answer: >-
    Both match any selector in their list, which shortens rules. `:is()` takes the specificity of
    its most specific argument; `:where()` has zero specificity, so it is easy to override.
  source: ":where"
- id: css.hover
  asks: [hover effect, ":hover", change color on hover, show a child when the parent is hovered]
  covers: mouse over button another element
  answer: >-
    `:hover` applies while the pointer is over an element. Put it on the parent to affect a child.
    Touch screens and keyboards do not hover, so style focus too.
  example: |
    button:hover { background-color: navy; }
    .card:hover .actions, .card:focus-within .actions { opacity: 1; }
  source: ":hover"
- id: css.focus-visible
  asks:
    - focus vs focus-visible
    - focus-visible
    - focus-within
    - hover vs focus vs active
    - show the focus ring only for keyboard users
  answer: >-
    `:focus` matches any focused element. `:focus-visible` matches only when a focus ring is useful,
    mainly for keyboard users. `:focus-within` matches a parent of the focused element. `:hover` is
    the pointer over it, and `:active` the moment it is pressed.
  source: ":focus-visible"
- id: css.link-states
  asks: [link states order, style visited links, change link color]
  covers: purple blue
  answer: >-
    Links have their own color and do not inherit it, so target `a`. Write the states in the order
    `:link`, `:visited`, `:hover`, `:active`, since they have equal specificity and the later wins.
  example: |
    a { color: teal; }
    a:hover { color: navy; }
  source: ":visited"
- id: css.universal
  asks: [universal selector, asterisk selector, "* selector"]
  covers: star
  answer: >-
    `*` matches every element, with zero specificity. It is mostly used in resets. It does not match
    pseudo-elements.
- id: css.root
  asks: [":root", ":root vs html", "why declare variables in :root"]
  answer: >-
    `:root` selects the document's root element, `<html>`, with higher specificity than `html`.
    Global custom properties (variables) go there so that every element inherits them.
  source: ":root"
- id: css.nesting
  asks: [nesting, ampersand in a selector, nested rules without Sass]
  covers: native
  answer: >-
    Current browsers support nesting rules natively. `&` stands for the parent selector, so
    `&:hover` inside `.card` means `.card:hover`. Unlike Sass, it cannot build names such as
    `&__title`.
