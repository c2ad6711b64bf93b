"""Unix file modes: 750, rwxr-x--- and u+x."""

import re

from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.question import listed

LETTERS = re.compile(r"(?<![\w-])[-dlbcps]?(?:[r-][w-][xsStT-]){3}(?![\w-])")
_CHANGE = re.compile(r"([ugoa]*)([-+=])([rwxXst]*)")
_CLASSES = ("the owner (user)", "the group", "others (everyone else)")


def explain_mode(mode: str, facts: Facts) -> Breakdown | None:
    table = facts["modes"]
    if re.fullmatch("[0-7]{3,4}", mode):
        digits = [int(digit) for digit in mode.zfill(4)]
        texts = list(mode[-3:])
    elif LETTERS.fullmatch(mode) and mode.strip("-"):
        texts = [mode[-9:][at : at + 3] for at in (0, 3, 6)]
        special = sum(4 >> at for at, text in enumerate(texts) if text[2] in "sStT")
        digits = [special, *(sum(4 >> i for i, c in enumerate(t) if c in "rwxst") for t in texts)]
    else:
        return _changes(mode, table)
    pieces: list[Piece] = [(mode[0], table["types"][mode[0]])] if len(mode) == 10 else []
    pieces += [(str(bit), table["special"][bit]) for bit in (4, 2, 1) if digits[0] & bit]
    for text, digit, who in zip(texts, digits[1:], _CLASSES, strict=True):
        rights = [name for at, name in enumerate(("read", "write", "execute")) if digit & 4 >> at]
        letters = "".join(c if digit & 4 >> at else "-" for at, c in enumerate("rwx"))
        may = f"can {listed(rights)}{' only' * (len(rights) == 1)}" if rights else "no permissions"
        pieces.append((text, f"{who}: {may} ({letters if text.isdigit() else digit})"))
    octal = "".join(map(str, digits)).removeprefix("0")
    return Breakdown(f"Mode {octal} sets these permissions:", tuple(pieces), (table["sum"],))


def _changes(mode: str, table: Facts) -> Breakdown | None:
    pieces: list[Piece] = []
    for change in mode.split(","):
        if not (found := _CHANGE.fullmatch(change)):
            return None
        who = listed(table["who"][letter] for letter in found[1]) or table["who"][""]
        rights = listed(table["rights"][letter] for letter in found[3]) or "no"
        pieces.append((change, table["changes"][found[2]].format(rights=rights, who=who)))
    return Breakdown("It changes these permissions:", tuple(pieces))
