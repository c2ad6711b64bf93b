- id: image
  kinds: [plain, inline, flow, vague]
  phrases: ["(image|img|picture|photo|photograph|pic|logo|thumbnail|banner image|hero image|profile picture|avatar) [file]"]
  words: show display up file
  defaults: {src: "${candidates|final or 'image.jpg'}", srcset: "${candidates|srcset}", alt: "${spoken or src|words}"}
  html: |
    <a if="href" unless="caption" href="$href" target="$target" rel="${target and 'noopener'}"><img main src="$src" alt="$alt"></a>
    <picture if="small or large or dark" unless="caption or href">
      <source if="dark" media="(prefers-color-scheme: dark)" srcset="$dark">
      <source if="small" media="(max-width: ${small_width}px)" srcset="$small">
      <source if="large" media="(min-width: ${large_width}px)" srcset="$large">
      <img main src="$src" alt="$alt">
    </picture>
    <picture if="fallback" unless="caption or href or small or large or dark"><source srcset="$src" type="${src|type}"><img main src="$fallback" alt="$alt"></picture>
    <img main unless="caption or href or small or large or dark or fallback" src="$src" alt="$alt">
    <figure if="caption" unless="href"><img main src="$src" alt="$alt"><figcaption>$caption</figcaption></figure>
  ask: image of lighthouse.jpg with alt text "A lighthouse", 400 wide
  check: "$('img').alt === 'A lighthouse' && $('img').getAttribute('width') === '400'"
- {id: named-image, like: image, kinds: [implied], phrases: ["{f:file}"], set: {src: "${f|image}"}, ask: "show cat.png in html, 200px wide", check: "$('img').src.endsWith('cat.png')"}
- id: figure
  kinds: [flow, image]
  phrases: ["figure [(with|for|contain|of) (image|img|photo|picture)]", "captioned (image|photo|picture)"]
  defaults: {src: image.jpg, alt: "${src|words}", caption: Caption}
  html: <figure><img main src="$src" alt="$alt"><figcaption>$caption</figcaption></figure>
  ask: figure with harbour.jpg and the caption Morning at the harbour
  check: "$('figure figcaption').textContent === 'Morning at the harbour'"
  owns: [image]
- id: picture
  kinds: [flow, image, sourced]
  phrases: ["picture (element|tag)"]
  words: serve browser support modern image
  defaults: {src: image.jpg, alt: "${sources|final|words or src|words}"}
  html: |
    <picture>
      <source if="dark" media="(prefers-color-scheme: dark)" srcset="$dark">
      <source if="small" media="(max-width: ${small_width}px)" srcset="$small">
      <source if="large" media="(min-width: ${large_width}px)" srcset="$large">
      <source if="fallback and src_given" srcset="$src" type="${src|type}">
      <group each="sources"><source unless="last" srcset="$item" type="${item|type}"><source if="last and fallback" srcset="$item" type="${item|type}"></group>
      <img main src="${fallback or sources|final or src}" alt="$alt">
    </picture>
  ask: picture element with cake.avif, cake.webp and cake.jpg
  check: "$$('source').length === 2 && $('img').getAttribute('src') === 'cake.jpg'"
  owns: [image]
- id: video
  kinds: [flow, player, sourced]
  phrases: ["[html5] (video|movie|video clip) [player|file]"]
  words: play embed file player
  defaults: {src: video.mp4, timed: "$src#t=$from_second", controls: true, muted: $autoplay, playsinline: $autoplay, track_lang: en, track_label: "${track_language|cap or 'English'}"}
  html: |
    <video>
      <source unless="sources" src="${timed or src}" type="${src|type}">
      <source each="sources" src="$item" type="${item|type}">
      <source if="fallback" src="$fallback" type="${fallback|type}">
      <track if="track" kind="${track_kind or 'subtitles'}" src="$track" srclang="$track_lang" label="$track_label" default="$track_default">
      <p if="unsupported">$unsupported</p>
      <a if="backup" href="${sources|final or src}" download>Download the file</a>
    </video>
  ask: video tour.mp4 with controls, 640 wide
  check: "$('video').controls && $('source').type === 'video/mp4' && $('video').width === 640"
- {id: background-video, like: video, phrases: ["(background|hero) (video|clip)"], defaults: {controls: null, autoplay: true, loop: true}, ask: background video waves.mp4, check: "$('video').autoplay && $('video').muted && !$('video').controls"}
- {id: named-video, like: video, kinds: [implied], phrases: ["{f:next_file}+"], set: {sources: "${f|video}"}, ask: embed intro.mp4 in html, check: "$('video source').src.endsWith('intro.mp4')"}
- id: audio
  kinds: [flow, player, sourced]
  phrases: ["(audio|sound|music|podcast|mp3) [player|file|clip]"]
  words: play embed file player listen try
  defaults: {src: audio.mp3, timed: "$src#t=$from_second", controls: true}
  html: |
    <audio>
      <source unless="sources" src="${timed or src}" type="${src|type}">
      <source each="sources" src="$item" type="${item|type}">
      <source if="fallback" src="$fallback" type="${fallback|type}">
      <p if="unsupported">$unsupported</p>
      <a if="backup" href="${sources|final or src}" download>Download the file</a>
    </audio>
  ask: audio player for episode1.mp3 with controls
  check: "$('audio').controls && $('source').type === 'audio/mpeg'"
