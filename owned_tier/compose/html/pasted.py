"""Gives a block that came with the ask to the part that is made from it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from owned_tier.compose.html.plans import Plan
from owned_tier.compose.html.schema import Lexicon
from owned_tier.compose.html.tables import read_rows
from owned_tier.compose.html.templates import Item, Undeliverable, Value

_DETAIL = re.compile(r":\s+|\s+[-=–]\s+")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+")


def with_pasted(plan: Plan, blocks: Sequence[str], lexicon: Lexicon) -> Plan:
    """Raises Undeliverable if there is a block that no part takes."""
    if not blocks:
        return plan
    text = blocks[0].strip("\n")
    for index, spec in enumerate(plan.specs if len(blocks) == 1 else ()):
        variables = lexicon.variables[spec.part.id] - set(spec.values)
        values: dict[str, Value]
        if "pasted" in variables:
            values = {"pasted": text}
        elif re.search(r"[<{\[]", text):
            continue
        elif "rows" in variables and (rows := read_rows(text, None)):
            is_headed = "columns" not in spec.values
            values = {"columns": rows[0].sub, "rows": rows[1:]} if is_headed else {"rows": rows}
        elif "items" in variables and (items := _outline(text, "detail" in variables)):
            values = {"items": items}
        else:
            continue
        given = replace(spec, values={**spec.values, **values})
        return replace(plan, specs=(*plan.specs[:index], given, *plan.specs[index + 1 :]))
    raise Undeliverable("nothing here is made from the pasted block")


def _outline(text: str, has_details: bool) -> tuple[Item, ...]:
    """One item for each line, and under it the lines that are indented. Two levels at most."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len({len(line) - len(line.lstrip()) for line in lines}) > 2:
        return ()
    items: list[Item] = []
    for line in lines:
        words = _BULLET.sub("", line).strip()
        term, *detail = _DETAIL.split(words, maxsplit=1) if has_details else [words]
        item = Item(term, detail="".join(detail))
        if line[0].isspace() and items:
            items[-1] = replace(items[-1], sub=(*items[-1].sub, item))
        else:
            items.append(item)
    return tuple(items)
