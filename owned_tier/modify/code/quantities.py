"""Turns a described value into code: "the sum of price times qty", "how many are done"."""

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.conditions import condition_of
from owned_tier.modify.code.expressions import fitted, singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.records import field_read, known_field, record_fields
from owned_tier.modify.code.shapes import Shape, Shapes
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.templates import filled
from owned_tier.modify.code.terms import inputs_of, named, stems, value_of
from owned_tier.modify.code.transforms.items import item_test


class Quantities:
    """Reads captures of the class `expression`, inside one function or method."""

    def __init__(self, source: Source, order: Order, scope: Node) -> None:
        self._source, self._order, self._scope = source, order, scope
        self._shapes = Shapes(source, order.book.terms)

    def code(self, said: Capture) -> str:
        slots, source = said.slots, self._source
        if "condition" in slots:
            return condition_of(source, self._order, self._scope, slots["condition"])[0]
        if "total" in slots or "tested" in slots or "counted" in slots:
            return self._over_items(said)
        return self._arithmetic(said, "")

    def _arithmetic(self, said: Capture, item: str) -> str:
        text = self._term(said.slots["a"], item)
        for operator, term in (("op", "b"), ("op_two", "c")):
            if term in said.slots:
                sign, lang = said.get(operator), self._source.lang
                right = fitted(self._term(said.slots[term], item), f"x {sign} ", "", lang)
                text = f"{text} {sign} {right}"
        return text

    def _term(self, said: Capture, item: str) -> str:
        source, words = self._source, said.text.strip("`")
        if "literal" in said.slots:
            return value_of(source, self._order, said.slots["literal"])
        if "pi" in said.slots:
            self._order.imports.extend(["import math"] * source.python)
            return "math.pi" if source.python else "Math.PI"
        if "base" in said.slots:
            return f"{self._term(said.slots['base'], item)} ** 2"
        if item and known_field(source, words):
            return field_read(source, item, words)
        return named(source, self._scope, words).text

    def _collection(self, *words: str) -> Node:
        """The one list, or the one that these words name."""
        scope, shapes = self._scope, self._shapes
        pairs = [node.assigned for node in scope.above(*n.CLASSES).find(*n.ASSIGNMENTS)]
        held = [*inputs_of(source := self._source, scope), *(t for t, _ in pairs if t.member)]
        lists = list({t.text: t for t in held if shapes.of(t).kind in ("list", "dict")}.values())
        said = {word for text in words for word in stems(text)}
        fitting = [node for node in lists if said & set(stems(node.member or node.text))]
        is_rebound = not source.python and scope.find("rest_pattern")
        return only(fitting or ([] if is_rebound else lists), "list")

    def _over_items(self, said: Capture) -> str:
        slots, source, order = said.slots, self._source, self._order
        items = self._collection(said.text)
        item = source.fresh(singular(items.text), "item", "entry", "each")
        shape, listed = self._shapes.of(items), items.text
        own = {*stems(items.text), *stems(order.book.terms["general"]["item"])}
        own |= set(stems(self._scope.above(*n.CLASSES)["name"].text))
        if shape.kind == "dict":
            listed = f"{listed}.values()" if source.python else f"Object.values({listed})"
            if "new Map" in source.text:
                listed = f"[...{items.text}.values()]"
        for name in ("counted", "among"):
            if name in slots and not set(stems(slots[name].text)) <= own:
                raise Unfit
        values = {"L": listed, "I": item}
        if "tested" in slots:
            inner = shape.item or Shape()
            values["C"] = item_test(source, order, self._scope, items, item, inner, slots["tested"])
        if "each" in slots:
            is_plain = set(stems(slots["each"].text)) <= own and not known_field(
                source, slots["each"].text
            )
            if is_plain and record_fields(source) and shape.kind != "dict":
                raise Unfit
            if not is_plain:
                values["E"] = self._arithmetic(slots["each"], item)
                if item not in values["E"]:
                    raise Unfit
        key = said.value if "total" not in slots else f"{said.value} {said.get('total')}"
        forms = order.book.terms["aggregates"].get(key)
        if not forms or (shape.kind == "dict" and said.value in ("best", "which")):
            raise Unfit
        flags = {name.lower(): "" for name in values}
        return filled(source, forms[source.lang], values | flags)
