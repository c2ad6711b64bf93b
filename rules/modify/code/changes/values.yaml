# Changes to a literal, a limit or a table.

- id: value.set
  title: change the value
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '<set> {label:label_words} [from {old:quantity}] [up|down] [to|at|be|=] {new:quantity} [{unit:word}] [<instead_of> {old:quantity} [{unit:word}] [\)]]'
  - '{label:label_words} (<should> [now] be|be now|go (up|down) to|change to|have change to|->) {new:quantity} [{unit:word}] [now] [<instead_of> {old:quantity} [{unit:word}] [\)]]'
  - '<set> [it] [from] {old:quantity} [{unit:word}] (to|with|for|into|->) {new:quantity} [{unit:word}]'
  - '<set> (it|that|this) [to] {new:quantity} [{unit:word}]'
  - '[use|show|return|keep|give|take|wait|allow|every|after|(split|join|separate) [it|them] (on|with|by)|start (at|from)|round to] [only] [top|first|last] {new:quantity} [{unit:word}] <instead_of> [every|top|first|last|with|on] {old:quantity} [{unit:word}] [\)]'
  - 'use {new:quantity} [{unit:word}] (as|for) {label:label_words}'
  - '(wait|sleep|delay|[tick|run|poll|update|refresh] every|[hide|show|close|fire] [it] after) [for] {new:duration_only}'
  - 'use {label:label_words} of {new:quantity} <instead_of> {old:quantity}'
  - '{label:label_words} for {unit:any} (be now|<should> [now] be) {new:quantity}'
  about: only
  holds: [between (try|attempt|retry|call|request)]
  transform: values.set_value
  tests:
  - ask: only the top 3 rather than 5
    lang: javascript
    code: const top = (xs) => xs.slice(0, 5);
    gives: const top = (xs) => xs.slice(0, 3);
  - ask: make the loan 21 days
    lang: python
    code: |-
      from datetime import timedelta

      def due(day):
          return day + timedelta(days=14)
    gives: |-
      from datetime import timedelta

      def due(day):
          return day + timedelta(days=21)
  - ask: change the delay to 2 seconds
    lang: javascript
    code: setTimeout(hide, 500);
    gives: setTimeout(hide, 2000);
  - ask: change the tax rate from 8% to 10%
    lang: python
    code: |-
      def gross(net):
          return net * 1.08
    gives: |-
      def gross(net):
          return net * 1.1
  - ask: change the limit to 3
    lang: python
    code: |-
      def f(a, b):
          return a > 5 and b < 9
    gives: null

- id: value.text
  title: change the text
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <replace> {old:wording} (with|to|for) {new:wording}
  - '[say|use|print|show] {new:wording} <instead_of> {old:wording}'
  transform: values.replace_text
  tests:
  - ask: say "Hi" instead of "Hello"
    lang: javascript
    code: const greet = (name) => `Hello, ${name}`;
    gives: const greet = (name) => `Hi, ${name}`;

- id: value.error_message
  title: change the error's message
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <set> (error|exception) [message|text] [to] [say|read] {text:quoted}
  - error [message] <should> (say|read|be) {text:quoted}
  transform: values.set_message
  option: error
  tests:
  - ask: 'change the error message to "bad age: {age}"'
    lang: python
    code: |-
      def f(age):
          raise ValueError("no")
    gives: |-
      def f(age):
          raise ValueError(f"bad age: {age}")

- id: value.decimals
  title: change the number of decimals
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[round|show|format|use|with|<set> (it|rounding)] [it|<result>] [to|with] {count:number} (decimal [place|point]|dp) [<instead_of> <number_word> [decimal [place]]]'
  transform: formats.decimals
  tests:
  - ask: show 1 decimal place
    lang: javascript
    code: const price = (x) => x.toFixed(2);
    gives: const price = (x) => x.toFixed(1);

- id: value.date_format
  title: change the date format
  effect: behaviour
  langs: [python]
  phrases:
  - '[<set>|use] [date] [format|output] [it|date] [to|as] {format:date_form} [format] [[,|\(] (like|e.g) {like:any} [\)]]'
  - (show|print|display|write) date (as|in) {format:date_form} [format]
  about: date format
  transform: formats.date_format
  tests:
  - ask: Change the date format to day/month/year like 05/03/2024
    lang: python
    code: |-
      def f(d):
          return d.strftime("%Y-%m-%d")
    gives: |-
      def f(d):
          return d.strftime("%d/%m/%Y")

