- id: sql.insert
  asks: [INSERT, add a row to a table, insert multiple rows]
  answer: >-
    Name the columns, then give one parenthesized list of values for each row.
  example: |
    INSERT INTO users (name, age) VALUES ('Ada', 36), ('Lin', 29);
- id: sql.update
  asks: [UPDATE, change a value in a row, update multiple columns, UPDATE without WHERE]
  answer: >-
    `UPDATE` sets columns in the rows that match `WHERE`. Without `WHERE` it changes every row, so
    try the condition in a `SELECT` first.
  example: |
    UPDATE users SET name = 'Ada', age = 37 WHERE id = 1;
- id: sql.delete
  asks: [DELETE statement, delete a row, DELETE without WHERE]
  covers: record
  answer: >-
    `DELETE` removes the rows that match `WHERE`; without one it removes all rows.
  example: |
    DELETE FROM users WHERE id = 1;
- id: sql.truncate
  asks: [DELETE vs TRUNCATE vs DROP, DELETE vs TRUNCATE, TRUNCATE, DROP vs TRUNCATE, DROP TABLE]
  covers: faster empty clear
  answer: >-
    `DELETE` removes chosen rows, with `WHERE`, and fires triggers. `TRUNCATE` quickly removes all
    rows but keeps the table's structure. `DROP` removes the table itself. In MySQL and Oracle, only
    `DELETE` can be rolled back.
- id: sql.upsert
  asks: [upsert, insert or update if it exists, ON CONFLICT, insert if not exists]
  covers: duplicate key row already otherwise record
  answer: >-
    An upsert inserts a row, or updates it if a unique key already exists. PostgreSQL and SQLite use
    `ON CONFLICT` (`DO NOTHING` skips it), MySQL `ON DUPLICATE KEY UPDATE`, and SQL Server `MERGE`.
  example: |
    INSERT INTO stock (sku, qty) VALUES ('A1', 5) ON CONFLICT (sku) DO UPDATE SET qty = excluded.qty;
- id: sql.insert-select
  asks: [copy rows from one table to another, INSERT INTO SELECT, copy a table]
  answer: >-
    `INSERT ... SELECT` copies rows into an existing table. `CREATE TABLE copy AS SELECT ...` makes
    a new one, without the keys and indexes.
  example: |
    INSERT INTO archive (id, name) SELECT id, name FROM users WHERE active = 0;
- id: sql.update-join
  asks: [update from another table, UPDATE with a join, set a column from a second table]
  answer: >-
    PostgreSQL and SQLite use `UPDATE ... FROM`. MySQL writes `UPDATE a JOIN b ON ... SET ...`.
  example: |
    UPDATE products SET price = n.price FROM new_prices n WHERE n.id = products.id;
- id: sql.delete-duplicates
  asks: [delete duplicate rows, remove duplicates but keep one, deduplicate a table]
  answer: >-
    Keep the lowest id of each group and delete the rest. Back up first. MySQL needs the subquery
    wrapped in a derived table.
  example: |
    DELETE FROM users WHERE id NOT IN (SELECT MIN(id) FROM users GROUP BY email);
- id: sql.returning
  asks: [get the id of the inserted row, RETURNING, last insert id]
  answer: >-
    Use `RETURNING` in PostgreSQL and SQLite, `LAST_INSERT_ID()` in MySQL, or `SCOPE_IDENTITY()` in
    SQL Server.
  example: |
    INSERT INTO users (name) VALUES ('Ada') RETURNING id;
- id: sql.transaction
  asks: [transaction, COMMIT and ROLLBACK, ROLLBACK, wrap in a transaction, wrap an insert and an update in a transaction]
  covers: begin need database fail halfway
  answer: >-
    A transaction groups statements so that all succeed or none do. `COMMIT` makes the changes
    permanent and `ROLLBACK` undoes them, so a transfer is never left half done. It is atomic: one
    unit of work, all or nothing, even if an error or crash comes midway.
  example: |
    BEGIN;
    UPDATE accounts SET balance = balance - 10 WHERE id = 1;
    UPDATE accounts SET balance = balance + 10 WHERE id = 2;
    COMMIT;
- id: sql.acid
  asks: [ACID, ACID properties, atomicity consistency isolation durability]
  answer: >-
    ACID names a transaction's guarantees. Atomicity: all or nothing. Consistency: constraints still
    hold. Isolation: concurrent transactions do not see each other's unfinished work. Durability:
    committed data survives a crash.
- id: sql.isolation
  asks: [isolation levels, read committed vs repeatable read, dirty read, phantom read, serializable]
  covers: postgres two people buy last ticket once concurrent
  answer: >-
    Read committed prevents dirty reads (uncommitted data), but each statement sees the newest
    commits. Repeatable read keeps one snapshot; the standard still allows phantom (new) rows.
    Serializable acts as if transactions ran in turn. When two update one row in PostgreSQL, the
    second waits: read committed then rechecks its `WHERE`, while repeatable read fails with a
    serialization error and must retry.
- id: sql.locking
  asks: [optimistic vs pessimistic locking, SELECT FOR UPDATE, lost update]
  answer: >-
    Pessimistic locking locks the row first, with `SELECT ... FOR UPDATE`, so others wait.
    Optimistic locking updates only if a version column is unchanged, and retries otherwise. Both
    prevent one write silently overwriting another.
- id: sql.deadlock
  asks: [deadlock, deadlock detected, transactions waiting for each other]
  errors: [deadlock detected, Deadlock found when trying to get lock]
  answer: >-
    Two transactions each hold a lock that the other needs, so the database aborts one. Lock rows in
    a consistent order, keep transactions short, and retry. Each is waiting for the other, so
    neither could ever proceed.
- id: sql.soft-delete
  asks: [soft delete, soft delete vs hard delete, deleted_at column]
  answer: >-
    A soft delete marks a row, for example with `deleted_at`, instead of removing it. It can be
    restored, but every query must filter it out.
