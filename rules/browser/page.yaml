# Facts about pages, and lists of words that are not phrases.

# An ask with no selector and no markup is read only if it has one of these.
cues: >-
  click button page element form scroll storage localstorage sessionstorage checkbox dropdown modal tab accordion clipboard redirect input textarea div
  slide slideshow carousel stopwatch countdown dark menu browser dom toast cookie clock link image canvas radio h2 img details

tags: >-
  a article aside audio body button canvas details dialog div fieldset figure footer form h1 h2 h3 h4
  h5 h6 header html iframe img input label li main nav ol option output p pre progress section select
  span summary table tbody td textarea th thead tr ul video

# What an element probably is, from the last word of its name.
named: {
  btn: button, button: button, input: input, field: input, search: input, query: input, q: input,
  email: input, password: input, pw: input, username: input, qty: input, quantity: input, form: form, list: ul,
  table: table, select: select, checkbox: checkbox, slider: range, textarea: textarea, img: img,
  image: img, photo: img, video: video, audio: audio, link: a, canvas: canvas, preview: div,
  output: div, out: div, display: div, result: div, msg: div, error: div, status: div
}
# Words, and how selectors shorten them.
short: {quantity: qty, messag: msg, password: pw, answer: a, question: q, thumbnail: thumb, previous: prev}
suffixes: {
  button: Button, input: Input, number: Input, file: Input, range: Slider, textarea: Field, form: Form,
  select: Select, checkbox: Checkbox, radio: Radio, ul: List, ol: List, table: Table, img: Image, a: Link
}

# A page usually has one of these, so "the header" needs no selector.
lone: header nav footer main h1 form video audio canvas table dialog
# "Its card" holds the button; "its answer" could be anywhere.
containers: li tr row card item line alert note todo task product entry comment notification toast banner modal form tag chip post article div

# After an id, one of these nouns is for what it holds: "#list li".
inner: li tr td tbody h2 h3

held_by: {tr: table tbody, td: table tbody, th: table, li: ul ol}
plurals: {inputs: input, fields: input, checkboxes: checkbox, buttons: button, selects: select, dropdowns: select, sliders: range}

# An ask may introduce one of these only to say where the other elements are.
holders: ul ol table form tr li

# The events after which a value must be worked out again.
watch: {
  window.scrollY: [window, scroll], window.inner: [window, resize], navigator.onLine: [window, online, offline],
  document.hidden: [document, visibilitychange], event.client: [document, mousemove], event.key: [document, keydown]
}

# Before a noun, these pick out some elements, so they are never taken for a name.
narrowing: >-
  first last second third other checked unchecked selected empty visible hidden disabled enabled odd even
  active current clicked new same nearest closest parent child external internal broken required invalid
  random remaining completed done matching corresponding sibling whole entire ticked duplicate nested own
  outside inside top bottom middle longest open blank related associated chosen
joints: and or when if then on in into after for while with to as until unless otherwise inside every once but so from at instead whenever using
not_names:
  cls: class name css add remove toggle get give move use set apply put gain lose take carry same js javascript call
  store: key name localstorage local use
  field: field property json response data show put display input form return

# What some open slots must look like. In `over` and `worded`, the first number stands for a count.
samples: {fraction: '\D*\d+ ?(?:of|/|out of) ?\d+\D*', twin: '(?i)(?:ctrl|cmd)\+[a-z]', show: '(?i)(?!hide|mask).*', hide: '(?i)(?!show|reveal).*', shape: '\D*?(?:\d+(?:\.\d+)?|\b[NXn]\b)\D*', path: '(?:data|json|result)(?:\.[A-Za-z_]\w*)+', combo: '(?i)(?:ctrl|cmd)\+[a-z]', entering: '(?i)(?:ctrl|cmd)\+enter', twice: '(?i)(?:ctrl|cmd)\+enter', over: '(?:\d+|[NXn]) ?(?:/|of) ?\d+[a-z ]*', worded: '[A-Za-z :]*(?:\d+|\b[NXn]\b)[a-z ]*'}

not_members: item entry one row cell text option element list array object response result data field property value li json
# A clause that says when a step is undone has one of these.
turning: \bit (is|does)$|again|back|\bun\w+|not|n't|no longer|otherwise|above|under|below|off|clear|empt|top|leav|else|longer

# After one of these, a bare word may be short for a selector.
before_names: if when unless while type and times by plus minus
state_classes: active open selected current visible show shown on is-active is-open expanded highlighted
hiding_classes: hidden hide is-hidden d-none collapsed closed invisible inactive light
page_words: browser form button page click html dom tab accordion modal carousel slideshow checkbox textarea input scroll dark link image password form vanilla
# Beside an id, one of these rules out any answer but a script.
script_only: fetch localstorage script listener
script_words: script loop listener handler dom vanilla queryselector addeventlistener logic
idle: auto javascript js vanilla little tiny small simple quick basic thing stuff just actually really currently now right there here ok okay fine properly correctly accordingly nicely also please way bit people person customer reader player student own by about already whatever any plain simply whole entire itself both straight shop site app several where updating keydown script listener handler event dom browser page web webpage user visitor someone somebody they automatically work happen logic add.eventlistener addeventlistener thanks got
widget_words: >-
  script click clicking press button element div when whenever once if also should show display set update
  build create add has containing contain inside within several multiple bunch few some any one wire up
  hook after every time again its js working implement turn text by but id class live immediately goes
  markup html structure look like given where put become keep page each user people visitor type typed typing
  two three four five six seven eight ten whose that while as value content current currently sit live
  shown see appear give take change need let right away too well start initially already them ones there work
  hold form write list item card box field input span link label number name got full way time rest then go

