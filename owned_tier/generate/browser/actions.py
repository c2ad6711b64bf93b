"""Writes one action: its slots, their defaults, and what it leaves for later steps to point at."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from owned_tier.english import Capture
from owned_tier.generate.browser.details import WRAPS, Said
from owned_tier.generate.browser.filling import HOLE, Filler, Ref
from owned_tier.generate.browser.schema import Unfit
from owned_tier.generate.browser.targets import FIELDS, Cast

Slots = dict[str, Capture | Ref | str]


@dataclass
class Actions:
    cast: Cast
    array: str = ""
    """The one array that the asker pasted."""
    fields: Sequence[str] = ()
    """The names in the records that the asker pasted or described."""
    tops: list[str] = field(default_factory=list)
    _this: Ref | None = None
    _filled: Ref | None = None
    """Where an element was last added."""
    _subject: Capture | None = None
    _recalled: dict[str, str] = field(default_factory=dict)

    def _each(self, said: Said, filler: Filler) -> Iterator[Slots]:
        """The part's slots, once for each element of a list such as "#a and #b"."""
        slots: Slots = {**said.slots}
        if filler.latest and {"style", "classes", "marks"} & {*said.key.flags}:
            filler.it = filler.latest  # "Show it in #out and make it red".
        listed = said.get("el")
        for capture in listed if isinstance(listed, tuple) else [said.slots.get("el")]:
            if capture is not None:
                slots["el"] = element = filler.ref(capture)
                filler.each = Ref("element", element.target) if element.many else None
                if element.many and "@el" in "".join(said.key.defaults.values()):
                    slots["each"] = Ref("element", element.target)
                if element.many and "container" in said.key.flags:
                    raise Unfit("I cannot tell which list is meant")
            for name, default in said.key.defaults.items():
                if name not in said.slots:
                    slots[name] = self._default(default, said.key.kinds.get(name), filler, slots)
            for name in sorted(name for name in said.slots if name.startswith(WRAPS)):
                slot, wrapper = name.rpartition(".")[2], said.slots[name]
                inner = filler.fill(f"@{slot}", slots)
                slots[slot] = filler.fill(
                    wrapper.value[2:], {**slots, **wrapper.slots, slot: inner}
                )
            for name, kind in said.key.kinds.items():
                found = slots.get(name)
                found = filler.ref(found) if isinstance(found, Capture) else found
                if isinstance(found, Ref) and found.target:
                    its = self.cast.target(found.target.selector, kind).kind
                    if its != kind and {its, kind} <= {"ul", "table", "select"}:
                        raise Unfit(f"{found.target.selector} is not a {kind}")
                    if its in FIELDS and kind == "form":  # "Don't let it submit" is about the form.
                        slots[name] = filler.the_field("form")
            yield dict(slots)

    def _default(self, default: str, kind: str | None, filler: Filler, slots: Slots) -> Ref | str:
        if default == "out" and filler.out:
            return filler.out
        if default == "out":
            raise Unfit("I cannot tell where to show it")

        if default == "destination":
            if not self._filled:
                raise Unfit("I cannot tell which list is meant")
            return self._filled
        if default == "arguments":
            return ""
        if default == "entry":
            if len(self.fields) > 1:
                raise Unfit("I cannot tell which field to show")
            return "".join(["entry", *(f".{name}" for name in self.fields)])
        if default == "link":
            text, *address = sorted(
                self.fields or [""], key=lambda name: name in ("url", "href", "link")
            )
            if address not in (["url"], ["href"], ["link"]):
                raise Unfit("I cannot tell which fields make the link")
            return f"[entry.{text}, entry.{address[0]}]"
        if default == "fields":
            if not self.fields:
                raise Unfit("I cannot tell which fields to show")
            return f"[{', '.join(f'entry.{name}' for name in self.fields)}]"
        if default == "records" and filler.fetched:
            return "data"
        if default in ("pasted", "records"):
            if not self.array:
                raise Unfit("I cannot tell which array is meant")
            return self.array
        if default in ("it", "this", "subject", "again"):
            known = {"it": filler.it or filler.this, "this": filler.this, "again": self._this}
            found = known.get(default)
            if default in ("subject", "again") and not found:
                found = filler.ref(self._subject) if self._subject else self._this
            if found:
                return found
            raise Unfit("I cannot tell which element is meant")
        if default == "the" and kind:
            if not any(self.cast.likely_kind(t) == kind for t in self.cast.targets.values()):
                if kind == "input":
                    return filler.the_field()
                if kind != "form" and (self.cast.typed or self.cast.pasted):
                    raise Unfit(f"I cannot tell which {kind} is meant")
                self.cast.target(self.cast.tag_selector(kind), kind).assumed = True
            return filler.the_field(kind)
        return filler.fill(default, {**slots, "el": slots["each"]} if "each" in slots else slots)

    def _top(self, said: Said, filler: Filler, slots: Slots | None = None) -> None:
        top = filler.fill(said.key.top, slots or said.slots)
        if top and top not in self.tops:
            self.tops.append(top)

    def _act(self, said: Said, template: str, filler: Filler, **given: str) -> str:
        lines = []
        for slots in self._each(said, filler):
            self._top(said, filler, slots)
            if "fn" in said.slots and "val" not in said.slots:
                slots["val"] = _arguments(said.slots["fn"], filler)
            if "classes" in said.key.flags:
                self._recalled["class"] = filler.fill("@name", slots)
            if said.key.state and not getattr(slots["el"], "many", False):
                self._recalled["state"] = filler.fill(said.key.state, slots)
            if "labels" in said.key.flags and not getattr(slots["el"], "many", False):
                self._recalled["shown"] = filler.fill("@el:out", slots)
            if "stores" in said.key.flags:
                self._recalled["stored"] = filler.fill("@where.getItem(@store:string)", slots)
            value = slots.get("val")
            spoken = filler.fill("@val", slots) if value else ""
            lines.append(self._statement(said, template, {**slots, **given}, filler))
            if "labels" in said.key.flags and f"({lines[-1].partition('.')[0]}.value ??" in spoken:
                raise Unfit("I cannot tell what should be shown there")
            if spoken and spoken[0] not in '"`' and not spoken.startswith("entry"):
                filler.value = spoken
            filler.value = filler.statement(said.key.gives, slots) or filler.value
            subject = slots.get("el")
            if "labels" in said.key.flags and isinstance(subject, Ref):
                filler.out = subject
            if "createElement" in template and isinstance(subject, Ref):
                self._filled = subject
            is_written = {"labels", "copies"} & {*said.key.flags}
            filler.latest = subject if is_written and isinstance(subject, Ref) else None
            if "keeps_it" not in said.key.flags and isinstance(subject, Ref):
                filler.it = subject
        filler.fetched = filler.fetched or "fetches" in said.key.flags
        return "\n".join(filter(None, lines))

    def _statement(self, said: Said, template: str, slots: Slots, filler: Filler) -> str:
        part, subject = said.key, slots.get("el")
        if isinstance(subject, Ref) and subject.target and subject.target.kind == "details":
            template = re.sub(r"setVisible\(@el, (.*)\);", r"@el.open = \1;", template)
            template = template.replace("isHidden(@el)", "!@el.open")
        absent = [name for name in part.takes if name not in slots and name != "el"]
        kept = [
            line
            for line in template.split("\n")
            if {m[1] for m in HOLE.finditer(line)}.isdisjoint(absent)
        ]
        if isinstance(subject, Ref) and subject.test and subject.target:
            # As the test changes, the elements that stop passing it must change back.
            is_only = "only" in self.cast.reading.typed(max(said.start - 1, 0), said.end)
            if part.sync and template == part.code and (filler.sifts or is_only):
                every = filler.whole(subject.target, many=True)
                return filler.statement(part.sync, {**slots, "el": every, "test": subject.test})
        return filler.statement("\n".join(kept), slots)


def _arguments(call: Capture, filler: Filler) -> str:
    written = [str(argument) for argument in getattr(call.value, "arguments", ())]
    if written in (["value"], ["query"], ["text"], ["term"]):
        return filler.fill("@field:value", {})
    if not all(re.fullmatch(r"""\d+|"[\w ]*"|'[\w ]*'""", argument) for argument in written):
        raise Unfit(f"I cannot tell what to pass in {call.text}")
    return ", ".join(written)
