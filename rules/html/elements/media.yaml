- id: image
  kinds: [plain, inline, flow, vague]
  phrases: ["(image|img|picture|photo|photograph|pic|logo|thumbnail|banner image|hero image|profile picture|avatar) [file]"]
  defaults: {src: "${candidates|final or 'image.jpg'}", srcset: "${candidates|srcset}", alt: "${spoken or src|words}"}
  html: |
    <a if="href" unless="caption" href="$href" target="$target" rel="${target and 'noopener'}"><img main src="$src" alt="$alt"></a>
    <picture if="small or large" unless="caption or href"><source if="small" media="(max-width: ${small_width}px)" srcset="$small"><source if="large" media="(min-width: ${large_width}px)" srcset="$large"><img main src="$src" alt="$alt"></picture>
    <picture if="fallback" unless="caption or href or small or large"><source srcset="$src" type="${src|type}"><img main src="$fallback" alt="$alt"></picture>
    <img main unless="caption or href or small or large or fallback" src="$src" alt="$alt">
    <figure if="caption" unless="href"><img main src="$src" alt="$alt"><figcaption>$caption</figcaption></figure>
  ask: image of lighthouse.jpg with alt text "A lighthouse", 400 wide
  check: "$('img').alt === 'A lighthouse' && $('img').getAttribute('width') === '400'"
- {id: named-image, like: image, phrases: ["(show|display|embed|insert|add) {f:file}"], set: {src: "${f|image}"}, ask: "show cat.png in html, 200px wide", check: "$('img').src.endsWith('cat.png')"}
- id: figure
  kinds: [flow, image]
  phrases: ["figure [(with|for|contain|of) (image|img|photo|picture)]", "captioned (image|photo|picture)"]
  defaults: {src: image.jpg, alt: "${src|words}", caption: Caption}
  html: <figure><img main src="$src" alt="$alt"><figcaption>$caption</figcaption></figure>
  ask: figure with harbour.jpg and the caption Morning at the harbour
  check: "$('figure figcaption').textContent === 'Morning at the harbour'"
- id: picture
  kinds: [flow, image, sourced]
  phrases: ["picture (element|tag)"]
  defaults: {src: image.jpg, alt: "${sources|final|words or src|words}"}
  html: |
    <picture>
      <source if="small" media="(max-width: ${small_width}px)" srcset="$small">
      <source if="large" media="(min-width: ${large_width}px)" srcset="$large">
      <group each="sources"><source unless="last" srcset="$item" type="${item|type}"><source if="last and fallback" srcset="$item" type="${item|type}"></group>
      <img main src="${fallback or sources|final or src}" alt="$alt">
    </picture>
  ask: picture element with cake.avif, cake.webp and cake.jpg
  check: "$$('source').length === 2 && $('img').getAttribute('src') === 'cake.jpg'"
- id: video
  kinds: [flow, player, sourced]
  phrases: ["[html5] (video|movie|video clip) [player|file]"]
  defaults: {src: video.mp4, controls: true, muted: $autoplay, playsinline: $autoplay, track_lang: en, track_label: "${track_language|cap or 'English'}"}
  html: |
    <video>
      <source unless="sources" src="$src" type="${src|type}">
      <source each="sources" src="$item" type="${item|type}">
      <source if="fallback" src="$fallback" type="${fallback|type}">
      <track if="track" kind="${track_kind or 'subtitles'}" src="$track" srclang="$track_lang" label="$track_label" default="$track_default">
      <p if="unsupported">$unsupported</p>
    </video>
  ask: video tour.mp4 with controls, 640 wide
  check: "$('video').controls && $('source').type === 'video/mp4' && $('video').width === 640"
- {id: background-video, like: video, phrases: ["(background|hero) (video|clip)"], defaults: {controls: null, autoplay: true, loop: true}, ask: background video waves.mp4, check: "$('video').autoplay && $('video').muted && !$('video').controls"}
- {id: named-video, like: video, phrases: ["(play|embed|show|display|player for) {f:file}"], set: {src: "${f|video}"}, ask: embed intro.mp4 in html, check: "$('video source').src.endsWith('intro.mp4')"}
- id: audio
  kinds: [flow, player, sourced]
  phrases: ["(audio|sound|music|podcast|mp3) [player|file|clip]"]
  defaults: {src: audio.mp3, controls: true}
  html: |
    <audio>
      <source unless="sources" src="$src" type="${src|type}">
      <source each="sources" src="$item" type="${item|type}">
      <source if="fallback" src="$fallback" type="${fallback|type}">
      <p if="unsupported">$unsupported</p>
    </audio>
  ask: audio player for episode1.mp3 with controls
  check: "$('audio').controls && $('source').type === 'audio/mpeg'"
