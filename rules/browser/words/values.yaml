# Values and tests. A key that starts with "=" is the JavaScript that its phrases stand for.

typed_in: ["(whatever|what|what ever|anything) [be|'s|<who>] [have|be] (typed|entered|written|type|enter|write)", "(text|value|name) [<who>|that be] (typed|entered|type|enter)", "(typed|entered) (text|value|name)"]
who: [i, you, they, user, someone, somebody, visitor, people, we, customer, player, reader, person, anyone, student, guest]
chars: [character, char, letter]
storage:
  "= localStorage": [localStorage, local storage, localstorage]
  "= sessionStorage": [sessionStorage, session storage, sessionstorage]
stored_as: ["(under|as|with|using|in|at) [key|name] [of]", key, ", key", "\\( key", ", under [key]"]
reply: ["[json] (response|result|reply|json) [json|data|body|object]", "returned (json|object|data)"]

atom:
  "= @t:words": ["[text|message|word|string|error|error message] {t:quoted}"]
  "= @n": ["{n:number}"]
  "= @src:text": [
    "[current] (text|content|text content|textContent|code) (of|in|inside|from) {src:el}", "[current] (number|count) (in|inside|from) {src:el}",
    "{src:el} ['s] [current] (text|content|text content)"]
  "= @src:held": ["(whatever|what) be [currently] in {src:el}", "{src:written}", "{src:nickname}"]
  "= @src:value": [
    "(whatever|what) (be|'s) (picked|chosen|selected) in {src:el}", "value of {src:el} (slider|input|field)", "{src:written} (selection|choice)",
    "[current|selected|chosen|new] (value|color) (of|in|from) {src:el}", "{src:el} ['s] [current|selected|new] value", "<typed_in> (in|into) {src:el}",
    "(color|value|option|date) (picked|chosen|selected) (in|from|with) {src:el}", "(picked|chosen|selected) (color|value|date) (in|of|from) {src:el}"]
  "= @field:value": [
    "=typed (item|task|message|entry|word)", "same (text|value|thing)", "(selected|chosen|picked) (one|option)", "<typed_in>",
    "[its] [current|selected|chosen|picked|new] value", "(selected|chosen) (quantity|size|country|language|plan|category)", "(selected|chosen|picked) (color|date)",
    "(selected|chosen) option ['s] value", "(value|url) (of|in) (selected|chosen) option"]
  "= @field:value.trim()": ["[trimmed] (entry|input) text", "[its] trimmed (text|value|input)"]
  "= @src:value.trim()": ["trimmed (text|value) (of|in|from) {src:el}", "{src:el} ['s] trimmed (text|value)"]
  "= @it:text": ["its =contents"]
  "= @this:text": ["(its|their) [own] (text|text content|content|label)", "(clicked|that) <kind> 's (text|label)", "text of (clicked|that) <kind>"]
  "= @field:select.selectedOptions[0].text": ["(selected|chosen) option ['s] [visible] (text|label)", "[visible] (text|label) of (selected|chosen) option"]
  "= @src:select.selectedOptions[0].text": ["[visible] (text|label) of (selected|chosen) option (of|in) {src:el}"]
  "= @last": [it, that, result, "(new|updated|current) (number|count|total)", count, total, number, text]
  "= @src:value.length": [
    "(length|<chars> count) (of|in|for) {src:el}", "(number of|how many) <chars> [be] [typed|entered] (in|into|of) {src:el}", "{src:el} ['s] (length|<chars> count)"]
  "= @field:value.length": [
    "[current] (length|<chars> count) of (it|text)", "[current] <chars> count", "[its] [current] length",
    "(number of|how many) <chars> [typed|entered|<who> have typed|have be typed|it have|it contain]"]
  "= (@src:value.match(/\\S+/g) ?? []).length": ["[live] (word count|number of words|how many words) [be] (of|in|for) {src:el}"]
  "= (@field:value.match(/\\S+/g) ?? []).length": ["[current] word count", "(number of|how many) words [typed|it have|it contain]"]
  "= @src:all.length": ["(number of|count of|how many) {src:el} [there be|be on page|on page]"]
  "= [...@src:boxes].filter((box) => box.checked).length": [
    "[count] (number of|count of|how many) (checked|ticked|selected) {src:el}",
    "[count] (number of|count of|how many) [of] {src:el} [that] be [currently] (checked|ticked|selected)", "however many {src:el} be (checked|ticked|selected)"]
  "= [...@src:amounts].reduce((sum, cell) => sum + (Number(cell.value ?? cell.textContent) || 0), 0)": [
    "(sum|total) of [values of|numbers in|values in] (all|every) {src:el}", "(sum|total) of [values of|numbers in|values in] {src:plural}"]
  "= new Date().getFullYear()": ["(current|this) year"]
  "= new Date().toLocaleDateString()": ["(today ['s]|todays|current) date"]
  "= new Date().toLocaleTimeString()": ["current [local] time"]
  "= new Date().toLocaleString()": [current date and time]
  "= new URLSearchParams(location.search).get(@field:param)": [
    "[value of] {field:any} (query|url|query string|search) (parameter|param) [(from|in|of) [page] url]",
    "[value of] {field:any} (parameter|param) (from|in|of) [page] (url|query string)", "[value of] (query|url|query string) (parameter|param) {field:any} [(from|in) url]",
    "{field:any} [query] (parameter|param) (from|in|of) [page] (url|address)", "? {field:any} = (from|in) url", "{field:any} from query string",
    "? {field:name} [=] (from|in|of) [page] url"]
  "= location.href": ["current [page] ['s] (url|address)", "page ['s] (url|address)"]
  "= document.title": ["(page|document) ['s] title"]
  "= window.innerWidth": ["[current] (window|viewport|browser) ['s] [inner] width", width of window, "window.innerWidth"]
  "= window.innerHeight": ["[current] (window|viewport|browser) ['s] height", "window.innerHeight"]
  "= Math.round(window.scrollY)": ["[current] [vertical] scroll position"]
  "= `${Math.round(event.clientX - @this.getBoundingClientRect().left)}, ${Math.round(event.clientY - @this.getBoundingClientRect().top)}`": [
    "(where (i|user|they|you) =clicked|click (position|coordinates)|(position|coordinates) of click) relative to (its|element 's) top left [corner]"]
  "= `${event.clientX}, ${event.clientY}`": ["(mouse|cursor|pointer) ['s] [x and y|x / y] (coordinates|position)"]
  "= event.key": ["[name of] key [that be|<who>] =pressed", "=pressed key", which key be pressed, "event.key"]
  "= Math.floor(Math.random() * (@b - @a + 1)) + @a": ["random [whole] (number|integer) (between|from) {a:number} (and|to|-) {b:number} [inclusive]"]
  '= `#${Math.floor(Math.random() * 0x1000000).toString(16).padStart(6, "0")}`': ["random [hex] color"]
  '= @field:file.files[0]?.name ?? ""': ["[chosen|selected|picked] (file ['s] name|filename)", "name of (chosen|selected|picked) file", "its (file name|filename|name)"]
  "= @where.getItem(@store:string)": [
    "[saved|stored] value of {where:storage} key {store:any}", "{where:storage} (key|item|value) {store:any}",
    "[value of] [key] {store:quoted} [key] (from|in) {where:storage}"]
  "= @this.dataset.@d:camel": [
    "[its|their] {d:any} (url|value|text|path)", "(its|their|that (<kind>|{w3:word}) 's|<kind> 's|clicked (<kind>|{w3:word}) 's) {d:any} [attribute] [value]",
    "(value|url|text) (of|in) its {d:any} [attribute]"]
  "= @src.dataset.@d:camel": ["{d:any} [attribute|value] (of|from|on) {src:el}", "{src:written} {d:any} [attribute]"]
  "= @this.@p": [
    "(its|their|link 's|that (<kind>|{w3:word}) 's|clicked (<kind>|{w3:word}) 's|clicked one 's) {p:readable}", "{p:readable} of (clicked (one|<kind>)|one [that be] clicked)"]
  "= @data.@field:name": [
    "[its] {field:any} (field|property|key|value) [(of|from|in) <reply>]", "{field:any} (of|from|in) <reply>", "<reply> 's {field:any} [field|property]",
    "(field|property) {field:any} [(of|from|in) <reply>]", "returned {field:any}", "its {field:word}", "{field:code}"]
  "= @data@path:member": ["{path:identifier}"]
  "= @radio:picked": ["(selected|checked|chosen) (one|radio [button]) 's value", "value of (selected|checked|chosen) (one|radio [button])"]
  "= @data": ["<reply>", data]
  "= Object.fromEntries(new FormData(@src:form))": [
    "(values|fields|data) (of|in|from) {src:el} as object", "(values|fields|data) (of|in|from) {src:el} (as|into) [plain] object"]
  "= @n - @field:value.length": ["(how many|number) of {n:number} <chars> be (left|remaining)", "{n:number} minus (its|current) length"]
  "= Math.round(([...@src:boxes].filter((box) => box.checked).length / @src:all.length) * 100)": ["(percentage|percent) of {src:el} [that] be (checked|ticked)"]
  "= [...@src:all].reduce((sum, item) => sum + Number(item.dataset.@d:camel), 0)": ["(sum|total) of {d:any} [attribute|value] (of|on|from) {src:el}"]
  '= @src:file.files[0]?.name ?? ""': ["(name|filename) of [chosen|selected|picked] file (in|from) {src:el}"]
  "= Math.round((@field:file.files[0]?.size ?? 0) / 1024)": ["[file|its] size in kb"]
  "= @field:file.files.length": ["(number of|how many) files [be] [chosen|selected|picked]"]
  '= new Date().toLocaleDateString("sv")': ["today [in local time]", "(today 's|todays|current) date (as|in) (yyyy mm dd|iso) [format]"]
  "= [...@src:boxes].reduce((sum, item) => sum + Number(item.dataset.@d:camel), 0)": [
    "(sum|total) of {d:any} [attribute|value] (of|on|from) {src:picked}", "total {d:any} (of|from) {src:picked}"]
  "= [...@src:boxes].reduce((sum, item) => sum + Number(item.value), 0)": ["(sum|total) of values (of|from) {src:picked}"]
  '= [...@src:boxes].map((box) => box.value).join(", ")': [
    'values of {src:picked} [,] [(as|in) comma separated list|comma separated|(joined|separated) (with|by) (comma|", ")]']
  "= [...@src:amounts].reduce((sum, cell) => sum + (Number(cell.value ?? cell.textContent) || 0), 0) / @src:all.length": [
    "(average|mean) of [values of|numbers in|values in] {src:plural}"]
  "= Math.max(...[...@src:amounts].map((cell) => Number(cell.value ?? cell.textContent)))": ["(highest|largest|biggest|maximum) [number|value] (of|in|among) {src:plural}"]
  '= [...@src.tBodies[0].rows].reduce((sum, row) => sum + (Number(row.cells[@n:index]?.textContent.replace(/[^\d.-]/g, "")) || 0), 0)': [
    "(sum|total) of [numbers in] {n:ordinal} (column|cell) (of|in) {src:a_table}"]
  "= @src:picked": ["value of (selected|checked|chosen) {src:el}", "(selected|checked|chosen) {src:a_radio} ['s value]", "which {src:a_radio} be (=checked|=selected)"]
  "= @field:select.selectedOptions[0].dataset.@d:camel": ["(selected|chosen) option 's {d:any} [attribute]", "{d:any} [attribute] of (selected|chosen) option"]
  '= @src:value.toLowerCase().replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "")': ["(slug|slugified (version|value)) (of|from) {src:el}"]
  "= Math.round((new Date(@b:value) - new Date(@a:value)) / 86400000)": [
    "(number of|how many) (days|nights) (between|from) {a:written} (and|to) {b:written}", "(days|nights) between {a:written} and {b:written}"]
  "= `${@a:value} ${@b:value}`.trim()": ["{a:written} and {b:written} (joined|separated|combined) (with|by) space"]
  "= @n - @src:value.length": ["(how many|number of) <chars> [be] (left|remaining) in {src:el} out of {n:number}"]
  "= location.hash.slice(1)": ["(url|page) ['s] (hash|fragment)"]
  "= @data.length": ["(number of|how many) (items|results|records|entries) [in <reply>|returned|it returned]"]
  "= @src.@p": ["{p:readable} (of|from) {src:written}"]
  "= `${coords.latitude}, ${coords.longitude}`": [latitude and longitude]
  "= @this.dataset.@datum:datum": ["(that|its|their) {datum:word}"]
  '= Math.ceil((new Date(@day + "T00:00") - Date.now()) / 86400000)': [
    "(number of|how many) days [be] [left|remaining] (until|till|to|before) {day:date}", "days [left|remaining] (until|till) {day:date}"]
  '= (document.cookie.split("; ").find((pair) => pair.startsWith(@t:string + "="))?.split("=")[1] ?? "")': ["[value of] cookie (named|called) {t:any}"]
  "= @this.parentElement.dataset.@d:camel": ["parent 's {d:any}"]
