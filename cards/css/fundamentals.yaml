- id: css.em-vs-rem
  asks: [em vs rem, when to use rem instead of em]
  covers: units sizing
  answer: >-
    `rem` is relative to the root (`html`) element's font size, so it is the same everywhere. `em`
    is relative to the element's own font size (the parent's, when setting `font-size`), so it
    compounds when nested. Use `rem` for type and layout, and `em` for padding that should scale
    with its text.
  example: "button { font-size: 1.25rem; padding: 0.5em 1em; }"
  source: font-size
- id: css.media-queries
  asks: [media queries, "@media", make styles depend on screen size]
  covers: breakpoints mobile phone
  answer: >-
    A media query applies CSS only when a condition holds, most often the viewport width. That is
    how responsive layouts adapt to different screens. Others test for print, dark mode or reduced
    motion. For example, the rules inside `@media (max-width: 600px)` apply only on screens up to
    that breakpoint, such as phones.
  example: |
    @media (min-width: 768px) {
      .cards { grid-template-columns: 1fr 1fr; }
    }
  source: "@media"
