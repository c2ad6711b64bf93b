- id: set-class
  phrases: ["class [name] to {v:token}", "class [name] (of|on) ... to {v:token}"]
  cases: [{on: "not(contains(normalize-space(@class), ' '))", do: [{set: {class: "{{ $v }}"}}]}]
  ask: change the button's class to primary
  before: <button class="old">A</button>
  after: <button class="primary">A</button>
- id: set-property
  phrases: ["{k:property} (be now|be|become) {v:new_value}", "{k:property} [attribute] (to|should be|should say|=|->|must be) {v:new_value}", "{k:property} [attribute] (of|on|for|in) ... (to|should be) {v:new_value}"]
  set: {$k: $v}
  ask: change the placeholder of the email field to "you@example.com"
  before: <input name="email" placeholder='Email'><input name="city">
  after: <input name="email" placeholder='you@example.com'><input name="city">
- id: change-from
  phrases: ["{k:property} [attribute] from {old:new_value} to {v:new_value}", "{k:property} [attribute] {v:new_value} instead of {old:new_value}"]
  cases:
    - {on: "@*[name() = $k] = $old and $k != 'id'", do: [{set: {"{{ $k }}": "{{ $v }}"}}]}
    - {on: "among($k, 'text label title') and text()[normalize-space() = $old]", do: [{text: "{{ $v }}"}]}
  ask: change the maxlength from 10 to 20
  before: <input maxlength="5"><input maxlength="10">
  after: <input maxlength="5"><input maxlength="20">
- id: drop-attribute
  phrases: ["take {k:switch} (off|away)", "(<remove>|take off|turn off|no) ({k:switch}|{k:attribute}|{k:dashed}) [attribute]", "(not|no longer|stop) [be] {k:switch} [anymore|any more]", "not make ... {k:switch}", "no longer (need|have) to be {k:switch}", "<remove> {k:property} (text|attribute)"]
  set: {$k: null}
  ask: remove the disabled attribute from the button
  before: <button disabled class="go">Go</button>
  after: <button class="go">Go</button>
- id: drop-everywhere
  every: true
  phrases: [
    "<remove> =all ({k:switch}|{k:attribute}) [attribute]", "<remove> {k:switch} (=attributes|=handlers)",
    "<remove> {k:attribute} (=attributes|=values|=numbers)"
  ]
  set: {$k: null}
  ask: remove all the inline styles
  before: '<p style="color: red">A</p><p style="color: blue">B</p>'
  after: <p>A</p><p>B</p>
- id: drop-styles
  every: true
  phrases: ["<remove> [=all] [inline] (=styles|=styling) [attribute]"]
  words: inline
  set: {style: null}
  ask: strip the inline styles
  before: '<p style="color: red">A</p><p style="color: blue">B</p>'
  after: <p>A</p><p>B</p>
