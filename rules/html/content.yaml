# What the reference data does not say about HTML: what may hold what, and the names that it lacks.

# Elements that hold only text-level content.
text_level_parents: >-
  p h1 h2 h3 h4 h5 h6 span b i u s em strong small mark abbr cite code kbd samp var sub sup q time
  label button pre output dfn bdi bdo data
blocks: >-
  address article aside blockquote details dialog div dl fieldset figure footer form h1 h2 h3 h4 h5
  h6 header hgroup hr main menu nav ol p pre search section table ul
only_children:
  ul: li
  ol: li
  menu: li
  dl: dt dd div
  table: caption colgroup thead tbody tfoot tr
  thead: tr
  tbody: tr
  tfoot: tr
  tr: td th
  colgroup: col
  select: option optgroup hr button
  optgroup: option legend
  picture: source img
  html: head body
  head: title meta link style base noscript
only_parents:
  li: ul ol menu
  dt: dl div
  dd: dl div
  td: tr
  th: tr
  tr: table thead tbody tfoot
  thead: table
  tbody: table
  tfoot: table
  caption: table
  option: select optgroup datalist
  legend: fieldset optgroup
  summary: details
  figcaption: figure
  source: video audio picture
  track: video audio
  rt: ruby
never_inside:
  a: a button
  button: a button
  input: a button
  select: a button
  form: form
  label: label
  main: main header footer nav article aside
  header: header footer
  footer: header footer
required: {img: src alt, a: href, iframe: src|srcdoc, link: rel href, track: src, optgroup: label}
id_references: for form list popovertarget commandfor aria-labelledby aria-describedby aria-controls headers
obsolete_tags: >-
  acronym applet basefont big blink center dir font frame frameset marquee nobr noframes strike tt
more_attributes:
  "": autofocus inputmode property xmlns
  a: name
  video: playsinline controlslist disablepictureinpicture
  audio: controlslist
  iframe: loading
  input: capture webkitdirectory switch
  button: command commandfor
  dialog: closedby
  form: rel
  meta: media
  link: fetchpriority disabled color imagesrcset
  script: fetchpriority
  source: width height
  template: shadowrootmode
# Attributes that take nothing but these keywords.
keywords:
  input.type: >-
    hidden text search tel url email password date month week time datetime-local number range color
    checkbox radio file submit image reset button
  button.type: submit reset button
  form.method: get post dialog
  form.enctype: application/x-www-form-urlencoded multipart/form-data text/plain
  th.scope: row col rowgroup colgroup
  track.kind: subtitles captions descriptions chapters metadata
  ol.type: 1 a i
  loading: lazy eager
  preload: none metadata auto
  dir: ltr rtl auto
  inputmode: none text decimal numeric tel search email url
integers: width height rows cols colspan rowspan maxlength minlength size start tabindex span
# The types of input on which an attribute has any effect.
input_types:
  min: number range date month week time datetime-local
  max: number range date month week time datetime-local
  step: number range date month week time datetime-local
  minlength: text search url tel email password
  maxlength: text search url tel email password
  pattern: text search url tel email password
  size: text search url tel email password
  placeholder: text search url tel email password number
  readonly: text search url tel email password number date month week time datetime-local
  checked: checkbox radio
  accept: file
  capture: file
  multiple: file email
  src: image
  alt: image
  width: image
  height: image
# Written on one line when they hold one short element.
one_line: sup sub p a li td th dt dd pre span button label h1 h2 h3 h4 h5 h6 summary figcaption strong em noscript
# Attributes that take other values too, so that only a near miss of these is a fault.
usual_values:
  link.rel: stylesheet icon preload preconnect prefetch canonical manifest alternate modulepreload
  meta.name: viewport description keywords author robots theme-color
  meta.charset: utf-8
  meta.http-equiv: refresh content-type
  script.type: module text/javascript importmap
  link.type: text/css
  style.type: text/css
  a.rel: noopener noreferrer nofollow
  a.target: _blank _self _parent _top
  source.type: video/webm audio/mpeg image/webp
