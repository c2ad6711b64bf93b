- id: label
  gives: label
  cases:
    - {on: "self::label or self::button or self::legend", do: [{text: "{{ $v }}"}]}
    - {on: "self::fieldset[legend]", do: [{at: legend, text: "{{ $v }}"}]}
    - {on: "self::fieldset", do: [{insert: {prepend: "<legend>{{ $v }}</legend>"}}]}
    - {on: "among(name(), 'input select textarea') and (ancestor::label or @id = //label/@for)", do: [{at: "ancestor::label | //label[@for = $this/@id]", text: "{{ $v }}"}]}
    - {on: "self::input[among(@type, 'checkbox radio')]", do: [{set: {id: &id "{{ choose(@id, @id, slug(choose(@name and not(@type = 'radio'), @name, $v))) }}"}, insert: {after: &label "<label for=\"{{ choose(@id, @id, slug(choose(@name and not(@type = 'radio'), @name, $v))) }}\">{{ $v }}</label>"}}]}
    - {on: "among(name(), 'input select textarea') and not(among(@type, 'hidden submit reset button'))", do: [{set: {id: *id}, insert: {before: *label}}]}
  ask: add a label saying "Your town"
  before: <input name="city">
  after: |
    <label for="city">Your town</label>
    <input name="city" id="city">
- id: own-label
  every: true
  phrases: ["[proper|visible|missing|matching|associated] label", "(real|actual) label"]
  cues: ["<add> [visible|real|proper] (=ones|some) && ~label"]
  words: placeholder visible real only
  cases: [{on: "among(name(), 'input select textarea') and not(among(@type, 'hidden submit reset button radio') or ancestor::label or @id = //label/@for or preceding-sibling::*[1][self::label[not(@for)]]) and (@name or @id)", do: [{set: {id: "{{ choose(@id, @id, slug(@name)) }}"}, insert: {before: "<label for=\"{{ choose(@id, @id, slug(@name)) }}\">{{ choose(@placeholder and not(matches(@placeholder, '[@\\d]|e\\.g')), @placeholder, sentence(choose(@name, @name, @id))) }}</label>"}}]}]
  ask: give it a label
  before: <input type="text" name="postcode" id="postcode">
  after: |
    <label for="postcode">Postcode</label>
    <input type="text" name="postcode" id="postcode">
- id: tie-labels
  phrases: ["(connect|associate|link|tie|attach|hook up|wire up) label [up] (to|with) (input|field|checkbox|box|it|them)", "(connect|associate|hook up|wire up) label [and (input|field)]", "click [on] label [text] [should] (focus|tick|toggle|check|select) (it|box|field|input|checkbox)"]
  every: true
  cases:
    - on: "self::label[not(@for or .//input or .//select)] and preceding-sibling::*[1][self::input[among(@type, 'checkbox radio')][@id or @name]]"
      do: [{set: {for: "{{ choose(preceding-sibling::*[1]/@id, preceding-sibling::*[1]/@id, slug(.)) }}"}}, {at: "preceding-sibling::*[1][not(@id)]", set: {id: "{{ slug($this) }}"}}]
    - on: "self::label[not(@for or .//input or .//select)] and following-sibling::*[not(self::br)][1][among(name(), 'input select textarea')]"
      do: [{set: {for: "{{ choose(following-sibling::*[not(self::br)][1]/@id, following-sibling::*[not(self::br)][1]/@id, slug(.)) }}"}}, {at: "following-sibling::*[not(self::br)][1][not(@id)]", set: {id: "{{ slug($this) }}"}}]
  ask: connect the labels to their inputs
  before: <label>Age</label><input name="a">
  after: <label for="age">Age</label><input name="a" id="age">
