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

- id: json.unicode
  title: JSON that keeps non-ASCII text
  langs: [python]
  gists: ['(=accents|accented|non ascii|unicode|umlaut|emoji) & (readable|escape|keep|as be|write)', ensure_ascii]
  about: character letter name escape utf 8 utf-8 encoding false \u
  includes: [encoding]
  shows: false
  python:
  - find: [json.$D($$$A)]
    put: json.$D($$$A, ensure_ascii=False)
    where: ['D matches ^dumps?$']
