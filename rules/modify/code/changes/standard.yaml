
- id: secrets
  title: secrets in place of random
  effect: behaviour
  langs: [python]
  phrases:
  - 'use =secrets [module]'
  - '(come from|switch to|with) =secrets [module]'
  about: random module
  shows: false
  python:
  - find: [random.choice($A)]
    put: secrets.choice($A)
    imports: [import secrets]
  - find: ['random.randint($A, $B)']
    put: $A + secrets.randbelow($B - $A + 1)
    imports: [import secrets]
  tests:
  - ask: use secrets instead of random
    lang: python
    code: |-
      import random
      def pin():
          return random.choice("0123")
    gives: |-
      import secrets
      def pin():
          return secrets.choice("0123")

- id: aware_now
  title: a time with its zone
  effect: behaviour
  langs: [python]
  phrases: ['[make] [it|this] (timezone|time zone|tz) aware', <replace> utcnow]
  about: utc utcnow
  shows: false
  python:
  - find: [datetime.utcnow(), datetime.now()]
    put: datetime.now(timezone.utc)
    imports: [from datetime import timezone]
  tests:
  - ask: make this timezone-aware
    lang: python
    code: |-
      from datetime import datetime
      def stamp():
          return datetime.utcnow()
    gives: |-
      from datetime import datetime, timezone
      def stamp():
          return datetime.now(timezone.utc)

- id: abstract
  title: an abstract base class
  effect: interface
  langs: [python]
  phrases: ['(make|turn) [it|this|<words>] [into] abstract [base] [class]']
  about: abc
  holds: ['so [that] (it|subclass without <words>) can not be instantiated']
  python:
  - find:
    - |-
      class $C:
          def $M($$$P):
              raise NotImplementedError
    - |-
      class $C:
          def $M($$$P):
              pass
    - |-
      class $C:
          def $M($$$P):
              raise NotImplementedError($$$A)
    put: |-
      class $C(ABC):
          @abstractmethod
          def $M($$$P):
              raise NotImplementedError
    imports: [from abc import ABC, from abc import abstractmethod]
  tests:
  - ask: make Shape an abstract base class
    lang: python
    code: |-
      class Shape:
          def area(self):
              raise NotImplementedError
    gives: |-
      from abc import ABC, abstractmethod


      class Shape(ABC):
          @abstractmethod
          def area(self):
              raise NotImplementedError

- id: assert.raise
  title: an error in place of assert
  effect: behaviour
  langs: [python]
  python:
  - find: ['assert $C, $M']
    put: |-
      if $not(C):
          raise TypeError($M)
    where: [ASK says TypeError, C matches isinstance]
  - find: ['assert $C, $M']
    put: |-
      if $not(C):
          raise ValueError($M)
  - find: [assert $C]
    put: |-
      if $not(C):
          raise ValueError("Invalid input")
  gists:
  - '(assert|assertion) & (exception|valueerror|raise)'
  about: 'replace swap assert statement real proper exception error raise valueerror message same keep'
  tests:
  - ask: replace the assert with a ValueError
    lang: python
    code: |-
      def f(v):
          assert v > 0, "too small"
          return v
    gives: |-
      def f(v):
          if v <= 0:
              raise ValueError("too small")
          return v

- id: kwargs
  title: pass keyword arguments on
  effect: behaviour
  langs: [python]
  phrases: ['(let|pass|forward|support|accept|allow) (keyword =arguments|kwargs|**kwargs) [through|on] [too|as well]']
  includes: [kwargs.calls]
  shows: false
  python:
  - find:
    - |-
      def $W(*args):
          $$$B
    put: |-
      def $W(*args, **kwargs):
          $$$B
  tests:
  - ask: pass keyword arguments through too
    lang: python
    code: |-
      def twice(fn):
          def wrapper(*args):
              return fn(*args)
          return wrapper
    gives: |-
      def twice(fn):
          def wrapper(*args, **kwargs):
              return fn(*args, **kwargs)
          return wrapper

- id: kwargs.calls
  title: keyword arguments in the inner call
  effect: behaviour
  langs: [python]
  python:
  - find: [$F(*args)]
    put: $F(*args, **kwargs)

