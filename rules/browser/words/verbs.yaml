# Verbs and joining words of the parts.

upon: [when, whenever, once, if, as soon as, "(each|every|any) time", after, anytime, every time, the moment]
clicks: [click, press, tap, hit, push, left click]
to_be: ["be", "get", "become", "[should|must|will|need to|have to] (be|get|become|stay|remain)"]
will: ["should [then]", must, will, "(need|have) to", to]
write: [keep, show live, drop, set, report, put, show, display, write, print, output, insert, render, place, mirror, echo, reflect, show live, list, give, stick, pop]
at: [in, into, inside, inside of, to, "on", within, as text of, as content of, live in, as value of]
sets: [set, change, update, switch, replace, swap, make, turn, reset]
says: ["switch to", "be updated (to|with)", "be replaced (with|by)", "turn into", "get text", "keep showing", say, read, show, display, contain, become, "change to", "update to", "be set to", mirror, "update with"]
wording: [text, content, text content, textContent, innerText, label, inner text, caption]
class_word: ["[css] class [name] [of|called|named]"]
classed:
  "= @cls:class": ["<class_word> {cls:any}", "{cls:any} [css] class"]
class_or_name:
  "= @cls:class": ["<class_word> {cls:any}", "{cls:any} [css] class", "{cls:quoted}", "{cls:selector}", "{cls:code}"]
reveals: ["expand", show, reveal, unhide, open, display, bring up, pop up]
hides: ["tuck away", hide, close, dismiss, collapse, conceal]
deletes: [remove, delete, get rid of]
creates: [create, add, append, make, insert, build]
saves: [save, store, persist, write, keep, remember, put]
reloads: ["[page] (reloading|navigation)", "link from (navigating|opening|being followed)", "follow link", "[let] (page|form) (reload|refresh|submit)", "leave page", "send [form]", "[page|form|it] [from] (reload|refresh) [page]", "[page|form|it] [from] (submit|navigate [away]) [normally|form]", "default [action|behavior|submit|submission|form submission]", "[form] (submission|submit)", "navigation"]
smoothly: [smooth, smoothly]
address:
  "= @address": ["{address:url}", "{address:path}", "{address:quoted}"]
new_tag:
  '= "li"': ["li [element|item]", list item, item]
  '= "p"': [paragraph, "p [element|tag]"]
  '= "div"': ["div [element]"]
  '= "span"': [span]
  '= "h1"': ["h1 [element|heading]"]
  '= "h2"': ["h2 [element|heading]"]
  '= "h3"': ["h3 [element|heading]"]
  '= "button"': [button]
  '= "option"': [option]
  '= "a"': [link]
saying: ["(that|which) (say|read|contain)", saying, reading, containing, "with [text|content] [of]", "whose text be"]
new_one:
  "= @tag": ["[new] {tag:new_tag}", "[new] {tag:new_tag} tag"]
at_end: ["(to|in|into|inside|onto|on)", "(at|to) (end|bottom) of", as last child of]
at_start: ["(at|to) (start|top|beginning|front) of", as first child of, "as first (item|element) (of|in)"]
attribute: [
  src, href, alt, title, placeholder, type, target, min, max, maxlength, rel, role, tabindex, "{d:any}", loading, minlength, step, lang, download, autocomplete,
  colspan]
bad_status: [
  "[response] (status|response) be not (ok|2xx|2 xx|200)", "non (ok|2xx|2 xx|200) [status|response]", bad status, server return error, "[response] be not (ok|2xx|2 xx|200)",
  "(http|server) error", error status]
starts_hidden: ["[it|which|they] be (currently|already) hidden", "[it|which|they] (start|begin) [out|off] hidden", "[it|which|they] be (initially hidden|hidden (at first|initially|by default|to start with))", "(it|which|that) be hidden", "hidden (at first|initially|by default)"]
tally: ["(number|count|value|counter|score) [shown|displayed]"]
side: {"= after": [after, below], "= before": [before, above]}
end: {"= lastElementChild": [last], "= firstElementChild": [first]}
case: {"= toUpperCase": [uppercase, upper case, capitals, all caps], "= toLowerCase": [lowercase, lower case]}
strip_rest: ["<remove> (anything|everything) else", "<remove> (other|non digit) [character]"]
bare_class: {"= @cls:class": ["{cls:word}"]}
row: [item, entry, one, user, product, post, result, object, element, record, person, todo, book]
form_data: ["[its|form] (fields|data|values|inputs)", it]
a_form: {"> described": ["{kind:form_kind}"]}
form_kind: {form: [form]}
message: {"= @t:words": ["{t:quoted}"]}
dollars: ["$ {price:number}", dollars with 2 decimals]
a_list:
  "> typed": ["{kind:list_kind} {s:selector}", "{s:selector} {kind:list_kind}", "{s:selector}"]
  "> described": ["{kind:list_kind}"]
