# General steps. Each `say.NAME` class is read by owned_tier/compose/functions/clauses.py.

field_word: [property, field, key, attribute, prop, column]
field:
  explicit: ["{name:name} <field_word>", "<field_word> {name:code}", "<field_word> {name:quoted}", "{name:quoted} <field_word>"]
  plain: ["{name:name}", "{name:quoted}"]
  compound: ["{a:word} {b:word}"]
key:
  field: ["{field}", "{field} (*|times|x|multiplied by) {factor:field}", "{through:summary} {field}"]
  length: ["[string|word] length", "(length|number of characters) of {field}", "(length|number of (character|letter))", "{field} length"]
  given: ["(given|specified|certain|chosen) <field_word> [name]", "that <field_word>"]
  month: ["month [\\( yyyy mm \\)]", yyyy mm]
  year: [year]
  day: [day]
  initial: ["first letter [of {field}]"]
summary: {sum: [total, sum of], mean: [average, mean]}
things: ["{noun:word}", "{a:word} {noun:word}", "(one|those|them)"]
relative: [that, which, who]
is: [be, "(be|have) [been] set to", "(equal|match) [to]", "be equal to", "=", "==", "===", of]
operand:
  constant: ["[$] {constant:value}", "{constant:number} (dollar|percent|point|year [old]|euro|degree)"]
  named: ["{name:identifier}", "{name:code}", "{name:letter}"]
  given: ["[given|certain|specified] (threshold|limit|cutoff|minimum|maximum|budget)", "[search] (query|term|keyword)", "search (text|string)", "(given|certain|specified|specific|particular) {name:word}"]
  parameter: ["{name:word}", "{a:word} {b:word}"]
when: {"<": [before, earlier than], ">": [after, later than], "<=": [on or before, no later than], ">=": [on or after, since]}
holding: {contains: [contain, include], starts: ["(start|begin) with"], ends: [end with]}
unit: [character, letter, "(character|letter) long"]
bound: {">=": ["(or|and) (more|over|above|higher|older|greater|up|longer)", "+"], "<=": ["(or|and) (less|under|below|fewer|lower|younger|shorter)"]}
implied:
  "> length": [longer than]
  "< length": [shorter than]
  "> age": [older than]
  "< age": [younger than]
  "> weight": [heavier than]
  "< weight": [lighter than]
  "> height": [taller than]
  "< price cost": [cheaper than]
  "> price cost": [more expensive than]
negated: [not]

say.compare:
  plain: [
    "[{key} [be]] [strictly] {comparison} {value:operand} [{unit}]",
    "[{key} (be|of)] {value:operand} [{unit}] {bound} [{unit}]",
    "{comparison} (=given|certain|specified) {key}",
    "[{key} [be]] between {low:operand} and {high:operand}",
    "[strictly] {implied} {value:operand} [character|letter]",
    "{key} be {not:negated} {value:operand}", "{key} <is> {value:operand}",
    "{key} [be] [strictly] {when} {value:operand}", "{key} {holding} {value:operand}",
    "in range {low:operand} (to|and) {high:operand}"
  ]
  whose: [
    "(whose|where|with|have) {key} [be|of] {comparison} {value:operand} [{unit}]",
    "(whose|where) {key} <is> {value:operand}", "(whose|where) {key} be {not:negated} {value:operand}",
    "(with|have) {key} [<is>|:] {value:operand}", "(whose|where|with|have) {key} (be|of) {value:operand} {bound}",
    "(whose|where) {key} {holding} {value:operand}", "(whose|where|with) {key} [be] between {low:operand} and {high:operand}",
    "(whose|where|with) {key} [be] {when} {value:operand}",
    "(with|of|have) [exactly] {value:operand} {unit}"
  ]
  set: ["{key} [be] (set to|=== |==) {value:operand}"]
  same: ["(with|by|match|in|for|have) (=given|that|specified|matching|certain|specific) {key}"]
  bare: ["[{key}] {comparison} [threshold|limit|value]", "{implied}"]
  range: [in range, within range, between]
  own: ["(in|by|for|with|from|match|belong to|of) [that|given] {name:name}"]
  present: ["(that|who|which) have {key}", "{key} be (present|set|not (missing|null|none|empty|blank))"]
  tagged: ["[that|which] (have|with) (=given|certain|specific|that) {key}"]
  absent: [
    "(with no|without|that have no|missing|that lack|(that|who) do not have) {key}",
    "[whose|where] {key} be (missing|null|none|undefined) [or (missing|null|none|undefined)]"
  ]
