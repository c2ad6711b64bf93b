- id: header-row
  phrases: ["(add|use) [proper] thead [(and|/) tbody]", "[proper|real] header row", "[whole] row [into] =a header"]
  cues: [
    "(first|top|header) row & thead & ?[proper|real] (th|header) cell & ?[and] (rest|other row|=others) [of row] [in|into] tbody",
    "(first|top) row & [proper|real] (header|heading|th) [row|cell] & ?[and] (rest|other row|=others) [of row] [in|into] tbody",
    "(first|top) row & [proper|real] column (header|heading)"
  ]
  words: header heading thead tbody th scope column cell row rest
  cases: [
    {on: "self::table[tr and not(thead)]", do: [{at: "tr[1]/td", tag: th}, {at: "tr[1]/*[not(@scope)]", set: {scope: col}}, {at: "tr[1]", wrap: "<thead>\n{content}\n</thead>"}, {at: "tr[position() > 1]", wrap: "<tbody>\n{content}\n</tbody>"}]},
    {on: "self::table[thead/tr/td]", do: [{at: thead/tr/td, tag: th, set: {scope: col}}]}
  ]
  ask: make the first row a real header
  before: <table><tr><td>A</td></tr><tr><td>1</td></tr></table>
  after: <table><thead><tr><th scope="col">A</th></tr></thead><tbody><tr><td>1</td></tr></tbody></table>
  sure: true
- {id: row-headers, phrases: ["first (column|cell [(of|in) row]) [[should] be|into|as] [row] (header|th)", "row header"], cases: [{on: self::table, do: [{at: ".//tr[preceding::tr]/*[1][self::td]", tag: th, set: {scope: row}}]}], ask: make the first column row headers, before: <table><tr><th>A</th></tr><tr><td>x</td></tr></table>, after: '<table><tr><th>A</th></tr><tr><th scope="row">x</th></tr></table>'}
- {id: scope, phrases: ["scope [attribute]"], every: true, cases: [{on: "self::th[not(@scope)]", do: [{set: {scope: "{{ choose(../td, 'row', 'col') }}"}}]}], ask: add scope attributes to the header cells, before: <table><tr><th>A</th></tr></table>, after: '<table><tr><th scope="col">A</th></tr></table>'}
- id: add-row
  phrases: ["<add> [new|another] row [for|with|:] {c:cell}+", "<add> [new|another] row [for|:] {a:cell} (with|at|on|-|cost|score) {c:cell}+"]
  cases: [
    {on: "self::table[count((.//tr)[1]/*) = count(items($c))]", new: "<tr>{% each items($c) %}<td>{{ . }}</td>{% end %}</tr>"},
    {on: "self::table[$a][count((.//tr)[1]/*) = count(items($c)) + 1]", new: "<tr><td>{{ $a }}</td>{% each items($c) %}<td>{{ . }}</td>{% end %}</tr>"}
  ]
  ask: "add a row: Tea, 2"
  before: <table><tr><th>A</th><th>B</th></tr></table>
  after: <table><tr><th>A</th><th>B</th></tr><tr><td>Tea</td><td>2</td></tr></table>
- id: add-column
  whole: true
  cues: [
    "(<add>|need|want) [new|another|third|fourth|empty] {t:marked} column & ?(at (end|right)|as last column) & ?(after {p:cell} [column]|between {p:cell} and {x:cell}) & ?(before {q:cell} [column])",
    "(<add>|need|want) [new|another|third|fourth|empty] column [for|called|named|headed] {t:marked} & ?(at (end|right)|as last column) & ?(after {p:cell} [column]|between {p:cell} and {x:cell}) & ?(before {q:cell} [column])"
  ]
  words: value row empty blank
  then: cell
  cases: [
    {on: "self::table[not(.//*[@colspan or @rowspan])][$q][(.//tr)[1]/*[slug(.) = slug($q)]]", do: [{at: "(.//tr)[1]/*[slug(.) = slug($q)]", insert: {before: '<{{ name() }}{% each self::*[@scope] %} scope="col"{% end %}>{{ $t }}</{{ name() }}>'}}, {at: "(.//tr)[position() > 1]/*[count(($this//tr)[1]/*[slug(.) = slug($q)]/preceding-sibling::*) + 1]", insert: {before: <td></td>}}]},
    {on: "self::table[not(.//*[@colspan or @rowspan])][not($q)][not($p) or (.//tr)[1]/*[slug(.) = slug($p)]]", do: [{at: "(.//tr)[1]/*[slug(.) = slug($p) and $p or not($p) and position() = last()]", insert: {after: '<{{ name() }}{% each self::*[@scope] %} scope="col"{% end %}>{{ $t }}</{{ name() }}>'}}, {at: "(.//tr)[position() > 1]/*[$p and position() = count(($this//tr)[1]/*[slug(.) = slug($p)]/preceding-sibling::*) + 1 or not($p) and position() = last()]", insert: {after: <td></td>}}]}
  ]
  ask: add a Losses column with 2 and 5
  before: <table><tr><th>Team</th></tr><tr><td>A</td></tr><tr><td>B</td></tr></table>
  after: <table><tr><th>Team</th><th>Losses</th></tr><tr><td>A</td><td>2</td></tr><tr><td>B</td><td>5</td></tr></table>
