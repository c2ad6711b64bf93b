import random


def changed(tier, words, code):
    return tier.ask(f"{words}\n```sql\n{code}\n```").code


def test_an_existing_or_is_bracketed(tier):
    code = changed(
        tier, "only rows where age is over 3", "SELECT id FROM pets WHERE a = 1 OR b = 2;"
    )
    assert code == "SELECT id FROM pets WHERE (a = 1 OR b = 2) AND age > 3;\n"


def test_a_clause_is_not_added_inside_a_comment(tier):
    code = changed(tier, "sort by name", "select name\nfrom pets -- all of them")
    assert code == "select name\nfrom pets -- all of them\norder by name\n"


def test_a_condition_that_would_contradict_another_is_declined(tier):
    assert changed(tier, "where kind is 'dog'", "SELECT id FROM pets WHERE kind = 'cat';") is None


def test_all_else_keeps_its_bytes(tier):
    chance = random.Random(3)
    words = ["SELECT", "id,", "name", "FROM", "pets", "WHERE", "note", "=", "'LIMIT 9'", "LIMIT"]
    for _ in range(20):
        head = "".join(
            word + chance.choice([" ", "  ", "\n", "\n\t", " /* from */ "]) for word in words
        )
        assert changed(tier, "limit it to 7 rows", f"{head}2;") == f"{head}7;\n"
