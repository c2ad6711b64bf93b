- id: click
  role: trigger
  phrases: [
    "<upon> <who> <clicks> [on] one of {el}+", "(hook|wire) up {el} (to|so it|so that it)", "(click|press|tap) on {el} [should]",
    "<upon> {el}+ <is> (=clicked|=pressed|=tapped) [on]", "<upon> <who> <clicks> [on] {el}+",
    "[on|by|upon|when|after|each|every] (=clicking|=pressing|=tapping|=click|=clicks) [on|of] {el}+", "(on|upon) {el} click",
    "{el} (on click|onclick|click :|click (should|->))", "(add|attach|need|want|write) click (listener|handler|event listener|event) (to|on|for) {el}+ [that|which|so]",
    "click (listener|handler) (on|for) {el}+ [that|which]", "<upon> {el} =clicked", "make {el} clickable so [that] (it|they)", "(each|every) (press|tap) (of|on) {el}+",
    "(using|with) {el:pressable} click", "before (following|going to) {el}", ", click {el} [,] and"]
  event: click
  flags: [script]
  ask: "clicking #a hides #b"
  expect: "!shown($('#b')) && shown($('#a'))"
- id: button
  role: trigger
  phrases: ["(need|want|make|get|have) {el:pressable} to", "{el:pressable} (that|which|to|should|:)", "{el:pressable}", "(with|via|using) {el:pressable}"]
  event: click
  flags: [script, bare]
  ask: "button #a that hides #b"
  expect: "!shown($('#b'))"
- id: click-it
  role: trigger
  phrases: ["<upon> (any|one) [of them] <is> (=clicked|=pressed)", "(each|every) (click|press) [should]", "<upon> <who> click", "=clicking (one|any of them|one of them)", "on click", onclick, "<upon> [it <is>|they be] (=clicked|=pressed|=tapped)", "<upon> <who> click [on] (it|them|one)", "[on|with] (each|every|per) click", "click (handler|listener) that", "(after|on) first click"]
  event: click
  defaults: {el: subject}
  flags: [script]
  ask: "hide #a on click"
  expect: "!shown($('#a'))"
- id: click-anywhere
  role: trigger
  phrases: ["[<upon> <who>|on|when] click anywhere [(on|in) (page|document)]"]
  event: click
  flags: [script]
  ask: "clicking anywhere on the page hides #a"
  expect: "!shown($('#a'))"
- id: double-click
  role: trigger
  phrases: ["<upon> {el}+ <is> double =clicked", "[<upon> <who>|on|when] (double click|dblclick) [on|of] {el}+", "(on|when) (double click|dblclick)"]
  event: dblclick
  defaults: {el: subject}
  flags: [script]
  ask: "double clicking #a removes it"
  expect: "!$('#a')"
- id: right-click
  role: trigger
  phrases: ["<upon> {el} <is> right =clicked", "[<upon> <who>|on] right click [on] {el}"]
  event: contextmenu
  code: "event.preventDefault();\n@body"
  flags: [script]
  ask: "right clicking #a hides #b"
  expect: "!shown($('#b')) && calls.includes('prevented')"
- id: click-outside
  role: trigger
  phrases: ["[<upon> <who>|when|on] click [anywhere|somewhere] outside [of] {el}", "[<upon> <who>|when|on] click [anywhere] outside", "on outside click"]
  event: click
  guard: "event.target.closest?.(@el:selector)"
  defaults: {el: subject}
  flags: [script, outside]
  ask: "hide #menu when clicking outside it"
  expect: "!shown($('#menu'))"
- id: submit
  role: trigger
  phrases: [
    "(=handle|intercept) (submit|submission) (of|on|for) {el}", "<upon> {el} <is> (=submitted|=sent)", "<upon> {el} =submits",
    "(<upon> <who> submit|[on|when|before|upon] =submitting|on (submit|submission) of) {el}", "on {el} (submit|submission)", "(on|upon|before) [form] (submit|submission)",
    "<upon> [it <is>] =submitted", "<upon> <who> submit [it]", "submit (handler|listener) (for|on) {el}", "{el} on submit", "before {el} (=submits|be (=submitted|=sent))",
    "<upon> {el} (=gets|be being) =submitted", "<upon> <who> (try|attempt) to submit [{el}]"]
  event: submit
  kinds: {el: form}
  defaults: {el: the}
  flags: [script]
  ask: 'when #f is submitted show "Thanks" in #out'
  expect: "calls.includes('prevented') && $('#out').textContent === 'Thanks'"
