# Dated data: filling, grouping and labelling.

- id: timeline.fill_days
  title: each day of a range with its count, 0 where there is none
  name: fill_missing_days
  names: fill_days fill_missing_dates fill_dates zero_fill_days
  params: {counts: "dict[num]", start: str, end: str}
  returns: "list[list[any]]"
  phrases: ["fill [in] missing (day|date) with (0|zero)"]
  about: chart day date count gap string data
  says: counts maps "YYYY-MM-DD" to a number; start and end are the same kind of string, inclusive; a list of (day, count) with 0 for the gaps; in order
  javascript: |
    const days = [];
    for (let time = Date.parse(start); time <= Date.parse(end); time += 86400000) {
      const day = new Date(time).toISOString().slice(0, 10);
      days.push([day, counts[day] ?? 0]);
    }
    return days;
  python: |
    first, last = date.fromisoformat(start), date.fromisoformat(end)
    days = (str(first + timedelta(days=i)) for i in range((last - first).days + 1))
    return [(day, counts.get(day, 0)) for day in days]
  examples: [{in: [{"2024-01-02": 5}, "2024-01-01", "2024-01-02"], out: [["2024-01-01", 0], ["2024-01-02", 5]]}]

- id: timeline.per_day
  title: how many ISO timestamps fall on each day
  name: count_timestamps_by_day
  params: {timestamps: "list[str]"}
  returns: "dict[int]"
  phrases:
    - "<count> [timestamp|event] (per|by) day from [<list> of] [iso] timestamp"
    - "<count> [iso] timestamp (per|by) day"
  says: ISO strings; keys are "YYYY-MM-DD"
  javascript: |
    const counts = {};
    for (const day of timestamps.map((stamp) => stamp.slice(0, 10)))
      counts[day] = (counts[day] ?? 0) + 1;
    return counts;
  python: "dict(Counter(str(stamp)[:10] for stamp in timestamps))"
  examples: [{in: [["2024-01-02T10:00", "2024-01-02T11:00"]], out: {"2024-01-02": 2}}]

- id: timeline.per_month
  title: how many ISO dates fall in each month
  name: count_dates_by_month
  params: {dates: "list[str]"}
  returns: "dict[int]"
  phrases: ["<count> (date|timestamp) (per|by) month"]
  says: ISO "YYYY-MM-DD" strings; keys are "YYYY-MM"
  javascript: |
    const counts = {};
    for (const month of dates.map((day) => day.slice(0, 7))) counts[month] = (counts[month] ?? 0) + 1;
    return counts;
  python: "dict(Counter(str(day)[:7] for day in dates))"
  examples: [{in: [["2024-01-02", "2024-01-09"]], out: {"2024-01": 2}}]

- id: timeline.busiest_hour
  title: the hour of the day with the most timestamps
  name: busiest_hour_of_timestamps
  params: {timestamps: "list[str]"}
  returns: int
  phrases: ["(busiest|peak) hour ... <list> of [iso] (timestamp|time)"]
  says: "ISO strings or \"HH:MM\" times; 0 to 23; the earliest wins a tie"
  missing: {when: ["empty [<list>]"]}
  javascript: |
    if (timestamps.length === 0) return MISSING;
    const counts = Array(24).fill(0);
    for (const stamp of timestamps) counts[Number(/(\d\d?):/.exec(stamp)[1])]++;
    return counts.indexOf(Math.max(...counts));
  python: |
    if not timestamps:
        return MISSING
    counts = Counter(int(re.search(r"(\d\d?):", str(stamp))[1]) for stamp in timestamps)
    return max(sorted(counts), key=counts.get)
  examples: [{in: [["2024-01-02T10:00", "09:30", "10:59"]], out: 10}]

- id: timeline.daily_means
  title: the mean of each day's (timestamp, value) readings
  name: daily_means_from_pairs
  params: {readings: "list[list[any]]"}
  returns: "dict[num]"
  phrases: ["(daily <average>|<average> (per|for =each) day) ... (tuple|pair)"]
  says: readings are (ISO timestamp, value) tuples; a dict from the date string to that day's mean
  javascript: |
    const days = {};
    for (const [stamp, value] of readings) (days[stamp.slice(0, 10)] ??= []).push(value);
    return Object.fromEntries(
      Object.entries(days).map(([day, values]) => [
        day,
        values.reduce((a, b) => a + b, 0) / values.length,
      ]),
    );
  python: |
    days = defaultdict(list)
    for stamp, value in readings:
        days[str(stamp)[:10]].append(value)
    return {day: sum(values) / len(values) for day, values in days.items()}
  examples: [{in: [[["2024-05-01T13:20:00", 1], ["2024-05-01T14:00:00", 3]]], out: {"2024-05-01": 2}}]

