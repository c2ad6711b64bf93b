# SQL that parses, and does not do what was meant.

- id: sql.equals-null
  reason: "Nothing equals NULL, so the test is now IS NULL."
  certainty: certain
  pattern: '\b((?:WHERE|AND|OR|WHEN|ON)\s+\(?[\w.]+)\s*==?\s*NULL\b'
  replace: '\1 IS NULL'
  symptoms: ["(no|zero|0) (row|result|match)", "nothing", "=empty", "not (return|find|match) any"]
  tests:
    - broken: "SELECT name FROM pets WHERE age = NULL;"
      fixed: "SELECT name FROM pets WHERE age IS NULL;"
  fine: ["UPDATE pets SET age = NULL WHERE id = 1;"]

- id: sql.differs-from-null
  reason: "Nothing differs from NULL either, so the test is now IS NOT NULL."
  certainty: certain
  pattern: '\s*(?:!=|<>|=\s*NOT)\s*NULL\b'
  replace: ' IS NOT NULL'
  symptoms: ["(no|zero|0) (row|result|match)", "nothing", "=empty", "not (return|find|match) any"]
  tests:
    - broken: "SELECT name FROM pets WHERE age != NULL;"
      fixed: "SELECT name FROM pets WHERE age IS NOT NULL;"
  fine: ["SELECT name FROM pets WHERE age IS NOT NULL;"]

- id: sql.case-when-null
  reason: "CASE x WHEN NULL compares with =, which never matches NULL."
  pattern: '\bCASE\s+([\w.]+)\s+WHEN\s+NULL\b(?=\s+THEN\s+\S+\s+(?:ELSE|END))'
  replace: 'CASE WHEN \1 IS NULL'
  tests:
    - broken: "SELECT CASE age WHEN NULL THEN 0 ELSE age END FROM pets;"
      fixed: "SELECT CASE WHEN age IS NULL THEN 0 ELSE age END FROM pets;"
  fine: ["SELECT CASE WHEN age IS NULL THEN 0 ELSE age END FROM pets;"]

