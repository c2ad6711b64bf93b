# Small scripts that read input and print.

- id: script.hello
  title: "a script that prints Hello, World!"
  name: hello_world
  form: script
  phrases: ["[<printing>] hello [,] world"]
  javascript: |
    console.log("Hello, World!");
  python: |
    print("Hello, World!")
  test:
    javascript: 'assert(run()[0] === "Hello, World!")'
    python: 'assert run() == ["Hello, World!"]'

- id: script.greet
  title: a script that asks for a name and greets it
  name: greet_user
  form: script
  phrases: ["<asking_user> name ... (greet|hello|greeting) [to] [them|me|user]"]
  about: name greet print say
  python: |
    name = input("What is your name? ")
    print(f"Hello, {name}!")
  test:
    python: 'assert run("Ada\n")[-1].endswith("Hello, Ada!")'

- id: script.fizzbuzz
  title: a script that prints FizzBuzz
  name: fizz_buzz
  params: {limit: int}
  defaults: {limit: 100}
  form: script
  phrases:
    - "print [=numbers] [from] 1 to {limit:arg} ... \"Fizz\""
    - "(<printing>|script) (fizzbuzz|fizz buzz|FizzBuzz)"
    - "(fizzbuzz|fizz buzz|FizzBuzz) [in <cue.language>] [,] [for] [number] [from] (1 to|up to) {limit:number}"
    - '<printing> [number] [from] 1 to {limit:number} ... (fizz|"Fizz")'
  about: classic print loop
  holds:
    - "[for] [number] (from 1 to|1 to|up to) {limit:number}"
    - '(fizz|"Fizz") for [multiple of] 3'
    - '(buzz|"Buzz") for [multiple of] 5'
    - '(fizzbuzz|FizzBuzz|"FizzBuzz") for both'
    - one per line
    - for multiple of 3
  says: "Fizz for multiples of 3, Buzz for multiples of 5 and FizzBuzz for both; otherwise the number; one per line; 15; the classic; three and five; \"Fizz\", \"Buzz\", \"FizzBuzz\""
  javascript: |
    for (let i = 1; i <= limit; i++) {
      if (i % 15 === 0) console.log("FizzBuzz");
      else if (i % 3 === 0) console.log("Fizz");
      else if (i % 5 === 0) console.log("Buzz");
      else console.log(i);
    }
  python: |
    for i in range(1, limit + 1):
        if i % 15 == 0:
            print("FizzBuzz")
        elif i % 3 == 0:
            print("Fizz")
        elif i % 5 == 0:
            print("Buzz")
        else:
            print(i)
  test:
    javascript: 'assert(run()[14] === "FizzBuzz" && run().length === 100)'
    python: 'assert run()[:5] == ["1", "2", "Fizz", "4", "Buzz"]'

- id: script.times_table
  title: a script that prints a times table
  name: times_table
  params: {number: int, limit: int}
  defaults: {number: 5, limit: 10}
  form: script
  phrases: ["<printing> {number:number} (=times|multiplication) table", "<printing> (=times|multiplication) table (of|for) {number:number}"]
  holds: ["(up to|from 1 to) {limit:number}", "<by_loop>"]
  says: one line for each; from 1 to 10
  javascript: |
    for (let i = 1; i <= limit; i++) {
      console.log(`${number} x ${i} = ${number * i}`);
    }
  python: |
    for i in range(1, limit + 1):
        print(number, "x", i, "=", number * i)
  test:
    javascript: 'assert(run()[1] === "5 x 2 = 10")'
    python: 'assert run()[1] == "5 x 2 = 10"'
  knobs:
    while_loop:
      phrases: ["[with|use] while loop"]
      javascript: {"for (let i = 1; i <= limit; i++)": "let i = 1;\nwhile (i <= limit)", "`);": "`);\n  i++;"}
      python: {"for i in range(1, limit + 1):": "i = 1\nwhile i <= limit:", "* i)": "* i)\n    i += 1"}
      test:
        javascript: "assert(run().length === 10)"
        python: "assert len(run()) == 10"

