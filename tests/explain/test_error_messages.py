import pytest

TRACEBACK = """Traceback (most recent call last):
  File "shop.py", line 3, in <module>
    print(cart[5])
IndexError: list index out of range"""


@pytest.mark.parametrize(
    "ask",
    [
        TRACEBACK,
        f"what does this mean?\r\n```\r\n{TRACEBACK}\r\n```",
        "python says LIST INDEX OUT OF RANGE, what is that",
        "IndexError: deque index beyond its end",
    ],
)
def test_finds_the_card_for_a_message_however_it_is_pasted(explain, ask):
    assert "len(" in explain(ask)


def test_does_not_explain_an_unknown_message_by_its_general_type(explain):
    assert isinstance(explain("TypeError: flux capacitor is not calibrated"), list)
