# Values, references and conditions, as instructions give them.

add: [give it, "give [this|the] (function|class|method)", "introduce", "(i|we) need", "need", implement, write, create, define, stick]
remove: [lose, kill, ditch, "clean (out|up)", cut, "do away with", "no more"]
set: [change, set, update, make, switch, bump, "bump up", raise, increase, lower, reduce, decrease, drop, adjust, extend, shorten, cut, up, put, turn, replace, swap]
instead_of: [instead of, rather than, ", not", not, "in place of", "\\( not", "\\( instead of"]
extract: [extract, "pull [out]", move, "factor [out]", hoist, lift, put, "split [out]", "break [out]", "take [out]", store, save, turn, make, replace, define, refactor, name, use]
parameter: [parameter, argument, option, "keyword (argument|parameter)", kwarg, input]
function: [function, helper, "helper function", "helper method"]
constant: ["[named|module level|top level|global|module|uppercase] [named] (constant|const) [at the top [of the file]|at module level|above|up top]"]
named: [called, named, ", call it", "and call it", "name it", ":", ",", "\\("]
result: ["[final|returned] (result|output|answer|return value)", "returned (value|list|array|string)", what it return]
if: [if, when, whenever, "in case", where, for, "on", "in the case (that|where|of)"]
be: [be, "come (in|back) [as]", "turn out [to be]", "end up", get, go, "would be", "will be"]

id: ["{a:name}", "{a:call}"]
words: ["{a:name} [{b:name}] [{c:name}]", "{a:call}"]
label_words: ["{a:name} [of] [{b:name}] [{c:name}]"]

character:
  ",": [comma]
  ";": [semicolon, semi colon]
  " ": [space]
  "-": [dash, hyphen]
  "_": [underscore]
  "|": [pipe]
  "\t": [tab]
  "\n": [newline, new line, line break]
  ":": [colon]
  "/": [slash]
  ".": [dot, period]
  "*": [asterisk, star]

val:
  literal: ["{literal:value}", "{literal:code}", "{literal:shape}", "{character:character}", "{percent:number} percent", "(string|number|text) {literal:value}"]
  "[]": [empty (list|array)]
  "{}": ["empty (dictionary|object)"]
  "''": [empty string]
  undefined: [undefined]
  nan: [nan]
  infinity: [infinity]
flag_value:
  "on": ["on", "true", enabled]
  "off": ["off", "false", disabled]
val_or_name:
  literal: ["{literal:value}", "{literal:code}", "{literal:shape}", "{known:name}"]
  "[]": [empty (list|array)]
  "{}": ["empty (dictionary|object)"]
  "''": [empty string]
  undefined: [undefined]
  nan: [nan]
  infinity: [infinity]
quantity:
  literal: ["{time:duration}", "{percent:number} percent", "[$] {literal:value}", "{character:character}", "{literal:url}", "{literal:path}", "{symbol:currency}"]
  "[]": [empty (list|array)]
  "''": [empty string]

# Names that are also grammatical words, which a `name` slot passes over.
letter: [=a, i]
ref: ["{a:name} [{b:name}] [{c:name}]", "{a:code}", <letter>, it, they, "{place:ordinal} (argument|parameter|number|one)"]
parameter_ref:
  named: ["[<parameter>] {words:letter}", "[<parameter>] {words:words} [<parameter>|flag|prop]", "{place:ordinal} (<parameter>|one)"]
  last: ["last (<parameter>|one)"]
  only: ["[that|this] <parameter>", it]
defaulting: [
  "[,|\\(] [that|which|and|with|it] [<should>] default [value] [to|of|be|=|:|as]", "[,|\\(] [and] [keep|with|use]", "="
]

size_unit: [character, item, element, letter, entry, value, point, "character long"]
comparison:
  "<": [shorter than, fewer than, before, lighter than]
  ">": [longer than, after, heavier than, past, "go (over|above|past)"]
  "==": [same as]
  ">=": ["greater or equal [to]"]
kind_state:
  integer: [integer, int, whole number]
  number: [number]
  string: [string]
  array: [array, list]
