- id: any
  options:
    "~": ["in one (go|command|line|step)", "at once", "[use|with] (one|single) command", "<here>", "from (terminal|command line|shell)", "by (mistake|accident)", accidentally]
- id: saved
  options:
    "save=> @out": ["<saveas> {out:file}"]
- id: unpushed
  options:
    "~": ["[i|it] (have|be) not [be] pushed [it|them] [yet]", "not [yet] pushed [yet]", unpushed, "before pushing"]
- id: where
  options:
    "~": ["<within> {dir}", "<deep>"]
    "dir=~": ["<within> home <dirword>"]
- id: spaces
  options:
    "~": ["[some|may] [of] [file] (name|filename|them|file) [may|might|can] (have|contain) spaces [in them]", "(handle|cope with|safe for|work with|even with) [(name|filename|file) with] spaces [in (name|filename)]"]
- id: find
  options:
    '-name "*.@kind:ext"': ["{kind}", "(end|ending) (in|with) {kind}", "with extension {kind}"]
    "-name @glob:text": ["[named|called|matching] {glob:any}"]
    "-name @name:text": ["(named|called) {name:given}"]
    '-name "*"@part:text"*"': ["with {part:needle} in [their|its] (name|filename)", "[whose] name (contain|include) {part:needle}"]
    '-name @part:text"*"': ["[whose name|that] (start|begin) with {part:needle}"]
    "@age:older": ["[that be] (older than|more than|over) {age:duration} [old]", "[that have] not [be] (modified|changed|touched) (in|for) [over|last|more than] {age:duration}", "[last] (modified|changed) (more than|over) {age:duration} ago"]
    "@age:newer": ["[that be] (modified|changed|edited|updated|touched) (in|within|during) (last|past) {age:duration}", "newer than {age:duration}"]
    "-mtime -1": ["[that be] (modified|changed|edited) (in|within) (last|past) day"]
    "-mtime -7": ["[that be] (modified|changed|edited) (in|within) (last|past) week"]
    "-mtime +7": ["[that be] older than week"]
    "-mmin -60": ["[that be] (modified|changed|edited) (in|within) (last|past) hour"]
    "-size +@size:size": ["[that be] ((larger|bigger|greater|more) than|over|above) {size:bytes}"]
    "-name @dotfile:text": ["{dotfile:any}"]
    '\( -name "*.@a:ext" -o -name "*.@b:ext" \)': ["{a:kind} (and|or) {b:kind}"]
    "-empty": [empty, zero byte]
    "-executable": [executable]
    "-user @user": ["owned by [user] {user:given}"]
    '-not -path "*/"@skip"/*"': ["[but] (exclude|skip|ignore|except|not in|outside) [anything in] {skip:dir}"]
    "depth=-maxdepth 1": ["not (recursively|recursive|in (subfolders|subdirectories))", "non recursive", "top level only", "without (recursing|going into (subfolders|subdirectories))"]
- id: grep
  options:
    "-i": ["<ignoring_case>"]
    "-n": ["[with|show|and|including|print] [file name and|filename and|file and] line number"]
    "-w": ["[as|match] whole word [only]"]
    "-C @n": ["[with|show|plus] {n:number} line (of context|before and after|around) [match|it]"]
    "-A @n": ["[with|show|plus|and] {n:number} line after [match|it]"]
    "-B @n": ["[with|show|plus|and] {n:number} line before [match|it]"]
- id: grep-tree
  options:
    '--include="*.@kind:ext"': ["[only] [in] {kind} [file] [only]"]
    "--exclude-dir=@skip": ["[but] (exclude|skip|ignore|except|not in) {skip:dir}"]
    "-l": ["[list|show|print] (only|just) [list|show|print] (file name|filename|name)", "(file name|filename) only"]
- id: log
  options:
    "--oneline": ["[in|on|as] (one|single|1) line [each|per commit|apiece|format]", oneline, compact, "one per line"]
    "-n @n": ["<recent> {n:number}", "{n:number} <recent>"]
    "--author=@who:text": ["[made|written|authored] by [author|user] {who:given}", "from (author|user) {who:given}"]
    '--since="@n @unit:code ago"': ["(from|in|for|over|during|within) (last|past) {n:number} {unit:period}", "since {n:number} {unit:period} ago"]
    '--since="1 @unit:code ago"': ["(from|in|for|over|during|within|since) (last|past) {unit:period}"]
    "--since=@day": ["(since|after) {day:date}"]
    "--since=yesterday": [since yesterday]
    "--until=@day": ["(until|before) {day:date}"]
    "--since=midnight": ["[from|made] today"]
    '--author="$(git config user.name)"': ["(by me|i made|only mine)"]
    "--graph": ["[as|with] (graph|tree)"]
    "--all": ["(across|on|from|of|in|for|with) =branches"]
    "--stat": ["(with|and|including) (=files [that] changed|changed =files|stats)"]
    "-p": ["(with|and|including) (diff|patch)"]
    "--no-merges": ["(without|no|exclude|skip) merge [commit]"]
    "--reverse": [oldest first]
    "--grep=@text:text": ["(whose|with|where) message [that] (contain|mention|include|match) {text:needle}", "[that] mention {text:needle} [in message]", "with {text:needle} in [commit] message"]
    "only=-- @file": ["[that] (touch|change|modify|affect) {file:thing}", "(for|of|to) {file:thing}"]
- id: http
  options:
    "-L": ["[and] follow redirect"]
    "-s": [silently, quietly, "(without|no) progress [bar|meter]"]
    "-i": ["(include|with|and show) response header"]
    "-H @header:text": ["[with|and|send] header {header:quoted}", "[with|and] {header:quoted} header"]
    '-H "Authorization: Bearer "@token:text': ["[with|and|use] bearer token {token:given}"]
    '-H "Authorization: Bearer $TOKEN"': ["[with|and|use] bearer token"]
    "--max-time @wait:seconds": ["[with] timeout (of|after) {wait:duration}", "[with] {wait:duration} timeout"]
- id: excluding
  options:
    "--exclude=@skip:literal": ["[but] (exclude|skip|ignore|except|without|leave out) {skip:thing}"]
    "--exclude='*.@kind:ext'": ["[but] (exclude|skip|ignore|except|without|leave out) [any] {kind} =files"]
    "--exclude=@a:literal --exclude=@b:literal": ["[but] (exclude|skip|ignore|except|without|leave out) {a:thing} and {b:thing}"]
- id: table
  options:
    "header=NR > 1": ["(skip|ignore|without|exclude|not counting|leave out) (header|first) [row|line]", "[it|file|which] have header [row|line]", "first (line|row) be header", "there be header [row|line]"]
    "sep=-F'\\t' ": ["[it be|which be] tab (separated|delimited)"]
    "sep=-F, ": ["[it be|which be] comma (separated|delimited)"]
    "sep=-F';' ": ["[it be|which be] semicolon (separated|delimited)"]
    "sep=-F: ": ["[it be|which be] colon (separated|delimited)"]
    "sep=-F'|' ": ["[it be|which be] pipe (separated|delimited)"]
    "sep=": ["[it be|which be] (space|whitespace) (separated|delimited)"]
    "where=$@other == \"@text:awk\"": ["[only] [for|in|of] [=rows|=lines] (where|whose|when|if) {other:column} (be|equal|say) {text:needle}"]
    "where=$@other @op:code @n": ["[only] [for|in|of] [=rows|=lines] (where|whose|when|if) {other:column} [be] {op:comparison} {n:number}"]
    "~": ["(no|without) quoted (field|comma)", "there be no header [row|line]", "no header [row|line]"]