- {id: hint, gives: hint, cases: [{on: "among(name(), 'input select textarea') and (@id or @name)", do: [{set: {aria-describedby: "{{ slug(choose(@id, @id, @name)) }}-hint"}, insert: {after: '<small id="{{ slug(choose(@id, @id, @name)) }}-hint">{{ $v }}</small>'}}]}], ask: add help text "8 or more", before: <p><input id="pw"></p>, after: '<p><input id="pw" aria-describedby="pw-hint"><small id="pw-hint">8 or more</small></p>'}
- {id: hinted, gives: hinted, cases: [{on: "@aria-describedby"}], ask: add a hint "Work only" tied to the field, before: <p><input id="e"></p>, after: '<p><input id="e" aria-describedby="e-hint"><small id="e-hint">Work only</small></p>'}
- {id: value, gives: value, cases: [{on: self::textarea, do: [{text: "{{ $v }}"}]}], ask: prefill it with "Hi", before: <textarea></textarea>, after: <textarea>Hi</textarea>}
- id: choose
  phrases: [preselect, pre select, "[<initially>] (=selected|=checked|=ticked|=picked|=chosen|preselected|pre (select|check|tick)) [<initially>]", "[as] default [option|choice|selection|one]", "(=select|=tick|=check) ... <initially>", "<starts>"]
  cases:
    - {on: self::option, do: [{at: "ancestor::select[not(@multiple)]//option[@selected][count(. | $this) = 2]", set: {selected: null}}, {set: {selected: true}}]}
    - {on: "self::input[among(@type, 'radio checkbox')]", do: [{at: "//input[@type = 'radio'][@name = $this/@name][count(. | $this) = 2]", set: {checked: null}}, {set: {checked: true}}]}
  ask: Please preselect Tuesday.
  before: <select><option selected>Monday</option><option>Tuesday</option></select>
  after: <select><option>Monday</option><option selected>Tuesday</option></select>
- {id: checked, gives: checked, cases: [{on: "self::input[@type = 'radio']", do: [{at: "//input[@name = $this/@name][count(. | $this) = 2]", set: {checked: null}}, {set: {checked: true}}]}], ask: the second radio should start checked, before: '<input type="radio" name="a" checked><input type="radio" name="a">', after: '<input type="radio" name="a"><input type="radio" name="a" checked>'}
- id: prompt
  gives: prompt
  cases:
    - {on: "self::select[option[1][@value = '']]", do: [{at: "option[1]", text: "{{ $v }}"}]}
    - {on: self::select, do: [{at: ".//option[@selected]", set: {selected: null}}, {insert: {prepend: '<option value="" disabled selected>{{ $v }}</option>'}}]}
  ask: add a "Pick one" placeholder option
  before: <select><option>A</option></select>
  after: <select><option value="" disabled selected>Pick one</option><option>A</option></select>
- {id: select-placeholder, gives: placeholder, cases: [{on: "self::select[not(option[@value = '' or @selected])]", do: [{insert: {prepend: '<option value="" disabled selected>{{ $v }}</option>'}}]}], ask: give the dropdown the placeholder "Pick", before: <select><option>A</option></select>, after: '<select><option value="" disabled selected>Pick</option><option>A</option></select>'}
- id: input-type
  phrases: ["{into:turned} [proper|real] {t:typed_as} (field|input|picker|type|box)", "type (to|should be) {t:typed_as}"]
  cases: [{on: "self::input[not(among(@type, 'checkbox radio submit reset button file'))] and not(@type = $t)", do: [{set: {type: "{{ $t }}"}}]}]
  ask: make the age field a number input
  before: <input type="text" name="age"><input name="city">
  after: <input type="number" name="age"><input name="city">
- {id: to-slider, phrases: ["{into:turned} [range] slider"], cases: [{on: "self::input[among(@type, 'number text')]", do: [{set: {type: range}}]}], ask: turn it into a slider, before: <input type="number" max="5">, after: <input type="range" max="5">}
- id: to-textarea
  phrases: ["{into:turned} (textarea|text area|(multi line|multiline) [one|box|field|input|text box])", "(allow|take) (multiple|several) line"]
  words: line long longer multiple
  cases: [{on: "self::input[not(@type) or @type = 'text'][not(@value != '')]", do: [{tag: textarea, set: {type: null, size: null, value: null}}]}]
  ask: Can the message box be a multi-line one, 5 rows high?
  before: <input type="text" name="message">
  after: <textarea name="message" rows="5"></textarea>
