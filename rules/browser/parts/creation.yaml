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
- id: render-items
  role: action
  phrases: [
    "(<creates>|render|show|display|list|put) [one] [new] (li [element|item]|=lis|list item)",
    "(add|render|show|display|list|put|append) (<each_one>|{rows:records}|{shown:entry_text}) (as|in|into) [its own] (li [element|item]|=lis|list item)",
    "(add|list|show|put|render) {shown:entry_text} <at_end> {el} (as|in) (li [element|item]|=lis|list item)",
    "(fill|populate) {el} with [one] (li [element|item]|=lis|list item)", "(list|render|show|display) (<each_one>|{rows:records}) <at_end> {el:a_list}",
    "(list|show|render|display|add|put|append) [each|every] {shown:entry_text} [of <row>] <at_end> {el:a_list}"]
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
    "(fill|populate) {el:a_select}"]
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
- id: wrap
  role: action
  phrases: ["wrap {el} (in|with|inside) {tag:new_one}"]
  code: |-
    const wrapper = document.createElement(@tag);
    wrapper.className = @name;
    @el.before(wrapper);
    wrapper.append(@el);
  takes: [name]
  flags: [script]
  ask: wrap each table in a div with class scroll-x
  expect: "Boolean($('div.scroll-x > table'))"
