import re

import pytest

from owned_tier.answer import Context
from owned_tier.fix.repairs import repair
from owned_tier.knowledge import Knowledge
from owned_tier.reading import read_ask

SHEET = """/* Cards */
.card {
  color: rgb(0, 0, 0);
  font-family: "Open Sans", serif;
  padding: 4px;
}

@media (max-width: 600px) {
  .card a:hover {
    color: red;
    margin: 0 auto;
  }
}

.note {
  top: 0;
}
"""


@pytest.fixture(scope="module")
def context(sandbox):
    return Context(Knowledge(), sandbox)


def test_a_working_sheet_is_left_alone(context):
    assert repair(SHEET, "css", context, read_ask("fix this", code=SHEET, tag="css")).steps == ()


@pytest.mark.parametrize("at", [m.start() for m in re.finditer(r"[{}]|;(?!\s*})|: ", SHEET)])
def test_any_one_lost_mark_is_put_back(context, at):
    mended = repair(SHEET[:at] + SHEET[at + 1 :], "css", context).code
    assert mended.split() == SHEET.split()


def test_a_suspect_needs_its_symptom(context):
    code = ".a { width: 100%; padding: 8px; }\n"
    assert repair(code, "css", context, read_ask("the colour is wrong")).code == code
    assert "border-box" in repair(code, "css", context, read_ask("it overflows its parent")).code


def test_a_rejected_value_with_no_repair_is_reported(context):
    done = repair(".a { display: sideways; }\n", "css", context, read_ask("fix this"))
    assert [step.finding.rule for step in done.unmended] == ["css.rejected"]
