# Finding days in the calendar.

- id: calendar.nth_weekday
  title: the nth given weekday of a month
  name: nth_weekday
  names: nth_weekday_of_month nth_day_of_week
  params: {year: int, month: int, weekday: int, "n": int}
  returns: date
  phrases: ["nth [given] (weekday|day of week) (of|in) [any|given] month"]
  about: meeting meet club date number day month year
  says: month is 1 to 12; such as the second Tuesday or third Thursday or first Friday; returns the date; null if the month has no such day; month 1-12; n is 1 for the first; null if that month does not have one
  assumes: weekdays are numbered as the language numbers them
  missing: {when: ["<none_found>", "[month] (do not have|have no) (one|such day|that many)"]}
  javascript: |
    const first = new Date(year, month - 1, 1);
    const found = new Date(year, month - 1, 1 + ((weekday - first.getDay() + 7) % 7) + (n - 1) * 7);
    if (found.getMonth() !== month - 1) return MISSING;
    return found;
  python: |
    first = date(year, month, 1)
    found = first + timedelta(days=(weekday - first.weekday()) % 7 + (n - 1) * 7)
    if found.month != month:
        return MISSING
    return found
  examples: [{in: [2024, 2, 1, 6], out: null}]
  test:
    javascript: "assert.equal(f(2024, 5, 2, 2).getDate(), 14)"
    python: "assert f(2024, 5, 1, 2).day == 14"
  knobs:
    day_number:
      returns: int
      phrases: ["(return|give) day (of month|number)"]
      javascript: {return found;: return found.getDate();}
      python: {return found: return found.day}
      test:
        javascript: "assert.equal(f(2024, 5, 2, 2), 14)"
        python: "assert f(2024, 5, 1, 2) == 14"
    sunday_zero:
      phrases: ["(0|zero) [be|for|{any}] sunday", "sunday [be|as|{any}] (0|zero)"]
      javascript: {weekday - first: weekday - first}
      python: {"(weekday - first": "(weekday - 1 - first"}
      test:
        javascript: "assert.equal(f(2024, 5, 2, 2).getDate(), 14)"
        python: "assert f(2024, 5, 2, 2).day == 14"
    monday_zero:
      phrases: ["(0|zero) [be|for|{any}] monday", "monday [be|as|{any}] (0|zero)"]
      javascript: {weekday - first: weekday + 1 - first}
      python: {"(weekday - first": "(weekday - first"}
      test:
        javascript: "assert.equal(f(2024, 5, 1, 2).getDate(), 14)"
        python: "assert f(2024, 5, 1, 2).day == 14"

- id: calendar.last_weekday
  title: the last given weekday of a month
  name: last_weekday_of_month
  params: {year: int, month: int, weekday: int}
  returns: date
  phrases: ["last given (weekday|day of week) (of|in) month"]
  says: month is 1 to 12; such as the last Friday
  assumes: weekdays are numbered as the language numbers them
  javascript: |
    const last = new Date(year, month, 0);
    return new Date(year, month - 1, last.getDate() - ((last.getDay() - weekday + 7) % 7));
  python: |
    last = date(year, month, calendar.monthrange(year, month)[1])
    return last - timedelta(days=(last.weekday() - weekday) % 7)
  test:
    javascript: "assert.equal(f(2024, 5, 5).getDate(), 31)"
    python: "assert f(2024, 5, 4).day == 31"

- id: calendar.last_working_day
  title: the last working day of a month
  name: last_working_day
  names: last_business_day payday pay_day last_business_day_of_month last_working_day_of_month
  params: {year: int, month: int}
  returns: date
  phrases: ["last (working day|business day|workday) (of|in) month"]
  about: date pay payday salary weekend month year
  says: Monday to Friday; steps back over weekends; if it falls on a Saturday or Sunday, the Friday before; month is 1 to 12; no holidays; we pay on it; Saturday and Sunday are not working days
  javascript: |
    const day = new Date(year, month, 0);
    while (day.getDay() % 6 === 0) day.setDate(day.getDate() - 1);
    return day;
  python: |
    day = date(year, month, calendar.monthrange(year, month)[1])
    while day.weekday() > 4:
        day -= timedelta(days=1)
    return day
  examples: [{in: [2024, 3], out: "2024-03-29"}, {in: [2024, 1], out: "2024-01-31"}]