readable: {"= src": [src], "= href": [href], "= id": [id], "= alt": ["alt [text]"]}

operator:
  "= *": [times, "*", x, ×, multiplied by]
  "= +": [plus, "+"]
  "= -": [minus]
  "= /": [divided by]
operand:
  "= @n": ["[$] {n:number}"]
  "= Number(@src:value)": ["[value of|number in] {src:written} [value]", "{src:nickname}", "{src:nickname} value"]
  "= Number(@src:held)": ["number (in|shown in) {src:written}"]
  "= Number(@field:value)": [its value]
  "= Number(@src.dataset.@d:camel)": ["{d:any} (of|on|from) {src:written}", "{src:written} 's {d:any}"]
amount:
  "= @a @op @b": ["{a:operand} {op:operator} {b:operand}"]
  "= @a + @b": ["(sum|total) of [values of|numbers in|values in] {a:operand} and {b:operand}"]
  "= Number(@former:value) + Number(@latter:value)": ["their (sum|total)", "sum [of (two|both|them) [numbers|values]]"]
  "= Number(@former:value) * Number(@latter:value)": [their product]
  "= Number(@field:value) * 9 / 5 + 32": ["[converted|equivalent] fahrenheit (value|temperature|equivalent)", "(value|temperature|it) (in|converted to) fahrenheit"]
  "= @a * @b": ["product of [values of|numbers in] {a:operand} and {b:operand}"]
  "= @a @op @b @next @c": ["{a:operand} {op:operator} {b:operand} {next:operator} {c:operand}"]
  "= (@a * @n) / 100": ["{n:number} (%|percent) of {a:operand}"]
  "= (@a * @b) / 100": ["{b:operand} (%|percent) of {a:operand}"]
  "= @a * (1 + @n / 100)": ["{a:operand} (plus|with) {n:number} (%|percent) [vat|tax|tip] [added]"]
  "= @a - @b": ["difference between {a:operand} and {b:operand}"]
  "= (@a / @b) * 100": ["{a:operand} as (percentage|percent) of {b:operand}"]
  "= @a + @b + @c": ["(sum|total) of [values of] {a:operand} , {b:operand} [,] and {c:operand}"]

