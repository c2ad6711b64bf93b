"""An entry with its knobs turned, as code."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from owned_tier.compose.catalog.schema import Operation
from owned_tier.compose.catalog.source import (
    function_source,
    is_expression,
    raising,
    returning,
    styled,
    substitute,
    with_imports,
)
from owned_tier.english import write_literal


class KnobsClash(ValueError):
    """A knob's piece of code is not there, perhaps because another knob replaced it."""


@dataclass(frozen=True)
class Outcome:
    """What to do in an edge case: give a value, or raise an error."""

    value: Any = None
    raises: bool = False
    error: str = ""
    message: str = ""
    input: str | None = None
    """The input to give back as it is: its name, or "" for the first."""
    undefined: bool = False
    """JavaScript gives `undefined`, where None would be `null`."""

    def literal(self, lang: str) -> str:
        return (
            "undefined" if self.undefined and lang != "python" else write_literal(self.value, lang)
        )

    def statement(self, lang: str, cause: str = "invalid input", given: str = "") -> str:
        """`given` is the source of the input to give back."""
        if self.raises:
            return raising(self.error, self.message or cause, lang)
        value = self.literal(lang) if self.input is None else given
        return returning(value, lang).rstrip()


@dataclass(frozen=True)
class Variant:
    entry: Operation
    knobs: tuple[str, ...] = ()
    missing: Outcome | None = None

    @property
    def params(self) -> dict[str, str]:
        params = dict(self.entry.params)
        for name in self.knobs:
            params |= self.entry.knobs[name].params
        return params

    @property
    def returns(self) -> str:
        turned = [self.entry.knobs[name].returns for name in self.knobs]
        return next(filter(None, reversed(turned)), self.entry.returns)

    def code(self, lang: str) -> str:
        """An expression or a body, over the parameters' names in the language's style."""
        code = self.entry.code(lang)
        whole = [name for name in self.knobs if "*" in getattr(self.entry.knobs[name], lang)]
        if len(whole) > 1:
            raise KnobsClash("two knobs each replace all of the code")
        for name in dict.fromkeys([*whole, *self.knobs]):
            changes = getattr(self.entry.knobs[name], lang)
            if not changes and not self.entry.knobs[name].params:
                raise KnobsClash(f"knob `{name}` has no {lang}")
            for old, new in changes.items():
                if old == "^":
                    code = new + (returning(code, lang) if is_expression(code) else code)
                    continue
                if old.rstrip("\n") not in code and old != "*":
                    raise KnobsClash(f"knob `{name}`: the {lang} has no `{old}`")
                code = new if old == "*" else code.replace(old, new)
        return self._with_missing(code, lang) if self.entry.missing else code

    def builds(self, langs: Sequence[str]) -> bool:
        """Whether it has code in one of these languages."""
        for lang in langs:
            with contextlib.suppress(KnobsClash):
                if self.entry.code(lang) and self.code(lang):
                    return True
        return False

    def any_code(self) -> str:
        """In Python if it has any, for looking at and not for running."""
        return next(
            (self.code(lang) for lang in ("python", "javascript") if self.builds([lang])), ""
        )

    def _with_missing(self, code: str, lang: str) -> str:
        default = self.entry.missing
        assert default
        outcome = self.missing or Outcome(default.value, bool(default.raises), "", default.raises)
        if outcome.raises:
            if not outcome.message:
                message = default.raises or "no result for this input"
                outcome = Outcome(None, True, outcome.error, message)
            code = re.sub(r"return MISSING;?", lambda _: outcome.statement(lang), code)
            if "MISSING" in code:
                raise KnobsClash("only `return MISSING` can become an error")
        if outcome.input is not None:
            first, kind = next(iter(self.params.items()))
            if kind != self.returns or re.search(rf"\b{styled(first, lang)} = ", code):
                raise KnobsClash("the input cannot stand for the result")
            return code.replace("MISSING", styled(first, lang))
        return code.replace("MISSING", outcome.literal(lang))

    def definition(self, lang: str, name: str = "", constants: Mapping[str, Any] = {}) -> str:
        """The entry as a function of its own, less its imports and any constant parameters."""
        code, form = self.code(lang), self.entry.form
        if form == "script":
            return substitute(code, lang, _literals(constants, lang))
        if form == "class":
            return re.sub(rf"\b{self.entry.name}\b", name or self.entry.name, code)
        own = styled(self.entry.name, lang)
        body = returning(code, lang) if is_expression(code) else code
        body = substitute(body, lang, {own: name or own} | _literals(constants, lang))
        listed = [self._written(p, lang) for p in self.params if p not in constants]
        return function_source(name or own, listed, body, lang, form)

    def program(self, lang: str) -> str:
        return with_imports(self.definition(lang), lang)

    def _written(self, param: str, lang: str) -> str:
        rest = ("*" if lang == "python" else "...") * self.params[param].startswith("...")
        if param not in self.entry.defaults or not self._only_defaults_after(param):
            return rest + styled(param, lang)
        default = write_literal(self.entry.defaults[param], lang)
        return f"{styled(param, lang)}{'=' if lang == 'python' else ' = '}{default}"

    def _only_defaults_after(self, param: str) -> bool:
        names: Sequence[str] = list(self.params)
        return all(name in self.entry.defaults for name in names[names.index(param) :])


def _literals(constants: Mapping[str, Any], lang: str) -> dict[str, str]:
    return {styled(name, lang): write_literal(value, lang) for name, value in constants.items()}