- id: calendar.first_working_day
  title: the first working day of a month
  name: first_working_day
  names: first_business_day first_business_day_of_month
  params: {year: int, month: int}
  returns: date
  phrases: ["first (working day|business day|workday) (of|in) month"]
  about: date day weekend weekday month year
  says: Monday to Friday; skips weekends, Saturday and Sunday; month is 1 to 12; no holidays
  javascript: |
    const day = new Date(year, month - 1, 1);
    while (day.getDay() % 6 === 0) day.setDate(day.getDate() + 1);
    return day;
  python: |
    day = date(year, month, 1)
    while day.weekday() > 4:
        day += timedelta(days=1)
    return day
  examples: [{in: [2024, 6], out: "2024-06-03"}]

- id: calendar.previous_working_day
  title: the working day before a date
  name: previous_business_day
  names: previous_working_day prev_business_day previous_workday
  params: {day: date}
  returns: date
  phrases: ["(previous|prior) (working day|business day|workday)"]
  about: date day weekend weekday
  says: Monday gives Friday; skips weekends, Saturday and Sunday; strictly before; no holidays
  javascript: |
    const result = new Date(day);
    do result.setDate(result.getDate() - 1);
    while (result.getDay() % 6 === 0);
    return result;
  python: "day - timedelta(days={0: 3, 6: 2}.get(day.weekday(), 1))"
  examples: [{in: ["2024-06-03"], out: "2024-05-31"}, {in: ["2024-06-05"], out: "2024-06-04"}]

- id: calendar.next_weekday
  title: the next date that falls on a given day of the week
  name: next_weekday_after
  names: next_day_of_week next_weekday
  params: {from_date: date, weekday: int}
  returns: date
  phrases:
    - "next (given|specified) (weekday|day of week)"
    - "next (occurrence|date) (of|that fall on) [given] (weekday|day of week)"
  about: date number day local
  says: strictly after the given date; the same weekday gives a week later; local time; a new date; a week later if it is already that day
  assumes: weekdays are numbered as the language numbers them
  javascript: |
    const result = new Date(fromDate);
    result.setDate(result.getDate() + ((weekday - result.getDay() + 6) % 7) + 1);
    return result;
  python: "from_date + timedelta(days=(weekday - from_date.weekday() - 1) % 7 + 1)"
  test:
    javascript: "assert.equal(f(new Date(2024, 4, 14), 2).getDate(), 21)"
    python: "import datetime as dt; assert f(dt.date(2024, 5, 14), 1).day == 21"
  knobs:
    sunday_zero:
      phrases: ["(0|zero) [be|for|{any}] sunday", "sunday [be|as|{any}] (0|zero)"]
      javascript: {weekday -: weekday -}
      python: {from_date.weekday(): from_date.isoweekday()}
      examples: [{in: ["2024-05-14", 3], out: "2024-05-15"}]
    monday_zero:
      phrases: ["(0|zero) [be|for|{any}] monday", "monday [be|as|{any}] (0|zero)"]
      javascript: {getDay() + 6: getDay() + 7}
      python: {weekday -: weekday -}
      examples: [{in: ["2024-05-14", 2], out: "2024-05-15"}]

- id: calendar.month_grid
  title: a month as weeks of seven day numbers, Monday first
  name: month_grid
  names: calendar_grid month_matrix calendar_weeks month_weeks calendar_matrix month_calendar
  params: {year: int, month: int}
  returns: "list[list[any]]"
  phrases: ["month (grid|matrix)", "calendar (grid|matrix)", "month as [<list> of] =weeks"]
  about: calendar week row cell day number month year picker array
  says: weeks of 7 days; starting on Monday; null in the empty cells; padded with null before the first and after the last day; month is 1 to 12; an array of rows; each week has 7 cells; null for padding; month 1-12; null before the 1st and after the last day
  assumes: weeks start on Monday, and January is 1
  javascript: |
    const offset = (new Date(year, month - 1, 1).getDay() + 6) % 7;
    const days = new Date(year, month, 0).getDate();
    return Array.from({ length: Math.ceil((offset + days) / 7) }, (_, week) =>
      Array.from({ length: 7 }, (_, column) => {
        const day = week * 7 + column - offset + 1;
        return day >= 1 && day <= days ? day : null;
      }),
    );
  python: |
    weeks = calendar.Calendar(calendar.MONDAY).monthdayscalendar(year, month)
    return [[day or None for day in week] for week in weeks]
  examples: [{in: [2021, 2], out: [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14], [15, 16, 17, 18, 19, 20, 21], [22, 23, 24, 25, 26, 27, 28]]}]
  knobs:
    sunday:
      phrases: ["[week] (start|begin) [on|with] sunday", sunday first]
      javascript: {"+ 6) % 7": "+ 7) % 7"}
      python: {MONDAY: SUNDAY}
      examples: [{in: [2015, 2], out: [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14], [15, 16, 17, 18, 19, 20, 21], [22, 23, 24, 25, 26, 27, 28]]}]

