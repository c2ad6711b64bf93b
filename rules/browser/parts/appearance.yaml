# Actions on classes, styles, attributes and visibility.

- id: show
  role: action
  phrases: [
    "(keep|leave) {el} (visible|=shown|showing)", "<reveals> {el}+ [again]", "{el} (that|which) [only] (appear|show up)", "make {el}+ (visible|appear) [again]",
    "{el} [<will>] [only] (<to_be> [only] (visible|=shown|=displayed)|appear|show up|=shows|=opens|reappear) [again]", "only <reveals> {el}",
    "(want|need) {el} (visible|=shown)"]
  code: "setVisible(@el, true);"
  undo: "setVisible(@el, false);"
  sync: "setVisible(@el, @test);"
  flags: [pure, style]
  ask: "show #more only while #opt is checked"
  expect: "shown($('#more')) && ($('#opt').click(), !shown($('#more')))"
- id: hide
  role: action
  phrases: [
    "(keep|leave) {el} =hidden", "{el} [<will>] (stay|remain) =hidden", "<hides> {el}+ [again]", "make {el}+ (invisible|disappear|hidden|go away)",
    "{el} [<will>] (<to_be> (=hidden|=closed)|disappear|go away|vanish) [again]", "(want|need|have) {el} =hidden"]
  code: "setVisible(@el, false);"
  undo: "setVisible(@el, true);"
  sync: "setVisible(@el, @test:not);"
  flags: [pure, style]
  ask: "clicking #x hides every .ad"
  expect: "!$$('.ad').some(shown)"
- id: toggle-visibility
  role: action
  phrases: [
    "(open|show) (and|or|/) (close|hide) {el}",
    "toggle [visibility of|display of] {el}+ ['s] [visibility|open and closed|open / closed|between (hidden and (visible|shown)|(visible|shown) and hidden)]",
    "(show|open|hide|expand) (/|and|or) (hide|close|show|collapse) {el}+", "show {el} if [it be] hidden [,] and hide it if [it be] (visible|shown|showing)"]
  code: "setVisible(@el, isHidden(@el));"
  state: "!isHidden(@el)"
  flags: [script]
  ask: "clicking #a shows/hides #b"
  expect: "!shown($('#b')) && ($('#a').click(), shown($('#b')))"
  requires: "^(?!.*(?i:password))"
- id: toggle-hidden
  role: action
  phrases: ["toggle (hidden|`hidden`) (attribute|property) (on|of) {el}", "toggle {el} ['s] hidden attribute"]
  code: "@el.hidden = !@el.hidden;"
  state: "!@el.hidden"
  flags: [script]
  ask: "clicking a .q toggles the hidden attribute on the next sibling"
  expect: "$('.q').nextElementSibling.hidden"
- id: sync-expanded
  role: action
  phrases: [
    "(keep|update|set|toggle|flip) [its own|its|button 's] {aria:aria_state} [attribute] [on (button|it)] [in (sync|step)|to match|matching|accordingly|up to date|correct] [with (it|that)] [\\( <true_false> \\)|(to|between) <true_false>] [accordingly|to match]",
    "{aria:aria_state} [on (button|it)] (should|must) (match|follow|stay in sync)"]
  code: "@el.setAttribute(@aria, @state);"
  defaults: {el: this}
  flags: [keeps_it]
  ask: "clicking #a toggles class open on #nav and keeps aria-expanded in sync"
  expect: "$('#a').getAttribute('aria-expanded') === 'true'"
- id: grow-text
  role: action
  phrases: ["{way:resizes} (font|text) size (of|in) {el} by {n:number} px", "{way:resizes} {el} ['s] (font|text) size by {n:number} px"]
  code: "@el.style.fontSize = `${parseFloat(getComputedStyle(@el).fontSize) @way @n}px`;"
  ask: "clicking #a increases the font size of #b by 2px"
  expect: "($('#b').style.fontSize = '10px', $('#a').click(), $('#b').style.fontSize === '12px')"
- id: reveal-password
  role: action
  phrases: ["(<sets> {el} ['s] [type] to|{el} [<will>] (be|become|have|switch to)) [type] (text|\"text\") [type] [, otherwise (password|\"password\")]", "(show|reveal) password in {el} [as [plain] text]"]
  code: '@el.type = "text";'
  sync: '@el.type = @test ? "text" : "password";'
  kinds: {el: input}
  flags: [pure]
  ask: "when #peek is checked #pw should be type text, otherwise password"
  expect: "$('#pw').type === 'text' && ($('#peek').click(), $('#pw').type === 'password')"
