# Words that no phrase read, and the patterns of SQL that must then be in the statement.

# In a request, these may go unread where the statement shows that they were heeded.
evidence:
  "": still already together actually really simply quickly nicely exact actual overall far out up yet basically
  GROUP BY|PARTITION BY| OVER ?\(|JOIN|EXISTS|\(SELECT|UPDATE: each every
  JOIN|EXISTS: join joined matching matched corresponding related linked associated via through respective belonging on
  DISTINCT|GROUP BY|a\.\w+ < b\.: combination combinations pair pairs
  ' OVER ?\(': window running cumulative
  RECURSIVE: recursive recursively cte chain tree hierarchy root depth level levels descendants ancestors
  \(SELECT: subquery
  CASE: case label labelled bucket band classify categorise
  COALESCE: coalesce fallback
  HAVING: having groups
  \AUPDATE: permanently permanent fix clean normalise
  \AUPDATE|\ADELETE|\AINSERT|\ABEGIN|\ACREATE|\AALTER: existing
  '100\.0 \*': percent percentage rate share proportion
  '[<>]|BETWEEN|IS (NOT )?NULL| = |LIKE| IN ': any where
  GROUP BY|ORDER BY: grouped
  LIMIT \d+\nOFFSET: at pagination paginate paginated
  ON CONFLICT: upsert conflict or
  BEGIN: transaction atomically atomic
  COUNT\(: counts tally
  ORDER BY: ranking ranked leaderboard

# In a statement about the data, these are warnings, which the SQL must be seen to heed.
warnings:
  '/ 100|\A(?!.*(?:[<>=] \d|ROUND))': cents pence
  LOWER|UPPER|NOCASE: capitals capitalisation lowercase uppercase casing mixed inconsistent inconsistently
  TRIM: spaces whitespace stray padded
  DISTINCT|GROUP BY|EXISTS|ROW_NUMBER: twice duplicates duplicated repeats repeated
  RANK\(|= \(SELECT|ORDER BY [^\n]*,: tie tied ties
  NULLIF|CAST|REPLACE: placeholder sentinel unix epoch commas
