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
