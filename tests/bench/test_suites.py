import gzip
import hashlib
import json

import pytest

from owned_tier.bench import contamination
from owned_tier.bench.audit import faults
from owned_tier.bench.probe_steps import STEPS
from owned_tier.bench.probes import generate_probes
from owned_tier.bench.public import load_public
from owned_tier.bench.suite import Case, Suite, load_suite
from owned_tier.errors import InputError

# Made up, in the shape of each published file.
TASKS = [
    (
        "humaneval",
        {
            "task_id": "HumanEval/x",
            "prompt": 'def twice(n):\n    """Doubles n."""\n',
            "entry_point": "twice",
            "canonical_solution": "    return n * 2\n",
            "test": "def check(candidate):\n    assert candidate(2) == 4\n",
        },
    ),
    (
        "mbpp",
        {
            "task_id": 0,
            "text": "Double a number.",
            "code": "def twice(n):\r\n  return n * 2",
            "test_list": ["assert twice(2) == 4"],
        },
    ),
    (
        "humanevalfix",
        {
            "task_id": "JavaScript/x",
            "entry_point": "twice",
            "declaration": "const twice = (n) => {\n",
            "buggy_solution": "  return n * 3\n}\n",
            "canonical_solution": "  return n * 2\n}\n",
            "test": "console.assert(twice(2) === 4)",
        },
    ),
    (
        "cruxeval",
        {"id": "x", "code": "def f(s):\n  return s * 2", "input": "'a'", "output": "'aa'"},
    ),
]


@pytest.fixture
def frozen(fruit):
    digest = hashlib.sha256(fruit.read_bytes()).hexdigest()
    (fruit.parent / "manifest.json").write_text(json.dumps({"sha256": {fruit.name: digest}}))
    return fruit


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file.write_text(file.read_text().replace("red", "blue")),
        lambda file: file.with_name("added.yaml").write_text("- another ask"),
        lambda file: file.unlink(),
    ],
    ids=["edited", "added", "removed"],
)
def test_a_suite_that_differs_from_its_manifest_is_refused(frozen, change):
    assert load_suite(str(frozen.parent)).sealed
    change(frozen)
    with pytest.raises(InputError, match="manifest"):
        load_suite(str(frozen.parent))


def test_a_bom_and_crlf_change_nothing(fruit):
    clean = load_suite(str(fruit))
    fruit.write_bytes(b"\xef\xbb\xbf" + fruit.read_bytes().replace(b"\n", b"\r\n"))
    assert load_suite(str(fruit)).cases == clean.cases
    assert not clean.sealed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no asks"),
        ("ask: one", "YAML list"),
        ("- [", "YAML list"),
        ("- why: this", "ask 1 has no `ask`"),
        ("- ' '", "ask 1 has no `ask`"),
        ("- {ask: a, runner: perl}", "`runner` must be"),
        ("- {ask: a, runner: js}", "no `lang`"),
        ("- {ask: a, runner: text, must: '('}", "regular expression"),
        ("- {ask: a, id: x}\n- {ask: b, id: x}", "same id"),
    ],
)
def test_a_bad_suite_names_its_fault(tmp_path, text, message):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_suite(str(tmp_path / "bad.yaml"))


@pytest.mark.parametrize(("name", "task"), TASKS)
def test_published_files_become_asks_whose_checks_work(tmp_path, grader, name, task):
    path = tmp_path / "tasks.jsonl.gz"
    path.write_bytes(gzip.compress(json.dumps(task).encode()))
    assert not list(faults(load_public(name, str(path)).cases, grader))
    with pytest.raises(InputError, match="not a published"):
        load_public("mbpp" if name == "cruxeval" else "cruxeval", str(path))


def test_probes_depend_on_the_seed_alone():
    suite = generate_probes("7")
    assert suite == generate_probes("7")
    assert suite.digest != generate_probes("8").digest
    assert {case.shape for case in suite.cases} == {f"depth {n}" for n in range(1, 6)}
    drawn = generate_probes("")
    assert drawn == generate_probes(drawn.source.removeprefix("probes:"))


@pytest.mark.parametrize("lang", ["javascript", "python"])
def test_each_probe_step_agrees_with_its_code(grader, lang):
    cases = [c for seed in "123" for c in generate_probes(seed).cases if c.lang == lang]
    covering = {
        next(c for c in reversed(cases) if getattr(step, lang).split("N")[0] in c.gold)
        for step in STEPS
    }
    assert not list(faults(covering, grader))


def test_contamination_finds_copies_and_names_them_only_when_unsealed(tmp_path, monkeypatch):
    (tmp_path / "cards.yaml").write_text(
        '- phrasings: ["How do I\\ncentre a div in its parent?", "what is a closure"]'
    )
    monkeypatch.setattr(contamination, "SOURCES", {"cards": tmp_path})
    cases = (
        Case("near", "how do I centre a div in its parent box please"),
        Case("short", "What is a closure?"),
        Case("fresh", "how do I sort a list in its own place"),
    )
    assert contamination.overlap(cases, tmp_path) == {"near": 4 / 6, "short": 1, "fresh": 0}
    suite = Suite("s", cases, "", sealed=True)
    sealed = contamination.report(suite, cases, sealed=True)
    assert sealed.splitlines()[-1].split() == ["cards", "3", "1", "2"]
    assert "near: 67% in cards" in contamination.report(suite, cases, sealed=False)
