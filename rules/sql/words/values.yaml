# Values and expressions. Each key is SQL over the slots of its phrases: `$n?1` has a default,
# `«@price»` is the column in that role, and `NAME{...}` is a macro of facts.yaml.

# These are read from the ask's own schema and literals.
q.table: ["{any}"]
q.column: ["{any}"]
q.flag: ["{any}"]
q.string: ["{any}"]
q.bare: ["{any}"]
q.proper: ["{any}"]
q.noun: ["{any}"]
q.fresh: ["{any}"]
q.verb: ["{any}"]
q.year: ["{any}"]
q.amount: ["{any}"]
q.thing: ["{any}"]
q.topic: ["{any}"]
q.day: ["{any}"]
q.link: ["{any}"]
q.cell: ["{any}"]
q.alias: ["{any}"]
q.echo: ["{any}"]

q.rows: ["<q.thing>", "<q.table> [<q.thing>]"]
q.did: ["<q.verb> [up|in|for|to|out]", "<q.verb> from"]
q.field:
  "$c": ["{c:q.column} [column|field|value|address|pair|combination]", "(column|field) {c:q.column}"]
  "OWN<$t>$c": ["{t:q.table} {c:q.column}", "{c:q.column} of [each] {t:q.table}", "{t:q.table} <q.table> {c:q.column}"]
q.text:
  $v: ["{v:q.string}", "{v:q.bare}"]
q.value:
  $v: ["{v:q.text}", "{v:q.amount} [dollars|euros|pounds|years old|units]"]
  YES{}: ["true"]
  NO{}: ["false"]
  "0": [zero]
  TODAY{}: [today, "(today|current) date"]
  CURRENT_TIMESTAMP: [now, "current (time|timestamp)"]
  "''": [empty string]
q.unit:
  day: [day, "=days"]
  month: [month]
  year: [year]
q.span:
  "$n?1 ~ $u": ["[{n:q.amount}] {u:q.unit}"]
  "7 ~ day": [week]
  "WEEKS<$n> ~ day": ["{n:q.amount} week"]
q.month:
  {"01": [january, jan], "02": [february, feb], "03": [march], "04": [april], "05": [may], "06": [june], "07": [july], "08": [august, aug],
   "09": [september, sept], "10": [october, oct], "11": [november, nov], "12": [december, dec]}
q.operator: {"*": ["*", times, x, multiplied by], "-": [minus], "+": [plus, "+"], "* 1.0 /": ["/", divided by]}
q.formula:
  "$a $o $b": ["{a:q.field} {o:q.operator} ({b:q.field}|{b:q.amount})"]
  "$a - $b": ["{a:q.field} - {b:q.field}", "difference between {a:q.field} and {b:q.field}"]
  "DAYS{$a ~ $b}": [
    "[number of] days (between|from) {a:q.field} (and|to) {b:q.field}", "(time|duration|difference|gap) (between|from) {a:q.field} (and|to|until) {b:q.field} [,] in days"]
  "$a * 2": ["{a:q.field} =doubled", "(double|twice) {a:q.field}"]
  "$a * PERCENT<+$n>": ["{a:q.field} (including|plus|with) {n:q.amount} % [vat|tax|markup] [added]"]
  "$a * PERCENT<-$n>": ["{a:q.field} (less|minus|after|with) {n:q.amount} % (discount|off)"]
  "SECONDS{$a ~ $b} / $u": [
    "[number of] {u:q.time_unit} (between|from) {a:q.field} (and|to|until) {b:q.field}",
    "(time|duration|difference|gap) (between|from) {a:q.field} (and|to|until) {b:q.field} [,] in {u:q.time_unit}"]
  "SECONDS{«@start» ~ «@end»} / $u": [
    "[<q.table>] (length|duration|time [to <q.noun>]) in {u:q.time_unit}", "{u:q.time_unit} (to <q.noun>|taken|it took|open)",
    "how (long|many {u:q.time_unit}) [it|each [one]] (took|lasted) [in {u:q.time_unit}]"]
  "DAYS{«@start» ~ «@end»}": ["[<q.table>] (length|duration|time [to <q.noun>]) in days", "[number of] (days (to <q.noun>|taken|it took)|=nights)"]
  "DAYS{$a ~ TODAY{}}": ["[number of] days since {a:q.field}"]
  "AGE{«@birth»}": ["[current] age [in [whole|full|completed] years]"]
  "LATER{$a ~ $s}": ["{s:q.counted_span} after {a:q.field}", "{a:q.field} (plus|+) {s:q.counted_span}"]
  "CENTS<$a> / 100.0": ["{a:q.field} (in|as|converted to) (dollars|euros|pounds)"]
  "«@seconds» / 60.0": ["(length|duration|time) [of [all] <q.rows>] in minutes"]
  "$a * $b * PERCENT<-$n>": ["{a:q.field} (*|times) {b:q.field} (less|minus) {n:q.amount} %"]
  "$a $o $b $p $c": ["{a:q.field} {o:q.operator} {b:q.field} {p:q.operator} ({c:q.field}|{c:q.amount})"]
  "$a * DECIMAL<$n>": ["{n:q.amount} (%|percent) of {a:q.field}"]
  "100.0 * $a / $b": ["{a:q.field} as (percentage|percent) of {b:q.field}"]
  "$a * 1.0 / $b": ["ratio of {a:q.field} to {b:q.field}"]
