- id: no-controls
  match: '//*[self::video or self::audio][not(@controls or @control or @autoplay)]'
  do: [{set: {controls: true}}]
  reason: 'A player shows its buttons only with `controls`.'
  certainty: suspect
  symptoms: ["(control|play button|player)", "(can not|no way to) (play|pause|start)", "<not_shown>"]
  tests:
    - broken: '<audio src="a.mp3"></audio>'
      fixed: '<audio src="a.mp3" controls></audio>'
      ask: 'there is no play button'
  fine: ['<audio src="a.mp3" controls></audio>']

- id: autoplay-with-sound
  match: '//video[@autoplay][not(@muted or @mute)]'
  do: [{set: {muted: true, playsinline: true}}]
  reason: 'Browsers start a video by themselves only if it is muted.'
  certainty: suspect
  symptoms: ["(autoplay|auto play)", "(start|play) (automatically|by itself|on own)"]
  tests:
    - broken: '<video src="a.mp4" autoplay></video>'
      fixed: '<video src="a.mp4" autoplay muted playsinline></video>'
      ask: 'it doesn''t autoplay'
  fine: ['<video autoplay muted></video>']

- id: no-playsinline
  match: '//video[not(@playsinline)]'
  do: [{set: {playsinline: true}}]
  reason: 'An iPhone plays a video in the page only with `playsinline`.'
  certainty: suspect
  symptoms: ["(iphone|ios|safari|fullscreen)"]
  tests:
    - broken: '<video autoplay muted></video>'
      fixed: '<video autoplay muted playsinline></video>'
      ask: 'it goes fullscreen on iPhone'
  fine: ['<video playsinline></video>']

- id: player-flags-on-source
  match: '//source[@controls or @autoplay or @loop or @muted]'
  do: [{set: {&flag "{{ name($this/@*[among(name(), 'controls autoplay loop muted')][1]) }}": null}}, {at: "..", set: {*flag : true}}]
  reason: 'These attributes belong on the player, not on its `<source>`.'
  symptoms: ["(control|loop|autoplay)"]
  tests:
    - broken: '<video><source src="a.mp4" controls></video>'
      fixed: '<video controls><source src="a.mp4"></video>'
  fine: ['<video controls><source src="a.mp4"></video>']

