# How questions and cards are reduced to terms. Words match in any inflection.

# Words that say nothing of the subject.
idle: >-
  nicely neatly cleanly elegantly
  a an the my our your its their his her this that these those some all each every i me we us you it
  they them he she be do have can could will would should must may might shall and or so then of in to
  for with on at as from into by about what which who whom whose why how when where whether if there
  here just also too please thanks thank hi hey hello ok okay sorry really actually basically simply
  exactly even ever very pretty but though although because since than like such one ones thing
  stuff something someone anyone somebody anybody somehow 's 'll 'd 're 've am explain explanation
  describe tell mean meaning understand purpose eli5 briefly brief question wonder curious any anything
  up out let while yes well else now etc e.g i.e eg ie lol tbh btw um hmm kindly myself yourself via
  supposed whatever anyway honestly literally both either having

# Words that count when they match, and that a question need not have accounted for.
weak: >-
  same
  regular
  later
  inside within once notice though extra piece part each
  vs not no never use usage work get make need want try go know see say show give put take keep help
  way best good better right proper properly correct correctly simple easy easily easiest simplest
  quick quickly cleanest plain basic beginner newbie noob new learn study course
  homework interview quiz exam tutorial teacher professor instructor reviewer colleague coworker boss
  teammate friend senior junior people everyone everybody folks ask told hear heard confuse confusion
  confusing mix forget remember example small little short term english code coding
  snippet program app application project site website happen point reason idea concept deal matter
  important care bother worth benefit advantage useful handy practical practice real world usual
  usually normal normally typical typically generally common commonly often always still already
  again sometimes anymore today nowadays modern day lately suddenly seem look appear think thought
  guess sure maybe probably apparently instead rather reach pick choose prefer recommend recommended
  preferred suggest advice decide approach kind lot bit much many more most other another own
  only able possible allow actual particular specific certain given existing built builtin standard
  under hood internally overview summary rundown intro introduction definition
  stand refer come came start started trying struggle stuck weird strange odd unexpected clear clarify
  walk through talk everywhere somewhere around over off down back exist involve role job
  syntax feature mechanism case situation scenario issue problem wrong mistake error message complain
  fix solve cause occur turn write wrote writing doing done tip trick rule thumb
  pythonic idiomatic elegant efficient efficiently nice neat main exact whole entire just
  two three several various versus five currently recently mostly pros cons tradeoff
  check convert
  yet earlier completely entirely totally different differently properly besides halfway live lives whenever afterwards
  downside drawback danger risk consider considered frown

# The weak words that a card's phrasing does not need either. It needs the others: "file *exists*".
light: >-
  certain particular specific given yet earlier completely entirely totally different halfway live besides afterwards consider currently recently
  pythonic idiomatic elegant efficient efficiently nice neat code coding snippet program beginner newbie possible able easiest simplest cleanest quickest
  recommend recommended preferred usual usually normal modern forget remember help look think lot bit again back later once another
  inside within
  vs use usage work get make need want try go know way best good better right proper properly correct correctly simple easy easily
  quick quickly plain basic example happen point reason idea instead rather prefer actual still always already keep only own
  check convert turn error message problem issue fix solve cause syntax concept whole entire just bother matter useful
  choose pick give put take not no never see say seem stand builtin built standard more

# The light words that a phrasing of one other term does need.
telling: not no never check convert error make keep only own choose pick fix

# The idle words that a phrasing of one other term does need: "do *while* loop".
defining: if else while between any all by

# "How do I add a comment" asks no more than "comment" does.
making: add write create define declare set insert specify

# Where the code is, which a card need not mention: "in my *script*".
setting: script codebase editor everything

# Idle and weak words that change the task of a "how do I" ask.
binding: all any each every between only where

# Errors that one card explains whatever their message. A TypeError has too many causes.
telling_errors: >-
  KeyError IndexError NameError UnboundLocalError ZeroDivisionError IndentationError TabError RecursionError StopIteration
  FileNotFoundError PermissionError ModuleNotFoundError UnicodeDecodeError UnicodeEncodeError JSONDecodeError EOFError MemoryError

# Nouns for the kind of a thing. They are weak straight after the thing's name: "reduce method".
kinds: >-
  method function operator keyword statement clause property attribute tag element command option flag
  module library hook rule unit symbol sign object block call part code line

