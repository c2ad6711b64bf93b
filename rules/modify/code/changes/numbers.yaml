# Money, dates and times.
- id: decimal
  title: Decimal arithmetic
  langs: [python]
  gists:
  - '(use|to|with|in) =decimal'
  - 'decimal.decimal'
  - '(want|need|prefer) =decimal'
  options:
    half: ['half [way] up', round_half_up]
    places: ['{count:number} (decimal [place]|place|dp)', '(=cents|cent|=pennies|penny)']
  about: decimal float money exact round rounding string str argument input come arrive pass both return error result switch amount price nearest
  transform: formats.to_decimal
  shows: false
  tests:
  - ask: 'use Decimal, rounding half up to the cent'
    lang: python
    code: |-
      def tip(bill):
          return round(bill * 0.125, 2)
    gives: |-
      from decimal import Decimal, ROUND_HALF_UP


      def tip(bill):
          return (Decimal(str(bill)) * Decimal("0.125")).quantize(Decimal("0.01"), rounding=ROUND_HALF_UP)

- id: date.formats
  title: further date formats
  langs: [python]
  gists: ['{formats:date_sample}+ & (accept|support|handle|parse|allow|take|try)']
  holds:
  - '[still] [raise] valueerror (for|on|if) (anything else|neither|none|nothing) [match|fit|work]'
  - '(if|when) [that] format do not match'
  - 'before (fail|raise|give up)'
  - '{a:date}'
  - 'anything else <should> still be valueerror'
  about: 'format date style iso day first both existing current european uk well valueerror either system'
  transform: formats.more_date_formats
  shows: false
  tests:
  - ask: 'also accept DD/MM/YYYY'
    lang: python
    code: |-
      def read_date(text):
          return datetime.strptime(text, "%Y-%m-%d")
    gives: |-
      def read_date(text):
          for pattern in ("%Y-%m-%d", "%d/%m/%Y"):
              try:
                  return datetime.strptime(text, pattern)
              except ValueError:
                  continue
          raise ValueError(f"Unrecognised date: {text!r}")

- id: date.weekend
  title: moving a weekend date to Monday
  langs: [python]
  gists: [(weekend|saturday) & monday]
  about: saturday sunday weekend monday land fall move skip push roll ahead forward next following date result due day
  single: true
  shows: false
  python:
  - find: [return $E]
    put: |-
      $fresh(day) = $E
      while $fresh(day).weekday() >= 5:
          $fresh(day) += timedelta(days=1)
      return $fresh(day)
    where: [ALL present timedelta, E not matches strftime|isoformat]
  tests:
  - ask: 'if that lands on a weekend, move it to the Monday'
    lang: python
    code: |-
      def payday(start):
          return start + timedelta(days=30)
    gives: |-
      def payday(start):
          day = start + timedelta(days=30)
          while day.weekday() >= 5:
              day += timedelta(days=1)
          return day

- id: time.now
  title: the current time as a parameter
  gists: ['{name:clock_name} (<parameter>|as <parameter>)', '<parameter> [<named>] {name:clock_name}', 'pass [in] {name:clock_name}']
  about: add optional default current time date ms millisecond clock test testable real inject date.now datetime.now date.today none given pass
  shows: false
  single: true
  javascript:
  - {find: [Date.now()], put: $name, parameter: $name = Date.now()}
  - {find: [new Date()], put: $name, parameter: $name = new Date()}
  python:
  - {find: [$M.$N()], put: ($M.$N() if $name is None else $name), parameter: $name=None, where: ['ALL matches (date\.today|datetime\.(utc)?now|time\.time)\(']}
  tests:
  - ask: 'add a today parameter so I can test it, defaulting to the real date'
    lang: python
    code: |-
      def age_days(born):
          return (date.today() - born).days
    gives: |-
      def age_days(born, today=None):
          return ((date.today() if today is None else today) - born).days

- id: time.microseconds
  title: no microseconds
  langs: [python]
  phrases: ['(<remove>|no|without) (microsecond|fractional second) [from (output|result|it)]']
  shows: false
  python:
  - {find: [$D.isoformat()], put: $D.isoformat(timespec="seconds")}
  tests:
  - ask: 'drop the microseconds'
    lang: python
    code: |-
      def stamp(moment):
          return moment.isoformat()
    gives: |-
      def stamp(moment):
          return moment.isoformat(timespec="seconds")