- {id: named-audio, like: audio, kinds: [implied], phrases: ["{f:next_file}+"], set: {sources: "${f|audio}"}, ask: play song.mp3 in html, check: "$('audio source').src.endsWith('song.mp3')"}
- id: iframe
  kinds: [plain, flow]
  phrases: [iframe, inline frame]
  words: embed frame page
  defaults: {src: page.html, title: "${label or heading or src|page}"}
  html: <iframe src="${src|address}" title="$title"></iframe>
  ask: iframe for map.html, 600 by 400, no border, title "Store map"
  check: box('iframe').width === 600 && css('iframe', 'border-top-width') === '0px'
- id: youtube
  kinds: [iframe, flow]
  phrases: ["youtube (video|embed|iframe|player) [iframe|embed]", "iframe (for|of|with) youtube video"]
  cues: ["(iframe|embed) & youtube [video]"]
  words: embed video
  defaults: {src: VIDEO_ID, timed: "${src|youtube}?start=$from_second", title: YouTube video, width: "560", height: "315", allowfullscreen: true}
  html: <iframe src="${timed or src|youtube}" title="$title"></iframe>
  ask: embed the youtube video https://www.youtube.com/watch?v=abc123XYZ_a
  check: "$('iframe').src.endsWith('/embed/abc123XYZ_a')"
- id: canvas
  kinds: [flow]
  phrases: ["[html5] canvas", "[drawing] canvas"]
  html: <canvas>$unsupported</canvas>
  ask: canvas element with id game, 800x600
  check: "$('#game').width === 800 && $('#game').height === 600"
- id: image-map
  kinds: [flow, image]
  phrases: ["[clickable] image map"]
  words: clickable area region rectangle part hotspot
  needs: [src, areas]
  defaults: {alt: "${src|words}"}
  html: |
    <img main src="$src" alt="$alt" usemap="#areas">
    <map name="areas"><area each="areas" shape="${chosen and 'circle' or 'rect'}" coords="$detail" href="$to" alt="$item"></map>
  ask: "html image map on plan.png: Hall is 0,0 to 50,40 and goes to /hall; Yard is 50,0 to 90,40 and goes to /yard"
  check: "$('area').coords === '0,0,50,40'"
- id: document
  kinds: [flow, implied]
  phrases: ["(embed|show|display) [pdf] {f:file}"]
  words: pdf viewer inline page
  set: {data: "${f|pdf}"}
  html: <object data="$data" type="application/pdf" style="width:100%" height="${height or '600'}"><a href="$data" download>Download the PDF</a></object>
  ask: embed guide.pdf in html, 400px high
  check: "$('object').height === '400'"
- id: svg
  kinds: [flow, shape]
  phrases: ["[inline] svg [image|graphic|drawing|icon]"]
  words: draw inline box canvas viewbox middle center across fill
  needs: [shape]
  defaults: {width: "${shape_width or radius|double or '100'}", height: "${shape_height or radius|double or width}", radius_shown: "${radius or height|half}", fill: "${ink or 'currentColor'}", stroke: "${outline or ink or 'currentColor'}", middle: "${width|half}", level: "${height|half}"}
  html: |
    <svg width="$width" height="$height" viewBox="0 0 $width $height" role="img" aria-label="${spoken or shape|cap}">
      <circle if="circle" cx="${x or middle}" cy="${y or level}" r="$radius_shown" fill="$fill" stroke="$outline" stroke-width="$thickness" />
      <ellipse if="ellipse" cx="$middle" cy="$level" rx="$middle" ry="$level" fill="$fill" stroke="$outline" stroke-width="$thickness" />
      <rect if="rectangle" x="$x" y="$y" width="${shape_width or width}" height="${shape_height or height}" rx="$corners" fill="$fill" stroke="$outline" stroke-width="$thickness" />
      <polygon if="triangle" points="$middle,0 $width,$height 0,$height" fill="$fill" stroke="$outline" stroke-width="$thickness" />
      <path if="cross" d="M$middle 0V$height M0 ${level}H$width" stroke="$stroke" stroke-width="${thickness or middle|half}" />
      <line if="line" x1="0" y1="$level" x2="$width" y2="$level" stroke="$stroke" stroke-width="$thickness" />
      <line if="upright" x1="$middle" y1="0" x2="$middle" y2="$height" stroke="$stroke" stroke-width="$thickness" />
      <text if="text" x="$middle" y="$level" text-anchor="middle" dominant-baseline="middle" fill="$text_ink">$text</text>
    </svg>
  ask: inline svg of a green circle radius 30
  check: box('circle').width === 60 && css('circle', 'fill') === 'rgb(0, 128, 0)'
- id: named-picture
  like: picture
  kinds: [implied]
  phrases: ["[serve|offer] {f:next_file}+"]
  set: {sources: "${f|image|formats}"}
  ask: html to serve a.avif, a.webp and a.jpg
  check: "$$('source').length === 2"