one_state:
  both: ["{kind:kind_state} [that be|of|with] {range:range_state}"]
  empty: [empty, "empty (list|array|string|dictionary|object)", "zero length"]
  blank: [blank, "[only|just|all] whitespace [only]", "(only|just) =spaces"]
  absent: ["left out", "not there", "unset", "null", none, undefined, missing, nullish, "not (given|provided|passed|set|defined|supplied)", omitted, "null / undefined", absent]
  falsy: [falsy, falsey]
  negative: ["negative [number|value]"]
  zero: ["=zeros", "=zeroes", "0 s"]
  positive: ["positive [number|value]"]
  positive_number: ["a [finite] positive number", "a [finite] number (greater than|above) (0|zero)"]
  positive_integer: ["positive (integer|int|whole number)"]
  natural: ["non negative (integer|int|whole number)"]
  finite: ["finite [number]"]
  filled_string: [non empty string]
  filled_array: ["non empty (array|list)"]
  nonnegative: ["non negative [number]"]
  even: [even]
  odd: [odd]
  multiple: ["(divisible by|multiple of) {limit:number}"]
  compared: [
    "{operator:comparison} [$] {limit:value} [{unit:size_unit}]", "{operator:comparison} {limit_thing:ref}", "{operator:comparison} {limit_thing:that_word}",
    "[$] {limit:number} {operator:or_more}", "{limit:number} {unit:size_unit} {operator:or_more}"
  ]
  equal: ["(exactly|just|only) {limit:number}", "{limit:number}", "{limit:quoted}", "{limit:truth}"]
  between: ["{low:number} (to|-|through) {high:number}", "(between|within|in [range]|from) {low:number} (and|to|-|..) {high:number} [inclusive]"]
  outside: ["not (between|within|in range|in) {low:number} (and|to|-) {high:number}", "(outside|out of) [of] [range] [of] {low:number} (and|to|-|..) {high:number} [range] [inclusive]"]
  number: ["[valid] number", numeric]
  integer: [integer, int, whole number]
  string: [string, str]
  array: [array, list]
  function: [function, callable]
  nan: [nan]
  numeric_text: ["(=all|only) =digits"]
  starts: ["(start|begin) with {limit:quoted}", "(start|begin) with {limit:mark}"]
  ends: ["end (with|in) {limit:quoted}"]
  contains: ["(contain|include|have) {limit:mark}", "(contain|include|have) {limit:quoted}", "(contain|include|have) {limit:mark} [sign|symbol]"]
  inside: ["in {limit_thing:ref}"]
  spaced: ["(contain|have) [any] (space|whitespace)"]
  special: ["[contain|include|have] [at least] [one] (special character|symbol)"]
  object: [object, dictionary]
  within: ["(in|one of) {limit:data}"]
  digit: ["[contain|include|have] [at least] [one] digit", "(contain|include|have) [at least] [one] number"]
  capital: ["[contain|include|have] [at least] [one] (uppercase|capital|upper case) (letter|character)"]
  small: ["[contain|include|have] [at least] [one] (lowercase|lower case) (letter|character)"]
truth:
  "on": ["true"]
  "off": ["false"]
or_more:
  ">=": ["(or|and) (more|above|over|higher|greater|older|longer|up)"]
  "<=": ["(or|and) (less|below|under|lower|fewer|younger|shorter|negative)"]
state:
  several: ["{states:any_state}+"]
any_state:
  one: ["no {opposite:space_state}", "(have|contain|with) no {opposite:held_state}", "without {opposite:held_state}", "{same:one_state}", "(not|non) {opposite:one_state}"]

simple_condition: [
  "{none_of:nothing} be left",
  "{subject:ref} (of|with|worth|aged|totalling|that be) {state:state}", "there be {state:state} [{subject:ref}]", "{subject:ref} (length|size) [<be>] {state:state}", "length of {subject:ref} <be> {state:state}", "[there be] {none_of:nothing} [(in|on|left in) {subject:ref}|left|to <words>]", "[it be|they be|<words> be] [{denied:not_word}] {flagged:name} [be (true|set|on)]", "{flagged:name} <words>", "{short:shortfall}", "{full:full}", "[it|they|<words>] [be] {present:already}", "[it|they|<words>] be {denied:not_word} {present:there}", "(someone|somebody|user|you|they|caller) (pass|give|enter) {state:state} [{subject:ref}]",
  "{subject:ref} [<be>|have|do] {state:state}", "[either|both] {subjects:ref}+ <be> {state:state}", "{state:state} [{subject:ref}]",
  "{state:state} {subjects:ref}+", "{state:state} {every:inputs}",  "{every:either} <be> {state:state}", "[there be] {none_of:no} [{subject:ref}]", "{subject:ref} have {none_of:no} <items>",
  "(pass|give|get|receive|call with) {state:state} [{subject:ref}]", "{divides:dividing}", "{uneven:uneven}", "{written:code}"
]
no: ["no", "not any", zero]
either: ["(either|any|both) [of] [<parameter>|one|them|value|number]"]
dividing: ["(divide|division) by (zero|0)"]
joint:
  or: ["[,] or [if|when]"]
  and: [and]
