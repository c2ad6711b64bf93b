- id: contents
  whole: true
  phrases: [
    "<add> [little|small] (table of content|toc|list of (jump|anchor) link|jump link) [at top] [with [jump|anchor] link] [[that link|link] to heading] [at top|above them]",
    "list of (jump|anchor) link (at top|above them)"
  ]
  cases: [{on: "self::h2[not(preceding::h2)]", do: [{insert: {before: "<nav aria-label=\"Contents\">\n  <ul>{% each //h2 %}\n    <li><a href=\"#{{ choose(@id, @id, slug(.)) }}\">{{ normalize-space() }}</a></li>{% end %}\n  </ul>\n</nav>"}}, {at: "//h2[not(@id)]", set: {id: "{{ slug(.) }}"}}]}]
  ask: add a table of contents
  before: |-
    <h2>Tea</h2>
    <p>Hot</p>
  after: |-
    <nav aria-label="Contents">
      <ul>
        <li><a href="#tea">Tea</a></li>
      </ul>
    </nav>
    <h2 id="tea">Tea</h2>
    <p>Hot</p>
- id: to-definitions
  whole: true
  phrases: ["{into:becomes} ((description|definition) list|dl)"]
  cases: [
    {on: "self::p[not(preceding-sibling::*)][not(../*[not(self::p[not(*)][contains(., ':') or contains(., ' - ')])])]", do: [{at: "following-sibling::p", remove: true}, {replace: "<dl>{% each ../p %}\n  <dt>{{ replace(normalize-space(), '(:| - ).*', '') }}</dt>\n  <dd>{{ replace(normalize-space(), '^.*?(:| - ) *', '') }}</dd>{% end %}\n</dl>"}]},
    {on: "self::p[not(preceding-sibling::*)][not(../*[not(self::p[count(*) = 1][strong or b or contains(., ':')])])]", do: [{at: "following-sibling::p", remove: true}, {replace: "<dl>{% each ../*[self::p or self::li] %}\n  <dt>{{ replace(normalize-space(choose(*, *, substring-before(., ':'))), ':$', '') }}</dt>\n  <dd>{{ replace(normalize-space(choose(*, text()[last()], substring-after(., ':'))), '^[-:–] *', '') }}</dd>{% end %}\n</dl>"}]},
    {on: "self::table[not(.//tr[count(*) != 2] or .//td/* or .//tr[not(td)])]", do: [{replace: "<dl>{% each .//tr %}\n  <dt>{{ normalize-space(*[1]) }}</dt>\n  <dd>{{ normalize-space(*[2]) }}</dd>{% end %}\n</dl>"}]},
    {on: "self::ul[not(li[not(contains(., ': ') or count(*) = 1 and (b or strong))])][not(li/*[not(self::b or self::strong)])]", do: [{replace: "<dl>{% each li %}\n  <dt>{{ replace(normalize-space(choose(*, *, substring-before(., ':'))), ':$', '') }}</dt>\n  <dd>{{ replace(normalize-space(choose(*, text()[last()], substring-after(., ':'))), '^[-:–] *', '') }}</dd>{% end %}\n</dl>"}]}
  ]
  ask: turn this into a description list
  before: <p><b>Age:</b> 4</p>
  after: |-
    <dl>
      <dt>Age</dt>
      <dd>4</dd>
    </dl>
- id: links-to-nav
  whole: true
  cues: ["[proper|real|unordered] (list|ul) & nav & ?=links & ?((=labelled|=labeled|aria label|=called) {t:marked})"]
  words: wrap inside
  cases: [
    {on: "self::a[parent::document][not(preceding-sibling::*)][not(../*[not(self::a)] or ../a[*] or ../text()[matches(., '\\w')])]", do: [{at: "..", substitute: ['\s*[|·•/]\s*', ""]}, {at: "following-sibling::a", replace: "{{ '' }}"}, {replace: "<nav{% each self::*[$t] %} aria-label=\"{{ $t }}\"{% end %}>\n  <ul>{% each ../a %}\n    <li><a{{ @* }}>{{ . }}</a></li>{% end %}\n  </ul>\n</nav>"}]},
    {on: "(self::div or self::p) and count(a) > 1 and not(*[not(self::a or self::br)] or a/* or text()[matches(., '\\w')])", do: [{replace: "<nav{{ @* }}{% each self::*[$t] %} aria-label=\"{{ $t }}\"{% end %}>\n  <ul>{% each a %}\n    <li><a{{ @* }}>{{ . }}</a></li>{% end %}\n  </ul>\n</nav>"}]}
  ]
  ask: make these links a list inside a nav
  before: <a href="/">A</a> | <a href="/b">B</a>
  after: |-
    <nav>
      <ul>
        <li><a href="/">A</a></li>
        <li><a href="/b">B</a></li>
      </ul>
    </nav>
  sure: true