val:
  "= @a": ["{a:atom}", "{a:amount}"]
  "= @label": ["{label}"]
  "= @a:group.toUpperCase()": [
    "{a:atom} [,] (in|as|converted to) (uppercase|upper case|capitals|caps)", "{a:atom} =uppercased", "(uppercase|uppercased|upper case) [version of] {a:atom}"]
  "= @a:group.toLowerCase()": ["{a:atom} [,] (in|as|converted to) (lowercase|lower case)"]
  "= @a:group.trim()": ["{a:atom} [,] =trimmed", "{a:atom} \\( =trimmed \\)"]
  "= (@a:num).toFixed(@n)": ["({a:amount}|{a:atom}) [,] [rounded|formatted] (to|with) {n:number} (decimal [place]|dp)"]
  "= @t + @a:group": ["{t:quoted} (followed by|plus|+|and then) {a:atom}"]
  "= @t + @a:group + @u": ["{t:quoted} (followed by|plus|+) {a:atom} (followed by|plus|+|and) {u:quoted}"]
  "= @a:group + @t": ["{a:atom} (followed by|plus|+) {t:quoted}"]
  '= @a:group + "%"': ["{a:atom} (followed by|with) (%|percent) [sign]"]
  "= @a:group || @t": ["{a:atom} [,] or {t:quoted} (if|when) (none|there be none|empty|it be (empty|blank|missing)|missing|nothing be (chosen|selected|typed))"]
  "= @a:group.trim() || @t": ["{a:atom} [,] or {t:quoted} (if|when) (it be|its|it 's) (empty|blank)"]
  '= [...@a].reverse().join("")': ["{a:atom} (reversed|backwards)"]

