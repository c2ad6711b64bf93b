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
  holds: ['[or|and|return] -1 (if|when) (<not_found>|there be not one|missing)', '(or|and) -1']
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
  gists: [global & (pass|<parameter>) & return]
  about: get rid remove global variable pass in argument parameter first last second return new updated value one take pure instead state
  transform: returned.without_global

- id: function.merge
  title: one function in place of near copies
  effect: interface
  gists: ['(merge|combine|replace|collapse|turn) & (one|single) & {name:call}']
  about: these two both function one single into parameter duplicate duplicated almost identical same old remove
  transform: returned.merged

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

- id: scores.drop_lowest
  title: leaving out the lowest
  gists: ['(drop|ignore|discard|remove|exclude|leave out) [single] (lowest|worst|smallest)']
  options:
    both: [and (highest|best|largest)]
  holds: [(do not|without) (mutate|modify|change) <words>]
  about: score mark grade value one before average mean first only once even tie repeated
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

- id: stock.all_or_nothing
  title: all checks before any change
  gists: ['(untouched|unchanged|nothing [<should>] [be] (change|deduct|take)) & (if any|if one)', all or nothing]
  about: if any line item short stock still raise throw error valueerror leave completely untouched unchanged nothing change check first before everything partial
  single: true
  shows: false
  javascript:
  - find: ['for (const $X of $L) { if ($C) { throw $E; } $$$B }']
    put: |-
      for (const $X of $L) {
        if ($C) throw $E;
      }
      for (const $X of $L) {
        $$$B
      }
  python:
  - find: ["for $X in $L:\n    if $C:\n        raise $E\n    $$$B"]
    put: "for $X in $L:\n    if $C:\n        raise $E\nfor $X in $L:\n    $$$B"

- id: decorator.argument
  title: a decorator that takes an argument
  langs: [python]
  effect: interface
  gists: ['decorator & (<parameter>|configurable)', '(write|use|do|say) {a:code} & (<parameter>|configurable)']
  holds: ['{a:call}', '{a:code}']
  about: make number try attempt time retry argument parameter decorator take write use like configurable count hardcoded
  transform: caching.with_argument

- id: sort.direction_parameter
  title: the direction as a parameter
  gists: ['{name:direction_name} & ("asc"|''asc''|asc) & ("desc"|''desc''|desc)']
  holds: ['default [to] ("asc"|''asc''|asc|ascending)']
  about: add optional second third parameter argument param either existing caller behave before sort ascending descending
  transform: signatures.direction_parameter
  shows: false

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

- id: enum.constants
  title: an Enum for the constants
  langs: [python]
  effect: interface
  gists: ['(to|into|with|use|be|as|make <words>) enum']
  options:
    named: ['(called|named) {name:id}', '{name:label} enum']
  about: constant string replace these same value update function use member
  transform: declarations.to_enum

- id: error.own
  title: a class of error of its own
  gists: ['(custom|own|new|dedicated|define|create) & {name:identifier} & (raise|throw)']
  options:
    kept: ['(have|with|carry|store|keep|include) {kept:name}+ [as|in] (attribute|property|field|on it)']
  about: custom exception error class raise throw instead return false none null generic plain valueerror subclass extend inherit same message keep
  transform: declarations.own_exception
  shows: false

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

- id: jsx.disabled
  title: a prop that disables the button
  langs: [javascript]
  gists: ['{name:name} prop & (disable|disabled)', '{name:disabled_word} prop']
  options:
    label: ['(say|show|read|text [be|to|become]|label [be|to]) {label:quoted}']
  about: add default false true when while button pass through boolean optional
  transform: markup.disabled_prop

- id: jsx.hooks
  title: a function component with hooks
  langs: [javascript]
  effect: interface
  gists: ['(function|functional) component', =hooks]
  about: class hook usestate useeffect react function component
  transform: markup.to_hooks

- id: dom.elements
  title: elements in place of innerHTML
  langs: [javascript]
  gists: [(createelement|document.createelement), (without|no|<remove>|stop use|not use|instead of) innerhtml]
  about: build element node dom textcontent innerhtml xss safe same markup structure user text method api append
  transform: markup.without_inner_html
  shows: false
