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
  where: $F ~ \bset[A-Z] ; not scope.parameters ~ \w
  fix:
    after $F: ', []'
  reason: With no list of dependencies the effect runs after every render, and it causes one.
  symptoms: [<hangs>, loop, repeatedly]
  ask: it fetches forever
  example: useEffect(() => load().then(setA)«→, []»);
  fine:
    - useEffect(() => load().then(setA), []);

- id: javascript.zero-rendered
  match: $A && $B
  where: it.parent kind jsx_expression ; $A ~ \.length$|^count$|Count$
  fix:
    after $A: ' > 0'
  reason: '`&&` gives the 0 itself, and React shows numbers.'
  symptoms: ['0', zero]
  example: const a = <p>{xs.length«→ > 0» && <b>x</b>}</p>;
  fine: ['const a = <p>{open && <b>x</b>}</p>;']

- id: javascript.effect-without-its-dependency
  certainty: suspect
  match: useEffect($F)
  where: $F ~ \bset[A-Z] ; scope.parameters ~ ^\(\{ ?(?P<P>\w+) ?\}\)$ ; $F mentions $P
  likely: it exists
  fix:
    after $F: ', [$P]'
  reason: With no list of dependencies the effect runs after every render, and it causes one.
  symptoms: [<hangs>, loop, repeatedly, nonstop]
  example: function A({ id }) { useEffect(() => { get(id).then(setA); }«→, [id]»); }
  fine: ['function A({ id }) { useEffect(() => { get(id).then(setA); }, [id]); }']

- id: javascript.effect-ignores-its-dependency
  certainty: suspect
  match: useEffect($F, $D)
  where: $D ~ ^\[\]$ ; scope.parameters ~ ^\(\{ ?(?P<P>\w+) ?\}\)$ ; $F mentions $P
  fix:
    $D: '[$P]'
  reason: With an empty list the effect runs once, so it never sees a new `$P`.
  symptoms: [<unchanged>, "when ... change", old, stale]
  ask: it does not update when the id changes
  example: function A({ id }) { useEffect(() => { get(id).then(setA); }, [«→id»]); }
  fine: ['function A() { useEffect(() => { get().then(setA); }, []); }']