style:
  "= backgroundColor": ["background [color]", bg, backgroundColor, bg color]
  "= color": ["[text|font] color"]
  "= borderColor": ["border [color]"]
  "= fontSize": ["(font|text) size", fontSize]
  "= width": [width]
  "= height": [height]
  "= opacity": [opacity]
  "= display": [display]
  "= visibility": [visibility]
  "= fontWeight": [font weight]
  "= padding": [padding]
  "= margin": [margin]
  "= borderRadius": [border radius]
look:
  "= @c:string": ["{c:colour}", "{c:length}", "{c:number}", "{c:quoted}", "{c:keyword}"]
  "= @a": ["{a:atom}"]
  "= `${@a}px`": ["{a:atom} [in|as] (px|pixel)"]
  "= `${@field:value}px`": ["that many (px|pixel)"]
  "= `${@a}%`": ["{a:atom} [as] (%|percent|percentage)", '{a:atom} (followed by|plus) (%|"%")', "{a:atom} as percent"]
keyword: [none, block, flex, grid, inline block, hidden, visible, bold, normal, transparent]

keyname:
  '= "Escape"': [escape, esc]
  '= "Enter"': [enter, =return key]
  '= " "': [space, spacebar, space bar]
  '= "ArrowLeft"': ["left arrow", arrow left, ArrowLeft]
  '= "ArrowRight"': ["right arrow", arrow right, ArrowRight]
  '= "ArrowUp"': ["up arrow", arrow up, ArrowUp]
  '= "ArrowDown"': ["down arrow", arrow down, ArrowDown]
  '= "/"': ["/", slash]
  "= @t": ["{t:quoted}"]
