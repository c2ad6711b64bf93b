# Cleaning up, reporting and surviving.
- id: finally
  title: the last step in a finally block
  gists: ['even (if|when|on) [it|<words>|something] (throw|fail|raise|error|reject|crash|exception)', finally]
  holds: ['{a:call}']
  about: make sure always still hide close release stop reset clear remove unlock spinner loading call run get try finally block error propagate throw cleanup clean up use
  single: true
  shows: false
  transform: errors.last_in_finally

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

- id: lock
  title: a lock around each change
  langs: [python]
  gists: [(thread safe|threadsafe), '(<add>|use|with) (lock|threading.lock)']
  about: make thread several multiple call safe lock race threading
  transform: members.locked
  shows: false

- id: property.checked
  title: a property whose setter checks the value
  langs: [python]
  gists: ['(setter|setting|assign|assigning|later) & {condition:field_rule}']
  holds: ['(raise|throw) valueerror', '(in|from) (constructor|__init__) [as well|too]']
  about: validate property setter setting assign later constructor __init__ raise valueerror make turn add check otherwise reject both
  transform: members.checked_property
  shows: false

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

- id: tolerance
  title: a tolerance in the comparison
  gists: ['(tolerance|within|epsilon) & {margin:number}']
  about: allow add tolerance within count treat equal same each other difference float compare close
  single: true
  javascript:
  - {find: [return $A === $B;], put: return Math.abs($A - $B) <= $margin;}
  python:
  - {find: [return $A == $B], put: return abs($A - $B) <= $margin}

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

- id: text.mask
  title: the last characters left visible
  gists: ['last {count:number} & (visible|show|unmasked|readable|except|keep|leave)']
  about: keep leave show last digit character visible mask rest only but
  single: true
  javascript:
  - {find: [$M.repeat($S.length)], put: '$S.slice(-$count).padStart($S.length, $M)'}
  python:
  - {find: [$M * len($S)], put: '$S[-$count:].rjust(len($S), $M)'}

- id: parts.present
  title: empty parts left out
  gists: ['(leave out|skip|omit|drop|ignore|no (double|extra|trailing|stray)|without) & (empty|missing|blank|not given|optional|no <words>|null|none)']
  about: leave out skip omit drop part field line value piece empty missing blank null none undefined given optional double extra trailing stray space comma dash separator when there middle name
  transform: texts.present_parts
  shows: false

- id: step.increase
  title: a share more
  phrases: ['[make it|cost|be] {rate:share} (more|extra|higher|dearer)', 'increase <priced> by {rate:share}']
  transform: results.adjust
  javascript:
  - {put: $X * (1 + $rate), where: [num]}
  python:
  - {put: $X * (1 + $rate), where: [num]}

- id: each.sorted
  title: going through them in order
  langs: [python]
  phrases: ['(print|list|loop|show) [them] (in (alphabetical|sorted) order|alphabetically|sorted [by (key|name)])']
  single: true
  shows: false
  stage: 1
  python:
  - {find: ["for $X in $L:\n    $$$B"], put: "for $X in sorted($L):\n    $$$B", where: [L not matches ^sorted|range|enumerate, B matches print, 'B not matches \w\[["'']|\w\.\w+[^(\w]']}

- id: csv.named
  title: DictReader
  langs: [python]
  gists: [(dictreader|csv.dictreader)]
  holds: ['{a:quoted}', '(column|header) (be|:) <words> [and <words>]']
  about: header name column index position row get read order access number
  transform: scripts.to_dict_reader
  shows: false

- id: argparse.convert
  title: argparse in place of sys.argv
  langs: [python]
  gists: [argparse]
  options:
    options: ['{option:cli_option}']
  about: sys.argv argv switch move use positional optional argument become stay file path first second
  transform: scripts.to_argparse
  shows: false

- id: exit.error
  title: errors on stderr, with an exit code
  langs: [python]
  gists: ['stderr & (exit|status|code) [with] [code|status] {code:number}']
  about: error message print go write exit code status
  shows: false
  python:
  - {find: ["print($M)\nexit($$$A)", "print($M)\nsys.exit($$$A)", "print($M)\nquit()"], put: "print($M, file=sys.stderr)\nsys.exit($code)", imports: [import sys]}

- id: class.style
  title: a class in place of inline styles
  langs: [javascript]
  gists: ['class [called|named] {raw:any} & (=styles|style)']
  about: toggle use add inline style set setting directly css
  single: true
  javascript:
  - {find: ['if ($C) { $T.style.$P = $A; } else { $T.style.$P = $B; }'], put: '$T.classList.toggle($quoted(raw), Boolean($C));', where: ['B matches ^..$']}
  - {find: ["$T.style.$P = $C ? $A : ''; $T.style.$Q = $C ? $B : '';", "$T.style.$P = $C ? $A : '';"], put: '$T.classList.toggle($quoted(raw), Boolean($C));'}
