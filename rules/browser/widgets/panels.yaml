- id: tabs
  phrases: [=tabs, "tab (switcher|switching|component|widget|navigation|interface|button)", =tabbed]
  signs: ["tab panel|pane click"]
  members:
    tabs: {default: "[data-tab]", hints: tab tabs btn button link, many: true, tag: button, attributes: 'data-@key="p%"'}
    panels: {default: .panel, hints: panel pane content section page, many: true, attributes: 'id="p%"'}
  options:
    key: ["{key:data_key}"]
    cls: ["{cls:state_class}"]
    both: ["(panel|pane) [also] (get|have|with) {cls:state_class}", "(tab|button) and [its|matching] (panel|pane)", "[to|on] both"]
    hide: ["hidden (attribute|property)"]
  defaults: {cls: active, key: tab}
  needs: [key]
  words: hides moves its id all tab panel switch match matching corresponding whose equal same only other others rest hide hidden visible attribute remove move mark point hold name target clicked active selected value
  code: |
    @tabs.forEach((tab) => {
    tab.addEventListener("click", () => {
    @tabs.forEach((other) => other.classList.toggle(@cls:class, other === tab));
    @panels.forEach((panel) => {
    const isOpen = panel.id === tab.dataset.@key:camel.replace("#", "");
    @?both panel.classList.toggle(@cls:class, isOpen);
    @?both @?hide setVisible(panel, isOpen);
    @!both setVisible(panel, isOpen);
    });
    });
    });
  ask: "tabs: each .tab has data-tab matching the id of a .panel"
  act: "@tabs[1].click();"
  expect: "@tabs[1].classList.contains(@cls:class) && (!shown(@panels[0]) || @panels[1].classList.contains(@cls:class))"
- id: accordion
  phrases: [accordion, "faq [list|section|toggle]", "collapsible (section|panel)"]
  signs: ["question answer click next|after|below|follow|sibling", click toggle parent close other]
  members:
    headers:
      default: ".accordion-header"
      hints: header question q title heading button btn toggle trigger head
      many: true
      tag: button
      inside: items
    items: {default: "", hints: item section faq parent, many: true}
    panels: {default: "", hints: panel answer a body content, many: true, inside: items}
  options:
    cls: ["{cls:state_class}"]
    single: [
      "only one [<kind>|section|answer] [<to_be>|can be|stay] open [at (time|once)]", "one [open] at time",
      "(close|collapse) [any] (others|other (open|one|<kind>|section|answer) [one]|rest)", "(close|collapse) any other [open] one"]
    marked: ["(on|to) (answer|panel|content)"]
    sibling: ["next [element] sibling", "(right|directly|immediately) (after|below|following)", "(follow|followed by|below it|after it)"]
    parent: ["(on|to) [its] parent"]
  defaults: {cls: open}
  words: answer question show again toggle open close expand collapse hide hidden opening parent
  code: |
    @headers.forEach((header) => {
    header.addEventListener("click", () => {
    @?items @?cls const item = header.closest(@items:selector);
    @?items @?cls @?single @items.filter((other) => other !== item).forEach((other) => other.classList.remove(@cls:class));
    @?items @?cls item.classList.toggle(@cls:class);
    @!items @?cls @?parent const item = header.parentElement;
    @!items @?cls @?parent @?single @headers.filter((other) => other !== header).forEach((other) => other.parentElement.classList.remove(@cls:class));
    @!items @?cls @?parent item.classList.toggle(@cls:class);
    @!items @?cls @?sibling @?marked const panel = header.nextElementSibling;
    @!items @?cls @?sibling @?marked @?single @headers.filter((other) => other !== header).forEach((other) => other.nextElementSibling.classList.remove(@cls:class));
    @!items @?cls @?sibling @?marked panel.classList.toggle(@cls:class);
    @!cls const panel = header.nextElementSibling;
    @!cls const opens = isHidden(panel);
    @!cls @?single @headers.forEach((other) => {
    @!cls @?single setVisible(other.nextElementSibling, false);
    @!cls @?single other.setAttribute("aria-expanded", false);
    @!cls @?single });
    @!cls setVisible(panel, opens);
    @!cls header.setAttribute("aria-expanded", opens);
    });
    });
  ask: "accordion: clicking a .question toggles the .answer right after it, only one open at a time"
  act: "globalThis.before = document.body.outerHTML; @headers[0].click();"
  expect: "document.body.outerHTML !== before"
