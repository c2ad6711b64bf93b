# Whole scripts that shape or check what is entered in a form.

- id: code-boxes
  phrases: ["(jump|move|advance|go) [focus] to next"]
  signs: ["otp|digit|code|pin next input|box|field"]
  members: {boxes: {default: ".otp", hints: otp digit code pin input box, many: true, tag: input}}
  options:
    back: ["backspace [(in|on) empty (one|box|input|field)]", "(go|move) back on backspace", backspace]
    single: ["(one|1|single) (digit|character)"]
  words: focus after back previous character entered auto automatically verification
  code: |
    @boxes.forEach((box, index) => {
    box.addEventListener("input", () => {
    if (box.value) @boxes[index + 1]?.focus();
    });
    @?back box.addEventListener("keydown", (event) => {
    @?back if (event.key === "Backspace" && !box.value) @boxes[index - 1]?.focus();
    @?back });
    });
  ask: "six .otp inputs, jump to the next after a digit is typed"
  act: "type(@boxes[0], '1');"
  expect: "document.activeElement === @boxes[1]"
- id: digit-groups
  phrases: ["(group|block) of (4|four)", "space [after] every (4|four|fourth|4th)"]
  members:
    field: {default: "#card-number", hints: card number cc input, tag: input}
  options:
    digits: ["digit only", "only digit", "<remove> (non digit|anything else)"]
    max: ["{max:number} [digit] (max|at most)", "(max|maximum [of]|up to|at most) {max:number} [digit]"]
  words: format digit insert space separated credit
  code: |
    @field.addEventListener("input", () => {
    @?max const digits = @field.value.replace(/\D/g, "").slice(0, @max);
    @!max const digits = @field.value.replace(/\D/g, "");
    @field.value = digits.replace(/(\d{4})(?=\d)/g, "$1 ");
    });
  ask: "format #card-number in groups of four as the user types"
  act: "type(@field, '12a345');"
  expect: "@field.value === '1234 5'"
- id: uppercase-in-place
  phrases: ["(uppercase|upper case|capitals)"]
  members:
    field: {default: input, hints: input field code plate, tag: input}
  options:
    caret: ["(without|not) (cursor|caret) (jump|move) [to end]", "(keep|preserve) (cursor|caret) [position|in place|where it be]"]
  needs: [caret]
  words: force convert everything whatever
  code: |
    @field.addEventListener("input", () => {
    const { selectionStart, selectionEnd } = @field;
    @field.value = @field.value.toUpperCase();
    @field.setSelectionRange(selectionStart, selectionEnd);
    });
  ask: "force everything typed in #plate to uppercase without the cursor jumping"
  act: "type(@field, 'ab');"
  expect: "@field.value === 'AB'"
- id: file-size-limit
  signs: ["file mb|kb"]
  phrases: ["file ... (over|above|(larger|bigger|more) than|exceed)"]
  members:
    picker: {default: "#file", hints: file upload attachment input picker, tag: file}
    message: {default: "#error", hints: msg message error status warning}
  options:
    size: ["{size:bytes}"]
    text: ["{text:quoted}"]
    clears: ["(clear|reset|empty) (input|selection|it|field)", reject]
    otherwise: ["otherwise (clear|empty) [message|it|error]"]
  needs: [size]
  words: chosen picked selected choose pick explain why
  code: |
    @picker.addEventListener("change", () => {
    const isTooLarge = [...@picker.files].some((file) => file.size > @size);
    @message.textContent = isTooLarge ? @text : "";
    @?clears if (isTooLarge) @picker.value = "";
    });
  ask: 'Reject files over 2 MB in input#attachment and write "Too large" in #file-msg'
  act: "Object.defineProperty(@picker, 'files', { value: [{ size: @size + 1 }] }); fire(@picker, 'change');"
  expect: "@message.textContent === @text"
  defaults: {text: "That file is too large."}
- id: valid-before-sending
  phrases: ["disabled until ... valid", "enable ... only (when|once|if) ... valid"]
  signs: ["disabled until required valid|filled"]
  members:
    button: {default: "#submit", hints: submit send save button btn, tag: button}
    form: {default: form, hints: form, tag: form}
  words: check once required filled out stay
  code: |
    function update() {
    @button.disabled = !@form.checkValidity();
    }

    @form.addEventListener("input", update);
    @form.addEventListener("change", update);
    update();
  ask: "Keep #send disabled until every required field in form#apply is valid. Check on each input and once at the start."
  act: "@form.elements[0].required = true; type(@form.elements[0], '');"
  expect: "@button.disabled"
