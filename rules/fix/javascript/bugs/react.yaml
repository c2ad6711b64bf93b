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
  where: |-
    file ~ \[$X, $SET\] OR $SET ~ (?i)^set$X$
    it.next ~ ^$SET\( OR it.previous ~ ^$SET\( OR scope.parent.parent.function ~ setInterval
  fix:
    before it.arguments.first: '($X) => '
  reason: '`$X` keeps the value that it had when this rendered, so the update must use the latest one.'
  example: |-
    const [n, setN] = useState(0);
    setInterval(() => setN(«→(n) => »n + 1), 500);
  tests:
    - ask: clicking adds only 1 although I call it twice
      broken: |-
        function inc() {
          setCount(count + 1);
          setCount(count + 1);
        }
      fixed: |-
        function inc() {
          setCount((count) => count + 1);
          setCount((count) => count + 1);
        }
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

- id: javascript.same-state-set-again
  match: $SET($A)
  where: |-
    $SET ~ ^set(?P<N>[A-Z]\w*)$
    $A kind identifier
    $A ~ s$|[Ll]ist$|[Cc]art$
    not $A declared parameter
    it.before ~ $A\.(find|sort|splice|reverse|pop|shift|unshift)\(|$A\[\w+\](\.\w+)? =
    not it.before ~ (const|let) $A =
  fix:
    $A: '[...$A]'
  reason: React sees the same array, so it does not render again.
  symptoms: [render, update, refresh]
  ask: The list doesn't re-render after toggling
  example: |-
    function toggle(id) {
      const todo = todos.find(t => t.id === id);
      todo.done = !todo.done;
      setTodos(«todos→[...todos]»);
    }
  fine:
    - |-
      function toggle(id) {
        const todo = todos.find(t => t.id === id);
        todo.done = !todo.done;
        setTodos([...todos]);
      }

- id: javascript.controlled-input-without-handler
  match: kind:jsx_self_closing_element
  where: |-
    it ~ ^<(input|textarea)\b
    it ~ (?P<A>value=\{(?P<V>\w+)\})
    not it ~ onChange|onInput|readOnly|\.\.\.
    file ~ \[$V, (?P<S>\w+)\]
  fix:
    after $A: ' onChange={(event) => $S(event.target.value)}'
  reason: With `value` and no `onChange`, what is typed is thrown away.
  ask: I can't type in the input
  example: |-
    function Name() {
      const [name, setName] = useState('');
      return <input value={name} «→onChange={(event) => setName(event.target.value)} »/>;
    }
  fine:
    - |-
      function Name() {
        const [name, setName] = useState('');
        return <input value={name} onChange={(event) => setName(event.target.value)} />;
      }

- id: javascript.state-object-replaced
  certainty: suspect
  match: $SET({ $$$P })
  where: |-
    $SET ~ ^set[A-Z] ; not $P ~ \.\.\.|, ; it.arguments.first AS $O
    not $P ~ \.target
  fix:
    $O: (previous) => ({ ...previous, $P })
  reason: Setting state replaces the whole object, so the other fields must be copied.
  symptoms: [wipe, clear, lose, erase, reset, disappear, other field, undefined]
  ask: changing the name wipes the rest
  example: 'setUser(«{ name: value }→(previous) => ({ ...previous, name: value })»);'
  fine:
    - 'setUser((previous) => ({ ...previous, name: value }));'

- id: javascript.form-state-replaced
  certainty: suspect
  match: $SET({ $$$P })
  where: |-
    $SET ~ ^set(?P<N>[A-Z]\w*)
    not $P ~ \.\.\.|,
    $P ~ \.target
    file ~ \[(?P<V>\w+), $SET\]
  fix:
    before $P: '...$V, '
  reason: Setting state replaces the whole object, so the other fields must be copied.
  symptoms: [wipe, clear, lose, erase, reset, disappear, other field, undefined]
  ask: typing the email wipes the name
  example: |-
    const [form, setForm] = useState({});
    const change = (e) => setForm({ «→...form, »[e.target.name]: e.target.value });
  fine:
    - |-
      const [form, setForm] = useState({});
      const change = (e) => setForm({ ...form, [e.target.name]: e.target.value });

- id: javascript.list-without-keys
  certainty: suspect
  match: $A.map($F)
  where: $F ~ ^\(?(?P<X>\w+)\)? => \(?\s*(?P<T><\w+) ; not $F ~ key= ; $F ~ $X\.\w
  fix:
    after $T: ' key={$X.id}'
  reason: Each item of a list needs a `key`. This assumes that items have an `id`.
  errors:
    - unique "key"
  ask: 'Warning: Each child in a list should have a unique "key" prop'
  example: const List = ({ items }) => <ul>{items.map(item => <li«→ key={item.id}»>{item.name}</li>)}</ul>;
  fine:
    - const List = ({ items }) => <ul>{items.map(item => <li key={item.id}>{item.name}</li>)}</ul>;

- id: javascript.props-not-destructured
  match: function $C($P) { $$$B }
  where: |-
    $C ~ ^[A-Z]
    $P kind required_parameter|identifier
    $P ~ ^(?!props)\w+$
    it ~ >[^<]*\{$P\}
    not it ~ $P\.
  fix:
    $P: '{ $P }'
  reason: A component is given one object that holds all its props.
  ask: name shows as [object Object] / Objects are not valid as a React child
  example: |-
    function Greeting(«name→{ name }») {
      return <h1>Hello {name}</h1>;
    }
  fine:
    - |-
      function Greeting({ name }) {
        return <h1>Hello {name}</h1>;
      }

- id: javascript.interval-not-cleaned-up
  certainty: suspect
  match: useEffect($F, $$$D)
  where: |-
    $F.body.last AS $L
    $F ~ const (?P<T>\w+) = set(?P<K>Interval|Timeout)
    not $F ~ return|clear
  fix:
    below $L: return () => clear$K($T);
  reason: The effect must stop its timer when it is cleaned up.
  symptoms: [unmount, keep, faster, multiple, leak, speed up, twice]
  ask: the interval keeps running after unmount
  example: |-
    useEffect(() => {
      const id = setInterval(tick, 1000);«→
      return () => clearInterval(id);»
    }, []);
  fine:
    - |-
      useEffect(() => {
        const id = setInterval(tick, 1000);
        return () => clearInterval(id);
      }, []);

- id: javascript.markup-not-returned
  match: kind:expression_statement
  where: |-
    it.first.inner kind jsx_element|jsx_self_closing_element
    not it.next exists
    it.parent.parent = scope
  fix:
    before it: 'return '
  reason: The markup was made and not returned.
  ask: the component renders nothing
  example: |-
    function Title({ text }) {
      «→return »<h1>{text}</h1>;
    }
  fine:
    - |-
      function Title({ text }) {
        return <h1>{text}</h1>;
      }

- id: javascript.list-state-starts-undefined
  match: const [$A, $SET] = useState($$$N)
  where: |-
    not $N ~ ^(?!null$)\S
    file ~ [{ (]$A\.(map|filter|length)\b
    not file ~ !$A\b|$A (&&|\?)
  fix:
    it.first.value.arguments: ([])
  reason: On the first render there is no list yet.
  errors:
    - reading .(map|filter|length)
  ask: Cannot read properties of undefined (reading 'map') on first render
  example: |-
    function L() {
      const [items, setItems] = useState(«→[]»);
      return <ul>{items.map(i => <li key={i}>{i}</li>)}</ul>;
    }
  fine:
    - |-
      function L() {
        const [items, setItems] = useState([]);
        return <ul>{items.map(i => <li key={i}>{i}</li>)}</ul>;
      }

- id: javascript.async-effect
  match: useEffect($F, $$$D)
  where: $F async ; $F.body kind statement_block ; $F AS $G
  fix:
    $F: "() => {\n\t($G)();\n}"
  reason: An effect may return only a clean-up function, and an async one returns a promise.
  ask: useEffect must not return anything besides a function
  example: |-
    useEffect(«async () => {
      setUser(await load(id)→() => {
      (async () => {
        setUser(await load(id));
      })(»);
    }, [id]);
  fine:
    - |-
      useEffect(() => {
        (async () => {
          setUser(await load(id));
        })();
      }, [id]);

- id: javascript.html-attribute-names
  match: kind:jsx_attribute
  where: it.first ~ ^(class|for|onclick|onchange|onsubmit)$ ; not file ~ solid|preact
  fix:
    it.first: s/^class$/className/ s/^for$/htmlFor/ s/^onclick$/onClick/ s/^onchange$/onChange/ s/^onsubmit$/onSubmit/
  reason: JSX spells this attribute another way.
  ask: Invalid DOM property `class`
  example: const A = () => <label «class="big" for→className="big" htmlFor»="n">Name</label>;
  fine:
    - const A = () => <label className="big" htmlFor="n">Name</label>;

- id: javascript.controlled-checkbox-value
  match: kind:jsx_self_closing_element
  where: it ~ type=.checkbox ; it ~ checked=\{\w+\} ; it ~ \(\w+\.target\.(?P<V>value)\)
  fix:
    $V: checked
  reason: A checkbox's `value` never changes. Its state is `checked`.
  ask: the checkbox state is "on" rather than true/false
  example: const box = <input type="checkbox" checked={ok} onChange={e => setOk(e.target.«value→checked»)} />;
  fine:
    - const box = <input type="checkbox" checked={ok} onChange={e => setOk(e.target.checked)} />;

- id: javascript.state-sorted-in-place
  match: $SET($A.‹sort reverse›($$$R))
  where: $SET ~ ^set[A-Z] ; $A kind identifier
  fix:
    $A: '[...$A]'
  reason: React sees the same array, so it does not render again.
  symptoms: [render, update]
  ask: state sort mutates and list doesn't update
  example: const sortIt = () => setItems(«items→[...items]».sort((a, b) => a.n - b.n));
  fine:
    - const sortIt = () => setItems([...items].sort((a, b) => a.n - b.n));

- id: javascript.effect-misses-named-dependency
  certainty: suspect
  match: useEffect($F, [])
  where: |-
    ask ~ \b(?P<V>[a-z]\w+) (prop )?changes
    $F mentions $V
    not $V.declaration exists
    not file ~ function [A-Z]|const [A-Z]\w+ =
  points: ask ~ .
  fix:
    it.arguments.last: '[$V]'
  reason: The effect must run again when `$V` changes.
  ask: the list shows stale data when userId changes
  example: useEffect(() => { load(userId).then(setData); }, [«→userId»]);
  fine:
    - useEffect(() => { load(userId).then(setData); }, [userId]);

- id: javascript.state-read-after-setting
  match: $SET($V)
  where: |-
    $SET ~ ^set[A-Z]
    it discarded
    it.next ~ ^[\w.]+\([^()]*\b(?P<S>\w+)\);?$
    $SET ~ (?i)^set$S$
    not $V kind arrow_function
    not $V = $S
    not $V ~ \(
  fix:
    $S: $V
  reason: State keeps its old value until the next render.
  ask: logs the old value right after setting
  example: |-
    function onChange(e) {
      setQuery(e.target.value);
      search(«query→e.target.value»);
    }
  fine:
    - |-
      function onChange(e) {
        setQuery(e.target.value);
        search(e.target.value);
      }