# Idle or weak words that are also names in some language. They are terms where they stand as names.
keywords: >-
  is in for with this as if and or not from while let do any all have having where like on try get use
  else of then some every when new case which who i a put no never check exists out
# Keywords that any question may hold, and that alone never name a card unless they stand as names.
framing: this do is in of on for use get a i which
naming: keyword statement operator loop clause block method function tag element request command type

# A sentence is part of the question if it holds an asking word or starts with an opening one.
asking: what why how which explain vs tell describe mean
opening: be do can could should would will when where who

# Beside pasted code or notation, these only ask for it to be explained.
about_code: >-
  line snippet function method script command query regex expression pattern selector rule part piece bit step
  decode decipher translate interpret summarize unpack break breakdown read follow parse match select target
  compute calculate accomplish achieve result return output run fire trigger flag option digit number letter symbol
  character string format schedule cron crontab job pipeline liner accept allow found find copy paste inherit
  codebase repository file legacy old stack overflow online called documentation docs answer validator end pick permission
  set value syntax notation cryptic magic gibberish dense trick idiom loop statement type time often effect style
  survive remember persist necessary require
  markup tag attribute row give hold contain valid input behave behavior logic field entry chmod left wrote author

# Names in code that need no card to introduce them.
everyday: range len append push print log echo cat ls cd self pass length open str int list select from where function return

# Operators. One counts where it stands alone, and may match where it is part of some code.
symbols: >-
  === !== == != <> <= >= => -> := ?? ??= ||= &&= ?. ?: ... ** // ++ -- += -= *= && || !! >> << >>> 2>&1 &>
  $? $@ $* $# $$ $! $0 $1 $( ${ [[ [] {} () #! :: <<< = < > + * / % ^ ~ & | ! ? @ # $ _ \b \d \w \s \n \r \t .* .*? ./ ../ .. :

# Several words that are one term.
joined:
  vs: [versus, difference, differences, differ, different from, different than, different to, compared to, compared with,
    compare to, diff between, v, distinction, as opposed to, better than, same as, same thing, interchangeable, which one do i want, which do i want, which should i use, which one should i use, which one, when do i use which, when to use each, when to use which]
  remove: [get rid of, take out, leave out, strip out, throw away, take off]
  fail: [not work, not be work, stop work, no effect, not have any effect, do nothing, not do anything, nothing happen,
    not take effect, never work]
  iterate: [loop over, loop through, go through, go over, iterate over, iterate through, step through, cycle through]
  check: [find out, figure out, tell if, tell whether, see if, see whether, know if, know whether, test if, test whether, make sure]
  regex: [regular expression]
  regular: [normal, ordinary, traditional]
  "...": [three dots, 3 dots, triple dot, triple dots]
  "===": [triple equals, three equals]
  "==": [double equals, two equals]
  "??": [double question mark, two question marks]
  count: [how many]
  after: [only after, right after, only once, just after]
  when: [only when]
  if: [only if]
  timeout: [give up after, take too long, time out]
  serialize: [serialization]
  memoize: [memoization]
  optimize: [optimization]
  initialize: [initialization]
  sanitize: [sanitization]
  conflict: [full of conflicts]
  subfolder: [subfolders included, including subfolders, subdirectory, sub folder]
  whether: [wether]
  average: [mean of]
  asconst: [as const]
  catch: [caught]
  "&": [ampersand]
  abort: [back out of, back out, bail out]
  parenthesis: [parentheses, parens, round brackets]
  uppercase: [upper case, all caps, capital letters]
  lowercase: [lower case]
  multiline: [multi line]
  newline: [new line]
  filename: [file name]
  dropdown: [drop down]
  checkbox: [check box]
  venv: [virtual environment, virtual env, virtualenv]
  env: [environment]
  async: [asynchronous, asynchronously]
  sync: [synchronous, synchronously]
  int: [integer, whole number]
  bool: [boolean]
  config: [configuration, configure]
  accessibility: [accessible, a11y]
  inherit: [inheritance]
  recursion: [recursive, recursively]
  compare: [comparison]
  concatenate: [concatenation]
  declare: [declaration]
  assign: [assignment]
  convert: [conversion]
  validate: [validation]
  normalize: [normalization, normalisation]
  horizontal: [horizontally]
  vertical: [vertically]
  random: [randomly]
  alphabetical: [alphabetically, alphabetic]
  numeric: [numerically, numerical]
  automatic: [automatically]
  permanent: [permanently]
  temporary: [temporarily]
  local: [locally]
  global: [globally]
  dynamic: [dynamically]
  smooth: [smoothly]
  safe: [safely]
  prototype: [prototypal, prototypical]
  slow: [slower, slowly]
  fast: [faster, fastest, quicker]
  large: [larger, big, bigger, huge]
  max: [maximum]
  min: [minimum]
  "": [without getting, without raising, without throwing, without causing, without crashing, without a error, piece of, later on,
    in plain english, in simple terms, in a nutshell, like i am five, like i am 5, like i am new, under the hood, behind the scenes,
    what be go on, mix them up, mix up, step by step, piece by piece, for me, to me, at all, in general, in practice,
    first place, break down, break it down, break this down, rule of thumb, kind of, sort of, for example, new to, keep seeing,
    keep hearing, keep reading, all the time, these days, end up, big deal, short answer, make sense, real life, a bug, in short,
    one sentence, get it, used for, good for, all about]