- id: dependent-options
  phrases: ["(refill|fill|populate|repopulate|rebuild) ... from"]
  members:
    parent: {default: "#country", hints: country category make brand state when, tag: select}
    child: {default: "#city", hints: city region model subcategory refill fill populate repopulate, tag: select}
  options:
    source: ["[global|existing] object (called|named) {source:name}", "[global|existing] {source:code} object"]
    none: ["disable ... if there be none"]
  needs: [source]
  words: map code key array option selected this depend replace
  code: |
    @parent.addEventListener("change", () => {
    const names = @source:name[@parent.value] ?? [];
    @child.replaceChildren(...names.map((name) => new Option(name, name)));
    @?none @child.disabled = names.length === 0;
    });
  ask: "When #country changes, refill #region from an object called regions"
  act: "(typeof @source:name === 'undefined' ? (globalThis.@source:name = {}) : @source:name)[7] = ['x']; fire(@parent, 'change');"
  expect: "@child.options.length === 1"
  signs: ["select|dropdown refill|repopulate|fill|populate|replace change"]
- id: mark-empty-fields
  phrases: ["(empty|blank) [required] (input|field)", "(input|field) that be (empty|blank)"]
  members:
    form: {default: form, hints: form, tag: form}
  options:
    cls: ["{cls:state_class}"]
    required: [=required]
    stops: ["(stop|block|prevent|cancel|do not) (submit|submission|it) [from submitting] [if (there be any|any be empty|any)]"]
    undone: ["(remove|take) (it|class) [off] from (rest|others|filled [in] one)"]
    focus: ["focus first [one|empty one]"]
  needs: [cls, stops]
  words: submit submitted mark
  code: |
    @form.addEventListener("submit", (event) => {
    @?required const fields = [...@form.querySelectorAll("[required]")];
    @!required const fields = [...@form.querySelectorAll("input, textarea, select")];
    const empty = fields.filter((field) => field.value.trim() === "");
    fields.forEach((field) => field.classList.toggle(@cls:class, empty.includes(field)));
    if (empty.length > 0) event.preventDefault();
    @?focus empty[0]?.focus();
    });
  ask: "When form#join is submitted add the class invalid to every empty input and block the submit if there are any"
  act: "Object.assign(@form.elements[0], { value: ' ', required: true }); fire(@form, 'submit');"
  expect: "calls.includes('prevented') && @form.elements[0].classList.contains(@cls:class)"
- id: caps-lock
  phrases: [caps lock, capslock]
  members:
    field: {default: "#password", hints: password pw input field, tag: input}
    warning: {default: "#caps-warning", hints: caps warning warn hint message show}
  words: off hide otherwise warn only
  code: |
    for (const name of ["keydown", "keyup"]) {
    @field.addEventListener(name, (event) => {
    setVisible(@warning, event.getModifierState("CapsLock"));
    });
    }
  ask: "show #caps-warning while caps lock is on in #password"
  act: "fire(@field, 'keyup', { getModifierState: () => false });"
  expect: "!shown(@warning)"
- id: password-checkbox
  phrases: ["(show|reveal) [/ hide] password"]
  signs: ["password|pw|pwd reveal|show|visible tick|check|checkbox"]
  members:
    field: {default: "#password", hints: password pw pass pwd input field, tag: input}
    box: {default: "#show-password", hints: show reveal checkbox toggle tick ticking, tag: checkbox}
  options:
    ticks: [checkbox, tick, check]
  needs: [ticks]
  words: untick uncheck hide mask hidden plain
  code: |
    @box.addEventListener("change", () => {
    @field.type = @box.checked ? "text" : "password";
    });
  ask: "ticking the checkbox #show-pw should reveal what's in #password, unticking hides it again"
  act: "@field.type = 'password'; fire(@box, 'change');"
  expect: "@field.type === 'text'"
