"""Scripts: their entry point, command line, environment and subprocesses."""

import re
from collections.abc import Iterator

from owned_tier.english import Capture
from owned_tier.modify.code import nodes as n
from owned_tier.modify.code.expressions import replaced
from owned_tier.modify.code.order import Order
from owned_tier.modify.code.source import Source, Unfit, only
from owned_tier.modify.code.terms import arguments_in, name_in, new_name
from owned_tier.modify.code.transforms.strings import pieces_of
from owned_tier.modify.code.transforms.values import described, literals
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


def _argument(source: Source, said: Capture) -> list[str]:
    """What `add_argument` is given for a capture of the class `cli_option`."""
    slots = said.slots
    flags = sorted(
        (slots[key].text.strip("`") for key in ("flag", "short") if key in slots), key=len
    )
    given = list(map(source.string, flags))
    value = slots["value"].get("a") if "value" in slots else None
    kind = said.get("type") or (type(value).__name__ if type(value) in (int, float) else "str")
    is_bare = not {"type", "value", "required"} & set(slots) and "option" not in said.text
    if value is False or (value is None and "switch" in slots) or is_bare:
        return [*given, f"action={source.string('store_true')}"]
    given += [f"type={kind}"] * (kind != "str") + ["required=True"] * ("required" in slots)
    text = source.string(value) if isinstance(value, str) else value
    return given + [f"default={text}"] * (value is not None)


def add_options(source: Source, order: Order) -> Iterator[TextEdit]:
    present = source.calls("add_argument")
    if not present:
        raise Unfit
    adding = present[-1]["function"].text
    lines = (f"{adding}({', '.join(_argument(source, said))})" for said in order.each("options"))
    yield source.after(present[-1].statement, "\n".join(lines))


def from_environment(source: Source, order: Order) -> Iterator[TextEdit]:
    """Each variable stands for the literal that its name describes, and falls back to it."""
    for said in order.each("names"):
        name = name_in(said)
        if not re.fullmatch(r"[A-Z][A-Z0-9_]{2,}", name):
            raise Unfit
        found = literals(source)
        if len(found) > 1 or len(order.each("names")) > 1:
            found = described(source, order, name.rpartition("_")[2], (*n.NUMBERS, "string"))
        place = only(found, "value")
        if source.python:
            order.imports.append("import os")
            text = f"os.environ.get({source.string(name)}, {place.text})"
            yield place.to(
                text
                if place.kind == "string"
                else f"{'float' if place.kind == 'float' else 'int'}({text})"
            )
        else:
            text = f"process.env.{name} ?? {place.text}"
            yield replaced(source, place, text if place.kind == "string" else f"Number({text})")


def without_shell(source: Source, order: Order) -> Iterator[TextEdit]:
    call = only(source.calls("os.system", "subprocess.call", "subprocess.run"), "command")
    pieces = pieces_of(call["arguments"].kid())
    line = "".join(
        text + f"\0{index}\0" * bool(value) for index, (text, value, _) in enumerate(pieces)
    )
    if re.search(r"[|><*&;'\"$]", line) or call.parent.kind != "expression_statement":
        raise Unfit("The command needs the shell, or its result is used.")
    words = []
    for word in line.split():
        parts = word.split("\0")
        filled_in = "".join(f"{{{pieces[int(p)][1]}}}" if i % 2 else p for i, p in enumerate(parts))
        is_value = len(parts) == 3 and not parts[0] + parts[2]
        words.append(
            filled_in[1:-1] if is_value else "f" * (len(parts) > 1) + source.string(filled_in)
        )
    order.imports.append("import subprocess")
    checks = "check" in order.slots or "check=True" in call.text
    yield call.to(f"subprocess.run([{', '.join(words)}]{', check=True' * checks})")


def to_dict_reader(source: Source, order: Order) -> Iterator[TextEdit]:
    """The columns that the ask names, in order, are those that were read by number."""
    call = only(source.calls("csv.reader"), "reader")
    reads = [s for s in source.find("subscript") if s.kid(1).kind == "integer"]
    listed = re.search(r"(?:columns|headers?) (?:are|is|:) ([\w, ]+)", order.words)
    names = re.findall(r"[\"']([\w ]+)[\"']", order.words) or [
        w for w in re.findall(r"\w+", listed[1] if listed else "") if w != "and"
    ]
    places = sorted({int(read.kid(1).text) for read in reads})
    if not places or len(names) not in (len(places), places[-1] + 1):
        raise Unfit
    by_place = (
        dict(zip(places, names, strict=True))
        if len(names) == len(places)
        else dict(enumerate(names))
    )
    yield call["function"].to("csv.DictReader")
    yield from (source.without(skip.statement) for skip in source.calls("next"))
    yield from (read.kid(1).to(source.string(by_place[int(read.kid(1).text)])) for read in reads)


def to_argparse(source: Source, order: Order) -> Iterator[TextEdit]:
    reads = [s for s in source.find("subscript") if s.kid().text == "sys.argv"]
    told = {
        o.slots["option"].slots["flag"].text.strip("`-"): o.slots["option"]
        for o in order.each("options")
    }
    lines, edits = ["parser = argparse.ArgumentParser()"], []
    for read in reads:
        name, value = read.statement.assigned
        if (
            not name
            or value.callee not in ("", "int", "float")
            or value.find("conditional_expression")
        ):
            raise Unfit
        said = told.pop(name.text, None)
        given = _argument(source, said) if said else [source.string(name.text)]
        given += [f"type={value.callee}"] * (bool(value.callee) and "type=" not in "".join(given))
        lines.append(f"parser.add_argument({', '.join(given)})")
        edits.append(value.to(f"args.{name.text}"))
    if not reads:
        raise Unfit
    lines += [
        f"parser.add_argument({', '.join(_argument(source, said))})" for said in told.values()
    ]
    order.imports.append("import argparse")
    yield source.before(reads[0].statement, "\n".join([*lines, "args = parser.parse_args()"]))
    yield from edits
