# What a function returns.
- id: result.several
  title: several values as the result
  effect: interface
  gists: ['(return|give|want|need) & {shape:result_shape}']
  about: return both also well object dictionary dict tuple array pair number count total average min max minimum maximum lowest highest page instead just single how many key like form
  transform: returned.several
  tests:
  - ask: 'return both the total and the number of orders as { total, count }'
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
          total += o.amount;
        }
        return { total, count: orders.length };
      }

- id: result.field
  title: one field in place of the whole record
  phrases: ['(just|only) (return|store|keep|give [me|back]|want|collect) {field:name}', '(return|store|keep|give [me|back]|want|collect) (just|only) [their] {field:name}']
  holds: ['<instead_of> (whole|full|entire) <words>', 'of <words>']
  transform: returned.just_field
  stage: 2
  tests:
  - ask: 'just store the names, not the whole product'
    lang: python
    code: |-
      def group(products):
          groups = {}
          for p in products:
              groups.setdefault(p["category"], []).append(p)
          return groups
    gives: |-
      def group(products):
          groups = {}
          for p in products:
              groups.setdefault(p["category"], []).append(p["name"])
          return groups

- id: result.position
  title: the index of what is found
  gists: [(index|position) & (instead|rather than)]
  holds:
  - '[or|and|return] -1 (if|when) (<not_found>|there be not one|missing)'
  - '(or|and) -1'
  - '-1 if (they|it) be not there'
  about: return index position first match item itself true false boolean
  transform: returned.position
  tests:
  - ask: 'return the index rather than the user, -1 if not found'
    lang: python
    code: |-
      def find_user(users, email):
          for user in users:
              if user["email"] == email:
                  return user
          return None
    gives: |-
      def find_user(users, email):
          for index, user in enumerate(users):
              if user["email"] == email:
                  return index
          return -1

- id: global.pass
  title: a parameter in place of the global
  effect: interface
  gists: [(pass|<parameter>) & global & return]
  about: get rid remove global variable pass in argument parameter first last second return new updated value one take pure instead state
  transform: returned.without_global
  tests:
  - ask: 'no global please: pass score in and return it'
    lang: python
    code: |-
      score = 0

      def award(points):
          global score
          score += points
    gives: |-
      def award(score, points):
          score += points
          return score

- id: function.merge
  title: one function in place of near copies
  effect: interface
  gists: ['(merge|combine|replace|collapse|turn) & (one|single) & {name:call}']
  about: these two both function one single into parameter duplicate duplicated almost identical same old remove
  transform: returned.merged
  tests:
  - ask: 'combine these into one function discount(price, rate)'
    lang: javascript
    code: |-
      function small(price) {
        return price * 0.05;
      }

      function large(price) {
        return price * 0.2;
      }
    gives: |-
      function discount(price, rate) {
        return price * rate;
      }

- id: parameter.key
  title: the field as a parameter
  gists: ['{name:key_word} (<parameter>|[as] <parameter>|name <parameter>)', '<parameter> [<named>] {name:key_word}']
  holds: ['{a:quoted}']
  about: add make take pass field key property name always hardcoded any group sort by default second optional which other
  transform: returned.key_parameter
  tests:
  - ask: 'make the key a parameter instead of always "category"'
    lang: python
    code: |-
      def group(products):
          groups = {}
          for p in products:
              groups.setdefault(p["category"], []).append(p)
          return groups
    gives: |-
      def group(products, key="category"):
          groups = {}
          for p in products:
              groups.setdefault(p[key], []).append(p)
          return groups

- id: groups.counts
  title: counts in place of lists
  gists: ['(=counts|count|how many|number of) & (instead|rather than)']
  about: return count how many number item each per group list array instead just
  single: true
  javascript:
  - {find: ['if (!$G[$K]) { $G[$K] = []; } $G[$K].push($V);', '($G[$K] ??= []).push($V);', '($G[$K] ||= []).push($V);'], put: '$G[$K] = ($G[$K] ?? 0) + 1;'}
  python:
  - {find: ['$G.setdefault($K, []).append($V)', "if $K not in $G:\n    $G[$K] = []\n$G[$K].append($V)"], put: '$G[$K] = $G.get($K, 0) + 1'}
  tests:
  - ask: 'return counts instead of lists'
    lang: python
    code: |-
      def group(products):
          groups = {}
          for p in products:
              groups.setdefault(p["category"], []).append(p)
          return groups
    gives: |-
      def group(products):
          groups = {}
          for p in products:
              groups[p["category"]] = groups.get(p["category"], 0) + 1
          return groups

