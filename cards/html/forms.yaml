- id: html.form
  asks: [make a form, form action, action and method attributes, how form submission works]
  answer: >-
    On submit, a form sends each named control's value to the URL in `action`, using `method`. With
    no `action`, it goes to the current page.
  example: |
    <form action="/signup" method="post">
      <label>Email <input type="email" name="email" required></label>
      <button>Sign up</button>
    </form>
  source: <form>
- id: html.method
  asks: [form GET vs POST, when should a form use GET or POST, form data appears in the URL]
  covers: method login password search
  answer: >-
    GET, the default, puts the fields in the URL's query string, which suits searches that can be
    bookmarked. POST sends them in the request body; use it for changes, uploads and sensitive data
    such as passwords.
  source: <form>
- id: html.label
  asks: [label element, label for attribute, connect a label to an input, make checkbox text clickable]
  covers: associate click focus need inputs
  answer: >-
    A `<label>` names a field: screen readers announce it, and clicking it focuses or toggles the
    input. Match its `for` to the input's `id`, or wrap the input in it. That helps accessibility
    and gives a larger click target. A placeholder is no substitute, as it disappears on typing.
  example: |
    <label for="email">Email</label>
    <input id="email" name="email">
  source: <label>
- id: html.placeholder
  asks:
    - placeholder vs label
    - why use labels when inputs have placeholders
    - placeholder
    - placeholder vs value
    - use a placeholder instead of a label
  covers: bother form elements contact every already well bad enough
  answer: >-
    A placeholder is a hint that disappears once someone types, is never submitted and is unreliable
    for screen readers. A label stays visible, names the field accessibly, and clicking it focuses
    the input. `value` is the field's real content.
  source: <label>
- id: html.name-id
  asks: [name vs id, name attribute, input is not submitted, field missing from the form data]
  covers: sent server empty receive value post
  answer: >-
    `name` is the key under which a value is submitted; a control without one, or a disabled one, is
    not sent. `id` uniquely identifies the element for labels, CSS and scripts.
  source: <input>
- id: html.disabled
  asks: [disabled vs readonly, readonly attribute, disabled fields are not submitted, disable an input]
  covers: never reach server rule sent button
  answer: >-
    A `disabled` control cannot be edited or focused, and is not submitted with the form. A
    `readonly` one cannot be edited, but can be focused and is submitted.
  example: |
    <input name="code" value="A1" readonly>
    <input name="note" disabled>
  source: <input>
- id: html.button-type
  asks:
    - button type submit vs button
    - button submits the form unexpectedly
    - button vs input type submit
    - default button type
    - page refreshes when I click a button in a form
    - stop a button submitting the form
  covers: reloads page clicking time refresh reload
  answer: >-
    Inside a form a `<button>` defaults to `type="submit"`, so clicking it submits and reloads the
    page. `type="button"` does nothing by itself. Unlike `<input type="submit">`, a `<button>` can
    contain markup.
  example: |
    <button type="button">Preview</button>
  source: <button>
- id: html.required
  asks: [make a field required, required attribute, built-in form validation]
  covers: mandatory empty blank fill submit
  answer: >-
    `required` blocks submission while the field is empty. `type`, `min`, `max`, `minlength` and
    `pattern` add further checks. Users can bypass them all, so validate on the server too.
  example: |
    <input name="email" type="email" required>
  source: <input>
- id: html.pattern
  asks: [pattern attribute, validate an input with a pattern, input must be five digits]
  answer: >-
    `pattern` is a regular expression that the whole value must match on submit. Empty values pass
    unless the field is `required`.
  example: |
    <input name="zip" pattern="[0-9]{5}" title="Five digits" required>
  source: <input>
- id: html.novalidate
  asks: [novalidate, turn off browser validation, formnovalidate]
  covers: disable
  answer: >-
    `novalidate` on a form skips the browser's checks on submit. `formnovalidate` does so for one
    button.
  source: <form>
- id: html.fieldset
  asks: [fieldset and legend, group form fields, fieldset]
  answer: >-
    `<fieldset>` groups related controls, and `<legend>` captions the group, so screen readers
    announce the question with each option.
  source: <fieldset>
- id: html.upload
  asks: [file upload form, multipart/form-data, enctype, upload multiple files]
  covers: input accept only images
  answer: >-
    Use a file input in a POST form with `enctype="multipart/form-data"`. `enctype` sets how the form's data is encoded in the request
    body, and with any other value only the file's
    name is sent. `accept` filters the picker and `multiple` allows several.
  example: |
    <form method="post" enctype="multipart/form-data">
      <input type="file" name="photos" accept="image/*" multiple>
      <button>Upload</button>
    </form>
  source: <form>
- id: html.autocomplete
  asks: [autocomplete attribute, turn off autocomplete, disable autofill]
  answer: >-
    `autocomplete` tells the browser what to fill in, such as `email` or `new-password`. `off` asks
    for no suggestions, though password managers often ignore it.
  example: |
    <input name="code" autocomplete="off">
  source: <input>
- id: html.outside
  asks: [submit button outside the form, form attribute, can forms be nested]
  answer: >-
    Forms cannot be nested. A control elsewhere on the page can join one by naming its id in `form`.
  example: |
    <button form="checkout">Pay</button>
  source: <button>
- id: html.two-submits
  asks: [two submit buttons in one form, tell which submit button was clicked, formaction]
  covers: multiple
  answer: >-
    Only the clicked button's name and value are sent. `formaction` can send it to another URL.
  example: |
    <button name="action" value="save">Save</button>
    <button name="action" value="publish">Publish</button>
  source: <button>