- id: modal
  phrases: [modal, popup, pop up, lightbox]
  signs: ["modal|popup|dialog open close"]
  members:
    opener: {default: "#open-modal", hints: open show launch trigger, tag: button}
    modal: {default: "#modal", hints: modal popup overlay dialog backdrop}
    closer: {default: "", hints: close cancel x dismiss hide, tag: button, inside: modal}
  options:
    cls: ["{cls:state_class}"]
    escape: ["[press|hit] (escape|esc) [key]"]
    backdrop: ["click [on] [dark] (backdrop|overlay|background) [itself]", "click outside [of] [it|content|box]", "\\( <written> [element] itself \\)", backdrop be clicked]
    veil: ['(remove|add|toggle) (class (hidden|"hidden")|(hidden|"hidden") class)']
  words: show clicking open close hide hidden or add remove toggle dismiss
  code: |
    function setOpen(isOpen) {
    @?cls @modal.classList.toggle(@cls:class, isOpen);
    @?veil @modal.classList.toggle("hidden", !isOpen);
    @!cls @!veil setVisible(@modal, isOpen);
    }

    @opener.addEventListener("click", () => setOpen(true));
    @closer.addEventListener("click", () => setOpen(false));
    @?backdrop @modal.addEventListener("click", (event) => {
    @?backdrop if (event.target === @modal) setOpen(false);
    @?backdrop });
    @?escape document.addEventListener("keydown", (event) => {
    @?escape if (event.key === "Escape") setOpen(false);
    @?escape });
  ask: "modal: #open opens #modal, #close or Escape or clicking the backdrop closes it"
  act: "@opener.click(); globalThis.before = @modal.outerHTML; setOpen(false);"
  expect: "@modal.outerHTML !== before || calls.includes('close')"
- id: slideshow
  phrases: [slideshow, slide show, carousel, image slider]
  signs: ["next prev|previous|back slide|image|photo|step wrap|loop|cycle|wrapping|time"]
  members:
    slides: {default: ".slide", hints: slide slides item image img photo, many: true}
    next: {default: "#next", hints: next forward right, tag: button}
    previous: {default: "#prev", hints: prev previous back left, tag: button}
  options:
    cls: ["{cls:state_class}"]
    auto: ["(auto advance|autoplay|auto play|advance|rotate) [automatically] every {ms:duration}"]
    stops: ["(no|without|do not) (wrap|loop) [around]", "stop at [both|either] end"]
    hides: ["(show|showing) one at time"]
  defaults: {cls: active}
  words: through previous next wrapping move forward back backward wrap around round both end loop exactly only visible current first last not always server decide load start cycle step
  ask: "carousel of .slide divs, #next and #prev move the class current and wrap around"
  act: "@next.click();"
  expect: "@slides[1].classList.contains(@cls:class) || !shown(@slides[0])"
  code: |-
    function move(step) {
    @?cls const now = @slides.findIndex((slide) => slide.classList.contains(@cls:class));
    @!cls @!hides const now = @slides.findIndex((slide) => slide.classList.contains(@cls:class));
    @!stops const wanted = (Math.max(now, 0) + step + @slides.length) % @slides.length;
    @?stops const wanted = Math.min(Math.max(Math.max(now, 0) + step, 0), @slides.length - 1);
    @?cls @slides.forEach((slide, index) => slide.classList.toggle(@cls:class, index === wanted));
    @!cls @!hides @slides.forEach((slide, index) => slide.classList.toggle(@cls:class, index === wanted));
    @!cls @?hides @slides.forEach((slide, index) => {
    @!cls @?hides setVisible(slide, index === wanted);
    @!cls @?hides });
    @!cls @?hides now = wanted;
    }

    @!cls @?hides let now = 0;
    @!cls @?hides move(0);
    @next.addEventListener("click", () => move(1));
    @previous.addEventListener("click", () => move(-1));
    @?auto setInterval(() => move(1), @ms);
