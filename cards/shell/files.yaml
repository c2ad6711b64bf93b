- id: sh.ls
  asks: [list files, show hidden files, ls -la, sort files by date]
  covers: directory dotfiles
  answer: >-
    `ls` lists a directory. `-l` shows permissions, owner, size and date, `-a` includes hidden files
    (names starting with a dot), `-h` makes sizes readable and `-t` sorts newest first.
  example: |
    ls -lah
- id: sh.cd
  asks: [change directory, go up one directory, show the current directory, go back to the previous directory]
  covers: cd pwd
  answer: >-
    `cd DIR` changes directory, `cd ..` goes up one, `cd -` returns to the previous and `cd` alone
    goes home. `pwd` prints where you are.
  example: |
    cd ..
    pwd
- id: sh.paths
  asks: [absolute vs relative path, tilde in a path, dot and dot dot]
  covers: home
  answer: >-
    An absolute path starts at the root, `/`. A relative one starts from the current directory. `.`
    is the current directory, `..` its parent and `~` your home.
- id: sh.mkdir
  asks: [create a directory, mkdir -p, create nested directories]
  covers: exist
  answer: >-
    `mkdir` creates a directory. `-p` also creates missing parents, and does not fail if it exists.
  example: |
    mkdir -p src/app/views
- id: sh.touch
  asks: [create an empty file, touch, make a new file]
  answer: >-
    `touch` creates an empty file, or updates the modification time of an existing one.
  example: |
    touch notes.txt
- id: sh.cp
  asks: [copy a file, copy a directory, cp vs mv]
  covers: recursively contents
  answer: >-
    `cp` copies, leaving the original, whereas `mv` moves it. Directories need `-r`. An existing
    file is overwritten unless you add `-i`.
  example: |
    cp -r src backup
- id: sh.mv
  asks: [rename a file, move a file, rename a directory]
  answer: >-
    `mv` both moves and renames. `-i` asks before overwriting.
  example: |
    mv -i old.txt new.txt
- id: sh.rm
  asks: [delete a directory, delete a file, rm -rf, delete a non-empty directory]
  covers: contents dangerous everything inside folder whole
  answer: >-
    `rm` deletes files, `-r` deletes a directory and everything in it recursively, and `-f` forces
    it with no prompts. There is no trash, so it is permanent: check the path.
  example: |
    rm -r old-folder
- id: sh.find
  asks: [find a file by name, find files by extension, search for a file recursively]
  covers: locate named called subfolders anywhere
  answer: >-
    `find` searches a directory tree. Quote the pattern so that the shell does not expand it;
    `-iname` ignores case.
  example: |
    find . -type f -name '*.txt'
- id: sh.find-old
  asks: [find files older than 30 days, find recently modified files, delete old files]
  answer: >-
    `-mtime +30` matches files modified more than 30 full days ago, and `-mtime -1` within the last
    day. Check the list, then add `-delete` at the end to remove them.
  example: |
    find . -type f -mtime +30
- id: sh.du
  asks:
    - size of a directory
    - check disk space
    - du vs df
    - find the largest files
    - see how much space a folder takes up
    - what is using my disk space
  covers: usage free biggest big full left
  answer: >-
    `df -h` shows the free space on each disk. `du -sh` shows how much a file or directory uses;
    sort it to find the largest.
  example: |
    df -h
    du -ah . | sort -rh | head
- id: sh.symlink
  asks: [symbolic link, create a symlink, hard link vs soft link, symlink vs hard link]
  covers: ln shortcut
  answer: >-
    A symbolic (soft) link points to a path, and breaks if the target is removed. A hard link is
    another name for the same data (inode), on the same filesystem. The target comes first.
  example: |
    ln -s /path/to/target link-name
- id: sh.tar
  asks: [extract a tar.gz, create a tar archive, compress a directory, tar flags]
  covers: untar unpack archive open folder tgz
  answer: >-
    `-c` creates, `-x` extracts and `-t` lists; `-z` uses gzip and `-f` names the archive.
  example: |
    tar -czf backup.tar.gz folder
    tar -xzf backup.tar.gz
- id: sh.zip
  asks: [zip a folder, unzip a file, extract a zip]
  answer: >-
    `zip -r` packs a folder, and `unzip` extracts, with `-d` for the destination.
  example: |
    zip -r site.zip site
    unzip site.zip -d out
- id: sh.glob
  asks: [wildcards, globbing, glob vs regex, brace expansion]
  covers: asterisk
  answer: >-
    The shell expands globs into file names before the command runs: `*` is any characters, `?` one,
    and `[abc]` one of a set. In a regex, `*` repeats the previous item instead. Braces, as in
    `file.{js,css}`, generate words whether or not the files exist.
- id: sh.chmod
  asks: [file permissions, chmod, rwx, chmod 755 vs 644]
  covers: numbers digits mean read write execute
  answer: >-
    Permissions are given to the owner, the group and others, in that order. Each digit adds read
    (4), write (2) and execute (1). 755 gives the owner everything and the rest read and execute;
    644 gives the owner read and write, and the rest read only.
- id: sh.executable
  asks: [make a script executable, permission denied running a script, "chmod +x", run a shell script, permission denied running my own script]
  covers: "sh file runnable execute own file although"
  errors: [".sh: Permission denied"]
  answer: >-
    Give the file execute permission, then run it by its path. `bash script.sh` works without that
    permission.
  example: |
    chmod +x script.sh
    ./script.sh
- id: sh.chown
  asks: [change the owner of a file, chown, chmod vs chown]
  answer: >-
    `chown` changes who owns a file, and `chmod` what they may do with it. `-R` recurses.
  example: |
    sudo chown -R user:group folder
- id: sh.count-files
  asks: [count the files in a directory, number of files in a folder, count files recursively]
  answer: >-
    List them with `find` and count the lines. Add `-maxdepth 1` after the dot to skip subfolders.
  example: |
    find . -type f | wc -l
