# Cues for what kind of ask this is. See owned_tier/reading/kinds.py.

cue.explain: [
  "be there [{a:word}] {b:word} in <cue.language>", explain, describe, "what (do|be) ... (do|mean|for|doing)", "what (be|do)", "(difference|diff) between", difference, vs, versus,
  "how (do|be) ... (work|differ|different|calculate|decide|evaluate)", "when (should|do|would|to) [i|you|we] (use|reach|pick|choose|prefer)",
  "when should", "walk me through", "break [this|it] down (for me|?|.|:|,|please)", "break down", decode, understand, =meaning, "what (actually|exactly|really) (be|do)", "what go (in|into|on)", "read this ... for me", "how (=does|=do) (a|the|an) {word} ... ?",
  purpose, "tell me", eli5,
  "what ... (print|output|log|return|display|happen|show up)", "[in] what order", "who ends up", "which (row|one)",
  "do i [really] need", "should i", "be it (true|ok|okay|safe|bad|valid)", confirm, "right ?", "correct ?", "you agree",
  "point of", "what be (the|that) (output|result)", "predict", "talk me through", "in plain english", "supposed to mean",
  "(output|result) ?", "output of (this|that|these)", "i do not (get|follow) (it|this|that)", "(when|how often) (do|will|would) (it|this|that) [{word}] (run|fire|trigger)", "which (element|one|line) (do|will|would|be)", "how (do|would|should) i read (this|that|it|these)", "(say|tell me|explain) why",
  "what ... (come back|come out|evaluate to|give|match|select)", specificity, complexity
]

# A question that still asks for code: "what's a neat function for ...".
cue.question_for_code: ["what (be|would) [{a:word}] [{b:word}] [<cue.language>] (function|way|one liner)", "(=tell|=tells) [me] (if|whether)", "(need|want|write) [<cue.language>] function", "function (that|to|which|for)", "[,|?] <cue.language> function ."]

# The asker's own slip, which is no fault in the code.
cue.own_mistake: ["(get|got) (it|this|that|these) wrong", "in my head", "where (be|do) i (go|going) wrong in"]

cue.definition: ["what (=does|=do) ... (=do|=mean)", "what be [the] difference"]
cue.wh: [what, which, who, "when (do|will|would|be)", "how (many|much|often|come|do it|do this|=does)"]
cue.before_what: [and, me, know, explain, sure, understand, wonder, idea, get, so, but, ask, clear]
# Words that look like an order for code, and are none.
cue.no_commission: ["how (do|would|should) i read (this|that|it|these)", "what (=are|=is) ... in <cue.language> for"]
cue.why: [why, how come]

cue.fix: [
  fix, bug, buggy, broken, debug, repair, "correct (this|it|the|my)", "what be wrong", wrong, incorrect, mistake,
  "not [be] work", crash, fail, "(get|give|throw|raise|see|say) ... error", typo, "what (am|be) i (miss|do wrong)",
  "not (run|compile|parse)", "supposed to", "meant to", "=expected", "do nothing", "nothing happen", "=hangs", "=freezes",
  "infinite loop", "off by one", "way off", "spot (it|the problem)", "what (did|have) i (do|done|miss)", "help"
]

# A report of what happens now, as against an instruction.
cue.complaint: [
  "(=is|=are) (=skipping|=returning|=giving|=printing|=dropping|=losing|=ignoring)",
  "(=is|=are|=does|=did|will|can|=has) not", never, "=keeps", "=stays", always, still, "instead of", but, "=gives", "=returns",
  "=prints", "=shows", "=says", "=getting", "i get", "=got", nan, undefined, "=comes", "=misses", "=skips", "=ends", "=gets",
  "=loses", "=lets", "=wipes", "=ignores", "=drops", "=forgets", "=breaks", "=overwrites", "=disappears", "(=is|=are) too (low|high)", "(=is|=are) off"
]

cue.change: [
  add, change, convert, rewrite, refactor, rename, remove, delete, drop, replace, swap, switch, turn, make, use, move,
  extract, inline, wrap, merge, combine, split, simplify, shorten, update, modify, set, give, put, pull, let, allow, support,
  handle, return, throw, raise, sort, limit, skip, ignore, keep, only, also, extend, insert, treat, have, "->"
]

cue.write: [
  write, implement, "fill (in|this in|it in)", finish, complete, "(make|get) ... pass", create, generate, build,
  "(need|want) [a] [<cue.language>] (function|script|query|class|command)", "<cue.language> (function|for|to|that)",
  "function (that|to|which|for)", "how (do|can|would|should|could) (i|you|we)", "how to",
  "way to ... {selector}", "what (<cue.language>|tag|command|query)", "what be [<cue.language>] (css|html|command|query|regex|sql|markup)",
  "what be (tag|element|js|javascript|code) (to|for|?)", "what be {word} [{word}] markup"
]

cue.inverse: [
  inverse, opposite, "reverse of", undo, "other (way|direction)", "go back", "(turn|convert|change|parse|get|map|translate|take|read|decode|it|them|string) ... =back (to|into)", counterpart, "=reverses (this|it)",
  "(write|=need|=want) (function|{name}|{call}) (to|that|which|so i [can]) (get|give|turn|convert|parse|read|take) ... =back",
  "round trip", "=original [{word}] =back", decoder, "(the|its|a) reverse", "other half", "matching (parser|decoder)", invert
]

cue.value_kind:
  int: [=ints, =integers, "(whole|as) =numbers", "be =numbers"]
  float: [=floats, decimal]
  text: ["(be|as) =strings"]
cue.container:
  record: [dictionary, object]
  list: [tuple, array, pair]

# What sends an ask to the solvers of formulas and of classes, and what keeps it from them.
cue.arithmetic: [
  plus, minus, =times, divide, multiply, =squared, "{number} ... (per|a|each)", otherwise, else, half, twice, cap,
  "(under|over|below|above|up to|from|than) [$] {number}", "{number} (+|or more|and over)", "{number} percent"
]
cue.collection: [list, array, dictionary, object, class, script, print, file]
cue.class: [class, dataclass]
# Names for what a formula works out.
cue.amount: [
  fee, cost, price, fare, charge, total, bill, amount, shipping, delivery, postage, tax, discount, fine, pay, wage, score, damage, rate,
  grade, tier, category, band, label, level, rank, result, number, calculate, compute, work out, return, take, based on, depend on
]

# Outright talk of a fault, and a wish for more than the code was written to do.
cue.insists: ["please (make it|change it|extend it|add)"]
cue.swap: [instead of]
cue.fault: [fix, bug, buggy, "(=is|=are|seem|look) broken", debug, repair, wrong, incorrect, mistake, "not [be] work", "supposed to", "meant to", "=expected", traceback]
cue.extension: ["so (=throw|=raise|=return)", "(can|could) this [just] (take|accept|handle)", "=should (=get|=add|=accept|=also)", "(can|could) (they|these)", "=ties [<should>] [be] =broken", ", =try", "=show {quoted}", "and =disable", "as well", also, "(i|we) (want|need|would like|'d like)", "(can|could) you (make|add|change|extend|have)"]