condition: ["{whole:simple_condition}", "{first:simple_condition} {joint:joint} {second:simple_condition}"]

error_name: ["{a:identifier}", "(value|type|range|key|index|runtime) error", valueerror, typeerror, rangeerror, "{a:code}"]
saying: ["[,] [with|and] [message|text] [of|like|:]", "[that] (say|read)"]
outcome:
  return: [
    "(pay|cost|charge|be charged) [$] {value:val}", "(say|show|read|display) {shown:quoted}", "[be|ship|eat|go|ride|get in|travel|get] {free:free_word} [shipping|delivery]", "(make it|give|offer) {free:free_word} [shipping|delivery]", "return {same:unchanged} instead", "return {computed:thing_name}",
    "(return|give [back]|yield|get|fall back (to|on)|default to|use|count as) [just] {value:val_or_name} [back]", "be {value:val}", "(treat (it|that|them|those) as|assume|set it to|use default of) {value:val}", "return (early|nothing|immediately|right away)",
    "(do nothing|bail [out] [early]|exit early|early return|stop|just return)", "return {same:unchanged}"
  ]
  throw: [
    "(throw|raise) [new] [error|exception] [<saying> {text:quoted}]", "(throw|raise) [new] {error:error_name} [<saying> {text:quoted}]", "(throw|raise) [new] {error:call}", "be {error:error_class}",
    "error out", "(throw|raise) [{error:error_name}|error|exception] with [clear|helpful|useful|descriptive] message"
  ]
  print: ["(print|log) [message|warning|error] {text:quoted} [and (return [{value:val}]|stop|exit)]"]
  skip: ["(skip|ignore) [it|them|that|those] [<items>|line|row]", continue]
  again: ["(rethrow|reraise|re throw|re raise) [it]"]
unchanged: ["(it|input|them|{a:name}) (unchanged|as be|untouched)"]
failure:
  any: ["[it|anything|something|that|this|call] (fail|throw|go wrong|error|raise)", "[any] (error|failure|exception)", "there be error"]
  json: ["[json|input|string|text|it] be (invalid|malformed|corrupt|bad|broken|not valid) [json]", "(invalid|malformed|corrupt|bad|broken) json", "json (do|can) not [be] parse"]
  parse: ["(do|can|will) not [be] (parse|convert)", "(parse|conversion|convert) (fail|error)", "[it|they|input|string|text|value] (can|do) not be (parsed|converted)", "[it|input|string|text|value] (can|do) not [be] (parse|convert) [it]", "(invalid|bad) input"]
  number: ["[it|<words>] be not [valid] (number|integer|numeric|int)", "non numeric [input|string|value]"]
  file: ["[file|it] (do not exist|be missing|be not (found|there))", "missing file", "file not found"]
  request: ["(request|fetch|network) (fail|error)"]
not_found: [
  "[it|nothing|<words>] be not (found|there|present|in [<words>])", "not found", "(nothing|none|no <words>|no one|nobody) [be] (match|found)", "[there be] no match", "default (case|branch)", "there be no (such|matching) <words>", "no such <words> [exist]", "(unsupported|other|invalid|anything else) [<words>]",
  "[it|<words>] (do not exist|do not match)", "there be none", "(unknown|unrecognized) [<words>]", "[it|<words>] be unknown", "(key|id) be missing", "missing key", "it (can|do) not find [it|one|anything|<words>]"
]

