- id: stylesheet
  kinds: [head, plain]
  phrases: [
    "[link [to|in]|load|attach|connect|import|reference] [external] (stylesheet|style sheet|css file|css stylesheet) [link]",
    "(link [tag] [to|in|for]|load|attach|connect|import|include|reference|add) [external] css"
  ]
  words: link load attach connect include import stylesheet style css file
  defaults: {href: styles.css}
  html: <link rel="stylesheet" href="$href">
  ask: html tag to link a stylesheet
  check: "$('link[rel=stylesheet]').href.endsWith('styles.css')"
- id: script
  kinds: [head]
  phrases: [
    "script (tag|element)", "(link [to|in]|load|attach|connect|import|include|reference|add) [external] (script|javascript|js) [file]",
    "external (script|javascript|js) [file]", "(javascript|js) file"
  ]
  words: link load include script run file execute
  defaults: {src: script.js, defer: "${late or in_page}"}
  html: <script src="$src"></script>
  ask: script tag that loads app.js as a module
  check: "$('script').type === 'module' && $('script').src.endsWith('app.js')"
- id: favicon
  kinds: [head]
  phrases: ["favicon [link]", "(tab|site|browser tab) icon"]
  cues: ["icon & [browser] tab", "link tag & [browser] (tab|site) icon"]
  words: link set show icon browser tab
  defaults: {href: favicon.ico}
  html: <link rel="icon" href="$href" type="${href|type}">
  ask: favicon tag for icon.png
  check: "$('link[rel=icon]').type === 'image/png'"
  owns: [link]
- {id: touch-icon, kinds: [head], phrases: ["apple touch icon [link]", "(ios|iphone) home screen icon"], defaults: {href: apple-touch-icon.png}, html: '<link rel="apple-touch-icon" href="$href">', ask: apple touch icon tag, check: "$('link[rel=apple-touch-icon]')"}
- id: manifest
  kinds: [head]
  phrases: ["[link [to]] [web] [app] manifest [link]"]
  words: link pwa app
  defaults: {href: manifest.json}
  html: <link rel="manifest" href="$href">
  ask: html manifest link for app.webmanifest
  check: "$('link[rel=manifest]').href.endsWith('app.webmanifest')"
- id: canonical
  kinds: [head]
  phrases: ["canonical [url|link]"]
  words: duplicate url original main real preferred copy version filter tracking parameter
  defaults: {href: "https://example.com/page"}
  html: <link rel="canonical" href="${href|address}">
  ask: canonical link to https://example.com/tarts
  check: "$('link[rel=canonical]').href.endsWith('/tarts')"
- id: feed
  kinds: [head]
  phrases: ["rss [feed] [link|tag|autodiscovery|discovery [link]]"]
  words: link advertise discover find reader feed subscribe
  defaults: {href: feed.xml}
  html: <link rel="alternate" type="application/rss+xml" href="$href" title="$title">
  ask: rss link for /feed.xml
  check: "$('link').type === 'application/rss+xml'"
- id: preconnect
  kinds: [head]
  phrases: ["preconnect [link|hint]"]
  words: link early connection
  needs: [href]
  html: <link rel="preconnect" href="${href|address}">
  ask: preconnect to https://cdn.example.com
  check: "$('link[rel=preconnect]')"
- id: preload-font
  kinds: [head]
  phrases: ["preload [woff2|web] font [file]", "preload {f:file}"]
  words: link font early
  set: {href: "${f|font}"}
  defaults: {href: font.woff2}
  html: <link rel="preload" href="$href" as="font" type="${href|type}" crossorigin>
  ask: preload the font inter.woff2 in html
  check: "$('link').as === 'font' && $('link').crossOrigin"
- {id: preload-image, kinds: [head], phrases: ["preload [hero] image", "preload {f:file}"], set: {href: "${f|image}"}, defaults: {href: hero.jpg}, html: '<link rel="preload" href="$href" as="image">', ask: preload hero.jpg in html, check: "$('link').as === 'image'"}
- id: viewport
  kinds: [head]
  phrases: ["[responsive|mobile] [meta] viewport [meta]"]
  cues: [
    "(meta [tag]|tag|head) && (mobile friendly|responsive [design])",
    "(meta [tag]|tag|head) && <on_phones> && (scale|fit|look right|tiny|zoom out|render|size)"
  ]
  words: width device zoom tiny scale fit look right render size display
  html: <meta name="viewport" content="width=device-width, initial-scale=1">
  ask: viewport meta tag for mobile
  check: "$('meta[name=viewport]').content.includes('device-width')"
