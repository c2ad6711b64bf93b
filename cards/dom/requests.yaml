- id: dom.fetch
  asks:
    - fetch
    - make an HTTP request
    - get JSON from an API
    - fetch data from a URL
    - call an API
    - make a GET request
    - load JSON from a URL
    - get data from an API
    - fetch API
  covers: GET response server rest endpoint
  answer: >-
    `fetch(url)` makes an HTTP request and returns a promise of a Response. Check `response.ok`,
    since HTTP errors do not reject, and then await `response.json()` for the data. It is
    asynchronous, and rejects only on a network failure, not on a 404 or 500.
  example: |
    const response = await fetch("/api/users");
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const users = await response.json();
  source: fetch
- id: dom.post
  asks:
    - send a POST request
    - POST JSON with fetch
    - send data to a server
    - make a POST request
    - fetch POST
    - post data to an API
    - POST request with a JSON body
  covers: body api http endpoint backend
  answer: >-
    Pass `method: "POST"`, a `Content-Type` header, and the body as a string from `JSON.stringify`.
  example: |
    const response = await fetch("/api/users", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name: "Ann" }),
    });
  source: fetch
- id: dom.fetch-errors
  asks:
    - fetch does not go into catch on a 404
    - handle fetch errors
    - response.ok
    - fetch does not reject on a 500
    - fetch does not throw on an error status
    - check the status code of a fetch response
  covers: status throw http 400 401
  answer: >-
    `fetch` rejects only when no response can be had, as on a network failure. A 404 or 500 is still
    a response, so the promise resolves. Check `response.ok` (status 200 to 299) and throw an error
    yourself.
  example: |
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
  source: Response.ok
- id: dom.response-json
  asks: [response.json, why does fetch need two awaits, response.json returns a promise]
  covers: twice then
  answer: >-
    `fetch` resolves as soon as the headers arrive, while the body may still be streaming.
    `response.json()` reads the whole body and parses it, so it returns a second promise, which you
    must also await.
  source: Response.json
- id: dom.body-used
  asks: [body stream already read, read a response body twice]
  errors: ["*body stream already read", Body is unusable*, Body has already been consumed]
  answer: >-
    A response body is a stream and can be read only once. Keep the result of `json()` or `text()`
    in a variable, or call `response.clone()` before reading.
  source: Response.clone
- id: dom.failed-to-fetch
  asks: [failed to fetch, fetch network error]
  errors: [Failed to fetch, NetworkError when attempting to fetch resource]
  answer: >-
    The browser got no response that it may use. The server is down or the URL wrong, CORS blocked
    it, an HTTPS page called HTTP, or an extension interfered. The console and Network tab give the
    real reason.
- id: dom.abort
  asks: [cancel a fetch request, AbortController, fetch timeout, cancel a fetch, abort a request in flight]
  covers: abort signal pending running
  answer: >-
    Pass an AbortController's `signal` to `fetch` and call `abort()`; the promise rejects with an
    AbortError. For a time limit, use `signal: AbortSignal.timeout(5000)`.
  example: |
    const controller = new AbortController();
    fetch(url, { signal: controller.signal }).catch((e) => console.log(e.name));
    controller.abort();
  source: AbortController
- id: dom.fetch-headers
  asks: [set headers in fetch, send a bearer token with fetch, add an Authorization header]
  covers: request
  answer: >-
    Pass a `headers` object in the options.
  example: |
    await fetch(url, { headers: { Authorization: `Bearer ${token}` } });
  source: Headers
- id: dom.fetch-cookies
  asks: [send cookies with fetch, credentials include, fetch does not send cookies]
  covers: cross origin
  answer: >-
    By default `fetch` sends cookies only to the same origin. For another, pass `credentials:
    "include"`. The server must answer with `Access-Control-Allow-Credentials: true` and your exact
    origin, and cross-site cookies need `SameSite=None; Secure`.
- id: dom.upload
  asks: [upload a file with fetch, send FormData with fetch, submit a form without reloading using fetch]
  covers: multipart
  answer: >-
    Send a `FormData` as the body. Do not set `Content-Type`: the browser adds it with the multipart
    boundary.
  example: |
    const body = new FormData();
    body.append("file", input.files[0]);
    await fetch("/upload", { method: "POST", body });
  source: FormData
- id: dom.fetch-vs-axios
  asks: [fetch vs axios, axios]
  answer: >-
    `fetch` is built in; you check `response.ok` and parse the JSON yourself. Axios is a library
    that parses JSON automatically, rejects on HTTP error statuses, and adds interceptors and a
    timeout option.
- id: dom.ajax
  asks: [AJAX, XMLHttpRequest, fetch vs XMLHttpRequest]
  covers: xhr
  answer: >-
    AJAX means requesting data from a server in the background and updating the page without a
    reload. `XMLHttpRequest` is the old, event-based API for it; `fetch` is the modern,
    promise-based one.
  source: XMLHttpRequest
- id: dom.no-cors
  asks: [mode no-cors, opaque response, no-cors gives an empty response]
  covers: fetch
  myths: [no-cors disables CORS, no-cors fixes CORS]
  answer: >-
    `mode: "no-cors"` does not bypass CORS. It sends a limited request and gives an opaque response,
    with status 0 and a body you cannot read. The server must send `Access-Control-Allow-Origin`, or
    you must go through your own backend.
- id: dom.websocket
  asks: [open a WebSocket, send a message over a WebSocket, new WebSocket]
  covers: connect
  answer: >-
    A WebSocket keeps a two-way connection open, so either side can send at any time. Wait for
    `open` before sending, and listen for `message`.
  example: |
    const socket = new WebSocket("wss://example.com/chat");
    socket.addEventListener("open", () => socket.send("hi"));
    socket.addEventListener("message", (event) => show(event.data));
  source: WebSocket