list_kind: {ul: [list, ul]}
resizes: {"= +": [increase, grow, bump], "= -": [decrease, shrink, reduce]}
true_false: ["(true|\"true\") (/|or|and) (false|\"false\")"]
meanwhile: ["while (waiting|loading|fetching|it load|it be loading|request be (pending|in flight|running))", "in meantime", "until it arrive"]
remark: [
  "nothing (else|more)", "that 's all", "(on|in|for) [my|our] {what:word} form ,", "there be (lots|plenty|loads|many|several|dozens|bunch) [of] {what:word}",
  "otherwise let it (go through|submit|through) [normally|as normal]", "(if|when) (they match|it be (fine|ok|valid)) [,] (let it|it should) (submit|go through) [normally]",
  "[otherwise] [it|form] should submit (normally|as (usual|normal))", "actual value [,] not [just] (css|styling|display)", "not just (css|visually)",
  "(some|few) (start|may start|be already) (=ticked|=checked)", "[it|which] be already (there|on page)", "(do not|does not) (need|have) to be {what:word}",
  "no need (for|to) {what:word}", "(js|javascript|script|vanilla js) only",
  "(css|styling|style|html|markup|class) [for (it|that)] (be|'s) [already] (done|there|written|sorted|handled|in place|defined|set up)",
  "(i|we) [already] have (css|styling|style|html|markup)", "(css|stylesheet) (handle|do|take care of) (rest|hiding|look|styling|animation)",
  "(do not|can not) (change|edit|touch) (html|markup|css)", "script (be|go|run|load) at (end|bottom) of (body|page)",
  "(more than one|several|multiple|many) can be open [at (once|same time|time)]", "[it] start at whatever [number|value] [server] (be there|rendered|it show)",
  "let it (go through|submit|through) [normally|as (normal|usual)]", "(lowercase|lower case) [,] [and|with] (hyphens|dashes) (instead of|for) spaces",
  "(have|with) values {what:word} (and|or) {w3:word}", "(i|we) ['ll|will] be adding more [{what:word}] [later]",
  "(that|it|this) ['s|be] already (defined|declared) [globally]", and so on, lower down, further down, obviously, "\\( [input] type [=] {w3:any} \\)", "of type {w3:word}",
  "\\( [input] type = (color|number|date|text|email|range|file) \\)", "(html|markup) [already] exist", "\\( (exists|it exists|already defined) \\)",
  "no (libraries|library)", "decimals be (allowed|fine|possible)", no extra css, "how do i (wire|hook) (that|it|this) up",
  "(leave|keep) (relative|internal|other) =links (alone|as they be)", "[once ,] no (loop|looping|repeat)"]
currency: {'= "$"': ["$"], '= "£"': ["£"], '= "€"': ["€"]}
opposite: ["<opposite_word> [<opposite>]"]
opposite_word: [
  it, they, that, be, "'s", not, no longer, again, back, go, get, come, drop, fall, up, down, above, below, under, over, within, at, to, near, top, limit, "<who>", page,
  scroll, online, "=unchecked", "=unticked", untick, uncheck, "=cleared", "=emptied", empty, box, one, "true", case, valid, fixed, corrected, do, match, "off", turned,
  switched, connection, return, "=changed", anything else, something else, "=picked", "=chosen", "=selected", threshold, point, same, equal, "'re", otherwise, fine, ok]
undoes: [
  "(remove|hide|take|clear|disable|enable|re enable|show|undo|reverse|revert|unlock|drop) (it|that|them|this|class|that class|message) [off|away]",
  "(make|turn|put|change|set) (it|them) (editable|optional|back)", "be (empty|blank|cleared|hidden|removed)", "(go away|disappear)", nothing,
  "(drop|remove) (required|read only|readonly)", "(undo|reverse) both", "lose (it|that class)"]
aria_state:
  '= "aria-expanded"': [aria expanded]
  '= "aria-pressed"': [aria pressed]
  '= "aria-checked"': [aria checked]
