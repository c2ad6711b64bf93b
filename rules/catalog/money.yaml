# Prices, interest, pay, health and grades.

- id: money.discount
  title: the price after a discount
  name: apply_discount
  names: discounted_price sale_price price_after_discount discount
  params: {price: num, percent: num}
  returns: num
  phrases:
    - "apply [{percent:arg} (percent|%)|percentage|percent] discount [to price]"
    - "(discounted|sale|final) price"
    - "price after [{percent:arg} (percent|%)|percentage] discount"
    - "take {percent:arg} (percent|%) off [price]"
    - "(reduce|discount|decrease) price by ({percent:arg} (percent|%)|percentage)"
    - discount calculator
  about: discount percent percentage off original price
  assumes: the discount is a percentage, such as 20
  says: the price after taking a percentage off; percent is a number like 20, out of 100; the final reduced price
  javascript: "price - (price * percent) / 100"
  python: "price - price * percent / 100"
  examples: [{in: [80, 25], out: 60}]

- id: money.discount_percent
  title: the discount as a percentage
  name: discount_percent
  names: percent_off discount_percentage savings_percent
  params: {original: num, sale: num}
  returns: num
  phrases: ["(discount (percentage|percent)|percent off|percentage saved) (from|given|between) original [price] and (sale|discounted|new) price"]
  says: how much cheaper the sale price is than the original, as a percentage; the discount
  javascript: "((original - sale) / original) * 100"
  python: "(original - sale) / original * 100"
  examples: [{in: [80, 60], out: 25}]

- id: money.add_tax
  title: the price with tax
  name: add_tax
  names: price_with_tax with_tax add_vat gross_price total_with_tax
  params: {price: num, rate: num}
  returns: num
  phrases:
    - "(add|apply) [{rate:arg} (percent|%)] [sales] (tax|vat|gst)"
    - "(price|total) (with|include|after|plus) [{rate:arg} (percent|%)] [sales] (tax|vat|gst)"
    - "total (price|cost|amount) (with|include|after|plus) [{rate:arg} (percent|%)] [sales] (tax|vat|gst)"
    - gross price
  about: net price rate percent percentage subtotal
  assumes: the rate is a percentage, such as 20
  inverse: money.remove_tax
  says: the rate is a percentage; the total including tax or VAT
  javascript: "price + (price * rate) / 100"
  python: "price + price * rate / 100"
  examples: [{in: [50, 20], out: 60}]
  knobs:
    fraction:
      phrases: ["rate (as|be) (decimal|fraction)"]
      javascript: {"(price * rate) / 100": "price * rate"}
      python: {"rate / 100": rate}
      examples: [{in: [50, 0.2], out: 60}]

- id: money.remove_tax
  title: the price before tax
  name: remove_tax
  names: net_price remove_vat price_before_tax
  params: {price: num, rate: num}
  returns: num
  phrases: ["<remove> [{rate:arg} (percent|%)] (tax|vat|gst)", "price (before|without) [{rate:arg} (percent|%)] (tax|vat|gst)", net price from gross]
  about: gross price rate percent
  assumes: the rate is a percentage, such as 20
  inverse: money.add_tax
  says: from a gross price that includes tax or VAT; the rate is a percentage
  javascript: "price / (1 + rate / 100)"
  python: "price / (1 + rate / 100)"
  examples: [{in: [60, 20], out: 50}]

- id: money.tax
  title: the tax on a price
  name: tax_amount
  params: {price: num, rate: num}
  returns: num
  phrases: ["(sales tax|tax|vat) (amount|on (price|amount|purchase))", "calculate (sales tax|vat)"]
  about: price rate percent percentage
  holds: ["at {rate:arg} (percent|%)"]
  assumes: the rate is a percentage, such as 20
  javascript: "(price * rate) / 100"
  python: "price * rate / 100"
  examples: [{in: [50, 20], out: 10}]

