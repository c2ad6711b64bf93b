# Renaming, parameters, constants, extracting and inlining, in both languages.

- id: rename
  title: rename
  effect: interface
  langs: [javascript, python]
  phrases:
  - (rename|re name) [variable|<parameter>|function|these] [:] {pairs:renaming}+
  - (change|update) name of {pairs:renaming}+
  - (change|replace) {old:old_name} (to|with) {new:identifier}
  - change {old:old_name} ['s] name to {new:id}
  - (call|name) {old:old_name} {new:id} (instead|please)
  - '{old:old_name} <should> be (called|named|renamed [to]) {new:id}'
  - rename {olds:old_name}+ (to|->) {news:id}+ [respectively]
  - use name {new:id} instead of {old:old_name}
  - (call|name) {old:it_name} {new:id}
  about: name rename variable parameter function everywhere occurrence reference instance clearer better descriptive meaningful property key alone
  transform: names.rename
  stage: 3
  tests:
  - ask: rename d to distance
    lang: javascript
    code: |-
      function fare(d) {
        return { d, cost: d * 2 };
      }
    gives: |-
      function fare(distance) {
        return { d: distance, cost: distance * 2 };
      }
  - ask: 'rename the parameters: p to price and d to discount'
    lang: python
    code: |-
      def sale(p, d):
          return p - d

      sale(3, d=1)
    gives: |-
      def sale(price, discount):
          return price - discount

      sale(3, discount=1)
  - ask: rename the function to double
    lang: python
    code: |-
      def f(x):
          return x * 2

      print(f(2))
    gives: |-
      def double(x):
          return x * 2

      print(double(2))
  - ask: rename the add method to insert
    lang: javascript
    code: |-
      class Bag {
        add(x) { this.set.add(x); }
      }
      new Bag().add(1);
    gives: |-
      class Bag {
        insert(x) { this.set.add(x); }
      }
      new Bag().insert(1);
  - ask: rename a to b
    lang: javascript
    code: function f(a, b) { return a + b; }
    gives: null

- id: rename.parameters
  title: rename the parameters
  effect: interface
  langs: [javascript, python]
  phrases: ['(rename|call|name) (=parameters|=params|=arguments|=args) [to] {news:id}+']
  transform: names.rename_parameters
  stage: 3
  tests:
  - ask: rename the params to width and height
    lang: python
    code: |-
      def area(a, b):
          return a * b
    gives: |-
      def area(width, height):
          return width * height

- id: names.snake
  title: names in snake_case
  effect: interface
  langs: [javascript, python]
  goals:
  - (snake_case|snake case|snakecase) [name]
  - (pep8|pep 8) [compliant|style] (name|naming) [convention]
  - (snake_case|snake case) . rename (function|variable) and (function|variable)
  about: name rename variable function camelcase camel case pep8 convention naming identifier follow parameter rename function variable name
  transform: names.recase
  option: snake
  stage: 3
  phrases:
  - '[make] [the] name (pep8|pep 8) [compliant]'
  - (snake_case|snake case) . rename (function|variable|everything|them|it) [and (variable|<parameter>|function)]
  - (rename|convert|change) (function|variable|everything|name) [and (variable|<parameter>|function)] [name] to (snake_case|snake case)
  - follow (pep8|pep 8) naming
  - '[tutor|teacher|reviewer] want (snake_case|snake case)'
  tests:
  - ask: snake_case everything
    lang: python
    code: |-
      def lateFee(daysLate):
          perDay = 2
          return daysLate * perDay
    gives: |-
      def late_fee(days_late):
          per_day = 2
          return days_late * per_day

- id: names.camel
  title: names in camelCase
  effect: interface
  langs: [javascript, python]
  goals: ['(camelcase|camel case) [name]']
  about: name rename variable function snake_case snake case convention naming identifier follow parameter
  transform: names.recase
  option: camel
  stage: 3
  phrases:
  - (rename|convert|change) (function|variable|everything|name) [and (variable|<parameter>|function)] [name] to (camelcase|camel case)
  tests:
  - ask: use camelCase instead of snake_case
    lang: javascript
    code: |-
      function late_fee(days_late) {
        return days_late * 2;
      }
    gives: |-
      function lateFee(daysLate) {
        return daysLate * 2;
      }

- id: parameter.default
  title: a default for the parameter
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '{parameter:parameter_ref} [<should>] default to {value:val} (and|,) {pairs:default_pair}+'
  - '[make|let|have|give] {parameter:parameter_ref} [<should>] [be] [optional] ([,|\(] [and|with|that|it] default [value] [to|of|be|=|:|as] {value:val} [\)]|[,] {value:val} by default)'
  - 'default {pairs:default_pair}+'
  - '(<add>|<set>|use) default [value] [of] {value:val} (for|to|on) {parameter:parameter_ref}'
  - '(<add>|<set>) default [value] (for|of|to) {parameter:parameter_ref} (to|of|:|as) {value:val}'
  - '<set> default {parameter:parameter_ref} [to] {value:val}'
  - '(<add>|<set>|give) default [<parameter>] [value] [:|,] {pairs:default_pair}+'
  - 'default {parameter:parameter_ref} <should> be {value:val}'
  - '{parameter:parameter_ref} (may|might|can) be (missing|omitted|left out) [,] [so] default [it] to {value:val}'
  - '(use|assume|default to|fall back to) {value:val} <if> [no] {parameter:parameter_ref} [be] [not] (given|passed|provided|supplied|omitted|specified)'
  - '<if> [no] {parameter:parameter_ref} be [not] (given|passed|provided|supplied|omitted|specified) [,] (use|assume|default to|fall back to) {value:val}'
  - 'give <words> {parameter:parameter_ref} default [value] of {value:val}'
  about: optional parameter default
  holds:
  - (<if>|unless) [it|one|they|nothing|none|<words>] be [not] (given|passed|provided|supplied|omitted|specified|left out|missing|undefined) [in]
  - <if> not (given|passed|provided|supplied|specified)
  - <if> omitted
  - <instead_of> <val>
  transform: parameters.set_default
  tests:
  - ask: make greeting default to "Hello" if its not passed
    lang: javascript
    code: |-
      function welcome(name, greeting) {
        return greeting + name;
      }
    gives: |-
      function welcome(name, greeting = 'Hello') {
        return greeting + name;
      }
  - ask: give rate a default of 0.2
    lang: python
    code: |-
      def tax(amount, rate):
          return amount * rate
    gives: |-
      def tax(amount, rate=0.2):
          return amount * rate

- id: parameter.add
  title: a parameter in place of the fixed value
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '(<add>|take|accept|pass [in]) [{need:need}] [new|extra] [{place:ordinal}] [{need:need}] <parameter> [<named>] {name:id} [for [the] {label:label_words}] [<defaulting> {value:val} [by default|as default] [\)]]'
  - '(<add>|take|accept) [{need:need}] [new|extra] [{place:ordinal}] {name:words} <parameter> [for [the] {label:label_words}] [(<instead_of>|for|to replace) [hardcoded|hard coded] {old:val}] [<defaulting> {value:val} [by default|as default] [\)]]'
  - '(<add>|take|accept) [{need:need}] [{place:ordinal}] <parameter> for {label:label_words} [<named> {name:id}] [<defaulting> {value:val} [by default|as default] [\)]]'
  - '(make|turn|take|pass [in]|accept|move) [hardcoded|hard coded] ({old:val}|{label:label_words}) [in] [into|as|to] [{need:need}] [{place:ordinal}] (<parameter>|configurable [(with|via) <parameter>]) [[<named>] {name:id}] [<defaulting> {value:val} [by default|as default] [\)]]'
  - '(make|turn|replace) [hardcoded|hard coded] ({old:val}|{label:label_words}) (a|into|with|configurable (with|via)) [{need:need}] {name:id} <parameter> [<defaulting> {value:val} [by default|as default] [\)]]'
  - '(take|accept) [{need:need}] {label:label_words} <defaulting> {value:val} [by default] [\)]'
  - 'let [caller|me|user] (choose|pass [in]|set|pick|specify) {label:label_words} [<defaulting> {value:val} [by default|as default] [\)]]'
  - '(<add>|take|accept) [{need:need}] {name:id} <parameter> <defaulting> {value:capital_word} [by default] [\)]'
  about: hardcoded hard coded fixed configurable global
  holds:
  - '<instead_of> [always] [use] [hardcoding|hard coding|hardcoded|hard coded|fixed|global] [<val>|it]'
  - '(keep|with) current [value|one|behavior] as default'
  - 'default to (current [value|one]|what it be now)'
  - 'with same default'
  - '[so] (existing|current|old) (caller|call|code) ... (work|same|before|unchanged)'
  - 'if (i|they|you) do not (say|pass one|give one)'
  - '[used] (in place of|instead of|for) (hardcoded|hard coded|fixed) [one]'
  transform: parameters.add
  options:
    default: ['[it] [<should>] default [value] (to|be|stay|of) {value:val}', '{value:val} by default']
  tests:
  - ask: add a second param for the separator, comma by default
    lang: javascript
    code: |-
      function tags(text) {
        return text.split(',');
      }
    gives: |-
      function tags(text, separator = ',') {
        return text.split(separator);
      }
  - ask: make the tax rate a parameter called rate, default 0.2
    lang: python
    code: |-
      def gross(net):
          tax = net * 0.2
          return net + tax
    gives: |-
      def gross(net, rate=0.2):
          tax = net * rate
          return net + tax
  - ask: add a limit argument defaulting to 5
    lang: python
    code: |-
      def top(scores):
          return sorted(scores)[:3]
    gives: |-
      def top(scores, limit=5):
          return sorted(scores)[:limit]
  - ask: add a limit argument defaulting to 5
    lang: python
    code: |-
      def top(scores):
          return max(scores)
    gives: null
  - ask: add a greeting parameter with default "Hello"
    lang: python
    code: |-
      def greet(name):
          return f"Hello, {name}!"
    gives: |-
      def greet(name, greeting="Hello"):
          return f"{greeting}, {name}!"

- id: parameter.remove
  title: remove the parameter
  effect: interface
  langs: [javascript, python]
  phrases:
  - <remove> [unused] {parameter:parameter_ref} [[,] [and] [always] (use|hardcode|assume) {value:val}]
  - <remove> unused <parameter>
  about: unused
  transform: parameters.remove
  tests:
  - ask: Remove the middle parameter and update the caller
    lang: javascript
    code: |-
      function full(first, middle, last) {
        return [first, middle, last].join(' ');
      }
      full('a', 'b', 'c');
    gives: |-
      function full(first, last) {
        return [first, last].join(' ');
      }
      full('a', 'c');
  - ask: drop the unused argument
    lang: python
    code: |-
      def f(a, b):
          return a

      f(1, b=2)
    gives: |-
      def f(a):
          return a

      f(1)

- id: parameter.swap
  title: swap the parameters
  effect: interface
  langs: [javascript, python]
  phrases:
  - (swap|flip|reverse|switch) [order of] [two] (=parameters|=params|=arguments|=args|<parameter> order) [around]
  - (swap|flip|switch) [order of] {parameters:parameter_ref}+ [around]
  about: order
  transform: signatures.reorder
  option: swap
  tests:
  - ask: swap the parameters
    lang: javascript
    code: |-
      function f(a, b) {
        return a - b;
      }
      f(1, 2);
    gives: |-
      function f(b, a) {
        return a - b;
      }
      f(2, 1);

- id: parameter.move
  title: reorder the parameters
  effect: interface
  langs: [javascript, python]
  phrases:
  - (put|move|make|take) {parameters:parameter_ref}+ [to|be|come] {end:end} [<parameter>|position]
  - reorder <parameter> (to|as|:) {parameters:parameter_ref}+
  - '[(swap|reorder|flip|change) [order of] <parameter> [order] so [that]] {parameters:parameter_ref}+ [<should>] (come|go|be) {end:end}'
  about: order
  transform: signatures.reorder
  tests:
  - ask: put c first
    lang: python
    code: |-
      def f(a, b, c):
          return a - b - c

      f(1, 2, 3)
    gives: |-
      def f(c, a, b):
          return a - b - c

      f(3, 1, 2)

- id: parameter.options
  title: an options object
  effect: interface
  langs: [javascript]
  phrases:
  - '[keep {kept:parameter_ref}+ [as|be] [first|positional] [one|<parameter>] [,] [but|and]] [move|put|take|accept|bundle|group|turn] [{moved:parameter_ref}+|{which:optional} <parameter>|rest|other [<parameter>]|everything
    else] [into|in|as] [single|one] [destructured] (option|config|<parameter>) object'
  - (take|accept) [single|one] [destructured] object [<parameter>]
  about: 'positional parameter argument destructure destructuring destructured name named accept take separate four five one single options object same default call nothing work three two'
  holds: ['with same name [and default]', '[and] [same] default']
  transform: signatures.options_object
  gists:
  - '(option|config) object & (positional|too many)'
  - '<parameter> & (one|single) object'
  tests:
  - ask: Keep text as the first one but move the rest into an options object
    lang: javascript
    code: |-
      function toast(text, type = 'info', ms = 300) {
        return [text, type, ms];
      }
      toast('a', 'b');
    gives: |-
      function toast(text, { type = 'info', ms = 300 } = {}) {
        return [text, type, ms];
      }
      toast('a', { type: 'b' });

