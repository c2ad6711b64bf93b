- id: sql.index
  asks: [index, downside of indexes, when to add an index, create an index]
  covers: faster speed every column database too many slow down bad
  answer: >-
    An index is a sorted structure, usually a B-tree, that lets the database find rows quickly
    without scanning the whole table. The downside is extra storage and slower writes, since each
    insert or update must maintain it. Index columns that you often filter, join or sort on. It
    works like the index of a book, and speeds up lookups and reads.
  example: |
    CREATE INDEX idx_users_email ON users (email);
- id: sql.composite-index
  asks: [composite index, does column order matter in an index, column order in an index, index on two columns, leftmost prefix]
  covers: filters sorts explain multi-column
  answer: >-
    An index on `(a, b)` is sorted by `a`, then `b`. It serves filters on the leftmost prefix: `a`
    alone, or `a` equal to a value with a range or sort on `b`. It rarely helps `b` alone. `EXPLAIN`
    shows an index scan, with no sort step, when it is used.
- id: sql.clustered
  asks: [clustered vs non-clustered index, clustered index, covering index]
  answer: >-
    A clustered index stores the table's rows themselves in key order, so there is only one. A
    non-clustered index is a separate structure pointing to rows. A covering index holds every
    column that a query needs.
- id: sql.unused-index
  asks: [index is not used, query ignores my index, sargable]
  covers: function
  answer: >-
    An index is usually skipped when the column is wrapped in a function, a `LIKE` starts with `%`,
    types differ, or most rows match anyway. Compare the bare column, and check with `EXPLAIN`.
- id: sql.explain
  asks: [EXPLAIN plan, query plan, speed up a slow query, EXPLAIN ANALYZE, query is slow, make a query faster]
  covers: optimize execution performance takes long seconds
  answer: >-
    `EXPLAIN` shows how the database will run a query; `EXPLAIN ANALYZE` really runs it and reports
    timings. Look for full scans of large tables, index the filtered and joined columns, and fetch
    only what you need.
- id: sql.n-plus-one
  asks: [N+1 problem, N+1 queries, one query per row in a loop]
  answer: >-
    One query fetches a list, then another runs for each of its N rows, which is slow. Fetch the
    related rows together with a join, an `IN` list or your ORM's eager loading.
- id: sql.nosql
  asks: [SQL vs NoSQL, NoSQL, relational vs document database, should I use SQL or NoSQL]
  covers: mongodb
  answer: >-
    SQL databases keep related tables with a fixed schema, joins and transactions. NoSQL ones store
    documents, key-value pairs or graphs, with flexible schemas and often easier horizontal scaling.
    Relational is the usual default.
- id: sql.engines
  asks: [MySQL vs PostgreSQL, SQLite vs PostgreSQL, SQL vs MySQL, SQLite vs MySQL]
  covers: postgres
  answer: >-
    SQL is the language; these are databases that speak it. SQLite is a single file with no server,
    good for apps and tests. MySQL and PostgreSQL are servers for many concurrent users, and
    PostgreSQL has the richer types and features.
- id: sql.orm
  asks: [ORM, ORM vs raw SQL, object relational mapping]
  answer: >-
    An ORM maps tables to classes and writes the SQL for you. It saves routine code, but can hide
    slow queries; raw SQL gives full control for complex ones.
- id: sql.sharding
  asks: [sharding, sharding vs replication, partitioning vs sharding]
  answer: >-
    Replication copies the same data to several servers, for availability and reads. Partitioning
    splits a table within one database. Sharding splits the rows across servers.
- id: sql.migration
  asks: [migration, schema migrations, version the database schema]
  answer: >-
    A migration is a versioned script that changes the schema. Running them in order gives every
    environment the same structure.
- id: sql.pool
  asks: [connection pool, connection pooling, too many connections]
  answer: >-
    Opening a connection is slow and servers allow only so many. A pool keeps a few open and lends
    them out; always return them.
