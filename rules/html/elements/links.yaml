- id: link
  kinds: [plain, inline, flow, vague]
  phrases: ["[text|clickable] (=link|=links|hyperlink|anchor [link])", a tag, "{text:link_name} link"]
  words: click go point open
  holds: [image, phrase]
  repeats: text
  defaults: {href: "#", text: "${label or href_given|page or 'Link'}", rel: "${target and 'noopener'}"}
  html: <a href="${href|address}" target="$target" rel="$rel"><slot></slot><group if="text_given or has_nothing">${text}</group></a>
  ask: link to https://example.org/docs that says Read the docs and opens in a new tab
  check: "$('a').target === '_blank' && $('a').textContent === 'Read the docs'"
- id: mail-link
  kinds: [link, inline, flow]
  phrases: ["(mailto|email|mail|e mail) (link|hyperlink)", "clickable email [address]", mailto]
  cues: ["(=link|hyperlink) & {address:mail}", "=link & (mail|email) (app|client|program)"]
  words: email mail open start compose new draft address default
  defaults: {address: "name@example.com", text: "${label or address}", a: "&subject=${subject|query}", b: "&body=${body|query}", c: "&cc=$cc", d: "&bcc=$bcc", query: "${a or ''}${b or ''}${c or ''}${d or ''}"}
  html: <a href="mailto:$address${query|search or ''}">$text</a>
  ask: mailto link to help@example.com with the subject "Order problem"
  check: new URL($('a').href).searchParams.get('subject') === 'Order problem'
- id: phone-link
  kinds: [link, inline, flow]
  phrases: [
    "((tap|click) to call|tel|phone|telephone|call) [phone] [number] link", "(clickable|tappable) (phone|telephone) [number]",
    "(tap|click) to call [phone number]"
  ]
  cues: ["(=link|button|hyperlink) & (call|dial|ring)", "(phone|telephone) number & (=link|tap|click|tappable|clickable)"]
  words: phone number call dial start
  defaults: {number: "+12025550100", text: "${label or number}"}
  html: <a href="tel:${number|dial}">$text</a>
  ask: tap to call link for +1 202 555 0142, text should be Call the shop
  check: "$('a').href === 'tel:+12025550142'"
- id: sms-link
  like: phone-link
  phrases: ["(sms|text message) link"]
  cues: ["=link & (text message|sms)", "=link (that|to|which) text"]
  words: start open compose send text message app
  defaults: {query: "?body=${body|query}"}
  html: <a href="sms:${number|dial}${query or ''}">$text</a>
  ask: sms link to 555-0142
  check: "$('a').href === 'sms:5550142'"
- id: download-link
  like: link
  phrases: ["download link", "link (that|to|which) download", "downloadable link"]
  defaults: {download: true, text: "${label or 'Download'}"}
  ask: download link for pricelist.pdf
  check: "$('a').hasAttribute('download') && $('a').href.endsWith('pricelist.pdf')"
- {id: top-link, like: link, phrases: ["(back|scroll|return|go|jump) to top link", "link [that (go|jump|scroll)] [back] to top [of page]"], defaults: {href: "#top", text: Back to top}, ask: back to top link, check: "$('a').hash === '#top'"}
- {id: home-link, like: link, phrases: ["link back to [the] (home page|homepage)", "link [back] =home", "=home link"], defaults: {href: /, text: Home}, ask: html link back home, check: "$('a').pathname === '/'"}
- id: skip-link
  kinds: [link, flow]
  phrases: ["{text:quoted} skip link", "skip [to [main] content|navigation|nav] link"]
  words: keyboard first jump target main content
  defaults: {href: "#main", text: Skip to main content}
  html: |
    <a href="$href">$text</a>
    <main if="with_target" id="${href|ident}" tabindex="-1"></main>
  ask: skip to content link plus the main element it targets
  check: "$($('a').hash).tagName === 'MAIN'"
  owns: []
- id: jump-link
  kinds: [link, flow]
  phrases: ["(jump|in page|same page|bookmark|fragment) link", "link (to|that (jump|scroll|go) to) [another|specific] (section|part|heading) [(of|on) [same] page|further down [page]|lower down]"]
  defaults: {href: "#${id or 'section'}", text: "Go to ${href|words}"}
  html: |
    <a href="${href|fragment}">$text</a>
    <section id="${href|ident}"><h2>${href|words}</h2></section>
  ask: "jump link to #faq"
  check: "$($('a').hash).tagName === 'SECTION'"
