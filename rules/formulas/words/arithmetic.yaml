# Arithmetic in words. The value of each phrase is a template over its slots, in Python's syntax.
# `VAR(a, b)` is the input that those words name, and `SUBJECT` the one number that the ask is about.

f.currency: [dollar, euro, pound, buck, usd, eur, gbp]
f.unit: [
  "<f.currency>", day, hour, minute, min, second, week, month, year, night, km, kilometer, mile, kg, kilo, gram, unit, item, point,
  degree, page, person, ticket, seat, word, character, copy, gb, liter, kwh, year old, cm, meter, book, piece, guest, user
]
f.sign: ["$", "£", "€"]
f.number:
  "$n": ["[<f.sign>] {n:number} [<f.unit>|s]"]
  "$n / 100": ["{n:number} (cent|p|pence)"]
f.percent:
  "$n / 100": ["{n:number} percent"]
f.input:
  "VAR($a)": ["[<f.amount_of>] {a:name}", "{a:code}"]
  "VAR($a, $b)": ["{a:word} {b:word}"]
f.amount_of: [number of, amount of]

f.atom:
  "$a": ["{a:f.number}", "{a:f.input}"]
  "($a)": ['\( {a:f.sum} \)']
  pi: [pi]
f.factor:
  "$a": ["{a:f.atom}"]
  "$a ** 2": ["{a:f.atom} =squared", "square of {a:f.atom}"]
  "$a ** 3": ["{a:f.atom} =cubed", "cube of {a:f.atom}"]
  "$a ** $b": ["{a:f.atom} (to power [of]|**|^) {b:f.atom}"]
  "sqrt($a)": ["square root of {a:f.factor}"]
  "abs($a)": ["absolute value of {a:f.factor}"]
  "$a / 2": ["half [of] {a:f.factor}"]
  "$a / 3": ["third of {a:f.factor}"]
  "$a / 4": ["quarter of {a:f.factor}"]
  "2 * $a": ["(twice|double) {a:f.factor}"]
  "3 * $a": ["triple {a:f.factor}"]
  "$a * ($p)": ["{p:f.percent} of {a:f.factor}"]
  "$a * VAR($u)": ["{a:f.number} (a|per|for each|for every|each|/) {u:f.counted}"]
  "($a + $b)": ["sum of {a:f.factor} and {b:f.factor}"]
  "$a * $b": ["product of {a:f.factor} and {b:f.factor}"]
  "abs($a - $b)": ["absolute difference between {a:f.factor} and {b:f.factor}"]
f.counted:
  "$a": ["{a:word}"]
f.times: [=times, multiplied by, "*", x]
f.over: [divided by, "/"]
f.product:
  "$a": ["{a:f.factor}"]
  "$a * $b": ["{a:f.factor} <f.times> {b:f.factor}", "multiply {a:f.factor} (by|and) {b:f.factor}"]
  "$a / ($b)": ["{a:f.factor} <f.over> {b:f.factor}", "divide {a:f.factor} by {b:f.factor}"]
  "$a * $b * $c": ["{a:f.factor} <f.times> {b:f.factor} <f.times> {c:f.factor}"]
  "$a * $b / ($c)": ["{a:f.factor} <f.times> {b:f.factor} [,] <f.over> {c:f.factor}"]
  "$a / ($b) * $c": ["{a:f.factor} <f.over> {b:f.factor} [,] <f.times> {c:f.factor}"]
  "$a % $b": ["{a:f.factor} (mod|modulo) {b:f.factor}", "remainder of {a:f.factor} divided by {b:f.factor}"]
f.flat: ["(base|flat|fixed|booking|call out|standing|service|starting) [fee|fare|charge|rate|price|cost] [of]"]
f.term:
  "$a": ["{a:f.product}", "<f.flat> {a:f.number}", "{a:f.number} <f.flat>"]
f.rest:
  "+ $a $r": ["[,] (plus|+) {a:f.term} [{r:f.rest}]"]
  "- $a $r": ["[,] (minus|less|-) {a:f.term} [{r:f.rest}]"]
f.sum:
  "$a $r": ["{a:f.term} [{r:f.rest}]"]
  "$a * (1 + $p)": ["{a:f.term} plus {p:f.percent} [tax|vat|tip|interest|service]"]
  "$a * (1 - $p)": ["{a:f.term} (minus|less) {p:f.percent} [discount]"]

# What a case gives.
f.outcome:
  "$a": ["{a:f.sum}"]
  "0": ["free [shipping|delivery]", nothing, no charge, no fee, no discount]
  "TEXT($a)": ["{a:quoted}"]
  "LABEL($a)": ["{a:word}", "{a:f.letter}"]
  "True": ["true"]
  "False": ["false"]
  "None": ["null", none]
f.letter: [=a]