- id: source-type
  match: '//source[@type][matches(@src, ''\.(mp3|mp4|webm)$'')][not(matches(@type, concat(''^(audio|video)/('', replace(replace(@src, ''.*\.'', ''''), ''mp3'', ''mp3|mpeg''), '')'')))]'
  do: [{set: {type: "{{ choose(matches(@src, 'mp3$'), 'audio/mpeg', concat(name(..), '/', replace(@src, '.*[.]', ''))) }}"}}]
  reason: 'The `type` did not match the file, so the browser skipped it.'
  symptoms: ["not play"]
  tests:
    - broken: '<audio><source src="a.mp3" type="video/ogg"></audio>'
      fixed: '<audio><source src="a.mp3" type="audio/mpeg"></audio>'
  fine: ['<audio><source src="a.mp3" type="audio/mpeg"></audio>']

- id: src-in-picture
  match: '//picture/source[@src][not(@srcset)]'
  do: [{rename: {src: srcset}}]
  reason: 'A `<source>` in a `<picture>` takes `srcset`.'
  certainty: certain
  symptoms: ["(always|fallback|ignore)"]
  tests:
    - broken: '<picture><source src="a.webp"><img src="a.jpg" alt="A"></picture>'
      fixed: '<picture><source srcset="a.webp"><img src="a.jpg" alt="A"></picture>'
  fine: ['<video><source src="a.mp4"></video>']

- id: image-before-sources
  match: '//picture/img[following-sibling::source]'
  do: [{move: {after: "../source[last()]"}}]
  reason: 'Sources after the `<img>` are ignored, so it goes last.'
  symptoms: ["(always|ignore)"]
  tests:
    - broken: '<picture><img src="a.jpg" alt="A"><source srcset="a.webp"></picture>'
      fixed: '<picture><source srcset="a.webp"><img src="a.jpg" alt="A"></picture>'
  fine: ['<picture><source srcset="a.webp"><img src="a.jpg" alt="A"></picture>']

- id: picture-without-image
  match: '//picture[source/@srcset][not(img)]'
  do: [{insert: {append: "<img src=\"{{ replace(source[last()]/@srcset, '[ ,].*', '') }}\" alt=\"{{ sentence(replace(source[last()]/@srcset, '.*/|[.].*', '')) }}\">"}}]
  reason: 'A `<picture>` shows nothing without an `<img>`.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<picture><source srcset="a.jpg"></picture>'
      fixed: '<picture><source srcset="a.jpg"><img src="a.jpg" alt="A"></picture>'
  fine: ['<picture><img src="a.jpg" alt="A"></picture>']

- id: srcset-in-pixels
  match: '//*[matches(@srcset, '' \d+px'')]'
  do: [{set: {srcset: '{{ replace(@srcset, "( \d+)px", "\1w") }}'}}]
  reason: 'A width in `srcset` ends in `w`.'
  symptoms: ["(always|ignore)"]
  tests:
    - broken: '<img src="a.jpg" srcset="a.jpg 400px" alt="A">'
      fixed: '<img src="a.jpg" srcset="a.jpg 400w" alt="A">'
  fine: ['<img src="a.jpg" srcset="a.jpg 400w" alt="A">']

- id: src-and-alt-swapped
  match: '//img[matches(@alt, ''\.(png|jpe?g|gif|svg|webp)$'')][not(matches(@src, ''[./]''))]'
  do: [{set: {src: "{{ @alt }}", alt: "{{ @src }}"}}]
  reason: 'The file belongs in `src` and the description in `alt`.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<img src="A cat" alt="cat.png">'
      fixed: '<img src="cat.png" alt="A cat">'
  fine: ['<img src="cat.png" alt="cat.png">']

- id: extension-typo
  match: '//img[matches(@src, ''(\.(jgp|pgn|jpge)|,(jpg|png))$'')]'
  do: [{set: {src: "{{ replace(replace(@src, '[.,](jgp|jpge|jpg)$', '.jpg'), '[.,](pgn|png)$', '.png') }}"}}]
  reason: 'The file''s extension is misspelt.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<img src="a.jgp" alt="A">'
      fixed: '<img src="a.jpg" alt="A">'
  fine: ['<img src="a.jpg" alt="A">']

- id: no-alt
  match: '//img[@src][not(@alt)]'
  do: [{set: {alt: "{{ choose(count(//img[not(@alt)]) = 1 and matches($report, '(use|say|be|text|as) \"[^\"]+\"'), replace($report, '(?s).*(?:use|say|be|text|as) \"([^\"]+)\".*', '\\1'), choose(@title, @title, sentence(replace(@src, '.*/|[.]\\w+$', '')))) }}"}}]
  reason: 'An image needs `alt`; this one is made from the file''s name, so check it.'
  certainty: suspect
  symptoms: ["alt", "screen reader"]
  tests:
    - broken: '<img src="red-kayak.png">'
      fixed: '<img src="red-kayak.png" alt="Red kayak">'
      ask: 'the validator says alt is missing'
  fine: ['<img src="a.png" alt="">']

- id: alt-for-tooltip
  match: '//*[@alt != ''''][not(@title)]'
  do: [{set: {title: "{{ @alt }}"}}]
  reason: 'A tooltip comes from `title`, not from `alt`.'
  certainty: suspect
  symptoms: ["(tooltip|hover)"]
  tests:
    - broken: '<img src="a.png" alt="A">'
      fixed: '<img src="a.png" alt="A" title="A">'
      ask: 'no tooltip on hover'
  fine: ['<img src="a.png" alt="A" title="A">']

