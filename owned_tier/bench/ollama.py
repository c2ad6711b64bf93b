"""A client for the part of Ollama's API that the benchmark needs."""

import ipaddress
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import httpx

from owned_tier.errors import InputError

PAUSE_SECONDS = 1
_TRIES = 3


class OllamaError(Exception):
    """The server gave no usable reply. That is never held against the model."""


@dataclass(frozen=True)
class Completion:
    text: str
    cut_off: bool
    tokens: int


def base_url(host: str) -> str:
    """Reads an address as Ollama reads OLLAMA_HOST: only a bare host implies port 11434."""
    text = host.strip()
    with suppress(ValueError):
        text = f"[{ipaddress.IPv6Address(text)}]"
    if not text or text.startswith(":"):
        text = "127.0.0.1" + text
    try:
        if "://" in text:
            url = httpx.URL(text)
        else:
            authority, slash, path = text.partition("/")
            port = "" if ":" in authority.rpartition("]")[2] else ":11434"
            url = httpx.URL(f"http://{authority}{port}{slash}{path}")
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(f"{host} is not an Ollama address; give HOST, HOST:PORT or a URL")
    return str(url).rstrip("/")


class Ollama:
    def __init__(self, host: str, timeout: float = 600) -> None:
        self.url = base_url(host)
        self._client = httpx.Client(
            timeout=httpx.Timeout(timeout, connect=10),
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
            trust_env=False,  # Asks go to the named server, never through a proxy.
        )

    def version(self) -> str:
        return str(self._look_up("/api/version", "version"))

    def describe(self, model: str) -> dict[str, str]:
        """The facts that tell one build of a model from another."""
        for entry in self._look_up("/api/tags", "models") or []:
            if entry["name"].lower() in (model.lower(), f"{model.lower()}:latest"):
                details = entry.get("details", {})
                return {
                    "digest": entry["digest"],
                    "quantization": details.get("quantization_level", ""),
                    "parameters": details.get("parameter_size", ""),
                }
        raise InputError(f"Ollama at {self.url} has no model {model}; run `ollama pull {model}`")

    def chat(
        self, model: str, messages: list[dict[str, str]], options: dict[str, Any], *, think: bool
    ) -> Completion:
        # Without the last two, Ollama silently cuts a prompt that does not fit.
        body = {"model": model, "messages": messages, "options": options, "think": think}
        body |= {"stream": False, "truncate": False, "shift": False}
        for attempt in range(_TRIES):
            time.sleep(PAUSE_SECONDS * attempt**2)
            try:
                reply = self._client.post(f"{self.url}/api/chat", json=body)
                if reply.is_client_error and reply.status_code != 429:
                    raise OllamaError(_complaint(reply))
                if reply.is_success and (data := reply.json()).get("done") is True:
                    cut_off = data.get("done_reason") == "length"
                    return Completion(
                        data["message"]["content"], cut_off, data.get("eval_count", 0)
                    )
                fault = _complaint(reply)
            except httpx.HTTPError as error:
                fault = f"{type(error).__name__}: {error}"
            except (ValueError, LookupError, TypeError, AttributeError):
                fault = "the reply was not Ollama's JSON"
        raise OllamaError(f"{fault} (tried {_TRIES} times)")

    def _look_up(self, path: str, field: str) -> Any:
        try:
            return self._client.get(self.url + path, timeout=60).raise_for_status().json()[field]
        except httpx.TransportError:
            advice = "start it with `ollama serve`, or give its address with --host"
            raise InputError(f"no Ollama answers at {self.url}; {advice}") from None
        except (httpx.HTTPError, ValueError, LookupError, TypeError):
            raise InputError(f"the server at {self.url} is not Ollama; check --host") from None


def _complaint(reply: httpx.Response) -> str:
    return f"status {reply.status_code}: {' '.join(reply.text.split())[:200]}"
