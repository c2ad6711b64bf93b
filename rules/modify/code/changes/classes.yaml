# Classes, fields and methods.

- id: class
  title: a class
  effect: none
  langs: [javascript]
  goals: ['[es6|es2015|modern] =class [syntax]']
  about: prototype constructor method based es5 inheritance extend static
  transform: classes.from_prototype
  tests:
  - ask: Rewrite as an ES6 class
    lang: javascript
    code: |-
      function List(name) {
        this.name = name;
      }
      List.prototype.say = function () {
        return this.name;
      };
      List.of = function (name) {
        return new List(name);
      };
    gives: |-
      class List {
        constructor(name) {
          this.name = name;
        }

        say() {
          return this.name;
        }

        static of(name) {
          return new List(name);
        }
      }

- id: dataclass
  title: a dataclass
  effect: interface
  langs: [python]
  goals: ['[{frozen:frozen_word}] (dataclass|data class|@dataclass)']
  about: __init__ __repr__ __eq__ init default field
  transform: classes.to_dataclass
  tests:
  - ask: this ought to be a dataclass
    lang: python
    code: |-
      class Planet:
          def __init__(self, name, radius, moons=0):
              self.name = name
              self.radius = radius
              self.moons = moons
              self.tags = []
    gives: |-
      from dataclasses import dataclass, field


      @dataclass
      class Planet:
          name: str
          radius: float
          moons: int = 0
          tags: list = field(default_factory=list)

- id: dataclass.frozen
  title: a frozen dataclass
  effect: interface
  langs: [python]
  phrases: ['make [it|this|dataclass] (frozen|immutable)']
  python:
  - find:
    - |-
      @dataclass
      class $C:
          $$$B
    put: |-
      @dataclass(frozen=True)
      class $C:
          $$$B
  tests:
  - ask: make it immutable
    lang: python
    code: |-
      from dataclasses import dataclass

      @dataclass
      class P:
          x: int
    gives: |-
      from dataclasses import dataclass

      @dataclass(frozen=True)
      class P:
          x: int

- id: private
  title: private fields
  effect: interface
  langs: [javascript, python]
  phrases:
  - make {fields:name}+ [field|property|attribute] [truly|really] private
  - '[use] [#] private (field|property|attribute)'
  - make (field|property|attribute) private
  about: '# underscore convention'
  transform: classes.private
  tests:
  - ask: make count private
    lang: javascript
    code: |-
      class C {
        constructor() {
          this.count = 0;
        }
      }
    gives: |-
      class C {
        #count;

        constructor() {
          this.#count = 0;
        }
      }

- id: private.getter
  title: a private field with a getter
  effect: interface
  langs: [javascript, python]
  phrases:
  - 'make {fields:name}+ [field|property|attribute] (private [,] (with|and <add>|and expose [it] (with|via|through)) [read only] getter|read only [property])'
  - 'make it private [field|property|attribute] (with|and <add>) [read only] getter'
  - 'make {fields:name}+ private (field|property|attribute) with [read only] (getter|property)'
  transform: classes.private
  option: getter
  gists:
  - 'private & (getter|read only)'
  about: 'private field getter read only outside class set nobody able expose'
  tests:
  - ask: make balance read-only
    lang: python
    code: |-
      class A:
          def __init__(self):
              self.balance = 0
    gives: |-
      class A:
          def __init__(self):
              self._balance = 0

          @property
          def balance(self):
              return self._balance

- id: property
  title: a property
  effect: interface
  langs: [javascript, python]
  goals: ['(@property|=property|=properties|=getter|=getters) [decorator] [(and|with|/) setter]']
  phrases: ['(make|turn|convert) {names:id}+ [method] [into|to] (property|getter|@property)']
  about: 'getter setter get set java make access write without bracket parenthesis call attribute stay correct change'
  transform: classes.to_property
  gists:
  - 'without (bracket|parenthesis|parens)'
  tests:
  - ask: make area a property
    lang: python
    code: |-
      class S:
          def __init__(self, w):
              self.w = w

          def area(self):
              return self.w ** 2
    gives: |-
      class S:
          def __init__(self, w):
              self.w = w

          @property
          def area(self):
              return self.w ** 2

