# Each of `words` is a regular expression, matched as whole words in any case.
- {id: sqlite.truncate, lang: sql, words: [sqlite3?, truncate table|truncate statement|TRUNCATE \w+;], example: "sqlite: TRUNCATE TABLE logs",
  says: "SQLite has no `TRUNCATE` statement. Use `DELETE FROM table;`, and delete the table's row from `sqlite_sequence` to reset an `AUTOINCREMENT` counter."}
- {id: sqlite.procedures, lang: sql, words: [sqlite3?, stored procedures?|create procedure], example: stored procedure in sqlite,
  says: "SQLite has no stored procedures. Keep the logic in your application, or use triggers and views."}
- {id: sqlite.alter-column, lang: sql, words: [sqlite3?, (?:alter|modify) column], example: sqlite ALTER COLUMN,
  says: "SQLite does not support changing a column's type with `ALTER COLUMN` or `MODIFY COLUMN`. Create a new table, copy the rows, drop the old one and rename."}
- {id: sqlite.date-functions, lang: sql, words: [sqlite3?, '(?:datediff|dateadd|date_add|date_format|date_trunc|getdate|now|year|month)(?=\()|datediff|dateadd|date_trunc|getdate'], example: DATEDIFF in sqlite,
  says: "That date function does not exist in SQLite, which has no `DATEDIFF`, `DATEADD`, `DATE_TRUNC`, `GETDATE` or `NOW`. Use `date()`, `datetime('now')`, `strftime()` and `julianday()`."}
- {id: sqlite.users, lang: sql, words: [sqlite3?, grant \w+ on|create user|grant statement], example: sqlite CREATE USER,
  says: "SQLite has no users and no `GRANT`: access is controlled by the file's permissions."}
- {id: sql.top, lang: sql, words: [sqlite3?|postgres\w*|mysql, select top], example: SELECT TOP 5 in postgres,
  says: "That database has no `TOP` clause, which is SQL Server's. Use `LIMIT`."}
- {id: mysql.full-join, lang: sql, words: [mysql, full (?:outer )?join], example: mysql FULL OUTER JOIN,
  says: "MySQL has no `FULL OUTER JOIN`. Take the `UNION` of a `LEFT JOIN` and a `RIGHT JOIN`."}
- {id: sql.odd-join, lang: sql, words: ["(?-i:(?:MIDDLE|CENTER|UPPER|REVERSE|SMART|FUZZY) JOIN)"], example: a MIDDLE JOIN,
  says: "That join does not exist in SQL. The joins are `INNER`, `LEFT`, `RIGHT`, `FULL` and `CROSS`."}
- {id: git.commands, lang: shell, words: ["git (?:undo|uncommit|unpush|unstage|unadd|unmerge|squash|rollback|delete|rename|upload|download|save|sync)(?= -| command|`| do| work| actually)"], example: what does git undo do,
  says: "That git command does not exist, unless someone has defined it as an alias. To undo, use `git reset`, `git revert` or `git restore`; `git help -a` lists the real commands."}
- {id: python.do-while, lang: python, words: [python('s)?, 'do[ .-]+while (?:loop )?(?:syntax|statement|keyword)|built-?in do[ .-]+while'], example: python do-while syntax,
  says: "Python has no do-while loop. Use `while True:` with a `break` at the end of the body."}
- {id: python.increment, lang: python, words: [python('s)?, '[a-z]\+\+ (?:and|vs|or) \+\+[a-z]'], example: python i++ vs ++i,
  says: "Python has no `++` operator: `i++` is a syntax error, and `++i` is only two plus signs. Use `i += 1`."}
- {id: python.modifiers, lang: python, words: [python('s)?, (?:private|protected|const|final|static) keyword], example: python's private keyword,
  says: "That keyword does not exist in Python, which has no `private`, `protected`, `static`, `final` or `const`. Conventions do the job: a leading underscore for private names, and capitals for constants."}
- {id: css.float-center, lang: css, words: ["float: ?(?:center|middle|top|bottom)"], example: "float: center",
  says: "That value does not exist: `float` has no `center`, only `left`, `right`, `none`, `inline-start` and `inline-end`. Centre with `margin: 0 auto` or flexbox."}
- {id: css.position-center, lang: css, words: ["(?<!-)(?:position|display): ?(?:center|middle|hidden)"], example: "display: hidden",
  says: "That value does not exist for `position` or `display`. Hide with `display: none`; centre with `display: grid; place-items: center`."}
- {id: html.input-types, lang: html, words: ['input', 'type=.?(?:phone|currency|money|dropdown|textarea|integer|slider|toggle|switch|year|zip|address|rating|country|signature|creditcard)'], example: <input type="currency">,
  says: "That input type does not exist, and browsers treat it as `text`. The real ones include `tel`, `number`, `range`, `email`, `date`, `color` and `checkbox`."}
- {id: html.six, lang: html, words: [html ?6], example: HTML6, says: "There is no HTML6: it does not exist. HTML is a living standard with no version numbers."}
- {id: html.h7, lang: html, words: ["h[78](?=>)"], example: <h7>, says: "That heading does not exist: HTML has no `<h7>`, only `<h1>` to `<h6>`."}
- {id: js.random-seed, lang: javascript, words: [Math\.random|Math\.seed, seed (?:argument|parameter|option)], example: the seed argument of Math.random,
  says: "`Math.random()` has no seed parameter; it takes no arguments. For repeatable numbers, write a small seeded generator such as mulberry32."}
- {id: js.fetch-timeout, lang: javascript, words: [fetch('s)?, (?:timeout|retry|retries).? (?:option|parameter|property)], example: the timeout option of fetch,
  says: "`fetch` has no `timeout` or `retry` option. Pass `signal: AbortSignal.timeout(ms)`, and retry in a loop of your own."}
