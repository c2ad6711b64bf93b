- id: sh.variable
  asks: [set a variable, assign a variable, spaces around the equals sign]
  covers: declare
  answer: >-
    Write `name=value` with no spaces; with them, the shell runs `name` as a command. Read it as
    `"$name"`.
  example: |
    name="Ada"
    echo "$name"
- id: sh.export
  asks: [export, set an environment variable, shell variable vs environment variable, list environment variables]
  covers: permanently env var persist
  answer: >-
    `export` makes a variable part of the environment, so child processes inherit it; a plain
    variable stays in this shell. It lasts for the session; add the line to `~/.bashrc` to keep it.
    `printenv` lists them.
  example: |
    export API_URL="https://example.com"
- id: sh.path
  asks: [PATH, add a directory to PATH, PATH variable]
  covers: permanently environment folder export find
  answer: >-
    `PATH` is the colon-separated list of directories that the shell searches for commands, in
    order. Extend it in `~/.bashrc` or `~/.zshrc`. It is an environment variable, and the first
    match wins, so an earlier directory shadows a later one. The current folder is not on it, for
    safety, which is why you type `./program` to run a program there.
  example: |
    export PATH="$HOME/bin:$PATH"
- id: sh.quotes
  asks: [single vs double quotes, variable not expanding inside quotes, quoting]
  answer: >-
    Double quotes expand variables and `$(...)` while keeping the result as one word. Single quotes
    keep everything literal, so `'$HOME'` stays as typed. So `"$HOME"` is replaced by the variable's
    value, and inside single quotes there is no expansion or substitution at all.
  example: |
    echo "$HOME" '$HOME'
- id: sh.quote-vars
  asks: [why quote variables, word splitting, file names with spaces]
  covers: double put around breaks
  errors: [too many arguments, unary operator expected]
  answer: >-
    An unquoted variable is split on whitespace and expanded as a glob, so `my file.txt` becomes two
    arguments. Write `"$file"`.
- id: sh.substitution
  asks: [command substitution, store a command's output in a variable, backticks vs $(), $()]
  covers: capture save result assign
  answer: >-
    `$(command)` runs the command and is replaced by its output. Backticks are the older form, and
    are harder to nest. This is command substitution, and is how you capture a command's output in a
    variable.
  example: |
    today=$(date +%F)
- id: sh.args
  asks: [script arguments, $1, "$#", pass arguments to a script]
  covers: positional parameters command line read access get passed
  answer: >-
    `$1`, `$2` and so on are the arguments, `$0` is the script's name, `$#` their count and `"$@"`
    all of them. These are the positional parameters passed on the command line; `$#` is the number
    of arguments.
  example: |
    echo "first: $1, count: $#"
- id: sh.at-star
  asks: [$@ vs $*, $@, pass all arguments on]
  answer: >-
    `"$@"` expands to each argument as a separate word, preserving spaces. `"$*"` joins them into
    one string. Use `"$@"` to forward arguments. The difference shows only inside double quotes:
    `"$*"` is a single word.
- id: sh.exit-code
  asks: [exit code, "$?", check if a command succeeded, exit 0 vs exit 1]
  covers: status last failed return previous
  answer: >-
    Every command returns an exit status: 0 for success and anything else for failure. `$?` holds
    the last one, and `if` tests it directly. So non-zero means an error. `$?` is the exit code of
    the most recent (previous) command, and `exit N` sets your script's own.
  example: |
    if make; then echo "ok"; else echo "failed"; fi
- id: sh.default
  asks: [default value for a variable, "${var:-default}", fallback if a variable is unset]
  answer: >-
    `${var:-default}` gives the default when the variable is unset or empty. `:=` also assigns it,
    and `:?` stops with an error.
  example: |
    port="${PORT:-8000}"
- id: sh.strip
  asks: [remove a file extension, "${file%.*}", "% vs %% in parameter expansion", get the file name from a path]
  covers: basename suffix prefix different
  answer: >-
    `%` removes the shortest matching suffix and `%%` the longest: for `a.tar.gz`, `${file%.*}` is
    `a.tar` and `${file%%.*}` is `a`. `#` and `##` remove prefixes, so `${path##*/}` is the file
    name.
- id: sh.concat
  asks: [concatenate strings, "$var vs ${var}", braces around a variable]
  answer: >-
    Write the pieces next to each other. Braces mark where the name ends, and otherwise change
    nothing.
  example: |
    file="${name}_backup.txt"
- id: sh.math
  asks: [arithmetic, add two numbers, increment a variable, $(( ))]
  covers: math counter
  answer: >-
    `$(( ))` does integer arithmetic. For decimals use `bc` or `awk`.
  example: |
    count=$((count + 1))
- id: sh.arrays
  asks: [arrays, loop over an array, length of an array]
  answer: >-
    Bash arrays use parentheses and count from 0. `"${a[@]}"` is all the items and `${#a[@]}` their
    number.
  example: |
    fruits=(apple "passion fruit")
    for fruit in "${fruits[@]}"; do echo "$fruit"; done
- id: sh.split
  asks: [split a string, IFS, split on a comma]
  covers: delimiter
  answer: >-
    `IFS` holds the characters that separate words. Set it for one `read` to split into an array.
  example: |
    IFS=, read -ra parts <<< "a,b,c"
- id: sh.read
  asks: [read user input, prompt for input, ask for confirmation]
  answer: >-
    `read` stores a typed line in a variable. `-p` shows a prompt, and `-s` hides the typing.
  example: |
    read -rp "Name: " name
- id: sh.date
  asks: [format the date, current date in a file name, timestamp]
  answer: >-
    Give `date` a format after `+`. `%F` is YYYY-MM-DD, `%T` the time and `%s` Unix seconds.
  example: |
    cp app.log "app-$(date +%F).log"
