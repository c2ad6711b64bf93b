"""Misspelt names, and modules that are used and never imported.

A name that may simply be defined elsewhere is no fault. So a repair needs a near miss of a name
that is known here, and is certain only where nothing else could supply the name.
"""

import builtins
import re
import symtable
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ast_grep_py import SgNode

from owned_tier.english import stem
from owned_tier.english.words import parts_of_speech, split_identifier
from owned_tier.fix.code.inference import type_of
from owned_tier.fix.code.patterns import Rulebook
from owned_tier.fix.code.rewriting import importing
from owned_tier.fix.code.source import FUNCTIONS, Source, assigned, member_of
from owned_tier.fix.findings import Certainty, Finding
from owned_tier.knowledge import reference
from owned_tier.syntax.scopes import Binding, Occurrence
from owned_tier.syntax.trees import replacing, span

_PYTHON_BUILTINS = frozenset(dir(builtins))


def misnamed(source: Source, book: Rulebook) -> Iterator[Finding]:
    if source.ask or (source.lang == "python" and _may_hold_a_slip(source.code)):
        yield from _variables(source, book)
    if source.ask:
        yield from _members(source, book)
        yield from _keys(source, book)
    if source.lang == "javascript" and source.ask:
        yield from _events(source, book)
        yield from _page_names(source, book)


def _may_hold_a_slip(python: str) -> bool:
    """CPython's symbol tables clear most files far sooner than a syntax tree can be read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            top = symtable.symtable(python, "main.py", "exec")
    except (SyntaxError, ValueError, RecursionError):
        return True
    known = _PYTHON_BUILTINS | {s.get_name() for s in top.get_symbols() if s.is_local()}
    pending: list[tuple[symtable.SymbolTable, tuple[str, ...]]] = [(top, ())]
    while pending:
        table, visible = pending.pop()
        if isinstance(table, symtable.Function):
            visible += table.get_locals()
            if any(nearest(name, visible) for name in table.get_globals() if name not in known):
                return True
        pending += [(child, visible) for child in table.get_children()]
    return False


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The one known name that this is a slip for."""
    from rapidfuzz.distance import OSA

    def flat(text: str) -> str:
        return text.lower().replace("_", "").replace("-", "")

    if len(name) < 2:
        return None
    limit = 0 if len(name) < 3 else 1 if len(name) < 8 else 2
    digits = re.sub(r"\D", "", name)
    # `_price` beside `price` is a deliberate pair.
    known = (
        other for other in known if other.strip("_") != name.strip("_") or "__" in other + name
    )
    close = sorted(
        (distance, other)
        for other in set(known) - {name}
        if (distance := OSA.distance(flat(name), flat(other), score_cutoff=limit)) <= limit
        and re.sub(r"\D", "", other) == digits
    )
    if not close or (len(close) > 1 and close[0][0] == close[1][0]):
        return None
    return close[0][1]


def is_plural_of(name: str, other: str) -> bool:
    """`todos` beside `todo` is most often a list that is defined elsewhere."""
    return name.lower() == f"{other.lower()}s"


def _is_slip(name: str, meant: str) -> bool:
    """`min_x` for `max_x` is another name. `totl` and `userName` for `username` are slips."""
    words, others = split_identifier(name), split_identifier(meant)
    if "".join(words) == "".join(others):
        return name[0].isupper() == meant[0].isupper() and name.isupper() == meant.isupper()
    return any(len(word) > 2 and not parts_of_speech(word) for word in set(words) - set(others))


def _renaming(
    name: str, node: SgNode, meant: str, source: Source, book: Rulebook, certainty: Certainty
) -> Finding:
    rule = book.rules[f"{source.lang}.{name}"]
    typed = node.text()
    reason = rule.reason.replace("$TYPED", typed.strip("\"'")).replace("$MEANT", meant.strip("\"'"))
    finding = rule.finding(*span(node), [replacing(node, meant)], reason, certainty=certainty)
    word = re.escape(typed.strip("\"'#."))
    return replace(finding, errors=tuple(e.replace("$TYPED", word) for e in rule.errors))


def _globals(source: Source) -> frozenset[str]:
    extra = frozenset(source.facts["ambient"].split())
    return extra | (_PYTHON_BUILTINS if source.lang == "python" else reference.names("js_global"))


