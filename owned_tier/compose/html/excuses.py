"""Which of an ask's tokens ask for nothing: filler, a story or a purpose."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from owned_tier.english import Account, Reading, account_for
from owned_tier.english.tokens import Token
from owned_tier.english.words import parts_of_speech

Roles = Mapping[str, set[int]]
_ENDS = (".", "?", "!", "\n")
_DEFINITE = ("the", "my", "our", "their", "your", "this", "these")
_LONGEST_SUBJECT = 4
LONG_STORY = 20
LITERALS = frozenset(["quoted", "number", "path", "url", "email", "length", "colour", "element"])


def idle_tokens(reading: Reading) -> frozenset[int]:
    tokens, languages = reading.tokens, reading.cued("language")
    idle = set(languages)
    for at in reading.cued("filler") | reading.cued("request"):
        before = tokens[at - 1] if at else None
        is_name = tokens[at].text == "name" or (
            before and before.text == "as" and tokens[at].text == "code"
        )
        # "Name", "Go" and "Help" are filler in a sentence, but not among an ask's labels.
        if not (is_label(reading, at) or is_name):
            idle.add(at)
    for at, clause in enumerate(reading.clause_of):
        if clause is None or clause.role in ("background", "waiver") or tokens[at].text == "'s":
            idle.add(at)
        # Whose it is makes no difference to a field for "the owner's phone number".
        if at > 1 and tokens[at].text == "'s" and tokens[at - 2].text == "the":
            idle.add(at - 1)
    return frozenset(idle)


def is_label(reading: Reading, at: int) -> bool:
    """A capital inside a sentence marks words that are meant for the page."""
    token, before = reading.tokens[at], reading.tokens[max(at - 1, 0)]
    is_inside = before.text not in (*_ENDS, ":") and before.start != token.start
    is_inside = is_inside and not ("quoted" in before.types and str(before.value).endswith(_ENDS))
    return is_inside and reading.typed(at, at + 1).istitle() and token.text != "i"


def has_literal(reading: Reading, span: Iterable[int]) -> bool:
    return any(reading.tokens[at].types & LITERALS for at in span)


def plain_tokens(reading: Reading, roles: Roles, settable: set[int]) -> frozenset[int]:
    """Words that name no value, trait, condition, behaviour or further thing."""
    tokens = reading.tokens
    hard = settable | roles["behaviour"] | roles["condition"] | reading.cued("negation")
    hard |= roles["loaded"] | roles["widget"] | roles["hinge"]
    return frozenset(
        at
        for at, token in enumerate(tokens)
        if token.types <= {"word"} and at not in hard and not is_label(reading, at)
    )


def sentences(reading: Reading) -> list[range]:
    ends = [at + 1 for at, token in enumerate(reading.tokens) if token.text in _ENDS]
    spans = (range(*pair) for pair in pairwise([0, *ends, len(reading.tokens)]))
    return [span for span in spans if not all(reading.tokens[at].is_mark for at in span)]


def _orders(reading: Reading, roles: Roles, at: int) -> bool:
    token = reading.tokens[at]
    is_verb = parts_of_speech(token.text)[:1] == "v" and not token.text.endswith(("ing", "ed", "s"))
    return at in roles["order"] or (is_verb and at not in roles["teller"])


def _verb_of(reading: Reading, at: int) -> int:
    is_further = reading.tokens[at].text == "and" and reading.tokens[at - 1].text == ","
    return at + (is_further and at + 1 < len(reading.tokens))


def only_reports(reading: Reading, roles: Roles, *, complains: bool, is_broken: bool) -> bool:
    """Whether it tells what markup does. Carrying that out would make the fault permanent.

    Of broken markup, a wish tells what it ought to do already.
    """
    # "Reset button submits the form" only seems to open with an order.
    is_doing = any(0 < at < _LONGEST_SUBJECT for at in roles["doing"]) and 0 not in roles["change"]
    if is_doing and not roles["desire"] and len(reading.clauses) == 1:
        return True
    if (roles["desire"] and not is_broken) or any(
        _orders(reading, roles, _verb_of(reading, c.start)) for c in reading.clauses
    ):
        return False
    is_told = is_doing or 0 in roles["teller"]
    return complains or is_broken or is_told or reading.tokens[0].text.endswith("ing")


def story(reading: Reading, roles: Roles) -> range:
    """The statements before the sentence that asks, if one does."""
    spans = sentences(reading)
    # "It has to be in order, so make it ..." gives its reason first.
    turns = [
        at for at in roles["so"] if at + 1 in roles["order"] | roles["settable"] and roles["pasted"]
    ]
    if turns and roles["order"].isdisjoint(span.start for span in spans if span.start < turns[0]):
        return range(min(turns))
    # "We no longer do Tuesdays, take that option out" does so without the "so".
    comma = next((at for at, token in enumerate(reading.tokens[:-1]) if token.is_mark), 0)
    is_told = roles["pasted"] and 0 in roles["narrator"] and roles["wish"].isdisjoint(range(comma))
    if (
        is_told
        and comma
        and reading.tokens[comma].text == ","
        and _orders(reading, roles, comma + 1)
    ):
        return range(comma)
    if anecdote := _anecdote(reading, roles, spans):
        return anecdote
    for span in spans:
        if _orders(reading, roles, span.start) or not roles["wish"].isdisjoint(span):
            is_sequel = not roles["sequel"].isdisjoint(span[:4])
            # "Write the HTML" points back at what was told, just as "write it" does.
            is_sequel = is_sequel or max(roles["part"], default=0) < span.start
            return range(0 if is_sequel and not roles["pasted"] else span.start)
        if span.start not in roles["teller"] | roles["narrator"] and roles["is"].isdisjoint(span):
            return range(_request_after(reading, roles, span, spans))
    return range(0)


def _anecdote(reading: Reading, roles: Roles, spans: list[range]) -> range:
    """A long account of the asker's situation, before a request that names its own parts."""
    asking = roles["order"] - roles["teller"]
    request = next((span.start for span in spans if span.start in asking), 0)
    is_whole = max(roles["part"], default=0) > request and not roles["pasted"]
    is_personal = not roles["narrator"].isdisjoint(range(request))
    return range(request if request >= LONG_STORY and is_whole and is_personal else 0)