- id: threads
  title: a pool of threads
  effect: behaviour
  langs: [python]
  phrases:
  - (run|do|fetch) [them|these|it] (in|on|with) (thread pool [of {count:number}]|{count:number} (thread|worker))
  holds: ['[with] result in same order']
  shows: false
  single: true
  python:
  - find: ['return [$F($X) for $X in $XS]']
    put: |-
      with ThreadPoolExecutor(max_workers=$count) as pool:
          return list(pool.map($F, $XS))
    imports: [from concurrent.futures import ThreadPoolExecutor]
    where: [size optional]
  - find: ['return [$F($X) for $X in $XS]']
    put: |-
      with ThreadPoolExecutor() as pool:
          return list(pool.map($F, $XS))
    imports: [from concurrent.futures import ThreadPoolExecutor]
  prepare: [comprehension]
  gists:
  - '(thread pool|threadpoolexecutor|threadpool)'
  options:
    size: ['{count:number} [thread|worker|at a time]']
  about: 'run send fetch download parallel concurrently keep result order same max worker'
  tests:
  - ask: run them on 8 threads
    lang: python
    code: |-
      def check_all(check, hosts):
          return [check(h) for h in hosts]
    gives: |-
      from concurrent.futures import ThreadPoolExecutor


      def check_all(check, hosts):
          with ThreadPoolExecutor(max_workers=8) as pool:
              return list(pool.map(check, hosts))

- id: json.sorted
  title: JSON with sorted keys
  effect: behaviour
  langs: [python]
  phrases: [((with|and) =sorted|=sort) =keys]
  shows: false
  python:
  - find: [json.$D($$$A)]
    put: json.$D($$$A, sort_keys=True)
    where: ['D matches ^dumps?$']
  tests:
  - ask: sort the keys
    lang: python
    code: |-
      import json
      def text(data):
          return json.dumps(data)
    gives: |-
      import json
      def text(data):
          return json.dumps(data, sort_keys=True)

- id: csv.delimiter
  title: the delimiter of a CSV file
  effect: behaviour
  langs: [python]
  phrases:
  - 'use {mark:val} (as|for) (delimiter|separator)'
  - '<set> (delimiter|separator) to {mark:val}'
  - '{mark:val} (separated|delimited)'
  shows: false
  python:
  - find: [csv.$K($F)]
    put: csv.$K($F, delimiter=$mark)
  tests:
  - ask: use semicolons as the delimiter
    lang: python
    code: |-
      import csv
      def rows(f):
          return list(csv.reader(f))
    gives: |-
      import csv
      def rows(f):
          return list(csv.reader(f, delimiter=";"))

- id: settled
  title: keep what succeeded
  effect: behaviour
  langs: [javascript]
  phrases:
  - (return|keep) (just|only) (=ones|those|result|<words>) that (load|succeed|work|resolve)
  - (skip|ignore|drop) (=ones|those|any|<words>) that fail
  shows: false
  single: true
  holds: ['[use|with] (promise.allsettled|allsettled)']
  javascript:
  - find: [Promise.all($P)]
    put: Promise.allSettled($P).then((results) => results.filter((r) => r.status === 'fulfilled').map((r) => r.value))
  gists:
  - '(fail|failed|failure|reject) & (only|just|skip|ignore|rest|others)'
  about: 'one fail failed failure reject sink break whole rest other return only just those ones loaded succeeded successful result skip ignore drop order leave out should not'
  tests:
  - ask: return only the ones that succeed
    lang: javascript
    code: const load = (urls) => Promise.all(urls.map(get));
    gives: const load = (urls) => Promise.allSettled(urls.map(get)).then((results) => results.filter((r) => r.status === 'fulfilled').map((r) => r.value));

- id: hypot
  title: hypot
  effect: interface
  gists: [(hypot|math.hypot)]
  about: math.pow pow sqrt math.sqrt
  prepare: [power]
  javascript:
  - {find: [Math.sqrt($A ** 2 + $B ** 2), Math.sqrt($A * $A + $B * $B)], put: 'Math.hypot($A, $B)'}
  python:
  - {find: [math.sqrt($A ** 2 + $B ** 2), math.sqrt($A * $A + $B * $B), ($A ** 2 + $B ** 2) ** 0.5], put: 'math.hypot($A, $B)', imports: [import math]}
  tests:
  - ask: 'use math.hypot'
    lang: python
    code: |-
      def length(x, y):
          return math.sqrt(x ** 2 + y ** 2)
    gives: |-
      import math


      def length(x, y):
          return math.hypot(x, y)

- id: remove_affix
  title: removeprefix and removesuffix
  effect: none
  langs: [python]
  gists: [(removeprefix|removesuffix|str.removeprefix)]
  about: 3.9 python slice slicing
  python:
  - {find: ["if $S.startswith($P):\n    return $S[$N:]\nreturn $S"], put: return $S.removeprefix($P)}
  - {find: ["if $S.endswith($P):\n    return $S[:$N]\nreturn $S"], put: return $S.removesuffix($P)}
  tests:
  - ask: 'use removesuffix'
    lang: python
    code: |-
      def stem(name):
          if name.endswith(".txt"):
              return name[:-4]
          return name
    gives: |-
      def stem(name):
          return name.removesuffix(".txt")

