import json
import subprocess
import sys

import pytest

from owned_tier.interfaces.files import as_stored

ENTRY = """- id: shop.shout
  title: the text, shouted
  name: shout
  params: {text: str}
  returns: str
  phrases: [frobnicate]
  python: text.upper() + "!"
  examples: [{in: [a], out: "%s"}]
"""


def run(*arguments, stdin=b"", cwd=None):
    command = [sys.executable, "-m", "owned_tier", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=cwd, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_an_answer_exits_0_and_is_plain_in_a_pipe():
    status, output, _ = run("ask", stdin=b"python function to reverse a string")
    assert status == 0
    assert output.startswith("```python\n") and "\x1b" not in output


def test_a_decline_exits_1_with_its_reason():
    status, output, trace = run(
        "ask", "--json", "--trace", "python function for the frobnicated mean"
    )
    assert status == 1
    assert "frobnicated" in json.loads(output)["reason"]
    assert "task: python function" in trace and "left over" in trace


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\x89PNG\0", "binary"), (b"x" * 2_100_000, "2 MB"), (None, "No such file")],
    ids=range(3),
)
def test_a_bad_file_exits_2_with_one_line(tmp_path, content, cause):
    file = tmp_path / "code.py"
    if content:
        file.write_bytes(content)
    status, _, error = run("ask", "fix this", "--file", file)
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error


@pytest.mark.parametrize(
    "arguments", [["ask", " "], ["ask", "x", "--lang", "cobol"], ["ask", "--nope"], ["nope"]]
)
def test_bad_usage_exits_2_with_one_line(arguments):
    status, _, error = run(*arguments)
    assert (status, error.count("\n")) == (2, 1)


def test_batch_goes_on_after_a_bad_line():
    lines = (
        b'\xef\xbb\xbfnot json\r\n{"id": 1, "ask": ""}\n{"id": 2, "ask": "js sum of an array"}\r\n'
    )
    replies = [json.loads(line) for line in run("batch", stdin=lines)[1].splitlines()]
    assert [(r["id"], r["status"]) for r in replies] == [
        (None, "error"),
        (1, "error"),
        (2, "answered"),
    ]
    assert replies[2]["code"] in replies[2]["text"] + "\n"


def test_write_changes_a_file_and_keeps_its_other_bytes(tmp_path):
    file = tmp_path / "code.py"
    file.write_bytes(b"\xef\xbb\xbfdef half(n):\r\n\treturn n / 2\r\n# end")
    assert run("ask", "rename n to size", "--file", file, "--write")[0] == 0
    assert file.read_bytes() == b"\xef\xbb\xbfdef half(size):\r\n\treturn size / 2\r\n# end"


def test_mixed_line_ends_are_kept():
    assert as_stored("a\r\nb\nc\r\n", "a\nb\nC\nd\n") == "a\r\nb\nC\r\nd\r\n"


def test_a_projects_own_entry_is_checked_and_used(tmp_path):
    file = tmp_path / ".owned-tier" / "rules" / "catalog" / "shop.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(ENTRY % "wrong")
    status, output, _ = run("check", file, "--solver", "generate.functions", cwd=tmp_path)
    assert status == 1 and f"{file}:1: shop.shout" in output
    file.write_text(ENTRY % "A!")
    assert "upper()" in run("ask", "python function to frobnicate a string", cwd=tmp_path)[1]


def test_the_same_asks_give_the_same_bytes_under_any_hash_seed(monkeypatch):
    asks = [
        "js function for the sum of the squares of the odd numbers in an array",
        "css: give .panel a 2px dashed teal border and 12px padding",
        "html number input from 1 to 9, required, labelled Seats",
        "sql: average age per kind from pets(id, kind, age)",
        "fix this\n```js\nconst area = (width) => widht * 2;\n```",
        "list vs tuple",
        "paint the fence with a turbine",
    ]
    lines = "".join(json.dumps({"id": n, "ask": ask}) + "\n" for n, ask in enumerate(asks)).encode()
    outputs = []
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        outputs.append(run("batch", stdin=lines)[1])
    assert outputs[0] == outputs[1] and outputs[0].count('"answered"') == len(asks) - 1
