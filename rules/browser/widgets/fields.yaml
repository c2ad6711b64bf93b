- id: select-all
  phrases: ["(select|check|tick|toggle) all", "master checkbox", "(check|tick) (/|and|or) (uncheck|untick)"]
  signs: ["all tick|check|select every|each|all checkbox|check|box|row"]
  members:
    master: {default: "#select-all", hints: all master toggle header, tag: checkbox}
    boxes: {default: .item, hints: row item check box pick option, many: true, tag: checkbox}
  options:
    follows: ["(if|when) [any|one] [<kind>] be (=unticked|=unchecked)"]
    partly: ["(when|if) [only] some [<kind>|of them] be (ticked|checked|selected) [,] ... indeterminate", "[go|be|become|show] indeterminate [state] [(when|if) [only] some [of them] be (ticked|checked|selected)]"]
  words: every other when once all none ticked get itself checkbox checkboxes check uncheck tick untick toggle match state follow sync same select deselect or
  code: |
    @master.addEventListener("change", () => {
    @boxes.forEach((box) => (box.checked = @master.checked));
    });

    @boxes.forEach((box) => {
    box.addEventListener("change", () => {
    @master.checked = @boxes.every((other) => other.checked);
    @?partly @master.indeterminate = !@master.checked && @boxes.some((other) => other.checked);
    });
    });
  ask: "select all checkbox: #all should check/uncheck every .row"
  act: "@master.click();"
  expect: "@boxes.every((box) => box.checked)"
- id: character-counter
  phrases: [
    "<chars> (counter|count|countdown)", "<chars> [be] (left|remaining)", "remaining <chars>", "how many <chars>", "number of <chars>",
    "(limited|limit) to {n:number} <chars>"]
  signs: ["character|char left|remaining|count|used|typed"]
  members:
    field:
      default: "#message"
      hints: textarea input message bio comment text tweet field box note typed type for
      tag: textarea
    output: {default: "#count", hints: count counter remaining left chars char span out show}
  options:
    flag: [
      "add {flag:state_class} [to it] (when|if|once) (it|count) (go|be|drop) (below (0|zero)|negative|over [limit])",
      "(add|give|get|toggle) [<written>|it] {flag:state_class} [(to|on) (it|<written>)] (when|if|once|while) [it|count|<who>|text|length] [go|be|'re|get] (over|past|exceed) [limit|it|that]"]
    max: [
      "of {max:number} <chars>", "(max|maximum|limit|maxlength|out of|cap|from|up to|allow) [length] [be|of|=|:] {max:number} [<chars>] [max|limit]",
      "{max:number} [<chars>] (max|limit|maximum|minus [its|current] length)", "limited to {max:number} [<chars>]", "to {max:number} <chars>"]
    left: [left, remaining, remain]
    ratio: ["[like|as|format|formatted (as|like)|e.g] {sample:ratio}"]
    worded: ["[like|as|format|formatted (as|like)|e.g] {sample:counted}"]
    low: ["(add|give it|get) {warn:state_class} [(to|on) (it|<written>)] (when|if|once) [there be] (fewer than|less than|under) {low:number} [<chars>] (remain|be left|left)"]
    caps: [limit]
  words: still correct load initial character characters char type typing typed length number current many how used update as they user
  code: |
    function update() {
    @!left @!max @!ratio @!worded @output.textContent = @field.value.length;
    @!left @?max @!ratio @!worded @output.textContent = `${@field.value.length}/@max`;
    @?left @?max @!ratio @!worded @output.textContent = @max - @field.value.length;
    @?left @!max @!ratio @!worded @output.textContent = @field.maxLength - @field.value.length;
    @?ratio @!left const count = @field.value.length;
    @?worded @!left @!max const count = @field.value.length;
    @?worded @?max const count = @max - @field.value.length;
    @?ratio @output.textContent = @sample;
    @?worded @output.textContent = @sample;
    @output.classList.toggle(@warn:class, @max - @field.value.length < @low);
    @?max @output.classList.toggle(@flag:class, @field.value.length > @max);
    @!max @output.classList.toggle(@flag:class, @field.value.length > @field.maxLength);
    }

    @?caps @!flag @field.maxLength = @max;
    @field.addEventListener("input", update);
    update();
  ask: 'character counter for #bio in #count, like "12/200"'
  act: "globalThis.before = @output.textContent; type(@field, 'abcdefghijk');"
  expect: "@output.textContent !== before"
