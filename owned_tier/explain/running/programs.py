"""Runs JavaScript or Python, and says what came out."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.english.literals import NotLiteral, read_literal
from owned_tier.explain.code.idioms import traps_in
from owned_tier.explain.pasted import pieces_of_code
from owned_tier.explain.question import explanation, inline, listed
from owned_tier.fences import fenced
from owned_tier.languages import TITLES
from owned_tier.reading import Ask, Snippet
from owned_tier.sandbox import Failure, Program, Result
from owned_tier.syntax.trees import parse, span

ENGINES = {"javascript": "Node 24", "python": "CPython 3.14"}
_PRINTS = re.compile(r"\b(?:print|pprint|alert|console\.\w+|stdout\.write)\b")
_VARIES = re.compile(
    r"\b(?:random|secrets|uuid|getsizeof|maxsize|getcwd|environ|platform|listdir|perf_counter)\b"
    r"|\.(?:now|today|time)\(\)|(?<![\w.])(?:id|hash)\((?![^()]*\) *(?:[=!]=|is\b))(?<![=] id\()"
)
_SET = re.compile(r"\bset\(|\{[^{}:]*['\"][^{}:]*,[^{}:]*\}")
_LOCAL_TIME = re.compile(r"new Date\(\s*['\"]|toLocale|getTimezoneOffset")
_ASSIGNED = re.compile(
    r"^(?:(?:const|let|var) )?([A-Za-z_]\w*) *=(?!=)(?!.*(?:=>|lambda|function))", re.M
)
_FUNCTION = re.compile(r"^(?:def|function|const) +([\w$]+)(?: *= *)? *\(([^()]*)\)", re.M)
_GIVEN = re.compile(r"\b(?:with|pass(?:ing|ed)?|given|for|input is)\b")
_LITERALS = frozenset(["number", "quoted", "data"])
_LONGEST_VALUE, _MOST_VALUES, _LONGEST_OUTPUT = 80, 4, 4000


@dataclass(frozen=True)
class Run:
    """What some code did, where that is a fact about the code and not about the sandbox."""

    lang: str
    result: Result
    probes: tuple[str, ...] = ()

    @property
    def evidence(self) -> str:
        return f"ran it in the sandbox ({ENGINES[self.lang]})"

    @property
    def is_opaque(self) -> bool:
        """A value such as `range(0, 5)` or `[Function]` tells the asker nothing."""
        return any(
            re.match(r"<(?!class)|range\(|\[Function|dict_", o.text) for o in self.result.outcomes
        )

    def markdown(self) -> str:
        parts = []
        if printed := self.result.output.rstrip("\n"):
            cut = "\n..." * (len(printed) > _LONGEST_OUTPUT)
            parts.append("It prints:\n\n" + fenced(printed[:_LONGEST_OUTPUT] + cut, "text"))
        verb = "raises" if self.lang == "python" else "throws"
        if error := self.result.error:
            where = f" on line {error.line}" if error.line else ""
            opening = "Then it" if printed else "It prints nothing: it"
            parts.append(f"{opening} {verb} an error{where}: {inline(str(error))}")
        for probe, outcome in zip(self.probes, self.result.outcomes, strict=False):
            if outcome.error:
                parts.append(f"{inline(probe)} {verb} an error: {inline(str(outcome.error))}")
            else:
                parts.append(f"{inline(probe)} gives {inline(outcome.text)}.")
        return "\n\n".join(parts)


def run(
    code: str, lang: str, context: Context, probes: Sequence[str] = (), page: str | None = None
) -> Run | Decline:
    """With nothing printed and nothing asked for, bare expressions at the end are shown."""
    if lang == "python" and code.startswith(">>> "):
        code = "\n".join(line[4:] for line in code.splitlines() if line[:4] in (">>> ", "... "))
    if not probes and not _PRINTS.search(code):
        code, probes = _last_expressions(code, lang)
    setup = "const alert = console.log;" if lang == "javascript" and "alert(" in code else ""
    program = Program(code, tuple(probes), setup, page=page)
    result = context.sandbox.run(lang, program)
    whole = "\n".join([code, *probes])
    if reason := _doubt(whole, lang, result):
        return reason
    return Run(lang, result, tuple(probes))


def _last_expressions(code: str, lang: str) -> tuple[str, list[str]]:
    statements = [node for node in parse(code, lang).children() if node.kind() != "comment"]
    probes: list[str] = []
    for node in reversed(statements):
        first = next(iter(node.children()), None)
        if node.kind() != "expression_statement" or not first or "assignment" in first.kind():
            break
        probes.insert(0, node.text().rstrip(";"))
        code = code[: span(node)[0]]
    return code, probes


def _doubt(code: str, lang: str, result: Result) -> Decline | None:
    for failure in filter(None, [result.error, *(outcome.error for outcome in result.outcomes)]):
        if failure.limit:
            return Decline("cannot run", f"I could not run this to its end: {failure}.")
        if lack := _lack(failure, code):
            reason = f"I cannot run this without {lack}. Please paste that too."
            return Decline("missing context", reason)
    shown = result.output + "".join(outcome.text for outcome in result.outcomes)
    unquoted = re.sub(r"""(?<!f)(["'])(?:(?!\1).)*\1""", "", code)
    varies = _VARIES.search(unquoted) or " at 0x" in shown if lang == "python" else result.unstable
    if lang == "javascript" and "nextTick" in code and not re.search("Date|random", code):
        varies = bool(re.search(r"\b(?:import|await)\b", code))
    if varies:
        reason = "The output depends on chance, the clock or the machine, so I cannot state it."
        return Decline("output varies", reason)
    return None


def _lack(failure: Failure, code: str) -> str:
    """What the code leans on that the asker did not paste. A name out of scope is a real error."""
    if failure.name in ("NameError", "ReferenceError"):
        name = re.search(r"'(\w+)'|^([\w$]+) is not", failure.message)
        word = re.escape(name[1] or name[2]) if name else ""
        binder = "let|const|var|def|class|function|for|as|del|catch"
        bound = rf"\b(?:{binder}) \(?{word}\b|\b{word} *[-+]?=(?!=)"
        is_parameter = re.search(rf"(?:def|function) \w*\([^)]*\b{word}\b", code)
        if name and not re.search(bound, code) and not is_parameter:
            return f"the definition of `{name[1] or name[2]}`"
    if failure.name == "EOFError":
        return "its input"
    if failure.name == "FileNotFoundError" or "ENOENT" in failure.message:
        return "the file that it reads"
    if "of null" in failure.message and "document." in code:
        return "its page"
    is_fragment = re.search(
        "outside|Illegal return|Unexpected token|invalid syntax", failure.message
    )
    return "the rest of the code" if failure.name == "SyntaxError" and is_fragment else ""


def explain_run(
    ask: Ask, pieces: Sequence[Snippet], context: Context, *, claims: bool
) -> Iterator[Candidate | Decline]:
    if pieces[0].tag == "inline":
        yield from _expressions(ask, pieces, context, claims=claims)
        return
    snippet = ask.snippet("javascript", "python")
    if snippet is None or snippet.lang is None:
        return
    code, lang = "\n".join(p.code for p in pieces if p.lang == snippet.lang), snippet.lang
    page = next((p.code for p in pieces if p.lang == "html"), None)
    probes = _asked_about(ask, code)
    if "addEventListener" in code and re.search(
        r"(?i)\b(?:click|typ|press|submit)", ask.reading.text
    ):
        # What happens on an event is not what happens on loading.
        if not (target := _clicked(ask.reading.text, page or "")):
            return
        code += f"\n;document.querySelector({json.dumps(target)}).click();"
    ran = run(code, lang, context, probes, page)
    if isinstance(ran, Decline):
        yield ran
    elif text := ran.markdown():
        if claims and not _refutes(ask, ran):
            yield _unsettled(text)
            return
        reasons = traps_in(code, lang, context.knowledge)[:2]
        values = "" if probes or page else _final_values(code, ran, context)
        text = "\n\n".join(
            filter(None, ["No, that is not correct. " * claims + text, *reasons, values])
        )
        yield explanation("run", lang, text, ran.evidence, assumptions=_caveats(code, ran))


def _expressions(
    ask: Ask, pieces: Sequence[Snippet], context: Context, *, claims: bool
) -> Iterator[Candidate | Decline]:
    """Expressions in a sentence. With no language named, each language that can run them does."""
    codes = [piece.code for piece in pieces]
    if not any(
        re.search(r"""[\d"'\[{]|\b(?:null|undefined|NaN|None|[Tt]rue)\b""", c) for c in codes
    ):
        return
    runs = []
    for lang in [ask.lang] if ask.lang else ENGINES:
        if lang not in ENGINES:
            return
        statements = [c for c in codes if _PRINTS.match(c) or re.match(r"[\w ]+=[^=]", c)]
        ran = run("\n".join(statements), lang, context, [c for c in codes if c not in statements])
        failure = ran.result.failure if isinstance(ran, Run) else None
        is_foreign = failure and (failure.name == "SyntaxError" or not ask.lang)
        if isinstance(ran, Run) and ran.markdown() and not is_foreign and not ran.is_opaque:
            runs.append(ran)
    if not runs:
        return
    if claims and not all(_refutes(ask, ran) for ran in runs):
        yield _unsettled(runs[0].markdown())
        return
    parts = [f"In {TITLES[r.lang]}: " * (not ask.lang) + r.markdown() for r in runs]
    parts += traps_in("\n".join(codes), runs[0].lang, context.knowledge)[:1]
    text = "No, that is not correct. " * claims + "\n\n".join(parts)
    evidence = f"ran it in the sandbox ({listed(ENGINES[ran.lang] for ran in runs)})"
    yield explanation("run", runs[0].lang, text, evidence)


def _clicked(text: str, page: str) -> str | None:
    """A selector for the one element that the ask says is clicked, once."""
    if re.search(r"(?i)\b(?:twice|times|then|again|typ|press)", text):
        return None
    words = set(re.findall(r"[\w-]+", text))
    ids = [f"#{name}" for name in re.findall(r"""\bid=["']([\w-]+)""", page) if name in words]
    tags = [tag for tag in re.findall(r"<([a-z]\w*)", page) if tag in words and len(tag) > 1]
    targets = ids or tags
    return str(targets[0]) if len(targets) == 1 else None


def _unsettled(text: str) -> Decline:
    reason = f"I cannot tell just what you claim, so I ran the code. {text}\n\nJudge it by that."
    return Decline("claim", reason, final=True)


def _asked_about(ask: Ask, code: str) -> list[str]:
    """The calls and variables of the code that the question names."""
    text = ask.reading.text
    defined = set(re.findall(r"\b(?:def|function\*?|class|const|let|var) +([\w$]+)", code))
    defined.update(_ASSIGNED.findall(code))
    flat = "".join(code.split())
    probes = []
    for piece in pieces_of_code(replace(ask, snippets=())):
        is_printed = _PRINTS.search(code) and "".join(piece.code.split()) in flat
        is_mention = re.fullmatch(r"[\w$]+\(\)", piece.code) and piece.code not in flat
        if defined & {*re.findall(r"[\w$]+", piece.code)} and not is_printed and not is_mention:
            probes.append(piece.code)
    functions = _FUNCTION.findall(code)
    given = _GIVEN.search(text)
    if not probes and len(functions) == 1 and given:
        literals = [t for t in ask.reading.tokens if t.start >= given.end() and t.types & _LITERALS]
        name, parameters = functions[0]
        if literals and len(literals) == parameters.count(",") + 1:
            probes.append(
                f"{name}({', '.join(text[t.start : t.end].strip('`') for t in literals)})"
            )
    if not probes and (not _PRINTS.search(code) or re.search("value|after|at the end", text)):
        words = re.findall(r"[\w$]+", text)
        named = [name for name in dict.fromkeys(_ASSIGNED.findall(code)) if name in words]
        probes = named
    return list(dict.fromkeys(probes))


def _refutes(ask: Ask, ran: Run) -> bool:
    """Whether the asker names one plain result, and the run gave another."""
    text = ask.reading.text
    verb = r"\b(?:is|be|gives?|returns?|prints?|logs?|outputs?|equals?|evaluates? to)\s+`?"
    claimed = []
    for found in re.finditer(verb + r"(?=[-\d\[\"']|[Tt]rue|[Ff]alse)", text):
        try:
            claimed.append(read_literal(text, found.end())[0])
        except NotLiteral:
            continue
    shown = [ran.result.output.strip(), *(outcome.text for outcome in ran.result.outcomes)]
    shown = list(filter(None, shown))
    if (
        len(claimed) != 1
        or ask.reading.cues["negation"]
        or len(shown) > 1
        or "\n" in "".join(shown)
    ):
        return False
    if ran.result.failure or not shown:
        return bool(ran.result.failure)
    try:
        actual, end = read_literal(shown[0], 0)
    except NotLiteral:
        return str(claimed[0]) != shown[0]
    return end == len(shown[0]) and actual != claimed[0] and str(claimed[0]) != shown[0]


def _final_values(code: str, ran: Run, context: Context) -> str:
    names = tuple(dict.fromkeys(_ASSIGNED.findall(code)))[:_MOST_VALUES]
    if not names or ran.result.error or re.search(r"setTimeout|setInterval|then\(|async", code):
        return ""
    outcomes = context.sandbox.run(ran.lang, Program(code, names)).outcomes
    values = [
        f"`{name}` is {inline(outcome.text)}"
        for name, outcome in zip(names, outcomes, strict=False)
        if not outcome.error and len(outcome.text) <= _LONGEST_VALUE and "<" not in outcome.text
    ]
    return f"At the end, {listed(values)}." if values else ""


def _caveats(code: str, ran: Run) -> Iterator[str]:
    if ran.lang == "python" and _SET.search(code) and re.search("['\"]", code):
        yield "the order of strings in a set is not fixed, so any that shows here may differ"
    if ran.lang == "python" and re.search(r" is (?!None|not None|True|False)", code):
        yield "whether equal numbers or strings are one object (`is`) varies among interpreters"
    if ran.lang == "javascript" and _LOCAL_TIME.search(code):
        yield "dates and formats are in the sandbox's time zone and locale; yours may differ"
