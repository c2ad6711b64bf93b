import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from owned_tier.answer import Reply
from owned_tier.bench.command import main
from owned_tier.bench.graders import Grader


@pytest.fixture(scope="session")
def grader():
    with Grader() as shared:
        yield shared


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        details = {"quantization_level": "Q8_0", "parameter_size": "1B"}
        models = [
            {"name": f"{name}:latest", "digest": self.server.digest, "details": details}
            for name in "abc"
        ]
        self._send(200, json.dumps({"version": "0.0.1", "models": models}))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        reply = self.server.script(request)
        if isinstance(reply, str):
            reply = 200, json.dumps({"message": {"content": reply}, "done": True})
        self._send(*reply)

    def _send(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    """Starts a stand-in for Ollama. `script` maps a request to its text, or a status and body."""
    servers = []

    def start(script, digest="d1"):
        server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        server.script, server.digest, server.requests = script, digest, []
        server.host = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


class _ScriptedTier:
    """Gives fixed replies, so that these tests do not change with the cards and rules."""

    knowledge = SimpleNamespace(digest="k1")

    def ask(self, text):
        if "explode" in text:
            raise KeyError(text)
        if "apple" in text or "banana" in text:
            return Reply(status="answered", text="It is red.", kind="explain", lang=None)
        word = text.split()[-1]
        return Reply(
            status="declined",
            text="Declined.",
            kind="explain",
            lang=None,
            reason=f"I could not place {word}.",
            cause="unread words",
            leftovers=(word,),
        )


@pytest.fixture
def fruit(tmp_path):
    """Four asks. The scripted tier is right on the first, wrong on the next, and declines two."""
    colours = {"apple": "red", "banana": "yellow", "lime": "green", "plum": "purple"}
    asks = [
        {"id": f"id-{name}", "ask": f"colour of {name}", "runner": "text", "must": [colour]}
        | ({"kind": "explain", "lang": "css"} if name < "c" else {"kind": "fix", "lang": "sql"})
        for name, colour in colours.items()
    ]
    path = tmp_path / "suite" / "fruit.jsonl"
    path.parent.mkdir()
    path.write_text("".join(json.dumps(ask) + "\n" for ask in asks))
    return path


@pytest.fixture
def bench(fruit, tmp_path, monkeypatch, capsys):
    """Runs the command on the fruit suite, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("owned_tier.tier.Tier", _ScriptedTier)
    monkeypatch.setattr("owned_tier.bench.ollama.PAUSE_SECONDS", 0)
    monkeypatch.setattr("owned_tier.bench.provenance._commit", lambda: "c1")

    def run(*argv, status=0):
        assert main(["--suite", str(fruit), *map(str, argv)]) == status
        return capsys.readouterr().out

    return run


@pytest.fixture
def scores(bench):
    """The same, giving the JSON report's contestants by name."""

    def run(*argv, status=0):
        report = json.loads(bench("--json", "-", *argv, status=status))
        return {entry["name"]: entry for entry in report["contestants"]}

    return run