- id: sql.unequal-drops-null
  reason: "A NULL is neither equal nor unequal to anything, so those rows are now kept by name."
  certainty: suspect
  pattern: '(?<![\w.])([\w.]+)(\s*(?:<>|!=)\s*(?:''[~%]*''|-?[\d.]+)|\s+NOT\s+IN\s*\((?:''[~%]*''|-?[\d.]+)[^()]*\))(?!\s+OR\s+\1\s+IS)'
  replace: '(\1\2 OR \1 IS NULL)'
  symptoms: ["null", "(with no|without|have no|blank|empty) {name}"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind <> 'cat';"
      fixed: "SELECT name FROM pets WHERE (kind <> 'cat' OR kind IS NULL);"
      ask: "rows where kind is null are missing"
  fine: ["SELECT name FROM pets WHERE (kind <> 'cat' OR kind IS NULL);"]

- id: sql.or-without-column
  reason: "Each side of OR is a whole condition, so the values are now tested with IN."
  pattern: '(?<![\w.])([\w.]+)\s*=\s*((?:''[~%]*''|-?[\d.]+))\s+OR\s+((?:''[~%]*''|-?[\d.]+))(?=\s*(?:[;)]|\Z|ORDER|GROUP|AND|OR\b|LIMIT))'
  replace: '\1 IN (\2, \3)'
  symptoms: ["=too", "also", "still", "even", "=ignored", "(show|turn) up", "include", "wrong (row|result)", "extra", "=all", "<missing>", "not (show|appear|listed|in)", "only (show|get|list|return|see)", "(should|want|need) ... (all|every|0|zero|too)", "(without|with no|have no)"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind = 'cat' OR 'dog';"
      fixed: "SELECT name FROM pets WHERE kind IN ('cat', 'dog');"
  fine: ["SELECT name FROM pets WHERE kind IN ('cat', 'dog');"]

- id: sql.or-after-list
  reason: "A bare value after OR is not a test of the column, so it joins the list."
  pattern: '\b(IN\s*\([^()]*)\)\s+OR\s+((?:''[~%]*''|-?[\d.]+))(?=\s*(?:[;)]|\Z|ORDER|GROUP|AND|OR\b|LIMIT))'
  replace: '\1, \2)'
  tests:
    - broken: "SELECT name FROM pets WHERE age IN (1, 2) OR 3;"
      fixed: "SELECT name FROM pets WHERE age IN (1, 2, 3);"
  fine: ["SELECT name FROM pets WHERE age IN (1, 2, 3);"]

- id: sql.two-values-at-once
  reason: "A column cannot hold two values at once, so either one now matches."
  pattern: '(?<![\w.])([\w.]+)\s*=\s*((?:''[~%]*''|-?[\d.]+))\s+AND\s+\1\s*=\s*((?:''[~%]*''|-?[\d.]+))'
  replace: '\1 IN (\2, \3)'
  when: '\A(?![\s\S]*(?:who|that|with|have|has|bought) [\w ]*both)'
  symptoms: ["(no|zero|0) (row|result|match)", "nothing", "=empty", "not (return|find|match) any"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind = 'cat' AND kind = 'dog';"
      fixed: "SELECT name FROM pets WHERE kind IN ('cat', 'dog');"
  fine: ["SELECT name FROM pets WHERE kind IN ('cat', 'dog');"]

- id: sql.unequal-or-unequal
  reason: "Every value differs from one of two values, so the tests are now joined with AND."
  pattern: '(?<![\w.])(([\w.]+)\s*(?:<>|!=)\s*(?:''[~%]*''|-?[\d.]+)\s+)OR(?=\s+\2\s*(?:<>|!=))'
  replace: '\1AND'
  symptoms: ["=too", "also", "still", "even", "=ignored", "(show|turn) up", "include", "wrong (row|result)", "extra", "=all"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind <> 'cat' OR kind <> 'dog';"
      fixed: "SELECT name FROM pets WHERE kind <> 'cat' AND kind <> 'dog';"
  fine: ["SELECT name FROM pets WHERE kind <> 'cat' AND kind <> 'dog';"]

- id: sql.chained-comparison
  reason: "SQL does not chain comparisons, so each end is now tested."
  pattern: '(?<![\w.])((?:''[~%]*''|-?[\d.]+)\s*<=?\s*([\w.]+))(\s*<=?\s*(?:''[~%]*''|-?[\d.]+))'
  replace: '\1 AND \2\3'
  symptoms: ["=too", "also", "still", "even", "=ignored", "(show|turn) up", "include", "wrong (row|result)", "extra", "=all"]
  tests:
    - broken: "SELECT name FROM pets WHERE 1 < age < 5;"
      fixed: "SELECT name FROM pets WHERE 1 < age AND age < 5;"
  fine: ["SELECT name FROM pets WHERE 1 < age AND age < 5;"]

- id: sql.like-without-wildcard
  reason: "LIKE with no % matches only the whole text."
  certainty: suspect
  pattern: '(?<=LIKE )''(~+)'''
  replace: '''%\1%'''
  when: '\A(?![\s\S]*(?:start|begin|\bends? |ending))'
  symptoms: ["contain", "anywhere", "in (name|title)", "exact"]
  tests:
    - broken: "SELECT name FROM pets WHERE name LIKE 'bo';"
      fixed: "SELECT name FROM pets WHERE name LIKE '%bo%';"
      ask: "should find names containing bo"
  fine: ["SELECT name FROM pets WHERE name LIKE '%bo%';"]

- id: sql.like-without-suffix
  reason: "LIKE with no % matches only the whole text."
  certainty: suspect
  pattern: '(?<=LIKE )''(~+)'''
  replace: '''\1%'''
  symptoms: ["(start|begin) with"]
  tests:
    - broken: "SELECT name FROM pets WHERE name LIKE 'B';"
      fixed: "SELECT name FROM pets WHERE name LIKE 'B%';"
      ask: "should find names starting with B"
  fine: ["SELECT name FROM pets WHERE name LIKE 'B%';"]

- id: sql.like-without-prefix
  reason: "LIKE with no % matches only the whole text."
  certainty: suspect
  pattern: '(?<=LIKE )''(~+)'''
  replace: '''%\1'''
  symptoms: ["end (with|in)"]
  tests:
    - broken: "SELECT name FROM pets WHERE name LIKE 'y';"
      fixed: "SELECT name FROM pets WHERE name LIKE '%y';"
      ask: "should find names ending in y"
  fine: ["SELECT name FROM pets WHERE name LIKE '%y';"]

- id: sql.like-with-stars
  reason: "The wildcard of LIKE is %, not *."
  certainty: suspect
  pattern: '(?<=LIKE )''\*(~+)\*'''
  replace: '''%\1%'''
  symptoms: &no_rows ["(no|zero|0) (row|result|match)", "nothing", "=empty", "not (return|find|match) any", "contain", "somewhere", "fix"]
  tests:
    - broken: "SELECT name FROM pets WHERE name LIKE '*bo*';"
      fixed: "SELECT name FROM pets WHERE name LIKE '%bo%';"
      ask: "no rows come back"
  fine: ["SELECT name FROM pets WHERE name LIKE '%*%';"]

- id: sql.like-with-last-star
  reason: "The wildcard of LIKE is %, not *."
  certainty: suspect
  pattern: '(?<=LIKE )''(~+)\*'''
  replace: '''\1%'''
  symptoms: *no_rows
  tests:
    - broken: "SELECT name FROM pets WHERE name LIKE 'B*';"
      fixed: "SELECT name FROM pets WHERE name LIKE 'B%';"
      ask: "no rows come back"
  fine: ["SELECT name FROM pets WHERE name LIKE 'B%';"]

- id: sql.wildcard-with-equals
  reason: "% is a wildcard only after LIKE."
  certainty: suspect
  pattern: '\b((?:WHERE|AND|OR)\s+[\w.]+)\s*=\s*(''%[~%]*''|''~+%'')'
  replace: '\1 LIKE \2'
  symptoms: ["(no|zero|0) (row|result|match)", "nothing", "=empty", "not (return|find|match) any", "contain", "(start|begin|end) with", "fix"]
  tests:
    - broken: "SELECT name FROM pets WHERE name = 'B%';"
      fixed: "SELECT name FROM pets WHERE name LIKE 'B%';"
      ask: "no rows come back"
  fine: ["SELECT name FROM pets WHERE name LIKE 'B%';"]

- id: sql.unquoted-date
  reason: "Without quotes a date is a subtraction."
  pattern: '(?<![\w''-])(\d{4}-\d\d-\d\d)\b'
  replace: '''\1'''
  symptoms: ["=too", "also", "still", "even", "=ignored", "(show|turn) up", "include", "wrong (row|result)", "extra", "=all", "(no|zero|0) (row|result|match)", "nothing", "=empty", "not (return|find|match) any"]
  tests:
    - broken: "SELECT name FROM pets WHERE born > 2020-01-31;"
      fixed: "SELECT name FROM pets WHERE born > '2020-01-31';"
  fine: ["SELECT name FROM pets WHERE born > '2020-01-31';"]

- id: sql.double-quoted-text
  reason: "Double quotes name a column; text takes single quotes."
  certainty: suspect
  pattern: '(=\s*)"(~+)"(?!\.)'
  replace: '\1''\2'''
  errors: ["column .* does not exist", "no such column", "invalid column"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind = \"cat\";"
      fixed: "SELECT name FROM pets WHERE kind = 'cat';"
      ask: "column \"cat\" does not exist"
  fine: ["SELECT name FROM pets WHERE kind = 'cat';"]

- id: sql.integer-division
  reason: "Dividing whole numbers drops the fraction, so one side is now a decimal."
  certainty: suspect
  pattern: '(?<=[\w)])(?<!\.\d)(?<!REAL\))(?<!FLOAT\))(\s*)/(?!\s*\d+\.\d)'
  replace: ' * 1.0\1/'
  symptoms: ["(always|all|get|give|return|show|be|come out [as]) (0|zero)", "(whole number|integer|truncate|round down|rounded|decimal|fraction)", "{number} instead of {number}"]
  tests:
    - broken: "SELECT wins / games FROM teams;"
      fixed: "SELECT wins * 1.0 / games FROM teams;"
      ask: "the rate is always 0"
  fine: ["SELECT wins * 1.0 / games FROM teams;"]

- id: sql.division-by-zero
  reason: "A divisor of zero is now NULL, which gives NULL and no error."
  certainty: suspect
  pattern: '(/\s*)(?!NULLIF)([a-z][\w.]*(?:\([\w.*]*\))?)'
  replace: '\1NULLIF(\2, 0)'
  errors: ["divi\\w+ by zero"]
  tests:
    - broken: "SELECT wins / games FROM teams;"
      fixed: "SELECT wins / NULLIF(games, 0) FROM teams;"
      ask: "division by zero error"
  fine: ["SELECT wins / NULLIF(games, 0) FROM teams;"]

- id: sql.plus-joins-text
  reason: "+ adds numbers; || joins text."
  pattern: '\+(\s*''[~%]*''\s*)\+'
  replace: '||\1||'
  when: '\A(?![\s\S]*(?:mysql|sql server|mssql|t-sql))'
  symptoms: ["0", "number"]
  tests:
    - broken: "SELECT first + ' ' + last FROM owners;"
      fixed: "SELECT first || ' ' || last FROM owners;"
  fine: ["SELECT first || ' ' || last FROM owners;"]

- id: sql.null-in-sum
  reason: "Adding NULL gives NULL, so a missing value now counts as 0."
  certainty: suspect
  pattern: '(?<=\w)(\s*[-+]\s*)([a-z][\w.]*)\b(?![(.])'
  replace: '\1COALESCE(\2, 0)'
  symptoms: ["null", "(blank|empty)"]
  tests:
    - broken: "SELECT pay + bonus FROM staff;"
      fixed: "SELECT pay + COALESCE(bonus, 0) FROM staff;"
      ask: "the total is null for people with no bonus"
  fine: ["SELECT pay + COALESCE(bonus, 0) FROM staff;"]

- id: sql.last-day-lost
  reason: "Times on the last day come after its midnight, so the day alone is now compared."
  certainty: suspect
  pattern: '(?<![\w.])([\w.]+)(?=\s+BETWEEN\s+''~{10}''\s+AND\s+''~{10}'')'
  replace: 'DATE(\1)'
  symptoms: ["(last|final|end) (day|date)", "{ordinal}", "time"]
  tests:
    - broken: "SELECT name FROM pets WHERE seen_at BETWEEN '2024-01-01' AND '2024-01-31';"
      fixed: "SELECT name FROM pets WHERE DATE(seen_at) BETWEEN '2024-01-01' AND '2024-01-31';"
      ask: "the last day is missing"
  fine: ["SELECT name FROM pets WHERE DATE(seen_at) BETWEEN '2024-01-01' AND '2024-01-31';"]

- id: sql.count-repeats
  reason: "COUNT counts every row; DISTINCT counts each value once."
  certainty: suspect
  pattern: '\b(?:DISTINCT\s+)?(COUNT\()(?!DISTINCT)([a-z][\w.]*\))'
  replace: '\1DISTINCT \2'
  symptoms: ["(unique|distinct|different)", "(twice|more than once|multiple times)"]
  tests:
    - broken: "SELECT COUNT(owner_id) FROM pets;"
      fixed: "SELECT COUNT(DISTINCT owner_id) FROM pets;"
      ask: "I want the number of different owners"
  fine: ["SELECT COUNT(DISTINCT owner_id) FROM pets;"]

- id: sql.count-for-sum
  reason: "COUNT counts rows; SUM adds up their values."
  certainty: suspect
  pattern: '\bCOUNT(\([\w.]*(?:amount|total|price|quantity|qty|hours|points)\))'
  replace: 'SUM\1'
  symptoms: ["(total|sum|add up)"]
  tests:
    - broken: "SELECT COUNT(amount) FROM bills;"
      fixed: "SELECT SUM(amount) FROM bills;"
      ask: "I want the total amount"
  fine: ["SELECT SUM(amount) FROM bills;"]

- id: sql.count-of-case
  reason: "COUNT counts zeros too, so the ones are now added up."
  pattern: '\bCOUNT(\(\s*CASE\b[^()]*THEN\s+1\s+ELSE\s+0\s+END\s*\))'
  replace: 'SUM\1'
  symptoms: ["same", "=all"]
  tests:
    - broken: "SELECT COUNT(CASE WHEN age > 1 THEN 1 ELSE 0 END) FROM pets;"
      fixed: "SELECT SUM(CASE WHEN age > 1 THEN 1 ELSE 0 END) FROM pets;"
  fine: ["SELECT SUM(CASE WHEN age > 1 THEN 1 ELSE 0 END) FROM pets;"]

- id: sql.union-drops-repeats
  reason: "UNION removes repeated rows; UNION ALL keeps them."
  certainty: suspect
  pattern: '\b(UNION)\b(?!\s+ALL)'
  replace: '\1 ALL'
  symptoms: ["<missing>", "too (low|few|small)", "fewer"]
  tests:
    - broken: "SELECT name FROM pets UNION SELECT name FROM owners;"
      fixed: "SELECT name FROM pets UNION ALL SELECT name FROM owners;"
      ask: "some rows are missing"
  fine: ["SELECT name FROM pets UNION ALL SELECT name FROM owners;"]

- id: sql.subquery-with-many-rows
  reason: "= takes one value; IN takes all that the subquery gives."
  certainty: suspect
  pattern: '(?<![<>!])=(\s*\(\s*SELECT\s+[\w.]+\s+FROM\b)'
  replace: 'IN\1'
  symptoms: ["only ... (one|first|1)"]
  errors: ["more than (one|1) (row|value)"]
  tests:
    - broken: "SELECT name FROM pets WHERE id = (SELECT pet_id FROM visits);"
      fixed: "SELECT name FROM pets WHERE id IN (SELECT pet_id FROM visits);"
      ask: "subquery returns more than 1 row"
  fine: ["SELECT name FROM pets WHERE id IN (SELECT pet_id FROM visits);"]

- id: sql.sort-keys-with-and
  reason: "Keys are separated by commas; AND makes them one true-or-false value."
  pattern: '\b(BY\s+[\w.]+(?:\s+(?:ASC|DESC))?)\s+AND\b'
  replace: '\1,'
  symptoms: ["sort", "order", "group"]
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets ORDER BY age AND name;"
      fixed: "SELECT name FROM pets ORDER BY age, name;"
  fine: ["SELECT name FROM pets ORDER BY age, name;"]

- id: sql.quoted-sort-key
  reason: "In single quotes a name is constant text, so the quotes are gone."
  pattern: '\b(BY\s+)''(~+)'''
  replace: '\1\2'
  symptoms: ["sort", "order"]
  tests:
    - broken: "SELECT name FROM pets ORDER BY 'age';"
      fixed: "SELECT name FROM pets ORDER BY age;"
  fine: ["SELECT name FROM pets ORDER BY age;"]

- id: sql.text-sorted-as-number
  reason: "Text sorts character by character, so it is now sorted as a number."
  certainty: suspect
  pattern: '\b(ORDER\s+BY\s+)([\w.]+)\b(?![(.])'
  replace: '\1CAST(\2 AS INTEGER)'
  symptoms: ["(10|100) [come] before (2|9|20)", "1 , 10", "(stored|sort) as (text|string)"]
  tests:
    - broken: "SELECT name FROM pets ORDER BY tag;"
      fixed: "SELECT name FROM pets ORDER BY CAST(tag AS INTEGER);"
      ask: "10 comes before 2"
  fine: ["SELECT name FROM pets ORDER BY CAST(tag AS INTEGER);"]

- id: sql.aggregate-in-where
  reason: "WHERE runs before rows are grouped, so a test of a total belongs in HAVING."
  errors: ["aggregate", "group function", "no such column", "does not exist"]
  tests:
    - broken: "SELECT kind FROM pets WHERE COUNT(*) > 1 GROUP BY kind;"
      fixed: "SELECT kind FROM pets GROUP BY kind HAVING COUNT(*) > 1;"
  fine: ["SELECT kind FROM pets GROUP BY kind HAVING COUNT(*) > 1;"]

- id: sql.compared-with-aggregate
  reason: "WHERE cannot hold an aggregate, so it is now a subquery."
  errors: ["aggregate", "group function"]
  tests:
    - broken: "SELECT name FROM pets WHERE age > AVG(age);"
      fixed: "SELECT name FROM pets WHERE age > (SELECT AVG(age) FROM pets);"
  fine: ["SELECT name FROM pets WHERE age > (SELECT AVG(age) FROM pets);"]

- id: sql.missing-group-by
  reason: "A total beside a plain column needs GROUP BY, or all rows become one."
  symptoms: ["(one|single|1) (row|line|result)"]
  errors: ["group by"]
  tests:
    - broken: "SELECT kind, COUNT(*) FROM pets;"
      fixed: "SELECT kind, COUNT(*) FROM pets GROUP BY kind;"
  fine: ["SELECT name, MAX(age) FROM pets;"]

- id: sql.incomplete-group-by
  reason: "Every plain column of the result belongs in GROUP BY."
  symptoms: ["(one|single|1) row"]
  errors: ["group by"]
  tests:
    - broken: "SELECT kind, age, COUNT(*) FROM pets GROUP BY kind;"
      fixed: "SELECT kind, age, COUNT(*) FROM pets GROUP BY kind, age;"
  fine: ["SELECT kind, age, COUNT(*) FROM pets GROUP BY kind, age;"]

- id: sql.having-without-group
  reason: "HAVING tests groups; WHERE tests rows."
  errors: ["having", "group by"]
  tests:
    - broken: "SELECT name FROM pets HAVING age > 1;"
      fixed: "SELECT name FROM pets WHERE age > 1;"
  fine: ["SELECT name FROM pets WHERE age > 1;"]

- id: sql.and-or-precedence
  reason: "AND binds tighter than OR, so the alternatives are now bracketed."
  symptoms: ["=too", "also", "still", "even", "=ignored", "(show|turn) up", "include", "wrong (row|result)", "extra", "=all"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind = 'cat' OR kind = 'dog' AND age < 2;"
      fixed: "SELECT name FROM pets WHERE (kind = 'cat' OR kind = 'dog') AND age < 2;"
  fine: ["SELECT name FROM pets WHERE (kind = 'cat' OR kind = 'dog') AND age < 2;"]

- id: sql.left-join-undone
  reason: "A WHERE test on the joined table drops the rows with no match, so it is now in ON."
  symptoms: ["<missing>", "not (show|appear|listed|in)", "only (show|get|list|return|see)", "(should|want|need) ... (all|every|0|zero|too)", "(without|with no|have no)"]
  tests:
    - broken: "SELECT o.name, COUNT(p.id) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id WHERE p.age > 1 GROUP BY o.id;"
      fixed: "SELECT o.name, COUNT(p.id) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id AND p.age > 1 GROUP BY o.id;"
  fine: ["SELECT o.name, COUNT(p.id) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id AND p.age > 1 GROUP BY o.id;"]

- id: sql.count-after-left-join
  reason: "COUNT(*) counts a row with no match as 1, so a column of the joined table is now counted."
  symptoms: ["(1|one) ... (0|zero)", "(show|get|count|have) (1|one)"]
  tests:
    - broken: "SELECT o.name, COUNT(*) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id GROUP BY o.id;"
      fixed: "SELECT o.name, COUNT(p.owner_id) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id GROUP BY o.id;"
  fine: ["SELECT o.name, COUNT(p.owner_id) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id GROUP BY o.id;"]

- id: sql.inner-join-loses-rows
  reason: "An inner join drops rows with no match; LEFT JOIN keeps them."
  certainty: suspect
  symptoms: ["<missing>", "not (show|appear|listed)", "(without|with no|have no|zero)"]
  tests:
    - broken: "SELECT o.name, COUNT(p.id) FROM owners o JOIN pets p ON p.owner_id = o.id GROUP BY o.id;"
      fixed: "SELECT o.name, COUNT(p.id) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id GROUP BY o.id;"
      ask: "owners with no pets are missing"
  fine: ["SELECT o.name, COUNT(p.id) FROM owners o LEFT JOIN pets p ON p.owner_id = o.id GROUP BY o.id;"]

- id: sql.null-sum
  reason: "SUM of no rows is NULL, so it now defaults to 0."
  certainty: suspect
  symptoms: ["(null|none|blank) ... (0|zero)", "(0|zero) ... null", "(with|show|as) (0|zero)"]
  tests:
    - broken: "SELECT SUM(age) FROM pets;"
      fixed: "SELECT COALESCE(SUM(age), 0) FROM pets;"
      ask: "gives null instead of 0"
  fine: ["SELECT COALESCE(SUM(age), 0) FROM pets;"]

- id: sql.not-in-with-null
  reason: "One NULL in the subquery makes NOT IN match nothing, so NULLs are now left out."
  certainty: suspect
  symptoms: ["(no|zero|0) (row|result|match)", "nothing", "=empty", "not (return|find|match) any", "null"]
  tests:
    - broken: "SELECT name FROM pets WHERE id NOT IN (SELECT pet_id FROM visits);"
      fixed: "SELECT name FROM pets WHERE id NOT IN (SELECT pet_id FROM visits WHERE pet_id IS NOT NULL);"
      ask: "returns no rows"
  fine: ["SELECT name FROM pets WHERE id NOT IN (SELECT pet_id FROM visits WHERE pet_id IS NOT NULL);"]

- id: sql.ambiguous-column
  reason: "More than one table has that column, so it now names its table; check that it is the one you mean."
  errors: ["ambiguous"]
  tests:
    - broken: "SELECT id FROM pets p JOIN owners o ON o.id = p.owner_id;"
      fixed: "SELECT p.id FROM pets p JOIN owners o ON o.id = p.owner_id;"
      ask: "ambiguous column name: id"
  fine: ["SELECT p.id FROM pets p JOIN owners o ON o.id = p.owner_id;"]

- id: sql.name-behind-alias
  reason: "Once a table has an alias, its columns go by the alias."
  errors: ["no such column", "unknown column", "from-clause"]
  tests:
    - broken: "SELECT pets.name FROM pets p;"
      fixed: "SELECT p.name FROM pets p;"
  fine: ["SELECT p.name FROM pets p;"]

- id: sql.wrong-join-key
  reason: "The join compared two unrelated ids, so it now uses the foreign key."
  symptoms: ["wrong"]
  tests:
    - broken: "SELECT p.name FROM pets p JOIN owners o ON p.id = o.id;"
      fixed: "SELECT p.name FROM pets p JOIN owners o ON p.owner_id = o.id;"
      ask: "wrong owners come back, pets has owner_id"
  fine: ["SELECT p.name FROM pets p JOIN owners o ON p.owner_id = o.id;"]

- id: sql.wrong-direction
  reason: "ORDER BY puts the lowest first unless it says DESC."
  certainty: suspect
  symptoms: ["(want|should|supposed|need|meant|expect) ... (highest|top|most|newest|latest|largest|biggest|best)", "(get|give|show|return) [me] [{number}] (lowest|cheapest|smallest|oldest|worst)", "(backwards|wrong way)"]
  tests:
    - broken: "SELECT name FROM pets ORDER BY age LIMIT 3;"
      fixed: "SELECT name FROM pets ORDER BY age DESC LIMIT 3;"
      ask: "I want the highest ages but get the lowest"
  fine: ["SELECT name FROM pets ORDER BY age DESC LIMIT 3;"]

- id: sql.unquoted-text
  reason: "Without quotes a word names a column, so it is now quoted as text."
  errors: ["no such column", "unknown column", "does not exist"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind = cat;"
      fixed: "SELECT name FROM pets WHERE kind = 'cat';"
      ask: "no such column: cat"
  fine: ["SELECT name FROM pets WHERE kind = 'cat';"]

- id: sql.join-without-condition
  reason: "With no join condition every row pairs with every other."
  symptoms: ["too many", "every", "(duplicate|repeat)"]
  tests:
    - broken: "SELECT p.name FROM pets p JOIN owners o;"
      fixed: "SELECT p.name FROM pets p JOIN owners o ON p.owner_id = o.id;"
      ask: "too many rows; pets has owner_id"
  fine: ["SELECT p.name FROM pets p JOIN owners o ON p.owner_id = o.id;"]

- id: sql.reversed-between
  reason: "BETWEEN takes the lower end first."
  certainty: certain
  symptoms: ["(no|zero|0) (row|result|match)", "nothing", "=empty"]
  tests:
    - broken: "SELECT name FROM pets WHERE age BETWEEN 9 AND 2;"
      fixed: "SELECT name FROM pets WHERE age BETWEEN 2 AND 9;"
  fine: ["SELECT name FROM pets WHERE age BETWEEN 2 AND 9;"]

- id: sql.bound-left-out
  reason: "< and > leave out the bound itself, so it is now included."
  certainty: suspect
  symptoms: ["exactly", "at least", "(or|and) (more|over|older|above|less|under|fewer)", "inclusive"]
  tests:
    - broken: "SELECT name FROM pets WHERE age > 5;"
      fixed: "SELECT name FROM pets WHERE age >= 5;"
      ask: "pets of exactly 5 are missing"
  fine: ["SELECT name FROM pets WHERE age >= 5;"]

- id: sql.wrong-group-key
  reason: "GROUP BY decides what each row stands for, so it now names the column that is shown."
  certainty: suspect
  symptoms: ["(row|line|total|count) (per|for each)", "(always|all|every) ... 1", "(several|multiple) (time|row)", "more than once"]
  tests:
    - broken: "SELECT kind, COUNT(*) FROM pets GROUP BY id;"
      fixed: "SELECT kind, COUNT(*) FROM pets GROUP BY kind;"
      ask: "I want one row per kind"
  fine: ["SELECT kind, COUNT(*) FROM pets GROUP BY kind;"]

- id: sql.repeated-rows
  reason: "DISTINCT lists each row once."
  certainty: suspect
  symptoms: ["(several|multiple|many) times", "more than once", "=duplicates", "=repeated", "=twice", "(only|just|each|it) once"]
  tests:
    - broken: "SELECT kind FROM pets;"
      fixed: "SELECT DISTINCT kind FROM pets;"
      ask: "each kind is listed several times"
  fine: ["SELECT DISTINCT kind FROM pets;"]
