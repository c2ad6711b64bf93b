# Facts about words and selectors that the CSS reader consults.

# With no language named and no selector, one of these words must be there for an ask to be read.
cues: [cross, strike, hide, left, right, opacity, highlight, align, uppercase, px, rem, em, vh, vw, hover, font, background, border, margin, padding, underline, bold, italic, center, shadow, flexbox, flex, grid,
  scroll, scrollbar, placeholder, cursor, color, textarea, checkbox, bullet, heading, link, image, button, sticky, spinner, animation, rounded,
  style, gradient, footer, header, navbar, paragraph, table, input, hr, selected, theme, focus, tooltip, page, screen, div, body, overlay, red, blue, green, gray, white, black, yellow, orange, purple]

# Each kind of target, as a pattern for the last compound of its selector.
kinds:
  text: '^(h[1-6]|p|a|span|li|label|em|strong|b|i|small|code|blockquote|figcaption|caption|td|th|dt|dd|summary|legend|body|cite|time)\b(?![\w-]*[.#][\w-]*(btn|button|badge|card))|[.#-](title|subtitle|heading|text|label|link|price|caption|name|intro|lead|quote|error|message|date|tagline|headline|description|warning|success|hint|total|amount|byline|author|meta|eyebrow)s?\b|::(placeholder|marker|first)'
  surface: 'type="?submit|^(button|tr|div|section|header|footer|nav|aside|body|html|thead|table|main)\b|[.#-](btn|button|card|box|panel|banner|badge|tag|chip|pill|tile|bar|navbar|header|footer|sidebar|hero|dot|circle|square|row|overlay|modal|cta|toast|bubble|cell|fill|track|swatch|seat|day|slot|progress|meter|indicator|light|led|block|strip|stripe|handle|thumb|knob)s?\b'
  media: '^(img|video|iframe|canvas|svg|picture)\b|[.#-](img|image|photo|avatar|logo|thumbnail|pic)s?\b'
  control: 'type="?(checkbox|radio|range)|^progress\b'
  inline: '^(a|span|label|em|strong|code|b|i)\b'
  item: '^(\*|(li|a|img|button|input|label|p|span)\b)|\.(avatar|face)$'
  action: '^button\b'
  definition: '^(dd|blockquote|figure)\b'
  placeholder: '::placeholder'
  generated: '::(before|after)'
  overlay: '(overlay|backdrop|lightbox|scrim)$'
  code: '^pre\b|[.#-]code\b'
  list: '^(:is\()?(ul|ol)\b'
  table: '^table\b|[.#-]table\b'
  named: '^(?!a\b|nav\b|section\b|h\d).*[.#](?!.*(nav|link|menu|toc|section))'
  unnamed: '^[^.#]*$'
  page: '^(body|html|:root)$'
  field: '^(input|textarea|select|button)\b'
  cell: '^(td|th)\b'
  row: '^(tr|li)$'
  rows: '^tbody$'
  heading: '^h[1-6]\b'
  nth: ':nth-'
  children: '^\*$'
  rule: '^hr\b|[.#](divider|separator|rule)$'
  paragraph: '^(p|li|h[1-6]|section)\b'

# Nouns that stand for a class of the same name when the ask shows no such class.
components: [card, navbar, sidebar, hero, modal, container, wrapper, banner, badge, avatar, logo, tooltip, gallery, box, menu, overlay, toast, panel, dropdown, thumbnail, grid, tile, popup]
same_things: {image: img, photo: img, picture: img, pic: img, sidebar: side, aside: side, navigation: nav, navbar: nav, heading: title, thumbnail: thumb, description: desc, wrapper: wrap, number: num}
# Tags that are always part of something larger.
parts: [li, td, th, tr, thead, tbody, tfoot, caption, figcaption, summary, legend, option, dt, dd, item, row, cell, h1, h2, h3, h4, img, p]

