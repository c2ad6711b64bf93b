"""An ask as terms: which must be accounted for, and which only set the scene."""

import functools
import re
from dataclasses import dataclass

from owned_tier.english import stem
from owned_tier.english.words import is_misspelt, parts_of_speech
from owned_tier.explain.cards.index import Index, Phrasing
from owned_tier.explain.cards.terms import Lexicon, Term, relations
from owned_tier.knowledge import reference
from owned_tier.reading import Ask

_SENTENCE = re.compile(r"(?:`[^`\n]*`|[^\n])+?(?:(?<=[\w)\"'`])[.?!]+(?=\s|\Z)|(?=\n)|\Z)")
_ARGUMENTS = re.compile(r"(?<=\w)(?:[(\[][^()\[\]]*[)\]]|<[\w, '|]+>)")
_BESIDE_THE_POINT = re.compile(
    r"\b(?:like|such as|e\.g\.,?) (?:the \w+ )?[\"']?(?:\d|[A-Z]')\S*"
    r"|\bbut not (?:its|their) \w+|\bquite\b|(?<=\.)prototype(?=\.\w)"
)
_RECEIVES = re.compile(r"\??\.[A-Za-z_]|\[")
_POINTS_BACK = re.compile(r"(?i)\bwhat (?:does|is) (?:that|this|it)\b")
_FOLLOW_UP = re.compile(
    r"(?i)(?:\band|\bbut|[,?]) (?:wh(?:y|at|en|ich|o|ere)|how|does|do|is|are|can|should|have)\b"
)
_PURPOSE = re.compile(r"(?<=\w),? so (?:that )?[a-z ]{3,40}(?:n['’]?t| not) [a-z ]+(?=[.?]|\Z)")
_REMARK = re.compile(r"(?<=\w), (?:my|our|I|we) (?![^.?]*\b(?:wh\w+|how)\b)[a-z ']+(?=\.|\Z)")
_PLACE = re.compile(
    r"\b(?:on|in|for|from) (?:my|our)(?: (?!do|mean|is|are|not|and)[a-z]+){1,2}(?= do| mean|\Z)"
)
_WHERE_FOUND = re.compile(
    r"(?i)(?:(?<=[.?] )|^)[^.?`\n]*\bthis\b[^.?`\n]*(?=, (?:what|why) )", re.M
)
_MESSAGE = re.compile(r'(?i)\b(?:message|error|warning|says):? "(?:\S+ ){3}')
_SCRIPT = re.compile(r"\b([\w-]+)\.sh\b")
_DOERS = frozenset(["i", "it", "you", "we", "they", "just", "not", "python", "javascript"])
_CODE_READ = 2000
_COMMON = 30
"""A word in the phrasings of more cards than this, such as "list", names no one subject."""


@dataclass(frozen=True, eq=False)
class Word:
    """A term of the ask, with all that may stand for it in a card."""

    term: Term
    same: frozenset[str]
    alike: frozenset[str]
    weight: float
    is_focus: bool
    """In the question itself, and not in a story around it or in sample code."""
    is_name: bool
    """Code, jargon, or a subject of its own. A card that lacks it is about something else."""
    is_told: bool
    """In a sentence that tells and does not ask."""
    is_aside: bool
    """In a follow-up to the first question: "..., and why would I want one?"."""

    @property
    def is_verb(self) -> bool:
        typed = self.term.typed.lower()
        return not self.term.is_code and "v" in parts_of_speech(typed) and typed[-1] != "s"


@dataclass(frozen=True, eq=False)
class Query:
    words: tuple[Word, ...]
    in_code: frozenset[str]
    """The terms of pasted code. They may match a card, and need not."""
    relations: frozenset[tuple[str, str, str]]
    areas: frozenset[str]
    """The areas that the ask names."""
    area_words: frozenset[str]
    langs: frozenset[str]
    """The languages that a card may be in; empty if the ask leaves that open."""
    complains: bool
    points_back: bool
    """The question's subject is in the story before it: "What does that mean?"."""

    quotes_message: bool

    def is_meant(self, phrasing: Phrasing) -> bool:
        """A plain word in passing is not the subject "DELETE *statement*" or "*git* log"."""
        if not phrasing.qualifiers or phrasing.qualifiers & self.keys:
            return True
        words = self.saying.get(phrasing.needed[0], [])
        is_alone = all(w in words or w.term.key in self.area_words for w in self.loaded)
        terms = [word.term for word in words if word.is_focus]
        is_shown = any(t.typed.isupper() or (t.is_code and not t.typed.istitle()) for t in terms)
        return is_alone or is_shown or (self.loaded[0] in words and not words[0].is_told)

    @functools.cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(key for word in self.words for key in word.same)

    @functools.cached_property
    def saying(self) -> dict[str, list[Word]]:
        """For each term, the words that are it."""
        return {key: [word for word in self.words if key in word.same] for key in self.keys}

    @functools.cached_property
    def nearly(self) -> dict[str, list[Word]]:
        """For each term, the words that may stand for it."""
        keys = {key for word in self.words for key in word.alike}
        return {key: [word for word in self.words if key in word.alike] for key in keys}

    @functools.cached_property
    def loaded(self) -> tuple[Word, ...]:
        """Each term that needs accounting for, once."""
        found = [word for word in self.words if word.term.role == "loaded"]
        found.sort(key=lambda word: word.is_focus)
        once = {word.term.key: word for word in found}
        return tuple(sorted(once.values(), key=lambda word: word.term.start))


