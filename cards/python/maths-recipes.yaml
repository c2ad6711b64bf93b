- id: py.digits
  asks: [split a number into digits, sum the digits of a number, count the digits of an integer, get each
      digit of a number]
  covers: list
  answer: >-
    Convert it to a string and turn each character back into an int; `abs` drops a minus sign.
  example: |
    digits = [int(d) for d in str(abs(472))]
    print(digits, sum(digits), len(digits))
  output: '[4, 7, 2] 13 3'
- id: py.factorial
  asks: [calculate a factorial, math.factorial, n choose k, math.comb]
  covers: binomial
  answer: >-
    `math.factorial(n)` multiplies 1 to n, and `math.comb(n, k)` counts the ways to choose k from n.
  example: |
    import math
    print(math.factorial(5), math.comb(5, 2))
  output: 120 10
  source: math.factorial
- id: py.gcd
  asks: [greatest common divisor, least common multiple, gcd and lcm, math.gcd]
  answer: >-
    `math.gcd` and `math.lcm` take any number of integers (Python 3.9+).
  example: |
    import math
    print(math.gcd(12, 18), math.lcm(4, 6))
  output: 6 12
  source: math.gcd
- id: py.log
  asks: [natural logarithm, log base 10, log base 2 of a number, math.log]
  covers: ln
  answer: >-
    `math.log(x)` is the natural logarithm. Use `log10` or `log2` for those bases, or pass another base
    as the second argument.
  example: |
    import math
    print(math.log(math.e), math.log10(1000), math.log2(8))
  output: 1.0 3.0 3.0
  source: math.log
- id: py.radians
  asks: [convert degrees to radians, convert radians to degrees, math.sin gives the wrong answer for degrees,
    trigonometry in degrees]
  covers: cos angle pi
  answer: >-
    The trigonometric functions take radians. Convert with `math.radians(degrees)`, and back with `math.degrees`.
  example: |
    import math
    print(math.sin(math.radians(90)), math.degrees(math.pi))
  output: 1.0 180.0
  source: math.radians
- id: py.round-multiple
  asks: [round to the nearest 10, round to the nearest multiple, round to the nearest hundred, round to
      the nearest 5]
  covers: '5'
  answer: >-
    A negative second argument rounds to tens or hundreds. For another step, divide, round and multiply
    back. Exact halves go to the even choice.
  example: |
    print(round(1234, -1), 5 * round(23 / 5))
  output: 1230 25
  source: round
- id: py.scientific
  asks: [suppress scientific notation, print a number in scientific notation, format to significant figures,
    float prints with an e]
  covers: float exponent
  answer: >-
    The format type `f` forces plain decimals, `e` scientific notation, and `g` a number of significant
    figures.
  example: |
    print(f"{1e-7:.7f}", f"{12345:.2e}", f"{3.14159:.3g}")
  output: 0.0000001 1.23e+04 3.14
  source: format
- id: py.whole-float
  asks: [check if a float is a whole number, is_integer, test whether a number has a fractional part,
    float has no decimal part]
  answer: >-
    `x.is_integer()` is true when the float has no fractional part.
  example: |
    print((3.0).is_integer(), (3.5).is_integer())
  output: True False
  source: float.is_integer
- id: py.bool-int
  asks: [True equals 1, is bool a subclass of int, add booleans, convert a boolean to an int]
  covers: False 0
  answer: >-
    `bool` is a subclass of `int`: `True` equals 1 and `False` 0, so booleans can be summed, and `True`
    and `1` are the same dict key.
  example: |
    print(True + True, True == 1)
  output: 2 True
  source: bool
- id: py.number-underscore
  asks: [underscores in a number, digit separators in a numeric literal, '1_000_000', make big number
      literals readable]
  answer: >-
    Underscores in a numeric literal are only visual separators, and do not change the value.
  example: |
    print(1_000_000)
  output: '1000000'
- id: py.precedence
  asks: [operator precedence, order of operations, and or precedence, which operator is evaluated first]
  answer: >-
    From tightest to loosest: `**`, unary minus, `* / // %`, `+ -`, shifts and bitwise operators, comparisons
    (with `in` and `is`), `not`, `and`, `or`. Use parentheses when in doubt.
  example: |
    print(-2 ** 2, True or False and False)
  output: -4 True
- id: py.not-equal
  asks: [not equal operator, '!= operator', = vs ==, test that two values differ]
  covers: single double equals assignment comparison
  answer: >-
    `=` assigns a value to a name. `==` tests whether two values are equal, and `!=` whether they differ;
    both give a boolean.
  example: |
    x = 1
    print(x == 1, x != 1)
  output: True False
- id: py.toggle
  asks: [negate a boolean, toggle a boolean, not operator, flip True to False]
  covers: flip opposite invert
  answer: >-
    `not x` gives the opposite truth value, so `flag = not flag` toggles it. `!` is not an operator, and
    `~` is bitwise.
  example: |
    flag = True
    flag = not flag
    print(flag)
  output: 'False'
