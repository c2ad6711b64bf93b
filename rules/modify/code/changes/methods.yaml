# New methods. `where` names the kind of field that a template is for.
- id: method.returning
  title: a method that returns a described value
  phrases: ['<method_head> <that_does> (return|give [back]|be|compute|calculate|get|tell [me|you]|=|with|for) {result:expression}', '<method_head> (:|=) {result:expression}']
  transform: holders.returning
  tests:
  - ask: 'add an area property that returns width times height'
    lang: python
    code: |-
      class R:
          def __init__(self, width, height):
              self.width = width
              self.height = height
    gives: |-
      class R:
          def __init__(self, width, height):
              self.width = width
              self.height = height

          @property
          def area(self):
              return self.width * self.height
  - ask: 'add a remaining getter that returns how many todos are not done'
    lang: javascript
    code: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
        }
      }
    gives: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
        }
        get remaining() {
          return this.todos.filter((todo) => !todo.done).length;
        }
      }

- id: method.peek
  title: a method that looks at the next item
  gists: ['<method_lead> {name:peek_name} [{form:member_form}]']
  about: method return give show get look top last front first next item element stack queue without remove pop dequeue
  transform: holders.add_method
  option: peek
  javascript:
  - {put: "return $F[$END];", where: [list]}
  python:
  - {put: "return $F[$END]", where: [list]}
  tests:
  - ask: 'add a peek() method'
    lang: javascript
    code: |-
      class Box {
        constructor() {
          this.held = [];
        }
      }
    gives: |-
      class Box {
        constructor() {
          this.held = [];
        }

        peek() {
          return this.held[this.held.length - 1];
        }
      }

- id: method.size
  title: a method that counts the items
  gists: ['<method_lead> {name:size_name} [{form:member_form}]']
  holds: ['{a:call}']
  about: method return give tell count size length len number how many item hold contain work line
  transform: holders.add_method
  option: size
  javascript:
  - {put: return $F.length;, where: [list]}
  - {put: return $F.size;, where: [set, map]}
  - {put: return Object.keys($F).length;, where: [dict]}
  python:
  - {put: return len($F), where: [list, set, dict]}
  tests:
  - ask: 'add a size() method'
    lang: javascript
    code: |-
      class Box {
        constructor() {
          this.held = [];
        }
      }
    gives: |-
      class Box {
        constructor() {
          this.held = [];
        }

        size() {
          return this.held.length;
        }
      }
  - ask: 'add __len__ so len(cart) gives the number of lines'
    lang: python
    code: |-
      class Cart:
          def __init__(self):
              self.items = []

          def add(self, name, price, qty):
              self.items.append({"name": name, "price": price, "qty": qty})
    gives: |-
      class Cart:
          def __init__(self):
              self.items = []

          def add(self, name, price, qty):
              self.items.append({"name": name, "price": price, "qty": qty})

          def __len__(self):
              return len(self.items)

- id: method.empty
  title: a method that tells whether it is empty
  gists: ['<method_lead> {name:empty_name} [{form:member_form}]']
  about: method return tell check true false otherwise boolean whether empty no item nothing
  transform: holders.add_method
  option: is_empty
  javascript:
  - {put: return $F.length === 0;, where: [list]}
  - {put: return $F.size === 0;, where: [set, map]}
  - {put: return Object.keys($F).length === 0;, where: [dict]}
  python:
  - {put: return not $F, where: [list, set, dict]}
  tests:
  - ask: 'add a isempty() method'
    lang: javascript
    code: |-
      class Box {
        constructor() {
          this.held = [];
        }
      }
    gives: |-
      class Box {
        constructor() {
          this.held = [];
        }

        isempty() {
          return this.held.length === 0;
        }
      }

- id: method.clear
  title: a method that removes everything
  gists: ['<method_lead> {name:clear_name} [{form:member_form}]']
  about: method empty clear remove everything all item reset delete
  transform: holders.add_method
  option: clear
  javascript:
  - {put: $F.length = 0;, where: [list]}
  - {put: $F.clear();, where: [set, map, map_listeners]}
  - {put: '$F = {};', where: [dict, listeners]}
  python:
  - {put: $F.clear(), where: [list, set, dict, listeners]}
  tests:
  - ask: 'add a clear() method'
    lang: javascript
    code: |-
      class Box {
        constructor() {
          this.held = [];
        }
      }
    gives: |-
      class Box {
        constructor() {
          this.held = [];
        }

        clear() {
          this.held.length = 0;
        }
      }

