# Lists of things: joining them, growing them and collecting what went wrong.
- id: join.and
  title: '"and" before the last item'
  gists: ['({word:conjunction}) & (last|final)', '{sample:listing_sample}']
  options:
    oxford: ['(with|use|and) oxford comma']
  holds: [(no|without) oxford comma]
  about: join put use word before between last final two item name comma instead one single just alone empty list string like read return itself rest other sentence natural english
  transform: texts.joined_with_and
  shows: false
  javascript:
  - put: '$L.length < 3 ? $L.join($PAIR) : $L.slice(0, -1).join($S) + $LAST + $L.at(-1)'
  python:
  - put: '$PAIR.join($L) if len($L) < 3 else $S.join($L[:-1]) + $LAST + $L[-1]'
  tests:
  - ask: 'put "and" before the last name, like "Ada, Bo and Cy"'
    lang: javascript
    code: |-
      function credits(names) {
        return names.join(', ');
      }
    gives: |-
      function credits(names) {
        return names.length < 3 ? names.join(' and ') : names.slice(0, -1).join(', ') + ' and ' + names.at(-1);
      }

- id: join.more
  title: a short form for long lists
  gists: ['(more than|over|longer than) {count:number} & first [one|<words>] & {suffix:quoted}']
  about: show just only first one follow followed plus append add then list otherwise
  single: true
  shows: false
  javascript:
  - {find: [$L.join($S)], put: '$L.length > $count ? $L[0] + $suffix : $L.join($S)', where: ['suffix matches ^. \D+$', 'ASK not says first (two|three|\d)']}
  python:
  - {find: [$S.join($L)], put: '$L[0] + $suffix if len($L) > $count else $S.join($L)', where: ['suffix matches ^. \D+$', 'ASK not says first (two|three|\d)']}
  tests:
  - ask: 'with more than 2 names show only the first plus " and others"'
    lang: javascript
    code: |-
      function credits(names) {
        return names.join(', ');
      }
    gives: |-
      function credits(names) {
        return names.length > 2 ? names[0] + ' and others' : names.join(', ');
      }

