- id: false-flag
  match: '//*[not(contains(name(), ''-''))][@*[among(name(), ''disabled checked required readonly selected hidden autoplay muted loop controls multiple autofocus open novalidate'')][among(lower(.), ''false no 0 off'')]]'
  do: [{set: {"{{ name(@*[among(name(), 'disabled checked required readonly selected hidden autoplay muted loop controls multiple autofocus open novalidate')][among(lower(.), 'false no 0 off')][1]) }}": null}}]
  reason: 'This attribute is on whenever it is present, whatever its value, so it is removed.'
  symptoms: ["still", "false"]
  tests:
    - broken: '<input disabled="false">'
      fixed: '<input>'
  fine: ['<input disabled spellcheck="false">']

- id: label-for-name
  match: '//label[not(@for = //@id)][@for = //*[not(@id)][@type != ''radio'' or not(@type)]/@name]'
  do: [{at: "(//*[@name = $this/@for][not(@id)])[1]", set: {id: "{{ $this/@for }}"}}]
  reason: '`for` points to an id, not to a name, so the field gets that id.'
  symptoms: ["<label_dead>"]
  tests:
    - broken: '<input type="checkbox" name="a"><label for="a">A</label>'
      fixed: '<input type="checkbox" name="a" id="a"><label for="a">A</label>'
  fine: ['<input id="a"><label for="a">A</label>']

- id: label-for-nothing
  match: '//label[@for][not(@for = //@id or starts-with(@for, ''#''))][(self::label[preceding-sibling::*[1][among(@type, ''checkbox radio'')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, ''checkbox radio'')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), ''input select textarea'')])[@id and not(@id = //label/@for or starts-with(@id, ''#'')) or not(@id) and (not(@name = //label/@for) or @type = ''radio'')]]'
  do:
    - {at: "(self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])[not(@id)]", set: {id: "{{ $this/@for }}"}}
    - {at: "self::*[(self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])/@id]", set: {for: "{{ (self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])/@id }}"}}
  reason: 'The label''s `for` matched no id, so it is tied to the field beside it.'
  symptoms: ["<label_dead>"]
  tests:
    - broken: '<label for="mail">A</label><input id="user-email">'
      fixed: '<label for="user-email">A</label><input id="user-email">'
  fine: ['<label for="a">A</label><input id="a">']

- id: label-for-other
  match: '//label[@for = preceding::label/@for][(self::label[preceding-sibling::*[1][among(@type, ''checkbox radio'')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, ''checkbox radio'')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), ''input select textarea'')])[@id][not(@id = //label/@for)]]'
  do: [{set: {for: "{{ (self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])/@id }}"}}]
  reason: 'The label pointed at another field; now it points at the one beside it.'
  symptoms: ["<label_dead>", "wrong (field|box|input)"]
  tests:
    - broken: '<label for="a">A</label><input id="a"><label for="a">B</label><input id="b">'
      fixed: '<label for="a">A</label><input id="a"><label for="b">B</label><input id="b">'
  fine: ['<label for="a">A</label><input id="a">']

- id: label-untied
  match: '//label[not(@for or .//input or .//select or .//textarea)][(self::label[preceding-sibling::*[1][among(@type, ''checkbox radio'')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, ''checkbox radio'')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), ''input select textarea'')])]'
  do:
    - {set: {for: "{{ choose((self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])/@id, (self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])/@id, slug(.)) }}"}}
    - {at: "(self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])[not(@id)]", set: {id: "{{ slug($this) }}"}}
  reason: 'The label was not tied to its field; `for` and `id` do that.'
  certainty: suspect
  symptoms: ["<label_dead>", "screen reader", "(associate|accessibility|lighthouse)"]
  tests:
    - broken: '<label>Age</label><input name="age">'
      fixed: '<label for="age">Age</label><input name="age" id="age">'
      ask: 'clicking the label doesn''t focus the field'
  fine: ['<label>A <input></label>']

