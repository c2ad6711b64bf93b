# Ways to point at an element. The forms that start with ">" are resolved in targets.py and filling.py.

kind:
  button: [button, btn, button element]
  input: [
    "[text|search|email|password|date|color] (input|field) [field|box|element]", "(text|search) (box|bar)", textbox, searchbox, color picker, date picker,
    "(date|time|url|tel) (input|field)"]
  number: ["(number|numeric) (input|field)"]
  textarea: [textarea, text area]
  checkbox: [checkbox, check box, tick box, tickbox, checkbox input]
  radio: ["radio [button|input]"]
  range: ["[range] slider", range input]
  file: ["file (input|picker|field)"]
  select: ["select [box|element|menu|list|dropdown]", "dropdown [list]", drop down]
  form: [form]
  a: [link, anchor, anchor tag, hyperlink, "=a (tag|element)"]
  img: ["(image|img|photo|picture) [element|tag]", thumbnail]
  ul: ["[unordered] list", ul]
  ol: [ol, ordered list]
  li: ["li [element|item]", "=lis", list item, "li 's"]
  table: [table]
  tr: ["[table] row", tr, "(tbody|body|data) row"]
  td: ["[table] cell", td, "(tfoot|footer) cell"]
  th: [th, header cell, column header]
  div: [div]
  p: [paragraph, "p [tag|element]"]
  span: [span]
  h1: [h1]
  h2: [h2, h2s]
  h3: [h3, h3s]
  header: [header, header element]
  footer: [footer, footer element]
  nav: [nav, navbar, nav bar, nav element]
  section: [section]
  video: [video]
  audio: [audio]
  canvas: [canvas]
  dialog: [dialog element]
  label: [label]
  any: [
    alert, hint, drawer, fieldset, article, bar, aside, element, box, container, panel, modal, popup, menu, banner, sidebar, overlay, card, item, heading, icon, badge,
    spinner, loader, tooltip, notice, block, wrapper, area, dialog, notification, toast, tile, "(error|success|warning) message", message, counter]
  tbody: [tbody, table body]
  details: ["details [element]"]
  option: [option element, option]
  main: [main element]
  pre: ["pre [block|element]", code block]
  article: [article element]
page_part:
  body: ["body [element|tag]", document.body, page body]
  html: ["(html|root) (element|tag)", document.documentElement]
has_name: [with, "that (have|use)", having, whose, of, "=has", that has]

written:
  "> typed": [
    "[[{w:word}] {kind}] {s:selector}", "{s:selector} {kind}", "[{w:word}] {kind} \\( {s:selector} \\)", "{s:code}",
    "[{w:word}] {kind} (called|named|is|:|,|with id|with class|matching) {s:selector}", "{s:selector} {w2:purpose} {kind}", "{s:selector} be [{w2:purpose}] {kind}",
    "{s:selector} \\( {kind} \\)", "(empty|hidden) [{kind}] {s:selector} [{kind}]", "{caption:quoted} {kind} {s:selector}", "{s:selector} \\( {caption:quoted} \\)"]
  "> id": [
    "[{w:word}] {kind} [,] [its] id be {s:any}", "[{w:word}] {kind} [<has_name>] id [of|is|=] {s:any}", "[{w:word}] {kind} \\( id [=] {s:any} \\)", "id [=] {s:quoted}"]
  "> class": ["{kind} <has_name> [css] class [name] [of|is|=] {s:any}", "{kind} <has_name> {s:any} class", "{kind} class = {s:any}"]
  "> name": ["{kind} [group] (named|with name|with name =|name =) {s:any}", "{kind} [group] [with] name = {s:quoted}", "{kind} name = {s:quoted}"]
  "> markup": ["{s:element}"]
  "> page": ["{part:page_part}"]
purpose: [submit, search, close, delete, remove, add, save, reset, toggle, signup, login, contact, text, error, email, password]