item_test: [
  "({noun:words}|=ones) [(that|which|who) be <words>] \\( {flag:name} (:|=|be) true \\)", "<words> ({noun:words}|=ones) \\( {flag:name} (:|=|be) true \\)", "<words> ({noun:words}|=ones) \\( {flag:identifier} \\)", "({noun:words}|=ones) (that|which|who) be <words> \\( [where] {field:name} [be|:|=|==|===] {state:state} \\)", "{flag:name} =ones",
  "({noun:words}|=ones|those|anything|anyone|any) (with|where|whose|that have|who have) {field:name} (:|=|==|===|set to|be set to|equal to|equal) {state:state}", "({noun:words}|=ones|those|anything|anyone|any) (with|where|whose) {field:name} [be|of] {word:word}", "[<words>] ({noun:words}|=ones) \\( [where|with|ones with|those with] {field:name} [be|:|=|==|===|set to] {state:state} \\)", "({noun:words}|=ones|those|anything) (marked|flagged) [as] {flag:name}", "({noun:words}|=ones|those|anything|anyone) [that|which|who] (be|have be) {denied:not_word} {flag:name} [yet]", "({noun:words}|=ones|those|anything|anyone) [that|which|who] be [still|already] {flag:name}", "({noun:words}|=ones|those|anything|anyone) (that|which|who) (do not have|have no|be missing) {lacking:name}", "({noun:words}|=ones|those) (that|which|who) have {having:name}", "(anyone|anybody|everyone) [who be] {state:state}", "be {flag:name}",
  "comment {noun:words} [that] {state:state}", "{noun:words} {state:state}", "({noun:words}|=ones) (that|which|who) be in <words> \\( {flag:name} be true \\)", "({noun:words}|=ones) (that|which|who) be <words> \\( {flag:name} be true \\)", "{noun:words} [<words>] \\( {written:code} \\)",
  "{state:state} [{noun:words}|=ones]", "({noun:words}|=ones|those|anything|any) [that|which|who] [be|do] {state:state}", "{flag:name} [{noun:name}|=ones]",
  "({noun:words}|=ones|those|anything|any) (that|which|who) be {flag:name}", "({noun:words}|it|them) (if|when) (it|they) be {state:state}",
  "({noun:words}|it|them) (if|when) {field:name} be {state:state}", "({noun:words}|=ones|those) (without|with no|that (have no|lack)|missing) {lacking:name}",
  "({noun:words}|=ones|those|anything|any) (with|where|whose|that have|who have) {field:name} [be|of] {state:state}",
  "({noun:words}|=ones|those|anything|any) (with|that have) {state:state} {field:name}", "{noun:words} (where|if|when) {flag:name} be true", "({noun:words}|=ones|those|anything) (where|if) {written:code}"
]
direction:
  ascending: ["(youngest|nearest|closest|worst|lightest|fastest|cheapest|earliest|shortest|soonest) first", "low to high", "cheapest to most expensive", "oldest to newest", "a - z", "shortest to longest"]
  descending: ["(most expensive|priciest|heaviest|top|greatest|higher|bigger|newer) first", "newest to oldest", "high to low", "(longest|latest|most recent|best) first", "z - a", "longest to shortest", "reverse alphabetical [order]"]
extreme:
  ascending: ["shallowest", "lightest", "youngest", "nearest", "closest", "lower", "smaller", "older", "earlier", "fewer", "cheaper", "soonest", "fastest", "shorter", "younger", lowest, smallest, oldest, earliest, cheapest, shortest, least, fewest]
  descending: ["deepest", "heaviest", "tallest", "greatest", "higher", "larger", "bigger", "newer", "later", "more", "furthest", "farthest", "priciest", "longer", highest, largest, biggest, newest, latest, longest, most, best, most recent, most expensive, top]

old_name:
  named: ["[variable|<parameter>] {named:letter}", "[variable|function|<parameter>|class|constant|helper|var] {named:id} [variable|function|<parameter>|class|constant|helper]", "{kind:member_word} {named:id}", "{named:id} {kind:member_word}", "{place:ordinal} <parameter>"]
  function: ["[this] (function|method|component)"]
  class: ["[this] class"]
  parameter: ["<parameter>"]
  loop: ["loop (variable|counter)"]
  variable: [variable]
  it: [it, this]
member_word:
  member: [method, property, field, attribute]
  key: [key]
renaming: ["{old:old_name} (to|->|=>|as|into|become) {new:id}"]
default_pair: ["{parameter:parameter_ref} [<should>] [default] (to|=|of|be|as) {value:val}"]
constant_pair: ["{old:val} (as|to|into|->|=|be) {name:id}", "{name:id} (for|=) {old:val}", "{name:id} \\( {old:val} \\)"]
type_word:
  int: [int, integer, whole number]
  num: [float, number, numeric]
  str: [str, string, text]
  bool: [bool, boolean]
  date: [date]
  bytes: ["=bytes"]
  none: [none, nothing, void]
  dict: ["(dictionary|object|record|mapping) [(of|from|mapping|that map) {key:type_word} (to|->) {item:type_word}]", "map {key:type_word} to {item:type_word}", "dictionary (of|with) {key:type_word} key and {item:type_word} value"]
  set: ["=set [of {item:type_word}]"]
  list: ["(list|array) [of {item:type_word}]", "{item:simple_type} (list|array)"]
  tuple: ["(tuple|pair) [of {parts:simple_type}+]", '\( {parts:simple_type}+ \) (tuple|pair)']
  written: ["{written:code}"]
  choice: ["[either|one of] {choices:quoted}+"]