@functools.lru_cache(maxsize=8)
def read_query(ask: Ask, index: Index) -> Query:
    text, lexicon = ask.reading.text, index.lexicon
    terms = lexicon.read(text, _corrections(text, index))
    terms = _without_asides(terms, text)
    _mark_own_names(terms, text, index)
    keys = {term.key for term in terms}
    names = {area.id: set(map(stem, area.names)) & keys for area in index.areas.values()}
    if (not ask.named and names.get("node") == {"node"}) or "node" in _subject_matter(ask):
        names["node"] = set()
    language_words = {ask.reading.tokens[i].stem for i in ask.reading.cued("language")}
    area_words = language_words.union(*names.values()) - _subject_matter(ask)
    story = _story(ask, terms, lexicon)
    scene = _scene(terms, story, area_words | lexicon.about_code)
    asked = [term for at, term in enumerate(terms) if at not in story]
    points_back = bool(story) and bool(_POINTS_BACK.search(" ".join(t.typed for t in asked)))
    follow_up = _follow_up(terms, story, text)
    words = tuple(
        _word(terms, at, index, at not in scene, is_told=at in story, is_aside=at >= follow_up)
        for at in range(len(terms))
    )
    code = " ".join(snippet.code[:_CODE_READ] for snippet in ask.snippets)
    areas = frozenset(area for area, found in names.items() if found)
    return Query(
        words,
        frozenset(lexicon.keys(code)),
        relations(terms),
        areas,
        frozenset(area_words),
        _languages(ask, areas, index),
        bool(ask.reading.cues["why"] and ask.reading.cues["complaint"]),
        points_back,
        bool(_MESSAGE.search(text)),
    )


def _follow_up(terms: list[Term], story: set[int], text: str) -> int:
    """Where a second question starts, once a first has named its subject."""
    first = next((t for at, t in enumerate(terms) if at not in story and t.role == "loaded"), None)
    found = _FOLLOW_UP.search(text, first.end) if first else None
    return sum(term.start < found.start() for term in terms) if found else len(terms)


def _without_asides(terms: list[Term], text: str) -> list[Term]:
    """Drops "like 2024-03-15", "but not its position" and the `prototype` of a method's name."""
    spans = [found.span() for found in _BESIDE_THE_POINT.finditer(text)]
    return [t for t in terms if not any(start <= t.start < end for start, end in spans)] or terms


def _mark_own_names(terms: list[Term], text: str, index: Index) -> None:
    """In `prices.get(item, 0)` only `get` is the subject; the rest is the asker's sample."""
    for found in _SCRIPT.finditer(text):
        for term in terms:
            term.is_sample |= found.start() <= term.start < found.end()
            term.key = "script" if term.start == found.start() else term.key
    for found in re.finditer(r"""(?<=\b[bfr])(["'])\w+\1|(?<=typeof) [A-Z]\w+""", text):
        for term in terms:
            term.is_sample |= found.start() < term.start < found.end()
    brackets = [found.span() for found in _ARGUMENTS.finditer(text)]
    for term in terms:
        is_receiver = _RECEIVES.match(text, term.end) and text[term.start - 1 : term.start] != "."
        if is_receiver or any(start <= term.start < end for start, end in brackets):
            usage = index.usage(term.key)
            is_plain = parts_of_speech(term.typed) and not usage.titles
            is_module = is_receiver and term.typed in reference.names("python_module")
            term.is_sample |= (not usage.cards or bool(is_plain)) and not is_module


def _subject_matter(ask: Ask) -> set[str]:
    return {ask.reading.tokens[at].stem for at in ask.reading.cued("subject_matter")}


def _languages(ask: Ask, areas: frozenset[str], index: Index) -> frozenset[str]:
    pasted = {snippet.lang for snippet in ask.snippets if snippet.lang}
    stated = {*ask.named[:1], *pasted}
    if "css" in stated or "html" in stated:
        stated |= {*ask.named}
    if not stated and re.search(r"""(?<!\w)(?:\*args|\*\*kwargs|[br]['"]\S)""", ask.text):
        stated = {"python"}
    if stated == {"javascript"} and not pasted:
        stated |= areas & {"css"}
    # "On Linux" and "in the terminal" say where Python or npm runs.
    if stated == {"shell"} and not pasted and not re.search(r"(?i)\b(ba|z)?sh(ell)?\b", ask.text):
        return frozenset()
    implied = [index.areas[area] for area in areas if area not in ("dom", "sql", "shell")]
    return frozenset(stated or (lang for area in implied for lang in area.langs))


