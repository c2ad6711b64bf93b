"""Measures the language server's latency, and `owned-tier serve` under load. Linux only."""

import argparse
import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import httpx

COMMAND = [sys.executable, "-m", "owned_tier"]
LINES = 2000
# For each language: ten lines to repeat, a line with a certain fault, and a word to hover on.
FILES = {
    "javascript": (
        "function total@(items, rate) {\n  let sum = 0;\n  for (const item of items) {\n"
        "    if (item.paid && item.price > @) {\n      sum += Math.round(item.price * rate);\n"
        "    }\n  }\n  return sum;\n}\n\n",
        "console.log(total0([], 1) === NaN);\n",
        "round",
    ),
    "python": (
        "def total@(items, rate):\n    amount = 0\n    for item in sorted(items):\n"
        "        if item.paid and item.price > @:\n            amount += item.price * rate\n"
        "        else:\n            print(item)\n    return amount\n\n\n",
        "",
        "sorted",
    ),
    "css": (
        ".card@ > a {\n  display: flex;\n  margin: 0 @px;\n  color: #333;\n}\n"
        ".card@:hover {\n  opacity: 0.8;\n  padding: 1em;\n}\n\n",
        "a { colr: red; }\n",
        "margin",
    ),
    "html": (
        '<section id="s@">\n  <h2>Part @</h2>\n  <p>Text <a href="#s@">here</a>.</p>\n  <ul>\n'
        "    <li>One</li>\n    <li>Two</li>\n  </ul>\n"
        '  <img src="@.png" alt="A chart">\n</section>\n\n',
        "<script>console.log(1 === NaN);</script>\n",
        "img",
    ),
}
# Each ask, and what its answer must hold. `@` is the ask's number, so that no two are alike.
ASKS = [
    ("rename n to size@\n```js\nconst half = (n) => n / 2;\n```", "(size@) => size@ / 2"),
    ("what does this print?\n```python\nprint(@ * 10 + 7)\n```", "@7"),
    ("javascript function reverse@(text) to reverse a string", "function reverse@("),
    ("what does this print?\n```js\nconsole.log(@ * 10 + 7);\n```", "@7"),
    ("css to give .box@ a red background", ".box@ {"),
]


class Editor:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout

    def send(self, method: str, params: object, **fields: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
        self._input.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._input.flush()

    def exchange(self, method: str, params: object, **fields: int) -> tuple[float, Any]:
        """The milliseconds until the server's next message, and that message."""
        started = time.perf_counter()
        self.send(method, params, **fields)
        length = int(self._output.readline().split(b":")[1])
        while self._output.readline().strip():
            pass
        message = json.loads(self._output.read(length))
        return (time.perf_counter() - started) * 1000, message


def measure_latency() -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "lsp"], stdin=pipe, stdout=pipe) as process:
        editor = Editor(process)
        editor.exchange("initialize", {"capabilities": {}}, id=0)
        for lang in FILES:
            _time_file(editor, process.pid, lang)


def _time_file(editor: Editor, pid: int, lang: str) -> None:
    unit, fault, word = FILES[lang]
    text = "".join(unit.replace("@", str(n)) for n in range(LINES // 10)) + fault
    item = {"uri": f"file:///{lang}", "languageId": lang, "version": 0, "text": text}
    editor.exchange("textDocument/didOpen", {"textDocument": item})
    above = text[: text.index(word)].split("\n")
    position = {"line": len(above) - 1, "character": len(above[-1])}
    pointer = {"textDocument": {"uri": item["uri"]}, "position": position}
    changes, hovers, spent = [], [], _cpu_seconds(pid)
    for version in range(1, 21):
        name = {"uri": item["uri"], "version": version}
        change = {"textDocument": name, "contentChanges": [{"text": "\n" * version + text}]}
        taken, message = editor.exchange("textDocument/didChange", change)
        assert len(message["params"]["diagnostics"]) == bool(fault), message
        changes.append(taken)
    spent = (_cpu_seconds(pid) - spent) * 1000 / len(changes)
    position["line"] += len(changes)
    for number in range(100):
        taken, message = editor.exchange("textDocument/hover", pointer, id=number)
        assert message["result"], message
        hovers.append(taken)
    print(
        f"{lang}: diagnostics {statistics.median(changes):.0f} ms ({spent:.0f} ms of CPU), "
        f"hover {statistics.median(hovers):.1f} ms"
    )


def measure_load(asks: int, clients: int) -> bool:
    command, environment = [*COMMAND, "serve", "--port", "0"], os.environ | {"OWNED_TIER_TOKEN": ""}
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment, text=True) as server:
        assert server.stderr
        url = server.stderr.readline().split()[-1]
        client = httpx.Client(base_url=url, timeout=300, trust_env=False)
        memory, faults, started = [], [], time.perf_counter()
        try:
            with ThreadPoolExecutor(clients) as pool:
                outcomes = pool.map(_fault_of, itertools.repeat(client), range(1, asks + 1))
                for count, fault in enumerate(outcomes, 1):
                    faults += [fault] if fault else []
                    if count % 10 == 0:
                        memory.append(_megabytes(server.pid))
        finally:
            server.terminate()
    print(f"{asks} asks from {clients} clients in {time.perf_counter() - started:.0f} s")
    print(f"{len(faults)} errors or wrong answers", *faults[:5], sep="\n")
    step = max(len(memory) // 10, 1)
    peaks = [max(memory[at : at + step]) for at in range(0, len(memory), step)]
    print("most MB resident, with the sandbox, in each tenth:", *peaks)
    return not faults


def _fault_of(client: httpx.Client, number: int) -> str | None:
    text, expected = (part.replace("@", str(number)) for part in ASKS[number % len(ASKS)])
    body = {"model": "owned-tier", "messages": [{"role": "user", "content": text}]}
    try:
        if number % 2:
            lines = client.post("/api/chat", json=body).raise_for_status().iter_lines()
            reply = "".join(json.loads(line)["message"]["content"] for line in lines)
        else:
            whole = client.post("/v1/chat/completions", json=body).raise_for_status().json()
            reply = whole["choices"][0]["message"]["content"]
    except httpx.HTTPError as error:
        return f"{text!r}: {error!r}"
    return None if expected in reply and "Declined" not in reply else f"{text!r}: {reply!r}"


def _family(pid: int) -> Iterator[list[str]]:
    """The fields of /proc/PID/stat, from the state on, for a process and its children."""
    for file in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = file.read_text().rpartition(")")[2].split()
        except OSError:  # It has ended.
            continue
        if str(pid) in (file.parent.name, fields[1]):
            yield fields


def _cpu_seconds(pid: int) -> float:
    return sum(int(f[11]) + int(f[12]) for f in _family(pid)) / os.sysconf("SC_CLK_TCK")


def _megabytes(pid: int) -> int:
    return sum(int(fields[21]) for fields in _family(pid)) * os.sysconf("SC_PAGE_SIZE") // 10**6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["latency", "load"])
    parser.add_argument("--asks", type=int, default=5000)
    parser.add_argument("--clients", type=int, default=16)
    options = parser.parse_args()
    is_sound = True
    if options.what == "latency":
        measure_latency()
    else:
        is_sound = measure_load(options.asks, options.clients)
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
