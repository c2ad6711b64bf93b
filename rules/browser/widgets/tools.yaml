# Whole scripts that rearrange, export or build a page's content.

- id: drag-to-reorder
  phrases: [drag and drop, sortable list]
  signs: ["drag|dragging reorder|reordering|rearrange|sort|order"]
  members:
    list: {default: "#list", hints: list ul ol playlist tasks items queue, tag: ul}
  options:
    draggable: ['draggable [= "true"]']
  words: li drop reorder reordering order html5
  code: |
    let dragged = null;
    for (const row of @list.children) row.draggable = true;

    @list.addEventListener("dragstart", (event) => (dragged = event.target.closest("li")));
    @list.addEventListener("dragover", (event) => event.preventDefault());
    @list.addEventListener("drop", (event) => {
    event.preventDefault();
    const target = event.target.closest("li");
    if (!dragged || !target || target === dragged) return;
    const rows = [...@list.children];
    if (rows.indexOf(dragged) < rows.indexOf(target)) target.after(dragged);
    else target.before(dragged);
    });
    @list.addEventListener("dragend", () => (dragged = null));
  ask: "drag and drop reordering for the li elements of #playlist"
  act: "fire(@list.children[0], 'dragstart'); fire(@list.children[1], 'drop');"
  expect: "@list.children[0].textContent === 'two'"
- id: export-csv
  phrases: ["(export|download|save) ... csv"]
  signs: ["export|download csv table"]
  members:
    button: {default: "#export", hints: export download csv save, tag: button}
    table: {default: table, hints: table report data, tag: table}
  options:
    file: ["{file:path}"]
    quoted: ["[may|can|might] (contain|have) (comma|quote) [(and|or) (comma|quote)]", "(quote|quoting|escape) (cell|value|field) [that (contain|have) comma]"]
  defaults: {file: "table.csv"}
  words: contents cell row file header including
  code: |
    @button.addEventListener("click", () => {
    const quoted = (cell) => `"${cell.textContent.trim().replaceAll('"', '""')}"`;
    const lines = [...@table.rows].map((row) => [...row.cells].map(quoted).join(","));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([lines.join("\n")], { type: "text/csv" }));
    link.download = @file;
    link.click();
    });
  ask: "clicking #export downloads table#report as report.csv"
  act: "URL.createObjectURL = () => '#'; globalThis.Blob = class { constructor(parts) { calls.push(parts[0]); } }; @button.click();"
  expect: "calls[0] === '\"A\"\\n\"2\"\\n\"1\"'"
- id: table-of-contents
  phrases: [table of contents]
  members:
    list: {default: "#toc", hints: toc contents list nav, tag: ul}
    article: {default: "", hints: article guide content main post doc body inside from h2 in}
  options:
    level: ["(h2|h2s)"]
    ids: [
      have no id, "(do not|without) (change|touch|overwrite) existing id", need one, "(without|lack|missing|with no|do not have) id [one]", "[already] have id",
      "keep (those|them|existing [ones|ids])"]
    main: ["(in|inside|within|under) {area:landmark} [element]", "(in|inside|within|under) {area:landmark}"]
  needs: [level]
  words: existing already some need heading li anchor generate id link people main fill jump point section other without missing lack unique give no not entry dont empty top go through only footer elsewhere leave alone none yet too
  code: |
    @?article const headings = @article.querySelectorAll("h2");
    @!article @?main const headings = document.querySelectorAll(@area);
    @!article @!main const headings = document.querySelectorAll("h2");

    headings.forEach((heading, index) => {
    heading.id ||= `section-${index + 1}`;
    const link = document.createElement("a");
    link.href = `#${heading.id}`;
    link.textContent = heading.textContent;
    const row = document.createElement("li");
    row.append(link);
    @list.append(row);
    });
  ask: "Build a table of contents in ul#toc from the h2s"
  expect: "@list.querySelectorAll('a').length === headings.length"
  signs: ["toc|contents h2|h2s|heading link", "contents h2|h2s|heading link"]
- id: external-links
  phrases: [external link]
  signs: ["link another|other|external|different|outside domain|site|host|origin|website"]
  members:
    area: {default: "", hints: article content post main body in inside}
  options:
    tab: ["new (tab|window)", 'target [=] ("_blank"|_blank)']
    rel: ['[rel] [=] (noopener|"noopener")']
    own: ["(leave|keep) (internal|own|local) link (alone|as they be|untouched)"]
  needs: [tab]
  words: open point lead
  code: |
    @?area const links = [...@area:all].flatMap((area) => [...area.querySelectorAll("a[href]")]);
    @!area const links = document.querySelectorAll("a[href]");

    for (const link of links) {
    if (!link.protocol.startsWith("http") || link.host === location.host) continue;
    link.target = "_blank";
    link.rel = "noopener";
    }
  ask: "in .article, links to outside websites should get target _blank"
  expect: "[...links].every((link) => link.target === '_blank')"