def _corrections(text: str, index: Index) -> dict[str, str]:
    unquoted = re.sub(r"`[^`]*`|\"[^\"]*\"|[\w.]+\(|\.\w+", " ", text)
    slips = [
        typed
        for typed in re.findall(r"\b[A-Za-z][a-z]{3,}\b(?!['’]t)", unquoted)
        if not index.usage(stem(typed.lower())).cards and is_misspelt(typed.lower())
    ]
    fixed = {typed: index.speller.correct(typed.lower()) for typed in slips}
    return {typed: word for typed, word in fixed.items() if word != typed.lower()}


def _story(ask: Ask, terms: list[Term], lexicon: Lexicon) -> set[int]:
    """The terms of asides, and of sentences that ask nothing where another sentence does."""
    reading = ask.reading
    asides = [
        range(reading.tokens[clause.start].start, reading.tokens[clause.end - 1].end)
        for clause in reading.clauses
        if clause.role in ("background", "waiver")
    ]
    asides += [
        range(*m.span())
        for aside in (_PURPOSE, _REMARK, _PLACE)
        for m in aside.finditer(reading.text)
    ]
    asides += [range(*m.span()) for m in _WHERE_FOUND.finditer(reading.text) if ask.snippets]
    story: set[int] = set()
    for sentence in _SENTENCE.finditer(reading.text):
        inside = [at for at, t in enumerate(terms) if sentence.start() <= t.start < sentence.end()]
        keys = [terms[at].key for at in inside]
        if keys and not (
            "?" in sentence[0][-2:] or keys[0] in lexicon.opening or lexicon.asking & {*keys}
        ):
            story.update(inside)
    story = story if len(story) < len(terms) else set()
    return story | {at for at, t in enumerate(terms) if any(t.start in span for span in asides)}


def _scene(terms: list[Term], story: set[int], general: set[str]) -> set[int]:
    """The terms outside the question proper. "What does it do?" leaves the subject to the story."""
    samples = {at for at, term in enumerate(terms) if term.is_sample}
    for scene in (story | samples, samples):
        rest = [term for at, term in enumerate(terms) if at not in scene]
        loaded = [term for term in rest if term.role == "loaded" and term.key not in general]
        # "How do I get rid of it?" says too little to stand alone.
        leans = scene != samples and any(term.key in ("it", "them") for term in rest)
        if loaded and not (
            leans
            and len(loaded) == 1
            and "v" in parts_of_speech(loaded[0].typed.split()[0].lower())
        ):
            return scene
    return set()


def _word(
    terms: list[Term], at: int, index: Index, is_focus: bool, *, is_told: bool, is_aside: bool
) -> Word:
    term = terms[at]
    same = {term.key}
    for start in (at - 1, at):  # "local storage" is localStorage
        pair = terms[max(start, 0) : start + 2]
        if len(pair) == 2 and pair[1].start - pair[0].end == 1 and pair[0].role != "idle":
            closed = stem((pair[0].typed + pair[1].typed).lower())
            same |= {closed} if index.usage(closed).cards else set()
    usage = index.usage(term.key)
    is_english = bool(parts_of_speech(term.typed.lower())) or " " in term.typed
    is_number = term.key[0].isdigit()
    is_subject = usage.titles > 0 and usage.cards <= _COMMON and term.key not in index.lexicon.kinds
    # "Why would I wrap it" does not name the subject "wrap".
    is_deed = at > 0 and terms[at - 1].key in _DOERS and "v" in parts_of_speech(term.typed.lower())
    is_subject = is_subject and (term.is_code or not is_deed or at < 2)
    # A word that no card has is the asker's own: a variable, a product, a slip.
    is_jargon = (term.is_code or not is_english) and (usage.cards > 0 or not is_told)
    is_name = (is_subject or is_jargon) and (not is_number or (len(term.key) == 3 and is_subject))
    weight = usage.weight if usage.cards or is_name else 1.0 if is_number else 3.0
    alike = index.lexicon.alike.get(term.key, frozenset())
    if term.is_code or term.is_compared or term.role == "idle":
        alike = frozenset()
    return Word(term, frozenset(same), alike, weight, is_focus, is_name, is_told, is_aside)


def unanswered(query: Query, text: str, code: str, index: Index) -> list[str]:
    """The words of the question that neither the answer nor the code has, if they are too many."""
    said, in_code = index.lexicon.keys(text), index.lexicon.keys(code)
    asked = [w for w in query.loaded if w.is_focus and w.term.key not in query.area_words]
    asked = [w for w in asked if w.term.key not in index.lexicon.about_code and not w.is_told]
    left = [w for w in asked if (said | in_code).isdisjoint(w.same | w.alike)]
    is_too_many = any(w.term.is_code and w.term.typed[-1].isalpha() for w in left) or (
        len(left) > max(1, len(asked) // 2) or sum(w.is_name for w in left) > len(asked) // 3
    )
    return [word.term.typed for word in left] if is_too_many else []
