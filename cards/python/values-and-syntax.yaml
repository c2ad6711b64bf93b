- id: py.is-equals
  asks: [is vs ==, is operator, identity vs equality, is not vs !=]
  covers: keyword compare strings same object
  errors:
  - '"is" with a literal*'
  - '"is" with * literal*'
  answer: >-
    `==` tests whether two values are equal; `is` tests identity, whether both are the very same
    object in memory. Use `==` for numbers, strings and lists, and `is` only for singletons such as
    `None`. Two lists with the same contents are equal but not identical.
  example: |
    a, b = [1], [1]
    print(a == b, a is b)
  output: True False
- id: py.int-cache
  asks: [small integer caching, 256 is 256 but 257 is not, string interning, is works for small numbers
      only]
  covers: true false
  answer: >-
    CPython reuses one object for small integers (-5 to 256) and interns some strings, so `is` happens
    to be true for them. That is an implementation detail; compare values with `==`.
  source: id
- id: py.none
  asks: [None, check if a variable is None, is None vs == None, 'null', is not None]
  covers: equivalent NoneType test value
  answer: >-
    `None` is Python's null: the single object that means "no value", and what a function returns by default.
    Test with `x is None`, which checks identity and cannot be overridden as `==` can by `__eq__`. `if
    not x` would also match 0 and empty values.
  example: |
    x = 0
    print(x is None, not x)
  output: False True
  source: None
- id: py.truthy
  asks: [truthy and falsy, which values are falsy, if x vs if x is not None, if not x]
  covers: false truthiness evaluate
  answer: >-
    The falsy values are `False`, `None`, zero of any numeric type, and empty strings and collections
    (`""`, `[]`, `()`, `{}`, `set()`). Everything else is truthy, including `"0"` and `"False"`. So `if
    x:` rejects 0 and empty values, while `if x is not None:` accepts them.
  example: |
    print(bool([]), bool(0), bool("0"))
  output: False False True
  source: bool
- id: py.to-bool
  asks: [convert a string to a boolean, bool of the string False is True, parse true or false from text,
    why is bool of a string always True]
  covers: parse
  answer: >-
    `bool(text)` is true for any non-empty string, even "False". Compare the text with the words that
    you accept.
  example: |
    print("False".lower() in ("true", "1", "yes"))
  output: 'False'
  source: bool
- id: py.type
  asks: [check the type of a variable, type vs isinstance, isinstance, check if a variable is a string,
    check if a value is a list]
  covers: object data int find out
  answer: >-
    `type(x)` returns the exact class of a value. To test it, prefer `isinstance(x, str)`, which also
    accepts subclasses (inheritance) and a tuple of types.
  example: |
    print(type(3), isinstance(True, int), isinstance("a", (str, bytes)))
  output: <class 'int'> True True
  source: isinstance
- id: py.mutable
  asks: [mutable vs immutable, which types are immutable, mutability, why are strings immutable]
  covers: objects
  answer: >-
    A mutable object can be changed in place: lists, dicts and sets. An immutable one cannot: ints, floats,
    bools, strings, tuples and bytes, so a "change" creates a new object. Immutable values are safe to
    share and can be hashed for use as dict keys.
- id: py.data-types
  asks: [basic data types, built-in types, int vs float, what data types are there]
  covers: primitive
  answer: >-
    The main types are `int` (whole numbers of any size), `float` (approximate numbers with a decimal
    point), `bool`, `str` (text), `bytes` and `None`, with the collections `list`, `tuple`, `dict` and
    `set`. Values have types; variables do not.
- id: py.main
  asks: [if __name__ == "__main__", __name__, main guard, code runs when I import my module, __main__,
    if name equals main]
  covers: function block script need
  answer: >-
    `__name__` is `"__main__"` when the file is run directly as a script, and the module's name when it
    is imported. So the guarded block runs only on direct execution, and other files can import its functions
    without triggering it.
  example: |
    def main():
        print("running")
    if __name__ == "__main__":
        main()
  output: running
- id: py.comments
  asks: [write a comment, multiline comment, comment out a block of code, block comment]
  covers: multi line
  answer: >-
    A comment starts with `#` and runs to the end of the line. There is no block comment: put `#` on each
    line, which editors do with Ctrl+/. Triple-quoted text is a string, not a comment.
- id: py.docstring
  asks: [docstring, document a function, docstring vs comment, __doc__]
  covers: triple quotes under def
  answer: >-
    A docstring is a string literal placed first in a function, class or module to document it. Unlike
    a comment, it is kept at run time as `__doc__`, and shown by `help()` and editors.
  example: |
    def area(r):
        """Return the area of a circle."""
    print(area.__doc__)
  output: Return the area of a circle.
  source: help
