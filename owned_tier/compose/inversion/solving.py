"""Solves `expression = result` for the unknown names in the expression."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ast_grep_py import SgNode

from owned_tier.compose.catalog.source import indented, substitute, variables
from owned_tier.compose.inversion.bodies import Body, body_of, bound_by, expression, named
from owned_tier.compose.inversion.rules import KNOWN, UNKNOWN, Rules, Step, filled
from owned_tier.compose.inversion.templates import (
    Hole,
    Piece,
    pieces_of,
    read_format,
    taken_apart,
    trimmed,
)
from owned_tier.compose.inversion.values import SAMPLES, Goal, Solution, assembled
from owned_tier.english import write_literal

_ATOM = re.compile(r"""([\w$]+)(?:\.(?!length$)\w+|\[(?:\d+|["']\w+["'])\])?""")
_MOST_STEPS = 400


@dataclass
class Solver:
    lang: str
    rules: Rules
    unknown: set[str]
    default_kind: str
    """What a value is taken to be when neither its name nor its use says."""
    helpers: dict[str, Body] = field(default_factory=dict)
    kinds: dict[str, str] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    """The names that the inverse has given out."""
    guessed: set[str] = field(default_factory=set)
    steps: int = 0

    def solve_body(self, body: Body, goal: Goal, so_far: Solution) -> Iterator[Solution]:
        steps = []
        for names, value in body.assignments:
            if helper := body_of(expression(value, self.lang)):
                self.helpers[names] = helper
            elif self._holds_unknown(value):
                listed = re.findall(r"[\w$]+", names)
                kinds = [self.kind_of(value, guess=False)] * len(listed)
                self.kinds |= {n: kind for n, kind in zip(listed, kinds, strict=True) if kind}
                self.unknown.update(listed)
                steps.append((names, value))
            else:
                so_far = so_far.after(self._declared(names, value))
        for solution in self.solve(body.result, goal, so_far):
            yield from self._backwards(steps, solution)

    def _backwards(self, steps: Sequence[tuple[str, str]], so_far: Solution) -> Iterator[Solution]:
        if not steps:
            yield so_far
        elif found := assembled(steps[-1][0], so_far, self.lang):
            for solution in self.solve(steps[-1][1], *found):
                yield from self._backwards(steps[:-1], solution)

    def solve(self, code: str, goal: Goal, so_far: Solution) -> Iterator[Solution]:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            return
        node = expression(code, self.lang)
        code = node.text()
        if not self._holds_unknown(code):
            yield so_far
            return
        goal = self._as_number(code, goal)
        if _ATOM.fullmatch(code):
            kind = goal.kind or self.kind_of(code)
            samples = goal.samples or self._samples(kind, {}, len(so_far.found))
            if goal.stringified == 2 and not goal.samples:
                samples = self._lists(samples)
            yield so_far.knowing(code, replace(goal, samples=samples, stringified=0))
        elif formatted := read_format(code):
            value, kind, reader = formatted
            yield from self.solve(value, Goal(self._of(reader, goal), kind=kind), so_far)
        elif pieces := pieces_of(node, self.lang, lambda c: self.kind_of(c, guess=False) == "text"):
            yield from self._template(pieces, goal, so_far)
        elif (
            node.kind() in ("array", "list", "tuple", "object", "dictionary") and "..." not in code
        ):
            yield from self._literal(node, goal, so_far)
        elif node.kind() == "list_comprehension" and len(named(node)) == 2:
            made, loop = named(node)
            item, items = (part.text() for part in named(loop))
            yield from self._each(
                items,
                Body((f"[{item}]" if "," in item else item,), (), made.text()),
                "",
                goal,
                so_far,
            )
        elif inlined := self._inlined(node):
            yield from self.solve(inlined, goal, so_far)
        else:
            for step, held, ways in self.rules.matching(node, self.lang):
                if self._fits(held):
                    for way in ways:
                        yield from self._undo(step, held, way, goal, so_far)

    def _fits(self, held: dict[str, str]) -> bool:
        is_unknown = {name: self._holds_unknown(code) for name, code in held.items()}
        return all(is_unknown.get(name, True) for name in UNKNOWN) and not any(
            is_unknown.get(name) for name in KNOWN
        )

    def _undo(
        self, step: Step, held: dict[str, str], way: str, goal: Goal, so_far: Solution
    ) -> Iterator[Solution]:
        if step.same:
            yield from self.solve(filled(way, held, self.lang), goal, so_far)
            return
        if "F" in held:
            if callback := body_of(expression(held["F"], self.lang)):
                template = filled(way, held | {"F": "CALLBACK", "Y": "RESULT"}, self.lang)
                yield from self._each(held["X"], callback, template, goal, so_far)
            return
        if way.count("$Y") > 1:
            goal, so_far = self._named(goal, so_far, "value")
        goals = []
        for number, (name, undo) in enumerate(zip(UNKNOWN, way.split(" ;; "), strict=False)):
            samples = tuple(filled(undo, held | {"Y": s}, self.lang) for s in goal.samples)
            if step.part and samples:  # A table that the part looks into has set its range.
                samples = tuple(f"{sample} + 1" for sample in samples)
            elif step.takes:
                samples = self._samples(step.takes, held, number)
            is_number = step.gives in ("int", "float") and not step.takes
            kind = (goal.kind or self._number_kind(held[name])) if is_number else ""
            code = filled(undo, held | {"Y": goal.code}, self.lang)
            stringified = step.stringifies or (goal.stringified if not step.gives else 0)
            goals.append(
                (held[name], Goal(code, samples, kind, stringified, step.part or goal.part))
            )
        yield from self._all(goals, so_far)

    def _all(self, goals: Sequence[tuple[str, Goal]], so_far: Solution) -> Iterator[Solution]:
        if not goals:
            yield so_far
            return
        for solution in self.solve(*goals[0], so_far):
            yield from self._all(goals[1:], solution)

    def _template(self, pieces: list[Piece], goal: Goal, so_far: Solution) -> Iterator[Solution]:
        holes = [piece.code for piece in pieces if isinstance(piece, Hole)]
        if len(holes) == 1:
            inner = Goal(self._of(trimmed(pieces, self.lang), goal), stringified=1)
            yield from self.solve(holes[0], inner, so_far)
            return
        kinds = [self.kind_of(hole) for hole in holes]
        names = [self._fresh(self._name_in(hole)) for hole in holes]
        listed = ", ".join(names) if self.lang == "python" else f"[{', '.join(names)}]"
        parts = self._of(taken_apart(pieces, kinds, self.lang), goal)
        goals = [(hole, Goal(name, stringified=1)) for hole, name in zip(holes, names, strict=True)]
        yield from self._all(goals, so_far.after(self._declared(listed, parts)))

    def _literal(self, node: SgNode, goal: Goal, so_far: Solution) -> Iterator[Solution]:
        if len(goal.items) == len(named(node)):
            pairs = zip(named(node), goal.items, strict=True)
            yield from self._all([(item.text(), own) for item, own in pairs], so_far)
            return
        goal, so_far = self._named(goal, so_far, "values")
        goals = []
        for number, item in enumerate(named(node)):
            key, value = item.field("key") or item, item.field("value") or item
            if node.kind() == "object":
                code = f"{goal.code}.{key.text()}" if key.text()[0].isalpha() else ""
            else:
                code = f"{goal.code}[{key.text() if node.kind() == 'dictionary' else number}]"
            samples = [
                f"({s})[{(number + i) % 5}]" for s in goal.samples[:1] for i in range(SAMPLES)
            ]
            inner = Goal(code or f"{goal.code}[{key.text()}]", tuple(samples))
            goals.append((value.text(), replace(inner, stringified=goal.stringified // 2)))
        yield from self._all(goals, so_far)

    def _each(
        self, items: str, callback: Body, template: str, goal: Goal, so_far: Solution
    ) -> Iterator[Solution]:
        """Undoes what is done to each item, and then whatever made the items."""
        if not callback.parameters:
            return
        own, *others = map(bound_by, callback.parameters)
        self.unknown.update(re.findall(r"[\w$]+", own))
        if kind := not self.rules.kind_named(own) and self.kind_of(items, guess=False):
            self.kinds.setdefault(own, kind)
        part = self._fresh("part")
        inner = Goal(part, stringified=goal.stringified // 2)
        for solution in self.solve_body(callback, inner, Solution()):
            if not (found := assembled(own, solution, self.lang)):
                continue
            item, lines, outer = found[0], solution.lines, so_far
            if self.lang != "python":
                block = "\n".join([*lines, f"return {item.code};"])
                value = f"({item.code})" if item.code[0] == "{" else item.code
                body = f"{{\n{indented(block, self.lang)}\n}}" if lines else value
                function = f"({', '.join([part, *others])}) => {body}"
                code = substitute(template, self.lang, {"CALLBACK": function, "RESULT": goal.code})
            elif lines:
                code = self._fresh("items")
                block = indented("\n".join([*lines, f"{code}.append({item.code})"]), self.lang)
                loop = filled(f"for {part} in $Y:", {"Y": goal.code}, self.lang)
                outer = so_far.after(f"{code} = []").after(f"{loop}\n{block}")
            else:
                source = f"({goal.code})" if " if " in goal.code else goal.code
                code = f"[{item.code} for {part} in {source}]"
            is_same = item.code == part and "replace" not in template
            samples = (
                self._samples("prose", {}, 0)
                if "replace" in template
                else self._lists(item.samples)
            )
            whole = Goal(goal.code if is_same else code, samples)
            if _ATOM.fullmatch(items) and item.code.startswith("chr(") and items[-1] != "s":
                # Python loops over a text as it does over a list.
                whole = Goal(f'"".join({code})', tuple(f'"".join({s})' for s in samples))
            yield from self.solve(items, whole, outer)

    def _inlined(self, node: SgNode) -> str:
        function, arguments = node.field("function"), node.field("arguments")
        helper = self.helpers.get(function.text()) if function else None
        if not helper or not arguments or helper.assignments:
            return ""
        values = zip(map(bound_by, helper.parameters), named(arguments), strict=False)
        return substitute(helper.result, self.lang, {name: v.text() for name, v in values})

    def _as_number(self, code: str, goal: Goal) -> Goal:
        """A number that was written into text is read back before anything else is undone."""
        if not goal.stringified or (goal.stringified == 2 and not _ATOM.fullmatch(code)):
            return goal
        kind = self.kind_of(code)
        if kind == "text":
            return goal if goal.stringified == 2 else replace(goal, stringified=0)
        if goal.stringified == 2:
            return replace(goal, code=self._of("$Y.map(Number)", goal), kind=kind)
        return Goal(f"{kind if self.lang == 'python' else 'Number'}({goal.code})", kind=kind)

    def kind_of(self, code: str, *, guess: bool = True) -> str:
        """`int`, `float` or `text`; for a list, the kind of its items."""
        node = expression(code, self.lang)
        code, parts = node.text(), node.children()
        if node.kind() in ("integer", "float", "number"):
            return "float" if "." in code else "int"
        if node.kind() in ("string", "template_string") or read_format(code):
            return "text"
        if node.kind().startswith("subscript") and parts[0].kind() == "string":
            return "text"
        if _ATOM.fullmatch(code):
            kind = self.kinds.get(code) or self.rules.kind_named(code)
            self.guessed.update([code] if guess and not kind else [])
            return kind or self.default_kind * guess
        if node.kind().startswith("binary") and len(parts) == 3:
            sides = {self.kind_of(side.text(), guess=False) for side in parts[::2]}
            if parts[1].text() == "+" and ("text" in sides or not any(sides)):
                return "text" if "text" in sides else self.default_kind * guess
            return "float" if "float" in sides or parts[1].text() == "/" else "int"
        if inlined := self._inlined(node):
            return self.kind_of(inlined, guess=guess)
        given = (step.gives for step, *_ in self.rules.matching(node, self.lang))
        return next(filter(None, given), "text" * guess)

    def _number_kind(self, code: str) -> str:
        return "float" if self.kind_of(code, guess=False) == "float" else "int"

    def _samples(self, kind: str, held: dict[str, str], turn: int) -> tuple[str, ...]:
        values = self.rules.samples[kind]
        if isinstance(values, dict):
            numbers = (held | {"I": str(turn + i)} for i in range(SAMPLES))
            return tuple(filled(values[self.lang], given, self.lang) for given in numbers)
        chosen = (values[(turn * 2 + i) % len(values)] for i in range(SAMPLES))
        return tuple(write_literal(value, self.lang) for value in chosen)

    def _lists(self, items: Sequence[str]) -> tuple[str, ...]:
        """The first is the longest, since a list with a fixed length takes its items from it."""
        return tuple(f"[{', '.join(items[i:])}]" for i in range(SAMPLES))

    def _holds_unknown(self, code: str) -> bool:
        return not self.unknown.isdisjoint(variables(code, self.lang))

    def _of(self, template: str, goal: Goal) -> str:
        return filled(template, {"Y": goal.code}, self.lang)

    def _named(self, goal: Goal, so_far: Solution, name: str) -> tuple[Goal, Solution]:
        if goal.code.isidentifier():
            return goal, so_far
        name = self._fresh(name)
        return replace(goal, code=name), so_far.after(self._declared(name, goal.code))

    def _name_in(self, code: str) -> str:
        if _ATOM.fullmatch(code):
            return str(re.findall(r"[A-Za-z_]\w*", code)[-1])
        return next((name for name in variables(code, self.lang) if name in self.unknown), "part")

    def _fresh(self, name: str) -> str:
        numbered = (f"{name}{n}" if n > 1 else name for n in range(1, _MOST_STEPS * 9))
        fresh = next(one for one in numbered if one not in self.names)
        self.names.add(fresh)
        return fresh

    def _declared(self, names: str, value: str) -> str:
        return f"{names} = {value}" if self.lang == "python" else f"const {names} = {value};"
