# Unit conversions, each with its inverse.

- id: unit.celsius_to_fahrenheit
  title: Celsius as Fahrenheit
  name: celsius_to_fahrenheit
  params: {celsius: num}
  returns: num
  phrases:
    - "(celsius|centigrade|c|degree (celsius|c)) [temperature] <into> (fahrenheit|f|degree (fahrenheit|f))"
    - "(fahrenheit|f|degree (fahrenheit|f)) from (celsius|centigrade|c|degree (celsius|c))"
    - "how many (fahrenheit|f|degree (fahrenheit|f)) [be] in [given|n] (celsius|centigrade|c|degree (celsius|c))"
  about: temperature temp degree converter conversion
  inverse: unit.fahrenheit_to_celsius
  javascript: "celsius * 9 / 5 + 32"
  python: "celsius * 9 / 5 + 32"
  examples: [{in: [10], out: 50.0}, {in: [0], out: 32.0}]

- id: unit.fahrenheit_to_celsius
  title: Fahrenheit as Celsius
  name: fahrenheit_to_celsius
  params: {fahrenheit: num}
  returns: num
  phrases:
    - "(fahrenheit|f|degree (fahrenheit|f)) [temperature] <into> (celsius|centigrade|c|degree (celsius|c))"
    - "(celsius|centigrade|c|degree (celsius|c)) from (fahrenheit|f|degree (fahrenheit|f))"
    - "how many (celsius|centigrade|c|degree (celsius|c)) [be] in [given|n] (fahrenheit|f|degree (fahrenheit|f))"
  about: temperature temp degree converter conversion
  inverse: unit.celsius_to_fahrenheit
  javascript: "(fahrenheit - 32) * 5 / 9"
  python: "(fahrenheit - 32) * 5 / 9"
  examples: [{in: [10], out: -12.2222222222}, {in: [0], out: -17.7777777778}]

- id: unit.celsius_to_kelvin
  title: Celsius as kelvin
  name: celsius_to_kelvin
  params: {celsius: num}
  returns: num
  phrases:
    - "(celsius|centigrade|c|degree (celsius|c)) [temperature] <into> kelvin"
    - "kelvin from (celsius|centigrade|c|degree (celsius|c))"
    - "how many kelvin [be] in [given|n] (celsius|centigrade|c|degree (celsius|c))"
  about: temperature temp degree converter conversion
  inverse: unit.kelvin_to_celsius
  javascript: "celsius + 273.15"
  python: "celsius + 273.15"
  examples: [{in: [10], out: 283.15}, {in: [0], out: 273.15}]

- id: unit.kelvin_to_celsius
  title: kelvin as Celsius
  name: kelvin_to_celsius
  params: {kelvin: num}
  returns: num
  phrases:
    - "kelvin [temperature] <into> (celsius|centigrade|c|degree (celsius|c))"
    - "(celsius|centigrade|c|degree (celsius|c)) from kelvin"
    - "how many (celsius|centigrade|c|degree (celsius|c)) [be] in [given|n] kelvin"
  about: temperature temp degree converter conversion
  inverse: unit.celsius_to_kelvin
  javascript: kelvin - 273.15
  python: kelvin - 273.15
  examples: [{in: [10], out: -263.15}, {in: [0], out: -273.15}]

- id: unit.fahrenheit_to_kelvin
  title: Fahrenheit as kelvin
  name: fahrenheit_to_kelvin
  params: {fahrenheit: num}
  returns: num
  phrases:
    - "(fahrenheit|f|degree (fahrenheit|f)) [temperature] <into> kelvin"
    - "kelvin from (fahrenheit|f|degree (fahrenheit|f))"
    - "how many kelvin [be] in [given|n] (fahrenheit|f|degree (fahrenheit|f))"
  about: temperature temp degree converter conversion
  inverse: unit.kelvin_to_fahrenheit
  javascript: "(fahrenheit - 32) * 5 / 9 + 273.15"
  python: "(fahrenheit - 32) * 5 / 9 + 273.15"
  examples: [{in: [10], out: 260.927777778}, {in: [0], out: 255.372222222}]

- id: unit.kelvin_to_fahrenheit
  title: kelvin as Fahrenheit
  name: kelvin_to_fahrenheit
  params: {kelvin: num}
  returns: num
  phrases:
    - "kelvin [temperature] <into> (fahrenheit|f|degree (fahrenheit|f))"
    - "(fahrenheit|f|degree (fahrenheit|f)) from kelvin"
    - "how many (fahrenheit|f|degree (fahrenheit|f)) [be] in [given|n] kelvin"
  about: temperature temp degree converter conversion
  inverse: unit.fahrenheit_to_kelvin
  javascript: "(kelvin - 273.15) * 9 / 5 + 32"
  python: "(kelvin - 273.15) * 9 / 5 + 32"
  examples: [{in: [10], out: -441.67}, {in: [0], out: -459.67}]