- id: parameter.keyword_only
  title: keyword-only parameters
  effect: interface
  langs: [python]
  phrases:
  - '[make|force] [{parameters:parameter_ref}+|{which:optional} <parameter>|<parameter>] [<should>] [to] [be] keyword only [<parameter>] [<defaulting> {value:val} [by default] [\)]]'
  transform: signatures.keyword_only
  tests:
  - ask: make retries keyword-only
    lang: python
    code: |-
      def get(url, retries=3):
          return url * retries

      get("a", 2)
    gives: |-
      def get(url, *, retries=3):
          return url * retries

      get("a", retries=2)

- id: parameter.none_default
  title: None in place of a mutable default
  effect: behaviour
  langs: [python]
  phrases:
  - (<remove>|avoid|fix|replace) mutable default [<parameter>] [with none]
  - use none [(as|for) default|sentinel]
  transform: signatures.none_default
  shows: false
  gists:
  - 'mutable default'
  about: 'change none pattern sentinel list dict argument parameter shared between call warn pylint use'
  tests:
  - ask: get rid of the mutable default
    lang: python
    code: |-
      def add(x, seen=[]):
          seen.append(x)
          return seen
    gives: |-
      def add(x, seen=None):
          if seen is None:
              seen = []
          seen.append(x)
          return seen

