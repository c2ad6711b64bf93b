"""Gathers the steps of a reading by verb, with their columns settled."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from owned_tier.compose.sql.facts import Unclear
from owned_tier.compose.sql.mentions import Mentions
from owned_tier.compose.sql.parsing import ITEMS, Step
from owned_tier.compose.sql.scope import Scope
from owned_tier.english import Token

_NAMES_ONLY = (
    "table missing exists create add every into fresh field trait traits constraint".split()
)
_PASSED = ("aside", "loose", "holds")
_NEVER_TOUCHING = {
    ("select", "select"),
    ("select", "table"),
    ("where", "select"),
    ("hide", "where"),
}
_PREDICATES = {"is", "are", "have", "has", "that", "who"}
_BREAKS = {".", "?", "\n", ",", "what", "i", "and"}


class Request:
    """Each verb must be taken by whoever builds the statement, or `finish` refuses."""

    def __init__(self, steps: Sequence[Step], mentions: Mentions) -> None:
        # In "keep those with no posts (title NULL)", the aside describes the result.
        asides = [
            after
            for before, after in pairwise(steps)
            if before.verb == "keep" and after.verb == "where" and after.text.endswith(" IS NULL")
        ]
        self.passed = [step for step in steps if step.verb in _PASSED]
        """What was not read, but must be true of the statement."""
        steps = [step for step in steps if step not in asides and step.verb not in _PASSED]
        steps = _grains(steps, mentions.tokens)
        if not steps:
            raise Unclear("I cannot tell what the statement should do.")
        self.subjects = _subjects(steps, mentions.tokens)
        self.subjects.sort(key=lambda name: bool(mentions.schema[name].source))
        others = re.findall(r"«(\w+)\.\*»", " ".join(step.text for step in steps))
        self.scope = Scope(mentions, [*self.subjects, *others])
        self.steps = [
            step
            if step.verb in _NAMES_ONLY
            else Step(step.verb, self.scope.resolved(step.text), step.start, step.end)
            for step in steps
        ]
        if mentions.aliases and any(s.verb in ("order", "best") and "«@" in s.text for s in steps):
            raise Unclear("I cannot tell whether to sort by the column or by the formula.")
        quoted = {str(token.value) for token in mentions.tokens if "quoted" in token.types}
        if len({text.lower() for text in quoted}) < len(quoted) and not self.has("set", "edit"):
            self.steps = [replace(step, text=self._folded(step.text)) for step in self.steps]
        self._taken = {"table", "nullable", "key"}
        self._check_joints()

    def has(self, *verbs: str) -> bool:
        return any(step.verb in verbs for step in self.steps)

    def take(self, *verbs: str) -> list[str]:
        self._taken.update(verbs)
        return list(dict.fromkeys(step.text for step in self.steps if step.verb in verbs))

    def sentence_of(self, step: Step) -> int:
        return _sentence(step, self.scope.mentions.tokens)

    def drop(self, *verbs: str) -> None:
        """Takes these steps so that no one else can."""
        self.steps = [step for step in self.steps if step.verb not in verbs]

    @property
    def is_spent(self) -> bool:
        return all(step.verb in self._taken for step in self.steps)

    def items(self, *verbs: str) -> list[str]:
        return [item for text in self.take(*verbs) for item in text.split(ITEMS)]

    def one(self, *verbs: str) -> str | None:
        if len(found := self.take(*verbs)) > 1:
            raise Unclear(f"The ask gives more than one {verbs[0]}.")
        return next(iter(found), None)

    def page(self) -> tuple[str, str] | None:
        """The limit and offset of a numbered page, or of a range of rows."""
        if rows := self.one("range"):
            first, last = map(int, rows.split(" => "))
            return str(last - first + 1), str(first - 1)
        apart = self.has("sheet") and self.has("size")
        if not (
            page := f"{self.one('sheet')} => {self.one('size')}" if apart else self.one("page")
        ):
            return None
        number, size = map(int, page.split(" => "))
        return str(size), str((number - 1) * size)

    def conditions(self) -> list[str]:
        found = self.take("where")
        equal = [
            m[1]
            for text in found
            if (m := re.fullmatch(r"(«[^»]+») (?:= \S+|IS NULL|IN \(.*\))", text))
        ]
        if len(equal) > len(set(equal)):
            raise Unclear("No row can have two values in one column.")
        if any(text.replace(" <> ", " = ") in found for text in found if " <> " in text):
            raise Unclear("Two of the conditions contradict each other.")
        for column in self.take("nullable"):
            if not self.has("fill") and any(
                re.search(rf"{column} [-+*|]|[-+*~] {column}", step.text) for step in self.steps
            ):
                raise Unclear("I cannot tell what a NULL should count as.")
            unequal = (f"{column} <> ", f"{column} NOT ")
            found = [f"({c} OR {column} IS NULL)" if c.startswith(unequal) else c for c in found]
        is_sorted = self.has("order") and not any("⟦" in text for text in found)
        if not is_sorted and self.take("fold"):
            folded = list(map(self._folded, found))
            if folded == found and not any("LOWER(" in step.text for step in self.steps):
                raise Unclear("I cannot tell where letter case should be ignored.")
            return folded
        return found

    def finish(self) -> None:
        if left := [step.verb for step in self.steps if step.verb not in self._taken]:
            raise Unclear(f"I cannot fit the *{left[0]}* part of this into the statement.")

    def _folded(self, sql: str) -> str:
        texts = self.scope.mentions.texts

        def lowered(found: re.Match[str]) -> str:
            texts.append(texts[int(found[3].strip("%⟦⟧"))].lower())
            return f"LOWER({found[1]}) {found[2]} " + re.sub(r"\d+", str(len(texts) - 1), found[3])

        return re.sub(r"(«[^»]+») (=|<>|LIKE|NOT LIKE) (%?⟦\d+⟧%?)", lowered, sql)

    def _check_joints(self) -> None:
        """Two nouns side by side are one thing that was not understood, not two columns."""
        tokens = self.scope.mentions.tokens
        counts = [
            i
            for i, s in enumerate(self.steps)
            for _ in re.findall(r"COUNT\([*«]", s.text)
            if s.verb == "select"
        ]
        if len(counts) > 1 and any(
            s.verb == "where" and "COUNT" not in s.text
            for s in self.steps[counts[1] : counts[1] + 2]
        ):
            raise Unclear("I cannot tell which count the condition is for.")
        for before, after in zip(self.steps, self.steps[1:], strict=False):
            touching = before.end == after.start
            if touching and (before.verb, after.verb) in _NEVER_TOUCHING:
                raise Unclear("I cannot tell how two of these words belong together.")
            between = {token.text for token in tokens[before.end : after.start]}
            is_predicate = between & _PREDICATES and not between & _BREAKS
            is_column = (
                after.verb == "select" and after.text.startswith("«") and ITEMS not in after.text
            )
            if is_predicate and is_column and before.verb in ("table", "select", "where"):
                raise Unclear("There is a condition here that I cannot read.")


def _sentence(step: Step, tokens: Sequence[Token]) -> int:
    return sum(token.text in (".", "?", ":", ";", "\n") for token in tokens[: step.start])


def _grains(steps: list[Step], tokens: Sequence[Token]) -> list[Step]:
    """ "One row per day" describes a table if nothing else is said of it; otherwise it groups."""
    kept = []
    for step in steps:
        if step.verb == "grain":
            beside = {s.verb for s in steps if _sentence(s, tokens) == _sentence(step, tokens)}
            if beside == {"table", "grain"}:
                continue
            step = Step("group", step.text, step.start, step.end)
        kept.append(step)
    return kept


def _subjects(steps: Sequence[Step], tokens: Sequence[Token]) -> list[str]:
    """The tables that the ask is about. A sentence that only lists tables does not count."""

    def sentence(step: Step) -> int:
        return _sentence(step, tokens)

    busy = {sentence(step) for step in steps if step.verb not in ("table", "nullable")}
    listed = [sentence(step) for step in steps if step.verb == "table"]
    found = []
    for step in sorted(
        steps, key=lambda s: sentence(s) not in busy and listed.count(sentence(s)) > 1
    ):
        if step.verb == "table":
            found.append(step.text)
        elif step.verb in ("union", "common"):
            found.append(step.parts[0])
        elif step.verb in ("group", "by"):
            found += re.findall(r"«(\w+)\.#»", step.text)
        elif step.verb == "select":
            found += re.findall(r"OWN<(\w+)>", step.text)
    return list(dict.fromkeys(found))