- id: value.inclusive
  title: include the limit
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - 'make [it|range|limit|bound|upper bound|end|comparison|check] inclusive [of end]'
  - '(limit|range|threshold|upper bound|end) <should> be inclusive'
  - 'include (end|upper bound|last number|endpoint|end value|boundary)'
  - 'exactly {value:number} <should> [also] (count|pass|qualify|be (allowed|included|accepted))'
  - 'make (threshold|cutoff|boundary) inclusive'
  - 'include {subject:name} [itself]'
  transform: values.boundary
  option: inclusive
  tests:
  - ask: make the range inclusive
    lang: python
    code: |-
      def f(a, b):
          return list(range(a, b))
    gives: |-
      def f(a, b):
          return list(range(a, b + 1))

- id: value.exclusive
  title: exclude the limit
  effect: behaviour
  langs: [javascript, python]
  phrases: ['make [it|range|limit|bound|upper bound|end|comparison|check] (exclusive|strict)']
  transform: values.boundary
  option: exclusive
  tests:
  - ask: make the limit exclusive
    lang: javascript
    code: const ok = (n) => n <= 10;
    gives: const ok = (n) => n < 10;

- id: value.also
  title: accept further values
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - 'also (accept|allow|match|support|include|count|recognize|permit) {items:any}+ [file|extension]'
  - '(accept|allow|match|support|include|count|recognize) {items:any}+ [file|extension] (too|as well)'
  - '<add> {items:any}+ to [allowed|valid|accepted] [<words>] [list|set|array]'
  - '(let|make) {items:quoted}+ work as well as {old:quoted}'
  - '{items:any}+ <should> (also (count|be (allowed|accepted|valid))|(count|be (allowed|accepted|valid)) (too|as well))'
  - 'treat {items:quoted}+ as <words> (too|as well)'
  - 'also treat {items:quoted}+ as <words>'
  - 'treat {items:quoted}+ (as missing|same way)'
  transform: entries.also_accept
  stage: -1
  tests:
  - ask: also accept webp and svg
    lang: javascript
    code: const isImage = (name) => name.endsWith('.png');
    gives: const isImage = (name) => name.endsWith('.png') || name.endsWith('.webp') || name.endsWith('.svg');
  - ask: allow "maybe" too
    lang: python
    code: |-
      def ok(a):
          return a in ("yes", "no")
    gives: |-
      def ok(a):
          return a in ("yes", "no", "maybe")

- id: value.case
  title: a further case
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> {key:number} (->|=>|:|=|as) {value:val}
  - <add> [{a:name}] [\(] {key:quoted} [\)] (at|=|->|costing|worth|:) {value:val}
  - <add> [new|another] (case|branch|entry|option|support) [for] {key:any} [,|:] [that|which|it] [<should>] (return|give|map to|be|worth|=|->|with|at|cost|as) [value] [of] {value:val}
  - <add> {key:any} (case|branch|entry) [that|which] (return|give|with|worth) {value:val}
  transform: entries.add_entry
  tests:
  - ask: add a case for "jade" that returns 30
    lang: javascript
    code: |-
      function points(gem) {
        switch (gem) {
          case 'ruby':
            return 50;
          default:
            return 1;
        }
      }
    gives: |-
      function points(gem) {
        switch (gem) {
          case 'ruby':
            return 50;
          case 'jade':
            return 30;
          default:
            return 1;
        }
      }

- id: value.result_field
  title: a further field in the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[also] (include|<add>|return) {items:words}+ [field|key|property] [(set to|with value|=|of) {value:val}] (in|to) [returned|result] (object|dictionary|result|output)'
  - '<add> {items:words}+ (field|key|property) [that] (start (at|as)|set to|of|=|default to) {value:val}'
  transform: entries.add_result_field
  tests:
  - ask: include the name in the returned object
    lang: javascript
    code: |-
      function f(user) {
        log(user.name);
        return { id: user.id };
      }
    gives: |-
      function f(user) {
        log(user.name);
        return { id: user.id, name: user.name };
      }

