- id: py.f-string
  asks: [f-string, f before a string, put a variable in a string, string interpolation, print a variable
      and text together]
  covers: prefix curly braces formatted literal insert front
  answer: >-
    An f-string has an `f` before the quote, and each expression in curly braces is evaluated and inserted
    into the text. A format spec may follow a colon. Without the `f`, the braces are printed as they are.
  example: |
    name, price = "tea", 3.5
    print(f"{name} costs {price:.2f}")
  output: tea costs 3.50
  source: str.format
- id: py.format-styles
  asks: [f-string vs format, str.format, percent string formatting, '%s in a string', '%s vs %d']
  covers: placeholder old style method
  answer: >-
    All three fill placeholders. `%` is the old printf style (`%s` for any value, `%d` for an integer),
    `str.format` fills `{}` fields, and f-strings evaluate expressions in place. Prefer f-strings, which
    are the clearest; use `format` for a template filled later.
  example: |
    n = 3
    print("%d items" % n, "{} items".format(n), f"{n} items")
  output: 3 items 3 items 3 items
  source: str.format
- id: py.two-decimals
  asks: [format a float to two decimal places, round to 2 decimal places, print a number with 2 decimals,
    limit decimal places, keep trailing zeros, show 2 digits after the decimal point]
  covers: digits after point price display only
  answer: >-
    Use the format spec `.2f` to show exactly two decimal places as text. `round(x, 2)` returns a number
    instead, which prints without trailing zeros.
  example: |
    print(f"{3.14159:.2f}", f"{2.5:.2f}", round(3.14159, 2))
  output: 3.14 2.50 3.14
  source: format
- id: py.thousands
  asks: [format a number with commas, thousands separator, format a number as currency, group digits with
      commas]
  covers: money dollars
  answer: >-
    Put a comma in the format spec: `{n:,}`, or `{n:,.2f}` with two decimals for money.
  example: |
    print(f"{1234567:,}", f"${1234.5:,.2f}")
  output: 1,234,567 $1,234.50
  source: format
- id: py.zero-pad
  asks: [pad a number with leading zeros, zfill, pad a string with zeros, show 7 as 007]
  covers: digits
  answer: >-
    Use the spec `{n:03d}` for a number, or `text.zfill(3)` for a string; 3 is the total width.
  example: |
    print(f"{7:03d}", "42".zfill(5))
  output: 007 00042
  source: str.zfill
- id: py.align
  asks: [pad a string with spaces, align text in columns, right align a string, center a string, ljust
      and rjust]
  covers: fixed width left table justify print
  answer: >-
    In a format spec, `<` aligns left, `>` right and `^` centres, followed by the width. The methods `ljust`,
    `rjust` and `center` do the same.
  example: |
    print(f"[{'a':<4}][{'b':>4}][{'c':^5}]")
  output: '[a   ][   b][  c  ]'
  source: str.ljust
- id: py.percent
  asks: [format a number as a percentage, print a percent sign after a ratio, show a fraction as a percent,
    percent format spec]
  answer: >-
    The `%` format type multiplies by 100 and adds the sign; `.1%` keeps one decimal place.
  example: |
    print(f"{0.256:.1%}")
  output: 25.6%
  source: format
- id: py.braces
  asks: [literal curly braces in an f-string, escape braces in a format string, print braces with format,
    double curly braces in an f-string]
  covers: print brackets
  answer: >-
    Double them: `{{` gives `{` and `}}` gives `}`.
  example: |
    n = 1
    print(f"{{{n}}}")
  output: '{1}'
- id: py.f-debug
  asks: [equals sign in an f-string, print a variable name and its value, '!r in an f-string', self-documenting
      f-string]
  covers: debug
  answer: >-
    `{x=}` prints the expression's text, an equals sign and its value (Python 3.8+). `!r` formats a value
    with `repr`, so strings show their quotes.
  example: |
    x = "a"
    print(f"{x=} {x!r}")
  output: x='a' 'a'
- id: py.print-end
  asks: [print without a newline, print on the same line, end and sep in print, print without spaces between
      values]
  covers: argument separator
  answer: >-
    `print` ends with a newline and puts a space between its arguments. Pass `end=""` to stay on the same
    line, and `sep=` to change the separator.
  example: |
    print("a", end="")
    print("b", "c", sep="-")
  output: ab-c
  source: print
- id: py.print-flush
  asks: [flush print output, print output is delayed, unbuffered output, print does not show until the
      script ends]
  covers: docker buffering immediately
  answer: >-
    Standard output is buffered, especially when it goes to a pipe or file. Pass `flush=True` to write
    at once, or run with `python -u` or `PYTHONUNBUFFERED=1`.
  example: |
    print("working", flush=True)
  source: print
- id: py.stderr
  asks: [print to stderr, write to standard error, print to a file, send error messages to stderr]
  covers: redirect
  answer: >-
    `print` writes to whatever you pass as `file=`: `sys.stderr`, or a file opened for writing.
  example: |
    import sys
    print("failed", file=sys.stderr)
  source: print
- id: py.pprint
  asks: [pretty print a dict, pprint, print nested data readably, display a dictionary nicely]
  covers: nicely
  answer: >-
    `pprint.pp(data)` spreads nested data over indented lines when it is too wide. For JSON-like data,
    `json.dumps(data, indent=2)` is also readable.
  example: |
    from pprint import pp
    pp({"a": [1, 2], "b": [3, 4]}, width=15)
  output: |
    {'a': [1, 2],
     'b': [3, 4]}
  source: pprint
- id: py.colour
  asks: [print colored text, print bold text in the terminal, ANSI color codes, change the color of terminal
      output]
  covers: colour red
  answer: >-
    Wrap the text in ANSI escape codes: `\033[31m` is red, `\033[1m` bold and `\033[0m` resets. The `rich`
    and `colorama` packages make this portable.
  example: |
    print("\033[31mfailed\033[0m")
  source: print
- id: py.input
  asks: [get user input, input function, read a number from the user, input returns a string]
  covers: ask keyboard prompt integer type console
  answer: >-
    `input(prompt)` waits for a line from the user and always returns a string, even if they type digits.
    Convert it with `int()` or `float()` before doing arithmetic or comparing with a number.
  example: |
    age = int(input("Age: "))
    print(age + 1)
  source: input
- id: py.input-valid
  asks: [keep asking until the input is valid, validate user input in a loop, ask again on invalid input,
    repeat the prompt until a number is entered]
  covers: retry number prompt
  answer: >-
    Loop with `while True`, try the conversion, and `break` when it succeeds.
  example: |
    while True:
        try:
            age = int(input("Age: "))
            break
        except ValueError:
            print("Enter a whole number")
  source: input
- id: py.stdin
  asks: [read from stdin, read piped input, read lines from standard input, sys.stdin]
  answer: >-
    Loop over `sys.stdin` for one line at a time, or call `sys.stdin.read()` for all of it.
  example: |
    import sys
    for line in sys.stdin:
        print(line.rstrip("\n"))
  source: sys.stdin
