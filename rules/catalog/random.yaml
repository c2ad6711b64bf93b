# Random numbers, codes and colors.

- id: random.integer
  title: a random whole number in a range
  name: random_int
  names: random_between rand_int get_random_int random_integer random_number
  params: {low: int, high: int}
  returns: int
  phrases:
    - "random (integer|int|whole number|number) (between|from) {low:arg} (and|to) {high:arg}"
    - "random (integer|int|whole number|number) (between|from) (min|minimum|low) (and|to) (max|maximum|high)"
    - "random (integer|int|whole number|number) (between two (number|value)|(in|within) [given] range)"
    - "random (integer|int)"
  about: range min max
  holds: ["[both] [end] (inclusive|included)", "include both [end]"]
  assumes: both ends are possible
  says: both ends are included; inclusive of min and max; a whole number
  javascript: "Math.floor(Math.random() * (high - low + 1)) + low"
  python: random.randint(low, high)
  test:
    javascript: 'assert([...new Set(Array.from({ length: 200 }, () => f(1, 3)))].sort().join() === "1,2,3")'
    python: "assert {f(1, 3) for _ in range(200)} == {1, 2, 3}"
  knobs:
    exclusive:
      phrases: ["(max|maximum|upper bound|high) [be] (exclusive|excluded)", "(exclude|not include) (max|maximum|upper bound)"]
      javascript: {"low + 1": low}
      python: {randint: randrange}
      test:
        javascript: 'assert([...new Set(Array.from({ length: 200 }, () => f(1, 3)))].sort().join() === "1,2")'
        python: "assert {f(1, 3) for _ in range(200)} == {1, 2}"

- id: random.float
  title: a random number in a range
  name: random_float
  params: {low: num, high: num}
  returns: num
  phrases: ["random (float|decimal|floating point) [number] [(between|from) ({low:arg}|min) (and|to) ({high:arg}|max)]"]
  about: range min max
  javascript: "low + Math.random() * (high - low)"
  python: random.uniform(low, high)
  test:
    javascript: "assert(f(2, 3) >= 2 && f(2, 3) <= 3)"
    python: "assert 2 <= f(2, 3) <= 3"

- id: random.die
  title: a roll of a die
  name: roll_die
  params: {sides: int}
  defaults: {sides: 6}
  returns: int
  phrases: ["(roll|throw|simulate) [{sides:number} sided] (die|dice) [with {sides:arg} [number of|of] side]", "(die|dice) (roll|roller)"]
  about: random simulate
  javascript: "Math.floor(Math.random() * sides) + 1"
  python: random.randint(1, sides)
  test:
    javascript: 'assert([...new Set(Array.from({ length: 200 }, () => f(3)))].sort().join() === "1,2,3")'
    python: "assert {f(3) for _ in range(200)} == {1, 2, 3}"

- id: random.dice
  title: the rolls of several dice
  name: roll_dice
  params: {count: int, sides: int}
  defaults: {sides: 6}
  returns: "list[int]"
  phrases: ["roll {count:arg} [{sides:number} sided] =dice [with {sides:arg} side]"]
  about: random simulate
  javascript: "Array.from({ length: count }, () => Math.floor(Math.random() * sides) + 1)"
  python: "[random.randint(1, sides) for _ in range(count)]"
  test:
    javascript: 'assert(f(3, 1).join() === "1,1,1")'
    python: "assert f(3, 1) == [1, 1, 1]"

- id: random.dice_notation
  title: 'the total of a roll such as "2d6+3"'
  name: roll
  names: roll_dice roll_notation
  params: {notation: str}
  returns: int
  phrases: ["[roll] dice notation"]
  about: roll total dnd
  holds: ["[modifier] [be] optional [modifier] [and can be negative]"]
  missing: {raises: not dice notation, when: ["<malformed>"]}
  says: the count and the modifier are optional; the modifier can be negative; returns the total; NdM plus or minus a bonus
  javascript: |
    const match = notation.replaceAll(" ", "").match(/^(\d*)d(\d+)([+-]\d+)?$/i);
    if (!match) return MISSING;
    let total = Number(match[3] ?? 0);
    for (let i = 0; i < (match[1] || 1); i++) total += Math.floor(Math.random() * match[2]) + 1;
    return total;
  python: |
    match = re.fullmatch(r"(\d*)d(\d+)([+-]\d+)?", notation.lower().replace(" ", ""))
    if not match:
        return MISSING
    return sum(random.randint(1, int(match[2])) for _ in range(int(match[1] or 1))) + int(match[3] or 0)
  examples: [{in: ["2d1+3"], out: 5}, {in: [x], error: true}]

- id: random.coin
  title: '"heads" or "tails"'
  name: flip_coin
  returns: str
  phrases: ["(flip|toss) coin", "coin (=flip|=toss)", heads or tails]
  about: random simulate randomly
  javascript: 'Math.random() < 0.5 ? "heads" : "tails"'
  python: 'random.choice(["heads", "tails"])'
  test:
    javascript: "assert(new Set(Array.from({ length: 99 }, () => f())).size === 2)"
    python: 'assert {f() for _ in range(99)} == {"heads", "tails"}'

