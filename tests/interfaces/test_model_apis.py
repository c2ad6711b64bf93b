import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import ollama
import openai
import pytest

from owned_tier.interfaces.cli import main

MODEL = "owned-tier"
REVERSE = [{"role": "user", "content": "javascript function to reverse a string"}]
UNKNOWN = [{"role": "user", "content": "python function for the frobnicated mean"}]


def test_the_ollama_client_lists_shows_and_chats(address):
    client = ollama.Client(address)
    assert [model.model for model in client.list().models] == ["owned-tier:latest"]
    assert ".Suffix" in client.show("owned-tier:latest").template
    assert httpx.get(f"{address}/api/version").json()["version"].count(".") == 2
    whole = client.chat(MODEL, REVERSE).message.content
    assert whole.startswith("```javascript\n") and ".reverse()" in whole
    parts = list(client.chat(MODEL, REVERSE, stream=True))
    assert "".join(part.message.content for part in parts) == whole
    assert [part.done for part in parts[-2:]] == [False, True]
    assert client.generate(MODEL, REVERSE[0]["content"]).response == whole
    assert (
        "".join(p.response for p in client.generate(MODEL, REVERSE[0]["content"], stream=True))
        == whole
    )
    assert client.generate(MODEL).done_reason == "load"
    with pytest.raises(ollama.ResponseError, match="'other' not found"):
        client.chat("other", REVERSE)


def test_the_openai_client_lists_and_chats(address):
    client = openai.OpenAI(base_url=f"{address}/v1", api_key="unused")
    assert [model.id for model in client.models.list()] == [MODEL]
    whole = client.chat.completions.create(model=MODEL, messages=REVERSE)
    assert ".reverse()" in whole.choices[0].message.content
    assert whole.owned_tier["status"] == "answered"
    stream = client.chat.completions.create(model=MODEL, messages=REVERSE, stream=True)
    choices = [chunk.choices[0] for chunk in stream]
    assert "".join(choice.delta.content for choice in choices) == whole.choices[0].message.content
    assert choices[-1].finish_reason == "stop"
    continued = httpx.post(f"{address}/v1/completions", json={"model": MODEL, "prompt": "a = "})
    assert continued.json()["choices"][0]["text"] == ""
    with pytest.raises(openai.BadRequestError, match="empty"):
        client.chat.completions.create(model=MODEL, messages=[{"role": "user", "content": " "}])


def test_clients_at_once_each_get_their_own_answer(address):
    client = ollama.Client(address)

    def ask(number):
        text = f"rename n to size{number}\n```js\nconst half = (n) => n / 2;\n```"
        return client.generate(MODEL, text).response

    with ThreadPoolExecutor(16) as pool:
        for number, reply in enumerate(pool.map(ask, range(32))):
            assert f"(size{number}) => size{number} / 2" in reply


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example:80"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:3000"}, 200),
    ],
)
def test_foreign_hosts_and_origins_are_refused(address, headers, status):
    assert httpx.get(f"{address}/api/tags", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (lambda: b" " * 4_000_001, 413),
        (lambda: iter([b" " * 1_000_000] * 4 + [b" "]), 413),
        (lambda: b"{", 400),
        (lambda: b'{"model": "owned-tier", "messages": "hi"}', 400),
        (lambda: b'{"model": "owned-tier", "prompt": "\xff"}', 400),
    ],
)
def test_bad_bodies_are_refused_with_the_cause(address, content, status):
    response = httpx.post(f"{address}/api/chat", content=content(), timeout=60)
    assert response.status_code == status and "request" in response.json()["error"]


def test_it_will_not_listen_beyond_loopback_without_a_token(monkeypatch, capsys):
    monkeypatch.delenv("OWNED_TIER_TOKEN", raising=False)
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("it listened"))
    assert main(["serve", "--host", "0.0.0.0"]) == 2
    assert "OWNED_TIER_TOKEN" in capsys.readouterr().err


class FakeOllama(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append({**request, "token": self.headers["Authorization"]})
        said = [{"message": {"role": "assistant", "content": word}} for word in ("a ", "guess")]
        is_broken = "broken" in request["messages"][-1]["content"]
        self.send_response(500 if is_broken else 200)
        self.end_headers()
        for line in [{"error": "out of memory"}] if is_broken else [*said, {"done": True}]:
            self.wfile.write(json.dumps(line).encode() + b"\n")

    def log_message(self, *_):
        pass


@pytest.fixture
def fake_ollama():
    with ThreadingHTTPServer(("127.0.0.1", 0), FakeOllama) as server:
        server.asked, server.address = [], f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_without_the_flag_nothing_is_passed_on_and_a_token_is_enforced(serving, fake_ollama):
    with serving(OLLAMA_HOST=fake_ollama.address, OWNED_TIER_TOKEN="secret") as url:
        for headers in ({}, {"Authorization": "Bearer wrong"}):
            assert httpx.get(f"{url}/api/tags", headers=headers, timeout=60).status_code == 401
        client = ollama.Client(url, headers={"Authorization": "Bearer secret"})
        assert client.chat(MODEL, UNKNOWN).message.content.startswith("**Declined.**")
    assert fake_ollama.asked == []


def test_only_declined_asks_go_to_the_fallback_and_come_back_marked(serving, fake_ollama):
    with serving("--fallback", "big:7b", OLLAMA_HOST=fake_ollama.address) as url:
        client = ollama.Client(url, headers={"Authorization": "Bearer mine"})
        assert "Unchecked" not in client.chat(MODEL, REVERSE).message.content
        assert client.generate(MODEL, "x = ", suffix="\n").response == ""
        assert fake_ollama.asked == []

        text = "".join(part.message.content for part in client.chat(MODEL, UNKNOWN, stream=True))
        assert text.startswith("**Unchecked.**") and "big:7b" in text and text.endswith("a guess")
        [passed] = fake_ollama.asked
        assert (passed["model"], passed["messages"], passed["token"]) == ("big:7b", UNKNOWN, None)

        edit = "This is the code to rewrite:\n```python\nx = 1\n```\n\n"
        edit += 'The user\'s request is: "frobnicate it"\n\nHere is the rewritten code:'
        assert client.generate(MODEL, edit).response == "# Unchecked: written by big:7b\na guess"

        failed = client.generate(MODEL, "python function for the broken frobnicated mean").response
        assert failed.startswith("**Declined.**") and "out of memory" in failed
