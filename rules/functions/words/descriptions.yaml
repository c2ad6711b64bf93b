# What may be said of any function: its data, its edge cases and its properties.

number_noun: [number, integer, int, float, whole number, numeric value, "(positive|non negative) (integer|int|whole number)"]
string_noun: [string, str, text, sentence, word, line, name]
record_noun: [object, dictionary, record]
list_noun: [list, array, sequence, collection]
list_adjective: [unsorted, plain, flat, simple, new, javascript, js, python, input, non empty]
type:
  list[num]: ["[<list_adjective>] <list_noun> of <number_noun>", "[<list_adjective>] (number|integer|int|numeric) <list_noun>"]
  list[str]: ["[<list_adjective>] <list_noun> of <string_noun>", "string <list_noun>"]
  list[record]: ["[<list_adjective>] <list_noun> of [{noun:word}] <record_noun>"]
  list[list]: ["<list_noun> of (list|array|pair|tuple)", "(nested|2d) <list_noun>"]
  list: ["[<list_adjective>] <list_noun>"]
  num: [number, integer, int, float, whole number, "(of|take|=given|for) =a (positive|non negative) (=integer|=int|=number|whole =number)", "(actual|real|plain) number", "(two|2) (positive|non negative) (=integers|=ints|=numbers)"]
  str: [string, str, "[plain] text", sentence]
  bool: [boolean, bool, "true (or|/) false", "true if so"]
  dict: ["[plain|new|flat] (object|dictionary)"]
  date: ["[js|javascript] date [object]", "datetime [object]"]
  tuple: [tuple, pair]
  set: [=set]
say.takes: ["(take|=given|from|in|of|accept|receive|input be|pass [it|in]|i have|we have|get pass) [in] {type}"]
say.gives: ["(return|give back|output|as|want|back as|produce) [me] [it|them|result] [as] {type} [back] [[,] not (string|number|text)]"]
say.mentions: ["{type}"]
say.output_cue: ["(return|as|into|output|give|produce) [new] [object|dictionary|list of|array of] [like|such as|of form|shaped]"]
say.listing: [=takes, =given, =accepts, =taking, =receives, "(argument|parameter) be"]
say.whether: [<check>, "true (or|/) false", "true (if|when|for)", "tell ... (if|whether)"]

field_name: ["{name:name} [<field_word>]", "{name:quoted} [<field_word>]"]
say.fields: [
  "(each|every|they|all) [{noun:word}] (have|with|contain) {names:field_name}+",
  "<record_noun> [,|\\(] [each] (with|that have|having|containing) [<field_word>] [:] {names:field_name}+",
  "(with|have) <field_word> [:] {names:field_name}+"
]
say.tuples: ["<list_noun> of \\( {names:field_name}+ \\) [tuple|pair]", "<list_noun> of (tuple|pair) [of|like] \\( {names:field_name}+ \\)"]

say.property:
  unchanged: [
    "(without|[do|must|should] not|never|no) [ever] (mutate|modify|change|touch|alter|mutation) [it|them|anything|either|either one] [original|input|passed in] [<list_noun>|<record_noun>|one|state|input|argument]",
    "(original|input) [<list_noun>|<record_noun>] (<unchanged>|[must|should|may] not [be] (change|modify|mutate|touch))",
    "original [<list_noun>] stay in order", "not (mutate|modify|change) {noun:word} (passed in|i pass [in])", "(leave|keep) [original|input] [<list_noun>|<record_noun>] (unchanged|untouched|alone|intact|as is)",
    "[return] (copy [of]|new one)", "neither [input] [may|should|must] be (modify|mutate|change)", immutably, immutable, non mutating, "return new"
  ]
  in_place: [in place, "(mutate|modify) (original|it)"]
  same_order: ["[in] (same|original) order", "(keep|preserve|maintain) [original|same] order", "order [be] (preserved|kept)", "in order they (appear|come)", in order of appearance]
  no_regex: ["(no|without) [use] (regex|regular expression)"]
  regex: ["[with|use] (regex|regular expression)"]
  no_imports: ["(no|without) [any] import"]
  is_async: [async, asynchronous, "[i can] await"]
  is_class: [=class]
  is_generator: [generator, yield]
  prints: [print, "console.log", "(to|in) console"]
  first_tie: ["first [one] (win|if|on|in case of) [there be] [on] tie", "(on|if|in case of) [there be] tie [,] [return|keep|pick] first [one]"]
  inclusive: [inclusive, "both (end|bound) included"]

