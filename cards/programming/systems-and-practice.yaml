- id: prog.concurrency
  asks: [concurrency vs parallelism, concurrency, concurrent vs parallel, parallelism]
  answer: >-
    Concurrency is handling several tasks in overlapping periods, possibly by switching between them on
    one core. Parallelism is running them at the same instant on several cores.
- id: prog.process
  asks: [process vs thread, thread, do threads share memory, multithreading vs multiple processes]
  answer: >-
    A process is a running program with its own isolated memory. Threads run inside a process and share
    its memory, so they are lighter and communicate easily, but need synchronisation.
- id: prog.race
  asks: [race condition, thread safety, two threads update the same variable, data race]
  answer: >-
    A race condition is a bug where the result depends on the timing of concurrent operations on shared
    data, as when two threads read, then write, the same counter. Thread-safe code prevents it with locks,
    atomic operations or no shared state.
- id: prog.deadlock
  asks: [deadlock, avoid a deadlock, threads wait for each other forever, deadlock conditions]
  answer: >-
    In a deadlock, tasks each hold a lock that another needs, so all wait forever. Prevent it by always
    taking locks in the same order, or with timeouts.
- id: prog.mutex
  asks: [mutex vs semaphore, mutex, semaphore, lock vs semaphore]
  answer: >-
    A mutex is a lock that one thread holds at a time, and that its owner releases. A semaphore is a counter
    that admits up to n at once.
- id: prog.sync
  asks: [synchronous vs asynchronous, blocking vs non-blocking, sync vs async, asynchronous programming]
  answer: >-
    Synchronous code waits (blocks) until each operation finishes. Asynchronous code starts an operation,
    carries on, and handles the result later through a callback, promise or `await`.
- id: prog.api
  asks: [API, application programming interface, API vs SDK, SDK]
  answer: >-
    An API, or application programming interface, is the defined set of functions or endpoints through
    which one program uses another without knowing its internals. An SDK is a kit of libraries and tools
    for working with one.
- id: prog.framework
  asks: [library vs framework, framework, is a framework the same as a library, software library]
  answer: >-
    You call a library when you need it. A framework provides the application's structure and calls your
    code, which is inversion of control.
- id: prog.ci
  asks: [CI/CD, continuous integration, continuous delivery vs continuous deployment, CI pipeline]
  answer: >-
    Continuous integration automatically builds and tests every change as it is merged. Continuous delivery
    keeps each passing build ready to release; continuous deployment releases it automatically.
- id: prog.linter
  asks: [linter vs formatter, linter, linting, code formatter]
  answer: >-
    A linter analyses code without running it, to flag likely bugs and bad style. A formatter only rewrites
    layout, such as spacing, to be consistent.
- id: prog.container
  asks: [container vs virtual machine, Docker, Docker image vs container, Docker vs VM]
  answer: >-
    A container packages an application with its dependencies and shares the host's kernel, so it is light
    and starts fast. A virtual machine runs a whole operating system, with stronger isolation. A Docker
    image is the read-only template; a container is a running instance.
- id: prog.frontend
  asks: [frontend vs backend, full stack, front end vs back end, client side vs server side]
  answer: >-
    The frontend is the interface that runs on the user's device. The backend runs on servers, handling
    logic, data and authentication behind an API. Full stack means both.
- id: prog.globals
  asks: [why are global variables bad, global state, should I avoid globals, problems with global variables]
  answer: >-
    Any code can change a global, so dependencies are hidden, bugs are hard to trace and tests interfere
    with each other. Pass values as arguments instead; constants are fine.
- id: prog.magic
  asks: [magic number, hard-coded number, why are magic numbers bad, replace literals with named constants]
  answer: >-
    A magic number is an unexplained literal in code, such as 86400. Replace it with a named constant
    that says what it means.
