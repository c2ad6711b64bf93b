- id: remove
  aimed: true
  phrases: [<remove>, lose, "take ... (out|away|off)"]
  cases: [
    {on: "among(name(), 'input select textarea') and parent::label", do: [{at: "..", remove: true}]},
    {on: "among(name(), 'input select textarea') and (parent::div or parent::p) and not(../*[not(self::label)][count(. | $this) = 2]) and ../../self::*[name() != 'document']", do: [{at: "..", remove: true}]},
    {on: "among(name(), 'input select textarea')", do: [{at: ". | //label[@for = $this/@id]", remove: true}]},
    {on: "self::a and parent::li[count(*) = 1][normalize-space() = normalize-space($this)]", do: [{at: "..", remove: true}]},
    {on: "self::a and ../text()[matches(., '\\w')] or among(name(), 'b i strong em u font')", do: [{unwrap: true}]},
    {on: "count(/document/*) > 1 or parent::*[name() != 'document']", do: [{remove: true}]}
  ]
  ask: remove the phone field
  before: <form><label for="p">Phone</label><input id="p"><input name="a"></form>
  after: <form><input name="a"></form>
- id: unwrap
  phrases: [unwrap, "<remove> ... [,] (but|and|while) keep [its] (content|child|text|what be inside [it]|everything inside [it])", "<remove> ... [,] keep (content|child|text)", unlink]
  cases: [{on: node(), do: [{unwrap: true}]}]
  ask: remove the div but keep its contents
  before: |
    <div>
      <p>A</p>
    </div>
  after: <p>A</p>
- id: drop-wrapper
  phrases: ["<remove> [extra|outer|unnecessary|useless|redundant|pointless] (wrapper|wrapping|outer) [=div]"]
  cases: [{on: "self::div[*][not(ancestor::div)]", do: [{unwrap: true}]}]
  ask: remove the wrapper div
  before: <div><p>A</p></div>
  after: <p>A</p>
- id: retag
  phrases: ["{into:turned} {t:tag_name} [tag|element]", "(in|with) {t:tag_name} (tag|element)", "{into:turned} (ordinary|plain|normal|real|proper) {t:tag_name}"]
  cases: [
    {on: "self::marquee", do: [{tag: "{{ $t }}", set: {behavior: null, direction: null, scrollamount: null}}]},
    {on: "name() != $t and among(name(), 'h1 h2 h3 h4 h5 h6 p div span section article aside nav header footer main b i strong em u font') and not($t = 'p' and br)", do: [{tag: "{{ $t }}"}]}
  ]
  ask: change the h1 to an h2
  before: <h1 class="a">A</h1><p>B</p>
  after: <h2 class="a">A</h2><p>B</p>
- {id: retag-instead, phrases: ["[use] {t:tag_name} [tag|element] (instead of|rather than|not)"], cases: [{on: "name() != $t and among(name(), 'h1 h2 h3 h4 h5 h6 p div span section article b i')", do: [{tag: "{{ $t }}"}]}], ask: use a section instead of the div, before: <div><p>A</p></div>, after: <section><p>A</p></section>}
- {id: to-numbered, phrases: ["[{into:becomes}] (=numbered|=ordered) [list|one] [instead of bullet]", "{into:becomes} ol", "[use] =numbers instead of bullet", "=number"], cases: [{on: self::ul, do: [{tag: ol}]}], ask: numbered instead, before: <ul><li>A</li></ul>, after: <ol><li>A</li></ol>}
- {id: to-bullets, phrases: ["[{into:becomes}] (=bulleted|bullet point|=bullets|unordered|bullet list) [list|one] [instead of number]", "{into:becomes} ul"], cases: [{on: self::ol, do: [{tag: ul, set: {start: null, type: null, reversed: null}}]}], ask: make it a bulleted list, before: <ol start="2"><li>A</li></ol>, after: <ul><li>A</li></ul>}
- id: to-list
  phrases: [
    "(=bulleted|bullet|unordered|real|proper) list", "{into:becomes} [proper|real] [bullet|unordered] list", "(in|inside) (ul|[unordered] list)",
    "{into:becomes} [actual|real|proper] ul"
  ]
  words: line paragraph dash bullet typed
  cases: [
    {on: "self::p[not(preceding-sibling::p)][following-sibling::p][not(following-sibling::*[not(self::p)])]", do: [{at: ". | following-sibling::p", wrap: "<ul>\n{content}\n</ul>"}, {at: ". | following-sibling::p", tag: li, substitute: ['(?<=>)\s*[-*•] +', ""]}]},
    {on: "(self::p or self::div) and br and not(*[not(self::br)])", do: [{replace: "<ul>{% each items(text()) %}\n  <li>{{ replace(normalize-space(), '^[-*•] ', '') }}</li>{% end %}\n</ul>"}]},
    {on: "self::div[not(*)][not(preceding-sibling::*)][following-sibling::div][not(following-sibling::*[not(self::div)])][parent::div]", do: [{at: "..", tag: ul}, {at: "../div", tag: li}]}
  ]
  ask: turn these paragraphs into a list
  before: |
    <p>A</p>
    <p>B</p>
  after: |
    <ul>
      <li>A</li>
      <li>B</li>
    </ul>
