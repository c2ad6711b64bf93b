# Building, quoting and laying out text.

- id: template_literal
  title: template literals
  effect: none
  langs: [javascript]
  goals: [template (literal|string), '[string] interpolation', 'backtick [string]']
  about: concatenation concat concatenating string + plus sign
  transform: strings.template_literal
  tests:
  - ask: template literal please
    lang: javascript
    code: const line = (n, xs) => 'Table ' + n + ' has ' + xs.length;
    gives: const line = (n, xs) => `Table ${n} has ${xs.length}`;

- id: concatenation
  title: concatenation
  effect: none
  langs: [javascript]
  goals: ['[string] concatenation']
  about: template literal string backtick +
  transform: strings.concatenation
  tests:
  - ask: use string concatenation instead of a template literal
    lang: javascript
    code: const f = (a) => `Hi ${a}!`;
    gives: const f = (a) => 'Hi ' + a + '!';

- id: f_string
  title: f-strings
  effect: none
  langs: [python]
  goals: [f string, fstring, '[string] interpolation', formatted string literal]
  about: concatenation concat concatenating string + plus percent % format .format formatting str print
  transform: strings.f_string
  tests:
  - ask: f-string please
    lang: python
    code: |-
      def f(lap, secs):
          return "Lap %d took %.2f" % (lap, secs)
    gives: |-
      def f(lap, secs):
          return f"Lap {lap} took {secs:.2f}"
  - ask: use f-strings instead of .format
    lang: python
    code: |-
      def f(name, n):
          return "{} has {n:>3}".format(name, n=n) + "!"
    gives: |-
      def f(name, n):
          return f"{name} has {n:>3}!"

- id: sql.parameters
  title: bound parameters
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (parameterize|parametrize) [query|it|this]
  - '[use] (parameterized|parametrized|prepared|bound|query|sql) (query|statement|<parameter>)'
  - '[use] [?] placeholder'
  - (prevent|avoid|safe (from|against)|protect (from|against)|fix) [sql] injection
  about: 'query sql sqlite sqlite3 f string formatting concatenation interpolation injection safe unsafe vulnerable placeholder'
  transform: strings.bound_parameters
  shows: false
  gists:
  - 'injection'
  tests:
  - ask: parameterize this query
    lang: python
    code: |-
      def find(conn, name):
          return conn.execute(f"SELECT id FROM t WHERE name = '{name}'")
    gives: |-
      def find(conn, name):
          return conn.execute("SELECT id FROM t WHERE name = ?", (name,))

- id: quotes.double
  title: double quotes
  effect: none
  langs: [javascript, python]
  goals: [double (quote|quoted string)]
  about: single quote string
  transform: strings.quotes
  option: '"'
  tests:
  - ask: use double quotes
    lang: python
    code: a = 'x'
    gives: a = "x"

