- id: grid
  say: ["grid [container|layout]"]
  css: "display: grid"
  test: [make .x a grid, "s('display') == 'grid'"]
- id: offset
  say: ["{l:len} from {e:edge} [edge]"]
  test: [".x position absolute, 10px from the top", "b().top == 10"]
  variants: [{beside: "^position", css: "$e: $l"}]
- id: strike
  say: ["(strikethrough|(strike|struck|cross) ~ (through|out)|line through [it])"]
  implies: text
  css: "text-decoration: line-through"
  test: [cross out .x, "s('text-decoration-line') == 'line-through'"]
- id: blur
  say: ["(blur|blurry) ~ [by|of] [{l:len}]", "{l:len} blur"]
  css: "filter: blur($l)"
  test: [blur .x by 3px, "s('filter') == 'blur(3px)'"]
  defaults: {l: 4px}
- id: reverse
  say: ["reverse [order] [of] ~ [order]", "in reverse [order]"]
  test: [".x in a row in reverse order", "b('.a').left > b('.b').left"]
  scope: items
  variants: [{beside: "^display: flex", css: "flex-direction: row-reverse"}]
- id: bullets.off
  say: ["(<no>|hide) [default] (bullet [point]|[list] marker|dot|list style)"]
  css: "list-style: none"
  test: [remove the bullets from .x, "s('list-style-type') == 'none'"]
  target: ul
- id: reveal
  say: ["[only] (=show|=shows|=shown|reveal|appear|visible) [up]"]
  implies: hidden
  css: "display: block"
  variants: [{on: nth, css: ""}, {over: "^opacity: 0$", css: "opacity: 1"}, {over: "^visibility: hidden", css: "visibility: visible"}]
  test: [.x is only visible below 600px, "s('display') == 'none'"]
  otherwise: "display: none"
- id: empty.message
  say: ["(show|display|say|put) [text|message|word] {g:quoted} & empty & !(input|placeholder attribute)"]
  implies: happen empty item child sometimes message text show placeholder
  part: "&:empty::before"
  css: '&:empty::before { content: "$g" }'
  test: ["show \"None\" in .x when it is empty", "s('content', '.x', '::before') == '\"None\"'", "<ul class=x></ul>"]
