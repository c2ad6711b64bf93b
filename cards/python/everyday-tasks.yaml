- id: py.count-lines
  asks: [count the lines in a file, number of lines in a text file, line count of a large file, how many
      lines does a file have]
  answer: >-
    Sum over the file object, which never holds more than one line in memory.
  example: |
    with open("notes.txt", encoding="utf-8") as f:
        count = sum(1 for _ in f)
  source: open
- id: py.two-files
  asks: [open multiple files at once, open two files in one with statement, read from one file and write
      to another, nested with open]
  answer: >-
    Separate them with commas in one `with`; both are closed at the end.
  example: |
    with open("in.txt", encoding="utf-8") as src, open("out.txt", "w", encoding="utf-8") as dst:
        for line in src:
            dst.write(line)
  source: open
- id: py.ini
  asks: [read an ini file, configparser, read a config file, parse ini settings]
  covers: settings
  answer: >-
    `configparser` reads INI files with `read(path)` and gives sections like dicts. Values are strings
    unless you use `getint` or `getboolean`.
  example: |
    from configparser import ConfigParser
    config = ConfigParser()
    config.read_string("[db]\nport = 5432")
    print(config.getint("db", "port"))
  output: '5432'
  source: configparser
- id: py.toml
  asks: [read a TOML file, tomllib, parse toml, load a TOML config]
  answer: >-
    `tomllib` (Python 3.11+) parses TOML into a dict: `load` takes a file opened with `"rb"`, and `loads`
    a string. It cannot write TOML.
  example: |
    import tomllib
    print(tomllib.loads("port = 80"))
  output: '{''port'': 80}'
  source: tomllib
- id: py.excel
  asks: [read an xlsx file, openpyxl, read an Excel spreadsheet, get cell values from a workbook]
  covers: workbook
  answer: >-
    Install openpyxl, load the workbook and loop over a sheet's rows. `pandas.read_excel` is simpler for
    tables.
  example: |
    from openpyxl import load_workbook
    for row in load_workbook("data.xlsx").active.iter_rows(values_only=True):
        print(row)
- id: py.scrape
  asks: [scrape a web page, BeautifulSoup, parse HTML and get all links, web scraping]
  covers: extract
  answer: >-
    Fetch the HTML, then parse it with BeautifulSoup (the beautifulsoup4 package) and pick elements with
    `select` or `find_all`. It does not run JavaScript.
  example: |
    from bs4 import BeautifulSoup
    soup = BeautifulSoup('<a href="/a">A</a>', "html.parser")
    links = [a["href"] for a in soup.select("a[href]")]
- id: py.plot
  asks: [plot a graph, draw a line chart with matplotlib, save a plot to a file, matplotlib line plot]
  covers: image
  answer: >-
    Use matplotlib: `plot` draws the line, `savefig` writes an image and `show` opens a window. Save before
    showing, or the image may be blank.
  example: |
    import matplotlib.pyplot as plt
    plt.plot([1, 2, 3], [2, 4, 9])
    plt.savefig("chart.png")
    plt.show()
- id: py.progress
  asks: [show a progress bar, tqdm, display the progress of a loop, loading bar in the terminal]
  answer: >-
    Wrap the iterable in `tqdm`, from the package of that name.
  example: |
    from tqdm import tqdm
    for item in tqdm(range(1000)):
        pass
- id: py.press-enter
  asks: [wait for the user to press Enter, keep the console window open, window closes immediately after
      the script runs, press Enter to continue]
  answer: >-
    Call `input()`, which waits for Enter. Running the script from a terminal also keeps its output visible.
  example: |
    input("Press Enter to continue")
  source: input
- id: py.getpass
  asks: [read a password without showing it, getpass, hide typed input, prompt for a password]
  answer: >-
    `getpass.getpass()` prompts like `input` but does not echo what is typed.
  example: |
    from getpass import getpass
    password = getpass()
  source: getpass
