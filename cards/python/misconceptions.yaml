- id: py.myth.default
  myths:
    - default arguments are evaluated on every call
    - a default list is created fresh each call
    - a default argument gets a new list each call
  answer: >-
    A default is evaluated once, when the function is defined, so a mutable one is shared between
    calls. Default to `None`.
  example: |
    def f(xs=[]):
        xs.append(1)
        return xs

    print(f() is f())
  output: "True"
- id: py.myth.is
  myths:
    - is and == are the same
    - "`is` is the same as =="
    - "`is` compares values"
    - "== and `is` are the same"
  answer: >-
    `is` tests identity (the same object), and `==` tests equal value. Use `is` only for `None`.
  example: |
    print([1] == [1], [1] is [1])
  output: "True False"
- id: py.myth.sort
  myths:
    - sort returns the sorted list
    - sort returns a new list
    - append returns the list
    - sorted sorts in place
  answer: >-
    `list.sort()` and `append()` change the list in place and return `None`. `sorted()` returns a
    new list.
  example: |
    print([2, 1].sort())
  output: "None"
- id: py.myth.strings
  myths:
    - strings are mutable
    - replace changes the string in place
    - upper modifies the string in place
  answer: >-
    Strings are immutable: every method returns a new string.
  example: |
    s = "a"
    s.upper()
    print(s)
  output: "a"
- id: py.myth.copy
  myths:
    - assignment copies a list
    - assigning a list makes a copy
    - lists are passed by value
    - a function gets a copy of the list
  answer: >-
    Assignment and argument passing never copy: both names refer to the same list. Use `.copy()`.
  example: |
    a = [1]
    b = a
    b.append(2)
    print(a)
  output: "[1, 2]"
- id: py.myth.range
  myths:
    - range includes the end
    - range is inclusive
    - slices include the end
  answer: >-
    The end is exclusive: `range` and slices stop one before it.
  example: |
    print(list(range(1, 4)))
  output: "[1, 2, 3]"
- id: py.myth.hints
  myths:
    - type hints are enforced at runtime
    - type hints raise an error
    - Python enforces type hints
    - annotations are checked at runtime
  answer: >-
    Type hints are not enforced at run time. Only tools such as mypy check them.
  example: |
    def f(n: int):
        return n

    print(f("a"))
  output: "a"
- id: py.myth.round
  myths:
    - round always rounds .5 up
    - round rounds half up
  answer: >-
    `round` sends a half to the nearest even number (banker's rounding).
  example: |
    print(round(2.5))
  output: "2"
- id: py.myth.order
  myths:
    - sets keep insertion order
    - sets are ordered
    - dicts are unordered
  answer: >-
    Dicts keep insertion order (since 3.7). Sets have no order.
- id: py.myth.division
  myths:
    - "/ does integer division"
    - dividing two ints gives an int
  answer: >-
    In Python 3, `/` always gives a float. `//` is floor division.
  example: |
    print(7 / 2, 7 // 2)
  output: "3.5 3"
- id: py.myth.threads
  myths:
    - threads speed up CPU-bound code
    - threads run in parallel on all cores
  answer: >-
    In standard CPython the GIL lets only one thread run Python code at a time. Use
    `multiprocessing` for CPU-bound work.
