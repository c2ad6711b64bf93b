ambient: __file__ __builtins__ __path__ __class__ WindowsError exit quit help

# Built-ins and members that a near miss is taken for.
common: >-
  print input range len int str float list dict set tuple sum min max abs round sorted reversed enumerate zip map filter open isinstance super True False None
  ValueError TypeError KeyError IndexError Exception ZeroDivisionError FileNotFoundError AttributeError NotImplementedError KeyboardInterrupt __name__
usual: >-
  append extend insert remove pop sort reverse count index split join strip lower upper title capitalize replace startswith endswith isdigit isalpha format
  items keys values update setdefault read readline readlines write close splitlines strftime strptime

imports:
  "import {}": >-
    math random os sys re json time datetime csv string itertools functools collections statistics asyncio logging sqlite3 subprocess shutil copy heapq bisect
    hashlib base64 pickle glob operator pathlib threading unittest argparse uuid calendar decimal textwrap requests turtle
  "import numpy as np": np
  "import pandas as pd": pd
  "import matplotlib.pyplot as plt": plt
  "from collections import {}": Counter defaultdict deque OrderedDict namedtuple
  "from functools import {}": reduce partial lru_cache wraps cache
  "from itertools import {}": chain combinations permutations groupby zip_longest islice accumulate
  "from datetime import {}": datetime date timedelta timezone
  "from math import {}": sqrt pi floor ceil gcd sin cos
  "from random import {}": randint shuffle choice
  "from time import {}": sleep
  "from pathlib import {}": Path
  "from dataclasses import {}": dataclass field asdict
  "from typing import {}": List Dict Optional Tuple Any Union Callable
  "from decimal import {}": Decimal
  "from enum import {}": Enum
  "from copy import {}": deepcopy
  "from operator import {}": itemgetter attrgetter
  "from statistics import {}": mean median
  "from abc import {}": ABC abstractmethod

# Words near text that is converted to a number, which say that it may have a fraction.
fractional: \d\.\d|price|amount|cost|temp|celsius|fahrenheit|weight|height|rate|bill|radius|salary|hours|distance|float|decimal|money|balance|row\[
