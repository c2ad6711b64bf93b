- id: http.what
  asks: [HTTP request and response, how HTTP works, hypertext transfer protocol, parts of an HTTP request]
  answer: >-
    HTTP is the web's request and response protocol. A client sends a method, a URL, headers and
    sometimes a body; the server replies with a status code, headers and a body. It is stateless:
    each request stands alone.
- id: http.methods
  asks: [HTTP methods, HTTP verbs, GET POST PUT DELETE]
  covers: crud
  answer: >-
    `GET` reads a resource, `POST` creates one or triggers an action, `PUT` replaces, `PATCH` partly
    updates and `DELETE` removes. `HEAD` gets only the headers, and `OPTIONS` asks what is allowed.
- id: http.get-post
  asks: [GET vs POST, when to use POST instead of GET, can a GET request have a body]
  covers: secure safer
  answer: >-
    GET retrieves data, with parameters in the URL; it should change nothing, so it can be cached
    and bookmarked, and should have no body. POST sends data in the request body to create or change
    something; use it for sensitive data too, over HTTPS.
- id: http.put-patch
  asks: [PUT vs PATCH, PUT vs POST, POST vs PUT vs PATCH]
  covers: update api
  answer: >-
    `PUT` replaces the whole resource at a known URL and is idempotent: repeating it changes nothing
    more. `PATCH` is a partial update of only the fields sent. `POST` creates a new resource, so
    repeating it may make duplicates.
- id: http.idempotent
  asks:
    - idempotent methods
    - idempotent request
    - idempotency key
    - safe vs idempotent
    - idempotent in REST
    - idempotent HTTP method
  covers: api put delete post
  answer: >-
    A request is idempotent if sending it many times has the same effect as once, so it can be
    retried. GET, PUT and DELETE are; POST is not, unless the server deduplicates by an idempotency
    key. Safe methods, such as GET, change nothing.
- id: http.rest
  asks: [REST API, RESTful, REST]
  covers: api design makes
  answer: >-
    REST is an API style in which each resource has a URL, such as `/users/42`, and HTTP methods act
    on it: GET, POST, PUT, DELETE. Requests are stateless, and data is usually JSON.
- id: http.graphql
  asks: [REST vs GraphQL, GraphQL, over-fetching]
  answer: >-
    REST has many endpoints, each returning a fixed shape. GraphQL has one, where the client asks
    for exactly the fields it needs. That avoids over-fetching, but caching and the server are more
    complex.
- id: http.url
  asks: [parts of a URL, query string, URL vs URI, path parameter vs query parameter]
  answer: >-
    In `https://example.com/users/42?sort=name#top`, the parts are the scheme, host, path, query
    string and fragment. Use the path to identify a resource and the query to filter it. A URI is
    any identifier; a URL also says where to find it.
- id: http.encoding
  asks: [URL encoding, percent encoding, "%20 in a URL"]
  answer: >-
    Characters that are reserved or not allowed in URLs are written as `%` and their UTF-8 bytes in
    hex, so a space is `%20`. Encode each value, not the whole URL.
- id: http.headers
  asks: [HTTP headers, Content-Type header, Content-Type vs Accept, MIME type]
  answer: >-
    Headers are name and value pairs carrying metadata. `Content-Type` gives the MIME type of the
    body being sent, such as `application/json`; `Accept` says which types the client wants back.
- id: http.https
  asks: [HTTP vs HTTPS, HTTPS, TLS, SSL certificate]
  covers: secure safe padlock need
  answer: >-
    HTTPS is HTTP encrypted with TLS (formerly SSL), so others on the network cannot read or alter
    it, and a certificate proves the server's identity. Plain HTTP sends everything as readable
    text.
- id: http.cors
  asks: [CORS, CORS error, request works in Postman but not in the browser, Access-Control-Allow-Origin]
  covers: fix same blocked fetch api frontend backend localhost cross origin resource sharing
  errors: [blocked by CORS policy, No 'Access-Control-Allow-Origin' header]
  answer: >-
    Browsers stop a page from reading responses from another origin (scheme, host and port) unless
    that server allows it with the `Access-Control-Allow-Origin` header. Only browsers enforce this
    same-origin policy, so Postman and curl work. Fix it on the server, or proxy through your own.
- id: http.preflight
  asks: [preflight request, why is an OPTIONS request sent, CORS preflight]
  answer: >-
    Before a cross-origin request with custom headers, a JSON content type or a method such as PUT,
    the browser sends `OPTIONS` to ask permission. The server must answer with matching
    `Access-Control-Allow-*` headers.
- id: http.cookies
  asks: [how cookies work, cookies vs sessions, Set-Cookie header]
  covers: login browser
  answer: >-
    A cookie is a small value that the server sets and the browser sends back with each request. A
    session keeps the data on the server, with only its id in the cookie.
- id: http.cache
  asks: [Cache-Control, no-cache vs no-store, HTTP caching, cache busting]
  covers: max-age
  answer: >-
    `max-age` lets a response be reused for that many seconds. `no-cache` stores it but revalidates
    each time; `no-store` never stores it. Put a hash in asset file names so that changes get a new
    URL.
- id: http.websocket
  asks: [WebSocket, WebSocket vs HTTP, WebSockets vs server-sent events, long polling]
  answer: >-
    A WebSocket keeps one connection open for messages in both directions, whereas HTTP answers one
    request at a time. Server-sent events stream from server to client only. Polling just asks
    repeatedly.
- id: http.webhook
  asks: [webhook, webhook vs API, webhook vs polling]
  answer: >-
    A webhook is an HTTP request that a service sends to your URL when something happens, so you
    need not keep polling its API. Verify its signature.
- id: http.versions
  asks: [HTTP/1.1 vs HTTP/2, HTTP/2, HTTP/3]
  covers: protocol faster
  answer: >-
    HTTP/1.1 handles one request at a time on a connection. HTTP/2 multiplexes many and compresses
    headers. HTTP/3 runs over QUIC, so one lost packet does not stall the rest.
- id: http.navigation
  asks: [what happens when I type a URL, DNS, how a browser loads a page]
  answer: >-
    DNS turns the domain name into an IP address. The browser opens a TCP and TLS connection, sends
    an HTTP request, parses the returned HTML, fetches its styles, scripts and images, and renders
    the page.
- id: http.cdn
  asks: [CDN, content delivery network, why use a CDN]
  answer: >-
    A CDN caches your files on servers around the world and serves each visitor from a nearby one,
    cutting latency and your server's load.
- id: http.proxy
  asks: [reverse proxy, load balancer, forward vs reverse proxy]
  answer: >-
    A reverse proxy sits in front of servers and forwards requests to them, often handling TLS and
    caching; a load balancer spreads them over several. A forward proxy acts for clients.