- id: method.contains
  title: a method that tells whether an item is there
  gists: ['<method_lead> {name:contains_name} [{form:member_form}]']
  about: method return tell check true false otherwise boolean whether there present exist in contain
  transform: holders.add_method
  option: has item
  javascript:
  - {put: return $F.some(($I) => $K === $A);, where: [list]}
  - {put: return $F.has($A);, where: [set, map]}
  - {put: 'return Object.hasOwn($F, $A);', where: [dict]}
  python:
  - {put: return any($K == $A for $I in $F), where: [list]}
  - {put: return $A in $F, where: [set, dict]}
  tests:
  - ask: 'add a has() method'
    lang: javascript
    code: |-
      class Box {
        constructor() {
          this.held = [];
        }
      }
    gives: |-
      class Box {
        constructor() {
          this.held = [];
        }

        has(item) {
          return this.held.some((entry) => entry === item);
        }
      }

- id: method.iter
  title: iteration over the items
  gists: ['<method_lead> {name:iter_name} [method]']
  about: method iterate over loop for item work
  transform: holders.add_method
  option: __iter__
  langs: [python]
  python:
  - {put: return iter($F), where: [list, set]}
  tests:
  - ask: 'add __iter__'
    lang: python
    code: |-
      class Box:
          def __init__(self):
              self.held = []
    gives: |-
      class Box:
          def __init__(self):
              self.held = []

          def __iter__(self):
              return iter(self.held)

- id: method.iterable
  title: iteration over the items
  gists: [(iterable|symbol.iterator)]
  about: make class iterate over loop for of spread item work use order
  transform: holders.add_method
  option: '[Symbol.iterator]'
  langs: [javascript]
  javascript:
  - {put: 'return $F[Symbol.iterator]();', where: [list, set]}
  tests:
  - ask: 'make it iterable'
    lang: javascript
    code: |-
      class Queue {
        constructor() {
          this.jobs = [];
        }
        enqueue(job) {
          this.jobs.push(job);
        }
      }
    gives: |-
      class Queue {
        constructor() {
          this.jobs = [];
        }
        enqueue(job) {
          this.jobs.push(job);
        }
        [Symbol.iterator]() {
          return this.jobs[Symbol.iterator]();
        }
      }

- id: method.getitem
  title: indexing
  gists: ['<method_lead> {name:getitem_name} [method]']
  about: method index into work item
  transform: holders.add_method
  option: __getitem__ index
  langs: [python]
  python:
  - {put: "return $F[$A]", where: [list, dict]}
  tests:
  - ask: 'add __getitem__'
    lang: python
    code: |-
      class Box:
          def __init__(self):
              self.held = []
    gives: |-
      class Box:
          def __init__(self):
              self.held = []

          def __getitem__(self, index):
              return self.held[index]

- id: method.decrement
  title: a method that counts down
  gists: ['<method_lead> {name:decrement_name} [method]']
  options:
    floor: ['(never|not) [go|drop|let it go] (below|under) {floor:number}', '(stop|floor) at {floor:number}']
  holds: ['(subtract|[decrease|lower|reduce] [it|<words>] by|take) (1|one)']
  about: method count down
  transform: holders.add_method
  option: decrement
  javascript:
  - {put: '<<floor:if ($F > $floor) >>$F -= 1;', where: [num]}
  python:
  - {put: '<<!floor:$F -= 1>><<floor:$F = max($floor, $F - 1)>>', where: [num]}
  tests:
  - ask: 'add a decrement() method'
    lang: javascript
    code: |-
      class Box {
        constructor() {
          this.held = 0;
        }
      }
    gives: |-
      class Box {
        constructor() {
          this.held = 0;
        }

        decrement() {
          this.held -= 1;
        }
      }

