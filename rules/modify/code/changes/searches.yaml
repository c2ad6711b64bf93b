# What a search looks at, and what it gives back.
- id: extreme.index
  title: the index of the largest or smallest
  gists: [(index|position) & (instead|rather than|not)]
  holds: ['-1 (if|when|for) [it|list|array] [be] empty', '-1 for empty (list|array)']
  about: return want need give index position value number itself first one earliest win tie smallest largest biggest lowest highest max min maximum minimum occurrence
  prepare: [extreme]
  single: true
  javascript:
  - {find: [return Math.$M(...$L);], put: return $L.indexOf(Math.$M(...$L));, where: [L name, M matches ^m(ax|in)$]}
  - find: [return Math.$M(...$L);]
    put: "const $fresh(values) = $L;\nreturn $fresh(values).indexOf(Math.$M(...$fresh(values)));"
    where: [M matches ^m(ax|in)$, 'L matches ^\w+\.map\(']
  python:
  - {find: [return $M($L)], put: "return $L.index($M($L))", where: [L name, M matches ^m(ax|in)$, ASK not says -1]}
  - {find: [return $M($L)], put: "return $L.index($M($L)) if $L else -1", where: [L name, M matches ^m(ax|in)$]}
  - find: [return $M($E for $X in $L)]
    put: "$fresh(values) = [$E for $X in $L]\nreturn $fresh(values).index($M($fresh(values)))"
    where: [M matches ^m(ax|in)$, ASK not says -1]
  tests:
  - ask: 'return its index instead of the value'
    lang: python
    code: |-
      def peak(levels):
          return max(levels)
    gives: |-
      def peak(levels):
          return levels.index(max(levels))

- id: extreme.pair
  title: the index beside the value
  gists: ['(index|position) & (also|too|as well|both|tuple|along with|together)']
  options:
    swapped: ['\( <words> , (index|position) \)', '[value, index]']
  holds: ['\( (index|position) , <words> \)', '{a:shape}']
  about: return index position value tuple pair first one earliest win tie
  prepare: [extreme]
  single: true
  javascript:
  - find: [return Math.$M(...$L);]
    put: "const value = Math.$M(...$L);\nreturn { index: $L.indexOf(value), value };"
    where: [L name, 'ASK says \{ ?(index, value|value, index) ?\}']
    returns: '{ index: number; value: number }'
  python:
  - find: [return $M($L)]
    put: "$fresh(value) = $M($L)\nreturn <<swapped:$fresh(value), >>$L.index($fresh(value))<<!swapped:, $fresh(value)>>"
    where: [L name, M matches ^m(ax|in)$]
    returns: tuple[int, $T]
  tests:
  - ask: 'return the position too, as (index, value)'
    lang: python
    code: |-
      def peak(levels):
          return max(levels)
    gives: |-
      def peak(levels):
          value = max(levels)
          return levels.index(value), value

- id: extreme.whole
  title: the whole record
  gists:
  - '(whole|full|entire|actual) [<words>] [object|record|dictionary]'
  - '(object|record|dictionary) itself'
  - '<words> itself'
  about: return need want back get give object record dict just only value instead first tie win
  single: true
  javascript:
  - {find: ['Math.max(...$L.map(($X) => $X.$K))'], put: '$L.reduce((best, $X) => ($X.$K > best.$K ? $X : best), $L[0])'}
  - {find: ['Math.min(...$L.map(($X) => $X.$K))'], put: '$L.reduce((best, $X) => ($X.$K < best.$K ? $X : best), $L[0])'}
  python:
  - {find: ['$M($E for $X in $L)', '$M([$E for $X in $L])'], put: '$M($L, key=lambda $X: $E)', where: [M matches ^m(ax|in)$]}
  prepare: [inline.temporaries, spread]
  tests:
  - ask: 'return the whole runner rather than just the time'
    lang: python
    code: |-
      def fastest(runners):
          return min(r["time"] for r in runners)
    gives: |-
      def fastest(runners):
          return min(runners, key=lambda r: r["time"])

- id: extreme.both
  title: the smallest and the largest
  gists: ['(<largest>|<smallest>) & (also|too|as well|both)']
  holds: ['\( <smallest> , <largest> \)', '{a:shape}']
  about: return tuple pair both min max lowest highest smallest largest minimum maximum
  prepare: [inline.result, extreme]
  single: true
  javascript:
  - {find: [return Math.$M(...$L);], put: 'return { min: Math.min(...$L), max: Math.max(...$L) };', where: ['ASK says \{ ?min, max ?\}'], returns: '{ min: number; max: number }'}
  - {find: [return Math.$M(...$L);], put: 'return [Math.min(...$L), Math.max(...$L)];', where: ['ASK says \[min, max\]'], returns: '[number, number]'}
  python:
  - {find: [return $M($L)], put: 'return min($L), max($L)', where: [L name, M matches ^m(ax|in)$, 'ASK says \((min|low|small)\w*,'], returns: 'tuple[$T, $T]'}
  tests:
  - ask: 'also return the smallest, as (min, max)'
    lang: python
    code: |-
      def peak(levels):
          return max(levels)
    gives: |-
      def peak(levels):
          return min(levels), max(levels)