q.scalar:
  "$x": ["{x:q.field}", "{x:q.formula}", "\\( {x:q.formula} \\)", "(revenue|value|cost|sales|line total|total) (,|\\(|as|=|:) {x:q.formula} [\\)]", "{x:q.alias} [<q.gloss>]"]
  "LOWER($x)": ["(lowercase|lower case) {x:q.field}", "{x:q.field} [in] (lowercase|lower case)"]
  "UPPER($x)": ["(uppercase|upper case) {x:q.field}", "{x:q.field} [in] (uppercase|upper case|capitals|all caps)"]
  "LENGTH($x)": ["length of {x:q.field}", "{x:q.field} length"]
  "SPACED{$a ~ $b}": [
    "{a:q.field} and {b:q.field} [from <q.table>] (as|in|into) (one|single) column [,] (with|separated by) space [in] [between [them]]",
    "{a:q.field} and {b:q.field} from <q.table> (joined|combined) with space",
    "[full name (,|:|\\(|as)] {a:q.field} (and|+) {b:q.field} (joined|combined|concatenated|separated) [(with|by) [single] space [between [them]]]",
    "(combine|concatenate|concat|join) {a:q.field} (and|with) {b:q.field} [with space [in] [between [them]]]", "{a:q.field} [,] space [,] [and|then] {b:q.field}"]
  "SPACED{«.first_name» ~ «.last_name»}": ["full name [as (one|single) column]", "first [name] and last name (joined|combined|separated) (with|by) space"]
  "TRIM($x)": ["=trimmed {x:q.field}", "{x:q.field} [,] =trimmed"]
  "ABS($x)": ["absolute [value of] ({x:q.field}|{x:q.formula})"]
  "SUBSTR($x, 1, $n)": ["first {n:q.amount} (character|letter|char|digit) of {x:q.field}"]
  "SUBSTR($x, 1, 1)": ["(first letter|initial) of {x:q.field}"]
  "DOMAIN{$x}": ["domain [part] (of|from) {x:q.field}", "{x:q.column} domain", "part (of {x:q.field} after @|after @ (in|of) {x:q.field})"]
  "REPLACE($x, $a, $b)": ["{x:q.field} with {a:q.string} replaced (by|with) {b:q.string}"]
  "JOINED{$a ~ $s ~ $b}": ["{a:q.field} and {b:q.field} (joined|combined|separated) (with|by) {s:q.string}"]
  "COALESCE($x, $y)": [
    "{x:q.field} [if (there be one|it be (set|not null)|set|present)] [,] (otherwise|else|or else|falling back to|or failing that) {y:q.fallback}",
    "{x:q.field} [,] or {y:q.fallback} (if|when) (<q.field>|it|that) be (null|missing)", "first non null [value] of {x:q.field} (,|and) {y:q.fallback}"]