- id: py.warnings
  asks: [suppress warnings, ignore a DeprecationWarning, hide warning messages, silence warnings]
  covers: disable
  answer: >-
    `warnings.filterwarnings("ignore", category=...)` hides one kind of warning. Keep the filter narrow,
    since warnings often announce future breakage.
  example: |
    import warnings
    warnings.filterwarnings("ignore", category=DeprecationWarning)
  source: warnings
- id: py.retry
  asks: [retry after an exception, try again when a call fails, retry with backoff, attempt a call three
      times]
  covers: loop times
  answer: >-
    Loop a fixed number of times, `break` on success, wait longer after each failure, and re-raise on
    the last.
  example: |
    import time
    for attempt in range(3):
        try:
            result = fetch()
            break
        except ConnectionError:
            if attempt == 2:
                raise
            time.sleep(2 ** attempt)
- id: py.exe
  asks: [make an exe from a script, PyInstaller, build a standalone executable, package a script as a
      program]
  answer: >-
    PyInstaller bundles your script, its packages and the interpreter into one program in `dist/`. Build
    on each operating system that you target.
  lang: shell
  example: |
    python -m pip install pyinstaller
    pyinstaller --onefile script.py
- id: py.sizeof
  asks: [memory size of an object, sys.getsizeof, how many bytes does a variable use, how much memory
      does a list take]
  answer: >-
    `sys.getsizeof(obj)` returns the object's own size in bytes, without the objects that it contains.
    `tracemalloc` measures a whole program's allocations.
  source: sys.getsizeof
- id: py.month-end
  asks: [last day of the month, number of days in a month, check for a leap year, how many days does a
      month have]
  answer: >-
    `calendar.monthrange(year, month)[1]` is the number of days in that month, and so its last day. `calendar.isleap(year)`
    tests for a leap year.
  example: |
    import calendar
    print(calendar.monthrange(2024, 2)[1], calendar.isleap(2024))
  output: 29 True
  source: calendar.monthrange
- id: py.date-range
  asks: [loop over a range of dates, list all dates between two dates, iterate day by day, generate consecutive
      dates]
  answer: >-
    Add a growing `timedelta` to the start date; the `+ 1` includes the end.
  example: |
    from datetime import date, timedelta
    start, end = date(2024, 1, 1), date(2024, 1, 2)
    for i in range((end - start).days + 1):
        print(start + timedelta(days=i))
  output: |
    2024-01-01
    2024-01-02
  source: datetime.timedelta
- id: py.cached-property
  asks: [cached_property, compute an attribute only once, lazy attribute, cache a property]
  answer: >-
    `@functools.cached_property` runs the method on first access and stores the result on the instance,
    so later reads cost nothing. `del obj.name` clears it.
  source: functools.cached_property
- id: py.post-init
  asks: [__post_init__, validate dataclass fields, run code after a dataclass is created, computed field
      in a dataclass]
  answer: >-
    A dataclass's generated `__init__` calls `__post_init__` last, so put validation and derived fields
    there.
  source: dataclasses
- id: py.mixin
  asks: [mixin, mixin class, add behaviour with a mixin, mixin vs inheritance]
  answer: >-
    A mixin is a small class that supplies methods to others through multiple inheritance, and is not
    meant to be instantiated alone. List it before the main base class.
- id: py.monkey-patching
  asks: [monkey patching, replace a method at runtime, monkey patch a class, change a library's function
      at runtime]
  answer: >-
    Monkey patching replaces an attribute of a class or module while the program runs. It is useful in
    tests, but elsewhere it changes behaviour invisibly for every user of that object.
- id: py.getattr-hook
  asks: [__getattr__ vs __getattribute__, __getattr__, handle missing attributes, fallback for unknown
      attributes]
  answer: >-
    `__getattr__` is called only when normal lookup fails, so it suits fallbacks. `__getattribute__` is
    called on every attribute access, and easily recurses forever.
- id: py.variable-exists
  asks: [check if a variable is defined, test whether a variable exists, declare a variable without a
      value, has a variable been assigned]
  answer: >-
    A variable exists once it is assigned; there are no declarations. Set it to `None` first and test
    `is None`. Failing that, catch `NameError`.
