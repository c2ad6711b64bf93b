# Overflow, scrolling and page breaks.

- id: overflow.hide
  say:
    - "(hide|clip|cut off) (overflow|(anything|whatever|content) [that] <spill>)"
    - "overflow [be] (clipped|cut off)"
    - "(hide|clip|cut off) (what|anything that|whatever) overflow"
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
    - "[vertical] (scroll|scrollbar) [vertically] (on own|independently|by itself)"
    - "scroll (instead of|rather than) (cut|hide|clip|overflow|grow) [content] [off]"
  implies: needed need overflow content long longer taller more
  css: "overflow-y: auto"
  variants:
    - {on: code, css: "overflow: auto"}
    - {beside: "^overflow: ", css: "overflow: auto"}
  test: [".x with a vertical scrollbar when needed", "s('overflow-y') == 'auto'"]

- id: scroll.across
  say:
    - "(horizontal|horizontally|sideways) (scroll|scrollable|scrollbar) [<if_long>]"
    - "(scroll|scrollable) ~ (horizontally|sideways) [<if_long>]"
    - "scroll (if|when) [it be] too wide"
  implies: needed need overflow wide wider content line long table phone code wrap
  css: "overflow-x: auto"
  test: [".x scrolls sideways", "s('overflow-x') == 'auto'"]
  variants:
    - {within: "^display: flex", along: row, css: "$parent { overflow-x: auto } flex-shrink: 0"}
    - {on: table, css: "display: block; overflow-x: auto"}
    - {beside: "^display: flex", css: "overflow-x: auto; & > * { flex-shrink: 0 }"}

- id: scroll.across.off
  say:
    - "(<stop>|<no>|hide) ~ [from] (horizontal (scroll|scrollbar|overflow)|scroll (sideways|horizontally))"
    - "(never|no) horizontal (one|scrollbar|scroll)"
  css: "overflow-x: hidden"
  test: [no horizontal scrolling on .x, "s('overflow-x') == 'hidden'"]
  target: body

- id: scroll.off
  say:
    - "(<stop>|lock) ~ [from] =scrolling"
    - "disable =scrolling"
    - "(should|must|can) not scroll"
    - "(lock|freeze|disable|prevent) [page|body] scroll"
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
  say:
    - "(thin|slim) scrollbar"
    - "scrollbar [<of_it>] (thin|thinner|slim)"
  css: "scrollbar-width: thin"
  test: [thin scrollbar on .x, "s('scrollbar-width') == 'thin'"]

- id: scroll.smooth
  say:
    - "(smooth scroll|scroll smoothly) [(for|to|on|when click) [in page] (anchor [link]|section|link)]"
    - "(smooth|smoothly) & scroll & (anchor|link|jump|section) & !snap"
    - "(glide|ease) & (anchor|section|link) & (jump|scroll)"
  implies: anchor link click jump section page instead instantly follow hash someone glide rather
  css: "html { scroll-behavior: smooth }"
  variants: [{on: named, css: "scroll-behavior: smooth"}]
  test: [smooth scrolling for anchor links, "s('scroll-behavior', 'html') == 'smooth'"]
  target: html

- id: scroll.snap
  say:
    - "[horizontal] [swipe] (carousel [with] [css] scroll snap|scroll snap [carousel])"
    - "snap & (carousel|horizontal|horizontally|sideways|swipe|slide|row|card) & (scroll|swipe|carousel) & !(vertical|vertically|center|middle|back)"
  implies: carousel horizontal horizontally sideways swipe slide row scroll scrollable start left edge place item card shrink strip one
  css: "display: flex; overflow-x: auto; scroll-snap-type: x mandatory; $item { flex-shrink: 0; scroll-snap-align: start }"
  test: [turn .x into a carousel with scroll snap, "s('scroll-snap-type') == 'x mandatory' && s('scroll-snap-align', '.a') == 'start'"]
  scope: items

