"""The client against the real server and the 135M model that `.ci/ollama` installs."""

import os
import socket
import subprocess
import time
from pathlib import Path

import pytest

from owned_tier.bench.ollama import Ollama, OllamaError
from owned_tier.errors import InputError

MODEL = "smollm2:135m"
HOME = Path(
    os.environ.get("OWNED_TIER_TEST_OLLAMA") or Path.home() / ".cache/owned-tier-test-ollama"
)
pytestmark = pytest.mark.skipif(
    not (HOME / "ready").exists(), reason="no Ollama is installed for tests; run .ci/ollama"
)


@pytest.fixture
def ollama():
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    settings = {"HOME": str(HOME), "OLLAMA_MODELS": str(HOME / "models"), "OLLAMA_HOST": host}
    environment = os.environ | settings | {"OLLAMA_NO_CLOUD": "1"}
    with subprocess.Popen([HOME / "env/bin/ollama", "serve"], env=environment) as server:
        try:
            yield when_listening(Ollama(host))
        finally:
            server.terminate()


def when_listening(client):
    for _ in range(300):
        try:
            client.version()
            return client
        except InputError:
            time.sleep(0.1)
    pytest.fail("Ollama did not start")


def test_a_real_model_sits_a_suite(ollama, scores):
    options = "--host", ollama.url, "--threads", 1, "--max-tokens", 3, "--context", 256
    model = scores("--model", MODEL, "--limit", 2, *options)[MODEL]
    assert model["answered"] == model["correct"] + model["wrong"] == 2
    assert model["cut_off"] >= 1
    assert all(result["text"] and 0 < result["tokens"] <= 3 for result in model["results"])
    assert len(model["run"]["config"]["digest"]) == 64
    assert model["run"]["config"]["quantization"]
    assert model["run"]["sittings"][0]["ollama"] == ollama.version()

    with pytest.raises(InputError, match="ollama pull absent"):
        scores("--model", "absent", *options)
    too_long = [{"role": "user", "content": "word " * 2000}]
    with pytest.raises(OllamaError, match="status 400"):
        ollama.chat(MODEL, too_long, {"num_ctx": 256, "num_thread": 1}, think=False)
