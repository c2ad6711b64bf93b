"""Binds each effect to its target and its conditions, by the order and the joints of the words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from owned_tier.compose.css.phrases import Phrase
from owned_tier.compose.css.scene import Scene
from owned_tier.compose.css.schema import Effect
from owned_tier.compose.css.selectors import last, names, nest, outer, stateless, tag_of, tidied
from owned_tier.compose.css.values import type_of
from owned_tier.english import Match, Reading, stem
from owned_tier.syntax.css import compounds, split

_STOPS = frozenset([*".?!;\n", "but", "otherwise", "else", "then"])
_JOINTS = _STOPS | {",", "and", ":", "(", ")", "-", "—", "–", "with", "plus"}
_PREPOSITIONS = frozenset(["on", "for", "to", "of", "from", "in", "inside", "around", "under"])
_ARTICLES = frozenset(["the", "my", "our", "a", "an", "all", "each", "every", "its", "their"])


@dataclass(frozen=True, eq=False)
class Target:
    selector: str
    match: Match[Phrase] | None = None
    plural: bool = False
    textual: bool = False
    """Named as "the text of" something."""
    follows: bool = False
    """Introduced by a preposition, after the effects that it takes."""
    start: int = -1


@dataclass(frozen=True, eq=False)
class Condition:
    pattern: str
    """An at-rule, or a selector with `&`."""
    who: str = ""
    """The element that is in this state, if the words name one."""


@dataclass(frozen=True, eq=False)
class Wish:
    effect: Effect
    values: dict[str, str]
    target: Target | None
    conditions: tuple[Condition, ...]
    match: Match[Phrase]
    borrowed: bool = False
    """Its conditions were said of a later effect."""


@dataclass
class _Run:
    """The phrases between two joints."""

    joint: list[str]
    start: int
    effects: list[Match[Phrase]] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    conditions: list[Match[Phrase]] = field(default_factory=list)
    leads: list[Match[Phrase]] = field(default_factory=list)

    @property
    def stops(self) -> bool:
        return not _STOPS.isdisjoint(self.joint)


class Binder:
    def __init__(self, reading: Reading, scene: Scene, cover: Sequence[Match[Phrase]]) -> None:
        self._tokens, self._scene = reading.tokens, scene
        self._mentioned: list[str] = []
        self._held = ""
        """What the words last said that something holds."""
        self.unbound: list[Match[Phrase]] = []
        """Phrases that were understood, but that nothing could use."""
        self.guessed: list[str] = []
        """Class names made up from the asker's nouns."""
        scene.inside = {}
        self._runs = self._split(cover)
        self.wishes = list(self._bind())

    def _split(self, cover: Sequence[Match[Phrase]]) -> list[_Run]:
        runs, position = [_Run(["."], 0)], 0
        for match in cover:
            if match.key.role in ("aside", "ban"):
                continue
            joint = [t.text for t in self._tokens[position : match.start] if t.text in _JOINTS]
            if joint:
                runs.append(_Run(joint, position))
            run, values = runs[-1], match.key.values
            if match.key.effect and not run.targets and "subject" not in values:
                run.targets += self._members(runs, range(run.start, match.end))
            position = max(position, match.end)
            if match.key.role == "targets":
                run.targets.append(self._target(values["it"], match, "it"))
            elif match.key.role == "structure":
                run.targets.append(around := self._target(values["outer"], match, "outer"))
                inners = values.get("inner") or ", ".join(self._mentioned[:-1])
                for inner in split(inners.replace("?", ""), ","):
                    scoped = inner if inner[0] in ".#" else f"{around.selector} {inner}"
                    self._scene.inside[scoped] = around.selector
                    self._mentioned.append(scoped)
                    self._held = scoped
            elif match.key.role == "condition" and values["it"] == "^":
                # "Then" and "at that size" stand for the condition before.
                earlier = [condition for r in runs for condition in r.conditions][-1:]
                run.conditions += [] if earlier == run.conditions else earlier
                self.unbound += [] if earlier else [match]
            elif match.key.role == "condition":
                run.conditions.append(match)
            elif match.key.role == "lead":
                run.leads.append(match)
            else:
                run.effects.append(match)
                if "subject" in values:
                    run.targets.append(self._target(values["subject"], match, "subject"))
                if match.key.effect and match.key.effect.operation == "add_selector":
                    # In "the same for .b, but grey", the grey is for `.b`.
                    added = Target(values["new"].replace("?", ""), start=match.end)
                    runs.append(_Run([], match.end, targets=[added]))
                if "parent" in values and self._mentioned:
                    for inner in split(self._mentioned[-1], ","):
                        self._scene.inside[inner] = values["parent"].replace("?", "")
        return runs

    def _members(self, runs: Sequence[_Run], span: range) -> list[Target]:
        """ "Each" and "them" are the things inside the element before, if it has been arranged."""
        words = {self._tokens[index].text for index in span}
        earlier = [target for run in runs for target in run.targets][-1:]
        first = self._tokens[span.start : span.stop]
        if [t.text for t in first if not t.is_mark][:1] == ["both"] and len(
            set(self._mentioned)
        ) > 1:
            return [Target(", ".join(dict.fromkeys(self._mentioned[-2:])), start=span.start - 1)]
        if not earlier or earlier[0].plural or words.isdisjoint(["each", "them", "they"]):
            return []
        holder = earlier[0].selector
        if self._scene.inside.get(self._held) == holder:
            return [Target(self._held, plural=True, start=span.start - 1)]
        effects = [match.key.effect for run in runs for match in run.effects]
        is_arranged = any(effect and effect.scope == "items" for effect in effects)
        if "each" in words and is_arranged and "item" not in self._scene.kinds(holder):
            return [Target(nest("& > *", holder), plural=True, start=span.start - 1)]
        return []

    def _target(self, selector: str, match: Match[Phrase], slot: str) -> Target:
        capture = match.slots.get(slot) or match.slots["it"].slots[slot]
        before = capture.start - 1
        while before >= 0 and self._tokens[before].text in _ARTICLES:
            before -= 1
        articles = {token.text for token in self._tokens[before + 1 : capture.start + 1]}
        words = [t.text for t in self._tokens[capture.start : capture.end] if t.is_word]
        head = words[: next((i for i, w in enumerate(words) if w in _PREPOSITIONS), None)]
        self.guessed += re.findall(r"\?(\.[\w-]+)", selector)
        selector = tidied(self._resolved(re.sub(r"\?(?=\.)", "", selector), articles, head))
        is_own = not {"its", "their", "child"}.isdisjoint([*articles, *words])
        if is_own and self._mentioned and self._mentioned[-1] != selector:
            self._scene.inside.setdefault(selector, self._mentioned[-1])
        self._mentioned.append(selector)
        return Target(
            selector,
            match,
            plural=("each" in articles and bool(self._scene.parent(selector)))
            or any(re.search("[a-rt-z0-9]s$|^children", word) for word in head),
            textual="text" in head,
            follows=before >= 0 and self._tokens[before].text in _PREPOSITIONS,
            start=match.start if slot != "subject" else capture.start,
        )

    def _resolved(self, selector: str, articles: set[str], words: Sequence[str]) -> str:
        """ "The image" is one that was mentioned, or else one inside what was mentioned."""
        if selector.startswith("+"):
            return selector
        if selector.startswith("[") and (alike := self._with_attribute(selector)):
            return alike
        if re.fullmatch(r"\*:(visited|link|disabled|checked|invalid|valid|required)", selector):
            # "Visited ones" are of the kind last mentioned.
            return (
                nest("&" + selector[1:], stateless(self._mentioned[-1]).removesuffix(":link"))
                if self._mentioned
                else selector
            )
        options = split(selector, ",")
        for earlier in reversed(self._mentioned):
            if "," not in earlier and any(names(one, earlier) for one in options):
                return earlier
        for one in options:
            styled = [known for known in self._scene.styled if names(one, known)]
            if len(styled) == 1 and len(options) == 1:
                return styled[0]
        if words[-1:] == ["one"] and selector.startswith("*:") and (sole := self._scene.sole()):
            return nest("&" + selector[1:], sole)
        marked = [s for s in self._mentioned if re.search("[.#]", s) and "," not in s]
        if not self._mentioned and len({compounds(s)[0] for s in self._scene.styled}) == 1:
            marked = [compounds(self._scene.styled[0])[0]]
        is_tag = bool(words) and not re.search("[.#]|^(?:html|body|:root)", selector)
        is_part = tag_of(options[0]) in self._scene.tables["parts"] or options[0][0] in "*:"
        if not (marked and is_tag) or "all" in articles or not (articles & _ARTICLES or is_part):
            return selector
        around = outer(marked[-1]) or marked[-1]
        is_single = "the" in articles and not words[-1].endswith("s") and not outer(marked[-1])
        is_leaf = tag_of(around) in self._scene.tables["leaves"]
        is_same = is_single and tag_of(options[0]) in self._scene.tables["wholes"]
        is_same |= not self._scene.is_holder(around) and (is_single or is_leaf)
        if (
            is_same
            and re.fullmatch(r"[\w, ]+", selector)
            and words[-1] not in self._scene.tables["spelt_tags"]
        ):
            if not re.search(self._scene.tables["holders"], around):
                return around
        if (
            options[0][0] == "*"
            and self._scene.styled
            and "item" in self._scene.kinds(self._scene.styled[-1])
        ):
            return self._scene.styled[-1] + options[0][1:]
        joints = ["" if one[0] == ":" else " > " if one[0] == "*" else " " for one in options]
        return ", ".join(around + joint + one for joint, one in zip(joints, options, strict=True))

    def _with_attribute(self, selector: str) -> str:
        """An attribute by itself is the last element's; a value by itself, the last attribute's."""
        earlier = self._mentioned[-1] if self._mentioned else ""
        if selector.startswith("[="):
            return re.sub(r'="[^"]*"\]$', lambda _: selector[1:], earlier)
        own = re.sub(r"\[[^\]]*\]$", "", earlier)
        return (
            nest(f"&{selector}", own)
            if (own and own != earlier) or (own and not self._scene.is_holder(own))
            else ""
        )

    def _bind(self) -> Iterator[Wish]:
        scopes = self._scopes()
        used: set[Target | Match[Phrase] | None] = set()
        previous: list[Wish] = []
        for index, run in enumerate(self._runs):
            conditions = tuple(map(self._condition, scopes[index]))
            is_default = any(condition.pattern == "&" for condition in conditions)
            conditions = tuple(c for c in conditions if c.pattern not in ("&", self._baseline()))
            conditions = self._without_vague(conditions)
            for match in run.effects:
                target = self._target_of(match, index) or self._owner(conditions)
                used.add(target)
                if target and is_default:
                    target = replace(target, selector=stateless(target.selector))
                effect, values = match.key.effect, match.key.values
                borrowed = not run.conditions and any(c.start > match.end for c in scopes[index])
                wish = Wish(effect, values, target, conditions, match, borrowed) if effect else None
                is_bare = [slot.start for slot in match.slots.values()] == [match.start]
                if not effect or (is_bare and effect.id in self._scene.tables["elliptic"]):
                    wish = _repeated(previous, match, target, conditions) or wish
                if wish and borrowed and wish.effect.operation not in ("", "shade", "swap_values"):
                    wish = replace(wish, conditions=())
                if target and target.selector.startswith("[="):
                    wish = None
                if wish is None or self._is_misread(wish, run):
                    self.unbound.append(match)
                    continue
                used |= {target, *scopes[index]}
                previous.append(wish)
                yield wish
        taken = " ".join(wish.target.selector for wish in previous if wish.target)
        taken += " ".join(c.who for wish in previous for c in wish.conditions)
        taken += " ".join(value for wish in previous for value in wish.values.values())
        for run in self._runs:
            self.unbound += [match for match in run.conditions if match not in used]
            self.unbound += [] if run.effects else run.leads
            for target in run.targets:
                is_told = target.match and target.match.key.role == "structure"
                if target.match and not (
                    is_told or target in used or last(target.selector) in taken
                ):
                    self.unbound.append(target.match)

    def _without_vague(self, conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
        """In "on phones, below 480px", the width says what a phone is."""
        vague = [self._scene.tables[name] for name in ("phone", "tablet", "desktop")]
        is_exact = any("width" in c.pattern and c.pattern not in vague for c in conditions)
        return tuple(c for c in conditions if not (is_exact and c.pattern in vague))

    def _baseline(self) -> str:
        """Of "on desktop" and "on phones", the one that needs no query, so no width is left out."""
        said = {m.key.values["it"] for run in self._runs for m in run.conditions}
        phone, desktop = self._scene.tables["phone"], self._scene.tables["desktop"]
        if desktop in said and any(
            re.match(r"@media \((max-width|width <)", query) for query in said
        ):
            return str(desktop)
        return str(phone) if any(re.match(r"@media \((min-width|width >)", q) for q in said) else ""

    def _is_misread(self, wish: Wish, run: _Run) -> bool:
        """ "Appears red" reveals nothing; in "hide .a and .b turns red", .a and .b are no list."""
        if wish.effect.otherwise and len(run.effects) > 1:
            return True
        before = self._tokens[wish.match.start - 1].text if wish.match.start else ""
        if (
            wish.effect.id in self._scene.tables["elliptic"]
            and before in self._scene.tables["before_amounts"]
        ):
            return True
        after = self._tokens[wish.match.end : wish.match.end + 1]
        if wish.effect.id == "size.small" and len(wish.match.used) == 1:
            # "A small gap" says nothing of the text.
            return any(
                t.stem in self._scene.tables["visual"]
                and t.text not in self._scene.tables["qualities"]
                for t in after
            )
        has_text = any(token.text == "text" for token in self._tokens[: wish.match.start])
        if wish.effect.id == "colour.bare" and has_text and self._scene.styled and not wish.target:
            return True
        named = wish.target.match if wish.target else None
        if not named or wish.target not in run.targets or wish.match.start <= named.start:
            return False
        is_list = any(token.text == "and" for token in self._tokens[named.start : named.end])
        return (
            is_list
            and named.key.role != "structure"
            and run.effects[0].start <= named.start
            and "," in wish.target.selector
        )

    def _condition(self, match: Match[Phrase]) -> Condition:
        who = match.key.values.get("who", match.key.values.get("box", "")).replace("?", "")
        known = (
            s
            for s in [*self._mentioned, *self._scene.styled]
            if any(names(w, s) for w in split(who, ","))
        )
        return Condition(match.key.values["it"], next(known, who))

    @staticmethod
    def _owner(conditions: Sequence[Condition]) -> Target | None:
        return next((Target(c.who) for c in conditions if c.who), None)

    def _target_of(self, match: Match[Phrase], index: int) -> Target | None:
        run = self._runs[index]
        if own := [target for target in run.targets if target.match is match]:
            return own[0]
        before = [t for t in run.targets if t.start < match.start]
        after = [t for t in run.targets if t not in before]
        if before and after and not re.search("[.#]", before[-1].selector):
            if self._tokens[after[0].start - 1].text in ("in", "inside"):
                # In "even rows red in .scores", the rows are those of `.scores`.
                return replace(
                    before[-1], selector=nest(f"{after[0].selector} &", before[-1].selector)
                )
        if after and (after[0].follows or not before):
            return after[0]
        if before:
            return before[-1]
        if match.key.effect and match.key.effect.scope == "page":
            return None
        earlier = [
            (i, r.targets[-1])
            for i, r in enumerate(self._runs[:index])
            if r.targets and not self._is_hidden_from(r, run, match)
        ]
        if not earlier and any(r.targets for r in self._runs[:index]):
            return None
        later = [
            (i, r.targets[0])
            for i, r in enumerate(self._runs)
            if r.targets and r.joint and i > index
        ]
        if later and earlier:
            (opened, first), (closes, second) = earlier[-1], later[0]
            is_near = not any(r.stops for r in self._runs[index + 1 : closes + 1])
            is_cut = first.follows or any(r.stops for r in self._runs[opened + 1 : index + 1])
            is_cut = is_cut and bool(self._runs[opened].effects) and run.joint != ["with"]
            return second if second.follows and is_near and is_cut else first
        return earlier[-1][1] if earlier else later[0][1] if later else None

    def _is_hidden_from(self, earlier: _Run, run: _Run, match: Match[Phrase]) -> bool:
        """In "hide nav and make the text black", the text is not the nav's."""
        ids = {m.key.effect.id for m in earlier.effects if m.key.effect}
        is_textual = any(t.text == "text" for t in self._tokens[match.start : match.end])
        is_textual |= bool(match.key.effect and match.key.effect.target)
        return ids == {"hide"} and is_textual and not run.conditions

    def _scopes(self) -> list[list[Match[Phrase]]]:
        """The conditions that govern each run."""
        runs = self._runs
        scopes = [list(run.conditions) for run in runs]
        for index, run in enumerate(runs):
            if not run.conditions:
                continue
            ahead = runs[index + 1 : index + 2]
            is_alone = not run.effects
            continues = bool(ahead) and not ahead[0].stops and not ahead[0].conditions
            leads = continues if is_alone else run.conditions[0].start < run.effects[0].start
            if is_alone and ahead and not run.stops and runs[index - 1].effects:
                leads = leads and (ahead[0].joint != ["and"] and bool(run.joint != ["("]))
            trails = continues and ahead[0].joint in (["and"], ["with"]) and not ahead[0].targets
            if is_alone and ahead and not any(r.effects for r in runs[:index]) and not continues:
                # "Add a disabled style. Half opacity." names the state for the next sentence.
                for later in range(index + 1, len(runs)):
                    if runs[later].conditions or (later > index + 1 and runs[later].stops):
                        break
                    scopes[later] += run.conditions
            if leads or (trails and not is_alone):
                for later in range(index + 1, len(runs)):
                    is_list = bool(run.conditions[0].key.values["it"].startswith("@")) and is_alone
                    if runs[later].stops or (runs[later].conditions and not is_list):
                        break
                    if not leads and runs[later].joint not in (["and"], ["with"]):
                        break
                    if not any(c.key.values["it"].startswith("@") for c in runs[later].conditions):
                        scopes[later] += run.conditions
            if not leads:
                self._reach_back(index, scopes)
        return scopes

    def _reach_back(self, index: int, scopes: list[list[Match[Phrase]]]) -> None:
        """In "bold and red on hover", the hover governs both."""
        runs, conditions = self._runs, self._runs[index].conditions
        governed = [match.key.effect for match in runs[index].effects]
        listing = False
        is_other = bool(runs[index].targets and runs[index - 1].targets)
        if (any(effect and effect.otherwise for effect in governed) and not is_other) or conditions[
            0
        ].key.values["it"] == "&":
            governed = [*governed, None] if governed else governed
        for at in range(index, 0, -1):
            run, before = runs[at], runs[at - 1]
            listing = listing or run.joint == ["and"]
            is_joined = run.joint in (["and"], ["with"]) or (listing and run.joint == [","])
            if governed and (not is_joined or before.conditions):
                return
            if governed and self._changes(at) and not self._changes(at - 1):
                return
            if any(match.key.effect in governed for match in before.effects) or None in governed:
                return
            if before.conditions and run.joint in (["and"], [","]):
                # "On hover and on focus" names two occasions for the same effects.
                for scope in scopes[:at]:
                    scope += conditions if before.conditions[0] in scope else []
                return
            scopes[at - 1] += conditions
            governed += [match.key.effect for match in before.effects]

    def _changes(self, index: int) -> bool:
        """Whether the run tells of a change ("turns red") and not of how things are."""
        run = self._runs[index]
        end = max((match.end for match in run.effects), default=run.start)
        verbs = set(map(stem, self._scene.tables["changes"]))
        return any(token.stem in verbs for token in self._tokens[run.start : end])


def _repeated(
    previous: Sequence[Wish],
    match: Match[Phrase],
    target: Target | None,
    conditions: tuple[Condition, ...],
) -> Wish | None:
    """In "3 columns, 2 on tablets", the bare value repeats the last effect that took its like."""
    value = next(iter(match.key.values.values()))
    shape = type_of(value), value[-1].isdigit()
    for wish in reversed(previous):
        slots = [
            name
            for name, old in wish.values.items()
            if old
            and type_of(old) == shape[0]
            and (shape[0] == "colour" or old[-1].isdigit() == shape[1])
        ]
        if len(slots) == 1 and (conditions or wish.conditions or wish.target is not target):
            values = wish.values | {slots[0]: value}
            return replace(wish, values=values, target=target, conditions=conditions, match=match)
    return None
