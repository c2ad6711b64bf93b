- id: py.keyerror
  asks: [KeyError, missing dictionary key error, key not found in a dictionary, dictionary lookup raises
      an error]
  covers: dict
  errors:
  - 'KeyError: *'
  answer: >-
    You looked up a key that does not exist in the dictionary. Check its spelling, case and type (`1`
    is not `"1"`). Use `d.get(key, default)`, or test `key in d` first, when it may be missing.
  example: |
    print({"name": "tea"}["price"])
  output: 'KeyError: ''price'''
  source: KeyError
- id: py.none-attribute
  asks: [NoneType has no attribute, attribute error on None, variable is None when I call a method on
      it, AttributeError NoneType]
  errors:
  - '''NoneType'' object has no attribute *'
  answer: >-
    The value before the dot is `None`, not the object you expected. It usually came from a function with
    no `return`, an in-place method such as `sort()` or `append()`, or a search such as `re.match` that
    found nothing. Trace where it was assigned, and check `is not None`.
- id: py.none-subscript
  asks: [NoneType is not subscriptable, NoneType is not iterable, cannot index None, cannot loop over
      None]
  errors:
  - '''NoneType'' object is not subscriptable'
  - '''NoneType'' object is not iterable'
  - cannot unpack non-iterable NoneType object
  - object of type 'NoneType' has no len()
  answer: >-
    You indexed, looped over or unpacked a value that is `None`. Usually a function returned nothing on
    some path, or you assigned the result of an in-place method, as in `x = x.sort()`. Fix the source,
    or check for `None` first.
- id: py.attributeerror
  asks: [AttributeError, object has no attribute, attribute does not exist on my object, my object is
      missing a method]
  errors:
  - '* object has no attribute *'
  answer: >-
    The object has no attribute or method of that name. Either it is a different type than you think (the
    message names it), the name is misspelt, or it was never set on `self` in `__init__`. Check `type(obj)`
    and `dir(obj)`.
  source: AttributeError
- id: py.not-subscriptable
  asks: [object is not subscriptable, subscriptable, cannot index an int, int is not subscriptable]
  errors:
  - '* object is not subscriptable'
  answer: >-
    You used square brackets to index something that does not support it, such as an int, a set or a function.
    Check whether the variable holds a single value rather than a list, or whether you meant parentheses
    for a call.
- id: py.not-callable
  asks: [object is not callable, shadowing a built-in name, list object is not callable, str object is
      not callable]
  covers: list str variable named
  errors:
  - '* object is not callable'
  answer: >-
    You put parentheses after something that is not a function. Often a variable has shadowed a function
    or built-in such as `list`, `str` or `sum`; rename it. Other causes are `()` instead of `[]` for indexing,
    a missing `*`, and calling a property.
- id: py.module-callable
  asks: [module object is not callable, calling a module instead of a function, imported a module and
      cannot call it, module is not callable]
  errors:
  - '''module'' object is not callable'
  answer: >-
    You called a module instead of the function or class inside it, which often has the same name. Write
    `pprint.pprint(...)`, or import it with `from pprint import pprint`.
- id: py.not-iterable
  asks: [object is not iterable, int is not iterable, cannot loop over a number, float is not iterable]
  errors:
  - '* object is not iterable'
  - cannot unpack non-iterable * object
  answer: >-
    You looped over, or unpacked, a single value such as an int rather than a collection. To repeat n
    times write `for i in range(n)`; otherwise pass a list.
- id: py.concat-error
  asks: [can only concatenate str, cannot add a string and an int, join a string and a number, TypeError
      adding text and a number]
  covers: number
  errors:
  - can only concatenate str (not *) to str
  answer: >-
    `+` cannot join a string and a number, because Python does not convert types implicitly. Convert the
    number with `str(n)` or use an f-string; for arithmetic, convert the text with `int()`.
  example: |
    print("age: " + 30)
  output: 'TypeError: can only concatenate str (not "int") to str'
- id: py.operand
  asks: [unsupported operand type, can't multiply sequence by non-int, operator fails between int and
      str, cannot subtract a string from a number]
  errors:
  - unsupported operand type(s) for *
  - can't multiply sequence by non-int of type *
  - can only concatenate list (not *) to list
  answer: >-
    The operator does not work between the two types that the message names. Often one is a string from
    `input()` or a file, which needs converting with `int()` or `float()`, or `None` from a function that
    returned nothing.
