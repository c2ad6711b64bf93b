# Names, as people give them. The slot's name says how it is vetted: see names.yaml.

see: [show, list, see, view, display, print, get, check, find, "find out", tell, "look at", output, "what be", know]
del: [delete, remove, get rid of, erase, wipe, drop, purge, nuke, "clean (up|out)", clear out]
undo: [undo, revert, take back, roll back, reverse, cancel, uncommit]
discard: [discard, throw away, throw out, undo, revert, drop, get rid of, reset, wipe, abandon, scrap, blow away, lose]
new: [create, make, add, start, set up, generate, new]
dirword: [=folder, =directory, =dir, =subfolder, =subdirectory]
dirs: [folder, directory, dir, subfolder, subdirectory, sub folder, sub directory]
within: [in, under, inside, within, from, below, beneath, of, across, "anywhere (in|under)", throughout]
here: ["[<within>] (current|this|present) [working] (<dirword>|project|repo|tree)", "[in|under|from] here", "<within> cwd"]
deep: [recursively, recursive, "(and|including|plus|with) [in] [its] (subfolders|subdirectories|sub folders|sub directories|subdirs)", "and below", "at any depth", "and everything (in|inside|under|below) [it]", "(and|with|including) [of] its contents", "[in] (subfolders|subdirectories) too"]
file: ["[=file] [called|named] {path:any}", "{named:any} =file", "=file (called|named) {named:any}"]
dir: ["[existing] [<dirword>] [called|named] {path:any}", "[existing] {named:any} <dirword>", "<dirword> [called|named] {named:any}"]
realdir: ["[existing|whole|entire] {named:any} <dirword>", "[whole|entire] <dirword> [called|named] {named:any}"]
thing: ["[=file|<dirword>|script] [called|named] {path:any}", "{named:any} (=file|<dirword>|=script)", "(=file|<dirword>) (called|named) {named:any}"]
given: ["[called|named] {named:any}"]
branch: ["[local|existing] =branch [called|named] {named:any}", "[local] {named:any} =branch", "{head:any}"]
realbranch: ["=branch [called|named] {named:any}", "{named:any} =branch"]
rev: ["[=commit] [hash|with hash] {hash:any}"]
ref: ["{r:rev}", "{r:branch}", "[=tag] {version:any}"]
needle: ["[word|string|text|phrase|term|pattern] {q:quoted}", "[word|string|text|phrase|term] {q:code}", "(word|string|text|phrase|term) {named:any}", "{named:any}"]
wording: ["{q:quoted}", "{q:code}", "{prose:text}"]
kind: ["{ext:any} [extension]", "{suffix:any}"]
edits: ["[local|uncommitted|unstaged|unsaved|current|working|pending] [local|uncommitted] (=changes|=edits|=modifications|work [in progress])"]
lastcommit: ["(last|latest|previous|most recent) [local] [git] =commit", "=commit i just (made|did)"]
recent: [last, latest, most recent, past, previous, newest]
big: [biggest, largest, heaviest]
human: ["[in|with] human readable [size|format|unit|form]", "[in] readable (size|unit)", human friendly]
port: ["[tcp|local] port [number] {n:number}"]
pkg: ["[package|module|library] {named:any} [package|module|library]", "{known:known_package}"]
box: ["[running] [docker] =container [called|named] {named:any}", "{named:any} =container"]
service: ["{named:any} =service", "=service {named:any}", "{path:any}"]
server: ["[server|host|remote server] {host:any}", "{host:email}"]
column: ["(column|field) [number] {n:number}", "{n:ordinal} (column|field)"]
link: ["{u:url}", "{u:quoted}"]
saveas: ["[and] (save|write|output|put|store|send|redirect) [it|result|output|them] (as|to|in|into)", into, "->"]

weekday:
  "= 1": [monday, mon]
  "= 2": [tuesday, tue]
  "= 3": [wednesday, wed]
  "= 4": [thursday, thu]
  "= 5": [friday, fri]
  "= 6": [saturday, sat]
  "= 0": [sunday, sun]
