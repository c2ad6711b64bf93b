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

- id: argparse.add
  title: options on the command line
  langs: [python]
  phrases: ['<add> {options:cli_option}+']
  holds: [to (parser|cli|script)]
  transform: scripts.add_options
  shows: false

- id: environment
  title: values from the environment
  gists: ['(env|environment) [var|variable] & {names:constant_name}+']
  about: read take get from env environment variable var fall back fallback default current set unset missing there now value hardcoded stay int integer number otherwise override existing
  transform: scripts.from_environment
  shows: false

- id: dry_run
  title: a dry run that leaves out the side effects
  gists: ['{name:dry_name}']
  options:
    loud: ['(print|log) ... would']
  holds: ['[do] (not|without) [actually] [call] <words> [anything|them]', 'nothing [be|get] [actually] <words>']
  about: add flag keyword parameter argument option optional default false off true on set return same list would actually delete remove call send write touch only just still nothing anything skip
  transform: flags.dry_run
  shows: false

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