- id: timeline.monthly_totals
  title: the total amount of each month
  name: monthly_totals
  names: totals_by_month sum_by_month total_by_month
  params: {entries: "list[any]"}
  returns: "dict[num]"
  phrases: ["monthly =totals"]
  about: transaction expense order sale payment date amount month key dict string total
  says: each has a date and an amount; dates are ISO "YYYY-MM-DD" strings; keys are "YYYY-MM"; the sum for each month; in month order
  javascript: |
    const totals = {};
    for (const entry of entries) {
      const [day, amount] = Array.isArray(entry) ? entry : [entry.date, entry.amount];
      totals[day.slice(0, 7)] = (totals[day.slice(0, 7)] ?? 0) + amount;
    }
    return totals;
  python: |
    totals = defaultdict(int)
    for entry in entries:
        day, amount = (entry["date"], entry["amount"]) if isinstance(entry, dict) else entry
        totals[str(day)[:7]] += amount
    return dict(sorted(totals.items()))
  examples: [{in: [[{date: "2024-05-01", amount: 1}, {date: "2024-05-09", amount: 2}]], out: {"2024-05": 3}}]

- id: timeline.current_streak
  title: the days in a row that end today, or yesterday
  name: current_streak
  params: {dates: "list[date]", today: date}
  returns: int
  phrases: [current streak]
  about: habit day date streak login workout today yesterday list
  says: consecutive days in a row ending today; still alive if it ends yesterday; duplicates and any order are fine; 0 if neither is there; if today is not there yet, counts from yesterday; not sorted
  assumes: a streak that ended yesterday is still alive
  javascript: |
    const done = new Set(dates.map((day) => day.toDateString()));
    const day = new Date(today);
    if (!done.has(day.toDateString())) day.setDate(day.getDate() - 1);
    let streak = 0;
    for (; done.has(day.toDateString()); day.setDate(day.getDate() - 1)) streak++;
    return streak;
  python: |
    done, streak = set(dates), 0
    last = today if today in done else today - timedelta(days=1)
    while last - timedelta(days=streak) in done:
        streak += 1
    return streak
  examples: [{in: [["2024-01-01", "2024-01-02"], "2024-01-03"], out: 2}]
  knobs:
    text:
      params: {dates: "list[str]", today: str}
      phrases: ["<iso_date> [date] [string]"]
      javascript:
        "*": |
          const done = new Set(dates);
          const back = (days) => new Date(Date.parse(today) - days * 86400000).toISOString().slice(0, 10);
          const skipped = done.has(today) ? 0 : 1;
          let streak = 0;
          while (done.has(back(skipped + streak))) streak++;
          return streak;
      python:
        "*": |
          done, streak = set(map(date.fromisoformat, dates)), 0
          last = date.fromisoformat(today)
          if last not in done:
              last -= timedelta(days=1)
          while last - timedelta(days=streak) in done:
              streak += 1
          return streak
      examples: [{in: [["2024-01-01", "2024-01-02"], "2024-01-02"], out: 2}]

- id: timeline.upcoming
  title: the names with a birthday in the next days, soonest first
  name: names_with_birthday_soon
  params: {birthdays: "dict[any]", today: date, days: int}
  returns: "list[str]"
  phrases: ["<mapping> of name to (date|birthday) ... (in next {days:arg} day|upcoming)"]
  says: a dict of name to date; today counts; works across New Year; soonest first
  javascript: |
    const now = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate());
    const wait = (name) => {
      const born = birthdays[name];
      const times = [0, 1].map((n) =>
        Date.UTC(today.getFullYear() + n, born.getMonth(), born.getDate()),
      );
      return (times.find((time) => time >= now) - now) / 86400000;
    };
    return Object.keys(birthdays)
      .filter((name) => wait(name) <= days)
      .sort((a, b) => wait(a) - wait(b));
  python: |
    def wait(name):
        born = birthdays[name]
        dates = (date(today.year + n, born.month, 1) + timedelta(days=born.day - 1) for n in (0, 1))
        return next((day - today).days for day in dates if day >= today)

    return sorted((name for name in birthdays if wait(name) <= days), key=wait)
  test:
    javascript: "assert.deepEqual(f({ a: new Date(1990, 0, 2) }, new Date(2023, 11, 30), 7), [\"a\"])"
    python: "import datetime as dt; assert f({\"a\": dt.date(1990, 1, 2)}, dt.date(2023, 12, 30), 7) == [\"a\"]"

