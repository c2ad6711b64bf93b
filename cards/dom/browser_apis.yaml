- id: dom.clipboard
  asks:
    - copy text to the clipboard
    - navigator.clipboard
    - copy to clipboard on button click
    - copy to the clipboard
    - copy button
  covers: string clicked
  answer: >-
    Call `navigator.clipboard.writeText(text)` from a user action such as a click. It returns a
    promise, and needs HTTPS or localhost.
  example: |
    button.addEventListener("click", () => navigator.clipboard.writeText(text));
  source: Clipboard.writeText
- id: dom.download
  asks: [download a file from the browser, save text as a file download, Blob]
  covers: generate createObjectURL
  answer: >-
    A `Blob` holds file-like data. Make an object URL for it, and click a link that has a `download`
    name.
  example: |
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(["hello"], { type: "text/plain" }));
    link.download = "hello.txt";
    link.click();
  source: Blob
- id: dom.web-worker
  asks: [web worker, run code in a background thread]
  covers: heavy computation
  answer: >-
    A Web Worker runs a script on a separate background thread, so heavy computation does not freeze
    the page. It cannot access the DOM, and exchanges copied data with the main thread through
    `postMessage`.
  example: |
    const worker = new Worker("worker.js");
    worker.onmessage = (event) => show(event.data);
    worker.postMessage(42);
  source: Worker
- id: dom.service-worker
  asks: [service worker, service worker vs web worker, make a site work offline]
  covers: pwa cache
  answer: >-
    A service worker is a background script that sits between your pages and the network,
    intercepting requests to serve from a cache. It enables offline use and push notifications, and
    needs HTTPS. A web worker merely runs computation off the main thread for one page.
  source: ServiceWorker
- id: dom.post-message
  asks: [postMessage, communicate with an iframe, send a message between windows]
  covers: parent cross origin
  answer: >-
    `otherWindow.postMessage(data, targetOrigin)` sends data to an iframe, parent or popup, even
    across origins. The receiver listens for `message`, and must check `event.origin`.
  example: |
    window.addEventListener("message", (event) => {
      if (event.origin === "https://example.com") handle(event.data);
    });
  source: Window.postMessage
- id: dom.geolocation
  asks: [get the user's location, geolocation]
  covers: latitude longitude gps
  answer: >-
    Call `navigator.geolocation.getCurrentPosition`. It asks the user for permission, and needs
    HTTPS.
  example: |
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => show(coords.latitude, coords.longitude),
      (error) => show(error.message),
    );
  source: Geolocation.getCurrentPosition
- id: dom.visibility
  asks: [detect when the tab is hidden, visibilitychange, detect switching tabs]
  covers: active page
  answer: >-
    Listen for `visibilitychange` and read `document.hidden`.
  example: |
    document.addEventListener("visibilitychange", () => (document.hidden ? pause() : resume()));
  source: Document.hidden
- id: dom.online
  asks: [detect if the user is offline, navigator.onLine]
  covers: online internet connection
  answer: >-
    Read `navigator.onLine`, and listen for the window's `online` and `offline` events. True means
    only that there is a network, not that your server is reachable.
  source: Navigator.onLine
- id: dom.canvas
  asks: [draw on a canvas, getContext]
  covers: rectangle 2d
  answer: >-
    Get the 2D context and call its drawing methods. Set the size with the `width` and `height`
    attributes, since CSS only stretches the pixels.
  example: |
    const ctx = document.querySelector("canvas").getContext("2d");
    ctx.fillStyle = "teal";
    ctx.fillRect(10, 10, 100, 50);
  source: HTMLCanvasElement.getContext
- id: dom.play-audio
  asks: [play a sound, play audio, audio play is blocked]
  covers: autoplay
  errors: [play() failed because the user didn't interact with the document first*]
  answer: >-
    Create an `Audio` and call `play()`. Browsers block sound until the user has interacted with the
    page, so start it from a click.
  example: |
    button.addEventListener("click", () => new Audio("ding.mp3").play());
  source: HTMLMediaElement.play
- id: dom.no-document
  asks: [document is not defined, window is not defined, localStorage is not defined]
  covers: node server ssr next
  errors: [document is not defined, window is not defined, localStorage is not defined, alert is not defined]
  answer: >-
    The code is running outside a browser, in Node or during server-side rendering, where `window`
    and `document` do not exist. Load it from an HTML page, move it to client-only code such as
    `useEffect`, or guard it with `typeof window !== "undefined"`.
- id: dom.feature-detection
  asks: [feature detection, check if the browser supports a feature, browser sniffing]
  covers: user agent sniffing
  answer: >-
    Test for the feature itself, as in `"share" in navigator` or `CSS.supports("display", "grid")`.
    Parsing `navigator.userAgent` is unreliable, because browsers imitate one another.
- id: dom.modal
  asks: [open a modal dialog, showModal, close a dialog element]
  covers: popup
  answer: >-
    Call `showModal()` on a `<dialog>`, and `close()` to dismiss it. The browser adds a backdrop,
    makes the rest of the page inert, and closes it on Escape.
  example: |
    button.addEventListener("click", () => document.querySelector("dialog").showModal());
  source: HTMLDialogElement.showModal
