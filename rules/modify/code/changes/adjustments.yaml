
- id: each.round
  title: round each item
  effect: behaviour
  langs: [javascript, python]
  phrases: ['round (=each|=every|=all) (one|<words>) to {count:number} (decimal [place]|dp|place)']
  single: true
  javascript:
  - find: [$L.map(($X) => $E)]
    put: $L.map(($X) => Number($E.toFixed($count)))
    where: [E holds int num]
  python:
  - find: ['[$E for $X in $L]']
    put: '[round($E, $count) for $X in $L]'
    where: [E holds int num]
  tests:
  - ask: round each price to 2 decimals
    lang: python
    code: |-
      def more(prices):
          return [p * 1.2 for p in prices]
    gives: |-
      def more(prices):
          return [round(p * 1.2, 2) for p in prices]

- id: each.cap
  title: cap each item
  effect: behaviour
  langs: [javascript, python]
  phrases: ['cap (=each|=every|=all) (one|<words>) at {limit:number}']
  single: true
  javascript:
  - find: [$L.map(($X) => $E)]
    put: $L.map(($X) => Math.min($E, $limit))
    where: [E holds int num]
  python:
  - find: ['[$E for $X in $L]']
    put: '[min($E, $limit) for $X in $L]'
    where: [E holds int num]
  tests:
  - ask: cap each price at 100
    lang: python
    code: |-
      def more(prices):
          return [p * 1.2 for p in prices]
    gives: |-
      def more(prices):
          return [min(p * 1.2, 100) for p in prices]

- id: slice.last
  title: the last items in place of the first
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '[return|keep|take|show|give] last {count:number} [<words>] (instead|<instead_of> first [<number_word>|=ones])'
  single: true
  javascript:
  - find: ['$L.slice(0, $N)']
    put: $L.slice(-$count)
    where: [N number]
  python:
  - find: ['$L[:$N]']
    put: $L[-$count:]
    where: [N number]
  tests:
  - ask: return the last 5 instead of the first 5
    lang: python
    code: |-
      def recent(events):
          return events[:5]
    gives: |-
      def recent(events):
          return events[-5:]

- id: result.found
  title: whether it was found
  effect: behaviour
  langs: [javascript, python]
  phrases: [return (boolean|bool|true (or|/) false) <instead_of> (index|position)]
  single: true
  javascript:
  - find: [return $L.indexOf($X);]
    put: return $L.includes($X);
  - find: [return $L.findIndex($F);]
    put: return $L.some($F);
  python:
  - find: [return $L.index($X), return $L.find($X)]
    put: return $X in $L
  tests:
  - ask: return a boolean instead of the index
    lang: javascript
    code: |-
      function has(list, x) {
        return list.indexOf(x);
      }
    gives: |-
      function has(list, x) {
        return list.includes(x);
      }

- id: step.pounds
  title: the result as an amount of pounds
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (return|format) [{subject:step_subject}] [as] string with (pound|£) (sign|symbol) and {count:number} (decimal [place]|dp)
  - (return|format) [{subject:step_subject}] [as] string with {count:number} (decimal [place]|dp) and (pound|£) (sign|symbol)
  transform: results.step_unless_rounded
  javascript:
  - put: '''£'' + $X.toFixed($count)'
    where: [num]
  python:
  - put: f"£{$X:.$plain(count)f}"
    where: [num]
  tests:
  - ask: return a string with a pound sign and 2 decimals
    lang: python
    code: |-
      def price(pence):
          return pence / 100
    gives: |-
      def price(pence):
          return f"£{pence / 100:.2f}"

- id: step.euros
  title: the result as an amount of euros
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (return|format) [{subject:step_subject}] [as] string with (euro|€) (sign|symbol) and {count:number} (decimal [place]|dp)
  - (return|format) [{subject:step_subject}] [as] string with {count:number} (decimal [place]|dp) and (euro|€) (sign|symbol)
  transform: results.step_unless_rounded
  javascript:
  - put: '''€'' + $X.toFixed($count)'
    where: [num]
  python:
  - put: f"€{$X:.$plain(count)f}"
    where: [num]
  tests:
  - ask: return a string with a euro sign and 2 decimals
    lang: python
    code: |-
      def price(pence):
          return pence / 100
    gives: |-
      def price(pence):
          return f"€{pence / 100:.2f}"

