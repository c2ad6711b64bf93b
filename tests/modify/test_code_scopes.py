import pytest

from owned_tier.syntax.scopes import analyse
from owned_tier.syntax.trees import parse


@pytest.mark.parametrize(
    ("lang", "code", "unresolved"),
    [
        ("javascript", "{ let a; var b; } a; b; f(); function f() {}", {"a"}),
        ("javascript", "const f = ({ a: [b], c = d }) => ({ a, b, c }).e;", {"a", "d"}),
        ("javascript", "import x, { y as z } from 'm'; <p><Q v={x + y + z} /></p>;", {"Q", "y"}),
        ("python", "class C:\n    a = 1\n    def f(self, b=a):\n        return a, b", {"a"}),
        ("python", "r = [(w := x) for x in xs]\nw, x", {"xs", "x"}),
        ("python", "def f():\n    global g\n    g = 1\ng.h(k=g)", set()),
    ],
)
def test_unresolved_names(lang, code, unresolved):
    assert {o.name for o in analyse(parse(code, lang), lang).unresolved} == unresolved


def test_a_shadowed_name_is_two_bindings():
    code = "let n = 1; n++; const f = (n) => n * n;"
    outer, inner = analyse(parse(code, "javascript"), "javascript").named("n")
    assert (len(outer.writes), len(inner.writes), len(inner.reads)) == (1, 0, 2)
