- id: py.now
  asks: [get the current date and time, today's date, today's date as a YYYY-MM-DD string, get the current
      year]
  covers: now
  answer: >-
    `datetime.now()` gives the local date and time, and `date.today()` just the date, with `.year`, `.month`
    and `.day`. `isoformat()` turns a date into YYYY-MM-DD.
  example: |
    from datetime import date, datetime
    print(datetime.now())
    print(date.today().isoformat())
  source: datetime.datetime.now
- id: py.strftime
  asks: [format a date, convert a datetime to a string, strftime, display a date as day month year]
  covers: codes
  answer: >-
    Call `strftime` with format codes: `%Y` year, `%m` month, `%d` day, `%H` hour, `%M` minute, `%S` second,
    `%B` month name.
  example: |
    from datetime import datetime
    print(datetime(2024, 3, 9, 14, 5).strftime("%Y-%m-%d %H:%M"))
  output: 2024-03-09 14:05
  source: datetime.datetime.strftime
- id: py.strptime
  asks: [convert a string to a datetime, parse a date, strptime, strptime vs strftime, parse an ISO date,
    turn text into a date]
  covers: '8601'
  errors:
  - time data * does not match format *
  - unconverted data remains*
  answer: >-
    `datetime.strptime(text, format)` parses a string, and raises `ValueError` unless the format matches
    it exactly; `strftime` goes the other way, formatting a date as text. For ISO 8601, use `datetime.fromisoformat`.
  example: |
    from datetime import datetime
    print(datetime.strptime("09/03/2024", "%d/%m/%Y"))
  output: '2024-03-09 00:00:00'
  source: datetime.datetime.strptime
- id: py.timedelta
  asks: [add days to a date, timedelta, subtract days from a date, get yesterday's date, add hours to
      a datetime]
  covers: tomorrow minutes
  answer: >-
    Add or subtract a `timedelta`, a duration in weeks, days, hours, minutes or seconds. Yesterday is
    `date.today() - timedelta(days=1)`.
  example: |
    from datetime import date, timedelta
    print(date(2024, 1, 30) + timedelta(days=3))
  output: '2024-02-02'
  source: datetime.timedelta
- id: py.add-months
  asks: [add a month to a date, relativedelta, add years to a date, same day next month]
  answer: >-
    `timedelta` has no months, as they vary in length. `relativedelta`, from the python-dateutil package,
    does, and clamps to the month's last day.
  example: |
    from datetime import date
    from dateutil.relativedelta import relativedelta
    print(date(2024, 1, 31) + relativedelta(months=1))
- id: py.date-diff
  asks: [days between two dates, time between two datetimes, subtract two dates, compare two dates]
  covers: number seconds difference
  answer: >-
    Subtracting gives a `timedelta`: read `.days`, or `.total_seconds()` for the whole span. Dates also
    compare directly with `<` and `==`.
  example: |
    from datetime import date
    print((date(2024, 3, 1) - date(2024, 2, 1)).days)
  output: '29'
  source: datetime.timedelta
- id: py.timestamp
  asks: [convert a unix timestamp to a datetime, convert a datetime to a timestamp, get the current unix
      time, epoch seconds to a date]
  covers: epoch seconds milliseconds
  answer: >-
    `datetime.fromtimestamp(seconds, timezone.utc)` converts from Unix time (divide milliseconds by 1000),
    and `dt.timestamp()` converts to it. `time.time()` is the current one.
  example: |
    from datetime import datetime, timezone
    dt = datetime.fromtimestamp(86400, timezone.utc)
    print(dt, dt.timestamp())
  output: 1970-01-02 00:00:00+00:00 86400.0
  source: datetime.datetime.fromtimestamp
- id: py.timezone
  asks: [convert between time zones, zoneinfo, get the current UTC time, convert UTC to local time]
  covers: timezone datetime
  answer: >-
    Start from an aware datetime, such as `datetime.now(timezone.utc)`, and call `astimezone` with a `ZoneInfo`,
    or with nothing for local time.
  example: |
    from datetime import datetime, timezone
    from zoneinfo import ZoneInfo
    print(datetime.now(timezone.utc).astimezone(ZoneInfo("Europe/Paris")))
  source: zoneinfo