- id: one-player
  phrases: ["pause (others|other (<kind>|player|ones)|rest)"]
  members: {players: {default: "audio, video", hints: audio video player sample track, many: true, tag: audio}}
  words: play playing player only over each start
  code: |
    @players.forEach((player) => {
    player.addEventListener("play", () => {
    @players.filter((other) => other !== player).forEach((other) => other.pause());
    });
    });
  ask: "when one audio.sample starts playing, pause all the others"
  act: "fire(@players[0], 'play');"
  expect: "calls.length === 2"
- id: text-size
  phrases: ["(font|text) size"]
  members:
    bigger: {default: "#bigger", hints: bigger larger plus up increase inc grow, tag: button}
    smaller: {default: "#smaller", hints: smaller minus down decrease dec shrink, tag: button}
    text: {default: "#content", hints: story article content text post body main of}
  options:
    step: ["by {step:number} px"]
    range: ["(between|from) {least:number} [px] (and|to) {most:number} [px]"]
  needs: [step]
  words: stay
  code: |
    function resize(change) {
    let size = (parseFloat(getComputedStyle(@text).fontSize) || 16) + change;
    size = Math.min(Math.max(size, @least), @most);
    @text.style.fontSize = `${size}px`;
    }

    @bigger.addEventListener("click", () => resize(@step));
    @smaller.addEventListener("click", () => resize(-@step));
  ask: "#bigger and #smaller change the font size of #story by 2px, between 12 and 28"
  act: "@bigger.click(); globalThis.before = parseFloat(@text.style.fontSize); @smaller.click();"
  expect: "parseFloat(@text.style.fontSize) < before"
- id: sketch-pad
  phrases: [draw on]
  signs: ["canvas draw|sketch|signature|sign mouse"]
  members:
    canvas: {default: canvas, hints: canvas pad board sketch, tag: canvas}
    clear: {default: "", hints: clear wipe reset erase, tag: button}
  options: {held: ["[only] (while|when) [mouse] [button] be (held|pressed|down) [down]"]}
  words: mouse line sign or wipe
  code: |
    let isDrawing = false;
    @canvas.style.touchAction = "none";

    @canvas.addEventListener("pointerdown", (event) => {
    isDrawing = true;
    const pen = @canvas.getContext("2d");
    pen.beginPath();
    pen.moveTo(event.offsetX, event.offsetY);
    });
    @canvas.addEventListener("pointermove", (event) => {
    if (!isDrawing) return;
    const pen = @canvas.getContext("2d");
    pen.lineTo(event.offsetX, event.offsetY);
    pen.stroke();
    });
    window.addEventListener("pointerup", () => (isDrawing = false));
    @clear.addEventListener("click", () => @canvas.getContext("2d").clearRect(0, 0, @canvas.width, @canvas.height));
  ask: "let me draw on canvas#pad with the mouse"
  act: "@canvas.getContext = () => ({ beginPath() {}, moveTo() {}, lineTo() {}, stroke: record('stroke') }); ['pointermove', 'pointerdown', 'pointermove'].forEach((name) => fire(@canvas, name));"
  expect: "calls.length === 1"
- id: smooth-anchors
  phrases: ["(anchor|in page|hash|jump) link"]
  signs: ["link smooth|smoothly scroll section|target|anchor"]
  members:
    links: {default: 'a[href^="#"]', hints: link a nav anchor, many: true, tag: a, attributes: 'href="#here%" id="here%"'}
  options:
    smooth: ["<smoothly>"]
    jumps: ["(instead of|rather than|not) jump"]
  needs: [smooth]
  words: point href
  code: |
    @links.forEach((link) => {
    link.addEventListener("click", (event) => {
    const target = document.getElementById(link.hash.slice(1));
    if (!target) return;
    event.preventDefault();
    target.scrollIntoView({ behavior: "smooth" });
    });
    });
  ask: "clicking a .nav-link link should scroll smoothly to its section"
  act: "@links[0].href = '#' + @links[0].id; @links[0].click();"
  expect: "calls[0] === 'scrollIntoView'"
