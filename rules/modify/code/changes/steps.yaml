# Further steps on a result or an input.

- id: order.direction
  title: change the direction of the sort
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[sort|order] [it|them|these|<result>] [by] {direction:direction}'
  - '[sort|order|put|show|list] [it|them] [by|with] {direction:extreme} {noun:name} (first|at the top|on top)'
  - (reverse|flip|invert) (sort [order|direction]|order|direction)
  - (sort|order) [it|them] (other way [around|round]|in reverse [order]|backwards)
  about: sort order sorted
  holds: [<instead_of> (<direction>|<extreme>)]
  transform: ordering.direction
  tests:
  - ask: sort these newest first instead
    lang: javascript
    code: posts.sort((a, b) => a.createdAt - b.createdAt);
    gives: posts.sort((a, b) => b.createdAt - a.createdAt);
  - ask: highest score first
    lang: python
    code: |-
      def top(ps):
          return sorted(ps, key=lambda p: p["score"])
    gives: |-
      def top(ps):
          return sorted(ps, key=lambda p: p["score"], reverse=True)

- id: order.by
  title: sort by other keys
  effect: behaviour
  langs: [javascript, python]
  holds:
  - '<instead_of> [by] <words>'
  - '(then|otherwise) (as before|as now|keep [existing|current] order)'
  transform: sort_keys.sort_by
  phrases:
  - '<sort_verb> {first:sort_key} [<then_by> {second:sort_key} [<then_by> {third:sort_key}]] [<on_tie>]'
  - '[put|show|list] {first:sort_key} [,|;] [and] then {second:sort_key} [<then_by> {third:sort_key}] [<on_tie>]'
  - '(put|show|list|move) {first:sort_key}'
  options:
    gaps: ['<gap>']
    ties: ['<on_tie> <tie_verb> {tie:sort_key}', '<on_tie> {tie:sort_key}']
    fold: ['<ignoring_case>']
  tests:
  - ask: sort by house first, then points high to low
    lang: python
    code: 'ranked = sorted(pupils, key=lambda p: p["points"])'
    gives: 'ranked = sorted(pupils, key=lambda p: (p["house"], -p["points"]))'
  - ask: sort by name instead of age
    lang: javascript
    code: const f = (us) => [...us].sort((a, b) => a.age - b.age);
    gives: const f = (us) => [...us].sort((a, b) => a.name.localeCompare(b.name));

- id: order.ties
  title: break ties
  effect: behaviour
  langs: [javascript, python]
  transform: sort_keys.sort_by
  option: ties
  shows: false
  phrases:
  - '<on_tie> <tie_verb> {first:sort_key} [<then_by> {second:sort_key}]'
  - '<on_tie> {first:sort_key}'
  - '<add> {first:sort_key} as (tiebreaker|tie breaker|secondary sort)'
  - '(use|then|sort|order) {first:sort_key} [to|as] <on_tie>'
  - '<add> (secondary sort|second sort key|tiebreaker|tie breaker) [on|:] {first:sort_key}'
  options:
    gaps: ['<gap>']
  gists:
  - '{first:tie_key} & (tie|tied|tiebreak|tiebreaker|same <words>|equal)'
  about: 'add tie break same equal go sort order come should when two have them those'
  tests:
  - ask: break ties by name
    lang: javascript
    code: const f = (us) => us.sort((a, b) => b.score - a.score);
    gives: const f = (us) => us.sort((a, b) => b.score - a.score || a.name.localeCompare(b.name));
  - ask: 'break ties alphabetically'
    lang: python
    code: |-
      def top(counts):
          return sorted(counts.items(), key=lambda kv: kv[1], reverse=True)
    gives: |-
      def top(counts):
          return sorted(sorted(counts.items(), key=lambda kv: kv[0]), key=lambda kv: kv[1], reverse=True)

- id: case.ignore
  title: ignore case
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[<should>] (count|match|accept|handle|include) (uppercase|upper case|capital|lowercase) [<words>] (too|as well)'
  - '[<should>] [be] <ignoring_case>'
  - '[treat] {a:quoted} and {b:quoted} (as|<should> (be|count as)) (duplicate|same|equal) [<words>]'
  about: comparison compare search match matching lookup sort
  holds:
  - '[but] keep (whichever|first|original) (spelling|casing|case|capitalization) [came first|seen|in (output|result)]'
  - '[but|and] return [original] (spelling|casing|case) [unchanged]'
  transform: cases.ignore_case
  tests:
  - ask: make the search case-insensitive
    lang: javascript
    code: const find = (names, query) => names.filter(name => name.includes(query));
    gives: const find = (names, query) => names.filter(name => name.toLowerCase().includes(query.toLowerCase()));
  - ask: treat "Bob" and "bob" as duplicates
    lang: python
    code: |-
      def unique(names):
          seen = set()
          out = []
          for name in names:
              if name not in seen:
                  seen.add(name)
                  out.append(name)
          return out
    gives: |-
      def unique(names):
          seen = set()
          out = []
          for name in names:
              if name.lower() not in seen:
                  seen.add(name.lower())
                  out.append(name)
          return out