q.measure:
  "$x": ["single {x:q.scalar}", "{x:q.scalar} [<q.verb>]", "{x:q.scalar} [<q.verb>] (by|from|across|of) (its|their) <q.table>", "<q.table> {x:q.scalar}"]
  "«@money»": [takings, turnover, income, "(value|amount) of <q.table>", "single <q.table>", "[amount] (spent|spend|spending|revenue|sales)", "<q.table> (value|amount)"]
  "«@quantity»": ["units [sold]"]
  "SECONDS{«@start» ~ «@end»} / $u": ["{u:q.time_unit} [<q.verb>]"]
q.function:
  SUM: [total, sum, summed, combined, add up, sum up, sum of, total number of]
  AVG: [average, avg, mean]
  MAX: [max, maximum, highest, largest, biggest, greatest, best]
  MIN: [min, minimum, lowest, smallest, cheapest]
q.how_many: ["[total] (number|count) of", how many, "count [how many|number of]"]
q.aggregate:
  "$f($x)": ["{f:q.function} [of] [all] {x:q.measure}"]
  "SUM(«@money»)": [
    "[total] (takings|turnover)", "[total] amount (spent|paid)", "how much [money] [they|each] [have] (spent|spend|paid) [in total]", "[total] (revenue|spend|spending)",
    "total [they] [have] (spent|paid|sales)", "total <q.verb>"]
  "COUNT(«$t.*»)": [
    "<q.how_many> [all] {t:q.table} [<q.thing>] [(they|it|each [one]) [have] [<q.did>]]", "{t:q.table} count", "total =number {t:q.table}",
    "<q.how_many> <q.thing> in {t:q.table}"]
  "COUNT(*)": [
    headcount, head count, "<q.how_many> people", "<q.how_many> [all] (<q.thing>|times|occurrences) [(it|they|each [one]) (appear|occur|show up|be used)]", "[row] count",
    "how many [there be]", how often it appear]
  "COUNT(DISTINCT $x)": [
    "how many (distinct|different|unique) {x:q.field} [have] <q.did> [<q.table>]", "<q.how_many> (distinct|different|unique) {x:q.field}", "count distinct {x:q.field}",
    "(distinct|unique) {x:q.field} count", "<q.how_many> (distinct|different|unique) <q.noun> [appear|be there] in <q.table> \\( [,] {x:q.column} \\)"]
  "COUNT(DISTINCT «$t.#»)": ["<q.how_many> (distinct|different|unique) {t:q.table}"]
  "TALLY<$x>": ["<q.how_many> {x:q.column} [(they|it|each) have]"]
  "LISTED{$x}": [
    "{x:q.field} [from <q.table>] (as|in) [one|single] comma separated (string|list)", "comma separated [list of|string of] {x:q.field}",
    "{x:q.field} (joined|separated|concatenated) [together] (by|with) comma", "{x:q.field} comma separated", "{x:q.field} (as|in) (one|single) comma separated (column|field)"]
  "MAX(«@date»)": ["date of (most recent|latest|last) <q.table>", "(most recent|latest|last) [<q.table>] date", "(last|latest|most recent) <q.table> [time]"]
  "MIN(«@date»)": ["date of (first|earliest) <q.table>", "(first|earliest) [<q.table>] date"]
  "COUNT(CASE WHEN $f THEN 1 END)": ["<q.how_many> {f:q.flag} (<q.table>|ones)", "how many [of (them|those)] be {f:q.flag}"]
  "100.0 * COUNT(CASE WHEN $c THEN 1 END) / COUNT(*)": [
    "(percentage|percent) of <q.rows> in it [<q.whose>] {c:q.either}", "(percentage|percent|share) of <q.rows> in <q.table> [<q.whose>] {c:q.either}",
    "(percentage|percent) of [all] <q.rows> [<q.whose>] {c:q.either}", "(percentage|percent) of {c:q.flag} <q.rows>",
    "(percentage|percent|share) [of (<q.rows>|them)] [<q.whose>] [be] {c:q.sort_of}", "{c:q.flag} rate as (percentage|percent)",
    "(fraction|percentage|percent|share|proportion) of <q.rows> [do (i|we|they)] {c:q.sort_of}"]
  "SUM($x)": [
    "{x:q.formula} [,] (=summed|added up)", "(total [value|revenue|cost|price|sales]|revenue) [,|:|as|=] \\( [sum of] {x:q.formula} \\)", "how much {x:q.field}",
    "{x:q.field} (total|=totals|in total|=summed|added up)"]
  "$f(«@money»)": ["{f:q.function} <q.table> (value|size)"]
  "$f(«@salary»)": ["{f:q.function} (pay|earnings|payroll)"]
  "MAX($x) - MIN($x)": ["(difference|gap|range) between (highest|max|maximum) and (lowest|min|minimum) [value of] {x:q.field}"]
  "SUM($y)": ["total (value|revenue|cost|worth) (of|across) [all] <q.rows> (\\(|,|:) [i.e] [sum of] {y:q.formula} [\\)]"]
  "SUM(«@length»)": ["total (length|duration|time) [in <q.column>]"]
  "MIN(«@length»)": ["(best|fastest) [\\( lowest \\)] time"]
  "AVG(«@length»)": ["average (length|duration|time) [in <q.column>]"]
  "MAX(«@length»)": ["longest (duration|time|length)"]
  "SUM($z)": ["<q.noun> \\( sum of {z:q.field} \\)", "total {z:q.field} (i|we|they|each) <q.verb>"]
  "100.0 * AVG(«@flag»)": ["<q.table> [rate] as (percentage|percent)"]
  "100.0 * SUM(«@money») / SUM(SUM(«@money»)) OVER()": [
    "(share|percentage) of [overall|grand] total [spending|sales|revenue|amount] [,] [as percentage]", "(percent|percentage|share) of (overall|grand) total"]
  "MAX($x)": ["longest <q.table> {x:q.column}"]
  "COUNT(CASE WHEN NOT ($f) THEN 1 END)": ["how many be not {f:q.flag}"]
  "COUNT(CASE WHEN $c THEN 1 END)": [
    "how many [of (them|those|these) [<q.rows>]|<q.rows>] (be|have) {c:q.both}", "how many [of (them|those)] [<q.rows>] (be|have) {c:q.valued}", "<q.how_many> {c:q.labelled}",
    "<q.how_many> (them|those) [<q.rows>] <q.whose> {c:q.both}", "{c:q.sort_of} count", "count how many [<q.rows>] (be|have) {c:q.sort_of}",
    "how many [of (them|those)] [be] (<q.noun>|<q.flag>) \\( [,] [i.e] {c:q.both} \\)"]
  "SUM(CASE WHEN $c THEN $x ELSE 0 END)": ["(total|sum of) {c:q.sort_of} {x:q.column}"]
  "COUNT(CASE WHEN NOT (AGAIN<>) THEN 1 END)": ["how many (be|have|do) not"]
  "100.0 * SUM($x) / SUM(SUM($x)) OVER()": [
    "(percent|percentage|share) of [overall|grand] total {x:q.column} [as (percentage|percent)]", "{x:q.column} as (percentage|percent|share) of [overall|grand] total"]
  "LISTED_BY{$x ~ ', '}": ["{x:q.field} (joined|separated|concatenated) (by|with) comma and space"]
  "LISTED_BY{$x ~ $s}": ["{x:q.field} (joined|separated|concatenated) [into one string] (by|with) {s:q.string}"]
  "SUM($x * $w) * 1.0 / SUM($w)": ["(average {x:q.field} [,] weighted|weighted average [of] {x:q.field} [,] [weighted]) by {w:q.field}"]
  "COUNT($x)": ["<q.how_many> non null {x:q.field}"]
  "SUM(«@quantity» * «@price»)": ["[<q.noun>] (=totals|revenue)", "total (value|revenue|worth)"]
  "AVG($x)": ["{x:q.field} (=average|=averaged)"]
  "«@capacity» - COALESCE(SUM($x), 0)": ["{x:q.column} (remaining|left|available|free)", "(remaining|available|free) {x:q.column}"]
  "$f(DATED<$x>)": ["{f:q.timely} {x:q.field}"]
  "SUM(CASE WHEN $a THEN «@money» WHEN $b THEN -«@money» ELSE 0 END)": ["[<q.noun> \\(] {a:q.valued} minus {b:q.valued} [\\)]"]
  "SUM(CASE WHEN $c THEN «@money» ELSE 0 END)": ["(total|sum) of {c:q.labelled}"]
  "«@owed» - COALESCE(SUM(«@paid»), 0)": ["(remaining|outstanding|unpaid) (balance|amount)", "(balance|amount) [still] (=owed|=outstanding|=due|=remaining)"]
