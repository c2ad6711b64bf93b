- id: heading
  kinds: [flow, vague, worded]
  phrases: [
    "[{level:level}] (heading|headline)", "{level:level_tag} [heading|header|title]", "(heading|header) level {n:level_number}",
    "level {n:level_number} (heading|header)", "(main|page) title", "[site|business|shop] [=name] [,] {text:caps} [,] as {level:level} (heading|title)"
  ]
  words: title
  set: {level: "${level or n}"}
  holds: [link, phrase]
  beside: [paragraph, heading, list, image, button, rule]
  defaults: {level: "${in_card and 'h2' or in_section and 'h2' or in_article and 'h2' or in_aside and 'h2' or in_dialog and 'h2' or 'h1'}", text: "${heading or label or 'Heading'}"}
  html: <h1 tag="$level"><group if="text_given or has_nothing">$text</group><slot></slot></h1>
  ask: a main heading Chess Club with a paragraph under it saying we meet on Tuesdays
  check: "$('h1').textContent === 'Chess Club' && $('h1 + p').textContent === 'we meet on Tuesdays'"
- {id: subheading, like: heading, phrases: [subheading, sub heading, subtitle], defaults: {level: h2}, ask: html subheading saying Prices, check: "$('h2').textContent === 'Prices'"}
- id: paragraph
  kinds: [flow, vague, worded]
  phrases: [
    "price [of|:] {text:price}", "[short] (apology|intro|introduction|blurb|excerpt|teaser)", short description, "line {text:quoted}",
    "(paragraph|sentence|line) of text", paragraph, "p (tag|element)", =p, sentence, tagline
  ]
  words: any text
  holds: [link, phrase]
  beside: [paragraph]
  repeats: text
  defaults: {text: Text goes here.}
  html: <p><strong if="emphasis" tag="$emphasis">$text</strong><group if="text_given or has_nothing" unless="emphasis">$text</group><group if="text_given" unless="has_nothing"> </group><slot></slot></p>
  ask: html paragraph saying "Fish & <chips>"
  check: "$('p').textContent === 'Fish & <chips>'"
- id: strong
  kinds: [phrase, inline, flow, vague]
  phrases: ["(bold|strong|important) (text|word|tag|element)", "(make|put) [word|text] {text:marked} [in] bold", "bold {text:quoted}"]
  defaults: {text: Important}
  html: <strong>$text</strong>
  ask: make "Sale" bold in html
  check: css('strong', 'font-weight') === '700'
- id: emphasis
  kinds: [phrase, inline, flow, vague]
  phrases: ["(italic|emphasized|emphasis|em) (text|word|tag|element)", "(make|put) [word|text] {text:marked} [in] italic", "(emphasize|italicize) {text:quoted}"]
  defaults: {text: Emphasis}
  html: <em>$text</em>
  ask: html italic text saying "really"
  check: css('em', 'font-style') === 'italic'
- {id: underlined, kinds: [phrase, inline, flow, vague], phrases: ["underline (text|word)", "underline [word] {text:quoted}"], defaults: {text: Text}, html: <u>$text</u>, ask: 'underline "this" in html', check: "css('u', 'text-decoration-line') === 'underline'"}
- {id: struck, kinds: [phrase, inline, flow, vague], phrases: ["(strikethrough|strike through|crossed out|struck through) [text|word|price]", "(cross|strike) (out|through) {text:quoted}"], defaults: {text: Text}, html: <s>$text</s>, ask: 'html strikethrough text "£30"', check: "css('s', 'text-decoration-line') === 'line-through'"}
- id: mark
  kinds: [phrase, inline, flow, vague]
  phrases: ["(highlighted text|mark (tag|element))", "highlight =word {text:literal}", "highlight (=words|phrase) {text:wording}", "highlight {text:quoted}"]
  words: yellow highlight
  defaults: {text: Text}
  html: <mark>$text</mark>
  ask: highlight the word deadline in a paragraph, html
  check: "$('p mark').textContent === 'deadline'"
