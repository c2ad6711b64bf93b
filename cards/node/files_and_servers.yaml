- id: node.read-file
  asks: [read a file, fs.readFile, readFile returns a Buffer]
  covers: text contents
  answer: >-
    Use `readFile` from `node:fs/promises`. Pass "utf8" to get a string; without an encoding you get
    a Buffer of bytes.
  example: |
    import { readFile } from "node:fs/promises";
    const text = await readFile("notes.txt", "utf8");
- id: node.write-file
  asks: [write to a file, fs.writeFile, append to a file]
  covers: save text
  answer: >-
    `writeFile` creates or overwrites a file, and `appendFile` adds to its end. The folder must
    already exist.
  example: |
    import { appendFile, writeFile } from "node:fs/promises";
    await writeFile("log.txt", "one\n");
    await appendFile("log.txt", "two\n");
- id: node.json-file
  asks: [read a JSON file, write a JSON file, save an object to a JSON file]
  covers: load
  answer: >-
    Read the text and `JSON.parse` it; to save, write the result of `JSON.stringify`.
  example: |
    import { readFile, writeFile } from "node:fs/promises";
    const data = JSON.parse(await readFile("data.json", "utf8"));
    await writeFile("data.json", JSON.stringify(data, null, 2));
- id: node.sync-vs-async
  asks: [readFile vs readFileSync, readFileSync]
  covers: fs blocking
  answer: >-
    `readFileSync` blocks the event loop until the file is read, and returns the contents.
    `readFile` is asynchronous, so other work continues. Sync is fine in scripts and at startup, but
    not while serving requests.
- id: node.file-exists
  asks: [check if a file exists, fs.existsSync]
  covers: folder
  answer: >-
    Use `existsSync(path)`. If you are about to open the file, just try, and handle the `ENOENT`
    error.
  example: |
    import { existsSync } from "node:fs";
    const found = existsSync("config.json");
- id: node.folders
  asks: [list the files in a directory, create a directory, fs.readdir, fs.mkdir]
  covers: recursive
  answer: >-
    `readdir(path)` returns the names in a folder, and `mkdir(path, { recursive: true })` creates
    one with any missing parents, without failing if it exists.
  example: |
    import { mkdir, readdir } from "node:fs/promises";
    await mkdir("out/logs", { recursive: true });
    const names = await readdir("out");
- id: node.read-lines
  asks: [read a file line by line, read a large file]
  covers: stream
  answer: >-
    Open the file and loop over `readLines()` with `for await`. It streams, so the whole file is
    never in memory.
  example: |
    import { open } from "node:fs/promises";
    const file = await open("big.log");
    for await (const line of file.readLines()) handle(line);
- id: node.path
  asks: [path.join vs path.resolve, path.join, join file paths]
  answer: >-
    `path.join` joins segments with the platform's separator and normalizes the result.
    `path.resolve` returns an absolute path, starting from the working directory, and an absolute
    segment discards those before it.
  example: |
    const path = require("node:path");
    console.log(path.join("/a", "/b"), path.resolve("/a", "/b"));
  output: |
    /a/b /b
- id: node.streams
  asks: [streams, pipe a stream, backpressure]
  covers: readable writable chunks
  answer: >-
    A stream processes data in chunks instead of loading it all into memory. There are readable,
    writable, duplex and transform streams. `pipeline` connects them, passes on errors, and handles
    backpressure: pausing the source when the destination cannot keep up.
- id: node.buffer
  asks: [Buffer, Buffer to string, string to Buffer]
  covers: bytes binary
  answer: >-
    A `Buffer` is Node's fixed-length sequence of raw bytes, a kind of `Uint8Array`. Make one with
    `Buffer.from(text)`, and decode it with `toString`, optionally as "hex" or "base64".
  example: |
    console.log(Buffer.from("hi").toString("hex"), Buffer.from([104, 105]).toString());
  output: |
    6869 hi
- id: node.http-server
  asks: [create an HTTP server, http.createServer, start a web server]
  covers: simple
  answer: >-
    `createServer` takes a function that receives each request and response; `listen` starts it on a
    port.
  example: |
    import { createServer } from "node:http";
    createServer((req, res) => res.end("Hello")).listen(3000);
- id: node.express
  asks: [Express, create a route in Express, Express vs Node]
  covers: framework
  answer: >-
    Express is a minimal web framework on top of Node's HTTP server. It adds routing, middleware and
    helpers such as `res.json`.
  example: |
    import express from "express";
    const app = express();
    app.get("/users/:id", (req, res) => res.json({ id: req.params.id }));
    app.listen(3000);
- id: node.middleware
  asks: [Express middleware, next in Express, app.use]
  covers: function
  answer: >-
    Middleware is a function `(req, res, next)` that runs between the request and the route handler,
    in the order added with `app.use`, for logging, parsing or authentication. It must send a
    response or call `next()`, or the request hangs.
- id: node.req-body
  asks: [req.body is undefined, req.params vs req.query vs req.body, express.json]
  covers: post
  answer: >-
    `req.params` holds route segments such as `:id`, `req.query` the query string, and `req.body`
    the parsed payload. The body is `undefined` until you add `app.use(express.json())` before the
    routes and the client sends `Content-Type: application/json`.
