# Asks that `owned-tier check` answers in both languages, with calls and what each must give.
- id: rate_and_cap
  ask: "fine(days): 40 cents a day, capped at 6 dollars"
  calls: {"fine(3)": 1.2, "fine(99)": 6}
- id: flat_and_rate
  ask: "fare(km): a base fare of 3 plus 1.5 per km, minimum 5"
  calls: {"fare(10)": 18, "fare(0)": 5}
- id: bands
  ask: "rank(points): bronze below 100, silver below 900, otherwise gold"
  calls: {"rank(99)": bronze, "rank(100)": silver, "rank(900)": gold}
- id: bands_in_any_order
  ask: "entry(age): 65 and over pay 4, under 18s pay 2, under 3s are free, everyone else 9"
  calls: {"entry(2)": 0, "entry(17)": 2, "entry(40)": 9, "entry(65)": 4}
- id: inputs_from_prose
  ask: "write a function called hit: attack minus half the armour, at least 1"
  calls: {"hit(10, 4)": 8, "hit(1, 9)": 1}
- id: flag
  ask: "postage(total, express): free from 40 upwards, otherwise 3.5, and express adds 6"
  calls: {"postage(40, 0)": 0, "postage(5, 1)": 9.5}
- id: slices
  ask: "bill(units): 2 a unit for the first 10 and 3 after that"
  calls: {"bill(4)": 8, "bill(12)": 26}
- id: guard_and_rounding
  ask: "share(cost, people): cost divided by people, rounded to 2 decimals, 0 when people is 0"
  calls: {"share(10, 3)": 3.33, "share(10, 0)": 0}
