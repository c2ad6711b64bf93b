- id: sh.bad-interpreter
  asks: [bad interpreter, script has Windows line endings]
  errors: ["^M: bad interpreter", "$'\\r': command not found"]
  answer: >-
    The script has Windows (CRLF) line endings. The carriage return, shown as `^M` or `\r`, becomes
    part of the shebang's path or of a command's name, and no such file exists. Convert it to LF.
  example: dos2unix deploy.sh
- id: sh.overwrite-vs-append
  asks: ["> vs >>", redirect output overwrite or append]
  myths: ["a single > appends to the file"]
  answer: >-
    `>` truncates the file and overwrites it, so its old contents are lost. `>>` appends to the end.
    Both create the file if it is missing. Both redirect a command's standard output: one replaces
    the file, and the other adds to it and keeps the existing contents.
  example: echo "done" >> app.log