- id: filter-list
  phrases: [filter, live search, "search (filter|as)", "hide ... (not|no) (contain|match|include)", "only ... (contain|match|matching|include)"]
  signs: ["type match|contain hidden|hide", "hide|only|narrow type|search|typed|typing contain|match|include"]
  members:
    query: {default: "#search", hints: find search filter q query input box type typing, tag: input}
    list: {default: "", hints: list ul results items li names in, tag: ul}
    table: {default: "", hints: table row rows tbody tr, tag: table}
    items: {default: "", hints: item card product row entry, many: true}
    none: {default: "", hints: none empty no nothing}
    count: {default: "", hints: count counter number many total shown}
  options:
    things: ["list of {what:word}"]
    case: ["<ignoring_case>"]
    typed: [type, search, input, filter]
    hides: [
      "(do not|not) (contain|match|include)", non matching, "(hide|hiding) ... (not|no) (contain|match|include)", "(do not|not) (contain|match|include) [it|text]",
      "whose text (do not|not) (contain|include)"]
    nothing: ["(if|when) (nothing|none|no <kind>) match", "(if|when) there be no (match|result)"]
    cleared: [
      "(when|if) (it|box|input|field|search) be (empty|cleared|emptied) [,] [show] (everything|all|them) [again|come back]",
      "(empty|clearing|clear|blank) [it|<kind>|search|query] [should] (show|bring back|restore) (everything|all|them) [again]"]
    hidden: ["hidden (attribute|property)"]
    column: ["[only] [in|on|by|against] {column:ordinal} (column|cell) [only]"]
    key: ["{key:data_key}"]
  needs: [typed]
  words: find narrow real ignoring again back product entry search type typing typed as user text contain containing match matching include only hide hidden visible whose query substring term li item items row rows rest others those stay leave down what whatever many count number anywhere part
  code: |
    @?items const rows = () => @items;
    @!items @?table const rows = () => [...@table.querySelectorAll("tr")].filter((row) => row.querySelector("td"));
    @!items @!table const rows = () => [...@list.children];

    @query.addEventListener("input", () => {
    const wanted = @query.value.trim().toLowerCase();
    @?column const matches = (row) => row.cells[@column:index].textContent.toLowerCase().includes(wanted);
    @?key const matches = (row) => (row.dataset.@key:camel ?? "").toLowerCase().includes(wanted);
    @!column @!key const matches = (row) => row.textContent.toLowerCase().includes(wanted);
    rows().forEach((row) => {
    @!hidden row.style.display = matches(row) ? "" : "none";
    @?hidden row.hidden = !matches(row);
    });
    setVisible(@none, !rows().some(matches));
    @count.textContent = rows().filter(matches).length;
    });
  ask: "filter the items in #list as I type in #search, case insensitive"
  act: "type(@query, 'zzz');"
  expect: "rows().length > 0 && !rows().some(shown)"
- id: show-password
  phrases: [
    "(show|hide|reveal|toggle) [/ hide|or hide|and hide] password", "password (visibility|toggle|reveal)", 'between [type] (password|"password") and (text|"text")',
    'between [type] (text|"text") and (password|"password")']
  signs: ["password|pw reveal|show tick|check|checkbox", "password|pw|pwd toggle|switch|flip|reveal hidden|visible|text|show|masked"]
  members:
    field: {default: "#password", hints: password pw pass pwd input field, tag: input}
    toggle: {default: "#toggle-password", hints: toggle show reveal eye button btn peek checkbox, tag: button}
  options:
    labels: [
      "between {show:quoted} and {hide:quoted}", "between {hide:quoted} and {show:quoted}",
      "{hide:quoted} (when|while) [it be|password be] (visible|shown|showing) ... {show:quoted} [otherwise|when hidden]", "between {show:label} and {hide:label}",
      "{show:quoted} (or|/|and) {hide:quoted}", "{hide:quoted} (or|/|and) {show:quoted}"]
  words: ticking tick untick unticking checkbox what between hidden visible masked plain reveal mask clicked toggle switch flip type password visibility hide back forth show
  code: |
    @toggle.addEventListener("click", () => {
    const reveals = @field.type === "password";
    @field.type = reveals ? "text" : "password";
    @toggle.textContent = reveals ? @hide : @show;
    });
  ask: "show/hide password button, input is #pw and button is #reveal"
  act: "@field.type = 'password'; @toggle.click();"
  expect: "@field.type === 'text'"
