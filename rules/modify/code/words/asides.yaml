# Words around an instruction. Each `aside.NAME` class is read in owned_tier/modify/code/instructions.py.

# They frame any change, and ask for nothing themselves.
aside.frame: [
  "(can|could) (it|this|these)", "show (it|this|me)", "(where|if) (they|it) fit", "demonstrate",
  convert, rewrite, "re write", refactor, change, turn, switch, swap, replace, transform, migrate, port, update, modify, redo, rework,
  edit, tweak, adjust, "instead", rather, version, equivalent, syntax, style, form, "way", approach, "over", everywhere, throughout, everything,
  "(where|wherever) [it be] (possible|appropriate|needed|sensible)", "where it make sense", as appropriate, accordingly, "<should>", ought,
  prefer, "be better", built in, builtin, method, line, part, bit, block, here, above, below, real, actual, usual, standard, idiomatic,
  cleaner, neater, nicer, tidier, simpler, shorter, "more (readable|concise|idiomatic|modern|compact|pythonic)", "with", by, "by use", "both", whole,
  "but", "express", "same thing",
  "do the same", "be done", "so that it", "make sure", "like", "=new", component, class, handler, logic, behavior, "from now on", "up", "any", "become", "else ?", "=does", "ones", still, "in that case", "in this case"
]
simplify: [simplify, shorten, "clean [up]", "tidy [up]", condense, collapse, modernize, improve, streamline, flatten, compress]
aside.simplify: [<simplify>, "speed [it|this] up", optimize, "make [it|this] (faster|shorter|simpler|cleaner)"]

# What a change of idiom replaces.
aside.construct: [
  "=ors", "=ands", "bare except", "3.10", "3.11", "3.12", "(we|i) be on",
  loop, "for loop", "while loop", "nested", "manual", manually, "by hand", chain, chained, statement, expression, "if [/] else", "if [/] elif [/] else", "if [/] (elif|else)", ladder, "+ =",
  "if (statement|chain|block|check|ladder)", =ifs, "(the|this|that|nested) if", branch, check, condition, conditional, call, callback, declaration, assignment,
  old, "old (style|school|fashioned)", verbose, long, ugly, clunky, repeated, repetition, boilerplate, index, "=indexing", temp, temporary, "single", "one line", "one liner",
  "a single line", "three", "two", variable, "build", "mess", "thing", hardcoded, "hard coded", explicit, "separate", "extra"
]
aside.source_mark: ["instead of", rather than, "in place of", without, "no [more]", not, "(get rid of|drop|remove|lose|avoid|ditch|eliminate|kill)", "away from", from, "stop use", "do not use"]
aside.goal_mark: [return, ",", ":", "+", use, with, to, into, as, via, "->", "=>", be, it, "this", make, add, need, want, prefer, for, in, and, or, try, write, proper, single, one, simple, "built in", builtin, "'s", modern]
aside.replacing: [convert, rewrite, replace, swap, change, turn, switch, refactor, expand, unroll]

aside.callers: [
  "[and] (update|fix|adjust|change) [<each>] (caller|call site|call|usage|use|reference) [to match|accordingly|below|too]", "[<each>] (caller|call site|reference|usage)",
  "(where|wherever|everywhere) it be (used|called)", "include [the] (call|use|caller|call site|(where|wherever) it be (used|called))", "(everywhere|throughout)", "[and] (update|fix|adjust|change) (place|code|line|method) [that|which] (use|call) it", "use it [there|in (both|all) [place]]", "and call it", "in (both|all) place", "to match"
]

