- id: sql.equals-null
  asks: ["= NULL vs IS NULL", "why does = NULL return no rows", compare with NULL]
  myths: ["= NULL is the same as IS NULL"]
  answer: >-
    `= NULL` never matches: any comparison with NULL is unknown, not true, so `WHERE` drops every
    row. Use `IS NULL` or `IS NOT NULL`. NULL means a missing or unknown value, so it is not equal
    to anything, even another NULL.
  example: SELECT NULL = NULL, NULL IS NULL;
  output: NULL | 1
- id: sql.foreign-key
  asks: [foreign key, REFERENCES constraint, referential integrity]
  answer: >-
    A foreign key is a column that references the primary key of another table. The database
    enforces the link: it refuses a value that does not exist there, so no row is left an orphan.
    This is referential integrity, and is how a relationship between tables is expressed:
    `orders.customer_id` points to `customers.id`.
  example: |
    CREATE TABLE orders (id INTEGER PRIMARY KEY, user_id INTEGER REFERENCES users (id));
