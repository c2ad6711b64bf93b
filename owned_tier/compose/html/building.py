"""Turns a plan into markup. Whatever the plan says and the markup cannot is an error."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from owned_tier.compose.html.areas import AREA, areas_of
from owned_tier.compose.html.filters import FILTERS
from owned_tier.compose.html.marking import MARK, MARKED, mark, marks_of
from owned_tier.compose.html.markup import JOINED, Node, joined, walk
from owned_tier.compose.html.plans import Plan, Spec
from owned_tier.compose.html.schema import COUNTED, Part
from owned_tier.compose.html.steps import Steps
from owned_tier.compose.html.tables import SPAN, TABULAR, laid_out
from owned_tier.compose.html.templates import (
    Filling,
    Item,
    Undeliverable,
    Value,
    as_text,
    fill,
    names_in,
)
from owned_tier.compose.html.things import are_akin
from owned_tier.compose.html.wiring import wired

_MOST_COPIES = 50
_ADDRESS = re.compile(r"[/#]\S*|https?:\S+|\S+\.html?")
_STAND_INS = (("href", "#"), ("text", "Text goes here."))
_BOOKKEEPING = (
    "named",
    "off_text",
    "late",
    *TABULAR,
    "option_values",
    "hrefs",
    "chosen_text",
    "chosen_at",
    *COUNTED.values(),
)
Content = list[Node | str]


class Builder:
    def __init__(
        self, plan: Plan, steps: Steps, taken: Iterable[str] = (), holders: Iterable[Part] = ()
    ) -> None:
        """`taken` holds the ids that the page has already, and `holders` what this goes into."""
        self._plan, self._steps, self._lexicon = plan, steps, steps.lexicon
        self._taken, self._holders = set(taken), list(holders)
        self._unused = set(plan.everywhere)
        self.placeholders: set[str] = set()
        """The values that the asker did not give, and that must be filled in."""

    def build(self) -> Content:
        content = [node for _, built in self._children(None, []) for node in built]
        if self._unused:
            raise Undeliverable("there is nothing for that to apply to")
        return wired(content)

    def _children(self, parent: int | None, usual: list[str]) -> Iterator[tuple[Spec, Content]]:
        specs = self._plan.specs
        indices = [i for i, spec in enumerate(specs) if spec.parent == parent]
        indices.sort(key=lambda i: i if (at := specs[i].goes_before) is None else at - 0.5)
        named: list[tuple[int, Spec]] = [(i, specs[i]) for i in indices]
        named = [pair for at, pair in enumerate(named) if not _announces(pair[1], named[at + 1 :])]
        if sum("entry" in spec.part.kinds for _, spec in named) < 2:
            kin = [(i, spec) for i, spec in named if spec.part.id not in usual]
            given = {kind: (i, spec) for i, spec in kin for kind in spec.part.kinds}
            given |= {spec.part.id: (i, spec) for i, spec in named}
            first = [given.get(id) or (-1, Spec(self._lexicon.parts[id])) for id in usual]
            named = first + [pair for pair in named if pair not in first]
        for index, spec in named:
            if spec.values.get("copies", "1") != "1" and spec.part.is_any(["form"]):
                raise Undeliverable("copies cannot share their fields", "copies")
            for copy in self._copies(spec):
                yield copy, self._content(copy, index)

    def _copies(self, spec: Spec) -> list[Spec]:
        values, name = dict(spec.values), spec.part.repeats
        for step in self._plan.everywhere:
            if self._steps.fits(spec.part, step):
                self._unused.discard(step)
                values = {**step.values, **values}
        has_list = "items" in self._lexicon.variables[spec.part.id]
        items = None if has_list else values.pop("items", None)
        copies = as_text(values.pop("copies", "0"))
        count = int(copies) if copies.isdigit() else _MOST_COPIES + 1
        if count > _MOST_COPIES or (isinstance(items, tuple) and count not in (0, len(items))):
            raise Undeliverable("the count does not fit", "copies")
        if count > 1 and not items and values.keys() & {"text", "id", "name"}:
            raise Undeliverable("copies cannot share that", "copies")
        if not isinstance(items, tuple):
            return [replace(spec, values=values)] * (count or 1)
        if name in values or any(item.detail or item.sub or item.chosen for item in items):
            raise Undeliverable("the items say more than this can show", "items")
        return [replace(spec, values=values | _of_item(item, name)) for item in items]

    def _content(self, spec: Spec, index: int) -> Content:
        part = spec.part
        slots: dict[str, list[Content]] = {}
        inside: set[str] = set()
        self._holders.append(part)
        for child, content in self._children(index if index >= 0 else -2, part.contains):
            name = next((k for k in child.part.kinds if f'<slot name="{k}"' in part.html), "")
            slots.setdefault("" if child.values.get("late") else name, []).append(content)
            inside.update([child.part.id, *child.part.kinds])
            inside.update(str(node.attributes.get("type", node.tag)) for node in walk(content))
        self._holders.pop()
        values = self._completed(spec)
        if "text" not in values and (marked := marks_of(values)) and "worded" in part.kinds:
            values["text"] = " and ".join(words for words in marked if words[0] != "*")
        said = dict(values)
        inlines = _within(as_text(values.get("text")), slots) if "worded" in part.kinds else []
        has_marks = bool(marks_of(values) or inlines or values.keys() & MARKED)
        if any(name not in values and not (name == "marks" and has_marks) for name in part.needs):
            raise Undeliverable(f"{part.id} needs its {part.needs[0]}", part.id)

        shown = {
            *_BOOKKEEPING,
            *part.needs,
            *(name for name in values if name.startswith((SPAN, AREA))),
        }

        def lookup(name: str) -> Value:
            shown.add(name)
            if name.startswith("has_"):
                return name.removeprefix("has_") in (inside or {"nothing"})
            if name.startswith("in_"):
                return any(holder.is_any([name.removeprefix("in_")]) for holder in self._holders)
            if name.endswith("_given"):
                return said.get(name.removesuffix("_given"))
            if name not in values and name in part.defaults:
                default = part.defaults[name]
                if isinstance(default, list):
                    values[name] = tuple(map(Item, default))
                else:
                    values[name] = fill(default, lookup)
                if name == "id" and values[name]:
                    values[name] = self._unique(as_text(values[name]))
                elif name in ("src", "items", "columns") or (name, default) in _STAND_INS:
                    self.placeholders.add(name)
            return values.get(name)

        if inlines and not slots[""]:
            inside.clear()
        filling = Filling(part.html, slots)
        content = filling.content(lookup)
        for inline in inlines:
            words, attributes = str(inline.content[0]), inline.attributes
            mark(content, words, inline.tag).attributes.update(attributes)
        for words, markup in marks_of(values).items():
            shown.add(MARK + words)
            mark(content, words, markup)
        if "chosen_text" in values or "chosen_at" in values:
            raise Undeliverable("there is nothing to choose from", "chosen_text", "chosen_at")
        placed, written = names_in(part.html), set(shown)
        for name in dict.fromkeys([*part.defaults, *spec.values]):
            is_attribute = name in self._lexicon.attributes[part.id] or name.startswith("data-")
            if (
                is_attribute
                and name not in placed
                and (name in part.defaults or name not in written)
            ):
                for main in filling.mains:
                    _set(main, name, lookup(name))
        if lost := set(spec.values) - shown:
            raise Undeliverable(f"{part.id} does not show its {min(lost)}", *lost)
        return content

    def _completed(self, spec: Spec) -> dict[str, Value]:
        values = laid_out(dict(spec.values))
        if areas := areas_of(values):
            values["areas"] = areas
        values["rowless"] = "rows" not in values or "row_count" in values
        if "named" in values and "named" not in self._lexicon.variables[spec.part.id]:
            values.setdefault("label", values["named"])
        variables = self._lexicon.variables[spec.part.id]
        usual = spec.part.defaults.get("items")
        if isinstance(usual, list) and "items" not in values and "chosen_text" in values:
            values["items"] = tuple(map(Item, usual))
        items = values.get("items")
        if isinstance(items, tuple) and "stepping" in variables:
            # Previous and Next are no pages of their own.
            pages = tuple(item for item in items if item.text.isdecimal())
            values |= {"items": pages} | ({"stepping": True} if pages != items else {})
            if [page.text for page in pages] != [str(n + 1) for n in range(len(pages))]:
                raise Undeliverable("the pages do not count from 1", "items")
        # "Size (S, M, L)" is a label with its choices.
        if (
            isinstance(items, tuple)
            and len(items) == 1
            and items[0].sub
            and "choice" in spec.part.kinds
        ):
            values = {"label": items[0].text, **values, "items": items[0].sub}
        for name, counter in COUNTED.items():
            items, count = values.get(name), as_text(values.get(counter))
            if count and (not count.isdigit() or int(count) > _MOST_COPIES):
                raise Undeliverable("the count does not fit", counter)
            if isinstance(items, tuple) and count and int(count) != len(items):
                raise Undeliverable("the count and the items disagree", counter, name)
            if count and not items:
                noun = spec.part.defaults.get(f"{name}_noun", "Item")
                values[name] = tuple(Item(f"{noun} {n + 1}".strip()) for n in range(int(count)))
                self.placeholders.add(name)
        if isinstance(targets := values.get("hrefs"), tuple) and "items" not in values:
            values["items"] = tuple(Item(FILTERS["page"](target.text)) for target in targets)
        items = values.get("items")
        if isinstance(items, tuple):
            if isinstance(codes := values.get("option_values"), tuple):
                if len(codes) != len(items):
                    raise Undeliverable("the values and the items disagree")
                items = tuple(replace(i, detail=c.text) for i, c in zip(items, codes, strict=True))
            if isinstance(targets := values.get("hrefs"), tuple):
                if len(targets) != len(items):
                    raise Undeliverable("the addresses and the items disagree", "hrefs")
                items = tuple(replace(i, href=t.text) for i, t in zip(items, targets, strict=True))
            if off := as_text(values.get("off_text")).lower():
                items = tuple(replace(item, off=item.text.lower() == off) for item in items)
                if not any(item.off for item in items):
                    raise Undeliverable("the disabled one is not among the items", "off_text")
            if spec.part.id == "definitions" and len({not item.detail for item in items}) > 1:
                raise Undeliverable("some terms have no definition", "items")
            if "to" in variables:
                items = tuple(map(_linked, items))
            values["items"] = items = _choose(items, values)
            if picked := [str(n + 1) for n, item in enumerate(items) if item.chosen]:
                values["current"] = picked[0]
            for name, has in (("to", "href"), ("detail", "detail"), ("sub", "sub")):
                if name not in variables and any(getattr(item, has) for item in items):
                    raise Undeliverable("the items say more than this can show", "items")
            chosen = sum(item.chosen for item in items)
            several = "several" in spec.part.kinds or values.get("multiple")
            if chosen > ("chosen" in variables) * (len(items) if several else 1):
                raise Undeliverable("that many cannot be chosen at once")
        values["any_chosen"] = isinstance(items, tuple) and any(
            i.chosen for item in items for i in (item, *item.sub)
        )
        values["none_chosen"] = not values["any_chosen"]
        return values

    def _unique(self, name: str) -> str:
        candidates = (f"{name}-{n}" if n > 1 else name for n in range(1, len(self._taken) + 2))
        unique = next(candidate for candidate in candidates if candidate not in self._taken)
        self._taken.add(unique)
        return unique


def _within(text: str, slots: dict[str, list[Content]]) -> list[Node]:
    """Takes out the children whose words are in the text already, where they belong."""
    nodes = [child[0] for child in slots.get("", []) if isinstance(child[0], Node)]
    found = [
        n for n in nodes if n.content and isinstance(n.content[0], str) and n.content[0] in text
    ]
    slots[""] = [child for child in slots.get("", []) if child[0] not in found]
    return found


def _announces(spec: Spec, later: list[tuple[int, Spec]]) -> bool:
    """Whether it only counts what follows: "two buttons. Save posts to ..., Send posts to ..."."""
    alike = sum(
        are_akin(other.part, spec.part) or "posting" in other.part.kinds for _, other in later
    )
    if (
        alike
        and spec.values.keys() == {"copies"}
        and spec.part.is_any(["pressable"])
        and spec.values["copies"] != str(alike)
    ):
        raise Undeliverable("some of the buttons are not named")
    return spec.values == {"copies": str(alike)}


def _linked(item: Item) -> Item:
    """An address with no words for it is named after its page."""
    is_bare = _ADDRESS.fullmatch(item.text) and not item.href
    return Item(FILTERS["page"](item.text), item.text) if is_bare else item


def _of_item(item: Item, name: str) -> dict[str, Value]:
    if _ADDRESS.fullmatch(item.text) and not item.href:
        return {"href": item.text}
    text = item.text[:1].upper() + item.text[1:]
    return {name: text, "href": item.href} if item.href else {name: text}


def _choose(items: tuple[Item, ...], values: dict[str, Value]) -> tuple[Item, ...]:
    wanted = as_text(values.pop("chosen_text", "")).lower()
    if any(sub.text.lower() == wanted for item in items for sub in item.sub):
        return tuple(
            replace(i, sub=tuple(replace(s, chosen=s.text.lower() == wanted) for s in i.sub))
            for i in items
        )
    texts = [item.text.lower() for item in items]
    names = [wanted] if wanted in texts else re.split(r",|\s+and\s+", wanted) if wanted else []
    if position := as_text(values.pop("chosen_at", "")):
        names += texts[int(position) - 1 :][:1] if position != "last" else texts[-1:]
    if not set(names) <= set(texts) or (position and not names):
        raise Undeliverable("the chosen one is not among the items", "chosen_text", "chosen_at")
    return tuple(replace(i, chosen=True) if i.text.lower() in names else i for i in items)


def _set(node: Node, name: str, value: Value) -> None:
    old = node.attributes.get(name)
    if value is None or value is False:
        node.attributes.pop(name, None)
    elif name in JOINED and isinstance(old, str):
        node.attributes[name] = joined(name, old, as_text(value))
    else:
        node.attributes[name] = value is True or as_text(value)
