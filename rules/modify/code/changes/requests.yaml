# Caching, retrying and running requests together.
- id: cache.promise
  title: one request for each key, with failures left out of the cache
  langs: [javascript]
  gists: [(cache|caching|memoize|dedupe|deduplicate|in flight)]
  options:
    lifetime: ['(for|after|ttl [of]|expire [after]) {time:duration}', '{time:duration} (ttl|expiry|cache)', '(for|after) {time:period}']
  holds:
  - '(do|should|must) not [be|get|stay] cache [failure|error]'
  - '[failure|error|failed] (do|should|must) not [be|get|stay] cache'
  - '(per|for each|by) <words>'
  about: cache result response promise request call fetch hit once only twice again two second same time overlap concurrent simultaneous parallel share one flight pending fail failure error reject
    retry try next stay per key each repeat repeated add memory map defined elsewhere even later remember never evict drop remove first finish before lookup id network api server reuse
  prepare: [arrow.block]
  shows: false
  single: true
  javascript:
  - find: [BODY]
    put: |-
      <<!lifetime:if (!$fresh(cache).has($KEY)) {>><<lifetime:if (!(Date.now() < $fresh(cache).get($KEY)?.expires)) {>>
        const pending = (async () => {
          $$$B
        })();
        $fresh(cache).set($KEY, <<!lifetime:pending>><<lifetime:{ pending, expires: Date.now() + $ms }>>);
        pending.catch(() => $fresh(cache).delete($KEY));
      }
      return $fresh(cache).get($KEY)<<lifetime:.pending>>;
    define: const $fresh(cache) = new Map();
    where: ['ALL present async |\.then\(|fetch\(', 'ALL not present [cC]ache']
  tests:
  - ask: 'cache by id so each user is fetched only once'
    lang: javascript
    code: |-
      async function getUser(id) {
        const res = await fetch(`/api/users/${id}`);
        return res.json();
      }
    gives: |-
      const cache = new Map();

      async function getUser(id) {
        if (!cache.has(id)) {
          const pending = (async () => {
            const res = await fetch(`/api/users/${id}`);
            return res.json();
          })();
          cache.set(id, pending);
          pending.catch(() => cache.delete(id));
        }
        return cache.get(id);
      }

- id: cache.bounded
  title: a limit on the size of the cache
  gists: ['(at most|max|maximum [of]|limit [it] to|cap [it] at|only [keep] [last]|more than|over) {count:number} & (oldest|evict|drop)']
  about: keep entry item key cache size full drop evict remove oldest first inserted grow forever limit exceed go when
  single: true
  shows: false
  javascript:
  - find: ['$M.set($K, $V)']
    put: |-
      $M.set($K, $V);
      if ($M.size > $count) $M.delete($M.keys().next().value);
    where: [ALL alone]
  - find: [$L.push($V)]
    put: |-
      $L.push($V);
      if ($L.length > $count) $L.shift();
    where: [ALL alone]
  python:
  - find: [$L.append($V)]
    put: "$L.append($V)\ndel $L[:-$count]"
    where: [ALL alone]
  - find: ['$M[$K] = $V']
    put: "$M[$K] = $V\nif len($M) > $count:\n    del $M[next(iter($M))]"
  tests:
  - ask: 'keep at most 10 entries, dropping the oldest'
    lang: python
    code: |-
      def note(log, line):
          log.append(line)
    gives: |-
      def note(log, line):
          log.append(line)
          del log[:-10]

- id: requests.sequential
  title: one request after another
  langs: [javascript]
  gists: [(sequentially|one (at a time|by one|after (another|other))|in (sequence|series))]
  about: 'run send process upload request call parallel once promise.all order result same rate limit server api wait each finish before next start return between delay pause gap apart'
  prepare: [arrow.block]
  shows: false
  javascript:
  - find: ['return Promise.all($L.map(($X) => $E));', 'return await Promise.all($L.map(($X) => $E));']
    put: |-
      const $fresh(results) = [];
      for (const $X of $L) {
        <<pause:if ($fresh(results).length > 0) await new Promise((resolve) => setTimeout(resolve, $ms));
        >>$fresh(results).push(await $E);
      }
      return $fresh(results);
  - find: ['await Promise.all($L.map(($X) => $E));']
    put: "for (const $X of $L) {\n  await $E;<<pause:\n  await new Promise((resolve) => setTimeout(resolve, $ms));>>\n}"
    where: [ALL alone]
  options:
    pause: ['{time:duration}']
  tests:
  - ask: 'send them one at a time'
    lang: javascript
    code: |-
      async function sendAll(letters) {
        return Promise.all(letters.map((letter) => post(letter)));
      }
    gives: |-
      async function sendAll(letters) {
        const results = [];
        for (const letter of letters) {
          results.push(await post(letter));
        }
        return results;
      }

- id: requests.batches
  title: requests in batches
  langs: [javascript]
  gists: ['(batch|chunk|group) of {count:number}', '{count:number} [<words>] at (a time|once)', '(at most|no more than|max) {count:number} & (concurrent|in flight|concurrency|at once|running)']
  about: run send process upload request call parallel once promise.all order result same rate limit server api allow batch time only input keep flight concurrent most
  prepare: [arrow.block]
  shows: false
  javascript:
  - find: ['return Promise.all($L.map($F));', 'return await Promise.all($L.map($F));']
    where: [count not matches ^1$]
    put: |-
      const $fresh(results) = [];
      for (let start = 0; start < $L.length; start += $count) {
        $fresh(results).push(...(await Promise.all($L.slice(start, start + $count).map($F))));
      }
      return $fresh(results);
  tests:
  - ask: 'only 4 at a time please'
    lang: javascript
    code: |-
      async function sendAll(letters) {
        return Promise.all(letters.map((letter) => post(letter)));
      }
    gives: |-
      async function sendAll(letters) {
        const results = [];
        for (let start = 0; start < letters.length; start += 4) {
          results.push(...(await Promise.all(letters.slice(start, start + 4).map((letter) => post(letter)))));
        }
        return results;
      }

- id: requests.abort
  title: a timeout with AbortController
  langs: [javascript]
  gists: ['abortcontroller & {time:duration}']
  about: add timeout abort give up cancel after longer take request fetch clear timer finish sooner signal reject throw first done
  includes: [requests.signal]
  shows: false
  javascript:
  - find: [BODY]
    put: |-
      const controller = new AbortController();
      const timer = setTimeout(() => controller.abort(), $ms);
      try {
        $$$B
      } finally {
        clearTimeout(timer);
      }
    where: [B matches await fetch\(]
  tests:
  - ask: 'use an AbortController to time out after 3 seconds'
    lang: javascript
    code: |-
      async function probe(url) {
        const reply = await fetch(url);
        return reply.status;
      }
    gives: |-
      async function probe(url) {
        const controller = new AbortController();
        const timer = setTimeout(() => controller.abort(), 3000);
        try {
          const reply = await fetch(url, { signal: controller.signal });
          return reply.status;
        } finally {
          clearTimeout(timer);
        }
      }

- id: requests.signal
  title: the controller's signal
  langs: [javascript]
  transform: promises.request_option
  javascript:
  - put: 'signal: controller.signal'

- id: debounce.leading
  title: a call on the leading edge
  langs: [javascript]
  gists: ['(leading [edge]|immediately|straight away|right away) & first']
  about: call fire run first immediately ignore rest later until quiet wait pause leading edge trailing instead debounce burst further pass
  shows: false
  javascript:
  - find: ['clearTimeout($T); $T = setTimeout(() => $E, $W);']
    put: |-
      const isFirst = !$T;
      clearTimeout($T);
      $T = setTimeout(() => ($T = null), $W);
      if (isFirst) $E;
  tests:
  - ask: 'fire immediately on the first call and ignore the rest'
    lang: javascript
    code: |-
      function debounce(fn, wait) {
        let timer;
        return (...args) => {
          clearTimeout(timer);
          timer = setTimeout(() => fn(...args), wait);
        };
      }
    gives: |-
      function debounce(fn, wait) {
        let timer;
        return (...args) => {
          const isFirst = !timer;
          clearTimeout(timer);
          timer = setTimeout(() => (timer = null), wait);
          if (isFirst) fn(...args);
        };
      }

