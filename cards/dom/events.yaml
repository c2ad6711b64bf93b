- id: dom.add-listener
  asks:
    - addEventListener
    - event listener
    - run a function when a button is clicked
    - handle a click event
    - add a click handler
    - make a button do something
    - listen for a click
    - detect a button click
    - attach an event to a button
  covers: element user presses
  answer: >-
    `element.addEventListener(type, handler)` runs the handler, with an event object, each time that
    event happens on the element. Pass the function without calling it, and write "click", not
    "onclick".
  page: |
    <button>Go</button>
  example: |
    const button = document.querySelector("button");
    button.addEventListener("click", (event) => console.log(event.type));
    button.click();
  output: |
    click
  source: EventTarget.addEventListener
- id: dom.onclick-vs-listener
  asks: [onclick vs addEventListener, inline event handlers, second onclick overwrites the first]
  covers: bad
  answer: >-
    `onclick` holds a single handler, so assigning another overwrites it. `addEventListener` allows
    multiple listeners, takes options such as `once` and `capture`, and keeps scripts out of the
    HTML. Prefer it.
- id: dom.remove-listener
  asks: [remove an event listener, removeEventListener, removeEventListener not working]
  covers: anonymous bind
  answer: >-
    Call `removeEventListener` with the same type and the very same function reference. An inline
    arrow or a new `bind` is a different function, so store the handler in a variable, or pass an
    AbortController's `signal` when adding it.
  example: |
    const onClick = () => {};
    button.addEventListener("click", onClick);
    button.removeEventListener("click", onClick);
  source: EventTarget.removeEventListener
- id: dom.bubbling
  asks: [event bubbling, event propagation, clicking a child triggers the parent's handler]
  covers: bubble up
  answer: >-
    After an event fires on its target element, it bubbles up through the parent and each ancestor
    to the document, running their listeners too. This makes event delegation possible.
    `event.stopPropagation()` stops it.
  page: |
    <div><button>Go</button></div>
  example: |
    document.querySelector("div").addEventListener("click", () => console.log("parent"));
    const button = document.querySelector("button");
    button.addEventListener("click", () => console.log("child"));
    button.click();
  output: |
    child
    parent
- id: dom.capturing
  asks: [bubbling vs capturing, event capturing, event phases, third argument of addEventListener]
  covers: useCapture true capture
  answer: >-
    An event first travels down from the window to the target (capturing), then back up through the
    ancestors (bubbling). Listeners run in the bubbling phase by default; pass `true` or `{ capture:
    true }` to run on the way down.
- id: dom.delegation
  asks:
    - event delegation
    - click listener on dynamically added elements
    - listener does not work on new elements
    - one listener on the parent
    - click event does not work on dynamic elements
    - handle clicks on elements added later
  covers: created list items buttons
  answer: >-
    Event delegation puts one listener on a parent instead of one on each child. Events bubble up to
    it, and `event.target.closest(selector)` tells which child was used. It also works for elements
    added later, which direct listeners miss.
  example: |
    list.addEventListener("click", (event) => {
      event.target.closest("li")?.classList.toggle("done");
    });
- id: dom.target
  asks:
    - target vs currentTarget
    - event.target
    - get the id of the clicked element
    - event.currentTarget
    - find which element was clicked
    - which button was clicked
  covers: id e
  answer: >-
    `event.target` is the element where the event started, such as the inner one that was clicked.
    `event.currentTarget` is the element whose listener is running. They differ when the event
    bubbles from a child.
  source: Event.target
- id: dom.stop-propagation
  asks: [stopPropagation, stop an event from bubbling, stopImmediatePropagation]
  covers: parent
  answer: >-
    `event.stopPropagation()` stops the event from bubbling on to parent elements, but does not
    cancel the default action. `stopImmediatePropagation()` also skips the remaining listeners on
    the same element. Listeners on ancestors, such as a click handler on the document that closes a
    menu, then never run for that event.
  source: Event.stopPropagation
- id: dom.prevent-vs-stop
  asks: [preventDefault vs stopPropagation, return false vs preventDefault]
  covers: event handler
  answer: >-
    `preventDefault()` cancels the browser's default action, such as following a link or submitting
    a form. `stopPropagation()` stops the event from bubbling to parent elements. Neither does the
    other's job. `return false` prevents the default in `onclick` handlers, and does nothing in
    `addEventListener`.
- id: dom.event-object
  asks: [event object, e in an event handler, event parameter]
  covers: argument evt
  answer: >-
    The browser passes every handler an event object, usually named `e` or `event`. It describes
    what happened (`type`, `target`, `key`, `clientX`) and has methods such as `preventDefault()`.
  source: Event
- id: dom.ready
  asks:
    - DOMContentLoaded
    - DOMContentLoaded vs load
    - run code after the page loads
    - document ready without jQuery
    - window.onload
    - wait for the page to load
    - run a function on page load
    - wait until the DOM is ready
  covers: wait dom finished script
  answer: >-
    `DOMContentLoaded` fires when the HTML is parsed and the DOM is ready. `load` fires later, once
    images, stylesheets and other resources have finished too. A script with `defer` or
    `type="module"` already runs after parsing.
  example: |
    document.addEventListener("DOMContentLoaded", () => start());
- id: dom.keyboard
  asks:
    - detect a key press
    - detect the Enter key
    - keydown vs keyup vs keypress
    - event.key vs event.code
    - keyboard shortcut
    - detect when someone presses Enter
    - run a function when Enter is pressed
    - listen for a key
    - check which key was pressed
  covers: escape pressed input keyCode user hit field arrow
  answer: >-
    Listen for `keydown` and check `event.key`, such as "Enter" or "Escape", with `ctrlKey` for
    modifiers. `keyup` fires on release. `event.code` names the physical key whatever the layout.
    `keypress` and `keyCode` are deprecated.
  example: |
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter") search();
    });
  source: KeyboardEvent.key