def _variables(source: Source, book: Rulebook) -> Iterator[Finding]:
    if re.search(r"import \*", source.code):
        return
    known = _globals(source)
    free = [o for o in source.scopes.unresolved if o.name not in known]
    counts = Counter(occurrence.name for occurrence in free)
    for use in free if source.ask or len(free) < 50 else ():
        if line := _import_for(use, source):
            rule = book.rules[f"{source.lang}.missing-import"]
            reason = rule.reason.replace("$TYPED", use.name)
            if source.ask:
                finding = rule.finding(use.start, use.end, importing(line, source), reason)
                yield replace(
                    finding, errors=tuple(e.replace("$TYPED", use.name) for e in rule.errors)
                )
            continue
        if use.name in ("true", "false", "null", "none", "True", "False", "None"):
            continue
        visible = {name: b for scope in use.scope.chain() for name, b in scope.bindings.items()}
        own = [n for n, b in visible.items() if assigned(b.declaration.node) != use.node]
        # In `for user in users`, the list is no slip for its own item.
        loop = use.node.parent() or use.node
        own = [
            n
            for n in own
            if loop.field("right") != use.node or visible[n].declaration.node != loop.field("left")
        ]
        own = [n for n in own if not _is_being_declared(visible[n], use)]
        meant = nearest(use.name, own) or _misspelt_builtin(use, source)
        unread = [n for n, b in visible.items() if not b.reads and b.scope.kind != "module"]
        if meant:
            slip, idle = _is_slip(use.name, meant), meant in visible and not visible[meant].reads
            if (
                slip
                and idle
                and counts[use.name] == 1
                and meant in unread
                and source.lang == "python"
            ):
                yield _renaming("misspelt-name", use.node, meant, source, book, "certain")
            elif source.ask:
                is_likely = slip or idle or meant not in visible
                if meant in visible and is_plural_of(use.name, meant):
                    is_likely = idle and visible[meant].kind != "class"
                certainty: Certainty = "likely" if is_likely else "suspect"
                yield _renaming("misspelt-name", use.node, meant, source, book, certainty)
        elif source.ask and use.role == "read" and not _is_callee(use.node):
            related = [n for n in unread if _shares_words(n, use.name)] or unread
            if len(related) == 1 and related[0] not in ("self", "cls", "_"):
                yield _renaming("other-name", use.node, related[0], source, book, "suspect")


def _is_being_declared(binding: Binding, use: Occurrence) -> bool:
    """In `todo = todos.find(...)`, the list is no slip for what is taken from it."""
    value = assigned(binding.declaration.node)
    is_within = value is not None and span(value)[0] <= use.start < span(value)[1]
    return is_within and value is not None and value.kind() not in FUNCTIONS


def _misspelt_builtin(use: Occurrence, source: Source) -> str | None:
    name = use.name
    meant = nearest(name, source.facts["common"].split())
    # `error.textContent` and `map.get` belong to variables, and `math.floor` to `Math`.
    member = member_of(use.node.parent() or use.node)
    if meant and meant == name.title() and source.lang == "javascript":
        statics = source.facts["statics"].get(meant, "").split()
        is_made = (use.node.parent() or use.node).kind() in ("new_expression", "call_expression")
        if not (member[1].text() in statics if member else is_made):
            return None
    is_word = len(name) < 4 or parts_of_speech(name.lower()) or "_" in name.strip("_")
    return meant if meant and (meant.lower() == name.lower() or not is_word) else None


def _shares_words(one: str, other: str) -> bool:
    stems = [set(map(stem, split_identifier(name))) for name in (one, other)]
    return bool(stems[0] & stems[1]) or one.startswith(other) or other.startswith(one)


def _is_callee(node: SgNode) -> bool:
    return (node.parent() or node).field("function") == node


def _import_for(use: Occurrence, source: Source) -> str | None:
    for line, names in source.facts["imports"].items():
        if use.name in names.split():
            has_dot = member_of(use.node.parent() or use.node) is not None
            member = member_of(use.node.parent() or use.node)
            if line == "import {}" and member:
                if reference.python(f"{use.name}.{member[1].text()}") or use.name != "datetime":
                    return str(line.replace("{}", use.name))
            elif line != "import {}" or has_dot:
                return str(line.replace("{}", use.name))
    return None


def _members(source: Source, book: Rulebook) -> Iterator[Finding]:
    kind = "attribute" if source.lang == "python" else "member_expression"
    members = [m for node in source.root.find_all(kind=kind) if (m := member_of(node))]
    defined = _defined_members(source, members)
    everywhere = reference.names("python_member" if source.lang == "python" else "js_member")
    for owner, name in members:
        typed = name.text()
        real = _real_members(owner, source)
        if typed in real or (
            typed.isupper() and not real and typed not in defined and not nearest(typed, defined)
        ):
            continue
        meant = nearest(typed, real)
        is_own = owner.text() in ("self", "this") or type_of(owner, source).startswith(
            ("instance", "dict")
        )
        if meant and (
            typed not in defined or _is_slip(typed, meant) or meant.lower() == typed.lower()
        ):
            yield _renaming("misspelt-member", name, meant, source, book, "likely")
        elif typed in defined:
            read = [
                n.text() for o, n in members if n.text() not in defined and o.text() == owner.text()
            ]
            others = [*read, *(n for n, count in defined.items() if count >= defined[typed])]
            is_read = any(n.text() == typed and not assigned(n.parent() or n) for _, n in members)
            meant = (
                nearest(typed, others)
                if is_own and not is_read and typed not in source.methods
                else None
            )
            if meant and _is_slip(typed, meant):
                yield _renaming("misspelt-member", name, meant, source, book, "likely")
        elif (is_own or typed not in everywhere) and (meant := nearest(typed, defined)):
            is_likely = is_own or _is_slip(typed, meant)
            if not _is_slip(meant, typed) or _is_slip(typed, meant):
                yield _renaming(
                    "misspelt-member",
                    name,
                    meant,
                    source,
                    book,
                    "likely" if is_likely else "suspect",
                )
        elif typed not in everywhere and (meant := nearest(typed, source.facts["usual"].split())):
            certainty: Certainty = "likely" if _is_slip(typed, meant) else "suspect"
            yield _renaming("misspelt-member", name, meant, source, book, certainty)


