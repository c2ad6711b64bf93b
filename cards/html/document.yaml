- id: html.what
  asks: [hypertext markup language, what HTML stands for, is HTML a programming language, HTML vs CSS vs JavaScript]
  answer: >-
    HTML (HyperText Markup Language) describes a page's structure and content with tags. It is a
    markup language, with no logic, rather than a programming language. CSS controls how the page
    looks, and JavaScript how it behaves.
- id: html.doctype
  asks: [doctype, doctype line, quirks mode, what happens without a doctype]
  covers: top first declaration need leave omit required file page
  answer: >-
    `<!DOCTYPE html>` on the first line tells the browser to render the page in standards mode.
    Without it the browser uses quirks mode, which imitates old bugs and changes layout. It is a
    declaration, not a tag.
- id: html.boilerplate
  asks: [basic page structure, boilerplate, minimal document template, starter page skeleton]
  answer: >-
    A page needs a doctype, then an `<html>` element holding a `<head>` for metadata and a `<body>`
    for the visible content.
  example: |
    <!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>My page</title>
      </head>
      <body></body>
    </html>
- id: html.head-body
  asks: [head vs body, head tag, what goes in the head, head vs header]
  covers: element
  answer: >-
    `<head>` holds metadata that is not displayed: the title, charset, stylesheets and scripts.
    `<body>` holds the visible content. `<header>` is a visible section inside the body, for a logo,
    heading or navigation.
  source: <head>
- id: html.tag-element
  asks: [tag vs element, attributes, tags elements and attributes]
  covers: opening closing
  answer: >-
    A tag is the markup in angle brackets, such as `<p>` or `</p>`. An element is the opening tag,
    the content and the closing tag together. Attributes are `name="value"` settings in the opening
    tag.
- id: html.void
  asks: [void elements, self-closing tags, which tags need no closing tag, br vs br/]
  covers: slash empty end need close
  answer: >-
    Void elements have no content and no closing tag: `<img>`, `<br>`, `<hr>`, `<input>`, `<meta>`,
    `<link>` and a few more. A trailing slash is optional and ignored, so it does not close a
    `<div>` or `<script>`.
- id: html.viewport
  asks: [viewport meta tag, width=device-width, initial-scale, page looks tiny on mobile]
  covers: phone zoomed responsive head line scale
  answer: >-
    It tells mobile browsers to lay the page out at the device's real width, at 100% zoom. Without
    it they render about 980px wide and shrink the result, so responsive layouts and media queries
    do not work.
  example: |
    <meta name="viewport" content="width=device-width, initial-scale=1">
  source: <meta>
- id: html.charset
  asks: [meta charset, charset utf-8, accented characters show as garbage, strange symbols on my page]
  covers: encoding weird
  answer: >-
    It declares the character encoding, so the browser turns the file's bytes into the right
    letters. Without it, `é` may show as `Ã©`. Put it first in `<head>`, and save the file as UTF-8.
  example: |
    <meta charset="utf-8">
  source: <meta>
- id: html.lang
  asks: [lang attribute, lang en, set the page language]
  covers: html tag need
  answer: >-
    `lang` declares the content's language, so screen readers pronounce it properly and browsers can
    translate, hyphenate and spellcheck it. Set it on `<html>`, and on any passage in another
    language.
  example: |
    <html lang="en">
- id: html.title
  asks: [title tag, title vs h1, change the text in the browser tab]
  covers: page
  answer: >-
    `<title>`, in the head, names the page in the browser tab, bookmarks and search results. `<h1>`
    is the main heading shown on the page itself.
  example: |
    <title>Pricing | Acme</title>
  source: <title>
- id: html.meta
  asks: [meta tags, meta description, tags for SEO]
  covers: search keywords
  answer: >-
    `<meta>` tags in the head give information about the page to browsers and search engines. The
    description is often the snippet in search results. Google ignores the keywords tag.
  example: |
    <meta name="description" content="Handmade mugs, shipped worldwide.">
  source: <meta>
- id: html.open-graph
  asks: [Open Graph tags, link preview image for social media, "og:image"]
  covers: share
  answer: >-
    Open Graph tags set the title, description and image shown when a link is shared. The image
    needs an absolute URL.
  example: |
    <meta property="og:title" content="Handmade mugs">
    <meta property="og:image" content="https://example.com/mug.jpg">
- id: html.favicon
  asks: [favicon, add an icon to the browser tab, favicon not showing]
  covers: website
  answer: >-
    Link the icon in `<head>`. Browsers cache favicons heavily, so try a private window if it does
    not change.
  example: |
    <link rel="icon" href="/favicon.png">
  source: <link>
- id: html.comment
  asks: [write a comment, comment out markup, comment syntax]
  answer: >-
    Wrap it in `<!--` and `-->`. Comments are not displayed, but anyone can read them in the source.
    They can span lines and cannot nest.
  example: |
    <!-- Main navigation -->
- id: html.html5
  asks: [HTML vs HTML5, HTML vs XHTML, what is new in HTML5]
  answer: >-
    HTML5 is modern HTML, now a living standard. It added semantic elements, audio, video, canvas
    and new input types. XHTML is HTML written as strict XML, where every tag must be closed; it is
    rarely used now.
- id: html.noindex
  asks: [stop search engines indexing a page, noindex, robots meta tag]
  covers: google hide
  answer: >-
    Add a robots meta tag. Crawlers must be able to fetch the page to see it, so do not also block
    it in `robots.txt`. It does not make the page private.
  example: |
    <meta name="robots" content="noindex">
- id: html.canonical
  asks: [canonical link, rel canonical, duplicate content URL]
  answer: >-
    It tells search engines which URL is the preferred one when the same content has several
    addresses.
  example: |
    <link rel="canonical" href="https://example.com/mugs">