- id: calendar.month_dates
  title: every date of a month
  name: dates_in_month
  names: all_dates_in_month month_dates
  params: {year: int, month: int}
  returns: "list[date]"
  phrases: ["(=all|=every|list of) date (in|of) [given] month"]
  says: month is 1 to 12; in order
  javascript: |
    return Array.from(
      { length: new Date(year, month, 0).getDate() },
      (_, i) => new Date(year, month - 1, i + 1),
    );
  python: "[date(year, month, day + 1) for day in range(calendar.monthrange(year, month)[1])]"
  examples: [{in: [2023, 2], out: ["2023-02-01", "2023-02-02", "2023-02-03", "2023-02-04", "2023-02-05", "2023-02-06", "2023-02-07", "2023-02-08", "2023-02-09", "2023-02-10", "2023-02-11", "2023-02-12", "2023-02-13", "2023-02-14", "2023-02-15", "2023-02-16", "2023-02-17", "2023-02-18", "2023-02-19", "2023-02-20", "2023-02-21", "2023-02-22", "2023-02-23", "2023-02-24", "2023-02-25", "2023-02-26", "2023-02-27", "2023-02-28"]}]

- id: calendar.working_days_in_month
  title: the number of working days in a month
  name: working_days_in_month
  names: business_days_in_month weekdays_in_month
  params: {year: int, month: int}
  returns: int
  phrases: ["[<count>] (working day|business day|=weekdays|workday) [be] in [given] month"]
  about: year month weekday number
  says: Monday to Friday; month is 1 to 12; no holidays; skips weekends; Monday to Friday only; month 1-12
  javascript: |
    const days = Array.from(
      { length: new Date(year, month, 0).getDate() },
      (_, i) => new Date(year, month - 1, i + 1),
    );
    return days.filter((day) => day.getDay() % 6 !== 0).length;
  python: "sum(day > 0 for week in calendar.monthcalendar(year, month) for day in week[:5])"
  examples: [{in: [2024, 2], out: 21}]

- id: calendar.week_dates
  title: the seven dates of a date's week, Monday first
  name: week_dates
  names: dates_of_week current_week_dates
  params: {day: date}
  returns: "list[date]"
  phrases: ["(seven|7) (date|day) of [same|that] week"]
  about: week date day monday sunday array
  says: Monday to Sunday; the week that contains the given date; starting on Monday
  javascript: |
    return Array.from(
      { length: 7 },
      (_, i) =>
        new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7) + i),
    );
  python: "[day + timedelta(days=i - day.weekday()) for i in range(7)]"
  examples: [{in: ["2024-05-15"], out: ["2024-05-13", "2024-05-14", "2024-05-15", "2024-05-16", "2024-05-17", "2024-05-18", "2024-05-19"]}]

- id: calendar.week_range
  title: the Monday and Sunday of a date's week
  name: week_range
  names: week_bounds
  params: {day: date}
  returns: "tuple[date]"
  phrases: ["(monday and sunday|start and end|first and last day) of week"]
  about: week date day monday sunday tuple
  says: the week that a given date falls in; Monday to Sunday
  javascript: |
    const monday = day.getDate() - ((day.getDay() + 6) % 7);
    return [monday, monday + 6].map((n) => new Date(day.getFullYear(), day.getMonth(), n));
  python: |
    monday = day - timedelta(days=day.weekday())
    return monday, monday + timedelta(days=6)
  examples: [{in: ["2024-05-19"], out: ["2024-05-13", "2024-05-19"]}]