- id: value.remove_entry
  title: remove the entry
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <remove> {key:any} (case|entry|key|field|property|option) [from [returned] (object|dictionary|result|output)]
  - <remove> {key:any} from [returned] (object|dictionary|result|output|list|array|switch)
  transform: entries.remove_entry
  tests:
  - ask: remove the password field from the result
    lang: python
    code: |-
      def f(u):
          return {"id": u.id, "password": u.password}
    gives: |-
      def f(u):
          return {"id": u.id}

- id: field.other
  title: another field
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(return|use|show|collect|list|give|sum|print|get) {new:field_ref} <instead_of> {old:field_ref}']
  transform: entries.other_field
  tests:
  - ask: return the emails instead of the names
    lang: javascript
    code: const f = (users) => users.map(u => u.name);
    gives: const f = (users) => users.map(u => u.email);

- id: field.whole
  title: the whole item in place of one field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - return (whole|full|entire) [{a:name}] (object|<items>|dictionary|record|{b:name}) <instead_of> [just|only] {old:field_ref}
  transform: entries.other_field
  option: whole
  tests:
  - ask: return the whole dict instead of just the name
    lang: python
    code: |-
      def f(users):
          return [u["name"] for u in users]
    gives: |-
      def f(users):
          return [u for u in users]

- id: value.band
  title: a further band
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> {label:band_label} [grade|tier|band|level|case|branch] (for|at|when) [score|<words>] [of|be] ({limit:number} (and|or) (above|up|over|higher|more)|(>=|at least) {limit:number})
  - <add> {label:band_label} [grade|tier|band|level] (for|from) [score|<words>] [of] {limit:number} (to|-) {top:number}
  transform: entries.further_band
  tests:
  - ask: add a D grade for 60 and above
    lang: python
    code: |-
      def grade(score):
          if score >= 90:
              return "A"
          elif score >= 70:
              return "C"
          else:
              return "F"
    gives: |-
      def grade(score):
          if score >= 90:
              return "A"
          elif score >= 70:
              return "C"
          elif score >= 60:
              return "D"
          else:
              return "F"

- id: value.step
  title: change the step
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (increment|decrement|count|go up|increase|step) [it|<words>] (by|in step of) {step:number} [<instead_of> <number_word>]
  transform: values.counter_step
  tests:
  - ask: increment by 2 instead of 1
    lang: javascript
    code: |-
      function tick() {
        count++;
      }
    gives: |-
      function tick() {
        count += 2;
      }

- id: value.thousands
  title: thousands separators
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(<add>|use|with) (thousand separator|comma (for|as|between) thousand [separator])']
  transform: formats.grouped_digits
  tests:
  - ask: add thousands separators
    lang: python
    code: |-
      def f(n):
          return f"${n:.2f}"
    gives: |-
      def f(n):
          return f"${n:,.2f}"

- id: value.no_decimals
  title: no decimals
  effect: behaviour
  langs: [javascript, python]
  phrases: [(no|without|<remove>) (=decimals|decimal place|=cents)]
  single: true
  javascript:
  - find: [$X.toFixed($N)]
    put: $X.toFixed(0)
  python:
  - find: ['round($X, $N)']
    put: round($X)
  tests:
  - ask: no decimals
    lang: javascript
    code: const f = (n) => n.toFixed(2);
    gives: const f = (n) => n.toFixed(0);

