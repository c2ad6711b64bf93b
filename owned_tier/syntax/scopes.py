"""Scopes, bindings and references of JavaScript (with TypeScript and JSX) and Python."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ast_grep_py import SgNode

from owned_tier.syntax import roles
from owned_tier.syntax.trees import span


@dataclass(eq=False, slots=True)
class Scope:
    node: SgNode
    kind: str
    """module, function, block, class or comprehension."""
    start: int
    end: int
    parent: "Scope | None"
    bindings: "dict[str, Binding]" = field(default_factory=dict)
    outer_names: dict[str, str] = field(default_factory=dict)
    """Names that Python's `global` or `nonlocal` sends outwards."""

    def chain(self) -> "Iterator[Scope]":
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def nearest(self, *kinds: str) -> "Scope":
        return next(s for s in self.chain() if s.kind in kinds or s.parent is None)

    def lookup(self, name: str) -> "Binding | None":
        for scope in self.chain():
            if scope.outer_names.get(name) == "global":
                return scope.nearest("module").bindings.get(name)
            if name in scope.bindings and (scope.kind != "class" or scope is self):
                return scope.bindings[name]
        return None


@dataclass(eq=False, slots=True)
class Occurrence:
    """One place where a variable's name is written. Properties and labels are not variables."""

    node: SgNode
    name: str
    start: int
    end: int
    scope: Scope
    role: str
    """declare, read, write, update (`+=`, `++`), type (an annotation) or outer (`global x`).

    In Python every plain assignment is a `declare`.
    """
    binding: "Binding | None" = None


@dataclass(eq=False, slots=True)
class Binding:
    name: str
    kind: str
    """var, let, const, variable (Python), function, class, parameter, import or catch."""
    scope: Scope
    declaration: Occurrence
    occurrences: list[Occurrence] = field(default_factory=list)
    """All of them, the declaration too, in source order."""

    @property
    def reads(self) -> list[Occurrence]:
        return [o for o in self.occurrences if o.role in ("read", "update", "type")]

    @property
    def writes(self) -> list[Occurrence]:
        """Assignments and further declarations, after or before the first declaration."""
        changing = ("declare", "write", "update")
        return [o for o in self.occurrences if o.role in changing and o is not self.declaration]


@dataclass(frozen=True)
class Scopes:
    scopes: list[Scope]
    """In source order, the module first."""
    bindings: list[Binding]
    occurrences: list[Occurrence]
    by_start: dict[int, Occurrence]

    @property
    def unresolved(self) -> list[Occurrence]:
        """Uses of names that the code does not declare. Built-ins are among them."""
        return [o for o in self.occurrences if o.binding is None and o.role != "type"]

    def binding_of(self, node: SgNode) -> Binding | None:
        occurrence = self.by_start.get(span(node)[0])
        return occurrence.binding if occurrence else None

    def scope_at(self, offset: int) -> Scope:
        return next((s for s in self.scopes[::-1] if s.start <= offset < s.end), self.scopes[0])

    def named(self, name: str) -> list[Binding]:
        return [binding for binding in self.bindings if binding.name == name]

    def within(self, node: SgNode) -> list[Occurrence]:
        start, end = span(node)
        return [o for o in self.occurrences if start <= o.start < end]


def analyse(root: SgNode, lang: str) -> Scopes:
    """Takes a tree from `trees.parse`. `lang` is javascript or python."""
    language = roles.LANGUAGES[lang]
    scope = Scope(root, "module", 0, span(root)[1] + 1, None)
    scopes, occurrences, declared = [scope], [], []
    for node in root.find_all(any=[{"kind": k} for k in (*language.scopes, *language.names)]):
        kind, (start, end) = node.kind(), span(node)
        while start >= scope.end and scope.parent:
            scope = scope.parent
        if kind in language.scopes:
            if not roles.is_function_body(node):
                scope = Scope(node, language.scopes[kind], start, end, scope)
                scopes.append(scope)
        elif role := language.role(node):
            home = scope
            if lang == "python" and role.name == "read" and roles.runs_outside(scope.node, start):
                home = scope.parent or scope
            occurrence = Occurrence(node, node.text(), start, end, home, role.name)
            occurrences.append(occurrence)
            if role.name == "outer":
                scope.outer_names[occurrence.name] = role.declares
            elif role.declares:
                declared.append((occurrence, role))
    bindings = [b for occurrence, role in declared if (b := _declare(occurrence, role))]
    for occurrence in occurrences:
        occurrence.binding = occurrence.scope.lookup(occurrence.name)
        if occurrence.binding:
            occurrence.binding.occurrences.append(occurrence)
    return Scopes(scopes, bindings, occurrences, {o.start: o for o in occurrences})


def _declare(occurrence: Occurrence, role: roles.Role) -> Binding | None:
    home = occurrence.scope
    if role.home == "outer":
        home = occurrence.scope = home.parent or home
    elif role.home == "function":
        home = home.nearest("function", "class")
    sent = home.outer_names.get(occurrence.name)
    if sent == "global":
        home = home.nearest("module")
    if sent == "nonlocal" or occurrence.name in home.bindings:
        return None
    home.bindings[occurrence.name] = Binding(occurrence.name, role.declares, home, occurrence)
    return home.bindings[occurrence.name]