- id: image-link
  kinds: [link, flow, image]
  phrases: ["(clickable|linked) (image|logo|picture|photo|thumbnail|icon|banner)", "(image|logo) link", "(make|turn) [image|logo] {src:file} [into] (link|clickable)", "(image|logo|picture|photo) [{src:file}] (as|that be|that act as) link"]
  defaults: {href: "#", src: image.png, alt: "${spoken or src|words}", rel: "${target and 'noopener'}"}
  html: <a href="${href|address}" target="$target" rel="$rel"><img main src="$src" alt="$alt"></a>
  ask: "clickable logo: logo.svg, goes to / when clicked, alt text Fernhill home"
  check: "$('a[href=\"/\"] img').alt === 'Fernhill home'"
- id: nav
  kinds: [landmark, flow, links]
  phrases: ["[main|site|top] (nav|navigation) [bar|menu|section|area|list]", navbar, menu bar, "(site|main|top) menu"]
  words: link list item
  holds: [link, list, image]
  defaults: {aria-label: $label}
  html: |
    <nav>
      <slot></slot>
      <ul if="items"><li each="items"><a href="${to or item|route}" aria-current="${chosen and 'page'}">${item|cap}</a></li></ul>
      <ul if="has_nothing" unless="items"><li><a href="/">Home</a></li><li><a href="/about">About</a></li><li><a href="/contact">Contact</a></li></ul>
    </nav>
  ask: nav bar with Home, Menu and Bookings links
  check: "$$('nav li a').length === 3"
- id: breadcrumb
  kinds: [flow, links, nav]
  phrases: ["(breadcrumb|bread crumb) [nav|navigation|trail|list]"]
  words: trail separator list link
  defaults: {items: [Home, Section, This page]}
  html: |
    <nav aria-label="Breadcrumb">
      <ol>
        <group each="items">
          <li unless="last"><a href="${to or item|route}">$item</a></li>
          <li if="last and to"><a href="$to" aria-current="page">$item</a></li>
          <li if="last" unless="to" aria-current="page">$item</li>
        </group>
      </ol>
    </nav>
  ask: breadcrumb for Home (/) > Shoes (/shoes) > Trail runners
  check: "$('[aria-current=page]').textContent === 'Trail runners' && $$('a').length === 2"
  owns: [link, list]
- id: pagination
  kinds: [flow, links, nav]
  phrases: ["(pagination|pager) [nav|navigation|link]", page number link]
  words: page link
  defaults: {items: ["1", "2", "3"], items_noun: "", current: null}
  html: |
    <nav aria-label="${label or 'Pagination'}">
      <ul><li if="stepping and current|previous"><a href="?page=${current|previous}" rel="prev">Previous</a></li><li each="items"><a href="?page=$n" aria-current="${chosen and 'page'}">$n</a></li><li if="stepping"><a href="?page=${current|next or '2'}" rel="next">Next</a></li></ul>
    </nav>
  ask: pagination with 5 pages, the second is the current page
  check: "$$('a').length === 5 && $('[aria-current]').textContent === '2'"
  owns: [link, list]
- id: contents
  kinds: [flow, itemised]
  phrases: [table of content, toc, contents list]
  cues: []
  words: link jump section same page heading matching id anchor
  needs: [items]
  html: |
    <nav aria-label="Contents"><ul><li each="items"><a href="#${item|slug}">$item</a></li></ul></nav>
    <h2 each="items" id="${item|slug}">$item</h2>
  ask: "html table of contents: Setup, Usage"
  check: "$($('a').hash).textContent === 'Setup'"
  owns: [link, heading, section, list, nav]
- id: chat-link
  like: phone-link
  phrases: ["whatsapp [chat] link"]
  defaults: {query: "?text=${body|query}"}
  html: <a href="https://wa.me/${number|digits}${query or ''}">$text</a>
  ask: whatsapp link for 15550100
  check: "$('a').pathname === '/15550100'"
- id: stepper
  kinds: [flow, itemised, links]
  phrases: ["(step|progress) (indicator|tracker)", stepper]
  needs: [items]
  html: <ol><li each="items" aria-current="${chosen and 'step'}">$item</li></ol>
  ask: "html step indicator: Basket, Delivery, Payment, with Delivery as the current step"
  check: "$('[aria-current=step]').textContent === 'Delivery'"
- id: link-target
  kinds: [inline, flow]
  phrases: ["[empty|invisible] (link|jump) target [anchor]", "(empty|invisible) anchor"]
  needs: [id]
  html: <span id="$id"></span>
  ask: html empty anchor with id top
  check: "$('#top')"
  sure: true
