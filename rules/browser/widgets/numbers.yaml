- id: counter
  phrases: [
    counter, stepper, "(plus|+) (and|/) (minus|-)", "(increment|increase) (and|/) (decrement|decrease)", "change (number|count|value|quantity) ... by 1", go up and down,
    "change (number|count|value|quantity) ... by one"]
  signs: ["plus|inc|increase|increment|up minus|dec|decrease|decrement|down"]
  members:
    output: {default: "#count", hints: count counter value number qty quantity display total num score span, tag: output}
    plus: {default: "#increment", hints: plus inc increment increase add up more incr, tag: button}
    minus: {default: "", hints: minus dec decrement decrease sub subtract down less fewer decr, tag: button}
    reset: {default: "", hints: reset clear zero, tag: button}
  options:
    least: [
      "[but] [it] (never|<not>|without) [let it] [go|drop|get|be] (below|under|lower than|less than) {least:number}", "(min|minimum) [of|be] {least:number}",
      "between {least:number} and {most:number}", "(stay|staying|keep it|keeping it|within) [between] {least:number} (and|to|-) {most:number}",
      "from {least:number} to {most:number}"]
    most: [
      "([but] [it] (never|<not>) [go|get|be]|or|nor) (above|over|higher than|more than|past) {most:number}", "(max|maximum) [of|be] {most:number}",
      "between {least:number} and {most:number}", "(stay|staying|keep it|keeping it|within) [between] {least:number} (and|to|-) {most:number}", "up to {most:number}",
      "or above {most:number}"]
    positive: ["(never|<not>|no) [go|be] negative [number]"]
    one: ["(add|subtract|plus|minus|take away|remove) (1|one)", "start (at|from) (0|zero)"]
    zero: ["[set it|put it|go] [back] to (0|zero)"]
    step: ["(by|in steps of|step of) {step:number}"]
  defaults: {least: 0, step: 1}
  words: amount step change raise lower go shown simple
  code: |
    function setCount(count) {
    @?least count = Math.max(count, @least);
    @?positive count = Math.max(count, 0);
    count = Math.min(count, @most);
    @output:out = count;
    }

    @plus.addEventListener("click", () => setCount(Number(@output:out) + @step));
    @minus.addEventListener("click", () => setCount(Number(@output:out) - @step));
    @reset.addEventListener("click", () => setCount(0));
  ask: "counter with #plus and #minus buttons and #count, never below 0"
  act: "@output:out = 1; @plus.click();"
  expect: "Number(@output:out) > 1"
- id: countdown
  phrases: [countdown, count down]
  members:
    output: {default: "#timer", hints: timer countdown count time seconds display clock left}
    start: {default: "", hints: start begin go, tag: button}
    locked: {default: "", hints: disable answer submit, tag: button}
  options:
    from: ["(from|start at|start from|of) {from:number} [=seconds]", "{from:number} =second", "(from|start at|start from|of) {clocked:clock}"]
    tick: ["(one|1) [step] (a|per|every) =second", "(every|each|per|once per|once a|one per|by 1 (every|each|per)) =second"]
    zero: ["(to|at|until|reach|hit|stop at) (0|zero)"]
    done: ["(show|say|display|read|with|to) {done:quoted}", "then {done:quoted}"]
    clock: ["mm : ss", "mm:ss"]
    locks: [disable]
    leaves: ["(redirect|go) to {address}"]
  needs: [from]
  words: step get one timer stop down number seconds replace change end finish after
  code: |
    let timer;

    function countDown(left) {
    clearTimeout(timer);
    @!clock @!clocked @output.textContent = left;
    @!clock @?clocked @output.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    @?clock @output.textContent = [Math.floor(left / 60), left % 60].map((part) => String(part).padStart(2, "0")).join(":");
    if (left > 0) timer = setTimeout(countDown, 1000, left - 1);
    else @output.textContent = @done;
    if (left === 0) location.href = @address;
    @?locks if (left === 0) @locked.disabled = true;
    }

    @?start @start.addEventListener("click", () => countDown(@from));
    @!start countDown(@from);
    @?start @start.addEventListener("click", () => countDown(@clocked:seconds));
    @!start countDown(@clocked:seconds);
  ask: 'countdown from 10 in #timer, then show "Go!"'
  act: |
    @start.click();
    await sleep(1); globalThis.before = @output.textContent; await sleep(1500);
  expect: "@output.textContent !== before"
