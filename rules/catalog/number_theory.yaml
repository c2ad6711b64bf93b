# Factors, primes, sequences and number bases.

- id: math.factorial
  title: the factorial
  name: factorial
  names: fact
  params: {n: int}
  returns: int
  phrases: [factorial]
  holds: ["<by_loop>"]
  missing: {raises: n must not be negative, when: [negative]}
  says: "0 gives 1; the factorial of 0 is 1; n!"
  javascript: |
    if (n < 0) return MISSING;
    let result = 1;
    for (let i = 2; i <= n; i++) result *= i;
    return result;
  python: |
    if n < 0:
        return MISSING
    result = 1
    for i in range(2, n + 1):
        result *= i
    return result
  examples: [{in: [5], out: 120}, {in: [0], out: 1}, {in: [-1], error: true}]
  knobs:
    recursive:
      phrases: ["<by_recursion>"]
      javascript:
        "*": |
          if (n < 0) return MISSING;
          return n <= 1 ? 1 : n * factorial(n - 1);
      python:
        "*": |
          if n < 0:
              return MISSING
          return 1 if n <= 1 else n * factorial(n - 1)
      examples: [{in: [5], out: 120}]

- id: math.fibonacci
  title: the nth Fibonacci number
  name: fibonacci
  names: fib nth_fibonacci
  params: {n: int}
  returns: int
  phrases: ["[nth|n th] (fibonacci|fib) [=number|term]", "(nth|n th) (number|term) (of|in) fibonacci (sequence|series)"]
  about: efficient fast
  holds: ["<by_loop>", "(start|starting) (at|from|with) 0 [(,|and) 1]"]
  assumes: fibonacci(0) is 0 and fibonacci(1) is 1
  says: starts with 0 and 1; fib(0) is 0 and fib(1) is 1; zero indexed; iterative; fast for large n
  javascript: |
    let [a, b] = [0, 1];
    for (let i = 0; i < n; i++) [a, b] = [b, a + b];
    return a;
  python: |
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a
  examples: [{in: [10], out: 55}, {in: [0], out: 0}]
  knobs:
    recursive:
      phrases: ["<by_recursion>"]
      javascript: {"*": "n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)"}
      python: {"*": "n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)"}
      examples: [{in: [10], out: 55}]
    memoized:
      phrases: ["[<by_recursion>] [with|use] (memoization|memoized|memo|cache)"]
      javascript:
        "*": |
          const memo = [0, 1];
          const term = (i) => (memo[i] ??= term(i - 1) + term(i - 2));
          return term(n);
      python:
        "*": |
          @cache
          def term(i):
              return i if i < 2 else term(i - 1) + term(i - 2)

          return term(n)
      examples: [{in: [50], out: 12586269025}]

- id: math.fibonacci_list
  title: the first Fibonacci numbers
  name: fibonacci_sequence
  names: fib_list first_fibonacci fibonacci_list fibonacci_numbers fibonacci fib
  params: {n: int}
  returns: "list[int]"
  phrases:
    - "first {n:arg} [(number|term) (of|in)] fibonacci [number|term|sequence|series]"
    - "fibonacci (sequence|series) [(of|with|up to|to) {n:arg} (term|number)]"
    - "{n:arg} fibonacci =numbers"
  holds: ["<by_loop>", "(start|starting) (at|from|with) 0 [(,|and) 1]", "start [with|from|at] 0 [,|and] 1"]
  assumes: it starts 0, 1
  says: starting with 0, 1; the first n; an empty list for 0; 0, 1, 1, 2
  javascript: |
    const sequence = [];
    for (let a = 0, b = 1; sequence.length < n; [a, b] = [b, a + b]) sequence.push(a);
    return sequence;
  python: |
    sequence = []
    a, b = 0, 1
    while len(sequence) < n:
        sequence.append(a)
        a, b = b, a + b
    return sequence
  examples: [{in: [6], out: [0, 1, 1, 2, 3, 5]}, {in: [0], out: []}]