- id: calendar.week_end
  title: the Sunday that ends a date's week
  name: end_of_week
  names: week_ending
  params: {day: date}
  returns: date
  phrases: ["(end|last day|sunday) of week"]
  about: week date day sunday
  says: weeks run Monday to Sunday; a Sunday stays the same
  javascript: "new Date(day.getFullYear(), day.getMonth(), day.getDate() + ((7 - day.getDay()) % 7))"
  python: "day + timedelta(days=6 - day.weekday())"
  examples: [{in: ["2024-05-15"], out: "2024-05-19"}]
  knobs:
    sunday:
      phrases: ["week (start|begin) [on] sunday", sunday to saturday]
      javascript: {"((7 - day.getDay()) % 7)": "6 - day.getDay()"}
      python: {day.weekday(): "day.isoweekday() % 7"}
      examples: [{in: ["2024-05-15"], out: "2024-05-18"}]

- id: calendar.month_range
  title: the first and last day of a date's month
  name: month_bounds
  names: month_start_end
  params: {day: date}
  returns: "tuple[date]"
  phrases: ["(first and last (day|date)|start and end [date]) of month"]
  about: month date day tuple
  says: the month that a given date falls in; handles leap years
  javascript: |
    return [
      new Date(day.getFullYear(), day.getMonth(), 1),
      new Date(day.getFullYear(), day.getMonth() + 1, 0),
    ];
  python: "day.replace(day=1), day.replace(day=calendar.monthrange(day.year, day.month)[1])"
  examples: [{in: ["2024-02-10"], out: ["2024-02-01", "2024-02-29"]}]

- id: calendar.previous_month
  title: the first and last day of the month before a date
  name: previous_month_range
  names: last_month_range
  params: {day: date}
  returns: "tuple[date]"
  phrases: ["(first and last (day|date)|start and end [date]) of (previous|last) [calendar] month"]
  about: month date day calendar tuple
  says: January gives December of the year before; date objects
  javascript: |
    return [
      new Date(day.getFullYear(), day.getMonth() - 1, 1),
      new Date(day.getFullYear(), day.getMonth(), 0),
    ];
  python: |
    last = day.replace(day=1) - timedelta(days=1)
    return last.replace(day=1), last
  examples: [{in: ["2024-01-10"], out: ["2023-12-01", "2023-12-31"]}]

- id: calendar.next_month
  title: the first day of the next month
  name: first_of_next_month
  names: start_of_next_month
  params: {day: date}
  returns: date
  phrases: ["(first [day]|start|1st) of (next|following) month"]
  says: December gives January of the next year
  javascript: "new Date(day.getFullYear(), day.getMonth() + 1, 1)"
  python: "date(day.year + day.month // 12, day.month % 12 + 1, 1)"
  examples: [{in: ["2023-12-31"], out: "2024-01-01"}]

- id: calendar.quarter_range
  title: the first and last day of a date's quarter
  name: quarter_bounds
  names: quarter_range quarter_dates
  params: {day: date}
  returns: "tuple[date]"
  phrases: ["(first and last (day|date)|start and end [date]) of [calendar] quarter"]
  says: the quarter that a given date falls in
  javascript: |
    const month = day.getMonth() - (day.getMonth() % 3);
    return [new Date(day.getFullYear(), month, 1), new Date(day.getFullYear(), month + 3, 0)];
  python: |
    month = day.month - (day.month - 1) % 3
    last_day = calendar.monthrange(day.year, month + 2)[1]
    return date(day.year, month, 1), date(day.year, month + 2, last_day)
  examples: [{in: ["2024-05-10"], out: ["2024-04-01", "2024-06-30"]}]

- id: calendar.add_years
  title: the date some years later
  name: add_years
  params: {day: date, years: int}
  returns: date
  phrases: ["add [{years:arg}] year to date"]
  about: date year leap
  says: "29 February becomes 28 February when the year is not a leap year; Feb 29 goes to Feb 28; negative years go back"
  javascript: |
    const result = new Date(day);
    result.setFullYear(day.getFullYear() + years);
    if (result.getMonth() !== day.getMonth()) result.setDate(0);
    return result;
  python: |
    year = day.year + years
    return day.replace(year=year, day=min(day.day, calendar.monthrange(year, day.month)[1]))
  examples: [{in: ["2024-02-29", 1], out: "2025-02-28"}]

- id: calendar.add_weeks
  title: the date some weeks later
  name: add_weeks
  params: {day: date, weeks: int}
  returns: date
  phrases: ["add [{weeks:arg}] week to date"]
  says: negative weeks go back
  javascript: |
    const result = new Date(day);
    result.setDate(day.getDate() + weeks * 7);
    return result;
  python: "day + timedelta(weeks=weeks)"
  examples: [{in: ["2024-02-22", 2], out: "2024-03-07"}]

