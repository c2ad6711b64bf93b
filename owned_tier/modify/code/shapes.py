"""What kind of value an expression holds, judged by how it is made, used and named."""

import re
from dataclasses import dataclass, field
from typing import Any

from owned_tier.english import split_identifier
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function, Parameter
from owned_tier.modify.code.expressions import content, singular
from owned_tier.modify.code.nodes import Node
from owned_tier.modify.code.source import Source
from owned_tier.syntax.scopes import Binding

_DEEPEST, _MOST_PLACES = 5, 100
_COMPARISONS = ("==", "===", "!=", "!==", "<", ">", "<=", ">=", "in", "not in", "is", "is not")


@dataclass(frozen=True)
class Shape:
    kind: str = ""
    """int, num, str, bool, list, set, tuple, dict, record, fn, date or none; empty if unknown."""
    item: "Shape | None" = None
    fields: "dict[str, Shape]" = field(default_factory=dict)

    @property
    def is_number(self) -> bool:
        return self.kind in ("int", "num")


_FACTS: dict[int, dict[str, Any]] = {}


def _facts_in(terms: dict[str, Any]) -> dict[str, Any]:
    """Each table, from word to kind. `terms` is kept, so that its id stays its own."""
    return {"terms": terms} | {
        table: {word: kind for kind, words in terms[table].items() for word in words.split()}
        for table in ("named", "gives", "receives", "takes", "annotated", "node_kinds")
    }