letter: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]

compare:
  "= >": ["(more|greater|bigger|larger|higher|longer) than", over, above, exceed, ">", past, go over]
  "= >=": [at least, ">=", reach, hit]
  "= <": ["(less|fewer|smaller|lower|shorter) than", under, below, "<"]
  "= <=": [at most, "<=", no more than]
  "= ===": ["equal [to]", exactly]
ticked: [=checked, =ticked, =selected, =on, "=turned on", "=switched on"]
unticked: [=unchecked, =unticked, "not (=checked|=ticked)", =off]
blank: ["[left|still] (empty|blank) [,|\\(] (after trimming|ignoring (whitespace|spaces)|(spaces|whitespace) (do not count|count as empty)) [\\)]", "[left|still] (empty|blank) [or [only|just] (whitespace|spaces|white space) [only]]", "[only] (whitespace|spaces) [only]", "empty / whitespace [only]", "empty (after trimming|once trimmed)"]
holder:
  "= @src:value": ["{src:entry} ['s value]", "(value|text) (of|in) {src:entry}"]
  "= @field:value": [value, text, they, "(typed|entered) (text|value|number)", "what be (typed|entered)", its value]
  "= @src:held": ["number in {src:entry}"]
  "= @latter:value": ["second [one|field|input|box]"]
  "= @spoken": [it]
entry:
  "> typed": ["[[{w:word}] {kind}] {s:selector}", "{s:selector} [{w2:purpose}] {kind}"]
  "> id": ["{kind} [<has_name>] id [of|is|=] {s:any}"]
  "> described": ["[{w:word}] {kind}"]
  "> nick": ["{nick:word}"]
is: [be, "'s", get, become, "have be"]
scrolled: ["[<who>|page|window] [be|have|'s|'ve] scroll [down]", "(window.scrollY|scrollY|scroll position) [be]"]