- id: calendar.weeks_between
  title: the number of whole weeks between two dates
  name: weeks_between
  params: {start: date, end: date}
  returns: int
  phrases: ["[<count>] [whole|full|complete] =weeks between [two|2] [date]"]
  about: week date
  says: whole or full weeks, rounded down; in either order; never negative
  javascript: |
    const dayNumber = (d) => Date.UTC(d.getFullYear(), d.getMonth(), d.getDate()) / 86400000;
    return Math.floor(Math.abs(dayNumber(end) - dayNumber(start)) / 7);
  python: abs((end - start).days) // 7
  examples: [{in: ["2024-01-01", "2024-01-20"], out: 2}]

- id: calendar.years_between
  title: the number of completed years between two dates
  name: years_between
  names: years_of_service full_years_between tenure_years
  params: {start: date, end: date}
  returns: int
  phrases: ["[<count>] [whole|full|complete] =years between [two|2] [date]", "=years of service"]
  about: year date start today service
  says: completed or full years only; the anniversary must have passed; up to today; only whole years count
  javascript: |
    const early = (end.getMonth() - start.getMonth() || end.getDate() - start.getDate()) < 0;
    return end.getFullYear() - start.getFullYear() - (early ? 1 : 0);
  python: "end.year - start.year - ((end.month, end.day) < (start.month, start.day))"
  examples: [{in: ["2020-06-15", "2024-06-14"], out: 3}]

- id: calendar.weekly
  title: the dates a week apart, from a start up to an end
  name: weekly_dates
  params: {start: date, end: date}
  returns: "list[date]"
  phrases: ["=dates (7 day|seven day|week|one week) apart", "weekly [recurring] =dates (between|from)"]
  about: date week start end
  says: from start up to and including end; inclusive; every 7 days; empty if end is before start; up to and including the end
  javascript: |
    const dates = [];
    for (const day = new Date(start); day <= end; day.setDate(day.getDate() + 7)) {
      dates.push(new Date(day));
    }
    return dates;
  python: "[start + timedelta(days=days) for days in range(0, (end - start).days + 1, 7)]"
  examples: [{in: ["2024-01-01", "2024-01-15"], out: ["2024-01-01", "2024-01-08", "2024-01-15"]}]

- id: calendar.recurring
  title: a number of dates a fixed number of days apart
  name: recurring_dates
  names: repeat_dates recurrence_dates
  params: {start: date, interval_days: int, count: int}
  returns: "list[date]"
  phrases: ["recurring =dates", "=dates {interval_days:arg} day apart"]
  about: date day interval count list
  says: the first is the start date itself; including the start; every n days
  javascript: |
    return Array.from(
      { length: count },
      (_, i) => new Date(start.getFullYear(), start.getMonth(), start.getDate() + i * intervalDays),
    );
  python: "[start + timedelta(days=i * interval_days) for i in range(count)]"
  examples: [{in: ["2024-01-25", 14, 2], out: ["2024-01-25", "2024-02-08"]}]

- id: calendar.month_list
  title: every month between two dates, as YYYY-MM
  name: list_months
  params: {start: date, end: date}
  returns: "list[str]"
  phrases:
    - "(list [of]|=all|=every) month (between|from) ... (yyyy mm|\"YYYY-MM\")"
    - "list [of] month between [two|2] date"
  about: month string date range list
  says: inclusive of both ends; strings like "YYYY-MM"; across years
  javascript: |
    const months = [];
    const last = end.getFullYear() * 12 + end.getMonth();
    for (let n = start.getFullYear() * 12 + start.getMonth(); n <= last; n++) {
      months.push(`${Math.floor(n / 12)}-${String((n % 12) + 1).padStart(2, "0")}`);
    }
    return months;
  python: |
    months = range(start.year * 12 + start.month - 1, end.year * 12 + end.month)
    return [f"{n // 12}-{n % 12 + 1:02}" for n in months]
  examples: [{in: ["2023-12-20", "2024-01-02"], out: ["2023-12", "2024-01"]}]

