# Strings, regular expressions and JSON.

- id: javascript.placeholder-in-plain-string
  match: kind:string
  where: it ~ \$\{[\w.]+.*\} ; not it ~ ` ; it AS $S
  fix: '`$S|inside`'
  reason: '`${…}` is filled in only between backticks.'
  symptoms: [literally, variable]
  example: const s = «'Hi ${name}'→`Hi ${name}`»;
  fine:
    - const s = 'costs $5';

- id: javascript.placeholder-without-dollar
  match: kind:template_string
  where: it ~ (?<![$\\{])(?P<B>\{(?P<N>[a-z]\w*)(\.\w+)*\}) ; it.before ~ \b$N\b
  fix:
    before $B: $
  reason: A placeholder in a template needs `$` before its braces.
  example: |-
    const name = 'a';
    const s = `Hi «→$»{name}`;
  fine:
    - const s = `Hi {name}`;

- id: javascript.new-string-discarded
  match: $S.‹toUpperCase toLowerCase trim replace replaceAll padStart padEnd trimStart trimEnd substring›($$$R)
  where: |-
    it discarded
    $S ~ ^(?P<T>[\w.]+(\[\w+\])?)(\.\w+\(.*\))?$
    not $S ~ location|classList|history|router
    it.next exists OR loop exists OR it inside if_statement
    not $R has <function>
  fix:
    before it: '$T = '
  reason: Strings never change; the method returns a new one, which was thrown away.
  symptoms: [<unchanged>]
  example: |-
    let s = g();
    «→s = »s.trim().toLowerCase();
    f(s);
  fine:
    - |-
      location.replace('/a');
      f();

- id: javascript.first-character-assigned
  match: $S[0] = $V
  where: $S seems string OR $V ~ ^$S\[0\]\.to(Upper|Lower)Case ; not $S seems list ; not $S ~ \ws$ OR $S is string
  fix: $S = $V + $S.slice(1)
  reason: A string cannot be changed in place, so I built a new one.
  symptoms: [<unchanged>]
  errors:
    - read only property
  example: |-
    function f(word) {
      «word[0] = word[0].toUpperCase()→word = word[0].toUpperCase() + word.slice(1)»;
      return word;
    }
  fine:
    - words[0] = words[0].toUpperCase();

- id: javascript.character-assigned
  match: $S[$I] = $V
  where: $S seems string ; not $I ~ ^0$ ; $S kind identifier
  fix: $S = $S.slice(0, $I) + $V|group + $S.slice($I + 1)
  reason: A string cannot be changed in place, so I built a new one.
  symptoms: [<unchanged>]
  example: |-
    let s = 'abc';
    «s[i] = '*'→s = s.slice(0, i) + '*' + s.slice(i + 1)»;
  fine:
    - |-
      const a = [];
      a[i] = '*';

- id: javascript.replace-only-first
  certainty: suspect
  match: $S.replace($A, $B)
  where: $A maybe string ; not $S ~ location|classList
  likely: $A ~ ^.[ ,_-].$ ; not $B ~ ^.\..$
  fix:
    it.function.property: replaceAll
  reason: With a string to find, `replace` changes only the first match.
  symptoms: [<only_first>, all, every, still, nan, second]
  example: const b = a.«replace→replaceAll»(' ', '-');
  fine:
    - const b = a.replace(/ /g, '-');

- id: javascript.regex-without-global
  certainty: suspect
  match:
    - $S.‹replace match›($R, $$$B)
    - $S.match($R)
  where: $R.bound AS $X ; $X kind regex ; not $X ~ /\w*g\w*$|^/\^[^|]*$|^[^|]*\$/\w*$
  likely: it.function.property ~ replace ; $X ~ ^/(\[.*\]|\\[sWD]| )\+?/
  fix:
    after $X: g
  reason: Without the `g` flag only the first match is used.
  symptoms: [<only_first>, all, every, <always> 1]
  example: const b = a.replace(/\s+/«→g», '-');
  fine:
    - const b = a.replace(/^\s+/, '');

- id: javascript.every-match-without-global
  match:
    - $S.‹matchAll replaceAll›($$$A)
    - $R.exec($S)
  where: |-
    $R.bound AS $X OR it.arguments.first.bound AS $X
    $X kind regex
    not $X ~ /\w*[gy]\w*$
    not $R exists OR it within loop.condition
  fix:
    after $X: g
  reason: Going through every match needs a regular expression with the `g` flag.
  symptoms: [<hangs>]
  errors:
    - non-global|global RegExp
  example: const b = a.matchAll(/a/«→g»);
  fine:
    - const b = /a/.exec(a);

- id: javascript.global-regex-tested
  match: $R.test($S)
  where: |-
    $R kind identifier|member_expression
    $R.bound AS $X
    $X ~ ^/.*/\w*(?P<G>g)\w*$ OR $X ~ RegExp\(.*, .\w*(?P<G>g)
    not file ~ lastIndex|(replace|match|matchAll)\($R\b
  fix:
    $G: ''
  reason: With the `g` flag, `test` carries on from where its last match ended.
  symptoms: [alternate, every (other|second), again, second time]
  example: |-
    const re = /^a/«g→»;
    const f = (s) => re.test(s);
  fine:
    - |-
      const re = /^a/;
      const f = (s) => re.test(s);

- id: javascript.regex-not-anchored
  certainty: suspect
  match: $R.test($S)
  where: $R.bound AS $X ; $X ~ ^/\^?(?P<B>[^|]*?)\$?/(?P<F>\w*)$ ; not $X ~ ^/\^.*\$/\w*$
  fix:
    $X: /^$B$/$F
  reason: Without `^` and `$`, the pattern may match just a part of the text.
  symptoms: [accept, =passes, allow, longer, extra, too (long|many), let ... through, true for, more than]
  ask: it accepts 1234567 as a zip code
  example: const ok = /«\d{5}→^\d{5}$»/.test(s);
  fine:
    - const ok = /^\d{5}$/.test(s);

- id: javascript.regex-dot-unescaped
  certainty: suspect
  match: kind:regex
  where: |-
    it ~ ^/(?P<D>\.)/g$ OR it ~ (?<![\\\[])(?P<D>\.)(?=[a-z]{2}|\\d|\([a-z]|\[a-z)
    not it ~ \[[^\]]*(?<!\\)\.[a-z]{2}[^\[]*\]
    not it.parent ~ ['"][*•x#]['"]
    not it.parent ~ \$&
  likely: it ~ [^\\]\.(\(?[a-z|]{2,}\)?)\$|^/\./g
  fix:
    $D: \.
  reason: In a regular expression a dot matches any character.
  symptoms: [dot, accept, match, period]
  example: const ok = /«→\».png$/.test(s);
  fine:
    - const ok = /\.png$/.test(s);

- id: javascript.regex-in-quotes
  match: $S.‹replace match split replaceAll search›($$$A)
  where: it.arguments.first AS $R ; $R kind string ; $R ~ ^./.+/[gim]*.$ ; $R ~ [\\\[+]|g.$
  fix:
    $R: $R|inside
  reason: In quotes, a regular expression is only text.
  example: const b = a.replace(«'/\s+/g'→/\s+/g», '');
  fine:
    - const b = a.replace('/api/', '');

- id: javascript.regex-string-loses-backslash
  match: new RegExp($$$A)
  where: it.arguments.first ~ (?<!\\)\\[dwsbDWS.]
  fix:
    it.arguments.first: s/(?<!\\)\\(?=[dwsbDWS.])/\\\\/
  reason: In a string, a backslash must be doubled to reach the regular expression.
  example: const r = new RegExp('\«→\»d+');
  fine:
    - const r = new RegExp('\\d+');

- id: javascript.regex-from-raw-text
  certainty: suspect
  match: new RegExp($$$R)
  where: it.arguments.first AS $A ; $A kind identifier
  fix:
    $A: $A.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
  reason: Characters such as `+`, `(` and `.` in `$A` are read as pattern syntax, so I escaped them.
  symptoms: [throw, wrong place, special character, dot, bracket, parenthesis, plus]
  errors:
    - Invalid regular expression
  ask: 'Invalid regular expression: /(/: Unterminated group'
  example: const r = new RegExp(q«→.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')», 'g');
  fine:
    - const r = new RegExp('a', 'g');

- id: javascript.regex-greedy
  certainty: suspect
  match: kind:regex
  where: it ~ (?P<Q>\.[*+])(?!\?)\)?(\\?[>"'\]})*<])
  fix:
    $Q: $Q?
  reason: '`$Q` takes as much as it can, so it runs on to the last closing mark.'
  symptoms: [greedy, everything, too much, whole, between, one (big|long), last, empty]
  ask: it removes everything between the first and last tag
  example: const b = a.replace(/<.*«→?»>/g, '');
  fine:
    - const b = a.replace(/<[^>]*>/g, '');

- id: javascript.match-may-be-null
  certainty: suspect
  match: $S.match($R)
  where: |-
    it.parent.property ~ ^(length|map|join|forEach)$ OR it.parent.name AS $X
    it.parent kind member_expression OR it.after ~ \b$X\.(length|map|join)
  fix: ($S.match($R) || [])
  reason: '`match` gives `null`, not an empty array, when nothing matches.'
  symptoms: [crash, <absent>]
  errors:
    - of null|is null
  ask: Cannot read properties of null (reading 'length')
  example: const n = «s.match(/a/g)→(s.match(/a/g) || [])».length;
  fine:
    - const n = s.match(/a/g);

- id: javascript.string-reversed-directly
  match: $S.‹reverse sort›()
  where: $S seems string ; not it.parent.property ~ join
  fix:
    after $S: .split('')
    after it: .join('')
  reason: Strings lack this method, so I went through an array of characters.
  errors:
    - is not a function
  example: const f = (str) => str«→.split('')».reverse()«→.join('')»;
  fine:
    - const f = (items) => items.reverse();

- id: javascript.split-without-separator
  match: $S.split()
  where: not scope ~ (?i)word
  fix:
    it.arguments: ('')
  reason: With no separator, `split` gives the whole string as one item.
  example: const b = s.split(«→''»).reverse().join('');
  fine:
    - const b = s.split('');

- id: javascript.split-words-without-space
  match: $S.split($$$E)
  where: $E ~ ^(''|""|)$ ; it.parent.name ~ (?i)^words$ OR scope.name ~ (?i)(count|longest)Word|wordCount
  fix:
    it.arguments: (' ')
  reason: Words are split at spaces.
  example: const words = s.split(«''→' '»);
  fine:
    - const chars = s.split('');

- id: javascript.split-on-one-space
  certainty: suspect
  match: $S.split($E)
  where: $E ~ ^. .$
  fix: $S.split(/\s+/).filter(Boolean)
  reason: Splitting on one space makes an empty word of every extra space.
  symptoms: [(double|extra|multiple|two|several|trailing|leading|more than one) (space|whitespace), empty string]
  ask: double spaces are counted as words
  example: const n = s.split(«' ')→/\s+/).filter(Boolean)».length;
  fine:
    - const n = s.split(',').length;

- id: javascript.join-without-separator
  match: $A.join()
  where: |-
    $A ~ split\((''|"")\)|\[\.\.\.|`|\[0\]|charAt\(0\) OR it.parent.left ~ innerHTML OR ask ~ (?i)comma
    not scope ~ split\(. .\) OR $A ~ (\[0\]|charAt\(0\))(\.to\w+\(\))?\)$
  fix:
    it.arguments: ('')
  reason: With no argument, `join` puts commas between the items.
  symptoms: [comma]
  example: const b = s.split('').reverse().join(«→''»);
  fine:
    - const b = a.join();