test:
  "= @src:checked": ["{src:entry} (=checked|=ticked)", "(=ticking|=checking) {src:entry}", "{src:entry} <is> <ticked>", "<who> (check|tick) {src:entry}"]
  "= !@src:checked": ["{src:entry} <is> <unticked>", "<who> (uncheck|untick) {src:entry}"]
  "= @box:checked": ["[it <is>] (=checked|=ticked)"]
  "= !@box:checked": ["[it <is>] (=unchecked|=unticked|not =checked)"]
  '= @a.trim() === ""': ["{a:holder} <is> <blank>", "nothing be (typed|entered) in {a:holder}"]
  '= @field:value.trim() === ""': ["<blank>", "nothing (be|have be) (typed|entered)"]
  '= @a.trim() !== ""': [
    "{a:holder} have (any|some) (text|content)", "{a:holder} <is> (not <blank>|non empty|filled [in|out])", "{a:holder} (have|contain) (text|something|value|content) [in it]",
    "(there be|there 's) (text|something) in {a:holder}", "something be (typed|entered) (in|into) {a:holder}"]
  '= @a.trim() !== "" && @b.trim() !== ""': [
    "[both] {a:holder} and {b:holder} [both] (be [both] (filled [in|out]|not empty|non empty)|have (text|value|something) [in them])"]
  '= @a.trim() === "" || @b.trim() === ""': ["[either] {a:holder} or {b:holder} be <blank>"]
  "= @a.length @op @n": ["{a:holder} [be|have|contain|get] {op:compare} {n:number} <chars> [long]", "{a:holder} ['s] length [be] {op:compare} {n:number}"]
  "= @a.length >= @n": ["{a:holder} (be|have|contain) {n:number} (or more <chars>|<chars> or (more|longer))"]
  "= Number(@a) @op @n": ["{a:holder} [be|get|go] {op:compare} {n:number}"]
  "= @a === @b": ["{a:holder} (match|equal|be same as) {b:holder}", "{a:holder} and {b:holder} (match|be (equal|same))"]
  "= @a !== @b": ["{a:holder} (do not (match|equal)|differ from|be different from) {b:holder}", "{a:holder} and {b:holder} (do not match|differ|be different)"]
  "= @former:value !== @latter:value": [
    "(they|passwords|values) be not (same|equal|identical)", "(they|two [values|fields|passwords]|values|passwords) (do not match|differ|be different)"]
  "= @former:value === @latter:value": [
    "(they|two [values|fields|passwords]|values|passwords) (match|be (same|equal))", "(they|both) have same (value|selection)",
    "same [one|option|value] be (picked|chosen|selected) in both"]
  '= @former:value.trim() === "" || @latter:value.trim() === ""': ["either [one|field|input|of them] be <blank>"]
  '= @former:value.trim() !== "" && @latter:value.trim() !== ""': ["both [fields|inputs] (be (filled [in|out]|non empty)|have (text|value))"]
  "= @a === @t": [
    "{a:holder} (be [set to|exactly|equal to]|equal|have value|=) {t:quoted}", "{a:holder} be set to {t:word}",
    "[option with] value {t:quoted} be (picked|selected|chosen) in {a:holder}", "{a:holder} be {t:label}"]
  "= @a !== @t": ["{a:holder} be not {t:quoted}"]
  "= @field:chosen.includes(@t)": ["[option] {t:quoted} [option] be (picked|selected|chosen)", "{t:choice} be (=picked|=selected|=chosen)"]
  "= @src:chosen.includes(@t)": ["[option] {t:quoted} [option] be (picked|selected|chosen) (in|from) {src:entry}"]
  "= @a.includes(@t)": ["{a:holder} (contain|include) {t:quoted}"]
  "= !@a.includes(@t)": ["{a:holder} (do not (contain|include|have)|have no|lack|be missing) {t:quoted}"]
  '= !@a.includes("\u0040")': ["{a:holder} (do not (contain|include|have)|have no|lack|be missing) (@|at) [sign|symbol]"]
  "= !/^[^\\s@]+@[^\\s@]+\\.[^\\s@]+$/.test(@a)": ["{a:holder} (be not|do not (look like|contain)) [valid] email [address]"]
  "= window.scrollY > @n": [
    "<scrolled> (more than|past|over|beyond|further than|greater than|>) {n:number} [px|pixel] [down|from top]", "<scrolled> {n:number} (px|pixel) [down]",
    "{n:number} (px|pixel) of scrolling", "(page|window|<who>) (have be|be|have) scrolled [down] {op:past} {n:number} [px|pixel]"]
  "= window.innerWidth < @n": ["(window|viewport|screen) [width] be (narrower than|less than|under|below|smaller than) {n:number} [px|pixel] [wide]"]
  "= window.innerWidth > @n": ["(window|viewport|screen) [width] be (wider than|more than|over|above) {n:number} [px|pixel] [wide]"]
  "= !navigator.onLine": [
    "(<who>|browser) lose [its] (connection|network)", "(connection|network) (go down|be down|go away)", "[<who>|browser] (be|go) offline", "connection (drop|be lost)",
    offline]
  "= @src.classList.contains(@cls:class)": ["{src:el} have class {cls:any}"]
  "= @src.children.length === 0": ["{src:entry} have no (children|items)"]
  "= new URLSearchParams(location.search).has(@field:string)": ["url (have|contain) {field:any} [query] (parameter|param)"]
  "= /^\\d{@n}$/.test(@a)": ["{a:holder} (be|have|contain) [exactly] {n:number} digit [long]"]
  "= !/^\\d{@n}$/.test(@a)": ["{a:holder} be not [exactly] {n:number} digit [long]"]
  "= @where.getItem(@store:string) !== null": ["{where:storage} (have|contain) [key] {store:quoted} [key]", "[key] {store:quoted} (exist|be [set|saved]) in {where:storage}"]
  "= new Date().getHours() < 12": ["it be (before noon|morning)"]
  "= confirm(@t)": ["<who> confirm {t:quoted}"]
  "= @where.getItem(@store:string) === @t": [
    "{where:storage} have [key] {store:any} (set to|equal to|=|as) {t:quoted}", "{store:quoted} in {where:storage} (be|equal) {t:quoted}"]
  "= !@src.checkValidity()": ["{src:entry} be (invalid|not valid)"]
  "= @src.checkValidity()": ["{src:entry} be valid", "[required] (field|input) (in|of) {src:entry} be (valid|filled [in|out])"]
  "= Number.isNaN(Number(@a)) || @a.trim() === ''": ["{a:holder} be not [valid] number"]
  "= (@src:file.files[0]?.size ?? 0) > @size": ["file (in|from) {src:entry} be (over|above|(larger|bigger|more) than) {size:bytes}"]
  "= (@field:file.files[0]?.size ?? 0) > @size": ["[chosen|selected|picked] (file|it) be (over|above|(larger|bigger|more) than) {size:bytes}"]
  "= @src:all.length === 0": ["there be no {src:el} [left]", "no {src:el} be left"]
  "= ![...@src:boxes].some((box) => box.checked)": ["(no|none of) {src:el} be <ticked>"]
  "= [...@src:boxes].some((box) => box.checked)": ["(at least one|any|one or more) [of] {src:el} be <ticked>"]
  "= Number(@a) >= @n": ["{a:holder} be {n:number} or (more|over|above|higher)"]
  "= Number(@a) <= @n": ["{a:holder} be {n:number} or (less|under|below|lower)"]
  "= Number(@a) < @m || Number(@a) > @n": ["{a:holder} be (not between|outside) {m:number} (and|to) {n:number}"]
  "= @a.startsWith(@t)": ["{a:holder} (start|begin) with {t:quoted}"]
  "= @a.endsWith(@t)": ["{a:holder} end (with|in) {t:quoted}"]
  "= document.hidden": ["(tab|page) be not (visible|active|focused)", "(tab|page) (be|become|go) (hidden|inactive)", "<who> (switch (tab|away)|switch to another tab)"]
  "= new Date().getHours() >= 12": ["it be (after noon|afternoon)"]
  "= getComputedStyle(@it).display !== 'none'": ["it (be|'s) (open|visible|shown|showing)"]
  '= @field:value.trim() !== ""': ["there (be|'s) (something|text) in it", "it (have|contain) (text|something)", "[it be] not <blank>"]
  "= @a.trim().toLowerCase() === @t.toLowerCase()": ["{a:holder} (be|equal|match) {t:quoted} [,|\\(] <ignoring_case> [and (spaces|whitespace) [around it]] [\\)]"]
  "= @last:num @op @n": ["(count|number|total|result) [be|get|go] {op:compare} {n:number}"]
  '= @a.trim() === "" || Number(@a) @op @n': ["{a:holder} <is> <blank> or [be] {op:compare} {n:number}"]
  "= Number(@a) @op Number(@b)": ["{a:holder} [be|get|go] {op:compare} {b:holder}"]
  '= @a !== "" && @b !== "" && @a @op @b': ["{a:holder} {op:earlier} {b:holder}"]
  '= @a !== "" && @a @op new Date().toLocaleDateString("sv")': ["{a:holder} {op:earlier} today"]
  '= @a !== "" && @a < new Date().toLocaleDateString("sv")': ["{a:holder} be in past"]
  "= @radio:picked === @t": ["(radio [button] with value {t:quoted}|{t:quoted} radio [button]) be (=picked|=selected|=chosen|=checked)"]
  "= @src:picked === @t": ["(selected|checked|chosen) {src:a_radio} be {t:quoted}", "{src:a_radio} (be [set to]|have value) {t:quoted}"]
  "= [...@src:boxes].every((box) => box.checked)": ["{src:el} be all <ticked>", "all [of] {src:el} be <ticked>"]
  "= [...@src:boxes].filter((box) => box.checked).length @op @n": ["{op:compare} {n:number} [of] {src:el} be <ticked>"]
  '= [...@src:amounts].every((field) => field.value.trim() !== "")': ["(all|every) [of] {src:el} (be filled [in|out]|have (value|text|something))"]
  '= [...@src:amounts].some((field) => field.value.trim() === "")': ["any [of] {src:el} be <blank>"]
  "= @src:all.length @op @n": ["there be {op:compare} {n:number} {src:el}"]
  "= @src:all.length >= @n": ["there be [already] {n:number} {src:el}"]
  "= @a.length === @n": ["{a:holder} (be|have|reach|contain) [exactly] {n:number} <chars> [long]"]
  "= /^[^\\s@]+@[^\\s@]+\\.[^\\s@]+$/.test(@a)": ["{a:holder} (be|look like|contain) [valid] email [address]"]
  "= !/\\d/.test(@a)": ["{a:holder} (have no|do not (contain|have|include)) (digit|number)"]
  "= Number(@a) >= @m && Number(@a) <= @n": ["{a:holder} be between {m:number} and {n:number}"]
  "= Number(@a) === @n": ["{a:holder} (be|equal|reach|hit) {n:number}"]
  "= Number(@a) < 0": ["{a:holder} (be|go) negative"]
  "= navigator.onLine": ["[<who>|browser] (be|come|go) [back] online"]
  '= matchMedia("(prefers-color-scheme: dark)").matches': ["(<who>|system|os|browser) (prefer|be set to|be in) dark [mode|theme|color scheme]"]
  "= new URLSearchParams(location.search).get(@field:param) === @t": ["{field:any} [query|url] (parameter|param) (be|equal) {t:quoted}"]
  "= @where.getItem(@store:string) === null": ["{where:storage} (have no|do not have) [key] {store:quoted} [key]", "there be no {store:quoted} [key] in {where:storage}"]
  "= @a:checked && @b:checked": ["[both] {a:entry} and {b:entry} be [both] <ticked>"]
  "= @a:checked || @b:checked": ["[either] {a:entry} or {b:entry} be <ticked>"]
  "= new Date().getHours() < @n": ["it be before {n:number}"]
  "= @data.length === 0": ["(array|list|response|result) be empty", "there be (no (results|items)|none)", "nothing (come back|be returned)"]
  '= @a.trim() === "" || !(Number(@a) >= @m && Number(@a) <= @n)': ["{a:holder} be not number (between|from) {m:number} (and|to) {n:number}"]
