"""The entries of rules/fix/html/."""

from dataclasses import dataclass, field

from owned_tier.compose.html.actions import Action
from owned_tier.fix.findings import Rule
from owned_tier.knowledge import Knowledge

TOPIC = "rules/fix/html"


@dataclass(frozen=True, kw_only=True, eq=False)
class HtmlRule(Rule):
    """One with neither `typed` nor `match` holds the words for a search that code makes."""

    typed: str = ""
    """A regex for a slip that keeps the tags from being read. Its group `at` becomes `to`."""
    to: str = ""
    match: str = ""
    """An XPath for the elements at fault."""
    do: list[Action] = field(default_factory=list)
    first: bool = False
    """Looked for before the tags are balanced, because it is why they are not."""


def load_rules(knowledge: Knowledge) -> dict[str, HtmlRule]:
    return {rule.id: rule for rule in knowledge.load(TOPIC, HtmlRule)}
