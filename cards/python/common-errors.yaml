- id: py.nameerror
  asks: [NameError, name is not defined, variable is not defined, says my function is not defined]
  covers: variable says
  errors:
  - name * is not defined
  answer: >-
    Python found no variable or function with that name. Look for a typo or wrong case, use before it
    is assigned, a missing import, a variable that is local to another function, or text without quotes.
  source: NameError
- id: py.unbound
  asks: [UnboundLocalError, local variable referenced before assignment, cannot access local variable,
    variable defined outside the function gives an error when I increment it]
  covers: inside function defined top outside global += even though
  errors:
  - local variable * referenced before assignment
  - cannot access local variable * where it is not associated with a value
  answer: >-
    Assigning to a name anywhere in a function, `+=` included, makes it local to the whole function, so
    reading it first fails even if a global has that name. Declare it `global` (or `nonlocal`), or pass
    it in and return it. It also happens when only some branches assign it.
  source: UnboundLocalError
- id: py.indentation
  asks: [IndentationError, unexpected indent, expected an indented block, why does indentation matter]
  covers: whitespace
  errors:
  - unexpected indent
  - expected an indented block*
  - unindent does not match any outer indentation level
  answer: >-
    Python marks blocks by indentation. A line ending in a colon needs an indented body (`pass` if empty),
    lines of one block must line up exactly, and nothing else may be indented. Use four spaces and do
    not mix in tabs.
  source: IndentationError
- id: py.taberror
  asks: [TabError, mixed tabs and spaces, inconsistent use of tabs, convert tabs to spaces to fix indentation]
  errors:
  - inconsistent use of tabs and spaces in indentation
  answer: >-
    The block is indented with a mix of tabs and spaces, which may look the same. Convert the file's indentation
    to spaces in your editor, four for each level.
  source: TabError
- id: py.syntaxerror
  asks: [SyntaxError, invalid syntax, syntax error on a line that looks fine, missing colon error]
  errors:
  - invalid syntax*
  - expected ':'
  answer: >-
    Python could not parse the code, so none of it ran. Check the marked line and the one before for a
    missing colon, comma, bracket or quote, `=` in place of `==`, a keyword used as a name, or syntax
    too new for your version.
  source: SyntaxError
- id: py.unterminated
  asks: [unterminated string literal, EOL while scanning string literal, unexpected EOF while parsing,
    bracket was never closed]
  errors:
  - unterminated string literal*
  - EOL while scanning string literal
  - unexpected EOF while parsing
  - '* was never closed'
  answer: >-
    A quote or bracket was opened and never closed. Look for a missing closing one, an apostrophe inside
    single quotes, or a backslash just before the closing quote. Use triple quotes for text over several
    lines.
