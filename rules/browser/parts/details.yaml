# Details: each fills or rewrites a slot of the nearest action that `takes` it, so they come in any order.

- id: decimals
  role: detail
  phrases: ["[rounded|round it|formatted|shown|always] (to|with) {n:number} (decimal [place]|dp)", "{n:number} (decimal [place]|dp)", "[with|using] toFixed({n:number})"]
  fills: val
  code: "(@val:num).toFixed(@n)"
  ask: "when #a changes put #a times 1.5 in #b with 2 decimals"
  expect: "$('#b').textContent === '10.50'"
- id: whole-number
  role: detail
  phrases: ["rounded [to [nearest] (whole number|integer)]"]
  fills: val
  code: "Math.round(@val)"
  flags: [first]
- id: rounded-down
  role: detail
  phrases: [rounded down]
  fills: val
  code: "Math.floor(@val)"
  flags: [first]
- id: rounded-up
  role: detail
  phrases: [rounded up]
  fills: val
  code: "Math.ceil(@val)"
  flags: [first]
- id: as-money
  role: detail
  phrases: ["[formatted|shown] (like|as|e.g) {sign:currency} {price:number}", "with {sign:currency} [sign] [in front] and (2|two) decimal [place]"]
  fills: val
  code: "@sign + (@val:num).toFixed(2)"
  ask: "show #qty times 1.5 in #total formatted like $12.50"
  expect: "$('#total').textContent === '$10.50'"
- id: as-sample
  role: detail
  phrases: ["[formatted|shown] (like|as|e.g|in format|in form) {shape:quoted}"]
  fills: val
  code: "@shape:shaped"
  ask: 'show the value of slider #a in #out like "£250" while dragging'
  expect: "$('#out').textContent === '£7'"
- id: singular
  role: detail
  phrases: ["[or|but|and] {single:quoted} (for|when it be|if it be|at|when there be|if there be) [just|only|exactly] (one|1)", "(but|or) {single:quoted} singular"]
  fills: val
  code: "Number(@val:core) === 1 ? @single : @val"
- id: with-unit
  role: detail
  phrases: ["(followed by|with suffix) {t:quoted}", "with {t:quoted} (after it|on end|at end|appended)"]
  fills: val
  code: "@val:group + @t"
- id: with-prefix
  role: detail
  phrases: ["(prefixed (with|by)|preceded by) {t:quoted}", "with {t:quoted} (in front|before it)"]
  fills: val
  code: "@t + @val:group"
- id: with-percent
  role: detail
  phrases: ["(with|followed by) (%|percent) [sign] [after it]"]
  fills: val
  code: '@val:group + "%"'
- id: with-separators
  role: detail
  phrases: ["with (thousands separators|commas [for thousands])"]
  fills: val
  code: '(@val:num).toLocaleString("en-US")'
- id: in-capitals
  role: detail
  phrases: ["(in|as) {case}"]
  fills: val
  code: "@val:group.@case()"
- id: if-blank
  role: detail
  phrases: [
    "or [show|just] {t:quoted} (if|when|while) [it be|its|it 's|<kind> be] (empty|blank)",
    "or [show|just] {t:quoted} (if|when) (nothing be (typed|entered|chosen|picked|selected)|there be (none|no file))",
    "(and|or|but) (say|show|use|fall back to) ({t:quoted}|{t:captioned}) (if|when|while) (it|box|field|input) be (empty|blank|emptied|cleared)"]
  fills: val
  code: "String(@val:core).trim() ? @val : @t"
  ask: 'as you type in #a show "Hi, NAME" in #b, or "Hi" if it is blank'
  expect: "(type($('#a'), ' '), $('#b').textContent === 'Hi')"
- id: if-missing
  role: detail
  phrases: [
    "or {t:quoted} (if|when) (it be (missing|not there|absent|not set)|there be (none|not one)|missing|absent)",
    "(defaulting to|falling back to|default to) {t:quoted} [(if|when) (it be (missing|not there|absent|not set)|there be (none|not one)|missing|absent)]"]
  fills: val
  code: "@val:core ? @val : @t"
- id: at-least
  role: detail
  phrases: [
    "[but|and] [it] (never|not|<not>|without) [let it] [go|drop|get] (below|under|lower than|less than) {least:number}", "(stop|stopping) at {least:zero}",
    "[down] to minimum of {least:number}"]
  fills: val
  code: "Math.max(@least, @val)"
  flags: [first]
  ask: "clicking #a decreases #n by 9 but never below 0"
  expect: "$('#n').textContent === '0'"
- id: at-most
  role: detail
  phrases: [
    "[but|and] [it] (never|not|<not>|without) [let it] [go|get] (above|over|past|higher than|more than) {most:number}",
    "(up to [maximum of|max of]|capped at|max|maximum [of]) {most:number}"]
  fills: val
  code: "Math.min(@most, @val)"
  flags: [first]
  ask: "clicking #a increases #n by 9, up to 10"
  expect: "$('#n').textContent === '10'"
- id: destination
  role: detail
  phrases: ["[and (add|append|put|insert) (it|them|copy|clone)] <at_end> {el:place}"]
- id: new-class
  role: detail
  phrases: ["(with|and|give (it|them|each)|having) {name:classed}"]
- id: new-text
  role: detail
  phrases: ["(<saying>|and text|showing) {content:val}"]
- id: new-link
  role: detail
  phrases: ["(linking to|pointing (to|at)|with href|and href) {href:address}"]
- id: new-id
  role: detail
  phrases: ["(with|and) id {ident:quoted}"]
- id: blanked
  role: detail
  phrases: [
    "[with|and] [its] (input|field|value) [values] (=blanked|=emptied|=cleared|empty|blank|reset)",
    "(empty|clear|blank|reset) (its|their|copy 's|clone 's|new <kind> 's) (input|field) [values]", "(empty|clear|blank) (input|field) (in|of) (copy|clone|new one)"]
  fills: blank
  code: 'field.value = ""'
