# What type inference knows. `.name` is a member of anything, and `list.name` of that type.
types:
  kinds:
    string: string concatenated_string
    number: integer float
    boolean: true false comparison_operator not_operator
    none: none
    dict: dictionary dictionary_comprehension
    list: list_comprehension
    set: set set_comprehension
    tuple: tuple expression_list
    iterator: generator_expression
    function: lambda
  globals:
    string: __name__ __file__
  annotations:
    string: str
    number: int float
    boolean: bool
    list: list List
    dict: dict Dict
    set: set Set
    tuple: tuple Tuple
    bytes: bytes
  returns:
    string: >-
      str input repr chr json.dumps .upper .lower .strip .lstrip .rstrip .title .capitalize string.join string.replace string.format .strftime .decode .zfill
      file.read file.readline os.getenv os.environ.get os.path.join .hexdigest .isoformat .read_text
    number: int float len sum abs round ord .count .index .find random.randint random.random math.sqrt math.floor math.ceil time.time
    boolean: bool isinstance any all .startswith .endswith .isdigit .isalpha
    "list:string": .split .splitlines .readlines re.findall os.listdir
    list: list sorted
    dict: dict defaultdict Counter OrderedDict collections.defaultdict collections.Counter dict.fromkeys
    set: set frozenset
    tuple: tuple divmod
    "range:number": range
    iterator: map filter zip reversed enumerate iter csv.reader csv.DictReader re.finditer
    view: .keys .values .items
    file: open
    bytes: .encode bytes subprocess.check_output base64.b64encode
    match: re.match re.search re.fullmatch
    date: datetime date datetime.now datetime.today date.today datetime.strptime datetime.datetime.now datetime.date.today datetime.datetime.strptime
    path: Path pathlib.Path
    response: requests.get requests.post
    promise: asyncio.sleep asyncio.gather
    same: .copy
  properties:
    "list:string": .argv
  members:
    list: append extend insert
    string: upper lower strip split startswith endswith
    dict: items keys setdefault

# The classes, in the reference data, of each type.
owners: {string: str, list: list, dict: dict collections.Counter collections.OrderedDict, set: set, tuple: tuple, date: datetime.datetime, path: pathlib.Path}
