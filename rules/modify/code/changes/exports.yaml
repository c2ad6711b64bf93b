# Text that leaves the program: CSV, HTML, URLs and JSON.
- id: csv.quote
  title: CSV quoting for the fields that need it
  gists:
  - (=quote|=quoted|=quoting|escape|wrap) & (csv|=commas|=comma)
  - (=commas|=comma) & (=quotes|double quote)
  options:
    empty: ['(null|none|undefined) [(/|and|or|,) (null|undefined)] ... (empty|blank)']
  about: 'csv quote double comma newline line break field cell value column contain escape wrap proper rfc 4180 only need inside embedded inner doubled other plain leave alone rule standard shift export excel extend "" " word null undefined none empty stay handle support else unquoted number some exactly'
  shows: false
  javascript:
  - find: ["$L.map(($X) => $E).join(',')"]
    put: $L.map($fresh(csv_field)).join(',')
    where: ['E matches ^(String\(\w+\)|`\$\{\w+\}`|\w+\.toString\(\))$', empty optional]
    define: &field |-
      function $fresh(csv_field)(value) {
        const text = String(value ?? '');
        return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      }
  - find: ["$L.join(',')"]
    put: $L.map($fresh(csv_field)).join(',')
    where: [empty optional]
    define: *field
  python:
  - find: ['",".join(str($X) for $X in $L)', '",".join([str($X) for $X in $L])', '",".join(map(str, $L))', '",".join($L)']
    put: '",".join(map($fresh(csv_field), $L))'
    define: |-
      def $fresh(csv_field)(value):
          text = <<empty:"" if value is None else >>str(value)
          if any(mark in text for mark in ',"\r\n'):
              return '"' + text.replace('"', '""') + '"'
          return text
  tests:
  - ask: 'values with a comma or a quote in them need to be quoted, CSV style'
    lang: python
    code: |-
      def to_row(cells):
          return ",".join(str(c) for c in cells)
    gives: |-
      def csv_field(value):
          text = str(value)
          if any(mark in text for mark in ',"\r\n'):
              return '"' + text.replace('"', '""') + '"'
          return text


      def to_row(cells):
          return ",".join(map(csv_field, cells))
  - ask: 'escape cells properly for CSV: wrap in quotes if they contain a comma, and double any quotes inside'
    lang: javascript
    code: |-
      const toRow = cells => cells.join(',');
    gives: |-
      function csvField(value) {
        const text = String(value ?? '');
        return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      }

      const toRow = cells => cells.map(csvField).join(',');

- id: csv.parse
  title: reading quoted fields with the csv module
  langs: [python]
  gists: [csv (module|reader), csv.reader, (=quoted|=quotes) & (=commas|=comma)]
  about: csv module quote quoted comma field split inside contain handle proper parse name value
  shows: false
  python:
  - find: ['$S.strip().split(",")', '$S.rstrip($A).split(",")']
    put: next(csv.reader([$S.strip()]))
    imports: [import csv]
  - find: ['$S.split(",")']
    put: next(csv.reader([$S]))
    imports: [import csv]
  tests:
  - ask: 'use the csv module so quoted commas don''t split the field'
    lang: python
    code: |-
      def cells(line):
          return line.split(",")
    gives: |-
      import csv


      def cells(line):
          return next(csv.reader([line]))

- id: csv.header
  title: a header row
  langs: [python]
  gists:
  - '(write|add|include|put) header [row|line]'
  - 'with header'
  options:
    list: ['\( {list:column}+ \)', '(:|with|of) [column] {list:column}+']
  about: first top column header row
  shows: false
  python:
  - find: [$W = csv.writer($$$A)]
    put: |-
      $W = csv.writer($$$A)
      $W.writerow([$list])
  tests:
  - ask: 'add a header row (plant, height)'
    lang: python
    code: |-
      def dump(rows, f):
          out = csv.writer(f)
          out.writerows(rows)
    gives: |-
      def dump(rows, f):
          out = csv.writer(f)
          out.writerow(["plant", "height"])
          out.writerows(rows)

- id: html.escape
  title: escaped values in the HTML
  gists: ['(escape|sanitize|escaping) & (html|xss|markup|<|&|tag|injection|script)']
  about: escape html xss markup inject injection tag script special character entity safe user input text value quote ampersand angle bracket both attribute < > & least literal
  transform: texts.escaped_html
  shows: false
  javascript:
  - put: |-
      function escapeHtml(value) {
        const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
        return String(value).replace(/[&<>"']/g, (mark) => entities[mark]);
      }
  tests:
  - ask: 'escape the name so people can''t inject HTML'
    lang: javascript
    code: |-
      function badge(name) {
        return `<b>${name}</b>`;
      }
    gives: |-
      function escapeHtml(value) {
        const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
        return String(value).replace(/[&<>"']/g, (mark) => entities[mark]);
      }

      function badge(name) {
        return `<b>${escapeHtml(name)}</b>`;
      }

- id: query.params
  title: URLSearchParams
  langs: [javascript]
  gists: [urlsearchparams]
  options:
    lean: ['(skip|omit|drop|leave out|ignore|leave) ... (null|undefined|missing|not (given|provided|passed|set)) [(or|and|/) (null|undefined)]']
  holds: ['[but] [keep] 0 (and|or|,) false [<should>] [stay|be kept]']
  about: query string concatenation build encode encoded escape value param parameter special character space ampersand key hand manually url
  transform: texts.search_parameters
  shows: false
  tests:
  - ask: 'build the query with URLSearchParams'
    lang: javascript
    code: |-
      function link(term, page) {
        return `/find?term=${term}&page=${page}`;
      }
    gives: |-
      function link(term, page) {
        return `/find?${new URLSearchParams({ term, page })}`;
      }

- id: query.encode
  title: urlencode
  langs: [python]
  gists: [(urlencode|urllib.parse.urlencode)]
  about: query string concatenation build encode escape value param parameter special character space url urllib
  shows: false
  python:
  - find: ['"&".join($E for $K, $V in $D.items())', '"&".join([$E for $K, $V in $D.items()])']
    put: urlencode($D)
    imports: [from urllib.parse import urlencode]
  tests:
  - ask: 'use urlencode here'
    lang: python
    code: |-
      def query(params):
          return "&".join(f"{k}={v}" for k, v in params.items())
    gives: |-
      from urllib.parse import urlencode


      def query(params):
          return urlencode(params)

- id: json.unicode
  title: JSON that keeps non-ASCII text
  langs: [python]
  gists: ['(=accents|accented|non ascii|unicode|umlaut|emoji) & (readable|escape|keep|as be|write)', ensure_ascii]
  about: 'character letter name escape utf 8 utf-8 encoding false \u keep readable file'
  includes: [encoding]
  shows: false
  python:
  - find: [json.$D($$$A)]
    put: json.$D($$$A, ensure_ascii=False)
    where: ['D matches ^dumps?$']
  tests:
  - ask: 'accented letters get escaped in the file, keep them readable'
    lang: python
    code: |-
      def store(path, data):
          with open(path, "w") as f:
              json.dump(data, f)
    gives: |-
      def store(path, data):
          with open(path, "w", encoding="utf-8") as f:
              json.dump(data, f, ensure_ascii=False)