# Tags that hold nothing worth naming; tags that a class is likely to be on; tags that people spell only as selectors.
leaves: [img, input, a, button, textarea, select, hr, video, iframe, svg, p, h1, h2, h3, h4, h5, h6, span]
wholes: [ul, ol, table, form, section, div, nav, header, footer, article, aside, dialog, main, figure, blockquote, details, fieldset, body]
modifiers: [.active, .current, .selected, .disabled]
landmarks: [header, footer, nav, main, body]
spelt_tags: [img, li, p, h1, h2, h3, h4, h5, h6, td, th, tr, thead, tbody, tfoot, svg, ul, ol, dt, dd, pre, code, figcaption, summary, legend, caption, strong, em, hr, del, ins, cite]
# Last words of the names of things that hold others.
containers: [card, hero, nav, navbar, form, list, table, section, panel, gallery, header, footer, sidebar, wrap, wrapper, box, modal, menu, bar, row, grid,
  article, post, content, page, toolbar, topbar, group, thumb, frame, tile, item, product, banner, container, layout, area, dialog, body, main, prose, slide, carousel,
  slider, field, cover, profile, story, bio, entry, block, strip, pagination, breadcrumb, dropdown, widget, notice, alert, callout, figure, media, preview, search, about, blog]
after_indefinite: [in, inside, within, that, directly, right, after, or, is, gets, has, should, whose]
# Nouns that, anywhere in an ask with one selector, say what kind of thing it is.
kind_nouns: [button, badge, card, pill, banner, box, tile, chip, circle, dot, panel, bubble, square, tag]

after_anchor: [should, must, is, are, to, on, in, and, with, when, element, elements, tags, links, gets, get, has, have, needs, need, so, that, but, turns, goes, a, no, not, color, colour, font, padding, display, text, inside]
qualities: [bold, italic, underlined, uppercase, lowercase, white, black, red, green, blue, grey, gray, orange, purple, yellow, navy, teal, pink, gold, crimson, bigger, smaller]
changes: [turn, become, go, get, change, switch, grow, lift, darken, lighten, zoom, shrink, fade, rise, stack, hide, disappear, scale, rotate, drop, collapse]
# What shows that a row is a table's.
tabular: '\b(t[rdh]|tbody|thead|zebra|strip\w+|(other|even|odd|alternat\w+|second|header|last|first|hovered) rows?)\b|table'

# Effects whose only word is a value, which may instead repeat an earlier effect.
elliptic: [size.bare]
# Effects that give up their value to a neighbour that lacks one.
bare: [size.bare, colour.bare, transition.bare]
# The slots that a value standing by itself can fill, if the entry has a default for them.
open_slots: {l: length, r: length, width: length, c: hue, colour: hue, time: time, easing: easing, style: style}
# Effects that, under a media query and with no target, are for the body.
page_wide: [colour.text, colour.on, background.colour, size.text, font]
# Effects whose one word is as often a description as an order; and those of them that need a state.
loose_verbs: [scale, lift, darken, lighten, opacity, scroll.down, wrap, blur, blink, pulse, bounce, spin]
movements: [scale, lift]
# Effects that are only a means: what they are "so that" for is the task.
means: [flex, grid, display, position, property.set]
# Effects that make up their own value, and so lose to any reading that has one.
last_resort: [spacing.some]
# Two values of these are written side by side.
additive: [transform, filter, text-decoration]
files: '(?i)\.(jpe?g|png|gif|svg|webp|avif|woff2?|ttf|otf|css|html?|js|cur)$|^https?:'
not_properties: [all, page, d, r, x, y, cx, cy, rx, ry, src, size, marker, container, speak, range, pad, system, symbols, prefix, suffix, negative, fallback, syntax, inherits, motion, alt]
not_keywords: [to, from, and, or, on, in, at, of, as, is, it, the, with, text, page, only, not, each, no, always]
never_after_value: [gap, top, bottom, left, right, content, order, color, columns, fill, clear, direction, rotate, scale, zoom, flex, grid, font, border, outline, offset, transition, animation]

# The property that a variable's name says it is for.
variable_roles: {"bg|background|surface": background, "border|line": border, "fg|text|ink|foreground": color}
# Properties that are removed, and not set to `none`, when the asker wants rid of them.
off_by_default: [box-shadow, text-shadow, transition, transform, filter, float, max-width, background-image, animation, border, border-top, border-bottom, border-left, border-right]
prefixed: [user-select, backdrop-filter, appearance, background-clip, mask, mask-image, text-size-adjust, hyphens]
logical_sides: {left: inline-start, right: inline-end, top: block-start, bottom: block-end}
box_shorthands:
  margin: [margin-top, margin-right, margin-bottom, margin-left]
  padding: [padding-top, padding-right, padding-bottom, padding-left]
  inset: [top, right, bottom, left]
  border-radius: [border-top-left-radius, border-top-right-radius, border-bottom-right-radius, border-bottom-left-radius]
