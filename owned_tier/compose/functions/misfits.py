"""What an ask shows of its data and its result that a plan does not take or give."""

import itertools
import re
from collections.abc import Iterator, Sequence

from owned_tier.compose.catalog.types import ANY, BOOL, NUM, RECORD, STR, fits, list_of, type_of
from owned_tier.compose.functions.claims import fields_read
from owned_tier.compose.functions.clauses import VERBS, Clauses
from owned_tier.compose.functions.fields import Fields
from owned_tier.compose.functions.joints import misjoined
from owned_tier.compose.functions.lexicon import stems, words
from owned_tier.compose.functions.naming import is_plural, type_named
from owned_tier.compose.functions.plan import Plan, annotated_type, name_stems
from owned_tier.compose.functions.request import Request
from owned_tier.compose.functions.steps import General, Task
from owned_tier.compose.functions.vocabulary import DESCRIBED, Sense
from owned_tier.english import Match, split_identifier, stem
from owned_tier.english.words import parts_of_speech

_Matches = Sequence[Match[Sense]]


class Misfits:
    def __init__(self, request: Request, fields: Fields, general: _Matches, tasks: _Matches):
        self._request, self._fields, self._general, self._tasks = request, fields, general, tasks
        tokens = request.reading.tokens
        # "By a given key" lists no parameters.
        after_article = {i + 1 for i, t in enumerate(tokens) if t.text in ("a", "the")}
        listings = (m for m in general if m.key.kind == "listing" and m.start not in after_article)
        self._is_told = any(m.key.kind == "whether" and m.get("it") == "told" for m in general)
        self._counts = any(m.key.kind == "counted" for m in general)
        self._wants_tuple = any(match.key.kind == "tupled" for match in general)
        self._wants_truth = any(m.key.kind == "whether" and m.get("it") == "truth" for m in general)
        self.listing = next(listings, None)

    def of(self, plan: Plan, clauses: Clauses) -> Iterator[str]:
        request = self._request
        kinds = [own.type for own in plan.inputs]
        for sample in request.samples:
            if not isinstance(sample, str) and not any(fits(type_of(sample), k, {}) for k in kinds):
                yield "the sample data"
        if not self._has_the_fields(plan, clauses):
            yield "the fields"
        yield from self._taken_apart(plan)
        yield from misjoined(request, plan, clauses, self._tasks)
        opening = "".join(split_identifier(request.name)[:1])
        is_universal = opening in ("all", "any", "every") and not request.name.endswith("s")
        if (is_universal or opening in words("question_openers")) and plan.result != BOOL:
            yield request.name
        is_total = not stems("totalling").isdisjoint(map(stem, split_identifier(request.name)[:2]))
        if is_total and not plan.whole and plan.result[0] == "list":
            yield request.name
        is_open = any(p.annotation in ("unknown", "any") for p in request.parameters or ())
        if is_open and not any(kind[0] in ("any", "T") for kind in kinds):
            yield "a value of any type"
        is_silent = plan.result not in (BOOL, STR, ("none",))
        if (self._is_told and is_silent) or (
            self._wants_truth and plan.result != BOOL and not plan.whole
        ):
            yield "true or false"
        if (
            self._counts
            and plan.result[0] in ("list", "set")
            and plan.result[1][0] not in ("int", "tuple")
        ):
            yield "how many"
        if self._wants_tuple and plan.result[0] not in ("tuple", "list"):
            yield "a tuple"
        yield from self._strained(plan, clauses)
        is_class = plan.whole and plan.whole.variant.entry.form == "class"
        is_told = request.parameters is not None or request.examples or is_class
        if not (plan.whole or self._is_likely(plan)) or not (is_told or self._has_inputs(plan)):
            yield "what it takes"
        promised = annotated_type(request.returns or request.hints.get("return"))
        if promised and not fits(plan.result, promised, {}) and plan.result != ("none",):
            yield f"the result type {request.returns}"

    def _has_the_fields(self, plan: Plan, clauses: Clauses) -> bool:
        fields, whole = self._fields, plan.whole
        if not fields.known or (whole and whole.variant.entry.id == DESCRIBED + "type_guard"):
            return True
        names = {field.name for field in fields.known.values()}
        # An entry that reads fields by name must read the asker's.
        if not all(fields_read(task) <= names for task in plan.tasks):
            return False
        if fields.in_mapping:
            return any(own.type[0] in ("dict", "record") for own in plan.inputs)
        kinds = [own.type for own in plan.inputs]
        flat = {part for kind in (*kinds, plan.result) for part in re.findall(r"\w+", repr(kind))}
        is_read = whole and fields.tokens and fields.tokens <= clauses.used
        by_position = all(field.position is not None for field in fields.known.values())
        is_read = is_read or (whole and by_position and list_of(list_of(NUM)) in kinds)
        is_opaque = (
            "any" in flat
            and kinds != [("any",)]
            and not (whole and "lower" in whole.variant.entry.python)
        )
        if not is_read and not is_opaque and not flat & {"record", "dict", "tuple"}:
            return False
        return bool(flat & {"record", "dict", "tuple"}) or not _orders_items(plan)

    def _strained(self, plan: Plan, clauses: Clauses) -> Iterator[str]:
        """Steps that type-check, but that the words do not join."""
        reading = self._request.reading
        says_each = any(token.text in ("each", "every") for token in reading.tokens)
        for own in plan.inputs:
            is_field = own.asked and not is_plural(own.name) and self._fields.named(own.name)
            yield from [own.name] * bool(is_field and own.type[0] == "list")
        said = {stem(word) for token in reading.tokens for word in split_identifier(token.text)}
        if plan.subject in ("path", "folder") and said.isdisjoint(stems("of_files")):
            yield "a file"
        cased = [
            t.variant.entry.title
            for t in plan.tasks
            if t.variant.returns == "str" and "case" in t.variant.entry.name
        ]
        yield from cased[1:]
        last = plan.stages[-1].step
        if isinstance(last, General) and last.name == "pluck" and len(last.keys[0].fields) > 1:
            yield from ["the total"] * (not says_each)
        for stage in plan.stages:
            step = stage.step
            is_deep = isinstance(step, Task) and (step.subject or ANY)[0] in (
                "dict",
                "record",
                "list",
            )
            if stage.manner == "each" and is_deep and stage.given[1] == ANY:
                yield "what the items are"
            if stage.manner == "each" and isinstance(step, Task) and not says_each:
                has_arguments = any(
                    not a.is_constant and a.name not in plan.constants
                    for a in step.arguments.values()
                )
                if stage.result[1][0] == "list" or (has_arguments and len(plan.stages) > 1):
                    yield step.variant.entry.title
        for before, stage in itertools.pairwise(plan.stages):
            if (
                stage.manner == "each"
                and isinstance(before.step, Task)
                and isinstance(stage.step, Task)
            ):
                # What removes blank *lines* is not for each of the *lines*.
                names = [name_stems(own.variant.entry.name) for own in (before.step, stage.step)]
                yield from sorted(names[0] & names[1] & {"line", "word"})
        # To "the nearest cent" is to two places, unless the amount is in cents already.
        is_in_cents = any("cent" in name_stems(own.name) for own in plan.inputs)
        says_cent = any(reading.tokens[i].stem in ("cent", "penny") for i in clauses.task_tokens)
        titles = [
            task.variant.entry.title for task in plan.tasks if "round" in task.variant.entry.title
        ]
        yield from (title for title in titles if says_cent and ("decimal" in title) == is_in_cents)
        sentences = [placed.sentence for placed in clauses.steps]
        for placed in clauses.steps if len(sentences) > 1 else ():
            is_verbless = isinstance(placed.step, General) and placed.step.name == "maybe"
            if (
                is_verbless
                and sentences.count(placed.sentence) == 1
                and placed.sentence > min(sentences)
            ):
                yield "a condition with no verb"

    def _taken_apart(self, plan: Plan) -> Iterator[str]:
        """A task's long name, of which the plan read the parts as tasks of their own."""
        entries = {task.variant.entry for task in plan.tasks}
        own = [match.used for match in self._tasks if match.key.entry in entries]
        for match in self._tasks if len(entries) > 1 else ():
            is_long = len(match.used) > 2 and match.end - match.start == len(match.used)
            if is_long and match.key.entry not in entries and sum(u < match.used for u in own) > 1:
                yield self._request.reading.typed(match.start, match.end)

    def _has_inputs(self, plan: Plan) -> bool:
        """It takes as many things as the ask lists, and a composition takes nothing unheard of."""
        tokens = self._request.reading.tokens
        if self.listing:
            ends = stems("listing_ends") | set(".\n(")
            after = itertools.takewhile(lambda t: t.stem not in ends, tokens[self.listing.end :])
            listed = 1 + sum(
                a.text in (",", "and") and b.text in ("a", "an", "its")
                for a, b in itertools.pairwise(after)
            )
            if listed > len(plan.inputs):
                return False
        if len(plan.tasks) == 1 and plan.stages[0].manner == "whole":
            return True
        said = {token.stem for token in tokens}
        is_spoken = any(stage.manner == "whole" for stage in plan.stages) and "given" in said
        others = [own for own in plan.inputs if own.key != plan.subject and not own.optional]
        first = plan.stages[0].step
        if isinstance(first, Task) and plan.stages[0].manner == "whole":
            others = [own for own in others if own.key not in first.variant.params]
        return is_spoken or all(own.named or name_stems(own.key) & said for own in others)

    def _is_likely(self, plan: Plan) -> bool:
        """General steps take a list, or records, only where the words speak of such a thing."""
        request = self._request
        given, tokens = plan.stages[0].given, request.reading.tokens
        if self._fields.known or request.examples or request.samples:
            return True
        nouns = [
            t.text for t in tokens if t.is_word and parts_of_speech(t.text)[:1] in ("n", "t", "")
        ]
        nouns += [parameter.name for parameter in request.parameters or ()]
        kinds = [type_named(noun) for noun in nouns]
        plurals = [kind for noun, kind in zip(nouns, kinds, strict=True) if is_plural(noun)]
        names = [stage.step.name for stage in plan.stages if isinstance(stage.step, General)]
        has_verb = any(match.key.kind in VERBS for match in self._general)
        if len(plan.stages) == 1 and names and not request.name:
            # "A list of zeros" and "a list of characters" order nothing to be done.
            is_bare = names[0] == "keep" and not has_verb and len(tokens) < 9
            if is_bare or names[0] in ("words", "characters"):
                return False
        if given == list_of(RECORD):
            return any(kind is None for kind in plurals) or any(
                t.text.endswith("[]") for t in tokens
            )
        if given == STR and names[:1] in (["words"], ["characters"]):
            return not any(k and k[0] == "list" and k[1] != STR for k in kinds)
        return given[0] != "list" or bool(plurals) or any(k and k[0] == "list" for k in kinds)


def _orders_items(plan: Plan) -> bool:
    """Its first step compares the items themselves, which makes no sense for records."""
    step = plan.stages[0].step
    if isinstance(step, Task):
        return next(iter(step.variant.params.values()), "") == "list[num]"
    return any(not (c.task and c.task.subject in (("T",), ANY)) for c in step.conditions)
