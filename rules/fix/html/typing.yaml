- id: curly-quotes
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+[\w-]+=(?P<at>(?:[“”‘’]([^"“”<>\n]*?)["“”‘’]|"([^"“”<>\n=]*)”))(?=[\s/>])'
  to: '"\2\3"'
  reason: 'Curly quotes do not delimit an attribute, so they become straight ones.'
  certainty: certain
  symptoms: ["<not_shown>", "<unclickable>", "<unstyled>"]
  tests:
    - broken: '<a href=“/a” class=”b”>A</a>'
      fixed: '<a href="/a" class="b">A</a>'
  fine: ['<p title="“Hi”">“A”</p>']

- id: mixed-quotes
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+[\w-]+=(?P<at>"([^"''<>=\n]*)''|''([^"''<>=\n]*)")(?=\s+[\w-]+="[^\s>]|\s*/?>)'
  to: '"\2\3"'
  reason: 'The value opens with one kind of quote and ends with the other; now they match.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<a href="/a''>A</a> <a href="/b">B</a>'
      fixed: '<a href="/a">A</a> <a href="/b">B</a>'
  fine: ['<a onclick="a = ''x''" title="the dogs'' bowl">A</a>']

- id: unclosed-quote
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+[\w-]+="[^"<>\n]*?(?P<at>)(?=\s+[\w-]+="[^\s>/]|\s+[\w-]+="/[^>]|(?<![=-])(?:\s/)?>(?![^"]*"(?:\s*/?>|\s+[\w:@-]+[=\s>])))'
  to: '"'
  reason: 'An attribute''s closing quote is missing, so it swallowed what follows; it is added.'
  symptoms: ["<not_shown>", "<unclickable>"]
  tests:
    - broken: "<img src=\"a.png alt=\"A\">\n<a href=\"/a>A</a>"
      fixed: "<img src=\"a.png\" alt=\"A\">\n<a href=\"/a\">A</a>"
  fine: ['<a title="a > b" href="/?q=" data-x="<b>x</b>">A</a>']

- id: unopened-quote
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+[\w-]+=(?P<at>)[^\s"''<>=][^"''<>=\n]*"[\s/>]'
  to: '"'
  reason: 'An attribute''s opening quote is missing; it is added.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<a href=/a">A</a>'
      fixed: '<a href="/a">A</a>'
  fine: ['<a href=/a>A</a>']

- id: doubled-quote
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+[\w-]+="[^"<>\n]+"(?P<at>")[\s/>]'
  to: ''
  reason: 'There is one quote too many; it is removed.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<a href="/a"">A</a>'
      fixed: '<a href="/a">A</a>'
  fine: ['<img src="a.png" alt="">']

- id: nested-quotes
  typed: '\s(?:on[a-z]+|style)="[^"<>\n]*[(=,+:] ?(?P<at>"([^"<>\n=]*)")(?=[),;+ ]*[^"<>\n]*")(?! *[\w-]+=)'
  to: '''\2'''
  reason: 'The inner double quotes end the attribute early, so they become single ones.'
  symptoms: ["<nothing_happens>"]
  tests:
    - broken: '<button onclick="alert("Hi")">A</button>'
      fixed: '<button onclick="alert(''Hi'')">A</button>'
  fine: ['<button onclick="go()" id="a">A</button>']

- id: quotes-in-text
  typed: '\s(?:value|title|alt|placeholder|content)="[^"<>=\n]* (?P<at>"(\w[^"<>=\n]*)")[^"<>=\n]*"[\s/>]'
  to: '&quot;\2&quot;'
  reason: 'The inner quotes end the attribute early, so they are written as `&quot;`.'
  symptoms: ["cut off"]
  tests:
    - broken: '<input value="the "big" one">'
      fixed: '<input value="the &quot;big&quot; one">'
  fine: ['<input value="a " name="b">']

