"use strict";
// Runs JavaScript on a jsdom page. jsdom hands guests this process's prototypes, so the client
// replaces the process after any code that the tier did not write itself.
const { JSDOM, VirtualConsole } = require("jsdom");
const vm = require("node:vm");
const { newContext, runIn } = require("./context");
const { serve } = require("./serve");

const WITHHELD = new Set([
  "XMLHttpRequest",
  "WebSocket",
  "window",
  "self",
  "globalThis",
  "constructor",
]);

/** @param {any} program */
async function run(program) {
  /** @type {any[]} */
  const thrown = [];
  const virtualConsole = new VirtualConsole().on(
    "jsdomError",
    (/** @type {any} */ error) => error.type === "unhandled-exception" && thrown.push(error.cause),
  );
  const { window } = new JSDOM(program.page ?? "", { url: "http://page.test/", virtualConsole });
  // jsdom's own load events pass first; the program gets its own after it has run.
  await new Promise((resolve) => window.addEventListener("load", resolve));
  const context = newContext();
  const standard = new Set(vm.runInContext("Object.getOwnPropertyNames(globalThis)", context));
  const names = [
    ...Object.getOwnPropertyNames(window),
    "addEventListener",
    "removeEventListener",
    "dispatchEvent",
  ];
  for (const name of names.filter(
    (name) => !standard.has(name) && !WITHHELD.has(name) && !name.startsWith("_"),
  )) {
    const read = () =>
      /^[a-z]/.test(name) && typeof window[name] === "function"
        ? window[name].bind(window)
        : window[name];
    const write = (/** @type {any} */ value) =>
      name.startsWith("on")
        ? (window[name] = value)
        : Object.defineProperty(context, name, { value, writable: true, configurable: true });
    Object.defineProperty(context, name, { configurable: true, get: read, set: write });
  }
  vm.runInContext(
    "globalThis.window = globalThis.self = globalThis; globalThis.requestAnimationFrame = (run) => setTimeout(run, 16)",
    context,
  );
  Object.defineProperty(
    window.HTMLElement.prototype,
    "innerText",
    Object(Object.getOwnPropertyDescriptor(window.Node.prototype, "textContent")),
  );
  // Inline handlers see the program's names, as they would see a script's globals.
  const bindHandlers = `for (const element of document.querySelectorAll("*")) for (const { name, value } of [...element.attributes])
    if (name.startsWith("on")) element.addEventListener(name.slice(2), function (event) { if (eval("(function () {" + value + "\\n})").call(this) === false) event.preventDefault(); });
    document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true })); dispatchEvent(new Event("load"));`;
  const result = await runIn({ ...program, code: `${program.code}\n;{${bindHandlers}}` }, context);
  if (thrown.length)
    result.error ??= { name: String(thrown[0]?.name), message: String(thrown[0]?.message) };
  window.close();
  return result;
}

serve({ run });
