- {id: linked, on: [image], phrases: ["[that|which] (=links|=linking|=linked|go|lead) to {h:href} [<clicked>]", "<clicked> [it] <goes> {h:href}"], set: {href: "${h|address}"}, ask: html image cat.jpg that links to /cats, check: "$('a[href=\"/cats\"] > img')"}
- id: src
  phrases: ["[of|for|from|use|at|:|[that] (show|play|load|display|embed|point to)|(src|source|file|url|path) [<is>]|call|name] {f:file}"]
  before: ["{f:file}"]
  set: {src: $f}
  ask: html img from photos/cat.png
  check: "$('img').getAttribute('src') === 'photos/cat.png'"
- id: video-id
  on: [youtube]
  phrases: ["{v:video_code}", "[video] id [<is>] {v:literal}"]
  set: {src: $v}
  ask: youtube embed for video id abc123XYZ
  check: "$('iframe').src.endsWith('abc123XYZ')"
  sure: true
- id: sources
  on: [sourced]
  phrases: ["[source [be]|serve|offer|play|use|for|try] {f:next_file}+ [as source|in that order]"]
  words: try both format order
  set: {sources: "${f|several}"}
  ask: video with clip.webm and clip.mp4
  check: "$$('source').length === 2"
- {id: two-sources, on: [sourced], phrases: ["[source [be]|serve|offer|try] {a:file} (then|first [,] [and] then|first and) {b:file} [second]"], set: {sources: "${a|alone}", fallback: $b}, ask: "html video, sources clip.webm then clip.mp4", check: "$$('source')[1].type === 'video/mp4'"}
- id: srcset
  on: [image]
  phrases: [
    "{f:next_file}+ at (those|these) [pixel] width", '[i have|from|use|with] {f:next_file}+ \( number be width \)',
    "(i have|=versions|=sizes) [be|:] {f:next_file}+", "srcset [of|with|for|:] {f:next_file}+", "srcset [of|with|for|:] {f:sized_file}+"
  ]
  set: {candidates: $f}
  ask: html img hero-800.jpg with srcset hero-400.jpg and hero-800.jpg
  check: "$('img').srcset === 'hero-400.jpg 400w, hero-800.jpg 800w'"
- id: small-screens
  on: [image]
  phrases: [
    "[use|show|load|serve] {s:file} (when|if|on|for|at) [phone|mobile] [screen|viewport|window] [be] <narrow> {w:pixels} [<px>] [wide]",
    "[use|show|load|serve] {s:file} <narrow> {w:pixels} [<px>] [wide]",
    "[screen|viewport|window] <narrow> {w:pixels} [<px>] [wide] [should] (get|use|show|load|see|:|->) {s:file}"
  ]
  words: otherwise else above rest elsewhere larger bigger wider screen everywhere everything get one
  set: {small: $s, small_width: $w}
  ask: html image that uses s.jpg under 600px and l.jpg otherwise
  check: "$('source').media === '(max-width: 600px)' && $('img').src.endsWith('l.jpg')"
- id: large-screens
  on: [image]
  phrases: [
    "[use|show|load|serve] {l:file} [when|if|on|for|at] [screen|viewport|window] [be] (<wide> {w:pixels} [<px>] [wide] [and up]|{w:pixels} [<px>] [wide] (or|and) (more|wider|up|larger|above))",
    "[screen|viewport|window] (<wide> {w:pixels} [<px>] [wide]|{w:pixels} [<px>] [wide] (or|and) (more|wider|up|larger|above)) [should] (get|use|show|load|see|:|->) {l:file}"
  ]
  words: otherwise else below rest elsewhere smaller narrower screen everywhere everything get one
  set: {large: $l, large_width: $w}
  ask: html image that shows l.jpg from 800px and s.jpg otherwise
  check: "$('source').media === '(min-width: 800px)'"