- id: no_mutation
  title: leave the argument unchanged
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (do not|not|never|without|stop|<should> not|avoid|no) [it] [from] (mutate|modify|change|mutation [of]|alter|touch|sort) [original|input|passed in|caller 's|its] (<list>|object|dictionary|<parameter>|original|input|<words>|it|in
    place) [or [its] <words>]
  - (do not|without|no|avoid) (mutate|mutation)
  - return (new|copy [of]|[sorted|updated] copy) [<list>|object|dictionary|one|<words>]
  - (make|keep) [it|this|function] (pure|immutable|non mutating)
  - (work|operate|sort) on copy
  - leave (original|input) [<words>] (alone|untouched|unchanged|intact)
  - (must|can) not mutate
  - leave (original|input) (alone|untouched|unchanged|intact)
  - (make|use|take) copy [first] [<instead_of> (change|modify|mutate) [original] (<list>|it|dictionary|object)] [[,] and return (it|that|copy)]
  about: 'spread copy mutate modify change original input caller passed new return leave alone untouched list array object dict place pure instead state'
  holds:
  - <instead_of> (mutate|modify|change|sort) [original|input|it|<words>] [in place]
  - '[that be|that] (passed|given|sent) in'
  - with new (object|dictionary|copy) for (changed|updated) <words>
  - '[,] return new one'
  - (original|input) <should> (stay|be) (unchanged|untouched)
  transform: copies.copy_first
  javascript:
  - find:
    - |-
      $A.push($X);
      return $A;
    put: return [...$A, $X];
    where: [ALL whole]
  - find:
    - |-
      $A.$K = $V;
      return $A;
    put: 'return { ...$A, $K: $V };'
    where: [ALL whole]
  python:
  - find:
    - |-
      $A.sort($$$K)
      return $A
    put: return sorted($A, $$$K)
    where: [ALL whole]
  - find:
    - |-
      $A.append($X)
      return $A
    put: return [*$A, $X]
    where: [ALL whole]
  gists:
  - '(mutate|mutation|modify|in place) & (do not|not|without|stop|never|no)'
  - '(original|caller ''s) & (untouched|unchanged|alone|intact|as it (be|was))'
  tests:
  - ask: don't mutate the invoice or its history
    lang: javascript
    code: |-
      function pay(invoice) {
        invoice.paid = true;
        invoice.history.push('paid');
        return invoice;
      }
    gives: |-
      function pay(invoice) {
        const result = structuredClone(invoice);
        result.paid = true;
        result.history.push('paid');
        return result;
      }
  - ask: return a new list instead of mutating the input
    lang: python
    code: |-
      def add(xs, x):
          xs.append(x)
          return xs
    gives: |-
      def add(xs, x):
          return [*xs, x]

- id: step.sort
  title: sort the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(sort [{subject:step_subject}]|order {subject:step_subject}) [alphabetically|in (alphabetical|ascending) order|ascending|a to z|(smallest|lowest) first]'
  - '[return] [{subject:step_subject}] [<should> be] (=sorted|in (alphabetical|ascending|sorted) order) [alphabetically|ascending]'
  - 'keep {subject:step_subject} sorted'
  - 'in (alphabetical|ascending|numerical) order'
  transform: results.step_unless_sorting
  javascript:
  - put: '[...$X].sort((a, b) => a - b)'
    where: [list of num]
  - put: '[...$X].sort((a, b) => a.localeCompare(b))'
    where: [list of str]
  python:
  - put: sorted($X)
    where: [list of num, list of str, list of, set]
  tests:
  - ask: sort the result alphabetically
    lang: javascript
    code: const names = (us) => us.map(u => u.name);
    gives: const names = (us) => us.map(u => u.name).sort((a, b) => a.localeCompare(b));

- id: step.reverse
  title: reverse the result
  effect: behaviour
  langs: [javascript, python]
  phrases: ['reverse {subject:step_subject}', '[return] [{subject:step_subject}] in reverse [order]']
  transform: results.step
  javascript:
  - put: '[...$X].reverse()'
    where: [list]
  python:
  - put: $X[::-1]
    where: [list, str]
  tests:
  - ask: reverse the result
    lang: python
    code: |-
      def f(xs):
          return [x + 1 for x in xs]
    gives: |-
      def f(xs):
          return [x + 1 for x in xs][::-1]

