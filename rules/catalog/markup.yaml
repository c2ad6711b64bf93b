# Reading and writing Markdown, HTML and other markup.

- id: markup.headings
  title: the level and text of each Markdown heading
  name: markdown_headings
  names: extract_headings parse_headings
  params: {markdown: str}
  returns: "list[list[any]]"
  phrases: ["markdown ... =headings", "=headings (from|in|of) markdown"]
  about: heading markdown level text line document
  says: "(level, text) pairs; lines that start with 1 to 6 # and a space; skipping fenced code blocks; in order"
  javascript: |
    const prose = markdown.replace(/^(```|~~~)[^]*?(?:^\1|(?![^]))/gm, "");
    return [...prose.matchAll(/^(#{1,6})[ \t]+(.*\S)/gm)].map(([, marks, text]) => [
      marks.length,
      text,
    ]);
  python: |
    prose = re.sub(r"(?ms)^(```|~~~).*?(?:^\1|\Z)", "", markdown)
    return [(len(marks), text) for marks, text in re.findall(r"(?m)^(#{1,6})[ \t]+(.*\S)", prose)]
  examples: [{in: ["# A\n```\n# no\n```\n## B"], out: [[1, A], [2, B]]}]
  knobs:
    records:
      returns: "list[record]"
      phrases: ["{shape}", "as <mapping>"]
      javascript:
        "*": |
          const prose = markdown.replace(/^(```|~~~)[^]*?(?:^\1|(?![^]))/gm, "");
          return [...prose.matchAll(/^(#{1,6})[ \t]+(.*\S)/gm)].map(([, marks, text]) => ({
            level: marks.length,
            text,
          }));
      python:
        "*": |
          prose = re.sub(r"(?ms)^(```|~~~).*?(?:^\1|\Z)", "", markdown)
          return [
              {"level": len(marks), "text": text}
              for marks, text in re.findall(r"(?m)^(#{1,6})[ \t]+(.*\S)", prose)
          ]
      examples: [{in: ["# A"], out: [{level: 1, text: A}]}]

- id: markup.links
  title: the text and address of each Markdown link
  name: markdown_links
  names: extract_markdown_links
  params: {markdown: str}
  returns: "list[list[str]]"
  phrases: ["markdown =links", "=links (from|in) markdown"]
  about: link text url markdown tuple
  says: "(text, url) pairs; images are skipped"
  javascript: |
    return [...markdown.matchAll(/(?<!!)\[([^\]]*)\]\(([^\s)]+)[^)]*\)/g)].map(([, text, url]) => [
      text,
      url,
    ]);
  python: "re.findall(r\"(?<!!)\\[([^\\]]*)\\]\\(([^\\s)]+)[^)]*\\)\", markdown)"
  examples: [{in: ["[a](b) ![c](d)"], out: [[a, b]]}]

- id: markup.emphasis
  title: text with **bold** and *italic* as HTML, and the rest escaped
  name: markdown_to_html
  names: render_bold_italic simple_markdown
  params: {text: str}
  returns: str
  phrases: ["bold ... and ... italic ... <into> html"]
  says: only **bold** and *italic* markdown; <strong> and <em>; HTML in the text is escaped first
  javascript: |
    return text
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;")
      .replace(/\*\*(.+?)\*\*(?!\*)/g, "<strong>$1</strong>")
      .replace(/\*(\S.*?)\*/g, "<em>$1</em>");
  python: |
    bold = re.sub(r"\*\*(.+?)\*\*(?!\*)", r"<strong>\1</strong>", html.escape(text, quote=False))
    return re.sub(r"\*(\S.*?)\*", r"<em>\1</em>", bold)
  examples: [{in: ["**a** *b* <"], out: "<strong>a</strong> <em>b</em> &lt;"}]

