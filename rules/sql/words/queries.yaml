# The clauses of a query. Each key is a run of steps; docs/sql.md lists them.

q.wish: [
  looking for, trying to, "(i|we|and) [just|only] (need|want|would like|'d like)", need, want, "(how|what) (do|can|would) (i|you|we)", how to, "(can|could) (you|someone|i)",
  "(what be|what 's) [sql|query] (for|to)", help me]
q.idle: [
  "(our|my) <q.topic>", "recursive (query|cte)", pick, these, those, grab, data, "each of (them|those)", "(column|list) of", "(as|in) (one|single) list",
  "(two|three) columns", "as (two|three|separate) columns", "i.e", meaning, here be, report of, "one column [of]", "be (stored|kept|recorded|saved|logged) in", live in,
  "(run|have) query", wherever, leaderboard, summary, breakdown, overview, "not (every|all) [column]", "\\( null \\)", "same (thing|query)", "to (appear|show up)",
  "[live|work|be|belong] (in|to|for) each [one]", homework, question, "(one|single) column [with]", "=listing", "=showing", "=returning", "=giving", "(pair|combination)",
  "(two|three) tables", columns, "(i|we) have got", "as [extra|new|second|third|fourth|last] column", "in (result|output)", at all, all time, their own, by itself, on file,
  in one, either, own, "<q.wish>", a, an, the, all, of, from, in, for, with, and, to, me, my, our, their, its, "'s", be, have, do, that, which, who, what, there, it, they,
  this, i, we, please, thanks, hi, hey, just, only, also, then, so, but, sql, sqlite, sqlite3, mysql, postgres, postgresql, sql server, mariadb, query, statement, write,
  select, show, list, get, give, find, fetch, return, display, pull, see, retrieve, tell, calculate, compute, work out, figure out, look up, along with, together with,
  alongside, next to, table, database, db, using, given, schema, here, got, "<q.thing>", result, should, would, can, "(single|one) (number|value|query|statement|row)",
  "as (single|one) (number|value)", in total, overall, altogether, across, whole, existing, like, help, looking for, "(whole|full|entire) row", "(all|every) column", report,
  currently, ever, be needed, be enough, nothing else, now, instead, too, as well, each one, as of now, for me, at moment, right now, we have, "<q.table> have", side,
  for it, "(two|2|three|3|four|4) columns", value of, sqlite 3, standard sql, plain sql, i have, in sql, "=values", details, t sql, make, "(my|our) existing", "=named",
  "(on|to) existing", one row with, of this, extract, data included, "one <q.dialect> statement", as first column, "(would|will) you", could this,
  "(one|single) <q.dialect> query", "paginate [this|it]", add pagination, "(of|for|from) (every|each) row", "(one|single) sql query", "[query] giving", for all rows]