- {id: named-audio, like: audio, phrases: ["(play|embed|player for) {f:file}"], set: {src: "${f|audio}"}, ask: play song.mp3 in html, check: "$('audio source').src.endsWith('song.mp3')"}
- id: iframe
  kinds: [plain, flow]
  phrases: [iframe, inline frame, "embed {src:file} (in|with|use|as|via) iframe"]
  defaults: {src: page.html, title: "${label or heading or src|page}"}
  html: <iframe src="${src|address}" title="$title"></iframe>
  ask: iframe for map.html, 600 by 400, no border, title "Store map"
  check: "box('iframe').width === 600 && css('iframe', 'border-top-width') === '0px'"
- id: youtube
  kinds: [iframe, flow]
  phrases: ["youtube (video|embed|iframe|player) [iframe|embed]", "iframe (for|of|with) youtube video"]
  defaults: {src: VIDEO_ID, title: YouTube video, width: "560", height: "315", allowfullscreen: true}
  html: <iframe src="${src|youtube}" title="$title"></iframe>
  ask: embed the youtube video https://www.youtube.com/watch?v=abc123XYZ_a
  check: "$('iframe').src.endsWith('/embed/abc123XYZ_a')"
- id: canvas
  kinds: [flow]
  phrases: ["[html5] canvas", "[drawing] canvas"]
  html: <canvas>$unsupported</canvas>
  ask: canvas element with id game, 800x600
  check: "$('#game').width === 800 && $('#game').height === 600"
- id: svg-circle
  kinds: [flow, shape]
  phrases: ["[inline] svg [,] {width:pixels} (x|by) {height:pixels} [,|with] [{fill:colour}] circle", "[inline] svg [of|with|that draw] [{fill:colour}] circle", "[{fill:colour}] circle (in|as|with|use) [inline] svg", "{fill:colour} svg circle"]
  defaults: {radius: "${height_given|half or '50'}", fill: currentColor, width: "${radius|double}", height: $width}
  html: <svg width="$width" height="$height" viewBox="0 0 $width $height" role="img" aria-label="${spoken or 'Circle'}"><circle cx="${width|half}" cy="${height|half}" r="$radius" fill="$fill" stroke="$outline" /></svg>
  ask: inline svg of a green circle radius 30
  check: "box('circle').width === 60 && css('circle', 'fill') === 'rgb(0, 128, 0)'"
- id: svg-rectangle
  kinds: [flow, shape]
  phrases: ["[inline] svg [of|with|that draw] [{fill:colour}] (rectangle|rect|square)", "[{fill:colour}] (rectangle|square) (in|as|with|use) [inline] svg"]
  defaults: {width: "100", height: $width, fill: currentColor}
  html: <svg width="$width" height="$height" role="img" aria-label="${spoken or 'Rectangle'}"><rect width="$width" height="$height" fill="$fill" /></svg>
  ask: svg of a blue rectangle 120 by 40
  check: "box('rect').width === 120 && box('rect').height === 40"
- id: image-map
  kinds: [flow, image]
  phrases: ["image map [on|for|of|over] {src:file} [with (two|2) [clickable] (rectangle|area|region)] [.|:|,] {one:caps} [be|at|from] {p:corner} to {q:corner} [,|and] <goes> {one_href:href} [;|.|,] [and] {other:caps} [be|at|from] {r:corner} to {s:corner} [,|and] <goes> {other_href:href}"]
  set: {one_box: "$p_typed $q_typed", other_box: "$r_typed $s_typed"}
  defaults: {alt: "${src|words}"}
  html: |
    <img main src="$src" alt="$alt" usemap="#areas">
    <map name="areas"><area shape="rect" coords="${one_box|coords}" href="$one_href" alt="$one"><area shape="rect" coords="${other_box|coords}" href="$other_href" alt="$other"></map>
  ask: "html image map on plan.png: Hall is 0,0 to 50,40 and goes to /hall; Yard is 50,0 to 90,40 and goes to /yard"
  check: "$('area').coords === '0,0,50,40'"
- {id: art-directed, like: image, phrases: ["(use|show|load|serve) {small:file} (on|for|when|at) [screen|viewport] [be] (up to|under|below|narrower than) {small_width:pixels} [<px>] [wide] [,] [and] [otherwise] {src:file} [otherwise]"], ask: "Use s.jpg on screens under 500px and l.jpg otherwise, html", check: "$('source').media === '(max-width: 500px)'"}
- id: document
  kinds: [flow]
  phrases: ["(embed|show|display) {f:file} [in page]"]
  set: {data: "${f|pdf}"}
  html: <object data="$data" type="application/pdf" style="width:100%" height="${height or '600'}"><a href="$data" download>Download the PDF</a></object>
  ask: embed guide.pdf in html, 400px high
  check: "$('object').height === '400'"
