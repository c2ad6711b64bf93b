
- id: method.protocols
  title: len, in and iteration
  effect: behaviour
  langs: [python]
  phrases:
  - '[(i|we) (want|would like|need)|make] {uses:protocol}+ [<should>|to] work [on (it|this|<words>)]'
  - support {uses:protocol}+
  transform: members.protocols
  tests:
  - ask: I want len(shelf), "Emma" in shelf and for loops to work on this
    lang: python
    code: |-
      class Shelf:
          def __init__(self):
              self.titles = []
    gives: |-
      class Shelf:
          def __init__(self):
              self.titles = []

          def __len__(self):
              return len(self.titles)

          def __contains__(self, item):
              return item in self.titles

          def __iter__(self):
              return iter(self.titles)

- id: method.adjust
  title: a method that changes a field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add_member> [method] {name:id} [method] (that|which|to) ({how:adjusting} {field:name} by {amount:amount}|{how:adjusting} ({amount:amount}|it) (to|from) {field:name})
  transform: members.adjusting
  tests:
  - ask: add a restock(n) method that increases copies by n
    lang: python
    code: |-
      class Title:
          def __init__(self, copies):
              self.copies = copies
    gives: |-
      class Title:
          def __init__(self, copies):
              self.copies = copies

          def restock(self, n):
              self.copies += n
  - ask: add a deposit(amount) method that adds it to the balance
    lang: javascript
    code: |-
      class Wallet {
        constructor() {
          this.balance = 0;
        }
      }
    gives: |-
      class Wallet {
        constructor() {
          this.balance = 0;
        }

        deposit(amount) {
          this.balance += amount;
        }
      }

- id: method.setting
  title: a method that sets a field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add_member> [method] {name:id} [method] (that|which|to) (set|change|update) {field:name} [to {value:val}]
  transform: members.adjusting
  tests:
  - ask: add a complete() method that sets done to True
    lang: python
    code: |-
      class Task:
          def __init__(self):
              self.done = False
    gives: |-
      class Task:
          def __init__(self):
              self.done = False

          def complete(self):
              self.done = True

- id: method.context
  title: use in a with statement
  effect: behaviour
  langs: [python]
  phrases:
  - (make [it|this]|turn [it|this] into) context manager
  - (use|usable|work) [it|this] (in|with) with (statement|block)
  - <add> __enter__ (and|/) __exit__
  holds:
  - '[that|which|so it|,] (close|call close) [it] [by itself|automatically|on exit|at end] [even (if|when|on) [there be] (exception|error)]'
  - '{a:code}'
  transform: members.context_manager
  gists:
  - '(with|`with`) & (close|itself) & (support|work|usable|use)'
  about: 'support use with statement block close itself automatically work'
  tests:
  - ask: make it a context manager that closes it on exit
    lang: python
    code: |-
      class Printer:
          def close(self):
              self.open = False
    gives: |-
      class Printer:
          def close(self):
              self.open = False

          def __enter__(self):
              return self

          def __exit__(self, exc_type, exc, traceback):
              self.close()

- id: unsubscribe
  title: return a function that unsubscribes
  effect: behaviour
  langs: [javascript]
  phrases:
  - '[have|make] [<words>|it] [<should>] return (unsubscribe function|function (that|to|which) (unsubscribe|remove) [it|that] [listener|handler|callback|subscriber])'
  transform: holders.unsubscribing
  gists:
  - 'return [unsubscribe] function & (unsubscribe|remove)'
  about: 'listener handler callback subscriber call that when'
  tests:
  - ask: have on() return a function that unsubscribes that listener
    lang: javascript
    code: |-
      class Bus {
        on(fn) {
          this.listeners.push(fn);
        }
      }
    gives: |-
      class Bus {
        on(fn) {
          this.listeners.push(fn);
          return () => {
            this.listeners = this.listeners.filter((other) => other !== fn);
          };
        }
      }


- id: method.subtract
  title: subtraction of two instances
  langs: [python]
  phrases: ['<add_member> __sub__ [method]']
  transform: methods.special_method
  option: __sub__
  tests:
  - ask: 'add __sub__'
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

          def __sub__(self, other):
              return Point(self.x - other.x, self.y - other.y)

