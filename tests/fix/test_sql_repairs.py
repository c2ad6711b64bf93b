import pytest

from owned_tier.fix.finders import find

SOUND = [
    "SELECT c.name FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.id IS NULL;",
    "UPDATE pets SET age = NULL, name = 'a = NULL, FROM' WHERE id = 1; -- x = NULL",
    "SELECT kind, COUNT(*) n FROM pets GROUP BY kind HAVING COUNT(*) > 1 ORDER BY n DESC LIMIT 2;",
    "SELECT name, SUM(age) OVER (PARTITION BY kind ORDER BY id) AS so_far FROM pets;",
    "WITH old AS (SELECT id FROM pets WHERE age > 9) SELECT id FROM old UNION SELECT id FROM vets;",
    "SELECT EXTRACT(YEAR FROM born) AS born_in, CAST(age AS DOUBLE PRECISION) FROM pets;",
    "SELECT COUNT(*) FILTER (WHERE age > 1) FROM pets WHERE kind IS DISTINCT FROM 'cat';",
    "CREATE TABLE pets (\n  id INTEGER PRIMARY KEY,\n  name TEXT NOT NULL DEFAULT ''\n);",
    "INSERT INTO pets (id, name) VALUES (1, 'O''Neil'), (2, '');",
    "SELECT id FROM pets;\nSELECT id FROM vets WHERE name = 'two\nlines';",
    "SELECT id FROM pets\nDELETE FROM vets WHERE id = 1",
]


@pytest.mark.parametrize("code", SOUND)
def test_sound_sql_has_no_fault(tier, code):
    found = find(code + "\n", "sql", tier.context)
    assert [finding.rule for finding in found if finding.certainty != "suspect"] == []


def test_a_bug_behind_a_syntax_error_is_repaired_too(tier):
    reply = tier.ask("fix\n```sql\nselect name, from pets where age = null;\n```")
    assert reply.code == "select name from pets where age is null;\n"


def test_a_suspect_is_repaired_only_when_the_words_point_to_it(tier):
    code = "```sql\nSELECT wins / games FROM teams;\n```"
    assert tier.ask(f"fix this\n{code}").status == "declined"
    assert "* 1.0" in tier.ask(f"fix this, it always gives 0\n{code}").code
