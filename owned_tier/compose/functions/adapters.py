"""Knobs that every entry of a suitable type gets, without saying so."""

import re
from dataclasses import replace
from typing import Any

from owned_tier.compose.catalog.schema import LANGS, Knob, Operation
from owned_tier.compose.catalog.source import styled

_CLOCKS = {
    "javascript": re.compile(r"Date\.now\(\)|new Date\(\)"),
    "python": re.compile(r"date\.today\(\)|datetime\.now\([\w.]*\)"),
}
_FOLDS_CASE = re.compile(r"(?i)lower|upper|casefold|IGNORECASE|a-z")


def adapted(entry: Operation) -> Operation:
    if entry.form != "function":
        return entry
    if not entry.examples:
        clock = _given_clock(entry)
        return replace(entry, knobs=entry.knobs | {"given_clock": clock}) if clock else entry
    made = {
        "dates_as_text": _dates_as_text(entry),
        "by_function": _by_function(entry),
        "fold_case": _fold_case(entry),
    }
    knobs = {name: knob for name, knob in made.items() if knob and name not in entry.knobs}
    return replace(entry, knobs=entry.knobs | knobs) if knobs else entry


def _has_knob_for(entry: Operation, word_class: str) -> bool:
    return any(word_class in phrase for knob in entry.knobs.values() for phrase in knob.phrases)


def _dates_as_text(entry: Operation) -> Knob | None:
    dates = [name for name, kind in entry.params.items() if kind == "date"]
    if not dates or _has_knob_for(entry, "iso_date") or "date" in entry.returns or "date" in dates:
        return None
    camel = [styled(name, "javascript") for name in dates]
    return Knob(
        phrases=["<iso_date> [date] [string|text]"],
        params=dict.fromkeys(dates, "str"),
        javascript={"^": "".join(f"{n} = new Date(`${{{n}}}T00:00`);\n" for n in camel)},
        python={"^": "".join(f"{n} = date.fromisoformat({n})\n" for n in dates)},
        examples=entry.examples[:1],
    )


def _given_clock(entry: Operation) -> Knob | None:
    """The present as a parameter, where the code reads the clock once."""
    if not entry.params or not {"now", "today"}.isdisjoint(entry.params):
        return None
    is_moment = "datetime.now(" in entry.python
    name, changes = "now" if is_moment else "today", {}
    for lang in LANGS:
        found = _CLOCKS[lang].findall(entry.code(lang))
        if len(found) != 1 or lang not in entry.test:
            return None
        assigned = re.search(rf"(?:const )?{name} = {re.escape(found[0])};?\n", entry.code(lang))
        if not assigned and re.search(rf"(?<!\.)\b{name}\b", entry.code(lang)):
            return None
        given = {"Date.now()": f"{name}.getTime()", "new Date()": f"new Date({name})"}
        changes[lang] = {assigned[0]: ""} if assigned else {found[0]: given.get(found[0], name)}
    passed = {
        "javascript": "new Date()",
        "python": "datetime.now()" if is_moment else "date.today()",
    }
    wrap = {
        "javascript": "const g = f; {{ const f = (...a) => g(...a, {0});\n{1}\n}}",
        "python": "from datetime import *\nf = (lambda g: lambda *a: g(*a, {0}))(f)\n{1}",
    }
    return Knob(
        phrases=["(relative to|as of) [given] (now|today) (argument|parameter)"],
        params={name: "datetime" if is_moment else "date"},
        test={lang: wrap[lang].format(passed[lang], entry.test[lang]) for lang in LANGS},
        javascript=changes["javascript"],
        python=changes["python"],
    )


def _by_function(entry: Operation) -> Knob | None:
    """A function in place of a field's name, where the code only reads that field."""
    if list(entry.params.values()) != ["list[record]", "field"] or "key" not in entry.params:
        return None
    changes = {
        lang: {found[0]: f"key({found[1]})" for found in re.finditer(r"(\w+)\[key\]", code)}
        for lang in LANGS
        if (code := entry.code(lang))
    }
    if len(changes) < len(LANGS) or not all(changes.values()):
        return None
    (items, field), out = entry.examples[0]["in"], entry.examples[0]["out"]
    reader = {"javascript": f"(item) => item.{field}", "python": f"lambda item: item[{field!r}]"}
    return Knob(
        phrases=["<key_function>"],
        params={next(iter(entry.params)): "list[any]", "key": "fn"},
        returns=entry.returns.replace("record", "any"),
        javascript=changes["javascript"],
        python=changes["python"],
        examples=[{"in": [items, reader], "out": out}],
    )


def _fold_case(entry: Operation) -> Knob | None:
    """Where no text of the input reaches the result, the input can be put in lower case first."""
    texts = {n: k for n, k in entry.params.items() if k in ("str", "list[str]")}
    examples = [e for e in entry.examples if "out" in e and _is_lower(e["in"])]
    is_measure = entry.returns in ("bool", "int", "num", "list[int]")
    if not (texts and examples and is_measure) or _has_knob_for(entry, "ignoring_case"):
        return None
    if _FOLDS_CASE.search(entry.python) or any(name in entry.defaults for name in texts):
        return None
    python = javascript = ""
    for name, kind in texts.items():
        camel, is_one = styled(name, "javascript"), kind == "str"
        lowered = f"{name}.lower()" if is_one else f"[text.lower() for text in {name}]"
        python += f"{name} = {lowered}\n"
        lowered = ".toLowerCase()" if is_one else ".map((text) => text.toLowerCase())"
        javascript += f"{camel} = {camel}{lowered};\n"
    return Knob(
        phrases=["<ignoring_case>"],
        javascript={"^": javascript} if entry.javascript else {},
        python={"^": python} if entry.python else {},
        examples=examples[:1],
    )


def _is_lower(value: Any) -> bool:
    return repr(value) == repr(value).lower()
