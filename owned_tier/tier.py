"""The one road: text -> Ask -> candidates -> check -> decide -> answer or decline."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from owned_tier.answer import Candidate, Context, Decline, Reply, answered, declined, explained
from owned_tier.decision import decide, most_telling
from owned_tier.english.demands import unmet_demands
from owned_tier.knowledge.store import Knowledge, user_folders
from owned_tier.reading import Ask, read_ask
from owned_tier.sandbox import Sandbox
from owned_tier.settings import checked_language, default_language
from owned_tier.solvers import load_solver, solvers_of

# Whoever asks why their code misbehaves wants the repair as well as the reason.
_WHY = ("explain", "fix")


class Tier:
    """Answers asks, keeping its indexes and sandbox warm. Safe to share among threads.

    `folders` hold the user's own cards, rules and settings; by default, the config folder and
    the project's `.owned-tier`.
    """

    def __init__(self, folders: Sequence[Path] | None = None) -> None:
        self.knowledge = Knowledge(user_folders(Path.cwd()) if folders is None else folders)
        self.context = Context(self.knowledge, Sandbox())
        self._default_lang = default_language(self.knowledge.own)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.context.sandbox.close()

    def ask(
        self, text: str, *, code: str | None = None, file: str = "", lang: str | None = None
    ) -> Reply:
        """`code` is a file's text or a selection, and `file` its name. Raises `InputError`."""
        return self.answer(self.read(text, code=code, file=file, lang=lang))

    def read(
        self, text: str, *, code: str | None = None, file: str = "", lang: str | None = None
    ) -> Ask:
        lang = checked_language(lang) if lang else None
        tag = Path(file).suffix or lang or ""
        return read_ask(text, code=code, tag=tag, lang=lang, default_lang=self._default_lang)

    def answer(self, ask: Ask) -> Reply:
        self.knowledge.refresh()
        trace: list[str] = []
        return replace(self._answer(ask, trace), trace=tuple(trace))

    def _answer(self, ask: Ask, trace: list[str]) -> Reply:
        # Beside code that it knows, a bare "C++" is data; "in C++" is still a request.
        foreign = [m for m in ask.reading.cues["foreign"] if len(m.used) > 1 or not ask.snippet()]
        if foreign:
            words = ask.reading.typed(foreign[0].start, foreign[0].end)
            reason = f"I know JavaScript, Python, HTML, CSS, SQL and shell, so not *{words}*."
            return declined(Decline("other language", reason), ask.kinds[0], None)
        declines: list[tuple[str, Decline]] = []
        for kind in ask.kinds:
            reply = self._of_kind(kind, ask, declines, trace)
            if reply and reply.status == "answered" and ask.kinds[:2] == (kind, "fix") == _WHY:
                repair = self._of_kind("fix", ask, [], trace)
                return explained(repair, reply) if repair and repair.code else reply
            if reply and reply.code and kind == "fix" == ask.kinds[0] and ask.reading.cues["why"]:
                why = self._of_kind("explain", ask, [], trace)
                return explained(reply, why) if why and not why.cause else reply
            if reply:
                return reply
        kind, decline = most_telling(declines, ask.kinds[0])
        return declined(decline, kind, ask.lang)

    def _of_kind(
        self, kind: str, ask: Ask, declines: list[tuple[str, Decline]], trace: list[str]
    ) -> Reply | None:
        """The first answer or final decline of this kind's solvers. `declines` gains the rest."""
        for name in solvers_of(kind):
            trace.append(name)
            try:
                proposals = list(load_solver(name).propose(ask, self.context))
                found = [p for p in proposals if isinstance(p, Decline)]
                candidates = [p for p in proposals if isinstance(p, Candidate)]
                if kind in ("generate", "modify"):
                    candidates = [_held_to_demands(ask, candidate) for candidate in candidates]
                outcome = None if any(d.final for d in found) else decide(candidates, trace)
            except Exception as error:
                if os.environ.get("OWNED_TIER_STRICT"):
                    raise
                reason = f"The {name} solver crashed ({error!r}). This is a bug in Owned Tier."
                found, outcome = [], Decline("crash", reason)
            if isinstance(outcome, tuple):
                return answered(*outcome, kind)
            for decline in [*found, outcome] if outcome else found:
                trace.append(f"  declined ({decline.cause}): {decline.reason}")
                if decline.final:
                    return declined(decline, kind, ask.lang)
                declines.append((kind, decline))
        return None


def _held_to_demands(ask: Ask, candidate: Candidate) -> Candidate:
    account = candidate.account
    if account.leftovers or not candidate.code:
        return candidate
    unmet = unmet_demands(ask.reading, account, candidate.code)
    return replace(candidate, account=replace(account, leftovers=unmet))