- id: to-button
  phrases: ["{into:turned} [real|proper|actual|native] button [element|tag]"]
  cases: [
    {on: "self::input[among(@type, 'submit reset button')][@value][count(@*) = 2]", do: [{replace: '<button type="{{ @type }}">{{ @value }}</button>'}]},
    {on: "(self::div or self::span) and (@onclick or @role = 'button' or matches(@class, 'btn|button')) or self::a[not(@href) or @href = '#' or starts-with(@href, 'javascript:void')]", do: [{tag: button, set: {type: button, href: null, role: null, tabindex: null}}]},
    {on: "self::input[among(@type, 'submit reset button')][@value]", do: [{replace: "<button{{ @* }}>{{ @value }}</button>"}]}
  ]
  ask: turn it into a real button that won't submit the form it's in
  before: <div class="btn" onclick="deal()">Deal</div>
  after: <button class="btn" onclick="deal()" type="button">Deal</button>
- id: to-link
  phrases: ["{into:becomes} [real|proper|plain|normal] (link|anchor)"]
  cases: [{on: "matches(@onclick, '^(window\\.)?location(\\.href)? *= *.[^;]*.;?$')", do: [{tag: a, set: {href: "{{ replace(@onclick, '^[^=]*= *.|.;?$', '') }}", onclick: null, type: null}}]}]
  ask: turn the button into a link
  before: <button onclick="location.href='/shop'">Shop</button>
  after: <a href="/shop">Shop</a>
- id: semantic
  phrases: ["[use|<becomes>|more] [proper] semantic [html|html5|markup] [tag|element] [instead [of div]]", "(swap|replace|change|convert) div (for|with|to|into) (semantic [html|html5] [tag|element|equivalent]|{first:region} (,|and) {t:region}+)"]
  every: true
  cases:
    - {on: "self::div[matches(concat(@class, ' ', @id), '(^| )((site|page|main|top)-)?(header|footer|nav|navbar|navigation|menu|main|content|sidebar|aside|article|post|section)( |$)')]", do: [{tag: "{{ replace(replace(replace(replace(lower(replace(concat(@class, ' ', @id), '.*?(?:^| )(?:(?:site|page|main|top)-)?(header|footer|nav|navbar|navigation|menu|main|content|sidebar|aside|article|post|section)(?: .*|$)', '\\1')), 'nav.*|menu', 'nav'), 'content', 'main'), 'sidebar', 'aside'), 'post', 'article') }}"}]}
    - {on: "self::b", do: [{tag: strong}]}
    - {on: "self::i[normalize-space()]", do: [{tag: em}]}
  ask: use semantic tags
  before: <div class="header">A</div><div id="sidebar">B</div><div class="box">C</div>
  after: <header class="header">A</header><aside id="sidebar">B</aside><div class="box">C</div>
