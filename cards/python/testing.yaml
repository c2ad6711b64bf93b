- id: py.pytest
  asks: [write a pytest test, pytest, write a unit test, test a function]
  answer: >-
    Put functions named `test_*` in a file named `test_*.py`, check results with plain `assert`, and run
    `pytest`.
  example: |
    def test_upper():
        assert "a".upper() == "A"
- id: py.pytest-unittest
  asks: [pytest vs unittest, unittest, which test framework should I use, unittest.TestCase]
  answer: >-
    `unittest` is in the standard library, and uses `TestCase` classes with methods such as `assertEqual`.
    pytest is a third-party runner with plain functions, plain `assert`, fixtures and parametrisation,
    and it runs unittest tests too.
  source: unittest
- id: py.fixture
  asks: [pytest fixture, setup and teardown in pytest, fixture scope, share setup between pytest tests]
  covers: yield
  answer: >-
    A fixture is a setup function whose result pytest passes to any test that names it as a parameter.
    Code after `yield` is the teardown. It runs for each test unless `scope` is wider, such as `"session"`.
  example: |
    import pytest
    @pytest.fixture
    def cart():
        return ["tea"]
    def test_cart(cart):
        assert len(cart) == 1
- id: py.parametrize
  asks: [pytest parametrize, run a test with multiple inputs, table of test cases in pytest, parameterized
      tests]
  answer: >-
    `@pytest.mark.parametrize` runs the test once for each set of arguments, reporting each separately.
  example: |
    import pytest
    @pytest.mark.parametrize("n, square", [(2, 4), (3, 9)])
    def test_square(n, square):
        assert n * n == square
- id: py.raises
  asks: [test that an exception is raised, pytest.raises, assertRaises, expect an error in a test]
  covers: assert function
  answer: >-
    Wrap the call in `with pytest.raises(Error):`, which fails unless that exception is raised. In unittest,
    use `self.assertRaises`.
  example: |
    import pytest
    def test_bad_number():
        with pytest.raises(ValueError):
            int("x")
- id: py.patch
  asks: [mock a function, mock.patch, patch is not working, MagicMock]
  covers: test where
  answer: >-
    `unittest.mock.patch` temporarily replaces an object with a `MagicMock`, whose `return_value` you
    set and whose calls you can check. Patch the name where it is looked up: after `from x import f` in
    `app`, patch `"app.f"`.
  example: |
    import os
    from unittest.mock import patch
    with patch("os.getcwd", return_value="/fake"):
        print(os.getcwd())
  output: /fake
  source: unittest.mock
- id: py.pytest-one
  asks: [run a single test with pytest, pytest -k, run one test file, select tests by name in pytest]
  covers: specific only
  answer: >-
    Give the file and test name joined by `::`, or `-k` to match names. `-x` stops at the first failure.
  lang: shell
  example: |
    pytest tests/test_cart.py::test_total
- id: py.pytest-print
  asks: [see print output in pytest, pytest -s, pytest hides my prints, turn off pytest output capture]
  covers: show
  answer: >-
    pytest captures output and shows it only for failures. Pass `-s` to turn capturing off.
  lang: shell
  example: |
    pytest -s
- id: py.conftest
  asks: [conftest.py, share fixtures between test files, conftest, where to put pytest fixtures]
  covers: pytest
  answer: >-
    pytest loads `conftest.py` automatically, and its fixtures and hooks are available to every test in
    that folder and below, with no import.
- id: py.approx
  asks: [pytest.approx, compare floats in a test, assert almost equal, test fails because of float rounding]
  answer: >-
    Compare with `pytest.approx`, which allows a small tolerance for rounding error.
  example: |
    import pytest
    assert 0.1 + 0.2 == pytest.approx(0.3)
- id: py.skip
  asks: [skip a test in pytest, xfail, pytest skipif, mark a test as expected to fail]
  answer: >-
    `@pytest.mark.skip` does not run the test, and `skipif` skips on a condition. `xfail` runs it but
    expects failure.
  example: |
    import pytest
    @pytest.mark.skip(reason="not ready")
    def test_later(): ...
- id: py.monkeypatch
  asks: [pytest monkeypatch, set an environment variable in a test, monkeypatch fixture, temporarily change
      an attribute in pytest]
  answer: >-
    The `monkeypatch` fixture changes attributes or environment variables for one test and restores them
    afterwards.
  example: |
    def test_mode(monkeypatch):
        monkeypatch.setenv("MODE", "test")
- id: py.pytest-discovery
  asks: [pytest finds no tests, collected 0 items, pytest does not run my tests, pytest test discovery]
  answer: >-
    pytest collects only files named `test_*.py` or `*_test.py`, functions starting with `test`, and `Test*`
    classes without an `__init__`. Check those names and the folder that you run it from.
