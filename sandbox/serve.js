"use strict";
// The request loop shared by every Node worker: one JSON line in, one JSON line out.
const net = require("node:net");
const dns = require("node:dns");
const dgram = require("node:dgram");
const readline = require("node:readline");
const vm = require("node:vm");

/** Node's permission model does not cover the network, so its entry points are removed. */
function closeNetwork() {
  const refuse = () => {
    throw new Error("the sandbox has no network");
  };
  net.Socket.prototype.connect = net.Server.prototype.listen = refuse;
  dgram.Socket.prototype.bind = dgram.Socket.prototype.send = refuse;
  Object.assign(dns, { lookup: refuse, resolve: refuse });
  Object.assign(globalThis, { fetch: refuse, WebSocket: undefined });
}

const timed = vm.createContext({ work: null });
const callWork = new vm.Script("work()");

/**
 * Calls `work`, stopping it and all that it calls after `ms`. Returns false if it was stopped.
 * @param {number} ms
 * @param {() => void} work
 */
function finishesWithin(ms, work) {
  timed.work = work;
  try {
    callWork.runInContext(timed, { timeout: ms });
    return true;
  } catch (error) {
    if (/** @type {any} */ (error)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw error;
  }
}

/**
 * A result that blames the sandbox and not the guest.
 * @param {string} limit
 * @param {string} message
 */
function limited(limit, message) {
  return { output: "", outcomes: [], error: { name: "SandboxLimit", message, limit } };
}

/**
 * Serves requests until standard input closes, which it does when the parent ends.
 * @param {Record<string, (item: any) => any>} operations each handles one item of a request
 * @param {() => boolean} [reusable] false means this process must not serve another request
 * @param {() => void} [prepare] readies the next request, after the reply so that nobody waits
 */
async function serve(operations, reusable = () => true, prepare = () => {}) {
  closeNetwork();
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const { op, items } = JSON.parse(line);
    const results = [];
    for (const item of items) results.push(await operations[op](item));
    const reply = JSON.stringify({ results, spent: !reusable() }) + "\n";
    await new Promise((resolve) => process.stdout.write(reply, resolve));
    prepare();
  }
  process.exit(0);
}

module.exports = { finishesWithin, limited, serve };
