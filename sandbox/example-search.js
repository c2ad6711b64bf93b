"use strict";
// Runs as a guest. Searches chains of catalog operations for those that fit a set of examples,
// shortest first, merging chains that agree on every example. The budget counts calls, not time.
(function search(/** @type {(tick: () => void) => any[]} */ catalog, /** @type {any} */ task) {
  const { inputs, outputs, constants, budget, idle } = task;
  const FUEL = 600;
  let fuel = 0;
  const operations = catalog(() => {
    if (--fuel < 0) throw null;
  });
  /** @param {any[]} type @param {any} value @returns {boolean} */
  const accepts = ([name, item], value) => {
    if (name === "str" || name === "field") return typeof value === "string";
    if (name === "int") return Number.isInteger(value);
    if (name === "num") return typeof value === "number";
    if (name === "list" || name === "tuple")
      return Array.isArray(value) && value.every((one) => accepts(item, one));
    if (name === "dict" || name === "record")
      return (
        value?.constructor === Object &&
        (!item || Object.values(value).every((one) => accepts(item, one)))
      );
    return name === "any" || name === "T" || name === "U";
  };
  /** @param {any} value @returns {string} */
  const show = (value) => {
    if (typeof value === "number")
      return String(Number.isInteger(value) ? value : +value.toPrecision(11));
    if (typeof value === "string") return `"${value}"`;
    if (Array.isArray(value)) return value.length > 300 ? "long" : `[${value.map(show)}]`;
    if (value?.constructor !== Object) return String(value ?? null);
    return `{${Object.keys(value)
      .sort()
      .map((key) => key + show(value[key]))}}`;
  };
  const wanted = outputs.map(show);
  const wantedKind = typeof outputs.find((/** @type {any} */ output) => output !== null);
  /** @param {any} value @param {number} limit @returns {boolean} */
  const exceeds = (value, limit) =>
    typeof value === "number"
      ? !(Math.abs(value) <= limit)
      : Array.isArray(value) && value.some((one) => exceeds(one, limit));

  const leaves = [
    ...inputs.map((/** @type {any[]} */ values, /** @type {number} */ input) => ({
      input,
      values,
      cost: 0,
    })),
    ...constants.map((/** @type {any} */ [constant, cost]) => ({
      constant,
      cost,
      values: outputs.map(() => constant),
    })),
  ];
  for (const operation of operations) {
    /** @type {any[][]} */
    let choices = [[]];
    for (const [type, fallback] of operation.others) {
      const generic = ["any", "T"].includes(type[0]);
      const able = leaves.filter(
        (leaf) =>
          leaf.values.every((/** @type {any} */ v) => accepts(type, v)) &&
          !((generic || operation.slow) && leaf.cost > 0.5),
      );
      if (fallback)
        able.unshift({ constant: fallback[0], cost: 0, values: outputs.map(() => fallback[0]) });
      choices = choices.slice(0, 60).flatMap((chosen) => able.map((leaf) => [...chosen, leaf]));
    }
    const priced = choices.map((chosen) => ({
      chosen,
      cost: chosen.reduce((sum, leaf) => sum + leaf.cost, 0),
    }));
    operation.choices = priced.filter(
      ({ chosen }) => !chosen.some((leaf) => exceeds(leaf.values, operation.limit)),
    );
    operation.choices.sort((/** @type {any} */ a, /** @type {any} */ b) => a.cost - b.cost);
  }

  /** @type {Record<string, (run: (item: any) => any, value: any) => any>} */
  const manners = {
    whole: (run, value) => run(value),
    each: (run, value) => value.map((/** @type {any} */ item) => run(item)),
    keep: (run, value) => value.filter((/** @type {any} */ item) => run(item)),
    drop: (run, value) => value.filter((/** @type {any} */ item) => !run(item)),
  };
  /** @param {any} operation @param {any[]} values @param {number} depth */
  const mannersFor = (operation, values, depth) => {
    if (exceeds(values, operation.limit > 1e4 || depth === 1 ? operation.limit : 100)) return [];
    if (values.every((value) => accepts(operation.subject, value))) return ["whole"];
    if (!values.every((value) => accepts(["list", operation.subject], value))) return [];
    return operation.tests ? ["keep", "drop"] : ["each"];
  };

  let calls = 0;
  /** @type {any[]} */
  const found = [];
  const seen = new Set(inputs.map(show));
  let frontier = leaves
    .slice(0, inputs.length)
    .map((leaf) => ({ ...leaf, steps: /** @type {any[]} */ ([]) }));
  for (let depth = 1; depth <= 3 && !found.length; depth++) {
    /** @type {any[]} */
    const next = [];
    for (const node of frontier.sort((a, b) => a.cost - b.cost)) {
      if (calls > budget) break;
      /** @type {Record<string, string[]>} */
      const byKind = {};
      for (const [number, operation] of operations.entries()) {
        if (operation.slow && depth > 1) continue;
        const kind = `${operation.subject}${operation.limit}${operation.tests}`;
        const able = (byKind[kind] ??= mannersFor(operation, node.values, depth));
        for (const manner of able) {
          // The last step is tried only if it can give the kind of value that is wanted.
          const gives = manner === "whole" ? operation.gives : "object";
          if ((depth === 3 || operation.slow) && gives && gives !== wantedKind) continue;
          const most = operation.slow ? 40 : [0, 400, 14, 5][depth];
          for (const { chosen, cost } of operation.choices.slice(0, most)) {
            const values = [];
            let fits = true;
            try {
              for (let row = 0; row < outputs.length && (fits || depth < 3); row++) {
                const rest = chosen.map((/** @type {any} */ leaf) => leaf.values[row]);
                calls++;
                fuel = FUEL;
                values.push(
                  manners[manner]((item) => operation.run(item, ...rest), node.values[row]),
                );
                calls += (FUEL - fuel) >> 4;
                fits &&= typeof values[row] === typeof outputs[row] || outputs[row] === null;
                fits &&= show(values[row]) === wanted[row];
              }
            } catch {
              calls += 20 + ((FUEL - fuel) >> 4); // Throwing is slow.
              continue;
            }
            if (
              !fits &&
              (depth === 3 ||
                values.some(
                  (value) => value === null || value === undefined || typeof value === "boolean",
                ))
            )
              continue;
            const steps = [
              ...node.steps,
              {
                number,
                manner,
                chosen: chosen.map((/** @type {any} */ { input, constant }) => ({
                  input,
                  constant,
                })),
              },
            ];
            const grown = {
              input: node.input,
              steps,
              values,
              cost: node.cost + operation.cost + cost + (manner === "whole" ? 0 : 0.3),
            };
            const used = new Set([
              node.input,
              ...idle,
              ...steps.flatMap((step) => step.chosen.map((/** @type {any} */ leaf) => leaf.input)),
            ]);
            if (
              fits &&
              inputs.every((/** @type {any} */ _, /** @type {number} */ input) => used.has(input))
            )
              found.push(grown);
            const key = fits ? "" : show(values);
            if (key && key.length < 1500 && !seen.has(key)) (next.push(grown), seen.add(key));
          }
        }
      }
    }
    frontier = next;
  }
  return found
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 12)
    .map(({ input, steps, cost }) => ({ input, steps, cost }));
});