- id: py.outside
  asks: [return outside function, break outside loop, continue not properly in loop, return at the top
      level is an error]
  errors:
  - '''return'' outside function'
  - '''break'' outside loop'
  - '''continue'' not properly in loop'
  answer: >-
    `return` is valid only inside a `def`, and `break` and `continue` only inside a loop. Usually the
    line is not indented far enough. To stop a script, call `sys.exit()`.
- id: py.zero-division
  asks: [ZeroDivisionError, division by zero, avoid dividing by zero, float division by zero]
  errors:
  - division by zero
  - float division by zero
  - integer division or modulo by zero
  answer: >-
    The divisor of `/`, `//` or `%` was zero, often the length of an empty list. Check it before
    dividing, or catch `ZeroDivisionError`. Division by zero is undefined, so Python raises an error
    rather than returning infinity.
  source: ZeroDivisionError
- id: py.recursion-error
  asks: [RecursionError, maximum recursion depth exceeded, increase the recursion limit, infinite recursion
      error]
  errors:
  - maximum recursion depth exceeded*
  answer: >-
    A function called itself too deeply; the default limit is about 1000 calls. Usually the base case
    is missing or never reached. If the depth is real, rewrite it as a loop or raise the limit with `sys.setrecursionlimit`.
  source: RecursionError
- id: py.dict-changed
  asks: [dictionary changed size during iteration, delete keys from a dict while looping, modify a dict
      while iterating, set changed size during iteration]
  errors:
  - dictionary changed size during iteration
  - Set changed size during iteration
  answer: >-
    You added or removed keys while looping over the dict or set. Loop over a copy, `for key in list(d):`,
    or build a new one with a comprehension.
- id: py.assignment-index
  asks: [list assignment index out of range, assign to an index of an empty list, cannot set an index
      past the end of a list, IndexError when filling a list]
  errors:
  - list assignment index out of range
  answer: >-
    Assigning to an index only replaces an existing item; it does not grow the list. Use `append`, or
    create the list at full size with `[None] * n`.
- id: py.file-not-found
  asks: [FileNotFoundError, file exists but open cannot find it, no such file or directory when opening
      a file, Errno 2]
  covers: relative path
  errors:
  - '[Errno 2] No such file or directory*'
  answer: >-
    Nothing exists at that path. A relative path is resolved from the current working directory, not the
    script's folder, so print `Path.cwd()`, and check the spelling and extension. `Path(__file__).parent
    / "data.txt"` is relative to the script.
  source: FileNotFoundError
- id: py.permission
  asks: [PermissionError, Errno 13, permission denied when writing a file, access denied opening a file]
  errors:
  - '[Errno 13] Permission denied*'
  answer: >-
    The operating system refused access to the path. Your user may lack the rights, or, on Windows, the
    path may be a folder or the file open in another program such as Excel. Close it, or write somewhere
    that you own.
  source: PermissionError
- id: py.unicode-decode
  asks: [UnicodeDecodeError, codec can't decode byte, encoding error when reading a file, invalid start
      byte]
  covers: reading file
  errors:
  - '* codec can''t decode byte *'
  answer: >-
    The bytes are not valid in the encoding used to read them: the file was saved in a different one, often not UTF-8. Pass the file's real encoding to `open`:
    usually `encoding="utf-8"`, or `"cp1252"` for older Windows files. Open binary files with `"rb"`.
    `errors="replace"` carries on but loses characters.
  source: UnicodeDecodeError
- id: py.unicode-encode
  asks: [UnicodeEncodeError, codec can't encode character, encoding error when writing a file, ordinal
      not in range]
  errors:
  - '* codec can''t encode character*'
  answer: >-
    The text has a character that the output's encoding, such as ASCII or cp1252, cannot represent. Open
    the file with `encoding="utf-8"`, or set `PYTHONUTF8=1`.
  source: UnicodeEncodeError
- id: py.closed-file
  asks: [I/O operation on closed file, cannot read a file after the with block, file is already closed,
    write to a closed file fails]
  errors:
  - I/O operation on closed file*
  answer: >-
    You used the file after it was closed, usually outside its `with` block. Indent the reading or writing
    into the block, or read the data into a list there.
- id: py.eoferror
  asks: [EOFError, EOF when reading a line, input fails with EOF, input has nothing to read]
  errors:
  - EOF when reading a line
  answer: >-
    `input()` reached the end of standard input with nothing to read. The program is running without a
    keyboard, as in an online judge or container, or asks for more lines than were supplied.
  source: EOFError
- id: py.address-in-use
  asks: [socket address already in use, Errno 98, server cannot bind its port after a restart, SO_REUSEADDR]
  errors:
  - '[Errno 98] Address already in use'
  - '[Errno 48] Address already in use'
  answer: >-
    Another process, often an earlier run of your server, holds that port. Stop it or choose another port.
    If the port is only lingering after a restart, set `SO_REUSEADDR` before `bind`.
- id: py.ssl
  asks: [SSL certificate verify failed, SSLError, CERTIFICATE_VERIFY_FAILED, unable to get local issuer
      certificate]
  covers: requests
  errors:
  - '*CERTIFICATE_VERIFY_FAILED*'
  answer: >-
    Python could not verify the server's certificate against its trusted authorities. Update `certifi`,
    run "Install Certificates.command" on macOS, or point `verify=` at your company's CA bundle. `verify=False`
    removes the protection, so avoid it.