- id: parameter.default_syntax
  title: default parameters
  effect: interface
  langs: [javascript]
  goals: ['default <parameter> [value|syntax]']
  about: '|| or fallback trick undefined pattern'
  transform: signatures.default_syntax
  assumes: a default applies only to `undefined`, so 0 and "" are now kept
  tests:
  - ask: use default parameters instead of ||
    lang: javascript
    code: |-
      function f(a, b) {
        b = b || 2;
        return a * b;
      }
    gives: |-
      function f(a, b = 2) {
        return a * b;
      }

- id: parameter.rest
  title: rest parameters
  effect: interface
  langs: [javascript]
  goals: [rest (<parameter>|syntax|operator)]
  about: argument object
  transform: arities.rest_parameters
  tests:
  - ask: use rest params
    lang: javascript
    code: |-
      function f() {
        return Array.from(arguments).length;
      }
    gives: |-
      function f(...args) {
        return args.length;
      }

- id: parameter.variadic
  title: any number of arguments
  effect: interface
  langs: [javascript, python]
  phrases:
  - '(accept|take|work with|handle|support|allow) (any|variable|arbitrary) (number|amount) of (<parameter>|number|value)'
  - '(use|take|accept) *args'
  - 'variadic'
  - '[let it|make it] (accept|take|work with|handle|support|allow|merge|join|add|combine) (any|variable|arbitrary) (number|amount) of <words>'
  about: 'rest let call pass array list separate argument'
  holds:
  - '<instead_of> [just|only] (two|three|<list>)'
  - '<instead_of> [just|only|exactly] (two|three)'
  transform: arities.variadic
  prepare: [inline.temporaries]
  gists:
  - '{a:call} & (instead of|rather than) [pass] (array|list)'
  tests:
  - ask: accept any number of arguments
    lang: python
    code: |-
      def add(a, b):
          return a + b
    gives: |-
      def add(*numbers):
          return sum(numbers)

