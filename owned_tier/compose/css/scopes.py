"""Which effects each condition governs."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from owned_tier.compose.css.mentions import Target
from owned_tier.compose.css.phrases import Phrase
from owned_tier.compose.css.scene import Scene
from owned_tier.english import Match, Token, stem

_STOPS = frozenset([*".?!;\n", "but", "otherwise", "else", "then"])
JOINTS = _STOPS | {",", "and", ":", "(", ")", "-", "—", "–", "with", "plus", "while"}


@dataclass
class Run:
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


class Scopes:
    def __init__(self, runs: Sequence[Run], tokens: Sequence[Token], scene: Scene) -> None:
        self._runs, self._tokens, self._scene = runs, tokens, scene

    def of_runs(self) -> list[list[Match[Phrase]]]:
        """The conditions that govern each run."""
        runs = self._runs
        scopes = [list(run.conditions) for run in runs]
        for index, run in enumerate(runs):
            if not run.conditions:
                continue
            ahead = runs[index + 1 : index + 2]
            is_alone = not run.effects
            if is_alone and self._has_own_verb(run) and any(r.effects for r in runs[:index]):
                continue
            continues = bool(ahead) and not ahead[0].stops and not ahead[0].conditions
            leads = continues if is_alone else run.conditions[0].start < run.effects[0].start
            if is_alone and ahead and not run.stops and runs[index - 1].effects:
                leads = leads and (ahead[0].joint != ["and"] and bool(run.joint != ["("]))
            trails = continues and ahead[0].joint in (["and"], ["with"]) and not ahead[0].targets
            is_query = run.conditions[0].key.values["it"].startswith("@")
            trails |= (
                continues and is_query and ahead[0].joint == ["and"] and len(runs) == index + 2
            )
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

    def _has_own_verb(self, run: Run) -> bool:
        """In "and show all of it on hover", the hover is for something that was not read."""
        words = self._tokens[run.start : run.conditions[0].start]
        verbs = self._scene.tables["imperatives"] - {"only", "just", "not"}
        return any(token.text in verbs for token in words) and run.joint[-1:] != ["."]

    def _changes(self, index: int) -> bool:
        """Whether the run tells of a change ("turns red") and not of how things are."""
        run = self._runs[index]
        end = max((match.end for match in run.effects), default=run.start)
        verbs = set(map(stem, self._scene.tables["changes"]))
        return any(token.stem in verbs for token in self._tokens[run.start : end])
