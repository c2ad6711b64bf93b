# Dates and times to and from text.

- id: date.format_iso
  title: the date as YYYY-MM-DD
  name: format_date
  names: to_iso_date format_ymd to_date_string
  params: {day: date}
  returns: str
  phrases: ["[format] date [object] <into> <iso_date> [string|format]", "format [it] [as] yyyy mm dd", "(as|in) yyyy mm dd [format]"]
  about: format
  holds: ["[in|use] local time [zone]", not utc, "<zero_padded>"]
  inverse: date.parse_iso
  says: local time, not UTC; zero padded month and day; leading zeros; not toISOString
  javascript: '[day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => String(part).padStart(2, "0")).join("-")'
  python: 'day.strftime("%Y-%m-%d")'
  examples: [{in: ["2024-03-05"], out: "2024-03-05"}]
  knobs:
    utc:
      phrases: ["[in|use] utc"]
      javascript: {"*": "day.toISOString().slice(0, 10)"}
      examples: [{in: ["2024-03-05"], out: "2024-03-05"}]

- id: date.format_dmy
  title: the date as DD/MM/YYYY
  name: format_date
  params: {day: date}
  returns: str
  phrases: ["[format] [date] (<into>|in) (dd / mm / yyyy|dd/mm/yyyy|day / month / year) [string|format]"]
  about: format date uk
  holds: ["<zero_padded>", local time]
  inverse: date.parse_dmy
  says: zero padded day and month; leading zeros; local time; UK style
  javascript: 'day.toLocaleDateString("en-GB")'
  python: 'day.strftime("%d/%m/%Y")'
  examples: [{in: ["2024-03-05"], out: "05/03/2024"}]

- id: date.format_mdy
  title: the date as MM/DD/YYYY
  name: format_date
  params: {day: date}
  returns: str
  phrases: ["[format] [date] (<into>|in) (mm / dd / yyyy|mm/dd/yyyy|month / day / year) [string|format]"]
  about: format date us
  holds: ["<zero_padded>", local time]
  inverse: date.parse_mdy
  javascript: 'day.toLocaleDateString("en-US", { year: "numeric", month: "2-digit", day: "2-digit" })'
  python: 'day.strftime("%m/%d/%Y")'
  examples: [{in: ["2024-03-05"], out: "03/05/2024"}]

- id: date.format_long
  title: 'the date as "March 5, 2024"'
  name: format_long_date
  params: {day: date}
  returns: str
  phrases:
    - "format date (as|in|into) (<readable>|long) [form|format|string]"
    - "(<readable>|long) date [format|string]"
    - "date <into> month [name] (day|d|dd) [,] (year|yyyy)"
  javascript: 'day.toLocaleDateString("en-US", { year: "numeric", month: "long", day: "numeric" })'
  python: 'f"{day:%B} {day.day}, {day.year}"'
  examples: [{in: ["2024-03-05"], out: "March 5, 2024"}]
  knobs:
    short:
      phrases: ["(short|abbreviated) month [name]"]
      javascript: {'"long"': '"short"'}
      python: {"%B": "%b"}
      examples: [{in: ["2024-03-05"], out: "Mar 5, 2024"}]

- id: date.format_datetime
  title: "the time as YYYY-MM-DD HH:MM:SS"
  name: format_datetime
  params: {moment: datetime}
  returns: str
  phrases: ["[format] [date|datetime] <into> yyyy mm dd hh:mm:ss"]
  about: format string
  holds: ["<zero_padded>", local time]
  javascript: 'moment.toLocaleString("sv-SE")'
  python: 'moment.strftime("%Y-%m-%d %H:%M:%S")'
  examples: [{in: ["2024-03-05T09:07:01"], out: "2024-03-05 09:07:01"}]

- id: date.format_clock
  title: "the time of day as HH:MM"
  name: format_clock
  params: {moment: datetime}
  returns: str
  phrases: ["[format] [time (of|from)] (date|datetime) [object] <into> hh:mm"]
  about: format string time
  holds: ["<zero_padded>", "24 hour", local time]
  javascript: moment.toTimeString().slice(0, 5)
  python: 'moment.strftime("%H:%M")'
  examples: [{in: ["2024-03-05T09:07:01"], out: "09:07"}]