- id: random.boolean
  title: true or false at random
  name: random_boolean
  params: {chance: num}
  defaults: {chance: 0.5}
  returns: bool
  phrases: ["random (boolean|bool|true or false)", "true with [given] (probability|chance) [of] [{chance:arg}]"]
  javascript: "Math.random() < chance"
  python: "random.random() < chance"
  examples: [{in: [1], out: true}, {in: [0], out: false}]

- id: random.color
  title: a random hex color
  name: random_color
  names: random_hex_color
  returns: str
  phrases: ["random [hex] color [hex] [code|string]"]
  about: hex css generator
  holds: ["(6|six) digit", "{colour}", "[always] (6|six) (digit|character)"]
  says: "always six or 6 hex digits with a leading #; zero padded"
  javascript: '`#${Math.floor(Math.random() * 0x1000000).toString(16).padStart(6, "0")}`'
  python: 'f"#{random.randrange(0x1000000):06x}"'
  test:
    javascript: "assert(/^#[0-9a-f]{6}$/.test(f()))"
    python: "assert len(f()) == 7 and int(f()[1:], 16) >= 0"

- id: random.rgb
  title: a random rgb() color
  name: random_rgb
  returns: str
  phrases: ["random rgb [color] [string]"]
  javascript: '`rgb(${Array.from({ length: 3 }, () => Math.floor(Math.random() * 256)).join(", ")})`'
  python: 'f"rgb({random.randrange(256)}, {random.randrange(256)}, {random.randrange(256)})"'
  test:
    javascript: 'assert(/^rgb\(\d+, \d+, \d+\)$/.test(f()))'
    python: 'assert f().startswith("rgb(") and f().count(",") == 2'

- id: random.string
  title: a random string of letters and digits
  name: random_string
  names: random_id generate_id random_token make_id generate_token
  params: {length: int}
  returns: str
  phrases:
    - "random [alphanumeric] (string|id|code|token) [(of|with) [length] {length:arg} [character|length]]"
    - "random {length:arg} (character|char) [alphanumeric] (string|id|code|token)"
  about: alphanumeric generator length secure
  holds: ["[of|with|from] letter and (digit|number)"]
  says: letters and digits; alphanumeric; upper and lower case
  javascript: |
    const symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => symbols[n % symbols.length]).join("");
  python: '"".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(length))'
  test:
    javascript: "assert(/^[A-Za-z0-9]{12}$/.test(f(12)) && f(12) !== f(12))"
    python: "assert len(f(12)) == 12 and f(12).isalnum() and f(12) != f(12)"
  knobs:
    uppercase:
      phrases: ["<uppercase> and (digit|number)", "<uppercase> [and (digit|number)]"]
      says: uppercase letters and digits; A-Z and 0-9
      javascript: {abcdefghijklmnopqrstuvwxyz: ""}
      python: {ascii_letters: ascii_uppercase}
      test:
        javascript: "assert(/^[A-Z0-9]{12}$/.test(f(12)))"
        python: assert f(99).isupper()
    letters:
      phrases: ["(only|of) letter", letter only]
      javascript: {"0123456789": ""}
      python: {"letters + string.digits": letters}
      test:
        javascript: "assert(/^[A-Za-z]{99}$/.test(f(99)))"
        python: assert f(99).isalpha()

- id: random.password
  title: a random password
  name: generate_password
  names: random_password make_password
  params: {length: int}
  defaults: {length: 12}
  returns: str
  phrases:
    - "(random|<create>) [random|strong|secure] password [(of|with) [length] {length:arg} [character|length]]"
    - password generator
    - "random {length:arg} (character|char) password"
  about: random secure strong length
  holds: ["[with|from|use] letter [,] (digit|number) [,] and (<special_characters>|<punctuation>)"]
  assumes: it is drawn from letters, digits and symbols
  says: letters, digits and symbols; cryptographically secure; upper and lower case
  javascript: |
    const symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!@#$%^&*";
    return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => symbols[n % symbols.length]).join("");
  python: '"".join(secrets.choice(string.ascii_letters + string.digits + "!@#$%^&*") for _ in range(length))'
  test:
    javascript: "assert(f(16).length === 16 && f(16) !== f(16))"
    python: "assert len(f(16)) == 16 and f(16) != f(16)"
  knobs:
    no_symbols:
      phrases: ["[only] letter and (digit|number) [only]", "(no|without) <special_characters>", alphanumeric]
      javascript: {"!@#$%^&*": ""}
      python: {'digits + "!@#$%^&*"': digits}
      test:
        javascript: 'assert(/^\w+$/.test(f(99)))'
        python: assert f(99).isalnum()
    each_kind:
      phrases: ["[with|contain|include] at least one (digit|number|<uppercase>|<lowercase>|symbol) [[,] [and] [one] (digit|number|<uppercase>|<lowercase>|symbol)] [[,] [and] [one] (digit|number|<uppercase>|<lowercase>|symbol)] [[,] [and] [one] (digit|number|<uppercase>|<lowercase>|symbol)]"]
      says: at least one lowercase letter, one uppercase letter, one digit and one symbol; must include each; guaranteed
      javascript:
        "return Array": "if (length < 4) throw new RangeError(\"The length must be at least 4\");\nconst password = Array"
        '.join("");': ".join(\"\");\nreturn [/[a-z]/, /[A-Z]/, /\\d/, /\\W/].every((kind) => kind.test(password)) ? password : generatePassword(length);"
        "!@#$%^&*": "!@#$%^&*"
      python:
        "*": |
          if length < 4:
              raise ValueError("The length must be at least 4")
          kinds = [string.ascii_lowercase, string.ascii_uppercase, string.digits, "!@#$%^&*"]
          chars = [secrets.choice(kind) for kind in kinds]
          chars += [secrets.choice("".join(kinds)) for _ in range(length - 4)]
          secrets.SystemRandom().shuffle(chars)
          return "".join(chars)
      test: {javascript: "assert.match(f(8), /\\d/)", python: "assert any(c.isdigit() for c in f(8))"}