- id: script.ask_times_table
  title: a script that asks for a number and prints its times table
  name: ask_times_table
  params: {limit: int}
  defaults: {limit: 10}
  form: script
  phrases: ["<asking_user> (number|integer) ... (=times|multiplication) table"]
  about: print line
  holds: ["(up to|from 1 to) {limit:number}"]
  python: |
    number = int(input("Enter a number: "))
    for i in range(1, limit + 1):
        print(f"{number} x {i} = {number * i}")
  test:
    python: 'assert run("4\n")[-1] == "4 x 10 = 40"'

- id: print.times_table
  title: a number's times table, printed
  name: print_times_table
  params: {n: int, limit: int}
  defaults: {limit: 10}
  returns: none
  phrases: ["[<printing>] (=times|multiplication) table (of|for) [given] (number|n)"]
  holds: ["(up to|from 1 to) {limit:arg}"]
  javascript: |
    for (let i = 1; i <= limit; i++) console.log(`${n} x ${i} = ${n * i}`);
  python: |
    for i in range(1, limit + 1):
        print(f"{n} x {i} = {n * i}")
  test:
    javascript: 'f(3, 2); assert(__printed.at(-1) === "3 x 2 = 6")'
    python: 'f(3, 2); assert __printed()[-1] == "3 x 2 = 6"'

- id: script.count
  title: a script that prints a run of numbers
  name: count_up
  params: {first: int, last: int}
  defaults: {first: 1, last: 10}
  form: script
  phrases: ["<printing> [number|integer] [from] {first:number} (to|through) {last:number}", "count from {first:number} (to|up to) {last:number}"]
  holds: ["<by_loop>", "(one per|on own|on separate|on new) line", inclusive]
  says: one number per line; each on its own line; inclusive
  javascript: |
    for (let i = first; i <= last; i++) {
      console.log(i);
    }
  python: |
    for i in range(first, last + 1):
        print(i)
  test:
    javascript: 'assert(run().join() === "1,2,3,4,5,6,7,8,9,10")'
    python: "assert run() == [str(i) for i in range(1, 11)]"
  knobs:
    while_loop:
      phrases: ["[with|use] while loop"]
      javascript: {"for (let i = first; i <= last; i++)": "let i = first;\nwhile (i <= last)", "log(i);": "log(i);\n  i++;"}
      python: {"for i in range(first, last + 1):": "i = first\nwhile i <= last:", "print(i)": "print(i)\n    i += 1"}
      test:
        javascript: "assert(run().length === 10)"
        python: "assert len(run()) == 10"

- id: script.evens
  title: a script that prints even numbers
  name: print_evens
  params: {first: int, last: int}
  defaults: {first: 1, last: 20}
  form: script
  phrases: ["<printing> even number ((from|between) {first:number} (to|and)|up to) {last:number}"]
  holds: ["<by_loop>", one per line, inclusive]
  says: one number per line; each on its own line; inclusive
  javascript: |
    for (let i = first; i <= last; i++) {
      if (i % 2 === 0) console.log(i);
    }
  python: |
    for i in range(first, last + 1):
        if i % 2 == 0:
            print(i)
  test:
    javascript: 'assert(run()[0] === "2" && run().length === 10)'
    python: 'assert run()[0] == "2" and len(run()) == 10'

- id: script.odds
  title: a script that prints odd numbers
  name: print_odds
  params: {first: int, last: int}
  defaults: {first: 1, last: 20}
  form: script
  phrases: ["<printing> odd number ((from|between) {first:number} (to|and)|up to) {last:number}"]
  holds: ["<by_loop>", one per line, inclusive]
  says: one number per line; each on its own line; inclusive
  javascript: |
    for (let i = first; i <= last; i++) {
      if (i % 2 !== 0) console.log(i);
    }
  python: |
    for i in range(first, last + 1):
        if i % 2 != 0:
            print(i)
  test:
    javascript: 'assert(run()[1] === "3" && run().length === 10)'
    python: 'assert run()[1] == "3" and len(run()) == 10'

