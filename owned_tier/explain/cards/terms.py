"""Reduces a question or a card to terms, the units that retrieval matches and accounts for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from owned_tier.english import stem
from owned_tier.english.words import spelling
from owned_tier.knowledge import Knowledge

Role = Literal["idle", "weak", "loaded"]
_QUOTED = re.compile(r"""`[^`\n]+`|"[^"\n]+"|(?<!\w)'[^'\n]+'(?!\w)|</?[a-zA-Z][^<>\n]*>""")
_BRITISH = re.compile(
    r"(?<=[a-z]{2}[lmnrto])is(?=ations?\b)|(?<=[a-z]{2}(?:al|mo|er|im|it))is(?=e[ds]?\b|ing\b)"
)
_BETWEEN_WORDS = re.compile(r"(?!and|ean|oes|the|hat)[a-z]{3} / (?!and|mean)[a-z]{4}")
_PREFIXES = {"b": "bytes", "r": "raw"}
_LONGEST_JOINED = 4


@dataclass(slots=True)
class Term:
    key: str
    typed: str
    start: int
    end: int
    role: Role = "loaded"
    is_code: bool = False
    """Written as code: quoted, a flag, an operator, or an identifier that is no plain word."""
    is_sample: bool = False
    """One of several words in a piece of quoted code or text."""
    is_compared: bool = False


class Lexicon:
    """The word lists of rules/explain/terms.yaml."""

    def __init__(self, knowledge: Knowledge) -> None:
        table = knowledge.table("rules/explain/terms.yaml")

        def stems(name: str) -> frozenset[str]:
            return frozenset(map(stem, table[name].lower().split()))

        self.idle = stems("idle")
        self.weak = stems("weak")
        self.light = stems("light")
        self.telling = stems("telling")
        self.making = stems("making")
        self.binding = stems("binding")
        self.kinds = stems("kinds")
        self.naming = stems("naming")
        self.framing = stems("framing")
        self.asking = stems("asking")
        self.opening = stems("opening")
        self.defining = stems("defining")
        self.setting = stems("setting")
        self.everyday = stems("everyday")
        self.about_code = stems("about_code")
        self.telling_errors = stems("telling_errors")
        self.keywords = frozenset(table["keywords"].split())
        self.plain_words = [*table["idle"].split(), *table["weak"].split()]
        self.joined = {
            tuple(map(stem, phrase.split())): stem(term)
            for term, phrases in table["joined"].items()
            for phrase in phrases
        }
        self.plain_words += [w for ps in table["joined"].values() for p in ps for w in p.split()]
        self._openers = {phrase[0] for phrase in self.joined}
        self.alike = _related(table["alike"])
        self.opposites = _related(table["opposites"])
        symbols = "|".join(map(re.escape, sorted(table["symbols"].split(), key=len, reverse=True)))
        self._piece = re.compile(
            rf"(?P<flag>(?<![\w-])-[A-Za-z]{{1,4}}\b(?!-))|(?P<long>(?<![\w-])--(?=[a-z]))"
            rf"|(?P<word>(?!2>&1)(?:\d+(?:\.\d+)+|_*[^\W_]\w*)(?:['’][a-z]{{1,2}}\b)?)"
            rf"|(?P<symbol>{symbols})"
        )

    def keys(self, text: str) -> set[str]:
        """Every term of a long text, without roles."""
        return {term.key for term in self._join(list(self._pieces(text)))}

    def read(self, text: str, corrections: dict[str, str] | None = None) -> list[Term]:
        terms = list(self._pieces(text))
        for term in terms:
            if corrections and term.typed in corrections:
                term.key = stem(corrections[term.typed])
        for quoted in _QUOTED.finditer(text):
            inside = [t for t in terms if quoted.start() <= t.start < quoted.end()]
            for term in inside:
                term.is_sample = sum(t.typed[-1].isalnum() for t in inside) > 2
                term.is_code |= not term.is_sample and term.role == "loaded"
        terms = self._join(terms)
        self._assign_roles(terms)
        return terms

    def _pieces(self, text: str) -> Iterator[Term]:
        contractions = spelling()["contractions"]
        for piece in self._piece.finditer(text):
            typed, (start, end) = piece[0], piece.span()
            before, after = text[start - 1 : start], text[end : end + 2]
            if piece.lastgroup == "flag":
                yield Term(typed, typed, start, end, is_code=True)
            elif piece.lastgroup == "symbol":
                alone = before in " \n`\"'(" and after[:1] in " \n`\"',?)"
                if typed == "/" and _BETWEEN_WORDS.match(text, max(start - 4, 0)):
                    continue  # "try / except"
                if typed not in "?:!" or (alone and after):
                    alone = alone or (len(typed) > 1 and before in " `" and typed != "()")
                    yield Term(typed, typed, start, end, "loaded" if alone else "weak", alone)
            elif piece.lastgroup == "word":
                word = typed.lower().replace("’", "'")
                word = _PREFIXES.get(word, word) if after[:1] in ("'", '"') else word
                root, _, ending = word.partition("'")
                words = contractions.get(word, f"{root[:-1]} not" if ending == "t" else root)
                is_code = "_" in typed or bool(re.search("[a-z][A-Z]", typed))
                is_code |= after[:1] == "(" or text[max(start - 2, 0) : start] == "--"
                is_code |= before == "." and not typed[0].isupper()
                for part in _BRITISH.sub("iz", words).split():
                    yield Term(stem(part), typed, start, end, is_code=is_code)

    def _join(self, terms: list[Term]) -> list[Term]:
        joined, at = [], 0
        while at < len(terms):
            term, size = terms[at], 1
            for length in range(_LONGEST_JOINED, 0, -1) if term.key in self._openers else ():
                run = terms[at : at + length]
                if (key := self.joined.get(tuple(t.key for t in run))) is None:
                    continue
                if length == 1 or not any(t.is_code for t in run):
                    size, typed = len(run), " ".join(dict.fromkeys(t.typed for t in run))
                    key = term.key if key == "vs" and term.is_code else key
                    term = Term(key, typed, term.start, run[-1].end, is_sample=term.is_sample)
                    break
            joined += [term] if term.key else []
            at += size
        return joined

    def _assign_roles(self, terms: list[Term]) -> None:
        has_operands = _mark_compared(terms, self)
        for at, term in enumerate(terms):
            if term.role != "loaded" or term.is_code:
                continue
            if term.key in self.idle or term.key in self.weak or term.key == "between":
                if self._is_name(terms, at):
                    term.is_code = True
                elif term.key == "between":
                    term.role = "idle" if has_operands or term.typed.islower() else "loaded"
                elif term.key in self.idle or not term.is_compared:
                    term.role = "idle" if term.key in self.idle else "weak"
            elif term.key in self.kinds and at and not term.is_compared:
                named = next((t for t in reversed(terms[:at]) if t.key not in (">", "()")), None)
                term.role = "weak" if named and named.role == "loaded" else "loaded"

    def _is_name(self, terms: list[Term], at: int) -> bool:
        """Whether a word such as `is`, `with` or `this` stands here as a keyword of a language."""
        term = terms[at]
        if term.typed.lower() not in self.keywords or term.typed in ("I", "This"):
            return False
        before = [t.key for t in terms[max(at - 2, 0) : at]]
        after = [t.key for t in terms[at + 1 : at + 3]]
        shouts = term.typed.isupper() and len(term.typed) > 1
        shouts = (shouts and not all(t.typed.isupper() for t in terms if t.typed.isalpha())) or (
            shouts and len(terms) < 4
        )
        if shouts or (term.is_compared and (term.key != "a" or after[:1] in ([], ["vs"]))):
            return True
        if term.key == "this":
            is_subject = (after[1:] == ["in"] and after[0] in ("work", "mean")) or after[:1] == [
                "refer"
            ]
            is_defined = before == ["what", "be"] and after[:1] == ["in"]
            return (
                is_subject
                or is_defined
                or (
                    after[:1] in (["keyword"], ["bind"], ["be"])
                    and after[1:] in ([], ["undefin"], ["in"], ["work"])
                )
            )
        if after and after[0] in self.naming and term.key not in ("a", "i", "which", "use", "get"):
            opens = before[-1:] in ([], ["a"], ["the"], ["python"], ["be"])
            return opens or (after[0] in ("keyword", "operator") and term.key not in ("be", "of"))
        if before[-1:] == ["for"] and term.key in ("in", "of"):
            return True
        asked = before in (["what", "do"], ["how", "do"]) and term.key not in ("i", "a")
        return asked and after[:1] in (["do"], ["mean"], ["work"], ["refer"])


