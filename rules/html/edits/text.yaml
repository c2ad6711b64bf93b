- id: text
  gives: text
  cases:
    - {on: "self::input[among(@type, 'submit reset button')]", do: [{set: {value: "{{ $v }}"}}]}
    - {on: "count(.//text()[normalize-space()]) = 1 and text()[normalize-space()] and not(self::script or self::style)", do: [{text: "{{ $v }}"}]}
    - {on: "among(name(), 'p button a h1 h2 h3 span td li') and not(node())", do: [{text: "{{ $v }}"}]}
  ask: the button should say "Fish & chips"
  before: <button><img src="a.png" alt=""> Go</button>
  after: <button><img src="a.png" alt=""> Fish &amp; chips</button>
- {id: retext, phrases: ["(change|rename|update|set|relabel|reword) ... to {v:caps}", "(change|rename|update|set) ... to (say|read) {v:wording}", "(replace|swap) ... with {v:quoted}", "(should|must) be {v:quoted}"], set: {text: $v}, ask: change the heading to Our menu, before: <h1>Menu</h1><p>Soup</p>, after: <h1>Our menu</h1><p>Soup</p>}
- id: substitute
  phrases: ["(replace|change|swap) [word|text|year|=every|=all] [instance of|occurrence of|mention of] {old:old_words} (with|to|for) {new:marked}", "(replace|change|swap|update) [word|text|year] [from] {old:number} (with|to|for) {new:number}", "(replace|change|swap|update) [from] {old:figure} (with|to|for) {new:figure}"]
  every: true
  cases: [{on: "text()[contains(., $old)] and not(self::script or self::style)", do: [{substitute: ['(?<!\w){{ $old }}(?!\w)', "{{ $new }}"]}]}]
  ask: change 2024 to 2025
  before: <p>© 2024 Gym</p>
  after: <p>© 2025 Gym</p>
- id: emphasise
  phrases: [
    "[word|phrase] {t:quoted} in {e:emphasis}", "(make|put|mark|wrap) [word|text|phrase] {t:cell} [in|as] {e:emphasis} [tag]",
    "{e:emphasis} (word|phrase) {t:cell}", "{e:emphasis} {t:quoted}", "[word] {t:quoted} [should] be [in] {e:emphasis}",
    "(mark|wrap) [word|text|phrase] {t:cell} (as|in|with) {e:emphasis} [tag|text]"
  ]
  cases: [{on: "text()[contains(., $t)]", do: [{substitute: ['(?<!\w){{ $t }}(?!\w)', "<{{ $e }}>{content}</{{ $e }}>"]}]}]
  ask: make the word free bold
  before: <p>Entry is free today</p>
  after: <p>Entry is <strong>free</strong> today</p>
- id: emphasise-all
  phrases: ["[in] {e:emphasis}"]
  cases: [{on: "not(*) and normalize-space() and among(name(), 'p span li td a label')", do: [{substitute: ['\S(?:.*\S)?', "<{{ $e }}>{content}</{{ $e }}>"]}]}]
  ask: make the last item bold
  before: <ul><li>A</li><li>B c</li></ul>
  after: <ul><li>A</li><li><strong>B c</strong></li></ul>
- id: link-words
  phrases: ["(make|turn) [word|text|phrase] {t:cell} [into] link [<goes>] {h:href}", "link [word|text|phrase] {t:cell} to {h:href}"]
  cases: [{on: "text()[contains(., $t)] and not(ancestor-or-self::a)", do: [{substitute: ['(?<!\w){{ $t }}(?!\w)', '<a href="{{ $h }}">{content}</a>']}]}]
  ask: turn "our terms" into a link to /terms
  before: <p>Read our terms first</p>
  after: <p>Read <a href="/terms">our terms</a> first</p>
- id: link-element
  phrases: [
    "[into] (link|clickable [link]) [,] [and] [<goes>] {h:href}", "link ... to {h:href}",
    "[into] link to [full size|large|big|original] (version|image|one) [,|:] {h:href}"
  ]
  cases: [
    {on: "self::a", do: [{set: {href: "{{ $h }}"}}]}, {on: "self::img and not(ancestor::a)", do: [{wrap: '<a href="{{ $h }}">{content}</a>'}]},
    {on: "not(*) and normalize-space() and not(ancestor-or-self::a or ancestor::head or among(name(), 'button title option'))", do: [{substitute: ['\S(?:.*\S)?', '<a href="{{ $h }}">{content}</a>']}]}
  ]
  ask: make the logo link to /
  before: <img src="logo.png" alt="Home">
  after: <a href="/"><img src="logo.png" alt="Home"></a>
- id: link-mail
  phrases: ["email [address] [[should|to] be|into] (clickable [link]|[mailto] link)"]
  every: true
  cases: [{on: "text()[contains(., '@')] and not(ancestor-or-self::a)", do: [&mail {substitute: ['[\w.+-]+@[\w-]+(?:\.[\w-]+)+', '<a href="mailto:{content}">{content}</a>']}]}]
  ask: make the email address clickable
  before: <p>Mail hi@example.com</p>
  after: <p>Mail <a href="mailto:hi@example.com">hi@example.com</a></p>
