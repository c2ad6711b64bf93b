# Short programs that read, loop and print.

- id: script.calculator
  title: a script that asks for two numbers and an operator, and prints the result
  name: calculator
  form: script
  phrases:
    - "[simple|basic] calculator ... <asking_user> two number and (operator|operation)"
    - "(simple|basic) calculator (script|program)"
  about: print result add subtract multiply divide operator number
  says: handles division by zero; + - * /
  python: |
    first = float(input("First number: "))
    sign = input("Operator (+, -, *, /): ").strip()
    second = float(input("Second number: "))
    operations = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
    if sign not in operations:
        print("Unknown operator")
    elif sign == "/" and second == 0:
        print("Cannot divide by zero")
    else:
        print(f"Result: {operations[sign](first, second):.15g}")
  test:
    python: "assert run(\"6\\n/\\n4\\n\")[-1].endswith(\"1.5\")"

- id: script.average
  title: a script that reads numbers until a blank line and prints their mean
  name: average_of_inputs
  form: script
  phrases: ["<asking_user> =numbers until ... (blank|empty) [line] ... <average>"]
  about: print result enter
  python: |
    numbers = []
    while text := input("Number (blank to finish): ").strip():
        numbers.append(float(text))
    print(f"Average: {sum(numbers) / len(numbers):.15g}" if numbers else "No numbers were entered")
  test:
    python: "assert run(\"1\\n2\\n\\n\")[-1].endswith(\"1.5\")"

- id: script.rock_paper_scissors
  title: a round of rock, paper, scissors against the computer
  name: play_rock_paper_scissors
  form: script
  phrases: ["rock [,] paper [,] scissors [game] against computer"]
  about: print play user random choice winner
  python: |
    beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
    while (player := input("Rock, paper or scissors? ").strip().lower()) not in beats:
        print("Please type rock, paper or scissors.")
    computer = random.choice(list(beats))
    print(f"The computer chose {computer}.")
    print(
        "It's a draw."
        if player == computer
        else "You win!"
        if beats[player] == computer
        else "You lose."
    )
  test:
    python: "assert run(\"x\\nrock\\n\")[-1] in (\"It's a draw.\", \"You win!\", \"You lose.\")"

- id: script.dice_tally
  title: a script that rolls a die many times and prints how often each face came up
  name: tally_dice
  form: script
  phrases: ["roll (die|dice) 1000 time ... (how (often|many time)|count) =each (face|number|side)"]
  about: print simulate come up
  javascript: |
    const counts = Array(6).fill(0);
    for (let i = 0; i < 1000; i++) counts[Math.floor(Math.random() * 6)]++;
    counts.forEach((count, i) => console.log(`${i + 1}: ${count}`));
  python: |
    counts = Counter(random.randint(1, 6) for _ in range(1000))
    for face in range(1, 7):
        print(f"{face}: {counts[face]}")
  test:
    javascript: "assert.equal(run().length, 6)"
    python: "assert sum(int(line.split()[1]) for line in run()) == 1000"

- id: script.leap_year
  title: a script that asks for a year and says if it is a leap year
  name: ask_leap_year
  form: script
  phrases: ["<asking_user> year ... leap year"]
  about: print say tell whether
  python: |
    year = int(input("Year: "))
    print(f"{year} is a leap year" if calendar.isleap(year) else f"{year} is not a leap year")
  test:
    python: "assert run(\"1900\\n\")[-1].endswith(\"not a leap year\")"

- id: script.bottles
  title: the song 99 Bottles of Beer, printed
  name: bottles
  form: script
  phrases: ["99 bottle [of beer] [song|lyric]"]
  about: print
  says: the singular for one bottle
  javascript: |
    const bottles = (n) => `${n || "no more"} bottle${n === 1 ? "" : "s"} of beer`;
    for (let n = 99; n > 0; n--) {
      console.log(`${bottles(n)} on the wall, ${bottles(n)}.`);
      console.log(`Take one down and pass it around, ${bottles(n - 1)} on the wall.`);
    }
  python: |
    def bottles(n):
        return f"{n or 'no more'} bottle{'' if n == 1 else 's'} of beer"


    for n in range(99, 0, -1):
        print(f"{bottles(n)} on the wall, {bottles(n)}.")
        print(f"Take one down and pass it around, {bottles(n - 1)} on the wall.")
  test: {javascript: "assert.equal(run().length, 198)", python: "assert len(run()) == 198"}

- id: print.times_grid
  title: the whole multiplication table, printed in aligned columns
  name: print_multiplication_grid
  params: {size: int}
  returns: none
  phrases: ["(multiplication|times) table (grid|as grid)", multiplication grid]
  about: print column row
  says: right aligned columns; n by n
  javascript: |
    const width = String(size * size).length;
    for (let row = 1; row <= size; row++)
      console.log(
        Array.from({ length: size }, (_, i) => String(row * (i + 1)).padStart(width)).join(" "),
      );
  python: |
    width = len(str(size * size))
    for row in range(1, size + 1):
        print(*(f"{row * column:{width}}" for column in range(1, size + 1)))
  test:
    javascript: "f(2); assert.equal(__printed.at(-1), \"2 4\")"
    python: "f(2); assert __printed()[-1] == \"2 4\""