- id: hide-on-scroll-down
  phrases: ["scroll down ... scroll [back] up"]
  members: {bar: {default: header, hints: header nav navbar bar top}}
  options: {cls: ["add {cls:state_class}", "toggle {cls:state_class}"]}
  needs: [cls]
  words: remove hide back off bring
  code: |
    let lastY = window.scrollY;

    window.addEventListener("scroll", () => {
    @bar.classList.toggle(@cls:class, window.scrollY > lastY);
    lastY = window.scrollY;
    });
  ask: "add the class tucked to #top when I scroll down and remove it when I scroll up"
  act: "window.scrollY = 50; fire(window, 'scroll');"
  expect: "@bar.classList.contains(@cls:class)"
  signs: [scroll down up]
- id: back-to-top
  phrases: ["(back|scroll) to top (button|link)"]
  members:
    button: {default: "#to-top", hints: top back button, tag: button}
  words: smooth smoothly
  code: |
    @button.addEventListener("click", () => {
    window.scrollTo({ top: 0, behavior: "smooth" });
    });
  ask: "js for a back to top button #up"
  act: "@button.click();"
  expect: "calls[0] === 'scrollTo'"
- id: lazy-images
  phrases: [lazy load]
  members:
    images: {default: "img[data-src]", hints: img image lazy, many: true, tag: img, attributes: 'data-src="/%.png"'}
  options: {source: [data src], observer: [IntersectionObserver, intersection observer]}
  words: copy src scroll view viewport enter come cover photo
  code: |
    const observer = new IntersectionObserver((entries, watcher) => {
    for (const { target } of entries.filter((seen) => seen.isIntersecting)) {
    target.src = target.dataset.src;
    watcher.unobserve(target);
    }
    });
    @images.forEach((image) => observer.observe(image));
  ask: "js to lazy load the .cover images from data-src"
  expect: "@images[0].getAttribute('src') === @images[0].dataset.src"
- id: follow-mouse
  phrases: ["follow (mouse|cursor|pointer)"]
  members: {piece: {default: "#follower", hints: cursor dot crosshair tooltip}}
  words: around follow
  code: |-
    @piece.style.position = "fixed";
    @piece.style.pointerEvents = "none";

    document.addEventListener("mousemove", (event) => {
    @piece.style.left = `${event.clientX}px`;
    @piece.style.top = `${event.clientY}px`;
    });
  ask: "js to make #dot follow the mouse"
  act: "fire(document, 'mousemove');"
  expect: "@piece.style.left === '3px'"
- id: typewriter
  phrases: ["(typewriter|typing) effect", "one (letter|character) (at time|every)"]
  members: {output: {default: "#text", hints: text headline dialogue title in}}
  options:
    text: ["{text:quoted}"]
    every: ["(every|per) {ms:duration}", "{ms:duration} (per|each|apart) [letter|character]"]
  defaults: {ms: 80}
  needs: [text]
  words: letter character reveal out time
  code: |-
    const letters = [...@text];
    @output.textContent = "";

    const typing = setInterval(() => {
    @output.textContent += letters.shift() ?? "";
    if (letters.length === 0) clearInterval(typing);
    }, @ms);
  ask: 'typewriter effect: type "Hi" in #title, one letter every 40ms'
  act: "await sleep(@ms * ([...@text].length + 2));"
  expect: "@output.textContent === @text"
- id: idle-warning
  phrases: ["(no|without) [mouse or key|mouse or keyboard] activity", of inactivity, "be (idle|inactive)"]
  members: {warning: {default: "#idle", hints: idle warning message timeout show}}
  options: {wait: ["{ms:duration}"], shows: [show]}
  needs: [wait, shows]
  words: activity any after move mouse key no or idle again reset timer
  code: |-
    let idleTimer;

    function wake() {
    setVisible(@warning, false);
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => {
    setVisible(@warning, true);
    }, @ms);
    }

    for (const name of ["mousemove", "keydown", "click", "scroll", "touchstart"]) {
    document.addEventListener(name, wake);
    }
    wake();
  ask: "show #idle after 60 seconds of inactivity"
  act: "globalThis.before = shown(@warning); await sleep(@ms + 10);"
  expect: "!before && shown(@warning)"
- id: play-button
  phrases: ["play (/|and|or) pause", between playing and pausing]
  members:
    button: {default: "#play", hints: play toggle btn button, tag: button}
    player: {default: audio, hints: audio video song player track clip, tag: audio}
  options:
    labels: ["{pause:quoted} (while|when) [it be] playing [,] [and] {play:quoted} [otherwise|(when|while) [it be] paused]"]
  needs: [labels]
  words: between toggle
  code: |-
    @button.addEventListener("click", () => {
    if (@player.paused) @player.play();
    else @player.pause();
    });
    @player.addEventListener("play", () => (@button.textContent = @pause));
    @player.addEventListener("pause", () => (@button.textContent = @play));
  ask: '#go is a play/pause toggle for audio#song that reads "Stop" while playing and "Go" otherwise'
  act: "@button.click(); fire(@player, 'play');"
  expect: "calls[0] === 'play' && @button.textContent === @pause"
