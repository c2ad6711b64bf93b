# Actions on text, values and elements.

- id: put-text
  role: action
  phrases: [
    "{val} [,] (shown|displayed) <at> {el}", "{val} to (appear|show [up]|go) <at> {el}", "and {val} (in|into) {el:written}",
    "(<write>|calculate) {val} (live|instantly|immediately) <at> {el}", "{val} [<to_be>] (shown|displayed) live <at> {el}", "{el} [<will>] (get|have) text {val}",
    "(<write>|read|calculate|compute|get|take|count) {val} [,] [and <write> (it|that|number|count|result|total)] <at> {el}",
    "(update|keep) {el} (with|showing|updated with|to show) {val}", "<sets> <wording> (of|in|inside|on) {el} (to|with) [say] {val}",
    "<sets> {el} ['s] [<wording>] [back] (to|with) [say|show|read|display] {val}", "[make|have] {el} ['s <wording>|<wording>] [<will>] [always] <says> {val} [instead]",
    "{val} [<to_be>] (shown|displayed|written) <at> {el}", "{val} [<will>] (appear|show up|go) <at> {el}", "(fill|populate) {el} with {val}", "give {el} text {val}",
    "(recalculate|recompute|calculate) {el} as {val}", "<write> <at> {el} {val}", "(in|into) {el:written} [,] <write> {val}",
    "{el:written} (should|must) (be|equal) {val:amount}", "show preview of {val} <at> {el}"]
  code: "@el:out = @val;"
  undo: '@el:out = "";'
  flags: [pure, keeps_it, labels]
  ask: "put the current year in #year"
  expect: "$('#year').textContent === String(new Date().getFullYear())"
  takes: [val]
- id: relabel
  role: action
  phrases: ["<sets> (its|their) [own] <wording> to {val}", "its <wording> [<will>] (change to|become|say|read) {val}"]
  code: "@el:out = @val;"
  undo: '@el:out = "";'
  defaults: {el: it}
  flags: [pure, labels]
  ask: 'clicking #a changes its text to "Saved"'
  expect: "$('#a').textContent === 'Saved'"
  takes: [val]
- id: put-text-there
  role: action
  phrases: ["(show|display|say|write|put) {val:message} [there] [instead]"]
  code: "@el:out = @val;"
  defaults: {el: out}
  flags: [pure, keeps_it]
  ask: 'if #age is under 18 when #go is clicked show "No" in #msg, else show "Yes"'
  expect: "$('#msg').textContent === 'No' && (type($('#age'), '20'), $('#go').click(), $('#msg').textContent === 'Yes')"
  takes: [val]
- id: copy-to-element
  role: action
  phrases: ["copy {val} (to|into) {el}"]
  code: "@el:out = @val;"
  kinds: {el: input}
  flags: [script, keeps_it, copies]
  ask: "when #same is checked copy the value of #a into #b"
  expect: "(type($('#a'), 'x'), $('#b').value === 'x')"
  takes: [val]
- id: swap-values
  role: action
  phrases: ["(exchange|switch) [values|text|contents] [of|in] {a:el} (and|with) {b:el}", "swap [values|text|contents] [of|in] {a:el} (and|with) {b:el}"]
  code: "[@a.value, @b.value] = [@b.value, @a.value];"
  kinds: {a: input, b: input}
  ask: "clicking #s swaps the values of #a and #b"
  expect: "(type($('#a'), 'x'), $('#s').click(), $('#b').value === 'x' && $('#a').value === '7')"
- id: trim
  role: action
  phrases: ["trim [value of|whitespace (from|in)|text in] {el}"]
  code: "@el.value = @el.value.trim();"
  kinds: {el: input}
  ask: "trim the value of #a when it loses focus"
  expect: "($('#a').value = ' x ', fire($('#a'), 'blur'), $('#a').value === 'x')"
