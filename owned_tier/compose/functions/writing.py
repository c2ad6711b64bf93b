"""Writes a plan as a function in JavaScript, TypeScript or Python."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from string import Template
from typing import Any

from owned_tier.compose.catalog.source import (
    folded,
    function_source,
    indented,
    is_expression,
    returning,
    styled,
    substitute,
    variables,
    with_imports,
)
from owned_tier.compose.catalog.types import NUM, Type, fits
from owned_tier.compose.functions.comparisons import OPPOSITE, Comparisons, Unwritable
from owned_tier.compose.functions.edges import Edge
from owned_tier.compose.functions.plan import Input, Plan
from owned_tier.compose.functions.steps import Argument, Condition, General, Key, Stage, Task
from owned_tier.english import write_literal
from owned_tier.english.literals import NotLiteral, parse_literal

_LONGEST_INLINE = 45
_TYPESCRIPT = {"str": "string", "field": "string", "num": "number", "int": "number"}
_TYPESCRIPT |= {"bool": "boolean", "date": "Date", "datetime": "Date", "none": "void"}


__all__ = ["Unwritable", "Writer"]


class Writer:
    def __init__(self, plan: Plan, lang: str, tables: Mapping[str, Any], name: str) -> None:
        self._plan, self._lang, self._name = plan, lang, name
        self._steps, self._guards = tables["steps"], tables["guards"]
        self._names = {
            own.key: own.name
            if (own.asked and own.asked.name) or own.named
            else styled(own.key, lang)
            for own in plan.inputs
        }
        self._names |= {key: write_literal(value, lang) for key, value in plan.constants.items()}
        self._taken = {name, *self._names.values()}
        self._item = self._fresh(_singular(self._names.get(plan.subject, "")), "item", "entry")
        self._tests = Comparisons(lang, tables, self._argument, self._called)
        self._lines: list[str] = []
        self._definitions: list[str] = []

    def source(
        self, guarded: Sequence[Edge], *, typescript: bool = False, returns: str = ""
    ) -> str:
        lang, whole = self._lang, self._plan.whole
        if any(not task.variant.entry.code(lang) for task in self._plan.tasks):
            raise Unwritable
        form = whole.variant.entry.form if whole else "function"
        if whole and form in ("class", "script"):
            if form == "script" and self._plan.inputs:
                raise Unwritable
            constants = {n: a.constant for n, a in whole.arguments.items() if a.is_constant}
            constants |= self._plan.constants
            return with_imports(whole.variant.definition(lang, self._name, constants), lang)
        body = self.body(guarded)
        if self._plan.as_map and lang != "python":
            if body.count("return Object.fromEntries(") != 1:
                raise Unwritable
            body = body.replace("return Object.fromEntries(", "return new Map(")
            body = re.sub(r"return new Map\((\w+)\);", r"return \1;", body)
        listed = [self._parameter(own, typescript=typescript) for own in self._plan.inputs]
        main = function_source(self._name, listed, body, lang, form, returns)
        gap = "\n\n" if lang == "python" else "\n"
        return with_imports(gap.join([*self._definitions, main]), lang)

    def body(self, guarded: Sequence[Edge]) -> str:
        stages = self._plan.stages
        value = self._names.get(self._plan.subject, "")
        late = [edge for edge in guarded if edge.case in ("empty", "nothing") and not edge.subject]
        for edge in guarded:
            if edge not in late:
                self._guard(edge, self.subject_of(edge), None)
        # An emptiness check goes after the filters, where it covers "none match" as well.
        keeps = [
            i + 1
            for i, s in enumerate(stages[:-1])
            if s.result[0] == "list" and s.manner == "whole"
        ]
        checked_at = max(keeps, default=0) if self._plan.result[0] != "list" else 0
        for number, stage in enumerate(stages):
            is_last = number == len(stages) - 1
            is_search = isinstance(stage.step, General) and stage.step.name == "first"
            if number == checked_at and not is_search:
                for edge in late:
                    value = self._named(value)
                    self._guard(edge, value, stage.given)
            if is_last and isinstance(stage.step, Task) and stage.manner == "whole":
                code = stage.step.variant.code(self._lang)
                if not is_expression(code):
                    last = self._filled(stage.step, code, self._named(value))
                    return "".join(self._lines) + last
            if number and self._lang == "python" and len(value) > _LONGEST_INLINE:
                value = self._named(value)
            value = self._stage(stage, value, late)
        void = self._plan.result == ("none",) and not value.startswith("new Promise")
        ending = value + ("\n" if self._lang == "python" else ";\n")
        return "".join(self._lines) + (ending if void else returning(value, self._lang))

    def subject_of(self, edge: Edge) -> str:
        return self._names[edge.subject or self._plan.subject]

    def _stage(self, stage: Stage, value: str, late: Sequence[Edge]) -> str:
        step = stage.step
        if stage.manner == "whole":
            return self._applied(step, value, stage.given, late)
        item = self._item if stage.manner != "group" else self._fresh("group")
        inner = self._applied(step, item, stage.given[1], ())
        name = {"each": "each", "keyed": "each_keyed"}.get(stage.manner, "each_group")
        return self._templated(name, value, item=item, value=inner)

    def _applied(self, step: Task | General, value: str, given: Type, late: Sequence[Edge]) -> str:
        if isinstance(step, Task):
            return self._called(step, value)
        lang = self._lang
        item = value if step.name in ("test", "read") else self._item
        kind = given if step.name in ("test", "read") else given[-1]
        name, conditions = step.name, step.conditions
        test = self._tests.joined(conditions, item, negated=name == "drop") if conditions else ""
        key = self._tests.key(step.keys[0], item) if step.keys else ""
        if name in ("test", "read"):
            return test or key
        fallback = late[0].outcome.literal(lang) if late else ""
        if late and late[0].outcome.raises and name == "first":
            raise Unwritable
        if name == "as_record" and step.count:
            return self._as_record(value, step.count.constant)
        if name in ("leader", "laggard", "leaders"):
            return self._templated(
                name, value, count=self._argument(step.count) if step.count else ""
            )
        name = "length" if name == "count" and not conditions else name
        name = "first_or" if name == "first" and late else name
        if name in ("sort", "top"):
            value = self._ordered(step.keys, value, kind)
            count = self._argument(step.count) if step.count else ""
            return self._templated("take", value, count=count) if count else value
        if name in ("most", "least") and len(step.keys) > 1:
            keys = (replace(step.keys[0], descending=name == "most"), *step.keys[1:])
            return self._ordered(keys, value, kind) + "[0]"
        fallback = self._argument(step.count) if step.count else fallback
        best = self._tests.key(step.keys[0], "best") if step.keys else ""
        parts = {"item": item, "test": test, "key": key, "fallback": fallback, "best": best}
        parts["subject"] = self._names.get(self._plan.subject, "")
        return self._templated({"drop": "keep"}.get(name, name), value, **parts)

    def _templated(self, name: str, items: str, /, **parts: str) -> str:
        template = self._steps[name][self._lang]
        *statements, expression = template.rstrip("\n").split("\n")
        if statements or template.count("$items") > 1:
            items = self._named(items)
        own = {n: self._fresh(n) for n in ("groups", "seen") if f"${n}" in template}
        self._taken.update(own.values())
        text = Template("\n".join([*statements, expression])).substitute(
            items="ITEMS", **parts, **own
        )
        *statements, expression = text.split("\n")
        self._lines += [line.replace("ITEMS", items) + "\n" for line in statements]
        return substitute(expression, self._lang, {"ITEMS": items})

    def _as_record(self, value: str, keys: Sequence[str]) -> str:
        names = [
            self._fresh(key, f"whole_{key}" if self._lang == "python" else f"whole{key.title()}")
            for key in keys
        ]
        if self._lang == "python":
            self._lines.append(f"{', '.join(names)} = {value}\n")
            return (
                "{"
                + ", ".join(f'"{key}": {name}' for key, name in zip(keys, names, strict=True))
                + "}"
            )
        self._lines.append(f"const [{', '.join(names)}] = {value};\n")
        pairs = zip(keys, names, strict=True)
        return (
            "{ " + ", ".join(key if key == name else f"{key}: {name}" for key, name in pairs) + " }"
        )

    def _ordered(self, keys: Sequence[Key], value: str, item: Type) -> str:
        for ordering in self._tests.orderings(keys, self._item, item):
            value = self._templated("sort", value, item=self._item, key=ordering)
        return value.replace(f"lambda {self._item}: len({self._item})", "len")

    def _called(self, task: Task, value: str) -> str:
        lang = self._lang
        code = task.variant.code(lang)
        first = styled(next(iter(task.variant.params), ""), lang)
        repeats = variables(code, lang).count(first) > 1 and not re.fullmatch(
            r"[\w.\[\]\"]+", value
        )
        own = styled(task.variant.entry.name, lang)
        if is_expression(code) and (self._plan.whole or own not in variables(code, lang)):
            if repeats and self._item not in variables(value, lang) and "group" not in value:
                value = self._named(value)
            return self._filled(task, code, value)
        name = self._fresh(own, styled(f"{task.variant.entry.name}_of", lang))
        self._taken.add(name)
        self._definitions.append(task.variant.definition(lang, name))
        return f"{name}({', '.join([value, *map(self._argument, task.arguments.values())])})"

    def _filled(self, task: Task, code: str, value: str) -> str:
        """The entry's code over the plan's values, with its own locals moved out of their way."""
        lang, variant = self._lang, task.variant
        values = {styled(n, lang): self._argument(a) for n, a in task.arguments.items()}
        if task.subject is not None:
            values[styled(next(iter(variant.params)), lang)] = value
        if self._plan.whole and not _assigns(styled(variant.entry.name, lang), code):
            values.setdefault(styled(variant.entry.name, lang), self._name)
        prefix = ""
        for name, given in list(values.items()):
            if not given.isidentifier() and _assigns(name, code) and not is_expression(code):
                values[name] = self._fresh(name)
                prefix += self._assignment(values[name], given).replace("const ", "let ", 1)
        incoming = {
            n for given in values.values() for n in variables(given, lang) if not _assigns(n, given)
        }
        for local in set(variables(code, lang)) & incoming - values.keys():
            if _assigns(local, code):
                values[local] = styled(f"current_{local}", lang)
        return prefix + folded(substitute(code, lang, values), lang)

    def _argument(self, argument: Argument) -> str:
        if argument.is_constant:
            return write_literal(argument.constant, self._lang)
        return self._names[argument.name]

    def _guard(self, edge: Edge, value: str, given: Type | None) -> None:
        kind = given or next(o.type for o in self._plan.inputs if self._names[o.key] == value)
        case = "empty" if edge.case == "nothing" else edge.case
        case = f"{case}_{kind[0]}" if f"{case}_{kind[0]}" in self._guards else case
        sized = case == "compare" and not fits(kind, NUM, {})
        subject = self._tests.key(Key(length=True), value) if sized else value
        if edge.bound:
            compared = Condition(Key(), edge.operator or "==", (edge.bound,))
            test = self._tests.condition(compared, subject, negated=False)
            cause = f"{subject} must be {OPPOSITE[compared.operator]} {self._argument(edge.bound)}"
        elif case in self._guards:
            parts = dict(zip(("low", "high"), edge.limits, strict=False))
            parts |= {"value": value, "other": self._names.get(edge.other, "")}
            test, cause = (
                Template(self._guards[case][k]).substitute(parts) for k in (self._lang, "cause")
            )
        else:
            raise Unwritable
        statement = edge.outcome.statement(
            self._lang, cause, self._names.get(edge.outcome.input or "", "")
        )
        if self._lang == "python":
            self._lines.append(f"if {test}:\n{indented(statement, 'python')}\n")
        else:
            self._lines.append(f"if ({test}) {statement}\n")

    def _named(self, value: str) -> str:
        if not value or value.isidentifier() or value.isdigit():
            return value
        name = self._fresh("selected", "values", "result", "rest", "remaining")
        self._taken.add(name)
        self._lines.append(self._assignment(name, value))
        return name

    def _assignment(self, name: str, value: str) -> str:
        return f"{name} = {value}\n" if self._lang == "python" else f"const {name} = {value};\n"

    def _fresh(self, *names: str) -> str:
        free = (name for name in names if name and name not in self._taken)
        return next(free, f"{names[-1]}{len(self._taken)}")

    def _all_optional_after(self, own: Input) -> bool:
        later = self._plan.inputs[self._plan.inputs.index(own) :]
        return all(o.optional or (o.asked and o.asked.default is not None) for o in later)

    def _parameter(self, own: Input, *, typescript: bool) -> str:
        python = self._lang == "python"
        text = (
            own.asked.rest if own.asked else ("*" if python else "...") * own.rest
        ) + self._names[own.key]
        annotation = own.asked.annotation if own.asked else None
        if typescript and not annotation:
            annotation = _typescript(own.type) + "[]" * own.rest
        text += f": {annotation}" if annotation else ""
        if own.asked and own.asked.default is not None:
            try:
                default = write_literal(parse_literal(own.asked.default), self._lang)
            except NotLiteral:
                default = own.asked.default
            text += ("=" if python and not annotation else " = ") + default
        elif own.optional and self._all_optional_after(own):
            text += ("=" if python else " = ") + write_literal(own.default, self._lang)
        return text


def _assigns(name: str, code: str) -> bool:
    binding = (
        rf"(?<![\w.]){name}(?:, \w+)*\]?\s*(?:[-+*/%|>]{{0,2}}=(?!=)|\+\+|--)"
        rf"|\b(?:for|lambda) [\w, (]*\b{name}\b"
        rf"|\b(?:const|let|as|def|function) [\[{{]?[\w, ]*\b{name}\b"
        rf"|\([\w, .\[\]]*\b{name}\b[\w, \]]*\) =>"
    )
    return bool(re.search(binding, code))


def _singular(name: str) -> str:
    if name == "numbers":
        return "n"
    singular = re.sub("ies$", "y", name) if name.endswith("ies") else name.removesuffix("s")
    is_plain = singular != name and len(singular) > 2 and not singular.endswith(("s", "se"))
    return (
        singular
        if is_plain and singular not in ("string", "list", "dict", "str", "int", "var")
        else ""
    )


def _typescript(kind: Type) -> str:
    if kind[0] in ("list", "tuple"):
        return f"{_typescript(kind[1])}[]"
    containers = {"set": "Set<any>", "fn": "(...args: any[]) => any"}
    containers |= dict.fromkeys(["dict", "record"], "Record<string, any>")
    return _TYPESCRIPT.get(kind[0]) or containers.get(kind[0], "any")