- {id: small, kinds: [phrase, inline, flow], phrases: ["(small|fine) print", "small (tag|element)"], defaults: {text: Text}, html: <small>$text</small>, ask: 'html small print saying "Terms apply"', check: "$('small').textContent === 'Terms apply'"}
- {id: span, kinds: [phrase, inline, flow, vague], phrases: [span], html: <span>$text</span>, ask: html span with class badge saying New, check: "$('span.badge').textContent === 'New'"}
- {id: subscript, kinds: [flow, sample], phrases: ["subscript [text]"], html: <p>H<sub>2</sub>O</p>, ask: how do I write a subscript in html, check: "css('sub', 'vertical-align') === 'sub'"}
- {id: superscript, kinds: [flow, sample], phrases: ["superscript [text]"], html: <p>x<sup>2</sup></p>, ask: how do I write a superscript in html, check: "css('sup', 'vertical-align') === 'super'"}
- id: abbreviation
  kinds: [phrase, inline, flow]
  phrases: ["(abbreviation|abbr|acronym) [tag|element]", "(abbreviation|abbr|acronym) [tag|element] {text:shorthand} for {title:wording}"]
  cues: ["{text:shorthand} & (hover|tooltip|mouse over) & {title:quoted}"]
  words: hover show full name form meaning expand
  defaults: {text: HTML, title: HyperText Markup Language}
  needs: [text, title]
  html: <abbr title="$title">$text</abbr>
  ask: abbreviation tag so hovering on RSVP shows Please reply
  check: "$('abbr').title === 'Please reply' && $('abbr').textContent === 'RSVP'"
- id: keys
  kinds: [phrase, inline, flow]
  phrases: [
    "[keyboard] shortcut [like|such as] {k:keys}", "{k:keys} as (keyboard (key|shortcut|input)|key|kbd)",
    "(keyboard shortcut|kbd [tag|element]|key combination|keyboard key) [for|:] {k:keys}"
  ]
  cues: ["{k:keys} & (kbd|keyboard [key|shortcut|input]|=keys)"]
  set: {combination: "${k|keys}"}
  html: <group each="combination"><kbd>$item</kbd><group unless="last"> + </group></group>
  ask: show Ctrl + S as keyboard keys in html
  check: "$$('kbd').map(k => k.textContent).join() === 'Ctrl,S'"
- id: quote
  kinds: [flow, vague]
  phrases: [blockquote, "[block|pull] (quote|quotation)", testimonial]
  words: quote quotation credit attribute attribution cite citation source say
  defaults: {text: Quotation}
  html: |
    <blockquote main unless="author"><p>$text</p></blockquote>
    <figure if="author"><blockquote main><p>$text</p></blockquote><figcaption>— <cite>$author</cite></figcaption></figure>
  ask: html quote from Aunt May saying "Measure twice"
  check: "$('blockquote').textContent.trim() === 'Measure twice' && $('cite').textContent === 'Aunt May'"
  owns: [citation, figure]
- id: inline-quote
  kinds: [phrase, inline, flow]
  phrases: ["quote {text:quoted} inline [(in|within) sentence]", "(inline|short) [inline] (quote|quotation)", "q (tag|element)"]
  cues: ["quote & browser & (quote|quotation) mark"]
  words: browser quotation quote mark add automatically sentence
  defaults: {text: Quotation}
  html: <q>$text</q>
  ask: inline quote "Less is more"
  check: "$('q').textContent === 'Less is more'"
- id: code-block
  kinds: [flow]
  phrases: [
    "code snippet [,] {c:call} [,] in block", "code (block|sample|listing)", "(preformatted|pre formatted) (text|block)", "pre (tag|element|block)",
    "[appear|show [up]|display] [this] [on page] as (literal|plain|raw|visible|source) (code|text)",
    "(show|display) (this|following) [html|code|snippet|markup] [on page] (literally|as (code|text|is))",
    "escape (this|following) [html|code|snippet|markup]", "code (sample|snippet) {c:call} in [pre] block", "code block {text:quoted}"
  ]
  cues: [
    "(space|whitespace|indentation|ascii [art]) & (collapse|preserve|keep|intact) & ?not",
    "(keep|preserve) & (spacing|space|whitespace|alignment|indentation) & ?line break"
  ]
  words: space spacing whitespace indentation line break keep preserve monospace render tab art
  set: {text: $c_typed}
  defaults: {pasted: "${text or 'code goes here'}"}
  html: <pre><code>$pasted</code></pre>
  ask: html code block showing `a < b`
  check: "$('pre code').textContent === 'a < b'"
