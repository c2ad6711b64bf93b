import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.answer import Candidate, Context, Decline
from owned_tier.knowledge import Knowledge
from owned_tier.modify.code import answer_to, propose, refactorings
from owned_tier.modify.code.expressions import negated
from owned_tier.modify.code.schema import book_of
from owned_tier.modify.code.source import Source
from owned_tier.modify.code.trial import Claim, check_change
from owned_tier.reading import Snippet, read_ask

QUICK = settings(max_examples=15, deadline=None, derandomize=True, database=None)
TWO = "function one(n) {\n  return n + 1;\n}\n\nfunction twice(n) {\n  return n * 2;\n}\n"


@pytest.fixture(scope="module")
def context(sandbox):
    return Context(Knowledge(), sandbox)


def changed(context, words, code, lang="javascript"):
    best = answer_to(words, Snippet(code, lang), context)
    return best and best.code


def reasons(context, words, code):
    proposals = propose(read_ask(words, code=code, tag="js"), context)
    return [p.reason for p in proposals if isinstance(p, Decline)]


def test_a_named_function_confines_the_change(context):
    result = changed(context, "make twice an arrow function", TWO)
    assert result == "function one(n) {\n  return n + 1;\n}\n\nconst twice = (n) => n * 2;\n"


def test_two_instructions_are_both_done(context):
    code = "def half(n):\n    return n / 2\n"
    result = changed(context, "rename n to size and return 0 if n is negative", code, "python")
    assert result == "def half(size):\n    if size < 0:\n        return 0\n    return size / 2\n"


@pytest.mark.parametrize(
    "words",
    [
        "make twice an arrow function and translate it to French",
        "rename one to first and update the message",
        "do not use an arrow function",
        "use a template literal",
    ],
)
def test_what_is_not_wholly_done_is_declined(context, words):
    assert changed(context, words, TWO) is None


def test_an_ambiguous_target_is_declined_with_the_candidates(context):
    (reason,) = reasons(context, "return 0 if n is negative", TWO)
    assert "function one(n)" in reason and "function twice(n)" in reason


def test_an_unsafe_refactoring_says_why(context):
    assert "`this`" in reasons(context, "use an arrow function", "function f() { return this; }")[0]


def test_new_code_follows_the_snippet_and_the_rest_keeps_its_bytes(context):
    code = 'function f(n) {\n\t// why\n\treturn   n + "a" // odd\n}\n'
    result = changed(context, "return 'none' if n is 0", code)
    assert result == code.replace("{\n", '{\n\tif (n === 0) {\n\t\treturn "none"\n\t}\n')


def test_a_comment_inside_rewritten_code_survives(context):
    code = "out = []\nfor x in xs:\n    out.append(x + 1)  # shifted\n"
    assert "# shifted" in changed(context, "use a list comprehension", code, "python")


def test_types_and_jsx_stay_intact(context):
    code = "function Tag({ n }: Props): JSX.Element {\n  return <b title={n}>{n}</b>;\n}\n"
    result = changed(context, "rename n to count", code)
    assert result == code.replace("{ n }", "{ n: count }").replace("{n}", "{count}")


def test_a_refactoring_that_behaves_differently_fails_its_check(context):
    before, after = (Source(f"const f = (n) => n {op} 3;", "javascript") for op in (">", ">="))
    terms = book_of(context.knowledge).terms
    assert not check_change(before, after, Claim("none"), terms, context.sandbox).passed
    assert (
        "f(3)" in check_change(before, after, Claim("behaviour"), terms, context.sandbox).evidence
    )


def test_the_answer_is_the_whole_snippet_then_a_diff(context):
    proposals = propose(read_ask("rename twice to double", code=TWO, tag="js"), context)
    best = next(p for p in proposals if isinstance(p, Candidate))
    assert best.original == TWO
    assert best.text.startswith(f"```javascript\n{best.code}```\n\n```diff\n")


def test_refactorings_are_listed_for_an_editor(context):
    found = refactorings("var a = 'x' + b;\n", "javascript", context.knowledge)
    titles = {refactoring.title: refactoring.code for refactoring in found}
    assert titles["Template literals"] == "var a = `x${b}`;\n"
    assert titles["Let and const"] == "const a = 'x' + b;\n"


CONDITIONS = st.recursive(
    st.sampled_from(["a", "a < b", "b >= 2", "a in (1, b)", "a is None", "0 < a < b"]),
    lambda inner: st.one_of(
        inner.map("not ({})".format),
        st.tuples(inner, st.sampled_from(["and", "or"]), inner).map(" ".join),
    ),
    max_leaves=5,
)


@settings(QUICK, max_examples=60)
@given(CONDITIONS, st.integers(0, 3), st.integers(0, 3))
def test_a_negated_condition_is_the_opposite(condition, a, b):
    names = {"a": a, "b": b}
    assert bool(eval(negated(condition, "python"), names)) != bool(eval(condition, names))