library: [lodash, underscore, library, package, dependency, pandas, numpy, jquery, moment, moment.js, dayjs, framework, dom, npm package]
say.harmless: [
  "(no|without|not use|not want) [use] [any] [external|third party|extra|other] {names:library}+", "(standard library|stdlib) [only]",
  "(it|function) <should> (return|take)", return, returns, take, accept, compute, calculate, "(work|figure) out", determine, find, get, tell, give, "give back",
  "(check|test|determine|tell|see|decide|say|know) [me] (if|whether)", whether, "true (if|when)", "[and|,] (false otherwise|otherwise false|else false|false if not)",
  "in order", obviously, myself, fairly, neat, "as it be", of rest, "(take care|watch out|careful) [of|for|with]", body, but, check, checker, "=true for", "[<numbers>|they|it] (can|may|might|could) be negative", "(work|cope) (for|with)", "=typed", "with type [annotation|hint]", "or not", convert, turn, "(can|may|might|could) (have|contain|include) (duplicate|repeat|negative [number|value])", "(duplicate|repeat) [be] possible",
  unsorted, "not [necessarily] sorted", "in any order", "arrow function", reusable, "pass in", "=passed", "look like", "like", "such as", "e.g",
  "[be] (always|guaranteed [to be]|never) (valid|non empty|empty|positive|present)", "[you can] assume [it|input] [be] (valid|non empty)",
  "{a:word} first [,] then {b:word}", "in that order", "as (argument|parameter|input)", "out of", "back", "for me", produce, generate, build, create, "(input|output) :",
  "(would|should|could) ... look", "one", "corresponding", "resulting", "=contains", "=containing", "=representing", "=whole", "=entire", "=full", together, handle, efficient, clean way,
  "(rather than|instead of|not) nan", "(reasonably|fairly|pretty) (fast|efficient|quick)", "(otherwise|else) return [it|result]", "(for|with|on) (big|large) (number|input|list|array)",
  "(regex|regular expression|recursion|loop|for loop|builtin|built in|set|json.stringify|slicing) be (fine|ok|okay|allowed)", "empty (string|list|array|input) [<should>] (stay|remain) empty", "=orders", "any (algorithm|method) be (fine|ok)", "by hand", "from scratch", manually,
  "(negative|float|decimal) [number|value] [<should>] work [too|as well]", "[be] (stored|saved|kept) (as|in)", "come (in|back) [as]", "[be] (shown|displayed|written) (as|like)", tiny, minimal, "=safely", "(accept|take) readonly",
  "not (need|have) to be (perfect|fast|fancy|efficient|clever)", "(no|without) (error handling|validation) [needed]", "(end up|come out) (as|with)"
]

error_word: [error, exception]
result:
  value: ["{value}"]
  text: ["(empty|blank) string"]
  list: ["empty (list|array)"]
  mapping: ["empty (object|dictionary)"]
  raise: [
    "<throw> [new] [<error_word>|{error:identifier}|{call}] [(with [message]|saying) {message:quoted}]",
    "[be] {error:identifier}"
  ]
say.outcome: ["[<should>] [return|give [back]|get|be|use|count as] [just] {outcome:result}"]
say.otherwise: ["(or|otherwise|else) [return] {outcome:result}", "[return] {outcome:result} otherwise"]

subject: ["{subject:name}"]
if: [if, when, for, on, in case]
say.case:
  empty: [
    "<if> [it|{subject:name}] be empty", "[<if>] empty [list|array|string|input|one|dictionary|object|text]", "<if> {subject:name} have no (item|element|value|entry)",
    "<if> [there be] no (item|element|value|number|entry|data)"
  ]
  nothing: [
    "<if> there be (not any|none|no {noun:word}|no such {noun:word}|not one)", "<if> (none|nothing|no {noun:word}) [be] [match|found|left|qualify|exist|do]",
    "<if> [it] [be] not (found|there|present)", "<if> it have none"
  ]
  invalid: ["<if> [it|input|{noun:word}] [be] (invalid|not valid|malformed)", "<if> (invalid|bad|malformed) [input|one|{noun:word}]", "<if> (junk|garbage|anything else)", "<if> [it|input|string|text] (do not|not) (match|fit|parse) [format|pattern]", "<if> [it] be not (in [one of] (that|those|this) (form|format)|parseable)"]
  blank: ["<if> [it|{subject:name}] be [empty or] (blank|only whitespace|only space)"]
  "null": ["<if> [it|{subject:name}] be (null|none|undefined|null or undefined)", "<if> (null|none) input"]
  negative: ["<if> [it|{subject:name}] be negative", "(for|on|if) negative [number|input|value|{subject:name}]"]
  zero: ["<if> [it|{subject:name}] be (0|zero)", "[<if>] {subject:name} (=|==|of) (0|zero)"]
  not_positive: ["<if> [it|{subject:name}] be (not positive|(0|zero) or (less|negative|below))"]
  fraction: ["<if> [it|{subject:name}] be not (integer|whole number)"]
  compare: ["<if> (it|{subject:name}) [be] {comparison} {value:operand}", "(and|,|.) {subject:name} {comparison} {value:operand}", "<if> (there be|it have|{subject:name} have) {comparison} {value:operand} {noun:word}", "{comparison} {value:operand} {noun:word} [<should>] give"]
