"""Ranks the kinds that an ask may be. Accounting, not this ranking, keeps answers right."""

import re
from collections.abc import Sequence

from owned_tier.english import Reading
from owned_tier.english.words import parts_of_speech
from owned_tier.reading.ask import ErrorReport, Snippet

_COMMENTS = re.compile(r'"""[\s\S]*?"""|/\*[\s\S]*?\*/|(?://|#).*')
_SCHEMA = re.compile(r"(?:\s*create table [^;]*;)+\s*", re.IGNORECASE)
_TYPE_ONLY = re.compile(r"\s*(?:export )?(?:interface \w+|type \w+ =) \{[^{}()]*\};?\s*")
_EMPTY_BODY = re.compile(
    r"""(?:\)[^(){}]*\{\s*(?:throw new Error\(.*\);?\s*)?\};?
    |\bdef\ \w+\([^\n]*\)(?:\ *->[^:\n]*)?(?::\s*(?:pass|\.\.\.|raise\ NotImplementedError.*)?)?
    |\bfunction\ \w+[^{}]*\)[^(){}]*\{?)\s*\Z""",
    re.VERBOSE,
)
_MEANS = re.compile(r"^(?![\s\S]*\b(?:what|explain)\b)[\s\S]*\w means \w", re.IGNORECASE)
_NOT_ORDERS = frozenset(
    ["do", "can", "only", "got", "found", "saw", "came", "quiz", "exam", "mean"]
)


def is_stub(code: str) -> bool:
    """Whether the code ends with a function that has no body yet."""
    return len(code) < 4000 and bool(_EMPTY_BODY.search(_COMMENTS.sub("", code)))


def rank_kinds(
    reading: Reading, snippets: Sequence[Snippet], error: ErrorReport | None
) -> tuple[str, ...]:
    cued = _cues_meant(reading)
    code = [snippet for snippet in snippets if snippet.lang]
    asks_about = _asks_about(reading, cued, has_code=bool(code))
    if not code and _asks_for_a_definition(reading, cued):
        return ("explain",)
    if not code and _asks_for_a_fact(reading, cued):
        return ("explain", "generate")
    if not code and 0 in reading.cued("why") and not cued & {"write", "wish"}:
        return ("explain",)
    if not code:
        is_pasted = error is not None and (bool(error.message) or "edge" not in cued)
        bare_error = is_pasted and "write" not in cued
        if not asks_about and not bare_error and _has_own_signature(reading):
            return ("generate",)
        return ("explain", "generate") if asks_about or bare_error else ("generate", "explain")
    is_typed_ask = all(_TYPE_ONLY.fullmatch(snippet.code) for snippet in code)
    if is_typed_ask and _has_own_signature(reading) and not asks_about and "fix" not in cued:
        return ("generate", "modify")
    if all(is_stub(snippet.code) for snippet in code) and not asks_about and "fix" not in cued:
        return ("generate", "modify")
    if "fix" not in cued and not error and all(_SCHEMA.fullmatch(s.code) for s in code):
        return ("generate", "explain", "modify") if asks_about else ("generate", "modify", "fix")
    instructs = _instructs(reading)
    is_told_to = bool(reading.cues["extension"]) and "?" not in reading.text and "why" not in cued
    if asks_about and not instructs and not (is_told_to and _extends(reading, code, error, False)):
        if "fix" in cued or error:
            return ("fix", "explain")
        if "why" in cued:
            return ("explain", "fix")
        # "It shows 0 as missing. Only None means that" tells; it does not ask.
        if "?" not in reading.text and _MEANS.search(reading.text):
            return ("modify", "fix", "explain")
        return ("explain", "fix", "modify") if "complaint" in cued else ("explain", "modify")
    if _extends(reading, code, error, instructs):
        return ("modify", "fix")
    if "fix" in cued or (error and not instructs):
        return ("fix", "modify")
    if "write" in cued or "inverse" in cued:
        return ("generate", "modify", "fix")
    if instructs and "complaint" not in cued:
        return ("modify", "generate", "explain") if asks_about else ("modify", "generate", "fix")
    # An explanation is no answer to a report of a fault, unless the report is a question.
    or_explain = ("explain",) if "?" in reading.text or not reading.tokens else ()
    if "complaint" in cued and not instructs:
        return ("fix", "modify", "generate", *or_explain)
    # "Clicking the label focuses the wrong box" tells what markup does, and asks for no script.
    is_told_of = all(snippet.lang in ("html", "javascript", "python") for snippet in code)
    demands = any("number" not in reading.tokens[at].types for at in reading.cued("demand"))
    # "It is all bold, and only one word should be" reports a fault before it demands anything.
    first = reading.clauses[0].indices if reading.clauses else range(0)
    if reading.cued("statement").intersection(first) and reading.cued("demand").isdisjoint(first):
        demands = demands and any(snippet.lang != "html" for snippet in code)
    if is_told_of and not ("request" in cued or demands):
        # "Every size is charged 12" says how things are, and is no order to make them so.
        if "statement" in cued and not instructs and not cued & {"wish", "change"}:
            return ("fix", *or_explain)
        return ("modify", "fix", "generate", *or_explain)
    return ("modify", "generate", "fix", *or_explain)