- id: drop-column
  phrases: ["<remove> {t:cell} column", "<remove> column [for|called] {t:cell}"]
  cases: [{on: "self::table[not(.//*[@colspan or @rowspan])][(.//tr)[1]/*[lower(normalize-space()) = lower($t)]]", do: [{at: ".//tr/*[count(($this//tr)[1]/*[lower(normalize-space()) = lower($t)]/preceding-sibling::*) + 1]", remove: true}]}]
  ask: drop the Age column
  before: <table><tr><th>Name</th><th>Age</th></tr><tr><td>x</td><td>2</td></tr></table>
  after: <table><tr><th>Name</th></tr><tr><td>x</td></tr></table>
- {id: drop-nth-column, phrases: ["<remove> {p:place} column"], cases: [{on: "self::table[not(.//*[@colspan or @rowspan])]", do: [{at: ".//tr/*[position() = $p or $p = 'last' and position() = last()]", remove: true}]}], ask: remove the last column, before: <table><tr><td>x</td><td>2</td></tr></table>, after: <table><tr><td>x</td></tr></table>}
- id: footer-row
  phrases: ["<add> (footer|tfoot|=total|=totals) [row] (with|for|:|say|show) {c:cell}+"]
  cases: [{on: "self::table[not(tfoot)][count((.//tr)[1]/*) = count(items($c))]", do: [{insert: {append: "<tfoot>\n  <tr>{% each items($c) %}<td>{{ . }}</td>{% end %}</tr>\n</tfoot>"}}]}]
  ask: add a footer row with Total and 2
  before: <table><tbody><tr><td>A</td><td>2</td></tr></tbody></table>
  after: <table><tbody><tr><td>A</td><td>2</td></tr></tbody><tfoot><tr><td>Total</td><td>2</td></tr></tfoot></table>
- id: merge-across
  whole: true
  cues: ["(merge|combine|join) [<how_many>|these|them|duplicate|repeated|identical] [{t:marked}] [cell] & ?(into (one|single) [tall|wide] [cell|one]) & ?((go|span|stretch|cover) [across] (=both|=all [<how_many>]|<how_many>) {x:word})"]
  cases: [
    {on: "self::td[not(@colspan)][normalize-space()][. = following-sibling::*[1]][not(. = preceding-sibling::*)][count(../td[. = $this]) = 2 or not(following-sibling::td[. != $this])][not($t) or . = $t]", do: [{set: {colspan: "{{ count(../td[. = $this]) }}"}}, {at: "following-sibling::td[. = $this]", remove: true}]},
    {on: "self::td[not(@rowspan or ancestor::table//@colspan)][normalize-space()][. = ../following-sibling::tr[1]/*[count($this/preceding-sibling::*) + 1]][not(. = ../preceding-sibling::tr/*[count($this/preceding-sibling::*) + 1])][not($t) or . = $t][not(../following-sibling::tr[*[count($this/preceding-sibling::*) + 1] != $this]/following-sibling::tr/*[count($this/preceding-sibling::*) + 1] = $this)]", do: [{set: {rowspan: "{{ count(../../tr/*[count($this/preceding-sibling::*) + 1][. = $this]) }}"}}, {at: "../following-sibling::tr/*[count($this/preceding-sibling::*) + 1][. = $this]", remove: true}]}
  ]
  ask: merge these into one cell
  before: <table><tr><td>A</td><td>A</td></tr></table>
  after: <table><tr><td colspan="2">A</td></tr></table>
- id: swap-columns
  phrases: ["(swap|switch) {a:cell} and {b:cell} column"]
  whole: true
  cases:
    - on: "self::table[not(.//*[@colspan or @rowspan])][(.//tr)[1][*[lower(.) = lower($a)]][*[lower(.) = lower($b)]]]"
      do:
        - {at: ".//tr/*[count(($this//tr)[1]/*[lower(.) = lower($a)]/preceding-sibling::*) + 1]", become: "../*[count(($this//tr)[1]/*[lower(.) = lower($b)]/preceding-sibling::*) + 1]"}
        - {at: ".//tr/*[count(($this//tr)[1]/*[lower(.) = lower($b)]/preceding-sibling::*) + 1]", become: "../*[count(($this//tr)[1]/*[lower(.) = lower($a)]/preceding-sibling::*) + 1]"}
  ask: swap the Tea and Milk columns
  before: <table><tr><th>Tea</th><th>Milk</th></tr><tr><td>1</td><td>2</td></tr></table>
  after: <table><tr><th>Milk</th><th>Tea</th></tr><tr><td>2</td><td>1</td></tr></table>
