- id: css.myth.z-index
  myths:
    - z-index works on static elements
    - z-index works without position
    - the highest z-index always wins
    - a higher z-index is always on top
  answer: >-
    `z-index` applies only to positioned elements (and flex or grid items), and competes only within
    its own stacking context.
- id: css.myth.specificity
  myths:
    - a class beats an id
    - classes override an id
    - a class is more specific than an id
    - the last rule always wins
    - the later rule always wins
  answer: >-
    Specificity is compared first, and one id beats any number of classes. Source order only breaks
    ties.
- id: css.myth.hidden
  myths:
    - display none is the same as visibility hidden
    - display none and visibility hidden are the same
    - visibility hidden and display none are the same
    - visibility hidden removes the space
    - display none keeps its space
  answer: >-
    `display: none` removes the element from the layout. `visibility: hidden` hides it, but it still
    takes up its space.
- id: css.myth.box
  myths:
    - width includes padding by default
    - padding is included in the width
    - border-box is the default
  answer: >-
    The default is `box-sizing: content-box`, where padding and border are added on top of `width`.
- id: css.myth.margins
  myths:
    - vertical margins add up
    - margins always add
  answer: >-
    Adjacent vertical margins of blocks collapse: the gap is the larger one, not the sum.
- id: css.myth.rem
  myths:
    - rem is relative to the parent
    - em is relative to the root
    - em and rem are the same
    - rem and em are the same
  answer: >-
    `rem` is relative to the root font size, and `em` to the element's own (or, for `font-size`, its
    parent's).
- id: css.myth.comments
  myths:
    - "// comments are valid"
    - "// is a valid comment"
  answer: >-
    CSS has only `/* ... */` comments. `//` is invalid, and makes the browser drop the next
    declaration or rule.
- id: css.myth.inline-width
  myths:
    - width works on inline elements
    - width applies to a span
  answer: >-
    `width` and `height` are ignored on inline elements. Use `inline-block` or `block`.
