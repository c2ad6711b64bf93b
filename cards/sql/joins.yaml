- id: sql.join
  asks: [JOIN, types of joins, join two tables, INNER JOIN, JOIN vs INNER JOIN]
  answer: >-
    A join combines rows from two tables on a condition. `INNER JOIN` (plain `JOIN`) keeps only
    matching rows. `LEFT` also keeps unmatched rows of the first table, `RIGHT` of the second and
    `FULL` of both, filling in NULL. `CROSS` gives every combination.
  example: |
    SELECT u.name, o.total FROM users u JOIN orders o ON o.user_id = u.id;
- id: sql.inner-left
  asks: [INNER JOIN vs LEFT JOIN, LEFT JOIN, inner vs outer join, JOIN vs LEFT JOIN]
  covers: rows missing unmatched
  answer: >-
    `INNER JOIN` returns only rows that match in both tables. `LEFT JOIN`, an outer join, returns
    all rows from the left table, with NULL in the right table's columns where there is no match.
  example: |
    WITH a(id) AS (VALUES (1), (2)), b(id) AS (VALUES (1))
    SELECT a.id, b.id FROM a LEFT JOIN b ON b.id = a.id ORDER BY a.id;
  output: |
    1 | 1
    2 | NULL
- id: sql.left-right
  asks: [LEFT JOIN vs RIGHT JOIN, RIGHT JOIN, LEFT JOIN vs LEFT OUTER JOIN]
  answer: >-
    `LEFT JOIN` keeps every row of the first table and `RIGHT JOIN` every row of the second, with
    NULL where nothing matches. Swapping the tables turns one into the other. The word `OUTER` is
    optional.
- id: sql.full
  asks: [FULL OUTER JOIN, FULL JOIN, keep unmatched rows from both tables]
  answer: >-
    It returns all rows from both tables, matched where possible, with NULL on the missing side.
    MySQL lacks it; combine a left and a right join with `UNION`.
- id: sql.cross
  asks: [CROSS JOIN, Cartesian product, every combination of rows, select from two tables with no join condition]
  answer: >-
    `CROSS JOIN` pairs every row of one table with every row of the other, so 3 and 4 rows give 12.
    Forgetting a join condition does the same by accident.
- id: sql.self
  asks: [self join, join a table to itself, employees and their managers]
  answer: >-
    A self join uses one table twice under different aliases, to relate its rows to each other. The
    classic case is joining employees to their managers, who are rows of the same table.
  example: |
    SELECT e.name, m.name FROM employees e LEFT JOIN employees m ON m.id = e.manager_id;
- id: sql.three
  asks: [join three tables, join multiple tables, chain joins]
  answer: >-
    Add one `JOIN ... ON` for each further table.
  example: |
    SELECT u.name, p.title FROM users u
    JOIN orders o ON o.user_id = u.id
    JOIN products p ON p.id = o.product_id;
- id: sql.on-where
  asks: [ON vs WHERE, WHERE turns a LEFT JOIN into an inner join, LEFT JOIN drops rows]
  covers: condition filter missing
  answer: >-
    `ON` decides which rows match; `WHERE` filters afterwards. In a `LEFT JOIN`, unmatched rows have
    NULLs, which fail a `WHERE` test on the right table, so it acts as an inner join. Move that
    condition into `ON`.
- id: sql.anti
  asks: [rows in one table but not in another, anti join, find rows with no match, customers without orders]
  covers: missing never ordered exist second
  answer: >-
    Use `NOT EXISTS`, or a `LEFT JOIN` and keep the rows where the right side's key `IS NULL`.
  example: |
    SELECT * FROM customers c WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.customer_id = c.id);
- id: sql.fan-out
  asks: [join returns duplicate rows, totals doubled after a join, SUM too high after joining, join fan-out]
  covers: order payments items table joined well inflated happen multiple repeated more expected twice
  answer: >-
    A join repeats a row once for each match. Joining two one-to-many tables multiplies their rows,
    so `SUM` and `COUNT` count each value several times. Aggregate each table in a subquery first,
    then join the totals.
- id: sql.using
  asks: [USING vs ON, NATURAL JOIN, JOIN USING]
  answer: >-
    `USING (id)` is shorthand for `ON` when the column has the same name in both tables. `NATURAL
    JOIN` matches on all shared names, so a new column can silently change it.
- id: sql.ambiguous
  asks: [ambiguous column name, column reference is ambiguous, same column name in two tables]
  errors: [ambiguous column name, column reference * is ambiguous, Column * in field list is ambiguous]
  answer: >-
    More than one joined table has a column of that name. Prefix it with the table or alias, as in
    `users.id`.
- id: sql.subquery
  asks: [subquery, subquery vs join, nested query]
  covers: faster slower performance
  answer: >-
    A subquery is a query inside another, in parentheses, supplying a value, a list or a table. Use
    a join when you need columns from both tables, and a subquery to filter or pre-aggregate. Speed
    is often the same.
  example: |
    SELECT name FROM products WHERE price > (SELECT AVG(price) FROM products);
- id: sql.correlated
  asks: [correlated subquery, subquery that refers to the outer query, correlated vs uncorrelated subquery]
  answer: >-
    A correlated subquery uses a column from the outer query, so logically it runs once for each
    outer row and can be slow. An uncorrelated one is independent and runs once.
- id: sql.exists
  asks: [EXISTS vs IN, EXISTS, check if a row exists]
  covers: faster performance
  answer: >-
    `EXISTS` is true if its subquery returns any row; `IN` compares a value with a list. They
    usually perform alike, but prefer `NOT EXISTS` to `NOT IN`, which fails on NULLs.
  example: |
    SELECT EXISTS (SELECT 1 FROM users WHERE email = 'a@example.com');
- id: sql.cte
  asks: [CTE, WITH clause, common table expression, CTE vs subquery]
  covers: query temp readable
  answer: >-
    A common table expression is a named temporary result, defined with `WITH`, that lasts for one
    query. It works like a subquery, but is more readable, can be used several times and can be
    recursive.
  example: |
    WITH nums(n) AS (VALUES (1), (2)) SELECT SUM(n) FROM nums;
  output: |
    3
- id: sql.recursive
  asks: [recursive CTE, query a hierarchy, WITH RECURSIVE]
  covers: tree
  answer: >-
    A recursive CTE starts with an anchor query, then repeats a second one on its own last results
    until that adds no rows. It walks trees and generates series.
  example: |
    WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 3) SELECT SUM(n) FROM t;
  output: |
    6