- id: move-buttons
  signs: ["up down move|reorder li|item|row"]
  phrases: [up and down button]
  members:
    ups: {default: ".up", hints: up raise, many: true, tag: button}
    downs: {default: ".down", hints: down lower, many: true, tag: button}
    list: {default: "", hints: list ul ol queue order playlist li, tag: ul}
  words: up down move reorder one place position swap neighbour top bottom first last nothing do event delegation li item that
  code: |-
    document.addEventListener("click", (event) => {
    const row = event.target.closest("li, tr");
    if (event.target.closest(@ups:selector)) row.previousElementSibling?.before(row);
    if (event.target.closest(@downs:selector)) row.nextElementSibling?.after(row);
    });
  ask: "each li has up and down buttons, .raise and .lower, that move it one place"
  act: "const rows = [0, 1].map(() => document.body.appendChild(document.createElement('li'))); rows[1].append($(@ups:selector)); rows[1].firstChild.click(); globalThis.moved = rows[1].nextElementSibling === rows[0];"
  expect: moved
- id: copy-buttons
  phrases: ['(copy|"copy") button (to|after|on|for) (pre|code block)']
  members: {blocks: {default: pre, hints: pre code, many: true, tag: pre}}
  words: copy its text clipboard
  code: |-
    @blocks.forEach((block) => {
    const button = document.createElement("button");
    button.textContent = "Copy";
    button.addEventListener("click", () => navigator.clipboard.writeText(block.textContent));
    block.after(button);
    });
  ask: 'js to add a "Copy" button after each pre that copies its text'
  act: "@blocks[0].nextElementSibling.click();"
  expect: "calls[0] === 'copy'"
- id: move-between
  phrases: ["move ... from ... to ... back"]
  members:
    source: {default: "#left", hints: available left from all, tag: ul, ordered: true}
    target: {default: "#right", hints: chosen selected right to picked, tag: ul, ordered: true}
  options: {clicks: [click]}
  needs: [clicks]
  words: move back again there other list li item vice versa
  code: |-
    for (const [from, to] of [[@source, @target], [@target, @source]]) {
    from.addEventListener("click", (event) => {
    const row = event.target.closest("li");
    if (row) to.append(row);
    });
    }
  ask: "move the clicked li from #available to #chosen, and back again when it's clicked there"
  act: "@source.firstChild.click();"
  expect: "@target.children.length === 3"
- id: busy-button
  signs: ["promise|async|await|settle disable click"]
  phrases: ["until it (settle|resolve|finish)"]
  members: {button: {default: "#submit", hints: pay save send submit btn button, tag: button}}
  options: {calls: ["call [existing] {fn:call}"], label: ["{busy:quoted}"]}
  needs: [calls]
  words: promise async exist return settle resolve finish until then put back how be even if fail reject original restore while double twice charged get
  code: |-
    @button.addEventListener("click", async () => {
    const label = @button.textContent;
    @button.disabled = true;
    @button.textContent = @busy;
    try {
    await @fn:name();
    } catch (error) {
    console.error(error);
    } finally {
    @button.disabled = false;
    @button.textContent = label;
    }
    });
  ask: "on click of #pay call charge() and disable it until it settles"
  act: "globalThis.@fn:name = () => sleep(5); @button.click(); globalThis.before = @button.disabled; await sleep(20);"
  expect: "before && !@button.disabled"
- id: image-fallback
  phrases: ["broken (image|img)", "(image|img) [that] fail to load"]
  signs: ["broken|fail img|image"]
  members:
    images: {default: img, hints: image img photo avatar, many: true, tag: img}
  options:
    once: ["(do not|not|without|no|never|avoid) [infinite|endless] loop [forever] [if (that|it|fallback|placeholder) [itself] [also] (fail|be missing|be broken)]"]
    later: ["[work for] (image|img|ones) [that be] (added|inserted) (later|dynamically|afterwards) [too]"]
    file: ["{file:path}", "{file:url}"]
  needs: [file]
  words: any fail load error replace swap fallback placeholder src instead
  code: |
    function useFallback(image) {
    if (image.getAttribute("src") !== @file) image.src = @file;
    }

    // Errors do not bubble, so they are caught on their way down.
    document.addEventListener("error", (event) => {
    if (event.target.matches?.(@images:selector)) useFallback(event.target);
    }, true);

    @images.forEach((image) => {
    if (image.complete && image.src && !image.naturalWidth) useFallback(image);
    });
  ask: "replace any broken image with fallback.png"
  act: "fire(@images[0], 'error');"
  expect: "@images[0].getAttribute('src') === @file"