- id: dark-mode
  phrases: ["(dark|night) (mode|theme)", "toggle ... (save|remember|persist) (choice|preference|theme)", "theme (toggle|switch|switcher)"]
  signs: ["dark toggle|switch"]
  members:
    toggle: {default: "#theme-toggle", hints: theme toggle dark mode switch btn, tag: button}
  options:
    cls: ["{cls:state_class}"]
    body: ["(on|to) body [element|tag]"]
    root: ["(on|to) (html|root) (element|tag)"]
    saves: ["(remember|save|persist|store) [it|choice|preference|setting|theme] [(in|to|with) <storage>] [<stored_as> {store:quoted}]", "[use] <storage> [key {store:quoted}]", "(survive|across|after|between) [page] (reload|visit|refresh)"]
  defaults: {cls: dark, store: theme}
  words: saved stored next visit back mode theme toggle switch light restore apply load page reload choice preference remove
  code: |
    @?root const root = document.documentElement;
    @!root const root = document.body;
    @?saves if (localStorage.getItem(@store) === "dark") root.classList.add(@cls:class);

    @toggle.addEventListener("click", () => {
    @!saves root.classList.toggle(@cls:class);
    @?saves const isDark = root.classList.toggle(@cls:class);
    @?saves localStorage.setItem(@store, isDark ? "dark" : "light");
    });
  ask: "dark mode toggle with #theme that remembers the choice in localStorage"
  act: "@toggle.click();"
  expect: "root.classList.contains(@cls:class)"
- id: one-active
  phrases: ["(only|just) [that|clicked] [one|<kind>] [should] (have|get|keep) {cls:state_class}", "(one|single) [<kind>] (active|selected|highlighted) at time", "(remove|take) (it|class|that class) [off|away] (from|off) (others|other <kind>|rest|siblings|previous one)", "move {cls:state_class} to"]
  signs: ["click class other|rest|only|sibling"]
  members:
    items: {default: .item, hints: item link tab button btn option card li, many: true}
  options:
    cls: ["{cls:state_class}"]
    clicks: [click]
  needs: [cls, clicks]
  words: rest sibling from clicked only other others lose remove give mark active selected highlight time
  code: |
    @items.forEach((item) => {
    item.addEventListener("click", () => {
    @items.forEach((other) => other.classList.toggle(@cls:class, other === item));
    });
    });
  ask: "when a .chip is clicked only that one should have the class picked"
  act: "@items[0].click(); @items[1].click();"
  expect: "@items.filter((item) => item.classList.contains(@cls:class)).length === 1"
- id: current-link
  phrases: ["link (for|to|of|matching|that match) current (page|url|path)", "(current|active) page ['s] [nav] link"]
  signs: ["link current page|path|url|pathname"]
  members: {links: {default: nav a, hints: link nav menu, many: true, tag: a, attributes: 'href="/"'}}
  options: {query: [ignore query string], cls: ["{cls:state_class}"], aria: ['aria current [=] ["page"]']}
  defaults: {cls: active}
  words: whose href path pathname match url mark highlight nav navigation give
  code: |
    @links.forEach((link) => {
    const isHere = link.pathname === location.pathname;
    @?cls link.classList.toggle(@cls:class, isHere);
    @!cls @!aria link.classList.toggle(@cls:class, isHere);
    @?aria if (isHere) link.setAttribute("aria-current", "page");
    });
  ask: mark the nav link for the current page with class active
  expect: "@links[0].classList.contains(@cls:class) || @links[0].hasAttribute('aria-current')"
