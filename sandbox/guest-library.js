"use strict";
// The Node modules that guests get in their own realm. Evaluated in a context on first use.
(function library(/** @type {any} */ { tagOf, inspect, format }) {
  /** @param {any} a @param {any} b @returns {boolean} */
  const same = (a, b) => {
    if (Object.is(a, b)) return true;
    if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
    const tag = tagOf(a);
    // Constructors are compared by name, because lent objects come from another realm.
    const className = (/** @type {any} */ value) => Object.getPrototypeOf(value)?.constructor?.name;
    if (tag !== tagOf(b) || className(a) !== className(b)) return false;
    if (tag === "Date") return Object.is(a.getTime(), b.getTime());
    if (tag === "RegExp" || tag === "Error") return String(a) === String(b);
    if (tag === "Map" || tag === "Set")
      return a.size === b.size && [...a].every((x) => [...b].some((y) => same(x, y)));
    if (tag === "Array" && a.length !== b.length) return false;
    const keys = Object.keys(a);
    return (
      keys.length === Object.keys(b).length &&
      keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]))
    );
  };
  class AssertionError extends Error {
    name = "AssertionError";
    code = "ERR_ASSERTION";
  }
  /** @type {any} */
  const assert = (/** @type {any} */ ok, /** @type {any} */ message) => {
    if (!ok)
      throw message instanceof Error
        ? message
        : new AssertionError(message ?? "the expression is falsy");
  };
  /** @param {(a: any, b: any) => boolean} holds @param {string} relation */
  const comparing =
    (holds, relation) => (/** @type {any} */ a, /** @type {any} */ b, /** @type {any} */ message) =>
      holds(a, b) || assert(false, message ?? `expected ${inspect(a)} ${relation} ${inspect(b)}`);
  /** @param {any} error @param {any} expected */
  const checkThrown = (error, expected) => {
    if (expected === undefined || typeof expected === "string") return;
    let ok;
    if (expected instanceof RegExp) ok = expected.test(String(error));
    else if (typeof expected !== "function") {
      const keys = expected instanceof Error ? ["name", "message"] : Object.keys(expected);
      ok = keys.every((key) =>
        expected[key] instanceof RegExp
          ? expected[key].test(error?.[key])
          : same(error?.[key], expected[key]),
      );
    } else if (expected === Error || expected.prototype instanceof Error)
      ok = error instanceof expected || error?.name === expected.name;
    else ok = expected(error) === true;
    assert(ok, `threw the wrong error: ${String(error)}`);
  };
  Object.assign(assert, {
    AssertionError,
    ok: assert,
    strict: assert,
    fail: (/** @type {any} */ message) => assert(false, message ?? "failed"),
    equal: comparing(Object.is, "to be"),
    notEqual: comparing((a, b) => !Object.is(a, b), "not to be"),
    deepEqual: comparing(same, "to equal"),
    notDeepEqual: comparing((a, b) => !same(a, b), "not to equal"),
    match: comparing((text, pattern) => typeof text === "string" && pattern.test(text), "to match"),
    doesNotMatch: comparing(
      (text, pattern) => typeof text === "string" && !pattern.test(text),
      "not to match",
    ),
    doesNotThrow: (/** @type {any} */ run) => void run(),
    doesNotReject: async (/** @type {any} */ run) =>
      void (await (typeof run === "function" ? run() : run)),
    throws(/** @type {any} */ run, /** @type {any} */ expected) {
      try {
        run();
      } catch (error) {
        return checkThrown(error, expected);
      }
      assert(false, "expected an exception");
    },
    async rejects(/** @type {any} */ run, /** @type {any} */ expected) {
      const pending = typeof run === "function" ? run() : run;
      try {
        await pending;
      } catch (error) {
        return checkThrown(error, expected);
      }
      assert(false, "expected a rejection");
    },
  });
  const { equal, notEqual, deepEqual, notDeepEqual } = assert;
  Object.assign(assert, {
    strictEqual: equal,
    notStrictEqual: notEqual,
    deepStrictEqual: deepEqual,
    notDeepStrictEqual: notDeepEqual,
  });

  /** @type {Map<string, string | null>} A null entry is a folder. */
  const files = new Map([["", null]]);
  /** @param {any} path */
  const keyOf = (path) =>
    String(path)
      .split("/")
      .filter((part) => part && part !== ".")
      .join("/");
  /** @param {any} path */
  const existing = (path) => {
    if (!files.has(keyOf(path)))
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), {
        code: "ENOENT",
      });
    return keyOf(path);
  };
  /** @param {any} path */
  const stat = (path) => {
    const content = files.get(existing(path));
    return {
      size: content?.length ?? 0,
      isFile: () => content !== null,
      isDirectory: () => content === null,
    };
  };
  /** @type {Record<string, (...args: any[]) => any>} */
  const operations = {
    stat,
    access: (path) => void existing(path),
    readFile: (path) => files.get(existing(path)),
    writeFile: (path, text) => void files.set(keyOf(path), String(text)),
    appendFile: (path, text) => void files.set(keyOf(path), (files.get(keyOf(path)) ?? "") + text),
    copyFile: (from, to) => void files.set(keyOf(to), files.get(existing(from)) ?? ""),
    rename: (from, to) => (operations.copyFile(from, to), operations.unlink(from)),
    unlink: (path) => void files.delete(existing(path)),
    mkdir: (path) =>
      keyOf(path)
        .split("/")
        .forEach((_, i, parts) => files.set(parts.slice(0, i + 1).join("/"), null)),
    readdir(path, options) {
      const prefix = existing(path) && keyOf(path) + "/";
      const below = [...files.keys()]
        .filter((key) => key && key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
      const names = below.filter((name) => options?.recursive || !name.includes("/")).sort();
      return options?.withFileTypes
        ? names.map((name) => ({ name, ...stat(prefix + name) }))
        : names;
    },
  };
  /** @type {any} */
  const fs = { promises: {}, existsSync: (/** @type {any} */ path) => files.has(keyOf(path)) };
  for (const [name, operation] of Object.entries(operations)) {
    fs[name + "Sync"] = operation;
    fs.promises[name] = async (/** @type {any[]} */ ...args) => operation(...args);
    fs[name] = (/** @type {any[]} */ ...args) => {
      const callback = args.pop();
      setTimeout(() =>
        fs.promises[name](...args).then(
          (/** @type {any} */ value) => callback(null, value),
          callback,
        ),
      );
    };
  }

  const promisify =
    (/** @type {any} */ run) =>
    (/** @type {any[]} */ ...args) =>
      new Promise((resolve, reject) =>
        run(...args, (/** @type {any} */ error, /** @type {any} */ value) =>
          error ? reject(error) : resolve(value),
        ),
      );
  const pause = (/** @type {number} */ ms, /** @type {any} */ value) =>
    new Promise((resolve) => setTimeout(resolve, ms, value));
  return {
    __proto__: null,
    assert,
    "assert/strict": assert,
    fs,
    "fs/promises": fs.promises,
    "timers/promises": { setTimeout: pause },
    util: { format, inspect, promisify, isDeepStrictEqual: same },
  };
});
