"use strict";
// Evaluated inside each guest context, so every object made here belongs to the guest's realm.
// `host` never escapes this closure, and only strings come back from it unless `host.lend` is used.
(function install(/** @type {any} */ host, /** @type {string} */ programText) {
  const program = JSON.parse(programText);
  const world = /** @type {any} */ (globalThis);
  const { stringify } = JSON;
  /** @type {any} */
  const result = { output: "", outcomes: [], error: null, unstable: false };
  /** @type {string[]} */
  const printed = [];

  /** @param {string} limit @param {string} message */
  const limitError = (limit, message) => {
    result.error ??= { name: "SandboxLimit", message, limit };
    return new Error(message);
  };
  /** @param {string} name @param {any[]} args @returns {string} */
  const ask = (name, ...args) => {
    try {
      return host[name](...args);
    } catch {
      // The host's error object would hand the guest the worker's prototypes.
      throw new TypeError(`could not ${name} this value`);
    }
  };

  /** @param {unknown} text */
  const write = (text) => {
    if (result.output.length + String(text).length > program.max_output)
      throw limitError("output", "the code printed more than the sandbox keeps");
    result.output += text;
    return true;
  };
  /** @param {any[]} args */
  const log = (...args) => {
    const line = ask("format", ...args);
    write(line + "\n");
    printed.push(line);
  };
  const quiet = () => {};
  world.console = { log, info: log, debug: log, warn: log, error: log, dir: log, table: log };
  Object.assign(world.console, { group: log, groupEnd: quiet, time: quiet, timeEnd: quiet });
  world.console.assert = (/** @type {any} */ ok, /** @type {any[]} */ ...args) =>
    ok
      ? undefined
      : log(args.length ? `Assertion failed: ${ask("format", ...args)}` : "Assertion failed");

  // Timers run on a virtual clock: waiting costs nothing, and the order is the same every time.
  /** @type {Map<number, {due: number, run: () => void, every?: number}>} */
  const timers = new Map();
  let elapsed = 0;
  let lastId = 0;
  /** @param {boolean} repeats */
  const schedule =
    (repeats) =>
    (/** @type {any} */ callback, ms = 0, /** @type {any[]} */ ...args) => {
      if (typeof callback !== "function")
        throw new TypeError('The "callback" argument must be of type function');
      const delay = Math.max(1, Number(ms) || 0);
      timers.set(++lastId, {
        due: elapsed + delay,
        run: () => callback(...args),
        every: repeats ? delay : undefined,
      });
      return lastId;
    };
  world.setTimeout = world.setImmediate = schedule(false);
  world.setInterval = schedule(true);
  world.clearTimeout =
    world.clearInterval =
    world.clearImmediate =
      (/** @type {number} */ id) => void timers.delete(id);
  world.queueMicrotask = (/** @type {() => void} */ callback) =>
    void Promise.resolve().then(callback);
  const RealDate = Date;
  const realNow = Date.now;
  const started = realNow();
  let readings = 0;
  // Repeated readings creep forward, so that a busy wait ends.
  const now = () => ((result.unstable = true), started + elapsed + Math.floor(readings++ / 1000));
  RealDate.now = now;
  world.Date = new Proxy(RealDate, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length ? args : [now()], newTarget),
    apply: () => new RealDate(now()).toString(),
  });
  RealDate.prototype.constructor = world.Date;
  Object.defineProperty(world, "performance", {
    value: { now: () => now() - started },
    configurable: true,
    writable: true,
  });
  const { random } = Math;
  Math.random = () => ((result.unstable = true), random());

  /** @param {any} value */
  const tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);
  /** @param {any} value @param {Map<any, any>} seen @returns {any} */
  const clone = (value, seen) => {
    if (typeof value === "function" || typeof value === "symbol")
      throw Object.assign(new Error(`${String(value)} could not be cloned.`), {
        name: "DataCloneError",
      });
    if (value === null || typeof value !== "object") return value;
    if (seen.has(value)) return seen.get(value);
    const tag = tagOf(value);
    if (tag === "Date" || tag === "RegExp" || ArrayBuffer.isView(value))
      return new world[tag](value);
    const copy = ["Array", "Map", "Set"].includes(tag) ? new world[tag]() : {};
    seen.set(value, copy);
    if (tag === "Map")
      for (const [key, item] of value) copy.set(clone(key, seen), clone(item, seen));
    else if (tag === "Set") for (const item of value) copy.add(clone(item, seen));
    else for (const key of Object.keys(value)) copy[key] = clone(value[key], seen);
    return copy;
  };
  world.structuredClone = (/** @type {any} */ value) => clone(value, new Map());

  /** @param {string} name */
  const lend = (name) => {
    const lent = host.lend(name);
    if (lent === undefined) throw limitError("unavailable", `the sandbox has no ${name}`);
    return lent;
  };
  /** @param {string} name @param {() => any} make */
  const lazily = (name, make) => {
    /** @param {any} value */
    const set = (value) =>
      void Object.defineProperty(world, name, { value, writable: true, configurable: true });
    if (!(name in world))
      Object.defineProperty(world, name, {
        configurable: true,
        set,
        get: () => (set(make()), world[name]),
      });
  };
  for (const name of program.lent_globals) lazily(name, () => lend(name));
  /** @type {Record<string, any>} */
  const modules = {};
  const library = () =>
    (modules.library ??= host.library()({
      tagOf,
      inspect: (/** @type {any} */ v) => ask("inspect", v),
      format: (/** @type {any[]} */ ...a) => ask("format", ...a),
    }));
  lazily("assert", () => library().assert);
  lazily(
    "fetch",
    () => () => Promise.reject(limitError("unavailable", "the sandbox has no network")),
  );
  world.require = (/** @type {string} */ specifier) => {
    const name = String(specifier).replace(/^node:/, "");
    return (modules[name] ??= library()[name] ?? lend(`module ${name}`));
  };
  const importModule = async (/** @type {string} */ specifier) => {
    const exported = world.require(specifier);
    return { ...exported, default: exported };
  };
  importModule.meta = { url: "file:///main.js", filename: "/main.js", dirname: "/" };
  Object.defineProperty(world, "__import", { value: importModule });
  world.module = { exports: (world.exports = {}) };
  world.global = world;
  lazily("process", () => ({
    argv: ["node", "main.js"],
    env: {},
    nextTick: (/** @type {any} */ callback, /** @type {any[]} */ ...args) => {
      result.unstable = true; // Real Node runs these before promise callbacks.
      world.queueMicrotask(() => callback(...args));
    },
    stdout: { write },
  }));
  Object.defineProperty(world, "__printed", { value: printed });

  /** @param {any} error */
  const describe = (error) => {
    if (error?.message === "Array buffer allocation failed")
      return { name: "SandboxLimit", message: "the code ran out of memory", limit: "memory" };
    const line = /main\.js:(\d+)/.exec(String(error?.stack));
    const isError = typeof error?.message === "string";
    const message = (isError ? error.message : ask("inspect", error)).slice(0, 2000);
    return {
      name: isError ? String(error.name) : "Thrown",
      message,
      line: line ? Number(line[1]) : null,
    };
  };
  /** @param {string} _key @param {any} value */
  const plain = (_key, value) => {
    const tag = tagOf(value);
    if (tag === "Map") return Object.fromEntries(value);
    if (tag === "Set") return [...value];
    if (tag === "BigInt") return Number(value);
    if (tag === "Number" && !Number.isFinite(Number(value))) return String(value);
    return value === undefined ? null : value;
  };
  /** @param {any} value */
  const outcomeOf = (value) => {
    const text = ask("inspect", value);
    try {
      const json = stringify(value, plain);
      if (json?.length > program.max_output)
        throw limitError("output", "a value is larger than the sandbox keeps");
      return { text, value: JSON.parse(json) };
    } catch {
      return { text, value: text };
    }
  };

  // Each stage ends by returning a direct eval, through which the next stage sees its names.
  /** @param {string} code @param {string} file */
  const stage = (code, file) =>
    `(async () => {${code}\n;return (__text) => eval(__text)})()\n//# sourceURL=${file}`;
  let finished = false;
  (async () => {
    const afterSetup = await (0, eval)(stage(program.setup, "setup.js"));
    const scope = await afterSetup(stage(program.code, "main.js"));
    for (const probe of program.probes) {
      try {
        result.outcomes.push(outcomeOf(await scope(probe)));
      } catch (error) {
        result.outcomes.push({ error: describe(error) });
      }
    }
  })()
    .catch((error) => (result.error ??= describe(error)))
    .finally(() => (finished = true));

  let fired = 0;
  return {
    /** Fires the next timer. Returns false when the program is over. */
    step() {
      if (result.error || (finished && program.probes.length) || !timers.size) return false;
      if (++fired > 20000) return (limitError("time", "the code's timers never stop"), false);
      const [id, timer] = [...timers].reduce((best, next) =>
        next[1].due < best[1].due ? next : best,
      );
      elapsed = timer.due;
      timers.delete(id);
      if (timer.every) timers.set(id, { ...timer, due: elapsed + timer.every });
      try {
        timer.run();
      } catch (error) {
        result.error ??= describe(error);
      }
      return true;
    },
    /** @param {any} error */
    rejected(error) {
      if (!program.probes.length) result.error ??= describe(error);
    },
    report() {
      if (!finished)
        result.error ??= {
          name: "Unsettled",
          message: "the code waits for a promise that never settles",
        };
      return stringify(result);
    },
  };
});