simple_type:
  int: [int, integer]
  num: [float, number]
  str: [str, string]
  bool: [bool, boolean]
full_type:
  plain: ["{one:type_word}", "[either] {one:type_word} or {other:simple_type}"]
  optional: ["optional {one:type_word}", "{one:type_word} [,] (and|but) [be] optional"]
  nullable: ["{one:type_word} [,] or (none|null)", "nullable {one:type_word}"]
typed_name: ["{a:name}", <letter>]
member_form:
  getter: [getter, property, "read only property", computed property, "@property"]
  method: [method, function, classmethod, class method, static method, helper]

it_name:
  it: [it]
need:
  required: [required, mandatory]
  optional: [optional]
optional:
  optional: [optional, default]
end:
  first: ["top", first, front]
  last: ["bottom", last, end]
literal_kind:
  number: [number, value, literal]
  string: [string]
  repeated: ["(repeated|duplicated) (number|string|value|literal)"]
part:
  condition: ["[if|filter] (condition|predicate|test)"]
  repeated: [repeated, duplicated, duplicate, shared, common, duplication]
  regex: [regex, pattern, regular expression]
  callback: ["[inline|anonymous|click] (callback|handler|lambda)"]
  checks: ["validation [check]", =checks]
helper:
  function: [helper, function, helper function]
callbacks:
  callbacks: [callback]
let:
  let: [let]
set_word:
  set: [a set]
place_word:
  parameters: ["[function] (<parameter> [list]|signature)"]
  body: ["[function] body"]
doc_style:
  google: [google]
  numpy: [numpy]
  sphinx: [sphinx, rest, rst]
  line: [one line, single line]
log_level:
  debug: [debug]
  info: [info]
  warning: [warning, warn]
  error: [error]
any_code: ["{a:code}", "{a:call}", "{a:identifier}"]
date_form: ["{a:quoted}", "{a:any}"]
duration_only: ["{time:duration}"]
number_word: ["{a:number}"]
more_word: [more, extra]
debug_word: [debug, debugging, leftover]
main_guard: ["[if] __name__ [== (\"__main__\"|'__main__'|__main__)] [guard|check|block]", "(main|__main__) (guard|block|check)", "if name main [guard]"]
map_word: [map, .map, filter, .filter, array.map, array.filter]
quantifier_call: [any, all, some, every, .some, .every, array.some, array.every]
event_name: {
  click: click, dblclick: [dblclick, double click], input: input, change: change, submit: submit, keydown: keydown, keyup: keyup,
  blur: blur, focus: focus, mouseenter: mouseenter, mouseover: mouseover, mouseleave: mouseleave
}
key_name: [enter, escape, tab]
http_error: [
  "(response|res|status|it|request) [status] [code] be not (ok|200|successful|2xx)", "(http|bad|error) (error|status|response) [code]",
  "non (200|2xx|ok) [response|status] [code]", "(res.ok|response.ok) be false", "!res.ok"
]
try_words: ["try [/|…] (catch|except) [block]", error handling, exception handling, try block]
logging_it: ["log (warning|error)", "(log|print|console.error) [error|it|them|exception] [message] [to console|with console.error]"]
mapped:
  return: ["{value:val}"]
current: [
  "(do not let it|do not let this|it should not|do not) (throw|crash|raise)",
  "[right now|currently|at the moment] [it|this|function] [currently] (return|give|throw|raise|crash|fail|blow up|break) [with] [<val>|<error_name>|error]"
]
wished: ["[,|.|;|-|:] [but|and] [please] [(make|have) it|it <should>|<should>|i (want|would like) it to|can (it|you [make it])|change it to] [just]"]
currency: ["€", "£", "$", "¥"]
rejection:
  throw: ["[throw|raise] {error:error_name} [<saying> {text:quoted}]", "[throw|raise] (error|exception) [<saying> {text:quoted}]"]
  return: ["return {value:val}"]
