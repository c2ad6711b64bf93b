"""Names and literals that are the function's own, or that its entry shows."""

import re

from owned_tier.compose.catalog.source import styled
from owned_tier.compose.catalog.types import STR, fits, shape, type_of
from owned_tier.compose.functions.claims import gives_shape, takes_shape
from owned_tier.compose.functions.fields import Fields
from owned_tier.compose.functions.plan import Plan, name_stems
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import General
from owned_tier.english import Token


class OwnWords:
    def __init__(self, request: Request, fields: Fields) -> None:
        self._reading, self._fields = request.reading, fields
        self._own_words = {s for p in request.parameters or () for s in name_stems(p.name)}
        self.names = {p.name for p in request.parameters or ()}
        self.names |= {request.sample_name, *request.type_names}

    def suits(self, token: Token, plan: Plan) -> bool:
        """Whether a name or a literal is the function's own, or one that its entry shows."""
        if token.text == "two" and len(plan.inputs) > 1:
            return plan.inputs[0].type == plan.inputs[1].type
        if token.is_word and "number" not in token.types:
            is_field = self._fields.named(token.text) in _fields_of(plan)
            is_own = token.text in self.names or token.text.title() in self.names
            return is_field or is_own or token.stem in self._own_words
        if "name" in token.types:
            if token.value in self.names | {own.key for own in plan.inputs}:
                return True
            if self._fields.named(token.text) in _fields_of(plan):
                return True
        if plan.whole and plan.whole.variant.entry.form == "class" and _is_member(token, plan):
            return True
        if re.fullmatch(
            r"(?:string|number|boolean|[A-Z]\w*)\[\]|<T>|\[\]", token.text
        ) and self._is_type(token):
            return any(own.type[0] == "list" for own in plan.inputs) or plan.result[0] == "list"
        if token.text in ("datetime.date", "datetime.datetime"):
            return "date" in repr((plan.result, [own.type for own in plan.inputs]))
        if "shape" in token.types and getattr(plan.stages[-1].step, "name", "") == "as_record":
            return True
        if "shape" in token.types and plan.whole:
            return gives_shape(plan.whole, token) or takes_shape(plan.whole, token)
        if "call" in token.types:
            return token.value.name in self.names and "=" not in token.text
        if "data" in token.types and token.value:
            return any(fits(type_of(token.value), own.type, {}) for own in plan.inputs)
        return bool(token.types & {"quoted", "code"}) and _is_shown(token, plan)

    def _is_type(self, token: Token) -> bool:
        return token.text != "[]" or self._reading.text[token.start - 1] == "]"


def _is_member(token: Token, plan: Plan) -> bool:
    """A method of the class, with as many parameters as the ask gives it."""
    assert plan.whole
    variant = plan.whole.variant
    name = token.value.name if "call" in token.types else str(token.value)
    code = variant.code("javascript" if variant.entry.javascript else "python")
    wanted = {styled(name, "python"), styled(name, "javascript"), name}
    for own in map(re.escape, wanted):
        found = re.search(
            rf"(?:def |class |^  (?:get )?){own}\b(?:\((?:self,? ?)?(.*)\))?", code, re.M
        )
        if found and ("call" not in token.types or found[1] is None):
            return True
        if found:
            listed = [part for part in found[1].split(",") if part.strip()]
            required = sum("=" not in part for part in listed)
            return required <= len(token.value.arguments) <= len(listed)
    return False


def _is_shown(token: Token, plan: Plan) -> bool:
    for variant in (task.variant for task in plan.tasks):
        turned = [e for name in variant.knobs for e in variant.entry.knobs[name].examples]
        shown = [v for e in turned or variant.entry.examples for v in (*e["in"], e.get("out"))]
        # Text that looks like the one input is not taken on trust: it is run.
        is_run = [own.type for own in plan.inputs if not own.optional] == [STR]
        alike = [e.get("out") for e in turned or variant.entry.examples] if is_run else shown
        shapes = {shape(value) for value in alike if isinstance(value, str)}
        if token.value in variant.entry.defaults.values() or token.value in shown:
            return True
        if re.search(r"[^\w\s]|\d", token.value) and shape(token.value) in shapes:
            return True
    return False


def _fields_of(plan: Plan) -> list[object]:
    steps = [stage.step for stage in plan.stages if isinstance(stage.step, General)]
    keys = [key for step in steps for key in (*step.keys, *(c.key for c in step.conditions))]
    return [field for key in keys for field in key.fields]
