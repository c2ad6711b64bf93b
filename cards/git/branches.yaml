- id: git.branch
  asks: [branch, why use branches, how branches work]
  covers: feature
  answer: >-
    A branch is a movable pointer to a commit, giving a separate line of work. You can build a
    feature without affecting `main`, then merge it back. Creating one copies no files. So work
    stays isolated, and several people can develop in parallel.
- id: git.create-branch
  asks: [create a branch, create and switch to a new branch, checkout -b, branch from a commit]
  answer: >-
    `git switch -c` (or `git checkout -b`) creates a branch and switches to it; uncommitted changes
    come along. Add a commit or branch name to start from there.
  example: |
    git switch -c my-feature
- id: git.switch
  asks: [switch branches, checkout vs switch, git checkout, switch vs restore, git checkout vs git switch]
  covers: change another previous
  answer: >-
    `git switch NAME` changes branch, and `git switch -` goes back. The older `git checkout` both
    switches branches and restores files; `switch` and `restore` split those two jobs.
  example: |
    git switch main
- id: git.list-branches
  asks: [list branches, show the current branch, list remote branches]
  covers: all name which
  answer: >-
    `git branch` lists local branches and stars the current one. `-r` lists remote ones, `-a` all,
    and `--show-current` prints only the current name.
  example: |
    git branch -a
- id: git.delete-branch
  asks: [delete a branch, delete a local branch, branch -d vs -D]
  covers: force
  errors: [The branch * is not fully merged]
  answer: >-
    `git branch -d` deletes a local branch if it is merged; `-D` forces it, dropping unmerged
    commits. Switch to another branch first. The remote branch stays until `git push origin --delete
    NAME`.
  example: |
    git branch -d my-feature
- id: git.delete-remote
  asks: [delete a remote branch, delete a branch locally and remotely, remove a branch from origin]
  covers: both github server
  answer: >-
    Push a deletion to remove it from the remote, and delete the local branch separately.
  example: |
    git push origin --delete my-feature
    git branch -d my-feature
- id: git.rename-branch
  asks: [rename a branch, rename master to main, change a branch name]
  covers: local remote current
  answer: >-
    `git branch -m` renames it locally. If it was pushed, push the new name and delete the old one
    (change the host's default branch first, if it is that).
  example: |
    git branch -m old-name new-name
    git push -u origin new-name
    git push origin --delete old-name
- id: git.remote-branch
  asks: [check out a remote branch, get a teammate's branch, switch to a branch from origin]
  covers: fetch colleague pull someone else locally exists coworker
  errors: [pathspec * did not match any file(s) known to git]
  answer: >-
    Fetch, then switch by name: git creates a local branch that tracks the remote one.
  example: |
    git fetch
    git switch their-branch
- id: git.detached
  asks: [detached HEAD, fix detached HEAD, keep commits made in detached HEAD]
  covers: state says bad get out leave
  errors: [You are in 'detached HEAD' state, HEAD detached at]
  answer: >-
    HEAD points directly at a commit rather than a branch, usually after checking out a hash or tag.
    New commits there belong to no branch and can be lost when you leave. Keep them with `git switch
    -c NAME`, or go back with `git switch main`.
- id: git.wrong-branch
  asks: [committed to the wrong branch, move commits to a new branch, accidentally committed to main]
  covers: last master instead feature mistake
  answer: >-
    If it is not pushed, create a branch at the commit, then move the current branch back. For an
    existing branch, `git cherry-pick` the commit there instead.
  example: |
    git branch my-feature
    git reset --keep HEAD~1
    git switch my-feature
- id: git.stash
  asks: [git stash, save changes without committing, switch branches with uncommitted changes, stash untracked files]
  covers: temporarily shelve aside unfinished half work progress
  answer: >-
    `git stash` sets your uncommitted changes aside temporarily and leaves a clean working
    directory. `git stash pop` brings them back. `-u` includes untracked files. The changes are
    saved on a stack, not committed, so you can switch branches or pull and restore them later. `git
    stash list` shows them, and `apply` restores one without dropping it.
  example: |
    git stash -u
    git stash pop
- id: git.stash-pop
  asks:
    - stash pop vs apply
    - get my stashed changes back
    - list stashes
    - delete a stash
    - git stash pop vs git stash apply
  covers: restore specific
  answer: >-
    Both reapply stashed changes. `pop` then removes the stash, unless there is a conflict; `apply`
    keeps it. `git stash list` shows them and `git stash drop` deletes one.
  example: |
    git stash apply 'stash@{1}'
- id: git.overwritten
  asks: [local changes would be overwritten, cannot pull with uncommitted changes, commit or stash before merging]
  errors: [Your local changes to the following files would be overwritten]
  answer: >-
    The operation would replace files with uncommitted edits, so git stops. Commit them, or stash
    them and reapply afterwards.
  example: |
    git stash
    git pull
    git stash pop
- id: git.tag
  asks: [git tag, tag a release, annotated vs lightweight tag, push tags, tag vs branch]
  covers: create version
  answer: >-
    A tag is a fixed name for one commit, usually a release; unlike a branch, it does not move. An
    annotated tag (`-a`) stores an author, date and message; a lightweight one is only a name. Tags
    are pushed separately.
  example: |
    git tag -a v1.0.0 -m "Release 1.0.0"
    git push origin v1.0.0
- id: git.worktree
  asks: [git worktree, work on two branches at once, check out a branch in another folder]
  answer: >-
    A worktree is an additional working directory sharing the same repository, so two branches can
    be checked out at once.
  example: |
    git worktree add ../hotfix hotfix
- id: git.flow
  asks: [git flow vs trunk based development, branching strategy, gitflow]
  covers: workflow
  answer: >-
    Git flow uses long-lived `main` and `develop` branches plus feature, release and hotfix
    branches, which suits scheduled releases. Trunk-based development merges small, short-lived
    branches straight into `main`, which suits continuous delivery.