class Shapes:
    def __init__(self, source: Source, terms: dict[str, Any]) -> None:
        self._source = source
        self._facts = _FACTS.get(id(terms)) or _FACTS.setdefault(id(terms), _facts_in(terms))

    def of(self, node: Node, depth: int = 0) -> Shape:
        node = node.bare
        if depth > _DEEPEST or not node:
            return Shape()
        if node.kind in (
            "identifier",
            "shorthand_property_identifier",
            "shorthand_property_identifier_pattern",
        ):
            return self._variable(node, depth)
        if node.kind == "number":
            return Shape("num" if "." in node.text else "int")
        if kind := self._facts["node_kinds"].get(node.kind):
            inner = node["body"] or (node.kid() if kind in ("list", "set") else Node())
            inner = node.kid()["value"] or inner["value"] if kind == "dict" else inner
            is_spread = inner.kind == "spread_element"
            return Shape(
                kind,
                self.of(inner.kid(), depth + 1).item if is_spread else self._item(inner, depth),
            )
        if node.kind in n.BINARY:
            return self._operation(node, depth)
        if node.kind in (*n.CALLS, "new_expression"):
            return self._call(node, depth)
        if node.kind in ("ternary_expression", "conditional_expression"):
            return self.of(node["consequence"] or node.kid(), depth + 1)
        if node.kind in ("unary_expression", "unary_operator", "await_expression"):
            return Shape("bool") if node.text[0] == "!" else self.of(node.kid(), depth + 1)
        if node.kind in n.SUBSCRIPTS and node.kid(1).kind != "string":
            whole = self.of(node.kid(), depth + 1)
            return (
                whole
                if node.kid(1).kind == "slice" or whole.kind == "str"
                else whole.item or Shape()
            )
        if name := field_of(node):
            places = self._source.everywhere(node.kind)
            if len(places) > _MOST_PLACES:
                places = (node.above(*n.CLASSES, *n.FUNCTIONS) or node.statement).find(node.kind)
            alike = [other for other in places if other.text == node.text]
            for other in alike:
                if other.parent.assigned[0] == other:
                    return self.of(other.parent.assigned[1], depth + 1)
            return self._used(alike, name, depth)
        return Shape()

    def _item(self, node: Node, depth: int) -> Shape | None:
        return self.of(node, depth + 1) if node else None

    def of_result(self, function: Function) -> Shape:
        shapes = [self.of(result) for result in function.results]
        known = [shape for shape in shapes if shape.kind != "none"] or [Shape("none")]
        if all(shape.is_number for shape in known):
            return Shape("int" if all(shape.kind == "int" for shape in known) else "num")
        known.sort(key=lambda shape: shape.item is None)
        return known[0] if len({shape.kind for shape in known}) == 1 else Shape()

    def by_name(self, name: str) -> Shape:
        words = split_identifier(name) or [""]
        if len(words) > 1 and words[0] in ("is", "has", "can", "should", "use", "show"):
            return Shape("bool")
        if kind := self._facts["named"].get(words[-1]):
            return Shape(kind)
        if (one := singular(words[-1])) != "item" or words[-1] == "items":
            return Shape("list", self.by_name(one))
        return Shape("int" if words[0] in ("num", "max", "min") else "")

    def _variable(self, node: Node, depth: int) -> Shape:
        binding = self._source.binding(node)
        if not binding:
            return self._used([node], node.text, depth)
        known = self._source.known
        if (binding, depth) not in known:
            known[binding, depth] = self._bound(node, binding, depth)
        shape: Shape = known[binding, depth]
        return shape

    def _bound(self, node: Node, binding: Binding, depth: int) -> Shape:
        declared = Node(binding.declaration.node)
        holder, uses = declared.parent, self._source.uses(declared)
        if holder.kind in ("rest_pattern", "list_splat_pattern"):
            return Shape("list", self._used(uses, node.text, depth).item)
        if words := re.findall(r"\w+|\[\]", holder["type"].text.lower()):
            kinds = [self._facts["annotated"].get(word, "") for word in words]
            if words[-1] == "[]" and not kinds[0]:
                return Shape("list", self._used(uses, node.text, depth).item)
            if kinds[0]:
                kinds = kinds[::-1] if words[-1] == "[]" else kinds
                return Shape(kinds[0], Shape(kinds[-1]) if kinds[1:] else None)
        value = holder.assigned[1] or (
            Parameter(holder).default if binding.kind == "parameter" else Node()
        )
        made = self.of(value, depth + 1)
        if made.kind == "int" and any(u.parent.kind in n.UPDATES for u in uses):
            added = [
                self.of(u.parent["right"], depth + 1) for u in uses if u.parent.kind in n.UPDATES
            ]
            return made if all(shape.kind == "int" for shape in added) else Shape("num")
        if made.kind == "list" and not made.item:
            adding = [u.parent.parent for u in uses if u.parent.member in ("append", "push")]
            return Shape(
                "list", self._item(adding[0]["arguments"].kid(), depth) if adding else None
            )
        if made.kind not in ("", "none"):
            return made
        used = self._used(uses, node.text, depth)
        if holder.kind in (*n.LOOPS, "for_in_clause") and len(node.text) == 1 and not used.fields:
            # One letter says less than the name of its list: `for n in names`.
            hinted = self.by_name(singular(holder["right"].text))
            is_weak = used == self.by_name(node.text) or (used.kind, hinted.kind) == ("list", "str")
            if (
                is_weak
                and holder["right"].kind == "identifier"
                and hinted.kind in ("str", "num", "int")
            ):
                return hinted
        if not used.kind and holder.kind in (*n.LOOPS, "for_in_clause"):
            return self.of(holder["right"], depth + 2).item or used
        return used

    def _operation(self, node: Node, depth: int) -> Shape:
        if node.operator in _COMPARISONS or len(node.kids) > 2:
            return Shape("bool")
        left, right = (self.of(side, depth + 1) for side in node.kids)
        if node.operator in ("||", "or", "??", "&&", "and"):
            return right if right.kind else left
        for shape in (left, right):
            if node.operator in ("+", "*", "%") and shape.kind in ("str", "list"):
                return shape
        if node.operator == "+" and not left.kind and not right.kind:
            return Shape()
        return Shape("int" if left.kind == right.kind == "int" and node.operator != "/" else "num")

    def _call(self, node: Node, depth: int) -> Shape:
        name, first = node.callee or node["constructor"].text, node["arguments"].kid()
        kind = self._facts["gives"].get(name, "")
        if name == "round" and self._source.python and node["arguments"].kid(1):
            return Shape("num")
        if kind == "same":
            whole = self.of(node.receiver or first, depth + 1)
            return whole if name in ("slice", "concat", "copy") else Shape("list", whole.item)
        if name == "map" and first.kind in n.FUNCTIONS:
            return Shape("list", self.of_result(Function(first)) if depth < 2 else None)
        if name == "reduce":
            start = self.of(node["arguments"].kid(1), depth + 1)
            return Shape("num") if start.is_number else start
        if name in ("sum", "max", "min") and self._source.python and len(node.arguments) == 1:
            item = self.of(node.arguments[0], depth + 1).item
            return item if item and item.kind else Shape("num")
        return Shape(kind, Shape("str") if name in ("split", "splitlines") else None)

    def _used(self, uses: list[Node], name: str, depth: int) -> Shape:
        if depth > _DEEPEST:
            return self.by_name(name)
        kinds, items, fields = [], [], dict[str, list[Node]]()
        for use in uses[:_MOST_PLACES]:
            parent = use.parent
            kind, found = self._use(use)
            items += found
            if not kind and parent.kid() == use and (key := field_of(parent)):
                fields.setdefault(key, []).append(parent)
            kinds += [kind] * bool(kind)
        named = self.by_name(name)
        if fields:
            shapes = {key: self._used(places, key, depth + 1) for key, places in fields.items()}
            is_dict = any(place.kind == "subscript" for p in fields.values() for place in p)
            return Shape("dict" if is_dict else "record", fields=shapes)
        strong = [kind for kind in kinds if kind not in ("sized", "bool", "num")]
        kind = strong[0] if strong else ""
        if not kind and "sized" in kinds:
            kind = named.kind if named.kind in ("str", "dict", "set") else "list"
        if not kind and "num" in kinds:
            kind = named.kind if named.kind in ("int", "date") else "num"
        kind = kind or named.kind or ("bool" if kinds and len(kinds) == len(uses) else "")
        if kind != "list":
            return Shape(kind)
        item = self._used(items, singular(name), depth + 1)
        is_summed = any(u.above(*n.CALLS).callee in ("sum", "max", "min") for u in uses)
        return Shape("list", Shape("num") if is_summed and not item.kind else item)

    def _use(self, use: Node) -> tuple[str, list[Node]]:
        """The kind that one use suggests, and the places where it gives an item."""
        parent, source = use.parent, self._source
        if parent.kind in n.MEMBERS and parent.kid() == use:
            callback = parent.parent["arguments"].kid()
            given = Function(callback).parameters if callback.kind in n.FUNCTIONS else []
            given = (
                given[1:2] if parent.member == "reduce" else given[: 1 + (parent.member == "sort")]
            )
            found = [place for parameter in given for place in source.uses(parameter.target)]
            # `book.title` is a field, though `name.title()` is a method of text.
            is_method = parent.parent["function"] == parent or parent.member == "length"
            return self._facts["receives"].get(parent.member, "") * is_method, found
        if parent.kind in (*n.LOOPS, "for_in_clause") and parent["right"] == use:
            return "dict" if parent.has("in") and not source.python else "sized", source.uses(
                parent["left"]
            )
        if parent.kind in n.SUBSCRIPTS and not field_of(parent):
            if parent.kid() != use:
                return "", []
            loop = parent.above(*n.LOOPS)
            is_key = (
                self.by_name(parent.kid(1).text).kind == "str" or loop["right"].text == use.text
            )
            is_key = is_key or f"{parent.kid(1).text} in {use.text}" in source.text
            return "dict" if is_key else "sized", [parent] * (parent.kid(1).kind != "slice")
        if parent.kind in n.CALLS:
            return "fn", []
        if parent.kind in ("arguments", "argument_list"):
            call = parent.parent
            kind = self._facts["takes"].get(call.callee, "")
            if call.callee == "concat" and len(use.text) == 1:
                kind = "list"
            if call.callee in ("max", "min") and len(parent.kids) == 1:
                kind = "sized"
            keys = [
                Function(f).parameters[0].target for f in parent.find("lambda") if f["parameters"]
            ]
            keys += [call.parent["left"].kid(-1)] * (call.callee == "enumerate")
            return kind, [place for key in keys for place in source.uses(key)]
        if parent.kind == "spread_element":
            return "sized" if parent.parent.kind != "object" else "", []
        if parent.kind in (*n.BINARY, *n.UPDATES):
            others = [kid for kid in parent.kids if kid != use]
            is_text = others[0].kind in n.STRINGS
            if others[0].kind in ("true", "false"):
                return "bool", []
            if parent.operator in ("in", "not in"):
                return "sized" if parent.kid(-1) == use else "", []
            if (
                is_text
                and parent.operator in ("==", "===", "!=", "!==", "+")
                and not self.by_name(use.text).is_number
            ):
                return "str", []
            is_sum = parent.operator in (
                "-",
                "*",
                "/",
                "//",
                "**",
                "%",
                "<",
                ">",
                "<=",
                ">=",
                "-=",
                "*=",
            )
            return "num" if (is_sum and not is_text) or others[0].kind in n.NUMBERS else "", []
        is_tested = use == parent["condition"] or parent == parent.parent["condition"]
        is_tested = is_tested or (parent.kind == "conditional_expression" and parent.kid(1) == use)
        return "bool" if is_tested and not field_of(parent) else "", []


def field_of(node: Node) -> str:
    """The `b` of `a.b` or `a["b"]`."""
    if node.kind in n.SUBSCRIPTS and node.kid(1).kind == "string":
        return content(node.kid(1))
    return node.member
