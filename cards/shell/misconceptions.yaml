- id: sh.myth.rm
  myths:
    - rm moves files to the trash
    - rm can be undone
    - rm goes to the recycle bin
  answer: >-
    `rm` deletes permanently: there is no trash and no undo.
- id: sh.myth.777
  myths:
    - "777 is safe"
    - "777 is secure"
    - "777 is only for the owner"
  answer: >-
    Mode 777 lets everyone read, write and execute, which is a security risk. Use 755 or 644.
- id: sh.myth.quotes
  myths:
    - single quotes expand variables
    - variables expand in single quotes
    - single and double quotes are the same
  answer: >-
    Single quotes keep text literal. Variables expand only in double quotes, or unquoted.
- id: sh.myth.kill
  myths:
    - kill -9 lets the process clean up
    - kill -9 is graceful
  answer: >-
    `kill -9` sends SIGKILL, which cannot be caught, so there is no cleanup. Plain `kill` sends
    SIGTERM.
- id: sh.myth.uniq
  myths:
    - uniq removes all duplicates
    - uniq works without sorting
  answer: >-
    `uniq` collapses only adjacent duplicates. Sort first, or use `sort -u`.