- id: print.whole
  say:
    - "<stop> ~ [from] [be] (split|break) (across|over|between) (page|column)"
    - "<stop> ~ [from] [be] (split|break|cut) [in half] (across|over|between) [two] (page|column)"
    - "<stop> (split|break|cut) <it> (across|over|between) [two] (page|column)"
    - "no <it> [be] (split|break|cut) (across|over|between) [two] (page|column)"
    - "keep ~ (together|whole|in one piece) (on one page|in one column|when print)"
    - "<stop> page break (inside|in|within) ~"
    - "keep <it> from [be] (split|break|cut) (across|over|between) [two|printed] (page|column)"
  css: "break-inside: avoid"
  test: [".x should never split across pages", "s('break-inside') == 'avoid'"]

- id: print.page
  say:
    - "(start|begin) [on] new page"
    - "page break before"
    - "(start|begin|print) ~ on (new|own|fresh|separate) page"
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
    - "(anchor|jump|link to|scroll to) & (header|navbar|nav|bar) & (cover|hide|hidden|behind|under|underneath|obscure) & {l:length} & !(z index|smooth|glide)"
    - "(stop|land) & {l:length} (short|above|before|early) & (anchor|jump|scroll)"
    - "(cut off|cover|hide|hidden|behind) & (header|navbar|nav|bar) & (table of contents|toc) [link] & {l:length}"
  implies: stop land end fixed sticky header navbar cover hide hidden behind under heading anchor link jump scroll top tall high click follow leave space room section h2 page below above use when by
  css: "scroll-margin-top: $l"
  cures: true
  target: "[id]"
  variants:
    - {on: unnamed, css: "html { scroll-padding-top: $l }"}
  test: [".x needs 80px of space above when jumped to", "n('scroll-margin-top') == 80"]

- id: scroll.snap.down
  say: ["snap & (vertical|vertically|section|screen|page) & !(horizontal|horizontally|sideways|carousel|back)"]
  implies: scroll place start top one time each
  css: "html { scroll-snap-type: y mandatory } scroll-snap-align: start"
  variants: [{on: children, css: "$parent { overflow-y: auto; scroll-snap-type: y mandatory } scroll-snap-align: start"}]
  test: [.x should snap into place on vertical scroll, "s('scroll-snap-align') == 'start'"]

- id: scroll.snap.middle
  say: ["snap & (center|middle) & (carousel|horizontal|horizontally|sideways|swipe|slide|row)"]
  implies: carousel horizontal horizontally sideways swipe slide row scroll scrollable place item card shrink strip
  css: "display: flex; overflow-x: auto; scroll-snap-type: x mandatory; $item { flex-shrink: 0; scroll-snap-align: center }"
  scope: items
  test: [.x scrolls sideways and snaps to the center, "s('scroll-snap-align', '.a') == 'center'"]

- id: scrollbar.sized
  say: ["(scrollbar|scroll bar) & {l:length} [wide|thick] & ({a:hue} [rounded] thumb|thumb [<is>|in] {a:hue}) & ?({z:hue} track|track [<is>|in] {z:hue})"]
  implies: custom thin slim rounded
  css: "&::-webkit-scrollbar { width: $l; height: $l } &::-webkit-scrollbar-thumb { background-color: $a; border-radius: $l } &::-webkit-scrollbar-track { background-color: $z } @supports not selector(::-webkit-scrollbar) { scrollbar-width: thin; scrollbar-color: $a $z }"
  defaults: {z: transparent}
  test: ["a 6px scrollbar for .x with a red thumb", "n('width', '.x', '::-webkit-scrollbar') == 6"]

- id: scrollbar.gutter
  say: ["(scrollbar|scroll bar) & (reserve|gutter|shift|jump) & (space|room|appear|gutter) & !(hide|thumb|anchor)"]
  cures: true
  implies: layout page content sideways stop prevent always long short
  css: "scrollbar-gutter: stable"
  target: html
  test: [reserve space for the scrollbar of .x, "s('scrollbar-gutter') == 'stable'"]

- id: print.after
  say: ["page break after ~"]
  css: "break-after: page"
  test: [a page break after .x, "s('break-after') == 'page'"]

- id: print.with_next
  say: ["<stop> page break [right|straight|directly] after ~", "keep ~ with (next|following) (paragraph|text|content)", "(never|not) [be|end up] (alone|stranded|orphaned|last thing) (at|on) [bottom of] page"]
  css: "break-after: avoid"
  test: [no page break after .x, "s('break-after') == 'avoid'"]
