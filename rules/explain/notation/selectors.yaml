selectors:
  order: Specificity is compared column by column, so one id beats any number of classes.
  # How it joins two phrases, and what it is.
  combinators:
    " ": [that is anywhere inside, "the descendant combinator: nested at any depth"]
    ">": [that is a direct child of, "the child combinator: direct children only, not deeper descendants"]
    "+": [that comes immediately after, "the adjacent sibling combinator: only the very next sibling, with the same parent"]
    "~": [that comes anywhere after, "the general sibling combinator: all following siblings, with the same parent"]
  simple: {"*": any element (the universal selector), ",": separates selectors that share the rule, "&": the enclosing rule's selector}
  tags: {a: link, p: paragraph, li: list item, ul: unordered list, ol: ordered list, tr: table row, td: table cell, img: image, h1: heading, h2: heading, h3: heading}
  attributes: {"=": is exactly, "^=": starts with, "$=": ends with, "*=": contains, "~=": contains the word, "|=": "is, or starts with a hyphenated,"}
  pseudos:
    ":hover": while the mouse hovers over it
    ":focus": while it has focus
    ":focus-visible": while it has keyboard focus that should be shown
    ":focus-within": while it or anything inside it has focus
    ":active": while it is being pressed
    ":visited": that has been visited
    ":link": that has not been visited
    ":checked": that is checked (ticked or selected)
    ":disabled": that is disabled
    ":enabled": that is enabled
    ":required": that is required
    ":invalid": whose value is invalid
    ":valid": whose value is valid
    ":placeholder-shown": whose placeholder is showing, because it is empty
    ":empty": that is empty, with no children or text
    ":root": that is the root (`html`) element
    ":target": that the URL's `#fragment` points to
    ":first-child": that is the first child of its parent
    ":last-child": that is the last child of its parent
    ":only-child": that is the only child of its parent
    ":first-of-type": that is the first of its type among its siblings
    ":last-of-type": that is the last of its type among its siblings
    ":nth-child": "whose position among its siblings is {}"
    ":nth-last-child": "whose position, counting from the end, is {}"
    ":nth-of-type": "whose position among siblings of the same type is {}"
    ":nth-last-of-type": "whose position among siblings of its type, counting from the end, is {}"
    ":not": "that is not {} (all except those)"
    ":is": "that matches any of {}"
    ":where": "that matches any of {}, adding zero specificity"
    ":has": "that has (contains) a match for {}; this parent is what gets styled"
    "::before": "(styling a pseudo-element, generated content inserted before its content)"
    "::after": "(styling a pseudo-element, generated content inserted after its content)"
    "::first-line": (styling only its first line, a pseudo-element)
    "::first-letter": (styling only its first letter, a pseudo-element)
    "::placeholder": (styling its placeholder text, a pseudo-element)
    "::selection": (styling the text that the user has selected, a pseudo-element)
    "::marker": (styling its bullet or number, a pseudo-element)
