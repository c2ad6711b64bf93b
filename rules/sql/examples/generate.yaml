# Model-written asks, each with the statement that it must give. With none, it must be declined.

- id: generate-1
  ask: |
    Table employees(id, name, department, salary, hired_on). Give me the name and salary of everyone in the 'Sales' department earning over 50000, highest salary first.
  sql: |
    SELECT name, salary
    FROM employees
    WHERE department = 'Sales' AND salary > 50000
    ORDER BY salary DESC;

- id: generate-2
  ask: |
    I have an orders table with columns id, customer_id, total, status. I need the total spent per customer, counting only paid orders. Return customer_id and the total.
  sql: |
    SELECT customer_id, SUM(total) AS total_sum
    FROM orders
    WHERE status = 'paid'
    GROUP BY customer_id;

- id: generate-3
  ask: |
    employees(id, name, dept_id, salary), departments(id, name). Show each department's name and its average salary rounded to 2 decimals, sorted by department name.
  sql: |
    SELECT departments.name, ROUND(AVG(employees.salary), 2) AS avg_salary
    FROM departments
    JOIN employees ON employees.dept_id = departments.id
    GROUP BY departments.id, departments.name
    ORDER BY departments.name;

- id: generate-4
  ask: |
    customers(id, name), orders(id, customer_id, amount). Names of customers who have never placed an order, alphabetically.
  sql: |
    SELECT name
    FROM customers
    WHERE NOT EXISTS (
      SELECT 1 FROM orders WHERE orders.customer_id = customers.id
    )
    ORDER BY name;

- id: generate-5
  ask: |
    customers(id, name), orders(id, customer_id, amount). top 3 customers by total amount spent, show name and total
  sql: |
    SELECT customers.name, SUM(orders.amount) AS total_amount
    FROM customers
    JOIN orders ON orders.customer_id = customers.id
    GROUP BY customers.id, customers.name
    ORDER BY SUM(orders.amount) DESC
    LIMIT 3;

- id: generate-6
  ask: |
    Which customers have placed more than 2 orders? customers(id, name), orders(id, customer_id, amount). Return name and order count.
  sql: |
    SELECT customers.name, COUNT(*) AS total
    FROM customers
    JOIN orders ON orders.customer_id = customers.id
    GROUP BY customers.id, customers.name
    HAVING COUNT(*) > 2;

- id: generate-7
  ask: |
    sqlite: books(id, title, author, year, pages). How many books were published before 2000?
  sql: |
    SELECT COUNT(*) AS total
    FROM books
    WHERE year < 2000;

- id: generate-8
  ask: |
    I've got a table called sales with columns region, amount, sold_on (text, YYYY-MM-DD). Need monthly totals for 2024: month as YYYY-MM and the sum, in month order.
  sql: |
    SELECT strftime('%Y-%m', sold_on) AS month, SUM(amount) AS total_amount
    FROM sales
    WHERE sold_on >= '2024-01-01' AND sold_on < '2025-01-01'
    GROUP BY strftime('%Y-%m', sold_on)
    ORDER BY strftime('%Y-%m', sold_on);

- id: generate-9
  ask: |
    students(id, name, grade). Get the names of students whose grade is above the class average.
  sql: |
    SELECT name
    FROM students
    WHERE grade > (SELECT AVG(grade) FROM students);

- id: generate-10
  ask: |
    employees(id, name, salary, manager_id). List every employee's name with their manager's name, NULL if they have no manager.
  sql: |
    SELECT employees.name, manager.name AS manager_name
    FROM employees
    LEFT JOIN employees AS manager ON manager.id = employees.manager_id;

- id: generate-11
  ask: |
    employees(id, name, salary, manager_id). names of employees who earn more than their manager
  sql: |
    SELECT employees.name
    FROM employees
    JOIN employees AS manager ON manager.id = employees.manager_id
    WHERE employees.salary > manager.salary;

- id: generate-12
  ask: |
    second highest salary from employees(id, name, salary)
  sql: |
    SELECT DISTINCT salary
    FROM employees
    ORDER BY salary DESC
    LIMIT 1
    OFFSET 1;

- id: generate-13
  ask: |
    For each department, who earns the most? employees(name, department, salary). Return department, name, salary. No ties.
  sql: |
    SELECT department, name, salary
    FROM (
      SELECT department, name, salary, ROW_NUMBER() OVER (PARTITION BY department ORDER BY salary DESC) AS place
      FROM employees
    ) AS ranked
    WHERE place = 1;

- id: generate-14
  ask: |
    products(id, name, price, stock). Write an UPDATE that sets stock to 0 for products with price over 100.
  sql: |
    UPDATE products
    SET stock = 0
    WHERE price > 100;

- id: generate-15
  ask: |
    Delete all rows from logs(id, level, created_at) where level is 'debug' and created_at is before 2024-01-01
  sql: |
    DELETE FROM logs
    WHERE level = 'debug' AND created_at < '2024-01-01';

- id: generate-16
  ask: |
    Insert a new user into users(id, name, email) with name 'Ada' and email 'ada@example.com'. id is auto.
  sql: |
    INSERT INTO users (name, email)
    VALUES ('Ada', 'ada@example.com');

- id: generate-17
  ask: |
    Create a table called tasks with id (integer primary key), title (text, not null), done (integer, default 0)
  sql: |
    CREATE TABLE tasks (
      id INTEGER PRIMARY KEY,
      title TEXT NOT NULL,
      done INTEGER DEFAULT 0
    );

- id: generate-18
  ask: |
    my table movies has title, genre, rating. average rating per genre, only genres with at least 2 movies, best first. (genre, avg)
  sql: |
    SELECT genre, AVG(rating) AS avg_rating
    FROM movies
    GROUP BY genre
    HAVING COUNT(*) >= 2
    ORDER BY AVG(rating) DESC;

- id: generate-19
  ask: |
    users(id, name, email). all users whose email ends with @gmail.com
  sql: |
    SELECT *
    FROM users
    WHERE email LIKE '%@gmail.com';

- id: generate-20
  ask: |
    tickets(id, status, priority). count tickets by status, most common first
  sql: |
    SELECT status, COUNT(*) AS total
    FROM tickets
    GROUP BY status
    ORDER BY COUNT(*) DESC;

- id: generate-21
  ask: |
    CREATE TABLE scores (player TEXT, points INTEGER);
    Rank the players by points, highest first, ties get the same rank. Output player, points, rank.
  sql: |
    SELECT player, points, RANK() OVER (ORDER BY points DESC) AS position
    FROM scores
    ORDER BY points DESC;

- id: generate-22
  ask: |
    CREATE TABLE payments (id INTEGER PRIMARY KEY, paid_on TEXT, amount REAL);
    I want each payment's date and amount with a running total ordered by date.
  sql: |
    SELECT paid_on, amount, SUM(amount) OVER (ORDER BY DATE(paid_on)) AS running_total
    FROM payments
    ORDER BY DATE(paid_on);

