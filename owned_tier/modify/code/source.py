"""The code being changed: its tree, functions and style, and edits that follow that style."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, TypeVar

from owned_tier.english import split_identifier, stem
from owned_tier.modify.code.callables import Function
from owned_tier.modify.code.nodes import BLOCKS, CALLS, CLASSES, FUNCTIONS, Node, tree
from owned_tier.syntax.edits import TextEdit, indent_at
from owned_tier.syntax.scopes import Binding, Occurrence, Scopes, analyse

T = TypeVar("T")
_IMPORTS = ("import_statement", "import_from_statement", "future_import_statement")


class Unfit(Exception):
    """The change cannot be made to this code. The message, if any, tells the asker why."""


def only(found: Sequence[Node], what: str) -> Node:
    if len(found) > 1:
        listed = ", ".join(f"`{node.text.splitlines()[0][:40]}`" for node in found[:4])
        raise Unfit(f"Which {what} do you mean: {listed}?")
    if not found:
        raise Unfit
    return found[0]


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


class _Parsed:
    """What all the readings of one text share."""

    def __init__(self, text: str, lang: str) -> None:
        self.root, self._lang = tree(text, lang), lang
        self.find = cache(self.root.find)
        self.known: dict[object, Any] = {}

    @cached_property
    def scopes(self) -> Scopes:
        assert self.root.raw
        return analyse(self.root.raw, self._lang)

    @cached_property
    def by_name(self) -> dict[str, list[Occurrence]]:
        return _grouped((occurrence.name, occurrence) for occurrence in self.scopes.occurrences)

    @cached_property
    def by_callee(self) -> dict[str, list[Node]]:
        return _grouped((call.callee, call) for call in self.find(*CALLS))

    @cached_property
    def comments(self) -> dict[int, Node]:
        """By where they end."""
        return {comment.end: comment for comment in self.find("comment")}

    @cached_property
    def functions(self) -> list[Function]:
        return [Function(node) for node in self.find(*FUNCTIONS)]


_parsed = lru_cache(maxsize=16)(_Parsed)


@dataclass(frozen=True)
class Source:
    text: str
    lang: str
    chosen: frozenset[str] = frozenset()
    """Names of the functions that the ask singles out."""
    spared: frozenset[str] = frozenset()
    said: frozenset[str] = frozenset()
    """The stems of the ask's words, for "that parameter"."""

    @property
    def python(self) -> bool:
        return self.lang == "python"

    @cached_property
    def root(self) -> Node:
        return _parsed(self.text, self.lang).root

    @cached_property
    def scopes(self) -> Scopes:
        return _parsed(self.text, self.lang).scopes

    @cached_property
    def all_functions(self) -> list[Function]:
        return _parsed(self.text, self.lang).functions

    @cached_property
    def known(self) -> dict[object, Any]:
        """What has been worked out about this text, for anything that reads it again."""
        return _parsed(self.text, self.lang).known

    def occurrences_of(self, name: str) -> list[Occurrence]:
        return _parsed(self.text, self.lang).by_name.get(name, [])

    @cached_property
    def blocks(self) -> list[Node]:
        return self.everywhere(*BLOCKS)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(re.findall(r"[\w$]+", self.text))

    @cached_property
    def stems(self) -> frozenset[str]:
        """Of the words in its names."""
        return frozenset(stem(word) for name in self.words for word in split_identifier(name))

    @cached_property
    def _singled_out(self) -> list[Function]:
        return [f for f in self.all_functions if f.name in self.chosen or f.name in self.spared]

    def everywhere(self, *kinds: str) -> list[Node]:
        """As `find`, whatever is in focus. The list is shared, so it must not be changed."""
        return _parsed(self.text, self.lang).find(*kinds)

    def in_focus(self, node: Node) -> bool:
        if not self.chosen and not self.spared:
            return True
        around = {f.name for f in self._singled_out if node in f.node or node == f.node.statement}
        return not around & self.spared and (not self.chosen or bool(around & self.chosen))

    def find(self, *kinds: str) -> list[Node]:
        return [node for node in self.everywhere(*kinds) if self.in_focus(node)]

    def calls(self, *names: str) -> list[Node]:
        found = self.find(*CALLS) if any(name in self.text for name in names) else []
        return [call for call in found if call.callee in names or call["function"].text in names]

    @cached_property
    def functions(self) -> list[Function]:
        """Those that an instruction may be about: the chosen ones, else the outermost."""
        if self.chosen:
            return [f for f in self.all_functions if f.name in self.chosen]
        outer = [f for f in self.all_functions if not f.node.above(*FUNCTIONS)]
        return [f for f in outer if f.name and f.name not in self.spared]

    def function(self) -> Function:
        return Function(only([function.node for function in self.functions], "function"))

    def binding(self, node: Node) -> Binding | None:
        occurrence = self.scopes.by_start.get(node.start)
        return occurrence.binding if occurrence and occurrence.end == node.end else None

    def names_in(self, node: Node) -> list[Occurrence]:
        found = self.scopes.occurrences
        first, last = (
            bisect_left(found, at, key=lambda o: o.start) for at in (node.start, node.end)
        )
        return found[first:last]

    def uses(self, node: Node) -> list[Node]:
        """The other places where the variable that this node names is written."""
        binding = self.binding(node)
        found = binding.occurrences if binding else []
        return [Node(o.node) for o in found if o.start != node.start]

    def callers(self, function: Function) -> list[Node]:
        if function.name in ("constructor", "__init__"):
            name = function.owner["name"].text
            made = self.root.find("new_expression", "call")
            return [c for c in made if (c["constructor"] or c["function"]).text == name]
        calls = _parsed(self.text, self.lang).by_callee.get(function.name, [])
        if function.owner:
            return [c for c in calls if c.receiver and c.receiver.member == ""]
        return [call for call in calls if not call.receiver]

    @cached_property
    def unit(self) -> str:
        indents = re.findall(r"[:{]\n+([ \t]+)\S", self.text)
        return min(indents, key=len) if indents else "    " if self.python else "  "

    @cached_property
    def quote(self) -> str:
        marks = [s.text[-1] for s in self.root.find("string") if s.text[-3:] != '"""']
        return Counter(marks).most_common(1)[0][0] if marks else '"' if self.python else "'"

    @cached_property
    def semi(self) -> str:
        kinds = ("expression_statement", "return_statement", "lexical_declaration")
        ends = [] if self.python else [node.text.endswith(";") for node in self.root.find(*kinds)]
        return "" if self.python or (ends and not any(ends)) else ";"

    def string(self, value: str) -> str:
        mark = self.quote
        if mark in value:
            mark = "'" if mark == '"' else '"'
        value = re.sub(r"\\(?![nt])", r"\\\\", value).replace("\n", "\\n")
        return mark + value.replace(mark, "\\" + mark) + mark

    def spelt(self, words: str) -> str:
        """Words as a variable's name."""
        if re.fullmatch(r"[\w$]+", words) and (self.python or "_" not in words or words.isupper()):
            return words
        first, *rest = split_identifier(words) or ["value"]
        return "_".join([first, *rest]) if self.python else first + "".join(map(str.title, rest))

    def fresh(self, *names: str) -> str:
        numbered = (f"{names[0]}{number}" for number in range(2, 99))
        return next(name for name in (*names, *numbered) if not self.occurrences_of(name))

    def indent(self, node: Node) -> str:
        return indent_at(self.text, node.start)

    def lifted(self, *nodes: Node) -> str:
        """The text from the first node to the last, as if it stood at the margin."""
        if not nodes:
            return ""
        text = self.text[nodes[0].start : nodes[-1].end]
        return _outside_strings(text, rf"\n{self.indent(nodes[0])}", "\n")

    def inside(self, block: Node) -> str:
        """A block's statements and comments, at the margin."""
        if block.kind == "else_clause":
            block = block.kid()
        if block.kind != "statement_block":
            before = block.parent.find("comment") if block.kind == "block" else []
            notes = [c for c in before if c.parent == block.parent and c.end < block.start]
            return self.lifted(*[c for c in notes if self.indent(c) == self.indent(block)], block)
        parts = sorted([*block.kids, *block.find("comment")], key=lambda node: node.end)
        return self.lifted(min(parts, key=lambda node: node.start), parts[-1]) if parts else ""

    def block(self, head: str, body: str) -> str:
        inner = self.unit + shifted(body, self.unit)
        return f"{head}:\n{inner}" if self.python else f"{head} {{\n{inner}\n}}".lstrip()

    def when(self, condition: str, body: str) -> str:
        return self.block(f"if {condition}" if self.python else f"if ({condition})", body)

    def declared(self, name: str, value: str) -> str:
        return f"{name} = {value}" if self.python else f"const {name} = {value}{self.semi}"

    def put(self, node: Node, text: str, last: Node | None = None) -> TextEdit:
        """Replaces a node, or a run of them, with text that is written at the margin."""
        return TextEdit(node.start, (last or node).end, shifted(text, self.indent(node)))

    def before(self, node: Node, text: str, gap: int = 0) -> TextEdit:
        pad, head = (
            self.indent(node),
            self.text[self.text.rfind("\n", 0, node.start) + 1 : node.start],
        )
        if head.strip() and self.python:
            raise Unfit("The body is on the line of its heading, so nothing fits before it.")
        joint = " " if head.strip() else "\n" * (gap + 1) + pad
        return TextEdit(node.start, node.start, shifted(text, pad) + joint)

    def after(self, node: Node, text: str, gap: int = 0) -> TextEdit:
        rest = self.text[node.end :].partition("\n")[0]
        end = node.end + len(rest) * rest.strip().startswith(("#", "//"))
        return TextEdit(end, end, shifted("\n" * (gap + 1) + text, self.indent(node)))

    def without(self, node: Node) -> TextEdit:
        """Removes a statement, with its line if nothing else is on it."""
        start = self.text.rfind("\n", 0, node.start) + 1
        rest = re.compile(r"[ \t]*(?:\n|\Z)").match(self.text, node.end)
        if self.text[start : node.start].strip() or not rest:
            return TextEdit(node.start, node.end + self.text.startswith(" ", node.end), "")
        blank = re.compile(r"\n*").match(self.text, rest.end())
        opens = start == 0 or self.text[:start].endswith(("\n\n", "{\n", ":\n"))
        return TextEdit(start, blank.end() if blank and opens else rest.end(), "")

    def unlisted(self, node: Node) -> TextEdit:
        """Removes an item of a list, with one comma."""
        if following := node.sibling(1):
            return TextEdit(node.start, following.start, "")
        if previous := node.sibling(-1):
            return TextEdit(previous.end, node.end, "")
        return node.to("")

    def listed(self, holder: Node, text: str) -> TextEdit:
        """Adds a last item between a node's brackets."""
        if not (last := holder.kid(-1)):
            pad = " " * (holder.kind == "object")
            return TextEdit(holder.start + 1, holder.end - 1, pad + text + pad)
        is_tall = "\n" in self.text[holder.start : holder.kid().start]
        joint = ",\n" + self.indent(last) if is_tall else ", "
        return TextEdit(last.end, last.end, joint + text)

    def opening(self, function: Function, text: str) -> TextEdit:
        """Makes statements the first that a function runs."""
        body = function.body
        if function.is_concise:
            if self.python:
                raise Unfit("A lambda cannot hold statements.")
            rest = f"return {self.lifted(body.bare)}{self.semi}"
        elif self.python or ("\n" in body.text and body.kids):
            first = function.statements[0]
            must_lead = first.text.startswith("super") or first.bare.callee == "preventDefault"
            if must_lead and first.sibling(1):
                first = first.sibling(1)
            return self.before(self.with_comment(first), text)
        else:
            rest = self.inside(body)
        block = self.block("", f"{text}\n{rest}".rstrip())
        return body.to(shifted(block, self.indent(function.node)))

    def with_comment(self, node: Node) -> Node:
        """The first of the comment lines directly above a statement, else the statement."""
        comments = _parsed(self.text, self.lang).comments
        while comment := comments.get(end := self.text.rfind("\n", 0, node.start)):
            above = self.text[self.text.rfind("\n", 0, comment.start) + 1 : comment.start]
            if (above + self.text[end : node.start]).strip() or comment.text[:2] == "#!":
                break
            node = comment
        return node

    def at_top(self, text: str) -> TextEdit:
        """Adds a definition after the imports."""
        first = next((s for s in self.root.kids if not self._is_preamble(s)), self.root.kid(-1))
        is_definition = first.find(*FUNCTIONS, *CLASSES) or "\n" in text
        gap = (2 if self.python else 1) if is_definition else 1
        return self.before(self.with_comment(first), text, gap)

    def importing(self, lines: Iterable[str]) -> list[TextEdit]:
        lines = list(lines)
        bound = self.scopes.scopes[0].bindings if lines else {}
        edits, new = list[TextEdit](), list[str]()
        for line in lines:
            if line.split()[-1].partition(".")[0] in bound:
                continue
            head = line.rpartition(" ")[0]
            same = [s for s in self.root.kids if s.text.startswith(head) and "(" not in s.text]
            if same and line.startswith("from"):
                edits.append(TextEdit(same[0].end, same[0].end, ", " + line.split()[-1]))
            elif line.startswith("from") and new and new[-1].startswith(head):
                new[-1] += ", " + line.split()[-1]
            else:
                new.append(line)
        if not new:
            return edits
        if present := [s for s in self.root.kids if s.kind in _IMPORTS]:
            return [*edits, self.after(present[-1], "\n".join(new))]
        return [self.at_top("\n".join(new))]

    @staticmethod
    def _is_preamble(node: Node) -> bool:
        required = node.assigned[1].callee == "require"
        return node.kind in (*_IMPORTS, "hash_bang_line") or node.bare.kind == "string" or required


_TALL_STRING = re.compile(r"(`(?:[^`\\]|\\.)*`|(?<=[=(,] )[rfb]?\"\"\"[\s\S]*?\"\"\")")


def _outside_strings(text: str, pattern: str, replacement: str) -> str:
    pieces = _TALL_STRING.split(text)
    pieces[::2] = [re.sub(pattern, replacement, piece) for piece in pieces[::2]]
    return "".join(pieces)


def shifted(text: str, pad: str) -> str:
    """Indents every line but the first, and but those inside a string."""
    return _outside_strings(text, r"\n(?!\n)", "\n" + pad)
