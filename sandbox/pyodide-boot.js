"use strict";
// Starts Pyodide under Node's permission model.
const fs = require("node:fs");
const path = require("node:path");

const SNAPSHOT = path.join(__dirname, "built", "python.snapshot");

const SYSTEM_CALL =
  /^(__syscall_(?!accept|bind|connect|getpeer|getsock|listen|recv|send|socket)|fd_|environ_|clock_|random_get|_(tzset|timegm|mktime|localtime|gmtime|mmap|munmap|msync)_js|emscripten_(date_now|get_now|get_heap_max|resize_heap)|_Py_|_PyEM_|_try_fcntl64|_maybe_poll_async|Jsv(_GetError_import|Error_Check))/;
const guest = { isRunning: false };

/** Lets a running guest call only the virtual file system and the clock. This changes the
 * layout of the function table, so the snapshot is made under it too. */
function guardImports() {
  const { instantiate } = WebAssembly;
  /** @param {any} bytes @param {any} imports */
  const guarded = (bytes, imports) => {
    for (const [name, call] of Object.entries(imports?.env ?? {})) {
      if (typeof call !== "function" || SYSTEM_CALL.test(name)) continue;
      const refuseGuests = (/** @type {any[]} */ ...args) => {
        if (guest.isRunning)
          throw new Error(`the sandbox has no network, processes, threads or JavaScript (${name})`);
        return call(...args);
      };
      imports.env[name] = Object.assign(refuseGuests, call);
    }
    return instantiate(bytes, imports);
  };
  Object.assign(WebAssembly, { instantiate: guarded });
}

/** @param {object} options */
function boot(options) {
  // The permission model forbids process.binding, which Pyodide uses only for these constants.
  Object.assign(process, { binding: () => ({ fs: fs.constants }) });
  guardImports();
  const { loadPyodide } = require("pyodide");
  const quiet = () => {};
  return loadPyodide({
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0", HOME: "/home/pyodide" },
    stdout: quiet,
    stderr: quiet,
    ...options,
  });
}

module.exports = { SNAPSHOT, boot, guest };
