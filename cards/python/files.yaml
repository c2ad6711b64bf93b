- id: py.read-file
  asks: [read a file, read a whole file into a string, open a text file, load the contents of a text file]
  covers: contents
  answer: >-
    Open it in a `with` block, which closes it for you, and call `read()`. `Path("notes.txt").read_text(encoding="utf-8")`
    does the same in one line.
  example: |
    with open("notes.txt", encoding="utf-8") as f:
        text = f.read()
  source: open
- id: py.read-lines
  asks: [read a file line by line, read the lines of a file into a list, read a large file, read vs readline
      vs readlines]
  covers: without newlines memory huge loop
  answer: >-
    Loop over the file object: it reads one line at a time, so even a huge file needs little memory. `read()`
    returns everything as one string, `readline()` the next line and `readlines()` a list of all lines.
    Lines keep their newline unless you strip it.
  example: |
    with open("notes.txt", encoding="utf-8") as f:
        lines = [line.rstrip("\n") for line in f]
  source: open
- id: py.write-file
  asks: [write to a file, create a text file, write a list to a file, save a string to a file]
  covers: lines each
  answer: >-
    Open it with mode `"w"`, which creates the file or overwrites it, and call `write`. It adds no newline,
    so include `\n` yourself.
  example: |
    with open("out.txt", "w", encoding="utf-8") as f:
        for line in ["a", "b"]:
            f.write(line + "\n")
  source: open
- id: py.append-file
  asks: [append to a file, write to a file without overwriting, add a line to the end of a file, keep
      existing contents when writing a file]
  covers: existing
  answer: >-
    Open it with mode `"a"`: writes go to the end, and the file is created if needed. Mode `"w"` would
    erase it first.
  example: |
    with open("log.txt", "a", encoding="utf-8") as f:
        f.write("one more line\n")
  source: open
- id: py.file-modes
  asks: [file modes, w vs a mode, r+ vs w+, rb mode, read a binary file]
  covers: open wb
  answer: >-
    `"r"` reads, `"w"` writes after erasing the file, `"a"` appends to the end, and `"x"` creates a file
    only if it is new. `+` allows both reading and writing: `"r+"` keeps the contents and `"w+"` truncates.
    `b`, as in `"rb"`, gives bytes instead of text.
  source: open
- id: py.file-exists
  asks: [check if a file exists, check if a directory exists, test whether a path is a file or folder,
    see whether a path is there]
  answer: >-
    `Path(p).exists()` is true for a file or folder; `is_file()` and `is_dir()` tell which. `os.path.exists(p)`
    is the older form. If you are about to open it, just try, and catch `FileNotFoundError`.
  example: |
    from pathlib import Path
    print(Path("data.txt").exists())
  output: 'False'
  source: pathlib.Path.exists
- id: py.list-dir
  asks: [list files in a directory, loop over the files in a folder, listdir, get all file names in a
      folder]
  covers: all names
  answer: >-
    `Path(folder).iterdir()` yields each entry as a path, in no fixed order; filter with `is_file()`.
    `os.listdir(folder)` gives just the names.
  example: |
    from pathlib import Path
    files = [p for p in Path(".").iterdir() if p.is_file()]
  source: pathlib.Path.iterdir
- id: py.glob
  asks: [find files by extension, list files recursively, glob, os.walk, walk a directory tree, list every file under a directory including subfolders]
  covers: subfolders pattern all txt csv matching
  answer: >-
    `Path(folder).glob("*.txt")` yields the paths that match a wildcard pattern, and `rglob` searches
    all subfolders too. `os.walk` yields `(folder, subfolders, files)` for each directory in a tree.
  example: |
    from pathlib import Path
    for path in Path(".").rglob("*.txt"):
        print(path)
  source: pathlib.Path.glob
- id: py.mkdir
  asks: [create a directory, create a folder if it does not exist, make nested directories, make a folder
      if it is not there]
  covers: mkdir makedirs already only missing unless
  answer: >-
    Call `Path.mkdir` with `parents=True` to create missing parents and `exist_ok=True` to accept an existing
    folder. `os.makedirs(p, exist_ok=True)` is equivalent.
  example: |
    from pathlib import Path
    Path("out/reports").mkdir(parents=True, exist_ok=True)
  source: pathlib.Path.mkdir
- id: py.delete-file
  asks: [delete a file, delete a directory, remove a folder and its contents, os.remove vs shutil.rmtree, delete a folder and everything in it]
  covers: if exists non empty
  answer: >-
    `Path(p).unlink()` or `os.remove(p)` deletes a file. `rmdir()` deletes an empty folder, and `shutil.rmtree(p)`
    a folder with everything in it. These are permanent: nothing goes to the bin.
  example: |
    from pathlib import Path
    Path("old.txt").unlink(missing_ok=True)
  source: pathlib.Path.unlink
