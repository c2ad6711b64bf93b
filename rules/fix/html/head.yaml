- id: stylesheet-rel
  match: '//link[matches(@href, ''\.css(\?|$)'')][not(matches(@rel, ''\bstylesheet\b|preload|prefetch''))][not(@ref or @real or @rell)]'
  do: [{set: {rel: stylesheet}}]
  reason: 'A stylesheet is applied only with `rel="stylesheet"`.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<link rel="style" href="a.css">'
      fixed: '<link rel="stylesheet" href="a.css">'
  fine: ['<link rel="preload" as="style" href="a.css">']

- id: ref-for-rel
  match: '//link[@ref][@href][not(@rel)]'
  do: [{rename: {ref: rel}}]
  reason: 'The attribute is `rel`.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<link ref="stylesheet" href="a.css">'
      fixed: '<link rel="stylesheet" href="a.css">'
  fine: ['<link rel="stylesheet" href="a.css">']

- id: stylesheet-type
  match: '//link[@rel = ''stylesheet''][@type != ''text/css'']'
  do: [{set: {type: null}}]
  reason: 'A stylesheet''s `type` can only be `text/css`, and is not needed.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<link rel="stylesheet" type="css" href="a.css">'
      fixed: '<link rel="stylesheet" href="a.css">'
  fine: ['<link rel="stylesheet" type="text/css" href="a.css">']

- id: stylesheet-in-wrong-tag
  match: '//*[self::style or self::script][matches(concat(@src, @href), ''\.css$'')][not(normalize-space())]'
  do: [{replace: '<link rel="stylesheet" href="{{ @src | @href }}">'}]
  reason: 'A stylesheet is loaded with `<link>`.'
  symptoms: ["<unstyled>"]
  tests:
    - broken: '<style src="a.css"></style>'
      fixed: '<link rel="stylesheet" href="a.css">'
  fine: ['<style>p { margin: 0 }</style>']

- id: script-in-link
  match: '//link[matches(concat(@href, @src), ''\.js$'')][not(matches(@rel, ''pre''))]'
  do: [{replace: '<script src="{{ @href | @src }}"></script>'}]
  reason: 'A script is loaded with `<script src>`.'
  symptoms: ["<script_dead>"]
  tests:
    - broken: '<link rel="script" href="a.js">'
      fixed: '<script src="a.js"></script>'
  fine: ['<link rel="modulepreload" href="a.js">']

- id: script-type
  match: '//script[among(lower(@type), ''javascript js text/js script text/script text/java application/js'')]'
  do: [{set: {type: null}}]
  reason: 'With this `type` the browser does not run the script, and none is needed.'
  symptoms: ["<script_dead>"]
  tests:
    - broken: '<script type="javascript" src="a.js"></script>'
      fixed: '<script src="a.js"></script>'
  fine: ['<script type="application/json">{}</script>']

- id: script-with-both
  match: '//script[@src][matches(., ''\w\('')][not(matches(., ''^\s*<''))]'
  do: [{set: {src: null}, insert: {before: '<script src="{{ @src }}"></script>'}}]
  reason: 'A script with `src` ignores the code inside it, so that code gets a tag of its own.'
  symptoms: ["<script_dead>"]
  tests:
    - broken: '<script src="a.js">go()</script>'
      fixed: "<script src=\"a.js\"></script>\n<script>go()</script>"
  fine: ['<script src="a.js"></script>']

- id: script-too-early
  match: '//script[@src][not(@defer or @type = ''module'')][ancestor::head or following::*[@id]]'
  do: [{set: {async: null, defer: true}}]
  reason: 'The script ran before the page was there; `defer` makes it wait.'
  certainty: suspect
  symptoms: ["null", "before ... (load|exist|ready)", "not find"]
  errors: ['of null|is null']
  tests:
    - broken: '<head><script src="a.js"></script></head><body><p>A</p></body>'
      fixed: '<head><script src="a.js" defer></script></head><body><p>A</p></body>'
      ask: 'getElementById gives null'
  fine: ['<script src="a.js" defer></script>']

- id: async-order
  match: '//script[@async][count(//script[@src]) > 1][not(//script[not(@async or @defer)])]'
  do: [{rename: {async: defer}}]
  reason: '`async` scripts run in any order; `defer` keeps theirs.'
  certainty: suspect
  symptoms: ["(sometimes|order|random)", "not defined"]
  tests:
    - broken: '<script src="a.js" async></script><script src="b.js" async></script>'
      fixed: '<script src="a.js" defer></script><script src="b.js" defer></script>'
      ask: 'sometimes it fails'
  fine: ['<script src="a.js" defer></script>']

- id: library-loaded-late
  match: '//script[matches(@src, ''jquery([-.\d]|min|slim)*\.js'')][preceding::script[matches(@src, ''(app|main|script|index|bootstrap)[\w.]*\.js'') and not(@defer or @type = ''module'') or contains(., ''$('')]]'
  do: [{move: {before: "(//script)[1]"}}]
  reason: 'The library must load before the script that uses it.'
  symptoms: ["not defined"]
  tests:
    - broken: "<script src=\"app.js\"></script>\n<script src=\"jquery.js\"></script>"
      fixed: "<script src=\"jquery.js\"></script>\n<script src=\"app.js\"></script>"
  fine: ['<script src="jquery.js"></script><script src="app.js"></script>']

