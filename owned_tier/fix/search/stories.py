"""Examples told in prose: "for [1, 2] I get 2, but it should be 3".

Words alone do not say which numbers are inputs, or whether "f(1) -> 3" is a wish or a complaint.
So each reading is run on the broken code, and is believed if the code does what is reported.
"""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from owned_tier.english import write_literal
from owned_tier.fix.search.expectations import Expectation, as_value, gives
from owned_tier.fix.search.harness import Harness, Seen
from owned_tier.fix.search.mentions import Mention, Shown, mentions
from owned_tier.sandbox import Sandbox

_MOST_READINGS = 40
_SENTENCE_END = re.compile(r"[.?!](?:\s|$)|\n")
_CLAUSE_END = re.compile(r"[.?!,;](?:\s|$)|\n| but | and ")
_JOINT = re.compile(r"`?(?:,| and| or|, and) `?")
_UNKNOWN = re.compile("NameError|ReferenceError|SyntaxError")


class Told(NamedTuple):
    expectation: Expectation
    sure: bool
    """The call was written out, or the broken code gave just what is reported of it."""


@dataclass
class _Story:
    calls: list[Mention] = field(default_factory=list)
    given: list[Mention] = field(default_factory=list)
    results: dict[str, Mention] = field(default_factory=dict)

    @property
    def extent(self) -> tuple[int, int]:
        every = [*self.calls, *self.given, *self.results.values()]
        return min(m.start for m in every), max(m.end for m in every)


def call_of(name: str, arguments: Sequence[Any], lang: str) -> str:
    return f"{name}({', '.join(write_literal(argument, lang) for argument in arguments)})"


