- id: py.def
  asks: [define a function, def, call a function, function syntax]
  covers: write create keyword
  answer: >-
    Write `def`, the name, the parameters in parentheses and a colon, then an indented body. `return`
    hands a value back. The body runs only when you call the function with parentheses.
  example: |
    def add(a, b):
        return a + b
    print(add(1, 2))
  output: '3'
- id: py.args-kwargs
  asks: ['*args and **kwargs', args vs kwargs, kwargs, '*args', variable number of arguments]
  covers: star asterisk double parameters function accept any
  answer: >-
    In a definition, `*args` collects extra positional arguments into a tuple, and `**kwargs`
    collects extra keyword (named) arguments into a dict, so the function accepts any number of
    them. The stars matter; the names are convention. In a call the same stars do the reverse, and
    unpack a list or dict into separate arguments.
  example: |
    def show(*args, **kwargs):
        print(args, kwargs)
    show(1, 2, size=3)
  output: '(1, 2) {''size'': 3}'
- id: py.star-call
  asks: [unpack a list into function arguments, pass a dict as keyword arguments, star in a function call,
    unpacking operator, spread operator]
  covers: asterisk double before
  answer: >-
    In a call, `*items` unpacks an iterable into separate positional arguments, and `**mapping` unpacks
    a dict into keyword arguments.
  example: |
    print(*[1, 2, 3], **{"sep": "-"})
  output: 1-2-3
- id: py.mutable-default
  asks: [mutable default argument, default list keeps its values between calls, function remembers the
      previous call, why use None as a default argument, function with a list default remembers old items]
  covers: empty dict parameter shared second first item bad
  answer: >-
    A default value is evaluated once, when the function is defined, so a default list or dict is the
    same object shared by every call. Default to `None` and create a new one inside.
  example: |
    def pack(item, bag=None):
        if bag is None:
            bag = []
        bag.append(item)
        return bag
    print(pack(1), pack(2))
  output: '[1] [2]'
- id: py.default-args
  asks: [optional parameter, default argument, give a parameter a default value, make an argument optional]
  covers: function make
  errors:
  - non-default argument follows default argument
  - parameter without a default follows parameter with a default
  answer: >-
    Write `name=value` in the definition, and callers may leave that argument out. Parameters with defaults
    must come after those without. Use `None` in place of a mutable default such as a list.
  example: |
    def greet(name, greeting="Hello"):
        return f"{greeting}, {name}"
    print(greet("Ada"))
  output: Hello, Ada
- id: py.keyword-args
  asks: [positional vs keyword arguments, keyword arguments, named arguments, pass arguments by name]
  covers: order
  errors:
  - positional argument follows keyword argument
  answer: >-
    Positional arguments are matched to parameters by their order; keyword arguments, written `name=value`,
    by name, in any order. In a call, all the positional ones must come first.
  example: |
    def box(width, height):
        return width, height
    print(box(1, height=2))
  output: (1, 2)
- id: py.keyword-only
  asks: [keyword-only arguments, bare asterisk in a function signature, slash in function parameters, positional-only parameters, bare slash and star in a def]
  covers: "star definition slash star asterisk bare def"
  answer: >-
    Parameters after a bare `*` are keyword-only: they must be passed by name. Parameters before a `/`
    are positional-only, and cannot be.
  example: |
    def f(a, /, b, *, c):
        return a + b + c
    print(f(1, 2, c=3))
  output: '6'
- id: py.lambda
  asks: [lambda, lambda vs def, anonymous function, when to use a lambda function]
  covers: expression keyword
  answer: >-
    `lambda args: expression` makes a small anonymous function that returns the value of a single
    expression. It suits short callbacks such as a sort key. Use `def` for anything that needs a
    name, statements or a docstring. It is an inline function without a name, and needs no `return`.
  example: |
    print(sorted(["bb", "a"], key=lambda s: len(s)))
  output: '[''a'', ''bb'']'
- id: py.return-print
  asks: [return vs print, function returns None, None is printed after my output, return statement]
  covers: prints extra why
  answer: >-
    `print` only displays text on the screen; `return` ends the function and hands a value back to the
    caller to store or use. A function that ends without `return` gives `None`, which is what you see
    if you print its result.
  example: |
    def shout():
        print("hi")
    print(shout())
  output: |
    hi
    None
- id: py.return-many
  asks: [return multiple values, return two values from a function, give back more than one result from
      a function, function returns a tuple]
  covers: several
  answer: >-
    Separate them with commas: that returns one tuple, which the caller can unpack.
  example: |
    def bounds(nums):
        return min(nums), max(nums)
    low, high = bounds([3, 1, 2])
    print(low, high)
  output: 1 3
- id: py.pass-by
  asks: [pass by reference or by value, how are arguments passed, function changes my list, function does
      not change my variable, arguments passed by reference or by value]
  covers: modifies outside original assignment call function
  answer: >-
    Python passes by assignment (object reference): the parameter is a new name for the same object. Mutating
    it, as with `append`, is visible to the caller; rebinding the name with `=` is not. Immutable values
    such as ints cannot be changed, so return the new value.
  example: |
    def f(items, n):
        items.append(1)
        n += 1
    items, n = [], 0
    f(items, n)
    print(items, n)
  output: '[1] 0'
- id: py.global
  asks: [global keyword, change a global variable inside a function, global variables, local vs global
      variable]
  covers: use modify
  answer: >-
    A function can read a global (module-level) variable, but assigning to the name creates a local one,
    which exists only during the call. Declare `global name` first to rebind the global. Passing values
    in and returning them is usually cleaner.
  example: |
    count = 0
    def bump():
        global count
        count += 1
    bump()
    print(count)
  output: '1'
