- id: css.display
  asks:
    - block vs inline
    - inline vs block vs inline-block
    - inline-block
    - inline vs inline-block
    - display property
    - width not working on a span
    - width has no effect on an inline element
  covers: elements level height link ignored anchor set div element
  answer: >-
    A block element starts on a new line and fills the available width. An inline element flows
    within the text and ignores `width`, `height` and vertical margins. `inline-block` stays in the
    line but accepts width, height and margins.
  source: display
- id: css.hide
  asks:
    - display none vs visibility hidden
    - hide an element
    - display none vs opacity 0
    - visibility hidden
    - display none
    - hide an element but keep its space
  covers: invisible div space gone layout element
  answer: >-
    `display: none` removes the element from the layout, so it takes no space. `visibility: hidden`
    makes it invisible but keeps its space. Both hide it from screen readers. `opacity: 0` keeps the
    space too, and the element can still be clicked and focused.
  source: visibility
- id: css.position
  asks:
    - position property
    - relative vs absolute
    - static vs relative vs absolute vs fixed vs sticky
    - position relative
    - absolute vs fixed
  covers: positioning values types relative offset div element
  answer: >-
    `static` is the normal flow. `relative` shifts an element from its normal place, keeps its space
    and anchors absolute children. `absolute` leaves the flow and is placed against the nearest
    positioned ancestor. `fixed` is pinned to the viewport. `sticky` scrolls normally until it
    reaches an offset, then sticks.
  source: position
- id: css.absolute
  asks:
    - position absolute
    - what is position absolute relative to
    - absolute element in the wrong place
    - put an element in the corner of its parent
    - position absolute relative to what
    - absolute child inside a relative parent
  covers: exactly top right badge bottom containing block positioned against flies page div element
  answer: >-
    An absolute element is taken out of the flow and placed relative to its nearest positioned
    ancestor, one whose `position` is not `static` (or that has a transform). With none, it uses the
    page's initial containing block. So give the parent `position: relative`.
  example: |
    .card { position: relative; }
    .badge { position: absolute; top: 0; right: 0; }
  source: position
- id: css.fixed-sticky
  asks:
    - fixed vs sticky
    - position sticky
    - position fixed
    - keep the header at the top while scrolling
    - sticky navbar
    - navbar stays at the top when I scroll
  covers: stay visible pin nav bar menu div element
  answer: >-
    `fixed` removes the element from the flow and pins it to the viewport at all times, so content
    slides under it. `sticky` keeps its space and scrolls normally until it reaches its `top`
    offset, then sticks while its parent is in view.
  example: |
    header { position: sticky; top: 0; z-index: 10; }
  source: position
- id: css.sticky-broken
  asks: [position sticky not working, sticky element does not stick, overflow hidden breaks sticky]
  covers: header sidebar div element
  answer: >-
    Sticky needs an offset such as `top: 0`, and a parent taller than itself. An ancestor with
    `overflow: hidden`, `auto` or `scroll` becomes its scroll container and usually breaks it; use
    `overflow: clip`. In flex or grid, add `align-self: start`.
  source: position
- id: css.fixed-transform
  asks: [transform breaks position fixed, position fixed not working, fixed element scrolls with its parent]
  covers: child modal inside div element
  answer: >-
    An ancestor with a `transform`, `filter` or `perspective` becomes the containing block for fixed
    descendants, so they are positioned relative to it instead of the viewport. Remove the
    transform, or move the element outside that ancestor.
  source: position
- id: css.z-index
  asks: [z-index, bring an element to the front, put one element on top of another]
  covers: layer order stack overlap above div element
  answer: >-
    `z-index` sets the stacking order of overlapping elements: a higher number is in front. It works
    only on positioned elements and flex or grid items, and only within the same stacking context.
  example: |
    .menu { position: relative; z-index: 10; }
  source: z-index
- id: css.stacking
  asks:
    - z-index not working
    - stacking context
    - z-index 9999 still behind
    - element stays behind another
    - dropdown is hidden behind other content
  covers: tooltip dropdown modal header sits under high ignored appears underneath below covered huge div element
  answer: >-
    `z-index` needs a `position` other than `static`, and counts only inside its stacking context.
    An ancestor with its own `z-index`, a `transform`, a `filter` or `opacity` below 1 creates one,
    and its children cannot escape it however high their number. Raise that ancestor, or move the
    element out of it.
  source: z-index
- id: css.center-absolute
  asks: [center an absolute element, translate -50% -50%, center a fixed modal]
  covers: needed positioned div element
  answer: >-
    `top: 50%; left: 50%` puts the element's top-left corner at the center. `translate(-50%, -50%)`
    pulls it back by half its own width and height.
  example: |
    .box { position: absolute; top: 50%; left: 50%; transform: translate(-50%, -50%); }
  source: transform
- id: css.overlay
  asks: [overlay text on an image, inset 0, make an overlay cover its parent]
  covers: over full div element
  answer: >-
    Make the wrapper `relative` and the overlay `absolute`. `inset: 0` sets top, right, bottom and
    left to 0, stretching it over the wrapper.
  example: |
    .wrap { position: relative; }
    .overlay { position: absolute; inset: 0; }
  source: inset
- id: css.float
  asks: [float, clearfix, parent collapses with floated children, clear both, wrap text around an image]
  covers: height left zero collapsed container div element
  answer: >-
    `float` moves an element left or right and lets text wrap around it. Floats leave the normal
    flow, so their parent's height collapses; `display: flow-root` on the parent, the modern
    clearfix, contains them. `clear: both` moves an element below floats. Use flex or grid for
    layout.
  source: float
- id: css.bfc
  asks: [block formatting context, BFC, display flow-root]
  covers: div element
  answer: >-
    A block formatting context is a self-contained layout region: it contains its floats, and its
    children's margins do not collapse through it. `display: flow-root` creates one, as does
    `overflow: hidden` or `auto`.
  source: display
- id: css.image-gap
  asks: [gap below an image, extra space under an image, white space at the bottom of an img, gap underneath an image]
  covers: small div white line strip pixels few tiny beneath container
  answer: >-
    Images are inline and sit on the text baseline, which leaves room below for descenders. Make the
    image a block, or set `vertical-align: middle`.
  example: |
    img { display: block; }
  source: vertical-align
- id: css.inline-gap
  asks: [gap between inline-block elements, unwanted space between inline-block items, inline-block whitespace]
  covers: remove div element
  answer: >-
    The whitespace between the tags in your HTML is rendered as a space, just as between words. Make
    the parent `display: flex`, which ignores it.
- id: css.vertical-align
  asks: [vertical-align, vertical-align middle not working, vertical-align does nothing on a div]
  covers: div element
  answer: >-
    `vertical-align` applies only to inline elements and table cells; it does nothing on blocks. To
    center a block's content, use `display: flex; align-items: center`.
  source: vertical-align
- id: css.pointer-events
  asks: [pointer-events none, click through an element, disable clicks on an element]
  covers: overlay div element
  answer: >-
    `pointer-events: none` makes an element ignore the mouse and touch, so clicks pass through to
    what is beneath. The keyboard can still focus and activate it.
  source: pointer-events