- id: youtube-watch
  match: '//iframe[matches(@src, ''youtube\.com/watch\?v=|youtu\.be/'')]'
  do: [{set: {src: 'https://www.youtube.com/embed/{{ replace(@src, ".*(?:\?v=|\.be/)([\w-]+).*", "\1") }}'}}]
  reason: 'YouTube allows only its `/embed/` address in a frame.'
  symptoms: ["refuse", "<not_shown>"]
  tests:
    - broken: '<iframe src="https://www.youtube.com/watch?v=abc123"></iframe>'
      fixed: '<iframe src="https://www.youtube.com/embed/abc123"></iframe>'
  fine: ['<iframe src="https://www.youtube.com/embed/abc123"></iframe>']

- id: video-in-image
  match: '//img[matches(@src, ''\.(mp4|webm)$'')]'
  do: [{set: {alt: null, controls: true}}, {tag: video}]
  reason: 'A video file needs `<video>`.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<img src="a.mp4">'
      fixed: '<video src="a.mp4" controls></video>'
  fine: ['<img src="a.gif" alt="A">']

- id: map-without-hash
  match: '//img[@usemap = //map/@name]'
  do: [{set: {usemap: "#{{ @usemap }}"}}]
  reason: '`usemap` takes `#` and the map''s name.'
  symptoms: ["<unclickable>"]
  tests:
    - broken: '<img src="a.png" alt="A" usemap="m"><map name="m"></map>'
      fixed: '<img src="a.png" alt="A" usemap="#m"><map name="m"></map>'
  fine: ['<img src="a.png" alt="A" usemap="#m">']

- id: progress-without-max
  match: //*[self::progress or self::meter][not(@max)][@value > 1 and @value <= 100 or @total or @maximum]
  do: [{set: {total: null, maximum: null, max: "{{ first(concat(@total, @maximum, ' ', first($report, '(?:of|/) ?(\\d+)'), ' 100'), '(\\d+)') }}"}}]
  reason: Without `max` the bar is full at 1.
  symptoms: [full]
  tests: [
    {broken: '<progress value="40"></progress>', fixed: '<progress value="40" max="100"></progress>'},
    {broken: '<progress value="35" total="200"></progress>', fixed: '<progress value="35" max="200"></progress>'}
  ]
  fine: ['<progress value="0.4"></progress>']
- id: percent-in-value
  match: '//*[self::progress or self::meter][contains(@value, ''%'')]'
  do: [{set: {value: "{{ translate(@value, '%', '') }}", max: "100"}}]
  reason: '`value` takes a plain number.'
  symptoms: ["(empty|animate|indeterminate)"]
  tests:
    - broken: '<progress value="40%" max="100"></progress>'
      fixed: '<progress value="40" max="100"></progress>'
  fine: ['<progress value="40" max="100"></progress>']
- id: no-view-box
  match: '//svg[not(@viewbox)][count(*) = 1][circle[@cx + @r > ../@width] or rect[@width > ../@width]]'
  do: [{set: {viewBox: "0 0 {{ choose(circle, circle/@cx * 2, rect/@width) }} {{ choose(circle, circle/@cy * 2, rect/@height) }}"}}]
  reason: 'Without a `viewBox` the drawing is cropped, not scaled.'
  symptoms: ["(corner|crop|cut off|clip|scale)"]
  tests:
    - broken: '<svg width="9" height="9"><circle cx="20" cy="20" r="20"/></svg>'
      fixed: '<svg width="9" height="9" viewBox="0 0 40 40"><circle cx="20" cy="20" r="20"/></svg>'
  fine: ['<svg width="40" height="40"><circle cx="20" cy="20" r="20"/></svg>']
- id: flag-with-ending
  match: '(//video | //audio)[@looped or @looping or @mute]'
  do: [{rename: {looped: loop, looping: loop, mute: muted}}]
  reason: 'The attributes are spelt `loop` and `muted`.'
  symptoms: ["(loop|repeat|sound|mute)"]
  tests:
    - broken: '<video src="a.mp4" controls looped></video>'
      fixed: '<video src="a.mp4" controls loop></video>'
  fine: ['<video src="a.mp4" controls loop></video>']
