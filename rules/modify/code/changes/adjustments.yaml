
- id: adjust.discount
  title: a discount under a condition
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (give|apply|add|take|offer) {percent:number} percent (discount|off) <if> {condition:condition}
  - <if> {condition:condition} [,] (give|apply|add|take|offer) {percent:number} percent (discount|off)
  transform: guards.adjusted
  javascript:
  - put: $X * $REST
  python:
  - put: $X * $REST
  tests:
  - ask: give a 10% discount when quantity is 10 or more
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity >= 10:
              return price * quantity * 0.9
          return price * quantity

- id: adjust.add
  title: a further charge under a condition
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (add|charge) [extra] [$] {amount:number} [extra|more|surcharge] [to (fee|total|price|cost|<result>)] <if> {condition:condition}
  - <if> {condition:condition} [,] (add|charge) [extra] [$] {amount:number} [extra|more|surcharge] [to (fee|total|price|cost|<result>)]
  transform: guards.adjusted
  javascript:
  - put: $X + $AMOUNT
  python:
  - put: $X + $AMOUNT
  tests:
  - ask: add 5 to the cost if quantity is over 20
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity > 20:
              return price * quantity + 5
          return price * quantity

- id: adjust.subtract
  title: a reduction under a condition
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (subtract|deduct|take) [$] {amount:number} [off] [(from|off) (fee|total|price|cost|<result>)] <if> {condition:condition}
  - <if> {condition:condition} [,] (subtract|deduct|take) [$] {amount:number} [off] [(from|off) (fee|total|price|cost|<result>)]
  transform: guards.adjusted
  javascript:
  - put: $X - $AMOUNT
  python:
  - put: $X - $AMOUNT
  tests:
  - ask: if quantity is over 20, take 5 off
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity > 20:
              return price * quantity - 5
          return price * quantity

- id: adjust.double
  title: twice as much under a condition
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - double (it|fee|total|price|cost|score|point|<result>) <if> {condition:condition}
  - <if> {condition:condition} [,] double (it|fee|total|price|cost|score|point|<result>)
  transform: guards.adjusted
  javascript:
  - put: $X * 2
  python:
  - put: $X * 2
  tests:
  - ask: double the cost when quantity is over 20
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if quantity > 20:
              return price * quantity * 2
          return price * quantity

- id: adjust.free
  title: no charge under a condition
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (make (it|shipping|delivery) free|(it|shipping|delivery) (be|<should> be) free|free (shipping|delivery)) <if> {condition:condition}
  - <if> {condition:condition} [,] (make (it|shipping|delivery) free|(it|shipping|delivery) (be|<should> be) free|free (shipping|delivery))
  transform: guards.adjusted
  javascript:
  - put: '0'
  python:
  - put: '0'
  tests:
  - ask: make it free when price is under 1
    lang: python
    code: |-
      def cost(price, quantity):
          return price * quantity
    gives: |-
      def cost(price, quantity):
          if price < 1:
              return 0
          return price * quantity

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

- id: overdraw
  title: refuse to take more than there is
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (do not|never) let {raw:name} go (negative|below (0|zero)) [,|:|;|-] (raise|throw) (valueerror|error) [instead]
  - (raise|throw) (valueerror|error) (if|when) (there be not enough (money|funds|stock|<words>)|{raw:name} would go (negative|below (0|zero))|funds be insufficient)
  single: true
  javascript:
  - find: [this.$F -= $A]
    put: |-
      if ($A > this.$F) throw new Error('Not enough $plain(F)');
      this.$F -= $A;
    where: [ALL alone, A name]
  python:
  - find: [self.$F -= $A]
    put: |-
      if $A > self.$F:
          raise ValueError("Not enough $plain(F)")
      self.$F -= $A
    where: [A name]
  tests:
  - ask: don't let the balance go negative, raise ValueError instead
    lang: python
    code: |-
      class Account:
          def withdraw(self, amount):
              self.balance -= amount
    gives: |-
      class Account:
          def withdraw(self, amount):
              if amount > self.balance:
                  raise ValueError("Not enough balance")
              self.balance -= amount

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