q.note: [
  "[,] in (that|this) order", "<q.topic> go to", "both (ends|values|bounds|limits) (count|be included)", "one row per <q.topic>", "<q.field> be null until <q.rows> do",
  "<q.field> be null until (they|it) (do|be)", "i be (getting|seeing) same <q.field> (many|several|multiple) times",
  "(average|<q.field>|result|it) have too many (decimals|decimal places|digits)", "(this|it) feed (my|our) <q.noun> [<q.noun>]",
  "(via|through|joined on|matching on|linked by) <q.link>",
  "[and] (people|they|some|<q.rows>) (sometimes|can|may) <q.noun> same (one|<q.rows>) [twice|again|more than once]", "there (can|may) be (repeats|duplicates)",
  "(just|only) (number|value|figure) (.|,|?|please)", "(at moment|currently|right now) i do (this|it) (with|in|by) {word} [of] [<q.noun>|queries] [and it be [{word}] slow]",
  "<cue.waiver>", nothing fancy, "for (my|our|a) <q.topic> [<q.topic>] (,|:|i have|we have)", "for the <q.topic> [<q.topic>] (,|:|i|we)", "for the <q.topic> list",
  "(watch out for|avoid|no|beware of|careful with|mind) integer division", "<q.field> be (full|plain|iso) (timestamp|datetime|date) [string]",
  "<q.field> be [a] (date|timestamp|datetime) (string|text)", "<q.field> be like <q.string>",
  "(date|time|timestamp|key) column be [called] <q.column> [\\( [,] yyyy mm dd \\)]", "\\( yyyy mm dd \\)", "where <q.field> be (1 or 0|0 or 1)",
  "(ties|tie) (do not matter|will not happen|be not (issue|concern|problem))", "there be (exactly|only) one row per <q.field>",
  "<q.field> (point (at|to)|refer to|reference) another <q.rows>", "(<q.table>|it) be tree",
  "(several|multiple|many|some) <q.rows> (can|may|might) (share|have) (same|top|highest) <q.field>", "next (different|distinct) (value|one|<q.field>)",
  "[,|\\(] null for first [row|one|<q.field>] [\\)]", "(each|every) <q.rows> (can|may) (appear|have) (more than once|several <q.rows>)",
  "(<q.noun> <q.noun>|<q.noun>) asked (me|us) for", "<q.amount> means out of stock", "{word} (database|db) .",
  "<q.field> be (auto|automatic|autoincrement|auto increment|auto generated|assigned automatically|primary key)", "\\( <q.field> column \\)",
  "(sqlite|mysql|postgres|postgresql) <q.amount>", "(leave|keep) (other|rest|everything else|all other) [<q.rows>] (alone|unchanged|as (it|they) be)",
  "(everything else|other <q.rows>) (stay|remain) [same|unchanged]", "(not|no need to) round", "(you can|can) assume no =ties",
  "<q.rows> (can|may) have (several|many|multiple) <q.rows>", "(each|every) <q.table> belong to [one] <q.table>",
  "(for|in|on) (my|our|a|the) {word} [{word}] (dashboard|app|report|database|site|project|page|shop|store|system|db|website|newsletter)",
  "[this be|it be] for (my|our|a|the) [{word}] (dashboard|app|report|database|site|project|page|class|homework|assignment)",
  "[<q.field>|date|it] [be] [stored as|stored|in] [iso|text|string] [text|string|date] [like|as|in] (yyyy mm dd [hh mm ss]|<q.format>) [format|text|string]",
  "(<q.field>|date) be [stored as] (iso [8601] [date] [text|string]|text|integer|real|string|number) [[,] (like|e.g) <q.string>]",
  "(<q.field>|which|it) (can|may|might) be null", "<q.field> be (nullable|never null|unique|always set)", "[there be|assume] no =ties [to worry about]",
  "(there be|assume) no =nulls", "(<q.field>|it|that column) be [always|either] (0 (or|/) 1|1 (or|/) 0)", "it ('s|be) <q.amount> otherwise",
  "(any order|order do not matter|in any order) [be fine]", "<q.rows> be not (inserted|stored) in {word} order",
  "<q.field> (reference|point (to|at)|link to|refer to|be foreign key to) (<q.field>|<q.table>)", "(all|every) <q.field> (differ|be different|be distinct)",
  "(do not worry about|ignore) ties", "(with|as|in) (iso [8601]|yyyy mm dd [hh mm ss]) [formatted] (=dates|=timestamps|=times|=strings|=datetimes|text)",
  "(no|with no) (gaps|missing days) in (=dates|=days|data)", "(it|that) be (in|from) <q.table> [table]", "\\( [,] yyyy mm dd [text|string] \\)",
  "so there ('s|be) <q.string> [,] [<q.string>] [,] [and] <q.string>", "\\( , 1 , (1|2) , (2|3) [, (3|4)] \\)"]
q.format: ["(e.g|like) <q.string>"]
q.sense:
  DESC: [desc, descending, "in descending order", "[in] reverse alphabetical [order]", z to a, "[from] (high|highest|largest|biggest|most) to (low|lowest|smallest|least|fewest)"]
  ASC: [asc, ascending, "in ascending order", "[from] (low|lowest|smallest) to (high|highest|largest|biggest)", alphabetically, "[in] alphabetical [order]", a to z]
q.leading:
  DESC: ["(highest|largest|biggest|most|best|greatest|top|most common|most frequent|most popular|busiest) [one] (first|on top|at top)"]
  ASC: ["(lowest|smallest|fewest|least) [one] first"]
q.in_time:
  DESC: ["[from] (newest|latest|most recent) to (oldest|earliest)"]
  ASC: ["[from] (oldest|earliest) to (newest|latest|most recent)"]
q.direction:
  $d: ["{d:q.sense}", "{d:q.leading}", "{d:q.in_time}"]
  DESC: ["(newest|latest|most recent|longest|most expensive|priciest) [one] first"]
  ASC: ["(earliest|shortest|cheapest) [one] first"]
q.extreme:
  DESC: [highest, largest, biggest, greatest, most, top, best, latest, most recent, newest, max, maximum, higher, longest]
  ASC: [lowest, smallest, least, fewest, earliest, oldest, min, minimum, lower]
