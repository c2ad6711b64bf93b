- id: html.div-vs-span
  asks: [div vs span, when to use a span instead of a div]
  answer: >-
    A `<div>` is a block container: it starts on a new line and fills the width. A `<span>` is
    inline: it wraps a piece of text within a line. Neither has any meaning of its own.
  example: <div>Only <span class="price">$5</span></div>
  source: <span>
- id: html.unique-ids
  asks: [can two elements have the same id, duplicate ids on a page, does an id have to be unique]
  covers: several multiple reuse html5 allowed
  myths: [the same id on several elements is valid, ids do not have to be unique]
  answer: >-
    An `id` must be unique in its page, so reusing one is invalid HTML. Browsers still render it,
    but `getElementById`, `<label for>` and `#fragment` links find only the first. Use a class for
    anything that repeats.
  source: id
