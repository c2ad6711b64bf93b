"""What an editor shows for the text under the pointer. Nothing is run."""

from owned_tier.explain.names import describe, resolve
from owned_tier.explain.notation.breakdown import Breakdown, Facts, facts_of
from owned_tier.explain.notation.cron import CRON, explain_cron
from owned_tier.explain.notation.finding import REGEX_LITERAL
from owned_tier.explain.notation.regex import explain_regex
from owned_tier.explain.notation.selectors import explain_selector
from owned_tier.knowledge import Knowledge

_LONGEST = 500


def hover(text: str, lang: str | None, knowledge: Knowledge) -> str | None:
    """Markdown for a name, a `/regex/`, a CSS selector or a cron line; None for anything else.

    A name may be qualified (`Math.max`, `os.path.join`). A bare member that several types have is
    not guessed at.
    """
    text = text.strip()
    if not 0 < len(text) <= _LONGEST:
        return None
    entries = resolve(text, lang) if lang else []
    if entries and (len(entries) == 1 or not entries[0].owner):
        entry = entries[0]
        return describe(entry) + f"\n\n[Reference]({entry.url})" * bool(entry.url)
    breakdown = _notation(text, lang, facts_of(knowledge))
    return breakdown.markdown() if breakdown else None


def _notation(text: str, lang: str | None, facts: Facts) -> Breakdown | None:
    if CRON.match(text):
        return explain_cron(text, facts)
    if literal := REGEX_LITERAL.fullmatch(text):
        return explain_regex(literal[1], literal[2], facts)
    if lang == "python" and text[:2] in ('r"', "r'") and text[-1] == text[1]:
        return explain_regex(text[2:-1], "", facts)
    return explain_selector(text, facts) if lang == "css" else None
