"""Binds each order of one reading to its target, by grammar.

An order's target is the mention inside it ("change the text of X to ..."), else the one that it
governs ("add required to X"), else the last one ("X should be required"), else the next one, else
the only element that it fits.
"""

from collections.abc import Callable, Sequence

from owned_tier.compose.html.steps import Steps
from owned_tier.compose.html.templates import Undeliverable, as_text
from owned_tier.english import Match, used_by
from owned_tier.modify.html.changes import Draft
from owned_tier.modify.html.instructions import Order
from owned_tier.modify.html.placing import unit_of
from owned_tier.modify.html.targets import Mention
from owned_tier.syntax.html import Element

_GOVERNING = frozenset(["to", "on", "onto", "for", "in", "from", "of", "off"])
_DETERMINERS = frozenset(
    "the all my our this these that those both each every just only attribute".split()
)
_LISTING = _DETERMINERS | {"and", ","}
_PLURAL = frozenset(["them", "these", "those", "they", "all", "each", "every", "both"])
_MOST_SHOWN = 4


class Unclear(Undeliverable):
    """The target is one of several elements."""


class Aim:
    """What has been spoken of so far. `Run` adds the orders themselves."""

    def __init__(self, cover: Sequence[Match[Order]], draft: Draft, steps: Steps) -> None:
        self._cover, self._draft, self._steps = list(cover), draft, steps
        self._tokens = steps.reading.tokens
        self._groups = self._grouped()
        self._unused = set(self._groups)
        self._places = [m for m in cover if m.key.verb in ("where", "between")]
        self._last: list[Mention] = []
        self._kept: list[Element] = []
        self._changed: list[Element] = []

    def _restates(self, first: Match[Order]) -> bool:
        """Whether it only names again what has been changed, or what holds that."""
        if first.start in self._steps.text_ends:
            return False
        changed = self._draft.current(self._changed)
        around = {outer for element in changed for outer in (element, *element.ancestors())}
        named = [self._draft.current(mention.elements) for mention in self._groups[first]]
        return bool(self._changed) and all(map(around.issuperset, named))

    def _grouped(self) -> dict[Match[Order], list[Mention]]:
        """Each run of mentions ("the name and email fields"), by its first."""
        groups: dict[Match[Order], list[Mention]] = {}
        run: list[Mention] = []
        for index, match in enumerate(self._cover):
            if mention := match.key.mention:
                gap = self._words(run[-1].end, match.start) if run else set()
                before = self._cover[index - 1]
                is_listed = before.key.mention and gap & {"and", ","} and gap <= _LISTING
                if not is_listed or self._starts_clause(index, run):
                    groups[match] = run = []
                run.append(mention)
        return groups

    def _starts_clause(self, index: int, run: list[Mention]) -> bool:
        """In "disable X and Y should say ...", Y has an order of its own, and X has had one."""
        earlier = [m for m in self._cover[:index] if m.end <= run[0].start and not m.key.mention]
        later = self._cover[index + 1 : index + 2]
        is_governed = bool(earlier) and self._governs(earlier[-1], run[0].start)
        gap = self._words(self._cover[index].end, later[0].start) if later else {"."}
        is_subject = not gap & {"and", ",", ".", "then"} and not later[0].key.mention
        return is_governed and is_subject and earlier[-1].key.verb in ("give", "edit")

    def _words(self, start: int, end: int) -> set[str]:
        return {token.text for token in self._tokens[start:end]}

    def _governs(self, match: Match[Order], start: int) -> bool:
        if match.start < start < match.end:
            return True
        words = {t.text for t in self._tokens[match.end : start] if "number" not in t.types}
        # In "the product photos" the word before the name is for accounting to judge.
        if start - 2 >= match.end and self._tokens[start - 2].text == "the":
            words.discard(self._tokens[start - 1].text)
        return start >= match.end and words <= _GOVERNING | _DETERMINERS

    def _object(self, match: Match[Order]) -> list[Mention]:
        for first, group in self._groups.items():
            if first in self._unused and self._governs(match, first.start):
                self._unused.remove(first)
                return group
        return []

    def _mentions(self, match: Match[Order]) -> list[Mention]:
        group = self._object(match) or self._last
        # "That link" is the one that was spoken of before.
        if len(group) == 1 and self._words(group[0].start - 1, group[0].start) == {"that"}:
            spoken = [m for m in self._cover if m.end < group[0].start and m.key.mention]
            earlier = {e for m in spoken if m.key.mention for e in m.key.mention.elements}
            if same := tuple(e for e in group[0].elements if e in earlier):
                group = [Mention(group[0].start, group[0].end, same)]
        if not group:
            ahead = [m for m in self._cover if m in self._groups and m.start >= match.end]
            if ahead and "." not in self._words(match.end, ahead[0].start):
                between = [m for m in self._cover if match.start < m.start < ahead[0].start]
                governed = between and self._governs(between[-1], ahead[0].start)
                is_shared = all(m.key.verb == "give" for m in (match, *between))
                group = self._groups[ahead[0]] if governed and is_shared else []
        starts = {mention.start for mention in group}
        self._unused -= {first for first in self._groups if first.start in starts}
        self._last = group
        return group

    def _targets(
        self, group: list[Mention], fits: Callable[[Element], object], *, every: bool = False
    ) -> list[Element]:
        draft = self._draft
        kept = draft.current(self._kept)
        if not group:
            every = every or not _PLURAL.isdisjoint(self._words(0, len(self._tokens)))
            # "The screenshots but not the banner" is all the rest.
            every = every or bool(kept and self._has_plural())
            found = list(filter(fits, draft.page.document.elements))
            return _settled([e for e in found if e not in kept], every, nested=False)
        targets = []
        for mention in group:
            named = draft.current(mention.elements)
            if mention.others:
                earlier = (m.key.mention for m in self._cover if m.end <= mention.start)
                said = (
                    e for m in earlier if m and len(m.elements) < len(named) for e in m.elements
                )
                spoken = draft.current([*self._changed, *self._kept, *said])
                tags = {element.tag for element in spoken}
                named = [e for e in named if e.tag in tags and e not in spoken]
            inner = (e for element in named for e in element.descendants())
            found = list(filter(fits, named)) or list(filter(fits, dict.fromkeys(inner)))
            # "These steps" stands for the list, where they are all of it.
            if (
                not found
                and len(named) > 1
                and (whole := named[0].parent)
                and whole.children == named
            ):
                found = list(filter(fits, [whole]))
            targets += _settled(
                [e for e in found if e not in kept], mention.plural or (every and len(named) == 1)
            )
        return list(dict.fromkeys(targets))

    def _has_plural(self) -> bool:
        read = used_by(self._cover)
        unread = (token for at, token in enumerate(self._tokens) if at not in read)
        return any(token.text.endswith("s") and not token.stem.endswith("s") for token in unread)

    def _spot(self, match: Match[Order]) -> tuple[str, Element] | None:
        """The place that goes with this order: the next one, or one that opens the sentence."""
        later = [
            m
            for m in self._cover
            if m.start > match.start and m.key.verb in ("add", "move", "edit")
        ]
        limit = later[0].start if later else len(self._tokens)
        place = next((m for m in self._places if m.start < limit), None)
        if place is None:
            return None
        self._places.remove(place)
        group = self._object(place)
        where = as_text(place.key.values["is"])
        if place.key.verb == "between":
            both = self._targets(group, bool) if group else self._pair()
            if len(both) != 2:
                raise Undeliverable("between needs two elements")
            return "after", min(both, key=lambda element: element.start)
        if group:
            # A row goes by the words of its first cell.
            anchors = self._targets(
                group,
                lambda e: (
                    e.tag != "tr"
                    or len(group[0].elements) == 1
                    or all(x.tag == "tr" for x in group[0].elements)
                ),
            )
            return where, anchors[-1 if where == "after" else 0]
        if where in ("before", "after") and self._last and match.key.verb != "move":
            return where, self._targets(self._last, bool)[0]
        tops = self._draft.page.document.root.children
        if where in ("prepend", "append") and match.key.verb == "move":
            moved = self._targets(self._last, bool)[0]
            return where, unit_of(moved, self._draft.page.document)[0].parent or tops[0]
        if where in ("before", "after"):
            return where, _settled(tops, every=False)[0]
        if len(tops) == 1 and tops[0].children:
            return where, next(iter(self._draft.page.document.tagged("body")), tops[0])
        return ("before", tops[0]) if where == "prepend" else ("after", tops[-1])

    def _pair(self) -> list[Element]:
        document = self._draft.page.document
        pairs = [e.children for e in (document.root, *document.elements) if len(e.children) == 2]
        return pairs[0] if len(pairs) == 1 else []


def _settled(found: list[Element], every: bool, *, nested: bool = True) -> list[Element]:
    if not found:
        raise Undeliverable("no element fits that")
    if every:
        return found
    among = set(found)
    # Of an item and the link inside it, which have the same words, the inner one is meant.
    outer = {a for e in found for a in e.ancestors() if a in among and a.text == e.text}
    inner = [element for element in found if not (nested and element in outer)]
    if len(inner) == 1:
        return inner
    names = [f"`<{e.tag}>` {e.get('id') or e.get('name') or e.text[:30]}".strip() for e in inner]
    raise Unclear(f"Which element do you mean: {', '.join(names[:_MOST_SHOWN])}?")
