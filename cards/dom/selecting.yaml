- id: dom.dom
  asks: [DOM, document object model, DOM vs HTML]
  covers: tree nodes
  answer: >-
    The DOM (Document Object Model) is the tree of objects that the browser builds from your HTML,
    one node for each element and piece of text. JavaScript reads and changes it through `document`,
    and the page updates live. The HTML is just the source text.
- id: dom.virtual-dom
  asks: [virtual DOM, React reconciliation, virtual DOM vs real DOM]
  covers: diffing
  answer: >-
    The virtual DOM is a lightweight in-memory description of the UI. On each render React compares
    (diffs) the new tree with the previous one, which is called reconciliation, and updates only the
    changed parts of the real DOM.
- id: dom.query-selector
  asks:
    - querySelector
    - select an element
    - querySelector vs querySelectorAll
    - querySelectorAll
    - select elements by class
    - get an element by class name
    - select all elements with a class
    - grab an element from the page
  covers: css selector find all html div
  answer: >-
    `querySelector(selector)` returns the first element matching a CSS selector, or `null`.
    `querySelectorAll` returns all matches in a static NodeList, which may be empty. Write `.name`
    for a class and `#name` for an id.
  page: |
    <p class="a">1</p><p class="a">2</p>
  example: |
    console.log(document.querySelector(".a").textContent, document.querySelectorAll(".a").length);
  output: |
    1 2
  source: Document.querySelector
- id: dom.by-id
  asks: [getElementById, getElementById vs querySelector, get an element by id]
  covers: select
  answer: >-
    `getElementById("name")` finds one element by its id, with no `#`. `querySelector` takes any CSS
    selector, such as `"#name"`, and returns the first match, so it is more flexible. Both return
    `null` if nothing matches.
  source: Document.getElementById
- id: dom.null-element
  asks:
    - getElementById returns null
    - querySelector returns null
    - script cannot find the element
    - getElementById not working
    - querySelector not working
    - element is null
    - script in the head cannot find elements
  covers: exists
  answer: >-
    Either the script ran before the element was parsed into the DOM, or the selector is wrong. Add
    `defer` to the script, move it to the end of the body, or wait for `DOMContentLoaded`.
    `querySelector` needs `#` or `.`; `getElementById` takes the bare id.
- id: dom.nodelist
  asks:
    - NodeList vs HTMLCollection
    - getElementsByClassName vs querySelectorAll
    - live vs static collection
    - NodeList to array
    - NodeList vs array
  covers: map
  answer: >-
    `getElementsByClassName` returns a live HTMLCollection, which updates as the DOM changes and has
    no `forEach`. `querySelectorAll` returns a static NodeList, which has `forEach`. Neither is an
    array: use `Array.from(list)` for `map` or `filter`.
  source: NodeList
- id: dom.loop-elements
  asks:
    - iterate over querySelectorAll results
    - add an event listener to multiple elements
    - loop through elements with a class
    - addEventListener on a NodeList
  covers: all buttons each
  errors: ["*.addEventListener is not a function"]
  answer: >-
    `querySelectorAll` returns a list, which has no `style` or `addEventListener` itself. Loop over
    it with `forEach` or `for...of`, and act on each element.
  example: |
    document.querySelectorAll("button").forEach((button) => {
      button.addEventListener("click", () => button.classList.toggle("on"));
    });
- id: dom.closest
  asks: [closest, get the parent element, find the nearest ancestor, parentNode vs parentElement]
  covers: selector
  answer: >-
    `el.parentElement` is the direct parent (`parentNode` can also be the document).
    `el.closest(selector)` walks up from the element itself and returns the nearest matching
    ancestor, or `null`.
  page: |
    <ul id="menu"><li><b>x</b></li></ul>
  example: |
    console.log(document.querySelector("b").closest("ul").id);
  output: |
    menu
  source: Element.closest
- id: dom.children
  asks: [children vs childNodes, get the child elements, firstChild vs firstElementChild, node vs element]
  covers: text whitespace
  answer: >-
    A node is anything in the DOM tree, including text and comments; an element is a node made by a
    tag. `children` and `firstElementChild` see only elements, while `childNodes` and `firstChild`
    include text nodes such as whitespace.
  page: |
    <ul> <li>a</li> </ul>
  example: |
    const ul = document.querySelector("ul");
    console.log(ul.children.length, ul.childNodes.length);
  output: |
    1 3
  source: Element.children
- id: dom.siblings
  asks: [get the next sibling, get the previous sibling, nextSibling vs nextElementSibling]
  covers: element
  answer: >-
    Use `nextElementSibling` and `previousElementSibling`, which give `null` at the ends.
    `nextSibling` may return a whitespace text node.
  source: Element.nextElementSibling
- id: dom.element-exists
  asks: [check if an element exists, check if an element is on the page]
  answer: >-
    `document.querySelector(selector)` returns `null` when nothing matches, so test the result.
    `querySelectorAll` is always truthy; test its `length`.
  page: |
    <p>Hi</p>
  example: |
    console.log(document.querySelector("#missing") !== null);
  output: |
    false
- id: dom.select-by-attribute
  asks: [select an element by data attribute, querySelector by attribute, select an input by name]
  covers: find value
  answer: >-
    Use a CSS attribute selector in square brackets, such as `[data-id="7"]` or
    `input[name="email"]`.
  page: |
    <li data-id="7">Fig</li>
  example: |
    console.log(document.querySelector('[data-id="7"]').textContent);
  output: |
    Fig
- id: dom.window-vs-document
  asks: [window vs document, window object, document object, BOM vs DOM]
  answer: >-
    `window` is the global object and represents the browser tab: it has `location`, `history`,
    timers and storage (the browser object model). `document`, a property of it, is the page loaded
    in that tab and the root of the DOM tree.
- id: dom.contains
  asks: [check if an element contains another element, check if an element matches a selector]
  covers: descendant inside
  answer: >-
    `parent.contains(child)` is true for any descendant, or the element itself.
    `el.matches(selector)` tests the element against a CSS selector.
  source: Node.contains