- id: charset
  kinds: [encoding, head]
  phrases: [
    "[utf 8|utf8] [meta] (charset|character (set|encoding)|encoding) [meta] [tag] [[for|to|of|as] (utf 8|utf8)]", "(meta tag for|declare) (utf 8|utf8)",
    "(utf 8|utf8)"
  ]
  cues: ["(meta [tag]|tag|head) && (accent|accented|special|foreign) (character|letter)"]
  words: declare display show garble
  html: <meta charset="utf-8">
  ask: meta charset tag for utf-8
  check: "$('meta[charset]')"
- id: title
  kinds: [head]
  phrases: ["title (tag|element)", "(browser tab|tab|document) title", page title]
  cues: ["=title & meta description"]
  words: tab browser
  defaults: {text: Page title}
  html: <title>$text</title>
  ask: title tag saying Plant Swap
  check: document.title === 'Plant Swap'
- {id: description, kinds: [head, described], phrases: ["[seo] meta description", "description meta", "meta tag for [page] description"], defaults: {text: What this page is about.}, html: '<meta name="description" content="${text|cap}">', ask: 'meta description saying "Fresh bread daily"', check: "$('meta[name=description]').content === 'Fresh bread daily'"}
- id: author
  kinds: [head, described]
  phrases: [meta author, author meta, meta tag for author]
  cues: ["author & ~meta"]
  defaults: {text: Author}
  html: <meta name="author" content="$text">
  ask: author meta tag "Ada Byron"
  check: "$('meta[name=author]').content === 'Ada Byron'"
- id: keywords
  kinds: [head, itemised]
  phrases: [meta keyword, keyword meta]
  cues: ["keyword & ~meta"]
  needs: [items]
  html: <meta name="keywords" content="${items|listed}">
  ask: "meta keywords: bread, cake, tea"
  check: "$('meta[name=keywords]').content === 'bread, cake, tea'"
- id: robots
  kinds: [head]
  phrases: ["robots meta [tag] (with|set to|of|for) {rule:robots}", "[meta] [robots] {rule:robots} [robots] [meta]"]
  cues: [
    "<searchers> & <unwanted> & ?index & ?{rule:also_follow} & ?(out|off)", "index & <unwanted> & ?{rule:also_follow}",
    "(keep|stop|prevent|block) <searchers> from index & ?{rule:also_follow}"
  ]
  words: keep stop tell ask appear show up list index result page find want crawl internal private stay
  defaults: {rule: noindex}
  html: <meta name="robots" content="$rule">
  ask: meta tag to stop search engines from indexing the page
  check: "$('meta[name=robots]').content === 'noindex'"
- id: theme-colour
  kinds: [head]
  phrases: ["[meta] theme color [meta] [tag] [<is>|to|for] {colour:colour}"]
  cues: ["(toolbar|address bar|browser (bar|ui|chrome)|theme color|status bar) & {colour:colour}"]
  words: color tint mobile phone browser android match
  html: <meta name="theme-color" content="$colour">
  ask: "theme color meta tag #336699"
  check: "$('meta[name=theme-color]').content === '#336699'"
- id: redirect
  kinds: [head, timed]
  phrases: ["[meta [refresh]] [tag] [that|to] [automatically] redirect [page|visitor|user]", "meta refresh [tag] to {href:href}"]
  cues: ["(send|forward|take|move|bounce) & (to|on to) {href:href} & ~(meta|automatically|second|redirect)"]
  words: visitor automatically move old new address page send forward immediately instantly straight away wait refresh
  defaults: {seconds: "0"}
  needs: [href]
  html: <meta http-equiv="refresh" content="$seconds; url=${href|address}"><p if="backup">This page has moved to <a href="${href|address}">$href</a>.</p>
  ask: redirect to /new-menu.html after 30 seconds with a meta tag
  check: "$('meta[http-equiv]').content === '30; url=/new-menu.html'"
