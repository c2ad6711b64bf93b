"""CommonJS and ES modules."""

import re
from collections.abc import Iterator

from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit
from owned_tier.syntax.edits import TextEdit


def to_modules(source: Source, order: Order) -> Iterator[TextEdit]:
    semi = source.semi
    for statement in source.root.kids:
        target, value = statement.assigned
        call = value.kid() if value.kind == "member_expression" else value or statement.bare
        if call.callee == "require":
            path = call["arguments"].kid().text
            names = re.sub(r"(\w+): (\w+)", r"\1 as \2", target.text)
            if value.member:
                names = (
                    "{ "
                    + (value.member if value.member == names else f"{value.member} as {names}")
                    + " }"
                )
            yield statement.to(
                f"import {names} from {path}{semi}" if target else f"import {path}{semi}"
            )
        elif target.text == "module.exports":
            plain = value.kind == "object" and all(
                k.kind.startswith("shorthand") or k["value"].kind == "identifier"
                for k in value.kids
            )
            names = re.sub(r"(\w+): (\w+)", r"\2 as \1", value.text).replace(": ", " ")
            yield statement.to(
                f"export {names}{semi}" if plain else f"export default {value.text}{semi}"
            )
        elif target.kid().text in ("exports", "module.exports"):
            name = target.member
            if value.kind == "identifier":
                yield statement.to(
                    f"export {{ {value.text + f' as {name}' * (name != value.text)} }}{semi}"
                )
            else:
                yield target.to(f"export const {name}")
    yield from (
        node.to(f"import.meta.{node.text[2:]}")
        for node in source.find("identifier")
        if node.text in ("__dirname", "__filename")
    )
    if any(
        call.above(*n.FUNCTIONS) or call.parent.kind == "call_expression"
        for call in source.calls("require")
    ):
        raise Unfit("A `require` stands inside other code, where an `import` cannot.")


def to_commonjs(source: Source, order: Order) -> Iterator[TextEdit]:
    exported, default, semi = list[str](), "", source.semi
    for statement in source.find("import_statement"):
        call = f"require({statement['source'].text})"
        clauses = statement.kid().kids if statement.kid().kind == "import_clause" else []
        names = [
            re.sub(r"(\w+) as (\w+)", r"\1: \2", clause.text.removeprefix("* as "))
            for clause in clauses
        ]
        yield source.put(
            statement, "\n".join(source.declared(name, call) for name in names) or call + semi
        )
    for statement in source.find("export_statement"):
        declared = statement["declaration"]
        name = declared["name"].text or declared.assigned[0].text
        if statement["source"]:
            raise Unfit
        if declared:
            yield TextEdit(statement.start, declared.start, "")
            default, exported = (
                (name, exported) if statement.has("default") else (default, [*exported, name])
            )
        elif statement.has("default"):
            yield TextEdit(statement.start, statement["value"].start, "module.exports = ")
        else:
            yield source.without(statement)
            exported += [
                re.sub(r"(\w+) as (\w+)", r"\2: \1", kid.text) for kid in statement.kid().kids
            ]
    lines = [f"module.exports = {default}{semi}"] * bool(default)
    if "export default" in source.text:
        lines += [f"module.exports.{name} = {name}{semi}" for name in exported]
    elif exported:
        lines.append(f"module.exports = {{ {', '.join(exported)} }}{semi}")
    if lines:
        yield TextEdit(
            len(source.text),
            len(source.text),
            "\n" * (1 + (not source.text.endswith("\n"))) + "\n".join(lines) + "\n",
        )


def export(source: Source, order: Order) -> Iterator[TextEdit]:
    statements = [f.node.statement for f in source.functions if not f.owner] + source.root.find(
        *n.CLASSES
    ) * (not source.chosen)
    statements = [s for s in statements if s.kind != "export_statement"]
    names = [s["name"].text or s.assigned[0].text for s in statements]
    is_common = order.change.option == "commonjs" or "require(" in source.text
    if order.change.option == "default" or is_common:
        if not statements or (order.change.option == "default" and len(names) > 1):
            raise Unfit
        line = (
            f"module.exports = {{ {', '.join(names)} }}"
            if is_common
            else f"export default {names[0]}"
        )
        yield source.after(source.root.kid(-1), line + source.semi, 1)
    else:
        yield from (TextEdit(s.start, s.start, "export ") for s in statements)


def sort_imports(source: Source, order: Order) -> Iterator[TextEdit]:
    found = [s for s in source.root.kids if s.kind in ("import_statement", "import_from_statement")]
    ranked = sorted(
        found, key=lambda s: (s.kind != "import_statement", (s["source"] or s.kid()).text.lower())
    )
    yield from (old.to(new.text) for old, new in zip(found, ranked, strict=True))
