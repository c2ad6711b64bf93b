"""Wires a handler's body to its events."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from owned_tier.generate.browser.filling import Filler, Ref
from owned_tier.generate.browser.forms import without_text
from owned_tier.generate.browser.plan import Step
from owned_tier.generate.browser.schema import Unfit
from owned_tier.generate.browser.targets import Cast, string


@dataclass(frozen=True)
class Listener:
    on: Ref
    event: str
    guard: str = ""
    key: str = ""


@dataclass
class Wiring:
    cast: Cast
    notes: frozenset[str]
    _named: int = 0

    def attached(self, body: str, listeners: list[Listener], *, loads: bool) -> str:
        waits = "async " * awaits(body)
        if not listeners:
            return f"async function load() {{\n{body}\n}}\n\nload();" if waits else body
        if len(listeners) == 1 and not (loads and not re.search(r"\bitem\b", body)):
            return self._listening(listeners[0], body, waits)
        self._named += 1
        name = "update" + str(self._named) * (self._named > 1)
        taken = ", ".join(
            n for n in ("event", "item") if re.search(rf"(?<![\w\"'.-]){n}[.,)]", body)
        )
        calls = [self._listening(one, f"{name}({taken});", "") for one in listeners]
        calls += [f"{name}();"] * (loads and not taken)
        return f"{waits}function {name}({taken}) {{\n{body}\n}}\n\n" + "\n".join(calls)

    def _listening(self, listener: Listener, body: str, waits: str) -> str:
        on, event = listener.on, listener.event
        body = f"if ({listener.guard}) return;\n{body}" if listener.guard else body
        source = on.code
        delegates = (
            on.many
            and on.target
            and ("delegate" in self.notes or (event == "click" and self._holder(on)))
        )
        if delegates and on.target and not on.test:
            if event in ("mouseenter", "mouseleave", "focus", "blur"):
                raise Unfit(f"{event} does not bubble")
            found = f"const item = event.target.closest({string(on.target.selector)});"
            body, source = f"{found}\nif (!item) return;\n{body}", self._holder(on) or "document"
        elif on.many:
            delegates = False
            source = "item"
        handler = f"{waits}({'event' * bool(re.search(r'event[.,)]', body))}) => {{\n{body}\n}}"
        if call := re.fullmatch(r"(update\d*)\((?:event)?\);", body):
            handler = call[1]
        once = ", { once: true }" * ("once" in self.notes and event == "click" and not delegates)
        code = f"{source}.addEventListener({string(event)}, {handler}{once});"
        return (
            f"{on.code}.forEach((item) => {{\n{code}\n}});" if on.many and not delegates else code
        )

    def _holder(self, on: Ref) -> str:
        """The variable of the one element that holds all of these, if their selector names it."""
        first, _, rest = on.target.selector.partition(" ") if on.target else ("", "", "")
        if not rest or "#" not in first:
            return ""
        return Filler(self.cast).whole(self.cast.target(first), many=False).code


def awaits(body: str) -> bool:
    """Whether the body itself awaits, and not only a function inside it."""
    return "await " in without_text(body).split("async ")[0]


def guarded(body: str, on_failure: str) -> str:
    """Puts a request, and what follows it, inside `try`."""
    lines = body.split("\n")
    first = next((i for i, line in enumerate(lines) if "await " in line), None)
    if first is None or not awaits(body) or "try {" in body:
        if on_failure:
            raise Unfit("I cannot tell what could fail")
        return body
    depth = "".join(lines[:first]).count("{") - "".join(lines[:first]).count("}")
    first = 0 if depth else first
    tried = "\n".join(lines[first:])
    handled = f"console.error(error);\n{on_failure}".strip()
    return "\n".join([*lines[:first], f"try {{\n{tried}\n}} catch (error) {{\n{handled}\n}}"])


def without_reload(body: str, steps: Sequence[Step]) -> str:
    """A submitted form leaves the page, and with it whatever the script has just shown."""
    goes_on = any("submits" in step.action.key.flags for step in steps) and "await " not in body
    if "preventDefault" in body or goes_on:
        return body
    if all(step.condition and not step.otherwise for step in steps):
        return re.sub(r"(?m)^(if \(.*\{)$", r"\1\nevent.preventDefault();", body)
    return f"event.preventDefault();\n{body}"
