# Inputs on which a function is tried before it is inverted. The first domain that the function
# takes is used, and one whose `words` are in the ask or the code goes first. Each holds near
# misses, which show a function that loses information.
- id: letters
  words: letter alphabetic
  only_if_named: true
  values: [aaabcc, abc, WWWWWWWWWWWWx, Hello, hello, zzYx, mississippi, q]
- id: bits
  words: bit binary hex hexadecimal base roman integer int cent second minute
  values: [1, 2, 9, 10, 14, 59, 60, 61, 255, 256, 600, 1994, 3599, 3725]
  only_if_named: true
- id: date
  words: date iso
  only_if_named: true
  values: ["2021-03-25", "1999-11-02", "2024-12-31", "2008-01-09", "2021-03-26"]
- id: time
  words: clock hhmm time
  only_if_named: true
  values: ["09:05", "23:59", "00:00", "12:30", "14:07"]
- id: full_name
  words: surname last first
  only_if_named: true
  values: [Ada Okafor, Li Wei, Mara Lindqvist, Jo Bell, Ada Bell]
- id: snake_case
  words: snake
  only_if_named: true
  values: [first_name, id, max_retry_count, user_id, created_at]
- id: camel_case
  words: camel
  only_if_named: true
  values: [firstName, id, maxRetryCount, userId, createdAt]
- id: kebab_case
  words: kebab
  only_if_named: true
  values: [first-name, id, max-retry-count, user-id, created-at]
- id: text
  words: text string str s message word sentence
  values: [Hello, hello, "Hi there, you!", a 7, "Zebra crossing 42", xyz, " xyz", "a&b=c/d", aab, aba]
- id: number
  words: number n x value celsius fahrenheit price amount
  values: [0, 1, -1, 2.5, 2.25, 37, 100, -40, 12]
- id: whole_number
  values: [1, 2, 9, 10, 14, 59, 60, 61, 255, 256, 1994, 7325]
- id: numbers
  words: number num array arr list value delta
  values: [[3, 1, 4, 1, 5], [1, 3, 4, 1, 5], [10, 20, 15], [7], [2, 2, 2, 9], [0, -4, 6]]
- id: words
  words: word tag name item part list array arr
  values: [[red, green, blue], [green, red, blue], [one], [a, a, b], [tea, Jam]]
- id: pairs
  words: pair entry
  values: [[[a, 1], [b, 2]], [[x, 5]], [[k, 0], [m, 3], [n, 9]]]
- id: colour
  words: rgb
  only_if_named: true
  values: [{r: 255, g: 128, b: 0}, {r: 1, g: 10, b: 31}, {r: 0, g: 0, b: 0}, {r: 17, g: 200, b: 99}]
- id: colour_list
  words: rgb
  only_if_named: true
  values: [[255, 128, 0], [1, 10, 31], [0, 0, 0], [17, 200, 99]]
- id: table
  words: obj object dict param query setting mapping
  values: [{a: x, b: y}, {page: two, q: tea}, {k: v}]

# The parts of a value that a function packs together.
- {id: part_number, only_if_named: true, values: [7, 12, 3, 25, 10, 1]}
- {id: part_word, only_if_named: true, values: [Oak, Birch, Yew, Maple, Rowan, Elm]}
