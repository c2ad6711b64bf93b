# The clauses of a query. Each key is a run of steps; docs/sql.md lists them.

q.wish: ["(i|we|and) [just|only] (need|want|would like|'d like)", need, want, "(how|what) (do|can|would) (i|you|we)", "how to", "(can|could) (you|someone|i)"]
q.idle: [
  "<q.wish>", a, an, the, all, of, from, in, for, with, and, to, me, my, our, their, its, "'s", be, have, do, that, which, who, what, there, it, they, this, i, we,
  please, thanks, hi, hey, just, only, also, then, so, but, sql, sqlite, sqlite3, mysql, postgres, postgresql, sql server, mariadb, query, statement, write,
  select, show, list, get, give, find, fetch, return, display, pull, see, retrieve, tell, calculate, compute, work out, figure out, look up, along with, together with,
  alongside, next to, table, database, db, using, given, schema, here, got, "<q.thing>", result, should, would, can, "table be (called|named)", "table (called|named)",
  "(single|one) (number|value|query|statement|row)", "as (single|one) (number|value)", in total, overall, altogether, across, whole, existing, like, help, "looking for",
  "in (that|this) order", "(whole|full|entire) row", "(all|every) column", report, currently, ever, "be needed", "be enough", nothing else, make, now, instead, too, as well, each one
]
q.note: [
  "(for|in|on) (my|our|a|the) {word} [{word}] (dashboard|app|report|database|site|project|page|shop|store|system|db|website|newsletter)",
  "[this be|it be] for (my|our|a|the) [{word}] (dashboard|app|report|database|site|project|page|class|homework|assignment)",
  "[<q.field>|date|it] [be] [stored as|stored|in] [iso|text|string] [text|string|date] [like|as|in] (yyyy mm dd [hh mm ss]|<q.format>) [format|text|string]",
  "(<q.field>|date) be [stored as] (iso [8601] [date] [text|string]|text|integer|real|string|number) [[,] (like|e.g) <q.string>]",
  "(<q.field>|which|it) (can|may|might) be null", "<q.field> be (nullable|never null|unique|always set)", "[there be|assume] no (=ties|=nulls)",
  "(<q.field>|it|that column) be [always|either] (0 (or|/) 1|1 (or|/) 0)", "it ('s|be) <q.amount> otherwise", "(any order|order do not matter|in any order) [be fine]",
  "<q.rows> be not (inserted|stored) in {word} order", "<q.field> (reference|point (to|at)|link to|refer to|be foreign key to) (<q.field>|<q.table>)",
  "(all|every) <q.field> (differ|be different|be distinct)", "(do not worry about|ignore) ties"
]
q.format: ["(e.g|like) <q.string>"]
q.direction:
  DESC: [desc, descending, "in descending order", "[from] (high|highest|largest|biggest|most|newest|latest) to (low|lowest|smallest|least|oldest|fewest|earliest)",
    "(highest|largest|biggest|most|newest|latest|most recent|best|longest|greatest|top) [one] (first|on top|at top)", "[in] reverse alphabetical [order]", z to a]
  ASC: [asc, ascending, "in ascending order", "[from] (low|lowest|smallest|oldest|earliest) to (high|highest|largest|biggest|newest|latest)",
    "(lowest|smallest|fewest|least|earliest|shortest|oldest|cheapest) [one] first", alphabetically, "[in] alphabetical [order]", a to z]
q.extreme:
  DESC: [highest, largest, biggest, greatest, most, top, best, longest, latest, most recent, newest, max, maximum, higher]
  ASC: [lowest, smallest, least, fewest, shortest, earliest, min, minimum, lower]
q.superlative:
  «@price» DESC: [most expensive, priciest, highest priced, dearest, costliest]
  «@price» ASC: [cheapest, least expensive, lowest priced]
  «@when» DESC: ["(newest|latest|most recent|last)", "most recently <q.did>"]
  «@when» ASC: [oldest, earliest]
  «@age» DESC: [oldest]
  «@age» ASC: [youngest]
  «@birth» ASC: [oldest]
  «@birth» DESC: [youngest]
  «@salary» DESC: ["(highest|best|top) (paid|earning|earner)"]
  «@salary» ASC: ["(lowest|worst) paid"]
  «@rating» DESC: ["(highest|best|top) rated"]
  «@rating» ASC: ["(lowest|worst) rated"]
  «@score» DESC: ["(highest|top|best) scoring"]
  «@length» DESC: [longest]
  «@length» ASC: [shortest]
  «@weight» DESC: [heaviest]
  «@weight» ASC: [lightest]
  «@size» DESC: [largest, biggest]
  «@size» ASC: [smallest]
