"""Rewrites as data: the `do` of a fix rule or an edit. `{{ xpath }}` in a value is filled in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from owned_tier.compose.html.editing import Editor, Where
from owned_tier.compose.html.markup import JOINED, joined, write_value
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.syntax.html import Document, Element
from owned_tier.syntax.html_paths import Paths

_BLANK = re.compile(r"\{\{ (.*?) \}\}")
_REPEAT = re.compile(r"\{% each (.*?) %\}(.*?)\{% end %\}", re.DOTALL)
_CONTENT = "{content}"
_ATTRIBUTES = "@*"
"""In markup, this blank stands for the attributes as they were typed."""
Values = Mapping[str, str | Element]


@dataclass(frozen=True, kw_only=True)
class Action:
    at: str = "."
    """The elements to change, from the one that matched, which stays `$this`."""
    set: dict[str, str | bool | None] = field(default_factory=dict)
    add: dict[str, str] = field(default_factory=dict)
    """Members for attributes that hold a list, such as `class`."""
    rename: dict[str, str] = field(default_factory=dict)
    tag: str = ""
    text: str | None = None
    substitute: list[str] = field(default_factory=list)
    """A regex and its replacement, for the markup of the element's own text."""
    insert: dict[Where, str] = field(default_factory=dict)
    move: dict[Where, str] = field(default_factory=dict)
    wrap: str = ""
    """Markup with `{content}` in it. Neighbours that `at` selects go into one wrapper."""
    replace: str = ""
    """Markup to stand in its place, where `{content}` is the element itself."""
    become: str = ""
    """An XPath for the element whose markup takes this one's place."""
    escape: bool = False
    """Makes the markup inside it show as text."""
    unwrap: bool = False
    remove: bool = False


class Rewriter:
    def __init__(self, document: Document) -> None:
        self.document, self.paths, self.editor = document, Paths(document), Editor(document)

    def edits(self, actions: Iterable[Action], this: Element, values: Values) -> list[TextEdit]:
        values = {"this": this, **values}
        edits: list[TextEdit] = []
        for action in actions:
            elements = self.paths.select(action.at, this, **values)
            for element in elements:
                edits += self._attributes(action, element, values)
                edits += self._structure(action, element, values)
            if action.wrap and elements:
                opening, _, closing = self.markup(action.wrap, this, values).partition(_CONTENT)
                edits += self.editor.wrap(
                    elements, opening.rstrip(), closing.lstrip("\n"), inline="\n" not in action.wrap
                )
        return edits

    def fill(self, template: str, at: Element, values: Values) -> str:
        return _BLANK.sub(lambda blank: self.paths.string(blank[1], at, **values), template)

    def markup(self, template: str, at: Element, values: Values) -> str:
        """What is filled in is escaped, so it stays text."""
        pieces = _REPEAT.split(template.replace("\n  ", "\n" + self.editor.unit))
        written = []
        for index in range(0, len(pieces), 3):
            written.append(self._escaped(pieces[index], at, values))
            if index + 1 < len(pieces):
                for each in self.paths.select(pieces[index + 1], at, **values):
                    written.append(self._escaped(pieces[index + 2], each, values))
        return "".join(written).strip("\n")

    def _escaped(self, template: str, at: Element, values: Values) -> str:
        def blank(found: re.Match[str]) -> str:
            if found[1] == _ATTRIBUTES:
                return "".join(f" {self.editor.source[a.start : a.end]}" for a in at.attributes)
            return write_value(self.paths.string(found[1], at, **values))

        return _BLANK.sub(blank, template)

    def _attributes(self, action: Action, at: Element, values: Values) -> Iterator[TextEdit]:
        for name, value in action.set.items():
            filled = self.fill(value, at, values) if isinstance(value, str) else value
            # A list such as `class` goes with its last member.
            is_emptied = name in JOINED and filled == ""
            yield from self.editor.set(
                at, self.fill(name, at, values), None if is_emptied else filled
            )
        for name, value in action.add.items():
            members = joined(name, at.get(name) or "", self.fill(value, at, values))
            yield from self.editor.set(at, name, members)
        for name, new in action.rename.items():
            if old := at.attribute(self.fill(name, at, values)):
                yield TextEdit(old.start, old.start + len(old.name), self.fill(new, at, values))

    def _structure(self, action: Action, at: Element, values: Values) -> Iterator[TextEdit]:
        editor = self.editor
        if action.tag:
            yield from editor.retag(at, self.fill(action.tag, at, values))
        if action.text is not None:
            yield from editor.retext(at, self.fill(action.text, at, values))
        if action.substitute:
            yield from self._substituted(action.substitute, at, values)
        for where, template in action.insert.items():
            yield editor.insert(self.markup(template, at, values), where, at)
        for where, path in action.move.items():
            for anchor in self.paths.select(path, at, **values)[:1]:
                yield from (editor.remove(at), editor.insert(editor.text_of(at), where, anchor))
        if action.replace:
            line = "\n" + indent_at(editor.source, at.start)
            markup = self.markup(action.replace, at, values).replace("\n", line)
            yield TextEdit(
                at.start, at.end, markup.replace(_CONTENT, editor.source[at.start : at.end])
            )
        for model in self.paths.select(action.become, at, **values)[:1] if action.become else ():
            yield TextEdit(at.start, at.end, editor.source[model.start : model.end])
        if action.escape:
            inner = editor.source[at.inner_start : at.inner_end]
            yield TextEdit(
                at.inner_start, at.inner_end, inner.replace("<", "&lt;").replace(">", "&gt;")
            )
        if action.unwrap:
            yield from editor.unwrap(at)
        if action.remove:
            yield editor.remove(at)

    def _substituted(self, pair: list[str], at: Element, values: Values) -> Iterator[TextEdit]:
        def literal(blank: re.Match[str]) -> str:
            return re.escape(write_value(self.paths.string(blank[1], at, **values)))

        pattern = re.compile(_BLANK.sub(literal, pair[0]))
        for run in (node for node in at.content if not isinstance(node, Element)):
            for found in pattern.finditer(self.editor.source, run.start, run.end):
                scope = {**values, "found": found[0]}
                new = self._escaped(pair[1], at, scope).replace(_CONTENT, found[0])
                yield TextEdit(*found.span(), new)