bare_key:
  '= "Escape"': [escape, esc]
  '= "Enter"': [=enter]
nickname:
  "> nick": ["{quantity:word}"]
tests:
  "= @a": ["{a:test}"]
  "= @a:both && @b:both": ["{a:test} (and|but) {b:test}", "{a:test} [,] but only (once|if|when) {b:test}"]
  "= @a || @b": ["{a:test} [,] or [if|when] {b:test}"]
  "= @a:both && @b:both && @c:both": ["{a:test} , {b:test} [,] and {c:test}"]
  "= @a || @b || @c": ["{a:test} , {b:test} [,] or {c:test}"]
earlier:
  "= <": ["[be] (earlier than|before)"]
  "= >": ["[be] (later than|after)"]
  "= <=": ["be (on or before|not after|not later than)"]
past: [at least, by]
zero:
  "= 0": ["0", zero]
choice:
  "= @what:string": ["{what:word}"]
  "= @label": ["{label}"]
bound:
  "= @n": ["{n:number}"]
  "= new Date().getFullYear()": ["(current|this) year"]
added:
  "= @this.dataset.@d:camel": ["(its|that <kind> 's) {d:any} [value]"]
  "= @src:value": ["(value|number|amount) (of|in|from) {src:el}"]
option_name:
  "= @t": ["{t:quoted}"]
  "= @listed:string": ["{listed:word}"]
transformation:
  "= toLowerCase().replace(/(^|\\s)\\S/g, (first) => first.toUpperCase())": [title case]
  "= toUpperCase()": [uppercase, upper case]
  "= toLowerCase()": [lowercase, lower case]
own_data:
  "= @this.dataset.@d:camel": ["{d:any}"]
that_many:
  "= `${@field:value}px`": ["that many (px|pixel)"]
column_place:
  "= @k:index": ["{k:ordinal}"]
  "= -1": [last]
captioned:
  "= @label": ["{label:text}"]
