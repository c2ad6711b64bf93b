- {id: listener, role: note, phrases: ["input (listener|handler|event)"], code: '"input"'}
- id: tick
  role: action
  phrases: ["(check|tick) {el}+"]
  code: "@el.checked = true;"
  undo: "@el.checked = false;"
  kinds: {el: checkbox}
  ask: "clicking #a checks every .box"
  expect: "$$('.box:checked').length === 2"
- id: require
  role: action
  phrases: ["(make|mark|set) {el}+ [as] =required", "{el} <to_be> =required"]
  code: "@el.required = true;"
  undo: "@el.required = false;"
  sync: "@el.required = @test;"
  flags: [pure, script]
  ask: "clicking #a makes #b required"
  expect: "$('#b').required"
- {id: only-then, role: condition, phrases: ["only (then|in that case)", "in that case only"], flags: [same]}
- {id: play, role: action, phrases: ["play {el}"], code: "@el.play();", kinds: {el: video}, ask: "clicking #a plays #v", expect: "calls[0] === 'play'"}
- id: toggle-disabled
  role: action
  phrases: ["toggle disabled [attribute|state|property] (on|of) {el}+", "(enable|disable) (/|or) (disable|enable) {el}+"]
  code: "@el.disabled = !@el.disabled;"
  state: "!@el.disabled"
  flags: [script]
  ask: "clicking #a toggles disabled on #b"
  expect: "$('#b').disabled"
- id: call
  role: action
  phrases: ["(call|run|invoke|trigger|fire) [existing] [global] [function] ({fn:call}|{fn:identifier}) [function] [with {val}]"]
  code: "@fn:name(@val);"
  defaults: {val: arguments}
  ask: "clicking #a calls saveAll()"
  expect: "calls.length === 1"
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
- id: clone-template
  role: action
  phrases: ["(clone|copy) [content of] {src:el} ['s content] (into|to) {el}", "(append|add) (copy|clone) of {src:el} to {el}"]
  requires: "(?i)clone|copy of|template"
  code: "@el.append((@src.content ?? @src).cloneNode(true));"
  flags: [script]
  ask: "clicking #a clones the content of #row into #rows"
  expect: "$('#rows').children.length === 1"
- id: media-ends
  role: trigger
  phrases: ["<upon> {el} (=ends|=finishes|finish playing|=has ended)"]
  event: ended
  flags: [script]
  ask: "when video #v ends hide #a"
  expect: "!shown($('#a'))"
- id: count-in-storage
  role: action
  phrases: ["(add 1 to|add one to|increment) [{where:storage}] key {store:any} [in {where:storage}]"]
  code: "const count = Number(@where.getItem(@store:string)) + 1;\n@where.setItem(@store:string, count);"
  defaults: {where: localStorage}
  gives: count
  ask: "add 1 to the localStorage key \"visits\" and show the new number in #n"
  expect: "$('#n').textContent === '1' && localStorage.getItem('visits') === '1'"
- id: typed-shortcut
  role: trigger
  phrases: ["[<upon> <who> (press|hit)|[on|when] =pressing|on|with|when] {combo:any} [<is> =pressed]"]
  event: keydown
  guard: "!(event.ctrlKey || event.metaKey) || event.key !== @combo:lower"
  code: "event.preventDefault();\n@body"
  flags: [script]
  ask: "Ctrl+K focuses #q"
  expect: "document.activeElement.id === 'q'"
- id: scroll
  role: trigger
  phrases: ["(as|<upon>) (<who>|page|window) [be] scroll [page]", "on [page|window] scroll", while scrolling]
  event: scroll
  on: window
  flags: [script]
  ask: "on scroll show the scroll position in #y"
  expect: "$('#y').textContent === '0'"