- id: timeline.quarter_label
  title: a date's quarter, as "Q3 2024"
  name: quarter_label
  names: format_quarter
  params: {day: date}
  returns: str
  phrases: ["quarter [as] label"]
  says: like "Q3 2024"; local time
  javascript: "`Q${Math.floor(day.getMonth() / 3) + 1} ${day.getFullYear()}`"
  python: "f\"Q{(day.month + 2) // 3} {day.year}\""
  examples: [{in: ["2024-08-01"], out: Q3 2024}]

- id: timeline.month_label
  title: a date's month and year, as "March 2024"
  name: month_label
  names: format_month_year month_year
  params: {day: date}
  returns: str
  phrases: ["(format|show) date as month [name] and year"]
  javascript: "day.toLocaleDateString(\"en-US\", { month: \"long\", year: \"numeric\" })"
  python: "day.strftime(\"%B %Y\")"
  examples: [{in: ["2024-03-01"], out: March 2024}]

- id: timeline.week_label
  title: a date's ISO week, as "2024-W05"
  name: iso_week_label
  names: iso_week_string week_key
  params: {day: date}
  returns: str
  phrases: ["iso week (label|string|key)"]
  says: the ISO year; zero padded
  javascript: |
    const thursday = new Date(
      Date.UTC(day.getFullYear(), day.getMonth(), day.getDate() + 3 - ((day.getDay() + 6) % 7)),
    );
    const year = thursday.getUTCFullYear();
    const week = Math.floor((thursday - Date.UTC(year, 0, 1)) / (7 * 86400000)) + 1;
    return `${year}-W${String(week).padStart(2, "0")}`;
  python: |
    year, week, _ = day.isocalendar()
    return f"{year}-W{week:02}"
  examples: [{in: ["2021-01-01"], out: "2020-W53"}]

- id: timeline.ordinal_date
  title: a date as "3rd March 2024"
  name: format_ordinal_date
  params: {day: date}
  returns: str
  phrases: ["date with [ordinal] (suffix|st nd rd th)", date with ordinal day]
  says: st, nd, rd or th; 11th, 12th and 13th; the full month name
  javascript: |
    const n = day.getDate();
    const suffix = (Math.floor(n / 10) !== 1 && ["th", "st", "nd", "rd"][n % 10]) || "th";
    return `${n}${suffix} ${day.toLocaleDateString("en-US", { month: "long" })} ${day.getFullYear()}`;
  python: |
    suffix = "th" if day.day // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return f"{day.day}{suffix} {day:%B %Y}"
  examples: [{in: ["2024-03-03"], out: "3rd March 2024"}, {in: ["2024-03-11"], out: "11th March 2024"}]

- id: timeline.range_label
  title: two dates as a range, without repeating a shared month or year
  name: format_date_range
  names: date_range_label
  params: {start: date, end: date}
  returns: str
  phrases: [format date range]
  says: the same month and year are written once; a single day is one date
  javascript: |
    const month = (day) => day.toLocaleDateString("en-US", { month: "short" });
    const full = (day) => `${day.getDate()} ${month(day)} ${day.getFullYear()}`;
    if (full(start) === full(end)) return full(end);
    if (start.getFullYear() !== end.getFullYear()) return `${full(start)} - ${full(end)}`;
    if (start.getMonth() === end.getMonth()) return `${start.getDate()}-${full(end)}`;
    return `${start.getDate()} ${month(start)} - ${full(end)}`;
  python: |
    last = f"{end.day} {end:%b %Y}"
    if start == end:
        return last
    if start.year != end.year:
        return f"{start.day} {start:%b %Y} - {last}"
    return f"{start.day}-{last}" if start.month == end.month else f"{start.day} {start:%b} - {last}"
  examples:
    - {in: ["2024-03-03", "2024-03-05"], out: "3-5 Mar 2024"}
    - {in: ["2024-03-30", "2024-04-02"], out: "30 Mar - 2 Apr 2024"}