q.superlative:
  "«@price» DESC": [most expensive, priciest, highest priced, dearest, costliest]
  "«@price» ASC": [cheapest, least expensive, lowest priced]
  "«@when» DESC": ["(newest|latest|most recent|last)", "most recently <q.did>"]
  "«@when» ASC": [oldest, earliest, "longest (standing|serving)"]
  "«@age» DESC": [oldest]
  "«@age» ASC": [youngest]
  "«@birth» ASC": [oldest]
  "«@birth» DESC": [youngest]
  "«@salary» DESC": ["(highest|best|top) (paid|earning|earner)"]
  "«@salary» ASC": ["(lowest|worst) paid"]
  "«@rating» DESC": ["(highest|best|top) rated"]
  "«@rating» ASC": ["(lowest|worst) rated"]
  "«@score» DESC": ["(highest|top|best) scoring"]
  "«@length» DESC": [longest]
  "«@length» ASC": [shortest, quickest, fastest]
  "«@weight» DESC": [heaviest]
  "«@weight» ASC": [lightest]
  "«@size» DESC": [largest, biggest]
  "«@size» ASC": [smallest]
  "«@height» DESC": [tallest]
  "«@due» ASC": [soonest]
  "«@money» DESC": [most valuable, highest value]
  "LONG<$x> DESC": ["longest {x:q.column}"]
  "LONG<$x> ASC": ["shortest {x:q.column}"]
  "«@sold» DESC": ["(best|top) (selling|seller)", "=bestsellers"]
  "«@popularity» DESC": [most popular]
  "SUM(«@money») DESC": ["(biggest|top|highest) (spender|spending)"]
  "SPARE<> DESC": [hottest, warmest, wettest, rainiest, loudest, richest, deepest, strongest, furthest, farthest, slowest]
  "SPARE<> ASC": [coldest, coolest, driest, quietest, nearest, closest]
q.ranked:
  $x $d: ["{d:q.extreme} ({x:q.term}|{x:q.earlier})"]
  COUNT(«$t.*») $d: ["[<q.did>] {d:q.most} {t:q.table}"]
  SUM(«@money») DESC: ["(spent|sold) most"]
q.most: {DESC: [most], ASC: [fewest, least]}
q.sort_key:
  $x $d?ASC: ["({x:q.term}|{x:q.earlier}|{x:q.period}|{x:q.that}) [[,|\\(] {d:q.direction} [\\)]]"]
  $x ASC: ["{x:q.dated_field} [,|\\(] oldest first [\\)]"]
  $x: ["{x:q.superlative} [first]", "{x:q.ranked} [first]"]
q.dated_field:
  «@when»: [date, year]
  DATED<$x>: ["{x:q.field}"]
q.that:
  "?": [it, "that [column|number|value]"]
q.sort: ["[when] (sort|order|rank|arrange) [<q.rows>|it|this|these|result|list|output]"]
q.tied: ["(if|when|where) (<q.amount>|several|they) [<q.rows>] (have|share) same <q.field> [,]", "[(break|with)] ties [broken|sorted|ordered|go to]", "(if|when) (tied|there be tie|they tie|equal) [,]", "tie break", "on tie [,]"]
q.grouping:
  $x: ["{x:q.column} [column|value]", "{x:q.period}"]
  «$t.#»: ["{t:q.table}"]
q.each: [per, "(for|in|of|from|within|by) (each|every)", "(group|broken down|split) [<q.rows>] by", each, at each, for every, each of]
q.without: ["[have|do] (never|not) [yet|ever] [have|be] [<q.did>] [any|single]", "[have|with] (no|zero) [matching]", "without [any]", "(not|never) [appear|be] in [any]"]
q.empty: ["[have|with] (no|zero|0) [<q.table>] [yet]", "[have|with] none", "without [any|one] [<q.table>|<q.field>]", "[have] (never|not) <q.did> [any|anything] [<q.table>] [yet]", "[have|with] no <q.field>"]
q.zero: ["[,|\\(|-] [,] [they|those] [should|must] [still] [show|appear|show up|be listed|get|count] [as|with] [count of|total of] (0|zero) [for (them|those)] [[,] not null] [\\)]"]
q.unmatched: ["[<q.rows>] [who|that|which] <q.empty>", "empty <q.rows>", "<q.rows> [that] (nobody|no one) [have] [ever] <q.did> [yet]"]