- {id: strong-em, phrases: ["(replace|swap|change|convert) <b_and_i> (with|for|to) semantic [tag|element|equivalent|one]", "(replace|swap|change|convert) <b_and_i> (with|for|to) <strong_and_em>", "use <strong_and_em> instead [of <b_and_i>]"], every: true, cases: [{on: self::b, do: [{tag: strong}]}, {on: "self::i[normalize-space()]", do: [{tag: em}]}], ask: replace b and i with strong and em, before: <p><b>A</b> <i>B</i></p>, after: <p><strong>A</strong> <em>B</em></p>}
- id: modernise
  every: true
  phrases: [
    "(replace|swap|convert|update) (deprecated|obsolete|old|outdated|presentational) [html] (tag|element|markup|attribute) (with|for|to) [inline] (css|style)",
    "(get rid of|replace|<remove>) (font (and|/) center|center (and|/) font|font|center) tag", "modernize [it|this]",
    "(<remove>|replace) (deprecated|obsolete|old|outdated) (tag|element|markup) [with (css|inline style|modern (one|equivalent))]"
  ]
  cues: ["(obsolete|deprecated|outdated|old fashioned|not allow|not valid) && (without them|replace|<remove>|same look|modern|update|instead) && ?(center (and|/) font|font (and|/) center|font|center) [tag] && ?without them"]
  words: validator say tag element css style inline same look equivalent modern
  cases: [
    {on: "self::center", do: [{tag: div, add: {style: "text-align: center"}}]},
    {on: "self::font[not(@size) or among(@size, '1 2 3 4 5 6 7')]", do: [{tag: span, set: {color: null, face: null, size: null}, add: {style: "{{ choose(@color, concat('color: ', @color, ';'), '') }}{{ choose(@face, concat('font-family: ', @face, ';'), '') }}{{ choose(@size, concat('font-size: ', normalize-space(substring('x-small   small     medium    large     x-large   xx-large  xxx-large ', @size * 10 - 9, 10))), '') }}"}}]},
    {on: "self::strike", do: [{tag: s}]}, {on: "self::tt", do: [{tag: code}]},
    {on: "@align and matches(name(), '^(p|div|h\\d|td|th)$')", do: [{set: {align: null}, add: {style: "text-align: {{ @align }}"}}]},
    {on: "@bgcolor", do: [{set: {bgcolor: null}, add: {style: "background-color: {{ @bgcolor }}"}}]}
  ]
  ask: modernise it
  before: <center><font color="navy" size="5">Fete</font></center>
  after: '<div style="text-align: center"><span style="color: navy; font-size: x-large">Fete</span></div>'
- id: styles-to-class
  whole: true
  cues: [
    "inline style && (move|extract|pull|put|convert|turn|replace) [them|these|it] [out] && [one|single|shared] [css] class && ?((=called|=named) {c:token}) && ?style (tag|block|element)",
    "inline style && (move|extract|pull|put|convert|turn|replace) [them|these|it] [out] && (class {c:class_name}|{c:class_name} [class]) && ?style (tag|block|element)"
  ]
  cases: [{on: "@style and not(preceding::*[@style] or ancestor::*[@style] or //*[@style != $this/@style] or contains(@style, '<') or //style)", do: [{at: "//*[@style]", set: {style: null}, add: {class: "{{ choose($c, replace($c, '^[.]', ''), 'styled') }}"}}, {at: "/document[not(//head)]/*[1]", insert: {before: "<style>\n  .{{ choose($c, replace($c, '^[.]', ''), 'styled') }} { {{ replace($this/@style, ';? *$', '') }}; }\n</style>"}}, {at: "//head", insert: {append: "<style>\n  .{{ choose($c, replace($c, '^[.]', ''), 'styled') }} { {{ replace($this/@style, ';? *$', '') }}; }\n</style>"}}]}]
  ask: move the inline styles into a class called note
  before: |
    <p style="color: red">A</p>
    <p style="color: red">B</p>
  after: |
    <style>
      .note { color: red; }
    </style>
    <p class="note">A</p>
    <p class="note">B</p>
  sure: true
