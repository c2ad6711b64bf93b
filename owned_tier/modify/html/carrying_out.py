"""Carries out one reading of an instruction, order by order."""

from collections.abc import Sequence
from typing import cast

from owned_tier.compose.html.building import Builder
from owned_tier.compose.html.editing import Where
from owned_tier.compose.html.markup import Node, write
from owned_tier.compose.html.steps import Steps
from owned_tier.compose.html.templates import Undeliverable, Value, as_text, fill
from owned_tier.english import Match
from owned_tier.modify.html.aiming import Aim
from owned_tier.modify.html.changes import Draft, texts
from owned_tier.modify.html.instructions import Order
from owned_tier.modify.html.layout import indented, normalised
from owned_tier.modify.html.placing import placed, unit_of, usual_place, wrapped
from owned_tier.modify.html.renaming import renamed
from owned_tier.modify.html.targets import CONTROLS, Mention
from owned_tier.syntax.edits import TextEdit

_PARTING = frozenset([",", ".", ";", "and"])
_NEEDED = {"add": {"items", "src"}, "replace": {"items", "src", "text"}}
"""A stand-in for one of these would be added to the page, or take the place of its content."""


class Run(Aim):
    def __init__(self, cover: Sequence[Match[Order]], draft: Draft, steps: Steps) -> None:
        super().__init__(cover, draft, steps)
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
            and not self._words(earlier[-1].end, match.start) & {",", ".", "and", "but"}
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