- id: step.unique
  title: remove duplicates from the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(<remove>|no|without) <duplicates> [from {subject:step_subject}]'
  - '(dedupe|deduplicate) [{subject:step_subject}]'
  - 'only [return|keep] unique [<items>|{subject:step_subject}]'
  - '[only] [want] <words> [only] once'
  - '(return|make) [them|it|<result>] unique'
  holds: ['(keep|preserve) [original|first seen] order']
  transform: results.step
  javascript:
  - put: '[...new Set($X)]'
    where: [list of str, list of num, list of]
  python:
  - put: list(dict.fromkeys($X))
    where: [list of str, list of num, list of]
  tests:
  - ask: remove duplicates
    lang: javascript
    code: const tags = (text) => text.split(',');
    gives: const tags = (text) => [...new Set(text.split(','))];

- id: step.first
  title: only the first few
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[only] [return|keep|show|take] [only] (first|top) {count:number} [{subject:step_subject}]'
  - (limit|cap) [{subject:step_subject}] (to|at) [first|top] {count:number} (<items>|result)
  - limit [{subject:step_subject}] to [first|top] {count:number}
  - '[return] at most {count:number} (<items>|result)'
  - (only want|only need|want only) (first|top) {count:number} [{subject:step_subject}]
  transform: results.first_items
  single: true
  javascript:
  - find: ['$X.slice(0, $N)']
    put: $X.slice(0, $count)
    where: [N number]
  - put: $X.slice(0, $count)
    where: [list]
  python:
  - find: ['$X[:$N]']
    put: $X[:$count]
    where: [N number]
  - put: $X[:$count]
    where: [list]
  stage: 1
  tests:
  - ask: only return the first 3
    lang: python
    code: |-
      def f(xs):
          return sorted(xs)
    gives: |-
      def f(xs):
          return sorted(xs)[:3]
  - ask: return the top 3
    lang: python
    code: |-
      def best(scores):
          return sorted(scores)
    gives: null

- id: step.round
  title: round the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - round [{subject:step_subject}|... <result>] to {count:number} (decimal [place|point]|dp|place)
  - '[{subject:step_subject}] [<should> be] rounded to {count:number} (decimal [place]|dp|place)'
  transform: results.step_unless_rounded
  javascript:
  - put: Number($X.toFixed($count))
    where: [num]
  python:
  - put: round($X, $count)
    where: [num]
  tests:
  - ask: round the result to 2 decimals
    lang: python
    code: |-
      def f(a, b):
          return a / b
    gives: |-
      def f(a, b):
          return round(a / b, 2)
  - ask: 'round the total to 2 decimals'
    lang: javascript
    code: |-
      function revenue(orders) {
        let total = 0;
        for (const o of orders) {
          total += o.amount;
        }
        return total;
      }
    gives: |-
      function revenue(orders) {
        let total = 0;
        for (const o of orders) {
          total += o.amount;
        }
        return Number(total.toFixed(2));
      }

- id: step.whole
  title: round the result to a whole number
  effect: behaviour
  langs: [javascript, python]
  phrases: ['round [{subject:step_subject}] to [nearest] (whole number|integer|int)']
  transform: results.step_unless_rounded
  javascript:
  - put: Math.round($X)
    where: [num]
  python:
  - put: round($X)
    where: [num]
  tests:
  - ask: round to the nearest integer
    lang: javascript
    code: const f = (a) => a / 3;
    gives: const f = (a) => Math.round(a / 3);

- id: step.ceil
  title: round the result up
  effect: behaviour
  langs: [javascript, python]
  phrases: ['round [{subject:step_subject}] up [to [next|nearest] (whole number|integer)]']
  transform: results.step_unless_rounded
  javascript:
  - put: Math.ceil($X)
    where: [num]
  python:
  - put: math.ceil($X)
    where: [num]
    imports: [import math]
  tests:
  - ask: round the result up
    lang: javascript
    code: const f = (a) => a / 3;
    gives: const f = (a) => Math.ceil(a / 3);

- id: step.floor_at
  title: a lower limit on the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[{subject:step_subject}] [<should>] (never|not) (go|be|drop|fall|return [anything]) (below|under|less than) {limit:number}'
  - '(floor|clamp) [{subject:step_subject}] at {limit:number}'
  - 'do not let {subject:step_subject} (go|drop|fall) below {limit:number}'
  - '[{subject:step_subject}] can never (go|be) (below|under|less than) {limit:number}'
  - '[with] minimum [<words>] (of|be) {limit:number}'
  transform: results.step
  javascript:
  - put: Math.max($limit, $X)
    where: [num]
  python:
  - put: max($limit, $X)
    where: [num]
  tests:
  - ask: the result should never go below 0
    lang: javascript
    code: const left = (a, b) => a - b;
    gives: const left = (a, b) => Math.max(0, a - b);

