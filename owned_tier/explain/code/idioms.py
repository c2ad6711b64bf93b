"""Idioms: patterns of code, each with a sentence on what it does or why it surprises."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from ast_grep_py import SgNode

from owned_tier.explain.question import inline
from owned_tier.knowledge import Entry, Knowledge
from owned_tier.syntax.trees import parse, span

TOPIC = "rules/explain/idioms"
TREE_LANGS = ("javascript", "python")
_HOLE = re.compile(r"\{([A-Z]+)\}")
_VARIABLE = re.compile(r"\$+[A-Z_]*")
_KIND = re.compile("[a-z]+(?:_[a-z]+)+")
_LONGEST_QUOTE = 60


@dataclass(frozen=True, kw_only=True, eq=False)
class Idiom(Entry):
    """docs/explain.md describes the fields. The file's name starts with the language."""

    says: str
    match: list[str] = field(default_factory=list)
    has: list[str] = field(default_factory=list)
    lacks: list[str] = field(default_factory=list)
    where: dict[str, str] = field(default_factory=dict)
    before: str = ""
    after: str = ""
    trap: bool = False
    plain: bool = False
    gloss: bool = False
    example: str = ""
    fine: str = ""

    @property
    def lang(self) -> str:
        return PurePath(self.place.file).stem.partition("_")[0]


@dataclass(frozen=True)
class Found:
    idiom: Idiom
    start: int
    end: int
    sentence: str


def _load(knowledge: Knowledge) -> list[Idiom]:
    return knowledge.load(TOPIC, Idiom)


def idioms_in(code: str, lang: str, knowledge: Knowledge) -> list[Found]:
    """In running order. Of two on the same code, a purpose stands before a step."""
    idioms = [idiom for idiom in knowledge.cached(_load, TOPIC) if idiom.lang == lang]
    idioms.sort(key=lambda idiom: (idiom.plain, "_" not in PurePath(idiom.place.file).stem))
    found: dict[object, Found] = {}
    for each in find_idioms(code, lang, idioms):
        is_exclusive = each.idiom.match and not each.idiom.trap and lang in TREE_LANGS
        is_exclusive = is_exclusive and not each.idiom.gloss
        found.setdefault((each.start, each.end) if is_exclusive else each.idiom.id, each)
    return sorted(found.values(), key=lambda each: each.end)


def traps_in(code: str, lang: str, knowledge: Knowledge) -> list[str]:
    """The traps that may account for a surprising result, the surest first."""
    traps = [each for each in idioms_in(code, lang, knowledge) if each.idiom.trap]
    return [each.sentence for each in sorted(traps, key=lambda each: each.idiom.plain)]


def find_idioms(code: str, lang: str, idioms: Sequence[Idiom]) -> Iterator[Found]:
    if lang not in TREE_LANGS:
        yield from _in_text(code, idioms)
        return
    root, words = parse(code, lang), set(re.findall(r"[A-Za-z_]\w*", code))
    for idiom in idioms:
        if not all(_could_match(pattern, words) for pattern in idiom.has):
            continue
        for pattern in idiom.match or [""]:
            if _could_match(pattern, words):
                for node in _nodes(root, pattern, idiom):
                    yield Found(idiom, *span(node), _sentence(idiom, node))


def _could_match(pattern: str, words: set[str]) -> bool:
    """Most patterns name something that the code lacks, and need no search."""
    return (
        bool(_KIND.fullmatch(pattern))
        or " :: " in pattern
        or words.issuperset(re.findall(r"[A-Za-z_]\w*", _VARIABLE.sub(" ", pattern)))
    )


def _nodes(root: SgNode, pattern: str, idiom: Idiom) -> list[SgNode]:
    def inside(part: str) -> dict[str, Any]:
        return {"has": {**_rule(part), "stopBy": "end"}}

    rules = [_rule(pattern) if pattern else {"kind": root.kind()}, *map(inside, idiom.has)]
    rules += [{"not": inside(part)} for part in idiom.lacks]
    for relation, part in (("precedes", idiom.before), ("follows", idiom.after)):
        if part:
            neighbour = {relation: {"any": [_rule(part), {"has": _rule(part)}], "stopBy": "end"}}
            rules.append({"any": [neighbour, {"inside": neighbour}]})
    constraints = {name: {"regex": regex} for name, regex in idiom.where.items()}
    config: Any = {"rule": {"all": rules}, "constraints": constraints}
    return [node for node in root.find_all(config) if _has_same_slice(node, pattern)]