- id: field-id-twice
  match: '//label[@for = preceding::label/@for][(self::label[preceding-sibling::*[1][among(@type, ''checkbox radio'')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, ''checkbox radio'')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), ''input select textarea'')])[@id = preceding::*/@id]]'
  do:
    - {set: {for: &next "{{ $this/@for }}-{{ count($this/preceding::label[@for = $this/@for]) + 1 }}"}}
    - {at: "(self::label[preceding-sibling::*[1][among(@type, 'checkbox radio')]][not(../*[1][self::label])]/preceding-sibling::*[1] | self::label[not(preceding-sibling::*[1][among(@type, 'checkbox radio')]) or ../*[1][self::label]]/following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')])", set: {id: *next}}
  reason: 'Two fields shared an id, so both labels led to the first; this one gets its own.'
  symptoms: ["<label_dead>", "(first|wrong|other) (one|field|box|checkbox)"]
  tests:
    - broken: '<label for="a">A</label><input id="a" name="a"><label for="a">B</label><input id="a" name="b">'
      fixed: '<label for="a">A</label><input id="a" name="a"><label for="a-2">B</label><input id="a-2" name="b">'
  fine: ['<input id="a"><input id="b">']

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

- id: no-name
  match: '//*[among(name(), ''input select textarea'')][not(@name or among(@type, ''submit reset button''))][@id or @type != ''text'' or @placeholder]'
  do: [{set: {name: "{{ choose(@id, @id, slug(choose(@type != 'text', @type, @placeholder))) }}"}}]
  reason: 'A field is sent only if it has a `name`.'
  certainty: suspect
  symptoms: ["<not_sent>"]
  tests:
    - broken: '<form><input id="email"></form>'
      fixed: '<form><input id="email" name="email"></form>'
      ask: 'the email is missing from the request'
  fine: ['<form><input name="a"></form>']

- id: name-twice
  match: '//input[not(among(@type, ''radio checkbox submit''))][@name = preceding::input/@name][@id != @name][not(contains(@name, ''[''))]'
  do: [{set: {name: "{{ @id }}"}}]
  reason: 'Two fields shared a name, so one hid the other.'
  certainty: suspect
  symptoms: ["<not_sent>", "overwrite"]
  tests:
    - broken: '<input id="a" name="a"><input id="b" name="a">'
      fixed: '<input id="a" name="a"><input id="b" name="b">'
      ask: 'the second value overwrites the first'
  fine: ['<input name="a"><input name="b">']

- id: disabled-not-sent
  match: '//*[self::input[not(among(@type, ''submit checkbox radio button''))] or self::textarea][@disabled][@name]'
  do: [{rename: {disabled: readonly}}]
  reason: 'A disabled field is not sent; `readonly` stops edits and still sends it.'
  certainty: suspect
  symptoms: ["<not_sent>"]
  tests:
    - broken: '<input name="a" value="1" disabled>'
      fixed: '<input name="a" value="1" readonly>'
      ask: 'the value isn''t submitted'
  fine: ['<input name="a" readonly>']

- id: cannot-type
  match: '//*[self::input or self::textarea][@readonly or @disabled][count(//*[@readonly or @disabled]) = 1]'
  do: [{set: {readonly: null, disabled: null}}]
  reason: '`readonly` and `disabled` stop people from typing.'
  certainty: suspect
  symptoms: ["can not (type|edit|enter|write)", "not let ... type"]
  tests:
    - broken: '<input name="a" readonly>'
      fixed: '<input name="a">'
      ask: 'I can''t type in it'
  fine: ['<input name="a">']

- id: field-outside-form
  match: '//*[among(name(), ''input select textarea'')][@name][not(ancestor::form or @form or parent::label or @id = //label/@for)][count(//form) = 1]'
  do: [{move: {before: "//form//*[self::button or @type = 'submit']"}}]
  reason: 'A field outside the form is not sent with it, so it moves inside.'
  certainty: suspect
  symptoms: ["<not_sent>"]
  tests:
    - broken: "<form>\n  <button>Go</button>\n</form>\n<input name=\"a\">"
      fixed: "<form>\n  <input name=\"a\">\n  <button>Go</button>\n</form>"
      ask: 'the field isn''t sent'
  fine: ['<form><input name="a"></form>']

