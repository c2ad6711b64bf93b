# Conditions: an at-rule, or a selector in which `&` is the target or, if the words name one, `who`.

someone: [i, you, user, someone, we, people, visitor, reader, customer, somebody, they, player, student]
pronoun: [it, they, them, one]
whom: ["{who:target}", "<pronoun>"]
last_class: {"!closing": ["{s:typed}"]}
state_class: {"!modifier": ["{s:typed}"]}
root_tag: {html: [html]}
tick_box: {input: [box]}
focus_inside: ["(have|get|contain) [keyboard] focus (in|inside|within) [it]", "(contain focus|focus within)"]
whenever: ["[but] [only] (when|while|if|whenever|once|as soon as)"]
device: [screen, viewport, window, device, display, width, "(screen|viewport|window|browser) (width|size)", browser]
on_device: ["[only] (on|for|at|in) <device> [that be|of]", "<whenever> <device> (be|get|go|drop)", "[only] (on|for|at)"]
hovering: [
  "<whenever> parent {who:target} (be|get) hovered", "<whenever> (mouse|cursor|pointer) (enter|touch) [<whom>]", "on (mouse enter|rollover)", "as <someone> hover [over] [<whom>]", "[only] (on|upon) (hover|mouseover|mouse over)", "<whenever> [<pronoun> be] (hover|mouse over) [over|on]", "hover (state|effect|style)", "under (mouse|cursor|pointer)", "<whenever> (mouse|cursor) [be] over", "that be hovered", "(you|i) be (hover|point) [over|at]", "=hover", ":hover",
  "<whenever> [<someone>] [be] (hover|mouse|point) [over|on|at] <whom>", "<whenever> <someone> hover [over]", "<whenever> {who:target} (be|get) hovered [over]",
  "on hover (of|over) {who:target}", "on {who:target} hover", "=hovering [over|on] {who:target}", "=hover (over|on) {who:target} and", "<whenever> (mouse|cursor|pointer) (be|go|move) (over|on) <whom>"
]
focusing: [
  "[only] on focus", "<whenever> [<whom>] [be|have|get|receive] [in] focus", "focus (state|style)", ":focus", "<whenever> <someone> (click into|focus|type in) [<whom>]"
]
state:
  ":active": [pressed, held down, "[be] (click|press) [down]", active]
  ":disabled": [=disabled]
  ":checked": [=checked, =ticked]
  ":not(:checked)": [unchecked, not checked]
  ":invalid": [invalid, not valid]
  ":valid": [valid]
  ":empty": [empty]
  ":visited": [=visited]
  "[open]": [=open]
  ":target": [=targeted]
  ":read-only": [read only, readonly]
  ":required": [=required]
  ":indeterminate": [indeterminate]
  ":out-of-range": [out of range]
phone: ["(small|narrow|smaller|narrower) (window|width)", phone, mobile, "(small|narrow|smaller|mobile|phone) (screen|device|viewport)"]