- id: unit.degrees_to_radians
  title: degrees as radians
  name: degrees_to_radians
  params: {degrees: num}
  returns: num
  phrases: ["(degree|deg) [angle] <into> (radian|rad)", "(radian|rad) from (degree|deg)", "how many (radian|rad) [be] in [given|n] (degree|deg)"]
  about: angle converter conversion
  inverse: unit.radians_to_degrees
  javascript: "degrees * Math.PI / 180"
  python: "degrees * math.pi / 180"
  examples: [{in: [10], out: 0.174532925199}, {in: [0], out: 0.0}]

- id: unit.radians_to_degrees
  title: radians as degrees
  name: radians_to_degrees
  params: {radians: num}
  returns: num
  phrases: ["(radian|rad) [angle] <into> (degree|deg)", "(degree|deg) from (radian|rad)", "how many (degree|deg) [be] in [given|n] (radian|rad)"]
  about: angle converter conversion
  inverse: unit.degrees_to_radians
  javascript: "radians * 180 / Math.PI"
  python: "radians * 180 / math.pi"
  examples: [{in: [10], out: 572.957795131}, {in: [0], out: 0.0}]

- id: unit.miles_to_km
  title: miles as kilometers
  name: miles_to_km
  params: {miles: num}
  returns: num
  phrases:
    - "(mile|mi) [distance] <into> (kilometer|km|kms)"
    - "(kilometer|km|kms) from (mile|mi)"
    - "how many (kilometer|km|kms) [be] in [given|n] (mile|mi)"
  about: distance converter conversion
  inverse: unit.km_to_miles
  javascript: "miles * 1.609344"
  python: "miles * 1.609344"
  examples: [{in: [10], out: 16.09344}, {in: [0], out: 0.0}]

- id: unit.km_to_miles
  title: kilometers as miles
  name: km_to_miles
  params: {km: num}
  returns: num
  phrases:
    - "(kilometer|km|kms) [distance] <into> (mile|mi)"
    - "(mile|mi) from (kilometer|km|kms)"
    - "how many (mile|mi) [be] in [given|n] (kilometer|km|kms)"
  about: distance converter conversion
  inverse: unit.miles_to_km
  javascript: km / 1.609344
  python: km / 1.609344
  examples: [{in: [10], out: 6.21371192237}, {in: [0], out: 0.0}]

- id: unit.pounds_to_kg
  title: pounds as kilograms
  name: pounds_to_kg
  params: {pounds: num}
  returns: num
  phrases:
    - "(pound|lb|lbs) [weight] <into> (kilogram|kg|kilo|kgs)"
    - "(kilogram|kg|kilo|kgs) from (pound|lb|lbs)"
    - "how many (kilogram|kg|kilo|kgs) [be] in [given|n] (pound|lb|lbs)"
  about: weight converter conversion
  inverse: unit.kg_to_pounds
  javascript: "pounds * 0.45359237"
  python: "pounds * 0.45359237"
  examples: [{in: [10], out: 4.5359237}, {in: [0], out: 0.0}]

- id: unit.kg_to_pounds
  title: kilograms as pounds
  name: kg_to_pounds
  params: {kg: num}
  returns: num
  phrases:
    - "(kilogram|kg|kilo|kgs) [weight] <into> (pound|lb|lbs)"
    - "(pound|lb|lbs) from (kilogram|kg|kilo|kgs)"
    - "how many (pound|lb|lbs) [be] in [given|n] (kilogram|kg|kilo|kgs)"
  about: weight converter conversion
  inverse: unit.pounds_to_kg
  javascript: kg / 0.45359237
  python: kg / 0.45359237
  examples: [{in: [10], out: 22.0462262185}, {in: [0], out: 0.0}]

- id: unit.ounces_to_grams
  title: ounces as grams
  name: ounces_to_grams
  params: {ounces: num}
  returns: num
  phrases: ["(ounce|oz) [weight] <into> (gram|g)", "(gram|g) from (ounce|oz)", "how many (gram|g) [be] in [given|n] (ounce|oz)"]
  about: weight converter conversion
  inverse: unit.grams_to_ounces
  javascript: "ounces * 28.349523125"
  python: "ounces * 28.349523125"
  examples: [{in: [10], out: 283.49523125}, {in: [0], out: 0.0}]