- id: to-dialog
  phrases: ["{into:becomes} [native|real] dialog [element|tag]"]
  cases:
    - on: "self::div[not(ancestor::div or .//form)][not(@style) or matches(@style, '^display: *none;?$')]"
      do: [{tag: dialog, set: {style: null, hidden: null, role: null, aria-modal: null}}, {at: ".//button[not(@onclick or @type)]", wrap: '<form method="dialog">{content}</form>'}]
  ask: convert it to a native dialog
  before: <div hidden><button>Close</button></div>
  after: <dialog><form method="dialog"><button>Close</button></form></dialog>
- id: to-page
  whole: true
  cues: [
    "(complete|full|whole|valid) [html|html5] (page|document) & ?(doctype [,] [head] [,] [and body]) & ?(title [<is>] {t:marked})",
    "<add> [html] boilerplate [around it] & ?(title [<is>] {t:marked})"
  ]
  words: wrap doctype head body
  cases: [{on: "parent::document and not(preceding-sibling::* or //html or //head or //body or //title)", do: [{at: "../*", wrap: "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n  <title>{{ choose($t, $t, choose(//h1, //h1, 'Page title')) }}</title>\n</head>\n<body>\n{content}\n</body>\n</html>"}]}]
  ask: make this a complete page
  before: <h1>Hi</h1>
  after: |-
    <!DOCTYPE html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Hi</title>
    </head>
    <body>
      <h1>Hi</h1>
    </body>
    </html>
- id: to-listener
  phrases: ["(take|move|pull) [inline] onclick [handler] (out [of markup] [and attach it] [from|in|into|to]|into|to) script [tag|block] [(with|use) addeventlistener]", "(use|with) addeventlistener instead [of [inline] onclick]", "replace [inline] onclick [handler] with addeventlistener"]
  whole: true
  cases:
    - on: "matches(@id, '^[\\w-]+$') and @onclick and not(matches(@onclick, '[<>&\"]|return'))"
      do: [{set: {onclick: null}, insert: {after: "<script>\n  document.getElementById('{{ @id }}').addEventListener('click', function (event) {\n    {{ replace(@onclick, ';$', '') }};\n  });\n</script>"}}]
  ask: use addEventListener instead of onclick
  before: <button id="go" onclick="go()">Go</button>
  after: "<button id=\"go\">Go</button>\n<script>\n  document.getElementById('go').addEventListener('click', function (event) {\n    go();\n  });\n</script>"
- {id: comment-out, phrases: [comment out, "comment ... out"], aimed: true, cases: [{on: "not(contains(., '--'))", do: [{replace: "<!-- {content} -->"}]}], ask: comment out the heading, before: <h1>A</h1><p>B</p>, after: <!-- <h1>A</h1> --><p>B</p>}
- {id: drop-spans, phrases: ["(<remove>|strip out) (=spans|span tag)"], every: true, cases: [{on: self::span, do: [{unwrap: true}]}], ask: remove the spans, before: <p><span>A</span></p>, after: <p>A</p>}
- id: to-picture
  cues: [
    "{a:file} (and|,|then) {b:file} && (first|support|fallback|fall back|picture) && ?[in] that order && ?browser",
    "{a:file} && (first|support|fallback|fall back|picture [element|tag]) && ?browser && ?keep (jpg|jpeg|png|original|it) [for (rest|=others)|as fallback]"
  ]
  words: offer serve use try version browser support first picture element keep original fallback wrap modern jpg png rest other older
  cases: [{on: "self::img[not(parent::picture)][matches($a, '[.](webp|avif)$')]", do: [{wrap: "<picture>\n  <source srcset=\"{{ $a }}\" type=\"image/{{ replace($a, '.*[.]', '') }}\">{% each self::*[$b] %}\n  <source srcset=\"{{ $b }}\" type=\"image/{{ replace($b, '.*[.]', '') }}\">{% end %}\n{content}\n</picture>"}]}]
  ask: serve a.webp where supported
  before: <img src="a.jpg" alt="A">
  after: |-
    <picture>
      <source srcset="a.webp" type="image/webp">
      <img src="a.jpg" alt="A">
    </picture>
- id: nest-items
  phrases: ["(nest|indent|put|move) {c:cell}+ (under|inside|below) {t:cell} [as] (sub list|sublist|nested list|sub item)", "(nest|indent) {c:cell}+ (under|inside) {t:cell}"]
  whole: true
  cases:
    - on: "self::li[. = $t][not(../li/*)][count(../li[. = items($c)]) = count(items($c))]"
      do: [{at: "../li[. = items($c)]", remove: true}, {replace: "<li>{{ . }}\n  <{{ name(..) }}>{% each items($c) %}\n    <li>{{ . }}</li>{% end %}\n  </{{ name(..) }}>\n</li>"}]
  ask: nest Oak under Trees
  before: "<ul>\n  <li>Trees</li>\n  <li>Oak</li>\n</ul>"
  after: "<ul>\n  <li>Trees\n    <ul>\n      <li>Oak</li>\n    </ul>\n  </li>\n</ul>"
