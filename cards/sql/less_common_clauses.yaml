- id: sql.collate
  asks: [COLLATE NOCASE, collation]
  covers: case insensitive
  answer: >-
    A collation is the rule for comparing and sorting text. SQLite's `COLLATE NOCASE` makes that case-insensitive,
    so `'abc'` equals `'ABC'`, for ASCII letters only. It can go on a column, a comparison or an `ORDER BY`.
- id: sql.filter-clause
  asks: [FILTER clause, count with FILTER]
  covers: aggregate where
  answer: >-
    `COUNT(*) FILTER (WHERE ...)` makes one aggregate take only the rows that meet a condition, so several
    conditional counts or sums fit in one query. Where it is missing, use `SUM(CASE WHEN ... THEN 1 ELSE 0 END)`.
- id: sql.where-one
  asks: ["WHERE 1=1", always true condition in a query]
  covers: always true
  answer: >-
    `WHERE 1=1` is always true, so it filters nothing. It lets a program that builds the query dynamically append
    every condition with `AND`, with no special case for the first.
- id: sql.for-update
  asks: [SELECT FOR UPDATE, row lock]
  covers: transaction
  answer: >-
    `SELECT ... FOR UPDATE` locks the rows that it reads until the transaction ends. Another transaction that wants
    to change or lock them must wait, which prevents a race such as selling the last item twice.
- id: sql.partial-index
  asks: [partial index, covering index]
  covers: where
  answer: >-
    A partial index has a `WHERE` clause and holds only the matching rows, so it is small. A covering index holds
    every column that a query needs, so the table itself is never read.
- id: sql.window-frame
  asks: [ROWS BETWEEN, UNBOUNDED PRECEDING, window frame]
  covers: current row
  answer: >-
    The frame says which rows around the current one a window function sees. `ROWS BETWEEN 2 PRECEDING AND CURRENT
    ROW` is this row and the two before it, as for a moving average; `UNBOUNDED PRECEDING` starts from the first
    row, as for a running total.
- id: sql.pragma-foreign-keys
  asks: [PRAGMA foreign_keys, foreign keys are not enforced]
  covers: sqlite
  answer: >-
    SQLite does not enforce foreign keys by default. Run `PRAGMA foreign_keys = ON` on each new connection to turn
    the checks and cascades on.
