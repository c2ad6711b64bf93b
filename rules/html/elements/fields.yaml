- id: field
  kinds: [plain, entry, labelled, vague]
  phrases: ["[form] (input|field) [field|box]", "[single line|one line] (text|plain text) (field|input|box|entry) [field|box]", textbox]
  words: text type enter single line
  beside: [button, field, labelled]
  repeats: label
  defaults: {type: text, id: "${name|slug or label|slug}", name: "${id_given or label|slug}", label: "${named|cap or id_given|words or name_given|words or placeholder|wordy or usual}", usual: Text}
  html: |
    <label for="$id" unless="unlabelled or wrapped">${label|cap}</label>
    <input main type="$type" id="$id" name="$name" list="${items and id}-options" aria-describedby="${hinted and hint and id or hint and id}-hint" aria-label="${unlabelled and label}" placeholder="$placeholder" aria-invalid="${invalid and 'true'}" unless="wrapped">
    <label if="wrapped">${label|cap} <input main type="$type" id="$id" name="$name" placeholder="$placeholder"></label>
    <datalist if="items" id="$id-options"><option each="items" value="$item"></option></datalist>
    <small if="hint" id="$id-hint">$hint</small>
  ask: text field labelled City in html
  check: "$('input').labels[0].textContent === 'City' && $('input').name === 'city'"
- {id: guessed-field, like: field, kinds: [guessed], names: ["{x:subject}"], ask: form with fields for breed and weight, check: "$$('label').map(l => l.textContent).join() === 'Breed,Weight'"}
- id: known-field
  like: field
  names: ["(card|cardholder|account) name", "name on card", "(vat|tax|passport|licence|policy|room|table|registration|membership|customer) number", 
    subject, title, topic, nickname, "(job|book|post|event) title", occupation, "(coupon|promo|discount|voucher|gift|referral|invite|product) [code]", "(order|account|ticket|reference|booking|student|member|invoice) (number|id|reference)", location, destination, venue,
    "(product|pet|team|project|event|item|display|child|dog|guest|business|school) ['s] name", allergy, "dietary (requirement|need|restriction)", department, keyword, author, question, answer, reason, position, school
  ]
  ask: form with subject and nickname
  check: "$$('input').length === 2"
- {id: name-field, like: field, names: ["[full|customer|contact] name"], defaults: {usual: Name, autocomplete: name}, ask: full name field, check: "$('input').autocomplete === 'name'"}
- {id: first-name, like: field, names: ["(first|given) name", firstname, forename], defaults: {usual: First name, autocomplete: given-name}, ask: first name input, check: "$('input').autocomplete === 'given-name'"}
- {id: last-name, like: field, names: ["(last|family) name", lastname, surname], defaults: {usual: Last name, autocomplete: family-name}, ask: surname field, check: "$('input').autocomplete === 'family-name'"}
- id: both-names
  kinds: [entry, labelled]
  phrases: ["first (and|/) last name (field|input)"]
  names: ["first (and|/) last name"]
  html: |
    <label for="first-name">First name</label>
    <input main type="text" id="first-name" name="first-name" autocomplete="given-name">
    <label for="last-name">Last name</label>
    <input main type="text" id="last-name" name="last-name" autocomplete="family-name">
  ask: form with first and last name, all required
  check: "$$('input:required').length === 2"
