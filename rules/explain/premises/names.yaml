# The owners whose members the reference data lists in full.
javascript_owners: Array String Object Math JSON Number Promise Date Map Set RegExp document console localStorage sessionStorage HTMLElement Element
python_owners: >-
  str list dict set tuple int float math json random itertools functools collections os os.path re time datetime statistics
  shutil csv heapq string sys pathlib
# Those that nobody names a variable after, so that even `itertools.word` is a member.
surely_modules: itertools functools collections math statistics os.path shutil heapq
# Endings of file and host names, and `prototype` itself.
not_members: js py json txt csv html css md com org io ts prototype
newer: sumPrecise isError rawJSON isRawJSON getOrInsert getOrInsertComputed f16round try escape fromAsync toTemporalInstant
other_tags: >-
  svg path circle rect line polygon polyline ellipse text tspan defs use symbol mask pattern filter image math marquee blink center
  font frame frameset big strike acronym applet search selectedcontent slot nobr
other_attributes: '(?:data|aria|on|hx|ng|xml|v-|x-|stroke|fill|item|popover|command|fetchp|inert|capture|bgcolor|cell|frameb|boolean|html|global|playsin|minl|viewbox|webkit|controlsl|allowf|enterkey)'
other_properties: '(?:webkit|moz|ms|prefers|user-defined|inline-|flex-(?:start|end)|space-|border-box|content-box|(?:min|max|fit)-content|custom|non-|vendor|block-level|text-align)'
# What to use, by the names that people try.
instead:
  javascript:
    contains has: Use `includes()`.
    shuffle: Write a Fisher-Yates shuffle; `Math.random` takes no seed, so a repeatable order needs your own generator.
    remove removeAt delete: Use `splice(index, 1)`, or `filter()` for a new array.
    sum: Use `reduce((a, b) => a + b, 0)`.
    average avg mean: Sum with `reduce` and divide by the length.
    unique distinct uniq dedupe: Use `[...new Set(items)]`.
    last first: Use `at(-1)` for the last item and `[0]` for the first.
    append add: Use `push()`.
    insert: Use `splice(index, 0, item)`.
    flatten: Use `flat()`.
    isEmpty: Compare the `length` (of `Object.keys(object)`, for an object) with 0.
    capitalize toTitleCase title: Use `text[0].toUpperCase() + text.slice(1)`.
    reverse: Use `[...text].reverse().join("")`.
    clone deepClone deepCopy copy: Use `structuredClone(value)`.
    clamp: Use `Math.min(Math.max(value, low), high)`.
    randomInt randint randomRange: Use `Math.floor(Math.random() * n)`.
    format strftime: Use a template literal, or `Intl.DateTimeFormat` for dates.
    addDays: Use `date.setDate(date.getDate() + days)`.
    sleep delay wait: Use `await new Promise((resolve) => setTimeout(resolve, ms))`.
    cancel abort: Pass an `AbortController`'s signal to the operation.
    tryParse safeParse validate isValid: Wrap `JSON.parse` in `try...catch`.
    getElementByClass getElementByClassName getElementsByClass: Use `querySelector(".name")` or `getElementsByClassName`.
    sortBy: Use `toSorted((a, b) => a.key - b.key)`.
  python:
    push add: Use `append()` on a list.
    contains includes has has_key: Use the `in` operator.
    length size len: Use `len(value)`.
    reverse reversed: Use the slice `[::-1]`.
    flatten flat: Use `[x for row in rows for x in row]` or `itertools.chain.from_iterable`.
    trim: Use `strip()`.
    find indexOf: Use `index()` on a list.
    unique distinct dedupe: Use `list(dict.fromkeys(items))`.
    shuffle: Use `random.shuffle(items)`.
    parse: Use `json.loads`.
    stringify: Use `json.dumps`.
    average avg mean: Use `statistics.mean`.
    merge: Use `a | b`, or `a.update(b)`.
    sort: Use `sorted()`.
    descending desc ascending: Pass `reverse=True` for descending order.
  html:
    carousel slider slideshow: Build one with CSS scroll snap and a little JavaScript.
    modal popup: Use `<dialog>`.
    accordion collapse: Use `<details>` and `<summary>`.
    dropdown: Use `<select>`.
    tooltip: Use the `title` attribute, or a popover.
    include import: Use a server-side include, a build step or `fetch`.
    sidebar: Use `<aside>`.
    navbar: Use `<nav>`.
    datepicker calendar: Use `<input type="date">`.
  css:
    text-color font-color: Use `color`.
    text-size: Use `font-size`.
    corner-radius: Use `border-radius`.
    background-opacity: Use a background colour with alpha, such as `rgb(0 0 0 / 50%)`.
    ":parent ::parent :contains": Use `:has()` to select by what an element holds; no selector matches text.
  shell:
    --undo: "`git reset --soft HEAD~1` undoes the last commit and keeps its changes staged."