- id: money.tip
  title: the tip
  name: calculate_tip
  names: tip tip_amount
  params: {bill: num, percent: num}
  returns: num
  phrases: ["[{percent:arg} (percent|%)] tip [amount|calculator]"]
  about: bill restaurant percent percentage
  assumes: the result is the tip alone, to the cent
  says: rounded to 2 decimals or the nearest cent; just the tip amount, not the total; percent is a number like 15
  javascript: "Math.round(bill * percent) / 100"
  python: "round(bill * percent / 100, 2)"
  examples: [{in: [50, 18], out: 9}]

- id: money.with_tip
  title: the bill with the tip
  name: total_with_tip
  params: {bill: num, percent: num}
  returns: num
  phrases: ["(total|bill) [bill] (with|include|plus|after) [{percent:arg} (percent|%)] tip", "add [{percent:arg} (percent|%)] tip"]
  about: bill restaurant percent percentage tip
  javascript: "Math.round(bill * (100 + percent)) / 100"
  python: "round(bill * (100 + percent) / 100, 2)"
  examples: [{in: [50, 18], out: 59}]

- id: money.split_bill
  title: each person's share of a bill
  name: split_bill
  params: {total: num, people: int}
  returns: num
  phrases:
    - "(split|divide|share) [dinner|restaurant] (bill|check|cost) [evenly|equally] [(between|among) [{people:arg}] (people|friend)]"
    - "(each person|everyone) (pay|owe)"
  about: per person share evenly equally
  assumes: the share is rounded to the cent
  javascript: "Math.round((total / people) * 100) / 100"
  python: round(total / people, 2)
  examples: [{in: [100, 3], out: 33.33}]
  knobs:
    tip:
      phrases: ["(with|include|plus|add|and) tip [percent|percentage]"]
      params: {tip_percent: num}
      javascript: {"(total / people) * 100": "(total * (100 + tipPercent)) / people"}
      python: {"total /": "total * (1 + tip_percent / 100) /"}
      examples: [{in: [100, 4, 20], out: 30}]

- id: money.split_cents
  title: whole shares that add up to the total
  name: split_evenly
  names: split_bill split_amount split_cents split_cost share_cost divide_cents split_payment installments
  params: {total: int, people: int}
  returns: "list[int]"
  phrases:
    - "split ... (cent|pence|penny) (between|among|into)"
    - "split ... (between|among|into) ... [whole] (cent|pence) ... add up"
    - "(integer|whole) (share|part) [that] (add up|sum) [exactly] to total"
    - "split (amount|total|bill) [in cent] into [{people:arg}] [equal] (integer|whole) (share|part)"
    - "(split|distribute) =cents evenly"
  about: split bill cent people evenly restaurant
  holds: ["(leftover|remainder|extra|remaining) [cent] go [one each] to first [people|one|few]"]
  says: whole cents or pence as integers; the shares add up or sum exactly to the total; the extra or leftover or remainder cents go to the first people; the first ones pay one more; shares differ by at most 1 cent; as evenly as possible; no cent is lost; larger shares first; a list of n amounts
  javascript: "Array.from({ length: people }, (_, i) => Math.floor(total / people) + (i < total % people ? 1 : 0))"
  python: "[total // people + (i < total % people) for i in range(people)]"
  examples: [{in: [100, 3], out: [34, 33, 33]}]

- id: money.simple_interest
  title: the simple interest
  name: simple_interest
  params: {principal: num, rate: num, years: num}
  returns: num
  phrases: [simple interest]
  about: principal rate time year annual yearly percent
  assumes: the rate is a yearly percentage, and the result is the interest alone
  javascript: "(principal * rate * years) / 100"
  python: "principal * rate * years / 100"
  examples: [{in: [1000, 5, 2], out: 100}]

