import pytest


@pytest.mark.parametrize(
    ("question", "lang", "code", "expected"),
    [
        ("what does this do", "js", "const u = [...new Set(tags)];", "duplicates from `tags`"),
        ("explain", "python", "cols = list(zip(*rows))", "transposes"),
        ("what does g do", "js", "function g(n) { return n < 2 ? 1 : n * g(n - 1); }", "factorial"),
        ("why does it remember?", "python", "def f(x, seen=[]):\n    seen.append(x)", "only once"),
    ],
)
def test_says_what_code_is_for(explain, question, lang, code, expected):
    assert expected in explain(f"{question}\n```{lang}\n{code}\n```")


def test_declines_code_that_it_mostly_does_not_know(explain):
    code = "db.open(); for (const r of db.rows()) { mail.send(r.to.trim()); } db.close();"
    assert "unknown code" in explain(f"what does this do\n```js\n{code}\n```")


def test_a_reason_is_not_offered_as_a_repair(explain):
    code = "def f(x, seen=[]):\n    seen.append(x)"
    assert isinstance(explain(f"why is this wrong? fix it\n```python\n{code}\n```"), list)


def test_does_not_name_a_function_after_a_task_that_it_only_resembles(explain):
    assert isinstance(
        explain("what does f do\n```python\ndef f(n):\n    return n % 7 == 5\n```"), list
    )


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("for x in xs:\n    for y in xs:\n        print(x, y)", "quadratic"),
        ("for x in xs:\n    for y in range(3):\n        print(x, y)", "unknown code"),
        ("for x in xs:\n    save(x)", "unknown code"),
    ],
)
def test_counts_only_plain_loops(explain, body, expected):
    assert expected in explain(f"what is the time complexity?\n```python\n{body}\n```")