- id: py.line-continuation
  asks: [break a long line of code, line continuation, split a statement over multiple lines, continue
      code on the next line]
  covers: backslash
  answer: >-
    Wrap the expression in parentheses: inside any brackets, it may span lines. A trailing backslash works
    too, but breaks if a space follows it.
  example: |
    total = (1
             + 2)
    print(total)
  output: '3'
- id: py.constants
  asks: [constants, declare a constant, const keyword, variable that cannot be changed]
  covers: final variable
  answer: >-
    Python has no true constants. By convention an UPPER_CASE name at module level is not reassigned,
    and `typing.Final` lets a type checker enforce that.
  example: |
    from typing import Final
    MAX_SIZE: Final = 100
  source: typing.Final
- id: py.underscore
  asks: [underscore as a variable, underscore in a for loop, for _ in range, throwaway variable]
  covers: throwaway single
  answer: >-
    `_` is an ordinary name used by convention for a throwaway value that you ignore, as in `for _ in
    range(3)`. In the interactive shell it holds the last result.
  example: |
    name, _ = ("Ada", 36)
    print(name)
  output: Ada
- id: py.pep8
  asks: [PEP 8, naming conventions, style guide, snake_case or camelCase, tabs or spaces]
  covers: variables functions classes
  answer: >-
    PEP 8 is Python's style guide: indent with four spaces, use `snake_case` for variables and functions,
    `PascalCase` for classes and `UPPER_CASE` for constants, and keep lines to 79 characters. Ruff or
    Black can apply the formatting.
- id: py.eval
  asks: [eval, eval vs exec, why is eval dangerous, run code from a string]
  covers: bad safe
  answer: >-
    `eval` evaluates a string as one expression and returns its value; `exec` runs statements and returns
    `None`. Both execute arbitrary code, so untrusted input is a security hole. Use `ast.literal_eval`
    or `json.loads` for data.
  source: eval
- id: py.dynamic-names
  asks: [create variables dynamically, variable variable names, make numbered variables in a loop, use
      a string as a variable name]
  covers: string name
  answer: >-
    Use a dict (or a list) instead: the names become keys that you can build, look up and loop over. Writing
    to `globals()` works but makes code fragile.
  example: |
    scores = {f"player{i}": 0 for i in range(2)}
    print(scores)
  output: '{''player0'': 0, ''player1'': 0}'
  source: dict
- id: py.dir
  asks: [list the attributes of an object, see all methods of an object, dir function, vars, __dict__]
  covers: inspect convert to dict
  answer: >-
    `dir(obj)` lists the names of its attributes and methods. `vars(obj)` returns its `__dict__`, the
    instance's attributes with their values, and `help(obj)` shows the documentation.
  source: dir
- id: py.gc
  asks: [garbage collection, memory management, reference counting, del statement]
  covers: free memory
  answer: >-
    CPython frees an object as soon as its reference count drops to zero, and a cyclic garbage collector
    finds groups that only refer to each other. `del x` removes the name, not the object, which lives
    on while anything else refers to it.
  source: gc
- id: py.interpreted
  asks: [is it compiled or interpreted, CPython, bytecode, CPython vs PyPy]
  covers: language
  answer: >-
    Both: CPython, the standard implementation, compiles source to bytecode, then interprets that on a
    virtual machine. PyPy is another implementation, with a JIT compiler that often runs pure Python faster.
- id: py.two-vs-three
  asks: [python 2 vs python 3, range vs xrange, raw_input vs input, print needs parentheses]
  covers: version
  errors:
  - Missing parentheses in call to 'print'*
  - name 'raw_input' is not defined
  - name 'xrange' is not defined
  answer: >-
    Python 2 has been unsupported since 2020. In Python 3, `print` is a function that needs parentheses,
    `/` is true division, strings are Unicode, the lazy `range` replaces `xrange`, and `input` replaces
    `raw_input`.
- id: py.iadd
  asks: [+= vs + on lists, += changes the original list, augmented assignment, does += modify a list in
      place]
  covers: in place
  answer: >-
    On a list, `a += b` extends the same object in place, so every name for it sees the change. `a = a
    + b` builds a new list and rebinds only `a`. For immutable values the two behave alike.
  example: |
    a = b = [1]
    a += [2]
    print(b)
  output: '[1, 2]'
