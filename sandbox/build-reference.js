"use strict";
// Writes the reference data that owned_tier/knowledge/reference.py reads.
const fs = require("node:fs");
const path = require("node:path");
const { DatabaseSync } = require("node:sqlite");
const { boot } = require("./pyodide-boot");
const { javascriptEntries } = require("./reference/javascript");
const { webEntries } = require("./reference/web");

const TARGET = path.join(__dirname, "built", "reference.sqlite");

/** Pyodide, and not the building Python, so that every machine gets the same data. */
async function pythonEntries() {
  const pyodide = await boot({});
  pyodide.runPython(fs.readFileSync(path.join(__dirname, "reference", "python.py"), "utf8"));
  return JSON.parse(pyodide.runPython("json.dumps(list(entries()))"));
}

async function main() {
  const entries = [...webEntries(), ...javascriptEntries(), ...(await pythonEntries())];
  const draft = `${TARGET}.${process.pid}`;
  fs.mkdirSync(path.dirname(TARGET), { recursive: true });
  const database = new DatabaseSync(draft);
  database.exec("CREATE TABLE entries (kind, owner, name, fields); BEGIN");
  const insert = database.prepare("INSERT INTO entries VALUES (?, ?, ?, ?)");
  for (const { kind, owner = "", name, ...fields } of entries) {
    const given = Object.entries(fields).filter(([, value]) => value && value.length !== 0);
    insert.run(kind, owner, name, JSON.stringify(Object.fromEntries(given)));
  }
  database.exec(`CREATE INDEX by_name ON entries (kind, name);
    CREATE INDEX by_owner ON entries (kind, owner, name); COMMIT`);
  database.close();
  fs.renameSync(draft, TARGET);
}

main();
