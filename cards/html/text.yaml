- id: html.br
  asks: [line break, br tag, start a new line, br vs p]
  covers: add insert bad spacing multiple
  answer: >-
    `<br>` inserts a line break; it has no closing tag. Use it where the break is part of the
    content, as in an address. Use `<p>` for paragraphs, and CSS margins for spacing.
  example: |
    <p>12 High Street<br>Leeds</p>
  source: <br>
- id: html.headings
  asks: [headings, h1 vs h2, can I have more than one h1, skip heading levels, several h1 tags on a page]
  covers: h6 multiple order seo page several hierarchy bad okay
  answer: >-
    `<h1>` to `<h6>` give the page its outline, which screen readers and search engines use. Have
    one `<h1>` for the page's subject and do not skip levels. Choose the level by structure, and set
    the size in CSS.
  source: <h1>
- id: html.strong-b
  asks: [strong vs b, strong tag, bold tag]
  covers: matter
  answer: >-
    Both look bold. `<strong>` is semantic: it marks the text as important. `<b>` only draws
    attention, with no added importance. For purely visual boldness use CSS `font-weight`. Screen
    readers and search engines can use that meaning.
  source: <strong>
- id: html.em-i
  asks: [em vs i, em tag, italic tag, strong vs em]
  answer: >-
    `<em>` and `<i>` both look italic. `<em>` marks stress emphasis that changes a sentence's
    meaning; `<i>` marks an alternate voice, such as a foreign or technical term. `<strong>` marks
    importance and looks bold.
  source: <em>
- id: html.nbsp
  asks: ["&nbsp;", nbsp, non-breaking space, add multiple spaces, extra spaces are ignored]
  covers: whitespace collapse entity
  answer: >-
    `&nbsp;` is the entity for a non-breaking space: the line never wraps there, and it is not
    collapsed as runs of ordinary spaces are. Use it to keep words together, as in `10&nbsp;kg`, and
    CSS for layout spacing.
- id: html.entities
  asks: [entities, escape special characters, show a less than sign, display tags as text, copyright symbol]
  covers: ampersand amp lt angle brackets literal page code show greater
  answer: >-
    Entities stand for characters that would be read as markup: `&lt;` is <, `&gt;` is >, `&amp;` is
    & and `&quot;` is a double quote. Others name symbols, such as `&copy;` for ©.
  example: |
    <p>Use &lt;p&gt; for paragraphs.</p>
- id: html.lists
  asks: [ul vs ol, make a bulleted list, make a numbered list, ordered vs unordered list]
  covers: li
  answer: >-
    `<ul>` is an unordered list with bullets; `<ol>` is an ordered, numbered one, for when the
    sequence matters. Each item is an `<li>`. `start` sets an `<ol>`'s first number.
  example: |
    <ul>
      <li>Milk</li>
      <li>Eggs</li>
    </ul>
  source: <ul>
- id: html.nested-list
  asks: [nested list, list inside a list, sublist]
  answer: >-
    Put the inner list inside an `<li>`, not directly in the outer list.
  example: |
    <ul>
      <li>Fruit
        <ul><li>Apple</li></ul>
      </li>
    </ul>
  source: <li>
- id: html.dl
  asks: [description list, dl dt dd, definition list]
  answer: >-
    `<dl>` lists name and value pairs: `<dt>` is the term and `<dd>` its description.
  example: |
    <dl><dt>Weight</dt><dd>2 kg</dd></dl>
  source: <dl>
- id: html.pre
  asks: [pre vs code, show a code block, pre tag]
  covers: snippet
  answer: >-
    `<code>` marks inline code; `<pre>` preserves whitespace and line breaks. Nest them for a code
    block, and still escape `<` and `&`.
  example: |
    <pre><code>if (a &lt; b) run();</code></pre>
  source: <pre>
- id: html.quote
  asks: [blockquote, blockquote vs q, mark up a quotation]
  covers: cite
  answer: >-
    `<blockquote>` is a long quotation set as its own block. `<q>` is a short inline one, and the
    browser adds the quote marks. `<cite>` names the work.
  source: <blockquote>
- id: html.hr
  asks: [horizontal line, hr tag, add a divider]
  covers: rule
  answer: >-
    `<hr>` marks a thematic break and shows as a horizontal line. For a merely decorative line, use
    a CSS border.
  example: |
    <hr>
  source: <hr>
- id: html.sup
  asks: [superscript and subscript, sup tag, sub tag]
  answer: >-
    `<sup>` raises text and `<sub>` lowers it.
  example: |
    <p>x<sup>2</sup> and H<sub>2</sub>O</p>
  source: <sup>
- id: html.mark
  asks: [highlight text with mark, mark tag, del and ins tags]
  answer: >-
    `<mark>` highlights relevant text, such as a search match. `<del>` shows removed text struck
    through, and `<ins>` added text.
  example: |
    <p>Found <mark>mug</mark></p>
  source: <mark>
- id: html.tooltip
  asks: [title attribute, add a tooltip, show text on hover]
  answer: >-
    The `title` attribute shows a native tooltip on hover. Touch and keyboard users mostly cannot
    see it, so keep essential information out of it.
  example: |
    <abbr title="World Health Organization">WHO</abbr>
- id: html.time
  asks: [time element, datetime attribute, mark up a date]
  answer: >-
    `<time>` pairs a readable date with a machine-readable one in `datetime`.
  example: |
    <time datetime="2025-05-01">1 May</time>
  source: <time>
