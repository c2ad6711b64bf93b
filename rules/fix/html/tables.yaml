- id: cells-without-row
  match: //*[among(name(), 'table thead tbody tfoot')][td or th][not(tr[preceding-sibling::td][following-sibling::td])]
  do: [
    {at: "th[../td][not(preceding-sibling::td)][count(../th) > 1]", wrap: "<tr>\n{content}\n</tr>"},
    {at: "td | th[not(../td) or preceding-sibling::td or count(../th) = 1]", wrap: "<tr>\n{content}\n</tr>"}
  ]
  reason: Cells need a `<tr>` around them.
  symptoms: [row]
  tests: [{broken: <table><thead><th>A</th><th>B</th></thead></table>, fixed: <table><thead><tr><th>A</th><th>B</th></tr></thead></table>}]
  fine: [<table><tr><th>A</th></tr></table>]
- id: row-for-cell
  match: '//tr[text()[normalize-space()]]'
  do: [{substitute: ['\S(?:.*\S)?', "<td>{content}</td>"]}]
  reason: 'Text in a row needs a cell, or the browser moves it out of the table.'
  symptoms: ["(above|outside) table"]
  tests:
    - broken: '<table><tr>A</tr></table>'
      fixed: '<table><tr><td>A</td></tr></table>'
  fine: ['<table><tr><td>A</td></tr></table>']

- id: heading-in-table
  match: '//table[not(caption)]/*[1][matches(name(), ''^(h\d|p|title)$'')]'
  do: [{tag: caption}]
  reason: 'A table''s title is a `<caption>`; anything else is moved out of the table.'
  symptoms: ["(above|outside) table"]
  tests:
    - broken: '<table><h2>A</h2><tr><td>B</td></tr></table>'
      fixed: '<table><caption>A</caption><tr><td>B</td></tr></table>'
  fine: ['<table><caption>A</caption></table>']

- id: span-direction
  match: '//tr/*[@rowspan][not(@colspan)][count(../*) + @rowspan - 1 = count(ancestor::table//tr[not(*/@rowspan)][1]/*)]'
  do: [{rename: {rowspan: colspan}}]
  reason: '`rowspan` goes down; to go across columns it is `colspan`.'
  certainty: suspect
  symptoms: ["(should|meant to) ... under", "wrong column", "line up", "(across|both|all|two|three) ... column", "(full|whole) width"]
  tests:
    - broken: '<table><tr><th rowspan="2">A</th></tr><tr><td>B</td><td>C</td></tr></table>'
      fixed: '<table><tr><th colspan="2">A</th></tr><tr><td>B</td><td>C</td></tr></table>'
      ask: 'the title should go across both columns'
  fine: ['<table><tr><th colspan="2">A</th></tr></table>']

- id: span-on-row
  match: '//tr[@colspan][count(*) = 1]'
  do: [{set: {colspan: null}}, {at: "*", set: {colspan: "{{ ../@colspan }}"}}]
  reason: '`colspan` belongs on the cell, not on the row.'
  symptoms: ["span"]
  tests:
    - broken: '<table><tr colspan="2"><td>A</td></tr></table>'
      fixed: '<table><tr><td colspan="2">A</td></tr></table>'
  fine: ['<table><tr><td colspan="2">A</td></tr></table>']

- id: lone-cell
  match: '//tr[count(*) = 1][ancestor::table//tr[count(*) > 1]][not(ancestor::table//*[@rowspan])]/*[not(@colspan)]'
  do: [{set: {colspan: "{{ count((ancestor::table//tr[count(*) > 1])[1]/*) }}"}}]
  reason: 'The row''s one cell needs `colspan` to reach across the table.'
  certainty: suspect
  symptoms: ["(span|stretch|across)", "only ... first column"]
  tests:
    - broken: '<table><tr><td>A</td><td>B</td></tr><tr><td>C</td></tr></table>'
      fixed: '<table><tr><td>A</td><td>B</td></tr><tr><td colspan="2">C</td></tr></table>'
      ask: 'the last row should span the table'
  fine: ['<table><tr><td>A</td></tr></table>']

- id: span-too-short
  match: '//table[not(.//*[@rowspan])][.//tr[not(*/@colspan)]]//tr[count(*[@colspan]) = 1]/*[@colspan + count(../*) - 1 != count((ancestor::table//tr[not(*/@colspan)])[1]/*)]'
  do: [{set: {colspan: "{{ count((ancestor::table//tr[not(*/@colspan)])[1]/*) - count(../*) + 1 }}"}}]
  reason: 'The cell spanned the wrong number of columns; now its row is as wide as the others.'
  certainty: suspect
  symptoms: ["(span|stretch|across|width|wide|short|line up|stick out|extra column|gap)"]
  tests:
    - broken: '<table><tr><th colspan="2">A</th></tr><tr><td>B</td><td>C</td><td>D</td></tr></table>'
      fixed: '<table><tr><th colspan="3">A</th></tr><tr><td>B</td><td>C</td><td>D</td></tr></table>'
      ask: 'the title doesn''t stretch across the table'
  fine: ['<table><tr><th colspan="2">A</th></tr><tr><td>B</td><td>C</td></tr></table>']

