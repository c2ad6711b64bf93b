"""New methods that change a field, or that Python's own syntax calls."""

import re
from collections.abc import Iterator

from owned_tier.modify.code.conditions import test_of
from owned_tier.modify.code.expressions import negated
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.shapes import Shapes
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.modify.code.terms import arguments_in, new_name, value_of
from owned_tier.modify.code.transforms.classes import (
    field_named,
    fields_of,
    method_added,
    methods_of,
    self_word,
    the_class,
)
from owned_tier.syntax.edits import TextEdit

_PROTOCOLS = {
    "__len__": ([], "return len({})"),
    "__contains__": (["item"], "return item in {}"),
    "__iter__": ([], "return iter({})"),
}


def protocols(source: Source, order: Order) -> Iterator[TextEdit]:
    owner, shapes = the_class(source), Shapes(source, order.book.terms)
    fields = fields_of(source, owner).items()
    held = [
        name
        for name, value in fields
        if (shapes.of(value).kind or shapes.by_name(name).kind) in ("list", "set", "dict")
    ]
    if len(held) != 1:
        raise Unfit
    for use in order.each("uses"):
        name = "__len__" if re.match(r"`?len\b", use.text) else use.value
        if "a" in use.slots and name == use.value and not re.search(r"^len\(| in ", use.text):
            raise Unfit
        parameters, body = _PROTOCOLS[name]
        yield method_added(source, owner, name, parameters, body.format(f"self.{held[0]}"))


def adjusting(source: Source, order: Order) -> Iterator[TextEdit]:
    owner, slots = the_class(source), order.slots
    field = field_named(source, owner, slots["field"].text)
    given = [argument for argument in arguments_in(slots["name"]) if argument != "self"]
    said = slots["amount"].text.strip("`") if "amount" in slots else ""
    if "value" in slots or re.fullmatch(r"[\d.]+", said):
        value, wanted = said or value_of(source, order, slots["value"]), []
    else:
        value = said if said.isidentifier() else "".join(given) or ("amount" * ("how" in slots))
        wanted = [value]
    kind = Shapes(source, order.book.terms).of(fields_of(source, owner)[field]).kind
    is_typed = "(" in slots["name"].text
    if not value or (is_typed and given != wanted):
        raise Unfit
    if "how" in slots and kind not in ("", "int", "num"):
        raise Unfit
    body = f"{self_word(source)}.{field} {order.get('how', '')}= {value}{source.semi}"
    yield method_added(source, owner, new_name(source, slots["name"]), wanted, body)


def context_manager(source: Source, order: Order) -> Iterator[TextEdit]:
    owner = the_class(source)
    if "close" not in methods_of(source, owner):
        raise Unfit
    yield method_added(source, owner, "__enter__", [], "return self")
    yield method_added(source, owner, "__exit__", ["exc_type", "exc", "traceback"], "self.close()")


def locked(source: Source, order: Order) -> Iterator[TextEdit]:
    methods = methods_of(source, the_class(source))
    start = methods.pop("__init__", None)
    if not start or "lock" in source.text.lower():
        raise Unfit
    order.imports.append("import threading")
    yield source.after(start.statements[-1], "self._lock = threading.RLock()")
    for method in methods.values():
        steps = method.statements
        yield source.put(
            steps[0], source.block("with self._lock", source.lifted(*steps)), steps[-1]
        )


def checked_property(source: Source, order: Order) -> Iterator[TextEdit]:
    owner, rule = the_class(source), order.slots["condition"]
    field, state = field_named(source, owner, rule.slots["subject"].text), rule.slots["state"]
    shape = Shapes(source, order.book.terms).by_name(field)
    test = test_of(source, order, owner, "value", shape, state)
    is_demanded = re.search(r"\b(?:must|should|has to|needs to)\b", rule.text)
    check = source.when(
        negated(test, source.lang) if is_demanded else test, f'raise ValueError("Invalid {field}")'
    )
    if field.startswith("_") or source.find("decorator"):
        raise Unfit
    getter = source.block(f"@property\ndef {field}(self)", f"return self._{field}")
    setter = source.block(
        f"@{field}.setter\ndef {field}(self, value)", f"{check}\nself._{field} = value"
    )
    yield source.after(owner["body"].kid(-1), f"{getter}\n\n{setter}", 1)