- id: step.nonnegative
  title: never a negative result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[{subject:step_subject}] [<should>] (never|not) (go|be|return) negative [number|value]'
  - do not let {subject:step_subject} go negative
  transform: results.step
  javascript:
  - put: Math.max(0, $X)
    where: [num]
  python:
  - put: max(0, $X)
    where: [num]
  tests:
  - ask: never return a negative number
    lang: python
    code: |-
      def left(a, b):
          return a - b
    gives: |-
      def left(a, b):
          return max(0, a - b)

- id: step.cap
  title: an upper limit on the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - 'cap [{subject:step_subject}] at [$] {limit:number}'
  - '[{subject:step_subject}] [<should>] (never|not) (exceed|(go|be) (above|over|more than)) {limit:number}'
  - '[with] maximum (of|be) {limit:number}'
  - '[{subject:step_subject}] can (never|not) (exceed|(go|be) (above|over|more than)) {limit:number}'
  transform: results.step
  javascript:
  - put: Math.min($limit, $X)
    where: [num]
  python:
  - put: min($limit, $X)
    where: [num]
  tests:
  - ask: cap the fee at 20
    lang: python
    code: |-
      def late_fee(days):
          return days * 2
    gives: |-
      def late_fee(days):
          return min(20, days * 2)

- id: step.clamp
  title: keep the result in a range
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(clamp|keep|limit) [{subject:step_subject}] (between|to|within) [range] {low:number} (and|to|-|..) {high:number}'
  - '[{subject:step_subject}] [<should>] (never|not) (go|be) (above|over) {high:number} or (below|under) {low:number}'
  - '[{subject:step_subject}] [<should>] (never|not) (go|be) (below|under) {low:number} or (above|over) {high:number}'
  - '[{subject:step_subject}] <should> (stay|be clamped|always be) (between|within|in) {low:number} (and|to|-) {high:number}'
  transform: results.step
  javascript:
  - put: Math.min($high, Math.max($low, $X))
    where: [num]
  python:
  - put: min($high, max($low, $X))
    where: [num]
  tests:
  - ask: clamp the result between 0 and 100
    lang: javascript
    code: const f = (a) => a * 2;
    gives: const f = (a) => Math.min(100, Math.max(0, a * 2));

- id: step.absolute
  title: the absolute value
  effect: behaviour
  langs: [javascript, python]
  phrases: [(return|use|take) absolute (value|difference)]
  transform: results.step
  javascript:
  - put: Math.abs($X)
    where: [num]
  python:
  - put: abs($X)
    where: [num]
  tests:
  - ask: return the absolute value
    lang: python
    code: |-
      def f(a, b):
          return a - b
    gives: |-
      def f(a, b):
          return abs(a - b)

- id: step.upper
  title: the result in upper case
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (uppercase|upper case) {subject:step_subject}
  - (return|make) [{subject:step_subject}] [in] (uppercase|upper case|caps|capital)
  - '{subject:step_subject} <should> be [in] (uppercase|upper case)'
  transform: results.step
  javascript:
  - put: $X.toUpperCase()
    where: [str]
  - put: $X.map((part) => part.toUpperCase())
    where: [list of str]
  python:
  - put: $X.upper()
    where: [str]
  - put: '[part.upper() for part in $X]'
    where: [list of str]
  tests:
  - ask: return it in uppercase
    lang: javascript
    code: const f = (a, b) => `${a}${b}`;
    gives: const f = (a, b) => `${a}${b}`.toUpperCase();

- id: step.lower
  title: the result in lower case
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (lowercase|lower case) {subject:step_subject}
  - (return|make) [{subject:step_subject}] [in] (lowercase|lower case)
  - '{subject:step_subject} <should> be [in] (lowercase|lower case)'
  transform: results.step
  javascript:
  - put: $X.toLowerCase()
    where: [str]
  - put: $X.map((part) => part.toLowerCase())
    where: [list of str]
  python:
  - put: $X.lower()
    where: [str]
  - put: '[part.lower() for part in $X]'
    where: [list of str]
  tests:
  - ask: lowercase the result
    lang: python
    code: |-
      def f(name):
          return name.strip()
    gives: |-
      def f(name):
          return name.strip().lower()

- id: step.trim
  title: trim the result
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(trim|strip) [whitespace|space] [from|around|off] {subject:step_subject}']
  transform: results.step
  javascript:
  - put: $X.trim()
    where: [str]
  - put: $X.map((part) => part.trim())
    where: [list of str]
  python:
  - put: $X.strip()
    where: [str]
  - put: '[part.strip() for part in $X]'
    where: [list of str]
  tests:
  - ask: trim whitespace from each tag
    lang: javascript
    code: const tags = (text) => text.split(',');
    gives: const tags = (text) => text.split(',').map((part) => part.trim());

