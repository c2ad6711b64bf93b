- id: py.myth.private
  asks: [are double underscore attributes really private, can private attributes be accessed from outside]
  myths:
  - double underscore makes an attribute private
  - underscore attributes cannot be accessed
  - private attributes cannot be accessed
  answer: >-
    Privacy is only a convention. `__name` is merely renamed to `_Class__name` (name mangling), and can
    still be read.
  example: |
    class A:
        __x = 1
    print(A._A__x)
  output: '1'
- id: py.myth.input
  asks: [does input return a number, what type does input return]
  myths:
  - input returns an int
  - input returns a number
  - input converts numbers automatically
  answer: >-
    `input()` always returns a string, even for digits. Convert it with `int()` or `float()`.
- id: py.myth.braces
  asks: [do empty curly braces make a set, are empty braces a dict or a set]
  myths:
  - '{} creates an empty set'
  - empty braces create a set
  answer: >-
    `{}` is an empty dict. An empty set is `set()`.
  example: |
    print(type({}).__name__)
  output: dict
- id: py.myth.self
  asks: [is self a keyword, can self be renamed]
  myths:
  - self is a keyword
  - self is a reserved word
  answer: >-
    `self` is only a naming convention. The first parameter of a method receives the instance, whatever
    it is called.
- id: py.myth.async
  asks: [does asyncio use multiple threads, does async make code run in parallel]
  myths:
  - asyncio runs code in parallel
  - asyncio uses multiple threads
  - async makes CPU-bound code faster
  answer: >-
    asyncio runs tasks on one thread, switching only at `await`. It overlaps waiting for I/O but does
    not speed up computation; use processes for that.
- id: py.myth.shallow
  asks: [does list copy also copy nested lists, is a slice a deep copy]
  myths:
  - copy makes a deep copy
  - slicing makes a deep copy
  - a slice is a deep copy
  answer: >-
    `copy()` and slices are shallow: the outer list is new, but nested objects are shared. Use `copy.deepcopy`.
  example: |
    a = [[1]]
    print(a[:][0] is a[0])
  output: 'True'
- id: py.myth.finally
  asks: [does finally run after return, does return skip finally]
  myths:
  - finally is skipped after return
  - return skips finally
  - finally only runs if there is an exception
  answer: >-
    `finally` runs however the `try` block is left: normally, by an exception, or by `return`.
- id: py.myth.range-list
  asks: [does range return a list, why does printing range not show the numbers]
  myths:
  - range returns a list
  - map returns a list
  - zip returns a list
  - filter returns a list
  answer: >-
    In Python 3, `range` is a lazy sequence, and `map`, `filter` and `zip` return iterators. Wrap them
    in `list()` to get a list.
  example: |
    print(range(3), list(range(3)))
  output: range(0, 3) [0, 1, 2]
- id: py.myth.int-rounds
  asks: [does int round or truncate, why does int drop the decimals]
  myths:
  - int rounds to the nearest integer
  - int rounds a float
  answer: >-
    `int()` truncates towards zero, dropping the fraction. Use `round()` for the nearest integer.
  example: |
    print(int(2.9), round(2.9))
  output: 2 3
- id: py.myth.strip
  asks: [does strip remove spaces in the middle, strip leaves inner spaces]
  myths:
  - strip removes all spaces
  - strip removes all whitespace
  answer: >-
    `strip()` removes whitespace only at the two ends. Use `replace(" ", "")` for spaces inside.
  example: |
    print(" a b ".strip())
  output: a b
- id: py.myth.reimport
  asks: [does importing twice run a module twice, is a module executed on every import]
  myths:
  - import runs the module every time
  - importing twice runs the module twice
  answer: >-
    A module runs only on its first import. Later imports reuse the object cached in `sys.modules`.
- id: py.myth.gil-safe
  asks: [does the GIL make my code thread safe, do I need locks with the GIL]
  myths:
  - the GIL makes code thread safe
  - the GIL prevents race conditions
  answer: >-
    The GIL protects the interpreter, not your logic. Threads can still switch between a read and a write,
    so shared data needs a lock.
