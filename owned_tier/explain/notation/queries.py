"""A SQL statement, clause by clause, in the order in which it takes effect."""

from collections.abc import Iterator, Sequence

from sqlglot import exp

from owned_tier.explain.notation.breakdown import Breakdown, Facts, Piece
from owned_tier.explain.question import inline, listed
from owned_tier.explain.statements import parse_statements


def explain_query(code: str, facts: Facts) -> Breakdown | None:
    if not (statements := parse_statements(code)):
        return None
    return Breakdown("", tuple(_Describer(facts["sql"]).statement(statements[-1])))


class _Describer:
    def __init__(self, table: Facts) -> None:
        self.table = table

    def statement(self, node: exp.Expr) -> Iterator[Piece]:
        for cte in getattr(node, "ctes", ()):
            yield f"WITH {cte.alias}", f"names a temporary result (a CTE): {self._brief(cte.this)}"
        if isinstance(node, exp.Select):
            yield from self._select(node)
        elif isinstance(node, exp.SetOperation):
            word = node.key.upper() + " ALL" * (not node.args.get("distinct"))
            yield from self.statement(node.left)
            yield word, self.table["sets"].get(word)
            yield from self.statement(node.right)
        elif isinstance(node, exp.Update | exp.Delete):
            where = node.args.get("where")
            rows = f"the rows where {self.say(where.this)}" if where else "every row (no WHERE)"
            changes = [f"{self.say(e.left)} to {self.say(e.right)}" for e in node.expressions]
            action = f"updates {rows}, setting {listed(changes)}" if changes else f"deletes {rows}"
            yield f"{node.key.upper()} {node.this.sql()}", action
        else:
            yield node.sql()[:60], None

    def _select(self, node: exp.Select) -> Iterator[Piece]:
        source = next((n for n in node.iter_expressions() if isinstance(n, exp.From)), None)
        if source:
            yield _short(source), f"starts from the rows of {self.say(source.this)}"
        for join in node.args.get("joins") or ():
            on = join.args.get("on")
            kind = join.side or ("INNER" if on or join.args.get("using") else "CROSS")
            condition = f", matching where {self.say(on)}" if on else ""
            yield (
                _short(join),
                self.table["joins"][kind].replace("{}", self.say(join.this)) + condition,
            )
        if where := node.args.get("where"):
            yield _short(where), f"filters: keeps only the rows where {self.say(where.this)}"
        if group := node.args.get("group"):
            keys = listed(map(self.say, group.expressions))
            yield _short(group), f"groups the rows, giving one row per group: one for each {keys}"
        if having := node.args.get("having"):
            said = self.say(having.this)
            yield _short(having), f"filters after grouping: keeps only the groups where {said}"
        unique = ", without duplicate rows (each distinct one once)" * bool(
            node.args.get("distinct")
        )
        yield "SELECT", f"returns {listed(map(self.say, node.expressions))}{unique}"
        if order := node.args.get("order"):
            yield _short(order), f"sorts {self._order(order, node.expressions)}"
        if offset := node.args.get("offset"):
            yield _short(offset), f"skips the first {offset.expression.sql()} rows"
        if (limit := node.args.get("limit")) and limit.expression:
            yield _short(limit), f"keeps only the top {limit.expression.sql()}"

    def _order(self, order: exp.Order, columns: Sequence[exp.Expr] = ()) -> str:
        by_position = {str(at): column for at, column in enumerate(columns, 1)}
        ways = ("ascending (lowest or earliest first)", "descending (highest or latest first)")
        keys = [
            (by_position.get(k.this.sql(), k.this), k.args.get("desc")) for k in order.expressions
        ]
        return ", then ".join(f"by {self.say(key)}, {ways[bool(down)]}" for key, down in keys)

    def _brief(self, query: exp.Expr) -> str:
        return "; ".join(meaning or inline(text) for text, meaning in self.statement(query))

    def say(self, node: exp.Expr) -> str:
        """An expression in words where the facts have a template for it, and else as code."""
        if isinstance(node, exp.Alias):
            return f"{self.say(node.this)} as `{node.alias}`"
        if isinstance(node, exp.Paren):
            return f"({self.say(node.this)})"
        if isinstance(node, exp.Subquery | exp.Select):
            return f"a subquery [{self._brief(node.unnest())}]"
        if isinstance(node, exp.Window):
            keys = listed(map(self.say, node.args.get("partition_by") or ()))
            within = f" within each {keys} (the partition)" if keys else " over all rows"
            order = node.args.get("order")
            is_running = order and isinstance(node.this, exp.Sum) and not node.args.get("spec")
            running = ", as a running (cumulative) total" if is_running else ""
            ordered = f", ordered {self._order(order)}" if order else ""
            return (
                f"{self.say(node.this)}{within}{ordered}{running} (a window, which keeps every row)"
            )
        if isinstance(node, exp.Case):
            cases = [
                f"{self.say(c.args['true'])} when {self.say(c.this)}" for c in node.args["ifs"]
            ]
            default = node.args.get("default")
            return f"{', '.join(cases)}, otherwise {self.say(default) if default else 'NULL'}"
        key = node.key
        if isinstance(node, exp.Not) and f"not {node.this.key}" in self.table["expressions"]:
            node, key = node.this, f"not {node.this.key}"
        if isinstance(node, exp.Count) and isinstance(node.this, exp.Star):
            key = "count rows"
        template = self.table["expressions"].get(key + " negated" * bool(node.args.get("negate")))
        if template is None:
            return node.sql() if isinstance(node, exp.Literal | exp.Null) else inline(node.sql())
        first, *others = [self.say(part) for part in node.iter_expressions()] or [""]
        return str(template).format(first, listed(others, "and" if key == "between" else "or"))


def _short(node: exp.Expr) -> str:
    text = node.sql().strip()
    return text if len(text) <= 70 else text[:67] + "..."
