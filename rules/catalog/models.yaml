# Classes that model an everyday thing and its state.

- id: class.inventory
  title: counts of items in stock
  name: Inventory
  form: class
  phrases: [inventory class, class inventory, Inventory]
  about: class method add remove count item quantity qty stock name game shop sku
  says: removing more than there is raises ValueError or throws an error, and changes nothing; unknown items count as 0; an item is deleted when it reaches zero; not enough in stock is an error; raises ValueError if there is not enough
  javascript: |
    class Inventory {
      #counts = new Map();
      add(item, quantity = 1) {
        if (quantity < 0) throw new RangeError("quantity must not be negative");
        this.#counts.set(item, this.count(item) + quantity);
      }
      remove(item, quantity = 1) {
        if (quantity < 0 || !this.has(item, quantity))
          throw new RangeError(`cannot remove ${quantity} of ${item}`);
        this.#counts.set(item, this.count(item) - quantity);
        if (this.count(item) === 0) this.#counts.delete(item);
      }
      count(item) {
        return this.#counts.get(item) ?? 0;
      }
      has(item, quantity = 1) {
        return this.count(item) >= quantity;
      }
    }
  python: |
    class Inventory:
        def __init__(self):
            self._counts = Counter()

        def add(self, item, quantity=1):
            if quantity < 0:
                raise ValueError("quantity must not be negative")
            self._counts[item] += quantity

        def remove(self, item, quantity=1):
            if quantity < 0 or not self.has(item, quantity):
                raise ValueError(f"cannot remove {quantity} of {item}")
            self._counts -= Counter({item: quantity})

        def count(self, item):
            return self._counts[item]

        def has(self, item, quantity=1):
            return self.count(item) >= quantity
  test:
    javascript: "const i = new f(); i.add(\"a\", 3); i.remove(\"a\", 2); assert.equal(i.count(\"a\"), 1); assert.throws(() => i.remove(\"a\", 2))"
    python: "i = f(); i.add(\"a\", 3); i.remove(\"a\", 2); assert (i.count(\"a\"), i.count(\"b\")) == (1, 0)"