- id: calendar.easter
  title: the date of Easter Sunday
  name: easter_sunday
  names: easter easter_date
  params: {year: int}
  returns: date
  phrases: ["easter [sunday]"]
  says: Western or Gregorian; for any year; the anonymous computus algorithm
  javascript: |
    const golden = year % 19;
    const century = Math.floor(year / 100);
    const moon =
      (century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25) + 19 * golden + 15) %
      30;
    const days = moon - (moon === 29 || (moon === 28 && golden > 10) ? 1 : 0);
    const weekday = new Date(year, 2, 21 + days).getDay();
    return new Date(year, 2, 28 + days - weekday);
  python: |
    golden, century = year % 19, year // 100
    moon = (century - century // 4 - (8 * century + 13) // 25 + 19 * golden + 15) % 30
    days = moon - (moon == 29 or (moon == 28 and golden > 10))
    full_moon = date(year, 3, 21) + timedelta(days=days)
    return full_moon + timedelta(days=7 - full_moon.isoweekday() % 7)
  examples: [{in: [2024], out: "2024-03-31"}, {in: [1981], out: "1981-04-19"}, {in: [1954], out: "1954-04-18"}]

- id: calendar.friday_13
  title: every Friday the 13th of a year
  name: friday_the_13ths
  params: {year: int}
  returns: "list[date]"
  phrases: ["=every friday 13th", "=all friday (13th|13ths)"]
  javascript: |
    return Array.from({ length: 12 }, (_, month) => new Date(year, month, 13)).filter(
      (day) => day.getDay() === 5,
    );
  python: "[day for month in range(1, 13) if (day := date(year, month, 13)).weekday() == 4]"
  examples: [{in: [2024], out: ["2024-09-13", "2024-12-13"]}]

- id: calendar.days_to_birthday
  title: the days from a date to the next birthday
  name: days_until_birthday
  names: days_to_birthday days_until_next_birthday days_until_anniversary
  params: {birthday: date, today: date}
  returns: int
  phrases: ["[<count>] =days [left] (until|till|to) [next] (birthday|anniversary)"]
  about: birthday day date next year today
  says: "0 if it is today; next year if it has already passed; wraps across New Year; date of birth; 0 on the day itself; if it has passed this year use next year's"
  assumes: "29 February is kept on 1 March in other years"
  javascript: |
    const now = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate());
    const inYear = (year) => Date.UTC(year, birthday.getMonth(), birthday.getDate());
    const year = today.getFullYear();
    return ((inYear(year) >= now ? inYear(year) : inYear(year + 1)) - now) / 86400000;
  python: |
    for year in (today.year, today.year + 1):
        upcoming = date(year, birthday.month, 1) + timedelta(days=birthday.day - 1)
        if upcoming >= today:
            return (upcoming - today).days
  examples: [{in: ["1990-01-02", "2023-12-30"], out: 3}, {in: ["1990-05-05", "2024-05-05"], out: 0}]

- id: calendar.zodiac
  title: the star sign of a day of the year
  name: zodiac_sign
  names: star_sign zodiac horoscope_sign
  params: {month: int, day: int}
  returns: str
  phrases: ["(zodiac|star|astrological|horoscope) sign"]
  about: name birth birthday day month western
  says: Western; from a day and a month; month is 1 to 12; birthday
  javascript: |
    const signs =
      "Capricorn Aquarius Pisces Aries Taurus Gemini Cancer Leo Virgo Libra Scorpio Sagittarius";
    const starts = [20, 19, 21, 20, 21, 21, 23, 23, 23, 23, 22, 22];
    return signs.split(" ")[(day < starts[month - 1] ? month - 1 : month) % 12];
  python: |
    signs = (
        "Capricorn Aquarius Pisces Aries Taurus Gemini Cancer Leo Virgo Libra Scorpio Sagittarius"
    )
    starts = [20, 19, 21, 20, 21, 21, 23, 23, 23, 23, 22, 22]
    return signs.split()[(month - 1 if day < starts[month - 1] else month) % 12]
  examples: [{in: [3, 21], out: Aries}, {in: [12, 25], out: Capricorn}]

- id: calendar.chinese_zodiac
  title: the Chinese zodiac animal of a year
  name: chinese_zodiac
  params: {year: int}
  returns: str
  phrases: ["chinese zodiac [animal|sign]"]
  says: by birth year; ignores the lunar new year
  javascript: "\"Monkey Rooster Dog Pig Rat Ox Tiger Rabbit Dragon Snake Horse Goat\".split(\" \")[year % 12]"
  python: "\"Monkey Rooster Dog Pig Rat Ox Tiger Rabbit Dragon Snake Horse Goat\".split()[year % 12]"
  examples: [{in: [2024], out: Dragon}]

