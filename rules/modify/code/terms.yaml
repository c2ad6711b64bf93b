# Facts that the transforms read. Tables of words are separated by spaces.

# The kind of value that a name's last word suggests.
named:
  str: site team house department dept brand artist genre venue course species room group region company abstract notes bio summary body sku isbn kind type plan tier
    q author name title text word sentence label message msg email url path filename line prefix suffix separator sep delimiter key query term slug string str s char letter greeting city country category tag status color colour password username description author surname phrase code currency unit role address phone first last content html symbol format ext extension folder directory comment subject language lang genre token
  int: count n i j k index idx age year month day size length limit quantity qty id page days nights hours minutes seconds times retries attempts level row column col people guests seats points steps lives stock position digits places decimals copies years months weeks number votes
  num: wins goals likes views stars calories rainfall revenue sales marks mark cents pennies
    price amount total cost rate score weight height width radius value x y z a b num salary balance discount tax percent percentage temperature temp celsius fahrenheit distance speed km miles kg ml litres fee tip bill rating grade factor ratio subtotal threshold duration delay ms area low high min max reading net gross principal interest mass depth budget
  bool: pinned starred featured urgent favorite favourite unread archived deleted vip admin member express premium sticky important online available
    active enabled done flag verbose valid visible completed paid debug strict reverse descending ascending
  list: list array arr lst data xs
  dict: params dict dictionary mapping config settings options obj counts
  fn: callback fn func cb predicate handler
  date: due updated modified published joined date at timestamp created deadline
# What a call gives. `same` is a list of the items that it was given.
gives:
  str: str String join trim strip lstrip rstrip lower upper title capitalize toLowerCase toUpperCase replace replaceAll toFixed toString padStart padEnd repeat format substring charAt strftime stringify dumps input read toLocaleString zfill casefold toISOString
  int: len int parseInt floor ceil round count indexOf findIndex index ord trunc
  num: float Number parseFloat sqrt abs pow max min sum mean hypot
  bool: bool Boolean includes startsWith endsWith startswith endswith some every any all isinstance has test isArray isdigit isalpha isupper islower isInteger isNaN exists
  list: split splitlines map flatMap flat keys values entries from findall readlines range
  same: filter sort sorted toSorted slice concat reverse reversed list copy
  set: set Set
  dict: dict Map Counter defaultdict fromEntries
  tuple: tuple divmod
# What has a method or property of this name.
receives:
  str: trim strip lstrip rstrip lower upper title capitalize toLowerCase toUpperCase replace replaceAll split splitlines startsWith endsWith startswith endswith padStart padEnd charAt substring isdigit isalpha localeCompare match repeat encode casefold substr
  list: map filter reduce forEach push pop shift unshift append extend sort find findIndex some every join flatMap splice reverse insert remove concat flat
  sized: length includes indexOf slice count index copy at
  num: toFixed
  dict: get items keys values update setdefault
  set: add has
  date: strftime getTime getFullYear isoformat toISOString
# What a function of this name takes.
takes:
  sized: len sum sorted enumerate zip reversed set list Counter any all Set
  num: round abs floor ceil sqrt pow max min
  int: range repeat
  str: open loads parse parseInt parseFloat fetch
  dict: keys values entries
annotated:
  str: str string
  int: int
  num: float number
  bool: bool boolean
  list: list array sequence []
  dict: dict record mapping
  set: set
node_kinds:
  str: string template_string concatenated_string
  int: integer
  num: float
  bool: true false not_operator
  list: array list list_comprehension generator_expression
  set: set set_comprehension
  dict: object dictionary dictionary_comprehension
  tuple: tuple expression_list
  none: none null undefined
  fn: arrow_function function_expression lambda
types:
  python: {int: int, num: float, str: str, bool: bool, list: list, set: set, tuple: tuple, dict: dict, fn: Callable, none: None}
  javascript: {int: number, num: number, str: string, bool: boolean, set: Set<unknown>, dict: "Record<string, unknown>", fn: Function, date: Date, none: "null"}

# Nouns that stand for an input of some kind, for an item of a loop, or for the result.
nouns:
  list: list array
  str: string text str
  num: number
  dict: dictionary object dict
  divisor: divisor denominator
  any: it input argument value parameter param arg they them passed this that one
general:
  item: item element value entry one number line string row word record result name thing anything those everything
  result: result output it them return returned value list array answer string final total everything items number

values:
  "[]": {javascript: "[]", python: "[]"}
  "{}": {javascript: "{}", python: "{}"}
  "''": {javascript: "''", python: '""'}
  undefined: {javascript: undefined, python: None}
  nan: {javascript: NaN, python: 'float("nan")'}
  infinity: {javascript: Infinity, python: 'float("inf")'}
  "on": {javascript: "true", python: "True"}
  "off": {javascript: "false", python: "False"}

