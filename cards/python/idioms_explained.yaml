- id: py.stdev
  asks: [stdev vs pstdev, sample vs population standard deviation]
  covers: statistics variance
  answer: >-
    `statistics.stdev` is the sample standard deviation: it divides by n - 1 (Bessel's correction), for data that is
    a sample of something larger. `pstdev` is the population's and divides by n, for data that is all there is.
- id: py.shadowed-module
  asks: [file has the same name as a module, shadowing a standard module]
  covers: random named
  errors:
    - "partially initialized module 'random' has no attribute *"
    - "partially initialized module 'math' has no attribute *"
    - "partially initialized module 'turtle' has no attribute *"
    - "partially initialized module 'requests' has no attribute *"
    - "partially initialized module 'csv' has no attribute *"
    - "partially initialized module 'json' has no attribute *"
  answer: >-
    Your own file has the same name as the module, such as `random.py`, so `import` loads your file instead of the
    real one: it shadows it. Rename your file, and delete any `__pycache__` beside it.
- id: py.bisect-explained
  asks: [bisect_left vs bisect_right, bisect_right]
  covers: insertion point
  answer: >-
    Both find, by binary search, where a value would go in a sorted list. They differ when it is already there:
    `bisect_left` gives the position before the equal items, and `bisect_right` the one after them.
- id: py.monotonic
  asks: [time.monotonic vs time.time, monotonic clock]
  covers: elapsed
  answer: >-
    `time.time()` is the wall clock, which can jump backwards or forwards when the system time is adjusted.
    `time.monotonic()` never goes back, so use it for durations and timeouts. Its value means nothing except as a
    difference.
- id: py.newline-csv
  asks: [newline argument when opening a csv, blank lines between csv rows]
  covers: open empty
  answer: >-
    The `csv` module writes its own line endings, so open the file with `newline=""` to stop Python translating them
    again. Without it, Windows gets an extra blank line after each row, and newlines inside quoted fields are
    misread.
- id: py.utf8-sig
  asks: [utf-8-sig, byte order mark, ufeff at the start of a file]
  covers: bom excel encoding
  answer: >-
    A byte order mark (BOM) is an invisible character that Excel and some editors put at the start of a UTF-8 file;
    it shows up as `\ufeff` in the first field. `encoding="utf-8-sig"` strips it on reading, and adds it on writing.
