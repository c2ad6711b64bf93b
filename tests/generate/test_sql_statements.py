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
    [("postgres", "TO_CHAR("), ("mysql", "DATE_FORMAT("), ("sqlite", "STRFTIME(")],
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


def test_a_named_dialect_keeps_the_usual_negations(tier):
    code = tier.ask("mysql: id from notes(id, tag) where tag is not null and id not in 1, 2").code
    assert "tag IS NOT NULL" in code
    assert "id NOT IN (1, 2)" in code


def test_a_statement_about_the_data_defines_a_word(tier):
    setup = "CREATE TABLE gym (name, left_on); INSERT INTO gym VALUES ('A', NULL), ('B', '2020');"
    text = "gym(name, left_on). left_on is null for current members. Names of the current ones, sql"
    assert rows_of(tier.ask(text).code, setup) == [("A",)]


@pytest.mark.parametrize(
    "text",
    [
        "sql: books(id, title, genre). Titles of the horror books",
        "sql: items(name, price, cost). name, price, cost and margin",
        "sql: users(id, email). Some emails have capitals. Count users per email",
        "How many people are booked on our poetry evening next week? it is in the bookings table",
    ],
)
def test_an_unread_word_that_could_matter_is_declined(tier, text):
    assert tier.ask(text).status == "declined"


def test_a_courtesy_changes_nothing(tier):
    text = f"sql: {SHOP} total amount per customer"
    assert tier.ask(f"{text}. Thanks, total beginner.").code == tier.ask(text).code


def test_having_one_kind_and_not_another_looks_across_rows(tier):
    setup = "CREATE TABLE visits (pet_id, type);"
    setup += "INSERT INTO visits VALUES (1, 'a'), (1, 'b'), (2, 'a'), (3, 'b');"
    text = "sql: visits(pet_id, type). Which pet_ids have an 'a' visit but no 'b'?"
    assert rows_of(tier.ask(text).code, setup) == [(2,)]
