- id: radios-apart
  match: '(//input[@type = ''radio''])[1][count(//input[@type = ''radio'']) > 1][not(//input[@type = ''radio''][@name = preceding::input/@name])][count(//fieldset) < 2]'
  do: [{at: "//input[@type = 'radio'][not(@value)][@name]", set: {value: "{{ @name }}"}}, {at: "//input[@type = 'radio']", set: {name: "{{ choose($this/@name, $this/@name, 'choice') }}"}}]
  reason: 'Radio buttons exclude one another only when they share a name.'
  symptoms: ["<many_chosen>"]
  tests:
    - broken: '<input type="radio" name="s" value="s"><input type="radio" name="m" value="m">'
      fixed: '<input type="radio" name="s" value="s"><input type="radio" name="s" value="m">'
  fine: ['<input type="radio" name="a"><input type="radio" name="a"><input type="radio" name="b"><input type="radio" name="b">']

- id: radio-odd-one
  match: '//input[@type = ''radio''][not(@name = preceding::input/@name or @name = following::input/@name)][count(//input[@type = ''radio'']) = count(//input[@type = ''radio''][@name = preceding::input/@name]) + 2][count(//input[@type = ''radio'']) > 2]'
  do: [{set: {name: "{{ //input[@type = 'radio'][@name = preceding::input/@name]/@name }}"}}]
  reason: 'This radio button had a name of its own, so it was not in the group.'
  symptoms: ["<many_chosen>"]
  tests:
    - broken: '<input type="radio" name="a"><input type="radio" name="a"><input type="radio" name="A">'
      fixed: '<input type="radio" name="a"><input type="radio" name="a"><input type="radio" name="a">'
  fine: ['<input type="radio" name="a"><input type="radio" name="a">']

- id: radio-groups-merged
  match: '//fieldset[legend][.//input[@type = ''radio'']/@name = preceding::fieldset//input/@name]'
  do: [{at: ".//input[@type = 'radio']", set: {name: "{{ slug($this/legend) }}"}}]
  reason: 'The two groups shared a name, so they acted as one.'
  certainty: suspect
  symptoms: ["(uncheck|unselect|deselect|clear|reset|untick)", "only ... one"]
  tests:
    - broken: '<fieldset><input type="radio" name="a"></fieldset><fieldset><legend>Size</legend><input type="radio" name="a"></fieldset>'
      fixed: '<fieldset><input type="radio" name="a"></fieldset><fieldset><legend>Size</legend><input type="radio" name="size"></fieldset>'
      ask: 'picking a size clears the first answer'
  fine: ['<fieldset><input type="radio" name="a"></fieldset>']

- id: checkboxes-for-radios
  match: '//input[@type = ''checkbox''][@name = preceding::input/@name or @name = following::input/@name][not(//input[@type = ''radio''])]'
  do: [{set: {type: radio}}]
  reason: 'Checkboxes allow several; for one of a set, use radio buttons.'
  certainty: suspect
  symptoms: ["<many_chosen>"]
  tests:
    - broken: '<input type="checkbox" name="a"><input type="checkbox" name="a">'
      fixed: '<input type="radio" name="a"><input type="radio" name="a">'
      ask: 'I can select both at once'
  fine: ['<input type="checkbox" name="a">']

- id: radio-without-value
  match: '//input[@type = ''radio''][not(@value)][parent::label or @id]'
  do: [{set: {value: "{{ slug(choose(parent::label, parent::label, choose(//label[@for = $this/@id], //label[@for = $this/@id], @id))) }}"}}]
  reason: 'A radio button with no `value` is sent as "on", so each gets one.'
  certainty: suspect
  symptoms: ["= =on", "{x:any} = =on", "same value", "(always|just|only|get|send|receive|say|submit) ... (=on|{x:quoted})"]
  tests:
    - broken: '<label><input type="radio" name="a"> Tea</label>'
      fixed: '<label><input type="radio" name="a" value="tea"> Tea</label>'
      ask: 'the server always gets "on"'
  fine: ['<input type="radio" name="a" value="b">']

