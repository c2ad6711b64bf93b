"""Calls of the asker's functions, with arguments whose types come from use and from names."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ast_grep_py import SgNode

from owned_tier.english import write_literal
from owned_tier.fix.code.inference import type_by_name, type_of
from owned_tier.fix.code.source import CLASSES, FUNCTIONS, Source, member_of, name_of
from owned_tier.knowledge import reference
from owned_tier.syntax.scopes import Binding

_MOST_CALLS = 36
_MOST_FUNCTIONS = 5
_QUOTED_KEY = re.compile(r"""(?:\w\[|\]\[|\.get\()["'](\w+)["']""")
_QUOTED = re.compile(r"""(?<!\w)(["'])([^"'\n\\]{1,40})\1""")


@dataclass(frozen=True)
class Subject:
    """A function or method, and the argument lists to try it on."""

    name: str
    callee: str
    node: SgNode
    calls: tuple[str, ...]
    empty: str
    """The first call, with its lists and text emptied; blank if it has none."""
    typed: bool
    """Every parameter's type is known or suggested, and samples of it can be made."""

    @property
    def is_method(self) -> bool:
        return self.name != self.callee


def subjects(source: Source) -> list[Subject]:
    found = (
        subject
        for binding in source.scopes.scopes[0].bindings.values()
        if (node := source.definition(binding.declaration.node))
        for subject in _subjects(binding.name, node, source)
    )
    return list(itertools.islice(found, _MOST_FUNCTIONS))


def _subjects(name: str, node: SgNode, source: Source) -> Iterator[Subject]:
    if node.kind() not in CLASSES:
        yield _subject(name, name, node, source)
        return
    methods = {
        (name_of(method) or method).text(): method
        for method in itertools.chain(*source.methods.values())
        if node in method.ancestors()
    }
    start = methods.get("__init__") or methods.get("constructor")
    given = _subject(name, name, start, source).calls[0] if start else ""
    instance = f"{'new ' * (source.lang == 'javascript')}{name}({given})"
    for member, method in methods.items():
        is_accessor = re.match(r"@|[gs]et |static |#", (method.prev() or method).text()[:1])
        if method != start and not is_accessor and not re.match("[gs]et |static ", method.text()):
            yield _subject(member, f"{instance}.{member}", method, source)


def _subject(name: str, callee: str, node: SgNode, source: Source) -> Subject:
    scope = next((s for s in source.scopes.scopes if s.node == node), None)
    parameters = [
        binding
        for binding in (scope.bindings.values() if scope else ())
        if binding.kind == "parameter" and binding.name not in ("self", "cls")
    ]
    written = node.field("parameters") or node
    is_plain = node.kind() in FUNCTIONS and not re.search(
        r"[(,] ?(?:[*{\[]|\.\.\.)", written.text()
    )
    required = [
        p for p in parameters if not re.search(rf"\b{p.name}(:[^,=]+)? ?=(?!>)", written.text())
    ]
    required = required if node.field("parameters") else parameters
    pools = [_pool(parameter, source) for parameter in required]
    rows = _combined([values for values, _ in pools])
    emptied = [type(value)() if isinstance(value, list | str) else value for value in rows[0]]

    def call(row: Sequence[Any]) -> str:
        return ", ".join(write_literal(value, source.lang) for value in row)

    return Subject(
        name,
        callee,
        node,
        tuple(dict.fromkeys(map(call, rows))) if is_plain else ("",),
        call(emptied) if emptied != list(rows[0]) else "",
        is_plain and all(typed for _, typed in pools),
    )


def _combined(pools: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """Rows in step, which give like parameters like values, then the most ordinary mixtures."""
    longest = max(map(len, pools), default=1)
    in_step = [
        tuple(pool[(row + shift * column) % len(pool)] for column, pool in enumerate(pools))
        for row in range(longest)
        for shift in (1, 0)[: len(pools) or 1]
    ]
    places = sorted(itertools.product(*(range(min(len(p), 6)) for p in pools[:3])), key=sum)
    mixed = [
        (*(pool[i] for pool, i in zip(pools, place, strict=False)), *(p[0] for p in pools[3:]))
        for place in places
    ]
    return [mixed[0], *in_step[: _MOST_CALLS - 12], *mixed[1:]][:_MOST_CALLS]


def _pool(parameter: Binding, source: Source) -> tuple[list[Any], bool]:
    """Values for a parameter, and whether they are likely to be of the right type."""
    node = parameter.declaration.node
    known, named = type_of(node, source), type_by_name(node, source)
    kind = named if named.startswith(known) else known
    samples: dict[str, list[Any]] = dict(source.facts["samples"])
    words = f"{source.report} {source.code}"
    said = [found[2] for found in _QUOTED.finditer(words)][:5]
    samples["string"] = [samples["string"][0], *said, *samples["string"][1:]]
    numbers = dict.fromkeys(map(int, re.findall(r"(?<![\w.])\d{1,4}(?![\w.])", words)))
    samples["number"] = [*samples["number"], *list(numbers)[:6]]
    keys = _keys(source)
    if keys:
        records = [{key: _field(key, row, source) for key in keys} for row in range(3)]
        samples = {"list:dict": [records], **samples, "dict": [*records[:2], *samples["dict"]]}
    is_list = kind.startswith("list")
    if kind in samples and not (is_list and keys):
        # A name only suggests a type, and Python tells a misfit from a fit by raising.
        is_guess = source.lang == "python" and kind != known
        others = [values[0] for values in samples.values() if is_guess]
        others += said if kind not in (known, "string") and not is_list else []
        return [*samples[kind][:8], *others, *samples[kind][8:]], not keys or kind != "dict"
    fitting = [values for name, values in samples.items() if name.startswith("list") or not is_list]
    rounds = itertools.zip_longest(*fitting)
    return [value for values in rounds for value in values if value is not None], False


def _keys(source: Source) -> list[str]:
    """The fields that the code reads from its records."""
    keys = _QUOTED_KEY.findall(source.code)
    if source.lang == "javascript":
        for node in source.root.find_all(kind="member_expression"):
            member, is_called = member_of(node), (node.parent() or node).field("function") == node
            if member and not is_called and member[0].text() not in reference.names("js_global"):
                keys.append(member[1].text())
        keys += [
            n.text() for n in source.root.find_all(kind="shorthand_property_identifier_pattern")
        ]
    return [key for key in dict.fromkeys(keys) if key not in ("length", "size")]


def _field(key: str, row: int, source: Source) -> Any:
    kind = source.facts["names"].get(re.split(r"_|(?=[A-Z])", key)[-1].lower(), "")
    if re.search(rf"\b{key}\W{{0,2}}\.(?:to[LU]|lower|upper|strip|trim|split|locale)", source.code):
        kind = "string"
    samples = source.facts["samples"]
    values = samples.get("list:number" if kind == "list" else kind, samples["number"])
    return values[row % len(values)]