- id: value.all_matches
  title: every match in place of the first
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - return (=all|=every) [match|matching] [<words>] [that match] [as <list>] [,] <instead_of> [just|only] first [one|match]
  prepare: [loop.items]
  single: true
  javascript:
  - find: [return $XS.find($F);]
    put: return $XS.filter($F);
  - find:
    - |-
      for (const $X of $XS) { if ($C) { return $X; } }
      return $D;
    put: return $XS.filter(($X) => $C);
  - {find: [return $XS.indexOf($V);], put: 'return [...$XS.keys()].filter((index) => $XS[index] === $V);'}
  - {find: ['for (const [$I, $X] of $XS.entries()) { if ($C) { return $I; } } return $D;'], put: 'return $XS.flatMap(($X, $I) => ($C ? [$I] : []));'}
  python:
  - find:
    - |-
      for $X in $XS:
          if $C:
              return $E
      return $D
    put: return [$E for $X in $XS if $C]
  - find:
    - |-
      for $X in $XS:
          if $C:
              return $E
    put: return [$E for $X in $XS if $C]
    where: [ALL last]
  - find: ['return next(($E for $X in $XS if $C), $D)']
    put: return [$E for $X in $XS if $C]
  gists:
  - '(=all|=every) & (not|instead of|rather than) [just|only] first'
  about: 'return list array all every match position index one first just only instead not need empty there none nothing found'
  holds:
  - 'empty (list|array) (if|when) <not_found>'
  tests:
  - ask: return all matches instead of just the first
    lang: python
    code: |-
      def f(xs):
          for x in xs:
              if x > 1:
                  return x
          return None
    gives: |-
      def f(xs):
          return [x for x in xs if x > 1]

- id: value.last_match
  title: the last match in place of the first
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(return|find) last [match|matching|occurrence|one] [<words>] [<instead_of> first [one]]']
  single: true
  javascript:
  - find: [$XS.find($F)]
    put: $XS.findLast($F)
  - find: [$XS.findIndex($F)]
    put: $XS.findLastIndex($F)
  - find: [$XS.indexOf($F)]
    put: $XS.lastIndexOf($F)
  python:
  - find:
    - |-
      for $X in $XS:
          if $C:
              return $E
    put: |-
      for $X in reversed($XS):
          if $C:
              return $E
    where: [XS name]
  tests:
  - ask: find the last match instead of the first
    lang: javascript
    code: const f = (xs) => xs.find(x => x > 1);
    gives: const f = (xs) => xs.findLast(x => x > 1);

- id: value.smallest
  title: the smallest in place of the largest
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (return|find|get|use|pick) (<smallest>|shortest|cheapest) [<words>] (instead|<instead_of> (<largest>|longest|most expensive))
  prepare: [extreme]
  single: true
  javascript:
  - find: [Math.max($$$A)]
    put: Math.min($$$A)
  python:
  - find: [max($$$A)]
    put: min($$$A)
  tests:
  - ask: return the smallest instead of the largest
    lang: python
    code: |-
      def f(xs):
          return max(xs)
    gives: |-
      def f(xs):
          return min(xs)

- id: value.largest
  title: the largest in place of the smallest
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (return|find|get|use|pick) (<largest>|longest) [<words>] (instead|<instead_of> (<smallest>|shortest|cheapest))
  prepare: [extreme]
  single: true
  javascript:
  - find: [Math.min($$$A)]
    put: Math.max($$$A)
  python:
  - find: [min($$$A)]
    put: max($$$A)
  tests:
  - ask: find the largest instead
    lang: javascript
    code: const f = (xs) => Math.min(...xs);
    gives: const f = (xs) => Math.max(...xs);

- id: value.from_one
  title: count from 1
  effect: behaviour
  langs: [python]
  phrases:
  - (start|number|count) [numbering|number|counting|index|them|it|line|list] [<should> start] (at|from) (1|one) [<instead_of> (0|zero)]
  - (1|one) (based|indexed)
  single: true
  python:
  - find: [enumerate($XS)]
    put: enumerate($XS, start=1)
  tests:
  - ask: start the numbering at 1
    lang: python
    code: |-
      for i, x in enumerate(xs):
          print(i, x)
    gives: |-
      for i, x in enumerate(xs, start=1):
          print(i, x)

- id: value.whitespace
  title: split on any whitespace
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (split on|handle|cope with|allow) (any|multiple|extra|repeated|double) (whitespace|=spaces) [between word]
  javascript:
  - find: [$S.split(' ')]
    put: $S.trim().split(/\s+/)
  python:
  - find: [$S.split(" ")]
    put: $S.split()
  tests:
  - ask: handle multiple spaces between words
    lang: python
    code: |-
      def f(text):
          return len(text.split(" "))
    gives: |-
      def f(text):
          return len(text.split())

