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
  match: '//label[@for][not(@for = //@id or starts-with(@for, ''#''))][beside(.)[@id and not(@id = //label/@for or starts-with(@id, ''#'')) or not(@id) and (not(@name = //label/@for) or @type = ''radio'')]]'
  do:
    - {at: "beside(.)[not(@id)]", set: {id: "{{ $this/@for }}"}}
    - {at: "self::*[beside(.)/@id]", set: {for: "{{ beside(.)/@id }}"}}
  reason: 'The label''s `for` matched no id, so it is tied to the field beside it.'
  symptoms: ["<label_dead>"]
  tests:
    - broken: '<label for="mail">A</label><input id="user-email">'
      fixed: '<label for="user-email">A</label><input id="user-email">'
  fine: ['<label for="a">A</label><input id="a">']

- id: label-for-other
  match: '//label[@for = preceding::label/@for][beside(.)[@id][not(@id = //label/@for)]]'
  do: [{set: {for: "{{ beside(.)/@id }}"}}]
  reason: 'The label pointed at another field; now it points at the one beside it.'
  symptoms: ["<label_dead>", "wrong (field|box|input)"]
  tests:
    - broken: '<label for="a">A</label><input id="a"><label for="a">B</label><input id="b">'
      fixed: '<label for="a">A</label><input id="a"><label for="b">B</label><input id="b">'
  fine: ['<label for="a">A</label><input id="a">']

- id: label-untied
  match: '//label[not(@for or .//input or .//select or .//textarea)][beside(.)]'
  do:
    - {set: {for: "{{ choose(beside(.)/@id, beside(.)/@id, slug(.)) }}"}}
    - {at: "beside(.)[not(@id)]", set: {id: "{{ slug($this) }}"}}
  reason: 'The label was not tied to its field; `for` and `id` do that.'
  certainty: suspect
  symptoms: ["<label_dead>", "screen reader", "(associate|accessibility|lighthouse)"]
  tests:
    - broken: '<label>Age</label><input name="age">'
      fixed: '<label for="age">Age</label><input name="age" id="age">'
      ask: 'clicking the label doesn''t focus the field'
  fine: ['<label>A <input></label>']

- id: field-id-twice
  match: '//label[@for = preceding::label/@for][beside(.)[@id = preceding::*/@id]]'
  do:
    - {set: {for: &next "{{ $this/@for }}-{{ count($this/preceding::label[@for = $this/@for]) + 1 }}"}}
    - {at: "beside(.)", set: {id: *next}}
  reason: 'Two fields shared an id, so both labels led to the first; this one gets its own.'
  symptoms: ["<label_dead>", "(first|wrong|other) (one|field|box|checkbox)"]
  tests:
    - broken: '<label for="a">A</label><input id="a" name="a"><label for="a">B</label><input id="a" name="b">'
      fixed: '<label for="a">A</label><input id="a" name="a"><label for="a-2">B</label><input id="a-2" name="b">'
  fine: ['<input id="a"><input id="b">']

- id: no-name
  match: '//*[among(name(), ''input select textarea'')][not(@name or among(@type, ''submit reset button''))][@id or @type != ''text'' or @placeholder]'
  do:
    - set:
        name: >-
          {{ first(concat(
          choose(count(//*[among(name(), 'input select textarea')][not(@name or among(@type, 'submit reset button'))]) = 1,
          first($report, '(?:wants|expects|looks for|reads|_POST\[|_GET\[|req\.body\.|form\[) ?(?:it as |a field (?:called|named) )?[^\w\s]?(\w+)(?:[^\w\s]|$)'), ''),
          ' ', @id, ' ', slug(choose(@type != 'text', @type, @placeholder))), '(\S+)') }}
  reason: 'A field is sent only if it has a `name`.'
  certainty: suspect
  symptoms: ["<not_sent>"]
  tests:
    - broken: '<form><input id="email"></form>'
      fixed: '<form><input id="email" name="email"></form>'
      ask: 'the email is missing from the request'
    - broken: '<form><input id="price"></form>'
      fixed: '<form><input id="price" name="unit_price"></form>'
      ask: 'the price is missing from the request, the server expects unit_price'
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

- id: post-hides-query
  match: '//form[lower(@method) = ''post''][not(.//input[among(@type, ''password file'')])]'
  do: [{set: {method: get}}]
  reason: 'Only a GET form puts its values in the address.'
  certainty: suspect
  symptoms: ["(query|search term|parameter|search) ... not [show|appear|end] [up] in (url|address bar)", "can not (bookmark|share) ... (result|search)"]
  tests:
    - broken: '<form method="post"><input name="q"></form>'
      fixed: '<form method="get"><input name="q"></form>'
      ask: 'the query is not in the url'
  fine: ['<form method="get"><input name="q"></form>']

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
  match: '//textarea[matches(., ''^\s*[ \t]\s*$|^\n\n+$'')]'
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

- id: form-closed-early
  typed: '<form\b(?:(?!<button|type="submit"|</form)[\s\S])*?(?P<at>(\n[ \t]*</form>)((?:\s*(?:<label\b[^<]*(?:<input[^<>]*>[^<]*)?</label>|<input(?![^<>]*(?:form=|type="submit"))[^<>]*>|<textarea[^<]*</textarea>|<br>))+\s*(?:<button(?![^<>]*(?:form=|type="button"))[^<]*</button>|<input(?![^<>]*form=)[^<>]*type="submit"[^<>]*>)))'
  to: '\3\2'
  reason: 'The form ended before its last fields and its button, so it now takes them in.'
  symptoms: ["<nothing_happens>", "<not_sent>"]
  tests:
    - broken: "<form>\n  <input name=\"a\">\n</form>\n  <input name=\"b\">\n  <button type=\"submit\">Go</button>"
      fixed: "<form>\n  <input name=\"a\">\n  <input name=\"b\">\n  <button type=\"submit\">Go</button>\n</form>"
  fine: ['<form><button type="submit">Go</button></form>']
- id: default-for-value
  match: //input[not(among(@type, 'checkbox radio'))][@default or @initial][not(@value)]
  do: [{rename: {default: value, initial: value}}]
  reason: What a field starts with is its `value`.
  symptoms: [empty, blank]
  tests: [{broken: '<input type="number" default="4">', fixed: '<input type="number" value="4">'}]
  fine: ['<input value="4">']
