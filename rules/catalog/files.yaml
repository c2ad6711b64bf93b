# Reading and writing files. Tests run in the sandbox's own virtual folder.

- id: file.read
  title: the text of a file
  name: read_file
  params: {path: str}
  returns: str
  phrases: ["read [whole|entire] [content of] (file|text file|log file|{path:path}) [content]"]
  about: file text content utf
  javascript: "fs.readFileSync(path, \"utf8\")"
  python: "Path(path).read_text(encoding=\"utf-8\")"
  test: {javascript: "fs.writeFileSync('a', 'x'); assert.equal(f('a'), 'x')", python: "open('a', 'w').write('x')\nassert f('a') == 'x'"}

- id: file.lines
  title: the lines of a file, without their line ends
  name: read_lines
  params: {path: str}
  returns: list[str]
  phrases: ["read (file|text file|log file|{path:path}) ... [<list> of] =lines", "=lines (of|from|in) (file|text file|log file|{path:path})", "read =lines"]
  about: file text read
  holds: ["(without|<remove>) [trailing] (newline|line (break|ending)) [character]"]
  says: without the trailing newlines; a list of strings; newline characters are stripped
  javascript: "fs.readFileSync(path, \"utf8\").replace(/\\r?\\n$/, \"\").split(/\\r?\\n/)"
  python: "Path(path).read_text(encoding=\"utf-8\").splitlines()"
  test: {javascript: "fs.writeFileSync('a', 'x\\ny\\n'); assert.deepEqual(f('a'), ['x', 'y'])", python: "open('a', 'w').write('x\\ny\\n')\nassert f('a') == ['x', 'y']"}

- id: file.count_lines
  title: the number of lines in a file
  name: count_lines
  names: line_count
  params: {path: str}
  returns: int
  phrases: ["<count> line [be there] (in|of) (file|text file|log file|{path:path})", "how many line (file|text file|log file|{path:path}) have"]
  about: file text
  holds: ["(without|not) (load|read) [it|whole file] [all] (into memory|at once)"]
  says: without loading it all into memory; a big text file
  javascript: "fs.readFileSync(path, \"utf8\").match(/[^\\n]*\\n|[^\\n]+$/g)?.length ?? 0"
  python: |
    with open(path, encoding="utf-8") as file:
        return sum(1 for _ in file)
  test: {javascript: "fs.writeFileSync('a', 'x\\ny'); assert.equal(f('a'), 2)", python: "open('a', 'w').write('x\\ny')\nassert f('a') == 2"}
  knobs:
    non_blank:
      phrases: ["(skip|<ignoring>|exclude) <empty> (line|one)", "<empty> line (do|should) not count"]
      javascript: {'/[^\n]*\n|[^\n]+$/g': '/^.*\S.*$/gm'}
      python: {"for _ in file": "for line in file if line.strip()"}
      test: {javascript: "fs.writeFileSync('a', 'x\\n \\ny\\n'); assert.equal(f('a'), 2)", python: "open('a', 'w').write('x\\n \\ny\\n')\nassert f('a') == 2"}

- id: file.count_words
  title: the number of words in a file
  name: count_words
  params: {path: str}
  returns: int
  phrases: ["<count> word [be there] (in|of) (file|text file|log file|{path:path})", "count how many word be in <a_file>"]
  about: file text
  holds: ["<split_on_spaces>"]
  javascript: "fs.readFileSync(path, \"utf8\").split(/\\s+/).filter(Boolean).length"
  python: |
    with open(path, encoding="utf-8") as file:
        return sum(len(line.split()) for line in file)
  test: {javascript: "fs.writeFileSync('a', 'x y'); assert.equal(f('a'), 2)", python: "open('a', 'w').write('x y')\nassert f('a') == 2"}

