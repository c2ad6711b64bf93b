import random
import sqlite3

import pytest

SHOP = "customers(id, name), orders(id, customer_id, amount)."
ROWS = """
CREATE TABLE customers (id, name); CREATE TABLE orders (id, customer_id, amount);
INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo'), (3, 'Cy');
INSERT INTO orders VALUES (1, 1, 10), (2, 1, 30), (3, 2, 25);
"""


def rows_of(sql, setup=ROWS):
    database = sqlite3.connect(":memory:")
    try:
        database.executescript(setup)
        return database.execute(sql).fetchall()
    finally:
        database.close()


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        ("names of customers who have never placed an order", [("Cy",)]),
        ("name and number of orders per customer, most first", [("Ann", 2), ("Bo", 1), ("Cy", 0)]),
        ("total amount per customer, lowest first. Return total, name", [(25, "Bo"), (40, "Ann")]),
        ("id of orders with amount above the average, sorted by id", [(2,), (3,)]),
    ],
)
def test_a_query_gives_the_rows_that_were_asked_for(tier, words, rows):
    assert rows_of(tier.ask(f"sql: {SHOP} {words}").code) == rows


@pytest.mark.parametrize(
    "words",
    [
        "delete the suspicious orders",
        "delete orders with amount under 5 except the newest",
        "remove the amount of order 3",
        "set amount to 0 for the big orders",
    ],
)
def test_a_change_with_an_unread_clause_is_declined(tier, words):
    assert tier.ask(f"sql: {SHOP} {words}").status == "declined"


@pytest.mark.parametrize(
    ("dialect", "written"),
    [("postgres", "to_char("), ("mysql", "DATE_FORMAT("), ("sqlite", "strftime(")],
)
def test_the_dialect_that_was_named_is_written(tier, dialect, written):
    assert (
        written in tier.ask(f"{dialect}: total amount per month from sales(amount, sold_on)").code
    )


def test_quoted_text_stays_text(tier):
    chance = random.Random(7)
    for _ in range(25):
        text = "a" + "".join(chance.choices("ab'%_;-{}?$ ", k=6)) + "z"
        code = tier.ask(f'sql: id from notes(id, body) where body contains "{text}"').code
        stored = text.replace("'", "''")
        setup = "CREATE TABLE notes (id, body);"
        setup += f"INSERT INTO notes VALUES (1, '{stored}'), (2, 'aqqqqqqz');"
        assert rows_of(code, setup) == [(1,)]