- {id: username, like: field, names: [username, user name, user id], defaults: {usual: Username, autocomplete: username}, ask: username field, check: "$('input').autocomplete === 'username'"}
- {id: email, like: field, names: ["[work|contact] (email|e mail) [address]"], defaults: {type: email, usual: Email, autocomplete: email}, ask: email input, check: "$('input').type === 'email'"}
- {id: password, like: field, names: ["[current|old] password", passphrase], defaults: {type: password, usual: Password, autocomplete: "${in_signup and 'new-password' or 'current-password'}"}, ask: password field, check: "$('input').type === 'password'"}
- {id: new-password, like: field, kinds: [password], names: [new password], defaults: {type: password, usual: New password, autocomplete: new-password}, ask: new password field, check: "$('input').autocomplete === 'new-password'"}
- {id: confirm-password, like: field, names: ["(confirm|repeat|retype) [new] password", password confirmation], defaults: {type: password, usual: Confirm password, autocomplete: new-password}, ask: confirm password field, check: "$('input').type === 'password'"}
- {id: phone, like: field, names: ["[mobile|cell|contact] (phone|telephone|tel) [number]", "(mobile|contact|cell) number", mobile], defaults: {type: tel, usual: Phone, autocomplete: tel}, ask: phone number field, check: "$('input').type === 'tel'"}
- {id: website, like: field, names: ["(website|web site|portfolio) [url|address]", url, web address], defaults: {type: url, usual: Website}, ask: website field, check: "$('input').type === 'url'"}
- {id: street, like: field, names: ["[street|postal|home|shipping|billing|delivery|mailing] address", street], defaults: {usual: Address, autocomplete: street-address}, ask: street address field, check: "$('input').autocomplete === 'street-address'"}
- {id: city, like: field, names: [city, town], defaults: {usual: City, autocomplete: address-level2}, ask: city field, check: "$('input').autocomplete === 'address-level2'"}
- {id: region, like: field, names: [state, province, county, region], defaults: {autocomplete: address-level1}, ask: province field, check: "$('input').autocomplete === 'address-level1'"}
- {id: postcode, like: field, names: [postcode, zipcode, "[us] (post|postal|zip) code", zip], defaults: {usual: Postcode, autocomplete: postal-code}, ask: postcode field, check: "$('input').autocomplete === 'postal-code'"}
- {id: country, like: field, names: [country], defaults: {usual: Country, autocomplete: country-name}, ask: country field, check: "$('input').autocomplete === 'country-name'"}
- {id: company, like: field, names: ["(company|organization) [name]"], defaults: {autocomplete: organization}, ask: company field, check: "$('input').autocomplete === 'organization'"}
- {id: card-number, like: field, names: ["[credit|debit] card number", credit card], defaults: {usual: Card number, inputmode: numeric, autocomplete: cc-number}, ask: card number field, check: "$('input').autocomplete === 'cc-number'"}
- {id: card-expiry, like: field, names: ["[card] (expiry|expiration)"], defaults: {usual: Expiry, placeholder: MM/YY, autocomplete: cc-exp}, ask: card expiry field, check: "$('input').autocomplete === 'cc-exp'"}
- {id: card-code, like: field, names: [cvv, cvc, card security code], defaults: {usual: Security code, inputmode: numeric, autocomplete: cc-csc}, ask: cvv field, check: "$('input').autocomplete === 'cc-csc'"}
- {id: pin, like: field, names: ["pin [code|number]"], defaults: {usual: PIN, inputmode: numeric}, ask: 4 digit pin field, check: "$('input').pattern === '[0-9]{4}'"}
- id: one-time-code
  like: field
  names: ["(sms|verification|one time|2fa|login|confirmation) (code|passcode)", "otp [code]", one time password]
  phrases: ["code (we|i) (text|sms) [person|user|them]", "code (send|text) by (sms|text)"]
  cues: ["code & (sms|2fa|two factor|text message|=texted)"]
  words: code sms text message ios android iphone suggest offer automatically
  defaults: {usual: Code, inputmode: numeric, autocomplete: one-time-code}
  ask: verification code field
  check: "$('input').autocomplete === 'one-time-code'"
- id: number
  like: field
  names: [
    "[ticket|item|product] (quantity|qty)", age, "number of {x:word}", =guests, party size, score, year, weight, height, temperature, percentage, duration,
    distance, rating, =seats, =nights, =adults, =children
  ]
  phrases: ["(number|numeric|integer) (input|field|box|spinner|picker|stepper) [field|box]"]
  words: number
  defaults: {type: number, usual: Number}
  ask: number input from 1 to 8
  check: "$('input').type === 'number' && $('input').max === '8'"
