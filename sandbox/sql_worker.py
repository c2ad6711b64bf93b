"""Runs SQL in an in-memory SQLite, in a process of its own so that its heap can be capped."""

import json
import sqlite3
import sys
import time
from collections.abc import Iterator
from typing import Any

READ_ONLY_PRAGMAS = {"table_info", "table_xinfo", "foreign_keys", "foreign_key_list", "index_list"}
READ_ONLY_PRAGMAS |= {"index_info", "table_list"}


def authorize(action: int, first: str | None, *_rest: str | None) -> int:
    pragma = action == sqlite3.SQLITE_PRAGMA and str(first).lower() not in READ_ONLY_PRAGMAS
    return sqlite3.SQLITE_DENY if pragma or action == sqlite3.SQLITE_ATTACH else sqlite3.SQLITE_OK


def statements(script: str) -> Iterator[str]:
    pending = ""
    for piece in script.split(";"):
        pending += piece + ";"
        if sqlite3.complete_statement(pending):
            yield pending
            pending = ""
    yield pending


def last_rows(database: sqlite3.Connection, script: str, room: int) -> dict[str, Any]:
    """Runs every statement, and gives the rows of the last one that has columns."""
    outcome: dict[str, Any] = {"value": None, "text": ""}
    for statement in statements(script):
        cursor = database.execute(statement)
        if cursor.description:
            rows = []
            for row in cursor:
                rows.append(row)
                if (room := room - len(repr(row))) < 0:
                    raise OverflowError("the query returned more than the sandbox keeps")
            outcome = {"value": rows, "text": "\t".join(column[0] for column in cursor.description)}
    return outcome


def describe(error: Exception) -> dict[str, Any]:
    limits = {"interrupted": "time", "not authorized": "unavailable"}
    limits["authorization denied"] = "unavailable"
    limit = {MemoryError: "memory", OverflowError: "output"}.get(type(error))
    message = str(error) or "out of memory"
    return {"name": type(error).__name__, "message": message, "limit": limit or limits.get(message)}


def run(program: dict[str, Any]) -> dict[str, Any]:
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.executescript("PRAGMA hard_heap_limit = 200000000; PRAGMA temp_store = MEMORY")
    database.set_authorizer(authorize)
    deadline = time.monotonic() + program["timeout_ms"] / 1000
    database.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
    outcomes = []
    try:
        last_rows(database, program["setup"], program["max_output"])
        for script in [program["code"], *program["probes"]]:
            outcomes.append(last_rows(database, script, program["max_output"]))
    except (sqlite3.Error, MemoryError, OverflowError, ValueError) as error:
        return {"output": "", "outcomes": [], "error": describe(error)}
    finally:
        database.close()
    return {"output": "", "outcomes": outcomes, "error": None}


for line in sys.stdin.buffer:
    results = [run(program) for program in json.loads(line)["items"]]
    print(json.dumps({"results": results, "spent": False}, default=bytes.hex), flush=True)