- id: counts.top
  title: the most common, with their counts
  langs: [python]
  gists: ['{raw:count_name} most (common|frequent)', 'top {raw:count_name}']
  options:
    size: ['default [to|of|be] {size:number}']
  about: return only word item parameter argument pair tuple list count add
  single: true
  python:
  - {find: [return $D], put: return Counter($D).most_common($raw), parameter: '$raw<<size:=$size>>', where: [D holds dict, 'ASK says pair|tuple|most_common'], imports: [from collections import Counter]}
  holds:
  - '\( <words> , <words> \)'
  tests:
  - ask: 'return the n most common as (tag, count) pairs, default 5'
    lang: python
    code: |-
      def tally(tags):
          counts = {}
          for tag in tags:
              counts[tag] = counts.get(tag, 0) + 1
          return counts
    gives: |-
      from collections import Counter


      def tally(tags, n=5):
          counts = {}
          for tag in tags:
              counts[tag] = counts.get(tag, 0) + 1
          return Counter(counts).most_common(n)

- id: scores.drop_lowest
  title: leaving out the lowest
  gists:
  - '(drop|ignore|discard|remove|exclude|leave out) [single] (lowest|worst|smallest)'
  - '(drop|ignore|discard) & (lowest|worst) (mark|score|grade)'
  options:
    both: [and (highest|best|largest)]
  holds: [(do not|without) (mutate|modify|change) <words>]
  about: 'score mark grade value one before average mean first only once even tie repeated add up sum'
  single: true
  javascript:
  - {find: [BODY], put: "$P1 = [...$P1].sort((a, b) => a - b).slice(1<<both:, -1>>);\n$$$B", where: [B not matches \bif\b]}
  python:
  - {find: [BODY], put: "$P1 = sorted($P1)[1:<<both:-1>>]\n$$$B", where: [B not matches \bif\b]}
  tests:
  - ask: 'drop the lowest score before averaging'
    lang: python
    code: |-
      def average(scores):
          return sum(scores) / len(scores)
    gives: |-
      def average(scores):
          scores = sorted(scores)[1:]
          return sum(scores) / len(scores)

- id: money.negative
  title: the minus sign before the currency
  gists: ['negative & ({a:any} [,] (not|instead of|rather than)|like {a:any}|minus [sign] (before|in front)|{a:quoted})']
  holds: ['[-] [$|£|€] [-] {a:number}', '{a:code}', '<instead_of> {a:any}']
  about: negative amount number value show display look like format minus sign before front dollar symbol currency instead not come out $ - £ €
  single: true
  shows: false
  javascript:
  - find: [return $E;]
    put: |-
      if ($P1 < 0) return '-' + $FN(-$P1);
      return $E;
    where: ['ASK says -[$£€]\d', 'E matches [$£€]', ALL whole, 'ALL not present \(\w+[^)]*,[^)]*\) *[{=:]']
  python:
  - find: [return $E]
    put: "if $P1 < 0:\n    return \"-\" + $FN(-$P1)\nreturn $E"
    where: ['ASK says -[$£€]\d', 'E matches [$£€]', ALL whole, 'ALL not present def \w+\([^)]*,']
  tests:
  - ask: 'negative amounts should show as -$5.00, not $-5.00'
    lang: python
    code: |-
      def money(amount):
          return f"${amount:.2f}"
    gives: |-
      def money(amount):
          if amount < 0:
              return "-" + money(-amount)
          return f"${amount:.2f}"

