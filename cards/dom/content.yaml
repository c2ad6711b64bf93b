- id: dom.text-vs-html
  asks:
    - textContent vs innerHTML
    - innerHTML
    - innerHTML vs innerText
    - why is innerHTML dangerous
    - set the HTML of an element
    - is innerHTML safe to use
  covers: xss safe security user input content
  answer: >-
    `textContent` (like `innerText`) reads and writes plain text, so tags are shown literally.
    `innerHTML` parses the string as HTML markup and creates elements, so untrusted input can cause
    cross-site scripting (XSS). Use `textContent` unless you need markup that you trust.
  page: |
    <p></p>
  example: |
    const p = document.querySelector("p");
    p.textContent = "<b>hi</b>";
    console.log(p.innerHTML);
  output: |
    &lt;b&gt;hi&lt;/b&gt;
  source: Element.innerHTML
- id: dom.inner-text
  asks: [innerText vs textContent, innerText, innerHTML vs innerText vs textContent]
  covers: hidden
  answer: >-
    `textContent` gives all the text in an element, including hidden parts. `innerText` gives only
    the visible text as rendered, so it depends on CSS and is slower. `innerHTML` gives the markup
    with its tags, and parses what you assign as HTML.
  source: HTMLElement.innerText
- id: dom.set-text
  asks:
    - change the text of an element
    - get the text of an element
    - textContent
    - display text on the page
    - update the text in a div
    - put text into an element
    - show a variable on the page
    - change a button's text
  covers: div span paragraph content heading label html value
  answer: >-
    Read or assign `element.textContent`. For form fields use `value` instead.
  page: |
    <h1>Old</h1>
  example: |
    const h1 = document.querySelector("h1");
    h1.textContent = "New";
    console.log(h1.outerHTML);
  output: |
    <h1>New</h1>
  source: Node.textContent
- id: dom.create-element
  asks:
    - create an element
    - createElement
    - add an element to the page
    - add an li to a list
    - create a div
    - add a new HTML element
    - append an element to the body
  covers: div append dynamically new item paragraph button
  answer: >-
    Make it with `document.createElement`, set its content, and `append` it to a parent. It does not
    appear until it is attached.
  page: |
    <ul></ul>
  example: |
    const li = document.createElement("li");
    li.textContent = "Fig";
    document.querySelector("ul").append(li);
    console.log(document.body.innerHTML.trim());
  output: |
    <ul><li>Fig</li></ul>
  source: Document.createElement
- id: dom.append-vs-append-child
  asks: [append vs appendChild, appendChild]
  covers: node
  errors: ["Failed to execute 'appendChild' on 'Node': parameter 1 is not of type*"]
  answer: >-
    Both add at the end of a parent, moving a node that is already in the page. `append` takes
    several nodes or strings and returns nothing; `appendChild` takes exactly one node and returns
    it.
  source: Element.append
- id: dom.insert-element
  asks: [insert an element after another, insert an element before another, prepend an element, insertBefore]
  covers: first child
  answer: >-
    Use `el.after(node)` or `el.before(node)` to insert a sibling, and `parent.prepend(node)` to
    insert as the first child.
  page: |
    <p><b>a</b></p>
  example: |
    document.querySelector("b").after(document.createElement("i"));
    console.log(document.querySelector("p").innerHTML);
  output: |
    <b>a</b><i></i>
  source: Element.after
- id: dom.insert-html
  asks: [insertAdjacentHTML, append HTML to an element, innerHTML += removes event listeners]
  covers: string
  answer: >-
    `el.insertAdjacentHTML("beforeend", html)` adds markup and leaves the existing children alone.
    `innerHTML +=` rebuilds every child, losing listeners and typed input. Never pass untrusted text
    to either.
  source: Element.insertAdjacentHTML
- id: dom.remove-element
  asks:
    - remove an element from the DOM
    - remove an element from the page
    - removeChild
    - delete a div
    - remove an element by id
    - delete an HTML element
  covers: node click
  answer: >-
    Call `element.remove()`. The older way is `element.parentNode.removeChild(element)`.
  page: |
    <p>Bye</p>
  example: |
    document.querySelector("p").remove();
    console.log(document.querySelector("p"));
  output: |
    null
  source: Element.remove
- id: dom.clear-children
  asks: [remove all children of an element, clear the contents of a div, replaceChildren]
  covers: empty child nodes
  answer: >-
    Call `element.replaceChildren()` with no arguments, or set `element.textContent = ""`.
  page: |
    <ul><li>a</li></ul>
  example: |
    const ul = document.querySelector("ul");
    ul.replaceChildren();
    console.log(ul.children.length);
  output: |
    0
  source: Element.replaceChildren
- id: dom.clone-node
  asks: [clone an HTML element with its children, cloneNode, duplicate a node]
  covers: deep
  answer: >-
    `el.cloneNode(true)` copies the element and its descendants. Listeners added with
    `addEventListener` are not copied, but ids are, so change them before you append the copy.
  source: Node.cloneNode
- id: dom.fragment
  asks: [DocumentFragment, add many elements efficiently, createDocumentFragment]
  covers: batch
  answer: >-
    A `DocumentFragment` is a lightweight container outside the page. Build nodes in it and append
    it once: its children move into the DOM in a single update, with no wrapper element.
  source: DocumentFragment
- id: dom.document-write
  asks: [document.write, document.write erases the page]
  covers: bad
  answer: >-
    `document.write` writes into the page while it is being parsed. Called after loading, it wipes
    the whole document, and it also blocks parsing and risks XSS. Use `textContent` or `append`.
  source: Document.write
- id: dom.escape-html
  asks: [escape HTML, safely insert user input into the page, sanitize HTML]
  covers: xss special characters
  answer: >-
    Assign it with `textContent`, which never parses markup, so nothing needs escaping. If users'
    HTML must be rendered, clean it with a sanitizer such as DOMPurify first.
  page: |
    <p></p>
  example: |
    const p = document.querySelector("p");
    p.textContent = "<img onerror=x>";
    console.log(p.innerHTML);
  output: |
    &lt;img onerror=x&gt;
- id: dom.parse-html
  asks: [parse an HTML string, DOMParser, strip HTML tags from a string]
  answer: >-
    `new DOMParser().parseFromString(html, "text/html")` gives a separate document that you can
    query, without running its scripts. Its `body.textContent` is the text without tags.
  page: |
    <p></p>
  example: |
    console.log(new window.DOMParser().parseFromString("<b>Hi</b>!", "text/html").body.textContent);
  output: |
    Hi!
  source: DOMParser
- id: dom.shadow-dom
  asks: [shadow DOM, web components, custom elements]
  covers: encapsulation
  answer: >-
    Web components are reusable custom HTML elements, registered with `customElements.define`. The
    shadow DOM gives one its own encapsulated tree, so page styles and selectors do not reach in and
    its styles do not leak out.
  source: ShadowRoot
- id: dom.page-title
  asks: [change the page title, document.title]
  covers: tab
  answer: >-
    Assign to `document.title`; the browser tab updates at once.
  example: |
    document.title = "Inbox (3)";
  source: Document.title
