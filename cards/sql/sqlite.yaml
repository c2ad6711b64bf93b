- id: sql.locked
  asks: [database is locked, SQLITE_BUSY]
  errors: [database is locked]
  covers: sqlite
  answer: >-
    SQLite allows only one writer at a time, and another connection or process holds the lock, often
    through a transaction that was never committed. Commit and close connections promptly, set a busy
    timeout so that writers wait, and use WAL mode so that readers do not block the writer.
  example: |
    PRAGMA busy_timeout = 5000;
    PRAGMA journal_mode = WAL;