- id: to-radios
  every: true
  phrases: [
    "(rather|prefer) [have] (=radios|radio button)", "[{into:becomes}] (=radios|radio (button|group|input))",
    "[should] only [be able to|can] (choose|pick|select|tick|check) one [of (these|them)|option] [at time]",
    "only one [of (these|them)|option] (can|should) be (choose|pick|select|tick|check) [at time]"
  ]
  words: option value name same show visible once
  cases: [
    {on: "self::input[@type = 'checkbox'][not(@checked) or count(//input[@checked]) = 1]", do: [{set: {type: radio, value: "{{ choose(@value, @value, @name) }}", name: "{{ choose(count(//input[@type = 'checkbox'][@name = $this/@name]) > 1, @name, choose(ancestor::fieldset/legend, slug(ancestor::fieldset/legend), 'choice')) }}"}}]},
    {on: "self::select[@name][not(@multiple or optgroup or ancestor::label)]", do: [{at: "//label[@for = $this/@id]", remove: true}, {replace: "<fieldset>\n  <legend>{{ choose(//label[@for = $this/@id], normalize-space(//label[@for = $this/@id]), sentence(@name)) }}</legend>{% each option[not(@value = '')] %}\n  <label><input type=\"radio\" name=\"{{ ../@name }}\" value=\"{{ choose(@value, @value, normalize-space()) }}\"{{ choose(@selected, ' checked', '') }}{{ choose(../@required, ' required', '') }}{{ choose(@disabled, ' disabled', '') }}> {{ normalize-space() }}</label>{% end %}\n</fieldset>"}]}
  ]
  ask: radio buttons instead, same values and default
  before: <select name="way"><option value="c">Collect</option><option value="p" selected>Post</option></select>
  after: |
    <fieldset>
      <legend>Way</legend>
      <label><input type="radio" name="way" value="c"> Collect</label>
      <label><input type="radio" name="way" value="p" checked> Post</label>
    </fieldset>
