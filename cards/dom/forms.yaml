- id: dom.input-value
  asks:
    - get the value of an input
    - set the value of an input
    - clear an input field
    - read what the user typed
    - input value is a string even with type number
    - get the value typed into a text box
    - get the text from an input
    - read a text field
    - get what the user entered
  covers: text box textarea someone form
  answer: >-
    Read or assign the element's `value`; assign `""` to clear it. It is always a string, so use
    `Number(input.value)` for arithmetic.
  page: |
    <input value="42">
  example: |
    console.log(typeof document.querySelector("input").value);
  output: |
    string
  source: HTMLInputElement.value
- id: dom.stale-value
  asks: [input value is always empty, input value does not update in my variable]
  covers: blank
  answer: >-
    You read `value` once, when the page loaded and the field was empty; the variable holds a copy
    of that string. Keep the element in the variable, and read `input.value` inside the event
    handler.
- id: dom.form-reload
  asks:
    - stop a form from reloading the page
    - prevent form submission
    - page refreshes when I click submit
    - handle a form submit event
    - form keeps refreshing the page
    - stop a form from submitting
    - page reloads when the form is submitted
    - stop the page refreshing on submit
  covers: button hit press click
  answer: >-
    Submitting a form loads a new page by default. Listen for the form's `submit` event and call
    `event.preventDefault()`. A button in a form submits unless it has `type="button"`.
  example: |
    form.addEventListener("submit", (event) => {
      event.preventDefault();
    });
- id: dom.form-data
  asks: [get all form values, FormData, form data to an object, form to JSON]
  covers: fields
  answer: >-
    `new FormData(form)` collects every enabled field that has a `name`. Read one with `get`, or
    convert with `Object.fromEntries`; use `getAll` for repeated names.
  example: |
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const values = Object.fromEntries(new FormData(form));
    });
  source: FormData
- id: dom.checkbox
  asks:
    - check if a checkbox is checked
    - get the value of a checkbox
    - uncheck a checkbox
    - see whether a checkbox is ticked
    - check a checkbox from code
  covers: ticked state
  answer: >-
    Read or assign its boolean `checked` property. `value` stays the same whether or not it is
    ticked.
  page: |
    <input type="checkbox" checked>
  example: |
    console.log(document.querySelector("input").checked);
  output: |
    true
  source: HTMLInputElement.checked
- id: dom.radio
  asks: [get the selected radio button, value of the checked radio button]
  covers: group
  answer: >-
    Select the checked one in the group with `:checked`. It is `null` if none is chosen.
  page: |
    <input type="radio" name="size" value="s"><input type="radio" name="size" value="m" checked>
  example: |
    console.log(document.querySelector('input[name="size"]:checked')?.value);
  output: |
    m
- id: dom.select
  asks:
    - get the selected value of a dropdown
    - get the selected option
    - set the value of a select
    - get the value of a select
    - which option is selected
  covers: text menu chosen user
  answer: >-
    `select.value` is the chosen option's value, and assigning it selects one. The visible text is
    `select.selectedOptions[0].text`. Listen for `change` to react.
  page: |
    <select><option value="a">Apple</option></select>
  example: |
    const select = document.querySelector("select");
    console.log(select.value, select.selectedOptions[0].text);
  output: |
    a Apple
  source: HTMLSelectElement.value
- id: dom.input-vs-change
  asks: [input vs change event, detect when an input changes, oninput vs onchange]
  covers: typing keystroke
  answer: >-
    `input` fires on every edit, including each keystroke and paste. `change` fires when the value
    is committed: on losing focus (blur) for text fields, and at once for checkboxes and selects.
    Neither fires when a script sets `value`.
- id: dom.reset-form
  asks: [reset a form, clear all form fields]
  covers: after submit
  answer: >-
    `form.reset()` returns every field to its initial value from the HTML.
  example: |
    document.querySelector("form").reset();
  source: HTMLFormElement.reset
- id: dom.validation
  asks: [validate a form, setCustomValidity, checkValidity, custom validation message]
  answer: >-
    Use attributes such as `required` and `pattern`, then `form.checkValidity()` to test or
    `reportValidity()` to show messages. `setCustomValidity(message)` marks a field invalid until
    you set it to `""`. Always validate on the server too.
  example: |
    repeat.addEventListener("input", () => {
      repeat.setCustomValidity(repeat.value === password.value ? "" : "Passwords differ");
    });
  source: HTMLInputElement.setCustomValidity
- id: dom.submit-form
  asks: [submit a form programmatically, submit vs requestSubmit]
  answer: >-
    `form.requestSubmit()` acts like pressing the submit button: it validates and fires the `submit`
    event. `form.submit()` skips both.
  source: HTMLFormElement.requestSubmit
- id: dom.read-file
  asks: [read a file from a file input, FileReader, preview an image before upload]
  covers: selected chosen
  answer: >-
    The chosen files are in `input.files`. Read one with `await file.text()` (the older way is
    `FileReader`), or preview an image with `img.src = URL.createObjectURL(file)`.
  example: |
    input.addEventListener("change", async () => {
      const text = await input.files[0]?.text();
    });
  source: Blob.text
- id: dom.blur
  asks: [blur vs focusout, focus vs focusin, detect when an input loses focus]
  covers: event
  answer: >-
    `focus` and `blur` fire when an element gains or loses focus, and do not bubble. `focusin` and
    `focusout` are the same but bubble, so a parent can listen for them.
- id: dom.dialogs
  asks: [alert vs confirm vs prompt, get user input with prompt, show a confirmation dialog, alert]
  covers: popup box
  answer: >-
    `alert` shows a message, `confirm` returns true or false, and `prompt` returns the typed string,
    or `null` if cancelled. All three block the page and cannot be styled; `<dialog>` is the
    flexible alternative.
  example: |
    if (confirm("Delete it?")) remove();
  source: Window.prompt