- id: money.compound
  title: the balance after compound interest
  name: compound_interest
  names: future_value compound final_balance
  params: {principal: num, rate: num, years: num}
  returns: num
  phrases: [compound interest, "future value [of investment]"]
  about: principal rate time year annual yearly percent final amount balance investment savings
  holds: ["compound (annually|yearly|once year)"]
  assumes: the rate is a yearly percentage, compounded yearly, and the result is the final balance
  says: the final balance or amount including the principal; compounded yearly or annually; the rate is an annual percentage
  javascript: "principal * (1 + rate / 100) ** years"
  python: "principal * (1 + rate / 100) ** years"
  examples: [{in: [1000, 10, 2], out: 1210}]
  knobs:
    periods:
      phrases: ["[compound] (n|number of) time [compound] [per] year", "compounding (frequency|period) [per year]"]
      params: {periods: int}
      javascript: {") ** years": " / periods) ** (periods * years)"}
      python: {") ** years": " / periods) ** (periods * years)"}
      examples: [{in: [1000, 10, 1, 2], out: 1102.5}]
    monthly:
      phrases: ["[compound] monthly"]
      javascript: {") ** years": " / 12) ** (12 * years)"}
      python: {") ** years": " / 12) ** (12 * years)"}
      examples: [{in: [1000, 0, 1], out: 1000}]
    fraction:
      phrases: ["rate (as|be) (decimal|fraction)"]
      javascript: {"rate / 100": rate}
      python: {"rate / 100": rate}
      examples: [{in: [1000, 0.1, 2], out: 1210}]

- id: money.loan_payment
  title: the monthly payment on a loan
  name: monthly_payment
  names: loan_payment mortgage_payment
  params: {principal: num, annual_rate: num, years: num}
  returns: num
  phrases: ["monthly [loan|mortgage] (payment|repayment|installment)", "(loan|mortgage) (payment|repayment|calculator)", emi]
  about: loan mortgage principal amount annual yearly interest rate term year fixed percent
  holds: ["handle (zero|0) [percent|%] (interest|rate)", "fixed rate"]
  assumes: the rate is a yearly percentage, and the term is in years
  says: "the standard amortization formula; the annual rate is a percentage; a 0 or zero rate just divides evenly; fixed rate; handles 0% interest"
  javascript: |
    const months = years * 12;
    const rate = annualRate / 100 / 12;
    return rate === 0 ? principal / months : (principal * rate) / (1 - (1 + rate) ** -months);
  python: |
    months = years * 12
    rate = annual_rate / 100 / 12
    return principal / months if rate == 0 else principal * rate / (1 - (1 + rate) ** -months)
  examples: [{in: [1200, 0, 1], out: 100}, {in: [1000, 12, 1], out: 88.8487886783}]

- id: money.margin
  title: the profit margin, as a percentage
  name: profit_margin
  names: margin margin_percent
  params: {revenue: num, cost: num}
  returns: num
  phrases: ["[profit|gross] margin (percentage|percent)", profit margin]
  about: revenue cost price selling percent percentage
  says: as a percentage of the selling price
  javascript: "((revenue - cost) / revenue) * 100"
  python: "(revenue - cost) / revenue * 100"
  examples: [{in: [200, 150], out: 25}]

- id: money.roi
  title: the return on investment, as a percentage
  name: roi
  params: {cost: num, final_value: num}
  returns: num
  phrases: ["(roi|return on investment)"]
  about: percent percentage
  javascript: "((finalValue - cost) / cost) * 100"
  python: "(final_value - cost) / cost * 100"
  examples: [{in: [100, 150], out: 50}]

- id: money.overtime
  title: the pay, with overtime
  name: weekly_pay
  names: gross_pay overtime_pay calculate_pay pay
  params: {hours: num, rate: num, threshold: num, multiplier: num}
  defaults: {threshold: 40, multiplier: 1.5}
  returns: num
  phrases: ["(pay|wage|paycheck|salary) (with|include) overtime", overtime pay, "(gross|weekly) pay ... overtime"]
  about: hour hourly rate worked weekly gross employee overtime
  holds: [time and half, "{multiplier:number} (x|time)", "(over|above|after|beyond|past) {threshold:number} [hour]"]
  says: hours over 40 are paid at 1.5 times the rate; time and a half above 40; hourly rate
  javascript: "Math.min(hours, threshold) * rate + Math.max(0, hours - threshold) * rate * multiplier"
  python: "min(hours, threshold) * rate + max(0, hours - threshold) * rate * multiplier"
  examples: [{in: [45, 10, 40, 1.5], out: 475}]