- id: collapsible
  every: true
  whole: true
  phrases: [
    "[{into:becomes}] collapsable", "[{into:becomes}] (collapsible|expandable|details (and|/) summary|details element) [section]",
    "[be] (=collapsed|=folded) [by default]"
  ]
  cues: [
    "(=collapsed|=hidden|hide|=folded) & until [<person>] (click|open|tap) [on] [{t:quoted}]",
    "(show|appear|reveal|expand) & (when|once|after) [<person>] (click|open|tap) [on] [{t:quoted}]"
  ]
  words: question answer summary heading title click details expand stay visible
  cases: [
    {on: "$t and not(*) and normalize-space() = $t and following-sibling::*", do: [{at: ". | following-sibling::*", wrap: "<details>\n{content}\n</details>"}, {tag: summary}]},
    {on: "not($t) and among(name(), 'div section article') and *[1][matches(name(), '^h\\d$') or matches(., '[?]$')] and count(*) > 1 and count(*[matches(name(), '^h\\d$')]) < 2", do: [{tag: details}, {at: "*[1]", tag: summary}]},
    {on: "not($t) and matches(name(), '^h\\d$') and following-sibling::*[1][not(matches(name(), '^h\\d$'))] and (parent::document or count(../*[name() = name($this)]) > 1)", do: [{at: ". | following-sibling::*[not(matches(name(), '^h\\d$'))][count(preceding-sibling::*[matches(name(), '^h\\d$')][1] | $this) = 1]", wrap: "<details>\n{content}\n</details>"}, {tag: summary}]}
  ]
  ask: make it collapsible
  before: <div><h3>Q</h3><p>A</p></div>
  after: <details><summary>Q</summary><p>A</p></details>
- id: add-item
  phrases: [
    "<add> [new|another] [list] (item|step|bullet|entry|li) [for|<says>|called|:] {t:cell}", "<add> {t:cell} [as] [new] [list] (item|step|bullet)",
    "(add|append|insert) {t:subject}"
  ]
  cases: [{on: "(self::ul or self::ol) and not(li/a)", new: "<li>{{ $t }}</li>"}]
  ask: add eggs to the top of the list
  before: <ul><li>Milk</li></ul>
  after: <ul><li>eggs</li><li>Milk</li></ul>
- {id: reverse, phrases: ["(=reverse|flip) [order [of]]"], every: true, cases: [{on: "self::li or self::option", do: [{become: "../*[count($this/following-sibling::*) + 1]"}]}], ask: reverse the list, before: <ul><li>A</li><li><b>B</b></li><li>C</li></ul>, after: <ul><li>C</li><li><b>B</b></li><li>A</li></ul>}
- id: first-source
  cues: ["{f:file} & (first|ahead of|before|prefer) [mp4|mp3|existing one] & ?(offer|serve|add|try)"]
  words: version source webm ogg mp4 mp3
  cases: [
    {on: "(self::video or self::audio) and source", do: [{insert: {prepend: "<source src=\"{{ $f }}\" type=\"{{ name() }}/{{ replace($f, '.*[.]', '') }}\">"}}]},
    {on: "(self::video or self::audio) and @src and not(node())", do: [{set: {src: null}, insert: {append: "<source src=\"{{ $f }}\" type=\"{{ name() }}/{{ replace($f, '.*[.]', '') }}\"><source src=\"{{ @src }}\">"}}]}
  ]
  ask: offer a.webm first
  before: <video><source src="a.mp4"></video>
  after: <video><source src="a.webm" type="video/webm"><source src="a.mp4"></video>
- id: sort
  every: true
  phrases: [
    "[in] alphabetical order", "(sort|order|arrange|put) ... (alphabetically|in alphabetical order|a [to] z)", alphabetize,
    "(sort|order|arrange|put) ... (in|into) alphabetical order"
  ]
  words: item option list
  cases: [{on: "(self::li or self::option[not(@value = '')]) and count(//li/.. | //option/..) = 1", do: [{become: "../*[not(@value = '')][rank(.) = count($this/preceding-sibling::*[not(@value = '')])]"}]}]
  ask: sort the options alphabetically
  before: <select><option value="2">b</option><option value="1">A</option></select>
  after: <select><option value="1">A</option><option value="2">b</option></select>