- {id: to-checkboxes, phrases: ["[{into:becomes}] (=checkboxes|check =boxes)", "[should] [be able to|can] (choose|pick|select|tick) (more than one|several|multiple) [of (these|them)|option]"], every: true, cases: [{on: "self::input[@type = 'radio']", do: [{set: {type: checkbox, required: null}}]}, {on: self::select, do: [{set: {multiple: true}}]}], ask: people should be able to pick more than one, before: '<input type="radio" name="a"><input type="radio" name="a">', after: '<input type="checkbox" name="a"><input type="checkbox" name="a">'}
- id: to-select
  phrases: ["{into:becomes} (dropdown|drop down|select) [menu|list|box]", "(dropdown|drop down|select) instead"]
  cases:
    - on: "self::input[@type = 'radio'][not(preceding::input[@type = 'radio'])][not(//input[@type = 'radio'][@name != $this/@name or not(parent::label or @id = //label/@for)])]"
      do:
        - at: "parent::label | self::*[not(parent::label)]"
          insert:
            before: |-
              <select name="{{ $this/@name }}" aria-label="{{ choose(//legend, //legend, sentence($this/@name)) }}"{{ choose(//input[@type = 'radio'][@required], ' required', '') }}>{% each //input[@type = 'radio'] %}
                <option value="{{ @value }}"{{ choose(@checked, ' selected', '') }}>{{ normalize-space(parent::label | following-sibling::label[1]) }}</option>{% end %}
              </select>
        - {at: "//label[input[@type = 'radio'] or @for = //input[@type = 'radio']/@id] | //input[@type = 'radio'][not(parent::label)]", remove: true}
  ask: make this a dropdown instead
  before: <p><label><input type="radio" name="a" value="x"> X</label><label><input type="radio" name="a" value="y" checked> Y</label></p>
  after: <p><select name="a" aria-label="A"><option value="x">X</option><option value="y" selected>Y</option></select></p>
- id: suggest
  phrases: ["(suggest|suggestion [of|for|:]|datalist (of|with|suggest)) {s:cell}+"]
  words: type free anything datalist
  cases: [{on: "self::input[not(@list)][@name or @id]", do: [{set: {list: "{{ slug(choose(@id, @id, @name)) }}-options"}, insert: {after: "<datalist id=\"{{ slug(choose(@id, @id, @name)) }}-options\">{% each items($s) %}\n  <option value=\"{{ . }}\"></option>{% end %}\n</datalist>"}}]}]
  ask: suggest Lima and Oslo
  before: <p><input name="city"></p>
  after: <p><input name="city" list="city-options"><datalist id="city-options"><option value="Lima"></option><option value="Oslo"></option></datalist></p>
- id: add-option
  phrases: [
    "<add> [new|another|third|fourth] (option|choice) [for|<says>|called|:|,] {t:cell} [[,] [with] value [<is>] {v:literal}]",
    "<add> {t:cell} [as] (option|choice) [(with|,) value [<is>] {v:literal}]", '<add> {t:named_cell} [\( value [<is>] {v:literal} \)]'
  ]
  cases: [
    {on: "self::select[option/@value] or self::select and $v", new: '<option value="{{ choose($v, $v, slug($t)) }}">{{ $t }}</option>'},
    {on: "self::select", new: "<option>{{ $t }}</option>"}, {on: "self::datalist", new: '<option value="{{ $t }}"></option>'},
    {on: "label/input[among(@type, 'radio checkbox')] and count(label) > 1", new: '<label><input type="{{ label/input/@type }}" name="{{ label/input/@name }}" value="{{ choose($v, $v, slug($t)) }}"> {{ $t }}</label>'},
    {on: "(self::ul or self::ol) and not(li/a) and not($v)", new: "<li>{{ $t }}</li>"}
  ]
  ask: add an option for Large after Small
  before: <select><option value="s">Small</option><option value="x">Huge</option></select>
  after: <select><option value="s">Small</option><option value="large">Large</option><option value="x">Huge</option></select>
- {id: no-submit, phrases: ["[that] (should|will|must|do) not submit [form] [it be in]", "stop ... [from] submit form"], set: {type: button}, ask: the Cancel button shouldn't submit the form, before: <form><button>Go</button><button>Cancel</button></form>, after: <form><button>Go</button><button type="button">Cancel</button></form>}
- id: placeholders-to-labels
  phrases: ["(replace|swap|turn|convert) placeholder (with|for|into|to) [proper|real|visible] label", "use [proper|real|visible] label instead of placeholder"]
  every: true
  cases: [{on: "@placeholder and (@id or @name) and not(ancestor::label or @id = //label/@for)", do: [{set: {placeholder: null, id: "{{ choose(@id, @id, slug(@name)) }}"}, insert: {before: '<label for="{{ choose(@id, @id, slug(@name)) }}">{{ $this/@placeholder }}</label>'}}]}]
  ask: replace the placeholder with a proper label
  before: <p><input id="n" placeholder="Name"></p>
  after: <p><label for="n">Name</label><input id="n"></p>
- id: fitting-types
  every: true
  phrases: [
    "[most] (suitable|appropriate|right|correct|proper|best) [input] type", "(right|correct|proper|appropriate|better|html5|best) [html5] [input] =types",
    "(more specific|specific|suitable) [input] type"
  ]
  words: keyboard mobile phone
  cases: [
    {on: "self::input[not(@type != 'text')] and matches(described(.), 'e ?mail')", do: [{set: {type: email}}]},
    {on: "self::input[not(@type != 'text')] and matches(described(.), 'phone|mobile|\\btel\\b')", do: [{set: {type: tel}}]},
    {on: "self::input[not(@type != 'text')] and matches(described(.), '\\bdate\\b|\\bdob\\b|birth')", do: [{set: {type: date}}]},
    {on: "self::input[not(@type != 'text')] and matches(described(.), 'website|\\burl\\b|homepage')", do: [{set: {type: url}}]},
    {on: "self::input[not(@type != 'text')] and matches(described(.), 'password')", do: [{set: {type: password}}]},
    {on: "self::input[not(@type != 'text')] and matches(described(.), '\\b(age|quantity|qty|guests)\\b')", do: [{set: {type: number}}]},
    {on: "self::input[not(@type != 'text')] and matches(described(.), '\\btime\\b')", do: [{set: {type: time}}]},
    {on: "self::input[not(@type != 'text')] and matches(described(.), 'search')", do: [{set: {type: search}}]}
  ]
  ask: use the right input types
  before: <input name="email"><input name="town">
  after: <input name="email" type="email"><input name="town">
- id: fitting-autocomplete
  phrases: ["[right|correct|proper|appropriate] (autocomplete|autofill) (attribute|value|token|hint)", "<add> (autocomplete|autofill)"]
  every: true
  cases:
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'e ?mail')", do: [{set: {autocomplete: email}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'phone|mobile|\\btel\\b')", do: [{set: {autocomplete: tel}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'birth|\\bdob\\b')", do: [{set: {autocomplete: bday}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'first|given|\\bfname')", do: [{set: {autocomplete: given-name}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'last ?name|surname|family|\\blname|^last')", do: [{set: {autocomplete: family-name}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'user ?name')", do: [{set: {autocomplete: username}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), '(new|confirm) password')", do: [{set: {autocomplete: new-password}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'password')", do: [{set: {autocomplete: current-password}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'post ?code|postal|\\bzip')", do: [{set: {autocomplete: postal-code}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'city|town')", do: [{set: {autocomplete: address-level2}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'country')", do: [{set: {autocomplete: country-name}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'street|address')", do: [{set: {autocomplete: street-address}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'company|organi')", do: [{set: {autocomplete: organization}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), 'card ?number')", do: [{set: {autocomplete: cc-number}}]}
    - {on: "self::input[not(@autocomplete)] and matches(described(.), '^(full ?)?name\\b|(your|full) name')", do: [{set: {autocomplete: name}}]}
  ask: add autocomplete attributes
  before: <label>Surname <input name="b"></label>
  after: <label>Surname <input name="b" autocomplete="family-name"></label>
- {id: in-address, phrases: ["(send|put|submit) [it|data|query|value] in (url|query string|address)", "{into:becomes} =get [request|form]"], cases: [{on: self::form, do: [{set: {method: get}}]}], ask: send it in the URL, before: <form method="post"></form>, after: <form method="get"></form>}
- {id: can-upload, phrases: ["(whatever|what|anything) [else] form need (for|to) [file] upload [to work]", "(support|allow|handle) file upload"], whole: true, cases: [{on: self::form, do: [{set: {method: post, enctype: multipart/form-data}}]}], ask: make it support file uploads, before: <form></form>, after: <form method="post" enctype="multipart/form-data"></form>}
- id: bootstrap
  phrases: ["bootstrap [5|4] [form] (class|styling) [: form label , form control [,] [and] primary button]"]
  every: true
  cases:
    - {on: "self::label[not(.//input or @for = //input[among(@type, 'checkbox radio')]/@id)]", do: [{add: {class: form-label}}]}
    - {on: "self::button or self::input[@type = 'submit']", do: [{add: {class: btn btn-primary}}]}
    - {on: "self::input[among(@type, 'checkbox radio')]", do: [{add: {class: form-check-input}}]}
    - {on: "self::input[not(@type = 'hidden')] or self::textarea", do: [{add: {class: form-control}}]}
    - {on: self::select, do: [{add: {class: form-select}}]}
    - {on: self::table, do: [{add: {class: table}}]}
  ask: add bootstrap classes
  before: <input name="a">
  after: <input name="a" class="form-control">
- id: add-prompt
  cues: ["<add> [disabled|blank|empty] {v:quoted} [placeholder|prompt|first|default] option & ~(disabled|blank|empty|placeholder|prompt|not) & ?(at top|first) & ?[that] [be] [select but] [can] not [be] (select|selectable|pick|choose|submit|valid [choice|answer])"]
  words: be
  set: {prompt: $v}
  ask: add a disabled "Pick" option at the top
  before: |-
    <select>
      <option>A</option>
    </select>
  after: |-
    <select>
      <option value="" disabled selected>Pick</option>
      <option>A</option>
    </select>
  sure: true
- {id: number-range, phrases: ["[whole] number (between|from) {a:amount} (and|to) {b:amount}"], cases: [{on: "self::input[not(@type != 'text')]", do: [{set: {type: number, min: "{{ $a }}", max: "{{ $b }}"}}]}], ask: should be a number from 1 to 5, before: <input name="a">, after: <input name="a" type="number" min="1" max="5">}
- id: tie-hint
  every: true
  cues: ["(connect|link|tie|associate|attach) & (hint|help|helper|error|description) [text|message] & ?((to|with) (input|field)) & ?aria describedby"]
  cases: [{on: "@id and among(name(), 'input select textarea') and following-sibling::*[1][among(name(), 'small span p div')]", do: [{add: {aria-describedby: "{{ choose(following-sibling::*[1]/@id, following-sibling::*[1]/@id, concat(@id, '-hint')) }}"}}, {at: "following-sibling::*[1][not(@id)]", set: {id: "{{ $this/@id }}-hint"}}]}]
  ask: connect the hint to the input
  before: <input id="a"><small>Hi</small>
  after: <input id="a" aria-describedby="a-hint"><small id="a-hint">Hi</small>
- id: to-datalist
  phrases: ["{into:becomes} [text] (input|field|box) with (datalist|[these|them|option] as suggestion)", "{into:becomes} datalist"]
  cues: ["(type|enter|write) own (value|answer|option) [too|as well] & ?not (just|only) (pick|choose|select)"]
  cases: [{on: "self::select[@name][not(optgroup)]", do: [{replace: "<input type=\"text\" name=\"{{ @name }}\" id=\"{{ choose(@id, @id, slug(@name)) }}\" list=\"{{ slug(@name) }}-options\">\n<datalist id=\"{{ slug(@name) }}-options\">{% each option[not(@value = '')] %}\n  <option value=\"{{ normalize-space() }}\"></option>{% end %}\n</datalist>"}]}]
  ask: change it to a datalist
  before: <select name="a"><option>B</option></select>
  after: |-
    <input type="text" name="a" id="a" list="a-options">
    <datalist id="a-options">
      <option value="B"></option>
    </datalist>
- {id: mail-subject, gives: subject, cases: [{on: "starts-with(@href, 'mailto:') and not(contains(@href, 'subject='))", do: [{set: {href: "{{ @href }}{{ choose(contains(@href, '?'), '&', '?') }}subject={{ query($v) }}"}}]}], ask: add the subject "A & B", before: <a href="mailto:a@example.com">A</a>, after: '<a href="mailto:a@example.com?subject=A%20%26%20B">A</a>'}
- {id: mail-copy, phrases: ["{v:mail} (in|as|to) {k:copy}", "{k:copy} [to|:] {v:mail}"], cases: [{on: "starts-with(@href, 'mailto:')", do: [{set: {href: "{{ @href }}{{ choose(contains(@href, '?'), '&', '?') }}{{ $k }}={{ $v }}"}}]}], ask: put b@example.com in cc, before: <a href="mailto:a@example.com">A</a>, after: '<a href="mailto:a@example.com?cc=b@example.com">A</a>'}
- id: mask
  phrases: ["(hide|mask) ... as (it be|you|they) type", mask, "(hide|mask) what [<person>|be] type"]
  cases: [{on: "self::input[not(@type != 'text')]", do: [{set: {type: password}}]}]
  ask: mask it
  before: <input name="pin">
  after: <input name="pin" type="password">
- id: choose-named
  whole: true
  phrases: ["(default|preset) ... to {t:cell}", "(make|set) {t:cell} [as] default [option|choice|selection]"]
  cases: [{on: "self::option[lower(normalize-space()) = lower($t)]", do: [{at: "ancestor::select[not(@multiple)]//option[@selected][count(. | $this) = 2]", set: {selected: null}}, {set: {selected: true}}]}]
  ask: default the country to Peru
  before: <select name="country"><option selected>Chad</option><option>Peru</option></select>
  after: <select name="country"><option>Chad</option><option selected>Peru</option></select>
- id: group-options
  whole: true
  cues: [
    "{c:cell}+ [option] [go|belong|should go] (under|in|into|as) [=a] [group|optgroup] [=called|=labelled|=labeled] {t:caps} [group|heading|optgroup] [in (dropdown|select|list)] && ~(group|optgroup|heading|under|category)",
    "(put|move) {c:cell}+ under [=a] {t:caps} (heading|group|optgroup) [in (dropdown|select|list)]",
    "{t:caps} (:|for|with|have|contain|=) {c:cell}+ && ~(group|optgroup|category)", '{t:caps} \( {c:cell}+ \) && ~(group|optgroup|category)'
  ]
  words: group optgroup heading option category put two three
  cases: [{on: "self::select[count(option[among(slug(.), slugs($c))]) = count(items($c))]", do: [{at: "option[among(slug(.), slugs($c))][1]", replace: "<optgroup label=\"{{ $t }}\">{% each ../option[among(slug(.), slugs($c))] %}\n  <option{{ @* }}>{{ normalize-space() }}</option>{% end %}\n</optgroup>"}, {at: "option[among(slug(.), slugs($c))][position() > 1]", remove: true}]}]
  ask: group Oak and Elm under Trees
  before: |-
    <select>
      <option value="o">Oak</option>
      <option>Ivy</option>
      <option>Elm</option>
    </select>
  after: |-
    <select>
      <optgroup label="Trees">
        <option value="o">Oak</option>
        <option>Elm</option>
      </optgroup>
      <option>Ivy</option>
    </select>
- id: star-required
  every: true
  whole: true
  phrases: ["<add> (asterisk|*) (to|after|on) [required] [field] label", "mark required (field|one) with (asterisk|*)"]
  words: required field
  cases: [{on: "self::label[not(*)][@for = //*[@required]/@id][not(contains(., '*'))]", do: [{text: "{{ normalize-space() }} *"}]}]
  ask: mark the required fields with an asterisk
  before: <label for="a">A</label><input id="a" required>
  after: <label for="a">A *</label><input id="a" required>
- id: wrap-in-label
  every: true
  whole: true
  phrases: ["(wrap|nest|put|move) (input|checkbox|field|it) (in|inside) label"]
  cases: [{on: "self::label[not(*)][@for = following-sibling::*[1][self::input]/@id]", do: [{set: {for: null}}, {at: "following-sibling::*[1]", move: {append: $this}}]}]
  ask: put the input inside the label
  before: <label for="a">A</label><input id="a">
  after: <label>A<input id="a"></label>
- id: to-multi-select
  whole: true
  phrases: ["{into:becomes} (dropdown|drop down|select|multi select|multiselect|list box) [menu|list|box]"]
  cases: [{on: "self::label[input[@type = 'checkbox']][not(preceding::input)][count(//input) > 1][not(//input[@type != 'checkbox' or @name != $this/input/@name or not(parent::label)])]", do: [{at: "following::label[input]", remove: true}, {replace: "<select name=\"{{ input/@name }}\" aria-label=\"{{ choose(//legend, //legend, sentence(input/@name)) }}\" multiple>{% each //input %}\n  <option value=\"{{ @value }}\"{{ choose(@checked, ' selected', '') }}>{{ normalize-space(..) }}</option>{% end %}\n</select>"}]}]
  ask: turn these into a dropdown
  before: <label><input type="checkbox" name="t" value="a">A</label><label><input type="checkbox" name="t" value="b">B</label>
  after: |-
    <select name="t" aria-label="T" multiple>
      <option value="a">A</option>
      <option value="b">B</option>
    </select>
- id: group-by-kind
  whole: true
  cues: ["{a:category} (and|/) {b:category} [heading|group|optgroup] & (group|optgroup|split|organize|sort|separate) & ?[two] [=labelled|=labeled] (=groups|=optgroups|=sections|=categories)"]
  words: option heading under split sort
  cases: [{on: "self::select[option][not(*[not(among(replace(slug(.), 's$', ''), concat($a, ' ', $b)) or among(slug(.), concat($a, ' ', $b)))])]", do: [{at: "option[1]", replace: "<optgroup label=\"{{ $a_typed }}\">{% each ../option[among(replace(slug(.), 's$', ''), $a) or among(slug(.), $a)] %}\n  <option{{ @* }}>{{ normalize-space() }}</option>{% end %}\n</optgroup>\n<optgroup label=\"{{ $b_typed }}\">{% each ../option[not(among(replace(slug(.), 's$', ''), $a) or among(slug(.), $a))] %}\n  <option{{ @* }}>{{ normalize-space() }}</option>{% end %}\n</optgroup>"}, {at: "option[position() > 1]", remove: true}]}]
  ask: group the days under Weekdays and Weekend
  before: |-
    <select>
      <option>Sunday</option>
      <option>Monday</option>
    </select>
  after: |-
    <select>
      <optgroup label="Weekdays">
        <option>Monday</option>
      </optgroup>
      <optgroup label="Weekend">
        <option>Sunday</option>
      </optgroup>
    </select>
- id: input-to-select
  cues: ["{into:becomes} (dropdown|drop down|select) [menu|list|box] & (with|of|offer|:) [option|choice] [:] {c:cell}+ [as] [option|choice]"]
  cases: [{on: "self::input[not(@type) or among(@type, 'text number')]", do: [{replace: "<select{% each @id/.. %} id=\"{{ @id }}\"{% end %}{% each @name/.. %} name=\"{{ @name }}\"{% end %}{% each @class/.. %} class=\"{{ @class }}\"{% end %}{{ choose(@required, ' required', '') }}>{% each items($c) %}\n  <option value=\"{{ . }}\">{{ . }}</option>{% end %}\n</select>"}]}]
  ask: change this to a dropdown with 1 and 2 as the options
  before: <input name="n">
  after: |-
    <select name="n">
      <option value="1">1</option>
      <option value="2">2</option>
    </select>
  sure: true
- id: send-along
  whole: true
  phrases: ["(send|submit|post|pass|include) {pair:sample} [along] [with form]"]
  words: also hidden
  cases: [{on: "self::form and count(//form) = 1 and matches($pair, '^[\\w-]+ ?= ?[^=]+$')", do: [{insert: {prepend: "<input type=\"hidden\" name=\"{{ first($pair, '([\\w-]+)') }}\" value=\"{{ first($pair, '= ?(.+)') }}\">"}}]}]
  ask: also send level=7 with the form
  before: <form><button>Go</button></form>
  after: <form><input type="hidden" name="level" value="7"><button>Go</button></form>
  sure: true
- id: button-outside
  whole: true
  cues: ["(move|put|take) [submit] button (outside|out) [of] form [, after it|and after it] && [it] [still] [have to|need to|must|should] [still] (submit [it|form]|work)"]
  cases: [{on: "self::button and ancestor::form and count(//button) = 1 and not(* or @*[. != 'submit'])", do: [{at: "ancestor::form[not(@id)]", set: {id: main-form}}, {at: "ancestor::form", insert: {after: "<button type=\"submit\" form=\"{{ choose(@id, @id, 'main-form') }}\">{{ $this }}</button>"}}, {remove: true}]}]
  ask: move the button outside the form but it must still submit it
  before: <form id="a"><input name="b"><button>Go</button></form>
  after: "<form id=\"a\"><input name=\"b\"></form>\n<button type=\"submit\" form=\"a\">Go</button>"
  sure: true
- id: unpickable
  whole: true
  cues: ["{t:cell} [option] (should|must) & not [be] (pickable|selectable|choosable)"]
  cases: [{on: "self::option[lower(normalize-space()) = lower($t)]", do: [{set: {disabled: true}}]}]
  ask: Hard should still be in the list but not be pickable
  before: <select><option>Easy</option><option>Hard</option></select>
  after: <select><option>Easy</option><option disabled>Hard</option></select>
- id: tick-marks
  phrases: ["[<add>] (tick [mark]|marker) (at|for|on) {s:number}+"]
  cases: [{on: "self::input[@type = 'range'][not(@list)]", do: [{set: {list: ticks}, insert: {after: "<datalist id=\"ticks\">{% each items($s) %}\n  <option value=\"{{ . }}\"></option>{% end %}\n</datalist>"}}]}]
  ask: add tick marks at 0 and 50
  before: <p><input type="range"></p>
  after: <p><input type="range" list="ticks"><datalist id="ticks"><option value="0"></option><option value="50"></option></datalist></p>
  sure: true
