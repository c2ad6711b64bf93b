# What makes an ask a report of a fault, and what a repair alone cannot answer.

# A change is wanted, which is not in itself a report of a fault.
wish: [
  "(can|could|would) (you|we|it|this)", "(make|have|let) (it|this|them)", "(=convert|=rewrite|=refactor|=rename|=turn|=change|=switch) (it|this)", "also (need|want|should)",
  "i would like", pls, "(i|we) (want|need)", "how (do|can) i", "needs to", "(to|please|also|and) add (a|an)", reviewer, "should (also|be able)"
]

# What happens is set against the wish.
outcome: [
  "(spot|find|see) (it|the problem|the issue)", "what (did|have) i (do|done|miss|mess|get)", "where (did|do|am) i go", "(way|totally|completely|slightly|a bit|always) off", "sort it out", "any (idea|clue)",
  "(blow|blew) up", "what gives", "what be (off|the problem|the issue|going on|happening)", "make no sense", garbage, nonsense, "=suddenly", "for some reason", "=noticed", "=complained", "turn out", "can not (see|figure|work out|tell) (why|what)",
  "(when|whenever|if|after|every time) (i|we) (add|make|change|turn|switch|have|let)", "(but|and) (i|we) (be =getting|=got|keep getting|only get)", "but (i|we) (get|see)", "but (it|this) (=gives|=returns|=prints|=shows|=says|=does not|=keeps)"]

not_a_wish: [not, never, that, which, who, they, already, still, "=does", "=will"]
asks_for_change: ["(can|could|would) (you|we) (add|make|change|convert|rewrite|use|turn|switch|have)", "(make|have|let) (it|this|them)", "should ... as well", "should also"]
# After a first word such as `sort` or `cache`, this shows that it was a noun.
subject_verb: ["{word} (=is|=are|=does|=never|=always|=gives|=returns|=shows|=keeps|=button|=function|=has|=will|=comes|=fails)"]
order: [
  <asks_for_change>, "(=convert|=rewrite|=refactor|=rename|=turn|=change|=switch|=add|=use) (it|this|to|into|a|an|the)",
  also, reviewer, "want it to", "need it to", "how (do|can) i", now, instead
]

desire: [=return, do it, ", {word} it", ". {word} it", want, need, like, please, prefer, "=can", make, add, use, let, "instead (.|,)", accept, support, handle, treat, allow]

observed_call: ["{call} [just|still|only|always] (=gives|=returns|=leaves|=prints|=comes|=says|=throws|=raises|=crashes)"]

puzzled: [going on, happening, what gives]

order_opening: ["=do not", append, include, exclude, hide, stop, avoid, "no {word} ,", accept, reject, strip, round, default, cache, retry, validate]

wants_output: ["what (do|will|would) ... (print|output|log|return|display)", "what be (the|that) (output|result)", "what get (print|log)", predict]

# More is wanted than a repair.
further_request: [
  "(also|and|then|plus) [please|can you|could you] (add|rename|convert|rewrite|refactor|translate|document) (a|an|the|it|this|some|type|docstring|comment|test|logging)",
  "while you be (at it|there|in there)", "(can|could) you also"
]

# Each ends in a pair of names or values, with one word between them.
wished_names: ["(=sent|=submitted|=posted|arrive|come through) as {a:word} (and|or) {b:word}", "(i|we) (want|need|expect) {a:word} or {b:word}"]

# A second fault is reported, so one repair is not enough.
further_complaint: [
  "(should|must|need to|want) also", "also (should|must|need|want)", "(should|must) ... as well", "neither (work|be|do|of)", "both ... (wrong|fail|broken)", "(two|three|2|3|several|multiple|couple of|few) (bug|problem|issue|mistake|error|thing wrong|thing be wrong)",
  "(second|another|other) (bug|problem|issue)", ". also", "and also", ", also", "on top of that", "(once|after|when) i (fix|get past)"
]