- id: file.tail
  title: the last lines of a file
  name: tail
  names: last_lines
  params: {path: str, n: int}
  returns: list[str]
  phrases: ["last {n:arg} line (of|from|in) (file|text file|log file|{path:path})", "=tail", "last {n:arg} =lines of it"]
  about: file text read
  holds:
    - "(without|<remove>) [trailing] newline [character]"
    - "(without|not) load (it|file) [all|into memory]"
    - "last (n|k) line"
    - "[file] (can|may|might) be (huge|big|large|several gb)"
  says: without the newlines; all of them if there are fewer; the file may be huge
  javascript: "fs.readFileSync(path, \"utf8\").replace(/\\r?\\n$/, \"\").split(/\\r?\\n/).slice(-n)"
  python: |
    with open(path, encoding="utf-8") as file:
        return [line.rstrip("\n") for line in deque(file, n)]
  test: {javascript: "fs.writeFileSync('a', 'x\\ny\\n'); assert.deepEqual(f('a', 1), ['y'])", python: "open('a', 'w').write('x\\ny\\n')\nassert f('a', 1) == ['y']"}

- id: file.write_lines
  title: lines written to a file
  name: write_lines
  params: {path: str, lines: "list[str]"}
  returns: none
  phrases: ["(write|save) <list> [of (string|line)] to (file|text file|log file|{path:path})", "write =lines"]
  about: file text overwrite
  holds: ["(one|each [one|item|string]) (per|on [own|new|separate]) line"]
  javascript: "fs.writeFileSync(path, lines.map((line) => `${line}\\n`).join(\"\"))"
  python: |
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)
  test: {javascript: "f('a', ['x']); assert.equal(fs.readFileSync('a'), 'x\\n')", python: "f('a', ['x']); assert open('a').read() == 'x\\n'"}

- id: file.append_line
  title: a line added to the end of a file
  name: append_line
  names: append_log
  params: {path: str, line: str}
  returns: none
  phrases: ["append (line|message|text) to [end of] (file|text file|log file|{path:path})", "append line"]
  about: file text newline
  holds: ["create [it|file] if [it] (do not exist|be missing|needed)", "without overwrite"]
  says: creates the file if it does not exist; adds a newline; keeps what is there; to the end; without overwriting
  javascript: "fs.appendFileSync(path, `${line}\\n`)"
  python: |
    with open(path, "a", encoding="utf-8") as file:
        file.write(f"{line}\n")
  test: {javascript: "f('a', 'x'); f('a', 'y'); assert.equal(fs.readFileSync('a'), 'x\\ny\\n')", python: "f('a', 'x'); f('a', 'y'); assert open('a').read() == 'x\\ny\\n'"}
  knobs:
    stamped:
      phrases: ["with [current] timestamp [in front|prefix|at start]", "prefix [it] with [current] timestamp"]
      javascript: {"`${line}": "`${new Date().toISOString()} ${line}"}
      python: {'f"{line}': 'f"{datetime.now():%Y-%m-%d %H:%M:%S} {line}'}
      test: {javascript: "f('b', 'x'); assert.match(fs.readFileSync('b', 'utf8'), /\\d.* x\\n$/)", python: "f('b', 'x')\nassert open('b').read().endswith(' x\\n')"}

- id: file.read_json
  title: the parsed contents of a JSON file
  name: load_json
  names: read_json load_settings load_config
  params: {path: str}
  returns: any
  phrases: ["(read|load|parse|open) [{path}] json [config] file", "(read|load) json [from file]"]
  about: file parsed data content config dictionary object
  missing: {raises: the file does not exist, when: ["[file] (do not exist|be missing|be not (there|found))", missing file]}
  says: if the file does not exist or is missing; the parsed data
  javascript: |
    if (!fs.existsSync(path)) return MISSING;
    return JSON.parse(fs.readFileSync(path, "utf8"));
  python: |
    if not Path(path).exists():
        return MISSING
    with open(path, encoding="utf-8") as file:
        return json.load(file)
  test: {javascript: "fs.writeFileSync('a', '[1]'); assert.deepEqual(f('a'), [1])", python: "open('a', 'w').write('[1]')\nassert f('a') == [1]"}

