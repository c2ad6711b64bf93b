# How a result reads, and what text is accepted.
- id: text.plus
  title: a plus sign before positive numbers
  gists: ['(plus [sign]|"+"|''+''|+ sign) & (positive|up|increase|gain|above)']
  holds: ['{a:quoted}']
  about: 'show add put plus sign front positive number when went up increase value zero stay get'
  single: true
  shows: false
  javascript:
  - find: ['return $E + $S;']
    put: "const $fresh(change) = $E;\nreturn ($fresh(change) > 0 ? '+' : '') + $fresh(change) + $S;"
    where: [S string]
  - {find: ['return String($N);', 'return `${$N}`;', 'return $N.toString();'], put: "return ($N > 0 ? '+' : '') + $N;"}
  python:
  - {find: [return str($N)], put: 'return f"+{$N}" if $N > 0 else str($N)'}
  tests:
  - ask: 'put a plus sign in front of positive values'
    lang: javascript
    code: |-
      function delta(a, b) {
        return b - a + ' points';
      }
    gives: |-
      function delta(a, b) {
        const change = b - a;
        return (change > 0 ? '+' : '') + change + ' points';
      }

- id: step.percent
  title: a percentage as text
  gists: ['(percentage|percent) & {raw:percent_sample}']
  about: return format show string text like such one two decimal place sign
  transform: texts.as_percentage
  stage: -1
  tests:
  - ask: 'return it as a percentage like "40%"'
    lang: python
    code: |-
      def hit_rate(hits, tries):
          return hits / tries
    gives: |-
      def hit_rate(hits, tries):
          return f"{hits / tries * 100:.0f}%"

- id: lines.numbered
  title: numbered lines
  gists: ['number (line|them|item|step|entry|row|list) & {a:quoted}']
  about: like start from 1 one prefix each
  single: true
  javascript:
  - {find: [$L.map(($X) => $E)], put: '$L.map(($X, index) => index + 1 + ''. '' + $E)', where: ['ASK says ["'']1\. \w']}
  - {find: [$L.join($S)], put: '$L.map((line, index) => `${index + 1}. ${line}`).join($S)', where: ['ASK says ["'']1\. \w', L name]}
  python:
  - {find: [$S.join($E for $X in $L)], put: '$S.join(f"{number}. " + $E for number, $X in enumerate($L, start=1))', where: ['ASK says ["'']1\. \w']}
  - {find: [$S.join($L)], put: '$S.join(f"{number}. {line}" for number, line in enumerate($L, start=1))', where: ['ASK says ["'']1\. \w', L name]}
  tests:
  - ask: 'number the steps like "1. Mix"'
    lang: python
    code: |-
      def recipe(steps):
          return "\n".join(steps)
    gives: |-
      def recipe(steps):
          return "\n".join(f"{number}. {line}" for number, line in enumerate(steps, start=1))

- id: parse.hours
  title: hours as well as minutes and seconds
  gists: ['(=hours|h : mm : ss|hh : mm : ss) & (support|accept|handle|parse|too|as well|also)']
  holds: ['{a:quoted}', '{a:clock}', 'h : mm : ss', 'mm : ss']
  about: support accept handle parse hour minute second format time optional part both
  single: true
  shows: false
  javascript:
  - {find: [BODY], put: "return $P1.split(':').reduce((total, part) => total * 60 + Number(part), 0);", where: ['B matches (?s)split\(.:.\).*60', 'FN matches (?i)sec|parse']}
  python:
  - find: [BODY]
    put: "total = 0\nfor part in $P1.split(\":\"):\n    total = total * 60 + int(part)\nreturn total"
    where: ['B matches (?s)split\(.:.\).*60', 'FN matches sec|parse']
  tests:
  - ask: 'also accept h:mm:ss'
    lang: javascript
    code: |-
      function toSeconds(text) {
        const [m, s] = text.split(':');
        return Number(m) * 60 + Number(s);
      }
    gives: |-
      function toSeconds(text) {
        return text.split(':').reduce((total, part) => total * 60 + Number(part), 0);
      }

- id: parse.money
  title: currency signs and thousands separators in a number
  gists: ['(=commas|thousand separator|dollar sign|currency (sign|symbol)) & (accept|handle|strip|cope|parse|ignore|allow|<remove>)']
  holds: ['{a:quoted}']
  about: accept handle strip cope parse ignore allow remove comma thousand separator dollar pound euro currency sign symbol leading like value amount price string input before convert first
  single: true
  shows: false
  javascript:
  - {find: [parseFloat($S)], put: "parseFloat($S.replace(/[$£€,]/g, ''))", where: [S name, 'ASK not says (?i)decimal|europ|german']}
  - {find: [Number($S)], put: "Number($S.replace(/[$£€,]/g, ''))", where: [S name, 'ASK not says (?i)decimal|europ|german']}
  python:
  - {find: [float($S)], put: 'float(re.sub(r"[$£€,]", "", $S))', where: ['ASK not says (?i)decimal|europ|german'], imports: [import re]}
  tests:
  - ask: 'handle dollar signs and commas, like "$1,250.00"'
    lang: python
    code: |-
      def amount(text):
          return float(text)
    gives: |-
      import re


      def amount(text):
          return float(re.sub(r"[$£€,]", "", text))

