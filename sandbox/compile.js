"use strict";
// Turns pasted JavaScript or TypeScript into the body of an async function, keeping line numbers.
const { stripTypeScriptTypes } = require("node:module");
const vm = require("node:vm");

const IMPORT =
  /^[ \t]*import\s+(?:([\w$\s{},*]+?)\s*from\s*)?(["'][^"'\n]+["'])(?:\s*with\s*\{[^}]*\})?;?/gm;
const EXPORT_LIST =
  /^[ \t]*export\s*(?:\{[^}]*\}|\*(?:\s*as\s+[\w$]+)?)(?:\s*from\s*["'][^"'\n]+["'])?;?/gm;
const EXPORT =
  /((?:^|;)[ \t]*)export\s+(default\s+(?!(?:async\s+)?function\*?\s+[\w$]|class\s+(?!extends\b)[\w$]))?(?:default\s+)?/gm;

/** @param {string} text */
const lineBreaksOf = (text) => text.replace(/[^\n]/g, "");

/** @param {string} code */
function withoutModules(code) {
  return code
    .replace(IMPORT, (whole, clause = "", specifier) => {
      const bindings = clause.match(/\{[^}]*\}|[\w$]+(?=\s*(?:,|$))/g) ?? [];
      const declare = (/** @type {string} */ binding) =>
        `const ${binding.replace(/\s+as\s+/g, ": ").replace(/\s+/g, " ")} = require(${specifier});`;
      return bindings.map(declare).join(" ") + lineBreaksOf(whole);
    })
    .replace(EXPORT_LIST, lineBreaksOf)
    .replace(EXPORT, (_, indent, anonymous) => indent + (anonymous ? "module.exports = " : ""));
}

/** V8's complaint about `code`, or null. Nothing is run. @param {string} code */
function syntaxError(code) {
  try {
    vm.compileFunction(code, [], { filename: "main.js" });
    return null;
  } catch (thrown) {
    let error = /** @type {Error} */ (thrown);
    if (
      /\bawait\b/.test(code) &&
      /await is only valid|Unexpected (reserved word|identifier)|missing \)/.test(error.message)
    ) {
      try {
        new vm.Script(`(async () => {${code}\n})`, { filename: "main.js" });
        return null;
      } catch (second) {
        error = /** @type {Error} */ (second);
      }
    }
    const [place, , caret = ""] = String(error.stack).split("\n");
    return {
      name: error.name,
      message: error.message,
      line: Number(place.split(":")[1]) || null,
      column: Math.max(0, caret.indexOf("^")),
    };
  }
}

const TYPESCRIPT =
  /[\w)?\]]\s*:\s*[\w({['"]|\b(interface|type|enum|as|implements|satisfies|private|readonly)\s|\w<\w|\w![.;)]/;

/** @param {string} source @param {boolean} typescript whether types may be stripped */
function compile(source, typescript) {
  const code = source.replace(/^#!/, "//");
  const error = syntaxError(code);
  if (!error) return { code, error };
  const script = withoutModules(code);
  const checkable = script.replaceAll("import.meta", "import_meta");
  const scriptError = checkable === code ? error : syntaxError(checkable);
  if (!scriptError || !typescript || !TYPESCRIPT.test(code))
    return { code: script, error: scriptError };
  for (const mode of /** @type {const} */ (["strip", "transform"])) {
    try {
      const stripped = withoutModules(stripTypeScriptTypes(code, { mode }));
      return { code: stripped, error: syntaxError(stripped) };
    } catch {
      continue; // Only "transform" takes enums, and only "strip" keeps line numbers.
    }
  }
  return { code: script, error: scriptError };
}

/**
 * Points `import()` and `import.meta` at the guest's stand-ins. V8 tells code from strings and
 * comments: only in code does a stray `@` break the syntax.
 * @param {string} code
 */
function withoutImportCalls(code) {
  return code.replace(/(?<![\w$.#])import(?=\(|\.meta\b)/g, (word, at) => {
    const marked = code.slice(0, at) + "@" + code.slice(at + 1);
    return syntaxError(marked.replaceAll("import.meta", "import_meta")) ? "__import" : word;
  });
}

/** A probe is an expression or statements; either way it may use await. @param {string} probe */
function compileProbe(probe) {
  const expression = `(async () => (${probe}\n))()`;
  return syntaxError(expression) ? `(async () => {${probe}\n})()` : expression;
}

module.exports = { compile, compileProbe, withoutImportCalls };
