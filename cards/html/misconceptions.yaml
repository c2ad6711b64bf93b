- id: html.myth.placeholder
  myths:
    - a placeholder replaces a label
    - a placeholder is as good as a label
    - a placeholder is enough for accessibility
  answer: >-
    A placeholder is not a label: it disappears on typing, and screen readers do not reliably
    announce it. Give each input a `<label>`.
- id: html.myth.nesting
  myths:
    - a div inside a p is valid
    - a p can contain a div
    - nested forms are valid
    - a form inside another form is valid
    - a button inside a link is valid
  answer: >-
    That nesting is invalid HTML. A `<p>` holds only inline (phrasing) content, and is closed when a
    `<div>` starts; forms cannot nest; a link cannot hold a button.
- id: html.myth.validation
  myths:
    - required is enough validation
    - client-side validation is enough
    - required means no server validation
    - hidden inputs are secure
    - hidden fields cannot be changed
  answer: >-
    Anyone can edit the page or send a request directly, so browser checks and hidden fields can be
    bypassed. Always validate on the server.
- id: html.myth.disabled
  myths:
    - disabled inputs are submitted
    - disabled fields are sent
  answer: >-
    Disabled controls are not submitted. Use `readonly` to send the value.
- id: html.myth.alt
  myths:
    - alt is optional
    - images do not need alt
  answer: >-
    An `<img>` needs `alt`, which screen readers announce. Use an empty `alt` for decoration.
- id: html.myth.button
  myths:
    - a button defaults to type button
    - a button does not submit by default
  answer: >-
    Inside a form, a `<button>` is `type="submit"` by default.
