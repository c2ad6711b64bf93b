# Conditions on numbers, and their digits.

- id: number.is_even
  title: whether the number is even
  name: is_even
  params: {n: int}
  returns: bool
  phrases: [even, "divisible by (2|two)"]
  javascript: "n % 2 === 0"
  python: "n % 2 == 0"
  examples: [{in: [4], out: true}, {in: [-3], out: false}, {in: [0], out: true}]

- id: number.is_odd
  title: whether the number is odd
  name: is_odd
  params: {n: int}
  returns: bool
  phrases: [odd]
  javascript: "n % 2 !== 0"
  python: "n % 2 != 0"
  examples: [{in: [3], out: true}, {in: [-3], out: true}, {in: [4], out: false}]

- id: number.parity
  title: '"even" or "odd"'
  name: even_or_odd
  params: {n: int}
  returns: str
  phrases: ["(even or odd|odd or even)", parity, '"even" (or|if ... and) "odd"']
  javascript: 'n % 2 === 0 ? "even" : "odd"'
  python: '"even" if n % 2 == 0 else "odd"'
  examples: [{in: [4], out: even}, {in: [-3], out: odd}]

- id: number.is_positive
  title: whether the number is positive
  name: is_positive
  params: {x: num}
  returns: bool
  phrases: [positive]
  javascript: "x > 0"
  python: "x > 0"
  examples: [{in: [2], out: true}, {in: [0], out: false}, {in: [-1], out: false}]

- id: number.is_negative
  title: whether the number is negative
  name: is_negative
  params: {x: num}
  returns: bool
  phrases: [negative]
  javascript: "x < 0"
  python: "x < 0"
  examples: [{in: [-2], out: true}, {in: [0], out: false}]

- id: number.is_zero
  title: whether the number is zero
  name: is_zero
  params: {x: num}
  returns: bool
  phrases: ["=zeros", "=zeroes", be zero]
  javascript: "x === 0"
  python: "x == 0"
  examples: [{in: [0], out: true}, {in: [2], out: false}]

- id: number.sign_name
  title: '"positive", "negative" or "zero"'
  name: describe_sign
  params: {x: num}
  returns: str
  phrases: ["positive [,] [or] negative [,] or zero"]
  javascript: |
    if (x > 0) return "positive";
    return x < 0 ? "negative" : "zero";
  python: |
    if x > 0:
        return "positive"
    return "negative" if x < 0 else "zero"
  examples: [{in: [-2], out: negative}, {in: [0], out: zero}]

- id: number.is_whole
  title: whether the number is whole
  name: is_whole_number
  params: {x: num}
  returns: bool
  phrases: ["be (whole [number]|integer)", "no (decimal|fractional) part"]
  javascript: Number.isInteger(x)
  python: "x % 1 == 0"
  examples: [{in: [3], out: true}, {in: [2.5], out: false}]

- id: number.divisible
  title: whether the number is divisible by another
  name: is_divisible
  params: {n: int, divisor: int}
  returns: bool
  phrases: ["[evenly] divisible by ({divisor:arg}|another [number]|second [number]|other)", "multiple of ({divisor:arg}|another [number])"]
  holds: ["(no|without) remainder"]
  javascript: "n % divisor === 0"
  python: "n % divisor == 0"
  examples: [{in: [9, 3], out: true}, {in: [10, 3], out: false}]

- id: number.divisible_both
  title: whether the number is divisible by both divisors
  name: is_divisible_by_both
  params: {n: int, first: int, second: int}
  returns: bool
  phrases: ["(divisible by|multiple of) [both] {first:number} and {second:number}"]
  javascript: "n % first === 0 && n % second === 0"
  python: "n % first == 0 and n % second == 0"
  examples: [{in: [15, 3, 5], out: true}, {in: [9, 3, 5], out: false}]

- id: number.divisible_either
  title: whether the number is divisible by either divisor
  name: is_divisible_by_either
  params: {n: int, first: int, second: int}
  returns: bool
  phrases: ["(divisible by|multiple of) [either] {first:number} or {second:number}"]
  javascript: "n % first === 0 || n % second === 0"
  python: "n % first == 0 or n % second == 0"
  examples: [{in: [9, 3, 5], out: true}, {in: [7, 3, 5], out: false}]

- id: number.is_prime
  title: whether the number is prime
  name: is_prime
  names: prime check_prime
  params: {n: int}
  returns: bool
  phrases: [prime, "primality [test]"]
  about: efficient efficiently
  holds:
    - "(0 and 1|1|negative [number]|number (below|under|less than) 2) be not [prime]"
    - "[only] [check] up to (square root|sqrt)"
    - trial division
    - "[return] false for (anything|number|value|n|everything) (below|under|less than|<) 2"
    - "[return] false for (0 [,] [and] 1 [,] [and negative [number]]|negative [number])"
    - "(anything|everything) (below|under|less than) 2 be not [prime]"
  says: "0 and 1 and negative numbers are not prime; numbers below or less than 2 are not; only checks up to the square root; 2 is prime; false for anything under 2"
  javascript: |
    if (n < 2) return false;
    for (let divisor = 2; divisor * divisor <= n; divisor++) {
      if (n % divisor === 0) return false;
    }
    return true;
  python: "n > 1 and all(n % divisor for divisor in range(2, math.isqrt(n) + 1))"
  examples: [{in: [7], out: true}, {in: [9], out: false}, {in: [1], out: false}, {in: [2], out: true}, {in: [-7], out: false}]