q.term:
  $x: ["{x:q.aggregate}", "{x:q.scalar}"]
q.earlier:
  "?": ["maximum", "minimum", total, average, sum, number, amount, avg]
  SUM(«@money»): [total, sum]
q.places:
  $n: ["[,|\\(] [rounded|round] [it|them] (to|with) {n:q.amount} (decimal [place]|place|dp|digit) [\\)]", "[,|\\(] {n:q.amount} (decimal [place]|dp) [\\)]"]
  "0": ["[,] rounded to [nearest] (whole number|integer)"]
q.shown:
  "$x": ["{x:q.term}", "{x:q.earlier}", "{x:q.calendar}"]
  "«@date»": [date, "<q.table> date", timestamp]
  "$c": ["{c:q.choice}"]
  "ROUND($x, $n)": ["({x:q.term}|{x:q.earlier}) {n:q.places}"]
  "COALESCE($x, $v)": ["{x:q.field} [,|\\(] (or|with|showing|but show) {v:q.value} (if|when|where|for) [it be|there be] (null|missing|none) [\\)]"]
  "$f($x) ¦ $g($x)": ["{f:q.function} (and|,) {g:q.function} {x:q.measure}"]
  "$f($x) ¦ $g($x) ¦ $h($x)": ["{f:q.function} , {g:q.function} [,] [and] {h:q.function} {x:q.measure}"]
  "SUM($x) OVER (?)": ["(running|cumulative) (total|sum|balance) [of] {x:q.measure}", "cumulative {x:q.measure}", "running {x:q.measure} [total]", "{x:q.measure} so far"]
  "SUM(«@money») OVER (?)": ["(running|cumulative) (total|sum|balance)"]
  "LAG($x) OVER (?)": ["previous [row|day|month] {x:q.field}", "{x:q.field} (from|of|on) previous (row|day|month|<q.table>)"]
  "RANK() OVER (?)": [rank, position, place]
  "DENSE_RANK() OVER (?)": [dense rank]
  "ROW_NUMBER() OVER (?)": [row number]
  "«.first_name» ¦ «.last_name»": [first and last name]
  "$x - LAG($x) OVER (?)": [
    "(change|difference) in {x:q.field} (from|since|compared to) previous (week|year|one)",
    "(change|difference) in {x:q.field} (from|since|compared to) previous (day|row|month)", "day over day change in {x:q.field}",
    "how much {x:q.field} (went up|changed|increased|rose|grew) [by] (since|from|compared to) previous (day|row|month|week|one|<q.table>)",
    "{x:q.field} minus previous [day|row|month] [<q.field>]", "(change|difference) in {x:q.field} (from|since|compared to) previous <q.table>",
    "(year on year|year over year|month on month|month over month) (change|difference) in {x:q.field}"]
  "$a ¦ $b": ["{a:q.column} + {b:q.column}"]
  "«@money» - LAG(«@money») OVER (?)": ["(change|difference) (from|since|compared to|on) previous (day|row|month|week|year|one)"]
  "AVG($x) OVER (?$n)": [
    "{n:q.amount} (day|row|week|month|point|period) (moving|rolling) average [of] {x:q.measure}",
    "(moving|rolling) average [of] {x:q.measure} (over|of) [last] {n:q.amount} (day|row|week|month)"]
  "SUM($x) OVER (?$n)": ["{n:q.amount} (day|row|week|month) (moving|rolling) (sum|total) [of] {x:q.measure}"]
  "SUM(SPARE<>) OVER (?)": ["cumulative <q.topic>"]
  "COUNT(*) OVER (?)": ["(running|cumulative) count"]
  "LEAD($x) OVER (?)": ["next [row|day|month|<q.table>] {x:q.field}"]
  "AVG($x) OVER (PARTITION BY $k)": ["average {x:q.field} (of|for|in) (=its|=their|=that) [own] {k:q.column}", "(=its|=their) {k:q.column} average {x:q.field}"]
  "NTILE(4) OVER (?)": [quartile]
  "ROUND($x)": ["({x:q.term}|{x:q.earlier}) [,] rounded to nearest <q.noun>"]
  "SPARE<> - LAG(SPARE<>) OVER (?)": ["(change|difference) (from|since|compared to|on) previous <q.table>"]
  "100.0 * ($x - LAG($x) OVER (?)) / LAG($x) OVER (?)": [
    "[year on year|year over year|month on month|month over month] (percentage|percent|%) (change|growth) (in|of) {x:q.field} [(from|since|on|compared to) previous (year|month|day|week|row)]"]
  "MIN(DATED<$x>) ¦ MAX(DATED<$x>)": ["(earliest|first) and (latest|last) {x:q.field}"]
  "MIN(SPARE<>) ¦ MAX(SPARE<>)": ["(min|minimum|lowest) (,|and) (max|maximum|highest)"]
  "MAX(SPARE<>) - MIN(SPARE<>)": ["difference between (them|two)"]
