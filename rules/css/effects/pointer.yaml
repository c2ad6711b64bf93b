# The cursor, clicks, selecting and resizing.

- id: cursor
  say:
    - "look {k:clickable}"
    - "{k:cursor_kind} (cursor|mouse pointer)"
    - "(cursor|mouse [pointer]) [<is>|turn into|change to|into] {k:cursor_kind}"
    - "(no|without|remove) (pointer|hand) cursor"
  css: "cursor: $k"
  defaults: {k: default}
  implies: over
  test: [hand cursor on .x, "s('cursor') == 'pointer'"]

- id: select.off
  say:
    - "(can not|should not) be select"
    - "<stop> [<someone>] [from] (select|highlight) [text]"
    - "<stop> text (selection|highlighting)"
    - "(unselectable|(not|non) selectable)"
    - "[text] [<of_it>] (can not|should not) be (select|highlight)"
    - "<stop> text [<of_it>] [from] be (select|highlight)"
    - "<stop> <it> [text] from be (select|highlight)"
    - "<stop> [<someone>] [from] [accidentally] (select|highlight) text ~"
    - "<no> text selection"
  implies: double tap click drag highlight
  css: "-webkit-user-select: none; user-select: none"
  test: [stop people selecting the text in .x, "s('user-select') == 'none'"]

- id: clicks.off
  say:
    - "ignore (click|mouse [event]|pointer event)"
    - "(unclickable|(not|non) clickable)"
    - "[let] click (pass|go) [straight] through ~"
    - "click through"
    - "<stop> (=clicks|=clicking)"
    - "(not|never) (respond to|react to|block|catch|receive|intercept) (click|mouse)"
    - "(not|can not) be click"
    - "click (pass|go|fall) [straight] through ~ [to (whatever|what|anything|thing|element) [be] (underneath|behind|below|beneath)]"
    - "(=clicks|click) [should|must] (pass|go|fall) [straight|right] through ~ [to (whatever|what|anything|thing|element) [be] (underneath|behind|below|beneath)]"
  implies: block underneath beneath below behind reach button link
  css: "pointer-events: none"
  test: [let clicks pass through .x, "s('pointer-events') == 'none'"]

- id: resize.axis
  say:
    - "[only] [be] (resize|resizable) ~ [only] {k:axis} [only]"
    - "[only] {k:axis} (resize|resizable) [only]"
    - "(resize|resizable) ^ {k:axis} ^ !(not|no|never)"
  css: "resize: $k"
  implies: only not horizontally sideways wider
  test: [textarea should only resize vertically, "s('resize') == 'vertical'", "<textarea class=x></textarea>"]

- id: resize.off
  say: ["(<stop>|<no>) [<someone>] ~ [from] [be] (resize|resizable) [handle]", non resizable]
  css: "resize: none"
  test: [stop textarea from being resized, "s('resize') == 'none'", "<textarea class=x></textarea>"]

- id: button.plain
  say: ["<no> [default|browser] [button] (styling|style)", unstyled]
  test: [remove the default styling from buttons, "n('border-top-width') == 0", "<button class=x>a</button>"]
  variants: [{on: list, css: "list-style: none; margin: 0; padding: 0"}, {on: field, css: "appearance: none; background: none; border: none; padding: 0; font: inherit; color: inherit"}, {on: inline, css: "color: inherit; text-decoration: none"}]

- id: tooltip
  target: "[$a]"
  say:
    - "tooltip [above|on|for] [any] element with {a:attribute_name} [attribute] [,] [<hovering> [and [on] [keyboard] focus]]"
    - "tooltip [above] ~ [that] [show|from|use|with] [text] [from|of] {a:attribute_name} [attribute] [<hovering>]"
    - "tooltip & {a:data_name} & ?<hovering> & ?(and|or) [on] [keyboard] focus & !(below|under|underneath|left|right|arrow|delay|fade)"
    - "(show|display|appear) & {a:data_name} & hover [one|it|over it] & (above|over|on top) & !(below|under|underneath|left|right|arrow|delay|fade)"
    - "tooltip & {a:data_name} & ?hover & !(below|under|underneath|left|right|arrow|delay|fade)"
    - "tooltip & {a:attribute_name} attribute & ?hover & !(below|under|underneath|left|right|arrow|delay|fade)"
  implies: tooltip attribute text show appear display above itself data tip hover span content any small little box dark label bubble one
  part: "&:hover::after, &:focus-visible::after"
  css: "position: relative; &:hover::after, &:focus-visible::after { content: attr($a); position: absolute; bottom: 100%; left: 50%; transform: translateX(-50%); ?padding: 4px 8px; ?border-radius: 4px; ?background-color: #333; ?color: #fff; white-space: nowrap }"
  test: [tooltip for elements with a data-tip attribute, '($(''.x'').focus(), s(''content'', ''.x'', ''::after'') == ''"hi"'')', "<input class=y><a class=x href=# data-tip=hi>a</a>"]