# The test for each state. `of` is the kind of input that it suits; a kind after the language picks a special form.
states:
  empty: {of: list str dict, javascript: $X.length === 0, javascript str: "!$X", javascript line: $X.trim() === '', javascript dict: Object.keys($X).length === 0, javascript record: Object.keys($X).length === 0, python: not $X, python line: not $X.strip()}
  blank: {of: str, javascript: $X.trim() === '', python: not $X.strip()}
  absent: {javascript: $X == null, python: $X is None}
  falsy: {javascript: "!$X", python: not $X}
  negative: {of: num, javascript: $X < 0, python: $X < 0}
  zero: {of: num, javascript: $X === 0, python: $X == 0}
  numeric_text: {of: str, javascript: "/^\\d+$/.test($X)", python: $X.isdigit()}
  positive: {of: num, javascript: $X > 0, python: $X > 0}
  positive_number: {of: num, javascript: Number.isFinite($X) && $X > 0, python: "isinstance($X, (int, float)) and $X > 0"}
  positive_integer: {of: num, javascript: Number.isInteger($X) && $X > 0, python: "isinstance($X, int) and $X > 0"}
  natural: {of: num, javascript: Number.isInteger($X) && $X >= 0, python: "isinstance($X, int) and $X >= 0"}
  finite: {of: num, javascript: Number.isFinite($X)}
  filled_string: {of: str, javascript: typeof $X === 'string' && $X !== '', python: 'isinstance($X, str) and $X != ""'}
  filled_array: {of: list, javascript: Array.isArray($X) && $X.length > 0, python: "isinstance($X, list) and len($X) > 0"}
  nonnegative: {of: num, javascript: $X >= 0, python: $X >= 0}
  even: {of: num, javascript: $X % 2 === 0, python: $X % 2 == 0}
  odd: {of: num, javascript: $X % 2 !== 0, python: $X % 2 != 0}
  multiple: {of: num, javascript: $X % $limit === 0, python: $X % $limit == 0}
  compared: {of: num, javascript: $X $operator $limit, python: $X $operator $limit}
  sized: {of: list str, javascript: $X.length $operator $limit, python: len($X) $operator $limit}
  equal: {javascript: $X === $limit, python: $X == $limit}
  between: {of: num, javascript: $X >= $low && $X <= $high, python: $low <= $X <= $high}
  outside: {of: num, javascript: $X < $low || $X > $high, python: not $low <= $X <= $high}
  number: {of: num, javascript: typeof $X === 'number' && !Number.isNaN($X), python: "isinstance($X, (int, float))"}
  integer: {of: num, javascript: Number.isInteger($X), python: "isinstance($X, int)"}
  string: {of: str, javascript: typeof $X === 'string', python: "isinstance($X, str)"}
  array: {of: list, javascript: Array.isArray($X), python: "isinstance($X, list)"}
  function: {of: fn, javascript: typeof $X === 'function', python: callable($X)}
  nan: {of: num, javascript: Number.isNaN($X)}
  starts: {of: str, javascript: $X.startsWith($limit), python: $X.startswith($limit), javascript line: $X.trimStart().startsWith($limit), python line: $X.lstrip().startswith($limit)}
  ends: {of: str, javascript: $X.endsWith($limit), python: $X.endswith($limit)}
  contains: {of: str, javascript: $X.includes($limit), python: $limit in $X}
  inside: {javascript: $limit.includes($X), python: $X in $limit}
  spaced: {of: str, javascript: "/\\s/.test($X)", python: any(c.isspace() for c in $X)}
  special: {of: str, javascript: "/[^A-Za-z0-9]/.test($X)", python: not $X.isalnum()}
  object: {of: dict, javascript: typeof $X === 'object' && $X !== null, python: "isinstance($X, dict)"}
  both: {of: num}
  within: {javascript: $limit.includes($X), python: $X in $limit}
  digit: {of: str, javascript: "/\\d/.test($X)", python: any(c.isdigit() for c in $X)}
  capital: {of: str, javascript: "/[A-Z]/.test($X)", python: any(c.isupper() for c in $X)}
  small: {of: str, javascript: "/[a-z]/.test($X)", python: any(c.islower() for c in $X)}