- id: generate-23
  ask: |
    students(id, name), courses(id, title), enrollments(student_id, course_id). List student name and course title for every enrollment.
  sql: |
    SELECT students.name, courses.title
    FROM students
    JOIN enrollments ON enrollments.student_id = students.id
    JOIN courses ON courses.id = enrollments.course_id;

- id: generate-24
  ask: |
    students(id, name), courses(id, title), enrollments(student_id, course_id). names of the students enrolled in the course titled 'Math'
  sql: |
    SELECT name
    FROM students
    WHERE EXISTS (
      SELECT 1 FROM enrollments JOIN courses ON enrollments.course_id = courses.id WHERE enrollments.student_id = students.id AND courses.title = 'Math'
    );

- id: generate-25
  ask: |
    Need a query listing the distinct countries in my customers table, sorted A to Z. Column is country.
  sql: |
    SELECT DISTINCT country
    FROM customers
    ORDER BY country;

- id: generate-26
  ask: |
    products(id, name, category, price): cheapest product in each category, give category, name and price
  sql: |
    SELECT category, name, price
    FROM (
      SELECT category, name, price, ROW_NUMBER() OVER (PARTITION BY category ORDER BY price) AS place
      FROM products
    ) AS ranked
    WHERE place = 1;

- id: generate-27
  ask: |
    I run a small bike shop. Table repairs has id, customer, cost, finished_at. finished_at is NULL until the job is done. Show id and customer of the repairs with no finished_at, ordered by id.
  sql: |
    SELECT id, customer
    FROM repairs
    WHERE finished_at IS NULL
    ORDER BY id;

- id: generate-28
  ask: |
    posts(id, title), comments(id, post_id, body). For every post show the title and how many comments it has, including posts with no comments (0). Most comments first, ties by title.
  sql: |
    SELECT posts.title, COUNT(comments.post_id) AS total
    FROM posts
    LEFT JOIN comments ON comments.post_id = posts.id
    GROUP BY posts.id, posts.title
    ORDER BY COUNT(comments.post_id) DESC, posts.title;

- id: generate-29
  ask: |
    what percentage of orders are cancelled? orders(id, status)
  sql: |
    SELECT 100.0 * COUNT(CASE WHEN status = 'cancelled' THEN 1 END) / COUNT(*)
    FROM orders;

- id: generate-30
  ask: |
    people(id, first_name, last_name). one column with first and last name joined by a space, called full_name
  sql: |
    SELECT first_name || ' ' || last_name AS full_name
    FROM people;

- id: generate-31
  ask: |
    In SQLite, select name from pets where the species is cat or dog and age is at least 3. pets(name, species, age)
  sql: |
    SELECT name
    FROM pets
    WHERE species IN ('cat', 'dog') AND age >= 3;

- id: generate-32
  ask: |
    scores(student, score). show student and 'pass' if score is 50 or more, otherwise 'fail'
  sql: |
    SELECT student, CASE WHEN score >= 50 THEN 'pass' ELSE 'fail' END AS label
    FROM scores;

- id: generate-33
  ask: |
    events(id, user_id, created_at). number of events per day, oldest day first
  sql: |
    SELECT DATE(created_at) AS day, COUNT(*) AS total
    FROM events
    GROUP BY DATE(created_at)
    ORDER BY DATE(created_at);

- id: generate-34
  ask: |
    invoices(id, client, amount, paid) - paid is 0/1. Sum of unpaid invoices per client, only clients owing more than 500.
  sql: |
    SELECT client, SUM(amount) AS total_amount
    FROM invoices
    WHERE paid = 0
    GROUP BY client
    HAVING SUM(amount) > 500;

- id: generate-35
  ask: |
    Table: weather (city, day, temp). Highest and lowest temp for each city. Columns: city, max, min.
  sql: |
    SELECT city, MAX(temp) AS max, MIN(temp) AS min
    FROM weather
    GROUP BY city;

- id: generate-36
  ask: |
    products(id, name), order_items(id, product_id, qty). products that have never been ordered (just the name)
  sql: |
    SELECT name
    FROM products
    WHERE NOT EXISTS (
      SELECT 1 FROM order_items WHERE order_items.product_id = products.id
    );

- id: generate-37
  ask: |
    accounts(id, owner, balance). subtract 25 from the balance of account 7
  sql: |
    UPDATE accounts
    SET balance = balance - 25
    WHERE id = 7;

- id: generate-38
  ask: |
    give everyone in the Engineering department a 5% raise. employees(id, name, department, salary)
  sql: |
    UPDATE employees
    SET salary = salary * 1.05
    WHERE department = 'Engineering';

- id: generate-39
  ask: |
    songs(id, title, plays). rows 11 to 20 when sorted by plays descending, title only
  sql: |
    SELECT title
    FROM songs
    ORDER BY plays DESC
    LIMIT 10
    OFFSET 10;

- id: generate-40
  ask: |
    How many orders does each customer have? Just customer_id and the count. The table is orders(id, customer_id).
  sql: |
    SELECT customer_id, COUNT(*) AS total
    FROM orders
    GROUP BY customer_id;

- id: generate-41
  ask: |
    cars(make, model, year, mileage) -- make and model of cars from 2018 or later with mileage under 50,000, lowest mileage first
  sql: |
    SELECT make, model
    FROM cars
    WHERE year >= 2018 AND mileage < 50000
    ORDER BY mileage;

- id: generate-42
  ask: |
    count how many users have no phone in users(id, name, phone)
  sql: |
    SELECT COUNT(*) AS total
    FROM users
    WHERE phone IS NULL;

- id: generate-43
  ask: |
    visits(id, user_id, page). For each page, the number of unique users. page and count, descending by count
  sql: |
    SELECT page, COUNT(DISTINCT user_id) AS total
    FROM visits
    GROUP BY page
    ORDER BY COUNT(DISTINCT user_id) DESC;

- id: generate-44
  ask: |
    which category has the most products? products(id, name, category). Just the category.
  sql: |
    SELECT category
    FROM products
    GROUP BY category
    ORDER BY COUNT(*) DESC
    LIMIT 1;

- id: generate-45
  ask: |
    orders(id, customer_id, ordered_at), customers(id, name): each customer's name and the date of their most recent order
  sql: |
    SELECT customers.name, MAX(orders.ordered_at) AS max_ordered_at
    FROM customers
    JOIN orders ON orders.customer_id = customers.id
    GROUP BY customers.id, customers.name;

- id: generate-46
  ask: |
    Mark all tasks with due_date before '2024-06-01' as 'overdue' (status column). tasks(id, title, due_date, status)
  sql: |
    UPDATE tasks
    SET status = 'overdue'
    WHERE due_date < '2024-06-01';

