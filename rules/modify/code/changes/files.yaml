# Files, processes and the command line.
- id: file.exclusive
  title: refusing to overwrite a file
  langs: [python]
  gists: [fileexistserror]
  about: raise refuse overwrite exist already there file path clobber existing leave untouched silently error never
  shows: false
  python:
  - find: ['open($P, "w", $$$A)']
    put: open($P, "x", $$$A)
  - find: ['open($P, "wb", $$$A)']
    put: open($P, "xb", $$$A)
  tests:
  - ask: 'raise FileExistsError rather than overwriting an existing file'
    lang: python
    code: |-
      def store(path, data):
          with open(path, "w") as f:
              json.dump(data, f)
    gives: |-
      def store(path, data):
          with open(path, "x") as f:
              json.dump(data, f)

- id: file.gzip
  title: reading .gz files through gzip
  langs: [python]
  gists: [(gzip|gzipped|.gz|gz|".gz") & (end|also|too|as well|both|support|handle|transparently|extension)]
  about: gzip gz .gz ".gz" path file name end read open through otherwise now before plain text compressed extension normal usual transparently both
  single: true
  shows: false
  python:
  - find: ["with open($P, \"r\", $$$A) as $F:\n    $$$B", "with open($P, $$$A) as $F:\n    $$$B"]
    put: |-
      $fresh(opener) = gzip.open if str($P).endswith(".gz") else open
      with $fresh(opener)($P, "rt", $$$A) as $F:
          $$$B
    where: ['A not matches ^["'']']
    imports: [import gzip]
  tests:
  - ask: 'also handle .gz files'
    lang: python
    code: |-
      def count_rows(path):
          n = 0
          with open(path) as f:
              for row in f.readlines():
                  n += 1
          return n
    gives: |-
      import gzip


      def count_rows(path):
          n = 0
          opener = gzip.open if str(path).endswith(".gz") else open
          with opener(path, "rt") as f:
              for row in f.readlines():
                  n += 1
          return n

- id: file.folders
  title: creating the folder first
  langs: [python]
  gists: ['(create|make) [any] [missing] [parent|output|target] (folder|directory|dir)']
  about: parent folder directory exist missing first needed necessary write before already yet there nested path file
  single: true
  shows: false
  python:
  - find: ["with open($P, $M, $$$A) as $F:\n    $$$B"]
    put: |-
      Path($P).parent.mkdir(parents=True, exist_ok=True)
      with open($P, $M, $$$A) as $F:
          $$$B
    where: ['M matches [wax]']
    imports: [from pathlib import Path]
  tests:
  - ask: 'create the folder if it''s missing'
    lang: python
    code: |-
      def store(path, data):
          with open(path, "w") as f:
              json.dump(data, f)
    gives: |-
      from pathlib import Path


      def store(path, data):
          Path(path).parent.mkdir(parents=True, exist_ok=True)
          with open(path, "w") as f:
              json.dump(data, f)

- id: file.atomic
  title: an atomic write
  langs: [python]
  gists: [(atomic|atomically), '(temp|temporary) file & (rename|replace|os.replace|move|swap)']
  options:
    backup: ['(keep|save) ... (.bak|backup)']
  about: write temp temporary file rename replace os.replace move swap crash fail failure half corrupt old original previous intact first over place leave survive
  single: true
  shows: false
  python:
  - find: ["with open($P, $M, $$$A) as $F:\n    $$$B"]
    put: |-
      $fresh(temporary) = f"{$P}.tmp"
      try:
          with open($fresh(temporary), $M, $$$A) as $F:
              $$$B
      <<backup:    if os.path.exists($P):
              shutil.copy2($P, f"{$P}.bak")
      >>    os.replace($fresh(temporary), $P)
      finally:
          if os.path.exists($fresh(temporary)):
              os.remove($fresh(temporary))
    where: [M matches w, B not jumps]
    imports: [import os, import shutil]
  tests:
  - ask: 'make the write atomic'
    lang: python
    code: |-
      def store(path, data):
          with open(path, "w") as f:
              json.dump(data, f)
    gives: |-
      import os


      def store(path, data):
          temporary = f"{path}.tmp"
          try:
              with open(temporary, "w") as f:
                  json.dump(data, f)
              os.replace(temporary, path)
          finally:
              if os.path.exists(temporary):
                  os.remove(temporary)

- id: file.backup
  title: a backup before writing
  langs: [python]
  gists: ['(.bak|".bak") & (backup|back up|copy|keep)']
  about: old existing previous original file copy backup before overwrite write first exist there already path name plus
  single: true
  shows: false
  python:
  - find: ["with open($P, $M, $$$A) as $F:\n    $$$B"]
    put: |-
      if os.path.exists($P):
          shutil.copy2($P, f"{$P}.bak")
      with open($P, $M, $$$A) as $F:
          $$$B
    where: [M matches w]
    imports: [import os, import shutil]
  tests:
  - ask: 'copy the old file to path + ".bak" before writing'
    lang: python
    code: |-
      def store(path, data):
          with open(path, "w") as f:
              json.dump(data, f)
    gives: |-
      import os
      import shutil


      def store(path, data):
          if os.path.exists(path):
              shutil.copy2(path, f"{path}.bak")
          with open(path, "w") as f:
              json.dump(data, f)