- id: random.digits
  title: a random code of digits
  name: random_code
  names: generate_otp generate_pin verification_code otp
  params: {length: int}
  defaults: {length: 6}
  returns: str
  phrases:
    - "[random] {length:arg} digit [random] (otp|verification code|one time (code|password))"
    - "random {length:arg} digit (code|pin|number string)"
    - "(otp|random pin|verification code)"
    - "random <text> of =digits"
    - "(make|generate) pin"
  about: numeric random secure generator
  holds: ["[as] string", "(keep|allow|can have|with) leading zero", "leading zero be (ok|fine|allowed)"]
  says: as a string; leading zeros are allowed; secure
  javascript: 'Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => n % 10).join("")'
  python: '"".join(secrets.choice(string.digits) for _ in range(length))'
  test:
    javascript: 'assert(/^\d{6}$/.test(f(6)))'
    python: "assert len(f(6)) == 6 and f(6).isdigit()"

- id: random.uuid
  title: a random UUID
  name: generate_uuid
  returns: str
  phrases:
    - "(<create>|random|new) [random] (uuid|guid|uuid4|unique id) [v4|version 4]"
    - "(<create>|random) [random] (v4|version 4) (uuid|guid)"
  about: random string
  javascript: crypto.randomUUID()
  python: str(uuid.uuid4())
  test:
    javascript: "assert(f().length === 36 && f() !== f())"
    python: "assert len(f()) == 36 and f() != f()"

- id: random.letter
  title: a random lowercase letter
  name: random_letter
  returns: str
  phrases: ["random [lowercase] letter [(of|from) alphabet]"]
  javascript: "String.fromCharCode(97 + Math.floor(Math.random() * 26))"
  python: random.choice(string.ascii_lowercase)
  test:
    javascript: "assert(/^[a-z]$/.test(f()))"
    python: "assert len(f()) == 1 and f().islower()"

- id: random.integers
  title: a list of random whole numbers
  name: random_numbers
  params: {count: int, low: int, high: int}
  returns: "list[int]"
  phrases:
    - "[<list> of] {count:arg} random (number|integer) [(between|from) ({low:arg}|min) (and|to) ({high:arg}|max)]"
    - "<list> of random (number|integer)"
  about: range
  holds: [inclusive]
  javascript: "Array.from({ length: count }, () => Math.floor(Math.random() * (high - low + 1)) + low)"
  python: "[random.randint(low, high) for _ in range(count)]"
  test:
    javascript: 'assert(f(3, 2, 2).join() === "2,2,2")'
    python: "assert f(3, 2, 2) == [2, 2, 2]"

- id: random.lottery
  title: different random whole numbers
  name: unique_random_numbers
  params: {count: int, low: int, high: int}
  returns: "list[int]"
  phrases:
    - "{count:arg} (<unique> random|random <unique>) (number|integer) [(between|from) ({low:arg}|min) (and|to) ({high:arg}|max)]"
    - "(lottery|lotto) number"
  about: range
  holds: ["(no|without) (repeat|duplicate)", inclusive]
  javascript: |
    if (count > high - low + 1) throw new RangeError("the range is too small");
    const numbers = new Set();
    while (numbers.size < count) numbers.add(Math.floor(Math.random() * (high - low + 1)) + low);
    return [...numbers];
  python: "random.sample(range(low, high + 1), count)"
  test:
    javascript: 'assert(f(3, 1, 3).sort().join() === "1,2,3")'
    python: "assert sorted(f(3, 1, 3)) == [1, 2, 3]"

- id: random.scramble
  title: the characters in random order
  name: scramble
  params: {text: str}
  returns: str
  phrases: ["(scramble|shuffle|jumble) [<character> (of|in)] (=word|=string)"]
  about: randomly random
  javascript: |
    const chars = [...text];
    for (let i = chars.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [chars[i], chars[j]] = [chars[j], chars[i]];
    }
    return chars.join("");
  python: '"".join(random.sample(text, len(text)))'
  test:
    javascript: 'assert([...f("abcd")].sort().join("") === "abcd")'
    python: 'assert sorted(f("abcd")) == list("abcd")'
