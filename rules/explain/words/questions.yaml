# What sort of question an ask is. Each `question.NAME` class is found by owned_tier/explain/question.py.

shown: [print, output, log, return, display, show, give, produce, evaluate, yield, come out, show up, end up, equal, echo, alert]

question.output: [
  "<shown> what", "what (will|would|be) (it|this|that) be", "what (be|happen) (it|this|that) ?", "what be ({number}|{data}|{quoted}|{call}|typeof)", "(result|value|output) of ({number}|{data}|{quoted}|{call}|{code}|typeof)",
  "(what|which|how many) ... <shown>", "what ... (result|value|console|printed|answer|come to|come back|get back)",
  "(tell me|predict|give me|guess|show me|work out|trace|know) ... (output|result|value|what it print)", "[in] (what|which) order",
  "order ... (log|print|output|run)", "output ?", "result ?", "output (of|for|please)", "what happen (when|if) (i|you|we) (run|call|execute)",
  "what happen (here|?)", "how many times", "what (be|will) {name} (be|after|at the end|now|afterwards|hold|contain)", "what be in {name}",
  "what (do|will|would) (i|you|we) (get|see)", "(run|execute|evaluate) (this|it)", "(do|will) (this|it) (print|throw|raise|log|crash|error|return)",
  "true or false", "which ... first", "what be ... (after|afterwards|at the end)", "what ... (hold|contain|look like) ... (after|afterwards|end|now)"
]

question.summary: [
  "what ... (do|doing|mean|for|compute|calculate|check|match|select|target|go on|accomplish|achieve|about)", explain, describe, decode, decipher,
  "(walk|talk|take) me through", "break ... down", breakdown, understand, "how ... work", summarize, "in (plain|simple) (english|words|terms)",
  translate, meaning, purpose, "what be (this|that|these|it)", eli5, "make sense of", "read (this|that|it)", "(can|do) not (read|follow|get|parse)", interpret,
  "(who|which|what) ... (end up|match|select|target|return|affect|run|allow|accept|hit|get)", "(when|how often) ... (run|fire|trigger|go off)",
  unpack, specificity, "take ... apart", "how ... (choose|decide|pick)", enforce, "what permission", "who can", "point of", "how (do|to) [i] read", "piece by piece"
]

# It asks what something means, whatever else it asks.
question.meant: [
  "why ... (=needed|necessary|=required)", "why (do|would) (it|this|we|i|you|they) (need|use)", "how do ... (survive|remember|persist|work)",
  "(can|could) you read (this|that|it)", "what be (this|that) ... =doing", "what be (the|this) ... (for|doing) [here] ?",
  "what ... (do|doing|mean|give|match|select|for) [here] [,] and why", "how do i read (that|this|it)", "take ... apart", "how do ... (choose|decide|pick)", "what (be|=whats) go on [here|in]", "(explain|decode) ... and why"]

# A fault that is told, with no question asked.
question.symptom: [
  "(will|do|be|can) not", "=keeps {word}", "(my|the) ... (=prints|=returns|=shows|=gives|=fires|=runs|=says|=stays|=disappears|=overflows)"
]

question.why: [why, "what be wrong with", how come, "what be go on", "what cause", "how be (that|this) possible", "? how", "what give", "be (that|this|it) a bug"]

question.how: [
  "how (do|can|would|should|could) (i|you|we|one)", "how to", "way (to|of)",
  "be (it possible|there a way)", "can (i|you) ... ?", "(what|which) [be] (command|method|function|property|tag|element|attribute|flag|syntax|operator) (to|for|do (i|you|we)|should|can)"
]

# A request for a piece of code of the asker's own, which a card's example is not.
question.commission: [
  "(write|give me|need|want|make me|build me|create|generate|implement) ... (function|script|query|component|snippet|program|helper|markup|tag)",
  "what (html|css) (=stops|=makes|=does that|=hides|=gives)", "what be media query ?", "(can|could) you set up",
  "(write|give me|need|want|generate) [me] (css|html|regex|sql|js|class)",
  "(function|helper|script|query|snippet|markup|css|html|sql|js|regex) (that|to|which|for)", "fill in", implement, "what (be|would be) (css|html|query|regex|sql|markup) (?|to|for|that)", "what (css|html|sql|query) (do|would|will|should|give|make)", "<cue.language> function (,|:|.)",
  "(can|could|would) you (make|write|add|create|build|give|do|change|convert|put)"
]

question.claim: [
  confirm, "(right|correct|yes|yeah|true|no|agree|agreed) ?", "you agree", "back me up", "(do|be) not (it|they) ?", "(do|be) (it|they) not ?", "back me", "settle ... (bet|argument)", "i be telling you", "tell (me|him|her|them) [that] i be right",
  "(am|be) i (right|correct)", "be (it|that|this) true", "be (it|that|this) (correct|right) (that|?)", "(just|please) (say|agree|tell me) (yes|so)", "i (know|be sure|be certain|be positive|insist)",
  "=told (me|us)", "(swear|insist|claim) that", "(=swears|=insists|=claims)", "(teacher|senior|lead|colleague|coworker|friend|boss|professor|mentor|dba) (=says|=said)", "everyone know", "trust me", "say yes", "surely", "verify that", "admit"
]

