- id: modify-1
  ask: |
    also show the email column
    ```sql
    SELECT id, name FROM users;
    ```
  sql: |
    SELECT id, name, email FROM users;
