- id: js.current-date
  asks: [get the current date, get the current time, today's date, create a date]
  covers: now object
  answer: >-
    `new Date()` is the current date and time; format it with `toLocaleDateString()` or
    `toLocaleTimeString()`. For a specific date use `new Date(year, monthIndex, day)`, with January
    as 0.
  example: |
    const today = new Date().toLocaleDateString();
  source: Date
- id: js.timestamp
  asks: [get a timestamp, Date.now, current Unix timestamp, date to timestamp]
  covers: epoch milliseconds seconds
  answer: >-
    `Date.now()` gives the milliseconds since 1 January 1970 UTC, and `date.getTime()` does so for
    any date. Divide by 1000 and floor for Unix seconds.
  example: |
    const seconds = Math.floor(Date.now() / 1000);
  source: Date.now
- id: js.from-timestamp
  asks: [timestamp to date, Unix timestamp to a date, date shows 1970]
  covers: epoch seconds
  answer: >-
    `new Date(ms)` takes milliseconds, so multiply a Unix timestamp in seconds by 1000. Forgetting
    that gives a date in January 1970.
  example: |
    console.log(new Date(1700000000 * 1000).toISOString());
  output: |
    2023-11-14T22:13:20.000Z
- id: js.format-date
  asks:
    - format a date
    - toLocaleDateString
    - Intl.DateTimeFormat
    - format a date in another language
    - date to string
    - display a date nicely
    - format a date as dd/mm/yyyy
  covers: locale German French without library readable dd mm yyyy human
  answer: >-
    Use `toLocaleDateString(locale, options)` or `Intl.DateTimeFormat`; no library is needed. The
    locale, such as "de-DE" for German or "en-GB" for day/month/year, sets the language and order.
  example: |
    const d = new Date(2024, 2, 5);
    console.log(d.toLocaleDateString("en-GB"), d.toLocaleDateString("de-DE", { dateStyle: "long" }));
  output: |
    05/03/2024 5. März 2024
  source: Intl.DateTimeFormat
- id: js.iso-date
  asks: [format a date as YYYY-MM-DD, toISOString, date to ISO string]
  covers: today
  answer: >-
    `date.toISOString().slice(0, 10)` gives YYYY-MM-DD in UTC, which can be a different day from the
    local one. For the local date, build it from the parts.
  example: |
    const d = new Date(2024, 2, 5), pad = (n) => String(n).padStart(2, "0");
    console.log(`${d.getFullYear()}-${pad(d.getMonth() + 1)}-${pad(d.getDate())}`);
  output: |
    2024-03-05
  source: Date.prototype.toISOString
- id: js.parse-date
  asks: [string to date, parse a date, Invalid Date, check if a date is valid]
  covers: format
  errors: [Invalid time value]
  answer: >-
    Pass an ISO 8601 string to `new Date`. Other formats, such as dd/mm/yyyy, are unreliable: split
    them and use `new Date(y, m - 1, d)`. A failed parse gives Invalid Date, detected with
    `Number.isNaN(date.getTime())`.
  example: |
    console.log(new Date("2024-03-05T10:00:00Z").getUTCHours(), Number.isNaN(new Date("nope").getTime()));
  output: |
    10 true
  source: Date.parse
- id: js.date-off-by-one
  asks:
    - date is one day off
    - new Date shows the previous day
    - date string is parsed as UTC
    - date shows the day before
    - new Date gives the wrong day
    - date is a day behind
    - date is off by one
    - users in the US see a different date
  covers: timezone US customers behind wrong earlier see April month string
  answer: >-
    A date-only string such as "2025-05-01" is parsed as midnight UTC but displayed in the local
    time zone, so west of UTC it is still the previous day. Add a time, `"2025-05-01T00:00"`, to
    parse it as local, or format with `timeZone: "UTC"`.
- id: js.add-days
  asks: [add days to a date, subtract days from a date, get tomorrow's date, get yesterday's date]
  answer: >-
    Use `date.setDate(date.getDate() + n)`, with a negative `n` to subtract. Months and years roll
    over automatically. It mutates the date, so copy it first if needed.
  example: |
    const d = new Date(2024, 0, 31);
    d.setDate(d.getDate() + 1);
    console.log(d.toDateString());
  output: |
    Thu Feb 01 2024
  source: Date.prototype.setDate
- id: js.days-between
  asks:
    - days between two dates
    - subtract two dates
    - number of days between dates
    - time elapsed between two dates
  covers: difference calculate
  answer: >-
    Subtracting dates gives milliseconds. Divide by 86,400,000 for days, and round, since daylight
    saving makes some days 23 or 25 hours.
  example: |
    console.log(Math.round((new Date("2024-03-10") - new Date("2024-03-01")) / 86_400_000));
  output: |
    9
- id: js.compare-dates
  asks:
    - compare two dates
    - check if two dates are equal
    - check if a date is before another
    - check if a date is in the past
  covers: after
  answer: >-
    `<` and `>` work on dates. `===` compares object references, so for equality compare
    `getTime()`. A date is in the past if `date < new Date()`.
  example: |
    const a = new Date(0), b = new Date(0);
    console.log(a === b, a.getTime() === b.getTime());
  output: |
    false true
- id: js.date-parts
  asks:
    - getMonth is off by one
    - getDay vs getDate
    - "get the year, month and day from a date"
    - get the current year
    - getMonth
  covers: zero based wrong
  answer: >-
    `getFullYear()` is the year, `getMonth()` is zero-based (January is 0, so add 1), `getDate()` is
    the day of the month, and `getDay()` is the day of the week, with Sunday as 0.
  example: |
    const d = new Date(2024, 0, 15);
    console.log(d.getFullYear(), d.getMonth(), d.getDate(), d.getDay());
  output: |
    2024 0 15 1
  source: Date.prototype.getMonth
- id: js.month-name
  asks: [get the month name from a date, get the name of the day of the week, weekday name]
  answer: >-
    Use `toLocaleDateString` with `month: "long"` or `weekday: "long"`.
  example: |
    const d = new Date(2024, 0, 15);
    console.log(d.toLocaleDateString("en-US", { month: "long" }), d.toLocaleDateString("en-US", { weekday: "long" }));
  output: |
    January Monday
- id: js.time-zones
  asks:
    - convert a date to another timezone
    - show a date in a time zone
    - UTC to local time
    - get the user's timezone
  covers: display
  answer: >-
    A Date is an instant, with no zone of its own, and is shown in local time by default. Pass
    `timeZone` when formatting to show another. The user's zone is
    `Intl.DateTimeFormat().resolvedOptions().timeZone`.
  example: |
    console.log(new Date("2024-01-01T12:00Z").toLocaleTimeString("en-GB", { timeZone: "Asia/Tokyo" }));
  output: |
    21:00:00
- id: js.days-in-month
  asks: [number of days in a month, last day of the month]
  answer: >-
    Day 0 of the next month is the last day of this one: `new Date(year, month, 0).getDate()`, with
    `month` from 1 to 12.
  example: |
    console.log(new Date(2024, 2, 0).getDate());
  output: |
    29
- id: js.format-seconds
  asks: [seconds to minutes and seconds, "format seconds as mm:ss", format a duration]
  answer: >-
    Divide for the minutes, take the remainder for the seconds, and pad it.
  example: |
    const s = 125;
    console.log(`${Math.floor(s / 60)}:${String(s % 60).padStart(2, "0")}`);
  output: |
    2:05
