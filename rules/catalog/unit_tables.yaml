# Conversions between any two units of a kind, and into mixed units.

- id: units.temperature
  title: a temperature between any two of C, F and K
  name: convert_temperature
  names: convert_temp
  params: {value: num, source: str, target: str}
  returns: num
  phrases: ["<convert> [temperature] between (c|celsius) [,] (f|fahrenheit) [,] (and|or) (k|kelvin)"]
  says: from and to units are "C", "F" or "K"; Celsius, Fahrenheit and Kelvin; any case; an error for an unknown unit
  javascript: |
    const scales = { C: [1, 0], F: [1.8, 32], K: [1, 273.15] };
    const [a, b] = [source, target].map((unit) => scales[unit[0]?.toUpperCase()]);
    if (!a || !b) throw new Error("unknown unit");
    return a === b ? value : ((value - a[1]) / a[0]) * b[0] + b[1];
  python: |
    scales = {"C": (1, 0), "F": (1.8, 32), "K": (1, 273.15)}
    a, b = (scales.get(unit[:1].upper()) for unit in (source, target))
    if not a or not b:
        raise ValueError("unknown unit")
    return value if a == b else (value - a[1]) / a[0] * b[0] + b[1]
  examples: [{in: [100, C, F], out: 212}, {in: [1, C, X], error: true}]

- id: units.length
  title: a length between any two common units
  name: convert_length
  names: convert_distance
  params: {value: num, source: str, target: str}
  returns: num
  phrases: ["<convert> [between] (length|distance) unit", "(length|distance) [unit] converter"]
  says: from and to units "mm" "cm" "m" "km" "in" "ft" "yd" "mi"; an error for an unknown unit
  javascript: |
    const meters = {
      mm: 0.001,
      cm: 0.01,
      m: 1,
      km: 1000,
      in: 0.0254,
      ft: 0.3048,
      yd: 0.9144,
      mi: 1609.344,
    };
    if (!(source in meters && target in meters)) throw new Error("unknown unit");
    return (value * meters[source]) / meters[target];
  python: |
    meters = {
        "mm": 0.001,
        "cm": 0.01,
        "m": 1,
        "km": 1000,
        "in": 0.0254,
        "ft": 0.3048,
        "yd": 0.9144,
        "mi": 1609.344,
    }
    if source not in meters or target not in meters:
        raise ValueError("unknown unit")
    return value * meters[source] / meters[target]
  examples: [{in: [1, ft, in], out: 12}]

- id: units.mass
  title: a weight between any two common units
  name: convert_weight
  names: convert_mass
  params: {value: num, source: str, target: str}
  returns: num
  phrases: ["<convert> [between] (weight|mass) unit", "(weight|mass) [unit] converter"]
  says: from and to units "mg" "g" "kg" "oz" "lb" "st"; an error for an unknown unit
  javascript: |
    const grams = { mg: 0.001, g: 1, kg: 1000, oz: 28.349523125, lb: 453.59237, st: 6350.29318 };
    if (!(source in grams && target in grams)) throw new Error("unknown unit");
    return (value * grams[source]) / grams[target];
  python: |
    grams = {"mg": 0.001, "g": 1, "kg": 1000, "oz": 28.349523125, "lb": 453.59237, "st": 6350.29318}
    if source not in grams or target not in grams:
        raise ValueError("unknown unit")
    return value * grams[source] / grams[target]
  examples: [{in: [1, lb, oz], out: 16}]

- id: units.volume
  title: a volume between any two metric or US kitchen units
  name: convert_volume
  params: {value: num, source: str, target: str}
  returns: num
  phrases: ["<convert> between cup [,] tablespoon", "<convert> [between] volume unit"]
  says: from and to units "L" "mL" "uL" "nL" "tsp" "tbsp" "cup"; US cups, tablespoons, teaspoons and ml; an error for an unknown unit
  javascript: |
    const ml = {
      nl: 1e-6,
      ul: 1e-3,
      ml: 1,
      l: 1000,
      tsp: 4.92892159375,
      tbsp: 14.78676478125,
      cup: 236.5882365,
    };
    const [a, b] = [source, target].map((unit) => ml[unit.toLowerCase()]);
    if (!a || !b) throw new Error("unknown unit");
    return (value * a) / b;
  python: |
    ml = {
        "nl": 1e-6,
        "ul": 1e-3,
        "ml": 1,
        "l": 1000,
        "tsp": 4.92892159375,
        "tbsp": 14.78676478125,
        "cup": 236.5882365,
    }
    if source.lower() not in ml or target.lower() not in ml:
        raise ValueError("unknown unit")
    return value * ml[source.lower()] / ml[target.lower()]
  examples: [{in: [1, tbsp, tsp], out: 3}]

