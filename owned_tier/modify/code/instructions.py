"""Reads an ask as orders, and accounts for the words around them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from owned_tier.english import Account, Match, Reading, account_for, stem, used_by
from owned_tier.english.examples import Example
from owned_tier.english.words import parts_of_speech
from owned_tier.modify.code.commentary import Commentary
from owned_tier.modify.code.gists import gists, with_options
from owned_tier.modify.code.residue import Residue
from owned_tier.modify.code.schema import Book, Key
from owned_tier.modify.code.source import Source

_ASIDES = (
    "frame construct source_mark goal_mark replacing simplify stays spare "
    "reason purpose demand subject chat callers "
    "behaviour gripe change_of_mind keeping arrival limiting loaded teller wish light"
)
_EMPHASIS = (["only"], ["either"], ["now"])
_DETERMINERS = ("the", "a", "thi", "this", "these", "all", "that", "those", "my")


class Instructions:
    def __init__(self, reading: Reading, book: Book, source: Source) -> None:
        self.reading = reading
        self._source = replace(source, said=frozenset(token.stem for token in reading.tokens))
        self._book = book.phrases[source.lang]
        self._stems = self._book.stems(reading.tokens)
        self._asides: dict[str, list[Match[str]]] = {name: [] for name in _ASIDES.split()}
        for aside in book.asides.find(reading):
            self._asides[aside.key].append(aside)
        self._marked = {name: used_by(found) for name, found in self._asides.items()}
        self._commentary = Commentary(reading, self._stems, self._marked)
        found = self._book.find(reading)
        self._holds = [match for match in found if match.key[0] == "holds"]
        self._residue = Residue(reading, self._stems, self._marked, self._commentary)
        self._options = sorted((m for m in found if m.key[0] == "option"), key=self._strangers)
        parts = [m for m in found if m.key[0] == "part"]
        whole = [m for m in found if m.key[0] in ("goal", "phrase") and self._is_asked(m)]
        self.matches = with_options([*gists(parts, self._is_denied), *whole], self._options)

    def _strangers(self, match: Match[Key]) -> int:
        """How far the names that it reads are from being the snippet's. A lone "a" is farthest."""
        names = [name.text.strip("`") for name in match.get("names", ())]
        return sum(1 + (len(name) < 2) for name in names if name not in self._source.words)

    def _is_denied(self, match: Match[Key]) -> bool:
        """Whether "don't" or "instead of" stands just before it."""
        lead = [word for word in self._stems[: match.start] if word not in (*_DETERMINERS, "use")]
        return lead[-2:] in (["do", "not"], ["instead", "of"], ["rather", "than"]) or (
            lead[-1:] in (["no"], ["without"])
        )

    def _about(self, matches: Sequence[Match[Key]]) -> set[int]:
        about = {stem(word) for match in matches for word in match.key[1].about.split()}
        return {
            i
            for i, token in enumerate(self.reading.tokens)
            if self._stems[i] in about
            or stem(re.sub(r"\(.*", "", token.text).strip("`.").lower()) in about
        }

    def unsubsumed(self, fitting: Sequence[Match[Key]]) -> list[Match[Key]]:
        """Without the matches that only say again a part of what a fitting gist delivers."""
        described = [m.used for m in fitting if m.key[1].id == "method.returning"]
        # "A count property that gives the total" is not the well-known `count`.
        kept = [m for m in fitting if m.key[0] != "gist" or not any(m.used < d for d in described)]
        fitting = kept
        for gist in (match for match in fitting if match.key[0] == "gist"):
            held = used_by(m for m in self._holds if m.key[1] is gist.key[1])
            own = gist.used | held | self._about([gist]) | self.reading.cued("filler")
            own |= self._marked["source_mark"] | self._marked["frame"]
            kept = [
                m for m in kept if m.key[0] == "gist" or not m.used <= own or m.used > gist.used
            ]
        return kept

    def _is_asked(self, match: Match[Key]) -> bool:
        """Not if it is negated, or is what the asker wants to be rid of."""
        negation = self.reading.negation_of(match.start)
        between = self._stems[negation.end : match.start] if negation else []
        if negation and "use" not in between[1:] and "with" not in between:
            return False
        clause = self.reading.clause_of[match.start]
        lead = self._stems[clause.start : match.start] if clause else []
        rest = self._stems[match.end : match.end + 4]
        is_told = "still" in lead or rest[:3] in (["like", "it", "do"], ["as", "it", "do"])
        if is_told and match.key[1].id.startswith(("guard", "try")):
            return False  # It tells what the code does already.
        if lead[:2] in (["instead", "of"], ["rather", "than"]) and (
            match.key[0] == "goal" and "use" not in lead[3:]
        ):
            return False
        before = match.start - 1
        while before >= 0 and self._stems[before] in _DETERMINERS:
            before -= 1
        if match.key[0] != "goal":
            return before < 1 or self._stems[before - 1 : before + 1] not in (
                ["instead", "of"],
                ["rather", "than"],
            )
        following = self._stems[match.end : match.end + 2]
        first = self.reading.tokens[match.start]
        if match.end - match.start == 1 and first.is_word and parts_of_speech(first.text):
            # A common word names a goal only after "use" or "to", or as the whole ask.
            is_alone = before < 0 and (
                not following
                or match.end in self._marked["frame"]
                or self.reading.tokens[match.end].is_mark
                or following[0] == "pleas"
            )
            if before not in self._marked["goal_mark"] and not is_alone:
                return False
        if before in self._marked["source_mark"] or following[:1] in (["into"], ["->"], ["=>"]):
            return False
        return not (
            before in self._marked["replacing"]
            and {"to", "with", "as", "for", "use"} & set(following[:1])
            and not (before + 1 == match.start or self._stems[match.start - 1] in ("this", "a"))
        )

    def focused(self, matches: Sequence[Match[Key]], match: Match[Key]) -> Source:
        """The snippet, narrowed to the functions that are named beside this instruction."""
        source, reading = self._source, self.reading
        names = {function.name for function in source.all_functions} - {""}
        if len(names) < 2:
            return source
        used, mentions, spared = used_by(matches), {}, set()
        for index, token in enumerate(reading.tokens):
            name = re.sub(
                r"\(.*|'s$", "", reading.text[token.start : token.end].strip("`.")
            ).rpartition(".")[2]
            clause = reading.clause_of[index]
            if name not in names or index in used or name in ("a", "i") or clause is None:
                continue
            if (
                token.is_word
                and index == clause.start
                and index in reading.cued("change")
                and not {"should", "must"} & set(self._stems[index + 1 : index + 2])
            ):
                continue
            if index - 1 in self._marked["keeping"] and self._marked["spare"].isdisjoint(
                clause.indices
            ):
                continue
            if self._marked["spare"].isdisjoint(clause.indices):
                mentions[index] = name
            else:
                spared.add(name)

        def nearest(index: int) -> Match[Key]:
            return min(
                matches,
                key=lambda m: (
                    reading.clause_of[m.start] is not reading.clause_of[index],
                    max(m.start - index, index - m.end),
                ),
            )

        chosen = {name for index, name in mentions.items() if nearest(index) is match}
        return replace(source, chosen=frozenset(chosen), spared=frozenset(spared - chosen))

    def restates(self, matches: Sequence[Match[Key]]) -> bool:
        """Whether one match only describes another: the "types" of "JSDoc with types"."""
        return any(
            match.used <= held.used
            for held in self._holds
            for match in matches
            if held.key[1] is not match.key[1] and any(m.key[1] is held.key[1] for m in matches)
        )

    def describes(self, match: Match[Key], earlier: Match[Key]) -> bool:
        """Whether a match says what an earlier one's new thing does: "a flag *that* sorts"."""
        between = {*self._stems[earlier.end : match.start]} - {",", ")", "will", "should"}
        return earlier.end <= match.start and between in ({"that"}, {"which"}, {"to"})

    def examples(self, matches: Sequence[Match[Key]]) -> list[Example]:
        """Those that say what the result must give, and are no part of an instruction."""
        used = used_by(matches)
        return [
            example
            for example in self.reading.examples
            if used.isdisjoint(span := self._span(example))
            and not (example.reported and min(span, default=0) < min(used))
        ]

    def has_unread_order(self, account: Account) -> bool:
        return not account.left.isdisjoint(self._unread_orders(account.consumed))

    def _span(self, example: Example) -> set[int]:
        tokens = enumerate(self.reading.tokens)
        return {i for i, t in tokens if t.start < example.end and example.start < t.end}

    def _passed_over(
        self, matches: Sequence[Match[Key]], fitting: Sequence[Match[Key]], used: frozenset[int]
    ) -> frozenset[int]:
        """A later instruction that fits the code is never commentary."""
        return used_by(
            match
            for match in fitting
            if match.key[0] == "phrase"
            and match.key[1].effect == "behaviour"
            and match.key[1].option != "condition"
            and (match.start > matches[0].start or self._commentary.is_ordered(match.start))
            and match.used.isdisjoint(used)
            and len(match.used) > 2
            and not self._commentary.is_aside(match.start)
        )

    def account(
        self, matches: Sequence[Match[Key]], fitting: Sequence[Match[Key]], after: Source
    ) -> Account:
        changes = [match.key[1] for match in matches]
        held = used_by(m for m in self._holds if m.key[1] in changes) - used_by(matches)
        used = used_by(matches) | held
        about = {stem(word) for change in changes for word in change.about.split()}
        known = self._about(matches) | self._residue.echoed(self._source, after)
        keeps = all(change.effect != "behaviour" for change in changes)
        known |= self._marked["chat"] | self._marked["frame"] | set(self._of_the_code(used, keeps))
        if keeps or any(match.key[0] == "goal" for match in matches):
            known |= self._marked["construct"]
        if any(match.key[0] == "goal" or (match.key[1].goals and keeps) for match in matches):
            known |= self._marked["simplify"]
        if any(
            change.transform.startswith(
                ("parameters", "signatures", "names", "extraction", "inlining", "classes")
            )
            for change in changes
        ):
            known |= self._marked["callers"]
        # "Return the top 3 only": the word adds nothing to what stands right beside it.
        known |= {m.end for m in matches if self._stems[m.end : m.end + 1] in _EMPHASIS}
        for goal in (match for match in matches if match.key[0] == "goal"):
            known |= {goal.start - 1, goal.start - 2} & self._marked["goal_mark"]
        for mark in self._asides["source_mark"]:
            # "instead of the loop" is read only when what follows it is what the change replaces.
            following = next(
                (
                    i
                    for i in range(mark.end, len(self._stems))
                    if i not in self.reading.cued("filler") or i in known
                ),
                -1,
            )
            if (
                self._stems[following] in ("class", "function")
                and self._stems[following] not in about
            ):
                continue
            if following in known and (
                keeps
                or self._stems[following] in about
                or self._stems[mark.start] in ("instead", "rather")
            ):
                known |= mark.used
        # In "remove the unused imports and variables", the last word is a second target.
        known -= {
            i
            for m in matches
            for i in self._marked["construct"]
            if m.key[0] == "phrase" and self._stems[m.end : i] == ["and"] and i + 1 not in used
        } - {i for i, word in enumerate(self._stems) if word in about}
        known -= {i for i in self._unmet(used) if self._stems[i] not in about}
        known |= self._commentary.excused(used, held, {change.effect for change in changes})
        known |= {i for example in self.examples(matches) for i in self._span(example)}
        is_loose = any(m.key[0] == "gist" for m in matches) or not any(m.slots for m in matches)
        known |= self._residue.harmless(used, known, after, is_loose)
        known |= self._residue.replaced(used)
        known -= self._passed_over(matches, fitting, used)
        # What a fitting gist or an option reads is asked for, however idle it looks.
        rivals = [m for m in fitting if m.key[0] == "gist" and m.key[1] not in changes]
        rivals += [m for m in self._options if m.key[1] in changes and m.used.isdisjoint(used)]
        known -= used_by(rivals) - (self._about(matches) if is_loose else set())
        used |= self._about(matches) & known if is_loose else frozenset()
        return account_for(self.reading, used, self._book.vocabulary, excused=known, nouns=False)

    def _unmet(self, used: frozenset[int]) -> Iterator[int]:
        """The tokens of goals that are asked for and not met: "an ES6 *class*"."""
        for goal in (match for match in self.matches if match.key[0] == "goal"):
            lead = [word for word in self._stems[: goal.start] if word != "a"][-1:]
            if goal.used & used or lead in (["use"], ["to"], ["into"], ["as"]):
                yield from goal.used - used

    def _is_listed_with(self, index: int, used: frozenset[int]) -> bool:
        """In "w and h must be positive", reading only `h` is not enough."""
        for step in (-1, 1):
            beside = [
                i
                for i in range(index + step, index + 4 * step, step)
                if 0 <= i < len(self._stems) and self._stems[i] != "the"
            ]
            if (
                len(beside) > 1
                and self._stems[beside[0]] in ("and", "or", "/")
                and beside[1] in used
                and not self._commentary.gives_order(beside[1])
            ):
                return True
        return False

    def _unread_orders(self, used: frozenset[int]) -> set[int]:
        """The tokens of each order that no phrase read, such as "and update the message"."""
        return {
            index
            for span in self._residue.segments()
            if self._commentary.gives_order(span.start) and used.isdisjoint(span)
            for index in span
        }

    def _of_the_code(self, used: frozenset[int], keeps: bool) -> Iterator[int]:
        """Words that only point at the snippet. A verb that opens a clause is an instruction."""
        source, reading = self._source, self.reading
        declared = {binding.name for binding in source.scopes.bindings}
        declared |= {function.name for function in source.all_functions}
        parts = source.stems
        loaded = self._marked["demand"] | reading.cued("negation") | reading.cued("variant")
        functions, unread = {f.name for f in source.all_functions}, self._unread_orders(used)
        for index, token in enumerate(reading.tokens):
            typed = reading.text[token.start : token.end].strip("`").removesuffix("'s")
            previous = reading.tokens[index - 1] if index else token
            narrows = not keeps and (
                previous.text in ("by", "per", "on")
                or (index - 1 in used and "number" in previous.types)
            )
            if typed.removesuffix("()") in functions:
                if index + 1 in used:
                    yield index
            elif not keeps and self._is_listed_with(index, used):
                continue
            if narrows or (
                index in unread
                and typed.removesuffix("()") not in functions
                and min(unread) > min(used)
            ):
                continue
            if not token.is_word:
                is_code = not token.types & {"number", "quoted", "data", "symbol"}
                if is_code and typed.removesuffix("()").lstrip(".") in source.text:
                    yield index
                continue
            clause = reading.clause_of[index]
            opens = (
                not clause
                or index == clause.start
                or self._stems[index - 1] in ("and", "also", "then", "to", "should", "it")
            )
            speech = parts_of_speech(token.text)
            if (
                opens
                and "v" in speech
                and not (
                    typed in declared
                    and self._stems[index + 1 : index + 2]
                    in (
                        ["should"],
                        ["must"],
                        ["need"],
                        ["be"],
                        ["to"],
                        ["and"],
                        ["so"],
                        [":"],
                        [","],
                    )
                )
            ):
                continue
            is_thing = (
                speech[:1] in ("n", "t", "")
                and index not in loaded
                and not token.text.endswith("ed")
            )
            is_plain = index in reading.cued("plain_noun") and index + 1 not in used
            is_input = index + 1 not in used and token.text in (
                "input",
                "list",
                "array",
                "string",
                "result",
                "output",
                "value",
            )
            if (
                typed in declared
                or is_input
                or (token.stem in parts and is_thing and (keeps or index + 1 not in used))
                or (keeps and is_plain)
            ):
                yield index
