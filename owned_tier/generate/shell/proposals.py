"""Binds an ask's clauses to the commands that it names, and proposes the result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from owned_tier.answer import Candidate, Check, Context, Decline
from owned_tier.english import Account, Match, Reading, covers, used_by
from owned_tier.fences import fenced
from owned_tier.generate.shell.book import SIGNED, TOPIC, Book, Command, is_sound, read_book
from owned_tier.generate.shell.excuses import accounted
from owned_tier.generate.shell.filling import Filler, Unfit
from owned_tier.reading import Ask

_READINGS = 24
_LITERALS = frozenset(["path", "url", "number", "quoted", "name", "flag", "clock"])
_SEQUELS = frozenset(["and", "then", ",", ".", "\n", ";"])


@dataclass(frozen=True)
class Draft:
    commands: tuple[Command, ...]
    code: str
    account: Account
    weight: float
    invented: tuple[str, ...]


def proposals(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    book = context.knowledge.cached(read_book, TOPIC)
    found = list(drafts(ask, book))
    tokens = ask.reading.tokens
    has_hash = any(re.fullmatch(book.facts["shapes"]["hash"], token.text) for token in tokens)
    is_unmet = all(isinstance(draft, Decline) or draft.account.left for draft in found)
    if (
        has_hash
        and is_unmet
        and ask.kinds[0] == "generate"
        and "commit" in (t.stem for t in tokens)
    ):
        yield Decline(
            "unclear", "I know no command that does all this with that commit.", final=True
        )
    for draft in found:
        yield draft if isinstance(draft, Decline) else _candidate(draft, book)


def drafts(ask: Ask, book: Book) -> Iterator[Draft | Decline]:
    reading = ask.reading
    words = {token.text for token in reading.tokens}
    cued = "shell" in ask.named or not words.isdisjoint(book.facts["cues"].split())
    if not cued and (
        ask.lang not in (None, "shell") or words & {*book.facts["other_work"].split()}
    ):
        return
    wants_command = not words.isdisjoint(book.facts["requests"].split())
    names_file = any("path" in token.types for token in reading.tokens)
    wants_command = wants_command or (names_file and {"how", "i"} <= words)
    if ask.kinds[0] == "explain" and (
        not wants_command or words & {"explain", "mean", "means"} or _last_word(reading) == "do"
    ):
        return  # "What does git stash do?" asks for no command.
    found = [m for m in book.commands.find(reading) if is_sound(m.slots, reading, book.facts)]
    found = [match for match in found if not _is_done(reading, match.start)]
    signed = list(_signed(reading, book))
    if not found and not signed:
        return
    options = [m for m in book.options.find(reading) if is_sound(m.slots, reading, book.facts)]
    chains = [cover for cover in covers(found) if len(cover) > 1 and _is_sequence(reading, cover)]
    for cover in [*((match,) for match in (*found[:_READINGS], *signed)), *chains]:
        try:
            draft = _draft(reading, book, cover, options)
        except Unfit as unfit:
            if cued:
                yield Decline("unclear", f"{str(unfit)[0].upper()}{str(unfit)[1:]}.")
            continue
        # With no word of the shell, "sort the files by size" could be asked of any language.
        particular = any(reading.tokens[i].types & {"path", "url"} for i in draft.account.consumed)
        hinted = not words.isdisjoint(book.facts["hints"].split())
        if (
            cued
            or hinted
            or particular
            or draft.code.split()[0] in book.facts["unmistakable"].split()
        ):
            yield draft


def _is_done(reading: Reading, index: int) -> bool:
    """As in "I already pushed it", which reports a command, and does not ask for it."""
    before = {token.text for token in reading.tokens[max(0, index - 2) : index]}
    return reading.tokens[index].text.endswith("ed") and bool(before & {"i", "we", "already"})


def _last_word(reading: Reading) -> str:
    return next((token.text for token in reversed(reading.tokens) if token.is_word), "")


def _is_sequence(reading: Reading, cover: Sequence[Match[Command]]) -> bool:
    gaps = ({t.text for t in reading.tokens[a.end : b.start]} for a, b in pairwise(cover))
    return all(gap & _SEQUELS for gap in gaps) and not any(
        m.key.matches or "@minute" in m.key.run for m in cover
    )


def _draft(
    reading: Reading,
    book: Book,
    cover: Sequence[Match[Command]],
    options: list[Match[tuple[str, str]]],
) -> Draft:
    filler, lines = Filler(reading), []
    read: list[Match[Any]] = [*cover]
    taken = sum(said.mask for said in cover)
    edges = [0, *(said.start for said in cover[1:]), len(reading.tokens)]
    for said, (start, end) in zip(cover, pairwise(edges), strict=True):
        owners = {said.key.id, *said.key.uses, "any"}
        owners |= {f"{SIGNED} {said.key.id}"} if said.phrase == SIGNED else set()
        own = [
            o
            for o in options
            if o.key[0] in owners and not o.mask & taken and start <= o.start < end
        ]
        chosen = next(iter(covers(own, 1)), ())
        lines.append(filler.command(said.key.run, said, [(o.key[1], o) for o in chosen]))
        for pattern, reason in said.key.refuses.items():
            if re.search(pattern, lines[-1]):
                raise Unfit(reason)
        read += chosen
    code = ("\n" if any("\n" in line for line in lines) else " &&\n").join(lines)
    commands = tuple(said.key for said in cover)
    if filler.invented and any(
        t.types & _LITERALS
        for i, t in enumerate(reading.tokens)
        if i not in used_by(read) and not t.is_word
    ):
        raise Unfit("I cannot tell where the names in the ask go")
    signs = [
        " ".join(m.key.signs).replace("|", " ") + f" {m.key.gist}"
        for m in cover
        if m.phrase == SIGNED
    ]
    words = " ".join([*signs, *(command.words for command in commands)])
    used = used_by(read) or frozenset([cover[0].start])
    is_safe = not filler.invented and not any(command.destroys for command in commands)
    account = accounted(reading, book, words, code, used, is_safe=is_safe)
    weight = sum(match.weight for match in read) - len(cover) / 2 - len(filler.invented) / 4
    return Draft(
        commands,
        code,
        account,
        round(weight + sum(m.weight for m in cover) / 100, 3),
        tuple(filler.invented),
    )


def _signed(reading: Reading, book: Book) -> Iterator[Match[Command]]:
    """The commands that the ask describes in words of its own order."""
    stems = book.commands.stems(reading.tokens)
    for command, groups in book.signs:
        if all(not group.isdisjoint(stems) for group in groups):
            places = [i for i, own in enumerate(stems) if any(own in group for group in groups)]
            yield Match(command, SIGNED, places[0], places[-1] + 1, 0, len(groups) / 2, {})


def _candidate(draft: Draft, book: Book) -> Candidate:
    first = draft.commands[0]
    notes = [command.note for command in draft.commands if command.note]
    harms = [command.destroys for command in draft.commands if command.destroys]
    harms += [
        harm for flag, harm in book.facts["destructive"].items() if flag in draft.code.split()
    ]
    notes += [f"**This destroys** {harm}." for harm in harms]
    names = ", ".join(f"`{name}`" for name in dict.fromkeys(draft.invented))
    return Candidate(
        origin=" + ".join(command.id for command in draft.commands),
        lang="shell",
        text="\n\n".join(
            [fenced(draft.code, "regex" if first.matches else "bash").rstrip(), *notes]
        ),
        code=draft.code,
        account=draft.account,
        check=lambda: check(draft),
        score=draft.weight,
        read_as=", then ".join(command.id.replace("-", " ") for command in draft.commands),
        assumptions=(f"you will put your own in place of {names}",) * bool(names),
    )


def check(draft: Draft) -> Check:
    first = draft.commands[0]
    if first.matches:
        return _check_pattern(first, draft.code)
    from owned_tier.syntax.trees import has_errors, parse

    if has_errors(parse(draft.code, "shell")):
        return Check(False, "the command does not parse as bash")
    return Check(True, "parsed as bash; not run", draft.code)


def _check_pattern(command: Command, code: str) -> Check:
    pattern = re.compile(code)
    if code != command.run:
        return Check(True, "compiled as a regular expression; not tried on any text", code)
    passed = all(map(pattern.search, command.matches)) and not any(
        map(pattern.search, command.rejects)
    )
    tried = f"matches {', '.join(command.matches)}; rejects {', '.join(command.rejects)}"
    return Check(passed, tried, code)