- id: unit.grams_to_ounces
  title: grams as ounces
  name: grams_to_ounces
  params: {grams: num}
  returns: num
  phrases: ["(gram|g) [weight] <into> (ounce|oz)", "(ounce|oz) from (gram|g)", "how many (ounce|oz) [be] in [given|n] (gram|g)"]
  about: weight converter conversion
  inverse: unit.ounces_to_grams
  javascript: grams / 28.349523125
  python: grams / 28.349523125
  examples: [{in: [10], out: 0.352739619496}, {in: [0], out: 0.0}]

- id: unit.inches_to_cm
  title: inches as centimeters
  name: inches_to_cm
  params: {inches: num}
  returns: num
  phrases: ["inch [length] <into> (centimeter|cm)", "(centimeter|cm) from inch", "how many (centimeter|cm) [be] in [given|n] inch"]
  about: length height converter conversion
  inverse: unit.cm_to_inches
  javascript: "inches * 2.54"
  python: "inches * 2.54"
  examples: [{in: [10], out: 25.4}, {in: [0], out: 0.0}]

- id: unit.cm_to_inches
  title: centimeters as inches
  name: cm_to_inches
  params: {cm: num}
  returns: num
  phrases: ["(centimeter|cm) [length] <into> inch", "inch from (centimeter|cm)", "how many inch [be] in [given|n] (centimeter|cm)"]
  about: length height converter conversion
  inverse: unit.inches_to_cm
  javascript: cm / 2.54
  python: cm / 2.54
  examples: [{in: [10], out: 3.93700787402}, {in: [0], out: 0.0}]

- id: unit.feet_to_meters
  title: feet as meters
  name: feet_to_meters
  params: {feet: num}
  returns: num
  phrases: ["(foot|feet|ft) [length] <into> (meter|m)", "(meter|m) from (foot|feet|ft)", "how many (meter|m) [be] in [given|n] (foot|feet|ft)"]
  about: length height converter conversion
  inverse: unit.meters_to_feet
  javascript: "feet * 0.3048"
  python: "feet * 0.3048"
  examples: [{in: [10], out: 3.048}, {in: [0], out: 0.0}]

- id: unit.meters_to_feet
  title: meters as feet
  name: meters_to_feet
  params: {meters: num}
  returns: num
  phrases: ["(meter|m) [length] <into> (foot|feet|ft)", "(foot|feet|ft) from (meter|m)", "how many (foot|feet|ft) [be] in [given|n] (meter|m)"]
  about: length height converter conversion
  inverse: unit.feet_to_meters
  javascript: meters / 0.3048
  python: meters / 0.3048
  examples: [{in: [10], out: 32.8083989501}, {in: [0], out: 0.0}]

- id: unit.feet_to_inches
  title: feet as inches
  name: feet_to_inches
  params: {feet: num}
  returns: num
  phrases: ["(foot|feet|ft) [length] <into> inch", "inch from (foot|feet|ft)", "how many inch [be] in [given|n] (foot|feet|ft)"]
  about: length converter conversion
  inverse: unit.inches_to_feet
  javascript: "feet * 12"
  python: "feet * 12"
  examples: [{in: [10], out: 120.0}, {in: [0], out: 0.0}]

- id: unit.inches_to_feet
  title: inches as feet
  name: inches_to_feet
  params: {inches: num}
  returns: num
  phrases: ["inch [length] <into> (foot|feet|ft)", "(foot|feet|ft) from inch", "how many (foot|feet|ft) [be] in [given|n] inch"]
  about: length converter conversion
  inverse: unit.feet_to_inches
  javascript: inches / 12
  python: inches / 12
  examples: [{in: [10], out: 0.833333333333}, {in: [0], out: 0.0}]

- id: unit.mph_to_kmh
  title: mph as km/h
  name: mph_to_kmh
  params: {mph: num}
  returns: num
  phrases:
    - "(mph|mile per hour) [speed] <into> (kmh|kph|km / h|kilometer per hour)"
    - "(kmh|kph|km / h|kilometer per hour) from (mph|mile per hour)"
    - "how many (kmh|kph|km / h|kilometer per hour) [be] in [given|n] (mph|mile per hour)"
  about: speed converter conversion
  inverse: unit.kmh_to_mph
  javascript: "mph * 1.609344"
  python: "mph * 1.609344"
  examples: [{in: [10], out: 16.09344}, {in: [0], out: 0.0}]

