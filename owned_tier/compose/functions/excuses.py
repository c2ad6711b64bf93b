"""Accounting for a plan: which of the words that it did not read can do no harm."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from owned_tier.compose.catalog.source import names_table
from owned_tier.compose.catalog.types import BOOL, RECORD, parse_type
from owned_tier.compose.functions.asides import motives, scene
from owned_tier.compose.functions.claims import (
    code_of,
    has_property,
    has_type,
    takes_any_number,
    uses_as_told,
)
from owned_tier.compose.functions.clauses import Clauses
from owned_tier.compose.functions.fields import Fields
from owned_tier.compose.functions.glosses import Gloss, Known, Restating
from owned_tier.compose.functions.illustrations import Illustrations, Showing
from owned_tier.compose.functions.joints import unmatched_verb
from owned_tier.compose.functions.lexicon import concept, stems, words
from owned_tier.compose.functions.loose import scattered_names
from owned_tier.compose.functions.naming import is_plural
from owned_tier.compose.functions.nouns import Nouns
from owned_tier.compose.functions.own_words import OwnWords
from owned_tier.compose.functions.plan import Plan
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.titles import is_title, unborne
from owned_tier.compose.functions.vocabulary import DESCRIBED, Sense, Vocabulary
from owned_tier.english import Account, Match, Token, account_for, stem
from owned_tier.english.words import parts_of_speech, spelling

_LONGEST_TITLE = 17
_FIRM = ("special", "variadic", "of_text", "over_items")


@dataclass(frozen=True)
class Accounted:
    account: Account
    credit: float
    """What the plan earns for words that suit it, less what it loses for those talked away."""
    showings: tuple[Showing, ...] = ()
    """Values that count as read only if the code bears them out."""
    doubt: int = 0
    """How many words were taken on trust."""


class Excuses:
    def __init__(
        self,
        request: Request,
        vocabulary: Vocabulary,
        fields: Fields,
        general: Sequence[Match[Sense]],
        tasks: Sequence[Match[Sense]],
    ) -> None:
        self._request, self._vocabulary, self._fields = request, vocabulary, fields
        self._reading = reading = request.reading
        self._stems = vocabulary.tasks.stems(reading.tokens)
        self._never_about = reading.cued("negation")
        self._own = OwnWords(request, fields)
        self._task_words = {m.start for m in tasks if len(m.used) == 1}
        self._tasks = tasks
        self._nouns = Nouns(request, self._stems, fields, self._task_words)
        self._restating = Restating(reading, self._stems, self._task_words)
        self.concepts = self._restating.concepts
        prose = [i for i in range(request.name_start) if i not in request.in_examples]
        self._rivals = [*tasks, *scattered_names(vocabulary, self.concepts, prose)]
        self._idle = reading.cued("filler") | reading.cued("plain_noun") | reading.cued("request")
        self._always = {*request.given, *fields.tokens, *request.in_examples}
        self._declared = frozenset(self._always)
        self.illustrations = Illustrations(reading, self._always, self._own.names)
        self._always |= {
            index
            for clause in reading.clauses
            for index in clause.indices
            if clause.is_story and reading.tokens[index].is_word
        }
        self._always |= {i for m in general if m.key.kind == "harmless" for i in m.used}
        self._flags = {
            i for m in general if m.key.kind == "flag" for i in m.used if i < request.name_start
        }
        languages = (m for m in reading.cues["language"] if m.get("cue") in ("sql", "css", "shell"))
        self._foreign = {i for match in languages for i in match.used}
        self._typed = [m for m in general if m.key.kind in ("takes", "gives", "mentions")]
        self._special = [m for m in general if m.key.kind == "property" and m.get("it") in _FIRM]
        self.is_loose = False
        """The task's words were scattered, so less is taken on trust."""
        self._motives = motives(request, general)
        asks = any(token.stem in stems("function_nouns") for token in reading.tokens)
        # One clause that names no function and asks for none, as a title does.
        self._is_terse = not (asks or request.name or request.examples) and len(reading.clauses) < 3
        self._is_terse = self._is_terse and len(reading.tokens) < _LONGEST_TITLE

    def account(
        self, plan: Plan, clauses: Clauses, edge_tokens: set[int], *, uses_name: bool
    ) -> Accounted:
        reading, known, task = self._reading, self._known(plan), clauses.task_tokens
        read = clauses.used | edge_tokens
        held, refused = self._claims(plan, clauses)
        used = read | held
        details = [self._vocabulary.details(own.variant.entry) for own in plan.tasks]
        about = set[str]().union(*(detail.about for detail in details))
        suited = {
            index
            for index, token in enumerate(reading.tokens)
            if index not in used
            and index not in self._never_about
            and (self._stems[index] in about or self._own.suits(token, plan))
        }
        suited -= self._other_units(plan, known)
        asides = self._motives | scene(self._request, task)
        asides = {i for i in asides if self.concepts[i] not in known.unturned}
        sure = self._always | suited | asides | self._links(plan, clauses, used)
        heads = self._heads(plan, clauses)
        # An entry made from the ask's own words has no name for another word to narrow.
        is_described = any(own.variant.entry.id.startswith(DESCRIBED) for own in plan.tasks)
        guessed = self._data_nouns(
            plan, read - task if is_described else read, refused | sure | heads | held, known
        )
        in_prose = any(i < self._request.name_start for i in clauses.used - self._always)
        if (in_prose and not uses_name) or is_described or self._task_in_prose(clauses):
            named = set(range(self._request.name_start, len(reading.tokens)))
            guessed |= (
                named
                - (set() if is_described else self._named_task(plan, clauses))
                - self._never_about
                - used
                - sure
            )
        firm = self._firm(plan, clauses, refused, suited) - (used - self._always)
        firm |= self._unmet_types(plan, clauses) - read
        firm |= set() if plan.whole else self._flags - used - self._declared - suited
        firm |= unmatched_verb(self._request, plan, task) if self.is_loose else set()
        barred = firm | self._rival_tasks(plan, used | suited | asides)
        left = account_for(reading, used, about, excused=sure - barred, nouns=False).left
        showings = self.illustrations.showings(plan, read, left - firm)
        explained, strange = self._restating.explained(
            left - firm, () if is_described else task, known
        )
        showings = [s for s in showings if s.result or not s.tokens <= explained]
        soft = explained.union(*(showing.tokens for showing in showings))
        guessed = (guessed & left) - barred - soft
        strange = {i for i in strange - soft - guessed - heads if i < self._request.name_start}
        strange = {i for i in strange if not self._nouns.is_key(i)}
        if len(strange) <= self._strange_allowed(plan, clauses):
            guessed |= strange
        # What is taken on trust must not outweigh what was understood.
        is_finish = all("round" in own.variant.entry.title for own in plan.tasks)
        if is_finish and len(plan.tasks) == len(plan.stages) and not plan.whole:
            guessed &= self._idle
        doubt = {self._stems[i] for i in guessed - self._idle}
        support = {
            self.concepts[i] for i in read | suited | explained if self._restating.is_content(i)
        }
        shown = 2 * len(self._request.examples) + len(showings)
        if len(doubt) <= len(support) + shown + (-2 if self.is_loose else 1):
            soft |= guessed
        content = {own for i, own in enumerate(self.concepts) if self._restating.is_content(i)}
        if self.is_loose and 3 * (len(support) + shown) < len(content):
            soft = set()
            sure -= self._always - self._declared | asides
        soft |= self._pinned(left - soft)
        account = account_for(reading, used, about, excused=(sure - barred) | soft, nouns=False)
        account = self._with_unexcusable(account, firm | self._foreign - asides - used - explained)
        if is_title(self._request):
            account = self._with_unexcusable(account, unborne(self._request, plan, read, held))
        credit = 0.3 * len(suited) + 0.3 * len(used - clauses.used) + self._knob_credit(plan)
        credit -= 0.3 * len(explained) + 0.8 * len(soft & strange)
        return Accounted(account, credit, tuple(showings), len(doubt))

    def _with_unexcusable(self, account: Account, tokens: set[int]) -> Account:
        """Even filler and the names of languages may carry a demand: "into *SQLite*"."""
        content = {i for i in tokens - account.left if self._reading.tokens[i].is_word}
        if not content or account.left:
            return account
        typed = " ".join(self._reading.typed(i, i + 1) for i in sorted(content))
        return replace(account, left=frozenset(content), leftovers=(typed,))

    def _other_units(self, plan: Plan, known: Known) -> set[int]:
        """The asker's parameter is in `cents`, and the entry works in dollars."""
        units = {concept(stem(unit)) for unit in names_table()["units"].split()}
        own = units & set[str]().union(*known.glosses)
        is_other = [i for i, said in enumerate(self.concepts) if said in units - own]
        return set(is_other) if own and plan.whole else set()

    def _knob_credit(self, plan: Plan) -> float:
        """A knob gains where the ask says most of one of its sentences, and the entry does not."""
        said, credit = set(self.concepts), 0.0
        for task in plan.tasks:
            details = self._vocabulary.details(task.variant.entry)
            for name in task.variant.knobs:
                echoed = [
                    g for g in details.knob_glosses[name] if len(g & said) >= max(3, 0.7 * len(g))
                ]
                credit += 0.8 * any((gloss & said).difference(*details.glosses) for gloss in echoed)
        return credit

    def _heads(self, plan: Plan, clauses: Clauses) -> set[int]:
        """Nouns for a result that the plan may not give: "returns the *z-scores*"."""
        heads = self._nouns.results(clauses.task_tokens | (set() if plan.whole else clauses.used))
        heads = {index for index in heads if self._stems[index] not in stems("any_result")}
        given, tokens = plan.stages[0].given, self._reading.tokens
        if plan.result[0] == "list" and (plan.result == given or not plan.whole):
            # "The *orders*" may be any list, but "the *subtotal*" is none.
            return {i for i in heads if i + 1 not in heads and not is_plural(tokens[i].text)}
        is_same = plan.result == given[-1] == RECORD or plan.result[0] == given[0] == "str"
        return heads if plan.whole and not is_same else set()

    def _known(self, plan: Plan) -> Known:
        glosses, others = list[Gloss](), set[str]()
        for task in plan.tasks:
            details = self._vocabulary.details(task.variant.entry)
            glosses += details.glosses
            for name, own in details.knob_glosses.items():
                glosses += own if name in task.variant.knobs else ()
                others = others.union(*own)
        unturned = others.difference(*glosses) - stems("untelling")
        return Known(glosses, frozenset(unturned), code_of(plan, self._request.langs))

    def _claims(self, plan: Plan, clauses: Clauses) -> tuple[set[int], set[int]]:
        """The tokens of claims that hold for the plan, and of those that do not."""
        held, refused, langs = set[int](), set[int](), self._request.langs
        for role, kind, match in clauses.types:
            (held if has_type(plan, role, kind) else refused).update(match.used)
        for name, match in clauses.properties:
            if match.key.kind == "domain":
                holds = takes_any_number(plan)
            elif match.key.kind == "means":
                holds = uses_as_told(plan, match, langs)
            else:
                holds = has_property(plan, name, langs, self._vocabulary.tables)
            (held if holds else refused).update(match.used)
        return held, refused

    def _firm(self, plan: Plan, clauses: Clauses, refused: set[int], suited: set[int]) -> set[int]:
        """What cannot be talked away. A list of things must not get the code for one thing."""
        firm = {
            i
            for role, kind, match in clauses.types
            if role != "mentions" and kind[0] in ("list", "dict")
            for i in match.used
        }
        firm -= suited if plan.whole and all(k[0] != "list" for _, k, _ in clauses.types) else set()
        firm -= {
            i for r, k, m in clauses.types if r == "gives" and has_type(plan, r, k) for i in m.used
        }
        firm |= {i for _, m in clauses.properties if m.key.kind == "means" for i in m.used}
        firm |= refused - suited if self._is_terse else set()
        tables, langs = self._vocabulary.tables, self._request.langs
        unmet = (m for m in self._special if not has_property(plan, m.get("it"), langs, tables))
        special = {m.end - 1 for m in unmet if self._is_left_to_us(m, clauses)}
        return refused & firm | special

    def _is_left_to_us(self, match: Match[Sense], clauses: Clauses) -> bool:
        own = clauses.own_tokens & match.used
        return not own or (self.is_loose and match.end - 1 not in own)

    def _unmet_types(self, plan: Plan, clauses: Clauses) -> set[int]:
        """A type that is stated outright counts, whichever matches the cover chose."""
        unmet, met = set[int](), set(clauses.used - self._always)
        for match in self._typed:
            role, kind = match.key.kind, parse_type(match.slots["it"].get("type"))
            is_stated = self._stems[match.start] in stems("stating_types")
            # "Returns the *numbers*" names no one number.
            is_stated = is_stated and not (
                role == "gives"
                and self._reading.tokens[match.end - 1].text.endswith("s")
                and len(kind) == 1
            )
            if has_type(plan, role, kind):
                met |= match.used if role != "mentions" or len(match.used) > 1 else set()
            elif (
                is_stated
                and (role == "gives" or kind[0] in ("list", "dict"))
                and match.end - 1 not in met
            ):
                after = self._reading.tokens[match.end : match.end + 1]
                is_whole = not any(
                    t.is_word and t.text not in spelling()["grammatical"] for t in after
                )
                unmet |= {match.end - 1} if is_whole and "any" not in plan.result else set()
        return unmet

    def _data_nouns(self, plan: Plan, read: set[int], spoken: set[int], known: Known) -> set[int]:
        nouns = {
            index
            for index in set(self._nouns.of_data(read)) - spoken
            if index in self._idle or self.concepts[index] not in known.unturned
        }
        is_described = any(task.variant.entry.id.startswith(DESCRIBED) for task in plan.tasks)
        if not plan.whole and not is_described:
            subject = next(
                (own for own in plan.inputs if own.key == plan.subject and own.asked), None
            )
            nouns -= self._reading.cued("filler") | self._reading.cued("request")
            nouns = self._nouns.of_items(nouns, subject.name if subject else "")
        # In a title of a few words every word counts: "the same *type*", "a *POST* request".
        if self._is_terse:
            nouns = {i for i in nouns if i in self._idle or _is_things(self._reading.tokens[i])}
        return nouns

    def _links(self, plan: Plan, clauses: Clauses, used: set[int]) -> set[int]:
        """Words that only lead into a clause that was read: "*while* keeping the order"."""
        tokens = self._reading.tokens
        before = {i - 1: i for i in used if i}
        links = {i for i in before if tokens[i].text in words("linking")}
        only = {i for i, own in before.items() if tokens[i].text == "only"}
        only -= {i - 1 for i in clauses.task_tokens}
        # "Tell me in Python *if* it is sorted" opens the question, and no edge case.
        asking = [i for i, t in enumerate(tokens) if t.text in ("if", "whether")][:1]
        links |= {
            i for i in asking if plan.result == BOOL and i < min(clauses.task_tokens, default=0)
        }
        links |= {i for i, t in enumerate(tokens) if t.text == "both" and len(plan.inputs) > 1}
        return links | only if plan.whole else links

    def _strange_allowed(self, plan: Plan, clauses: Clauses) -> int:
        """The surer the task, the more words may stand for the asker's own affairs."""
        request, tokens = self._request, self._reading.tokens
        name = set(range(request.name_start, len(tokens)))
        is_named = bool(name) and clauses.task_tokens >= name
        is_plain = len(clauses.task_tokens) > len(plan.tasks) > 0
        if self._is_terse:
            return 0
        if not plan.whole and not any(t.variant.entry.id.startswith(DESCRIBED) for t in plan.tasks):
            return int(is_named)
        is_signed = len(request.parameters or ()) > 1
        return 1 + 3 * is_named + 2 * is_plain + is_signed + bool(request.examples)

    def _rival_tasks(self, plan: Plan, spoken: set[int]) -> set[int]:
        """Words that name another entry are no mere nouns: "a *Roman numeral* string"."""
        entries = {task.variant.entry for task in plan.tasks}
        rivals: set[int] = set()
        for match in self._rivals:
            unread = match.used - spoken - self._always - self._idle
            is_rival = match.key.entry not in entries and match.start < self._request.name_start
            if is_rival and len(unread) > 1:
                rivals |= unread
        return rivals

    def _named_task(self, plan: Plan, clauses: Clauses) -> set[int]:
        """The words of the function's name, where they name a task that the plan leaves out."""
        entries = {task.variant.entry for task in plan.tasks}
        start = self._request.name_start
        named = [m for m in self._tasks if m.start >= start and len(m.used) > 1]
        if any(match.key.entry in entries for match in self._tasks if match.start >= start):
            return set()
        # The name is that of another entry, which a word in passing must not displace.
        is_other = any(m.phrase == self._request.name for m in self._tasks if m.start >= start)
        if is_other and plan.whole and len(clauses.task_tokens) < 3:
            return set(range(start, len(self._reading.tokens)))
        is_finish = all("round" in e.title for e in entries) and len(plan.stages) == len(entries)
        tokens = self._reading.tokens
        if not plan.whole and any(token.text in words("bounding") for token in tokens[start:]):
            return set(range(start, len(tokens)))
        if is_finish or (named and plan.whole is None and not self._fields.known):
            return set(range(start, len(self._reading.tokens)))
        return set()

    def _task_in_prose(self, clauses: Clauses) -> bool:
        start = self._request.name_start
        in_prose = any(i < start for i in clauses.used - self._always)
        return in_prose and bool(clauses.task_tokens) and min(clauses.task_tokens) < start

    def _pinned(self, left: frozenset[int]) -> set[int]:
        """Words that two or more examples may stand in for: not negations, cases or literals."""
        tokens, clause_of, examples = (
            self._reading.tokens,
            self._reading.clause_of,
            self._request.examples,
        )
        for index in left:
            clause, token = clause_of[index], tokens[index]
            if index in self._never_about or not token.is_word or "number" in token.types:
                return set()
            if clause and clause.role not in ("task", "example", "input"):
                return set()
        return set(left) if len(examples) > 1 and len(left) <= 2 * len(examples) else set()


def _is_things(token: Token) -> bool:
    return token.text.endswith("s") and parts_of_speech(token.text).startswith("t")
