# Files, JSON, databases and other common libraries.

- id: python.json-load-given-text
  match: json.load($A)
  where: $A is string OR ask ~ '(str|bytes)' object has no attribute 'read' OR $A ~ \.text$ ; not $A ~ path|file|\.json
  fix:
    it.function.attribute: loads
  reason: '`load` reads a file; `loads` reads a string.'
  errors:
    - no attribute 'read'
  example: b = json.«load→loads»(a.strip())
  fine:
    - b = json.load(f)

- id: python.json-loads-given-file
  match: json.loads($A)
  where: $A is file
  fix:
    it.function.attribute: load
  reason: '`loads` reads a string; `load` reads a file.'
  errors:
    - TextIOWrapper
  example: |-
    with open(p) as f:
        b = json.«loads→load»(f)
  fine:
    - b = json.loads(a)

- id: python.json-dumps-given-file
  match:
    - json.dumps($A, $F)
    - json.dumps($A, $F, $$$R)
  where: not $F kind keyword_argument
  fix:
    it.function.attribute: dump
  reason: '`dumps` returns a string; `dump` writes to a file.'
  errors:
    - positional argument
  example: json.«dumps→dump»(a, f)
  fine:
    - json.dumps(a, indent=2)

- id: python.json-dump-without-file
  match:
    - json.dump($A)
    - json.dump($A, indent=$N)
  fix:
    it.function.attribute: dumps
  reason: '`dump` writes to a file; `dumps` returns a string.'
  errors:
    - '''fp'''
  example: b = json.«dump→dumps»(a)
  fine:
    - json.dump(a, f)

- id: python.json-dump-swapped
  match: json.dump($F, $A)
  where: $F is file
  fix: json.dump($A, $F)
  reason: The data comes first and the file second.
  example: |-
    with open(p, "w") as f:
        json.dump(«f, a→a, f»)
  fine:
    - json.dump(a, f)

- id: python.json-unknown-type
  certainty: suspect
  match: json.‹dumps dump›($$$A)
  where: |-
    not $A ~ default= ; ask ~ type (?P<T>\w+) is not JSON ; not $T ~ set|date|time|bytes
    not $T ~ Decimal OR not ask ~ (?i)\b(as|be) (a )?(number|float)
    not file ~ class $T\b
  fix:
    after it.arguments.last: ', default=str'
  reason: JSON has no form for a $T, so it is written as text.
  errors:
    - not JSON serializable
  ask: Object of type UUID is not JSON serializable
  example: b = json.dumps(a«→, default=str»)
  fine:
    - b = json.dumps(a)

- id: python.json-set
  certainty: suspect
  match: json.‹dumps dump›($$$A)
  where: not $A ~ default=
  fix:
    after it.arguments.last: ', default=list'
  reason: JSON has no sets, so they are written as lists.
  errors:
    - type set is not JSON
  ask: Object of type set is not JSON serializable
  example: b = json.dumps(a«→, default=list»)
  fine:
    - b = json.dumps(a)

