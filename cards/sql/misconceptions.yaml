- id: sql.myth.count
  myths:
    - COUNT(*) and COUNT(column) are the same
    - COUNT(column) is the same as COUNT(*)
    - COUNT(column) counts NULLs
    - COUNT(*) skips NULLs
    - AVG treats NULL as zero
  answer: >-
    `COUNT(*)` counts every row. `COUNT(column)`, `AVG` and the other aggregates skip NULLs.
  example: |
    SELECT COUNT(*), COUNT(x) FROM (SELECT NULL AS x UNION ALL SELECT 1);
  output: "2 | 1"
- id: sql.myth.order
  myths:
    - rows come back in insertion order
    - rows are returned in primary key order
    - order is guaranteed without ORDER BY
    - without ORDER BY rows are in order
  answer: >-
    Without `ORDER BY`, no order is guaranteed, and it can change with the query plan.
- id: sql.myth.union
  myths:
    - UNION keeps duplicates
    - UNION and UNION ALL are the same
    - UNION ALL removes duplicates
  answer: >-
    `UNION` removes duplicate rows, and `UNION ALL` keeps them.
- id: sql.myth.joins
  myths:
    - LEFT JOIN and INNER JOIN are the same
    - INNER JOIN and LEFT JOIN are the same
    - INNER JOIN keeps unmatched rows
  answer: >-
    An `INNER JOIN` drops rows with no match. A `LEFT JOIN` keeps every row of the left table, with
    NULLs.
- id: sql.myth.between
  myths:
    - BETWEEN is exclusive
    - BETWEEN excludes the endpoints
  answer: >-
    `BETWEEN` is inclusive at both ends.
  example: |
    SELECT 5 BETWEEN 1 AND 5;
  output: "1"
- id: sql.myth.delete
  myths:
    - DELETE without WHERE does nothing
    - DELETE without WHERE deletes one row
    - UPDATE without WHERE changes only the first row
  answer: >-
    Without `WHERE`, `DELETE` and `UPDATE` affect every row of the table.
- id: sql.myth.having
  myths:
    - WHERE and HAVING are the same
    - HAVING and WHERE are the same
    - aggregates work in WHERE
  answer: >-
    `WHERE` filters rows before grouping, and cannot use aggregates. `HAVING` filters the groups
    afterwards.
- id: sql.myth.null
  myths:
    - NULL equals NULL
    - NULL is the same as an empty string
    - NULL is the same as zero
  answer: >-
    NULL means unknown: it is not zero or an empty string, and `NULL = NULL` is unknown, not true.
    Use `IS NULL`.