- id: open-dialog
  role: action
  phrases: ["(open|show) {el} (with|using|via) showModal"]
  code: "@el.showModal();"
  kinds: {el: dialog}
  ask: "open #d with showModal when #a is clicked"
  expect: "calls[0] === 'showModal'"
- id: add-class
  role: action
  phrases: [
    "{el} [<will>] (open|close|hide) (\\( add|by (adding|getting)) {name:classed} [\\)]", "<hides> {el} (by adding|\\( add) {name:classed} [to it]",
    "(add|apply) {name:class_or_name} to it instead", "(add|apply|put|set) {name:class_or_name} [(to|on) {el}+]", "<reveals> {el} by adding {name:classed} [to it]",
    "give {el}+ {name:classed}", "{el} [<will>] [only] (get|gain|have|receive) {name:classed}", "(mark|highlight) {el} (with|by adding) {name:classed}",
    "(show|open) [<kind>|dropdown|menu|modal|popup|panel|sidebar] \\( add {name:classed} to {el} \\)"]
  code: "@el.classList.add(@name);"
  undo: "@el.classList.remove(@name);"
  sync: "@el.classList.toggle(@name, @test);"
  defaults: {el: it}
  flags: [pure, script, classes]
  ask: "add class done to every .task"
  expect: "$$('.task.done').length === 2"
- id: remove-class
  role: action
  phrases: [
    "{el} [<will>] <hides> (\\( remove|by (removing|losing)) {name:classed} [\\)]", "<hides> {el} by removing its {name:classed}",
    "(remove|take|drop|strip|clear) {name:class_or_name} (from|off|on) {el}+", "remove {name:classed}", "<hides> {el} (by removing|\\( remove) {name:classed} [from it]",
    "{el} [<will>] lose {name:classed}", "<hides> [<kind>|dropdown|menu|modal|popup|panel|sidebar] \\( remove {name:classed} from {el} \\)"]
  code: "@el.classList.remove(@name);"
  undo: "@el.classList.add(@name);"
  sync: "@el.classList.toggle(@name, @test:not);"
  defaults: {el: it}
  flags: [pure, script, classes]
  ask: "remove the class lit from #a.lit"
  expect: "!$('.lit')"
- id: remove-that-class
  role: action
  phrases: ["lose (it|that class) [again]", "(remove|take|drop) (it|class|that class) [off|away] [again] [(from|off) {el}+]", "{el} [<will>] lose (it|that class)"]
  code: "@el.classList.remove(@class);"
  defaults: {el: it}
  flags: [pure, style]
  ask: "clicking a .tab adds class lit to it and removes it from the others"
  expect: "$$('.lit').length === 1 && ($$('.tab')[1].click(), $('.lit') === $$('.tab')[1])"
- id: add-that-class
  role: action
  phrases: ["(add|put|apply|give) (it|that class) [back] (to|on) {el}"]
  code: "@el.classList.add(@class);"
  flags: [pure]
  ask: "clicking a .tab removes class lit from all .tab and adds it to the clicked one"
  expect: "($$('.tab')[1].click(), $$('.lit').length === 1 && $('.lit') === $$('.tab')[1])"
- id: toggle-class
  role: action
  phrases: ["(open|show) (and|or|/) (close|hide) {el} (with|using|via) {name:classed}", "(switch|turn) {name:classed} on and off (on|for) {el}", "(toggle|flip|add (/|or) remove) {name:class_or_name} (on|of|for|to|in) {el}+", "toggle {name:classed}", "(toggle|<reveals> (and|/) <hides>) {el} by toggling {name:classed} [on it]", "toggle {el} ['s|'] {name:classed}"]
  code: "@el.classList.toggle(@name);"
  state: "@el.classList.contains(@name)"
  sync: "@el.classList.toggle(@name, @test);"
  defaults: {el: it}
  flags: [script, classes]
  ask: "clicking #theme toggles the class dark on body"
  expect: "document.body.className === 'dark'"
- id: swap-class
  role: action
  phrases: ["(replace|swap|change) {a:class_or_name} (with|for|to) ({b:class_or_name}|{b:bare_class}) on {el}"]
  code: "@el.classList.replace(@a, @b);"
  ask: "replace class old with fresh on #x.old"
  expect: "$('#x').className === 'fresh'"
- id: set-style
  role: action
  phrases: [
    "<sets> {prop:style} (of|on|for) {el}+ to {look}", "<sets> {el} ['s] {prop:style} [to] {look}", "<sets> (its|their) {prop:style} [to] {look}",
    "give {el} {look} {prop:style}", "{el} ['s] {prop:style} [<will>] (turn|become|change to|be|go) {look}", "text (in|of) {el} [<will>] (become|be) {look:that_many}"]
  code: "@el.style.@prop = @look;"
  undo: '@el.style.@prop = "";'
  defaults: {el: it, prop: fontSize}
  flags: [pure, style]
  ask: "clicking #a sets the background of #b to red"
  expect: "$('#b').style.backgroundColor === 'red'"
