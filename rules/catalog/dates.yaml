# Calendar arithmetic and conditions on dates.

- id: date.is_leap
  title: whether the year is a leap year
  name: is_leap_year
  names: leap_year is_leap
  params: {year: int}
  returns: bool
  phrases: [leap year, year be leap]
  about: gregorian century rule
  holds:
    - divisible by 4 ... 400
    - "divisible by 4 [,] (except|but not) (century|by 100) [year] [,] unless [they|it] [be] [also] divisible by 400"
  says: divisible by 4, except centuries unless divisible by 400; not by 100; the Gregorian rule; 1900 is not and 2000 is
  javascript: "year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)"
  python: "year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)"
  examples: [{in: [2024], out: true}, {in: [1900], out: false}, {in: [2000], out: true}]

- id: date.days_in_month
  title: the number of days in a month
  name: days_in_month
  names: month_length
  params: {year: int, month: int}
  returns: int
  phrases:
    - "[<count>] =days [be] in [given] month [(and|of) [given] year]"
    - how many day ... month have
    - "last day of month (for|given|from) (year and month|month and year)"
  about: year month
  holds:
    - "(handle|include|account for|consider) leap year"
    - "[month] [be|from] 1 (to|-) 12"
    - "leap year (included|too|[<should>] (work|count|be handled))"
  assumes: January is 1
  says: month is 1 to 12; 1-12; January is 1; handles leap years; February has 29
  javascript: new Date(year, month, 0).getDate()
  python: "calendar.monthrange(year, month)[1]"
  examples: [{in: [2024, 2], out: 29}, {in: [2023, 12], out: 31}]

- id: date.days_between
  title: the number of days between two dates
  name: days_between
  names: diff_in_days days_apart nights_between day_difference
  params: {start: date, end: date}
  returns: int
  phrases:
    - "[<count>] [whole|full|calendar] =days between [two|2] [date]"
    - "(difference|diff) (in day between [two|2] date|between [two|2] date in day)"
    - "<count> =nights between [two|2] [date]"
    - how many day apart
  about: date
  holds:
    - "(always positive|absolute [value]|never negative|order do not matter|[in] (either|any) order)"
    - "<ignoring> time [of day]"
    - "both [be] [date|string]"
    - "(clock change|dst|daylight saving [time]) [change] (must|should|do) not (throw it off|matter|affect it|break it)"
    - "(safe across|unaffected by|ignore) (dst|daylight saving [time])"
  assumes: the result is never negative
  says: always positive or 0, whichever comes first; in either order; never negative; the absolute number of whole days; order does not matter; the same day gives 0; daylight saving or DST does not throw it off
  javascript: |
    const dayNumber = (d) => Date.UTC(d.getFullYear(), d.getMonth(), d.getDate()) / 86400000;
    return Math.abs(dayNumber(end) - dayNumber(start));
  python: abs((end - start).days)
  examples: [{in: ["2024-01-01", "2024-03-01"], out: 60}, {in: ["2024-01-05", "2024-01-01"], out: 4}]
  knobs:
    strings:
      phrases: ["[as] <iso_date> [date] [string]", "[as] date string [like {date}]"]
      params: {start: str, end: str}
      javascript: {"(d) => Date.UTC(d.getFullYear(), d.getMonth(), d.getDate())": "(d) => Date.parse(d)"}
      python: {end - start: "date.fromisoformat(end) - date.fromisoformat(start)"}
      examples: [{in: ["2024-01-01", "2024-03-01"], out: 60}]
    signed:
      phrases: [signed, "negative if ... (before|earlier|after|later)"]
      javascript: {"Math.abs(dayNumber(end) - dayNumber(start))": "dayNumber(end) - dayNumber(start)"}
      python: {"abs(": "", ".days)": ".days"}
      examples: [{in: ["2024-01-05", "2024-01-01"], out: -4}]

- id: date.months_between
  title: the number of whole months between two dates
  name: months_between
  params: {start: date, end: date}
  returns: int
  phrases: ["[<count>] [whole|full] =months between [two|2] date"]
  says: whole or full completed months
  javascript: "(end.getFullYear() - start.getFullYear()) * 12 + end.getMonth() - start.getMonth() - (end.getDate() < start.getDate() ? 1 : 0)"
  python: "(end.year - start.year) * 12 + end.month - start.month - (end.day < start.day)"
  examples: [{in: ["2024-01-15", "2024-04-14"], out: 2}]