- id: math.fibonacci_up_to
  title: the Fibonacci numbers up to a limit
  name: fibonacci_up_to
  params: {limit: int}
  returns: "list[int]"
  phrases: ["fibonacci (number|sequence|series) up to {limit:arg}"]
  javascript: |
    const sequence = [];
    for (let a = 0, b = 1; a <= limit; [a, b] = [b, a + b]) sequence.push(a);
    return sequence;
  python: |
    sequence = []
    a, b = 0, 1
    while a <= limit:
        sequence.append(a)
        a, b = b, a + b
    return sequence
  examples: [{in: [8], out: [0, 1, 1, 2, 3, 5, 8]}]

- id: math.gcd
  title: the greatest common divisor
  name: gcd
  names: greatest_common_divisor hcf
  params: {a: int, b: int}
  returns: int
  phrases: ["(gcd|hcf|gcf)", "(greatest|highest|largest) common (divisor|factor|denominator)"]
  about: euclid euclidean algorithm
  holds: ["of (two|2) (number|integer)", "<by_loop>", "negative [number] [be] (allowed|ok|fine)", "(no|without|not) [use] math.gcd"]
  says: Euclid's algorithm; two integers
  javascript: |
    while (b !== 0) [a, b] = [b, a % b];
    return Math.abs(a);
  python: |
    while b:
        a, b = b, a % b
    return abs(a)
  examples: [{in: [12, 18], out: 6}, {in: [0, 5], out: 5}]
  knobs:
    recursive:
      phrases: ["<by_recursion>"]
      javascript: {"*": "b === 0 ? Math.abs(a) : gcd(b, a % b)"}
      python: {"*": "abs(a) if b == 0 else gcd(b, a % b)"}
      examples: [{in: [12, 18], out: 6}]

- id: math.lcm
  title: the least common multiple
  name: lcm
  params: {a: int, b: int}
  returns: int
  phrases: [lcm, "(least|lowest|smallest) common multiple"]
  holds: ["of (two|2) [positive|non negative] [whole] (number|integer)"]
  javascript: |
    const gcd = (x, y) => (y === 0 ? x : gcd(y, x % y));
    return a === 0 || b === 0 ? 0 : Math.abs((a / gcd(a, b)) * b);
  python: math.lcm(a, b)
  examples: [{in: [4, 6], out: 12}, {in: [0, 3], out: 0}]

- id: math.divisors
  title: the divisors
  name: divisors
  names: factors get_factors
  params: {n: int}
  returns: "list[int]"
  phrases: ["(=divisors|=factors) [of (number|integer)]"]
  holds:
    - "[in] (ascending|increasing) order"
    - "sorted"
    - "include 1 and (itself|number itself|n)"
    - "in [ascending] order"
  says: in ascending order; including 1 and itself; sorted; positive
  javascript: "Array.from({ length: n }, (_, i) => i + 1).filter((d) => n % d === 0)"
  python: "[d for d in range(1, n + 1) if n % d == 0]"
  examples: [{in: [12], out: [1, 2, 3, 4, 6, 12]}]
  knobs:
    proper:
      phrases: [proper, "(exclude|except|without|not include) [number] itself"]
      javascript: {"length: n": "length: n - 1"}
      python: {"n + 1": n}
      examples: [{in: [6], out: [1, 2, 3]}]

- id: math.prime_factors
  title: the prime factors
  name: prime_factors
  names: factorize prime_factorization
  params: {n: int}
  returns: "list[int]"
  phrases: ["prime (factor|factorization|decomposition)", "factorize [number] [into prime]"]
  holds: ["(with|include) (repeat|duplicate|multiplicity)", "[in] (ascending|increasing) order", "smallest first"]
  says: in ascending order; with repeats; smallest first; 1 gives an empty list; repeated factors are included
  javascript: |
    const factors = [];
    for (let d = 2; d * d <= n; d++) {
      for (; n % d === 0; n /= d) factors.push(d);
    }
    return n > 1 ? [...factors, n] : factors;
  python: |
    factors = []
    d = 2
    while d * d <= n:
        while n % d == 0:
            factors.append(d)
            n //= d
        d += 1
    return [*factors, n] if n > 1 else factors
  examples: [{in: [60], out: [2, 2, 3, 5]}, {in: [1], out: []}]

