import hashlib
import json
import re

import pytest

from owned_tier.errors import InputError


def row(output, label):
    return re.search(rf"^{label} +(.*)", output, re.MULTILINE)[1].split()


def seal(file):
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    (file.parent / "manifest.json").write_text(json.dumps({"sha256": {file.name: digest}}))


def test_the_table_counts_in_all_and_by_kind_and_language(bench):
    output = bench()
    assert row(output, "owned tier")[:7] == ["4", "2", "1", "1", "2", "25.0%", "50.0%"]
    assert row(output, "explain")[:5] == ["2", "2", "1", "1", "0"]
    assert row(output, "fix sql")[:5] == ["2", "0", "0", "0", "2"]


@pytest.mark.parametrize(
    ("options", "names"),
    [
        (["--kind", "fix"], ["lime", "plum"]),
        (["--lang", "CSS", "--runner", "text"], ["apple", "banana"]),
        (["--limit", "2"], ["apple", "lime"]),
        (["--limit", "9", "--id", "id-plum"], ["plum"]),
    ],
)
def test_filters_choose_asks(scores, options, names):
    results = scores(*options)["owned tier"]["results"]
    assert [result["id"] for result in results] == [f"id-{name}" for name in names]


def test_why_ranks_causes_and_words(bench):
    output = bench("--why")
    assert row(output, "unread words") == ["2", "100%"]
    assert "lime 1, plum 1" in output


def test_show_prints_only_the_cases_asked_for(bench):
    output = bench("--show", "wrong")
    assert re.findall(r"=== (\S+)", output) == ["id-banana"]
    assert "colour of banana\n--- answer\nIt is red.\n--- grader: lacks /yellow/" in output


def test_a_plain_list_of_asks_needs_no_checks(bench, tmp_path):
    (tmp_path / "plain.yaml").write_text('- an apple\n- "a \\e[2Jfig"\n')
    output = bench("--suite", "plain.yaml", "--why", "--show", "answered", "--show", "declined")
    assert "an apple\n--- answer\nIt is red." in output
    assert "--- unread words: I could not place \\x1b[2Jfig." in output
    assert "\x1b" not in output
    assert row(output, "owned tier")[:8] == ["2", "1", "0", "0", "1", "1", "-", "-"]


def test_a_crash_is_a_decline_that_the_report_names(bench, tmp_path, monkeypatch):
    monkeypatch.delenv("OWNED_TIER_STRICT", raising=False)
    (tmp_path / "plain.yaml").write_text("- explode\n- apple\n")
    assert "crashed on 1 asks" in bench("--suite", "plain.yaml")


def test_a_sealed_suite_gives_counts_only_in_every_form(bench, fruit, tmp_path):
    seal(fruit)
    output = bench("--why", "--json", "r.json", "--html", "r.html", "--markdown", "r.md")
    assert row(output, "unread words")[0] == "2"
    written = [(tmp_path / name).read_text() for name in ("r.json", "r.html", "r.md")]
    for text in (output, *written):
        assert not re.search(r"apple|banana|lime|plum|It is red|yellow", text)
    for options in (["--show", "wrong"], ["--id", "id-plum"]):
        with pytest.raises(InputError, match="sealed"):
            bench(*options)
    assert "id-banana" in bench("--show", "wrong", "--unseal")


def test_declining_a_calibration_ask_is_correct_but_names_nothing(scores, tmp_path):
    asks = [("apple", "red"), ("banana", "no such"), ("fig", "no such")]
    records = [{"ask": a, "kind": "calibration", "runner": "text", "must": m} for a, m in asks]
    (tmp_path / "odd.yaml").write_text(json.dumps(records))
    tier = scores("--suite", "odd.yaml")["owned tier"]
    assert (tier["correct"], tier["wrong"], tier["named"]) == (2, 1, 1)
    assert tier["precision"] == 0.5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--limit", "0"], "above zero"),
        (["--kind", "modify"], "no ask"),
        (["--suite", "missing"], "no such suite"),
        (["--suite", "mbpp"], "mbpp:FILE"),
        (["--suite", "probes:x"], "whole number"),
        (["--no-tier"], "no contestant"),
        (["--vote", "3"], "need --model"),
        (["--record", "missing"], "no such record"),
        (["--record", "suite/fruit.jsonl"], "not a run record"),
        (["--html", "suite"], "suite: "),
    ],
)
def test_bad_usage_names_its_cause(bench, options, message):
    with pytest.raises(InputError, match=message):
        bench(*options)
