- id: cron
  say: ["(cron|crontab|cronjob) [job|line|entry|expression|schedule|syntax]"]
  run: "@minute?(0) @hour @day?(*) @month?(*) @weekday?(*) @lock? @job?/path/to/command @log?"
  words: schedule run job execute fire only server time task command script
  note: "Add the line with `crontab -e`. Cron runs in your home folder with a short PATH, so give full paths."
  refuses:
    "^\\S+ \\S+ [^*\\s]+ \\S+ [^*\\s]+ ": "given a day of the month and a weekday, cron runs on either, not only when both hold"
  options:
    "~": ["{job}", "(every|each|in) (morning|evening|afternoon)", "run {aside:word}"]
    "minute=*/@n:minutes;;hour?=*": ["every {n:number} (minute|min)"]
    "minute=*;;hour?=*": [every minute]
    "minute=*/30;;hour?=*": ["every half [an] hour"]
    "hour?=*": [hourly, "(every|each|once an|once per) hour", on hour, top of hour]
    "hour=*/@n:hours": ["every {n:number} hour"]
    "minute=@n:past;;hour?=*": ["[at] {n:number} [minute] past [hour]", "at minute {n:number} [of hour]"]
    "minute=30;;hour?=*": ["[at] half past [hour]"]
    "minute=@at:minute;;hour=@at:hour": ["[at] {at:moment}+", "twice [a] day [,] at {at:moment}+"]
    "hour?=0": [daily, nightly, "(every|each|once a|once per) (day|night)"]
    "weekday=1-5;;hour?=0": ["[on] weekday [morning]", "(on|every) (working|business) day"]
    "weekday=0,6;;hour?=0": ["[on|at] weekend"]
    "weekday=@days:commas;;hour?=0": ["[on] {days:weekday}+ [morning|night|evening]"]
    "weekday=@a-@b;;hour?=0": ["[from] {a:weekday} (to|through|thru|-) {b:later_weekday}", "{a:weekday} {b:later_weekday}"]
    "weekday?=0;;hour?=0": [weekly, "(every|once a) week"]
    "day=@days:day;;hour?=0": ["[on] {days:ordinal}+ [day] [of month]", "on day {days:number} of month"]
    "day?=1;;month?=1;;hour?=0": [yearly, once a year]
    "day?=1;;hour?=0": [monthly, "(every|once a) month"]
    "month=@months:commas;;hour?=0": ["(in|of|during) {months:month}+"]
    "log=>> @file 2>&1": [
      "[and] (append|log|send|redirect|write) [both] [its] [stdout and (stderr|error)|output [and error]] to {file}",
      "(with|and) [stdout and stderr|output [and error]] (appended|going|logged) to {file}"]
    "log=> /dev/null 2>&1": ["[and] (discard|silence|suppress) output"]
    "hour=@a:hour-@b:hour": ["(between|from) {a:moment} (and|to|until|through|-) {b:moment} [inclusive]"]
    "day=1;;hour?=0": ["[on] first [day] of month"]
    "month=1,4,7,10;;day?=1;;hour?=0": [quarterly]
    "lock=flock -n /tmp/job.lock": [
      "without [two] (copies|runs|instances|it) [ever] overlapping", "(skip|do not start) [it] if (previous|last) (one|run) be still (running|going)"]
  ask: "crontab line to run /opt/backup.sh at 2:30am on weekdays only"
  gives: "30 2 * * 1-5 /opt/backup.sh"
- id: cron-at-boot
  say: ["(cron|crontab) ... (at|on|after) (reboot|boot|startup)", "(cron|crontab) ... (when|whenever) (machine|server|system|it) (reboot|boot|start [up]|restart)"]
  run: "@at?(@reboot) @job?/path/to/command"
  options: {"~": ["{job}"]}
  words: entry job start
  ask: "crontab entry to run /opt/up.sh at reboot"
  gives: "@reboot /opt/up.sh"