- id: math.primes_up_to
  title: the primes up to a limit
  name: primes_up_to
  names: sieve primes sieve_of_eratosthenes
  params: {limit: int}
  returns: "list[int]"
  phrases:
    - "[<list> of] prime [number] (up to [and including]|from (1|2) to|between (1|2) and|less than or equal to) {limit:arg}"
    - "sieve [of eratosthenes]"
  about: sieve efficient inclusive prime
  says: up to and including n; inclusive; the sieve of Eratosthenes; in ascending order; an empty list below 2
  javascript: |
    const composite = [];
    const primes = [];
    for (let n = 2; n <= limit; n++) {
      if (composite[n]) continue;
      primes.push(n);
      for (let multiple = n * n; multiple <= limit; multiple += n) composite[multiple] = true;
    }
    return primes;
  python: |
    composite = set()
    primes = []
    for n in range(2, limit + 1):
        if n not in composite:
            primes.append(n)
            composite.update(range(n * n, limit + 1, n))
    return primes
  examples: [{in: [11], out: [2, 3, 5, 7, 11]}, {in: [1], out: []}]

- id: math.primes_below
  title: the primes below a limit
  name: primes_below
  params: {limit: int}
  returns: "list[int]"
  phrases: ["prime [number] (below|under|less than|smaller than) {limit:arg}"]
  javascript: |
    const primes = [];
    for (let n = 2; n < limit; n++) {
      if (primes.every((prime) => n % prime !== 0)) primes.push(n);
    }
    return primes;
  python: "[n for n in range(2, limit) if all(n % d for d in range(2, math.isqrt(n) + 1))]"
  examples: [{in: [11], out: [2, 3, 5, 7]}]

- id: math.first_primes
  title: the first primes
  name: first_primes
  params: {count: int}
  returns: "list[int]"
  phrases: ["first {count:arg} prime [number]"]
  javascript: |
    const primes = [];
    for (let n = 2; primes.length < count; n++) {
      if (primes.every((prime) => n % prime !== 0)) primes.push(n);
    }
    return primes;
  python: |
    primes = []
    n = 2
    while len(primes) < count:
        if all(n % prime for prime in primes):
            primes.append(n)
        n += 1
    return primes
  examples: [{in: [4], out: [2, 3, 5, 7]}]

- id: math.next_prime
  title: the next prime
  name: next_prime
  params: {n: int}
  returns: int
  phrases: ["next prime [number] [after]", "(smallest|first) prime [number] (greater than|after|above) (n|number)"]
  javascript: |
    for (let candidate = Math.max(2, n + 1); ; candidate++) {
      let d = 2;
      while (d * d <= candidate && candidate % d !== 0) d++;
      if (d * d > candidate) return candidate;
    }
  python: |
    candidate = max(2, n + 1)
    while any(candidate % d == 0 for d in range(2, math.isqrt(candidate) + 1)):
        candidate += 1
    return candidate
  examples: [{in: [13], out: 17}]

- id: math.sum_to
  title: the sum of the numbers from 1 to n
  name: sum_to
  params: {n: int}
  returns: int
  phrases:
    - "<sum> [of] [natural|whole] [number|integer] (from 1 (to|through|up to)|1 to|up to|between 1 and) {n:arg}"
    - "<sum> [of] first {n:arg} (natural number|number|positive integer)"
    - "[nth] triangular number"
  about: inclusive formula
  javascript: "(n * (n + 1)) / 2"
  python: "n * (n + 1) // 2"
  examples: [{in: [10], out: 55}]
  knobs:
    recursive:
      phrases: ["<by_recursion>"]
      javascript: {"*": "n <= 0 ? 0 : n + sumTo(n - 1)"}
      python: {"*": "0 if n <= 0 else n + sum_to(n - 1)"}
      examples: [{in: [4], out: 10}]
    loop:
      phrases: ["<by_loop>"]
      javascript:
        "*": |
          let total = 0;
          for (let i = 1; i <= n; i++) total += i;
          return total;
      python:
        "*": |
          total = 0
          for i in range(1, n + 1):
              total += i
          return total
      examples: [{in: [4], out: 10}]