- {id: responsive, on: [image], phrases: [responsive], set: {style: "max-width: 100%; height: auto"}, ask: responsive image a.jpg in html, check: "css('img', 'max-width') === '100%'"}
- {id: retina, on: [image], phrases: ["{f:file} (for|on) (retina|high dpi|2 x) [screen|display]"], set: {srcset: $f 2x}, ask: html image logo.png with logo2.png for retina screens, check: "$('img').srcset === 'logo2.png 2x'"}
- {id: alt, phrases: ["{t:marked} as text alternative", "(alt|alternative|alternate) [text|attribute|tag] [<is>|<says>] {t:wording}", "{t:marked} (as|for) alt [text]", "(describe as|description [<is>]) {t:marked}"], on: [image, button], set: {alt: $t}, ask: html image kayak.jpg with alt text Red kayak on a lake, check: "$('img').alt === 'Red kayak on a lake'"}
- {id: has-alt, on: [image], phrases: ["(with|and|include) [proper|good|suitable] alt [text|attribute]"], ask: html image of lighthouse.jpg with alt text, check: "$('img').alt === 'Lighthouse'"}
- {id: decorative, on: [image], phrases: ["[purely|just|only] (decorative|decoration)", "[so] <reader> [should|must] (skip|ignore) [it]", "(empty|blank) alt [text]", "(ignore|skip) by <reader>", "(hide|hidden) from <reader>"], set: {alt: ""}, ask: decorative image swirl.svg in html, check: "$('img').getAttribute('alt') === ''"}
- {id: dimensions, phrases: ["in {w:pixels} (x|by) {h:pixels} (box|viewbox|canvas)", "\\( {w:pixels} [<px>] (x|by) {h:pixels} [<px>] \\)", "[size [<is>|to]|at] {w:pixels} [<px>] (x|by) {h:pixels} [<px>]"], set: {width: $w, height: $h}, ask: html image a.png 300x200, check: "$('img').getAttribute('height') === '200'"}
- {id: width, phrases: ["{w:pixels} [<px>] (wide|width|in width|across)", "width [<is>|to] {w:pixels} [<px>]"], set: {width: $w}, ask: html video a.mp4 with width 320, check: "$('video').width === 320"}
- {id: height, phrases: ["{h:pixels} [<px>] (high|tall|height|in height)", "height [<is>|to] {h:pixels} [<px>]"], set: {height: $h}, ask: iframe a.html 300px tall, check: "$('iframe').height === '300'"}
- {id: square, on: [image, canvas, shape], phrases: ["{w:pixels} [<px>] square"], set: {width: $w, height: $w}, ask: html image me.png 64px square, check: "$('img').getAttribute('height') === '64'"}
- {id: full-width, on: [image, iframe, video, table, field], phrases: ["[that|which] fill [full|whole] width [of (container|parent|page)]", "(full|100 percent) (width|wide)", "width [<is>] 100 percent"], set: {style: "width: 100%"}, ask: full width iframe for a.html, check: "box('iframe').width > 900"}
- id: lazy
  phrases: ["[that|which] [be] (lazy [load] [it|them]|load lazily|lazily load|lazyload)", "load [<is>] lazy"]
  cues: [
    "(only|not|never) [be] load [it] & (when|until|once|as) & (scroll|=visible|near viewport|in view|into view)",
    "load [it] only (when|once) & (scroll|=visible|near viewport|in view|into view)"
  ]
  words: scroll view near reach only when until
  set: {loading: lazy}
  ask: lazy loaded image a.png in html
  check: "$('img').loading === 'lazy'"
- id: priority
  phrases: ["high [fetch] priority", "fetch (first|early|as soon as possible)"]
  words: fetch load lcp
  set: {fetchpriority: high}
  ask: html image hero.jpg with high priority
  check: "$('img').fetchPriority === 'high'"
