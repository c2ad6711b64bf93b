- id: py.break-continue
  asks: [pass vs continue vs break, break vs continue, pass vs continue, exit a loop early, skip an iteration
      of a loop]
  covers: stop statement next
  answer: >-
    `break` exits the innermost loop entirely. `continue` skips the rest of this iteration and goes on
    to the next. `pass` does nothing: it is a placeholder, and the code after it still runs.
  example: |
    for n in range(5):
        if n == 1:
            continue
        if n == 3:
            break
        print(n)
  output: |
    0
    2
- id: py.pass
  asks: [pass, pass statement, empty function body, ellipsis, three dots]
  covers: placeholder keyword
  answer: >-
    `pass` does nothing. It is a placeholder where the syntax needs a statement, such as an empty function,
    class or `except` block. `...` (the `Ellipsis` object) is often used the same way in stubs.
  example: |
    def later():
        pass
- id: py.for-else
  asks: [for else, else on a for loop, while else, else after a loop]
  covers: clause after mean
  answer: >-
    A loop's `else` block runs only when the loop finishes without hitting `break`, including when it
    had no iterations. It suits a search: `break` when found, and handle "not found" in `else`.
  example: |
    for n in [1, 3]:
        if n % 2 == 0:
            break
    else:
        print("no even number")
  output: no even number
- id: py.nested-break
  asks: [break out of nested loops, exit two loops at once, break the outer loop, stop both the inner
      and outer loop]
  covers: multiple inner
  answer: >-
    `break` leaves only the innermost loop, and there are no labels. Put the loops in a function and `return`,
    or set a flag that the outer loop checks.
  example: |
    def find(rows, target):
        for i, row in enumerate(rows):
            for j, x in enumerate(row):
                if x == target:
                    return i, j
    print(find([[1], [2, 3]], 3))
  output: (1, 1)
- id: py.range
  asks: [range, range stops one before the end, why does range exclude the last number, count down with
      range, create a list of numbers from 1 to n]
  covers: start step function include stop exclusive backwards 4 5 10
  answer: >-
    `range(start, stop, step)` produces integers from `start` (0 by default) up to but not including `stop`.
    The end is exclusive so that `range(n)` has n items, matching zero-based indexes. Use `n + 1` to include
    n, and a negative step to count down. It is lazy; `list()` shows the values.
  example: |
    print(list(range(1, 5)), list(range(3, 0, -1)))
  output: '[1, 2, 3, 4] [3, 2, 1]'
  source: range
- id: py.enumerate
  asks: [enumerate, get the index in a for loop, loop with index and value, enumerate vs range(len()),
    start enumerate at 1, know the position while looping through a list, go through a list and know the
      position]
  covers: counter list position also current number item
  answer: >-
    `enumerate(items)` yields `(index, item)` pairs, so a loop gets both a counter and the value
    without `range(len(items))`. It counts from 0 unless you pass `start=`. Each pair is a tuple of
    the position and the element, usually unpacked as `for i, item in`.
  example: |
    for i, name in enumerate(["a", "b"], start=1):
        print(i, name)
  output: |
    1 a
    2 b
  source: enumerate
- id: py.zip
  asks: [zip, loop over two lists at the same time, iterate over lists in parallel, zip lists of different
      lengths, zip_longest]
  covers: same length happens unequal together once function
  answer: >-
    `zip` pairs up the items of several iterables by position, yielding tuples. It stops at the end of
    the shortest and silently drops the extras. `strict=True` (3.10+) raises an error instead, and `itertools.zip_longest`
    pads.
  example: |
    for n, letter in zip([1, 2, 3], "ab"):
        print(n, letter)
  output: |
    1 a
    2 b
  source: zip
- id: py.for-while
  asks: [for vs while loop, for loop, while loop, loop over a list, repeat something n times]
  covers: iterate through each
  answer: >-
    A `for` loop runs once for each item of an iterable, such as a list or `range(n)`. A `while` loop
    repeats as long as its condition is true. Use `for` when you have a collection or a count, and `while`
    when you do not know how many rounds it takes.
  example: |
    for item in ["a", "b"]:
        print(item)
    n = 2
    while n > 0:
        n -= 1
  output: |
    a
    b
- id: py.do-while
  asks: [do while loop, while True, run a loop at least once, repeat until a condition is met]
  covers: emulate infinite forever
  answer: >-
    Python has no do-while. `while True:` loops forever until a `break` or `return`, so put the test at
    the end of the body to run it at least once.
  example: |
    n = 0
    while True:
        n += 1
        if n >= 3:
            break
    print(n)
  output: '3'