# Longhands in order, each with the value to write when the rule lacks it.
list_shorthands:
  border: {border-width: "", border-style: "", border-color: ""}
  border-top: {border-top-width: "", border-top-style: "", border-top-color: ""}
  border-right: {border-right-width: "", border-right-style: "", border-right-color: ""}
  border-bottom: {border-bottom-width: "", border-bottom-style: "", border-bottom-color: ""}
  border-left: {border-left-width: "", border-left-style: "", border-left-color: ""}
  outline: {outline-width: "", outline-style: "", outline-color: ""}
  font: {font-style: "", font-variant: "", font-weight: "", font-size: "", line-height: "", font-family: ""}
  background: {background-color: "", background-image: "", background-repeat: "", background-attachment: "", background-position: "0 0", background-size: ""}
  flex: {flex-grow: "0", flex-shrink: "1", flex-basis: auto}
  flex-flow: {flex-direction: "", flex-wrap: ""}
  gap: {row-gap: "", column-gap: ""}
  transition: {transition-property: "", transition-duration: "", transition-timing-function: "", transition-delay: ""}
  animation: {animation-name: "", animation-duration: "", animation-timing-function: "", animation-delay: "", animation-iteration-count: "", animation-direction: "", animation-fill-mode: ""}
  list-style: {list-style-type: "", list-style-position: "", list-style-image: ""}
shorthand_needs: {font: [font-size, font-family], transition: [transition-duration], animation: [animation-duration]}
# Nouns for the one thing that a sheet styles, whatever its class is called.
anything: [box, element, button, div, card, panel, container, bar, banner, grid, block, component, rule]
tablet: "@media (min-width: 601px) and (max-width: 1023px)"
phone: "@media (max-width: 600px)"
desktop: "@media (min-width: 1024px)"
# Effects that, said of several selectors, are about those elements and not their children.
between_siblings: [centre.down, row, column, widths.equal, heights.equal, gap, spread]
# Classes that read a typed selector only if its name fits.
selector_shapes: {"!action": 'btn|button|cta|action|footer|more|buy|price', "!submenu": '^(?!.*has-).*(sub|dropdown-|-list|^ul\.)', "!side": 'side|aside|nav|menu', "!main": 'main|content', "!inner": 'inner', "!video": '^(video|img)\b', "!table": '^table\b', "!progress": '^progress\b', "!select": '^select\b', "!textarea": '^textarea\b', "!terms": '^dl\b', "!dialog": '^dialog', "!numeric": 'number'}
# What a property is when no rule sets it, where that holds for every element.
initial: {flex-direction: row, flex-wrap: nowrap, order: "0", float: none, max-width: none, gap: normal, position: static}
# Names of things that hold others.
holders: '[.#-](layout|group|container|wrapper|wrap|grid|list|parent|gallery|carousel|slider)$'
# No ask means CSS like this, so it shows that the words were misread. Patterns for `selector { name: value`.
senseless:
  - '(?<![\w.#(-])(img|input|hr|textarea|iframe)\b[^ {(]*( >)? [^ {+~>]'
  - '(?<![\w.#(-])(a|p|tr|td|th|table|tbody|thead|button|form|label|h[1-3])\b(?!-)[^{+~(]* \1\b(?![-:]\w* \w)[^{]*\{'
  - '(?<![\w.#-])li > li\b|(?<!html) body\b[^{]*\{'
  - '(?<![\w.#-])(p|h\d|a|button|img) > \*|[.-](photo|image|img|logo) > \*'
  - '::(?!-webkit|marker)[\w-]+ [^{]'
  - '(?<![^ ])(\.[\w-]+) [^{(]* \1(?![\w-])[^{]*\{'
  - '(\*|\bli|\btr|\btd)\S* (tbody|thead)\b'
  - '\{ font-size: [0-6]px'
  - '::selection \{ (?!color|background|text-shadow|text-decoration)'
  - '::(marker|placeholder|first-line) \{ (display|width|height|margin|padding|position|gap|border|flex|grid)'
  - '(?<![\w.#-])(table|tbody|thead|img|input)\b[^ ]* \{ display: (flex|grid)'
  - '(?<![\w.#-])(p|h\d)\b[^ :]* \{ border-radius: 50%'
  - '\{ font-size: (\d{3,}px|[1-9]\d+vh)(?<![12]\d\dpx)'