- id: refresh
  kinds: [head, timed]
  phrases: ["[meta] [auto|automatically] (refresh|reload) [page|itself]"]
  words: automatically page
  needs: [seconds]
  html: <meta http-equiv="refresh" content="$seconds">
  ask: meta tag to refresh the page every 30 seconds
  check: "$('meta[http-equiv]').content === '30'"
- id: base
  kinds: [head]
  phrases: ["base (tag|element|url|href)"]
  cues: ["relative (link|url|path) & (resolve|start)"]
  words: against resolve link relative
  needs: [href]
  html: <base href="${href|address}">
  ask: base tag for https://example.com/docs/
  check: "$('base').href.endsWith('/docs/')"
- id: open-graph
  kinds: [head, preview]
  phrases: ["(open graph|opengraph|og) [meta] [tag]", "(social [media]|facebook|link) (share|sharing|preview) [preview|card] [meta] tag"]
  words: link share preview social
  defaults: {title: Page title, description: What this page is about., image: "https://example.com/preview.jpg", type: website}
  html: |-
    <meta property="og:title" content="$title">
    <meta property="og:description" content="$description">
    <meta property="og:image" content="$image">
    <meta property="og:type" content="$type">
    <meta if="href" property="og:url" content="$href">
  ask: 'Open Graph tags: title "Lemon Tart", description "Sharp", image https://example.com/tart.jpg'
  check: "$('[property=\"og:title\"]').content === 'Lemon Tart' && $('[property=\"og:image\"]').content.endsWith('tart.jpg')"
- id: twitter-card
  like: open-graph
  phrases: ["twitter [summary] card [meta] [tag]"]
  html: |
    <meta name="twitter:card" content="summary_large_image">
    <meta name="twitter:title" content="$title">
    <meta name="twitter:description" content="$description">
    <meta name="twitter:image" content="$image">
  ask: twitter card tags with title "Tarts"
  check: "$('[name=\"twitter:title\"]').content === 'Tarts'"
- id: head-section
  kinds: [greedy]
  phrases: ["head (section|element|block)"]
  holds: [head]
  html: <head><meta charset="utf-8" unless="has_charset"><title unless="has_title">${title or heading or 'Page title'}</title><slot></slot></head>
  ask: head section with a favicon and the viewport tag
  check: "$('head link[rel=icon]') && $('meta[name=viewport]')"
- id: structured-data
  kinds: [head]
  cues: ["(json ld|jsonld|structured data) [script] [tag|markup|block] & [schema.org] {schema:schema_type} & ?schema.org"]
  words: describe script business type
  defaults: {place: '{"@type": "Place", "name": ${venue|json}}', writer: '{"@type": "Person", "name": ${author|json}}', members: "\"@context\": \"https://schema.org\", \"@type\": \"$schema\", \"name\": ${entity|json or text|json or 'null'}, \"description\": ${description|json or 'null'}, \"url\": ${href|json or 'null'}, \"telephone\": ${number|json or 'null'}, \"address\": ${street|json or 'null'}, \"startDate\": ${starts|json or 'null'}, \"location\": ${place or 'null'}, \"author\": ${writer or 'null'}"}
  html: <script type="application/ld+json">${members|data}</script>
  ask: JSON-LD for an event called "Fish & Chips", starting 2026-05-01, at a place named "The Quay"
  check: JSON.parse($('script[type]').text).name === 'Fish & Chips' && JSON.parse($('script[type]').text).location.name === 'The Quay'
- id: translations
  kinds: [head]
  cues: [
    "[in] {a:language} [version|page|one] [at|be|:|be at] {first_href:file} [,] [and] [in] {b:language} [version|page|one] [at|be|:|be at] {second_href:file} && (hreflang [link]|alternate|translation|<searchers>|head)",
    "{a:language} and {b:language} [version|page] [at|be|:|be at] {first_href:file} and {second_href:file} && (hreflang [link]|alternate|translation|<searchers>|head)"
  ]
  words: page exist available version link tag language alternate
  set: {first_lang: $a, second_lang: $b}
  html: |
    <link rel="alternate" hreflang="$first_lang" href="$first_href">
    <link rel="alternate" hreflang="$second_lang" href="$second_href">
    <link if="usual_lang" rel="alternate" hreflang="x-default" href="$first_href">
  ask: hreflang tags for English https://example.com/en/ and French https://example.com/fr/
  check: "$('link[hreflang=fr]').href.endsWith('/fr/')"
