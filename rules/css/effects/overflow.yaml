# Overflow, scrolling and page breaks.

- id: overflow.hide
  say: ["(hide|clip|cut off) (overflow|(anything|whatever|content) [that] <spill>)", "overflow [be] (clipped|cut off)"]
  css: "overflow: hidden"
  test: [clip anything that overflows .x, "s('overflow-x') == 'hidden'"]

- id: overflow.within
  say: ["without [it] <spill> [<holder>|rounded corner|edge|{parent:target}]"]
  test: [zoom .a without it spilling outside .x, "s('overflow-x') == 'hidden'"]
  variants: [{beside: "^transform: scale", css: "$parent { overflow: hidden }"}, {on: media, css: "max-width: 100%; ?height: auto"}]

- id: scroll.down
  say:
    - "[vertical|vertically] (scroll|scrollable|scrollbar|scroll bar) [vertically|inside|internally] [<if_long>]"
    - "[then] (get|show) [vertical] (scrollbar|scroll bar) [<if_long>]"
  implies: needed need overflow content long longer taller more
  css: "overflow-y: auto"
  test: [".x with a vertical scrollbar when needed", "s('overflow-y') == 'auto'"]

- id: scroll.across
  say:
    - "(horizontal|horizontally|sideways) (scroll|scrollable|scrollbar) [<if_long>]"
    - "(scroll|scrollable) ~ (horizontally|sideways) [<if_long>]"
  implies: needed need overflow wide wider content
  css: "overflow-x: auto"
  test: [".x scrolls sideways", "s('overflow-x') == 'auto'"]
  variants: [{on: table, css: "display: block; overflow-x: auto"}, {beside: "^display: flex", css: "overflow-x: auto; & > * { flex-shrink: 0 }"}]

- id: scroll.across.off
  say:
    - "(<stop>|<no>|hide) ~ [from] (horizontal (scroll|scrollbar|overflow)|scroll (sideways|horizontally))"
    - "(never|no) horizontal (one|scrollbar|scroll)"
  css: "overflow-x: hidden"
  test: [no horizontal scrolling on .x, "s('overflow-x') == 'hidden'"]
  target: body

- id: scroll.off
  say: ["(<stop>|lock) ~ [from] =scrolling"]
  css: "overflow: hidden"
  test: [stop .x from scrolling, "s('overflow-y') == 'hidden'"]

- id: scrollbar.hide
  say:
    - "(hide|<no>|hidden) [visible] (scrollbar|scroll bar) [<of_it>] [[,] (but|while) [it] [still|keep] [it] [allow] (scroll|scrollable)]"
    - "scrollbar [be] hidden"
  implies: visible still scrollable
  css: "scrollbar-width: none"
  test: [hide the scrollbar on .x but keep it scrollable, "s('scrollbar-width') == 'none'"]

- id: scrollbar.thin
  say: ["(thin|slim) scrollbar"]
  css: "scrollbar-width: thin"
  test: [thin scrollbar on .x, "s('scrollbar-width') == 'thin'"]

- id: scroll.smooth
  say:
    - "(smooth scroll|scroll smoothly) [(for|to|on|when click) [in page] (anchor [link]|section|link)]"
    - "(smooth|smoothly) & scroll & (anchor|link|jump|section) & !snap"
  implies: anchor link click jump section page instead instantly follow hash someone
  css: "scroll-behavior: smooth"
  variants: [{on: page, css: "html { scroll-behavior: smooth }"}, {on: inline, css: "html { scroll-behavior: smooth }"}]
  test: [smooth scrolling for anchor links, "s('scroll-behavior', 'html') == 'smooth'"]
  target: html

- id: scroll.snap
  say:
    - "[horizontal] [swipe] (carousel [with] [css] scroll snap|scroll snap [carousel])"
    - "snap & (carousel|horizontal|horizontally|sideways|swipe|slide|row) & !(vertical|vertically|center|middle)"
  implies: carousel horizontal horizontally sideways swipe slide row scroll scrollable start left edge place item card shrink strip
  css: "display: flex; overflow-x: auto; scroll-snap-type: x mandatory; $item { flex-shrink: 0; scroll-snap-align: start }"
  test: [turn .x into a carousel with scroll snap, "s('scroll-snap-type') == 'x mandatory' && s('scroll-snap-align', '.a') == 'start'"]
  scope: items

- id: print.whole
  say:
    - "<stop> ~ [from] [be] (split|break) (across|over|between) (page|column)"
    - "<stop> ~ [from] [be] (split|break|cut) [in half] (across|over|between) [two] (page|column)"
  css: "break-inside: avoid"
  test: [".x should never split across pages", "s('break-inside') == 'avoid'"]

- id: print.page
  say: ["(start|begin) [on] new page", page break before]
  css: "break-before: page"
  test: [".x starts on a new page", "s('break-before') == 'page'"]

- id: scroll.beyond
  say:
    - "scroll [on own|vertically|inside] (when|if|once) [it|content] (be|get) (taller than|over|more than) {l:len} [tall|high]"
    - "(scroll|scrollbar) (after|past|beyond) {l:len}"
  css: "max-height: $l; overflow-y: auto"
  test: [".x scrolls when it is taller than 20px", "b().height == 20 && s('overflow-y') == 'auto'"]

- id: scroll.margin
  say:
    - "{l:len} [of] (<space>|offset) [above] when (jump|scroll) to [by anchor link]"
    - "(anchor|jump|scroll to) & {l:length} (below|from|under|short of) top & ?(with|that have) id"
    - "(anchor [link]|jump) & (header|navbar|nav) & (cover|hide|hidden|behind|under|underneath) & {l:length}"
  implies: stop land end fixed sticky header navbar cover hide hidden behind under heading anchor link jump scroll top tall high click follow leave space room
  css: "scroll-margin-top: $l"
  test: [".x needs 80px of space above when jumped to", "n('scroll-margin-top') == 80"]