def _has_same_slice(node: SgNode, pattern: str) -> bool:
    """ast-grep lets `$A[1:-1]` match `a[1:-1:2]`."""
    part = node.field("subscript") if node.kind() == "subscript" else None
    if part is None or part.kind() != "slice" or not pattern.endswith("]"):
        return True
    return sum(child.kind() == ":" for child in part.children()) == pattern.rpartition("[")[
        2
    ].count(":")


def _rule(pattern: str) -> dict[str, Any]:
    """`KIND :: CONTEXT` picks out a node that is not valid code by itself."""
    if picked := re.fullmatch(r"(?s)(\w+) :: (.*)", pattern):
        return {"pattern": {"context": picked[2], "selector": picked[1]}}
    return {"kind": pattern} if _KIND.fullmatch(pattern) else {"pattern": pattern}


def _sentence(idiom: Idiom, node: SgNode) -> str:
    def quoted(hole: re.Match[str]) -> str:
        part = node.get_match(hole[1])
        several = [each.text() for each in node.get_multiple_matches(hole[1]) if each.is_named()]
        text = part.text() if part else ", ".join(several)
        is_step = hole[1] == "A" and re.search(r"\(.*\S.*\)\Z", text, re.DOTALL) and len(text) > 24
        if is_step or len(" ".join(text.split())) > _LONGEST_QUOTE * (1 + (hole[1] != "A")):
            return "the result" if hole[1] == "A" else "the given code"
        return text if text.isdigit() else inline(text)

    return _HOLE.sub(quoted, idiom.says)


def _in_text(code: str, idioms: Sequence[Idiom]) -> Iterator[Found]:
    """CSS, HTML, SQL and shell idioms are pieces of text, in which `~~` stands for anything."""
    text = _squeezed(code)

    def holds(piece: str) -> bool:
        pattern = ".{0,200}?".join(map(re.escape, _squeezed(piece).split("~~")))
        return bool(re.search(r"(?<![\w-])" * piece[0].isalpha() + pattern, text))

    for idiom in idioms:
        is_met = any(map(holds, idiom.match)) or not idiom.match
        if is_met and all(map(holds, idiom.has)) and not any(map(holds, idiom.lacks)):
            yield Found(idiom, 0, len(code), idiom.says)


def _squeezed(text: str) -> str:
    return re.sub(
        r" ?([:;,(){}=|<>]|~~) ?", r"\1", " ".join(text.lower().replace("'", '"').split())
    )


def faults_of(idiom: Idiom) -> Iterator[str]:
    """An idiom with no `example` must match each of its own patterns, with names filled in."""
    samples = [idiom.example] if idiom.example else list(map(_instance, idiom.match))
    if idiom.lang not in TREE_LANGS and not idiom.example:
        samples = [" ".join([*idiom.match[:1], *idiom.has]).replace("~~", " x ")]
    if not samples:
        yield "it needs `match` or `example`"
    try:
        for sample in samples:
            found = next(find_idioms(sample, idiom.lang, [idiom]), None)
            if found is None:
                yield f"it does not match {sample!r}"
            elif " `` " in f" {found.sentence} ".replace(".", " ").replace(",", " "):
                yield f"`says` has a hole that {sample!r} does not fill"
        if idiom.fine and any(find_idioms(idiom.fine, idiom.lang, [idiom])):
            yield "it matches `fine`"
    except RuntimeError as error:
        yield f"a pattern is not valid: {str(error).splitlines()[0]}"


def pattern_faults(patterns: Sequence[str], lang: str) -> Iterator[str]:
    for pattern in patterns:
        try:
            parse(_instance(pattern), lang).find(**_rule(pattern))
        except RuntimeError:
            yield f"{pattern!r} is not a valid pattern"


def _instance(pattern: str) -> str:
    code = re.sub(r"^\w+ :: ", "", pattern)
    return _VARIABLE.sub(lambda name: "v" + name[0].lstrip("$").lower(), code)