def _cues_meant(reading: Reading) -> set[str]:
    """The cues of the ask, less those that are only part of something else."""
    cued = {name for name, matches in reading.cues.items() if matches}
    starts = {clause.start for clause in reading.clauses}
    # "Reveal what's in the box" asks nothing.
    questions = [
        match
        for match in reading.cues["explain"]
        if reading.tokens[match.start].text != "what"
        or match.start in starts
        or match.start < 3
        or match.start - 1 in reading.cued("before_what")
        or "?" in reading.text[reading.tokens[match.start].start :][:80]
    ]
    if not questions:
        cued.discard("explain")
    if questions and reading.cued("fix") <= reading.cued("own_mistake"):
        cued.discard("fix")
    if reading.cued("write") <= reading.cued("no_commission"):
        cued.discard("write")
    return cued


def _asks_about(reading: Reading, cued: set[str], *, has_code: bool) -> bool:
    if "why" in cued or ("explain" in cued and "write" not in cued):
        return True
    # After a story, the last question is the ask: "... I just write the code. What does it do?"
    last = reading.clauses[-1].sentence if reading.clauses else 0
    start = next((clause.start for clause in reading.clauses if clause.sentence == last), 0)
    if has_code:
        return start in reading.cued("wh") and not cued & {"write", "wish"}
    closes = [max(reading.cued(name), default=-1) >= start for name in ("explain", "write")]
    return "explain" in cued and closes == [True, False] and reading.text.endswith("?")


def _asks_for_a_definition(reading: Reading, cued: set[str]) -> bool:
    """ "What is integrity on a script tag" is not "what is the tag for a script"."""
    opening = [token.stem for token in reading.tokens[:3]]
    names_it = opening[:2] == ["what", "be"] and opening[2:] not in (["a"], ["the"], ["in"])
    return (names_it or 0 in reading.cued("definition")) and not cued & {
        "write",
        "question_for_code",
    }


def _asks_for_a_fact(reading: Reading, cued: set[str]) -> bool:
    """ "Which product sold best?", with no language or table to write anything for."""
    has_code_words = cued & {"language", "hint", "write"} or any(
        token.types & {"call", "selector"} for token in reading.tokens
    )
    return 0 in reading.cued("wh") and reading.tokens[0].text != "how" and not has_code_words


def _has_own_signature(reading: Reading) -> bool:
    """`daily_means(readings)`, in what is no question, asks for a function and not for a fact."""
    calls = [token.value for token in reading.tokens if "call" in token.types]
    opens = any("call" in token.types for token in reading.tokens[:3])
    is_long = opens and len(reading.tokens) > 8 and bool(reading.cues["language"])
    return "?" not in reading.text and any(
        call.name.isidentifier()
        and call.parameters
        and (is_long or re.search("[a-z][A-Z_]", call.name))
        for call in calls[:1]
    )


def _extends(
    reading: Reading, code: Sequence[Snippet], error: ErrorReport | None, instructs: bool
) -> bool:
    """An order that only mentions failing: "cache it, but not when the request fails"."""
    is_program = all(snippet.lang in ("javascript", "python") for snippet in code)
    if is_program and reading.cues["insists"]:
        return True  # "The counts are wrong. Please make it all or nothing" ends with the order.
    is_mentioned = bool(reading.cues["fix"] or error) and not (error and error.message)
    is_mentioned = is_mentioned or bool(reading.cues["extension"] and reading.cues["complaint"])
    asks = instructs or bool(reading.cues["extension"])
    if reading.cued("complaint") and reading.cued("complaint") <= reading.cued("swap"):
        # "A dict instead of the ifs" names what it wants, where "4 instead of 3" may be a report.
        is_terse = not reading.cues["statement"] and not reading.cues["fix"] and not error
        if (
            is_program
            and is_terse
            and all(t.value is None or t.types & {"name", "path"} for t in reading.tokens)
        ):
            return True
    return is_program and is_mentioned and asks and not reading.cues["fault"]


def _instructs(reading: Reading) -> bool:
    """Whether some sentence opens with an order: "add ...", "can you make ..."."""
    polite = reading.cued("request")
    orders = reading.cued("change") | reading.cued("command")
    explains = reading.cued("explain")
    opened = set()
    for clause in reading.clauses:
        if clause.sentence in opened or clause.role == "background":
            continue
        opened.add(clause.sentence)
        first = next((i for i in clause.indices if i not in polite), clause.start)
        word = reading.tokens[first].text
        is_verb = first in orders or parts_of_speech(word).startswith("v")
        bare = not re.search("(?:ing|ed|[^s]s)$", word) and word not in _NOT_ORDERS
        if is_verb and bare and first not in explains and first not in reading.cued("fix"):
            return True
    return False
