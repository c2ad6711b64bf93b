# Model-written asks, each with the statement that it must give. With none, it must be declined.

- id: modify-1
  ask: |
    also show the email column
    ```sql
    SELECT id, name FROM users;
    ```
  sql: |
    SELECT id, name, email FROM users;

- id: modify-2
  ask: |
    sort by last_name then first_name
    ```sql
    SELECT * FROM users
    WHERE active = 1;
    ```
  sql: |
    SELECT * FROM users
    WHERE active = 1
    ORDER BY last_name, first_name;

- id: modify-3
  ask: |
    Change this so customers with no orders are included too, with a count of 0
    ```sql
    SELECT c.name, COUNT(*) AS n FROM customers c JOIN orders o ON o.customer_id = c.id GROUP BY c.id;
    ```
  sql: |
    SELECT c.name, COUNT(o.customer_id) AS n FROM customers c LEFT JOIN orders o ON o.customer_id = c.id GROUP BY c.id;

- id: modify-4
  ask: |
    only orders from 2024 please (order_date is YYYY-MM-DD text)
    ```sql
    SELECT id, total FROM orders;
    ```
  sql: |
    SELECT id, total FROM orders WHERE order_date >= '2024-01-01' AND order_date < '2025-01-01';

- id: modify-5
  ask: |
    round the average to 1 decimal and sort by it, highest first
    ```sql
    SELECT genre, AVG(rating) AS avg_rating FROM films GROUP BY genre;
    ```
  sql: |
    SELECT genre, ROUND(AVG(rating), 1) AS avg_rating FROM films GROUP BY genre ORDER BY avg_rating DESC;

- id: modify-6
  ask: |
    no duplicates please
    ```sql
    select city from customers order by city
    ```
  sql: |
    select distinct city from customers order by city

- id: modify-7
  ask: |
    show 'n/a' when phone is null
    ```sql
    SELECT name, phone FROM contacts;
    ```
  sql: |
    SELECT name, COALESCE(phone, 'n/a') AS phone FROM contacts;

- id: modify-8
  ask: |
    this should also match status 'pending'
    ```sql
    SELECT id FROM orders WHERE status = 'paid' AND total > 5;
    ```
  sql: |
    SELECT id FROM orders WHERE status IN ('paid', 'pending') AND total > 5;

- id: modify-9
  ask: |
    Make it page 3, 10 per page
    ```sql
    SELECT id FROM orders ORDER BY id;
    ```
  sql: |
    SELECT id FROM orders ORDER BY id LIMIT 10 OFFSET 20;

- id: modify-10
  ask: |
    add the max salary as a third column
    ```sql
    SELECT dept, AVG(salary) FROM emp GROUP BY dept;
    ```
  sql: |
    SELECT dept, AVG(salary), MAX(salary) FROM emp GROUP BY dept;

- id: modify-11
  ask: |
    break it down by country
    ```sql
    SELECT COUNT(*) FROM users;
    ```
  sql: |
    SELECT country, COUNT(*) FROM users GROUP BY country;

- id: modify-12
  ask: |
    exclude cancelled orders (status = 'cancelled')
    ```sql
    SELECT customer_id, SUM(total) FROM orders GROUP BY customer_id;
    ```
  sql: |
    SELECT customer_id, SUM(total) FROM orders WHERE status <> 'cancelled' GROUP BY customer_id;

- id: modify-13
  ask: |
    only show customers whose total is over 100
    ```sql
    SELECT customer_id, SUM(amount) AS total FROM orders GROUP BY customer_id;
    ```
  sql: |
    SELECT customer_id, SUM(amount) AS total FROM orders GROUP BY customer_id HAVING SUM(amount) > 100;

- id: modify-14
  ask: |
    add the author's name (authors.name, joined on books.author_id = authors.id)
    ```sql
    SELECT title FROM books;
    ```
  sql: |
    SELECT books.title, authors.name FROM books JOIN authors ON books.author_id = authors.id;

- id: modify-15
  ask: |
    newest first instead
    ```sql
    SELECT id, title FROM posts ORDER BY created_at ASC LIMIT 5;
    ```
  sql: |
    SELECT id, title FROM posts ORDER BY created_at DESC LIMIT 5;

- id: modify-16
  ask: |
    Make the search case-insensitive
    ```sql
    SELECT id FROM users WHERE email = 'Bob@x.com';
    ```
  sql: |
    SELECT id FROM users WHERE LOWER(email) = 'bob@x.com';

- id: modify-17
  ask: |
    drop the price filter and return only name
    ```sql
    SELECT name, price FROM items WHERE price > 5 AND stock > 0;
    ```
  sql: |
    SELECT name FROM items WHERE stock > 0;

