- id: ls
  does: lists files
  flags: {-l: "long format: permissions, owner, size and date", -a --all: "includes hidden files (dotfiles)", -A: includes hidden files but not . and .., -h --human-readable: human-readable sizes, -t: "sorts by modification time, newest first",
    -r --reverse: reverses the order, -S: "sorts by size, largest first", -R --recursive: recursively, -d: lists directories themselves, "-1": one on each line, -i: shows inode numbers, -F: marks each name with its type}
- id: find
  does: searches a directory and all its subdirectories recursively
  operands: [where to start]
  flags: {-name: "whose name matches {}", -iname: "whose name matches {}, ignoring case", -type: "only {}", =f: regular files, =d: directories, =l: symbolic links, -mtime: "last modified {} days ago", -mmin: "last modified {} minutes ago",
    -atime: "last accessed {} days ago", -size: "with a size of {}", -empty: that are empty, -delete: "deletes each match, permanently and without asking", -exec -execdir: runs a command on each match, -print: prints each path,
    -print0: "prints each path ended by a null character, which is safe for names with spaces", -maxdepth: "at most {} levels deep", -mindepth: "at least {} levels deep", -path: "whose path matches {}", -prune: does not descend into it,
    "-not !": negates the next test, -o: or, -user: "owned by {}", -perm: "with the permissions {}", -newer: "modified more recently than {}", '\( \)': groups tests}
- id: rm
  does: deletes (removes) files permanently, with no trash and no undo
  operands: [what is deleted]
  flags: {-r -R --recursive: "recursive: directories and everything inside them", -f --force: "force: never prompts for confirmation, and ignores missing files", -i: asks before each, -v --verbose: names each one, -d: removes empty directories}
- id: cp
  does: copies files
  operands: [the source, the destination (or a further source)]
  flags: {-r -R --recursive: copies directories recursively, -a --archive: "archive: recursive, preserving permissions, times and links", -p: preserves permissions and times, -i: asks before overwriting, -n: never overwrites, -u: only if newer, -v: names each file, -f: forces overwriting}
- {id: mv, does: moves or renames files, operands: [the source, the destination], flags: {-i: asks before overwriting, -n: never overwrites, -f: overwrites without asking, -v: names each file}}
- {id: mkdir, does: creates a directory, operands: [the directory], flags: {-p --parents: "creates missing parent directories too, and gives no error if it already exists", -m: "with the mode {}", -v: names each one}}
- {id: rmdir, does: removes an empty directory}
- {id: touch, does: "creates an empty file, or updates its modification time"}
- {id: ln, does: makes a link (a hard link by default), operands: [the target that it points to, the link's name], flags: {-s --symbolic: "a symbolic (soft) link, which points to a path", -f: replaces an existing link, -n: does not follow an existing link to a directory}}
- {id: cd, does: changes directory, operands: [where to]}
- {id: pwd, does: prints the current directory}
- {id: dirname, does: prints the directory part of a path}
- {id: basename, does: prints the last part of a path}
- {id: chmod, does: "changes permissions (in a digit, read is 4, write 2 and execute 1)", operands: ["?", what is changed], flags: {-R --recursive: "recursively, for everything inside", -v: names each file, -x: removes execute permission, -w: removes write permission}}
- {id: chown, does: changes the owner, operands: ["the new owner (user:group)", what is changed], flags: {-R --recursive: "recursively, for everything inside"}}
- id: du
  does: shows disk usage (the size of files and directories)
  flags: {-s --summarize: one total for each argument, -h --human-readable: human-readable sizes, -a: includes files, -c: adds a grand total, -d --max-depth: "only {} levels deep", -x: stays on one file system, -k: in kilobytes, -m: in megabytes}
- {id: df, does: shows used and free disk space for each file system, flags: {-h: human-readable sizes, -i: inodes instead, -T: with the type}}
- id: tar
  does: packs or unpacks an archive
  operands: [what to pack or extract]
  flags: {-c --create: creates an archive, -x --extract: extracts (unpacks) it, -t --list: lists its contents, -z --gzip: gzip compression, -j: bzip2 compression, -J: xz compression, -v --verbose: "verbose: lists each file",
    -f --file: "the archive file is {}", -C --directory: "changes to the directory {} first", -p: preserves permissions, --exclude: "leaves out {}", --strip-components: "drops {} leading directories from each path"}
- {id: gzip, does: compresses files, flags: {-d: decompresses, -k: keeps the original, -c: writes to standard output, "-9": best compression}}
- {id: zip, does: makes a zip archive, operands: [the archive, what goes in], flags: {-r: recursively, -x: "leaves out {}", -e: encrypts it, -q: quietly}}
- {id: unzip, does: extracts a zip archive, flags: {-d: "into {}", -l: only lists the contents, -o: overwrites without asking, -q: quietly}}
- id: rsync
  does: copies (syncs) files, transferring only what changed
  operands: ["the source (a trailing slash means its contents)", the destination]
  flags: {-a --archive: "archive mode: recursive, preserving permissions, timestamps and links", -v --verbose: verbose, -z --compress: compresses in transit, -r: recursively, -h: human-readable sizes, -P: shows progress and keeps partial files,
    --progress: shows progress, --delete: "deletes files in the destination that are not in the source, making a mirror", -n --dry-run: "a dry run, which changes nothing", --exclude: "skips {}", -e: "connects with {}", -u: skips files that are newer at the destination}