class Stories:
    """`arities` holds the least and the most arguments of each function."""

    def __init__(
        self,
        text: str,
        code: str,
        lang: str,
        arities: Mapping[str, range],
        words: Mapping[str, str],
    ) -> None:
        self._text, self._code, self._lang = text, code, lang
        self._arities, self._words = arities, words
        self.complaints: list[Expectation] = []
        """Results that the broken code gives and is said to give. `told` finds them."""
        self.mentions = list(mentions(text, arities, code, words))

    def told(self, sandbox: Sandbox) -> list[Told]:
        stories = [story for story in self._stories() if story.results]
        readings = [list(self._readings(story))[:_MOST_READINGS] for story in stories]
        calls = list(dict.fromkeys(itertools.chain(*readings)))
        seen = self._seen(calls, sandbox)
        return [
            Told(replace(told.expectation, told_at=story.extent), told.sure)
            for story, own in zip(stories, readings, strict=True)
            for told in self._believed(story, {c: seen[c] for c in own if c in seen}, len(stories))
        ]

    def _seen(self, calls: Sequence[str], sandbox: Sandbox) -> dict[str, Seen]:
        if not calls:
            return {}
        run = Harness(self._lang, calls).run([self._code], sandbox)[0]
        if not run.error:
            return dict(zip(calls, run.seen, strict=True))
        if len(calls) == 1:
            return {calls[0]: Seen(None, "", run.error, "")}
        return {c: s for call in calls[:4] for c, s in self._seen([call], sandbox).items()}

    def _stories(self) -> list[_Story]:
        stories, previous = [_Story()], None
        for mention in self.mentions:
            story = stories[-1]
            between = self._text[previous.end : mention.start] if previous else ""
            has_input = bool(story.calls or story.given)
            is_new_sentence = bool(_SENTENCE_END.search(between))
            if mention.role == "call":
                is_joined = story.calls and not story.results and _JOINT.fullmatch(between)
                is_new = bool(story.calls or (has_input and story.results)) and not is_joined
            elif mention.role == "given":
                follows_result = previous in story.results.values()
                is_new = has_input and (follows_result or is_new_sentence)
                is_new = is_new and not (story.calls and "(" in between)
            else:
                is_other_case = re.search(self._words["condition"], self._clause(mention))
                is_new = mention.role in story.results or bool(
                    is_other_case and has_input and (is_new_sentence or "got" in story.results)
                )
            if is_new:
                stories.append(story := _Story())
            if mention.role in ("call", "given"):
                (story.calls if mention.role == "call" else story.given).append(mention)
            else:
                story.results[mention.role] = mention
            previous = mention
        return stories

    def _clause(self, mention: Mention) -> str:
        """The words around a value, less the value."""
        before = _CLAUSE_END.split(self._text[: mention.start])[-1]
        return f"{before} {_CLAUSE_END.split(self._text[mention.end :])[0]}"

    def _readings(self, story: _Story) -> Iterator[str]:
        if story.calls:
            yield from (call.value for call in story.calls)
            return
        values = [as_value(mention.value) for mention in story.given][:6]
        typed = [
            m.value if isinstance(m.value, Shown | list) else str(m.value) for m in story.given
        ]
        for name, arity in self._arities.items() if values else ():
            rows: list[Sequence[Any]] = [values] if len(values) in arity else []
            if "got" in story.results:
                if len(values) > 1 and not any(isinstance(value, list) for value in values):
                    rows += [[values]] if 1 in arity else []
                rows += [typed] if len(typed) in arity else []
                rows += [row for count in arity for row in itertools.permutations(values, count)]
            yield from (call_of(name, row, self._lang) for row in rows if row)

    def _believed(self, story: _Story, seen: Mapping[str, Seen], count: int) -> Iterator[Told]:
        got, wanted, raises = (story.results.get(role) for role in ("got", "wanted", "raises"))
        known = {call: one for call, one in seen.items() if not _UNKNOWN.match(one.error)}
        same = [c for c, one in known.items() if got and gives(one, got.value, roughly=True)]
        if story.calls:
            calls, sure = list(known), True
        elif got:
            calls, sure = same[:1], True
        else:
            calls = [c for c, one in known.items() if wanted and _is_like(one, wanted.value)]
            calls, sure = calls if len(calls) == 1 else [], False
        if got and wanted and isinstance(got.value, bool) != isinstance(wanted.value, bool):
            wanted = wanted if got.value is None or isinstance(got.value, str) else None
        for call in calls:
            if got and call in same:
                self.complaints.append(Expectation(call, got.value, told_at=story.extent))
            spare = [m for m in story.given if str(as_value(m.value)) not in _numerals(call)]
            if raises:
                yield Told(Expectation(call, None, raises.value), sure)
            elif wanted:
                yield Told(self._expecting(call, wanted, got, seen[call]), sure)
            elif (
                got and not story.calls and len(spare) == 1 and _is_rival(spare[0], got, self._text)
            ):
                yield Told(Expectation(call, spare[0].value), False)
            elif got and call in same:
                yield from self._implied(call, got, story, count)
            elif got and re.search(r"(?:>|→|==) ?`?$", self._text[: got.start]):
                yield Told(Expectation(call, got.value), False)

    def _expecting(
        self, call: str, wanted: Mention, got: Mention | None, seen: Seen
    ) -> Expectation:
        around = self._text[max(0, wanted.start - 16) : wanted.end + 4]
        roughly = bool(re.search(self._words["roughly"], around))
        is_noise = bool(got) and gives(seen, wanted.value)
        return Expectation(call, wanted.value, roughly=roughly, exactly=is_noise)

    def _implied(self, call: str, got: Mention, story: _Story, count: int) -> Iterator[Told]:
        """A result that is praised must stay, and a wrong yes must become a no."""
        start, end = story.extent
        around = self._clause(Mention("got", None, start, end)) + self._text[end : end + 24]
        if re.search(self._words["approval"], around) and not re.search(r"n't|\bnot\b", around):
            yield Told(Expectation(call, got.value, roughly=True), False)
        elif isinstance(got.value, bool) and (count == 1 or " but " not in self._text):
            yield Told(Expectation(call, not got.value), False)


def _numerals(call: str) -> list[str]:
    return re.findall(r"-?\d+(?:\.\d+)?", call)


def _is_rival(spare: Mention, got: Mention, text: str) -> bool:
    """In "25 at 10 a table needs 3, this says 2", the number that is no input is the result."""
    are_numbers = all(type(as_value(m.value)) in (int, float) for m in (spare, got))
    return are_numbers and bool(re.search(r"\b[a-z]+s $|\bbe $|= ?$", text[: spare.start]))


def _is_like(seen: Seen, wanted: Any) -> bool:
    """Whether the call gives the sort of thing that is wanted, or plainly nothing of use."""

    def sort(value: Any) -> type:
        return {int: float, tuple: list, set: list}.get(type(value), type(value))

    if seen.error:
        return not seen.error.startswith(("TypeError", "AttributeError"))
    sorts = {sort(as_value(wanted)), *([str] if isinstance(wanted, Shown) else [])}
    return sort(seen.value) in sorts
