"""The phrases of parts and widgets, and the matches among them that make sense."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from owned_tier.english import Capture, Grammar, Match, Phrasebook, Reading, stem
from owned_tier.english.words import parts_of_speech, spelling
from owned_tier.generate.browser.schema import Part, Widget
from owned_tier.generate.browser.targets import Cast
from owned_tier.knowledge import Knowledge

TOPIC = "rules/browser"
_LONGEST_LABEL = 5


@dataclass(frozen=True)
class Book:
    parts: Phrasebook[Part]
    widgets: Phrasebook[Widget]
    options: dict[str, Phrasebook[tuple[Widget, str]]]
    elements: Phrasebook[str]
    remarks: Phrasebook[str]
    facts: dict[str, Any]
    signs: list[tuple[Widget, list[frozenset[str]]]]
    verbs: frozenset[str]
    """The words with which actions begin."""
    evidence: dict[str, list[str]]
    """Each stem, with the patterns of code that bear it out."""
    lists: dict[str, frozenset[str]]
    """The lists of words in `facts`, as stems."""

    def signed(self, reading: Reading) -> list[Widget]:
        """The widgets that the ask describes without naming. Selectors count as words."""
        said = {token.stem for token in reading.tokens}
        said |= {stem(word) for word in re.findall("[a-z]+", reading.text.lower())}
        return [w for w, groups in self.signs if all(group & said for group in groups)]


def read_book(knowledge: Knowledge) -> Book:
    grammar = Grammar(knowledge, f"{TOPIC}/words")
    parts = knowledge.load(f"{TOPIC}/parts", Part)
    widgets = knowledge.load(f"{TOPIC}/widgets", Widget)
    options = {
        w.id: Phrasebook(
            grammar, [(p, (w, name)) for name, some in w.options.items() for p in some]
        )
        for w in widgets
    }
    facts = knowledge.table(f"{TOPIC}/page.yaml")
    evidence: dict[str, list[str]] = {}
    for pattern, words in knowledge.table(f"{TOPIC}/evidence.yaml").items():
        for word in words.split():
            evidence.setdefault(stem(word), []).append(pattern)
    texts = {name: text for name, text in facts.items() if isinstance(text, str)}
    return Book(
        Phrasebook(grammar, [(phrase, part) for part in parts for phrase in part.phrases]),
        Phrasebook(grammar, [(phrase, widget) for widget in widgets for phrase in widget.phrases]),
        options,
        Phrasebook(grammar, [("{el:written}", "element")]),
        Phrasebook(grammar, [("<remark>", "remark")]),
        facts,
        [
            (widget, [frozenset(map(stem, group.split("|"))) for group in sign.split()])
            for widget in widgets
            for sign in widget.signs
        ],
        frozenset(
            stem(word)
            for part in parts
            for phrase in part.phrases * (part.role == "action")
            for word in re.findall("[a-z]+", phrase.split()[0])
            if not phrase.startswith(("{", "[")) and word not in spelling()["grammatical"]
        ),
        evidence,
        {name: frozenset(map(stem, text.split())) for name, text in texts.items()},
    )


def is_sound(slots: Mapping[str, Capture], cast: Cast) -> bool:
    """Whether open slots took only what they are for, and swallowed no word that asks for more."""
    for name, capture in slots.items():
        items = capture.value if isinstance(capture.value, tuple) else (capture,)
        if any(getattr(item, "value", "") == "> it" for item in items[1:]):
            return False  # In "hide #a, and it ...", the "it" opens another clause.
        for item in items:
            if isinstance(item, Capture) and not (
                _fits(name, item, cast) and is_sound(item.slots, cast)
            ):
                return False
    return True


def takes_next_subject(match: Match[Part], reading: Reading, book: Book) -> bool:
    """In "#a hides #b and #c shows #d", the list does not run on to #c."""
    listed = match.slots.get("el")
    after = reading.tokens[match.end : match.end + 1]
    if not (listed and after and isinstance(listed.value, tuple) and listed.end == match.end):
        return False
    is_finite = after[0].text.endswith("s") and after[0].stem in book.verbs
    is_action = match.key.role == "action" and len(listed.value) > 1
    return is_action and (is_finite or after[0].text in ("should", "must", "will"))


