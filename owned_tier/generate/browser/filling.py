"""Fills the templates of parts and word classes with the elements and values that were read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from owned_tier.english import Capture
from owned_tier.generate.browser.forms import NUMERIC, in_form
from owned_tier.generate.browser.literals import Literals
from owned_tier.generate.browser.schema import Unfit
from owned_tier.generate.browser.targets import FIELDS, Cast, Target, camel, string

HOLE = re.compile(r"@([a-z]\w*)(?::([a-z]+))?")
_STEPS = {
    "> parent": "parentElement",
    "> next": "nextElementSibling",
    "> previous": "previousElementSibling",
}
_GLOBALS = {"body": "document.body", "html": "document.documentElement"}


@dataclass(frozen=True)
class Ref:
    """An element as a statement sees it."""

    code: str
    target: Target | None = None
    many: bool = False
    test: str = ""
    """Of many, what each `element` has passed."""


@dataclass
class Filler:
    """Fills one handler's templates in order, remembering what "it" would mean."""

    cast: Cast
    this: Ref | None = None
    """The element that the event happened on."""
    it: Ref | None = None
    value: str = ""
    """The value last spoken of."""
    reads: list[tuple[Ref, str]] = field(default_factory=list)
    """Fields that were read, and the event that says that they have changed."""
    texts: list[Target] = field(default_factory=list)
    """Elements whose text was read, since nothing said that they are fields."""
    fetched: bool = False
    fields: Sequence[str] = ()
    sifts: bool = False
    """Whether elements are picked by a test that reads a field."""
    clicked: bool = False
    pointed: bool = False
    """Whether the trigger says "it", so that "every .card" before it means each by itself."""
    latest: Ref | None = None
    """What the step before wrote to."""
    each: Ref | None = None
    """What "its" means while a step acts on many elements."""
    preamble: list[str] = field(default_factory=list)
    """Lines that must open the handler."""
    subject: Ref | None = None
    """What the step is about, for a condition that follows it: "#to is invalid if it's early"."""
    out: Ref | None = None
    """Where text was last shown."""
    recalled: dict[str, str] = field(default_factory=dict)
    """What earlier steps named, across handlers: the class, and the stored item."""
    _loop: Ref | None = None

    def statement(self, template: str, slots: Mapping[str, Capture | Ref | str]) -> str:
        """The filled template, in a loop if it acts on many elements."""
        self._loop = None
        code = self.fill(template, slots, looping=True)
        if self._loop is None:
            return code
        return f"{self._loop.code}.forEach((element) => {{\n{code}\n}});"

    def fill(
        self, template: str, slots: Mapping[str, Capture | Ref | str], *, looping: bool = False
    ) -> str:
        def filled(hole: re.Match[str]) -> str:
            name, how = hole[1], hole[2] or ""
            found = slots[name] if name in slots else self._implied(name)
            if how == "values" and isinstance(found, Capture):
                return (
                    f"[{', '.join(self.fill('@one:value', {'one': one}) for one in found.value)}]"
                )
            if how in ("shaped", "ratio"):
                self.value = self.fill("@val", slots)
            if isinstance(found, str):
                return in_form(found, how)
            if isinstance(found, Ref) or self._is_form(found, ">"):
                ref = found if isinstance(found, Ref) else self.ref(found)
                return self._element(ref, how, looping=looping and name in ("el", "it"))
            if self._is_form(found, "="):
                return in_form(self.fill(found.value[2:], found.slots), how)
            literals = Literals(self.cast, self.fields, self.value, lambda: self.fill("@last", {}))
            return literals.written(found, how)

        return HOLE.sub(filled, template)

    def _is_form(self, capture: Capture, mark: str) -> bool:
        """Whether a class gave the value. The asker's own text is never taken for a template."""
        quoted = self.cast.reading.tokens[capture.start].types & {"quoted", "code"}
        marked = isinstance(capture.value, str) and capture.value.startswith(f"{mark} ")
        return marked and bool(capture.slots or not quoted)

    def _implied(self, name: str) -> Ref | str:
        found = {
            "this": self.this or self.each,
            "it": self.it or self.this,
            "last": self.value,
            "data": "data" if self.fetched else "",
            "date": camel(self.cast.datum("date").split("-")),
            **self.recalled,
        }.get(name)
        if name in ("former", "latter"):  # "they", "both", "their sum"
            pair = [t for t in self.cast.targets.values() if self.cast.likely_kind(t) in FIELDS]
            pair += [
                t
                for t in self.cast.targets.values()
                if len(pair) < 2 and not self.cast.likely_kind(t)
            ]
            if len(pair) != 2:
                raise Unfit("I cannot tell which two fields are meant")
            return self.whole(pair[name == "latter"], many=False)
        if name == "spoken":  # "It", of a value: the number just worked out, else the field's.
            is_number = NUMERIC.fullmatch(self.value)
            return self.value if is_number else self._element(self.the_field(), "value")
        if name in ("box", "radio"):
            return self.the_field("checkbox" if name == "box" else name)
        if name == "field" or (name == "last" and not found):
            found = self.the_field()
            return self._element(found, "text") if name == "last" else found
        if not found:
            raise Unfit("I cannot tell what is pointed back to")
        return found

    def the_field(self, *kinds: str) -> Ref:
        wanted = kinds or FIELDS
        if self.this and self.this.target and self.this.target.kind in wanted:
            return self.this
        if (
            self.subject
            and self.subject.target
            and self.subject.target.kind in wanted
            and not self.reads
        ):
            return self.subject
        if self.reads and not kinds:
            return self.reads[-1][0]
        fields = [t for t in self.cast.targets.values() if self.cast.likely_kind(t) in wanted]
        fields = [t for t in fields if t.selector[0] == "#"] or fields
        if len(fields) != 1:
            raise Unfit("I cannot tell which field is meant")
        return self.whole(fields[0], many=False)

    def ref(self, capture: Capture) -> Ref:
        form, cast = capture.value, self.cast
        if form == "> it":
            return self._ref(self._implied("it"))
        if form == "> hit":
            return self._hit(capture)
        if form == "> this":
            return self._ref(self._implied("this"))
        if form == "> child" and not self.this and self.it and self.it.target:
            child = self._inner(capture.slots["a"])  # "When a link inside it is clicked".
            if self.it.test:
                inner = f"[...element.querySelectorAll({string(child.selector)})]"
                return Ref(f"{self.it.code}.flatMap((element) => {inner})", child, many=True)
            within = cast.target(f"{self.it.target.selector} {child.selector}", child.kind)
            return self.whole(within, many=True)
        if form in ("> closest", "> child", "> parent", "> next", "> previous", "> others"):
            return self._relative(capture)
        if form == "> beside":
            child, row = self._inner(capture.slots["a"]), self._inner(capture.slots["b"])
            this = self._ref(self._implied("this"))
            child.seen = row.seen = True
            holder = f"{this.code}.closest({string(row.selector)})"
            return Ref(f"{holder}.querySelector({string(child.selector)})", child)
        if form == "> fields":
            fields = [t.selector for t in cast.targets.values() if cast.likely_kind(t) in FIELDS]
            if len(fields := [name for name in fields if "," not in name]) < 2:
                raise Unfit("I cannot tell which fields are meant")
            both = cast.target(", ".join(fields), "input")
            return Ref(f"document.querySelectorAll({string(both.selector)})", both, many=True)
        if form == "> ones":  # "The billing ones" are #bill-street and #bill-city.
            word = capture.slots["w"].text.lower()
            named = [
                name
                for name in cast.typed
                if (prefix := re.match(r"#(\w{3,})-", name)) and word.startswith(prefix[1])
            ]
            if len(named := list(dict.fromkeys(named))) < 2:
                raise Unfit(f"I cannot tell which the {word} ones are")
            group = cast.target(", ".join(named), "input")
            return Ref(f"document.querySelectorAll({string(group.selector)})", group, many=True)
        if form == "> inside":
            outer, found = self.ref(capture.slots["b"]), self._inner(capture.slots["a"])
            if outer.target is None or "#" in found.selector:
                return self.whole(found, many=False)
            if outer == self.this and outer.code == "item":
                return Ref(f"item.querySelector({string(found.selector)})", found)
            target = cast.target(f"{outer.target.selector} {found.selector}", found.kind)
            found.seen = outer.target.seen = True
            return self.whole(target, many=not target.is_single)
        if form == "> submitter":
            owner = self.ref(capture.slots["b"]) if "b" in capture.slots else self.the_field("form")
            if owner.target is None or owner.many:
                raise Unfit("I cannot tell which form is meant")
            cast.target(owner.target.selector, "form")
            button = Target("button", "button")
            return Ref(
                f"""{owner.code}.querySelector('[type="submit"], button:not([type])')""", button
            )
        if form == "> nth":
            every = self._narrowed(capture)
            return Ref(f"[...{every.code}].at({capture.get('n', 0) - 1})", every.target)
        if form == "> where":
            every, before = self._narrowed(capture), len(self.reads)
            test = self.fill("@quality", capture.slots)
            self.sifts = self.sifts or len(self.reads) > before
            return Ref(f"[...{every.code}].filter((element) => {test})", every.target, True, test)
        if form in ("> first", "> filtered"):
            return self._narrowed(capture)
        plural = cast.is_plural(capture)
        is_button = (
            form == "> described" and capture.get("kind") == "button" and "w" not in capture.slots
        )
        if (
            is_button
            and not plural
            and self.clicked
            and self.this
            and self.this.target
            and not self.this.target.kind
        ):
            return self.this
        holds = form == "> described" and capture.get("kind") in ("li", "tr") and not plural
        if holds and self.this and self.this.code == "item" and "w" not in capture.slots:
            tag = cast.target(capture.get("kind"))  # "Remove the row": the one that was clicked in.
            return Ref(f"item.closest({string(tag.selector)})", tag)
        is_field = form == "> described" and capture.text in cast.facts["the_field"].split()
        if is_field and self.reads:
            return self.reads[-1][0]
        if is_field and len(self.texts) == 1:
            self.texts[0].kind = "input"
            return self.whole(self.texts[0], many=False)
        target = cast.written(capture) or cast.described(capture)
        follows_item = bool(self.this and self.this.code == "item" and self.pointed)
        if self.this and self.this.target and (follows_item or not plural):
            if (
                self.this.target.selector.split()[-1] == target.selector
                or self.this.target is target
            ):
                return self.this
            if self.this.code == "item" and not target.is_single and target.selector[0] == ".":
                raise Unfit(f"I cannot tell which {target.selector} goes with which element")
        lone = target.assumed or (target.kind == target.selector and not plural)
        return self.whole(target, many=not target.is_single and (plural or not lone))

    def _hit(self, capture: Capture) -> Ref:
        """The element that was clicked, within the one that listens."""
        holder, inner = self._ref(self._implied("this")), self._inner(capture.slots["a"])
        if not holder.target or holder.code == "item" or holder.target.kind == inner.selector:
            return holder
        if holder.target.kind == "button" or not self.clicked:
            raise Unfit(f"I cannot tell which element *{capture.text}* is")
        found = f"const item = event.target.closest({string(inner.selector)});"
        self.preamble[:] = [found, "if (!item) return;"]
        self.this = Ref("item", inner)
        return self.this

    def _narrowed(self, capture: Capture) -> Ref:
        inner = capture.slots["a"]
        if inner.get("kind") == "any" and inner.value == "> described" and "b" in capture.slots:
            base = self.cast.described_in(inner)
        else:
            base = self._inner(inner)
        if base.is_single:
            raise Unfit("one element cannot be narrowed down")
        outer = self.ref(capture.slots["b"]).target if "b" in capture.slots else None
        selector = f"{outer.selector} {base.selector}" if outer else self.cast.scoped(base.selector)
        if "cls" in capture.slots:
            selector += "." + self.fill("@cls:class", capture.slots)[1:-1]
        target = self.cast.target(selector + capture.get("only", ""), base.kind)
        return self.whole(target, many=capture.value != "> first")

    def _inner(self, capture: Capture) -> Target:
        if capture.value == "> known":  # "The ones": the only group that the ask speaks of.
            groups = [t for t in self.cast.targets.values() if not t.is_single and not t.assumed]
            groups = [t for t in groups if " " in t.selector] or groups
            if len(groups) != 1:
                raise Unfit(f"I cannot tell which elements are the *{capture.text}*")
            return groups[0]
        kind = str(capture.get("kind", "any"))
        if capture.value == "> described" and "w" not in capture.slots and kind != "any":
            if kind == "input" and " " in capture.slots["kind"].text:
                raise Unfit(f"I cannot tell which inputs are the *{capture.text}*")
            return self.cast.target(self.cast.tag_selector(kind), kind)
        return self.cast.written(capture) or self.cast.described(capture)

    def _relative(self, capture: Capture) -> Ref:
        this, form = self._ref(self.this or self._implied("it")), capture.value
        if form == "> child" and self.it and not self.it.many:
            this = self.it
        if this.many:
            raise Unfit("I cannot tell whose relative is meant")
        noun = capture.slots.get("a")
        is_vague = (
            form in ("> next", "> previous") and noun is not None and noun.get("kind") == "any"
        )
        named = self._inner(noun) if noun and not (is_vague and "s" not in noun.slots) else None
        if named:
            named.seen = True
        if form == "> others" and this.target and this.code == "item":
            every = f"document.querySelectorAll({string(this.target.selector)})"
            return Ref(f"[...{every}].filter((other) => other !== item)", this.target, many=True)
        if form in _STEPS:
            return Ref(f"{this.code}.{_STEPS[form]}", named)
        if named and this.target and this.target.selector.split()[-1] == named.selector:
            return this
        if named is None or named.is_single:
            raise Unfit("I cannot tell which element is meant")
        if form == "> child":
            return Ref(f"{this.code}.querySelector({string(named.selector)})", named)
        inner, outer = this.target and this.target.pasted, named.pasted
        if inner and outer:
            holds = outer is inner or outer in inner.ancestors()
        else:
            said = re.search("parent|closest|enclos|contain|surround|nearest", capture.text)
            holds = bool(said) or named.words[-1] in self.cast.facts["containers"].split()
        if not holds:
            raise Unfit(f"I cannot tell where *{capture.text}* is")
        return Ref(f"{this.code}.closest({string(named.selector)})", named)

    @staticmethod
    def _ref(found: Ref | str) -> Ref:
        assert isinstance(found, Ref)
        return found

    def whole(self, target: Target, *, many: bool) -> Ref:
        target.seen = True
        if target.selector in _GLOBALS:
            return Ref(_GLOBALS[target.selector], target)
        if many:
            return Ref(f"document.querySelectorAll({string(target.selector)})", target, many=True)
        target.variable = target.variable or self.cast.name(target)
        return Ref(target.variable, target)

    def _element(self, ref: Ref, how: str, *, looping: bool = False) -> str:
        target = ref.target
        if how == "value" and target and target.kind == "radio" and not target.is_single:
            how = how if ref.code == "item" else "picked"
        if how == "chosen":  # Whatever the asker may know the choice by.
            if target and target.kind == "radio" and not target.is_single:
                return f"[{self._element(ref, 'picked')}]"
            return f"[{self._element(ref, 'value')}, {ref.code}.selectedOptions?.[0]?.text]"
        if how in ("boxes", "amounts", "picked") and target:
            self.cast.target(target.selector, {"boxes": "checkbox", "picked": "radio"}.get(how, ""))
            event = "input" if how == "amounts" else "change"
            # Whichever boxes count now, a change to any of them matters.
            every = self.cast.target(
                re.sub(r":not\(:checked\)|:checked", "", target.selector), target.kind
            )
            self.reads.append((self.whole(every, many=True), event))
            if how == "picked":
                return f"document.querySelector({string(target.selector + ':checked')})?.value"
            how = "all"
        if how in ("selector", "all"):
            if target is None:
                raise Unfit("I cannot tell which elements are meant")
            if ref.test and how == "selector":
                raise Unfit("no selector picks those elements")
            if ref.test:
                return ref.code
            selector = string(target.selector)
            return selector if how == "selector" else f"document.querySelectorAll({selector})"
        if ref.many and looping:
            if self._loop not in (None, ref):
                raise Unfit("two groups of elements are in one step")
            self._loop, ref = ref, Ref("element", target)
        elif ref.many:
            if (
                target is None
                or target.kind in ("radio", "checkbox")
                or target.selector[0] not in ".[i"
                or " " in target.selector
            ):
                raise Unfit("one element is needed where there are many")
            ref = self.whole(target, many=False)
        if target and how in ("value", "checked"):
            self.cast.target(target.selector, "input" if how == "value" else "checkbox")
        kind = self.cast.likely_kind(target) if target else ""
        is_field = how == "value" or (how in ("text", "out", "held") and kind in FIELDS)
        if how == "out" and target and not target.kind:
            is_field = is_field and target.words[-1] in ("input", "field")
        if how == "checked" or (is_field and how != "out"):
            changes = how == "checked" or kind in ("select", "file", "radio")
            self.reads.append((ref, "change" if changes else "input"))
        if how in ("text", "held") and target and not kind:
            self.texts.append(target)
            if how == "held":  # Nothing says whether it is a field.
                return f"({ref.code}.value ?? {ref.code}.textContent)"
        if how in ("form", "file", "select") and target:
            self.cast.target(target.selector, how)
            return ref.code
        if how == "empty" and kind in ("checkbox", "radio"):
            return f"{ref.code}.checked = false"
        if how == "empty" and kind == "canvas":
            return (
                f'{ref.code}.getContext("2d").clearRect(0, 0, {ref.code}.width, {ref.code}.height)'
            )
        if how == "empty" and not kind:  # Nothing says whether it is a field.
            name = ref.code
            return f'if ("value" in {name}) {name}.value = "";\nelse {name}.replaceChildren()'
        if how == "empty":
            return f'{ref.code}.value = ""' if kind in FIELDS else f"{ref.code}.replaceChildren()"
        if not how:
            return ref.code
        held = "checked" if how == "checked" else "value" if is_field else "textContent"
        return f"{ref.code}.{held}"
