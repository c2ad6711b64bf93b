- id: list
  kinds: [plain, flow, vague, listing]
  phrases: ["(turn|convert|make) (this|these) (into|to) [nested] [html] list", "[nested|shopping|to do|todo|grocery] [html] list"]
  words: item thing top level step
  defaults: {tag: ul, inner_tag: $tag, items: [Item 1, Item 2, Item 3]}
  html: |
    <ul tag="$tag">
      <group each="items">
        <li if="to"><a href="${to|address}" target="$target" rel="${target and 'noopener'}">$item</a></li>
        <li if="linked" unless="to"><a href="#">$item</a></li>
        <li if="sub">$item<ul tag="$inner_tag"><li each="sub">$item</li></ul></li>
        <li unless="to or sub or linked" class="$item_class">$item</li>
      </group>
    </ul>
  ask: nested html list, Fruit with apple and pear, Veg with leek and kale
  check: "$$('ul ul li').length === 4 && $$('li').length === 6"
- id: bullets
  like: list
  phrases: ["[nested] (bullet [point]|unordered|unnumbered) [html] list", bullet point, =bullets, ul]
  cues: ["list & (=bulleted|=bullets|unordered)"]
  ask: bulleted list of flour, eggs and milk
  check: "$$('ul > li').length === 3"
- id: numbered
  like: list
  phrases: ["[nested] (numbered|ordered) [html] (list|step)", ol]
  cues: ["list & (=numbered|=ordered)"]
  words: number step order ranking
  defaults: {tag: ol, inner_tag: ol}
  html: |
    <ol tag="$tag">
      <group each="items">
        <li if="to"><a href="${to|address}">$item</a></li>
        <li if="sub">$item<ol tag="$inner_tag"><li each="sub">$item</li></ol></li>
        <li unless="to or sub" class="$item_class">$item</li>
      </group>
    </ol>
  ask: "numbered list: boil water, add pasta, drain"
  check: "$$('ol > li').map(l => l.textContent).join() === 'boil water,add pasta,drain'"
- {id: link-list, like: list, kinds: [links], phrases: ["list of link to {x:subject} [page|site]", "[unordered|bullet] list of link"], defaults: {linked: true}, ask: "list of links: Docs (/docs), Blog (/blog)", check: "$$('li a').length === 2"}
- id: definitions
  kinds: [flow, listing]
  phrases: [
    "(definition|description) list", "glossary [list]", dl, "list [type] [meant|made] (of|for) term (and|with) (definition|description|meaning)",
    "term (and|/) (definition|description|meaning) list", "list of (definition|term)"
  ]
  words: term definition pair meaning list
  defaults: {items: [Term 1, Term 2], items_noun: Term}
  html: <dl><group each="items"><dt>$item</dt><dd>${detail or 'Definition'}</dd></group></dl>
  ask: "definition list: Latency = delay before data arrives, Bandwidth = data per second"
  check: "$$('dd').map(d => d.textContent).join() === 'delay before data arrives,data per second'"
  sure: true
- id: table
  kinds: [flow, vague]
  phrases: ["[data] table", timetable]
  cues: ["=columns & ~=rows"]
  words: data row column cell chart
  defaults: {columns: [Column 1, Column 2], columns_noun: Column, rows_noun: Row}
  html: |
    <table>
      <caption if="caption or heading">${caption or heading}</caption>
      <thead if="groups">
        <tr><group each="groups"><th if="sub" colspan="$detail" scope="colgroup">$item</th><th unless="sub" rowspan="2" scope="col">$item</th></group></tr>
        <tr><group each="groups"><th each="sub" scope="col">$item</th></group></tr>
      </thead>
      <group unless="groups"><thead if="columns_given or rowless"><tr><th each="columns" scope="col">$item</th></tr></thead></group>
      <tbody>
        <tr each="rows or row_names">
          <group each="sub" unless="off"><th if="first and row_headers" scope="row" rowspan="$detail">$item</th><td unless="first and row_headers" rowspan="$detail">$item</td></group>
          <group unless="sub"><th if="row_names or row_headers" scope="row">$item</th><group each="columns"><td unless="first and row_names or first and row_headers"></td></group></group>
        </tr>
        <tr unless="rows or row_names"><td each="columns"></td></tr>
      </tbody>
      <tfoot if="totals"><tr><group each="totals"><th if="first" scope="row" colspan="$detail">$item</th><td unless="first">$item</td></group></tr></tfoot>
    </table>
  ask: "html table with columns Item and Price, rows: Tea, 2.50; Coffee, 3.00"
  check: "$('table').rows.length === 3 && $('table').rows[2].cells[1].textContent === '3.00'"
  owns: [header, footer]
- id: menu-list
  kinds: [flow, listing]
  cues: ["menu (element|tag) && ?[menu of] button"]
  needs: [items]
  html: <menu><li each="items"><button type="button">$item</button></li></menu>
  ask: "html menu element: Cut, Copy"
  check: "$$('menu button').length === 2"
  sure: true