condition:
  "&": ["(below|under|above) that [width|size]", by default, normally, otherwise, at first, initially, to start with, rest of time, "(on|for) (other|all other) (screen|size)"]
  "^": ["at that (size|width|point|breakpoint)", in that case]
  "!final": [=then, =there]
  "!midway": [=then]
  "&:hover": ["<hovering>"]
  "&:focus": ["<focusing>"]
  "&:hover, &:focus": ["<hovering> (and|or|/) [on|when] focus", "<focusing> (and|or|/) [on|when] hover"]
  "&:hover, &:focus-within": ["<hovering> (and|or) [when] [it] <focus_inside>"]
  "&:not(:hover):not(:focus-within)": ["(until|unless) <whom> be hovered (or|and) [it] (<focus_inside>|[be|have|get] focus)", "(until|unless) <someone> hover [over] <whom> or (focus|tab (to|into)) it"]
  "&:checked": ["<whenever> {who:target} [right|just] before it be (=checked|=ticked)", "{who:target} =checked (->|=>|:)", "<whenever> {who:tick_box} be (=checked|=ticked)", "<whenever> {who:target} be =selected"]
  "&:target": ["<whenever> (url|link|hash) (point to|target|match) <whom>", "<whenever> <someone> (link|jump) to {who:typed}", "<whenever> [<pronoun> be] (:target|link to|target of (url|link|hash)|jump to)"]
  "&:empty": ["<whenever> there be nothing (in|inside) [it]", "<whenever> <whom> (have no (content|text|child|item)|have nothing (in|inside) [it]|be blank)"]
  "&:placeholder-shown": ["<whenever> placeholder be show"]
  "&:hover, &:focus-visible": ["<hovering> (and|or|/) [on|when] (focus visible|:focus-visible|tab to)", "<hovering> (and|or) [on] keyboard focus"]
  "&:focus-visible": ["[on|when] focus visible", "(when|if) <someone> tab (to|onto|into) {who:target}", "for keyboard (user|focus)", "(when|if) [<pronoun> be] (reach|focus) (with|by|via) (keyboard|tab [key])", "<whenever> [<whom>] (get|have|receive) keyboard focus", "[that be|when] [only] (reach|focus|select) (with|by|via|use|from) (keyboard|tab [key]) [only]", "[only] <whenever> [<someone>] (use|navigate (with|by)) keyboard", "[only] (on|for|with) keyboard (focus|user|navigation) [only]", "<whenever> [<pronoun> be] (focus (with|by|via|from) keyboard|tab to|keyboard focus)", "<whenever> <someone> tab to [<pronoun>]", ":focus-visible"]
  "&:focus-within": ["<whenever> [any|one of] (anything|something|input|field|child|link|control|element) [anywhere] (in|inside|within) [it] (be|have|get) focus", "<whenever> <whom> <focus_inside>", "<whenever> focus be (in|inside|within) <whom>", "<whenever> [any|one of] (its|their) (input|field|child) (be|have|get) focus", ":focus-within", "<whenever> (anything|something|any (input|field|child)|input|field|child) (in|inside) [it] (be|have|get) focus", "[on] focus within"]
  "&:not(:hover)": ["(until|unless|except when|except on) [<someone>|<pronoun> be] hover [over|on] [<whom>]", "(until|unless) {who:target} be hovered", "when not hovered"]
  "&:not(:focus)": ["[but] [only] (when|while|if) [<pronoun> be] not =focused", "(until|unless) [<pronoun>] [be|get|have] focus"]
  "&:hover:not(:disabled)": ["<hovering> [,] [but] (not|unless|except) [when|if] [<pronoun> be|button be] =disabled"]
  "&:not(:disabled)": ["(unless|except when|except if) [<pronoun> be|button be] =disabled", "[but] not (when|if|while) [<pronoun> be|button be] =disabled"]
  "&:invalid:not(:placeholder-shown)": ["<whenever> [<pronoun> be] invalid [,] [but|and] not [while|when|if] [<pronoun> be] [still] empty"]
  "&:not(:placeholder-shown)": ["[but] not (while|when|if) [<pronoun> be] [still] empty", "[but] only (once|after) [<someone>] [have] type [something]", "<whenever> (something|text) have be typed", "<whenever> <pronoun> have (text|value)"]
  "&:disabled": ["=disabled (version|variant)", "<whenever> [<whom>] have =disabled attribute", "disabled (state|style|look)"]
  "&:active": ["<whenever> [<pronoun>] [be] be (click|press|tap)", "on (click|tap)", "<whenever> [<pronoun> be] =clicked", "<whenever> [<pronoun> be] [be] (press|hold|held) [down]", "<whenever> <someone> (press|hold) [it] [down]", "on (press|mousedown)", "(active|pressed) state"]
  "&$s": ["<whenever> {who:target} [right|just] before it be {s:state}", "<whenever> parent {who:target} be {s:state}", "<whenever> {who:root_tag} (have|get) ({s:valued}|{s:class_name}|{s:typed})", "with {s:state_class}", "<whenever> {s:last_class}", "<whenever> <whom> [also] (have|get|gain|carry) {s:valued}", "(once|after) {s:typed} be added", "with {s:class_name} (added|on it)", "<whenever> [<whom>] [be] {s:state}", "<whenever> <whom> [also] (have|get|be given) ({s:class_name}|{s:typed}|{s:attribute})", "<whenever> ({s:class_name}|{s:typed}) be (added|set|present|applied) [to <whom>]", "<whenever> <pronoun> be {s:typed}"]
  "&:not($s)": ["(unless|until|except when|except if) [<whom>] [be] {s:state}", "(unless|until|except when) <whom> (have|get) ({s:class_name}|{s:typed}|{s:attribute})"]
  "&:has($s)": ["<whenever> <pronoun> (contain|have) {s:noun} (inside|in it)", "<whenever> <pronoun> contain {s:noun}"]
  "&:out-of-range": ["<whenever> value be (outside|out of) [range|min and max]"]
  "& + &": ["[but] [only] (when|if) it [directly|immediately] follow another [{t:tag}]"]
  "&:user-invalid": ["[<whenever> [<pronoun> be] invalid] [,] [but] [only] (after|once) [<someone>] [have] (interact|touch|edit|leave) [with] [it|them|field]", "<whenever> [<pronoun> be] invalid [,] [but] [only] (after|once) [<someone>] [have] type [in] [it|them|something]", "[,] [but] not on [first|page] load", "<whenever> [<pronoun> be] invalid [but] [only] after [<someone>] (interact|type) [with it|something]"]
  "&:not(:last-child)": ["<except> [after|under|below] last [one|item|child|row]"]
  "&:not(:first-child)": ["<except> [before|above] first [one|item|child|row]"]
  "&:not(:first-of-type)": ["<except> first (paragraph|heading|section)"]
  "@media (width < $w)": ["[<on_device>] (less|narrower|smaller) then {w:length} [wide]", "<whenever> [<pronoun>] (be|get) (below|under|narrower than) {w:length} [wide]", "(on|for) <phone> [,|\\(] (less|narrower|smaller) than {w:length} [wide] [\\)]", "[<on_device>] (below|under|(less|narrower|smaller) than|<) {w:length} [wide|<device>]", "(on|for) <phone> [\\(] (below|under|<) {w:length} [\\)]"]
  "@media (max-width: $w)": [
    "(on|for) <phone> \\( ≤ {w:length} \\)", "[<on_device>] ≤ {w:length}", "(on|for) <phone> \\( max {w:length} \\)", "(on|for) <phone> [,|\\(] {w:length} [wide] (and|or) (below|under|less|narrower|smaller) [\\)]", "at {w:length} (and|or) (below|under|less|narrower|smaller)",
    "[<on_device>] {w:length} [wide] (and|or) (below|under|less|narrower|smaller|down)", "<on_device> (up to|at most|max width|<=) {w:length} [wide]",
    "(on|for) <phone> [\\(] (up to|max [width]|<=) [:] {w:length} [\\)]", "(media query|breakpoint) [for|at|of] max width [:] {w:length}"
  ]
  "@media (width > $w)": ["(on|for) (desktop|(large|wide|larger|wider|bigger) screen) [,|\\(] (above|over|>|wider than) {w:length} [\\)]", "[<on_device>] (above|over|(wider|larger|bigger|more) than|>) {w:length} [wide|<device>]"]
  "@media (min-width: $w)": [
    "(on|for) (tablet|desktop|laptop) \\( ({w:length} +|≥ {w:length}|>= {w:length}|from {w:length}) \\)", "[<on_device>] ≥ {w:length}", "(on|for) <device> {w:length} [wide] (and|or) (up|above|wider|more|larger)", "(at|from) {w:length} (and|or) (up|above|wider|more|over)", "once <device> (reach|hit|be at least) {w:length} [wide]", "(on|for) (desktop|(large|wide|larger|wider|bigger) screen) [,|\\(] ({w:length} [wide] (and|or) (up|above|wider|more)|from {w:length} [up]) [\\)]",
    "[<on_device>] [from] {w:length} [wide] (and|or) (up|above|over|wider|more|larger)", "(from|starting at|starting from) {w:length} [wide] [up|upwards|on|onwards]",
    "<on_device> (at least|min width|>=) {w:length} [wide]", "{w:length} +"
  ]
  "@media (min-width: $a) and (max-width: $b)": ["[only] between {a:length} and {b:length} [wide] [only]", "(on|for) tablet [,|\\(] [between|from] {a:length} (and|to|-) {b:length} [\\)]", "<on_device> between {a:length} and {b:length} [wide]"]
  "@media (max-width: 600px)": ["(in|inside|to) (mobile [media] (query|breakpoint|block)|existing media query)", "[only] (on|for) <phone>"]
  "@media (min-width: 601px) and (max-width: 1023px)": ["[only] (on|for) tablet"]
  "@media (min-width: 1024px)": ["[only] (on|for) (desktop|(large|wide|big|larger|wider|bigger) screen)"]
  "@media print": ["<whenever> {v:word} {w:word} (be|get) =printed", "[only] (when|if|while) =printed", "=printing", "(on|in) paper", "<whenever> (page|it|they) (be|get) =printed", "print (version|view|layout)", "@media print", "<whenever> [<someone>] print [{w:word}] [only]", "<whenever> {w:word} (be|get) =printed", "(on|in|from) (printed|print) (version|copy|view)", "<whenever> [<someone>|<pronoun> be|page be] print [page|it]", "(in|for|on|from) (print|printout|printed page|paper)", "print (style|stylesheet|css|only|media query)"]
  "@media (prefers-color-scheme: dark)": [
    "<whenever> [<someone> 's] (system|os|device|browser|phone|computer) [theme] (be in|be set to|use|be|be on) dark [mode|theme]", "for (<someone>|those|anyone) (who|that|with) [prefer|use|have] dark (mode|theme) [on|enabled]", "dark (mode|theme) (version|variant|style)", "(follow|match|respect|base on) (system|os) (setting|preference|theme)", "[in|for] dark (mode|theme) [(via|with|using) prefers color scheme]", "<whenever> (<someone>|system|os|device|browser) ['s (system|os|device)] (prefer|be in|be set to|use|have|be) dark [mode|theme|color scheme]", "[with|via] prefers color scheme [:] dark"
  ]
  "@media (prefers-color-scheme: light)": ["(in|for) light mode"]
  "@media (prefers-reduced-motion: reduce)": ["for (<someone>|anyone|those) (who|that) ['ve|have] (ask for|turn on|enable|set) reduce motion", "(for|if|when) (<someone>|anyone|those|system|os) [who|that|whose] [system|os|device] [setting] [have] (prefer|ask for|want|request|set|enable|turn on|be set to|choose) (reduce|less) motion [on|enabled|set] [in (system|os) [setting]]", "(for|if|when) <someone> [who|that] (prefer|have|ask for|want|with) reduce motion [on|enabled|set]", "[for|with|under|if|when] [prefers] reduce motion [be (on|set|enabled)]"]
  "@media (orientation: landscape)": ["(in|on) landscape [mode|orientation]", "<whenever> (<device>|tablet|phone) be [held|turned] [in] (landscape|sideways) [mode|orientation]"]
  "@media (orientation: portrait)": ["(in|on) portrait [mode|orientation]", "<whenever> (<device>|tablet|phone) be [held] [in] portrait [mode|orientation]"]
  "@media (hover: hover)": ["[but] not on (touch [screen|device]|touchscreen)", "[but] [only] (on|for) device (that|which|with) [can] [really|actually] [have|support] (hover|mouse) [so it do not stick on (phone|touch screen|mobile)]"]
  "@media (prefers-reduced-motion: no-preference)": ["unless <someone> (prefer|have ask for|ask for) reduce motion"]
  "@media (prefers-contrast: more)": ["(for|when|if) <someone> [who] prefer (more|high) contrast"]
  "@media (max-height: $h)": ["<on_device> (shorter|less) than {h:length} [tall|high]"]
  "@media (min-resolution: 2dppx)": ["on (retina|high dpi) [screen|display]"]
  "@container (width < $w)": ["<whenever> [parent|container] {box:typed} [itself] (be|get) (under|below|narrower than|less than) {w:length} [wide]"]
  "@container (width > $w)": ["<whenever> [parent|container] {box:typed} [itself] (be|get) (over|wider than|more than) {w:length} [wide]"]
  "@container (min-width: $w)": ["<whenever> [parent|container] {box:typed} [itself] (be|get) (at least {w:length} [wide]|{w:length} [wide] or (more|wider))"]
  "@media (forced-colors: active)": ["in [windows] (high contrast|forced color) mode"]
  "@media (hover: none)": ["on touchscreen", "on touch (screen|device)"]

