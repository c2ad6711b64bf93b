# Changes to a literal, a limit or a table.

- id: value.set
  title: change the value
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <set> {label:label_words} [from {old:quantity}] [up|down] [to|at|be|=] {new:quantity} [{unit:word}] [<instead_of> {old:quantity} [{unit:word}] [\)]]
  - '{label:label_words} (<should> [now] be|be now|go (up|down) to|change to|have change to|->) {new:quantity} [{unit:word}] [now] [<instead_of> {old:quantity} [{unit:word}] [\)]]'
  - <set> [it] [from] {old:quantity} [{unit:word}] (to|with|for|into|->) {new:quantity} [{unit:word}]
  - <set> (it|that|this) [to] {new:quantity} [{unit:word}]
  - '[use|show|return|keep|give|take|wait|allow|every|after|(split|join|separate) [it|them] (on|with|by)|start (at|from)|round to] [only] [top|first|last] {new:quantity} [{unit:word}] <instead_of> [every|top|first|last|with|on]
    {old:quantity} [{unit:word}] [\)]'
  - use {new:quantity} [{unit:word}] (as|for) {label:label_words}
  - (wait|every|after|delay) {new:duration_only}
  about: only
  transform: values.set_value
  tests:
  - ask: only the top 3 rather than 5
    lang: javascript
    code: const top = (xs) => xs.slice(0, 5);
    gives: const top = (xs) => xs.slice(0, 3);
  - ask: make the loan 21 days
    lang: python
    code: |-
      from datetime import timedelta

      def due(day):
          return day + timedelta(days=14)
    gives: |-
      from datetime import timedelta

      def due(day):
          return day + timedelta(days=21)
  - ask: change the delay to 2 seconds
    lang: javascript
    code: setTimeout(hide, 500);
    gives: setTimeout(hide, 2000);
  - ask: change the tax rate from 8% to 10%
    lang: python
    code: |-
      def gross(net):
          return net * 1.08
    gives: |-
      def gross(net):
          return net * 1.1
  - ask: change the limit to 3
    lang: python
    code: |-
      def f(a, b):
          return a > 5 and b < 9
    gives: null

- id: value.text
  title: change the text
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (<replace> {old:quoted} (with|to|for) {new:quoted}|[say|use|print|show] {new:quoted} <instead_of> {old:quoted})
  transform: values.replace_text
  tests:
  - ask: say "Hi" instead of "Hello"
    lang: javascript
    code: const greet = (name) => `Hello, ${name}`;
    gives: const greet = (name) => `Hi, ${name}`;

- id: value.error_message
  title: change the error's message
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <set> (error|exception) [message|text] [to] [say|read] {text:quoted}
  - error [message] <should> (say|read|be) {text:quoted}
  transform: values.set_message
  option: error
  tests:
  - ask: 'change the error message to "bad age: {age}"'
    lang: python
    code: |-
      def f(age):
          raise ValueError("no")
    gives: |-
      def f(age):
          raise ValueError(f"bad age: {age}")

- id: value.decimals
  title: change the number of decimals
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[round|show|format|use|with|<set> (it|rounding)] [it|<result>] [to|with] {count:number} (decimal [place|point]|dp) [<instead_of> <number_word> [decimal [place]]]'
  transform: values.decimals
  tests:
  - ask: show 1 decimal place
    lang: javascript
    code: const price = (x) => x.toFixed(2);
    gives: const price = (x) => x.toFixed(1);

- id: value.date_format
  title: change the date format
  effect: behaviour
  langs: [python]
  phrases:
  - '[<set>|use] [date] [format|output] [it|date] [to|as] {format:date_form} [format] [[,|\(] (like|e.g) {like:any} [\)]]'
  about: date format
  transform: values.date_format
  tests:
  - ask: Change the date format to day/month/year like 05/03/2024
    lang: python
    code: |-
      def f(d):
          return d.strftime("%Y-%m-%d")
    gives: |-
      def f(d):
          return d.strftime("%d/%m/%Y")

