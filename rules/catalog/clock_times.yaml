# Times of day as text, shifts and slots.

- id: clock.slots
  title: the start times of the slots that fit between two times of day
  name: time_slots
  names: generate_slots booking_slots appointment_slots slot_times
  params: {start: str, end: str, minutes: int}
  returns: "list[str]"
  phrases: ["(time|appointment|booking) =slots", "=slots (between|from) ... (time|open|close)"]
  about: time slot minute booking appointment start end open close step interval string hour every
  says: "times are \"HH:MM\" or HH:MM strings in 24 hour form; every n minutes, the step or interval or duration or length; a slot must finish or end by the closing time; the end is not included; opening and closing; zero padded; start times; the last slot must end by closing; a slot that would run past the end is left out; 24-hour \"HH:MM\" strings; an empty list if none fit"
  assumes: the last slot finishes by the end time
  javascript: |
    const [from, to] = [start, end].map((time) =>
      time.split(":").reduce((h, m) => h * 60 + Number(m)),
    );
    const pad = (n) => String(n).padStart(2, "0");
    const slots = [];
    for (let at = from; at + minutes <= to; at += minutes) {
      slots.push(`${pad(Math.floor(at / 60))}:${pad(at % 60)}`);
    }
    return slots;
  python: |
    first, last = (int(text[:-3]) * 60 + int(text[-2:]) for text in (start, end))
    return [f"{at // 60:02}:{at % 60:02}" for at in range(first, last - minutes + 1, minutes)]
  examples: [{in: ["09:00", "10:15", 30], out: ["09:00", "09:30"]}]
  knobs:
    datetimes:
      params: {start: datetime, end: datetime}
      returns: "list[datetime]"
      phrases: ["(=datetimes|datetime object|date object|=datetime|=dates)"]
      javascript:
        "*": |
          const slots = [];
          const step = minutes * 60000;
          for (let at = start.getTime(); at + step <= end.getTime(); at += step) slots.push(new Date(at));
          return slots;
      python:
        "*": |
          step = timedelta(minutes=minutes)
          return [start + i * step for i in range((end - start) // step)]
      examples: [{in: ["2024-01-01T09:00:00", "2024-01-01T10:00:00", 30], out: ["2024-01-01T09:00:00", "2024-01-01T09:30:00"]}]

- id: clock.hours_worked
  title: the hours between two times of day, past midnight if need be
  name: hours_worked
  names: shift_hours shift_duration hours_slept sleep_hours
  params: {start: str, end: str}
  returns: num
  phrases: ["=hours worked", "(length|duration) of shift", "shift (length|duration)"]
  about: time hour shift clock start end string decimal midnight night
  says: "times are \"HH:MM\" or HH:MM strings in 24 hour form; overnight shifts can cross or go past midnight; if end is earlier than start it is the next day; decimal hours as a number; clock in and clock out; 24-hour \"HH:MM\" strings; the shift may cross midnight; an end before the start means the next day; like 7.5"
  javascript: |
    const [from, to] = [start, end].map((time) =>
      time.split(":").reduce((h, m) => h * 60 + Number(m)),
    );
    return ((to - from + 1440) % 1440) / 60;
  python: |
    first, last = (int(text[:-3]) * 60 + int(text[-2:]) for text in (start, end))
    return ((last - first) % 1440) / 60
  examples: [{in: ["09:00", "17:30"], out: 8.5}, {in: ["22:00", "06:00"], out: 8}]
  knobs:
    with_break:
      params: {break_minutes: num}
      phrases: ["(minus|less|subtract|take off) [unpaid] (break|lunch) [in minute]"]
      javascript: {"% 1440) / 60": "% 1440) / 60 - breakMinutes / 60"}
      python: {"% 1440) / 60": "% 1440) / 60 - break_minutes / 60"}
      examples: [{in: ["09:00", "17:30", 30], out: 8}]

- id: clock.within
  title: whether a time of day is within hours that may pass midnight
  name: is_within_hours
  names: is_open is_open_at in_quiet_hours is_quiet_hours is_time_between is_time_in_range in_time_window is_quiet_time
  params: {time_now: str, opens: str, closes: str}
  returns: bool
  phrases: ["time (be|fall) (within|in|inside|between) (opening hour|quiet hour|business hour|two time|time (range|window))"]
  about: time hour open close string midnight night quiet range window bar shop
  says: "times are \"HH:MM\" or HH:MM strings; the range can wrap or cross past midnight, overnight, like 22:00 to 06:00; start is included; end is exclusive, not included; open and close; 24-hour \"HH:MM\" strings; the start counts and the end does not; closing can be after midnight; open is inclusive and close is exclusive; \"HH:MM\"; can close after midnight"
  assumes: the start is included and the end is not
  javascript: |
    const [at, from, to] = [timeNow, opens, closes].map((text) => text.padStart(5, "0"));
    return from <= to ? from <= at && at < to : at >= from || at < to;
  python: |
    at, first, last = (text.zfill(5) for text in (time_now, opens, closes))
    return first <= at < last if first <= last else at >= first or at < last
  examples: [{in: ["23:00", "22:00", "06:00"], out: true}, {in: ["17:00", "9:00", "17:00"], out: false}]

- id: clock.sum_durations
  title: "the total of durations written m:ss, as m:ss or h:mm:ss"
  name: sum_clock_durations
  params: {durations: "list[str]"}
  returns: str
  phrases:
    - "(<sum>|add up) [<list> of] [track|song|lap] (duration|length|time) ... (mm : ss|m : ss)"
    - "(<sum>|add up) [<list> of] [track|song|lap] (duration|length|time) (like|such as) {quoted}"
    - "total (length|duration|running time) of (playlist|album) [from|given] ... =strings"
  about: track song playlist album duration length time string total minute second format
  says: "strings like \"m:ss\" or \"mm:ss\" or \"h:mm:ss\"; hours only when it is an hour or more; tracks or songs; in the same format; seconds are two digits"
  javascript: |
    const total = durations.reduce(
      (sum, text) => sum + text.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0),
      0,
    );
    const pad = (n) => String(n).padStart(2, "0");
    const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
    return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}`;
  python: |
    total = sum(
        int(part) * 60**place
        for text in durations
        for place, part in enumerate(reversed(text.split(":")))
    )
    hours, minutes, seconds = total // 3600, total // 60 % 60, total % 60
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
  examples: [{in: [["3:45", "4:20"]], out: "8:05"}, {in: [["59:30", "1:00"]], out: "1:00:30"}]

- id: clock.to_decimal
  title: "an H:MM time as decimal hours"
  name: time_to_decimal_hours
  names: to_decimal_hours hhmm_to_decimal
  params: {time: str}
  returns: num
  phrases: ["(time|duration|{clock}|{quoted}|hh : mm) <into> decimal hour"]
  about: time hour minute string decimal float
  says: "a \"HH:MM\" string; 7:30 is 7.5"
  javascript: |
    const [hours, minutes] = time.split(":").map(Number);
    return hours + minutes / 60;
  python: |
    hours, minutes = map(int, time.split(":"))
    return hours + minutes / 60
  examples: [{in: ["7:30"], out: 7.5}]

- id: clock.from_decimal
  title: "decimal hours as H:MM"
  name: decimal_hours_to_time
  names: decimal_to_hhmm decimal_hours_to_hhmm
  params: {hours: num}
  returns: str
  phrases: ["decimal hour ... <into> (time|{clock}|\"H:MM\"|h : mm|hour and minute)"]
  about: time hour minute string decimal float
  says: "rounded to the nearest minute; \"H:MM\"; minutes are two digits"
  javascript: |
    const minutes = Math.round(hours * 60);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  python: |
    minutes = round(hours * 60)
    return f"{minutes // 60}:{minutes % 60:02}"
  examples: [{in: [7.75], out: "7:45"}, {in: [1.999], out: "2:00"}]

- id: clock.floor
  title: a time rounded down to a number of minutes
  name: floor_time
  names: floor_to_minutes round_down_time floor_datetime
  params: {moment: datetime, minutes: int}
  returns: datetime
  phrases: ["round (datetime|time|date|timestamp) down to [previous|nearest] ... minute [mark|interval]"]
  about: datetime minute mark interval bucket previous
  says: seconds and microseconds become zero; 5, 10, 15 or 30 minute marks or buckets; rounds down; 5, 10, 15 etc
  javascript: |
    const result = new Date(moment);
    const total = moment.getHours() * 60 + moment.getMinutes();
    result.setHours(0, total - (total % minutes), 0, 0);
    return result;
  python: |
    midnight = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    return moment - (moment - midnight) % timedelta(minutes=minutes)
  examples: [{in: ["2024-01-01T10:44:30", 15], out: "2024-01-01T10:30:00"}]

- id: clock.round
  title: a time rounded to the nearest number of minutes
  name: round_time
  names: round_to_quarter_hour round_to_nearest_minutes round_datetime
  params: {moment: datetime, minutes: int}
  defaults: {minutes: 15}
  returns: datetime
  phrases: ["round (datetime|time|date) to nearest ({minutes:arg} minute|quarter [of] hour)"]
  about: time minute date quarter hour
  says: seconds become zero; halves round up; rolls over the hour and the day
  javascript: |
    const result = new Date(moment);
    const total = moment.getHours() * 60 + moment.getMinutes() + moment.getSeconds() / 60;
    result.setHours(0, Math.round(total / minutes) * minutes, 0, 0);
    return result;
  python: |
    midnight = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    step = timedelta(minutes=minutes)
    return midnight + (moment - midnight + step / 2) // step * step
  examples: [{in: ["2024-01-01T10:53:00", 15], out: "2024-01-01T11:00:00"}]

- id: clock.ceil
  title: a time rounded up to a number of minutes
  name: ceil_time
  names: round_up_time ceil_datetime
  params: {moment: datetime, minutes: int}
  defaults: {minutes: 15}
  returns: datetime
  phrases: ["round (datetime|time|date) up to (next|nearest) ({minutes:arg} minute|quarter [of] hour)"]
  says: a time already on the mark stays the same; seconds become zero
  javascript: |
    const result = new Date(moment);
    const total = moment.getHours() * 60 + moment.getMinutes() + (moment % 60000) / 60000;
    result.setHours(0, Math.ceil(total / minutes) * minutes, 0, 0);
    return result;
  python: |
    midnight = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    return moment + (midnight - moment) % timedelta(minutes=minutes)
  examples: [{in: ["2024-01-01T10:31:00", 15], out: "2024-01-01T10:45:00"}]

- id: clock.ms_until
  title: the milliseconds until a time of day next comes round
  name: ms_until_next
  names: ms_until_time
  params: {hour: int, minute: int}
  returns: int
  phrases: ["(millisecond|ms) until next [given] (time|{clock})"]
  says: local time; tomorrow if it has already passed; to schedule
  javascript: |
    const now = new Date();
    const next = new Date(now);
    next.setHours(hour, minute, 0, 0);
    if (next <= now) next.setDate(next.getDate() + 1);
    return next - now;
  test: {javascript: "assert(f(6, 0) > 0 && f(6, 0) <= 86400000)"}

- id: clock.next_departure
  title: the first time in a timetable at or after a time
  name: next_departure
  names: next_bus next_train next_departure_time
  params: {times: "list[str]", now: str}
  returns: str
  phrases: ["next (bus|train|departure|ferry|tram) [time]"]
  about: time timetable departure bus train string now
  says: "times are \"HH:MM\" or HH:MM strings; at or after now; in any order or unsorted; timetable; not sorted; one at exactly now counts"
  missing: {when: ["<none_found>", "(none|nothing|no more) [be] left [today]", "last [one] have (gone|left)"]}
  javascript: |
    const later = times.filter((time) => time >= now).sort();
    if (later.length === 0) return MISSING;
    return later[0];
  python: |
    later = [time for time in times if time >= now]
    if not later:
        return MISSING
    return min(later)
  examples: [{in: [["09:10", "08:00", "12:00"], "08:30"], out: "09:10"}, {in: [["08:00"], "09:00"], out: null}]
  knobs:
    wraps:
      phrases: ["(wrap|roll) [around|round|over] to first", "first [one] (tomorrow|of next day)"]
      javascript:
        "times.filter((time) => time >= now).sort()": "[...times].sort((a, b) => (a < now) - (b < now) || a.localeCompare(b))"
      python: {"if time >= now]": "if time >= now] or times"}
      examples: [{in: [["08:00"], "09:00"], out: "08:00"}]

- id: clock.angle
  title: the smaller angle between a clock's hands
  name: clock_angle
  names: angle_between_hands
  params: {hour: int, minute: int}
  returns: num
  phrases: [angle between ... hand]
  about: hour minute hand clock degree
  says: in degrees; the hour and minute hands of an analog clock; the smaller angle
  javascript: |
    const angle = Math.abs((hour % 12) * 30 - minute * 5.5);
    return Math.min(angle, 360 - angle);
  python: |
    angle = abs(hour % 12 * 30 - minute * 5.5)
    return min(angle, 360 - angle)
  examples: [{in: [3, 30], out: 75}]

- id: clock.parse_iso_duration
  title: the seconds in an ISO 8601 duration
  name: parse_iso_duration
  names: iso_duration_to_seconds
  params: {text: str}
  returns: num
  phrases: ["iso [8601] duration"]
  says: like PT1H30M or PT4M13S; total seconds; days, hours, minutes and seconds are each optional; YouTube
  missing: {raises: not an ISO 8601 duration, when: ["<malformed>"]}
  javascript: |
    const match = /^P(?=.)(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/.exec(
      text,
    );
    if (!match) return MISSING;
    const [days, hours, minutes, seconds] = match.slice(1).map((part) => Number(part ?? 0));
    return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
  python: |
    match = re.fullmatch(
        r"P(?=.)(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?", text
    )
    if not match:
        return MISSING
    days, hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return ((days * 24 + hours) * 60 + minutes) * 60 + seconds
  examples: [{in: [PT1H30M], out: 5400}, {in: [x], error: true}]

- id: clock.srt_time
  title: "seconds as a subtitle timestamp, HH:MM:SS,mmm"
  name: srt_timestamp
  names: to_srt_time format_srt_time seconds_to_srt
  params: {seconds: num}
  returns: str
  phrases: ["(srt|subtitle) (timestamp|time|timecode) [format]"]
  says: "\"HH:MM:SS,mmm\" with a comma before the milliseconds; from seconds"
  javascript: |
    const ms = Math.round(seconds * 1000);
    const pad = (n, width = 2) => String(Math.floor(n)).padStart(width, "0");
    return `${pad(ms / 3600000)}:${pad((ms / 60000) % 60)}:${pad((ms / 1000) % 60)},${pad(ms % 1000, 3)}`;
  python: |
    ms = round(seconds * 1000)
    return f"{ms // 3600000:02}:{ms // 60000 % 60:02}:{ms // 1000 % 60:02},{ms % 1000:03}"
  examples: [{in: [3661.5], out: "01:01:01,500"}]

- id: clock.timecode
  title: "a frame count as HH:MM:SS:FF"
  name: frames_to_timecode
  params: {frames: int, fps: int}
  returns: str
  phrases: ["frame [count|number] <into> [smpte] timecode"]
  says: "\"HH:MM:SS:FF\"; non drop frame; frame rate"
  javascript: |
    const seconds = Math.floor(frames / fps);
    return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60, frames % fps]
      .map((n) => String(n).padStart(2, "0"))
      .join(":");
  python: |
    seconds = frames // fps
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}:{frames % fps:02}"
  examples: [{in: [1530, 25], out: "00:01:01:05"}]

- id: clock.utc_offset
  title: "an offset from UTC in minutes, as +HH:MM"
  name: format_utc_offset
  names: format_offset format_timezone_offset
  params: {minutes: int}
  returns: str
  phrases: ["format (utc|timezone|time zone) offset", "(utc|timezone) offset in minute <into>"]
  says: "with a sign, like \"+05:30\" or \"-08:00\""
  javascript: |
    const pad = (n) => String(Math.floor(n)).padStart(2, "0");
    return `${minutes < 0 ? "-" : "+"}${pad(Math.abs(minutes) / 60)}:${pad(Math.abs(minutes) % 60)}`;
  python: "f\"{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}\""
  examples: [{in: [330], out: "+05:30"}, {in: [-210], out: "-03:30"}]