- id: date.current_time
  title: "the current time as HH:MM:SS"
  name: current_time
  returns: str
  phrases: ["current time [(as|in) hh:mm:ss]"]
  about: format string
  holds: ["24 hour", "<zero_padded>"]
  javascript: new Date().toTimeString().slice(0, 8)
  python: 'datetime.now().strftime("%H:%M:%S")'
  test:
    javascript: 'assert(/^\d\d:\d\d:\d\d$/.test(f()))'
    python: 'assert len(f()) == 8 and f()[2] == ":"'

- id: date.parse_iso
  title: the date in a YYYY-MM-DD string
  name: parse_date
  params: {text: str}
  returns: date
  phrases: ["parse (<iso_date> [date]|date) [string]", "(<iso_date>|date) string <into> date [object]"]
  holds: ["[as|in] local [time|date]", "<iso_date>"]
  inverse: date.format_iso
  javascript: "new Date(`${text}T00:00`)"
  python: date.fromisoformat(text)
  examples: [{in: ["2024-03-05"], out: "2024-03-05"}]

- id: date.parse_dmy
  title: the date in a DD/MM/YYYY string
  name: parse_date
  params: {text: str}
  returns: date
  phrases:
    - "parse [date] [string] [in] (dd / mm / yyyy|dd/mm/yyyy) [date|format] [string] [<into> date [object]]"
    - "(dd / mm / yyyy|dd/mm/yyyy) [string] <into> date [object]"
  inverse: date.format_dmy
  javascript: |
    const [day, month, year] = text.split("/").map(Number);
    return new Date(year, month - 1, day);
  python: 'datetime.strptime(text, "%d/%m/%Y").date()'
  examples: [{in: ["05/03/2024"], out: "2024-03-05"}]

- id: date.parse_mdy
  title: the date in a MM/DD/YYYY string
  name: parse_date
  params: {text: str}
  returns: date
  phrases:
    - "parse [date] [string] [in] (mm / dd / yyyy|mm/dd/yyyy) [date|format] [string] [<into> date [object]]"
    - "(mm / dd / yyyy|mm/dd/yyyy) [string] <into> date [object]"
  inverse: date.format_mdy
  javascript: |
    const [month, day, year] = text.split("/").map(Number);
    return new Date(year, month - 1, day);
  python: 'datetime.strptime(text, "%m/%d/%Y").date()'
  examples: [{in: ["03/05/2024"], out: "2024-03-05"}]

- id: date.dmy_to_iso
  title: DD/MM/YYYY as YYYY-MM-DD
  name: to_iso_date
  params: {text: str}
  returns: str
  phrases: ["(dd / mm / yyyy|dd/mm/yyyy) [date] [string] <into> <iso_date>"]
  about: date string format reformat
  inverse: date.iso_to_dmy
  javascript: 'text.split("/").reverse().map((part) => part.padStart(2, "0")).join("-")'
  python: 'datetime.strptime(text, "%d/%m/%Y").strftime("%Y-%m-%d")'
  examples: [{in: ["25/03/2024"], out: "2024-03-25"}]

- id: date.iso_to_dmy
  title: YYYY-MM-DD as DD/MM/YYYY
  name: to_day_first
  params: {text: str}
  returns: str
  phrases: ["<iso_date> [date] [string] <into> (dd / mm / yyyy|dd/mm/yyyy)"]
  about: date string format reformat
  inverse: date.dmy_to_iso
  javascript: 'text.split("-").reverse().join("/")'
  python: 'date.fromisoformat(text).strftime("%d/%m/%Y")'
  examples: [{in: ["2024-03-25"], out: "25/03/2024"}]