- id: alternate-text
  role: action
  phrases: [
    "{el} ['s] <wording> [<will>] (toggle|switch|swap|flip|alternate|change) between {a:quoted} and {b:quoted}",
    "[its] <wording> [<will>] (toggle|switch|swap|flip|alternate) between {a:quoted} and {b:quoted}",
    "(toggle|switch|swap|flip|alternate|change) ({el} ['s] [<wording>]|<wording> of {el}|[its] [own] <wording>) between {a:quoted} and {b:quoted}",
    "(toggle|switch|swap|flip|alternate|change) [its] [own] <wording> between {a:label} and {b:label}"]
  code: "@el:out = @el:out.trim() === @a ? @b : @a;"
  defaults: {el: this}
  ask: 'clicking #a toggles its text between "On" and "Off"'
  expect: "$('#a').textContent === 'On' && ($('#a').click(), $('#a').textContent === 'Off')"
- id: set-value
  role: action
  phrases: [
    "<sets> value of {el} to {val}", "<sets> {el} ['s] value to {val}", "(prefill|pre fill) {el} with {val}", "{el} [<will>] be reset to {val}",
    "<sets> value of {el} from {val}"]
  code: "@el.value = @val:fielded;"
  kinds: {el: input}
  ask: 'set the value of #a to "hi"'
  expect: "$('#a').value === 'hi'"
  takes: [val]
  flags: [repeatable]
- id: append-text
  role: action
  phrases: [
    "(append|add) (text|word|string) {val:message} to [end of] {el}", "append {val:message} to [end of] {el}",
    "(get|have) {val:message} (added|appended) (after|to [end of]) (its|their) text", "(add|append|put) {val:message} (after|to end of) (its|their) text"]
  code: "@el.append(@val);"
  ask: 'append the text "!" to every label with class req'
  expect: "$('.req').textContent === '7!'"
  defaults: {el: it}
- id: clear
  role: action
  phrases: ["(clear|empty|wipe|blank) [out] [<wording> (of|in)|value of|text from] {el}+", "{el} <to_be> (=cleared|=emptied)", "<deletes> (=children|child (elements|nodes)|everything|contents) (of|from|in|inside) {el}"]
  code: "@el:empty;"
  flags: [script]
  ask: "clicking #a clears the input #b and empties #c"
  expect: "$('#b').value === '' && $('#c').textContent === ''"
- id: clear-message
  role: action
  phrases: ["(clear|remove|empty) (that|this) (text|message|error)", "(clear|remove) (error|message|error message|warning|hint)", "[should] be (empty|blank|cleared)"]
  code: '@el:out = "";'
  defaults: {el: out}
  ask: 'when #a is clicked, if #b is empty show "No" in #c, otherwise clear the warning'
  expect: "$('#c').textContent === ''"
- id: increase
  role: action
  phrases: [
    "(increment|increase|bump [up]|raise) [<tally> (in|of|inside)] {el} [by {n:number}]", "add {n:number} to [<tally> (in|of|inside)] {el}",
    "[<tally> in] {el} [text|number|value] [<will>] (go up|increase|count up) [by {n:number}]"]
  code: "@el:out = @val;"
  defaults: {n: "1", val: "Number(@el:out) + @n"}
  flags: [script, labels]
  ask: "each click on #a adds one to the number in #score"
  expect: "$('#score').textContent === '8'"
  takes: [val]
- id: decrease
  role: action
  phrases: ["(decrement|decrease|lower|reduce) [<tally> (in|of|inside)] {el} [by {n:number}]", "(subtract|take) {n:number} (from|off) [<tally> (in|of|inside)] {el}"]
  code: "@el:out = @val;"
  defaults: {n: "1", val: "Number(@el:out) - @n"}
  flags: [script, labels]
  ask: "clicking #a decreases #n by 2"
  expect: "$('#n').textContent === '5'"
  takes: [val]
- id: random-pick
  role: action
  phrases: [
    "(<write>|pick) random {w3:word} (from|of|out of) (array|[global|existing] array [called|named] {array:name}|[global|existing] {array:name} array|{array:code}) [and <write> it] <at> {el}",
    "random {w3:word} (from|of|out of) (array|[global|existing] array [called|named] {array:name}|[global|existing] {array:name} array|{array:code}) (shown|displayed) <at> {el}"]
  code: "const choices = @choices;\n@el:out = choices[Math.floor(Math.random() * choices.length)];"
  defaults: {array: pasted, choices: "@array:name"}
  flags: [script]
  ask: "show a random line from the quotes array in #q"
  expect: "['a', 'b'].includes($('#q').textContent)"
  takes: [choices]