say.flag: ["{name:name}", in stock, out of stock]
say.whose: ["(whose|where) {key}"]
say.negation: [not, non, "(do|be|have) not [be] [yet]", not yet]

say.keep: [<keep>, only, "only (count|include)", "filter [down]", "filter ... (keep|return) [only]", "(that|which) (keep|pass)"]
say.drop: [<remove>, ignore, without, except, "but not", "(do not|not) (count|include)", "filter ... out", "leave ... out"]
say.dropped: ["[<should>] be (removed|skipped|ignored|dropped|excluded|left out)", "[do|should] not count"]
say.replace: ["(replace|change|turn|set) ... (with|to|by|into) {by:operand}"]
say.count: [<count>]
say.any:
  named: [=any]
  asked: ["(if|whether|when) [there be] (any|=some|at least one) [of]", "(contain|have) (any|at least one)", "(has|is) any"]
say.all:
  named: [=all, =every]
  asked: ["(if|whether|when|that) (=all|=every|=each) [of]", "(contain|have) only", "(are|is) =all"]
say.none: ["(if|whether|when) none [of]"]
say.first: [first, "find first"]
say.position: ["(index|position) of first"]
say.partition: [partition, "(split|separate|divide) ... into two [list|array|group]"]
say.share: ["(percentage|percent|share) of"]
say.words: [=words, "(each|every|longest|shortest) word"]
say.characters: [=characters, =letters, =chars]

extreme:
  descending: [highest, largest, biggest, most, newest, latest, most recent, best, longest, youngest]
  ascending: [lowest, smallest, fewest, least, oldest, earliest, soonest, shortest, fastest, nearest, closest]
direction:
  ascending: ["(fastest|soonest|nearest|closest|quickest|lightest) first", "(oldest|earliest) to (newest|latest)", "(cheapest|shortest) to (most expensive|longest)", chronologically]
  descending: ["(youngest|heaviest|tallest|top|most expensive|priciest) first", "(newest|latest) to (oldest|earliest)", "in reverse [order]", best to worst]
then_by: ["[,] ([and] then|and|<on_ties>) [by]"]
on_ties: [
  "[with|and] =ties [<should>] [be] [broken|break|sorted|go|ordered|resolved] [in]", "[and] break =ties", "[and] (on|for|in case of) tie [,] [sort|order|go|use]",
  "[and] if (tied|they tie|there be tie) [,] [sort|order|go|use]", "[and] (equal|same) {noun:word} [be] [sorted|go|ordered] [in]"
]
ordering:
  key: [
    "{key} [,|\\(] [{direction}] [\\)] [<then_by> {ordering}]", "{direction} by {key} [<then_by> {ordering}]"
  ]
  known: ["{extreme} {key} first [<then_by> {ordering}]", "{extreme} {key} win"]
  most: ["{superlative:most_by} [one] (first|win) [<then_by> {ordering}]"]
  least: ["{superlative:least_by} [one] (first|win) [<then_by> {ordering}]"]
  alphabetical: ["(alphabetically|alphabetical|[in] alphabetical order|a [to] z)"]
told_order:
  known: ["{extreme} {key} first [<then_by> {ordering}]"]
  measure: ["{extreme} first [<then_by> {ordering}]"]
  most: ["{superlative:most_by} first [<then_by> {ordering}]"]
  least: ["{superlative:least_by} first [<then_by> {ordering}]"]
  alphabetical: ["(alphabetically|[in] alphabetical order|a [to] z)"]
