- id: items
  on: [listing, choice, links, accordion, tabs, pressable, dialog, address, keywords, section, fieldset, link]
  takes: items
  phrases: [
    "(with|of|for) =numbers [from]", where,
    "[with|and] [these|following] [list|menu] (item|option|choice|entry|step|term|question|section|tab|button|keyword) [be|for|of|saying|labelled]",
    "(of|for|with|between|from|contain|list|offer|out of|to (choose|pick) (from|between))",
    "(song|track|name|player|ingredient|task|rule|color|size|level) :"
  ]
  ask: "ordered list in html. items: Methods"
  check: "$$('li').length === 1"
- {id: links, takes: items, on: [links], phrases: ["[with] [<how_many>] (link|page) [to|for]", "link to"], ask: "navbar with links to Home (/), Blog (/blog)", check: "$$('a')[1].pathname === '/blog'"}
- {id: item-noun, on: [listing, choice, links], phrases: ["[as] (=links|=options|=items|=choices)", "in (that|this) order", "(use|as|in) (ul|unordered list)"], ask: dropdown with Red and Blue options, check: "$$('option').length === 2"}
- id: count
  on: [listing, choice, links, accordion, tabs]
  phrases: [
    "{n:how_many} [list|menu] (item|option|choice|entry|step|term|question|section|link|page|bullet [point]|panel)", "top {n:how_many}",
    "(of|with|for) {n:how_many} {x:subject}"
  ]
  set: {count: $n}
  ask: html list with 4 items
  check: "$$('li').length === 4"
- {id: counted, on: [radios, tabs], before: ["{n:how_many}"], set: {count: $n}, ask: four radio buttons, check: "$$('input').length === 4"}
- id: chosen
  phrases: ["[with|and|have] {t:wording} [option|one] [should|must] [be] [<initially>] <picked> [<initially>]", "(<starts>|preselect|pre select|precheck|select|tick|check) {t:marked} [<initially>]", "(default [option|choice] [<is>|to]|preselect|pre select) {t:wording}", "{t:marked} by default"]
  set: {chosen_text: $t}
  ask: "html dropdown of Red, Green, Blue with Green preselected"
  check: "$('select').value === 'green'"
- {id: chosen-place, phrases: ["{p:place} [one|option|item|tab] [should] [be] [<initially>] (<picked>|open|active) [<initially>]", "{p:place} [one|link|item] [be|as|mark [as]] (current|active) [page|one]"], set: {chosen_at: $p}, ask: "radio buttons for A1, B2 and C3, first one checked", check: "$('input').checked"}
- id: current
  on: [nav, pagination, stepper]
  phrases: [
    "[mark] [page] {t:wording} [link] [be|as|mark [as]|be mark as] (current|active) [page|one|link]", "(current|active) [page] [<is>] {t:marked}",
    "we be on {t:marked} [page]", "{t:wording} [be|as|(mark|flag) [as]] current step", "{t:marked} be page (we|you|i|user) be on"
  ]
  cues: ["{t:word} page && [that|this] [one|link] [as] current page"]
  words: mark flag aria screen reader copy go page assistive tech
  set: {chosen_text: $t}
  ask: nav with Home, Shop, Help. Shop is the current page
  check: "$('[aria-current]').textContent === 'Shop'"
- id: last-current
  on: [breadcrumb]
  phrases: [
    "[which|last [one|item]] [be|as] [mark as] (current page|page (we|you|i|user) be on|current)",
    "(follow|use|with) [usual|standard] aria [pattern|attribute|markup]", aria current, "[last [one|item]] [be] not link"
  ]
  ask: breadcrumb Home > Garden > Hoses, the last is the current page
  check: "$('[aria-current]').textContent === 'Hoses'"
- id: numbering
  on: [list]
  phrases: [
    "{t:numbering} list", "[use|with|in|number with] {t:numbering} [instead of number]", "{t:numbering} [(instead of|rather than|not) (number|1 , 2 , 3)]",
    '{t:numbering} \( (a , b , c|i , ii , iii) \)', "(=labelled|=labeled|=marked) [with] {t:numbering}"
  ]
  set: {type: $t, tag: ol}
  ask: ordered list with capital roman numerals
  check: css('li', 'list-style-type') === 'upper-roman'