- id: typing
  role: trigger
  phrases: [
    "(as|while|<upon>) <who> (type|be typing|enter text|write) [something|anything] (in|into) {el}+", "[while|when|on] =typing (in|into) {el}+",
    "(as|<upon>) {el}+ <is> (=edited|typed (in|into))", "on [every|each] (input|keystroke|keyup) [event] (in|of|on|to) {el}+", "input (listener|handler) (on|for) {el}",
    "(as|while|<upon>) <who> type (in|into) either {el}+"]
  event: input
  kinds: {el: input}
  flags: [script]
  ask: "as I type in #name show it in #out"
  expect: "$('#out').textContent === '7'"
- id: as-it-changes
  role: trigger
  phrases: [
    "(whenever|when|as) (choice|selection) change", "(whenever|when) (one|any|any of them) be (=toggled|=ticked|=checked) [or (=unticked|=unchecked)]",
    "(as|while) (it|slider|handle) be (dragged|slid)", "as (it|text) be typed", "(on|after) [any] (edit|key press)",
    "(as|while|when|whenever) <who> (type|be typing|drag|slide|move) [it] [or paste]",
    "(as|while|when|whenever) (it|they|one|any|either|either one|either of them|either (input|field|value)|any of them|value) (change|move|be (dragged|moved|typed|edited|changed))",
    "(while|when) (=typing|=dragging|=sliding)", "[check|recheck|validate|run it] on [every|each] (input|keystroke|keyup|change)",
    "[and] [keep it] [update [it]] (live|in real time|realtime|in sync)", "keep it (updated|up to date)",
    "(whenever|when|as|every time) (either|any|one|any one) [of (them|those|these|two)|<kind>] (change|be (=changed|=edited|=ticked|=toggled))",
    "[,] whichever [of them|one] (change|get changed|be (changed|edited))", "as <who> (tick|check|edit|change|pick|choose) (them|it|boxes)",
    "(update|recalculate|recompute) [it] (on|with) [every|each] (change|input|keystroke)", "as (they|boxes) be (=ticked|=checked) [and (=unticked|=unchecked)]"]
  event: input
  flags: [script, restates]
  ask: "show the value of #size in #out as it changes"
  expect: "$('#out').textContent === '7'"
- id: change
  role: trigger
  phrases: [
    "(<upon>|as) [value of|selection in] [either] {el}+ ['s value] (change|move|<is> (=changed|=toggled|=moved|=dragged|=updated))",
    "(<upon> <who> (change|toggle|move|drag)|[on|when] =changing|on change (of|in|to)|=moving|=dragging) {el}+",
    "(<upon> <who> (pick|choose|select)|=picking|=choosing|=selecting) [different|new] (option|something|value|color|file) (in|from|with) {el}",
    "<upon> [different|new] (option|file|color) be (picked|chosen|selected) (in|from) {el}", "on {el} change", "<upon> {el} <is> (=selected|=picked|=chosen)",
    "<upon> file be (picked|chosen|selected) (in|from|with) {el:a_file}", "(=picking|=choosing) file (in|with) {el:a_file}", "<upon> (number|text|amount) in {el} change"]
  event: change
  kinds: {el: input}
  flags: [script, loose]
  ask: "when select #size changes put its value in #out"
  expect: "$('#out').textContent === '7'"
- id: pause-in-typing
  role: trigger
  phrases: [
    "[only] (after|once|when) <who> [have] (stop|pause|finish) typing [in {el}] for {ms:duration}",
    "[only] {ms:duration} after (<who> [have] (stop|finish) typing|typing stop|last keystroke) [in {el}]", "debounce [it] [by|at|to|with|of] {ms:duration}",
    "[with] {ms:duration} debounce", "debounce [input (on|in)|typing in] {el} (by|at|to|with|for) {ms:duration}",
    "wait (until|till) <who> [have] (stop|pause) [typing] for {ms:duration}", "wait {ms:duration} after (<who> [have] (stop|finish) [typing]|last keystroke)"]
  event: input
  top: "let typingTimer;"
  code: |-
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => {
    @body
    }, @ms);
  kinds: {el: input}
  defaults: {el: the}
  flags: [script]
  ask: "call search(value) 300ms after the user stops typing in #q"
  expect: "calls[0][0] === '7'"
- id: key
  role: trigger
  phrases: [
    "<upon> {key:keyname} [key] <is> (=pressed|=hit) [(in|inside|on|while in) {el}] [anywhere [on page]]",
    "(<upon> <who> (press|hit)|[on|when|by] (=pressing|=hitting)|=press|on|with) {key:keyname} [key] [press] [(in|inside|on|while in) {el}] [anywhere [on page]]",
    "{key:bare_key} [key] [(in|inside) {el}]", "<upon> <who> (press|hit) {key:keyname} [key]", "{key:bare_key} key", "or (press|hit) {key:keyname} [key]"]
  event: keydown
  guard: "event.key !== @key"
  kinds: {el: input}
  flags: [script]
  ask: "close #modal when Escape is pressed"
  expect: "!shown($('#modal'))"