- id: math.sum_multiples
  title: the sum of the multiples of either number below a limit
  name: sum_of_multiples
  params: {limit: int, first: int, second: int}
  defaults: {first: 3, second: 5}
  returns: int
  phrases: ["<sum> [of] multiple of {first:number} (or|and) {second:number} (below|under|less than) {limit:arg}"]
  javascript: |
    let total = 0;
    for (let n = 1; n < limit; n++) if (n % first === 0 || n % second === 0) total += n;
    return total;
  python: "sum(n for n in range(limit) if n % first == 0 or n % second == 0)"
  examples: [{in: [10, 3, 5], out: 23}]

- id: math.multiples
  title: the first multiples of a number
  name: multiples
  params: {n: int, count: int}
  returns: "list[int]"
  phrases: ["first {count:arg} multiple of (number|{n:arg})"]
  javascript: "Array.from({ length: count }, (_, i) => n * (i + 1))"
  python: "[n * i for i in range(1, count + 1)]"
  examples: [{in: [3, 4], out: [3, 6, 9, 12]}]

- id: math.collatz
  title: the Collatz sequence
  name: collatz
  names: collatz_sequence hailstone
  params: {n: int}
  returns: "list[int]"
  phrases: ["(collatz|hailstone) [conjecture] [sequence]"]
  holds: ["until [it] (reach|hit|get to) 1", "[to] reach 1", "1 take 0 step"]
  says: halve it if even, otherwise times 3 plus 1; 3n+1 if odd; until it reaches 1; including the start and the final 1; divide by 2
  javascript: |
    const sequence = [n];
    while (n > 1) {
      n = n % 2 === 0 ? n / 2 : 3 * n + 1;
      sequence.push(n);
    }
    return sequence;
  python: |
    sequence = [n]
    while n > 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        sequence.append(n)
    return sequence
  examples: [{in: [6], out: [6, 3, 10, 5, 16, 8, 4, 2, 1]}]
  knobs:
    steps:
      phrases: ["[<count>] step [[it take] to (reach|get to) 1]"]
      returns: int
      javascript: {return sequence: return sequence.length - 1}
      python: {return sequence: "return len(sequence) - 1"}
      examples: [{in: [6], out: 8}]

- id: math.choose
  title: the number of combinations
  name: choose
  params: {n: int, k: int}
  returns: int
  phrases: ["n choose (k|r)", binomial coefficient, "(ncr|nCr)", "<count> (combination|way to choose)"]
  javascript: |
    let result = 1;
    for (let i = 1; i <= k; i++) result = (result * (n - i + 1)) / i;
    return Math.abs(result);
  python: math.comb(n, k)
  examples: [{in: [5, 2], out: 10}]

- id: math.pascal
  title: the first rows of Pascal's triangle
  name: pascals_triangle
  names: pascal pascal_triangle
  params: {n: int}
  returns: "list[list[int]]"
  phrases: ["[first {n:arg} row of] (pascal|pascals) triangle"]
  about: row
  holds: ["first n row"]
  says: the first n rows as a list of lists
  javascript: |
    const rows = [];
    for (let i = 0; i < n; i++) {
      rows.push(Array.from({ length: i + 1 }, (_, k) => (k === 0 || k === i ? 1 : rows[i - 1][k - 1] + rows[i - 1][k])));
    }
    return rows;
  python: "[[math.comb(row, k) for k in range(row + 1)] for row in range(n)]"
  examples: [{in: [3], out: [[1], [1, 1], [1, 2, 1]]}]

