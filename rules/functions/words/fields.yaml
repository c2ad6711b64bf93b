# How an ask tells the fields of its records.

field_type:
  bool: [boolean, bool, "true (/|or) false", flag]
  num: [number, int, integer, float, "in (cents|pence|minutes|seconds|kg|km|dollars|euros|grams|hours)"]
  date: [date, datetime.date]
  str: [string, str, "<iso_date> [date] [string]"]
  list[str]: ["(list|array) [of string]"]
  list[num]: ["(list|array) of (number|int)"]
field_name: [
  "{name:name} [<field_word>]", "{name:quoted} [<field_word>]", "{name:name} \\( {kind:field_type} \\)", "{name:quoted} \\( {kind:field_type} \\)",
  "{name:name} \\( {choices:quoted}+ \\)", "{name:name} {kind:field_type} [<field_word>]", "{kind:field_type} {name:name} [<field_word>]"
]
having: [with, that have, which have, having, containing, "each (with|have|having)", "they (have|contain)"]
say.fields:
  several: [
    "(each|every|they|all) [{noun:word}|one] (have|with|contain) {names:field_name}+",
    "(list|array) of {noun:word} [,|\\(] <having> {names:field_name}+", "{noun:word} (have|come with) {names:field_name}+"
  ]
  any: [
    "[=order|=line|=log|=event] <record_noun> [,|\\(] <having> [<field_word>] [:] {names:field_name}+", "(with|have) <field_word> [:] {names:field_name}+",
    "(with|have) {names:field_name}+ <field_word>", "<record_noun> \\( [<field_word>] [:] {names:field_name}+ \\)", "(=each|=every) [{noun:word}] have {names:field_name}+"
  ]
say.tuples: [
  "<list_noun> of \\( {names:field_name}+ \\) [tuple|pair]", "<list_noun> of (tuple|pair) [of|like] \\( {names:field_name}+ \\)",
  "(be|as|of|take|given|have) \\( {names:field_name}+ \\) (tuple|pair)", "(tuple|pair) (of|like) \\( {names:field_name}+ \\)"
]
entry_name: ["{name:name}", "{a:word} {name:name}"]
say.mapping: [
  "(take|=given|have|be|from|in|got) (dictionary|object) (of|mapping|that map|from) {key:entry_name} (->|=>|to|:) {value:entry_name}",
  "{noun:name} map {key:entry_name} to {value:entry_name}"
]