- id: reveal-on-scroll
  phrases: ["(scroll|come) into view", "(enter|scroll into) viewport", "(fade|reveal) [in] on scroll"]
  members:
    items: {default: .reveal, hints: reveal fade section card, many: true}
  options:
    cls: ["{cls:state_class}"]
    observer: [IntersectionObserver, intersection observer]
  defaults: {cls: visible}
  needs: [cls]
  words: fade reveal first give
  code: |
    const observer = new IntersectionObserver((entries, watcher) => {
    for (const entry of entries.filter((seen) => seen.isIntersecting)) {
    entry.target.classList.add(@cls:class);
    watcher.unobserve(entry.target);
    }
    });
    @items.forEach((item) => observer.observe(item));
  ask: "add class shown to each .card when it scrolls into view"
  expect: "@items[0].classList.contains(@cls:class)"
- id: gallery
  phrases: [gallery, "=thumbnail", "=thumbnails", "whichever ... be clicked"]
  signs: ["thumb|thumbnail click main|big|large|src|viewer"]
  members:
    main: {default: "#main-image", hints: main big large preview hero full featured, tag: img}
    thumbs:
      default: ".thumb"
      hints: thumb thumbs thumbnail small
      many: true
      tag: img
      attributes: 'src="/%.png" data-@key="/%.png"'
  options: {key: ["{key:data_key}"], clicks: [click], cls: ["{cls:state_class}"]}
  needs: [clicks]
  defaults: {key: full}
  words: url over text larger swap change src image img photo clicked source same copy attribute alt match too well into move
  code: |
    @thumbs.forEach((thumb) => {
    thumb.addEventListener("click", () => {
    @?key @main.src = thumb.dataset.@key:camel;
    @!key @main.src = thumb.getAttribute("src");
    @main.alt = thumb.alt;
    @thumbs.forEach((other) => other.classList.toggle(@cls:class, other === thumb));
    });
    });
  ask: "gallery: clicking a .thumb swaps the src of #main"
  act: "@thumbs[1].click();"
  expect: "@main.src.endsWith('/2.png')"
- id: dismissible-notice
  phrases: [
    "(stay|remain|keep it) (hidden|dismissed|closed|gone)", "<not> (show|appear|come back) [it|up] again", "(remember|save|store) (it|that|choice|dismissal) in <storage>"]
  members:
    notice: {default: "#banner", hints: banner notice cookie bar popup promo announcement hide}
    button: {default: "#dismiss", hints: accept ok close dismiss agree got clicked clicking, tag: button}
  options:
    hides: ["<hides>"]
    store: ["(<storage>|key|under) [key] {store:quoted}"]
    where: ["(localStorage|local storage)"]
    session: ["(this|per|for rest of) session", sessionStorage]
    cross: ["×"]
  needs: [hides]
  defaults: {store: dismissed}
  words: visit dismissed remember next later future visit reload load page hidden
  ask: "hide #cookie-banner when #accept is clicked and remember it in localStorage"
  act: "@button.click();"
  expect: "!shown(@notice) && shelf.length === 1"
  code: |-
    @?session const shelf = sessionStorage;
    @!session const shelf = localStorage;

    if (shelf.getItem(@store)) {
    setVisible(@notice, false);
    }

    @button.addEventListener("click", () => {
    shelf.setItem(@store, "true");
    setVisible(@notice, false);
    });
- id: load-more
  phrases: ["(load|show) more"]
  signs: ["more reveal|show next"]
  members:
    items: {default: ".item", hints: item review card post row li, many: true, tag: li}
    button: {default: "#more", hints: more load show, tag: button}
  options:
    step: ["(next|reveal|show|another) {step:number} [more] [hidden]", "{step:number} (more|at time)"]
    ends: [
      "hide (button|it) (when|once) (there be none left|they be all (shown|visible))",
      "(hide (button|it|itself)|disappear) [at end|when ((none|nothing) be left|there be no more|all be (shown|visible))]", "disappear (when|once) there be none left"]
  needs: [step]
  words: next batch hidden reveal time
  code: |
    @button.addEventListener("click", () => {
    const waiting = @items.filter((item) => isHidden(item));
    for (const item of waiting.slice(0, @step)) {
    setVisible(item, true);
    }
    @?ends setVisible(@button, waiting.length > @step);
    });
  ask: "#more is a load more button revealing 6 hidden .review items at a time"
  act: "@items[0].hidden = true; @button.click();"
  expect: "shown(@items[0])"
