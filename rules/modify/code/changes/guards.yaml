# Guards, validation and errors.

- id: guard
  title: a guard
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '{outcome:outcome} [instead|<instead_of> (<val>|<current>)] <if> {condition:condition}'
  - '{condition:condition} (->|=>) {outcome:mapped}'
  - '<current> <if> {condition:condition} <wished> {outcome:outcome} [in that case|then]'
  - '{condition:condition} <current> <wished> {outcome:outcome}'
  - '(handle|guard against) {condition:condition} [case] <wished> {outcome:outcome}'
  - '<if> {condition:condition} [,|:] [then] [it] [<should>] [just] {outcome:outcome}'
  - '{outcome:outcome} (in|from) ... <if> {condition:condition}'
  - '{condition:condition} [<should>|->|=>] {outcome:outcome}'
  - '(handle|guard against|check for|protect against|deal with|ignore|skip) {condition:condition} [case] [,|:|-|\(] [by|and|it <should>] {outcome:outcome} [\)]'
  - '(=reject|=rejects|refuse|disallow|forbid|(do not|never) (allow|accept)) {condition:condition} [(with|by|,|:) {outcome:rejection}]'
  - '{outcome:outcome} <if> {condition:condition} {mention:mention}'
  - '{outcome:outcome} {mention:mention} <if> {condition:condition}'
  - '[,] (except|but) [that] {condition:condition} [<should>] [now] {outcome:outcome}'
  - '{outcome:outcome} <instead_of> <current> (<if>|on) {condition:condition}'
  - '{outcome:bare_outcome} (if|when|for) {condition:condition}'
  - '[<words> <should> be] {outcome:outcome} (on|for|from) {condition:condition}'
  - '{condition:condition} (now|<should> now|<should> just) {outcome:outcome}'
  - '{condition:condition} (be|<should> be) [reported as] (error|rejected)'
  - '(do not|never) let [it|<words>] {condition:overdrawing} [,|:|;|-] {outcome:outcome} [instead]'
  about: 'first early case amount'
  holds:
  - '(avoid|prevent|no) (crash|<error_name>|nan)'
  - '<instead_of> (throw|raise) <error_name>'
  - '<instead_of> (crash|throw|raise|fail|error|blow up|[return|give] (nan|undefined|infinity|-infinity)|divide by zero) [error|<error_name>]'
  - '<add> [input] (guard [clause]|check|validation|early return)'
  - 'at (top|start)'
  - 'up front'
  - '(with|include) [helpful|clear|useful|descriptive|sensible] message'
  - '[and] (leave|keep) <words> (alone|unchanged|untouched|as it (be|was)) [in that case]'
  - '<add> (two|three|another) [more] (case|rule|tier)'
  - '<add> that'
  - 'be not (accepted|allowed|valid) [at all]'
  transform: guards.guard
  options:
    exception: ['[,] (unless|except [for|when|if]|but not (for|if|when)) {exception:condition}', '{exception:condition} (be|<should>) still [always|cost|pay|be] <val>']
  gists:
  - '{condition:condition} & {outcome:outcome} (for|in|on) (those|them|that case)'
  tests:
  - ask: return 0 when the list is empty
    lang: python
    code: |-
      def mean(readings):
          return sum(readings) / len(readings)
    gives: |-
      def mean(readings):
          if not readings:
              return 0
          return sum(readings) / len(readings)
  - ask: raise ValueError if people is less than 1
    lang: python
    code: |-
      def share(cost, people):
          return cost / people
    gives: |-
      def share(cost, people):
          if people < 1:
              raise ValueError("Invalid people")
          return cost / people
  - ask: throw a RangeError with message "bad age" if age is negative or over 150
    lang: javascript
    code: |-
      function f(age) {
        return age * 12;
      }
    gives: |-
      function f(age) {
        if (age < 0 || age > 150) {
          throw new RangeError('bad age');
        }
        return age * 12;
      }
  - ask: if b is 0, return null
    lang: javascript
    code: const div = (a, b) => a / b;
    gives: |-
      const div = (a, b) => {
        if (b === 0) {
          return null;
        }
        return a / b;
      };
  - ask: return 0 if it is empty
    lang: javascript
    code: |-
      function f(xs, ys) {
        return xs.length + ys.length;
      }
    gives: null
  - ask: raise a ValueError if qty is negative, with the value in the message
    lang: python
    code: |-
      def f(qty):
          return qty * 2
    gives: |-
      def f(qty):
          if qty < 0:
              raise ValueError(f"Invalid qty: {qty}")
          return qty * 2
  - ask: if name is None use "guest"
    lang: python
    code: |-
      def hello(name):
          return "Hello " + name
    gives: |-
      def hello(name):
          if name is None:
              name = "guest"
          return "Hello " + name
  - ask: if the price is negative treat it as 0
    lang: javascript
    code: |-
      function total(price, tax) {
        return price + tax;
      }
    gives: |-
      function total(price, tax) {
        if (price < 0) {
          price = 0;
        }
        return price + tax;
      }