say.sort: [
  "<sort> ... ... [{direction}] (by|on|according to|based on) {ordering}", "in [{direction}] order of {ordering}", "[<sort> ...] {ordering:told_order}"
]
say.tie: ["<on_ties> [by] {ordering}"]
# How the steps read their keys.
say.manner:
  lower: ["[compare] [{key}] <ignoring_case>"]
  trimmed: ["[compare] <spaces_around>", after trimming]
  last: [
    "[put] [{noun:word}|one] [with|whose] (null|none|missing|no) [{key}] [value] [<should>] [go|come|sort] (last|at (end|bottom)|to (end|bottom))",
    "[{noun:word}|one] (whose|where) {key} be (null|none|missing) ... (go|come|sort) (last|at (end|bottom)|to (end|bottom))"
  ]
  fallback: [
    "[treat|count] (missing|null|none) [{key}] [value] [<should>] (as|count as|mean|be|default to|be treated as) {value}",
    "{key} (may|might|can) be (missing|null|none) [,|\\(] [and|which] (treat|count) [it|that] as {value}", "{key} default to {value} [(if|when) [it be] missing]"
  ]
most_word: [highest, largest, biggest, greatest, maximum, max, most, best, latest, top]
least_word: [lowest, smallest, minimum, min, least, fewest, earliest]
most_by: {"price cost": [most expensive, priciest], age: [oldest], length: [longest], "salary pay": ["(highest|best) paid"], rating: ["(highest|best|top) rated"], score: ["(highest|top) scoring"], "date createdAt created timestamp publishedAt year": [newest, most recent, latest], weight: [heaviest], height: [tallest]}
least_by: {"price cost": [cheapest, least expensive], age: [youngest], length: [shortest], "salary pay": [lowest paid], weight: [lightest], "date createdAt created timestamp due year": [oldest, earliest], "due date": [soonest], "time duration": [fastest, quickest], distance: [nearest, closest]}
say.most: ["(with|have) <most_word> {summary}", "top scorer", "(with|have) <most_word> {key}", "{superlative:most_by}", "whose {key} be <most_word>", "(max|maximum|largest|highest) by {key}", "(who|that|which) (have|got) <most_word> {key}"]
say.least: ["(with|have) <least_word> {key}", "{superlative:least_by}", "whose {key} be <least_word>", "(min|minimum|smallest|lowest) by {key}"]
how_many:
  constant: ["{constant:number}"]
  named: ["{name:letter}", "{name:identifier}"]
  parameter: ["{name:word}"]
say.top:
  most: ["top {count:how_many} ... by {key}", "{count:how_many} ... with <most_word> {key}", "[top] {count:how_many} {superlative:most_by}", "top {count:how_many}", "{count:how_many} (best|highest|largest|biggest) [... by {key}]"]
  least: ["bottom {count:how_many} ... by {key}", "{count:how_many} ... with <least_word> {key}", "{count:how_many} {superlative:least_by}"]
say.group:
  plain: ["(group|bucket|categorize|organize) ... (by|on) {key}"]
  loose: ["=each {key}", "(per|by|for each|in each|of each|on each|keyed by) {key}"]
  mapped: ["=each {key} 's", "(dictionary|object|map|mapping) (of|from|that map|mapping) {key} (->|=>|to|:)", "map {key} to", "{key} (->|=>)"]
say.unique: ["(<remove> <duplicates>|dedupe|deduplicate|unique) ... (by|on|based on|with same) {key}", "(dedupe|deduplicate|unique) by {key}"]
say.index: ["(=keyed|=indexed|index|lookup) ... by {key}"]
line_total: [cart, basket, order, invoice, inventory value, total value, line total, "[total] (price|cost) of (cart|basket|order)"]
say.pluck:
  plain: ["{key}", "{line_total}", "{plural:word} (from|of|out of) [<list_noun> of] [{noun:word}] <record_noun>"]
  among: ["{plural:word} (from|of|out of|in) <list_noun> of {noun:word}"]
  named: ["(=just|only) {plural:word}", "{plural:word} of (=those|=ones|everyone)"]
say.leader:
  leader: [
    "{key} (with|(that|who) have) <most_word> {summary} [{measure:key}]", "{key} (with|(that|who) have) most {noun:word}",
    "(most (common|frequent|popular)) {key}", "which {key} have <most_word> {summary} [{measure:key}]", "which {key} have most {noun:word}"
  ]
  laggard: ["{key} (with|(that|who) have) <least_word> {summary} [{measure:key}]", "{key} (with|(that|who) have) fewest {noun:word}"]
  leaders: ["top {count:how_many} {key} by {summary} [{measure:key}]", "{count:how_many} {key} with <most_word> {summary} [{measure:key}]", "[top] {count:how_many} best {noun:word} by {summary} {measure:key}"]