- id: value.numeric_sort
  title: sort as numbers
  effect: behaviour
  langs: [javascript]
  phrases: ['sort [it|them] (numerically|as number|by value)']
  javascript:
  - find: [$XS.sort()]
    put: $XS.sort((a, b) => a - b)
  tests:
  - ask: sort numerically
    lang: javascript
    code: const f = (xs) => xs.sort();
    gives: const f = (xs) => xs.sort((a, b) => a - b);

- id: value.floor_division
  title: integer division
  effect: behaviour
  langs: [python]
  goals: [(integer|floor) division]
  single: true
  python:
  - find: [int($A / $B), $A / $B]
    put: $A // $B
  tests:
  - ask: use integer division
    lang: python
    code: |-
      def f(a, b):
          return a / b
    gives: |-
      def f(a, b):
          return a // b

- id: value.deep_copy
  title: a deep copy
  effect: behaviour
  langs: [javascript, python]
  goals: [deep (copy|clone), deepcopy, copy.deepcopy]
  about: shallow nested
  single: true
  javascript:
  - find: ['({ ...$A })', 'Object.assign({}, $A)']
    put: structuredClone($A)
  python:
  - find: [$A.copy(), dict($A), copy.copy($A)]
    put: copy.deepcopy($A)
    imports: [import copy]
  shows: false
  tests:
  - ask: make it a deep copy
    lang: python
    code: |-
      def f(a):
          return a.copy()
    gives: |-
      import copy


      def f(a):
          return copy.deepcopy(a)

- id: value.encode
  title: encode the values in the URL
  effect: behaviour
  langs: [javascript]
  phrases:
  - (url encode|encode|escape) [<words>] [in|for] [url] [with encodeuricomponent]
  - use encodeuricomponent
  transform: strings.encoded
  tests:
  - ask: use encodeURIComponent
    lang: javascript
    code: const url = (q) => `/search?q=${q}`;
    gives: const url = (q) => `/search?q=${encodeURIComponent(q)}`;

- id: value.code
  title: another expression
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - use {new:code_or_number} <instead_of> [hardcoded] {old:code_or_number}
  - <replace> [hardcoded] {old:code_or_number} (with|to|for) {new:code_or_number}
  transform: values.replace_code
  tests:
  - ask: use math.pi instead of 3.14159
    lang: python
    code: |-
      def area(r):
          return 3.14159 * r ** 2
    gives: |-
      import math


      def area(r):
          return math.pi * r ** 2

- id: value.odd
  title: odd in place of even
  effect: behaviour
  langs: [javascript, python]
  phrases: ['[use|keep|return|sum|count] odd [number|=ones] (instead|<instead_of> even [number|=ones])']
  javascript:
  - find: [$X % 2 === 0]
    put: $X % 2 !== 0
  python:
  - find: [$X % 2 == 0]
    put: $X % 2 != 0
  tests:
  - ask: odd numbers instead of even
    lang: python
    code: |-
      def f(xs):
          return [x for x in xs if x % 2 == 0]
    gives: |-
      def f(xs):
          return [x for x in xs if x % 2 != 0]

- id: value.even
  title: even in place of odd
  effect: behaviour
  langs: [javascript, python]
  phrases: ['[use|keep|return|sum|count] even [number|=ones] (instead|<instead_of> odd [number|=ones])']
  javascript:
  - find: [$X % 2 !== 0, $X % 2 === 1]
    put: $X % 2 === 0
  python:
  - find: [$X % 2 != 0, $X % 2 == 1]
    put: $X % 2 == 0
  tests:
  - ask: keep the even ones instead
    lang: javascript
    code: const f = (xs) => xs.filter(x => x % 2 === 1);
    gives: const f = (xs) => xs.filter(x => x % 2 === 0);