- {id: retag-typed, phrases: ["{into:becomes} {t:element} [tag|element]"], cases: [{on: "matches($t, '^<(h[1-6]|p|div|span|section|article|aside|nav|header|footer|main|strong|em|mark|small|code|blockquote|ol|ul)>$') and matches(name(), '^(h[1-6]|p|div|span|section|article|aside|b|i|strong|em|u|font|ol|ul)$')", do: [{tag: "{{ translate($t, '<>', '') }}"}]}], ask: replace the <b> tags with <strong>, before: <p><b>A</b> <b>B</b></p>, after: <p><strong>A</strong> <strong>B</strong></p>}
- {id: demote, phrases: ["(demote|lower) ... [by] [one] [level]", "(shift|move|bump|push) ... down [by] [one] level"], every: true, cases: [{on: "matches(name(), '^h[1-5]$')", do: [{tag: "h{{ substring(name(), 2) + 1 }}"}]}], ask: demote the headings by one level, before: <h1>A</h1><h2>B</h2>, after: <h2>A</h2><h3>B</h3>}
- {id: promote, phrases: ["promote ... [by] [one] [level]", "(shift|move|bump) ... up [by] [one] level"], every: true, cases: [{on: "matches(name(), '^h[2-6]$')", do: [{tag: "h{{ substring(name(), 2) - 1 }}"}]}], ask: bump the headings up one level, before: <h2>A</h2><h3>B</h3>, after: <h1>A</h1><h2>B</h2>}
- id: links-to-list
  phrases: ["(put|wrap|make|turn) =links [in|into|inside] (ul|[unordered|proper] list) [[,] [with] (one per|each in [own]) (li|item)]"]
  cases: [{on: "count(a) > 1 and not(*[not(self::a)])", do: [{at: a, wrap: "<ul>\n{content}\n</ul>"}, {at: a, replace: "<li>{content}</li>"}]}]
  ask: put the links in a list
  before: |
    <nav>
      <a href="/">A</a>
      <a href="/b">B</a>
    </nav>
  after: |
    <nav>
      <ul>
        <li><a href="/">A</a></li>
        <li><a href="/b">B</a></li>
      </ul>
    </nav>
- {id: track, gives: track, cases: [{on: self::video, do: [{insert: {append: "<track kind=\"subtitles\" src=\"{{ $v }}\" srclang=\"en\" label=\"English\">"}}]}], ask: add subtitles from en.vtt, before: <video src="a.mp4"></video>, after: '<video src="a.mp4"><track kind="subtitles" src="en.vtt" srclang="en" label="English"></video>'}
- {id: track-kind, gives: track_kind, cases: [{on: self::video, do: [{at: "track[last()]", set: {kind: "{{ $v }}"}}]}], ask: add captions from en.vtt, before: <video src="a.mp4"></video>, after: '<video src="a.mp4"><track kind="captions" src="en.vtt" srclang="en" label="English"></video>'}
- {id: track-lang, gives: track_lang, cases: [{on: self::video, do: [{at: "track[last()]", set: {srclang: "{{ $v }}"}}]}], ask: &french add French subtitles from fr.vtt, before: <video src="a.mp4"></video>, after: &tracked '<video src="a.mp4"><track kind="subtitles" src="fr.vtt" srclang="fr" label="French"></video>'}
- {id: track-label, gives: track_language, cases: [{on: self::video, do: [{at: "track[last()]", set: {label: "{{ sentence($v) }}"}}]}], ask: *french, before: <video src="a.mp4"></video>, after: *tracked}
- {id: track-default, gives: track_default, cases: [{on: "self::video[track]", do: [{at: "track[last()]", set: {default: true}}]}], ask: "add subtitles from en.vtt, on by default", before: <video src="a.mp4"></video>, after: '<video src="a.mp4"><track kind="subtitles" src="en.vtt" srclang="en" label="English" default></video>'}
- id: drop-wrappers
  every: true
  phrases: ["<remove> (extra|unnecessary|useless|redundant|pointless) [wrapper|wrapping|nested] =divs", "<remove> (=wrappers|wrapper =divs)"]
  cases: [{on: "self::div[not(@*)][count(*) = 1][not(text()[normalize-space()])]", do: [{unwrap: true}]}]
  ask: remove the redundant divs
  before: <div><div><p>A</p></div></div>
  after: <p>A</p>