- id: calendar.from_excel
  title: the date of a spreadsheet's serial number
  name: excel_serial_to_date
  names: excel_to_date from_excel_date from_excel_serial excel_date
  params: {serial: num}
  returns: date
  phrases: ["(excel|spreadsheet) (serial [date]|date serial|date) [number] ... <into> [javascript|js|python] (date|datetime.date)"]
  about: date number spreadsheet day
  says: the 1900 date system; days since 1899-12-30; like 45292; a datetime.date
  javascript: "new Date(1899, 11, 30 + Math.floor(serial))"
  python: "date(1899, 12, 30) + timedelta(days=int(serial))"
  examples: [{in: [45292], out: "2024-01-01"}]

- id: calendar.from_day_of_year
  title: the date of a day of the year
  name: date_from_day_of_year
  names: day_of_year_to_date
  params: {year: int, day_number: int}
  returns: date
  phrases: ["date (from|for) year and day (number|of year)", "day of year [number] <into> date"]
  says: "1 is the first of January; handles leap years"
  javascript: "new Date(year, 0, dayNumber)"
  python: "date(year, 1, 1) + timedelta(days=day_number - 1)"
  examples: [{in: [2024, 60], out: "2024-02-29"}]

- id: calendar.from_iso_week
  title: the Monday of an ISO week
  name: monday_of_iso_week
  names: iso_week_start iso_week_to_date date_from_week
  params: {year: int, week: int}
  returns: date
  phrases: ["(monday|first day|start [date]) of [given] iso week [number]"]
  says: from a year and a week number
  javascript: "new Date(year, 0, 4 - ((new Date(year, 0, 4).getDay() + 6) % 7) + (week - 1) * 7)"
  python: "date.fromisocalendar(year, week, 1)"
  examples: [{in: [2021, 1], out: "2021-01-04"}]

- id: calendar.days_left_month
  title: the days left in a date's month
  name: days_left_in_month
  names: days_remaining_in_month
  params: {day: date}
  returns: int
  phrases: ["[<count>] =days [be] (left|remaining) in month", "=days until end of month"]
  about: day month date
  says: not counting the day itself or today; 0 on the last day
  javascript: "new Date(day.getFullYear(), day.getMonth() + 1, 0).getDate() - day.getDate()"
  python: "calendar.monthrange(day.year, day.month)[1] - day.day"
  examples: [{in: ["2024-02-20"], out: 9}]

- id: calendar.is_month_end
  title: whether a date is the last day of its month
  name: is_last_day_of_month
  names: is_month_end is_end_of_month
  params: {day: date}
  returns: bool
  phrases: [date be last day of month]
  says: handles leap years
  javascript: "new Date(day.getFullYear(), day.getMonth(), day.getDate() + 1).getDate() === 1"
  python: "(day + timedelta(days=1)).day == 1"
  examples: [{in: ["2024-02-29"], out: true}, {in: ["2024-02-28"], out: false}]

- id: calendar.same_month
  title: whether two dates are in the same month of the same year
  name: is_same_month
  params: {first: date, second: date}
  returns: bool
  phrases: ["[two] =dates (be|fall) in same month [and year]"]
  javascript: "first.getFullYear() === second.getFullYear() && first.getMonth() === second.getMonth()"
  python: "(first.year, first.month) == (second.year, second.month)"
  examples: [{in: ["2024-02-01", "2024-02-28"], out: true}, {in: ["2023-02-01", "2024-02-01"], out: false}]

- id: calendar.same_week
  title: whether two dates are in the same week, Monday to Sunday
  name: is_same_week
  params: {first: date, second: date}
  returns: bool
  phrases: ["[two] =dates (be|fall) in same [iso] week"]
  says: weeks start on Monday
  javascript: |
    const monday = (d) =>
      Date.UTC(d.getFullYear(), d.getMonth(), d.getDate() - ((d.getDay() + 6) % 7));
    return monday(first) === monday(second);
  python: "first.isocalendar()[:2] == second.isocalendar()[:2]"
  examples: [{in: ["2024-05-13", "2024-05-19"], out: true}, {in: ["2024-05-19", "2024-05-20"], out: false}]