- id: units.feet_inches
  title: inches as whole feet and the inches left
  name: to_feet_and_inches
  names: inches_to_feet_and_inches
  params: {inches: num}
  returns: "tuple[num]"
  phrases: ["inch <into> (feet|foot) and inch"]
  javascript: "[Math.floor(inches / 12), inches % 12]"
  python: "divmod(inches, 12)"
  examples: [{in: [70], out: [5, 10]}]

- id: units.stones
  title: kilograms as stones and whole pounds
  name: kg_to_stones_and_pounds
  names: kg_to_stone
  params: {kg: num}
  returns: "tuple[int]"
  phrases: ["(kg|kilo|kilogram) <into> stone and (pound|lb)"]
  says: pounds are rounded to the nearest whole; 14 pounds to a stone
  javascript: |
    const pounds = Math.round(kg / 0.45359237);
    return [Math.floor(pounds / 14), pounds % 14];
  python: "divmod(round(kg / 0.45359237), 14)"
  examples: [{in: [70], out: [11, 0]}]

- id: units.pounds_ounces
  title: grams as pounds and whole ounces
  name: grams_to_pounds_and_ounces
  params: {grams: num}
  returns: "tuple[int]"
  phrases: ["gram <into> (pound|lb) and (ounce|oz)"]
  javascript: |
    const ounces = Math.round(grams / 28.349523125);
    return [Math.floor(ounces / 16), ounces % 16];
  python: "divmod(round(grams / 28.349523125), 16)"
  examples: [{in: [3500], out: [7, 11]}]

- id: units.mpg
  title: US miles per gallon as litres per 100 km
  name: mpg_to_l_per_100km
  names: mpg_to_l100km
  params: {mpg: num}
  returns: num
  phrases: ["(mpg|mile per gallon) <into> (liter|l) (per|/) 100 km"]
  assumes: gallons are US gallons
  javascript: "235.214583 / mpg"
  python: "235.214583 / mpg"
  examples: [{in: [10], out: 23.5214583}]
  knobs:
    imperial:
      phrases: ["(uk|imperial|british) [gallon]"]
      javascript: {"235.214583": "282.480936"}
      python: {"235.214583": "282.480936"}
      examples: [{in: [10], out: 28.2480936}]

- id: units.knots
  title: knots as kilometres an hour
  name: knots_to_kmh
  params: {knots: num}
  returns: num
  phrases: ["knot <into> (kmh|kph|km / h|kilometer per hour)"]
  javascript: "knots * 1.852"
  python: "knots * 1.852"
  examples: [{in: [10], out: 18.52}]

- id: units.acres
  title: acres as hectares
  name: acres_to_hectares
  params: {acres: num}
  returns: num
  phrases: ["acre <into> hectare"]
  javascript: "acres * 0.40468564224"
  python: "acres * 0.40468564224"
  examples: [{in: [10], out: 4.0468564224}]

- id: units.square_feet
  title: square feet as square metres
  name: square_feet_to_square_meters
  names: sqft_to_sqm
  params: {square_feet: num}
  returns: num
  phrases: ["square (feet|foot) <into> square meter"]
  javascript: "squareFeet * 0.09290304"
  python: "square_feet * 0.09290304"
  examples: [{in: [100], out: 9.290304}]

- id: units.psi
  title: pounds per square inch as bar
  name: psi_to_bar
  params: {psi: num}
  returns: num
  phrases: ["psi <into> bar"]
  javascript: "psi * 0.0689475729"
  python: "psi * 0.0689475729"
  examples: [{in: [100], out: 6.89475729}]

- id: units.kcal
  title: kilocalories as kilojoules
  name: kcal_to_kj
  params: {kcal: num}
  returns: num
  phrases: ["(kcal|calorie|kilocalorie) <into> (kj|kilojoule)"]
  javascript: "kcal * 4.184"
  python: "kcal * 4.184"
  examples: [{in: [100], out: 418.4}]

- id: units.download
  title: the seconds that a download takes
  name: download_seconds
  names: download_time
  params: {megabytes: num, mbps: num}
  returns: num
  phrases: ["(download|transfer) time"]
  says: file size in MB and speed in Mbps, megabits; in seconds
  javascript: "(megabytes * 8) / mbps"
  python: "megabytes * 8 / mbps"
  examples: [{in: [100, 50], out: 16}]

- id: units.eta
  title: the time left at the pace so far
  name: estimate_remaining
  names: time_remaining_estimate estimate_time_left
  params: {done: num, total: num, elapsed: num}
  returns: num
  phrases: ["estimate [time] (remaining|left) [time]", "=eta from progress"]
  says: from items done, total and elapsed seconds
  missing: {when: ["nothing be done [yet]", "done be (0|zero)"]}
  javascript: |
    if (done <= 0) return MISSING;
    return (elapsed * Math.max(0, total - done)) / done;
  python: |
    if done <= 0:
        return MISSING
    return elapsed * max(0, total - done) / done
  examples: [{in: [25, 100, 10], out: 30}]