- id: remove
  role: action
  phrases: ["<hides> {el} by (removing|deleting) it", "<deletes> {el}+", "{el} <to_be> (=removed|=deleted)", "<deletes> {el}+ from (page|dom|list|table)"]
  code: "@el.remove();"
  flags: [script]
  ask: "clicking a .del button removes its li"
  expect: "$$('.del').length === 1"
- id: remove-end-child
  role: action
  phrases: ["<deletes> {end} (li|item|child|list item|element|entry) (of|from|in) {el}", "<deletes> {end} li (element|item) (of|from|in) {el}"]
  code: "@el.@end?.remove();"
  flags: [script]
  ask: "remove the last li from ul#a"
  expect: "$('#a').textContent === 'one'"
- id: move
  role: action
  phrases: ["move {el} (to|into|inside|to end of) {dest:el}", "move {el} (to|into) (end|bottom) of {dest:el}"]
  code: "@dest.append(@el);"
  ask: "clicking #a moves #b into #c"
  expect: "$('#b').parentNode.id === 'c'"
  flags: [script]
- id: keep-digits
  role: action
  phrases: [
    "{el} [<will>] be digits only", "[make|let] {el} [<will>] (only (accept|allow|take|contain)|(accept|allow|take) only) (digits|numbers) [only] [[,|and|:] <strip_rest>]",
    "(only allow|allow only|accept only) (digits|numbers) (in|into) {el} [[,|and|:] <strip_rest>]",
    "(restrict|limit) {el} to (digits|numbers) [only] [[,|and|:] <strip_rest>]",
    "<remove> (non (digit|numeric) [character]|anything (that be not|but|except) digit) (from|in) {el}",
    "<remove> (everything|anything) (except|but|other than) (digits|numbers) (from|in) {el}"]
  code: "@el.value = @kept;"
  flags: [script, filter]
  ask: "#pin should only accept digits"
  expect: "(type($('#pin'), '4a-1'), $('#pin').value === '41')"
  defaults: {kept: '@el:value.replace(/\D/g, "")'}
  takes: [kept]
- id: change-case
  role: action
  phrases: ["(make|convert|turn|force|change|transform) [text (in|of)|everything in] {el} [to|into|to be] {case} [text]", "{case} [text (in|of)] {el}"]
  code: "@el:out = @el:text.@case();"
  flags: [filter]
  ask: "clicking #go converts the text of #out to uppercase"
  expect: "($('#out').textContent = 'ab', $('#go').click(), $('#out').textContent === 'AB')"
- id: set-title
  role: action
  phrases: [
    "((page|tab|document) ['s] title|document.title) [<will>] (change to|become|say|read|be|show) {val}",
    "<sets> ((page|tab|document|browser tab) ['s] title|document.title|title of (page|tab|document)) to {val}",
    "[make|have|keep] [browser] (page|tab|document) ['s] title (follow|mirror|match|track|show) {val}"]
  code: "document.title = @val;"
  flags: [script, pure, repeatable]
  ask: 'set the page title to "Hi"'
  expect: "document.title === 'Hi'"
  takes: [val]
- id: sort-list
  role: action
  phrases: ["(put|arrange|order|sort) [(li|items|list items|=lis|li elements|names) (in|of|inside)] {el} (in|into) alphabetical order", "sort [(li|items|list items|=lis|li elements) (in|of|inside)] {el} (alphabetically|a [to] z) [by [their] text]"]
  code: "@el.append(...[...@el.children].sort((a, b) => a.textContent.trim().localeCompare(b.textContent.trim())));"
  kinds: {el: ul}
  flags: [container]
  ask: "sort the items in #a alphabetically"
  expect: "$('#a').textContent === 'onetwo'"
