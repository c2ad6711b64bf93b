- id: html.link
  asks: [make a link, anchor tag, href, link to another page]
  covers: hyperlink
  answer: >-
    Use `<a>`, with the address in `href` and descriptive text inside. Links to other sites need
    `https://`.
  example: |
    <a href="about.html">About us</a>
  source: <a>
- id: html.new-tab
  asks: [open a link in a new tab, target _blank, target attribute]
  covers: window
  answer: >-
    Add `target="_blank"`. Current browsers also imply `rel="noopener"`, which stops the new page
    controlling yours.
  example: |
    <a href="https://example.com" target="_blank" rel="noopener">Example</a>
  source: <a>
- id: html.noopener
  asks: [rel noopener, noopener noreferrer, noopener vs noreferrer, is target _blank a security risk]
  covers: links add each part reviewer
  answer: >-
    `noopener` leaves `window.opener` null in the new tab, so that page cannot redirect yours to a
    phishing site (tabnabbing). `noreferrer` does that and also omits the Referer header, hiding
    where the visitor came from. Current browsers imply `noopener` for `target="_blank"`.
  source: <a rel>
- id: html.nofollow
  asks: [rel nofollow, nofollow links, sponsored and ugc links]
  answer: >-
    `rel="nofollow"` asks search engines not to pass ranking credit to the linked page. `sponsored`
    marks paid links, and `ugc` those posted by users.
  source: <a rel>
- id: html.anchor
  asks: [link to a section on the same page, jump link, anchor link, back to top link]
  covers: part scroll hash heading specific spot down
  answer: >-
    Give the target an `id`, and link to it with `#` and that id. `href="#"` goes to the top.
  example: |
    <a href="#pricing">Pricing</a>
    <h2 id="pricing">Pricing</h2>
  source: <a>
- id: html.paths
  asks: [relative vs absolute path, link to a page one folder up, ../ in a path, ../, link to a file in another folder]
  covers: url parent directory subfolder slash dots
  answer: >-
    A relative path starts from the current page's folder, and `../` goes up one folder. A leading
    `/` starts from the site's root. An absolute URL includes `https://` and the domain.
  example: |
    <a href="../index.html">Home</a>
- id: html.mailto
  asks: [email link, mailto, phone number link]
  covers: tel clickable subject
  answer: >-
    `mailto:` opens the user's mail app, and `tel:` dials a number.
  example: |
    <a href="mailto:hi@example.com?subject=Hello">Email us</a>
    <a href="tel:+15550100">Call us</a>
  source: <a>
- id: html.download
  asks: [download link, download attribute, make a link download a file]
  covers: pdf
  answer: >-
    The `download` attribute saves the file instead of opening it, and can name it. It works only
    for same-origin files.
  example: |
    <a href="report.pdf" download>Download the report</a>
  source: <a>
- id: html.button-link
  asks:
    - button vs link
    - button vs anchor
    - make a button go to another page
    - button or a tag for navigation
    - should I use a button or a link
  covers: a tag acts like href
  answer: >-
    Use a link (`<a href>`) to navigate somewhere, and a `<button>` to perform an action. For a
    button that opens a page, style a link to look like one; do not nest one in the other.
  example: |
    <a class="button" href="/signup">Sign up</a>
  source: <button>
- id: html.src-href
  asks: [src vs href, link tag vs a tag, when to use href instead of src]
  answer: >-
    `src` embeds a resource in the page, as on `<img>` and `<script>`. `href` refers to one: `<a>`
    makes a clickable link, and `<link>` attaches a stylesheet or icon.
- id: html.stylesheet
  asks: [link a CSS file, add a stylesheet to a page, connect CSS to HTML]
  covers: external include attach file separate
  answer: >-
    Put a `<link>` in the `<head>`. The path is relative to the HTML file.
  example: |
    <link rel="stylesheet" href="styles.css">
  source: <link>
- id: html.script
  asks: [link a JavaScript file, where to put the script tag, script in head or body, script tag]
  covers: include external end bottom load js file attach connect
  answer: >-
    Put it in the `<head>` with `defer`, or just before `</body>`. A plain script in the head blocks
    parsing and runs before the elements exist.
  example: |
    <script src="app.js" defer></script>
  source: <script>
- id: html.defer-async
  asks: [defer vs async, defer attribute, async script attribute]
  covers: tags one depends another order loading blocking
  answer: >-
    Both download the script without blocking parsing. `defer` runs scripts in document order after
    the HTML is parsed. `async` runs each as soon as it arrives, in any order. Use `defer` when
    scripts depend on each other or on the DOM, and `async` for independent ones such as analytics.
  source: <script>
- id: html.module
  asks: [script type module, type=module, module script vs normal script]
  answer: >-
    `type="module"` allows `import` and `export`. Modules are deferred, strict and have their own
    scope. They must be served over HTTP, not opened from `file://`.
  source: <script>
- id: html.noscript
  asks: [noscript, show a message when JavaScript is disabled, noscript tag]
  answer: >-
    `<noscript>` content is shown only when JavaScript is turned off.
  example: |
    <noscript>This page needs JavaScript.</noscript>
  source: <noscript>
- id: html.preload
  asks: [preload vs prefetch, preload, preconnect]
  answer: >-
    `preload` fetches early something this page needs now. `prefetch` fetches, at low priority,
    something a later page may need. `preconnect` only opens the connection to another server.
  source: <link>
- id: html.redirect
  asks: [meta refresh, redirect with a meta tag, auto refresh a page]
  answer: >-
    A refresh tag loads a URL after some seconds, or reloads if none is given. A server's 301
    redirect is better where possible.
  example: |
    <meta http-equiv="refresh" content="0; url=/new-page">
  source: <meta>
- id: html.include
  asks: [reuse a header on every page, include one HTML file in another, share a navbar between pages]
  covers: footer
  answer: >-
    HTML has no include tag. Use server-side templates or a static site generator, or load the
    fragment with JavaScript's `fetch`.
