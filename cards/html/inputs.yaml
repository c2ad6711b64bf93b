- id: html.types
  asks: [input types, kinds of input fields, type email vs type text]
  answer: >-
    `type` picks the control, its validation and the mobile keyboard: `text`, `email`, `password`,
    `number`, `tel`, `url`, `date`, `checkbox`, `radio`, `range`, `color`, `file` and `hidden`.
    Unlike `text`, `email` checks the format.
  source: <input>
- id: html.radio
  asks:
    - radio vs checkbox
    - radio buttons
    - can select more than one radio button
    - group radio buttons
    - both radio buttons can be selected
  covers: only multiple ticked checked same time once
  answer: >-
    Checkboxes allow any number of choices; radio buttons allow one from a group. Radios form a
    group by sharing the same `name`, each with its own `value`. Selecting one radio deselects the
    others, while each checkbox toggles independently.
  example: |
    <label><input type="radio" name="size" value="s" checked> Small</label>
    <label><input type="radio" name="size" value="l"> Large</label>
  source: <input>
- id: html.checkbox
  asks:
    - checkbox checked by default
    - unchecked checkbox is not submitted
    - checkbox value
    - checkbox value is not sent when not ticked
    - unticked checkbox missing from form data
  covers: server post
  answer: >-
    `checked` ticks it initially. A checked box submits its `value` (`on` by default); an unchecked
    one sends nothing at all.
  example: |
    <label><input type="checkbox" name="news" value="yes" checked> Newsletter</label>
  source: <input>
- id: html.select
  asks: [make a dropdown, select element, default selected option, select multiple options]
  covers: list menu box preselect
  answer: >-
    `<select>` holds `<option>` elements. `selected` sets the default, and `multiple` allows
    several. The option's `value` is what gets submitted.
  example: |
    <select name="size">
      <option value="s">Small</option>
      <option value="m" selected>Medium</option>
    </select>
  source: <select>
- id: html.select-placeholder
  asks: [placeholder for a select, dropdown with a please choose option, empty first option]
  answer: >-
    `<select>` has no placeholder. Use a first option with an empty value; `required` then forces a
    real choice.
  example: |
    <select name="size" required>
      <option value="" disabled selected>Choose a size</option>
      <option>Small</option>
    </select>
  source: <select>
- id: html.datalist
  asks: [datalist, datalist vs select, input with suggestions]
  answer: >-
    A `<datalist>` offers suggestions while still allowing any text; a `<select>` allows only its
    options.
  example: |
    <input name="city" list="cities">
    <datalist id="cities"><option value="Leeds"></option></datalist>
  source: <datalist>
- id: html.textarea
  asks: [textarea, multi-line text input, textarea vs input, textarea default value]
  answer: >-
    `<textarea>` takes several lines, where `<input>` takes one. Its initial text goes between the
    tags, not in `value`.
  example: |
    <textarea name="message" rows="4">Hello</textarea>
  source: <textarea>
- id: html.number
  asks: [number input, allow only numbers in an input, allow decimals in a number input, step attribute]
  covers: min max
  answer: >-
    `type="number"` takes numbers within `min` and `max`; `step="0.01"` or `any` allows decimals.
    For codes and card numbers, use text with `inputmode="numeric"`.
  example: |
    <input type="number" name="price" min="0" step="0.01">
  source: <input>
- id: html.date
  asks: [date picker, input type date, date input format]
  answer: >-
    `type="date"` shows a native picker. Its value is always `YYYY-MM-DD`; the display follows the
    user's locale and cannot be set.
  example: |
    <input type="date" name="start" value="2025-05-01">
  source: <input>
- id: html.hidden-input
  asks: [hidden input, input type hidden, send a value without showing it]
  covers: field
  answer: >-
    A hidden input submits a value without displaying it. Users can still read and change it, so
    never trust it.
  example: |
    <input type="hidden" name="id" value="42">
  source: <input>
- id: html.maxlength
  asks: [limit the number of characters in an input, maxlength, minlength]
  answer: >-
    `maxlength` stops typing at the limit, and `minlength` is checked on submit. Number inputs
    ignore both; use `min` and `max`.
  example: |
    <input name="user" minlength="3" maxlength="20">
  source: <input>
- id: html.autofocus
  asks: [autofocus, focus an input on page load, put the cursor in a field automatically]
  answer: >-
    `autofocus` focuses one element when the page loads. Use it sparingly, as screen reader users
    skip what comes before.
  example: |
    <input name="q" autofocus>
- id: html.range
  asks: [slider input, input type range, make a slider]
  answer: >-
    `type="range"` shows a slider between `min` and `max`. It does not display its value.
  example: |
    <input type="range" name="volume" min="0" max="100" value="50">
  source: <input>