- id: shortcut
  role: trigger
  phrases: ["[<upon> <who> (press|hit)|[on|when] =pressing|on|with|when] (ctrl|control|cmd) [(/|or) (cmd|ctrl)] [+] {key:letter} [<is> =pressed]"]
  event: keydown
  guard: "!(event.ctrlKey || event.metaKey) || event.key !== @key:lower"
  code: "event.preventDefault();\n@body"
  flags: [script]
  ask: "pressing ctrl + k focuses #q"
  expect: "document.activeElement.id === 'q'"
- id: typed-shortcut
  role: trigger
  phrases: [
    "[<upon> <who> (press|hit)|[on|when] =pressing|on|with|when] {combo:any} [<is> =pressed]", "(catch|intercept|handle) {combo:any} [(or|/) {twin:any}]",
    "[<upon> <who> (press|hit)|[on|when] =pressing|on] {combo:any} (or|/) {twin:any}"]
  event: keydown
  guard: "!(event.ctrlKey || event.metaKey) || event.key !== @combo:lower"
  code: "event.preventDefault();\n@body"
  flags: [script]
  ask: "Ctrl+K focuses #q"
  expect: "document.activeElement.id === 'q'"
- id: any-key
  role: trigger
  phrases: ["<upon> [any] key be pressed", "on [any] (keydown|keypress|key press)", "<upon> <who> press [any] key"]
  event: keydown
  flags: [script]
  ask: "on keydown show the pressed key in #out"
  expect: "$('#out').textContent === 'a'"
- id: mouse-enters
  role: trigger
  phrases: ["<upon> (mouse|pointer|cursor) (enter|move over|go over) {el}", "on (mouseenter|mouseover|mouse enter|mouse over) [[of|on] {el}]"]
  event: mouseenter
  defaults: {el: subject}
  flags: [script]
  ask: "when the mouse enters #a add class hot to it"
  expect: "$('#a').className === 'hot'"
- id: hover
  role: trigger
  phrases: ["(while|when) (mouse|pointer|cursor) be (over|on) {el}", "(<upon>|while) <who> hover [over|on] {el}", "[when|on|while] (=hovering|=hover) [over|on|of] {el}", "(<upon>|while) {el} <is> =hovered [over]", "on hover", "(when|while) =hovered"]
  event: mouseenter
  defaults: {el: subject}
  flags: [hover]
  ask: "hovering over #a adds class hot to #b"
  expect: "(fire($('#a'), 'mouseenter'), $('#b').className === 'hot')"
- id: mouse-leaves
  role: trigger
  phrases: [
    "<upon> (mouse|pointer|cursor|it) (leave|=leaves|move (out|away|off)) [[of|from] {el}]", "on (mouseleave|mouseout|mouse leave|mouse out|leave) [[of|on] {el}]",
    "(=leaving|moving (away|off)) [it]"]
  event: mouseleave
  defaults: {el: again}
  flags: [script]
  ask: "when the mouse leaves #a hide #b"
  expect: "!shown($('#b'))"
- id: mouse-moves
  role: trigger
  phrases: ["(as|<upon>) (mouse|pointer|cursor) move [(over|in|inside) {el}]", "on (mousemove|mouse move) [(over|in) {el}]"]
  event: mousemove
  flags: [script]
  ask: "show the mouse position in #out as the mouse moves"
  expect: "$('#out').textContent === '3, 4'"
- id: focus-gained
  role: trigger
  phrases: ["<upon> {el} (<is> =focused|(get|gain|receive|have) focus)", "<upon> <who> focus [on] {el}", "on focus [(of|on) {el}]", "=focusing {el}"]
  event: focus
  kinds: {el: input}
  defaults: {el: subject}
  flags: [script]
  ask: "when #a gets focus show #hint"
  expect: "shown($('#hint')) && $('#hint').hidden === false"
- id: focus-lost
  role: trigger
  phrases: ["<upon> (it lose focus|<who> (leave|=leaves|tab out of|click out of) it|focus (leave|=leaves) {el})", "<upon> {el} (lose focus|blur|be blurred)", "<upon> <who> (leave|=leaves|tab out of|click out of) {el}", "on blur [(of|on) {el}]"]
  event: blur
  kinds: {el: input}
  defaults: {el: again}
  flags: [script]
  ask: "when #a loses focus hide #hint"
  expect: "!shown($('#hint'))"
