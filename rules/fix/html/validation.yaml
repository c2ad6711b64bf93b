- id: novalidate
  match: '//form[@novalidate]'
  do: [{set: {novalidate: null}}]
  reason: '`novalidate` turns off the browser''s checks.'
  certainty: suspect
  symptoms: ["(empty|blank)", "(required|validation|validate)"]
  tests:
    - broken: '<form novalidate><input required></form>'
      fixed: '<form><input required></form>'
      ask: 'it submits even when empty'
  fine: ['<form><input required></form>']

- id: required-misplaced
  match: '//label[@required][.//input or @for = //@id] | //option[@required]'
  do: [{set: {required: null}}, {at: ".//input | //*[@id = $this/@for] | parent::select", set: {required: true}}]
  reason: '`required` belongs on the field itself.'
  symptoms: ["(empty|blank)", "required"]
  tests:
    - broken: '<label for="a" required>A</label><input id="a">'
      fixed: '<label for="a">A</label><input id="a" required>'
  fine: ['<input required>']

- id: pattern-with-slashes
  match: '//input[matches(@pattern, ''^/.+/[gu]?$'')]'
  do: [{set: {pattern: "{{ replace(@pattern, '^/|/[gu]?$', '') }}"}}]
  reason: '`pattern` takes the regex without slashes around it.'
  symptoms: ["reject"]
  tests:
    - broken: '<input pattern="/^[0-9]{4}$/">'
      fixed: '<input pattern="^[0-9]{4}$">'
  fine: ['<input pattern="[0-9]{4}">']

- id: pattern-one-character
  match: '//input[matches(@pattern, ''^(\[[^]]+\]|\\[dw])$'')][not(@maxlength = 1 or @size = 1)]'
  do: [{set: {pattern: "{{ @pattern }}+"}}]
  reason: 'The pattern matched just one character, so it gets a `+`.'
  symptoms: ["reject", "one (character|letter|digit)"]
  tests:
    - broken: '<input pattern="[a-z]">'
      fixed: '<input pattern="[a-z]+">'
  fine: ['<input pattern="[a-z]" maxlength="1">']

- id: pattern-escaped-twice
  match: '//input[matches(@pattern, ''\\\\[dws]'')]'
  do: [{set: {pattern: '{{ replace(@pattern, "\\(\\[dws])", "\1") }}'}}]
  reason: 'A backslash is not doubled in HTML.'
  symptoms: ["reject"]
  tests:
    - broken: '<input pattern="\\d{4}">'
      fixed: '<input pattern="\d{4}">'
  fine: ['<input pattern="\d{4}">']

- id: pattern-space-in-count
  match: '//input[matches(@pattern, ''\{\d+(, |-)\d+\}'')]'
  do: [{set: {pattern: '{{ replace(@pattern, "(\{\d+)(, |-)", "\1,") }}'}}]
  reason: 'A count in a regex may not have a space in it.'
  symptoms: ["(reject|ignore)"]
  tests:
    - broken: '<input pattern="[a-z]{2, 5}">'
      fixed: '<input pattern="[a-z]{2,5}">'
  fine: ['<input pattern="[a-z]{2,5}">']

- id: pattern-on-number
  match: '//input[@type = ''number''][@maxlength or @minlength or contains(@pattern, ''{'')][not(@min or @max)][not(matches($report, ''negative|below|less than|(over|above) \d'') and not(matches($report, ''digit|character'')))]'
  do: [{set: {type: text, inputmode: numeric}}, {at: "self::*[not(@pattern)]", set: {pattern: "[0-9]*"}}]
  reason: 'A number field ignores `pattern` and `maxlength`; a text field with a numeric keypad obeys them.'
  symptoms: ["(ignore|more than|longer|any number)"]
  tests:
    - broken: '<input type="number" maxlength="4">'
      fixed: '<input type="text" maxlength="4" inputmode="numeric" pattern="[0-9]*">'
  fine: ['<input type="number" max="4">']

