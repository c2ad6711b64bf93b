# Tried in order, before the bugs; the first that finds something is repaired first.

- id: sql.syntax.curly-quotes
  reason: "Curly quotes do not quote text in SQL, so they are now straight."
  certainty: certain
  pattern: '[‘“]([^‘’“”''\n]*)[’”]'
  replace: '''\1'''
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind = ‘cat’;"
      fixed: "SELECT name FROM pets WHERE kind = 'cat';"
  fine: ["SELECT name FROM pets WHERE kind = 'cat';"]

- id: sql.syntax.apostrophe
  reason: "An apostrophe inside quoted text ends it early, so it is now doubled."
  pattern: '(''~+)''(\w[\w .,!?-]*'')(?=\s*(?:[,;)]|$|\n|AND\b|OR\b|WHERE\b|ORDER\b))'
  replace: '\1''''\2'
  errors: ["syntax", "unrecognized token", "unterminated"]
  tests:
    - broken: "SELECT name FROM pets WHERE owner = 'O'Neil';"
      fixed: "SELECT name FROM pets WHERE owner = 'O''Neil';"
  fine: ["SELECT name FROM pets WHERE owner = 'O''Neil';"]

- id: sql.syntax.unclosed-quote
  reason: "The quoted text was never closed."
  pattern: '(?<=[\s=(,])(''(?![~''])[^''\n;)]*?)(?=\)?;|\)?[ \t]*\n|\s+(?:ORDER BY|GROUP BY|LIMIT)\b)'
  replace: '\1'''
  errors: ["syntax", "unrecognized token", "unterminated"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind = 'cat;"
      fixed: "SELECT name FROM pets WHERE kind = 'cat';"
  fine: ["SELECT name FROM pets WHERE kind = 'cat';"]

- id: sql.syntax.misspelt-word
  reason: "A keyword or name was misspelt."
  errors: ["syntax", "no such (column|table|function)", "does not exist", "unknown column"]
  tests:
    - broken: "SELECT name FORM pets;"
      fixed: "SELECT name FROM pets;"
  fine: ["SELECT form, valued FROM pets;"]

- id: sql.syntax.trailing-comma
  reason: "A comma stood after the last item of a list, so it is gone."
  certainty: certain
  pattern: ',(\s*(?:\b(?:FROM|WHERE|GROUP\s+BY|ORDER\s+BY|HAVING)\b|\)|;))'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name, FROM pets;"
      fixed: "SELECT name FROM pets;"
  fine: ["SELECT name FROM pets;"]

- id: sql.syntax.doubled-comma
  reason: "Two commas stood together."
  certainty: certain
  pattern: ',\s*,'
  replace: ','
  errors: ["syntax"]
  tests:
    - broken: "SELECT name,, age FROM pets;"
      fixed: "SELECT name, age FROM pets;"
  fine: ["SELECT name, age FROM pets;"]

- id: sql.syntax.early-semicolon
  reason: "A semicolon ended the statement before its last clauses."
  certainty: certain
  pattern: ';(\s*(?:WHERE|FROM|GROUP\s+BY|ORDER\s+BY|HAVING|LIMIT|AND|JOIN)\b)'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets;\nWHERE age > 2;"
      fixed: "SELECT name FROM pets\nWHERE age > 2;"
  fine: ["SELECT name FROM pets\nWHERE age > 2;"]

- id: sql.syntax.missing-by
  reason: "ORDER and GROUP are followed by BY."
  pattern: '(?<![.`\w])(?<!WITHIN )(?<!FROM )(?<!JOIN )(?<!INTO )(?<!TABLE )(?<!UPDATE )(?<!, )(?<!SELECT )(ORDER|GROUP)\s+(?!(?:BY|FROM|AS|IS|IN|TEXT|INT\w*|VARCHAR)\b)(?=[a-z])'
  replace: '\1 BY '
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets ORDER name;"
      fixed: "SELECT name FROM pets ORDER BY name;"
  fine: ["SELECT name FROM pets ORDER BY name;"]

- id: sql.syntax.joined-by
  reason: "ORDER BY and GROUP BY are two words."
  pattern: '(?<=[\w'')]\s)(?<!SELECT )(ORDER|GROUP)_?BY\b(?=\s+(?!FROM)\w)'
  replace: '\1 BY'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets ORDERBY name;"
      fixed: "SELECT name FROM pets ORDER BY name;"
  fine: ["SELECT name FROM pets ORDER BY name;"]

- id: sql.syntax.sort-by
  reason: "Rows are sorted with ORDER BY."
  pattern: '\bSORT(?:ED)?\s+BY\b'
  replace: 'ORDER BY'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets SORT BY name;"
      fixed: "SELECT name FROM pets ORDER BY name;"
  fine: ["SELECT name FROM pets ORDER BY name;"]

- id: sql.syntax.long-direction
  reason: "The directions are spelt ASC and DESC."
  pattern: '(?<=\w\s)(?<!BY )(?<!SELECT )(ASC|DESC)ENDING\b'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets ORDER BY age DESCENDING;"
      fixed: "SELECT name FROM pets ORDER BY age DESC;"
  fine: ["SELECT name FROM pets ORDER BY age DESC;"]

- id: sql.syntax.direction-first
  reason: "DESC comes after the column."
  pattern: '\b(ORDER\s+BY\s+)(DESC|ASC)\s+(?!LIMIT)([\w.]+)'
  replace: '\1\3 \2'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets ORDER BY DESC age;"
      fixed: "SELECT name FROM pets ORDER BY age DESC;"
  fine: ["SELECT name FROM pets ORDER BY age DESC;"]

- id: sql.syntax.delete-star
  reason: "DELETE removes whole rows, so it takes no columns."
  certainty: certain
  pattern: '\b(DELETE)\s+\*'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "DELETE * FROM pets WHERE id = 1;"
      fixed: "DELETE FROM pets WHERE id = 1;"
  fine: ["DELETE FROM pets WHERE id = 1;"]

- id: sql.syntax.delete-without-from
  reason: "DELETE needs FROM before the table."
  pattern: '\b(DELETE)(\s+\w+\s+WHERE)\b'
  replace: '\1 FROM\2'
  errors: ["syntax"]
  tests:
    - broken: "DELETE pets WHERE id = 1;"
      fixed: "DELETE FROM pets WHERE id = 1;"
  fine: ["DELETE FROM pets WHERE id = 1;"]

- id: sql.syntax.insert-without-into
  reason: "INSERT needs INTO before the table."
  pattern: '\b(INSERT)(\s+(?!INTO)\w+\s*(?:\(|VALUES))'
  replace: '\1 INTO\2'
  errors: ["syntax"]
  tests:
    - broken: "INSERT pets (id) VALUES (1);"
      fixed: "INSERT INTO pets (id) VALUES (1);"
  fine: ["INSERT INTO pets (id) VALUES (1);"]

- id: sql.syntax.insert-without-values
  reason: "The row to insert follows VALUES."
  pattern: '\b(INSERT\s+INTO\s+\w+\s*\([\w\s,]+\)\s*)(?:VALUE\s*)?(?=\((?!\s*SELECT))'
  replace: '\1VALUES '
  errors: ["syntax"]
  tests:
    - broken: "INSERT INTO pets (id) (1);"
      fixed: "INSERT INTO pets (id) VALUES (1);"
  fine: ["INSERT INTO pets (id) VALUES (1);"]

- id: sql.syntax.rows-without-comma
  reason: "Rows of values are separated by commas."
  pattern: '(?<=[\d''])\)(\s*\((?=[\d'']))'
  replace: '),\1'
  errors: ["syntax"]
  tests:
    - broken: "INSERT INTO pets (id) VALUES (1) (2);"
      fixed: "INSERT INTO pets (id) VALUES (1), (2);"
  fine: ["INSERT INTO pets (id) VALUES (1), (2);"]

- id: sql.syntax.values-without-comma
  reason: "Values are separated by commas."
  pattern: '(?<=[(,\s])(''~+'')( +)(?=[''\d])'
  replace: '\1,\2'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE kind IN ('cat' 'dog');"
      fixed: "SELECT name FROM pets WHERE kind IN ('cat', 'dog');"
  fine: ["SELECT name FROM pets WHERE kind IN ('cat', 'dog');"]

- id: sql.syntax.update-table
  reason: "UPDATE is followed by the name of the table alone."
  pattern: '\b(UPDATE)\s+(?:TABLE|FROM)\b'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "UPDATE TABLE pets SET age = 1 WHERE id = 2;"
      fixed: "UPDATE pets SET age = 1 WHERE id = 2;"
  fine: ["UPDATE pets SET age = 1 WHERE id = 2;"]

- id: sql.syntax.update-without-set
  reason: "The new values follow SET."
  pattern: '\b(UPDATE\s+(?!SET\b)\w+\s+)(?=\w+\s*=)'
  replace: '\1SET '
  errors: ["syntax"]
  tests:
    - broken: "UPDATE pets age = 1 WHERE id = 2;"
      fixed: "UPDATE pets SET age = 1 WHERE id = 2;"
  fine: ["UPDATE pets SET age = 1 WHERE id = 2;"]

- id: sql.syntax.set-with-and
  reason: "Assignments are separated by commas; AND makes them one true-or-false value."
  pattern: '\b(SET\s+(?:\w+\s*=\s*(?:''[~%]*''|[\w.]+(?:\s*[-+*]\s*[\w.]+)?)\s*,\s*)*\w+\s*=\s*(?:''[~%]*''|[\w.]+(?:\s*[-+*]\s*[\w.]+)?))(?:\s+AND|\s+SET)?(\s+\w+\s*=)'
  replace: '\1,\2'
  symptoms: ["<unchanged>", "(become|set to|get) (0|zero)"]
  errors: ["syntax"]
  tests:
    - broken: "UPDATE pets SET age = 1 AND name = 'Bo' WHERE id = 2;"
      fixed: "UPDATE pets SET age = 1, name = 'Bo' WHERE id = 2;"
  fine: ["UPDATE pets SET age = 1, name = 'Bo' WHERE id = 2;"]

- id: sql.syntax.comma-in-where
  reason: "Conditions are joined with AND, not commas."
  pattern: '\b((?:WHERE|AND)\s+[\w.]+\s*[<>=!]+\s*(?:''[~%]*''|-?[\d.]+))\s*,(\s*[\w.]+\s*[<>=!])'
  replace: '\1 AND\2'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age = 1, id = 2;"
      fixed: "SELECT name FROM pets WHERE age = 1 AND id = 2;"
  fine: ["SELECT name FROM pets WHERE age = 1 AND id = 2;"]

- id: sql.syntax.missing-and
  reason: "Two conditions need AND between them."
  pattern: '\b((?:WHERE|AND)\s+[\w.]+\s*[<>=!]+\s*(?:''[~%]*''|-?[\d.]+)\s+)(?!(?:AND|OR)\b)(?=[a-z][\w.]*\s*[<>=!])'
  replace: '\1AND '
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age = 1 id = 2;"
      fixed: "SELECT name FROM pets WHERE age = 1 AND id = 2;"
  fine: ["SELECT name FROM pets WHERE age = 1 AND id = 2;"]

- id: sql.syntax.leading-and
  reason: "The first condition follows WHERE with no AND."
  pattern: '\b(WHERE)\s+AND\b'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE AND age = 1;"
      fixed: "SELECT name FROM pets WHERE age = 1;"
  fine: ["SELECT name FROM pets WHERE age = 1;"]

- id: sql.syntax.double-ampersand
  reason: "SQL writes && as AND."
  pattern: '(?<=[\d'']) && (?=[\w.]+\s*[<>=!])'
  replace: ' AND '
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age = 1 && id = 2;"
      fixed: "SELECT name FROM pets WHERE age = 1 AND id = 2;"
  fine: ["SELECT name FROM pets WHERE age = 1 AND id = 2;"]

- id: sql.syntax.reversed-operator
  reason: "The equals sign comes second in >= and <=."
  pattern: '\b((?:WHERE|AND|OR|HAVING)\s+[\w.]+(?:\([\w.*]*\))?\s*)=([<>])'
  replace: '\1\2='
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age => 2;"
      fixed: "SELECT name FROM pets WHERE age >= 2;"
  fine: ["SELECT name FROM pets WHERE age >= 2;"]

- id: sql.syntax.triple-equals
  reason: "SQL compares with one equals sign."
  pattern: '==='
  replace: '='
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age === 2;"
      fixed: "SELECT name FROM pets WHERE age = 2;"
  fine: ["SELECT name FROM pets WHERE age = 2;"]

- id: sql.syntax.double-equals
  reason: "SQL compares with one equals sign."
  certainty: suspect
  pattern: '(?<![=!])==(?!=)'
  replace: '='
  errors: ["syntax", "operator does not exist"]
  tests:
    - broken: "SELECT name FROM pets WHERE age == 2;"
      fixed: "SELECT name FROM pets WHERE age = 2;"
      ask: "syntax error"
  fine: ["SELECT name FROM pets WHERE age = 2;"]

- id: sql.syntax.not-null-order
  reason: "The test is written IS NOT NULL."
  pattern: '\bNOT\s+IS\s+NULL\b'
  replace: 'IS NOT NULL'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age NOT IS NULL;"
      fixed: "SELECT name FROM pets WHERE age IS NOT NULL;"
  fine: ["SELECT name FROM pets WHERE age IS NOT NULL;"]

- id: sql.syntax.is-before-operator
  reason: "IN, LIKE and BETWEEN take no IS."
  pattern: '\bIS\s+((?:NOT\s+)?(?:IN|LIKE|BETWEEN))\b'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age IS IN (1, 2);"
      fixed: "SELECT name FROM pets WHERE age IN (1, 2);"
  fine: ["SELECT name FROM pets WHERE age IN (1, 2);"]

- id: sql.syntax.in-without-brackets
  reason: "The values after IN go in brackets."
  pattern: '\b(IN\s+)\[?((?:''[~%]*''|-?[\d.]+)(?:\s*,\s*(?:''[~%]*''|-?[\d.]+))+)\]?'
  replace: '\1(\2)'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age IN 1, 2;"
      fixed: "SELECT name FROM pets WHERE age IN (1, 2);"
  fine: ["SELECT name FROM pets WHERE age IN (1, 2);"]

- id: sql.syntax.equals-list
  reason: "A list of values is tested with IN."
  pattern: '(?<=\w)\s*=\s*(\((?:''[~%]*''|-?[\d.]+)(?:\s*,\s*(?:''[~%]*''|-?[\d.]+))+\))'
  replace: ' IN \1'
  errors: ["syntax", "row value misused", "operand should contain"]
  tests:
    - broken: "SELECT name FROM pets WHERE age = (1, 2);"
      fixed: "SELECT name FROM pets WHERE age IN (1, 2);"
  fine: ["SELECT name FROM pets WHERE age IN (1, 2);"]

- id: sql.syntax.between-without-and
  reason: "The two ends of BETWEEN are joined with AND."
  pattern: '\b(BETWEEN\s+(?:''[~%]*''|-?[\d.]+))(?:\s*,|\s+TO\b|\s+OR\b)'
  replace: '\1 AND'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age BETWEEN 1 TO 3;"
      fixed: "SELECT name FROM pets WHERE age BETWEEN 1 AND 3;"
  fine: ["SELECT name FROM pets WHERE age BETWEEN 1 AND 3;"]

- id: sql.syntax.missing-operand
  reason: "Each comparison names its column."
  pattern: '(?<![\w.])([\w.]+)(\s*[<>=]+\s*(?:''[~%]*''|-?[\d.]+)\s+(?:AND|OR)\s+)(?=[<>]|BETWEEN)'
  replace: '\1\2\1 '
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age > 1 AND < 5;"
      fixed: "SELECT name FROM pets WHERE age > 1 AND age < 5;"
  fine: ["SELECT name FROM pets WHERE age > 1 AND age < 5;"]

- id: sql.syntax.case-without-end
  reason: "CASE is closed by END."
  pattern: '\b(CASE\b(?:(?!\bEND\b)[^;])*(?:ELSE|THEN)\s+(?:''[~%]*''|[\w.]+))(?=\s+(?:AS|FROM)\b|\s*\))(?![^;]*\bEND\b)'
  replace: '\1 END'
  errors: ["syntax"]
  tests:
    - broken: "SELECT CASE WHEN age > 9 THEN 'old' ELSE 'young' AS stage FROM pets;"
      fixed: "SELECT CASE WHEN age > 9 THEN 'old' ELSE 'young' END AS stage FROM pets;"
  fine: ["SELECT CASE WHEN age > 9 THEN 'old' ELSE 'young' END AS stage FROM pets;"]

- id: sql.syntax.comma-in-case
  reason: "The branches of CASE have no commas between them."
  pattern: ',(\s*(?:WHEN|ELSE)\b)'
  replace: '\1'
  errors: ["syntax"]
  tests:
    - broken: "SELECT CASE WHEN age > 9 THEN 1, ELSE 0 END FROM pets;"
      fixed: "SELECT CASE WHEN age > 9 THEN 1 ELSE 0 END FROM pets;"
  fine: ["SELECT CASE WHEN age > 9 THEN 1 ELSE 0 END FROM pets;"]

- id: sql.syntax.join-without-on
  reason: "A join condition follows ON."
  pattern: '\b(JOIN\s+\w+\s+(?:(?:AS\s+)?(?!ON\b|WHERE\b)\w+\s+)?)(?=\w+\.\w+\s*=)'
  replace: '\1ON '
  errors: ["syntax"]
  tests:
    - broken: "SELECT p.name FROM pets p JOIN owners o p.owner_id = o.id;"
      fixed: "SELECT p.name FROM pets p JOIN owners o ON p.owner_id = o.id;"
  fine: ["SELECT p.name FROM pets p JOIN owners o ON p.owner_id = o.id;"]

- id: sql.syntax.distinct-misplaced
  reason: "DISTINCT comes straight after SELECT, and covers every column."
  pattern: '\b(SELECT\s+)((?:[\w.]+,\s*)+)DISTINCT\s+'
  replace: '\1DISTINCT \2'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name, DISTINCT kind FROM pets;"
      fixed: "SELECT DISTINCT name, kind FROM pets;"
  fine: ["SELECT DISTINCT name, kind FROM pets;"]

- id: sql.syntax.count-without-brackets
  reason: "COUNT takes its argument in brackets."
  pattern: '\b(COUNT)\s*\*(?=\s*(?:FROM|AS|,))'
  replace: '\1(*)'
  errors: ["syntax"]
  tests:
    - broken: "SELECT COUNT * FROM pets;"
      fixed: "SELECT COUNT(*) FROM pets;"
  fine: ["SELECT COUNT(*) FROM pets;"]

- id: sql.syntax.unclosed-call
  reason: "A bracket was never closed."
  pattern: '\b((?:COUNT|SUM|AVG|MIN|MAX)\((?:DISTINCT\s+)?[\w.*]+)(?=\s+(?:FROM|AS)\b)'
  replace: '\1)'
  errors: ["syntax"]
  tests:
    - broken: "SELECT SUM(age FROM pets;"
      fixed: "SELECT SUM(age) FROM pets;"
  fine: ["SELECT SUM(age) FROM pets;"]

- id: sql.syntax.unclosed-list
  reason: "A bracket was never closed."
  pattern: '\b((?:IN|VALUES)\s*\((?:[^();]|\([^();]*\))*?)(?=\s*(?:;|\Z))'
  replace: '\1)'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age IN (1, 2;"
      fixed: "SELECT name FROM pets WHERE age IN (1, 2);"
  fine: ["SELECT name FROM pets WHERE age IN (1, 2);"]

- id: sql.syntax.column-without-comma
  reason: "Column definitions are separated by commas."
  pattern: '(?<![,(;\s])(?<!\bAS)(?<!DECLARE)(?=[ \t]*\n\s+(?:(?!(?:ADD|AS|RETURNS|SELECT|DECLARE|AND|OR|WHERE|BY|ON|SET|TYPE)\b)\w+\s+(?:INT(?:EGER)?|TEXT|VARCHAR|REAL|DATE|DECIMAL|BOOLEAN|TIMESTAMP)\b|FOREIGN\s+KEY)[^;]*\)\s*(?:;|\Z))'
  replace: ','
  errors: ["syntax"]
  tests:
    - broken: "CREATE TABLE pets (\n  id INTEGER\n  name TEXT\n);"
      fixed: "CREATE TABLE pets (\n  id INTEGER,\n  name TEXT\n);"
  fine: ["CREATE TABLE pets (\n  id INTEGER,\n  name TEXT\n);"]

- id: sql.syntax.top-for-limit
  reason: "This database has LIMIT, not TOP."
  pattern: '\b(SELECT\s+)TOP\s+(\d+)\s+([^;()]*(?:\([^;()]*\)[^;()]*)*?)(?=\s*(?:;|\Z))'
  replace: '\1\3 LIMIT \2'
  when: 'sqlite|postgres|mysql|near'
  errors: ["syntax"]
  tests:
    - broken: "SELECT TOP 3 name FROM pets;"
      fixed: "SELECT name FROM pets LIMIT 3;"
      ask: "fails in sqlite"
  fine: ["SELECT name FROM pets LIMIT 3;"]

- id: sql.syntax.auto-increment
  reason: "SQLite spells it INTEGER PRIMARY KEY AUTOINCREMENT."
  pattern: '\bINT(?:EGER)?\s+(?:PRIMARY\s+KEY\s+AUTO_INCREMENT|AUTO_?INCREMENT\s+PRIMARY\s+KEY)|\bINT\s+PRIMARY\s+KEY\s+AUTOINCREMENT'
  replace: 'INTEGER PRIMARY KEY AUTOINCREMENT'
  when: 'sqlite'
  errors: ["syntax"]
  tests:
    - broken: "CREATE TABLE pets (id INT PRIMARY KEY AUTO_INCREMENT);"
      fixed: "CREATE TABLE pets (id INTEGER PRIMARY KEY AUTOINCREMENT);"
      ask: "fails in sqlite"
  fine: ["CREATE TABLE pets (id INTEGER PRIMARY KEY AUTOINCREMENT);"]

- id: sql.syntax.reserved-name
  reason: "That name is a keyword, so it is now quoted."
  pattern: '(?:(?<=FROM )|(?<=, )|(?<=SELECT )|(?<=BY )|(?<=WHERE )|(?<=INTO ))(order|group)\b(?!\s+BY)'
  replace: '"\1"'
  when: '\A(?![\s\S]*(?:mysql|mariadb))'
  errors: ["syntax"]
  tests:
    - broken: "SELECT id, group FROM pets;"
      fixed: "SELECT id, \"group\" FROM pets;"
  fine: ["SELECT id, \"group\" FROM pets;"]

- id: sql.syntax.and-without-where
  reason: "The first condition follows WHERE."
  pattern: '\b(SELECT\s[^;()]*?\bFROM\s+\w+\s+)AND\b'
  replace: '\1WHERE'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets AND age > 1;"
      fixed: "SELECT name FROM pets WHERE age > 1;"
  fine: ["SELECT name FROM pets WHERE age > 1;"]

- id: sql.syntax.missing-where
  reason: "A condition follows WHERE."
  pattern: '\b((?:SELECT\s[^;()]*?|DELETE\s+)\bFROM\s+\w+\s+)(?=\w+\s*[<>=])'
  replace: '\1WHERE '
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets age > 1;"
      fixed: "SELECT name FROM pets WHERE age > 1;"
  fine: ["SELECT name FROM pets WHERE age > 1;"]

- id: sql.syntax.join-with-where
  reason: "A join condition follows ON."
  pattern: '\b(LEFT\s+JOIN\s+\w+\s+(?:(?:AS\s+)?\w+\s+)?)WHERE(?=\s+\w+\.\w+\s*=\s*\w+\.\w+\s*(?:;|\Z|ORDER|GROUP))'
  replace: '\1ON'
  errors: ["syntax"]
  tests:
    - broken: "SELECT p.name FROM pets p LEFT JOIN owners o WHERE p.owner_id = o.id;"
      fixed: "SELECT p.name FROM pets p LEFT JOIN owners o ON p.owner_id = o.id;"
  fine: ["SELECT p.name FROM pets p LEFT JOIN owners o ON p.owner_id = o.id;"]

- id: sql.syntax.alias-with-space
  reason: "A name with a space in it needs double quotes."
  pattern: '\b(AS\s+)((?!SELECT\b|DOUBLE\b)[a-z]+ (?!FROM\b|ON\b)[a-z]+)(?=\s+FROM\b)'
  replace: '\1"\2"'
  errors: ["syntax"]
  tests:
    - broken: "SELECT name AS pet name FROM pets;"
      fixed: "SELECT name AS \"pet name\" FROM pets;"
  fine: ["SELECT name AS pet FROM pets;"]

- id: sql.syntax.second-where
  reason: "A query has one WHERE; further conditions follow AND."
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets WHERE age > 1 WHERE id > 2;"
      fixed: "SELECT name FROM pets WHERE age > 1 AND id > 2;"
  fine: ["SELECT name FROM pets WHERE age > 1 AND id > 2;"]

- id: sql.syntax.join-after-where
  reason: "Joins come before WHERE."
  errors: ["syntax"]
  tests:
    - broken: "SELECT p.name FROM pets p WHERE p.age > 1 JOIN owners o ON o.id = p.owner_id;"
      fixed: "SELECT p.name FROM pets p JOIN owners o ON o.id = p.owner_id WHERE p.age > 1;"
  fine: ["SELECT p.name FROM pets p JOIN owners o ON o.id = p.owner_id WHERE p.age > 1;"]

- id: sql.syntax.clause-order
  reason: "Clauses go in the order FROM, WHERE, GROUP BY, HAVING, ORDER BY, LIMIT."
  certainty: certain
  errors: ["syntax"]
  tests:
    - broken: "SELECT name FROM pets ORDER BY name WHERE age > 1;"
      fixed: "SELECT name FROM pets WHERE age > 1 ORDER BY name;"
  fine: ["SELECT name FROM pets WHERE age > 1 ORDER BY name;"]

- id: sql.syntax.missing-comma
  reason: "A comma was missing between two columns."
  symptoms: ["<missing> column", "column ... <missing>"]
  errors: ["syntax"]
  tests:
    - broken: "SELECT id name age FROM pets;"
      fixed: "SELECT id, name, age FROM pets;"
  fine: ["SELECT COUNT(*) total, p.name name FROM pets p;"]