- id: text.ellipsis
  title: an ellipsis on text that was cut
  gists: ['(add|append|put|end with|with) {mark:dots}', 'only & {mark:dots}']
  options:
    inside: ['(include|count) (dot|ellipsis|it|them|{a:quoted})', '(count|fit) (toward|towards|within|in)', '(total|result) [length] ... (exceed|longer than|at most|over)']
  about: add append end only actually cut truncate shorten trim chop longer long text string when was something off limit max length otherwise short leave alone unchanged fit return
  single: true
  shows: false
  javascript:
  - find: ['$S.slice(0, $N) + $D', '$S.substring(0, $N) + $D', '$S.slice(0, $N)', '$S.substring(0, $N)']
    put: '$S.length > $N ? $S.slice(0, $N<<inside: - $mark.length>>) + $mark : $S'
    where: [ALL not present \.length]
  python:
  - find: ['$S[:$N] + $D', '$S[:$N]']
    put: '$S[:$N<<inside: - len($mark)>>] + $mark if len($S) > $N else $S'
    where: [ALL not present len\(]
  tests:
  - ask: 'add "..." only when the text was actually cut'
    lang: javascript
    code: |-
      function preview(text) {
        return text.slice(0, 50) + '...';
      }
    gives: |-
      function preview(text) {
        return text.length > 50 ? text.slice(0, 50) + '...' : text;
      }

- id: list.either
  title: one value or a list of them
  gists: ['(accept|take|pass|handle|work|allow|support) & (single|one) & (array|list) & (either|or|also|as well|too)']
  options:
    listed: ['always [return] (array|list)', 'return (array|list) (either way|in both case|always)']
  about: 'accept take handle either single one value string array list them pass work well allow match any'
  transform: arities.one_or_many
  shows: false
  holds:
  - 'not (only|just)'
  tests:
  - ask: 'accept a single id or a list of ids'
    lang: python
    code: |-
      def total(ids):
          return sum(ids)
    gives: |-
      def total(ids):
          if not isinstance(ids, list):
              ids = [ids]
          return sum(ids)

- id: errors.collect
  title: all of the problems, as a list
  gists: ['(=all|=every) [of] [validation] (problem|error|message|failure|issue) & (array|list|collect)', '(array|list) of [error] (problem|error|message) & (first|instead)']
  holds: ['empty (array|list) (if|when|for|mean) ... (valid|fine|ok|none|nothing|good|pass|problem|error)']
  about: collect return report gather all problem error message array list stop first one just only same order once
  transform: errors.collect_problems
  shows: false
  tests:
  - ask: 'return a list of all the errors instead of just the first'
    lang: python
    code: |-
      def problems(plot):
          if plot["width"] <= 0:
              raise ValueError("no width")
          if not plot["crop"]:
              raise ValueError("no crop")
    gives: |-
      def problems(plot):
          errors = []
          if plot["width"] <= 0:
              errors.append("no width")
          if not plot["crop"]:
              errors.append("no crop")
          return errors

- id: errors.positions
  title: the items that failed, beside the others
  langs: [python]
  gists: ['\( <words> , {name:name} \) & (fail|parse|convert|bad|invalid|skip)']
  options:
    line: ['(line|row) number', '(=indexes|=indices|=positions)']
    counted: ['(how many|number of|count of)']
  holds: ['[count|start|number] (from|at) (1|one)', '1 based']
  about: 'return tuple list bad invalid fail parse convert skip carry continue keep going crash tell afterwards where problem collect second separate line row value good original string editor reject'
  transform: errors.collect_failures
  prepare: [loop.for]
  shows: false
  tests:
  - ask: 'skip what doesn''t parse and return (numbers, rejected) with the rejected strings in the second list'
    lang: python
    code: |-
      def to_numbers(cells):
          numbers = []
          for cell in cells:
              numbers.append(float(cell))
          return numbers
    gives: |-
      def to_numbers(cells):
          numbers = []
          rejected = []
          for cell in cells:
              try:
                  numbers.append(float(cell))
              except ValueError:
                  rejected.append(cell)
          return numbers, rejected

- id: list.bump
  title: a higher quantity for an item that is already there
  gists: ['already & (bump|increase|increment|add to|add one to|up|merge) & (qty|quantity|count)']
  about: already cart basket list exist there same id item line entry row second another new duplicate add push instead one 1 by its just
  transform: collections.merge_quantity
  shows: false
  tests:
  - ask: 'if the sku is already in the cart, increase its qty instead of adding another line'
    lang: javascript
    code: |-
      function add(cart, sku, qty) {
        cart.push({ sku, qty });
        return cart;
      }
    gives: |-
      function add(cart, sku, qty) {
        const existing = cart.find((line) => line.sku === sku);
        if (existing) {
          existing.qty += qty;
        } else {
          cart.push({ sku, qty });
        }
        return cart;
      }

- id: list.pad
  title: padding the last chunk
  gists: ['(pad|fill) & last & with {value:val}']
  about: chunk group row batch last final short same length size all full
  single: true
  shows: false
  javascript:
  - {find: ['$L.slice($I, $I + $N)'], put: 'Array.from({ length: $N }, (_, k) => ($I + k < $L.length ? $L[$I + k] : $value))'}
  python:
  - {find: ['$L[$I:$I + $N]'], put: '($L[$I:$I + $N] + [$value] * $N)[:$N]'}
  tests:
  - ask: 'fill the last row with null so all rows have the same length'
    lang: javascript
    code: |-
      function rows(cells, n) {
        const out = [];
        for (let i = 0; i < cells.length; i += n) out.push(cells.slice(i, i + n));
        return out;
      }
    gives: |-
      function rows(cells, n) {
        const out = [];
        for (let i = 0; i < cells.length; i += n) out.push(Array.from({ length: n }, (_, k) => (i + k < cells.length ? cells[i + k] : null)));
        return out;
      }

- id: list.deep
  title: flattening to any depth
  gists: [(any (depth|level)|arbitrary (depth|nesting)|arbitrarily|deeply nested|recursively|recursive|however deep|all level)]
  about: flatten nested nesting depth level deep one only just handle work list array any
  single: true
  shows: false
  javascript:
  - {find: [$L.flat(), '[].concat(...$L)', '$L.reduce(($A, $B) => $A.concat($B), [])'], put: $L.flat(Infinity)}
  python:
  - find: [BODY]
    put: |-
      result = []
      for item in $P1:
          if isinstance(item, list):
              result.extend($FN(item))
          else:
              result.append(item)
      return result
    where: [FN matches flat, B not matches yield]
  tests:
  - ask: 'it should handle any depth of nesting'
    lang: python
    code: |-
      def flatten(items):
          return [x for part in items for x in part]
    gives: |-
      def flatten(items):
          result = []
          for item in items:
              if isinstance(item, list):
                  result.extend(flatten(item))
              else:
                  result.append(item)
          return result

- id: split.first
  title: splitting at the first separator only
  gists: ['split & first & (only|just)', '(value|rest) [<should>|can|may] contain & first']
  about: split first only colon equal sign separator comma space value contain rest keep
  single: true
  shows: false
  python:
  - {find: [$S.split($D)], put: '$S.split($D, 1)'}
  javascript:
  - find: ['const [$K, $V] = $S.split($D);']
    put: "const [$K, ...$fresh(rest)] = $S.split($D);\nconst $V = $fresh(rest).join($D);"
  tests:
  - ask: 'values can contain = so only split on the first one'
    lang: python
    code: |-
      def parse_config(text):
          config = {}
          for line in text.splitlines():
              key, value = line.split("=")
              config[key] = value
          return config
    gives: |-
      def parse_config(text):
          config = {}
          for line in text.splitlines():
              key, value = line.split("=", 1)
              config[key] = value
          return config

- id: unique.by
  title: dropping duplicates by a field
  phrases: ['(<remove> <duplicates>|dedupe|deduplicate|unique) [<words>|them] (by|on|based on|with same) {field:name}', 'compare [them] by {field:name}']
  holds: ['[and] keep first [one|occurrence|seen]', '(keep|preserve) [original] order']
  transform: collections.unique_by
  shows: false
  tests:
  - ask: 'dedupe by email, keep the first one'
    lang: javascript
    code: |-
      function distinct(people) {
        return [...new Set(people)];
      }
    gives: |-
      function distinct(people) {
        const seen = new Set();
        return people.filter((item) => !seen.has(item.email) && seen.add(item.email));
      }