- id: py.ternary
  asks: [ternary operator, one line if else, conditional expression, inline if]
  covers: shorthand assign
  answer: >-
    Write `a if condition else b`. It evaluates to `a` when the condition is true and to `b` otherwise,
    and the `else` is required. There is no `? :` operator.
  example: |
    age = 20
    print("adult" if age >= 18 else "minor")
  output: adult
- id: py.elif
  asks: [elif, if vs elif, else if, if elif else]
  covers: multiple statements conditions
  answer: >-
    `elif` means "else if": in an `if`/`elif`/`else` chain only the first true branch runs and the rest
    are skipped. Separate `if` statements are each tested, so several may run.
  example: |
    n = 15
    if n > 10:
        print("big")
    elif n > 5:
        print("medium")
  output: big
- id: py.match
  asks: [switch statement, match case, structural pattern matching, switch case, case statement]
  covers: equivalent default
  answer: >-
    Python 3.10+ has `match`: it runs the first `case` whose pattern fits, with no fall-through, and `case
    _` is the default. Patterns can also unpack lists, dicts and objects. In older versions use `if`/`elif`
    or a dict.
  example: |
    match 404:
        case 200 | 201:
            print("ok")
        case _:
            print("other")
  output: other
- id: py.walrus
  asks: [walrus operator, ':=', assignment expression, assign inside a condition]
  covers: colon equals while
  answer: >-
    `name := value` assigns to a variable and also yields the value, so you can store and test a result
    in one expression (Python 3.8+). It is common in `while` and `if` conditions.
  example: |
    if (n := len("hello")) > 3:
        print(n)
  output: '5'
- id: py.comprehension
  asks: [list comprehension, list comprehension vs for loop, one line for loop in square brackets, build
      a list in one line]
  covers: syntax faster read
  answer: >-
    `[expression for item in iterable if condition]` builds a new list by evaluating the expression for
    each item that passes the optional filter. It is shorter, and usually a little faster, than a loop
    with `append`. Use a loop for side effects or complex logic.
  example: |
    print([n * n for n in range(5) if n % 2 == 0])
  output: '[0, 4, 16]'
- id: py.comprehension-if
  asks: [if else in a list comprehension, condition in a list comprehension, ternary in a list comprehension,
    comprehension with else]
  covers: where goes
  answer: >-
    To choose a value, put `a if cond else b` before the `for`. To filter items out, put a plain `if`
    after it, with no `else`.
  example: |
    print([n if n > 0 else 0 for n in [1, -2]], [n for n in [1, -2] if n > 0])
  output: '[1, 0] [1]'
- id: py.comprehension-nested
  asks: [nested list comprehension, two for clauses in a comprehension, double for loop in a list comprehension,
    order of loops in a comprehension]
  covers: order double loops
  answer: >-
    The `for` clauses read left to right like nested loops, outermost first, and give one flat list. A
    comprehension inside the expression gives a list of lists.
  example: |
    print([(x, y) for x in (1, 2) for y in "ab"])
  output: '[(1, ''a''), (1, ''b''), (2, ''a''), (2, ''b'')]'
- id: py.and-or
  asks: [and or return values, short-circuit evaluation, or for a default value, logical operators]
  covers: operand boolean
  answer: >-
    The logical operators are `and`, `or` and `not`. They short-circuit and return an operand: `a or b`
    gives `a` if it is truthy, otherwise `b`; `a and b` gives `a` if it is falsy, otherwise `b`. So `x
    or default` also replaces 0 and "".
  example: |
    print("" or "default", 1 and 2)
  output: default 2
- id: py.or-always-true
  asks: [if with or is always true, compare a variable to multiple values, check if a variable equals
      one of several values, or condition matches everything]
  covers: condition
  answer: >-
    `x == "a" or "b"` means `(x == "a") or "b"`, and a non-empty string is truthy, so it is always true.
    Write `x in ("a", "b")`.
  example: |
    x = "z"
    print(bool(x == "a" or "b"), x in ("a", "b"))
  output: True False
- id: py.and-bitwise
  asks: [and vs &, bitwise operators, bitwise and vs logical and, bit shift]
  covers: logical xor tilde
  answer: >-
    `and` and `or` are logical: they test truthiness and short-circuit. `&`, `|`, `^` and `~` are bitwise
    AND, OR, XOR and NOT on an integer's bits, and `<<` and `>>` shift them. Sets and NumPy arrays reuse
    these symbols.
  example: |
    print(6 and 3, 6 & 3, 1 << 3)
  output: 3 2 8
