- id: a11y.what
  asks: [accessibility, make a website accessible, why accessibility matters, accessibility checklist]
  covers: web
  answer: >-
    Accessibility (a11y) means that people with disabilities can use your site. Use semantic HTML,
    alt text, labelled fields, enough color contrast and visible focus, and make everything work by
    keyboard.
- id: a11y.wcag
  asks: [WCAG, WCAG AA vs AAA, accessibility guidelines]
  covers: levels
  answer: >-
    WCAG, the Web Content Accessibility Guidelines, asks that content be perceivable, operable,
    understandable and robust. Level A is the minimum, AA the usual legal target, and AAA the
    strictest.
- id: a11y.tabindex
  asks: [tabindex, tabindex 0 vs -1, why avoid positive tabindex, make a div focusable]
  covers: numbers frowned bad order
  answer: >-
    `tabindex="0"` puts an element in the natural keyboard tab order. `-1` lets scripts focus it but
    Tab skips it. Positive numbers jump ahead of everything else, making an order that is confusing
    and hard to maintain.
- id: a11y.decorative
  asks:
    - alt for a decorative image
    - empty alt
    - empty alt vs missing alt
    - alt if the image is just decoration
    - alt text for decoration
  covers: decoration just go purely leave blank
  answer: >-
    Use an empty `alt=""`, so screen readers skip the image. Do not omit the attribute, or they may
    read out the file name.
  example: |
    <img src="swirl.png" alt="">
- id: a11y.div-button
  asks: [div vs button, clickable div, why not use a div with onclick]
  covers: instead onclick span bad accessibility
  answer: >-
    A `<button>` is focusable, works with Enter and Space, and is announced as a button by screen
    readers. A `<div>` with a click handler has none of that, so keyboard users cannot use it.
- id: a11y.contrast
  asks: [color contrast, contrast ratio, minimum contrast for text, WCAG contrast, contrast needed to pass WCAG]
  covers: enough readable background color gray
  answer: >-
    WCAG AA requires a contrast ratio of at least 4.5:1 for normal text, and 3:1 for large text and
    controls. Browser DevTools show the ratio.
- id: a11y.outline
  asks: [remove the focus outline, outline none, focus ring]
  covers: bad blue border input button
  answer: >-
    `outline: none` removes the ring, but keyboard users need it to see where they are. Restyle it
    with `:focus-visible` instead.
  example: |
    :focus-visible { outline: 2px solid navy; outline-offset: 2px; }
  lang: css
- id: a11y.skip
  asks: [skip link, skip to main content, bypass navigation]
  answer: >-
    A skip link is the page's first link and lets keyboard users jump past the navigation. It may be
    hidden until focused.
  example: |
    <a href="#main">Skip to content</a>
    <main id="main"></main>
- id: a11y.keyboard
  asks: [keyboard accessibility, keyboard navigation, tab order]
  answer: >-
    Everything a mouse can do should work with Tab, Enter, Space and the arrow keys, with visible
    focus. Tab order follows the HTML source, so use native controls in a logical order.
- id: a11y.modal
  asks: [focus trap, accessible modal, inert attribute]
  covers: dialog
  answer: >-
    Move focus into the modal, keep Tab inside it, close on Escape and return focus to the opener.
    `<dialog>` with `showModal()` handles this; otherwise put `inert` on the rest of the page.
- id: a11y.motion
  asks: [prefers-reduced-motion, reduced motion, turn off animations for some users]
  answer: >-
    This media query matches users who asked for less motion, which can make them dizzy. Remove
    large animations there.
  example: |
    @media (prefers-reduced-motion: reduce) { .hero { animation: none; } }
  lang: css
- id: a11y.link-text
  asks: [why is click here bad, descriptive link text, read more links]
  answer: >-
    Screen reader users often browse a list of links out of context, where "click here" means
    nothing. Make the text name the destination.
- id: a11y.color-only
  asks: [color blindness, do not rely on color alone, color blind friendly design]
  answer: >-
    Some people cannot tell colors such as red and green apart. Add text, an icon or a pattern
    wherever color carries meaning.
- id: a11y.testing
  asks: [test accessibility, accessibility audit tools, check if my site is accessible]
  answer: >-
    Run axe or Lighthouse, which find only some problems. Then use the page with the keyboard alone,
    at 200% zoom, and with a screen reader such as NVDA or VoiceOver.
- id: a11y.tables
  asks: [accessible table, scope attribute, table caption]
  answer: >-
    Use `<th>` with `scope="col"` (it heads its column) or `scope="row"` (its row), so screen readers announce each cell's headers,
    and name the table with `<caption>`.
- id: a11y.svg
  asks: [accessible SVG, alt text for an SVG, label an inline SVG]
  answer: >-
    Inline SVG has no `alt`. Give it `role="img"` and a label, or `aria-hidden="true"` if it is
    decorative.
  example: |
    <svg role="img" aria-label="Sales doubled in May"></svg>
- id: a11y.captions
  asks: [video captions, add subtitles to a video, track element]
  answer: >-
    Add a WebVTT file with `<track>`, so deaf and hard of hearing viewers can follow.
  example: |
    <video src="talk.mp4" controls><track kind="captions" src="en.vtt" srclang="en"></video>
