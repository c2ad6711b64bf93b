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
  tests:
  - ask: 'switch this to fetch'
    lang: javascript
    code: |-
      const xhr = new XMLHttpRequest();
      xhr.open('GET', '/tides.json');
      xhr.onload = () => draw(JSON.parse(xhr.responseText));
      xhr.send();
    gives: |-
      fetch('/tides.json')
        .then((response) => response.json())
        .then((data) => draw(data));

- id: lodash
  title: plain JavaScript in place of lodash
  langs: [javascript]
  effect: interface
  gists: [(<remove>|without|no|plain|vanilla|native|replace) & (lodash|underscore.js)]
  about: lodash drop dependency rewrite plain native built vanilla import require
  transform: libraries.from_lodash
  tests:
  - ask: 'do this without lodash'
    lang: javascript
    code: |-
      const last = (xs) => _.last(_.compact(xs));
    gives: |-
      const last = (xs) => xs.filter(Boolean).at(-1);

- id: python3
  title: Python 3
  langs: [python]
  effect: interface
  gists: [(to|for|in|on) (python 3|python3)]
  about: python 2 3 old script port bring print
  transform: libraries.from_python2
  tests:
  - ask: 'convert to Python 3'
    lang: python
    code: |-
      for i in xrange(3):
          print i
    gives: |-
      for i in range(3):
          print(i)

- id: regex.compile
  title: the pattern compiled once
  langs: [python]
  effect: none
  gists: [(compile|precompile|re.compile)]
  about: regex pattern once module level top outside loop function constant
  single: true
  python:
  - {find: ['re.$M($P, $$$A)'], put: PATTERN.$M($$$A), define: PATTERN = re.compile($P), where: [P string, 'A not matches flags|re\.', M not matches compile, ALL not present PATTERN], imports: [import re]}
  tests:
  - ask: 'precompile the regex'
    lang: python
    code: |-
      def is_code(text):
          return re.fullmatch(r"[A-Z]{3}", text)
    gives: |-
      import re

      PATTERN = re.compile(r"[A-Z]{3}")


      def is_code(text):
          return PATTERN.fullmatch(text)

- id: pairwise
  title: itertools.pairwise
  langs: [python]
  effect: none
  gists: [(pairwise|itertools.pairwise)]
  about: itertools index
  transform: libraries.to_pairwise
  tests:
  - ask: 'use pairwise'
    lang: python
    code: |-
      def steps(xs):
          return [xs[i + 1] - xs[i] for i in range(len(xs) - 1)]
    gives: |-
      from itertools import pairwise


      def steps(xs):
          return [current - previous for previous, current in pairwise(xs)]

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
  tests:
  - ask: 'switch to sha256'
    lang: python
    code: |-
      def digest_of(path):
          with open(path, "rb") as f:
              return hashlib.sha1(f.read()).hexdigest()
    gives: |-
      def digest_of(path):
          with open(path, "rb") as f:
              return hashlib.sha256(f.read()).hexdigest()

- id: glob.deep
  title: subfolders too
  langs: [python]
  gists: [(subfolder|sub folder|subdirectory|sub directory|recursively|nested folder)]
  about: look search include find file any depth well too recursive
  shows: false
  python:
  - {find: [$P.glob($G)], put: $P.rglob($G), where: [P not matches ^glob$]}
  - {find: [$P.iterdir()], put: $P.rglob("*")}
  tests:
  - ask: 'include subfolders'
    lang: python
    code: |-
      def notes(root):
          return sorted(root.glob("*.md"))
    gives: |-
      def notes(root):
          return sorted(root.rglob("*.md"))

- id: pandas.columns
  title: whole columns in place of iterrows
  langs: [python]
  effect: interface
  gists: [(vectorize|vectorized), (without|no|<remove>) (iterrows|apply)]
  about: pandas iterrows loop row column slow
  transform: libraries.to_columns
  tests:
  - ask: 'vectorize it'
    lang: python
    code: |-
      def add_area(df):
          for i, row in df.iterrows():
              df.at[i, "area"] = row["w"] * row["h"]
    gives: |-
      def add_area(df):
          df["area"] = df["w"] * df["h"]

- id: curry
  title: a curried function
  langs: [javascript]
  effect: interface
  gists: [(curry|curried)]
  holds: ['{a:call}', '{a:code}']
  about: write call use like
  transform: libraries.curried
  tests:
  - ask: 'curry it'
    lang: javascript
    code: |-
      const times = (a, b) => a * b;
    gives: |-
      const times = (a) => (b) => a * b;

- id: swap
  title: a swap without a temporary variable
  effect: none
  gists: ['swap & (without|no|<remove>) (temp|temporary|tmp)']
  about: variable
  includes: [destructuring]
  tests:
  - ask: 'swap them without a temp variable'
    lang: javascript
    code: |-
      function flip(xs) {
        const held = xs[0];
        xs[0] = xs[1];
        xs[1] = held;
      }
    gives: |-
      function flip(xs) {
        [xs[0], xs[1]] = [xs[1], xs[0]];
      }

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
  tests:
  - ask: 'print how long it takes'
    lang: python
    code: |-
      def hit_rate(hits, tries):
          return hits / tries
    gives: |-
      import time


      def hit_rate(hits, tries):
          start = time.perf_counter()
          try:
              return hits / tries
          finally:
              print(f"hit_rate took {time.perf_counter() - start:.3f} seconds")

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
  tests:
  - ask: 'send a 404 if the bird isn''t found'
    lang: javascript
    code: |-
      app.get('/birds/:name', (req, res) => {
        const bird = birds.find(b => b.name === req.params.name);
        res.json(bird);
      });
    gives: |-
      app.get('/birds/:name', (req, res) => {
        const bird = birds.find(b => b.name === req.params.name);
        if (!bird) return res.status(404).end();
        res.json(bird);
      });

- id: random.seed
  title: an optional seed
  langs: [python]
  gists: [seed & (optional|<parameter>|take|accept)]
  about: add optional seed parameter argument reproducible same result order repeatable test default none
  single: true
  shows: false
  python:
  - {find: [random.$M($$$A)], put: random.Random(seed).$M($$$A), parameter: seed=None, where: ['ALL not present (?s)\b(for|while) .*random\.|random\..* for ']}
  tests:
  - ask: 'take an optional seed'
    lang: python
    code: |-
      def draw(cards):
          return random.choice(cards)
    gives: |-
      def draw(cards, seed=None):
          return random.Random(seed).choice(cards)