# The caller's data must be left as it was.
keeps_input: [
  "(not|never|without) [be] (change|modify|mutate|touch|alter|affect) [the|my|its] (original|input|argument|caller|source)",
  "(must|should|do|can) not (mutate|modify)", "(without|no) (mutate|mutation)",
  "(original|input) ... (must|should|need to|have to) (not|stay|remain|be left|be unchanged|be untouched)", "leave [the|my] (original|input) ... (alone|untouched|unchanged|as)"
]
on_empty: ["(an|for|on|when|if|with|be) empty", "empty (list|array|string|input)"]

# Where a second complaint may start, and where what follows is only an effect of the first.
complaint_joint: [and, ". plus", ", plus", ". second", ". secondly", ". separately", ". also", ", also", ". (it|they) also", "; (it|they) also", ", (it|they) also"]
consequence: ["and not", "and [it] (=gives|=returns|=prints|=shows) (junk|garbage|nonsense|rubbish|weird|odd|strange)", "and (tsc|typescript|ts|compiler|eslint|mypy|console|editor) (=says|=complains|=shows|=gives)", "and [the] (list|page|screen|ui|view) do not (update|change|re render)", "and (=shows|=gives|=prints|=returns|=says) (nothing|undefined|none|nan)", "and i (only|just) (want|need)", "and it (=raises|=throws|=crashes) .", "and (it|that|this|they) (should|must|ought|be supposed|be meant|need)", "and i (want|need|expect)", "[,] and (now|then|so|therefore|yet|nothing|no error|there be no error)", "[,] and i (can not|do not) (see|know|understand|figure|work out|tell|get why)", "[,] and i (have no idea|be not sure)"]
finds_fault: [
  never, not, always, only, wrong, "instead of", rather than, crash, "=throws", "=raises", fail, "=misses", "=missing", "=skips", "=skipped", should, still, too, off, "=drops",
  "=loses", "=ignores", "=gives", "=returns", "=prints", "=shows", "=says", i get, "=comes", "=starts", "=stops", "=takes", "=goes", "=counts", "=includes", "=changes", "=modifies", "=mutates",
  "=leaves", "=keeps", "=removes", "=wipes", "=breaks", "=rejects", "=accepts", "=hangs", "=ends", none, nan, undefined, backwards, behind, twice, blow up, error, "=lets", "=treats",
  "be [being|get] (=ignored|=changed|=modified|=lost|=dropped|=counted|=included|=overwritten|=left|=duplicated|=reversed|=rejected|=accepted|=empty|=broken|=incorrect|=cut)",
  "=get (=ignored|=changed|=modified|=lost|=dropped|=counted|=included|=overwritten|=left|=duplicated|=reversed|=rejected|=accepted|=cut)", "=gets", "=adds", "=puts", "=sorts", "=overwrites", "=forgets", "=allows", "=repeats", "=rounds", "=uses"
]
is_fine: [fine, "be (right|correct|ok|okay)", "=works", correctly]

# A sentence that requires something of a particular case.
requires: [should, must, "(need|have|ought) to", "i (want|need)"]
requires_of: [should, must, count as, default to]
for_a_case: [if, when, unless, whenever, without, "with no", except, otherwise, "too .", "that (be|have|do)", "who (be|have|do)", "(any|anything|unknown|invalid|negative|missing|blank|duplicate)"]
odd_case: [
  empty, blank, missing, absent, unknown, invalid, negative, duplicate, tie, equal, "null", none, undefined, zero, nested, whitespace, uppercase, lowercase, capital, punctuation, overlap, fail, reject, error, throw, raise,
  weekend, leap, midnight, fraction, decimal, leftover, remainder, optional, "not (exist|find|there|set|give|have|match|in)", "(with|have|be) no", without, "(fewer|shorter|longer|more|bigger) than", "out of range", twice, already, unless, except, otherwise
]
# The complaint is of an input, or an effect, that the catalog's samples do not show.
beyond_samples: [empty, blank, "null", missing value, invalid, unknown, slow, cache, mutate, original, "(be|with|have) no", nested, raise, throw, punctuation, accent, emoji]
as_it_is: [not matter, but, instead, "right now", currently, "at the moment"]