- id: py.nonlocal
  asks: [nonlocal, global vs nonlocal, change an outer function's variable, modify a variable from an
      enclosing scope]
  covers: keyword nested
  answer: >-
    `nonlocal` lets a nested function rebind a variable of the enclosing function, while `global`
    refers to a module-level one. Without either, assignment creates a new local. Closures use it to
    modify state in the outer function's scope, such as a counter.
  example: |
    def outer():
        n = 0
        def bump():
            nonlocal n
            n += 1
        bump()
        return n
    print(outer())
  output: '1'
- id: py.scope
  asks: [variable scope, LEGB rule, loop variable is still available after the loop, block scope]
  covers: scoping if namespace
  answer: >-
    A name is looked up in the Local, Enclosing, Global and Built-in scopes, in that order (LEGB). Functions,
    classes, modules and comprehensions create scopes; `if` and `for` blocks do not, so their variables
    remain afterwards.
- id: py.closure
  asks: [closure, nested function remembers variables, function that returns a function, inner function
      uses the outer function's variable]
  covers: inner
  answer: >-
    A closure is an inner function that remembers variables from the enclosing scope, even after the outer
    function has returned. Closures are the basis of decorators and function factories.
  example: |
    def multiplier(k):
        return lambda x: x * k
    print(multiplier(3)(5))
  output: '15'
- id: py.late-binding
  asks: [late binding, lambdas in a loop all return the same value, closure in a loop uses the last value,
    functions created in a loop share the loop variable]
  covers: default argument capture
  answer: >-
    A closure looks its variables up when it is called, not when it is defined, so every lambda sees the
    loop variable's last value. A default argument such as `n=n` is evaluated at definition, which captures
    the current value.
  example: |
    print([f() for f in [lambda: n for n in range(3)]])
    print([f() for f in [lambda n=n: n for n in range(3)]])
  output: |
    [2, 2, 2]
    [0, 1, 2]
- id: py.decorator
  asks: [decorator, write a decorator, '@ symbol above a function', at sign before def]
  covers: wrapper work syntax
  answer: >-
    A decorator is a function that takes a function and returns a replacement, usually a wrapper that
    adds behaviour such as logging or caching without changing the original's code. `@deco` above `def
    f` is short for `f = deco(f)`.
  example: |
    from functools import wraps
    def loud(func):
        @wraps(func)
        def wrapper(*args, **kwargs):
            return func(*args, **kwargs).upper()
        return wrapper
    @loud
    def greet():
        return "hi"
    print(greet())
  output: HI
- id: py.decorator-args
  asks: [decorator with arguments, pass parameters to a decorator, decorator factory, parameterized decorator]
  answer: >-
    Add an outer function that takes the arguments and returns the real decorator. `@repeat(2)` means
    `f = repeat(2)(f)`.
  example: |
    def repeat(n):
        def decorate(func):
            return lambda *args: [func(*args) for _ in range(n)]
        return decorate
    @repeat(2)
    def hi():
        return "hi"
    print(hi())
  output: '[''hi'', ''hi'']'
- id: py.wraps
  asks: [functools.wraps, wraps, decorator loses the function name, preserve the docstring of a decorated
      function]
  covers: docstring
  answer: >-
    A decorator replaces a function with its wrapper, hiding the original's name and docstring. `@functools.wraps(func)`
    on the wrapper copies that metadata across, so `help` and debugging tools stay accurate.
  source: functools.wraps
- id: py.lru-cache
  asks: [lru_cache, cache function results, memoize a function, functools.cache]
  covers: maxsize
  answer: >-
    `@functools.lru_cache` memoizes a function: it stores results by argument and returns the cached one
    on a repeated call, discarding the least recently used beyond `maxsize`. `@cache` has no limit. Arguments
    must be hashable.
  example: |
    from functools import cache
    @cache
    def fib(n):
        return n if n < 2 else fib(n - 1) + fib(n - 2)
    print(fib(50))
  output: '12586269025'
  source: functools.lru_cache
- id: py.partial
  asks: [functools.partial, partial function, pre-fill function arguments, bind some arguments in advance]
  answer: >-
    `partial(func, *args, **kwargs)` returns a new callable with some arguments already fixed, which
    is handy for callbacks. You pre-fill those arguments once, and pass only the remaining ones when
    you call the new function.
  example: |
    from functools import partial
    print(partial(int, base=2)("101"))
  output: '5'
  source: functools.partial
- id: py.reduce
  asks: [reduce, functools.reduce, fold a list into one value, accumulator with reduce]
  covers: function
  answer: >-
    `functools.reduce(func, items, initial)` calls the function on an accumulator and each item in turn,
    boiling the sequence down to a single value. Prefer `sum`, `max` or `math.prod` where they fit.
  example: |
    from functools import reduce
    print(reduce(lambda acc, n: acc * n, [2, 3, 4], 1))
  output: '24'
  source: functools.reduce
- id: py.overloading
  asks: [function overloading, multiple constructors, two functions with the same name, singledispatch]
  covers: method
  answer: >-
    Python has no overloading by signature: a second `def` replaces the first. Use default arguments,
    `functools.singledispatch` to dispatch on a type, or class methods as alternative constructors.
  source: functools.singledispatch
- id: py.no-parens
  asks: [function with and without parentheses, pass a function as a callback, prints bound method instead
      of the value, prints function at 0x]
  covers: call
  answer: >-
    A function's name alone is the function object, which you can store or pass as a callback. Parentheses
    call it and give its result. Seeing `<function ...>` or `<bound method ...>` means that you forgot
    them.