- id: markup.strip_markdown
  title: Markdown as plain text
  name: strip_markdown
  names: markdown_to_text remove_markdown
  params: {markdown: str}
  returns: str
  phrases: ["(<remove>|strip) markdown [formatting|syntax]", "markdown <into> plain text"]
  about: markdown text
  says: headings, bold, italic, inline code and links; links keep their text
  javascript: |
    return markdown
      .replace(/^(?:#{1,6}|>) +/gm, "")
      .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
      .replace(/(\*{1,3}|~~|`)(\S.*?)\1/g, "$2")
      .replace(/\b(_{1,2})(\S.*?)\1\b/g, "$2");
  python: |
    text = re.sub(r"(?m)^(?:#{1,6}|>) +", "", markdown)
    text = re.sub(r"!?\[([^\]]*)\]\([^)]*\)", r"\1", text)
    text = re.sub(r"(\*{1,3}|~~|`)(\S.*?)\1", r"\2", text)
    return re.sub(r"\b(_{1,2})(\S.*?)\1\b", r"\2", text)
  examples: [{in: ["# A **b** [c](d) x_y_z"], out: A b c x_y_z}]

- id: markup.front_matter
  title: "the key: value lines between --- marks, and the rest of the text"
  name: parse_front_matter
  names: split_front_matter parse_frontmatter
  params: {text: str}
  returns: "tuple[any]"
  phrases: ["(front matter|frontmatter)"]
  about: post line key value dict body text markdown closing
  says: "between --- lines at the top; simple key: value pairs; returns the metadata and the body; values can contain colons; empty metadata if there is none; the body is everything after the closing line; no front matter gives an empty dict and the text; no yaml library"
  javascript: |
    const match = /^---\r?\n([^]*?)^---[ \t]*(?:\r?\n|(?![^]))/my.exec(text);
    if (!match) return [{}, text];
    const pairs = [...match[1].matchAll(/^([^:\n]+):(.*)/gm)].map(([, key, value]) => [
      key.trim(),
      value.trim(),
    ]);
    return [Object.fromEntries(pairs), text.slice(match[0].length)];
  python: |
    match = re.match(r"(?ms)---\r?\n(.*?)^---[ \t]*(?:\r?\n|\Z)", text)
    if not match:
        return {}, text
    pairs = re.findall(r"(?m)^([^:\n]+):(.*)", match[1])
    return {key.strip(): value.strip() for key, value in pairs}, text[match.end() :]
  examples: [{in: ["---\na: b: c\n---\nhi"], out: [{a: "b: c"}, hi]}]

- id: markup.linkify
  title: text as HTML, with its web addresses made links
  name: linkify
  names: autolink urls_to_links
  params: {text: str}
  returns: str
  phrases: ["(url|web address) ... <into> (clickable link|anchor [tag]|html link)", linkify]
  about: url link text anchor address
  says: http and https; anchor tags; the text is HTML escaped; trailing punctuation is not part of the link
  javascript: |
    const escape = (part) =>
      part.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    return text
      .split(/(https?:\/\/[^\s<>"]*[^\s<>".,!?;:)])/)
      .map(escape)
      .map((part, i) => (i % 2 ? `<a href="${part}">${part}</a>` : part))
      .join("");
  python: |
    parts = [
        html.escape(part, quote=False)
        for part in re.split(r'(https?://[^\s<>"]*[^\s<>".,!?;:)])', text)
    ]
    return "".join(f'<a href="{p}">{p}</a>' if i % 2 else p for i, p in enumerate(parts))
  examples: [{in: ["see http://a.test."], out: "see <a href=\"http://a.test\">http://a.test</a>."}]

- id: markup.breaks
  title: text as HTML, with <br> for each line break
  name: newlines_to_br
  names: nl2br
  params: {text: str}
  returns: str
  phrases: ["(newline|line break) (<into>|with) (br|{element}) [tag]", nl2br]
  says: "<br> tags; the text is HTML escaped first; CRLF too"
  javascript: |
    return text
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;")
      .replace(/\r?\n/g, "<br>");
  python: "re.sub(r\"\\r?\\n\", \"<br>\", html.escape(text, quote=False))"
  examples: [{in: ["a\nb"], out: "a<br>b"}]

- id: markup.list
  title: items as an HTML list
  name: to_html_list
  names: html_list
  params: {items: "list[str]"}
  returns: str
  phrases: ["<list> [of string] <into> html (list|ul|unordered list) [string]"]
  about: item string html array
  says: a <ul> with an <li> for each; the items are escaped; a string
  javascript: |
    const escape = (item) =>
      String(item).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    return `<ul>${items.map((item) => `<li>${escape(item)}</li>`).join("")}</ul>`;
  python: |
    return (
        "<ul>"
        + "".join(f"<li>{html.escape(str(item), quote=False)}</li>" for item in items)
        + "</ul>"
    )
  examples: [{in: [["a<"]], out: "<ul><li>a&lt;</li></ul>"}]

- id: markup.style
  title: a style object as CSS declarations
  name: to_css_string
  names: style_to_string style_object_to_css
  params: {styles: "dict[any]"}
  returns: str
  phrases: ["style <mapping> <into> (css|inline style) [string]"]
  says: camelCase keys become kebab-case; separated by semicolons
  javascript: |
    return Object.entries(styles)
      .map(([key, value]) => `${key.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`)}: ${value};`)
      .join(" ");
  python: |
    return " ".join(
        f"{re.sub('([A-Z])', lambda m: '-' + m[1].lower(), k)}: {v};" for k, v in styles.items()
    )
  examples: [{in: [{fontSize: "2px"}], out: "font-size: 2px;"}]

- id: markup.svg_path
  title: points as an SVG path
  name: svg_path
  names: points_to_path to_svg_path
  params: {points: "list[list[num]]"}
  returns: str
  phrases: ["svg path [string] from [<list> of] point", "point <into> svg path"]
  says: "\"M x y L x y\"; [x, y] pairs; an empty string for no points"
  javascript: "points.map(([x, y], i) => `${i ? \"L\" : \"M\"} ${x} ${y}`).join(\" \")"
  python: "\" \".join(f\"{'L' if i else 'M'} {x} {y}\" for i, (x, y) in enumerate(points))"
  examples: [{in: [[[0, 1], [2, 3]]], out: M 0 1 L 2 3}]

- id: markup.latex
  title: text with LaTeX's special characters escaped
  name: escape_latex
  params: {text: str}
  returns: str
  phrases: ["escape [<text> for] latex [special character]"]
  javascript: |
    const named = {
      "\\": "\\textbackslash{}",
      "~": "\\textasciitilde{}",
      "^": "\\textasciicircum{}",
    };
    return text.replace(/[\\~^&%$#_{}]/g, (char) => named[char] ?? `\\${char}`);
  python: |
    named = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    return re.sub(r"[\\~^&%$#_{}]", lambda m: named.get(m[0], "\\" + m[0]), text)
  examples: [{in: ["5%_"], out: "5\\%\\_"}]

- id: markup.escape_markdown
  title: text with Markdown's special characters escaped
  name: escape_markdown
  params: {text: str}
  returns: str
  phrases: ["escape markdown [special character]"]
  says: with a backslash
  javascript: "text.replace(/[\\\\`*_~[\\]()#>|]/g, \"\\\\$&\")"
  python: "re.sub(r\"[\\\\`*_~[\\]()#>|]\", r\"\\\\\\g<0>\", text)"
  examples: [{in: ["*a*"], out: "\\*a\\*"}]

- id: markup.csv_field
  title: one value as a CSV field
  name: escape_csv_field
  names: csv_escape csv_cell quote_csv_field escape_csv
  params: {value: any}
  returns: str
  phrases: ["(escape|quote) [single|one] (value|field|cell) for csv", "escape csv (field|value|cell)"]
  about: value field cell comma quote newline
  says: wrapped in double quotes only if it has a comma, quote or newline; quotes are doubled; null is empty
  javascript: |
    const text = String(value ?? "");
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  python: |
    text = "" if value is None else str(value)
    return '"' + text.replace('"', '""') + '"' if re.search('[",\r\n]', text) else text
  examples: [{in: ["a,\"b\""], out: "\"a,\"\"b\"\"\""}]

- id: markup.shell_quote
  title: text as one POSIX shell argument
  name: shell_quote
  names: escape_shell_arg
  params: {argument: str}
  returns: str
  phrases: ["(quote|escape) [<text>|argument] for (shell|bash)", "shell (quote|escape)"]
  says: in single quotes when needed
  javascript: "/^[\\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll(\"'\", `'\"'\"'`)}'`"
  python: shlex.quote(argument)
  examples: [{in: [a b], out: "'a b'"}]

- id: markup.like
  title: text with the wildcards of SQL's LIKE escaped
  name: escape_like
  params: {text: str}
  returns: str
  phrases: ["escape ... like (pattern|query|clause|wildcard)"]
  says: "%, _ and backslash are escaped with a backslash"
  javascript: "text.replace(/[\\\\%_]/g, \"\\\\$&\")"
  python: "re.sub(r\"[\\\\%_]\", r\"\\\\\\g<0>\", text)"
  examples: [{in: ["5%"], out: "5\\%"}]

- id: markup.subscripts
  title: a chemical formula with its counts as subscripts
  name: formula_to_html
  names: subscript_formula
  params: {formula: str}
  returns: str
  phrases: ["(formula|number|digit) ... <into> (subscript|sub tag)"]
  javascript: "formula.replace(/(?<=[A-Za-z)\\]])\\d+/g, \"<sub>$&</sub>\")"
  python: "re.sub(r\"(?<=[A-Za-z)\\]])\\d+\", r\"<sub>\\g<0></sub>\", formula)"
  examples: [{in: [H2O], out: "H<sub>2</sub>O"}]