- {id: drop-two, phrases: ["<remove> ({a:switch}|{a:attribute}) and ({b:switch}|{b:attribute}) [attribute]"], set: {$a: null, $b: null}, ask: remove the min and max, before: <input type="number" min="1" max="3">, after: <input type="number">}
- {id: drop-size, phrases: ["<remove> [fixed|hard coded] width and height [attribute]"], set: {width: null, height: null}, ask: remove the width and height, before: '<img src="a.png" alt="" width="1" height="2">', after: '<img src="a.png" alt="">'}
- {id: enable, phrases: ["(=enable|re enable|=enabled|clickable again)"], set: {disabled: null}, ask: enable the Pay button, before: <button disabled>Pay</button>, after: <button>Pay</button>}
- {id: editable, phrases: ["editable [again]"], set: {readonly: null}, ask: make it editable, before: <input readonly>, after: <input>}
- {id: hide, phrases: [=hide], set: {hidden: true}, ask: hide the second paragraph, before: <p>A</p><p>B</p>, after: <p>A</p><p hidden>B</p>}
- {id: unhide, phrases: [unhide, visible], set: {hidden: null}, ask: unhide it, before: <p hidden>A</p>, after: <p>A</p>}
- {id: same-tab, phrases: ["open in same (tab|window)", "(not|stop|no longer) ... open in new (tab|window)", "(not|no longer) open in new (tab|window)"], set: {target: null}, ask: open in the same tab, before: '<a href="/a" target="_blank">A</a>', after: '<a href="/a">A</a>'}
- {id: require, phrases: [=require], set: {required: true}, ask: require the name field, before: <input name="name"><input name="age">, after: <input name="name" required><input name="age">}
- {id: send-to, phrases: ["(send|submit) [it|form|data] to {h:href}"], set: {action: $h}, ask: change to POST and send it to /reserve, before: <form action="/search"></form>, after: <form action="/reserve" method="post"></form>}
- {id: give-id, phrases: ["give ... id [of] {v:token}"], set: {id: "${v|ident}"}, ask: give the list an id of todo, before: <ul><li>A</li></ul>, after: <ul id="todo"><li>A</li></ul>}
- {id: class-first, phrases: ["(=a|=an|=the) {v:token} class"], set: {class: "${v|names}"}, ask: add an active class to the first link, before: '<a href="/" class="x">A</a><a href="/b">B</a>', after: '<a href="/" class="x active">A</a><a href="/b">B</a>'}
- id: drop-class
  phrases: ["<remove> class {v:token}", "<remove> {v:token} class"]
  every: true
  cases: [{on: "among(replace($v, '^[.]', ''), @class)", do: [{set: {class: "{{ normalize-space(replace(concat(' ', @class, ' '), concat(' ', replace($v, '^[.]', ''), ' '), ' ')) }}"}}]}]
  ask: remove the active class
  before: <li class="item active">A</li><li class="active">B</li>
  after: <li class="item">A</li><li>B</li>
- id: move-class
  phrases: ["move {v:token} class", "move class {v:token}", "be {v:token} one [instead]"]
  cases:
    - on: "not(among($v, @class)) and //*[among($v, @class)][name() = name($this)]"
      do: [{add: {class: "{{ $v }}"}}, {at: "//*[among($v, @class)]", set: {class: "{{ normalize-space(replace(concat(' ', @class, ' '), concat(' ', $v, ' '), ' ')) }}"}}]
  ask: move the active class to Shop
  before: <a href="/" class="active">Home</a><a href="/s">Shop</a>
  after: <a href="/">Home</a><a href="/s" class="active">Shop</a>
- id: new-tab
  gives: target
  words: safe safely
  cases: [{on: "self::a and $v = '_blank'", do: [{set: {target: "_blank"}, add: {rel: noopener}}]}]
  ask: make the external links open in a new tab
  before: <a href="/">A</a><a href="https://example.com">B</a>
  after: <a href="/">A</a><a href="https://example.com" target="_blank" rel="noopener">B</a>
- id: autoplay
  gives: autoplay
  cases: [{on: "self::video", do: [{set: {autoplay: true, muted: true}}]}]
  ask: "autoplay, looping, no controls"
  before: <video controls src="a.mp4"></video>
  after: <video src="a.mp4" autoplay muted loop></video>
- {id: source, gives: src, cases: [{on: "(self::video or self::audio) and count(source) = 1 and replace(source/@src, '.*[.]', '') = replace($v, '.*[.]', '')", do: [{at: source, set: {src: "{{ $v }}"}}]}], ask: change the video source to b.mp4, before: <video><source src="a.mp4"></video>, after: <video><source src="b.mp4"></video>}
- {id: spoken, gives: spoken, cases: [{on: "self::img", do: [{set: {alt: "{{ $v }}"}}]}], ask: screen readers should hear "Fernhill", before: <img src="a.png" alt="">, after: <img src="a.png" alt="Fernhill">}
- id: current-page
  cues: [
    "(current (one|page|link)|page (we|you|i|user) be [currently] on|aria current [= {x:quoted}|page]) & ?aria current & ?(highlight|flag|mark)",
    "as current & ?(highlight|flag|mark)"
  ]
  words: assistive tech screen reader
  cases: [{on: "self::a", do: [{at: "//a[@aria-current][count(. | $this) = 2]", set: {aria-current: null}}, {set: {aria-current: page}}]}]
  ask: mark Shop as the current page
  before: <a href="/">Home</a><a href="/s">Shop</a>
  after: <a href="/">Home</a><a href="/s" aria-current="page">Shop</a>
  sure: true