- {id: money, like: number, names: ["[donation|payment|bid|tip] amount", price, cost, donation, budget, salary], defaults: {step: "0.01"}, ask: price field, check: "$('input').step === '0.01'"}
- id: slider
  like: field
  kinds: [number]
  phrases: ["[range] slider [input]", "range (input|field|control) [slider]"]
  words: drag slide scale
  defaults: {type: range, usual: Level}
  ask: volume slider 0 to 100, steps of 5, starts at 30
  check: "$('input').type === 'range' && $('input').value === '30' && $('input').step === '5'"
- id: date
  like: field
  names: ["[start|end|due|arrival|departure|delivery|booking|event|appointment|return|check in|check out|preferred|pickup|reservation|expiry] date"]
  phrases: ["(datepicker|calendar (picker|input|field))", "date (picker|input|field|selector|chooser)"]
  words: date day pick calendar
  defaults: {type: date, usual: Date, min: "${from_day|date}"}
  ask: date picker labelled Check-in
  check: "$('input').type === 'date' && $('label').textContent === 'Check-in'"
- {id: birthday, like: date, names: [birthday, birthdate, birth date, date of birth, dob], defaults: {autocomplete: bday}, ask: date of birth field, check: "$('input').type === 'date'"}
- {id: time-field, like: field, names: ["[start|end|arrival|delivery|booking|appointment|pickup|meeting|preferred|alarm] time"], defaults: {type: time, usual: Time}, ask: appointment time input between 09:00 and 17:00, check: "$('input').type === 'time' && $('input').max === '17:00'"}
- id: date-time
  like: field
  phrases: [
    "(date (and|/|+) time|datetime [local]|date time) (picker|input|field)", "(input|field|picker) for [both] date and time [together]",
    "date and time [together] in (one|single) (input|field|picker|control)"
  ]
  words: date time local
  defaults: {type: datetime-local, usual: Date and time}
  ask: date and time picker
  check: "$('input').type === 'datetime-local'"
- id: month-field
  like: field
  names: ["month [and year]"]
  phrases: [
    "(field|input|picker) (to|for) (pick|choose|select|enter) [only|just] month [and year] [only]", "month [and|/] year (field|input|picker)",
    "[card] (expiry|expiration) (picker|field|input) [that be] [just|only] month and year"
  ]
  words: month year only
  defaults: {type: month}
  ask: month picker
  check: "$('input').type === 'month'"
- id: week-field
  like: field
  names: [week]
  phrases: ["(field|input|picker) (to|for) (pick|choose|select|enter) [only|just] week [of year]"]
  defaults: {type: week}
  ask: week picker
  check: "$('input').type === 'week'"
- id: colour-field
  like: field
  phrases: ["color (picker|input|chooser|selector|field|well|swatch) [input|field]"]
  words: color pick
  defaults: {type: color, usual: Colour}
  ask: colour picker defaulting to red
  check: "$('input').value === '#ff0000'"
- id: file-field
  like: field
  names: [<upload>]
  phrases: [
    "file (upload|input|picker|chooser|field|selector|uploader) [input|field|button|box]", "upload (input|field|button|box|control)",
    "(input|field|button) (to|for) (upload|attach|choose|pick) [file]", "{kind:file_type} [file] (upload|uploader) [input|field|button]",
    "{label:upload} upload [input|field|button]"
  ]
  cues: ["(input|field|control|button) & (upload|attach) [file]", "(input|field|control|button) & ~camera"]
  words: file upload pick choose attach take photo phone
  set: {accept: $kind}
  defaults: {type: file, usual: File}
  ask: file upload input labelled Attach receipt
  check: "$('input').type === 'file'"
- id: search-field
  like: field
  phrases: ["search (box|input|field|bar) [field|box]", searchbox, searchbar]
  defaults: {type: search, usual: Search}
  ask: search box with a Go button
  check: "$('input').type === 'search' && $('button').textContent === 'Go'"