- id: method.increment
  title: a method that counts up
  gists: ['<method_lead> {name:increment_name} [method]']
  holds: ['(add|increase [it|<words>] by) (1|one)']
  about: method count up
  transform: holders.add_method
  option: increment
  javascript:
  - {put: $F += 1;, where: [num]}
  python:
  - {put: $F += 1, where: [num]}
  tests:
  - ask: 'add a increment() method'
    lang: javascript
    code: |-
      class Box {
        constructor() {
          this.held = 0;
        }
      }
    gives: |-
      class Box {
        constructor() {
          this.held = 0;
        }

        increment() {
          this.held += 1;
        }
      }

- id: method.remove
  title: a method that removes an item
  gists: ['<method_lead> {name:remove_name} [method]', '<method_head> <that_does> (remove|delete|take out|drop) [that|matching|given|it] [<words>]']
  options:
    key: ['(by|with) [that|matching|given] {key:name}']
    told: ['return true ... false', 'return (whether|boolean|bool|true (or|/) false)', 'true (if|when) ... ... false [otherwise|if not]']
    strict: ['(raise|throw) [{raw:error_name}|error|exception] (if|when) ... (not|no|missing|unknown)']
  holds: ['(do nothing|no op|ignore it|not (throw|raise|crash|fail))', '(if|when) [there be] no']
  about: method remove delete item entry matching there found present exist list in missing something anything somebody
  transform: holders.add_method
  option: remove item
  defaults: {raw: ValueError}
  javascript:
  - put: |-
      const index = $F.findIndex(($I) => $K === $A);
      if (index === -1) <<!strict:return<<told: false>>;>><<strict:throw new Error('Not found');>>
      $F.splice(index, 1);<<told:
      return true;>>
    where: [list]
  - {put: "<<strict:if (!$F.has($A)) throw new Error('Not found');\n>><<told:return >>$F.delete($A);", where: [set, map]}
  - {put: "<<strict:if (!Object.hasOwn($F, $A)) throw new Error('Not found');\n>><<told:return Object.hasOwn($F, $A) && >>delete $F[$A];", where: [dict]}
  python:
  - put: |-
      for $I in $F:
          if $K == $A:
              $F.remove($I)
              return<<told: True
      return False>><<strict:
      raise $raw($A)>>
    where: [list]
  - put: |-
      if $A not in $F:
          <<!strict:return<<told: False>>>><<strict:raise $raw($A)>>
      $F.remove($A)<<told:
      return True>>
    where: [set]
  - put: |-
      if $A not in $F:
          <<!strict:return<<told: False>>>><<strict:raise $raw($A)>>
      del $F[$A]<<told:
      return True>>
    where: [dict]
  tests:
  - ask: 'add a remove(id) method that removes the item with that id'
    lang: javascript
    code: |-
      class Cart {
        constructor() {
          this.items = [];
        }

        add(item) {
          this.items.push(item);
        }
      }
    gives: |-
      class Cart {
        constructor() {
          this.items = [];
        }

        add(item) {
          this.items.push(item);
        }

        remove(id) {
          const index = this.items.findIndex((entry) => entry.id === id);
          if (index === -1) return;
          this.items.splice(index, 1);
        }
      }
  - ask: 'add a remove(name) method. If there''s no item with that name it should do nothing'
    lang: python
    code: |-
      class Cart:
          def __init__(self):
              self.items = []

          def add(self, name, price, qty):
              self.items.append({"name": name, "price": price, "qty": qty})
    gives: |-
      class Cart:
          def __init__(self):
              self.items = []

          def add(self, name, price, qty):
              self.items.append({"name": name, "price": price, "qty": qty})

          def remove(self, name):
              for entry in self.items:
                  if entry["name"] == name:
                      self.items.remove(entry)
                      return

- id: method.prune
  title: a method that removes some items
  phrases: ['<method_head> <that_does> (remove|delete|drop|clear [out]) [any] {test:item_test}']
  transform: holders.add_method
  option: prune
  javascript:
  - {put: $F = $F.filter(($I) => $not(C));, where: [list]}
  python:
  - {put: '$F = [$I for $I in $F if $not(C)]', where: [list]}
  tests:
  - ask: 'add clearCompleted() which removes the done ones'
    lang: javascript
    code: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
        }
      }
    gives: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
        }
        clearCompleted() {
          this.todos = this.todos.filter((entry) => !entry.done);
        }
      }