- id: chainable
  title: chainable methods
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - chainable
  - '[allow|support|enable] [method] chaining'
  - return (this|self) so [i|we|call] can [be] chain [call|them]
  - (like|want) to chain (these|them|call|method)
  holds: ['[by] return (this|self)', 'like {a:call} [{b:any}]', 'like new {a:any}']
  transform: classes.chainable
  gists:
  - 'chain & (able|can|want|like)'
  about: 'return this self method call chain able write'
  tests:
  - ask: make the methods chainable
    lang: javascript
    code: |-
      class C {
        add(n) {
          this.n += n;
        }
      }
    gives: |-
      class C {
        add(n) {
          this.n += n;
          return this;
        }
      }

- id: field.add
  title: a further field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> [{optional:optional}] {name:id} <parameter> to (constructor|__init__|class) [<defaulting> {value:val} [by default] [\)]]
  - <add> [{optional:optional}] ({name:id} (field|attribute|property)|(field|attribute|property) [<named>] {name:id}) [to (constructor|__init__|class)] [<defaulting> {value:val} [by default] [\)]]
  about: constructor __init__ passed
  holds:
  - '[and] (store|save) it [(as|on|in) (attribute|field|self|instance|property)]'
  - '[so] (existing|old) <words> ... work'
  transform: classes.add_field
  tests:
  - ask: add an email attribute, default None
    lang: python
    code: |-
      class U:
          def __init__(self, name):
              self.name = name
    gives: |-
      class U:
          def __init__(self, name, email=None):
              self.name = name
              self.email = email

- id: field.fixed
  title: a further field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> {name:id} (field|attribute|property|counter|list) [,] [that|which] (start (at|as|out as|off as)|initialize (to|as)|set to) {value:val}
  transform: classes.add_field
  option: fixed
  tests:
  - ask: add a hits field that starts at 0
    lang: javascript
    code: |-
      class C {
        constructor() {
          this.a = 1;
        }
      }
    gives: |-
      class C {
        constructor() {
          this.a = 1;
          this.hits = 0;
        }
      }

- id: method.text
  title: a method that describes the object
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add_member> {name:text_method} [method] [[so|that|which|to|,|:] [print [it|<words>]] [it] (show|return|give|print|look like|like|as|format [it] as|in format) [like|as|something like] {form:form_text} [[,|\(]
    (e.g|like) {example:quoted} [\)]]]
  holds: ['(show|with|include|list) [all|its] (field|attribute)']
  transform: methods.special_method
  option: text
  tests:
  - ask: add a __str__ so printing a book shows Title by Author (year), e.g. "Tides by R. Vale (1999)"
    lang: python
    code: |-
      class Book:
          def __init__(self, title, author, year):
              self.title = title
              self.author = author
              self.year = year
    gives: |-
      class Book:
          def __init__(self, title, author, year):
              self.title = title
              self.author = author
              self.year = year

          def __str__(self):
              return f"{self.title} by {self.author} ({self.year})"
  - ask: add a __repr__
    lang: python
    code: |-
      class P:
          def __init__(self, x):
              self.x = x
    gives: |-
      class P:
          def __init__(self, x):
              self.x = x

          def __repr__(self):
              return f"P(x={self.x!r})"

- id: method.data
  title: a method that gives the fields as plain data
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add_member> {name:data_method} [method] [(that|which) return (dictionary|[plain] object)] [(with|of|that return) [only] {fields:name}+]
  transform: methods.special_method
  option: data
  tests:
  - ask: add a to_dict method
    lang: python
    code: |-
      class P:
          def __init__(self, x):
              self.x = x
    gives: |-
      class P:
          def __init__(self, x):
              self.x = x

          def to_dict(self):
              return {"x": self.x}

