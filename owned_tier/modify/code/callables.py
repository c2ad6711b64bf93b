"""Functions and their parameters, in either language."""

from dataclasses import dataclass
from functools import cached_property

from owned_tier.modify.code.nodes import CLASSES, FUNCTIONS, Node


@dataclass(frozen=True)
class Parameter:
    node: Node

    @property
    def target(self) -> Node:
        node = self.node
        if node.kind == "typed_parameter":
            return node.kid()
        return node["pattern"] or node["name"] or node

    @property
    def variable(self) -> Node:
        """The target without the `...` or `*` before it."""
        is_rest = self.target.kind in ("rest_pattern", "list_splat_pattern")
        return self.target.kid() if is_rest else self.target

    @property
    def name(self) -> str:
        return self.target.text

    @property
    def default(self) -> Node:
        return self.node["value"]


@dataclass(frozen=True)
class Function:
    node: Node

    @cached_property
    def name(self) -> str:
        holder = self.node.parent
        target = holder.assigned[0] or (holder["key"] if holder.kind == "pair" else Node())
        return self.node["name"].text or target.member or target.text

    @property
    def body(self) -> Node:
        return self.node["body"]

    @property
    def is_concise(self) -> bool:
        return self.body.kind not in ("statement_block", "block")

    @property
    def signature(self) -> Node:
        return self.node["parameters"] or self.node["parameter"]

    @cached_property
    def parameters(self) -> list[Parameter]:
        """Without Python's `self` or `cls`."""
        nodes = [self.signature] if self.node["parameter"] else self.signature.kids
        return [Parameter(node) for node in nodes if node.text not in ("self", "cls")]

    @property
    def statements(self) -> list[Node]:
        """Without a docstring."""
        found = self.body.statements
        return found[1:] if len(found) > 1 and found[0].bare.kind == "string" else found

    @property
    def results(self) -> list[Node]:
        if self.is_concise:
            return [self.body]
        return [node.kid() for node in self.node.own("return_statement") if node.kids]

    @property
    def owner(self) -> Node:
        """The class of a method."""
        home = self.node.above(*CLASSES, *FUNCTIONS)
        return home if home.kind in CLASSES else Node()
