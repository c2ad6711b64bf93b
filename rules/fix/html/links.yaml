- id: src-on-link
  match: '//*[self::a or self::link][not(@href)][@src or @url or @link or starts-with(@ref, ''http'') or contains(@ref, ''.'')]'
  do: [{rename: {src: href, url: href, link: href, ref: href}}]
  reason: '`<{{ name() }}>` takes its address in `href`.'
  certainty: certain
  symptoms: ["<unclickable>", "<unstyled>"]
  tests:
    - broken: '<a src="/a">A</a>'
      fixed: '<a href="/a">A</a>'
  fine: ['<a href="/a">A</a>']

- id: href-on-embedded
  match: '//*[among(name(), ''img script iframe video audio source track embed'')][not(@src or @srcset or ancestor::svg)][@href or @source or @url]'
  do: [{rename: {href: src, source: src, url: src}}]
  reason: '`<{{ name() }}>` takes its address in `src`.'
  certainty: certain
  symptoms: ["<not_shown>", "<script_dead>"]
  tests:
    - broken: '<img href="a.png" alt="A">'
      fixed: '<img src="a.png" alt="A">'
  fine: ['<a href="/"><img src="a.png" alt="A"></a>']

- id: href-on-button
  match: '//button[@href]'
  do: [{tag: a, set: {type: null}}]
  reason: 'A `<button>` has no `href`; to go to a page, use a link.'
  symptoms: ["<nothing_happens>", "<unclickable>"]
  tests:
    - broken: '<button href="/a">A</button>'
      fixed: '<a href="/a">A</a>'
  fine: ['<button>A</button>']

- id: href-on-image
  match: '//img[@src and @href]'
  do: [{set: {href: null}, wrap: '<a href="{{ @href }}">{content}</a>'}]
  reason: 'An image is made a link by putting it inside `<a>`.'
  certainty: suspect
  symptoms: ["<unclickable>", "<nothing_happens>"]
  tests:
    - broken: '<img src="a.png" alt="A" href="/a">'
      fixed: '<a href="/a"><img src="a.png" alt="A"></a>'
      ask: 'clicking it does nothing'
  fine: ['<img src="a.png" alt="A">']

- id: href-on-text
  match: '//*[among(name(), ''li p span div h1 h2 h3'')][@href][not(*)][normalize-space()]'
  do: [{set: {href: null}, substitute: ['\S(?:.*\S)?', '<a href="{{ @href }}">{content}</a>']}]
  reason: 'Only `<a>` follows its `href`, so the text goes into one.'
  symptoms: ["<unclickable>", "<nothing_happens>"]
  tests:
    - broken: '<li href="/a">A</li>'
      fixed: '<li><a href="/a">A</a></li>'
  fine: ['<li><a href="/a">A</a></li>']

- id: no-scheme
  match: '//*[self::a or self::link][matches(@href, ''^(www\.[\w.-]+|[\w.-]+\.(com|org|net|io|edu|gov|dev|co\.uk|example))([/?#]|$)'')]'
  do: [{set: {href: "https://{{ @href }}"}}]
  reason: 'Without `https://` the address is taken as a file on your own site.'
  symptoms: ["404", "not found", "(localhost|own (site|domain))", "<unclickable>"]
  tests:
    - broken: '<a href="www.example.com">A</a>'
      fixed: '<a href="https://www.example.com">A</a>'
  fine: ['<a href="about.html">A</a>']

- id: no-scheme-source
  match: '//*[matches(@src, ''^(www\.[\w.-]+|[\w.-]+\.(com|org|net|io))(/|$)'')]'
  do: [{set: {src: "https://{{ @src }}"}}]
  reason: 'Without `https://` the address is taken as a file on your own site.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<iframe src="www.example.com/a"></iframe>'
      fixed: '<iframe src="https://www.example.com/a"></iframe>'
  fine: ['<iframe src="a.html"></iframe>']

- id: broken-scheme
  match: '//a[matches(@href, ''^(https?(//|:/[^/]|;//|:\\|:\w)|(htps|htp|htttps?|ttps?)://)'')]'
  do: [{set: {href: "https://{{ replace(@href, '^[htps]+[:;]?[/\\\\]*', '') }}"}}]
  reason: 'The address must start with `https://`.'
  symptoms: ["<unclickable>"]
  tests:
    - broken: '<a href="https//example.com">A</a>'
      fixed: '<a href="https://example.com">A</a>'
  fine: ['<a href="https://example.com">A</a>']

