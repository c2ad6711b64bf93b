# Instructions that only make sense for a query that already exists.

q.in_result: ["(to|in|from) (result|output|select [list|clause]|query|columns|list)"]
q.literal:
  $v: ["{v:q.string}", "{v:q.amount}"]
q.filter: [filter, condition, check, restriction]
q.edit:
  "show $x": [
    "(add|include|also show) <q.table> <q.noun> \\( {x:q.field} [\\)]",
    "(add|include|also (show|return|select|include|list|give me|get|display|need|want)) [column (for|with|showing)] {x:q.item}+ [column] [<q.in_result>] [at end|as last column]",
    "add (second|third|fourth|new|extra|another) column (with|for|showing|that (show|give|count)|:) [each <q.rows>] {x:q.item}",
    "add column (with|for|showing) each <q.rows> {x:q.item}", "(add|include) <q.table> {x:q.item} from <q.table>", "add each (<q.column>|<q.rows>) {x:q.item} [next to count]",
    "add column {x:q.choice}"]
  "show $x AS $n": [
    "add column (with|for|showing) {x:q.shown} [,] [and] (call|name) it {n:q.fresh}",
    "add (second|third|fourth|new|extra|another) column (called|named) {n:q.fresh} (that (be|say|show)|which be|with|=|:|,|showing) {x:q.shown}",
    "add [column [called|named]] {n:q.fresh} [column] (that be|which be|with|=|:|,|as|showing|equal to|for) {x:q.shown}"]
  "hide $x": ["(remove|drop|hide|leave out|take out|get rid of|[i] do not (need|want|show|return)) {x:q.term}+ [column] [<q.in_result>] [anymore]"]
  "narrow $x": [
    "(only|just) (return|select|show|need|want|keep) {x:q.item}+", "(return|select|show) (only|just) {x:q.item}+", "replace * with {x:q.item}+",
    "{x:q.item}+ instead of (*|all columns|everything)"]
  "narrow $x ¦ $y": ["(only|just) {x:q.item} (,|and) {y:q.item}+"]
  "swap $a => $b": [
    "(show|return) {b:q.term} (instead of|rather than|in place of) {a:q.term}", "(change|replace|swap) {a:q.literal} (to|with|for) {b:q.literal}",
    "[use] {b:q.literal} (instead of|rather than|, not) {a:q.literal}", "(replace|swap) {a:q.term} (with|for) {b:q.term}",
    "[use] {b:q.term} (instead of|rather than) {a:q.term}"]
  "swap ? => $b": ["{b:q.aggregate} instead of (total|sum|average|count)"]
  "unfilter $x": ["(remove|drop|get rid of|take out) ({x:q.field} <q.filter>|<q.filter> on {x:q.field})", "(stop|do not|no longer) filter (on|by) {x:q.field}"]
  "widen $c": [
    "also (include|show|list) <q.noun> <q.rows> (,|\\() [,] {c:q.either} [\\)]",
    "(also (include|show|list|return|match|allow|get)|include) [<q.rows>] [<q.whose>] {c:q.either} [<q.rows>]", "or [<q.whose>] {c:q.either}"]
  "where $c": [
    "add <q.filter> that {c:q.either}", "(filter|restrict|limit|narrow) [it|this] [down] (to|by|on|so|for) [only] [<q.rows>] [<q.whose>] {c:q.either}",
    "add (<q.filter>|where [clause]|having [clause]) [so|for|that|:] [only] {c:q.either}",
    "(limit|restrict|narrow) (it|this) to <q.noun> <q.rows> [as well|too] (,|\\(|:) [,] {c:q.either} [\\)]", "count only [<q.rows>] <q.whose> {c:q.either}"]
  "where ? $b": ["(with|have) {b:q.bound} [<q.thing>]", "(groups|ones|those) (with|have|that have) {b:q.bound}"]
  enlist: [
    "(use|with|using|to) =in [list|clause|operator] [instead of [all] [those|these] (ors|or [chain|conditions])]",
    "(replace|rewrite|simplify) (ors|or [chain|conditions]) (with|using|as) =in [list|clause]", "use =in [here] instead of [all] [those|these] (ORs|or 's)"]
  "limit $n": ["(change|set|raise|lower|increase|add) limit (to|of) {n:q.amount}", "cap [it] at {n:q.amount} [<q.rows>]", "{n:q.amount} (<q.thing>|results) [max|at most]"]
  unlimit: ["(remove|drop|no|get rid of) limit"]
  unorder: ["(remove|drop|no|get rid of) (order by|sort|order)"]
  reverse: ["(reverse|flip) [sort] (order|sort|direction)", "(sort|order) [it] other way [round|around]"]
  inner: ["[use|change [it] to|switch to] inner join"]
  keep: [
    "[also] [include] <q.unmatched> [to] (appear|show up|be listed) [too] [\\( <q.field> null \\)]", "also (want|need|show|list) <q.unmatched>",
    "(use|change [it|join] to|switch to) left join"]
  "round $x => $n": ["round ({x:q.term}|{x:q.earlier}) [column] {n:q.places}"]
  "fill ? => $v": ["[show|return|use] {v:q.value} (instead of|rather than|for) null"]
  "fill $x => $v": [
    "[show|return|use] {v:q.value} (instead of|rather than) null (for|in) {x:q.term}", "{x:q.term} [should] (show|be) {v:q.value} (instead of|when|if) [it be] null",
    "with {v:q.value} (as|for) {x:q.field}"]
  "alias $x => $n": ["rename ({x:q.term}|{x:q.earlier}) [column|alias] [<q.in_result>] (to|as) {n:q.fresh} [<q.in_result>]"]
  "": [
    "(change|update|modify|edit|adjust|tweak|rewrite) (this|it|query)", keep, "[but] (keep|leave) (everything else|rest) (same|as be|as it be|unchanged|alone)", add,
    "(search|match|comparison)", "(right now|currently|at moment)", "(this|it|query) work [fine|well]", "make (it|this|query)", here, "have (it|this)", "so (it|that it)",
    "(change|update) (it|this) to"]
  "link $a => $b": ["(join|link) [<q.table>] [on|via|by|with|using] {a:q.field} (=|reference|point to|match) {b:q.field}"]
  "threshold $n": ["(change|set|raise|lower|make) (threshold|cutoff|minimum) [to] {n:q.amount}"]
  tally: [
    "(just|only) (give me|return|show|want|need) count", "(return|give me) (just|only) count",
    "(number|count) of <q.rows> (rather than|instead of|, not) [listing] (<q.rows>|list|them) [themselves]", "(just|only) count [them|<q.rows>] instead"]
  "where NOT ($c)": ["(remove|drop|get rid of) [any] <q.rows> <q.whose> {c:q.both}"]
  "onward $n": ["next {n:q.amount} [<q.rows>]"]
  onward: [next page]
  "refunction $g => $f": ["[use] {f:q.function} (instead of|rather than|, not) {g:q.function}"]
  distinct: ["count each (<q.column>|<q.noun>) [only] once"]
  "merge $n": [
    "(combine|merge|join|concatenate) (two|them|these|both|<q.field> and <q.field>) [columns|names] (into|as) [single|one] [column [called|named]] {n:q.fresh} [column] [,] (with|separated by) space [in] [between [them]]"]
  "where «@when» IN YEAR<$y>": ["(restrict|limit|filter|narrow) [it|this] to [year] {y:q.year}"]
  rewrite explicit: [
    "[rewrite|convert|change|switch] [it|this] (with|to|using|use|as) [explicit|proper|ansi|modern] [inner] =join [... on] [syntax] [instead of comma [join]]",
    "(rewrite|replace|convert) (comma|implicit|old style) join (with|as|to|into) [explicit|proper] [inner] join"]
  rewrite join: [
    "(rewrite|replace|convert|turn|change) [in] subquery (as|with|to|into) [left] join",
    "[rewrite (it|this)] (use|with|as) [left] join (instead of|rather than) [in|not in] subquery"]
  rewrite exists: [
    "[rewrite (it|this)] (use|with|using|to use) [not] =exists [instead [of [not] in]]", "(rewrite|replace|convert|change) [not] in [subquery] (as|with|to) [not] =exists"]
  "rewrite cte $n": [
    "(pull|move|turn|rewrite|extract|convert|put|make) subquery [out] [into|as|to|in] (cte|with clause|common table expression) [(called|named) {n:q.fresh}]",
    "[rewrite (it|this)] (use|with|using|as) cte [(called|named) {n:q.fresh}] [instead [of subquery]]"]
  rewrite between: ["[rewrite (it|this)] (use|with|using) =between [here] [instead [of two (comparisons|conditions)]]"]
  rewrite union_all: ["(keep|do not (remove|drop)) =duplicates", "[use|make (it|this)|change to] union all"]
  rewrite nulls_last: ["[put|sort|with] (=nulls|null <q.field>|<q.rows> (with no|without) <q.field> [date]) [should] [come|go] (last|at (end|bottom))"]
  rewrite unmatched: ["[only] <q.rows> [who|that|which] (have no|with no|without [any]) <q.table> [instead]"]
  "rewrite view $n": ["(turn|make|save|wrap) (it|this) [into|as|in] view [called|named] {n:q.fresh}"]
  "dialect $d": [
    "(convert|port|translate|rewrite|change) [it|this] [<q.dialect>] [query] [from <q.dialect>] (to|for|in|into) {d:q.dialect} [syntax]",
    "make (it|this) [<q.dialect>] [query] (work|run) (on|in) {d:q.dialect}"]
  "regroup $p": ["[group [it]] (per|by) {p:q.grain} (instead [of [per|by] <q.grain>]|rather than [per|by] <q.grain>|, not [per|by] <q.grain>)"]
  regroup MONTH: ["[make it] monthly (instead [of daily]|rather than daily)"]
  "rekey $a => $b": ["[group [it]] (per|by) {b:q.field} (instead of|rather than|, not) [per|by] {a:q.field}"]
  "alias ? => $n": ["as {n:q.fresh}"]
  "loosen $x => %x%": ["match [{x:q.field}] (anywhere [in <q.field>]|partially|as substring)", "[make it] (partial|substring) match"]
  "loosen $x => x%": ["match [only] (at start|as prefix) [of {x:q.field}]"]
  "group $k": ["break (it|this) down [further] by {k:q.key}", "break (it|this) down by {k:q.calendar}"]
  rewrite placeholders: ["(use|with) [?] (placeholders|parameters) [(for|instead of) [hard coded|literal] (values|literals)]", "parameterize [it|this]"]
  "rewrite returning $x": ["(make|have) it return [new|inserted|generated] {x:q.field}+"]
  rewrite returning id: ["(make|have) it return [new|inserted|generated] id"]
  "order $k": ["(break|settle) ties (by|with|using) {k:q.sort_key}"]
  "resolve $x": [
    "(show|return|use|display|give me) {x:q.field} (instead of|rather than|in place of|, not) id", "(show|return|use) {x:q.field} from <q.table> (instead of|rather than) id"]
  tidy: ["(format|reformat|pretty print|tidy [up]) (this|it|query) [readably|nicely|properly] [[,] with (uppercase|upper case|capital) keywords]"]
  staying: ["[but|and] still (list|show|include|keep) (every|all) <q.rows>"]
  "express $x => $x / 100.0": ["show {x:q.field} in (pounds|dollars|euros) (rather than|instead of|, not) (pence|cents)"]
  rewrite aliases: ["(give|add) tables [short] aliases", "(use|add) [short] table aliases"]
  rewrite sargable: ["(rewrite|change) (condition|it|this|where [clause]) so it can use index [on <q.field>]", "make (it|this) sargable"]
  "collapse $k => $x => MAX": ["one row per {k:q.field} [,] with [only] (highest|max|maximum|largest|top) {x:q.field}"]
  "collapse $k => «@score» => MAX": ["one row per {k:q.field} [,] with [only] best score"]
  "collapse $k => $x => MIN": ["one row per {k:q.field} [,] with [only] (lowest|min|minimum|smallest) {x:q.field}"]
  "collapse $k => $x => SUM": ["one row per {k:q.field} [,] with [only] (total|summed) {x:q.field}"]
  "collapse $k => $x => AVG": ["one row per {k:q.field} [,] with [only] average {x:q.field}"]
  "rewrite stack_all $n": ["(include|add) rows from {n:q.fresh} [table] [too|as well] \\( [,] same columns \\) [[,] keep duplicates]"]
  "rewrite stack $n": ["(include|add) rows from {n:q.fresh} [table] [too|as well] \\( [,] same columns \\) [,] (without|no|remove) duplicates"]
  "express «@seconds» => CLOCK{«@seconds»} AS length": ["show [length|duration|time|it|<q.field>] as (m|mm) [:] ss [text] [instead of [raw] seconds]"]
q.grain:
  DAY: [day]
  WEEK: [week]
  MONTH: [month]
  YEAR: [year]
