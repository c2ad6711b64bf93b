# Chores on files and folders. Tests run in the sandbox's own virtual folder.

- id: file.md5
  title: the MD5 of a file, in hex
  name: file_md5
  names: md5_of_file md5sum
  params: {path: str}
  returns: str
  phrases: ["md5 [hash|checksum] of file", file md5]
  holds: ["read [it] in chunk"]
  says: a hex string; read in chunks, for huge files
  python: |
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "md5").hexdigest()
  test: {python: "open(\"a\", \"w\").close(); assert f(\"a\").startswith(\"d41d8\")"}

- id: file.stats
  title: the lines, words and characters of a file
  name: file_stats
  names: wc word_count_file
  params: {path: str}
  returns: "tuple[int]"
  phrases: ["<count> line [,] word [,] and character (in|of) <a_file>"]
  about: file line word character text
  says: like wc; a tuple
  javascript: |
    const text = fs.readFileSync(path, "utf8");
    return [/[^\n]*\n|[^\n]+$/g, /\S+/g, /./gsu].map((pattern) => text.match(pattern)?.length ?? 0);
  python: |
    text = Path(path).read_text(encoding="utf-8")
    return len(text.splitlines()), len(text.split()), len(text)
  test:
    javascript: "fs.writeFileSync(\"a\", \"x y\\nz\"); assert.deepEqual(f(\"a\"), [2, 3, 5])"
    python: "open(\"a\", \"w\").write(\"x y\\nz\"); assert f(\"a\") == (2, 3, 5)"

- id: file.head
  title: the first lines of a file
  name: head_lines
  params: {path: str, count: int}
  defaults: {count: 10}
  returns: "list[str]"
  phrases: ["first {count:arg} =lines (of|from|in) <a_file>"]
  says: without the newlines; fewer if the file is shorter
  javascript: |
    return (fs.readFileSync(path, "utf8").match(/[^\n]*\n|[^\n]+$/g) ?? [])
      .slice(0, count)
      .map((line) => line.replace(/\r?\n$/, ""));
  python: |
    with open(path, encoding="utf-8") as file:
        return [line.rstrip("\n") for line in islice(file, count)]
  test:
    javascript: "fs.writeFileSync(\"a\", \"x\\ny\\n\"); assert.deepEqual(f(\"a\", 1), [\"x\"])"
    python: "open(\"a\", \"w\").write(\"x\\ny\\n\"); assert f(\"a\", 1) == [\"x\"]"

- id: file.grep
  title: the lines of a file that contain a term
  name: grep_file
  params: {path: str, term: str}
  returns: "list[str]"
  phrases: ["=lines (of|in|from) <a_file> that contain"]
  says: without the newlines
  javascript: |
    const lines = fs.readFileSync(path, "utf8").split(/\r?\n/);
    return lines.filter((line) => line.includes(term));
  python: |
    with open(path, encoding="utf-8") as file:
        return [line.rstrip("\n") for line in file if term in line]
  test:
    javascript: "fs.writeFileSync(\"a\", \"x\\ny\\n\"); assert.deepEqual(f(\"a\", \"y\"), [\"y\"])"
    python: "open(\"a\", \"w\").write(\"x\\ny\\n\"); assert f(\"a\", \"y\") == [\"y\"]"

- id: file.replace
  title: how often a text was replaced in a file
  name: replace_in_file
  params: {path: str, old: str, replacement: str}
  returns: int
  phrases: ["(replace|find and replace) [<text>|word] in <a_file>"]
  says: in place; saves it back; every occurrence; returns the number of replacements
  javascript: |
    const parts = fs.readFileSync(path, "utf8").split(old);
    if (parts.length > 1) fs.writeFileSync(path, parts.join(replacement));
    return parts.length - 1;
  python: |
    data = Path(path).read_bytes()
    count = data.count(old.encode())
    if count:
        Path(path).write_bytes(data.replace(old.encode(), replacement.encode()))
    return count
  test:
    javascript: "fs.writeFileSync(\"a\", \"xyx\"); assert.equal(f(\"a\", \"x\", \"z\"), 2); assert.equal(fs.readFileSync(\"a\", \"utf8\"), \"zyz\")"
    python: "open(\"a\", \"w\").write(\"xyx\"); assert f(\"a\", \"x\", \"z\") == 2 and open(\"a\").read() == \"zyz\""