- id: https
  every: true
  phrases: ["(use|to) https [instead of http]", http to https, https instead of http, "(url|link|address) (to|use) https"]
  words: url link address
  cases: [
    {on: "starts-with(@href, 'http:')", do: [{set: {href: "https:{{ substring(@href, 6) }}"}}]},
    {on: "starts-with(@src, 'http:')", do: [{set: {src: "https:{{ substring(@src, 6) }}"}}]}
  ]
  ask: switch to https
  before: <a href="http://example.com">A</a>
  after: <a href="https://example.com">A</a>
- {id: page-language, phrases: ["[page|document] (lang|language) [attribute] (to|should be|as|is) {l:language}", "page (as|be in) {l:language}"], whole: true, cases: [{on: self::html, do: [{set: {lang: "{{ $l }}"}}]}], ask: set the page language to French, before: <html lang="en"><body></body></html>, after: <html lang="fr"><body></body></html>}
- {id: spans-columns, phrases: ["(span|stretch|cover|take up) [across|over] {n:how_many} column"], set: {colspan: $n}, ask: make the Total cell span 2 columns, before: <tr><td>Total</td><td>3</td></tr>, after: <tr><td colspan="2">Total</td><td>3</td></tr>}
- {id: spans-table, phrases: ["(span|stretch|cover) [across|over] (=all [<how_many>]|=both) [of] column", "(span|stretch) [across] (full|whole|entire) (width|table|row)"], cases: [{on: "(self::td or self::th) and count(../*) = 1", do: [{set: {colspan: "{{ count((ancestor::table//tr[count(*) > 1])[1]/*) }}"}}]}], ask: the Closed cell should span both columns, before: <table><tr><td>A</td><td>B</td></tr><tr><td>Closed</td></tr></table>, after: <table><tr><td>A</td><td>B</td></tr><tr><td colspan="2">Closed</td></tr></table>}
- {id: rename-property, phrases: ["rename {k:property} [attribute] (of|on) ... to {v:token}"], set: {$k: $v}, ask: rename the name attribute of the email field to user_email, before: <input type="email" name="e">, after: <input type="email" name="user_email">}
- {id: point-at, phrases: ["(point|send|direct|aim) ... (at|to) {h:href}"], cases: [{on: self::a, do: [{set: {href: "{{ $h }}"}}]}, {on: self::form, do: [{set: {action: "{{ $h }}"}}]}], ask: point the Docs link at /docs, before: '<a href="#">Home</a><a href="#">Docs</a>', after: '<a href="#">Home</a><a href="/docs">Docs</a>'}
- {id: use-file, phrases: ["(use|show|play|load) {f:file} [instead]", "(change|swap|replace|switch|update) ... (to|for|with) {f:file}"], cases: [{on: "@src", do: [{set: {src: "{{ $f }}"}}]}, {on: "@href", do: [{set: {href: "{{ $f }}"}}]}], ask: change the image to b.png, before: '<p><img src="a.png" alt=""></p>', after: '<p><img src="b.png" alt=""></p>'}
- id: focus
  phrases: [focus ... <initially>, "(put|start with) cursor in ... [<initially>]"]
  words: box field
  set: {autofocus: true}
  ask: focus the user field when the page loads
  before: <input name="user"><input name="pw">
  after: <input name="user" autofocus><input name="pw">
