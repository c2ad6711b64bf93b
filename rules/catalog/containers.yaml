# Classes that hold things in a particular way.

- id: class.ring_buffer
  title: a buffer that keeps only its latest items
  name: RingBuffer
  names: circular_buffer
  form: class
  phrases: ["(ring|circular) buffer", RingBuffer, CircularBuffer]
  about: class method capacity fixed size push item reading value buffer array latest last
  says: fixed size or capacity; when it is full the oldest is dropped or overwritten; oldest first; when it is full; keeps the last n items
  javascript: |
    class RingBuffer {
      #items = [];
      #next = 0;
      constructor(capacity) {
        this.capacity = capacity;
      }
      push(item) {
        this.#items[this.#next] = item;
        this.#next = (this.#next + 1) % this.capacity;
      }
      get size() {
        return this.#items.length;
      }
      toArray() {
        return [...this.#items.slice(this.#next), ...this.#items.slice(0, this.#next)];
      }
    }
  python: |
    class RingBuffer:
        def __init__(self, capacity):
            self._items = deque(maxlen=capacity)

        def push(self, item):
            self._items.append(item)

        def to_list(self):
            return list(self._items)

        def __len__(self):
            return len(self._items)

        def __iter__(self):
            return iter(self._items)
  test:
    javascript: "const b = new f(2); [1, 2, 3].forEach((x) => b.push(x)); assert.deepEqual(b.toArray(), [2, 3])"
    python: "b = f(2); b.push(1); b.push(2); b.push(3); assert b.to_list() == [2, 3]"

- id: class.ttl_cache
  title: a cache whose entries expire
  name: TTLCache
  names: expiring_cache ttl_cache
  form: class
  phrases: ["(ttl|expiring) cache", "cache with [per key] (expiry|ttl|expiration|time to live)", TTLCache, TtlCache]
  about: class method set get has delete key value ttl ms second entry constructor cache
  says: entries expire after the ttl; get returns undefined or null once it is expired or missing; each key can have its own ttl; setting again resets it; after the ttl it is gone
  javascript: |
    class TTLCache {
      #entries = new Map();
      constructor(ttlMs = Infinity) {
        this.ttlMs = ttlMs;
      }
      set(key, value, ttlMs = this.ttlMs) {
        this.#entries.set(key, { value, expires: Date.now() + ttlMs });
      }
      has(key) {
        if (this.#entries.get(key)?.expires <= Date.now()) this.#entries.delete(key);
        return this.#entries.has(key);
      }
      get(key) {
        return this.has(key) ? this.#entries.get(key).value : undefined;
      }
      delete(key) {
        return this.#entries.delete(key);
      }
    }
  python: |
    class TTLCache:
        def __init__(self, ttl=math.inf, clock=time.monotonic):
            self.ttl = ttl
            self._clock = clock
            self._entries = {}

        def set(self, key, value, ttl=None):
            self._entries[key] = value, self._clock() + (self.ttl if ttl is None else ttl)

        def get(self, key, default=None):
            return self._entries[key][0] if key in self else default

        def delete(self, key):
            self._entries.pop(key, None)

        def __contains__(self, key):
            if key in self._entries and self._entries[key][1] <= self._clock():
                del self._entries[key]
            return key in self._entries
  test:
    javascript: "const c = new f(1e6); c.set(\"a\", 1); c.set(\"b\", 2, 0); assert.equal(c.get(\"a\"), 1); assert.equal(c.get(\"b\"), undefined)"
    python: "c = f(1e6); c.set(\"a\", 1); c.set(\"b\", 2, 0); assert (c.get(\"a\"), c.get(\"b\")) == (1, None)"

- id: class.min_heap
  title: a binary heap that gives its least value first
  name: MinHeap
  form: class
  phrases: [min heap, MinHeap, binary heap]
  about: class method push pop peek size array heap number value item
  says: pop removes and returns the smallest; peek; undefined or null when empty; O(log n); the smallest first
  javascript: |
    class MinHeap {
      #items = [];
      get size() {
        return this.#items.length;
      }
      peek() {
        return this.#items[0];
      }
      push(value) {
        let i = this.#items.length;
        for (; i > 0 && value < this.#items[(i - 1) >> 1]; i = (i - 1) >> 1)
          this.#items[i] = this.#items[(i - 1) >> 1];
        this.#items[i] = value;
      }
      pop() {
        const items = this.#items;
        const least = items[0];
        const last = items.pop();
        let i = 0;
        for (let child = 1; child < items.length; child = 2 * i + 1) {
          if (items[child + 1] < items[child]) child++;
          if (last <= items[child]) break;
          items[i] = items[child];
          i = child;
        }
        if (items.length > 0) items[i] = last;
        return least;
      }
    }
  python: |
    class MinHeap:
        def __init__(self):
            self._items = []

        def push(self, value):
            heapq.heappush(self._items, value)

        def pop(self):
            return heapq.heappop(self._items) if self._items else None

        def peek(self):
            return self._items[0] if self._items else None

        def __len__(self):
            return len(self._items)
  test:
    javascript: "const h = new f(); [5, 1, 4, 2, 3].forEach((x) => h.push(x)); assert.deepEqual([1, 2, 3, 4, 5].map(() => h.pop()), [1, 2, 3, 4, 5])"
    python: "h = f(); h.push(2); h.push(1); assert h.pop() == 1"

- id: class.search_tree
  title: a binary search tree
  name: BinarySearchTree
  names: bst
  form: class
  phrases: [binary search tree, BinarySearchTree, "=bst"]
  about: class method insert contains search node value traversal tree number
  says: insert, contains and an in order traversal that returns a sorted list; duplicates are ignored; smaller values go left and larger go right
  javascript: |
    class BinarySearchTree {
      root = null;
      insert(value) {
        const add = (node) => {
          if (!node) return { value, left: null, right: null };
          if (value < node.value) node.left = add(node.left);
          if (value > node.value) node.right = add(node.right);
          return node;
        };
        this.root = add(this.root);
      }
      contains(value) {
        let node = this.root;
        while (node && node.value !== value) node = value < node.value ? node.left : node.right;
        return node !== null;
      }
      inOrder() {
        const walk = (node) => (node ? [...walk(node.left), node.value, ...walk(node.right)] : []);
        return walk(this.root);
      }
    }
  python: |
    class Node:
        def __init__(self, value):
            self.value = value
            self.left = self.right = None


    class BinarySearchTree:
        def __init__(self):
            self.root = None

        def insert(self, value):
            def add(node):
                if node is None:
                    return Node(value)
                if value < node.value:
                    node.left = add(node.left)
                elif value > node.value:
                    node.right = add(node.right)
                return node

            self.root = add(self.root)

        def contains(self, value):
            node = self.root
            while node and node.value != value:
                node = node.left if value < node.value else node.right
            return node is not None

        def in_order(self):
            def walk(node):
                return [*walk(node.left), node.value, *walk(node.right)] if node else []

            return walk(self.root)
  test:
    javascript: "const t = new f(); [2, 1, 3].forEach((x) => t.insert(x)); assert.deepEqual(t.inOrder(), [1, 2, 3]); assert(!t.contains(4))"
    python: "t = f(); t.insert(2); t.insert(1); assert t.in_order() == [1, 2] and t.contains(1)"

- id: class.union_find
  title: disjoint sets that can be merged
  name: UnionFind
  names: disjoint_set
  form: class
  phrases: [union find, disjoint set, UnionFind]
  about: class method find union connected merge
  says: with path compression; any hashable items
  javascript: |
    class UnionFind {
      #parents = new Map();
      find(item) {
        let root = item;
        while (this.#parents.has(root)) root = this.#parents.get(root);
        for (let at = item; at !== root;) {
          const parent = this.#parents.get(at);
          this.#parents.set(at, root);
          at = parent;
        }
        return root;
      }
      union(a, b) {
        if (!this.connected(a, b)) this.#parents.set(this.find(b), this.find(a));
      }
      connected(a, b) {
        return this.find(a) === this.find(b);
      }
    }
  python: |
    class UnionFind:
        def __init__(self):
            self._parents = {}

        def find(self, item):
            root = item
            while root in self._parents:
                root = self._parents[root]
            while item != root:
                self._parents[item], item = root, self._parents[item]
            return root

        def union(self, a, b):
            if not self.connected(a, b):
                self._parents[self.find(b)] = self.find(a)

        def connected(self, a, b):
            return self.find(a) == self.find(b)
  test:
    javascript: "const u = new f(); u.union(1, 2); u.union(2, 3); assert(u.connected(1, 3) && !u.connected(1, 4))"
    python: "u = f(); u.union(1, 2); u.union(2, 3); assert u.connected(1, 3) and not u.connected(1, 4)"

- id: class.min_stack
  title: a stack that knows its least value
  name: MinStack
  form: class
  phrases: [min stack, MinStack, "stack ... (min|minimum) in (constant time|o \\( 1 \\))"]
  about: class method push pop peek
  says: getMin in constant time
  javascript: |
    class MinStack {
      #entries = [];
      push(value) {
        this.#entries.push([value, Math.min(value, this.getMin() ?? value)]);
      }
      pop() {
        return this.#entries.pop()?.[0];
      }
      peek() {
        return this.#entries.at(-1)?.[0];
      }
      getMin() {
        return this.#entries.at(-1)?.[1];
      }
    }
  python: |
    class MinStack:
        def __init__(self):
            self._entries = []

        def push(self, value):
            self._entries.append((value, min(value, self.get_min()) if self._entries else value))

        def pop(self):
            return self._entries.pop()[0]

        def peek(self):
            return self._entries[-1][0]

        def get_min(self):
            return self._entries[-1][1]
  test:
    javascript: "const s = new f(); s.push(2); s.push(1); s.pop(); assert.equal(s.getMin(), 2)"
    python: "s = f(); s.push(2); s.push(1); s.pop(); assert s.get_min() == 2"

- id: class.graph
  title: an undirected graph
  name: Graph
  form: class
  phrases: ["[undirected] graph class"]
  about: class method node vertex edge neighbor adjacency list
  says: undirected; an adjacency list
  javascript: |
    class Graph {
      #edges = new Map();
      addNode(node) {
        if (!this.#edges.has(node)) this.#edges.set(node, new Set());
      }
      addEdge(a, b) {
        this.addNode(a);
        this.addNode(b);
        this.#edges.get(a).add(b);
        this.#edges.get(b).add(a);
      }
      hasEdge(a, b) {
        return this.#edges.get(a)?.has(b) ?? false;
      }
      neighbors(node) {
        return [...(this.#edges.get(node) ?? [])];
      }
    }
  python: |
    class Graph:
        def __init__(self):
            self._edges = {}

        def add_node(self, node):
            self._edges.setdefault(node, {})

        def add_edge(self, a, b):
            self._edges.setdefault(a, {})[b] = True
            self._edges.setdefault(b, {})[a] = True

        def has_edge(self, a, b):
            return b in self._edges.get(a, {})

        def neighbors(self, node):
            return list(self._edges.get(node, {}))
  test:
    javascript: "const g = new f(); g.addEdge(1, 2); assert.deepEqual(g.neighbors(2), [1])"
    python: "g = f(); g.add_edge(1, 2); assert g.neighbors(2) == [1]"

- id: class.default_map
  title: a Map that makes a value for a missing key
  name: DefaultMap
  form: class
  phrases: [default map, DefaultMap, "defaultdict (in|for) (js|javascript)"]
  says: like Python's defaultdict; takes a factory function
  javascript: |
    class DefaultMap extends Map {
      constructor(factory) {
        super();
        this.factory = factory;
      }
      get(key) {
        if (!this.has(key)) this.set(key, this.factory(key));
        return super.get(key);
      }
    }
  test:
    javascript: "const m = new f(() => []); m.get(\"a\").push(1); assert.deepEqual(m.get(\"a\"), [1])"

- id: class.attr_dict
  title: a dict whose keys can be read as attributes
  name: AttrDict
  names: dot_dict
  form: class
  phrases: ["<mapping> [subclass] (that allow|with) (attribute|dot) (access|notation)", AttrDict, DotDict]
  says: a dict subclass; attribute access works, including for nested dicts; a missing key raises AttributeError
  python: |
    class AttrDict(dict):
        def __getattr__(self, name):
            if name not in self:
                raise AttributeError(name)
            if type(self[name]) is dict:
                self[name] = AttrDict(self[name])
            return self[name]

        def __setattr__(self, name, value):
            self[name] = value
  test: {python: "assert f({\"a\": {\"b\": 1}}).a.b == 1"}

- id: class.folded_dict
  title: a dict whose keys match in any case
  name: CaseInsensitiveDict
  form: class
  phrases: [case insensitive dictionary, CaseInsensitiveDict]
  says: remembers the original spelling of its keys
  python: |
    from collections.abc import MutableMapping


    class CaseInsensitiveDict(MutableMapping):
        def __init__(self, *args, **kwargs):
            self._entries = {}
            self.update(*args, **kwargs)

        def __getitem__(self, key):
            return self._entries[key.casefold()][1]

        def __setitem__(self, key, value):
            self._entries[key.casefold()] = key, value

        def __delitem__(self, key):
            del self._entries[key.casefold()]

        def __iter__(self):
            return (key for key, _ in self._entries.values())

        def __len__(self):
            return len(self._entries)
  test: {python: "d = f(Host=1); assert d[\"HOST\"] == 1 and list(d) == [\"Host\"]"}

- id: class.running_stats
  title: a mean and a variance that are updated value by value
  name: RunningStats
  form: class
  phrases: ["running (mean and variance|stats|statistics)", "welford ['s] [algorithm]", RunningStats]
  about: class method add property n count mean variance number value sample
  says: without storing the values; Welford; the sample variance; stays accurate for large numbers; it must not store the values
  javascript: |
    class RunningStats {
      n = 0;
      mean = 0;
      #squares = 0;
      add(x) {
        const delta = x - this.mean;
        this.mean += delta / ++this.n;
        this.#squares += delta * (x - this.mean);
      }
      get variance() {
        return this.n > 1 ? this.#squares / (this.n - 1) : 0;
      }
    }
  python: |
    class RunningStats:
        def __init__(self):
            self.n = 0
            self.mean = self._squares = 0.0

        def add(self, x):
            self.n += 1
            delta = x - self.mean
            self.mean += delta / self.n
            self._squares += delta * (x - self.mean)

        @property
        def variance(self):
            return self._squares / (self.n - 1) if self.n > 1 else 0.0
  test:
    javascript: "const s = new f(); s.add(1); s.add(3); assert.equal(s.variance, 2)"
    python: "s = f(); s.add(1); s.add(3); assert s.variance == 2"

- id: class.moving_average
  title: the mean of the latest few values
  name: MovingAverage
  names: rolling_average
  form: class
  phrases: ["(moving|rolling) average class", MovingAverage, RollingAverage]
  about: class method add window size value number reading
  says: add returns the average of the last n values; fewer at the start; only the last n values count
  javascript: |
    class MovingAverage {
      #values = [];
      constructor(size) {
        this.size = size;
      }
      add(value) {
        this.#values.push(value);
        if (this.#values.length > this.size) this.#values.shift();
        return this.average();
      }
      average() {
        return this.#values.reduce((sum, x) => sum + x, 0) / (this.#values.length || 1);
      }
    }
  python: |
    class MovingAverage:
        def __init__(self, size):
            self._values = deque(maxlen=size)

        def add(self, value):
            self._values.append(value)
            return self.average()

        def average(self):
            return sum(self._values) / len(self._values) if self._values else 0.0
  test:
    javascript: "const m = new f(2); m.add(9); m.add(1); assert.equal(m.add(3), 2)"
    python: "m = f(2); m.add(9); m.add(1); assert m.add(3) == 2"

- id: class.shuffle_bag
  title: random items, each once before any comes again
  name: ShuffleBag
  form: class
  phrases: [shuffle bag, ShuffleBag]
  about: piece tetris item order
  says: next gives each item once in random order, then refills; no repeats until all are used; no repeats until all are used; then refills itself
  javascript: |
    class ShuffleBag {
      #left = [];
      constructor(items) {
        this.items = [...items];
      }
      next() {
        if (this.#left.length === 0) this.#left = [...this.items];
        return this.#left.splice(Math.floor(Math.random() * this.#left.length), 1)[0];
      }
    }
  python: |
    class ShuffleBag:
        def __init__(self, items):
            self.items = list(items)
            self._left = []

        def next(self):
            if not self._left:
                self._left = random.sample(self.items, len(self.items))
            return self._left.pop()
  test:
    javascript: "const b = new f([1, 2]); assert.equal(b.next() + b.next(), 3)"
    python: "b = f([1, 2]); assert b.next() + b.next() == 3"
  knobs:
    draw:
      phrases: ["draw \\( \\)", "=draw"]
      javascript: {next(: draw(}
      python: {next(: draw(}
      test: {javascript: "assert.equal(new f([1]).draw(), 1)", python: "assert f([1]).draw() == 1"}

- id: class.pool
  title: objects that are lent out and reused
  name: ObjectPool
  form: class
  phrases: [object pool, ObjectPool]
  about: class method acquire release factory
  says: acquire reuses a released object or makes a new one with the factory; releasing the same object twice does not hand it out twice; otherwise makes a new one; hands back a released object if there is one
  javascript: |
    class ObjectPool {
      #free = [];
      constructor(factory) {
        this.factory = factory;
      }
      acquire() {
        return this.#free.length > 0 ? this.#free.pop() : this.factory();
      }
      release(item) {
        if (!this.#free.includes(item)) this.#free.push(item);
      }
    }
  python: |
    class ObjectPool:
        def __init__(self, factory):
            self._factory = factory
            self._free = []

        def acquire(self):
            return self._free.pop() if self._free else self._factory()

        def release(self, item):
            if all(item is not free for free in self._free):
                self._free.append(item)
  test:
    javascript: "const p = new f(() => ({})); const a = p.acquire(); p.release(a); assert(p.acquire() === a)"
    python: "p = f(list); a = p.acquire(); p.release(a); assert p.acquire() is a"

- id: class.line_buffer
  title: chunks of text gathered into whole lines
  name: LineBuffer
  names: line_splitter
  form: class
  phrases: ["buffer ... (complete|whole|full) line", LineBuffer]
  about: class method push chunk data arrive arbitrary
  says: calls onLine for each complete line; keeps the partial line; CRLF too
  javascript: |
    class LineBuffer {
      #rest = "";
      constructor(onLine) {
        this.onLine = onLine;
      }
      push(chunk) {
        const lines = (this.#rest + chunk).split(/\r?\n/);
        this.#rest = lines.pop();
        for (const line of lines) this.onLine(line);
      }
    }
  python: |
    class LineBuffer:
        def __init__(self, on_line):
            self._on_line = on_line
            self._rest = ""

        def push(self, chunk):
            *lines, self._rest = (self._rest + chunk).split("\n")
            for line in lines:
                self._on_line(line.removesuffix("\r"))
  test:
    javascript: "const seen = []; const b = new f((x) => seen.push(x)); b.push(\"a\"); b.push(\"b\\nc\"); assert.deepEqual(seen, [\"ab\"])"
    python: "seen = []; b = f(seen.append); b.push(\"a\"); b.push(\"b\\nc\"); assert seen == [\"ab\"]"