- id: math.simplify_fraction
  title: the fraction in lowest terms
  name: simplify_fraction
  params: {numerator: int, denominator: int}
  returns: "tuple[int]"
  phrases: ["(simplify|reduce) fraction [to (lowest term|simplest form)]"]
  about: numerator denominator
  javascript: |
    const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));
    const divisor = gcd(numerator, denominator) * Math.sign(denominator);
    return [numerator / divisor, denominator / divisor];
  python: Fraction(numerator, denominator).as_integer_ratio()
  examples: [{in: [6, 8], out: [3, 4]}]

- id: math.quadratic
  title: the real roots of a quadratic
  name: solve_quadratic
  names: quadratic_roots roots
  params: {a: num, b: num, c: num}
  returns: "list[num]"
  phrases: ["[solve] quadratic [equation|formula]", "root of quadratic [equation]"]
  about: real root coefficient discriminant solution
  missing: {value: [], when: ["no real (root|solution)", discriminant be negative]}
  says: only real roots; one if the discriminant is zero; two, one or none; empty if there are none
  javascript: |
    const discriminant = b * b - 4 * a * c;
    if (discriminant < 0) return MISSING;
    const root = Math.sqrt(discriminant);
    return root === 0 ? [-b / (2 * a)] : [(-b + root) / (2 * a), (-b - root) / (2 * a)];
  python: |
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return MISSING
    root = math.sqrt(discriminant)
    return [-b / (2 * a)] if root == 0 else [(-b + root) / (2 * a), (-b - root) / (2 * a)]
  examples: [{in: [1, -3, 2], out: [2, 1]}, {in: [1, 0, 1], out: []}]
  knobs:
    sorted: {phrases: [=sorted, "[in] ascending order", smallest first], javascript: {"(-b - root) / (2 * a)]": "(-b - root) / (2 * a)].sort((x, y) => x - y)"}, python: {"[(-b + root) / (2 * a), (-b - root) / (2 * a)]": "sorted([(-b + root) / (2 * a), (-b - root) / (2 * a)])"}, examples: [{in: [1, -3, 2], out: [1, 2]}]}

- id: math.fizzbuzz_list
  title: FizzBuzz from 1 to n, as strings
  name: fizz_buzz
  names: fizzbuzz
  params: {n: int}
  returns: "list[str]"
  phrases: ["(fizzbuzz|fizz buzz|FizzBuzz)"]
  about: classic
  holds:
    - "[for number] (from 1 to|1 to|up to) {n:arg}"
    - '(fizz|"Fizz") for [multiple of] 3'
    - '(buzz|"Buzz") for [multiple of] 5'
    - '(fizzbuzz|FizzBuzz|"FizzBuzz") for both'
    - "(rather than|instead of|not|without) print [it|them]"
  says: Fizz for multiples of 3, Buzz for multiples of 5 and FizzBuzz for both; otherwise the number as a string; from 1 to n inclusive; a list of strings; instead of printing; 15
  javascript: |
    return Array.from({ length: n }, (_, i) => {
      const word = ((i + 1) % 3 === 0 ? "Fizz" : "") + ((i + 1) % 5 === 0 ? "Buzz" : "");
      return word || String(i + 1);
    });
  python: '["Fizz" * (i % 3 == 0) + "Buzz" * (i % 5 == 0) or str(i) for i in range(1, n + 1)]'
  examples: [{in: [5], out: ["1", "2", Fizz, "4", Buzz]}]
  knobs:
    single:
      phrases: ["(for|of) (single|one) number"]
      returns: str
      javascript: {"*": '(n % 3 === 0 ? "Fizz" : "") + (n % 5 === 0 ? "Buzz" : "") || String(n)'}
      python: {"*": '"Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or str(n)'}
      examples: [{in: [15], out: FizzBuzz}, {in: [7], out: "7"}]

