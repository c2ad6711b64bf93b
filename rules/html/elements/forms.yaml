- id: form
  kinds: [plain, form, greedy, flow]
  phrases: ["[web|rsvp|booking|order|survey] form", "(survey|questionnaire)"]
  words: field input label
  holds: [labelled, button, fieldset, link, heading, paragraph]
  defaults: {method: "${has_password and 'post' or has_file and 'post' or has_posting and 'post'}", enctype: "${has_file and 'multipart/form-data'}", submit: Submit}
  html: |
    <form action="$action" method="$method" enctype="$enctype">
      <slot wrap="div"></slot>
      <button unless="has_submit or buttonless" type="submit">$submit</button>
    </form>
  ask: form posting to /join with name and email
  check: "$('form').method === 'post' && $('form').elements.length === 3"
- {id: login-form, like: form, phrases: ["(login|log in|sign in|signin) (form|box)"], contains: [username, password], defaults: {submit: Log in}, ask: login form, check: "$('[type=password]') && $('form').method === 'post'"}
- {id: signup, like: form, phrases: ["(signup|sign up|registration|register|create account) form"], contains: [name-field, email, password], defaults: {submit: Sign up, method: post}, ask: sign up form, check: "$('[type=password]').autocomplete === 'new-password'"}
- {id: contact-form, like: form, phrases: ["(contact [us]|enquiry|inquiry|feedback) form"], contains: [name-field, email, textarea], defaults: {submit: Send, method: post}, ask: contact form, check: "$('textarea') && $('[type=email]')"}
- id: newsletter-form
  like: form
  phrases: [
    "(newsletter|mailing list) (signup|sign up|subscription|subscribe) [form|box]", "(newsletter|subscribe|subscription) (form|box)",
    "(newsletter|mailing list) form"
  ]
  contains: [email]
  defaults: {submit: Subscribe, method: post}
  ask: newsletter signup form
  check: "$$('input').length === 1"
- id: search-form
  like: form
  phrases: ["form (that|to) search", "[site] search form", "search (bar|box) form", search landmark]
  cues: ["search (box|bar|field|input) & form", "search (box|bar|field|input) & ~(submit|send|get|go|/ ?) & ~{h:href}"]
  words: search query term landmark box
  defaults: {submit: Search, role: search}
  html: |
    <form action="$action" method="$method">
      <label for="search" unless="has_entry">Search</label>
      <input type="search" id="search" name="${field_name or 'q'}" placeholder="$field_hint" unless="has_entry">
      <input each="fixed" type="hidden" name="$item" value="$detail">
      <slot wrap="div"></slot>
      <button unless="has_submit or buttonless" type="submit">$submit</button>
    </form>
  ask: search form
  check: "$('form[role=search] [type=search]')"
- id: upload-form
  like: form
  phrases: ["[file] upload form"]
  cues: ["form & upload [file]"]
  words: file upload
  contains: [file-field]
  defaults: {submit: Upload}
  ask: upload form
  check: "$('form').enctype === 'multipart/form-data'"
- {id: reset-form, like: form, phrases: ["((forgot|forgotten|reset) password|password reset) form"], contains: [email], defaults: {submit: Send reset link, method: post}, ask: forgot password form, check: "$('[type=email]')"}
- id: password-form
  like: form
  phrases: ["(change password|password change) form"]
  words: password
  contains: [password, new-password]
  defaults: {submit: Change password}
  ask: change password form
  check: "$$('[type=password]').length === 2"
- {id: address-form, like: form, phrases: ["[shipping|billing|delivery|postal] address form"], contains: [name-field, street, city, postcode, country], ask: shipping address form, check: "$('[autocomplete=postal-code]')"}
- {id: payment-form, like: form, phrases: ["(payment|credit card|card payment) form"], contains: [name-field, card-number, card-expiry, card-code], defaults: {submit: Pay, method: post}, ask: credit card form, check: "$('[autocomplete=cc-csc]')"}
- id: fieldset
  kinds: [greedy, form, flow]
  phrases: [fieldset, field set, "group of (field|input)", own group]
  words: group together heading
  holds: [labelled]
  defaults: {label: "${heading or 'Details'}"}
  html: <fieldset><legend>$label</legend><slot wrap="div"></slot></fieldset>
  ask: fieldset with legend Delivery containing city and postcode fields
  check: "$('legend').textContent === 'Delivery' && $('fieldset').elements.length === 2"
  repeats: label
- id: button
  kinds: [plain, flow, pressable]
  phrases: ["[clickable|push] button"]
  words: click press
  repeats: text
  defaults: {type: "${text|action or in_form and 'submit' or form and 'submit' or 'button'}", text: "${label|cap or 'Button'}"}
  html: <button type="$type" form="$form">$text</button>
  ask: disabled button that says Sold out
  check: "$('button').disabled && $('button').textContent === 'Sold out'"