- id: class.todo
  title: a list of tasks that can be completed
  name: TodoList
  form: class
  phrases: ["(todo|to do) list class", TodoList]
  about: class method add remove complete pending task item text done mark
  says: tasks are named by their text; pending lists those not done, in order; in the order added
  javascript: |
    class TodoList {
      #done = new Map();
      add(task) {
        this.#done.set(task, false);
      }
      complete(task) {
        if (!this.#done.has(task)) throw new Error(`no such task: ${task}`);
        this.#done.set(task, true);
      }
      remove(task) {
        this.#done.delete(task);
      }
      pending() {
        return [...this.#done.keys()].filter((task) => !this.#done.get(task));
      }
    }
  python: |
    class TodoList:
        def __init__(self):
            self._done = {}

        def add(self, task):
            self._done[task] = False

        def complete(self, task):
            if task not in self._done:
                raise ValueError(f"no such task: {task}")
            self._done[task] = True

        def remove(self, task):
            self._done.pop(task, None)

        def pending(self):
            return [task for task, done in self._done.items() if not done]
  test:
    javascript: "const t = new f(); t.add(\"a\"); t.add(\"b\"); t.complete(\"a\"); assert.deepEqual(t.pending(), [\"b\"])"
    python: "t = f(); t.add(\"a\"); t.add(\"b\"); t.complete(\"a\"); assert t.pending() == [\"b\"]"

- id: class.playlist
  title: songs in order, with a current one
  name: Playlist
  form: class
  phrases: [playlist class, Playlist]
  about: class method add next previous current song track
  says: next and previous wrap around; current is null when empty; after the last goes back to the first; before the first goes to the last
  javascript: |
    class Playlist {
      #index = 0;
      constructor(songs = []) {
        this.songs = [...songs];
      }
      add(song) {
        this.songs.push(song);
      }
      current() {
        return this.songs[this.#index] ?? null;
      }
      next() {
        return this.#move(1);
      }
      previous() {
        return this.#move(-1);
      }
      #move(step) {
        this.#index = (this.#index + step + this.songs.length) % (this.songs.length || 1);
        return this.current();
      }
    }
  python: |
    class Playlist:
        def __init__(self, songs=()):
            self.songs = list(songs)
            self._index = 0

        def add(self, song):
            self.songs.append(song)

        def current(self):
            return self.songs[self._index] if self.songs else None

        def next(self):
            return self._move(1)

        def previous(self):
            return self._move(-1)

        def _move(self, step):
            self._index = (self._index + step) % (len(self.songs) or 1)
            return self.current()
  test:
    javascript: "assert.equal(new f([\"a\", \"b\"]).previous(), \"b\")"
    python: "assert f([\"a\", \"b\"]).previous() == \"b\""
  knobs:
    prev:
      phrases: ["=prev", "prev \\( \\)"]
      javascript: {previous(: prev(}
      python: {previous(: prev(}
      test:
        javascript: "assert.equal(new f([\"a\", \"b\"]).prev(), \"b\")"
        python: "assert f([\"a\", \"b\"]).prev() == \"b\""

- id: class.deck
  title: a deck of playing cards
  name: Deck
  form: class
  phrases: [deck class, class deck, deck of card class]
  about: class method shuffle deal draw card playing standard
  says: "52 cards; deal removes and returns n cards from the top; an error if there are not enough left; an error when not enough are left"
  javascript: |
    class Deck {
      cards = [..."SHDC"].flatMap((suit) =>
        "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => rank + suit),
      );
      shuffle() {
        for (let i = this.cards.length - 1; i > 0; i--) {
          const j = Math.floor(Math.random() * (i + 1));
          [this.cards[i], this.cards[j]] = [this.cards[j], this.cards[i]];
        }
      }
      deal(count = 1) {
        if (count > this.cards.length) throw new RangeError("not enough cards");
        return this.cards.splice(0, count);
      }
      draw() {
        return this.deal()[0];
      }
      get size() {
        return this.cards.length;
      }
    }
  python: |
    class Deck:
        def __init__(self):
            ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
            self.cards = [rank + suit for suit in "SHDC" for rank in ranks]

        def shuffle(self):
            random.shuffle(self.cards)

        def deal(self, count=1):
            if count > len(self.cards):
                raise ValueError("not enough cards")
            dealt, self.cards = self.cards[:count], self.cards[count:]
            return dealt

        def draw(self):
            return self.deal()[0]

        def __len__(self):
            return len(self.cards)
  test:
    javascript: "const d = new f(); d.shuffle(); d.deal(5); assert.equal(d.size, 47)"
    python: "d = f(); d.shuffle(); d.deal(5); assert len(d) == 47"

- id: class.leaderboard
  title: each player's best score
  name: Leaderboard
  form: class
  phrases: [leaderboard class, class leaderboard]
  about: class method add score top player name leaderboard game
  says: keeps each player's best or highest score; top returns (name, score) pairs, highest first; ties are alphabetical
  javascript: |
    class Leaderboard {
      #best = new Map();
      add(name, score) {
        this.#best.set(name, Math.max(score, this.#best.get(name) ?? score));
      }
      top(count) {
        return [...this.#best].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0])).slice(0, count);
      }
    }
  python: |
    class Leaderboard:
        def __init__(self):
            self._best = {}

        def add(self, name, score):
            self._best[name] = max(score, self._best.get(name, score))

        def top(self, count):
            return sorted(self._best.items(), key=lambda pair: (-pair[1], pair[0]))[:count]
  test:
    javascript: "const l = new f(); l.add(\"a\", 2); l.add(\"a\", 1); assert.deepEqual(l.top(1), [[\"a\", 2]])"
    python: "l = f(); l.add(\"a\", 2); l.add(\"a\", 1); assert l.top(1) == [(\"a\", 2)]"

- id: class.address_book
  title: contacts that can be searched by name
  name: AddressBook
  names: phone_book contact_book
  form: class
  phrases: ["(address|phone|contact) book class", AddressBook, PhoneBook]
  about: class method add get search delete contact name phone number simple
  says: search by part of a name, case insensitive; null for an unknown name
  javascript: |
    class AddressBook {
      #contacts = new Map();
      add(name, details) {
        this.#contacts.set(name, details);
      }
      get(name) {
        return this.#contacts.get(name) ?? null;
      }
      search(text) {
        return [...this.#contacts].filter(([name]) => name.toLowerCase().includes(text.toLowerCase()));
      }
      delete(name) {
        this.#contacts.delete(name);
      }
    }
  python: |
    class AddressBook:
        def __init__(self):
            self._contacts = {}

        def add(self, name, details):
            self._contacts[name] = details

        def get(self, name):
            return self._contacts.get(name)

        def search(self, text):
            return [pair for pair in self._contacts.items() if text.casefold() in pair[0].casefold()]

        def delete(self, name):
            self._contacts.pop(name, None)
  test:
    javascript: "const b = new f(); b.add(\"Ann\", \"1\"); assert.deepEqual(b.search(\"an\"), [[\"Ann\", \"1\"]])"
    python: "b = f(); b.add(\"Ann\", \"1\"); assert b.search(\"an\") == [(\"Ann\", \"1\")]"

- id: class.stopwatch
  title: a stopwatch
  name: Stopwatch
  form: class
  phrases: ["stopwatch [class]"]
  about: class method start stop reset elapsed time second millisecond
  says: elapsed time adds up across starts and stops; resumes; milliseconds in JavaScript and seconds in Python; stop pauses it; reset goes back to 0
  javascript: |
    class Stopwatch {
      #total = 0;
      #since = null;
      start() {
        this.#since ??= Date.now();
      }
      stop() {
        this.#total = this.elapsed();
        this.#since = null;
      }
      reset() {
        this.#total = 0;
        this.#since = null;
      }
      elapsed() {
        return this.#total + (this.#since === null ? 0 : Date.now() - this.#since);
      }
    }
  python: |
    class Stopwatch:
        def __init__(self):
            self.reset()

        def start(self):
            if self._since is None:
                self._since = time.perf_counter()

        def stop(self):
            self._total, self._since = self.elapsed(), None

        def reset(self):
            self._total, self._since = 0.0, None

        def elapsed(self):
            return self._total + (0 if self._since is None else time.perf_counter() - self._since)
  test:
    javascript: "const s = new f(); s.start(); await new Promise((r) => setTimeout(r, 20)); s.stop(); assert(s.elapsed() >= 19)"
    python: "s = f(); s.start(); s.stop(); assert s.elapsed() == s.elapsed()"

- id: class.countdown
  title: a timer that reports the seconds left, each second
  name: CountdownTimer
  names: pomodoro_timer
  form: class
  phrases: ["(countdown|pomodoro) timer class", CountdownTimer]
  about: class method start pause reset
  says: calls onTick every second with the time left; stops at zero
  javascript: |
    class CountdownTimer {
      #timer = null;
      constructor(seconds, onTick) {
        this.seconds = seconds;
        this.remaining = seconds;
        this.onTick = onTick;
      }
      start() {
        if (this.#timer !== null || this.remaining <= 0) return;
        this.#timer = setInterval(() => {
          if (--this.remaining <= 0) this.pause();
          this.onTick(this.remaining);
        }, 1000);
      }
      pause() {
        clearInterval(this.#timer);
        this.#timer = null;
      }
      reset() {
        this.pause();
        this.remaining = this.seconds;
      }
    }
  test:
    javascript: "const t = new f(5, () => {}); t.start(); t.reset(); assert.equal(t.remaining, 5)"

- id: class.rate_limiter
  title: a limit on calls in a sliding window, for each key
  name: RateLimiter
  form: class
  phrases: ["[sliding window] rate limiter [class]", RateLimiter]
  about: class method allow key now max limit window ms second call request boolean user limiter timestamp time
  says: a sliding window; at most max calls or requests per window; separate per key; allow returns true or false; rejected calls do not count or use up the allowance; true if it is allowed; only allowed calls are recorded
  javascript: |
    class RateLimiter {
      #calls = new Map();
      constructor(max, windowMs) {
        this.max = max;
        this.windowMs = windowMs;
      }
      allow(key = "", now = Date.now()) {
        const recent = (this.#calls.get(key) ?? []).filter((time) => now - time < this.windowMs);
        const allowed = recent.length < this.max;
        this.#calls.set(key, allowed ? [...recent, now] : recent);
        return allowed;
      }
    }
  python: |
    class RateLimiter:
        def __init__(self, max_calls, window):
            self.max_calls = max_calls
            self.window = window
            self._calls = defaultdict(deque)

        def allow(self, key=None, now=None):
            now = time.monotonic() if now is None else now
            calls = self._calls[key]
            while calls and now - calls[0] >= self.window:
                calls.popleft()
            if len(calls) >= self.max_calls:
                return False
            calls.append(now)
            return True
  test:
    javascript: "const r = new f(1, 10); assert.deepEqual([0, 5, 10].map((t) => r.allow(\"a\", t)), [true, false, true])"
    python: "r = f(1, 10); assert [r.allow(\"a\", t) for t in (0, 5, 10)] == [True, False, True]"
  knobs:
    one_caller:
      phrases: ["allow \\( (now|timestamp|time|t) [: number] \\)"]
      javascript: {"allow(key = \"\", now = Date.now())": "allow(now = Date.now(), key = \"\")"}
      python: {"key=None, now=None": "now=None, key=None"}
      test:
        javascript: "const r = new f(1, 10); assert.deepEqual([0, 5, 10].map((t) => r.allow(t)), [true, false, true])"
        python: "r = f(1, 10); assert [r.allow(t) for t in (0, 5, 10)] == [True, False, True]"

- id: class.token_bucket
  title: a bucket of tokens that refills steadily
  name: TokenBucket
  form: class
  phrases: ["token bucket [rate limiter]", TokenBucket]
  about: class method capacity refill rate second token boolean limiter
  says: starts full; refills at a rate per second up to its capacity; tryRemove returns a boolean; returns a boolean
  javascript: |
    class TokenBucket {
      #last = Date.now();
      constructor(capacity, perSecond) {
        this.capacity = capacity;
        this.perSecond = perSecond;
        this.tokens = capacity;
      }
      tryRemove(count = 1) {
        const now = Date.now();
        this.tokens = Math.min(
          this.capacity,
          this.tokens + ((now - this.#last) / 1000) * this.perSecond,
        );
        this.#last = now;
        if (this.tokens < count) return false;
        this.tokens -= count;
        return true;
      }
    }
  python: |
    class TokenBucket:
        def __init__(self, capacity, per_second):
            self.capacity = self.tokens = capacity
            self.per_second = per_second
            self._last = time.monotonic()

        def try_remove(self, count=1):
            now = time.monotonic()
            self.tokens = min(self.capacity, self.tokens + (now - self._last) * self.per_second)
            self._last = now
            if self.tokens < count:
                return False
            self.tokens -= count
            return True
  test:
    javascript: "const b = new f(1, 0); assert(b.tryRemove() && !b.tryRemove())"
    python: "b = f(1, 0); assert b.try_remove() and not b.try_remove()"

- id: class.breaker
  title: a guard that stops calling something that keeps failing
  name: CircuitBreaker
  form: class
  phrases: [circuit breaker, CircuitBreaker]
  about: class method call threshold cooldown
  holds: ["[after] 5 consecutive failure", "after 30 (s|second)"]
  says: opens after 5 consecutive failures; lets one trial call through after 30 seconds; a success closes it
  javascript: |
    class CircuitBreaker {
      #failures = 0;
      #retryAt = 0;
      constructor(threshold = 5, cooldownMs = 30000) {
        this.threshold = threshold;
        this.cooldownMs = cooldownMs;
      }
      async call(task) {
        if (this.#failures >= this.threshold) {
          if (Date.now() < this.#retryAt) throw new Error("circuit is open");
          this.#retryAt = Date.now() + this.cooldownMs;
        }
        try {
          const result = await task();
          this.#failures = 0;
          return result;
        } catch (error) {
          this.#failures++;
          this.#retryAt = Date.now() + this.cooldownMs;
          throw error;
        }
      }
    }
  python: |
    class CircuitBreaker:
        def __init__(self, threshold=5, cooldown=30):
            self.threshold = threshold
            self.cooldown = cooldown
            self._failures = self._retry_at = 0

        def call(self, func, *args, **kwargs):
            if self._failures >= self.threshold and time.monotonic() < self._retry_at:
                raise RuntimeError("circuit is open")
            try:
                result = func(*args, **kwargs)
            except Exception:
                self._failures += 1
                self._retry_at = time.monotonic() + self.cooldown
                raise
            self._failures = 0
            return result
  test:
    javascript: "const b = new f(1); await b.call(() => Promise.reject(1)).catch(() => {}); assert.equal(await b.call(() => 1).catch((e) => e.message), \"circuit is open\")"
    python: "assert f().call(abs, -1) == 1"

- id: class.state_machine
  title: a state that events move along a table of transitions
  name: StateMachine
  form: class
  phrases: ["[finite] state machine [class]", StateMachine]
  about: class method state event transition initial send can current table
  says: transitions map each state to its events and next states; an invalid transition throws an error; an error if the event is not allowed
  javascript: |
    class StateMachine {
      constructor(initial, transitions) {
        this.state = initial;
        this.transitions = transitions;
      }
      can(event) {
        return Object.hasOwn(this.transitions[this.state] ?? {}, event);
      }
      send(event) {
        if (!this.can(event)) throw new Error(`cannot ${event} from ${this.state}`);
        this.state = this.transitions[this.state][event];
        return this.state;
      }
    }
  python: |
    class StateMachine:
        def __init__(self, initial, transitions):
            self.state = initial
            self.transitions = transitions

        def can(self, event):
            return event in self.transitions.get(self.state, {})

        def send(self, event):
            if not self.can(event):
                raise ValueError(f"cannot {event} from {self.state}")
            self.state = self.transitions[self.state][event]
            return self.state
  test:
    javascript: "assert.equal(new f(\"a\", { a: { go: \"b\" } }).send(\"go\"), \"b\")"
    python: "assert f(\"a\", {\"a\": {\"go\": \"b\"}}).send(\"go\") == \"b\""

- id: class.browser_history
  title: pages that can be stepped back and forward through
  name: BrowserHistory
  form: class
  phrases: ["browser history [class]", BrowserHistory]
  about: class method visit back forward current page url browser
  says: visiting clears the forward history; back and forward stay put at the ends and return the current page; going back past the start does nothing
  javascript: |
    class BrowserHistory {
      #index = 0;
      constructor(home) {
        this.pages = [home];
      }
      get current() {
        return this.pages[this.#index];
      }
      visit(url) {
        this.pages.splice(++this.#index, Infinity, url);
      }
      back(steps = 1) {
        this.#index = Math.max(0, this.#index - steps);
        return this.current;
      }
      forward(steps = 1) {
        this.#index = Math.min(this.pages.length - 1, this.#index + steps);
        return this.current;
      }
    }
  python: |
    class BrowserHistory:
        def __init__(self, home):
            self._pages = [home]
            self._index = 0

        @property
        def current(self):
            return self._pages[self._index]

        def visit(self, url):
            self._index += 1
            self._pages[self._index :] = [url]

        def back(self, steps=1):
            self._index = max(0, self._index - steps)
            return self.current

        def forward(self, steps=1):
            self._index = min(len(self._pages) - 1, self._index + steps)
            return self.current
  test:
    javascript: "const h = new f(\"a\"); h.visit(\"b\"); h.back(); h.visit(\"c\"); assert.equal(h.forward(), \"c\")"
    python: "h = f(\"a\"); h.visit(\"b\"); h.back(); h.visit(\"c\"); assert h.forward() == \"c\""

- id: class.temperature
  title: a temperature that can be read and set in Celsius or Fahrenheit
  name: Temperature
  form: class
  phrases: [temperature class, class temperature]
  about: class property getter setter celsius fahrenheit
  says: stores celsius; a fahrenheit property with a getter and a setter
  javascript: |
    class Temperature {
      constructor(celsius = 0) {
        this.celsius = celsius;
      }
      get fahrenheit() {
        return (this.celsius * 9) / 5 + 32;
      }
      set fahrenheit(value) {
        this.celsius = ((value - 32) * 5) / 9;
      }
    }
  python: |
    class Temperature:
        def __init__(self, celsius=0):
            self.celsius = celsius

        @property
        def fahrenheit(self):
            return self.celsius * 9 / 5 + 32

        @fahrenheit.setter
        def fahrenheit(self, value):
            self.celsius = (value - 32) * 5 / 9
  test:
    javascript: "const t = new f(); t.fahrenheit = 212; assert.equal(t.celsius, 100)"
    python: "t = f(); t.fahrenheit = 212; assert t.celsius == 100"

- id: class.pid
  title: a PID controller with limits on its output
  name: PID
  names: pid_controller
  form: class
  phrases: [pid controller]
  about: class method update error dt gain kp ki kd
  says: update returns the output; limits on the output, which is clamped
  javascript: |
    class PID {
      #integral = 0;
      #last = null;
      constructor(kp, ki, kd, low = -Infinity, high = Infinity) {
        Object.assign(this, { kp, ki, kd, low, high });
      }
      update(error, dt) {
        this.#integral += error * dt;
        const slope = this.#last === null ? 0 : (error - this.#last) / dt;
        this.#last = error;
        const output = this.kp * error + this.ki * this.#integral + this.kd * slope;
        return Math.min(this.high, Math.max(this.low, output));
      }
    }
  python: |
    class PID:
        def __init__(self, kp, ki, kd, low=-math.inf, high=math.inf):
            self.kp, self.ki, self.kd = kp, ki, kd
            self.low, self.high = low, high
            self._integral, self._last = 0.0, None

        def update(self, error, dt):
            self._integral += error * dt
            slope = 0 if self._last is None else (error - self._last) / dt
            self._last = error
            output = self.kp * error + self.ki * self._integral + self.kd * slope
            return min(self.high, max(self.low, output))
  test:
    javascript: "assert.equal(new f(2, 1, 0).update(1, 1), 3)"
    python: "assert f(2, 1, 0).update(1, 1) == 3"

- id: class.http_error
  title: an error with an HTTP status
  name: HttpError
  form: class
  phrases: ["[custom] (HttpError|http error|ApiError) class", class HttpError, "custom (HttpError|http error)"]
  about: error status code message
  says: with a status and a message; extends Error; instanceof works; the name is set
  javascript: |
    class HttpError extends Error {
      constructor(status, message) {
        super(message);
        this.name = "HttpError";
        this.status = status;
      }
    }
  python: |
    class HttpError(Exception):
        def __init__(self, status, message):
            super().__init__(message)
            self.status = status
            self.message = message
  test:
    javascript: "const e = new f(404, \"x\"); assert(e instanceof Error && e.status === 404)"
    python: "assert str(f(404, \"x\")) == \"x\""

- id: class.singleton
  title: a class with only one instance
  name: Singleton
  form: class
  phrases: ["singleton (class|pattern)"]
  says: always the same instance; thread safe
  javascript: |
    class Singleton {
      static #instance;
      constructor() {
        return (Singleton.#instance ??= this);
      }
      static getInstance() {
        return new Singleton();
      }
    }
  python: |
    class Singleton:
        _instance = None
        _lock = threading.Lock()

        def __new__(cls):
            with cls._lock:
                if cls.__dict__.get("_instance") is None:
                    cls._instance = super().__new__(cls)
            return cls._instance
  test: {javascript: "assert(new f() === f.getInstance())", python: assert f() is f()}

- id: class.semaphore
  title: a limit on how many async tasks hold a permit at once
  name: Semaphore
  form: class
  phrases: ["[async] semaphore [class]"]
  about: class method acquire release permit
  says: acquire returns a promise; waiters go first in, first out
  javascript: |
    class Semaphore {
      #waiting = [];
      constructor(permits) {
        this.permits = permits;
      }
      async acquire() {
        if (this.permits > 0) this.permits--;
        else await new Promise((resolve) => this.#waiting.push(resolve));
      }
      release() {
        if (this.#waiting.length > 0) this.#waiting.shift()();
        else this.permits++;
      }
    }
  test:
    javascript: "const s = new f(1); await s.acquire(); let got = false; const p = s.acquire().then(() => (got = true)); await null; assert(!got); s.release(); await p"

- id: class.task_queue
  title: async tasks run one at a time, in order
  name: TaskQueue
  names: async_queue serial_queue
  form: class
  phrases: ["(async|serial|promise) [task|job] queue", TaskQueue]
  about: class method add task job function promise async order
  says: runs tasks one at a time in the order added; add returns a promise of that task's result; a failure does not stop the rest
  javascript: |
    class TaskQueue {
      #last = Promise.resolve();
      add(task) {
        const result = this.#last.then(() => task());
        this.#last = result.catch(() => {});
        return result;
      }
    }
  test:
    javascript: "const q = new f(); q.add(() => Promise.reject(1)).catch(() => {}); assert.equal(await q.add(() => 2), 2)"

- id: class.batcher
  title: items collected and handed over when there are enough or after a wait
  name: Batcher
  form: class
  phrases: ["batcher [class]"]
  about: class method add flush event item
  says: collects events and flushes when it has the max size or after the wait, whichever comes first; never an empty batch
  javascript: |
    class Batcher {
      #items = [];
      #timer;
      constructor(onFlush, maxSize = 100, waitMs = 5000) {
        Object.assign(this, { onFlush, maxSize, waitMs });
      }
      add(item) {
        this.#items.push(item);
        if (this.#items.length >= this.maxSize) this.flush();
        else if (this.#items.length === 1) this.#timer = setTimeout(() => this.flush(), this.waitMs);
      }
      flush() {
        clearTimeout(this.#timer);
        if (this.#items.length > 0) this.onFlush(this.#items.splice(0));
      }
    }
  test:
    javascript: "const seen = []; const b = new f((x) => seen.push(x), 2); b.add(1); b.add(2); assert.deepEqual(seen, [[1, 2]])"