- id: base.to_binary
  title: the number in binary
  name: to_binary
  names: decimal_to_binary int_to_binary dec_to_bin
  params: {n: int}
  defaults: {bits: 8}
  returns: str
  phrases: ["[decimal|number|integer|int] <into> binary [string]", "binary (representation|string) of (number|integer)"]
  holds: ["(without|no) [0b] prefix", without 0b]
  inverse: base.from_binary
  says: "as a string with no prefix; without the 0b; 0 gives \"0\"; a non negative integer; no leading zeros"
  javascript: n.toString(2)
  python: 'format(n, "b")'
  examples: [{in: [10], out: "1010"}, {in: [0], out: "0"}]
  knobs:
    padded:
      phrases: ["[pad to] {bits:arg} bit"]
      params: {bits: int}
      javascript: {"*": 'n.toString(2).padStart(bits, "0")'}
      python: {"*": 'format(n, "b").zfill(bits)'}
      examples: [{in: [5, 8], out: "00000101"}]
    by_hand:
      phrases: ["without [use] (bin|toString|built in [function])", manually]
      javascript: {"*": "n < 0 ? `-${toBinary(-n)}` : n < 2 ? String(n) : toBinary(Math.floor(n / 2)) + (n % 2)"}
      python:
        "*": |
          if n < 0:
              return "-" + to_binary(-n)
          return str(n) if n < 2 else to_binary(n // 2) + str(n % 2)
      examples: [{in: [10], out: "1010"}]

- id: base.from_binary
  title: the value of a binary string
  name: binary_to_decimal
  params: {text: str}
  returns: int
  phrases: ["binary [string|number] <into> (decimal|number|integer|int)", "parse binary [string]"]
  inverse: base.to_binary
  javascript: parseInt(text, 2)
  python: int(text, 2)
  examples: [{in: ["1010"], out: 10}]

- id: base.to_hex
  title: the number in hexadecimal
  name: to_hex
  params: {n: int}
  returns: str
  phrases: ["(decimal|number|integer|int) <into> (hex|hexadecimal) [string]"]
  holds: ["(without|no) [0x] prefix", without 0x]
  inverse: base.from_hex
  javascript: n.toString(16)
  python: 'format(n, "x")'
  examples: [{in: [255], out: ff}]

- id: base.from_hex
  title: the value of a hexadecimal string
  name: hex_to_decimal
  params: {text: str}
  returns: int
  phrases: ["(hex|hexadecimal) [string|number] <into> (decimal|number|integer|int)"]
  inverse: base.to_hex
  javascript: parseInt(text, 16)
  python: int(text, 16)
  examples: [{in: [ff], out: 255}]

- id: base.to_octal
  title: the number in octal
  name: to_octal
  params: {n: int}
  returns: str
  phrases: ["[decimal|number|integer] <into> octal [string]"]
  inverse: base.from_octal
  javascript: n.toString(8)
  python: 'format(n, "o")'
  examples: [{in: [64], out: "100"}]

- id: base.from_octal
  title: the value of an octal string
  name: octal_to_decimal
  params: {text: str}
  returns: int
  phrases: ["octal [string|number] <into> (decimal|number|integer)"]
  inverse: base.to_octal
  javascript: parseInt(text, 8)
  python: int(text, 8)
  examples: [{in: ["100"], out: 64}]

- id: base.to_base
  title: the number in another base
  name: to_base
  params: {n: int, base: int}
  returns: str
  phrases: ["(decimal|number|integer) <into> ((any|another|given|arbitrary) base|base {base:arg})", "=to =base"]
  holds: ["[base] [from|between] 2 (to|and|-) 36", "<lowercase> (digit|letter)", "handle (0|zero) and negative [number]"]
  inverse: base.from_base
  javascript: n.toString(base)
  python: |
    symbols = string.digits + string.ascii_lowercase
    if n < 0:
        return "-" + to_base(-n, base)
    return symbols[n] if n < base else to_base(n // base, base) + symbols[n % base]
  examples: [{in: [255, 16], out: ff}]

- id: base.from_base
  title: the value of digits in another base
  name: from_base
  params: {text: str, base: int}
  returns: int
  phrases: ["(from|in) (any|given) base <into> (decimal|integer|number)"]
  inverse: base.to_base
  javascript: parseInt(text, base)
  python: int(text, base)
  examples: [{in: [ff, 16], out: 255}]

- id: base.count_bits
  title: the number of 1 bits
  name: count_set_bits
  params: {n: int}
  returns: int
  phrases: ["<count> (set bit|1 bit|one bit|(1s|=ones) in binary [representation])", "(popcount|hamming weight)"]
  javascript: 'n.toString(2).split("1").length - 1'
  python: n.bit_count()
  examples: [{in: [11], out: 3}]

- id: roman.from_number
  title: the Roman numeral
  name: to_roman
  names: int_to_roman roman romanize to_roman_numeral
  params: {n: int}
  returns: str
  phrases: ["[number|integer|int|decimal|year] <into> roman [numeral]"]
  holds: ["[from|between] 1 (to|and|-) 3999", up to 3999]
  inverse: roman.to_number
  says: from 1 to 3999; 1-3999; subtractive forms such as IV and IX; 4 is IV and 9 is IX; uppercase; standard
  javascript: |
    const values = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 };
    let result = "";
    for (const [symbol, value] of Object.entries(values)) {
      result += symbol.repeat(Math.floor(n / value));
      n %= value;
    }
    return result;
  python: |
    symbols = "M CM D CD C XC L XL X IX V IV I".split()
    values = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1]
    result = ""
    for symbol, value in zip(symbols, values):
        count, n = divmod(n, value)
        result += symbol * count
    return result
  examples: [{in: [1994], out: MCMXCIV}]