- id: calendar.in_range
  title: whether a date lies between two others
  name: is_date_in_range
  names: is_date_between date_in_range is_within_dates
  params: {day: date, start: date, end: date}
  returns: bool
  phrases: ["date (be|fall|lie) (between|within|in) (two [other] date|[date] range|start and end [date])"]
  about: date range start end
  says: inclusive; both ends included; inclusive on both ends
  javascript: "start <= day && day <= end"
  python: "start <= day <= end"
  examples:
    - {in: ["2024-01-05", "2024-01-01", "2024-01-05"], out: true}
    - {in: ["2024-01-06", "2024-01-01", "2024-01-05"], out: false}

- id: calendar.overlap_days
  title: the number of days that two date ranges share
  name: overlap_days
  names: overlapping_days days_of_overlap
  params: {start1: date, end1: date, start2: date, end2: date}
  returns: int
  phrases: ["<count> day [that] two date range (overlap|share|have in common)", "<count> overlapping =days"]
  about: day range date night
  says: inclusive of both ends; 0 if they do not overlap
  assumes: both ends of each range count
  javascript: "Math.max(0, Math.round((Math.min(end1, end2) - Math.max(start1, start2)) / 86400000) + 1)"
  python: "max(0, (min(end1, end2) - max(start1, start2)).days + 1)"
  examples: [{in: ["2024-01-01", "2024-01-10", "2024-01-08", "2024-01-20"], out: 3}]

- id: calendar.missing_dates
  title: the dates that a list lacks between its earliest and latest
  name: missing_dates
  names: missing_days find_missing_dates
  params: {dates: "list[date]"}
  returns: "list[date]"
  phrases: ["missing (=dates|=days) (in|from) <list>", "(=dates|=days) [that be] missing (between|from|in)"]
  about: date day gap
  says: between the earliest and the latest; in any order or unsorted; sorted result
  javascript: |
    const seen = new Set(dates.map((day) => day.toDateString()));
    const last = Math.max(...dates);
    const missing = [];
    for (const day = new Date(Math.min(...dates)); day < last; day.setDate(day.getDate() + 1)) {
      if (!seen.has(day.toDateString())) missing.push(new Date(day));
    }
    return missing;
  python: |
    ordered = sorted(set(dates))
    return [
        before + timedelta(days=i)
        for before, after in pairwise(ordered)
        for i in range(1, (after - before).days)
    ]
  examples: [{in: [["2024-01-04", "2024-01-01", "2024-01-02"]], out: ["2024-01-03"]}, {in: [[]], out: []}]

- id: calendar.day_label
  title: "\"Today\", \"Yesterday\", \"Tomorrow\" or the date as YYYY-MM-DD"
  name: day_label
  names: relative_day relative_day_label
  params: {day: date, today: date}
  returns: str
  phrases: ["\"today\" [,] [or] \"yesterday\"", "\"today\" [,] [or] \"tomorrow\""]
  about: chat message separator date label timestamp
  says: by calendar day; otherwise the date; "Today" "Yesterday" "Tomorrow"
  javascript: |
    const utc = (d) => Date.UTC(d.getFullYear(), d.getMonth(), d.getDate());
    const labels = { "-1": "Yesterday", 0: "Today", 1: "Tomorrow" };
    return (
      labels[(utc(day) - utc(today)) / 86400000] ?? new Date(utc(day)).toISOString().slice(0, 10)
    );
  python: "{-1: \"Yesterday\", 0: \"Today\", 1: \"Tomorrow\"}.get((day - today).days, day.isoformat())"
  examples:
    - {in: ["2024-01-01", "2024-01-02"], out: Yesterday}
    - {in: ["2024-01-01", "2024-01-09"], out: "2024-01-01"}
    - {in: ["2024-01-02", "2024-01-02"], out: Today}
    - {in: ["2024-01-03", "2024-01-02"], out: Tomorrow}

- id: calendar.fiscal_year
  title: the year in which a date's financial year began
  name: fiscal_year
  names: financial_year academic_year_start
  params: {day: date, start_month: int}
  returns: int
  phrases: ["(fiscal|financial) year (of|for) [given] date"]
  assumes: a financial year is named for the year in which it starts
  javascript: "day.getFullYear() - (day.getMonth() + 1 < startMonth ? 1 : 0)"
  python: "day.year - (day.month < start_month)"
  examples: [{in: ["2024-03-31", 4], out: 2023}]