- id: prompt-counts
  match: '//select[@required]/option[1][not(@value = '''')][matches(., ''^\W*(choose|select|pick|please)|^\s*--'')]'
  do: [{set: {value: ""}}]
  reason: 'The prompt had a value, so it satisfied `required`; it gets an empty one.'
  symptoms: ["required", "without (choose|pick|select)"]
  tests:
    - broken: '<select required><option>Choose one</option><option>A</option></select>'
      fixed: '<select required><option value="">Choose one</option><option>A</option></select>'
  fine: ['<select required><option value="">Choose</option></select>']

- id: selected-on-input
  match: //input[among(@type, 'checkbox radio')][@selected or @default][not(@checked)]
  do: [{rename: {selected: checked, default: checked}}]
  reason: A checkbox or radio button is ticked with `checked`.
  symptoms: [default, "not (tick|check|select)"]
  tests: [{broken: '<input type="checkbox" selected>', fixed: '<input type="checkbox" checked>'}]
  fine: [<option selected>A</option>]
- id: checked-on-option
  match: '//option[@checked or @default][not(@selected)]'
  do: [{rename: {checked: selected, default: selected}}]
  reason: 'An option is chosen with `selected`.'
  symptoms: ["default"]
  tests:
    - broken: '<select><option checked>A</option></select>'
      fixed: '<select><option selected>A</option></select>'
  fine: ['<input type="radio" checked>']

- id: value-on-select
  match: '//select[@value = .//option/@value or @value = .//option]'
  do: [{set: {value: null}}, {at: ".//option[@value = $this/@value or . = $this/@value]", set: {selected: true}}]
  reason: 'A `<select>` has no `value` attribute; its option takes `selected`.'
  symptoms: ["default"]
  tests:
    - broken: '<select value="b"><option value="a">A</option><option value="b">B</option></select>'
      fixed: '<select><option value="a">A</option><option value="b" selected>B</option></select>'
  fine: ['<select><option value="a">A</option></select>']

- id: email-unchecked
  match: '//input[not(@type) or @type = ''text''][matches(concat(@name, @id), ''mail'')][not(@pattern)]'
  do: [{set: {type: email}}]
  reason: 'Only `type="email"` makes the browser check the address.'
  certainty: suspect
  symptoms: ["not [valid|real] email", "accept (anything|any text)", "(accept|allow|let) ... (anything|any text|invalid|without)", "(not|no) (validate|validation)"]
  tests:
    - broken: '<input type="text" name="email">'
      fixed: '<input type="email" name="email">'
      ask: 'it accepts anything'
  fine: ['<input type="email" name="email">']

- id: datalist-untied
  match: '//datalist[@id][not(@id = //@list)][count(//datalist) = 1][//input[@list] or preceding-sibling::*[1][self::input]]'
  do: [{at: "(//input[@list] | self::*[not(//@list)]/preceding-sibling::input[1])[1]", set: {list: "{{ $this/@id }}"}}]
  reason: 'The field''s `list` must be the id of the `<datalist>`.'
  symptoms: ["suggestion"]
  tests:
    - broken: '<input list="a"><datalist id="cities"></datalist>'
      fixed: '<input list="cities"><datalist id="cities"></datalist>'
  fine: ['<input list="a"><datalist id="a"></datalist>']

- id: datalist-without-id
  match: '//datalist[not(@id)][count(//@list) = 1]'
  do: [{set: {id: "{{ //@list }}"}}, {at: "//input[@id = @list]", set: {id: "{{ @id }}-input"}}]
  reason: 'The `<datalist>` needs the id that the field''s `list` names.'
  symptoms: ["suggestion"]
  tests:
    - broken: '<input list="a"><datalist name="a"></datalist>'
      fixed: '<input list="a"><datalist name="a" id="a"></datalist>'
  fine: ['<input list="a"><datalist id="a"></datalist>']

- id: name-on-option
  match: '//select[@name]//option[@name][not(@value)]'
  do: [{rename: {name: value}}]
  reason: 'The `name` belongs on the `<select>`; an option has a `value`.'
  symptoms: ["<not_sent>"]
  tests:
    - broken: '<select name="a"><option name="b">B</option></select>'
      fixed: '<select name="a"><option value="b">B</option></select>'
  fine: ['<select name="a"><option value="b">B</option></select>']

- id: checked-by-value
  match: '//input[@type = ''checkbox''][among(@value, ''true checked'')][not(@checked)][count(//input) = 1]'
  do: [{set: {checked: true}}]
  reason: 'A checkbox starts ticked with `checked`; `value` is only what it sends.'
  certainty: suspect
  symptoms: ["not ... (tick|check)", "(unticked|unchecked)"]
  tests:
    - broken: '<input type="checkbox" value="checked">'
      fixed: '<input type="checkbox" value="checked" checked>'
      ask: 'it starts unticked'
  fine: ['<input type="checkbox" checked>']

- id: readonly-on-choice
  match: '//*[self::select or among(@type, ''checkbox radio range'')][@readonly]'
  do: [{rename: {readonly: disabled}}]
  reason: '`readonly` does nothing on a checkbox or a select; `disabled` locks it.'
  certainty: suspect
  symptoms: ["(still|can) ... (change|tick|toggle|pick|untick)"]
  tests:
    - broken: '<input type="checkbox" readonly>'
      fixed: '<input type="checkbox" disabled>'
      ask: 'I can still change it'
  fine: ['<input readonly>']

- id: default-not-selected
  match: '//select[not(.//@selected or @value)]/option[contains(lower(replace($report, ''(?s).*(should|meant to|supposed to|want it to) (start on|default to|show) (.*?)( but|,|[.]|$).*|.+'', ''\3'')), lower(normalize-space()))][string-length(normalize-space()) > 2]'
  do: [{set: {selected: true}}]
  reason: 'A dropdown starts on its first option unless another is `selected`.'
  certainty: suspect
  symptoms: ["(start on|default to)", "(should|meant to|supposed to) show"]
  tests:
    - broken: '<select><option>Tea</option><option>Milk</option></select>'
      fixed: '<select><option>Tea</option><option selected>Milk</option></select>'
      ask: it should start on Milk but shows Tea, what's wrong
  fine: ['<select><option>Tea</option><option selected>Milk</option></select>']
- id: questions-share-name
  match: //*[self::p or self::div or self::li][text()[normalize-space()] or p or span][count(label/input[@type = 'radio'] | input[@type = 'radio']) > 1][.//input/@name = preceding-sibling::*//input[@type = 'radio']/@name]
  do: [{at: ".//input[@type = 'radio']", set: {name: "{{ slug(($this//text()[normalize-space()])[1]) }}"}}]
  reason: Radio buttons with one name are one question, so each question needs a name of its own.
  certainty: suspect
  symptoms: ["(uncheck|unselect|deselect|clear|reset|untick)", only ... one]
  tests: [{broken: '<p>Tea? <input type="radio" name="tea"><input type="radio" name="tea"></p><p>Milk? <input type="radio" name="tea"><input type="radio" name="tea"></p>', fixed: '<p>Tea? <input type="radio" name="tea"><input type="radio" name="tea"></p><p>Milk? <input type="radio" name="milk"><input type="radio" name="milk"></p>', ask: answering the second clears the first}]
  fine: ['<p>Tea? <input type="radio" name="tea"><input type="radio" name="tea"></p>']

- id: boxes-without-brackets
  match: '//input[@type = ''checkbox''][@name = preceding::input/@name or @name = following::input/@name][not(contains(@name, ''[''))][matches($report, ''php|_POST|_GET'')]'
  do: [{set: {name: "{{ @name }}[]"}}]
  reason: 'PHP keeps only the last value of a name unless it ends in `[]`.'
  certainty: suspect
  symptoms: ["only [the|get|receive] (last|one)", "(last|one) ... only"]
  tests:
    - broken: '<input type="checkbox" name="t" value="a"><input type="checkbox" name="t" value="b">'
      fixed: '<input type="checkbox" name="t[]" value="a"><input type="checkbox" name="t[]" value="b">'
      ask: 'PHP only gets the last box'
  fine: ['<input type="checkbox" name="t[]"><input type="checkbox" name="t[]">']
