# Each `cue.NAME` class is matched once in every ask, and kept as `Reading.cues[NAME]`.

# Words that ask for nothing by themselves. They are excused wherever they stand.
cue.filler: [
  a, the, my, our, your, its, their, this, that, these, those, some, all, each, every, given, "'s",
  "'ll", "'d", i, me, we, us, you, it, they, them, itself, be, do, have, can, could, will, would,
  should, must, may, might, and, so, then, of, in, to, for, with, on, at, as, from, into, which, what,
  there, here, just, also, too, please, thanks, thank you, hi, hey, hello, ok, okay, sorry, really,
  actually, basically, simply, simple, quick, quickly, small function, little, basic, nice, good, proper,
  properly, correctly, now, currently, already, existing, called, named, like this, like so, such,
  kind of, sort of, =ones, "(this|that|each|which|the|every) one", thing, stuff, something, way, somehow,
  help, in advance, as well, possible, if possible, "is there", how, go, get, make, use, let, want, need,
  would like, try, supposed, sure, able, etc, e.g, i.e, for example, for instance, say, "->", "=>", "=",
  "/", "`", "*", '\|', '"', "'", yes, btw, asap, up to you, whose, via, put together, "following", below is,
  plain, vanilla, pure, native, standard library, modern, short function, exactly, always, ideally, own
]

# The asking itself.
cue.request: [
  "[<should>|to|make] pass (these|following|my) (test|assert|example|case)", "make (these|this|them) [test] pass", "test case", example,
  "=add [<cue.language>] (function|helper|script)",
  write, "(give|show|get) me", "(i|we) [just|really] (need|want|would like)", =need, =want, "looking for",
  "how (do|can|would|should|could) (i|you|we|one)", "how to", how about, "(can|could|would) (you|i|someone) [get|have|make]",
  "what (is|would be) [a] (good|best|simplest|easiest|right|quickest|cleanest|shortest) [way]", "way to",
  implement, "fill (in|this in|it in)", "(finish|complete) (this|it|the function)", function, snippet,
  code, script, helper, utility, one liner, program, query, command, markup, "<cue.language>"
]

# Verbs that open an instruction although the dictionary knows them better as nouns, or not at all.
cue.command: [
  sum, average, total, group, filter, format, list, count, sort, order, center, style, color, map,
  check, display, output, print, return, parse, rename, refactor, dedupe, debounce, slugify, uppercase,
  lowercase, stringify, memoize, inline, wrap, swap, switch, toggle, pin, stack, limit, space, position,
  cache, cut, cap, embed, loop, round, title, flag, label, link, group, zip, grep, rank, use, make, get, do, have, let, please
]

cue.language:
  javascript: [javascript, js, java script, node, nodejs, node.js, es6, ecmascript, vanilla js]
  typescript: [typescript, ts]
  python: [python, py, python3, python 3, pythonic]
  html: [html, html5]
  css: [css, css3, stylesheet]
  sql: [sql, sqlite, sqlite3, mysql, postgres, postgresql, sql server, mariadb, t-sql]
  shell: [bash, shell, zsh, linux, unix, terminal, command line, ubuntu, macos]

# Words that point to a language without being excused.
cue.hint:
  shell: [git, cron, crontab, grep, sed, awk, chmod, curl, ssh, tar, npm, pip, docker]

# With no language named, these ask for markup as plainly as the word "html" does.
cue.markup: [
  "inline svg [,] [{a:number} (by|x) {b:number}] [,] [of|with] [{c:colour}] [horizontal|vertical] (circle|rectangle|square|triangle|ellipse|line)",
  "(picker|slider) [input] (=labelled|=labeled)", "svg [,] {a:number} (by|x) {b:number} [,] with"
]

# A language named as what the code works on, and not as what it is written in.
cue.subject_matter: [
  "(column|by|field) ts", "ts (column|be a|desc|asc)",
  "(inject|treat ... as|interpret ... as|parse ... as|render ... as) html", "(before|after|first|last) ... in =the html", "=my html (be|look|have)", "come from <cue.language>", "html (exist|be already)",
  "like (python|pythons|javascript)",
  "html (special|entity|character|string|escape)", "(the|an|on) html element", "(escape|unescape|strip|sanitize|remove) html",
  command line argument, "(each|every|a|the|root|child|head|leaf|new|next) node", =nodes, unix timestamp, unix time,
  "css (class|color|selector|variable) (name|string)", shell sort
]

cue.foreign: [
  "(in|using|for|with|to|into) (java|rust|ruby|php|swift|kotlin|perl|scala|haskell|dart|lua|matlab|elixir)", "(in|using) (c|r)", "(convert|port|translate) ... (to|into) (c|r)",
  "(java|rust|ruby|php|swift|kotlin|perl|scala|haskell|dart|lua|go|c|r) (function|program|method|class|script|code)",
  "in go", c++, c#, golang, powershell, vba
]

