# Clauses that change rows or tables.

q.assignment:
  $x = $v: ["{x:q.field} (to|=|as) ({v:q.value}|{v:q.formula})"]
  $x = NULL: ["{x:q.field} (to|=) null"]
q.raise: {"+": [raise, increase, bump, "bump up", increment], "-": [lower, decrease, reduce, cut, discount, decrement]}
q.percent: ["%", percent]
q.given:
  $x = $v: ["{x:q.field} [=|be|of|:|as] {v:q.value}"]
  $x = NULL: ["{x:q.field} [=] null", "no {x:q.field}"]
  «@label» = $v: ["(called|named|titled) {v:q.text}"]
  «@price» = $v: ["(priced [at]|costing) {v:q.amount}"]
q.type:
  TEXT: [text, string, varchar]
  INTEGER: [integer, int, whole number, number]
  REAL: [real, float, double]
  NUMERIC: [numeric, decimal]
  BOOLEAN: [flag, boolean, bool]
  DATE: [date]
  TIMESTAMP: [timestamp, datetime]
  "VARCHAR($n)": ["varchar \\( , {n:q.amount} \\)", "[text|string] (up to|max|at most|of at most) {n:q.amount} (character|char)"]
  BIGINT: [bigint]
  BLOB: [blob]
  JSON: [json]
  "DECIMAL($n, $m)": ["(decimal|numeric) \\( , {n:q.amount} , {m:q.amount} \\)"]
  "CHAR($n)": ["char \\( , {n:q.amount} \\)"]
  "DECIMAL(10, $n)": ["with {n:q.amount} decimal [place]"]
q.trait:
  PRIMARY KEY: ["[as] primary key", pk]
  PRIMARY KEY AUTO: ["auto (increment|incrementing) [primary key]", "autoincrement [primary key]", "auto (generated|assigned)", serial]
  NOT NULL: [
    "(can|must) not be (empty|missing)", be required, not null, required, "(can|must) not be null", mandatory, non null, "[must] always be (set|given|present)",
    "(should|may) not be (null|empty)", never null, non nullable]
  UNIQUE: ["(have to|need to|should) be unique", "[must be] unique", "(no|without) duplicates", "(can|must) not (repeat|be (repeated|duplicated))"]
  NULLABLE: ["[it] (can|may) be (empty|left empty|blank)", nullable, optional, "(can|may) be null"]
  "DEFAULT $v": [
    "default [value] [to|of|be] {v:q.value}", "(=defaulting|=defaults) to {v:q.value}", "{v:q.value} by default", "(start|starting) at {v:q.value}",
    "(=defaulting|=defaults|default) [to] {v:q.cell}"]
  "CHECK (@ $b)": [
    "(must|have to) be {b:q.band}", "(must|have to) be {b:q.bound}", "[must be|have to be|should be|check|only|constrained to [be]|limited to] {b:q.band} [only]"]
  "CHECK (@ > 0)": ["[must be|have to be] positive"]
  "CHECK (@ >= 0)": ["(can|must|may) not (be|go) (negative|below (0|zero))", "(never|not|non) negative", "never below (0|zero)"]
  "CHECK (@ IN ($v ¦ $w))": ["[must be|can only be|only|limited to|restricted to|have to be|can be] [one of|either] {v:q.string} (,|or|, or) {w:q.value}+ [only]"]
  "REFERENCES $t($c)": ["[as] [foreign key] (reference|foreign key to|fk to|point (to|at)|link to|->) {t:q.fresh} \\( , {c:q.fresh} \\)"]
  "REFERENCES $t(id)": ["[as] [foreign key] (reference|foreign key to|fk to|point (to|at)|link to|->) {t:q.fresh} [table]"]
  "REFERENCES DOTTED<$t>": ["[as] [foreign key] (reference|foreign key to|fk to|point (to|at)|link to|->) {t:identifier}"]
  ON DELETE CASCADE: [
    "[with] on delete cascade", "[with] (cascade|cascading) [on] delete", "(=deleted|=removed) (with|along with|when) <q.noun> [be deleted]",
    "(deleting|removing) <q.noun> [should] [also] (delete|remove) <q.noun> [too]"]
  ON DELETE SET NULL: [on delete set null]
q.traits:
  "$a": ["{a:q.typed}"]
  "$a $b": ["{a:q.typed} [,|and] [that|which|with] [be|'s] {b:q.rules}"]
  "$a $t $b": ["{a:q.rules} [,] {t:q.type} [[,|and] [that|which|with] [be|'s] {b:q.rules}]"]