- id: javascript.words-joined-without-space
  match: $A.join($$$E)
  where: |-
    $E ~ ^(''|""|)$
    scope ~ split\(. .\)
    $E ~ ^$ OR ask ~ (?i)space|together
    not $A ~ split\((''|"")\)\.reverse\(\)$
    not scope.name ~ (?i)initial|acronym|camel
  fix:
    it.arguments: (' ')
  reason: The words were split at spaces, so they are joined with one.
  symptoms: [comma, space]
  example: const b = s.split(' ').map(f).join(«→' '»);
  fine:
    - const b = s.split(' ').map(f).join(' ');

- id: javascript.reversed-not-joined
  match: $S.split($E).reverse()
  where: scope ~ ===?\s ; not it.parent kind member_expression ; not scope ~ join|\[i\]
  fix:
    after it: .join($E)
  reason: This is still an array, which never equals a string.
  example: const ok = s === s.split('').reverse()«→.join('')»;
  fine:
    - const a = s.split('').reverse();

- id: javascript.markup-array-not-joined
  match: $A.map($F)
  where: it.parent.left ~ innerHTML$ OR it.parent kind template_substitution ; $F ~ <\w
  fix:
    after it: .join('')
  reason: An array turned into text gets commas between its items.
  symptoms: [comma]
  example: el.innerHTML = a.map((n) => `<li>${n}</li>`)«→.join('')»;
  fine:
    - el.innerHTML = a.map((n) => `<li>${n}</li>`).join('');

- id: javascript.capital-repeats-first-letter
  match:
    - $S[0].toUpperCase() + $R
    - $S.charAt(0).toUpperCase() + $R
  where: $R ~ ^$S(\.(slice|substring)\([02]\))?$
  fix:
    $R: $S.slice(1)
  reason: The rest of the word starts at index 1.
  example: const b = s[0].toUpperCase() + s.slice(«0→1»);
  fine:
    - const b = s[0].toUpperCase() + s.slice(1);

