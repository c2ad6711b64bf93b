# Words of particular tasks.

column: ["{literal:quoted}", "{literal:word}", "{literal:identifier}"]
constant_name: ["{a:label}", "{a:identifier}"]
dry_name: [dry_run, dryrun, dry run]
clock_name: [=now, =today, current_time, currenttime]
currency_code: [usd, eur, gbp, cad, aud, jpy, chf]
locale_code:
  en-US: [en us, '"en-us"', "'en-us'"]
  en-GB: [en gb, '"en-gb"', "'en-gb'"]
  de-DE: [de de, '"de-de"', "'de-de'"]
  fr-FR: [fr fr, '"fr-fr"', "'fr-fr'"]
date_sample: ["{a:any}"]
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
