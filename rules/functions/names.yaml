# Names that generated Python may use without writing the import. Any standard module may be used too.
python_imports:
  bisect: bisect_left bisect_right insort
  collections: Counter OrderedDict defaultdict deque namedtuple
  contextlib: contextmanager suppress
  copy: deepcopy
  dataclasses: dataclass
  datetime: date datetime timedelta timezone
  decimal: Decimal InvalidOperation ROUND_HALF_UP
  fractions: Fraction
  functools: cache cmp_to_key lru_cache partial reduce wraps
  itertools: accumulate chain combinations groupby islice pairwise permutations takewhile dropwhile zip_longest
  operator: itemgetter
  pathlib: Path
  urllib.parse: parse_qs parse_qsl quote quote_plus unquote unquote_plus urlencode urljoin urlparse urlsplit urlunsplit

# The same for JavaScript.
node_modules: {fs: fs, path: path, nodeCrypto: crypto}

# The type that a parameter's or a field's name suggests. Those under list[...] are plurals.
typed_names:
  str: >-
    s str string text sentence word name title email url phrase message line path filename label category
    status city country department type tag color author genre slug description username role team
  num: >-
    n num number count size amount price score age total quantity qty salary width height length limit
    index rate percent weight cost rating point year stock balance threshold distance duration view vote
    month hour minute goal cent grade mark priority time speed level value k temperature revenue
  date: date dob birthday datetime dt
  list: arr array list lst
  dict: obj object dict dictionary mapping
  fn: fn func function callback predicate cb selector getter iteratee
  list[num]: number num score price grade mark temperature reading amount integer rating
  list[str]: word name string line tag email url sentence filename
  list[any]: item value element entry

# Units that an entry must know of, if a parameter's name ends with one.
units: dollars ms cm mm km inches feet lbs lb pounds kg grams cents pence minutes hours seconds degrees radians mb kb

# What shows in the code when it does a thing. An ask may demand one, or forbid it as `no_NAME`.
code_signs:
  regex: '\bre\.|RegExp|[(=,] ?/\S|^/\S'
  imports: '\b(?:re|math|Counter|defaultdict|datetime|statistics|itertools)\b'
  prints: '\bprint\(|console\.log'
  rounding: '(?i)round|toFixed|:\.\df'
  utc: '(?i)utc|toISOString'
  raising: '\b(?:raise|throw)\b'
  case_folding: '(?i)lower|upper|casefold|IGNORECASE|"gi?"|sensitivity'

# A unit after a number, and the parameters that such a number may be the value of.
measures:
  ms: ms delay interval wait timeout
  second: ms delay interval wait timeout seconds
  minute: minutes
  hour: hours
  day: days
  week: weeks
  month: months
  character: length width size
  word: count
  line: n count lines
  item: size n count limit capacity
  row: rows
  column: columns width
  px: step size
  digit: length width
  percent: percent rate
  decimal: places
  time: times attempts tries
  attempt: times attempts tries
  retry: times attempts retries