- id: up-to
  role: detail
  phrases: ["(up to|max|maximum [of]|at most|no more than|stop at) {room:number} [<kind>|=rows|of them|in total]"]
- id: focus-new
  role: detail
  phrases: ["focus (its|new <kind> 's) first (input|field)"]
  fills: entered
  code: 'querySelector("input")'
- id: from-array
  role: detail
  phrases: ["(from|of|in|for (each|every) [<row>|{what:word}] (of|in)) {rows:records}", "with {rows:records}"]
- id: for-each
  role: detail
  phrases: ["(for|per) (each|every) [one|<row>|{what:word}]", "[one] per (<row>|{what:word})", "from (this|that) array", "from <reply>", for each]
  fills: rows
  code: "@rows"
- id: entry-text
  role: detail
  phrases: [
    "(with|showing|containing|displaying|using|reading|as|like|saying) {shown:entry_text} [as [its] (text|label)]", "and {shown:entry_text} as [its] (text|label)",
    "for {shown:entry_text}"]
- id: entry-value
  role: detail
  phrases: ["[with|and|using] {sent:entry_text} as [its] value", "[with|and] value [=|be|from|set to] {sent:entry_text}"]
- id: entry-cells
  role: detail
  phrases: ["(with|showing|containing) {cells:entry_cells}"]
- id: same-cells
  role: detail
  phrases: ["with (those|these|its) (two|three|four) (cells|columns|fields)", "[with] (one|a) (cell|column) (per|for) (field|property|value)", in that order]
  fills: cells
  code: "@cells"
- id: sorted-by
  role: detail
  phrases: ["(sorted|ordered) [alphabetically] by {member:name} [ascending|a to z]"]
  fills: rows
  code: "@rows.toSorted((a, b) => a.@member:name - b.@member:name || String(a.@member:name).localeCompare(b.@member:name))"
  flags: [first]
- id: sorted-down
  role: detail
  phrases: ["(sorted|ordered) by {member:name} [,] (descending|(highest|largest|biggest) first)", "(highest|largest) {member:name} first"]
  fills: rows
  code: "@rows.toSorted((a, b) => b.@member:name - a.@member:name)"
  flags: [first]
- id: top-few
  role: detail
  phrases: ["[only|just] top {n:number} by {member:name}"]
  fills: rows
  code: "@rows.toSorted((a, b) => b.@member:name - a.@member:name).slice(0, @n)"
- id: first-few
  role: detail
  phrases: ["[only|just] first {n:number} [only]"]
  fills: rows
  code: "@rows.slice(0, @n)"
- id: only-true
  role: detail
  phrases: [
    "only (those|ones|<row>) (where|whose|with) {member:name} [be] true", "(skip|skipping|leave out) (those|ones|any|<row>) (where|whose|with) {member:name} [be] false"]
  fills: rows
  code: "@rows.filter((entry) => entry.@member:name)"
  flags: [first]
- id: replacing
  role: detail
  phrases: [
    "replacing (whatever be there|what be there|old (ones|results|items|rows)|previous (ones|results|items|rows)|its contents|existing (ones|options|items|rows))",
    "clear (it|list|old (ones|results|items|rows)) first"]
  fills: wipe
  code: "replaceChildren()"
- id: query-parameter
  role: detail
  phrases: [
    "with {value:atom} as [query] (parameter|param) {member:name}", "with {value:atom} as {member:name} [query] (parameter|param)",
    "with [query] (parameter|param) {member:name} (set to|=|as) {value:atom}", "with {member:name} set to {value:atom}",
    "? {member:name} [=] (with|plus|+|followed by) {value:atom}"]
  fills: url
  code: "`${@url}?@member:key=${encodeURIComponent(@value)}`"
- id: appended-to-url
  role: detail
  phrases: ["(plus|+|followed by) [url encoded|encoded] {value:atom} [\\( [url] encoded \\)|, [url] encoded]"]
  fills: url
  code: "@url + encodeURIComponent(@value)"
- id: iso-date
  role: detail
  phrases: ["(as|in|formatted as|like) (yyyy mm dd|iso) [format]"]
  fills: val
  code: "@val:iso"
  ask: "put today's date in #a as YYYY-MM-DD"
  expect: "/^\\d{4}-\\d\\d-\\d\\d$/.test($('#a').textContent)"
- id: most-digits
  role: detail
  phrases: ["(max|maximum [of]|up to|at most|no more than|cap it at|limit it to) {n:number} [digit]"]
  fills: kept
  code: "@kept.slice(0, @n)"
- id: no-repeat
  role: detail
  phrases: ["(never|not|but not|without) [showing] same [one|{what:word}] twice in row", "(different|never same) (from|as) (last|previous|current) one"]
  fills: choices
  code: "@choices.filter((choice, _, all) => all.length === 1 || choice !== @el:out)"
- id: as-fraction
  role: detail
  phrases: ["[formatted|shown] (like|as|e.g|in format) {fraction:quoted}"]
  fills: val
  code: "@fraction:ratio"
  ask: 'show how many .a checkboxes are ticked in #b like "2 of 5"'
  expect: "/^\\d of 2$/.test($('#b').textContent)"
- id: if-there
  role: detail
  phrases: ["if (there be one|it (exist|be (there|present|set)))"]
  fills: val
  code: "@val ?? @el:out"
- id: if-zero
  role: detail
  phrases: ["[and|or|but] (nothing|blank|leave it empty) (when|if|at) [it be|there be] (zero|0|none)"]
  fills: val
  code: 'Number(@val:core) === 0 ? "" : @val'