f.about: ["{v:f.input} [be]", "it be"]
f.bound:
  "< $n": ["((less|fewer|lower|younger|smaller|shorter|lighter|colder) than|under|below|<) {n:f.number}"]
  "> $n": ["((more|greater|higher|older|bigger|longer|heavier) than|over|above|exceed|>) {n:f.number}"]
  "<= $n": ["(at most|up to [and including]|<=|no more than) {n:f.number} [inclusive]", "{n:f.number} (or|and) (less|fewer|under|below|lower|younger)"]
  ">= $n": ["(at least|>=|from) {n:f.number} [up|upwards|on|onwards]", "{n:f.number} (+|(or|and) (more|over|above|up|higher|older))"]
  "== $n": ["(exactly|equal|==) {n:f.number}"]
  "< 0": [negative]
  "> 0": [positive]
  "<= 0": ["(zero|0) or (negative|less)", not positive]
f.condition:
  "SUBJECT $b": ["[anything|anyone|it be] {b:f.bound}"]
  "$v $b": ["{v:f.input} [be|of] {b:f.bound}"]
  "$v == $n": ["{v:f.input} be {n:f.number}"]
  "$a <= SUBJECT <= $b": ["[from] {a:f.number} (-|to|through) {b:f.number} [inclusive]", "between {a:f.number} and {b:f.number} inclusive"]
  "$a <= SUBJECT < $b": ["from {a:f.number} (up to|to under|to below) {b:f.number}"]
  "$a and $b": ["{a:f.simple} and {b:f.simple}"]
  "$a or $b": ["{a:f.simple} or {b:f.simple}"]
  "FLAG($v)": ["{v:name} be true"]
f.simple:
  "$v $b": ["{v:f.input} [be] {b:f.bound}"]
  "FLAG($v)": ["[be] {v:name}"]

f.gives: [be, pay, cost, get, give, return, ":", "->", "=>", "=", "it (be|cost)", charge, mean, earn, should (be|return|give), ", [then] [return|it be]"]
f.else: [otherwise, else, everyone else, "(anything|everything) else", "(after|above|beyond|over) that", the rest, "for (anything|everything|everyone) else"]
f.when: [if, when, for]

# One statement of an ask: its verb, then its parts.
f.statement:
  "formula $e": ["[return|be|equal|cost|charge|calculate|compute|give|:|=|as] {e:f.sum}"]
  "case $c ;; $v": [
    "[return|be|cost|give] {v:f.outcome} [<f.when>] {c:f.condition}", "[<f.when>] {c:f.condition} [<f.gives>] {v:f.outcome}"
  ]
  "else $v": ["[and] <f.else> [<f.gives>] {v:f.outcome}", "[and] {v:f.outcome} <f.else>"]
  "most $n": ["[and|but] [it|result|total|fee|charge] [be] (cap at|at most|max|maximum [of]|up to (max|maximum) [of]|(never|not|no) [go|be] (more than|above|over|exceed)) {n:f.number}"]
  "least $n": ["[and|but|with] [it|result|total|fee|charge] [be] (minimum [charge|fare|fee] [of|be]|at least|(never|not|no) [go|be] (less than|below|under)) {n:f.number}", "{n:f.number} minimum"]
  "least 0": ["[and|but] [it|result|total|fee|charge] [be] (never|not) [go|be] negative"]
  "round $n": ["[and] [round] [it|result] to {n:number} (decimal [place]|dp|place)"]
  "round 2": ["[and] round [it|result] to [nearest] (cent|penny)"]
  "round 0": ["[and] [round] [it|result] [to] nearest (whole number|integer|int)"]
  "round up": ["[and] round [it|result] up [to [next] (whole number|integer|int)]"]
  "round down": ["[and] round [it|result] down [to (whole number|integer|int)]"]
  "adjust $c ;; + $n": ["[and] {c:f.holder} [always] (add|cost extra|pay extra) {n:f.number}", "[and] (add|plus) {n:f.number} <f.when> {c:f.holder}"]
  "adjust $c ;; * (1 - $p)": ["[and] {c:f.holder} (get|have) {p:f.percent} (off|discount)", "[and|with] {p:f.percent} (off|discount) <f.when> {c:f.holder}"]
  "adjust $c ;; * 2": ["[and] double [it] <f.when> {c:f.holder}"]
  "adjust $c ;; / 2": ["[and] {c:f.holder} pay half [price]", "[and] half price <f.when> {c:f.holder}"]
  "formula $a * min(VAR($u), $n) + $b * max(VAR($u) - $n, 0)": [
    "[be] {a:f.number} (a|per) {u:f.counted} for first {n:f.number} [,] (and|then) {b:f.number} [(a|per) {w:word}] <f.else>"
  ]
  "formula $b * max(VAR($u) - $n, 0)": ["first {n:f.number} [be] free [,] [and|then] {b:f.number} (a|per) {u:f.counted} [<f.else>]"]
  "raise $c ;; $e": ["<throw> [{e:identifier}|error] <f.when> {c:f.condition}"]
  "idle": ["return [<f.currency>|it|result|total] as (number|float)", "return (number|float|string|<f.currency>)", "take {v:f.input}"]
f.holder:
  "FLAG($v)": ["{v:name}", "(it|they) be {v:name}"]
  "$c": ["{c:f.condition}"]