- id: date.hours_between
  title: the hours between two times
  name: hours_between
  params: {start: datetime, end: datetime}
  returns: num
  phrases:
    - "[<count>] =hours between [two|2] (date|datetime|timestamp)"
    - "difference (in hour between [two] (date|datetime)|between [two] (date|datetime) in hour)"
  javascript: Math.abs(end - start) / 3600000
  python: abs((end - start).total_seconds()) / 3600
  examples: [{in: ["2024-01-01T10:00:00", "2024-01-01T11:30:00"], out: 1.5}]

- id: date.minutes_between
  title: the minutes between two times
  name: minutes_between
  params: {start: datetime, end: datetime}
  returns: num
  phrases:
    - "[<count>] =minutes between [two|2] (date|datetime|timestamp)"
    - "difference (in minute between [two] (date|datetime)|between [two] (date|datetime) in minute)"
  javascript: Math.abs(end - start) / 60000
  python: abs((end - start).total_seconds()) / 60
  examples: [{in: ["2024-01-01T10:00:00", "2024-01-01T11:30:00"], out: 90}]

- id: date.add_days
  title: the date some days later
  name: add_days
  names: shift_date date_plus_days
  params: {day: date, days: int}
  returns: date
  phrases: ["add [number of] [{days:arg}] [of] day [to date]", "date {days:arg} day (later|after)"]
  holds: ["[can be|may be|allow] negative [to (subtract|go back)]", "(handle|across) month [and year] (end|boundary|rollover)"]
  says: negative days go back; rolls over months and years; n can be negative; leap years
  javascript: |
    const result = new Date(day);
    result.setDate(result.getDate() + days);
    return result;
  python: "day + timedelta(days=days)"
  examples: [{in: ["2024-02-28", 2], out: "2024-03-01"}]
  knobs:
    strings:
      phrases: ["[take and return] <iso_date> [date] [string]", date string]
      params: {day: str}
      returns: str
      javascript: {"*": "new Date(Date.parse(day) + days * 86400000).toISOString().slice(0, 10)"}
      python: {"*": "(date.fromisoformat(day) + timedelta(days=days)).isoformat()"}
      examples: [{in: ["2024-02-28", 2], out: "2024-03-01"}]

- id: date.subtract_days
  title: the date some days earlier
  name: subtract_days
  params: {day: date, days: int}
  returns: date
  phrases: ["subtract [number of] [{days:arg}] [of] day [from date]", "date {days:arg} day (before|earlier)"]
  javascript: |
    const result = new Date(day);
    result.setDate(result.getDate() - days);
    return result;
  python: "day - timedelta(days=days)"
  examples: [{in: ["2024-03-01", 2], out: "2024-02-28"}]
  knobs:
    strings:
      phrases: ["[take and return] <iso_date> [date] [string]", date string]
      params: {day: str}
      returns: str
      javascript: {"*": "new Date(Date.parse(day) - days * 86400000).toISOString().slice(0, 10)"}
      python: {"*": "(date.fromisoformat(day) - timedelta(days=days)).isoformat()"}
      examples: [{in: ["2024-03-01", 2], out: "2024-02-28"}]

- id: date.add_months
  title: the date some months later
  name: add_months
  params: {day: date, months: int}
  returns: date
  phrases: ["add [number of] [{months:arg}] month [to date]"]
  holds:
    - "(clamp|land|fall back) (to|on) (last day|end) of (month|feb|february)"
    - "(jan|january) 31 plus (one|1) [month]"
    - "handle (month end|end of month|shorter month)"
    - "if [that] day do not exist [in (new|that|target) month] [,] (use|clamp to|go to) last day [of (it|month|that month)]"
    - "(jan|january) 31 (+|plus) (one|1) [month] (be|give|->|become|=) (feb|february) (28|29) [(or|/) 29]"
  assumes: a day that the month lacks becomes its last day
  says: clamps to the last day of the month when the day does not exist; Jan 31 plus one month is the end of Feb, 28 or 29; shorter months; negative months go back; rolls over the year; does not overflow
  javascript: |
    const result = new Date(day);
    result.setMonth(result.getMonth() + months);
    if (result.getDate() !== day.getDate()) result.setDate(0);
    return result;
  python: |
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    last = calendar.monthrange(year, month + 1)[1]
    return day.replace(year=year, month=month + 1, day=min(day.day, last))
  examples: [{in: ["2024-01-31", 1], out: "2024-02-29"}]