def _request_after(reading: Reading, roles: Roles, span: range, spans: list[range]) -> int:
    """Where the request starts, given a sentence that neither orders nor plainly tells."""
    later = [other for other in spans if other.start > span.start]
    if roles["pasted"]:
        asks = (s for s in later if _orders(reading, roles, s.start) or roles["wish"] & set(s))
        has_subject = span.start not in roles["settable"] and roles["desire"].isdisjoint(span)
        return next(asks, range(0)).start * has_subject
    if roles["part"].intersection(span[:3]) or reading.cued("language").intersection(span):
        return span.start
    # "Owners send us photos. HTML file input ..." asks where it names the language.
    asks = (s for s in later if not roles["part"].isdisjoint(s))
    return next((s.start for s in asks if s.start in roles["order"] - roles["teller"]), 0)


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
    told = story(reading, roles)
    if roles["pasted"] or max(roles["part"] | roles["field"], default=0) >= told.stop:
        spans += [
            range(s.start, min(s.stop, told.stop)) for s in sentences(reading) if s.start in told
        ]
    opening = range(min((at for at in roles["order"] if at - 1 in ends), default=0))
    if not roles["pasted"] and roles["narrator"].intersection(opening):
        spans += [opening] * (max(roles["part"], default=0) >= opening.stop)
    if 0 in roles["narrator"]:
        first = min(roles["part"], default=0)
        asks = [m.start for m in reading.cues["request"] if m.start < first]
        spans.append(range(max(set(asks) - reading.cued("language"), default=0)))
    things = roles["scenery"] | roles["part"] | roles["field"]
    demands = roles["demand"] | (set() if roles["pasted"] else roles["loaded"] - things)
    return frozenset(
        at
        for span in spans
        if not has_literal(reading, span) and demands.isdisjoint(span)
        for at in span
    )


def soft_tokens(reading: Reading, roles: Roles, settable: set[int]) -> frozenset[int]:
    """Words that may go unread, though a reading that uses them is better.

    `settable` are the tokens of traits. None of those is soft, nor is a literal or a label.
    """
    tokens = reading.tokens
    hard = settable | roles["loaded"] | roles["behaviour"]
    told = set(story(reading, roles)) - (set() if roles["pasted"] else roles["demand"])
    aims = {
        at
        for span in purposes(reading, roles)
        if hard.isdisjoint(span) or roles["pasted"]
        for at in span
    }
    hard -= told - settable
    words = frozenset(
        at
        for at in ((told | aims) - hard) | roles["light"]
        if tokens[at].types <= {"word"} and not is_label(reading, at)
    )
    # What is told of pasted markup describes it, whatever the words; only its values may matter.
    return words.union(at for at in told & roles["pasted"] if _is_worded(tokens[at]))


def _is_worded(token: Token) -> bool:
    return token.is_word or not token.types & LITERALS


def purposes(reading: Reading, roles: Roles) -> Iterator[range]:
    """As in "so people can find us". What a browser or a screen reader must do is a requirement."""
    tokens = reading.tokens
    for start in sorted(roles["purpose"]):
        rest = range(start + 1, len(tokens))
        end = next((at for at in rest if tokens[at].is_mark or tokens[at].text == "and"), rest.stop)
        span = range(start, end)
        is_order = tokens[start - 1].is_mark and start + 1 not in roles["teller"]
        conditions = roles["condition"] - (roles["hinge"] if roles["pasted"] else set())
        is_order = is_order or not conditions.isdisjoint(span[1:])
        if not is_order and roles["operated" if roles["pasted"] else "agent"].isdisjoint(span):
            yield span


def account_of(
    reading: Reading, used: frozenset[int], idle: frozenset[int], soft: frozenset[int] = frozenset()
) -> Account:
    # A "not" that goes unread would turn what follows it upside down.
    guards = {match.start for match in reading.cues["negation"] if match.end in used}
    idle |= soft - guards
    account = account_for(reading, used | idle, nouns=False)
    labels = sorted(at for at in account.excused - idle if not reading.tokens[at].is_mark)
    leftovers = (*account.leftovers, *(reading.typed(at, at + 1) for at in labels))
    return Account(
        used, (account.excused | idle) - used - set(labels), account.left.union(labels), leftovers
    )