- {id: start-at, phrases: ["(start|begin|continue) ... (at|from) {n:number}"], cases: [{on: self::ol, do: [{set: {start: "{{ $n }}"}}]}, {on: "self::input[among(@type, 'number range')]", do: [{set: {value: "{{ $n }}"}}]}], ask: start the list at 5, before: <ol><li>A</li></ol>, after: <ol start="5"><li>A</li></ol>}
- {id: limit-length, phrases: ["(limit|cap|restrict) ... (to|at) {n:how_many} <characters>"], set: {maxlength: $n}, ask: limit the bio to 200 characters, before: <input name="bio"><input name="a">, after: <input name="bio" maxlength="200"><input name="a">}
- {id: open-in-tab, phrases: ["open ... in (new|another) (tab|window)"], set: {target: _blank}, ask: open the second link in a new tab, before: '<a href="/">A</a><a href="/b">B</a>', after: '<a href="/">A</a><a href="/b" target="_blank" rel="noopener">B</a>'}
- {id: add-switch, phrases: ["{k:switch_name} attribute"], set: {$k: true}, ask: add the hidden attribute to the image, before: '<p><img src="a.png" alt=""></p>', after: '<p><img src="a.png" alt="" hidden></p>'}
- id: move-folder
  phrases: ["(move|rename) ... from {old:folder} to {new:folder} [.|,] [so|and] [please] (update|fix|change) (path|src|url|link|them)", "(update|change|replace) [image] (path|folder|prefix|domain) [from] {old:folder} (to|with) {new:folder}"]
  every: true
  whole: true
  cases:
    - {on: "starts-with(@src, $old) and starts-with(@src, concat(replace($old, '/$', ''), '/'))", do: [{set: {src: "{{ replace($new, '/$', '') }}{{ substring-after(@src, replace($old, '/$', '')) }}"}}]}
    - {on: "starts-with(@href, concat(replace($old, '/$', ''), '/'))", do: [{set: {href: "{{ replace($new, '/$', '') }}{{ substring-after(@href, replace($old, '/$', '')) }}"}}]}
  ask: change the paths from pics/ to /static/
  before: <img src="pics/a.png" alt="A">
  after: <img src="/static/a.png" alt="A">
- id: alt-from-file
  every: true
  phrases: ["alt [text|attribute] (base on|from|use) (file name|filename)", "[sensible|descriptive|meaningful|missing|suitable|proper] alt (text|attribute|tag)"]
  cases: [{on: "self::img[not(@alt)][matches(@src, '[a-z]{3}[^/]*$')][not(matches(@src, '(img|image|photo|pic|dsc)[-_]?\\d*[.]'))]", do: [{set: {alt: "{{ sentence(replace(@src, '.*/|[.]\\w+$', '')) }}"}}]}]
  ask: add alt text based on the file names
  before: <img src="old-mill.jpg">
  after: <img src="old-mill.jpg" alt="Old mill">
- id: heading-ids
  every: true
  phrases: ["give ... [lowercase] [hyphenated|slug|kebab case] id", "<add> =ids [base on [their] text]"]
  words: link anchor jump
  cases: [{on: "matches(name(), '^h\\d$') and not(@id)", do: [{set: {id: "{{ slug(.) }}"}}]}]
  ask: give each heading an id
  before: <h2>Our team</h2>
  after: <h2 id="our-team">Our team</h2>
- id: exclusive
  every: true
  whole: true
  phrases: ["open one [should] close other", exclusive accordion]
  cues: ["only one & open"]
  words: time once section panel item stay
  cases: [{on: "self::details", do: [{set: {name: accordion}}]}]
  ask: only one should be open at a time
  before: <details></details>
  after: <details name="accordion"></details>
- {id: not-blocking, phrases: ["(none of (these|them) should|[should|must] not|stop ... [from]) block [page] (render|parse|page|load)"], every: true, cases: [{on: "self::script[@src][not(@async)]", do: [{set: {defer: true}}]}], ask: these should not block rendering, before: <script src="a.js"></script>, after: <script src="a.js" defer></script>}
- {id: carry-on, phrases: ["(carry on|continue|pick up) (from|at) [step|number|item] {n:number} [. make numbering (start|begin) there]", "numbering [should] (start|begin|continue) (at|from) [step] {n:number}"], whole: true, cases: [{on: self::ol, do: [{set: {start: "{{ $n }}"}}]}], ask: the numbering should start at 4, before: <ol></ol>, after: <ol start="4"></ol>}
- id: each-value
  phrases: ["(<add>|set|give) [visible|proper|real] {k:property}", "give ... [visible|proper|real] {k:property}", "(change|update) {k:property}"]
  words: text
  then: $k
  ask: 'add alt text: "Sea" for the first and "Sky" for the second'
  before: <img src="a.png"><img src="b.png">
  after: <img src="a.png" alt="Sea"><img src="b.png" alt="Sky">