- id: heap
  title: heapq in place of a full sort
  effect: none
  langs: [python]
  gists: [(heapq|nsmallest|nlargest|heapq.nsmallest|heapq.nlargest)]
  about: sort sorting everything whole list
  python:
  - {find: ['sorted($L, key=$K, reverse=True)[:$N]'], put: 'heapq.nlargest($N, $L, key=$K)', imports: [import heapq]}
  - {find: ['sorted($L, reverse=True)[:$N]'], put: 'heapq.nlargest($N, $L)', imports: [import heapq]}
  - {find: ['sorted($$$A)[:$N]'], put: 'heapq.nsmallest($N, $$$A)', imports: [import heapq], where: [A not matches reverse]}
  tests:
  - ask: 'use heapq for this'
    lang: python
    code: |-
      def podium(times):
          return sorted(times)[:3]
    gives: |-
      import heapq


      def podium(times):
          return heapq.nsmallest(3, times)

- id: partition
  title: one pass for both lists
  effect: none
  langs: [python]
  gists: [(one|single) (pass|loop), 'only [be] call once']
  about: expensive slow twice per item each once
  python:
  - find: ["$A = [$X for $X in $L if $C]\n$B = [$X for $X in $L if not $C]"]
    put: "$A, $B = [], []\nfor $X in $L:\n    if $C:\n        $A.append($X)\n    else:\n        $B.append($X)"
  tests:
  - ask: 'do it in a single pass'
    lang: python
    code: |-
      def split(xs):
          small = [x for x in xs if x < 5]
          big = [x for x in xs if not x < 5]
          return small, big
    gives: |-
      def split(xs):
          small, big = [], []
          for x in xs:
              if x < 5:
                  small.append(x)
              else:
                  big.append(x)
          return small, big

- id: rest.omit
  title: rest destructuring in place of delete
  langs: [javascript]
  gists: ['rest (destructuring|syntax|operator) & delete']
  about: delete mutate
  javascript:
  - {find: ['delete $O.$A; delete $O.$B; return $O;'], put: "const { $A, $B, ...$fresh(rest) } = $O;\nreturn $fresh(rest);"}
  - {find: ['delete $O.$A; return $O;'], put: "const { $A, ...$fresh(rest) } = $O;\nreturn $fresh(rest);"}
  tests:
  - ask: 'use rest destructuring instead of delete'
    lang: javascript
    code: |-
      function safe(user) {
        delete user.password;
        return user;
      }
    gives: |-
      function safe(user) {
        const { password, ...rest } = user;
        return rest;
      }

- id: calls.loop
  title: a loop in place of repeated calls
  effect: none
  gists: ['(into|with|use|as) loop & (these|repeated|repetition|collapse|duplicate|duplication)']
  about: collapse repeated call line repetition
  transform: loops.from_calls
  tests:
  - ask: 'turn these into a loop'
    lang: javascript
    code: |-
      load('sun');
      load('moon');
      load('stars');
    gives: |-
      for (const name of ['sun', 'moon', 'stars']) {
        load(name);
      }

- id: chunks.lazy
  title: chunks of any iterable, lazily
  langs: [python]
  effect: interface
  gists: [any iterable]
  about: work lazily lazy generator yield list chunk only just memory
  python:
  - find: ['return [$L[$I:$I + $N] for $I in range(0, len($L), $N)]']
    put: "iterator = iter($L)\nwhile chunk := list(islice(iterator, $N)):\n    yield chunk"
    imports: [from itertools import islice]
  tests:
  - ask: 'it should work on any iterable'
    lang: python
    code: |-
      def batches(items, n):
          return [items[i:i + n] for i in range(0, len(items), n)]
    gives: |-
      from itertools import islice


      def batches(items, n):
          iterator = iter(items)
          while chunk := list(islice(iterator, n)):
              yield chunk

- id: tests.parametrize
  title: one parametrized test
  langs: [python]
  effect: interface
  gists: [(parametrize|parameterize|pytest.mark.parametrize)]
  about: test pytest these one single merge combine case
  transform: libraries.parametrized
  tests:
  - ask: 'parametrize these tests'
    lang: python
    code: |-
      def test_one():
          assert double(1) == 2

      def test_two():
          assert double(2) == 4
    gives: |-
      import pytest


      @pytest.mark.parametrize("value, expected", [
          (1, 2),
          (2, 4),
      ])
      def test_double(value, expected):
          assert double(value) == expected


