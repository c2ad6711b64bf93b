"""What an ask fixes about a function before its task is read: name, parameters and sample data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from owned_tier.compose.catalog.schema import LANGS
from owned_tier.compose.catalog.source import names_table
from owned_tier.compose.functions.lexicon import stems, words
from owned_tier.english import Call, Example, Reading, read_english, split_identifier
from owned_tier.english.examples import find_examples
from owned_tier.english.literals import NotLiteral, Parameter, read_arguments, read_literal
from owned_tier.reading import Ask
from owned_tier.reading.kinds import is_stub

TYPE_COMMA = "\N{FULLWIDTH COMMA}"
_HEADER = re.compile(
    r"(?:\bdef|\bfunction\*?|\b(?:const|let|var))\s+([\w$]+)\s*(?:=\s*(?:async\s*)?(?:function\s*)?)?"
    r"(?:<[^()]*>)?\("
)
_RETURNS = re.compile(r"\s*(?:->\s*([^:\n]+)|:\s*([^{=\n]+))")
_TYPED_RETURN = re.compile(
    r": ((?:string|number|boolean|T)(?:\[\])*(?: \| (?:null|undefined))?)(?=[ .,]|$)(?! [a-z]+ of)"
)
_COMMENT = re.compile(r'"""([\s\S]*?)"""|\'\'\'([\s\S]*?)\'\'\'|/\*+([\s\S]*?)\*/|(?://|#)(.*)')
_DOC_TAG = re.compile(
    r"@(param|returns?)\s*(?:\{([^@]*?)\}(?=\s+[\w\[]|\s*(?:$|[@*\n])))?[ \t]*(\w*)[^@\n]*"
)
_PLACEHOLDER = re.compile(
    r"(?i)\b(?:todo|fixme|your code here|implement me|code here)\b:?|^\s*\*", re.M
)
# A date or time format means the same with or without its quotes.
_QUOTED_FORMAT = re.compile(r"""(?i)["'`]((?:[ymdhs]{1,4}[-/:. ]){1,5}[ymdhs]{2,4})["'`]""")
_GENERICS = re.compile(r"(?<=\w)<[A-Z](?:, ?[A-Z])*>")
_RECORD_TYPE = re.compile(r"\b(?:an? )?Record<string, ?[\w\[\]]+>(?![^()]*\))")
_DECLARATION = re.compile(
    r"(?:export )?\b(?:interface|type) ([A-Z]\w*)\s*=?\s*(\{[^{}]*\})(?!\s*\|);?"
)
_ASSIGNMENT = re.compile(r"\s*(?:(?:const|let|var)\s+)?(?:([\w$]+)(?::[^=\n]+)?\s*=\s*)?")


@dataclass
class Request:
    reading: Reading
    """The prose, then any doc comment, then the function's name as words."""
    examples: tuple[Example, ...]
    name: str = ""
    parameters: tuple[Parameter, ...] | None = None
    returns: str = ""
    generics: str = ""
    """TypeScript's `<T>`."""
    name_start: int = 0
    """Tokens from here on are the name's words."""
    samples: list[Any] = field(default_factory=list)
    sample_name: str = ""
    given: set[int] = field(default_factory=set)
    """The tokens of the signature."""
    hints: dict[str, str] = field(default_factory=dict)
    """Types that a doc comment gives to parameters."""
    in_examples: frozenset[int] = frozenset()
    langs: Sequence[str] = LANGS
    type_names: set[str] = field(default_factory=set)
    """Record types that the ask declares."""
    members: dict[str, str] = field(default_factory=dict)
    """The fields of the declared record type, with their annotations."""

    optional: set[str] = field(default_factory=set)
    """Those of `members` that may be left out."""

    @property
    def wants_map(self) -> bool:
        return (
            bool(re.search(r"\b(?:a|new|JS) Map\b", self.reading.text))
            or self.returns[:4] == "Map<"
        )


def languages_for(ask: Ask) -> Sequence[str]:
    # A question opens with its cue. Further on, "means" or "why" is part of a request.
    cues = ask.reading.cues
    is_question = any(match.start < 4 for match in (*cues["explain"], *cues["why"]))
    if (
        ask.kinds[0] == "explain"
        and is_question
        and not (ask.examples or cues["question_for_code"])
    ):
        return []
    if ask.lang in LANGS:
        return [ask.lang]
    if ask.lang and ask.named:
        return []
    default = "javascript" if ask.default_lang == "typescript" else ask.default_lang
    return [default] if default in LANGS else LANGS


def read_request(ask: Ask) -> Request | None:
    """None if the ask holds code that is neither a stub, sample data nor a sample call."""
    request = Request(ask.reading, ask.examples, langs=languages_for(ask))
    texts = [_without_declarations(ask.reading.text, request)]
    for snippet in ask.snippets:
        code = _without_declarations(snippet.code, request)
        if is_stub(code) and _HEADER.search(code):
            texts.append(_read_stub(code, request))
        elif code.strip() and not _read_sample(code, request):
            return None
    text = _QUOTED_FORMAT.sub(r"\1", "\n".join(filter(None, texts)))
    generics = re.search(
        r"\w(<[A-Z](?:, ?[A-Z])*>)\(", "\n".join([text, *(s.code for s in ask.snippets)])
    )
    request.generics = generics[1] if generics else ""
    text = _RECORD_TYPE.sub("an object", _GENERICS.sub("", text))
    text = _with_whole_types(text)
    reading = ask.reading if text == ask.reading.text else read_english(text)
    _read_signature(reading, request)
    for index in sorted(request.given)[:1]:
        returns = _TYPED_RETURN.match(text, reading.tokens[index].end)
        if returns and "call" in reading.tokens[index].types and not request.returns:
            request.returns = returns[1]
            request.given |= {
                i
                for i, t in enumerate(reading.tokens)
                if returns.start() <= t.start < returns.end()
            }
    for annotation in (*(p.annotation for p in request.parameters or ()), *request.hints.values()):
        request.members = request.members or _members(annotation or "")
    # A unit in a parameter's name is a requirement like any other: `height_cm`.
    names = (split_identifier(parameter.name)[-1:] for parameter in request.parameters or ())
    units = [word for parts in names for word in parts if word in names_table()["units"].split()]
    if units:
        text += "\nin " + ", in ".join(units)
        reading = read_english(text)
    request.name_start = len(reading.tokens)
    spelt = " ".join(split_identifier(request.name))
    request.reading = read_english(f"{text}\n{spelt}") if spelt else reading
    shown = {repr((e.arguments, e.expected)): e for e in (*ask.examples, *reading.examples)}
    request.examples, request.in_examples = tuple(shown.values()), reading.in_examples()
    return request


def without_bounds(request: Request) -> Request:
    """Drops what only looks like an example: "below 2 gives false"."""
    reading = request.reading
    bounds = [example for example in reading.examples if _is_bound(example, reading.text)]
    pairs = [(example.arguments, example.expected) for example in bounds]
    freed = {
        i for i in request.in_examples for e in bounds if e.start <= reading.tokens[i].start < e.end
    }
    kept = tuple(e for e in request.examples if (e.arguments, e.expected) not in pairs)
    return replace(request, examples=kept, in_examples=request.in_examples - freed)


def class_name(reading: Reading) -> str:
    """ "A *Stack* class", "class *Stack*", "a class called *Stack*"."""
    tokens = reading.tokens
    nouns = [index for index, token in enumerate(tokens) if token.text == "class"]
    called = [i + 1 for i, token in enumerate(tokens) if token.text in ("called", "named")]
    for index in (*called, *(i + 1 for i in nouns), *(i - 1 for i in nouns)):
        if 0 <= index < len(tokens) and index not in reading.cued("language"):
            typed = reading.typed(index, index + 1).strip("`'\"").partition("(")[0]
            if typed.isidentifier() and typed[0].isupper() and not typed.isupper():
                return typed
    return ""


def _is_bound(example: Example, text: str) -> bool:
    """In "below 2 gives false", 2 is no input."""
    before = text[: example.start].lower().split()[-1:]
    return example.function is None and not words("bounding").isdisjoint(before)


def _without_declarations(text: str, request: Request) -> str:
    """Takes the fields of a lone interface, object type or dataclass."""
    found = list(_DECLARATION.finditer(text))
    if len(found) != 1 or "(" in found[0][2]:
        return text
    request.type_names.add(found[0][1])
    request.members = _members(found[0][2])
    request.optional = set(re.findall(r"(\w+)\?", found[0][2]))
    return text[: found[0].start()] + text[found[0].end() :]


def _members(annotation: str) -> dict[str, str]:
    inner = re.search(r"\{([^{}]*)\}", annotation)
    members = re.findall(r"(\w+)\??\s*:\s*([^;,\n]+)", _COMMENT.sub("", inner[1])) if inner else []
    return {name: kind.strip() for name, kind in members}


def _with_whole_types(text: str) -> str:
    """The comma of `Record<string, number>` parts no arguments."""
    return re.sub(
        r"(?<=\w)<[\w\[\] ]+, ?[\w\[\] ]+>", lambda own: own[0].replace(",", TYPE_COMMA), text
    )


def _read_stub(code: str, request: Request) -> str:
    """Takes the stub's signature, and gives the words of its comments."""
    bare = _with_whole_types(_COMMENT.sub("", code))
    headers = list(_HEADER.finditer(bare))
    found = read_arguments(bare, headers[-1].end() - 1) if headers else None
    if found:
        request.name = headers[-1][1]
        request.parameters = Call(request.name, found[0]).parameters
        returns = _RETURNS.match(bare, found[1])
        is_python = headers[-1][0].startswith("def")
        request.returns = (returns[1 if is_python else 2] or "").strip() if returns else ""
    doc = "\n".join("".join(parts) for parts in _COMMENT.findall(code))
    for tag, kind, name in _DOC_TAG.findall(doc):
        request.hints[name if tag == "param" else "return"] = kind
    # What `@returns` goes on to say is part of the ask.
    doc = _DOC_TAG.sub(
        lambda tag: (
            ""
            if tag[1] == "param"
            else f" returns {tag[0].rpartition('}')[2] if tag[2] else tag[0][8:]}"
        ),
        doc,
    )
    doc = _PLACEHOLDER.sub("", doc)
    if find_examples(doc):
        return doc.strip()
    return " ".join(doc.split())


def _read_sample(code: str, request: Request) -> bool:
    start = _ASSIGNMENT.match(code)
    assert start
    try:
        value, end = read_literal(code, start.end())
    except NotLiteral:
        call = re.fullmatch(r"\s*([\w$]+)(\(.*\));?\s*", code)
        found = read_arguments(call[2], 0) if call else None
        if call and found and not _is_signature(Call(call[1], found[0])):
            return False
        if call and found and not request.name:
            request.name = call[1]
            request.parameters = _parameters_shown(Call(call[1], found[0]))
            request.samples += Call(call[1], found[0]).values or ()
        return found is not None
    request.samples.append(value)
    request.sample_name = request.sample_name or start[1] or ""
    rest = _COMMENT.sub("", code[end:]).strip(" ;\n")
    return not rest or (len(request.samples) < 4 and _read_sample(rest, request))


def _parameters_shown(call: Call) -> tuple[Parameter, ...] | None:
    """A sample call may mix names and values: `get(config, "a.b", 5)`. A value has no name."""
    each = (Call(call.name, (argument,)).parameters for argument in call.arguments)
    return tuple(found[0] if found else Parameter("") for found in each) or None


def _is_mentioned(reading: Reading, index: int) -> bool:
    """A name that is spoken of, and not asked for: "without *bin()*", "*HTTPServer* becomes"."""
    token = reading.tokens[index]
    if "call" in token.types and not _is_signature(token.value):
        return True
    before = [t.stem for t in reading.tokens[max(0, index - 4) : index]]
    before = [word for word in before if word not in stems("before_builtin")]
    after = [t.text for t in reading.tokens[index + 1 : index + 3] if t.text != "should"]
    is_bare = "call" not in token.types
    if is_bare and not words("sample_verbs").isdisjoint(after[:1]):
        return True
    has_no_arguments = is_bare or not token.value.parameters
    is_used = index > 0 and reading.tokens[index - 1].stem == "use"
    return has_no_arguments and (is_used or not stems("forbidding").isdisjoint(before[-1:]))


def _is_signature(call: Call) -> bool:
    """`print(list(x))` is code: it uses a builtin, or has more than names and values in it."""
    parts = (Call(call.name, (argument,)) for argument in call.arguments)
    is_plain = all(
        part.parameters or part.values or not re.search(r"\w\(", part.arguments[0])
        for part in parts
    )
    return is_plain and call.name not in words("never_names")


def _is_called(reading: Reading, index: int) -> bool:
    """ "A class in JS called *Emitter*"."""
    earlier = {token.stem for token in reading.tokens[:index]}
    is_participle = reading.tokens[index - 1].text.endswith("ed")
    return is_participle and not earlier.isdisjoint(stems("function_nouns"))


def _read_signature(reading: Reading, request: Request) -> None:
    in_examples = reading.in_examples()
    calls = [(i, t.value) for i, t in enumerate(reading.tokens) if "call" in t.types]
    for index, call in calls:
        if index in in_examples or not call.name.isidentifier() or _is_mentioned(reading, index):
            continue
        is_first = request.parameters is None and index == calls[0][0] and not request.name
        unnamed = not all(parameter.name for parameter in request.parameters or [Parameter("")])
        if is_first or (call.name == request.name and unnamed):
            # `f()` names a function without saying that it takes nothing.
            request.name, request.parameters = call.name, _parameters_shown(call)
            request.samples += call.values or ()
        if call.name == request.name:
            request.given.add(index)
    named = (example.function for example in request.examples)
    request.name = request.name or next(filter(None, named), "")
    for index, token in enumerate(reading.tokens):
        before = [t.stem for t in reading.tokens[max(0, index - 2) : index]]
        is_called = before[-2:] in (["function", "call"], ["function", "name"], ["call", "it"])
        is_called = is_called or before[-2:] == ["name", "it"]
        is_called = is_called or (
            before[-1:] in (["call"], ["name"]) and _is_called(reading, index)
        )
        follows_request = index == 0 or not reading.cued("request").isdisjoint(
            [index - 1, index - 2]
        )
        is_name = "name" in token.types and str(token.value).isidentifier()
        is_name = is_name and not _is_mentioned(reading, index)
        is_name = is_name and index not in reading.cued("language") and "_" not in token.text[:1]
        typed = reading.typed(index, index + 1).strip("`'\"")
        if (
            not request.name
            and typed.isidentifier()
            and (is_called or (is_name and follows_request))
        ):
            if is_called or token.text.lower() not in words("case_names"):
                request.name = typed
                request.given.update(range(index - 2 * is_called, index + 1))
        elif typed == request.name and not token.is_word:
            request.given.add(index)