# Words for behaviour that a script either has or lacks. They are never passed over as a story.
features: >-
  animation animate transition fade keyboard aria accessibility accessible localstorage storage cookie session server
  hash history debounce throttle delay mobile touch swipe drag hover focus escape enter arrow shift ctrl sound
  color colour border background bold highlight accent diacritic regex currency comma separator percent percentage
  decimal timezone utc limit maximum minimum max min step interval react vue jquery callback promise undo confirmation
  alert tooltip spinner placeholder autoplay dot indicator pagination retry timeout duplicate uppercase lowercase
  date word system validation attribute header footer space whitespace reload refresh order zero total minute hour half
# An unread word of these is excused only by a widget's own code, and then not with an unknown object.
binding: if unless until except only not no never without but before after instead or once first last other rest
governing: if when whenever unless until except not no never without before after while once
weak_verbs: keep update make work use go have get let need want handle check stay change type text page form value
determiners: the a an my our each every any some their its of
# An opening story with one of these may change which script is right.
caveats: later dynamically survive persist must should need want only unless except
# In a sentence that only describes the page, these may still change which script is right.
telling: >-
  later dynamically add insert append load empty blank missing may might can could sometimes hidden disabled checked
  survive persist remember stay keep only when if until unless after before instead too also default nested contain
  once off again still same negative string need want rest other gone
titles: column header tab key button link toggle page form list menu widget counter box app field banner
exercises: lab exercise task question week part assignment homework
within: in inside within
holding: has have contains holds with containing
the_field: box field input textbox

# Stand-ins for what jsdom lacks, and the tools of the tests.
stand_ins: |
  const calls = [], timers = [];
  const $ = (selector) => document.querySelector(selector);
  const $$ = (selector) => [...document.querySelectorAll(selector)];
  const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
  const shown = (element) => getComputedStyle(element).display !== "none" && !element.classList.contains("hidden");
  const fire = (on, type, more) => {
    if (type === "change" && on.type === "checkbox") on.checked = !on.checked;
    const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), { clientX: 3, clientY: 4, ctrlKey: true }, more);
    if (!on.dispatchEvent(event)) calls.push("prevented");
  };
  const type = (field, text) => { field.value = text; fire(field, "input"); fire(field, "change"); };
  const record = (name, result) => (...args) => (calls.push(name, ...args), result);
  const every = setInterval;
  globalThis.setInterval = (run, ms) => (timers.push(every(run, ms)), timers.at(-1));
  const stop = () => timers.forEach(clearInterval);
  const reply = () => new Proxy([], { get: (list, name) => name === "then" ? undefined : name === Symbol.toPrimitive ? () => "fetched" : name === Symbol.iterator ? () => [reply()].values() : name === "forEach" || name === "map" ? (run) => [reply()][name](run) : reply() });
  Object.assign(globalThis, {
    alert: record("alert"), confirm: record("confirm", true), print: record("print"), open: record("open"),
    scrollTo: record("scrollTo"), matchMedia: () => ({ matches: false }),
    fetch: record("fetch", Promise.resolve({ ok: true, json: async () => reply(), text: async () => "fetched" })),
    location: { href: "http://page.test/", pathname: "/", search: "?ref=7", hash: "", reload: record("reload") },
    history: { back: record("back") },
    navigator: { onLine: true, clipboard: { writeText: record("copy") } },
    Audio: class { constructor(file) { this.play = record("play " + file); } },
    IntersectionObserver: class { constructor(seen) { this.observe = (target) => seen([{ target, isIntersecting: true }], this); } unobserve() {} },
    FileReader: class { readAsDataURL() { this.result = "data:,"; this.loaded(); } addEventListener(_, run) { this.loaded = run; } },
  });
  for (const name of ["scrollIntoView", "requestFullscreen", "showModal", "close"]) HTMLElement.prototype[name] = record(name);
  HTMLCanvasElement.prototype.getContext = () => new Proxy({}, { get: (_, name) => record(name) });
  HTMLCanvasElement.prototype.toDataURL = () => "#";
  navigator.geolocation = { getCurrentPosition: (found) => found({ coords: { latitude: 1, longitude: 2 } }) };
  for (const name of ["play", "pause"]) HTMLMediaElement.prototype[name] = record(name);
  HTMLFormElement.prototype.requestSubmit = record("submit");