- id: quotes.single
  title: single quotes
  effect: none
  langs: [javascript, python]
  goals: [single (quote|quoted string)]
  about: double quote string
  transform: strings.quotes
  option: ''''
  tests:
  - ask: use single quotes
    lang: javascript
    code: const a = "x";
    gives: const a = 'x';

- id: semicolons.add
  title: semicolons
  effect: none
  langs: [javascript]
  phrases: ['<add> [missing] =semicolons']
  transform: strings.semicolons
  option: add
  tests:
  - ask: add semicolons
    lang: javascript
    code: |-
      const a = 1
      log(a)
    gives: |-
      const a = 1;
      log(a);

- id: semicolons.remove
  title: no semicolons
  effect: none
  langs: [javascript]
  phrases: [(<remove>|no) =semicolons]
  transform: strings.semicolons
  option: remove
  tests:
  - ask: remove the semicolons
    lang: javascript
    code: |-
      const a = 1;
      log(a);
    gives: |-
      const a = 1
      log(a)

- id: indent.spaces
  title: indent with spaces
  effect: none
  langs: [javascript, python]
  phrases:
  - (indent|reindent|indentation) [it|this] [with|to|by|use] {count:number} space
  - '{count:number} space (indent|indentation)'
  - tab to [{count:number}] space
  transform: strings.indentation
  tests:
  - ask: indent with 2 spaces
    lang: python
    code: |-
      def f():
          return 1
    gives: |-
      def f():
        return 1

- id: indent.tabs
  title: indent with tabs
  effect: none
  langs: [javascript, python]
  phrases: ['(indent|reindent) [it|this] (with|use) tab', space to tab]
  transform: strings.indentation
  option: tabs
  tests:
  - ask: indent with tabs
    lang: python
    code: |-
      def f():
          return 1
    gives: "def f():\n\treturn 1"

- id: join
  title: join
  effect: none
  langs: [javascript, python]
  goals: [(join|.join|str.join)]
  about: concatenation concatenating string += append loop
  prepare: [loop.items, inline.loop_temporaries, augmented]
  javascript:
  - find:
    - |-
      let $S = '';
      for (const $X of $XS) { $S += $E; }
    put: const $S = $XS.map(($X) => $E).join('');
    where: [E not uses S]
  - find:
    - |-
      let $S = '';
      for (let $I = 0; $I < $XS.length; $I++) { $S += $XS[$I]; if ($I < $XS.length - 1) { $S += $SEP; } }
    - |-
      let $S = '';
      for (let $I = 0; $I < $XS.length; $I++) { if ($I > 0) { $S += $SEP; } $S += $XS[$I]; }
    put: const $S = $XS.join($SEP);
  python:
  - find:
    - |-
      $S = ""
      for $X in $XS:
          $S += $E + $SEP
      $R = $S[:-$N]
    put: $R = $SEP.join($E for $X in $XS)
    where: [SEP string]
  - find:
    - |-
      $S = ""
      for $X in $XS:
          $S += $E + $SEP
      return $S[:-$N]
    put: return $SEP.join($E for $X in $XS)
    where: [SEP string]
  - find:
    - |-
      $S = ""
      for $X in $XS:
          $S += $E + $SEP
      return $S.$M($$$A)
    put: return $SEP.join($E for $X in $XS).$M($$$A)
    where: [SEP string, 'M matches ^r?strip$']
  - find:
    - |-
      $S = ""
      for $X in $XS:
          if $S:
              $S += $SEP
          $S += $E
    put: $S = $SEP.join($E for $X in $XS)
  - find:
    - |-
      $S = ""
      for $X in $XS:
          $S += $E
    put: $S = "".join($E for $X in $XS)
    where: [E not uses S]
  - find:
    - |-
      $S = ""
      for $X in $XS:
          if $C:
              $S += $E
    put: $S = "".join($E for $X in $XS if $C)
    where: [E not uses S, C not uses S]
  - find: [$S.join($X for $X in $XS)]
    put: $S.join($XS)
  tests:
  - ask: use join
    lang: python
    code: |-
      def f(words):
          s = ""
          for w in words:
              s += w
          return s
    gives: |-
      def f(words):
          return "".join(words)

- id: pathlib
  title: pathlib
  effect: interface
  langs: [python]
  goals: ['pathlib [path]', pathlib.path, path object]
  about: os os.path os.path.join module
  transform: paths.to_pathlib
  tests:
  - ask: os.path -> pathlib
    lang: python
    code: |-
      import os

      def backup(path):
          folder = os.path.dirname(path)
          stem, ext = os.path.splitext(os.path.basename(path))
          return os.path.join(folder, "old", stem + ext)
    gives: |-
      from pathlib import Path

      def backup(path):
          folder = Path(path).parent
          stem, ext = Path(path).stem, Path(path).suffix
          return str(Path(folder) / "old" / (stem + ext))

- id: plural
  title: the singular for one
  effect: behaviour
  langs: [javascript, python]
  transform: texts.singular_for_one
  gists:
  - '(singular|plural|pluralize|pluralization)'
  - '(say|show|read|be|use|print|return|not) {one:singular_sample}'
  - '{a:quoted} & (exactly|just|only|be|for) (1|one)'
  options:
    zero: ['{zero:quoted} (for|when|if) [it be|there be|<words> be] (0|zero|none)', '(for|when [it be]|if [it be]) (0|zero) [,] [it] [<should>] [say|show|return] {zero:quoted}']
  holds:
  - '{a:quoted}'
  - '{a:number} <words>'
  about: 'say show singular plural form one 1 exactly just only when there count handle proper otherwise else other number'
  prepare: [arrow.block]
  stage: 1
  shows: false
  tests:
  - ask: 'it says "1 reviews". make it singular for 1, and "No reviews yet" for 0'
    lang: javascript
    code: |-
      const label = (n) => `${n} reviews`;
    gives: |-
      const label = (n) => {
        if (n === 0) {
          return 'No reviews yet';
        }
        return `${n} ${n === 1 ? 'review' : 'reviews'}`;
      };
  - ask: 'use the singular when there is exactly one'
    lang: python
    code: |-
      def label(count):
          return f"You have {count} entries"
    gives: |-
      def label(count):
          return f"You have {count} {'entry' if count == 1 else 'entries'}"

- id: things.trim
  title: trimmed values
  phrases:
  - '(trim|strip) [leading and trailing|surrounding|extra] [whitespace|space] [from|off|around|on] [both] {subjects:thing_name}+'
  - '[make|show|put|store|return|print] [both] {subjects:thing_name}+ [<should> be] (trimmed|stripped)'
  transform: results.step_on_things
  javascript:
  - {put: '$X.trim()'}
  python:
  - {put: '$X.strip()'}
  tests:
  - ask: 'trim the name and the city'
    lang: javascript
    code: |-
      function card(person) {
        return person.name + ' of ' + person.city;
      }
    gives: |-
      function card(person) {
        return person.name.trim() + ' of ' + person.city.trim();
      }

- id: things.lower
  title: values in lower case
  phrases:
  - '(lowercase|lower case) [both] {subjects:thing_name}+'
  - '[make|show|put|store|return|print] [both] {subjects:thing_name}+ [<should> be] [in] (lowercased|lowercase|lower case)'
  transform: results.step_on_things
  javascript:
  - {put: '$X.toLowerCase()'}
  python:
  - {put: '$X.lower()'}
  tests:
  - ask: 'keys should be lowercased'
    lang: python
    code: |-
      def parse_config(text):
          config = {}
          for line in text.splitlines():
              key, value = line.split("=")
              config[key] = value
          return config
    gives: |-
      def parse_config(text):
          config = {}
          for line in text.splitlines():
              key, value = line.split("=")
              config[key.lower()] = value
          return config

- id: things.upper
  title: values in upper case
  phrases:
  - '(uppercase|upper case) [both] {subjects:thing_name}+'
  - '[make|show|put|store|return|print] [both] {subjects:thing_name}+ [<should> be] [in] (uppercased|uppercase|upper case|caps|capital [letter])'
  transform: results.step_on_things
  javascript:
  - {put: '$X.toUpperCase()'}
  python:
  - {put: '$X.upper()'}
  tests:
  - ask: 'uppercase the city'
    lang: javascript
    code: |-
      function card(person) {
        return person.name + ' of ' + person.city;
      }
    gives: |-
      function card(person) {
        return person.name + ' of ' + person.city.toUpperCase();
      }

- id: things.capital
  title: capitalised values
  phrases:
  - 'capitalize [first letter of] [both] {subjects:thing_name}+'
  - '[make|show|put|store|return|print] [both] {subjects:thing_name}+ [<should> be] capitalized'
  transform: results.step_on_things
  javascript:
  - {put: '$X.charAt(0).toUpperCase() + $X.slice(1)'}
  python:
  - {put: '$X.capitalize()'}
  tests:
  - ask: 'capitalise the name'
    lang: javascript
    code: |-
      function card(person) {
        return person.name + ' of ' + person.city;
      }
    gives: |-
      function card(person) {
        return person.name.charAt(0).toUpperCase() + person.name.slice(1) + ' of ' + person.city;
      }

- id: input.upper
  title: an input in upper case
  phrases: ['(uppercase|upper case) {subject:ref} [first]', '[make|show|put] {subject:ref} [<should> be] [in] (uppercased|uppercase|upper case|caps)']
  transform: results.prepare_input
  javascript:
  - {put: $X.toUpperCase(), where: [str]}
  python:
  - {put: $X.upper(), where: [str]}
  tests:
  - ask: 'the prefix should be uppercase'
    lang: javascript
    code: |-
      function ref(prefix, id) {
        return prefix + '-' + id;
      }
    gives: |-
      function ref(prefix, id) {
        return prefix.toUpperCase() + '-' + id;
      }
  - ask: 'the name should be uppercase'
    lang: python
    code: |-
      def hail(name):
          return "Hi " + name
    gives: |-
      def hail(name):
          return "Hi " + name.upper()

- id: input.marks
  title: an input without punctuation
  phrases: ['(ignore|and|strip|<remove>) punctuation']
  transform: results.prepare_input
  shows: false
  javascript:
  - {put: "$X.replace(/[^\\p{L}\\p{N}\\s]/gu, '')", where: [str]}
  python:
  - {put: '$X.translate(str.maketrans("", "", string.punctuation))', where: [str], imports: [import string]}
  tests:
  - ask: 'make it ignore case and punctuation'
    lang: python
    code: |-
      def word_counts(text):
          counts = {}
          for word in text.split():
              counts[word] = counts.get(word, 0) + 1
          return counts
    gives: |-
      import string


      def word_counts(text):
          counts = {}
          for word in text.translate(str.maketrans("", "", string.punctuation)).split():
              counts[word.lower()] = counts.get(word.lower(), 0) + 1
          return counts