q.clause:
  "table $t": ["<q.did> (in|by|for|on|at) {t:q.table}", "[every|each] {t:q.table}"]
  "select $x": ["{x:q.item}+ only", "{x:q.item}+", "<q.amount> =counts [:|,] {x:q.counted_band}+"]
  "output $x": [
    "(return|output [column]|[two|three|four] columns|give back|result column) [should be|be] [only|just] [:] {x:q.output}+", "(just|only) (need|want) {x:q.output}+"]
  "output $x ¦ $y": [", as {x:q.item} (,|and) {y:q.output}+", "\\( [,] {x:q.item} , {y:q.output}+ \\)", "as {x:q.output} (,|and) {y:q.output}+"]
  "where $c": [
    "<q.noun> <q.rows> : {c:q.both}", "(that|who|which) [be|have] [not|never] <q.noun> [<q.noun>] [in] [,] (meaning|which means|that be|i.e) {c:q.either}",
    "[who|that] <q.did> {c:q.either} in any <q.field>",
    "(that|who|which) [be|have] [not|never] [be] <q.noun> [in|up|out|<q.noun>] [yet] \\( [i.e|where|meaning] {c:q.either} \\)",
    "<q.noun> [<q.thing>] \\( [i.e|where|meaning] {c:q.either} \\)", "[<q.whose>] {c:q.either}", "(first|second|third|final) <q.column> \\( [,] [i.e|where] {c:q.either} \\)"]
  "where $f ; table $t": ["{f:q.flag} {t:q.table}"]
  "where «@status» = $v ; table $t": ["{v:q.string} {t:q.table}"]
  "where «@kind» = $v ; table $t": ["{v:q.string} {t:q.table}"]
  "where $f ; where COUNT(«$t.*») $o $n": ["[<q.whose>] {o:q.compare} {n:q.amount} {f:q.flag} {t:q.table}"]
  "where NOT ($c)": [
    "<q.exclude> [any] <q.column> <q.whose> {c:q.both}", "<q.exclude> [any] <q.noun> [<q.rows>] \\( [i.e|where|meaning] {c:q.both} \\)",
    "<q.exclude> [any] [<q.rows>] [<q.whose>] {c:q.both} [<q.rows>]", "<q.exclude> {c:q.sort_of} [<q.rows>]", "<q.exclude> <q.rows> [that be] [still] {c:q.sort_of}",
    "not {c:q.labelled}", "<q.exclude> {c:q.condition}"]
  "where $f ; counting": ["[only] =counting [only] {f:q.flag} [<q.rows>]", "only count {f:q.flag} [<q.rows>]"]
  fold: ["(make|do) <q.field> (match|comparison|search|check) case insensitive", case insensitive, case insensitively, "(ignore|regardless of|any|in any) [letter] case"]
  "group $k": [
    "<q.did> (to|from|at) each {k:q.grouping}", "to each {k:q.grouping}", "on (each|every) {k:q.grouping}", "(do|does) each {k:q.grouping} have",
    "[<q.did>] <q.each> {k:q.grouping}", "(per|group by|break [it|this] down by|for each) {k:q.grouping}+ [pair|combination]", "(per|group by) {k:q.key}+ [pair|combination]"]
  "by $k": ["by {k:q.key}"]
  "group MONTH{«@date»}": [monthly]
  "group DAY{«@date»}": [daily]
  "order $k": [
    "[with] ties [broken] by {k:q.sort_key}", "equal <q.field> [be] <q.sort> by {k:q.sort_key}", "<q.sort> (by|on) {k:q.sort_key}+", "[and] then [by] {k:q.sort_key}",
    "<q.tied> [<q.sort>] [by] {k:q.sort_key}", "in order of {k:q.sort_key}", "({k:q.superlative}|{k:q.ranked}) [<q.rows>] (first|on top|at top)",
    "[then] [by] {k:q.sort_key} (for ties|to break ties|as tie breaker|as tiebreaker|(within|for) same <q.field>|on ties)",
    "ties [be] (broken|settled|decided) by {k:q.sort_key}", "(on|if|for|in) tie [,] {k:q.ranked} (win|first|come first)", "ties go to {k:q.ranked}",
    "ties [:] {k:q.ranked} (first|win)"]
  "order $x $d": [
    "by ({x:q.term}|{x:q.period}) [,] {d:q.direction}", "({x:q.term}|{x:q.calendar}) {d:q.sense}", "{d:q.extreme} {x:q.period} first",
    "[<q.sort>] {d:q.direction} (by|of) {x:q.term}", "{d:q.extreme} {x:q.calendar} first"]
  "order $x ASC": [
    "<q.rows> (on|with|that have|who have) same <q.field> [should] (come out|be (sorted|ordered|listed)|go|appear) [alphabetically] by {x:q.field}",
    "(oldest|earliest) ({x:q.calendar}|{x:q.period}) first", "in ({x:q.term}|{x:q.period}) order"]
  "order «@date» ASC": ["[in] (chronological|date) order", chronologically, in time order]
  "order «@label» ASC": ["[<q.sort>|<q.tied>|then] (alphabetically|[in] alphabetical [order])", "alphabetically first (if|when) tied"]
  "order ? $d": ["[<q.sort>|put] ({d:q.sense}|{d:q.leading})"]
  "order «@when» $d": ["[<q.sort>] {d:q.in_time}"]
  "order RANDOM{} ASC": [in random order, randomly]
  "order RANDOM{} ASC ; limit $n?1": ["[{n:q.amount}] random <q.rows>"]
  "limit $n": ["(limit [it|this|result|output] [to]|first|only|just|at most) {n:q.amount} [<q.rows>|result]"]
  "top $n": ["top {n:q.amount} [<q.thing>]"]
  "top $n ; table $t ; order $x DESC": ["top {n:q.amount} {t:q.table} by {x:q.term}"]
  "top $n ; select $c ; order $x DESC": ["top {n:q.amount} {c:q.field} by {x:q.term}"]
  "top $n ; order $x DESC": ["top {n:q.amount} [<q.thing>] by {x:q.term}"]
  "limit $n ; order $s": ["[top] {n:q.amount} ({s:q.superlative}|{s:q.ranked})", "{s:q.superlative} {n:q.amount}"]
  "limit $n ; table $t ; order $s": ["[top] {n:q.amount} {t:q.table} (with|that have|who have|who|that) {s:q.ranked}"]
  "limit $n ; select $c ; order $s": ["[top] {n:q.amount} {c:q.field} (with|that have|who have|who) {s:q.ranked}"]
  "best $s": ["[single] {s:q.superlative} [one]", "(with|have|who have) {s:q.ranked}", "{s:q.most_of}"]
  "offset $n": ["(skip|offset) [first] {n:q.amount} [<q.rows>]"]
  "page $p => $n": ["(page {p:q.amount}|{p:ordinal} page) [of <q.rows>] [,|with|of|at] {n:q.amount} [<q.rows>] [per page]"]
  ties: [
    "[show|return|list] (all|both) [of them] (if|when) [several|they|there be|<q.rows>|<q.field>] tie",
    "(if|when) (<q.rows>|<q.field>|they) tie [,] (show|return|include|list|keep) (all [of them]|them)", "(include|keep|with|show) [all] ties", "ties (included|count)",
    "(if|when|in case of) [there be] [several|more than one] tie [,] (show|return|include|list|keep) (all [of them]|both|them all)"]
  distinct: [
    "each [one] should [only] (appear|show up|be listed) [only|just] once", "each (<q.rows>|<q.field>|address|<q.topic>) [should] [be] [listed|shown|appear] [only|just] once",
    distinct, unique, different, "(no|without|remove) (duplicate|repeat|dupes)", "each [one|<q.field>] [listed|appearing] [only] once", "(only once|once each|once)",
    deduplicated]
  "select $x ; where COUNT(*) > 1": ["(=duplicate|=duplicated|=repeated) {x:q.field}+"]
  "missing $t": [
    "whose <q.field> (no longer exist|do not exist|be not|be missing) (in|from) {t:q.table}", "[who|that|which] <q.without> {t:q.table} [at all|yet]",
    "[who|that|which] (have|with) no <q.thing> in {t:q.table}"]
  missing: ["[who|that|which] [have|be] (never|not) [yet] [be] <q.did> [anything|yet]", "(nobody|no one) [have] [ever] <q.did>", "[that] (nobody|no one) be <q.did>"]
  "exists $t": [
    "(who|that) [have] <q.did> [{t:q.table}] at least once", "(who|that) <q.did> {t:q.table}",
    "(who|that|which|with) [have] [<q.did>] (at least one|any|one or more) {t:q.table}", "(who|that) have [<q.did>] {t:q.table}"]
  keep: [
    "[,] null (if|when|for) [they|those who] do not have one", "(including|include) <q.rows> whose <q.field> be null",
    "<q.unmatched> should still be (listed|there|in (list|result))", "<q.unmatched> be [also|still] (included|listed|shown) [too]",
    "(include|keep|even) [also] <q.unmatched> [too]", "<q.unmatched> (should|must) [still] (appear|show [up]|be (included|listed|shown)) [too]",
    "even (if|when) (they|it|there be) <q.empty>", "[,|\\(] [with|show] null (if|when|for) [they|there be|it] (<q.empty>|none|<q.unmatched>|them|those)", left join]
  "keep ; zero": [
    "(include|keep|even) <q.unmatched> [,] with (0|zero) as (total|count|sum)",
    "<q.unmatched> (should|must|be) [also|still] [be] (included|listed|shown|appear|show up) [too] <q.zero>", "(include|keep|even) <q.unmatched> <q.zero>",
    "<q.unmatched> <q.zero>", "include (zero|0)", "[show|with] (0|zero) (if|when|for) [they|there be|it] (<q.empty>|none|<q.unmatched>)",
    "[with|show] (0|zero) (if|when|for) [they|those who] (<q.did> nothing|have not <q.did> [anything])"]
  "round $n": ["round (it|that|them) to {n:q.amount}", "{n:q.places}", "round (average|it|result|total) {n:q.places}"]
  "fill $x => $v": [
    "some {x:q.field} be (null|missing) (.|,) (show|use|display|put) {v:q.value} (for (those|them)|there) [instead]",
    "{x:q.field} (can|may) be null (.|,) (show|use|display) {v:q.value} (then|in that case|instead|for (those|them))",
    "(show|use|with|display) {v:q.value} (when|if|where) {x:q.field} be <q.nothing>", "(show|use) {v:q.value} (for|instead of) (null|missing) {x:q.field}",
    "replace (null|missing) {x:q.field} with {v:q.value}", "(if|when) {x:q.field} be <q.nothing> [,] (show|use|display) {v:q.value} [instead]",
    "(null|missing) {x:q.field} [should] [show] as {v:q.value}",
    "(null|missing) {x:q.field} [should] (be (shown|treated|counted|listed)|count|show [up]|appear) as {v:q.value}",
    "(treat|count|show) (null|missing) {x:q.field} as {v:q.value}",
    "{x:q.field} (can|may) be null [,|.|;] [and] (which|that|it|those|treat (it|that|them)) [should] [count] as {v:q.value}"]
  "alias $x => $n": ["(call|name|alias|label) ({x:q.term}|{x:q.earlier}) [column] [as] {n:q.fresh}"]
  "alias ? => $n": ["(call|name|alias) (it|that [column]|column) [as] {n:q.fresh}"]
  "where $c ; table $t": ["[of] {c:q.flag} {t:q.table}", "[<q.noun>] {t:q.table} \\( [i.e|where|meaning] {c:q.either} \\)", "{c:q.valued} {t:q.table}"]
  "range $a => $b": ["<q.thing> {a:q.amount} (to|through|-) {b:q.amount}"]
  "best «@salary» DESC": ["[who] (earn|make|be paid) most"]
  "best COUNT(*) DESC ; select $x": ["(most common|most frequent|most popular) {x:q.field}"]
  ranking: ["(ties|tied <q.rows>|equal <q.field>) [should] (get|share|have) [same] rank", so ties share rank]
  dense: [
    "[with] no gaps after [them|ties|it]", "(no|without) gaps [in rank]", next rank be not skipped, "no (ranks|numbers) [be] skipped", "(without|no) skipping [ranks|numbers]"]
  "select $a ; where $c": ["{a:q.aggregate} (of|for|across) {c:q.flag} <q.rows>"]
  "select SUM($x) ; group $k": ["total [value|revenue|cost|price] (of each|for each|per) {k:q.grouping} (\\(|,|:) [,] [sum of] {x:q.formula} [\\)]"]
  "select SUM(«@money») ; where $f": ["(sum|total) of {f:q.flag} <q.table>"]
  "select SUM(«@money»)": ["=totals"]
  "select $x ; missing $u ; table $t": ["{x:q.field} [that] [be|appear|exist] in {t:q.table} but not in {u:q.table}"]
  "where ? $b": ["<q.thing> (with|have) {b:q.bound}", "<q.column> (with|have|that have) {b:q.bound}"]
  "select $x ; where $x $t": ["{x:q.field} (that|which) {t:q.test}"]
  "select $x ; where $x $t ; table $u": ["{x:q.column} of [all] {u:q.table} (that|which) {t:q.pattern}"]
  "select SUM(«@money») ; group $k": ["total (per|by|for each) {k:q.grouping}"]
  "select COUNT(*) ; group $k": ["(number|count|tally) (per|by|for each|in each) {k:q.grouping}"]
  "table $t ; where «@age» $o $n": ["{t:q.table} {o:q.compare} {n:q.amount}"]
  "table $t ; where «@price» $o $n": ["{t:q.table} {o:q.compare} {n:q.amount} [dollars|euros|pounds]"]
  "where «@age» $o $n": ["(everyone|anyone|people|those) [who be] {o:q.compare} {n:q.amount}"]
  "where $x >= 0": ["<q.exclude> negative {x:q.field}"]
  "where $x IS NOT NULL": ["<q.exclude> (null|missing) {x:q.field}"]
  "where $x NOT IN ($v)": ["<q.exclude> {x:q.column} {v:q.value}+"]
  known: ["no =nulls", "(without|exclude|skip|ignore|leave out) =nulls"]
  "top $n ; order «@sold» DESC": ["top {n:q.amount} (=sellers|selling|best sellers)"]
  "top $n ; order SUM(«@money») DESC": ["top {n:q.amount} =spenders"]
  "best $x DESC ; table $t ; group $k": ["top {t:q.table} <q.each> {k:q.grouping} by {x:q.field}"]
  "every $t": ["(who|that|which) [have] <q.did> =every [single] {t:q.table}"]
  "median $x": ["median [of] {x:q.field}"]
  strictly: ["[but] (not including|excluding|not|without) [<q.rows>] [<q.amount>] itself", "[but] (not including|excluding|not counting) [<q.rows>] <q.amount>"]
  sorted: ["=sorted", in order]
  "order $x IS NULL ASC ¦ $x ASC": ["[<q.sort>] by {x:q.field} [date] [,] [with] (nulls|<q.rows> (that have|with) no <q.field> [date]) (last|at end)"]
  "size $n": ["[show|list|display] {n:q.amount} <q.rows> (a|per|on each) =page", "page size [of|be] {n:q.amount}", "[at|with] {n:q.amount} [<q.rows>] (per|a|to a) =page"]
  "sheet $p": ["page {p:q.amount}", "{p:ordinal} page"]
  "select $x ¦ COUNT(*) ; group $x": ["[each] {x:q.field} (and|with) how many <q.rows> (have|use|be in) (it|each|that <q.field>)"]
  "missing ; where «@date» = $v": ["(free|available|not booked) on {v:q.day}"]
  "select «.id»": ["=ids"]
  alike: ["[which|that|it] [already exist [and|with]|have|with] [have] same (columns|structure|schema)"]
  "select SUM($y)": ["total (value|worth|cost) [(of|in) <q.noun>] [in one number] [,] [so|i.e|that be] {y:q.formula} [=summed|added up] [over]"]
  "select SUM(«@money») ; where $f ; group $k": ["total (value|amount) of {f:q.flag} <q.table> <q.each> {k:q.grouping}"]
  "order «@when» DESC": ["(newest|latest|most recent) (<q.topic>|<q.verb>) first"]
  "order «@when» ASC": ["(oldest|earliest) (<q.topic>|<q.verb>) first"]
  "order ? DESC": ["(heaviest|longest|largest|biggest|highest) (total|sum|average|count|one) first"]
  matched: [
    "<q.exclude> (<q.rows>|<q.field>) [who|that|which] (with|have) none", "<q.unmatched> (can|should) be (left out|skipped|omitted)",
    "(only|just) <q.rows> (with|that have) at least one"]
  "distinct ; select $x": [
    "each {x:q.field} [listed|appearing] [only] once", "each (different|distinct|unique) {x:q.field} [<q.place>] [only] once", "each {x:q.field} <q.place> [only] once"]
  "limit 1 ; offset $n ; distinct ; select $x ; order $x $d": ["{n:q.nth} {d:q.extreme} [distinct] {x:q.field}"]
  "grain $k": ["[with] [exactly] one (row|line|entry) (per|for each) {k:q.grouping}+"]
  "where COUNT(CASE WHEN $a THEN 1 END) > 0 ; where COUNT(CASE WHEN $b THEN 1 END) > 0": ["[<q.whose>] [<q.did>|be in] both {a:q.sort_of} and {b:q.sort_of}"]
  "where COUNT(CASE WHEN $a THEN 1 END) > 0 ; where COUNT(CASE WHEN $b THEN 1 END) = 0": [
    "[<q.whose>] [<q.did>|be in] {a:q.sort_of} [,] (but|and) (no|not|never) [<q.did>] {b:q.sort_of}"]
  "where COUNT(CASE WHEN NOT ($a) THEN 1 END) = 0": ["(whose|where) <q.table> be all {a:q.sort_of}", "where (all|every) <q.table> be {a:q.sort_of}"]
  "common $t => $u": ["[that] [be|appear|exist|present] in both {t:q.table} and [in] {u:q.table} [tables]"]
  "union $t => $u": [
    "(from|across) [both] {t:q.table} and {u:q.table} [tables] [(in|as) (single|one) (list|column)|combined]", "in either {t:q.table} or {u:q.table}",
    "(combine|union|stack) {t:q.table} (and|with) {u:q.table}"]
  "select $x ; union $t => $u": ["every {x:q.field} (from|in) [both] {t:q.table} and {u:q.table} [tables]"]
  "below $n": [
    "(=below|=under|beneath|descendant of|descended from|descend from|subtree (of|under)|(sub <q.table>|subcategories|subfolders) of) [<q.rows>|<q.noun>] [id] {n:q.amount}",
    "[who|that] report to [<q.rows>] {n:q.amount} [,] directly or indirectly"]
  "above $n": [
    "[chain of|path of] (ancestor|=parents) (of|for|above) [<q.rows>|<q.noun>] [id] {n:q.amount}", "(management|reporting) chain (of|for|above) [<q.rows>] {n:q.amount}"]
  itself: ["(including|and|plus|with) [<q.rows>] [<q.amount>] itself", "including [<q.rows>] <q.amount>"]
  pairs: ["[every] =pairs of", "(every|each) pair of"]
  overlap: ["[that|which] (overlap|clash) [each other|in time]", "whose <q.field> and <q.field> overlap", "whose (times|dates) overlap", "double (booked|booking)"]
  "same $x": ["[<q.whose>] [<q.did>] [on|for|in|at|with|from|share|have] same {x:q.field}+", "[<q.whose>] share {x:q.field}"]
  gaps: ["(=gaps|=holes) in [sequence of]", "(missing|skipped|unused) (=numbers|=ids)"]
  "gaps $x": ["(=gaps|=holes) in [<q.table>] {x:q.field} [sequence]", "{x:q.field} [that] be (missing|skipped) (from|in) sequence"]
  starts: ["(first missing (number|id|value|<q.field>)|start) (of|in) each gap"]
  pivot on: [pivot, "(one|separate) column (per|for each) <q.field>"]
  "limit $n ; order COUNT(*) DESC ; select $x": ["[top] {n:q.amount} most (common|frequent|popular|<q.verb>) {x:q.field}+"]
  "limit $n ; order COUNT(*) DESC": ["[top] {n:q.amount} (most (<q.verb>|active)|busiest)", "top {n:q.amount} most (common|frequent|popular)"]
  "best COUNT(*) DESC": ["(most (<q.verb>|active)|busiest)", "[that] (appear|occur) most [often]"]
  "fill ? => $v": ["(treat|count|show) =nulls as {v:q.value}", "=nulls [should] count as {v:q.value}"]
  "view $n": ["(save|store) (it|this) as view [called|named] {n:q.fresh}"]
  "limit $n ; order COUNT(*) DESC ; table $t": ["[top] {n:q.amount} most (common|frequent|<q.verb>) {t:q.table}"]
  "select $x ; where $c": ["{x:q.column} of <q.thing> [<q.whose>] {c:q.either}"]
  "select COUNT(DISTINCT «@user») ; group DAY{«@date»}": ["daily active (user|player|customer|visitor)"]
  "select COUNT(DISTINCT «@user») ; group MONTH{«@date»}": ["monthly active (user|player|customer|visitor)"]
  "order $s ; ranking": [
    "[where|with] 1 (be|=|being|for) {s:q.superlative} [<q.rows>]", "{s:q.superlative} [<q.rows>] (be|=|get) [number|rank] 1", "[where|with] 1 (be|=|being|for) {s:q.ranked}",
    "{s:q.ranked} (be|=|get) [number|rank] 1"]
  "order $s ; ranking ; group $k": ["[where|with] 1 (be|=|being|for) ({s:q.superlative}|{s:q.ranked}) [<q.rows>] (on|in|for|of|within) {k:q.column}"]
  "limit $n ; select $c ; order SUM(SPARE<>) DESC": ["{n:q.amount} {c:q.column} [that|who] [<q.did>] most [in total|overall]"]
  "select $c ; best SUM(SPARE<>) DESC": ["{c:q.column} [that|who] [<q.did>] most (in total|overall|altogether)"]
  "best SPARE<> DESC": [winning, winner]
  "select NTILE(4) OVER (?) ; order $x ASC": ["(split|divide|put) <q.rows> into quartiles by {x:q.field}"]
  "missing ; where «@date» $d": ["[who|that] (have|do) not <q.did> [anything] {d:q.lately}"]
  "best «@when» DESC ; select $x": ["(latest|most recent|last|current) {x:q.column}"]
  "best «@when» ASC ; select $x": ["(earliest|first) {x:q.column}"]
  "best «@when» ASC ; table $t": ["first {t:q.table}"]
  "limit $n ; order «@date» ASC ; where «@date» >= CURRENT_TIMESTAMP": ["next {n:q.amount} [upcoming]"]
  "where «@date» >= CURRENT_TIMESTAMP": [upcoming]
  nulls_last: ["[with] (=nulls|null <q.field>|<q.noun> ones|(ones|those|<q.rows>) (with no|without) [<q.field>]) [should] [come|go] (last|at (end|bottom))"]
  "where COUNT(DISTINCT $x) = (SELECT COUNT (DISTINCT $x) FROM OWNER<$x>)": ["[that|which|who] [be] <q.did> =every {x:q.column}"]
  "where ? > 0": ["(where|if|when) (something|anything|money) be [still] (=owed|=outstanding|=due|=left)", "(who|that) still owe [something|money]"]
  "select ROW_NUMBER() OVER (?) ; group $k": ["number each {k:q.column} <q.rows> [1 , 2 , 3]"]
  "node $n": ["(when|if) [someone|<q.rows>|user|i] (open|pick|select|view|click) <q.table> {n:q.amount}", "(given|starting (from|at)) <q.table> {n:q.amount}"]
  below: ["(everything|<q.rows>) (=below|=under|beneath) it", its descendants]
  "itself ; select «.id»": ["its [own] id (plus|and) [ids of]"]
  crossed: ["(every|all) possible (combination|pairing)", cross join, cartesian product]
  "crossed ; select $a ¦ $b": ["(every|all) [possible] (combination|pairing) (,|:) {a:q.column} (then|and) {b:q.column}"]
  mutual: ["(=pairs|people|users) (who|that) {word} each other", "mutual (=pairs|=follows|=followers|=friends)"]
