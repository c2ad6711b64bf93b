import os
import random
import re
import shlex
import shutil
import subprocess

import pytest

from owned_tier.answer import Candidate, Context
from owned_tier.decision import decide
from owned_tier.generate import shell
from owned_tier.generate.shell.book import Command
from owned_tier.generate.shell.filling import path, quoted
from owned_tier.knowledge import Knowledge
from owned_tier.reading import read_ask

KNOWLEDGE = Knowledge()
# Only an entry with `prints` is run: it reads and writes the scratch folder alone.
RUNNABLE = [c for c in KNOWLEDGE.load("rules/shell/commands", Command) if c.prints]
SEED = """
printf 'apple\\nkiwi\\n' > b.txt; printf 'x,2\\ny,5\\n' > n.csv
mkdir src; echo '// TODO' > src/app.js
git init -q -b main; git add .
for step in first:pear second:apple third:pear; do
  echo "${step#*:}" >> a.txt; git add .; git commit -qm "${step%:*}"
done
"""


def answer(text, lang=None):
    proposals = shell.propose(read_ask(text, lang=lang), Context(KNOWLEDGE, None))
    outcome = decide([p for p in proposals if isinstance(p, Candidate)], [])
    return outcome[0] if isinstance(outcome, tuple) else None


def bash(script, folder):
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "GIT_CONFIG_NOSYSTEM": "1"}
    for who in ("AUTHOR", "COMMITTER"):
        env |= {f"GIT_{who}_NAME": "Test", f"GIT_{who}_EMAIL": "test@example.com"}
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 20}
    return subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=env, check=True, **options
    ).stdout


@pytest.fixture(scope="module")
def seeded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("seed")
    bash(SEED, folder)
    return folder


@pytest.mark.parametrize("command", RUNNABLE, ids=lambda command: command.id)
def test_a_safe_command_does_what_was_asked(command, seeded, tmp_path):
    folder = shutil.copytree(seeded, tmp_path / "scratch")
    bash("git update-index -q --refresh", folder)
    printed = bash(f"{answer(command.ask, 'shell').code}\n{command.then}", folder)
    assert re.search(command.prints, printed, re.MULTILINE), printed


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("cron every 15 minutes run /a.sh", "*/15 * * * * /a.sh"),
        ("cron: /a.sh on mondays and fridays at 6pm", "0 18 * * 1,5 /a.sh"),
        ("cron to run /a.sh at midnight on the 1st of every month", "0 0 1 * * /a.sh"),
        ("cron /a.sh at 12:15am every day", "15 0 * * * /a.sh"),
        ("cron /a.sh every 6 hours", "0 */6 * * * /a.sh"),
    ],
)
def test_cron_fields_come_from_the_clauses(text, line):
    assert answer(text).code == line


@pytest.mark.parametrize(
    "text",
    [
        "cron to run /a.sh every 7 minutes",
        "cron to run /a.sh at 9:15am and 5:30pm",
        "cron to run /a.sh on the last day of the month",
        "cron at 9am on the first monday of every month",
        "bash delete files",
        "bash delete all .log files except today's",
        "delete the old folder",
        "what does git stash do?",
        "difference between package.json and package-lock.json",
        "count the lines in a.txt in python",
        "write a function to count the lines in a.txt",
    ],
)
def test_what_it_cannot_deliver_gets_no_command(text):
    assert answer(text) is None


def test_a_destructive_command_says_so_and_none_is_run():
    candidate = answer("delete the build folder and everything in it")
    assert "This destroys" in candidate.text
    assert "not run" in candidate.check().evidence


def test_any_name_stays_one_word():
    draw = random.Random(3)
    for _ in range(300):
        name = "x" + "".join(draw.choices("a '\"$`\\;&|!(){}<>#\n", k=6))
        assert shlex.split(path(name)) == shlex.split(quoted(name)) == [name]
    assert path("-rf") == "./-rf"


def test_a_command_is_found_by_its_gist_but_not_past_an_unknown_word():
    assert answer("the merge is a mess, git command to back out").code == "git merge --abort"
    assert answer("the merge is a mess, git command to back out halfheartedly") is None
