"""Carries out one reading of an instruction, binding each order to its target by grammar.

An order's target is the mention inside it ("change the text of X to ..."), else the one that it
governs ("add required to X"), else the last one ("X should be required"), else the next one, else
the only element that it fits.
"""

from collections.abc import Callable, Sequence
from typing import cast

from owned_tier.compose.html.building import Builder
from owned_tier.compose.html.editing import Where
from owned_tier.compose.html.markup import Node, write
from owned_tier.compose.html.steps import Steps
from owned_tier.compose.html.templates import Undeliverable, Value, as_text, fill
from owned_tier.english import Match, used_by
from owned_tier.modify.html.changes import Draft, texts
from owned_tier.modify.html.instructions import Order
from owned_tier.modify.html.layout import indented, normalised
from owned_tier.modify.html.placing import placed, unit_of, usual_place, wrapped
from owned_tier.modify.html.renaming import renamed
from owned_tier.modify.html.targets import CONTROLS, Mention
from owned_tier.syntax.edits import TextEdit
from owned_tier.syntax.html import Element

_GOVERNING = frozenset(["to", "on", "onto", "for", "in", "from", "of", "off"])
_DETERMINERS = frozenset(
    [
        "the",
        "all",
        "my",
        "our",
        "this",
        "these",
        "that",
        "those",
        "both",
        "each",
        "every",
        "just",
        "only",
        "attribute",
    ]
)
_LISTING = _DETERMINERS | {"and", ","}
_PLURAL = frozenset(["them", "these", "those", "they", "all", "each", "every", "both"])
_PARTING = frozenset([",", ".", ";", "and"])
_NEEDED = {"add": {"items", "src"}, "replace": {"items", "src", "text"}}
"""A stand-in for one of these would be added to the page, or take the place of its content."""
_MOST_SHOWN = 4


class Unclear(Undeliverable):
    """The target is one of several elements."""


