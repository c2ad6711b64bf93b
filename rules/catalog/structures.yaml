# Classes that every course sets. A method that the ask names must exist here.

- id: class.stack
  title: a stack
  name: Stack
  form: class
  phrases: ["stack [class|data structure]"]
  about: class method push pop peek size empty lifo array list backed top implement support basic
  holds: ["last in [,] first out", "without remove it"]
  says: last in, first out; LIFO; peek returns the top without removing it; backed by a list
  javascript: |
    class Stack {
      #items = [];

      push(item) {
        this.#items.push(item);
      }

      pop() {
        return this.#items.pop();
      }

      peek() {
        return this.#items.at(-1);
      }

      isEmpty() {
        return this.#items.length === 0;
      }

      size() {
        return this.#items.length;
      }
    }
  python: |
    class Stack:
        def __init__(self):
            self._items = []

        def push(self, item):
            self._items.append(item)

        def pop(self):
            return self._items.pop()

        def peek(self):
            return self._items[-1]

        def is_empty(self):
            return not self._items

        def size(self):
            return len(self._items)

        def __len__(self):
            return len(self._items)
  test: {javascript: "const s = new f(); s.push(1); s.push(2); assert.equal(s.pop() + s.size(), 3)", python: "s = f(); s.push(1); s.push(2); assert s.pop() + s.size() == 3"}
  knobs:
    raising:
      phrases: ["<throw> [IndexError|error|exception] <if_empty>", "<if_empty> [,] [<should>] <throw> [IndexError|error|exception]"]
      javascript: {"  pop() {\n": "  pop() {\n    if (this.isEmpty()) throw new Error(\"The stack is empty\");\n", "  peek() {\n": "  peek() {\n    if (this.isEmpty()) throw new Error(\"The stack is empty\");\n"}
      python: {"    def pop(self):\n": "    def pop(self):\n        if not self._items:\n            raise IndexError(\"pop from an empty stack\")\n", "    def peek(self):\n": "    def peek(self):\n        if not self._items:\n            raise IndexError(\"peek at an empty stack\")\n"}
      test: {javascript: "assert.throws(() => new f().pop())", python: "try:\n    f().peek()\nexcept IndexError:\n    pass\nelse:\n    assert False"}
    nothing_if_empty:
      phrases: ["(return|give) (none|undefined) <if_empty>", "<if_empty> [,] [<should>] (return|give) (none|undefined)"]
      javascript: {"at(-1)": "at(-1)"}
      python: {"self._items.pop()": "self._items.pop() if self._items else None", "self._items[-1]": "self._items[-1] if self._items else None"}
      test: {javascript: "assert.equal(new f().pop(), undefined)", python: "assert f().pop() is None and f().peek() is None"}

- id: class.queue
  title: a queue
  name: Queue
  form: class
  phrases: ["queue [class|data structure]"]
  about: class method enqueue dequeue peek size empty fifo front implement support basic
  holds: ["first in [,] first out", "without remove it"]
  says: first in, first out; FIFO; peek returns the front without removing it
  javascript: |
    class Queue {
      #items = [];

      enqueue(item) {
        this.#items.push(item);
      }

      dequeue() {
        return this.#items.shift();
      }

      peek() {
        return this.#items[0];
      }

      isEmpty() {
        return this.#items.length === 0;
      }

      size() {
        return this.#items.length;
      }
    }
  python: |
    class Queue:
        def __init__(self):
            self._items = deque()

        def enqueue(self, item):
            self._items.append(item)

        def dequeue(self):
            return self._items.popleft()

        def peek(self):
            return self._items[0]

        def is_empty(self):
            return not self._items

        def size(self):
            return len(self._items)

        def __len__(self):
            return len(self._items)
  test: {javascript: "const q = new f(); q.enqueue(1); q.enqueue(2); assert.equal(q.dequeue(), 1)", python: "q = f(); q.enqueue(1); q.enqueue(2); assert q.dequeue() == 1"}
  knobs:
    raising:
      phrases: ["<throw> [IndexError|error|exception] <if_empty>", "<if_empty> [,] [<should>] <throw> [IndexError|error|exception]"]
      javascript: {"  dequeue() {\n": "  dequeue() {\n    if (this.isEmpty()) throw new Error(\"The queue is empty\");\n"}
      python: {"    def dequeue(self):\n": "    def dequeue(self):\n        if not self._items:\n            raise IndexError(\"dequeue from an empty queue\")\n"}
      test: {javascript: "assert.throws(() => new f().dequeue())", python: "try:\n    f().dequeue()\nexcept IndexError:\n    pass\nelse:\n    assert False"}
    nothing_if_empty:
      phrases: ["(return|give) (none|undefined) <if_empty>", "<if_empty> [,] [<should>] (return|give) (none|undefined)"]
      javascript: {"shift()": "shift()"}
      python: {"self._items.popleft()": "self._items.popleft() if self._items else None", "self._items[0]": "self._items[0] if self._items else None"}
      test: {javascript: "assert.equal(new f().dequeue(), undefined)", python: "assert f().dequeue() is None and f().peek() is None"}
    size_property:
      phrases: ["size (getter|property)"]
      javascript: {"  size() {": "  get size() {"}
      python: {"    def size(": "    @property\n    def size("}
      test: {javascript: "assert.equal(new f().size, 0)", python: "assert f().size == 0"}