- id: javascript.pad-a-number
  match: $N.‹padStart padEnd split›($$$A)
  where: $N is number OR ask ~ $N\.(padStart|padEnd) is not a function
  fix:
    $N: String($N|bare)
  reason: This is a method of strings, so the number is converted first.
  errors:
    - is not a function
  example: |-
    const m = d.getMinutes();
    f(«m→String(m)».padStart(2, '0'));
  fine:
    - |-
      const m = '5';
      f(m.padStart(2, '0'));

- id: javascript.minutes-not-padded
  certainty: suspect
  match: kind:‹template_substitution binary_expression›
  where: |-
    it.right AS $V OR it.first AS $V
    $V.bound ~ % 60\)?$|get(Minutes|Seconds)\(\)$
    $V.before ~ :(\$\{|['"] \+ )$
  points: ask ~ \d:\d\b
  fix:
    $V: String($V|bare).padStart(2, '0')
  reason: A value under 10 needs a leading zero.
  symptoms: [leading (zero|0), pad, two digit]
  ask: it shows 3:5 instead of 3:05
  example: const s = `${m}:${«t % 60→String(t % 60).padStart(2, '0')»}`;
  fine:
    - const s = `${m}:${t}`;

- id: javascript.extension-from-first-dot
  certainty: suspect
  match: $S.split($D)[1]
  where: $D ~ ^.\..$
  fix: $S.split($D).pop()
  reason: With several dots, the extension is the last part, not the second.
  symptoms: [dot, extension, '{path}']
  ask: wrong extension for names with two dots
  example: const e = s.split('.')«[1]→.pop()»;
  fine:
    - const e = s.split('=')[1];

- id: javascript.object-stored-as-text
  match: ‹localStorage sessionStorage›.setItem($K, $V)
  where: |-
    $V seems list|dict OR ask ~ object Object OR file ~ JSON\.parse\(\w+\.getItem\($K
    $V kind identifier|object|array|member_expression
    not $V is string|number|boolean
  fix:
    $V: JSON.stringify($V)
  reason: Storage holds only strings, so the value is saved as JSON.
  symptoms: [object, string]
  errors:
    - is not valid JSON|Unexpected token
  example: 'localStorage.setItem(''a'', «{ b: 1 }→JSON.stringify({ b: 1 })»);'
  fine:
    - localStorage.setItem('a', name);

- id: javascript.stored-json-not-parsed
  match: ‹localStorage sessionStorage›.getItem($K)
  where: |-
    file ~ setItem\($K, JSON\.stringify OR it.parent.right ~ ^(\[\]|\{\})$
    not it.parent kind arguments
    not it tested
    not scope ~ JSON\.parse
  fix:
    before it: JSON.parse(
    after it: )
  reason: What was saved is JSON text, which must be parsed.
  symptoms: [string, undefined]
  errors:
    - is not a function
  example: const a = «localStorage.getItem('a')→JSON.parse(localStorage.getItem('a'))» || [];
  fine:
    - const a = localStorage.getItem('a') || 'x';

- id: javascript.stored-list-may-be-null
  certainty: suspect
  match: JSON.parse($S.getItem($K))
  where: |-
    not it.parent kind binary_expression
    it.parent.name AS $X
    it.after ~ \b$X\.(push|map|forEach|length|filter) OR ask ~ reading '(push|map|forEach|length)
  likely: it.after ~ ^;?\s*$X\.push
  fix:
    after it: ' || []'
  reason: Before anything is saved the result is `null`.
  errors:
    - of null|is null
  example: |-
    const a = JSON.parse(localStorage.getItem('a'))«→ || []»;
    a.push(1);
  fine:
    - |-
      const a = JSON.parse(localStorage.getItem('a') || '[]');
      a.push(1);

- id: javascript.parsed-twice
  match: JSON.parse($A)
  where: $A is dict|list OR $A.bound ~ ^await \w+\.json\(\)$
  fix: $A
  reason: '`$A` is already parsed.'
  errors:
    - is not valid JSON|Unexpected token o
  example: |-
    const a = await r.json();
    f(«JSON.parse(a)→a»);
  fine:
    - |-
      const a = await r.text();
      f(JSON.parse(a));

- id: javascript.query-not-encoded
  certainty: suspect
  match: kind:‹template_substitution binary_expression›
  where: |-
    it.right AS $V OR it.first AS $V
    $V.before ~ [?&]\w+=(\$\{|['"] \+ )$
    not $V ~ encodeURIC
    not $V seems number
    $V like encodeURI($A) OR $V AS $A
    not $A ~ ^encodeURI
  points: ask ~ \w ?[&#+] ?\w
  fix:
    $V: encodeURIComponent($A)
  reason: Characters such as `&` and `#` in `$A` break the URL unless they are encoded.
  symptoms: [ampersand, special character, cut off, encode, hash, truncate]
  ask: searches with an ampersand get cut off
  example: const u = `/s?q=${«q→encodeURIComponent(q)»}`;
  fine:
    - const u = `/s/${q}`;

- id: javascript.split-keeps-spaces
  certainty: suspect
  match: $S.split($D)
  where: $D ~ ^.,.$ ; not scope ~ trim
  fix:
    after it: .map((part) => part.trim())
  reason: The space after each comma stays on the part that follows it.
  symptoms: [space, whitespace]
  ask: the tags have a leading space
  example: const b = a.split(',')«→.map((part) => part.trim())»;
  fine:
    - const b = a.split(';');

- id: javascript.hex-not-padded
  certainty: suspect
  match: $N.toString(16)
  where: not scope ~ pad|slice\(-|random
  likely: 'scope ~ #'
  fix:
    after it: .padStart(2, '0')
  reason: A value under 16 has only one hex digit.
  symptoms: [pad, leading (zero|0), short]
  example: const c = '#' + r.toString(16)«→.padStart(2, '0')»;
  fine:
    - const c = n.toString(2);

- id: javascript.number-with-commas
  certainty: suspect
  match: ‹parseFloat parseInt Number›($S)
  where: not scope ~ replace
  points: ask ~ ["'$]\d{1,3},\d{3}
  fix:
    after $S: .replace(/[^\d.-]/g, '')
  reason: Parsing stops at the first character that is not part of a plain number.
  ask: '"1,200" comes out as 1'
  example: const n = parseFloat(s«→.replace(/[^\d.-]/g, '')»);
  fine:
    - const n = parseFloat('1');

- id: javascript.blank-text-accepted
  certainty: suspect
  match: $S ‹=== !== == !=› $E
  where: $E ~ ^(''|"")$ ; not scope ~ trim
  fix:
    after $S: .trim()
  reason: Text of only spaces is not equal to the empty string.
  symptoms: [space, whitespace]
  ask: a name of only spaces gets through
  example: if (name«→.trim()» === '') f();
  fine:
    - if (name === 'a') f();

- id: javascript.first-letter-of-nothing
  certainty: suspect
  match: $S[0].‹toUpperCase toLowerCase›()
  where: ask ~ (?i)empty|blank|""|'' ; it.parent kind binary_expression
  fix:
    it.function.object: $S.charAt(0)
  reason: '`charAt` gives an empty string where `[0]` gives `undefined`.'
  errors: [of undefined]
  ask: Cannot read properties of undefined for an empty string, it crashes
  example: const b = s«[0]→.charAt(0)».toUpperCase() + s.slice(1);
  fine: ['const b = s[0].toUpperCase();']

- id: javascript.dots-added-to-short-text
  certainty: suspect
  match: return $T.‹slice substring›(0, $N) + $D
  where: $D ~ ^.(\.\.\.|…).$ ; scope.body count 1 ; $N kind identifier|number
  likely: it exists
  fix:
    above it: if ($T.length <= $N) return $T;
  reason: Text that already fits needs no dots.
  symptoms: [short]
  example: |-
    function cut(t, n) {
      «→if (t.length <= n) return t;
      »return t.slice(0, n) + '...';
    }
  fine: ['function cut(t, n) { return t.slice(0, n); }']

- id: javascript.word-count-one-short
  match: $A.length - 1
  where: $A ~ \.split\((' '|" "|/\\s\+/)\) ; scope.name ~ (?i)word.*count|count.*word ; it.parent kind return_statement
  fix:
    it: s/ - 1$//
  reason: There are as many words as pieces.
  symptoms: [off by (one|1)]
  example: function countWords(s) { return s.split(' ').length« - 1→»; }
  fine: ["function gaps(s) { return s.split(' ').length - 1; }"]

- id: javascript.versions-compared-as-text
  certainty: suspect
  match: $A ‹> < >= <=› $B
  where: |-
    ask ~ \d+\.\d+\.\d|(?i:version)
    $A declared parameter
    $B declared parameter
    it.operator AS $OP
  points: ask ~ \d\.\d\d
  fix: '$A.localeCompare($B, ''en'', { numeric: true }) $OP 0'
  reason: As text, "1.10" comes before "1.9".
  ask: version 1.10.0 is treated as older than 1.9.0
  example: |-
    function isNewer(a, b) {
      return a« > b→.localeCompare(b, 'en', { numeric: true }) > 0»;
    }
  fine:
    - |-
      function isNewer(a, b) {
        return a.localeCompare(b, 'en', { numeric: true }) > 0;
      }

- id: javascript.numbered-names-sorted-as-text
  certainty: suspect
  match:
    - $A.‹sort toSorted›()
    - $A.‹sort toSorted›(($X, $Y) => $X.localeCompare($Y))
  points: |-
    ask ~ \d\.\d+\.\d|[A-Za-z][-_ ]?\d\d\b.{0,30}(before|ahead|above).{0,20}[A-Za-z][-_ ]?\d\b|[a-z]\d\d\b.*[a-z]\d\b
    not ask ~ ^\W*\d+
    ask ~ \d\.\d+\.\d|[A-Za-z][-_]?\d|[A-Z]\w+ \d
  fix:
    it.arguments: '((a, b) => a.localeCompare(b, ''en'', { numeric: true }))'
  reason: As text, 10 comes before 2.
  ask: file10 comes before file2
  example: 'names.sort(«→(a, b) => a.localeCompare(b, ''en'', { numeric: true })»);'
  fine:
    - 'names.sort((a, b) => a.localeCompare(b, ''en'', { numeric: true }));'

- id: javascript.bad-json-not-caught
  certainty: suspect
  match: return JSON.parse($S)
  where: |-
    not scope ~ \btry\b
    ask ~ (?i)(fall ?(s|ing)? ?back to|return|give|get|want|default to) (an? )?(?P<D>\{\}|\[\]|null)
    it AS $IT
    not $S ~ getItem OR ask ~ (?i)corrupt|invalid|malformed
  fix: "try {\n\t$IT\n} catch {\n\treturn $D;\n}"
  reason: '`JSON.parse` throws on text that is not JSON.'
  symptoms: [corrupt, invalid json, malformed]
  errors:
    - Unexpected (end|token)|not valid JSON
  ask: 'SyntaxError: Unexpected end of JSON input when the stored value is an empty string or corrupt. Should fall back to {}'
  example: |-
    function loadPrefs(raw) {
      «return JSON.parse(raw);→try {
        return JSON.parse(raw);
      } catch {
        return {};
      }»
    }
  fine:
    - |-
      function loadPrefs(raw) {
        try {
          return JSON.parse(raw);
        } catch {
          return {};
        }
      }

- id: javascript.ampersand-escaped-last
  match: kind:call_expression
  where: it ~ ^[\w.()]+?(?P<F>\s*\.replace(All)?\((/<|.<)[\s\S]*?)(?P<L>\s*\.replace(All)?\((/&/g|.&.), .&amp;.\))$
  fix:
    before $F: $L
    $L: ''
  reason: '`&` must be escaped first, or the other escapes are escaped again.'
  ask: escapeHtml turns < into &amp;lt;
  example: |-
    function escapeHtml(s) {
      return s.replace(/«</g, '&lt;').replace(/>/g, '&gt;').replace(/&/g, '&amp→&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt»;');
    }
  fine:
    - |-
      function escapeHtml(s) {
        return s.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');
      }

- id: javascript.undefined-in-query
  certainty: suspect
  match: new URLSearchParams($P)
  where: $P kind identifier|object
  points: ask ~ =(undefined|null)
  fix:
    $P: Object.entries($P).filter(([, value]) => value != null)
  reason: '`URLSearchParams` writes a missing value as text.'
  ask: URL ends up with ?page=undefined when page isn't passed
  example: |-
    function url(params) {
      return '/api?' + new URLSearchParams(«params→Object.entries(params).filter(([, value]) => value != null)»);
    }
  fine:
    - |-
      function url(params) {
        return '/api?' + new URLSearchParams(Object.entries(params).filter(([, value]) => value != null));
      }

- id: javascript.query-not-decoded
  certainty: suspect
  match: $P.split($S)
  where: $S ~ ^.=.$ ; not scope ~ decodeURI
  points: ask ~ %[0-9A-F]{2}
  fix:
    after it: .map(decodeURIComponent)
  reason: The parts of a query are percent-encoded.
  ask: query values come out as hello%20world
  example: |-
    function parseQuery(q) {
      return Object.fromEntries(q.split('&').map(p => p.split('=')«→.map(decodeURIComponent)»));
    }
  fine:
    - |-
      function parseQuery(q) {
        return Object.fromEntries(q.split('&').map(p => p.split('=').map(decodeURIComponent)));
      }

- id: javascript.emoji-split-in-halves
  certainty: suspect
  match: $S.split($E)
  where: $E ~ ^(''|"")$
  fix: '[...$S]'
  reason: '`split('''')` cuts an emoji into two halves.'
  symptoms: [emoji, surrogate]
  ask: the emoji turns into garbage when reversed
  example: const reverse = s => «s.split('')→[...s]».reverse().join('');
  fine:
    - const reverse = s => [...s].reverse().join('');

- id: javascript.hash-read-as-hex
  certainty: suspect
  match: parseInt($H.‹slice substring substr›(0, 2), 16)
  where: '$H declared parameter ; not scope ~ # ; scope.body.first AS $F'
  points: 'ask ~ #[0-9a-fA-F]{3}|NaN'
  fix:
    above $F: $H = $H.replace('#', '');
  reason: The `#` is not a hexadecimal digit.
  ask: r is NaN for '#ff8800'
  example: |-
    function red(hex) {
      «→hex = hex.replace('#', '');
      »return parseInt(hex.slice(0, 2), 16);
    }
  fine:
    - |-
      function red(hex) {
        hex = hex.replace('#', '');
        return parseInt(hex.slice(0, 2), 16);
      }

- id: javascript.part-of-a-word-found
  certainty: suspect
  match: $T.includes($W)
  where: not $T seems list ; not $T ~ split ; not $W kind string
  fix: $T.split(/\W+/).includes($W)
  reason: '`includes` finds the letters inside longer words too.'
  symptoms: [whole word, (inside|within|part of) ... word, 'because of {quoted}']
  ask: '"banned" word check flags "class" because of "ass"'
  example: const isRude = (text, word) => text.toLowerCase().«→split(/\W+/).»includes(word);
  fine:
    - const isRude = (text, word) => text.toLowerCase().split(/\W+/).includes(word);

- id: javascript.first-for-last-characters
  certainty: suspect
  match: $S.‹slice substring substr›(0, $N)
  where: $N kind number|identifier
  fix: $S.slice(-$N)
  reason: A negative start counts from the end.
  symptoms: ['first ... (instead of|not|rather than) [the] last', '(should|want) ... last {number}']
  ask: mask shows the first 4 digits instead of the last 4
  example: |-
    function mask(card) {
      return '**** ' + card.slice(«0, →-»4);
    }
  fine:
    - |-
      function mask(card) {
        return '**** ' + card.slice(-4);
      }

- id: javascript.dollar-in-replacement
  certainty: suspect
  match: $S.‹replace replaceAll›($P, $V)
  where: $V kind identifier|member_expression|subscript_expression ; not $V is function
  points: ask ~ \$[&$'`1]
  fix:
    $V: () => $V
  reason: In replacement text, `$` starts a special pattern. A function's result is used as it is.
  ask: the replacement goes weird when the value contains $&
  example: |-
    function fill(tpl, value) {
      return tpl.replace('{name}', «→() => »value);
    }
  fine:
    - |-
      function fill(tpl, value) {
        return tpl.replace('{name}', () => value);
      }

- id: javascript.windows-line-ends
  certainty: suspect
  match: $T.split($N)
  where: |-
    $N ~ ^.\\n.$
    not ask ~ (?i)(junk|empty|blank|extra) (row|line|entry|record)|ends with a (new ?line|line break)
  fix:
    $N: /\r?\n/
  reason: Lines from Windows end in `\r\n`, so each kept its `\r`.
  symptoms: [windows, crlf, carriage return, excel]
  errors:
    - \\r
  ask: files from Windows break it
  example: const lines = text.split(«'\n'→/\r?\n/»);
  fine:
    - const lines = text.split(/\r?\n/);

- id: javascript.last-line-is-empty
  certainty: suspect
  match: $T.split($N)
  where: $N ~ ^.\\n.$|\\r\?\\n ; not scope ~ filter|trim\(\)\.split
  points: ask ~ (?i)(junk|empty|blank|extra) (row|line|entry|record|item|string)|ends with a (new ?line|line break)|trailing (new ?line|line break)
  fix: $T.split(/\r?\n/).filter((line) => line.trim() !== '')
  reason: A line break at the end leaves an empty last line, and Windows adds `\r` to each.
  symptoms: [windows, crlf]
  ask: there is an empty row at the end
  example: const lines = text.split(«'\n→/\r?\n/).filter((line) => line.trim() !== '»');
  fine:
    - const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');

- id: javascript.date-parts-not-padded
  certainty: suspect
  match: kind:template_substitution
  where: it.first AS $V ; $V.bound ~ get(UTC)?(Month\(\) \+ 1|Date\(\))$
  points: ask ~ \d{4}-\d-\d|\d{4}-\d\d-\d\b|\b0\d/|/0\d|YYYY-MM-DD
  fix:
    $V: String($V).padStart(2, '0')
  reason: The month and the day need two digits.
  symptoms: [leading (zero|0), pad, two digit]
  ask: formatDate gives 2024-3-5, I need 2024-03-05
  example: |-
    function formatDate(d) {
      return `${d.getFullYear()}-${«d.getMonth() + 1}-${d.getDate(→String(d.getMonth() + 1).padStart(2, '0')}-${String(d.getDate()).padStart(2, '0'»)}`;
    }
  fine:
    - |-
      function formatDate(d) {
        return `${d.getFullYear()}-${String(d.getMonth() + 1).padStart(2, '0')}-${String(d.getDate()).padStart(2, '0')}`;
      }

- id: javascript.minus-after-the-currency-sign
  certainty: suspect
  match: kind:template_string
  where: it ~ ^`(?P<C>[$£€])\$\{(?P<V>[\w. /()]+?)\.toFixed\(2\)\}`$
  points: ask ~ [$£€]-\d
  fix: '`${$V < 0 ? ''-'' : ''''}$C${Math.abs($V).toFixed(2)}`'
  reason: The minus sign belongs before the currency sign.
  ask: -5 shows as $-5.00, I want -$5.00
  example: 'const money = n => `$«${n→{n < 0 ? ''-'' : ''''}$${Math.abs(n)».toFixed(2)}`;'
  fine:
    - 'const money = n => `${n < 0 ? ''-'' : ''''}$${Math.abs(n).toFixed(2)}`;'

- id: javascript.cents-not-padded
  match: $N % 100
  where: it.before ~ \.['"] \+ \(?$|\.\$\{$ ; not it.after ~ ^\)\.
  fix: String($N % 100).padStart(2, '0')
  reason: Cents below 10 need a leading zero.
  ask: 1205 cents shows as $12.5
  example: |-
    function money(cents) {
      return '$' + Math.floor(cents / 100) + '.' + («cents % 100→String(cents % 100).padStart(2, '0')»);
    }
  fine:
    - |-
      function money(cents) {
        return '$' + Math.floor(cents / 100) + '.' + (String(cents % 100).padStart(2, '0'));
      }

- id: javascript.slug-keeps-punctuation
  certainty: suspect
  match: $T.‹replace replaceAll›($P, $D)
  where: scope.name ~ (?i)slug ; $T ~ toLowerCase\(\) ; $D ~ ^.-.$ ; not scope ~ \[\^|\\W
  points: ask ~ --|[!?,]-|-\w+[!?]|['"][!?]['"]
  fix: $T.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '')
  reason: Each run of other characters must become one hyphen.
  symptoms: [punctuation, double (dash|hyphen), multiple (space|dash|hyphen)]
  ask: 'slug has "--" and keeps "!" '
  example: const slugify = s => s.toLowerCase().replace(/« /g, '-→[^a-z0-9]+/g, '-').replace(/^-|-$/g, '»');
  fine:
    - const slugify = s => s.toLowerCase().replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '');

- id: javascript.hyphen-before-a-capital-kept
  match: $S.replace($P, $R)
  where: $P ~ A-Z ; $R ~ ^.(\$1)?[-_]\$[12&].$ ; not scope ~ toLowerCase
  fix:
    after it: .toLowerCase()
  reason: The capitals were marked, and never lowered.
  ask: camelToKebab("backgroundColor") gives "background-Color"
  example: const camelToKebab = s => s.replace(/([A-Z])/g, '-$1')«→.toLowerCase()»;
  fine:
    - const camelToKebab = s => s.replace(/([A-Z])/g, '-$1').toLowerCase();

- id: javascript.split-on-any-character
  match: $S.split(/./)
  fix:
    it.arguments: ('.')
  reason: In a regular expression a dot matches any character.
  ask: '"a.b.c".split(/./) gives empty strings'
  example: const parts = v => v.split(«/./→'.'»);
  fine:
    - const parts = v => v.split('.');

- id: javascript.value-cut-at-second-separator
  certainty: suspect
  match: ‹const let› [$K, $V] = $S.split($SEP)
  where: $SEP ~ ^.[=:] ?.$ ; not $V ~ \.\.\.
  points: ask ~ (?i)cut|trunc|lose|lost|chop|only|contain|in it|in the value
  fix:
    $V: '...rest'
    below it: const $V = rest.join($SEP);
  reason: The value may itself hold the separator.
  ask: 'value with = in it gets cut off: token=abc== gives abc'
  example: |-
    function parse(pair) {
      const [k, «v] = pair.split→...rest] = pair.split('=');
      const v = rest.join»('=');
      return { k, v };
    }
  fine:
    - |-
      function parse(pair) {
        const [k, ...rest] = pair.split('=');
        const v = rest.join('=');
        return { k, v };
      }

- id: javascript.empty-text-counts-as-a-word
  certainty: suspect
  match: $S.split($P).length
  where: |-
    not scope ~ filter|\bif\b|\?
    $P ~ \\s|^. .$
  points: ask ~ (?i)empty|blank|""|'' ; ask ~ \b1\b|\bone\b
  fix: $S.split(/\s+/).filter(Boolean).length
  reason: Splitting empty text gives one empty part.
  ask: wordCount("") says 1
  example: const wordCount = s => s.trim().split(/\s+/).«→filter(Boolean).»length;
  fine:
    - const wordCount = s => s.trim().split(/\s+/).filter(Boolean).length;

- id: javascript.second-word-for-last
  certainty: suspect
  match: $S.split($A)[1]
  where: scope ~ (?i)surname|last|family ; $A ~ ^. .$
  fix: $S.split($A).at(-1)
  reason: With a middle name, the second word is not the last.
  symptoms: [middle, three (word|name|part)]
  errors:
    - '[''"]\w+ \w+ \w+[''"]'
  ask: it fails with a middle name
  example: const surname = name.split(' ')«[1]→.at(-1)»;
  fine:
    - const surname = name.split(' ').at(-1);

- id: javascript.name-cut-at-first-dot
  certainty: suspect
  match: $S.split($D)[0]
  where: $D ~ ^.\..$
  points: ask ~ \w\.\w+\.\w|(?i:(more than one|multiple|several|two|extra) dots?)
  fix: $S.replace(/\.[^.]*$/, '')
  reason: Only the last dot starts the extension.
  ask: '"report.final.pdf" gives "report"'
  example: const stem = name.«split('.')[0]→replace(/\.[^.]*$/, '')»;
  fine:
    - const stem = name.replace(/\.[^.]*$/, '');

- id: javascript.regex-by-case
  certainty: suspect
  match: kind:regex
  where: it ~ /[gmsuy]*$ ; it ~ [a-z]{3} ; not it ~ A-Z ; not scope ~ toLowerCase
  points: ask ~ \.[A-Z]{3,4}\b
  fix:
    after it: i
  reason: A pattern tells capitals from small letters.
  symptoms: [<letter_case>]
  ask: PHOTO.JPG is rejected
  example: const isImage = f => /\.(jpg|png)$/«→i».test(f);
  fine:
    - const isImage = f => /\.(jpg|png)$/i.test(f);

- id: javascript.spaces-count-as-text
  certainty: suspect
  match: $S.length ‹> !== === >=› $N
  where: $S kind identifier|member_expression ; not scope ~ trim ; not $S seems list
  points: ask ~ (?i)(just|only|all) (white ?)?spaces|spaces only|whitespace.only
  fix:
    after $S: .trim()
  reason: Spaces count towards the length.
  ask: a name of just spaces passes
  example: const hasName = n => n.«→trim().»length > 0;
  fine:
    - const hasName = n => n.trim().length > 0;

- id: javascript.extension-found-anywhere
  certainty: suspect
  match: $F.includes($E)
  where: $E ~ ^['"]\.?(?P<X>jpe?g|png|gif|pdf|csv|txt|json|js)['"]$
  fix: $F.endsWith('.$X')
  reason: '`includes` finds it anywhere in the name.'
  symptoms: [pass, accept, match, end, anywhere, through]
  ask: '"notajpg" and "x.jpg.exe" pass the check'
  example: const isImage = f => f.«includes('→endsWith('.»jpg');
  fine:
    - const isImage = f => f.endsWith('.jpg');

- id: javascript.alternatives-outside-the-anchors
  match: kind:regex
  where: it ~ ^/\^(?P<B>\w+(\|\w+)+)\$/
  fix:
    $B: (?:$B)
  reason: '`|` splits the whole pattern, so each anchor held for only one side.'
  ask: regex accepts "catfish" and "hotdog"
  example: const isPet = s => /^«cat|dog→(?:cat|dog)»$/.test(s);
  fine:
    - const isPet = s => /^(?:cat|dog)$/.test(s);

- id: javascript.name-pattern-lacks-marks
  certainty: suspect
  match: kind:regex
  where: it ~ \[(?P<C>A-Za-z|a-zA-Z)( |\\s)?\]
  points: ask ~ O'[A-Z]|(?i:apostrophe) ; not ask ~ [À-ÿ]
  fix:
    before $C: '''\-'
  reason: Names may hold apostrophes and hyphens.
  ask: Names like O'Brien and Anne-Marie are rejected
  example: const validName = s => /^[«→'\-»A-Za-z ]+$/.test(s);
  fine:
    - const validName = s => /^['\-A-Za-z ]+$/.test(s);

- id: javascript.missing-part-shown
  certainty: suspect
  match: kind:template_string
  where: it ~ ^`\$\{(?P<A>[\w.]+)\} \$\{(?P<B>[\w.]+)\}`$
  points: |-
    ask ~ \w undefined|undefined \w+['"]|\w null['"]
    ask ~ (?i)\bno\b|without|missing|n't have
  fix: '[$A, $B].filter(Boolean).join('' '')'
  reason: A missing part was written as text.
  ask: gives "Ann undefined" when there's no last name
  example: const fullName = u => «`${u.first} ${u.last}`→[u.first, u.last].filter(Boolean).join(' ')»;
  fine:
    - const fullName = u => [u.first, u.last].filter(Boolean).join(' ');

- id: javascript.false-written-as-text
  match: $A && $S
  where: it.parent kind template_substitution ; $S kind string
  fix: '$A ? $S : '''''
  reason: When the test fails, `false` is written into the text.
  ask: class comes out as "btn false"
  example: 'const cls = active => `btn ${active «&& ''active→? ''active'' : ''»''}`;'
  fine:
    - 'const cls = active => `btn ${active ? ''active'' : ''''}`;'

- id: javascript.plural-the-wrong-way
  match: '$N === 1 ? $S : $E'
  where: $S ~ ^.s.$ ; $E ~ ^..$
  fix:
    $S: $E
    $E: $S
  reason: The plural is for every number but 1.
  ask: '"0 item" and "1 items"'
  example: 'const label = n => n + '' item'' + (n === 1 ? ''«s'' : ''→'' : ''s»'');'
  fine:
    - 'const label = n => n + '' item'' + (n === 1 ? '''' : ''s'');'

- id: javascript.zero-is-plural
  certainty: suspect
  match: '$N > 1 ? $S : $E'
  where: $S ~ s.$
  fix:
    it.condition.operator: '!=='
  reason: The plural is for every number but 1.
  symptoms: ['0', zero]
  ask: 0 shows "0 item", should be "0 items"
  example: 'const label = n => `${n} item${n «>→!==» 1 ? ''s'' : ''''}`;'
  fine:
    - 'const label = n => `${n} item${n !== 1 ? ''s'' : ''''}`;'

- id: javascript.big-integer-as-json
  certainty: suspect
  match: JSON.stringify($V)
  fix:
    after $V: ', (_, value) => (typeof value === ''bigint'' ? value.toString() : value)'
  reason: JSON has no BigInt, so each is written as text.
  errors:
    - serialize a BigInt
  ask: 'TypeError: Do not know how to serialize a BigInt'
  example: 'const toJson = o => JSON.stringify(o«→, (_, value) => (typeof value === ''bigint'' ? value.toString() : value)»);'
  fine:
    - 'const toJson = o => JSON.stringify(o, (_, value) => (typeof value === ''bigint'' ? value.toString() : value));'

- id: javascript.second-question-mark
  certainty: suspect
  match: $U + $Q
  where: $Q ~ ^(?P<O>['"])\?(?P<R>.*)$ ; $U kind identifier
  fix:
    $Q: '($U.includes(''?'') ? ''&'' : ''?'') + $O$R'
  reason: An address that has a query goes on with `&`.
  symptoms: [already, two question mark, second question mark]
  ask: link breaks if the url already has a query
  example: 'const withRef = url => url + «''?→(url.includes(''?'') ? ''&'' : ''?'') + ''»ref=mail'';'
  fine:
    - 'const withRef = url => url + (url.includes(''?'') ? ''&'' : ''?'') + ''ref=mail'';'

- id: javascript.bearer-without-space
  match: $B + $T
  where: $B ~ ^.(?P<W>Bearer|Basic).$
  fix:
    after $W: ' '
  reason: A space must separate the scheme from the token.
  ask: Authorization fails, server sees "Bearerabc123"
  example: 'const headers = t => ({ Authorization: ''Bearer«→ »'' + t });'
  fine:
    - 'const headers = t => ({ Authorization: ''Bearer '' + t });'

- id: javascript.domain-without-its-boundary
  certainty: suspect
  match: $E.‹endsWith includes›($D)
  where: $E ~ (?i)mail ; $D ~ ^.@?(?P<N>\w[\w-]*\.\w+).$ ; not it ~ endsWith\(.@
  fix: $E.endsWith('@$N')
  reason: Any longer domain that holds this one passed.
  symptoms: [pass, accept, match, through]
  ask: evil-shop.com passes
  example: const ours = email.endsWith('«→@»shop.com');
  fine:
    - const ours = email.endsWith('@shop.com');

- id: javascript.teen-ordinals
  certainty: suspect
  match: $T[$N % 10]
  where: scope ~ ['"]st['"] ; not scope ~ 100|11
  fix:
    it.index: '$N % 100 >= 11 && $N % 100 <= 13 ? 0 : $N % 10'
  reason: 11, 12 and 13 end in "th".
  errors:
    - \b11st|\b12nd|\b13rd
  ask: 11th shows as 11st
  example: 'const ord = n => n + ([''th'', ''st'', ''nd'', ''rd''][n % «→100 >= 11 && n % 100 <= 13 ? 0 : n % »10] || ''th'');'
  fine:
    - 'const ord = n => n + ([''th'', ''st'', ''nd'', ''rd''][n % 100 >= 11 && n % 100 <= 13 ? 0 : n % 10] || ''th'');'

- id: javascript.dots-exceed-the-limit
  certainty: suspect
  match: $S.‹slice substring›(0, $N) + $D
  where: $D ~ ^['"]\.\.\.['"]$ ; $N kind identifier|number
  fix:
    $N: $N - 3
  reason: The three dots count towards the length.
  symptoms: [longer than, including, exceed, over the limit, at most, dots should count]
  ask: truncate makes it longer than max, the dots should count
  example: 'const cut = (s, max) => s.length > max ? s.slice(0, max«→ - 3») + ''...'' : s;'
  fine:
    - 'const cut = (s, max) => s.length > max ? s.slice(0, max - 3) + ''...'' : s;'

- id: javascript.words-counted-by-case
  certainty: suspect
  match: $T.split($P)
  where: |-
    not scope ~ toLowerCase|toUpperCase
    $P ~ ^. .$|\\s
    scope ~ \+ 1|\+\+|Set
    not ask ~ (?i)punctuation|\w[,.!]['"]|keep|original|preserv
  points: ask ~ ['"]([A-Z][a-z]+)['"] and ['"](?=[a-z])(?i:\1)['"]|['"]([a-z]+)['"] and ['"](?=[A-Z])(?i:\2)['"]
  fix:
    after $T: .toLowerCase()
  reason: The same word in capitals counted as another.
  symptoms: [<letter_case>]
  ask: '"The" and "the" are counted separately'
  example: |-
    function freq(text) {
      const c = {};
      for (const w of text.«→toLowerCase().»split(' ')) c[w] = (c[w] || 0) + 1;
      return c;
    }
  fine:
    - |-
      function freq(text) {
        const c = {};
        for (const w of text.toLowerCase().split(' ')) c[w] = (c[w] || 0) + 1;
        return c;
      }

- id: javascript.regex-takes-one-digit
  certainty: suspect
  match: kind:regex
  where: it ~ (?P<D>\\d|\[0-9\])(?![+*{?]|\\d) ; not it ~ \\d.*\\d
  points: ask ~ (?i)(single|one|first|separate|individual) digit|digits? (separately|by digit)|\d,\d,\d
  fix:
    after $D: +
  reason: '`\d` is one digit, and `\d+` a run of them.'
  ask: '"12 and 345" gives 1,2,3,4,5'
  example: const nums = s => s.match(/\d«→+»/g).map(Number);
  fine:
    - const nums = s => s.match(/\d+/g).map(Number);

- id: javascript.regex-number-without-decimals
  certainty: suspect
  match: kind:regex
  where: |-
    it ~ (?P<D>\\d\+)
    not it ~ \\\.|\\d.*\\d
    not ask ~ (?i)minus|negative|(?<!\w)-\d
    not scope ~ parseInt
    scope ~ match|exec
  points: ask ~ \d\.\d|(?i:decimal|cents)
  fix:
    after $D: (?:\.\d+)?
  reason: The pattern stopped at the decimal point.
  ask: 12.50 comes out as 12
  example: const price = text.match(/\d+«→(?:\.\d+)?»/)[0];
  fine:
    - const price = text.match(/\d+(?:\.\d+)?/)[0];

- id: javascript.split-keeps-empty-parts
  certainty: suspect
  match:
    - $S.split($C)
    - $S.split($C).map($F)
  where: |-
    $C ~ ^.[,;|].$
    not scope ~ filter|Number|parse
    it.parent kind return_statement|arrow_function
  points: ask ~ \[(''|"")\]|, ?(''|"")\]|(?i:empty (string|tag|item|entr|part|one))
  fix:
    after it: .filter(Boolean)
  reason: Splitting gives an empty part where nothing is between the separators.
  ask: parseTags("a,,b,") gives empty strings
  example: const parseTags = s => s.split(',').map(t => t.trim())«→.filter(Boolean)»;
  fine:
    - const parseTags = s => s.split(',').map(t => t.trim()).filter(Boolean);

- id: javascript.separator-after-the-last
  certainty: suspect
  match: $O += $X + $S
  where: $S kind string ; loop.next like return $O ; $S ~ ^.[^\\]{1,3}.$
  fix:
    loop.next.first: $O.slice(0, -$S.length)
  reason: The separator was also added after the last item.
  symptoms: [trailing, at the end, after the last, end with]
  ask: there's a trailing comma
  example: |-
    function list(names) {
      let s = '';
      for (const n of names) s += n + ', ';
      return s«→.slice(0, -', '.length)»;
    }
  fine:
    - |-
      function list(names) {
        let s = '';
        for (const n of names) s += n + ', ';
        return s.slice(0, -', '.length);
      }

- id: javascript.unknown-placeholder-blanked
  certainty: suspect
  match: ($M, $K) => $D[$K]
  where: |-
    it.parent.parent.function ~ replace
    not $M ~ ^_$
    ask ~ (?i)leave|left|keep|stay|as (is|they)
  fix:
    after it.body: ' ?? $M'
  reason: A placeholder with no value must stay as it is.
  symptoms: [undefined, unknown, missing]
  ask: unknown placeholders turn into "undefined", leave them as they are
  example: const fill = (t, d) => t.replace(/\{(\w+)\}/g, (m, k) => d[k]«→ ?? m»);
  fine:
    - const fill = (t, d) => t.replace(/\{(\w+)\}/g, (m, k) => d[k] ?? m);

- id: javascript.accents-dropped
  certainty: suspect
  match: $S.toLowerCase()
  where: scope ~ \[\^a-z ; not scope ~ normalize
  points: ask ~ [À-ÿ]|(?i:accent)
  fix:
    after it: .normalize('NFD').replace(/[\u0300-\u036f]/g, '')
  reason: An accent must be taken from its letter before other characters go.
  ask: '"Café" slug drops the é: "caf", I want "cafe"'
  example: const slug = s => s.toLowerCase().«→normalize('NFD').replace(/[\u0300-\u036f]/g, '').»replace(/[^a-z0-9]+/g, '-');
  fine:
    - const slug = s => s.toLowerCase().normalize('NFD').replace(/[\u0300-\u036f]/g, '').replace(/[^a-z0-9]+/g, '-');

- id: javascript.letters-shifted-past-z
  certainty: suspect
  match: String.fromCharCode($C.charCodeAt($$$I) + $K)
  where: not scope ~ %|[A-Z]-|\b65\b
  points: ask ~ (?i)wrap|past z|[{|}~]{2}|symbol
  fix:
    it.arguments.first: (($C.charCodeAt($I) - 97 + $K) % 26) + 97
  reason: After z comes a.
  ask: caesar('xyz', 3) gives '{|}'
  example: const caesar = (s, k) => [...s].map(c => String.fromCharCode(«c.charCodeAt(0) + k→((c.charCodeAt(0) - 97 + k) % 26) + 97»)).join('');
  fine:
    - const caesar = (s, k) => [...s].map(c => String.fromCharCode(((c.charCodeAt(0) - 97 + k) % 26) + 97)).join('');

- id: javascript.match-replaced-by-the-query
  certainty: suspect
  match: $T.replace(new RegExp($Q, $G), $R)
  where: $G ~ i ; $R ~ (?P<V>\$\{$Q\})
  fix:
    $V: $&
  reason: '`$&` is the text that matched, with its own capitals.'
  symptoms: [<letter_case>, case]
  ask: it loses the original case
  example: const mark = (t, q) => t.replace(new RegExp(q, 'gi'), `<b>$«{q}→&»</b>`);
  fine:
    - const mark = (t, q) => t.replace(new RegExp(q, 'gi'), `<b>$&</b>`);