- id: generate-47
  ask: |
    Two tables, newsletter(email) and customers(id, email). Emails that are in newsletter but not in customers.
  sql: |
    SELECT email
    FROM newsletter
    WHERE NOT EXISTS (
      SELECT 1 FROM customers WHERE customers.email = newsletter.email
    );

- id: generate-48
  ask: |
    staff(name, role, salary). List names in alphabetical order, skipping interns (role = 'intern').
  sql: |
    SELECT name
    FROM staff
    WHERE role <> 'intern'
    ORDER BY name;

- id: generate-49
  ask: |
    games(id, home_score, away_score). ids of games where home_score is greater than away_score
  sql: |
    SELECT id
    FROM games
    WHERE home_score > away_score;

- id: generate-50
  ask: |
    Using SQLite, I have a table `workouts` with columns `id`, `user_id`, `minutes`, `done_on`. How can I get the total minutes for each user? Two columns: user_id and the total.
  sql: |
    SELECT user_id, SUM(minutes) AS total_minutes
    FROM workouts
    GROUP BY user_id;

- id: generate-51
  ask: |
    Schema: teams(id, name), players(id, team_id, name, goals). For each team I want the team name and total goals scored by its players. Teams without players should show 0.
  sql: |
    SELECT teams.name, COALESCE(SUM(players.goals), 0) AS total_goals
    FROM teams
    LEFT JOIN players ON players.team_id = teams.id
    GROUP BY teams.id, teams.name;

- id: generate-52
  ask: |
    expenses has columns id, category, amount, spent_on. Which categories total more than 200? Show category and total, largest total first.
  sql: |
    SELECT category, SUM(amount) AS total_amount
    FROM expenses
    GROUP BY category
    HAVING SUM(amount) > 200
    ORDER BY SUM(amount) DESC;

- id: generate-53
  ask: |
    Get me every column from shipments where delivered_at is not null, newest delivered_at first, limit 10.
  sql: |
    SELECT *
    FROM shipments
    WHERE delivered_at IS NOT NULL
    ORDER BY delivered_at DESC
    LIMIT 10;

- id: generate-54
  ask: |
    I have a products table (id, name, price, discontinued). Delete the discontinued ones (discontinued = 1).
  sql: |
    DELETE FROM products
    WHERE discontinued = 1;

- id: generate-55
  ask: |
    Please write a SQLite query that returns the email addresses that appear more than once in subscribers(id, email), each one only once.
  sql: |
    SELECT email
    FROM subscribers
    GROUP BY email
    HAVING COUNT(*) > 1;

- id: generate-56
  ask: |
    table grades: student_id, course, mark. lowest, highest and average mark per course
  sql: |
    SELECT course, MIN(mark) AS min_mark, MAX(mark) AS max_mark, AVG(mark) AS avg_mark
    FROM grades
    GROUP BY course;

- id: generate-57
  ask: |
    What's the average price of products in the 'Toys' category? products(name, category, price)
  sql: |
    SELECT AVG(price) AS avg_price
    FROM products
    WHERE category = 'Toys';

- id: generate-58
  ask: |
    tables: authors(id, name) and books(id, author_id, title, year). I'd like titles of all books written by 'Le Guin', oldest first
  sql: |
    SELECT books.title
    FROM books
    JOIN authors ON authors.id = books.author_id
    WHERE authors.name = 'Le Guin'
    ORDER BY books.year;

- id: generate-59
  ask: |
    orders(id, customer_id, total, created_at). Count of orders and total revenue for March 2024 in a single row.
  sql: |
    SELECT COUNT(*) AS total, SUM(total) AS total_sum
    FROM orders
    WHERE created_at >= '2024-03-01' AND created_at < '2024-04-01';

- id: generate-60
  ask: |
    update the email of the user with id 5 to 'new@x.com' in users table
  sql: |
    UPDATE users
    SET email = 'new@x.com'
    WHERE id = 5;

- id: generate-61
  ask: |
    movies(id,title,year,rating) titles of movies that start with 'The' and have a rating of 8 or higher
  sql: |
    SELECT title
    FROM movies
    WHERE title LIKE 'The%' AND rating >= 8;

- id: generate-62
  ask: |
    Homework: list the departments that have at least 5 employees. employees(id, name, department)
  sql: |
    SELECT department
    FROM employees
    GROUP BY department
    HAVING COUNT(*) >= 5;

- id: generate-63
  ask: |
    there's a table called inventory with sku, qty and reorder_level. i want skus where qty is at or below reorder_level
  sql: |
    SELECT sku
    FROM inventory
    WHERE qty <= reorder_level;

- id: generate-64
  ask: |
    employees(id, name, department, salary): employees paid more than the average salary of their department. name only
  sql: |
    SELECT name
    FROM employees
    WHERE salary > (SELECT AVG(peer.salary) FROM employees AS peer WHERE peer.department = employees.department);

- id: generate-65
  ask: |
    I want the 2 highest scores per player from results(player, score), as player, score
  sql: |
    SELECT player, score
    FROM (
      SELECT player, score, ROW_NUMBER() OVER (PARTITION BY player ORDER BY score DESC) AS place
      FROM results
    ) AS ranked
    WHERE place <= 2
    ORDER BY player, place;

- id: generate-66
  ask: |
    users(id, name, signup_date). How many users signed up each year? year and count, by year ascending.
  sql: |
    SELECT strftime('%Y', signup_date) AS year, COUNT(*) AS total
    FROM users
    GROUP BY strftime('%Y', signup_date)
    ORDER BY strftime('%Y', signup_date);

- id: generate-67
  ask: |
    In my bookings table (id, room, guest, nights, rate) calculate nights * rate as cost for every booking, with the guest. Output: guest, cost
  sql: |
    SELECT guest, nights * rate AS cost
    FROM bookings;

- id: generate-68
  ask: |
    flights(id, origin, destination, price). All the distinct origin/destination pairs.
  sql: |
    SELECT DISTINCT origin, destination
    FROM flights;

- id: generate-69
  ask: |
    reviews(id, product_id, stars), products(id, name). Product names with an average of at least 4 stars.
  sql: |
    SELECT products.name
    FROM products
    JOIN reviews ON reviews.product_id = products.id
    GROUP BY products.id, products.name
    HAVING AVG(reviews.stars) >= 4;

- id: generate-70
  ask: |
    Remove users who have no orders. users(id, name), orders(id, user_id)
  sql: |
    DELETE FROM users
    WHERE NOT EXISTS (
      SELECT 1 FROM orders WHERE orders.user_id = users.id
    );

- id: generate-71
  ask: |
    customers(id, name, city). Customers not in 'Paris' or 'Rome', return id and name
  sql: |
    SELECT id, name
    FROM customers
    WHERE city NOT IN ('Paris', 'Rome');

