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
    grade mark priority time speed level value k temperature revenue
  list: arr array list lst
  dict: obj object dict dictionary mapping
  fn: fn func function callback predicate
  list[num]: number num score price grade mark temperature reading amount integer rating
  list[str]: word name string line tag email url sentence filename
  list[any]: item value element entry

# Units that an entry must know of, if a parameter's name ends with one.
units: cm mm km inches feet lbs lb pounds kg grams cents pence minutes hours seconds degrees radians mb kb

# Words that add nothing to the clause that they lead into.
linking_words: any both while still merely

# Loaded words that only tie a clause together.
joining_words: if when whenever only or by also too both same other any than again out up down

# Nouns that change what a function must do. They are never excused as names for its data.
loaded_words: >-
  case order index position decimal duplicate recursion loop regex key pair tuple set object dictionary
  error exception null none undefined nan whitespace space punctuation digit letter character word line
  sign zero percent percentage half rest end start beginning middle front back side top bottom tie gap
  step range limit maximum minimum max min default fallback callback promise class method generator
  decorator component hook react express pandas numpy dataframe flask django request fetch api file
  folder directory csv json utc timezone locale format separator delimiter comma dash hyphen dot slash
  underscore quote bracket prefix suffix accent emoji unicode depth level column row matrix grid tree
  graph node path count total sum average difference ratio square root power length size width unit
  day week month year hour minute second weekend weekday date time interface enum dataclass test
  stream event listener button click dom cache memory log console print comprehension
  plural capital uppercase lowercase vowel consonant symbol group batch chunk window sequence run streak
  neighbor occurrence frequency mode median rank penalty bonus tax fee discount interest shipping tip
  if when unless whenever otherwise else than between before after until while per by except instead only or either both
  any over under above below within more less fewer most least first last next previous same different other
  also too again once twice up down left right out off skip ignore keep preserve leave stay allow strict strictly
  optional random unique sorted nested recursively throw raise reject round wrap configurable custom multiple several
  cm mm km inch foot lb pound kg gram pence degree radian mb kb cent dollar currency exclusive negative positive reverse copy place map switch lambda pattern asyncio coroutine