- id: timeline.ago_short
  title: how long ago, as "just now", "5m ago", "3h ago" or "2d ago"
  name: short_time_ago
  names: time_ago
  params: {moment: datetime, now: datetime}
  returns: str
  phrases: ["\"5m ago\"", "\"3h ago\""]
  says: under a minute is "just now"; then "5m ago", "3h ago", "2d ago"; always rounds down; both are dates
  javascript: |
    const seconds = (now - moment) / 1000;
    for (const [unit, size] of Object.entries({ d: 86400, h: 3600, m: 60 })) {
      if (seconds >= size) return `${Math.floor(seconds / size)}${unit} ago`;
    }
    return "just now";
  python: |
    seconds = (now - moment).total_seconds()
    for unit, size in ("d", 86400), ("h", 3600), ("m", 60):
        if seconds >= size:
            return f"{int(seconds // size)}{unit} ago"
    return "just now"
  examples:
    - {in: ["2024-01-01T10:00:00", "2024-01-01T10:05:30"], out: "5m ago"}
    - {in: ["2024-01-01T10:00:00", "2024-01-01T10:00:30"], out: just now}

- id: timeline.last_of_month
  title: the last date of a month
  name: last_date_of_month
  params: {year: int, month: int}
  returns: date
  phrases: ["last date of month (for|given|from) year and month"]
  says: month is 1 to 12; handles leap years
  javascript: "new Date(year, month, 0)"
  python: "date(year, month, calendar.monthrange(year, month)[1])"
  examples: [{in: [2024, 2], out: "2024-02-29"}]

- id: timeline.billing
  title: a date and the same day of the following months
  name: monthly_dates
  names: billing_dates
  params: {start: date, count: int}
  returns: "list[date]"
  phrases: ["monthly (billing|payment|recurring|renewal) =dates"]
  about: month date day subscription billing
  says: the same day each month; clamped to the last day of shorter months, then back to the original day; the first is the start; 31 January gives the end of February
  javascript: |
    return Array.from({ length: count }, (_, i) => {
      const last = new Date(start.getFullYear(), start.getMonth() + i + 1, 0);
      return new Date(last.getFullYear(), last.getMonth(), Math.min(start.getDate(), last.getDate()));
    });
  python: |
    dates = []
    for i in range(count):
        year, month = divmod(start.year * 12 + start.month - 1 + i, 12)
        dates.append(date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1])))
    return dates
  examples: [{in: ["2024-01-31", 3], out: ["2024-01-31", "2024-02-29", "2024-03-31"]}]

- id: timeline.overdue
  title: the days past a due date, or 0
  name: days_overdue
  names: days_late overdue_days
  params: {due: date, today: date}
  returns: int
  phrases: ["[<count>] =days (overdue|past due)"]
  about: due date day today
  says: "0 if it is not due yet or due today; never negative; 0 if it is on time or early"
  javascript: |
    const dayNumber = (d) => Date.UTC(d.getFullYear(), d.getMonth(), d.getDate()) / 86400000;
    return Math.max(0, dayNumber(today) - dayNumber(due));
  python: "max(0, (today - due).days)"
  examples: [{in: ["2024-01-01", "2024-01-04"], out: 3}, {in: ["2024-01-05", "2024-01-04"], out: 0}]

- id: timeline.age_parts
  title: an age in whole years and months
  name: age_in_years_and_months
  names: years_and_months
  params: {born: date, today: date}
  returns: "tuple[int]"
  phrases: [age in year and month]
  says: completed months only
  javascript: |
    const months =
      (today.getFullYear() - born.getFullYear()) * 12 +
      today.getMonth() -
      born.getMonth() -
      (today.getDate() < born.getDate() ? 1 : 0);
    return [Math.floor(months / 12), months % 12];
  python: |
    return divmod(
        (today.year - born.year) * 12 + today.month - born.month - (today.day < born.day), 12
    )
  examples: [{in: ["2020-03-15", "2024-05-14"], out: [4, 1]}]

