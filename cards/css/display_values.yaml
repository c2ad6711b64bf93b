- id: css.display-contents
  asks: ["display: contents", remove a wrapper's box but keep its children]
  answer: >-
    `display: contents` makes the element generate no box of its own, so its background, border and
    padding vanish, and its children are laid out as if they were direct children of its parent. It
    lets them join the parent's grid or flex layout through a wrapper.
  example: |
    .wrapper { display: contents; }
