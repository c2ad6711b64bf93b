"""The entries of rules/browser/. docs/browser.md describes them for authors."""

from dataclasses import dataclass, field
from typing import Literal

from owned_tier.knowledge import Entry

Role = Literal["trigger", "action", "condition", "otherwise", "timing", "detail", "note", "mention"]


class Unfit(Exception):
    """The words match, but they do not make a script that is sure to be what was meant."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Part(Entry):
    """One piece of a script. In its templates, `@slot` and `@slot:filter` are filled in."""

    role: Role
    phrases: list[str]
    code: str = ""
    """An action's statements, a condition's test, or what a trigger or timing wraps `@body` in."""
    top: str = ""
    """Declarations that go above the handlers."""
    undo: str = ""
    """What reverses an action, when its condition stops holding or its time is up."""
    sync: str = ""
    """The action and its reverse as one statement, in terms of `@test`."""
    event: str = ""
    on: str = "document"
    guard: str = ""
    """When a trigger's handler leaves at once."""
    gives: str = ""
    """The value that "it" or "the result" means afterwards."""
    requires: str = ""
    """A pattern that the words of a match must contain, since a phrase skips "each" and "all"."""
    state: str = ""
    """For a toggle, the test of whether it is now on."""
    takes: list[str] = field(default_factory=list)
    """The slots that details may fill. A line whose slot is among these may be left out."""
    fills: str = ""
    """For a detail with `code`, the slot that it gives or rewrites."""
    kinds: dict[str, str] = field(default_factory=dict)
    """What a slot's element must be, such as `checkbox`."""
    defaults: dict[str, str] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    ask: str = ""
    expect: str = ""
    """True on the page once the script for `ask` has run and its triggers have fired."""


@dataclass(frozen=True)
class Member:
    """An element that a widget works with."""

    default: str
    """The selector to assume. With none, the lines that use the element are left out."""
    hints: str = ""
    """Words for it, looked for in a selector's name and beside the selector."""
    many: bool = False
    tag: str = "div"
    inside: str = ""
    """The member that holds it on the test page."""
    attributes: str = ""
    ordered: bool = False
    """Such members get the ask's selectors in the order in which they are declared."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Widget(Entry):
    """A whole script that people ask for by name."""

    phrases: list[str]
    members: dict[str, Member]
    code: str
    signs: list[str] = field(default_factory=list)
    """Other ways to ask for it: in `a|b c|d`, one word of each group, in any order."""
    words: str = ""
    """Words that describe what this code does, and so need no reading."""
    options: dict[str, list[str]] = field(default_factory=dict)
    """Phrases that fill slots, and switch on the lines that start with `@?name`."""
    defaults: dict[str, str | int] = field(default_factory=dict)
    needs: list[str] = field(default_factory=list)
    """Options that the ask must state, since no default would be safe."""
    ask: str
    act: str = ""
    expect: str
    """True on the page after `act`. Both are templates, and check every answer."""
