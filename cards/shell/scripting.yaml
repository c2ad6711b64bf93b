- id: sh.shebang
  asks: [shebang, "#!/bin/bash", "#!/usr/bin/env bash"]
  covers: first line script need top
  answer: >-
    The shebang, `#!` on a script's first line, names the interpreter that runs it. `#!/usr/bin/env
    bash` finds bash through `PATH`, so it is more portable. The system reads it when the file is
    executed directly, as in `./script.sh`, to know which program should run the script.
- id: sh.if
  asks: [if statement, if then else fi, elif]
  answer: >-
    `if` runs a command and branches on its exit status. The spaces inside the brackets are
    required, and `fi` ends it.
  example: |
    if [[ $n -gt 10 ]]; then echo big; elif [[ $n -gt 5 ]]; then echo medium; else echo small; fi
- id: sh.brackets
  asks: [single vs double brackets, "[ vs [[", test command, should I use single or double brackets]
  covers: square if condition
  answer: >-
    `[` is the portable POSIX `test` command, and its variables must be quoted. `[[ ]]` is bash
    syntax with no word splitting, plus `&&`, patterns and regexes. Prefer it in bash.
- id: sh.compare
  asks: [compare strings, compare numbers, -eq vs ==, -gt and -lt]
  covers: equal
  answer: >-
    `=`, `==` and `!=` compare strings. `-eq`, `-ne`, `-lt` and `-gt` compare integers.
  example: |
    [[ $name == "Ada" && $age -gt 18 ]] && echo yes
- id: sh.exists
  asks: [check if a file exists, check if a directory exists, -f vs -d vs -e]
  covers: test
  answer: >-
    `-f` tests for a regular file, `-d` for a directory and `-e` for either. `!` negates.
  example: |
    if [ -f "$path" ]; then echo "found"; fi
- id: sh.empty
  asks: [check if a variable is empty, -z vs -n, check if a variable is set]
  covers: string
  answer: >-
    `-z` is true for an empty or unset value, and `-n` for a non-empty one. Bash's `[[ -v name ]]`
    tests whether it is set at all.
  example: |
    if [ -z "$name" ]; then echo "empty"; fi
- id: sh.contains
  asks: [check if a string contains a substring, string starts with a prefix, match a string against a pattern]
  answer: >-
    Compare with a glob pattern inside `[[ ]]`, leaving the stars unquoted.
  example: |
    if [[ $text == *"error"* ]]; then echo "found"; fi
- id: sh.for
  asks: [for loop, loop over files, loop over a range of numbers]
  covers: directory
  answer: >-
    `for` runs its body for each word in a list. Use a glob for files, not the output of `ls`.
  example: |
    for f in *.txt; do echo "$f"; done
    for i in {1..5}; do echo "$i"; done
- id: sh.lines
  asks: [read a file line by line, while read loop, loop over the lines of a file, go through a file one line at a time]
  covers: each every process iterate text
  answer: >-
    Redirect the file into `while read`. `IFS=` keeps leading spaces and `-r` keeps backslashes.
  example: |
    while IFS= read -r line; do echo "$line"; done < file.txt
- id: sh.while
  asks: [while loop, infinite loop, repeat a command every few seconds]
  answer: >-
    `while` repeats as long as its command succeeds. Ctrl+C stops it.
  example: |
    while true; do date; sleep 5; done
- id: sh.subshell
  asks: [subshell, variable is lost after a while loop, variable set in a pipeline is empty]
  covers: zsh pipe
  answer: >-
    Bash runs each part of a pipeline in a subshell, a child process whose variables vanish when it
    ends. Zsh runs the last part in the current shell. Redirect into the loop instead: `done <
    file`.
- id: sh.function
  asks: [define a function, return a value from a function, function arguments]
  covers: local
  answer: >-
    Arguments arrive as `$1`, `$2`. `return` sets only an exit status, so print a value and capture
    it with `$(...)`.
  example: |
    greet() { local name=$1; echo "Hello, $name"; }
    message=$(greet Ada)
- id: sh.case
  asks: [case statement, switch statement, esac]
  answer: >-
    `case` runs the first branch whose pattern matches; `*` is the default.
  example: |
    case $1 in
      start) echo "starting" ;;
      *) echo "unknown" ;;
    esac
- id: sh.chain
  asks:
    - "&& vs ||"
    - "&& vs semicolon"
    - run a command only if the previous one succeeds
    - run multiple commands on one line
    - "&&"
  covers: ampersands double between commands
  answer: >-
    `a && b` runs `b` only if `a` succeeds, `a || b` only if it fails, and `a; b` runs both
    regardless. Success means an exit status (exit code) of zero, and failure a non-zero one.
- id: sh.strict
  asks: [set -euo pipefail, set -e, stop a script on error, pipefail]
  covers: flag exit strict mode top script beginning
  answer: >-
    `-e` exits when a command fails, `-u` makes unset variables an error, and `-o pipefail` makes a
    pipeline fail if any command in it does, not just the last. `-e` is ignored in `if` tests and
    before `&&` or `||`.
  example: |
    set -euo pipefail
- id: sh.debug
  asks: [debug a script, set -x, print each command as it runs]
  answer: >-
    `set -x`, or `bash -x`, prints each command after expansion. ShellCheck finds common mistakes
    without running anything.
  example: |
    bash -x script.sh
- id: sh.source
  asks:
    - source vs execute
    - source command
    - cd in a script does not work
    - reload bashrc
    - source script.sh vs ./script.sh
    - sourcing vs running a script
  answer: >-
    Executing a script runs it in a child process, so its variables and `cd` vanish. `source` (or
    `.`) runs it in the current shell, so they stay. The child process is a subshell with its own
    copy of the environment, and needs execute permission; sourcing does not.
  example: |
    source ~/.bashrc
- id: sh.trap
  asks: [trap, clean up when a script exits, catch Ctrl+C in a script]
  answer: >-
    `trap` runs a command on a signal such as `INT`, or on `EXIT`. The usual use is cleanup, such as
    removing a temporary file however the script ends, even after an error or Ctrl+C.
  example: |
    tmp=$(mktemp)
    trap 'rm -f "$tmp"' EXIT
- id: sh.script-dir
  asks: [get the directory of the script, script's own location, path relative to the script]
  answer: >-
    Resolve the folder of `BASH_SOURCE`, which works from any working directory.
  example: |
    dir=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
- id: sh.comment
  asks: [write a comment, comment out multiple lines, comment syntax]
  answer: >-
    `#` starts a comment that runs to the end of the line. There is no block comment, so prefix each
    line.