# Words for a literal, by the call (and position) or operator that it stands in.
roles:
  idle: value number of amount the current hardcoded hard coded
  vague: rate limit threshold max maximum min minimum time size length count default cutoff percent percentage period
  other: add also new second another
  setTimeout: delay timeout wait time debounce ms
  setInterval: interval delay time every tick ms
  sleep: sleep delay wait pause time interval seconds
  slice 1: limit top first max maximum length size count n results items characters
  substring 1: limit max maximum length size characters
  most_common: limit top count n results
  split: separator delimiter sep
  join: separator delimiter sep joiner
  toFixed: decimals decimal places precision digits
  round 1: decimals decimal places precision digits ndigits
  padStart 0: width length digits
  padStart 1: pad padding character fill
  zfill: width length digits
  repeat: times count repeat
  range: count times range n limit
  open 0: path file filename name
  open 1: mode
  fetch: url endpoint address
  listen: port
  get 1: default fallback
  "<": limit threshold cutoff max maximum min minimum
  "<=": limit threshold cutoff max maximum min minimum
  ">": limit threshold cutoff max maximum min minimum
  ">=": limit threshold cutoff max maximum min minimum pass passing mark
  "*": rate factor multiplier percent percentage
  "*=": rate factor multiplier percent percentage
  "+=": step increment
  "-=": step decrement
  "||": default fallback
  "??": default fallback
  or: default fallback
time_units: {ms: 1, milliseconds: 1, seconds: 1000, minutes: 60000, hours: 3600000, days: 86400000, weeks: 604800000}
date_parts: {day: "%d", dd: "%d", month: "%m", mm: "%m", year: "%Y", yyyy: "%Y", yy: "%y"}
placeholders: {psycopg: "%s", pymysql: "%s", mysql.connector: "%s", "'pg'": $1, '"pg"': $1}
errors: {valueerror: ValueError, typeerror: TypeError, rangeerror: RangeError, keyerror: KeyError, indexerror: IndexError, runtimeerror: RuntimeError}
# Words that describe a parameter, and so are not its name.
not_names: first second third fourth optional required new extra another default keyword boolean called named parameter param argument arg configurable
mutating: push pop shift unshift splice sort reverse fill append extend insert remove clear update setdefault add discard delete set
# What can go wrong in a call or operation, and the Python error for it.
failures:
  JSON.parse: json SyntaxError
  json.loads: json json.JSONDecodeError
  json.load: json json.JSONDecodeError
  int: number ValueError
  float: number ValueError
  strptime: number ValueError
  open: file FileNotFoundError
  read_text: file FileNotFoundError
  readFileSync: file FileNotFoundError
  readFile: file FileNotFoundError
  fetch: request OSError
  requests.get: request requests.RequestException
  requests.post: request requests.RequestException
  URL: number TypeError
  /: division ZeroDivisionError
pathlib:
  os.path.dirname: $X.parent
  os.path.basename: $X.name
  os.path.splitext: $X
  os.path.exists: $X.exists()
  os.path.isfile: $X.is_file()
  os.path.isdir: $X.is_dir()
  os.path.abspath: $X.resolve()
  os.path.realpath: $X.resolve()
  os.path.expanduser: $X.expanduser()
  os.path.getsize: $X.stat().st_size
  os.path.getmtime: $X.stat().st_mtime
  os.makedirs: $X.mkdir(parents=True, $REST)
  os.mkdir: $X.mkdir()
  os.remove: $X.unlink()
  os.rename: $X.rename($REST)
  os.listdir: "[entry.name for entry in $X.iterdir()]"
globals: >-
  Array Object Math Number String Boolean Set Map Promise JSON Date Error TypeError RangeError SyntaxError Symbol Infinity NaN
  setInterval clearInterval getComputedStyle process React AbortController undefined console document window structuredClone setTimeout clearTimeout AbortSignal require module encodeURIComponent
  URLSearchParams Intl fetch parseInt parseFloat confirm localStorage sessionStorage crypto alert
# jQuery's ways from one element to another.
jquery_paths: {next 0: $X.nextElementSibling, next 1: $X.nextElementSibling, prev 0: $X.previousElementSibling, parent 0: $X.parentElement, closest 1: $X.closest($A), find 1: $X.querySelector($A)}
# jQuery's methods, by name and number of arguments.
jquery:
  on 2: $X.addEventListener($A, $B)
  click 1: &listen $X.addEventListener($quoted(NAME), $A)
  submit 1: *listen
  change 1: *listen
  keyup 1: *listen
  keydown 1: *listen
  addClass 1: $X.classList.add($A)
  removeClass 1: $X.classList.remove($A)
  toggleClass 1: $X.classList.toggle($A)
  hasClass 1: $X.classList.contains($A)
  text 0: $X.textContent
  text 1: $X.textContent = $A
  html 0: $X.innerHTML
  html 1: $X.innerHTML = $A
  val 0: $X.value
  val 1: $X.value = $A
  attr 1: $X.getAttribute($A)
  attr 2: $X.setAttribute($A, $B)
  prop 2: $X[$A] = $B
  css 2: $X.style[$A] = $B
  hide 0: $X.style.display = 'none'
  show 0: $X.style.display = 'block'
  toggle 0: "$X.style.display = getComputedStyle($X).display === 'none' ? 'block' : 'none'"
  append 1: $X.insertAdjacentHTML('beforeend', $A)
  removeAttr 1: $X.removeAttribute($A)
  toggleClass 2: $X.classList.toggle($A, $B)
  data 1: $X.dataset[$A]
  prop 1: $X[$A]
  remove 0: $X.remove()
  empty 0: $X.replaceChildren()
  focus 0: $X.focus()
