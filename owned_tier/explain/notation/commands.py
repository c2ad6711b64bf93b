"""Shell command lines: pipelines, redirections, commands and their flags. Nothing is run."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.notation.modes import explain_mode
from owned_tier.explain.notation.scripts import awk_meaning, sed_meaning
from owned_tier.explain.question import inline
from owned_tier.knowledge import Entry, Knowledge

TOPIC = "rules/explain/commands"
_WORD = re.compile(
    r"""\d?>&\d|&>>?|\d?>>?|<<<|<(?!\()|\|\||&&|[|;&\n]"""
    r"""|(?:"(?:\\.|[^"\\])*"|'[^']*'|[$<]\((?:[^()]|\([^()]*\))*\)|\\.|[^\s|;&<>"'\\])+"""
)
_SEPARATORS = ("|", "||", "&&", ";", "&", "\n")
_LONGEST = 2000


@dataclass(frozen=True, kw_only=True, eq=False)
class Command(Entry):
    """docs/explain.md describes the fields."""

    does: str
    flags: dict[str, str] = field(default_factory=dict)
    operands: list[str] = field(default_factory=list)
    wraps: bool = False

    def flag(self, name: str) -> tuple[str, bool] | None:
        """The flag's meaning, and whether it takes a value."""
        for names, meaning in self.flags.items():
            if name in names.split():
                return meaning, "{}" in meaning
        return None


def _read_commands(knowledge: Knowledge) -> dict[str, Command]:
    return {command.id: command for command in knowledge.load(TOPIC, Command)}


def commands_of(knowledge: Knowledge) -> dict[str, Command]:
    return knowledge.cached(_read_commands, TOPIC)


def words_of(line: str) -> list[str]:
    lines = re.sub(r"(?m)^\$ |(?:^|\s)#(?!!).*", "", line[:_LONGEST].replace("\\\n", " "))
    return _WORD.findall(lines.strip())


def explain_line(line: str, commands: Mapping[str, Command], facts: Facts) -> Breakdown | None:
    table = facts["shell"]
    pieces: list[Piece] = []
    stage: list[str] = []
    for word in [*words_of(line), "\n"]:
        if word not in _SEPARATORS:
            stage.append(word)
            continue
        arguments, redirections = _redirected(stage, table)
        pieces += [*_command(arguments, commands, facts), *redirections]
        pieces += [(word, table["operators"][word])] if word in table["operators"] else []
        stage = []
    return Breakdown("", (*pieces, *expansions(line, facts))) if pieces else None


def expansions(line: str, facts: Facts) -> tuple[Piece, ...]:
    unquoted = re.sub("'[^']*'", "''", line[:_LONGEST])
    return tuple(
        (found[0], found.expand(meaning))
        for pattern, meaning in facts["shell"]["expansions"].items()
        for found in re.finditer(pattern, unquoted)
    )


def _redirected(stage: list[str], table: Facts) -> tuple[list[str], list[Piece]]:
    arguments: list[str] = []
    pieces: list[Piece] = []
    words = iter(stage)
    for word in words:
        if meaning := table["redirections"].get(word):
            target = next(words, "") if "{}" in meaning else ""
            shown = inline(target) + table["places"].get(target, "")
            pieces.append((f"{word} {target}".strip(), meaning.replace("{}", shown)))
        else:
            arguments.append(word)
    return arguments, pieces