- id: parameter.sort_flag
  title: a parameter for the direction
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> [optional|boolean] ({name:id} [boolean] (<parameter>|flag)|(<parameter>|flag) [<named>] {name:id}) [<defaulting> {value:flag_value} [by default|as default] [\)]] [(that|to|which) (flip|reverse) [sort] [order]]
  - <add> [optional|boolean] ({name:id} [boolean] (<parameter>|flag)|(<parameter>|flag) [<named>] {name:id}) [<defaulting> {value:flag_value} [by default|as default] [\)]] [,] (that|to|which) (sort|order) [it|them] (other
    way [around|round]|in reverse [order]|descending|backwards)
  transform: signatures.sort_flag
  tests:
  - ask: add a descending parameter, default False
    lang: python
    code: |-
      def rank(xs):
          return sorted(xs)
    gives: |-
      def rank(xs, descending=False):
          return sorted(xs, reverse=descending)

- id: extract.constants
  title: named constants
  effect: none
  langs: [javascript, python]
  goals: [named =constants]
  phrases:
  - <extract> [magic|hardcoded|hard coded] [two|three] ({what:literal_kind}|{olds:val}+|{label:label_words}) [out] [up] [into|to|as|with|in] [their|its] [own] <constant> [[<named>] {names:id}+ [\)]] [at
    the top|at module level]
  - <extract> [magic|hardcoded|hard coded] ({what:literal_kind}|{olds:val}+|{label:label_words}) [out] (into|to|as|with|in) {names:id}+ <constant>
  - (<extract>|<add>) <constant> [<named>] {names:id}+ for ({olds:val}+|[magic] {what:literal_kind}|{label:label_words})
  - (<extract>|<add>) {names:id}+ <constant> for ({olds:val}+|{label:label_words})
  - '[<extract> [magic] {what:literal_kind} [out] (into|to|as|with)|<extract>] <constant> [for [magic] {what:literal_kind}] [:|,|\(] {pairs:constant_pair}+'
  - (<remove>|no|name|extract) magic number
  about: magic number hardcoded hard coded top module level named
  transform: extraction.constants
  tests:
  - ask: Move the magic numbers into module-level constants STANDARD_HOURS and OVERTIME_RATE.
    lang: python
    code: |-
      def pay(hours, rate):
          if hours <= 40:
              return hours * rate
          return 40 * rate + (hours - 40) * rate * 1.5
    gives: |-
      STANDARD_HOURS = 40
      OVERTIME_RATE = 1.5


      def pay(hours, rate):
          if hours <= STANDARD_HOURS:
              return hours * rate
          return STANDARD_HOURS * rate + (hours - STANDARD_HOURS) * rate * OVERTIME_RATE
  - ask: pull 0.2 out into a constant called VAT
    lang: javascript
    code: const tax = (net) => net * 0.2;
    gives: |-
      const VAT = 0.2;

      const tax = (net) => net * VAT;