- id: no-mailto
  match: '//a[matches(@href, ''^((e?mail|mail-to|mailto)(:/*|//| |;)|)[\w.+-]+@[\w-]+\.[a-z.]+(\?|$)'')][not(matches(@href, ''^mailto:[^/]|\.(png|jpg)$''))]'
  do: [{set: {href: "mailto:{{ replace(@href, '^(e?mail|mail-to|mailto)(:/*|//| |;)', '') }}"}}]
  reason: 'A link to an email address needs `mailto:`.'
  symptoms: ["<unclickable>", "404"]
  tests:
    - broken: '<a href="ann@example.com">A</a>'
      fixed: '<a href="mailto:ann@example.com">A</a>'
  fine: ['<a href="mailto:ann@example.com">A</a>']

- id: mail-query
  match: '//a[matches(@href, ''^mailto:([^?]*&|.*\?.*\?)(subject|body|cc|bcc)='')]'
  do: [{set: {href: "{{ replace(replace(@href, '\\?(?=(subject|body|cc|bcc)=)', '&'), '^([^&]*)&', '\\1?') }}"}}]
  reason: 'The first field after the address starts with `?`, and the others with `&`.'
  symptoms: ["subject"]
  tests:
    - broken: '<a href="mailto:a@example.com&subject=Hi">A</a>'
      fixed: '<a href="mailto:a@example.com?subject=Hi">A</a>'
  fine: ['<a href="mailto:a@example.com?subject=Hi">A</a>']

- id: no-tel
  match: '//a[matches(@href, ''^((phone|call|telephone):\+?[\d ()-]{7,}|\+[\d ()-]{7,}|0\d{9,10}|[\d()]+[ -][\d ()-]{4,})$'')][not(matches(@href, ''^\d{4}-\d\d''))]'
  do: [{set: {href: "tel:{{ replace(@href, '[^\\d+]', '') }}"}}]
  reason: 'A link that dials needs `tel:`.'
  symptoms: ["<unclickable>", "(call|dial)"]
  tests:
    - broken: '<a href="+12025550142">A</a>'
      fixed: '<a href="tel:+12025550142">A</a>'
  fine: ['<a href="tel:+12025550142">A</a>']

- id: hash-in-id
  match: '//*[starts-with(@id, ''#'')]'
  do: [{set: {id: "{{ substring(@id, 2) }}"}}]
  reason: 'An id is written without `#`; only what points to it has one.'
  symptoms: ["(scroll|jump)", "<unstyled>"]
  tests:
    - broken: '<h2 id="#faq">A</h2>'
      fixed: '<h2 id="faq">A</h2>'
  fine: ['<a href="#faq">A</a>']

- id: hash-in-reference
  match: '//*[@*[among(name(), ''for list form popovertarget aria-describedby aria-labelledby aria-controls'')][starts-with(., ''#'')]]'
  do: [{set: {"{{ name(@*[starts-with(., '#')][name() != 'href'][1]) }}": "{{ substring(@*[starts-with(., '#')][name() != 'href'][1], 2) }}"}}]
  reason: 'This attribute takes the id without `#`.'
  symptoms: ["<label_dead>", "<nothing_happens>"]
  tests:
    - broken: '<label for="#a">A</label><input id="a">'
      fixed: '<label for="a">A</label><input id="a">'
  fine: ['<label for="a">A</label>']