- id: inline.result
  title: the result returned directly
  effect: none
  javascript:
  - {find: ['const $V = $E; return $V;'], put: return $E;}
  python:
  - {find: ["$V = $E\nreturn $V"], put: return $E}

- id: extreme.ties
  title: all that tie for the top
  gists: ['(=all|=every|everyone) & (tie|tied|share)']
  about: 'return list all tie tied winner top highest best score share them name original order even one single only just first joint more than several array when there want'
  single: true
  python:
  - find: ['return $M($D, key=$D.get)']
    put: "$fresh(best) = $M($D.values())\nreturn [key for key, value in $D.items() if value == $fresh(best)]"
  - find: ['return $M($L, key=lambda $X: $E)']
    put: "$fresh(best) = $M($E for $X in $L)\nreturn [$X for $X in $L if $E == $fresh(best)]"
  - find: ['return $M($L, key=len)']
    put: "$fresh(best) = $M(map(len, $L))\nreturn [item for item in $L if len(item) == $fresh(best)]"
  javascript:
  - find: ['return $L.reduce(($B, $X) => ($X.$K > $B.$K ? $X : $B));']
    put: "const $fresh(top) = Math.max(...$L.map(($X) => $X.$K));\nreturn $L.filter(($X) => $X.$K === $fresh(top));"
  tests:
  - ask: 'return everyone who is tied for the top'
    lang: python
    code: |-
      def winner(votes):
          return max(votes, key=votes.get)
    gives: |-
      def winner(votes):
          best = max(votes.values())
          return [key for key, value in votes.items() if value == best]

- id: search.also
  title: searching further fields
  phrases:
  - '[have it|make it|it <should>] <searching> {fields:field_ref}+ [field] (too|as well [as <words>]|in addition to <words>)'
  - '[have it|make it|it <should>] also <searching> {fields:field_ref}+ [field]'
  - '<searching> (both|either) {fields:field_ref}+'
  - '<searching> {fields:field_ref}+ [field] [,] (not (just|only)|instead of (just|only)) <words>'
  - '(include|add) {fields:field_ref}+ [field] (in|to) search'
  - '<searching> {fields:field_ref}+'
  options:
    absent: ['(some|not all|not every) <words> (have no|do not have|lack|be missing|have) <words>', '(<words>|which|it) (can|may|might) be (missing|null|none|undefined|absent) [or (null|undefined|missing)]', '(<words>|which|it) be optional']
  transform: searches.more_fields
  stage: -1
  shows: false
  tests:
  - ask: 'search the author as well'
    lang: python
    code: |-
      def lookup(books, term):
          return [b for b in books if term in b["title"]]
    gives: |-
      def lookup(books, term):
          return [b for b in books if term in b["title"] or term in b["author"]]

- id: search.words
  title: every word of the query
  gists: ['(=every|=all|=each) [of] (word|term) & (query|search|any order|match)']
  about: split query search word term match must appear contain any order space all every multiple several somewhere
  single: true
  shows: false
  javascript:
  - {find: [$T.includes($Q)], put: '$Q.trim().split(/\s+/).every((word) => $T.includes(word))'}
  python:
  - {find: [$Q in $T], put: all(word in $T for word in $Q.split())}
  tests:
  - ask: 'every word of the query should match, in any order'
    lang: python
    code: |-
      def lookup(books, term):
          return [b for b in books if term in b["title"]]
    gives: |-
      def lookup(books, term):
          return [b for b in books if all(word in b["title"] for word in term.split())]

- id: search.whole_words
  title: whole words only
  gists: [whole word]
  options:
    fold: [<ignoring_case>]
  about: only match replace whole word part inside substring longer other boundary
  single: true
  shows: false
  python:
  - find: ['$T.replace($W, $R)']
    put: 're.sub(rf"\b{re.escape($W)}\b", lambda _: $R, $T<<fold:, flags=re.IGNORECASE>>)'
    imports: [import re]
  - find: ['$T.count($W)']
    put: 'len(re.findall(rf"\b{re.escape($W)}\b", $T<<fold:, flags=re.IGNORECASE>>))'
    imports: [import re]
  - find: ['$W in $T']
    put: 'bool(re.search(rf"\b{re.escape($W)}\b", $T<<fold:, flags=re.IGNORECASE>>))'
    imports: [import re]
  tests:
  - ask: 'match whole words only'
    lang: python
    code: |-
      def lookup(books, term):
          return [b for b in books if term in b["title"]]
    gives: |-
      import re


      def lookup(books, term):
          return [b for b in books if bool(re.search(rf"\b{re.escape(term)}\b", b["title"]))]