- id: drop-empty
  every: true
  whole: true
  phrases: ["<remove> (empty|blank) {t:tag_name} [tag|element]", "<remove> (empty|blank) (tag|element)"]
  cases: [{on: "among(name(), 'p div span li') and (not($t) or name() = $t) and not(* or @id or normalize-space(translate(., ' ', ' ')))", do: [{remove: true}]}]
  ask: remove the empty paragraphs
  before: <p>A</p><p></p>
  after: <p>A</p>
- id: to-steps
  phrases: ["[{into:becomes}] [real|proper] (=numbered|=ordered) list", "{into:becomes} ol"]
  cues: ["[real|proper] (=numbered|=ordered) list & (<remove>|lose|without|no) [typed|manual|hard coded|hardcoded|written] =numbers"]
  words: line paragraph step typed number
  cases: [
    {on: "self::p[not(preceding-sibling::p)][following-sibling::p][not(following-sibling::*[not(self::p)])]", do: [{at: ". | following-sibling::p", wrap: "<ol>\n{content}\n</ol>"}, {at: ". | following-sibling::p", tag: li, substitute: ['(?<=>)\s*\d+[.)] +', ""]}]},
    {on: "(self::p or self::div) and br and not(*[not(self::br)])", do: [{replace: "<ol>{% each items(text()) %}\n  <li>{{ replace(normalize-space(), '^\\d+[.)] ', '') }}</li>{% end %}\n</ol>"}]},
    {on: "self::ul[not(li[not(matches(., '^\\s*\\d+[.)] '))])]", do: [{tag: ol}, {at: li, substitute: ['(?<=>)\s*\d+[.)] +', ""]}]}
  ]
  ask: make it a numbered list
  before: <p>1. A<br>2. B</p>
  after: |-
    <ol>
      <li>A</li>
      <li>B</li>
    </ol>
- id: to-paragraphs
  phrases: ["{into:becomes} [separate|proper|real] =paragraphs", "(split|separate) ... into [separate] =paragraphs"]
  cues: ["[separate|proper|real] =paragraphs & (<remove>|instead of|replace|rather than) [double] (br|=brs|line break) [tag]"]
  words: br break line instead
  cases: [
    {on: "self::p[br][not(*[not(self::br)])][not(@id)]", do: [{replace: "{% each items(text()) %}\n<p>{{ normalize-space() }}</p>{% end %}"}]},
    {on: "self::div[br][not(*[not(self::br)])]", do: [{replace: "<div{{ @* }}>{% each items(text()) %}\n  <p>{{ normalize-space() }}</p>{% end %}\n</div>"}]}
  ]
  ask: turn this into separate paragraphs
  before: <p>A<br><br>B</p>
  after: |-
    <p>A</p>
    <p>B</p>
  sure: true
- id: last-source
  phrases: ["<add> {f:file} [as] (fallback|second source|another source|backup) [format|source|version] [after (mp3|mp4|webm|ogg|it|existing one)]"]
  cases: [
    {on: "(self::video or self::audio) and source", do: [{at: "source[last()]", insert: {after: "<source src=\"{{ $f }}\" type=\"{{ name(..) }}/{{ replace(replace($f, '.*[.]', ''), 'mp3', 'mpeg') }}\">"}}]},
    {on: "(self::video or self::audio) and @src and not(node())", do: [{set: {src: null}, insert: {append: "<source src=\"{{ @src }}\" type=\"{{ name() }}/{{ replace(replace(@src, '.*[.]', ''), 'mp3', 'mpeg') }}\"><source src=\"{{ $f }}\" type=\"{{ name() }}/{{ replace(replace($f, '.*[.]', ''), 'mp3', 'mpeg') }}\">"}}]}
  ]
  ask: add a.mp4 as a fallback
  before: <video><source src="a.webm"></video>
  after: <video><source src="a.webm"><source src="a.mp4" type="video/mp4"></video>
