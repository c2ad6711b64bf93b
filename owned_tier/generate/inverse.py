"""Writes the function that undoes a given one, and checks the round trip."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.english import Account, Example, account_for, split_identifier, stem, write_literal
from owned_tier.fences import fenced
from owned_tier.knowledge import Entry, Knowledge, Place, Problem
from owned_tier.reading import Ask, Snippet
from owned_tier.sandbox import Program

_TOPIC = "rules/functions/domains.yaml"
_DEFINITION = re.compile(
    r"^(?:export )?(?:def|function|const|let) (\w+)\s*(?:=\s*(?:function)?\s*)?"
    r"(\([^)]*\)|\w+(?=\s*=>))",
    re.M,
)
_KEYS = frozenset(["shift", "key", "n", "k", "offset", "amount", "steps", "size", "factor"])
_NONSENSE = re.compile(r"NaN|undefined|\[object |Invalid Date|\\x00")


@dataclass(frozen=True, kw_only=True, eq=False)
class Domain(Entry):
    values: list[Any]
    words: str = ""
    only_if_named: bool = False


def _domains(knowledge: Knowledge) -> list[Domain]:
    return knowledge.load(_TOPIC, Domain)


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    snippet = ask.snippet("javascript", "python")
    definitions = (
        _DEFINITION.findall(snippet.code) if snippet and ask.reading.cues["inverse"] else []
    )
    if not snippet or not snippet.lang or not definitions:
        return
    if derived := _derived(ask, snippet, definitions[-1][0], context):
        yield derived
        return
    from owned_tier.compose.examples import synthesis
    from owned_tier.english.literals import read_arguments

    lang, (given, listed) = snippet.lang, definitions[-1]
    parameters = (read_arguments(listed, 0) or ((listed,), 0))[0] if listed[0] == "(" else (listed,)
    name, name_tokens = _new_name(ask, given, lang)
    required = [p for p in parameters if "=" not in p]
    own = [word for p in required for word in re.findall(r"\w+", p)[:1]]
    # A second parameter is either a key that the inverse takes too, or more of what it gives back.
    is_keyed = len(own) == 2 and own[1].lower() in _KEYS
    extra = (3,) if is_keyed else ()
    if len(own) > 1 and not is_keyed:
        tried = _packed(ask, snippet, given, own, context)
    else:
        tried = _tried(ask, snippet, given, parameters[0], extra, context) if own else iter(())
    lossy, skipped = None, False
    for domain, pairs in tried:
        # After `number` only `whole_number` is tried; any other domain that fits is the last.
        if skipped and domain.id != "whole_number":
            continue
        skipped = domain.id == "number"
        if collision := _collision(pairs):
            one, other = (
                synthesis.call_text(given, (value, *extra), lang) for value in collision[:2]
            )
            result = write_literal(collision[2], lang)
            lossy = (
                lossy or f"`{given}` loses information: `{one}` and `{other}` both give `{result}`."
            )
            if domain.id == "number" and float in map(type, collision[:2]):
                continue  # It may be meant for whole numbers.
            break
        lossy = None
        examples = [Example(name, (output, *extra), value, 0, 0) for value, output in pairs]
        names = [*synthesis.parameter_names(examples[0])[:1], *own[1 : 1 + is_keyed]]
        said = set(map(stem, split_identifier(f"{given} {name}")))
        found = synthesis.find_programs(examples, names, said, _literals(snippet.code), context)
        for best in synthesis.passing(found, [*examples, *ask.examples], (), name, lang, context)[
            :1
        ]:
            evidence = (
                f"`{name}` gives back all {len(pairs)} test inputs from the output of `{given}`."
            )
            yield Candidate(
                origin=f"inverse on {domain.id}",
                lang=lang,
                text=fenced(best.code, lang),
                code=best.code,
                account=_account(ask, name_tokens),
                check=partial(Check, True, evidence),
                read_as=f"the inverse of `{given}`: {best.found.description}",
                assumptions=(f"inputs are like `{write_literal(pairs[0][0], lang)}`",),
            )
            return
        if domain.id != "number":
            break
    yield (
        Decline("not invertible", lossy, final=True)
        if lossy
        else Decline("no program", f"I found no short program that undoes `{given}`.")
    )


def _derived(ask: Ask, snippet: Snippet, given: str, context: Context) -> Candidate | None:
    from owned_tier.compose.inversion.deriving import Wanted, derive

    lang, reading = snippet.lang or "", ask.reading
    name, name_tokens = _new_name(ask, given, lang)
    calls = (t.value for t in reading.tokens if "call" in t.types and t.value.name == name)
    parameters = next((call.parameters for call in calls if call.parameters), ())
    examples = [e for e in ask.examples if e.function == name]
    examples += [
        replace(e, arguments=(e.expected,), expected=e.arguments[0])
        for e in ask.examples
        if e.function == given and len(e.arguments) == 1
    ]
    kind, kinds = "", dict[str, str]()
    own = set(re.findall(r"\w+", snippet.code))
    for match in reading.cues["value_kind"]:
        # "Floor and bay as numbers" is about those two, and says nothing of the rest.
        clause = reading.clause_of[match.start]
        said = {t.text for t in reading.tokens[clause.start if clause else 0 : match.start]} & own
        kinds |= dict.fromkeys(said, match.get("cue"))
        is_for_some = said or reading.tokens[match.start - 2].text in ("numbers", "numeric")
        is_for_some = is_for_some or reading.tokens[match.start - 1].text == "numbers"
        kind = kind if is_for_some else match.get("cue")
    listed = [parameter.name for parameter in parameters]
    wanted = Wanted(given, name, listed, _wants_record(ask, lang), kind, examples, kinds)
    if not (inverse := derive(snippet.code, lang, wanted, context)):
        return None
    count = len(inverse.probes) // 2
    evidence = f"`{name}` gives back all {count} test inputs from the output of `{given}`."
    return Candidate(
        origin="inverse, step by step",
        lang=lang,
        text=fenced(inverse.code, lang),
        code=inverse.code,
        account=_account(ask, name_tokens),
        check=partial(Check, True, evidence),
        read_as=f"the inverse of `{given}`: its steps undone, last first",
        assumptions=(inverse.assumed,) * bool(inverse.assumed),
    )


def _wants_record(ask: Ask, lang: str) -> bool:
    shapes = [match.get("cue") for match in ask.reading.cues["container"]]
    shapes += [
        "record" if t.text[0] == "{" else "list" for t in ask.reading.tokens if t.text[0] in "[{"
    ]
    return shapes[0] == "record" if shapes else lang != "python"


def _tried(
    ask: Ask, snippet: Snippet, given: str, parameter: str, extra: tuple[int, ...], context: Context
) -> Iterator[tuple[Domain, list[tuple[Any, Any]]]]:
    """Each domain that the function takes, likeliest first, with its inputs and outputs."""
    from owned_tier.compose.examples.synthesis import call_text
    from owned_tier.compose.inversion.rules import packaged_rules

    lang = snippet.lang or ""
    source, _, target = " ".join(split_identifier(given)).partition(" to ")
    hints = [
        split_identifier(parameter),
        source.split() if target else [],
        ask.reading.text.lower().split(),
        split_identifier(given),
    ]

    def rank(domain: Domain) -> int:
        words = set(map(stem, domain.words.split()))
        return next((i for i, said in enumerate(hints) if words & set(map(stem, said))), len(hints))

    domains = [
        d
        for d in context.knowledge.cached(_domains, _TOPIC)
        if rank(d) < len(hints) or not d.only_if_named
    ]
    if packaged_rules().kind_named(parameter) == "int" and not parameter.endswith("s"):
        domains = [domain for domain in domains if not isinstance(domain.values[0], str)]
    # "Only letters" is a promise about the input, and outranks what a name suggests.
    domains.sort(key=lambda domain: -1 if domain.id == "letters" else rank(domain))
    programs = [
        Program(
            snippet.code,
            tuple(call_text(given, (value, *extra), lang) for value in domain.values),
            timeout_ms=300,
        )
        for domain in domains
    ]
    for domain, result in zip(domains, context.sandbox.run_all(lang, programs), strict=True):
        outcomes = result.outcomes
        if not result.failure and not any(
            _NONSENSE.search(o.text) or o.value is None for o in outcomes
        ):
            pairs = [
                (value, outcome.value)
                for value, outcome in zip(domain.values, outcomes, strict=True)
            ]
            if any(value != output for value, output in pairs):
                yield domain, pairs


def _packed(
    ask: Ask, snippet: Snippet, given: str, names: Sequence[str], context: Context
) -> Iterator[tuple[Domain, list[tuple[Any, Any]]]]:
    """For a function that packs several values into one, such as a code or a label."""
    from owned_tier.compose.catalog.source import names_table
    from owned_tier.compose.examples.synthesis import call_text

    lang = snippet.lang or ""
    domains = {domain.id: domain for domain in context.knowledge.cached(_domains, _TOPIC)}
    textual = {*names_table()["typed_names"]["str"].split(), "first", "last", "prefix", "key"}
    kinds = [
        "part_word" if textual & set(split_identifier(name)) else "part_number" for name in names
    ]
    columns = [domains[kind].values[i:] + domains[kind].values[:i] for i, kind in enumerate(kinds)]
    rows = list(zip(*columns, strict=False))
    program = Program(snippet.code, tuple(call_text(given, row, lang) for row in rows))
    result = context.sandbox.run(lang, program)
    as_record = _wants_record(ask, lang)
    shaped = [dict(zip(names, row, strict=True)) if as_record else row for row in rows]
    outputs = [outcome.value for outcome in result.outcomes]
    if not result.failure and len(set(map(repr, outputs))) == len(rows):
        yield domains[kinds[0]], list(zip(shaped, outputs, strict=True))


def _collision(pairs: Sequence[tuple[Any, Any]]) -> tuple[Any, Any, Any] | None:
    first: dict[str, Any] = {}
    for value, output in pairs:
        if (earlier := first.setdefault(repr(output), value)) is not value:
            return earlier, value, output
    return None


def _literals(code: str) -> list[Any]:
    texts = [
        single or double
        for single, double in re.findall(r"""'([^'\n]{1,8})'|"([^"\n]{1,8})\"""", code)
    ]
    numbers = [int(digits) for digits in re.findall(r"(?<![\w.])\d{1,4}(?![\w.])", code)]
    return list(dict.fromkeys([*texts, *numbers, *(-number for number in numbers)]))[:10]


