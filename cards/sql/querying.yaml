- id: sql.what
  asks: [structured query language, what SQL stands for, relational database, tables rows and columns]
  covers: rdbms
  answer: >-
    SQL (Structured Query Language) reads and changes data in a relational database, which stores it
    in tables of rows and columns linked by keys. You describe the result you want, and the database
    works out how to get it.
- id: sql.select
  asks: [SELECT statement, get all rows from a table, WHERE clause, filter rows]
  covers: basic query
  answer: >-
    `SELECT` names the columns (`*` for all), `FROM` the table, and `WHERE` keeps only the rows that
    meet a condition.
  example: |
    SELECT name, email FROM users WHERE age >= 18;
- id: sql.star
  asks: [why avoid SELECT *, SELECT * bad practice, select star]
  covers: considered production
  answer: >-
    `SELECT *` returns every column, so it transfers data you do not need, defeats covering indexes
    and changes when the table does. It is fine for exploring; name the columns in application code.
- id: sql.distinct
  asks: [DISTINCT, get the unique values of a column, DISTINCT vs GROUP BY]
  covers: select faster duplicates
  answer: >-
    `DISTINCT` removes duplicate rows from the result, comparing all selected columns together.
    `GROUP BY` gives the same rows, but also lets you compute aggregates for each group. Each unique
    combination of values appears once.
  example: |
    WITH t(city) AS (VALUES ('Oslo'), ('Oslo'), ('Rome'))
    SELECT DISTINCT city FROM t ORDER BY city;
  output: |
    Oslo
    Rome
- id: sql.order
  asks: [ORDER BY, sort results, sort by multiple columns, ASC vs DESC]
  covers: descending two
  answer: >-
    `ORDER BY` sorts ascending by default, and `DESC` reverses one column. Later columns break ties.
    Without it, row order is not guaranteed.
  example: |
    SELECT name FROM users ORDER BY age DESC, name;
- id: sql.limit
  asks: [LIMIT, get the first 10 rows, LIMIT vs TOP, LIMIT and OFFSET]
  covers: top n
  answer: >-
    `LIMIT` caps the number of rows and `OFFSET` skips some first. SQL Server uses `SELECT TOP 10`,
    and standard SQL `FETCH FIRST 10 ROWS ONLY`. Add `ORDER BY` to make the choice predictable.
  example: |
    SELECT * FROM users ORDER BY id LIMIT 10 OFFSET 20;
- id: sql.pagination
  asks: [pagination, keyset vs offset pagination, large OFFSET is slow]
  covers: cursor paginate results
  answer: >-
    `LIMIT` with `OFFSET` is simple, but the database reads and discards every skipped row. Keyset
    (cursor) pagination continues after the last key seen, so it stays fast, though it cannot jump
    to a page.
  example: |
    SELECT * FROM posts WHERE id > 1000 ORDER BY id LIMIT 20;
- id: sql.like
  asks: [LIKE, "% vs _ wildcard", column contains a substring, text starts with, LIKE vs =]
  covers: search pattern percent sign underscore word
  answer: >-
    `LIKE` matches a pattern, where `=` needs the exact value. `%` stands for any number of
    characters and `_` for exactly one, so `'a%'` starts with a and `'%a%'` contains it.
  example: |
    SELECT 'banana' LIKE '%nan%', 'cat' LIKE 'c_';
  output: |
    1 | 0
- id: sql.ilike
  asks: [case-insensitive search, ILIKE, LIKE vs ILIKE, is LIKE case sensitive]
  answer: >-
    `LIKE` is case-sensitive in PostgreSQL, where `ILIKE` ignores case. MySQL, SQL Server and SQLite
    usually ignore case already. Lowering both sides works everywhere.
  example: |
    SELECT * FROM users WHERE LOWER(name) LIKE '%ann%';
- id: sql.in
  asks: [IN operator, match any value in a list, IN vs OR]
  answer: >-
    `IN` is true when a value equals any in a list or subquery. It is shorthand for several `OR`
    comparisons.
  example: |
    SELECT * FROM orders WHERE status IN ('paid', 'shipped');
- id: sql.between
  asks: [BETWEEN, is BETWEEN inclusive, filter by a date range, BETWEEN misses the last day]
  covers: two dates rows
  answer: >-
    `BETWEEN` includes both ends. With timestamps, an end date means midnight at its start, so most
    of that day is missed. Use `>=` the start and `<` the day after.
  example: |
    SELECT * FROM orders WHERE created_at >= '2025-01-01' AND created_at < '2025-02-01';
- id: sql.and-or
  asks: [AND OR precedence, mixing AND and OR gives wrong results, parentheses in WHERE]
  answer: >-
    `AND` binds tighter than `OR`, so `a OR b AND c` means `a OR (b AND c)`. Add parentheses.
  example: |
    SELECT 1 OR 0 AND 0, (1 OR 0) AND 0;
  output: |
    1 | 0
- id: sql.not-equal
  asks: [<> vs !=, not equal operator, not equal skips NULL rows]
  answer: >-
    `<>` and `!=` both mean not equal; `<>` is the standard. Neither matches NULL, so add `OR col IS
    NULL` to keep those rows.
- id: sql.alias
  asks: [alias, AS keyword, rename a column in the result]
  covers: table
  answer: >-
    `AS` gives a column or table a temporary name for that query only.
  example: |
    SELECT u.name AS customer FROM users AS u;
- id: sql.execution-order
  asks: [order of execution, alias in WHERE, alias works in ORDER BY but not in WHERE, logical order of clauses]
  covers: select query column use
  answer: >-
    Clauses are evaluated in the order `FROM` and joins, `WHERE`, `GROUP BY`, `HAVING`, `SELECT`,
    `ORDER BY`, `LIMIT`. An alias is created in `SELECT`, so it exists for `ORDER BY` but not yet
    for `WHERE`. Repeat the expression, or use a subquery.
- id: sql.case
  asks: [CASE WHEN, if else in a query, conditional column]
  covers: expression
  answer: >-
    `CASE` is SQL's if/else. It returns the result of the first true `WHEN`, otherwise the `ELSE`
    value, or NULL if there is none. It is a conditional expression, checked in order, and ends with
    `END`.
  example: |
    SELECT CASE WHEN 15 >= 18 THEN 'adult' ELSE 'minor' END;
  output: |
    minor
- id: sql.union
  asks: [UNION vs UNION ALL, UNION, combine the results of two queries, UNION vs JOIN]
  covers: faster duplicates slower
  answer: >-
    Both stack the rows of queries with matching columns. `UNION` removes duplicates; `UNION ALL`
    keeps them and is faster. A join, by contrast, puts columns side by side. Both combine two
    result sets into one.
  example: |
    SELECT 1 UNION ALL SELECT 1;
  output: |
    1
    1
- id: sql.except
  asks: [INTERSECT and EXCEPT, EXCEPT, INTERSECT]
  covers: minus
  answer: >-
    `INTERSECT` returns the rows found in both queries. `EXCEPT` (`MINUS` in Oracle) returns those
    in the first but not the second. Both remove duplicates.
- id: sql.comment
  asks: [write a comment, comment out a line, comment syntax]
  answer: >-
    `--` comments out the rest of the line, and `/* ... */` spans lines.
  example: |
    SELECT 1; -- a comment
- id: sql.random
  asks: [select a random row, random sample of rows, shuffle results]
  answer: >-
    Order by a random value: `RANDOM()` in PostgreSQL and SQLite, `RAND()` in MySQL. It scans the
    whole table.
  example: |
    SELECT * FROM users ORDER BY RANDOM() LIMIT 1;