- id: submit-outside-form
  match: '//*[@type = ''submit'' or self::button[not(@type or @onclick or @id)]][not(ancestor::form or @form)][count(//form) = 1][not(//form//*[@type = ''submit'' or self::button[not(@type)]])]'
  do: [{set: {form: "{{ choose(//form/@id, //form/@id, 'form') }}"}}, {at: "//form[not(@id)]", set: {id: form}}]
  reason: 'A submit button outside its form does nothing until `form` ties it to one.'
  symptoms: ["<nothing_happens>", "not submit"]
  tests:
    - broken: "<form>\n  <input name=\"a\">\n</form>\n<button type=\"submit\">Go</button>"
      fixed: "<form id=\"form\">\n  <input name=\"a\">\n</form>\n<button type=\"submit\" form=\"form\">Go</button>"
  fine: ['<form id="f"></form><button type="submit" form="f">Go</button>']

- id: button-does-not-submit
  match: '//form[not(.//*[@type = ''submit'' or self::button[not(@type)]])]/descendant::*[among(@type, ''button reset'')][not(@onclick)][last()]'
  do: [{set: {type: submit}}]
  reason: '`type="button"` does nothing by itself; the form needs a submit button.'
  certainty: suspect
  symptoms: ["enter ... not submit", "<nothing_happens>", "not (submit|send)"]
  tests:
    - broken: '<form><button type="button">Go</button></form>'
      fixed: '<form><button type="submit">Go</button></form>'
      ask: 'clicking it does nothing'
  fine: ['<form><button>Go</button></form>']

- id: button-submits
  match: '//form[not(ancestor::dialog)]//button[not(@type)][@onclick or matches(., ''^\s*(cancel|close|back|show|hide|toggle|preview|add|remove|[+-])'') and count(ancestor::form//*[self::button or @type = ''submit'']) > 1]'
  do: [{set: {type: button}}]
  reason: 'A button in a form submits it unless it has `type="button"`.'
  certainty: suspect
  symptoms: ["(cancel|back|close|preview) [button] ... (send|submit)", "(reload|refresh)", "(also|keep|still) submit", "=submits", "form [get|be] =submitted"]
  tests:
    - broken: '<form><button onclick="a()">Show</button><button>Go</button></form>'
      fixed: '<form><button onclick="a()" type="button">Show</button><button>Go</button></form>'
      ask: 'clicking Show reloads the page'
  fine: ['<form><button type="button">A</button></form>']

- id: clear-submits
  match: '//form//button[not(@type = ''reset'' or @onclick)][matches(., ''^\s*(clear|reset)'')]'
  do: [{set: {type: reset}}]
  reason: 'A button that clears the form needs `type="reset"`.'
  certainty: suspect
  symptoms: ["(clear|reset)"]
  tests:
    - broken: '<form><button>Go</button><button>Clear</button></form>'
      fixed: '<form><button>Go</button><button type="reset">Clear</button></form>'
      ask: 'the Clear button sends the form'
  fine: ['<form><button type="reset">Clear</button></form>']

- id: upload-encoding
  match: '//form[.//input[@type = ''file''][@name]][@action or @method][not(@enctype = ''multipart/form-data'' and lower(@method) = ''post'')]'
  do: [{at: "self::*[not(lower(@method) = 'post')]", set: {method: post}}, {set: {enctype: multipart/form-data}}]
  reason: 'Files are sent only by a POST with `enctype="multipart/form-data"`.'
  symptoms: ["<not_sent>", "file name", "filename", "upload"]
  tests:
    - broken: '<form method="post"><input type="file" name="a"></form>'
      fixed: '<form method="post" enctype="multipart/form-data"><input type="file" name="a"></form>'
  fine: ['<form method="post" enctype="multipart/form-data"><input type="file"></form>']