old_outcome:
  return: ["[return] {value:val}"]
  print: ["[just] (print|log) [it|error|message|error message]"]
  throw: ["(throw|raise) [error|exception|<error_name>]"]
inputs: [=values, =inputs, =arguments, =args, =numbers]
must_condition: ["[both] {subjects:ref}+ (must|have to|need to|should) [be] {state:state}"]
also_condition: ["{subject:ref} (must|should) also [be] {state:state}", "{subject:ref} also (have|need) to [be] {state:state}"]
step_subject: [it, them, "<result>", "[returned] {a:name}"]
mark: ["{character:sign}"]
sign:
  "#": ["#", hash]
  "@": ["@"]
  "=": ["=", equal sign]
  ":": [colon]
  ",": [comma]
  "_": [underscore]
  ".": [dot]
wording: ["{a:quoted}", "<currency>"]
http_status:
  404: [404]
  401: [401]
  403: [403]
  204: [204]
field_ref: ["{a:name} [{b:name}]", "{a:quoted}"]
band_label: ["{a:any}"]
limit_name: [limit, max_results, maxresults, top_n, max_items, maxitems]
skipping:
  skip: [skip, ignore]
code_or_number: ["{a:code}", "{a:call}", "{a:identifier}", "{a:number}"]
share: ["{percent:number} percent"]
error_class: [indexerror, valueerror, typeerror, rangeerror, keyerror]
that_word: [that]
add_member: [<add>, and, ","]
off_value: {"off": ["off", "false"]}
when_set: ["[,|.|;|:|-] [and] (if|when) (it|that|<words>) be (true|set|on|given|passed|provided) [,] [it] [<should>]", "[,|.|;|:|-] [and] (if|when) (true|set|on|given|passed|provided) [,] [it] [<should>]"]
which_print:
  rest: ["(normal|other|rest|regular) [one]", everything else]
  last: ["last [one]"]
  picked: ["{place:ordinal} [one]", "{words:words} [one|message]"]
print_level: ["{level:log_level} for {which:which_print}", "{which:which_print} (be|<should> be|as|at) {level:log_level}"]
mention: ["naming <words>", "that name <words>", "[,|.] [and] message <should> (mention|include|show|contain) [bad|actual] (<words>|it)", "[,] (with|include) [bad|actual] (<words>|it) in [error] message", "that (mention|include|show) [bad|actual] (value|it)"]
typing:
  input: ["(as|while) (user|they|i|you|people) type", "on [every] keystroke", live]
type_form:
  interface: [interface]
  type: ["type [alias]"]
uneven: ["[two] (=lists|=arrays|they|=inputs) (be|have) [of] (different|unequal|not same) (length|size)", "=lengths (differ|do not match|be different)"]
not_word: [not]
held_state:
  contains: ["{limit:mark} [in (it|them)]", "{limit:quoted}"]
nothing: [nothing, none]
shortfall: [
  "[there be|it (have|do)|they (have|do)|<words> (have|do)] not [have] enough [<words>]", "insufficient <words>", "<words> be (insufficient|too low)", "[it|<words>] would (go|be|drop) (negative|below (0|zero)|overdrawn)",
  "[it|that] would (overdraw|make <words> negative|take <words> below (0|zero))", overdraft
]
full: ["[it|<words>] be [already] (full|at capacity)"]
already: ["duplicate <words>", "already [exist|there|present|taken|added|registered|in <words>]", duplicate]
there: ["in (stock|inventory|cart|list)"]
free_word: [free]
bare_outcome:
  return: ["[or|and] {value:val}"]
  throw: ["[and] {error:error_class}"]
overdrawing: ["{short:going_under}"]
going_under: ["go (negative|below (0|zero)|overdrawn)"]
unless_word: [unless, "except (for|when|if)"]
flag_head: ["(<add>|take|accept) [optional|new|extra|boolean] [second|third] ({name:id} [boolean|keyword] (<parameter>|flag|keyword|boolean)|(<parameter>|flag) [<named>] {name:id})"]
priced: [it, fee, total, price, cost, score, point, fare, amount, pay, <result>]
thing_name: ["{a:name} [{b:name}]"]
capital_word: ["{literal:label}"]
range_state:
  between: ["(between|within|in [range]|from) {low:number} (and|to|-|..) {high:number} [inclusive]", "{low:number} (-|to) {high:number}"]
  compared: ["{operator:comparison} {limit:number} [{unit:size_unit}]", "{limit:number} {operator:or_more}"]
space_state:
  spaced: [=spaces, whitespace]
