- id: py.try
  asks: [try except, handle an exception, catch an error, exception handling, try catch, try except finally]
  covers: block work
  answer: >-
    Put the risky code in `try`. If it raises an exception, Python jumps to the first matching
    `except` block instead of crashing. Catch specific types, and use `as e` to get the error's
    message. An `else` block runs only if no exception was raised, and `finally` always runs, error
    or not, for cleanup.
  example: |
    try:
        int("x")
    except ValueError as e:
        print("failed:", e)
  output: 'failed: invalid literal for int() with base 10: ''x'''
  source: Exception
- id: py.finally
  asks: [finally, when does a finally block run, try except else finally, else in a try statement]
  covers: return clause
  answer: >-
    `finally` always runs: after success, after an exception whether caught or not, and even after
    `return` or `break`, so it is the place for cleanup. `else` runs only if the `try` block raised
    no exception. `try` holds the risky code, and `except` catches and handles an exception raised
    there.
  example: |
    def f():
        try:
            return "result"
        finally:
            print("cleanup")
    print(f())
  output: |
    cleanup
    result
- id: py.except-many
  asks: [catch multiple exceptions, several exception types in one except, handle two kinds of error in
      the same block, except with a tuple]
  covers: line
  answer: >-
    List them in a tuple: `except (ValueError, TypeError) as e:`. Use separate `except` blocks, the most
    specific first, to handle them differently.
  example: |
    try:
        int(None)
    except (ValueError, TypeError) as e:
        print(type(e).__name__)
  output: TypeError
- id: py.raise
  asks: [raise an exception, throw an error, raise, raise a ValueError]
  covers: manually keyword message
  answer: >-
    `raise` signals an error: it stops the function and passes the exception up to the nearest matching
    `except`. Choose the most specific type and give a message.
  example: |
    def set_age(age):
        if age < 0:
            raise ValueError("age must not be negative")
  source: Exception
- id: py.custom-exception
  asks: [custom exception, define my own exception class, create an error type, subclass Exception, define my own exception, define an exception and raise it]
  answer: >-
    Subclass `Exception`; an empty body is enough. Callers can then catch your error by name. Raise
    it with `raise`, like any other.
  example: |
    class PaymentError(Exception):
        pass
    try:
        raise PaymentError("card declined")
    except PaymentError as e:
        print(e)
  output: card declined
  source: Exception
- id: py.reraise
  asks: [re-raise an exception, raise from, exception chaining, catch an error and raise it again]
  covers: rethrow original
  errors:
  - During handling of the above exception, another exception occurred
  answer: >-
    A bare `raise` in an `except` block re-raises the current exception with its traceback. Raising a
    new one there chains the two, and both are printed, the original first. `raise New() from e` marks
    it as the direct cause; `from None` hides it.
- id: py.bare-except
  asks: [bare except, except vs except Exception, why is except pass bad, catch all exceptions, Exception
      vs BaseException]
  covers: practice
  answer: >-
    A bare `except:` catches every `BaseException`, including `KeyboardInterrupt` and `SystemExit`, and
    with `pass` it silently hides real bugs. Catch the specific errors you expect; as a last resort use
    `except Exception` and log it.
  source: BaseException
- id: py.traceback
  asks: [print the traceback of an exception, get the stack trace, log an exception, show the full error
      in an except block]
  covers: full message
  answer: >-
    In the `except` block, `traceback.print_exc()` prints the full stack trace and `format_exc()` returns
    it as a string. `logging.exception("...")` logs it.
  example: |
    import traceback
    try:
        1 / 0
    except ZeroDivisionError:
        traceback.print_exc()
  source: traceback
- id: py.read-traceback
  asks: [read a traceback, most recent call last, traceback, which line caused the error in a stack trace]
  covers: understand
  answer: >-
    Read from the bottom: the last line gives the exception's type and message, and the entry above it
    the file and line where it was raised. Earlier entries are the calls that led there; look for the
    lowest one in your own code.