- id: unit.kmh_to_mph
  title: km/h as mph
  name: kmh_to_mph
  params: {kmh: num}
  returns: num
  phrases:
    - "(kmh|kph|km / h|kilometer per hour) [speed] <into> (mph|mile per hour)"
    - "(mph|mile per hour) from (kmh|kph|km / h|kilometer per hour)"
    - "how many (mph|mile per hour) [be] in [given|n] (kmh|kph|km / h|kilometer per hour)"
  about: speed converter conversion
  inverse: unit.mph_to_kmh
  javascript: kmh / 1.609344
  python: kmh / 1.609344
  examples: [{in: [10], out: 6.21371192237}, {in: [0], out: 0.0}]

- id: unit.mps_to_kmh
  title: meters per second as km/h
  name: mps_to_kmh
  params: {mps: num}
  returns: num
  phrases:
    - "(m / s|meter per second) [speed] <into> (kmh|kph|km / h|kilometer per hour)"
    - "(kmh|kph|km / h|kilometer per hour) from (m / s|meter per second)"
    - "how many (kmh|kph|km / h|kilometer per hour) [be] in [given|n] (m / s|meter per second)"
  about: speed converter conversion
  inverse: unit.kmh_to_mps
  javascript: "mps * 3.6"
  python: "mps * 3.6"
  examples: [{in: [10], out: 36.0}, {in: [0], out: 0.0}]

- id: unit.kmh_to_mps
  title: km/h as meters per second
  name: kmh_to_mps
  params: {kmh: num}
  returns: num
  phrases:
    - "(kmh|kph|km / h|kilometer per hour) [speed] <into> (m / s|meter per second)"
    - "(m / s|meter per second) from (kmh|kph|km / h|kilometer per hour)"
    - "how many (m / s|meter per second) [be] in [given|n] (kmh|kph|km / h|kilometer per hour)"
  about: speed converter conversion
  inverse: unit.mps_to_kmh
  javascript: kmh / 3.6
  python: kmh / 3.6
  examples: [{in: [10], out: 2.77777777778}, {in: [0], out: 0.0}]

- id: unit.km_to_meters
  title: kilometers as meters
  name: km_to_meters
  params: {km: num}
  returns: num
  phrases:
    - "(kilometer|km|kms) [distance] <into> (meter|m)"
    - "(meter|m) from (kilometer|km|kms)"
    - "how many (meter|m) [be] in [given|n] (kilometer|km|kms)"
  about: distance converter conversion
  inverse: unit.meters_to_km
  javascript: "km * 1000"
  python: "km * 1000"
  examples: [{in: [10], out: 10000.0}, {in: [0], out: 0.0}]

- id: unit.meters_to_km
  title: meters as kilometers
  name: meters_to_km
  params: {meters: num}
  returns: num
  phrases:
    - "(meter|m) [distance] <into> (kilometer|km|kms)"
    - "(kilometer|km|kms) from (meter|m)"
    - "how many (kilometer|km|kms) [be] in [given|n] (meter|m)"
  about: distance converter conversion
  inverse: unit.km_to_meters
  javascript: meters / 1000
  python: meters / 1000
  examples: [{in: [10], out: 0.01}, {in: [0], out: 0.0}]

- id: unit.meters_to_cm
  title: meters as centimeters
  name: meters_to_cm
  params: {meters: num}
  returns: num
  phrases: ["(meter|m) [length] <into> (centimeter|cm)", "(centimeter|cm) from (meter|m)", "how many (centimeter|cm) [be] in [given|n] (meter|m)"]
  about: length converter conversion
  inverse: unit.cm_to_meters
  javascript: "meters * 100"
  python: "meters * 100"
  examples: [{in: [10], out: 1000.0}, {in: [0], out: 0.0}]

- id: unit.cm_to_meters
  title: centimeters as meters
  name: cm_to_meters
  params: {cm: num}
  returns: num
  phrases: ["(centimeter|cm) [length] <into> (meter|m)", "(meter|m) from (centimeter|cm)", "how many (meter|m) [be] in [given|n] (centimeter|cm)"]
  about: length converter conversion
  inverse: unit.meters_to_cm
  javascript: cm / 100
  python: cm / 100
  examples: [{in: [10], out: 0.1}, {in: [0], out: 0.0}]