q.most_of:
  COUNT(«$t.*») $d: ["<q.did> {d:q.most} {t:q.table}"]
  SUM(«@money») DESC: ["(spent|sold) most"]
q.describing:
  "$x": [
    "[the] {x:q.field} (hold|store|represent|mean|look like|can be|may be|be (one of|either|stored|always|text|iso|integer|real|string|date|timestamp|number|how|when|null (until|when|if|for|while|unless)))",
    "[the] {x:q.field} be <q.literal> (for|if|when|means|or <q.amount>|, <q.literal> [,] (or|,) <q.literal>)",
    "{x:q.field} be (in <q.noun>|like|(date|time|timestamp|datetime|key|primary key) [column]|yyyy|0 (or|/) 1|1 (or|/) 0|boolean|null (for|if)|nullable|free text|<q.topic> (of|in|that))",
    "(date|time|timestamp) be (in|called|stored in) {x:q.field}", "[date|time|timestamp] column be [called] {x:q.field}", "{x:q.field} be (date|timestamp|text|string) like",
    "column be {x:q.field}", "{x:q.field} like <q.string>"]
  "": ["(=dates|=times|=timestamps) be (stored|text|iso|like|yyyy|in|string)", "(=dates|=times|=timestamps) like"]
q.nth:
  "1": [second, "2nd"]
  "2": [third, "3rd"]
  "3": [fourth, "4th"]
  "4": [fifth, "5th"]
