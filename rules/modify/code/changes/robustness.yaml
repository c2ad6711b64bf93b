# Cleaning up, reporting and surviving.
- id: finally
  title: the last step in a finally block
  gists: ['even (if|when|on) [it|<words>|something] (throw|fail|raise|error|reject|crash|exception)', finally]
  holds: ['{a:call}']
  about: make sure always still hide close release stop reset clear remove unlock spinner loading call run get try finally block error propagate throw cleanup clean up use
  single: true
  shows: false
  transform: errors.last_in_finally
  tests:
  - ask: 'close the connection even if the query raises'
    lang: python
    code: |-
      def run(sql):
          conn = connect()
          rows = conn.query(sql)
          conn.close()
          return rows
    gives: |-
      def run(sql):
          conn = connect()
          try:
              rows = conn.query(sql)
              return rows
          finally:
              conn.close()

- id: error.chain
  title: the original error as the cause
  gists: ['(chain|preserve|keep|attach) & (original|underlying|cause)', 'raise [...] from']
  about: original underlying exception error cause traceback chain from lose
  single: true
  shows: false
  javascript:
  - {find: ['try { $$$B } catch ($E) { throw new $K($M); }'], put: "try {\n  $$$B\n} catch ($E) {\n  throw new $K($M, { cause: $E });\n}"}
  python:
  - {find: ["try:\n    $$$B\nexcept $K as $E:\n    raise $R"], put: "try:\n    $$$B\nexcept $K as $E:\n    raise $R from $E"}
  - {find: ["try:\n    $$$B\nexcept $K:\n    raise $R"], put: "try:\n    $$$B\nexcept $K as $fresh(error):\n    raise $R from $fresh(error)"}
  tests:
  - ask: 'keep the original exception as the cause'
    lang: python
    code: |-
      def port(text):
          try:
              return int(text)
          except ValueError:
              raise ConfigError("bad port")
    gives: |-
      def port(text):
          try:
              return int(text)
          except ValueError as error:
              raise ConfigError("bad port") from error

- id: lock
  title: a lock around each change
  langs: [python]
  gists: [(thread safe|threadsafe), '(<add>|use|with) (lock|threading.lock)']
  about: make thread several multiple call safe lock race threading
  transform: members.locked
  shows: false
  tests:
  - ask: 'make this thread safe'
    lang: python
    code: |-
      class Gauge:
          def __init__(self, level):
              self.level = level

          def rise(self):
              self.level += 1
    gives: |-
      import threading


      class Gauge:
          def __init__(self, level):
              self.level = level
              self._lock = threading.RLock()

          def rise(self):
              with self._lock:
                  self.level += 1

- id: property.checked
  title: a property whose setter checks the value
  langs: [python]
  gists: ['(setter|setting|assign|assigning|later) & {condition:field_rule}']
  holds: ['(raise|throw) valueerror', '(in|from) (constructor|__init__) [as well|too]']
  about: validate property setter setting assign later constructor __init__ raise valueerror make turn add check otherwise reject both
  transform: members.checked_property
  shows: false
  tests:
  - ask: 'add a setter check: level must be between 0 and 10'
    lang: python
    code: |-
      class Gauge:
          def __init__(self, level):
              self.level = level

          def rise(self):
              self.level += 1
    gives: |-
      class Gauge:
          def __init__(self, level):
              self.level = level

          def rise(self):
              self.level += 1

          @property
          def level(self):
              return self._level

          @level.setter
          def level(self, value):
              if not 0 <= value <= 10:
                  raise ValueError("Invalid level")
              self._level = value

- id: entry.drop_zero
  title: an entry that reaches zero is removed
  gists: ['(delete|remove|drop) & (reach|hit|get to|drop to|fall to|be|go to) (zero|0)']
  about: key entry item when once count quantity stock from dict altogether entirely left
  single: true
  shows: false
  javascript:
  - {find: ['$D[$K] -= $N'], put: "$D[$K] -= $N;\nif ($D[$K] <= 0) delete $D[$K];", where: [ALL alone]}
  python:
  - {find: ['$D[$K] -= $N'], put: "$D[$K] -= $N\nif $D[$K] <= 0:\n    del $D[$K]"}
  tests:
  - ask: 'remove the key once it hits 0'
    lang: python
    code: |-
      def use(pantry, item):
          pantry[item] -= 1
    gives: |-
      def use(pantry, item):
          pantry[item] -= 1
          if pantry[item] <= 0:
              del pantry[item]

- id: queue.fifo
  title: first in, first out
  gists: ['(first in [,] first out|fifo)']
  about: oldest newest queue order take instead last
  single: true
  shows: false
  javascript:
  - {find: [$L.pop()], put: $L.shift()}
  python:
  - {find: [$L.pop()], put: $L.pop(0)}
  tests:
  - ask: 'make it FIFO'
    lang: javascript
    code: |-
      const serve = line => line.pop();
    gives: |-
      const serve = line => line.shift();