- id: reverse-list
  role: action
  phrases: [
    "reverse [order of] (li|items|list items|=lis|children) (in|of|inside) {el}", "reverse [order of] =rows (of|in) {el}",
    "(flip|reverse|invert) order of [li] (items|elements|entries|=lis|li|children) (in|of|inside) {el}", "reverse {el:written}"]
  code: "const holder = @el.tBodies?.[0] ?? @el;\nholder.append(...[...holder.children].reverse());"
  kinds: {el: ul}
  flags: [container]
  ask: "reverse the order of the items in #a"
  expect: "$('#a').textContent === 'twoone'"
- id: elided-text
  role: action
  phrases: ["{val:message} [instead]", "or {val:message} [instead]"]
  code: "@el:out = @val;"
  defaults: {el: out}
  flags: [pure, keeps_it, elided]
  ask: 'show "Hi" in #out when checkbox #a is unchecked and "Bye" when it is checked'
  expect: "$('#out').textContent === 'Bye'"
- id: copy-pair
  role: action
  phrases: ["copy [values of] {a:written} and {b:written} (to|into) {c:written} and {e:written}"]
  code: "@c:value = @a.value;\n@e:value = @b.value;"
  kinds: {a: input, b: input}
  ask: "clicking #go copies #a and #b into #c and #d"
  expect: "$('#d').value === $('#b').value"
- id: move-up
  role: action
  phrases: ["move {el} up [one] [place|position|spot]", "move {el} [one] (place|position|spot) up"]
  code: "@el.previousElementSibling?.before(@el);"
  ask: "clicking #a moves #b up"
  expect: "Boolean($('#b'))&& !$('#b').previousElementSibling"
- id: move-down
  role: action
  phrases: ["move {el} down [one] [place|position|spot]", "move {el} [one] (place|position|spot) down"]
  code: "@el.nextElementSibling?.after(@el);"
  ask: "clicking #a moves #b down"
  expect: "Boolean($('#b').previousElementSibling)"
- id: add-up
  role: action
  phrases: ["(add up|sum [up]|total) [numbers|values|prices|amounts] [in|of] {src:el}", "(loop|go) (through|over) {src:el} [,] [and] (add up|sum [up]) [numbers|values|prices|amounts|them]"]
  code: "const total = [...@src:amounts].reduce((sum, cell) => sum + (Number(cell.value ?? cell.textContent) || 0), 0);"
  gives: total
  flags: [script, pure]
  ask: "add up the numbers in every .price and put the total in #sum"
  expect: "$('#sum').textContent === '14'"
- id: mark-answer
  role: action
  phrases: ["(compare|check) {src:el} ['s value] (to|with|against) {t:quoted} [,] <ignoring_case> [and (spaces|whitespace) [around it]] [,] and <write> {yes:message} or {no:message} <at> {el}"]
  code: "@el:out = @src:value.trim().toLowerCase() === @t.toLowerCase() ? @yes : @no;"
  flags: [pure]
  ask: 'clicking #go compares #a to "7" ignoring case and puts "Yes" or "No" in #out'
  expect: "$('#out').textContent === 'Yes'"
- id: count-elements
  role: action
  phrases: ["count {src:el} [,] and <write> (it|that|number|count|result|total) <at> {el}"]
  code: "@el:out = @src:all.length;"
  flags: [script, pure, keeps_it]
  ask: "count the li elements in #list and show the number in #out"
  expect: "$('#out').textContent === '2'"
- id: add-up-money
  role: action
  phrases: ["(add up|sum [up]|total) {src:el} [\\(] [they|which] [look|be] [formatted] like {sign:currency} {price:number} [\\)] [,] and <write> (total|sum|result|it) <at> {el} (in same format|same way|formatted same [way])"]
  code: "const total = [...@src:all].reduce((sum, cell) => sum + Number(cell.textContent.replace(/[^\\d.-]/g, \"\")), 0);\n@el:out = @sign + total.toFixed(2);"
  flags: [script]
  ask: "add up all the .price elements (they look like $7.99) and write the total in #sum in the same format"
  expect: "$('#sum').textContent === '$14.00'"
