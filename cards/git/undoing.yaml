- id: git.undo-commit
  asks:
    - undo the last commit
    - undo a commit but keep the changes
    - uncommit
    - remove my last local commit
    - take back a commit without losing my work
    - committed too early
  covers: recent unpushed losing work yet oops mistake accidentally latest
  answer: >-
    `git reset --soft HEAD~1` undoes the last commit and keeps its changes staged. Without `--soft`
    they are kept unstaged; `--hard` discards them. If it is already pushed, use `git revert`
    instead.
  example: |
    git reset --soft HEAD~1
- id: git.reset
  asks: [reset soft vs mixed vs hard, git reset, reset --soft vs --hard, reset --hard]
  covers: modes dangerous lose
  answer: >-
    `git reset` moves the branch to another commit. `--soft` keeps the undone changes staged.
    `--mixed`, the default, keeps them in your files, unstaged. `--hard` discards them, and
    uncommitted work is lost for good.
- id: git.revert
  asks: [undo a pushed commit, git revert, revert a commit, take back a commit that I already pushed]
  covers: already shared safely remote bad public main
  answer: >-
    `git revert` adds a new commit that reverses an earlier one. History is not rewritten, so it is
    safe on a shared branch.
  example: |
    git revert <commit>
    git push
- id: git.reset-revert
  asks: [reset vs revert, reset vs revert vs restore, reset vs checkout, git reset vs git revert]
  covers: undo commit
  answer: >-
    `reset` moves the branch back and rewrites history, so use it for local commits. `revert` adds a
    new commit that undoes an old one, so it is safe after pushing. `restore` changes only files,
    and `checkout` moves HEAD without moving a branch.
- id: git.amend
  asks:
    - change the last commit message
    - git commit --amend
    - fix a typo in a commit message
    - add a forgotten file to the last commit
    - reword my last commit
  covers: edit forgot typo wrong previous latest
  answer: >-
    `--amend` replaces the last commit with one that has a new message and whatever is staged;
    `--no-edit` keeps the message. The hash changes, so a pushed commit needs `git push
    --force-with-lease`.
  example: |
    git commit --amend -m "New message"
- id: git.unstage
  asks:
    - unstage a file
    - undo git add
    - remove a file from the staging area
    - undo git add on a file
    - staged the wrong file
  covers: before commit accidentally added ran mistake
  answer: >-
    `git restore --staged` takes a file out of the staging area and keeps your edits. Use `.` for
    everything.
  example: |
    git restore --staged file.txt
- id: git.discard
  asks: [discard changes to a file, git restore, undo uncommitted changes in one file]
  covers: throw away edits revert single modified last version
  answer: >-
    `git restore` replaces the file with its staged or last committed version. The discarded edits
    cannot be recovered.
  example: |
    git restore file.txt
- id: git.discard-all
  asks: [discard all local changes, throw away all uncommitted changes, go back to the last commit]
  covers: everything
  answer: >-
    `git reset --hard` discards all uncommitted changes to tracked files, permanently. Untracked
    files need `git clean -fd`. `git stash -u` is the recoverable alternative.
  example: |
    git reset --hard HEAD
- id: git.clean
  asks: [remove untracked files, git clean, delete new files from the working tree]
  covers: directories
  answer: >-
    `git clean -fd` permanently deletes untracked files and folders. Preview with `-n` first; `-x`
    includes ignored files.
  example: |
    git clean -nd
    git clean -fd
- id: git.reflog
  asks:
    - reflog
    - recover a lost commit
    - undo git reset --hard
    - recover a deleted branch
    - undo a rebase
    - get a deleted branch back
    - accidentally deleted a branch
  covers: back accidentally lost commits disappeared gone restore hard mistake
  answer: >-
    The reflog is a local record of everywhere HEAD has been. Find the commit from before the
    mistake and put a branch on it. It cannot recover work that was never committed.
  example: |
    git reflog
    git branch rescued <commit>
- id: git.old-file
  asks: [restore a file from an older commit, recover a deleted file, get a file from another branch]
  covers: previous version single
  answer: >-
    Use `git restore --source` with a commit or branch that has the version you want. It overwrites
    the working copy.
  example: |
    git restore --source=<commit> -- path/to/file
- id: git.old-commit
  asks: [go back to a previous commit, check out an old commit, roll back to an earlier version]
  covers: specific
  answer: >-
    To look around, `git switch --detach COMMIT`. To roll back safely, revert everything after it.
    On an unshared branch, `git reset --hard COMMIT` drops the later commits and any uncommitted
    work.
  example: |
    git revert --no-commit <commit>..HEAD
    git commit
- id: git.match-remote
  asks: [reset my branch to match the remote, force pull, overwrite local changes with the remote]
  covers: origin
  answer: >-
    Fetch, then hard reset to the remote branch. This discards your local commits and uncommitted
    changes.
  example: |
    git fetch origin
    git reset --hard origin/main
- id: git.undo-merge
  asks: [undo a merge, abort a merge, cancel a merge in progress]
  answer: >-
    During a conflicted merge, run `git merge --abort`. Just after an unpushed merge, `git reset
    --merge ORIG_HEAD`. Once it is pushed, `git revert -m 1 MERGE_COMMIT`.
- id: git.remerge
  asks: [merge again after reverting a merge, reverted merge brings no changes back, revert the revert]
  covers: branch none get
  answer: >-
    A revert undoes the content, but the branch's commits stay in history, so git considers them
    already merged. Revert the revert commit to bring the changes back, then merge any newer work.
  example: |
    git revert <revert-commit>
- id: git.secret
  asks:
    - committed a password
    - remove a file from history
    - pushed an API key by accident
    - remove a large file from history
  covers: secret env accidentally token credentials leaked github pushed
  answer: >-
    Revoke and rotate any leaked secret first: deleting the file in a new commit leaves it in
    history. Then rewrite history with `git filter-repo` (installed separately), force push, and
    have everyone clone again.
  example: |
    git filter-repo --invert-paths --path .env