- {id: borderless, on: [iframe], phrases: ["(no|without) [frame] border", borderless], set: {style: "border: 0"}, ask: borderless iframe for a.html, check: "css('iframe', 'border-top-width') === '0px'"}
- {id: has-title, on: [iframe, preview, page], phrases: ["(with|and) [accessible] title", "title [,] description [,] [and] image"], ask: iframe for demo.html with a title, check: "$('iframe').title"}
- id: fullscreen
  on: [iframe]
  phrases: [
    "[allow|can go|permit] (fullscreen|full screen) [allow|enable]", allowfullscreen, "(let|allow) [it] [to] go (fullscreen|full screen)",
    "go (fullscreen|full screen)"
  ]
  set: {allowfullscreen: true}
  ask: iframe a.html that allows fullscreen
  check: "$('iframe').allowFullscreen"
- {id: sandbox, on: [iframe], phrases: ["[fully] sandbox [it]"], set: {sandbox: ""}, ask: sandboxed iframe for demo.html, check: "$('iframe').hasAttribute('sandbox')"}
- id: permits
  on: [iframe]
  phrases: [
    "[that] let it {p:permission}+",
    "[that|but] [only] [still] (may|can|allow|permit) [only|still] [it to] {p:permission}+ [to run] [only|(but|and) nothing else]",
    "{p:permission}+ [be] (=allowed|=permitted)"
  ]
  set: {sandbox: "${p|names}"}
  ask: sandboxed iframe for demo.html that may run scripts but nothing else
  check: "$('iframe').sandbox.value === 'allow-scripts'"
- {id: controls, on: [player], phrases: ["[show|display] [playback|player|play|default|native|browser|standard] =controls [show|visible]", "play (and|/) pause (button|control)"], set: {controls: true}, ask: html audio a.mp3 with controls, check: "$('audio').controls"}
- id: no-controls
  on: [player]
  phrases: ["hide [player|playback] control", "control (hide|hidden|off)"]
  set: {controls: false}
  ask: html video a.mp4, hide the controls
  check: "!$('video').controls"
- id: autoplay
  on: [player]
  phrases: [
    "(autoplay|auto play)", "[that] (play|start [play]) (automatically|by itself|on own|<initially>)",
    "(play|start [play]) (as soon as|when) page (load|open)"
  ]
  set: {autoplay: true}
  ask: html video a.mp4 that autoplays
  check: "$('video').autoplay && $('video').muted"
- {id: muted, on: [player], phrases: ["[start] mute [<initially>]", silent, silently, "(no|without) (sound|audio)", "sound off"], set: {muted: true}, ask: muted html video a.mp4, check: "$('video').muted"}
- {id: loop, on: [player], phrases: ["[on|in|play on|play in] loop [forever|continuously|endlessly]", "[on] repeat [forever]", "(restart|start over|start again) when it (end|finish)"], set: {loop: true}, ask: looping html audio a.mp3, check: "$('audio').loop"}
- id: inline
  on: [video]
  phrases: ["[play] inline [<on_phones>|on ios]", playsinline]
  cues: ["(fullscreen|full screen) & (not|never|without|instead of) [go|open] & ?(<on_phones>|on ios)"]
  set: {playsinline: true}
  ask: html video a.mp4 that plays inline on iphones
  check: "$('video').playsInline"
- id: poster
  on: [video]
  phrases: [
    "(poster|thumbnail|preview|cover|still) [image|frame|picture] [<is>|,] {f:file}", "[show|use] {f:file} [as] (poster|thumbnail|preview|cover) [image]"
  ]
  cues: ["{f:file} & (before|until) [it|video|<person>] [be|press|hit] (play|start)"]
  words: show display
  set: {poster: "${f|image}"}
  ask: html video a.mp4 with poster still.jpg
  check: "$('video').poster.endsWith('still.jpg')"
