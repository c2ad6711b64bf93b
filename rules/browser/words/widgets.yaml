# Slots that widgets share.

state_class:
  "= @cls:class": ["<class_word> {cls:any}", "{cls:any} [css] class", "(add|give it|toggle|gain) {cls:selector}", "(add|toggle) {cls:quoted}"]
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
