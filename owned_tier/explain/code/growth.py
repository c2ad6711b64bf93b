"""The time complexity of code that is plainly nested loops. Anything subtler is declined."""

import re
from collections.abc import Iterator

from ast_grep_py import SgNode

from owned_tier.answer import Candidate, Decline
from owned_tier.explain.notation.breakdown import facts_of
from owned_tier.explain.question import explanation
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask, Snippet
from owned_tier.syntax.trees import parse

_LOOPS = ("for_statement", "for_in_statement")
_CALLS = ("call", "call_expression")
_UNCOUNTED = re.compile(
    r"while|comprehension|generator_expression|slice|spread|do_statement|not in"
)
_FIXED_OR_UNEVEN = re.compile(r"range\(\d+\)|< *\d+ *;|[*/]=|>>|\* *\w+ *<|sqrt|\*\*|in [\[(\"']")
_NAMES = ("O(1), constant", "O(n), linear", "O(n²) (n^2), quadratic", "O(n³) (n^3), cubic")


class _Subtle(Exception):
    """The cost depends on something that structure alone does not show."""


def explain_growth(
    snippet: Snippet, ask: Ask, knowledge: Knowledge
) -> Iterator[Candidate | Decline]:
    costs = facts_of(knowledge)["call_costs"]
    try:
        if re.search(r"(?i)space|memory|faster|improve|better", ask.reading.text):
            raise _Subtle
        depth = _depth(parse(snippet.code, snippet.lang or ""), costs)
        if not 0 < depth < len(_NAMES):
            raise _Subtle
    except _Subtle:
        yield Decline("unknown code", "I can only work out the time complexity of plain loops.")
        return
    reason = "it goes through the n items once, with constant work for each"
    if depth > 1:
        reason = (
            f"it has {depth} nested passes: for each item of the outer loop, an inner loop (or a "
            "method that scans the collection) goes through up to n items again"
        )
    text = f"It takes {_NAMES[depth]} time in the worst case: {reason}."
    assumed = ["each collection has about n items"]
    yield explanation("growth", snippet.lang, text, "counted nested loops", assumptions=assumed)


def _depth(node: SgNode, costs: dict[str, str]) -> int:
    kind, own = node.kind(), 0
    is_membership = kind == "comparison_operator" and " in " in node.text()
    if _UNCOUNTED.search(kind) or is_membership:
        raise _Subtle
    if kind in _LOOPS:
        if _FIXED_OR_UNEVEN.search(node.text().partition("\n")[0]):
            raise _Subtle
        own = 1
    elif kind in _CALLS and (function := node.field("function")):
        name = function.text().rpartition(".")[2]
        own = int(name in costs["linear"].split())
        if not own and name not in costs["constant"].split():
            raise _Subtle
        arguments = node.field("arguments")
        return max(_depth(function, costs), own + (_depth(arguments, costs) if arguments else 0))
    return own + max((_depth(child, costs) for child in node.children()), default=0)