- id: step.drop_empty
  title: drop empty strings from the result
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(<remove>|ignore) (empty|blank) (string|=ones|entry|{subject:step_subject})']
  transform: results.step_unless_looping
  javascript:
  - put: $X.filter((part) => part.trim() !== '')
    where: [list of str]
  python:
  - put: '[part for part in $X if part.strip()]'
    where: [list of str]
  tests:
  - ask: drop empty entries
    lang: javascript
    code: const tags = (text) => text.split(',');
    gives: const tags = (text) => text.split(',').filter((part) => part.trim() !== '');

- id: step.join
  title: join the result into a string
  effect: behaviour
  langs: [javascript, python]
  phrases: ['return [it|them|<result>] [as] [single] comma separated string', 'join [it|them|<result>] with comma']
  holds: [<instead_of> <list>]
  transform: results.step
  assumes: a space follows each comma
  javascript:
  - put: $X.join(', ')
    where: [list]
  python:
  - put: '", ".join(map(str, $X))'
    where: [list]
  stage: 1
  tests:
  - ask: return a comma separated string instead of an array
    lang: javascript
    code: const names = (us) => us.map(u => u.name);
    gives: const names = (us) => us.map(u => u.name).join(', ');

- id: step.count
  title: return how many there are
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - 'return [just|only] (count|how many [there be|match]|number of (match|<items>)) [<instead_of> <list>]'
  - '[just|only] (need|want) [just|only] (count|how many) [now]'
  transform: results.step
  javascript:
  - put: $X.length
    where: [list]
  python:
  - put: len($X)
    where: [list]
  stage: 1
  tests:
  - ask: return the count instead of the list
    lang: python
    code: |-
      def f(xs):
          return [x for x in xs if x]
    gives: |-
      def f(xs):
          return len([x for x in xs if x])

- id: step.set
  title: return a set
  effect: behaviour
  langs: [javascript, python]
  phrases: ['return [it|them|<result>] [as] a =set [<instead_of> <list>]', use a =set <instead_of> list for <result>]
  transform: results.step
  javascript:
  - put: new Set($X)
    where: [list]
  python:
  - put: set($X)
    where: [list]
  stage: 1
  shows: false
  tests:
  - ask: return a set instead of a list
    lang: python
    code: |-
      def f(text):
          return text.split()
    gives: |-
      def f(text):
          return set(text.split())

- id: step.tuple
  title: return a tuple
  effect: behaviour
  langs: [python]
  phrases: ['return [it|them|<result>] [as] tuple [<instead_of> <list>]']
  transform: results.step
  python:
  - put: tuple($X)
    where: [list]
  stage: 1
  shows: false
  tests:
  - ask: return a tuple
    lang: python
    code: |-
      def f(text):
          return text.split()
    gives: |-
      def f(text):
          return tuple(text.split())

- id: input.trim
  title: trim the input
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(trim|strip) [leading and trailing|surrounding] [whitespace|space] [from|off|around] {subject:ref} [first]'
  - '(ignore|trim|strip) (leading (and|/|or) trailing|surrounding) (whitespace|space) [first]'
  - '(trim|strip) whitespace first'
  - '(ignore|and) [any] (surrounding|leading and trailing|extra outer) (whitespace|space) [(in|on|of|from) {subject:ref}]'
  - '(ignore|and) [any] (whitespace|space) (around|at either end of|on either side of) {subject:ref}'
  - '(trim|strip) [whitespace|space] [from|off] {subject:ref} before (check|compare|search|use) [it]'
  - 'and (trim|strip) (it|whitespace|space) [before (check|compare|search)]'
  - '{subject:ref} <should> be (trimmed|stripped)'
  transform: results.prepare_input
  javascript:
  - put: $X.trim()
    where: [str]
  python:
  - put: $X.strip()
    where: [str]
  tests:
  - ask: trim the input first
    lang: javascript
    code: const isYes = (answer) => answer === 'yes';
    gives: const isYes = (answer) => answer.trim() === 'yes';

- id: input.lower
  title: the input in lower case
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(lowercase|lower case) {subject:ref} [first]'
  - '[make] {subject:ref} [<should> be] (lowercased|lowercase)'
  transform: results.prepare_input
  javascript:
  - put: $X.toLowerCase()
    where: [str]
  python:
  - put: $X.lower()
    where: [str]
  holds: [before (check|compare|search|look it up)]
  tests:
  - ask: lowercase the email first
    lang: python
    code: |-
      def known(email, seen):
          return email in seen
    gives: |-
      def known(email, seen):
          return email.lower() in seen

- id: input.spaces
  title: ignore spaces in the input
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(ignore|and|,) =spaces']
  transform: results.prepare_input
  javascript:
  - put: $X.replaceAll(' ', '')
    where: [str]
  python:
  - put: $X.replace(" ", "")
    where: [str]
  tests:
  - ask: ignore spaces
    lang: python
    code: |-
      def same(text):
          return text == text[::-1]
    gives: |-
      def same(text):
          text = text.replace(" ", "")
          return text == text[::-1]

