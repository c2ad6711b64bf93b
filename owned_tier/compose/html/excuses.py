"""Which of an ask's tokens ask for nothing. Nouns name things on the page, so they never do."""

from collections.abc import Mapping

from owned_tier.english import Account, Reading, account_for

Roles = Mapping[str, set[int]]
_ENDS = (".", "?", "!", "\n")


def idle_tokens(reading: Reading) -> frozenset[int]:
    tokens, languages = reading.tokens, reading.cued("language")
    idle = set(languages)
    for at in reading.cued("filler") | reading.cued("request"):
        # "Name", "Go" and "Help" are filler in a sentence, but not among an ask's labels.
        before = tokens[at - 1] if at else None
        is_inside = before and before.text not in (*_ENDS, ":") and before.start != tokens[at].start
        is_label = is_inside and reading.typed(at, at + 1).istitle() and tokens[at].text != "i"
        is_name = tokens[at].text == "name" or (
            before and before.text == "as" and tokens[at].text == "code"
        )
        if not (is_label or is_name):
            idle.add(at)
    for at, clause in enumerate(reading.clause_of):
        if clause is None or clause.role in ("background", "waiver") or tokens[at].text == "'s":
            idle.add(at)
    return frozenset(idle)


def reasons(reading: Reading, roles: Roles) -> frozenset[int]:
    """The tokens that say why: "it is X, so ...", "because Y", and a story before "Write"."""
    tokens = reading.tokens
    ends = [at for at, token in enumerate(tokens) if token.text in _ENDS]
    spans = [
        range(at, next((end for end in ends if end > at), len(tokens)))
        for at in roles["because"]
        if at and not roles["so"]
    ]
    spans += [
        range(at + 1) for at in roles["so"] if tokens[at].text == "so" and 0 in roles["narrator"]
    ]
    orders = [at for at in roles["order"] if at - 1 in ends]
    spans += [range(min(orders, default=0))] * bool(
        roles["narrator"] & set(range(min(orders, default=0)))
    )
    if 0 in roles["narrator"]:
        first = min(roles["part"], default=0)
        asks = [m.start for m in reading.cues["request"] if m.start < first]
        spans.append(range(max(set(asks) - reading.cued("language"), default=0)))
    demands = roles["demand"] | roles["loaded"] - roles["scenery"]
    return frozenset(
        at
        for span in spans
        if all(tokens[at].is_word or tokens[at].is_mark for at in span) and demands.isdisjoint(span)
        for at in span
    )


def account_of(reading: Reading, used: frozenset[int], idle: frozenset[int]) -> Account:
    account = account_for(reading, used, excused=idle, nouns=False)
    labels = sorted(at for at in account.excused - idle if not reading.tokens[at].is_mark)
    leftovers = (*account.leftovers, *(reading.typed(at, at + 1) for at in labels))
    return Account(used, account.excused - set(labels), account.left.union(labels), leftovers)