- id: circle-attributes
  match: //circle[@x or @y or @radius]
  do: [{rename: {x: cx, y: cy, radius: r}}]
  reason: A circle is placed by `cx` and `cy`, and sized by `r`.
  symptoms: [<not_shown>, invisible, corner]
  tests: [{broken: '<svg><circle x="4" y="4" radius="3"></circle></svg>', fixed: '<svg><circle cx="4" cy="4" r="3"></circle></svg>'}]
  fine: ['<svg><circle cx="4" cy="4" r="3"></circle></svg>']
- id: guessed-names
  match: //ol[@begin or @from][not(@start)] | //*[self::audio or self::video][@repeat or @thumbnail or @preview or @cover] | //textarea[@lines or @columns] | //rect[@w or @h]
  do: [{rename: {begin: start, from: start, repeat: loop, thumbnail: poster, preview: poster, cover: poster, lines: rows, columns: cols, w: width, h: height}}]
  reason: The browser knows that attribute by another name.
  symptoms: [<not_shown>, <nothing_happens>, invisible, ignore]
  tests: [{broken: '<ol begin="5"><li>A</li></ol>', fixed: '<ol start="5"><li>A</li></ol>'}]
  fine: ['<ol start="5"><li>A</li></ol>']
- id: colour-for-fill
  match: //*[among(name(), 'circle rect ellipse polygon path')][@color or @background][not(@fill or @stroke or ancestor::*/@fill)]
  do: [{rename: {color: fill, background: fill}}]
  reason: A shape takes its colour from `fill`.
  symptoms: [black]
  tests: [{broken: '<svg><circle r="3" color="red"></circle></svg>', fixed: '<svg><circle r="3" fill="red"></circle></svg>'}]
  fine: ['<svg><circle r="3" fill="red"></circle></svg>']
- id: line-without-stroke
  match: //line[not(ancestor-or-self::*[@stroke or @class or @style])]
  do: [{set: {stroke: "{{ choose(@fill or @color, concat(@fill, @color), 'currentColor') }}"}}]
  reason: A line is drawn only with a `stroke`.
  certainty: suspect
  symptoms: [<not_shown>, invisible]
  tests: [{broken: '<svg><line x2="5"></line></svg>', fixed: '<svg><line x2="5" stroke="currentColor"></line></svg>', ask: the line is invisible}]
  fine: ['<svg><line x2="5" stroke="red"></line></svg>']
- id: canvas-sized-by-style
  match: "//canvas[not(@width or @height)][matches(@style, 'width: ?\\d+px')][matches(@style, 'height: ?\\d+px')]"
  do: [{set: {width: "{{ first(@style, 'width: ?(\\d+)') }}", height: "{{ first(@style, 'height: ?(\\d+)') }}"}}]
  reason: A style only stretches a canvas; `width` and `height` give it pixels.
  certainty: suspect
  symptoms: ["(blurry|blur|stretch|fuzzy|distort|pixelated)"]
  tests: [{broken: '<canvas style="width:6px;height:4px"></canvas>', fixed: '<canvas style="width:6px;height:4px" width="6" height="4"></canvas>', ask: the drawing is blurry}]
  fine: ['<canvas width="6" height="4"></canvas>']
- id: track-outside
  match: //track[not(ancestor::video or ancestor::audio)][preceding-sibling::*[1][self::video]]
  do: [{move: {append: "preceding-sibling::video[1]"}}]
  reason: A `<track>` belongs inside its video.
  symptoms: [<not_shown>]
  tests: [{broken: '<video><source src="a.mp4"></video><track src="a.vtt">', fixed: '<video><source src="a.mp4"><track src="a.vtt"></video>'}]
  fine: ['<video><track src="a.vtt"></video>']
- id: not-data-attribute
  match: //*[@*[name() = first($report, 'dataset\.([a-z]+)\b')]]
  do: [{rename: {"{{ first($report, 'dataset[.]([a-z]+)') }}": "data-{{ first($report, 'dataset[.]([a-z]+)') }}"}}]
  reason: "`dataset` has only the attributes that start with `data-`."
  certainty: suspect
  symptoms: [undefined]
  tests: [{broken: '<div level="3">A</div>', fixed: '<div data-level="3">A</div>', ask: dataset.level is undefined}]
  fine: ['<div data-level="3">A</div>']
