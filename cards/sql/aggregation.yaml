- id: sql.group
  asks: [GROUP BY, count rows per group, group by multiple columns]
  covers: each category total sum per
  answer: >-
    `GROUP BY` collapses rows with the same values into one row per group, so that aggregates such
    as `COUNT` and `SUM` are computed for each. With several columns, each combination is a group.
  example: |
    WITH t(city) AS (VALUES ('Oslo'), ('Oslo'), ('Rome'))
    SELECT city, COUNT(*) FROM t GROUP BY city ORDER BY city;
  output: |
    Oslo | 2
    Rome | 1
- id: sql.having
  asks: [WHERE vs HAVING, HAVING, filter on an aggregate, cannot use COUNT in WHERE]
  covers: group count condition
  errors: [aggregate functions are not allowed in WHERE, misuse of aggregate, Invalid use of group function]
  answer: >-
    `WHERE` filters individual rows before grouping, so it cannot use aggregates. `HAVING` filters
    the groups after `GROUP BY`, and can. So conditions on `COUNT` or `SUM` belong in `HAVING`,
    which runs after aggregation, and conditions on plain columns in `WHERE`.
  example: |
    SELECT city FROM users WHERE active = 1 GROUP BY city HAVING COUNT(*) > 10;
- id: sql.aggregates
  asks: [aggregate functions, SUM AVG MIN and MAX, does AVG ignore NULL]
  answer: >-
    An aggregate turns many rows into one value: `COUNT`, `SUM`, `AVG`, `MIN`, `MAX`. All ignore
    NULLs, except `COUNT(*)`. Over no rows, `SUM` is NULL rather than 0.
  example: |
    WITH t(x) AS (VALUES (10), (NULL), (20)) SELECT SUM(x), MAX(x) FROM t;
  output: |
    30 | 20
- id: sql.count
  asks: [COUNT(*) vs COUNT(column), COUNT gives different numbers, COUNT(1) vs COUNT(*), count the rows in a table]
  answer: >-
    `COUNT(*)` counts all rows, and `COUNT(1)` is the same. `COUNT(column)` counts only rows where
    that column is not NULL, so it can be smaller. In other words it skips (ignores) NULLs, while
    `COUNT(*)` includes every row.
  example: |
    WITH t(phone) AS (VALUES ('1'), (NULL)) SELECT COUNT(*), COUNT(phone) FROM t;
  output: |
    2 | 1
- id: sql.count-distinct
  asks: [COUNT DISTINCT, count unique values, number of different values in a column]
  answer: >-
    `COUNT(DISTINCT column)` counts the different non-NULL values.
  example: |
    WITH t(x) AS (VALUES (1), (1), (2)) SELECT COUNT(DISTINCT x) FROM t;
  output: |
    2
- id: sql.group-error
  asks: [column must appear in the GROUP BY clause, ONLY_FULL_GROUP_BY, select a column that is not in GROUP BY]
  errors: [must appear in the GROUP BY clause, is not in GROUP BY clause, is invalid in the select list]
  answer: >-
    Each group becomes one row, so the database cannot choose among an ungrouped column's many
    values. Add the column to `GROUP BY`, wrap it in an aggregate such as `MAX`, or use a window
    function.
- id: sql.group-order
  asks: [GROUP BY vs ORDER BY, does GROUP BY sort, grouping vs sorting]
  answer: >-
    `GROUP BY` merges rows into groups for aggregation, and guarantees no order. `ORDER BY` only
    sorts the result.
- id: sql.duplicates
  asks: [find duplicate rows, find duplicate values in a column, values that appear more than once]
  covers: emails show twice same repeated users table
  answer: >-
    Group by the column and keep the groups with more than one row.
  example: |
    SELECT email, COUNT(*) FROM users GROUP BY email HAVING COUNT(*) > 1;
- id: sql.pivot
  asks: [conditional count, pivot rows to columns, SUM with CASE]
  answer: >-
    Put a `CASE` inside the aggregate, one for each output column.
  example: |
    SELECT SUM(CASE WHEN status = 'paid' THEN 1 ELSE 0 END) AS paid,
           SUM(CASE WHEN status = 'open' THEN 1 ELSE 0 END) AS unpaid FROM orders;
- id: sql.string-agg
  asks: [GROUP_CONCAT, STRING_AGG, combine rows into a comma separated list]
  answer: >-
    Use `GROUP_CONCAT` in MySQL and SQLite, or `STRING_AGG(name, ',')` in PostgreSQL and SQL Server.
  example: |
    SELECT team, GROUP_CONCAT(name) FROM players GROUP BY team;
- id: sql.window
  asks: [window function, OVER clause, PARTITION BY, PARTITION BY vs GROUP BY]
  answer: >-
    A window function calculates across related rows while keeping every row, whereas `GROUP BY`
    collapses them. In `OVER (...)`, `PARTITION BY` splits the rows into groups and `ORDER BY`
    orders each.
  example: |
    SELECT name, AVG(salary) OVER (PARTITION BY dept) FROM employees;
- id: sql.rank
  asks: [RANK vs DENSE_RANK vs ROW_NUMBER, RANK vs DENSE_RANK, ROW_NUMBER, ROW_NUMBER vs RANK]
  covers: ties
  answer: >-
    They differ on ties. `ROW_NUMBER` gives each row a unique number (1, 2, 3). `RANK` gives ties
    the same rank and skips, leaving a gap (1, 1, 3). `DENSE_RANK` leaves no gap (1, 1, 2).
  example: |
    SELECT name, RANK() OVER (ORDER BY score DESC) FROM players;
- id: sql.running
  asks: [running total, cumulative sum, moving average]
  answer: >-
    Use `SUM` as a window function. For a moving average, use `AVG` with a frame such as `ROWS 6
    PRECEDING`.
  example: |
    WITH t(n) AS (VALUES (1), (2)) SELECT SUM(n) OVER (ORDER BY n ROWS UNBOUNDED PRECEDING) FROM t;
  output: |
    1
    3
- id: sql.lag
  asks: [LAG and LEAD, LAG, compare with the previous row, LEAD]
  covers: value next
  answer: >-
    `LAG` reads a value from the previous row and `LEAD` from the next, in the window's order. They
    give NULL where there is no such row.
  example: |
    SELECT day, total - LAG(total) OVER (ORDER BY day) FROM sales;
- id: sql.latest
  asks:
    - latest row per group
    - top N per group
    - most recent record for each user
    - row with the max value per group
    - newest order for each customer
    - newest row in each group
  covers: only last first highest
  answer: >-
    Number the rows within each group with `ROW_NUMBER`, then filter in an outer query.
  example: |
    SELECT * FROM (
      SELECT o.*, ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY created_at DESC) AS rn FROM orders o
    ) ranked WHERE rn = 1;
- id: sql.second
  asks: [second highest salary, second largest value, nth highest value]
  answer: >-
    Sort the distinct values in descending order and skip n - 1 of them.
  example: |
    SELECT DISTINCT salary FROM employees ORDER BY salary DESC LIMIT 1 OFFSET 1;
