"""The entries of rules/fix/css."""

from dataclasses import dataclass, field

from owned_tier.fix.findings import Rule


@dataclass(frozen=True, kw_only=True, eq=False)
class CssRule(Rule):
    """One of `text`, `prelude`, `declaration` and `detector` says what to look for.

    Patterns are regular expressions. Those for declarations match the whole of `name: value`.
    """

    text: str = ""
    """Searched for outside comments and strings. Such faults are repaired before any other."""
    prelude: str = ""
    """Searched for in a selector or an at-rule's prelude."""
    declaration: str = ""
    detector: str = ""
    """A function in owned_tier.fix.css, for what a pattern cannot say."""
    rejected: bool = False
    """The grammar must reject the declaration, and accept what it becomes."""
    selector: str = ""
    beside: list[str] = field(default_factory=list)
    """Declarations that the same element must have. `!` before one: must not have."""
    parent: list[str] = field(default_factory=list)
    """The same for its parent, which must then be known."""
    sheet: list[str] = field(default_factory=list)
    """The same, searched for in the whole sheet."""
    becomes: str | None = None
    """Replaces what matched; `\\1` is a group. Empty removes it."""
    set: list[str] = field(default_factory=list)
    """Declarations to give the element, in place of any of the same property."""
    set_on_parent: list[str] = field(default_factory=list)
    adds: str = ""
    """A rule to add after this one. `&` is this rule's selector, without its states."""