- id: import-map
  kinds: [head]
  phrases: ["(import map|importmap) [so [that]|where|that map|map|for] [import] {specifier:literal} (load|resolve to|point to|map to|to|from) {file:file}"]
  defaults: {members: '"imports": {${specifier|json}: ${file|json}}'}
  html: <script type="importmap">${members|data}</script><script if="imported" type="module">import ${specifier|json};</script>
  ask: html import map so that "dates" loads /js/dates.js
  check: "JSON.parse($('script[type=importmap]').text).imports.dates === '/js/dates.js'"
- {id: colour-scheme, kinds: [head], phrases: ["[meta] color scheme [meta] [tag] [for light and dark [mode]]"], html: '<meta name="color-scheme" content="light dark">', ask: color-scheme meta tag, check: "$('meta[name=color-scheme]').content === 'light dark'"}
- {id: dns-prefetch, kinds: [head], phrases: ["dns prefetch [link|hint]"], needs: [href], html: '<link rel="dns-prefetch" href="${href|address}">', ask: "html dns-prefetch link for https://example.com", check: "!!$('link[rel=dns-prefetch]')"}
- id: security-policy
  kinds: [head]
  cues: ["(content security policy|csp) [meta] [tag] & (own origin|same origin|own (site|domain)|self) & ?only"]
  words: allow thing everything resource content load
  defaults: {also: "; img-src 'self' $images"}
  html: <meta http-equiv="Content-Security-Policy" content="default-src 'self'${also or ''}">
  ask: CSP meta tag that allows only my own origin
  check: "$('meta[http-equiv]').content.startsWith('default-src')"
- id: named-stylesheet
  like: stylesheet
  kinds: [implied]
  phrases: ["[link [tag] [to|in|for]|load] {f:file}"]
  set: {href: "${f|css}"}
  ask: html to load main.css
  check: "$('link').href.endsWith('main.css')"
- {id: named-script, like: script, kinds: [implied], phrases: ["[link [to|in]|load] {f:file}"], set: {src: "${f|js}"}, ask: html to load main.js, check: "$('script[src]').src.endsWith('main.js')"}
- id: preload-sheet
  kinds: [head]
  phrases: ["preload [stylesheet] {f:file}"]
  set: {href: "${f|css}"}
  html: <link rel="preload" href="$href" as="style">
  ask: preload a.css in html
  check: "$('link').as === 'style'"
- id: preload-script
  kinds: [head]
  phrases: ["preload [script] {f:file}"]
  set: {href: "${f|js}"}
  html: <link rel="preload" href="$href" as="script">
  ask: preload a.js in html
  check: "$('link').as === 'script'"
- id: prefetch
  kinds: [head]
  phrases: ["prefetch [link|hint]"]
  words: next page
  needs: [href]
  html: <link rel="prefetch" href="$href">
  ask: html prefetch for /next.html
  check: "$('link').rel === 'prefetch'"
- id: referrer-policy
  kinds: [head]
  phrases: ["referrer (policy|meta) [meta] [tag] [of|to|with] no referrer"]
  cues: ["meta [tag] & referrer & <unwanted>"]
  words: send
  html: <meta name="referrer" content="no-referrer">
  ask: meta tag so that no referrer is sent
  check: "$('meta[name=referrer]').content === 'no-referrer'"
- id: base-target
  kinds: [head]
  cues: ["base (tag|element) & (all|every) link & [open] in new (tab|window)"]
  html: <base target="_blank">
  ask: html base tag so all links open in a new tab
  check: "$('base').target === '_blank'"
- id: no-phone-links
  kinds: [head]
  cues: ["(stop|prevent|disable) & (turn|detect|make|format) & [phone] number [into] [phone] link & ?meta [tag]", format detection]
  words: phone iphone safari ios automatically
  html: <meta name="format-detection" content="telephone=no">
  ask: html meta tag that stops phones from turning numbers into phone links
  check: "$('[name=format-detection]')"
  sure: true