- id: extract.variable
  title: a variable for the expression
  effect: none
  langs: [javascript, python]
  phrases:
  - <extract> ({code:any_code}|{what:part} [expression|call|calculation|lookup]) [out] (into|to|in|as) [own] [local|named] (variable|const|constant) [[<named>] {name:id}]
  - (only|do not) (call|compute|calculate) {code:any_code} (once|twice)
  - (call|compute|calculate) {code:any_code} [only] once
  about: reuse
  transform: extraction.variable
  tests:
  - ask: extract the condition into a variable called isAdult
    lang: javascript
    code: |-
      function f(age) {
        if (age >= 18) return 'in';
        return 'out';
      }
    gives: |-
      function f(age) {
        const isAdult = age >= 18;
        if (isAdult) return 'in';
        return 'out';
      }

- id: extract.function
  title: a function for the code
  effect: none
  langs: [javascript, python]
  phrases:
  - <extract> ({code:any_code}|{what:part} [<words>]|{label:words} (calculation|computation|logic|formula|math|part)) [out] (into|to|in|as) [own] [separate|named|small|shared] <function> [<named>] {name:id}
  - <extract> ({code:any_code}|{what:part} [<words>]|{label:words} (calculation|computation|logic|formula|math|part)) [out] (into|to|in|as) {name:id} [<function>]
  about: reuse helper
  transform: extraction.function
  tests:
  - ask: extract the duplicated formatting into a helper called money
    lang: javascript
    code: |-
      function a(x) {
        return '$' + x.toFixed(2);
      }
      function b(o) {
        return ['$' + o.total.toFixed(2)];
      }
    gives: |-
      function money(value) {
        return '$' + value.toFixed(2);
      }

      function a(x) {
        return money(x);
      }
      function b(o) {
        return [money(o.total)];
      }
  - ask: move the validation into a function called check_age
    lang: python
    code: |-
      def join(age):
          if age < 0:
              raise ValueError("no")
          return age
    gives: |-
      def check_age(age):
          if age < 0:
              raise ValueError("no")


      def join(age):
          check_age(age)
          return age

