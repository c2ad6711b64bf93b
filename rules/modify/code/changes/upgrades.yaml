# From an older or heavier library to what the language has now.
- id: xhr
  title: fetch in place of XMLHttpRequest
  langs: [javascript]
  effect: interface
  gists: ['(to|with|use) fetch']
  about: xmlhttprequest xhr api old 200 only
  javascript:
  - find: ["const $X = new XMLHttpRequest(); $X.open('GET', $U); $X.onload = () => $F(JSON.parse($X.responseText)); $X.send();", "const $X = new XMLHttpRequest(); $X.open('GET', $U); $X.onload = () => { $F(JSON.parse($X.responseText)); }; $X.send();"]
    put: "fetch($U)\n  .then((response) => response.json())\n  .then((data) => $F(data));"
  - find: ["const $X = new XMLHttpRequest(); $X.open('GET', $U); $X.onload = () => { if ($X.status === 200) { $F(JSON.parse($X.responseText)); } }; $X.send();"]
    put: "fetch($U).then(async (response) => {\n  if (response.status === 200) $F(await response.json());\n});"

- id: lodash
  title: plain JavaScript in place of lodash
  langs: [javascript]
  effect: interface
  gists: [(lodash|underscore.js) & (<remove>|without|no|plain|vanilla|native|replace)]
  about: lodash drop dependency rewrite plain native built vanilla import require
  transform: libraries.from_lodash

- id: python3
  title: Python 3
  langs: [python]
  effect: interface
  gists: [(to|for|in|on) (python 3|python3)]
  about: python 2 3 old script port bring print
  transform: libraries.from_python2

- id: regex.compile
  title: the pattern compiled once
  langs: [python]
  effect: none
  gists: [(compile|precompile|re.compile)]
  about: regex pattern once module level top outside loop function constant
  single: true
  python:
  - {find: ['re.$M($P, $$$A)'], put: PATTERN.$M($$$A), define: PATTERN = re.compile($P), where: [P string, 'A not matches flags|re\.', M not matches compile, ALL not present PATTERN]}

- id: pairwise
  title: itertools.pairwise
  langs: [python]
  effect: none
  gists: [(pairwise|itertools.pairwise)]
  about: itertools index
  transform: libraries.to_pairwise

- id: hash.sha256
  title: SHA-256
  gists: [(sha256|sha 256)]
  about: md5 sha1 hash
  shows: false
  javascript:
  - {find: [createHash($A)], put: "createHash('sha256')"}
  - {find: [$C.createHash($A)], put: "$C.createHash('sha256')"}
  python:
  - {find: [hashlib.md5($$$A), hashlib.sha1($$$A)], put: hashlib.sha256($$$A)}

- id: glob.deep
  title: subfolders too
  langs: [python]
  gists: [(subfolder|sub folder|subdirectory|sub directory|recursively|nested folder)]
  about: look search include find file any depth well too recursive
  shows: false
  python:
  - {find: [$P.glob($G)], put: $P.rglob($G), where: [P not matches ^glob$]}
  - {find: [$P.iterdir()], put: $P.rglob("*")}

- id: pandas.columns
  title: whole columns in place of iterrows
  langs: [python]
  effect: interface
  gists: [(vectorize|vectorized), (without|no|<remove>) (iterrows|apply)]
  about: pandas iterrows loop row column slow
  transform: libraries.to_columns

- id: curry
  title: a curried function
  langs: [javascript]
  effect: interface
  gists: [(curry|curried)]
  holds: ['{a:call}', '{a:code}']
  about: write call use like
  transform: libraries.curried

- id: swap
  title: a swap without a temporary variable
  effect: none
  gists: ['swap & (without|no|<remove>) (temp|temporary|tmp)']
  about: variable
  includes: [destructuring]

- id: timing
  title: printing how long it takes
  gists: ['(print|log) & (how long|elapsed|time it take|duration)']
  about: how long take run elapsed time second ms millisecond function call
  prepare: [arrow.block]
  single: true
  shows: false
  javascript:
  - find: [BODY]
    put: |-
      const $fresh(start) = Date.now();
      try {
        $$$B
      } finally {
        console.log(`$plain(FN) took ${Date.now() - $fresh(start)} ms`);
      }
    where: [ASK not says (?<!milli)second]
  python:
  - find: [BODY]
    put: |-
      $fresh(start) = time.perf_counter()
      try:
          $$$B
      finally:
          print(f"$plain(FN) took {time.perf_counter() - $fresh(start):.3f} seconds")
    where: [ASK not says \bms\b|milli]
    imports: [import time]

- id: route.missing
  title: a 404 when nothing is found
  langs: [javascript]
  gists: ['404 & (respond|send|return|reply)']
  options:
    body: ['{body:shape}', '{body:data}']
  holds: [<not_found>]
  about: respond send return status when there no such found exist json body missing
  shows: false
  javascript:
  - find: ['const $V = $L.find($F); $R.json($V);']
    put: |-
      const $V = $L.find($F);
      if (!$V) return $R.status(404)<<body:.json($body)>><<!body:.end()>>;
      $R.json($V);

- id: random.seed
  title: an optional seed
  langs: [python]
  gists: [seed & (optional|<parameter>|take|accept)]
  about: add optional seed parameter argument reproducible same result order repeatable test default none
  single: true
  shows: false
  python:
  - {find: [random.$M($$$A)], put: random.Random(seed).$M($$$A), parameter: seed=None, where: ['ALL not present (?s)\b(for|while) .*random\.|random\..* for ']}
