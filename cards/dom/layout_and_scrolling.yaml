- id: dom.scroll-top
  asks: [scroll to the top of the page, scroll to the bottom, scrollTo]
  covers: smooth div
  answer: >-
    Call `window.scrollTo({ top: 0 })`, adding `behavior: "smooth"` to animate. For the bottom of an
    element, set `el.scrollTop = el.scrollHeight`.
  example: |
    window.scrollTo({ top: 0, behavior: "smooth" });
  source: Window.scrollTo
- id: dom.scroll-into-view
  asks: [scroll to an element, scrollIntoView, scroll to a div, jump to a section of the page]
  covers: smooth section click button
  answer: >-
    Call `scrollIntoView` on it. CSS `scroll-margin-top` leaves room for a fixed header.
  example: |
    document.querySelector("#pricing").scrollIntoView({ behavior: "smooth" });
  source: Element.scrollIntoView
- id: dom.scroll-position
  asks: [get the scroll position, detect scrolling to the bottom of the page, scroll event]
  covers: scrollY
  answer: >-
    `window.scrollY` is how far the page has scrolled, and `el.scrollTop` the same for an element.
    Read it in a `scroll` listener.
  example: |
    window.addEventListener("scroll", () => {
      const atBottom = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    });
  source: Window.scrollY
- id: dom.element-size
  asks:
    - get the size of an element
    - offsetWidth vs clientWidth
    - offsetHeight vs clientHeight vs scrollHeight
    - get the width and height of an element
  answer: >-
    `offsetWidth` and `offsetHeight` include padding, border and scrollbar. `clientWidth` and
    `clientHeight` include only content and padding. `scrollHeight` includes content that overflows.
    All are 0 under `display: none`.
  source: HTMLElement.offsetWidth
- id: dom.element-position
  asks: [getBoundingClientRect, get the position of an element on the page]
  covers: coordinates viewport
  answer: >-
    `el.getBoundingClientRect()` returns its size and position (`top`, `left`, `width`, `height`)
    relative to the viewport. Add `scrollY` to `top` for the position in the document.
  source: Element.getBoundingClientRect
- id: dom.window-size
  asks: [get the window size, get the viewport width, detect window resize]
  covers: screen height browser
  answer: >-
    `window.innerWidth` and `innerHeight` give the viewport's size, and the `resize` event fires
    when it changes. `screen.width` is the whole display.
  example: |
    window.addEventListener("resize", () => console.log(window.innerWidth));
  source: Window.innerWidth
- id: dom.intersection-observer
  asks:
    - IntersectionObserver
    - check if an element is in the viewport
    - detect when an element scrolls into view
    - infinite scroll
  covers: visible
  answer: >-
    An `IntersectionObserver` calls you when an element enters or leaves the viewport, with no
    scroll listener. Use it for lazy loading, reveal animations and infinite scroll. The browser
    works out visibility asynchronously, which is cheaper than measuring on each scroll.
  example: |
    new IntersectionObserver(([entry]) => {
      if (entry.isIntersecting) loadMore();
    }).observe(document.querySelector("#end"));
  source: IntersectionObserver
- id: dom.mutation-observer
  asks: [MutationObserver, watch for DOM changes, detect when an element is added]
  answer: >-
    A `MutationObserver` calls you with a batch of records after nodes, attributes or text change.
    Call `disconnect()` when done.
  example: |
    new MutationObserver((records) => update(records)).observe(list, { childList: true, subtree: true });
  source: MutationObserver
- id: dom.resize-observer
  asks: [ResizeObserver, detect when an element is resized]
  covers: size changes
  answer: >-
    A `ResizeObserver` calls you whenever an element's size changes. The `resize` event covers only
    the window.
  example: |
    new ResizeObserver(([entry]) => draw(entry.contentRect.width)).observe(box);
  source: ResizeObserver
- id: dom.reflow
  asks: [reflow vs repaint, reflow, repaint]
  covers: rendering layout
  answer: >-
    A reflow (layout) recalculates elements' sizes and positions, and is expensive. A repaint
    redraws pixels, as after a colour change, without layout. Animating `transform` and `opacity`
    can skip both.
- id: dom.layout-thrashing
  asks: [layout thrashing, reading offsetHeight in a loop is slow, forced synchronous layout]
  covers: sets styles page reflow
  answer: >-
    Changing a style invalidates the layout, and reading `offsetHeight` or a similar measure forces
    the browser to recalculate it (reflow) immediately. Alternating in a loop forces one reflow per
    pass: layout thrashing. Batch all the reads first, then all the writes.
- id: dom.animation-frame
  asks: [requestAnimationFrame, requestAnimationFrame vs setInterval, animation loop]
  covers: game setTimeout
  answer: >-
    `requestAnimationFrame(fn)` runs the function once, just before the next repaint. Unlike a timer
    it matches the display's refresh rate and pauses in hidden tabs, so animation is smooth. Call it
    again each frame, and use its timestamp for speed.
  example: |
    function frame(time) { draw(time); requestAnimationFrame(frame); }
    requestAnimationFrame(frame);
  source: Window.requestAnimationFrame
