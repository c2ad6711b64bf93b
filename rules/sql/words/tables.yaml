# The columns of a table that is made or altered.

q.layout:
  "create $n": [
    "(create|make|define|(ddl|schema|statement) for) [me] [new] [<q.dialect>] (table [,] [called|named|for] {n:q.table}|{n:q.table} table)",
    "create table [statement] for {n:q.table} [table]", "need [new] [<q.dialect>] (table [called|named|for] {n:q.table}|{n:q.table} table)"]
  "create $n ; quietly": ["create table if not exist {n:q.table}"]
  quietly: ["[but] [only] if (it do not|not) [already] exist [already|yet]"]
  "field $d": ["{d:q.definition}"]
  "trait $t": ["{t:q.rules}"]
  "traits NOT NULL => *": [
    "(all|everything|every column|all columns|all of them|both) [be] (required|not null)", "(no nulls|nothing nullable|none [of them] can be null)",
    "neither [of them] (can|may|should) be null"]
  "traits $t => $n ¦ $m": ["{n:q.fresh} (and|,) {m:q.fresh}+ (be|should be|must be|both) [both|all] {t:q.rules}"]
  "traits NULLABLE => $n": ["except {n:q.fresh}+"]
  "constraint UNIQUE => $n ¦ $m": [
    "[only] (one|1) (<q.table>|<q.noun>) per {n:q.fresh} (and|,|per) {m:q.fresh}+",
    "(pair|combination) [of] [\\( ,|\\(] {n:q.fresh} (and|,|+) {m:q.fresh}+ [\\)] [must|should] [be] unique",
    "[\\(] {n:q.fresh} (and|,|+) {m:q.fresh}+ [\\)] [must|should] [be] (unique together|together [must|should] [be] unique|(pair|combination) [must|should] [be] unique)",
    "unique [constraint] (on|across|over) [pair|combination of] [\\( ,|\\(] {n:q.fresh} (and|,) {m:q.fresh}+ [\\)] [together]"]
  "constraint PRIMARY KEY => $n ¦ $m": [
    "[composite] primary key (on|of|be|over) [pair|both] [\\( ,|\\(] {n:q.fresh} (and|,) {m:q.fresh}+ [\\)] [together]",
    "{n:q.fresh} and {m:q.fresh} together (as|be|form|make) [composite] primary key"]
  "constraint CHECK $o => $n ¦ $m": ["{n:q.fresh} (must|have to|should) be {o:q.compare} {m:q.fresh}"]
  composite: [composite primary key, "primary key (on|be|of) (both|pair|two)"]
  "foreign $t": ["[both] =foreign =keys to {t:q.fresh}+"]
  "field $n $t": ["(make|mark|set) {n:q.fresh} [column] [as] {t:q.rules}"]
  "field $n $t $r": ["{n:q.fresh} , {t:q.plain_type} [[that|which] [be] {r:q.rules}]"]
  "constraint UNIQUE => *": [
    "same (pair|combination) (can|may|must|should) not (be [in] [there|table]|appear|occur|exist) (twice|more than once)", "no duplicate (pair|combination)",
    "(pair|combination) [must|should] be unique"]
q.dialect:
  sqlite: [sqlite, sqlite3]
  postgres: [postgres, postgresql]
  mysql: [mysql, mariadb]
  tsql: [sql server, t sql, tsql, mssql]
q.table_edit:
  adding: ["add [new] [constraint|column]"]
  "field $n $t": ["(make|mark|set) {n:q.fresh} [column] [as] {t:q.rules}", "give {n:q.fresh} {t:q.rules}", "add {t:q.rules} [constraint] (to|on|for) {n:q.fresh}"]
  "traits $t => $n ¦ $m": ["(make|mark) {n:q.fresh} (and|,) {m:q.fresh}+ [both] {t:q.rules}"]
  "adding ; field $d": ["add [new] {d:q.definition}"]
q.plain_type:
  INTEGER: [integer, int]
  REAL: [real, float]
  BOOLEAN: [boolean]
