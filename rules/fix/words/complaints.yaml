# What makes an ask a report of a fault, and what a repair alone cannot answer.

# A change is wanted, which is not in itself a report of a fault.
wish: [
  "(can|could|would) (you|we|it|this)", "(make|have|let) (it|this|them)", "(=convert|=rewrite|=refactor|=rename|=turn|=change|=switch) (it|this|to|into)", "also (need|want|should)",
  "i would like", pls, "(i|we) (want|need)", "how (do|can) i", "needs to", "add (a|an)", reviewer, "should (also|be able)"
]

# What happens is set against the wish.
outcome: ["(but|and) (i|we) (be =getting|=got|keep getting|only get)", "but (i|we) (get|see)", "but (it|this) (=gives|=returns|=prints|=shows|=says|=does not|=keeps)"]

order_opening: ["=do not", append, include, exclude, hide, stop, avoid, "no {word} ,", accept, reject, strip, round, default, cache, retry, validate]

wants_output: ["what (do|will|would) ... (print|output|log|return|display)", "what be (the|that) (output|result)", "what get (print|log)", predict]

# More is wanted than a repair.
further_request: [
  "(also|and|then|plus) [please|can you|could you] (add|rename|convert|rewrite|refactor|translate|document) (a|an|the|it|this|some|type|docstring|comment|test|logging)",
  "while you be (at it|there|in there)", "(can|could) you also"
]

# A second fault is reported, so one repair is not enough.
further_complaint: [
  "(two|three|2|3|several|multiple|couple of|few) (bug|problem|issue|mistake|error|thing wrong|thing be wrong)",
  "(second|another|other) (bug|problem|issue)", ". also", "and also", ", also", "on top of that", "(once|after|when) i (fix|get past)"
]