- id: roman.to_number
  title: the value of a Roman numeral
  name: from_roman
  names: roman_to_int parse_roman roman_to_number
  params: {text: str}
  returns: int
  phrases: ["roman [numeral] [string] <into> (number|integer|int|decimal|arabic)", "(parse|from) roman [numeral]"]
  about: string
  holds:
    - "<ignoring_case>"
    - "[handle] subtractive [notation]"
    - "<lowercase> [input|numeral] [<should>] (be (accepted|allowed|fine|ok)|work) [too]"
    - "(accept|allow|handle) <lowercase> [too]"
  inverse: roman.from_number
  says: subtractive forms such as IV and IX; valid input; upper or lower case; up to 3999
  javascript: |
    const symbols = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };
    const values = [...text.toUpperCase()].map((char) => symbols[char]);
    return values.reduce((sum, value, i) => sum + (value < values[i + 1] ? -value : value), 0);
  python: |
    symbols = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
    values = [symbols[char] for char in text.upper()]
    return sum(-a if a < b else a for a, b in pairwise([*values, 0]))
  examples: [{in: [MCMXCIV], out: 1994}]

- id: column.letters
  title: the spreadsheet column's letters
  name: column_letters
  names: column_name column_label excel_column number_to_column to_column col_name
  params: {n: int}
  returns: str
  phrases: ["(spreadsheet|excel) column (letter|name|label) (from|for) number", "[column] (number|index) <into> [excel|spreadsheet] column (letter|name|title|label)", "column number <into> letter"]
  about: excel spreadsheet
  assumes: "1 is A"
  inverse: column.number
  says: "1 is A, 26 is Z and 27 is AA; like Excel or a spreadsheet; 1 based"
  javascript: 'n > 0 ? columnLetters(Math.floor((n - 1) / 26)) + String.fromCharCode(65 + ((n - 1) % 26)) : ""'
  python: 'column_letters((n - 1) // 26) + chr(65 + (n - 1) % 26) if n > 0 else ""'
  examples: [{in: [28], out: AB}, {in: [26], out: Z}]

- id: column.number
  title: the spreadsheet column's number
  name: column_number
  names: column_index column_to_number
  params: {text: str}
  returns: int
  phrases: ["[excel|spreadsheet] column (letter|name|title|label) <into> [column] number"]
  about: excel spreadsheet
  assumes: A is 1
  inverse: column.letters
  says: A is 1, Z is 26 and AA is 27; like Excel or a spreadsheet; 1 based
  javascript: "[...text.toUpperCase()].reduce((total, char) => total * 26 + char.charCodeAt(0) - 64, 0)"
  python: "sum((ord(char) - 64) * 26**i for i, char in enumerate(reversed(text.upper())))"
  examples: [{in: [AB], out: 28}]