- id: py.naive-aware
  asks: [naive vs aware datetime, utcnow is deprecated, make a datetime timezone aware, offset-naive and
      offset-aware]
  errors:
  - can't compare offset-naive and offset-aware datetimes
  - can't subtract offset-naive and offset-aware datetimes
  answer: >-
    An aware datetime carries a time zone; a naive one does not, so the two cannot be ordered or subtracted.
    Use `datetime.now(timezone.utc)` rather than the naive `utcnow()`, and `dt.replace(tzinfo=...)` to
    label a value whose zone you know.
  source: datetime
- id: py.dst
  asks: [timedelta across daylight saving, datetime arithmetic and DST, add a day across a clock change,
    timedelta with zoneinfo]
  covers: adds days zoneinfo UTC change happens
  answer: >-
    Adding a `timedelta` to a `zoneinfo` datetime is wall-clock arithmetic: a day later has the same local
    time, though 23 or 25 hours may have elapsed across a daylight saving change. In UTC a day is always
    24 hours, so the local time shifts by an hour instead.
  source: zoneinfo
- id: py.weekday
  asks: [get the day of the week, weekday name of a date, which weekday is a date, check if a date is
      a Monday]
  covers: monday
  answer: >-
    `weekday()` returns 0 for Monday to 6 for Sunday, and `strftime("%A")` gives the name.
  example: |
    from datetime import date
    print(date(2024, 1, 1).weekday(), date(2024, 1, 1).strftime("%A"))
  output: 0 Monday
  source: datetime.date.weekday
- id: py.date-datetime
  asks: [convert a datetime to a date, convert a date to a datetime, date vs datetime, drop the time from
      a datetime]
  covers: remove time
  answer: >-
    A `date` is only a calendar day; a `datetime` adds the time. `dt.date()` drops the time, and `datetime.combine(d,
    time())` adds midnight.
  example: |
    from datetime import date, datetime, time
    print(datetime.combine(date(2024, 1, 2), time()))
  output: '2024-01-02 00:00:00'
  source: datetime.datetime.combine
- id: py.datetime-import
  asks: [import datetime vs from datetime import datetime, datetime has no attribute now, datetime.datetime
      twice, datetime has no attribute timedelta]
  errors:
  - module 'datetime' has no attribute *
  - type object 'datetime.datetime' has no attribute *
  answer: >-
    The module `datetime` contains a class that is also named `datetime`. After `import datetime` write
    `datetime.datetime.now()`; after `from datetime import datetime, timedelta` write `datetime.now()`.
    Do not mix the two.
  source: datetime
- id: py.sleep
  asks: [sleep, wait for a few seconds, add a delay, pause for a second, make a program wait, wait 5 seconds,
    sleep for 1 second]
  covers: program milliseconds script time 2 3 10 half pause
  answer: >-
    `time.sleep(seconds)` pauses the current thread, and accepts fractions. In async code use `await asyncio.sleep(seconds)`.
  example: |
    import time
    time.sleep(0.5)
  source: time.sleep
- id: py.timing
  asks: [measure how long code takes, time a function, measure execution time, timeit]
  covers: elapsed run piece benchmark
  answer: >-
    Read `time.perf_counter()` before and after, and subtract. For tiny snippets use `timeit`, which repeats
    them many times.
  example: |
    import time
    start = time.perf_counter()
    sum(range(1_000_000))
    print(time.perf_counter() - start)
  source: time.perf_counter
- id: py.hms
  asks: [convert seconds to hours minutes and seconds, format a duration, 'seconds as hh:mm:ss', turn
      seconds into minutes and seconds]
  covers: hh:mm:ss
  answer: >-
    Use `divmod` twice, or `str(timedelta(seconds=n))`.
  example: |
    minutes, seconds = divmod(3725, 60)
    hours, minutes = divmod(minutes, 60)
    print(f"{hours}:{minutes:02}:{seconds:02}")
  output: '1:02:05'
  source: divmod