- id: method.find
  title: a method that finds an item
  gists: ['<method_lead> {name:find_name} [method]']
  options:
    key: ['(by|with) [that|matching|given] {key:name}']
    absent: ['[or|return] {absent:val} [(if|when) (<not_found>|there be none|there be not one|missing)]']
  about: method return find look up item matching first record
  transform: holders.add_method
  option: find key
  javascript:
  - {put: 'return $F.find(($I) => $K === $A)<<absent: ?? $absent>>;', where: [list]}
  - {put: 'return $F.get($A)<<absent: ?? $absent>>;', where: [map]}
  - {put: 'return $F[$A]<<absent: ?? $absent>>;', where: [dict]}
  python:
  - {put: 'return next(($I for $I in $F if $K == $A), <<absent:$absent>><<!absent:None>>)', where: [list]}
  - {put: 'return $F.get($A<<absent:, $absent>>)', where: [dict]}
  tests:
  - ask: 'add a find(name) method that returns the item with that name'
    lang: python
    code: |-
      class Box:
          def __init__(self):
              self.items = []

          def add(self, name):
              self.items.append({"name": name})
    gives: |-
      class Box:
          def __init__(self):
              self.items = []

          def add(self, name):
              self.items.append({"name": name})

          def find(self, name):
              return next((entry for entry in self.items if entry["name"] == name), None)

- id: method.toggle
  title: a method that flips an item's flag
  gists: ['<method_lead> {name:toggle_name} [method]']
  holds: ['(do nothing|ignore) ... (unknown|not|no)']
  about: method flip toggle invert switch item matching id flag state true false
  transform: holders.add_method
  option: toggle id
  javascript:
  - {put: "const $I = $F.find(($I) => $K === $A);\nif ($I) $FLAG = !$FLAG;", where: [list]}
  python:
  - {put: "for $I in $F:\n    if $K == $A:\n        $FLAG = not $FLAG", where: [list]}
  tests:
  - ask: 'add a toggle(id) method that flips done'
    lang: javascript
    code: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
        }
      }
    gives: |-
      class TodoList {
        constructor() {
          this.todos = [];
          this.nextId = 1;
        }
        add(text) {
          this.todos.push({ id: this.nextId++, text, done: false });
        }
        toggle(id) {
          const entry = this.todos.find((entry) => entry.id === id);
          if (entry) entry.done = !entry.done;
        }
      }

- id: method.take
  title: a method that takes out the next item
  gists: ['<method_lead> {name:take_name} [method]']
  about: method remove return take item element top last first front oldest next
  transform: holders.add_method
  option: pop
  javascript:
  - {put: 'return $F.splice($END, 1)[0];', where: [list]}
  python:
  - {put: return $F.pop($END), where: [list]}
  tests:
  - ask: 'add a dequeue() method that removes and returns the oldest item'
    lang: javascript
    code: |-
      class Queue {
        constructor() {
          this.jobs = [];
        }
        enqueue(job) {
          this.jobs.push(job);
        }
      }
    gives: |-
      class Queue {
        constructor() {
          this.jobs = [];
        }
        enqueue(job) {
          this.jobs.push(job);
        }
        dequeue() {
          return this.jobs.splice(0, 1)[0];
        }
      }