- id: apostrophe-in-value
  typed: "\\s[\\w-]+=(?P<at>'([^'\"<>=\\n]*\\w'\\w[^'\"<>=\\n]*|[^'\"<>=\\n]+ '\\w[^'\"<>=\\n]*'[^'\"<>=\\n]*)')[\\s/>]"
  to: '"\2"'
  reason: The apostrophe ends the single-quoted value early, so it gets double quotes.
  symptoms: [cut off]
  tests: [{broken: "<input value='it's ok'>", fixed: "<input value=\"it's ok\">"}]
  fine: ["<input value='a' name='b'>"]
- id: missing-equals
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+[a-z]+(?:-[a-z]+)*(?P<at>[:-]? ?|==)"[^"<>\n]*"[\s/>]'
  to: '='
  reason: 'An attribute needs `=` between its name and its value.'
  symptoms: ["<not_shown>", "<unclickable>", "<unstyled>"]
  tests:
    - broken: '<a href"/a">A</a><p class:"b">B</p>'
      fixed: '<a href="/a">A</a><p class="b">B</p>'
  fine: ['<a href="/a">say "b"</a>']

- id: comma-between-attributes
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+[\w-]+="[^"<>]*"(?P<at>[,;])\s+[\w-]+='
  to: ''
  reason: 'Attributes are separated by spaces alone, so the punctuation goes.'
  tests:
    - broken: '<img src="a.png", alt="A">'
      fixed: '<img src="a.png" alt="A">'
  fine: ['<img src="a,b.png" alt="A">']

- id: missing-space
  typed: '<(?:a|img|div|p|input|span|link|script|label|button)(?P<at>)(?:href|src|class|id|type|rel|for)='
  to: ' '
  reason: 'A space is missing between the tag and its attribute.'
  symptoms: ["<not_shown>", "<unclickable>"]
  tests:
    - broken: '<ahref="/a">A</a>'
      fixed: '<a href="/a">A</a>'
  fine: ['<a href="/a">A</a>']

- id: unquoted-words
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+(?:placeholder|alt|title|value|class|content)=(?P<at>[^\s"''<>=]+(?: (?!(?:required|disabled|readonly|checked|selected|autofocus|multiple|hidden|controls|autoplay|loop|muted|open|download|novalidate|defer|async)\b)[^\s"''<>=/]+(?=[\s>]))+)'
  to: '"\g<at>"'
  reason: 'Without quotes a value ends at its first space, so it is quoted.'
  symptoms: ["only ... first word", "cut off"]
  tests:
    - broken: '<input placeholder=Your full name>'
      fixed: '<input placeholder="Your full name">'
  fine: ['<input placeholder=Name required>']

- id: unfinished-start-tag
  typed: '<[a-z][a-z\d]*(?:(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''))+(?: (?:required|disabled|checked|controls))*(?: ?/)?|(?<=<div)|(?<=<ul)|(?<=<li)|(?<=<tr)|(?<=<br)|(?<=<body)|(?<=<table)|(?<=<form))(?P<at>)(?=\s*<|\s*\Z|(?<=") ?[^\s<>="/][^<>="\n]*</)'
  to: '>'
  reason: 'The start tag has no `>`; it is added.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: "<img src=\"a.png\" alt=\"A\"\n<p>B</p>"
      fixed: "<img src=\"a.png\" alt=\"A\">\n<p>B</p>"
  fine: ["<img src=\"a.png\"\n  alt=\"A\">"]

- id: unfinished-end-tag
  typed: '</[a-z][a-z\d]*(?P<at>)(?=\s*<|\s*\Z| +\w[^<>]*<)'
  to: '>'
  reason: 'The end tag has no `>`; it is added.'
  symptoms: ["<not_shown>", "<spreads>"]
  tests:
    - broken: "<p>A</p\n<p>B</p>"
      fixed: "<p>A</p>\n<p>B</p>"
  fine: ["<p>A</p\n>"]

- id: missing-angle
  typed: '(?:^[ \t]*(?=(?:p|div|li|ul|h\d|span|td|tr|button|a href="[^"]*")>)|(?<=[^<\s])(?=/(?:p|div|li|ul|h\d|span|td|tr|button|a)>[ \t]*$)|^[ \t]*(?=/(?:div|ul|tr|form|table)>))(?P<at>)'
  to: '<'
  reason: 'The tag has no `<`, so it shows as text; it is added.'
  symptoms: ["<shown_as_text>"]
  tests:
    - broken: "p>A</p>\n<p>B/p>"
      fixed: "<p>A</p>\n<p>B</p>"
  fine: ['<p>a/b> c</p>']