- id: class.lru_cache
  title: a cache that evicts the least recently used key
  name: LRUCache
  form: class
  phrases: ["lru cache", "LRUCache", "least recently used cache"]
  about: class method get put set capacity constructor evict key value max size full exceed map count use refresh recently touch
  holds: ["least recently used", "(when|once|if) [it] [be] (full|over capacity)", "(get|read) [also] count as use", "(undefined|none) (if|when|for|on) (missing|miss|absent|not (there|found)) [key]"]
  says: evicts the least recently used entry when it is full or over capacity; reading or getting a key counts as using it; undefined or null on a miss; setting an existing key updates it and refreshes it; O(1)
  javascript: |
    class LRUCache {
      #entries = new Map();

      constructor(capacity) {
        this.capacity = capacity;
      }

      get(key) {
        if (!this.#entries.has(key)) return undefined;
        const value = this.#entries.get(key);
        this.put(key, value);
        return value;
      }

      put(key, value) {
        this.#entries.delete(key);
        this.#entries.set(key, value);
        if (this.#entries.size > this.capacity) this.#entries.delete(this.#entries.keys().next().value);
      }

      set(key, value) {
        this.put(key, value);
      }
    }
  python: |
    class LRUCache:
        def __init__(self, capacity):
            self.capacity = capacity
            self._entries = OrderedDict()

        def get(self, key):
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key]

        def put(self, key, value):
            self._entries[key] = value
            self._entries.move_to_end(key)
            if len(self._entries) > self.capacity:
                self._entries.popitem(last=False)

        def set(self, key, value):
            self.put(key, value)
  test: {javascript: "const c = new f(2); c.put(1, 1); c.put(2, 2); c.get(1); c.put(3, 3); assert(c.get(1) && !c.get(2))", python: "c = f(2); c.put(1, 1); c.put(2, 2); c.get(1); c.put(3, 3); assert c.get(1) and not c.get(2)"}
  knobs:
    minus_one:
      phrases: ["[return|or] -1 [(if|when|for|on) [key] [be] (missing|miss|absent|not (there|found)) [key]]"]
      javascript: {return undefined: return -1}
      python: {return None: return -1}
      test: {javascript: "assert.equal(new f(1).get(1), -1)", python: "assert f(1).get(1) == -1"}

- id: class.emitter
  title: an event emitter
  name: EventEmitter
  names: emitter event_bus pub_sub
  form: class
  phrases: ["event (emitter|bus)", "(EventEmitter|Emitter|EventBus|emitter)", "pub [/] sub"]
  about: class method on off once emit listener handler event tiny minimal subscribe call argument pass registered remove support small along
  holds:
    - "(on|it) return [function that|function to] unsubscribe [function]"
    - "in [registration] order"
    - "(multiple|several) (listener|handler) per event"
    - "do nothing if (nobody be listening|there be no listener)"
    - "(pass|forward) [along] [any] [extra|remaining|other] (argument|args) [along|on|through] [to (listener|handler|callback)]"
    - "once [listener|handler] (only (fire|run) once|(fire|run) only once)"
  says: several handlers or listeners per event; called in the order they were added; emit passes its arguments along; on returns an unsubscribe function; emitting with no listeners does nothing; once fires only one time
  javascript: |
    class EventEmitter {
      #listeners = new Map();

      on(event, listener) {
        this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
        return () => this.off(event, listener);
      }

      once(event, listener) {
        const wrapper = (...args) => {
          this.off(event, wrapper);
          listener(...args);
        };
        wrapper.listener = listener;
        return this.on(event, wrapper);
      }

      off(event, listener) {
        const listeners = this.#listeners.get(event) ?? [];
        this.#listeners.set(event, listeners.filter((other) => other !== listener && other.listener !== listener));
      }

      emit(event, ...args) {
        for (const listener of this.#listeners.get(event) ?? []) listener(...args);
      }
    }
  python: |
    class EventEmitter:
        def __init__(self):
            self._listeners = defaultdict(list)

        def on(self, event, listener):
            self._listeners[event].append(listener)
            return lambda: self.off(event, listener)

        def once(self, event, listener):
            def wrapper(*args, **kwargs):
                self.off(event, wrapper)
                listener(*args, **kwargs)

            return self.on(event, wrapper)

        def off(self, event, listener):
            self._listeners[event] = [other for other in self._listeners[event] if other != listener]

        def emit(self, event, *args, **kwargs):
            for listener in list(self._listeners[event]):
                listener(*args, **kwargs)
  test: {javascript: "const e = new f(), seen = []; e.once('a', (x) => seen.push(x)); e.emit('a', 1); e.emit('a', 2); assert.deepEqual(seen, [1])", python: "e, seen = f(), []; e.once('a', seen.append); e.emit('a', 1); e.emit('a', 2); assert seen == [1]"}

- id: class.bank_account
  title: a bank account that refuses an overdraft
  name: BankAccount
  form: class
  phrases: ["bank account [class]", "BankAccount"]
  about: class method deposit withdraw balance amount attribute property starting initial opening optional constructor
  holds:
    - "(start|begin|default|=starting) [balance] (at|to|with|of) (0|zero)"
    - "<throw> [ValueError|error] (if|when|on|for) [there be] (insufficient fund|overdraft|overdraw|not enough (money|fund))"
    - "withdraw more than balance [<should>] <throw> [ValueError|error]"
    - "no overdraft"
    - "(zero or negative|negative [or zero]|non positive) (amount|deposit) [(and|or) overdraft] [<should>] (<throw> [ValueError|error]|be rejected)"
    - "<throw> [ValueError|error] (if|when) [you|they] (withdraw|try to withdraw) more than balance"
    - "<throw> [ValueError|error] (if|when) (balance|fund) be (insufficient|too low|not enough)"
    - "(overdraft|overdrawing|insufficient fund) [<should>] <throw> [ValueError|error]"
  javascript: |
    class BankAccount {
      constructor(balance = 0) {
        this.balance = balance;
      }

      deposit(amount) {
        if (amount <= 0) throw new Error("The amount must be positive");
        this.balance += amount;
      }

      withdraw(amount) {
        if (amount <= 0) throw new Error("The amount must be positive");
        if (amount > this.balance) throw new Error("Insufficient funds");
        this.balance -= amount;
      }
    }
  python: |
    class BankAccount:
        def __init__(self, balance=0):
            self.balance = balance

        def deposit(self, amount):
            if amount <= 0:
                raise ValueError("The amount must be positive")
            self.balance += amount

        def withdraw(self, amount):
            if amount <= 0:
                raise ValueError("The amount must be positive")
            if amount > self.balance:
                raise ValueError("Insufficient funds")
            self.balance -= amount
  test: {javascript: "const a = new f(); a.deposit(5); a.withdraw(2); assert.equal(a.balance, 3); assert.throws(() => a.withdraw(9))", python: "a = f(); a.deposit(5); a.withdraw(2); assert a.balance == 3"}
  knobs:
    read_only:
      phrases: ["read only [balance]"]
      javascript: {"this.balance": "this.#balance", "  constructor(": "  #balance;\n\n  get balance() {\n    return this.#balance;\n  }\n\n  constructor("}
      python: {"self.balance": "self._balance", "    def deposit(": "    @property\n    def balance(self):\n        return self._balance\n\n    def deposit("}
      test: {javascript: "const a = new f(); a.deposit(2); assert.equal(a.balance, 2)", python: "a = f()\na.deposit(2)\nassert a.balance == 2 and f.balance.fset is None"}

- id: class.rectangle
  title: a rectangle with its area and perimeter
  name: Rectangle
  form: class
  phrases: ["rectangle class", "class [called] rectangle"]
  about: class method width height area perimeter constructor attribute
  javascript: |
    class Rectangle {
      constructor(width, height) {
        this.width = width;
        this.height = height;
      }

      area() {
        return this.width * this.height;
      }

      perimeter() {
        return 2 * (this.width + this.height);
      }
    }
  python: |
    class Rectangle:
        def __init__(self, width, height):
            self.width = width
            self.height = height

        def area(self):
            return self.width * self.height

        def perimeter(self):
            return 2 * (self.width + self.height)
  test: {javascript: "assert.equal(new f(2, 3).area(), 6)", python: "assert f(2, 3).perimeter() == 10"}

- id: class.circle
  title: a circle with its area and circumference
  name: Circle
  form: class
  phrases: ["circle class", "class [called] circle"]
  about: class method radius area circumference constructor attribute
  javascript: |
    class Circle {
      constructor(radius) {
        this.radius = radius;
      }

      area() {
        return Math.PI * this.radius ** 2;
      }

      circumference() {
        return 2 * Math.PI * this.radius;
      }
    }
  python: |
    class Circle:
        def __init__(self, radius):
            self.radius = radius

        def area(self):
            return math.pi * self.radius**2

        def circumference(self):
            return 2 * math.pi * self.radius
  test: {javascript: "assert.equal(new f(1).area(), Math.PI)", python: "assert round(f(1).circumference(), 2) == 6.28"}
  knobs:
    checked:
      phrases: ["negative radius [<should>] <throw> [ValueError|error]", "<throw> [ValueError|error] (for|on|if) (negative radius|radius be negative)"]
      javascript: {"    this.radius = radius;": "    if (radius < 0) throw new RangeError(\"The radius must not be negative\");\n    this.radius = radius;"}
      python: {"        self.radius = radius": "        if radius < 0:\n            raise ValueError(\"The radius must not be negative\")\n        self.radius = radius"}
      test: {javascript: "assert.throws(() => new f(-1))", python: "try:\n    f(-1)\nexcept ValueError:\n    pass\nelse:\n    assert False"}

- id: class.counter
  title: a counter
  name: Counter
  form: class
  phrases: ["counter class", "class [called] counter"]
  about: class method increment decrement reset value
  holds: ["start (at|from) (0|zero)"]
  javascript: |
    class Counter {
      value = 0;

      increment() {
        return ++this.value;
      }

      decrement() {
        return --this.value;
      }

      reset() {
        this.value = 0;
      }
    }
  python: |
    class Counter:
        def __init__(self):
            self.value = 0

        def increment(self):
            self.value += 1
            return self.value

        def decrement(self):
            self.value -= 1
            return self.value

        def reset(self):
            self.value = 0
  test: {javascript: "assert.equal(new f().increment(), 1)", python: "assert f().decrement() == -1"}
  knobs:
    floor:
      phrases: ["(never|not) (go|drop|fall) (below (0|zero)|negative)"]
      javascript: {"return --this.value;": "this.value = Math.max(0, this.value - 1);\n    return this.value;"}
      python: {"self.value -= 1": "self.value = max(0, self.value - 1)"}
      test: {javascript: "assert.equal(new f().decrement(), 0)", python: "assert f().decrement() == 0"}

- id: class.trie
  title: a trie of words
  name: Trie
  form: class
  phrases: ["trie [class]", prefix tree]
  about: class method insert search word prefix start
  says: prefix tree
  javascript: |
    class Trie {
      #root = new Map();

      insert(word) {
        let node = this.#root;
        for (const letter of word) {
          if (!node.has(letter)) node.set(letter, new Map());
          node = node.get(letter);
        }
        node.set("", null);
      }

      search(word) {
        return this.#find(word)?.has("") ?? false;
      }

      startsWith(prefix) {
        return this.#find(prefix) !== undefined;
      }

      #find(prefix) {
        return [...prefix].reduce((node, letter) => node?.get(letter), this.#root);
      }
    }
  python: |
    class Trie:
        def __init__(self):
            self._root = {}

        def insert(self, word):
            node = self._root
            for letter in word:
                node = node.setdefault(letter, {})
            node[""] = None

        def search(self, word):
            return "" in (self._find(word) or ())

        def starts_with(self, prefix):
            return self._find(prefix) is not None

        def _find(self, prefix):
            node = self._root
            for letter in prefix:
                if letter not in node:
                    return None
                node = node[letter]
            return node
  test: {javascript: "const t = new f(); t.insert('ab'); assert(t.search('ab') && !t.search('a') && t.startsWith('a'))", python: "t = f(); t.insert('ab'); assert t.search('ab') and not t.search('a') and t.starts_with('a')"}