- id: script.countdown
  title: a script that counts down
  name: countdown
  params: {start: int, message: str}
  defaults: {start: 10, message: "Liftoff!", seconds: 1}
  form: script
  phrases: ["print [=numbers] from {start:arg} down to 1", "(countdown|count down) from {start:number} [to 1]"]
  about: print loop
  holds: ["[and] then [print] {message:arg}", "[then] (print|say|log) ({message:quoted}|liftoff)"]
  says: one number per line, down to 1; then the message at the end
  javascript: |
    for (let i = start; i > 0; i--) {
      console.log(i);
    }
    console.log(message);
  python: |
    for i in range(start, 0, -1):
        print(i)
    print(message)
  test:
    javascript: 'assert(run()[0] === "10" && run()[10] === "Liftoff!")'
    python: 'assert run()[-2:] == ["1", "Liftoff!"]'
  knobs:
    paused:
      phrases:
        - "[with] {seconds:number} second (pause|delay|wait|gap) [between [number|each]]"
        - "(pause|wait|sleep) [for] {seconds:number} second [between [number|each]]"
      params: {seconds: num}
      python: {"print(i)": "print(i)\n    time.sleep(seconds)"}
      test:
        python: |
          import time
          pauses, real = [], time.sleep
          time.sleep = pauses.append
          try:
              assert run()[-1] == "Liftoff!" and pauses == [1] * 10
          finally:
              time.sleep = real

- id: script.add_two
  title: a script that asks for two numbers and prints their sum
  name: add_two_numbers
  form: script
  phrases: ["<asking_user> (two|2) number ... (<sum>|add [them] [together|up])"]
  about: print result
  python: |
    first = float(input("First number: "))
    second = float(input("Second number: "))
    print(f"The sum is {first + second:.15g}")
  test:
    python: 'assert run("2\n3\n")[-1].endswith("is 5")'

- id: script.even_or_odd
  title: a script that asks for a number and says if it is even or odd
  name: ask_even_or_odd
  form: script
  phrases: ["<asking_user> (number|integer) ... (even or odd|odd or even)"]
  about: print say tell whether
  python: |
    number = int(input("Enter a number: "))
    print("even" if number % 2 == 0 else "odd")
  test:
    python: 'assert run("3\n")[-1].endswith("odd")'

- id: script.celsius
  title: a script that asks for Celsius and prints Fahrenheit
  name: ask_celsius
  form: script
  phrases: ["<asking_user> [temperature in] celsius ... fahrenheit"]
  about: print convert temperature
  python: |
    celsius = float(input("Temperature in Celsius: "))
    print(f"{celsius * 9 / 5 + 32:.1f} F")
  test:
    python: 'assert run("100\n")[-1].endswith("212.0 F")'

- id: script.fahrenheit
  title: a script that asks for Fahrenheit and prints Celsius
  name: ask_fahrenheit
  form: script
  phrases: ["<asking_user> [temperature in] fahrenheit ... celsius"]
  about: print convert temperature
  python: |
    fahrenheit = float(input("Temperature in Fahrenheit: "))
    print(f"{(fahrenheit - 32) * 5 / 9:.1f} C")
  test:
    python: 'assert run("212\n")[-1].endswith("100.0 C")'

- id: script.ask_until_valid
  title: a script that asks until it gets a whole number in a range
  name: ask_in_range
  params: {low: int, high: int}
  defaults: {low: 1, high: 10}
  form: script
  phrases:
    - "(keep (ask|prompt)|ask|prompt) [user] [for (number|integer)] until [user|they] (enter|type|give) [valid] (whole number|integer|number) (between|from) {low:number} (and|to) {high:number}"
  about: valid input
  python: |
    while True:
        try:
            number = int(input(f"Enter a whole number from {low} to {high}: "))
        except ValueError:
            continue
        if low <= number <= high:
            break
    print(number)
  test:
    python: 'assert run("x\n11\n4\n")[-1].endswith("4")'

