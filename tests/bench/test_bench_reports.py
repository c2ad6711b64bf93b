import pytest

from owned_tier.bench.browser import NO_BROWSER, Browser, find_browser
from owned_tier.bench.scores import Mark, Sheet, pair, wilson
from owned_tier.bench.suite import Case

HOSTILE = "</pre></details><script>window.ran = 1</script><img src=x> green"


def counts(entry):
    return entry["correct"], entry["wrong"], entry["declined"]


def test_wilson_intervals_match_worked_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_paired_test_uses_only_asks_graded_for_both():
    def sheet(*verdicts):
        return Sheet("", tuple(Mark(Case("", ""), verdict) for verdict in verdicts))

    first = sheet(*["correct"] * 9, "declined", "correct", "correct")
    second = sheet(*["wrong"] * 9, "correct", "correct", "error")
    found = pair(first, second)
    assert (found.asks, found.only_first, found.only_second) == (11, 9, 1)
    assert found.p == pytest.approx(22 / 1024)
    assert pair(first, first).p == 1


def test_the_cascade_keeps_the_tiers_mistakes_and_the_oracle_does_not(serve, scores, bench):
    options = "--model", "a", "--host", serve(lambda _: "yellow or green").host
    found = scores(*options)
    assert counts(found["a"]) == (2, 2, 0)
    assert counts(found["cascade to a"]) == (2, 2, 0)
    assert counts(found["oracle"]) == (3, 0, 1)
    assert [r["verdict"] for r in found["cascade to a"]["results"]][:2] == ["correct", "wrong"]
    output = bench(*options)
    assert "saves 2 of 4 model calls (50.0%)" in output
    assert "best single contestant: a" in output


def test_the_council_follows_its_majority_even_when_that_is_wrong(serve, scores):
    server = serve(lambda request: "red green" if request["model"] == "a" else "purple")
    found = scores("--model=a", "--model=b", "--model=c", "--no-tier", "--host", server.host)
    assert (counts(found["a"]), counts(found["council"])) == ((2, 2, 0), (1, 3, 0))


def test_wrong_answers_that_may_not_be_the_models_fault_are_counted(serve, bench, tmp_path):
    ask = "- {{ask: {}, lang: javascript, runner: js, check: 'assert(true)'}}\n"
    (tmp_path / "code.yaml").write_text(ask.format("bare") + ask.format("package"))
    said = {"bare": "Just use a loop.", "package": "```js\nrequire('left-pad')\n```"}
    server = serve(lambda request: said[request["messages"][1]["content"]])
    output = bench("--suite", "code.yaml", "--model", "a", "--host", server.host)
    assert "a: 1 of 2 wrong answers had no code fence" in output
    assert "a: 1 of 2 wrong answers needed a package" in output


def test_markdown_holds_the_tables_and_keeps_remarks_as_text(bench):
    output = bench("--markdown", "-", "--note", "a|b <i>")
    assert "| owned tier | 4 | 2 | 1 | 1 | 2 | 25.0% | 50.0% | 4.6%-69.9% |" in output
    assert r"a\|b \<i\>" in output


@pytest.mark.skipif(not find_browser(), reason=NO_BROWSER)
def test_the_page_filters_its_asks_and_answers_stay_text(serve, bench):
    page = bench("--model", "a", "--host", serve(lambda _: HOSTILE).host, "--html", "-")
    check = f"""
        const shown = () => $$('.ask').filter((ask) => ask.checkVisibility()).length;
        assert.equal($$('script, img').length, 0);
        assert($$('pre').some((pre) => pre.textContent === {HOSTILE!r}));
        assert.equal($$('svg .point').map((point) => point.textContent).join(' '), '1 2 3 4');
        assert.equal(shown(), 4);
        $$('select')[0].value = 'fix';
        assert.equal(shown(), 2);
        $$('select')[3].value = 'correct';
        assert.equal(shown(), 1);
    """
    browser = Browser(find_browser())
    try:
        # The page's own policy would refuse the check's tools as well.
        assert "default-src 'none'" in page
        assert browser.check(page.replace("default-src 'none'; ", ""), check) is None
    finally:
        browser.close()