q.item:
  "$x": ["{x:q.shown}", "\\( {x:q.shown} \\)"]
  "SPACED{$a ~ $b} AS $n": [
    "{a:q.field} and {b:q.field} (as|into|in) (one|single) [column [called|named]] {n:q.fresh} [column] [[,] (separated by|with) space [between [them]]]"]
  "$x AS $n": [
    "{x:q.shown} as (one|single) column (called|named) {n:q.fresh}",
    "(column [called|named] {n:q.fresh}|{n:q.fresh} =column) (:|=|that (be|say|show)|which be|with|saying) {x:q.shown}",
    "{x:q.shown} [,|\\(] (as [column [called|named]]|called|named|aliased [as]|call it|labelled) {n:q.fresh} [column] [\\)]", "{n:q.fresh} (\\(|=) [,] {x:q.computed} [\\)]",
    "[add] {n:q.fresh} [column] : {x:q.choice}"]
q.output:
  $x: ["{x:q.item}"]
  "? AS $n": ["{n:q.fresh}"]
q.period:
  "DAY{«@date»}": [date, "calendar (day|date)"]
  "$x": ["{x:q.calendar}"]
q.calendar:
  "DAY{«@date»}": ["day [[\\(] [as] yyyy mm dd [\\)]]"]
  "MONTH{«@date»}": ["[calendar] month [[\\(] [as|in|formatted as|like] (yyyy mm|<q.string>) [format] [\\)]]", "[as] yyyy mm", year and month, year month]
  "YEAR{«@date»}": [year]
  "YEAR{$x}": ["year (of|from) {x:q.field}"]
  "MONTH{$x}": ["month (of|from) {x:q.field}", "month \\( [,] [yyyy mm] (from|of) {x:q.field} \\)"]
  "HOUR{«@date»}": ["hour [of day]"]
  "DOMAIN{$x}": ["{x:q.column} domain"]
  "DAY_NUMBER{«@date»}": [day of month]
  "DECADE{«@year»}": [decade]
  "WEEK{«@date»}": [week]
  "QUARTER{«@date»}": [quarter]
  "WEEKDAY{«@date»}": ["(weekday|day of week) [\\( [,] 0 (=|be|for) sunday \\)]"]
