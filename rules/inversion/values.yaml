# The kind of value that a word in a name suggests. The last known word of a name decides.
names:
  int: >-
    n x y z i j r g b h m s col column row count qty quantity number num id year month day hour minute
    second ms cent penny pence index idx page size width height level score seq sequence serial seat
    shelf floor port bay depth rep major minor patch age start end total offset shift step line rank week period
    bit mask digit dollar feet foot inch stone pound ounce version length position pos copy byte base
  float: >-
    price amount cost lat latitude lon lng longitude temp temperature celsius fahrenheit kelvin c f
    rate ratio percent weight kg km mile degree radian factor scale fraction reading
  text: >-
    name text str string word title label tag key k prefix suffix first last author email domain user
    username host path slug category sku item sep separator delimiter letter char ch sentence message
    site iso date city country section code part line field currency unit plan team status

# Inputs for the round trip. `$C` is the table that the step looks into, and `$I` counts from 0.
samples:
  int: [7, 12, 3, 25, 10, 1, 18]
  small: [1, 2, 0, 2, 1]
  large: [3725, 61, 7325, 599, 91234]
  byte: [255, 128, 0, 10, 31, 200]
  float: [2.5, 37, 100, 0.25, 12.75]
  text: [Oak, birch, Yew, Maple, rowan, Elm]
  prose: [Hello, "Zebra crossing 42", xyz, "Hi there, you!", a]
  letter: [a, z, m, b, y]
  code: [66, 67, 70, 72, 75]
  digits: ["7", "12", "30", "25", "10"]
  data: [{a: 1, b: [2, x]}, [1, 2], text, 5, {}]
  record: [{a: x, b: y}, {page: two, q: tea}, {k: v}, {name: Ann Lee}, {z: "1"}]
  item: {javascript: "$C[$I % $C.length]", python: "$C[$I % len($C)]"}
  items: {javascript: "$C.filter((_, i) => i % ($I + 1) === 0)", python: "list($C)[:: $I + 1]"}
  position: {javascript: "$I % $C.length", python: "$I % len($C)"}
  key: {javascript: "Object.keys($C)[$I % Object.keys($C).length]", python: "list($C)[$I % len($C)]"}
