# Small classes that model one thing.

- id: class.linked_list
  title: a singly linked list
  name: LinkedList
  form: class
  phrases: ["[singly] linked list class", "implement [singly] linked list", LinkedList]
  about: class method node head append prepend reverse remove iteration iterate iterable length support
  javascript: |
    class LinkedList {
      head = null;

      append(value) {
        if (!this.head) return this.prepend(value);
        let node = this.head;
        while (node.next) node = node.next;
        node.next = { value, next: null };
      }

      prepend(value) {
        this.head = { value, next: this.head };
      }

      remove(value) {
        const before = { next: this.head };
        let node = before;
        while (node.next && node.next.value !== value) node = node.next;
        if (node.next) node.next = node.next.next;
        this.head = before.next;
      }

      reverse() {
        const values = this.toArray();
        this.head = null;
        for (const value of values) this.prepend(value);
      }

      get length() {
        return this.toArray().length;
      }

      toArray() {
        return [...this];
      }

      *[Symbol.iterator]() {
        for (let node = this.head; node; node = node.next) yield node.value;
      }
    }
  python: |
    class Node:
        def __init__(self, value, next=None):
            self.value = value
            self.next = next


    class LinkedList:
        def __init__(self):
            self.head = None

        def append(self, value):
            if self.head is None:
                self.head = Node(value)
                return
            node = self.head
            while node.next:
                node = node.next
            node.next = Node(value)

        def prepend(self, value):
            self.head = Node(value, self.head)

        def remove(self, value):
            before = node = Node(None, self.head)
            while node.next and node.next.value != value:
                node = node.next
            if node.next:
                node.next = node.next.next
            self.head = before.next

        def reverse(self):
            previous, node = None, self.head
            while node:
                node.next, previous, node = previous, node, node.next
            self.head = previous

        def to_list(self):
            return list(self)

        def __iter__(self):
            node = self.head
            while node:
                yield node.value
                node = node.next

        def __len__(self):
            return sum(1 for _ in self)
  test:
    javascript: "const l = new f(); l.append(1); l.append(2); l.prepend(0); l.remove(1); l.reverse(); assert.deepEqual(l.toArray(), [2, 0])"
    python: "l = f()\nl.append(1)\nl.append(2)\nl.prepend(0)\nl.remove(1)\nl.reverse()\nassert l.to_list() == [2, 0]"

- id: class.cart
  title: a shopping cart
  name: ShoppingCart
  form: class
  phrases: ["[shopping] cart class", ShoppingCart]
  about: class method add remove item total price quantity qty name
  holds: ["add same item [again|twice] (increase|bump) quantity"]
  javascript: |
    class ShoppingCart {
      #items = new Map();

      addItem(name, price, quantity = 1) {
        this.#items.set(name, { price, quantity: quantity + (this.#items.get(name)?.quantity ?? 0) });
      }

      removeItem(name) {
        this.#items.delete(name);
      }

      getTotal() {
        return [...this.#items.values()].reduce((sum, item) => sum + item.price * item.quantity, 0);
      }

      total() {
        return this.getTotal();
      }
    }
  python: |
    class ShoppingCart:
        def __init__(self):
            self._items = {}

        def add_item(self, name, price, quantity=1):
            _, held = self._items.get(name, (price, 0))
            self._items[name] = (price, held + quantity)

        def remove_item(self, name):
            self._items.pop(name, None)

        def get_total(self):
            return sum(price * quantity for price, quantity in self._items.values())

        def total(self):
            return self.get_total()
  test:
    javascript: "const c = new f(); c.addItem('a', 2); c.addItem('a', 2, 2); c.addItem('b', 1); c.removeItem('b'); assert.equal(c.total(), 6)"
    python: "c = f()\nc.add_item('a', 2)\nc.add_item('a', 2, 2)\nc.add_item('b', 1)\nc.remove_item('b')\nassert c.total() == 6"

- id: class.history
  title: an undo and redo history of states
  name: UndoHistory
  form: class
  phrases: ["undo [/|and] [redo] (history|stack|manager) [class]", UndoHistory]
  about: class method push undo redo current state
  holds: ["[last two] return current state", "push after undo (throw away|clear|discard|drop) redo [step|stack|history]"]
  javascript: |
    class UndoHistory {
      #states = [];
      #index = -1;

      get current() {
        return this.#states[this.#index];
      }

      push(state) {
        this.#states.splice(++this.#index, Infinity, state);
      }

      undo() {
        if (this.#index > 0) this.#index--;
        return this.current;
      }

      redo() {
        if (this.#index < this.#states.length - 1) this.#index++;
        return this.current;
      }
    }
  python: |
    class UndoHistory:
        def __init__(self):
            self._states = []
            self._index = -1

        @property
        def current(self):
            return self._states[self._index] if self._states else None

        def push(self, state):
            self._index += 1
            self._states[self._index :] = [state]

        def undo(self):
            if self._index > 0:
                self._index -= 1
            return self.current

        def redo(self):
            if self._index < len(self._states) - 1:
                self._index += 1
            return self.current
  test:
    javascript: "const h = new f(); h.push(1); h.push(2); assert.equal(h.undo(), 1); h.push(3); assert.equal(h.redo(), 3)"
    python: "h = f()\nh.push(1)\nh.push(2)\nassert h.undo() == 1\nh.push(3)\nassert h.redo() == 3"

- id: class.vector
  title: a two-dimensional vector with arithmetic operators
  name: Vector
  form: class
  phrases: ["[2d] vector class"]
  about: class x y support add addition subtract subtraction equality magnitude length repr operator scalar
  holds: ["(+|-|==|*)", "multiply by (number|scalar)", "abs \\( \\)"]
  python: |
    @dataclass(frozen=True)
    class Vector:
        x: float
        y: float

        def __add__(self, other):
            return Vector(self.x + other.x, self.y + other.y)

        def __sub__(self, other):
            return Vector(self.x - other.x, self.y - other.y)

        def __mul__(self, factor):
            return Vector(self.x * factor, self.y * factor)

        __rmul__ = __mul__

        def __abs__(self):
            return math.hypot(self.x, self.y)

        def magnitude(self):
            return abs(self)

        def length(self):
            return abs(self)
  test: {python: "assert f(1, 2) + 2 * f(1, 1) == f(3, 4) and abs(f(3, 4)) == 5"}

- id: class.priority_queue
  title: a priority queue that gives the lowest priority number first
  name: PriorityQueue
  form: class
  phrases: ["priority queue [class]", PriorityQueue]
  about: class method push pop peek item priority heapq heap empty
  holds: ["(lowest|smallest|lower) [priority] [number|value] [come [out]] first", "(tie|equal priority) [come out|be|go] [in] (insertion order|fifo|first in first out)"]
  python: |
    class PriorityQueue:
        def __init__(self):
            self._heap = []
            self._pushed = 0

        def push(self, item, priority):
            self._pushed += 1
            heapq.heappush(self._heap, (priority, self._pushed, item))

        def pop(self):
            return heapq.heappop(self._heap)[2]

        def peek(self):
            return self._heap[0][2]

        def is_empty(self):
            return not self._heap

        def __len__(self):
            return len(self._heap)
  test: {python: "q = f()\nq.push('b', 2)\nq.push('a', 1)\nassert q.pop() == 'a'"}