- id: get-shows-values
  match: '//form[not(lower(@method) = ''post'')]'
  do: [{set: {method: post}}]
  reason: 'A GET puts the values in the address; `method="post"` sends them in the body.'
  certainty: suspect
  symptoms: ["(in|into) (url|address bar|query string)", "405", "(as|send|use) =get", "=post"]
  tests:
    - broken: '<form action="/a"><input name="b"></form>'
      fixed: '<form action="/a" method="post"><input name="b"></form>'
      ask: 'the password shows up in the url'
  fine: ['<form method="post"></form>']

- id: form-attribute-names
  match: '//form[not(@action) and (@href or @src or @url) or not(@method) and among(lower(@type), ''get post'')]'
  do: [{rename: {href: action, src: action, url: action, type: method}}]
  reason: 'A form takes its address in `action` and its verb in `method`.'
  symptoms: ["<not_sent>", "same page"]
  tests:
    - broken: '<form href="/a" type="post"></form>'
      fixed: '<form action="/a" method="post"></form>'
  fine: ['<form action="/a"></form>']

- id: action-and-method-swapped
  match: '//form[among(lower(@action), ''get post'')][matches(@method, ''[/.]'')]'
  do: [{set: {action: "{{ @method }}", method: "{{ @action }}"}}]
  reason: '`action` is the address and `method` the verb.'
  symptoms: ["404"]
  tests:
    - broken: '<form action="post" method="/a"></form>'
      fixed: '<form action="/a" method="post"></form>'
  fine: ['<form action="/post" method="post"></form>']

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
  match: '//input[@selected or @default][not(@checked)]'
  do: [{rename: {selected: checked, default: checked}}]
  reason: 'A checkbox or radio button is ticked with `checked`.'
  symptoms: ["default", "not (tick|check|select)"]
  tests:
    - broken: '<input type="checkbox" selected>'
      fixed: '<input type="checkbox" checked>'
  fine: ['<option selected>A</option>']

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

- id: value-on-textarea
  match: '//textarea[@value][not(normalize-space())]'
  do: [{set: {value: null}, text: "{{ @value }}"}]
  reason: 'A `<textarea>` takes its text between its tags.'
  symptoms: ["empty", "<not_shown>"]
  tests:
    - broken: '<textarea value="Hi"></textarea>'
      fixed: '<textarea>Hi</textarea>'
  fine: ['<textarea>Hi</textarea>']

- id: space-in-textarea
  match: '//textarea[matches(., ''^\s*[ \t]\s*$'')]'
  do: [{text: ""}]
  reason: 'White space between the tags is the field''s text, and hides its placeholder.'
  symptoms: ["placeholder", "space", "cursor"]
  tests:
    - broken: "<textarea placeholder=\"A\">\n  </textarea>"
      fixed: '<textarea placeholder="A"></textarea>'
  fine: ['<textarea placeholder="A"></textarea>']

- id: value-as-hint
  match: '//input[not(among(@type, ''submit button reset hidden radio checkbox''))][matches(@value, ''[a-z]'')][not(@placeholder)]'
  do: [{rename: {value: placeholder}}]
  reason: '`value` is real text that must be deleted; a hint is a `placeholder`.'
  certainty: suspect
  symptoms: ["(delete|erase|clear|backspace)", "not (disappear|go away|vanish)"]
  tests:
    - broken: '<input value="Your name">'
      fixed: '<input placeholder="Your name">'
      ask: 'I have to delete the hint before typing'
  fine: ['<input placeholder="A">']

- id: value-on-button
  match: '//button[@value][not(node())][not(@aria-label or @class)]'
  do: [{text: "{{ @value }}"}]
  reason: 'A `<button>` shows what is between its tags, not its `value`.'
  symptoms: ["(blank|empty|no text)"]
  tests:
    - broken: '<button value="Go"></button>'
      fixed: '<button value="Go">Go</button>'
  fine: ['<button value="a">Go</button>']

- id: text-in-input
  typed: '<input(?![^<>]*value=)[^<>]*type="(?:submit|button|reset)"[^<>]*?(?P<at>>([^<>"\n]+)</input>)'
  to: ' value="\2">'
  reason: 'An `<input>` has no content; a button''s words are its `value`.'
  symptoms: ["(outside|next to|beside)"]
  tests:
    - broken: '<input type="submit">Go</input>'
      fixed: '<input type="submit" value="Go">'
  fine: ['<input type="submit" value="Go">']

