"use strict";
// Saves a started Pyodide, with the usual modules imported, so that a worker starts quickly.
const fs = require("node:fs");
const path = require("node:path");
const { SNAPSHOT, boot } = require("./pyodide-boot");

const MODULES = `abc argparse ast asyncio base64 bisect calendar collections contextlib copy csv dataclasses datetime _strptime decimal
  difflib enum fractions functools glob hashlib heapq html inspect io itertools json logging math operator os pathlib pprint random re secrets
  shutil sqlite3 statistics string tempfile textwrap time traceback typing unicodedata urllib.parse uuid`;

boot({ _makeSnapshot: true }).then((pyodide) => {
  pyodide.runPython(`import ${MODULES.split(/\s+/).join(", ")}`);
  fs.mkdirSync(path.dirname(SNAPSHOT), { recursive: true });
  fs.writeFileSync(SNAPSHOT, pyodide.makeMemorySnapshot());
});
