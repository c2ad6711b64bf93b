# Actions that make elements, one or one for each record.

- id: create
  role: action
  phrases: ["<creates> {tag:new_one}", "<creates> <at_end> {el} {tag:new_one}", "show [one|single] {tag:new_one}"]
  code: |-
    const created = document.createElement(@tag);
    created.id = @ident;
    created.className = @name;
    created.href = @href;
    created.textContent = @content;
    @el.append(created);
  takes: [el, name, content, href, ident]
  flags: [script, keeps_it]
  ask: 'clicking #a creates a div, with class box, saying "Hi", in #b'
  expect: "$('#b .box').textContent === 'Hi'"
  defaults: {el: destination}
  requires: "(?i)\\b(an?|one|new|another)\\b"
- id: render-items
  role: action
  phrases: [
    "(<creates>|render|show|display|list|put) [one] [new] (li [element|item]|=lis|list item)",
    "(add|render|show|display|list|put|append) (<each_one>|{rows:records}|{shown:entry_text}) (as|in|into) [its own] (li [element|item]|=lis|list item)",
    "(add|list|show|put|render) {shown:entry_text} <at_end> {el} (as|in) (li [element|item]|=lis|list item)",
    "(fill|populate) {el} with [one] (li [element|item]|=lis|list item)", "(list|render|show|display) (<each_one>|{rows:records}) <at_end> {el:a_list}",
    "(list|show|render|display|add|put|append) [each|every] {shown:entry_text} [of <row>] <at_end> {el:a_list}",
    "(render|show|display|list|turn|output) [(item|string|name) (of|in)] {rows:records} (as|into) {el:a_list}"]
  code: |-
    @el.@wipe;
    for (const entry of @rows) {
    const row = document.createElement("li");
    row.className = @name;
    row.textContent = @shown;
    @el.append(row);
    }
  takes: [el, rows, shown, name, wipe]
  kinds: {el: ul}
  defaults: {rows: records, shown: entry}
  flags: [script]
  ask: 'fetch /api/a (array of {name, age}) and, for each, add a list item to #b like "name (age)"'
  expect: "$('#b').lastChild.textContent === 'fetched (fetched)'"
  requires: "(?i)each|every|\\ball\\b|\\bper\\b|\\bli\\b|\\blis\\b|^list|item|render|them"
- id: render-rows
  role: action
  phrases: [
    "(<creates>|render|show|display) [one] [new] [table] (row|tr)", "(add|render|show|display|list|put|append) (<each_one>|{rows:records}) as [table] (row|tr)",
    "(fill|populate) {el} with [one] [table] (row|tr)"]
  code: |-
    (@el.tBodies?.[0] ?? @el).@wipe;
    for (const entry of @rows) {
    const row = (@el.tBodies?.[0] ?? @el).insertRow();
    for (const value of @cells) row.insertCell().textContent = value;
    }
  takes: [el, rows, cells, wipe]
  kinds: {el: table}
  defaults: {rows: records, cells: fields}
  flags: [script]
  ask: "fetch /kit.json (array of {name, room}) and add a row with those two cells to tbody#kit for each"
  expect: "$('#kit').lastChild.textContent === 'fetchedfetched'"
- id: render-options
  role: action
  phrases: [
    "(<creates>|render) [one] [new] option", "(add|put|append) (<each_one>|{rows:records}) as option", "(fill|populate) {el} with [one] option",
    "(fill|populate) {el:a_select}", "(add|put|append) (<each_one>|{rows:records}) as =options", "(fill|populate) {el:a_list} (with|from) {rows:records}"]
  code: |-
    @el.@wipe;
    for (const entry of @rows) {
    @el.add(new Option(@shown, @sent));
    }
  takes: [el, rows, shown, sent, wipe]
  kinds: {el: select}
  defaults: {rows: records, shown: entry, sent: "@shown"}
  flags: [script]
  ask: "fetch /a.json and add an option to #b for each, with id as the value and name as the text"
  expect: "$('#b').lastChild.value === 'fetched'"
  requires: "(?i)option|select|dropdown"
- id: wrap
  role: action
  phrases: ["wrap {el} (in|with|inside) {tag:new_one}", "wrap {el} (in|with|inside) own {tag:new_one}"]
  code: |-
    const wrapper = document.createElement(@tag);
    wrapper.className = @name;
    @el.before(wrapper);
    wrapper.append(@el);
  takes: [name]
  flags: [script]
  ask: wrap each table in a div with class scroll-x
  expect: "Boolean($('div.scroll-x > table'))"
- id: add-table-row
  role: action
  phrases: ["<creates> [new] row <at_end> {el} with {n:number} [empty] cell", "<creates> [new] row with {n:number} [empty] cell <at_end> {el}"]
  code: "const row = (@el.tBodies?.[0] ?? @el).insertRow();\nfor (let i = 0; i < @n; i++) row.insertCell();"
  kinds: {el: table}
  ask: "clicking #a appends a new row to #t with two empty cells"
  expect: "$('#t').rows[3].cells.length === 2"
- id: add-filled-row
  role: action
  phrases: [
    "<creates> [new] row <at_end> [(tbody|body) of] {el} (with|containing|from) [values (of|from|in)] {cells:written}+ [as [its] [two|three] cells|in [two|three|separate] cells]",
    "<creates> [new] row (with|containing|from) [values (of|from|in)] {cells:written}+ [as [its] [two|three] cells] <at_end> {el}"]
  code: "const row = (@el.tBodies?.[0] ?? @el).insertRow();\nfor (const value of @cells:values) row.insertCell().textContent = value;"
  kinds: {el: table}
  ask: "clicking #go adds a row to #t with the values of #a and #b"
  expect: "$('#t').rows[3].textContent === '77'"