- id: date.mdy_to_iso
  title: MM/DD/YYYY as YYYY-MM-DD
  name: from_us_date
  params: {text: str}
  returns: str
  phrases: ["(mm / dd / yyyy|mm/dd/yyyy|=us date) [date] [string] <into> <iso_date>"]
  about: date string format reformat
  inverse: date.iso_to_mdy
  javascript: |
    const [month, day, year] = text.split("/").map((part) => part.padStart(2, "0"));
    return `${year}-${month}-${day}`;
  python: 'datetime.strptime(text, "%m/%d/%Y").strftime("%Y-%m-%d")'
  examples: [{in: ["03/25/2024"], out: "2024-03-25"}]

- id: date.iso_to_mdy
  title: YYYY-MM-DD as MM/DD/YYYY
  name: to_us_date
  params: {text: str}
  returns: str
  phrases: ["<iso_date> [date] [string] <into> (mm / dd / yyyy|mm/dd/yyyy|=us date)"]
  about: date string format reformat
  inverse: date.mdy_to_iso
  javascript: |
    const [year, month, day] = text.split("-");
    return `${month}/${day}/${year}`;
  python: 'date.fromisoformat(text).strftime("%m/%d/%Y")'
  examples: [{in: ["2024-03-25"], out: "03/25/2024"}]

- id: date.weekday_name
  title: the name of the weekday
  name: weekday_name
  params: {day: date}
  returns: str
  phrases:
    - "(weekday|day) name"
    - "[name of] day of week"
    - "name of (weekday|day)"
    - "(what|which) (day|weekday) [of week] date (be|fall on)"
    - "weekday (of|for|from) date"
  about: date english full name "Monday" "Tuesday" "Wednesday" "Thursday" "Friday" "Saturday" "Sunday"
  javascript: 'day.toLocaleDateString("en-US", { weekday: "long" })'
  python: 'day.strftime("%A")'
  examples: [{in: ["2024-03-05"], out: Tuesday}]
  knobs:
    string:
      phrases: ["[as] <iso_date> [date] [string]", "[as] date string [like {date}]"]
      params: {day: str}
      javascript: {day.to: "new Date(`${day}T00:00`).to"}
      python: {day.str: "date.fromisoformat(day).str"}
      examples: [{in: ["2024-03-05"], out: Tuesday}]
    short:
      phrases: ["(short|abbreviated|(three|3) letter)"]
      javascript: {'"long"': '"short"'}
      python: {"%A": "%a"}
      examples: [{in: ["2024-03-05"], out: Tue}]

- id: date.month_name
  title: the name of a month
  name: month_name
  params: {month: int}
  returns: str
  phrases: ["month name [(from|for|given) [month] number]", "month number <into> [month] name", name of month]
  about: english full "January" "February" "March" "June" "December"
  holds: ["[from] 1 (to|-) 12", "1 (be|for|=) january"]
  assumes: January is 1
  missing: {value: null, when: ["<malformed>", out of range]}
  inverse: date.month_number
  javascript: |
    if (!(month >= 1 && month <= 12)) return MISSING;
    return new Date(2000, month - 1).toLocaleString("en-US", { month: "long" });
  python: |
    if not 1 <= month <= 12:
        return MISSING
    return calendar.month_name[month]
  examples: [{in: [3], out: March}, {in: [13], out: null}]

- id: date.month_number
  title: the number of a month
  name: month_number
  params: {name: str}
  returns: int
  phrases: ["month name <into> [month] number", "month number (from|for) [month] name"]
  holds: ["<ignoring_case>", "1 (to|-) 12"]
  missing: {value: null, when: ["<malformed>", unknown]}
  inverse: date.month_name
  javascript: |
    const index = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ").indexOf(name.slice(0, 3).toLowerCase());
    if (index === -1) return MISSING;
    return index + 1;
  python: |
    months = "jan feb mar apr may jun jul aug sep oct nov dec".split()
    if name[:3].lower() not in months:
        return MISSING
    return months.index(name[:3].lower()) + 1
  examples: [{in: [March], out: 3}, {in: [x], out: null}]