- id: edit-in-place
  phrases: ["(edit|editing) (in place|inline)", inline edit, "swap it for [text] input"]
  signs: ["double input enter escape"]
  members:
    labels: {default: .editable, hints: name title label span editable, many: true, tag: span}
  options:
    opens: ["(double click|dblclick)"]
    keys: [enter]
    cancels: [escape]
  needs: [opens, keys]
  words: save new old original cancel restore back replace swap edit
  code: |
    @labels.forEach((label) => {
    label.addEventListener("dblclick", () => {
    const field = document.createElement("input");
    field.value = label.textContent;
    field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") label.textContent = field.value;
    if (event.key === "Enter" || event.key === "Escape") field.replaceWith(label);
    });
    label.replaceWith(field);
    field.focus();
    });
    });
  ask: "Double-clicking a span.name should swap it for a text input. Enter saves, Escape cancels."
  act: "fire(@labels[0], 'dblclick'); document.activeElement.value = 'new'; fire(document.activeElement, 'keydown', { key: 'Enter' });"
  expect: "@labels[0].isConnected && @labels[0].textContent === 'new'"
- id: arrow-selection
  phrases: ["(ArrowDown|down) and (ArrowUp|up)", "(ArrowUp|up) and (ArrowDown|down)"]
  members:
    list: {default: "#options", hints: list options suggestions results of, tag: ul}
    field: {default: "", hints: q query search input choice into while, tag: input}
  options:
    cls: ["{cls:state_class}"]
    wraps: ["wrap [around|round] [at [both] end]"]
    stops: ["stop at [both] end"]
    copies: ["enter (copy|put) [selected|highlighted] [one|item] text"]
    inside: ["while in"]
    none: ["(none|nothing) [be] (selected|highlighted) (at first|initially)"]
  needs: [cls]
  words: move through li arrow key keyboard support autocomplete
  code: |
    function onKey(event) {
    const rows = [...@list.children];
    const now = rows.findIndex((row) => row.classList.contains(@cls:class));
    @?copies if (event.key === "Enter" && now >= 0) @field.value = rows[now].textContent;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    @?wraps const wanted = (now < 0 && step < 0 ? -1 + rows.length : now + step + rows.length) % rows.length;
    @!wraps const wanted = Math.min(Math.max(now + step, 0), rows.length - 1);
    rows.forEach((row, index) => row.classList.toggle(@cls:class, index === wanted));
    }

    @?inside @field.addEventListener("keydown", onKey);
    @!inside document.addEventListener("keydown", onKey);
  ask: "Up and Down should move the class selected through the li items of #options, stopping at the ends"
  act: "onKey({ key: 'ArrowDown', preventDefault() {} });"
  expect: "@list.children[0].classList.contains(@cls:class)"
- id: focus-trap
  phrases: ["(trap|keep) [tab|keyboard] focus", "focus (trap|trapped)"]
  members: {box: {default: "#modal", hints: modal dialog menu popup}}
  words: tab shift inside within trap trapped wrap both way first last focusable open while back
  code: |-
    @box.addEventListener("keydown", (event) => {
    if (event.key !== "Tab") return;
    const stops = [...@box.querySelectorAll("a[href], button, input, select, textarea, [tabindex]")].filter((stop) => !stop.disabled && stop.tabIndex >= 0);
    const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (document.activeElement !== from) return;
    event.preventDefault();
    to.focus();
    });
  ask: "trap focus inside #pause-menu"
  act: "@box.innerHTML = '<button></button><input>'; @box.lastChild.focus(); fire(@box, 'keydown', { key: 'Tab' });"
  expect: "document.activeElement === @box.firstChild"
- id: phone-format
  phrases: ["(as|like) \\( {area:number} \\) {exchange:number} - {line:number}"]
  members: {field: {default: "#phone", hints: phone mobile tel number, tag: input}}
  words: format phone us digit
  code: |-
    @field.addEventListener("input", () => {
    const digits = @field.value.replace(/\D/g, "").slice(0, 10);
    const [area, exchange, line] = [digits.slice(0, 3), digits.slice(3, 6), digits.slice(6)];
    @field.value = exchange ? `(${area}) ${exchange}${line && `-${line}`}` : area;
    });
  ask: "format #mobile as (555) 010-0199 while the user types"
  act: "type(@field, '5550100199');"
  expect: "@field.value === '(555) 010-0199'"
