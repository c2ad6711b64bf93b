- id: number.cube
  title: the cube
  name: cube
  params: {x: num}
  returns: num
  phrases: [cube]
  javascript: "x ** 3"
  python: "x**3"
  examples: [{in: [3], out: 27}]
- id: geometry.square_area
  title: the area of a square
  name: square_area
  params: {side: num}
  returns: num
  phrases: [area of square, square area]
  about: side length
  javascript: "side ** 2"
  python: "side**2"
  examples: [{in: [3], out: 9}]
- id: records.find_by_id
  title: the item with a given id
  name: find_by_id
  params: {items: "list[record]", id: any}
  returns: record
  phrases: ["(find|get|look up|return) ... (by|with [matching|that]) id"]
  about: matching
  missing: {when: [<none_found>, "no (such {noun:word}|one have (it|that id))"]}
  javascript: "items.find((item) => item.id === id) ?? MISSING"
  python: 'next((item for item in items if item["id"] == id), MISSING)'
  examples: [{in: [[{id: 1}, {id: 2}], 2], out: {id: 2}}]
- id: text.first_word
  title: the first word
  name: first_word
  params: {text: str}
  returns: str
  phrases: ["first word (of|in|from) <text>"]
  holds: ["<messy_spaces>"]
  javascript: 'text.trim().split(/\s+/)[0]'
  python: '(text.split() or [""])[0]'
  examples: [{in: [one two], out: one}, {in: [""], out: ""}]
- id: text.remove_newlines
  title: the text on one line
  name: remove_line_breaks
  params: {text: str}
  returns: str
  phrases: ["<remove> (newline|new line|line break) [character]"]
  javascript: 'text.replace(/[\r\n]+/g, "")'
  python: 're.sub(r"[\r\n]+", "", text)'
  examples: [{in: ["a\r\nb"], out: ab}]
  knobs:
    spaces:
      phrases: ["[<replace> [them]] with space"]
      javascript: {'""': '" "'}
      python: {'""': '" "'}
      examples: [{in: ["a\nb"], out: a b}]
- id: number.difference
  title: the absolute difference
  name: absolute_difference
  params: {a: num, b: num}
  returns: num
  phrases: ["absolute difference [(between|of) [two|2] number]", "difference between (two|2) number"]
  assumes: the result is never negative
  javascript: Math.abs(a - b)
  python: abs(a - b)
  examples: [{in: [3, 8], out: 5}]
- id: unit.px_to_rem
  title: pixels as rem
  name: px_to_rem
  params: {px: num, base: num}
  defaults: {base: 16}
  returns: num
  phrases: ["(px|pixel) <into> rem"]
  about: base font size root
  javascript: px / base
  python: px / base
  examples: [{in: [24, 16], out: 1.5}]
- id: date.current_year
  title: the current year
  name: current_year
  returns: int
  phrases: [current year]
  javascript: new Date().getFullYear()
  python: date.today().year
  test:
    javascript: "assert(f() === new Date().getFullYear())"
    python: "assert f() == date.today().year"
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
- id: dict.deep_freeze
  title: the object, frozen at every depth
  name: deep_freeze
  params: {value: any}
  returns: any
  mutates: true
  phrases: ["deep freeze", "(recursively|deeply) freeze"]
  about: nested object array same immutable
  javascript: |
    if (value === null || typeof value !== "object" || Object.isFrozen(value)) return value;
    Object.values(Object.freeze(value)).forEach((item) => deepFreeze(item));
    return value;
  test: {javascript: "assert(Object.isFrozen(f({ a: [1] }).a))"}
