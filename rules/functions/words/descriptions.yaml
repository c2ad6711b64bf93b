# What may be said of any function: its data, its edge cases and its properties.

number_noun: [number, integer, int, float, whole number, numeric value, "(positive|non negative) (integer|int|whole number)"]
string_noun: [string, str, text, sentence, word, line, name]
record_noun: [object, dictionary, record]
list_noun: [list, array, sequence, collection]
list_adjective: [unsorted, plain, flat, simple, new, javascript, js, python, input, non empty]
type:
  list[num]: ["[<list_adjective>] <list_noun> of <number_noun>", "[<list_adjective>] (number|integer|int|numeric) <list_noun>"]
  list[str]: ["[<list_adjective>] <list_noun> of [{noun:word}] <string_noun>", "string <list_noun>"]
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
say.gives: ["return (it|them|result) as {type}", "(them|it) (in|into) {type}", "(return|give back|output|as|want|back as|produce) [me] [it|them|result] [as] {type} [back] [[,] not (string|number|text)]"]
say.counted: ["(return|give|tell|count) [me] how many"]
say.tupled: ["(return|give) \\( ... , ... \\)"]
say.mentions: ["{type}"]
say.output_cue: ["(return|as|into|output|give|produce) [new] [object|dictionary|list of|array of] [like|such as|of form|shaped]"]
say.listing: [=takes, =given, =accepts, =taking, =receives, "(argument|parameter) be"]
say.whether: {truth: ["true (or|/) false", "true (if|when|for)", "type guard"], told: ["and (tell|say) [me] (if|whether)"], question: [<check>, "tell ... (if|whether)"]}

ranged: [number, integer, int, n, base, score, month, value, input, year]
say.domain: ["{subject:name} be [always] {low:number} or (more|greater|above)", "{subject:name} be (always|never) (0|zero|positive|negative|at least {low:number})", "<ranged> [be] [always] (from|between|in range) {low:number} (to|and|-) {high:number}", "[work] (for|up to) [<ranged>] [from {low:number}] up to {high:number}"]

say.default: [
  "[with] {subject:name} [<should>] (=defaults|=default|=defaulting) to {value} [ms|percent]", "{value} [ms|percent] by default",
  "{subject:name} \\( default [to|of] {value} [ms|percent] \\)", "[with] default [{subject:name}] (of|to|be) {value} [ms|percent]",
  "{subject:name} be optional [,] [and] (=defaults|=default|=defaulting) [to] {value}"
]

