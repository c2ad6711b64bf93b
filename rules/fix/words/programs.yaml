# Word classes for the symptoms of faults in JavaScript and Python.

the_last: [last, final, end, ending, upper, trailing, itself, closing]
the_first: [first, start, starting, beginning, initial, leading, opening]
last_missing: [
  "<missing> ... <the_last>", "=leaves out ... <the_last>", "<the_last> ... <missing>", "<missing> ... {number}", "{number} ... <missing>", "(stop|end|finish) ... (early|short|before|at)", "one (short|less|fewer|too few|too low|too small|early)",
  "only (go|get|count|print|run) ... to", inclusive, "(include|including) ... <the_last>", "<never> (get|reach|go) to", "off by (one|1)", "(short|low) by", "too (low|small|few|short)", "should (include|go up to|count)"
]
first_missing: ["<missing> ... <the_first>", "<the_first> ... <missing>", "start (at|from|with|on) ... (second|2nd)", "off by (one|1)", "<the_first> ... <never>"]
one_extra: [extra, "one too (many|high|big|far|much)", "one (more|higher)", "off by (one|1)", "too many", "past the end", "at the end", additional]
boundary: [
  exactly, exact, boundary, "right (on|at)", "on the (dot|line|limit|threshold)", "equal to", equal, inclusive, "at least", "at most", "or (more|over|above|older|higher|less|under|below|fewer)",
  "and (up|over|above|under|below)", borderline, cutoff, precisely
]
only_first: [
  "only ... (first|one|once|1|single)", "(first|one) ... only", "just ... (first|one)", "(stop|quit|exit|return|give up|bail|end) ... (first|one|early)", "first ... (rest|other)",
  "(rest|other|remaining|later|second) ... (not|stay|still|ignore|remain|never)", "(not|never) ... (rest|other|all of)", "unless ... first", "(more than one|multiple|several)"
]
only_last: ["(only|just|always) ... (last|final|latest|one|most recent|newest)", "last ... (only|instead|win)", overwrite, "=replaces", "=replaced", "=resets", "(all|every|each) ... (same|last)"]
backwards: [backwards, backward, reverse, opposite, inverted, flipped, swapped, "wrong (way|order|direction|end)", "other way", "upside down", "mixed up", switched, "back to front"]
misordered: ["<backwards>", order, sort, unsorted, "come (before|after)", alphabetical, rank, before, after, median, top, highest, lowest, largest, smallest, biggest]
mutated: [
  "(original|input|source|caller|old|default|template|other|both|first|passed|backup|previous) ... (change|modify|mutate|affect|reorder|sort|reverse|alter|overwrite|mess|update|empty|lose|too|destroy|shuffle|wipe)", "(original|input|source|caller|default|template|passed|backup) ... get",
  "(change|modify|mutate|affect|reorder|alter|overwrite|mess|update|destroy|edit|scramble|reverse|sort|empty|wipe|shuffle) ... (original|input|source|caller|default|template|other|both|too|as well|pass in|passed in|backup)",
  mutate, "side effect", leak, share, "carry over", untouched, "(leave|left) ... alone"
]
glued: [
  concatenate, glue, "stick together", "stuck together", "join together", "as (string|text)", "like (string|text)", "=joins", "=appends", "side by side", "instead of (add|sum)",
  "{number} (instead of|not|rather than) {number}", "{number} ... {number} ... {number}"
]
hangs: [
  hang, freeze, frozen, forever, infinite, endless, "never (end|stop|finish|return|terminate|exit|quit)", stuck, "lock up", "not (stop|end|finish|exit|terminate)", "time out", spin,
  "keep (go|run|ask|print|count|loop)", "over and over"
]
letter_case: [
  "(upper|lower) case", uppercase, lowercase, capital, capitalize, capitalization, capitalisation, caps, "case (sensitive|insensitive|sensitivity|insensitively)", casing,
  "(ignore|regardless of|mixed|different|any|whatever) case", "case ... matter"
]
when_empty: [empty, blank, "no (item|element|entry|result|row|data|match|score|value|order|review|rating)", "nothing in", "there be (no|none)", zero length]
absent: ["(missing|absent|unknown|optional|unset)", "(not|never) (have|exist|set|find|there|provide|give|pass|present|in)", "(no|without) {word}", "first (time|run|visit|load)", "new (user|key|word|visitor)"]
negative: [negative, "below (zero|0|freezing)", minus, "less than (zero|0)", "sub zero", loss]
float_noise: ["floating point", float, precision, rounding, "long decimal", "0.1", "0.3", "(lot|load|bunch) of (decimal|digit)"]
falsy_value: ["0", zero, "false", "empty string", "turn ... off", disable, mute, falsy, free]
too_soon: [immediately, instantly, "right away", "straight away", "at once", "as soon as", "on [page] load", "page load", before, "without wait", "not wait", "too (early|soon)", "no delay"]
white_space: [newline, "new line", "line break", whitespace, space, "blank line", trailing, "double space", tab]
# Zero as an input that is mishandled, and not as a result.
zero_mishandled: [
  "(0|zero|0.0) ... (skip|ignore|drop|miss|treat|valid|real|legitimate|reject|replace|vanish|disappear|lose|count|reset|become|filter|unknown|should|show|say|get)",
  "(skip|ignore|drop|miss|treat|reject|lose|filter|remove|when|if|for|of|with|except|unless|at) ... (0|zero|0.0)"
]