- id: parse.decimal_comma
  title: a comma as the decimal mark
  gists: [(decimal comma|comma as decimal|comma for decimal|comma decimal)]
  holds: ['{a:quoted}']
  about: accept handle support also separator point mark dot european german number value like
  single: true
  shows: false
  javascript:
  - {find: [$F($S)], put: "$F($S.replace(',', '.'))", where: [F matches ^(Number|parseFloat)$, ASK not says thousand]}
  python:
  - {find: [float($S)], put: 'float($S.replace(",", "."))', where: [ASK not says thousand]}
  tests:
  - ask: 'accept a decimal comma too'
    lang: python
    code: |-
      def amount(text):
          return float(text)
    gives: |-
      def amount(text):
          return float(text.replace(",", "."))

- id: stored.fallback
  title: a fallback for stored JSON that is missing or corrupt
  langs: [javascript]
  gists: ['(corrupt|invalid|malformed|bad|broken|not valid|not parse) & (nothing|missing|not set|no <words>|empty) & {value:val}']
  about: if nothing stored saved missing json corrupt invalid malformed bad broken valid parse return fall back default want key set there empty crash throw
  single: true
  shows: false
  javascript:
  - find: [return JSON.parse($E);]
    put: "try {\n  return JSON.parse($E) ?? $value;\n} catch {\n  return $value;\n}"
  - find: [const $V = JSON.parse($E);]
    put: "let $V;\ntry {\n  $V = JSON.parse($E) ?? $value;\n} catch {\n  $V = $value;\n}"
  tests:
  - ask: 'return [] when nothing is saved or the JSON is invalid'
    lang: javascript
    code: |-
      function loadPins() {
        return JSON.parse(localStorage.getItem('pins'));
      }
    gives: |-
      function loadPins() {
        try {
          return JSON.parse(localStorage.getItem('pins')) ?? [];
        } catch {
          return [];
        }
      }

- id: merge.present
  title: a merge that leaves out missing values
  gists: ['(none|null|undefined) & (overwrite|override|replace|clobber)']
  holds: ['(should|do|must) not']
  about: none null undefined value overwrite override replace clobber anything default existing skip ignore keep old
  single: true
  shows: false
  javascript:
  - {find: ['({ ...$A, ...$B })', 'Object.assign({}, $A, $B)'], put: '{ ...$A, ...Object.fromEntries(Object.entries($B).filter(([, value]) => value != null)) }', where: [ASK says null]}
  - {find: ['({ ...$A, ...$B })', 'Object.assign({}, $A, $B)'], put: '{ ...$A, ...Object.fromEntries(Object.entries($B).filter(([, value]) => value !== undefined)) }'}
  python:
  - {find: [$A.update($B)], put: '$A.update({key: value for key, value in $B.items() if value is not None})'}
  - {find: ['{**$A, **$B}', $A | $B], put: '{**$A, **{key: value for key, value in $B.items() if value is not None}}'}
  tests:
  - ask: 'undefined values shouldn''t override the defaults'
    lang: javascript
    code: |-
      function settings(defaults, chosen) {
        return { ...defaults, ...chosen };
      }
    gives: |-
      function settings(defaults, chosen) {
        return { ...defaults, ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)) };
      }

- id: merge.deep
  title: nested values merged too
  gists: ['(deep|deeply|recursive|recursively|nested) & merge']
  about: merge nested object dict dictionary recursively deep replace overwrite whole instead key level array list mutate input either original still other value
  single: true
  shows: false
  javascript:
  - find: ['return { ...$A, ...$B };', 'return Object.assign({}, $A, $B);']
    put: |-
      const isPlain = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
      const result = { ...$A };
      for (const [key, value] of Object.entries($B)) {
        result[key] = isPlain(value) && isPlain(result[key]) ? $FN(result[key], value) : value;
      }
      return result;
    where: [A equals P1, B equals P2, ASK not says concat]
  python:
  - find: ['return {**$A, **$B}', return $A | $B, "$R = $A.copy()\n$R.update($B)\nreturn $R", "$R = dict($A)\n$R.update($B)\nreturn $R"]
    put: |-
      result = dict($A)
      for key, value in $B.items():
          is_nested = isinstance(value, dict) and isinstance(result.get(key), dict)
          result[key] = $FN(result[key], value) if is_nested else value
      return result
    where: [A equals P1, B equals P2, ASK not says concat]
  tests:
  - ask: 'merge nested objects recursively'
    lang: javascript
    code: |-
      function settings(defaults, chosen) {
        return { ...defaults, ...chosen };
      }
    gives: |-
      function settings(defaults, chosen) {
        const isPlain = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
        const result = { ...defaults };
        for (const [key, value] of Object.entries(chosen)) {
          result[key] = isPlain(value) && isPlain(result[key]) ? settings(result[key], value) : value;
        }
        return result;
      }

- id: lines.stripped
  title: lines without their line breaks
  langs: [python]
  phrases: ['(strip|<remove>|without) [trailing] (newline|line break|line ending)']
  shows: false
  python:
  - {find: [$F.readlines()], put: $F.read().splitlines()}
  tests:
  - ask: 'strip the trailing newlines'
    lang: python
    code: |-
      def lines_of(f):
          return f.readlines()
    gives: |-
      def lines_of(f):
          return f.read().splitlines()

- id: set.parameter
  title: an input that is now a Set
  langs: [javascript]
  gists: ['(be|become) [now] [going to be] [a] =set']
  about: now going from update array instead
  effect: interface
  javascript:
  - {find: [$A.indexOf($X) !== -1, $A.includes($X), $A.indexOf($X) > -1, $A.indexOf($X) >= 0], put: $A.has($X), where: [A parameter, 'ALL not present \.(length|push|map)']}
  tests:
  - ask: 'seen is now a Set'
    lang: javascript
    code: |-
      const isNew = (seen, id) => !seen.includes(id);
    gives: |-
      const isNew = (seen, id) => !seen.has(id);