- id: method.equal
  title: equality by fields
  effect: behaviour
  langs: [javascript, python]
  transform: methods.special_method
  option: __eq__
  gists:
  - '(__eq__|equals|equality|equal)'
  - '{a:name} == {b:name}'
  about: 'add method two same match compare count treat consider equal equality instance object base only if when == equals put use usable able work support'
  options:
    hashable: ['(hashable|__hash__|in =set|in =sets|into =set|as [dictionary] key)']
  tests:
  - ask: add __eq__
    lang: python
    code: |-
      class P:
          def __init__(self, x, y):
              self.x = x
              self.y = y
    gives: |-
      class P:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          def __eq__(self, other):
              if not isinstance(other, P):
                  return NotImplemented
              return (self.x, self.y) == (other.x, other.y)

- id: method.less
  title: order by fields
  effect: behaviour
  langs: [python]
  transform: methods.special_method
  option: __lt__
  gists:
  - '(__lt__|sortable|comparable)'
  - '(sorted|sort) & (list of|these) & by <words>'
  about: 'add method make compare sort sorted sortable comparable order based then first work < instance object call list able'
  tests:
  - ask: make them sortable by x
    lang: python
    code: |-
      class P:
          def __init__(self, x):
              self.x = x
    gives: |-
      class P:
          def __init__(self, x):
              self.x = x

          def __lt__(self, other):
              if not isinstance(other, P):
                  return NotImplemented
              return self.x < other.x

- id: method.hash
  title: a hash of the fields
  effect: behaviour
  langs: [python]
  transform: methods.special_method
  option: __hash__
  phrases:
  - '<add> __hash__'
  - 'make [it|them] hashable'
  tests:
  - ask: make it hashable
    lang: python
    code: |-
      class P:
          def __init__(self, x):
              self.x = x
    gives: |-
      class P:
          def __init__(self, x):
              self.x = x

          def __hash__(self):
              return hash(self.x)

- id: method.reset
  title: a method that resets the fields
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add_member> [method] {name:reset_name} [method|function] [(that|to|which) (set|reset|put|bring) ({field:name}|it|everything) [back] [to ({value:val}|(initial|start) (value|state))]]
  transform: methods.reset
  gists:
  - '<method_lead> {name:reset_name} [method] & (created|initial|start|starting|original|constructed|began)'
  about: 'method put set bring back value was create start initial original state with'
  tests:
  - ask: add a reset() method that sets count back to 0
    lang: javascript
    code: |-
      class C {
        constructor() {
          this.count = 0;
        }
      }
    gives: |-
      class C {
        constructor() {
          this.count = 0;
        }

        reset() {
          this.count = 0;
        }
      }

- id: method.add
  title: adding two objects field by field
  effect: behaviour
  langs: [python]
  phrases: ['<add_member> __add__ [method]', '(support|overload) + [operator]']
  holds: ['so [that] (i|we|you) can add two <words> [together]']
  transform: methods.special_method
  option: __add__
  gists:
  - '{a:any} + {b:any} & (new|work)'
  - '{a:name} + {b:name}'
  about: 'want give new add two together operator work support able'
  tests:
  - ask: add __add__
    lang: python
    code: |-
      class P:
          def __init__(self, x, y):
              self.x = x
              self.y = y
    gives: |-
      class P:
          def __init__(self, x, y):
              self.x = x
              self.y = y

          def __add__(self, other):
              return P(self.x + other.x, self.y + other.y)

- id: method.len
  title: support for len()
  effect: behaviour
  langs: [python]
  phrases: ['(make|so) len work [on it]', support len]
  transform: holders.add_method
  option: __len__
  python:
  - put: return len($F)
    where: [list, set, dict]
  tests:
  - ask: make len(q) work
    lang: python
    code: |-
      class Q:
          def __init__(self):
              self.held = []
    gives: |-
      class Q:
          def __init__(self):
              self.held = []

          def __len__(self):
              return len(self.held)