- id: invented-type
  match: '//input[among(lower(@type), ''phone telephone mobile int integer numeric num decimal float datetime slider check tickbox radiobutton radio-button pass passwd pwd mail string textbox upload link website calendar'')]'
  do: [{set: {type: "{{ replace(' phone telephone mobile :tel int integer numeric num decimal float :number datetime :datetime-local slider :range check tickbox :checkbox radiobutton radio-button :radio pass passwd pwd :password mail :email string textbox :text upload :file link website :url calendar :date ', concat('.* ', @type, ' [^:]*:(\\S+) .*'), '\\1') }}"}}]
  reason: 'There is no input type `{{ @type }}`, so it acted as plain text.'
  symptoms: ["text (box|field)"]
  tests:
    - broken: '<input type="phone">'
      fixed: '<input type="tel">'
  fine: ['<input type="tel">']

- id: password-in-clear
  match: '//input[not(@type) or @type = ''text''][matches(concat(@name, @id, @placeholder), ''pass|pwd'')]'
  do: [{set: {type: password}}]
  reason: 'Only `type="password"` hides what is typed.'
  certainty: suspect
  symptoms: ["(visible|plain text|readable|dot|asterisk|mask)", "(see|show|read) ... (type|password)", "password ... (show|not (hide|hidden))"]
  tests:
    - broken: '<input type="text" name="password">'
      fixed: '<input type="password" name="password">'
      ask: 'the password is visible as I type'
  fine: ['<input type="password" name="password">']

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
  match: '//input[@type = ''number''][@maxlength or @minlength or contains(@pattern, ''{'')][not(@min or @max)]'
  do: [{set: {type: text, inputmode: numeric}}, {at: "self::*[not(@pattern)]", set: {pattern: "[0-9]*"}}]
  reason: 'A number field ignores `pattern` and `maxlength`; a text field with a numeric keypad obeys them.'
  symptoms: ["(ignore|more than|longer|any number)"]
  tests:
    - broken: '<input type="number" maxlength="4">'
      fixed: '<input type="text" maxlength="4" inputmode="numeric" pattern="[0-9]*">'
  fine: ['<input type="number" max="4">']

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

- id: one-file-only
  match: '//*[self::input[@type = ''file''] or self::select][not(@multiple)][not(//input[@type = ''radio''])]'
  do: [{set: {multiple: true}}]
  reason: 'Only with `multiple` can several be chosen.'
  certainty: suspect
  symptoms: ["(only|just) ... one (file|option|photo|image)", "(multiple|several|more than one)"]
  tests:
    - broken: '<input type="file">'
      fixed: '<input type="file" multiple>'
      ask: 'I can only pick one file'
  fine: ['<input type="file" multiple>']

- id: group-without-label
  match: '//optgroup[not(@label)][@name or @value or @title]'
  do: [{rename: {"{{ name((@name | @value | @title)[1]) }}": label}}]
  reason: 'An `<optgroup>` shows its `label` attribute.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<select><optgroup name="A"><option>B</option></optgroup></select>'
      fixed: '<select><optgroup label="A"><option>B</option></optgroup></select>'
  fine: ['<select><optgroup label="A"></optgroup></select>']

- id: name-on-option
  match: '//select[@name]//option[@name][not(@value)]'
  do: [{rename: {name: value}}]
  reason: 'The `name` belongs on the `<select>`; an option has a `value`.'
  symptoms: ["<not_sent>"]
  tests:
    - broken: '<select name="a"><option name="b">B</option></select>'
      fixed: '<select name="a"><option value="b">B</option></select>'
  fine: ['<select name="a"><option value="b">B</option></select>']