- id: fragment-without-hash
  match: '//a[@href != ''''][@href = //*[count(. | $this) > 0][not(self::a)]/@id]'
  do: [{set: {href: "#{{ @href }}"}}]
  reason: 'A link to a place on the page needs `#` before the id.'
  symptoms: ["(scroll|jump)", "404"]
  tests:
    - broken: '<a href="faq">A</a><h2 id="faq">B</h2>'
      fixed: '<a href="#faq">A</a><h2 id="faq">B</h2>'
  fine: ['<a href="faq">A</a>']

- id: fragment-to-class
  match: '//a[starts-with(@href, ''#'')][not(substring(@href, 2) = //@id or substring(@href, 2) = //a/@name)][substring(@href, 2) = //*[not(@id or self::a)]/@*[name() = ''class'' or name() = ''name'']]'
  do: [{at: "(//*[not(@id or self::a)][@class = substring($this/@href, 2) or @name = substring($this/@href, 2)])[1]", set: {id: "{{ substring($this/@href, 2) }}"}}]
  reason: 'A link can jump only to an id, so the target gets one.'
  symptoms: ["(scroll|jump)"]
  tests:
    - broken: '<a href="#faq">A</a><h2 class="faq">B</h2>'
      fixed: '<a href="#faq">A</a><h2 class="faq" id="faq">B</h2>'
  fine: ['<a href="#faq">A</a><h2 id="faq">B</h2>']

- id: fragment-to-heading
  match: '//a[starts-with(@href, ''#'')][not(substring(@href, 2) = //@id)]'
  do: [{at: "(//*[matches(name(), '^h\\d$')][not(@id)][slug(.) = substring($this/@href, 2) or slug(.) = slug($this)])[1]", set: {id: "{{ substring($this/@href, 2) }}"}}]
  reason: 'Nothing has the id that the link points to, so its heading gets it.'
  certainty: suspect
  symptoms: ["(scroll|jump)", "<nothing_happens>"]
  tests:
    - broken: '<a href="#faq">A</a><h2>FAQ</h2>'
      fixed: '<a href="#faq">A</a><h2 id="faq">FAQ</h2>'
      ask: 'the link doesn''t jump'
  fine: ['<a href="#faq">A</a>']

- id: target-keyword
  match: '//a[among(lower(@target), ''blank new _new newtab new_tab new-tab _tab __blank blank_'')][not(@target = //iframe/@name)]'
  do: [{set: {target: _blank}}]
  reason: 'Only `_blank` opens a new tab each time.'
  symptoms: ["(new|same) (tab|window)"]
  tests:
    - broken: '<a href="/a" target="new">A</a>'
      fixed: '<a href="/a" target="_blank">A</a>'
  fine: ['<a href="/a" target="_blank">A</a>']

- id: no-target
  match: '//a[count(//a) = 1][@href][not(@target) or @target = ''_self'']'
  do: [{set: {target: _blank}, add: {rel: noopener}}]
  reason: 'A link opens in a new tab only with `target="_blank"`.'
  certainty: suspect
  symptoms: ["new (tab|window)", "same (tab|window)"]
  tests:
    - broken: '<a href="/a">A</a>'
      fixed: '<a href="/a" target="_blank" rel="noopener">A</a>'
      ask: 'it doesn''t open in a new tab'
  fine: ['<a href="/a" target="_blank">A</a>']

- id: no-download
  match: //a[not(@download)][matches(@href, '\.(pdf|png|jpe?g|txt|csv|mp[34])$')]
  do: [
    {set: {download: true}, at: "self::*[not(matches($report, ' (as|called|named) .?[\\w-]+[.]\\w+'))]"},
    {at: "self::*[matches($report, ' (as|called|named) .?[\\w-]+[.]\\w+')]", set: {download: "{{ replace($report, '(?s).* (?:as|called|named) \\W?([\\w-]+[.]\\w+).*', '\\1') }}"}}
  ]
  reason: A link saves its file only with `download`.
  certainty: suspect
  symptoms: [instead of download, "(not|never) download", should download]
  tests: [
    {broken: '<a href="a.pdf">A</a>', fixed: '<a href="a.pdf" download>A</a>', ask: it opens instead of downloading},
    {broken: '<a href="/f/1.pdf">A</a>', fixed: '<a href="/f/1.pdf" download="bill.pdf">A</a>', ask: it should download as bill.pdf instead of opening}
  ]
  fine: ['<a href="a.pdf" download>A</a>']
- id: empty-link
  typed: '<a href="[^"#]*">(?P<at></a>([^<>\n]*\w[^<>\n]*))'
  to: '\2</a>'
  reason: 'The words stood outside the link, so there was nothing to click.'
  symptoms: ["<unclickable>"]
  tests:
    - broken: '<p><a href="/a"></a>About</p>'
      fixed: '<p><a href="/a">About</a></p>'
  fine: ['<p><a href="/a">About</a></p>']

- id: backslashes
  match: '//*[contains(@src, ''\'')][not(matches(@src, ''^[a-z]:''))]'
  do: [{set: {src: "{{ translate(@src, '\\', '/') }}"}}]
  reason: 'Web addresses use forward slashes.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<img src="img\a.png" alt="A">'
      fixed: '<img src="img/a.png" alt="A">'
  fine: ['<img src="img/a.png" alt="A">']

- id: dot-in-class
  match: '//*[matches(@class, ''(^| )\.[a-z]|^[\w -]+,[\w ,-]+$'')]'
  do: [{set: {class: "{{ normalize-space(replace(@class, '(^| )\\.|,', ' ')) }}"}}]
  reason: 'Classes are written without dots or commas, with spaces between them.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<p class=".a, b">A</p>'
      fixed: '<p class="a b">A</p>'
  fine: ['<p class="p-1.5 a">A</p>']

- id: class-twice
  typed: '\sclass="[^"<>]*(?P<at>"((?:\s+[\w-]+(?:="[^"<>]*")?)*?)\s+class="([^"<>]*)")'
  to: ' \3"\2'
  reason: 'Only the first `class` counts, so they are merged.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<p class="a" class="b">A</p>'
      fixed: '<p class="a b">A</p>'
  fine: ['<p class="a b">A</p>']

- id: style-twice
  typed: '\sstyle="[^"<>]*?(?P<at>;? ?"((?:\s+[\w-]+(?:="[^"<>]*")?)*?)\s+style="([^"<>]*)")'
  to: '; \3"\2'
  reason: 'Only the first `style` counts, so they are merged.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<p style="color: red" style="margin: 0">A</p>'
      fixed: '<p style="color: red; margin: 0">A</p>'
  fine: ['<p style="color: red">A</p>']

- id: jsx-names
  match: '//*[@classname and not(@class) or @htmlfor and not(@for)]'
  do: [{rename: {classname: class, htmlfor: for}}]
  reason: '`className` and `htmlFor` are JSX; in HTML they are `class` and `for`.'
  symptoms: ["<unstyled>", "<label_dead>"]
  tests:
    - broken: '<p className="a">A</p>'
      fixed: '<p class="a">A</p>'
  fine: ['<p class="a">A</p>']

- id: style-equals
  match: '//*[matches(@style, ''(^|;) *[a-z-]+ *='')]'
  do: [{set: {style: "{{ replace(@style, '((?:^|;) *[a-z-]+) *= *', '\\1: ') }}"}}]
  reason: 'A declaration has a colon between property and value.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<p style="color=red">A</p>'
      fixed: '<p style="color: red">A</p>'
  fine: ['<p style="color: red">A</p>']

- id: style-separator
  match: '//*[matches(@style, '':[^;:(]*[^;:( ],? +[a-z-]+ *:'')]'
  do: [{set: {style: "{{ replace(@style, '(?<=[^;:, ]),? +(?=[a-z-]+ *:)', '; ') }}"}}]
  reason: 'Declarations are separated by semicolons.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<p style="color: red, margin: 0">A</p>'
      fixed: '<p style="color: red; margin: 0">A</p>'
  fine: ['<p style="font-family: a, b; margin: 0">A</p>']

- id: style-unit
  match: '//*[matches(@style, ''(^|[; ])(width|height|font-size|(margin|padding)(-\w+)?) *: *[1-9]\d* *(;|$)'')]'
  do: [{set: {style: "{{ replace(@style, '((?:^|[; ])(?:width|height|font-size|(?:margin|padding)(?:-\\w+)?) *: *[1-9]\\d*)(?= *(?:;|$))', '\\1px') }}"}}]
  reason: 'A length in CSS needs its unit.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<p style="width: 200">A</p>'
      fixed: '<p style="width: 200px">A</p>'
  fine: ['<p style="width: 0; line-height: 2">A</p>']

- id: colour-attribute
  match: '//*[matches(name(), ''^(p|h\d|span|div|li|a|td)$'')][@color]'
  do: [{set: {color: null}, add: {style: "color: {{ @color }}"}}]
  reason: '`color` is not an attribute of this element; it is set with `style`.'
  symptoms: ["<unstyled>", "color"]
  tests:
    - broken: '<p color="red">A</p>'
      fixed: '<p style="color: red">A</p>'
  fine: ['<font color="red">A</font>']
- id: local-path
  match: //*[matches(@src, '^(file:|[a-z]:[\\/]|/(Users|home)/)')]
  do: [{set: {src: "{{ replace(translate(@src, '\\', '/'), '^.*?/((?:images?|img|assets|media|photos|pics|js)/[^/]+|[^/]+)$', '\\1') }}"}}]
  reason: That path exists only on your own computer. The page needs one that starts from its own folder.
  certainty: suspect
  symptoms: [<not_shown>, "(live|online|upload|server|host|other (computer|person))"]
  tests: [{broken: '<img src="C:\Users\Al\site\images\a.jpg" alt="A">', fixed: '<img src="images/a.jpg" alt="A">', ask: it shows on my computer but not on the live site}]
  fine: ['<img src="images/a.jpg" alt="A">']
