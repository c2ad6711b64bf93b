sql:
  joins:
    INNER: "joins each row to its matching rows in {}, dropping rows with no match"
    LEFT: "keeps all rows so far, even those with no match in {} (whose columns are then NULL)"
    RIGHT: "keeps all rows of {}, even those with no match (the other columns are then NULL)"
    FULL: "keeps all rows of both sides, with NULL where {} or the other side has no match"
    CROSS: "pairs every row with every row of {}"
  sets:
    UNION: combines both results and removes duplicates
    UNION ALL: combines both results and keeps duplicates
    INTERSECT: keeps the rows that are in both results
    EXCEPT: keeps the rows of the first result that are not in the second
  # {0} is the first operand, and {1} the others.
  expressions: {
    star: all columns, count rows: the count (number) of rows, count: "the count (number) of non-NULL {0}", distinct: "distinct (unique) {0}",
    sum: "the total (sum) of {0}", avg: "the average of {0}", max: "the highest (maximum) {0}", min: "the lowest (minimum) {0}",
    eq: "{0} equals {1}", neq: "{0} is not {1}", gt: "{0} is more than {1}", gte: "{0} is at least {1}", lt: "{0} is less than {1}", lte: "{0} is at most {1}",
    and: "{0} and {1}", or: "{0} or {1}", not: "not ({0})", is: "{0} is {1}", not is: "{0} is not {1}", in: "{0} is one of {1}", not in: "{0} is none of {1}",
    between: "{0} is between {1}, inclusive", like: "{0} matches the pattern {1} (`%` is any run of characters, `_` exactly one)",
    not like: "{0} does not match the pattern {1}", exists: "there is at least one row in {0}", not exists: "there is no matching row in {0}",
    coalesce: "{0}, or {1} if that is NULL (the first non-NULL value)", nullif: "{0}, or NULL if it equals {1}", lower: "{0} in lower case", upper: "{0} in upper case",
    length: "the length of {0}", rownumber: "the row's number (1, 2, 3...)", rank: "the rank (ties share one, and leave a gap)", denserank: "the rank (ties share one, with no gaps)",
    lag: "the previous row's {0}", lead: "the next row's {0}", groupconcat: "all the {0} values joined into one string"
  }
