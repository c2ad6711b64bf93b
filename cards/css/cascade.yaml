- id: css.what
  asks: [cascading style sheets, what CSS stands for, rule syntax, selector property and value]
  covers: declaration
  answer: >-
    CSS (Cascading Style Sheets) describes how HTML looks: colors, fonts and layout. A rule is a
    selector followed by declarations in braces, each a property and a value ending in a semicolon.
  example: |
    h1 { color: navy; }
- id: css.specificity
  asks: [specificity, which rule wins, how is specificity calculated, id vs class priority, one rule overrides another]
  covers: selector precedence overridden conflict beats stronger priority score weight applied
  answer: >-
    Specificity decides which of two conflicting rules wins. Count ids, then classes, attributes and
    pseudo-classes, then element names, and compare in that order: one id beats any number of
    classes. On a tie the later rule wins. Inline styles beat selectors, and `!important` beats
    both.
- id: css.cascade
  asks: [cascade, order in which styles are applied, does rule order matter]
  covers: cascading
  answer: >-
    The cascade picks one value when declarations conflict. It compares origin and `!important`,
    then inline styles, cascade layers, specificity, and finally source order, where the last rule
    wins. The order of names in a `class` attribute is irrelevant.
- id: css.important
  asks: ["!important", why is !important bad, override !important, override an inline style]
  covers: avoid practice bad considered wrong
  answer: >-
    `!important` makes a declaration override all normal ones, whatever their specificity, inline
    styles included. Only another `!important`, more specific or later, beats it, so it makes styles
    hard to maintain. Prefer a better selector.
- id: css.inheritance
  asks: [inheritance, which properties are inherited, button does not inherit the font]
  covers: input child parent inherit children color
  answer: >-
    Text properties such as `color`, `font` and `line-height` pass from parent to child. Box
    properties such as margin, padding, border and background do not. Form controls have their own
    font, so give them `font: inherit`.
- id: css.keywords
  asks: [inherit vs initial vs unset, revert vs unset, reset a property to its default, all unset]
  answer: >-
    `inherit` takes the parent's value. `initial` is the specification's default. `unset` inherits
    if the property normally does, otherwise it is `initial`. `revert` returns to the browser's
    stylesheet. `all` applies one of them to every property.
  source: all
- id: css.layers
  asks: [cascade layers, "@layer", layers with !important and unlayered styles]
  covers: interact
  answer: >-
    `@layer` orders groups of styles: a later layer beats an earlier one regardless of specificity,
    and unlayered styles beat all layers. `!important` reverses the order: the earliest layer wins,
    and layered important rules beat unlayered ones.
  example: |
    @layer reset, components, utilities;
  source: "@layer"
- id: css.variables
  asks: [variables, custom properties, var function, define and reuse a color]
  covers: fallback double dash -- theme colors declare reuse
  answer: >-
    A custom property (CSS variable) is declared with two leading dashes and read with `var()`,
    which takes an optional fallback. They inherit, so put global ones on `:root`, and they can
    change at runtime.
  example: |
    :root { --brand: #06c; }
    a { color: var(--brand, blue); }
- id: css.comments
  asks: [write a comment, comment out a rule, comment syntax]
  answer: >-
    Put comments between `/*` and `*/`; they may span lines but cannot nest. `//` is not a comment
    in plain CSS and breaks the rule after it.
  example: |
    /* Site header */
    header { color: navy; }
- id: css.add
  asks: [inline vs internal vs external styles, ways to add styles to a page, why avoid inline styles]
  covers: three bad style attribute
  answer: >-
    Inline styles sit in one element's `style` attribute, internal ones in a `<style>` tag, and
    external ones in a file loaded with `<link rel="stylesheet">`. Prefer external: it is reused and
    cached across pages. Inline styles are hard to override and cannot do hover or media queries.
- id: css.not-applied
  asks:
    - styles not applying
    - stylesheet not loading
    - style changes not showing
    - rule is crossed out in devtools
    - CSS file has no effect
  covers: working updating file linked loading ignored browser refresh saved
  answer: >-
    Hard refresh (Ctrl+Shift+R) to skip the cache, and check in the Network tab that the `<link>`
    path is not a 404. Then inspect the element: a crossed-out rule is overridden or invalid, and a
    missing one means the selector does not match or a brace is missing above.
- id: css.reset
  asks: [reset vs normalize, reset stylesheet, user agent stylesheet]
  covers: browser default
  answer: >-
    The user agent stylesheet holds the browser's default styles. A reset strips those defaults,
    such as margins, for a blank start. Normalize keeps the useful ones and only evens out
    differences between browsers.
- id: css.prefixes
  asks: [vendor prefixes, -webkit- prefix, do I still need prefixes]
  covers: moz
  answer: >-
    Prefixes such as `-webkit-` and `-moz-` mark a browser's own early version of a feature. Few are
    needed now. Write the standard property and let Autoprefixer add the rest.
- id: css.supports
  asks: ["@supports", feature queries, fallback for an unsupported property]
  covers: browser
  answer: >-
    `@supports` applies rules only if the browser understands a declaration. Write the fallback
    first, then the enhancement.
  example: |
    @supports (display: grid) { main { display: grid; } }
  source: "@supports"
- id: css.bem
  asks: [BEM, block element modifier, class naming convention]
  answer: >-
    BEM names classes as block, element and modifier: `.card`, `.card__title`, `.card--featured`.
    Each selector is a single class, so specificity stays flat and names do not clash.
- id: css.sass
  asks: [Sass, SCSS vs Sass, preprocessor, SCSS]
  answer: >-
    Sass is a preprocessor: it adds variables, nesting, mixins and loops, and compiles to plain CSS,
    since browsers cannot read it. SCSS is its syntax with braces; the older `.sass` syntax uses
    indentation.
- id: css.tailwind
  asks: [Tailwind vs Bootstrap, Tailwind, utility classes]
  covers: framework
  answer: >-
    Tailwind gives small utility classes, such as `p-4`, that you combine into your own design.
    Bootstrap gives ready-made components, such as navbars and modals: quicker to start, harder to
    make distinctive.