- id: file.numbers
  title: the numbers in a file, one on each line
  name: read_numbers
  params: {path: str}
  returns: "list[num]"
  phrases: ["read =numbers from <a_file>"]
  says: one per line; blank lines are skipped; floats
  javascript: "(fs.readFileSync(path, \"utf8\").match(/\\S+/g) ?? []).map(Number)"
  python: "[float(word) for word in Path(path).read_text(encoding=\"utf-8\").split()]"
  test:
    javascript: "fs.writeFileSync(\"a\", \"1\\n\\n2.5\\n\"); assert.deepEqual(f(\"a\"), [1, 2.5])"
    python: "open(\"a\", \"w\").write(\"1\\n\\n2.5\\n\"); assert f(\"a\") == [1, 2.5]"

- id: file.csv_to_json
  title: a CSV file written out as a JSON list of objects
  name: csv_to_json
  params: {csv_path: str, json_path: str}
  returns: none
  phrases: ["csv file <into> json [file]"]
  says: the header row gives the keys; a list of objects; values stay strings; indented
  python: |
    with open(csv_path, newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    Path(json_path).write_text(json.dumps(rows, indent=2, ensure_ascii=False), encoding="utf-8")
  test:
    python: "import json; open(\"a\", \"w\").write(\"x\\n1\\n\"); f(\"a\", \"b\"); assert json.load(open(\"b\")) == [{\"x\": \"1\"}]"

- id: file.json_to_csv
  title: a JSON list of objects written out as a CSV file
  name: json_to_csv
  params: {json_path: str, csv_path: str}
  returns: none
  phrases: ["json file <into> csv [file]"]
  says: a list of objects; the header has every key; missing values are empty
  python: |
    rows = json.loads(Path(json_path).read_text(encoding="utf-8"))
    with open(csv_path, "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
  test:
    python: "open(\"a\", \"w\").write('[{\"x\": 1}]'); f(\"a\", \"b\"); assert open(\"b\").read() == \"x\\n1\\n\""

- id: file.csv_column
  title: the values of one column of a CSV file
  name: read_column
  names: read_csv_column
  params: {path: str, column: str}
  returns: "list[str]"
  phrases: ["(read|extract) (one|single|given) column (from|of) csv [file]"]
  says: by its header name; values stay strings
  python: |
    with open(path, newline="", encoding="utf-8-sig") as file:
        return [row[column] for row in csv.DictReader(file)]
  test:
    python: "open(\"a\", \"w\").write(\"x,y\\n1,2\\n\"); assert f(\"a\", \"y\") == [\"2\"]"

- id: file.csv_rows
  title: the number of data rows in a CSV file
  name: count_csv_rows
  params: {path: str}
  returns: int
  phrases: ["<count> [data] row (in|of) csv [file]"]
  says: not counting the header; blank lines are skipped
  python: |
    with open(path, newline="", encoding="utf-8-sig") as file:
        return sum(1 for _ in csv.DictReader(file))
  test:
    python: "open(\"a\", \"w\").write(\"x\\n1\\n\\n2\\n\"); assert f(\"a\") == 2"

- id: file.merge_csv
  title: several CSV files written as one, with one header
  name: merge_csv_files
  names: combine_csv_files concat_csv
  params: {paths: "list[str]", output: str}
  returns: none
  phrases: ["(merge|combine|concatenate) [several|multiple] csv =files [<into> one]"]
  says: the header is written only once; in order
  python: |
    rows, fields = [], {}
    for path in paths:
        with open(path, newline="", encoding="utf-8-sig") as file:
            reader = csv.DictReader(file)
            rows += reader
            fields |= dict.fromkeys(reader.fieldnames or [])
    with open(output, "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(fields))
        writer.writeheader()
        writer.writerows(rows)
  test:
    python: "open(\"a\", \"w\").write(\"x\\n1\\n\"); f([\"a\", \"a\"], \"b\"); assert open(\"b\").read() == \"x\\n1\\n1\\n\""

- id: file.update_json
  title: one key set in a JSON file
  name: update_json_file
  names: set_json_key save_setting
  params: {path: str, key: str, value: any}
  returns: none
  phrases: ["(update|set|change) [one] key in json file"]
  says: the other keys are kept; creates the file if it does not exist
  javascript: |
    const data = fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, "utf8")) : {};
    fs.writeFileSync(path, JSON.stringify({ ...data, [key]: value }, null, 2));
  python: |
    file = Path(path)
    data = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    file.write_text(json.dumps(data | {key: value}, indent=2), encoding="utf-8")
  test:
    javascript: "f(\"n\", \"a\", 1); f(\"n\", \"b\", 2); assert.deepEqual(JSON.parse(fs.readFileSync(\"n\", \"utf8\")), { a: 1, b: 2 })"
    python: "import json; f(\"n\", \"a\", 1); f(\"n\", \"b\", 2); assert json.load(open(\"n\")) == {\"a\": 1, \"b\": 2}"

- id: file.same
  title: whether two files hold the same bytes
  name: same_content
  names: files_equal files_identical
  params: {first: str, second: str}
  returns: bool
  phrases: ["two =files (be identical|have same content)"]
  python: "filecmp.cmp(first, second, shallow=False)"
  test:
    python: "open(\"a\", \"w\").write(\"x\"); open(\"b\", \"w\").write(\"y\"); assert f(\"a\", \"a\") and not f(\"a\", \"b\")"

- id: file.diff
  title: the unified diff of two texts
  name: unified_diff
  params: {before: str, after: str}
  returns: str
  phrases: ["unified diff of two (string|text)"]
  says: as a string; difflib
  python: |
    return "\n".join(
        difflib.unified_diff(
            before.splitlines(), after.splitlines(), "before", "after", lineterm=""
        )
    )
  test:
    python: "assert f(\"a\", \"b\").endswith(\"-a\\n+b\")"

- id: folder.newest
  title: the most recently modified file in a folder
  name: newest_file
  names: latest_file most_recent_file
  params: {folder: str}
  returns: str
  phrases: ["(most recently modified|newest|latest) file in <folder>"]
  says: by modification time; files only; its path
  missing: {when: ["[it|<folder>] be empty", "<none_found>"]}
  python: |
    files = [path for path in Path(folder).iterdir() if path.is_file()]
    if not files:
        return MISSING
    return str(max(files, key=lambda path: path.stat().st_mtime))
  test:
    python: "import os; os.mkdir(\"new\"); assert f(\"new\") is None; open(\"new/a\", \"w\").close(); assert f(\"new\") == \"new/a\""

- id: folder.largest
  title: the path and size of the largest files under a folder
  name: largest_files
  names: biggest_files
  params: {folder: str, count: int}
  defaults: {count: 10}
  returns: "list[list[any]]"
  phrases: ["[{count:arg}] <largest> =files (in|under) <folder>"]
  says: recursive, including subfolders; (path, size) pairs in bytes; biggest first
  python: |
    sizes = ((str(path), path.stat().st_size) for path in Path(folder).rglob("*") if path.is_file())
    return heapq.nlargest(count, sizes, key=itemgetter(1))
  test:
    python: "import os; os.mkdir(\"big\"); open(\"big/a\", \"w\").write(\"xy\"); assert f(\"big\", 1) == [(\"big/a\", 2)]"

- id: folder.old
  title: the files in a folder that were last changed more than some days ago
  name: files_older_than
  names: find_old_files
  params: {folder: str, days: num}
  returns: "list[str]"
  phrases: ["(find|list) =files ... older than {days:arg} day"]
  says: by modification time; sorted paths; only lists them
  python: |
    cutoff = time.time() - days * 86400
    files = (path for path in Path(folder).iterdir() if path.is_file())
    return sorted(str(path) for path in files if path.stat().st_mtime < cutoff)
  test:
    python: "import os; os.mkdir(\"old\"); open(\"old/a\", \"w\").close(); os.utime(\"old/a\", (0, 0)); assert f(\"old\", 1) == [\"old/a\"]"

- id: folder.prune
  title: the empty folders under one removed, deepest first
  name: remove_empty_folders
  names: remove_empty_dirs prune_empty_dirs
  params: {folder: str}
  returns: none
  phrases: ["<remove> empty (=directories|=folders|=dirs|=subfolders)"]
  says: under a path, recursively; deepest first; the top folder stays
  python: |
    for parent, names, _ in os.walk(folder, topdown=False):
        for path in (Path(parent, name) for name in names):
            if not path.is_symlink() and not any(path.iterdir()):
                path.rmdir()
  test:
    python: "import os; os.makedirs(\"top/a/b\"); f(\"top\"); assert os.listdir(\"top\") == []"

- id: folder.organize
  title: a folder's files moved into subfolders named for their extensions
  name: organize_by_extension
  names: sort_files_by_extension
  params: {folder: str}
  returns: none
  phrases: ["(sort|organize|move) ... <into> (subfolder|folder) by [file] (extension|type)"]
  about: download file folder subfolder extension script
  says: lowercase folder names; files with no extension go in "other"; nothing is overwritten
  python: |
    for path in [path for path in Path(folder).iterdir() if path.is_file()]:
        target = path.parent / (path.suffix[1:].lower() or "other") / path.name
        if not target.exists() and not target.parent.is_file():
            target.parent.mkdir(exist_ok=True)
            path.rename(target)
  test:
    python: "import os; os.mkdir(\"dl\"); open(\"dl/a.TXT\", \"w\").close(); f(\"dl\"); assert os.listdir(\"dl/txt\") == [\"a.TXT\"]"

- id: folder.tree
  title: the lines of a folder's tree, indented
  name: directory_tree
  names: dir_tree folder_tree
  params: {folder: str, max_depth: int}
  defaults: {max_depth: null}
  returns: "list[str]"
  phrases: ["(directory|folder) tree"]
  about: directory folder depth option
  says: like the tree command; sorted; indented; with a max depth option
  python: |
    lines = []
    for path in sorted(Path(folder).rglob("*")):
        depth = len(path.relative_to(folder).parts)
        if depth <= (max_depth or math.inf):
            lines.append("  " * (depth - 1) + path.name + ("/" if path.is_dir() else ""))
    return lines
  test: {python: "import os; os.makedirs(\"t/a/b\"); assert f(\"t\") == [\"a/\", \"  b/\"]"}

- id: env.require
  title: the values of environment variables, or one error that names all that are missing
  name: require_env
  params: {names: "list[str]"}
  returns: "dict[str]"
  phrases: ["(required|missing) (environment|env) (variable|vars)"]
  says: throws one error listing all the missing ones; empty counts as missing; returns their values
  javascript: |
    const missing = names.filter((name) => !process.env[name]);
    if (missing.length > 0) throw new Error(`Missing environment variables: ${missing.join(", ")}`);
    return Object.fromEntries(names.map((name) => [name, process.env[name]]));
  python: |
    missing = [name for name in names if not os.environ.get(name)]
    if missing:
        raise RuntimeError(f"Missing environment variables: {', '.join(missing)}")
    return {name: os.environ[name] for name in names}
  examples: [{in: [[NO_SUCH]], error: true}, {in: [[]], out: {}}]
