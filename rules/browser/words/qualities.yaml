# What picks out some elements among others. In the code, `element` is the one being tested.

quality:
  '= element.textContent.trim() === ""': ["be (empty|blank)", "(have no|with no|without) (text|content)"]
  "= element.textContent.includes(@t)": ["[text] (contain|include|mention) [word|text] {t:quoted}"]
  "= !element.textContent.includes(@t)": ["[text] do not (contain|include) {t:quoted}"]
  "= element.textContent.trim() === @t": ["(say|read|text (be|equal)) [exactly] {t:quoted}"]
  "= element.textContent.trim().length @op @n": ["[text] (be|have) {op:compare} {n:number} <chars> [long]"]
  '= parseFloat(element.textContent.replace(/[^\d.-]/g, "")) @op @n': [
    "[number|value|text|amount|price|score] (be|show|contain|hold|have) [number|value] {op:compare} {n:number}", "{op:compare} {n:number}"]
  '= parseFloat(element.textContent.replace(/[^\d.-]/g, "")) < 0': [
    "[number|value|text|amount] (be|show|contain|hold|have) negative [number|value]", "negative (number|value)"]
  "= Number(element.dataset.@d:camel) @op @n": ["[have] {d:any} [attribute|value] [be|of] {op:compare} {n:number}"]
  "= Number(element.dataset.@d:camel) === @n": ["[have] {d:any} [attribute|value] (be|of|=|equal) {n:number}"]
  "= Number(element.dataset.@d:camel) @op Number(@b)": ["[have] {d:any} [attribute|value] [be] {op:compare} {b:compared}"]
  "= element.dataset.@d:camel === @t": ["[have] {d:any} [attribute|value] (be|of|=|equal|set to) {t:quoted}"]
  "= element.dataset.@d:camel !== @t": ["[have] {d:any} [attribute|value] be not {t:quoted}"]
  "= element.dataset.@d:camel === @b": ["{d:any} [attribute|value] (match|equal|be [same as]) {b:compared}"]
  "= element.dataset.@d:camel !== @b": ["{d:any} [attribute|value] (do not (match|equal)|be not|differ from) {b:compared}"]
  '= element.dataset.@d:camel < new Date().toLocaleDateString("sv")': [
    "[have] {d:any} [attribute|value] [\\( yyyy mm dd \\)] ([be] (before today|in past|earlier than today)|have passed)"]
  '= element.dataset.@d:camel === new Date().toLocaleDateString("sv")': ["{d:any} [attribute|value] (be|match) today ['s date]"]
  "= element.classList.contains(@cls:class)": ["have (class {cls:any}|{cls:any} class)"]
  "= !element.classList.contains(@cls:class)": ["(do not have|lack|without) (class {cls:any}|{cls:any} class)"]
  "= element.pathname.toLowerCase().endsWith(@t)": [
    "[href|url] (end (in|with)|point (to|at)|link to) ({t:quoted}|{t:extension})", "[href|url] [that] end (in|with) ({t:quoted}|{t:extension})"]
  "= element.href.includes(@t)": ["(href|url) (contain|include) {t:quoted}"]
  "= element.host && element.host !== location.host": ["(go|point|lead|link) to (another|other|different|external) (site|domain|host)"]
  '= element.querySelector("input:checked")': ["(checkbox|box) be (=checked|=ticked)", "(have|with) (=checked|=ticked) (checkbox|box)"]
  '= element.dataset.@date < new Date().toLocaleDateString("sv")': ["[date] ([be] (before today|in past|earlier than today)|have [already] passed)"]
  '= parseFloat(element.cells[@k:index]?.textContent.replace(/[^\d.-]/g, "")) @op @n': [
    "[number in] {k:ordinal} (cell|column|td) [value] (be|have [number|value]) {op:compare} {n:number}"]
  '= parseFloat(element.cells[@k:index]?.textContent.replace(/[^\d.-]/g, "")) < 0': ["{k:ordinal} (cell|column|td) be negative"]
  "= element.cells[@k:index]?.textContent.trim() === @t": ["{k:ordinal} (cell|column|td) (be|say|read|equal) {t:quoted}"]
  '= element.cells[@k:index]?.textContent.trim() === ""': ["{k:ordinal} (cell|column|td) be (empty|blank)"]
  "= element.lastElementChild.textContent.trim() === @t": ["last (cell|column|td) (be|say|read|equal) {t:quoted}"]
  "= !element.hasAttribute(@attribute)": ["(have no|with no|without|do not have|lack) {attribute} attribute"]
extension:
  '= ".pdf"': [".pdf", pdf]
  '= ".zip"': [".zip"]
compared:
  "= @src:value": ["[[selected|chosen|current] value (of|in)|number in|what be (picked|chosen|selected) in] {src:written} ['s value]"]
  "= @field:value": ["(selected|chosen|picked|entered|typed) (value|option|one|number|amount)", its value]
  "= @this.dataset.@d:camel": ["(button|clicked (one|<kind>)) 's {d:any}"]
adjective:
  '= (element.value ?? element.textContent).trim() === ""': [empty, blank]
  '= parseFloat(element.textContent.replace(/[^\d.-]/g, "")) < 0': [negative]
  "= element.host && element.host !== location.host": [external]
  '= element.pathname.toLowerCase().endsWith(".pdf")': [pdf]
  '= element.dataset.@date < new Date().toLocaleDateString("sv")': [past, expired]
that: [that, which, whose, where, with, "if (it|its|their|they)"]
