- id: page
  kinds: [greedy, vague]
  phrases: [
    "[blank|empty|bare|barebones|starter|new|whole] [html|html5] [web] (page|document|webpage) [skeleton|template|boilerplate|structure|layout|shell|outline]",
    "[blank|empty|starter] (html|html5) (file|template|starter)", page body
  ]
  words: doctype head body charset
  holds: [flow, head, labelled]
  defaults: {lang: en, title: "${heading or label or 'Page title'}"}
  html: |
    <html lang="$lang">
      <head>
        <meta charset="utf-8" unless="has_charset"><slot name="encoding"></slot>
        <meta name="viewport" content="width=device-width, initial-scale=1" unless="has_viewport">
        <title unless="has_title">$title</title>
        <meta if="description" name="description" content="$description">
        <slot name="head"></slot>
      </head>
      <body><slot></slot><p if="text">$text</p></body>
    </html>
  ask: blank html5 page titled Plant Swap
  check: document.title === 'Plant Swap' && document.compatMode === 'CSS1Compat'
- {id: boilerplate, like: page, phrases: ["(boilerplate|skeleton|template) (for|of) [html|html5] (page|document)", "[starter] (boilerplate|skeleton) [page|document|template|file]", "doctype and basic structure"], ask: html5 boilerplate, check: "document.documentElement.lang === 'en'"}
- {id: hello-page, like: page, phrases: ["hello world [html] [page|document]"], defaults: {title: "Hello, world", text: "Hello, world!"}, ask: hello world page in html, check: "$('p').textContent === 'Hello, world!'"}
- id: missing-page
  like: page
  phrases: ["(404|not found|404 not found|404 error) page"]
  defaults: {title: Page not found}
  html: |
    <html lang="$lang">
      <head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>$title</title><slot name="head"></slot></head>
      <body><h1 unless="has_heading">404: Page not found</h1><slot name="heading"></slot><p unless="has_paragraph">${text or 'That page does not exist.'}</p><slot></slot><a unless="has_link" href="/">Home</a></body>
    </html>
  ask: simple 404 page with a link home
  check: "$('h1').textContent.includes('404') && $('a').pathname === '/'"
- id: div
  kinds: [flow, box, vague]
  phrases: ["[empty|wrapper|container] div [container|wrapper]", container, wrapper]
  holds: &contents [flow, labelled]
  html: <div><h2 if="heading">$heading</h2>$text<slot></slot></div>
  ask: html div with class card containing an h2 saying Hi and a paragraph
  check: "$('.card > h2 + p')"
- id: section
  kinds: [flow, box, vague]
  phrases: [section]
  holds: [content, labelled]
  html: <section><h2 if="heading">$heading</h2><p if="text" unless="has_heading">$text</p><slot></slot><p if="text and has_heading">$text</p></section>
  ask: html section with id about titled About us
  check: "$('#about h2').textContent === 'About us'"
  repeats: heading
- id: article
  kinds: [flow, box, vague]
  phrases: ["blog post [skeleton]", skeleton of blog post, "news (article|story|post)", article]
  words: post blog news
  holds: [content, header, footer, section]
  html: <article><h2 if="heading">$heading</h2><p if="text" unless="has_heading">$text</p><slot></slot><p if="text and has_heading">$text</p></article>
  ask: html article with a heading and two paragraphs
  check: "$$('article p').length === 2"
- id: header
  kinds: [landmark, flow, box, vague]
  phrases: ["[site|page] header [section|area]", "(top|site) banner"]
  holds: [heading, paragraph, nav, image, link, button, form, labelled]
  html: <header><h1 if="heading or text">${heading or text}</h1><slot></slot></header>
  ask: html header with an h1 saying Bird Diary and a nav
  check: "$('header h1 + nav')"
- {id: main, kinds: [landmark, flow, box, vague], phrases: ["main [content] [area|section]"], holds: [content, section, article, labelled], html: '<main><h1 if="heading">$heading</h1><p if="text" unless="has_heading">$text</p><slot></slot><p if="text and has_heading">$text</p></main>', ask: "page skeleton with header, nav, main, aside and footer", check: "$$('body > *').length === 5"}
- {id: aside, kinds: [landmark, flow, box, vague], phrases: [aside, sidebar, side bar], holds: [content, nav], html: '<aside><h2 if="heading">$heading</h2><p if="text" unless="has_heading">$text</p><slot></slot><p if="text and has_heading">$text</p></aside>', ask: html sidebar titled Related, check: "$('aside h2')"}
- {id: footer, kinds: [landmark, flow, box, vague], phrases: ["[site|page] footer [section|area]"], holds: [content, nav], html: '<footer><p if="text" unless="has_heading">$text</p><slot></slot><p if="text and has_heading">$text</p></footer>', ask: 'html footer saying "Made in Leeds"', check: "$('footer').textContent.includes('Leeds')"}
- id: template
  kinds: [flow, box]
  phrases: ["[html] template (element|tag)"]
  cues: ["[html] template & ~(hold|contain|clone) & ~id"]
  words: clone reuse later render script
  holds: [flow, labelled]
  html: <template><slot></slot></template>
  ask: template element with id row containing a paragraph
  check: "$('#row').content.firstElementChild.tagName === 'P'"
  sure: true
- id: card
  kinds: [flow, box, vague]
  phrases: ["[product|profile|blog|recipe|content|info] card"]
  holds: [content]
  html: |
    <article class="card">
      <h2 if="heading">$heading</h2>
      <p if="text">$text</p>
      <slot><group unless="heading or text"><img src="image.jpg" alt="What the image shows"><h2>Title</h2><p>Description</p></group></slot>
    </article>
  ask: html card with an image, a heading and a button
  check: "$('.card img') && $('.card button')"
