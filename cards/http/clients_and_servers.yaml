- id: http.api
  asks: [API endpoint, web API, endpoint]
  answer: >-
    A web API lets programs request data or actions from a server over HTTP, usually as JSON. An
    endpoint is one URL and method that it offers, such as `GET /users`.
- id: http.bearer
  asks: [bearer token, Authorization header, basic auth vs bearer token]
  covers: send
  answer: >-
    Credentials go in the `Authorization` header. `Bearer` carries a token that grants access to
    whoever holds it. `Basic` carries a username and password, only Base64-encoded. Both need HTTPS.
  example: |
    Authorization: Bearer <token>
- id: http.stateless
  asks: [HTTP is stateless, stateless protocol, stateless vs stateful server]
  answer: >-
    Stateless means that the server remembers nothing between requests, so each must carry all it
    needs, such as a cookie or token. Any server can then answer it. A stateful server keeps each
    client's context itself.
- id: http.origin
  asks: [same-origin policy, cross-origin request, what counts as the same origin]
  covers: port subdomain
  answer: >-
    An origin is a scheme, host and port together, so another port or subdomain is another origin.
    Browsers stop scripts reading data from other origins unless CORS allows it.
- id: http.localhost
  asks: [localhost, 127.0.0.1, localhost vs 0.0.0.0]
  covers: loopback
  answer: >-
    `localhost` (127.0.0.1) is your own computer. A server bound to it accepts only local
    connections; one bound to `0.0.0.0` listens on every network interface.
- id: http.tcp
  asks: [TCP vs UDP, TCP, UDP]
  answer: >-
    TCP makes a connection and delivers data reliably and in order, resending what is lost. UDP
    sends packets with no such guarantees and less delay, which suits calls, games and DNS.
- id: http.mixed
  asks: [mixed content, HTTPS page loading HTTP resources, insecure resource blocked]
  errors: ["Mixed Content: The page at"]
  answer: >-
    An HTTPS page requested something over plain HTTP, which could be tampered with, so the browser
    blocked it. Load every resource over HTTPS.
- id: http.body-formats
  asks: [form data vs JSON, x-www-form-urlencoded vs multipart, request body formats]
  answer: >-
    URL-encoded bodies are flat `key=value` pairs, the default for forms. Multipart form data can
    carry files. JSON holds nested, typed data and is usual for APIs. `Content-Type` must say which
    you sent.
- id: http.refused
  asks: [connection refused, ERR_CONNECTION_REFUSED, server refused to connect]
  covers: localhost
  errors: [ERR_CONNECTION_REFUSED]
  answer: >-
    Nothing is listening at that host and port. Check that the server is running and the port is
    right. Inside a container, `localhost` is the container itself.