- id: styles-to-sheet
  phrases: ["(move|extract|pull|put) [inline style|these|them|style] [out] (into|to|in) style (tag|block|element) [(use|with|as) =classes]"]
  whole: true
  cases:
    - on: "@style and not(preceding::*[@style] or ancestor::*[@style] or //*[matches(@style, '[<>&\"]')] or //style or //head) and not(//*[@style][name() = name(following::*[@style])])"
      do:
        - {at: "//*[@style]", set: {style: null}, add: {class: "styled-{{ count(preceding::*[@style] | ancestor::*[@style]) + 1 }}"}}
        - {at: "/document/*[1]", insert: {before: "<style>{% each //*[@style] %}\n  .styled-{{ count(preceding::*[@style] | ancestor::*[@style]) + 1 }} { {{ replace(@style, ';? *$', '') }}; }{% end %}\n</style>"}}
  ask: move these into a style block using classes
  before: "<h2 style=\"margin: 0\">A</h2>\n<p style=\"color: red\">B</p>"
  after: "<style>\n  .styled-1 { margin: 0; }\n  .styled-2 { color: red; }\n</style>\n<h2 class=\"styled-1\">A</h2>\n<p class=\"styled-2\">B</p>"
- id: wrap-fields
  phrases: ["(put|wrap) =each (label and (input|field) [pair]|(field|input) (and|with) label|pair) in [own] div [with class {c:token}]"]
  every: true
  whole: true
  cases: [{on: "self::label[@for = following-sibling::*[1]/@id]", do: [{at: ". | following-sibling::*[1]", wrap: "<div{% each self::*[$c] %} class=\"{{ $c }}\"{% end %}>\n{content}\n</div>"}]}]
  ask: wrap each label and input in a div
  before: "<label for=\"a\">A</label>\n<input id=\"a\">"
  after: "<div>\n  <label for=\"a\">A</label>\n  <input id=\"a\">\n</div>"
- id: list-to-select
  phrases: ["{into:becomes} (dropdown|drop down|select) [menu|box] [(=named|=called) {n:token}]"]
  cases: [{on: "(self::ul or self::ol) and not(li/*)", do: [{replace: "<select name=\"{{ choose($n, $n, 'choice') }}\" aria-label=\"{{ sentence(choose($n, $n, 'choice')) }}\">{% each li %}\n  <option value=\"{{ slug(.) }}\">{{ normalize-space() }}</option>{% end %}\n</select>"}]}]
  ask: turn it into a dropdown named tree
  before: <ul><li>Oak</li></ul>
  after: "<select name=\"tree\" aria-label=\"Tree\">\n  <option value=\"oak\">Oak</option>\n</select>"
- id: skip-link
  phrases: ["<add> skip [to [main] content] link [at top] [(that (jump|go|link)|go|jump) to main [content]|to main [content]]"]
  whole: true
  cases: [{on: self::main, do: [{set: {id: "{{ choose(@id, @id, 'main') }}"}}, {at: "(//body | /document[not(//body)])/*[1]", insert: {before: "<a href=\"#{{ choose($this/@id, $this/@id, 'main') }}\">Skip to main content</a>"}}]}]
  ask: add a skip link
  before: "<nav></nav>\n<main></main>"
  after: "<a href=\"#main\">Skip to main content</a>\n<nav></nav>\n<main id=\"main\"></main>"
- id: card-link
  whole: true
  cues: ["(whole|entire) (card|div|thing|block|box|tile) [should|to] [be] [into] [one|single] (link|clickable) & ?([go|point|link] to {h:href}) & ?((rather than|instead of) <how_many>) && ?((<remove>|lose|(rather than|not|instead of) [just]) [separate|old|little|existing] {t:caps} [link|bit|text]) && ?(drop|<remove>) that text"]
  cases: [
    {on: "self::div[not(ancestor::*[self::div or self::a] or .//button)][count(.//a) = 1][not($t) or normalize-space(.//a) = $t]", do: [{tag: a, set: {href: "{{ choose($h, $h, .//a/@href) }}"}}, {at: ".//a[$t]", remove: true}, {at: ".//a[not($t)]", tag: span, set: {href: null}}]},
    {on: "self::div[not(ancestor::*[self::div or self::a] or .//button)][count(.//a) > 1][not(.//a[@href != $this//a/@href])][not($t or $h)]", do: [{tag: a, set: {href: "{{ .//a/@href }}"}}, {at: ".//a", unwrap: true}]}
  ]
  ask: make the whole card clickable
  before: <div><h3>A</h3><a href="/a">More</a></div>
  after: <a href="/a"><h3>A</h3><span>More</span></a>
  sure: true
