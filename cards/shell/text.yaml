- id: sh.grep
  asks:
    - grep
    - search for text in files
    - find files containing a string
    - grep recursively
    - search for a word in all files in a folder
    - look for a word in files
  covers: word every inside directory project
  answer: >-
    `grep` prints the lines that match a pattern. `-r` searches a directory recursively, `-i`
    ignores case, `-n` shows line numbers and `-l` only file names. It searches text in files or
    piped input, and the pattern is a regular expression.
  example: |
    grep -rn "TODO" .
- id: sh.grep-v
  asks: [exclude lines with grep, grep -v, lines that do not match]
  covers: invert
  answer: >-
    `-v` inverts the match, printing the lines without the pattern.
  example: |
    grep -v "DEBUG" app.log
- id: sh.grep-context
  asks: [show lines around a grep match, grep context, grep lines before and after]
  answer: >-
    `-A` shows lines after each match, `-B` before and `-C` both.
  example: |
    grep -C 3 "error" app.log
- id: sh.sed
  asks: [sed, find and replace text in a file, sed -i]
  covers: string word every occurrence all swap
  answer: >-
    `sed` edits a stream of text: `s/old/new/g` replaces every match on each line. It prints the
    result unless `-i` edits the file in place; `-i.bak` keeps a backup and also works on macOS.
  example: |
    sed -i.bak 's/old/new/g' file.txt
- id: sh.awk
  asks: [awk, print a column, awk vs sed vs grep, cut a field]
  covers: second csv
  answer: >-
    `awk` splits each line into fields, `$1`, `$2` and so on, with `-F` setting the separator. `cut
    -d, -f2` does the simple case. Use `grep` to find lines, `sed` to edit them and `awk` for
    columns.
  example: |
    awk '{print $2}' file.txt
- id: sh.cat
  asks: [view a file, cat, cat vs less]
  covers: contents print
  answer: >-
    `cat` prints a whole file, or joins several. `less` shows it a page at a time: `/` searches and
    `q` quits.
  example: |
    less file.txt
- id: sh.tail
  asks: [tail -f, watch a log file, show the last lines of a file, head and tail, show the first lines of a file]
  covers: follow live
  answer: >-
    `head` prints the first lines and `tail` the last, 10 unless you give `-n`. `tail -f` keeps
    following the file as it grows.
  example: |
    tail -n 50 -f app.log
- id: sh.wc
  asks: [count the lines in a file, wc, count words in a file]
  answer: >-
    `wc -l` counts lines, `-w` words and `-c` bytes.
  example: |
    wc -l file.txt
- id: sh.uniq
  asks: [remove duplicate lines, sort and uniq, count occurrences of each line, sort a file]
  answer: >-
    `uniq` merges only adjacent duplicates, so sort first. `sort -u` removes duplicates, `uniq -c`
    counts them and `sort -rn` orders numerically, largest first.
  example: |
    sort -u file.txt
    sort file.txt | uniq -c | sort -rn
- id: sh.diff
  asks: [compare two files, diff command, compare two directories]
  answer: >-
    `diff -u` shows removed lines with `-` and added ones with `+`. `-r` compares directories.
  example: |
    diff -u old.txt new.txt
- id: sh.pipe
  asks: [pipe, pipe vs redirect, vertical bar between commands]
  covers: operator
  answer: >-
    A pipe, `|`, sends one command's standard output to the next command's input. A redirect, `>`,
    sends it to a file instead. That chains small commands together: the output (stdout) of the
    first becomes the input (stdin) of the second.
  example: |
    ls | grep txt
- id: sh.streams
  asks: [stdin stdout and stderr, stdout vs stderr, file descriptors]
  covers: standard
  answer: >-
    Each process has three streams: standard input (0), standard output (1) for results, and
    standard error (2) for messages. Pipes and `>` take only stdout; `2>` redirects errors.
- id: sh.stderr
  asks: [2>&1, redirect stderr to stdout, send output and errors to a file]
  covers: both end command
  answer: >-
    `2>&1` redirects standard error (descriptor 2) to wherever standard output (1) currently goes.
    Order matters: put it after `> file` to capture both in the file. So error messages (stderr) and
    normal output (stdout) are merged, and end up in the same place.
  example: |
    command > out.log 2>&1
- id: sh.dev-null
  asks: [/dev/null, silence a command's output, hide error messages, 2>/dev/null]
  covers: suppress discard redirect output send
  answer: >-
    `/dev/null` discards whatever is written to it. `2>/dev/null` hides errors only; this hides
    everything. It is a special file that acts as a black hole, used to silence unwanted output.
  example: |
    command > /dev/null 2>&1
- id: sh.tee
  asks: [tee, write output to a file and the screen, sudo redirect permission denied, see the output and save it to a file]
  answer: >-
    `tee` copies its input to both the screen and a file; `-a` appends. Use `| sudo tee FILE` for
    protected files, since `>` is performed by your own shell.
  example: |
    make 2>&1 | tee build.log
- id: sh.xargs
  asks: [xargs, find -exec, run a command on each found file]
  answer: >-
    `xargs` turns its input into arguments for a command. Use `-print0` with `-0` so that spaces in
    names are safe, or let `find -exec` do it. It reads items from standard input, and is needed
    because commands such as `rm` take arguments and ignore what is piped to their stdin.
  example: |
    find . -name '*.log' -exec gzip {} +
- id: sh.heredoc
  asks: [heredoc, here document, write multiple lines to a file, <<EOF]
  answer: >-
    A here document feeds the following lines to a command as input, up to the closing word.
    Variables are expanded unless that word is quoted. It is the way to pass multi-line text to
    standard input (stdin).
  example: |
    cat > notes.txt <<'END'
    first line
    second line
    END
- id: sh.printf
  asks: [echo vs printf, echo without a newline, print a newline with echo]
  answer: >-
    `echo` prints its arguments and a newline, but treats `-n` and `\n` differently between shells.
    `printf` takes a format, is portable and adds no newline itself.
  example: |
    printf 'one\ntwo\n'
