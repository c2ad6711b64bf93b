import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from owned_tier.bench.record import Header, Response, Run, load_run
from owned_tier.errors import InputError
from owned_tier.locations import FIXTURES


@pytest.fixture
def server(serve):
    return serve(lambda _: "green")


@pytest.fixture
def model(server):
    return "--no-tier", "--model", "a", "--host", server.host


def journal(tmp_path):
    (path,) = (tmp_path / "runs").iterdir()
    return path


def test_a_record_says_how_it_was_made(bench, model, tmp_path):
    bench(*model, "--note", "a busy machine")
    run = load_run(journal(tmp_path))
    assert (run.header.config["digest"], run.header.config["quantization"]) == ("d1", "Q8_0")
    (sitting,) = run.sittings
    assert (sitting["ollama"], sitting["commit"]) == ("0.0.1", "c1")
    assert sitting["command"].endswith("--note 'a busy machine'")
    assert "a: a busy machine" in bench(*model)


def test_a_run_resumes_after_a_kill_in_the_middle_of_a_line(scores, model, server, tmp_path):
    scores(*model, "--no-grade")
    path = journal(tmp_path)
    path.write_bytes(path.read_bytes()[:-20])
    assert scores("--no-tier", "--record", path)["a"]["unasked"] == 1
    assert scores("--record", path, "--common")["a"]["asks"] == 3
    assert scores(*model)["a"]["answered"] == 4
    assert len(server.requests) == 5
    assert (len(load_run(path).responses), len(load_run(path).sittings)) == (4, 2)


def test_ctrl_c_keeps_what_was_answered(bench, model, tmp_path, monkeypatch):
    def respond(_self, _ask):
        if (tmp_path / "runs").exists() and load_run(journal(tmp_path)).responses:
            raise KeyboardInterrupt
        return Response("answered", "first")

    monkeypatch.setattr("owned_tier.bench.model.Model.respond", respond)
    bench(*model, status=130)
    assert [r.text for r in load_run(journal(tmp_path)).responses.values()] == ["first"]


def test_other_settings_start_another_record(bench, model, server):
    bench(*model)
    bench(*model, "--seed", 0)
    assert len(server.requests) == 8


def test_a_saved_run_is_graded_again_without_the_model(
    scores, model, server, tmp_path, monkeypatch
):
    scores(*model, "--save", "kept")
    (path,) = (tmp_path / "kept").iterdir()
    monkeypatch.setattr("owned_tier.bench.graders._keywords", lambda *_: None)
    assert scores("--record", path)["a"]["correct"] == 1
    assert scores("--record", path, "--regrade")["a"]["correct"] == 4
    monkeypatch.setattr("owned_tier.bench.record.GRADER_VERSION", -1)
    assert scores("--record", path)["a"]["correct"] == 4
    assert len(server.requests) == 4


def test_runs_of_different_fixtures_are_never_merged(bench, model, fruit, tmp_path):
    bench(*model)
    fruit.write_text(fruit.read_text().replace("purple", "blue"))
    with pytest.raises(InputError, match="another fixture"):
        bench("--record", journal(tmp_path))


def test_a_prediction_comes_first_and_is_shown_beside_the_result(bench, model):
    assert 'predicted "half right"; got 1 correct' in bench(*model, "--predict", "half right")
    with pytest.raises(InputError, match="before"):
        bench(*model, "--predict", "one right")


def test_another_format_is_refused(tmp_path):
    path = tmp_path / "new.jsonl.gz"
    path.write_bytes(gzip.compress(json.dumps({"header": {"format": 99}}).encode()))
    with pytest.raises(InputError, match="format 99"):
        load_run(path)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.text(), st.lists(st.text(), max_size=2))
def test_any_answer_is_kept_exactly(tmp_path_factory, text, drafts):
    folder = tmp_path_factory.mktemp("record")
    run = Run(Header("a", {}, "c", "s", "h"), folder / "run.jsonl")
    run.add_response("x", Response("answered", text, drafts=tuple(drafts)))
    for path in (run.journal, run.save(folder)):
        assert load_run(path).responses == run.responses


def test_every_stored_record_opens_whole():
    (stored,) = (FIXTURES / "records").glob("*.jsonl.gz")
    run = load_run(stored)
    count = len(run.responses)  # Apart, so that a failure shows no answer.
    assert count == 568