def _fits(name: str, capture: Capture, cast: Cast) -> bool:
    reading, facts = cast.reading, cast.facts
    token = reading.tokens[capture.start]
    is_owned = capture.start > 0 and reading.tokens[capture.start - 1].text in ("its", "their")
    if is_owned and name == "el" and capture.value in ("> first", "> nth", "> where", "> filtered"):
        return False
    if capture.value == "> typed":
        leading = {t.text for t in reading.tokens[max(0, capture.start - 2) : capture.start]}
        if token.text == "empty" and leading & {"with", "on", "if", "any", "every", "all"}:
            return False  # "With an empty #user" is a condition.
        if token.text == "empty" and reading.tokens[capture.start - 1].text in ("and", "then", ","):
            return False  # It is a verb there.
        inner = capture.slots["s"]
        return cast.is_selector(inner.value, reading.tokens[inner.start].types)
    if capture.value in ("> id", "> class", "> name"):
        inner = capture.slots["s"]
        is_class_for_id = capture.value == "> id" and inner.text.startswith(".")
        is_vague = re.search(r"\ban id \w", capture.text) and not re.search(
            "id (?:of|is)", capture.text
        )
        is_adverb = parts_of_speech(inner.text.lower())[:1] == "r"
        return (
            not (is_class_for_id or is_vague or is_adverb)
            and inner.text.lower() not in spelling()["grammatical"]
        )
    if capture.value == "> it" and reading.tokens[capture.start - 1].stem == "set":
        return "storage" not in reading.text[: token.start].lower()  # It may be the stored item.
    if capture.value in ("> next", "> previous") and "a" in capture.slots:
        return not re.search("[^s]s$", capture.slots["a"].text)
    if capture.value == "> beside":
        return "#" not in capture.text
    if capture.value == "> inside":
        inner = capture.slots["a"]
        is_single = inner.value in ("> id", "> nick") or "#" in inner.text
        return not is_single or capture.slots["b"].value == "> described"
    follows = reading.tokens[capture.start - 1].text in facts["before_names"].split()
    if name == "nick" and not (follows or _opens_phrase(reading, capture.start)):
        return False
    if name in ("nick", "quantity"):
        return (
            cast.nicknamed(capture.text) is not None
            and token.text not in facts["narrowing"].split()
        )
    if capture.value == "= @cls:class" and re.search(r"\S (?:the|a) class$", capture.text):
        return False  # "Give that button the class ..." names no class `button`.
    if name == "cls" and capture.slots:  # A widget's class marks what is shown, not what is hidden.
        hides = str(capture.get("cls")).lstrip(".") in facts["hiding_classes"].split()
        before = reading.tokens[capture.start - 1].text
        return not hides and not (token.text == "class" and before in ("that", "this", "same"))
    if name == "w":
        narrows = token.stem in map(stem, facts["narrowing"].split())
        return _opens_phrase(reading, capture.start) and not narrows
    if name == "label":
        words = reading.tokens[capture.start : capture.end]
        plain = all(t.is_word and t.text not in facts["joints"].split() for t in words)
        known = words[0].text in spelling()["grammatical"] or capture.start in reading.cued(
            "language"
        )
        return plain and not known and len(words) <= _LONGEST_LABEL and not capture.text.isupper()
    if name == "why":
        said = reading.tokens[capture.start : capture.end]
        return all(t.is_word and t.text not in ("and", "but", "then", "if", "when") for t in said)
    if name == "field" and "quoted" in token.types and not re.fullmatch(r"[a-z]\w*", token.value):
        return False
    if name == "listed":
        return bool(re.search(rf"values [^.]*\b{re.escape(capture.text)}\b", reading.text))
    if name == "state":
        return capture.text.removeprefix(".") in facts["state_classes"].split()
    if name == "datum":
        return bool(cast.datum(capture.text))
    if name == "turned":
        return bool(re.search(facts["turning"], capture.text.lower()))
    if name in ("what", "member"):
        is_odd = name == "member" and token.stem in map(stem, facts["not_members"].split())
        return not is_odd and token.text not in (
            *spelling()["grammatical"],
            *facts["narrowing"].split(),
        )
    if name == "price":
        return bool(re.fullmatch(r"\d{1,3}\.\d\d", capture.text))
    if name == "d":
        return capture.text.startswith(("data-", "aria-"))
    if name in facts["samples"] and (name != "shape" or "quoted" in token.types):
        return bool(re.fullmatch(facts["samples"][name], str(capture.value)))
    if name == "t":
        return not re.fullmatch(r"[#.][A-Za-z][\w-]*", str(capture.value))
    if name in facts["not_names"] and token.is_word and not capture.slots:
        lone = capture.end == capture.start + 1
        barred = token.text in spelling()["grammatical"] or token.stem in map(
            stem, facts["not_names"][name].split()
        )
        around = [t.text for t in reading.tokens[capture.start - 1 : capture.end + 1]]
        return not (lone and barred) or around in (["class", "on", "to"], ["class", "on", "from"])
    if name in ("cls", "store", "file", "address") and not capture.slots:
        return not capture.text.startswith("#")
    return True


def _opens_phrase(reading: Reading, index: int) -> bool:
    before = reading.tokens[index - 1]
    return not index or before.is_mark or before.text in spelling()["skippable"]
