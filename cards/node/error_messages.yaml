- id: node.cannot-find-module
  asks: [cannot find module, module not found]
  covers: require import
  errors: [Cannot find module *, ERR_MODULE_NOT_FOUND, Cannot find package * imported from *]
  answer: >-
    Node could not resolve the import. For a package, run `npm install name` in the project. For
    your own file, start the path with `./`, check its spelling and letter case, and in ES modules
    include the `.js` extension.
- id: node.require-not-defined
  asks: [require is not defined, require in an ES module]
  covers: browser
  errors: [require is not defined*, module is not defined*, exports is not defined*]
  answer: >-
    `require` belongs to CommonJS, and does not exist in ES modules or browsers. Use `import`, or in
    Node rename the file to `.cjs` or remove `"type": "module"` from package.json.
- id: node.require-esm
  asks: [ERR_REQUIRE_ESM, require an ES module]
  errors: [require() of ES Module * not supported*, ERR_REQUIRE_ESM]
  answer: >-
    CommonJS code called `require` on a package that is ES module only. Use `await import("name")`,
    convert your project to ESM, or upgrade to Node 22.12 or later, which can require most ES
    modules.
- id: node.eaddrinuse
  asks: [EADDRINUSE, server address already in use]
  covers: port
  errors: [listen EADDRINUSE*, "EADDRINUSE: address already in use*"]
  answer: >-
    Another process is already listening on that port, often an earlier run of your server. Find it
    with `lsof -i :3000` (`netstat -ano` on Windows) and stop it, or use another port.
- id: node.enoent
  asks: [ENOENT, fs cannot find my file]
  covers: path relative
  errors: ["ENOENT: no such file or directory*"]
  answer: >-
    The file or folder does not exist at that path. Relative paths start from the working directory,
    not from the script, so build the path from `__dirname` or `import.meta.dirname`. From npm, it
    usually means the folder has no package.json.
- id: node.econnrefused
  asks: [ECONNREFUSED, connect ECONNREFUSED localhost]
  errors: [connect ECONNREFUSED*]
  answer: >-
    Nothing is listening at that host and port. Check that the server or database is running and the
    port is right. `localhost` may resolve to IPv6 `::1`, so try `127.0.0.1`; inside a container it
    means the container itself.
- id: node.headers-sent
  asks: [cannot set headers after they are sent, ERR_HTTP_HEADERS_SENT]
  covers: express
  errors: [Cannot set headers after they are sent to the client, ERR_HTTP_HEADERS_SENT]
  answer: >-
    The handler responded twice to one request. `res.send` and `res.json` do not stop the function,
    so write `return res.json(...)` in each branch, and do not call `next()` after responding.
- id: node.heap
  asks: [heap out of memory, increase the Node memory limit]
  covers: max-old-space-size
  errors: [JavaScript heap out of memory]
  answer: >-
    The process reached V8's heap limit. Raise it with `node --max-old-space-size=4096 app.js` (in
    MB). If memory keeps growing, look for a leak, and stream large files instead of loading them
    whole.
- id: node.process-not-defined
  asks: [process is not defined, process.env in the browser]
  covers: vite
  errors: [process is not defined]
  answer: >-
    `process` is a Node global, and browsers do not have it. Use your bundler's mechanism, such as
    `import.meta.env.VITE_NAME` in Vite. Anything put in browser code is public.
- id: node.ossl
  asks: [ERR_OSSL_EVP_UNSUPPORTED, digital envelope routines unsupported]
  covers: openssl webpack
  errors: ["digital envelope routines::unsupported", ERR_OSSL_EVP_UNSUPPORTED]
  answer: >-
    Node 17 and later use OpenSSL 3, which disables the MD4 hash that old webpack versions use.
    Upgrade webpack or react-scripts; `NODE_OPTIONS=--openssl-legacy-provider` is a stopgap.
- id: node.cannot-get
  asks: [Cannot GET in Express, Express route gives 404]
  errors: [Cannot GET /*, Cannot POST /*]
  answer: >-
    Express has no route for that method and path, so it answered 404. Add one such as `app.get("/",
    ...)`, serve files with `express.static`, and check router prefixes. A browser's address bar
    always sends GET.
- id: node.command-not-found
  asks: [npm command not found, node is not recognized]
  covers: windows path
  errors:
    - "npm: command not found"
    - "node: command not found"
    - "'npm' is not recognized as an internal or external command*"
    - "'node' is not recognized as an internal or external command*"
  answer: >-
    Node is not installed, or its folder is not on the PATH. Install it (npm comes with it), open a
    new terminal, and check with `node -v`.
