# Promises, timers and requests.

- id: javascript.promise-not-awaited
  match: <assignment>
  where: |-
    $V is promise OR $V ~ ^\w+\.(json|text)\(\)$
    not $V kind await_expression|new_expression
    $X kind identifier|object_pattern|array_pattern
    scope async OR scope kind program
    not it.after ~ await $X\b(?!\.)|\b$X\.(then|catch|finally)|Promise\.\w+\(.*\b$X\b|set\(.*, $X\)
    not scope ~ Promise\.all OR not it.after ~ push\($X\)
    not it.after ~ ^;?\s*return $X;?\s*\}$
    not $X ~ (?i)promise|^p\d?$
  fix:
    before $V: 'await '
  reason: This gives a promise, so its result must be awaited.
  symptoms: [promise, pending, undefined]
  errors:
    - is not a function|of undefined|not iterable
  example: |-
    async function f() {
      const r = «→await »fetch(u);
      return r.json();
    }
  fine:
    - |-
      async function f() {
        const r = fetch(u);
        return (await r).json();
      }

- id: javascript.promise-used-in-plain-function
  match: <declaration>
  where: |-
    $V is promise OR $V ~ ^\w+\.json\(\)$
    not $V kind await_expression|new_expression
    not scope kind program
    not scope async
    it.after ~ \b$X(\.(?!then|catch|finally)\w|\[| [-+*/])|\$\{$X|log\($X\)
    not it.after ~ \b$X\.then
    not scope.parent.parent.function ~ useEffect|\.(map|forEach|filter)$
  fix:
    before scope: 'async '
    before $V: 'await '
  reason: This gives a promise, so the function must be `async` and await it.
  symptoms: [promise, pending, undefined]
  example: |-
    «→async »function f() {
      const r = «→await »fetch(u);
      return r.status;
    }
  fine:
    - |-
      function f() {
        const r = fetch(u);
        return r.then(g);
      }

- id: javascript.unknown-promise-not-awaited
  certainty: suspect
  match: ‹const let var› $X = $F($$$A)
  where: |-
    scope async
    $F ~ (?i)(^|\.)(fetch|get|load|find|read|query|request|save)\w*$
    not $F ~ getElement|querySel|getItem|Sync$|\.find$
    not $F.definition exists
    not it.after ~ await $X\b|\b$X\.then|Promise\.
  likely: not scope has await $_
  fix:
    before it.first.value: 'await '
  reason: '`$F` gives a promise, so its result must be awaited.'
  symptoms: [promise, pending, undefined]
  example: |-
    async function f() {
      const u = «→await »getUser(1);
      return u.name;
    }
  fine:
    - |-
      async function f() {
        const u = await getUser(1);
        return u.name;
      }

- id: javascript.promise-used-directly
  match: $F($$$A)
  where: |-
    scope async OR scope kind program
    it is promise
    not $F ~ \.(then|catch)$
    it tested OR it.parent kind template_substitution|binary_expression|augmented_assignment_expression OR it.parent.parent.function ~ ^console\.log$
    not it.parent.operator ~ \?\?|\|\| OR it tested
  fix:
    before it: 'await '
  reason: This gives a promise, not its result, so it must be awaited.
  symptoms: [promise, pending, <always>]
  example: |-
    async function ok() {}
    async function f() {
      if («→await »ok()) g();
    }
  fine:
    - |-
      async function ok() {}
      async function f() {
        return ok();
      }

- id: javascript.await-covers-the-chain
  match: await $E
  where: |-
    $E.object AS $C OR $E.function.object AS $C
    $C kind call_expression
    $C is promise OR $C.function ~ \.json$
    not $E ~ \.(then|catch|finally)\(
  fix:
    before $E: '(await '
    after $C: )
  reason: '`await` applies to the whole chain, so the member was looked up on the promise.'
  symptoms: [undefined]
  errors:
    - is not a function
  example: const d = await «fetch(u)→(await fetch(u))».json();
  fine:
    - const d = await fetch(u).then(g);

- id: javascript.pause-not-awaited
  match: $F($$$A)
  where: |-
    it discarded
    scope async
    it is promise OR $F ~ ^(sleep|delay|wait)$
    not $F ~ \.(then|catch|finally)$
    it.next exists OR loop exists OR it inside try_statement
  fix:
    before it: 'await '
  reason: Without `await` the code carries on before this has finished.
  symptoms: [<too_soon>, order, catch]
  example: |-
    async function f() {
      «→await »sleep(5);
      g();
    }
  fine:
    - |-
      async function f() {
        await sleep(5);
        g();
      }

- id: javascript.rejection-escapes-try
  match: return $F($$$A)
  where: |-
    scope async
    it.parent.parent.handler exists
    it.first is promise OR ask ~ (?i)catch|unhandled|reject|fallback
  fix:
    before it.first: 'await '
  reason: Without `await` the promise is returned before it fails, so the `catch` never sees the error.
  symptoms: [catch, unhandled]
  example: |-
    async function f() {
      try {
        return «→await »fetch(u);
      } catch {
        return null;
      }
    }
  fine:
    - |-
      async function f() {
        return fetch(u);
      }

- id: javascript.for-each-does-not-wait
  match: $XS.forEach($F)
  where: |-
    statement.first = it OR statement.first.first = it
    $F ~ ^async (?:function ?)?\(?(?P<X>\w+|\{[^}]*\})\)? ?(?:=>)? ?\{
    $F.body AS $BODY
  fix:
    statement: for (const $X of $XS) $BODY
  reason: '`forEach` does not wait for an async callback; a `for...of` loop does.'
  symptoms: [empty, <too_soon>, '0', order]
  example: |-
    async function f(a) {
      «a.forEach(async (n) =>→for (const n of a)» {
        await g(n);
      }«);→»
    }
  fine:
    - |-
      a.forEach((n) => {
        g(n);
      });

- id: javascript.map-gives-promises
  match: $XS.map($F)
  where: |-
    $F async OR $F.definition async OR $F.body is promise OR ask ~ Promise ?\{|(?i:promises|pending)
    not file ~ Promise\.(all|race|any)|for await
    not it.parent kind await_expression|member_expression
    scope async OR it.parent kind return_statement
    it AS $E
  fix: await Promise.all($E)
  reason: Mapping with an async function gives promises; `Promise.all` waits for their results.
  symptoms: [promise, pending]
  example: |-
    async function f(a) {
      const b = «a.map(async (n) => g(n))→await Promise.all(a.map(async (n) => g(n)))»;
      return b;
    }
  fine:
    - |-
      async function f(a) {
        return Promise.all(a.map(async (n) => g(n)));
      }

- id: javascript.array-awaited
  match: await $A
  where: $A.bound.function ~ \.map$ OR $A is list
  fix:
    $A: Promise.all($A)
  reason: Awaiting an array does not wait for the promises in it.
  symptoms: [promise, pending]
  example: const b = await «a.map(g)→Promise.all(a.map(g))»;
  fine:
    - const b = await g(a);

- id: javascript.async-filter
  match: $XS.filter($F)
  where: $F async OR $F.definition async ; $XS kind identifier
  fix:
    above it: const keep = await Promise.all($XS.map($F));
    $F: (_, index) => keep[index]
  reason: An async test returns a promise, which is always true, so the answers are awaited first.
  example: |-
    async function f(a) {
    «→  const keep = await Promise.all(a.map(async (n) => g(n)));
    »  return a.filter(«async (n) => g(n)→(_, index) => keep[index]»);
    }
  fine:
    - const b = a.filter((n) => g(n));

- id: javascript.promise-all-without-array
  match: Promise.‹all race allSettled any›($A, $$$B)
  where: $B ~ \w
  fix:
    it.arguments: ([$A, $B])
  reason: This takes one array of promises.
  errors:
    - not iterable
  example: await Promise.all(«a, b→[a, b]»);
  fine:
    - await Promise.all([a, b]);

- id: javascript.then-without-return
  match: $P.then($F)
  where: |-
    it.parent.property ~ ^then$ OR it.parent kind return_statement
    $F.body kind statement_block
    not $F returns
    $F.body.last AS $L
    $L.first kind call_expression|member_expression|binary_expression
    not $L ~ ^console\.
    it.parent kind member_expression OR ask ~ undefined
  fix:
    before $L: 'return '
  reason: The next `then` gets only what this one returns.
  symptoms: [undefined]
  errors:
    - of undefined
  example: |-
    p.then((r) => {
      «→return »r.json();
    }).then((d) => f(d));
  fine:
    - p.then((r) => r.json()).then((d) => f(d));

- id: javascript.chain-not-returned
  match: $P.‹then catch finally›($$$F)
  where: |-
    it discarded
    scope.body.last = statement
    scope.name AS $N
    not scope returns
    file ~ \b$N\([^()]*\)\s*\.then|await $N\(|= $N\( OR ask ~ undefined
  fix:
    before it: 'return '
  reason: '`$N` does not return its promise, so callers get `undefined`.'
  symptoms: [undefined]
  errors:
    - reading 'then'
  example: |-
    function load() {
      «→return »fetch(u).then((r) => r.json());
    }
    load().then(f);
  fine:
    - |-
      function load() {
        fetch(u).then(f);
      }
      load();

- id: javascript.timer-callback-called
  match: ‹setTimeout setInterval›($F($$$A), $T)
  where: |-
    not $F ~ \.bind$
    not $F.definition.body ~ return (function|\(.*\) =>)
    not $F.definition.body kind arrow_function
  fix:
    before it.arguments.first: '() => '
  reason: The function is called at once, and the timer gets its result instead of the function.
  symptoms: [<too_soon>, once]
  example: setTimeout(«→() => »f(1), 500);
  fine:
    - setTimeout(f.bind(a), 500);

- id: javascript.debounce-never-cancels
  match: $X = setTimeout($$$A)
  where: |-
    file ~ (?i)debounce OR ask ~ (?i)debounce|every key
    not file ~ clearTimeout
    it discarded
    not scope ~ if \(!?$X\)
  fix:
    above it: clearTimeout($X);
  reason: The earlier timer is never cancelled, so every call fires.
  example: |-
    function debounce(f) {
      let t;
      return () => {
    «→    clearTimeout(t);
    »    t = setTimeout(f, 500);
      };
    }
  fine:
    - t = setTimeout(f, 500);

- id: javascript.timer-id-not-kept
  match: ‹setTimeout setInterval›($$$A)
  where: |-
    it discarded
    file has ‹clearTimeout clearInterval›($X)
    not file ~ $X = set(Timeout|Interval)
    $X declared let|var OR $X ~ ^this\.
    not $X.definition exists
  fix:
    before it: '$X = '
  reason: The timer's id is never stored in `$X`, so clearing it does nothing.
  example: |-
    let t;
    function start() {
      «→t = »setInterval(f, 500);
    }
    function stop() {
      clearInterval(t);
    }
  fine:
    - |-
      const t = setInterval(f, 5);
      clearInterval(t);

- id: javascript.timer-cleared-without-id
  match: setInterval($F, $T)
  where: it discarded ; file has clearInterval($F) AS $C OR file has clearInterval() AS $C ; not file.first = statement
  fix:
    above file.first: let timer;
    before it: 'timer = '
    $C.arguments: (timer)
  reason: '`clearInterval` needs the id that `setInterval` returned.'
  example: |-
    «→let timer;
    »function stop() {
      clearInterval(«tick→timer»);
    }
    «→timer = »setInterval(tick, 500);
  fine:
    - |-
      const t = setInterval(tick, 5);
      clearInterval(t);

- id: javascript.timers-pile-up
  certainty: suspect
  match: $X = setInterval($$$A)
  where: it discarded ; not it.before ~ clearInterval|if \( ; not scope kind program
  fix:
    above it: clearInterval($X);
  reason: Each call starts another interval while the earlier one keeps running.
  symptoms: [not stop, faster, speed up, twice, double, multiple, again]
  ask: it speeds up each time I press start
  example: |-
    function start() {
    «→  clearInterval(t);
    »  t = setInterval(f, 500);
    }
  fine:
    - t = setInterval(f, 500);

- id: javascript.timeout-for-interval
  certainty: suspect
  match: setTimeout($F, $T)
  where: not loop exists ; not scope.name = $F ; not file ~ clearTimeout|setInterval
  fix:
    it.function: setInterval
  reason: '`setTimeout` runs once; `setInterval` repeats.'
  symptoms: [only ... once, once and, every second]
  ask: the clock only updates once
  example: «setTimeout→setInterval»(tick, 1000);
  fine:
    - setInterval(tick, 1000);

- id: javascript.status-not-checked
  certainty: suspect
  match: ‹const let› $R = await fetch($$$A)
  where: not scope ~ \.ok\b|\.status\b
  fix:
    below it: if (!$R.ok) throw new Error(`HTTP ${$R.status}`);
  reason: '`fetch` rejects only when the network fails, so an error status must be checked.'
  symptoms: ['404', '500', '401', '403', status]
  ask: a 404 never reaches my catch
  example: |-
    const r = await fetch(u);«→
    if (!r.ok) throw new Error(`HTTP ${r.status}`);»
  fine:
    - |-
      const r = await fetch(u);
      if (!r.ok) f();

- id: javascript.body-not-json
  match: kind:pair
  where: |-
    it.key ~ ^body$
    it inside call_expression AS $C
    $C.function ~ fetch$
    it.value AS $V
    $V is dict|list OR $C ~ application/json OR ask ~ object Object
    $V kind identifier|object|array
    not $V is string|formdata|params
  fix:
    $V: JSON.stringify($V)
  reason: '`fetch` does not turn an object into JSON; it sends "[object Object]".'
  example: 'fetch(u, { method, headers, body: «{ a: 1 }→JSON.stringify({ a: 1 })» });'
  fine:
    - 'fetch(u, { method: ''POST'', body: new FormData(f) });'

- id: javascript.json-without-content-type
  match: kind:pair
  where: 'it ~ ^body: JSON\.stringify ; not it.parent ~ headers ; it.parent.parent.parent.function ~ fetch'
  fix:
    before it: |
      headers: { 'Content-Type': 'application/json' },
  reason: Without this header the server does not read the body as JSON.
  example: |-
    fetch(u, {
      method: 'POST',
    «→  headers: { 'Content-Type': 'application/json' },
    »  body: JSON.stringify(a),
    });
  fine:
    - 'fetch(u, { method: ''POST'', headers, body: JSON.stringify(a) });'

- id: javascript.response-used-as-data
  match: ‹const let› $X = await fetch($$$A)
  where: |-
    $X kind identifier
    it.after ~ \b$X\.(?!ok|status|json|text|headers|body|blob|url|arrayBuffer|formData|clone|redirected|type)\w
    not it.after ~ \.(json|text)\(
  fix:
    before it.first.value: await (
    after it.first.value: ).json()
  reason: '`fetch` gives a Response; the data is in its body.'
  example: |-
    const d = «await fetch(u)→await (await fetch(u)).json()»;
    f(d.name);
  fine:
    - |-
      const r = await fetch(u);
      f(r.status);

- id: javascript.file-read-as-bytes
  match: $FS.readFileSync($P)
  where: |-
    it.parent.property ~ split|replace|trim OR it.parent.name AS $X
    it.parent kind member_expression OR it.after ~ \b$X\.(split|replace|trim) OR ask ~ Buffer
  fix:
    after $P: ', ''utf8'''
  reason: With no encoding the file is read as a Buffer, not a string.
  example: const a = fs.readFileSync(p«→, 'utf8'»).split(',');
  fine:
    - const a = fs.readFileSync(p);

- id: javascript.one-rejection-loses-all
  certainty: suspect
  match:
    - return await Promise.all($A)
    - return Promise.all($A)
  where: |-
    scope async
    ask ~ (?i)succe|that (work|load)|skip|the rest|the others ; not ask ~ \bnull\b
  fix: |-
    const results = await Promise.allSettled($A);
    return results.filter((result) => result.status === 'fulfilled').map((result) => result.value);
  reason: '`Promise.all` rejects as soon as one does.'
  symptoms: [one ... (fail|reject)]
  ask: One failed request makes the whole thing reject. I want the results of those that succeeded
  example: |-
    async function loadAll(urls) {
      «return await Promise.all(urls.map(u => load(u))→const results = await Promise.allSettled(urls.map(u => load(u)));
      return results.filter((result) => result.status === 'fulfilled').map((result) => result.value»);
    }
  fine:
    - |-
      async function loadAll(urls) {
        const results = await Promise.allSettled(urls.map(u => load(u)));
        return results.filter((result) => result.status === 'fulfilled').map((result) => result.value);
      }

- id: javascript.resolve-never-called
  match: () => $R
  where: $R ~ ^(resolve|res|done)$ ; it inside new_expression
  fix:
    after it: ()
  reason: '`$R` is named and never called.'
  symptoms: [<hangs>]
  ask: the promise never resolves
  example: |-
    function wait(ms) {
      return new Promise(resolve => {
        setTimeout(() => resolve«→()», ms);
      });
    }
  fine:
    - |-
      function wait(ms) {
        return new Promise(resolve => {
          setTimeout(() => resolve(), ms);
        });
      }

- id: javascript.value-returned-before-it-arrives
  match: let $V
  where: |-
    it.next AS $C
    $C ~ \.then\(
    $C.next like return $V
    $C ~ \.then\(\(?\w+\)? => (?P<B>\{\s*$V = (?P<R>[^;\n]+);?\s*\})\);?$
  fix:
    it: ''
    before $C: 'return '
    $B: $R|returned
    $C.next: ''
  reason: The function returned before the promise settled. It now returns the promise, which callers must await.
  symptoms: [undefined, empty]
  ask: always returns undefined, the log inside shows the right user
  example: |-
    function getUser(id) {
      «let user;
      fetch('/api/users/' + id).then(r => r.json()).then(data => {
        user = data;
      });
      return user→return fetch('/api/users/' + id).then(r => r.json()).then(data => data)»;
    }
  fine:
    - |-
      function getUser(id) {
        return fetch('/api/users/' + id).then(r => r.json()).then(data => data);
      }

- id: javascript.loading-flag-stuck-on-error
  certainty: suspect
  match: kind:statement_block
  where: |-
    it.parent async
    not it ~ \btry\b|\.catch\(
    it.last AS $L
    $L ~ (?i)(loading|busy|saving|submitting|disabled|spinner|pending)\w*(\(false\)| = false|\.hidden = true)
    it ~ ^\{\n[^\n]*(\(true\)|= true|= false);?\n\s*(?P<B>[\s\S]*await[\s\S]*?)\n[^\n]*\n\s*\}$
  fix:
    $B: "try {\n\t$B\n} finally {\n\t$L\n}"
    $L: ''
  reason: An error skipped the last line, so it belongs in `finally`.
  symptoms: [fail, error, throw, reject]
  ask: spinner stays forever if the request fails
  example: |-
    async function load() {
      setLoading(true);
      «const res = await fetch('/api/items');
      setItems(await res.json());
      setLoading(false);→try {
        const res = await fetch('/api/items');
        setItems(await res.json());
      } finally {
        setLoading(false);
      }»
    }
  fine:
    - |-
      async function load() {
        setLoading(true);
        try {
          const res = await fetch('/api/items');
          setItems(await res.json());
        } finally {
          setLoading(false);
        }
      }

- id: javascript.debounce-drops-arguments
  certainty: suspect
  match:
    - setTimeout(() => $F(), $T)
    - setTimeout($F, $T)
  where: $F declared parameter ; scope.parameters ~ ^\(\)$ ; scope ~ clearTimeout
  fix:
    scope.parameters: (...args)
    it.arguments.first: () => $F(...args)
  reason: The arguments were not passed on.
  symptoms: [argument, undefined, parameter, event, args]
  ask: debounced function loses its arguments
  example: |-
    function debounce(fn, ms) {
      let t;
      return («) => {
        clearTimeout(t);
        t = setTimeout(() => fn(→...args) => {
        clearTimeout(t);
        t = setTimeout(() => fn(...args»), ms);
      };
    }
  fine:
    - |-
      function debounce(fn, ms) {
        let t;
        return (...args) => {
          clearTimeout(t);
          t = setTimeout(() => fn(...args), ms);
        };
      }

- id: javascript.countdown-never-stopped
  certainty: suspect
  match:
    - const $T = setInterval($F, $MS)
    - let $T = setInterval($F, $MS)
  where: $F.body ~ (?P<N>\w+)(--| -= 1) ; not $F ~ clearInterval|\bif\b
  fix:
    below $F.body.last: if ($N <= 0) clearInterval($T);
  reason: Nothing stopped the timer at zero.
  symptoms: [negative, (past|below|at) (zero|0), never stop, not stop]
  ask: countdown goes past zero into negative numbers
  example: |-
    let left = 10;
    const timer = setInterval(() => {
      left--;
      document.querySelector('#t').textContent = left;«→
      if (left <= 0) clearInterval(timer);»
    }, 1000);
  fine:
    - |-
      let left = 10;
      const timer = setInterval(() => {
        left--;
        document.querySelector('#t').textContent = left;
        if (left <= 0) clearInterval(timer);
      }, 1000);

- id: javascript.countdown-has-no-timer-id
  certainty: suspect
  match: setInterval($F, $MS)
  where: it discarded ; $F.body ~ (?P<N>\w+)(--| -= 1) ; not $F ~ clearInterval|\bif\b|\btimer\b
  fix:
    before it: 'const timer = '
    below $F.body.last: if ($N <= 0) clearInterval(timer);
  reason: Nothing stopped the timer at zero.
  symptoms: [negative, (past|below|at) (zero|0), never stop, not stop]
  ask: it goes negative
  example: |-
    «setInterval(() => {
      left--;
      show(left→const timer = setInterval(() => {
      left--;
      show(left);
      if (left <= 0) clearInterval(timer»);
    }, 1000);
  fine:
    - |-
      const timer = setInterval(() => {
        left--;
        show(left);
        if (left <= 0) clearInterval(timer);
      }, 1000);

- id: javascript.response-sent-twice
  match: if ($C) { $S; }
  where: |-
    $S ~ ^res\.(status|send|json|redirect|sendStatus)\(
    not it ~ \belse\b
    it.next exists
    it.after ~ \bres\.|next\(\)
  fix:
    before $S: 'return '
  reason: Without `return` the handler carries on and answers again.
  errors:
    - headers after they are sent|ERR_HTTP_HEADERS_SENT
  ask: Cannot set headers after they are sent to the client
  example: |-
    app.get('/u/:id', (req, res) => {
      const user = users[req.params.id];
      if (!user) {
        «→return »res.status(404).send('not found');
      }
      res.json(user);
    });
  fine:
    - |-
      app.get('/u/:id', (req, res) => {
        const user = users[req.params.id];
        if (!user) {
          return res.status(404).send('not found');
        }
        res.json(user);
      });

- id: javascript.middleware-never-continues
  match: <function>
  where: |-
    it.parameters ~ ^\(req\b.*, res\b.*, next\b
    not it.body ~ \bnext\b
    it.body.last AS $L
    not $L ~ ^(return )?res\.(send|json|end|status|render|redirect)
  fix:
    below $L: next();
  reason: Middleware must call `next`, or the request waits for ever.
  symptoms: [<hangs>]
  ask: requests hang after adding this middleware
  example: |-
    function logger(req, res, next) {
      console.log(req.method, req.url);«→
      next();»
    }
  fine:
    - |-
      function logger(req, res, next) {
        console.log(req.method, req.url);
        next();
      }

- id: javascript.async-result-type
  match: <function>
  where: it async ; it.return_type.first AS $T ; not $T ~ Promise|Async|any
  fix:
    $T: Promise<$T>
  reason: An async function gives a promise.
  errors:
    - return type of an async
  ask: The return type of an async function must be the global Promise<T> type
  example: |-
    async function count(): «number→Promise<number>» {
      return (await load()).length;
    }
  fine:
    - |-
      async function count(): Promise<number> {
        return (await load()).length;
      }

- id: javascript.results-in-order-of-arrival
  certainty: suspect
  match: await Promise.all($A.map($F))
  where: $F ~ ^async (?P<P>\(?\w+\)?) => \{?\s*(?P<O>\w+)\.push\(await (?P<C>[^;\n]*)\);?\s*\}?$
  fix: $O.push(...(await Promise.all($A.map($P => $C))))
  reason: Results were pushed as they arrived. `Promise.all` keeps the order of its input.
  symptoms: [order]
  ask: The result order is random, it should match the ids
  example: |-
    async function loadAll(ids) {
      const out = [];
      «await Promise.all(ids.map(async id => { out.push(await load(id)); }→out.push(...(await Promise.all(ids.map(id => load(id)))»));
      return out;
    }
  fine:
    - |-
      async function loadAll(ids) {
        const out = [];
        out.push(...(await Promise.all(ids.map(id => load(id)))));
        return out;
      }

- id: javascript.later-results-in-order-of-arrival
  certainty: suspect
  match: await Promise.all($A.map($F))
  where: |-
    $F ~ (?P<S>(?P<O>\w+)\.push\((?P<V>[^;\n]*)\);?)\s*\}$ ; it discarded ; $F async
    not $F ~ push\(await|\bif\b
  fix:
    $S: return $V;
    before it: $O.push(...(
    after it: ))
  reason: Results were pushed as they arrived. `Promise.all` keeps the order of its input.
  symptoms: [order]
  ask: the order is random
  example: |-
    «await Promise.all(ids.map(async (id) => {
      const user = await load(id);
      out.push(user);
    }→out.push(...(await Promise.all(ids.map(async (id) => {
      const user = await load(id);
      return user;
    }))»));
  fine:
    - |-
      out.push(...(await Promise.all(ids.map(async (id) => {
        const user = await load(id);
        return user;
      }))));

- id: javascript.slow-answer-overwrites-newer
  certainty: suspect
  match: const $R = await $CALL
  where: |-
    scope async
    scope.parent.parent ~ addEventListener\(.(input|keyup|change) OR scope.name ~ (?i)search|load|update|show
    not file ~ latest|abort|Abort
    it inside program AS $P
    $P.last AS $TOP
    it within $TOP
    not it.after ~ await
  fix:
    above $TOP: let latest = 0;
    above it: const request = ++latest;
    below it: if (request !== latest) return;
  reason: An answer that comes late must be dropped if a newer request has started.
  symptoms: [(old|older|earlier|previous|stale|slow|slower) ... (overwrite|replace|arrive|win|late), out of order, race]
  ask: results for an older query overwrite newer ones
  example: |-
    «box.addEventListener('input', async () => {
      const found = await search(box.value)→let latest = 0;
    box.addEventListener('input', async () => {
      const request = ++latest;
      const found = await search(box.value);
      if (request !== latest) return»;
      show(found);
    });
  fine:
    - |-
      let latest = 0;
      box.addEventListener('input', async () => {
        const request = ++latest;
        const found = await search(box.value);
        if (request !== latest) return;
        show(found);
      });

- id: javascript.cache-misses-calls-in-flight
  certainty: suspect
  match: $C.set($K, await $CALL)
  where: scope ~ return $C\.get\($K\)
  points: ask ~ (?i)same (time|moment)|concurrent|simultaneous|at once|in flight|parallel
  fix:
    it.arguments.last: "$CALL.catch((error) => {\n\t$C.delete($K);\n\tthrow error;\n})"
  reason: Until the first call ended the cache was empty. It now holds the promise, and drops it on failure.
  ask: two calls at the same time both load
  example: |-
    async function get(id) {
      if (!cache.has(id)) cache.set(id, «await load(id→load(id).catch((error) => {
        cache.delete(id);
        throw error;
      }»));
      return cache.get(id);
    }
  fine:
    - |-
      async function get(id) {
        if (!cache.has(id)) cache.set(id, load(id).catch((error) => {
          cache.delete(id);
          throw error;
        }));
        return cache.get(id);
      }

- id: javascript.rejection-never-passed-on
  match: new Promise(($OK, $NO) => $B)
  where: |-
    not $B mentions $NO
    $B has kind:if_statement AS $I
    $I.condition ~ ^\(!(?P<E>err\w*)\)
    not $I ~ else
  fix:
    above $I: if ($E) return $NO($E);
  reason: On an error the promise was neither resolved nor rejected.
  symptoms: [<hangs>]
  ask: If the read fails the promise just hangs forever
  example: |-
    function read(path) {
      return new Promise((resolve, reject) => {
        fs.readFile(path, 'utf8', (err, data) => {
          if («→err) return reject(err);
          if (»!err) resolve(data);
        });
      });
    }
  fine:
    - |-
      function read(path) {
        return new Promise((resolve, reject) => {
          fs.readFile(path, 'utf8', (err, data) => {
            if (err) return reject(err);
            if (!err) resolve(data);
          });
        });
      }

- id: javascript.awaited-inside-promise-all
  match: Promise.all([$$$A])
  where: $A ~ ^await
  fix:
    it.arguments: s/await //
  reason: Each `await` finishes before the next call starts.
  symptoms: [slow, one after, sequential, parallel]
  ask: requests run one after another but I pass them to Promise.all... it's slow
  example: |-
    async function both() {
      return Promise.all([«await a(), await→a(),» b()]);
    }
  fine:
    - |-
      async function both() {
        return Promise.all([a(), b()]);
      }

- id: javascript.throttle-never-reopens
  match: $W = true
  where: |-
    $W.bound ~ ^false$
    not file ~ \n\s+$W = false|=> \(?\{? ?$W = false
    file ~ (?i)throttle\w*( = )?\(\w+, (?P<T>\w+)
    it discarded
  fix:
    below it: setTimeout(() => { $W = false; }, $T);
  reason: '`$W` was never cleared.'
  symptoms: [once]
  ask: throttle only ever fires once
  example: |-
    function throttle(fn, ms) {
      let waiting = false;
      return (...args) => {
        if (waiting) return;
        waiting = true;
        «→setTimeout(() => { waiting = false; }, ms);
        »fn(...args);
      };
    }
  fine:
    - |-
      function throttle(fn, ms) {
        let waiting = false;
        return (...args) => {
          if (waiting) return;
          waiting = true;
          setTimeout(() => { waiting = false; }, ms);
          fn(...args);
        };
      }

- id: javascript.error-swallowed
  certainty: suspect
  match: kind:catch_clause
  where: not it ~ throw|return|reject ; it.parameter AS $E ; it.body.last AS $L ; not loop exists
  fix:
    below $L: throw $E;
  reason: The error was reported and then dropped.
  symptoms: [swallow, rethrow, propagate, caller, should (reject|throw)]
  ask: errors are swallowed, the caller gets undefined instead of a rejection
  example: |-
    async function save(x) {
      try {
        return await api.save(x);
      } catch (e) {
        console.error(e);«→
        throw e;»
      }
    }
  fine:
    - |-
      async function save(x) {
        try {
          return await api.save(x);
        } catch (e) {
          console.error(e);
          throw e;
        }
      }

- id: javascript.rejection-swallowed
  certainty: suspect
  match: $P.catch($F)
  where: $F ~ ^\(?(?P<E>\w+)\)? => (?P<B>console\.\w+\(.*\))$
  fix:
    $B: "{\n\t$B;\n\tthrow $E;\n}"
  reason: The error was reported and then dropped.
  symptoms: [swallow, rethrow, propagate, caller, should (reject|throw)]
  ask: the caller never sees the error
  example: |-
    const p = save().catch(err => «console.error(err)→{
      console.error(err);
      throw err;
    }»);
  fine:
    - |-
      const p = save().catch(err => {
        console.error(err);
        throw err;
      });

- id: javascript.callback-called-twice
  match: kind:if_statement
  where: |-
    it.condition ~ ^\(err\w*\)$
    not it ~ return|else|throw
    it ~ (?P<C>(?P<F>cb|callback|done|next|reject)\(err)
    it.next exists
    it.after ~ $F\(|resolve\([^)]*[.(]
  fix:
    before $C: 'return '
  reason: Without `return` it carries on after the error.
  symptoms: [twice]
  ask: callback gets called twice on error
  example: |-
    function load(path, cb) {
      fs.readFile(path, (err, data) => {
        if (err) «→return »cb(err);
        cb(null, data);
      });
    }
  fine:
    - |-
      function load(path, cb) {
        fs.readFile(path, (err, data) => {
          if (err) return cb(err);
          cb(null, data);
        });
      }

- id: javascript.last-error-swallowed
  certainty: suspect
  match: <counting>
  where: |-
    $BODY has kind:catch_clause AS $X
    not scope ~ throw|reject
    $X.parameter AS $E
    not it.next exists
    $TEST ~ ^$I (?P<O><=?) (?P<N>\w+);?$
    $X.body.first AS $F
  fix:
    above $F: if (!($I + 1 $O $N)) throw $E;
  reason: After the last attempt the error was dropped.
  symptoms: [throw, rethrow, reject, swallow, undefined]
  ask: after the last retry it resolves undefined, should throw the last error
  example: |-
    async function retry(fn, n) {
      for (let i = 0; i < n; i++) {
        try { return await fn(); } catch (e) { «→if (!(i + 1 < n)) throw e;
        »console.log('retrying'); }
      }
    }
  fine:
    - |-
      async function retry(fn, n) {
        for (let i = 0; i < n; i++) {
          try { return await fn(); } catch (e) { if (!(i + 1 < n)) throw e;
          console.log('retrying'); }
        }
      }

- id: javascript.body-without-method
  match: fetch($U, $O)
  where: $O kind object ; $O ~ \bbody\b ; not $O ~ method|\.\.\. ; $O.first AS $F
  fix:
    before $F: 'method: ''POST'', '
  reason: Without `method` the request is a GET, which has no body.
  ask: Request with GET/HEAD method cannot have body
  example: 'const save = u => fetch(''/users'', { «→method: ''POST'', »headers: { ''Content-Type'': ''application/json'' }, body: JSON.stringify(u) });'
  fine:
    - 'const save = u => fetch(''/users'', { method: ''POST'', headers: { ''Content-Type'': ''application/json'' }, body: JSON.stringify(u) });'

- id: javascript.body-read-twice
  match: console.log(await $R.‹json text›())
  where: it.after ~ $R\.(json|text)\(\)
  fix:
    after $R: .clone()
  reason: A response's body can be read only once.
  ask: body stream already read
  example: |-
    async function get(url) {
      const res = await fetch(url);
      console.log(await res.«→clone().»json());
      return res.json();
    }
  fine:
    - |-
      async function get(url) {
        const res = await fetch(url);
        console.log(await res.clone().json());
        return res.json();
      }

- id: javascript.time-read-once
  match: ‹const let› $N = new Date()
  where: |-
    it.after ~ setInterval
    file has <function> AS $F
    $F mentions $N
    not $F ~ Date
    $F.body kind statement_block
    not it within $F
    not $N ~ (?i)start|end|dead|target
    it.statement AS $S
  fix:
    above $F.body.first: $S
    $S: ''
  reason: The time was read once, before the timer started.
  ask: The clock shows the same time forever
  example: |-
    «const now = new Date();
    setInterval(() => {→setInterval(() => {
      const now = new Date();»
      clock.textContent = now.toLocaleTimeString();
    }, 1000);
  fine:
    - |-
      setInterval(() => {
        const now = new Date();
        clock.textContent = now.toLocaleTimeString();
      }, 1000);

- id: javascript.stopped-timer-not-forgotten
  match: clearInterval($T)
  where: |-
    file ~ if \(!?$T( [!=]==? null)?\)
    not scope ~ $T =
    it discarded
    file ~ if \($T( !==? null)?\) return|if \(!$T\)|if \($T ===? null\)
  fix:
    below it: $T = null;
  reason: '`$T` kept its old id, so the timer seemed to be running.'
  ask: Start doesn't work again after Stop
  example: |-
    let timer = null;
    function start() { if (timer) return; timer = setInterval(tick, 1000); }
    function stop() { clearInterval(timer);«→
    timer = null;» }
  fine:
    - |-
      let timer = null;
      function start() { if (timer) return; timer = setInterval(tick, 1000); }
      function stop() { clearInterval(timer);
      timer = null; }

- id: javascript.same-delay-for-all
  certainty: suspect
  match: setTimeout($F, $T)
  where: |-
    scope.parameters ~ ^\(\w+, (?P<I>\w+)\)$ OR loop ~ ^for \(let (?P<I>\w+) = 0
    not $T mentions $I
  fix:
    $T: ($I + 1) * $T
  reason: All the timers start together, so each needs a longer delay.
  symptoms: [at once, same time, together, one (per|by|after|every)]
  ask: all messages appear at once after 1 second rather than one per second
  example: |-
    msgs.forEach((m, i) => {
      setTimeout(() => show(m), «→(i + 1) * »1000);
    });
  fine:
    - |-
      msgs.forEach((m, i) => {
        setTimeout(() => show(m), (i + 1) * 1000);
      });

- id: javascript.promise-shown-as-text
  certainty: suspect
  match: $F($$$A)
  where: |-
    it is promise
    it.parent kind assignment_expression|template_substitution
    scope kind function_declaration
    not scope async
  points: ask ~ object Promise
  fix:
    before it: 'await '
    before scope: 'async '
  reason: '`$F` gives a promise, which must be awaited.'
  ask: I get [object Promise] in the page
  example: |-
    async function name() { return 'Ann'; }
    «function show() {
      document.querySelector('#n').textContent =→async function show() {
      document.querySelector('#n').textContent = await» name();
    }
  fine:
    - |-
      async function name() { return 'Ann'; }
      async function show() {
        document.querySelector('#n').textContent = await name();
      }

- id: javascript.failure-stays-cached
  certainty: suspect
  match: $C.set($K, $CALL)
  where: $CALL kind call_expression ; not scope ~ catch|delete|await
  fix:
    $CALL: "$CALL.catch((error) => {\n\t$C.delete($K);\n\tthrow error;\n})"
  reason: A rejected promise stayed in the cache.
  symptoms: [(fail|failure|error|reject|rejection) ... (cache|forever|retry)]
  ask: A failed load stays cached forever, it should be retried next time
  example: |-
    const cache = new Map();
    function load(id) {
      if (!cache.has(id)) cache.set(id, fetchUser(id)«→.catch((error) => {
        cache.delete(id);
        throw error;
      })»);
      return cache.get(id);
    }
  fine:
    - |-
      const cache = new Map();
      function load(id) {
        if (!cache.has(id)) cache.set(id, fetchUser(id).catch((error) => {
          cache.delete(id);
          throw error;
        }));
        return cache.get(id);
      }

- id: javascript.timeout-never-cleared
  certainty: suspect
  match: setTimeout($F, $T)
  where: |-
    it discarded
    $F ~ rej
    it.next ~ ^(?P<P>\w+)\.then\(
    it.next.first AS $C
    not scope ~ clearTimeout
  fix:
    before it: 'const timer = '
    after $C: .finally(() => clearTimeout(timer))
  reason: The timer went on after the promise had settled.
  symptoms: [alive, keep, not exit, leak, clear, hang]
  ask: The timer keeps the process alive after the promise has resolved
  example: |-
    function withTimeout(p, ms) {
      return new Promise((res, rej) => {
        «setTimeout(() => rej(new Error('timeout')), ms);
        p.then(res, rej→const timer = setTimeout(() => rej(new Error('timeout')), ms);
        p.then(res, rej).finally(() => clearTimeout(timer)»);
      });
    }
  fine:
    - |-
      function withTimeout(p, ms) {
        return new Promise((res, rej) => {
          const timer = setTimeout(() => rej(new Error('timeout')), ms);
          p.then(res, rej).finally(() => clearTimeout(timer));
        });
      }

- id: javascript.all-started-at-once
  certainty: suspect
  match:
    - return Promise.all($A.map($X => $C))
    - return await Promise.all($A.map($X => $C))
    - return Promise.all($A.map(($X) => $C))
  where: |-
    scope async
    not $C kind statement_block
    not ask ~ (?i)(should|want|need)[^.]*(parallel|concurrent)
  fix: |-
    const results = [];
    for (const $X of $A) results.push(await $C);
    return results;
  reason: '`map` starts every call at once.'
  symptoms: [one at a time, one after, sequentially, in sequence, in series]
  ask: I need these to run one at a time, in order, but they all start together
  example: |-
    async function runAll(jobs) {
      «return Promise.all(jobs.map(j => j()))→const results = [];
      for (const j of jobs) results.push(await j());
      return results»;
    }
  fine:
    - |-
      async function runAll(jobs) {
        const results = [];
        for (const j of jobs) results.push(await j());
        return results;
      }

- id: javascript.settled-results-not-unwrapped
  certainty: suspect
  match: $R.filter($F)
  where: $F ~ fulfilled ; it.parent kind return_statement ; not scope ~ \.value
  fix:
    after it: .map((result) => result.value)
  reason: Each result wraps its value.
  symptoms: [value, status, object]
  ask: results are {status, value} objects, I just want the values of those that worked
  example: |-
    async function ok(ps) {
      const rs = await Promise.allSettled(ps);
      return rs.filter(r => r.status === 'fulfilled')«→.map((result) => result.value)»;
    }
  fine:
    - |-
      async function ok(ps) {
        const rs = await Promise.allSettled(ps);
        return rs.filter(r => r.status === 'fulfilled').map((result) => result.value);
      }

- id: javascript.timer-awaited
  match:
    - await setTimeout($F, $T)
    - await setTimeout($T)
  where: not file ~ timers/promises ; not $F ~ \w\( ; it.parent kind expression_statement
  fix: await new Promise((resolve) => setTimeout(resolve, $T))
  reason: '`setTimeout` gives an id, not a promise.'
  ask: sleep doesn't wait
  example: |-
    async function sleep(ms) {
      await «setTimeout(() => {}, ms→new Promise((resolve) => setTimeout(resolve, ms)»);
    }
  fine:
    - |-
      async function sleep(ms) {
        await new Promise((resolve) => setTimeout(resolve, ms));
      }

- id: javascript.button-not-locked
  certainty: suspect
  match: <listener>
  where: |-
    $EVENT ~ click
    $F async
    not $F ~ disabled|busy|pending|try
    $F.body ~ ^\{\s*(?P<B>[\s\S]*?)\s*\}$
    $EL kind identifier
  fix:
    $B: "if ($EL.disabled) return;\n$EL.disabled = true;\ntry {\n\t$B\n} finally {\n\t$EL.disabled = false;\n}"
  reason: A second click started the work again before the first had finished.
  symptoms: [double (click|submit|tap), click twice, (submit|send|order|charge) twice]
  ask: double click submits twice
  example: |-
    btn.addEventListener('click', async () => {
      «await placeOrder();→if (btn.disabled) return;
      btn.disabled = true;
      try {
        await placeOrder();
      } finally {
        btn.disabled = false;
      }»
    });
  fine:
    - |-
      btn.addEventListener('click', async () => {
        if (btn.disabled) return;
        btn.disabled = true;
        try {
          await placeOrder();
        } finally {
          btn.disabled = false;
        }
      });

- id: javascript.json-body-not-parsed
  match: const $APP = express()
  where: file ~ req\.body ; not file ~ \.use\(
  fix:
    below it: $APP.use(express.json());
  reason: Express reads a JSON body only with this middleware.
  errors:
    - of undefined
  ask: JSON body is undefined in the handler
  example: |-
    const app = express();
    app.«→use(express.json());
    app.»post('/u', (req, res) => res.json(req.body.name));
  fine:
    - |-
      const app = express();
      app.use(express.json());
      app.post('/u', (req, res) => res.json(req.body.name));

- id: javascript.timer-started-on-each-press
  certainty: suspect
  match: setInterval($$$A)
  where: |-
    it discarded
    not scope kind program
    not file ~ clearInterval|\btimer\b
    file.last AS $TOP
    it within $TOP
  fix:
    above $TOP: let timer;
    before it: "clearInterval(timer);\ntimer = "
  reason: Each call started one more timer.
  symptoms: [faster, speed up, twice as fast, double speed]
  ask: the game speeds up every time I press start
  example: |-
    «start.onclick = () => {→let timer;
    start.onclick = () => { clearInterval(timer);
    timer =» setInterval(tick, 100); };
  fine:
    - |-
      let timer;
      start.onclick = () => { clearInterval(timer);
      timer = setInterval(tick, 100); };