# A value alone, which repeats the effect before it: "3 columns, 2 on tablets".
again:
  "$n": ["{n:num}", "{n:hue} one", "{n:length} one"]

# Verbs that only introduce the effect beside them: "show it in red".
lead: ["stand out", "darken", "lighten", "(drop|lower|raise|shrink)", "color", "highlight", "(bigger|larger|smaller)", "[own] text", itself, show, display, appear, "(stand|come) out"]

# Words that ask for nothing more than the effects beside them give.
aside: [
  "without (change|switch) font", "all round", "\\( {s:typed} be {t:tag} \\)", "input (come|be) (right|directly|immediately) before (label|it)", "(they|it) (must|should) (stay|remain) visible on screen", "[but] (keep|leave) (it|them) [visible] on screen", "in that [same] order", "in same order", "if that (help|matter)", "(just|only) named color", "(in|of) (=the|=my|=our) [css] grid", "it be next sibling", "(it be|which be) (inside|in) it", "(label|it) (come|be) (right|directly|immediately) after (input|checkbox|it)", "no matter what [be] in (cell|it|them)", "look different", "and so on", "(flexbox|flex|grid|css grid) be fine", "(do|does) not need (it|them|that|those) [any more|anymore]", "(we|i) do not need [any more|anymore]", "[include|with|plus] keyframes", "from scratch", "in (chrome|firefox|safari) and (chrome|firefox|safari)", "by accident", "for (accessibility|readability|consistency)",
  "(it|this) be for [{n:number}] {a:word} [{b:word}] [{c:word}]", "(it|they) be (narrower|smaller|shorter) than <holder>",
  "keep [existing|current] (lift|shadow|transition|animation|rotation|transform|hover effect) [on hover]",
  "in (script|handwriting|display) font",
  "call (it|class)", "(while|when) (load|loading)", "without (change|affect) (text|its) color", "(and|with) (no|without) hover effect", "let (width|height) (adjust|scale|follow) [automatically]",
  "(leave|keep) (desktop|(big|bigger|large|larger|wide|wider) screen) [layout|view|version] (alone|as (is|it be|they be)|same|unchanged|untouched)",
  "(start|begin) (with|from|at) second [one|row|item]",
  "(without|not) (repeat|duplicate|copy) [shared|other|base] (padding|property|declaration|style|rest|anything)", "at same time", "in all [main|major|modern] browser",
  "no scrollbar (when|if|unless|until) [it be] [not] (needed|necessary)", "(they|it) (must|should) still (show|appear|be visible) on screen", "\\( [to be] [used] [together] (with|alongside|on top of) {base:typed} \\)", "(like|as) [a] (card|badge|tag|label|chip) :", "(=bigger|=larger|wider|other|desktop) [screen|size|width|layout] [should|must] (stay|remain) (as (is|it be|they be)|same|unchanged)", "keep native [control|look|one]",
  "(they|it) [all] have placeholder [text|attribute]", "look (disabled|inactive)",
  "[with|use|via] [css] (keyframes|=@keyframes) [animation]", "header [cell|row] (included|too|as well)", "(including|include) header [cell|row]", "(no|without) [add|any] [extra|new|more] (class|element|markup|html)", "(i|we) can not (change|touch|edit|add to) (html|markup)", "(needs to|must|should|has to) work in {a:word} [and {b:word}]", "[use|with|via] (::before|::after) [pseudo element]", "no js", "(and|but) nothing more", "[use|with|via] prefers color scheme [media query]", "(drop|go|switch|collapse|fall) [down|back] to", "(it|they) (drop|collapse)", "[use|with] (clamp|calc|:has|:not|nth child) [\\( \\)]", "(on|for) [whole|entire] (site|page)",
  add, apply, give, set, put, keep, turn, become, change, look, stay, remain, style, styling, rule, class, selector, create, define, still, both, switch, render, sit, need, effect,
  "(only|just|pure|plain|with) css [only|alone]", css only, css rule, "(with|use|via|in) (flexbox|flex|css grid)", flexbox, as usual, go back, "it be",
  "(no|without) [any|use] (javascript|js|media query|framework|library|bootstrap|tailwind|extra (markup|element|html|div)|wrapper [div]|image file)",
  "[or] (markup|html) change", "(without|not|can not) (change|touch|edit) (html|markup)", "(leave|keep) (everything else|rest|other) [alone|as is|as it be|same|unchanged|untouched]",
  "(for|on|in) (my|our) {a:word} [{b:word}] [{c:word}] (page|post|screen)", "(tailwind|bootstrap|javascript|js) be not allow [at work]", "(without|no) [use] (! important|hack)",
  "(it|they) have width and height attribute [from embed code]", "[and] nothing else", "(these|they) [two|both] [rule] be (identical|same|nearly same|almost same)", "(bigger|smaller|roomier|tighter) :", "(instead of|rather than) row", "at (any|every) (width|size)", "in same color as text", "(version|variant|modifier|override)", "bump [up]", increase, decrease, reduce, new, "from flexbox", convert, "(highlight|emphasize) it", "(keep|leave) other (side|value|property) [alone|as (it|they) be|same]", "[just] like that", "no matter (what|how long|how much|how many|how big) [it be|content|text] [be]", "(whatever|regardless of) [its] (content|size|screen size|width)", "on [all|every|any] screen size", "there be {w:simple} before {v:simple}", "(of|in) unknown size", "(size|height|width) [and (height|width)] (be unknown|vary|can vary)", "instead of [browser] default", "for (now|me)", "(do|should) not (touch|change) (anything else|rest)", "(keep|with) same (look|result|behavior|appearance)", "[it] [should] look [exactly] same", update, "(site|page) wide", "(across|throughout) [whole] (site|page)", globally, everywhere, "at all times", please, "[with|use] [a] media query", "[with|use] pseudo element", pure, exact, entire, whole, completely, fully, instead
]