- id: date.add_hours
  title: the time some hours later
  name: add_hours
  params: {moment: datetime, hours: num}
  returns: datetime
  phrases: ["add [{hours:arg}] hour to (date|datetime|timestamp)"]
  javascript: "new Date(moment.getTime() + hours * 3600000)"
  python: "moment + timedelta(hours=hours)"
  examples: [{in: ["2024-01-01T23:00:00", 2], out: "2024-01-02T01:00:00"}]

- id: date.add_minutes
  title: the time some minutes later
  name: add_minutes
  params: {moment: datetime, minutes: num}
  returns: datetime
  phrases: ["add [{minutes:arg}] minute to (date|datetime|timestamp)"]
  javascript: "new Date(moment.getTime() + minutes * 60000)"
  python: "moment + timedelta(minutes=minutes)"
  examples: [{in: ["2024-01-01T23:00:00", 5], out: "2024-01-01T23:05:00"}]

- id: date.add_business_days
  title: the date some working days later
  name: add_business_days
  names: add_working_days add_workdays add_weekdays delivery_date estimated_delivery
  params: {day: date, days: int}
  defaults: {days: 1}
  returns: date
  phrases: ["add [{days:arg}] (business day|working day|weekday|workday) [to date]", "next (business day|working day|workday)"]
  holds: ["(skip|exclude|<ignoring>) (weekend|saturday and sunday)", "(no|<ignoring>) holiday"]
  says: Saturdays and Sundays are skipped; skips weekends; only Monday to Friday count; no holidays; ignore holidays; the start day does not count; working days only
  javascript: |
    const result = new Date(day);
    for (let left = Math.abs(days); left > 0; ) {
      result.setDate(result.getDate() + Math.sign(days));
      if (result.getDay() % 6 !== 0) left--;
    }
    return result;
  python: |
    left = abs(days)
    while left:
        day += timedelta(days=1 if days > 0 else -1)
        if day.weekday() < 5:
            left -= 1
    return day
  examples: [{in: ["2024-03-01", 1], out: "2024-03-04"}]

- id: date.business_days
  title: the number of working days between two dates
  name: business_days_between
  names: count_weekdays working_days business_days count_business_days weekdays_between workdays_between
  params: {start: date, end: date}
  returns: int
  phrases:
    - "[<count>] (business day|working day|=weekdays|workday) between [two|2] date"
    - "<count> (business day|working day|=weekdays|workday)"
    - "(business day|working day) between"
  holds:
    - "(skip|exclude|<ignoring>) (weekend|saturday and sunday)"
    - inclusive
    - "include both [end|date]"
    - "monday (to|through) friday"
    - "(no|<ignoring>) holiday"
    - "(mon|monday) [to|through] (fri|friday)"
    - "between [two|2] [given] date"
    - "both (end|date) (included|inclusive|count)"
    - "holiday (do not matter|can be ignored)"
  assumes: both dates count
  says: Monday to Friday; both ends are included; inclusive of start and end; weekends do not count; no holidays; ignore holidays; 0 if the end is before the start
  javascript: |
    let count = 0;
    for (const day = new Date(start); day <= end; day.setDate(day.getDate() + 1)) {
      if (day.getDay() % 6 !== 0) count++;
    }
    return count;
  python: "sum((start + timedelta(days=i)).weekday() < 5 for i in range((end - start).days + 1))"
  examples: [{in: ["2024-03-01", "2024-03-05"], out: 3}]
  knobs:
    holidays: {phrases: ["(except|exclude|skip|leave out|minus|not count) [given|any] holiday", "(list|set) of holiday [date] [to (leave out|skip|exclude)]"], says: "holidays is a list or set of dates to leave out; holidays are skipped", params: {holidays: "list[date]"}, javascript: {"*": "const skipped = new Set([...holidays].map((day) => day.toDateString()));\nlet count = 0;\nfor (const day = new Date(start); day <= end; day.setDate(day.getDate() + 1)) {\n  if (day.getDay() % 6 !== 0 && !skipped.has(day.toDateString())) count++;\n}\nreturn count;\n"}, python: {"*": "days = (start + timedelta(days=i) for i in range((end - start).days + 1))\nreturn sum(day.weekday() < 5 and day not in holidays for day in days)\n"}, examples: [{in: ["2024-03-04", "2024-03-10", ["2024-03-05"]], out: 4}]}
    exclusive:
      phrases: ["(exclude|not include|not count) end [date]", "end [date] [be] (exclusive|excluded)"]
      javascript: {"<= end": "< end"}
      python: {".days + 1": ".days"}
      examples: [{in: ["2024-03-01", "2024-03-05"], out: 2}]