- id: guard.require
  title: validation
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(validate|check|ensure|make sure|require|verify) [that] {condition:condition} [[,|;|:|\(] [and|or] [otherwise|else|if not] [,] {outcome:outcome} [otherwise|if [it be] not]]'
  - '{outcome:outcome} unless {condition:condition}'
  - '{condition:must_condition} [,|;|:|.|-] [and|or] [otherwise|else|if not] [,] {outcome:outcome} [otherwise|if [it be] not]'
  - '(validate|check) (in|inside) <words> [that] {condition:condition} [[,|;|:|.] [and|or] [otherwise|else|if not] [,] {outcome:outcome} [otherwise|if [it be|they be] not]]'
  - 'only (allow|accept) {condition:condition} [[,|;|:|.] [and|or] [otherwise|else] [,] {outcome:outcome} [otherwise|for anything else]]'
  - '{condition:must_condition}'
  holds: ['<add> [input] (guard [clause]|check|validation)']
  transform: guards.guard
  option: unless
  tests:
  - ask: make sure amount is positive, otherwise raise ValueError
    lang: python
    code: |-
      def pay(amount):
          return amount
    gives: |-
      def pay(amount):
          if amount <= 0:
              raise ValueError("Invalid amount")
          return amount

- id: guard.not_found
  title: an outcome for when nothing is found
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '{outcome:outcome} [instead|<instead_of> (<val>|<current>)] (<if>|in) <not_found>'
  - '<current> <if> <not_found> <wished> {outcome:outcome}'
  - '<if> <not_found> [,|:] [then] [it] [<should>] {outcome:outcome}'
  - '<not_found> <should> {outcome:outcome}'
  - '{outcome:bare_outcome} (if|when|for) <not_found>'
  holds:
  - '<instead_of> [return|throw|raise|default to] (<val>|crash|<error_name>|error)'
  - '<instead_of> [silently] (return|give) <words>'
  transform: guards.fallback
  tests:
  - ask: return -1 if it is not found
    lang: python
    code: |-
      def at(xs, v):
          for i, x in enumerate(xs):
              if x == v:
                  return i
    gives: |-
      def at(xs, v):
          for i, x in enumerate(xs):
              if x == v:
                  return i
          return -1
  - ask: return null when nothing matches
    lang: javascript
    code: const byId = (us, id) => us.find(u => u.id === id);
    gives: const byId = (us, id) => us.find(u => u.id === id) ?? null;

- id: guard.missing_field
  title: a value for a missing field
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '{subject:words} (may|might|can|could) be (missing|absent|undefined) [,|;|-] [so] (default [it] to|treat [it] as|use|assume) {value:val} [then|in that case]'
  - '(treat|count) missing {subject:words} as {value:val}'
  - '(default|fall back) {subject:words} to {value:val} [<if> [it be] (missing|not (set|there|present))]'
  - '(use|default to|fall back to|assume) {value:val} <if> ({subject:words} [key|field] be (missing|not (set|there|present)|undefined)|there be no {subject:words})'
  - '<if> {subject:words} [key|field] be (missing|not (set|there|present)|undefined) [,] (use|default to|assume|treat it as) {value:val}'
  - '{subject:words} [<should>] default to {value:val} [<if> [it be] missing]'
  - 'some <words> (have no|do not have|lack|be missing) {subject:field_ref} [key|field|property] (.|,|;|-) [so] (treat (it|those|them|that) as|count (it|those|them) as|default [it|those|them] to|assume|use) {value:val}'
  - 'missing {subject:field_ref} [key|field] (<should> (count as|be [treated as]|mean)|count as|mean) {value:val}'
  - '<words> (with no|without|that have no|missing) {subject:field_ref} [key] [<should>] (go (under|in|into)|count as|be (grouped|listed|filed) under|get|use|show [as]|be treated as) {value:val}'
  transform: guards.default_for
  tests:
  - ask: treat a missing qty as 1
    lang: python
    code: |-
      def total(rows):
          return sum(r["price"] * r["qty"] for r in rows)
    gives: |-
      def total(rows):
          return sum(r["price"] * r.get("qty", 1) for r in rows)

- id: guard.null_safe
  title: no error for a missing step
  effect: behaviour
  langs: [javascript]
  goals: [optional chaining]
  phrases:
  - '<words> (may|might|can|could) be (missing|null|undefined) [,|;|-] [so] (return|fall back to|default to) {value:val} [then|in that case]'
  - '(make [it|this] null safe|(do not|not) (crash|throw) <if> <words> [or <words>] be (missing|null|undefined)) [[,] [and] (return|fall back to|default to) {value:val}]'
  - 'optional chaining [,] [and|with] (fall back to|default to|return|fallback of) {value:val} [<if> [it|anything|<words>] be missing]'
  - '(return|fall back to|default to) {value:val} <if> (anything|any (part|of them|level|step)|something) [(in|along) (chain|path|way)] be (missing|null|undefined)'
  holds:
  - 'so [that] [it] (do|will) not (crash|throw) [<if> <words> [or <words>] be (missing|null|undefined)]'
  - '<words> (can|may|might) be <words>'
  transform: guards.null_safe
  tests:
  - ask: make it null-safe
    lang: javascript
    code: const city = (u) => u.address.city;
    gives: const city = (u) => u?.address?.city;

- id: items.skip
  title: skip some items
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(skip|ignore|exclude|leave out|filter out|drop|omit|<remove>|do not (count|include)) [over] [any] {tests:item_test}+'
  - '{tests:item_test}+ <should> be (skipped|ignored|left out|excluded|dropped|filtered out|removed)'
  - '{tests:item_test}+ (do|<should>) not (count|be (counted|included))'
  - '(have|contain|include) [some] {tests:item_test}+ [in it] (.|,|;) [so] (skip|ignore|drop|leave out) (both|them|those|these)'
  - '(skip|ignore|leave out|drop) {tests:item_test}+ (when|while) <words>'
  transform: items.filter_items
  option: skip
  holds:
  - '(when|before|while) (average|sum|count|add [them] up|sort)'
  - 'from (total|sum|average|count|result|output)'
  - '(file|input|data|list|text)'
  - '<words> ''s (file|data|list)'
  - '(when|while|in|from) [calculate|compute|work out] (average|mean|total|sum)'
  - '{a:quoted}'
  - '(of|from) (average|total|sum|count|result)'
  gists:
  - '{tests:item_test} & (skip|ignore|leave|exclude|drop|do not count) (them|those) [out]'
  - '(=is|=are|as) {tests:item_test} & (skip|ignore) (them|those)'
  about: 'mean not out average total'
  tests:
  - ask: skip blank lines
    lang: python
    code: |-
      def ids(lines):
          out = []
          for line in lines:
              out.append(int(line))
          return out
    gives: |-
      def ids(lines):
          out = []
          for line in lines:
              if not line.strip():
                  continue
              out.append(int(line))
          return out
  - ask: ignore negative numbers
    lang: javascript
    code: const sum = (nums) => nums.reduce((a, b) => a + b, 0);
    gives: const sum = (nums) => nums.filter((b) => b >= 0).reduce((a, b) => a + b, 0);
  - ask: ignore None values
    lang: python
    code: |-
      def mean(values):
          return sum(values) / len(values)
    gives: |-
      def mean(values):
          values = [value for value in values if value is not None]
          return sum(values) / len(values)
  - ask: skip the cancelled ones
    lang: python
    code: |-
      def f(orders):
          return [o["id"] for o in orders]
    gives: null
  - ask: skip negative amounts
    lang: python
    code: |-
      def takings(sales):
          return sum(s["amount"] for s in sales)
    gives: |-
      def takings(sales):
          return sum(s["amount"] for s in sales if s["amount"] >= 0)
  - ask: skip rows where the email is missing
    lang: python
    code: |-
      def emails(rows):
          return [r["email"] for r in rows]
    gives: |-
      def emails(rows):
          return [r["email"] for r in rows if r.get("email") is not None]

- id: items.keep
  title: keep only some items
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (only|just) [keep|include|count|sum|add [up]|return|use|show|list|process|print] {tests:item_test}+
  - (keep|include|count|sum|return|use|show|list|process|print) only {tests:item_test}+
  - keep {tests:item_test}+ only
  transform: items.filter_items
  option: keep
  tests:
  - ask: only include users whose age is at least 18
    lang: python
    code: |-
      def names(users):
          return [u["name"] for u in users]
    gives: |-
      def names(users):
          return [u["name"] for u in users if u["age"] >= 18]
  - ask: 'only count the ones that are paid (paid: true)'
    lang: javascript
    code: |-
      function revenue(orders) {
        let total = 0;
        for (const o of orders) {
          total += o.amount;
        }
        return total;
      }
    gives: |-
      function revenue(orders) {
        let total = 0;
        for (const o of orders) {
          if (!o.paid) {
            continue;
          }
          total += o.amount;
        }
        return total;
      }

- id: items.stop
  title: stop the loop
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(stop|break) [loop|early|out] (at|on|when it (hit|reach|see)) [first] {test:item_test}'
  - '(stop|break) [read|loop|early|out|process] (at|on|when it (hit|reach|see|get to)) [first] {test:marker_test}'
  transform: items.stop_at
  holds:
  - '(do not|without) include (it|that <words>)'
  tests:
  - ask: stop at the first negative number
    lang: python
    code: |-
      def f(numbers):
          for n in numbers:
              print(n)
    gives: |-
      def f(numbers):
          for n in numbers:
              if n < 0:
                  break
              print(n)

- id: condition.and
  title: a further requirement
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - 'also (require|check) [that] {condition:condition}'
  - '{condition:also_condition}'
  - '(require|check) [that] {condition:condition} (too|as well)'
  - '[it] must also {condition:condition}'
  - '(it|<words>) (must|should|need to|have to) [also] {condition:condition} [too|as well [as <words>]]'
  - '(it|<words>) [also] (need|require) {condition:condition} [too|as well [as <words>]]'
  transform: guards.further_condition
  option: and
  tests:
  - ask: also require at least one digit
    lang: javascript
    code: const ok = (password) => password.length >= 8;
    gives: const ok = (password) => password.length >= 8 && /\d/.test(password);

- id: try
  title: handle the error
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(<add>|wrap [it|this|that|body|call|<words>] (in|with)|use|with|put [it|this] in) <try_words> [[,|:] [that|which|and|to|so it] {log:logging_it}] [[,|:] [that|which|and|to|so it] {outcome:outcome} [<if> {cause:failure}+]]'
  - '<current> <if> {cause:failure}+ <wished> {outcome:outcome}'
  - '[{log:logging_it} and] {outcome:outcome} [instead|<instead_of> <current>] <if> {cause:failure}+'
  - '<if> {cause:failure}+ [,|:] [it] [<should>] [{log:logging_it} [,] [and]] {outcome:outcome}'
  - '{outcome:skipping} [any] [<words>|anything|whatever] (where|that|which|if|with) {cause:failure}+'
  - '(catch|handle) ({errors:error_name}+|{cause:failure}+) [gracefully] [,|:] [and|by] [{log:logging_it} [,] [and]] [{outcome:outcome}]'
  - '{outcome:outcome} on {errors:error_name}+'
  - '{cause:failure}+ <should> [{log:logging_it} and] {outcome:outcome}'
  - '(<add>|wrap [it|this|that|body|call|<words>] (in|with)|use|with|put [it|this] in) <try_words> [,] (so [that]|and) {cause:failure}+ [just] {outcome:outcome}'
  - '{cause:failure}+ [<should>] [just] {outcome:outcome}'
  holds: [<instead_of> (crash|throw|raise|fail|blow up), '[<add>|use|with] <try_words>']
  transform: errors.wrap_in_try
  tests:
  - ask: return null if the JSON is invalid
    lang: javascript
    code: |-
      function read(text) {
        return JSON.parse(text);
      }
    gives: |-
      function read(text) {
        try {
          return JSON.parse(text);
        } catch {
          return null;
        }
      }
  - ask: return an empty list if the file doesn't exist
    lang: python
    code: |-
      def read(path):
          with open(path) as f:
              return f.readlines()
    gives: |-
      def read(path):
          try:
              with open(path) as f:
                  return f.readlines()
          except FileNotFoundError:
              return []
  - ask: add try/catch that logs the error and returns null
    lang: javascript
    code: |-
      async function f(u) {
        const r = await get(u);
        return r.json();
      }
    gives: |-
      async function f(u) {
        try {
          const r = await get(u);
          return await r.json();
        } catch (error) {
          console.error(error);
          return null;
        }
      }

- id: except.narrow
  title: catch only the expected error
  effect: behaviour
  langs: [python]
  phrases:
  - (only catch|catch only|catch) {errors:error_name}+ [only]
  - (<remove>|replace|narrow|fix|no) (bare|broad) except [with {errors:error_name}+]
  - catch specific (exception|error)
  holds:
  - '[and] let (everything else|other [error|exception]|rest|anything else) (propagate|raise|bubble up|through)'
  - <instead_of> ([use] bare except|everything|exception)
  transform: errors.narrow_except
  shows: false
  about: 'bare except'
  tests:
  - ask: only catch ValueError
    lang: python
    code: |-
      def f(s):
          try:
              return int(s)
          except:
              return 0
    gives: |-
      def f(s):
          try:
              return int(s)
          except ValueError:
              return 0

- id: failure.swap
  title: report failure in another way
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '{outcome:outcome} [,] <instead_of> {old:old_outcome}'
  - instead of {old:old_outcome} [,] [it] [<should>] {outcome:outcome}
  transform: errors.raise_instead
  tests:
  - ask: raise a ValueError instead of returning None
    lang: python
    code: |-
      def f(n):
          if n < 0:
              return None
          return n
    gives: |-
      def f(n):
          if n < 0:
              raise ValueError("Invalid input")
          return n

- id: retry
  title: retry on failure
  effect: behaviour
  langs: [javascript, python]
  holds: ['[before|then] (give up|[re] (throw|raise) [last] [error|it])', '[in] total']
  transform: errors.retry
  assumes: the number counts every attempt, and the last error is raised
  javascript:
  - put: |-
      for (let attempt = 1; ; attempt++) {
        try {
          $$$BODY
        } catch (error) {
          if (attempt >= $COUNT) throw error;
          $$$PAUSE
        }
      }
  python:
  - put: |-
      for attempt in range(1, $next(COUNT)):
          try:
              $$$BODY
          except $plain(CAUGHT):
              if attempt == $COUNT:
                  raise
              $$$PAUSE
  shows: false
  gists:
  - '(retry|try again|try) & {count:number} [{extra:more_word}] (time|attempt|try)'
  - '{count:number} {extra:retries_word}'
  about: 'retry try again attempt time total up fail failure error throw raise rethrow reraise last give before between wait delay pause sleep request call logic add most still then final after all'
  options:
    pause: ['{time:duration}', '{time:period}']
    doubling: ['(exponential [backoff]|backoff|back off|double [it|delay|wait])']
    caught: ['(on|for|only) {errors:error_name}+']
  tests:
  - ask: try up to 3 times
    lang: python
    code: |-
      def get(call):
          return call()
    gives: |-
      def get(call):
          for attempt in range(1, 4):
              try:
                  return call()
              except Exception:
                  if attempt == 3:
                      raise
  - ask: 'retry up to 3 times before giving up'
    lang: javascript
    code: |-
      async function getUser(id) {
        const res = await fetch(`/api/users/${id}`);
        return res.json();
      }
    gives: |-
      async function getUser(id) {
        for (let attempt = 1; ; attempt++) {
          try {
            const res = await fetch(`/api/users/${id}`);
            return await res.json();
          } catch (error) {
            if (attempt >= 3) throw error;
          }
        }
      }

- id: logs.remove
  title: remove the logging
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '<remove> [{debug:debug_word}] (console.log|console.logs|console log|=logging|=logs|=prints|print|log) [statement|call|line]'
  - '<remove> {debug:debug_word} (output|statement|line|code)'
  - 'and [{debug:debug_word}] (print|=prints|console.log)'
  transform: logs.remove_logging
  tests:
  - ask: take out the logging
    lang: javascript
    code: |-
      function heal(hero) {
        console.log(hero.hp);
        hero.hp += 1;
      }
    gives: |-
      function heal(hero) {
        hero.hp += 1;
      }

- id: logs.return
  title: return it instead of printing
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - return [it|<result>|<words>|string|value] [,] <instead_of> [just] (print|log|console.log|console.logging) [it|them]
  - instead of (print|log) [it] [,] return [it|<result>]
  transform: logs.return_not_print
  gists:
  - 'return & (instead of|rather than|not) (print|console.log|log)'
  about: 'return print console.log value string result instead'
  tests:
  - ask: return it instead of printing
    lang: python
    code: |-
      def shout(word):
          print(word.upper())
    gives: |-
      def shout(word):
          return word.upper()

- id: logs.logging
  title: logging in place of print
  effect: behaviour
  langs: [python]
  goals: ['(=logging|logger|logging.info) [module|call] [(at|with) {level:log_level} [level]]']
  about: print prints print module level
  transform: logs.to_logging
  shows: false
  phrases:
  - (=logging|logger) [module|call] [(through|with|via|use) [module level] logger] [:|,|.|\(] {levels:print_level}+
  holds: ['(through|with|via|use) [module level] logger']
  tests:
  - ask: swap the prints for logging
    lang: python
    code: |-
      def f(item):
          print("adding", item)
    gives: |-
      import logging

      logger = logging.getLogger(__name__)


      def f(item):
          logger.info("adding %s", item)
  - ask: swap the prints for logging, the second should be a warning
    lang: python
    code: |-
      def f():
          print("a")
          print("b")
    gives: |-
      import logging

      logger = logging.getLogger(__name__)


      def f():
          logger.info("a")
          logger.warning("b")

- id: logs.arguments
  title: log the call
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(log|print) (<parameter>|{text:quoted}) [(at|on) (start|top|entry)|when [it be] call|first]']
  transform: logs.add_logging
  tests:
  - ask: log the arguments
    lang: javascript
    code: |-
      function f(a, b) {
        return a + b;
      }
    gives: |-
      function f(a, b) {
        console.log(a, b);
        return a + b;
      }

- id: logs.result
  title: log the result
  effect: behaviour
  langs: [javascript, python]
  phrases: ['[also] (log|print) <result> before return [it]']
  transform: logs.add_logging
  option: result
  tests:
  - ask: print the result before returning
    lang: python
    code: |-
      def f(a):
          return a + 1
    gives: |-
      def f(a):
          result = a + 1
          print(result)
          return result