q.key:
  $x: ["{x:q.field}", "{x:q.period}"]
  «$t.#»: ["{t:q.table}"]
q.branches:
  "$a $r": ["{a:q.branch} [,|;] [and] ({r:q.branches}|{r:q.last_branch})"]
q.choice:
  "CASE $b END": [
    "{b:q.branches}", "(label|column|<q.topic>) (:|that (be|say)|saying|,) {b:q.branches}", "(label|classify|bucket|tag) [each] [<q.rows>] [<q.place>] [as|:] {b:q.branches}"]
  "CASE OF<$x> $b END": [
    "(label|classify|bucket|<q.topic>) [each] [<q.rows>] (by|from|based on|for) {x:q.field} [:|,|as] {b:q.branches}",
    "[(label|classify|bucket|tag) [each] [<q.rows>] [<q.place>] [as|:]] {b:q.branches} [,] (by|from|based on|using) {x:q.field}"]
  "CASE WHEN $c THEN $v ELSE $w END": ["(saying|showing) {v:q.literal} or {w:q.literal} depending on whether {c:q.both}"]
q.name:
  $v: ["{v:q.string}", "{v:q.proper}"]
q.counted_span:
  "$n ~ $u": ["{n:q.amount} {u:q.unit}"]
  "WEEKS<$n> ~ day": ["{n:q.amount} week"]