- id: input.punctuation
  title: ignore spaces and punctuation in the input
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(ignore|and|,) (space and punctuation|punctuation and (space|whitespace)|non alphanumeric [character])'
  - 'ignore (anything|everything) (that be not|except|but) letter [or (digit|number)]'
  transform: results.prepare_input
  javascript:
  - put: $X.replace(/[^\p{L}\p{N}]/gu, '')
    where: [str]
  python:
  - put: '"".join(c for c in $X if c.isalnum())'
    where: [str]
  tests:
  - ask: ignore spaces and punctuation
    lang: python
    code: |-
      def same(text):
          return text == text[::-1]
    gives: |-
      def same(text):
          text = "".join(c for c in text if c.isalnum())
          return text == text[::-1]

- id: input.clamp
  title: keep the input in a range
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - 'clamp {subject:ref} (between|to|within) [range] {low:number} (and|to|-|..) {high:number}'
  - '(keep|limit|restrict) {subject:ref} (between|within|to) [range] {low:number} (and|to|-|..) {high:number}'
  transform: results.prepare_input
  javascript:
  - put: Math.min($high, Math.max($low, $X))
    where: [num]
  python:
  - put: min($high, max($low, $X))
    where: [num]
  tests:
  - ask: clamp level between 1 and 10
    lang: javascript
    code: const power = (level) => level * 5;
    gives: const power = (level) => Math.min(10, Math.max(1, level)) * 5;

- id: step.title
  title: the result in title case
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(return|make) [{subject:step_subject}] [in] title case', 'title case {subject:step_subject}']
  transform: results.step
  python:
  - put: $X.title()
    where: [str]
  - put: '[part.title() for part in $X]'
    where: [list of str]
  tests:
  - ask: return it in title case
    lang: python
    code: |-
      def f(name):
          return name.strip()
    gives: |-
      def f(name):
          return name.strip().title()

- id: step.number
  title: the result as a number
  effect: behaviour
  langs: [javascript, python]
  phrases: ['return [it|<result>] [as] (number|float) [,] <instead_of> string']
  javascript:
  - find: [$X.toFixed($N)]
    put: Number($X.toFixed($N))
  tests:
  - ask: return a number instead of a string
    lang: javascript
    code: const f = (n) => n.toFixed(2);
    gives: const f = (n) => Number(n.toFixed(2));

- id: step.integer
  title: the result as an integer
  effect: behaviour
  langs: [javascript, python]
  phrases: ['return [it|<result>] [as] (int|integer) [<instead_of> float]']
  transform: results.step
  assumes: a fraction is cut off
  javascript:
  - put: Math.trunc($X)
    where: [num]
  python:
  - put: int($X)
    where: [num]
  shows: false
  tests:
  - ask: return an int
    lang: python
    code: |-
      def f(a):
          return a / 2
    gives: |-
      def f(a):
          return int(a / 2)

- id: step.most_common
  title: only the most common
  effect: behaviour
  langs: [python]
  phrases:
  - return [only] [top] {count:number} most (common|frequent) [<words>]
  - return [only] top {count:number} [<words>] by (count|frequency)
  transform: results.step
  assumes: the result is a list of (item, count) pairs
  python:
  - put: Counter($X).most_common($count)
    where: [dict]
    imports: [from collections import Counter]
  tests:
  - ask: return only the 3 most common words
    lang: python
    code: |-
      def f(words):
          return {w: words.count(w) for w in words}
    gives: |-
      from collections import Counter


      def f(words):
          return Counter({w: words.count(w) for w in words}).most_common(3)

- id: item.lower
  title: each item in lower case
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(lowercase|lower case) {subject:name} [first|before <words> [them]]']
  transform: items.each_item
  javascript:
  - put: $X.toLowerCase()
  python:
  - put: $X.lower()
  tests:
  - ask: lowercase each word first
    lang: python
    code: |-
      def f(text):
          for word in text.split():
              print(word)
    gives: |-
      def f(text):
          for word in text.split():
              word = word.lower()
              print(word)

- id: item.trim
  title: trim each item
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(trim|strip) [whitespace|space|newline] [from|off] {subject:name} [first|before <words> [them]]']
  transform: items.each_item
  javascript:
  - put: $X.trim()
  python:
  - put: $X.strip()
  tests:
  - ask: strip each line
    lang: python
    code: |-
      def f(lines):
          for line in lines:
              print(line)
    gives: |-
      def f(lines):
          for line in lines:
              line = line.strip()
              print(line)

- id: item.punctuation
  title: no punctuation around each item
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(strip|<remove>) punctuation (from|off|around) {subject:name} [first|before <words> [them]]']
  transform: items.each_item
  javascript:
  - put: $X.replace(/^\p{P}+|\p{P}+$/gu, '')
  python:
  - put: $X.strip(string.punctuation)
    imports: [import string]
  tests:
  - ask: strip punctuation from each word
    lang: python
    code: |-
      def f(text):
          for word in text.split():
              print(word)
    gives: |-
      import string


      def f(text):
          for word in text.split():
              word = word.strip(string.punctuation)
              print(word)

