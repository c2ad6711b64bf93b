"""Finds faults in a stylesheet: syntax first, then names and values, then known bugs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from owned_tier.answer import Check, Context
from owned_tier.fix.css import cascade, names, pairs, patterns, structure
from owned_tier.fix.css.schema import CssRule
from owned_tier.fix.css.sheet import Fault, Sheet
from owned_tier.fix.findings import Finding
from owned_tier.knowledge import Knowledge
from owned_tier.reading import Ask

_NO_EFFECT = ("<css_ignored>", "<css_unseen>")
"""What any fault looks like, since a browser skips what it cannot read."""
_TOPIC = "rules/fix/css"
_DETECTORS: dict[str, Callable[[Sheet], Iterable[Fault]]] = {
    name: getattr(module, name)
    for module in (structure, names, cascade, pairs)
    for name in module.__all__
}


def rules(knowledge: Knowledge) -> Sequence[CssRule]:
    return knowledge.load(_TOPIC, CssRule)


def find(code: str, context: Context, ask: Ask | None) -> list[Finding]:
    sheet = Sheet(code, context.sandbox, ask)
    entries = context.knowledge.cached(rules, _TOPIC)
    syntax = [entry for entry in entries if entry.text or entry.detector in structure.__all__]
    # One slip of syntax makes the rest look wrong, so nothing else is judged until it is mended.
    for entry in syntax:
        if found := list(_findings(entry, sheet)):
            return found
    # With no ask only certain faults are shown, so the other rules need not run.
    rest = [e for e in entries if e not in syntax and (ask or e.certainty == "certain")]
    if ask and _is_an_order(ask):
        rest = [entry for entry in rest if entry.certainty != "suspect"]
    found = [finding for entry in rest for finding in _findings(entry, sheet)]
    mended = [finding for finding in found if finding.edits and finding.certainty != "suspect"]
    # Only where somebody says that the sheet is broken, since the grammar lags behind browsers.
    for _, rejected in sheet.declarations if ask else ():
        is_mended = any(rejected.start <= finding.start < rejected.end for finding in mended)
        if rejected in sheet.rejected and not is_mended and not rejected.value.startswith("-"):
            reason = f"The grammar of CSS rejects `{rejected.name}: {rejected.value}`."
            found.append(Finding("css.rejected", rejected.start, rejected.end, reason, ()))
    return found


def _is_an_order(ask: Ask) -> bool:
    """ "Make it go back and forth" has the words of a symptom, and tells of none."""
    reading = ask.reading
    opens = [token.text for token in reading.tokens[:2]]
    is_change = 0 in reading.cued("change") and opens[1:] in (["it"], ["the"], ["this"], ["them"])
    return is_change and opens[0] not in ("only", "also") and not reading.cued("fix")


def _findings(entry: CssRule, sheet: Sheet) -> Iterator[Finding]:
    if entry.detector:
        faults = list(_DETECTORS[entry.detector](sheet))
    elif entry.text:
        faults = list(patterns.in_text(entry, sheet))
    else:
        search = patterns.in_preludes if entry.prelude else patterns.in_declarations
        faults = list(search(entry, sheet))
    if entry.certainty == "suspect" and len(faults) > 1:
        faults = [f for f in faults if f.rule and sheet.is_mentioned(f.rule)] or faults
    for fault in faults:
        reason = entry.reason
        for index, word in enumerate(fault.words):
            reason = reason.replace(f"${index + 1}", " ".join(word.split()))
        finding = entry.finding(fault.start, fault.end, fault.edits, reason)
        yield finding if finding.symptoms else replace(finding, symptoms=_NO_EFFECT)


def check(code: str, context: Context, ask: Ask | None) -> Check:
    failure = context.sandbox.css_syntax([code])[0]
    return Check(
        not failure, failure.message if failure else "css-tree parsed it; it was not rendered"
    )
