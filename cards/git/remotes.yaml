- id: git.origin
  asks: [origin, remote, origin vs upstream, origin/main vs main, origin in git push origin main]
  covers: tracking word name
  answer: >-
    A remote is a named link to another copy of the repository. `origin` is the default name for the
    one you cloned; `upstream` by convention is the original of a fork. `main` is your local branch,
    and `origin/main` records where the remote's was at the last fetch.
- id: git.push
  asks: [git push, push a new branch, push -u, set upstream, no upstream branch]
  covers: origin remote local github first time upload
  errors: [has no upstream branch, There is no tracking information for the current branch]
  answer: >-
    `git push` uploads your commits to the remote. The first time, `-u` sets the upstream (tracking)
    branch, so plain `git push` and `git pull` work afterwards.
  example: |
    git push -u origin HEAD
- id: git.pull
  asks: [git pull, get the latest changes from the remote, update my local repository]
  answer: >-
    `git pull` fetches new commits from the remote and merges them into your current branch. Commit
    or stash your edits first. It is `git fetch` followed by `git merge`, so it updates your local
    working files.
  example: |
    git pull
- id: git.pull-rebase
  asks:
    - pull --rebase
    - branches have diverged
    - pull vs pull --rebase
    - divergent branches
    - my branch and origin/main have diverged
  covers: master local
  errors: [Need to specify how to reconcile divergent branches, Your branch and * have diverged]
  answer: >-
    When you and the remote both have new commits, the branches have diverged. `git pull --rebase`
    replays yours on top of the remote's for a linear history; `--no-rebase` joins them with a merge
    commit.
- id: git.rejected
  asks:
    - push rejected
    - non-fast-forward
    - failed to push some refs
    - git won't let me push
    - push rejected non-fast-forward
    - remote contains work that I do not have
  covers: behind tip
  errors: [failed to push some refs, Updates were rejected because]
  answer: >-
    Usually the remote has commits that you lack. Pull them, resolve any conflicts, and push again.
    Forcing would erase those commits. Your local branch is behind, because someone else pushed
    first, so the push is not a fast-forward. `git pull` merges their work, and `git pull --rebase`
    replays yours on top.
  example: |
    git pull --rebase
    git push
- id: git.force
  asks: [force push, --force vs --force-with-lease, force-with-lease, push after a rebase]
  covers: dangerous safe bad safer team
  answer: >-
    `--force` overwrites the remote branch with yours, which can destroy other people's commits.
    `--force-with-lease` refuses if the remote has changed since you last fetched, so it is safer
    after a rebase or amend.
  example: |
    git push --force-with-lease
- id: git.remote-url
  asks: [change the remote URL, show the remote URL, switch from HTTPS to SSH]
  covers: origin
  errors: [remote origin already exists]
  answer: >-
    `git remote -v` shows the addresses, and `set-url` changes one. Use it too when `origin` already
    exists.
  example: |
    git remote set-url origin <url>
- id: git.publish
  asks: [push an existing project to GitHub, add a remote, connect a local repository to GitHub]
  covers: upload
  answer: >-
    Create an empty repository on the host, commit locally, add it as `origin` and push.
  example: |
    git remote add origin <url>
    git push -u origin main
- id: git.fork
  asks: [fork vs clone, fork, fork vs branch, git clone vs fork]
  covers: repo
  answer: >-
    A fork is your own copy of someone's repository on the hosting server. A clone is a local copy
    on your computer. A branch is a line of work inside one repository. To contribute without write
    access: fork, clone, branch, then open a pull request.
- id: git.sync-fork
  asks: [sync a fork, update my fork from upstream, fork is behind the original]
  answer: >-
    Add the original as `upstream`, then merge from it and push.
  example: |
    git remote add upstream <url>
    git fetch upstream
    git merge upstream/main
    git push
- id: git.pr
  asks: [pull request, merge request, open a PR]
  answer: >-
    A pull request (merge request on GitLab) proposes merging your branch into another, so that
    others can review it and tests can run. Push the branch and open it on the host; further pushes
    update it.
- id: git.publickey
  asks: [permission denied publickey, set up an SSH key for GitHub, SSH vs HTTPS]
  errors: [Permission denied (publickey)]
  answer: >-
    SSH remotes authenticate with a key pair, and HTTPS ones with a token. This error means the
    server accepted none of your keys. Generate one, and add the `.pub` file's contents to your
    account.
  example: |
    ssh-keygen -t ed25519
- id: git.token
  asks: [authentication failed, personal access token, keeps asking for my password]
  covers: push credentials
  errors: [Support for password authentication was removed, Authentication failed for]
  answer: >-
    GitHub does not accept account passwords over HTTPS. Use a personal access token as the
    password, stored by a credential manager, or switch to SSH.
- id: git.refspec
  asks: [src refspec does not match any, cannot push main, main vs master]
  errors: [src refspec * does not match any]
  answer: >-
    `main` and `master` are just names for the default branch. The error means that no local branch
    has the name you pushed: you have not committed yet, or yours has the other name. Check with
    `git branch`.
- id: git.prune
  asks: [prune remote branches, deleted remote branches still show, fetch --prune]
  covers: stale
  answer: >-
    Git keeps remote-tracking branches after they are deleted on the server. Pruning removes them
    and leaves local branches alone.
  example: |
    git fetch --prune
- id: git.ahead
  asks: [branch is ahead of origin, see unpushed commits, ahead and behind]
  errors: [Your branch is ahead of]
  answer: >-
    Ahead means you have local commits that are not pushed; behind means the remote has commits you
    have not pulled. This lists the unpushed ones.
  example: |
    git log --oneline '@{u}..'
- id: git.submodule
  asks: [submodule, submodule folder is empty, clone with submodules]
  answer: >-
    A submodule is another repository inside yours, pinned to one commit. A plain clone leaves it
    empty; use `--recurse-submodules`, or run this.
  example: |
    git submodule update --init --recursive
- id: git.lfs
  asks: [LFS, store large files, file too large to push]
  answer: >-
    Git LFS keeps large files on a separate server and commits small pointers. A big file already
    committed must also be moved out of history, with `git lfs migrate import`.
  example: |
    git lfs track "*.psd"
