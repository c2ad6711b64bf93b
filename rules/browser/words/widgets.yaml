# Slots that widgets share.

state_class:
  "= @cls:class": ["<class_word> {cls:any}", "{cls:any} [css] class"]
data_key:
  "= @d:camel": ["{d:any} [attribute]"]
ratio:
  "= `${count}/@n`": ["{m:number} / {n:number}"]
  "= @over:sample": ["{over:quoted}"]
counted:
  "= @worded:sample": ["{worded:quoted}"]