- id: py.copy-file
  asks: [copy a file, copy a directory, shutil.copy, duplicate a file]
  covers: another folder
  answer: >-
    `shutil.copy2(src, dst)` copies a file with its timestamps, overwriting any file at `dst`, which may
    also be a folder. `shutil.copytree` copies a whole directory.
  example: |
    import shutil
    shutil.copy2("a.txt", "backup.txt")
  source: shutil.copy2
- id: py.move-file
  asks: [rename a file, move a file, os.rename, change a file's name]
  covers: another folder directory
  answer: >-
    `Path(old).rename(new)` or `os.rename` renames a file. `shutil.move` also moves between drives or
    into a folder. An existing file at the target may be overwritten.
  example: |
    import shutil
    shutil.move("a.txt", "archive/a.txt")
  source: shutil.move
- id: py.path-parts
  asks: [get the file extension, get the file name from a path, file name without the extension, get the
      parent directory of a path]
  covers: basename
  answer: >-
    A `Path` has `.name` (the file name), `.stem` (without the extension), `.suffix` (the extension) and
    `.parent` (its folder).
  example: |
    from pathlib import Path
    p = Path("docs/report.pdf")
    print(p.name, p.stem, p.suffix, p.parent)
  output: report.pdf report .pdf docs
  source: pathlib
- id: py.pathlib
  asks: [pathlib, pathlib vs os.path, join paths, os.path.join]
  covers: build file combine
  answer: >-
    `pathlib.Path` represents a path as an object: join parts with `/`, and call methods such as `exists()`
    and `read_text()`. `os.path` does the same with functions on strings, such as `os.path.join`. Both
    use the right separator for the system; prefer `pathlib` in new code.
  example: |
    from pathlib import Path
    print(Path("data") / "a.txt")
  output: data/a.txt
  source: pathlib
- id: py.cwd
  asks: [get the current working directory, change the working directory, get the home directory, which folder is my script running in, set the working directory]
  covers: cwd
  answer: >-
    `Path.cwd()` or `os.getcwd()` returns the working directory, where relative paths start; `os.chdir(p)`
    changes it. `Path.home()` is the user's home folder.
  example: |
    from pathlib import Path
    print(Path.cwd())
  source: pathlib.Path.cwd
- id: py.script-dir
  asks: [get the directory of the current script, "__file__", open a file next to the script, get an absolute path, get the folder that the script is in, folder of my script file]
  covers: same folder relative full
  answer: >-
    `__file__` is the path of the current source file and `resolve()` makes a path absolute, so `Path(__file__).resolve().parent`
    is the script's folder wherever it is run from.
  example: |
    from pathlib import Path
    data = Path(__file__).resolve().parent / "data.txt"
  source: pathlib.Path.resolve
- id: py.file-size
  asks: [get the size of a file, get a file's modification time, how big is a file, when was a file last
      modified]
  covers: bytes modified date
  answer: >-
    `Path(p).stat()` has `st_size` in bytes and `st_mtime`, the last modification as a Unix timestamp.
  example: |
    from pathlib import Path
    print(Path("a.txt").stat().st_size)
  source: pathlib.Path.stat
- id: py.read-twice
  asks: [reading a file a second time returns nothing, seek, go back to the start of a file, rewind a
      file]
  covers: empty twice read
  answer: >-
    A file keeps a position, and after one full read it is at the end, so the next read is empty. Call
    `f.seek(0)` to rewind, or keep the text in a variable.
- id: py.file-replace
  asks: [replace text in a file, edit a file in place, find and replace in a text file, change a word
      in a file]
  covers: search
  answer: >-
    Read the text, change it, and write it back.
  example: |
    from pathlib import Path
    p = Path("notes.txt")
    p.write_text(p.read_text(encoding="utf-8").replace("old", "new"), encoding="utf-8")
  source: pathlib.Path.write_text
- id: py.tempfile
  asks: [create a temporary file, temporary directory, tempfile, scratch file that deletes itself]
  covers: temp
  answer: >-
    `tempfile.TemporaryDirectory()` and `NamedTemporaryFile()` create one with a unique name, and delete
    it when the `with` block ends.
  example: |
    import tempfile
    with tempfile.TemporaryDirectory() as folder:
        print(folder)
  source: tempfile
- id: py.zipfile
  asks: [extract a zip file, create a zip archive, unzip a file, zip a folder]
  covers: compress folder
  answer: >-
    `ZipFile(path).extractall(folder)` extracts an archive, and `shutil.make_archive("backup", "zip",
    folder)` zips a folder.
  example: |
    from zipfile import ZipFile
    with ZipFile("data.zip") as archive:
        archive.extractall("data")
  source: zipfile
