import pytest

from owned_tier.bench.audit import faults
from owned_tier.bench.browser import NO_BROWSER, find_browser
from owned_tier.bench.graders import Grade, Grader
from owned_tier.bench.suite import Case

needs_browser = pytest.mark.skipif(not find_browser(), reason=NO_BROWSER)
TABLE = "CREATE TABLE t(n); INSERT INTO t VALUES (2), (1);"


def case(lang, runner, **fields):
    return Case("x", "the ask", lang=lang, runner=runner, **fields)


@pytest.mark.parametrize(
    ("ask", "right", "wrong"),
    [
        (
            case("javascript", "js", check="assert.deepEqual(await fn(1), [1]);"),
            "async function wrap(n) { return [n]; }\nconst other = () => 0;",
            "const wrap = (n) => [String(n)];",
        ),
        (
            case("javascript", "js", setup="const n = 2;", check="assert.equal(printed[0], '2')"),
            "console.log(n)",
            "console.log(",
        ),
        (
            case("python", "python", check="assert fn(2) == 4 and 'for' not in source"),
            "def f(n):\n    return n * 2\nif __name__ == '__main__':\n    f(int(input()))",
            "def f(n):\n    return sum(n for _ in 'ab')",
        ),
        (
            case("sql", "sql", setup=TABLE, gold="SELECT n FROM t"),
            "SELECT n * 1.0 FROM t ORDER BY n",
            "SELECT max(n) FROM t",
        ),
        (
            case("sql", "sql", setup=TABLE, gold="SELECT n FROM t ORDER BY n", ordered=True),
            "SELECT n FROM t ORDER BY 1",
            "SELECT n FROM t",
        ),
        (
            case(
                "sql", "sql", setup=TABLE, gold="DELETE FROM t WHERE n=1", check="SELECT n FROM t"
            ),
            "DELETE FROM t WHERE n < 2",
            "DELETE FROM t",
        ),
        (case("shell", "text", must=("ls.*-a",), never=("rm",)), "LS\n-A", "ls -a; rm x"),
        (case("shell", "text", must=("ask",)), "You ask well.", "the ask\nNo idea."),
        (case("python", "value", check="[1, 'a']"), 'It prints `[1,"a"]`.', "`[1, 'a']` or `[2]`"),
        (case("python", "value", check="'a b'"), "```\na b\n```", "```\n'ab'\n```"),
        (case("python", "value", check="3"), "The output is 3.", "It is `'3'`"),
        pytest.param(
            case("css", "page", setup="<p>x</p>", check="assert.equal(box('p').width, 40)"),
            "p { width: 40px }",
            "p { min-width: 40px }",
            marks=needs_browser,
        ),
        pytest.param(
            case("html", "page", check="$('button').click(); assert.equal(document.title, '1')"),
            "```html\n<button id=b>x</button>\n```\n```js\nb.onclick = () => document.title=1\n```",
            "<button>x</button>",
            marks=needs_browser,
        ),
    ],
)
def test_each_runner_tells_right_from_wrong(grader, ask, right, wrong):
    assert grader.grade(ask, right) == Grade("correct")
    assert grader.grade(ask, wrong).verdict == "wrong"


def test_without_a_browser_a_page_ask_is_ungraded(monkeypatch):
    monkeypatch.setenv("OWNED_TIER_BROWSER", "no-such-browser")
    with Grader() as grader:
        assert grader.grade(case("html", "page"), "<p>") == Grade("ungraded", NO_BROWSER)


def test_the_audit_finds_a_failing_gold_and_a_passing_foil(grader):
    found = faults([case("css", "text", must=("b",), gold="a", foil="b")], grader)
    assert [fault for _, fault, _ in found] == ["the gold answer is wrong", "no foil fails"]