- id: timeline.nights
  title: the nights of a stay
  name: stay_nights
  names: nights_of_stay
  params: {check_in: date, check_out: date}
  returns: "list[date]"
  phrases: ["(=all|=each|list [of]) night (of|in) (stay|booking)"]
  says: from check in up to but not including check out
  javascript: |
    const nights = [];
    for (const day = new Date(checkIn); day < checkOut; day.setDate(day.getDate() + 1))
      nights.push(new Date(day));
    return nights;
  python: "[check_in + timedelta(days=i) for i in range((check_out - check_in).days)]"
  examples: [{in: ["2024-01-01", "2024-01-03"], out: ["2024-01-01", "2024-01-02"]}]

- id: timeline.weekend_days
  title: the Saturdays and Sundays between two dates, inclusive
  name: count_weekend_days
  params: {start: date, end: date}
  returns: int
  phrases: ["<count> weekend day between"]
  says: Saturdays and Sundays; inclusive of both ends
  javascript: |
    let count = 0;
    for (const day = new Date(start); day <= end; day.setDate(day.getDate() + 1))
      if (day.getDay() % 6 === 0) count++;
    return count;
  python: "sum((start.weekday() + i) % 7 > 4 for i in range((end - start).days + 1))"
  examples: [{in: ["2024-06-01", "2024-06-08"], out: 3}]

- id: timeline.business_hours
  title: a time some working hours later, 9 to 17 on weekdays
  name: add_business_hours
  names: sla_deadline add_working_hours
  params: {start: datetime, hours: num}
  returns: datetime
  phrases: ["add (business|working) hour"]
  holds: ["9 [: 00] (to|-|and) (17|5) [: 00]", "{clock} (to|-|and) {clock}"]
  says: "the clock only runs 9:00 to 17:00 on weekdays, Monday to Friday; skips nights and weekends"
  assumes: "working hours are 9:00 to 17:00, Monday to Friday"
  javascript: |
    let left = hours * 3600000;
    for (const day = new Date(start); ; day.setHours(24, 0, 0, 0)) {
      const from = Math.max(day, new Date(day).setHours(9, 0, 0, 0));
      const room = new Date(day).setHours(17, 0, 0, 0) - from;
      if (day.getDay() % 6 === 0 || room <= 0) continue;
      if (left <= room) return new Date(from + left);
      left -= room;
    }
  python: |
    left, moment = timedelta(hours=hours), start
    while True:
        opening = moment.replace(hour=9, minute=0, second=0, microsecond=0)
        moment = max(moment, opening)
        room = opening.replace(hour=17) - moment
        if moment.weekday() < 5 and room > timedelta():
            if left <= room:
                return moment + left
            left -= room
        moment = opening + timedelta(days=1)
  examples: [{in: ["2024-05-31T16:00:00", 2], out: "2024-06-03T10:00:00"}]

- id: timeline.parse_any
  title: a date in the first of several formats that fits
  name: parse_date_any
  names: parse_date_multi try_parse_date
  params: {text: str, formats: "list[str]"}
  returns: date
  phrases: ["parse date ... (several|multiple|list of) format"]
  says: tries each strptime format in order
  missing: {when: ["(none|nothing) (match|fit|work)", "<malformed>"]}
  python: |
    for form in formats:
        with suppress(ValueError):
            return datetime.strptime(text.strip(), form).date()
    return MISSING
  examples: [{in: ["3/2/2024", ["%Y-%m-%d", "%d/%m/%Y"]], out: "2024-02-03"}]

- id: timeline.lap_time
  title: "milliseconds as m:ss.mmm"
  name: format_lap_time
  names: format_race_time format_lap
  params: {ms: int}
  returns: str
  phrases: ["(lap|race) time [format] ... millisecond", "millisecond <into> (lap|race) time"]
  about: time lap race minute second millisecond string
  says: "\"m:ss.mmm\"; seconds are two digits and milliseconds three"
  javascript: "`${Math.floor(ms / 60000)}:${((ms % 60000) / 1000).toFixed(3).padStart(6, \"0\")}`"
  python: "f\"{ms // 60000}:{ms % 60000 / 1000:06.3f}\""
  examples: [{in: [65432], out: "1:05.432"}]