- id: inline
  title: inline it
  effect: none
  langs: [javascript, python]
  phrases:
  - inline [variable|function|helper|constant] {names:id}+ [variable|function|helper|constant]
  - (inline|<remove>) [unnecessary|useless|pointless|redundant|needless|extra] (temp|temporary|intermediate) [variable]
  - inline (variable|{what:helper})
  - <remove> {names:id}+ variable
  about: directly delete remove
  holds: ['[and] <remove> (it|helper|function)', '[it be] only (use|call) once']
  transform: inlining.inline
  tests:
  - ask: inline withFee, it's only used once
    lang: javascript
    code: |-
      function withFee(amount) {
        return amount + 2;
      }

      function total(price, count) {
        return withFee(price) * count;
      }
    gives: |-
      function total(price, count) {
        return (price + 2) * count;
      }
  - ask: get rid of the temp variable
    lang: python
    code: |-
      def f(a):
          t = a + 1
          return t * 2
    gives: |-
      def f(a):
          return (a + 1) * 2

- id: inline.loop_temporaries
  title: inline a loop's temporary variables
  effect: none
  langs: [javascript, python]
  transform: inlining.loop_temporaries

- id: remove.unused_variables
  title: remove unused variables
  effect: none
  langs: [javascript, python]
  phrases: [<remove> (unused|dead) (variable|var|assignment|local), 'and [unused] =variables']
  transform: inlining.unused
  option: variables
  tests:
  - ask: remove unused variables
    lang: python
    code: |-
      def f(a):
          b = 2
          return a
    gives: |-
      def f(a):
          return a

- id: remove.unused_imports
  title: remove unused imports
  effect: none
  langs: [javascript, python]
  phrases:
  - <remove> (unused|unneeded|unnecessary) (import|require)
  - <remove> import [that|which] (be not used|i do not use|we do not use)
  - and unused =imports
  transform: inlining.unused
  option: imports
  tests:
  - ask: remove the unused imports
    lang: python
    code: |-
      import os
      from math import pi, tau

      print(pi)
    gives: |-
      from math import pi

      print(pi)

- id: remove.function
  title: remove the function
  effect: interface
  langs: [javascript, python]
  phrases: ['<remove> [unused] ({name:id} (function|method|helper)|(function|method|helper) {name:id})']
  transform: inlining.remove_function
  tests:
  - ask: delete the old function
    lang: python
    code: |-
      def old():
          pass

      def new():
          return 1
    gives: |-
      def new():
          return 1

- id: main.function
  title: a main function behind the usual guard
  effect: interface
  langs: [python]
  goals: [(main) function, '(in|into|inside) (main) [function]', def main]
  about: 'wrap put move add script top level call guard behind usual part'
  holds: ['[and] [<add>|with|behind|under] [usual|standard|proper] <main_guard>']
  transform: scripts.main_function
  option: function
  tests:
  - ask: put this in a main function with the usual guard
    lang: python
    code: |-
      rows = load()
      print(len(rows))
    gives: |-
      def main():
          rows = load()
          print(len(rows))


      if __name__ == "__main__":
          main()

- id: main.guard
  title: the usual guard
  effect: interface
  langs: [python]
  goals: [<main_guard>]
  phrases: ['(not|only) run [when|on|if] [it be] (import|run directly|execute directly)']
  about: wrap put move add script top level call behind under bottom
  transform: scripts.main_function
  option: guard
  tests:
  - ask: add a main guard
    lang: python
    code: |-
      def run():
          print(1)

      run()
    gives: |-
      def run():
          print(1)

      if __name__ == "__main__":
          run()

- id: wrap.function
  title: a function around the code
  effect: interface
  langs: [javascript, python]
  phrases:
  - (wrap|put|turn|make) (this|it|that|code|script) [code|script] [in|into] [reusable] function [<named>] {name:id} [that|which] [take {inputs:id}+ [as <parameter>]] [[,] [and] [that|which] return {result:name}]
  holds: ['<instead_of> print [it]']
  transform: scripts.wrap_in_function
  tests:
  - ask: turn this into a function called total that takes prices and returns the result
    lang: python
    code: |-
      prices = [1, 2]
      t = sum(prices)
      print(t)
    gives: |-
      def total(prices):
          t = sum(prices)
          return t