- id: money.to_cents
  title: the amount in cents
  name: to_cents
  params: {amount: num}
  returns: int
  phrases: ["(dollar|price|amount|euro|pound) <into> [integer|whole] (cent|pence|penny)"]
  holds: ["(without|avoid|no) (float|floating point|rounding) (error|issue)"]
  inverse: money.from_cents
  javascript: "Math.round(amount * 100)"
  python: "round(amount * 100)"
  examples: [{in: [19.99], out: 1999}]

- id: money.from_cents
  title: the amount in whole units
  name: from_cents
  params: {cents: int}
  returns: num
  phrases: ["(cent|pence|penny) <into> (dollar|euro|pound)"]
  inverse: money.to_cents
  javascript: cents / 100
  python: cents / 100
  examples: [{in: [1999], out: 19.99}]

- id: money.exchange
  title: the amount in another currency
  name: convert_currency
  params: {amount: num, rate: num}
  returns: num
  phrases: ["(convert currency|currency (converter|conversion)) ... rate", "[convert] amount ... exchange rate"]
  about: exchange rate amount
  javascript: "amount * rate"
  python: "amount * rate"
  examples: [{in: [10, 1.5], out: 15}]

- id: money.change
  title: the US coins for an amount in cents
  name: make_change
  names: coin_change change
  params: {cents: int}
  returns: record
  phrases: ["[change (in|into|as)] quarter [,] dime [,] nickel [,] and penny"]
  about: change coin cent fewest amount
  says: as few coins as possible; the fewest coins; quarters, dimes, nickels and pennies; US coins; how many of each; greedy
  javascript: |
    const coins = {};
    for (const [coin, value] of Object.entries({ quarters: 25, dimes: 10, nickels: 5, pennies: 1 })) {
      coins[coin] = Math.floor(cents / value);
      cents %= value;
    }
    return coins;
  python: |
    coins = {}
    for coin, value in {"quarters": 25, "dimes": 10, "nickels": 5, "pennies": 1}.items():
        coins[coin], cents = divmod(cents, value)
    return coins
  examples: [{in: [68], out: {quarters: 2, dimes: 1, nickels: 1, pennies: 3}}]

- id: health.bmi
  title: the body mass index
  name: bmi
  names: calculate_bmi body_mass_index
  params: {weight: num, height: num}
  returns: num
  phrases: ["(bmi|body mass index) [calculator]"]
  about: weight height kg kilogram meter m metric
  assumes: the weight is in kilograms and the height in meters
  says: weight in kg and height in meters; weight divided by height squared
  javascript: "weight / height ** 2"
  python: "weight / height**2"
  examples: [{in: [81, 1.8], out: 25}]
  knobs:
    centimeters:
      phrases: ["[in] (cm|centimeter)"]
      javascript: {"/ height": "/ (height / 100)"}
      python: {"/ height": "/ (height / 100)"}
      examples: [{in: [81, 180], out: 25}]
    imperial:
      phrases: ["(pound|lb|lbs) and [height] [in] inch", imperial]
      javascript: {"weight /": "703 * weight /"}
      python: {"weight /": "703 * weight /"}
      examples: [{in: [100, 50], out: 28.12}]

- id: health.bmi_category
  title: the BMI category
  name: bmi_category
  params: {bmi: num}
  returns: str
  phrases: ["bmi (category|classification)", "(classify|categorize) bmi"]
  about: underweight normal overweight obese
  javascript: |
    if (bmi < 18.5) return "Underweight";
    if (bmi < 25) return "Normal";
    return bmi < 30 ? "Overweight" : "Obese";
  python: |
    if bmi < 18.5:
        return "Underweight"
    if bmi < 25:
        return "Normal"
    return "Overweight" if bmi < 30 else "Obese"
  examples: [{in: [22], out: Normal}, {in: [30], out: Obese}]