- id: generate-72
  ask: |
    write a query to count the number of distinct customers who placed an order in 2023. orders(id, customer_id, order_date)
  sql: |
    SELECT COUNT(DISTINCT customer_id) AS total
    FROM orders
    WHERE order_date >= '2023-01-01' AND order_date < '2024-01-01';

- id: generate-73
  ask: |
    items(id, name, price). price can be NULL. name and price for all items, with NULL prices shown as 0
  sql: |
    SELECT name, COALESCE(price, 0) AS price
    FROM items;

- id: generate-74
  ask: |
    Given `sales(id, rep, amount)`, which rep sold the most in total? Return rep and the total.
  sql: |
    SELECT rep, SUM(amount) AS total_amount
    FROM sales
    GROUP BY rep
    ORDER BY SUM(amount) DESC
    LIMIT 1;

- id: generate-75
  ask: |
    articles(id, title, published, views). Titles of the ten most viewed published articles.
  sql: |
    SELECT title
    FROM articles
    WHERE published = 1
    ORDER BY views DESC
    LIMIT 10;

- id: generate-76
  ask: |
    loans(id, book_id, due_date, returned_at) loans that are not returned and whose due_date is before '2024-05-01'. id only
  sql: |
    SELECT id
    FROM loans
    WHERE returned_at IS NULL AND due_date < '2024-05-01';

- id: generate-77
  ask: |
    insert into colors(name, hex) the rows ('red', '#f00') and ('blue', '#00f')
  sql: |
    INSERT INTO colors (name, hex)
    VALUES ('red', '#f00'),
      ('blue', '#00f');

- id: generate-78
  ask: |
    For each customer show name and number of orders, but only those with 2 or more. customers(id, name) orders(id, customer_id)
  sql: |
    SELECT customers.name, COUNT(*) AS total
    FROM customers
    JOIN orders ON orders.customer_id = customers.id
    GROUP BY customers.id, customers.name
    HAVING COUNT(*) >= 2;

- id: generate-79
  ask: |
    members(id, name, age): count of members aged between 18 and 30
  sql: |
    SELECT COUNT(*) AS total
    FROM members
    WHERE age BETWEEN 18 AND 30;

- id: generate-80
  ask: |
    contacts(id, name, email): find contacts whose name contains "son", case-insensitive, sorted by name desc
  sql: |
    SELECT *
    FROM contacts
    WHERE LOWER(name) LIKE '%son%'
    ORDER BY name DESC;

- id: generate-81
  ask: |
    orders(id, customer_id, total), customers(id, name, country). Total order value by country, highest first.
  sql: |
    SELECT customers.country, SUM(orders.total) AS total_sum
    FROM customers
    JOIN orders ON orders.customer_id = customers.id
    GROUP BY customers.country
    ORDER BY SUM(orders.total) DESC;

- id: generate-82
  ask: |
    Set every NULL nickname in players to 'anon'
  sql: |
    UPDATE players
    SET nickname = 'anon'
    WHERE nickname IS NULL;

- id: generate-83
  ask: |
    pupils(id, name, class, score). Who has the top score? If there's a tie show all of them. Just names.
  sql: |
    SELECT name
    FROM (
      SELECT name, RANK() OVER (ORDER BY score DESC) AS place
      FROM pupils
    ) AS ranked
    WHERE place = 1;

- id: generate-84
  ask: |
    CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, status TEXT, total REAL);
    status is one of 'new', 'paid', 'refunded'. Total per customer excluding refunded orders, as customer, total, ordered by customer.
  sql: |
    SELECT customer, SUM(total) AS total_sum
    FROM orders
    WHERE status <> 'refunded'
    GROUP BY customer
    ORDER BY customer;

- id: generate-85
  ask: |
    Need the id and name of all the suppliers with at least one product. suppliers(id, name); products(id, supplier_id, name)
  sql: |
    SELECT id, name
    FROM suppliers
    WHERE EXISTS (
      SELECT 1 FROM products WHERE products.supplier_id = suppliers.id
    );

- id: generate-86
  ask: |
    I have a SQLite table `plants(id, name, height_cm, watered_on)`. Show the name and height_cm of the tallest 3 plants, tallest first.
  sql: |
    SELECT name, height_cm
    FROM plants
    ORDER BY height_cm DESC
    LIMIT 3;

- id: generate-87
  ask: |
    Table `donations` (donor TEXT, amount REAL, donated_on TEXT). For each donor I'd like their number of donations and their total, biggest total first.
  sql: |
    SELECT donor, COUNT(*) AS total, SUM(amount) AS total_amount
    FROM donations
    GROUP BY donor
    ORDER BY SUM(amount) DESC;

- id: generate-88
  ask: |
    CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE exams (id INTEGER PRIMARY KEY, student_id INTEGER, score INTEGER);
    Which students have an average score of 70 or above? I need name and average score.
  sql: |
    SELECT students.name, AVG(exams.score) AS avg_score
    FROM students
    JOIN exams ON exams.student_id = students.id
    GROUP BY students.id, students.name
    HAVING AVG(exams.score) >= 70;

- id: generate-89
  ask: |
    products(id, name, price, category_id) and categories(id, name). I need product name, price and category name for products under 20, ordered by product name
  sql: |
    SELECT products.name, products.price, categories.name AS category_name
    FROM products
    JOIN categories ON categories.id = products.category_id
    WHERE products.price < 20
    ORDER BY products.name;

- id: generate-90
  ask: |
    sqlite query: orders placed in the last 30 days. orders(id, placed_at, total). all columns
  sql: |
    SELECT *
    FROM orders
    WHERE placed_at >= DATE('now', '-30 days');

- id: generate-91
  ask: |
    Write SQL to get the usernames of accounts that never logged in (last_login is NULL). Table: accounts
  sql: |
    SELECT username
    FROM accounts
    WHERE last_login IS NULL;

- id: generate-92
  ask: |
    How do I count the rows in `signups` where `source` is 'ads'?
  sql: |
    SELECT COUNT(*) AS total
    FROM signups
    WHERE source = 'ads';

- id: generate-93
  ask: |
    employees(id, name, dept, salary) - what is the highest salary in each dept? dept and the salary
  sql: |
    SELECT dept, MAX(salary) AS max_salary
    FROM employees
    GROUP BY dept;

- id: generate-94
  ask: |
    rename the column `fullname` to `full_name` in the people table
  sql: |
    ALTER TABLE people RENAME COLUMN fullname TO full_name;

- id: generate-95
  ask: |
    We have trips(id, driver_id, distance_km) and drivers(id, name). Show every driver, even those with no trips, and their total distance (0 if none).
  sql: |
    SELECT drivers.name, COALESCE(SUM(trips.distance_km), 0) AS total_distance_km
    FROM drivers
    LEFT JOIN trips ON trips.driver_id = drivers.id
    GROUP BY drivers.id, drivers.name;