- id: date.range
  title: every date from start to end
  name: date_range
  names: dates_between list_dates each_day days_in_range
  params: {start: date, end: date}
  returns: "list[date]"
  phrases:
    - "[<list> of] =dates (between [two|2] date|(between|from) start [date] (and|to) end [date]|in range)"
    - "(=every|=each) (date|day) between [two|2] date"
    - date range
  holds: [inclusive, "include both [end]"]
  says: both ends are included; inclusive; every day from start to end; an empty list if the end is before the start
  javascript: |
    const dates = [];
    for (const day = new Date(start); day <= end; day.setDate(day.getDate() + 1)) dates.push(new Date(day));
    return dates;
  python: "[start + timedelta(days=i) for i in range((end - start).days + 1)]"
  examples: [{in: ["2024-02-28", "2024-03-01"], out: ["2024-02-28", "2024-02-29", "2024-03-01"]}]
  knobs:
    strings:
      phrases: ["[as] <iso_date> [date] [string]", "[as] date string [like {date}]"]
      params: {start: str, end: str}
      returns: "list[str]"
      javascript:
        "*": |
          const dates = [];
          for (let time = Date.parse(start); time <= Date.parse(end); time += 86400000) dates.push(new Date(time).toISOString().slice(0, 10));
          return dates;
      python:
        "*": |
          first, last = date.fromisoformat(start), date.fromisoformat(end)
          return [(first + timedelta(days=i)).isoformat() for i in range((last - first).days + 1)]
      examples: [{in: ["2024-02-29", "2024-03-01"], out: ["2024-02-29", "2024-03-01"]}]

- id: date.age
  title: the age in whole years
  name: calculate_age
  names: get_age age age_from_birthday
  params: {birthday: date}
  returns: int
  phrases:
    - "age [in [whole|full] year] (from|given|based on|for) ... (birthday|birthdate|birth date|date of birth|dob)"
    - "calculate [person|someone] age"
    - how old ... be
    - age calculator
    - "(birthday|birthdate|date of birth) <into> age"
  about: year person current today birthday birthdate whole
  holds:
    - "[careful] (if|whether) birthday [have] (not happen|happen|pass|not pass) [yet] [this year]"
    - account for ... birthday
    - "(take into account|account for|consider|mind) (if|whether) [they] have [had] birthday [yet|already] [this year]"
    - "(if|whether) [they] [have] had birthday [yet|already] [this year]"
    - "(completed|full|whole) year"
    - "as of today"
  says: in whole or full completed years; takes into account whether the birthday has happened yet this year; as of today; date of birth
  javascript: |
    const born = birthday;
    const today = new Date();
    const early = (today.getMonth() - born.getMonth() || today.getDate() - born.getDate()) < 0;
    return today.getFullYear() - born.getFullYear() - (early ? 1 : 0);
  python: |
    born = birthday
    today = date.today()
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))
  test:
    javascript: "assert(f(new Date(new Date().getFullYear() - 30, 0, 1)) === 30)"
    python: "assert f(date(date.today().year - 30, 1, 1)) == 30"
  knobs:
    string:
      phrases: ["[as] <iso_date> [date] [string]", "[as] date string [like {date}]"]
      params: {birthday: str}
      javascript: {"= birthday": "= new Date(`${birthday}T00:00`)"}
      python: {"= birthday": "= date.fromisoformat(birthday)"}
      test:
        javascript: "assert(f(`${new Date().getFullYear() - 30}-01-01`) === 30)"
        python: 'assert f(f"{date.today().year - 30}-01-01") == 30'