- id: faster
  title: sets and maps in place of repeated scans
  effect: none
  gists:
  - '(faster|fast|quicker|speed [it|this] up|optimize|linear|o \( n \)|more efficient|too slow|quadratic|take (ages|forever|minute))'
  - '(use|with) (=set|=sets|=map|dictionary) & (slow|lookup|fast|scan)'
  - 'index <words> first'
  - 'o \( n * m \)'
  - 'o(n*m)'
  - 'o(n^2)'
  about: same result order output make row item id record list array both side each thousand k large big huge slow nested loop lookup set map dict first keep preserve duplicate repeated win time behavior
  transform: searches.indexed
  prepare: [arrow.block]
  tests:
  - ask: 'make this faster, both lists are huge'
    lang: python
    code: |-
      def absent(invited, came):
          return [name for name in invited if name not in came]
    gives: |-
      def absent(invited, came):
          came_set = set(came)
          return [name for name in invited if name not in came_set]

- id: sort.articles
  title: sorting without leading articles
  gists: ['(ignore|skip|without) leading & ("the"|"the "|article|the)']
  holds: ['{a:quoted}+']
  about: 'sort sorting ignore leading article return title unchanged original keep go under file'
  single: true
  shows: false
  python:
  - find: ['sorted($L)', 'sorted($L, key=str.lower)']
    put: 'sorted($L, key=lambda title: re.sub(r"^(the|an?) ", "", title.lower()))'
    where: ['ASK says (?i)\ban\b']
    imports: [import re]
  - find: ['sorted($L)', 'sorted($L, key=str.lower)']
    put: 'sorted($L, key=lambda title: title.lower().removeprefix("the "))'
  javascript:
  - find: ['$L.sort((a, b) => a.localeCompare(b))', $L.sort()]
    put: "$L.sort((a, b) => a.replace(/^the /i, '').localeCompare(b.replace(/^the /i, '')))"
    where: ['ASK not says (?i)\ban\b']
  tests:
  - ask: 'ignore a leading "The" when sorting'
    lang: python
    code: |-
      def listing(titles):
          return sorted(titles)
    gives: |-
      def listing(titles):
          return sorted(titles, key=lambda title: title.lower().removeprefix("the "))

- id: sort.natural
  title: natural order
  gists: ['(natural|naturally|numeric aware) & (sort|order)', '(sort|order|come|go) & {a:identifier} (before|after) {b:identifier}']
  holds: ['{a:any} [<should>] [come|go|sort] (before|after) {b:any}']
  about: sort order natural number numeric numerically name file come
  single: true
  shows: false
  javascript:
  - {find: [$L.sort(), '$L.sort((a, b) => a.localeCompare(b))'], put: '$L.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))', where: ['ASK says atural|\d']}
  python:
  - find: [sorted($L)]
    put: 'sorted($L, key=lambda text: [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", text)])'
    where: ['ASK says atural|\d']
    imports: [import re]
  tests:
  - ask: 'use natural order so that track2 comes before track10'
    lang: python
    code: |-
      def listing(titles):
          return sorted(titles)
    gives: |-
      import re


      def listing(titles):
          return sorted(titles, key=lambda text: [int(part) if part.isdigit() else part for part in re.split(r"(\d+)", text)])


- id: search.accents
  title: a search that ignores accents
  gists: ['(ignore|regardless of|insensitive|strip|without) & (=accents|diacritic|accent)']
  holds: ['{a:quoted}', 'other way (round|around)']
  about: search match find ignore accent diacritic insensitive both side vice versa
  single: true
  shows: false
  javascript:
  - find: [$T.includes($Q)]
    put: $fresh(plain)($T).includes($fresh(plain)($Q))
    define: const $fresh(plain) = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');
  python:
  - find: [$Q in $T]
    put: $fresh(plain)($Q) in $fresh(plain)($T)
    define: |-
      def $fresh(plain)(text):
          return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    imports: [import unicodedata]
  tests:
  - ask: 'make the match ignore accents'
    lang: python
    code: |-
      def matches(name, typed):
          return typed in name
    gives: |-
      import unicodedata


      def plain(text):
          return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


      def matches(name, typed):
          return plain(typed) in plain(name)

- id: types.widen
  title: a result type that allows no value
  effect: interface
  phrases: ['(update|fix|adjust|change|widen) [return] (type|type hint|annotation|signature) [to match|accordingly]']
  transform: types.widen_result
  stage: 2
  tests:
  - ask: 'return None if the list is empty and update the return type'
    lang: python
    code: |-
      def head(xs: list[int]) -> int:
          return xs[0]
    gives: |-
      def head(xs: list[int]) -> int | None:
          if not xs:
              return None
          return xs[0]