class Run:
    def __init__(self, cover: Sequence[Match[Order]], draft: Draft, steps: Steps) -> None:
        self._cover, self._draft, self._steps = list(cover), draft, steps
        self._tokens = steps.reading.tokens
        self._groups = self._grouped()
        self._unused = set(self._groups)
        self._places = [m for m in cover if m.key.verb in ("where", "between")]
        self._last: list[Mention] = []
        self._kept: list[Element] = []
        self._changed: list[Element] = []
        self._topic = ""
        """What a bare value is."""
        self._loose: list[Value] = []
        """Bare values that name no element, and so go to all in turn."""
        self._given: dict[tuple[str, int], Value] = {}

    def carry_out(self) -> int:
        """Returns how many elements the orders were aimed at."""
        for match in (m for m in self._cover if m.key.verb == "keep"):
            self._keep(match)
        for match in self._cover:
            verb = match.key.verb
            if verb == "mention" and match in self._groups and match in self._unused:
                self._last = self._groups[match]
            elif verb not in ("mention", "where", "between", "idle", "keep"):
                getattr(self, f"_{verb}")(match)
        self._share_out()
        told = self._steps.reasons.union(self._steps.told)
        if self._places or any(
            first.start not in told and not self._restates(first) for first in self._unused
        ):
            raise Undeliverable("something is named, and nothing is said of it")
        return len(self._changed)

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

    def _give(self, match: Match[Order]) -> None:
        order, draft = match.key, self._draft
        every = bool((order.trait and order.trait.every) or (order.edit and order.edit.every))
        group = self._mentions(match)
        named = [element for mention in group for element in draft.current(mention.elements)]
        if named and all(
            v is False and all(e.get(k) is None for e in named) for k, v in order.values.items()
        ):
            return
        targets = self._targets(
            group, lambda e: draft.takes(e, order.values, order.trait), every=every
        )
        places = {element: at for at, element in enumerate(draft.page.document.elements)}
        for name, value in order.values.items():
            for place in map(places.__getitem__, targets):
                if self._given.setdefault((name, place), value) != value and name not in (
                    "class",
                    "rel",
                    "style",
                    "download",
                ):
                    raise Undeliverable(f"{name} is given twice")
        self._changed += targets
        draft.give(targets, order.values)

    def _edit(self, match: Match[Order]) -> None:
        edit, draft, values = match.key.edit, self._draft, match.key.values
        assert edit
        if edit.then:
            self._topic = as_text(fill(edit.then, values.get))
        if edit.layout:
            document, is_indent = draft.page.document, edit.layout == "indent"
            tidied = normalised(
                document, case=edit.layout == "case", quotes=edit.layout == "quotes"
            )
            draft.apply(indented(document, draft.page.editor.unit) if is_indent else tidied)
            self._changed += draft.page.document.elements
        if not edit.cases:
            if edit.then and not any(m.key.verb == "value" for m in self._cover):
                raise Undeliverable("no value is given")
            return
        if (
            edit.every
            and any(m.key.edit is edit for m in self._cover if m.start < match.start)
            and not any(self._governs(match, first.start) for first in self._unused)
        ):
            return
        if (
            edit.aimed
            and not any(self._governs(match, first.start) for first in self._unused)
            and not self._words(match.end, match.end + 1) & {"it", "them"}
        ):
            raise Undeliverable("it is not said what to change")
        adds = any(case.new for case in edit.cases)
        spot = self._spot(match) if adds else None
        if spot and (
            holder := next(
                (
                    e
                    for e in (spot[1], *spot[1].ancestors(), *spot[1].descendants())
                    if draft.case_for(edit, e, values)
                ),
                None,
            )
        ):
            targets = [holder]
        else:
            group = self._mentions(match)
            targets = self._targets(
                group * (not edit.whole),
                lambda e: draft.case_for(edit, e, values),
                every=edit.every,
            )
        edits: list[TextEdit] = []
        self._changed += [e for target in targets for e in (target, target.parent) if e]
        for target in targets:
            case = draft.case_for(edit, target, values)
            assert case
            edits += draft.page.edits(case.do, target, texts(values))
            if case.new:
                markup = draft.page.markup(case.new, target, texts(values))
                where, anchor = spot if spot and spot[0] != "in" else ("append", target)
                edits.append(placed(markup, cast(Where, where), anchor, draft.page, new=True))
        draft.apply(edits)
        if adds and draft.added:
            self._last = [Mention(match.start, match.end, tuple(draft.added))]
        elif not (self._last or edit.whole or draft.added):
            self._last = [Mention(match.start, match.end, tuple(targets), plural=True)]

    def _value(self, match: Match[Order]) -> None:
        """It goes to the element named after "for", or else before it in the same clause."""
        values, draft = {self._topic: match.key.values["v"]}, self._draft
        group = self._object(match) if self._words(match.end, match.end + 1) & {"for", "on"} else []
        earlier = [m for m in self._cover if m in self._unused and m.end <= match.start]
        is_own = earlier and not self._groups[earlier[-1]][0].plural
        if not group and is_own and not self._words(earlier[-1].end, match.start) & _PARTING:
            self._unused.remove(earlier[-1])
            group = self._groups[earlier[-1]]
        if not self._topic:
            raise Undeliverable("it is not said what that value is")
        if not group:
            self._loose.append(values[self._topic])
            return
        targets = self._targets(group, lambda element: draft.takes(element, values, None))
        self._changed += targets
        draft.give(targets, values)

    def _share_out(self) -> None:
        if not self._loose:
            return
        draft, sample = self._draft, {self._topic: self._loose[0]}
        firsts = [first for first in self._cover if first in self._unused][:1]
        self._unused.difference_update(firsts)
        group = [mention for first in firsts for mention in self._groups[first]]
        targets = self._targets(group, lambda e: draft.takes(e, sample, None), every=True)
        if len(targets) != len(self._loose):
            raise Undeliverable("there are not as many values as elements")
        self._changed += targets
        for target, value in zip(targets, self._loose, strict=True):
            draft.give([target], {self._topic: value})

    def _keep(self, match: Match[Order]) -> None:
        """What is to stay as it is can be no other order's target."""
        earlier = [m for m in self._cover if m in self._unused and m.end <= match.start]
        group = self._object(match)
        if (
            not group
            and earlier
            and not self._words(earlier[-1].end, match.start) & {",", ".", "and"}
        ):
            self._unused.remove(earlier[-1])
            group = self._groups[earlier[-1]]
        # "Keep the controls" is read as the trait that it names.
        follows = any(m.key.verb == "give" and 0 <= m.start - match.end < 2 for m in self._cover)
        if not group and not follows:
            raise Undeliverable("it is not said what is to stay")
        self._kept += [element for mention in group for element in mention.elements]

    def _rename(self, match: Match[Order]) -> None:
        values, document = texts(match.key.values), self._draft.page.document
        old, new = (values[name].lstrip("#.") for name in ("old", "new"))
        said = values.get("kind") or {"#": "id", ".": "class"}.get(values["old"][0])
        has = {"id": document.by_id(old), "class": any(old in e.classes for e in document.elements)}
        kinds = [kind for kind in has if has[kind] and said in (None, kind)]
        if len(kinds) != 1 or not new.replace("-", "_").isidentifier():
            raise Undeliverable(f"there is no one id or class called {old}")
        self._draft.apply(renamed(document, kinds[0], old, new))

    def _nodes(self, match: Match[Order]) -> list[Node | str]:
        assert match.key.plan
        document = self._draft.page.document
        taken = filter(None, (element.get("id") for element in document.elements))
        forms = [self._steps.lexicon.parts["form"]] * bool(document.tagged("form"))
        submits = any(e.get("type") in (None, "submit") for e in document.tagged("button"))
        builder = Builder(match.key.plan, self._steps, taken, [] if submits else forms)
        nodes = builder.build()
        if builder.placeholders & _NEEDED.get(match.key.verb, set()):
            raise Undeliverable("it is not said what that holds")
        return nodes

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
            both = [e for m in group for e in self._draft.current(m.elements)] or self._pair()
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

    def _add(self, match: Match[Order]) -> None:
        page, spot = self._draft.page, self._spot(match)
        markup = write(self._nodes(match), page.editor.unit)
        if spot is None and (group := self._object(match)):
            spot = "in", self._targets(group, lambda element: element.has_end_tag)[0]
        if spot is None or spot[0] == "in" or (spot[0] == "append" and spot[1].tag == "form"):
            spot = usual_place(markup, page, spot[1] if spot else None)
        self._draft.apply([placed(markup, cast(Where, spot[0]), spot[1], page, new=True)])
        added = [e for e in self._draft.added if e.tag not in ("label", "li")] or self._draft.added
        self._last = [Mention(match.start, match.end, tuple(added))]
        uploads = [e for e in added if e.get("type") == "file"]
        forms = [a for e in uploads for a in e.ancestors() if a.tag == "form"]
        self._draft.give(forms, {"method": "post", "enctype": "multipart/form-data"})

    def _move(self, match: Match[Order]) -> None:
        page, targets = (
            self._draft.page,
            self._targets(self._mentions(match) or [Mention(0, 0, ())], bool),
        )
        if (spot := self._spot(match)) is None:
            raise Undeliverable("it is not said where that goes")
        members = [member for target in targets for member in unit_of(target, page.document)]
        markup = "\n".join(map(page.editor.text_of, members))
        where = cast(Where, "append" if spot[0] == "in" else spot[0])
        self._draft.apply(
            [*map(page.editor.remove, members), placed(markup, where, spot[1], page, new=False)]
        )

    def _swap(self, match: Match[Order]) -> None:
        page, group = self._draft.page, self._mentions(match)
        targets = self._targets(group, bool) if group else self._pair()
        if len(targets) != 2:
            raise Undeliverable("a swap needs two elements")
        one, other = (
            (unit[0].start, unit[-1].end) for unit in (unit_of(t, page.document) for t in targets)
        )
        source = page.document.source
        self._draft.apply(
            [TextEdit(*one, source[slice(*other)]), TextEdit(*other, source[slice(*one)])]
        )

    def _wrap(self, match: Match[Order]) -> None:
        nodes, group, plan = self._nodes(match), self._mentions(match), match.key.plan
        assert plan
        if (
            len(nodes) != 1
            or isinstance(nodes[0], str)
            or len(plan.specs) > 1
            or {"text", "items", "caption"} & set(plan.specs[0].values)
        ):
            raise Undeliverable("that cannot wrap anything")
        targets = self._targets(group, bool) if group else self._draft.page.document.root.children
        self._draft.apply(wrapped(nodes[0], targets, self._draft.page))

    def _replace(self, match: Match[Order]) -> None:
        page, group = self._draft.page, self._mentions(match)
        if not group:
            raise Undeliverable("it is not said what to replace")
        (target, *others) = self._targets(group, bool)
        if others:
            raise Undeliverable("one element cannot replace several")
        unit = (
            unit_of(target, page.document)
            if target.tag in ("input", "select", "textarea")
            else [target]
        )
        markup = write(self._nodes(match), page.editor.unit)
        if (
            target.tag in CONTROLS
            and (name := target.get("name"))
            and f'name="{name}"' not in markup
        ):
            raise Undeliverable("the field would be sent under another name")
        self._draft.apply([page.editor.insert(markup, "before", unit[0])])
        self._draft.apply(map(self._draft.page.editor.remove, self._draft.current(unit)))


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