- id: py.assert
  asks: [assert, assert vs raise, AssertionError, when to use assertions]
  covers: statement
  answer: >-
    `assert condition, "message"` raises `AssertionError` if the condition is false. It is for tests and
    internal sanity checks. `python -O` removes asserts, so validate input with `if` and `raise`.
  source: AssertionError
- id: py.with
  asks: [with statement, context manager, why use with open, do I need to close a file, __enter__ and
      __exit__]
  covers: keyword as
  answer: >-
    `with` runs a block under a context manager, calling its `__enter__` before and its `__exit__` after,
    even if an exception occurs. So `with open(...) as f:` closes the file automatically, flushing its
    data; locks and connections are cleaned up the same way.
  example: |
    with open("notes.txt", "w") as f:
        f.write("hi")
    print(f.closed)
  output: 'True'
  source: open
- id: py.contextmanager
  asks: [write my own context manager, contextlib.contextmanager, make a function usable in a with statement,
    contextmanager decorator]
  covers: custom
  answer: >-
    Decorate a generator with `@contextmanager`: the code before `yield` is the setup, and a `finally`
    after it is the cleanup.
  example: |
    from contextlib import contextmanager
    @contextmanager
    def step():
        try:
            yield
        finally:
            print("cleanup")
    with step():
        print("work")
  output: |
    work
    cleanup
  source: contextlib.contextmanager
- id: py.suppress
  asks: [ignore an exception, contextlib.suppress, carry on after an error, skip an error and continue]
  covers: silently continue
  answer: >-
    `with contextlib.suppress(SomeError):` ends the block quietly if that error occurs, like `except SomeError:
    pass`.
  example: |
    from contextlib import suppress
    with suppress(KeyError):
        {}["a"]
    print("carried on")
  output: carried on
  source: contextlib.suppress
- id: py.eafp
  asks: [EAFP, EAFP vs LBYL, ask forgiveness not permission, try except vs checking with if]
  answer: >-
    EAFP, "easier to ask forgiveness than permission", tries the operation and catches the exception.
    LBYL, "look before you leap", checks first with `if`. Python favours EAFP, which avoids a race between
    the check and the use.
- id: py.type-hints
  asks: [type hints, type annotations, arrow after a function definition, -> in a def, colon after a parameter
      name, -> in a function definition]
  covers: return mypy
  answer: >-
    Type hints document expected types: `name: str` for a parameter or variable, and `-> int` for the
    return value. They are not enforced at run time; editors and checkers such as mypy use them to find
    mistakes.
  example: |
    def total(prices: list[float]) -> float:
        return sum(prices)
  source: typing
- id: py.optional
  asks: [Optional type, Optional vs Union, type hint for a value that may be None, type hint for multiple
      types]
  covers: typing
  answer: >-
    `Optional[str]` means a `str` or `None`, written `str | None` from Python 3.10. `Union[int, str]`,
    or `int | str`, allows either type. `Optional` does not make an argument optional; only a default
    does.
  source: typing.Optional
- id: py.protocol
  asks: [typing.Protocol, Protocol vs ABC, structural typing, static duck typing]
  answer: >-
    A `Protocol` describes methods, and any class that has them matches it for a type checker, without
    inheriting: structural or static duck typing. An ABC needs explicit subclassing and is enforced when
    you instantiate.
  source: typing.Protocol
- id: py.typevar
  asks: [TypeVar, generic function type hint, generics, type variable]
  answer: >-
    A type variable ties types together, so a checker knows that the result has the same type as the input.
    From Python 3.12 you can write `def first[T](items: list[T]) -> T`.
  example: |
    from typing import TypeVar
    T = TypeVar("T")
    def first(items: list[T]) -> T:
        return items[0]
  source: typing.TypeVar
- id: py.future-annotations
  asks: [from __future__ import annotations, forward reference in a type hint, type hint with the enclosing
      class, postponed evaluation of annotations]
  answer: >-
    It stores annotations as strings instead of evaluating them at definition, so a hint can name a class
    that is not defined yet. Quoting the name does the same. From Python 3.14, annotations are evaluated
    lazily anyway.