- id: import-without-module
  match: '//script[not(@type) or @type = ''text/javascript''][matches(., ''(^|\n)\s*import '') or @src and count(//script) = 1]'
  do: [{set: {type: module}}]
  reason: '`import` works only in a script with `type="module"`.'
  certainty: suspect
  symptoms: ["import", "module"]
  errors: ['outside a module|top level of a module']
  tests:
    - broken: '<script src="a.js"></script>'
      fixed: '<script src="a.js" type="module"></script>'
      ask: 'Cannot use import statement outside a module'
  fine: ['<script type="module" src="a.js"></script>']

- id: handler-not-called
  match: '//*[@*[matches(name(), ''^on[a-z]{4,}$'')][matches(., ''^[a-z_$][\w$]*;?$'')]][not(contains(name(), ''-''))]'
  do: [{set: {"{{ name(@*[starts-with(name(), 'on')][not(contains(., '('))][1]) }}": "{{ translate(@*[starts-with(name(), 'on')][not(contains(., '('))][1], ';', '') }}()"}}]
  reason: 'The handler only named the function; `()` calls it.'
  symptoms: ["<nothing_happens>"]
  tests:
    - broken: '<button onclick="go">A</button>'
      fixed: '<button onclick="go()">A</button>'
  fine: ['<button onclick="go()">A</button>']

- id: handler-without-on
  match: '//*[contains(@click, ''('') or contains(@change, ''('') or contains(@submit, ''('') or @onhover]'
  do: [{rename: {click: onclick, change: onchange, submit: onsubmit, onhover: onmouseover}}]
  reason: 'A handler''s attribute starts with `on`.'
  symptoms: ["<nothing_happens>"]
  tests:
    - broken: '<button click="go()">A</button>'
      fixed: '<button onclick="go()">A</button>'
  fine: ['<button onclick="go()">A</button>']

- id: submit-not-returned
  match: '//form[matches(@onsubmit, ''^\w+\([^;]*\);?$'')]'
  do: [{set: {onsubmit: "return {{ @onsubmit }}"}}]
  reason: 'The form stops only if the handler returns the function''s result.'
  certainty: suspect
  symptoms: ["(still|anyway|even) ... submit", "submit ... (still|anyway|even)"]
  tests:
    - broken: '<form onsubmit="check()"></form>'
      fixed: '<form onsubmit="return check()"></form>'
      ask: 'it still submits'
  fine: ['<form onsubmit="return check()"></form>']

- id: no-charset
  match: '//head[not(meta[@charset or @http-equiv])]'
  do: [{insert: {prepend: '<meta charset="utf-8">'}}]
  reason: 'Without `<meta charset="utf-8">` the browser guesses the encoding.'
  certainty: suspect
  symptoms: ["<garbled>"]
  tests:
    - broken: '<head><title>A</title></head>'
      fixed: '<head><meta charset="utf-8"><title>A</title></head>'
      ask: 'accents come out garbled'
  fine: ['<head><meta charset="utf-8"></head>']

- id: wrong-charset
  match: '//meta[lower(@charset) != ''utf-8''][@charset]'
  do: [{set: {charset: utf-8}}]
  reason: 'The page is saved as UTF-8, so that is the charset to declare.'
  certainty: suspect
  symptoms: ["<garbled>"]
  tests:
    - broken: '<meta charset="iso-8859-1">'
      fixed: '<meta charset="utf-8">'
      ask: 'accents come out garbled'
  fine: ['<meta charset="utf-8">']

- id: no-viewport
  match: '//head[not(meta[matches(@content, ''width'')])]'
  do: [{insert: {append: '<meta name="viewport" content="width=device-width, initial-scale=1">'}}]
  reason: 'Without a viewport tag a phone lays the page out as for a desktop.'
  certainty: suspect
  symptoms: ["(on|in) (phone|mobile|iphone)", "(tiny|zoom out)", "media query"]
  tests:
    - broken: '<head><title>A</title></head>'
      fixed: '<head><title>A</title><meta name="viewport" content="width=device-width, initial-scale=1"></head>'
      ask: 'everything is tiny on my phone'
  fine: ['<head><meta name="viewport" content="width=device-width"></head>']

- id: viewport-content
  match: '//meta[@name = ''viewport''][@content][not(matches(@content, ''(^|[, ])width *= *(device-width|\d+)|^initial-scale''))]'
  do: [{set: {content: "width=device-width, initial-scale=1"}}]
  reason: 'The viewport''s settings were mistyped.'
  symptoms: ["(phone|mobile)"]
  tests:
    - broken: '<meta name="viewport" content="width=device_width">'
      fixed: '<meta name="viewport" content="width=device-width, initial-scale=1">'
  fine: ['<meta name="viewport" content="width=device-width">']