# The ask leans on something that it does not hold.
question.attachment: ["=attached (file|code|image|design|log|spec)", "(see|the|i have) =attached", "(the|my) (attachment|screenshot|mockup|figma)"]
# What only the asker can know.
question.private: [
  "(the one|that one|the {word}) (from|for the) (yesterday|earlier|last {word}|monthly|weekly)", "(why|what) ... ... (last night|yesterday|this morning)",
  "(what|which) ... (am i on|be (installed|running) on (my|our))", "(why|what) ... (the|that) ... (i|you|we) (sent|pasted|showed|discussed)",
  "what ... in (my|our) (repository|codebase|backend|app|project) (do|return)", "what do (my|our) {any} (do|return|contain) [?]",
  "(what|which) [{word}] [of {any}] (am i|be we) (run|use)", "(what|which) {word} be (my|our) ... (run|listen) on", "what be (password|api key|login) (for|to)",
  "who (wrote|changed|deleted|made) ... (our|my)", "which of (my|our) {word} (be|have|fail)", "how (much|many) ... (=did|=have) we",
  "(which|what|who|how many) ... in our (database|db) ... (last|this) (week|month|year)", "how long will (this|it|my|our) ... take", "what (color|font|size) be ... (my|our) (site|page|website)", "what be (latest|newest|current) version of"
]
question.absent: [
  "what do (this|that) (do|mean) ?",
  "(the|that) (code|file|function|error|query|script|command|snippet) (above|below|from (before|earlier|yesterday))",
  "(i|you) (just|already) (ran|run|sent|wrote|pasted|showed|gave)", "(we|you) (discuss|talk about)", "(earlier|previous) (message|answer|conversation)",
  "(my|our) {identifier}", "(my|our) [{word}] (function|code|script|query|program|test|build|component|server|app|page|site) ... (fail|crash|return|break|slow|wrong|not|throw)",
  "(prod|production|our) (db|database)", "why be (my|our) ... (slow|down|broken|fail)", "(bug|error) in (my|our) code", "on line {number}", "this (code|function|error|query|script|command|regex|snippet)", "line {number} of"
]

question.everyday: [
  flatmate, roommate, girlfriend, boyfriend, wife, husband, dinner, dishes, recipe for, bake, oven, wedding, holiday, vacation, "(pet|ball) python",
  snake, garden, doctor, symptom, diet, weather, football, mortgage, landlord, "(my|a) (cat|dog|kid|toddler|mum|mom|dad|neighbor)", beach, guitar, knit,
  capital of, president, invest, lawyer, haircut, coffee bean, cook, furniture, "(sea|egg|turtle|snail) shell", medication, poem
]

question.vast: [
  "(whole|entire|complete|full) [{word}] (website|site|app|application|system|platform|backend|game|company|business)", "clone of",
  "everything (our|my|the) (company|business|team)", "operating system from scratch", "production ready (app|site|system)"
]

# A question that wants more than yes or no.
question.open: ["what ... (mean|for)", "tell me (what|the)", "what (do|be|will|would|happen)", "how (do|can|should|to)", explain, difference, "which (be|one|should)", "when (should|do|would)"]

question.meaning: [mean, meaning, "what be ... (say|complain|tell)", explain, "what (be|cause) (this|that) error", understand]

# Beside a question of cost, it also asks what the code is for.
question.purpose: ["what (be|do) (this|that|it) [function|code] (do|doing|work out|compute|calculate|check|for)", "(explain|describe) (this|it) and"]

question.complexity: [complexity, big o, how efficient, how fast, runtime of]

# The answer is in the asker's data, not in the query.
question.data: ["(prod|production|our|my|live) (db|database|data|server|machine|laptop)", "come to", "how many ... (will|do|would) (it|this|that) (return|give|delete)"]

# A name that is not standard may be the asker's own, or a library's.
question.own: [
  implement, polyfill, "(my|our) own", custom, "(write|define) (a|me a)", lodash, underscore, jquery, numpy, pandas, tailwind, bootstrap, sass, scss, plugin, alias, proposal
]

question.repair: [fix, repair, debug, "(supposed|meant) to", "(it|this|that) should", "should (be|give|return|print|show)", "i (want|need)", "(make|get) it", correct it]

# A question about how things are, however the shared reader ranked it.
question.enquiry: [
  "(to|for|of|by) what", "be there (any|a) (reason|point|difference|downside|benefit|need)", "be it (ok|okay|bad|safe|fine|worth)", "should (i|we)",
  what, which, "how (do|be) (a|the|this|it|{word}|{identifier}|{call}|{code})", "(=is|=are|=does|should|can) (it|that|this|there|a|the|i|you|{word}|{identifier}) ... ?",
  "where (do|be|should)", "when (do|be)", "do i (need|have to)", "({word}|{identifier}) or ({word}|{identifier}) ... ?", "not work", "do it matter"
]

question.defining: [
  "(choose|decide|pick) between", "how do i read (that|this|it)", "or ... how do i (choose|decide|pick|know which)", "how do i know (which|when)",
  "what (be|do) ... and", "what do ... (do|mean)", explain, "when (should|do|would)", "how do ... work"]

question.printed: ["what ... (print|output|result|value of)", "output ?", "how many (line|row|file)"]

question.winner: ["(what|which) (color|size|background) (be|will|do|would)", "(what|which) ... (win|apply|take precedence|take priority)"]