- id: append-new
  role: action
  phrases:
    - "(add|append) {val} (to|into) {el} (as|in) {tag:new_one}"
    - "<creates> {tag:new_one} <saying> {val} [and (add|append|put|insert) it] <at_end> {el}"
    - "<creates> {tag:new_one} <at_end> {el} <saying> {val}"
    - "(add|append|put|insert|take) {val} [and (add|append) it] (as|in|into) {tag:new_one} <at_end> {el}"
    - "(add|append|put) {val} <at_end> {el} (as|in) {tag:new_one}"
    - "(add|append) {val} to {el:a_list}"
    - "<creates> {tag:new_one} {val:message} <at_end> {el}"
  code: "const created = document.createElement(@tag);\ncreated.textContent = @val;\n@el.append(created);"
  defaults: {tag: '"li"'}
  flags: [script, keeps_it]
  ask: "clicking #add puts whatever is typed in #task into a new li in #todos"
  expect: "$('#todos').lastChild.outerHTML === '<li>7</li>'"
- id: append-removable
  role: action
  phrases: ["(add|append|put) {val} [as {tag:new_one}] <at_end> {el} [as {tag:new_one}] [,] with [its own] (delete|remove) button [that (remove|delete) (it|that <kind>)]"]
  code: |-
    const created = document.createElement(@tag);
    const remover = document.createElement("button");
    remover.textContent = "Delete";
    remover.addEventListener("click", () => created.remove());
    created.append(@val, " ", remover);
    @el.append(created);
  defaults: {tag: '"li"'}
  flags: [script, keeps_it]
  ask: "clicking #a adds the value of #t as an li to #l with a delete button"
  expect: "($('#l button').click(), !$('#l li'))"
- id: prepend-new
  role: action
  phrases:
    - "<creates> {tag:new_one} <saying> {val} [and (add|put|insert) it] <at_start> {el}"
    - "<creates> {tag:new_one} <at_start> {el} <saying> {val}"
    - "<creates> {tag:new_one} {val:message} <at_start> {el}"
    - "prepend {tag:new_one} <saying> {val} to {el}"
    - "(add|put|insert) {val} as {tag:new_one} <at_start> {el}"
  code: "const created = document.createElement(@tag);\ncreated.textContent = @val;\n@el.prepend(created);"
  flags: [script, keeps_it]
  ask: "create an h2 that says \"News\" and insert it as the first child of #feed"
  expect: "$('#feed').firstChild.outerHTML === '<h2>News</h2>'"
- id: insert-beside
  role: action
  phrases: ["<creates> {tag:new_one} <saying> {val} [and (add|put|insert) it] [right|directly] {side} {el}"]
  code: "const created = document.createElement(@tag);\ncreated.textContent = @val;\n@el.@side(created);"
  flags: [script]
  ask: "insert a paragraph saying \"Hi\" right after #a"
  expect: "$('#a').nextSibling.outerHTML === '<p>Hi</p>'"
- id: clone
  role: action
  phrases: ["(clone|duplicate) {src:el}", "(append|add|make|create) (copy|clone) of {src:el}", "(add|append) another {src:el}"]
  code: |-
    if (@src:all.length >= @room) return;
    const copy = (@src.content ?? @src).cloneNode(true);
    copy.querySelectorAll("input, textarea").forEach((field) => (@blank));
    @el.append(copy);
    copy.@entered?.focus();
  flags: [script]
  ask: "clicking #a clones the first .row and appends it to #rows"
  expect: "$('#rows .row') !== null"
  takes: [el, blank, room, entered]
- id: clone-template
  role: action
  phrases: ["(clone|copy) [content of] {src:el} ['s content] (into|to) {el}"]
  requires: "(?i)clone|copy of|template"
  code: "@el.append((@src.content ?? @src).cloneNode(true));"
  flags: [script]
  ask: "clicking #a clones the content of #row into #rows"
  expect: "$('#rows').children.length === 1"
- id: fill-numbers
  role: action
  phrases: ["(fill|populate) {el} with [option for] (=numbers|=years|=options) [from] {first:bound} (to|through|up to|down to|back to) {last:bound}"]
  code: |-
    const step = Math.sign(@last - @first) || 1;
    for (let value = @first; step * (@last - value) >= 0; value += step) {
    @el.add(new Option(value, value));
    }
  kinds: {el: select}
  flags: [script]
  ask: "fill select #day with the numbers 1 to 31"
  expect: "$('#day').options.length === 33"
- id: render-links
  role: action
  phrases: ["(<creates>|render) [one] (li|list item) (containing|with|holding) link", "(list|show|render) <each_one> as link"]
  code: |-
    for (const entry of @rows) {
    const link = document.createElement("a");
    [link.textContent, link.href] = @pair;
    const row = document.createElement("li");
    row.append(link);
    @el.append(row);
    }
  takes: [el, rows]
  kinds: {el: ul}
  defaults: {rows: records, pair: link}
  flags: [script]
  ask: "fetch a.json (an array of { title, url }) and add an li containing a link for each one to ul#b"
  expect: "$('#b a').textContent === 'fetched'"