- id: link-phone
  phrases: ["(phone|telephone) [number] [[should|to] be|into] (clickable [link]|tappable|[tel|(tap|click) to call] link|(tap|click) to call)"]
  every: true
  cases: [{on: "text()[matches(., '\\d[\\d ()-]{6,}\\d')] and not(ancestor-or-self::a)", do: [&phone {substitute: ['[+(]?\d[\d ()-]{6,}\d', '<a href="tel:{{ replace($found, "[^\d+]", "") }}">{content}</a>']}]}]
  ask: make the phone number tappable
  before: <p>Ring 020 7946 0000</p>
  after: <p>Ring <a href="tel:02079460000">020 7946 0000</a></p>
- id: link-contacts
  phrases: ["(email [address] and phone [number]|phone [number] and email [address]) [[should|to] be|into] (clickable [link]|link)"]
  every: true
  cases: [{on: "text()[matches(., '@|\\d[\\d ()-]{6,}\\d')] and not(ancestor-or-self::a)", do: [*mail, *phone]}]
  ask: I want the email and the phone number to be clickable
  before: <p>a@example.com, +12025550142</p>
  after: <p><a href="mailto:a@example.com">a@example.com</a>, <a href="tel:+12025550142">+12025550142</a></p>
- id: caption
  gives: caption
  cases:
    - {on: "self::table[caption] or self::figure[figcaption]", do: [{at: caption | figcaption, text: "{{ $v }}"}]}
    - {on: "self::table", do: [{insert: {prepend: "<caption>{{ $v }}</caption>"}}]}
    - {on: "self::img[parent::figure[not(figcaption)]]", do: [{insert: {after: "<figcaption>{{ $v }}</figcaption>"}}]}
    - {on: "self::img[not(ancestor::figure)]", do: [{wrap: "<figure>\n{content}\n  <figcaption>{{ $v }}</figcaption>\n</figure>"}]}
  ask: add the caption "Dawn"
  before: <img src="a.png" alt="Sea">
  after: |
    <figure>
      <img src="a.png" alt="Sea">
      <figcaption>Dawn</figcaption>
    </figure>
- id: figure
  phrases: ["(wrap|put) ... in figure [tag|element] [,] (with|and) [add|give it] (caption|figcaption) [<says>|<is>] {v:wording}"]
  cues: ["(caption|figcaption) [<says>|<is>] {v:wording} & figure [tag|element] & ?figcaption"]
  words: wrap
  set: {caption: $v}
  ask: wrap the image in a figure with the caption Dawn
  before: <div><img src="a.png" alt="Sea"></div>
  after: <div><figure><img src="a.png" alt="Sea"><figcaption>Dawn</figcaption></figure></div>
  sure: true
- {id: unbold, phrases: ["<remove> bold [formatting]", unbold], every: true, cases: [{on: "self::b or self::strong", do: [{unwrap: true}]}], ask: remove the bold, before: <p>See <b>this</b>.</p>, after: <p>See this.</p>}
- id: append-text
  phrases: ["(add|append) {t:aside_text} (to|after|at end of) [end of] (text|label|wording|name)", "(add|append|put) {t:aside_text} (after|next to) (it|that)"]
  cases: [{on: "not(*) and normalize-space()", do: [{text: "{{ normalize-space() }} {{ normalize-space($t) }}"}]}]
  ask: add "(new)" to its text
  before: <p>Tea</p>
  after: <p>Tea (new)</p>
- {id: abbreviate, phrases: ["(wrap|mark [up]|put) {t:marked} (in|as|with) (abbr|abbreviation) [tag|element] (with title|for|stand for|mean) {v:marked}"], cases: [{on: "text()[contains(., $t)]", do: [{substitute: ['(?<!\w){{ $t }}(?!\w)', '<abbr title="{{ $v }}">{content}</abbr>']}]}], ask: mark UN as an abbreviation for United Nations, before: <p>The UN met.</p>, after: <p>The <abbr title="United Nations">UN</abbr> met.</p>}
- id: mark-date
  phrases: ["(wrap|put|mark [up]) date (in|with|as) time (element|tag)", "make date machine readable"]
  every: true
  whole: true
  cases: [{on: "text()[written-date(.)] and not(self::time)", do: [{substitute: ['\d{1,2} [A-Z][a-z]+ \d{4}|[A-Z][a-z]+ \d{1,2}, \d{4}', '<time datetime="{{ written-date($found) }}">{content}</time>']}]}]
  ask: make the date machine readable
  before: <p>On 3 May 2026.</p>
  after: <p>On <time datetime="2026-05-03">3 May 2026</time>.</p>
