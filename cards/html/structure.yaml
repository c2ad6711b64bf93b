- id: html.semantic
  asks: [semantic HTML, semantic elements, why not use divs for everything, semantic tags]
  covers: matter seo benefit meaning header footer
  answer: >-
    Semantic elements describe the meaning of their content: `<header>`, `<nav>`, `<main>`,
    `<article>`, `<button>`. A `<div>` means nothing. They help accessibility, since screen readers
    navigate by them, and search engines, and make the code easier to read.
- id: html.section-article
  asks: [section vs article, section vs div, article tag, section tag, should I use section or div]
  covers: choose
  answer: >-
    `<article>` is self-contained content that would make sense on its own, such as a blog post.
    `<section>` is a thematic part of something larger, normally with a heading. `<div>` has no
    meaning; use it only for styling or layout.
  source: <article>
- id: html.main
  asks: [main element, main vs body, header main and footer tags]
  answer: >-
    `<body>` holds everything visible. `<main>` holds the content unique to this page, and there
    should be only one. `<header>` and `<footer>` hold the introductory and closing parts.
  source: <main>
- id: html.nav
  asks: [nav element, mark up a navigation menu, when to use nav]
  answer: >-
    `<nav>` marks a major block of navigation links, which screen reader users can jump to. Label
    each one if there are several.
  example: |
    <nav aria-label="Main"><ul><li><a href="/">Home</a></li></ul></nav>
  source: <nav>
- id: html.aside
  asks: [aside element, aside vs section, mark up a sidebar]
  answer: >-
    `<aside>` holds content only indirectly related to what is around it, such as a sidebar. A
    `<section>` is part of the main content.
  source: <aside>
- id: html.id-class
  asks: [id vs class, when to use an id instead of a class, class attribute, id attribute]
  covers: use same reuse
  answer: >-
    An `id` must be unique and identifies one element (`#name` in CSS), for anchors, labels and
    scripts. A `class` is reusable on many elements (`.name`), and an element can have several. Ids
    have higher specificity, so prefer classes for styling.
- id: html.classes
  asks: [multiple classes on one element, add two classes, does class order matter]
  answer: >-
    Separate the names with spaces in one `class` attribute. Their order has no effect.
  example: |
    <button class="btn primary">Save</button>
- id: html.div
  asks: [div, div tag, what is a div for]
  answer: >-
    A `<div>` is a generic block container with no meaning of its own. It groups elements for
    styling or layout when no semantic element fits. It starts on a new line and takes the full
    width, where a `<span>` is inline.
  source: <div>
- id: html.div-in-p
  asks: [div inside a p, extra empty paragraph appears, can a p contain a div]
  covers: devtools leave nested
  answer: >-
    A `<p>` may hold only inline (phrasing) content. On meeting a `<div>` the parser closes the
    paragraph automatically; your leftover `</p>` then creates an extra empty one. Use a `<span>`
    inside, or a `<div>` outside.
  source: <p>
- id: html.data
  asks: [data attributes, custom attributes, data-* attribute]
  covers: store dataset purpose
  answer: >-
    `data-*` attributes store your own data on an element. JavaScript reads them as strings through
    `dataset`, so `data-user-id` is `dataset.userId`. They are custom attributes that the browser
    ignores, so they are the valid place for extra information that scripts or CSS need.
  example: |
    <li data-user-id="42">Ada</li>
- id: html.hidden
  asks: [hidden attribute, hidden attribute vs display none, hidden attribute not working]
  answer: >-
    `hidden` hides an element from everyone, through a default `display: none`. Any CSS that sets
    `display` overrides it, so add `[hidden] { display: none !important; }` if needed.
- id: html.boolean
  asks: [boolean attributes, disabled="false" still disables, checked false is still checked]
  answer: >-
    A boolean attribute such as `disabled`, `checked` or `required` is true whenever it is present,
    whatever its value. Remove the attribute to turn it off.
- id: html.details
  asks: [details and summary, collapsible section without JavaScript, accordion]
  covers: expand
  answer: >-
    `<details>` is a built-in expandable section, and `<summary>` its clickable heading. `open`
    starts it expanded.
  example: |
    <details><summary>Shipping</summary><p>Two days.</p></details>
  source: <details>
- id: html.dialog
  asks: [dialog element, make a modal, show vs showModal]
  covers: popup native
  answer: >-
    `<dialog>` is a native popup. `showModal()` opens it on top with a backdrop, makes the rest of
    the page inert and closes on Escape; `show()` leaves the page usable.
  example: |
    <dialog id="box"><form method="dialog"><button>Close</button></form></dialog>
    <script>document.getElementById("box").showModal();</script>
  source: <dialog>
- id: html.popover
  asks: [popover attribute, popovertarget, popup without JavaScript]
  answer: >-
    An element with `popover` stays hidden until a button toggles it, shows above everything and
    closes on Escape or an outside click.
  example: |
    <button popovertarget="help">Help</button>
    <div id="help" popover>Call us.</div>
- id: html.template
  asks: [template element, template tag, reusable markup that is not rendered]
  answer: >-
    `<template>` holds markup that is parsed but not displayed. JavaScript clones it with
    `template.content.cloneNode(true)` and inserts the copy.
  source: <template>
- id: html.editable
  asks: [contenteditable, make a div editable, let users edit text in place]
  answer: >-
    `contenteditable` lets users type in any element. It is not submitted with a form, and its HTML
    must be sanitized before reuse.
  example: |
    <div contenteditable="true">Edit me</div>
- id: html.table
  asks: [make a table, tr td th, th vs td, thead and tbody]
  covers: row header
  answer: >-
    A `<table>` holds rows (`<tr>`), which hold header cells (`<th>`) and data cells (`<td>`).
    `<thead>` and `<tbody>` group the rows. Use tables for data, not layout.
  example: |
    <table>
      <thead><tr><th scope="col">Item</th></tr></thead>
      <tbody><tr><td>Mug</td></tr></tbody>
    </table>
  source: <table>
- id: html.colspan
  asks:
    - colspan
    - merge table cells
    - colspan vs rowspan
    - rowspan
    - make a table cell span two columns
    - stretch a cell over several columns
  covers: span two columns across combine
  answer: >-
    `colspan` stretches a cell across columns, and `rowspan` down over rows. Leave out the cells
    that it covers.
  example: |
    <tr><td colspan="2">Total</td></tr>
  source: <td>
- id: html.table-layout
  asks: [tables for layout, why not lay out a page with tables, table vs div]
  covers: bad considered practice
  answer: >-
    Tables mean tabular data. Used for layout they confuse screen readers and adapt badly to small
    screens. Use CSS grid or flexbox.
- id: html.progress
  asks: [progress bar, progress vs meter, progress element]
  answer: >-
    `<progress>` shows how far a task has got. `<meter>` shows a measurement in a known range, such
    as disk use.
  example: |
    <progress value="70" max="100">70%</progress>
  source: <progress>