say.property:
  unchanged: [
    "(without|[do|must|should] not|never|no) [ever] (mutate|modify|change|touch|alter|mutation|reorder) [it|them|anything|either|either one] [original|input|passed in] [<list_noun>|<record_noun>|one|state|input|argument]",
    "(original|input) [<list_noun>|<record_noun>] (<unchanged>|[must|should|may] not [be] (change|modify|mutate|touch))",
    "original [<list_noun>] stay in order", "not (mutate|modify|change) {noun:word} (passed in|i pass [in])", "(leave|keep) [original|input] [<list_noun>|<record_noun>] (unchanged|untouched|alone|intact|as [it] be)",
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
  falling: ["(highest|best|largest|biggest) first", "[in] descending [order]"]
  rising: ["(lowest|smallest) first", "[in] ascending [order]"]
  no_utc: ["[in|use] local time [zone]", "not utc"]
  case_folding: [<ignoring_case>]
  # Made of harmless words, but true only of an entry that says so.
  over_items: ["(=each|=every) {noun:word} (in|of) (=list|=array)"]
  variadic: ["any number of (argument|array|list|function|object|number|value)"]
  of_text: ["(=values|=items|=numbers|=elements) (be|come as) (=strings|text)"]
  special: ["how many there =were", "=every (other|second|third)", separately, "also (return|give)", "return (just|only) one [of them]", "return both", "how many be (removed|dropped|changed|replaced|skipped)", "return message", "(old|before|from) (and|/) (new|after|to) value", "as well as", "(and|or) (back|vice versa) [again]", "two [js|javascript|python] function", "both (way|direction)", "and back"]
  keyed_by_item: ["(dictionary|object|mapping) (of|from|mapping|that map) ... (to|->) =its"]
  strict: [strictly, exclusive]
  first_kept: ["keep first [one|occurrence] [seen] [, unchanged|as be]", "first [one|occurrence] win"]
  stable: [stable, "(=ties|equal (one|item)) (keep|stay in) [original|input|same] order", "keep [original|input] order (for|on) tie"]
  no_rounding: ["(no|without) rounding", "do not round [it]", unrounded]
  no_case_folding: ["case sensitive", "case matter", "exact case"]
  no_prints: ["(not|do not|no) print [it|anything]", "(instead of|rather than) print [it]", "print nothing"]
  empty_stays: ["empty (string|list|array|input) [<should>] (stay|remain) empty"]

library: [lodash, underscore, library, package, dependency, pandas, numpy, jquery, moment, moment.js, dayjs, framework, dom, npm package]
say.harmless: [
  "(no|without|not use|not want) [use] [any] [external|third party|extra|other] {names:library}+", "(standard library|stdlib) [only]",
  "(it|function) <should> (return|take)", return, returns, take, accept, compute, calculate, "(work|figure) out", determine, find, get, tell, give, "give back",
  "(check|test|determine|tell|see|decide|say|know) [me] (if|whether)", whether, "true (if|when)", "[and|,] (false otherwise|otherwise false|else false|false if not)",
  "even (if|when|though|for|with)", complete, finish, "(from|by) [our] api", "api (return|give|send)", "(earlier|earliest|start|older) [date|one] [come|be] first", "[be] same (kind of|sort of|format) [date] [string]", "in order", obviously, myself, fairly, neat, "as it be", of rest, "(take care|watch out|careful) [of|for|with]", body, but, check, checker, "=true for", "[<numbers>|they|it] (can|may|might|could) be negative", "(work|cope) (for|with)", "=typed", "with type [annotation|hint]", "or not", convert, turn, "(can|may|might|could) (have|contain|include) (duplicate|repeat|negative [number|value])", "(duplicate|repeat) [be] possible",
  unsorted, "not [necessarily] sorted", "in any order", "arrow function", reusable, "pass in", "=passed", "look like", "like", "such as", "e.g",
  "[be] (always|guaranteed [to be]|never) (valid|non empty|empty|positive|present)", "[you can] assume [it|input] [be] (valid|non empty)",
  "{a:word} first [,] then {b:word}", "in that order", "as (argument|parameter|input)", "out of", "back", "for me", produce, generate, build, create, "(input|output) :",
  "(would|should|could) ... look", "one", "corresponding", "resulting", "=contains", "=containing", "=representing", "=whole", "=entire", "=full", together, handle, efficient, clean way,
  "(rather than|instead of|not) nan", "(both|they) [be] (string|number|date|integer)", "(1|0) ..n", "(rather than|instead of) (crash|blow up|divide by zero|error|fail)", "list of list (in|out)", "(caught|tripped|bit) me [out|up]", "keep everything else [including] [space|punctuation|digit]", "(reasonably|fairly|pretty) (fast|efficient|quick)", "(otherwise|else) return [it|result]", "(for|with|on) (big|large) (number|input|list|array)",
  "(regex|regular expression|recursion|loop|for loop|builtin|built in|set|json.stringify|slicing) be (fine|ok|okay|allowed)",
  "(leave|keep|=leaves) (rest|others|everything else|anything else) [of <text>] (intact|alone|untouched|unchanged|as [it|they] be)", "(rest|everything else|anything else) <unchanged>", "and so on", "(or|and) (whatever|something|anything|similar)",
  "narrow [down] type", "with (urllib|urllib.parse|pathlib|re|datetime)", "[a] function return true or false be fine", "you know", "no (need for|database) ... or anything", "type guard", generic, "with [proper] =types", "=orders", "any (algorithm|method) be (fine|ok)", "by hand", "from scratch", manually,
  "(negative|float|decimal) [number|value] [<should>] work [too|as well]", "[be] (stored|saved|kept) (as|in)", "come (in|back) [as]", "[be] (shown|displayed|written) (as|like)", tiny, minimal, "=safely", "(accept|take) readonly",
  "not (need|have) to be (perfect|fast|fancy|efficient|clever)", "(no|without) (error handling|validation) [needed]", "(end up|come out) (as|with)"
]

builtin:
  name: ["{call}", "{a:identifier}", "{a:code}", "(=sorted|=reversed|=reduce|=eval|textwrap|statistics|itertools|collections|=counter|structuredclone|intl|heapq|bisect|difflib|pathlib|hashlib|secrets|crypto|calendar)"]
  '\b(?:for|while)\b': ["[for|while] loop"]
  '\*\*|\bpow\(': ["**", pow]
  '\[[^\]]*:[^\]]*\]|slice\(': [slicing]
  '\bfor \w+ in .*[\]}]': ["(list|dictionary) comprehension"]
named_builtin:
  name: [<builtin>, "(=sort|=reverse|=max|=min|=sum|=set|=math|=count|=filter|=map|=flat|=replace|=split|=bin|=str|=int|=decimal|=csv|=json|=re|=random|=datetime|=format)"]
builtin_word: [method, function, module, builtin, library]
unknown_name: {unknown: ["{a:word}"]}
# The names are looked for in the code.
say.means:
  avoids: [
    "(without|no) [use|import] {names:unknown_name}+", "not {names:builtin}+", "without call (built in|builtin) {names:unknown_name}+",
    "(without|no|[do] not use|avoid|never use|rather than|instead of) [use|call|import] [any] [built in|builtin] {names:builtin}+ [<builtin_word>]",
    "(without (use|call|import)|[do|can] not (use|call|import)|(without|no) [use] (built in|builtin)|not allowed to use) [built in|builtin] {names:named_builtin}+ [<builtin_word>]"
  ]
  uses: ["(use|with|via) [built in|builtin] {names:builtin}+ [<builtin_word>]", "(use|with) {names:named_builtin}+ module"]

# Each opens words that tell why the function is wanted.
say.motive:
  sentence: [
    "(it|this|that) be (for|going|used|to|part of|just for|only for)", "(it|this) (decide|feed|power|go (in|into|on)|end up|will go|will be used)",
    "(i|we) ('ll|will|be going to|plan to|want to) (use|call|worry|deal|handle|do|add|sort out|put|paste|show|display)", "(i|we) (need|use|want) (it|this) (for|in|to)",
    "(i|we) (keep|always|never|be|have been|'ve been|tried|forget|do not know)", "thanks"
  ]
  because: [because, "since (i|we|our|my|people|users|it)", "before (submitting|saving|sending|storing|showing|displaying|logging|uploading|i|we)"]
  ability: ["so [that] (i|we|people|users|they|nobody|customers|students|players) (can|could|know|do not|see|get|'ll|will|stop)"]
  heading: ["(week|lab|lesson|exercise|question|task|part|problem|assignment|day|unit|chapter) {number} [lab|homework|exercise] :", "(for|this be) (coursework|revision|practice)"]
  gerund: ["(for|before) {verb:word}"]
  place: ["(for|in|on) (=my|=our) {a:word} [{b:word}] [{c:word}]", "for (=a|=an|=the) {a:word} [{b:word}] <where_used>"]
where_used: [<venue>, page, screen, view, form, box, bar, grid, table, column, call, widget, feature, section, picker, button, label, card, search, feed, panel, menu, header, footer, badge, display, chart, leaderboard, export, import, upload, script, module, component, ui, challenge, exercise, event]