- id: page-background
  role: action
  phrases: ["<sets> [page ['s]] background [color] [of page] to {look}"]
  code: "document.body.style.backgroundColor = @look;"
  flags: [pure, style]
  ask: "clicking #a sets the page background to blue"
  expect: "document.body.style.backgroundColor === 'blue'"
- id: colour-text
  role: action
  phrases: ["(make|turn|color) (text (of|in) {el}|{el} ['s] text) [turn|go] {c:colour}", "{el} ['s] text [<will>] (turn|go|become) {c:colour}"]
  code: "@el.style.color = @c;"
  undo: '@el.style.color = "";'
  flags: [pure, style]
  ask: "clicking #a makes the text of #b red"
  expect: "$('#b').style.color === 'red'"
- id: set-attribute
  role: action
  phrases: [
    "<sets> {attribute} [attribute] (of|on) {el} to {val:message}", "(add|set|give) {el} {attribute} = {val}",
    "<sets> {attribute} [attribute] (of|on) {el}+ to ({val}|{val:address})", "<sets> ({el} ['s]|its) {attribute} [attribute] to ({val}|{val:address})",
    "(add|set) {attribute} = {val} (to|on) {el}+", "<sets> {attribute} [attribute] (of|on) {el} to {val}", "copy {val} (to|into) {attribute} [attribute] of {el}",
    "(put|use) {val} (as|in|into) {attribute} [attribute] of {el}", "give {el} {attribute} [of|=] {val:message}", "put {attribute} = {val} on {el}",
    "copy {val:own_data} (to|into) {attribute} (for|on) {el}"]
  code: "@el.setAttribute(@attribute, @val:fielded);"
  defaults: {el: it}
  flags: [pure, script, repeatable]
  ask: "clicking #a changes the src of #pic to cat.png"
  expect: "$('#pic').getAttribute('src') === 'cat.png'"
  takes: [val]
- id: remove-attribute
  role: action
  phrases: ["remove ({attribute}|{attribute:any}) attribute (from|on|of) {el}+"]
  code: "@el.removeAttribute(@attribute);"
  flags: [script]
  ask: "remove the data-x attribute from #a"
  expect: "!$('#a').dataset.x"
- id: links-in-new-tab
  role: action
  phrases: ["[make] {el} [<will>] open in new (tab|window)", "open {el} in new (tab|window)"]
  code: "@el.target = \"_blank\";\n@el.rel = \"noopener\";"
  kinds: {el: a}
  flags: [style]
  ask: "make all links inside .post open in a new tab"
  expect: "$('.post a').target === '_blank'"
- id: disable
  role: action
  phrases: ["{el} <to_be> (grayed|greyed|gray|grey) out [\\( =disabled \\)]", "(gray|grey) out {el} [\\( disable [it] \\)]", "(want|need) {el} =disabled", "(lock|deactivate) {el}+", "(disable|gray out) {el}+ [again]", "(keep|make|leave) {el} =disabled", "{el} [<to_be>|stay|remain] =disabled [again]"]
  code: "@el.disabled = true;"
  undo: "@el.disabled = false;"
  sync: "@el.disabled = @test;"
  flags: [pure, script, submits]
  ask: "#join should stay disabled until #rules is ticked"
  expect: "!$('#join').disabled && ($('#rules').click(), $('#join').disabled)"
- id: enable
  role: action
  phrases: ["{el} [<will>] become (=enabled|clickable)", "and =enabled [again]", "[only] [re] enable {el}+ [again]", "make {el} (=enabled|clickable)", "{el} [<will>] [only] [<to_be>] [only] (=enabled|clickable) [again]"]
  code: "@el.disabled = false;"
  undo: "@el.disabled = true;"
  sync: "@el.disabled = @test:not;"
  defaults: {el: it}
  flags: [pure, script]
  ask: "enable #go only when #name is not empty"
  expect: "!$('#go').disabled && (type($('#name'), ' '), $('#go').disabled)"
- id: tick
  role: action
  phrases: ["(check|tick) {el}+"]
  code: "@el.checked = true;"
  undo: "@el.checked = false;"
  kinds: {el: checkbox}
  ask: "clicking #a checks every .box"
  expect: "$$('.box:checked').length === 2"