- id: value-copied
  match: '//option[@value != ''''][@value = preceding-sibling::option/@value][slug(.) != @value][preceding-sibling::option[slug(.) = @value]] | //label/input[@type = ''radio''][@value = ../preceding-sibling::label[slug(.) = input/@value]/input/@value][@name = ../preceding-sibling::label/input/@name][slug(..) != @value]'
  do: [{set: {value: "{{ slug(choose(self::option, ., ..)) }}"}}]
  reason: 'Two choices had the same `value`, so the form could not tell them apart.'
  symptoms: ["(same|wrong) value", "always"]
  tests:
    - broken: '<select><option value="a">A</option><option value="a">B</option></select>'
      fixed: '<select><option value="a">A</option><option value="b">B</option></select>'
  fine: ['<select><option value="a">A</option><option value="b">B</option></select>']

- id: hint-as-value
  match: '//input[@name][@placeholder][not(@value)][count(//input) = 1][not(@disabled)]'
  do: [{rename: {placeholder: value}}]
  reason: 'A `placeholder` is only a hint and is never sent; a default is a `value`.'
  certainty: suspect
  symptoms: ["<not_sent>", "(default|prefill|pre fill)"]
  tests:
    - broken: '<input name="a" placeholder="1">'
      fixed: '<input name="a" value="1">'
      ask: 'the default isn''t submitted'
  fine: ['<input name="a" value="1">']

- id: hint-attribute
  match: '//*[self::input or self::textarea][@hint][not(@placeholder)]'
  do: [{rename: {hint: placeholder}}]
  reason: 'The grey hint in a field is its `placeholder`.'
  symptoms: ["<not_shown>"]
  tests:
    - broken: '<input hint="Name">'
      fixed: '<input placeholder="Name">'
  fine: ['<input placeholder="Name">']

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

- id: accept-kind
  match: '//input[matches(@accept, ''^(image|video|audio)s?(/|/all)?$|^images/'')]'
  do: [{set: {accept: "{{ substring(@accept, 1, 5) }}/*"}}]
  reason: 'A whole kind of file is written `image/*`.'
  symptoms: ["(filter|any file)"]
  tests:
    - broken: '<input type="file" accept="image">'
      fixed: '<input type="file" accept="image/*">'
  fine: ['<input type="file" accept="image/*">']

- id: disabled-fieldset
  match: '//fieldset[@disabled][not(among(@disabled, ''false no''))]'
  do: [{set: {disabled: null}}]
  reason: '`disabled` on a `<fieldset>` disables all that is in it.'
  certainty: suspect
  symptoms: ["(gray|greyed|disabled)", "can not (type|click)"]
  tests:
    - broken: '<fieldset disabled><input></fieldset>'
      fixed: '<fieldset><input></fieldset>'
      ask: 'I can''t type in any field'
  fine: ['<fieldset><input></fieldset>']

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

- id: form-closed-early
  typed: '<form\b(?:(?!<button|type="submit"|</form)[\s\S])*?(?P<at>(\n[ \t]*</form>)((?:\s*(?:<label\b[^<]*(?:<input[^<>]*>[^<]*)?</label>|<input(?![^<>]*(?:form=|type="submit"))[^<>]*>|<textarea[^<]*</textarea>|<br>))+\s*(?:<button(?![^<>]*(?:form=|type="button"))[^<]*</button>|<input(?![^<>]*form=)[^<>]*type="submit"[^<>]*>)))'
  to: '\3\2'
  reason: 'The form ended before its last fields and its button, so it now takes them in.'
  symptoms: ["<nothing_happens>", "<not_sent>"]
  tests:
    - broken: "<form>\n  <input name=\"a\">\n</form>\n  <input name=\"b\">\n  <button type=\"submit\">Go</button>"
      fixed: "<form>\n  <input name=\"a\">\n  <input name=\"b\">\n  <button type=\"submit\">Go</button>\n</form>"
  fine: ['<form><button type="submit">Go</button></form>']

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
  match: '//input[@type = ''number''][not(@min)]'
  do: [{set: {min: "0"}}]
  reason: 'A number field has no lower limit until it has a `min`.'
  certainty: suspect
  symptoms: ["negative (number|value|amount|quantity)", "(below|under|less than) (zero|0)", "go negative"]
  tests:
    - broken: '<input type="number">'
      fixed: '<input type="number" min="0">'
      ask: it lets me enter negative numbers
  fine: ['<input type="number" min="1">']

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
