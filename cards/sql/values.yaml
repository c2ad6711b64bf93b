- id: sql.null
  asks: ["NULL", NULL vs empty string, NULL vs zero, three-valued logic]
  covers: blank same value
  answer: >-
    NULL means a missing or unknown value; it is not zero or an empty string. Arithmetic with it
    gives NULL, and comparisons give unknown, so test it with `IS NULL`.
  example: |
    SELECT 1 + NULL, '' IS NULL;
  output: |
    NULL | 0
- id: sql.coalesce
  asks: [COALESCE, replace NULL with a default, COALESCE vs IFNULL, show 0 instead of NULL]
  covers: isnull nvl
  answer: >-
    `COALESCE` returns its first argument that is not NULL, so it supplies a default or fallback.
    `IFNULL`, `ISNULL` and `NVL` are two-argument vendor versions. It checks them left to right and
    gives the first non-null value, or NULL if all are. So `COALESCE(discount, 0)` replaces a
    missing value with 0.
  example: |
    SELECT COALESCE(NULL, 0);
  output: |
    0
- id: sql.nullif
  asks: [NULLIF, avoid division by zero, divide by zero error]
  answer: >-
    `NULLIF(a, b)` returns NULL if the two are equal, otherwise `a`. Dividing by `NULLIF(x, 0)`
    gives NULL rather than an error.
  example: |
    SELECT 10 / NULLIF(0, 0);
  output: |
    NULL
- id: sql.not-in
  asks: [NOT IN with NULL, NOT IN returns no rows, NOT IN vs NOT EXISTS]
  covers: subquery
  answer: >-
    If the list holds a NULL, `NOT IN` is never true: comparing with NULL is unknown, so no rows are
    returned. Use `NOT EXISTS`, or filter the NULLs out of the subquery.
  example: |
    SELECT 1 NOT IN (2, NULL);
  output: |
    NULL
- id: sql.nulls-last
  asks: [sort NULLs last, NULLS FIRST, where NULLs go in ORDER BY]
  answer: >-
    PostgreSQL sorts NULLs last when ascending; MySQL, SQLite and SQL Server put them first. Use
    `NULLS LAST`, or in MySQL `ORDER BY col IS NULL, col`.
  example: |
    SELECT * FROM tasks ORDER BY due NULLS LAST;
- id: sql.apostrophe
  asks: [escape a single quote, apostrophe inside a string, string containing a quote]
  covers: put
  answer: >-
    Double it: two single quotes stand for one. For values from users, use query parameters instead.
  example: |
    SELECT 'O''Brien';
  output: |
    O'Brien
- id: sql.quotes
  asks: [single vs double quotes, backticks around names, reserved word as a column name]
  answer: >-
    Single quotes make a string. Double quotes mark an identifier, such as a column named with a
    reserved word. MySQL uses backticks for that, and SQL Server square brackets.
- id: sql.concat
  asks: [concatenate strings, CONCAT, combine first and last name]
  covers: two columns
  answer: >-
    Use `||` in PostgreSQL and SQLite, and `CONCAT()` in MySQL and SQL Server. With `||`, any NULL
    makes the result NULL.
  example: |
    SELECT 'Ada' || ' ' || 'Lovelace';
  output: |
    Ada Lovelace
- id: sql.strings
  asks: [string functions, SUBSTRING, length of a string, replace text in a column]
  covers: trim upper
  answer: >-
    The usual ones are `SUBSTR` (or `SUBSTRING`, counting from 1), `LENGTH`, `UPPER`, `LOWER`,
    `TRIM` and `REPLACE`.
  example: |
    SELECT SUBSTR('hello', 1, 2), LENGTH('hello'), REPLACE('a-b', '-', '+');
  output: |
    he | 5 | a+b
- id: sql.cast
  asks: [CAST, convert a string to a number, convert a value to another type]
  covers: integer
  answer: >-
    `CAST(value AS type)` converts a value. PostgreSQL also has `value::type`.
  example: |
    SELECT CAST('42' AS INTEGER) + 1;
  output: |
    43
- id: sql.division
  asks:
    - integer division
    - division returns 0
    - percentage comes out as zero
    - 5/2 gives 2
    - dividing integers drops the decimals
  covers: decimal rounded truncated whole number
  answer: >-
    In PostgreSQL, SQL Server and SQLite, dividing two integers drops the fraction. Multiply by
    `1.0` or cast first. This is integer division: the result is truncated, so `7 / 2` is 3.
  example: |
    SELECT 1 / 2, 1 * 1.0 / 2;
  output: |
    0 | 0.5
- id: sql.varchar
  asks: [CHAR vs VARCHAR, VARCHAR vs TEXT, VARCHAR, VARCHAR vs NVARCHAR]
  answer: >-
    `CHAR(n)` is fixed length and padded with spaces. `VARCHAR(n)` is variable length up to a limit,
    and the usual choice. `TEXT` has no declared limit. In SQL Server, `NVARCHAR` stores Unicode.
- id: sql.money
  asks: [DECIMAL vs FLOAT, data type for money, store prices]
  covers: currency
  answer: >-
    `DECIMAL` (`NUMERIC`) is exact, so use it, or integer cents, for money. `FLOAT` is a binary
    approximation with rounding errors. `DECIMAL(10, 2)` has ten digits, two after the point.
- id: sql.timestamp
  asks: [DATETIME vs TIMESTAMP, timestamp vs timestamptz, store dates with time zones]
  answer: >-
    In MySQL, `TIMESTAMP` is converted to and from UTC and ends in 2038, while `DATETIME` is stored
    as given. In PostgreSQL, `timestamptz` is a real instant and `timestamp` has no zone. Store
    instants in UTC.
- id: sql.now
  asks: [get the current date, CURRENT_TIMESTAMP, today's date]
  covers: time
  answer: >-
    `CURRENT_DATE` and `CURRENT_TIMESTAMP` are standard. MySQL and PostgreSQL also have `NOW()`, and
    SQL Server uses `GETDATE()`.
  example: |
    SELECT CURRENT_TIMESTAMP;
- id: sql.month
  asks: [group by month, extract the year from a date, totals per month]
  answer: >-
    Cut the date down to its month: `strftime` in SQLite, `DATE_TRUNC('month', d)` in PostgreSQL,
    `DATE_FORMAT(d, '%Y-%m')` in MySQL. `EXTRACT(YEAR FROM d)` gets one part in the last two.
  example: |
    SELECT strftime('%Y-%m', created_at) AS month, SUM(total) FROM orders GROUP BY month;