# "box" and "item" alone are too vague to pass as a description of anything but a known element.
one:
  "> typed": ["[[{w:word}] {kind}] {s:selector}", "{s:selector} [{w2:purpose}] {kind}", "{s:code}"]
  "> class": ["{kind} <has_name> [css] class [name] [of|is|=] {s:any}"]
  "> nick": ["{nick:word}"]
  "> described": ["[{w:word}] {kind}", "{w2:purpose} {kind}"]
  "> known": ["=ones", those]

el:
  "> typed": [
    "[[{w:word}] {kind}] {s:selector}", "{s:selector} [{w2:purpose}] {kind}", "[{w:word}] {kind} \\( {s:selector} \\)", "{s:code}",
    "[{w:word}] {kind} (called|named|with id|with class|matching) {s:selector}", "{s:selector} \\( {kind} \\)", "empty {kind} {s:selector}",
    "any [{kind}] {s:selector} [{kind}]", "(one|any) of {s:selector} [{kind}]", "empty {s:selector} [{kind}]",
    "{s:selector} (element|=elements|=boxes|=items|=messages|=divs|=cells|=children)", "[{w:word}] {kind} [element] {s:selector} element",
    "{caption:quoted} {kind} {s:selector}", "{s:selector} \\( {caption:quoted} \\)"]
  "> id": ["[{w:word}] {kind} [<has_name>] id [of|is|=] {s:any}", "[{w:word}] {kind} \\( id [=] {s:any} \\)", "id [=] {s:quoted}"]
  "> class": ["[any] {kind} <has_name> [css] class [name] [of|is|=] {s:any}", "[any] {kind} <has_name> {s:any} class", "a with class {s:any}"]
  "> name": ["{kind} [group] (named|with name|with name =|name =) {s:any}", "{kind} [group] [with] name = {s:quoted}"]
  "> markup": ["{s:element}"]
  "> page": ["{part:page_part}"]
  "> described": ["[{w:word}] {kind}", "any {kind}"]
  "> inside": [
    "[any] {a:one} from {b:outer}", "[any] {a:one} (in|inside|inside of|within|under|of) {b:outer}", "{b:outer} 's {a:one}",
    "[any] {a:one} (in|inside|on) [any] <holder_noun> (of|in) {b:outer}"]
  "> nick": ["{nick:word}"]
  "> filtered": [
    "{a:one} {only:narrowed}", "{only:such} {a:one} [(in|of|inside) {b:outer}]", "{a:one} (in|of|inside) {b:outer} (with|that have) (class {cls:any}|{cls:any} class)",
    "{a:one} (with|that have) (class {cls:any}|{cls:any} class) (in|from|inside) {b:outer}", "{a:one} (in|of|inside) {b:outer} {only:narrowed}"]
  "> first": ["=first {a:one} [(in|of|inside) {b:outer}]"]
  "> it": [it, them, one, that]
  "> this": [
    itself, "(that|this) (one|same one)", "=clicked (one|<kind>)", "(one|<kind>) [that be|you] =clicked", "<kind> itself", "(clicked|hovered|that) {w3:word} itself",
    same button, "(one|<kind>) that be (=clicked|=hovered)"]
  "> closest": [
    "{a:one} (it|that it) 's (in|inside)", "{a:one} (it|that it) (live|sit) (in|inside)", "{a:one} [that] (button|it) belong to", "that {a:one}",
    "(its|their|that <kind> 's|<kind> 's) [own|whole|entire] [parent|containing] {a:one}", "(closest|nearest|enclosing|surrounding|containing|parent) {a:one}",
    "{a:one} (it|that it) (be in|belong to|sit in|be inside)", "{a:one} (containing|that contain|around) it"]
  "> child": ["any {a:one} (in|inside|within) it", "{a:one} (in|inside|within) it", "its (child|inner|nested) {a:one}", "its first {a:one}"]
  "> parent": ["[its|their] parent [element|node]"]
  "> next": ["[its] next [element] sibling [{a:one}]", "{a:one} [right|directly|immediately|that come|that come right] (after|below|following|under|that follow) it"]
  "> others": ["=others", "other (=ones|<kind>|<one>)", rest, "[its] siblings"]
  "> beside": ["{a:one} (in|inside|of|within) (same|its|that) {b:one}"]
  "> ones": ["{w:word} =ones"]
  "> fields": ["both [of] (=inputs|=fields|=boxes)", "two (=inputs|=fields)", "both [of them]"]
  "> where": [
    "[any|only] {quality:adjective} {a:one} [(in|of|inside|from) {b:outer}]", "[any|only] {a:one} [(in|of|inside|from) {b:outer}] [<that>] {quality}",
    "[any|only] {a:one} <that> {quality} (in|of|inside|from) {b:outer}"]
  "> submitter": ["[its|form 's] submit button (of|in|inside) {b:outer}", "(its|form 's) submit button", submit button]
  "> nth": ["=last {a:one} [(in|of|inside) {b:outer}]", "{n:ordinal} {a:one} (in|of|inside) {b:outer}"]
  "> hit": ["whichever {a:one} [be|get] =clicked", "=clicked {a:one}", "{a:one} [that] (be|<who>) =clicked [on]"]
  "> previous": ["[its] previous [element] sibling", "{a:one} [right|directly|immediately|that come] (before|above) it"]