# Each line is a set of words that may stand for one another. The very word always counts for more.
alike:
  - remove delete drop erase discard strip clear uninstall del
  - add append insert push attach
  - list array
  - dictionary object map hashmap
  - folder directory dir
  - string text str
  - number int numeric
  - float decimal number
  - item element entry value member
  - row record
  - column field
  - key property field attribute
  - function method
  - argument parameter
  - contain include has exist present
  - check test detect determine verify
  - find search locate lookup
  - get read access retrieve obtain grab extract
  - get find
  - create make build generate initialize define declare
  - change modify update edit alter set mutate
  - convert turn cast transform parse change
  - join combine merge concatenate concat
  - copy clone duplicate
  - duplicate repeat dupe
  - unique distinct
  - sort order
  - reverse flip invert backwards
  - length size len long
  - count number
  - max largest highest biggest greatest
  - min smallest lowest
  - sum total
  - average mean
  - iterate loop traverse
  - stop cancel abort halt exit quit terminate end kill
  - stop prevent block disable avoid
  - run execute launch start invoke call
  - run fire trigger
  - capture get
  - command program
  - print output display show log
  - show list view see display
  - wait sleep pause delay
  - undo revert reverse rollback
  - restore recover
  - error exception
  - throw raise
  - catch handle
  - fail broken ignored
  - empty blank
  - last latest previous recent
  - last final end
  - first beginning start
  - current today now
  - multiple several many two
  - same equal identical
  - save write store
  - open read load
  - hide hidden invisible
  - center middle
  - image picture img photo
  - link anchor hyperlink
  - page webpage document
  - input field textbox
  - package library module dependency
  - variable var
  - character letter
  - space whitespace
  - bad harmful dangerous evil avoid discouraged unsafe
  - fast performance speed slow efficient
  - time timestamp
  - date datetime
  - split separate
  - replace substitute
  - switch change checkout
  - send post submit
  - select choose pick target
  - inside within
  - mobile phone
  - twice double
  - give return
  - become turn
  - bracket brace parenthesis
  - apostrophe quote
  - execute evaluate execution
  - star asterisk
  - flexbox flex
  - default fallback
  - function code script program
  - measure time benchmark
  - missing absent undefined unset
  - redirect navigate
  - reload refresh
  - url address
  - terminal console shell
  - random arbitrary
  - pad padding
  - request call
  - limit restrict cap
  - compare equal
  - increase increment
  - user visitor
  - position index
  - submit submission
  - async await

# Words of opposite sense. A card is not chosen for an ask that has the opposite of its phrasing's word.
opposites:
  - first last
  - add remove
  - max min
  - encode decode
  - uppercase lowercase
  - ascending descending
  - read write
  - show hide
  - enable disable
  - before after
  - horizontal vertical
  - local remote
  - upload download
  - import export
  - push pull
  - left right
  - even odd
  - split join
  - install uninstall
  - stage unstage
  - zip unzip
  - parent child
  - row column
  - key value
  - width height
  - top bottom
  - start stop
