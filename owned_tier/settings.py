"""The user's settings, from `config.toml` in the config folder or the project's folder."""

from collections.abc import Sequence
from pathlib import Path

from owned_tier.errors import InputError
from owned_tier.languages import LANGUAGES, language_named


def checked_language(name: str) -> str:
    if name.lower() in ("ts", "tsx", "typescript"):
        return "typescript"
    if lang := language_named(name):
        return lang
    raise InputError(f"unknown language {name!r}; use typescript, {', '.join(LANGUAGES)}")


def default_language(folders: Sequence[Path]) -> str | None:
    """A later folder's setting wins."""
    for file in (folder / "config.toml" for folder in reversed(folders)):
        if file.is_file():
            import tomllib

            try:
                name = tomllib.loads(file.read_text(encoding="utf-8-sig")).get("language")
                if name:
                    return checked_language(str(name))
            except ValueError as error:
                raise InputError(f"{file}: {error}") from None
    return None
