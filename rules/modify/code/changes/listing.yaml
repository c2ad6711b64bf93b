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
  gists: ['(single|one) & (array|list) & (either|or|also|as well|too)']
  options:
    listed: ['always [return] (array|list)', 'return (array|list) (either way|in both case|always)']
  about: 'accept take handle either single one value string array list them pass work well allow match any'
  transform: arities.one_or_many
  shows: false

- id: errors.collect
  title: all of the problems, as a list
  gists: ['(=all|=every) [of] [validation] (problem|error|message|failure|issue) & (array|list|collect)', '(array|list) of [error] (problem|error|message) & (first|instead)']
  holds: ['empty (array|list) (if|when|for|mean) ... (valid|fine|ok|none|nothing|good|pass|problem|error)']
  about: collect return report gather all problem error message array list stop first one just only same order once
  transform: errors.collect_problems
  shows: false

- id: errors.positions
  title: the items that failed, beside the others
  langs: [python]
  gists: ['\( <words> , {name:name} \) & (fail|parse|convert|bad|invalid|skip)']
  options:
    line: ['(line|row) number', '(=indexes|=indices|=positions)']
    counted: ['(how many|number of|count of)']
  holds: ['[count|start|number] (from|at) (1|one)', '1 based']
  about: return tuple list bad invalid fail parse convert skip carry continue keep going crash tell afterwards where problem collect second separate line row value good original string editor
  transform: errors.collect_failures
  prepare: [loop.for]
  shows: false

- id: list.bump
  title: a higher quantity for an item that is already there
  gists: ['already & (bump|increase|increment|add to|add one to|up|merge) & (qty|quantity|count)']
  about: already cart basket list exist there same id item line entry row second another new duplicate add push instead one 1 by its just
  transform: collections.merge_quantity
  shows: false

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