- id: suggesting-field
  like: field
  kinds: [itemised]
  phrases: [
    "datalist [input]", "(input|field|text box|text input|text field) (with|use) datalist",
    "(autocomplete|autosuggest|typeahead) (input|field|box|text box)", combo box, combobox
  ]
  words: suggestion suggest type free datalist
  defaults: {usual: Choice, items: [First, Second, Third]}
  ask: "autocomplete input: Lisbon, Lima and London"
  check: "$('input').list.options.length === 3"
- id: hidden-field
  kinds: [labelled]
  phrases: [
    "hidden [form] (input|field) [field]", "hidden {name:code_word} [token] (field|input)"
  ]
  cues: ["(input|field) & =hidden", "=hidden & ~="]
  words: hidden send form along
  defaults: {name: field, value: ""}
  html: <input type="hidden" name="$name" value="$value">
  ask: hidden field called source with the value flyer
  check: "$('[type=hidden][name=source]').value === 'flyer'"
- id: textarea
  kinds: [entry, labelled, field]
  names: [
    message, comment, feedback, description, bio, note, "(special|additional|delivery) (request|instruction|note|comment)", enquiry, inquiry, review,
    cover letter
  ]
  phrases: ["(textarea|text area) [field|box]", "(multiline|multi line|big|large) [text] (box|input|field|textbox|area) [field|box]", "{named:written} area"]
  words: multiline long longer
  beside: [button, labelled]
  defaults: {id: "${name|slug or label|slug}", name: "${id_given or label|slug}", label: "${named|cap or id_given|words or name_given|words or 'Message'}"}
  html: |
    <label for="$id" unless="unlabelled">${label|cap}</label>
    <textarea main id="$id" name="$name" aria-label="${unlabelled and label}" aria-describedby="${hinted and hint and id or hint and id}-hint">$value</textarea>
    <small if="hint" id="$id-hint">$hint</small>
  ask: textarea for feedback, 5 rows
  check: "$('textarea').rows === 5 && $('textarea').labels[0].textContent === 'Feedback'"
- id: checkbox
  kinds: [labelled, tickable]
  names: [<consent>]
  phrases: ["[single] (=checkbox|check =box|tick =box|=tickbox) [input|field]", "{label:consent} (=checkbox|check box|tick box|box|option)"]
  words: box tick
  beside: [button]
  defaults: {id: "${name|slug or label|slug}", name: "${id_given or label|slug}", label: "${text or named or id_given|words or name_given|words or 'Option'}"}
  html: |
    <input main type="checkbox" id="$id" name="$name" unless="wrapped">
    <label for="$id" unless="wrapped">${label|cap}</label>
    <label if="wrapped"><input main type="checkbox" id="$id" name="$name"> ${label|cap}</label>
  ask: checkbox with the label Remember me
  check: "($('label').click(), $('input').checked)"
- id: switch
  like: checkbox
  phrases: ["(switch|toggle) (checkbox|role)", "checkbox (with|as) switch [role]", "(on / off|toggle) switch", switch role]
  words: role checkbox on off
  defaults: {role: switch}
  ask: switch checkbox labelled Dark mode
  check: "$('input').role === 'switch'"
- id: radios
  kinds: [labelled, choice, entry]
  phrases: ["radio (button|input|option) [group]", radio group, radio, "(group|set|fieldset) of radio [button|input]"]
  cues: [
    "(question|choice|option|poll) & <person> [can] [only] <choosing> [only] one",
    "(question|=choices|poll) && [only] one [of them|answer|option] [can|may] be <choosing>", "(question|poll) && single (choice|answer)"
  ]
  words: question legend fieldset group answer choice option label scale rating star survey poll quiz screen reader read click word together group them
  beside: [button]
  defaults: {type: radio, name: "${label|slug or legend|slug or 'choice'}", items: [Option 1, Option 2], items_noun: Option, label: "${name_given|words}", group: "${legend or label or 'Choose one'}"}
  html: |
    <fieldset>
      <legend>${group|cap}</legend>
      <label each="items"><input main type="$type" name="$name" value="${detail or item|slug}" checked="$chosen" disabled="$off"> $item</label>
    </fieldset>
  ask: radio buttons for Small, Medium and Large, Medium selected
  check: "$(':checked').value === 'medium' && ($('input').click(), $$(':checked').length === 1)"
  owns: [fieldset, label]