- {id: name-both, phrases: ["(name|label|call) first [one] {a:marked} [,] and second [one] {b:marked}", "give them (accessible name|aria label) [\\(|:|,] {a:marked} and {b:marked} [\\)]"], whole: true, cases: [{on: "among(name(), 'nav button aside') and count(//*[name() = name($this)]) = 2 and not(preceding::*[name() = name($this)])", do: [{set: {aria-label: "{{ $a }}"}}, {at: "following::*[name() = name($this)]", set: {aria-label: "{{ $b }}"}}]}], ask: label the first Main and the second Legal, before: <nav></nav><nav></nav>, after: <nav aria-label="Main"></nav><nav aria-label="Legal"></nav>}
- id: hide-icons
  every: true
  whole: true
  cues: ["(icon|svg|emoji) & (hide|hidden|ignore|skip|decorative) && ?<reader>"]
  cases: [{on: "self::svg or self::i[not(node())]", do: [{set: {aria-hidden: "true"}}]}]
  ask: hide the icon from screen readers
  before: <b><i></i></b>
  after: <b><i aria-hidden="true"></i></b>
- id: link-urls
  every: true
  whole: true
  cues: ["(url|web address) & (clickable|into [real] link)"]
  cases: [{on: "text()[contains(., 'http')] and not(ancestor-or-self::a)", do: [{substitute: ['https?://[^\s<]*[^\s<.,;:!?)]', '<a href="{content}">{content}</a>']}]}]
  ask: make the url clickable
  before: <p>See https://example.com.</p>
  after: <p>See <a href="https://example.com">https://example.com</a>.</p>
- id: new-price
  whole: true
  cues: ["(cross out|strike (out|through)|strikethrough) [old] [price] [of] {old:price} && (put|add|show|write) [new price] [of] {new:price} [after it|next to it|beside it]"]
  words: old new price
  cases: [{on: "text()[contains(., $old)]", do: [{substitute: ['{{ $old }}(?!\d)', "<del>{content}</del> <ins>{{ $new }}</ins>"]}]}]
  ask: cross out $20 and put $12 after it
  before: "<p>LP: $20</p>"
  after: "<p>LP: <del>$20</del> <ins>$12</ins></p>"
  sure: true
- id: break-lines
  whole: true
  cues: ["(each|every) line & on (own|separate|new) line", "(keep|preserve|show) line break"]
  words: verse poem address lyric
  cases: [{on: "among(name(), 'p address blockquote') and not(*) and count(items(string())) > 1 and count(//p) < 2", do: [{substitute: ['(?<=[^\s>])(?=[ \t]*\n\s*\S)', <br>]}]}]
  ask: each line should be on its own line
  before: |-
    <p>A
    B</p>
  after: |-
    <p>A<br>
    B</p>
  sure: true
- id: figure-within
  whole: true
  phrases: ["(put|make|mark) {n:number} (in|of) {t:literal} [in|as|into] {e:emphasis}"]
  cases: [{on: "text()[contains(., $t)] and contains($t, $n)", do: [{substitute: ["(?<={{ substring-before($t, $n) }}){{ $n }}(?={{ substring-after($t, $n) }})", "<{{ $e }}>{content}</{{ $e }}>"]}]}]
  ask: put the 2 in H2O in subscript
  before: <p>Drink 2 cups of H2O</p>
  after: <p>Drink 2 cups of H<sub>2</sub>O</p>
  sure: true
- id: emphasise-two
  phrases: ["(make|put|mark|wrap) [=words] {t:cell} and {u:cell} [up] [in|as] {e:emphasis} [tag]"]
  cases: [{on: "text()[contains(., $t)] and text()[contains(., $u)]", do: [{substitute: ['(?<!\w)(?:{{ $t }}|{{ $u }})(?!\w)', "<{{ $e }}>{content}</{{ $e }}>"]}]}]
  ask: mark Ctrl and S as keyboard keys
  before: <p>Press Ctrl + S</p>
  after: <p>Press <kbd>Ctrl</kbd> + <kbd>S</kbd></p>
- id: break-after
  whole: true
  phrases: ["(<add>|put) (line break|br) [tag] after [word] {t:break_point}"]
  cases: [{on: "text()[contains(., $t)] and count(//text()[contains(., $t)]) = 1 and not(contains(substring-after(., $t), $t))", do: [{substitute: ["{{ $t }}[,.;:!?]?", "{content}<br>"]}]}]
  ask: put a line break after the comma
  before: <p>Dear Sam, thanks</p>
  after: <p>Dear Sam,<br> thanks</p>
  sure: true
- id: expand-on-hover
  whole: true
  phrases: ["(show|explain|give) {t:shorthand} (on hover|tooltip) (:|say|as) {v:wording}", "hover [over] {t:shorthand} [should] (show|say) {v:wording}"]
  cases: [{on: "text()[contains(., $t)] and normalize-space() != $t", do: [{substitute: ['(?<!\w){{ $t }}(?!\w)', '<abbr title="{{ $v }}">{content}</abbr>']}]}]
  ask: hovering over BPM should show beats per minute
  before: <p>Set the BPM</p>
  after: <p>Set the <abbr title="beats per minute">BPM</abbr></p>
- id: no-longer-true
  phrases: ["[as] no longer (accurate|correct|valid|relevant)", "[as] (outdated|out of date)"]
  cases: [{on: "normalize-space() and not(*) and not(self::s)", do: [{substitute: ['\S(?:.*\S)?', "<s>{content}</s>"]}]}]
  ask: mark it as no longer accurate
  before: <p>$20</p>
  after: <p><s>$20</s></p>