- id: inline-code
  kinds: [phrase, inline, flow]
  phrases: [inline code, "code (tag|element)", "{text:literal} as inline code", "(command|function|variable|file name) {text:literal} as [inline] code"]
  defaults: {text: code}
  html: <code>$text</code>
  ask: html inline code `npm test`
  check: "$('code').textContent === 'npm test'"
- id: time
  kinds: [phrase, inline, flow]
  phrases: [
    "(published|publish|publication|posted) [date] [of|on] {day:day}", "time (element|tag)", "machine readable (date|time) [and time]", "=dated {day:day}"
  ]
  cues: [
    "{stamp:quoted} & (machine readable [date] [and time]|machine can read|time (element|tag))",
    "{day:day} & (machine readable [date] [and time]|machine can read)",
    "{stamp:quoted} & (computer|search engine|software) [can] (read|parse|understand)",
    "{stamp:quoted} & (read|parse) (date|time) & (machine|computer|software|search engine|calendar) [can]",
    "[date] {day:day} & (show|display|write) as {stamp:quoted}", "{clock:clock} on {day:day} & (machine readable|machine can read|time (element|tag))"
  ]
  words: date time format form way read
  defaults: {day: "2025-01-31", both: "${day_given and day|date}T${clock|clock}", shown: $day_given at $clock, text: "${stamp or shown or clock or day}", said: "${stamp or text_given}", written: $said $year}
  html: <time datetime="${datetime or both or day_given|date or clock|clock or written|moment or said|moment or day|date}">$text</time>
  ask: time element for 9 June 2025 at 7pm
  check: "$('time').dateTime === '2025-06-09T19:00'"
- id: address
  kinds: [flow, itemised]
  phrases: ["address (element|tag|block|markup)", "postal address [markup]", "contact (address|detail|info|information) (block|markup)"]
  cues: ["[postal] address && (semantic|mark up|markup)", "address & (with line break|on separate line)"]
  words: line separate contact postal break
  holds: [link]
  defaults: {items: [Street, Town]}
  html: <address><group each="items" if="items_given or has_nothing">$item<br unless="last and has_nothing"></group><slot></slot></address>
  ask: postal address markup for 14 Mill Lane, Leeds, with line breaks
  check: "$('address').innerText === '14 Mill Lane\\nLeeds'"
  owns: [line-break]
- {id: rule, kinds: [flow], phrases: ["horizontal (rule|line|divider|separator)", hr, "(divider|separator) [line]", thematic break], html: <hr>, ask: html horizontal line, check: "box('hr').width > 0"}
- {id: line-break, kinds: [flow, sample, vague], phrases: [line break, br], html: <p>First line<br>Second line</p>, ask: how do I add a line break in html, check: "$('p').innerText.includes('\\n')"}
- id: noscript
  kinds: [flow]
  phrases: ["noscript [message|notice|warning]"]
  cues: [
    "(javascript|js|script) [be] (turn off|switch off|off|=disabled) & ?(message|notice|warning)",
    "(message|notice|warning) & (turn off|switch off|=disabled|without) & ?only", "(message|notice|warning) & it [be] (turn off|switch off|=disabled)",
    "[only] (show|appear) [up] [only] (when|if) (javascript|js|script) [be] (turn off|switch off|off|=disabled) & ?(message|notice|warning)"
  ]
  words: only people visitor who browser show message when if appear
  defaults: {text: This page needs JavaScript.}
  html: <noscript><p>$text</p></noscript>
  ask: message for visitors who have javascript turned off
  check: "$('noscript').textContent.includes('JavaScript')"