- id: date.age_on
  title: the age in whole years on a date
  name: age_on
  names: get_age calculate_age age age_at age_in_years
  params: {birthday: date, day: date}
  returns: int
  phrases:
    - "age [in year] (on|at|as of) [given|specific|reference] date"
    - "[whole|full] =years between [two|2] date"
    - "age on"
  holds: ["(completed|full|whole) year", "on that date", "both [be] [date|string]"]
  about: birthday birthdate birth dob birth birthday birthdate today
  says: in whole or full completed years only; one less if the birthday has not happened yet that year; right the day before a birthday; on the birthday itself it goes up; date of birth or dob; as of today
  javascript: "day.getFullYear() - birthday.getFullYear() - ((day.getMonth() - birthday.getMonth() || day.getDate() - birthday.getDate()) < 0 ? 1 : 0)"
  python: "day.year - birthday.year - ((day.month, day.day) < (birthday.month, birthday.day))"
  examples: [{in: ["2000-06-15", "2024-06-14"], out: 23}]

- id: date.is_weekend
  title: whether the date is a Saturday or Sunday
  name: is_weekend
  params: {day: date}
  returns: bool
  phrases: ["[fall on|be on] weekend", saturday or sunday]
  about: date day
  says: Saturday or Sunday
  javascript: "day.getDay() === 0 || day.getDay() === 6"
  python: "day.weekday() >= 5"
  examples: [{in: ["2024-03-02"], out: true}, {in: ["2024-03-04"], out: false}]
  knobs:
    string:
      phrases: ["[as] <iso_date> [date] [string]", "[as] date string [like {date}]"]
      params: {day: str}
      javascript: {"*": "[0, 6].includes(new Date(day).getUTCDay())"}
      python: {"*": "date.fromisoformat(day).weekday() >= 5"}
      examples: [{in: ["2024-03-02"], out: true}]

- id: date.is_weekday
  title: whether the date is a Monday to Friday
  name: is_weekday
  params: {day: date}
  returns: bool
  phrases: ["(be|fall on) (weekday|business day|working day|workday)"]
  about: date
  holds: ["monday (to|through) friday"]
  javascript: "day.getDay() >= 1 && day.getDay() <= 5"
  python: "day.weekday() < 5"
  examples: [{in: ["2024-03-04"], out: true}, {in: ["2024-03-02"], out: false}]

- id: date.same_day
  title: whether two times are on the same day
  name: is_same_day
  names: same_day
  params: {first: datetime, second: datetime}
  returns: bool
  phrases: ["[two|2] (date|datetime|timestamp) (be|fall) [on] same [calendar] day", be same day]
  holds: ["<ignoring> time [of day]", local time]
  says: the same calendar day in local time; ignoring the time of day; year, month and day
  javascript: "first.toDateString() === second.toDateString()"
  python: "first.date() == second.date()"
  examples: [{in: ["2024-03-04T01:00:00", "2024-03-04T22:00:00"], out: true}, {in: ["2024-03-04T01:00:00", "2024-04-04T01:00:00"], out: false}]

- id: date.is_today
  title: whether the date is today
  name: is_today
  params: {day: date}
  returns: bool
  phrases: [be today]
  about: date
  holds: ["<ignoring> time [of day]"]
  javascript: "day.toDateString() === new Date().toDateString()"
  python: "date(day.year, day.month, day.day) == date.today()"
  examples: [{in: ["2001-01-01"], out: false}]
  test:
    javascript: assert(f(new Date()))
    python: assert f(date.today())

- id: date.is_past
  title: whether the date is before today
  name: is_past
  params: {day: date}
  returns: bool
  phrases: ["[be] in past", "be (past|overdue|expired)", "have (passed|expired)", before today]
  about: date due deadline
  assumes: today is not in the past
  javascript: "day < new Date().setHours(0, 0, 0, 0)"
  python: "day < date.today()"
  examples: [{in: ["2001-01-01"], out: true}, {in: ["2999-01-01"], out: false}]
  knobs:
    to_the_moment:
      phrases: ["(compared to|before|relative to) (now|current time)"]
      javascript: {"new Date().setHours(0, 0, 0, 0)": "Date.now()"}
      python: {"date.today()": "(datetime.now(day.tzinfo) if isinstance(day, datetime) else date.today())"}
      examples: [{in: ["2001-01-01"], out: true}]