- id: generate-96
  ask: |
    books(id, title, price). increase the price of all books cheaper than 10 by 1.50
  sql: |
    UPDATE books
    SET price = price + 1.5
    WHERE price < 10;

- id: generate-97
  ask: |
    I need to delete sessions older than '2024-01-01' from sessions(id, user_id, created_at)
  sql: |
    DELETE FROM sessions
    WHERE created_at < '2024-01-01';

- id: generate-98
  ask: |
    votes(id, poll_id, choice). For poll 3, how many votes did each choice get? Most votes first.
  sql: |
    SELECT choice, COUNT(*) AS total
    FROM votes
    WHERE poll_id = 3
    GROUP BY choice
    ORDER BY COUNT(*) DESC;

- id: generate-99
  ask: |
    find the users who have the same email as another user. users(id, email). give id, email
  sql: |
    SELECT id, email
    FROM users
    WHERE email IN (SELECT email FROM users GROUP BY email HAVING COUNT(*) > 1);

- id: generate-100
  ask: |
    CREATE TABLE stock (sku TEXT PRIMARY KEY, qty INTEGER, unit_cost REAL);
    What is the total value of all stock (qty * unit_cost)?
  sql: |
    SELECT SUM(qty * unit_cost) AS total_value
    FROM stock;

- id: generate-101
  ask: |
    from customers(id, name, phone, email) get the names of those missing either a phone or an email
  sql: |
    SELECT name
    FROM customers
    WHERE phone IS NULL OR email IS NULL;

- id: generate-102
  ask: |
    Show the first 5 rows of the logs table
  sql: |
    SELECT *
    FROM logs
    LIMIT 5;

- id: generate-103
  ask: |
    I want a list of cities and how many customers live in each, from customers(id, name, city). Skip rows where city is NULL.
  sql: |
    SELECT city, COUNT(*) AS total
    FROM customers
    WHERE city IS NOT NULL
    GROUP BY city;

- id: generate-104
  ask: |
    posts(id, user_id, created_at), users(id, username). username and number of posts for the user with the most posts
  sql: |
    SELECT users.username, COUNT(*) AS total
    FROM users
    JOIN posts ON posts.user_id = users.id
    GROUP BY users.id, users.username
    ORDER BY COUNT(*) DESC
    LIMIT 1;

- id: generate-105
  ask: |
    Table "inventory" with columns item, quantity. Items with quantity of zero or NULL.
  sql: |
    SELECT item
    FROM inventory
    WHERE quantity = 0 OR quantity IS NULL;

- id: generate-106
  ask: |
    Could you give me a query for the average, min and max price from listings(id, price), in that order?
  sql: |
    SELECT AVG(price) AS avg_price, MIN(price) AS min_price, MAX(price) AS max_price
    FROM listings;

- id: generate-107
  ask: |
    orders(id, status, total). In one row: number of paid orders and number of cancelled orders
  sql: |
    SELECT COUNT(CASE WHEN status = 'paid' THEN 1 END), COUNT(CASE WHEN status = 'cancelled' THEN 1 END)
    FROM orders;

- id: generate-108
  ask: |
    emp(id, name, hired). names of people hired in 2020, hired is a date like '2020-03-15'
  sql: |
    SELECT name
    FROM emp
    WHERE hired >= '2020-01-01' AND hired < '2021-01-01';

- id: generate-109
  ask: |
    add a column is_admin to users, integer, not null, default 0
  sql: |
    ALTER TABLE users ADD COLUMN is_admin INTEGER NOT NULL DEFAULT 0;

- id: generate-110
  ask: |
    tracks(id, album_id, title, seconds), albums(id, title). album title and total length in seconds, for albums longer than 3000 seconds in total
  sql: |
    SELECT albums.title, SUM(tracks.seconds) AS total_seconds
    FROM albums
    JOIN tracks ON tracks.album_id = albums.id
    GROUP BY albums.id, albums.title
    HAVING SUM(tracks.seconds) > 3000;

- id: generate-111
  ask: |
    sql to list all the different job titles in employees (column job_title) with no repeats
  sql: |
    SELECT DISTINCT job_title
    FROM employees;

- id: generate-112
  ask: |
    customers(id, name), orders(id, customer_id, order_date). customers who haven't ordered anything since 2024-01-01, names only
  sql: |
    SELECT name
    FROM customers
    WHERE NOT EXISTS (
      SELECT 1 FROM orders WHERE orders.customer_id = customers.id AND orders.order_date >= '2024-01-01'
    );

- id: generate-113
  ask: |
    rentals(id, car, start_date, end_date). id and the number of days between start_date and end_date
  sql: |
    SELECT id, julianday(end_date) - julianday(start_date)
    FROM rentals;

- id: generate-114
  ask: |
    get the name of the youngest member. members(name, birth_date)
  sql: |
    SELECT name
    FROM members
    ORDER BY birth_date DESC
    LIMIT 1;

- id: generate-115
  ask: |
    sales(id, product, qty). Products ranked by total qty sold, top 5, show product and total
  sql: |
    SELECT product, SUM(qty) AS total_qty
    FROM sales
    GROUP BY product
    ORDER BY SUM(qty) DESC
    LIMIT 5;

- id: generate-116
  ask: |
    Create a users table with an auto-incrementing id, a unique email that can't be null, and a created_at that defaults to the current timestamp.
  sql: |
    CREATE TABLE users (
      id INTEGER PRIMARY KEY,
      email TEXT UNIQUE NOT NULL,
      created_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP
    );

- id: generate-117
  ask: |
    messages(id, sender_id, recipient_id, read). Count unread messages (read = 0) for recipient 42.
  sql: |
    SELECT COUNT(*) AS total
    FROM messages
    WHERE read = 0 AND recipient_id = 42;

- id: generate-118
  ask: |
    I'm tracking my running in SQLite: runs(id, run_date, km). What's the total km I ran in each month? Give month (YYYY-MM) and total.
  sql: |
    SELECT
      STRFTIME('%Y-%m', run_date) AS month,
      SUM(km) AS total_km
    FROM runs
    GROUP BY
      STRFTIME('%Y-%m', run_date);

- id: generate-119
  ask: |
    Our clinic has a table appointments with doctor_id, patient_id and starts_at. Which doctor has the most appointments? Return just the doctor_id.
  sql: |
    SELECT doctor_id
    FROM appointments
    GROUP BY doctor_id
    ORDER BY COUNT(*) DESC
    LIMIT 1;

- id: generate-120
  ask: |
    Tables:
    - artists (id, name)
    - albums (id, artist_id, title, released)
    List each artist's name with the title of their albums, sorted by artist name and then title.
  sql: |
    SELECT artists.name, albums.title
    FROM artists
    JOIN albums ON albums.artist_id = artists.id
    ORDER BY artists.name, albums.title;

