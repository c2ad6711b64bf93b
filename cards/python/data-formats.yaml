- id: py.json-parse
  asks: [parse a JSON string, convert JSON to a dict, json.loads, decode JSON text]
  answer: >-
    `json.loads(text)` parses a JSON string into Python values: objects become dicts, arrays lists, and
    `null` becomes `None`.
  example: |
    import json
    print(json.loads('{"a": [1, null]}'))
  output: '{''a'': [1, None]}'
  source: json.loads
- id: py.json-dumps
  asks: [convert a dict to JSON, pretty print JSON, json.dumps, serialize a list as a JSON string]
  covers: string indent serialize list
  answer: >-
    `json.dumps(data)` returns a JSON string. Add `indent=2` to pretty-print, and `ensure_ascii=False`
    to keep non-English characters readable.
  example: |
    import json
    print(json.dumps({"ok": True}, indent=2))
  output: |
    {
      "ok": true
    }
  source: json.dumps
- id: py.json-read
  asks: [read a JSON file, load JSON from a file, open a JSON file as a dict, parse a JSON file]
  covers: dict open
  answer: >-
    Open the file and pass it to `json.load`, which returns the dict or list.
  example: |
    import json
    with open("data.json", encoding="utf-8") as f:
        data = json.load(f)
  source: json.load
- id: py.json-write
  asks: [write JSON to a file, save a dict to a file, save data as a JSON file, store a list in a JSON
      file]
  covers: dump
  answer: >-
    Open the file for writing and call `json.dump(data, f)`.
  example: |
    import json
    with open("data.json", "w", encoding="utf-8") as f:
        json.dump({"a": 1}, f, indent=2)
  source: json.dump
- id: py.load-loads
  asks: [json.load vs json.loads, json.dump vs json.dumps, load vs loads, dump vs dumps]
  answer: >-
    The `s` stands for string. `loads` parses a string and `dumps` returns one; `load` reads from an open
    file object and `dump` writes to one.
  source: json
- id: py.json-decode-error
  asks: [JSONDecodeError, Expecting value line 1 column 1, json.loads fails, response.json() raises an
      error]
  errors:
  - 'Expecting value: line *'
  - Expecting property name enclosed in double quotes*
  - 'Extra data: line *'
  answer: >-
    The text is not valid JSON. At line 1 column 1 it is usually empty or an HTML error page, so print
    it and check the response's status. Other causes are single quotes, trailing commas, and several documents
    in one file.
  source: json.JSONDecodeError
- id: py.json-serializable
  asks: [not JSON serializable, serialize a datetime to JSON, convert an object to JSON, json.dumps fails
      on a set]
  covers: class
  errors:
  - Object of type * is not JSON serializable
  answer: >-
    `json` handles only dicts, lists, tuples, strings, numbers, booleans and `None`. Convert other values
    first (`isoformat()`, `list(a_set)`, `dataclasses.asdict`), or pass a `default=` function that does.
  example: |
    import json
    from datetime import date
    print(json.dumps({"day": date(2024, 1, 2)}, default=str))
  output: '{"day": "2024-01-02"}'
  source: json.dumps
- id: py.csv-read
  asks: [read a CSV file, csv.DictReader, skip the header of a CSV, loop over the rows of a CSV]
  covers: rows parse reader
  answer: >-
    `csv.DictReader` yields each row as a dict keyed by the header. `csv.reader` yields lists; call `next(reader)`
    to skip its header. Values are always strings.
  example: |
    import csv
    with open("data.csv", newline="", encoding="utf-8-sig") as f:
        for row in csv.DictReader(f):
            print(row)
  source: csv
- id: py.csv-write
  asks: [write a CSV file, write a list of dicts to CSV, CSV has blank lines between rows, export rows
      to CSV]
  covers: newline writer save windows
  answer: >-
    Use `csv.writer` for lists or `csv.DictWriter` for dicts. Open the file with `newline=""`, or Windows
    puts a blank line after each row.
  example: |
    import csv
    with open("out.csv", "w", newline="", encoding="utf-8") as f:
        writer = csv.DictWriter(f, ["name", "age"])
        writer.writeheader()
        writer.writerows([{"name": "Ada", "age": 36}])
  source: csv
