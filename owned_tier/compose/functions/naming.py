"""The types that names suggest: `words` is a list of strings, `keyFn` a function."""

import functools
import re

from owned_tier.compose.catalog.source import names_table
from owned_tier.compose.catalog.types import Type, parse_type
from owned_tier.english import stem


@functools.cache
def _typed_names() -> dict[str, Type]:
    return {
        stem(word) + "s" * kind.startswith("list["): parse_type(kind)
        for kind, words in names_table()["typed_names"].items()
        for word in words.split()
    }


def is_plural(word: str) -> bool:
    return word.endswith("s") and stem(word) == stem(re.sub("ies$", "ys", word)[:-1])


def singular(word: str) -> str:
    return re.sub("ies$", "y", word) if word.endswith("ies") else re.sub("(?<=ss)es$|s$", "", word)


def type_named(name: str) -> Type | None:
    words = re.findall(r"[A-Z]?[a-z]+", name)
    if not words:
        return None
    last = words[-1].lower()
    return _typed_names().get(stem(last) + "s" * is_plural(last))