- {id: submit-button, like: button, phrases: ["submit (button|input)"], names: [submit], defaults: {type: submit, text: "${label|cap or 'Submit'}"}, ask: submit button saying Send, check: "$('button').type === 'submit'"}
- id: reset-button
  like: button
  names: [reset]
  phrases: ["(reset|clear) [form] button"]
  cues: ["button & (reset|clear|restore) [form|field|input]", "button & back to (starting|initial|default|original) value"]
  words: put set field form input
  defaults: {type: reset, text: "${label|cap or 'Reset'}"}
  ask: reset button
  check: "$('button').type === 'reset'"
- {id: cancel-button, like: button, phrases: [cancel button], defaults: {type: button, text: Cancel}, ask: form with an email and a cancel button, check: "$('[type=button]').textContent === 'Cancel'"}
- {id: verb-button, like: button, phrases: ["{text:verb} button"], html: '<button type="$type" form="$form">${text|cap}</button>', ask: an add to cart button, check: "$('button').textContent === 'Add to cart'"}
- {id: close-button, like: button, phrases: ["(close|dismiss) button"], words: icon only, defaults: {type: button, text: Close}, ask: close button, check: "$('button').textContent === 'Close'"}
- {id: print-button, like: button, phrases: ["print button", "button (that|to|which) print [this] page"], defaults: {type: button, text: Print, onclick: window.print()}, ask: html print button, check: "$('button').onclick"}
- id: icon-button
  kinds: [button, flow]
  phrases: ["button with [just|only] [{x:word}] icon", "(icon [only]|image) button", "button (that|which) be [just] (image|picture|icon)"]
  words: only
  defaults: {src: icon.svg, aria-label: "${label|cap or alt or src|words}", type: button}
  html: <button type="$type"><img src="$src" alt="" unless="text"><span if="text" aria-hidden="true">$text</span></button>
  ask: icon button using trash.svg, announced as "Delete"
  check: "$('button').ariaLabel === 'Delete' && $('img').alt === ''"
- id: image-submit
  kinds: [labelled, image]
  phrases: ["(image|graphical) submit [button]", image input]
  cues: ["{src:file} & as [form 's] submit button & ?image"]
  words: act work serve use form
  defaults: {src: submit.png, alt: "${text or 'Submit'}"}
  html: <input type="image" src="$src" alt="$alt">
  ask: image submit button using ok.png with alt "Send"
  check: "$('input[type=image]').alt === 'Send'"
- id: menu-button
  kinds: [flow]
  phrases: ["(hamburger|burger|menu toggle) [menu] button", "(hamburger|burger) [menu] (icon|toggle)"]
  defaults: {controls_id: menu, aria-label: "${label|cap or 'Menu'}"}
  html: <button type="button" aria-expanded="false" aria-controls="$controls_id"><span aria-hidden="true">☰</span></button>
  ask: html hamburger button
  check: "$('button').ariaExpanded === 'false'"
- id: posting-button
  like: button
  kinds: [posting]
  phrases: ["{text:short_name} [button] [that|which] [should] (post|submit|go|send) [it|form] to {formaction:href}"]
  cues: ["{text:caps} to {formaction:href} && ~=buttons"]
  defaults: {type: submit, formmethod: post}
  ask: html form with a title field. "Keep" posts to /keep
  check: "$('button').formAction.endsWith('/keep')"
- id: toggle-button
  like: button
  cues: ["toggle button & (pressed state|aria pressed) & ?{label:caps}", "button & aria pressed", "toggle button & ~(press|unpressed|state)"]
  words: screen reader tell currently
  html: <button type="button" aria-pressed="false">${text|cap}</button>
  ask: html Mute toggle button with aria-pressed
  check: "$('button').ariaPressed === 'false'"
  defaults: {text: "${label|cap or 'Toggle'}"}
- id: implied-form
  like: form
  kinds: [implied, around]
  phrases: ["(submit|send|go) to {action:href}"]
  ask: html email field and password field sent to /join
  check: "$('form').action.endsWith('/join') && $('form input')"
- id: posted-form
  like: form
  kinds: [implied, around]
  phrases: ["post to {action:href}"]
  cues: ["post [request] & {action:href}"]
  words: send request
  defaults: {method: post}
  ask: html email field and password field posted to /join
  check: "$('form').method === 'post' && $$('form input').length === 2"
- id: group
  like: fieldset
  cues: ["{label:group_name} && ~(=fieldsets|field =sets|=groups)"]
  ask: form with two fieldsets, You (name, email) and Home (city)
  check: "$$('legend').map(l => l.textContent).join() === 'You,Home'"
  sure: true
