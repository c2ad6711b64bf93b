"""Explains notation piece by piece. A piece that is not known is marked, never guessed."""

import re
from collections.abc import Callable, Iterator

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.explain.notation.breakdown import facts_of
from owned_tier.explain.question import is_claim, sorts_of
from owned_tier.knowledge import Knowledge, Place, Problem
from owned_tier.reading import Ask

_WORDS_ALONE = re.compile(r"(?!.*(?:SELECT|UPDATE|DELETE|select .* from))[A-Za-z ,.'?]+")


def propose(ask: Ask, context: Context) -> Iterator[Candidate | Decline]:
    sorts = sorts_of(ask, context.knowledge)
    if "data" in sorts or ("why" in sorts and "meant" not in sorts):
        return
    if (not sorts & {"summary", "enquiry"} and ask.kinds[0] != "explain") or is_claim(
        ask, context.knowledge
    ):
        return
    if (
        ask.kinds[0] != "explain"
        and "meant" not in sorts
        and (sorts & {"how", "commission", "repair"} or "generate" not in ask.kinds)
    ):
        return
    if _is_plain_prose(ask, context.knowledge):
        return
    from owned_tier.explain.notation.answering import explain_notation

    yield from explain_notation(ask, sorts, context)


def _command_words(knowledge: Knowledge) -> frozenset[str]:
    from owned_tier.explain.notation.commands import commands_of

    return frozenset(name.split()[0] for name in commands_of(knowledge))


def _is_plain_prose(ask: Ask, knowledge: Knowledge) -> bool:
    """Words alone, none of them a command or a keyword, hold no notation."""
    if ask.snippets or not _WORDS_ALONE.fullmatch(ask.text.strip()) or "selector" in ask.text:
        return False
    commands = knowledge.cached(_command_words, "rules/explain/commands")
    return commands.isdisjoint(re.findall("[a-z]+", ask.text.lower()))


def audit(context: Context, wanted: Callable[[Place], bool]) -> Iterator[Problem]:
    from owned_tier.explain.notation.commands import TOPIC, Command

    for command in context.knowledge.load(TOPIC, Command):
        if wanted(command.place):
            names = [name for key in command.flags for name in key.split()]
            for name in {name for name in names if names.count(name) > 1}:
                yield command.problem(f"`flags` has {name} twice")
            real = facts_of(context.knowledge)["long_options"].get(command.id, "").split()
            for name in names if real else ():
                if re.match("--[a-z]", name) and name[2:].removeprefix("no-") not in real:
                    yield command.problem(f"{name} is not among the command's long options")
