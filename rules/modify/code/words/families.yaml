# Words of particular tasks.

column: ["{literal:quoted}", "{literal:word}", "{literal:identifier}"]
constant_name: ["{a:identifier}", "{a:word}"]
dry_name: [dry_run, dryrun, dry run]
clock_name: [=now, =today, current_time, currenttime]
currency_code: [usd, eur, gbp, cad, aud, jpy, chf]
locale_code:
  en-US: [en us, '"en-us"', "'en-us'"]
  en-GB: [en gb, '"en-gb"', "'en-gb'"]
  de-DE: [de de, '"de-de"', "'de-de'"]
  fr-FR: [fr fr, '"fr-fr"', "'fr-fr'"]
date_sample: ["{a:any}", "{a:number} / {b:number} / {c:number}"]
conjunction: ['"and"', "'and'", '" and "', "' and '", '"or"', '" & "', '"&"', word and, an and]
listing_sample: ["(like|as|read|give|get|e.g|return|want|:) {a:quoted}"]
dots:
  "...": ['"..."', "'...'", "…", ellipsis, three dot]
  "…": ['"…"', "'…'"]
searching: ["(search|match|check|look|filter) [in|at|on|by|against|through|across]"]
cli_type:
  int: [int, integer]
  float: [float]
  str: [string, str]
cli_switch: [flag, switch]
cli_need: [required]
cli_option: [
  '[optional|boolean|{required:cli_need}] [{type:cli_type}] {flag:flag} [(/|or|\() {short:flag} [\)]] [{switch:cli_switch}|option|argument] [[\(|,|that (be|take)|as|take] [type] {type:cli_type}] [<defaulting> {value:cli_default} [by default]] [\)]'
]
cli_default: ["{a:value}", "{a:any}"]
result_shape: ["{a:shape}", '\( <id> , <id> [, <id>] \)']
key_word: [key, field, prop, property]
count_name: [n, k]
direction_name: [direction, order, dir]
disabled_word: [disabled]
mark_word:
  readonly: [readonly, read only]
  optional: [optional]
  required: [required, mandatory]
member_mark: ["{names:name}+ <should> be {mark:mark_word}", "{names:name}+ [field|property] {mark:mark_word}", "(everything|=fields|=properties) {mark:mark_word}"]
singular_sample: ["{a:quoted}"]
exclusion_name: [stopwords, stop_words, exclude, ignore, excluded, ignored, blocklist, skip]
percent_sample: ["{a:quoted}", "{a:number} percent"]
period:
  1000: [a second]
  500: [half a second]
  60000: [a minute]
  3600000: [an hour]
retries_word: [=retries]