- id: one-row-active
  phrases: ["(only|just) one (row|tr) [<to_be>] [selected|highlighted] at time"]
  signs: ["row|tr click class other|rest|previous"]
  members:
    table: {default: table, hints: table, tag: table}
  options:
    cls: ["{cls:state_class}"]
    clicks: [click]
  needs: [cls, clicks]
  words: highlight mark remove lose only tbody
  code: |
    @table.addEventListener("click", (event) => {
    const clicked = event.target.closest("td")?.parentElement;
    if (!clicked) return;
    for (const row of @table.rows) row.classList.toggle(@cls:class, row === clicked);
    });
  ask: "highlight the row in #orders that was clicked with the class selected. only one row at a time"
  act: "@table.querySelectorAll('td').forEach((cell) => cell.click());"
  expect: "@table.getElementsByClassName(@cls:class).length === 1"
- id: exclusive-details
  phrases: ["(open|opening) one ... close (others|other|rest)"]
  signs: ["details open other|rest|one"]
  members: {all: {default: details, hints: details faq help, many: true, tag: details}}
  options: {tag: [details]}
  needs: []
  words: details one time only close open other rest any
  code: |-
    @all.forEach((details) => {
    details.addEventListener("toggle", () => {
    if (!details.open) return;
    @all.filter((other) => other !== details).forEach((other) => (other.open = false));
    });
    });
  ask: "opening one details.help closes all the others"
  act: "@all[0].open = @all[1].open = true; fire(@all[1], 'toggle');"
  expect: "@all.filter((details) => details.open).length <= 1"
- id: rotating-text
  phrases: ["(cycle|rotate) ... through"]
  members: {output: {default: "#message", hints: tip text message quote banner headline}}
  options:
    source: ["[global|existing] array [called|named] {source:name}", "{source:name} array"]
    every: ["every {ms:duration}"]
  needs: [source, every]
  words: cycle rotate through loop next string back start first
  code: |-
    let shownAt = 0;
    @output.textContent = @source:name[shownAt];

    setInterval(() => {
    shownAt = (shownAt + 1) % @source:name.length;
    @output.textContent = @source:name[shownAt];
    }, @ms);
  ask: "cycle the text of #tip through my tips array every 6 seconds"
  act: "await sleep(@ms + 10);"
  expect: "shownAt === 1 % @source:name.length"
- id: panel-by-choice
  signs: ["radio|select|dropdown show value id|data only|hide|other|rest"]
  phrases: ["show ... whose id (match|be|equal) [selected|chosen] value"]
  members:
    chooser: {default: select, hints: select type method choice dropdown picker, tag: select}
    panels:
      default: ".panel"
      hints: panel section fields details pane group
      many: true
      attributes: 'id="p%" data-@key="p%"'
  options: {key: ["{key:data_key}"]}
  defaults: {key: id}
  words: only other rest selected chosen option hide match whose pick which
  code: |-
    function update() {
    for (const panel of @panels) {
    @?key setVisible(panel, panel.dataset.@key:camel === @chooser.value);
    @!key setVisible(panel, panel.id === @chooser.value);
    }
    }

    @chooser.addEventListener("change", update);
    update();
  ask: "dropdown select#method picks which .details is shown, by data-method value, hiding the rest"
  act: "@chooser.add(new Option('p2', 'p2')); type(@chooser, 'p2');"
  expect: "@panels.filter(shown).length === 1"
- id: read-more
  phrases: [read more]
  members:
    button: {default: "#read-more", hints: more toggle read btn button click clicking, tag: button}
    rest: {default: "#more-text", hints: text extra full rest details content}
  options: {labels: ["between {more:quoted} and {less:quoted}", "{more:quoted} (and|/|to) {less:quoted}"]}
  needs: [labels]
  words: less switch swap
  code: |-
    @button.addEventListener("click", () => {
    const opens = isHidden(@rest);
    setVisible(@rest, opens);
    @button.textContent = opens ? @less : @more;
    });
  ask: 'read more toggle: #more-btn reveals #extra, its label goes "More" to "Less"'
  act: "@button.click(); @button.click();"
  expect: "@button.textContent === @less"