- id: one-h1
  every: true
  whole: true
  cues: ["(keep|only|just) (one|single|first) h1 & (demote|make|turn|change) (=others|rest) [to|into] (h2|=h2s)"]
  cases: [{on: "self::h1[preceding::h1]", do: [{tag: h2}]}]
  ask: keep one h1 and demote the others to h2
  before: <h1>A</h1><h1>B</h1>
  after: <h1>A</h1><h2>B</h2>
- id: indent
  phrases: ["(indent|reindent|pretty print|prettify|reformat|beautify)", "(fix|tidy [up]) indentation", "=format (it|this)"]
  words: readable nicely line
  layout: indent
  ask: indent this
  before: <ul><li>A</li></ul>
  after: |-
    <ul>
      <li>A</li>
    </ul>
- {id: lower-case, cues: ["(lowercase|lower case) & (tag|element|attribute) [and attribute] [name]"], layout: case, ask: make the tags lowercase, before: '<P ID="A">B</P>', after: '<p id="A">B</p>'}
- id: quote-values
  cues: ["[double] quote [round|around|on] & attribute [value]", "double quote & single [quote]"]
  words: instead
  layout: quotes
  ask: put quotes round the attributes
  before: <p id=a>B</p>
  after: <p id="a">B</p>
- id: bold-to-headings
  every: true
  whole: true
  cues: [
    "bold [line|paragraph|text|bit] && [real|proper] (=headings|=subheadings|{t:level_tag})",
    "fake heading && [real|proper] (one|=headings|{t:level_tag})"
  ]
  sure: true
  cases: [{on: "(self::p or self::div) and count(*) = 1 and (b or strong) and not(text()[normalize-space()])", do: [{tag: "{{ choose($t, $t, 'h2') }}"}, {at: "*", unwrap: true}]}]
  ask: turn the bold lines into headings
  before: <p><b>A</b></p>
  after: <h2>A</h2>
- id: labelled-section
  whole: true
  cues: ["section & (=labelled|=labeled|=named) by [own] heading"]
  words: wrap
  sure: true
  cases: [{on: "matches(name(), '^h\\d$') and parent::document and not(preceding-sibling::*)", do: [{set: {id: "{{ choose(@id, @id, slug(.)) }}"}}, {at: "../*", wrap: "<section aria-labelledby=\"{{ choose(@id, @id, slug(.)) }}\">\n{content}\n</section>"}]}]
  ask: wrap this in a section labelled by its heading
  before: <h2>A</h2>
  after: |-
    <section aria-labelledby="a">
      <h2 id="a">A</h2>
    </section>
- id: behind-summary
  cues: ["(hide|put|collapse) & behind (click|toggle|spoiler) & (summary|label|title|say) {t:quoted}"]
  words: answer text
  cases: [{on: "parent::document and count(../*) = 1", do: [{replace: "<details>\n  <summary>{{ $t }}</summary>\n  {content}\n</details>"}]}]
  ask: hide it behind a click with the summary "Spoiler"
  before: <p>A</p>
  after: |-
    <details>
      <summary>Spoiler</summary>
      <p>A</p>
    </details>
  sure: true
- id: duplicate
  phrases: ["(=duplicate|=clone|=repeat)"]
  cases: [{on: "among(name(), 'li tr p option') and not(descendant-or-self::*/@id)", do: [{replace: "{content}\n{content}"}]}]
  ask: duplicate the last item
  before: |-
    <ul>
      <li>A</li>
      <li>B</li>
    </ul>
  after: |-
    <ul>
      <li>A</li>
      <li>B</li>
      <li>B</li>
    </ul>
