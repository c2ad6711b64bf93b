- id: security.sql-injection
  asks:
    - SQL injection
    - prevent SQL injection
    - parameterized queries
    - prepared statements
    - protect against SQL injection
    - how SQL injection works
  covers: attack avoid stop safe
  answer: >-
    SQL injection happens when user input is concatenated into a query and runs as SQL, letting an
    attacker read or change data. Use parameterized queries (prepared statements), which send values
    separately from the code.
  example: |
    cursor.execute("SELECT * FROM users WHERE email = ?", (email,))
  lang: python
- id: security.xss
  asks: [XSS, cross-site scripting, prevent XSS, protect against XSS]
  covers: attack avoid stop
  answer: >-
    Cross-site scripting is when untrusted input is put into a page as HTML, so an attacker's script
    runs in other users' browsers and can steal data. Escape output, use `textContent` rather than
    `innerHTML`, sanitize any allowed HTML, and add a Content Security Policy.
- id: security.csrf
  asks: [CSRF, cross-site request forgery, CSRF token, XSS vs CSRF]
  covers: prevent attack protect forms
  answer: >-
    In CSRF another site makes a logged-in user's browser send a request to yours, with their
    cookies attached. Prevent it with a secret token in each form and `SameSite` cookies. XSS
    differs: it runs the attacker's script on your own site.
- id: security.csp
  asks: [Content Security Policy, CSP, refused to execute inline script]
  answer: >-
    CSP is a response header listing where scripts and other resources may load from. The browser
    blocks the rest, including inline scripts without a nonce, which limits XSS.
- id: security.clickjacking
  asks: [clickjacking, X-Frame-Options, stop my site being framed]
  answer: >-
    Clickjacking hides your site in an invisible frame to trick users into clicking it. Forbid
    framing with CSP's `frame-ancestors` or `X-Frame-Options: DENY`.
- id: security.command
  asks: [command injection, why is shell=True dangerous, user input in a shell command]
  answer: >-
    Input placed in a shell command string can add commands of its own. Pass the arguments as a
    list, with no shell.
- id: security.traversal
  asks: [path traversal, directory traversal, user input in a file path]
  answer: >-
    A file name containing `../` can escape the intended folder. Resolve the full path and check
    that it is still inside, or generate the names yourself.
- id: security.ssrf
  asks: [SSRF, server-side request forgery, fetching a URL supplied by a user]
  answer: >-
    SSRF tricks your server into requesting a URL that the attacker chose, reaching internal
    services. Allow only known hosts, and recheck after redirects.
- id: security.idor
  asks: [IDOR, insecure direct object reference, broken access control]
  answer: >-
    The server returns a record by id without checking that it belongs to the user, so changing the
    id exposes others' data. Check authorization on every request.
- id: security.validation
  asks: [client-side vs server-side validation, why validate on the server, never trust user input]
  answer: >-
    Client-side validation gives quick feedback, but anyone can bypass it by sending requests
    directly. Only server-side validation protects your data, so do both.
