- id: git.merge
  asks: [git merge, merge a branch into main, combine two branches]
  covers: feature master
  answer: >-
    Switch to the branch that should receive the changes, then merge the other into it. Git
    fast-forwards if it can, or else makes a merge commit.
  example: |
    git switch main
    git merge my-feature
- id: git.merge-rebase
  asks: [merge vs rebase, should I merge or rebase, when not to rebase, git merge vs git rebase]
  covers: teammate already pulled branch shared pushed history feature main
  answer: >-
    Merge joins two branches with a merge commit and preserves history. Rebase replays your commits
    on top of the other branch, giving linear history but rewriting them with new hashes. Rebase
    only your own unshared work; if someone has already pulled the branch, merge.
- id: git.rebase
  asks: [git rebase, rebase onto main, how rebasing works]
  covers: branch dangerous bad history
  answer: >-
    Rebase replays your branch's commits on top of another branch, making history linear. The
    commits are rewritten with new hashes, so avoid it on shared branches. Unlike a merge, it makes
    no merge commit: it is as if you had started your work from the latest base.
  example: |
    git fetch
    git rebase origin/main
- id: git.conflict
  asks: [resolve a merge conflict, merge conflict, conflict markers, "<<<<<<< HEAD", conflict markers, "<<<<<<< ======= >>>>>>>"]
  covers: fix pull files arrows markers both
  errors: [Automatic merge failed, Merge conflict in, you have unmerged files]
  answer: >-
    A conflict happens when both branches changed the same lines. Git marks your version between
    `<<<<<<<` and `=======`, and theirs down to `>>>>>>>`. Edit the file to what you want, delete
    the markers, `git add` it and commit. `git merge --abort` backs out. Git cannot merge those
    lines automatically, so you resolve them by hand, choosing which to keep. The top half, marked
    `HEAD`, is your current branch, and the bottom half the incoming one.
- id: git.rebase-conflict
  asks: [conflict during a rebase, abort a rebase, rebase --continue]
  covers: stuck
  answer: >-
    Fix the files, `git add` them and run `git rebase --continue`. `git rebase --abort` returns to
    where you started; `--skip` drops the current commit.
- id: git.ours
  asks: [ours vs theirs in a merge, accept all incoming changes, keep my version in a conflict]
  covers: current
  answer: >-
    In a merge, ours is your current branch and theirs the incoming one. In a rebase they are
    swapped: ours is the branch you are rebasing onto.
  example: |
    git checkout --theirs file.txt
    git add file.txt
- id: git.fast-forward
  asks: [fast-forward merge, --no-ff, fast-forward vs merge commit]
  covers: three-way
  answer: >-
    If your branch has no commits of its own since the other split off, git simply moves the pointer
    forward, with no merge commit. Otherwise it makes a three-way merge commit with two parents.
    `--no-ff` always makes one.
- id: git.squash
  asks:
    - squash commits
    - combine several commits into one
    - squash the last 3 commits
    - turn several commits into a single one
    - merge my last commits into one
  covers: multiple few together before
  answer: >-
    Run an interactive rebase and change `pick` to `squash` on every line but the first. It rewrites
    history, so a pushed branch needs `--force-with-lease`.
  example: |
    git rebase -i HEAD~3
- id: git.squash-merge
  asks: [squash merge, squash and merge vs merge commit, merge --squash]
  answer: >-
    A squash merge puts all of a branch's changes into one new commit on the target. History stays
    tidy but loses the individual commits, which a normal merge keeps.
- id: git.interactive
  asks: [interactive rebase, edit an older commit message, delete a commit from the middle of history, reorder commits]
  covers: rebase -i
  answer: >-
    `git rebase -i` lists commits in an editor. Reorder the lines, or change `pick` to `reword`,
    `edit`, `squash`, `fixup` or `drop`. Commits from there on get new hashes.
  example: |
    git rebase -i HEAD~5
- id: git.cherry-pick
  asks: [cherry-pick, copy a commit to another branch, apply one commit from another branch]
  covers: single specific just only grab take bring
  answer: >-
    `git cherry-pick` applies one commit's changes to the current branch as a new commit with a new
    hash, without merging the rest of its branch. Use it to copy a single specific commit, such as a
    bug fix, from another branch.
  example: |
    git cherry-pick <commit>
- id: git.update-branch
  asks: [update my branch with main, get the latest changes from main into my branch, my branch is behind main]
  covers: feature master sync bring pull date
  answer: >-
    Fetch, then merge `origin/main` into your branch. If nobody else uses the branch, `git rebase
    origin/main` keeps history linear.
  example: |
    git fetch origin
    git merge origin/main
- id: git.unrelated
  asks: [refusing to merge unrelated histories, allow unrelated histories, no common ancestor]
  errors: [refusing to merge unrelated histories]
  answer: >-
    The two histories share no commit, often because the remote was created with a README while you
    ran `git init` locally. If both belong together, allow the merge. Without a common ancestor git
    refuses by default, in case they are different projects.
  example: |
    git pull --no-rebase origin main --allow-unrelated-histories