- id: timeline.sum_shifts
  title: "the total hours of shifts written HH:MM-HH:MM"
  name: sum_time_ranges
  params: {shifts: "list[str]"}
  returns: num
  phrases: ["(add up|<sum>) [<list> of] (shift|time range) (like|such as|written) {quoted}"]
  says: "strings like \"09:15-17:40\"; a shift may pass midnight; decimal hours"
  javascript: |
    const minutes = shifts.map((shift) => {
      const [h1, m1, h2, m2] = shift.match(/\d+/g).map(Number);
      return ((h2 - h1) * 60 + m2 - m1 + 1440) % 1440;
    });
    return minutes.reduce((a, b) => a + b, 0) / 60;
  python: |
    times = (map(int, re.findall(r"\d+", shift)) for shift in shifts)
    return sum(((h2 - h1) * 60 + m2 - m1) % 1440 for h1, m1, h2, m2 in times) / 60
  examples: [{in: [["09:00-17:30", "23:00-01:00"]], out: 10.5}]

- id: timeline.start_times
  title: when each of some back-to-back items starts
  name: start_times
  names: running_order
  params: {start: str, durations: "list[int]"}
  returns: "list[str]"
  phrases: ["start time of =each (item|talk|act|session|song|match)"]
  about: time minute duration start list string
  says: "\"HH:MM\" strings; durations are minutes; back to back, one after another; wraps past midnight"
  javascript: |
    let at = start.split(":").reduce((h, m) => h * 60 + Number(m));
    return durations.map((minutes) => {
      const parts = [Math.floor(at / 60) % 24, at % 60];
      at += minutes;
      return parts.map((n) => String(n).padStart(2, "0")).join(":");
    });
  python: |
    hours, minutes = map(int, start.split(":"))
    starts = list(accumulate(durations, initial=hours * 60 + minutes))[:-1]
    return [f"{at // 60 % 24:02}:{at % 60:02}" for at in starts]
  examples: [{in: ["09:30", [45, 10]], out: ["09:30", "10:15"]}]

- id: timeline.sort_times
  title: times of day in order, with or without am and pm
  name: sort_times
  params: {times: "list[str]"}
  returns: "list[str]"
  phrases: ["sort [<list> of] (12 hour|am / pm) time", "sort =times (like|such as) {quoted}"]
  says: "chronologically; like \"9:30 AM\" or \"14:05\"; 12 AM is midnight"
  javascript: |
    const minutes = (time) => {
      const [hour, minute = 0] = time.match(/\d+/g).map(Number);
      return (/[ap]m/i.test(time) ? (hour % 12) + (/pm/i.test(time) ? 12 : 0) : hour) * 60 + minute;
    };
    return [...times].sort((a, b) => minutes(a) - minutes(b));
  python: |
    def key(text):
        hour, *rest = map(int, re.findall(r"\d+", text))
        if "m" in text.lower():
            hour = hour % 12 + 12 * ("pm" in text.lower())
        return hour, *rest

    return sorted(times, key=key)
  examples: [{in: [["1:00 PM", "9:30 AM", "12:10 AM"]], out: ["12:10 AM", "9:30 AM", "1:00 PM"]}]

- id: timeline.moon
  title: the moon's phase on a date, roughly
  name: moon_phase
  params: {day: date}
  returns: str
  phrases: [moon phase, "phase (of|be) moon"]
  says: a name like "waxing crescent"; approximate
  javascript: |
    const names = [
      "new moon",
      "waxing crescent",
      "first quarter",
      "waxing gibbous",
      "full moon",
      "waning gibbous",
      "last quarter",
      "waning crescent",
    ];
    const days =
      (Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()) - Date.UTC(2000, 0, 6)) / 86400000;
    return names.at(Math.round((days / 29.530588) * 8) % 8);
  python: |
    names = [
        "new moon",
        "waxing crescent",
        "first quarter",
        "waxing gibbous",
        "full moon",
        "waning gibbous",
        "last quarter",
        "waning crescent",
    ]
    return names[round((day - date(2000, 1, 6)).days / 29.530588 * 8) % 8]
  examples: [{in: ["2000-01-21"], out: full moon}, {in: ["2000-01-10"], out: waxing crescent}]