- id: number.is_square
  title: whether the number is a perfect square
  name: is_perfect_square
  params: {n: int}
  returns: bool
  phrases: [perfect square, be square number]
  javascript: Number.isInteger(Math.sqrt(n))
  python: "n >= 0 and math.isqrt(n) ** 2 == n"
  examples: [{in: [16], out: true}, {in: [15], out: false}, {in: [-4], out: false}]

- id: number.is_cube
  title: whether the number is a perfect cube
  name: is_perfect_cube
  params: {n: int}
  returns: bool
  phrases: [perfect cube]
  javascript: "Math.round(Math.cbrt(n)) ** 3 === n"
  python: "round(abs(n) ** (1 / 3)) ** 3 == abs(n)"
  examples: [{in: [27], out: true}, {in: [26], out: false}]

- id: number.is_power_of_two
  title: whether the number is a power of two
  name: is_power_of_two
  params: {n: int}
  returns: bool
  phrases: ["be power of (2|two)"]
  holds: ["(0|zero) and negative [number] (be not|be false|give false|return false)"]
  javascript: "/^10*$/.test(n.toString(2))"
  python: "n > 0 and n & (n - 1) == 0"
  examples: [{in: [16], out: true}, {in: [12], out: false}, {in: [0], out: false}]

- id: number.is_perfect
  title: whether the number is the sum of its proper divisors
  name: is_perfect_number
  names: is_perfect
  params: {n: int}
  returns: bool
  phrases: [perfect number, number be perfect]
  holds: ["equal [to] sum of [proper] divisor"]
  says: equals the sum of its proper divisors, not counting itself
  javascript: |
    let sum = 0;
    for (let d = 1; d <= n / 2; d++) if (n % d === 0) sum += d;
    return n > 0 && sum === n;
  python: "n > 0 and sum(d for d in range(1, n // 2 + 1) if n % d == 0) == n"
  examples: [{in: [28], out: true}, {in: [12], out: false}]

- id: number.is_armstrong
  title: whether the number is an Armstrong number
  name: is_armstrong
  names: is_narcissistic
  params: {n: int}
  returns: bool
  phrases: ["(armstrong|narcissistic) [number]"]
  says: the sum of its digits each raised to the power of the number of digits equals the number
  javascript: "[...String(n)].reduce((sum, digit, _, all) => sum + Number(digit) ** all.length, 0) === n"
  python: "n >= 0 and sum(int(digit) ** len(str(n)) for digit in str(n)) == n"
  examples: [{in: [153], out: true}, {in: [154], out: false}]

- id: number.is_palindrome
  title: whether the number reads the same backwards
  name: is_palindrome_number
  params: {n: int}
  returns: bool
  phrases: ["(palindrome|palindromic) (number|integer)", "(number|integer) be palindrome"]
  holds: ["negative [number] be not"]
  javascript: 'String(n) === [...String(n)].reverse().join("")'
  python: "str(n) == str(n)[::-1]"
  examples: [{in: [121], out: true}, {in: [-121], out: false}]

- id: number.is_happy
  title: whether the number is a happy number
  name: is_happy
  params: {n: int}
  returns: bool
  phrases: [happy number, number be happy]
  javascript: |
    const seen = new Set();
    while (n !== 1 && !seen.has(n)) {
      seen.add(n);
      n = [...String(n)].reduce((sum, digit) => sum + digit ** 2, 0);
    }
    return n === 1;
  python: |
    seen = set()
    while n != 1 and n not in seen:
        seen.add(n)
        n = sum(int(digit) ** 2 for digit in str(n))
    return n == 1
  examples: [{in: [19], out: true}, {in: [2], out: false}]

- id: number.is_fibonacci
  title: whether the number is a Fibonacci number
  name: is_fibonacci
  params: {n: int}
  returns: bool
  phrases: ["be (fibonacci number|in fibonacci sequence)"]
  javascript: |
    let [a, b] = [0, 1];
    while (a < n) [a, b] = [b, a + b];
    return a === n;
  python: |
    a, b = 0, 1
    while a < n:
        a, b = b, a + b
    return a == n
  examples: [{in: [13], out: true}, {in: [14], out: false}]

- id: number.is_close
  title: whether two numbers are nearly equal
  name: is_close
  params: {a: num, b: num, tolerance: num}
  defaults: {tolerance: 1e-09}
  returns: bool
  phrases: ["(approximately|nearly|almost|roughly) equal", "(equal|compare [two] float) (within|with) (tolerance|epsilon)"]
  about: float tolerance epsilon
  javascript: "Math.abs(a - b) <= tolerance"
  python: "abs(a - b) <= tolerance"
  examples: [{in: [1, 1.05, 0.1], out: true}, {in: [1, 2, 0.1], out: false}]