- id: generate-121
  ask: |
    employees table: id, name, salary, dept. Who are the 3 best paid? name + salary
  sql: |
    SELECT name, salary
    FROM employees
    ORDER BY salary DESC
    LIMIT 3;

- id: generate-122
  ask: |
    need sql. table = payments, columns = id, method, amount. sum of amount grouped by method
  sql: |
    SELECT method, SUM(amount) AS total_amount
    FROM payments
    GROUP BY method;

- id: generate-123
  ask: |
    books(id, title, author, rating): titles containing the word 'night', in any case
  sql: |
    SELECT title
    FROM books
    WHERE LOWER(title) LIKE '%night%';

- id: generate-124
  ask: |
    Given students(id, name, year), how many students are there in each year? Order by year.
  sql: |
    SELECT year, COUNT(*) AS total
    FROM students
    GROUP BY year
    ORDER BY year;

- id: generate-125
  ask: |
    a query that gives the number of rows in orders where shipped_at is missing
  sql: |
    SELECT COUNT(*) AS total
    FROM orders
    WHERE shipped_at IS NULL;

- id: generate-126
  ask: |
    cities(name, country, population). For each country the city with the largest population: country, name
  sql: |
    SELECT country, name
    FROM (
      SELECT country, name, ROW_NUMBER() OVER (PARTITION BY country ORDER BY population DESC) AS place
      FROM cities
    ) AS ranked
    WHERE place = 1;

- id: generate-127
  ask: |
    parts(id, name, weight). Everything heavier than the average part. Return name.
  sql: |
    SELECT name
    FROM parts
    WHERE weight > (SELECT AVG(weight) FROM parts);

- id: generate-128
  ask: |
    Find all orders between '2024-01-01' and '2024-01-31' inclusive. orders(id, order_date, total). Return id and total sorted by order_date.
  sql: |
    SELECT id, total
    FROM orders
    WHERE order_date BETWEEN '2024-01-01' AND '2024-01-31'
    ORDER BY order_date;

- id: generate-129
  ask: |
    In table `people` I have `name` and `age`. Give me the names of everyone over 65.
  sql: |
    SELECT name
    FROM people
    WHERE age > 65;

- id: generate-130
  ask: |
    Show the department and headcount for departments with more than 10 people. staff(id, department)
  sql: |
    SELECT department, COUNT(*) AS total
    FROM staff
    GROUP BY department
    HAVING COUNT(*) > 10;

- id: generate-131
  ask: |
    users(id, email). Lowercase all the emails.
  sql: |
    UPDATE users
    SET email = LOWER(email);

- id: generate-132
  ask: |
    change every 'UK' in customers.country to 'GB'
  sql: |
    UPDATE customers
    SET country = 'GB'
    WHERE country = 'UK';

- id: generate-133
  ask: |
    update orders(id, status, shipped_at): set status to 'shipped' for all rows that have a shipped_at
  sql: |
    UPDATE orders
    SET status = 'shipped'
    WHERE shipped_at IS NOT NULL;

- id: generate-134
  ask: |
    Add a row to pets(name, species, age): Rex, dog, 4
  sql: |
    INSERT INTO pets (name, species, age)
    VALUES ('Rex', 'dog', 4);

- id: generate-135
  ask: |
    What SQL gets the latest 10 comments on post 5? comments(id, post_id, body, created_at). id and body
  sql: |
    SELECT id, body
    FROM comments
    WHERE post_id = 5
    ORDER BY created_at DESC
    LIMIT 10;

- id: generate-136
  ask: |
    scores(name, points). Leaderboard: name and points, most points first; equal points are ordered by name.
  sql: |
    SELECT name, points
    FROM scores
    ORDER BY points DESC, name;

- id: generate-137
  ask: |
    orders(id, customer_id), customers(id, name). Order id together with the customer name for all orders
  sql: |
    SELECT orders.id, customers.name
    FROM orders
    JOIN customers ON customers.id = orders.customer_id;

- id: generate-138
  ask: |
    The table is tickets(id, assignee, status). How many open tickets does each assignee have? status is 'open' or 'closed'.
  sql: |
    SELECT assignee, COUNT(*) AS total
    FROM tickets
    WHERE status = 'open'
    GROUP BY assignee;

- id: generate-139
  ask: |
    movies(id, title, director). Directors who have made more than one movie, with the number of movies.
  sql: |
    SELECT director, COUNT(*) AS total
    FROM movies
    GROUP BY director
    HAVING COUNT(*) > 1;

- id: generate-140
  ask: |
    sensor_data(sensor, value): the average value per sensor, ignoring negative values
  sql: |
    SELECT sensor, AVG(value) AS avg_value
    FROM sensor_data
    WHERE value >= 0
    GROUP BY sensor;

- id: generate-141
  ask: |
    I need the email of every user who signed up in 2023 and has not been verified. users(id, email, created_at, verified) verified is 0 or 1
  sql: |
    SELECT email
    FROM users
    WHERE created_at >= '2023-01-01' AND created_at < '2024-01-01' AND verified = 0;

- id: generate-142
  ask: |
    words(word). the longest word
  sql: |
    SELECT *
    FROM words
    ORDER BY LENGTH(word) DESC
    LIMIT 1;

- id: generate-143
  ask: |
    students(id, name, email). Students whose email is missing or empty - id and name please
  sql: |
    SELECT id, name
    FROM students
    WHERE email IS NULL OR email = '';

- id: generate-144
  ask: |
    employees(id, name, hire_date). Five most recently hired employees, name and hire_date
  sql: |
    SELECT name, hire_date
    FROM employees
    ORDER BY hire_date DESC
    LIMIT 5;

- id: generate-145
  ask: |
    orders(id, amount). Count, sum and average of amount
  sql: |
    SELECT COUNT(*) AS total, SUM(amount) AS total_amount, AVG(amount) AS avg_amount
    FROM orders;

- id: generate-146
  ask: |
    items(id, name, category). Everything except the categories 'tools' and 'garden'. names only, A-Z
  sql: |
    SELECT name
    FROM items
    WHERE category NOT IN ('tools', 'garden')
    ORDER BY name;

- id: generate-147
  ask: |
    classes(id, name), signups(id, class_id). Classes nobody has signed up for. Return the class name.
  sql: |
    SELECT name
    FROM classes
    WHERE NOT EXISTS (
      SELECT 1 FROM signups WHERE signups.class_id = classes.id
    );

- id: generate-148
  ask: |
    Delete the old logs from logs(id, created_at)

- id: generate-149
  ask: |
    Delete users from users(id, name, email) with an invalid email

- id: generate-150
  ask: |
    Update prices in products(id, price) for the premium ones by 10%

- id: generate-151
  ask: |
    orders(id, total, status): delete orders where status is 'test' except the most recent one

- id: generate-152
  ask: |
    delete from users(id, name, role) everyone but admins

- id: generate-153
  ask: |
    products(id, name, price): products whose price is high

