# Form controls.

- id: select.arrow
  say: ["{f:file} & arrow & (native|default|built in|browser) & !(input|summary|=details)"]
  implies: restyle select without replace right instead custom own dropdown hide remove no arrow
  css: 'appearance: none; background: url("$f") no-repeat right 0.5em center / 1em; padding-right: 2em'
  target: select
  test: ["replace the native arrow of select.x with a.svg", "s('appearance') == 'none'", "<select class=x></select>"]

- id: select.plain
  say: ["(<no>|hide) [native|default|built in|browser] [dropdown] arrow & (select|{subject:select_name})", "<no> (native|default|browser|os) (look|appearance)"]
  css: "appearance: none"
  target: select
  test: [remove the default arrow from select.x, "s('appearance') == 'none'", "<select class=x></select>"]

- id: field.icon
  say: ["{f:file} & icon & (inside|in) & {h:horizontal} & ?{l:length} & !(before|after|link|bullet)"]
  implies: pad padding text overlap magnifier search input side
  css: 'background: url("$f") no-repeat $h 8px center / $l; padding-$h: calc($l + 16px)'
  defaults: {l: 16px}
  test: ["put an icon (a.svg) inside .x on the left", "n('padding-left') == 32"]

- id: field.autofill
  say: ["autofill & {c:hex} & ?{ink:hue} text"]
  cures: true
  implies: background input keep yellow blue pale dark turn
  css: "&:autofill { box-shadow: inset 0 0 0 1000px $c; -webkit-text-fill-color: $ink }"
  defaults: {ink: ""}
  target: input
  test: ["keep .x #123456 on autofill", "$('style:last-of-type').sheet.cssRules[0].selectorText == '.x:autofill'"]

- id: field.growing
  say: ["(grow|expand|resize) & (as <someone> type|with content|to fit (content|text)) & (textarea|{subject:textarea_name})"]
  implies: auto automatically height taller
  css: "field-sizing: content"
  target: textarea
  test: [textarea.x grows as you type, "s('field-sizing') == 'content'", "<textarea class=x></textarea>"]

- id: label.floating
  say: ["floating label & !(before|wrap)"]
  implies: input label follow sit inside shrink top focus value move float up above small smaller type text placeholder empty field
  css: "position: relative; & input { padding: 1.25em 0.5em 0.25em } & label { position: absolute; top: 50%; left: 0.5em; transform: translateY(-50%); transition: all / 0.15s; pointer-events: none } & input:focus + label, & input:not(:placeholder-shown) + label { top: 0; transform: none; font-size: 0.75em }"
  test: [floating label for .x, "s('position', 'label') == 'absolute'", "<p class=x><input><label>a</label></p>"]

- id: buttons.joined
  say: ["(join|joined|segmented|attach|touch) & (outer|end|outside) (corner|edge) & ?{r:length}"]
  implies: together double border round corner group control button first last
  scope: items
  css: "display: inline-flex; $item { border-radius: 0 } $item:not(:first-child) { margin-left: -1px } $item:first-child { border-radius: $r 0 0 $r } $item:last-child { border-radius: 0 $r $r 0 }"
  defaults: {r: 4px}
  test: ["join the items of .x together, only the outer corners rounded 6px", "n('border-top-left-radius', '.a') == 6 && n('border-top-left-radius', '.b') == 0"]

- id: form.aligned
  say: ["label & (input|field) & {l:length} & (column|left) & (fill|rest|remaining) & !(right align|above|below)"]
  implies: line up form grid two column wide take space width row right next
  css: "display: grid; grid-template-columns: $l 1fr; gap: 0.5em 1em; align-items: center"
  target: form
  test: ["in .x, labels in a 140px column and the inputs fill the rest", "b('.b').left == 156"]

- id: progress.coloured
  say: ["{a:hue} (bar|fill) & {z:hue} (track|background) & (progress|{subject:progress_name})"]
  implies: native element
  css: "appearance: none; border: none; background-color: $z; &::-webkit-progress-bar { background-color: $z } &::-webkit-progress-value { background-color: $a } &::-moz-progress-bar { background-color: $a }"
  target: progress
  test: ["progress.x with a red bar on a blue track", "s('background-color') == blue", "<progress class=x></progress>"]

- id: label.required
  say: ["{g:glyph} & label & required (input|field) & ?{c:hue}"]
  implies: label come right before after input field next add show get
  css: 'label:has(+ :required)::after, label:has(> :required)::after { content: " $g"; color: $c }'
  defaults: {c: ""}
  target: label
  test: ["labels of required inputs get a red asterisk", "s('color', 'label', '::after') == red", "<label>a</label><input required>"]
