# Arithmetic, conversion and dates.

- id: javascript.text-added-as-number
  certainty: suspect
  match:
    - $A + $B
    - $A += $B
  where: |-
    $B AS $T OR $A AS $T
    $T.bound ~ \.value$|^prompt\(|getItem\([^()]*\)( \|\| 0)?$|\.dataset\.\w+$|\.(textContent|innerText)$|argv\[\d\]$|^req\.query\.\w+( \|\| \d)?$|[pP]arams\.get\([^()]*\)$
    not $T.bound ~ ^(Number|parse|\+)
    not $A kind string|template_string
    not $B kind string|template_string
    not $A ~ ['"] \+
    not $A.bound ~ ^(''|"")$
    $T = $B OR it kind binary_expression
    not it.right.declaration.parent.operator ~ ^in$
  likely: $A is number OR $B is number OR $T ~ (?i)num|price|amount|qty|quantity|age|total|cost|tip|bill|score|^[abxy]$|^n\d OR statement ~ (?i)sum|total
  fix:
    $T: Number($T)
  reason: '`$T` is a string, so `+` joins instead of adding.'
  symptoms: [<glued>]
  example:
    - |-
      let total = 0;
      total += «input.value→Number(input.value)»;
    - const sum = «a.value + b.value→Number(a.value) + Number(b.value)»;
  fine:
    - const s = 'Hi ' + input.value;

- id: javascript.text-incremented
  match: $A += $N
  where: $A ~ \.(value|textContent|innerText|innerHTML)$ ; $N kind number
  fix: $A = Number($A) + $N
  reason: '`$A` is a string, so `+=` appends the digit.'
  symptoms: [<glued>]
  example: «el.textContent += 1→el.textContent = Number(el.textContent) + 1»;
  fine:
    - el.textContent += '!';

- id: javascript.split-parts-added
  match: $S.split($D)
  where: |-
    it.parent.parent.arguments ~ => \w+ \+ \w+(, 0)?\)$ OR it.parent.name ~ ^\[(?P<A>\w+), (?P<B>\w+)
    not $A exists OR it.after ~ \* \d+ \+ $B\b
    not it.parent.property ~ map ; not $S kind string
  fix:
    after it: .map(Number)
  reason: '`split` gives strings, so `+` joins instead of adding.'
  symptoms: [<glued>]
  example: const t = s.split(',')«→.map(Number)».reduce((a, b) => a + b, 0);
  fine:
    - const t = s.split(' ').reduce((a, b) => a + b.length, 0);

- id: javascript.item-added-as-text
  certainty: suspect
  match:
    - $T += $V
    - ($T, $_) => $T + $V
  where: |-
    $T.bound ~ ^0$ OR it.parent.last ~ ^0$
    not $V is number
    not $V.bound ~ \.value$
    not $V kind binary_expression
    not file ~ for \((const|let|var) \w+ in\b
  likely: $V is string
  points: ask ~ \b0\d+(\.\d+)?\d|["']\d+(\.\d+)?["']
  fix:
    $V: Number($V)
  reason: '`$V` is a string, so `+` joins instead of adding.'
  symptoms: [concatenate, glue, (as|be) string, stuck together]
  ask: I get 01020 as the total
  example: |-
    let t = 0;
    for (const p of a) t += «p.price→Number(p.price)»;
  fine:
    - |-
      let t = 0;
      for (const p of a) t += 1;

- id: javascript.texts-compared-as-numbers
  match: <ordering>
  where: |-
    $A.bound ~ \.value$|^prompt\(|\.dataset\.\w+$|^\w+\.getItem\([^()]*\)$
    $B.bound ~ \.value$|^prompt\(|\.dataset\.\w+$|\.textContent$|^\w+\.getItem\([^()]*\)$
    not it ~ (?i)date|time|start|check
    file ~ document|prompt|[iI]nput|^if
  fix:
    $A: Number($A)
    $B: Number($B)
  reason: Two strings are compared letter by letter, so "9" is more than "10".
  example: if («a.value > b.value→Number(a.value) > Number(b.value)») f();
  fine:
    - if (a.value > 5) f();

- id: javascript.fixed-text-added
  match: $A + $B
  where: |-
    not it ~ ^\w+\.toFixed\(\d\) \+ \w+\.toFixed\(\d\)$
    $B AS $T OR $A AS $T
    $T.bound ~ toFixed\(\d\)$
    $T.bound kind call_expression
    not it has kind:‹string template_string›
    not $A.bound kind string
    not $B.bound kind string
    not it ~ (?i)symbol|currency|unit
  fix:
    $T: Number($T)
  reason: '`toFixed` gives a string, so `+` joins instead of adding.'
  symptoms: [<glued>]
  example: const t = a + «b.toFixed(2)→Number(b.toFixed(2))»;
  fine:
    - const t = '$' + b.toFixed(2);

- id: javascript.fixed-on-text
  match: $A.toFixed($$$N)
  where: |-
    $A is string OR $A.bound ~ \.value$ OR ask ~ $A\.toFixed is not a function
    not $A reassigned
    not $A.bound kind binary_expression
    not $A ~ ^Number
  fix:
    $A: Number($A)
  reason: '`$A` is a string, and `toFixed` is a method of numbers.'
  errors:
    - toFixed is not a function
  example: f(«input.value→Number(input.value)».toFixed(2));
  fine:
    - f(price.toFixed(2));

- id: javascript.arithmetic-after-text
  match: $S + $A ‹+ -› $B
  where: $S is string ; it.operator ~ - OR $A seems number ; it.operator ~ - OR $B seems number ; $S ~ ['"]$
  fix:
    before $A: (
    after $B: )
  reason: After a string, `+` joins text, so the arithmetic needs parentheses.
  symptoms: [<glued>, nan]
  example: 'f(''Total: '' + «price + tax→(price + tax)»);'
  fine:
    - f('Hi ' + first + last);

- id: javascript.average-without-parentheses
  match: $A + $B / $N
  where: |-
    $N ~ ^[234]$
    statement ~ (?i)av(era)?g|mean|mid|median OR scope.name ~ (?i)av(era)?g|mean|mid|median
    not $B kind parenthesized_expression
  fix: ($A + $B) / $N
  reason: Division comes before addition, so only `$B` was divided.
  example: const avg = «a + b→(a + b)» / 2;
  fine:
    - const x = left + width / 2;

- id: javascript.fahrenheit-without-parentheses
  match:
    - $F - 32 * 5 / 9
    - $F - 32 * (5 / 9)
    - $F - (32 * 5) / 9
    - $F - 32 / 1.8
  fix: ($F - 32) * 5 / 9
  reason: The 32 must be taken off before scaling.
  example: const c = «f - 32→(f - 32)» * 5 / 9;
  fine:
    - const c = (f - 32) * 5 / 9;

- id: javascript.caret-for-power
  match: $A ^ $B
  where: $B ~ ^[23]\b|/|\d\.\d OR ask ~ (?i)power|squar|exponent|compound|cube|interest OR $A ~ \(1 \+|^(2|10)$
  fix:
    it.operator: '**'
  reason: '`^` is bitwise XOR; a power is written `**`.'
  symptoms: [way off, wrong]
  example: const a = r «^→**» 2;
  tests:
    - ask: it is wrong
      broken: const f = 440 * (2 ^ ((midi - 69) / 12));
      fixed: const f = 440 * (2 ** ((midi - 69) / 12));
  fine:
    - const a = b ^ mask;

- id: javascript.float-equality
  certainty: suspect
  match: $A ‹=== ==› $B
  where: |-
    it ~ \d\.\d OR $A.bound ~ [-+*] OR $A reassigned
    not $A is string
    not $B kind string|null
    not $A ~ %|length
  likely: $A ~ \d\.\d.* [-+*] ; $B ~ \d\.\d
  points: ask ~ 0\.\d+.*0\.\d
  fix: Math.abs($A - $B|group) < 1e-9
  reason: Decimal fractions are not exact in binary, so they are compared within a tolerance.
  symptoms: [<float_noise>]
  example: f(«0.1 + 0.2 === 0.3→Math.abs(0.1 + 0.2 - 0.3) < 1e-9»);
  fine:
    - f(n === 3);

- id: javascript.cents-truncated
  certainty: suspect
  match: ‹Math.floor Math.trunc parseInt›($A * 100)
  fix:
    it.function: Math.round
  reason: '`$A * 100` can fall just short of a whole number, so it must be rounded.'
  symptoms: [cent, penny, off by, short, <float_noise>]
  ask: 19.99 loses a cent
  example: const c = Math.«floor→round»(p * 100);
  fine:
    - const c = Math.round(p * 100);

- id: javascript.round-with-places
  match: Math.round($A, $N)
  fix: Number($A|group.toFixed($N))
  reason: '`Math.round` takes no number of places.'
  example: const b = «Math.round(a, 2)→Number(a.toFixed(2))»;
  fine:
    - const b = Math.round(a);

- id: javascript.parse-int-drops-decimals
  certainty: suspect
  match: parseInt($$$A)
  where: it.arguments.first AS $V ; not $A ~ , (2|16)$
  points: ask ~ \d\.\d
  fix: parseFloat($V)
  reason: '`parseInt` drops everything after the decimal point.'
  symptoms: [decimal, cent, fraction, round down, whole number]
  ask: the cents are lost
  example: const p = «parseInt→parseFloat»(s);
  fine:
    - const p = parseFloat(s);

- id: javascript.pages-rounded-down
  certainty: suspect
  match: Math.‹floor round›($A / $B)
  where: |-
    not ask ~ (?i)add up|penn(y|ies)|cents
    not $B ~ 86400
  likely: it.parent ~ (?i)pages|pageCount OR scope.name ~ (?i)pages$|pageCount ; $B ~ (?i)per|size|limit
  points: scope.name ~ Needed|Required
  fix:
    it.function.property: ceil
  reason: What is left over still needs one more, so the division rounds up.
  symptoms: [last (page|partial|batch|box), partial, leftover, left over, round up, one (short|too few), not enough]
  example: const totalPages = Math.«floor→ceil»(n / perPage);
  fine:
    - const minutes = Math.floor(n / 60);

- id: javascript.fractional-index
  match:
    - $A / 2
    - Math.random() * $A
  where: |-
    it.parent kind subscript_expression OR it.parent.name AS $X
    it.parent kind subscript_expression OR it.after ~ \[$X\]
    not scope ~ % 2 ===? 0 OR it.parent kind variable_declarator
    it AS $E
  fix: Math.floor($E)
  reason: An index must be a whole number.
  symptoms: [undefined, nan, odd]
  example: |-
    const mid = «(lo + hi) / 2→Math.floor((lo + hi) / 2)»;
    f(a[mid]);
  fine:
    - |-
      const half = n / 2;
      f(half);

- id: javascript.quotient-not-floored
  match:
    - $N /= $D
    - $N / $D
    - Math.‹round ceil›($N / $D)
  where: |-
    $D ~ ^(10|2|60|3600)$
    scope ~ \b$N % $D\b
    not it.parent kind arguments|binary_expression|subscript_expression
    not $D ~ ^2$ OR loop.condition ~ > 0
    it ~ ^(?P<L>$N )/= OR it ~ ^
  fix:
    it: s/^(?:Math\.\w+\()?$N \/ $D\)?$/Math.floor($N \/ $D)/ s/\/= $D$/= Math.floor($N \/ $D)/
  reason: The remainder is used separately, so this division must be rounded down.
  example: |-
    const m = «t / 60→Math.floor(t / 60)»;
    const s = t % 60;
  fine:
    - const m = t / 60;

- id: javascript.floor-before-scaling
  match: Math.floor(Math.random()) * $N
  fix: Math.floor(Math.random() * $N)
  reason: '`Math.random()` is below 1, so rounding it down first always gives 0.'
  example: const n = Math.floor(Math.random()«) * 6→ * 6)»;
  fine:
    - const n = Math.floor(Math.random() * 6);

- id: javascript.die-from-zero
  certainty: suspect
  match: Math.floor(Math.random() * $N)
  where: not it.parent kind binary_expression|subscript_expression ; not $N ~ length
  likely: $N ~ ^(6|sides)$ ; scope ~ (?i)roll|di[c]?e
  fix:
    after it: ' + 1'
  reason: This runs from 0 to one less than `$N`.
  symptoms: [never, '0', zero, never]
  example: const roll = Math.floor(Math.random() * 6)«→ + 1»;
  fine:
    - const i = Math.floor(Math.random() * a.length);

- id: javascript.random-range-wrong
  certainty: suspect
  match:
    - Math.floor(Math.random() * $R) + $LO
    - Math.floor(Math.random() * $R + $LO)
  where: $R ~ ^\((?P<HI>\w+) - $LO\)$ OR $R ~ ^(?P<HI>max|hi|high|upper)$ ; $LO kind identifier
  likely: $R kind identifier
  fix:
    $R: ($HI - $LO + 1)
  reason: The random part must span the numbers from `$LO` to `$HI`, both included.
  symptoms: [never, inclusive, max]
  ask: it never gives the max
  example: const n = Math.floor(Math.random() * (max - min«→ + 1»)) + min;
  fine:
    - const n = Math.floor(Math.random() * (max - min + 1)) + min;

- id: javascript.odd-test-fails-below-zero
  certainty: suspect
  match: $N % 2 ‹=== ==› 1
  points: ask ~ -\d
  fix: $N % 2 !== 0
  reason: For a negative odd number the remainder is -1.
  symptoms: [<negative>]
  ask: it is wrong for negative numbers
  example: const odd = n % 2 «=== 1→!== 0»;
  fine:
    - const odd = n % 2 !== 0;

- id: javascript.even-test-inverted
  match:
    - $N % 2 ‹=== ==› 1
    - $N % 2 ‹!== !=› 0
  where: |-
    scope.name ~ (?i)even(?!t) OR scope.scope.name ~ (?i)even(?!t) OR statement ~ ^\w+ evens?
    not scope ~ continue|return false|(?i:odd)|splice
    not scope ~ % 2 ===? 0
  fix: $N % 2 === 0
  reason: An even number leaves a remainder of 0.
  example: const isEven = (n) => n % 2 === «1→0»;
  fine:
    - const isOdd = (n) => n % 2 === 1;

- id: javascript.clamp-inverted
  match:
    - Math.min(Math.max($V, $HI), $LO)
    - Math.max(Math.min($V, $LO), $HI)
    - Math.min($LO, Math.max($HI, $V))
    - Math.max($HI, Math.min($LO, $V))
    - Math.min($LO, Math.max($V, $HI))
    - Math.max($HI, Math.min($V, $LO))
  where: $HI ~ ^(max|hi|high|upper|100|255)$ ; $LO ~ ^(min|lo|low|lower|0)$
  fix:
    $HI: $LO
    $LO: $HI
  reason: '`Math.max` applies the lower limit and `Math.min` the upper.'
  example: const c = Math.min(Math.max(v, «max), min→min), max»);
  fine:
    - const c = Math.min(Math.max(v, min), max);

- id: javascript.average-of-nothing
  certainty: suspect
  match: $T / $A.length
  where: not scope ~ length ?(===?|>|\?)|!$A ; scope.body kind statement_block ; ask ~ \b(?P<D>null)\b OR ask ~ ^
  fix:
    above scope.body.first: if ($A.length === 0) return $D|zero;
  reason: With no items this is 0 / 0, which is NaN.
  symptoms: [<when_empty>]
  ask: it gives NaN for an empty array, should be 0
  example: |-
    function mean(a) {
    «→  if (a.length === 0) return 0;
    »  return sum(a) / a.length;
    }
  fine:
    - |-
      function half(a) {
        return a.length / 2;
      }

- id: javascript.prime-below-two
  certainty: suspect
  match: <function>
  where: it.name ~ (?i)prime ; it.parameters.first ~ ^(?P<N>\w+) ; not it ~ $N (<|<=|>|>=|===?) [012]\b ; it has <loop>
  fix:
    above it.body.first: if ($N < 2) return false;
  reason: Numbers below 2 are not prime.
  symptoms: ['1', '0', <negative>]
  ask: it says 1 is prime
  example: |-
    function isPrime(n) {
    «→  if (n < 2) return false;
    »  for (let i = 2; i < n; i++) if (n % i === 0) return false;
      return true;
    }
  fine:
    - |-
      function isPrime(n) {
        return n > 1;
      }

- id: javascript.month-counted-from-zero
  certainty: suspect
  match: $D.‹getMonth getUTCMonth›()
  where: |-
    not it.parent.operator ~ ^[-+]$ OR it.parent.right kind string OR it.parent.left is string OR it.parent.left ~ ['"]$
    not it.parent kind subscript_expression
    not it.parent.right ~ ^1$|Month OR it.parent.right = it
    not it.parent.left ~ Month OR it.parent.left = it
    not it.parent.parent.constructor exists
    it.parent.name AS $X OR not it.parent kind variable_declarator
    not $X exists OR not it.after ~ \[$X\]|$X \+ 1|Date\(.*\b$X\b
    it AS $M
  likely: scope ~ getDate|getFullYear ; scope ~ `|['"][-/.]['"]
  fix: $M|plusone
  reason: '`getMonth` counts from 0.'
  symptoms: [month, behind, off by one, previous, early, december, january]
  example: const s = `${d.getMonth()«→ + 1»}/${d.getDate()}`;
  fine:
    - const s = names[d.getMonth()];

- id: javascript.month-given-from-one
  certainty: suspect
  match: new Date($Y, $M, $$$D)
  where: |-
    $M kind identifier OR $M ~ ^(Number|parseInt)\([\w\[\]]+\)$|^\w+\[\d\]$|^([1-9]|1[0-2])$
    not $M.bound ~ getMonth|- 1
    not $D ~ ^0$
  likely: scope ~ split\(
  fix:
    $M: $M|less
  reason: The Date constructor counts months from 0.
  symptoms: [month, ahead, later, off by one, january, february, march, april, june, july, august, september, october, november, december]
  ask: the date is a month ahead
  example: const d = new Date(y, m«→ - 1», day);
  fine:
    - const d = new Date(y, m - 1, day);

- id: javascript.weekday-for-day-of-month
  match: $D.getDay()
  where: |-
    scope ~ getMonth|getFullYear OR it.parent.parent.parent.function ~ setDate
    not it.parent kind subscript_expression
    not scope ~ getDate|\[day\w*\]
    not it.parent.operator ~ ==|[<>%]
  fix:
    it.function.property: getDate
  reason: '`getDay` is the day of the week; the day of the month is `getDate`.'
  example: const s = `${d.getFullYear()}-${d.«getDay→getDate»()}`;
  fine:
    - const s = names[d.getDay()];

- id: javascript.day-of-month-for-weekday
  match: $D.getDate()
  where: it.parent.object ~ (?i)days|names OR scope.name ~ (?i)weekend|weekday ; not scope ~ getDay|setDate
  fix:
    it.function.property: getDay
  reason: '`getDate` is the day of the month; the day of the week is `getDay`.'
  example: const s = days[d.«getDate→getDay»()];
  fine:
    - const n = d.getDate();

- id: javascript.sunday-is-zero
  match: $A ‹=== ==› 7
  where: $A.bound ~ getDay\(\)$
  fix:
    it.right: '0'
  reason: '`getDay` gives 0 for Sunday, never 7.'
  example: const b = d.getDay() === «7→0»;
  fine:
    - const b = d.getDate() === 7;

- id: javascript.year-since-1900
  match: $D.getYear()
  fix:
    it.function.property: getFullYear
  reason: '`getYear` counts from 1900.'
  example: const y = d.«getYear→getFullYear»();
  fine:
    - const y = d.getFullYear();

- id: javascript.date-changed-in-place
  certainty: suspect
  match: $D.‹setDate setMonth setFullYear setHours setMinutes›($$$A)
  where: $D declared parameter ; not it.before ~ $D = new Date
  fix:
    above it: $D = new Date($D);
  reason: This method changes the caller's Date, so I worked on a copy.
  symptoms: [<mutated>, original, same]
  ask: the original date changes too
  example: |-
    function f(d) {
    «→  d = new Date(d);
    »  d.setDate(1);
      return d;
    }
  fine:
    - |-
      function f(a) {
        const d = new Date(a);
        d.setDate(1);
      }

- id: javascript.date-alias
  match: <declaration>
  where: $V kind identifier|member_expression ; it.after ~ \b$X\.set(Date|Month|FullYear|Hours|Minutes)\(
  fix:
    $V: new Date($V)
  reason: Assigning a Date does not copy it.
  symptoms: [<mutated>]
  example: |-
    const end = «start→new Date(start)»;
    end.setDate(1);
  fine:
    - |-
      const end = new Date(start);
      end.setDate(1);

- id: javascript.setter-result-as-date
  match: $D.‹setDate setMonth setFullYear›($$$A)
  where: it.parent kind return_statement|variable_declarator ; it AS $E
  fix: new Date($E)
  reason: This method returns a number of milliseconds, not a Date.
  example: const b = «d.setDate(1)→new Date(d.setDate(1))»;
  fine:
    - d.setDate(1);

- id: javascript.seconds-as-milliseconds
  certainty: suspect
  match: new Date($T)
  where: $T kind identifier|member_expression|number
  fix:
    $T: $T * 1000
  reason: A Unix timestamp is in seconds, and Date takes milliseconds.
  errors:
    - '1970'
  ask: every date shows as 1970
  example: const d = new Date(t«→ * 1000»);
  fine:
    - const d = new Date();

- id: javascript.delay-in-seconds
  certainty: suspect
  match: ‹setTimeout setInterval›($F, $T)
  where: $T ~ ^([1-9]|[1-6]\d)$|(?i:^\w*sec(ond)?s?$)
  likely: $T ~ (?i)^\w*sec(ond)?s?$ ; not $T ~ (?i)milli|msec
  fix:
    $T: $T * 1000
  reason: The delay is in milliseconds.
  symptoms: [second, too fast]
  example: setTimeout(f, seconds«→ * 1000»);
  fine:
    - setTimeout(f, 500);

- id: javascript.percentage-used-as-fraction
  certainty: suspect
  match:
    - $A * $P
    - $A * (1 ‹+ -› $P)
  where: $P ~ (?i)^\w*(percent\w*|pct|discount|rate|tax|tip)$ ; not scope ~ 100|0\.\d ; not ask ~ \b0\.\d
  likely: $P ~ (?i)percent|pct
  points: ask ~ \d ?(%|percent)
  fix:
    $P: $P / 100
  reason: A percentage must be divided by 100.
  example: const b = price * percent«→ / 100»;
  fine:
    - const b = price * percent / 100;

- id: javascript.same-day-compared
  match: <equality>
  where: scope.name ~ (?i)sameDay|isToday ; $A kind identifier ; $B kind identifier ; $A maybe date
  fix:
    after $A: .toDateString()
    after $B: .toDateString()
  reason: Two Date objects are never equal, so I compared their calendar days.
  example: const sameDay = (a, b) => a«→.toDateString()» === b«→.toDateString()»;
  fine:
    - const same = (a, b) => a === b;

- id: javascript.one-date-pushed-repeatedly
  match: $A.push($D)
  where: $D kind identifier ; loop ~ \b$D\.set[A-Z] ; not $D.declaration within loop
  fix:
    $D: new Date($D)
  reason: The same Date is pushed every time and changed afterwards.
  example: |-
    while (d < end) {
      a.push(«d→new Date(d)»);
      d.setDate(1);
    }
  fine:
    - a.push(d);

- id: javascript.remainder-below-zero
  certainty: suspect
  match: $A % $N
  where: |-
    $A kind parenthesized_expression ; not $A mentions $N ; not $A ~ - 1\)$
    not scope ~ % $N\)? \+ $N
  points: ask ~ -\d|negative
  fix: (($A % $N) + $N) % $N
  reason: '`%` keeps the sign, so a negative value does not wrap round.'
  ask: going back gives -1
  example: const i = «(a + b) % n→(((a + b) % n) + n) % n»;
  fine:
    - const i = a % n;

- id: javascript.parameters-are-text
  certainty: suspect
  match: $A + $B
  where: $A declared parameter ; $B declared parameter ; ask ~ (?i)\b(inputs?|form|prompt|strings?)\b
  fix: Number($A) + Number($B)
  reason: The values arrive as text, so `+` joins instead of adding.
  symptoms: [<glued>]
  ask: the inputs 2 and 3 give 23
  example: const f = (a, b) => «a + b→Number(a) + Number(b)»;
  fine:
    - const f = (a) => a + 1;

- id: javascript.fixed-text-returned
  certainty: suspect
  match: return $V
  where: $V ~ toFixed\(\d\)$
  fix:
    $V: Number($V)
  reason: '`toFixed` gives a string.'
  symptoms: [(want|need|return|be) a number, string instead]
  errors:
    - '''string'' is not assignable to type ''number'''
  ask: I want a number
  example: |-
    function f(a) {
      return «a.toFixed(2)→Number(a.toFixed(2))»;
    }
  fine:
    - const b = a.toFixed(2);

- id: javascript.fixed-texts-joined
  match: $A.toFixed($N) + $B.toFixed($N)
  fix: ($A + $B).toFixed($N)
  reason: '`toFixed` gives a string, so the numbers are added first.'
  symptoms: [<glued>]
  example: const c = «a.toFixed(2) + b→(a + b)».toFixed(2);
  fine: ['const c = (a + b).toFixed(2);']

- id: javascript.null-counted-in-average
  certainty: suspect
  match: $A.reduce($$$R) / $A.length
  where: |-
    $A declared parameter
    scope.body kind statement_block
    not scope ~ filter
    ask ~ \b(null|undefined|missing)\b
    not $R ~ \w\.\w
  fix:
    above it: $A = $A.filter((value) => value != null);
  reason: The missing values must be left out of the count as well as the sum.
  symptoms: [left out, ignore, skip, exclude, not count]
  ask: the average is wrong when some ratings are null, they should be left out
  example: |-
    function average(ratings) {
      «→ratings = ratings.filter((value) => value != null);
      »return ratings.reduce((a, b) => a + b, 0) / ratings.length;
    }
  fine:
    - |-
      function average(ratings) {
        ratings = ratings.filter((value) => value != null);
        return ratings.reduce((a, b) => a + b, 0) / ratings.length;
      }

- id: javascript.date-only-read-as-utc
  certainty: suspect
  match: $D.‹getDate getMonth getFullYear getDay›()
  where: $D.bound ~ ^new Date\(\w+\)$ ; not scope ~ UTC|T00
  fix:
    it.function.property: s/get/getUTC/
  reason: A date with no time is read as midnight in UTC, so it must be read back in UTC.
  symptoms: [(day|date) (before|earlier|early|behind), previous day, one day off, off by (a|one) day, yesterday]
  ask: date shows as the day before for users in the US
  example: |-
    function label(iso) {
      const d = new Date(iso); // "2024-03-10"
      return `${d.«getDate()}/${d.getMonth→getUTCDate()}/${d.getUTCMonth»() + 1}`;
    }
  fine:
    - |-
      function label(iso) {
        const d = new Date(iso); // "2024-03-10"
        return `${d.getUTCDate()}/${d.getUTCMonth() + 1}`;
      }

- id: javascript.date-only-shown-locally
  certainty: suspect
  match: $D.toLocaleDateString($$$A)
  where: $D.bound ~ ^new Date\((?P<S>\w+)\)$ ; not scope ~ UTC|T00
  fix:
    $S: '`${$S}T00:00`'
  reason: A date with no time is read as midnight in UTC, which is the day before in the west.
  symptoms: [(day|date) (before|earlier|early|behind), previous day, one day off, off by (a|one) day, yesterday]
  ask: it shows the day before
  example: const label = new Date(«iso→`${iso}T00:00`»).toLocaleDateString('en-US');
  fine:
    - const label = new Date(`${iso}T00:00`).toLocaleDateString('en-US');

- id: javascript.price-without-its-zeros
  certainty: suspect
  match:
    - $S + Math.round($N * 100) / 100
    - $S + $N
  where: |-
    $S ~ ^.[^'"]*[$£€] ?.$ ; not $N ~ toFixed|toLocale|^['"] ; not scope ~ toFixed
    not it.parent kind binary_expression OR not it.parent.right ~ ^.\..$ ; not scope ~ % 100
  points: ask ~ [$£€]\d+\.\d\b|\d\.\d*(00000|99999) OR ask ~ (?i)(two|2) (decimal|dp)
  fix:
    it.right: $N|group.toFixed(2)
  reason: A price needs exactly two decimals.
  ask: formatPrice(5) gives "$5" and 5.5 gives "$5.5". Need two decimals always
  example: const formatPrice = n => '$' + «Math.round(n * 100) / 100→n.toFixed(2)»;
  fine:
    - const formatPrice = n => '$' + n.toFixed(2);

- id: javascript.price-in-template-without-its-zeros
  certainty: suspect
  match: kind:template_substitution
  where: it.before ~ [$£€]$ ; it.first AS $N ; not scope ~ toFixed|toLocale
  points: ask ~ [$£€]\d+\.\d\b|\d\.\d*(00000|99999) OR ask ~ (?i)(two|2) (decimal|dp)
  fix:
    $N: $N|group.toFixed(2)
  reason: A price needs exactly two decimals.
  ask: it shows $5.5
  example: const label = `$${«cents / 100→(cents / 100).toFixed(2)»}`;
  fine:
    - const label = `$${(cents / 100).toFixed(2)}`;

- id: javascript.age-before-birthday
  certainty: suspect
  match: $T.‹getFullYear getUTCFullYear›() - $B.‹getFullYear getUTCFullYear›()
  where: |-
    not scope ~ Month
    $B ~ (?i)b(or|ir)|dob OR ask ~ (?i)\bage
    it AS $IT
    it ~ get(?P<U>UTC|)Full
    $T ~ ^\w+$|^new Date\(\)$
    scope.body kind statement_block
  likely: scope.name ~ ^age|Age$
  fix:
    above it: |-
      const monthsPast = $T.get$U|textMonth() - $B.get$U|textMonth();
      const isEarly = monthsPast < 0 || (monthsPast === 0 && $T.get$U|textDate() < $B.get$U|textDate());
    after it: ' - (isEarly ? 1 : 0)'
  reason: A year is not complete until the birthday has come.
  symptoms: [birthday, too (high|old), year (older|early)]
  ask: age is one too high before the birthday
  example: |-
    function age(born, today) {
      «return today.getFullYear() - born.getFullYear(→const monthsPast = today.getMonth() - born.getMonth();
      const isEarly = monthsPast < 0 || (monthsPast === 0 && today.getDate() < born.getDate());
      return today.getFullYear() - born.getFullYear() - (isEarly ? 1 : 0»);
    }
  fine:
    - |-
      function age(born, today) {
        const monthsPast = today.getMonth() - born.getMonth();
        const isEarly = monthsPast < 0 || (monthsPast === 0 && today.getDate() < born.getDate());
        return today.getFullYear() - born.getFullYear() - (isEarly ? 1 : 0);
      }

- id: javascript.milliseconds-for-days
  certainty: suspect
  match: $B - $A
  where: scope.name ~ ^days|Days|^nights ; not scope ~ / |86400 ; it AS $IT ; not scope ~ getDate
  fix: Math.round(($IT) / 86400000)
  reason: The difference of two dates is in milliseconds.
  symptoms: [huge, millisecond, '86400000', massive, enormous, million]
  ask: daysBetween returns 86400000 for one day
  example: |-
    function daysBetween(a, b) {
      return «b - a→Math.round((b - a) / 86400000)»;
    }
  fine:
    - |-
      function daysBetween(a, b) {
        return Math.round((b - a) / 86400000);
      }

- id: javascript.days-from-day-of-month
  match: $B.getDate() - $A.getDate()
  where: not scope ~ Month|setDate
  fix: Math.round(($B - $A) / 86400000)
  reason: '`getDate` is only the day of the month, so the result is wrong across months.'
  symptoms: [month, negative]
  ask: negative across months
  example: const nights = «out.getDate() - start.getDate(→Math.round((out - start) / 86400000»);
  fine:
    - const nights = Math.round((out - start) / 86400000);

- id: javascript.days-lose-the-clock-change
  certainty: suspect
  match: Math.‹floor ceil trunc›($D / $MS)
  where: $MS.bound ~ 86400|864e5|24 \* 60|60 \* 24
  fix:
    it.function.property: round
  reason: When the clocks change, a day has 23 or 25 hours.
  symptoms: [daylight, dst, clock (change|go)]
  ask: one short when the clocks change
  example: const days = Math.«floor→round»((b - a) / 86400000);
  fine:
    - const days = Math.round((b - a) / 86400000);

- id: javascript.blank-is-a-number
  certainty: suspect
  match:
    - '!isNaN($S)'
    - '!Number.isNaN(Number($S))'
    - '!isNaN(Number($S))'
  where: $S kind identifier ; not scope ~ trim|=== ['"]{2} ; it AS $IT
  points: ask ~ (''|""|' '|" ")
  fix: String($S).trim() !== '' && $IT
  reason: Blank text converts to 0, so it counts as a number.
  symptoms: [empty, blank]
  ask: isNumber('') and isNumber(' ') return true
  example: |-
    function isNumber(s) {
      return «→String(s).trim() !== '' && »!isNaN(s);
    }
  fine:
    - |-
      function isNumber(s) {
        return String(s).trim() !== '' && !isNaN(s);
      }

- id: javascript.parse-int-ignores-the-rest
  certainty: suspect
  match:
    - '!isNaN(‹parseInt parseFloat›($S, $$$R))'
    - '!isNaN(‹parseInt parseFloat›($S))'
    - '!Number.isNaN(‹parseInt parseFloat›($S, $$$R))'
    - '!Number.isNaN(‹parseInt parseFloat›($S))'
  points: ask ~ \d[a-z]{2,}
  fix: String($S).trim() !== '' && !Number.isNaN(Number($S))
  reason: Parsing stops at the first character that is no digit, and ignores the rest.
  ask: parseInt accepts "12abc" as a valid quantity
  example: |-
    function isValidQty(s) {
      return «!isNaN(parseInt→String(s).trim() !== '' && !Number.isNaN(Number»(s));
    }
  fine:
    - |-
      function isValidQty(s) {
        return String(s).trim() !== '' && !Number.isNaN(Number(s));
      }

- id: javascript.twelve-shown-as-zero
  certainty: suspect
  match: $H % 12
  where: |-
    scope ~ (?i)\b[ap]m\b
    not it.parent kind binary_expression
    not scope ~ === 0|\|\| 12|: 12
  fix: $H % 12 || 12
  reason: Noon and midnight are 12 on a twelve-hour clock.
  symptoms: [noon, midnight, '0', '{clock}']
  ask: noon shows as 0:00 PM
  example: |-
    function to12(h, m) {
      return `${h % 12«→ || 12»}:${String(m).padStart(2, '0')} ${h >= 12 ? 'PM' : 'AM'}`;
    }
  fine:
    - |-
      function to12(h, m) {
        return `${h % 12 || 12}:${String(m).padStart(2, '0')} ${h >= 12 ? 'PM' : 'AM'}`;
      }

- id: javascript.total-ignores-quantity
  certainty: suspect
  match: $X.price
  where: |-
    it.parent.operator ~ ^\+=?$
    not scope ~ (?i)qty|quantity
    ask ~ \b(?P<Q>qty|quantity)\b
  points: ask ~ .
  fix: $X.price * $X.$Q
  reason: Each price counts as many times as its `$Q`.
  ask: cart total ignores quantity
  example: |-
    function cartTotal(items) {
      return items.reduce((sum, item) => sum + item.price«→ * item.quantity», 0);
    }
  fine:
    - |-
      function cartTotal(items) {
        return items.reduce((sum, item) => sum + item.price * item.quantity, 0);
      }

- id: javascript.share-of-nothing
  certainty: suspect
  match: $A / $B
  where: $B declared parameter ; not scope ~ $B (===?|>|\?)|!$B\b ; it AS $IT
  points: |-
    ask ~ NaN|Infinity
    ask ~ (?i)\b(is|are|of|=|with) (0|zero)\b|\bno \w+s\b|empty
    not ask ~ \bnull\b|throw
  fix: '($B === 0 ? 0 : $IT)'
  reason: Dividing by zero gives no number.
  ask: progress shows NaN% when total is 0
  example: |-
    function progress(done, total) {
      return Math.round(«done / total→(total === 0 ? 0 : done / total)» * 100) + '%';
    }
  fine:
    - |-
      function progress(done, total) {
        return Math.round((total === 0 ? 0 : done / total) * 100) + '%';
      }

- id: javascript.month-added-overflows
  certainty: suspect
  match: $D.‹setMonth setUTCMonth›($D.‹getMonth getUTCMonth›() ‹+ -› $N)
  where: it ~ set(?P<U>UTC|)Month ; it discarded ; not scope ~ set(UTC)?Date|\bday\b
  points: ask ~ (?i)\b(29|30|31)(st|th)?\b|last day|end of (the )?month
  fix:
    above it: const day = $D.get$U|textDate();
    below it: if ($D.get$U|textDate() !== day) $D.set$U|textDate(0);
  reason: A day that the new month lacks rolls over into the month after. Day 0 is the last day before it.
  ask: Jan 31 becomes March 3
  example: |-
    «d.setUTCMonth(d.getUTCMonth() + 1→const day = d.getUTCDate();
    d.setUTCMonth(d.getUTCMonth() + 1);
    if (d.getUTCDate() !== day) d.setUTCDate(0»);
  fine:
    - |-
      const day = d.getUTCDate();
      d.setUTCMonth(d.getUTCMonth() + 1);
      if (d.getUTCDate() !== day) d.setUTCDate(0);

- id: javascript.degrees-as-radians
  certainty: suspect
  match: Math.‹sin cos tan›($A)
  where: not scope ~ (?i)rad\b|radians|PI\b ; $A kind identifier|member_expression
  likely: $A ~ (?i)deg
  fix:
    $A: $A * Math.PI / 180
  reason: The trigonometric functions take radians.
  symptoms: [degree]
  ask: the angle is in degrees
  example: const x = speed * Math.cos(angle«→ * Math.PI / 180»);
  fine:
    - const x = speed * Math.cos(angle * Math.PI / 180);

- id: javascript.utc-date-for-local
  certainty: suspect
  match:
    - $D.toISOString().slice(0, 10)
    - $D.toISOString().split($T)[0]
    - $D.toISOString().substring(0, 10)
  where: not scope ~ UTC
  fix: $D.toLocaleDateString('sv-SE')
  reason: '`toISOString` gives the date in UTC. The Swedish format is the same, in local time.'
  symptoms: [local, evening, tomorrow, yesterday, day (off|before|ahead|early|late), timezone]
  ask: ISO date is a day off in the evening, I want the local date
  example: |-
    function ymd(d) {
      return d.«toISOString().slice(0, 10→toLocaleDateString('sv-SE'»);
    }
  fine:
    - |-
      function ymd(d) {
        return d.toLocaleDateString('sv-SE');
      }

- id: javascript.days-added-as-text
  certainty: suspect
  match: $D.getDate() + $N
  where: $N declared parameter ; ask ~ (?i)input|string|form|['"]\d+['"]
  points: ask ~ .
  fix:
    $N: Number($N)
  reason: '`$N` is text, so `+` joined it on.'
  ask: addDays gives a date years away when days comes from the input as "5"
  example: |-
    function addDays(d, days) {
      const r = new Date(d);
      r.setDate(r.getDate() + «days→Number(days)»);
      return r;
    }
  fine:
    - |-
      function addDays(d, days) {
        const r = new Date(d);
        r.setDate(r.getDate() + Number(days));
        return r;
      }

- id: javascript.seconds-compared-with-milliseconds
  certainty: suspect
  match:
    - $E ‹< > <= >=› Date.now()
    - Date.now() ‹< > <= >=› $E
  where: not scope ~ 1000
  likely: $E ~ \.exp$
  fix:
    $E: $E * 1000
  reason: '`$E` is in seconds, and `Date.now()` in milliseconds.'
  symptoms: [second, unix]
  ask: The token is always treated as expired. exp is in seconds
  example: const expired = token => token.exp «→* 1000 »< Date.now();
  fine:
    - const expired = token => token.exp * 1000 < Date.now();

- id: javascript.half-cent-rounded-down
  certainty: suspect
  match: Math.round($N * 100) / 100
  points: ask ~ \d\.\d\d5\b
  fix: Math.round(Number(($N * 100).toPrecision(15))) / 100
  reason: In binary the product falls just short of the half.
  ask: 1.005 rounds to 1 instead of 1.01
  example: const round2 = n => Math.round(«n * 100→Number((n * 100).toPrecision(15))») / 100;
  fine:
    - const round2 = n => Math.round(Number((n * 100).toPrecision(15))) / 100;

- id: javascript.remaining-the-wrong-way
  certainty: suspect
  match: $V.length - $N
  where: $N ~ ^\d\d+$|(?i:max|limit)
  fix: $N - $V.length
  reason: What is left is the limit less what is used.
  symptoms: [remaining, left, negative]
  ask: the remaining characters go up as I type
  example: |-
    box.addEventListener('input', () => {
      left.textContent = «box.value.length - 140→140 - box.value.length»;
    });
  fine:
    - |-
      box.addEventListener('input', () => {
        left.textContent = 140 - box.value.length;
      });

- id: javascript.environment-number-is-text
  certainty: suspect
  match: process.env.$K ‹|| ??› $N
  where: $N kind number ; not it.parent kind arguments ; it AS $IT
  points: ask ~ \d{3}|(?i:string)
  fix: Number($IT)
  reason: Environment variables are text.
  ask: PORT + 1 gives 30001
  example: |-
    const port = «process.env.PORT || 3000→Number(process.env.PORT || 3000)»;
    const debugPort = port + 1;
  fine:
    - |-
      const port = Number(process.env.PORT || 3000);
      const debugPort = port + 1;

- id: javascript.text-used-as-date
  certainty: suspect
  match: $D.$M($$$A)
  where: |-
    $M ~ ^(get(Time|FullYear|Month|Date|Day|Hours|Minutes)|toISOString|toLocaleDateString)$
    ask ~ $M is not a function
    not $D.bound ~ Date\.now|new Date|\.set[A-Z]
    not $D is number
  fix:
    $D: new Date($D)
  reason: '`$D` is text, not a date.'
  errors:
    - is not a function
  ask: 'TypeError: date.getTime is not a function, it comes from JSON as a string'
  example: |-
    function isPast(date) {
      return «date→new Date(date)».getTime() < Date.now();
    }
  fine:
    - |-
      function isPast(date) {
        return new Date(date).getTime() < Date.now();
      }

- id: javascript.cap-with-max
  certainty: suspect
  match: Math.max($A, $B)
  where: not scope ~ min\( ; not $A ~ ^0$ ; not $B ~ ^0$
  fix:
    it.function.property: min
  reason: An upper limit takes the smaller of the two.
  symptoms: [cap, capped, at most, no more than, never (exceed|be more)]
  ask: it should be capped at 10
  example: const fee = Math.«max→min»(days * 0.5, 10);
  fine:
    - const fee = Math.min(days * 0.5, 10);

- id: javascript.digits-gathered-backwards
  match: $S += $N % $B
  where: $S is string ; loop ~ $N / $B ; not scope ~ (?i)revers
  fix: $S = ($N % $B) + $S
  reason: The remainders come lowest digit first.
  ask: it is backwards
  example: |-
    let s = '';
    while (n > 0) {
      s «+= n % 2→= (n % 2) + s»;
      n = Math.floor(n / 2);
    }
  fine:
    - |-
      let s = '';
      while (n > 0) {
        s = (n % 2) + s;
        n = Math.floor(n / 2);
      }

- id: javascript.whole-number-with-commas
  certainty: suspect
  match:
    - parseInt($S, $$$R)
    - parseInt($S)
  where: not scope ~ replace
  points: ask ~ \d,\d{3}\b ; not ask ~ [$£€]\d
  fix:
    after $S: .replaceAll(',', '')
  reason: Parsing stops at the first comma.
  ask: '"1,299" is parsed as 1'
  example: const qty = s => parseInt(s«→.replaceAll(',', '')», 10);
  fine:
    - const qty = s => parseInt(s.replaceAll(',', ''), 10);

- id: javascript.decimal-comma
  certainty: suspect
  match: ‹parseFloat Number›($S)
  where: not scope ~ replace
  points: ask ~ ['"]\d+,\d\d?['"]|(?i:decimal comma) ; not ask ~ \d[,.]\d{3}
  fix:
    after $S: .replaceAll(',', '.')
  reason: JavaScript reads only a point as the decimal mark.
  ask: German price "3,50" is parsed as 3
  example: const price = s => parseFloat(s«→.replaceAll(',', '.')»);
  fine:
    - const price = s => parseFloat(s.replace(',', '.'));

- id: javascript.cents-not-whole
  certainty: suspect
  match: $P * 100
  where: |-
    not scope ~ round|toFixed|floor|trunc|parseInt
    it AS $IT
    scope ~ (?i)cent|pence OR scope.name ~ (?i)cent|pence OR ask ~ (?i)cent|pence
  points: ask ~ \.9999|\.0000
  fix: Math.round($IT)
  reason: In binary the product is slightly off, so it is rounded.
  ask: 19.99 * 100 gives 1998.9999999999998, I need whole cents
  example: const toCents = p => «p * 100→Math.round(p * 100)»;
  fine:
    - const toCents = p => Math.round(p * 100);

- id: javascript.sum-not-rounded
  certainty: suspect
  match: return $V
  where: |-
    scope.body.last AS $L
    it = $L
    not scope ~ round|toFixed|\* 100|===?
    $V kind binary_expression|identifier|call_expression
    not $V is string|list|boolean
    scope ~ (?i)price|cost|amount|total
  points: ask ~ \d\.\d*(000000|999999)
  fix:
    $V: Math.round($V|group * 100) / 100
  reason: Floats carry tiny errors, so the amount is rounded to two places.
  ask: total shows 0.30000000000000004
  example: function total(items) { return «items.reduce((s, i) => s + i.price, 0)→Math.round(items.reduce((s, i) => s + i.price, 0) * 100) / 100»; }
  fine:
    - function total(items) { return Math.round(items.reduce((s, i) => s + i.price, 0) * 100) / 100; }

- id: javascript.no-lower-limit
  certainty: suspect
  match:
    - $N--
    - $N -= 1
  where: |-
    it discarded
    not scope ~ \bif\b|Math\.max|setInterval
    not file ~ setInterval
    ask ~ (?i)(below|under|less than|stop at|minimum (of|is)) (?P<L>\d)\b
  points: ask ~ .
  fix: $N = Math.max($L, $N - 1)
  reason: Nothing kept it at or above $L.
  ask: Quantity can go below 1 with the minus button
  example: |-
    minus.addEventListener('click', () => {
      qty«--→ = Math.max(1, qty - 1)»;
      out.textContent = qty;
    });
  fine:
    - |-
      minus.addEventListener('click', () => {
        qty = Math.max(1, qty - 1);
        out.textContent = qty;
      });

- id: javascript.percentage-over-the-top
  certainty: suspect
  match: Math.‹round floor›($V)
  where: $V ~ 100 ; not scope ~ Math\.min ; it AS $IT
  points: ask ~ (?i)(over|above|past|more than|exceeds?) 100
  fix: Math.min(100, $IT)
  reason: Nothing kept it at or under 100.
  ask: progress goes over 100%
  example: const pct = (done, total) => Math.«round(done / total * 100→min(100, Math.round(done / total * 100)»);
  fine:
    - const pct = (done, total) => Math.min(100, Math.round(done / total * 100));

- id: javascript.day-first-date-parsed
  certainty: suspect
  match: new Date($S)
  where: $S kind identifier|member_expression
  points: |-
    ask ~ (?i)dd/mm/yyyy|\b(1[3-9]|[23]\d)/\d\d/\d{4}
    not ask ~ (?i)(show|want|should|format)[^.]{0,30}(dd/|\d\d/)
    not scope ~ get(Date|Month)|toLocale
  fix:
    $S: '`${$S.split(''/'').reverse().join(''-'')}T00:00`'
  reason: '`Date` reads the month first. As year, month and day there is no doubt.'
  ask: Invalid Date for "25/12/2024"
  example: const parse = s => new Date(«s→`${s.split('/').reverse().join('-')}T00:00`»);
  fine:
    - const parse = s => new Date(`${s.split('/').reverse().join('-')}T00:00`);

- id: javascript.same-day-of-any-month
  match: $A.getDate() === $B.getDate()
  where: not scope ~ Month
  fix: $A.toDateString() === $B.toDateString()
  reason: '`getDate` is only the day of the month.'
  ask: isToday is true for the same day in other months
  example: const isToday = (d, now) => d.«getDate() === now.getDate→toDateString() === now.toDateString»();
  fine:
    - const isToday = (d, now) => d.toDateString() === now.toDateString();

- id: javascript.week-start-on-sunday
  certainty: suspect
  match: $D.getDate() - $E.getDay() + 1
  fix: $D.getDate() - (($E.getDay() + 6) % 7)
  reason: Sunday is day 0, but it ends the week.
  symptoms: [sunday]
  ask: startOfWeek on a Sunday gives next Monday
  example: |-
    function monday(d) {
      const r = new Date(d);
      r.setDate(r.getDate() - «r.getDay() + 1→((r.getDay() + 6) % 7)»);
      return r;
    }
  fine:
    - |-
      function monday(d) {
        const r = new Date(d);
        r.setDate(r.getDate() - ((r.getDay() + 6) % 7));
        return r;
      }

- id: javascript.minutes-include-hours
  match: Math.floor($S / 60)
  where: |-
    scope ~ $S / 3600
    not scope ~ $S (%|-)=|\b$S =
    not it.parent kind binary_expression
    not it.after ~ ^[^\n]*\n[^\n]*\bm\w* %
  fix:
    it.arguments.first.left: ($S % 3600)
  reason: The whole hours must be taken out before the minutes are counted.
  ask: 3700 seconds shows 1:61:40
  example: |-
    function hms(s) {
      const h = Math.floor(s / 3600);
      const m = Math.floor(«s→(s % 3600)» / 60);
      return `${h}:${String(m).padStart(2, '0')}:${String(s % 60).padStart(2, '0')}`;
    }
  fine:
    - |-
      function hms(s) {
        const h = Math.floor(s / 3600);
        const m = Math.floor((s % 3600) / 60);
        return `${h}:${String(m).padStart(2, '0')}:${String(s % 60).padStart(2, '0')}`;
      }

- id: javascript.text-or-number-fixed
  certainty: suspect
  match: $V.toFixed($$$A)
  where: $V kind identifier
  fix:
    $V: Number($V)
  reason: '`$V` may be text, which has no `toFixed`.'
  errors:
    - '''toFixed'' does not exist on type ''string'
  ask: Property 'toFixed' does not exist on type 'string | number'
  example: |-
    function fmt(v: string | number): string {
      return «v→Number(v)».toFixed(2);
    }
  fine:
    - |-
      function fmt(v: string | number): string {
        return Number(v).toFixed(2);
      }

- id: javascript.dates-subtracted-in-typescript
  certainty: suspect
  match: $A - $B
  where: $A is date ; $B is date
  fix: $A.getTime() - $B.getTime()
  reason: TypeScript allows arithmetic only on numbers.
  errors:
    - side of an arithmetic operation
  ask: Operator '+' cannot be applied... The left-hand side of an arithmetic operation must be of type 'any', 'number'
  example: |-
    function ms(a: Date, b: Date): number {
      return b« - a→.getTime() - a.getTime()»;
    }
  fine:
    - |-
      function ms(a: Date, b: Date): number {
        return b.getTime() - a.getTime();
      }

- id: javascript.optional-number-left-out
  certainty: suspect
  match: kind:optional_parameter
  where: |-
    it ~ ^(?P<P>\w+)\?: number$
    scope.body ~ [-+*] \(?$P\b
    not scope.body ~ $P (\?|\|\||[!=]==?)|\(!?$P\)|\* $P\b(?! /)
  fix: '$P: number = 0'
  reason: Left out, `$P` is `undefined`, and arithmetic on it gives NaN.
  errors:
    - NaN|possibly .undefined
  ask: Parameter 'x' ... optional discount gives NaN when left out
  example: |-
    function price(base: number, discount«?: number→: number = 0»): number {
      return base - discount;
    }
  fine:
    - |-
      function price(base: number, discount: number = 0): number {
        return base - discount;
      }

- id: javascript.discount-on-shipping-too
  certainty: suspect
  match: ($A + $S) * $F
  where: $S ~ (?i)ship|delivery|postage|fee
  fix: $A * $F + $S
  reason: The factor was applied to `$S` as well.
  symptoms: [(shipping|delivery|postage|fee) ... (too|as well|also|should not), only ... (goods|item|subtotal)]
  ask: shipping is discounted too
  example: const due = «(goods + shipping) * (1 - rate)→goods * (1 - rate) + shipping»;
  fine:
    - const due = goods * (1 - rate) + shipping;

- id: javascript.amount-goes-below-zero
  certainty: suspect
  match: $A - $B
  where: |-
    it.parent kind return_statement|arrow_function
    $B ~ (?i)voucher|discount|coupon|credit|damage|paid|used|refund
    not scope ~ max\(|\bif\b
    not ask ~ (?i)throw|error
  points: ask ~ (?i)negative|below (0|zero)|(?<!\w)-\d
  fix: Math.max(0, $A - $B)
  reason: Nothing kept the result at or above zero.
  ask: a 20 voucher on a 15 order gives -5
  example: const afterVoucher = (total, voucher) => «total - voucher→Math.max(0, total - voucher)»;
  fine:
    - const afterVoucher = (total, voucher) => Math.max(0, total - voucher);

- id: javascript.months-across-years
  match: $B.getMonth() - $A.getMonth()
  where: not scope ~ Year
  fix: ($B.getFullYear() - $A.getFullYear()) * 12 + $B.getMonth() - $A.getMonth()
  reason: Each year between them adds twelve months.
  ask: negative across new year
  example: const months = «→(end.getFullYear() - start.getFullYear()) * 12 + »end.getMonth() - start.getMonth();
  fine:
    - const months = (end.getFullYear() - start.getFullYear()) * 12 + end.getMonth() - start.getMonth();

- id: javascript.elapsed-time-backwards
  match: $T - Date.now()
  where: |-
    it.parent.operator ~ ^[<>]
    $T ~ (?i)time|At$|start|last|ts$|stamp
    not $T ~ (?i)expir|end|dead|due|until
    it.parent.right ~ (?i)ttl|age|ms|limit|timeout|wait|delay
  fix: Date.now() - $T
  reason: The time that has passed is now less the earlier time.
  ask: Entries never expire
  example: |-
    function get(cache, k, ttl) {
      const e = cache.get(k);
      if (e && «e.time - Date.now()→Date.now() - e.time» < ttl) return e.value;
    }
  fine:
    - |-
      function get(cache, k, ttl) {
        const e = cache.get(k);
        if (e && Date.now() - e.time < ttl) return e.value;
      }

- id: javascript.hours-over-midnight
  certainty: suspect
  match: $B - $A
  where: |-
    $B ~ (?i)^(end|stop|finish|out|clockOut|wake)\w*
    not scope ~ %|\bif\b|\* 60|Date|getTime|3600
    not $B ~ (?i)min
  fix: ($B - $A + 24) % 24
  reason: A span that passes midnight ends at a smaller hour than it starts.
  symptoms: [midnight, overnight, night shift]
  ask: night shift 22 to 6 gives -16
  example: const hours = (start, end) => «end - start→(end - start + 24) % 24»;
  fine:
    - const hours = (start, end) => (end - start + 24) % 24;

- id: javascript.minutes-over-midnight
  certainty: suspect
  match: $B - $A
  where: |-
    $B ~ (?i)^\(?(end|stop|finish|out|toMin|e|h2)\w*
    not scope ~ %|\bif\b|Date|getTime
    file ~ \* 60|60 \*|Min
  fix: ($B - $A + 1440) % 1440
  reason: A span that passes midnight ends at a smaller time than it starts.
  symptoms: [midnight, overnight, night shift]
  ask: negative over midnight
  example: const length = (startMin, endMin) => «endMin - startMin→(endMin - startMin + 1440) % 1440»;
  fine:
    - const length = (startMin, endMin) => (endMin - startMin + 1440) % 1440;

- id: javascript.no-upper-limit
  certainty: suspect
  match: $H += $N
  where: class ~ \b(?P<M>max[A-Z]\w+) ; not scope ~ min\(|\bif\b
  fix: $H = Math.min($H + $N, this.$M)
  reason: Nothing kept it at or under `$M`.
  symptoms: [above, over, exceed, past, beyond, more than]
  ask: hero's hp goes above max when healing
  example: |-
    class Hero {
      maxHp = 100; hp = 100;
      heal(n) { this.hp «+= n→= Math.min(this.hp + n, this.maxHp)»; }
    }
  fine:
    - |-
      class Hero {
        maxHp = 100; hp = 100;
        heal(n) { this.hp = Math.min(this.hp + n, this.maxHp); }
      }

- id: javascript.query-value-is-text
  match: $P + $N
  where: |-
    $N kind number
    $P.declaration.parent.parent.value ~ ^req\.(query|params)$ OR $P.bound ~ ^req\.(query|params)\.
  fix:
    $P: Number($P)
  reason: A value from the address is text.
  ask: page=2 gives offset 190... page + 1 is "21"
  example: |-
    function next(req) {
      const { page } = req.query;
      return «page→Number(page)» + 1;
    }
  fine:
    - |-
      function next(req) {
        const { page } = req.query;
        return Number(page) + 1;
      }

- id: javascript.one-die-doubled
  certainty: suspect
  match: $R * $N
  where: $R ~ Math\.random.*\+ 1\)$ ; $N ~ ^2$
  fix: $R + $R
  reason: One roll was doubled. Each die needs its own.
  symptoms: [even, same, double]
  ask: rolling 2 dice only ever gives even numbers
  example: const roll2 = () => (Math.floor(Math.random() * 6) + 1) «* 2→+ (Math.floor(Math.random() * 6) + 1)»;
  fine:
    - const roll2 = () => (Math.floor(Math.random() * 6) + 1) + (Math.floor(Math.random() * 6) + 1);

- id: javascript.row-times-height
  match: $Y * $H + $X
  where: |-
    $Y ~ ^(y|row|r)$
    $H ~ ^(height|rows|h)$
    scope.parameters ~ \b(?P<W>width|cols|columns|w)\b
  fix:
    $H: $W
  reason: Each row holds `$W` cells.
  ask: index on a non-square map is wrong, x is the column
  example: const idx = (x, y, width, height) => y * «height→width» + x;
  fine:
    - const idx = (x, y, width, height) => y * width + x;

- id: javascript.arc-tangent-takes-y-first
  match: Math.atan2($X, $Y)
  where: $X ~ ^d?x$|\.x\b ; $Y ~ ^d?y$|\.y\b ; not ask ~ (?i)compass|bearing|north
  fix:
    it.arguments: ($Y, $X)
  reason: '`atan2` takes y first.'
  ask: aiming is mirrored diagonally
  example: const aim = (dx, dy) => Math.atan2(«dx, dy→dy, dx»);
  fine:
    - const aim = (dx, dy) => Math.atan2(dy, dx);

- id: javascript.rounded-before-scaling
  match: Math.‹round floor›($A / $B) * 100
  where: not $B ~ ^100$
  fix:
    it: s/\) \* 100$/ * 100)/
  reason: The fraction was rounded to 0 or 1 before it was scaled.
  ask: percentage shows 0 or 100 only
  example: const pct = (a, b) => Math.round(a / b«) * 100→ * 100)»;
  fine:
    - const pct = (a, b) => Math.round(a / b * 100);

- id: javascript.seconds-rounded-to-sixty
  certainty: suspect
  match: Math.round($S % 60)
  where: $S declared parameter
  points: ask ~ :60\b|\b60s
  fix:
    it.function.property: floor
  reason: Rounding up can give 60 seconds.
  ask: 59.6 seconds shows 0:60
  example: const fmt = s => `${Math.floor(s / 60)}:${String(Math.«round→floor»(s % 60)).padStart(2, '0')}`;
  fine:
    - const fmt = s => `${Math.floor(s / 60)}:${String(Math.floor(s % 60)).padStart(2, '0')}`;