- id: copyright
  kinds: [flow, paragraph]
  phrases: ["copyright [symbol|sign] [notice|line|text] [,|for|:] [{year:number}] [,|and|for] [{owner:marked}]", "© [{year:number}] [{owner:marked}]", "copyright [symbol|sign] [notice|line|text] [for] {owner:marked} [,] {year:number}"]
  defaults: {y: " $year", o: " $owner"}
  html: <p>©${y or ''}${o or ''}</p>
  ask: footer with a copyright symbol, 2025 and Northside Gym
  check: "$('footer').textContent.trim() === '© 2025 Northside Gym'"
- id: price-change
  kinds: [flow]
  phrases: [
    "(was|from) {old:price} [cross out] [,] (now|to) {new:price}",
    "{old:price} <struck> [,] [and|follow by|then|next to|with] [new price] [of] {new:price} [<put_in>]"
  ]
  words: old new price change sale edit next beside after one strike out cross
  html: <p><del>$old</del> <ins>$new</ins></p>
  ask: show old price £30 deleted and new price £22 inserted, html
  check: "$('del').textContent === '£30' && $('ins').textContent === '£22'"
- id: ruby
  kinds: [phrase, inline, flow]
  phrases: [
    "[show] {text:literal} with {reading:literal} [in small letter] above it",
    "(ruby|furigana) [annotation|text|markup] [for] {text:literal} (with|read) [reading] {reading:literal}",
    "[word] {text:literal} with [its] (reading|pronunciation|furigana|pinyin) {reading:literal} [in small (letter|text)] [above|over] [it]"
  ]
  html: <ruby>$text<rp>(</rp><rt>$reading</rt><rp>)</rp></ruby>
  ask: html furigana for "猫" with reading "ねこ"
  check: "$('rt').textContent === 'ねこ'"
- id: foreign-phrase
  kinds: [phrase, inline, flow]
  cues: ["[phrase|word] {text:quoted} && [as|be|in] {lang:language} [phrase|word] && ?english (sentence|paragraph|text|page)"]
  words: phrase word pronounce read say mark right english sentence
  html: <span lang="$lang">$text</span>
  ask: html to mark up the phrase "c'est la vie" as French
  check: "$('span').lang === 'fr'"
- id: verse
  kinds: [flow, itemised]
  phrases: ["(poem|haiku|verse|stanza|lyric) [with|of] [<how_many>] [line]"]
  words: line one paragraph own stay
  needs: [items]
  html: <p><group each="items">$item<br unless="last"></group></p>
  ask: 'html poem: "old pond", "a frog jumps"'
  check: "$$('p br').length === 1"
  owns: [paragraph, line-break]
- id: byline
  kinds: [flow, paragraph]
  phrases: ["(author|byline|written by) [name] {text:marked}"]
  html: <p>By $text</p>
  ask: html article with the heading "Ferns" and the byline Ann Lee
  check: "$('article p').textContent === 'By Ann Lee'"
- id: footnote
  kinds: [flow]
  phrases: ["footnote [link|marker|reference]"]
  words: superscript raised little number marker note bottom jump link back return further down below sentence after follow end page 1
  defaults: {text: A claim, note: The note.}
  html: |
    <p>$text<sup><a id="ref-1" href="#note-1">1</a></sup></p>
    <ol><li id="note-1">$note <a href="#ref-1" aria-label="Back to the text">↩</a></li></ol>
  ask: html footnote after "Owls see well"
  check: "$($('sup a').hash).tagName === 'LI'"
  owns: [link, superscript, paragraph]
- id: unbroken
  kinds: [flow]
  phrases: ["non breaking space (in|for) {text:quoted}"]
  cues: ["{text:quoted} & (split|break|wrap) [across|over|onto] [two] [line] & <unwanted>", "{text:quoted} & (on (one|same) line|together)"]
  words: keep stay ever space
  html: <span>${text|unbroken}</span>
  ask: html to keep "5 km" on one line
  check: "$('span').textContent.charCodeAt(1) === 160"