# Where a new clause starts.
cue.joint: [
  but, unless, otherwise, else, except, if, when, whenever, while, until, then, because, so that, without,
  ignoring, where, "so (i|it|the)", "and (then|also)", instead, rather than, keeping, assuming, e.g, such as,
  "and (return|throw|raise|keep|ignore|skip|leave|print|sort|round|remove|show|make|do|it)"
]

cue.negation: [not, no, never, without, except, excluding, non, neither, nor, unless, none of, other than]

cue.example: [eg, e.g, for example, for instance, such as, "like {value}", "so {value}", "{value} (->|=>)"]

cue.edge: [
  "(if|when|for|on) ... (empty|missing|invalid|blank|negative|zero|none|null|nothing|unknown|unreachable)",
  "(if|when) ... (not|no|fewer|too|fail)", "{value} (if|when|for|otherwise)", "or {value}", otherwise,
  "(throw|raise)", "on [a] tie", "=ties", "fall back", fallback, "(default|defaults) to", unless
]

cue.property: [
  "(without|not|never|no) [be] (mutate|modify|change|touch|alter|mutation)", "(same|original) order",
  "(keep|preserve|maintain) ... (order|case)", "(no|without) [use] (lodash|library|pandas|numpy|jquery|regex|loop|recursion|import|dependency|framework|dom|javascript|js)",
  "in place", "return [a] (new|copy)", "(stay|remain|leave) ... (unchanged|untouched|alone|as is|same)",
  "not a (string|number|list|array)", "(must|should) (not|never|still)", "still work"
]

cue.variant: [
  "ignore ... (case|space|punctuation|whitespace)", "case (insensitive|sensitive|insensitively)", inclusive, exclusive,
  "base {number}", ascending, descending, recursively, "(local time|utc)", "{number} decimal",
  "(highest|lowest|newest|oldest|largest|smallest|latest|cheapest|longest|shortest) first", "by default"
]

cue.input: [
  "(may|might|can|could) (have|contain|be|include|overlap)", unsorted, "it (take|get|receive|accept)", =takes, =given,
  input, "be a (list|array|string|dictionary|object|number) [of]", "look like", "first , then", "(table|column) (be|have)",
  "with column", "(each|every) ... (have|be)", "i have", "we have", "there (is|are)", possible
]

# Weaker signs of the same roles. They name a clause's role, and nothing more rests on them.
cue.like_edge: ["(handle|watch out for)", "(do|doing) nothing", "at (=ends|=edges)", "(not|never) (exist|be there)", "=raises", "=throws"]
cue.like_property: [
  without, never, still, "(do|must|should|can) not", =stay, =stays, "(=keep|=keeping|=keeps|=leave|=leaving|=remain) (the|it|them|{identifier}|{selector}|other|everything|only|all)", "(as|like) before", "(be|are) left",
  "no {noun:word}", "must work", "so (that|it|they|the)", "(html|css|standard library|stdlib) only", "same (width|height|size|look|value|result|behavior)", "in order", at most once
]
cue.like_variant: [
  =including, =included, =accepted, =allowed, =excluding, =ignoring, "(=starting|=start) (with|at|from)", =treating, =rounded, "(=use|=using)", "=default",
  "=preselected", "(name|alt|value|id|=values|=class) {any}"
]
cue.asks_whether: ["(tell|check|test|see|know|say|decide) if"]
cue.like_input: ["it be not always", "which (have|resolve|return|take)", optional]
# A sentence that tells how things are.
cue.statement: [=is, =are, =has, =have, =contains, =holds, =contain, =hold]

# The shapes of clauses, for rules/english/roles.yaml.
cue.lead_in: [and, then, but, so, just, also, please, now, always]
cue.auxiliary: [=is, =are, =was, =were, =has, =have, =does, =did, can, may, might, will, should, must, never, =comes, =goes, =looks, =seems, =stays]
cue.teller: [i, we, it, they, people, =users, someone]
cue.empty_case: ["(=empty|=blank|=missing) [{word}] [{word}] (=|->|=gives|=returns|=means|should)"]
cue.question: ["(what|why|how) (do|be|can|would|should|come)", "(can|could) (you|this|some|i)"]
cue.sameness: ["same (result|output|behavior|look)", "(behave|work|look) [exactly] =same"]
cue.input_kind: ["not always", "(might|may|could) be", "both [be] (=strings|=numbers|=integers|=ints|=dates|=arrays|=lists|{identifier})"]
cue.outcome: [throw, raise, return, give, fall back, default]
cue.describes: ["(look|be) like", "be (text|=strings) like", "=values like"]
cue.takes: ["function =takes", "=columns be"]
cue.relative: [that, which, whose, whether, who, what]
cue.before_noun: [the, of, all, for, two, these, those, my, our, "{number}"]
cue.wish: [should, "(i|we) (=want|=need|would like)", "(can|could) you", "(=has|=needs) to", "which [{word}] command", "how (do|can) i"]
cue.condition: [if, when, whenever, unless, while, until, once, where]
cue.contrast: [instead, rather than, like, as well]
cue.purpose: ["so (that|it|they|the|i|no)"]
cue.cause: [because, since, although]
cue.result: [result, output, return, each, every]
cue.only: [only, "(max|min|at most|at least)"]
cue.defines: [where]
cue.table: ["[in|from|my] =table {call}", "=tables", "column be", "=columns {name} ,"]
cue.holding: ["(i|we) have", "here be", "it (=takes|=gets)", =given]
cue.equates: ["(count|counts) as", "treat ... as", =means, "be (fine|ok|allowed|valid)"]
cue.limit:
  near: ["(at least|at most|no more than|no fewer than|more than|fewer than|less than|up to|capped at) {limit:number}"]
  exact: ["within {limit:number}"]