- id: python.opened-for-reading
  match:
    - open($P)
    - open($P, $M)
  where: |-
    not $M exists OR $M ~ ^.r.$
    it.parent.alias AS $F OR it.parent.left AS $F
    it inside with_statement AS $W OR scope AS $W
    $W ~ \b$F\.write|dump\(.*, $F\b|writer\($F
    not $W ~ \b$F\.read
  fix: open($P, "w")
  reason: The file is opened for reading, but is written to.
  errors:
    - not writable
  example: |-
    with open(p«→, "w"») as f:
        f.write(a)
  fine:
    - |-
      with open(p) as f:
          f.read()

- id: python.opened-for-writing
  match: open($P, $M)
  where: |-
    $M ~ ^.w.$
    it.parent.alias AS $F
    it inside with_statement AS $W
    $W ~ \b$F\.read|in $F\b|load\($F
    not $W ~ write|dump
  fix:
    $M: s/w/r/
  reason: Mode "w" empties the file; reading it takes "r".
  errors:
    - not readable
  example: |-
    with open(p, "«w→r»") as f:
        a = f.read()
  fine:
    - |-
      with open(p, "w") as f:
          f.write(a)

- id: python.file-overwritten
  certainty: suspect
  match:
    - open($P, $M)
    - open($P, $M, $$$R)
  where: $M ~ ^.w.$
  likely: loop exists ; not $P.declaration within loop ; $P kind string|identifier
  fix:
    $M: s/w/a/
  reason: Mode "w" empties the file each time; "a" adds to its end.
  symptoms: [(only|just) ... (last|latest|newest|most recent), overwrite, erase, wipe, (previous|earlier|old) ... (gone|lose|disappear|vanish), append, replace]
  ask: it only keeps the last line
  example: |-
    with open(p, "«w→a»") as f:
        f.write(a)
  fine:
    - |-
      with open(p, "a") as f:
          f.write(a)

- id: python.file-read-twice
  match: $F.‹read readlines›()
  where: $F is file ; it.before ~ \b$F\.read(lines)?\(\)|in $F\b ; not scope ~ seek|(?s:open\(.*open\()
  fix:
    above it: $F.seek(0)
  reason: The first read leaves the position at the end of the file.
  symptoms: [empty, '0']
  example: |-
    f = open(p)
    a = f.read()
    «→f.seek(0)
    »b = f.readlines()
  fine:
    - |-
      f = open(p)
      a = f.read()

- id: python.file-used-after-closing
  match: kind:with_statement
  where: |-
    it ~ ^with open\(.*\) as (?P<F>\w+):
    it.next AS $S
    $S ~ \b$F\.(read|write)|in $F\b|\($F\) OR it.body ~ (?P<R>\w+) = csv\.\w+\($F\b
    $S mentions $F OR $S mentions $R
    not $S ~ ^with
  fix:
    below it.body.last: $S
    $S: ''
  reason: The file is closed when the `with` block ends, so its use belongs inside.
  errors:
    - closed file
  example: |-
    with open(p) as f:
        a = 1
    «→    »b = f.read()
  fine:
    - |-
      with open(p) as f:
          b = f.read()
      print(b)

- id: python.line-keeps-its-newline
  match:
    - $A ‹== !=› $B
    - $A.endswith($B)
  where: $A.declaration.parent.right AS $S ; $S is file OR $S.bound ~ readlines\(\)$ ; not $A reassigned ; not $B ~ \\n
  fix:
    after $A: .strip()
  reason: Each line still ends with its newline.
  example: |-
    for line in open(p):
        f(line«→.strip()» == a)
  fine:
    - |-
      for line in a:
          f(line == b)

- id: python.lines-keep-their-newlines
  certainty: suspect
  match: $F.readlines()
  likely: it.parent ~ \bin\s ; it.parent kind comparison_operator
  points: ask ~ \\n
  fix: $F.read().splitlines()
  reason: '`readlines` leaves the newline on each line.'
  symptoms: [<white_space>, <never> (match|find)]
  ask: every name ends with a newline
  example: a = f.«readlines()→read().splitlines()»
  fine:
    - a = f.read()

- id: python.lines-written-without-newline
  certainty: suspect
  match: $F.write($V)
  where: not $V ~ \\n
  fix:
    after $V: ' + "\n"'
  reason: '`write` adds no line break.'
  symptoms: ['(one|same|single) [long] line', together, newline, line break]
  ask: everything ends up on one line
  example: f.write(a«→ + "\n"»)
  fine:
    - f.write(a + "\n")

- id: python.number-written
  match: $F.write($V)
  where: $V is number OR ask ~ write\(\) argument must be str, not (int|float) ; not $V is string
  fix:
    $V: str($V)
  reason: '`write` takes only text.'
  errors:
    - must be str
  example: f.write(«len(a)→str(len(a))»)
  fine:
    - f.write(a)

- id: python.csv-blank-lines
  certainty: suspect
  match: open($P, $M)
  where: scope ~ csv\.(Dict)?[wW]riter
  fix:
    after $M: ', newline=""'
  reason: The csv module writes its own line endings.
  symptoms: [(blank|empty|extra) (line|row)]
  ask: there is a blank line between rows
  example: |-
    f = open(p, "w"«→, newline=""»)
    w = csv.writer(f)
  fine:
    - f = open(p, "w")

- id: python.csv-row-of-letters
  match: $W.writerow($V)
  where: |-
    $V seems string OR ask ~ (?i)(letter|char\w*|digit) (per|in (each|its own|a separate|separate))|(each|every) (letter|char)|\w,\w,\w
    $V kind identifier|subscript|attribute
    not $V is list|tuple
  fix:
    $V: '[$V]'
  reason: '`writerow` takes a list of cells, so a string is split into letters.'
  symptoms: [letter, character]
  example: w.writerow(«name→[name]»)
  tests:
    - ask: one letter per column
      broken: |-
        for sample_id in ids:
            writer.writerow(sample_id)
      fixed: |-
        for sample_id in ids:
            writer.writerow([sample_id])
  fine:
    - w.writerow(row)

- id: python.csv-header-read-as-data
  certainty: suspect
  match: 'for $ROW in $R: $BODY'
  where: $R.bound ~ ^csv\.reader ; $R kind identifier ; not scope ~ next\(
  fix:
    above it: next($R)
  reason: The first row holds the headings, so it is skipped.
  errors:
    - '(convert string to float|base 10): ''[A-Za-z]'
  ask: 'could not convert string to float: ''price'''
  points: ask ~ (?i)header|heading|first (line|row) (is|has|holds)
  example: |-
    r = csv.reader(f)
    «→next(r)
    »for row in r:
        g(float(row[1]))
  fine:
    - |-
      r = csv.reader(f)
      next(r)

- id: python.listed-name-without-folder
  match: ‹open os.path.isfile os.path.isdir os.path.getsize os.remove›($N)
  where: $N.declaration.parent.right like os.listdir($D) ; not $D ~ ^.\..$ ; not $N reassigned
  fix:
    $N: os.path.join($D, $N)
  reason: '`listdir` gives bare names, without their folder.'
  errors:
    - FileNotFound
  example: |-
    for n in os.listdir(d):
        open(«n→os.path.join(d, n)»)
  fine:
    - |-
      for n in names:
          open(n)

- id: python.absolute-part-in-join
  match: os.path.join($A, $$$B)
  where: $B ~ ["'](?P<S>/)\w
  fix:
    $S: ''
  reason: A part that starts with `/` discards everything before it.
  example: p = os.path.join(a, "«/→»b")
  fine:
    - p = os.path.join("/a", b)

- id: python.folder-exists
  certainty: suspect
  match: os.‹makedirs mkdir›($A)
  fix: os.makedirs($A, exist_ok=True)
  reason: Making a folder that exists is an error unless `exist_ok` is set.
  errors:
    - FileExistsError
  ask: FileExistsError the second time
  example: os.makedirs(a«→, exist_ok=True»)
  fine:
    - os.makedirs(a, exist_ok=True)

- id: python.hash-of-text
  match:
    - hashlib.$H($S)
    - base64.b64encode($S)
  where: $S seems string OR ask ~ must be encoded|bytes-like object is required, not 'str' ; not $S is bytes
  fix:
    after $S: .encode()
  reason: This works on bytes, so the text is encoded first.
  errors:
    - must be encoded|bytes-like
  example: h = hashlib.sha256(password«→.encode()»)
  fine:
    - h = hashlib.sha256(a.encode())

- id: python.bytes-turned-to-text
  match: str($B)
  where: $B is bytes
  fix: $B.decode()
  reason: '`str` of bytes includes the `b''…''`; `decode` gives the text.'
  example: a = «str(base64.b64encode(b))→base64.b64encode(b).decode()»
  fine:
    - a = str(b)

- id: python.changes-not-committed
  certainty: suspect
  match: $C.execute($$$A)
  where: |-
    $A ~ (?i)INSERT|UPDATE|DELETE
    not file ~ commit|with conn
    scope ~ \b(?P<D>conn\w*|con|db)\b
    not loop exists
  likely: scope ~ \.close\(\)|connect\(
  fix:
    below it: $D.commit()
  reason: Changes are lost unless they are committed.
  symptoms: [save, gone, persist, empty, disappear, <never> (there|show|appear)]
  ask: the rows are not saved
  example: |-
    conn.execute("INSERT INTO a VALUES (1)")«→
    conn.commit()»
  fine:
    - conn.execute("SELECT 1")

- id: python.placeholder-in-quotes
  match: $C.execute($Q, $P)
  where: $Q ~ '\?'
  fix:
    $Q: s/'\?'/?/
  reason: In quotes, `?` is text and not a placeholder.
  errors:
    - bindings supplied
  example: c.execute("SELECT 1 WHERE a = «'?'→?»", p)
  fine:
    - c.execute("SELECT ?", p)

- id: python.value-written-into-query
  certainty: suspect
  match: $C.execute($Q)
  where: $Q ~ ^f(?P<A>"[^{}]*?)'?\{(?P<V>[\w.]+)\}'?(?P<B>[^{}%]*")$ ; $A ~ (?i)(=|>|<|values \() ?$
  fix: $C.execute($A?$B, ($V,))
  reason: A value written into the query is read as SQL; a placeholder keeps it as data.
  symptoms: [apostrophe, quote, injection]
  errors:
    - OperationalError
  ask: OperationalError for O'Brien
  example: c.execute(«f"SELECT 1 WHERE a = '{n}'"→"SELECT 1 WHERE a = ?", (n,)»)
  fine:
    - c.execute("SELECT 1")

- id: python.response-indexed
  match: $R[$K]
  where: $R is response
  fix:
    after $R: .json()
  reason: The data is in the response's body.
  errors:
    - not subscriptable
  example: |-
    r = requests.get(u)
    b = r«→.json()»["a"]
  fine:
    - |-
      r = requests.get(u).json()
      b = r["a"]

- id: python.thread-target-called
  match: kind:keyword_argument
  where: it.name ~ ^target$ ; it.value like $F($$$A) ; $A ~ . ; not $F ~ partial
  fix: target=$F, args=($A,)
  reason: The function is called at once; the thread needs the function and its arguments apart.
  example: t = Thread(target=«f(a)→f, args=(a,)»)
  fine:
    - t = Thread(target=f)

- id: python.command-called
  match: kind:keyword_argument
  where: it.name ~ ^command$ ; it.value like $F($$$A) ; $A ~ . ; not $F ~ partial
  fix:
    before it.value: 'lambda: '
  reason: The function is called at once instead of on the click.
  example: 'b = Button(command=«→lambda: »f(1))'
  fine:
    - b = Button(command=f)

- id: python.byte-order-mark
  certainty: suspect
  match: open($$$A)
  fix:
    it.arguments: s/utf-?8(?=["'])/utf-8-sig/ s/^(?!.*encoding)(.*)\)$/\1, encoding="utf-8-sig")/
  reason: The file starts with a byte order mark, which `utf-8-sig` removes.
  errors:
    - ufeff|\bBOM\b|ï»¿
  ask: the first key has a BOM
  example: f = open(p«→, encoding="utf-8-sig"»)
  fine:
    - f = open(p)

- id: python.csv-rows-of-letters
  match: $W.writerows($V)
  where: $V seems list:string
  fix:
    $V: '[cell] for cell in $V'
  reason: Each row must be a list of cells, or a string is split into letters.
  symptoms: [letter, character]
  example: w.writerows(«→[cell] for cell in »names)
  fine:
    - w.writerows(rows)

- id: python.csv-cell-compared-as-text
  certainty: suspect
  match: kind:lambda
  where: it.parent.name ~ ^key$ ; it.body kind subscript ; it.body AS $V ; ask ~ (?i)csv|string|text OR file ~ csv
  points: ask ~ \b\d\b.*\b\d\d|\d\d\b.*\b\d\b
  fix:
    $V: float($V)
  reason: The values are text, so they are compared letter by letter.
  ask: from a csv, 9 beats 27
  example: 'b = max(a, key=lambda r: «r["n"]→float(r["n"])»)'
  fine:
    - b = max(a, key=len)

- id: python.generator-outlives-its-file
  match: $X = $G
  where: $G kind generator_expression ; it inside with_statement AS $W ; $W.after mentions $X ; $W ~ ^with open
  fix:
    $G: '[$G|inside]'
  reason: A generator reads the file only when it is used, and by then the file is closed.
  errors: [closed file]
  example: |-
    with open(p) as f:
        rows = «(x for x in f)→[x for x in f]»
    print(list(rows))
  fine: ["with open(p) as f:\n    rows = (x for x in f)\n    g(rows)"]

- id: python.flag-parsed-with-bool
  match: $P.add_argument($$$A)
  where: $A ~ (?P<T>type=bool(, default=False)?) ; not $A ~ default=True ; $A ~ ^.--
  fix:
    $T: action="store_true"
  reason: '`bool` of any text, even "False", is true; a flag needs no value.'
  example: p.add_argument("--loud", «type=bool→action="store_true"»)
  fine: ['p.add_argument("--n", type=int)']

- id: python.csv-header-in-comprehension
  certainty: suspect
  match: csv.reader($F)
  where: it.parent kind for_in_clause|for_statement ; not scope ~ next\(|readline ; $F kind identifier
  points: ask ~ (?i)header|heading|first (line|row) (is|has|holds)
  fix:
    above it: next($F)
  reason: The first row holds the headings, so it is skipped.
  errors: ["(convert string to float|base 10): '[A-Za-z]"]
  ask: it fails on the header
  example: |-
    «→next(f)
    »n = sum(float(r[1]) for r in csv.reader(f))
  fine: ['r = csv.reader(f)']

- id: python.json-dates
  certainty: suspect
  match: json.‹dumps dump›($$$A)
  where: |-
    not $A ~ default= ; ask ~ type (date|datetime|time) is not JSON
    not scope ~ isoformat|strftime
  points: ask ~ .
  fix:
    after it.arguments.last: ', default=lambda value: value.isoformat()'
  reason: JSON has no dates, so each is written as ISO text.
  errors:
    - not JSON serializable
  ask: 'TypeError: Object of type datetime is not JSON serializable'
  example: 'body = json.dumps(payload«→, default=lambda value: value.isoformat()»)'
  fine:
    - 'body = json.dumps(payload, default=lambda value: value.isoformat())'

- id: python.json-decimal-as-number
  certainty: suspect
  match: json.‹dumps dump›($$$A)
  where: |-
    not $A ~ default=
    ask ~ type Decimal is not JSON
    ask ~ (?i)\b(as|be) (a )?(number|float)
  fix:
    after it.arguments.last: ', default=float'
  reason: JSON has no `Decimal`, so each is written as a float.
  errors:
    - not JSON serializable
  ask: Object of type Decimal is not JSON serializable. They should be numbers
  example: body = json.dumps(payload«→, default=float»)
  fine:
    - body = json.dumps(payload, default=float)

- id: python.json-own-object
  certainty: suspect
  match: json.‹dumps dump›($$$A)
  where: not $A ~ default= ; ask ~ type (?P<T>\w+) is not JSON ; file ~ class $T(:|\(object)
  fix:
    after it.arguments.last: ', default=vars'
  reason: JSON does not know `$T`, so its attributes are written.
  errors:
    - not JSON serializable
  ask: Object of type Pet is not JSON serializable
  example: |-
    class Pet:
        pass
    body = json.dumps(pets«→, default=vars»)
  fine:
    - |-
      class Pet:
          pass
      body = json.dumps(pets, default=vars)

- id: python.json-escapes-accents
  certainty: suspect
  match: json.‹dumps dump›($$$A)
  where: not $A ~ ensure_ascii
  points: ask ~ \\u[0-9a-f]{4}
  fix:
    after it.arguments.last: ', ensure_ascii=False'
  reason: By default every character outside ASCII is escaped.
  ask: names with accents come out as \u00e9 in the json
  example: |-
    import json
    def dump(data):
        return json.dumps(data«→, ensure_ascii=False»)
  fine:
    - |-
      import json
      def dump(data):
          return json.dumps(data, ensure_ascii=False)

- id: python.encoding-not-given
  certainty: suspect
  match: open($$$A)
  where: not $A ~ encoding|['"][rwa]b ; not ask ~ (?i)latin|1252|ufeff|utf-8' codec|\bBOM
  points: ask ~ Ã.
  fix:
    after it.arguments.last: ', encoding="utf-8"'
  reason: Without `encoding`, the system's default is used.
  errors:
    - '''(charmap|ascii|cp\d+)'' codec'
  ask: 'UnicodeDecodeError: ''charmap'' codec can''t decode byte 0x9d on Windows. The file is UTF-8'
  example: |-
    def read(path):
        with open(path«→, encoding="utf-8"») as f:
            return f.read()
  fine:
    - |-
      def read(path):
          with open(path, encoding="utf-8") as f:
              return f.read()

- id: python.csv-split-by-hand
  certainty: suspect
  match: $L.split(‹"," ','›)
  fix:
    it: next(csv.reader([$L]))
    import: import csv
  reason: '`split` also cuts at commas inside quotes. The `csv` module does not.'
  symptoms: [comma ... (quote|quoted), (quote|quoted) ... comma]
  ask: Addresses with a comma inside quotes get split into two columns
  example: |-
    «def parse_row(line):
        return line.split(","→import csv

    def parse_row(line):
        return next(csv.reader([line])»)
  fine:
    - |-
      import csv

      def parse_row(line):
          return next(csv.reader([line]))

- id: python.row-for-its-value
  certainty: suspect
  match: $C.fetchone()
  where: not it.parent kind subscript ; it.parent kind return_statement
  points: ask ~ \(\w+,\)
  fix:
    after it: '[0]'
  reason: '`fetchone` gives a row, even of one column.'
  symptoms: [tuple]
  ask: count comes back as (3,) not 3
  example: |-
    def count(cur):
        return cur.execute("SELECT COUNT(*) FROM t").fetchone()«→[0]»
  fine:
    - |-
      def count(cur):
          return cur.execute("SELECT COUNT(*) FROM t").fetchone()[0]

- id: python.path-added-to-text
  certainty: suspect
  match: $P + $S + $N
  where: $S ~ ^./.$
  fix: $P / $N
  reason: Paths are joined with `/`.
  errors:
    - Path' and 'str
  ask: 'TypeError: unsupported operand type(s) for +: ''PosixPath'' and ''str'''
  example: |-
    from pathlib import Path
    def report(folder: Path, name):
        return folder «+ "/" +→/» name
  fine:
    - |-
      from pathlib import Path
      def report(folder: Path, name):
          return folder / name

- id: python.suffix-without-dot
  match: $P ‹== !=› $S
  where: |-
    $P ~ \.suffix(\.lower\(\))?$|splitext\(.*\)\[1\](\.lower\(\))?$
    $S ~ ^['"](?P<E>\w+)['"]$
  fix:
    before $E: .
  reason: A suffix includes its dot.
  ask: never finds any csv files
  example: |-
    from pathlib import Path
    def csvs(folder):
        return [p for p in Path(folder).iterdir() if p.suffix == "«→.»csv"]
  fine:
    - |-
      from pathlib import Path
      def csvs(folder):
          return [p for p in Path(folder).iterdir() if p.suffix == ".csv"]

- id: python.glob-not-recursive
  certainty: suspect
  match: $P.glob($G)
  where: not $P ~ ^glob$ ; not $G ~ \*\*
  fix:
    it.function.attribute: rglob
  reason: '`glob` looks in one folder, and `rglob` in all below it.'
  symptoms: [subfolder, subdirectory, sub (folder|directory), nested, recursive, recursively]
  ask: doesn't look in subfolders
  example: |-
    from pathlib import Path
    def logs(folder):
        return sorted(Path(folder).«glob→rglob»("*.log"))
  fine:
    - |-
      from pathlib import Path
      def logs(folder):
          return sorted(Path(folder).rglob("*.log"))

- id: python.seeded-on-each-call
  certainty: suspect
  match: random.seed($N)
  where: $N kind integer ; scope kind function_definition
  fix:
    it.statement: ''
  reason: Seeding restarts the same sequence each time.
  symptoms: [same, identical]
  ask: I get the same "random" code every time
  example: |-
    import random
    def code():
        «random.seed(42)
        →»return random.randint(1000, 9999)
  fine:
    - |-
      import random
      def code():
          return random.randint(1000, 9999)

- id: python.one-choice-repeated
  match: random.choice($A) * $N
  where: $A ~ string\.|chars|letters|alphabet|^['"]
  fix: '"".join(random.choice($A) for _ in range($N))'
  reason: One character was drawn, and then repeated.
  ask: the password is the same character repeated
  example: |-
    import random, string
    def password(n):
        return «random.choice(string.ascii_letters) * n→"".join(random.choice(string.ascii_letters) for _ in range(n))»
  fine:
    - |-
      import random, string
      def password(n):
          return "".join(random.choice(string.ascii_letters) for _ in range(n))

- id: python.series-joined-by-and
  certainty: suspect
  match: $A ‹and or› $B
  where: $A ~ \w\[['"]|df\. ; it.parent kind subscript|assignment
  fix:
    it.operator: s/and/&/ s/or/|/
    $A: ($A|bare)
    $B: ($B|bare)
  reason: Columns are combined with `&` and `|`, each test in parentheses.
  errors:
    - truth value of (a Series|an array)
  ask: 'SettingWithCopy... actually ValueError: The truth value of a Series is ambiguous'
  example: |-
    def adults(df):
        return df[(df["age"] > 17) «and→&» (df["active"])]
  fine:
    - |-
      def adults(df):
          return df[(df["age"] > 17) & (df["active"])]

- id: python.frame-result-discarded
  match: $D.‹dropna fillna drop drop_duplicates sort_values rename reset_index astype set_index›($$$A)
  where: it discarded ; not $A ~ inplace ; $D ~ ^(df|data|frame)\w*(\[.*\])?$
  fix:
    before it: '$D = '
  reason: This gives a new table, and leaves the old one as it was.
  ask: columns aren't dropped
  example: |-
    def clean(df):
        df«→ = df».dropna()
        return df
  fine:
    - |-
      def clean(df):
          df = df.dropna()
          return df

- id: python.lines-read-for-text
  match: $F.readlines().‹split strip lower count replace splitlines›($$$A)
  where: not it.function.attribute ~ count
  fix:
    it.function.object.function.attribute: read
  reason: '`readlines` gives a list, and `read` the whole text.'
  errors:
    - '''list'' object has no'
  ask: 'AttributeError: ''list'' object has no attribute ''split'''
  example: |-
    def words(f):
        return f.«readlines→read»().split()
  fine:
    - |-
      def words(f):
          return f.read().split()

- id: python.json-text-indexed
  certainty: suspect
  match: $D[$K]
  where: |-
    $D declared parameter
    $K kind string
    ask ~ (?i)json
    not scope ~ loads
    scope.body.first AS $F
  fix:
    above $F: $D = json.loads($D)
    import: import json
  reason: JSON text must be parsed before its fields can be read.
  errors:
    - string indices
  ask: 'TypeError: string indices must be integers. data is the JSON text from the API'
  example: |-
    «def name(data):→import json

    def name(data):
        data = json.loads(data)»
        return data["name"]
  fine:
    - |-
      import json

      def name(data):
          data = json.loads(data)
          return data["name"]

- id: python.header-written-for-each-row
  certainty: suspect
  match:
    - $W.writerow($H)
    - $W.writeheader()
  where: |-
    loop exists
    not $H ~ \w\[|^[a-z_]+$ OR $H ~ head
    it.statement = loop.body.first
    it.next exists
    it.statement AS $S
  fix:
    above loop: $S
    $S: ''
  reason: The header belongs before the loop.
  symptoms: [header]
  ask: header gets written before every row
  example: |-
    import csv
    def save(rows, f):
        w = csv.writer(f)
        «for r in rows:
            w.writerow(["name", "qty"])→w.writerow(["name", "qty"])
        for r in rows:»
            w.writerow(r)
  fine:
    - |-
      import csv
      def save(rows, f):
          w = csv.writer(f)
          w.writerow(["name", "qty"])
          for r in rows:
              w.writerow(r)

- id: python.header-never-written
  certainty: suspect
  match: $W = csv.DictWriter($$$A)
  where: not file ~ writeheader
  fix:
    below it: $W.writeheader()
  reason: '`DictWriter` writes the header only when told to.'
  symptoms: [header, column name]
  ask: no header in the output file
  example: |-
    import csv
    def save(rows, f):
        w = csv.DictWriter(f, fieldnames=["a", "b"])
        w.«→writeheader()
        w.»writerows(rows)
  fine:
    - |-
      import csv
      def save(rows, f):
          w = csv.DictWriter(f, fieldnames=["a", "b"])
          w.writeheader()
          w.writerows(rows)

- id: python.semicolon-delimiter
  certainty: suspect
  match: csv.‹reader DictReader›($F)
  fix:
    after $F: ', delimiter=";"'
  reason: The reader splits at commas unless told otherwise.
  symptoms: [semicolon]
  ask: everything ends up in one column, our export uses semicolons
  example: |-
    import csv
    def load(f):
        return list(csv.reader(f«→, delimiter=";"»))
  fine:
    - |-
      import csv
      def load(f):
          return list(csv.reader(f, delimiter=";"))

- id: python.tab-delimiter
  certainty: suspect
  match: csv.‹reader DictReader›($F)
  fix:
    after $F: ', delimiter="\t"'
  reason: The reader splits at commas unless told otherwise.
  symptoms: [tab, tsv]
  ask: the file is tab separated
  example: rows = csv.reader(f«→, delimiter="\t"»)
  fine:
    - rows = csv.reader(f, delimiter="\t")

- id: python.request-without-timeout
  certainty: suspect
  match: requests.‹get post put delete›($$$A)
  where: not $A ~ timeout
  fix:
    after it.arguments.last: ', timeout=10'
  reason: With no timeout, a request waits for ever.
  symptoms: [<hangs>]
  ask: requests hangs forever sometimes when the supplier is down
  example: |-
    import requests
    def get(url):
        return requests.get(url«→, timeout=10»).json()
  fine:
    - |-
      import requests
      def get(url):
          return requests.get(url, timeout=10).json()

- id: python.file-looped-after-reading
  match: kind:‹for_statement for_in_clause›
  where: |-
    it.right AS $F
    $F is file
    it.before ~ $F\.(read|readlines)\(\)|in $F\b
    not it.before ~ seek
    not loop exists
    not it.before ~ break
  fix:
    above it: $F.seek(0)
  reason: The file had been read to its end.
  ask: Our nightly job reads this log. Lines with ERROR should be counted, but count is always 0 though I can see them in the file
  example: |-
    def count_errors(path):
        with open(path) as f:
            total = len(f.readlines())
            «→f.seek(0)
            »errors = sum(1 for l in f if "ERROR" in l)
        return errors, total
  fine:
    - |-
      def count_errors(path):
          with open(path) as f:
              total = len(f.readlines())
              f.seek(0)
              errors = sum(1 for l in f if "ERROR" in l)
          return errors, total

- id: python.file-may-be-missing
  certainty: suspect
  match: kind:with_statement
  where: |-
    it ~ ^with open\((?P<P>[\w.]+)[,)]
    not it ~ ['"][wax]b?['"]
    not scope ~ try:|exists
    fallback AS $D OR ask ~ (?i)empty list
    it ~ return
    scope kind function_definition
    it AS $S
    fallback AS $D
  fix: "try:\n\t$S\nexcept FileNotFoundError:\n\treturn $D"
  reason: The file may not exist yet.
  errors:
    - FileNotFoundError|No such file
  ask: FileNotFoundError on the first run, it should return []
  example: |-
    def load(path):
        «with open(path) as f:
            return json.load(f)→try:
            with open(path) as f:
                return json.load(f)
        except FileNotFoundError:
            return []»
  fine:
    - |-
      def load(path):
          try:
              with open(path) as f:
                  return json.load(f)
          except FileNotFoundError:
              return []

- id: python.json-appended
  match: open($P, $M)
  where: $M ~ ^.a.$ ; scope ~ json\.dump\( ; not scope ~ \\n
  fix:
    $M: s/a/w/
  reason: Appending puts a second document after the first, which is not JSON.
  errors:
    - Extra data
  ask: 'json.decoder.JSONDecodeError: Extra data after saving twice'
  example: |-
    import json
    def save(path, data):
        with open(path, "«a→w»") as f:
            json.dump(data, f)
  fine:
    - |-
      import json
      def save(path, data):
          with open(path, "w") as f:
              json.dump(data, f)

- id: python.json-lines-read-whole
  certainty: suspect
  match: json.load($F)
  points: ask ~ (?i)per line|each line|json ?l(ines)?\b|ndjson
  fix: '[json.loads(line) for line in $F if line.strip()]'
  reason: Each line is a document of its own.
  ask: 'JSONDecodeError: Extra data: line 2 column 1. The file has one JSON object per line'
  example: |-
    import json
    def load(path):
        with open(path) as f:
            return «json.load(f)→[json.loads(line) for line in f if line.strip()]»
  fine:
    - |-
      import json
      def load(path):
          with open(path) as f:
              return [json.loads(line) for line in f if line.strip()]

- id: python.repr-written-for-json
  certainty: suspect
  match: $F.write(str($D))
  fix:
    it: json.dump($D, $F)
    import: import json
  reason: '`str` writes Python''s own notation.'
  symptoms: [json]
  ask: the saved file has single quotes and can't be parsed as JSON
  example: |-
    «def save(path, data):
        with open(path, "w") as f:
            f.write(str(data)→import json

    def save(path, data):
        with open(path, "w") as f:
            json.dump(data, f»)
  fine:
    - |-
      import json

      def save(path, data):
          with open(path, "w") as f:
              json.dump(data, f)

- id: python.walked-file-joined-to-the-root
  match: os.path.join($R, $N)
  where: scope ~ for (?P<D>\w+), \w+, \w+ in os\.walk\($R\) ; not $D = $R ; loop exists
  fix:
    $R: $D
  reason: A file lies in the folder that `os.walk` gives with it.
  ask: os.walk finds them but then FileNotFoundError for files in subfolders
  example: |-
    import os
    def all_files(root):
        out = []
        for folder, _, names in os.walk(root):
            for n in names:
                out.append(os.path.join(«root→folder», n))
        return out
  fine:
    - |-
      import os
      def all_files(root):
          out = []
          for folder, _, names in os.walk(root):
              for n in names:
                  out.append(os.path.join(folder, n))
          return out

- id: python.option-without-type
  certainty: suspect
  match: $P.add_argument($$$A)
  where: |-
    not $A ~ type=|action=
    $A ~ ^.-{0,2}(?P<N>\w+)
    $A ~ default=\d+\b(?!\.) OR file ~ range\([^)]*\.$N\b
  fix:
    after it.arguments.last: ', type=int'
  reason: Without `type`, the value stays text.
  symptoms: [string, text]
  errors:
    - '''str'''
  ask: '--count 3 gives TypeError: ''str'' object cannot be interpreted as an integer'
  example: |-
    import argparse
    p = argparse.ArgumentParser()
    p.add_argument("--count", default=1«→, type=int»)
    args = p.parse_args()
    for _ in range(args.count):
        print("hi")
  fine:
    - |-
      import argparse
      p = argparse.ArgumentParser()
      p.add_argument("--count", default=1, type=int)
      args = p.parse_args()
      for _ in range(args.count):
          print("hi")

- id: python.threads-not-joined
  match: 'for $T in $A: $T.start()'
  where: not scope ~ \.join\(\)|daemon ; it.next exists
  fix:
    below it: "for $T in $A:\n\t$T.join()"
  reason: The code went on before the threads had finished.
  ask: results is empty, it returns before the threads finish
  example: |-
    import threading
    def run(jobs):
        results = []
        threads = [threading.Thread(target=lambda j=j: results.append(j())) for j in jobs]
        for t in threads:
            t.start()
        «→for t in threads:
            t.join()
        »return results
  fine:
    - |-
      import threading
      def run(jobs):
          results = []
          threads = [threading.Thread(target=lambda j=j: results.append(j())) for j in jobs]
          for t in threads:
              t.start()
          for t in threads:
              t.join()
          return results

- id: python.choices-can-repeat
  certainty: suspect
  match: '[random.choice($A) for $_ in range($N)]'
  fix: random.sample($A, $N)
  reason: Each choice is made from all the items again.
  symptoms: [twice, duplicate, repeat, same, unique]
  ask: the same card can be dealt twice
  example: |-
    import random
    def hand(deck):
        return «[random.choice(deck) for _ in range(5)]→random.sample(deck, 5)»
  fine:
    - |-
      import random
      def hand(deck):
          return random.sample(deck, 5)

- id: python.sample-larger-than-the-list
  certainty: suspect
  match: random.sample($A, $N)
  where: not $N ~ min\( ; not ask ~ (?i)raise|repeat
  fix:
    $N: min($N, len($A))
  reason: There may be fewer than `$N` items.
  errors:
    - larger than population
  ask: 'ValueError: Sample larger than population when there are fewer than 3. Just give all of them'
  example: |-
    import random
    def pick(xs):
        return random.sample(xs, «3→min(3, len(xs))»)
  fine:
    - |-
      import random
      def pick(xs):
          return random.sample(xs, min(3, len(xs)))

- id: python.choice-from-a-view
  certainty: suspect
  match:
    - random.‹choice sample›($A, $$$R)
    - random.choice($A)
  likely: $A is view|set
  fix:
    $A: list($A)
  reason: This needs a sequence.
  errors:
    - dict_(keys|values|items)|'set' object is not subscriptable|Population must be a sequence
  ask: 'TypeError: ''dict_keys'' object is not subscriptable in random.choice'
  example: |-
    import random
    def pick(d):
        return random.choice(«d.keys(→list(d.keys()»))
  fine:
    - |-
      import random
      def pick(d):
          return random.choice(list(d.keys()))