- id: grade.letter
  title: the letter grade
  name: letter_grade
  names: grade get_grade score_to_grade to_letter_grade
  params: {score: num, a: num, b: num, c: num, d: num}
  defaults: {a: 90, b: 80, c: 70, d: 60}
  returns: str
  phrases: [letter grade, "(score|mark|percentage) <into> (letter|grade)", "grade (for|from) (score|mark|percentage)"]
  about: score mark test exam numeric student percentage
  holds:
    - "(a|A) (to|through|-) f"
    - "[from] 0 (to|-) 100"
    - "{a:number} [+|and (up|above)|or (more|above)] [be|=|:] [a] [,] {b:number} [+] [be|=|:] b [,] {c:number} [+] [be|=|:] c [,] {d:number} [+] [be|=|:] d"
    - "(otherwise|else|anything (else|lower|below)|below that) [be] f"
    - f otherwise
  says: "90+ is A; 90 and above or up is an A; 80s B; 70s C; 60s D; otherwise F; below 60 is F; anything else or lower is F; 80-89, 70-79, 60-69, 90-100; a score from 0 to 100; s"
  javascript: |
    if (score >= a) return "A";
    if (score >= b) return "B";
    if (score >= c) return "C";
    return score >= d ? "D" : "F";
  python: |
    if score >= a:
        return "A"
    if score >= b:
        return "B"
    if score >= c:
        return "C"
    return "D" if score >= d else "F"
  examples: [{in: [85, 90, 80, 70, 60], out: B}, {in: [59, 90, 80, 70, 60], out: F}]

- id: physics.speed
  title: the average speed
  name: average_speed
  params: {distance: num, time: num}
  returns: num
  phrases: ["[average] speed (from|given) distance and time", average speed]
  about: distance time
  javascript: distance / time
  python: distance / time
  examples: [{in: [100, 2], out: 50}]

- id: physics.kinetic
  title: the kinetic energy
  name: kinetic_energy
  params: {mass: num, velocity: num}
  returns: num
  phrases: [kinetic energy]
  about: mass velocity speed
  javascript: "0.5 * mass * velocity ** 2"
  python: "0.5 * mass * velocity**2"
  examples: [{in: [2, 3], out: 9}]

- id: game.rock_paper_scissors
  title: the winner at rock, paper, scissors
  name: winner
  names: rps play_round
  params: {first: str, second: str}
  returns: str
  phrases: ["(winner|who win) ... rock [,] paper [,] scissors", "rock [,] paper [,] scissors [round] (winner|result)"]
  about: two player move choice round
  assumes: 'the result is "player 1", "player 2" or "draw"'
  says: "takes two moves, \"rock\", \"paper\" or \"scissors\", for each player"
  javascript: |
    const beats = { rock: "scissors", paper: "rock", scissors: "paper" };
    if (first === second) return "draw";
    return beats[first] === second ? "player 1" : "player 2";
  python: |
    beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
    if first == second:
        return "draw"
    return "player 1" if beats[first] == second else "player 2"
  examples: [{in: [rock, paper], out: player 2}]
  knobs:
    numbered: {phrases: ["1 [,|or] 2 [,] (or|and) 0"], says: "1 if the first player wins, 2 if the second wins, or 0 for a draw", returns: int, javascript: {'"draw"': "0", '"player 1"': "1", '"player 2"': "2"}, python: {'"draw"': "0", '"player 1"': "1", '"player 2"': "2"}, examples: [{in: [rock, paper], out: 2}]}

- id: money.loan_payment_months
  title: the monthly payment on a loan that runs for a number of months
  name: monthly_payment
  names: loan_payment mortgage_payment
  params: {principal: num, annual_rate: num, months: int}
  returns: num
  phrases: ["monthly [loan|mortgage] (payment|repayment|installment) ... ... (number of|term in|in) =months"]
  about: loan mortgage principal amount annual yearly interest rate term fixed percent
  holds: ["handle (zero|0) [percent|%] (interest|rate)"]
  says: "the standard amortization formula; the annual rate is a percentage; a 0 or zero rate just divides evenly; fixed rate; handles 0% interest"
  javascript: |
    const rate = annualRate / 100 / 12;
    return rate === 0 ? principal / months : (principal * rate) / (1 - (1 + rate) ** -months);
  python: |
    rate = annual_rate / 100 / 12
    return principal / months if rate == 0 else principal * rate / (1 - (1 + rate) ** -months)
  examples: [{in: [1200, 0, 12], out: 100}, {in: [1000, 12, 12], out: 88.8487886783}]
