- {id: git-tags, say: ["<see> [git] =tags"], run: "git tag", ask: "git list all tags"}
- {id: add-user, say: ["<new> [new] =user {name:given}"], run: "sudo useradd -m @name", words: home, ask: "create a new user called deploy"}
- {id: alias, say: ["[<new>] alias {name:given} (for|to|that run) {task}"], run: "alias @name=@task:literal", note: "Put the line in `~/.bashrc` to keep it.", ask: "make an alias ll for `ls -la`"}
- id: cron
  say: ["(cron|crontab|cronjob) [job|line|entry|expression|schedule|syntax]"]
  run: "@minute?(0) @hour @day?(*) @month?(*) @weekday?(*) @job?/path/to/command @log?"
  words: schedule run job execute fire only server time
  note: "Add the line with `crontab -e`. Cron runs in your home folder with a short PATH, so give full paths."
  refuses:
    '^\S+ \S+ [^*\s]+ \S+ [^*\s]+ ': "given a day of the month and a weekday, cron runs on either, not only when both hold"
  options:
    "~": ["{job}", "(every|each|in) (morning|evening|afternoon)"]
    "minute=*/@n:minutes;;hour?=*": ["every {n:number} (minute|min)"]
    "minute=*;;hour?=*": [every minute]
    "minute=*/30;;hour?=*": ["every half [an] hour"]
    "hour?=*": [hourly, "(every|each|once an|once per) hour", "on hour", "top of hour"]
    "hour=*/@n:hours": ["every {n:number} hour"]
    "minute=@n:past;;hour?=*": ["[at] {n:number} [minute] past [hour]", "at minute {n:number} [of hour]"]
    "minute=30;;hour?=*": ["[at] half past [hour]"]
    "minute=@at:minute;;hour=@at:hour": ["[at] {at:moment}+", "twice [a] day [,] at {at:moment}+"]
    "hour=@a:hour-@b:hour": ["(between|from) {a:moment} (and|to|until|through|-) {b:moment}"]
    "hour?=0": [daily, nightly, "(every|each|once a|once per) (day|night)"]
    "weekday=1-5;;hour?=0": ["[on] weekday [morning]", "(on|every) (working|business) day"]
    "weekday=0,6;;hour?=0": ["[on|at] weekend"]
    "weekday=@days:commas;;hour?=0": ["[on] {days:weekday}+ [morning|night|evening]"]
    "weekday=@a-@b;;hour?=0": ["[from] {a:weekday} (to|through|thru|-) {b:later_weekday}", "{a:weekday} {b:later_weekday}"]
    "weekday?=0;;hour?=0": [weekly, "(every|once a) week"]
    "day=@days:day;;hour?=0": ["[on] {days:ordinal}+ [day] [of month]", "on day {days:number} of month"]
    "day?=1;;month?=1;;hour?=0": [yearly, "once a year"]
    "day?=1;;hour?=0": [monthly, "(every|once a) month"]
    "month=@months:commas;;hour?=0": ["(in|of|during) {months:month}+"]
    "log=>> @file 2>&1": ["[and] (append|log|send|redirect|write) [both] [its] [stdout and (stderr|error)|output [and error]] to {file}"]
    "log=> /dev/null 2>&1": ["[and] (discard|silence|suppress) output"]
  ask: "crontab line to run /opt/backup.sh at 2:30am on weekdays only"
  gives: "30 2 * * 1-5 /opt/backup.sh"
- {id: ping, say: ["ping {server}"], run: "ping -c @n?(4) @server", options: {"~": ["{n:number} =times"]}, ask: "ping example.com 3 times"}
- {id: git-add, say: ["(=stage|git add) [only] {files:thing}+"], run: "git add @files", ask: "stage a.txt and b.txt", gives: "a.txt b.txt"}
- {id: git-tracked, say: ["<see> (tracked =files|=files tracked by git)"], run: "git ls-files", ask: "list tracked files", prints: a.txt}
- {id: broken-links, say: ["(find|list) broken (symlink|symbolic link)"], run: "find @dir?(.) -xtype l", uses: [where], ask: "find broken symlinks"}
- {id: git-stash-clear, say: ["(<del>|clear) =stashes"], run: "git stash clear", destroys: "every stash", ask: "delete all stashes"}
- {id: copy-kind, say: ["copy {kind} =files (to|into) {to:dir}"], run: "cp -- *.@kind:ext @to:slash", ask: "copy all .txt files to src", then: "ls src", prints: a.txt}
- {id: regex-hashtag, say: ["<regex> hashtag"], run: '#\w+', ask: "regex for hashtags", matches: ["a #tag"], rejects: [tag]}