- id: prime.root
  title: trial division up to the square root
  effect: none
  gists: [(square root|sqrt) & (up to|stop|until|only)]
  about: check test loop divisor up stop only faster
  javascript:
  - {find: ['for (let $I = 2; $I < $N; $I++) { $$$B }'], put: "for (let $I = 2; $I * $I <= $N; $I++) {\n  $$$B\n}", where: [B matches return false]}
  python:
  - {find: ["for $I in range(2, $N):\n    $$$B"], put: "for $I in range(2, math.isqrt($N) + 1):\n    $$$B", where: [B matches return False, ALL present < 2|<= 1], imports: [import math]}
  tests:
  - ask: 'only test divisors up to the square root'
    lang: javascript
    code: |-
      function prime(n) {
        if (n < 2) return false;
        for (let d = 2; d < n; d++) {
          if (n % d === 0) return false;
        }
        return true;
      }
    gives: |-
      function prime(n) {
        if (n < 2) return false;
        for (let d = 2; d * d <= n; d++) {
          if (n % d === 0) return false;
        }
        return true;
      }

- id: search.binary
  title: a binary search
  effect: interface
  gists: [(binary search|bisect)]
  about: list array sorted always scan linear faster same
  prepare: [loop.items]
  javascript:
  - find: ['for (const [$I, $X] of $L.entries()) { if ($X === $V) { return $I; } } return -1;']
    put: |-
      let [low, high] = [0, $L.length];
      while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if ($L[middle] < $V) low = middle + 1;
        else high = middle;
      }
      return $L[low] === $V ? low : -1;
  python:
  - find: ["for $I, $X in enumerate($L):\n    if $X == $V:\n        return $I\nreturn -1"]
    put: "$I = bisect_left($L, $V)\nreturn $I if $I < len($L) and $L[$I] == $V else -1"
    imports: [from bisect import bisect_left]
  tests:
  - ask: 'use a binary search, the list is sorted'
    lang: python
    code: |-
      def place(pages, wanted):
          for i, page in enumerate(pages):
              if page == wanted:
                  return i
          return -1
    gives: |-
      from bisect import bisect_left


      def place(pages, wanted):
          i = bisect_left(pages, wanted)
          return i if i < len(pages) and pages[i] == wanted else -1

- id: subclass.counter
  title: a count of the instances
  gists: ['(static|class level|class) (counter|variable|attribute) & (how many|created|instance)']
  options:
    named: ['(called|named) {name:id}']
  defaults: {name: count}
  about: add static class level counter count how many instance created made track keep have been
  single: true
  shows: false
  javascript:
  - find: ['class $C { constructor($$$P) { $$$B } }']
    put: "class $C {\n  static $plain(name) = 0;\n\n  constructor($$$P) {\n    $$$B\n    $C.$plain(name)++;\n  }\n}"
    where: [named optional]
  tests:
  - ask: 'add a static counter of how many have been created'
    lang: javascript
    code: |-
      class Kite {
        constructor(colour) {
          this.colour = colour;
        }
      }
    gives: |-
      class Kite {
        static count = 0;

        constructor(colour) {
          this.colour = colour;
          Kite.count++;
        }
      }


- id: random.parameter
  title: the source of chance as a parameter
  langs: [javascript]
  gists: ['(pass [in]|inject|take|accept|add) {name:chance_name} & (<parameter>|function)']
  about: unit test testable let pass random function second last argument parameter optional default math.random deterministic
  shows: false
  javascript:
  - {find: [Math.random()], put: $name(), parameter: $name = Math.random}
  tests:
  - ask: 'add an rng parameter so I can test it'
    lang: javascript
    code: |-
      const toss = () => (Math.random() < 0.5 ? 'heads' : 'tails');
    gives: |-
      const toss = (rng = Math.random) => (rng() < 0.5 ? 'heads' : 'tails');

- id: search.path
  title: the path in place of its length
  langs: [python]
  gists: ['(path|route) & (list|actual|itself)']
  about: give return need actual path route list node room step move number distance length start goal end both include shortest still none unreachable instead
  transform: returned.path_not_length
  shows: false
  tests:
  - ask: 'return the path itself, as a list'
    lang: python
    code: |-
      def hops(links, here, there):
          todo = deque([(here, 0)])
          while todo:
              stop, n = todo.popleft()
              if stop == there:
                  return n
              for other in links[stop]:
                  todo.append((other, n + 1))
    gives: |-
      def hops(links, here, there):
          todo = deque([(here, [here])])
          while todo:
              stop, path = todo.popleft()
              if stop == there:
                  return path
              for other in links[stop]:
                  todo.append((other, [*path, other]))

