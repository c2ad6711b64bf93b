- id: git.fetch-vs-pull
  asks: [fetch vs pull, should I fetch or pull]
  answer: >-
    `git fetch` downloads new commits from the remote without changing your branch or files.
    `git pull` fetches and then merges (or rebases) them into your current branch. Fetch when you
    want to look first.
  example: |
    git fetch
    git log HEAD..origin/main
