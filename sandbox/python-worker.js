"use strict";
// Runs Python in Pyodide. Programs and results pass through virtual files, so a guest needs, and
// gets, no bridge to JavaScript.
const fs = require("node:fs");
const path = require("node:path");
const { SNAPSHOT, boot, guest } = require("./pyodide-boot");
const { finishesWithin, limited, serve } = require("./serve");

async function main() {
  const snapshot = fs.readFileSync(SNAPSHOT);
  /** @type {any} */
  const pyodide = await boot({ _loadSnapshot: snapshot });
  // Pyodide keeps hold of the snapshot, which is 30 MB that nothing reads again.
  structuredClone(snapshot.buffer, { transfer: [snapshot.buffer] });
  const { FS, _module: wasm } = pyodide;
  /** @param {string} code */
  const python = (code) => wasm._PyRun_SimpleString(wasm.stringToNewUTF8(code));
  if (python(fs.readFileSync(path.join(__dirname, "guest.py"), "utf8")))
    throw new Error("guest.py did not load");

  // Left alone, `open(0)` would read this process's own standard input, which carries the requests.
  let unread = Buffer.alloc(0);
  pyodide.setStdin({
    read(/** @type {Uint8Array} */ buffer) {
      const count = unread.copy(buffer);
      unread = unread.subarray(count);
      return count;
    },
  });

  const cleanHeap = wasm.HEAPU8.slice();
  const cleanStack = wasm.stackSave();
  const restoreHeap = () => {
    wasm.HEAPU8.set(cleanHeap);
    wasm.HEAPU8.fill(0, cleanHeap.length);
    wasm.stackRestore(cleanStack);
  };
  /** @param {any} folder @returns {any[]} */
  const below = (folder) =>
    FS.isDir(folder.mode)
      ? Object.values(folder.contents ?? {}).flatMap((node) => [node, ...below(node)])
      : [];
  const cleanNodes = new Set(below(FS.root));
  const cleanStreams = [...FS.streams];
  const fingerprint = () =>
    below(FS.root)
      .map((node) => [node.id, node.name, node.mode, FS.isFile(node.mode) && node.ctime].join())
      .join();
  const cleanFiles = fingerprint();
  const home = FS.cwd();
  /** Removes what guests made. Returns false if they changed what was there before. */
  const wipeFiles = () => {
    try {
      FS.chdir(home);
      for (const stream of FS.streams)
        if (stream && !cleanStreams.includes(stream)) FS.close(stream);
      for (const node of below(FS.root).reverse())
        if (!cleanNodes.has(node)) FS[FS.isDir(node.mode) ? "rmdir" : "unlink"](FS.getPath(node));
    } catch {
      return false;
    }
    return (
      fingerprint() === cleanFiles && cleanStreams.every((stream, fd) => FS.streams[fd] === stream)
    );
  };

  let intact = true;
  /** @param {any} program */
  function run(program) {
    try {
      FS.writeFile("/tmp/.program", JSON.stringify(program));
      unread = Buffer.from(program.stdin);
      guest.isRunning = true;
      if (finishesWithin(program.timeout_ms, () => python("serve_one()")))
        return JSON.parse(FS.readFile("/tmp/.result", { encoding: "utf8" }));
      restoreHeap();
      return limited("time", `the code ran for more than ${program.timeout_ms} ms`);
    } catch (error) {
      restoreHeap();
      return limited(
        error instanceof RangeError ? "memory" : "unavailable",
        String(/** @type {any} */ (error)?.message),
      );
    } finally {
      guest.isRunning = false;
      intact = wipeFiles() && intact;
    }
  }

  await serve({ run }, () => intact && wasm.HEAPU8.length <= 2 * cleanHeap.length, restoreHeap);
}

main();
