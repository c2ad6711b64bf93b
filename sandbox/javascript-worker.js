"use strict";
// Runs JavaScript, and answers for V8's and CSS's grammars.
const { compile } = require("./compile");
const { newContext, realm, runIn } = require("./context");
const { serve } = require("./serve");

// V8 is slow to give back the memory of finished contexts, and a new worker starts in 50 ms.
const MOST_RESIDENT = 90 * 2 ** 20;

/** @type {any} */
let cssTree;
const css = () => (cssTree ??= require("css-tree"));

/** An unused context, made while nobody waits. @type {import("node:vm").Context[]} */
const spare = [];

serve(
  {
    run: (program) => runIn(program, spare.pop() ?? newContext()),
    syntax: ({ code, typescript }) => compile(code, typescript).error,
    cssValue([property, value]) {
      if (property.startsWith("--")) return true;
      if (/\b(var|env|attr)\(/.test(value)) return !css().lexer.checkPropertyName(property);
      try {
        return !css().lexer.matchProperty(property, value).error;
      } catch {
        return false;
      }
    },
    cssSyntax(code) {
      /** @type {any} */
      let first = null;
      const onParseError = (/** @type {any} */ error) =>
        (first ??= {
          name: "SyntaxError",
          message: error.message,
          line: error.line,
          column: error.column - 1,
        });
      css().parse(code, { positions: true, onParseError });
      return first;
    },
  },
  () => !realm.exposed && process.memoryUsage.rss() < MOST_RESIDENT,
  () => (spare[0] ??= newContext()),
);