- id: modify-18
  ask: |
    This lists all products. Can you make it only show the ones that cost less than 20, cheapest first?
    ```sql
    SELECT name, price FROM products;
    ```
  sql: |
    SELECT name, price FROM products WHERE price < 20 ORDER BY price;

- id: modify-19
  ask: |
    when two have the same score, order by name
    ```sql
    SELECT name, score FROM players ORDER BY score DESC;
    ```
  sql: |
    SELECT name, score FROM players ORDER BY score DESC, name;

- id: modify-20
  ask: |
    change the threshold to 500 and add a count of orders as order_count
    ```sql
    SELECT customer_id, SUM(amount) FROM orders GROUP BY customer_id HAVING SUM(amount) > 100;
    ```
  sql: |
    SELECT customer_id, SUM(amount), COUNT(*) AS order_count FROM orders GROUP BY customer_id HAVING SUM(amount) > 500;

- id: modify-21
  ask: |
    I just need the number of rows rather than the rows themselves
    ```sql
    SELECT * FROM orders WHERE status = 'paid';
    ```
  sql: |
    SELECT COUNT(*) FROM orders WHERE status = 'paid';

- id: modify-22
  ask: |
    ```sql
    SELECT name, salary FROM employees;
    ```
    Sort this by salary from highest to lowest and keep only the top 5.
  sql: |
    SELECT name, salary FROM employees ORDER BY salary DESC LIMIT 5;

- id: modify-23
  ask: |
    ```sql
    SELECT * FROM orders WHERE status = 'paid';
    ```
    I only need id and total, not every column
  sql: |
    SELECT id, total FROM orders WHERE status = 'paid';

- id: modify-24
  ask: |
    ```sql
    SELECT category, SUM(amount) AS total FROM expenses GROUP BY category;
    ```
    Can you hide the categories where the total is below 50?
  sql: |
    SELECT category, SUM(amount) AS total FROM expenses GROUP BY category HAVING SUM(amount) >= 50;

- id: modify-25
  ask: |
    ```sql
    SELECT u.name, p.title FROM users u INNER JOIN posts p ON p.user_id = u.id;
    ```
    I also want users who haven't written any posts to appear (title NULL)
  sql: |
    SELECT u.name, p.title FROM users u LEFT JOIN posts p ON p.user_id = u.id;

- id: modify-26
  ask: |
    ```sql
    SELECT id, name FROM products WHERE price < 10;
    ```
    add a condition that the category must be 'toys'
  sql: |
    SELECT id, name FROM products WHERE price < 10 AND category = 'toys';

- id: modify-27
  ask: |
    ```sql
    SELECT first_name, last_name FROM people;
    ```
    combine the two into a single full_name column with a space between
  sql: |
    SELECT first_name || ' ' || last_name AS full_name FROM people;

- id: modify-28
  ask: |
    ```sql
    SELECT product_id, COUNT(*) FROM sales GROUP BY product_id;
    ```
    name the count column num_sales and put the biggest first
  sql: |
    SELECT product_id, COUNT(*) AS num_sales FROM sales GROUP BY product_id ORDER BY COUNT(*) DESC;

- id: modify-29
  ask: |
    ```sql
    SELECT name, email FROM users ORDER BY name;
    ```
    leave out the users that have no email (NULL)
  sql: |
    SELECT name, email FROM users WHERE email IS NOT NULL ORDER BY name;

- id: modify-30
  ask: |
    ```sql
    SELECT id, total FROM orders ORDER BY total DESC LIMIT 10;
    ```
    now give me the next 10
  sql: |
    SELECT id, total FROM orders ORDER BY total DESC LIMIT 10 OFFSET 10;

- id: modify-31
  ask: |
    ```sql
    SELECT region, SUM(amount) FROM sales GROUP BY region;
    ```
    Same thing but use the average rather than the sum
  sql: |
    SELECT region, AVG(amount) FROM sales GROUP BY region;

- id: modify-32
  ask: |
    ```sql
    SELECT name, price, qty FROM items;
    ```
    add a column line_total = price * qty
  sql: |
    SELECT name, price, qty, price * qty AS line_total FROM items;

- id: modify-33
  ask: |
    ```sql
    SELECT COUNT(customer_id) FROM orders;
    ```
    count each customer only once
  sql: |
    SELECT COUNT(DISTINCT customer_id) FROM orders;

- id: modify-34
  ask: |
    ```sql
    SELECT name, score FROM players ORDER BY score DESC;
    ```
    Break ties alphabetically by name.
  sql: |
    SELECT name, score FROM players ORDER BY score DESC, name;

- id: modify-35
  ask: |
    ```sql
    SELECT dept, COUNT(*) AS n FROM staff GROUP BY dept;
    ```
    only count people where active = 1, and add the average salary as a third column
  sql: |
    SELECT dept, COUNT(*) AS n, AVG(salary) FROM staff WHERE active = 1 GROUP BY dept;