- id: file.chunks
  title: hashing in chunks
  langs: [python]
  gists: ['(chunk|block|stream|piece) & (read|memory|hash)']
  options:
    size: ['{size:bytes}']
  defaults: {size: '65536'}
  about: chunk block piece stream read memory big large huge whole file once time hash load
  shows: false
  python:
  - find: [return hashlib.$H($F.read()).hexdigest()]
    put: |-
      digest = hashlib.$H()
      while chunk := $F.read($size):
          digest.update(chunk)
      return digest.hexdigest()
  tests:
  - ask: 'read in chunks so big files don''t fill the memory'
    lang: python
    code: |-
      def digest_of(path):
          with open(path, "rb") as f:
              return hashlib.sha1(f.read()).hexdigest()
    gives: |-
      def digest_of(path):
          with open(path, "rb") as f:
              digest = hashlib.sha1()
              while chunk := f.read(65536):
                  digest.update(chunk)
              return digest.hexdigest()

- id: file.lines
  title: reading line by line
  langs: [python]
  effect: none
  gists: [(line by line|one line at a time|stream it|lazily)]
  about: read readlines memory big large huge whole file load iterate loop once entire
  prepare: [inline.lines]
  python:
  - find: ["for $X in $F.readlines():\n    $$$B"]
    put: "for $X in $F:\n    $$$B"
  - find: ["$L = $F.readlines()\nfor $X in $L:\n    $$$B"]
    put: "for $X in $F:\n    $$$B"
  tests:
  - ask: 'read it line by line instead of loading the whole file'
    lang: python
    code: |-
      def count_rows(path):
          n = 0
          with open(path) as f:
              for row in f.readlines():
                  n += 1
          return n
    gives: |-
      def count_rows(path):
          n = 0
          with open(path) as f:
              for row in f:
                  n += 1
          return n

- id: inline.lines
  title: the loop inside the with block
  langs: [python]
  effect: none
  python:
  - find: ["with $O as $F:\n    $L = $F.readlines()\n$$$B"]
    put: "with $O as $F:\n    $L = $F.readlines()\n    $$$B"

- id: subprocess.safe
  title: subprocess.run with a list of arguments
  langs: [python]
  gists: ['(subprocess.run|subprocess)', (without|no|<remove>) (shell|shell=true)]
  options:
    check: ['(raise|throw|check) ... (fail|non zero|nonzero|error)']
  about: shell os.system subprocess run list argument injection safe space name file true call string command
  transform: scripts.without_shell
  shows: false
  tests:
  - ask: 'use subprocess instead of os.system'
    lang: python
    code: |-
      def unzip(name):
          os.system(f"unzip {name}")
    gives: |-
      import subprocess


      def unzip(name):
          subprocess.run(["unzip", name])

- id: argparse.add
  title: options on the command line
  langs: [python]
  phrases: ['<add> {options:cli_option}+']
  holds: [to (parser|cli|script)]
  transform: scripts.add_options
  shows: false
  tests:
  - ask: 'add a --verbose flag and a --limit option (int, default 20)'
    lang: python
    code: |-
      def options():
          parser = argparse.ArgumentParser()
          parser.add_argument("source")
          return parser
    gives: |-
      def options():
          parser = argparse.ArgumentParser()
          parser.add_argument("source")
          parser.add_argument("--verbose", action="store_true")
          parser.add_argument("--limit", type=int, default=20)
          return parser

- id: environment
  title: values from the environment
  gists: ['{names:constant_name}+ (env|environment) [var|variable]', '(env|environment) (var|variable) [called|named] {names:constant_name}+', '(env|environment) [var|variable] & {names:identifier}+']
  about: read take get from env environment variable var fall back fallback default current set unset missing there now value hardcoded stay int integer number otherwise override existing
  transform: scripts.from_environment
  shows: false
  tests:
  - ask: 'take the port from the PORT env var, with 3000 as the fallback'
    lang: javascript
    code: |-
      const port = 3000;
    gives: |-
      const port = Number(process.env.PORT ?? 3000);

- id: dry_run
  title: a dry run that leaves out the side effects
  gists: ['{name:dry_name}']
  options:
    loud: ['(print|log) ... would']
  holds: ['[do] (not|without) [actually] [call] <words> [anything|them]', 'nothing [be|get] [actually] <words>']
  about: add flag keyword parameter argument option optional default false off true on set return same list would actually delete remove call send write touch only just still nothing anything skip
  transform: flags.dry_run
  shows: false
  tests:
  - ask: 'add a dry_run option that returns the same names without removing anything'
    lang: python
    code: |-
      def prune(names, remove):
          for name in names:
              remove(name)
          return names
    gives: |-
      def prune(names, remove, dry_run=False):
          for name in names:
              if not dry_run:
                  remove(name)
          return names

- id: sql.many
  title: executemany
  langs: [python]
  effect: interface
  gists: [executemany]
  about: loop commit once end insert row single one time each
  python:
  - find: ["for $X in $L:\n    $C.execute($Q, $V)\n    $D.commit()"]
    put: "$C.executemany($Q, [$V for $X in $L])\n$D.commit()"
  - find: ["for $X in $L:\n    $C.execute($Q, $V)"]
    put: $C.executemany($Q, [$V for $X in $L])
  tests:
  - ask: 'use executemany instead of the loop'
    lang: python
    code: |-
      def insert(db, seeds):
          for seed in seeds:
              db.execute("INSERT INTO seeds VALUES (?)", (seed,))
    gives: |-
      def insert(db, seeds):
          db.executemany("INSERT INTO seeds VALUES (?)", [(seed,) for seed in seeds])