- id: py.bom
  asks: [ufeff at the start of a file, utf-8-sig, byte order mark, first CSV header has strange characters,
    open a CSV from Excel when the first header has \ufeff]
  covers: BOM Excel open comes out column \ufeffid ufeffid
  answer: >-
    `\ufeff` is a byte order mark (BOM), which Excel writes at the start of UTF-8 files. Open the file
    with `encoding="utf-8-sig"`, which strips it if present.
  example: |
    print(b"\xef\xbb\xbfid".decode("utf-8-sig"))
  output: id
  source: codecs
- id: py.pickle
  asks: [pickle, pickle vs json, save an object to a file, is pickle safe]
  covers: serialize load
  answer: >-
    `pickle` serialises almost any Python object to bytes, with `dump` and `load` on a file in binary
    mode. It is Python-only, and loading can run arbitrary code, so never unpickle untrusted data. JSON
    is readable, portable and safe, but has only basic types.
  example: |
    import pickle
    print(pickle.loads(pickle.dumps({1, 2})))
  output: '{1, 2}'
  source: pickle
- id: py.yaml
  asks: [read a YAML file, parse yaml, safe_load, load a YAML config]
  answer: >-
    Install PyYAML and call `yaml.safe_load`, which builds only plain values; the unsafe loaders can run
    code.
  example: |
    import yaml
    with open("config.yaml", encoding="utf-8") as f:
        config = yaml.safe_load(f)
- id: py.xml
  asks: [parse XML, read an XML file, ElementTree, get an element's text from XML]
  answer: >-
    Use `xml.etree.ElementTree`: `parse(path).getroot()` for a file or `fromstring` for text, then `find`,
    `findall`, `.text` and `.get`.
  example: |
    import xml.etree.ElementTree as ET
    print(ET.fromstring("<a><b>hi</b></a>").find("b").text)
  output: hi
  source: xml.etree.ElementTree
- id: py.sqlite
  asks: [use sqlite3, connect to a SQLite database, pass parameters to a SQL query, query a SQLite file]
  covers: placeholder
  answer: >-
    Open it with `sqlite3.connect` and run SQL with `execute`. Pass values through `?` placeholders, never
    string formatting, to prevent SQL injection, and call `commit()` to save changes.
  example: |
    import sqlite3
    db = sqlite3.connect("app.db")
    rows = db.execute("SELECT * FROM users WHERE name = ?", ("Ada",)).fetchall()
  source: sqlite3
- id: py.re-match
  asks: [re.match vs re.search, match vs search vs fullmatch, check if a string matches a regex, re.search]
  covers: pattern
  answer: >-
    `re.match` matches only at the start of the string, `re.search` finds the first match anywhere, and
    `re.fullmatch` needs the whole string to match. Each returns a match object or `None`.
  example: |
    import re
    print(re.match("b", "ab"), re.search("b", "ab").start())
  output: None 1
  source: re.search
- id: py.re-findall
  asks: [re.findall, extract numbers from a string, find all regex matches, findall vs finditer]
  covers: digits
  answer: >-
    `re.findall` returns every non-overlapping match as a list of strings, or just the groups if the pattern
    has any. `re.finditer` yields match objects, with positions.
  example: |
    import re
    print([int(n) for n in re.findall(r"\d+", "3 cats, 12 dogs")])
  output: '[3, 12]'
  source: re.findall
- id: py.re-sub
  asks: [re.sub, replace with a regex, substitute a pattern in a string, regex find and replace]
  covers: pattern substitute
  answer: >-
    `re.sub(pattern, replacement, text)` returns a new string with every match replaced. The replacement
    may use groups such as `\1`, or be a function.
  example: |
    import re
    print(re.sub(r"\d+", "#", "a1b22"))
  output: a#b#
  source: re.sub
- id: py.re-group
  asks: [get a regex capture group, extract text between two delimiters, match.group, get the matched
      part of a regex]
  covers: parentheses brackets string
  answer: >-
    Put parentheses around the part that you want and read it with `group(1)`; `group(0)` is the whole
    match. Check for `None` first.
  example: |
    import re
    if m := re.search(r"\[(.*?)\]", "id [42] ok"):
        print(m.group(1))
  output: '42'
  source: re.Match
