- {id: git, does: is the version control tool, operands: ["?"]}
- {id: git add, does: stages changes for the next commit, flags: {-A --all: "all changes, including new and deleted files", -p --patch: lets you choose hunk by hunk, -u --update: only tracked files, -f --force: even ignored files}}
- id: git commit
  does: records the staged changes as a commit
  flags: {-m --message: "with the message {}", -a --all: "first stages all modified tracked files (not new ones)", --amend: "replaces the last commit with a new one, which rewrites history", --no-edit: keeps the existing message,
    -n --no-verify: skips the hooks, --allow-empty: even with no changes, --fixup: "as a fix to be squashed into {}", -s --signoff: adds a Signed-off-by line}
- id: git reset
  does: moves the current branch to a commit, undoing those after it, or unstages files
  flags: {--soft: "keeps the undone changes staged (in the index) and leaves your files untouched", --mixed: "keeps the changes in your files, but unstaged (the default)", --hard: "discards all uncommitted changes in the index and working tree; they are lost"}
- id: git push
  does: uploads your commits to a remote
  operands: [the remote, the branch]
  flags: {-u --set-upstream: "sets the upstream (tracking) branch, so that a plain `git push` or `git pull` works later", -f --force: "overwrites the remote history, which can destroy others' commits",
    --force-with-lease: "forces only if nobody else has pushed since you last fetched, which is safer", --tags: with all tags, -d --delete: deletes that remote branch}
- {id: git pull, does: fetches from the remote and merges, operands: [the remote, the branch], flags: {-r --rebase: "replays your local commits on top instead of making a merge commit, for a linear history", --ff-only: only if it can fast-forward}}
- {id: git fetch, does: downloads commits without changing your branch, operands: [the remote, the branch], flags: {-p --prune: removes tracking branches that were deleted on the remote, --all: from every remote}}
- id: git log
  does: shows the commit history
  flags: {--oneline: "one line for each commit: short hash and message", --graph: draws the branches and merges as a graph, --all: for all branches, --decorate: with branch and tag names, -p --patch: with each diff, --stat: with the files changed,
    -n -NUMBER: "only the last {} commits", --author: "only by {}", --since: "only since {}", --follow: across renames, -S: "only commits that add or remove {}", --grep: "whose message matches {}", --no-merges: without merges, --pretty --format: "in the format {}"}
- {id: git diff, does: shows changes (unstaged ones by default), flags: {--staged --cached: "the staged changes, which the next commit will hold", --stat: as a summary, --name-only: only the file names}}
- {id: git checkout, does: switches branch or restores files, flags: {-b: "creates the new branch {} and switches to it", "--": "what follows are files, whose uncommitted changes are discarded"}}
- {id: git switch, does: switches branch, flags: {-c --create: "creates the new branch {} and switches to it"}}
- {id: git restore, does: discards changes to files, flags: {-S --staged: "only unstages them, keeping your edits", -s --source: "takes them from {}"}}
- id: git branch
  does: lists or manages branches
  flags: {-d --delete: deletes a branch if it is merged, -D: force-deletes a branch even if it is not merged, -m -M --move: renames it, -a --all: local and remote, -r --remotes: remote ones, --merged: those already merged, -v: with the last commit}
- {id: git merge, does: merges a branch into the current one, flags: {--no-ff: "always makes a merge commit, even when it could fast-forward", --squash: stages the combined changes for one commit, --abort: abandons the merge, --ff-only: only if it can fast-forward}}
- id: git rebase
  does: replays your commits on top of another commit, rewriting history
  flags: {-i --interactive: "interactive: opens a list in which you reorder, squash, reword or drop commits", --onto: "onto {}", --continue: goes on after a conflict, --abort: abandons it, --autosquash: folds fixup commits in}
- {id: git stash, does: shelves uncommitted changes and cleans the working tree, flags: {-u --include-untracked: untracked files too, -m: "with the message {}", pop: reapplies the latest stash and drops it, apply: reapplies it and keeps it, list: lists the stashes, push: makes a stash, drop: deletes one}}
- {id: git clean, does: deletes untracked files permanently, flags: {-f --force: really does it (force), -d: directories too, -x: ignored files too, -n --dry-run: only shows what would go}}
- {id: git clone, does: copies a repository, operands: [its address, the folder], flags: {--depth: "a shallow clone with only the latest {} commits of history", -b --branch: "on the branch {}", --recurse-submodules: with its submodules}}
- {id: git rm, does: removes files and stages that, flags: {--cached: "only from the index: it stops tracking them and keeps them on disk", -r: recursively}}
- {id: git revert, does: makes a new commit that undoes an earlier one, flags: {-n --no-commit: without committing, -m: "relative to parent {}"}}
- {id: git cherry-pick, does: applies one commit's changes to the current branch, flags: {-n --no-commit: without committing, -x: noting the original}}
- {id: git status, does: "shows staged, unstaged and untracked files", flags: {-s --short: in short form, -b --branch: with the branch}}
- {id: git tag, does: lists or makes tags, flags: {-a --annotate: an annotated tag, -m: "with the message {}", -d --delete: deletes it}}