- id: value.front
  title: add at the front
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (<add>|prepend) [new] [<items>|<words>|it|them] (to|at) (front|start|beginning|top) [of <list>] [<instead_of> [to|at] (end|bottom|back)]
  - prepend [<instead_of> append]
  single: true
  javascript:
  - find: [$A.push($X)]
    put: $A.unshift($X)
  - find: ['[...$A, $X]']
    put: '[$X, ...$A]'
  - find: [$A.appendChild($X), $A.append($X)]
    put: $A.prepend($X)
  python:
  - find: [$A.append($X)]
    put: $A.insert(0, $X)
  tests:
  - ask: add new items to the front instead of the end
    lang: javascript
    code: |-
      function add(xs, x) {
        xs.push(x);
      }
    gives: |-
      function add(xs, x) {
        xs.unshift(x);
      }

- id: value.header
  title: skip the header line
  effect: behaviour
  langs: [python]
  phrases: ['(skip|ignore) (header [line|row]|first (line|row) [\( header \)])']
  single: true
  python:
  - find:
    - |-
      for $X in $F:
          $$$B
    put: |-
      next($F, None)
      for $X in $F:
          $$$B
    where: [F matches ^(f|fh|fp|file|infile|reader|handle)$]
  - find:
    - |-
      for $X in csv.reader($$$A):
          $$$B
    put: |-
      $fresh(reader) = csv.reader($$$A)
      next($fresh(reader), None)
      for $X in $fresh(reader):
          $$$B
  - find:
    - |-
      for $X in $F:
          $$$B
    put: |-
      for $X in $F[1:]:
          $$$B
    where: [F matches ^(lines|rows)$|lines\(\)$|split\(]
  gists:
  - '(skip|ignore) & header'
  about: 'skip header first line row column name ignore'
  tests:
  - ask: skip the header line
    lang: python
    code: |-
      with open(p) as f:
          for line in f:
              print(line)
    gives: |-
      with open(p) as f:
          next(f, None)
          for line in f:
              print(line)

- id: value.backoff
  title: exponential backoff
  effect: behaviour
  langs: [python]
  goals: [exponential (backoff|back off)]
  phrases: ['double (delay|wait|sleep) [after|on] [each] (time|attempt|retry|try)']
  about: add
  python:
  - find:
    - |-
      for $I in range($N):
          $$$B
          time.sleep($S)
    put: |-
      for $I in range($N):
          $$$B
          time.sleep($S * 2**$I)
  - find:
    - |-
      for $I in range($N):
          try:
              $$$B
          except $E:
              time.sleep($S)
    put: |-
      for $I in range($N):
          try:
              $$$B
          except $E:
              time.sleep($S * 2**$I)
  shows: false
  tests:
  - ask: use exponential backoff
    lang: python
    code: |-
      for attempt in range(3):
          go()
          time.sleep(1)
    gives: |-
      for attempt in range(3):
          go()
          time.sleep(1 * 2**attempt)

- id: value.variant
  title: a further kind, in the type and where it is told apart
  gists: ['(<add>|support|handle) [new|another] {key:quoted} & {amount:variant_amount}', '(<add>|support|handle) [new|another] {key:word} (tier|type|kind|plan|size|option|level|status|format|role|case) & {amount:variant_amount}']
  about: tier type kind plan size option level status format role case entry pay cost price get label worth return with map show union too both full base
  transform: entries.add_variant
  shows: false
  tests:
  - ask: 'add a ''senior'' kind that gets 30% off'
    lang: javascript
    code: |-
      type Kind = 'adult' | 'infant';

      function entry(base: number, kind: Kind): number {
        return kind === 'infant' ? 0 : base;
      }
    gives: |-
      type Kind = 'adult' | 'infant' | 'senior';

      function entry(base: number, kind: Kind): number {
        if (kind === 'senior') {
          return base * 0.7;
        }
        return kind === 'infant' ? 0 : base;
      }

- id: input.allowance
  title: the first units are free
  gists: ['first [{count:number}] {subject:name} & free']
  options:
    named: ['<parameter> [<named>] {name:id}', '{name:id} <parameter>']
  holds: ['default [to|of] {a:number}', '(start|begin) (from|on|at) <words> {a:number}']
  about: grace period free charge only after that rest make add negative never
  transform: results.allowance
  tests:
  - ask: 'the first 2 hours should be free'
    lang: python
    code: |-
      def parking(hours):
          return hours * 3
    gives: |-
      def parking(hours):
          return max(0, hours - 2) * 3

