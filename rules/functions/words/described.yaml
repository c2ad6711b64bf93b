# Each `piece.NAME` class is read by owned_tier/compose/functions/described/.

# Kinds of character, as the inside of a character set.
chars:
  A-Za-z: ["[ascii|english] letter", "alphabetic [character]"]
  a-zA-Z: ["(upper|uppercase) [case] and (lower|lowercase) [case] letter"]
  A-Z: ["(uppercase|upper case|capital) [letter|character]", upper]
  a-z: ["(lowercase|lower case|small) [letter|character]", lower, "a [to] z"]
  0-9: [digit, number, numeral, "0 (-|to) 9"]
  A-Za-z0-9: ["alphanumeric [character]"]
  aeiouAEIOU: [vowel]
  _: [underscore, _]
  '\-': [dash, hyphen]
  '\.': [dot, period, full stop]
  " ": [space]
  '\s': [whitespace, white space]
  ",": [comma]
  ";": [semicolon]
  ":": [colon]
  '\r\n': [newline, new line, line break]
  '\t': [tab]
  '\/': ["[forward] slash"]
  "'": [apostrophe]
  '\(\)': [parenthesis, paren, round bracket]
  '\|': [pipe]
  '\*': [asterisk]
  '\+': [plus sign]
  '\$': [dollar sign]
  symbols: ["special (character|char|symbol)", symbol, "non alphanumeric [character]", "punctuation [mark|character]"]
  literal: ["{literal:sign}"]
sign: {"@": ["@"], "#": ["#"], "!": ['"!"'], "+": ["+", '"+"'], ",": ['","'], ";": ['";"'], "-": ['"-"', "'-'"], _: ['"_"', "'_'"], ".": ['"."', "'.'"], "/": ['"/"']}
long: ["(character|char) [long]"]
must: ["[it|they] [<should>|can|may|be allowed to]"]
cannot: ["(can|must|may|should|do) not", never, not]
ends: {start: [start, begin], end: [end, finish], both: ["(start|begin) (or|and) end"]}
needed: [
  "[at least] [{count:number}] {chars}", "one or more {chars}", "[at least] {count:number} {chars} or more"
]
counted_need: ["at least {count:number} {chars}", "(=a|=an) {chars}"]
part: ["[exactly] [{count:number}] {chars}", "{count:number} (to|-|or) {high:number} {chars}", "{text:quoted}"]
counted_part: ["[exactly] {count:number} {chars}", "{count:number} (to|-) {high:number} {chars}", "{text:quoted}"]
then_part: ["[,] [and] [then|followed by]"]
more_parts: ["{part} [[,] [and] (then|followed by|,|and) {rest:more_parts}]"]

piece.validating: [
  valid, validate, validator, validation, <check>, check, "(ok|okay|acceptable|strong)", "true (or|/) false", "return [true] (if|when)", "(have|be in|match) (form|format)"
]
piece.rule:
  between: [
    "[length] [be] [between|from] {low:number} (to|and|-) {high:number} (<long>|{chars:chars}+ [long]) [inclusive]",
    "length [be|of] [between|from] {low:number} (to|and|-) {high:number} [inclusive]"
  ]
  least: ["(at least|minimum [of]|min|no (fewer|shorter) than) {limit:number} <long>", "{limit:number} + <long>", "{limit:number} (<long> or more|or more <long>)", "(minimum|min) length [of|be] {limit:number}", "length [of|be] at least {limit:number}"]
  most: ["(at most|maximum [of]|max|no (more|longer) than|up to) {limit:number} <long>", "{limit:number} <long> (or (fewer|less)|max)", "(maximum|max) length [of|be] {limit:number}"]
  exactly: ["exactly {limit:number} (<long>|{chars:chars}+ [long])", "{limit:number} (character|char) long"]
  over: ["(more|longer) than {limit:number} <long>"]
  under: ["(fewer|less|shorter) than {limit:number} <long>"]
  has: ["(contain|have|include|with|need|require) {needs:needed}+", "{needs:counted_need}+"]
  only: [
    "[contain|have|use] (only|nothing but) [contain|have|use|allow] {chars:chars}+ [allowed]", "{chars:chars}+ only", "(consist|made|made up) [only] of [only] {chars:chars}+",
    "(=allowed|allow) [character] [be|:] {chars:chars}+"
  ]
  none: ["(no|without) {chars:chars}+", "<cannot> (contain|have|include) [any] {chars:chars}+"]
  doubled: ["(no|never|not) [two] (consecutive|double) {chars}", "(no|never|not) two {chars} (in row|together|next to other)"]
  at: ["{ends} with ({chars:chars}+|{text:quoted})"]
  not_at: ["<cannot> {ends} with ({chars:chars}+|{text:quoted})", "no {chars:chars}+ at {ends}"]
  layout: ["{part:counted_part} [,] [and] (then|followed by|,) {rest:more_parts}"]
