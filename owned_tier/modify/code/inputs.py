"""Arguments on which to compare two versions of a function."""

import random

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.expressions import content
from owned_tier.modify.code.shapes import Shape

PLAIN_TURNS = 12
_ODD_TEXTS = ("a b, a!", "  ", "x\n\n# y\n1", "b,a,,B, a", "-3.456", "A  b a", "12", "word " * 60)
_ODD_NUMBERS = (-250, 0.004, 2.71828, 7.5, 99.999, 1234567.891)


class Inputs:
    """After the plain turns come odd values, which are what a change of behaviour is about."""

    def __init__(self, functions: list[Function], python: bool) -> None:
        self._python, self._random = python, random.Random(0)
        literals = [node for f in functions for node in f.node.find(*n.NUMBERS, "string")]
        numbers = sorted({int(node.text) for node in literals if node.text.isdigit()})
        self._numbers = [
            0,
            1,
            2,
            3,
            7,
            12,
            -4,
            *(k + d for k in numbers if k < 500 for d in (0, 1)),
        ]
        self._edges = [k + d for k in numbers for d in (-1, 0, 1)]
        texts = dict.fromkeys(content(node) for node in literals if node.kind == "string")
        self._texts = ["", "pear", "Fig", "fig", " two words ", *(t for t in texts if len(t) < 20)]

    def arguments(self, shapes: list[Shape], turn: int) -> str:
        values = [self._value(shape, turn) for shape in shapes]
        if turn >= PLAIN_TURNS and values:
            place = self._random.randrange(len(values))
            match turn % 8:
                case 0:
                    values[turn // 8 % len(values)] = "None" if self._python else "null"
                case 1:
                    values = values[: len(values) - 1 - turn // 8 % len(values)]
                case 2:
                    values[place] = self._random.choice(["'x'", "2.5", "[]", "{}"])
                case 3:
                    values[place] = self._value(shapes[place], 0)
                case 6:
                    values[place] = repr(self._texts[-1 - turn // 8 % len(self._texts)])
        return ", ".join(values)

    def _value(self, shape: Shape, turn: int) -> str:
        pick, python, is_odd = self._random.choice, self._python, turn >= PLAIN_TURNS
        if shape.fields:
            values = {key: self._part(inner, turn) for key, inner in shape.fields.items()}
            if is_odd and turn % 8 == 4:
                del values[pick(list(values))]
            if python and shape.kind == "record":
                return "record(" + ", ".join(f"{k}={v}" for k, v in values.items()) + ")"
            return "{" + ", ".join(f"{k!r}: {v}" for k, v in values.items()) + "}"
        match shape.kind if shape.kind not in ("", "none") or turn % 3 or not is_odd else "str":
            case "str" if is_odd and turn % 8 == 7:
                return repr(_ODD_TEXTS[turn // 8 % len(_ODD_TEXTS)])
            case "str":
                text = pick(self._texts) if turn else ""
                # Arguments that share a text are what shows a change of matching.
                text = pick([text, self._texts[turn % len(self._texts)]]) if is_odd else text
                forms = [
                    text,
                    text,
                    text.upper(),
                    text.upper(),
                    f" {text} ",
                    f"{text}a{text}",
                    f"a{text}",
                    pick(_ODD_TEXTS),
                ]
                return repr(pick([*forms, pick(_ODD_TEXTS)]) if is_odd else text)
            case "bool":
                return pick(["True", "False"] if python else ["true", "false"])
            case "list" | "set" | "tuple":
                count = 24 if turn % 16 == 15 else turn % 7
                return (
                    f"[{', '.join(self._part(shape.item or Shape(), turn) for _ in range(count))}]"
                )
            case "dict":
                keys = enumerate(self._texts[1 : 1 + turn % 5])
                return "{" + ", ".join(f"{key!r}: {index}" for index, key in keys) + "}"
            case "fn":
                return "(lambda *a: a[0] if a else 1)" if python else "((a) => a)"
        if is_odd:
            return str(pick(pick([self._numbers, self._edges or [5], _ODD_NUMBERS])))
        return str(pick(self._numbers) if turn > 1 else -turn)

    def _part(self, shape: Shape, turn: int) -> str:
        is_absent = turn >= PLAIN_TURNS and turn % 8 == 5 and self._random.random() < 0.4
        return ("None" if self._python else "null") if is_absent else self._value(shape, turn)