- id: scroll
  role: trigger
  phrases: ["(as|<upon>) (<who>|page|window) [be] scroll [page]", "on [page|window] scroll", while scrolling]
  event: scroll
  on: window
  flags: [script]
  ask: "on scroll show the scroll position in #y"
  expect: "$('#y').textContent === '0'"
- id: resize
  role: trigger
  phrases: ["(as|<upon>) [browser] (window|browser|it) [be] resize", "[[and] (update|keep) [it] [updated]] on [window] resize", "<upon> <who> resize window"]
  event: resize
  on: window
  flags: [script, load]
  ask: "show the window width in #w on resize"
  expect: "$('#w').textContent === '1024'"
- id: media-ends
  role: trigger
  phrases: ["<upon> {el} (=ends|=finishes|finish playing|=has ended)"]
  event: ended
  flags: [script]
  ask: "when video #v ends hide #a"
  expect: "!shown($('#a'))"
- id: load
  role: trigger
  phrases: [
    "(on|at) [page] (open|visit)", "<upon> <who> (come back|return|reopen page|reload [page])", from start,
    "<upon> (page|dom|document|window) [first] (load|open|reload|be (loaded|ready|opened|reloaded)|have loaded|[have] finish loading)",
    "(on|at|after|upon|every|each) [every|each|initial|first|next] [page] (load|reload|refresh|startup|DOMContentLoaded)",
    "(=initially|at first|to start with|right away|at start|on start)", "(on|at) next (visit|page load|load)", "next time [<who> (visit|come back|open page)]"]
  flags: [script, load]
  ask: "focus #q when the page loads"
  expect: "document.activeElement.id === 'q'"
- id: first-click
  role: trigger
  phrases: ["[on] first click (on|of) {el}", "first time {el} <is> =clicked"]
  event: click
  flags: [script, once]
  ask: "the first click on #a adds the class voted"
  expect: "$('#a').className === 'voted'"
- id: letter-key
  role: trigger
  phrases: ["(<upon> <who> (press|hit)|[on|when] =pressing) {key:letter} [key]", "<upon> {key:letter} key <is> =pressed"]
  event: keydown
  guard: "event.key.toLowerCase() !== @key:lower"
  flags: [script]
  ask: "hide #a when you press H"
  expect: "!shown($('#a'))"
- id: shift-enter
  role: trigger
  phrases: [
    "[<upon> <who> (press|hit)|[on|when] =pressing] (ctrl|cmd) [+] enter (in|inside) {el}",
    "[<upon> <who> (press|hit)|[on|when] =pressing|(<who>|{what:word}) want] {entering:any} [(or|/) {twice:any}|\\( [or] {twice:any} [on mac] \\)] (in|inside) {el} [to]"]
  event: keydown
  guard: '!(event.ctrlKey || event.metaKey) || event.key !== "Enter"'
  kinds: {el: input}
  flags: [script]
  ask: "pressing ctrl + enter in #a hides #b"
  expect: "!shown($('#b'))"
- id: animation-ends
  role: trigger
  phrases: ["<upon> (its|their|{el} 's) [css] animation (=ends|=finishes)", on animationend]
  event: animationend
  defaults: {el: subject}
  flags: [script]
  ask: "remove #a when its animation ends"
  expect: "!$('#a')"
- id: any-edit
  role: trigger
  phrases: ["<upon> (anything|any (field|input)|something) (in|inside) {el} (change|<is> (=changed|=edited))"]
  event: input
  kinds: {el: form}
  flags: [script]
  ask: "hide #a as soon as anything in form#b changes"
  expect: "!shown($('#a'))"
- id: that-button
  role: trigger
  phrases: ["(can|could) it", "it (should|need to)", "(make|have|want) it [to]"]
  event: click
  defaults: {el: subject}
  flags: [script, button]
  ask: "I have a button #a. It should hide #b"
  expect: "!shown($('#b'))"
- id: for-each-element
  role: trigger
  phrases: ["for (each|every) {el}", "(loop|go) (over|through) {el} and"]
  code: |-
    @el:all.forEach((item) => {
    @body
    });
  flags: [script, each, load]
  ask: "for each .bar set its width to its data-x followed by %"
  expect: "$$('.bar').every((bar) => bar.style.width === '7%')"
- id: arrows-click
  role: action
  phrases: ["left and right arrow [key] [should] (click|trigger|press) {a:written} and {b:written}"]
  code: |-
    document.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft") @a.click();
    if (key === "ArrowRight") @b.click();
    });
  flags: [script]
  ask: "the left and right arrow keys click #a and checkbox #b"
  expect: "(fire(document, 'keydown', { key: 'ArrowRight' }), $('#b').checked)"