- id: result.state
  title: return the new value
  effect: behaviour
  langs: [javascript, python]
  phrases: ['[also] return (new|updated) {subject:name}']
  transform: results.return_state
  tests:
  - ask: have deposit return the new balance
    lang: python
    code: |-
      class A:
          def deposit(self, n):
              self.balance += n

          def close(self):
              pass
    gives: |-
      class A:
          def deposit(self, n):
              self.balance += n
              return self.balance

          def close(self):
              pass
  - ask: 'add should return the new todo'
    lang: javascript
    code: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
        }
      }
    gives: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
          return this.todos;
        }
      }

- id: result.record
  title: a record in place of a tuple
  effect: interface
  langs: [javascript, python]
  phrases:
  - return (dictionary|object) [with [key|field|property] {names:id}+ [key|field|property]] [<instead_of> (tuple|<list>)] [with [key|field|property] {names:id}+ [key]]
  transform: entries.several_results
  tests:
  - ask: return a dict instead of a tuple
    lang: python
    code: |-
      def f(xs):
          low, high = min(xs), max(xs)
          return low, high
    gives: |-
      def f(xs):
          low, high = min(xs), max(xs)
          return {"low": low, "high": high}

- id: result.namedtuple
  title: a named tuple
  effect: interface
  langs: [python]
  phrases:
  - (return|use) (namedtuple|named tuple) [[called|named] {name:label}] [with [field] {names:id}+ [field]] [<instead_of> [plain] tuple]
  transform: entries.several_results
  option: namedtuple
  tests:
  - ask: return a namedtuple
    lang: python
    code: |-
      def f(xs):
          low, high = min(xs), max(xs)
          return low, high
    gives: |-
      from collections import namedtuple

      Result = namedtuple("Result", ["low", "high"])


      def f(xs):
          low, high = min(xs), max(xs)
          return Result(low, high)

- id: input.capitalise
  title: a capital first letter for the input
  effect: behaviour
  langs: [javascript, python]
  phrases: ['capitalize [first letter of] {subject:ref}']
  transform: results.prepare_input
  javascript:
  - put: $X.charAt(0).toUpperCase() + $X.slice(1)
    where: [str]
  python:
  - put: $X[:1].upper() + $X[1:]
    where: [str]
  tests:
  - ask: capitalize the name
    lang: javascript
    code: const hi = (name) => `Hi ${name}`;
    gives: const hi = (name) => `Hi ${name.charAt(0).toUpperCase() + name.slice(1)}`;

- id: catalog.step
  title: a further step from the catalog
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (return|convert|format|turn|give) (it|them|<result>) (as|to|into|in) {task:text}
  - '{task:words} <result>'
  - <result> <should> be [in] {task:text}
  transform: catalog.step
  tests:
  - ask: convert the result to snake case
    lang: python
    code: |-
      def label(name):
          return name.strip()
    gives: |-
      import re


      def to_snake_case(text):
          spaced = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)
          return "_".join(re.findall(r"[^\W_]+", spaced)).lower()


      def label(name):
          return to_snake_case(name.strip())
  - ask: return it in kebab case
    lang: javascript
    code: const label = (name) => name.trim();
    gives: |-
      function toKebabCase(text) {
        const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/([A-Z])([A-Z][a-z])/g, "$1 $2");
        return (spaced.match(/[\p{L}\d]+/gu) ?? []).join("-").toLowerCase();
      }

      const label = (name) => toKebabCase(name.trim());

- id: catalog.keep
  title: keep only the items that pass a test from the catalog
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - only (keep|include|count|sum|return|print) {task:words}
  - (keep|include|count|sum|return|print) only {task:words}
  transform: catalog.condition
  option: keep
  tests:
  - ask: only keep primes
    lang: python
    code: |-
      def f(numbers):
          return [n * 2 for n in numbers]
    gives: |-
      import math


      def is_prime(n):
          return n > 1 and all(n % divisor for divisor in range(2, math.isqrt(n) + 1))


      def f(numbers):
          return [n * 2 for n in numbers if is_prime(n)]

- id: catalog.skip
  title: skip the items that pass a test from the catalog
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(skip|ignore|exclude|leave out) {task:words}']
  transform: catalog.condition
  option: skip
  tests:
  - ask: skip palindromes
    lang: javascript
    code: const f = (words) => words.map((word) => word.toUpperCase());
    gives: |-
      function isPalindrome(text) {
        const chars = text.toLowerCase().match(/[\p{L}\d]/gu) ?? [];
        return chars.every((char, i) => char === chars[chars.length - 1 - i]);
      }

      const f = (words) => words.filter((word) => !isPalindrome(word)).map((word) => word.toUpperCase());