- id: text.word_boundary
  title: cutting between words
  gists: ['(middle of word|mid word|word in half|word boundary|last (space|whole word|full word|complete word))']
  about: cut break truncate word middle back last space whole full before limit chop half
  single: true
  shows: false
  javascript:
  - {find: ['$S.slice(0, $N)'], put: '($S.length <= $N ? $S : $S.slice(0, $N + 1).replace(/\s+\S*$/, '''').slice(0, $N))'}
  python:
  - {find: ['$S[:$N]'], put: '($S if len($S) <= $N else $S[:$N + 1].rsplit(" ", 1)[0][:$N])'}
  tests:
  - ask: 'don''t cut in the middle of a word'
    lang: javascript
    code: |-
      function preview(text) {
        return text.slice(0, 50) + '...';
      }
    gives: |-
      function preview(text) {
        return (text.length <= 50 ? text : text.slice(0, 50 + 1).replace(/\s+\S*$/, '').slice(0, 50)) + '...';
      }

- id: text.runs
  title: one separator for a run of spaces
  gists: ['(multiple|repeated|consecutive|several|run of|double|extra) (=spaces|whitespace) & (one|single|collapse)']
  about: collapse turn become give dash hyphen underscore row into just one single space
  single: true
  shows: false
  javascript:
  - {find: ["$S.replaceAll(' ', $D)", "$S.replace(/ /g, $D)", "$S.split(' ').join($D)"], put: '$S.replace(/\s+/g, $D)'}
  python:
  - {find: ['$S.replace(" ", $D)'], put: $D.join($S.split())}
  tests:
  - ask: 'collapse multiple spaces into one dash'
    lang: javascript
    code: |-
      function slugify(title) {
        return title.toLowerCase().replaceAll(' ', '-');
      }
    gives: |-
      function slugify(title) {
        return title.toLowerCase().replace(/\s+/g, '-');
      }

- id: text.slug_characters
  title: only letters, digits and dashes
  gists: ['(strip|<remove>) & (punctuation|special character|anything (that be not|other than|except)|non alphanumeric)']
  about: out letter digit number dash hyphen character anything isn not or punctuation special symbol slug keep only
  single: true
  shows: false
  javascript:
  - {find: [$S.toLowerCase()], put: "$S.toLowerCase().replace(/[^a-z0-9\\s-]/g, '')", where: [FN matches (?i)slug]}
  python:
  - {find: [$S.lower()], put: 're.sub(r"[^a-z0-9\s-]", "", $S.lower())', where: [FN matches slug], imports: [import re]}
  tests:
  - ask: 'Strip out anything that isn''t a letter, digit or dash'
    lang: javascript
    code: |-
      function slugify(title) {
        return title.toLowerCase().replaceAll(' ', '-');
      }
    gives: |-
      function slugify(title) {
        return title.toLowerCase().replace(/[^a-z0-9\s-]/g, '').replaceAll(' ', '-');
      }

- id: ranges.touching
  title: ranges that only touch do not overlap
  gists: ['(touch|back to back|same day|exactly when|on day|as another|when another) & (not|no longer) & (overlap|clash|conflict)']
  about: end start begin one another other next same time day count overlap clash conflict booking meeting range touch check someone exactly longer
  single: true
  shows: false
  javascript:
  - {find: [$A <= $B && $C <= $D], put: $A < $B && $C < $D}
  - {find: [$A <= $B && $C >= $D], put: $A < $B && $C > $D}
  python:
  - {find: [$A <= $B and $C <= $D], put: $A < $B and $C < $D}
  - {find: [$A <= $B and $C >= $D], put: $A < $B and $C > $D}
  tests:
  - ask: 'back to back slots should not count as overlapping'
    lang: python
    code: |-
      def overlaps(a, b):
          return a[0] <= b[1] and b[0] <= a[1]
    gives: |-
      def overlaps(a, b):
          return a[0] < b[1] and b[0] < a[1]

- id: stock.all_or_nothing
  title: all checks before any change
  gists: ['(untouched|unchanged|nothing [<should>] [be] (change|deduct|take)) & (if any|if one)', all or nothing]
  about: if any line item short stock still raise throw error valueerror leave completely untouched unchanged nothing change check first before everything partial
  single: true
  shows: false
  defaults: {X: remaining}
  javascript:
  - find: ['for (const $I of $L) { if ($C) { throw $E; } $Y[$K] -= $N; }']
    put: |-
      const $X = { ...$Y };
      for (const $I of $L) {
        if ($renamed(C)) throw $E;
        $X[$K] -= $N;
      }
      Object.assign($Y, $X);
  python:
  - find: ["for $I in $L:\n    if $C:\n        raise $E\n    $Y[$K] -= $N"]
    put: |-
      $X = dict($Y)
      for $I in $L:
          if $renamed(C):
              raise $E
          $X[$K] -= $N
      $Y.update($X)
  tests:
  - ask: 'make it all or nothing'
    lang: python
    code: |-
      def take(shelf, wanted):
          for name, count in wanted.items():
              if shelf[name] < count:
                  raise ValueError(name)
              shelf[name] -= count
    gives: |-
      def take(shelf, wanted):
          remaining = dict(shelf)
          for name, count in wanted.items():
              if remaining[name] < count:
                  raise ValueError(name)
              remaining[name] -= count
          shelf.update(remaining)

- id: decorator.argument
  title: a decorator that takes an argument
  langs: [python]
  effect: interface
  gists: ['decorator & (<parameter>|configurable)', '(write|use|do|say) {a:code} & (<parameter>|configurable)']
  holds: ['{a:call}', '{a:code}']
  about: make number try attempt time retry argument parameter decorator take write use like configurable count hardcoded
  transform: caching.with_argument
  tests:
  - ask: 'the decorator should take the number of repeats as an argument'
    lang: python
    code: |-
      def repeat(fn):
          def inner():
              for _ in range(2):
                  fn()
          return inner
    gives: |-
      def repeat(times=2):
          def decorator(fn):
              def inner():
                  for _ in range(times):
                      fn()
              return inner
          return decorator

- id: sort.direction_parameter
  title: the direction as a parameter
  gists: ['{name:direction_name} & ("asc"|''asc''|asc) & ("desc"|''desc''|desc)']
  holds: ['default [to] ("asc"|''asc''|asc|ascending)']
  about: add optional second third parameter argument param either existing caller behave before sort ascending descending
  transform: signatures.direction_parameter
  shows: false
  tests:
  - ask: 'add a direction parameter, "asc" or "desc"'
    lang: python
    code: |-
      def by_age(pets):
          return sorted(pets, key=lambda p: p["age"])
    gives: |-
      def by_age(pets, direction="asc"):
          return sorted(pets, key=lambda p: p["age"], reverse=direction == "desc")

- id: type.members
  title: optional, required or readonly members
  langs: [javascript]
  effect: interface
  phrases:
  - 'make {marks:member_mark}+'
  - '{marks:member_mark}'
  transform: declarations.mark_members
  tests:
  - ask: 'add an optional email field and make id readonly'
    lang: javascript
    code: |-
      interface User {
        id: number;
        name: string;
      }
    gives: |-
      interface User {
        readonly id: number;
        name: string;
        email?: string;
      }

- id: type.member
  title: a further member of a type
  langs: [javascript]
  effect: interface
  phrases:
  - '<add> [{optional:optional}] {name:name} [field|property|prop] [to <words>] [[,|:|\(|of type|that (be|can be)|which be|as] {type:type_word} [\)]]'
  - '<add> [{optional:optional}] {type:type_word} (field|property) [called|named] {name:name}'
  - '<add> [{optional:optional}] [{mark:mark_word}] {type:type_word} {name:name} [field|property]'
  transform: declarations.add_member
  tests:
  - ask: 'add an optional email field and make id readonly'
    lang: javascript
    code: |-
      interface User {
        id: number;
        name: string;
      }
    gives: |-
      interface User {
        readonly id: number;
        name: string;
        email?: string;
      }

- id: type.union
  title: a union of strings in place of the enum
  langs: [javascript]
  effect: interface
  gists: [union & enum]
  about: replace string literal type same value
  transform: declarations.enum_to_union
  tests:
  - ask: 'use a union of strings instead of the enum'
    lang: javascript
    code: |-
      enum Side { Left = 'left', Right = 'right' }
      const start: Side = Side.Left;
    gives: |-
      type Side = 'left' | 'right';
      const start: Side = 'left';

- id: enum.constants
  title: an Enum for the constants
  langs: [python]
  effect: interface
  gists: ['(to|into|with|use|be|as|make <words>) enum']
  options:
    named: ['(called|named) {name:id}', '{name:label} enum']
  about: constant string replace these same value update function use member
  transform: declarations.to_enum
  tests:
  - ask: 'turn these into an Enum called Light'
    lang: python
    code: |-
      RED = 1
      GREEN = 2

      def stops(light):
          return light == RED
    gives: |-
      from enum import Enum


      class Light(Enum):
          RED = 1
          GREEN = 2

      def stops(light):
          return light == Light.RED

- id: error.own
  title: a class of error of its own
  gists: ['(custom|own|new|dedicated|define|create) & {name:identifier} & (raise|throw)']
  options:
    kept: ['(have|with|carry|store|keep|include) {kept:name}+ [as|in] (attribute|property|field|on it)']
  about: custom exception error class raise throw instead return false none null generic plain valueerror subclass extend inherit same message keep
  transform: declarations.own_exception
  shows: false
  tests:
  - ask: 'throw a custom NoSeatError instead of the plain Error'
    lang: javascript
    code: |-
      function seat(free) {
        if (!free.length) throw new Error('full');
        return free[0];
      }
    gives: |-
      class NoSeatError extends Error {
        constructor(message) {
          super(message);
          this.name = 'NoSeatError';
        }
      }

      function seat(free) {
        if (!free.length) throw new NoSeatError('full');
        return free[0];
      }

- id: reducer.action
  title: a further action
  langs: [javascript]
  gists: ['(<add>|handle|support) [new] {key:any} (action|case)']
  options:
    value: ['to {value:val}']
  holds: ['{a:identifier}']
  about: type reducer set reset put back clear empty remove delete drop item matching use filter out have carry payload given count
  transform: declarations.add_action
  shows: false
  tests:
  - ask: 'add a ''reset'' action that sets count back to 0'
    lang: javascript
    code: |-
      function reducer(state, action) {
        switch (action.type) {
          case 'increment':
            return { ...state, count: state.count + 1 };
          case 'decrement':
            return { ...state, count: state.count - 1 };
          default:
            return state;
        }
      }
    gives: |-
      function reducer(state, action) {
        switch (action.type) {
          case 'increment':
            return { ...state, count: state.count + 1 };
          case 'decrement':
            return { ...state, count: state.count - 1 };
          case 'reset':
            return { ...state, count: 0 };
          default:
            return state;
        }
      }

- id: jsx.empty
  title: a message for an empty list
  langs: [javascript]
  gists: ['{text:quoted} & (empty|no <words>|nothing|none|not any)']
  about: show render display paragraph p <p> message say text instead list ul when there array
  transform: markup.empty_state
  tests:
  - ask: 'render "No birds yet" if there are no birds'
    lang: javascript
    code: |-
      function Birds({ birds }) {
        return <ul>{birds.map(b => <li key={b}>{b}</li>)}</ul>;
      }
    gives: |-
      function Birds({ birds }) {
        if (birds.length === 0) {
          return <p>No birds yet</p>;
        }
        return <ul>{birds.map(b => <li key={b}>{b}</li>)}</ul>;
      }

- id: jsx.disabled
  title: a prop that disables the button
  langs: [javascript]
  gists: ['{name:name} prop & (disable|disabled)', '{name:disabled_word} prop']
  options:
    label: ['(say|show|read|text [be|to|become]|label [be|to]) {label:quoted}']
  about: add default false true when while button pass through boolean optional
  transform: markup.disabled_prop
  tests:
  - ask: 'add a loading prop that disables the button'
    lang: javascript
    code: |-
      function Send({ onSend }) {
        return <button onClick={onSend}>Send</button>;
      }
    gives: |-
      function Send({ onSend, loading = false }) {
        return <button onClick={onSend} disabled={loading}>Send</button>;
      }

- id: jsx.hooks
  title: a function component with hooks
  langs: [javascript]
  effect: interface
  gists: ['(function|functional) component', =hooks]
  about: class hook usestate useeffect react function component
  transform: markup.to_hooks
  tests:
  - ask: 'rewrite with hooks'
    lang: javascript
    code: |-
      class Clicks extends React.Component {
        state = { n: 0 };
        render() {
          return <b onClick={() => this.setState({ n: this.state.n + 1 })}>{this.state.n}</b>;
        }
      }
    gives: |-
      function Clicks() {
        const [n, setN] = React.useState(0);
        return <b onClick={() => setN(n + 1)}>{n}</b>;
      }

- id: dom.elements
  title: elements in place of innerHTML
  langs: [javascript]
  gists: [(createelement|document.createelement), (without|no|<remove>|stop use|not use|instead of) innerhtml]
  about: build element node dom textcontent innerhtml xss safe same markup structure user text method api append
  transform: markup.without_inner_html
  shows: false
  tests:
  - ask: 'use createElement instead of innerHTML'
    lang: javascript
    code: |-
      function addTag(list, tag) {
        list.innerHTML += `<li class="tag">${tag}</li>`;
      }
    gives: |-
      function addTag(list, tag) {
        const li = document.createElement('li');
        li.setAttribute('class', 'tag');
        li.textContent = tag;
        list.append(li);
      }