- {id: some-poster, on: [video], phrases: ["(with|and) poster [image]"], set: {poster: poster.jpg}, ask: html video a.mp4 with a poster, check: "$('video').poster"}
- id: no-preload
  on: [player]
  phrases: ["(no|not|without) preload [it|anything]", "preload [<is>] none"]
  cues: ["(not|nothing|never|without) [be|should be] (download|load|fetch|buffer) [anything|it|file] & (until|before|unless) & (play|press|click)"]
  words: press click hit play someone
  set: {preload: none}
  ask: html audio a.mp3, don't preload
  check: "$('audio').preload === 'none'"
- {id: preload-metadata, on: [player], phrases: ["[only] preload [only] [<is>] metadata [only]"], set: {preload: metadata}, ask: "html video a.mp4, preload only metadata", check: "$('video').preload === 'metadata'"}
- id: track
  on: [video]
  phrases: ["[{l:language}] {k:track_kind} [track|file] [in {l:language}] [from|in|at|<is>|file] [\\(] {f:file} [\\)]", "{f:file} (as|for) [{l:language}] {k:track_kind} [track]"]
  set: {track: "${f|vtt}", track_kind: $k, track_lang: $l, track_language: $l_typed}
  ask: html video talk.mp4 with French subtitles from fr.vtt
  check: "$('track').srclang === 'fr' && $('track').label === 'French'"
- {id: track-default, on: [video], phrases: ["(caption|subtitle) [should] be [turn|switch] on by default", "[turn|switch] (on|show|enable) by default"], set: {track_default: true}, ask: "html video a.mp4 with captions en.vtt, on by default", check: "$('track').default"}
- {id: unsupported, phrases: ["fallback (text|message|content) [<is>|<says>] {t:marked}"], set: {unsupported: $t}, ask: 'html video a.mp4 with fallback text "No video"', check: "$('video').textContent.includes('No video')"}
- {id: radius, on: [svg], phrases: ["(radius|r) [<is>] {n:pixels} [<px>]", "{n:pixels} [<px>] radius"], set: {radius: $n}, ask: svg circle with radius 10, check: "$('circle').r.baseVal.value === 10"}
- {id: fill, on: [svg], phrases: ["[fill [with|<is>]|color|in] {c:colour} [fill]"], set: {ink: $c}, ask: svg circle filled red, check: "css('circle', 'fill') === 'rgb(255, 0, 0)'"}
- {id: with-target, phrases: ["(plus|and|with) (main [element|content|tag]|target [element]) [it (target|jump to|point to|go to)]"], set: {with_target: true}, ask: skip link and its target, check: "$('main#main')"}
- id: deferred
  on: [script]
  phrases: [defer, "(without|not) block [page|render|parse|parser|html]"]
  cues: ["(run|execute|load) & (after|once|until|when) (page|html|dom|document) [have] [be|finish] (parse|load|ready) & ?(not|only)"]
  set: {defer: true}
  ask: deferred script tag for app.js
  check: "$('script').defer"
- id: async
  on: [script]
  phrases: [async, asynchronously, asynchronous]
  cues: ["(without|not) block [page|render|parse|parser|html] && order do not matter", "(run|execute) as soon as it (load|download|arrive|be ready)"]
  set: {async: true}
  ask: script tag loading stats.js asynchronously
  check: "$('script').async"
- {id: module, on: [script], phrases: ["[as] [es|es6|javascript|js] module", "type [<is>] module"], set: {type: module}, ask: module script tag for main.js, check: "$('script').type === 'module'"}
- id: for-print
  on: [stylesheet]
  phrases: ["[only] [apply] (for|when) print [only]", print only, "only (apply|use) (when|for|to) [page be] print"]
  before: [print]
  words: apply only
  set: {media: print}
  ask: link print.css only for printing in html
  check: "$('link').media === 'print'"
