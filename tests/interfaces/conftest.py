import json
import os
import queue
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

COMMAND = [sys.executable, "-m", "owned_tier"]
PATIENCE = 60


class Editor:
    """The least of an LSP client, over a real `owned-tier lsp`. Positions are in UTF-16."""

    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([*COMMAND, "lsp"], **pipes)
        self.heard, self._arriving, self._count = [], queue.Queue(), 0
        threading.Thread(target=self._listen, daemon=True).start()
        self.capabilities = self.call("initialize", capabilities={})["capabilities"]
        self.notify("initialized")

    def _listen(self):
        while header := self.process.stdout.readline():
            while self.process.stdout.readline().strip():
                pass
            self._arriving.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))
        self._arriving.put(None)

    def _write(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def notify(self, method, **params):
        self._write(method=method, params=params)

    def send(self, method, **params):
        self._count += 1
        self._write(id=self._count, method=method, params=params or None)
        return self._count

    def wait_for(self, wanted):
        while not (found := [message for message in self.heard if wanted(message)]):
            self.heard.append(message := self._arriving.get(timeout=PATIENCE))
            assert message, "the server has ended"
            if message.get("method") == "workspace/applyEdit":
                self._write(id=message["id"], result={"applied": True})
        self.heard.remove(found[0])
        return found[0]

    def reply_to(self, number):
        return self.wait_for(lambda message: message.get("id") == number)

    def call(self, method, **params):
        reply = self.reply_to(self.send(method, **params))
        assert "error" not in reply, reply
        return reply["result"]

    def told(self, method):
        return self.wait_for(lambda message: message.get("method") == method)["params"]

    def open(self, text, language):
        self.heard.clear()
        self.uri, self.text, self.version = f"file:///{self._count}", text, 1
        self._count += 1
        item = {"uri": self.uri, "languageId": language, "version": 1, "text": text}
        self.notify("textDocument/didOpen", textDocument=item)
        return self.diagnostics()

    def type(self, text):
        self.text, self.version = text, self.version + 1
        name = {"uri": self.uri, "version": self.version}
        self.notify("textDocument/didChange", textDocument=name, contentChanges=[{"text": text}])

    def diagnostics(self):
        def is_current(message):
            params = message.get("params", {})
            return (params.get("uri"), params.get("version")) == (self.uri, self.version)

        return self.wait_for(is_current)["params"]["diagnostics"]

    def range_of(self, part, *, empty=False):
        def position(offset):
            *above, line = re.split(r"\r\n|\r|\n", self.text[:offset])
            return {"line": len(above), "character": len(line.encode("utf-16-le")) // 2}

        start = self.text.index(part)
        return {"start": position(start), "end": position(start + len(part) * (not empty))}

    def hover(self, part):
        position = self.range_of(part)["start"]
        found = self.call("textDocument/hover", textDocument={"uri": self.uri}, position=position)
        return found and found["contents"]["value"]

    def actions(self, part, *, empty=False, **context):
        found = self.call(
            "textDocument/codeAction",
            textDocument={"uri": self.uri},
            range=self.range_of(part, empty=empty),
            context={"diagnostics": [], **context},
        )
        return {action["title"]: action for action in found}

    def start_ask(self, text, part="", **options):
        argument = {"uri": self.uri, "text": text, "range": self.range_of(part), **options}
        return self.send("workspace/executeCommand", command="owned-tier.ask", arguments=[argument])

    def ask(self, text, part="", **options):
        return self.reply_to(self.start_ask(text, part, **options))["result"]

    def execute(self, action):
        command = {name: action["command"][name] for name in ("command", "arguments")}
        return self.call("workspace/executeCommand", **command)

    def edited(self, edit):
        [change] = edit["documentChanges"]
        assert change["textDocument"] == {"uri": self.uri, "version": self.version}
        lines = [line.encode("utf-16-le") for line in re.findall(r".*\n|.*", self.text)]

        def offset(position):
            return sum(map(len, lines[: position["line"]])) + 2 * position["character"]

        text = b"".join(lines)
        for part in reversed(change["edits"]):
            start, end = (offset(part["range"][side]) for side in ("start", "end"))
            text = text[:start] + part["newText"].encode("utf-16-le") + text[end:]
        return text.decode("utf-16-le")


@pytest.fixture(scope="session")
def editor():
    client = Editor()
    with client.process as process:
        try:
            yield client
            client.call("shutdown")
            client.notify("exit")
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()


@pytest.fixture(scope="session")
def serving():
    """Starts `owned-tier serve` on a free loopback port, and gives its address."""

    @contextmanager
    def serve(*arguments, **variables):
        command = [*COMMAND, "serve", "--port", "0", *arguments]
        environment = os.environ | {"OWNED_TIER_TOKEN": ""} | variables
        with subprocess.Popen(
            command, stderr=subprocess.PIPE, env=environment, text=True
        ) as server:
            try:
                greeting = server.stderr.readline()
                assert greeting.startswith("Listening on http://127.0.0.1:"), greeting
                yield greeting.split()[-1]
            finally:
                server.terminate()

    return serve


@pytest.fixture(scope="session")
def address(serving):
    with serving() as url:
        yield url
