"""Gives a block that came with the ask to the part that is made from it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from owned_tier.compose.html.plans import Plan
from owned_tier.compose.html.schema import Lexicon
from owned_tier.compose.html.templates import Item, Undeliverable, Value
from owned_tier.compose.html.wording import read_rows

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
        elif "items" in variables and "detail" not in variables and not re.search(r"\n\s", text):
            values = {"items": tuple(Item(_BULLET.sub("", line)) for line in text.split("\n"))}
        else:
            continue
        given = replace(spec, values={**spec.values, **values})
        return replace(plan, specs=(*plan.specs[:index], given, *plan.specs[index + 1 :]))
    raise Undeliverable("nothing here is made from the pasted block")