- id: dom.mouse-enter
  asks: [mouseenter vs mouseover, mouseleave vs mouseout, detect hover]
  covers: event
  answer: >-
    `mouseover` and `mouseout` bubble, and fire again as the pointer crosses child elements.
    `mouseenter` and `mouseleave` do not bubble, and fire once for the element as a whole, so they
    suit hover effects.
- id: dom.mouse-position
  asks: [get the mouse position, clientX vs pageX, get click coordinates]
  covers: cursor offsetX
  answer: >-
    Read it from a mouse event. `clientX` and `clientY` are relative to the viewport, `pageX` and
    `pageY` to the whole document including scroll, and `offsetX` and `offsetY` to the target
    element.
  example: |
    document.addEventListener("pointermove", (e) => console.log(e.clientX, e.clientY));
  source: MouseEvent.clientX
- id: dom.click-outside
  asks: [detect a click outside an element, close a dropdown when clicking outside]
  covers: menu modal
  answer: >-
    Listen on the document, and check whether the element contains the event's target. Exclude the
    button that opens it too.
  example: |
    document.addEventListener("click", ({ target }) => {
      if (!menu.contains(target) && !opener.contains(target)) menu.hidden = true;
    });
- id: dom.custom-event
  asks: [custom event, dispatchEvent, trigger an event programmatically, simulate a click]
  covers: fire
  answer: >-
    Create a `CustomEvent`, with any data in `detail`, and pass it to `dispatchEvent`. Add `bubbles:
    true` to let it bubble. For a click, just call `element.click()`.
  example: |
    const bus = new EventTarget();
    bus.addEventListener("saved", (e) => console.log(e.detail));
    bus.dispatchEvent(new CustomEvent("saved", { detail: 7 }));
  output: |
    7
  source: CustomEvent
- id: dom.once
  asks: [run an event listener only once, addEventListener with once true]
  covers: click first time
  answer: >-
    Pass `{ once: true }`, and the listener removes itself after its first call.
  example: |
    button.addEventListener("click", start, { once: true });
- id: dom.passive
  asks: [passive event listener, passive true]
  covers: scroll touch wheel
  errors: [Unable to preventDefault inside passive event listener*]
  answer: >-
    `{ passive: true }` promises that the listener will not call `preventDefault()`, so the browser
    can scroll at once without waiting for it. Pass `{ passive: false }` if you must cancel a touch
    or wheel event.
- id: dom.fires-twice
  asks: [event fires twice, click handler runs multiple times]
  covers: listener duplicate
  answer: >-
    Usually the listener was added more than once, inside a function that runs repeatedly. Otherwise
    the event bubbles to a parent with the same handler, or a click on a `<label>` sends a second
    click to its input. Add listeners once, and log `event.target`.
- id: dom.listener-arguments
  asks: [pass an argument to an event listener, pass parameters to a click handler]
  covers: function
  answer: >-
    Wrap the call in an arrow function. Writing `handler(id)` directly would call it immediately.
  example: |
    button.addEventListener("click", (event) => remove(id, event));
- id: dom.before-unload
  asks: [warn before leaving the page, beforeunload, confirm closing the tab]
  covers: unsaved changes
  answer: >-
    Call `preventDefault()` in a `beforeunload` listener. The browser shows its own message, which
    cannot be customized, and only if the user has interacted with the page.
  example: |
    window.addEventListener("beforeunload", (event) => { if (unsaved) event.preventDefault(); });