q.nought:
  "0": [zero]
q.band:
  "$b": ["{b:q.bound}"]
  "BETWEEN $a AND $b": ["{a:q.amount} (to|-) {b:q.amount}"]
  "= $v": ["[exactly] {v:q.amount}"]
q.hours:
  "$n?1 ~ hour": ["[{n:q.amount}] hour"]
  "$n ~ minute": ["{n:q.amount} minute"]
q.time_unit:
  "3600.0": ["=hours"]
  "60.0": ["=minutes"]
  "1": ["=seconds"]
q.fallback:
  "$x": ["{x:q.field}", "{x:q.literal}"]
  "$x, $y": ["{x:q.field} [,] [otherwise|else|then|or else|and] {y:q.fallback}"]
q.computed:
  "$x": ["{x:q.formula}", "{x:q.aggregate}", "{x:q.choice}"]
q.tag:
  "$v": ["{v:q.literal}", "{v:q.proper}", "{v:q.grade}"]
q.grade:
  "'A'": ["=a"]
q.branch:
  "WHEN $c THEN $v": ["{v:q.tag} (if|when|for|where) {c:q.both}", "{c:q.either} (be|->|=|:|get|as) {v:q.tag}", "(if|when) {c:q.both} [,] [then|show|say] {v:q.tag}"]
  "WHEN SAME<> $b THEN $v": ["{v:q.tag} [if|when|for|\\(] [it be] {b:q.band} [<q.topic>|<q.column>] [\\)]", "{b:q.band} (be|->|=|:|get|as) {v:q.tag}"]
q.last_branch:
  "ELSE $w": [
    "(otherwise|else|or else|(anything|everything) else [be]|rest [be]) {w:q.tag}",
    "[or] {w:q.tag} (otherwise|if not|for (everything else|anything else|rest|others)|(beyond|above|over|below|after) [that])"]
  "$b": ["{b:q.branch}"]
q.counted_band:
  "COUNT(CASE WHEN SPARE<> $b THEN 1 END)": ["{b:q.band}"]
q.ratio:
  "$x": ["{x:q.formula}"]
  "$a * 1.0 / $b": ["{a:q.column} per {b:q.column}"]
q.timely:
  MAX: [latest, most recent, last, newest]
  MIN: [earliest, first]
