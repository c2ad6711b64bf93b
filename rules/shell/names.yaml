# Which words can be names, and which say that an ask is about the shell.

cues: >-
  git cron crontab cronjob grep sed awk chmod chown curl wget ssh scp rsync tar npm npx pip docker command
  commands cli regex regexp regular jq gitignore systemctl systemd apt venv virtualenv symlink sudo ffmpeg tmux
  kubectl unzip gzip mkdir linux
# These say so too, unless the ask names a language or other work.
hints: >-
  files folder folders directory directories subfolders subdirectories recursively process processes port ports branch branches
  commit commits repo stash disk container containers permissions executable server unstage rebase cherry staged origin
  untracked uncommitted unpushed stashed stashes dependency submodules
other_work: function method class array dict dataframe pandas table button div
# In a question, these ask for a command and not for an explanation.
requests: base64 branch branches main master command show see list print check find port cron crontab regex chmod space which my
# Commands that no other language would be asked for.
unmistakable: lsof chmod kill pkill ssh df du tar systemctl ss

# Ordinary words that are often the name of a file, folder or branch.
usual: >-
  src dist build public docs lib bin logs main master develop dev staging production origin upstream data assets images
  photos tests test backup backups tmp temp cache vendor downloads documents output uploads static scripts config
  reports site release trunk archive notes
# These describe a thing, and are never taken for its name.
describing: >-
  current empty hidden whole entire new old same other another first last large largest big biggest small smallest
  local remote existing nested parent specific single multiple several different previous latest recent merged
  untracked tracked staged unstaged uncommitted modified changed deleted file folder directory dir branch commit
  change everything anything something recursively recursive called named here home root one line text content
  contents git command using only running stopped unused certain particular working non-empty executable duplicate
  blank broken older newer stale top-level sub-folders read-only right wrong compressed zipped target destination
  create delete remove make copy move rename list show find switch push pull merge word string process port
  tag repo repository name message container image package version user script stash installed global globally
  tab comma space newline quote whitespace semicolon digit number url email date uppercase lowercase letter
  character dot dash underscore slash colon ip address pattern regex blank comment
  case-insensitive in-place human-readable size up back out again still own side instead inside within not given
# In an opening clause, these may change which command is right.
telling: push remote merge share delete windows mac untracked new hidden space two several rebase
# And these, if the command destroys something or has a stand-in.
precious: keep work lose important save backup except only but not some change edit commit branch file folder
story_openers: i my we our oops someone somebody the there it so ok okay
joints: and but then without if unless except so or keeping while

shapes:
  ext: '\*?\.[A-Za-z0-9]{1,8}(?:\.[a-z0-9]{1,4})?'
  suffix: '(?i:txt|log|csv|json|js|ts|py|md|html|css|pdf|png|jpg|jpeg|gif|zip|tmp|bak|xml|yaml|yml|sh|mp3|mp4|wav|svg|pyc|sql|tsx|jsx|php|psd|tif|tiff|webp|heic|ogg|flac|mov|mkv|tsv|dat|docx|xlsx|scss|java|rb|raw|swp|orig|map|gz)'
  python: '[\w./-]+\.py'
  script: '[\w./-]+\.js'
  shellfile: '[\w./-]+\.sh'
  tag: '[A-Z]{2,}[-_]?'
  glob: '[\w.*-]*\*[\w.*-]*'
  hash: '(?=.*\d)[0-9a-f]{6,40}|HEAD[~^]*\d*'
  version: 'v?\d+(?:\.[\dx]+)*(?:-[\w.]+)?'
  mode: '[0-7]{3,4}'
  host: '(?:[\w.-]+@)[\w.-]+|[\w-]+(?:\.[\w-]+)+|localhost'
  remote: '(?:[\w.-]+@)?[\w.-]+:[\w~/.-]*'
  variable: '\$?[A-Z][A-Z0-9_]+'
  tarball: '.+\.(?:tar\.gz|tgz)'
  tarfile: '.+\.tar(?:\.(?:bz2|xz|zst))?'
  zipfile: '.+\.zip'
  gzfile: '.+(?<!\.tar)\.gz'
  program: '[~./\w-]*/[\w./-]+|[\w-]+\.(?:sh|py|js|php|rb|pl)'
  interpreter: 'python3?|node|bash|sh|php|ruby|/usr/bin/\w+'
  filename: '(?!-).*\w\.[A-Za-z]\w*|\.env|/etc/\w+|\w+file'
  textfile: '.+\.(?:txt|log|csv|list)'
  csvfile: '.+\.[ct]sv'
  jsonfile: '.+\.json'
  numbered: '[\w-]*[A-Za-z_-]\d+'
  dotfile: '\.[A-Za-z]\w*_\w+|\w[\w-]*\.[a-z]+'
  identifier: '[A-Za-z_][\w.]*'

# A word that no phrase read is excused if the command matches a pattern that lists it.
evidence:
  '^find |grep -r|-R\b|zip -r|cp -[ar]|^rsync': recursive recursively subfolder subdirectory nested below tree anywhere everywhere
  'sed -i': edit place directly
  '\bfor \w+ in|while ': loop
  ' \| ': pipe pipeline
  '^(?:awk|cut|sort|grep|head|tail|wc|du|find|ls|jq|cat)\b': print output show list result
  'sort': sorted
  ' -h\b| -[a-z]*h\b': readable
  'origin': remote github
  '"\$f"|-print0|-exec|-delete': safely

idle: linux ubuntu unix quickly quick simple way best easiest actually really thanks now here gnu snippet straight already along command line terminal shell cli run one-liner syntax file mac type single everything folder directory machine computer system whats
idle_with:
  git: git repo repository current tree working project
  docker: docker
  npm: npm package project
  pip: pip package

destructive:
  -delete: every file that it finds; run it without `-delete` first to see them
  --delete: whatever is at the destination but not at the source
  --force-with-lease: the remote's commits that your branch lacks
must_warn: '(?:^|\s)rm -|reset --hard|clean -f|branch -D|prune|sed -i(?!\.)|stash (?:drop|clear)'