- id: unit.hours_to_minutes
  title: hours as minutes
  name: hours_to_minutes
  params: {hours: num}
  returns: num
  phrases: ["hour [time] <into> (minute|min)", "(minute|min) from hour", "how many (minute|min) [be] in [given|n] hour"]
  about: time duration converter conversion
  inverse: unit.minutes_to_hours
  javascript: "hours * 60"
  python: "hours * 60"
  examples: [{in: [10], out: 600.0}, {in: [0], out: 0.0}]

- id: unit.minutes_to_hours
  title: minutes as hours
  name: minutes_to_hours
  params: {minutes: num}
  returns: num
  phrases: ["(minute|min) [time] <into> hour", "hour from (minute|min)", "how many hour [be] in [given|n] (minute|min)"]
  about: time duration converter conversion
  inverse: unit.hours_to_minutes
  javascript: minutes / 60
  python: minutes / 60
  examples: [{in: [10], out: 0.166666666667}, {in: [0], out: 0.0}]

- id: unit.minutes_to_seconds
  title: minutes as seconds
  name: minutes_to_seconds
  params: {minutes: num}
  returns: num
  phrases: ["(minute|min) [time] <into> (second|sec)", "(second|sec) from (minute|min)", "how many (second|sec) [be] in [given|n] (minute|min)"]
  about: time duration converter conversion
  inverse: unit.seconds_to_minutes
  javascript: "minutes * 60"
  python: "minutes * 60"
  examples: [{in: [10], out: 600.0}, {in: [0], out: 0.0}]

- id: unit.seconds_to_minutes
  title: seconds as minutes
  name: seconds_to_minutes
  params: {seconds: num}
  returns: num
  phrases: ["(second|sec) [time] <into> (minute|min)", "(minute|min) from (second|sec)", "how many (minute|min) [be] in [given|n] (second|sec)"]
  about: time duration converter conversion
  inverse: unit.minutes_to_seconds
  javascript: seconds / 60
  python: seconds / 60
  examples: [{in: [10], out: 0.166666666667}, {in: [0], out: 0.0}]

- id: unit.hours_to_seconds
  title: hours as seconds
  name: hours_to_seconds
  params: {hours: num}
  returns: num
  phrases: ["hour [time] <into> (second|sec)", "(second|sec) from hour", "how many (second|sec) [be] in [given|n] hour"]
  about: time duration converter conversion
  inverse: unit.seconds_to_hours
  javascript: "hours * 3600"
  python: "hours * 3600"
  examples: [{in: [10], out: 36000.0}, {in: [0], out: 0.0}]

- id: unit.seconds_to_hours
  title: seconds as hours
  name: seconds_to_hours
  params: {seconds: num}
  returns: num
  phrases: ["(second|sec) [time] <into> hour", "hour from (second|sec)", "how many hour [be] in [given|n] (second|sec)"]
  about: time duration converter conversion
  inverse: unit.hours_to_seconds
  javascript: seconds / 3600
  python: seconds / 3600
  examples: [{in: [10], out: 0.00277777777778}, {in: [0], out: 0.0}]

- id: unit.seconds_to_ms
  title: seconds as milliseconds
  name: seconds_to_ms
  params: {seconds: num}
  returns: num
  phrases:
    - "(second|sec) [time] <into> (millisecond|ms)"
    - "(millisecond|ms) from (second|sec)"
    - "how many (millisecond|ms) [be] in [given|n] (second|sec)"
  about: time duration converter conversion
  inverse: unit.ms_to_seconds
  javascript: "seconds * 1000"
  python: "seconds * 1000"
  examples: [{in: [10], out: 10000.0}, {in: [0], out: 0.0}]

- id: unit.ms_to_seconds
  title: milliseconds as seconds
  name: ms_to_seconds
  params: {ms: num}
  returns: num
  phrases:
    - "(millisecond|ms) [time] <into> (second|sec)"
    - "(second|sec) from (millisecond|ms)"
    - "how many (second|sec) [be] in [given|n] (millisecond|ms)"
  about: time duration converter conversion
  inverse: unit.seconds_to_ms
  javascript: ms / 1000
  python: ms / 1000
  examples: [{in: [10], out: 0.01}, {in: [0], out: 0.0}]

- id: unit.gallons_to_liters
  title: gallons as liters
  name: gallons_to_liters
  params: {gallons: num}
  returns: num
  phrases: ["[=us] gallon [volume] <into> (liter|l)", "(liter|l) from [=us] gallon", "how many (liter|l) [be] in [given|n] [=us] gallon"]
  about: volume converter conversion
  assumes: US gallons
  inverse: unit.liters_to_gallons
  javascript: "gallons * 3.785411784"
  python: "gallons * 3.785411784"
  examples: [{in: [10], out: 37.85411784}, {in: [0], out: 0.0}]