- id: hidden-for-style
  every: true
  cues: ["hidden attribute & (instead of|rather than) [inline] (style|display none|display : none)"]
  words: hide
  cases: [{on: "matches(@style, '^display: *none;?$')", do: [{set: {style: null, hidden: true}}]}]
  ask: use the hidden attribute instead of the style
  before: '<p style="display: none">A</p>'
  after: <p hidden>A</p>
- id: allow-zoom
  whole: true
  cues: ["[pinch] [to] zoom & (let|allow|enable|able)"]
  words: again pinch
  cases: [{on: "self::meta[@name = 'viewport']", do: [{set: {content: "{{ replace(@content, ' *, *(maximum-scale|user-scalable) *=[^,]*', '') }}"}}]}]
  ask: let people zoom
  before: <meta name="viewport" content="width=device-width, user-scalable=no">
  after: <meta name="viewport" content="width=device-width">
- id: page-title
  gives: title
  cases: [{on: "self::html[.//title] or self::head[title] or self::title", do: [{at: "descendant-or-self::title", text: "{{ $v }}"}]}]
  ask: the page title should be "Tea"
  before: <title>A</title>
  after: <title>Tea</title>
- id: into-folder
  every: true
  whole: true
  cues: [
    "(into|to|in|under) {new:folder} (folder|directory) && (path|src|url)",
    "(into|to|in) (folder|directory) (=called|=named) {new:folder} && (path|src|url)"
  ]
  words: move update fix image picture pic photo file now
  cases: [{on: "self::img[not(contains(@src, '/'))]", do: [{set: {src: "{{ replace($new, '/$', '') }}/{{ @src }}"}}]}]
  ask: I moved the pictures into an img folder, update the paths
  before: <img src="a.png" alt="">
  after: <img src="img/a.png" alt="">
- id: retina
  cues: ["{f:file} & (2 x|retina|high (res|resolution|dpi)|hidpi) [version|screen|display]"]
  words: version srcset
  cases: [{on: "self::img[not(@srcset)]", do: [{set: {srcset: "{{ @src }} 1x, {{ $f }} 2x"}}]}]
  ask: add a 2x version, b.png
  before: <img src="a.png" alt="">
  after: <img src="a.png" alt="" srcset="a.png 1x, b.png 2x">
- id: invalid
  phrases: ["[as] invalid", aria invalid]
  cases: [{on: "among(name(), 'input select textarea')", do: [{set: {aria-invalid: "true"}}]}]
  ask: mark it invalid
  before: <input>
  after: <input aria-invalid="true">
- id: names-from-ids
  every: true
  phrases: ["<add> [missing] =name =attributes", "give ... [matching] name attribute"]
  words: match id same
  cases: [{on: "among(name(), 'input select textarea') and @id and not(@name)", do: [{set: {name: "{{ @id }}"}}]}]
  ask: add name attributes
  before: <input id="a">
  after: <input id="a" name="a">
- {id: list-kind, gives: tag, cases: [{on: "self::ol"}], ask: count down instead, before: <ol></ol>, after: <ol reversed></ol>}
- id: frame-title
  phrases: ["(give|add) ... title"]
  cases: [{on: "self::iframe[not(@title)][@src]", do: [{set: {title: "{{ sentence(replace(@src, '.*/|[.]\\w+$', '')) }}"}}]}]
  ask: give the frame a title
  before: <iframe src="site-map.html"></iframe>
  after: <iframe src="site-map.html" title="Site map"></iframe>
- id: start-second
  gives: from_second
  cases: [{on: "(self::video or self::audio) and (@src or source)", do: [{at: "(. | source)[@src]", set: {src: "{{ replace(@src, '#.*', '') }}#t={{ $v }}"}}]}]
  ask: start at 30 seconds
  before: <video src="a.mp4"></video>
  after: <video src="a.mp4#t=30"></video>
- id: announce
  cues: ["(announce|read out) & (when|whenever) & (change|update) & ?<reader>"]
  cases: [{on: "among(name(), 'div span p output') and not(@aria-live)", do: [{set: {aria-live: polite}}]}]
  ask: screen readers should announce when this changes
  before: <div>0</div>
  after: <div aria-live="polite">0</div>