- id: value.inclusive
  title: include the limit
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - make [it|range|limit|bound|upper bound|end|comparison|check] inclusive [of end]
  - include (end|upper bound|last number|endpoint|end value|boundary)
  - exactly {value:number} <should> [also] (count|pass|qualify|be (allowed|included|accepted))
  transform: values.boundary
  option: inclusive
  tests:
  - ask: make the range inclusive
    lang: python
    code: |-
      def f(a, b):
          return list(range(a, b))
    gives: |-
      def f(a, b):
          return list(range(a, b + 1))

- id: value.exclusive
  title: exclude the limit
  effect: behaviour
  langs: [javascript, python]
  phrases: ['make [it|range|limit|bound|upper bound|end|comparison|check] (exclusive|strict)']
  transform: values.boundary
  option: exclusive
  tests:
  - ask: make the limit exclusive
    lang: javascript
    code: const ok = (n) => n <= 10;
    gives: const ok = (n) => n < 10;

- id: value.also
  title: accept further values
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - also (accept|allow|match|support|include|count|recognize|permit) {items:any}+ [file|extension]
  - (accept|allow|match|support|include|count|recognize) {items:any}+ [file|extension] (too|as well)
  - <add> {items:any}+ to [allowed|valid|accepted] [<words>] [list|set|array]
  - (let|make) {items:quoted}+ work as well as {old:quoted}
  - '{items:any}+ <should> (also (count|be (allowed|accepted|valid))|(count|be (allowed|accepted|valid)) (too|as well))'
  transform: values.also_accept
  tests:
  - ask: also accept webp and svg
    lang: javascript
    code: const isImage = (name) => name.endsWith('.png');
    gives: const isImage = (name) => name.endsWith('.png') || name.endsWith('.webp') || name.endsWith('.svg');
  - ask: allow "maybe" too
    lang: python
    code: |-
      def ok(a):
          return a in ("yes", "no")
    gives: |-
      def ok(a):
          return a in ("yes", "no", "maybe")

- id: value.case
  title: a further case
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> [new|another] (case|branch|entry|option|support) [for] {key:any} [,|:] [that|which|it] [<should>] (return|give|map to|be|worth|=|->|with|at|cost|as) [value] [of] {value:val}
  - <add> {key:any} (case|branch|entry) [that|which] (return|give|with|worth) {value:val}
  transform: values.add_entry
  tests:
  - ask: add a case for "jade" that returns 30
    lang: javascript
    code: |-
      function points(gem) {
        switch (gem) {
          case 'ruby':
            return 50;
          default:
            return 1;
        }
      }
    gives: |-
      function points(gem) {
        switch (gem) {
          case 'ruby':
            return 50;
          case 'jade':
            return 30;
          default:
            return 1;
        }
      }

- id: value.result_field
  title: a further field in the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[also] (include|<add>|return) {items:words}+ [field|key|property] [(set to|with value|=|of) {value:val}] (in|to) [returned|result] (object|dictionary|result|output)'
  transform: values.add_result_field
  tests:
  - ask: include the name in the returned object
    lang: javascript
    code: |-
      function f(user) {
        log(user.name);
        return { id: user.id };
      }
    gives: |-
      function f(user) {
        log(user.name);
        return { id: user.id, name: user.name };
      }

- id: value.remove_entry
  title: remove the entry
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <remove> {key:any} (case|entry|key|field|property|option) [from [returned] (object|dictionary|result|output)]
  - <remove> {key:any} from [returned] (object|dictionary|result|output|list|array|switch)
  transform: values.remove_entry
  tests:
  - ask: remove the password field from the result
    lang: python
    code: |-
      def f(u):
          return {"id": u.id, "password": u.password}
    gives: |-
      def f(u):
          return {"id": u.id}