def _mark_compared(terms: list[Term], lexicon: Lexicon) -> bool:
    """Marks the two sides of "X vs Y" and of "difference between X and Y"."""
    keys = [term.key for term in terms]
    if "vs" not in keys:
        return False
    joints = [at for at, term in enumerate(terms) if term.typed.lower() in ("vs", "versus")]
    sides = [side for at in joints for side in (at - 1, at + 1)]
    if not joints and "between" in keys and "and" in keys[(start := keys.index("between")) :]:
        joint = keys.index("and", start)
        sides = [start + 1, joint + 1]
    for side in sides:
        while keys[side : side + 1] in (["a"], ["the"], ["use"]) and side + 1 < len(keys):
            if keys[side + 1] == "vs":
                break
            side += 1
        if 0 <= side < len(terms) and keys[side] != "vs":
            is_name = terms[side].typed.lower() in lexicon.keywords
            is_name &= not (keys[side] == "do" and keys[:2] == ["what", "do"])
            is_name &= keys[side] != "and" or bool(joints) or keys.count("and") > 1
            terms[side].is_compared = is_name or keys[side] not in lexicon.idle
    return True


def _related(lines: list[str]) -> dict[str, frozenset[str]]:
    related: dict[str, frozenset[str]] = {}
    for line in lines:
        keys = frozenset(map(stem, line.split()))
        for key in keys:
            related[key] = related.get(key, frozenset()) | keys - {key}
    return related


def relations(terms: list[Term]) -> frozenset[tuple[str, str, str]]:
    """Ordered pairs that a bag of words would lose: string *to* int, list *of* dicts."""
    found = set()
    for at, term in enumerate(terms):
        if term.key in ("to", "into", "from", "of", "as") and term.role == "idle":
            left = [t.key for t in terms[max(at - 3, 0) : at] if _is_thing(t)][-2:]
            right = [t.key for t in terms[at + 1 : at + 4] if _is_thing(t)][:2]
            if term.key == "of":
                found |= {("of", a, b) for a in left[-1:] for b in right[:1]}
            elif term.key != "from":
                found |= {("to", a, b) for a in left for b in right}
            elif not any(t.key in ("to", "into") for t in terms[at + 1 : at + 5]):
                found |= {("to", b, a) for a in left for b in right}
    return frozenset(found)


def _is_thing(term: Term) -> bool:
    return term.role != "idle" and term.key not in ("convert", "back")