- id: generate-154
  ask: |
    employees(id, name, salary): median salary
  sql: |
    SELECT AVG(salary) AS median FROM (
    SELECT salary, ROW_NUMBER() OVER (ORDER BY salary) AS place, COUNT(*) OVER () AS size FROM employees WHERE salary IS NOT NULL
    ) AS ranked WHERE place * 2 BETWEEN size AND size + 2;

- id: generate-155
  ask: |
    make an html table with columns name, age

- id: generate-156
  ask: |
    sort the rows in a table by clicking on the header

- id: generate-157
  ask: |
    count the lines in files

- id: generate-158
  ask: |
    remove duplicates from lists

- id: generate-159
  ask: |
    get all keys from objects

- id: generate-160
  ask: |
    list all files in downloads

- id: generate-161
  ask: |
    delete all files in logs

- id: generate-162
  ask: |
    users(id, name, age). We only care about adults. list names

- id: generate-163
  ask: |
    users(id, name, city). I want customers from Spain. Names only.

- id: generate-164
  ask: |
    orders(id, customer_id, total): average number of orders per customer

- id: generate-165
  ask: |
    orders(id, customer_id, total): customers with orders over 100 and under 200

- id: generate-166
  ask: |
    students(id, name), grades(student_id, mark): students whose marks are all above 50

- id: generate-167
  ask: |
    students(id, name), grades(student_id, mark): students with no mark under 50

- id: generate-168
  ask: |
    orders(id, customer_id, total): highest total per customer and the order id

- id: generate-169
  ask: |
    sales(id, amount, sold_on): total amount for last month

- id: generate-170
  ask: |
    sales(id, amount, sold_on): total amount last year vs this year

- id: generate-171
  ask: |
    users(id, name, email): name of users without an email or with a blank one

- id: generate-172
  ask: |
    products(id, name, price, category): products in category 'a' and category 'b'

- id: generate-173
  ask: |
    remove the email from users(id, name, email) where id = 3

- id: generate-174
  ask: |
    remove the phone of user 3 in users(id, phone)

- id: generate-175
  ask: |
    tasks(id, title, done). update all tasks so done = 1 where id = 4

- id: generate-176
  ask: |
    users(id, first_name, last_name): users with the same last_name

- id: generate-177
  ask: |
    orders(id, total). orders with total not over 100

- id: generate-178
  ask: |
    products(id, name, price): name of products, price 10% off

- id: generate-179
  ask: |
    customers(id, name), orders(id, customer_id): customers with orders

- id: generate-180
  ask: |
    delete all customers with orders. customers(id, name), orders(id, customer_id)
- id: linked-to-every
  ask: |
    Find the students who have submitted every assignment. Tables are students(id, name), assignments(id) and submissions(student_id, assignment_id). Just the names.
  sql: |
    SELECT name FROM students WHERE NOT EXISTS ( SELECT 1 FROM assignments WHERE NOT EXISTS (SELECT 1 FROM submissions WHERE submissions.student_id = students.id AND submissions.assignment_id = assignments.id) );
- id: below-a-node
  ask: |
    folders(id, name, parent_id). Names of everything below folder 4 at any depth, not including itself.
  sql: |
    WITH RECURSIVE tree AS (
      SELECT * FROM folders WHERE parent_id = 4
      UNION
      SELECT node.* FROM folders AS node JOIN tree ON node.parent_id = tree.id
    )
    SELECT name FROM tree;

- id: copy-rows
  ask: |
    sql: copy the rows from jobs where state = 'done' into old_jobs
  sql: |
    INSERT INTO old_jobs SELECT * FROM jobs WHERE state = 'done';
- id: drop-table
  ask: |
    drop the table scratch_rows if it exists
  sql: |
    DROP TABLE IF EXISTS scratch_rows;
- id: no-nulls
  ask: |
    the distinct towns in shops(id, town), no nulls
  sql: |
    SELECT DISTINCT town FROM shops WHERE town IS NOT NULL;
- id: unknown-kind-of-row
  ask: |
    how many admins are in users(id, name, role)
- id: unknown-plural
  ask: |
    count the vegetarians in guests(id, name, diet)
- id: best-group-first
  ask: |
    the average mark of each class from marks(class, pupil, mark), best class first
  sql: |
    SELECT class, AVG(mark) AS avg_mark FROM marks GROUP BY class ORDER BY AVG(mark) DESC;

- id: counts-side-by-side
  ask: |
    orders(id, customer_id, total, status, placed_at). For each customer_id, how many orders are 'paid' and how many are 'refunded'? Columns customer_id, paid, refunded.
  sql: |
    SELECT customer_id, COUNT(CASE WHEN status = 'paid' THEN 1 END) AS paid, COUNT(CASE WHEN status = 'refunded' THEN 1 END) AS refunded
    FROM orders
    GROUP BY customer_id;

- id: moving-average
  ask: |
    sqlite, readings(day, temp). 3-day moving average of temp (the day and the two before it), by day
  sql: |
    SELECT
      *,
      AVG(temp) OVER (ORDER BY day ROWS BETWEEN 2 PRECEDING AND CURRENT ROW) AS average
    FROM readings
    ORDER BY
      day;

- id: overdue
  ask: |
    Table loans(id, book_id, due_on, returned_on). returned_on is NULL until the book comes back. Which loans are overdue as of 2024-06-01? Just the ids.
  sql: |
    SELECT id
    FROM loans
    WHERE due_on < '2024-06-01' AND returned_on IS NULL;

- id: upsert
  ask: |
    Insert ('SKU1', 5) into stock(sku, qty), or add 5 to qty if that sku is already there. sku is the primary key. SQLite
  sql: |
    INSERT INTO stock (
      sku,
      qty
    )
    VALUES
      ('SKU1', 5) ON CONFLICT(sku) DO UPDATE SET qty = stock.qty + 5;

- id: gaps
  ask: |
    invoices(number). Find the gaps in the invoice numbers, I want the first missing number of each gap
  sql: |
    SELECT a.number + 1 AS gap_start
    FROM invoices AS a
    WHERE a.number < (SELECT MAX(number) FROM invoices)
      AND NOT EXISTS (SELECT 1 FROM invoices AS b WHERE b.number = a.number + 1)
    ORDER BY gap_start;

- id: chained-change
  ask: |
    users(id, email). Some emails have stray spaces and capitals. Update them all to be trimmed and lowercase.
  sql: |
    UPDATE users
    SET email = LOWER(TRIM(email));

- id: both-kinds
  ask: |
    Which students took both 'Math' and 'Physics'? enrolments(student, course)
  sql: |
    SELECT student
    FROM enrolments
    GROUP BY student
    HAVING COUNT(CASE WHEN course = 'Math' THEN 1 END) > 0 AND COUNT(CASE WHEN course = 'Physics' THEN 1 END) > 0;

