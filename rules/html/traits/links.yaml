- id: href
  on: [link, head, preview]
  phrases: ["(<goes>|for|of|at|use|:|be) {h:href} [section|page] [<clicked>]", "<clicked> [it] <goes> {h:href}", "{h:file}"]
  set: {href: "${h|address}"}
  ask: html link to example.com
  check: "$('a').href === 'https://example.com/'"
- id: href-id
  on: [link]
  phrases: ["<goes> [section|element|heading|div] [with] id [<is>] {v:token}"]
  set: {href: "#${v|ident}"}
  ask: html link that goes to the element with id faq
  check: "$('a').hash === '#faq'"
- id: new-tab
  phrases: ["[that|which] [should] [open] [it|them] [up] in (new|another|separate|different) [browser] (tab|window)", "[open] new (tab|window)", "target [<is>] (blank|_blank)"]
  on: [link, form, image, link-list]
  set: {target: _blank}
  ask: html link to /terms in a new tab
  check: "$('a').target === '_blank' && $('a').relList.contains('noopener')"
- id: safely
  on: [link]
  phrases: [safely, securely, "(safe|secure|security) rel [attribute|value]"]
  cues: ["(access|control|reach) [to] (window.opener|opener|my page|our page|this page|original page) & (without|not|no) [give|let|expose] [it]"]
  words: new other page tab site
  set: {rel: noopener noreferrer}
  ask: html link to /a that opens in a new tab safely
  check: "$('a').relList.contains('noopener')"
- id: relation
  on: [link]
  phrases: ["[rel|mark [as]|it be] {r:relation}+ [link]"]
  words: rel tell search engine google
  set: {rel: "${r|names}"}
  ask: nofollow html link to /ad
  check: "$('a').rel === 'nofollow'"
- id: downloads
  on: [link]
  phrases: ["(that|which|should) (download|force download) [it|file]", "=downloads [it|file]", download attribute, "[that] save it"]
  cues: ["(download|save) [it|file] & (instead of|rather than|not) (open|display|show|navigate) [it] [in browser]"]
  words: force
  set: {download: true}
  ask: html link to a.pdf that downloads instead of opening
  check: "$('a').hasAttribute('download')"
- {id: saves, on: [link], phrases: ["(that|to|which) save {f:file}"], set: {download: true, href: $f}, ask: html link that saves menu.pdf instead of opening it, check: "$('a').hasAttribute('download')"}
- {id: download-name, on: [link], phrases: ["[that|and] [be] (save|download) [it|file] (as|with name|under name) {f:file}", "(file name|filename) [<is>] {f:file}"], set: {download: $f}, ask: download link for r.pdf saved as report.pdf, check: "$('a').download === 'report.pdf'"}
- {id: address, on: [mail-link], phrases: ["[address|go] [to|for|at|:] {a:mail}"], set: {address: $a}, ask: email link for hi@example.com, check: "$('a').href === 'mailto:hi@example.com'"}
- id: subject
  on: [mail-link]
  phrases: [
    "[prefill|pre fill] subject [line] [already] [fill in|prefill|pre fill|set] [<is>|to|with|<says>] {t:wording} [prefill|already fill in|fill in]",
    "{t:marked} as subject [line]"
  ]
  cues: ["{t:quoted} & subject [line]"]
  words: prefill fill already pre
  set: {subject: $t}
  ask: mailto link to a@example.com with the subject already filled in as Order problem
  check: "$('a').href.endsWith('?subject=Order%20problem')"
- id: body
  on: [mail-link, phone-link]
  phrases: ["with (message|body) {t:quoted}", "body [text] [<is>|<says>] {t:wording}", "(start|begin) (message|body|email) with {t:quoted}"]
  cues: ["{t:quoted} & (body|message|prefill|pre fill|already (type|fill|write) [in])"]
  words: already type fill prefill
  set: {body: $t}
  ask: mailto link to a@example.com with subject "Hi" and body "A & B"
  check: new URL($('a').href).searchParams.get('body') === 'A & B'
- {id: copy-to, on: [mail-link], phrases: ["{k:copy} [to|:] {a:mail}"], set: {$k: $a}, ask: mailto link to a@example.com with a cc to b@example.com, check: "$('a').href.endsWith('?cc=b@example.com')"}
- {id: number, on: [phone-link], phrases: ["[for|to|:|number [<is>]|it be] {n:phone}"], set: {number: "${n|dialable}"}, ask: phone link for 555-0142, check: "$('a').href === 'tel:5550142'"}
- {id: same-tab, on: [link], phrases: ["[that] [open] in same (tab|window)"], set: {target: false}, ask: html link to /a that opens in the same tab, check: "!$('a').target"}
- {id: not-followed, on: [link], phrases: ["(not|never) [to] be follow", "(not|never) follow it"], set: {rel: nofollow}, ask: html link to /ad that is not to be followed, check: "$('a').rel === 'nofollow'"}
- {id: dials, on: [link], phrases: ["[that|which|to] (dial|call|ring) {n:phone}"], set: {href: "tel:${n|dial}", label: "${n|dialable}"}, ask: html link on my page that dials 01632 960001, check: "$('a').href === 'tel:01632960001'"}
- {id: from-page, on: [link], phrases: ["(from|on|in) {f:page_file}"], ask: html link from index.html to about.html, check: "$('a').pathname.endsWith('about.html')"}
- id: pdf-page
  on: [link]
  phrases: ["page {n:number} of {f:file}", "[<goes>] {f:file} [straight|directly] (at|on|to) page {n:number}"]
  set: {href: "${f|pdf}#page=$n"}
  ask: html link that opens page 12 of a.pdf
  check: "$('a').hash === '#page=12'"
  sure: true
- id: section-of-page
  on: [link]
  phrases: [
    "[<goes>] {s:selector} [section|heading|anchor|part] (on|of|in) {f:path}", "[<goes>] [section|heading|element] with id {s:token} (on|of|in) {f:path}"
  ]
  set: {href: "$f#${s|ident}"}
  ask: "html link to the #rules section on faq.html"
  check: "$('a').getAttribute('href') === 'faq.html#rules'"
  sure: true
- id: in-frame
  on: [link, form]
  phrases: ["[that|which] [open|load] (in|into|inside) (frame|iframe) (=named|=called|with name) {t:token}"]
  set: {target: "${t|ident}", rel: false}
  ask: html link to a.html that opens in the frame named main
  check: "$('a').target === 'main'"
  sure: true
- id: sms-text
  on: [sms-link]
  phrases: ["to {n:phone} (=saying|with (word|message)) {t:marked}"]
  set: {number: $n, body: $t}
  ask: html link that sends an SMS to 07700900123 saying JOIN
  check: "$('a').href.endsWith('body=JOIN')"
  sure: true
- id: target-language
  on: [link]
  cues: ["[tell browser] (it|page|document|pdf|target) be [write] in {l:language}"]
  set: {hreflang: $l}
  ask: html link to /a.pdf, the document is in German
  check: "$('a').hreflang === 'de'"
  sure: true