- id: script.ask_integer
  title: a script that asks until it gets a whole number
  name: ask_integer
  form: script
  phrases: ["(keep (ask|prompt)|ask|prompt) [user] [for (number|integer|input)] until [user|they] (enter|type|give) [valid] (whole number|integer)"]
  about: valid input
  python: |
    while True:
        try:
            number = int(input("Enter a whole number: "))
            break
        except ValueError:
            print("That is not a whole number.")
    print(number)
  test:
    python: 'assert run("x\n4\n")[-1].endswith("4")'

- id: script.sum_until
  title: a script that adds up numbers until a stop word
  name: sum_until_done
  params: {stop: str}
  defaults: {stop: done}
  form: script
  phrases: ["(read|<asking_user>|keep (ask|read) [for]) number until [user|they|i] [type|enter] ({stop:quoted}|done) ... <sum>"]
  about: print
  python: |
    total = 0.0
    while (line := input("Number: ").strip()) != stop:
        total += float(line)
    print(f"Total: {total:.15g}")
  test:
    python: 'assert run("1\n2\ndone\n")[-1].endswith("Total: 3")'
  knobs:
    average:
      phrases: ["[and] <average>"]
      python: {"total = 0.0": "total, count = 0.0, 0", "(line)": "(line)\n    count += 1", '15g}")': "15g}\")\nprint(\"Average:\", total / count if count else 0)"}
      test:
        python: 'assert run("1\n2\ndone\n")[-1] == "Average: 1.5"'

- id: script.guessing_game
  title: a number guessing game
  name: guessing_game
  params: {low: int, high: int}
  defaults: {low: 1, high: 100, tries: 7}
  form: script
  phrases: ["[number] guessing game", guess number game]
  about: random secret player user computer hint
  holds:
    - "[between|from] {low:number} (to|and) {high:number}"
    - "(higher|too high) (/|or|and) (lower|too low)"
    - "until [they] (get it|guess) [right|correctly]"
  says: says too high or too low; higher or lower; keeps asking until they get it right; the computer picks a random number
  python: |
    secret = random.randint(low, high)
    while True:
        guess = int(input(f"Guess a number from {low} to {high}: "))
        if guess == secret:
            print("Correct!")
            break
        print("Too low, go higher." if guess < secret else "Too high, go lower.")
  test:
    python: 'assert run("".join(f"{i}\n" for i in range(1, 101)))[-1].endswith("Correct!")'
  knobs:
    limited:
      phrases: ["[only|max|at most] {tries:number} (try|attempt|guess)"]
      params: {tries: int}
      python: {while True: "for _ in range(tries)", 'lower.")': "lower.\")\nelse:\n    print(f\"Out of tries. It was {secret}.\")"}
      test:
        python: 'assert "Out of tries" in run("0\n" * 7)[-1]'

- id: script.coin_flips
  title: a script that flips coins and counts the heads
  name: coin_flips
  params: {flips: int}
  defaults: {flips: 100}
  form: script
  phrases: ["simulate {flips:number} coin (flip|toss)", "(flip|toss) coin {flips:number} time"]
  holds: ["[print] (how many [be]|<count>) (=heads|head) [and (=tails|tail)]"]
  javascript: |
    let heads = 0;
    for (let i = 0; i < flips; i++) if (Math.random() < 0.5) heads++;
    console.log(`Heads: ${heads}, tails: ${flips - heads}`);
  python: |
    heads = sum(random.random() < 0.5 for _ in range(flips))
    print(f"Heads: {heads}, tails: {flips - heads}")
  test:
    javascript: 'assert(/^Heads: \d+, tails: \d+$/.test(run()[0]))'
    python: 'assert run()[0].startswith("Heads: ")'

