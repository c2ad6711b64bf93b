"""Regular expressions, in the syntax that JavaScript and Python share."""

import json
import re

from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.question import inline, listed
from owned_tier.sandbox import Program, Sandbox

_ATOM = re.compile(
    r"\((?:\?(?:[:=!>]|<[=!]|P?<\w+>))?(?!\?)|\(\?[aimsux]+\)|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]"
    r"|\\(?:[pP]\{\w+\}|k<\w+>|u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)"
    r"|(?:[\w ,:;@#%=<>'\"/-](?![*+?{]))+|.",
    re.DOTALL,
)
_QUANTIFIER = re.compile(r"(?:[*+?]|\{(\d+)(,(\d*))?\})(\??)")
_MEMBER = re.compile(r"\[:\w+:\]|\\[pP]\{\w+\}|[^\\]-[^\\\]]|\\.|.", re.DOTALL)
_DEEPEST = 30


class _Reader:
    def __init__(self, pattern: str, facts: Facts) -> None:
        self.pattern, self.facts = pattern, facts["regex"]
        self.at = self.groups = 0

    def alternatives(self, depth: int) -> list[list[Piece]]:
        branches: list[list[Piece]] = [[]]
        while atom := _ATOM.match(self.pattern, self.at):
            start, self.at = atom.span()
            if atom[0] == ")":
                if not depth:
                    raise ValueError("a bracket closes that never opened")
                return branches
            if atom[0] == "|":
                branches.append([])
                continue
            meaning = self._repeated(atom[0], self._atom(atom[0], depth))
            branches[-1].append((self.pattern[start : self.at], meaning))
        if depth:
            raise ValueError("a bracket never closes")
        return branches

    def _atom(self, text: str, depth: int) -> str | None:
        if text in self.facts["anchors"]:
            return str(self.facts["anchors"][text])
        if text in self.facts["classes"]:
            return str(self.facts["classes"][text][0])
        if text[0] == "(" and text[-1] == ")":
            return listed(self.facts["flags"].get(flag, flag) for flag in text[2:-1])
        if text[0] == "(":
            return self._group(text, depth)
        if text[0] == "[" and len(text) > 2:
            return f"one character that is {self._members(text)}"
        if re.fullmatch(r"\\[1-9]|\\k<\w+>", text):
            group = text[1:].removeprefix("k").strip("<>")
            return f"a backreference: the same text that group {group} matched, repeated again"
        if text in "*+?[\\" or re.fullmatch(r"\\[^\W_].*", text):
            return None
        literal = text.removeprefix("\\")
        name = self.facts["characters"].get(literal)
        return f"a literal {name} ({inline(literal)})" if name else f"the text {inline(literal)}"

    def _group(self, opening: str, depth: int) -> str | None:
        if depth > _DEEPEST:
            raise ValueError("it nests too deeply")
        template = self.facts["groups"].get(opening)
        if template is None:
            self.groups += 1
            name = re.search(r"<(\w+)>", opening)
            label = f"the group named {name[1]}" if name else f"group {self.groups}"
            template = f"({{}}), captured as {label}"
        branches = self.alternatives(depth + 1)
        if any(meaning is None for branch in branches for _, meaning in branch):
            return None
        if opening in ("(?=", "(?!") and len(branches) == 1 and branches[0][:1]:
            (first, _), *rest = branches[0]
            if first in (".*", ".*?") and rest:
                need = "at least one" if opening == "(?=" else "no"
                wanted = re.sub("^(?:an?|one) ", "", _sentence([rest]))
                return f"a lookahead: the text must contain {need} {wanted}"
        return str(template).replace("{}", _sentence(branches))

    def _members(self, text: str) -> str:
        negated = text[1] == "^"
        names = []
        for member in _MEMBER.findall(text[1 + negated : -1]):
            literal = member.removeprefix("\\")
            if member in self.facts["classes"] and member != ".":
                names.append(self.facts["classes"][member][0])
            elif name := self.facts["characters"].get(literal):
                names.append(f"a {name}")
            else:
                names.append(
                    f"in the range {inline(member)}" if len(literal) == 3 else inline(literal)
                )
        return ("not (anything except) " if negated else "") + listed(names, "or")

    def _repeated(self, atom: str, meaning: str | None) -> str | None:
        found = _QUANTIFIER.match(self.pattern, self.at)
        self.at = found.end() if found else self.at
        if not found or meaning is None:
            return meaning
        low, comma, high, lazy = found.groups()
        if found[0][0] == "?":
            return f"optionally {meaning}"
        count = {"*": "zero or more", "+": "one or more"}.get(found[0][0]) or (
            f"between {low} and {high}"
            if high
            else f"at least {low}"
            if comma
            else f"exactly {low}"
        )
        manner = " (lazy, non-greedy: as few as possible)" if lazy else ""
        if not lazy and atom == "." and not low:
            manner = " (greedy: as many as possible)"
        if atom in self.facts["classes"]:
            return f"{count} {self.facts['classes'][atom][1]}{manner}"
        if atom[0] == "[":
            return f"{count} characters, each {self._members(atom)}{manner}"
        return f"{meaning}, repeated {count} times{manner}"


def _sentence(branches: list[list[Piece]]) -> str:
    each = [", then ".join(meaning or "?" for _, meaning in b) or "nothing" for b in branches]
    return each[0] if len(each) == 1 else "either " + " or ".join(each)


def explain_regex(pattern: str, flags: str, facts: Facts) -> Breakdown | None:
    try:
        branches = _Reader(pattern, facts).alternatives(0)
    except ValueError:
        return None
    pieces: list[Piece] = []
    for branch in branches:
        pieces += [("|", "or: either side may match")] * (branch is not branches[0]) + branch
    pieces += [(flag, facts["regex"]["flags"].get(flag)) for flag in flags]
    texts = [text for text, _ in branches[0]]
    is_anchored = len(branches) == 1 and texts[:1] == ["^"] and texts[-1:] == ["$"]
    if is_anchored and "m" not in flags:
        summary = "It is anchored at both ends, so the whole string must match and nothing else."
    elif re.search(r"(?<![\[\\])[$^]|\\[AZ]", pattern):
        summary = "This regular expression matches, in order:"
    else:
        summary = "It has no anchors, so it can match anywhere in the text. In order:"
    return Breakdown(summary, tuple(pieces))


def tried(pattern: str, flags: str, texts: list[str], facts: Facts, sandbox: Sandbox) -> list[str]:
    """Sentences on what the expression really matches: familiar formats, and the asker's texts."""
    formats: dict[str, list[str]] = facts["regex"]["formats"]
    samples = [*(text for group in formats.values() for text in group), *texts]
    source = json.dumps(pattern.replace("(?P<", "(?<"))
    regex = f"new RegExp({source}, {json.dumps(re.sub('[^imsu]', '', flags))})"
    probe = f"{json.dumps(samples)}.map((text) => {regex}.exec(text)?.[0] ?? null)"
    result = sandbox.run("javascript", Program("", (probe,)))
    if result.failure or re.search(r"\\[AZ]|\[:", pattern):
        return []
    matched = dict(zip(samples, result.outcomes[0].value, strict=True))
    whole = {name: [t for t in group if matched[t] == t] for name, group in formats.items()}
    whole = {name: group for name, group in whole.items() if group}
    notes = []
    if len(whole) == 1:
        [(name, group)] = whole.items()
        notes.append(f"It fits {name}, such as {inline(group[0])}.")
    for text in texts:
        part = matched[text]
        outcome = "does not match" if part is None else f"matches: it finds {inline(part)}"
        notes.append(f"{inline(text)} {outcome}.")
    return notes
