# Elements, events and styles.

- id: javascript.listener-called
  match:
    - <listener>
    - $EL.‹onclick onchange oninput onsubmit onload onkeydown onkeyup onmouseover› = $F
  where: |-
    $F kind call_expression
    not $F.function ~ \.bind$|(?i:debounce|throttle|^(make|create))|once
    not $F.function.definition.body ~ return (function|\(?\w*\)? =>)
    not $F.function.definition.body kind arrow_function
  fix:
    $F: s/^(?![\w.]+\((?:e|event)?\)$)(?!\w+\(\)$)/() => / s/^(\w+)\((?:e|event)?\)$/\1/ s/^(\w+\.[\w.]+\((e|event)?\))$/(\2) => \1/
  reason: The handler is called at once, while the listener is being set up, instead of on the event.
  symptoms: [<too_soon>, <nothing_happens>]
  example:
    - a.addEventListener('click', «→() => »hide('b'));
    - a.addEventListener('click', save«()→»);
  fine:
    - a.addEventListener('input', debounce(f, 5));

- id: javascript.property-called
  match: $EL.‹onclick onchange onsubmit oninput innerHTML textContent innerText›($F)
  where: it.function AS $P ; it discarded
  fix: $P = $F
  reason: This is a property to assign, not a method.
  errors:
    - is not a function
  example: a.onclick«(f)→ = f»;
  fine:
    - a.onclick = f;

- id: javascript.handler-property-case
  match: $EL.‹onClick onChange onSubmit onInput onLoad onKeyDown onKeyUp› = $F
  where: not $EL kind this ; it.left.property AS $P
  fix:
    $P: $P|lower
  reason: Handler properties are all lower case.
  symptoms: [<nothing_happens>]
  example: a.«onClick→onclick» = f;
  fine:
    - this.onClick = f;

- id: javascript.handler-replaced
  match: $EL.$P = $F
  where: $P ~ ^on(?P<E>[a-z]+)$ ; scope ~ (?s)$EL\.$P =.*$EL\.$P = ; not scope ~ $P = null
  fix: $EL.addEventListener('$E', $F)
  reason: Assigning `$P` replaces the earlier handler; listeners add up.
  example: |-
    a«.onclick = f→.addEventListener('click', f)»;
    a«.onclick = g→.addEventListener('click', g)»;
  fine:
    - |-
      a.onclick = f;
      b.onclick = g;

