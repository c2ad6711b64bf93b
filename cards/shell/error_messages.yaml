- id: sh.unexpected-token
  asks: [syntax error near unexpected token]
  errors: ["syntax error near unexpected token", "syntax error: unexpected end of file"]
  answer: >-
    Bash met a word that cannot come at that point, so the mistake is just before it. Look for a
    missing `then`, `do`, `fi` or `done`, a missing `;` before `then`, an empty branch, or an unclosed
    quote or parenthesis. Windows line endings (CRLF) cause it too; `dos2unix` removes them.
  example: |
    if [ -f notes.txt ]; then
      echo found
    fi
- id: sh.umask
  asks: [umask, default permissions of new files]
  covers: "022 077 mask"
  answer: >-
    `umask` sets which permission bits are removed (masked) from newly created files and
    directories. Files start from 666 and directories from 777, so the usual `022` gives 644 and 755,
    and `077` keeps everything private to the owner.