- id: span-across-for-down
  match: '//tr/*[@colspan][not(@rowspan)][count(../*) > 1][count(../following-sibling::tr[1]/*) = count(../*) - 1]'
  do: [{rename: {colspan: rowspan}}]
  reason: '`colspan` goes across; to go down over rows it is `rowspan`.'
  certainty: suspect
  symptoms: ["(both|two|all|down|across|cover|span) ... row"]
  tests:
    - broken: '<table><tr><td colspan="2">A</td><td>B</td></tr><tr><td>C</td></tr></table>'
      fixed: '<table><tr><td rowspan="2">A</td><td>B</td></tr><tr><td>C</td></tr></table>'
      ask: 'it should cover both rows'
  fine: ['<table><tr><td rowspan="2">A</td></tr></table>']

- id: plain-header-cells
  match: '//table[not(.//th)]/descendant::tr[1]/td'
  do: [{tag: th}]
  reason: 'Header cells are `<th>`.'
  certainty: suspect
  symptoms: ["header ... (not|plain|same)", "not bold"]
  tests:
    - broken: '<table><tr><td>A</td></tr><tr><td>B</td></tr></table>'
      fixed: '<table><tr><th>A</th></tr><tr><td>B</td></tr></table>'
      ask: 'the header row isn''t bold'
  fine: ['<table><tr><th>A</th></tr></table>']

- id: cell-under-rowspan
  match: '//tr[preceding-sibling::tr[1]/*[@rowspan > 1]][count(*) = count(preceding-sibling::tr[1]/*)]/td[not(node())][1]'
  do: [{remove: true}]
  reason: 'The cell above reaches into this row, so the empty one is one too many.'
  symptoms: ["(extra|stick out|shift|push)"]
  tests:
    - broken: '<table><tr><td rowspan="2">A</td><td>B</td></tr><tr><td></td><td>C</td></tr></table>'
      fixed: '<table><tr><td rowspan="2">A</td><td>B</td></tr><tr><td>C</td></tr></table>'
  fine: ['<table><tr><td rowspan="2">A</td><td>B</td></tr><tr><td></td></tr></table>']
- id: short-last-row
  match: //table[not(.//*[@rowspan or @colspan])]//tr[count(*) > 1][count(*) < count((ancestor::table//tr)[1]/*)][matches(*[1], 'total|sum|average')]/*[1]
  do: [{set: {colspan: "{{ count((ancestor::table//tr)[1]/*) - count(../*) + 1 }}"}}]
  reason: This row has fewer cells than the others, so its figure lands in an earlier column unless the first cell spans.
  certainty: suspect
  symptoms: ["(under|wrong column|line up|shift|align|gap|short|stretch|span)"]
  tests: [{broken: <table><tr><th>A</th><th>B</th><th>C</th></tr><tr><td>Total</td><td>4</td></tr></table>, fixed: '<table><tr><th>A</th><th>B</th><th>C</th></tr><tr><td colspan="2">Total</td><td>4</td></tr></table>', ask: the total is under B instead of C}]
  fine: [<table><tr><th>A</th><th>B</th></tr><tr><td>Total</td><td>4</td></tr></table>]
- id: heading-too-narrow
  match: //table[not(.//*[@rowspan > 1 or @colspan])]//tr[not(preceding::tr)][count(*) < count(following::tr[1]/*)]/th[contains(lower($report), lower(normalize-space()))][normalize-space()][last()][count(../*) > 1]
  do: [{set: {rowspan: null, colspan: "{{ count(../following::tr[1]/*) - count(../*) + 1 }}"}}]
  reason: A heading stands over several columns only with `colspan`.
  certainty: suspect
  symptoms: ["(above|over|span|cover|across|stretch) ... (both|all|two|three|and)"]
  tests: [{broken: <table><tr><th>Team</th><th>Score</th></tr><tr><td></td><th>W</th><th>L</th></tr></table>, fixed: '<table><tr><th>Team</th><th colspan="2">Score</th></tr><tr><td></td><th>W</th><th>L</th></tr></table>', ask: Score should be above both W and L but it is only over W}]
  fine: ['<table><tr><th>Team</th><th colspan="2">Score</th></tr><tr><td></td><th>W</th><th>L</th></tr></table>']
