- id: a11y.aria
  asks: [ARIA, when to use ARIA, first rule of ARIA, role attribute]
  covers: roles attributes bad overuse
  answer: >-
    ARIA attributes tell screen readers an element's role, name and state. They add no behavior or
    keyboard support. The first rule is to use a native element, such as `<button>`, when one
    exists.
- id: a11y.names
  asks: [aria-label vs aria-labelledby, aria-label aria-labelledby and aria-describedby, aria-label, aria-labelledby]
  covers: screen reader all three precedence wins there need button icon
  answer: >-
    `aria-label` gives an element's accessible name as a string. `aria-labelledby` takes the name
    from other elements by id, and wins if both are present. `aria-describedby` does not compete: it
    adds a description, read after the name.
- id: a11y.describedby
  asks: [aria-describedby, accessible form errors, aria-invalid, link an error message to an input]
  answer: >-
    `aria-describedby` ties a hint or error to a field, so screen readers read it after the label.
    `aria-invalid` marks the field as wrong.
  example: |
    <input id="email" aria-invalid="true" aria-describedby="problem">
    <p id="problem">Enter an email address.</p>
- id: a11y.hidden
  asks: [aria-hidden, hide something from screen readers, aria-hidden vs hidden]
  covers: icon
  answer: >-
    `aria-hidden="true"` hides an element from screen readers but leaves it visible, which suits
    decorative icons. `hidden` hides it from everyone. Never put it on something focusable.
- id: a11y.live
  asks: [aria-live, announce changes to screen readers, polite vs assertive, role alert]
  covers: region dynamic
  answer: >-
    A live region makes screen readers announce changes to its text. `polite` waits for a pause;
    `assertive`, or `role="alert"`, interrupts. The region should be in the page before its text
    changes.
  example: |
    <p aria-live="polite" id="status"></p>
- id: a11y.expanded
  asks: [aria-expanded, accessible toggle button, aria-controls]
  covers: menu
  answer: >-
    `aria-expanded` on a button tells screen readers whether what it controls is open. Your script
    must keep it up to date.
  example: |
    <button aria-expanded="false" aria-controls="menu">Menu</button>
- id: a11y.current
  asks: [aria-current, mark the current page in navigation, active link for screen readers]
  answer: >-
    `aria-current="page"` announces which link is the current page, and can be styled with an
    attribute selector.
  example: |
    <a href="/shop" aria-current="page">Shop</a>
- id: a11y.disabled
  asks: [aria-disabled, aria-disabled vs disabled, keep a disabled button focusable]
  answer: >-
    `disabled` blocks the control and removes it from the tab order. `aria-disabled="true"` only
    announces it as unavailable: it stays focusable, and your code must block the action.
- id: a11y.icon-button
  asks: [accessible icon button, button with only an icon, button has no accessible name]
  covers: label
  answer: >-
    Give the button a name with `aria-label`, and hide the icon from screen readers.
  example: |
    <button aria-label="Close"><span aria-hidden="true">×</span></button>
- id: a11y.landmarks
  asks: [landmarks, landmark roles, page regions for screen readers]
  answer: >-
    Landmarks are regions that screen reader users jump between. `<header>`, `<nav>`, `<main>`,
    `<aside>` and `<footer>` create them with no `role` needed.
- id: a11y.presentation
  asks: [role presentation, role none, remove an element's semantics]
  answer: >-
    `role="presentation"` (or `none`) removes an element's meaning but keeps its content readable,
    as for a layout table.
- id: a11y.sr-only
  asks: [sr-only, visually hidden text, text only for screen readers]
  covers: class hide
  answer: >-
    Clip the text to a tiny box, so that it is invisible but still read aloud. `display: none` would
    hide it from screen readers too.
  example: |
    .sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
  lang: css
- id: a11y.tree
  asks: [accessibility tree, screen reader, accessible name]
  answer: >-
    A screen reader speaks a page, or shows it in braille, for people who cannot see it. It uses the
    accessibility tree, which the browser builds from the DOM with each element's role, name and
    state.
