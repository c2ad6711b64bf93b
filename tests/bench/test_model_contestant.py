import json
import socket
import time

import pytest

from owned_tier.bench.model import Model, Settings
from owned_tier.bench.ollama import Ollama, OllamaError, base_url
from owned_tier.errors import InputError

ASK = "Write a JavaScript function double(n). double(2) should return 4."


def js(body):
    return f"```js\nfunction double(n) {{ {body} }}\n```"


def replies(*texts):
    remaining = iter(texts)
    return lambda _request: next(remaining)


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434"),
        ("box", "http://box:11434"),
        ("box:9", "http://box:9"),
        (":9", "http://127.0.0.1:9"),
        ("::1", "http://[::1]:11434"),
        ("[::1]:9", "http://[::1]:9"),
        ("http://box", "http://box"),
        ("https://box/ollama/", "https://box/ollama"),
    ],
)
def test_hosts_are_read_as_ollama_reads_them(host, url):
    assert base_url(host) == url


def test_the_request_pins_the_options_and_holds_only_the_ask(serve, bench):
    server = serve(lambda _: "green")
    bench("--model", "a", "--host", server.host, "--id", "id-lime")
    (request,) = server.requests
    assert request["options"] == {
        "temperature": 0.2,
        "seed": 1,
        "num_predict": 1024,
        "num_ctx": 4096,
    }
    assert request["messages"][1] == {"role": "user", "content": "colour of lime"}
    assert not any(request[name] for name in ("truncate", "shift", "think", "stream"))
    assert "green" not in json.dumps(request)


def test_no_server_and_no_model_each_say_what_to_do(serve, bench):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="ollama serve"):
            bench("--model", "a", "--host", f":{unlistening.getsockname()[1]}")
    with pytest.raises(InputError, match="ollama pull z"):
        bench("--model", "z", "--host", serve(None).host)


@pytest.mark.parametrize(
    "fault", [(503, '{"error": "busy"}'), (200, "<html>"), (200, '{"error": "x"}'), (200, "[]")]
)
def test_a_fault_is_retried_then_recorded_as_an_error_then_asked_again(serve, scores, fault):
    server = serve(replies(*[fault] * 4, "green"))
    options = ("--model", "a", "--host", server.host, "--id", "id-lime")
    model = scores(*options, status=1)["a"]
    assert (model["error"], model["wrong"], len(server.requests)) == (1, 0, 3)
    assert scores(*options)["a"]["correct"] == 1


def test_a_time_out_is_retried(serve, monkeypatch):
    monkeypatch.setattr("owned_tier.bench.ollama.PAUSE_SECONDS", 0)
    server = serve(lambda _: time.sleep(0.5) or "late")
    with pytest.raises(OllamaError, match=r"Timeout.*3 times"):
        Ollama(server.host, timeout=0.02).chat("a", [], {}, think=False)


def test_cut_off_answers_are_graded_and_counted(serve, scores):
    body = json.dumps({"message": {"content": "red"}, "done": True, "done_reason": "length"})
    model = scores("--model", "a", "--host", serve(lambda _: (200, body)).host)["a"]
    assert (model["cut_off"], model["correct"]) == (4, 1)


def test_jobs_spread_over_hosts_that_hold_the_same_build(serve, scores):
    one, two = (serve(lambda _: "red") for _ in range(2))
    options = ("--model", "a", "--jobs", 2, "--host", one.host, "--host")
    assert scores(*options, two.host)["a"]["answered"] == 4
    assert (len(one.requests), len(two.requests)) == (2, 2)
    with pytest.raises(InputError, match="different builds"):
        scores(*options, serve(None, digest="d2").host)


@pytest.mark.parametrize(
    ("text", "allowed", "status"),
    [
        ("**Decline.**", True, "declined"),
        ("DECLINE: nobody can know.", True, "declined"),
        ("Decline the cookie banner first.", True, "answered"),
        ("DECLINE", False, "answered"),
    ],
)
def test_a_model_may_decline_only_when_told_so(serve, text, allowed, status):
    server = serve(replies(text))
    model = Model("a", [Ollama(server.host)], Settings(may_decline=allowed))
    assert model.respond("anything").status == status
    assert ("DECLINE" in server.requests[0]["messages"][0]["content"]) == allowed


def test_attempts_show_errors_and_the_asks_own_examples(serve):
    drafts = js("return n +* 1"), js("return n + 1"), js("return n * 2")
    server = serve(replies(*drafts))
    response = Model("a", [Ollama(server.host)], Settings(attempts=4)).respond(ASK)
    assert (response.text, response.drafts) == (drafts[2], drafts)
    first, second = (request["messages"][-1]["content"] for request in server.requests[1:])
    assert "SyntaxError" in first
    assert "double(2) should give 4, but gave 3" in second


def test_a_variable_that_the_asker_has_is_not_the_models_error(serve):
    server = serve(replies("```js\nprices.sort();\n```"))
    Model("a", [Ollama(server.host)], Settings(attempts=3)).respond("sort my prices array in js")
    assert len(server.requests) == 1


def test_a_vote_groups_by_behaviour_not_by_text(serve):
    drafts = js("return n + 2"), js("return 2 * n"), js("return n * 2") + "\nThat is all."
    server = serve(replies(*drafts))
    assert Model("a", [Ollama(server.host)], Settings(vote=3)).respond(ASK).text == drafts[1]
    assert [request["options"]["seed"] for request in server.requests] == [1, 2, 3]