- id: date.is_future
  title: whether the date is after today
  name: is_future
  params: {day: date}
  returns: bool
  phrases: ["[be] in future", after today]
  about: date
  assumes: today is not in the future
  javascript: "day > new Date().setHours(23, 59, 59, 999)"
  python: "day > date.today()"
  examples: [{in: ["2999-01-01"], out: true}, {in: ["2001-01-01"], out: false}]

- id: date.overlap
  title: whether two periods overlap
  name: ranges_overlap
  names: overlaps dates_overlap bookings_overlap do_overlap
  params: {start_a: date, end_a: date, start_b: date, end_b: date}
  returns: bool
  phrases: ["[two|2] (date|time) (range|period) (overlap|clash|intersect)"]
  about: start end
  holds: ["(back to back|touching) (be (fine|ok)|do not count)", "range that [only] touch [at end] do not (count|overlap)"]
  assumes: periods that only touch do not overlap
  says: touching ends do not count; back to back is not an overlap; one may end exactly when the other starts; the end is exclusive; checkout on the same day as check in is fine
  javascript: "startA < endB && startB < endA"
  python: "start_a < end_b and start_b < end_a"
  examples:
    - {in: ["2024-01-01", "2024-01-05", "2024-01-04", "2024-01-09"], out: true}
    - {in: ["2024-01-01", "2024-01-05", "2024-01-05", "2024-01-09"], out: false}

- id: date.days_until
  title: the number of days until a date
  name: days_until
  params: {day: date}
  returns: int
  phrases: ["[<count>] =days [be] [left|remaining] (until|till|to go until) [given|future|target] (date|deadline|event|due date)"]
  holds: [from today, "negative (if|when|for) [it be] [in] past"]
  javascript: Math.round((new Date(day).setHours(0, 0, 0, 0) - new Date().setHours(0, 0, 0, 0)) / 86400000)
  python: "(day - date.today()).days"
  test:
    javascript: "assert(f(new Date(Date.now() + 3 * 86400000)) === 3)"
    python: "assert f(date.fromordinal(date.today().toordinal() + 3)) == 3"

- id: date.days_since
  title: the number of days since a date
  name: days_since
  params: {day: date}
  returns: int
  phrases: ["[<count>] =days [have] [passed|elapsed] since [given] date", how many day ago]
  javascript: Math.round((new Date().setHours(0, 0, 0, 0) - new Date(day).setHours(0, 0, 0, 0)) / 86400000)
  python: "(date.today() - day).days"
  test:
    javascript: "assert(f(new Date(Date.now() - 3 * 86400000)) === 3)"
    python: "assert f(date.fromordinal(date.today().toordinal() - 3)) == 3"

- id: date.today
  title: today's date
  name: get_today
  returns: date
  phrases: ["(today [date]|today's date|todays date|current date)"]
  javascript: new Date()
  python: date.today()
  test:
    javascript: "assert(f().toDateString() === new Date().toDateString())"
    python: "assert f() == date.today()"

- id: date.tomorrow
  title: tomorrow's date
  name: get_tomorrow
  returns: date
  phrases: ["(tomorrow|tomorrows|tomorrow's) [date]"]
  javascript: |
    const result = new Date();
    result.setDate(result.getDate() + 1);
    return result;
  python: "date.today() + timedelta(days=1)"
  test:
    javascript: "assert(Math.round((f() - Date.now()) / 86400000) === 1)"
    python: "assert (f() - date.today()).days == 1"

- id: date.yesterday
  title: yesterday's date
  name: get_yesterday
  returns: date
  phrases: ["(yesterday|yesterdays|yesterday's) [date]"]
  javascript: |
    const result = new Date();
    result.setDate(result.getDate() - 1);
    return result;
  python: "date.today() - timedelta(days=1)"
  test:
    javascript: "assert(Math.round((f() - Date.now()) / 86400000) === -1)"
    python: "assert (f() - date.today()).days == -1"