- id: length-for-range
  match: '//input[@type = ''number''][@maxlength or @minlength][not(@min or @max)][matches($report, ''negative|below|less than|(over|above) \d'')][not(matches($report, ''digit|character''))]'
  do: [{rename: {minlength: min, maxlength: max}}]
  reason: 'The size of a number is limited by `min` and `max`.'
  certainty: suspect
  symptoms: ["(negative|below|less than|over|above)"]
  tests:
    - broken: '<input type="number" minlength="1">'
      fixed: '<input type="number" min="1">'
      ask: 'it accepts negative numbers'
  fine: ['<input type="number" min="1">']

- id: range-on-text
  match: '//input[not(@type) or @type = ''text''][matches(concat(@min, @max), ''^[\d.-]+$'')][matches(concat(@name, '' '', @id), ''\bage|qty|quantity|amount|price|count|guests|rating|score|year|seats|tickets'')]'
  do: [{set: {type: number}}]
  reason: '`min` and `max` work only on a number field.'
  symptoms: ["ignore"]
  tests:
    - broken: '<input type="text" name="age" min="1" max="9">'
      fixed: '<input type="number" name="age" min="1" max="9">'
  fine: ['<input type="number" min="1">']

- id: range-for-length
  match: '//*[self::textarea or self::input[not(@type) or among(@type, ''text password email search tel url'')]][matches(concat(@min, @max), ''^\d+$'')][not(matches(concat(@name, '' '', @id), ''\bage|qty|quantity|amount|price|count|guests|rating|score|year|seats|tickets''))]'
  do: [{rename: {min: minlength, max: maxlength}}]
  reason: 'The length of text is limited by `minlength` and `maxlength`.'
  symptoms: ["(character|short|long)"]
  tests:
    - broken: '<input type="password" min="8">'
      fixed: '<input type="password" minlength="8">'
  fine: ['<input type="number" min="8">']

- id: size-for-length
  match: '//input[@size][not(@maxlength)]'
  do: [{set: {maxlength: "{{ @size }}"}}]
  reason: '`size` only sets the width; `maxlength` limits the text.'
  certainty: suspect
  symptoms: ["(more|longer) than", "limit"]
  tests:
    - broken: '<input size="5">'
      fixed: '<input size="5" maxlength="5">'
      ask: 'I can type more than 5 characters'
  fine: ['<input maxlength="5">']

- id: range-reversed
  match: '//input[@min > @max]'
  do: [{set: {min: "{{ @max }}", max: "{{ @min }}"}}]
  reason: '`min` was above `max`, so no value could pass.'
  symptoms: ["reject"]
  tests:
    - broken: '<input type="number" min="9" max="1">'
      fixed: '<input type="number" min="1" max="9">'
  fine: ['<input type="number" min="1" max="9">']

- id: lengths-reversed
  match: '//*[@minlength > @maxlength]'
  do: [{set: {minlength: "{{ @maxlength }}", maxlength: "{{ @minlength }}"}}]
  reason: '`minlength` was above `maxlength`, so no text could pass.'
  symptoms: ["reject"]
  tests:
    - broken: '<input minlength="9" maxlength="1">'
      fixed: '<input minlength="1" maxlength="9">'
  fine: ['<input minlength="1" maxlength="9">']

- id: no-decimals
  match: '//input[@type = ''number''][not(@step) or @step = 1][count(//input[@type = ''number'']) = 1 or matches(concat(@name, @id), ''price|amount|cost|weight'')]'
  do: [{set: {step: "{{ choose(matches(concat(@name, @id), 'price|amount|cost') or matches($report, '(two|2) decimal'), '0.01', 'any') }}"}}]
  reason: 'A number field takes only whole numbers until it has a `step`.'
  certainty: suspect
  symptoms: ["(refuse|invalid|complain|block|round) ... {n:number}", "only (accept|allow|take) whole", "(decimal|cent|pence|fraction)", "(nearest|valid) value", "(reject|not (accept|allow|take|enter|let)) ... {n:number}"]
  tests:
    - broken: '<input type="number">'
      fixed: '<input type="number" step="any">'
      ask: 'it won''t accept decimals'
  fine: ['<input type="number" step="any">']

