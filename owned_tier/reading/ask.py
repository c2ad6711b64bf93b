"""An ask, as the solvers see it."""

from dataclasses import dataclass

from owned_tier.english import Example, Reading


@dataclass(frozen=True)
class Snippet:
    code: str
    """With `\\n` line ends and no BOM, whatever was typed."""
    lang: str | None
    """None for data, output and anything else that is not recognisably code."""
    tag: str = ""
    """The fence's tag or the file's extension, such as `tsx`."""


@dataclass(frozen=True)
class ErrorReport:
    """An error message or traceback that the asker pasted."""

    name: str
    message: str
    line: int | None
    text: str


@dataclass(frozen=True, eq=False)
class Ask:
    text: str
    reading: Reading
    """The prose alone. A one-line error message stays in it; code and tracebacks do not."""
    snippets: tuple[Snippet, ...]
    """Blocks that hold only examples or a traceback are not among them."""
    error: ErrorReport | None
    examples: tuple[Example, ...]
    """Those of the prose, then those of the code."""
    kinds: tuple[str, ...]
    """The kinds that it may be, likeliest first."""
    lang: str | None
    """The language that the words name, else that of the option, the file or the code."""
    named: tuple[str, ...] = ()
    """Languages named in the words or by the option. They bind; a snippet's may be context."""
    typescript: bool = False
    default_lang: str | None = None
    """The user's configured language, for a function that is asked for in none."""

    def snippet(self, *langs: str) -> Snippet | None:
        """The longest snippet in one of these languages; with none given, in any language."""
        found = [s for s in self.snippets if s.lang and (not langs or s.lang in langs)]
        return max(found, key=lambda snippet: len(snippet.code), default=None)

    def allows(self, lang: str) -> bool:
        """Whether an answer in this language goes against nothing that the asker said."""
        return not self.named or lang in self.named
