"""Owned Tier: a code assistant with no model in the answer path."""

import functools
from typing import TYPE_CHECKING, Any

from owned_tier.errors import InputError

if TYPE_CHECKING:
    from owned_tier.answer import Reply
    from owned_tier.tier import Tier

__all__ = ["InputError", "Reply", "Tier", "ask"]


def ask(text: str, *, code: str | None = None, file: str = "", lang: str | None = None) -> "Reply":
    """Answers with a tier that the whole process shares. See `Tier.ask`."""
    return _shared().ask(text, code=code, file=file, lang=lang)


@functools.cache
def _shared() -> "Tier":
    from owned_tier.tier import Tier

    return Tier()


def __getattr__(name: str) -> Any:
    # Imported on demand, so that importing one layer does not load them all.
    if name in ("Reply", "Tier"):
        from owned_tier import tier

        return getattr(tier, name)
    raise AttributeError(name)
