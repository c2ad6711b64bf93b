- id: git.log
  asks: [git log, see the commit history, show a graph of branches]
  covers: view list oneline
  answer: >-
    `git log` lists commits, newest first. `--oneline` shortens each and `--graph` draws the
    branches. Press `q` to leave.
  example: |
    git log --oneline --graph --all
- id: git.diff
  asks: [git diff, see my uncommitted changes, see staged changes, git diff shows nothing]
  covers: cached
  answer: >-
    `git diff` shows unstaged changes only. `--staged` shows what will be committed, and `git diff
    HEAD` both. Untracked files never appear.
  example: |
    git diff --staged
- id: git.diff-branches
  asks: [compare two branches, diff between two commits, two dots vs three dots]
  covers: files changed
  answer: >-
    `git diff a..b` compares the two tips. `a...b` shows only what `b` changed since they split, as
    a pull request does. `--name-only` lists just the files.
  example: |
    git diff main...my-feature
- id: git.blame
  asks: [git blame, see who last changed a line, who wrote this line]
  covers: author file
  answer: >-
    `git blame` shows the commit, author and date that last changed each line. `-L` limits it to a
    range. Use it to find who wrote a line, and why.
  example: |
    git blame -L 10,20 app.js
- id: git.show
  asks: [git show, see what a commit changed, list the files in a commit]
  answer: >-
    `git show` prints a commit's message and diff. `--name-only` lists only the files.
  example: |
    git show <commit>
- id: git.file-history
  asks: [history of a file, commits that changed a file, log for one file]
  answer: >-
    Give `git log` the path. `--follow` continues through renames and `-p` shows each change.
  example: |
    git log --follow -p -- app.js
- id: git.search
  asks: [search commit messages, find the commit that added a string, search the history]
  covers: text code
  answer: >-
    `--grep` searches messages. `-S` finds commits that added or removed a string in the code.
  example: |
    git log --grep="login"
    git log -S"apiKey"
- id: git.bisect
  asks: [git bisect, find the commit that introduced a bug, which commit broke it]
  answer: >-
    `git bisect` finds the commit that brought in a bug by binary search, halving the range each time. Mark a bad and a good commit, then test each one it checks
    out and mark it, until it names the first bad commit. End with `git bisect reset`.
  example: |
    git bisect start
    git bisect bad
    git bisect good v1.0
- id: git.hash
  asks: [commit hash, get the current commit id, SHA]
  answer: >-
    A hash is a commit's unique id, computed from its content, parents, author and message, so
    changing any of them gives a new one.
  example: |
    git rev-parse HEAD
- id: git.hooks
  asks: [hooks, pre-commit hook, skip hooks with --no-verify]
  answer: >-
    Hooks are executable scripts in `.git/hooks` that run at events: a failing `pre-commit` blocks
    the commit. They are not cloned. `--no-verify` skips commit and push checks.
- id: git.alias
  asks: [git alias, shortcut for a git command, shorten git commands]
  covers: create
  answer: >-
    Define it in your config; this makes `git st` run `git status`.
  example: |
    git config --global alias.st status
- id: git.editor
  asks: [change the default editor, use VS Code for commit messages, commit opens vim]
  answer: >-
    Set `core.editor`. If you are in vim now, press Esc and type `:wq` to save and finish.
  example: |
    git config --global core.editor "code --wait"