- id: step.dollars
  title: the result as an amount of dollars
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (return|format) [{subject:step_subject}] [as] string with (dollar|$) (sign|symbol) and {count:number} (decimal [place]|dp)
  - (return|format) [{subject:step_subject}] [as] string with {count:number} (decimal [place]|dp) and (dollar|$) (sign|symbol)
  transform: results.step_unless_rounded
  javascript:
  - put: '''$'' + $X.toFixed($count)'
    where: [num]
  python:
  - put: f"${$X:.$plain(count)f}"
    where: [num]
  tests:
  - ask: return a string with a dollar sign and 2 decimals
    lang: python
    code: |-
      def price(pence):
          return pence / 100
    gives: |-
      def price(pence):
          return f"${pence / 100:.2f}"

- id: variable.round
  title: round a variable
  effect: behaviour
  langs: [javascript, python]
  phrases: ['round {subject:words} to {count:number} (decimal [place]|dp|place)']
  transform: results.round_variable
  javascript:
  - put: Number($X.toFixed($count))
  python:
  - put: round($X, $count)
  tests:
  - ask: round the average to 1 decimal
    lang: python
    code: |-
      def report(marks):
          avg = sum(marks) / len(marks)
          return f"Average: {avg}"
    gives: |-
      def report(marks):
          avg = round(sum(marks) / len(marks), 1)
          return f"Average: {avg}"

- id: round.whole
  title: no decimals in the rounding
  effect: behaviour
  langs: [python]
  phrases: ['round [it|<result>] to [nearest] (whole number|integer|int) [instead]']
  single: true
  python:
  - find: ['round($X, $N)']
    put: round($X)
    where: [N number]
  tests:
  - ask: round to the nearest whole number
    lang: python
    code: |-
      def f(c):
          return round(c * 1.8, 1)
    gives: |-
      def f(c):
          return round(c * 1.8)

- id: step.discount
  title: a discount
  phrases:
  - '[give|apply|add|take|offer|knock] {rate:share} (discount|off) [<priced>]'
  - '(reduce|discount|lower) <priced> by {rate:share}'
  transform: results.adjust
  javascript:
  - {put: '$X * (1 - $rate)', where: [num]}
  python:
  - {put: '$X * (1 - $rate)', where: [num]}
  tests:
  - ask: 'give a 10% discount when quantity is 10 or more'
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity >= 10:
              return price * quantity * 0.9
          return price * quantity

- id: step.add
  title: an extra amount
  phrases:
  - '(add|charge) [extra|flat] [$] {amount:number} [extra|more|surcharge|fee|flat fee|bonus] [to <priced>]'
  - '[cost] [$] {amount:number} (extra|more)'
  - '<add> (surcharge|fee|bonus) of [$] {amount:number}'
  - '[there be] [$] {amount:number} surcharge'
  transform: results.adjust
  javascript:
  - {put: '$X + $amount', where: [num]}
  python:
  - {put: '$X + $amount', where: [num]}
  tests:
  - ask: 'add 5 to the cost if quantity is over 20'
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity > 20:
              return price * quantity + 5
          return price * quantity

- id: step.subtract
  title: an amount off
  phrases:
  - '(subtract|deduct|take|knock) [$] {amount:number} [off] [(from|off) <priced>]'
  - '[$] {amount:number} off'
  transform: results.adjust
  javascript:
  - {put: '$X - $amount', where: [num]}
  python:
  - {put: '$X - $amount', where: [num]}
  tests:
  - ask: 'if quantity is over 20, take 5 off'
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity > 20:
              return price * quantity - 5
          return price * quantity

- id: step.double
  title: twice the result
  phrases:
  - 'double <priced>'
  - '<priced> (be|<should> be) doubled'
  - '(cost|pay|count) double'
  - '{subject:name} (be|<should> be) doubled'
  transform: results.adjust
  javascript:
  - {put: '$X * 2', where: [num]}
  python:
  - {put: '$X * 2', where: [num]}
  holds:
  - 'after <words> be <words> [off]'
  tests:
  - ask: 'double the cost when quantity is over 20'
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity > 20:
              return price * quantity * 2
          return price * quantity

- id: step.halve
  title: half of the result
  phrases:
  - 'halve <priced>'
  - '[be|pay|cost] half price'
  transform: results.adjust
  javascript:
  - {put: '$X / 2', where: [num]}
  python:
  - {put: '$X / 2', where: [num]}
  tests:
  - ask: 'halve the price when age is under 16'
    lang: javascript
    code: |-
      function fare(km, age) {
        return 2 + km * 1.5;
      }
    gives: |-
      function fare(km, age) {
        if (age < 16) {
          return (2 + km * 1.5) / 2;
        }
        return 2 + km * 1.5;
      }

- id: step.multiply
  title: a multiple of the result
  phrases:
  - 'multiply <priced> by {factor:number}'
  transform: results.adjust
  javascript:
  - {put: '$X * $factor', where: [num]}
  python:
  - {put: '$X * $factor', where: [num]}
  tests:
  - ask: 'multiply the result by 3'
    lang: javascript
    code: |-
      function fare(km, age) {
        return 2 + km * 1.5;
      }
    gives: |-
      function fare(km, age) {
        return (2 + km * 1.5) * 3;
      }

