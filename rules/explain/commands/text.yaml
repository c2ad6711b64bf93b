- id: grep
  does: searches for lines that match a pattern
  operands: [the pattern to search for, where to search]
  flags: {-i --ignore-case: ignores case (case-insensitive), -r -R --recursive: searches directories recursively, -n --line-number: shows line numbers,
    -v --invert-match: "inverts the match: keeps only lines that do not match, excluding the rest", -c --count: prints a count of the matching lines, -l --files-with-matches: lists only the names of the files that match,
    -L: lists the files with no match, -w --word-regexp: matches whole words only, -x: matches whole lines only, -E --extended-regexp: uses extended regular expressions, -F: "takes the pattern as fixed text, not a regex",
    -P: uses Perl regular expressions, -o --only-matching: prints only the matching part, -q --quiet: "prints nothing; only the exit status tells", -h: hides file names, -H: shows file names, -s: hides errors about files, -I: skips binary files,
    -A: "also shows {} lines after each match", -B: "also shows {} lines before each match", -C: "also shows {} lines of context around each match", -e: "searches for {}", -f: "reads patterns from {}", -m: "stops after {} matches",
    --include: "searches only files named like {}", --exclude: "skips files named like {}", --exclude-dir: "skips the directory {}", --color: highlights the matches}
- id: sort
  does: sorts the lines, which puts identical ones next to each other
  flags: {-n --numeric-sort: numerically, -r --reverse: "in reverse (descending), so the highest or largest comes first", -u --unique: keeps only unique lines (removes duplicates), -h: "by human-readable size, such as 2K and 1G",
    -k: "by field (column) {}", -t: "with fields separated by {}", -f: ignoring case, -V: as version numbers, -o: "writes to {}", -R: in random order, "=,": a comma, "=:": a colon}
- id: uniq
  does: collapses adjacent duplicate lines into one
  flags: {-c --count: prefixes each line with a count of its occurrences, -d: prints only the lines that are repeated, -u: prints only the lines that are not repeated, -i: ignores case}
- id: cut
  does: extracts part of each line
  flags: {-d: "splits on the delimiter {}", -f: "keeps field (column): {}", -c: "keeps the characters at {}", =SPACE: space, "=,": comma, "=:": colon, "=1": the first field, "=2": the second field, "=3": the third field}
- {id: head, does: shows the first lines (10 by default), flags: {-n -NUMBER --lines: "keeps only the first (top) {} lines", -c: "keeps the first {} bytes"}}
- id: tail
  does: shows the last lines (10 by default)
  flags: {-n -NUMBER --lines: "keeps the last {} lines (with a `+`, everything from that line on)", -f --follow: "follows the file, printing new lines live as they are appended", -F: "follows the file, even when it is rotated", -c: "keeps the last {} bytes"}
- {id: wc, does: "counts lines, words and bytes", flags: {-l --lines: counts only the number of lines, -w: counts words, -c: counts bytes, -m: counts characters}}
- {id: tr, does: translates (replaces) characters, operands: [the characters to change, what they become], flags: {-d: deletes those characters, -s: squeezes repeats into one, -c: uses every character except those}}
- id: sed
  does: edits a stream of text line by line
  operands: ["?", the file]
  flags: {-i --in-place: "edits the file in place, overwriting it", -i.bak: "edits the file in place, keeping a backup ending in .bak", -n: prints only what the script asks for, -E -r: uses extended regular expressions, -e: "runs the script {}"}
- {id: awk, does: splits each line into fields (on whitespace by default) and runs a program on it, operands: ["?", the file], flags: {-F: "splits fields on {}", -v: "sets the variable {}", "=,": a comma, "=:": a colon}}
- {id: cat, does: prints the contents of files, flags: {-n: numbers the lines, -A: shows invisible characters}}
- {id: tac, does: prints the lines in reverse order}
- {id: rev, does: reverses each line}
- {id: less, does: shows the text a page at a time}
- {id: echo, does: prints its arguments, operands: [the text], flags: {-n: with no newline at the end, -e: interprets backslash escapes}}
- {id: printf, does: prints formatted text, operands: [the format, a value for it]}
- {id: tee, does: writes its input both to a file and to the screen (standard output), operands: [the file], flags: {-a --append: appends instead of overwriting}}
- {id: diff, does: compares files line by line, flags: {-u: in unified format, -r: recursively, -q: says only whether they differ, -y: side by side, -w: ignoring whitespace}}
- {id: comm, does: compares two sorted files, flags: {"-1": hides lines only in the first, "-2": hides lines only in the second, "-3": hides lines in both, "-12": shows only the lines common to both, "-23": shows only the lines unique to the first, "-13": shows only the lines unique to the second}}
- {id: paste, does: joins lines side by side, flags: {-s: joins all lines into one, -d: "with the delimiter {}"}}
- {id: column, does: lays text out in columns, flags: {-t: as an aligned table, -s: "splitting on {}"}}
- {id: jq, does: filters JSON, operands: [the filter that picks values, the file], flags: {-r: "prints raw strings, without quotes", -c: prints compactly}}
- {id: shuf, does: shuffles the lines, flags: {-n: "keeps {} of them"}}
- {id: seq, does: prints a sequence of numbers, operands: [a bound]}
- {id: base64, does: encodes as Base64, flags: {-d --decode: decodes instead}}
- {id: sha256sum, does: prints the SHA-256 checksum, flags: {-c: verifies the listed checksums}}
- id: xargs
  does: passes the items of its input as arguments to a command
  wraps: true
  flags: {"-0 --null": "items are separated by null characters, so names with spaces are safe", -n: "{} at a time", -I: "runs once for each item, putting it in place of {}", -P: "runs {} in parallel", -r: runs nothing if the input is empty}