- id: remove.comments
  title: remove the comments
  effect: none
  langs: [javascript, python]
  phrases: ['<remove> [inline] (=comments|commented out code|=comment)']
  transform: annotations.remove_comments
  tests:
  - ask: strip the comments
    lang: javascript
    code: |-
      // add
      const a = 1; // one
    gives: const a = 1;

- id: remove.docstrings
  title: remove the docstrings
  effect: none
  langs: [python]
  phrases: [<remove> docstring]
  transform: annotations.remove_comments
  option: docstrings
  tests:
  - ask: remove the docstring
    lang: python
    code: |-
      def f():
          """One."""
          return 1
    gives: |-
      def f():
          return 1

- id: parameter.limit
  title: a parameter that limits the results
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> [optional] ({name:limit_name} <parameter>|<parameter> [<named>] {name:limit_name}) [<defaulting> {value:val} [by default] [\)]]
  holds:
  - (that|to|which) (cap|limit) [how many|number of] [<result>|<items>] [be returned]
  - (default|defaults) to (all|everything|no limit)
  transform: parameters.limit_parameter
  tests:
  - ask: add an optional limit parameter
    lang: python
    code: |-
      def top(scores):
          return sorted(scores)
    gives: |-
      def top(scores, limit=None):
          return sorted(scores)[:limit]

- id: parameter.into_result
  title: a parameter that goes into the result
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> [optional] ({name:id} <parameter>|<parameter> [<named>] {name:id}) [<defaulting> {value:val} [by default] [\)]] [,] [and|that] (include|put|add|go|be included) [it] (in|to|into) [returned] (object|dictionary|result)
  transform: parameters.add_to_result
  tests:
  - ask: add a role parameter (default 'member') and include it in the returned object
    lang: javascript
    code: const user = (name) => ({ name });
    gives: const user = (name, role = 'member') => ({ name, role });

- id: parameter.step
  title: a parameter for the step
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (<add>|take|accept) [optional] {name:step_name} [<parameter>] [<defaulting> {value:val} [by default] [\)]]
  transform: parameters.add_step
  tests:
  - ask: let increment take an optional step, default 1
    lang: javascript
    code: |-
      class C {
        reset() {}
        increment() {
          this.count++;
        }
      }
    gives: |-
      class C {
        reset() {}
        increment(step = 1) {
          this.count += step;
        }
      }

- id: parameter.fallback
  title: a parameter for what is returned when nothing is found
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - <add> [optional] {name:fallback_name} [value] <parameter> [<defaulting> {value:val} [by default] [\)]]
  holds: ['[that|which] [be|get|to] return [instead] <if> <not_found>', <instead_of> <val>]
  transform: parameters.add_fallback
  tests:
  - ask: add a default parameter that's returned when the key isn't there
    lang: python
    code: |-
      def get(d, key):
          return d[key]
    gives: |-
      def get(d, key, default=None):
          return d.get(key, default)

- id: inline.temporaries
  title: temporary variables inlined
  effect: none
  phrases: ['(inline|<remove>) [unnecessary|intermediate|temporary|temp] =variables']
  holds: ['so [that] it be (single|one) (return|expression|line)']
  transform: inlining.temporaries
  tests:
  - ask: 'inline the temporary variables'
    lang: python
    code: |-
      def area(w, h):
          inner = w * h
          doubled = inner * 2
          return doubled
    gives: |-
      def area(w, h):
          return w * h * 2

- id: remove.unused
  title: unused code removed
  effect: interface
  gists: ['<remove> (whatever|anything|everything) [that] [be] (unused|not used)', '<remove> (unused|dead|unreachable) (code|stuff)']
  includes: [remove.unreachable, parameter.remove, remove.unused_variables, remove.unused_imports]
  tests:
  - ask: 'remove the dead code'
    lang: javascript
    code: |-
      function gross(net) {
        const tax = net / 5;
        return net + tax;
        console.log(net);
      }
    gives: |-
      function gross(net) {
        const tax = net / 5;
        return net + tax;
      }

- id: remove.unreachable
  title: unreachable code removed
  effect: none
  transform: inlining.unreachable
