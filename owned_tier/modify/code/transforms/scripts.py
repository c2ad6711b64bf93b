"""Putting loose statements inside a function."""

from collections.abc import Iterator

from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import arguments_in, name_in, new_name
from owned_tier.syntax.edits import TextEdit, apply_edits


def main_function(source: Source, order: Order) -> Iterator[TextEdit]:
    kinds = (
        "function_definition",
        "class_definition",
        "decorated_definition",
        "import_statement",
        "import_from_statement",
    )
    loose = [
        s
        for s in source.root.kids
        if s.kind not in kinds and not s.assigned[0].text.isupper() and s.bare.kind != "string"
    ]
    last_definition = max((s.end for s in source.root.kids if s.kind in kinds), default=0)
    loose = [
        statement for statement in loose if statement.start > last_definition or not last_definition
    ]
    if not loose or "__name__" in source.text:
        raise Unfit
    body, guard = (
        source.lifted(source.with_comment(loose[0]), *loose),
        f"if __name__ == {source.string('__main__')}",
    )
    if order.change.option == "function" and "main" not in source.words:
        shared = [
            b
            for b in source.scopes.scopes[0].bindings.values()
            if b.declaration.start >= loose[0].start and b.occurrences[0].start < loose[0].start
        ]
        if shared:
            raise Unfit(
                f"A function reads the global `{shared[0].name}`, which would become local to main."
            )
        text = source.block("def main()", body) + "\n\n\n" + source.block(guard, "main()")
    else:
        text = source.block(guard, body)
    yield source.put(source.with_comment(loose[0]), text, loose[-1])


def wrap_in_function(source: Source, order: Order) -> Iterator[TextEdit]:
    """Loose statements become a function. Variables that the ask names become its parameters."""
    called = order.slots["name"]
    wished = [*arguments_in(called), *map(name_in, order.each("inputs"))]
    loose = [s for s in source.root.kids if not s.kind.startswith("import")]
    if source.functions or not loose or not all(name in source.words for name in wished):
        raise Unfit
    dropped = [
        s
        for s in loose
        if s.assigned[0].text in wished
        and (not s.assigned[1].find("identifier") or "input(" in s.text)
    ]
    edits, last = [source.without(s) for s in dropped], loose[-1]
    if "result" in order.slots:
        printed = last.bare.arguments if last.bare.callee in ("print", "log") else []
        said = order.slots["result"].text.strip("`")
        value = (
            said
            if source.scopes.named(said)
            else only(printed or [last.assigned[0]], "result").text
        )
        if not value:
            raise Unfit
        line = f"return {value}{source.semi}"
        edits.append(last.to(line) if printed else source.after(last, line))
    body = apply_edits(source.text, edits)[loose[0].start :].strip("\n")
    head = (
        f"{'def' if source.python else 'function'} {new_name(source, called)}({', '.join(wished)})"
    )
    yield TextEdit(loose[0].start, len(source.text.rstrip("\n")), source.block(head, body))


def when_loaded(source: Source, order: Order) -> Iterator[TextEdit]:
    loose = [s for s in source.root.kids if s.kind != "import_statement"]
    if loose and "DOMContentLoaded" not in source.text and not source.find("export_statement"):
        head = f"document.addEventListener({source.string('DOMContentLoaded')}, () =>"
        yield source.put(
            loose[0], source.block(head, source.lifted(*loose)) + ")" + source.semi, loose[-1]
        )