- id: to-fahrenheit
  role: action
  phrases: ["convert [celsius [value|temperature] (in|from|of)] {src:written} [from celsius] to fahrenheit [,] and <write> (it|result) <at> {el}"]
  code: "@el:out = (Number(@src:value) * 9) / 5 + 32;"
  flags: [pure, keeps_it]
  ask: "convert the celsius in #c to fahrenheit and show it in #f as I type"
  expect: "$('#f').textContent === '44.6'"
- id: change-typed-case
  role: action
  phrases: ["(make|convert|turn|force|change|transform) (<typed_in> (in|into)|value of) {el} [to|into|to be] {case} [text]", "{case} <typed_in> (in|into) {el}"]
  code: "@el.value = @el:value.@case();"
  kinds: {el: input}
  flags: [filter, script]
  ask: "make whatever is typed in #voucher uppercase"
  expect: "(type($('#voucher'), 'ab'), $('#voucher').value === 'AB')"
- id: add-up-data
  role: action
  phrases: ["(add up|sum [up]|total) {d:any} [attribute|value] (of|on|from) {src:picked}"]
  code: "const total = [...@src:boxes].reduce((sum, box) => sum + Number(box.dataset.@d:camel), 0);"
  gives: total
  flags: [script, pure]
  ask: "add up the data-x of the checked .a boxes and show it in #b with two decimals"
  expect: "Number($('#b').textContent) > 0 && $('#b').textContent.endsWith('.00')"
- id: shuffle
  role: action
  phrases: ["shuffle [order of] [<kind>|=children|<written> [=children]] (of|in|inside) {el} [into random order|randomly]"]
  code: |-
    const rows = [...@el.children];
    while (rows.length > 0) {
    @el.append(...rows.splice(Math.floor(Math.random() * rows.length), 1));
    }
  flags: [container, script]
  ask: "clicking #a shuffles the items in ul#b"
  expect: "$('#b').children.length === 2"
- id: sort-by-data
  role: action
  phrases: [
    "(sort|order|reorder) [<kind>|=children|<written>] (in|of|inside) {el} by [their] {d:any} [attribute] [,] [ascending|(lowest|cheapest|smallest) first|low to high]"]
  code: "@el.append(...[...@el.children].sort((a, b) => a.dataset.@d:camel - b.dataset.@d:camel || a.dataset.@d:camel?.localeCompare(b.dataset.@d:camel)));"
  flags: [container, script]
  ask: "clicking #a sorts the items in ul#b by data-price"
  expect: "($('#b').firstChild.dataset.price = 9, $('#b').lastChild.dataset.price = 1, $('#a').click(), $('#b').textContent === 'twoone')"
- id: move-to-top
  role: action
  phrases: ["move {el} to (top|start|front) of (list|its (list|parent))", "move {el} to top"]
  code: "@el.parentElement.prepend(@el);"
  ask: "clicking #a moves #b to the top"
  expect: "!$('#b').previousElementSibling"
- id: aim
  role: action
  phrases: ["(show|put|display|write) (greeting|message|verdict|status|label|result) <at> {el:written} :"]
  flags: [pure, keeps_it, labels, aims]
  ask: 'show a greeting in #a: "Hi" before 12, "Yo" otherwise'
  expect: "['Hi', 'Yo'].includes($('#a').textContent)"
- id: put-warning
  role: action
  phrases: ["(show|put|display|write) (message|error [message]|warning) <at> {el:written}"]
  requires: "\\ban? "
  code: '@el:out = "Please check what you entered.";'
  undo: '@el:out = "";'
  flags: [pure, keeps_it, labels]
  ask: "clicking #a puts a message in #b"
  expect: "$('#b').textContent.startsWith('Please')"
- id: add-to-total
  role: action
  phrases: ["add {more:added} to [running] [total|<tally>] [in|of|inside|shown in] {el}"]
  code: "@el:out = @val;"
  defaults: {val: "Number(@el:out) + @more:num"}
  takes: [val]
  flags: [script, labels]
  ask: "clicking a .buy adds its data-x to the total in #sum"
  expect: "$('#sum').textContent === '14'"