- id: sentence
  like: paragraph
  kinds: [implied]
  phrases: ["{text:quoted}", "(write|show|display|put) {text:caps}", "{text:identifier}"]
  needs: [marks]
  ask: html for "Never feed the ducks" with Never in bold
  check: "$('p strong').textContent === 'Never'"
- id: comment
  kinds: [flow, head]
  phrases: [html comment, comment in html]
  defaults: {text: Note}
  html: <comment>$text</comment>
  ask: html comment saying Check this
  check: document.childNodes[1].data.includes('Check this')
- id: citation
  kinds: [phrase, inline, flow]
  phrases: ["cite (tag|element)", "(book|film|movie|album) title {text:caps}"]
  words: title book film work
  needs: [text]
  html: <cite>$text</cite>
  ask: html for the book title Emma
  check: "$('cite').textContent === 'Emma'"
- {id: isolated, kinds: [phrase, inline, flow], phrases: [bdi], needs: [text], html: <bdi>$text</bdi>, ask: 'bdi element saying "Ali"', check: "$('bdi').textContent === 'Ali'"}
- id: subtitled
  kinds: [flow]
  cues: [
    "{heading:quoted} [,] with (subtitle|subheading|tagline) {text:quoted} & (group [with it|together]|hgroup) & ?heading",
    "hgroup & {heading:quoted} [,] [and|with] [subtitle|subheading|tagline] {text:quoted}"
  ]
  words: heading title
  html: <hgroup><h1>$heading</h1><p>$text</p></hgroup>
  ask: html hgroup with "Tea" and the subtitle "Hot"
  check: "$('hgroup p').textContent === 'Hot'"
- id: defined-term
  kinds: [phrase, inline, flow]
  cues: ["[word|term] {text:quoted} & (=defines|=defined|=defining|dfn)"]
  words: point where sentence first term
  html: <dfn>$text</dfn>
  ask: html for the term "quire" where it is defined
  check: "$('dfn').textContent === 'quire'"
- id: sample-output
  kinds: [phrase, inline, flow]
  phrases: ["[message] {text:quoted} as (program|sample|terminal) output", "samp (tag|element)"]
  needs: [text]
  html: <samp>$text</samp>
  ask: html for "No paper" as program output
  check: "$('samp').textContent === 'No paper'"
- id: symbols
  kinds: [phrase, inline, flow]
  cues: ["{s:symbol}+ && (entity|character (code|reference))"]
  words: symbol sign character card suit show four
  set: {signs: $s}
  html: <span><group each="signs"><entity>$item</entity><group unless="last"> </group></group></span>
  ask: html entities for spades and hearts
  check: "$('span').textContent === '♠ ♥'"
  sure: true
- id: duration
  kinds: [phrase, inline, flow]
  phrases: [
    "[duration [of]] {d:lapse} [in|use|with|as] (time (element|tag)|machine readable)", "time (element|tag) (for|of|with) [duration [of]] {d:lapse}"
  ]
  words: duration
  set: {length: $d_typed}
  html: <time datetime="${length|duration}">$length</time>
  ask: html duration of 2 hours 30 minutes in a time element
  check: "$('time').dateTime === 'PT2H30M'"
  sure: true
- id: data
  kinds: [phrase, inline, flow, worded]
  cues: ["data (element|tag) & (show|display|say|for) {text:wording} & value [<is>] {value:literal}"]
  needs: [text, value]
  html: <data value="$value">$text</data>
  ask: html data element showing Gold Sword with value 1042
  check: "$('data').value === '1042'"
- id: expanded-initials
  like: paragraph
  cues: ["{text:quoted} & [hover [over|on]] (abbreviation|acronym) [in it] (show|say|reveal|give) {t:wording} & ?[on] hover"]
  set: {"mark:*initials": abbr title $t}
  ask: Mark up "See your GP today" in HTML so that hovering the abbreviation shows Doctor
  check: "$('abbr').textContent === 'GP' && $('abbr').title === 'Doctor'"
  sure: true
