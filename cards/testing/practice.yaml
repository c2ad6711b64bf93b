- id: test.good-test
  asks: [what makes a good unit test, unit testing best practices, qualities of a good test, write better
      tests]
  answer: >-
    A good test is fast, independent of other tests and repeatable. It checks one behaviour through the
    public interface, has a name that says what is expected, and fails when that behaviour breaks.
- id: test.private
  asks: [should I test private methods, test implementation details, test behavior not implementation,
    tests break when I refactor]
  answer: >-
    Test through the public interface. Tests tied to private methods or internal calls break on refactoring
    even when the behaviour is unchanged. If private logic needs its own tests, extract it into its own
    unit.
- id: test.setup
  asks: [setup and teardown, test fixture, prepare data before each test, clean up after a test]
  answer: >-
    A fixture is the known state that a test starts from. Setup code creates it before each test and teardown
    removes it afterwards, even on failure, so that tests cannot affect each other.
- id: test.assertion
  asks: [test assertion, one assertion per test, how many assertions should a test have, expected vs actual]
  answer: >-
    An assertion compares the actual result with the expected one, and fails the test if they differ.
    Check one behaviour in each test; several assertions about that one behaviour are fine.
- id: test.bdd
  asks: [BDD, behavior-driven development, TDD vs BDD, Gherkin]
  answer: >-
    Behaviour-driven development describes features as given/when/then examples in plain language, often
    Gherkin, that non-programmers can read and tools can run. TDD is the programmer's cycle of writing
    a failing test before the code.
- id: test.mutation
  asks: [mutation testing, surviving mutant, check that my tests catch bugs, mutation score]
  answer: >-
    Mutation testing makes small deliberate changes to the code, such as `<` to `<=`, and reruns the tests.
    A mutant that survives shows a behaviour that no test checks.
- id: test.load
  asks: [load testing, load vs stress testing, performance testing, stress test]
  answer: >-
    Load testing measures response times and errors under the expected traffic. Stress testing pushes
    beyond it, to find the breaking point and see how the system recovers. Both are kinds of performance
    testing.
- id: test.acceptance
  asks: [acceptance testing, UAT, user acceptance test, acceptance criteria]
  answer: >-
    Acceptance tests check that a feature meets the agreed requirements, its acceptance criteria, from
    the user's point of view. In user acceptance testing (UAT), the customer does this before release.
- id: test.manual
  asks: [manual vs automated testing, test automation, exploratory testing, which tests should be automated]
  answer: >-
    Automated tests are code that repeats the same checks quickly on every change, which suits regressions.
    Manual and exploratory testing use a person's judgement to find usability problems and surprises.
- id: test.time
  asks: [test code that uses the current time, fake the clock in a test, test code that uses randomness,
    make a test deterministic]
  answer: >-
    Pass the clock or random generator in as a dependency, so that the test can supply a fixed time or
    seed. Otherwise replace it with a mock or fake timers. Avoid real sleeps.
- id: test.over-mocking
  asks: [when not to mock, too many mocks, what should I mock, over-mocking]
  answer: >-
    Mock slow or unpredictable boundaries, such as the network, the clock and payments, and use real objects
    for your own logic. With too many mocks, tests mirror the implementation and pass while the real system
    is broken.
- id: test.contract
  asks: [contract testing, consumer-driven contract, contract test vs integration test, check that two
      services agree]
  answer: >-
    A contract test checks each side of an API separately against a shared description of its requests
    and responses. It catches breaking changes without running both services together, as an integration
    test would.
- id: test.functional
  asks: [functional vs non-functional testing, functional testing, non-functional testing, functional
      test]
  answer: >-
    Functional testing checks what the system does: the right output for each input. Non-functional testing
    checks how well it does it, such as its speed, security, reliability and accessibility.