# A clause with one of these says that something stays as it is.
aside.stays: [
  "(have to|must|should|need to) (keep|still)",
  "(order|behavior|output|result) (must|should) be (preserved|kept)", still, same, unchanged, identical, intact, "as (is|before|it be|now|they be)", "(keep|continue to) work", "(keep|preserve|retain|maintain) [the] (behavior|method|function|other|output|result|rest|order|logic|name|comment|fallback|default|signature|existing|current|original|everything|error|type)",
  "(not|without) [be] (change|alter|break|affect) [the] (behavior|output|result|anything|what|how|existing|logic)", "nothing else", "(stay|remain)", "leave ... alone", "not touch", "no (other|behavior) change",
  "(<should>|do) not change", "(have|need) to stay", "like (before|now)", "(as|like) it do [now]", "(be|work) (fine|ok|okay)"
]
aside.spare: ["leave ... (alone|as|untouched)", "not (touch|change)", except, "(stay|remain)", "keep ... as", "but not"]
aside.reason: [because, since, cause, "as (it|they|we|i) (be|have|do)", "given that", "now that"]
aside.purpose: ["so [that]", "to (make it|avoid|prevent|improve|help|match|satisfy|keep it|save|speed|please)", "for (readability|clarity|consistency|performance|speed|safety|brevity)"]

# A clause with one of these asks for something, so it is never passed over as a story.
aside.demand: [
  should, must, "(need|have|ought|want|supposed) to", "(i|we) [also] (need|want|would like)", also, "as well", instead, except, unless, otherwise, please,
  "can (you|we|it|they)", could, "make sure", ensure, "at (least|most)", "it would be", "=needs", "let"
]
aside.subject: [
  it, this, these, that, they, there, i, we, my, our, the, too, both, "=users", "=people", someone, nobody, some, sometimes, "right now", currently, "at the moment",
  reviewer, eslint, linter, pylint, ruff, "code review", teacher, tutor, boss, "=getting", "=got", "=trying", "=learning", "=working", "=cleaning", "way too", "hard to", apparently
]
aside.chat: [
  "(reviewer|linter|eslint|pylint|ruff|teacher|tutor|boss|lead|colleague|coworker|professor|prof|instructor|style guide|review|team|mentor|sonar) (say|want|ask|suggest|insist|prefer|require|tell|complain|flag) [me|us] [to|that|for|about]",
  "i (be|was) (told|asked) to", "i (would|'d) (like|prefer|rather)", "would you mind", "any chance", "be it possible to", "be there a way to", "i think", maybe, cheers, ty, kindly,
  "(quick|small|tiny|minor|one) (change|tweak|thing|one|edit|refactor|question)", "for me", "if you can", "show me", "what would ... look like", "look like", "how would", "while you be (there|at it)", "i (come|came) from (javascript|python|java)", "code review", "(pr|review) (comment|feedback)"
]