- id: print.numbered
  title: the items printed with numbers
  name: print_numbered
  params: {items: "list[str]"}
  returns: none
  phrases: ["<printing> ... (numbered|with number) [list] [(from|start at) 1]"]
  says: numbered from 1; one per line; starting at 1
  javascript: |
    items.forEach((item, i) => console.log(`${i + 1}. ${item}`));
  python: |
    for i, item in enumerate(items, 1):
        print(f"{i}. {item}")
  test:
    javascript: 'f(["a", "b"]); assert(__printed.at(-1) === "2. b")'
    python: 'f(["a", "b"]); assert __printed()[-1] == "2. b"'

- id: print.triangle
  title: a triangle of stars, printed
  name: print_triangle
  params: {rows: int}
  returns: none
  phrases: ["[right [angle|angled]] triangle [pattern] (of|with) (star|asterisk|*)", "(star|asterisk) triangle [pattern]"]
  about: print draw pattern height loop
  holds: ["[with] {rows:arg} (row|line) [high|tall]", "[of] height {rows:arg}"]
  says: left aligned; one star on the first row or line; one more on each; no spaces; right angled; growing; asterisks
  javascript: |
    for (let i = 1; i <= rows; i++) console.log("*".repeat(i));
  python: |
    for i in range(1, rows + 1):
        print("*" * i)
  test:
    javascript: 'f(3); assert(__printed.at(-1) === "***")'
    python: 'f(3); assert __printed()[-1] == "***"'

- id: print.pyramid
  title: a pyramid of stars, printed
  name: print_pyramid
  params: {rows: int}
  returns: none
  phrases: ["[centered] pyramid [pattern] (of|with) (star|asterisk|*)", "(star|asterisk) pyramid [pattern]"]
  about: print draw pattern height loop
  holds: ["[with] {rows:arg} (row|line) [high|tall]", "[of] height {rows:arg}"]
  says: centered with leading spaces; 1, 3, 5 stars; one star at the top; no trailing spaces
  javascript: |
    for (let i = 1; i <= rows; i++) console.log(" ".repeat(rows - i) + "*".repeat(2 * i - 1));
  python: |
    for i in range(1, rows + 1):
        print(" " * (rows - i) + "*" * (2 * i - 1))
  test:
    javascript: 'f(3); assert(__printed.at(-1) === "*****")'
    python: 'f(3); assert __printed()[-1] == "*****"'

- id: print.inverted_triangle
  title: an upside-down triangle of stars, printed
  name: print_inverted_triangle
  params: {rows: int}
  returns: none
  phrases: ["(inverted|upside down) [right] triangle [pattern] (of|with) (star|asterisk|*)"]
  about: print draw pattern height loop
  holds: ["[with] {rows:arg} (row|line) [high|tall]", "[of] height {rows:arg}"]
  javascript: |
    for (let i = 1; i <= rows; i++) console.log("*".repeat(rows - i + 1));
  python: |
    for i in range(1, rows + 1):
        print("*" * (rows - i + 1))
  test:
    javascript: 'f(3); assert(__printed.at(-1) === "*")'
    python: 'f(3); assert __printed()[-1] == "*"'

- id: print.square
  title: a square of stars, printed
  name: print_square
  params: {rows: int}
  returns: none
  phrases: ["square [pattern] (of|with) (star|asterisk|*)"]
  about: print draw pattern height loop
  holds: ["[with] {rows:arg} (row|line) [high|tall]", "[of] height {rows:arg}"]
  javascript: |
    for (let i = 1; i <= rows; i++) console.log("*".repeat(rows));
  python: |
    for i in range(1, rows + 1):
        print("*" * rows)
  test:
    javascript: 'f(3); assert(__printed.at(-1) === "***")'
    python: 'f(3); assert __printed()[-1] == "***"'