- id: time.twelve
  title: the 12-hour clock
  gists: [(12 hour|12 h|am / pm)]
  holds: ['{a:quoted}', '{a:clock}']
  about: 12 hour format clock time am pm midnight noon like leading zero 24 show pad minute
  transform: formats.twelve_hours
  shows: false
  javascript:
  - put: "`${$H % 12 || 12}:${String($M).padStart(2, '0')} ${$H < 12 ? 'AM' : 'PM'}`"
  python:
  - put: f"{$H % 12 or 12}:{$M:02d} {'AM' if $H < 12 else 'PM'}"
  tests:
  - ask: 'use 12 hour time, like "9:30 PM"'
    lang: python
    code: |-
      def clock(hour, minute):
          return f"{hour}:{minute:02d}"
    gives: |-
      def clock(hour, minute):
          return f"{hour % 12 or 12}:{minute:02d} {'AM' if hour < 12 else 'PM'}"

- id: time.hours
  title: hours in front, from one hour up
  gists:
  - '=hours & (hour or (more|longer|over)|over hour|an hour|60 minute|3600|h : mm : ss|{a:clock})'
  - '(h : mm : ss)'
  holds: ['{a:quoted}', '{a:clock}', 'h : mm : ss', 'm : ss']
  about: show include hour minute second over more longer least when only under shorter format like stay before now 60 3600 otherwise pad digit two front
  transform: formats.with_hours
  shows: false
  javascript:
  - put: |-
      if ($S >= 3600) {
        const parts = [Math.floor($S / 60) % 60, Math.floor($S % 60)].map((part) => String(part).padStart(2, '0'));
        return [Math.floor($S / 3600), ...parts].join(':');
      }
  python:
  - put: |-
      if $S >= 3600:
          return f"{$S // 3600}:{$S // 60 % 60:02d}:{$S % 60:02d}"
  tests:
  - ask: 'show hours too when it''s an hour or more, like 1:04:09'
    lang: python
    code: |-
      def length(seconds):
          return f"{seconds // 60}:{seconds % 60:02d}"
    gives: |-
      def length(seconds):
          if seconds >= 3600:
              return f"{seconds // 3600}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"
          return f"{seconds // 60}:{seconds % 60:02d}"

- id: number.pad
  title: padding with zeros
  phrases:
  - '(zero pad|pad|left pad) [{subject:ref}] [with [leading] zero] [out] to {count:number} (digit|character|place) [with [leading] zero]'
  - '{subject:ref} <should> [always] (be|have) {count:number} digit [,] [with leading zero|zero padded|padded with zero]'
  - '[always] (show|use) {count:number} digit (for|in) {subject:ref}'
  - '(zero pad|pad) {subject:ref} [with [leading] zero]'
  - '(<add>|with) leading zero (to|on|for) {subject:ref}'
  holds:
  - 'with [leading] zero'
  - '[,] {a:number} (not|instead of|rather than) {b:number}'
  - '(like|e.g|so) {a:any}'
  transform: texts.padded
  javascript:
  - put: String($X).padStart($count, '0')
  python:
  - put: str($X).zfill($count)
  tests:
  - ask: 'pad the id to 5 digits'
    lang: javascript
    code: |-
      function ref(prefix, id) {
        return prefix + '-' + id;
      }
    gives: |-
      function ref(prefix, id) {
        return prefix + '-' + String(id).padStart(5, '0');
      }

- id: index.wrap
  title: wrapping round at the end
  gists: ['(wrap [around|round|back]|loop (back|around|round)|cycle|go back) & (first|start|beginning|last|end|0)']
  about: wrap around round back first last start beginning end after before past stop stick 0 index slide go reach both direction way
  shows: false
  javascript:
  - {find: ['Math.min($I + 1, $N - 1)', 'Math.min($N - 1, $I + 1)', '$I < $N - 1 ? $I + 1 : $I'], put: ($I + 1) % $N}
  python:
  - {find: ['min($I + 1, $N - 1)', 'min($N - 1, $I + 1)'], put: ($I + 1) % $N}
  tests:
  - ask: 'after the last photo it should wrap around to the first'
    lang: python
    code: |-
      def following(i, count):
          return min(i + 1, count - 1)
    gives: |-
      def following(i, count):
          return (i + 1) % count

- id: number.currency
  title: Intl.NumberFormat
  langs: [javascript]
  gists: ['(intl.numberformat|tolocalestring|intl) & {raw:currency_code}']
  options:
    locale: ['{locale:locale_code}']
  defaults: {locale: "'en-US'"}
  about: format currency locale thousand separator comma symbol hand manual
  single: true
  javascript:
  - find: ["$S + $X.toFixed(2)", "`$${$X.toFixed(2)}`", "`£${$X.toFixed(2)}`", "`€${$X.toFixed(2)}`"]
    put: "new Intl.NumberFormat($locale, { style: 'currency', currency: $quoted(raw) }).format($X)"
  tests:
  - ask: 'format it with Intl.NumberFormat in USD'
    lang: javascript
    code: |-
      const price = n => '$' + n.toFixed(2);
    gives: |-
      const price = n => new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' }).format(n);