- id: file.write_json
  title: data saved as indented JSON
  name: save_json
  names: write_json dump_json
  params: {path: str, data: any}
  returns: none
  phrases: ["(write|save|dump) [<mapping>|data|<list>] (to|as) json [file]", "(write|save) json"]
  about: file pretty indented indentation readable dictionary object
  holds: ["[with] (indent [of|=] 2|2 space [indent|indentation])", "pretty print"]
  says: nicely indented by 2 spaces; pretty printed; overwrites the file; readable
  javascript: "fs.writeFileSync(path, JSON.stringify(data, null, 2))"
  python: |
    with open(path, "w", encoding="utf-8") as file:
        json.dump(data, file, indent=2)
  test: {javascript: "f('a', [1]); assert.equal(fs.readFileSync('a'), '[\\n  1\\n]')", python: "f('a', [1]); assert open('a').read() == '[\\n  1\\n]'"}
  knobs:
    unicode: {phrases: ["keep (unicode|accented|non ascii) [character|letter]", "keep character like {letter:any} readable"], says: "characters such as é stay readable in the file, not escaped", python: {"indent=2": "indent=2, ensure_ascii=False"}, test: {python: "f('u.json', ['é']); assert 'é' in open('u.json', encoding='utf-8').read()"}}

- id: file.read_csv
  title: the rows of a CSV file, as dicts keyed by its header
  name: read_csv
  names: load_csv csv_to_dicts
  params: {path: str}
  returns: list[record]
  phrases: ["(read|load) csv [file]"]
  about: file header row key column name module csv dictreader
  holds: ["mine be {file:path}"]
  says: the first row is the header; one dict per row keyed by column names; values stay strings; quoted fields with commas
  python: |
    with open(path, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))
  test: {python: "open('a', 'w').write('k\\n1\\n')\nassert f('a') == [{'k': '1'}]"}