q.definition:
  "$n $a $b": [
    "[{a:q.traits}] [column [called|named]] {n:q.fresh} [column|field] [[that|which|with|:|-] [be|'s|should be|must be] {b:q.traits}]",
    "[{a:q.traits}] [column [called|named]] {n:q.fresh} [column|field] \\( [,] {b:q.traits} \\)"]
q.place: ["(to|in|on|from|of|into) [existing] [table] <q.table> [table]", "(to|in|on|from|of|into) (existing|<q.dialect>) <q.table> [table]"]

q.change:
  delete: ["(delete|remove|purge)"]
  "set $a": ["(set|change|update) {a:q.assignment}+", "[update] <q.table> [,|:] set {a:q.assignment}+"]
  "set $x = $v ; where $c": [
    "(mark|set) [all|every] [<q.rows>] [<q.whose>] {c:q.both} (as|to) {x:q.field} {v:q.value}",
    "(set|change|update) {x:q.field} (of|for) [<q.rows>] [<q.whose>] {c:q.both} to {v:q.value}",
    "(set|change|update) {x:q.field} (of|for) [all|every] {c:q.condition} [<q.rows>] to {v:q.value}"]
  "set $x = $v ; where $x = $w": [
    "(change|replace) [all|every] {w:q.string} in {x:q.field} (to|with) {v:q.value}", "(change|rename|update) {x:q.field} [from] {w:q.value} to {v:q.value}",
    "(set|change|replace|turn) [all|every|any] {w:q.literal} [values] in {x:q.field} (to|with|into) {v:q.cells}"]
  "set $x = $x * PERCENT<$o$n>": ["{o:q.raise} [all|every] {x:q.field} [<q.place>] by {n:q.amount} <q.percent>"]
  "set $x = $x * PERCENT<$o$n> ; where $c": [
    "{o:q.raise} {x:q.field} (of|for) [all|every] [<q.rows>] [<q.place>] [<q.whose>] {c:q.both} by {n:q.amount} <q.percent>",
    "{o:q.raise} {x:q.field} (of|for) [all|every] {c:q.labelled} by {n:q.amount} <q.percent>"]
  "set «@salary» = «@salary» * PERCENT<+$n> ; where $c": ["give [all|every] <q.rows> [<q.whose>] {c:q.both} {n:q.amount} <q.percent> raise"]
  "set $x = $x $o $n": ["{o:q.raise} [all|every] {x:q.field} [<q.place>] by {n:q.amount}"]
  "set $x = $x $o $n ; where $c": ["{o:q.raise} {x:q.field} (of|for) [all|every] [<q.rows>] [<q.whose>] {c:q.both} by {n:q.amount}"]
  "set $x = $x + $n": ["add {n:q.amount} to {x:q.field}"]
  "set $x = $x - $n": ["(subtract|take) {n:q.amount} (from|off) {x:q.field}"]
  "set $x = NULL": ["(clear|null out) {x:q.field}"]
  "set $f ; where $c": ["mark [all|every] [<q.rows>] [<q.whose>] {c:q.both} as {f:q.flag}"]
  updating: [update, in place, permanently, "update (them|it) [all]"]
  "insert $a": ["(insert|add) [new] [<q.rows>] [<q.place>] [with|for|:] {a:q.given} [with] [<q.place>]"]
  "insert $a ¦ $b": ["(insert|add) [new] [<q.rows>] [<q.place>] [with|for|:] {a:q.given} [,|and|with] {b:q.given}+ [<q.place>]"]
  "dedupe $x": [
    "(delete|remove) [all] (duplicate|extra) [<q.rows>] [<q.place>] (by|on|with same|based on|that have same) {x:q.field}+", "(delete|remove) duplicate {x:q.field}+",
    "(delete|remove) (duplicate|extra) [<q.rows>] so [that] each {x:q.field}+ [pair|combination] (be left|appear|remain) [only] once"]
  "dedupe $x ¦ $y": ["(delete|remove) (duplicate|extra) [<q.rows>] so [that] each {x:q.field} + {y:q.field} [pair|combination] (be left|appear|remain) [only] once"]
  "survivor $f($x)": ["keep [only] [(one|row) with] {f:q.function} {x:q.field} [(for|of) each]"]
  "rename $x => $n": ["rename {x:q.field} [<q.place>] to {n:q.fresh}"]
  "retitle $n": ["rename [table] <q.table> [table] to {n:q.fresh}"]
  "drop $x": ["(drop|remove|delete) (column {x:q.column}|{x:q.column} column)"]
  "index $x": [
    "[create|add|make] index [<q.place>] (on|for) {x:q.field}+", "[create|add|make] [composite] index (on|for) <q.table> [table] (on|for|over) {x:q.field}+",
    "index {x:q.field}+"]
  "unique $x": [
    "[create|add|make] unique (index|constraint) [<q.place>] (on|for) {x:q.field}+", "make {x:q.field}+ [<q.place>] unique [together]",
    "{x:q.field}+ (must|should) be unique [together]", "[create|add|make] unique index [<q.place>] (on|for) <q.table>", "make {x:q.field}+ unique <q.place>"]
  "view $n": ["(create|make) view [called|named] {n:q.fresh} [as|that]"]
  "set «@status» = $v ; where $c": ["mark [all|every] [<q.rows>] [<q.whose>] {c:q.both} as {v:q.string}"]
  "set $x = $x * 2": ["double [all|every] {x:q.field}"]
  "set «@price» = «@price» * PERCENT<-$n>": ["(take|knock) {n:q.amount} <q.percent> off [price]", "(apply|give) {n:q.amount} <q.percent> discount"]
  inserting: ["(insert|add) [these|two|three] [new] [<q.rows>] <q.place>", "(insert|add) [new] [<q.amount>] [<q.rows>|<q.noun>]"]
  "set $x = $v ; where $x IS NULL": [
    "set {x:q.field} to {v:q.value} [<q.place>] (where|wherever|if|when) it be (null|missing)",
    "(set|replace|change|fill [in]|update) [all|every|any] (null|missing) {x:q.field} [<q.place>] (to|with) {v:q.value}"]
  "inserting ; values $v": ["(insert|add) [new] <q.thing> <q.place> : {v:q.value}+", "(insert|add) [new] (<q.rows>|<q.noun>) <q.place> : {v:q.cells}+"]
  copying: [copy]
  "into $n": ["into [table] {n:q.fresh} [table]", "into [existing] [table] {n:q.table} [table]", "to [existing] [table] {n:q.table} [table]"]
  discard: ["(drop|delete|remove) table <q.table>", "drop <q.table> table"]
  quietly: ["[only] if it exist", "(without|no) error if it do not exist"]
  "set $x = 1 - $x": ["(flip|toggle) [value of] {x:q.field} [between 0 and 1]", "(flip|toggle) {x:q.column} [flag] , 0 to 1 and 1 to 0"]
  "set «@status» = $v": ["mark [all|every] <q.rows> [<q.place>] as {v:q.string}", "mark (them|it) [as] {v:q.string}"]
  "set $x = REPLACE($x, $a, $b)": [
    "replace {a:q.string} with {b:q.string} (inside|within|anywhere in) {x:q.field}", "replace {a:q.string} with {b:q.string} in {x:q.column} column"]
  "index $a ¦ $b": ["[create|add|make] index <q.place> for (lookup|query|search) by {a:q.field} [,] (sorted|ordered) by {b:q.field}"]
  "$s": ["{s:q.on_conflict}"]
  "apply $f => $x": [
    "{f:q.function_on_text} [<q.padding>] [from|off|around|in|on] [all|every] {x:q.field}",
    "(update|convert|change|make|set|turn) [all|every] {x:q.field} [<q.place>] [to] [be] {f:q.function_on_text}"]
  "apply TRIM => $x": ["(remove|strip|cut) <q.padding> (from|off|around|in|on) [all|every] {x:q.field}"]
  "apply $f => ?": [
    "(update|convert|change|make|set|turn) (it|them) [all] [to] [be] {f:q.function_on_text}", "{f:q.function_on_text} (it|them)", "{f:q.function_on_text} and",
    "and {f:q.function_on_text}", "so (they|it) be {f:q.function_on_text}"]
  "set $x = $v ; where $x $b": [
    "[any|all|every] {b:q.signed} {x:q.field} (should|must) be (set|changed|reset) to {v:q.value}",
    "(set|reset|change) [any|all|every] {b:q.signed} {x:q.field} [<q.place>] to {v:q.value}"]
  "set $x = $v": [
    "(set|update|change|fill [in]) [all|every|each] {x:q.field} [<q.place>] (to|with|from) ({v:q.field}|{v:q.formula}|{v:q.value})",
    "{x:q.field} (should|must) (be (set|changed) to|become) {v:q.value}",
    "(set|update|fill [in]|recompute) [all|every|each] {x:q.field} (to|with|from|as) [actual] {v:q.aggregate}"]
  "set $f": ["mark [all|every] (<q.rows>|it) as {f:q.flag}"]
  "set $x = LATER{$x ~ $s}": [
    "(extend|push [back]|postpone|move) [all|every] {x:q.field} [back|forward] by {s:q.counted_span}",
    "(extend|push|postpone|move|put) {x:q.field} [\\( [,] yyyy mm dd [text|string] \\)] [back|forward|out] by {s:q.counted_span}"]
  "transfer «@balance» => $n => $a => $b": ["(move|transfer) {n:q.amount} [of] [<q.noun>|<q.field>] from <q.table> [id] {a:q.amount} to [<q.table>] [id] {b:q.amount}"]
  dedupe: ["(delete|remove|get rid of) [all] (duplicate|extra) [<q.rows>]", "(dedupe|deduplicate)"]
  "same $x": ["[<q.rows>] (with|have|share|that (have|share)) same {x:q.field}+", "duplicate (mean|be) same {x:q.field}+"]
  "survivor MIN(«.id»)": ["keep [only] (first|oldest|earliest|original) [one|<q.thing>] \\( lowest id \\)"]
  "survivor MAX(«.id»)": ["keep [only] (last|newest|latest) [one|<q.thing>] \\( highest id \\)"]
  "add $d": [
    "add [new] {d:q.definition}+ <q.place>", "<q.place> [,] add [new] {d:q.definition}+", "add (two|three) [new] columns <q.place> [,|:] {d:q.definition}+",
    "<q.table> [table] need [new] {d:q.definition}"]
  "called $n ; index $x": ["[create|add|make] index (called|named) {n:q.fresh} [<q.place>] (on|for) {x:q.field}+"]
  "called $n ; unique $x": ["[create|add|make] unique index (called|named) {n:q.fresh} [<q.place>] (on|for) {x:q.field}+"]
  "values $v": ["[values] \\( , {v:q.cells}+ \\)"]
  "copying ; moving": [move, archive]
  "fresh $n": [
    "(into|as|to|in) new table [called|named] {n:q.fresh}", "(create|make) [new] table [called|named] {n:q.fresh} (from|as|with|containing)",
    "(make|create) [backup] copy of table <q.table> (called|named|as) {n:q.fresh}"]
  "inserting ; cells $v": [
    "(insert|add) [<q.amount>] [new] <q.thing> <q.place> [in one statement] : {v:q.run}+", "insert <q.amount> <q.thing> <q.place> [in one statement] : {v:q.run}+"]
  truncate: ["(empty|truncate|clear out|wipe) <q.table> [table]"]
  "set $x = $x + $n ; where $c": ["give [all|every] <q.rows> [<q.place>] [<q.whose>] {c:q.both} [extra|another] {n:q.amount} [extra|more] {x:q.column}"]
  "upsert ; insert $k = $v ¦ $x = $n ; bump $x ; key $k": ["add {n:q.amount} [to] {x:q.column} [<q.place>] (for|of|to) {k:q.column} {v:q.value}"]
  upsert: ["(insert|create|add) [new] (<q.thing>|it) if it (be not there|do not exist|be missing|be new) [yet]"]
  "edit $x = REPLACE($x, $a, $b)": ["replace {a:q.string} with {b:q.string} in {x:q.field} (wherever it (occur|appear)|everywhere)"]
  "add $d ; trait $t": ["add [new] {d:q.definition} <q.place> [,|.|:|with|that] [it be|it should be|make it] {t:q.later}"]
  unset: ["[only] (if|where|when) it be [still|currently] null"]
  "set $x = $y ¦ $y = $x": ["swap {x:q.column} and {y:q.column}"]
  "upsert ; insert $g ¦ $x = $n ; bump $x": ["add {n:q.amount} [to] {x:q.column} [<q.place>] (for|of|to) {g:q.keyed}"]
  "set $x = LEAST{$x + $n ~ $m}": [
    "(increase|raise|bump) {x:q.field} [<q.place>] by {n:q.amount} [,] [but] (not (above|over|past|beyond)|never (above|over)|capped at|up to [maximum of]) ({m:q.amount}|{m:q.field})",
    "add {n:q.amount} to {x:q.field} [<q.place>] [,] [but] (not (above|over|past|beyond)|never (above|over)|capped at|up to [maximum of]) ({m:q.amount}|{m:q.field})"]
  "set $x = GREATEST{$x - $n ~ $m}": [
    "(decrease|reduce|lower) {x:q.field} [<q.place>] by {n:q.amount} [,] [but] (not|never|without) [go] (below|under) ({m:q.amount}|{m:q.field})",
    "subtract {n:q.amount} from {x:q.field} [<q.place>] [,] [but] (not|never|without) [go] (below|under) ({m:q.amount}|{m:q.field})"]