- id: start
  on: [list]
  phrases: [
    "[that] [numbering] (start|begin|continue|count) [count|number] (at|from|with|on) [number|step] {n:number}",
    "(carry on|pick up|resume) (at|from) [number|step] {n:number}", "first (item|step|one) be [number] {n:number}"
  ]
  words: number numbering previous
  set: {start: $n, tag: ol}
  ask: numbered list starting at 5
  check: "$('ol').start === 5"
- {id: roman-start, on: [numbered], phrases: ["[that] (start|begin) (at|from|with) {n:word}"], set: {start: "${n|roman}"}, ask: ordered list in roman numerals that begins at IV, check: "$('ol').start === 4"}
- id: reversed
  on: [list]
  phrases: [
    =reversed, "[number] [in] (reverse|descending) [order]", "[that] (count|go|run) (down|backward|backwards) [from {n:number}] [to 1]", countdown,
    "number [it|them] {n:counting_down}", "(count|go|run) (down|backward|backwards) [:|,] {n:counting_down}"
  ]
  words: automatically
  set: {reversed: true, start: $n, tag: ol}
  ask: ordered list counting down from 5
  check: "$('ol').reversed && $('ol').start === 5"
  sure: true
- id: each-a-link
  on: [list]
  phrases: ["[where] (=each|=every|=all) [item|one] (be|as) link", as =links]
  set: {linked: true}
  ask: html list of Apples and Pears where each is a link
  check: "$$('li a').length === 2"
- {id: no-bullets, on: [list], phrases: ["(no|without) (bullet|marker) [point]"], set: {style: "list-style: none"}, ask: html list without bullets, check: "css('li', 'list-style-type') === 'none'"}
- {id: groups, on: [select], phrases: ["[<how_many>] =groups", "[use|with|in] (optgroup|option group)", "=grouped [by {x:word}|into|under|as]"], ask: "select with optgroups: Hot (tea, coffee) and Cold (juice, water)", check: "$$('optgroup').length === 2"}
- id: columns
  on: [table]
  takes: columns
  phrases: ["[with|and] [<how_many>] (column [header|heading]|=cols|header [row|cell]|heading|th) [be|for|of|named|called]"]
  ask: html table with headers Name, Age
  check: "$$('th').length === 2"
- id: trailing-columns
  on: [table]
  phrases: ["{c:heading_name}+ [as] (=columns|=headers|=headings|column header)"]
  set: {columns: "${c|several}"}
  ask: html table, Name and Age columns
  check: "$$('th').length === 2"
- id: table-rows
  on: [table]
  takes: rows
  phrases: [
    "[with|and] [<how_many>] [data|body] (row|data) [be|for|of|with]", ":", ".", ";", ",", ", then", with, and, for, "?",
    "(one|sample|example) [data] row [be|for|of|with]"
  ]
  ask: html table with columns Name, Age and rows Ana 30, Ben 41
  check: "$('table').rows[2].cells[0].textContent === 'Ben'"
- {id: row-names, on: [table], takes: row_names, phrases: ["[with|and] row (for|each for)"], ask: "table with columns Day, Opens and rows for Saturday and Sunday", check: "$$('tbody th').length === 2 && $$('td').length === 2"}
- {id: column-count, on: [table], phrases: ["{n:how_many} (column|col)"], set: {column_count: $n}, ask: html table with 3 columns and 2 rows, check: "$$('td').length === 6"}
- id: row-count
  on: [table]
  phrases: ["{n:how_many} [empty|blank|data|body] row", "for {n:how_many} [made up|sample|example] {x:subject}"]
  set: {row_count: $n}
  ask: html table with four rows
  check: "$$('tbody tr').length === 4"
- {id: bordered, on: [table], phrases: ["with [visible] (border|grid line)", =bordered], set: {border: "1"}, ask: html table with a border, check: "css('td', 'border-top-width') === '1px'"}
- id: bare-columns
  on: [table]
  takes: columns
  phrases: ["<how_many> column [table] (,|:)", of, ":", with]
  ask: html table of Country and Capital. France - Paris, Peru - Lima
  check: "$$('td').length === 4"
- id: footer-row
  on: [table]
  takes: totals
  phrases: ["(footer|tfoot|total|=totals) row [with|of|say|show|read]", "tfoot [with|of|say|show]"]
  ask: "html table with columns Item, Cost, rows: Tea 2, Bun 3. footer row: Sum, 5"
  check: "$('tfoot').rows[0].cells.length === 2"
  sure: true