q.ranked:
  $x $d: ["{d:q.extreme} ({x:q.term}|{x:q.earlier})"]
  COUNT(«$t.*») $d: ["[<q.did>] {d:q.most} {t:q.table}"]
  SUM(«@money») DESC: [spent most]
q.most: {DESC: [most], ASC: [fewest, least]}
q.sort_key:
  $x $d?ASC: ["({x:q.term}|{x:q.earlier}|{x:q.period}) [[,|\\(] {d:q.direction} [\\)]]"]
  $x: ["{x:q.superlative} [first]", "{x:q.ranked} [first]"]
q.sort: ["(sort|order|rank|arrange) [<q.rows>|it|result]"]
q.tied: ["[(break|with)] ties [broken|sorted|ordered|go to]", "(if|when) (tied|there be tie|they tie|equal) [,]", "tie break", "on tie [,]"]
q.each: [per, "(for|in|of|from|within|by) (each|every)", "(group|broken down|split) [<q.rows>] by", "one (row|line) (per|for each)", each]
q.without: ["[have|do] (never|not) [yet|ever] [have|be] [<q.did>] [any|single]", "[have|with] (no|zero) [matching]", "without [any]", "(not|never) [appear|be] in [any]"]
q.empty: ["[have|with] (no|zero|0) [<q.table>] [yet]", "[have|with] none", "without [any|one] [<q.table>|<q.field>]", "[have] (never|not) <q.did> [any|anything] [<q.table>] [yet]", "[have|with] no <q.field>"]
q.zero: ["[,|\\(|-] [should|must] [still] [show|appear|show up|be listed|get|count] [as|with] [count of|total of] (0|zero) [for (them|those)] [[,] not null] [\\)]"]
q.unmatched: ["[<q.rows>] [who|that|which] <q.empty>", "empty <q.rows>"]