# A value over a list $L, whose item is $I. $E is what each item gives, and $C a test of it.
aggregates:
  total sum: {python: "sum(<<e:$E for $I in >>$L)", javascript: "$L.reduce((sum, $I) => sum + <<e:$E>><<!e:$I>>, 0)"}
  total mean: {python: "sum(<<e:$E for $I in >>$L) / len($L)", javascript: "$L.reduce((sum, $I) => sum + <<e:$E>><<!e:$I>>, 0) / $L.length"}
  total max: {python: "max(<<e:$E for $I in >>$L)", javascript: "Math.max(...$L<<e:.map(($I) => $E)>>)"}
  total min: {python: "min(<<e:$E for $I in >>$L)", javascript: "Math.min(...$L<<e:.map(($I) => $E)>>)"}
  best max: {python: "max($L, key=lambda $I: $E)", javascript: "[...$L].sort((a, b) => ((($I) => $E)(b) - (($I) => $E)(a)))[0]"}
  best min: {python: "min($L, key=lambda $I: $E)", javascript: "[...$L].sort((a, b) => ((($I) => $E)(a) - (($I) => $E)(b)))[0]"}
  count: {python: "<<c:sum(1 for $I in $L if $C)>><<!c:len($L)>>", javascript: "$L<<c:.filter(($I) => $C)>>.length"}
  which: {python: "[$I for $I in $L if $C]", javascript: "$L.filter(($I) => $C)"}
# Words that mean a true-or-false field is false.
opposites: {pending: done completed, remaining: done completed, outstanding: done paid, open: done closed, unfinished: done completed, incomplete: done completed, disabled: enabled active}
# Calls that a dry run still makes.
inert: append push add extend print log info debug warning warn error sort update setdefault set
# Nouns for a thing that the code knows by one of its numbers.
stands_for: {order: total subtotal amount, basket: total subtotal, cart: total subtotal, purchase: total subtotal amount, parcel: weight kg, package: weight kg, anyone: age, people: age, children: age, kid: age, senior: age, trip: km miles distance}
# Names that say which aggregate they are.
statistics: {count: count, n: count, length: count, size: count, total: total sum, sum: total sum, average: total mean, avg: total mean, mean: total mean,
  min: total min, minimum: total min, lowest: total min, low: total min, smallest: total min, max: total max, maximum: total max, highest: total max, high: total max, largest: total max}
key_codes: {"9": Tab, "13": Enter, "27": Escape, "32": " ", "37": ArrowLeft, "38": ArrowUp, "39": ArrowRight, "40": ArrowDown}
# lodash's functions, by name and number of arguments.
lodash:
  uniq 1: "[...new Set($A)]"
  compact 1: $A.filter(Boolean)
  flatten 1: $A.flat()
  flattenDeep 1: $A.flat(Infinity)
  map 2: $A.map($B)
  filter 2: $A.filter($B)
  find 2: $A.find($B)
  some 2: $A.some($B)
  every 2: $A.every($B)
  includes 2: $A.includes($B)
  flatMap 2: $A.flatMap($B)
  take 2: $A.slice(0, $B)
  head 1: $A[0]
  first 1: $A[0]
  last 1: $A.at(-1)
  keys 1: Object.keys($A)
  values 1: Object.values($A)
  cloneDeep 1: structuredClone($A)
  sum 1: $A.reduce((sum, value) => sum + value, 0)
  sumBy 2: $A.map($B).reduce((sum, value) => sum + value, 0)
  get 2: $A?.$plain(B)
  get 3: ($A?.$plain(B) ?? $C)
  pick 2: Object.fromEntries($B.filter((key) => key in $A).map((key) => [key, $A[key]]))
python2: {iteritems: items, itervalues: values, iterkeys: keys, xrange: range, raw_input: input, unicode: str, basestring: str}
# Words of a statement that cleans up.
undoing: hide close release stop false remove unlock disconnect end clear hidden none