- {id: grid, on: [table], phrases: ["{a:how_many} (x|by) {b:how_many}"], set: {row_count: $a, column_count: $b}, ask: 3x3 html table, check: "$$('td').length === 9"}
- id: caption
  phrases: [
    "caption it {t:marked}", "give it caption {t:wording}", "(caption|figcaption) [text] [underneath|below] [<is>|<says>] {t:wording}",
    "{t:marked} [as] caption", "caption [the] (table|image|photo|figure) {t:marked}"
  ]
  cues: ["{t:quoted} & (caption|figcaption)"]
  set: {caption: $t}
  ask: html table with the caption Opening hours
  check: "$('caption').textContent === 'Opening hours'"
- {id: some-caption, phrases: ["(with|and) (caption|figcaption) [under it|underneath|below [it]]"], set: {caption: Caption}, ask: html image with a caption, check: "$('figcaption')"}
- {id: row-headers, on: [table], phrases: ["row [and column] (header|heading)", "[make] {x:word} name [be|as] row header", "first (column|cell [(of|in) row]) [be|as] [row] (header|th)"], set: {row_headers: true}, ask: "html table, columns Day, Opens. rows: Mon, 9; Tue, 10. with row headers", check: "$$('tbody th[scope=row]').length === 2"}
- id: table-parts
  on: [table]
  phrases: ["(turn|convert|make) (this|these) [csv|data] (into|to)", "[proper|correct] scope [attribute]", "(from|of|for) (this|these|following) [csv|data]"]
  ask: html table with proper scope attributes
  check: "$('thead th[scope=col]')"
- {id: series, on: [listing, choice], phrases: ["(of|with|for|list) {s:series}"], set: {items: "${s|several}"}, ask: dropdown of the days of the week, check: "$$('option').length === 7"}
- {id: list-subject, on: [listing], takes: items, phrases: ["(of|for|with) {x:subject} :"], ask: "html list of my hobbies: reading, hiking and chess", check: "$$('li').length === 3"}
- id: summed
  on: [table]
  phrases: ["(total|=totals) row", "(footer|tfoot) [row] with total"]
  cues: ["total [row] [of|:|be] {n:price} & ?(footer|tfoot) [row]", "total & (footer|tfoot|bottom) [row] & ?{n:price}"]
  words: table footer bottom last row sum add up
  set: {summed: true, total: $n}
  ask: html table with columns Item, Cost and rows Tea 2, Bun 3, and a total row
  check: "$('tfoot td').textContent === '5'"
- {id: page-of, on: [pagination], phrases: ["[for|on|at] page {p:number} of {n:number}"], set: {chosen_at: $p, count: $n}, ask: html pagination for page 2 of 4, check: "$('[aria-current]').textContent === '2'"}
- id: stepping
  on: [pagination]
  phrases: ["(previous|prev) (and|/) next [link|button]", "(previous|prev) (and|/|,) next"]
  set: {stepping: true}
  ask: html pagination for page 2 of 4, with previous and next links
  check: "$('[rel=next]').search === '?page=3'"
- id: all-shown
  on: [select]
  phrases: [
    "[show] [all] {n:how_many} [option|row] (visible|=showing|=shown) [at once|without scroll]",
    "show [all] {n:how_many} (option|row|item) [at (once|time)]"
  ]
  set: {size: $n}
  ask: html list box with A, B, C, all three visible
  check: "$('select').size === 3"
- {id: with-headings, on: [contents], phrases: ["[include|with|and] [section] heading [with [matching] id]"], ask: "html table of contents: Setup, Usage, and the headings with their ids", check: "!!$('h2#usage')"}
- id: item-off
  phrases: [
    "{t:marked} [option] [be (unavailable|sold out|full|out of stock) [,] (so|and) [it]] [should|must] [be] (=disabled|gray out|unselectable)",
    "=disable {t:marked} [option]", "{t:marked} [option] (=disabled|gray out|unselectable)",
    "{t:marked} [option] (should|must) [still] (be|stay|show|appear) [in list|there|visible|=listed] but not [be] (pickable|selectable|choosable|clickable)"
  ]
  words: sell out unavailable full stock
  set: {off_text: $t}
  ask: html dropdown with Tea and Milk. Milk is disabled
  check: "$$('option')[1].disabled && !$('select').disabled"
