"""The fields that are read from Ollama's and OpenAI's requests. The rest are ignored."""

from typing import Any

import msgspec

MODEL = "owned-tier"


class Part(msgspec.Struct):
    text: str = ""


class Message(msgspec.Struct):
    role: str
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(part.text for part in self.content)
        return self.content or ""


class Body(msgspec.Struct):
    model: str = ""
    name: str = ""
    """What some clients call the model, when they ask Ollama to show it."""
    messages: list[Message] | None = None
    prompt: str | None = None
    suffix: str | None = None
    system: str | None = None
    raw: bool | None = None
    stream: bool | None = None
    options: dict[str, Any] | None = None

    @property
    def conversation(self) -> list[Message]:
        if self.prompt is None:
            return self.messages or []
        system = [Message("system", self.system)] if self.system else []
        return [*system, Message("user", self.prompt)]
