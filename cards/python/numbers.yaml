- id: py.floor-division
  asks: [// vs /, floor division, integer division, double slash operator, //]
  covers: divide negative rounds down
  answer: >-
    `/` is true division and always returns a float. `//` is floor division: it rounds down to a whole
    number, towards negative infinity, so `-7 // 2` is -4. With two ints it gives an int.
  example: |
    print(7 / 2, 7 // 2, -7 // 2)
  output: 3.5 3 -4
- id: py.modulo
  asks: [modulo operator, '% operator', get the remainder of a division, modulo of a negative number,
    divmod]
  covers: percent sign mod quotient
  answer: >-
    `a % b` is the remainder after floor division, and takes the sign of the divisor, so `-7 % 3` is 2.
    `divmod(a, b)` returns the quotient and remainder together.
  example: |
    print(7 % 3, -7 % 3, divmod(7, 3))
  output: 1 2 (2, 1)
  source: divmod
- id: py.even-odd
  asks: [check if a number is even or odd, check if a number is divisible by another, test for an even
      number, is a number odd]
  covers: multiple
  answer: >-
    Use the remainder: `n % 2 == 0` means even, and `n % k == 0` means divisible by k.
  example: |
    print(10 % 2 == 0, 7 % 2 == 0)
  output: True False
- id: py.power
  asks: [raise a number to a power, exponent operator, '** vs ^', square a number, caret operator]
  covers: exponentiation xor
  answer: >-
    Use `**` or `pow(a, b)`. The caret `^` is bitwise XOR, not a power.
  example: |
    print(2 ** 3, 2 ^ 3)
  output: 8 1
  source: pow
- id: py.sqrt
  asks: [square root, sqrt, math.sqrt, math domain error]
  covers: number calculate
  errors:
  - math domain error
  answer: >-
    `math.sqrt(x)` returns the square root as a float, and raises `ValueError` (a domain error) for a
    negative number, as `math.log` does. `math.isqrt` gives an integer root and `cmath.sqrt` a complex
    one.
  example: |
    import math
    print(math.sqrt(16))
  output: '4.0'
  source: math.sqrt
- id: py.float-error
  asks: [0.1 + 0.2 is not 0.3, floating point error, compare floats, float arithmetic gives extra decimals,
    isclose]
  covers: 0.30000000000000004 precision inaccurate equal equality wrong
  answer: >-
    Floats are stored in binary (IEEE 754), where fractions such as 0.1 cannot be represented exactly,
    so tiny rounding errors appear. Compare with `math.isclose`, round for display, and use `Decimal`
    for money.
  example: |
    import math
    print(0.1 + 0.2, math.isclose(0.1 + 0.2, 0.3))
  output: 0.30000000000000004 True
  source: math.isclose
- id: py.bankers
  asks: [round(2.5) is 2, banker's rounding, round half up, round goes to the even number]
  covers: bug .5 down 3.5 4 0.5
  answer: >-
    It is by design: `round` sends an exact half to the nearest even number (banker's rounding), which
    avoids an upward bias. To round halves up, use `Decimal.quantize` with `ROUND_HALF_UP`.
  example: |
    from decimal import ROUND_HALF_UP, Decimal
    print(round(2.5), round(3.5), Decimal("2.5").quantize(1, ROUND_HALF_UP))
  output: 2 4 3
  source: round
- id: py.ceil-floor
  asks: [round up a number, round down a number, ceil vs floor, convert a float to an int, int vs round]
  covers: truncate nearest integer whole ceiling
  answer: >-
    `math.ceil` rounds up, `math.floor` rounds down, `int()` truncates towards zero, and `round()` goes
    to the nearest integer, with halves to even.
  example: |
    import math
    print(math.ceil(2.1), math.floor(-2.1), int(-2.9), round(2.6))
  output: 3 -3 -2 3
  source: math.ceil
- id: py.decimal
  asks: [Decimal, Decimal vs float, handle money precisely, exact decimal arithmetic]
  covers: currency exact module
  answer: >-
    `Decimal` stores base-10 digits exactly, so it suits money; a float is binary, faster and approximate.
    Create it from a string, because `Decimal(0.1)` inherits the float's error.
  example: |
    from decimal import Decimal
    print(Decimal("0.1") + Decimal("0.2"))
  output: '0.3'
  source: decimal
- id: py.to-float
  asks: [convert a string to a float, parse a decimal number from a string, could not convert string to
      float, turn text into a decimal number]
  covers: comma
  errors:
  - 'could not convert string to float: *'
  answer: >-
    Call `float(text)`. It raises `ValueError` if the text is not a number: an empty string, a header,
    a currency sign or a comma. Print `repr(text)` to see it, and clean it first or catch the error.
  example: |
    print(float("1,234.5".replace(",", "")))
  output: '1234.5'
  source: float
- id: py.to-binary
  asks: [convert an int to binary, convert a number to hex, decimal to binary, binary representation of
      a number]
  covers: hexadecimal octal string
  answer: >-
    `bin(n)`, `hex(n)` and `oct(n)` return prefixed strings. Format specs such as `b`, `08b` and `x` leave
    the prefix off.
  example: |
    print(bin(5), f"{5:08b}", hex(255))
  output: 0b101 00000101 0xff
  source: bin
- id: py.from-binary
  asks: [convert hex to an int, convert a binary string to an int, binary to decimal, parse a hexadecimal
      string]
  covers: hexadecimal base
  answer: >-
    Pass the base as the second argument of `int`.
  example: |
    print(int("ff", 16), int("101", 2))
  output: 255 5
  source: int
- id: py.abs
  asks: [absolute value, make a negative number positive, abs, drop the sign of a number]
  answer: >-
    `abs(x)` returns the number's distance from zero, that is, without its sign.
  example: |
    print(abs(-5), abs(2.5))
  output: 5 2.5
  source: abs
- id: py.infinity
  asks: [infinity, maximum integer size, largest possible int, integer overflow]
  covers: represent inf limit
  answer: >-
    Ints have arbitrary precision, so there is no maximum and they never overflow. For a value larger
    than any number use `math.inf` or `float("inf")`. `sys.maxsize` is only the largest container size.
  example: |
    import math
    print(2 ** 80, math.inf > 2 ** 80)
  output: 1208925819614629174706176 True
  source: math.inf
- id: py.nan
  asks: [check for NaN, nan is not equal to itself, isnan, detect a NaN float]
  covers: value float
  answer: >-
    Use `math.isnan(x)`. NaN ("not a number") is unequal to everything, itself included, so `==` cannot
    detect it.
  example: |
    import math
    print(math.nan == math.nan, math.isnan(math.nan))
  output: False True
  source: math.isnan
- id: py.increment
  asks: [increment a variable, ++ operator, += operator, add one to a counter]
  covers: plus decrement
  answer: >-
    Write `x += 1`, short for `x = x + 1`, or `x -= 1` to decrease. Python has no `++` or `--`: `x++`
    is a syntax error, and `++x` is two unary plus signs that change nothing.
  example: |
    x = 1
    x += 1
    print(x)
  output: '2'
- id: py.between
  asks: [check if a number is between two values, chained comparison, clamp a number to a range, test
      if a value is within a range]
  covers: within
  answer: >-
    Chain the comparisons: `low <= x <= high` means `low <= x and x <= high`. To clamp a value into the
    range, use `max(low, min(x, high))`.
  example: |
    x = 15
    print(1 <= x <= 10, max(1, min(x, 10)))
  output: False 10
- id: py.random-int
  asks: [generate a random number, random integer in a range, randint vs randrange, random float]
  covers: between two inclusive dice roll
  answer: >-
    `random.randint(a, b)` returns an integer from a to b, both included; `randrange(a, b)` excludes b.
    `random.random()` gives a float from 0 up to 1, and `uniform(a, b)` one in a range. Use `secrets`
    for security.
  example: |
    import random
    print(random.randint(1, 6))
  source: random.randint
- id: py.random-choice
  asks: [pick a random item from a list, random sample without repeats, choice vs choices vs sample, weighted
      random choice]
  covers: select element unique several
  answer: >-
    `random.choice(items)` picks one item. `random.sample(items, k)` picks k without replacement, and
    `random.choices(items, weights=w, k=k)` picks with replacement and optional weights.
  example: |
    import random
    print(random.choice(["a", "b", "c"]))
  source: random.choice
- id: py.shuffle
  asks: [shuffle a list, randomize the order of a list, put a list in random order, random.shuffle]
  answer: >-
    `random.shuffle(items)` shuffles in place and returns `None`. For a shuffled copy, use `random.sample(items,
    len(items))`.
  example: |
    import random
    items = [1, 2, 3]
    random.shuffle(items)
  source: random.shuffle
- id: py.seed
  asks: [random seed, make random numbers reproducible, get the same random numbers every run, random.seed]
  answer: >-
    `random.seed(n)` sets the starting state of the pseudo-random generator, so the same seed gives the
    same sequence on each run. That makes a result reproducible: others can repeat an analysis, a test or a generated
    map and get exactly the same numbers.
  example: |
    import random
    print(random.Random(1).random() == random.Random(1).random())
  output: 'True'
  source: random.seed
- id: py.secrets
  asks: [generate a random string, generate a secure token, generate a random password, secrets vs random]
  answer: >-
    Use `secrets`, which draws from the operating system's secure source; `random` is predictable and
    unfit for passwords or tokens.
  example: |
    import secrets
    import string
    token = secrets.token_urlsafe(32)
    password = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))
  source: secrets
- id: py.uuid
  asks: [generate a uuid, create a unique id, uuid4, make a random identifier]
  covers: guid
  answer: >-
    `uuid.uuid4()` makes a random UUID; wrap it in `str()` for the usual 36-character text.
  example: |
    import uuid
    print(str(uuid.uuid4()))
  source: uuid.uuid4
