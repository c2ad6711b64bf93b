# Edge cases, and what to do in them.

error_word: [error, exception]
result:
  value: ["{value}"]
  text: ["(empty|blank) string"]
  list: ["empty (list|array|tuple)"]
  mapping: ["empty (object|dictionary)"]
  raise: [
    "<throw> [new] [clear|helpful|descriptive] [<error_word>|{error:identifier}|{call}] [(with [message]|saying) {message:quoted}]",
    "[be] {error:identifier}", "be =an error"
  ]
  input: [
    "[it|input|original|{name:name}] [back] (unchanged|untouched|unmodified|as [it] be)", "(return|give back) (input|original) [string|text|list|array|value]",
    "leave it (alone|as be|unchanged)"
  ]
say.outcome: ["[<should>] [just] [return|give [back]|get|be|use|count as|=|mean] [just] {outcome:result} [instead|back]"]
say.otherwise: ["(or|otherwise|else) [return] {outcome:result}", "[return] {outcome:result} otherwise"]

if: [if, when, for, on, in case, "or [if]"]
moment: [before, after]
every: [either, any, both]
no_items: [item, element, value, number, entry, data, score, word, row, record]
say.case:
  empty: [
    "<if> [it|{subject:name}] [list|array|string] be empty", "[<if>|with] empty [list|array|string|input|one|dictionary|object|text]", "[<if>] empty {subject:name}",
    "<if> {subject:name} have no (item|element|value|entry)", "<if> [there be] no <no_items>", "<if> {every} [of them|one|list|array|string] be empty"
  ]
  nothing: [
    "<if> there be (not any|none|no {noun:word}|no such {noun:word}|not one)", "<if> (none|nothing|nobody|no one|no {noun:word}) [be] [match|found|left|qualify|exist|do]",
    "<if> [it] [be] not (found|there|present)", "<if> it have none"
  ]
  invalid: [
    "<if> [it|input|{noun:word}] [be] (invalid|not valid|malformed)", "<if> (invalid|bad|malformed) [input|one|{noun:word}]", "[<if>] (junk|garbage|anything else|nonsense)",
    "<if> [it|input|string|text] (do not|not) (match|fit|parse) [format|pattern]", "<if> [it] be not (in [one of] (that|those|this) (form|format)|parseable)",
    "<if> (it|anything|input) (can not be|fail to) parse", "<if> [it] can not parse [it]", "(invalid|bad|malformed) input"
  ]
  blank: ["<if> [it|{subject:name}] be [empty or] (blank|only whitespace|only space)"]
  "null": ["<if> [it|{subject:name}] be (null|none|undefined|null or undefined)", "<if> (null|none) input"]
  negative: [
    "<if> [it|{subject:name}] be (negative|below zero)", "<if> negative [number|input|value|{subject:name}]", "<if> {every} [of them|one|argument|input|value|number] be negative",
    "negative (number|input|{subject:name})", "=negatives"
  ]
  zero: ["<if> [it|{subject:name}|{subject:moment}] be (0|zero)", "[<if>] {subject:name} (=|==|of) (0|zero)", "<if> (divide|division) by (0|zero)"]
  not_positive: [
    "<if> [it|{subject:name}] be (not positive|(0|zero) or (less|negative|below)|negative or (0|zero))", "<if> (non positive|(0|zero) or negative) [number|input|value|{subject:name}]",
    "<if> {every} [of them|one|argument|input|value|number] be (not positive|(0|zero) or (less|negative|below))"
  ]
  fraction: ["<if> [it|{subject:name}] [be] not (integer|whole number|int)", "<if> non integer [input]"]
  not_counting: ["<if> [it|{subject:name}] be not positive (integer|whole number|int)"]
  not_natural: ["<if> [it|{subject:name}] be not non negative (integer|whole number|int)"]
  not_number: ["<if> [it|{subject:name}] [be] not (=number|numeric)", "<if> non (number|numeric) [input]"]
  not_text: ["<if> [it|{subject:name}] [be] not =string", "<if> non string [input]"]
  not_list: ["<if> [it|{subject:name}] [be] not (=list|=array)"]
  outside: [
    "[<if>] [it|anything|{subject:name}] [be] (outside [of]|not (in|within)|out of) [range] {low:number} (to|-|and|...) {high:number} [range]",
    "<if> [it|{subject:name}] be not between {low:number} and {high:number}"
  ]
  lengths_differ: [
    "<if> (length|size) (differ|do not match|be different|be not (equal|same))", "<if> [they|list|array|string] (be|have) (different|not same|not equal|unequal) (length|size)",
    "<if> (mismatched|different|unequal) (length|size)", "<if> (length|size) mismatch", "<if> (they|list|array|string) differ in (length|size)"
  ]
  sum_zero: ["<if> {subject:name} (sum|add up|total) to (0|zero)"]
  compare: [
    "<if> (it|{subject:name}) [be] {comparison} {value:operand}", "(and|,|.) {subject:name} {comparison} {value:operand}",
    "<if> (there be|it have|{subject:name} have) {comparison} {value:operand} [{noun:word}]", "(with|for|if|given) {comparison} {value:operand} <no_items>",
    "(=numbers|=values|=inputs|anything) {comparison} {value:operand}", "<if> (number|value|input|anything) {comparison} {value:operand}",
    "{comparison} {value:operand} {noun:word} [<should>] give", "{comparison} {value:operand} <no_items>"
  ]