- id: shape-fill
  phrases: ["(color|fill) [color] (to|should be|be) {v:paint}", "(make|fill|color|paint) ... {v:paint}"]
  cases: [{on: "among(name(), 'circle rect ellipse polygon path') and @fill != 'none'", do: [{set: {fill: "{{ $v }}"}}]}]
  ask: make the circle blue
  before: <svg><circle r="3" fill="red"></circle></svg>
  after: <svg><circle r="3" fill="blue"></circle></svg>
- id: circle-radius
  phrases: ["radius [to|<is>] {v:pixels} [<px>]"]
  cases: [{on: "self::circle", do: [{set: {r: "{{ $v }}"}}]}]
  ask: make the radius 20
  before: <svg><circle r="3"></circle></svg>
  after: <svg><circle r="20"></circle></svg>
- id: player-fallback
  gives: unsupported
  cases: [{on: "(self::video or self::audio or self::canvas) and not(normalize-space())", do: [{insert: {append: "{{ $v }}"}}]}]
  ask: add fallback text "No sound"
  before: <audio src="a.mp3"></audio>
  after: <audio src="a.mp3">No sound</audio>
- id: item-number
  phrases: ["=number ... [as] {n:number}", "(should|must) be =numbered {n:number}"]
  cases: [{on: "self::li and parent::ol", do: [{set: {value: "{{ $n }}"}}]}]
  ask: number the second item 10
  before: <ol><li>A</li><li>B</li></ol>
  after: <ol><li>A</li><li value="10">B</li></ol>
- id: button-address
  gives: action
  cases: [{on: "self::button[ancestor::form][not(among(@type, 'button reset'))][count(ancestor::form//button) > 1]", do: [{set: {formaction: "{{ $v }}"}}]}]
  ask: make the Preview button send to /preview
  before: <form><button>Save</button><button>Preview</button></form>
  after: <form><button>Save</button><button formaction="/preview">Preview</button></form>
- id: jump-to-heading
  whole: true
  phrases: ["link [should] (jump|go|scroll|point) [down] to {t:cell} (heading|section)"]
  cases: [{on: "matches(name(), '^h\\d$') and lower(normalize-space()) = lower($t) and count(//a) = 1", do: [{at: "self::*[not(@id)]", set: {id: "{{ slug(.) }}"}}, {at: "//a", set: {href: "#{{ choose($this/@id, $this/@id, slug($this)) }}"}}]}]
  ask: make the link jump to the rules heading
  before: <a href="#">Go</a><h2>Rules</h2>
  after: <a href="#rules">Go</a><h2 id="rules">Rules</h2>
  sure: true
- {id: linkable, phrases: ["linkable (as|at|with|via) {v:selector}"], set: {id: "${v|ident}"}, ask: "make the heading linkable as #setup", before: <h2>A</h2>, after: '<h2 id="setup">A</h2>'}
- id: no-scripts
  phrases: ["(stop|prevent|block) [it] [from] [run] (script|javascript|js) [from run]", "(not|never) (let|allow) [it] [to] run (script|javascript|js)"]
  cases: [{on: "self::iframe[not(@sandbox)]", do: [{set: {sandbox: true}}]}]
  ask: stop it running scripts
  before: <iframe src="a.html" title="A"></iframe>
  after: <iframe src="a.html" title="A" sandbox></iframe>
- id: continues-list
  whole: true
  cues: ["(continue|carry on) [from] [one|list] [on] [last|previous] [page|list] && [which|that] (end|stop|finish) (at|on|with) {n:number}"]
  cases: [{on: "self::ol and count(//ol) = 1", do: [{set: {start: "{{ $n + 1 }}"}}]}]
  ask: continue from the previous list, which ended at 7
  before: <ol><li>A</li></ol>
  after: <ol start="8"><li>A</li></ol>
- id: button-posts
  phrases: ["[should] post [form|it] to {h:href}"]
  cases: [{on: "self::button[ancestor::form][not(among(@type, 'button reset'))][count(ancestor::form//button) > 1]", do: [{set: {formaction: "{{ $h }}"}}, {at: "self::*[not(lower(ancestor::form/@method) = 'post')]", set: {formmethod: post}}]}]
  ask: Draft should post to /draft
  before: <form method="post"><button>Save</button><button>Draft</button></form>
  after: <form method="post"><button>Save</button><button formaction="/draft">Draft</button></form>