- id: growing-textarea
  phrases: ["(auto|automatically) (grow|resize|expand)", autogrow, autoresize, "(grow|expand|resize) (with|to fit) [its] (content|text)"]
  signs: ["textarea grow|taller|expand"]
  members:
    field: {default: textarea, hints: textarea message reply comment, tag: textarea}
  options:
    fits: ["(never|not|no|without) [have|show|need|get] (scrollbar|scroll bar|scroll)"]
    max: ["(up to|max [height] [of]) {max:number} px [[and] then scroll]"]
  words: shrink delete deleted remove back scrollbar automatically height type typing user as taller fit content
  code: |
    @field.addEventListener("input", () => {
    @field.style.height = "auto";
    const borders = @field.offsetHeight - @field.clientHeight;
    @!max @field.style.height = `${@field.scrollHeight + borders}px`;
    @?max @field.style.height = `${Math.min(@field.scrollHeight + borders, @max)}px`;
    });
  ask: "textarea #reply should grow with its content up to 200px"
  act: "type(@field, 'a');"
  expect: "@field.style.height.endsWith('px')"
- id: image-preview
  phrases: ["preview [of] [chosen|selected|picked|uploaded] (image|photo|picture)", "(image|photo) preview"]
  signs: ["preview file|chosen|picked|selected|upload|choose|pick image|img|photo|picture"]
  members:
    picker: {default: "#file", hints: file upload input picker avatar picked chosen, tag: file}
    image: {default: "#preview", hints: preview img image, tag: img}
  words: file selected picked pick choose chosen select before upload uploading change user
  options:
    reader: ["FileReader"]
    images: ["(ignore|skip) (file that be not image|non image [file]|anything that be not image)"]
  code: |
    @picker.addEventListener("change", () => {
    const [file] = @picker.files;
    if (!file) return;
    @?images if (!file.type.startsWith("image/")) return;
    const reader = new FileReader();
    reader.addEventListener("load", () => (@image.src = reader.result));
    reader.readAsDataURL(file);
    });
  ask: "preview the image picked in #upload in #preview"
  act: "Object.defineProperty(@picker, 'files', { value: [{}] }); fire(@picker, 'change');"
  expect: "@image.src === 'data:,'"
- id: matching-fields
  phrases: [setCustomValidity]
  members:
    first: {default: "#password", hints: password email pw, tag: input}
    second: {default: "#confirm", hints: confirm repeat again 2 email2 password2 pw2, tag: input}
  options:
    same: [match, "be same"]
    message: ["[with] [message] {message:quoted}"]
  defaults: {message: The values do not match.}
  needs: [same]
  words: check validate
  code: |
    function compare() {
    @second.setCustomValidity(@first.value === @second.value ? "" : @message);
    }

    @first.addEventListener("input", compare);
    @second.addEventListener("input", compare);
  ask: "check #password and #confirm match using setCustomValidity"
  act: "type(@second, 'x');"
  expect: "!@second.checkValidity()"
- id: unsaved-warning
  phrases: ["(warn|confirm|prompt|ask) [<who>] before (leave|close) [page|tab]", beforeunload]
  signs: ["warn|warning|confirm leave|leaving|close|navigate"]
  members: {form: {default: form, hints: form editor, tag: form}}
  options:
    changed: ["(unsaved|unsubmitted) (changes|edits)", "be (changed|edited|modified|dirty)", "[<who>|they 've] [have] (changed|edited|typed|modified) (anything|something)"]
    sent: [
      "[but] not (when|on|if|while) (it|form) be [be] (=submitted|=saved)", "[but] not (when|on|if) (submit|save) [it]", "and have not (=submitted|=saved) [it|yet]",
      "unless (it|form) be [being] (=submitted|=saved)"]
  needs: [changed]
  words: anything any field leaving page if before has
  code: |
    let isEdited = false;
    @form.addEventListener("input", () => (isEdited = true));
    @form.addEventListener("submit", () => (isEdited = false));
    window.addEventListener("beforeunload", (event) => {
    if (isEdited) event.preventDefault();
    });
  ask: "warn before leaving the page if #editor has unsaved changes"
  act: "fire(@form, 'input'); fire(window, 'beforeunload');"
  expect: "calls.includes('prevented')"
