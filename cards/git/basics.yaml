- id: git.what
  asks: [version control, why use git, what is git for]
  covers: distributed system
  answer: >-
    Git is a distributed version control system: it records snapshots (commits) of your files, so
    you can see the history, go back, work on branches and merge with others. Every clone holds the
    full history.
- id: git.github
  asks: [git vs GitHub, is GitHub the same as git, do I need GitHub to use git]
  covers: gitlab
  answer: >-
    Git is the version control tool that runs locally on your computer. GitHub is a website that
    hosts git repositories and adds pull requests, issues and CI. Git works without it.
- id: git.init
  asks: [git init, create a repository, start tracking a project, not a git repository]
  covers: new repo folder
  errors: [not a git repository]
  answer: >-
    `git init` makes the current folder a repository by creating a hidden `.git` directory that
    holds the history. "Not a git repository" means you are outside one: `cd` into the project, or
    initialize it.
  example: |
    git init
- id: git.clone
  asks: [git clone, download a repository, clone a specific branch, shallow clone]
  covers: copy repo depth
  answer: >-
    `git clone` copies a remote repository with its history and names the remote `origin`. `-b NAME`
    checks out a given branch, and `--depth 1` fetches only the latest commit.
  example: |
    git clone -b main <url>
- id: git.staging
  asks:
    - staging area
    - index
    - staged vs unstaged
    - working directory vs staging area
    - git add vs commit
    - git add vs git commit
  covers: tree stage before why
  answer: >-
    The staging area (index) holds what will go into the next commit. You edit files in the working
    directory, pick changes with `git add`, and `git commit` saves that snapshot to history. It lets
    you choose only some changes and review them first.
- id: git.add
  asks: [git add, stage all changes, git add . vs git add -A, stage part of a file]
  covers: files everything
  answer: >-
    `git add` stages changes for the next commit. `git add .` stages everything under the current
    folder, `-A` the whole repository, `-u` only tracked files, and `-p` lets you pick parts of a
    file.
  example: |
    git add -A
- id: git.commit
  asks: [git commit, make a commit, commit -am, commit vs push, git commit vs git push]
  covers: save changes
  answer: >-
    A commit saves a snapshot of the staged changes, with a message, in your local repository; `git
    push` then uploads commits to the remote. `-a` also stages modified tracked files, but not new
    ones.
  example: |
    git add .
    git commit -m "Add login form"
- id: git.status
  asks: [git status, see which files changed, untracked vs tracked files]
  covers: modified
  answer: >-
    `git status` shows the current branch and which files are staged, modified or untracked.
    Untracked files are new ones that git is not following yet; `git add` tracks them.
  example: |
    git status
- id: git.head
  asks: [HEAD, HEAD~1, HEAD^ vs HEAD~, tilde vs caret]
  covers: pointer current
  answer: >-
    `HEAD` points to the commit you have checked out, usually through the current branch. `HEAD~1`
    is its parent and `HEAD~2` its grandparent. `^` picks among parents: `HEAD^2` is a merge's
    second parent.
- id: git.config
  asks: [set my username and email, git config, change the commit author name, author identity unknown]
  covers: user global identity
  errors: [Please tell me who you are, Author identity unknown]
  answer: >-
    Git records a name and email in every commit. Set them once with `--global`, or without it for
    one repository.
  example: |
    git config --global user.name "Your Name"
    git config --global user.email "you@example.com"
- id: git.ignore
  asks: [gitignore, ignore a file, ignore a folder, ignore node_modules]
  covers: .gitignore pattern commit should
  answer: >-
    A `.gitignore` file lists patterns of untracked files that git should leave out, one a line:
    `node_modules/`, `*.log`, `.env`. `!` makes an exception. Files already committed stay tracked.
    Use it for build output, dependencies and secrets, which should not be committed to the
    repository.
  example: |
    echo "node_modules/" >> .gitignore
- id: git.untrack
  asks:
    - gitignore not working
    - stop tracking a file
    - remove a file from git but keep it locally
    - git rm --cached
    - ignored file still shows up
    - git still tracks an ignored file
    - added a file to gitignore but it is still tracked
    - gitignore does not ignore my file
  covers: already committed without deleting untrack added .gitignore env status changes showing
  answer: >-
    `.gitignore` affects only untracked files, so one that is already committed stays tracked.
    Remove it from the index with `git rm --cached` (`-r` for a folder) and commit. Your local copy
    stays, as does its past history.
  example: |
    git rm --cached .env
- id: git.empty-dir
  asks: [commit an empty folder, gitkeep, empty directory not tracked]
  covers: add
  answer: >-
    Git tracks files, not folders. Put a placeholder in it; `.gitkeep` is the conventional name.
  example: |
    touch logs/.gitkeep
- id: git.mv
  asks: [rename a file, git mv, git rm, delete a tracked file]
  covers: move
  answer: >-
    `git mv` renames a file and `git rm` deletes one, and both stage the change. Git detects renames
    from similar content.
  example: |
    git mv old.txt new.txt
- id: git.message
  asks: [good commit message, conventional commits, commit message format]
  covers: write
  answer: >-
    Write a short imperative summary of about 50 characters, a blank line, then why the change was
    made. Conventional Commits adds a type prefix such as `feat:` or `fix:`.
- id: git.crlf
  asks: [LF will be replaced by CRLF, autocrlf, line endings warning]
  covers: windows
  errors: [LF will be replaced by CRLF, CRLF will be replaced by LF]
  answer: >-
    It is a harmless warning: git is converting between Unix (LF) and Windows (CRLF) line endings
    because of `core.autocrlf`. A `.gitattributes` file sets one policy for everyone.
  example: |
    echo "* text=auto" >> .gitattributes
- id: git.lock
  asks: [index.lock file exists, another git process seems to be running, unable to create index.lock]
  errors: [index.lock*File exists, Another git process seems to be running]
  answer: >-
    Another git command is running, or one crashed and left its lock. Make sure none is running,
    then delete `.git/index.lock`.