# It opens a promise that something stays: "keep the two decimals".
aside.keeping: ["(keep|preserve|retain|maintain) (=the|=its|=their|=that|=those|=my|=our|=existing|=both)"]
# With one of these, a promise also asks for something new.
aside.change_of_mind: [also, except, "apart from", "other than", "(keep|preserve) [the] only", "only (keep|return)", "now", instead, "at (most|least)", "(keep|preserve) (last|latest|newest|highest|lowest|top|longest|shortest|previous)", "as well", too]
# A clause with one of these speaks of what code does with an input, so it may be a requirement.
aside.behaviour: [
  return, give, raise, throw, skip, ignore, exclude, include, drop, count, sort, order, round, default, start, end, first, last, empty, blank, none, "null", undefined,
  missing, negative, positive, zero, duplicate, "case (insensitive|sensitive)", uppercase, lowercase, trim, strip, kept, remove, become, mean, treat, allow, reject, accept,
  valid, invalid, optional, tie, win, print, show, match, filter, reverse, handle, "go", string, float, int, integer, tuple, dictionary, mutate, unique, max, min
]
# A complaint about the code as it is.
aside.gripe: [
  slow, "take (ages|forever|too long|minute|second)", crawl, ugly, messy, clunky, verbose, confusing, unreadable, "hard to (read|follow|test|maintain)", "too (long|many|much|nested|deep)",
  annoying, tedious, "old fashioned", deprecated, "blow up", crash, "=breaks", "=fails", complain, hate, "right now", currently, "at the moment", "keep (getting|crashing|failing|changing|growing)",
  "=keeps", "keep (=mixing|=forgetting|=having)", "hit [recursion] limit", unused, "(not|never) (used|needed)", "no longer", "any more", anymore, huge, "(easier|hard|harder) to", "a pain", repetitive, overkill, "typo"
]
# A story with one of these tells what the input is like, so its literals ask for nothing.
aside.arrival: [sometimes, "=sends", "(come|arrive) (in|as|from)", "=says", "=contains", "can contain", junk]
# With one of these, "keep" or "stay" sets a new limit: "keep the total under 100".
aside.limiting: [
  under, below, above, over, between, within, "(less|more|fewer|shorter|longer) than", "to <number_word>", "at <number_word>", odd, even, positive, negative, "=sorted",
  alphabetical, unique, "=rounded", valid, "non empty", "(that|which|who|whose|where) (be|have)", "=ones"
]
# A word that could carry a requirement. Unless an entry reads it or is `about` it, the ask is declined.
aside.loaded: [
  "tab", "separated", "delimiter", "separator", "semicolon",
  "free",
  "=minute", "=minutes", "hour", "=seconds", "=days",
  raise, throw, skip, ignore, exclude, include, drop, omit, count, sort, order, round, default, start, end, first, last, empty, blank, none, "null", undefined, nan,
  missing, negative, positive, zero, duplicate, dedupe, insensitive, sensitive, "(any|either|upper|lower|title|same) case", uppercase, lowercase, capitalize, capital, trim, strip, remove, delete,
  treat, reject, accept, valid, invalid, validate, optional, required, tie, win, print, log, filter, reverse, tuple, mutate, unique, max, min, maximum, minimum, limit, cap, clamp,
  ascending, descending, alphabetical, alphabetically, highest, lowest, largest, smallest, biggest, longest, shortest, newest, oldest, latest, earliest, top, bottom, inclusive, exclusive,
  whitespace, =spaces, comma, newline, punctuation, decimal, digit, percent, percentage, average, sum, median, twice, half, double, retry, timeout, cache, expire, delay, wait,
  rename, parameter, argument, flag, option, prop, exception, except, unless, otherwise, else, only, nested, recursive, recursively, depth, deep, subfolder, pad, prefix, suffix, format,
  plural, singular, utc, timezone, weekend, header, encode, escape, index, position, fallback, "fall back", even, odd, between, above, below, under, over, before, after, until, within,
  "(more|less|fewer|greater|longer|shorter) than", "at (least|most)", disable, enable, hide, focus, clear, reset, close, save, restore, group, merge, split, join, copy, async, parallel,
  "true", "false", boolean, dictionary, "=set", generator, yield, =types, "type (hint|annotation|check)", docstring, comment, test, random, stop, cancel, abort, warn, warning, message, unknown, fail, failure, error, extra, both
]
# It opens a story about who uses the code.
aside.teller: [
  =people, =users, =customers, =volunteers, =students, =players, =staff, =members, =guests, =visitors, someone, somebody, our, "we (be|have|get|use|export|run|keep|had)", "right now", currently,
  background, "bit of background", context, "last (week|month|night|year)", yesterday, note, fyi, "(it|this) (=was|=works|=worked|=runs|=gets|=takes)"
]
# It makes a clause a request, whatever its first word.
aside.wish: ["=wants", "(can|could) (this|these|the)", should, must, "(need|have|ought|want) to", "(i|we) [also] (need|want|would like|'d like)", "(can|could|would) (you|we|it)", "make sure", please, =needs, unless, except, otherwise]
# A word that says next to nothing, in a clause that restates an instruction.
aside.light: [
  "care",
  "note",
  not, no, never, than, but, or, if, when, where, while, even, still, same, other, another, any, anything, something, nothing, everything, one, two, more, well, very, much, many, out, up, back,
  again, yet, ever, about, by, like, keep, stay, come, give, take, work, happen, see, know, mean, look, case, time, fine, right, usual, normal, normally, before, instead, rather, anyway, elsewhere, defined
]