outer:
  "> typed": ["[{kind}] {s:selector} [{kind}]"]
  "> id": ["{kind} [<has_name>] id [of|is|=] {s:any}"]
  "> class": ["{kind} <has_name> class {s:any}"]
  "> described": ["{kind}"]

# What can stand alone as the subject of an action: "#next shows ...", "a button that ...".
pressable:
  "> typed": [
    "[{w:word}] {kind:press_kind} {s:selector}", "{s:selector} [{kind:press_kind}]", "[{w:word}] {kind:press_kind} \\( {s:selector} \\)",
    "{caption:quoted} {kind:press_kind} {s:selector}"]
  "> id": ["{kind:press_kind} <has_name> id {s:any}"]
  "> described": ["[{w:word}] {kind:press_kind}"]
  "> inside": ["{a:one} (in|inside|on) <holder_noun> (of|in) {b:outer}"]
press_kind: {button: [button, btn], any: [heading, header, icon]}

narrowed:
  ":not([alt])": ["that have no alt [attribute|text]", "(without|missing|with no|that (have no|lack|do not have|be missing)) alt [attribute|text]"]
  '[href^="http"]': ["(that start|starting|whose href start) with (http|\"http\")"]
  ":checked": ["that be (=checked|=ticked)"]
such:
  ":checked": ["=checked", "=ticked"]
  ":nth-child(even)": ["=even", "every (other|=second)"]
  ":nth-child(odd)": ["=odd"]
  ":required": ["=required"]
  ":not(:checked)": ["=unchecked", "=unticked"]
  ":disabled": ["=disabled"]
picked:
  "> filtered": ["{only:such} {a:one} [(in|of|inside) {b:outer}]", "{a:one} {only:narrowed}"]
plural:
  "> typed": ["[{kind}] {s:selector} [{kind}]"]
  "> inside": ["{a:one} (in|inside|of) {b:outer}"]
a_table:
  "> typed": ["[{kind:table_kind}] {s:selector} [{kind:table_kind}]"]
table_kind:
  table: [table]
a_radio:
  "> name": ["{kind:radio_kind} [group] (named|with name|with name =) {s:any}"]
  "> typed": ["{s:selector} {kind:radio_kind}"]
radio_kind:
  radio: ["radio [button|input]"]
a_file:
  "> typed": ["[{kind}] {s:selector} [{kind}]"]
place:
  "> typed": ["[[{w:word}] {kind}] {s:selector} [{kind}]"]
  "> id": ["{kind} [<has_name>] id [of|is|=] {s:any}"]
  "> described": ["{kind:place_kind}"]
place_kind:
  ul: [list, ul]
  table: [table]
  select: [select, dropdown]
a_select:
  "> typed": ["{kind:select_kind} {s:selector}", "{s:selector} {kind:select_kind}"]
select_kind:
  select: [select, dropdown]
holder_noun: [row, li, item, card, tr, list item]
a_checkbox:
  "> typed": ["{kind:checkbox_kind} {s:selector}", "{s:selector} {kind:checkbox_kind}"]
checkbox_kind:
  checkbox: [checkbox, check box]
