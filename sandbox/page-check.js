"use strict";
// The names that a `page` check sees. Evaluated in the browser.
(() => {
  const page = /** @type {any} */ (globalThis);
  const $ = (/** @type {any} */ target) =>
    typeof target === "string" ? page.document.querySelector(target) : target;
  const found = (/** @type {any} */ target) => (
    assert($(target), `nothing matches ${target}`),
    $(target)
  );
  const assert = (/** @type {any} */ ok, message = "assertion failed") => {
    if (!ok) throw new Error(message);
  };
  /** @param {(a: any, b: any) => boolean} holds @param {string} relation */
  const comparing = (holds, relation) => (/** @type {any} */ a, /** @type {any} */ b) =>
    holds(a, b) || assert(false, `expected ${JSON.stringify(a)} ${relation} ${b}`);
  assert.ok = assert;
  assert.equal = assert.strictEqual = comparing((a, b) => a === b, "to be");
  assert.notEqual = comparing((a, b) => a !== b, "not to be");
  assert.deepEqual = comparing((a, b) => JSON.stringify(a) === JSON.stringify(b), "to equal");
  assert.match = comparing(
    (text, pattern) => typeof text === "string" && pattern.test(text),
    "to match",
  );
  const sleep = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const frame = () => new Promise((resolve) => page.requestAnimationFrame(resolve));
  /** @param {string} action */
  const drive =
    (action) =>
    (x = 0, y = 0) =>
      page.__drive(action, x, y).then(frame).then(frame);
  return {
    $,
    $$: (/** @type {string} */ selector) => [...page.document.querySelectorAll(selector)],
    css(/** @type {any} */ target, /** @type {string} */ property, /** @type {string} */ pseudo) {
      const style = page.getComputedStyle(found(target), pseudo);
      return style.getPropertyValue(property) || (style[property] ?? "");
    },
    box: (/** @type {any} */ target) => found(target).getBoundingClientRect(),
    assert,
    sleep,
    hover: drive("hover"),
    resize: drive("resize"),
  };
})();
