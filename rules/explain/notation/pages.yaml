css:
  media:
    max-width: "the rules apply only when the viewport (screen) is {} wide or narrower"
    min-width: "the rules apply only when the viewport (screen) is at least {} wide"
    prefers-color-scheme: "the rules apply only when the user's system setting prefers a {} theme"
    prefers-reduced-motion: the rules apply only when the user's system setting asks for less motion
    orientation: "the rules apply only in {} orientation"
  # By the property and its number of values.
  shorthands:
    flex 3: ["flex-grow {} (its share of the spare space; 0 never grows)", "flex-shrink {} (how readily it shrinks; 0 never shrinks)", "flex-basis {} (its starting size)"]
    gap 2: ["{} between rows", "{} between columns"]
    box-shadow 4: ["a shadow with a horizontal (x) offset of {}", "a vertical (y) offset of {}", "a blur radius of {}", "the colour {}"]
    box-shadow 5: ["a shadow with a horizontal (x) offset of {}", "a vertical (y) offset of {}", "a blur radius of {}", "a spread of {}", "the colour {}"]
    border 3: ["a border {} wide", "in the style {}", "in the colour {}"]
    border-radius 4: ["rounds the top-left corner by {}", "top-right by {}", "bottom-right by {}", "bottom-left by {}"]
    transition 2: ["animates changes to {} smoothly", "over a duration of {}"]
    transition 3: ["animates changes to {} smoothly", "over a duration of {}", "with the timing function (easing) {}"]
    transition 4: ["animates changes to {} smoothly", "over a duration of {}", "with the timing function (easing) {}", "after a delay of {}"]
  values:
    "clamp(": "`clamp(min, preferred, max)` scales with the middle value, but never goes below the minimum or above the maximum"
    "minmax(": "`minmax(min, max)` makes each track at least the minimum wide, and lets it grow to the maximum"
    auto-fit: "`auto-fit` makes as many columns as fit, wraps the rest, and stretches them to fill the row, so it is responsive"
    auto-fill: "`auto-fill` makes as many columns as fit and wraps the rest, keeping empty tracks"
    1fr: "`fr` is a fraction (share) of the remaining free space"
    "calc(": "`calc()` computes the value, and can mix units"
    "var(": "`var()` reads a custom property (a variable); a second argument is the fallback if it is not defined"
    vw: "`1vw` is 1% of the viewport's width"
    vh: "`1vh` is 1% of the viewport's height"
    rem: "`rem` is relative to the root font size"
    "!important": "`!important` overrides normal declarations whatever their specificity"
    infinite: "`infinite` repeats it forever"
    "1 / -1": "`1 / -1` spans from the first grid line to the last, the full width of all columns"
  declarations:
    margin: space outside the border
    padding: space inside the border
    inset: the offsets from the containing block
    "margin: 0 auto": no top or bottom margin, and equal automatic left and right margins, which centre a block of set width horizontally
    "margin-left: auto": takes all the free space on the left, which pushes the item to the right
    "display: flex": makes a flex container, which lays its children out in a row by default
    "display: grid": makes a grid container, which lays its children out in rows and columns
    "display: none": hides the element and removes it from the layout
    "display: block": starts on a new line and fills the width
    "display: inline-block": flows with the text, but accepts a width and height
    "justify-content: center": centres the items along the main axis (horizontally in a row)
    "justify-content: space-between": spreads the items along the main axis, with the first and last at the edges
    "align-items: center": centres the items on the cross axis (vertically in a row)
    "place-items: center": centres the items both horizontally and vertically
    "flex-direction: column": stacks the items vertically
    "flex-wrap: wrap": lets the items wrap onto new lines
    "flex: auto": grows and shrinks from a basis of its content's size, so items with more content get more room
    "flex: none": neither grows nor shrinks
    "flex: 1": grows and shrinks from a basis of 0, to take an equal share of the available space
    "position: absolute": takes it out of the flow, and places it relative to the nearest positioned ancestor
    "position: relative": keeps it in the flow, and makes it the reference for absolutely positioned children
    "position: fixed": pins it to the viewport, so it stays in place on scrolling
    "position: sticky": scrolls normally until it reaches its offset, then sticks there within its parent
    "box-sizing: border-box": the width and height include the padding and border
    "overflow: hidden": clips (hides) content that overflows the box
    "white-space: nowrap": keeps the text on a single line, with no wrapping
    "text-overflow: ellipsis": shows an ellipsis (...) where the text is cut off
    "object-fit: cover": fills the box and keeps the aspect ratio, cropping the excess
    "object-fit: contain": fits wholly inside the box and keeps the aspect ratio
    "pointer-events: none": clicks and hovers pass through it
    "border-radius: 50%": makes a square into a circle
    "visibility: hidden": hides it, but keeps its space
    "max-width: 100%": never wider than its container
    "height: auto": the height follows the content or the aspect ratio
    grid-template-columns: "sets the grid's columns to {}"
    gap: "puts {} of space between the items"
    z-index: "its stacking order is {}: higher is in front"
    color: "the text colour is {}"
    aspect-ratio: "keeps the ratio of width to height at {}"
    content: "the pseudo-element's generated content is {}; without it nothing is drawn"