- id: date.days_ago
  title: the date some days ago
  name: days_ago
  params: {days: int}
  returns: date
  phrases: ["date {days:arg} day ago"]
  javascript: |
    const result = new Date();
    result.setDate(result.getDate() - days);
    return result;
  python: "date.today() - timedelta(days=days)"
  test:
    javascript: "assert(Math.round((f(7) - Date.now()) / 86400000) === -7)"
    python: "assert (f(7) - date.today()).days == -7"

- id: date.current_year
  title: the current year
  name: current_year
  returns: int
  phrases: [current year]
  javascript: new Date().getFullYear()
  python: date.today().year
  test:
    javascript: "assert(f() === new Date().getFullYear())"
    python: "assert f() == date.today().year"

- id: date.month_start
  title: the first day of the month
  name: start_of_month
  params: {day: date}
  returns: date
  phrases: ["(first day|start|beginning) of month"]
  about: date
  javascript: new Date(day.getFullYear(), day.getMonth(), 1)
  python: "day.replace(day=1)"
  examples: [{in: ["2024-02-10"], out: "2024-02-01"}]

- id: date.month_end
  title: the last day of the month
  name: end_of_month
  names: last_day_of_month month_end
  params: {day: date}
  returns: date
  phrases: ["(last day|last date|end) of month"]
  about: date
  holds: ["(handle|include) leap year", "leap year (included|too|[<should>] (work|count|be handled))"]
  says: handles leap years
  javascript: "new Date(day.getFullYear(), day.getMonth() + 1, 0)"
  python: "day.replace(day=calendar.monthrange(day.year, day.month)[1])"
  examples: [{in: ["2024-02-10"], out: "2024-02-29"}]

- id: date.week_start
  title: the first day of the week
  name: start_of_week
  names: week_start monday_of monday_of_week
  params: {day: date}
  returns: date
  phrases: ["(first day|start|beginning|monday) of week"]
  about: date fall
  holds: ["[week] [start] [on] monday", "at [local] midnight", "sunday belong to (week before|previous week)"]
  assumes: weeks start on Monday
  says: weeks start on Monday; a Monday gives itself; Sunday belongs to the previous Monday; the Monday on or before
  javascript: "new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7))"
  python: "day - timedelta(days=day.weekday())"
  examples: [{in: ["2024-03-03"], out: "2024-02-26"}]
  knobs:
    sunday:
      phrases: ["[week] [start] [on] sunday"]
      javascript: {"((day.getDay() + 6) % 7)": "day.getDay()"}
      python: {"weekday()": "isoweekday() % 7"}
      examples: [{in: ["2024-03-05"], out: "2024-03-03"}]

- id: date.day_start
  title: midnight at the start of the day
  name: start_of_day
  params: {moment: datetime}
  returns: datetime
  phrases: ["(start|beginning) of day", "<remove> time from (date|datetime)"]
  about: midnight date
  javascript: new Date(moment.getFullYear(), moment.getMonth(), moment.getDate())
  python: "moment.replace(hour=0, minute=0, second=0, microsecond=0)"
  examples: [{in: ["2024-03-05T10:30:00"], out: "2024-03-05T00:00:00"}]

- id: date.day_of_year
  title: the day of the year
  name: day_of_year
  params: {day: date}
  returns: int
  phrases: ["day [number] of year"]
  about: date
  holds: ["1 (to|-) (365|366)"]
  javascript: "(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()) - Date.UTC(day.getFullYear(), 0, 0)) / 86400000"
  python: day.timetuple().tm_yday
  examples: [{in: ["2024-03-01"], out: 61}]

- id: date.week_number
  title: the ISO week number
  name: week_number
  params: {day: date}
  returns: int
  phrases: ["[iso] week number", "[iso] week of year"]
  about: date iso
  javascript: |
    const thursday = new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate() + 4 - (day.getDay() || 7)));
    return Math.floor((thursday - Date.UTC(thursday.getUTCFullYear(), 0, 1)) / (7 * 86400000)) + 1;
  python: day.isocalendar().week
  examples: [{in: ["2021-01-03"], out: 53}, {in: ["2024-01-01"], out: 1}]