- id: fill-pair
  role: action
  phrases: ["(fill|populate|prefill) {a:written} and {b:written} (from|with) {first:name} and {second:name} [field|property]"]
  code: "@a:out = @data.@first:name;\n@b:out = @data.@second:name;"
  flags: [fetched, pure]
  ask: "fetch /me and fill #a and #b from the name and email fields"
  expect: "$('#b').textContent === 'fetched'"
- id: format-numbers
  role: action
  phrases: ["(format|reformat|rewrite) [(number|value|price|amount) in] {el}"]
  code: "@el:out = @val;"
  defaults: {val: "Number(@el:out)"}
  takes: [val]
  flags: [script, unfinished]
  ask: "format the numbers in all td.votes cells with 2 decimals"
  expect: "$('td.votes').textContent === '7.00'"
- id: number-rows
  role: action
  phrases: ["number [table] =rows (of|in) {el} in [their] first (cell|column)", "put (row number|1 , 2 , 3 […]) in first (cell|column) of (tbody row|row) (of|in) {el}"]
  code: "[...(@el.tBodies?.[0] ?? @el).rows].forEach((row, index) => (row.cells[0].textContent = index + 1));"
  kinds: {el: table}
  flags: [script]
  ask: "number the rows of #t in the first cell"
  expect: "$$('#t td')[1].textContent === '2'"
- id: put-counted
  role: action
  phrases: [
    "(keep|have) {el} (showing|saying|reading) {shape:quoted} [,] (for|with|where n be|n being) {val}",
    "(show|put|display) {shape:quoted} <at> {el} [,] (for|with|where n be|n being) {val}"]
  code: "@el:out = @shape:shaped;"
  flags: [pure, keeps_it]
  ask: 'keep #n showing "N picked" for however many .pick checkboxes are ticked'
  expect: "/^\\d picked$/.test($('#n').textContent)"
- id: add-up-column
  role: action
  phrases: ["(add up|sum [up]|total [up]) [numbers in|values in] {n:column_place} (column|cell) (of|in) {src:a_table}"]
  code: 'const total = [...@src.tBodies[0].rows].reduce((sum, row) => sum + (Number([...row.cells].at(@n)?.textContent.replace(/[^\d.-]/g, "")) || 0), 0);'
  kinds: {src: table}
  gives: total
  flags: [script, pure]
  ask: "total up the first column of table#a and write it into #b"
  expect: "$('#b').textContent === '3'"
- id: back-to
  role: action
  phrases: ["[change|switch|put|set] [it] back to {val:message}", "(revert|reset) [it] to {val:message}"]
  code: "@el:out = @val;"
  defaults: {el: out}
  flags: [pure, keeps_it]
  ask: 'clicking #a changes #b to "Hi" and back to "Ho" after 2 seconds'
  expect: "$('#b').textContent === 'Ho'"
- id: put-banded
  role: action
  phrases: [
    "show {val} as {low:quoted} \\( (under|below) {a:number} \\) , {middle:quoted} \\( {b:number} (to|-) {c:number} \\) [,] (or|and) {high:quoted} \\( {d2:number} (+|or more) \\) <at> {el}"]
  code: "const amount = @val;\n@el:out = amount < @a ? @low : amount < @d2 ? @middle : @high;"
  flags: [pure, keeps_it]
  ask: 'show the length of #a as "x" (under 1), "y" (1 to 3) or "z" (4+) in #b'
  expect: "$('#b').textContent === 'y'"
- id: convert-value
  role: action
  phrases: ["(convert|turn|change) {val} (to|into) {how:transformation} and <write> (it|result) <at> {el}"]
  code: "@el:out = @val:group.@how;"
  flags: [pure, keeps_it]
  ask: "clicking #go converts the value of #a to uppercase and shows it in #b"
  expect: "(type($('#a'), 'x'), $('#go').click(), $('#b').textContent === 'X')"
- id: move-selected
  role: action
  phrases: ["move selected option from {src:el} to {el}"]
  code: "@el.append(...@src.selectedOptions);"
  kinds: {el: select, src: select}
  flags: [script]
  ask: "clicking #go moves the selected options from #a to #b"
  expect: "$('#b').options.length > 2"