- {id: in-head, on: [head], phrases: ["[go|put] (in|into) [html] head [of {x:file}]", "(for|on) (mobile|phone|responsive design|seo) [device]", "(with|use|via) meta [refresh] [tag]", "(to|from|in|into) (html [file|page|document]|index.html)"], ask: viewport tag in the head, check: "$('meta[name=viewport]')"}
- {id: delay, on: [timed], phrases: ["(after|every|in|with delay of) {d:duration}", "{d:duration} delay"], set: {seconds: "${d|seconds}"}, ask: html meta refresh every 2 minutes, check: "$('meta[http-equiv]').content === '120'"}
- id: preview-image
  on: [preview]
  phrases: ["(image|picture|thumbnail) [url] [<is>|at] {f:file}"]
  set: {image: $f}
  ask: og tags with image https://example.com/a.png
  check: "$('[property=\"og:image\"]').content.endsWith('a.png')"
  sure: true
- id: outline
  on: [svg]
  phrases: ["{c:colour} (outline|stroke|border|edge)", "(outline|stroke|border) [<is>|in] {c:colour}"]
  set: {outline: $c}
  ask: svg red circle with a black outline
  check: "$('circle').getAttribute('stroke') === 'black'"
- {id: some-fallback, on: [canvas, player], phrases: ["fallback (text|message|content) [for [old|older] browser [that can not (draw|play|show) it|that do not support it]]"], set: {unsupported: Your browser cannot show this.}, ask: html canvas with fallback text, check: "$('canvas').textContent !== ''"}
- id: backup-link
  on: [redirect, player]
  phrases: ["[normal|plain|manual|download] link [as] fallback", "fallback [download] link"]
  cues: ["link & (in case|if|fallback) & ?(fail|not work)"]
  words: normal plain
  set: {backup: true}
  ask: html redirect to /new after 900 seconds with a fallback link
  check: "$('a').pathname === '/new'"
  sure: true
- {id: sizes, on: [image], phrases: ["[it] (be|display|show) [at] full width (up to|under|below) {w:pixels} [<px>] [screen] [,] and [at] half [viewport|width|screen] [width] (above [that]|otherwise)", "[it be] (full|100 percent) width (up to|under|below|on screen (up to|under)) {w:pixels} [<px>] [screen] [,] and half [viewport|width|screen] [width] (above [that]|otherwise)"], set: {sizes: "(max-width: ${w}px) 100vw, 50vw"}, ask: "img a.jpg, srcset a-400.jpg and a-800.jpg, full width up to 600px and half the viewport above that", check: "$('img').sizes.endsWith('50vw')"}
- {id: no-module, on: [script], phrases: ["nomodule", "[load] only (by|for|in) [old|older] browser (that do not support|without) module"], set: {nomodule: true}, ask: script tag for old.js with nomodule, check: "$('script[src]').noModule"}
- {id: entity-name, on: [structured-data], phrases: ["(=called|=named|=titled|name) {t:marked}"], set: {entity: $t}, ask: JSON-LD for a bakery called Loaf, check: "$('script[type]').text.includes('Loaf')"}
- {id: entity-phone, on: [structured-data], phrases: ["(phone|telephone|tel) [number] [<is>] {n:phone}"], set: {number: "${n|dialable}"}, ask: "JSON-LD for a bakery, phone +12025550100", check: "$('script[type]').text.includes('+1202')"}
- {id: entity-address, on: [structured-data], phrases: ["(at|address [<is>]) {s:street}"], set: {street: $s_typed}, ask: "JSON-LD for a bakery at 4 Mill Lane, Leeds", check: "$('script[type]').text.includes('Lane, Leeds')"}
- {id: entity-start, on: [structured-data], phrases: ["(start [date|on|at]|on) {d:day}"], set: {starts: "${d|date}"}, ask: JSON-LD for an event on 2026-05-01, check: "$('script[type]').text.includes('startDate')"}
- {id: entity-venue, on: [structured-data], phrases: ["(at|location [<is>]) [place|venue] [=named|=called] {t:caps}"], set: {venue: $t}, ask: JSON-LD for an event at Town Hall, check: "$('script[type]').text.includes('Place')"}
- {id: first-is-usual, on: [translations], phrases: ["x default"], set: {usual_lang: true}, ask: "hreflang tags for English /en/ and French /fr/ with x-default", check: "$$('link[hreflang]').length === 3"}
- {id: imported, on: [import-map], phrases: ["module script (that|which) import it"], set: {imported: true}, ask: 'html import map so that "dates" loads /js/dates.js, and a module script that imports it', check: "!!$('script[type=module]')"}
- id: falls-back
  on: [image, sourced]
  phrases: [
    "[(where|if|when) support] [,] [and|but|then] (fall back (to|on)|fallback [<is>]) {f:file}", "{f:file} [as] (fallback|backup)",
    "{f:file} for (old|older|other) browser", "(otherwise|else) {f:file}"
  ]
  cues: ["{f:file} (otherwise|for rest|everywhere else|if not|for (=others|everyone else)) && support"]
  words: serve offer prefer support browser modern try first
  set: {fallback: $f}
  ask: html image that uses a.webp and falls back to a.jpg
  check: "$('source').type === 'image/webp'"
