- id: dom.class-list
  asks:
    - add a class to an element
    - remove a class from an element
    - toggle a class
    - classList
    - check if an element has a class
    - className vs classList
    - add a CSS class
    - add a class to a div
    - remove a CSS class
    - switch a class on click
  covers: css change button body active name
  answer: >-
    Use `element.classList`: `add`, `remove`, `toggle` and `contains`, with the name and no dot.
    Assigning `className` replaces all the classes at once.
  page: |
    <p class="a"></p>
  example: |
    const p = document.querySelector("p");
    p.classList.add("b");
    p.classList.remove("a");
    p.classList.toggle("c");
    console.log(p.className, p.classList.contains("b"));
  output: |
    b c true
  source: Element.classList
- id: dom.set-style
  asks:
    - change the style of an element
    - set CSS from a script
    - change the background color of an element
    - element.style
    - change the color of an element
    - change CSS with JavaScript
    - change the text color
  covers: color property div click font size
  answer: >-
    Set properties on `element.style`, in camelCase and with units. That writes inline styles; for
    more than one or two, toggle a class instead.
  example: |
    const box = document.querySelector(".box");
    box.style.backgroundColor = "red";
    box.style.width = "100px";
  source: HTMLElement.style
- id: dom.computed-style
  asks: [getComputedStyle, element.style is empty, read the CSS value of an element]
  covers: stylesheet
  answer: >-
    `element.style` holds only inline styles. To read the value that really applies, including from
    stylesheets, use `getComputedStyle(element).color`.
  source: Window.getComputedStyle
- id: dom.show-hide
  asks:
    - hide an element
    - show and hide an element
    - toggle the visibility of an element
    - show a hidden div
    - hide a div
    - toggle a div on click
    - make an element disappear
  covers: button click display section
  answer: >-
    Set `element.hidden` to true or false, or set `style.display` to "none" and back to "". A CSS
    `display` rule overrides `hidden`.
  example: |
    button.addEventListener("click", () => { panel.hidden = !panel.hidden; });
  source: HTMLElement.hidden
- id: dom.dataset
  asks: [read a data attribute, dataset, set a data attribute]
  covers: element value custom
  answer: >-
    Use `element.dataset`: `data-user-id` becomes `dataset.userId`, in camelCase, and assigning to
    it sets the attribute. Values are always strings. `getAttribute("data-user-id")` works too.
  page: |
    <p data-user-id="7"></p>
  example: |
    console.log(document.querySelector("p").dataset.userId);
  output: |
    7
  source: HTMLElement.dataset
- id: dom.attributes
  asks:
    - setAttribute
    - getAttribute
    - set an attribute on an element
    - get an attribute of an element
    - remove an attribute
  covers: value href
  answer: >-
    Use `getAttribute(name)`, `setAttribute(name, value)`, `removeAttribute(name)` and
    `hasAttribute(name)`. Values are strings, and a missing attribute reads as `null`.
  page: |
    <a>Home</a>
  example: |
    const a = document.querySelector("a");
    a.setAttribute("href", "/home");
    console.log(a.getAttribute("href"));
  output: |
    /home
  source: Element.setAttribute
- id: dom.attribute-vs-property
  asks: [attribute vs property, value vs getAttribute value]
  covers: DOM input
  answer: >-
    An attribute is the string written in the HTML; a property is the live value on the DOM object.
    Many stay in sync, but an input's `value` and `checked` attributes are only the initial state,
    while the properties follow what the user does.
- id: dom.css-variable
  asks: [set a CSS variable from a script, read a CSS variable, style.setProperty]
  covers: custom property change
  answer: >-
    Set it with `style.setProperty`, and read it with `getComputedStyle(el).getPropertyValue`. Use
    `document.documentElement` for variables on `:root`.
  example: |
    document.documentElement.style.setProperty("--accent", "teal");
  source: CSSStyleDeclaration.setProperty
- id: dom.image-src
  asks: [change an image source, change the src of an img]
  covers: swap
  answer: >-
    Assign the new address to the image's `src` property, and update `alt` to match.
  example: |
    document.querySelector("img").src = "night.png";
  source: HTMLImageElement.src
- id: dom.disable-button
  asks: [disable a button, enable a button, disable an input]
  covers: disabled submit
  answer: >-
    Set `button.disabled = true`, and `false` to enable it. `setAttribute("disabled", "false")`
    still disables it, because the attribute's presence is what counts.
  example: |
    document.querySelector("button").disabled = true;
  source: HTMLButtonElement.disabled
- id: dom.dark-mode
  asks: [detect dark mode, matchMedia, check a media query from a script]
  covers: prefers color scheme screen
  answer: >-
    `matchMedia(query).matches` tells you whether a media query applies, and its `change` event
    fires when that changes.
  example: |
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  source: Window.matchMedia
- id: dom.focus
  asks: [focus an input, find which element currently has focus, activeElement]
  covers: set element
  answer: >-
    Call `element.focus()`; `document.activeElement` is the element that has focus. It must be
    visible and focusable, so a `div` needs a `tabindex`.
  page: |
    <input id="q">
  example: |
    document.querySelector("input").focus();
    console.log(document.activeElement.id);
  output: |
    q
  source: HTMLElement.focus