- id: clock
  phrases: ["(live|digital|ticking|running) clock", clock that]
  signs: ["clock time|second"]
  members: {output: {default: "#clock", hints: clock time}}
  options:
    tick: ["(every|each|per|once a) =second"]
    digits: ["hh : mm : ss", "hh:mm:ss", "24 hour [format|time]"]
    minutes: ["hh : mm", "hh:mm", "HH:MM"]
  words: hour minute second local current time tick format
  code: |
    function showTime() {
    @!digits @!minutes @output.textContent = new Date().toLocaleTimeString();
    @!digits @?minutes @output.textContent = new Date().toTimeString().slice(0, 5);
    @?digits @output.textContent = new Date().toLocaleTimeString("en-GB");
    }

    showTime();
    setInterval(showTime, 1000);
  ask: "live clock in #clock updating every second"
  act: "globalThis.before = @output.textContent; await sleep(61000);"
  expect: "@output.textContent !== before"
- id: stopwatch
  phrases: [stopwatch, stop watch]
  members:
    output: {default: "#time", hints: time display timer elapsed watch stopwatch seconds}
    start: {default: "#start", hints: start go, tag: button}
    pause: {default: "#stop", hints: stop pause, tag: button}
    reset: {default: "", hints: reset clear, tag: button}
  options:
    clock: ["mm : ss", "mm:ss"]
    steady: ["(press|click) start (twice|again|repeatedly) ... (faster|speed it up|speed up|second (timer|interval))", "(<not>|no|without) drift"]
    tenths: ["(to|with) tenth [of second]", tenths]
  words: not must run continue elapsed count up whole second resume
  code: |
    let elapsed = 0;
    let timer = null;

    function showElapsed() {
    const seconds = Math.floor(elapsed / 1000);
    @?tenths @output.textContent = (Math.floor(elapsed / 100) / 10).toFixed(1);
    @!clock @!tenths @output.textContent = seconds;
    @?clock @output.textContent = [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
    }

    function pause() {
    clearInterval(timer);
    timer = null;
    }

    @start.addEventListener("click", () => {
    const began = Date.now() - elapsed;
    timer ??= setInterval(() => {
    elapsed = Date.now() - began;
    showElapsed();
    }, 100);
    });
    @pause.addEventListener("click", pause);
    @?reset @reset.addEventListener("click", () => {
    @?reset pause();
    @?reset elapsed = 0;
    @?reset showElapsed();
    @?reset });
  ask: "stopwatch with #start, #stop and #reset, showing seconds in #time"
  act: "@start.click(); await sleep(2200); @pause.click(); await sleep(2000);"
  expect: "/2/.test(@output.textContent)"
- id: scroll-progress
  phrases: ["(scroll|reading) progress [bar|indicator]"]
  signs: ["width percent|percentage|far scroll"]
  members: {bar: {default: "#progress", hints: bar progress}}
  words: been read through width percent percentage page scroll scrolled far how user down covered
  code: |
    window.addEventListener("scroll", () => {
    const range = document.documentElement.scrollHeight - window.innerHeight;
    @bar.style.width = `${range > 0 ? (window.scrollY / range) * 100 : 0}%`;
    });
  ask: "scroll progress bar: set the width of #bar to how far the page is scrolled"
  act: "fire(window, 'scroll');"
  expect: "@bar.style.width === '0%'"
- id: star-rating
  phrases: [star rating, rating star]
  signs: ["star click before|up"]
  members:
    stars: {default: ".star", hints: star stars, many: true, tag: span}
    output: {default: "", hints: rating value score out result, tag: output}
  options:
    range: ["1 (to|-) 5"]
    example: ["{nth:ordinal} [star|one] [should] (give|fill|light|highlight) [up] first {count:number}", "put {said:number}"]
    cls: ["{cls:state_class}"]
    upto: [
      "it and [all] before it", "(it|that one|that star) and [one|star|those] before it", "up to and including [it|that one]",
      "(remove|clear) [it] from (rest|others|ones after [it]|later ones)", "(clear|clears) (later|other|remaining) ones"]
  defaults: {cls: filled}
  words: plus lose after before rest remove clicked give number fill five hidden write satisfaction store same idea other take off put first
  code: |
    @stars.forEach((star, chosen) => {
    star.addEventListener("click", () => {
    @stars.forEach((other, index) => other.classList.toggle(@cls:class, index <= chosen));
    @output:out = chosen + 1;
    });
    });
  ask: "star rating: clicking a .star gives it and all the ones before it the class lit"
  act: "@stars[1].click();"
  expect: "@stars.filter((star) => star.classList.contains(@cls:class)).length === 2"
- id: line-totals
  phrases: ["price (x|times|*|×) quantity", "quantity (x|times|*|×) price"]
  signs: ["price qty|quantity total|sum"]
  members:
    output: {default: "#total", hints: total sum subtotal}
    lines: {default: ".line", hints: line row item product, many: true, attributes: 'data-price="2"'}
    quantities: {default: ".qty", hints: qty quantity amount, many: true, tag: input, inside: lines}
    prices: {default: "", hints: price cost rate, many: true, tag: span, inside: lines}
  options:
    all: [sum, total, "(over|across|for|of) (=lines|=rows|=items)"]
    price: [data price]
    money: ["[formatted] (like|as) <dollars>"]
    decimals: ["(to|with) (2|two) decimal [place]"]
    blank: ["(empty|blank) [quantity] (count as|be|mean) (0|zero)"]
  needs: [all]
  words: total quantity qty row line showing whenever edit recalculate edited change sum price attribute grand
  code: |
    function updateTotal() {
    let total = 0;
    for (const line of @lines) {
    @?price const price = Number(line.dataset.price);
    @!price const cell = line.querySelector(@prices:selector);
    @!price const price = Number((cell.value ?? cell.textContent).replace(/[^\d.-]/g, ""));
    total += price * Number(line.querySelector(@quantities:selector).value);
    }
    @?money @output.textContent = `$${total.toFixed(2)}`;
    @!money @output.textContent = total.toFixed(2);
    }

    @quantities.forEach((field) => field.addEventListener("input", updateTotal));
    updateTotal();
  ask: "each .line has a data-price and a .qty input. Recalculate #total as price x quantity over all the lines"
  expect: "/[1-9]|NaN/.test(@output.textContent) && !@output.textContent.includes('NaN')"
- id: arrow-keys
  phrases: ["move ... (with|use) arrow key", "arrow key [should] move"]
  members:
    piece: {default: "#player", hints: player box square ball move sprite}
    arena: {default: "", hints: arena board field area stage game leave inside within}
  options:
    step: ["[by] {step:number} (px|pixel) [at time|per (press|key press|keypress)|each (time|press)]"]
    placed: ["[it be] (position [:] absolute|absolutely positioned)"]
    size: ["\\( position absolute [, {wide:number} x {high:number}] [, start at left 0 top 0] \\)"]
    bounds: ["(can not|do not let it|must not|never|without) leave", "(stay|keep it) (inside|within)", "which be {across:number} wide and {down:number} (tall|high)"]
  defaults: {step: 10}
  words: around left top
  code: |
    const moves = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

    document.addEventListener("keydown", (event) => {
    if (!(event.key in moves)) return;
    event.preventDefault();
    const [across, down] = moves[event.key];
    const { left, top } = getComputedStyle(@piece);
    let [x, y] = [(parseFloat(left) || 0) + across * @step, (parseFloat(top) || 0) + down * @step];
    x = Math.max(0, Math.min(x, @arena.clientWidth - @piece.offsetWidth));
    y = Math.max(0, Math.min(y, @arena.clientHeight - @piece.offsetHeight));
    @piece.style.left = `${x}px`;
    @piece.style.top = `${y}px`;
    });
  ask: "move #player with the arrow keys 5px at a time"
  act: "fire(document, 'keydown', { key: 'ArrowRight' });"
  expect: "@piece.style.left.endsWith('px')"
- id: click-count
  phrases: ["(how many|number of) times", click (counter|count), "(count|number of) =clicks"]
  members:
    button: {default: "#button", hints: btn button click clicked times, tag: button}
    output: {default: "#count", hints: count counter clicks out total show}
  options:
    clicks: [click]
  needs: [clicks]
  code: |
    let clicks = 0;

    @button.addEventListener("click", () => {
    clicks += 1;
    @output.textContent = clicks;
    });
  ask: "js so #counter shows how many times #btn has been clicked"
  act: "@button.click(); @button.click();"
  expect: "@output.textContent === '2'"
- id: two-way-converter
  signs: ["celsius|km|kilometer|kg|kilogram|cm|meter|liter fahrenheit|kelvin|mile|lb|lbs|pound|inch|feet|gallon either|other|both|vice|way"]
  phrases: ["two way (converter|conversion)"]
  members:
    metric: {default: "#celsius", hints: celsius c km kilometre kg kilogram cm metre m litre, tag: input}
    other:
      default: "#fahrenheit"
      hints: fahrenheit f kelvin k mile mi miles lb lbs pound inch inches in feet ft gallon
      tag: input
  options:
    unit: ["{unit:conversion}"]
    places: [
      "[rounded|round] [to|with] {places:number} (decimal [place]|dp) max", "(at most|up to|max) {places:number} (decimal [place]|dp)",
      "(rounded|round) to {places:number} (decimal [place]|dp)"]
  defaults: {places: 2}
  needs: [unit]
  words: either other both way vice versa convert conversion converter celsius km kilometer kg kilogram cm meter liter temperature distance weight one two input
  code: |-
    const [factor, offset] = @unit;

    function link(from, to, convert) {
    from.addEventListener("input", () => {
    const value = parseFloat(from.value);
    to.value = Number.isNaN(value) ? "" : Number(convert(value).toFixed(@places));
    });
    }

    link(@metric, @other, (value) => value * factor + offset);
    link(@other, @metric, (value) => (value - offset) / factor);
  ask: "typing in #celsius or #fahrenheit updates the other"
  act: "type(@metric, '100');"
  expect: "Math.abs(@other.value - (100 * factor + offset)) < 1"
- id: like-toggle
  phrases: [like button, "(second|another) click (take it away|remove it|undo it|subtract)"]
  members:
    button: {default: "#like", hints: like heart fav vote btn, tag: button}
    output: {default: "#likes", hints: likes count total votes span}
  options: {cls: ["{cls:state_class}"], undoes: ["(second|another) click", click again, unlike]}
  needs: [undoes]
  words: first add take away subtract remove undo like one up down again it go
  code: |-
    let isLiked = false;

    @button.addEventListener("click", () => {
    isLiked = !isLiked;
    @button.classList.toggle(@cls:class, isLiked);
    @output.textContent = Number(@output.textContent) + (isLiked ? 1 : -1);
    });
  ask: "like button #like: a click adds one to #likes, a second click takes it away"
  act: "@output.textContent = 4; @button.click(); globalThis.before = @output.textContent; @button.click();"
  expect: "before === '5' && @output.textContent === '4'"
- id: price-switch
  signs: ["monthly yearly|annual data checkbox|tick|check|toggle"]
  phrases: ["monthly (/|or|and) (yearly|annual) (toggle|switch)"]
  members:
    box: {default: "#yearly", hints: yearly annual billing toggle checkbox, tag: checkbox}
    prices:
      default: ".price"
      hints: price cost amount
      many: true
      tag: span
      attributes: 'data-monthly="1" data-yearly="9"'
  options: {sign: ["(keep|with) {sign:currency} [sign|in front]"], names: ["data (monthly|yearly) [value|one]"]}
  words: monthly yearly figure otherwise like all switch from value one back
  code: |-
    function update() {
    for (const price of @prices) {
    @?sign price.textContent = @sign + (@box.checked ? price.dataset.yearly : price.dataset.monthly);
    @!sign price.textContent = @box.checked ? price.dataset.yearly : price.dataset.monthly;
    }
    }

    @box.addEventListener("change", update);
    update();
  ask: "when #yearly is ticked switch every .price from its data-monthly value to its data-yearly one, and back"
  act: "@box.click();"
  expect: "@prices[0].textContent.endsWith('9')"
- id: pagination
  phrases: [paginate, "{size:number} ... (at time|per page)"]
  members:
    items: {default: ".item", hints: row item card post member product, many: true}
    previous: {default: "#prev", hints: prev previous back, tag: button}
    next: {default: "#next", hints: next forward, tag: button}
  options: {size: ["{size:number}"]}
  needs: [size]
  words: only page time per paginate
  code: |-
    let page = 0;

    function turn(step) {
    page = Math.min(Math.max(page + step, 0), Math.max(Math.ceil(@items.length / @size) - 1, 0));
    @items.forEach((item, index) => {
    setVisible(item, Math.floor(index / @size) === page);
    });
    }

    @previous.addEventListener("click", () => turn(-1));
    @next.addEventListener("click", () => turn(1));
    turn(0);
  ask: "show only 2 .row elements at a time with #prev-page and #next-page buttons"
  act: "@next.click();"
  expect: "@items.filter(shown).length === (@size > 2 ? 3 : 1)"