- id: method.withdraw
  title: a method that takes an amount away
  gists: ['<method_lead> {name:withdraw_name} [method]']
  about: 'method take subtract reduce money amount from balance out opposite work succeed success otherwise return true'
  transform: holders.add_method
  option: withdraw amount
  javascript:
  - {put: "<<told:if ($A > $F) return false;\n>>$F -= $A;<<told:\nreturn true;>>", where: [num]}
  python:
  - {put: "<<told:if $A > $F:\n    return False\n>>$F -= $A<<told:\nreturn True>>", where: [num]}
  options:
    told: ['return true ... ... false ... ... (if|when) <shortfall>', 'return true ... ... false', 'return (whether|boolean)', 'false (if|when) <shortfall>']
  holds:
  - '[and] (leave|keep) <words> (alone|unchanged|untouched)'
  tests:
  - ask: 'add a withdraw(amount) method that throws if there isn''t enough money'
    lang: javascript
    code: |-
      class Account {
        constructor(owner) {
          this.owner = owner;
          this.balance = 0;
        }
        deposit(amount) {
          this.balance += amount;
        }
      }
    gives: |-
      class Account {
        constructor(owner) {
          this.owner = owner;
          this.balance = 0;
        }
        deposit(amount) {
          this.balance += amount;
        }
        withdraw(amount) {
          if (amount > this.balance) {
            throw new Error('Invalid amount');
          }
          this.balance -= amount;
        }
      }

- id: method.transfer
  title: a method that moves an amount to another instance
  gists: ['<method_lead> {name:transfer_name} [method]']
  about: method move send money amount from this one to another other account balance
  transform: holders.add_method
  option: transfer other amount
  javascript:
  - {put: "$F -= $B;\n$A.$plain(NAME) += $B;", where: [num]}
  python:
  - {put: "$F -= $B\n$A.$plain(NAME) += $B", where: [num]}
  tests:
  - ask: 'add a transfer(other, amount) method that moves money to another account'
    lang: javascript
    code: |-
      class Account {
        constructor(owner) {
          this.owner = owner;
          this.balance = 0;
        }
        deposit(amount) {
          this.balance += amount;
        }
      }
    gives: |-
      class Account {
        constructor(owner) {
          this.owner = owner;
          this.balance = 0;
        }
        deposit(amount) {
          this.balance += amount;
        }
        transfer(other, amount) {
          this.balance -= amount;
          other.balance += amount;
        }
      }

- id: method.off
  title: a method that removes a listener
  gists: ['<method_lead> {name:off_name} [method]']
  holds: ['(do nothing|no op|not (throw|raise|crash|fail))']
  about: method remove unsubscribe unregister listener handler callback that one only just other unknown event never registered
  transform: holders.add_method
  option: off event handler
  javascript:
  - {put: '$F[$A] = ($F[$A] ?? []).filter(($I) => $I !== $B);', where: [listeners]}
  - {put: '$F.set($A, [...($F.get($A) ?? [])].filter(($I) => $I !== $B));', where: [map_listeners]}
  python:
  - {put: '$F[$A] = [$I for $I in $F.get($A, []) if $I != $B]', where: [listeners]}
  tests:
  - ask: 'add an off(event, fn) method to remove a listener'
    lang: javascript
    code: |-
      class Emitter {
        constructor() {
          this.listeners = {};
        }
        on(event, fn) {
          if (!this.listeners[event]) this.listeners[event] = [];
          this.listeners[event].push(fn);
        }
        emit(event, ...args) {
          (this.listeners[event] || []).forEach(fn => fn(...args));
        }
      }
    gives: |-
      class Emitter {
        constructor() {
          this.listeners = {};
        }
        on(event, fn) {
          if (!this.listeners[event]) this.listeners[event] = [];
          this.listeners[event].push(fn);
        }
        emit(event, ...args) {
          (this.listeners[event] || []).forEach(fn => fn(...args));
        }
        off(event, fn) {
          this.listeners[event] = (this.listeners[event] ?? []).filter((entry) => entry !== fn);
        }
      }

