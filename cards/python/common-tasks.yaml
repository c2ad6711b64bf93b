- id: py.reversed-indexes
  asks: [loop over a list backwards with the indexes, enumerate in reverse]
  covers: original
  answer: >-
    Reverse the enumerated pairs, so that each item keeps its original index.
  example: |
    for index, item in reversed(list(enumerate("ab"))):
        print(index, item)
  output: |
    1 b
    0 a
- id: py.log-to-both
  asks: [log to a file and the console, logging with two handlers]
  covers: both module terminal
  answer: >-
    Give the logger two handlers: a `FileHandler` for the file, and a `StreamHandler` for the console.
  example: |
    import logging
    logging.basicConfig(
        level=logging.INFO,
        handlers=[logging.FileHandler("app.log"), logging.StreamHandler()],
    )
