# React's components and hooks.

- id: javascript.handler-called-in-jsx
  match: kind:jsx_attribute
  where: |-
    it ~ ^on[A-Z]
    it.last.first AS $C
    $C kind call_expression
    not $C.function ~ bind$|handleSubmit
    not $C.function.definition.body kind arrow_function
  fix:
    before $C: '() => '
  reason: The handler is called while rendering, not on the event.
  example: const a = <b onClick={«→() => »f(1)}>x</b>;
  fine:
    - const a = <b onClick={f}>x</b>;

- id: javascript.state-pushed-in-place
  match: $A.push($V)
  where: it discarded ; it.next.first like $SET($A) ; $SET ~ ^set[A-Z]
  fix:
    it: $SET([...$A, $V])
    it.next: ''
  reason: React sees the same array and does not render again; state needs a new one.
  example: |-
    «items.push(a);
    setItems(items);→setItems([...items, a]);»
  fine:
    - setItems([...items, a]);

- id: javascript.stale-state
  match: $SET($X ‹+ -› $N)
  where: file ~ \[$X, $SET\] ; it.next ~ ^$SET\( OR it.previous ~ ^$SET\( OR scope.parent.parent.function ~ setInterval
  fix:
    before it.arguments.first: '($X) => '
  reason: '`$X` keeps the value that it had when this rendered, so the update must use the latest one.'
  example: |-
    const [n, setN] = useState(0);
    setInterval(() => setN(«→(n) => »n + 1), 500);
  fine:
    - |-
      const [n, setN] = useState(0);
      const f = () => setN(n + 1);

- id: javascript.effect-without-dependencies
  certainty: suspect
  match: useEffect($F)
  where: $F ~ \bset[A-Z]
  fix:
    after $F: ', []'
  reason: With no list of dependencies the effect runs after every render, and it causes one.
  symptoms: [<hangs>, loop, repeatedly]
  ask: it fetches forever
  example: useEffect(() => load().then(setA)«→, []»);
  fine:
    - useEffect(() => load().then(setA), []);