month: {"= 1": [january], "= 2": [february], "= 3": [march], "= 4": [april], "= 5": [may], "= 6": [june], "= 7": [july], "= 8": [august], "= 9": [september], "= 10": [october], "= 11": [november], "= 12": [december]}
time: {"0:00": [midnight], "12:00": [noon, midday]}
moment: ["{t:clock} [sharp|in morning]", "{t:time}"]
job:
  "= @program:job": ["[script] {program:any}"]
  "= @interpreter:job @program:job": ["{interpreter:any} {program:any}", "{program:any} with {interpreter:any}"]
  "= @c:job": ["{c:code}", "{c:quoted}"]
period: [day, week, month, hour, year]
git_operation: {"= merge": [merge], "= rebase": [rebase], "= cherry-pick": [cherry pick]}
merge_side: {"= theirs": [=their, =theirs, incoming], "= ours": [=our, =ours, =my]}
repo: ["{u:url}", "{remote:any}"]
symlink: [symlink, symbolic link, soft link]
unpack: [extract, unpack, untar, unzip, decompress, uncompress]
a_tar: ["{tarball:any}", "{tarfile:any}"]
digest: {"= sha256sum": [sha256, sha 256], "= md5sum": [md5], "= sha1sum": [sha1], "= sha512sum": [sha512]}
holding: ["[that|which] (contain|have|include|mention|match)", with]
lacking: ["[that|which] (do not|not) (contain|have|include|match)", without]
inplace: [in place, "[and] (edit|modify|change|overwrite|save) (file|it|them) [in place|directly]", "in file itself"]
plainfile: ["[=file] {filename:any}"]
a_csv: ["{csvfile:any}"]
a_json: ["{jsonfile:any}"]
a_key: ["{identifier:any}"]
phrase: ["{n:needle}", "{prose:label}", "{u:url}"]
task: ["{c:code}", "{c:quoted}", "[script] {program:any}"]
later_weekday: {"= 3": [wednesday, wed], "= 4": [thursday, thu], "= 5": [friday, fri], "= 6": [saturday, sat], "= 7": [sunday, sun]}
regex: ["(regex|regexp|regular expression) [pattern] [for|to|that|which] [match|validate|check|find|accept|allow] [valid] [string (of|with|containing)]"]
method: {"= POST": [post], "= PUT": [put], "= PATCH": [patch]}
payload: ["{typed:data}", "{typed:code}", "{q:quoted}"]
resource: {"= mem": [memory, ram], "= cpu": [cpu]}
service_verb: {"= start": [start], "= stop": [stop], "= restart": [restart]}
program_name: ["{named:any}", "{known:known_program}"]
known_package: [=typescript]
known_program: [node, python, python3, git, docker, java, bash]
setting: ["{q:quoted}", "{n:number}", "{u:url}", "{named:any}"]
same_name: [main, master, develop]
a_numbered: ["{numbered:any}"]
character: {'= \t': [tab], "= ,": [comma], "= ;": [semicolon], "= _": [underscore], "= -": [dash, hyphen], "= |": [pipe], '= \x20': [space]}
audience: {"= a": [everyone, everybody], "= g": [group], "= o": [=others], "= u": [owner]}
right: {"= r": [read], "= w": [write], "= rw": ["read (and|/) write"], "= x": [execute]}
a_text: ["{textfile:any}"]
json_value: ["{n:number}", "{b:truth}"]
truth: ["true", "false"]
quoted_text: ["{q:quoted}"]
mark:
  "= >": [">"]
  "= #": ["#"]
starter: ["{n:needle}", "{m:mark}"]
program_line:
  "= @interpreter:code @program": ["{interpreter:any} {program:any}"]
encoding:
  "= UTF-8": [utf 8, UTF-8, utf8]
  "= UTF-16": [utf 16, UTF-16]
  "= ISO-8859-1": [latin 1, latin1]
  "= WINDOWS-1252": [windows 1252, cp1252]
runnable:
  "= python3 @python": ["{python:any}"]
  "= node @script": ["{script:any}"]
  "= bash @shellfile": ["{shellfile:any}"]