- id: backslash-end-tag
  typed: '<(?P<at>\\)[a-z][a-z\d]*>'
  to: '/'
  reason: 'An end tag takes a forward slash.'
  certainty: certain
  symptoms: ["<spreads>", "<shown_as_text>"]
  tests:
    - broken: '<b>A<\b>'
      fixed: '<b>A</b>'
  fine: ['<b>A\b</b>']

- id: space-in-tag
  typed: '</?(?P<at> +)(?=/?(?:p|div|span|li|ul|ol|h[1-6]|img|button|strong|em|table|tr|td|input|form|br)(?: ?>| [\w-]+=")|a href=|/a>|(?<=/ )a>)'
  to: ''
  reason: 'No space may follow `<`, or the tag is shown as text.'
  symptoms: ["<shown_as_text>"]
  tests:
    - broken: '< p>A</ p>'
      fixed: '<p>A</p>'
  fine: ['<p>a < b and c > d</p>']

- id: doubled-angle
  typed: '(?:</[a-z\d]+|="[^"<>\n]*")>(?P<at>>)[ \t]*$'
  to: ''
  reason: 'There is one angle bracket too many; it is removed.'
  symptoms: ["(stray|extra|random) ..."]
  tests:
    - broken: "<div>\n<p>A</p>>\n</div>"
      fixed: "<div>\n<p>A</p>\n</div>"
  fine: ['<p>Next >></p>']

- id: broken-comment-end
  typed: '<!--(?:(?!-->).)*?(?P<at>(?<!-)->|-- >|--!>|(?<= )>|(?<!-)--|\*/)[ \t]*$'
  to: '-->'
  reason: 'A comment ends with `-->`, or it hides the rest of the page.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: "<!-- nav ->\n<p>A</p>"
      fixed: "<!-- nav -->\n<p>A</p>"
  fine: ['<!-- a -> b -->']

- id: unclosed-comment
  typed: '<!--(?:(?!-->)[^\n])*\S(?<!-->)(?P<at>)[ \t]*$(?!(?:(?!<!--)[\s\S])*-->)'
  to: ' -->'
  reason: 'The comment is never closed, so it hides the rest of the page.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: "<!-- nav\n<p>A</p>"
      fixed: "<!-- nav -->\n<p>A</p>"
  fine: ["<!-- nav\n<p>A</p> -->"]

- id: broken-comment-start
  typed: '(?P<at><--|<!-(?!-)|< !--)[^\n<>]*-->'
  to: '<!--'
  reason: 'A comment starts with `<!--`.'
  symptoms: ["<shown_as_text>"]
  tests:
    - broken: "<-- nav -->\n<p>A</p>"
      fixed: "<!-- nav -->\n<p>A</p>"
  fine: ['<p>a <-- b</p>']

- id: script-comment
  typed: '(?:\A|(?<=>\n))[ \t]*(?P<at>// ?([^\n<>]+)|/\* ?([^\n<>]+?) ?\*/)$(?=\n\s*<[a-z])'
  to: '<!-- \2\3 -->'
  reason: 'HTML has no such comments, so it shows as text; it becomes `<!-- -->`.'
  symptoms: ["<shown_as_text>", "comment"]
  tests:
    - broken: "// the menu\n<p>A</p>"
      fixed: "<!-- the menu -->\n<p>A</p>"
  fine: ['<pre>a // b</pre>']

- id: doctype-typo
  typed: '(?i)(?P<at><doctype html>|<!doctype(?: html ?5)?>|<!doc ?(?:typ|tpye|ype) html>|<!doctypehtml>)'
  to: '<!DOCTYPE html>'
  reason: 'The doctype is misspelt, which puts the page in quirks mode.'
  symptoms: ["quirks"]
  tests:
    - broken: "<!DOCTYPE html5>\n<p>A</p>"
      fixed: "<!DOCTYPE html>\n<p>A</p>"
  fine: ['<!doctype html>']