- id: checkboxes
  like: radios
  kinds: [several]
  phrases: ["=checkboxes|check =boxes|tick =boxes|checkbox (group|list)", "(group|set|fieldset|list) of (checkbox|check box)", checklist]
  defaults: {type: checkbox, name: "${label|slug or legend|slug or 'options'}", group: "${legend or label or 'Choose any'}"}
  ask: checkboxes for Cheese, Ham and Olives, cheese already ticked
  check: "$$('[type=checkbox]').length === 3 && $(':checked').value === 'cheese'"
- id: select
  kinds: [labelled, choice, entry, field]
  phrases: ["(dropdown|drop down) [select] [list|box|field|menu]", "=select [dropdown|drop down] [box|list|menu|field|input]", pick list]
  words: option choice choose pick list
  beside: [button, labelled]
  defaults: {id: "${name|slug or label|slug}", name: "${id_given or label_given|slug or 'choice'}", label: "${id_given|words or name_given|words or 'Choose an option'}", items: [Option 1, Option 2, Option 3], items_noun: Option, prompt: "${placeholder or required and 'Please choose'}"}
  html: |
    <label for="$id" unless="unlabelled">${label|cap}</label>
    <select main id="$id" name="$name" required="$required" aria-label="${unlabelled and label}">
      <option if="prompt_given or placeholder" value="" disabled selected="${none_chosen}">$prompt</option>
      <option if="required" unless="prompt_given or placeholder or any_chosen" value="">$prompt</option>
      <group each="items">
        <optgroup if="sub" label="$item"><option each="sub" value="${item|slug}" selected="$chosen">$item</option></optgroup>
        <option unless="sub" value="${detail or item|slug}" selected="$chosen" disabled="$off">$item</option>
      </group>
    </select>
  ask: dropdown with Small, Medium, Large
  check: "$$('option').map(o => o.text).join() === 'Small,Medium,Large'"
- {id: multi-select, like: select, phrases: ["(list box|listbox) select", "(multi select|multiselect|multiple select|multiple choice select) [list|box|dropdown|menu]", listbox, list box], set: {multiple: true}, ask: "multi-select of Red, Green and Blue", check: "$('select').multiple"}
- {id: label, kinds: [vague], phrases: ["label (tag|element)"], defaults: {text: Label}, html: <label>$text</label>, ask: label element saying Age, check: "$('label').textContent === 'Age'"}
- id: output
  kinds: [labelled]
  phrases: ["output [tag|element|field|box]"]
  words: show display result total update live type change move drag slide next beside current value
  html: <output formula="$formula"></output>
  ask: output element with id total
  check: "$('output#total')"
- id: yes-or-no
  like: radios
  phrases: ["yes (/|or) no (question|radio [button]|choice) [(as|with|use) (=radios|radio button)]", "yes or no as (=radios|radio button)"]
  cues: ["radio [button] & yes (/|or) no"]
  defaults: {items: [Yes, No]}
  ask: html yes/no question, "Coming?", as radio buttons
  check: "$$('input').length === 2"
- id: slider-output
  like: output
  cues: ["[current] (value|number) (=shown|=displayed) [next to it|beside it|live] && ~(slider|range)"]
  defaults: {formula: "1"}
  ask: html slider with the current value shown next to it
  check: "($('input').value = 7, $('input').dispatchEvent(new Event('input', {bubbles: true})), $('output').value === '7')"