- id: date.season
  title: the season of a month
  name: season
  params: {month: int}
  returns: str
  phrases: ["season (for|from|of|given) month [number]", "month [number] <into> season"]
  about: northern hemisphere
  assumes: whole months, in the northern hemisphere
  javascript: '["winter", "spring", "summer", "autumn"][Math.floor((month % 12) / 3)]'
  python: '["winter", "spring", "summer", "autumn"][month % 12 // 3]'
  examples: [{in: [12], out: winter}, {in: [6], out: summer}]

- id: date.from_timestamp
  title: the time of a Unix timestamp
  name: from_timestamp
  params: {seconds: num}
  returns: datetime
  phrases: ["(unix|epoch) (timestamp|time|second) <into> (date|datetime) [object]", "timestamp <into> (date|datetime)"]
  holds: [in second, "[in] utc"]
  inverse: date.to_timestamp
  javascript: "new Date(seconds * 1000)"
  python: datetime.fromtimestamp(seconds, timezone.utc)
  test:
    javascript: 'assert(f(86400).toISOString() === "1970-01-02T00:00:00.000Z")'
    python: 'assert f(86400).isoformat() == "1970-01-02T00:00:00+00:00"'

- id: date.timestamp_to_iso
  title: a Unix timestamp as YYYY-MM-DD in UTC
  name: timestamp_to_date
  params: {seconds: num}
  returns: str
  phrases: ["[unix|epoch] timestamp [in second] <into> ((yyyy mm dd|iso [8601] date) [string]|[<readable>] date string|<readable> date)"]
  holds: ["[in] utc"]
  javascript: "new Date(seconds * 1000).toISOString().slice(0, 10)"
  python: 'datetime.fromtimestamp(seconds, timezone.utc).strftime("%Y-%m-%d")'
  examples: [{in: [86400], out: "1970-01-02"}]

- id: date.to_timestamp
  title: the Unix timestamp
  name: to_timestamp
  params: {moment: datetime}
  returns: int
  phrases: ["(date|datetime) [object] <into> ((unix|epoch) (timestamp|time|second)|timestamp)"]
  holds: [in second]
  inverse: date.from_timestamp
  javascript: Math.floor(moment.getTime() / 1000)
  python: int(moment.timestamp())
  examples: [{in: ["1970-01-02T00:00:00+00:00"], out: 86400}]

- id: date.now_timestamp
  title: the current Unix timestamp
  name: unix_time
  returns: int
  phrases: ["current [unix|epoch] timestamp", "current (unix|epoch) time"]
  holds: [in second]
  javascript: Math.floor(Date.now() / 1000)
  python: int(time.time())
  test:
    javascript: "assert(Math.abs(f() - Date.now() / 1000) < 5)"
    python: "assert abs(f() - time.time()) < 5"