- {id: document-extras, on: [document], phrases: ["[at] full width", "[download|fallback] link [as fallback|for browser that can not (show|display) it]"], ask: embed guide.pdf in html at full width, check: "$('object').style.width === '100%'"}
- {id: year, on: [time], phrases: ["(it be|year [be]|in) {y:number}"], set: {year: $y}, ask: 'show "3 May" in html with a machine readable date, year 2027', check: "$('time').dateTime === '2027-05-03'"}
- {id: base-tab, on: [base], phrases: ["open in new (tab|window)"], set: {target: _blank}, ask: "base tag for https://example.com/, open in a new tab", check: "$('base').target === '_blank'"}
- id: image-origin
  on: [security-policy]
  phrases: ["image from {u:file}"]
  set: {images: $u}
  ask: CSP meta tag, my own origin only, plus images from https://example.com
  check: "$('meta[http-equiv]').content.includes('img-src')"
  sure: true
- {id: body-end, on: [script], phrases: ["at (end|bottom) of body", "before closing body tag"], set: {late: true}, ask: html page with app.js at the end of the body, check: "!!$('body > script[src]')"}
- id: no-referrer
  on: [iframe, link, image]
  phrases: ["[send] (no|not send|without [send]) referrer", "(hide|not leak) referrer"]
  set: {referrerpolicy: no-referrer}
  ask: iframe a.html that sends no referrer
  check: "$('iframe').referrerPolicy === 'no-referrer'"
- id: shape
  on: [svg]
  phrases: ["[solid|=filled] [{c:colour}] {s:outline_kind}"]
  set: {shape: $s_typed, $s: true, ink: $c}
  ask: svg of a blue rectangle 120 by 40
  check: box('rect').width === 120 && box('rect').height === 40
- id: shape-size
  phrases: ["{w:pixels} [<px>] (x|by) {h:pixels} [<px>]"]
  set: {shape_width: $w, shape_height: $h}
  ask: svg 100x100 with a red rectangle, 50 by 20
  check: box('rect').width === 50 && box('svg').width === 100
- id: thickness
  on: [svg]
  phrases: ["{n:pixels} [<px>] (thick|stroke)", "(stroke width|thickness) [<is>] {n:pixels} [<px>]"]
  set: {thickness: $n}
  ask: svg with a black line, 4 thick
  check: css('line', 'stroke-width') === '4px'
- id: corners
  on: [svg]
  phrases: ["(rounded corner|corner radius) [of|radius] [{n:pixels}] [<px>]"]
  set: {corners: "${n or '8'}"}
  ask: svg red square with rounded corners
  check: "$('rect').rx.baseVal.value === 8"
- id: shape-place
  on: [svg]
  phrases: ["[=centered|=centred|center] at {x:pixels} , {y:pixels}"]
  set: {x: $x, y: $y}
  ask: svg 90x90 with a red circle at 20, 30, radius 5
  check: "$('circle').cy.baseVal.value === 30"