- id: sortable-table
  phrases: ["sort [rows of] table", sortable table, "sort ... by [that|clicked] column"]
  signs: ["sort th|header|heading|column click"]
  members:
    table: {default: table, hints: table, tag: table}
    header: {default: "", hints: header heading col, tag: th, inside: table}
  options:
    column: ["{column:ordinal} (cell|column|td)", "which be {column:ordinal}", "column {column:number}"]
    clicks: [click]
    down: ["<downward>"]
    up: ["<upward>", "<upward> ... <downward>"]
    falls: ["<downward> ... <upward>"]
    money: ["[value] like <currency> {sample:number}"]
  needs: [clicks]
  words: then flip flipping body tbody header same first second row rows column ascending number numbers numeric numerically text alphabetically their one every alphabetical a z each reverse alternate toggle swap again order
  code: |-
    @?header const headers = [@header];
    @!header const headers = @table.querySelectorAll("th");

    headers.forEach((header) => {
    header.addEventListener("click", () => {
    @?up const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    @!up @!down @!falls const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    @!up @?down @!falls const sign = header.getAttribute("aria-sort") === "descending" ? 1 : -1;
    @!up @?falls const sign = header.getAttribute("aria-sort") === "descending" ? 1 : -1;
    @?column @?header const text = (row) => row.cells[@column:index].textContent.trim();
    @!column const text = (row) => row.cells[header.cellIndex].textContent.trim();
    @?column @!header const text = (row) => row.cells[header.cellIndex].textContent.trim();
    const number = (text) => Number(text.replace(/[$£€%,]/g, ""));
    const compare = (a, b) => number(a) - number(b) || a.localeCompare(b);
    const rows = [...@table.tBodies[0].rows].filter((row) => row.querySelector("td"));
    @table.tBodies[0].append(...rows.sort((a, b) => sign * compare(text(a), text(b))));
    headers.forEach((other) => other.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    });
    });
  ask: "click a th to sort table #report, click again to reverse"
  act: "headers[0].click();"
  expect: "headers[0].hasAttribute('aria-sort')"
- id: limit-checked
  phrases: ["(limit|restrict) ... to {most:number}", "(at most|no more than|max|maximum [of]|only allow|up to) {most:number} ... (checked|ticked|selected|checkbox)"]
  members: {boxes: {default: 'input[type="checkbox"]', hints: checkbox box option topping, many: true, tag: checkbox}}
  options:
    most: ["(to|at most|no more than|max|maximum [of]|only allow|up to) {most:number}"]
    ticks: [checkbox, "=checked", "=ticked"]
    disables: [
      "disable (=unticked|=unchecked|other|remaining) [one|box|checkbox] [(once|when) ({most:number}|limit) be (=ticked|=checked|=reached|=selected)] [, and|and] [[re] enable them [again] (when|once|if) one be (=cleared|=unticked|=unchecked)]",
      "disable (rest|others|unchecked [ones]|remaining [ones])", disable]
  needs: [most, ticks]
  words: choose pick tick check ticked most once time selected allow enable again untick rest if limit reach than more no only up can
  code: |
    @boxes.forEach((box) => {
    box.addEventListener("change", () => {
    const count = @boxes.filter((other) => other.checked).length;
    @!disables if (count > @most) box.checked = false;
    @?disables @boxes.forEach((other) => (other.disabled = count >= @most && !other.checked));
    });
    });
  ask: "limit checkboxes .topping to 2 checked at most"
  act: "@boxes.forEach((box) => box.click());"
  expect: "@boxes.filter((box) => box.checked).length === Math.min(3, @most)"
  signs: ["most|max|maximum|limit tick|check|checkbox|pick|choose|select"]
- id: filter-by-category
  phrases: ["(filter|category) button", "filter ... by category", "only ... (same|matching|that) (category|data category)"]
  signs: ["category|type|data only|filter matching|match|same|that button", "button show only tag|category"]
  members:
    buttons:
      default: "[data-filter]"
      hints: filter btn button chip
      many: true
      tag: button
      attributes: 'data-@key="c%"'
    items:
      default: "[data-category]"
      hints: card item product project post
      many: true
      attributes: 'data-@key="c%"'
  options:
    filter: [data filter]
    all: [
      '("all"|=all) [button|value|filter] [should] show (everything|them|all)', '(one|button) with "all" [should] show (everything|them|all)', '"all"',
      "=all (show|shows) everything"]
    key: ["{key:data_key}"]
    same: ["[and] so do"]
    several: ["(several|multiple|more than one) [{what:word}] [,] (separated by spaces|space separated)", space separated]
  needs: [key]
  words: everything only match matching equal whose same hide rest others attribute value too show exact tag
  code: |
    @buttons.forEach((button) => {
    button.addEventListener("click", () => {
    const wanted = button.dataset.filter ?? button.dataset.@key:camel;
    for (const item of @items) {
    @?several const matches = item.dataset.@key:camel.split(/\s+/).includes(wanted);
    @!several const matches = item.dataset.@key:camel === wanted;
    item.style.display = wanted === "all" || matches ? "" : "none";
    }
    });
    });
  ask: "filter buttons: each .chip has data-filter, clicking shows only the .card whose data-category matches"
  act: "@buttons[1].click();"
  expect: "@items.filter(shown).length === 1"
- id: word-counter
  phrases: ["word (counter|count|limit)", "(how many|number of) words", "{n:number} =words"]
  members:
    field:
      default: "#message"
      hints: textarea input message bio comment text essay abstract field box type in
      tag: textarea
    output: {default: "#count", hints: count counter wc words word remaining left span out show give}
  options:
    flag: ["{flag:state_class}", "give <written> {flag:state_class}"]
    max: ["(max|maximum|limit|limited|out of|cap|up to|allow|over|past|more than) [be|of|to|:] {max:number} [word]", "{max:number} word [max|limit]"]
    left: [left, remaining]
    ratio: ["[like|as|format|formatted (as|like)|e.g] {sample:ratio}"]
    worded: ["[like|as|format|formatted (as|like)|e.g] {sample:counted}"]
    gaps: ["(double|multiple|extra|repeated) spaces [(or|and) (newlines|line breaks)] (should|must|do) not count [as [extra] words]"]
    zero: ["empty [box|text|textarea] should (be|say|show|give) 0"]
  words: word separated whitespace split run past over limit
  code: |-
    function update() {
    const words = @field.value.match(/\S+/g) ?? [];
    @!left const count = words.length;
    @?left const count = @max - words.length;
    @!ratio @!worded @output.textContent = count;
    @output.textContent = @sample;
    @output.classList.toggle(@flag:class, words.length > @max);
    }

    @field.addEventListener("input", update);
    update();
  ask: 'word counter for #essay in #wc, like "12 / 250"'
  act: "globalThis.before = @output.textContent; type(@field, 'a b c');"
  expect: "@output.textContent !== before"
- id: remember-box
  signs: ["save|remember|persist|store checked|ticked|checkbox localstorage|storage restore|reload|load|visit"]
  phrases: ["(save|remember|store) (checked|ticked) state"]
  members: {box: {default: "#remember", hints: remember checkbox box agree, tag: checkbox}}
  options: {store: ["{store:quoted}"], ticks: ["=checked", "=ticked", checkbox]}
  needs: [ticks]
  defaults: {store: checked}
  words: state whether under
  code: |-
    const saved = localStorage.getItem(@store);
    if (saved !== null) @box.checked = saved === "true";

    @box.addEventListener("change", () => localStorage.setItem(@store, @box.checked));
  ask: "save the checked state of #remember in localStorage and restore it on load"
  act: "@box.click();"
  expect: "localStorage.getItem(@store) === 'true'"
