- id: git.myth.hard
  myths:
    - reset --hard keeps my changes
    - reset --hard is safe
    - reset --hard keeps uncommitted work
  answer: >-
    `git reset --hard` discards uncommitted changes, and they are lost. Stash them first, or use
    `--soft`.
- id: git.myth.fetch
  myths:
    - fetch and pull are the same
    - pull and fetch are the same
    - fetch merges
    - fetch updates my working files
  answer: >-
    `git fetch` only downloads. `git pull` also merges into your branch.
- id: git.myth.ignore
  myths:
    - gitignore untracks
    - gitignore removes a committed file
    - deleting a file removes it from history
  answer: >-
    `.gitignore` affects only untracked files, and a deleted file stays in history. Use `git rm
    --cached`, and change any secret that was committed.
- id: git.myth.force
  myths:
    - force push is safe
    - push --force is safe
    - push --force merges
  answer: >-
    A force push overwrites the remote branch, and can destroy other people's commits. Prefer
    `--force-with-lease`.
- id: git.myth.commit
  myths:
    - commit uploads to the remote
    - commit pushes
  answer: >-
    A commit is local. Nothing reaches the remote until you `git push`.