- id: area
  on: [image-map]
  phrases: ["[{t:caps}] [rectangle|rect|box] [be|at|from|cover] {p:corner} to {q:corner} [,|and] <goes> {h:href}"]
  set: {"area:$h": "$p_typed $q_typed;${t or h|page}"}
  ask: "html image map on a.png: Hall is 0,0 to 50,40 and goes to /hall"
  check: "$('area').alt === 'Hall'"
- id: half
  on: [image-map]
  phrases: ["{s:side} half [to|should] <goes> {h:href}"]
  set: {"area:$h": "$s;${h|page}"}
  ask: html image map on a.png, 600x300, the right half links to /b
  check: "$('area').coords === '300,0,600,300'"
- id: for-dark
  on: [stylesheet, theme-colour, favicon]
  phrases: ["[only] (for|in) dark (mode|theme)"]
  set: {media: "(prefers-color-scheme: dark)"}
  ask: link dark.css only for dark mode in html
  check: "$('link').media.includes('dark')"
- id: dark-image
  on: [image]
  phrases: [
    "{d:file} [when|if|in|for] [<person>] [use|prefer|be in|have|be on] dark (mode|theme)", "dark (mode|theme) [,|:] (use|show|load|get) {d:file}",
    "{d:file} (when|if) <person> have dark (mode|theme) [on]"
  ]
  words: otherwise else light mode switch use when prefer
  set: {dark: $d}
  ask: picture element with night.png in dark mode and day.png otherwise
  check: "$('source').media.includes('dark')"
- id: feed-title
  on: [feed]
  phrases: ["(title|=called|=named) [<is>] {t:marked}", "(title|call|name) =it {t:marked}"]
  set: {title: $t}
  ask: rss link for /a.xml titled News
  check: "$('link').title === 'News'"
- {id: centred, on: [svg], phrases: ["(=centered|=centred|in (middle|center))"], ask: "svg with a red circle, centred", check: "$('circle').cx.baseVal.value === 50"}
- {id: drawn-text, on: [svg], phrases: ["(text|word) {t:marked}"], sure: true, set: {text: $t, shape: $t}, ask: svg 120x40 with the text Hello, check: "$('text').textContent === 'Hello'"}
- id: round-area
  on: [image-map]
  phrases: ["[{t:caps}] [be] circle [center] (at|on) {p:corner} [,|with] radius [of] {r:number} [,|and] <goes> {h:href}"]
  set: {"area:$h": "$p_typed $r;${t or h|page}"}
  ask: "html image map on a.png: a circle at 20,30 radius 10 goes to /well"
  check: "$('area').shape === 'circle' && $('area').coords === '20,30,10'"
- id: from-second
  on: [player, youtube]
  phrases: ["[that|which] (start|begin) [play] (at|from) {n:number} second [in|mark]", "[that|which] (start|begin) [play] {n:number} second in"]
  set: {from_second: $n}
  ask: html video clip.mp4 that starts at 30 seconds
  check: "$('source').src.endsWith('#t=30')"
- id: feature
  on: [iframe]
  phrases: ["[that] (can|may|allow|let) [it] [to] (use|access) {f:feature}"]
  set: {allow: $f}
  ask: html iframe for game.html that can use the gamepad
  check: "$('iframe').allow === 'gamepad'"
- id: sizes-given
  on: [image]
  phrases: ["=sizes [<is>] {s:length}"]
  set: {sizes: $s_typed}
  ask: html img a.jpg with srcset a-400.jpg 400w and a-800.jpg 800w, sizes 50vw
  check: "$('img').sizes === '50vw'"
- id: cross-origin
  on: [head, script, image, player]
  phrases: ["crossorigin [attribute|anonymous]"]
  set: {crossorigin: anonymous}
  ask: html preconnect to https://fonts.example.com with crossorigin
  check: "$('link').crossOrigin === 'anonymous'"