- id: number.is_adult
  title: whether the age is an adult's
  name: is_adult
  params: {age: num, minimum: num}
  defaults: {minimum: 18}
  returns: bool
  phrases: [be adult, "(old enough|eligible) to vote", can vote]
  about: age person someone
  holds: ["{minimum:number} (and|or) (over|older|above|up) [count]", "at least {minimum:number}"]
  javascript: "age >= minimum"
  python: "age >= minimum"
  examples: [{in: [18, 18], out: true}, {in: [17, 18], out: false}]

- id: digits.list
  title: the digits
  name: digits_of
  params: {n: int}
  returns: "list[int]"
  phrases: ["(split|<convert>|break) (number|integer) <into> [<list> of] [individual] digit", "=digits of (number|integer)", "<list> of digit"]
  assumes: the sign is dropped
  javascript: "[...String(Math.abs(n))].map(Number)"
  python: "[int(digit) for digit in str(abs(n))]"
  examples: [{in: [407], out: [4, 0, 7]}]

- id: digits.sum
  title: the sum of the digits
  name: sum_of_digits
  names: digit_sum sum_digits
  params: {n: int}
  returns: int
  phrases: ["(<sum>|add) [of] digit [together|up]", digit sum]
  holds: ["<ignoring> [minus] sign", "(handle|work (for|with)) negative [number]"]
  says: the minus sign is ignored; negative numbers work
  javascript: "[...String(Math.abs(n))].reduce((sum, digit) => sum + Number(digit), 0)"
  python: sum(int(digit) for digit in str(abs(n)))
  examples: [{in: [1234], out: 10}, {in: [-19], out: 10}]
  knobs:
    recursive:
      phrases: ["<by_recursion>"]
      javascript: {"*": "n === 0 ? 0 : Math.abs(n % 10) + sumOfDigits(Math.trunc(n / 10))"}
      python: {"*": "0 if n == 0 else abs(n) % 10 + sum_of_digits(abs(n) // 10)"}
      examples: [{in: [123], out: 6}]

- id: digits.product
  title: the product of the digits
  name: product_of_digits
  params: {n: int}
  returns: int
  phrases: ["(product of|multiply) digit [together]"]
  javascript: "[...String(Math.abs(n))].reduce((product, digit) => product * Number(digit), 1)"
  python: math.prod(int(digit) for digit in str(abs(n)))
  examples: [{in: [234], out: 24}]

- id: digits.count
  title: the number of digits
  name: count_digits
  params: {n: int}
  returns: int
  phrases: ["<count> digit [(in|of) (number|integer)]", digit count]
  holds: ["<ignoring> [minus] sign", "(handle|work (for|with)) negative [number]"]
  javascript: String(Math.abs(n)).length
  python: len(str(abs(n)))
  examples: [{in: [1234], out: 4}, {in: [-5], out: 1}, {in: [0], out: 1}]

- id: digits.reverse
  title: the number with its digits reversed
  name: reverse_number
  names: reverse_digits reverse_int
  params: {n: int}
  returns: int
  phrases: ["reverse [digit of] (=number|=integer|=int)", reverse digit]
  holds: ["(keep|preserve) [minus|negative] sign", "negative [number] stay negative", "(handle|work (for|with)) negative [number]"]
  says: the sign is kept; negative numbers stay negative; trailing zeros are dropped
  javascript: 'Math.sign(n) * Number([...String(Math.abs(n))].reverse().join(""))'
  python: "int(str(abs(n))[::-1]) * (-1 if n < 0 else 1)"
  examples: [{in: [123], out: 321}, {in: [-120], out: -21}]

- id: digits.root
  title: the digital root
  name: digital_root
  params: {n: int}
  returns: int
  phrases: [digital root, "[repeatedly|keep] (<sum>|add) digit [repeatedly] until ... (single|one) digit"]
  about: left remain
  says: keeps adding the digits until only one single digit is left; repeatedly sums
  javascript: "n === 0 ? 0 : 1 + ((n - 1) % 9)"
  python: "0 if n == 0 else 1 + (n - 1) % 9"
  examples: [{in: [942], out: 6}, {in: [0], out: 0}]

- id: digits.last
  title: the last digit
  name: last_digit
  params: {n: int}
  returns: int
  phrases: ["(last|ones|units) digit (of|in) (number|integer)"]
  javascript: "Math.abs(n) % 10"
  python: "abs(n) % 10"
  examples: [{in: [-127], out: 7}]

- id: digits.first
  title: the first digit
  name: first_digit
  params: {n: int}
  returns: int
  phrases: ["(first|leading) digit (of|in) (number|integer)"]
  javascript: "Number(String(Math.abs(n))[0])"
  python: "int(str(abs(n))[0])"
  examples: [{in: [527], out: 5}]