q.typed:
  "$t": ["{t:q.trait}", "[of type|type|as] {t:q.type}"]
q.rules:
  "$a": ["{a:q.trait}"]
  "$a $b": ["{a:q.trait} [,|and|but] [that|which|with] [be|'s] {b:q.rules}"]
q.function_on_text:
  LOWER: [lowercase, lower case]
  UPPER: [uppercase, upper case, all caps]
  TRIM: [trim, strip]
q.padding: ["[leading and trailing|surrounding|stray|extra] (whitespace|spaces) [at (both ends|either end)]"]
q.conflict:
  "$k": [
    "(if|when|where) [<q.rows> with] [same] {k:q.field} [already] (exist|be [already] (there|present|in (table|<q.table>)|taken)) [already]",
    "on (conflict|duplicate) [on|of] {k:q.field}", "(if|when) there be already [<q.rows>|one] (with|for) [same] {k:q.field}"]
  "": ["(if|when) (it|<q.rows>|one) [already] (exist|be [already] (there|present)) [already]", "on (conflict|duplicate [key])"]
q.row_edit:
  "set $a": ["(set|update) {a:q.assignment}+", "(make|turn|change|convert) (it|this) [into|to] update [statement] [that|which] set {a:q.assignment}+"]
  erase: [
    "(make|turn|change|convert|rewrite) [it|this] [into|to|as] =delete [statement|query] [(for|of|on|that (delete|remove)) (same|those|these) <q.thing>]",
    "(delete|remove) (these|those|same) <q.thing> instead [of selecting them]"]
  preview: ["(make|turn|change|convert|rewrite) [it|this] [into|to|as] =select [so i can (see|preview|check) [which|what] <q.thing> [it would <q.noun>] [first]]"]
  "values $v": ["[add|insert] [another|second] [<q.thing>] [:] \\( , {v:q.value}+ \\)"]
  "where $c": [
    "[only] (do|apply|run) (this|it) [only] (for|to|on) [<q.rows>] [<q.whose>] {c:q.either}", "only (delete|update|touch|affect|change) [<q.rows>] [<q.whose>] {c:q.either}"]
  "$s": ["{s:q.on_conflict}"]