- id: add-column-by-row
  gives: cell
  cases: [{on: "(self::td or self::th) and not(preceding-sibling::*) and ../td[not(node())]", do: [{at: "../td[not(node())][last()]", text: "{{ $v }}"}]}]
  ask: "add a Cost column after Item: Bun is 3, Tea 2"
  before: <table><tr><th>Item</th><th>Size</th></tr><tr><td>Tea</td><td>S</td></tr><tr><td>Bun</td><td>L</td></tr></table>
  after: <table><tr><th>Item</th><th>Cost</th><th>Size</th></tr><tr><td>Tea</td><td>2</td><td>S</td></tr><tr><td>Bun</td><td>3</td><td>L</td></tr></table>
- id: total-row
  whole: true
  cues: ["<add> (total|=totals) row & ?(at bottom) & ?(in (tfoot|footer)) & ?{n:price}", "<add> (tfoot|footer [row]) & total [row] & ?{n:price}"]
  words: sum add up show
  cases: [{on: "self::table[not(tfoot)][count((.//tr)[1]/*) > 1][$n or not(.//tr/td[last()][not(matches(., '^\\s*[£$€]?[\\d,.]+\\s*$'))])]", do: [{insert: {append: "<tfoot>\n  <tr><th scope=\"row\"{% each (.//tr)[1][count(*) > 2] %} colspan=\"{{ count(*) - 1 }}\"{% end %}>Total</th><td>{{ choose($n, $n, total(.//tr/td[last()])) }}</td></tr>\n</tfoot>"}}]}]
  ask: add a total row
  before: |-
    <table>
      <tr><td>A</td><td>2</td></tr>
    </table>
  after: |-
    <table>
      <tr><td>A</td><td>2</td></tr>
      <tfoot>
        <tr><th scope="row">Total</th><td>2</td></tr>
      </tfoot>
    </table>
- id: set-cell
  phrases: ["(change|set|update) {c:cell} (of|for) {r:cell} to {v:new_value}", "(change|set|update) {r:cell} 's {c:cell} to {v:new_value}"]
  whole: true
  cases: [{on: "self::td[not(*)][lower(../*[1]) = lower($r)][lower((ancestor::table//tr)[1]/*[count($this/preceding-sibling::*) + 1]) = lower($c)]", do: [{text: "{{ $v }}"}]}]
  ask: change the age of Al to 5
  before: <table><tr><th>Name</th><th>Age</th></tr><tr><td>Al</td><td>4</td></tr></table>
  after: <table><tr><th>Name</th><th>Age</th></tr><tr><td>Al</td><td>5</td></tr></table>
- id: sort-rows
  every: true
  whole: true
  cues: ["(sort|order) [row|table] by {c:cell} [column] & ?{d:direction}"]
  words: row table
  cases: [{on: "self::tr[td][not(parent::tfoot or ancestor::table//*[@rowspan or @colspan])][(ancestor::table//tr)[1]/th[slug(.) = slug($c)]]", do: [{become: "sorted(../tr[td], count((ancestor::table//tr)[1]/*[slug(.) = slug($c)]/preceding-sibling::*), $d, count(preceding-sibling::tr[td]))"}]}]
  ask: sort the rows by Age, highest first
  before: <table><tr><th>Age</th></tr><tr><td>9</td></tr><tr><td>10</td></tr></table>
  after: <table><tr><th>Age</th></tr><tr><td>10</td></tr><tr><td>9</td></tr></table>
- id: swap-both
  whole: true
  phrases: ["(swap|switch|flip|reverse) [two] =columns"]
  cases: [{on: "self::table[not(.//tr[count(*) != 2])]", do: [{at: ".//tr/*", become: "../*[count($at/following-sibling::*) + 1]"}]}]
  ask: swap the columns
  before: <table><tr><td>A</td><td>B</td></tr></table>
  after: <table><tr><td>B</td><td>A</td></tr></table>
- id: merge-empty
  whole: true
  phrases: ["(merge|combine|join) [<how_many>] (empty|blank) cell [in (last|first) row]"]
  cases: [{on: "self::tr[count(td) > 1][not(normalize-space() or td/*)][count(//tr[not(normalize-space())]) = 1]", do: [{at: "td[1]", set: {colspan: "{{ count(../td) }}"}}, {at: "td[position() > 1]", remove: true}]}]
  ask: merge the empty cells
  before: <table><tr><td></td><td></td></tr></table>
  after: <table><tr><td colspan="2"></td></tr></table>
