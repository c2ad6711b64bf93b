- id: sql.having-without-group
  reason: "HAVING tests groups; WHERE tests rows."
  errors: ["having", "group by"]
  tests:
    - broken: "SELECT name FROM pets HAVING age > 1;"
      fixed: "SELECT name FROM pets WHERE age > 1;"
  fine: ["SELECT name FROM pets WHERE age > 1;"]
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
- id: sql.syntax.missing-comma
  reason: "A comma was missing between two columns."
  symptoms: ["<missing> column", "column ... <missing>"]
  errors: ["syntax"]
  tests:
    - broken: "SELECT id name age FROM pets;"
      fixed: "SELECT id, name, age FROM pets;"
  fine: ["SELECT COUNT(*) total, p.name name FROM pets p;"]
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