def _command(words: list[str], commands: Mapping[str, Command], facts: Facts) -> Iterator[Piece]:
    if not words:
        return
    if meaning := facts["shell"]["keywords"].get(words[0]):
        is_head = "{}" in meaning
        yield (
            " ".join(words) if is_head else words[0],
            meaning.replace("{}", inline(" ".join(words[3:]))),
        )
        yield from () if is_head else _command(words[1:], commands, facts)
        return
    if words[0].startswith("#!"):
        yield " ".join(words), "the shebang: it names the interpreter that runs this script"
        return
    if assigned := re.fullmatch(r"(\w+)=(.*)", words[0], re.DOTALL):
        scope = " in the environment of this command only" * (len(words) > 1)
        yield words[0], f"sets the variable `{assigned[1]}`{scope}"
        yield from _command(words[1:], commands, facts)
        return
    size = next((n for n in (3, 2, 1) if len(words) >= n and " ".join(words[:n]) in commands), 0)
    if not size:
        is_script = words[0].startswith(("./", "/", "~/")) or words[0].endswith((".sh", ".py"))
        is_script |= words[0] in facts["shell"]["placeholders"]
        yield " ".join(words), "runs that program" if is_script else None
        return
    command = commands[" ".join(words[:size])]
    yield command.id, command.does
    rest, operands = words[size:], 0
    if command.id in ("tar", "ps") and rest and rest[0].isalpha() and not command.flag(rest[0]):
        rest[0] = "-" + rest[0]
    while rest:
        word = rest.pop(0)
        if word in ("-exec", "-execdir") and command.flag(word):
            end = next((at for at, w in enumerate(rest) if w in ("\\;", "+", "';'")), len(rest))
            yield from _flags(word, command, [])
            yield from _command([w for w in rest[:end] if w != "{}"], commands, facts)
            yield from ((w, facts["shell"]["exec"].get(w)) for w in rest[end : end + 1])
            rest = rest[end + 1 :]
        elif command.flag(word) or re.match("--?[A-Za-z0-9]", word):
            yield from _flags(word, command, rest)
        elif command.wraps and operands >= len(command.operands):
            yield from _command([word, *rest], commands, facts)
            return
        else:
            yield from _operand(word, command, operands, facts)
            operands += 1


def _flags(word: str, command: Command, rest: list[str]) -> Iterator[Piece]:
    name, equals, value = word.partition("=")
    if re.fullmatch(r"-\d+", word) and not command.flag(word):
        name, equals, value = "-NUMBER", "=", word[1:]
    if known := command.flag(name):
        meaning, takes_value = known
        if takes_value and not equals and rest:
            value = rest.pop(0)
            word = f"{word} {value}"
        yield word, _filled(meaning, value, command)
    elif word.startswith("--") or not command.flag(word[:2]):
        yield word, None
    else:
        meaning, takes_value = command.flag(word[:2]) or ("", False)
        yield word[: None if takes_value else 2], _filled(meaning, word[2:], command)
        if not takes_value:
            yield from _flags("-" + word[2:], command, rest)


def _filled(meaning: str, value: str, command: Command) -> str:
    if command.id == "find" and (signed := re.fullmatch(r"([-+])(\d+)([kMG]?)", value)):
        unit = {"k": " KB", "M": " MB", "G": " GB", "": ""}[signed[3]]
        is_more = signed[1] == "+"
        gloss = (" (larger)" if is_more else " (smaller)") if unit else ""
        gloss = gloss or (" (older than that)" if is_more else " (within that time)")
        amount = f"{'more' if is_more else 'less'} than {signed[2]}{unit}"
        return meaning.replace("{}", amount) + gloss
    if command.id == "sed" and (script := sed_meaning(value.strip("'\""))):
        return script
    if known := command.flag(f"={value.strip(chr(39) + chr(34))}".replace(" ", "SPACE")):
        return meaning.replace("{}", known[0])
    return meaning.replace("{}", value if value.isdigit() else inline(value))


def _operand(word: str, command: Command, position: int, facts: Facts) -> Iterator[Piece]:
    bare = word.strip("'\"")
    if position == 0 and command.id == "chmod":
        mode = explain_mode(bare, facts)
        yield from mode.pieces if mode else [(word, None)]
    elif position == 0 and command.id in ("sed", "awk") and (word != bare or "/" in word[:2]):
        yield word, (sed_meaning if command.id == "sed" else awk_meaning)(bare)
    elif back := re.fullmatch(r"HEAD(?:~(\d*)|\^)", word):
        count = back[1] or "1"
        yield (
            word,
            f"{count} before the current commit"
            + " (the previous commit, its parent)" * (count == "1"),
        )
    elif not command.operands:
        yield word, facts["shell"]["operands"].get(word, "what it works on")
    else:
        role = command.operands[min(position, len(command.operands) - 1)]
        gloss = facts["shell"]["operands"].get(word)
        yield word, None if role == "?" else f"{role}: {gloss}" if gloss else role
