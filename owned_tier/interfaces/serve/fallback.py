"""The Ollama model that gets declined asks. Nothing else in the server makes a connection."""

from collections.abc import AsyncIterator

import httpx
import msgspec

from owned_tier.bench.ollama import OllamaError, base_url
from owned_tier.errors import InputError
from owned_tier.interfaces.serve.requests import MODEL, Body, Message


class _Line(msgspec.Struct):
    message: Message | None = None
    error: str = ""
    done: bool = False


class Fallback:
    def __init__(self, model: str, host: str) -> None:
        if model.partition(":")[0] == MODEL:
            raise InputError("--fallback needs a model other than owned-tier itself")
        self.model = model
        self._url = f"{base_url(host)}/api/chat"
        # Asks go to the named server, never through a proxy.
        self._client = httpx.AsyncClient(timeout=httpx.Timeout(600, connect=5), trust_env=False)

    async def reply_to(self, body: Body) -> AsyncIterator[str]:
        """The model sees the conversation as the assistant sent it. Raises `OllamaError`."""
        messages = [{"role": m.role, "content": m.text} for m in body.conversation]
        request = {"model": self.model, "messages": messages, "options": body.options or {}}
        try:
            async with self._client.stream("POST", self._url, json=request) as response:
                async for text in response.aiter_lines():
                    line = msgspec.json.decode(text, type=_Line)
                    if line.error:
                        raise OllamaError(line.error)
                    if line.message and line.message.text:
                        yield line.message.text
                    if line.done:
                        return
        except (httpx.HTTPError, msgspec.DecodeError) as error:
            raise OllamaError(f"no usable reply from {self._url}: {error!r}") from None
        raise OllamaError("its reply was cut short")