- id: file.write_csv
  title: records written as CSV, under a header
  name: write_csv
  names: save_csv export_csv dicts_to_csv
  params: {path: str, rows: "list[record]"}
  returns: none
  phrases: ["(write|save|export) [<list> of <mapping>|row] (to|as) csv [file]", "write csv", "(write|save|export) (them|it) [out] to csv file"]
  about: file header row key column module csv
  holds: ["[from] [key of] first (<mapping>|row|one) [key]"]
  says: a header row from the first row's keys; all have the same keys; commas are quoted
  python: |
    with open(path, "w", newline="", encoding="utf-8") as file:
        if rows:
            writer = csv.DictWriter(file, fieldnames=list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
  test: {python: "f('a', [{'k': 1}]); assert open('a').read() == 'k\\n1\\n'"}

- id: file.sum_column
  title: the sum of one column of a CSV file
  name: sum_column
  names: column_total column_sum total_column
  params: {path: str, column: str}
  returns: num
  phrases: ["<sum> [of] {column:field_arg} column", "<sum> [of] [one|numeric|named] column (in|of|from) csv [file]"]
  about: file header row name module csv float
  says: a CSV with a header row; as a float; the named column
  python: |
    with open(path, newline="", encoding="utf-8-sig") as file:
        return sum(float(row[column]) for row in csv.DictReader(file))
  test: {python: "open('a', 'w').write('k\\n1\\n2\\n')\nassert f('a', 'k') == 3"}

- id: file.sha256
  title: the SHA-256 digest of a file, in hex
  name: file_sha256
  params: {path: str}
  returns: str
  phrases: ["(sha256|sha 256) [hash|checksum|digest|hex digest] of file"]
  about: file hex digest read chunk large big
  holds: ["without load [whole|entire] (it|file) [into memory]"]
  python: |
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
  test: {python: "open('a', 'w').write('')\nassert f('a').startswith('e3b0')"}

- id: folder.size
  title: the total size in bytes of the files under a folder
  name: folder_size
  names: dir_size directory_size total_size
  params: {folder: str}
  returns: int
  phrases: ["[total] size of [file in] <folder>", "<folder> size", "[total] (size|=bytes) [in byte] of file (in|under|inside) <folder>"]
  about: byte file total recursively subfolder subdirectory include
  holds: ["(file|everything) (under|inside) it"]
  says: in bytes; all the files under it; including subfolders, recursively
  python: "sum(path.stat().st_size for path in Path(folder).rglob(\"*\") if path.is_file())"
  test: {python: "open('a', 'w').write('abc')\nassert f('.') == 3"}

- id: folder.find
  title: the sorted paths of the files under a folder that have an extension
  name: find_files
  names: list_files files_with_extension find_by_extension
  params: {folder: str, extension: str}
  returns: list[str]
  phrases:
    - "(find|list) =files [recursively]"
    - "=files (ending in|with) (ext|extension)"
    - "=files (in|under) <folder> [and (subfolder|subdirectory)] (with|that have|ending in|that end (in|with)|matching) (ext|extension)"
  about: file path sorted ext extension ending recursively subfolder subdirectory include directory under
  holds: ["<ignoring> case [of extension]", "{quoted}"]
  assumes: subfolders are searched too
  says: under a folder, including subfolders, recursively; sorted paths as strings; ignores case
  python: "sorted(str(path) for path in Path(folder).rglob(\"*\") if path.is_file() and path.name.lower().endswith(extension.lower()))"
  test: {python: "open('b.TXT', 'w').close(); assert f('.', '.txt') == ['b.TXT']"}

- id: file.count_non_blank
  title: the number of lines in a file that are not blank
  name: count_lines
  params: {path: str}
  returns: int
  phrases: ["<count> (non empty|non blank|nonempty|nonblank) line (in|of) <a_file>"]
  about: file text
  javascript: "fs.readFileSync(path, \"utf8\").split(\"\\n\").filter((line) => line.trim()).length"
  python: |
    with open(path, encoding="utf-8") as file:
        return sum(1 for line in file if line.strip())
  test: {javascript: "fs.writeFileSync('a', 'x\\n \\ny\\n'); assert.equal(f('a'), 2)", python: "open('a', 'w').write('x\\n \\ny\\n')\nassert f('a') == 2"}

- id: file.non_blank_lines
  title: the lines of a file that are not blank, stripped
  name: read_lines
  params: {path: str}
  returns: list[str]
  phrases: ["(non empty|non blank) =lines (of|from|in) <a_file>", "read <a_file> ... (non empty|non blank) =lines"]
  about: file text read
  holds: ["[<whitespace>|newline] (stripped|trimmed)", "(strip|trim) <whitespace>"]
  javascript: "fs.readFileSync(path, \"utf8\").split(\"\\n\").map((line) => line.trim()).filter(Boolean)"
  python: |
    with open(path, encoding="utf-8") as file:
        return [line.strip() for line in file if line.strip()]
  test: {javascript: "fs.writeFileSync('a', 'x\\n \\ny\\n'); assert.deepEqual(f('a'), ['x', 'y'])", python: "open('a', 'w').write('x\\n \\ny\\n')\nassert f('a') == ['x', 'y']"}

- id: file.stream_lines
  title: the lines of a file, one at a time and without their line ends
  name: read_lines
  form: generator
  params: {path: str}
  returns: list[str]
  phrases: ["yield =lines (of|from|in) <a_file>", "generator ... read <a_file> line by line"]
  about: generator yield lazily file read line
  holds: ["one at time", "(without|<remove>) [trailing] newline", "[with] [trailing] newline (stripped|removed)", "(without|not) load (it|file) [all|into memory]"]
  python: |
    with open(path, encoding="utf-8") as file:
        for line in file:
            yield line.rstrip("\n")
  test: {python: "open('a', 'w').write('x\\ny\\n')\nassert list(f('a')) == ['x', 'y']"}
  knobs:
    non_blank:
      phrases: ["(<remove>|<ignoring>) <empty> (line|one)"]
      python: {"        yield": "        if line.strip():\n            yield"}
      test: {python: "open('a', 'w').write('x\\n\\n')\nassert list(f('a')) == ['x']"}

- id: file.read_json_lines
  title: the records of a JSON Lines file
  name: read_jsonl
  names: load_jsonl
  params: {path: str}
  returns: list[any]
  phrases: ["(read|load|parse) (jsonl|json lines|ndjson) [file]"]
  about: file record object dictionary parsed
  holds: ["(<remove>|<ignoring>) <empty> (line|one)", "one [json] (object|record) per line"]
  says: one JSON object per line; blank lines are skipped
  javascript: "fs.readFileSync(path, \"utf8\").split(\"\\n\").filter((line) => line.trim()).map((line) => JSON.parse(line))"
  python: |
    with open(path, encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]
  test: {javascript: "fs.writeFileSync('a', '1\\n\\n2'); assert.deepEqual(f('a'), [1, 2])", python: "open('a', 'w').write('1\\n\\n2')\nassert f('a') == [1, 2]"}

- id: file.average_column
  title: the average of a CSV file's column, leaving out blank cells
  name: column_average
  params: {path: str, column: str}
  returns: num
  phrases: ["csv [file] [path] and column name ... <average> [of [that] column]", "<average> of [given] column (in|of|from) csv [file]"]
  about: column file path csv header name
  holds: ["(<remove>|<ignoring>) <empty> (cell|value|one)"]
  missing: {value: null, when: ["there be no (value|row)"]}
  python: |
    with open(path, newline="", encoding="utf-8-sig") as file:
        values = [float(row[column]) for row in csv.DictReader(file) if (row[column] or "").strip()]
    if not values:
        return MISSING
    return sum(values) / len(values)
  test: {python: "open('a', 'w').write('k,n\\na,1\\nb,\\nc,3\\n')\nassert f('a', 'n') == 2"}

- id: file.atomic_write
  title: a file written through a temporary one, so that it is never half written
  name: atomic_write
  names: write_atomic safe_write
  params: {path: str, text: str}
  returns: none
  phrases: ["atomic write", "write ... atomically"]
  about: file temp temporary write swap rename replace crash
  holds: ["in same <folder>", "(swap|move|rename) it (in|over|into place)"]
  says: writes to a temp file in the same folder and then swaps or renames or replaces it; a crash never leaves half a file
  python: |
    folder = os.path.dirname(os.path.abspath(path))
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as file:
        file.write(text)
    os.replace(file.name, path)
  test: {python: "f('a', 'x')\nassert open('a').read() == 'x'"}

- id: folder.duplicates
  title: groups of files under a folder whose contents are identical
  name: find_duplicate_files
  names: duplicate_files
  params: {folder: str}
  returns: list[list[str]]
  phrases: ["(duplicate|identical) =files", "(=paths|=files) (whose content be|with) (identical|same) [content]"]
  about: folder directory path file content hash group subfolder subdirectory recursively include
  says: the same contents by hash; groups of paths; recursively including subfolders; two or more
  python: |
    groups = defaultdict(list)
    for path in sorted(Path(folder).rglob("*")):
        if path.is_file():
            with path.open("rb") as file:
                groups[hashlib.file_digest(file, "sha256").digest()].append(str(path))
    return [paths for paths in groups.values() if len(paths) > 1]
  test: {python: "import os\nos.makedirs('twins', exist_ok=True)\nfor n in 'ab':\n    with open('twins/' + n, 'w') as o:\n        o.write('x')\nassert f('twins') == [['twins/a', 'twins/b']]"}

- id: folder.count_extensions
  title: how many files in a folder have each extension
  name: count_extensions
  params: {folder: str}
  returns: dict[int]
  phrases: ["count =files [in <folder>] (by|per) [file] extension", "how many file ... (of|with|have) =each extension"]
  about: folder directory file
  python: "dict(Counter(path.suffix for path in Path(folder).iterdir() if path.is_file()))"
  test: {python: "import os\nos.makedirs('kinds', exist_ok=True)\nopen('kinds/a.txt', 'w').close()\nassert f('kinds') == {'.txt': 1}"}
  knobs:
    recursive:
      phrases: [recursively, "include (subfolder|subdirectory)"]
      python: {"iterdir()": 'rglob("*")'}
      test: {python: "import os\nos.makedirs('deep/b', exist_ok=True)\nopen('deep/b/a.txt', 'w').close()\nassert f('deep') == {'.txt': 1}"}

- id: file.read_json_async
  title: the parsed content of a JSON file, read without blocking
  name: load_json
  form: async
  params: {path: str}
  returns: any
  phrases: ["(read|load) json [config] file (asynchronously|with (fs.promises|async [/] await))", "(async|asynchronous|asynchronously) ... (read|load) json [config] file"]
  about: file parsed data content config object
  javascript: |
    const text = await fs.promises.readFile(path, "utf8");
    return JSON.parse(text);
  test: {javascript: "fs.writeFileSync('a', '[1]'); assert.deepEqual(await f('a'), [1])"}