- id: tolerance
  title: a tolerance in the comparison
  gists: ['(tolerance|within|epsilon) & {margin:number}']
  about: allow add tolerance within count treat equal same each other difference float compare close
  single: true
  javascript:
  - {find: [return $A === $B;], put: return Math.abs($A - $B) <= $margin;}
  python:
  - {find: [return $A == $B], put: return abs($A - $B) <= $margin}
  tests:
  - ask: 'treat them as equal within 0.01'
    lang: javascript
    code: |-
      function same(a, b) {
        return a === b;
      }
    gives: |-
      function same(a, b) {
        return Math.abs(a - b) <= 0.01;
      }

- id: window.midnight
  title: a window that crosses midnight
  gists: ['(cross|span|wrap [around|past]|past|over|through) midnight', overnight]
  holds: ['{a:number} (to|-) {b:number}', '{a:clock}']
  about: handle support window range shift night start end after before hour time cross work
  single: true
  shows: false
  javascript:
  - {find: [$H >= $S && $H < $E, $S <= $H && $H < $E], put: '$S <= $E ? $H >= $S && $H < $E : $H >= $S || $H < $E'}
  - {find: [return $E - $S;], put: return ($E - $S + 24) % 24;, where: ['ALL present (?i)hour', 'ALL not present (?i)min']}
  python:
  - {find: [$S <= $H < $E], put: $S <= $H < $E if $S <= $E else $H >= $S or $H < $E}
  - {find: [return $E - $S], put: return ($E - $S) % 24, where: ['ALL present hour', 'ALL not present min']}
  tests:
  - ask: 'handle shifts that cross midnight'
    lang: python
    code: |-
      def on_duty(hour, begin, finish):
          return begin <= hour < finish
    gives: |-
      def on_duty(hour, begin, finish):
          return begin <= hour < finish if begin <= finish else hour >= begin or hour < finish

- id: upsert
  title: adding the item if it is not there
  langs: [javascript]
  gists: [upsert, '(append|add it|insert) & (not (there|found|exist|in)|no match)']
  about: upsert append add insert end when id there found exist new item otherwise update
  single: true
  javascript:
  - find: ['return $L.map(($X) => ($X.$K === $V ? { ...$X, ...$C } : $X));']
    put: |-
      if (!$L.some(($X) => $X.$K === $V)) return [...$L, { $K: $V, ...$C }];
      return $L.map(($X) => ($X.$K === $V ? { ...$X, ...$C } : $X));
  - find: ['return $L.map(($X) => ($X.$K === $C.$K ? $C : $X));']
    put: |-
      if (!$L.some(($X) => $X.$K === $C.$K)) return [...$L, $C];
      return $L.map(($X) => ($X.$K === $C.$K ? $C : $X));
  tests:
  - ask: 'append it if there''s no match'
    lang: javascript
    code: |-
      function save(notes, note) {
        return notes.map(n => (n.id === note.id ? note : n));
      }
    gives: |-
      function save(notes, note) {
        if (!notes.some((n) => n.id === note.id)) return [...notes, note];
        return notes.map((n) => (n.id === note.id ? note : n));
      }

- id: nested.count
  title: counting at every depth
  gists: ['(any depth|nested|recursively|all level|recursive) & {raw:nested_name}']
  holds: ['(may|might|can|do not) [not] have [that|<words>] [key|array|list]']
  about: count include inside nested depth any all them too level array list key leaf one optional missing through sub
  single: true
  shows: false
  javascript:
  - {find: [return $E;], put: 'return ($P1.$plain(raw) ?? []).reduce((sum, child) => sum + $FN(child), $E);', where: ['E matches ^\w+\.\w+(\.length)?$', ALL whole, 'FN matches (?i)count|total|size|sum']}
  python:
  - {find: [return $E], put: 'return $E + sum($FN(child) for child in $P1.get($quoted(raw), []))', where: ['E matches \w\[.\w+.\]\)?$', ALL whole, 'FN matches count|total|size|sum']}
  tests:
  - ask: 'include nested replies too, to any depth'
    lang: javascript
    code: |-
      function totalVotes(post) {
        return post.votes;
      }
    gives: |-
      function totalVotes(post) {
        return (post.replies ?? []).reduce((sum, child) => sum + totalVotes(child), post.votes);
      }

- id: text.mask
  title: the last characters left visible
  gists: ['last {count:number} & (visible|show|unmasked|readable|except|keep|leave)']
  about: keep leave show last digit character visible mask rest only but
  single: true
  javascript:
  - {find: [$M.repeat($S.length)], put: '$S.slice(-$count).padStart($S.length, $M)'}
  python:
  - {find: [$M * len($S)], put: '$S[-$count:].rjust(len($S), $M)'}
  tests:
  - ask: 'leave the last 4 characters visible'
    lang: python
    code: |-
      def mask(card):
          return "*" * len(card)
    gives: |-
      def mask(card):
          return card[-4:].rjust(len(card), "*")

