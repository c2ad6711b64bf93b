import random

import pytest

from owned_tier.english import write_literal
from owned_tier.sandbox import Program

CASES = [
    (
        "python",
        "def to_stamp(total):\n    h, rest = divmod(total, 3600)\n    m, s = divmod(rest, 60)\n"
        '    return f"{h}h{m:02d}m{s:02d}s"',
        "to_stamp",
        lambda pick: pick.randrange(10**6),
    ),
    (
        "python",
        "def shifted(word):\n    out = []\n    for c in word:\n        out.append(ord(c) + 7)\n"
        "    return out",
        "shifted",
        lambda pick: "".join(pick.choices("abc XYZ", k=6)),
    ),
    (
        "javascript",
        'const pack = (stock) => Object.entries(stock).map(([name, qty]) => `${name}x${qty}`).join(";");',  # noqa: E501
        "pack",
        lambda pick: {name: pick.randrange(99) for name in pick.sample(["box", "ax2", "tea"], 2)},
    ),
]


@pytest.mark.parametrize(("lang", "code", "name", "drawn"), CASES, ids=[c[2] for c in CASES])
def test_a_derived_inverse_holds_on_inputs_that_it_never_saw(
    tier, sandbox, lang, code, name, drawn
):
    reply = tier.ask(f"write the inverse, call it undo\n```{lang}\n{code}\n```")
    assert "its steps undone" in reply.text
    pick = random.Random(4)
    values = [drawn(pick) for _ in range(20)]
    probes = tuple(f"undo({name}({write_literal(value, lang)}))" for value in values)
    result = sandbox.run(lang, Program(reply.code, probes, setup=code))
    assert [outcome.value for outcome in result.outcomes] == values


@pytest.mark.parametrize("body", ["n % 100", "n // 60", "abs(n) * 2"])
def test_a_step_that_loses_part_of_its_input_is_not_undone(tier, body):
    reply = tier.ask(f"write the inverse\n```python\ndef f(n):\n    return {body}\n```")
    assert reply.status == "declined"