- id: average.weighted
  title: optional weights
  gists: [=weights & weighted]
  about: add optional list array parameter argument weight weighted average mean without given pass behave plain same now before none default otherwise length
  shows: false
  javascript:
  - find: [return $E / $L.length;]
    put: |-
      if (weights) {
        return $L.reduce((sum, value, i) => sum + value * weights[i], 0) / weights.reduce((sum, weight) => sum + weight, 0);
      }
      return $E / $L.length;
    parameter: weights
  python:
  - find: [return sum($L) / len($L)]
    put: |-
      if weights is None:
          return sum($L) / len($L)
      return sum(value * weight for value, weight in zip($L, weights)) / sum(weights)
    parameter: weights=None
  tests:
  - ask: 'add optional weights to get a weighted mean'
    lang: javascript
    code: |-
      function typical(xs) {
        return xs.reduce((a, b) => a + b, 0) / xs.length;
      }
    gives: |-
      function typical(xs, weights) {
        if (weights) {
          return xs.reduce((sum, value, i) => sum + value * weights[i], 0) / weights.reduce((sum, weight) => sum + weight, 0);
        }
        return xs.reduce((a, b) => a + b, 0) / xs.length;
      }

- id: average.median
  title: the median
  gists: ['median & (mean|average|instead)']
  about: return use mean average median outlier skew even number count two middle value length sort mutate input
  single: true
  javascript:
  - find: [BODY]
    put: |-
      const sorted = [...$P1].sort((a, b) => a - b);
      const middle = Math.floor(sorted.length / 2);
      return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
    where: ['B matches / \w+\.length;?$', 'B not matches \bif\b|\.(?!length|reduce)[a-z]']
  python:
  - {find: [sum($L) / len($L)], put: median($L), imports: [from statistics import median]}
  tests:
  - ask: 'use the median instead of the mean'
    lang: javascript
    code: |-
      function typical(xs) {
        return xs.reduce((a, b) => a + b, 0) / xs.length;
      }
    gives: |-
      function typical(xs) {
        const sorted = [...xs].sort((a, b) => a - b);
        const middle = Math.floor(sorted.length / 2);
        return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
      }

- id: step.multiple_up
  title: rounding up to a multiple
  phrases: ['round [{subject:step_subject}] up to (next|nearest|multiple of) [multiple of] {unit:number} [minute|second|kg|km]']
  transform: results.step_unless_rounded
  javascript:
  - {put: Math.ceil($X / $unit) * $unit, where: [num]}
  python:
  - {put: math.ceil($X / $unit) * $unit, where: [num], imports: [import math]}
  tests:
  - ask: 'round up to the nearest 5'
    lang: javascript
    code: |-
      function fare(km, age) {
        return 2 + km * 1.5;
      }
    gives: |-
      function fare(km, age) {
        return Math.ceil((2 + km * 1.5) / 5) * 5;
      }

- id: step.multiple_down
  title: rounding down to a multiple
  phrases: ['round [{subject:step_subject}] down to (nearest|multiple of) [multiple of] {unit:number} [minute|second|kg|km]']
  transform: results.step_unless_rounded
  javascript:
  - {put: Math.floor($X / $unit) * $unit, where: [num]}
  python:
  - {put: math.floor($X / $unit) * $unit, where: [num], imports: [import math]}
  tests:
  - ask: 'round down to the nearest 10'
    lang: javascript
    code: |-
      function fare(km, age) {
        return 2 + km * 1.5;
      }
    gives: |-
      function fare(km, age) {
        return Math.floor((2 + km * 1.5) / 10) * 10;
      }

- id: step.multiple_nearest
  title: rounding to a multiple
  phrases: ['round [{subject:step_subject}] to nearest [multiple of] {unit:number} [minute|second|kg|km]']
  transform: results.step_unless_rounded
  javascript:
  - {put: Math.round($X / $unit) * $unit, where: [num]}
  python:
  - {put: round($X / $unit) * $unit, where: [num]}
  tests:
  - ask: 'round it to the nearest 50'
    lang: javascript
    code: |-
      function fare(km, age) {
        return 2 + km * 1.5;
      }
    gives: |-
      function fare(km, age) {
        return Math.round((2 + km * 1.5) / 50) * 50;
      }

