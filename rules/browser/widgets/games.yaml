# Keys, boards and colours.

- id: key-pads
  phrases: ["key be (held|pressed) down"]
  signs: ["key held|hold release"]
  members:
    pads: {default: "[data-key]", hints: pad key note drum, many: true, attributes: 'data-@key="k%"'}
  options:
    key: ["{key:data_key}"]
    cls: ["{cls:state_class}"]
    lifted: ["(lose|remove) it (on|when) [key] [be] (release|keyup|let go)"]
    rest: ["other key (do nothing|be ignored)"]
  needs: [key, cls]
  words: while key held hold down lose remove release pad drum piano look
  code: |
    function mark(key, isDown) {
    @pads.filter((pad) => pad.dataset.@key:camel === key).forEach((pad) => pad.classList.toggle(@cls:class, isDown));
    }

    document.addEventListener("keydown", (event) => mark(event.key, true));
    document.addEventListener("keyup", (event) => mark(event.key, false));
  ask: "js: each .pad has a data-key. while the key is held down it has the class hit, and loses it on release"
  act: "fire(document, 'keydown', { key: @pads[0].dataset.@key:camel });"
  expect: "@pads[0].classList.contains(@cls:class)"
- id: colour-mixer
  phrases: ["(rgb|color) (mixer|slider)"]
  signs: ["three|3 range|slider background|color"]
  members:
    red: {default: "#red", hints: r red, tag: range, ordered: true}
    green: {default: "#green", hints: g green, tag: range, ordered: true}
    blue: {default: "#blue", hints: b blue, tag: range, ordered: true}
    swatch: {default: "#swatch", hints: swatch preview box color}
  options:
    bytes: ["0 (to|-) 255", "rgb"]
  needs: [bytes]
  words: three range slider input set background color colour live move red green blue
  code: |
    function mix() {
    @swatch.style.backgroundColor = `rgb(${@red.value}, ${@green.value}, ${@blue.value})`;
    }

    [@red, @green, @blue].forEach((slider) => slider.addEventListener("input", mix));
    mix();
  ask: "rgb sliders #red, #green and #blue set the background of #swatch"
  act: "@red.value = 9; fire(@red, 'input');"
  expect: "@swatch.style.backgroundColor.startsWith('rgb(9,')"
- id: shift-select
  phrases: ["shift click"]
  signs: ["shift click checkbox between|range"]
  members:
    boxes: {default: 'input[type="checkbox"]', hints: checkbox box, many: true, tag: checkbox}
  options:
    between: ["between (it|that one|this one) and [one] [i|you|user] (clicked|ticked|checked) (before|last|previously)", "between (it|that one) and (last|previous) [clicked] one", range]
    ways: ["[work] (upwards|up) (as well as|and) (downwards|down)", "(both|either) direction", "like [in] (gmail|email inbox|inbox)"]
  needs: [between]
  words: hold shift click tick check select every checkbox
  code: |
    let last = null;

    @boxes.forEach((box, index) => {
    box.addEventListener("click", (event) => {
    if (event.shiftKey && last !== null) {
    const range = @boxes.slice(Math.min(last, index), Math.max(last, index) + 1);
    range.forEach((other) => (other.checked = box.checked));
    }
    last = index;
    });
    });
  ask: "shift clicking a checkbox in #list ticks every checkbox between it and the last one"
  act: "@boxes[0].click(); @boxes[2].dispatchEvent(new MouseEvent('click', { shiftKey: true }));"
  expect: "@boxes[1].checked"
- id: konami-code
  phrases: [konami code]
  members:
    page: {default: body, hints: body, tag: body}
  options:
    keys: ["up [,] up [,] down [,] down [,] left [,] right [,] left [,] right [,] b [,] a [in case you do not know]"]
    cls: ["{cls:state_class}"]
    anywhere: ["(type|enter) it [anywhere] [on page]"]
  needs: [cls]
  words: easter egg add body type enter key sequence
  code: |
    const code = "ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b a";
    let keys = [];

    document.addEventListener("keydown", (event) => {
    keys = [...keys, event.key].slice(-10);
    if (keys.join(" ").toLowerCase() === code.toLowerCase()) @page.classList.add(@cls:class);
    });
  ask: "js: when someone types the konami code on the page, add the class party to body"
  act: "'ArrowUp ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight b a'.split(' ').forEach((key) => fire(document, 'keydown', { key }));"
  expect: "@page.classList.contains(@cls:class)"