- id: javascript.class-name-with-dot
  match:
    - $A.classList.‹add remove toggle contains›($$$S)
    - $A.getElementsByClassName($$$S)
  where: $S ~ ^['"](?P<D>\.)
  fix:
    $D: ''
  reason: This takes a class name; the dot belongs only in selectors.
  symptoms: [<nothing_happens>]
  example: a.classList.toggle('«.→»open');
  fine:
    - a.querySelector('.open');

- id: javascript.selector-given-as-id
  match: $A.getElementById($S)
  where: $S ~ ^['"`][#.]
  fix:
    it: s/(?<=ById\(.)#// s/getElementById(?=\(.\.)/querySelector/
  reason: '`getElementById` takes the id alone, not a selector.'
  errors:
    - of null|is null
  example: document.getElementById('«#→»a');
  fine:
    - document.querySelector('#a');

- id: javascript.id-given-as-selector
  match: $A.querySelector($S)
  where: |-
    $S ~ ^['"](?P<N>[a-z]+[A-Z]\w*|\w+-(btn|button|input|form|list)|btn)['"]$
    not markup ~ class=.[^>]*$N
    not $N ~ (?i)path|gradient
  fix:
    before $N: '#'
  reason: Without `#` this looks for a tag of that name.
  errors:
    - of null|is null
  example: document.querySelector('«→#»saveBtn');
  fine:
    - document.querySelector('button');

- id: javascript.classes-in-one-string
  match: $A.classList.‹add remove›($S)
  where: $S kind string ; $S ~ ^(?P<Q>.)[\w-]+( [\w-]+)+.$
  fix:
    $S: s/ /$Q, $Q/
  reason: Each class is a separate argument.
  example: a.classList.add('b« →', '»c');
  fine:
    - a.classList.add('b');

- id: javascript.class-property
  match: $EL.class = $V
  where: $EL seems element OR file ~ document\.
  fix:
    it.left.property: className
  reason: An element's class is its `className`.
  example: |-
    const el = document.createElement('p');
    el.«class→className» = 'a';
  fine:
    - student.class = 'a';

- id: javascript.class-name-wipes-others
  certainty: suspect
  match: $EL.className = $V
  where: $V kind string ; not $V ~ ^..$|\s
  fix: $EL.classList.add($V)
  reason: Assigning `className` removes the element's other classes.
  symptoms: [(lose|remove|wipe|overwrite|replace|drop) ... (class|style|styling), (class|style|styling) ... (lose|gone|disappear|vanish)]
  ask: it loses its other classes
  example: a.«className = 'on'→classList.add('on')»;
  fine:
    - a.classList.add('on');

- id: javascript.add-for-toggle
  certainty: suspect
  match: $EL.classList.add($V)
  where: not file ~ classList\.(remove|toggle)
  fix:
    it.function.property: toggle
  reason: '`add` only ever turns the class on; `toggle` turns it off again.'
  symptoms: [<never> (close|turn off|go back|switch back|hide), second click, click ... again]
  ask: the menu opens but never closes
  example: a.onclick = () => b.classList.«add→toggle»('open');
  fine:
    - a.classList.toggle('open');

- id: javascript.member-of-element-list
  match:
    - $A.‹addEventListener remove setAttribute›($$$R)
    - $A.classList.$M($$$R)
    - $A.style.$P = $V
    - $A.‹textContent innerHTML innerText disabled checked hidden value onclick› = $V
  where: $A is nodelist|collection ; it discarded ; it ~ (?s)^$A(?P<REST>.*)
  fix: $A.forEach((element) => element$REST)
  reason: This lookup gives a list, so each element needs its own turn.
  symptoms: [<nothing_happens>]
  errors:
    - is not a function|of undefined
  example: |-
    const all = document.querySelectorAll('a');
    «all.addEventListener('click', f)→all.forEach((element) => element.addEventListener('click', f))»;
  fine:
    - |-
      const one = document.querySelector('a');
      one.addEventListener('click', f);

- id: javascript.value-of-collection
  match: $A.‹value checked textContent appendChild›
  where: $A is collection|nodelist ; not it.parent.left = it OR it.parent kind binary_expression
  fix:
    after $A: '[0]'
  reason: This lookup gives a list, so I took its first element.
  example: f(document.getElementsByName('a')«→[0]».value);
  fine:
    - f(document.getElementById('a').value);

- id: javascript.for-each-on-collection
  match: $A.forEach($F)
  where: $A is collection OR $A ~ \.(children|files|options)$ ; $A is collection OR ask ~ forEach is not
  fix:
    $A: Array.from($A)
  reason: An HTMLCollection has no `forEach`.
  errors:
    - forEach is not a function
  example: «document.getElementsByTagName('a')→Array.from(document.getElementsByTagName('a'))».forEach(f);
  fine:
    - document.querySelectorAll('a').forEach(f);

- id: javascript.one-element-looped
  match: $A.querySelector($S)
  where: |-
    it.parent.property ~ ^(forEach|length)$ OR it.parent kind variable_declarator
    it.parent kind member_expression OR it.parent.name AS $X
    it.parent kind member_expression OR it.after ~ \b$X\.forEach|of $X\)|< $X\.length|\.\.\.$X\b|from\($X\)
  fix:
    it.function.property: querySelectorAll
  reason: '`querySelector` gives only the first match.'
  errors:
    - is not a function|not iterable
  example: document.«querySelector→querySelectorAll»('a').forEach(f);
  fine:
    - const a = document.querySelector('#a').value;
    - document.querySelector('a').focus();

- id: javascript.only-first-element
  certainty: suspect
  match: $D.querySelector($S)
  where: |-
    not $S ~ ^.#[\w-]+.$
    it.parent.property ~ addEventListener|style|classList OR it.parent kind variable_declarator
    it.parent kind member_expression OR it.parent.name AS $X
    not $X exists OR it.after ~ \b$X\.(addEventListener|onclick)
  fix:
    it.function.property: querySelectorAll
  reason: '`querySelector` gives only the first match.'
  symptoms: [only ... first, first ... only, first ... (rest|other)]
  ask: only the first button works
  example: document.«querySelector('.a').addEventListener('click', f)→querySelectorAll('.a').forEach((element) => element.addEventListener('click', f))»;
  fine:
    - document.querySelector('#a').addEventListener('click', f);

- id: javascript.live-collection-changed
  match:
    - $D.‹getElementsByClassName getElementsByTagName›($S)
    - $D.‹children childNodes›
  where: |-
    it.parent.name AS $X
    it.after has <loop> AS $L
    $L mentions $X
    $L ~ \.remove\(|removeChild|className = |classList\.replace
    not $L ~ --|^while
    it AS $E
  fix: Array.from($E)
  reason: The collection is live, so it shrinks during the loop and items are skipped.
  symptoms: [half, every (other|second), <missing>]
  example: |-
    const a = «document.getElementsByClassName('a')→Array.from(document.getElementsByClassName('a'))»;
    for (const b of a) b.remove();
  fine:
    - |-
      const a = document.getElementsByClassName('a');
      for (const b of a) f(b);

- id: javascript.text-of-input
  match: $EL.‹innerText textContent innerHTML text›
  where: |-
    $EL.bound ~ ['"]#?(?P<ID>[\w-]+)['"]\)$ OR $EL ~ ^(?P<ID>\w+)$
    markup ~ <(input|textarea)\b[^>]*id=.$ID\b OR $EL ~ (?i)(input|textarea|field)$ OR $ID ~ (?i)(input|textarea)$ OR file ~ \b$EL\.value\b
    not file ~ $EL = document\.createElement\(.(option|li|button)
    not markup ~ <(div|span|p|h\d|li|td)\b[^>]*id=.$ID\b
  fix:
    it.property: value
  reason: What is typed in a field is its `value`.
  symptoms: [empty, blank, undefined, <nothing_happens>]
  example: |-
    const nameInput = document.getElementById('a');
    f(nameInput.«innerText→value»);
  fine:
    - |-
      const title = document.getElementById('a');
      f(title.innerText);

- id: javascript.value-of-plain-element
  match: $EL.value
  where: |-
    $EL.bound ~ ['"]#?(?P<ID>[\w-]+)['"]\)$
    markup ~ <(div|span|p|h\d|td|strong|label)\b[^>]*id=.$ID['"] OR $EL.bound ~ createElement\(.(div|span|p|li|td|h\d).\) OR ask ~ #$ID is an? (div|span|p)\b
  fix:
    it.property: textContent
  reason: Only form fields have a `value`; other elements show their `textContent`.
  symptoms: [<nothing_happens>, empty, undefined]
  ask: nothing shows in <span id="out">
  example: document.getElementById('out').«value→textContent» = 1;
  fine:
    - document.getElementById('name').value = 1;

- id: javascript.checkbox-value
  match: $EL.value
  where: |-
    $EL ~ (?i)check|terms|agree|toggle|consent OR ask ~ (?i)checkbox|\btick|unchecked OR $EL.bound ~ (?i)checkbox
    it tested OR it.parent.right ~ ^(true|false)$ OR it.parent.left ~ \.(disabled|hidden|checked)$ OR it.parent.parent.function ~ toggle
    not $EL ~ (?i)name|email
  fix:
    it.property: checked
  reason: A checkbox's `value` never changes; whether it is ticked is `checked`.
  symptoms: [<always>, stay, tick]
  example: b.disabled = !terms.«value→checked»;
  fine:
    - b.disabled = !name.value;

- id: javascript.value-read-too-early
  match: <declaration>
  where: |-
    $V ~ \.(value|checked)(\.trim\(\))?\)?$
    scope kind program
    it.after has <function> AS $F
    $F.body kind statement_block
    $F.body mentions $X
    $F.scope kind program
    not $X reassigned
    it AS $S
  fix:
    above $F.body.first: $S
    it: ''
  reason: The field is read once, when the page loads, instead of when the handler runs.
  symptoms: [empty, <always>, blank, old, '0', nan]
  example: |-
    «const name = input.value;
    →»a.onclick = () => {
    «→  const name = input.value;
    »  f(name);
    };
  fine:
    - |-
      a.onclick = () => {
        const name = input.value;
        f(name);
      };

- id: javascript.element-for-its-value
  match: kind:‹identifier call_expression›
  where: |-
    it.parent kind template_substitution OR it.parent.operator ~ ^[-+*/<>]=?$ OR it.parent.parent.function ~ ^(Number|parseInt|parseFloat)$ OR it.parent.right kind string OR it.parent.left ~ \.(textContent|innerText)$
    it.bound ~ ^document\.(getElementById|querySelector)\([^()]*\)$
    not it role write|update
  fix:
    after it: .value
  reason: This is the element itself; what was typed is its `value`.
  symptoms: [object, nan]
  example: |-
    const a = document.getElementById('a');
    f(Number(a«→.value»));
  fine:
    - |-
      const a = document.getElementById('a');
      f(a);

- id: javascript.form-submits-anyway
  certainty: suspect
  match:
    - <listener>
    - $EL.onsubmit = $F
  where: |-
    $EVENT ~ submit|click OR not $EVENT exists
    $F.definition AS $D
    not $D ~ preventDefault|return false
    $D.body kind statement_block
    $D.parameters AS $P OR $D.parameter AS $P
    $P ~ ^\(?(?P<E>\w*)
    $EVENT ~ submit OR not file ~ localStorage
    not ask ~ (?i)(after|on|when I|if I) (a )?(reload|refresh)
    $EVENT ~ submit OR not $EVENT exists OR file ~ (?i)form|link|href|submit|['"]a[.'"# ] OR ask ~ (?i)form|link|submit|page (re|j)
  fix:
    $P: ($E|event)
    above $D.body.first: $E|event.preventDefault();
  reason: The browser's own action follows the handler unless it is prevented.
  symptoms: [reload, refresh, flash, disappear, navigate, jump, vanish, split second]
  ask: the page reloads
  example: |-
    form.addEventListener('submit', (e) => {
    «→  e.preventDefault();
    »  f();
    });
  fine:
    - |-
      form.addEventListener('submit', (e) => {
        e.preventDefault();
      });

- id: javascript.invalid-form-still-submits
  certainty: suspect
  match: <listener>
  where: |-
    $EVENT ~ submit|click
    $F.definition AS $D
    $D owns kind:return_statement AS $R
    not $D ~ preventDefault
    $R.parent kind statement_block
    $D.parameters AS $P OR $D.parameter AS $P
    $P ~ ^\(?(?P<E>\w*)
  likely: $R ~ false
  fix:
    $P: ($E|event)
    above $R: $E|event.preventDefault();
  reason: In a listener, returning does not stop the browser's own action.
  symptoms: [still (submit|go|send|get), anyway]
  example: |-
    form.addEventListener('submit', (e) => {
    «→  e.preventDefault();
    »  return false;
    });
  fine:
    - |-
      form.onsubmit = () => {
        return false;
      };

- id: javascript.click-bubbles
  certainty: suspect
  match: <listener>
  where: |-
    $EVENT ~ click
    $EL ~ (?i)btn|button|delete|close|remove|toggle|like|child|inner|content|link
    file ~ (?s)click.*click
    not file ~ stopPropagation
    $F.body kind statement_block
    $F.parameters AS $P OR $F.parameter AS $P
    $P ~ ^\(?(?P<E>\w*)
  fix:
    $P: ($E|event)
    above $F.body.first: $E|event.stopPropagation();
  reason: The click also reaches the elements around this one unless it is stopped.
  symptoms: [also (open|fire|trigger|close|select|run), both, bubble, parent, (close|open) ... (immediately|right away|too|as well)]
  ask: clicking delete also opens the card
  example: |-
    card.addEventListener('click', open);
    button.addEventListener('click', (e) => {
    «→  e.stopPropagation();
    »  f();
    });
  fine:
    - |-
      button.addEventListener('click', (e) => {
        f();
      });

- id: javascript.key-name
  match: $E.key ‹=== == !== !=› $S
  where: $S ~ ^.(enter|escape|tab|backspace|arrow\w+|[Ee]sc|[Ss]pace(bar)?|Return|Up|Down|Left|Right).$
  fix:
    $S: s/\b(?:enter|Return)/Enter/ s/\b[Ee]sc(?:ape)?\b/Escape/ s/\btab/Tab/ s/backspace/Backspace/ s/\b[Ss]pace(?:bar)?/ / s/arrow|\b(?=Up|Down|Left|Right)/Arrow/
  reason: No key has the name $S.
  symptoms: [<nothing_happens>]
  example: if (e.key === '«enter→Enter»') f();
  fine:
    - if (e.code === 'Space') f();

- id: javascript.key-and-code-mixed
  match: $E.‹key keyCode which› ‹=== ==› $N
  where: it ~ \.key ===? \d\d|\.(keyCode|which) ===? ['"]\D
  fix:
    it.left.property: s/^key$/keyCode/ s/^(?:keyCode|which)$/key/
  reason: '`key` is a name such as "Enter"; `keyCode` is a number.'
  example: if (e.«key→keyCode» === 13) f();
  fine:
    - if (e.key === 'Enter') f();

- id: javascript.keypress-misses-keys
  match: <listener>
  where: $EVENT ~ (?P<K>keypress) ; $F.definition ~ Escape|Arrow|Backspace|Delete|Tab
  fix:
    $K: keydown
  reason: '`keypress` fires only for keys that type a character.'
  example: a.addEventListener('«keypress→keydown»', (e) => f(e.key === 'Escape'));
  fine:
    - a.addEventListener('keypress', (e) => f(e.key === 'Enter'));

- id: javascript.value-one-key-behind
  certainty: suspect
  match: <listener>
  where: $EVENT ~ (?P<K>keydown|keypress|change) ; $F.definition ~ \.value ; not $F.definition ~ \.key
  likely: $K ~ key
  fix:
    $K: input
  reason: '`$K` does not follow each edit of the field; `input` does.'
  symptoms: [behind, lag, late, as (i|you|they|user) type, while (typing|i type), click (away|outside|out), lose focus, live, blur, leave the, drag, let go]
  example: a.addEventListener('«keydown→input»', () => f(a.value));
  fine:
    - a.addEventListener('keydown', (e) => f(e.key));

- id: javascript.submit-on-button
  match: <listener>
  where: $EVENT ~ (?P<K>submit) ; $EL ~ (?i)(btn|button)(['"]\))?$
  fix:
    $K: click
  reason: '`submit` fires on the form, never on its button.'
  example: button.addEventListener('«submit→click»', f);
  fine:
    - form.addEventListener('submit', f);

- id: javascript.event-on-wrong-target
  match: document.addEventListener($EVENT, $F)
  where: $EVENT ~ ^.(load|resize|hashchange|beforeunload|popstate).$
  fix:
    it.function.object: window
  reason: This event fires on `window`.
  example: «document→window».addEventListener('resize', f);
  fine:
    - document.addEventListener('click', f);

- id: javascript.target-is-a-child
  certainty: suspect
  match: $E.target
  where: |-
    it.parent.property ~ dataset|classList|id|getAttribute
    file ~ addEventListener
    not scope ~ closest|matches|tagName|contains\(
    file ~ forEach|for \( OR not file ~ (?i)^[^\n(]*(list\b|table|container|grid|menu|nav|\w+s\.add)|^[^\n]*#\w+s['"] OR not it.parent.property ~ dataset
  fix:
    it.property: currentTarget
  reason: '`target` is the innermost element clicked; the one with the listener is `currentTarget`.'
  symptoms: [icon, inside, inner, child, span, svg]
  ask: it is undefined when I click the icon inside
  example: a.addEventListener('click', (e) => f(e.«target→currentTarget».dataset.id));
  fine:
    - a.addEventListener('input', (e) => f(e.target.value));

- id: javascript.value-of-event
  match: $E.value
  where: |-
    $E ~ ^(e|evt|event)$
    scope.parent.parent.function ~ addEventListener OR scope.parent kind jsx_expression|assignment_expression
  fix:
    after $E: .target
  reason: The value belongs to the event's `target`.
  example: a.addEventListener('input', (e) => f(e«→.target».value));
  fine:
    - a.map((e) => e.value);

- id: javascript.listener-removed-by-copy
  match: $EL.removeEventListener($EVENT, $F)
  where: |-
    $F kind arrow_function|function_expression
    file has $EL.addEventListener($EVENT, $G) AS $A
    $G = $F
    not $F ~ \bthis\b
    $A.scope kind program OR $A.scope.parent kind program
  fix:
    above file.first: const listener = $F;
    $F: listener
    $G: listener
  reason: '`removeEventListener` needs the very function that was added, not one that looks the same.'
  example: |-
    «→const listener = () => f();
    »a.addEventListener('click', «() => f()→listener»);
    a.removeEventListener('click', «() => f()→listener»);
  fine:
    - |-
      a.addEventListener('click', f);
      a.removeEventListener('click', f);

- id: javascript.bound-listener-removed
  match: $EL.removeEventListener($EVENT, $F)
  where: |-
    $F ~ ^this\.(?P<M>\w+)(\.bind\(this\))?$
    class has $EL.addEventListener($EVENT, $G) AS $A
    $G ~ ^this\.$M\.bind
  fix:
    above $A: this.$M = this.$M.bind(this);
    $G: this.$M
    $F: this.$M
  reason: Each `bind` makes a new function, so the one that was added is never removed.
  example: |-
    class A {
      on() {
    «→    this.f = this.f.bind(this);
    »    a.addEventListener('click', this.f«.bind(this)→»);
      }
      off() {
        a.removeEventListener('click', this.f«.bind(this)→»);
      }
    }
  fine:
    - a.removeEventListener('click', this.f);

- id: javascript.length-without-unit
  match: $EL.style.‹width height top left right bottom fontSize margin padding marginTop marginLeft maxHeight maxWidth minHeight borderRadius› = $V
  where: |-
    not $V has kind:‹string template_string›
    not $V ~ ^(0|null)$
    not $V ~ (?i)percent|progress|pct|\* 100
    not $V.bound ~ \* 100|['"`]
    not ask ~ (?i)percent|%
  fix:
    $V: $V + 'px'
  reason: A CSS length needs a unit.
  symptoms: [<nothing_happens>, <unchanged>, move]
  example: a.style.left = x«→ + 'px'»;
  fine:
    - a.style.opacity = x;

- id: javascript.percentage-without-unit
  match: $EL.style.‹width height› = $V
  where: |-
    not $V has kind:‹string template_string›
    $V ~ (?i)percent|progress|pct|\* 100 OR $V.bound ~ \* 100 OR ask ~ (?i)percent|%
    not $V.bound ~ ['"`]
  fix:
    $V: $V + '%'
  reason: A CSS length needs a unit.
  example: a.style.width = percent«→ + '%'»;
  fine:
    - a.style.width = percent + '%';

- id: javascript.style-set-on-element
  match: $EL.‹display backgroundColor color fontSize visibility opacity› = $V
  where: $EL is element
  fix:
    after $EL: .style
  reason: Styles are set through `style`.
  example: document.getElementById('a')«→.style».display = 'none';
  fine:
    - theme.color = 'red';

- id: javascript.wrong-hiding-value
  match: $EL.style.‹display visibility› = $V
  where: it ~ display = .(hidden|hide|visible|show).$|visibility = .none.$
  fix:
    $V: s/hidden|hide/none/ s/visible|show/block/ s/none/hidden/
  reason: $V is not a value of this property.
  example: a.style.display = '«hidden→none»';
  fine:
    - a.style.visibility = 'hidden';

- id: javascript.inline-style-read
  certainty: suspect
  match: $EL.style.display ‹=== == !== !=› $V
  fix:
    it.left.object: getComputedStyle($EL)
  reason: '`style` holds only inline styles, so at first it is empty whatever the stylesheet says.'
  symptoms: [twice, (two|2|second|first|double) click, first time]
  ask: I have to click twice the first time
  example: if («a.style→getComputedStyle(a)».display === 'none') f();
  fine:
    - a.style.display = 'none';

- id: javascript.style-length-added
  match: $EL.style.‹left top width height› += $N
  where: it.left AS $L ; $N maybe number
  fix: $L = (parseFloat($L) || 0) + $N + 'px'
  reason: A style is text such as "10px", so it must be parsed before adding.
  example: «a.style.left += 10→a.style.left = (parseFloat(a.style.left) || 0) + 10 + 'px'»;
  fine:
    - a.scrollLeft += 10;

- id: javascript.boolean-attribute-set-false
  match: $EL.setAttribute($N, $V)
  where: $N ~ ^.(?P<P>disabled|checked|hidden|required|selected).$ ; $V ~ ^.?false.?$ OR not $V kind string|true
  fix: $EL.$P = $V|unquoted
  reason: A boolean attribute is on whenever it is present, whatever its value.
  example: a.«setAttribute('disabled', false)→disabled = false»;
  fine:
    - a.setAttribute('disabled', '');

- id: javascript.boolean-property-given-text
  match: $EL.‹disabled checked hidden required› = $V
  where: $V ~ ^['"]false['"]$
  fix:
    $V: 'false'
  reason: Any text that is not empty counts as true.
  example: a.disabled = «'false'→false»;
  fine:
    - a.disabled = false;

- id: javascript.dataset-name
  match:
    - $EL.dataset[$K]
    - $EL.dataset.$K
  where: |-
    $K ~ ^['"](data-)?(?P<N>\w+(-\w+)+).$ OR markup ~ \bdata-(?P<N>(?P<A>[a-z]+)-(?P<B>[a-z]+))
    $K kind string OR $K ~ ^(?i:(data)?$A_?$B)$
  fix: $EL.dataset.$N|camel
  reason: '`data-$N` is read as `dataset.$N|camel`.'
  example: f(a.dataset«['user-id']→.userId»);
  fine:
    - f(a.dataset.userId);

- id: javascript.attribute-for-current-value
  match: $EL.getAttribute($N)
  where: $N ~ ^.(?P<P>value|checked).$
  fix: $EL.$P
  reason: The attribute holds only the starting state; the current one is the `$P` property.
  example: f(a.«getAttribute('value')→value»);
  fine:
    - f(a.getAttribute('href'));

- id: javascript.markup-as-text
  match: $EL.‹textContent innerText› ‹= +=› $V
  where: $V.bound ~ <(\w+)[^>]*>[\s\S]*</\1>|<br
  fix:
    it.left.property: innerHTML
  reason: This property shows tags as text; `innerHTML` renders them.
  example: a.«textContent→innerHTML» = '<b>hi</b>';
  fine:
    - a.textContent = 'a < b';

- id: javascript.text-as-markup
  certainty: suspect
  match: $EL.innerHTML = $V
  where: $V kind identifier|member_expression
  fix:
    it.left.property: textContent
  reason: '`innerHTML` treats the text as markup; `textContent` shows it as typed.'
  symptoms: [xss, inject, script tag, (render|run|treat|interpret|execute) ... (html|tag|markup), '{element}']
  ask: comments get rendered as html, which is an xss hole
  example: a.«innerHTML→textContent» = comment;
  fine:
    - a.innerHTML = '<b>hi</b>';

- id: javascript.markup-overwritten-in-loop
  match: $EL.‹innerHTML textContent innerText› = $V
  where: |-
    loop AS $L OR scope.parent.parent AS $L
    not $L kind call_expression OR $L.function ~ forEach$
    $L kind call_expression|for_statement|for_in_statement
    $EL kind identifier|call_expression
    not $EL.declaration within $L
    not $L ~ append(Child)?\($EL\)
    not $EL ~ \+|`
    not $V ~ ^(''|"")$
    not $V mentions $EL
    $V ~ <\w OR ask ~ (?i)last
    not $L ~ addEventListener|setTimeout
  fix:
    it.sign: +=
  reason: Each turn replaces what the one before wrote.
  symptoms: [<only_last>]
  example: for (const n of a) list.innerHTML «=→+=» `<li>${n}</li>`;
  fine:
    - for (const n of a) n.innerHTML = `<b>1</b>`;

- id: javascript.list-not-cleared
  certainty: suspect
  match: <function>
  where: |-
    it has $EL.‹appendChild append›($_) AS $A OR it has $EL.innerHTML += $_ AS $A
    not it ~ innerHTML = (''|"")|replaceChildren|textContent = (''|"")
    it owns $_.forEach($_) AS $L OR it owns <loop> AS $L
    $A within $L
    not $EL.declaration within $L
  fix:
    above $L: $EL.innerHTML = '';
  reason: The old items are never removed, so every call adds them all again.
  symptoms: [duplicate, twice, again, repeat, pile up, double, old, previous]
  ask: the items are duplicated each time
  example: |-
    function render(a) {
    «→  list.innerHTML = '';
    »  for (const n of a) list.append(n);
    }
  fine:
    - |-
      function render(a) {
        list.innerHTML = '';
        for (const n of a) list.append(n);
      }

- id: javascript.one-element-appended-repeatedly
  match: ‹const let var› $X = document.createElement($T)
  where: |-
    it.after has $P.‹appendChild append›($X) AS $A
    $A.loop AS $L OR $A.scope.parent.parent AS $L
    $L kind for_statement|for_in_statement OR $L.function ~ forEach$
    not it within $L
    $L.body.first AS $F OR $L.arguments.first.body.first AS $F
    it AS $S
    not it.after ~ ^[^{]*\b$X\.
  fix:
    above $F: $S
    it: ''
  reason: One element is moved again and again; each item needs its own.
  symptoms: [<only_last>]
  example: |-
    «const li = document.createElement('li');
    →»for (const n of a) {
    «→  const li = document.createElement('li');
    »  list.append(li);
    }
  fine:
    - |-
      for (const n of a) {
        const li = document.createElement('li');
        list.append(li);
      }

- id: javascript.append-child-given-markup
  match: $EL.appendChild($V)
  where: $V is string ; $V.bound ~ <\w
  fix: $EL.insertAdjacentHTML('beforeend', $V)
  reason: '`appendChild` takes a node, not a string of markup.'
  example: a.«appendChild(→insertAdjacentHTML('beforeend', »'<li>b</li>');
  fine:
    - a.appendChild(li);

- id: javascript.copied-property-assigned
  match: $X ‹= +=› $V
  where: |-
    $X kind identifier
    $X.bound AS $B
    $B ~ \.(textContent|innerHTML|innerText|value|style\.\w+)$
    not it.after mentions $X
    it discarded
    file ~ document|textContent
  fix:
    $X: $B
  reason: '`$X` is only a copy of the text, so assigning to it does not change the page.'
  example: |-
    let t = a.textContent;
    «t→a.textContent» = 'b';
  fine:
    - |-
      let t = a.textContent;
      t = 'b';
      f(t);

- id: javascript.script-before-its-elements
  certainty: suspect
  match: kind:program
  where: |-
    it ~ document\.(getElementById|querySelector)
    not it ~ DOMContentLoaded|onload|['"]load['"]
    it ~ (?s)^\s*(?P<ALL>\S.*\S)\s*$
    markup ~ (?is)<head>.*<script.*</head>|\bin (the |my )?.?head\b
    not markup ~ \bdefer\b|onclick=
  fix:
    $ALL: "document.addEventListener('DOMContentLoaded', () => {\n\t$ALL\n});"
  reason: The script runs before the page's elements exist, so it now waits for them.
  symptoms: [<nothing_happens>]
  errors:
    - of null|is null
  ask: Cannot read properties of null, the script is in the head
  example: |-
    «→document.addEventListener('DOMContentLoaded', () => {
      »document.getElementById('a').focus();«→
    });»
  fine:
    - document.getElementById('a').focus();

- id: javascript.tag-name-in-capitals
  match: $EL.‹tagName nodeName› ‹=== == !== !=› $S
  where: $S ~ ^.[a-z]\w*.$ ; $S kind string ; not $S ~ svg|path
  fix:
    $S: $S|upper
  reason: An HTML element's tag name is in capitals.
  example: if (e.target.tagName === '«li→LI»') f();
  fine:
    - if (e.target.tagName === 'LI') f();

- id: javascript.text-node-taken-for-element
  match: $EL.‹firstChild lastChild nextSibling previousSibling›
  where: |-
    it.parent.property ~ ^(style|classList|value|innerHTML|focus|hidden|dataset|setAttribute)$ OR it.parent.name AS $X
    not $X exists OR it.after ~ \b$X\.(style|classList|value|innerHTML|focus|hidden|dataset)
  fix:
    it.property: s/(?=Child|Sibling)/Element/
  reason: This can be the whitespace between two tags, which is not an element.
  errors:
    - of undefined
  example: a.next«→Element»Sibling.classList.add('b');
  fine:
    - a.removeChild(a.firstChild);

- id: javascript.drop-without-dragover
  match: $E.addEventListener($N, $F)
  where: $N ~ ^.drop.$ ; not file ~ dragover
  fix:
    above it: $E.addEventListener('dragover', (event) => event.preventDefault());
  reason: An element takes a drop only if `dragover` is cancelled.
  example: |-
    «→zone.addEventListener('dragover', (event) => event.preventDefault());
    »zone.addEventListener('drop', take);
  fine: ["zone.addEventListener('click', take);"]

- id: javascript.image-drawn-before-it-loads
  match: $C.drawImage($I, $$$A)
  where: it discarded ; $I.bound ~ ^new Image ; not file ~ load|decode|complete ; scope = $I.declaration.scope
  fix: $I.onload = () => $C.drawImage($I, $A)
  reason: The image has not loaded yet, so there is nothing to draw.
  example: |-
    const img = new Image();
    img.src = 'a.png';
    «→img.onload = () => »ctx.drawImage(img, 0, 0);
  fine: ['ctx.drawImage(img, 0, 0);']

- id: javascript.item-text-as-markup
  certainty: suspect
  match: $E.innerHTML += $V
  where: it discarded ; $V ~ ^['"]<(?P<T>\w+)>['"] \+ (?P<X>[\w.]+) \+ ['"]</\w+>['"]$ OR $V ~ ^`<(?P<T>\w+)>\$\{(?P<X>[\w.]+)\}</\w+>`$
  fix:
    statement: "const element = document.createElement('$T');\nelement.textContent = $X;\n$E.append(element);"
  reason: '`innerHTML` runs whatever markup the text holds; `textContent` keeps it text.'
  symptoms: [xss, script, plain text, inject, "(html|img) tag"]
  ask: it fails to show comments as plain text
  example: |-
    «list.innerHTML += '<li>' + text + '</li>';→const element = document.createElement('li');
    element.textContent = text;
    list.append(element);»
  fine: ["list.innerHTML += '<li>a</li>';"]

- id: javascript.value-of-html-element
  certainty: suspect
  match: $E.‹value checked›
  where: $E ~ ^(?P<G>document\.(getElementById|querySelector)\([^()]*\))!?$
  fix:
    $E: ($G as HTMLInputElement)
  reason: The lookup's type is any element, so it must be narrowed to an input.
  errors: [does not exist on type '(HTML)?Element']
  ask: "error: Property 'value' does not exist on type 'HTMLElement'"
  example: const a = «document.getElementById('a')→(document.getElementById('a') as HTMLInputElement)».value;
  fine: ['const a = box.value;']

- id: javascript.later-elements-have-no-listener
  certainty: suspect
  match:
    - document.querySelectorAll($S).forEach($B => $BODY)
    - document.querySelectorAll($S).forEach(($B) => $BODY)
  where: |-
    $BODY has $B.addEventListener($EV, $F)
    $EV ~ click|change|input
    $F.body AS $DO
    $F kind arrow_function
    $BODY count 1 OR not $BODY kind statement_block
    $F ~ ^\(?(?P<E>\w*) ; not $DO ~ currentTarget
  fix: "document.addEventListener($EV, ($E|event) => {\n\tconst $B = $E|event.target.closest($S);\n\tif ($B) $DO\n})"
  reason: Only the elements that existed at the start got a listener. One on the document also serves later ones.
  symptoms: [(add|create|insert|load|append) ... (later|afterwards|dynamically|after), (new|newly) ... (not|nothing|never), dynamically]
  ask: Buttons added later don't respond to clicks, only the ones there at load
  example: |-
    document.«querySelectorAll('.delete').forEach(btn => {
      btn.addEventListener('click', () => btn.closest('li').remove());→addEventListener('click', (event) => {
      const btn = event.target.closest('.delete');
      if (btn) btn.closest('li').remove()»
    });
  fine:
    - |-
      document.addEventListener('click', (event) => {
        const btn = event.target.closest('.delete');
        if (btn) btn.closest('li').remove()
      });

- id: javascript.listener-added-on-each-call
  certainty: suspect
  match: $EL.addEventListener($EV, $F)
  where: |-
    scope.name ~ ^(open|show|render|update|refresh|start|edit|confirm) OR scope.parent.parent ~ addEventListener
    $EV ~ ^.(?P<N>click|submit|change|input|keydown).$
    not $EL.bound ~ createElement
    not scope ~ removeEventListener
    not loop exists
    not $EL.declaration within scope
  fix: $EL.on$N = $F
  reason: Each call added one more listener. Assigning the handler replaces the one before.
  symptoms: [twice, multiple times, one more time, (two|three|several|2|3) times, more and more, duplicate, stack up, pile up]
  ask: Each time I open the modal, the save handler fires one more time
  example: |-
    function openModal() {
      modal.hidden = false;
      saveBtn.«addEventListener('click', () => save()→onclick = () => save(»);
    }
  fine:
    - |-
      function openModal() {
        modal.hidden = false;
        saveBtn.onclick = () => save();
      }

- id: javascript.others-stay-active
  certainty: suspect
  match: $T.classList.add($C)
  where: |-
    file ~ (?P<A>\w+)\.forEach\(\(?$T\b|of (?P<B>\w+)\)
    scope.parent.parent ~ addEventListener
    not file ~ classList\.(remove|toggle)
  fix:
    above it: $A$B.forEach((other) => other.classList.remove($C));
  reason: The class was never taken from the others.
  symptoms: [stay, previous, (all|both|multiple|several) ... (active|highlight|select|open), only one]
  ask: Clicking a tab highlights it but the previous ones stay highlighted too
  example: |-
    const tabs = document.querySelectorAll('.tab');
    tabs.forEach(tab => {
      tab.addEventListener('click', () => {
        «→tabs.forEach((other) => other.classList.remove('active'));
        »tab.classList.add('active');
      });
    });
  fine:
    - |-
      const tabs = document.querySelectorAll('.tab');
      tabs.forEach(tab => {
        tab.addEventListener('click', () => {
          tabs.forEach((other) => other.classList.remove('active'));
          tab.classList.add('active');
        });
      });

- id: javascript.message-never-cleared
  certainty: suspect
  match: if ($C) { $E.‹textContent innerText› = $M; }
  where: |-
    not it ~ \belse\b
    $M kind string|template_string
    not scope ~ = (''|"")
    scope.parent.parent ~ addEventListener OR scope.name ~ valid|check
  fix:
    after it: " else {\n\t$E.textContent = '';\n}"
  reason: Nothing cleared the message once the input was good.
  symptoms: [stay, never (go|clear|disappear), not (go away|clear|disappear), still (show|there)]
  ask: Error message stays even after I enter a valid email
  example: |-
    email.addEventListener('input', () => {
      if (!email.value.includes('@')) {
        error.textContent = 'Invalid email';
      }«→ else {
        error.textContent = '';
      }»
    });
  fine:
    - |-
      email.addEventListener('input', () => {
        if (!email.value.includes('@')) {
          error.textContent = 'Invalid email';
        } else {
          error.textContent = '';
        }
      });

- id: javascript.hidden-rows-never-shown
  certainty: suspect
  match: $E.style.display = $N
  where: |-
    $N ~ none
    it inside if_statement AS $I
    not $I ~ \belse\b
    not scope ~ display = .(block|flex|table|['"])|\?
    $I.consequence count 1
  fix:
    above $I: $E.style.display = '';
  reason: What was hidden once was never shown again.
  symptoms: [come back, reappear, stay (hidden|gone), never (show|return), show again]
  ask: Filtering hides rows, but when I delete the search text they don't come back
  example: |-
    search.addEventListener('input', () => {
      document.querySelectorAll('tr').forEach(row => {
        «→row.style.display = '';
        »if (!row.textContent.includes(search.value)) row.style.display = 'none';
      });
    });
  fine:
    - |-
      search.addEventListener('input', () => {
        document.querySelectorAll('tr').forEach(row => {
          row.style.display = '';
          if (!row.textContent.includes(search.value)) row.style.display = 'none';
        });
      });

- id: javascript.first-radio-for-the-chosen
  match: $D.querySelector($S).value
  where: $S ~ \[name= ; not $S ~ :checked ; ask ~ (?i)radio OR $S ~ radio
  fix:
    $S: s/(?=.$)/:checked/
  reason: Without `:checked` the selector finds the first button of the group.
  symptoms: [first, <always>]
  ask: always get the first radio's value no matter which is selected
  example: |-
    function size() {
      return document.querySelector('input[name="size"]«→:checked»').value;
    }
  fine:
    - |-
      function size() {
        return document.querySelector('input[name="size"]:checked').value;
      }

- id: javascript.backdrop-takes-inner-clicks
  certainty: suspect
  match: <listener>
  where: |-
    $EVENT ~ click
    $EL ~ (?i)overlay|backdrop|modal|dialog|lightbox
    not $EL ~ (?i)close|btn|button|open
    not $F ~ target
    $F.body kind statement_block
    $F.parameters AS $P OR $F.parameter AS $P ; $P ~ ^\(?(?P<E>\w*)
  fix:
    $P: ($E|event)
    above $F.body.first: if ($E|event.target !== $E|event.currentTarget) return;
  reason: Clicks on what is inside bubble up to the backdrop.
  symptoms: [inside, content, within]
  ask: Modal closes even when I click inside it. Only the backdrop should close it
  example: |-
    overlay.addEventListener('click', («) => {→event) => {
      if (event.target !== event.currentTarget) return;»
      overlay.classList.remove('open');
    });
  fine:
    - |-
      overlay.addEventListener('click', (event) => {
        if (event.target !== event.currentTarget) return;
        overlay.classList.remove('open');
      });

- id: javascript.outside-click-takes-every-click
  certainty: suspect
  match: document.addEventListener($EVENT, $F)
  where: |-
    $EVENT ~ click
    not $F ~ target
    $F kind arrow_function
    $F.body AS $DO
    $DO ~ (?P<M>\w+)\.(classList|hidden|style)
    file ~ \n(?P<B>(?!document)\w+)\.addEventListener\(.click
  points: ask ~ (?i)never opens|(doesn't|won't|not) open|closes (immediately|right|straight)|outside
  fix:
    $F: "(event) => {\n\tif (!$M.contains(event.target) && !$B.contains(event.target)) $DO\n}"
  reason: The click that opens it also reaches the document, which closed it again.
  ask: the panel never opens
  example: |-
    const a = 1;
    btn.addEventListener('click', () => panel.classList.add('open'));
    document.addEventListener('click', («) => panel.classList.remove('open')→event) => {
      if (!panel.contains(event.target) && !btn.contains(event.target)) panel.classList.remove('open')
    }»);
  fine:
    - |-
      const a = 1;
      btn.addEventListener('click', () => panel.classList.add('open'));
      document.addEventListener('click', (event) => {
        if (!panel.contains(event.target) && !btn.contains(event.target)) panel.classList.remove('open')
      });

- id: javascript.element-added-as-text
  match: $P.innerHTML += $E
  where: $E.bound ~ createElement
  fix: $P.append($E)
  reason: Adding an element to text gives "[object …]".
  ask: new todo shows as [object HTMLLIElement]
  example: |-
    function add(text) {
      const li = document.createElement('li');
      li.textContent = text;
      list.«innerHTML += li→append(li)»;
    }
  fine:
    - |-
      function add(text) {
        const li = document.createElement('li');
        li.textContent = text;
        list.append(li);
      }

- id: javascript.element-never-attached
  match: const $E = document.createElement($T)
  where: |-
    not scope ~ append|prepend|insert|replace|return|before\(|after\(|\.add\(
    scope ~ (?P<P>\w+) = document\.(querySelector|getElementById)\([^\n]*\);?\n OR file ~ (?P<P>\w*(?i:list|container|ul|board|body))\b = document
    not scope ~ (?s)createElement.*createElement|click\(\)
    it.parent.last AS $L
  fix:
    below $L: $P.append($E);
  reason: The element was made, and never put on the page.
  symptoms: [<nothing_happens>, not (show|appear)]
  ask: nothing appears on the page, no errors
  example: |-
    function add(text) {
      const list = document.querySelector('#list');
      const li = document.createElement('li');
      li.textContent = text;«→
      list.append(li);»
    }
  fine:
    - |-
      function add(text) {
        const list = document.querySelector('#list');
        const li = document.createElement('li');
        li.textContent = text;
        list.append(li);
      }

- id: javascript.delegated-click-on-a-child
  certainty: suspect
  match: if ($E.target.matches($S)) $BODY
  where: it.statement AS $I
  fix:
    above $I: const clicked = $E.target.closest($S);
    it.condition: (clicked)
    $BODY: s/$E\.target\b/clicked/
  reason: The click may land on a child of the element. `closest` finds the element from either.
  symptoms: [icon, inside, inner, child, span, svg, word, text, edge, padding, image]
  ask: clicking the icon does nothing
  example: |-
    list.addEventListener('click', (e) => {
      «if (e.target.matches('.del')) remove(e.target→const clicked = e.target.closest('.del');
      if (clicked) remove(clicked».dataset.id);
    });
  fine:
    - |-
      list.addEventListener('click', (e) => {
        const clicked = e.target.closest('.del');
        if (clicked) remove(clicked.dataset.id);
      });

- id: javascript.delegated-class-on-a-child
  certainty: suspect
  match: if ($E.target.classList.contains($S)) $BODY
  where: it.statement AS $I
  fix:
    above $I: const clicked = $E.target.closest('.$S|inside');
    it.condition: (clicked)
    $BODY: s/$E\.target\b/clicked/
  reason: The click may land on a child of the element. `closest` finds the element from either.
  symptoms: [icon, inside, inner, child, span, svg, word, text, edge, padding, image]
  ask: clicking the icon does nothing
  example: |-
    list.addEventListener('click', (e) => {
      «if (e.target.classList.contains('del')) remove(e.target→const clicked = e.target.closest('.del');
      if (clicked) remove(clicked».dataset.id);
    });
  fine:
    - |-
      list.addEventListener('click', (e) => {
        const clicked = e.target.closest('.del');
        if (clicked) remove(clicked.dataset.id);
      });

- id: javascript.delegated-tag-on-a-child
  certainty: suspect
  match: if ($E.target.tagName === $S) $BODY
  where: it.statement AS $I ; $S ~ [A-Z]
  fix:
    above $I: const clicked = $E.target.closest($S|lower);
    it.condition: (clicked)
    $BODY: s/$E\.target\b/clicked/
  reason: The click may land on a child of the element. `closest` finds the element from either.
  symptoms: [icon, inside, inner, child, span, svg, word, edge, padding, image]
  ask: clicking the icon does nothing
  example: |-
    list.addEventListener('click', (e) => {
      «if (e.target.tagName === 'BUTTON') remove(e.target→const clicked = e.target.closest('button');
      if (clicked) remove(clicked».dataset.id);
    });
  fine:
    - |-
      list.addEventListener('click', (e) => {
        const clicked = e.target.closest('button');
        if (clicked) remove(clicked.dataset.id);
      });

- id: javascript.data-read-from-a-child
  certainty: suspect
  match: $E.target.dataset.$K
  where: |-
    not scope ~ closest|matches|tagName|contains\(
    not file ~ forEach|for \(
    file ~ (?i)^[^\n(]*(list\b|table|container|grid|menu|nav|\w+s\.add)|^[^\n]*#\w+s['"]
    scope.body kind statement_block
    scope.body.first AS $F
  points: ask ~ (?i)icon|inside|inner|child|span|svg|bold|<b>|<i\b|<img
  fix:
    above $F: |-
      const clicked = $E.target.closest('[data-$K|kebab]');
      if (!clicked) return;
    it: clicked.dataset.$K
  reason: The click may land on a child of the element. `closest` finds the element from either.
  ask: clicking the icon gives undefined
  example: |-
    list.addEventListener('click', (e) => {
      «open(e.target→const clicked = e.target.closest('[data-id]');
      if (!clicked) return;
      open(clicked».dataset.id);
    });
  fine:
    - |-
      list.addEventListener('click', (e) => {
        const clicked = e.target.closest('[data-id]');
        if (!clicked) return;
        open(clicked.dataset.id);
      });

- id: javascript.shown-value-never-updated
  match: <listener>
  where: |-
    $F.body ~ (?P<N>\w+)(\+\+|--| [-+]= )
    it.before ~ (?P<S>[\w.]+\.(textContent|innerText|innerHTML) = [^\n;]*\b$N\b[^\n;]*;?)\n
    not $F ~ textContent|innerText|innerHTML|value =|\n\s*(?!console)\w+\(
    $F.body kind statement_block
    $F.body.last AS $L
  fix:
    below $L: $S
  reason: The page does not follow a variable. It must be written again after each change.
  ask: The counter shows 0 forever although count goes up in the console
  example: |-
    let count = 0;
    const out = document.querySelector('#count');
    out.textContent = count;
    document.querySelector('#inc').addEventListener('click', () => {
      count++;
      console.log(count);«→
      out.textContent = count;»
    });
  fine:
    - |-
      let count = 0;
      const out = document.querySelector('#count');
      out.textContent = count;
      document.querySelector('#inc').addEventListener('click', () => {
        count++;
        console.log(count);
        out.textContent = count;
      });

- id: javascript.disabled-and-never-enabled
  certainty: suspect
  match:
    - if ($C) $B.disabled = $V
    - if ($C) { $B.disabled = $V; }
  where: $V ~ ^true$ ; not it ~ else ; not file ~ disabled = false
  fix: $B.disabled = $C;
  reason: Nothing enabled it again.
  symptoms: [again, stay, never, enable]
  ask: Submit button never gets enabled again
  example: |-
    box.addEventListener('change', () => {
      «if (!box.checked) submit.disabled = true→submit.disabled = !box.checked»;
    });
  fine:
    - |-
      box.addEventListener('change', () => {
        submit.disabled = !box.checked;
      });

- id: javascript.enabled-and-never-disabled
  certainty: suspect
  match:
    - if ($C) $B.disabled = $V
    - if ($C) { $B.disabled = $V; }
  where: $V ~ ^false$ ; not it ~ else ; not scope ~ disabled = true
  fix: $B.disabled = !$C|group;
  reason: Nothing disabled it again.
  symptoms: [again, stay, never, untick, uncheck]
  ask: it stays enabled when I untick
  example: |-
    box.onchange = () => {
      «if (box.checked) send.disabled = false→send.disabled = !box.checked»;
    };
  fine:
    - |-
      box.onchange = () => {
        send.disabled = !box.checked;
      };

- id: javascript.checkbox-the-wrong-way
  certainty: suspect
  match: $B.‹disabled hidden› = $C.checked
  fix:
    before it.right: '!'
  reason: It was switched off when the box was ticked.
  symptoms: [<backwards>]
  ask: The button is disabled when the box is ticked, should be the other way round
  example: |-
    agree.addEventListener('change', () => {
      submit.disabled = «→!»agree.checked;
    });
  fine:
    - |-
      agree.addEventListener('change', () => {
        submit.disabled = !agree.checked;
      });

- id: javascript.password-shown-for-good
  certainty: suspect
  match: $P.type = $T
  where: $T ~ ^.text.$ ; not file ~ ['"]password['"]\s*[;:]|\bif\b
  fix:
    $T: '$P.type === ''password'' ? ''text'' : ''password'''
  reason: Each click must switch the type, not only set it.
  symptoms: [again, once, back, toggle]
  ask: show password only works once, doesn't hide it again
  example: |-
    btn.addEventListener('click', () => {
      pw.type = «'text→pw.type === 'password' ? 'text' : 'password»';
    });
  fine:
    - |-
      btn.addEventListener('click', () => {
        pw.type = pw.type === 'password' ? 'text' : 'password';
      });

- id: javascript.copy-of-value-cleared
  match: $T = $E
  where: $E ~ ^(''|"")$ ; $T.bound ~ ^(?P<I>\w+\.value) ; not it.after mentions $T ; it discarded
  fix:
    $T: $I
  reason: Clearing a copy of the text does not clear the box.
  ask: The input isn't cleared after adding
  example: |-
    form.addEventListener('submit', e => {
      e.preventDefault();
      let text = input.value;
      addTodo(text);
      «text→input.value» = '';
    });
  fine:
    - |-
      form.addEventListener('submit', e => {
        e.preventDefault();
        let text = input.value;
        addTodo(text);
        input.value = '';
      });

- id: javascript.button-removed-for-its-row
  certainty: suspect
  match:
    - $E.target.remove()
    - $E.remove()
  where: |-
    $E ~ ^(e|ev|event|this|btn|button|\w+Btn)$ ; it.function.object AS $B
    ask ~ (?i)\brow|\bli\b|<li|<tr|list item
  points: ask ~ (?i)itself|(only|just) (removes |deletes )?the (delete )?button|whole|button (dis|van|goes)
  fix:
    after $B: .closest('tr, li')
  reason: The button was removed, and not the row that holds it.
  ask: The delete button only removes itself, not the whole row
  example: |-
    btn.addEventListener('click', e => {
      e.target.«→closest('tr, li').»remove();
    });
  fine:
    - |-
      btn.addEventListener('click', e => {
        e.target.closest('tr, li').remove();
      });

- id: javascript.select-all-only-ticks
  certainty: suspect
  match: $C.checked = true
  where: file ~ (?P<A>\w+)\.addEventListener\(.(change|click) ; not file ~ checked = false|\bif\b
  fix:
    it.right: $A.checked
  reason: The boxes must follow the state of `$A`.
  symptoms: [untick, uncheck, clear, deselect]
  ask: Select all ticks them but unticking doesn't clear them
  example: |-
    all.addEventListener('change', () => {
      document.querySelectorAll('.row').forEach(c => c.checked = «true→all.checked»);
    });
  fine:
    - |-
      all.addEventListener('change', () => {
        document.querySelectorAll('.row').forEach(c => c.checked = all.checked);
      });

- id: javascript.first-match-for-own-part
  certainty: suspect
  match: document.querySelector($S)
  where: |-
    file ~ \.forEach\(\(?(?P<C>\w+)\)? =>
    file ~ $C\.querySelector\(|$C\.addEventListener
    it inside arrow_function
    $S ~ ^.\.
    not $C ~ (?i)btn|button|^b$|link
  fix:
    it.function.object: $C
  reason: Searching the document always finds the first one. It must be sought inside `$C`.
  symptoms: [first]
  ask: Every card's button opens the first card's details
  example: |-
    document.querySelectorAll('.card').forEach(card => {
      card.querySelector('button').addEventListener('click', () => {
        «document→card».querySelector('.details').hidden = false;
      });
    });
  fine:
    - |-
      document.querySelectorAll('.card').forEach(card => {
        card.querySelector('button').addEventListener('click', () => {
          card.querySelector('.details').hidden = false;
        });
      });

- id: javascript.attribute-text-as-truth
  match: $E.getAttribute($A)
  where: |-
    $A ~ aria-(expanded|pressed|hidden|checked|selected)
    it tested OR it.parent.name AS $V
    not scope ~ ===?|!==?
    not it.parent kind unary_expression
  fix: $E.getAttribute($A) === 'true'
  reason: An attribute is text, and "false" is true.
  ask: aria-expanded is stuck on false
  example: |-
    btn.addEventListener('click', () => {
      const open = btn.getAttribute('aria-expanded')«→ === 'true'»;
      btn.setAttribute('aria-expanded', !open);
    });
  fine:
    - |-
      btn.addEventListener('click', () => {
        const open = btn.getAttribute('aria-expanded') === 'true';
        btn.setAttribute('aria-expanded', !open);
      });

- id: javascript.negated-attribute-text
  match: '!$E.getAttribute($A)'
  where: $A ~ aria-(expanded|pressed|hidden|checked|selected)
  fix: $E.getAttribute($A) !== 'true'
  reason: An attribute is text, and "false" is true.
  ask: stuck on false
  example: b.setAttribute('aria-expanded', «!b.getAttribute('aria-expanded')→b.getAttribute('aria-expanded') !== 'true'»);
  fine:
    - b.setAttribute('aria-expanded', b.getAttribute('aria-expanded') !== 'true');

- id: javascript.form-data-as-json
  match: JSON.stringify($F)
  where: $F is formdata
  fix:
    $F: Object.fromEntries($F)
  reason: '`FormData` has no properties of its own, so it is written as `{}`.'
  ask: form data is sent as {}
  example: |-
    form.addEventListener('submit', e => {
      e.preventDefault();
      fetch('/save', { method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(«new FormData(form→Object.fromEntries(new FormData(form)»)) });
    });
  fine:
    - |-
      form.addEventListener('submit', e => {
        e.preventDefault();
        fetch('/save', { method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(Object.fromEntries(new FormData(form))) });
      });

- id: javascript.canvas-never-cleared
  certainty: suspect
  match: requestAnimationFrame($F)
  where: |-
    scope ~ (?P<C>\w+)\.(arc|fillRect|drawImage)\(
    not scope ~ clearRect|fillRect\(0
    scope.body.first AS $S
  fix:
    above $S: $C.clearRect(0, 0, $C.canvas.width, $C.canvas.height);
  reason: Each frame was drawn over the last.
  symptoms: [trail, smear, streak]
  ask: The ball leaves a trail on the canvas
  example: |-
    function draw() {
      ctx.«→clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
      ctx.»beginPath();
      ctx.arc(x, y, 10, 0, Math.PI * 2);
      ctx.fill();
      x += 2;
      requestAnimationFrame(draw);
    }
  fine:
    - |-
      function draw() {
        ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
        ctx.beginPath();
        ctx.arc(x, y, 10, 0, Math.PI * 2);
        ctx.fill();
        x += 2;
        requestAnimationFrame(draw);
      }

- id: javascript.value-of-event-target
  certainty: suspect
  match: $E.target.‹value checked files›
  fix:
    it.object: ($E.target as HTMLInputElement)
  reason: TypeScript does not know which element the target is.
  errors:
    - does not exist on type .EventTarget|is possibly .null
  ask: Property 'value' does not exist on type 'EventTarget'
  example: |-
    function onInput(e: Event) {
      console.log(«e.target→(e.target as HTMLInputElement)».value);
    }
  fine:
    - |-
      function onInput(e: Event) {
        console.log((e.target as HTMLInputElement).value);
      }

- id: javascript.index-for-the-chosen-value
  certainty: suspect
  match: $S.selectedIndex
  where: not it.parent kind subscript_expression
  fix:
    it.property: value
  reason: '`selectedIndex` is the option''s position.'
  symptoms: [index, position, number]
  ask: the select gives me the index, not the value
  example: sel.addEventListener('change', () => { out.textContent = sel.«selectedIndex→value»; });
  fine:
    - sel.addEventListener('change', () => { out.textContent = sel.value; });

- id: javascript.mouseout-fires-for-children
  certainty: suspect
  match: <listener>
  where: $EVENT ~ mouseout
  fix:
    $EVENT: s/mouseout/mouseleave/
  reason: '`mouseout` also fires on moving to a child.'
  symptoms: [child, inside, flicker, onto, link, item]
  ask: the menu closes as soon as I move onto a child link
  example: menu.addEventListener('«mouseout→mouseleave»', () => menu.classList.remove('open'));
  fine:
    - menu.addEventListener('mouseleave', () => menu.classList.remove('open'));

- id: javascript.focus-does-not-bubble
  certainty: suspect
  match: <listener>
  where: $EVENT ~ ^.(focus|blur).$ ; $F ~ \.target
  likely: $EL ~ (?i)form|document|container|list
  fix:
    $EVENT: s/focus/focusin/ s/blur/focusout/
  reason: '`focus` and `blur` do not bubble up from the fields.'
  symptoms: [<nothing_happens>]
  ask: focus handler on the form never fires for the inputs
  example: form.addEventListener('«focus→focusin»', e => e.target.classList.add('on'));
  fine:
    - form.addEventListener('focusin', e => e.target.classList.add('on'));

- id: javascript.body-scroll-is-zero
  match: document.body.scrollTop
  where: not scope ~ documentElement ; not it.parent.left = it OR it.parent kind binary_expression
  fix: window.scrollY
  reason: The window scrolls, and not the body.
  ask: the back-to-top button never shows, scrollTop is always 0
  example: |-
    window.addEventListener('scroll', () => {
      btn.hidden = «document.body.scrollTop→window.scrollY» < 300;
    });
  fine:
    - |-
      window.addEventListener('scroll', () => {
        btn.hidden = window.scrollY < 300;
      });

- id: javascript.shown-before-it-changes
  certainty: suspect
  match: kind:expression_statement
  where: |-
    it ~ \.(textContent|innerText|innerHTML|value) =
    it.next AS $N
    $N ~ ^(?P<V>[\w.]+)(\+\+|--| [-+]?= )
    it.first.right mentions $V
    it AS $S
  fix:
    it: $N
    $N: $S
  reason: The old value was shown, and only then changed.
  symptoms: [behind, late, lag, previous, old value, second click]
  ask: the setting is saved before it's toggled, so it's always one behind
  example: |-
    btn.addEventListener('click', () => {
      «label.textContent = on ? 'On' : 'Off';
      on = !on→on = !on;
      label.textContent = on ? 'On' : 'Off'»;
    });
  fine:
    - |-
      btn.addEventListener('click', () => {
        on = !on;
        label.textContent = on ? 'On' : 'Off';
      });

- id: javascript.form-reset-before-it-is-read
  match: $F.reset()
  where: |-
    it.next ~ \.value|FormData
    not it.next ~ \.value =
    it.statement AS $S
    $S.parent.last AS $L
  fix:
    below $L: $S
    $S: ''
  reason: The form was cleared before its values were read.
  ask: form resets before I read the values so name is always empty
  example: |-
    form.addEventListener('submit', e => {
      e.preventDefault();
      «form.reset();
      const name = form.elements.name.value;
      greet(name→const name = form.elements.name.value;
      greet(name);
      form.reset(»);
    });
  fine:
    - |-
      form.addEventListener('submit', e => {
        e.preventDefault();
        const name = form.elements.name.value;
        greet(name);
        form.reset();
      });

- id: javascript.template-used-up
  match: $P.‹append appendChild›($T.content)
  fix:
    after it.arguments.first: .cloneNode(true)
  reason: Appending moves the template's content out of it.
  ask: template only works the first time
  example: |-
    function add() {
      list.append(tpl.content«→.cloneNode(true)»);
    }
  fine:
    - |-
      function add() {
        list.append(tpl.content.cloneNode(true));
      }

- id: javascript.clone-without-children
  certainty: suspect
  match: $E.cloneNode()
  fix:
    it.arguments: (true)
  reason: Without `true`, only the element itself is copied.
  symptoms: [empty, blank, child, content, text]
  ask: the clone is empty
  example: function dup() { list.append(row.cloneNode(«→true»)); }
  fine:
    - function dup() { list.append(row.cloneNode(true)); }

- id: javascript.data-text-as-truth
  certainty: suspect
  match: $E.dataset.$K
  where: |-
    it tested ; it AS $IT
    not it.parent kind unary_expression
  points: ask ~ ['"]false['"]
  fix: $IT === 'true'
  reason: An attribute is text, and "false" is true.
  ask: data-active="false" is treated as active
  example: if (el.dataset.active«→ === 'true'») { show(); }
  fine:
    - if (el.dataset.active === 'true') { show(); }

- id: javascript.markup-added-drops-listeners
  certainty: suspect
  match: $E.innerHTML += $H
  fix: $E.insertAdjacentHTML('beforeend', $H)
  reason: '`+=` rebuilds every child, which loses listeners and typed text.'
  symptoms: [(listener|handler|button|click) ... (stop|lose|break|dead), (lose|clear|wipe|reset) ... (typed|input|listener|handler)]
  ask: old listeners stop working after adding a row
  example: function addRow(t) { list.«innerHTML += `<li>${t}</li>`→insertAdjacentHTML('beforeend', `<li>${t}</li>`)»; }
  fine:
    - function addRow(t) { list.insertAdjacentHTML('beforeend', `<li>${t}</li>`); }

- id: javascript.change-not-saved
  certainty: suspect
  match: <function>
  where: |-
    it.body ~ (?P<L>\w+)\.(splice|push|pop|shift)\(|(?P<K>\w+) = \w+\.filter
    file ~ function (?P<S>\w+)\(\) \{\s*localStorage\.setItem
    not it ~ $S\(|setItem
    it.body.last AS $Z
    scope kind program
  fix:
    below $Z: $S();
  reason: This change was never stored.
  symptoms: [(come back|reappear|gone|lose|not save) ... (refresh|reload), (refresh|reload) ... (come back|reappear|gone|back)]
  ask: Deleted todos come back on refresh
  example: |-
    function save() { localStorage.setItem('todos', JSON.stringify(todos)); }
    function add(t) { todos.push(t); save(); render(); }
    function remove(i) { todos.splice(i, 1); render();«→
    save();» }
  fine:
    - |-
      function save() { localStorage.setItem('todos', JSON.stringify(todos)); }
      function add(t) { todos.push(t); save(); render(); }
      function remove(i) { todos.splice(i, 1); render();
      save(); }

- id: javascript.opened-and-never-closed
  certainty: suspect
  match: $E.hidden = false
  where: not file ~ hidden = (true|!) ; scope.parent.parent ~ addEventListener\(.click
  fix:
    it.right: '!$E.hidden'
  reason: Each click must switch it, not only open it.
  symptoms: [(never|not) close, toggle]
  ask: The accordion opens but never closes
  example: h.addEventListener('click', () => { h.nextElementSibling.hidden = «false→!h.nextElementSibling.hidden»; });
  fine:
    - h.addEventListener('click', () => { h.nextElementSibling.hidden = !h.nextElementSibling.hidden; });

- id: javascript.shortcut-without-its-modifier
  certainty: suspect
  match: $E.key === $K
  where: not scope ~ ctrlKey|metaKey ; $K ~ ^.\w.$ ; it AS $IT
  points: ask ~ (?i)(ctrl|cmd) ?[-+]
  fix: ($E.ctrlKey || $E.metaKey) && $IT
  reason: The key alone set it off.
  ask: typing "s" in the search box triggers my save shortcut, it should only be Ctrl+S
  example: |-
    document.addEventListener('keydown', e => {
      if («→(e.ctrlKey || e.metaKey) && »e.key === 's') save();
    });
  fine:
    - |-
      document.addEventListener('keydown', e => {
        if ((e.ctrlKey || e.metaKey) && e.key === 's') save();
      });

- id: javascript.data-prefix-missing
  certainty: suspect
  match: $E.getAttribute($A)
  where: |-
    $A ~ ^.(?P<N>\w+).$
    ask ~ (?P<D>data-[\w-]+)
    not $N ~ ^(href|src|class|value|name|type|title)$
  points: ask ~ null
  fix:
    $N: $D
  reason: '`getAttribute` needs the attribute''s whole name.'
  ask: getAttribute gives null for data-user-id
  example: const id = el.getAttribute('«userId→data-user-id»');
  fine:
    - const id = el.getAttribute('data-user-id');

- id: javascript.options-not-cleared
  certainty: suspect
  match: $S.‹add append appendChild›($O)
  where: |-
    $O.bound ~ new Option|createElement\(.option
    not scope ~ innerHTML|length = 0|replaceChildren
    loop exists
    $S kind identifier
  fix:
    above loop: $S.replaceChildren();
  reason: The old options stayed.
  symptoms: [duplicate, pile up, old, twice, keep add]
  ask: options get duplicated each time the country changes
  example: |-
    country.addEventListener('change', () => {
      «→city.replaceChildren();
      »for (const c of cities[country.value]) {
        city.add(new Option(c));
      }
    });
  fine:
    - |-
      country.addEventListener('change', () => {
        city.replaceChildren();
        for (const c of cities[country.value]) {
          city.add(new Option(c));
        }
      });

- id: javascript.reader-result-read-too-early
  match: $R.‹readAsText readAsDataURL readAsArrayBuffer›($F)
  where: |-
    it.next AS $N
    $N ~ $R\.result
    not file ~ onload|addEventListener\(.load
    not $N ~ ^(return|const|let)
  fix:
    $N: "$R.onload = () => {\n\t$N\n};"
  reason: Reading takes time. The result is there only once it has loaded.
  ask: reader.result is null
  example: |-
    function read(file) {
      const reader = new FileReader();
      reader.readAsText(file);
      «out.textContent = reader.result→reader.onload = () => {
        out.textContent = reader.result;
      }»;
    }
  fine:
    - |-
      function read(file) {
        const reader = new FileReader();
        reader.readAsText(file);
        reader.onload = () => {
          out.textContent = reader.result;
        };
      }

- id: javascript.one-prepared-element-appended-repeatedly
  match: $P.‹appendChild append›($X)
  where: |-
    $X.bound ~ createElement
    loop AS $L
    not $X.declaration within $L
    $X.declaration.after ~ ^[^{]*\b$X\.
    not $L ~ \b$X\.\w+ =
  fix:
    $X: $X.cloneNode(true)
  reason: An element can be in only one place, so each turn moved the same one.
  symptoms: [only one]
  ask: only one heart shows
  example: |-
    const heart = document.createElement('span');
    heart.textContent = 'x';
    for (let i = 0; i < n; i++) {
      bar.append(heart«→.cloneNode(true)»);
    }
  fine:
    - |-
      const heart = document.createElement('span');
      heart.textContent = 'x';
      for (let i = 0; i < n; i++) {
        bar.append(heart.cloneNode(true));
      }