- id: leading-zeros
  match: '//input[@type = ''number''][not(@min or @max or @step)]'
  do: [{set: {type: text, inputmode: numeric}}]
  reason: 'A number field is for amounts; codes keep their zeros in a text field.'
  certainty: suspect
  symptoms: ["leading zero", "zero at (start|front)"]
  tests:
    - broken: '<input type="number" name="zip">'
      fixed: '<input type="text" name="zip" inputmode="numeric">'
      ask: 'it drops the leading zero'
  fine: ['<input name="zip">']

- id: date-format
  match: '//input[@type = ''date''][@*[among(name(), ''value min max'')][iso-date(., $report) != .][iso-date(., $report)]]'
  do: [{set: {"{{ name(@*[iso-date(., $report)][iso-date(., $report) != .][1]) }}": "{{ iso-date(@*[iso-date(., $report)][iso-date(., $report) != .][1], $report) }}"}}]
  reason: 'A date attribute is written as year-month-day.'
  symptoms: ["(empty|blank|ignore)"]
  tests:
    - broken: '<input type="date" value="25/12/2025">'
      fixed: '<input type="date" value="2025-12-25">'
  fine: ['<input type="date" value="2025-12-25">']

- id: colour-value
  match: '//input[@type = ''color''][matches(@value, ''^(#[\da-f]{3}|[\da-f]{6})$'')]'
  do: [{set: {value: '#{{ replace(@value, "^#(.)(.)(.)$", "\1\1\2\2\3\3") }}'}}]
  reason: 'A colour field takes only six hex digits.'
  symptoms: ["black"]
  tests:
    - broken: '<input type="color" value="#f00">'
      fixed: '<input type="color" value="#ff0000">'
  fine: ['<input type="color" value="#ff0000">']

- id: accept-without-dot
  match: '//input[matches(@accept, ''(^|[, ])(\*\.)?[a-z\d]{2,4}($|[,; |])|\w[;| ]+\.'')][not(contains(@accept, ''/''))]'
  do: [{set: {accept: '{{ replace(replace(@accept, "[,;| ]+", ","), "\*?\.?(\w+)", ".\1") }}'}}]
  reason: 'An extension in `accept` starts with a dot, and commas separate them.'
  symptoms: ["(filter|any file|all file|gray)"]
  tests:
    - broken: '<input type="file" accept="png jpg">'
      fixed: '<input type="file" accept=".png,.jpg">'
  fine: ['<input type="file" accept=".png,image/*">']

- id: accept-kind
  match: '//input[matches(@accept, ''^(image|video|audio)s?(/|/all)?$|^images/'')]'
  do: [{set: {accept: "{{ substring(@accept, 1, 5) }}/*"}}]
  reason: 'A whole kind of file is written `image/*`.'
  symptoms: ["(filter|any file)"]
  tests:
    - broken: '<input type="file" accept="image">'
      fixed: '<input type="file" accept="image/*">'
  fine: ['<input type="file" accept="image/*">']

- id: not-required
  match: '//form[not(@novalidate or .//*[@required or @require or @formnovalidate])][count(.//*[@name]) = 1]//*[@name][not(self::button)][not(@*[starts-with(name(), ''req'')])]'
  do: [{set: {required: true}}]
  reason: 'The browser refuses an empty field only if it is `required`.'
  certainty: suspect
  symptoms: ["(submit|send|go|accept|allow|let) ... (empty|blank|without (fill|tick|enter|choose))"]
  tests:
    - broken: '<form><input name="a"><button>Go</button></form>'
      fixed: '<form><input name="a" required><button>Go</button></form>'
      ask: 'it lets me submit an empty name'
  fine: ['<form><input required></form>']

- id: aria-required-only
  match: '//*[among(name(), ''input select textarea'')][@aria-required = ''true''][not(@required)]'
  do: [{set: {required: true}}]
  reason: '`aria-required` only tells screen readers; `required` makes the browser check.'
  certainty: suspect
  symptoms: ["(empty|blank)"]
  tests:
    - broken: '<input aria-required="true">'
      fixed: '<input aria-required="true" required>'
      ask: 'it submits when empty'
  fine: ['<input required>']