- id: unit.liters_to_gallons
  title: liters as gallons
  name: liters_to_gallons
  params: {liters: num}
  returns: num
  phrases: ["(liter|l) [volume] <into> [=us] gallon", "[=us] gallon from (liter|l)", "how many [=us] gallon [be] in [given|n] (liter|l)"]
  about: volume converter conversion
  assumes: US gallons
  inverse: unit.gallons_to_liters
  javascript: liters / 3.785411784
  python: liters / 3.785411784
  examples: [{in: [10], out: 2.64172052358}, {in: [0], out: 0.0}]

- id: unit.cups_to_ml
  title: cups as milliliters
  name: cups_to_ml
  params: {cups: num}
  returns: num
  phrases: ["[=us] cup [volume] <into> (milliliter|ml)", "(milliliter|ml) from [=us] cup", "how many (milliliter|ml) [be] in [given|n] [=us] cup"]
  about: volume recipe converter conversion
  assumes: US cups
  inverse: unit.ml_to_cups
  javascript: "cups * 236.5882365"
  python: "cups * 236.5882365"
  examples: [{in: [10], out: 2365.882365}, {in: [0], out: 0.0}]

- id: unit.ml_to_cups
  title: milliliters as cups
  name: ml_to_cups
  params: {ml: num}
  returns: num
  phrases: ["(milliliter|ml) [volume] <into> [=us] cup", "[=us] cup from (milliliter|ml)", "how many [=us] cup [be] in [given|n] (milliliter|ml)"]
  about: volume recipe converter conversion
  assumes: US cups
  inverse: unit.cups_to_ml
  javascript: ml / 236.5882365
  python: ml / 236.5882365
  examples: [{in: [10], out: 0.0422675283773}, {in: [0], out: 0.0}]

- id: unit.megabytes_to_bytes
  title: megabytes as bytes
  name: megabytes_to_bytes
  params: {megabytes: num}
  returns: num
  phrases: ["(megabyte|mb) [size] <into> =bytes", "=bytes from (megabyte|mb)", "how many =bytes [be] in [given|n] (megabyte|mb)"]
  about: size file converter conversion
  assumes: "a megabyte is 1024 * 1024 bytes"
  inverse: unit.bytes_to_megabytes
  javascript: "megabytes * 1048576"
  python: "megabytes * 1048576"
  examples: [{in: [10], out: 10485760.0}, {in: [0], out: 0.0}]

- id: unit.bytes_to_megabytes
  title: bytes as megabytes
  name: bytes_to_megabytes
  params: {size: num}
  returns: num
  phrases: ["=bytes [size] <into> (megabyte|mb)", "(megabyte|mb) from =bytes", "how many (megabyte|mb) [be] in [given|n] =bytes"]
  about: size file converter conversion
  assumes: "a megabyte is 1024 * 1024 bytes"
  inverse: unit.megabytes_to_bytes
  javascript: size / 1048576
  python: size / 1048576
  examples: [{in: [10], out: 9.53674316406e-06}, {in: [0], out: 0.0}]

- id: unit.height_to_cm
  title: feet and inches as centimeters
  name: height_to_cm
  params: {feet: num, inches: num}
  returns: num
  phrases: ["(foot|feet) and inch <into> (cm|centimeter)"]
  about: height
  says: entered as feet and inches; conversion
  javascript: "(feet * 12 + inches) * 2.54"
  python: "(feet * 12 + inches) * 2.54"
  examples: [{in: [5, 10], out: 177.8}]

- id: unit.cm_to_height
  title: centimeters as feet and whole inches
  name: cm_to_feet_and_inches
  params: {cm: num}
  returns: "tuple[int]"
  phrases: ["(cm|centimeter) <into> (foot|feet) and inch"]
  about: height
  javascript: "[Math.floor(Math.round(cm / 2.54) / 12), Math.round(cm / 2.54) % 12]"
  python: divmod(round(cm / 2.54), 12)
  examples: [{in: [178], out: [5, 10]}]

- id: unit.px_to_rem
  title: pixels as rem
  name: px_to_rem
  params: {px: num, base: num}
  defaults: {base: 16}
  returns: num
  phrases: ["(px|pixel) <into> rem"]
  about: base font size root
  javascript: px / base
  python: px / base
  examples: [{in: [24, 16], out: 1.5}]
