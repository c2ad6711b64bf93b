cron:
  month: [January, February, March, April, May, June, July, August, September, October, November, December]
  day of the week: [Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  either_day: When both day fields are restricted, cron runs the job if either one matches, not only when both do.
modes:
  sum: Each digit adds up read (4), write (2) and execute (1). On a directory, execute means entering it.
  types: {"-": a regular file, d: a directory, l: a symbolic link, b: a block device, c: a character device, p: a named pipe, s: a socket}
  special:
    4: "setuid: it runs with the privileges of the file's owner"
    2: "setgid: it runs as the file's group; in a directory, new files inherit the group"
    1: "the sticky bit: in a directory, only a file's owner can delete it"
  who: {u: the owner (user), g: the group, o: others, a: everyone (all), "": "everyone, as far as the umask allows"}
  rights: {r: read, w: write, x: execute, X: execute (on directories and what is already executable), s: setuid or setgid, t: sticky}
  changes: {"+": "adds {rights} permission for {who}", "-": "removes {rights} permission from {who}", "=": "sets exactly {rights} permission for {who}"}
shell:
  operators:
    "|": "a pipe: each command's output is the next one's input"
    "&&": runs the next command only if the previous one succeeded (exit status 0)
    "||": runs the next command only if the previous one failed (a non-zero exit status)
    ";": then runs the next command, whether or not this one succeeded
    "&": runs it in the background, so the prompt comes back at once
  redirections:
    ">": "redirects standard output (stdout) to {}, overwriting it"
    "1>": "redirects standard output (stdout) to {}, overwriting it"
    ">>": "appends standard output (stdout) to the end of {}"
    "2>": "redirects errors (stderr) to {}"
    "2>>": "appends errors (stderr) to {}"
    "&>": "redirects both stdout and stderr (errors) to {}"
    "&>>": "appends both stdout and stderr (errors) to {}"
    "2>&1": sends errors (stderr) to the same place that standard output (stdout) goes at this point
    ">&2": sends the output to stderr
    "1>&2": sends the output to stderr
    "<": "reads standard input from {}"
    "<<<": "feeds the string {} to standard input"
  keywords:
    for: "loops over each item of {}, one at a time"
    while: repeats as long as the next command succeeds
    do: starts the body of the loop, which runs each time
    done: ends the loop
    if: runs the next command as a test
    then: what follows runs if the test succeeded
    else: what follows runs if the test failed
    fi: ends the `if`
    "!": negates the next command's result
  places: {/dev/null: " (which discards it, silencing it)"}
  operands: {".": the current directory, "..": the parent directory, "~": your home directory, "/": the root of the file system,
    "*": everything in the current directory (except hidden files), HEAD: the current commit, origin: the default remote,
    "{}": each input item, "--": "the end of the options; paths follow", "-": standard input or output}
  exec: {'\;': "ends the command, which runs once for each file", "';'": "ends the command, which runs once for each file", "+": "ends the command, and passes many files to one run"}
  placeholders: [cmd, command, mycommand, some_command, myapp, app, prog, program]
  expansions:
    '\$\((?!\()([^()]*)\)': 'command substitution: replaced by the output of `\1`'
    '\$\{(\w+):-([^}]*)\}': 'the value of `\1`, or the default `\2` if it is unset or empty'
    '\$\{(\w+):=([^}]*)\}': 'the value of `\1`, first assigning the default `\2` if it is unset or empty'
    '\$\{(\w+)%(?!%)([^}]*)\}': '`\1` with the shortest suffix that matches `\2` removed from the end (such as an extension); `%%` would remove the longest'
    '\$\{(\w+)%%([^}]*)\}': '`\1` with the longest suffix that matches `\2` removed from the end'
    '\$\{(\w+)##([^}]*)\}': '`\1` with the longest prefix that matches `\2` removed from the start'
    '\$\{(\w+)#(?!#)([^}]*)\}': '`\1` with the shortest prefix that matches `\2` removed from the start; `##` would remove the longest'
    '\$\{#(\w+)\}': 'the length of `\1`'
    '\$\?': the exit status of the last command
    '\$@': all of the script's arguments, each as its own word when quoted
    '\$0': the path of the script itself
    '\$#': the number of arguments
    '\$\$': the process id (PID) of the shell
    '\$!': the process id of the last background job
    '\$([1-9])': 'argument \1 of the script'
  # The first of these ends a command that is written in a sentence.
  english: >-
    do does doing did mean means actually exactly really what whats why how is are was in on for and or but to the a an i it its this that
    - please can could would will when with of so if at before after here there vs versus which do, command flag option line explain
    piece step decode break my me from then work works allow allows stand stands doesnt dont isnt give gives let lets tell tells
    accomplish differ different compared instead rather than because inside