- id: label-beside
  every: true
  whole: true
  cues: ["label & (separate|unwrap|instead of around|outside|not wrap|next to|beside|after) [from] [input|checkbox|it] && for (and|/) id"]
  words: input checkbox connect link move around
  cases: [
    {on: "self::label[count(*) = 1][input[@name][not(@id)][among(@type, 'checkbox radio')]]", do: [{replace: "{% each input %}<input{{ @* }} id=\"{{ slug(concat(@name, ' ', @value)) }}\">{% end %}\n<label for=\"{{ slug(concat(input/@name, ' ', input/@value)) }}\">{{ normalize-space() }}</label>"}]},
    {on: "self::label[count(*) = 1][input[@name][not(@id)]]", do: [{replace: "<label for=\"{{ slug(input/@name) }}\">{{ normalize-space() }}</label>\n{% each input %}<input{{ @* }} id=\"{{ slug(@name) }}\">{% end %}"}]}
  ]
  ask: separate the label from the input and connect them with for and id
  before: <label>Town <input name="town"></label>
  after: |-
    <label for="town">Town</label>
    <input name="town" id="town">
- id: list-to-table
  phrases: ["{into:becomes} [two column] table [with [column|header|heading] {c:cell}+ [as] [column|header|heading]]"]
  cases: [{on: "(self::ul or self::ol) and not(li/* or li[not(matches(., ' [-–] |: '))]) and count(items($c)) != 1 and count(items($c)) < 3", do: [{replace: "<table>{% each self::*[$c] %}\n  <tr><th scope=\"col\">{{ items($c)[1] }}</th><th scope=\"col\">{{ items($c)[2] }}</th></tr>{% end %}{% each li %}\n  <tr><td>{{ replace(normalize-space(), '( [-–] |: ).*', '') }}</td><td>{{ replace(normalize-space(), '^.*?( [-–] |: )', '') }}</td></tr>{% end %}\n</table>"}]}]
  ask: turn this into a table with Tree and Age columns
  before: <ul><li>Oak - 9</li></ul>
  after: |-
    <table>
      <tr><th scope="col">Tree</th><th scope="col">Age</th></tr>
      <tr><td>Oak</td><td>9</td></tr>
    </table>
- id: table-to-divs
  whole: true
  phrases: ["(replace|swap|convert|change) [layout] table (with|for|to|into) =divs"]
  cases: [{on: "self::table[not(.//th or .//@colspan or .//@rowspan)]", do: [{at: ". | .//tr | .//td", tag: div}, {at: ".//tbody", unwrap: true}, {at: ".//tr", add: {style: "display: flex"}}]}]
  ask: replace the layout table with divs
  before: <table><tr><td>A</td></tr></table>
  after: '<div><div style="display: flex"><div>A</div></div></div>'
- id: items-to-links
  every: true
  phrases: ["{into:becomes} link to own page [like|such as] {f:file}", "link (=each|=every) [item|one] to own page [like|such as] {f:file}"]
  cases: [{on: "self::li[not(*)][../li[contains($f, slug(.))]]", do: [{substitute: ['\S(?:.*\S)?', '<a href="{{ replace($f, slug(../li[contains($f, slug(.))]), slug(.)) }}">{content}</a>']}]}]
  ask: turn each into a link to its own page like oak.html
  before: <ul><li>Oak</li><li>Elm</li></ul>
  after: <ul><li><a href="oak.html">Oak</a></li><li><a href="elm.html">Elm</a></li></ul>
- id: dark-picture
  gives: dark
  cases: [{on: "self::img[not(parent::picture)]", do: [{wrap: "<picture>\n  <source srcset=\"{{ $v }}\" media=\"(prefers-color-scheme: dark)\">\n{content}\n</picture>"}]}]
  ask: use night.png in dark mode
  before: <img src="a.png" alt="A">
  after: |-
    <picture>
      <source srcset="night.png" media="(prefers-color-scheme: dark)">
      <img src="a.png" alt="A">
    </picture>
- id: paragraph-to-caption
  whole: true
  cues: ["figure && (paragraph|text) (become|as|be|should be) (caption|figcaption) && ?(wrap|put) [image] [and paragraph] [in]"]
  cases: [{on: "self::img[following-sibling::*[1][self::p]] and count(//img) = 1", do: [{at: ". | following-sibling::p[1]", wrap: "<figure>\n{content}\n</figure>"}, {at: "following-sibling::p[1]", tag: figcaption}]}]
  ask: put it in a figure with the paragraph as the caption
  before: |-
    <img src="a.png" alt="A">
    <p>B</p>
  after: |-
    <figure>
      <img src="a.png" alt="A">
      <figcaption>B</figcaption>
    </figure>
  sure: true