def _defined_members(source: Source, members: list[tuple[SgNode, SgNode]]) -> Counter[str]:
    defined = Counter(source.methods.keys())
    defined.update(name.text() for _, name in members if assigned(name.parent() or name))
    if source.lang == "python":
        defined.update(b.name for b in source.scopes.bindings if b.scope.kind == "class")
    else:
        keys = [node.children()[0] for node in source.root.find_all(kind="pair")]
        keys += source.root.find_all(kind="shorthand_property_identifier")
        fields = source.root.find_all(kind="public_field_definition")
        keys += [field.field("name") or field for field in fields]
        written = source.root.find_all(kind="property_signature")
        written += [n.parent() or n for n in source.root.find_all(kind="accessibility_modifier")]
        keys += [key for n in written if (key := n.field("name") or n.field("pattern"))]
        defined.update(key.text().strip("\"'") for key in keys)
    return defined


def _real_members(owner: SgNode, source: Source) -> frozenset[str]:
    """All that the owner has, where the reference data knows what it is."""
    kind: reference.Kind = "python_member" if source.lang == "python" else "js_member"
    names = source.facts["owners"].get(type_of(owner, source).partition(":")[0], "").split()
    binding = source.scopes.binding_of(owner) if owner.kind() == "identifier" else None
    if not names and owner.kind() == "identifier" and (binding is None or binding.kind == "import"):
        names = [owner.text()] if owner.text() not in ("window", "self", "event", "os") else []
    return frozenset(entry.name for name in names for entry in reference.members(kind, name))


def _keys(source: Source, book: Rulebook) -> Iterator[Finding]:
    """A quoted key that is read, and is a near miss of one that is written."""
    pairs = [pair.children()[0].text() for pair in source.root.find_all(kind="pair")]
    written = {key.strip("\"'") for key in pairs}
    read = []
    for pattern in ("$A[$K]", "$A.get($K)", "$A.getItem($K)", "$A.setItem($K, $V)"):
        for node in source.root.find_all(pattern=pattern):
            if (key := node.get_match("K")) and key.kind() == "string":
                if assigned(node) or "setItem" in pattern:
                    written.add(key.text()[1:-1])
                else:
                    read.append(key)
    written |= set(re.findall(r"""["'](\w+)["'] ?:""", source.report))
    for key in read:
        quote, typed = key.text()[0], key.text()[1:-1]
        if typed not in written and (meant := nearest(typed, written)):
            yield _renaming("misspelt-key", key, f"{quote}{meant}{quote}", source, book, "likely")


def _events(source: Source, book: Rulebook) -> Iterator[Finding]:
    known = reference.names("dom_event") | {"DOMContentLoaded"}
    for call in source.root.find_all(pattern="$A.addEventListener($E, $$$)"):
        event = call.get_match("E")
        if event is None or event.kind() != "string" or "dispatchEvent" in source.code:
            continue
        quote, typed = event.text()[0], event.text()[1:-1]
        bare = typed.lower().removeprefix("on")
        meant = source.facts["events"].get(bare) or (
            bare if bare in known else nearest(typed, known)
        )
        if typed not in known and meant:
            yield _renaming(
                "misspelt-event", event, f"{quote}{meant}{quote}", source, book, "likely"
            )


def _page_names(source: Source, book: Rulebook) -> Iterator[Finding]:
    """An id or class that the page does not have, where it has one much like it."""
    have: dict[str, set[str]] = {"#": set(), ".": set()}
    for name, value in re.findall(r"""\b(id|class)=["']?([\w -]+)""", source.markup):
        have["#" if name == "id" else "."].update(value.split())
    for call in source.root.find_all(pattern="$A.$M($S)") if any(have.values()) else ():
        method, selector = call["M"].text(), call["S"]
        found = re.fullmatch(r"""(["'])([#.]?)([\w-]+)\1""", selector.text())
        if not found or not re.match("querySelector|getElementById|getElementsByClass", method):
            continue
        quote, sign, typed = found.groups()
        is_query = method.startswith("query")
        kind = sign if is_query else "#" if "Id" in method else "."
        if typed in have.get(kind, ()) or (not kind and typed in reference.names("html_tag")):
            continue
        exact = [(mark, typed) for mark, names in have.items() if typed in names and is_query]
        close = [(mark, meant) for mark in kind if (meant := nearest(typed, have[mark]))]
        for mark, meant in [*exact, *close][:1]:
            text = f"{quote}{mark * is_query}{meant}{quote}"
            yield _renaming("unknown-selector", selector, text, source, book, "likely")