- id: method.once
  title: a listener that runs once
  gists: ['<method_lead> {name:once_name} [method]']
  about: method listener handler callback fire run call only first time one single remove itself after then unsubscribe like next emit
  transform: holders.add_method
  option: once event handler
  javascript:
  - put: |-
      const wrapper = (...args) => {
        $F[$A] = $F[$A].filter(($I) => $I !== wrapper);
        $B(...args);
      };
      this.$plain(ON)($A, wrapper);
    where: [listeners]
  python:
  - put: |-
      def wrapper(*args, **kwargs):
          $F[$A] = [$I for $I in $F[$A] if $I is not wrapper]
          $B(*args, **kwargs)

      self.$plain(ON)($A, wrapper)
    where: [listeners]
  tests:
  - ask: 'add a once(event, fn) method'
    lang: javascript
    code: |-
      class Emitter {
        constructor() {
          this.listeners = {};
        }
        on(event, fn) {
          if (!this.listeners[event]) this.listeners[event] = [];
          this.listeners[event].push(fn);
        }
        emit(event, ...args) {
          (this.listeners[event] || []).forEach(fn => fn(...args));
        }
      }
    gives: |-
      class Emitter {
        constructor() {
          this.listeners = {};
        }
        on(event, fn) {
          if (!this.listeners[event]) this.listeners[event] = [];
          this.listeners[event].push(fn);
        }
        emit(event, ...args) {
          (this.listeners[event] || []).forEach(fn => fn(...args));
        }
        once(event, fn) {
          const wrapper = (...args) => {
            this.listeners[event] = this.listeners[event].filter((entry) => entry !== wrapper);
            fn(...args);
          };
          this.on(event, wrapper);
        }
      }

- id: method.perimeter
  title: the perimeter
  gists: ['<method_lead> {name:perimeter_name} [{form:member_form}]']
  about: method return
  transform: holders.well_known
  option: perimeter
  javascript:
  - {put: return 2 * ($X + $Y);, where: [w|width, h|height|length]}
  - {put: return 2 * Math.PI * $X;, where: [r|radius]}
  python:
  - {put: return 2 * ($X + $Y), where: [w|width, h|height|length]}
  - {put: return 2 * math.pi * $X, where: [r|radius], imports: [import math]}
  tests:
  - ask: 'add a perimeter method'
    lang: python
    code: |-
      class Rectangle:
          def __init__(self, width, height):
              self.width = width
              self.height = height

          def area(self):
              return self.width * self.height
    gives: |-
      class Rectangle:
          def __init__(self, width, height):
              self.width = width
              self.height = height

          def area(self):
              return self.width * self.height

          def perimeter(self):
              return 2 * (self.width + self.height)

- id: method.area
  title: the area
  gists: ['<method_lead> {name:area_name} [{form:member_form}]']
  about: method return
  transform: holders.well_known
  option: area
  javascript:
  - {put: return $X * $Y;, where: [w|width, h|height|length]}
  - {put: return Math.PI * $X ** 2;, where: [r|radius]}
  python:
  - {put: return $X * $Y, where: [w|width, h|height|length]}
  - {put: return math.pi * $X**2, where: [r|radius], imports: [import math]}
  tests:
  - ask: 'add an area getter'
    lang: javascript
    code: |-
      class Circle {
        constructor(radius) {
          this.radius = radius;
        }
      }
    gives: |-
      class Circle {
        constructor(radius) {
          this.radius = radius;
        }

        get area() {
          return Math.PI * this.radius ** 2;
        }
      }

- id: method.full_name
  title: the full name
  gists: ['<method_lead> {name:full_name} [{form:member_form}]']
  holds: ['("first last"|"firstname lastname")']
  about: method return join combine first last name space between separated
  transform: holders.well_known
  option: full_name
  javascript:
  - {put: 'return `${$X} ${$Y}`;', where: [first|firstName, last|lastName|surname]}
  python:
  - {put: 'return f"{$X} {$Y}"', where: [first|first_name, last|last_name|surname]}
  tests:
  - ask: 'add a full_name property'
    lang: python
    code: |-
      class Person:
          def __init__(self, first, last):
              self.first = first
              self.last = last
    gives: |-
      class Person:
          def __init__(self, first, last):
              self.first = first
              self.last = last

          @property
          def full_name(self):
              return f"{self.first} {self.last}"

- id: method.distance
  title: the distance to another point
  gists: ['<method_lead> {name:distance_name} [method]']
  about: method return euclidean straight line distance another other point between two
  transform: holders.well_known
  option: distance_to other
  javascript:
  - {put: 'return Math.hypot($X - $OX, $Y - $OY);', where: [x, y]}
  python:
  - {put: 'return math.hypot($X - $OX, $Y - $OY)', where: [x, y], imports: [import math]}
  tests:
  - ask: 'add a distance_to(other) method'
    lang: python
    code: |-
      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y
    gives: |-
      import math


      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          def distance_to(self, other):
              return math.hypot(self.x - other.x, self.y - other.y)