- id: step-from-min
  match: '//input[@type = ''number''][@step > 1][@min = 1]'
  do: [{set: {min: "{{ @step }}"}}]
  reason: 'Steps count from `min`, so round values were refused.'
  certainty: suspect
  symptoms: ["(reject|valid|nearest|not accept)"]
  tests:
    - broken: '<input type="number" min="1" step="5">'
      fixed: '<input type="number" min="5" step="5">'
      ask: 'it rejects 10'
  fine: ['<input type="number" min="0" step="5">']

- id: clock-format
  match: '//input[@type = ''time''][@*[matches(., ''^\d:\d\d$'')]]'
  do: [{set: {"{{ name(@*[matches(., '^.:..$')][1]) }}": "0{{ @*[matches(., '^.:..$')][1] }}"}}]
  reason: 'A time attribute is written as hh:mm, in 24 hours.'
  symptoms: ["(empty|blank)"]
  tests:
    - broken: '<input type="time" value="9:30">'
      fixed: '<input type="time" value="09:30">'
  fine: ['<input type="time" value="09:30">']
- id: negative-numbers
  match: //input[@type = 'number'][not(@min or @minlength)]
  do: [{set: {min: "0"}}]
  reason: A number field has no lower limit until it has a `min`.
  certainty: suspect
  symptoms: ["negative (number|value|amount|quantity)", "(below|under|less than) (zero|0)", go negative]
  tests: [{broken: '<input type="number">', fixed: '<input type="number" min="0">', ask: it lets me enter negative numbers}]
  fine: ['<input type="number" min="1">']
- id: length-on-slider
  match: //input[among(@type, 'range date time month')][@maxlength or @minlength][not(@min or @max)]
  do: [{rename: {minlength: min, maxlength: max}}]
  reason: The limits of this field are `min` and `max`.
  symptoms: ["(stop|ignore|100)"]
  tests: [{broken: '<input type="range" maxlength="240">', fixed: '<input type="range" max="240">'}]
  fine: ['<input type="range" max="240">']
- id: colour-name
  match: //input[@type = 'color'][first('red=ff0000 green=008000 blue=0000ff white=ffffff yellow=ffff00 orange=ffa500 purple=800080 teal=008080 pink=ffc0cb', concat('\b', slug(@value), '=(\w+)'))][@value != '']
  do: [{set: {value: "#{{ first('red=ff0000 green=008000 blue=0000ff white=ffffff yellow=ffff00 orange=ffa500 purple=800080 teal=008080 pink=ffc0cb', concat(slug(@value), '=(\\w+)')) }}"}}]
  reason: A colour field takes six hex digits, not a name.
  symptoms: [black]
  tests: [{broken: '<input type="color" value="red">', fixed: '<input type="color" value="#ff0000">'}]
  fine: ['<input type="color" value="#ff0000">']
- id: twelve-hour-time
  match: //input[@type = 'time'][matches(@value, '^\d\d?:\d\d ?[ap]m$')]
  do: [{set: {value: "{{ substring(100 + substring-before(@value, ':') mod 12 + 12 * matches(@value, 'p'), 2) }}:{{ first(@value, ':(\\d\\d)') }}"}}]
  reason: A time is written on the 24-hour clock.
  symptoms: ["(empty|blank|ignore)"]
  tests: [{broken: '<input type="time" value="2:30pm">', fixed: '<input type="time" value="14:30">'}]
  fine: ['<input type="time" value="14:30">']
- id: slider-step
  match: //input[@type = 'range'][not(@step)][@max <= 1]
  do: [{set: {step: "{{ choose(matches($report, 'hundredth|0\\.\\d\\d'), '0.01', '0.1') }}"}}]
  reason: A slider moves in whole steps until it has a `step`.
  certainty: suspect
  symptoms: ["0 (or|and|to) 1", "(tenth|decimal|jump|in between)"]
  tests: [{broken: '<input type="range" max="1">', fixed: '<input type="range" max="1" step="0.1">', ask: it only gives 0 or 1}]
  fine: ['<input type="range" max="1" step="0.1">']