- id: result.further
  title: a further value in the result
  effect: interface
  langs: [python]
  phrases: ['also return {subject:words}', 'return {subject:words} (too|as well)']
  holds: ['[as|in] tuple']
  transform: results.further_result
  tests:
  - ask: also return the total
    lang: python
    code: |-
      def mean(xs):
          total = sum(xs)
          return total / len(xs)
    gives: |-
      def mean(xs):
          total = sum(xs)
          return total / len(xs), total

- id: result.scale
  title: multiply by another field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - multiply [price|it|cost] by [<words> 's] {field:name}
  - take {field:name} into account
  - (account for|factor in) {field:name}
  transform: results.scale_field
  tests:
  - ask: multiply by item.quantity
    lang: javascript
    code: const total = (cart) => cart.reduce((sum, item) => sum + item.price, 0);
    gives: const total = (cart) => cart.reduce((sum, item) => sum + item.price * item.quantity, 0);

- id: step.cut
  title: cut the text short
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(limit|truncate|cap|cut) [{subject:step_subject}] (to|at) [first|max] {count:number} character']
  transform: results.step
  javascript:
  - put: $X.slice(0, $count)
    where: [str]
  python:
  - put: $X[:$count]
    where: [str]
  tests:
  - ask: limit the result to 30 characters
    lang: javascript
    code: const slug = (title) => title.toLowerCase();
    gives: const slug = (title) => title.toLowerCase().slice(0, 30);

- id: step.surcharge
  title: add a percentage to the result
  effect: behaviour
  langs: [javascript, python]
  phrases: ['add {rate:share} [vat|tax|sales tax|tip|surcharge|markup|fee] [to {subject:step_subject}]']
  transform: results.adjust
  javascript:
  - put: $X * (1 + $rate)
    where: [num]
  python:
  - put: $X * (1 + $rate)
    where: [num]
  tests:
  - ask: add 20% VAT
    lang: python
    code: |-
      def total(prices):
          return sum(prices)
    gives: |-
      def total(prices):
          return sum(prices) * 1.2

- id: step.fixed
  title: the result as text with fixed decimals
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (return|format) [{subject:step_subject}] as string (with|to) {count:number} (decimal [place]|dp)
  - round [{subject:step_subject}] to {count:number} (decimal [place]|dp) and return [it] as string
  transform: results.step_unless_rounded
  javascript:
  - put: $X.toFixed($count)
    where: [num]
  python:
  - put: f"{$X:.$plain(count)f}"
    where: [num]
  stage: 1
  tests:
  - ask: return it as a string with 2 decimals
    lang: javascript
    code: const half = (n) => n / 2;
    gives: const half = (n) => (n / 2).toFixed(2);

- id: step.plain_dict
  title: return a plain dict
  effect: behaviour
  langs: [python]
  phrases: ['(return|convert [it] [back] to) (plain|regular|normal) dictionary [at end]']
  transform: results.step
  python:
  - put: dict($X)
    where: [dict]
  stage: 1
  shows: false
  tests:
  - ask: use a defaultdict, but return a plain dict
    lang: python
    code: |-
      def f(words):
          seen = {}
          for w in words:
              seen.setdefault(w[0], []).append(w)
          return seen
    gives: |-
      from collections import defaultdict


      def f(words):
          seen = defaultdict(list)
          for w in words:
              seen[w[0]].append(w)
          return dict(seen)

- id: step.sum
  title: the sum of the result
  effect: behaviour
  langs: [javascript, python]
  phrases: ['return (sum|total) [of them] (instead|<instead_of> <list>)']
  transform: results.step
  javascript:
  - put: $X.reduce((sum, value) => sum + value, 0)
    where: [list of num]
  python:
  - put: sum($X)
    where: [list of num]
  tests:
  - ask: return the sum instead of the list
    lang: python
    code: |-
      def f(numbers):
          return [n * 2 for n in numbers]
    gives: |-
      def f(numbers):
          return sum([n * 2 for n in numbers])

- id: order.gaps
  title: items without a value last
  phrases: ['{gaps:gap}']
  transform: sort_keys.sort_by
  option: gaps
  shows: false
  gists:
  - '(put|move|sort) (them|those|these) (last|(at|to) end) & {gaps:gap_value}'
  about: 'some now have no missing none null put them those last end'
  holds:
  - '\( <words> [on <words>] \)'
  tests:
  - ask: 'players with no score (None) should go last'
    lang: python
    code: |-
      def ranking(players):
          return sorted(players, key=lambda p: p["score"])
    gives: |-
      def ranking(players):
          return sorted(players, key=lambda p: (p.get("score") is None, (p.get("score") or 0)))

