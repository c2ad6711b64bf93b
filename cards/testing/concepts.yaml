- id: test.unit
  asks: [unit test, unit testing, why write tests, what should I unit test]
  answer: >-
    A unit test is a small automated check of one function or class in isolation: it gives an input and
    asserts the result. Such tests run fast, catch regressions early and make refactoring safe.
- id: test.levels
  asks: [unit vs integration tests, integration test, end-to-end test, unit vs integration vs e2e, test
      pyramid]
  answer: >-
    A unit test checks one piece in isolation, and is fast. An integration test checks that several parts
    work together, such as code and a database. An end-to-end test drives the whole system as a user would,
    and is slowest. The test pyramid advises many unit tests and few end-to-end ones.
- id: test.tdd
  asks: [TDD, test-driven development, red green refactor, write tests before the code]
  answer: >-
    In test-driven development you first write a failing test (red), then just enough code to pass it
    (green), then refactor while the tests stay green, in short cycles.
- id: test.mock
  asks: [mocking, mock vs stub, mock vs spy, test double, mock]
  covers: fake
  answer: >-
    A test double replaces a real dependency, such as a network call, so a test is fast and isolated.
    A stub returns canned answers, a mock also verifies how it was called, a spy records calls, often
    to the real thing, and a fake is a simple working version.
- id: test.coverage
  asks: [code coverage, test coverage, line vs branch coverage, is 100% coverage enough]
  answer: >-
    Coverage is the percentage of code that the tests execute: line coverage counts lines, and branch
    coverage each outcome of a condition. It reveals untested code, but even 100% does not show that the
    assertions are right.
- id: test.flaky
  asks: [flaky test, test passes sometimes and fails sometimes, test passes alone but fails with the others,
    intermittent test failures]
  answer: >-
    A flaky test passes or fails with no change to the code. The usual causes are timing, state shared
    between tests, test order, randomness and the network. Isolate state, control clocks and seeds, and
    wait for conditions rather than sleeping.
- id: test.aaa
  asks: [arrange act assert, given when then, structure a test, AAA pattern]
  answer: >-
    Arrange the data, act by calling the code once, then assert the outcome. "Given, when, then" names
    the same three steps.
- id: test.regression
  asks: [regression test, smoke test, smoke vs regression testing, sanity test]
  answer: >-
    Regression tests check that what worked before still works after a change, and often pin a fixed bug.
    A smoke test is a quick, shallow check that the main functions work at all.
- id: test.snapshot
  asks: [snapshot testing, golden file test, snapshot test, when to update snapshots]
  answer: >-
    A snapshot test saves a piece of output and fails when later output differs. It is cheap to write,
    but only detects change, so review each update.
- id: test.property
  asks: [property-based testing, fuzzing, fuzz testing, test with random inputs]
  answer: >-
    Property-based testing generates many random inputs, checks a rule that must always hold, and shrinks
    a failure to a minimal case. Fuzzing feeds in malformed input to find crashes.
- id: test.black-box
  asks: [black box vs white box testing, black box testing, white box testing, testing without seeing
      the code]
  answer: >-
    Black-box tests come from the specification, checking inputs and outputs without knowing the code.
    White-box tests use the code's internal structure to exercise its paths.
- id: test.edge
  asks: [edge case, boundary value testing, corner case, which edge cases should I test]
  answer: >-
    An edge case is an input at the limit of what is valid, where bugs gather: empty, one item, zero,
    negative, the maximum, duplicates or null. Test on each boundary and just either side.
