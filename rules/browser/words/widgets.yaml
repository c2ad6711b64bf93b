# Slots that widgets share.

state_class:
  "= @cls:class": ["<class_word> {cls:any}", "{cls:any} [css] class", "(add|toggle) {cls:quoted}"]
  "= @state:class": ["(have|get|keep|with) {state:selector}", "(add|give it|toggle|gain|move) {state:selector}"]
data_key:
  "= @d:camel": ["{d:any} [attribute]"]
ratio:
  "= `${count}/@n`": ["{m:number} / {n:number}"]
  "= @over:sample": ["{over:quoted}"]
counted:
  "= @worded:sample": ["{worded:quoted}"]
conversion:
  "= [1.8, 32]": [fahrenheit, "#fahrenheit"]
  "= [1, 273.15]": [kelvin, "#kelvin"]
  "= [0.621371, 0]": [mile, "#miles"]
  "= [2.20462, 0]": [lb, lbs, pound, "#lb", "#lbs", "#pounds"]
  "= [1 / 2.54, 0]": [inch, "#inches"]
  "= [3.28084, 0]": [feet, "#feet"]
landmark:
  '= "main h2"': [main]
  '= "article h2"': [article]
downward: [descending, "(high|highest|largest|biggest) to (low|lowest|smallest)", "(highest|largest|biggest|newest) first", "z [to] a"]
upward: [ascending, "(low|lowest|smallest) to (high|highest|largest|biggest)", "(lowest|smallest|oldest) first", "a [to] z"]