- id: date.time_ago
  title: how long ago it was, in words
  name: time_ago
  names: relative_time time_since format_relative format_ago
  params: {moment: datetime}
  returns: str
  phrases: [time ago, relative time, how long ago, "(x|n) (minute|hour|day) ago"]
  about: string date minute hour day human readable "just now" "1 minute ago" "2 minutes ago" "5 minutes ago" "1 hour ago" "2 hours ago" "3 hours ago" "1 day ago" "2 days ago" "3 days ago"
  holds:
    - "just now [for|if] (under|less than) minute"
    - "(under|less than) minute [,] then minute [,] hour [,] [and] day"
    - "(with|handle) [proper|correct] plural"
    - singular and plural
    - "in past"
    - "(get|handle|with) (singular|plural) [(and|/) plural] [right|form]"
    - "round down"
  assumes: 'under a minute is "just now", then minutes, hours and days'
  says: "\"just now\" under a minute; less than 60 seconds is \"just now\"; then minutes, hours or days ago; rounding down; singular for 1; proper plurals; the largest unit; \"5 minutes ago\", \"1 hour ago\", \"3 days ago\", \"2 hours ago\", \"1 minute ago\", \"1 day ago\""
  javascript: |
    const seconds = (Date.now() - moment) / 1000;
    for (const [unit, size] of Object.entries({ day: 86400, hour: 3600, minute: 60 })) {
      const count = Math.floor(seconds / size);
      if (count >= 1) return `${count} ${unit}${count === 1 ? "" : "s"} ago`;
    }
    return "just now";
  python: |
    seconds = (datetime.now(moment.tzinfo) - moment).total_seconds()
    for unit, size in {"day": 86400, "hour": 3600, "minute": 60}.items():
        count = int(seconds // size)
        if count >= 1:
            return f"{count} {unit}{'' if count == 1 else 's'} ago"
    return "just now"
  test:
    javascript: 'assert(f(new Date(Date.now() - 7300000)) === "2 hours ago" && f(new Date()) === "just now")'
    python: 'assert f(datetime.fromtimestamp(datetime.now().timestamp() - 7300)) == "2 hours ago"'
  knobs:
    short: {phrases: ['("5m ago"|"3h ago"|"2d ago"|"2h ago"|"3d ago"|"10m ago"|"1h ago"|"1d ago")'], says: '"5m ago", "3h ago", "2d ago", "2h ago", "3d ago", "10m ago", "1h ago", "1d ago"', javascript: {'${count} ${unit}${count === 1 ? "" : "s"} ago': "${count}${unit[0]} ago"}, python: {"{count} {unit}{'' if count == 1 else 's'} ago": "{count}{unit[0]} ago"}, test: {javascript: 'assert(f(new Date(Date.now() - 7300000)) === "2h ago")', python: 'assert f(datetime.fromtimestamp(datetime.now().timestamp() - 7300)) == "2h ago"'}}
    from_seconds:
      phrases: ["(take|given|from) [number of|elapsed] =seconds"]
      params: {moment: num}
      javascript: {"(Date.now() - moment) / 1000": moment}
      python: {"(datetime.now(moment.tzinfo) - moment).total_seconds()": moment}
      examples: [{in: [300], out: 5 minutes ago}]

- id: time.to_12_hour
  title: the 24-hour time with AM or PM
  name: to_12_hour
  names: to_12h format_12_hour to_am_pm convert_to_12_hour format_time
  params: {text: str}
  returns: str
  phrases:
    - "\"18:30\" ... \"6:30 PM\""
    - "(24 (hour|h)|military) [time|clock|format] [string] [like {value}|like {clock}] <into> (12 (hour|h)|am [/] pm) [time|clock|format]"
    - "hh:mm <into> 12 hour [time|format]"
    - "<into> 12 (hour|h) [time|clock|format]"
  about: time format string midnight noon
  holds: ["with am (/|or|and) pm", "hh:mm", "no leading zero", "12 am and 12 pm", "midnight and noon"]
  inverse: time.to_24_hour
  says: "midnight is 12 AM and noon is 12 PM; no leading zero on the hour; 24 hour HH:MM input; uppercase AM or PM with a space; minutes keep two digits"
  javascript: |
    const [hours, minutes] = text.split(":");
    return `${hours % 12 || 12}:${minutes} ${hours < 12 ? "AM" : "PM"}`;
  python: |
    hours, minutes = map(int, text.split(":")[:2])
    return f"{hours % 12 or 12}:{minutes:02} {'AM' if hours < 12 else 'PM'}"
  examples: [{in: ["14:05"], out: "2:05 PM"}, {in: ["00:30"], out: "12:30 AM"}]

- id: time.to_24_hour
  title: the AM or PM time on the 24-hour clock
  name: to_24_hour
  names: to_24h convert_to_24_hour
  params: {text: str}
  returns: str
  phrases:
    - "(12 (hour|h)|am [/] pm) [am [/] pm] [time|clock|format] [string] [like {value}|like {clock}] <into> (24 (hour|h)|military) [time|clock|format]"
    - "<into> (24 (hour|h)|military) [time|clock|format]"
    - "to 24 h"
  about: time format string midnight noon
  holds:
    - "hh:mm"
    - "<zero_padded>"
    - "12 am and 12 pm"
    - "midnight and noon"
    - "12 am (be|become) (00|0|midnight)"
    - "12 pm (be|stay) (12|noon)"
    - "{quoted} style"
  inverse: time.to_12_hour
  says: "midnight is 12 AM and noon is 12 PM; zero padded HH:MM; any case of am or pm; the space is optional"
  javascript: |
    const [, hours, rest, half] = text.match(/(\d+)((?::\d+)*)\s*([ap])m/i);
    return String((hours % 12) + (half.toLowerCase() === "p" ? 12 : 0)).padStart(2, "0") + (rest || ":00");
  python: |
    hours, rest, half = re.search(r"(\d+)((?::\d+)*)\s*([ap])m", text.lower()).groups()
    return f"{int(hours) % 12 + (12 if half == 'p' else 0):02}" + (rest or ":00")
  examples: [{in: ["2:05 PM"], out: "14:05"}, {in: ["12:30am"], out: "00:30"}, {in: ["07:05 PM"], out: "19:05"}]

- id: time.minutes_between
  title: "the minutes from one HH:MM time to another"
  name: minutes_between
  names: shift_minutes duration_minutes shift_length time_diff
  params: {start: str, end: str}
  returns: int
  phrases:
    - "[<count>] =minutes between [two|2] (hh:mm [time|string]|=times|time string)"
    - "difference in minute between [two|2] (hh:mm [time|string]|=times)"
  holds: ["hh:mm [string]", "[can|may|handle] (cross|span|go past|wrap around) midnight", overnight]
  assumes: an earlier end is on the next day
  says: "24 hour HH:MM strings; may run past or cross midnight; if the end is earlier than the start it is the next day; overnight; wraps around"
  javascript: |
    const toMinutes = (time) => time.split(":").reduce((total, part) => total * 60 + Number(part), 0);
    return (toMinutes(end) - toMinutes(start) + 1440) % 1440;
  python: '(datetime.strptime(end, "%H:%M") - datetime.strptime(start, "%H:%M")).seconds // 60'
  examples: [{in: ["09:00", "10:30"], out: 90}, {in: ["23:00", "01:00"], out: 120}]

- id: time.add_minutes
  title: "the HH:MM time some minutes later"
  name: add_minutes
  names: add_time
  params: {text: str, minutes: int}
  returns: str
  phrases: ["add [{minutes:arg}] minute to (hh:mm [time]|time) [string]"]
  holds: ["hh:mm", "wrap [around] [at|past] midnight"]
  says: "24 hour HH:MM strings; wraps around past midnight; zero padded; negative minutes go back"
  javascript: |
    const [hour, minute] = text.split(":").map(Number);
    return new Date(Date.UTC(2000, 0, 1, hour, minute + minutes)).toISOString().slice(11, 16);
  python: '(datetime.strptime(text, "%H:%M") + timedelta(minutes=minutes)).strftime("%H:%M")'
  examples: [{in: ["23:50", 20], out: "00:10"}]

- id: time.greeting
  title: the greeting for an hour of the day
  name: greeting_for_hour
  params: {hour: int}
  returns: str
  phrases: ["good morning [,|/] [good] afternoon [,|/] [or|and] [good] evening", "greeting (based on|for|by|depending on) (hour|time) [of day]"]
  about: hour greeting
  holds: ["[from] 0 (to|-) 23"]
  assumes: the afternoon starts at 12 and the evening at 18
  javascript: |
    if (hour < 12) return "Good morning";
    return hour < 18 ? "Good afternoon" : "Good evening";
  python: |
    if hour < 12:
        return "Good morning"
    return "Good afternoon" if hour < 18 else "Good evening"
  examples: [{in: [9], out: Good morning}, {in: [18], out: Good evening}]

- id: time.until_midnight
  title: the seconds until midnight
  name: seconds_until_midnight
  returns: int
  phrases: ["[<count>] second [left] (until|till|to) midnight"]
  javascript: Math.floor((new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000)
  python: |
    now = datetime.now()
    midnight = datetime(now.year, now.month, now.day) + timedelta(days=1)
    return int((midnight - now).total_seconds())
  test:
    javascript: "assert(f() >= 0 && f() <= 90000)"
    python: "assert 0 <= f() <= 86400"

- id: date.today_iso
  title: today's date as YYYY-MM-DD
  name: today_string
  returns: str
  phrases: ["(today [date]|today's date|todays date|current date) [formatted] (as|in) <iso_date> [format|string]"]
  about: format string
  holds: [local time]
  javascript: 'new Date().toLocaleDateString("sv-SE")'
  python: date.today().isoformat()
  test:
    javascript: 'assert(/^\d{4}-\d\d-\d\d$/.test(f()))'
    python: "assert f() == str(date.today())"

- id: date.today_dmy
  title: today's date as DD/MM/YYYY
  name: today_string
  returns: str
  phrases: ["(today [date]|today's date|todays date|current date) [formatted] (as|in) (dd/mm/yyyy|day/month/year) [format|string]"]
  about: format string
  javascript: 'new Date().toLocaleDateString("en-GB")'
  python: 'date.today().strftime("%d/%m/%Y")'
  test:
    javascript: 'assert(f().startsWith(String(new Date().getDate()).padStart(2, "0")))'
    python: "assert int(f()[:2]) == date.today().day"

- id: date.today_mdy
  title: today's date as MM/DD/YYYY
  name: today_string
  returns: str
  phrases: ["(today [date]|today's date|todays date|current date) [formatted] (as|in) (mm/dd/yyyy|month/day/year) [format|string]"]
  about: format string
  javascript: 'new Date().toLocaleDateString("en-US", { year: "numeric", month: "2-digit", day: "2-digit" })'
  python: 'date.today().strftime("%m/%d/%Y")'
  test:
    javascript: "assert(Number(f().slice(0, 2)) === new Date().getMonth() + 1)"
    python: "assert int(f()[:2]) == date.today().month"

- id: date.timestamp_to_iso_time
  title: a Unix timestamp as an ISO 8601 date and time in UTC
  name: timestamp_to_iso
  params: {timestamp: num}
  returns: str
  phrases: ["[unix|epoch] timestamp [in second] <into> iso [8601] [datetime|date time] [format|string]"]
  holds: ["[in] utc"]
  javascript: "new Date(timestamp * 1000).toISOString()"
  python: "datetime.fromtimestamp(timestamp, timezone.utc).isoformat()"
  test: {javascript: "assert.equal(f(60), '1970-01-01T00:01:00.000Z')", python: "assert f(60) == '1970-01-01T00:01:00+00:00'"}
  knobs:
    zulu:
      phrases: ["(end (in|with)|with [trailing]) (z|\"Z\")"]
      javascript: {"toISOString()": 'toISOString().replace(/\.\d+Z$/, "Z")'}
      python: {"isoformat()": 'strftime("%Y-%m-%dT%H:%M:%SZ")'}
      examples: [{in: [60], out: "1970-01-01T00:01:00Z"}]

- id: time.countdown_parts
  title: seconds split into days, hours, minutes and seconds
  name: split_duration
  names: countdown time_left seconds_to_parts breakdown
  params: {seconds: num}
  returns: record
  phrases: ["split ... second into ... day , hour", "second <into> [object with] =days [,] =hours [,] =minutes [,] [and] =seconds"]
  about: split countdown
  says: "days, hours, minutes and seconds; { days, hours, minutes, seconds }"
  javascript: |
    const total = Math.floor(seconds);
    return { days: Math.floor(total / 86400), hours: Math.floor(total / 3600) % 24, minutes: Math.floor(total / 60) % 60, seconds: total % 60 };
  python: |
    total = int(seconds)
    return {"days": total // 86400, "hours": total // 3600 % 24, "minutes": total // 60 % 60, "seconds": total % 60}
  examples: [{in: [90061], out: {days: 1, hours: 1, minutes: 1, seconds: 1}}]
