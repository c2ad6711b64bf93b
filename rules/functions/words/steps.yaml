# General steps. Each `say.NAME` class is read by owned_tier/compose/functions/clauses.py.

field_word: [property, field, key, attribute, prop, column]
field:
  explicit: ["{name:name} <field_word>", "<field_word> {name:code}", "<field_word> {name:quoted}", "{name:quoted} <field_word>"]
  plain: ["{name:name}", "{name:quoted}"]
  compound: ["{a:word} {b:word}"]
key:
  field: ["{field}", "{field} (*|times|x|multiplied by) {factor:field}"]
  length: ["[string|word] length", "(length|number of characters) of {field}", "{field} length"]
  given: ["(given|specified|certain|chosen) <field_word> [name]", "that <field_word>"]
things: ["{noun:word}", "{a:word} {noun:word}", "(one|those|them)"]
relative: [that, which, who]
is: [be, "(be|have) [been] set to", "(equal|match) [to]", "be equal to", "=", "==", "===", of]
operand:
  constant: ["[$] {constant:value}", "{constant:number} (dollar|percent|point|year [old]|euro|degree)"]
  named: ["{name:identifier}", "{name:code}", "{name:letter}"]
  given: ["[given|certain|specified] (threshold|limit|cutoff|minimum|maximum)", "(given|certain|specified|specific|particular) {name:word}"]
  parameter: ["{name:word}"]
unit: [character, letter, "(character|letter) long"]
bound: {">=": ["(or|and) (more|over|above|higher|older|greater|up|longer)", "+"], "<=": ["(or|and) (less|under|below|fewer|lower|younger|shorter)"]}
implied:
  "> length": [longer than]
  "< length": [shorter than]
  "> age": [older than]
  "< age": [younger than]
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
    "{key} be {not:negated} {value:operand}", "{key} <is> {value:operand}"
  ]
  whose: [
    "(whose|where|with|have) {key} [be|of] {comparison} {value:operand} [{unit}]",
    "(whose|where) {key} <is> {value:operand}", "(whose|where) {key} be {not:negated} {value:operand}",
    "(with|have) {key} [<is>|:] {value:operand}", "(whose|where|with|have) {key} (be|of) {value:operand} {bound}",
    "(with|of|have) [exactly] {value:operand} {unit}"
  ]
  set: ["{key} [be] (set to|=== |==) {value:operand}"]
  same: ["(with|by|match|in|for|have) (=given|that|specified|matching|certain|specific) {key}"]
say.flag: ["{name:name}"]
say.whose: ["(whose|where) {key}"]
say.negation: [not, non, "(do|be) not [be]"]

say.keep: [<keep>, only, "filter [down]", "filter ... (keep|return) [only]", "(that|which) (keep|pass)"]
say.drop: [<remove>, ignore, without, except, "but not", "(do not|not) (count|include)", "filter ... out", "leave ... out"]
say.dropped: ["[<should>] be (removed|skipped|ignored|dropped|excluded|left out)", "[do|should] not count"]
say.count: [<count>]
say.any: ["(if|whether|when) [there be] (any|=some|at least one) [of]", "(contain|have) (any|at least one)", "(has|is) any"]
say.all: ["(if|whether|when|that) (=all|=every|=each) [of]", "(contain|have) only", "(are|is) =all"]
say.none: ["(if|whether|when) none [of]"]
say.first: [first, "find first"]
say.position: ["(index|position) of first"]
say.partition: [partition, "(split|separate|divide) ... into two [list|array|group]"]
say.words: [=words, "(each|every|longest|shortest) word"]
say.characters: [=characters, =letters, =chars]

ordering: [
  "{key} [,|\\(] [{direction}] [\\)]",
  "{key} [,|\\(] [{direction}] [\\)] [,] ([and] then|and|[with|and] tie [be] (broken|break|sorted|go)|break tie) [by] {ordering}"
]
say.sort: [
  "<sort> ... ... [{direction}] (by|on|according to|based on) {ordering}",
]
most_word: [highest, largest, biggest, greatest, maximum, max, most, best, latest, top]
least_word: [lowest, smallest, minimum, min, least, fewest, earliest]
most_by: {"price cost": [most expensive, priciest], age: [oldest], length: [longest], "salary pay": ["(highest|best) paid"], rating: ["(highest|best|top) rated"], score: ["(highest|top) scoring"], "date createdAt": [newest, most recent, latest], weight: [heaviest], height: [tallest]}
least_by: {"price cost": [cheapest, least expensive], age: [youngest], length: [shortest], "salary pay": [lowest paid], weight: [lightest]}
say.most: ["(with|have) <most_word> {key}", "{superlative:most_by}", "whose {key} be <most_word>", "(max|maximum|largest|highest) by {key}"]
say.least: ["(with|have) <least_word> {key}", "{superlative:least_by}", "whose {key} be <least_word>", "(min|minimum|smallest|lowest) by {key}"]
how_many:
  constant: ["{constant:number}"]
  named: ["{name:letter}", "{name:identifier}"]
  parameter: ["{name:word}"]
say.top:
  most: ["top {count:how_many} ... by {key}", "{count:how_many} ... with <most_word> {key}", "[top] {count:how_many} {superlative:most_by}"]
  least: ["bottom {count:how_many} ... by {key}", "{count:how_many} ... with <least_word> {key}", "{count:how_many} {superlative:least_by}"]
say.group:
  plain: ["(group|bucket|categorize|organize) ... (by|on) {key}"]
  loose: ["(per|by|for each|in each|of each) {key}"]
say.unique: ["(<remove> <duplicates>|dedupe|deduplicate|unique) ... (by|on|based on|with same) {key}"]
say.index: ["(=keyed|=indexed|index|lookup) ... by {key}"]
line_total: [cart, basket, order, invoice, inventory value, total value, line total, "[total] (price|cost) of (cart|basket|order)"]
say.pluck: ["{key}", "{line_total}", "{plural:word} (from|of|out of) [<list_noun> of] [{noun:word}] <record_noun>"]