- id: ancestors
  ask: |
    categories(id, name, parent_id). Give me the chain of ancestors of category 9 up to the root, names only
  sql: |
    WITH RECURSIVE tree AS (
      SELECT * FROM categories WHERE id = (SELECT parent_id FROM categories WHERE id = 9)
      UNION
      SELECT node.* FROM categories AS node JOIN tree ON node.id = tree.parent_id
    )
    SELECT name FROM tree;

- id: latest-per-key
  ask: |
    logins(user_id, at). last login for each user, as user_id and last_login
  sql: |
    SELECT user_id, MAX(at) AS last_login
    FROM logins
    GROUP BY user_id;

- id: hours-between
  ask: |
    tickets(id, opened_at, closed_at), average hours to close, ignoring the ones still open. sqlite
  sql: |
    SELECT
      AVG((
        STRFTIME('%s', closed_at) - STRFTIME('%s', opened_at)
      ) / 3600.0)
    FROM tickets
    WHERE
      closed_at IS NOT NULL;

- id: duplicates
  ask: |
    delete duplicate rows from contacts(id, email), keeping the lowest id for each email
  sql: |
    DELETE FROM contacts
    WHERE id NOT IN (
      SELECT kept FROM (SELECT MIN(id) AS kept FROM contacts GROUP BY email) AS survivors
    );

- id: update-from-table
  ask: |
    set every product's price to the new_price in price_updates(product_id, new_price). products(id, price). Products without an update keep their price.
  sql: |
    UPDATE products
    SET price = (SELECT new_price FROM price_updates WHERE price_updates.product_id = products.id)
    WHERE EXISTS (SELECT 1 FROM price_updates WHERE price_updates.product_id = products.id);

- id: in-both
  ask: |
    emails that appear in both newsletter(email) and customers(email)
  sql: |
    SELECT email FROM newsletter
    INTERSECT
    SELECT email FROM customers;

- id: bands
  ask: |
    grades(student, score). Add a letter: A for 90 and up, B for 80-89, C for 70-79, otherwise F. Return student, score, letter
  sql: |
    SELECT student, score, CASE WHEN score >= 90 THEN 'A' WHEN score BETWEEN 80 AND 89 THEN 'B' WHEN score BETWEEN 70 AND 79 THEN 'C' ELSE 'F' END AS letter
    FROM grades;

- id: pairs
  ask: |
    pairs of people who live in the same city, people(id, name, city), each pair once, no one paired with themselves
  sql: |
    SELECT a.name AS name_1, b.name AS name_2
    FROM people AS a
    JOIN people AS b ON a.id < b.id
      AND a.city = b.city;

- id: filled-group
  ask: |
    expenses(category, amount, spent_on), sum per category for March 2024. Missing categories should be shown as 'other'.
  sql: |
    SELECT COALESCE(category, 'other') AS category, SUM(amount) AS total_amount
    FROM expenses
    WHERE spent_on >= '2024-03-01' AND spent_on < '2024-04-01'
    GROUP BY COALESCE(category, 'other');

- id: latest-of-a-column
  ask: |
    Need the latest status for each order from order_events(order_id, status, happened_at). Return order_id and status.
  sql: |
    SELECT order_id, status
    FROM (
      SELECT order_id, status, ROW_NUMBER() OVER (PARTITION BY order_id ORDER BY happened_at DESC) AS place
      FROM order_events
    ) AS ranked
    WHERE place = 1;

- id: above-the-mean-total
  ask: |
    sales(id, rep, amount). Reps whose total is above the average rep total.
  sql: |
    SELECT rep
    FROM sales
    GROUP BY rep
    HAVING SUM(amount) > (SELECT AVG(total) FROM (SELECT SUM(amount) AS total FROM sales GROUP BY rep) AS totals);

- id: new-table
  ask: |
    Make a table called pets: id integer primary key, name required, species limited to 'cat' or 'dog', owner_id references owners(id)
  sql: |
    CREATE TABLE pets (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL,
      species TEXT CHECK (species IN ('cat', 'dog')),
      owner_id INTEGER REFERENCES owners(id)
    );

- id: total-of-a-group
  ask: |
    bookings(id, room, guest, nights, rate). Total revenue (nights * rate) per room, only rooms over 1000
  sql: |
    SELECT room, SUM(nights * rate) AS total_value
    FROM bookings
    GROUP BY room
    HAVING SUM(nights * rate) > 1000;

- id: one-month-not-another
  ask: |
    visits(id, user_id, visited_on). Users who visited in January 2024 but not in February 2024.
  sql: |
    SELECT user_id
    FROM visits
    GROUP BY user_id
    HAVING COUNT(CASE WHEN visited_on >= '2024-01-01' AND visited_on < '2024-02-01' THEN 1 END) > 0 AND COUNT(CASE WHEN visited_on >= '2024-02-01' AND visited_on < '2024-03-01' THEN 1 END) = 0;

- id: second-use
  ask: |
    teams(id, name), games(id, home_id, away_id). list each game's id with the home team's name and the away team's name
  sql: |
    SELECT games.id, home.name, away.name AS away_name
    FROM games
    JOIN teams AS home ON home.id = games.home_id
    JOIN teams AS away ON away.id = games.away_id;

- id: active-on
  ask: |
    subscriptions(id, user_id, started_on, ended_on). Which were active on 2024-03-15? ended_on is null if still running. ids only
  sql: |
    SELECT id
    FROM subscriptions
    WHERE started_on <= '2024-03-15' AND (ended_on IS NULL OR ended_on >= '2024-03-15');

- id: rank-of-totals
  ask: |
    scores(team, points). total points per team with its rank, 1 for the highest total
  sql: |
    SELECT team, SUM(points) AS total_points, RANK() OVER (ORDER BY SUM(points) DESC) AS position
    FROM scores
    GROUP BY team
    ORDER BY SUM(points) DESC;

- id: mutual-pairs
  ask: |
    follows(follower, followed). Get the pairs who follow each other, each pair once with the smaller id first
  sql: |
    SELECT DISTINCT a.follower, a.followed
    FROM follows AS a
    JOIN follows AS b ON b.follower = a.followed AND b.followed = a.follower
    WHERE a.follower < a.followed;

- id: cross-join
  ask: |
    I have colors(name) and sizes(label). SQL for every possible combination, name then label
  sql: |
    SELECT colors.name, sizes.label
    FROM colors CROSS JOIN sizes;

- id: capped-increase
  ask: |
    heroes(id, hp, max_hp). increase hp by 25 but not above max_hp where hp > 0
  sql: |
    UPDATE heroes
    SET hp = MIN(hp + 25, max_hp)
    WHERE hp > 0;

- id: rename-unlisted-column
  ask: |
    rename the column nick to display_name in table accounts (sqlite)
  sql: |
    ALTER TABLE accounts
    RENAME COLUMN nick TO display_name;
