"use strict";
// JavaScript and DOM facts, from TypeScript's lib.*.d.ts.
const path = require("node:path");
const ts = require("typescript");
const { eventDoc } = require("./web");

const LIBRARIES = ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"];

/** @param {ts.Node} [node] */
const textOf = (node) =>
  node
    ?.getText()
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\s+/g, " ") ?? "";

/** A type's name without its arguments. @param {ts.Node} [node] */
const baseName = (node) => textOf(node).replace(/<.*/, "");

/** What a declaration and the comment before it say. @param {any} node @param {string} name */
function factsOf(node, name) {
  const comment = ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc).at(-1);
  const paragraph = ts.getTextOfJSDocComment(comment?.comment)?.split(/\n\s*\n|\[MDN Ref/)[0];
  const parameters = node.parameters?.map(textOf).join(", ");
  return {
    doc: paragraph
      ?.replace(/\s+/g, " ")
      .replaceAll(/\*\*(`[^`]+`)\*\*/g, "$1")
      .trim(),
    url: /\[MDN Reference\]\((\S+)\)/.exec(comment?.getText() ?? "")?.[1],
    deprecated: Boolean(ts.getJSDocDeprecatedTag(node)),
    readonly: Boolean(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly),
    callable: parameters !== undefined && !ts.isAccessor(node),
    overloads: parameters === undefined || ts.isAccessor(node) ? [] : [`${name}(${parameters})`],
    type: node.type && ts.isTypeLiteralNode(node.type) ? "" : textOf(node.type),
  };
}

/** Every declaration, with the namespace that holds it.
 * @param {readonly ts.Statement[]} statements @param {string} space
 * @returns {any[][]} pairs of a node and a namespace */
const declarations = (statements, space) =>
  statements.flatMap((node) => {
    if (ts.isVariableStatement(node))
      return node.declarationList.declarations.map((variable) => [variable, space]);
    if (!ts.isModuleDeclaration(node) || !node.body || !ts.isModuleBlock(node.body))
      return [[node, space]];
    if (node.name.text === "global") return declarations(node.body.statements, "");
    return [[node, space], ...declarations(node.body.statements, node.name.text)];
  });

function javascriptEntries() {
  const folder = path.dirname(require.resolve("typescript"));
  const roots = LIBRARIES.map((name) => path.join(folder, name));
  const program = ts.createProgram(roots, { lib: LIBRARIES, types: [] });
  program.getTypeChecker(); // Binding gives nodes the parents that getText needs.
  const all = program.getSourceFiles().flatMap((file) => declarations(file.statements, ""));

  /** @type {Map<string, any>} */
  const entries = new Map();
  /** Overloads and reopened interfaces add to the first declaration. @param {any} entry */
  const add = (entry) => {
    const key = [entry.kind, entry.owner, entry.name, entry.static].join();
    const first = entries.get(key);
    if (!first) return void entries.set(key, { ...entry, signature: entry.overloads?.[0] });
    for (const list of ["overloads", "bases"])
      first[list] = [...new Set([...(first[list] ?? []), ...(entry[list] ?? [])])];
    first.deprecated &&= entry.deprecated;
    first.doc ||= entry.doc;
  };
  /** @param {readonly any[]} members @param {string} owner @param {boolean} isStatic */
  const addMembers = (members, owner, isStatic) => {
    for (const member of members) {
      const constructs = ts.isConstructSignatureDeclaration(member);
      const name = constructs ? "constructor" : member.name?.text;
      if (!name || name === "prototype") continue;
      const facts = factsOf(member, constructs ? `new ${owner}` : name);
      if (owner.endsWith("EventMap"))
        add({
          kind: "dom_event",
          owner: owner.replace(/EventMap$/, ""),
          name,
          type: facts.type,
          doc: owner === "GlobalEventHandlersEventMap" && eventDoc(name),
        });
      else add({ kind: "js_member", owner, name, static: isStatic, ...facts });
    }
  };

  const variables = new Map(
    all
      .filter(([node]) => ts.isVariableDeclaration(node))
      .map(([node]) => [node.name.text, baseName(node.type)]),
  );
  for (const [node, space] of all) {
    const name = node.name?.text;
    if (!name || ts.isTypeAliasDeclaration(node) || ts.isClassDeclaration(node)) continue;
    const qualify = (/** @type {string} */ local) => (space ? `${space}.${local}` : local);
    const browser = node.getSourceFile().fileName.includes("lib.dom");
    if (ts.isInterfaceDeclaration(node)) {
      // ArrayConstructor holds the statics of Array, and the interface Math those of Math.
      const owner = qualify(name.replace(/(?<=.)Constructor$/, ""));
      const isConstructor = owner !== qualify(name);
      addMembers(node.members, owner, isConstructor || variables.get(name) === name);
      const bases = node.heritageClauses?.flatMap((clause) => clause.types.map(baseName));
      if (!isConstructor && !name.endsWith("EventMap"))
        add({ kind: "js_interface", name: owner, bases, browser, ...factsOf(node, name) });
      continue;
    }
    const place = space
      ? { kind: "js_member", owner: space, static: true }
      : { kind: "js_global", browser };
    add({ ...place, name, ...factsOf(node, name) });
    if (ts.isVariableDeclaration(node) && node.type && ts.isTypeLiteralNode(node.type))
      addMembers(node.type.members, qualify(name), true);
  }
  for (const entry of entries.values()) {
    const described = entry.kind === "js_global" && entries.get(`js_interface,,${entry.name},`);
    if (described)
      Object.assign(entry, { doc: entry.doc || described.doc, url: entry.url ?? described.url });
  }
  return entries.values();
}

module.exports = { javascriptEntries };