- id: method.from_dict
  title: making an instance from a mapping
  gists: ['<method_lead> {name:from_dict_name} [{form:member_form}]']
  about: method classmethod static build make create construct instance one from dictionary object plain key same name field take return
  transform: holders.constructing
  option: from_dict data
  tests:
  - ask: 'add a from_dict classmethod'
    lang: python
    code: |-
      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y
    gives: |-
      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          @classmethod
          def from_dict(cls, data):
              return cls(data["x"], data["y"])

- id: method.from_string
  title: making an instance from text
  gists:
  - '<method_lead> {name:from_string_name} [{form:member_form}] & {sample:quoted}'
  - '<method_lead> {name:from_string_name} [{form:member_form}] & {sample:call}'
  about: method classmethod static build make create construct parse instance one from string text like take return value both int integer number float convert format alternative constructor
  transform: holders.constructing
  option: from_string text
  holds:
  - '{a:number} <words>'
  tests:
  - ask: 'add a from_string classmethod that parses "3,4"'
    lang: python
    code: |-
      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y
    gives: |-
      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          @classmethod
          def from_string(cls, text):
              x, y = text.split(",")
              return cls(int(x), int(y))

- id: method.copy
  title: a copy of an instance
  gists: ['<method_lead> {name:copy_name} [method]']
  about: method return new independent copy instance same value field
  transform: holders.constructing
  option: copy
  tests:
  - ask: 'add a copy() method'
    lang: python
    code: |-
      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y
    gives: |-
      class Point:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          def copy(self):
              return Point(self.x, self.y)

- id: method.scale
  title: a scaled instance
  gists: ['<method_lead> {name:scale_name} [method] & new']
  about: method return instance multiply both by factor without change original mutate leave side
  transform: holders.constructing
  option: scale factor
  tests:
  - ask: 'add a scale(factor) method that returns a new Rectangle'
    lang: python
    code: |-
      class Rectangle:
          def __init__(self, width, height):
              self.width = width
              self.height = height

          def area(self):
              return self.width * self.height
    gives: |-
      class Rectangle:
          def __init__(self, width, height):
              self.width = width
              self.height = height

          def area(self):
              return self.width * self.height

          def scale(self, factor):
              return Rectangle(self.width * factor, self.height * factor)

- id: field.history
  title: a record of every change
  gists: ['(keep|add|record|track|store|log) & {name:history_name}']
  about: keep record track store list array every each amount value order attribute property field append push all
  transform: holders.add_history
  tests:
  - ask: 'keep a history array of every deposit amount'
    lang: javascript
    code: |-
      class Account {
        constructor(owner) {
          this.owner = owner;
          this.balance = 0;
        }
        deposit(amount) {
          this.balance += amount;
        }
      }
    gives: |-
      class Account {
        constructor(owner) {
          this.owner = owner;
          this.balance = 0;
          this.history = [];
        }
        deposit(amount) {
          this.balance += amount;
          this.history.push(amount);
        }
      }

- id: field.capacity
  title: an optional limit on the size
  phrases: ['<add> [optional] {name:capacity_name} [<parameter>] [to (constructor|__init__)] [<defaulting> {value:val} [by default] [\)]]']
  holds: ['(no limit|unlimited|unbounded) by default', 'default [to|be] (no limit|unlimited)']
  transform: classes.add_field
  option: optional
  stage: -1
  tests:
  - ask: 'add a max_size argument, push raises OverflowError when it''s full'
    lang: python
    code: |-
      class Stack:
          def __init__(self):
              self.items = []

          def push(self, item):
              self.items.append(item)

          def pop(self):
              return self.items.pop()
    gives: |-
      class Stack:
          def __init__(self, max_size=None):
              self.items = []
              self.max_size = max_size

          def push(self, item):
              if self.max_size is not None and len(self.items) >= self.max_size:
                  raise OverflowError("Invalid items")
              self.items.append(item)

          def pop(self):
              return self.items.pop()

