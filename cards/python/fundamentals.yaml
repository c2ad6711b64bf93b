- id: py.list-vs-tuple
  asks: [list vs tuple, when should I use a tuple instead of a list, why do tuples exist]
  covers: faster memory brackets parentheses modify
  myths: [tuples are mutable]
  answer: >-
    A list is mutable, so you can add, remove and change items; a tuple is immutable. Use a list
    for a collection that grows, and a tuple for a fixed record or a dict key.
  example: |
    point = (1, 2)
    point[0] = 5
  output: "TypeError: 'tuple' object does not support item assignment"
  source: tuple
- id: py.index-out-of-range
  asks: [IndexError, index out of range]
  errors: [list index out of range, tuple index out of range, string index out of range]
  answer: >-
    You asked for a position that does not exist. Indexes start at 0, so the last item is at
    `len(items) - 1`, and an empty list has none. Look for a loop that goes one past the end, or a
    list that is shorter than you expect.
  example: print([10, 20][2])
  output: "IndexError: list index out of range"
  source: IndexError
- id: py.string-to-int
  asks: [convert a string to an int, parse an integer from a string, string to number]
  covers: cast input digits
  answer: >-
    Call `int(text)`. It ignores surrounding whitespace and raises `ValueError` if the text is not a
    whole number; use `float(text)` for decimals.
  example: print(int("42") + 1)
  output: 43
  source: int
- id: py.int-to-string
  asks: [convert an int to a string, number to string]
  covers: cast concatenate
  answer: Call `str(number)`, or put the number in an f-string to join it with other text.
  example: print(str(42) + "!", f"{42} items")
  output: 42! 42 items
  source: str
- id: py.self
  asks: [self, why does every method need self, self parameter in a class]
  covers: keyword def
  answer: >-
    `self` is the instance that the method was called on. Python passes it automatically as the
    first argument, so `dog.bark()` means `Dog.bark(dog)`, and the method uses it to reach that
    object's attributes. The name is only a convention.
