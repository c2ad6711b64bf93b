"use strict";
// Runs one JavaScript program in a context of its own.
const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");
const { compile, compileProbe, withoutImportCalls } = require("./compile");
const { finishesWithin, limited } = require("./serve");

/** @param {string} name */
const load = (name) =>
  new vm.Script(fs.readFileSync(path.join(__dirname, name), "utf8"), { filename: name });
const guest = load("guest.js");
const library = load("guest-library.js");
const drain = new vm.Script("");

const LENT_GLOBALS = [
  "URL",
  "URLSearchParams",
  "TextEncoder",
  "TextDecoder",
  "AbortController",
  "AbortSignal",
  "Buffer",
  "atob",
  "btoa",
  "crypto",
  "Event",
  "EventTarget",
  "CustomEvent",
  "DOMException",
  "Headers",
  "FormData",
];
/** @type {Record<string, () => unknown>} */
const LENT_MODULES = {
  "module path": () => path.posix,
  "module events": () => require("node:events"),
  "module url": () => ({ URL, URLSearchParams }),
  "module querystring": () => require("node:querystring"),
  "module buffer": () => ({ Buffer }),
  "module crypto": () => {
    const {
      createHash,
      createHmac,
      randomBytes,
      randomInt,
      randomUUID,
      timingSafeEqual,
    } = require("node:crypto");
    return { createHash, createHmac, randomBytes, randomInt, randomUUID, timingSafeEqual };
  },
};

// A guest that was lent an object of the worker's realm could change what that object shares.
const realm = { exposed: false };
/** @type {unknown[]} */
const rejections = [];
process.on("unhandledRejection", (reason) => rejections.push(reason));

/** @param {any} program @param {vm.Context} context */
async function runIn(program, context) {
  const { code, error } = compile(program.code, true);
  if (error) return { output: "", outcomes: [], error };
  const host = {
    format: (/** @type {any[]} */ ...args) =>
      util.formatWithOptions({ customInspect: false }, ...args),
    inspect: (/** @type {unknown} */ value) =>
      util.inspect(value, { customInspect: false, depth: 6, breakLength: Infinity }).slice(0, 5000),
    library: () => library.runInContext(context),
    lend(/** @type {string} */ name) {
      const lent = LENT_GLOBALS.includes(name)
        ? Reflect.get(globalThis, name)
        : LENT_MODULES[name]?.();
      if (lent) realm.exposed = true;
      return lent;
    },
  };
  const text = JSON.stringify({
    ...program,
    code: withoutImportCalls(code),
    probes: program.probes.map(compileProbe).map(withoutImportCalls),
    lent_globals: LENT_GLOBALS,
  });
  /** @type {any} */
  let running;
  let report = "";
  rejections.length = 0;
  const ran = finishesWithin(program.timeout_ms, () => {
    running = guest.runInContext(context)(host, text);
    do drain.runInContext(context);
    while (running.step());
  });
  await new Promise(setImmediate); // Node reports unhandled rejections between turns.
  const reported =
    ran &&
    finishesWithin(program.timeout_ms, () => {
      if (rejections.length) running.rejected(rejections[0]);
      report = running.report();
    });
  return reported
    ? JSON.parse(report)
    : limited("time", `the code ran for more than ${program.timeout_ms} ms`);
}

/** With an ordinary global object: a contextified one makes each use of `Math` or `Array` slow. */
const newContext = () =>
  vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    microtaskMode: "afterEvaluate",
    codeGeneration: { strings: true, wasm: false },
  });

module.exports = { newContext, realm, runIn };