q.on_conflict:
  "conflict $k": ["[or] {k:q.conflict}"]
  upsert: ["[make (it|this)|turn (it|this) into] upsert"]
  "key $k": [
    "{k:q.field} be (primary key|unique [key]|key|pk)", "(keyed|unique) (on|by) {k:q.field}", "(have|with) primary key (on|of) [\\( ,|\\(] {k:q.field}+ [\\)]",
    "primary key be [\\( ,|\\(] {k:q.field}+ [\\)]"]
  "": ["\\( it be (primary key|unique) \\)"]
  "bump $x": [
    "[or] (add [it|that|new (one|value|<q.field>)] [on] to|increase|increment|top up) [existing|current] {x:q.field} [by (that|new) (amount|value|much)] [instead]",
    "[or] add {x:q.field} to (existing|current) (one|value|<q.field>)"]
  "renew $x": ["[or] [just] (update|overwrite|replace) [only] {x:q.field}+ [with new (one|value)] [instead]"]
  renew: ["[or] (update|overwrite|replace) (it|<q.rows>|rest|other columns) [instead]"]
  "untouched $x": ["[but] (leave|keep|do not (touch|change)) {x:q.field}+ [alone|unchanged|as it be]"]
  pass: [do nothing, "[silently] (skip|ignore) (it|insert|<q.thing>) [silently]"]
q.cells:
  "$v": ["{v:q.value}", "{v:q.cell}", "<q.field> [=|:] ({v:q.value}|{v:q.cell})", "(at|for|costing|priced at) {v:q.amount}", "(at|with) <q.field> {v:q.amount}"]
  "NULL": ["null"]
q.signed:
  "< 0": [negative]
  IS NULL: ["null", missing]
  "= ''": [empty, blank]
q.run:
  "$a ¦ $b": ["{a:q.cells} [at|for] {b:q.cells}"]
  "$a ¦ $b ¦ $c": ["{a:q.cells} {b:q.cells} {c:q.cells}"]
q.later:
  "$t": ["{t:q.traits}"]
  "$a $b": ["{a:q.traits} (,|and) {b:q.later}"]
q.keyed:
  "$k = $v": ["{k:q.column} {v:q.value}"]
  "«@date» = $v": ["on {v:q.day}"]
  "$k = $v ¦ $g": ["{k:q.column} {v:q.value} [and|,] {g:q.keyed}"]