- id: tooltip.below
  say: ["tooltip & {a:data_name} & (below|under|underneath|beneath) & ?<hovering> & ?(and|or) [on] [keyboard] focus & !(left|right|arrow|delay|fade)"]
  implies: tooltip attribute text show appear display itself data tip hover content small box dark label bubble
  part: "&:hover::after, &:focus-visible::after"
  css: "position: relative; &:hover::after, &:focus-visible::after { content: attr($a); position: absolute; top: 100%; left: 50%; transform: translateX(-50%); ?padding: 4px 8px; ?border-radius: 4px; ?background-color: #333; ?color: #fff; white-space: nowrap }"
  target: "[$a]"
  test: ["a tooltip below .x from its data-tip attribute", "s('position') == 'relative'"]

- id: cursor.off
  say: ["hide [mouse] cursor", "hide mouse pointer"]
  css: "cursor: none"
  test: [hide the mouse cursor on .x, "s('cursor') == 'none'"]

- id: cursor.image
  say: ["cursor & {f:file} & ?(fall back to|fallback) {k:cursor_kind} & ?hotspot [at] {x:num} [,] {y:num}"]
  implies: custom mouse image
  css: 'cursor: url("$f") $x $y, $k'
  defaults: {k: auto, x: "", y: ""}
  test: [use a.png as the cursor on .x, "s('cursor').includes('a.png')"]

- id: cursor.grab
  say: ["=grab & =grabbing & ?(while|when) [it be] (press|drag|active|hold)"]
  implies: cursor
  css: "cursor: grab; &:active { cursor: grabbing }"
  test: ["grab cursor on .x, grabbing while pressed", "s('cursor') == 'grab'"]

- id: resize.across
  say: ["(draggable|drag) & (wider|width) & ?between {a:length} and {z:length}"]
  implies: user resize
  css: "resize: horizontal; overflow: auto; min-width: $a; max-width: $z"
  defaults: {a: "", z: ""}
  test: [let the user drag .x wider, "s('resize') == 'horizontal'"]

- id: button.link
  say: ["(look|style|appear) ~ [exactly] (like|as) [normal|plain|regular|text|ordinary] link"]
  css: "background: none; border: none; padding: 0; font: inherit; ?color: LinkText; ?text-decoration: underline; cursor: pointer"
  test: [make .x look like a link, "n('border-top-width') == 0", "<button class=x>a</button>"]

- id: link.button
  say: ["(look|style|appear) ~ [exactly] (like|as) [normal|real] button"]
  css: "display: inline-block; ?padding: 0.5em 1em; ?border-radius: 4px; ?background-color: #eee; text-decoration: none"
  test: [make .x look like a button, "s('text-decoration-line') == 'none'", "<a class=x href=#>a</a>"]

- id: styles.reset
  say: ["(undo|reset|unset|remove|strip) & (all|every) [inherited] [and] [framework] (style|styling) & !(button|list)"]
  implies: inherit framework
  css: "all: initial"
  test: [undo all inherited styles on .x, "s('display') == 'inline'"]

- id: clicks.some
  say:
    - "(click (pass|go|fall) [straight] through|click through|ignore click) & (but|except|while) [for] {inner:noun} [inside|in|within] [it] [should|must] [still] (work|be clickable|stay clickable|get click) & !{l:length}"
    - "(click (pass|go|fall) [straight] through|click through|ignore click) & except [for|on] {inner:noun} [inside|in|within] [it] & !{l:length}"
  implies: block underneath beneath below behind reach clickable work
  css: "pointer-events: none; & $inner { pointer-events: auto }"
  test: ["clicks go through .x, but buttons inside it still work", "s('pointer-events') == 'none' && s('pointer-events', 'button') == 'auto'", "<p class=x><button>a</button>"]