- id: entity-without-semicolon
  typed: '&(?:mdash|ndash|hellip|rarr|larr|euro|trade|hearts|bull|rsquo|ldquo|rdquo)(?P<at>:?)(?=[\s<\d])'
  to: ';'
  reason: 'A character reference ends with a semicolon.'
  symptoms: ["<shown_as_text>"]
  tests:
    - broken: '<p>A &mdash B</p>'
      fixed: '<p>A &mdash; B</p>'
  fine: ['<a href="?a&copy=1">&mdash;</a>']

- id: entity-typo
  typed: '(?P<at>&(?:nsbp|nbps|npsb|nbs|bnsp);)'
  to: '&nbsp;'
  reason: 'The reference for a non-breaking space is `&nbsp;`.'
  symptoms: ["<shown_as_text>"]
  tests:
    - broken: '<p>A&nsbp;B</p>'
      fixed: '<p>A&nbsp;B</p>'
  fine: ['<p>A&nbsp;B</p>']

- id: copyright-entity
  typed: '(?P<at>&(?:copyright|cpoy|coppy);)'
  to: '&copy;'
  reason: 'The reference for © is `&copy;`.'
  symptoms: ["<shown_as_text>"]
  tests:
    - broken: '<p>&copyright; A</p>'
      fixed: '<p>&copy; A</p>'
  fine: ['<p>&copy; A</p>']

- id: address-in-angles
  typed: '(?P<at><([\w.]+@[\w.]+|\w+\.h|iostream)>)'
  to: '&lt;\2&gt;'
  reason: 'The browser takes the address in angle brackets for a tag, so they are escaped.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<p>Ann <ann@example.com></p>'
      fixed: '<p>Ann &lt;ann@example.com&gt;</p>'
  fine: ['<p>ann@example.com</p>']

- id: less-than-in-text
  typed: '(?<=[\w ])(?P<at><)(?=[a-zA-Z][^<>="\n]*</)'
  to: '&lt;'
  reason: 'A `<` before a letter starts a tag, so it is written as `&lt;`.'
  symptoms: ["<not_shown>", "cut off"]
  tests:
    - broken: '<p>if a<b then stop</p>'
      fixed: '<p>if a&lt;b then stop</p>'
  fine: ['<p>a<b>c</b></p>']

- id: unquoted-path
  typed: '<[a-zA-Z][\w-]*(?:\s+[\w:@.-]+(?:="[^"<>]*"|=''[^''<>]*''|=[^\s"''<>=“”‘’]+)?)*?\s+(?:src|href)=(?P<at>[^\s"''<>=]+(?: [^\s"''<>=]+)*? [^\s"''<>=]+\.\w{2,4})(?=[\s>])'
  to: '"\g<at>"'
  reason: 'Without quotes the address ends at its first space, so it is quoted.'
  symptoms: ["<not_shown>", "<unclickable>"]
  tests:
    - broken: '<img src=my cat.jpg alt="A">'
      fixed: '<img src="my cat.jpg" alt="A">'
  fine: ['<img src=cat.jpg alt=A>']
- id: tag-meant-as-text
  typed: '(?<=[^>\s][ -])(?P<at><(?!(?:br|img|input|wbr|hr)\b)(/?([a-z]\w*)\b[\w ]*)>)(?![\s\S]*</\3>)'
  to: '&lt;\2&gt;'
  reason: 'The browser takes text in angle brackets for a tag, so they are escaped.'
  certainty: suspect
  symptoms: ["(angle|pointy) bracket", "as (type|text|write)", literally, "(word|tag|part|name|placeholder) ... (disappear|vanish|=missing|=gone)"]
  tests:
    - broken: '<p>Use the <main> tag.</p>'
      fixed: '<p>Use the &lt;main&gt; tag.</p>'
      ask: the word main disappears
  fine: ['<p>Use the <b>bold</b> tag.</p>']
