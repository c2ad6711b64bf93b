- id: sql.create
  asks: [CREATE TABLE, make a new table, define columns]
  answer: >-
    List each column with its type and any constraints.
  example: |
    CREATE TABLE users (id INTEGER PRIMARY KEY, email TEXT NOT NULL UNIQUE, age INTEGER);
- id: sql.alter
  asks: [add a column, ALTER TABLE, rename a column, drop a column]
  covers: existing
  answer: >-
    `ALTER TABLE` changes an existing table. A new `NOT NULL` column needs a default if there are
    rows already.
  example: |
    ALTER TABLE users ADD COLUMN phone TEXT;
    ALTER TABLE users RENAME COLUMN phone TO mobile;
    ALTER TABLE users DROP COLUMN mobile;
- id: sql.primary
  asks: [primary key, primary key vs unique, primary key vs foreign key]
  covers: table need id
  answer: >-
    A primary key uniquely identifies each row: it cannot be NULL, and a table has only one. A table
    may have many `UNIQUE` constraints, and those allow NULL. A foreign key references another
    table's primary key to link the two.
- id: sql.composite-key
  asks: [composite key, primary key on two columns, unique on multiple columns]
  answer: >-
    A composite key spans several columns: the combination must be unique, though each column may
    repeat.
  example: |
    CREATE TABLE enrolments (student_id INTEGER, course_id INTEGER, PRIMARY KEY (student_id, course_id));
- id: sql.auto-increment
  asks: [auto increment, generate ids automatically, gaps in ids]
  covers: serial identity
  answer: >-
    Use `AUTO_INCREMENT` in MySQL, `GENERATED ALWAYS AS IDENTITY` in PostgreSQL, `IDENTITY` in SQL
    Server and `INTEGER PRIMARY KEY` in SQLite. Gaps after deletes or rollbacks are normal.
- id: sql.uuid
  asks: [UUID vs auto increment, surrogate vs natural key, UUID as a primary key, should I use a UUID or an integer id]
  covers: integer
  answer: >-
    A natural key is real data, such as an email, and may change; a surrogate key is a generated id.
    Integers are small and ordered but guessable. UUIDs can be generated anywhere but are larger,
    and random ones index less well.
- id: sql.constraints
  asks: [constraints, NOT NULL, CHECK constraint, DEFAULT value, UNIQUE constraint]
  answer: >-
    Constraints are rules that the database enforces. `NOT NULL` requires a value, `UNIQUE` forbids
    duplicates, `CHECK` tests a condition, and keys identify and link rows. `DEFAULT` fills in an
    omitted value.
  example: |
    CREATE TABLE items (sku TEXT NOT NULL UNIQUE, qty INTEGER DEFAULT 0 CHECK (qty >= 0));
- id: sql.cascade
  asks: [ON DELETE CASCADE, CASCADE vs RESTRICT, ON DELETE SET NULL]
  answer: >-
    It says what happens to child rows when their parent is deleted. `CASCADE` deletes them too,
    `SET NULL` clears the foreign key, and `RESTRICT` refuses the delete.
- id: sql.fk-error
  asks: [foreign key constraint failed, cannot delete a parent row, violates foreign key constraint]
  errors: [FOREIGN KEY constraint failed, violates foreign key constraint, a foreign key constraint fails]
  answer: >-
    You inserted a row that refers to a parent that does not exist, or deleted a parent that still
    has children. Insert parents first, and delete children first.
- id: sql.unique-error
  asks: [duplicate key error, unique constraint failed, duplicate entry]
  errors: [UNIQUE constraint failed, duplicate key value violates unique constraint, Duplicate entry * for key]
  answer: >-
    A row with that primary key or unique value already exists. Use another value, let the database
    generate the id, or upsert.
- id: sql.no-column
  asks: [no such column, column does not exist, unknown column]
  errors: [no such column, column * does not exist, Unknown column * in]
  answer: >-
    Check the spelling and the table. Other causes are a string in double quotes rather than single,
    a `SELECT` alias used in `WHERE`, or a mixed-case PostgreSQL name that needs quoting.
- id: sql.no-table
  asks: [no such table, relation does not exist, table not found]
  errors: [no such table, relation * does not exist]
  answer: >-
    The table is not in the database or schema you are connected to. Check the spelling and that
    migrations ran. SQLite silently creates an empty database if the file path is wrong.
- id: sql.normalization
  asks: [normalization, normal forms, 1NF 2NF 3NF, denormalization]
  covers: database tables design third
  answer: >-
    Normalization splits data into related tables so that each fact is stored once, avoiding
    redundancy and inconsistent updates. 1NF: one value per cell. 2NF: columns depend on the whole
    key. 3NF: and on nothing else. Denormalization duplicates data on purpose for faster reads.
- id: sql.relationships
  asks: [many-to-many relationship, one-to-many relationship, junction table, one-to-many vs many-to-many]
  covers: model design students courses link bridge
  answer: >-
    For one-to-many, put a foreign key on the many side, such as `orders.user_id`. Many-to-many
    needs a junction table with a foreign key to each side and one row for each pair.
- id: sql.view
  asks: [view, view vs table, materialized view]
  covers: database create
  answer: >-
    A view is a saved query that you use like a table; it stores no data and runs each time. A
    materialized view stores the result, so it is faster but stale until refreshed.
  example: |
    CREATE VIEW adults AS SELECT * FROM users WHERE age >= 18;
- id: sql.procedure
  asks: [stored procedure, stored procedure vs function, user-defined function]
  answer: >-
    A stored procedure is named SQL code saved in the database and run with `CALL` or `EXEC`,
    usually to change data. A function returns a value and can be used inside a query.
- id: sql.trigger
  asks: [trigger, run a statement automatically on insert, BEFORE vs AFTER trigger]
  answer: >-
    A trigger is code that the database runs automatically before or after an insert, update or
    delete, often for audit logs. Use them sparingly, as their effects are easy to overlook.
- id: sql.list-tables
  asks: [list the tables, show all tables in a database, see which tables exist]
  covers: sqlite mysql postgres
  answer: >-
    In SQLite use `.tables` or query `sqlite_master`. In MySQL use `SHOW TABLES`, and in
    PostgreSQL's psql `\dt`.
  example: |
    SELECT name FROM sqlite_master WHERE type = 'table';
- id: sql.describe
  asks: [show the columns of a table, describe a table, see a table's schema]
  covers: sqlite mysql postgres structure
  answer: >-
    Use `DESCRIBE users` in MySQL, `\d users` in psql, and `.schema users` or `PRAGMA
    table_info(users)` in SQLite.
- id: sql.ddl
  asks: [DDL vs DML, types of SQL commands, DDL DML DCL TCL]
  answer: >-
    DDL defines structure (`CREATE`, `ALTER`, `DROP`). DML works with data (`SELECT`, `INSERT`,
    `UPDATE`, `DELETE`). DCL grants permissions, and TCL commits or rolls back transactions.