cue.restriction: ["but (only|just|not) (for|if|when|on|in)", "only (if|when)", "except (for|when|if|on)", "apart from"]

cue.waiver: [
  nothing fancy, "keep it (simple|short|brief|readable)", "(no|not) need (to|for) (validate|validation|handle error|error handling|be fast|style|styling|explain|comment)",
  "not worry about {text}", "(performance|speed|efficiency|order|style) do not matter", "any (order|approach|way|name) be fine",
  "(either|whatever|anything) (be fine|work)", no explanation, "just the (code|css|html|js|query|function|command|markup)",
  "i (be|am) [a] [total|complete] (beginner|new|newbie|noob|learning|stuck)", "i (forget|forgot|keep forgetting|can never remember) [how|it|the syntax]"
]

venue: [
  app, application, project, site, website, game, assignment, homework, course, dashboard, shop, store,
  blog, portfolio, tracker, tool, bot, startup, company, team, client, business, interview, exam, quiz,
  tutorial, kata, lesson, workshop, bakery, cafe, restaurant, club, report, helpdesk, pipeline, system,
  platform, service, player, planner, editor, library database, backend, frontend, cli, prototype, thesis
]
venue_name: ["[{a:word}] [{b:word}] [{c:word}] <venue>"]

cue.background: [
  "[my] first time (do|use|try) (this|it)", "(would|will) be (huge|big|great) help", "any =idea", "i be (lose my mind|so lost|confused|out of idea)", "[so|and] i do not get (it|why)", "[it be] drive me (mad|crazy|nuts)", "no idea why",
  "(for|in|on) (my|our) <venue_name>", "(this be|it be) for <venue_name>",
  "for a <venue_name>", "for (class|school|work|uni|college|homework|practice|fun)",
  "(homework|interview|practice|quick|beginner|dumb|newbie|noob) [practice] question",
  "(i|we) be (build|make|write|work on|develop|create) <venue_name>"
]

# Background only as the whole first clause of an ask.
cue.opening: [
  "for (my|our) [{a:word}] [{b:word}] {c:word}",
  "[for] <venue_name>",
  "[for] [{a:word}] [{b:word}] (page|screen|cleanup)", "(building|making|working on) <venue_name>"
]

# A sentence before the request is background if it tells a story and demands nothing.
cue.story: [
  my, our, i, we, =users, =people, backend, server, =students, =players, =visitors, =customers, =building, =making, =working, =doing, =showing, =writing,
  =trying, =learning, "(is|are) ... (=wrecking|=breaking|=killing|=driving)", boss, teacher, manager, reviewer
]
cue.turn: ["(so|and) [now] [i|we] [really|just] (=need|=want|would like|'d like)", ", (can|could) you"]
cue.demand: [
  must, should, only, except, unless, never, "not (count|include)", "(have|need|want|supposed|meant) to", ignore,
  at least, at most, exactly, if, otherwise, require, =want, =need, rule, "(count|counts) as", percent, "{number}"
]
cue.pointer: [
  "(do|doing|for|implement|write|like|achieve) (that|this|it)", "(that|this) (rule|format|logic|way)", the above,
  "(convert|parse|format|fix|clean|handle) (them|one|these|those|it)"
]

# Nouns that name what is worked on, and say nothing of what to do with it.
cue.plain_noun: [
  item, element, value, entry, record, row, data, input, output, result, list, array, string, text, name,
  price, score, amount, cost, age, user, customer, product, order, student, employee, player, task, todo,
  post, comment, message, title, email, tag, category, grade, temperature, reading, sale, transaction,
  expense, salary, rating, quantity, invoice, ticket, song, movie, book, event, page, site, app, object,
  argument, parameter, variable, content, sentence, phrase, label, response, payment, booking, review
]