piece.label:
  short: ["{label:quoted} [\\(|if|when|for] [it be] (under|(fewer|less|shorter) than) {limit:number} [<long>] [\\)]"]
  long: ["{label:quoted} [\\(|if|when|for] [it be] (over|(more|longer) than) {limit:number} [<long>] [\\)]"]
  lack: ["{label:quoted}"]
piece.listing_problems: ["(problem|issue|error|fail|apply)"]

replacement:
  underscore: ["[one|single] underscore"]
  dash: ["[one|single] (dash|hyphen)"]
  space: ["[one|single] space"]
  asterisk: [asterisk, star]
  dot: [dot]
  comma: [comma]
  literal: ["{literal:quoted}", _]
runs: ["[any] (run|sequence) of"]
other_than: ["(anything|everything|[any] character|=all) (other than|except [for]|but|apart from|that be not|outside)"]
piece.edit:
  remove: ["<remove> [any] {chars:chars}+", "{chars:chars}+ [be] (=removed|=stripped)"]
  remove others: ["keep (only|just) {chars:chars}+", "only keep {chars:chars}+", "<remove> <other_than> {chars:chars}+"]
  replace: [
    "(replace|turn|change|convert|swap) [{runs}] [any] {chars:chars}+ (with|into|to|by|for) {by:replacement}",
    "[{runs}] {chars:chars}+ (become|replaced (with|by)|turned into|to) {by:replacement}"
  ]
  replace others: [
    "(replace|turn|change) [{runs}] <other_than> {chars:chars}+ (with|into|to|by) {by:replacement}", "[{runs}] <other_than> {chars:chars}+ become {by:replacement}"
  ]
  collapse: ["(collapse|squeeze|no) (repeated|double|consecutive|multiple|run of) {chars}", "(no|never) two {chars} in row"]
  strip_start: ["(<remove>|trim|no) leading {chars:chars}+", "(<remove>|trim) {chars:chars}+ (from|at|off) (start|beginning|front)"]
  strip_end: ["(<remove>|trim|no) trailing {chars:chars}+", "(<remove>|trim) {chars:chars}+ (from|at|off) end"]
  strip: ["(<remove>|trim|no) leading (and|or|/) trailing {chars:chars}+", "(<remove>|trim|no) {chars:chars}+ (from|at|off) ((both|either) end|=ends)"]
  split: ["split [<text>|it] (on|by|at) [any [mix] of] {chars:chars}+", "(=separated|=delimited) (by|with) [any [mix] of] {chars:chars}+"]
  count: ["<count> {chars:chars}+ in <text>"]

one_character: {literal: ["{literal:quoted}", "0", "1", "2", "5", "8", o, i, l, s, b, z]}
piece.random_code: ["(random|generate|make) ... (code|id|token|string|key|reference)"]
piece.alphabet: ["[use|from|of|with|only] {chars:chars}+ [only]"]
piece.without_characters: ["[but] (no|never|without|except|exclude|leave out|skip|avoid|not) [confusing|ambiguous|lookalike] [one|character] [like] {chars:one_character}+"]
piece.code_length: ["{count:number} <long>", "[of] length {count:number}"]

piece.dating:
  seconds: ["(unix|epoch) (timestamp|time) [in second]", "timestamp in second"]
  milliseconds: ["[unix|epoch] (timestamp|time) in (millisecond|ms)", "(millisecond|ms) [unix] timestamp", "epoch (millisecond|ms)"]
  utc: ["[in] utc"]
  reading: [parse, "date string", "string like", "(take|given|from) ... string", "=dates ... (be|look like)"]
  date: ["[js|javascript] (date|datetime) [object]", reformat]

piece.guarding: ["type (guard|predicate)"]
member_type: {string: [string], number: [number, numeric], boolean: [boolean]}
piece.member: ["[check for] {kind:member_type} {name}"]
piece.without_nan: ["nan [{noun:word}] (should|must|do) not (pass|count)", "(no|not|reject) nan"]
