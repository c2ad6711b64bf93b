- id: parameter.flag
  title: a flag that turns a change on
  effect: behaviour
  langs: [javascript, python]
  transform: flags.declare
  option: flag
  stage: -1
  phrases:
  - '<flag_head> [<defaulting> {value:off_value} [by default|as default] [\)]] [[,] (that|which|to) [make it]|<when_set>]'
  options:
    off: ['[it] default [to] {value:off_value}', '{value:off_value} by default']
  holds:
  - '<when_set>'
  - '(<words>|they) (get|pay)'
  - 'for <words>'
  tests:
  - ask: add a unique flag, false by default, that removes duplicates
    lang: python
    code: |-
      def tags(items):
          return [item.lower() for item in items]
    gives: |-
      def tags(items, unique=False):
          if unique:
              return list(dict.fromkeys([item.lower() for item in items]))
          return [item.lower() for item in items]
  - ask: Add an ignoreCase parameter. When it is true, ignore case
    lang: javascript
    code: |-
      function has(text, word) {
        return text.includes(word);
      }
    gives: |-
      function has(text, word, ignoreCase = false) {
        if (ignoreCase) {
          return text.toLowerCase().includes(word.toLowerCase());
        }
        return text.includes(word);
      }
  - ask: add a skip_negative option that skips negative numbers
    lang: python
    code: |-
      def total(numbers):
          out = 0
          for n in numbers:
              out += n
          return out
    gives: |-
      def total(numbers, skip_negative=False):
          out = 0
          for n in numbers:
              if skip_negative:
                  if n < 0:
                      continue
              out += n
          return out

- id: parameter.bare
  title: a parameter that a later instruction uses
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (<add>|take|accept) [optional|new|extra] [second|third] ({name:id} <parameter>|<parameter> [<named>] {name:id}) [<defaulting> {value:val} [by default|as default] [\)]]
  transform: flags.declare
  option: bare
  stage: -1
  tests:
  - ask: Add a minimum parameter defaulting to 0, and skip scores below it
    lang: python
    code: |-
      def total(scores):
          return sum(s for s in scores)
    gives: |-
      def total(scores, minimum=0):
          return sum(s for s in scores if s >= minimum)
  - ask: add a places parameter, default 2, and round the result to that many decimals
    lang: python
    code: |-
      def half(n):
          return n / 2
    gives: |-
      def half(n, places=2):
          return round(n / 2, places)

- id: parameter.round
  title: round the result as a new parameter says
  effect: behaviour
  langs: [javascript, python]
  phrases: ['round [{subject:step_subject}] to (that many|{raw:name}) (decimal [place]|place)']
  transform: flags.step_by_parameter
  javascript:
  - put: Number($X.toFixed($P))
    where: [num]
  python:
  - put: round($X, $P)
    where: [num]
  stage: 1
  tests:
  - ask: add a n parameter, default 2, and round to that many decimals
    lang: javascript
    code: |-
      function f(prices) {
        return prices[0] / 3;
      }
    gives: |-
      function f(prices, n = 2) {
        return Number((prices[0] / 3).toFixed(n));
      }

- id: parameter.first
  title: cut the result as a new parameter says
  effect: behaviour
  langs: [javascript, python]
  phrases: ['[only] (return|keep) [only|at most] (that many|first {raw:name}) [<items>|result]']
  transform: flags.step_by_parameter
  javascript:
  - put: $X.slice(0, $P)
    where: [list]
  python:
  - put: $X[:$P]
    where: [list]
  stage: 1
  tests:
  - ask: add a n parameter, default 2, and return only that many
    lang: javascript
    code: |-
      function f(prices) {
        return prices.map((p) => p * 2);
      }
    gives: |-
      function f(prices, n = 2) {
        return prices.map((p) => p * 2).slice(0, n);
      }

- id: parameter.filter
  title: an optional parameter that filters by a field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> optional ({name:id} <parameter>|<parameter> [<named>] {name:id}) [<defaulting> (none|null) [by default] [\)]] (<when_set>|[,] (that|which|to)) ((only (return|include|keep|count|sum)|(return|include|keep|count|sum)
    only) [<words>|=ones] (of|with|in|for|from|by) (that|this|matching) {field:name}|filter [<words>] (by|on) [it|that])
  holds: ['[,|;] otherwise (return|include|count|sum) (everything|them|<words>)']
  transform: flags.filter_by
  gists:
  - '<add> optional {name:id} <parameter> & (only|filter)'
  - '<add> optional <parameter> [<named>] {name:id} & (only|filter)'
  about: 'when given passed set provided only return include keep count sum total those ones that matching match filter by equal with otherwise everything all default none null without before'
  tests:
  - ask: add an optional genre argument. when it's given only return books of that genre
    lang: python
    code: |-
      def titles(books):
          return [b["title"] for b in books]
    gives: |-
      def titles(books, genre=None):
          return [b["title"] for b in books if genre is None or b["genre"] == genre]
  - ask: add an optional status parameter to filter by
    lang: javascript
    code: const ids = (orders) => orders.map((o) => o.id);
    gives: const ids = (orders, status = null) => orders.filter((o) => status === null || o.status === status).map((o) => o.id);

- id: only_when
  title: only under a condition
  phrases: ['[but] [only] (if|when|whenever|for|on) {condition:condition}', '[,] {unless:unless_word} {condition:condition}', '{condition:condition} (get|<should> get|pay)']
  option: condition
  tests:
  - ask: 'give a 10% discount when quantity is 10 or more'
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity >= 10:
              return price * quantity * 0.9
          return price * quantity

- id: parameter.exclusions
  title: optional items to leave out
  gists: ['<add> [optional] {name:exclusion_name} [list|set] [<parameter>]']
  holds: ['(do|<should>) not [be] (count|include)']
  about: word item in it those skip ignore leave out exclude count optional default empty none list set
  transform: flags.exclude_by
  shows: false
  tests:
  - ask: 'add a stopwords parameter, words in it shouldn''t be counted'
    lang: python
    code: |-
      def word_counts(text):
          counts = {}
          for word in text.split():
              counts[word] = counts.get(word, 0) + 1
          return counts
    gives: |-
      def word_counts(text, stopwords=None):
          counts = {}
          for word in text.split():
              if stopwords and word in stopwords:
                  continue
              counts[word] = counts.get(word, 0) + 1
          return counts