- id: no-zoom
  match: '//meta[matches(@content, ''user-scalable|maximum-scale'')]'
  do: [{set: {content: "{{ replace(@content, ',? *(user-scalable|maximum-scale)=[^,]*', '') }}"}}]
  reason: 'These settings stop people from zooming.'
  certainty: suspect
  symptoms: ["(can not|not) ... zoom", "pinch"]
  tests:
    - broken: '<meta name="viewport" content="width=device-width, user-scalable=no">'
      fixed: '<meta name="viewport" content="width=device-width">'
      ask: 'I can''t pinch to zoom'
  fine: ['<meta name="viewport" content="width=device-width">']

- id: meta-value
  match: '//meta[@value][not(@content)]'
  do: [{rename: {value: content}}]
  reason: 'A `<meta>` takes its value in `content`.'
  tests:
    - broken: '<meta name="description" value="A">'
      fixed: '<meta name="description" content="A">'
  fine: ['<meta name="description" content="A">']

- id: open-graph-name
  match: '//meta[starts-with(@name, ''og:'')][not(@property)]'
  do: [{rename: {name: property}}]
  reason: 'Open Graph tags use `property`.'
  certainty: suspect
  symptoms: ["(preview|share|facebook|open graph|og)"]
  tests:
    - broken: '<meta name="og:title" content="A">'
      fixed: '<meta property="og:title" content="A">'
      ask: 'the preview is blank'
  fine: ['<meta property="og:title" content="A">']

- id: refresh-name
  match: '//meta[@name = ''refresh'']'
  do: [{rename: {name: http-equiv}}]
  reason: 'A refresh is declared with `http-equiv`.'
  symptoms: ["redirect"]
  tests:
    - broken: '<meta name="refresh" content="30">'
      fixed: '<meta http-equiv="refresh" content="30">'
  fine: ['<meta http-equiv="refresh" content="30">']

- id: favicon-rel
  match: '//link[among(@rel, ''favicon shortcut ico'') or @rel = ''stylesheet'' and matches(@href, ''\.(ico|png)$'')]'
  do: [{set: {rel: icon}}]
  reason: 'A favicon is declared with `rel="icon"`.'
  symptoms: ["(favicon|icon)"]
  tests:
    - broken: '<link rel="favicon" href="a.ico">'
      fixed: '<link rel="icon" href="a.ico">'
  fine: ['<link rel="icon" href="a.ico">']

- id: font-preload
  match: '//link[@rel = ''preload''][@as = ''font''][not(@crossorigin)]'
  do: [{set: {crossorigin: true}}]
  reason: 'A preloaded font needs `crossorigin`, or it is fetched twice.'
  symptoms: ["twice"]
  tests:
    - broken: '<link rel="preload" as="font" href="a.woff2">'
      fixed: '<link rel="preload" as="font" href="a.woff2" crossorigin>'
  fine: ['<link rel="preload" as="font" href="a.woff2" crossorigin>']

- id: heading-for-title
  match: '//head[not(//title)][//h1]'
  do: [{insert: {append: "<title>{{ normalize-space(//h1) }}</title>"}}]
  reason: 'The tab shows the `<title>`.'
  certainty: suspect
  symptoms: ["=tab"]
  tests:
    - broken: '<head></head><body><h1>A</h1></body>'
      fixed: '<head><title>A</title></head><body><h1>A</h1></body>'
      ask: 'the tab shows the file name'
  fine: ['<head><title>A</title></head>']

- id: lines-run-together
  match: '//*[self::p or self::address][not(*)][matches(., ''\S *\n\s*\S'')]'
  do: [{substitute: ['(?<=\S)(?= *\n\s*\S)', <br>]}]
  reason: 'A line break in the source is only a space; `<br>` makes one on the page.'
  certainty: suspect
  symptoms: ["(one|same|single) line", "line break", "run together"]
  tests:
    - broken: "<p>A\nB</p>"
      fixed: "<p>A<br>\nB</p>"
      ask: 'it all ends up on one line'
  fine: ['<p>A<br>B</p>']
- id: inline-script-too-early
  match: '//script[not(@src or @type)][matches(., ''getElementById|querySelector'')][not(matches(., ''DOMContentLoaded|onload''))][following::*[@id or @class]]'
  do: [{move: {after: "(//body | /document[not(//body)])/*[last()]"}}]
  reason: 'The script ran before its elements were there, so it moves below them.'
  certainty: suspect
  symptoms: ["null", "before ... (load|exist|ready)", "not find", "<nothing_happens>"]
  errors: ['of null|is null']
  tests:
    - broken: "<script>document.getElementById('a').focus();</script>\n<p id=\"a\">A</p>"
      fixed: "<p id=\"a\">A</p>\n<script>document.getElementById('a').focus();</script>"
      ask: Cannot read properties of null
  fine: ["<p id=\"a\">A</p><script>document.getElementById('a').focus();</script>"]
