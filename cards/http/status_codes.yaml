- id: http.status
  asks: [HTTP status codes, 4xx vs 5xx, response code classes]
  answer: >-
    The first digit gives the class: 1xx informational, 2xx success, 3xx redirect, 4xx client error
    (the request is wrong) and 5xx server error.
- id: http.200
  asks: [200 vs 201 vs 204, 201 Created, 204 No Content, 200 OK, 200 vs 201]
  covers: status code return api response post delete
  answer: >-
    All mean success. 200 OK is the general one, 201 Created says that a new resource was made, and
    204 No Content has no body, as after a delete.
- id: http.301
  asks: [301 vs 302, 301 redirect, 302 redirect, 307 vs 308, 301 or 302 for a moved page]
  covers: status code permanently temporarily good seo url
  answer: >-
    301 is a permanent redirect: browsers cache it and search engines move to the new URL. 302 is
    temporary. 308 and 307 are their counterparts that keep the method and body.
- id: http.304
  asks: [304 Not Modified, ETag, status 304, "304"]
  covers: code
  answer: >-
    An ETag identifies a version of a resource. The browser sends it back in `If-None-Match`, and if
    nothing changed the server answers 304 with no body, so the cached copy is used.
- id: http.400
  asks: [400 Bad Request, 400 vs 422, 422 Unprocessable, status 400, status 422]
  covers: error code return api validation invalid input
  answer: >-
    400 means that the request is malformed, such as invalid JSON. 422 means that it was understood
    but failed validation. The response body usually says what to fix.
- id: http.404
  asks: [404 Not Found, 404 error, 404 vs 410, "404"]
  covers: status code getting page api
  answer: >-
    The server was reached but has nothing at that URL. Check the path, its letter case and the
    route. 410 says that it was removed for good.
- id: http.405
  asks: [405 Method Not Allowed, 405 error, status 405, "405"]
  covers: code getting
  answer: >-
    The URL exists but does not accept that method, such as a POST to a GET-only route. The `Allow`
    header lists those that it does.
- id: http.409
  asks: [409 Conflict, 409 error, status code for a duplicate, "409"]
  answer: >-
    The request conflicts with the resource's current state, such as a duplicate username or an edit
    to an outdated version.
- id: http.413
  asks: [413 Payload Too Large, 413 error, request entity too large]
  covers: status code
  answer: >-
    The request body exceeds a limit of the server or proxy, such as nginx's `client_max_body_size`.
    Raise it or send less.
- id: http.415
  asks: [415 Unsupported Media Type, 415 error, status 415, "415"]
  covers: code getting
  answer: >-
    The server does not accept the body's format. Usually `Content-Type: application/json` is
    missing.
- id: http.429
  asks: [429 Too Many Requests, 429 error, rate limiting, "429"]
  covers: status code api getting
  answer: >-
    You have exceeded a rate limit. Wait as long as `Retry-After` says, and retry with exponential
    backoff.
- id: http.500
  asks: [500 Internal Server Error, 500 error, status 500, HTTP 500]
  covers: code getting api
  answer: >-
    The server failed while handling the request, usually with an unhandled exception. The cause is
    in the server's logs.
- id: http.502
  asks:
    - 502 Bad Gateway
    - 502 vs 503 vs 504
    - 503 Service Unavailable
    - 504 Gateway Timeout
    - 502 error
    - 503 error
    - 504 error
    - "502"
    - "503"
    - "504"
  covers: status code nginx getting server
  answer: >-
    502 means that a proxy got an invalid response from the upstream server, often because the app
    is down. 503 means overloaded or in maintenance. 504 means that the proxy timed out waiting.