- id: modify-36
  ask: |
    ```sql
    SELECT name, stock FROM products;
    ```
    Add a status column that says 'low' when stock is under 5 and 'ok' otherwise
  sql: |
    SELECT name, stock, CASE WHEN stock < 5 THEN 'low' ELSE 'ok' END AS status FROM products;

- id: modify-37
  ask: |
    ```sql
    SELECT id, subject FROM tickets;
    ```
    only tickets whose subject contains "refund"
  sql: |
    SELECT id, subject FROM tickets WHERE subject LIKE '%refund%';

- id: modify-38
  ask: |
    ```sql
    SELECT city, COUNT(*) FROM users GROUP BY city;
    ```
    the query works, but I'd like to skip cities with fewer than 5 users
  sql: |
    SELECT city, COUNT(*) FROM users GROUP BY city HAVING COUNT(*) >= 5;

- id: explicit-join
  ask: |
    rewrite with an explicit JOIN
    ```sql
    SELECT o.id, c.name FROM orders o, customers c WHERE o.customer_id = c.id AND o.total > 5;
    ```
  sql: |
    SELECT o.id, c.name FROM orders o JOIN customers c ON o.customer_id = c.id WHERE o.total > 5;

- id: other-dialect
  ask: |
    convert this to postgres
    ```sql
    SELECT IFNULL(name, 'x') FROM `users` LIMIT 5, 10;
    ```
  sql: |
    SELECT
      COALESCE(name, 'x')
    FROM "users"
    LIMIT 10
    OFFSET 5;

- id: common-table
  ask: |
    pull the subquery out into a CTE called totals
    ```sql
    SELECT * FROM (SELECT user_id, SUM(amount) AS s FROM pay GROUP BY user_id) t WHERE s > 10;
    ```
  sql: |
    WITH totals AS (
      SELECT user_id, SUM(amount) AS s FROM pay GROUP BY user_id
    )
    SELECT * FROM totals t WHERE s > 10;

- id: narrowed-update
  ask: |
    only do this for rows where category is 'toys'
    ```sql
    UPDATE products SET price = price * 1.1;
    ```
  sql: |
    UPDATE products SET price = price * 1.1 WHERE category = 'toys';

- id: union-all
  ask: |
    keep the duplicates
    ```sql
    SELECT name FROM a UNION SELECT name FROM b;
    ```
  sql: |
    SELECT name FROM a UNION ALL SELECT name FROM b;

- id: other-period
  ask: |
    per month instead of per day
    ```sql
    SELECT date(created_at) AS day, COUNT(*) FROM signups GROUP BY day;
    ```
  sql: |
    SELECT strftime('%Y-%m', created_at) AS month, COUNT(*) FROM signups GROUP BY month;

- id: added-window
  ask: |
    add a column with each row's rank by score, highest first
    ```sql
    SELECT name, score FROM players;
    ```
  sql: |
    SELECT name, score, RANK() OVER (ORDER BY score DESC) FROM players;

- id: unmatched
  ask: |
    change it to show the customers who have NO orders
    ```sql
    SELECT c.name FROM customers c JOIN orders o ON o.customer_id = c.id;
    ```
  sql: |
    SELECT c.name FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.customer_id IS NULL;

- id: not-exists
  ask: |
    use NOT EXISTS instead
    ```sql
    SELECT name FROM users WHERE id NOT IN (SELECT user_id FROM bans);
    ```
  sql: |
    SELECT name FROM users WHERE NOT EXISTS (SELECT 1 FROM bans WHERE bans.user_id = users.id);

- id: condition-in-the-join
  ask: |
    count only the orders with status 'paid', but still list every customer
    ```sql
    SELECT c.name, COUNT(o.id) AS n FROM customers c LEFT JOIN orders o ON o.customer_id = c.id GROUP BY c.id;
    ```
  sql: |
    SELECT c.name, COUNT(o.id) AS n FROM customers c LEFT JOIN orders o ON o.customer_id = c.id AND o.status = 'paid' GROUP BY c.id;

- id: collapse-to-groups
  ask: |
    ```sql
    SELECT player, score FROM attempts;
    ```

    one row per player with their highest score
  sql: |
    SELECT player, MAX(score) AS score FROM attempts GROUP BY player;

- id: stack-a-table
  ask: |
    ```sql
    SELECT artist FROM vinyl WHERE year < 1990;
    ```

    include the rows from the cassettes table too (same columns), keeping duplicates
  sql: |
    SELECT artist FROM vinyl WHERE year < 1990
    UNION ALL
    SELECT artist FROM cassettes WHERE year < 1990;