- id: parts.present
  title: empty parts left out
  gists: ['(leave out|skip|omit|drop|ignore|no (double|extra|trailing|stray)|without) & (empty|missing|blank|not given|optional|no <words>|null|none)']
  about: leave out skip omit drop part field line value piece empty missing blank null none undefined given optional double extra trailing stray space comma dash separator when there middle name
  transform: texts.present_parts
  shows: false
  javascript:
  - put: "[$$$PARTS].filter((part) => (part ?? '') !== '').join($S)"
  python:
  - put: '$S.join(str(part) for part in ($$$PARTS) if part not in (None, ""))'
  tests:
  - ask: 'skip the middle name when it''s empty so there''s no double space'
    lang: javascript
    code: |-
      function name(first, middle, last) {
        return `${first} ${middle} ${last}`;
      }
    gives: |-
      function name(first, middle, last) {
        return [first, middle, last].filter((part) => (part ?? '') !== '').join(' ');
      }

- id: step.increase
  title: a share more
  phrases: ['[make it|cost|be] {rate:share} (more|extra|higher|dearer)', 'increase <priced> by {rate:share}']
  transform: results.adjust
  javascript:
  - {put: $X * (1 + $rate), where: [num]}
  python:
  - {put: $X * (1 + $rate), where: [num]}
  tests:
  - ask: 'add a peak flag that makes it 25% more'
    lang: javascript
    code: |-
      function fare(km, age) {
        return 2 + km * 1.5;
      }
    gives: |-
      function fare(km, age, peak = false) {
        if (peak) {
          return (2 + km * 1.5) * 1.25;
        }
        return 2 + km * 1.5;
      }

- id: each.sorted
  title: going through them in order
  langs: [python]
  phrases: ['(print|list|loop|show) [them] (in (alphabetical|sorted) order|alphabetically|sorted [by (key|name)])']
  single: true
  shows: false
  stage: 1
  python:
  - {find: ["for $X in $L:\n    $$$B"], put: "for $X in sorted($L):\n    $$$B", where: [L not matches ^sorted|range|enumerate, B matches print, 'B not matches \w\[["'']|\w\.\w+[^(\w]']}
  tests:
  - ask: 'print them in alphabetical order'
    lang: python
    code: |-
      def show(names):
          for name in names:
              print(name)
    gives: |-
      def show(names):
          for name in sorted(names):
              print(name)

- id: csv.named
  title: DictReader
  langs: [python]
  gists: [(dictreader|csv.dictreader)]
  holds: ['{a:quoted}', '(column|header) (be|:) <words> [and <words>]']
  about: header name column index position row get read order access number
  transform: scripts.to_dict_reader
  shows: false
  tests:
  - ask: 'use DictReader and the "price" column'
    lang: python
    code: |-
      def prices(f):
          rows = csv.reader(f)
          next(rows)
          return [float(row[1]) for row in rows]
    gives: |-
      def prices(f):
          rows = csv.DictReader(f)
          return [float(row["price"]) for row in rows]

- id: argparse.convert
  title: argparse in place of sys.argv
  langs: [python]
  gists: [argparse]
  options:
    options: ['{option:cli_option}']
  about: sys.argv argv switch move use positional optional argument become stay file path first second
  transform: scripts.to_argparse
  shows: false
  tests:
  - ask: 'use argparse instead of sys.argv'
    lang: python
    code: |-
      import sys

      city = sys.argv[1]
      print(city)
    gives: |-
      import argparse

      parser = argparse.ArgumentParser()
      parser.add_argument("city")
      args = parser.parse_args()
      city = args.city
      print(city)

- id: exit.error
  title: errors on stderr, with an exit code
  langs: [python]
  gists: ['stderr & (exit|status|code) [with] [code|status] {code:number}']
  about: error message print go write exit code status
  shows: false
  python:
  - {find: ["print($M)\nexit($$$A)", "print($M)\nsys.exit($$$A)", "print($M)\nquit()"], put: "print($M, file=sys.stderr)\nsys.exit($code)", imports: [import sys]}
  tests:
  - ask: 'send the message to stderr and exit with status 1'
    lang: python
    code: |-
      import sys

      print("no input")
      sys.exit()
    gives: |-
      import sys

      print("no input", file=sys.stderr)
      sys.exit(1)

- id: class.style
  title: a class in place of inline styles
  langs: [javascript]
  gists: ['class [called|named] {raw:any} & (=styles|style)']
  about: toggle use add inline style set setting directly css
  single: true
  javascript:
  - {find: ['if ($C) { $T.style.$P = $A; } else { $T.style.$P = $B; }'], put: '$T.classList.toggle($quoted(raw), Boolean($C));', where: ['B matches ^..$']}
  - {find: ["$T.style.$P = $C ? $A : ''; $T.style.$Q = $C ? $B : '';", "$T.style.$P = $C ? $A : '';"], put: '$T.classList.toggle($quoted(raw), Boolean($C));'}
  tests:
  - ask: 'toggle a class named warn instead of setting the style'
    lang: javascript
    code: |-
      function mark(cell, low) {
        cell.style.color = low ? 'red' : '';
      }
    gives: |-
      function mark(cell, low) {
        cell.classList.toggle('warn', Boolean(low));
      }

