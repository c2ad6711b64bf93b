- id: dom.myth.fetch-rejects
  myths:
    - fetch rejects on 404
    - fetch throws on 404
    - fetch rejects on 500
    - fetch throws on HTTP errors
  answer: >-
    `fetch` rejects only on a network failure. A 404 or 500 resolves normally, so check
    `response.ok`.
- id: dom.myth.storage
  myths:
    - localStorage is secure
    - localStorage is encrypted
    - localStorage is safe for passwords
    - localStorage stores objects
  answer: >-
    `localStorage` holds plain, unencrypted strings, which any script on the page can read,
    including one injected by XSS.
- id: dom.myth.inner-html
  myths:
    - innerHTML is safe
    - innerHTML escapes
    - innerHTML sanitizes
  answer: >-
    `innerHTML` parses its text as markup, so user input can run script (XSS). Use `textContent`.