q.clause:
  table $t: ["[every|each] {t:q.table}"]
  select $x: ["{x:q.item}+"]
  output $x: ["(return|output [column]|columns|give back|result column) [should be|be] [only|just] [:] {x:q.output}+"]
  output $x ¦ $y: ["\\( [,] {x:q.item} , {y:q.output}+ \\)"]
  where $c: ["[<q.whose>] {c:q.either}"]
  where $f ; table $t: ["{f:q.flag} {t:q.table}"]
  where «@status» = $v ; table $t: ["{v:q.string} {t:q.table}"]
  where «@kind» = $v ; table $t: ["{v:q.string} {t:q.table}"]
  where $f ; select COUNT(«$t.*»): ["<q.how_many> {f:q.flag} {t:q.table}"]
  where $f ; where COUNT(«$t.*») $o $n: ["[<q.whose>] {o:q.compare} {n:q.amount} {f:q.flag} {t:q.table}"]
  where NOT ($c): ["<q.exclude> [any] [<q.rows>] [<q.whose>] {c:q.both} [<q.rows>]"]
  where $f ; counting: ["[only] =counting [only] {f:q.flag} [<q.rows>]", "only count {f:q.flag} [<q.rows>]"]
  fold: ["case insensitive", "case insensitively", "(ignore|regardless of|any|in any) [letter] case"]
  group $k: ["<q.each> {k:q.key}", "(per|group by|for each) {k:q.key}+ [pair|combination]"]
  by $k: ["by {k:q.key}"]
  group MONTH{«@date»}: [monthly]
  group DAY{«@date»}: [daily]
  order $k: ["<q.sort> (by|on) {k:q.sort_key}+", "[and] then [by] {k:q.sort_key}", "<q.tied> [by] {k:q.sort_key}", "in order of {k:q.sort_key}",
    "({k:q.superlative}|{k:q.ranked}) [<q.rows>] (first|on top|at top)", "[then] [by] {k:q.sort_key} (for ties|to break ties|as tie breaker|as tiebreaker|(within|for) same <q.field>|on ties)"]
  order $x $d: ["[by] {x:q.term} [,] {d:q.direction}", "[<q.sort>] {d:q.direction} (by|of) {x:q.term}"]
  order $x ASC: ["in {x:q.term} order"]
  order «@date» ASC: ["[in] (chronological|date) order", chronologically]
  order «@label» ASC: ["[<q.sort>|<q.tied>|then] (alphabetically|[in] alphabetical [order])"]
  order ? $d: ["[<q.sort>] {d:q.direction}"]
  order RANDOM{} ASC: ["in random order", randomly]
  order RANDOM{} ASC ; limit $n?1: ["[{n:q.amount}] random <q.rows>"]
  limit $n: ["(limit [it] [to]|first|only|just|at most) {n:q.amount} [<q.rows>|result]"]
  top $n: ["top {n:q.amount} [<q.thing>]"]
  top $n ; table $t ; order $x DESC: ["top {n:q.amount} {t:q.table} by {x:q.term}"]
  top $n ; select $c ; order $x DESC: ["top {n:q.amount} {c:q.field} by {x:q.term}"]
  top $n ; order $x DESC: ["top {n:q.amount} [<q.thing>] by {x:q.term}"]
  limit $n ; order $s: ["[top] {n:q.amount} ({s:q.superlative}|{s:q.ranked})"]
  limit $n ; table $t ; order $s: ["[top] {n:q.amount} {t:q.table} (with|that have|who have|who|that) {s:q.ranked}"]
  limit $n ; select $c ; order $s: ["[top] {n:q.amount} {c:q.field} (with|that have|who have|who) {s:q.ranked}"]
  best $s: ["[single] {s:q.superlative} [one]", "(with|have|who have) {s:q.ranked}", "{s:q.most_of}"]
  limit 1 ; offset 1 ; distinct ; select $x ; order $x $d: ["second {d:q.extreme} [distinct] {x:q.field}"]
  offset $n: ["(skip|offset) [first] {n:q.amount} [<q.rows>]"]
  page $p => $n: ["(page {p:q.amount}|{p:ordinal} page) [of <q.rows>] [,|with|of|at] {n:q.amount} [<q.rows>] [per page]"]
  ties: ["(include|keep|with|show) [all] ties", "ties (included|count)", "(if|when|in case of) [there be] [several|more than one] tie [,] (show|return|include|list|keep) (all [of them]|both|them all)"]
  distinct: [distinct, unique, different, "(no|without|remove) (duplicate|repeat|dupes)", "each [one|<q.field>] [listed|appearing] [only] once", "(only once|once each|once)", deduplicated]
  select $x ; where COUNT(*) > 1: ["(=duplicate|=duplicated|=repeated) {x:q.field}+"]
  missing $t: ["[who|that|which] <q.without> {t:q.table} [at all|yet]"]
  missing: ["[who|that|which] [have|be] (never|not) [yet] [be] <q.did> [anything|yet]", "(nobody|no one) [have] [ever] <q.did>"]
  exists $t: ["(who|that|which|with) [have] [<q.did>] (at least one|any|one or more) {t:q.table}", "(who|that) have [<q.did>] {t:q.table}"]
  keep: ["(include|keep|even) [also] <q.unmatched> [too]", "<q.unmatched> (should|must) [still] (appear|show [up]|be (included|listed|shown)) [too]", "even (if|when) (they|it|there be) <q.empty>",
    "[,|\\(] [with|show] null (if|when|for) [they|there be|it] (<q.empty>|none|<q.unmatched>|them|those)", left join]
  keep ; zero: ["(include|keep|even) <q.unmatched> <q.zero>", "<q.unmatched> <q.zero>", "include (zero|0)", "[show|with] (0|zero) (if|when|for) [they|there be|it] (<q.empty>|none|<q.unmatched>)"]
  round $n: ["{n:q.places}", "round (average|it|result|total) {n:q.places}"]
  fill $x => $v: ["(show|use|with|display) {v:q.value} (when|if|where) {x:q.field} be <q.nothing>", "(show|use) {v:q.value} (for|instead of) (null|missing) {x:q.field}",
    "replace (null|missing) {x:q.field} with {v:q.value}", "(if|when) {x:q.field} be <q.nothing> [,] (show|use|display) {v:q.value} [instead]", "(null|missing) {x:q.field} [should] [show] as {v:q.value}"]
  alias $x => $n: ["(call|name|alias|label) ({x:q.term}|{x:q.earlier}) [column] [as] {n:q.fresh}"]
  alias ? => $n: ["(call|name|alias) (it|that [column]|column) [as] {n:q.fresh}"]
q.most_of:
  COUNT(«$t.*») $d: ["<q.did> {d:q.most} {t:q.table}"]
  SUM(«@money») DESC: [spent most]