html:
  class: names for CSS and scripts to select it by
  id: a name that is unique in the page
  href: "the address that it links to, {}"
  src: "the file to load, {}"
  alt: the text that screen readers announce, and that shows if the image fails to load
  required: the browser will not submit the form while it is empty
  pattern: "the whole value must match the regular expression {}"
  placeholder: a hint that shows until the user types
  disabled: it cannot be used, and is not submitted
  readonly: it cannot be edited, but is submitted
  defer: downloads in parallel, and runs in order after the HTML is parsed
  async: downloads in parallel, and runs as soon as it arrives, in no fixed order
  srcset: candidate image files with their widths or densities, from which the browser picks the best for the screen
  sizes: how wide the image will be displayed at each viewport size, so that the browser can choose a file
  label for: "ties the label to the control with the id {}, so a click on it focuses that control and screen readers announce it"
  input name: the key under which the value is submitted
  form action: "the URL that the form is sent to, {}"
  method=post: sends the fields in the request body
  method=get: sends the fields in the URL's query string
  enctype=multipart/form-data: the encoding that file uploads need
  target=_blank: opens it in a new tab or window
  rel=noopener: the new page gets no `window.opener`, so it cannot redirect or tamper with yours (a security measure)
  rel=noreferrer: no Referer header is sent
  rel=nofollow: tells search engines not to credit the link
  rel=stylesheet: loads it as CSS
  rel=preload: fetches the resource early, at high priority, without applying it
  rel=preconnect: opens the connection to that origin early
  loading=lazy: defers loading until it is scrolled near the viewport
  type=module: runs as an ES module, deferred, in which `import` works
  type=email: expects an email address, which the browser validates
  type=password: masks what is typed
  type=number: expects a number
  type=hidden: not shown, but submitted with the form
  type=radio: one choice among those with the same `name`
  type=submit: submits the form
  type=button: does nothing by itself, so it does not submit the form
  type: "its kind is {}"
  value: "its value is {}"
  min: "the lowest value allowed is {}"
  max: "the highest value allowed is {}"
  step: "values go in steps (multiples) of {}"
  minlength: "at least {} characters"
  maxlength: "at most {} characters"
  accept: "the file picker offers only {}"
  multiple: more than one can be chosen
  tabindex=0: makes it focusable by keyboard, in the normal tab order
  tabindex=-1: focusable from a script, but skipped by the Tab key
  aria-label: the name that screen readers announce
  aria-hidden=true: hides it from screen readers, though it stays visible
  aria-live: screen readers announce changes to its content
  aria-expanded: tells screen readers whether what it controls is open
  aria-describedby: "screen readers read the element {} as its description"
  charset: "the page's character encoding is {}"
  name=viewport: controls how mobile browsers size and scale the page
  content=width=device-width,: makes the layout as wide as the device's screen
  content=initial-scale=1: starts with no zoom
  content=initial-scale=1.0: starts with no zoom
  colspan: "the cell spans {} columns"
  rowspan: "the cell spans {} rows"
  download: saves the file instead of opening it
  data-*: custom data, which scripts read through `dataset`