- id: untick
  role: action
  phrases: ["(uncheck|untick|deselect) {el}+"]
  code: "@el.checked = false;"
  kinds: {el: checkbox}
  flags: [script]
  ask: "clicking #a unchecks every .box"
  expect: "($('.box').click(), $('#a').click(), !$('.box').checked)"
- id: require
  role: action
  phrases: ["(make|mark|set) {el}+ [as] =required", "{el} <to_be> =required"]
  code: "@el.required = true;"
  undo: "@el.required = false;"
  sync: "@el.required = @test;"
  flags: [pure, script, marks]
  ask: "clicking #a makes #b required"
  expect: "$('#b').required"
- id: read-only
  role: action
  phrases: ["(make|mark|set) {el}+ [as|to] (read only|readonly)", "{el} <to_be> (read only|readonly)"]
  code: "@el.readOnly = true;"
  undo: "@el.readOnly = false;"
  sync: "@el.readOnly = @test;"
  flags: [pure, script, marks]
  ask: "clicking #a makes #b read-only"
  expect: "$('#b').readOnly"
- id: toggle-disabled
  role: action
  phrases: ["toggle disabled [attribute|state|property] (on|of) {el}+", "(enable|disable) (/|or) (disable|enable) {el}+"]
  code: "@el.disabled = !@el.disabled;"
  state: "!@el.disabled"
  flags: [script]
  ask: "clicking #a toggles disabled on #b"
  expect: "$('#b').disabled"
- id: toggle-pressed
  role: action
  phrases: ["(toggle|flip|switch) [its] aria pressed [attribute] [between <true_false>]"]
  code: '@el.setAttribute("aria-pressed", @el.getAttribute("aria-pressed") !== "true");'
  defaults: {el: this}
  flags: [script]
  ask: "clicking #a toggles its aria-pressed"
  expect: "$('#a').getAttribute('aria-pressed') === 'true'"
- id: label-by-state
  role: action
  phrases: ["({el} ['s] <wording>|its <wording>|{el}) [<will>] <says> {a:quoted} (when|while|if) [it be] (open|shown|visible|expanded|=on|active) [,] [and] {b:quoted} ((when|while|if) [it be] (closed|hidden|collapsed|=off|not)|otherwise)"]
  code: "@el:out = @state ? @a : @b;"
  defaults: {el: this}
  ask: 'clicking #a toggles #b. #a should say "Less" when open and "More" when closed'
  expect: "$('#a').textContent === 'More'"
- id: remember-class
  role: action
  phrases: ["(remember|save|persist|store) (it|that|state|choice|setting) (in|to|with|using) {where:storage} [<stored_as> {store:quoted}]"]
  top: 'if (@where.getItem(@store) !== null) {

    @el.classList.toggle(@class, @where.getItem(@store) === "true");

    }'
  code: "@where.setItem(@store, @state);"
  defaults: {el: it, store: "@class"}
  flags: [script]
  ask: "clicking #a toggles the class slim on #b and remembers it in localStorage"
  expect: "localStorage.getItem('slim') === 'true'"
- id: slider-sets-size
  role: action
  phrases: ["{src:written} [<will>] (control|set|change|adjust) {prop:style} of {el} in (px|pixel)"]
  code: "@el.style.@prop = `${@src:value}px`;"
  flags: [pure, script]
  ask: "slider #a should control the font size of #b in px"
  expect: "$('#b').style.fontSize === '7px'"
- id: paint
  role: action
  phrases: ["(make|turn|paint) {el} ['s background] [turn|go] {c:colour}", "{el} [<will>] (turn|go) {c:colour}"]
  requires: "(?i)box|div|square|card|tile|row|cell|background|body"
  code: "@el.style.backgroundColor = @c;"
  undo: '@el.style.backgroundColor = "";'
  flags: [pure, style]
  ask: "make #box turn red when I click on it"
  expect: "$('#box').style.backgroundColor === 'red'"
- id: also-attribute
  role: action
  phrases: ["and (its|their) {p:readable} (too|as well)", "same for {p:readable}"]
  code: "@el.@p = @this.@p;"
  defaults: {el: it}
  ask: "clicking a .a copies its src into the src of img#b, and its alt too"
  expect: "($('.a').alt = 'x', $('.a').click(), $('#b').alt === 'x')"
- id: toggle-style
  role: action
  phrases: ["toggle {prop:style} [:] {look} (on|for) {el}"]
  code: '@el.style.@prop = @el.style.@prop === @look ? "" : @look;'
  flags: [script]
  ask: "#a toggles font-weight bold on #b"
  expect: "$('#b').style.fontWeight === 'bold'"