- id: date.quarter
  title: the quarter of the year
  name: quarter_of
  names: get_quarter quarter
  params: {day: date}
  returns: int
  phrases: ["quarter (of year|(for|of|from) date)", "(which|what) quarter date (be|fall) in"]
  about: date calendar
  holds: ["1 (to|-) 4"]
  says: "1 to 4; 1-4; January to March is 1; calendar quarter"
  javascript: "Math.floor(day.getMonth() / 3) + 1"
  python: "(day.month - 1) // 3 + 1"
  examples: [{in: ["2024-04-01"], out: 2}]

- id: date.century
  title: the century of a year
  name: century
  params: {year: int}
  returns: int
  phrases: ["century (of|from|for) year", "year <into> century", "(which|what) century year be in"]
  javascript: Math.ceil(year / 100)
  python: "(year + 99) // 100"
  examples: [{in: [1900], out: 19}, {in: [2001], out: 21}]

- id: date.streak
  title: the longest run of consecutive days
  name: longest_streak
  names: longest_day_streak max_streak
  params: {days: "list[str]"}
  returns: int
  phrases: ["[length of] longest (streak|run) of consecutive (day|date)", "longest [daily|login|habit] streak"]
  about: date day habit
  holds: ["<iso_date> [string]", unsorted, "[can have|may have] (duplicate|repeat) [possible]", "0 for (none|empty)"]
  assumes: dates are YYYY-MM-DD strings
  says: consecutive calendar days in a row; may be unsorted with duplicates; 0 for an empty list; the length of the longest run; across months
  javascript: |
    const numbers = new Set(days.map((day) => Date.parse(day) / 86400000));
    let best = 0;
    for (const first of numbers) {
      if (numbers.has(first - 1)) continue;
      let length = 1;
      while (numbers.has(first + length)) length++;
      best = Math.max(best, length);
    }
    return best;
  python: |
    lengths = {}
    for number in sorted({date.fromisoformat(str(day)).toordinal() for day in days}):
        lengths[number] = lengths.get(number - 1, 0) + 1
    return max(lengths.values(), default=0)
  examples: [{in: [["2024-03-01", "2024-02-29", "2024-03-05", "2024-03-01"]], out: 2}, {in: [[]], out: 0}]

- id: date.next_business_day
  title: the first weekday after a date
  name: next_business_day
  names: next_working_day next_weekday
  params: {day: date}
  returns: date
  phrases: ["next (business|working) day"]
  holds: ["after [given] date", "(skip|exclude) (weekend|saturday and sunday)", "(no|<ignoring>) holiday", "friday (give|go to|become) monday"]
  says: skips Saturday and Sunday; Friday gives Monday; skips weekends; strictly after; no holidays
  javascript: "new Date(day.getFullYear(), day.getMonth(), day.getDate() + ({ 5: 3, 6: 2 }[day.getDay()] ?? 1))"
  python: "day + timedelta(days={4: 3, 5: 2}.get(day.weekday(), 1))"
  examples: [{in: ["2024-03-01"], out: "2024-03-04"}, {in: ["2024-03-03"], out: "2024-03-04"}]

- id: date.next_friday
  title: the first Friday after a date
  name: next_friday
  params: {day: date}
  returns: date
  phrases: [next friday]
  holds: ["after [given] date", "if [it|date] be already friday [,] [give|return] [one] week later", strictly after]
  javascript: "new Date(day.getFullYear(), day.getMonth(), day.getDate() + ((12 - day.getDay()) % 7 || 7))"
  python: "day + timedelta(days=(4 - day.weekday()) % 7 or 7)"
  examples: [{in: ["2024-03-01"], out: "2024-03-08"}, {in: ["2024-03-02"], out: "2024-03-08"}]

- id: date.next_monday
  title: the first Monday after a date
  name: next_monday
  params: {day: date}
  returns: date
  phrases: [next monday]
  holds: ["after [given] date", "if [it|date] be already monday [,] [give|return] [one] week later", strictly after]
  javascript: "new Date(day.getFullYear(), day.getMonth(), day.getDate() + ((8 - day.getDay()) % 7 || 7))"
  python: "day + timedelta(days=7 - day.weekday())"
  examples: [{in: ["2024-03-04"], out: "2024-03-11"}, {in: ["2024-03-03"], out: "2024-03-04"}]