def _new_name(ask: Ask, given: str, lang: str) -> tuple[str, set[int]]:
    from owned_tier.compose.catalog.source import styled

    tokens = ask.reading.tokens
    for index, token in enumerate(tokens):
        name = (
            token.value.name
            if "call" in token.types
            else ask.reading.typed(index, index + 1).strip("`")
        )
        before = " ".join(t.stem for t in tokens[max(0, index - 2) : index])
        is_named = before.endswith(("call it", "name it", "call")) or bool(
            token.types & {"call", "name"}
        )
        is_named = is_named or (
            before.endswith(("writ", "need"))
            and index not in ask.reading.cued("filler") | ask.reading.cued("inverse")
        )
        if (
            is_named
            and name.isidentifier()
            and name not in (given, "it")
            and index not in ask.reading.cued("language")
        ):
            return name, {index - 2, index - 1, index} if before.endswith(" it") else {index}
    source, to, target = " ".join(split_identifier(given)).partition(" to ")
    return styled(f"{target} to {source}" if to else f"undo {given}", lang), set()


def _account(ask: Ask, name_tokens: set[int]) -> Account:
    """The given code is the specification, so only a further demand is left over."""
    reading = ask.reading
    firm = reading.cued("negation") | reading.cued("edge") | reading.cued("variant")
    read = name_tokens | reading.cued("inverse") | reading.in_examples()
    return account_for(reading, read, excused=set(range(len(reading.tokens))) - firm)


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    for domain in _domains(context.knowledge):
        if len(set(map(repr, domain.values))) < max(3, len(domain.values)):
            yield domain.problem("a domain needs three or more values, all different")
    from owned_tier.compose.catalog.source import function_source, returning, with_imports
    from owned_tier.compose.inversion.deriving import Wanted, derive
    from owned_tier.compose.inversion.rules import read_rules

    for step in read_rules(context.knowledge).steps:
        for lang, body in step.example.items() if wanted(step.place) else ():
            parameter = "text" if body.startswith("text") else "x"
            code = with_imports(
                function_source("f", [parameter], returning(body, lang), lang), lang
            )
            if not derive(code, lang, Wanted("f", "g", (), False, ""), context):
                yield step.problem(f"no inverse was found for its {lang} example")