- id: py.compare-error
  asks: [not supported between instances, cannot compare a string and an int, sorting mixed types fails,
    less than fails between str and int]
  errors:
  - '* not supported between instances of *'
  answer: >-
    You compared or sorted values that have no order between them, such as a string and a number, or `None`.
    Convert them to one type (`input()` returns a string), or give `sorted` a `key`.
- id: py.indices
  asks: [list indices must be integers, string indices must be integers, indices must be integers, indexing
      a list with a string key fails]
  errors:
  - list indices must be integers or slices, not *
  - string indices must be integers*
  - tuple indices must be integers or slices, not *
  answer: >-
    You indexed a list or string with something other than an integer, usually a key, because you took
    it for a dict. Check its type: JSON text needs `json.loads`, a list of dicts needs an index first,
    and looping over a dict gives its keys. For a float index, use `//`.
- id: py.item-assignment
  asks: [object does not support item assignment, change a character in a string, modify a tuple, assign
      to a string index]
  errors:
  - '* object does not support item assignment'
  answer: >-
    Strings and tuples are immutable, so you cannot assign to an index. Build a new one from slices, or
    convert to a list, change that and convert back.
  example: |
    s = "cat"
    print("b" + s[1:])
  output: bat
- id: py.missing-argument
  asks: [missing required positional argument, missing argument self, method says self is missing, called
      a function with too few arguments]
  errors:
  - '* missing * required positional argument*'
  answer: >-
    The call passed fewer arguments than the function requires; the message names the missing ones. If
    it is `self`, you called the method on the class rather than an instance: write `Dog().bark()`, not
    `Dog.bark()`.
- id: py.too-many-arguments
  asks: [takes 1 positional argument but 2 were given, too many positional arguments, forgot self in a
      method definition, method gets one more argument than I passed]
  covers: method
  errors:
  - '* takes * positional argument* but * given'
  answer: >-
    The call passed more arguments than the function accepts. For a method, Python passes the instance
    automatically as the first argument, so the usual cause is a missing `self` in the `def`.
- id: py.unexpected-keyword
  asks: [unexpected keyword argument, got multiple values for argument, function does not accept my keyword,
    argument given twice]
  errors:
  - '* got an unexpected keyword argument *'
  - '* got multiple values for argument *'
  answer: >-
    The keyword does not fit the function's signature. "Unexpected" means that no parameter has that name:
    a typo, or another library version. "Multiple values" means that a positional argument already filled
    it.
- id: py.as-integer
  asks: [cannot be interpreted as an integer, range with a float step, range does not accept a float,
    range with a string fails]
  covers: decimal
  errors:
  - '* object cannot be interpreted as an integer'
  answer: >-
    A function such as `range` needs an int and got a float, string or list. Use `//` rather than `/`,
    `int(text)` for input, or `len(items)`. For float steps, scale integers: `[i / 10 for i in range(10)]`.
- id: py.invalid-literal
  asks: [invalid literal for int, int fails on a string, ValueError when converting input to int, int
      of a decimal string fails]
  covers: base 10
  errors:
  - 'invalid literal for int() with base 10: *'
  answer: >-
    `int()` got a string that is not a whole number: it is empty, or has letters or a decimal point. The
    message shows the text. Use `float()` for decimals, and catch `ValueError` for user input.
  example: |
    int("3.5")
  output: 'ValueError: invalid literal for int() with base 10: ''3.5'''
  source: int
- id: py.unpack-error
  asks: [too many values to unpack, not enough values to unpack, unpacking fails with ValueError, wrong
      number of variables when unpacking]
  errors:
  - too many values to unpack*
  - not enough values to unpack*
  answer: >-
    The number of variables on the left does not match the number of items on the right. Typical causes
    are a `split` that gave more or fewer parts, or looping over a dict without `.items()`. Use `a, *rest
    = items` for a varying count.
- id: py.type-value
  asks: [TypeError vs ValueError, TypeError, ValueError, should I raise TypeError or ValueError]
  answer: >-
    `TypeError` means that an operation got the wrong type of object, as in `len(5)`. `ValueError` means
    that the type is right but the value is unacceptable, as in `int("abc")`.
  source: ValueError