- id: letter-start
  on: [list]
  phrases: ["(start|begin) (at|from|with) [letter] {n:word}"]
  set: {start: "${n|letter}", tag: ol}
  ask: ordered list with lowercase letters that begins at e
  check: "$('ol').start === 5"
- id: trailing-rows
  on: [table]
  phrases: ["{c:heading_name}+ [as] =rows", "{c:heading_name}+ down (side|left)"]
  set: {row_names: "${c|several}", corner: true}
  ask: html table with Name and Age columns and Ann and Bo as rows
  check: "$$('tbody th').length === 2"
- id: headed
  on: [table]
  phrases: [
    "[proper] (thead [(and|/|,) tbody] [[,] [and] tfoot]|header row|=headers|th [cell]|header cell|column header)",
    "first (row|line) [be|as] header [row]"
  ]
  set: {headed: true}
  ask: html table with thead and tbody
  check: "$('thead th[scope=col]')"
- id: heading-group
  on: [table]
  phrases: ["{g:caps} [header|heading|cell] <spanning> [<how_many>] [own] [sub] [column|header] [,|:|for] {s:heading_name}+ [column|sub column|subheader] [beneath it|under it|below it]"]
  words: two row header level two
  set: {"span:$g": "${s|several}"}
  ask: html table where Score spans Home and Away
  check: "$('th[colspan]').textContent === 'Score'"
- id: tall-heading
  on: [table]
  phrases: ["{g:caps} [header|heading|cell|column] [beside it|next to it] <spanning> (both|two) [header] row"]
  set: {"span:$g": true}
  ask: html table where Score spans Home and Away, and Match spans both rows
  check: "$('th[rowspan]').textContent === 'Match'"
- id: merged
  on: [table]
  phrases: ["[{x:caps}] in (one|single) =merged cell", "merge (repeated|duplicate|same) [first] (cell|name)"]
  set: {merged: true}
  ask: "html table with columns Day, Class, rows: Mon, Art; Mon, Gym. Mon in one merged cell"
  check: "$('td').rowSpan === 2"
- id: compared
  on: [table]
  phrases: ["(for|of|compare) {c:heading_name}+ [=plans|=products|=tiers]", "{c:heading_name}+ (across|along) top"]
  set: {columns: "${c|several}", corner: true}
  ask: html table for Basic and Pro, with rows for Price and Seats
  check: "$$('thead th').length === 3"
- id: hrefs
  on: [links]
  phrases: ["[link|go|point] to {h:href}+ [respectively]"]
  set: {hrefs: "${h|several}"}
  ask: html nav for Home and Work linking to index.html and work.html
  check: "$$('a')[1].pathname.endsWith('work.html')"
- id: some-prompt
  on: [select]
  phrases: ["(blank|empty|placeholder) (first option|option [first|at top])", "(nothing|no option) [be] <picked> <initially>"]
  set: {prompt: Please choose}
  ask: html dropdown of Tea and Milk with a blank first option
  check: "$('select').value === ''"
- {id: bare-value, on: [gauge], phrases: ["{a:amount}"], set: {value: $a}, ask: html meter for battery 0.35, check: "$('meter').value === 0.35"}
- id: inner-kind
  on: [list]
  phrases: [
    "(inner|nested|sub) (one|list|item|level) [be|as|with|use|should be] {k:list_kind}",
    "{k:list_kind} (inside|for (inner|nested|sub) (one|list|item|level))"
  ]
  set: {inner_tag: $k}
  ask: "html numbered list: Tea (Green, Black) and Juice (Lime, Pear), inner ones bullets"
  check: "$$('ol ul li').length === 4"
  sure: true
- id: outer-kind
  on: [list]
  phrases: ["(outer|top level|main) (one|list|item|level) [be|as|with|use|should be] {k:list_kind}"]
  set: {tag: $k}
  ask: "html nested list: Tea (Green, Black) and Juice (Lime, Pear), outer list numbered"
  check: "$$('ol > li').length > 1"
  sure: true
- id: item-class
  on: [listing]
  phrases: ["(each|every|all) [list] (li|item) [with|have|get|should have] class [<is>] {v:token}", "class {v:token} on (each|every|all) [list] (li|item)"]
  set: {item_class: "${v|names}"}
  ask: html list of Sword and Shield, each li with class item
  check: "$$('li.item').length === 2"
  sure: true
