- id: stands-for
  on: [abbreviation]
  phrases: [
    "[with] full (name|form) [,] {t:wording} [,] (as tooltip|on hover)",
    "[that|which] (stand for|mean|expand to|be short for|short for|=|with full name [,]|with expansion|with full form) {t:wording}", "show {t:marked}",
    "{t:marked} as (expansion|full (name|form)|title|meaning)"
  ]
  set: {title: $t}
  ask: html abbreviation WHO which stands for World Health Organization
  check: "$('abbr').title === 'World Health Organization'"
- {id: embolden, on: [paragraph], phrases: ["in bold", "=bold"], set: {emphasis: strong}, ask: 'html paragraph saying "Hi" in bold', check: "$('p > strong').textContent === 'Hi'"}
- {id: italicise, on: [paragraph], phrases: ["in italic", "=italic"], set: {emphasis: em}, ask: 'html paragraph saying "Hi" in italics', check: "$('p > em').textContent === 'Hi'"}
- id: marked-words
  on: [worded, checkbox, quote, landmark]
  phrases: [
    "[<word_or_words>] {w:cited_words} <gets> {e:stress}", "[<word_or_words>] {w:cited_words} {e:stress}",
    "{e:stress} [on] [<word_or_words>] {w:cited_words}", "{w:number} [<gets>] {e:stress}", "=word {w:literal} [<gets>] {e:stress}",
    "(=words|phrase) {w:heading_name} <gets> {e:stress}", "=word {w:word} (in|as) {e:stress}"
  ]
  words: screen reader
  set: {"mark:$w": $e}
  ask: html paragraph "Do not touch" with "not" in bold
  check: "$('p').textContent === 'Do not touch' && $('strong').textContent === 'not'"
  sure: true
- id: linked-words
  on: [worded, checkbox, quote, landmark]
  phrases: [
    "[<word_or_words>] {w:cited_words} [should] (=links|=link|=linking|=linked|=pointing|[be|as|=being] link [that]) [go|point] to {h:href}",
    "<word_or_words> {w:wording} (=links|=linking|=linked|[be|as] link) to {h:href}"
  ]
  set: {"mark:$w": "a href ${h|address}"}
  ask: html paragraph "Read the terms now" where "terms" links to /terms
  check: "$('p a').textContent === 'terms'"
  sure: true
- id: foreign-words
  on: [worded]
  phrases: ["[<word_or_words>] {w:cited_words} [<gets>] {l:language}"]
  words: pronounce
  set: {"mark:$w": span lang $l}
  ask: html paragraph "Say bonjour" with bonjour marked as French
  check: "$('span').lang === 'fr'"
- id: expanded-words
  on: [worded]
  phrases: ["{w:cited_words} [<gets>] (abbreviation|abbr|acronym) [for|of|meaning|that (show|mean)] {t:marked}"]
  set: {"mark:$w": abbr title $t}
  ask: html paragraph "Ask the GP" with GP as an abbreviation for "general practitioner"
  check: "$('abbr').title === 'general practitioner'"
- id: marked-keys
  on: [worded]
  cues: [
    "(kbd|keyboard (tag|element|input|key|markup)|(tag|element|markup) for [keyboard] (key|shortcut)) & ?key",
    "[<how_many>] =keys & (kbd|keyboard input|(tag|element|markup) [mean] for keyboard [input])"
  ]
  words: key each own right hint
  set: {"mark:*keys": kbd}
  ask: html for "Press Ctrl+S to save" with the keys as keyboard input
  check: "$$('kbd').map(k => k.textContent).join() === 'Ctrl,S'"
  sure: true
- id: marked-figures
  on: [worded]
  phrases: ["[number|digit] [<gets>] subscript", chemical formula]
  set: {"mark:*figures": sub}
  ask: html for C6H12O6 with subscripts
  check: "$$('sub').length === 3"
- {id: marked-powers, on: [worded], phrases: ["[number|digit|power] [<gets>] superscript"], set: {"mark:*figures": sup}, ask: html for x2 with a superscript, check: "$('sup').textContent === '2'"}
- id: footnote-text
  on: [footnote]
  phrases: ["note [<says>|<is>|,] {t:quoted}"]
  set: {note: $t}
  ask: html footnote after "Owls see" with the note "At night"
  check: "$('li').textContent.includes('At night')"
- {id: shorthand, on: [abbreviation], phrases: ["{t:shorthand}"], set: {text: $t}, ask: 'abbr element for GP with the title "doctor"', check: "$('abbr').textContent === 'GP'"}
- id: dialled-number
  on: [worded]
  phrases: ["[phone] number [<gets>] (tap to call|click to call|tel|phone|clickable|tappable) link", "[phone] number [should] be (tappable|clickable|link)"]
  set: {"mark:*phone": "a href tel:"}
  ask: html paragraph "Call 0113 496 0000" where the number is a tap-to-call link
  check: "$('a').href === 'tel:01134960000'"
  sure: true
