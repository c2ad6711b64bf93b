# Pages, events and requests.

- id: jquery
  title: the DOM's own methods in place of jQuery
  effect: interface
  langs: [javascript]
  phrases: [(<remove>|without|no) jquery, (vanilla|plain|native|pure) (javascript|js|dom)]
  about: 'jquery drop vanilla plain native same thing dom remove rewrite convert'
  transform: jquery.from_jquery
  gists:
  - '(<remove>|without|no|vanilla|plain|native) & jquery'
  tests:
  - ask: vanilla JS please
    lang: javascript
    code: |-
      $('#more').on('click', function () {
        $('.extra').addClass('visible');
        $(this).text('Less');
      });
    gives: |-
      document.querySelector('#more').addEventListener('click', function () {
        document.querySelectorAll('.extra').forEach((element) => {
          element.classList.add('visible');
        });
        this.textContent = 'Less';
      });

- id: listener
  title: addEventListener
  effect: interface
  langs: [javascript]
  goals: [addeventlistener, event listener]
  about: onclick property handler
  javascript:
  - find: [$T.$P = $F]
    put: $T.addEventListener($event(P), $F)
    where: ['P matches ^on[a-z]+$', ALL alone, F not matches return false]
  tests:
  - ask: use addEventListener instead of onclick
    lang: javascript
    code: button.onclick = () => save();
    gives: button.addEventListener('click', () => save());

- id: listener.once
  title: handle the event once
  effect: behaviour
  langs: [javascript]
  phrases:
  - (only|just) (fire|run|trigger|work|happen) [once|first time]
  - (fire|run|trigger) [only] once
  - only first click
  - <remove> listener after first (click|time)
  - '[handler|listener|it] [<should>] only [ever] (run|fire) on first click'
  single: true
  javascript:
  - find: ['$T.addEventListener($E, $F)']
    put: '$T.addEventListener($E, $F, { once: true })'
  gists:
  - '(once|first click|first time) & only & (fire|run|work|click)'
  about: 'only once first click time fire run handler remove after'
  tests:
  - ask: only fire once
    lang: javascript
    code: button.addEventListener('click', save);
    gives: 'button.addEventListener(''click'', save, { once: true });'

- id: listener.event
  title: listen for another event
  effect: behaviour
  langs: [javascript]
  phrases:
  - (listen (for|to)|(trigger|fire|run|update) on|(respond|react) to|use) {kind:event_name} [event] [<instead_of> [on] <event_name>]
  - (update|run|fire|filter|search) [it] {kind:typing} [<instead_of> [only] (when|after|once) they (leave [field|input|box]|click away|finish)]
  single: true
  javascript:
  - find: ['$T.addEventListener($E, $$$R)']
    put: $T.addEventListener($kind, $$$R)
  tests:
  - ask: listen for input instead of change
    lang: javascript
    code: box.addEventListener('change', save);
    gives: box.addEventListener('input', save);

- id: listener.prevent
  title: prevent the default action
  effect: behaviour
  langs: [javascript]
  phrases:
  - (prevent|stop) [default] [form|page|link|it] [from] (reload|refresh|submit|navigate|submission|default [action|behavior]) [page] [on submit]
  - '[<add>|call] (preventdefault)'
  transform: listeners.first_statement
  javascript:
  - put: $E.preventDefault();
  tests:
  - ask: stop the page from reloading
    lang: javascript
    code: |-
      form.addEventListener('submit', () => {
        save();
      });
    gives: |-
      form.addEventListener('submit', (event) => {
        event.preventDefault();
        save();
      });

- id: listener.confirm
  title: ask before going on
  effect: behaviour
  langs: [javascript]
  phrases:
  - (ask [user] (for confirmation|to confirm)|<add> (confirm|confirmation) [dialog|prompt]|confirm) [first|before <words> [it]] [<saying>] {message:quoted} [first|before <words> [it]]
  - ask {message:quoted} first
  transform: listeners.first_statement
  javascript:
  - put: if (!confirm($message)) return;
  holds:
  - '[and] do nothing if they cancel'
  - '[and] only (continue|do it|<words>) if they (confirm|agree|say yes|click ok)'
  gists:
  - '{message:quoted} & (confirm|confirmation)'
  about: 'ask confirm confirmation first before only go ahead continue they user say ok yes agree cancel nothing dialog clear delete remove do if'
  tests:
  - ask: ask for confirmation "Sure?" first
    lang: javascript
    code: |-
      del.addEventListener('click', (e) => {
        wipe();
      });
    gives: |-
      del.addEventListener('click', (e) => {
        if (!confirm('Sure?')) return;
        wipe();
      });

- id: listener.key
  title: only for one key
  effect: behaviour
  langs: [javascript]
  phrases:
  - only [run|fire|trigger|submit|search|do it] (on|when|for|if) [user] [press] {raw:key_name} [key] [be pressed]
  transform: listeners.first_statement
  javascript:
  - put: if ($E.key !== $titled(raw)) return;
  tests:
  - ask: only when Enter is pressed
    lang: javascript
    code: |-
      box.addEventListener('keydown', (e) => {
        send();
      });
    gives: |-
      box.addEventListener('keydown', (e) => {
        if (e.key !== 'Enter') return;
        send();
      });

- id: debounce
  title: debounce the handler
  effect: behaviour
  langs: [javascript]
  phrases:
  - '[<add>] debounce [it|this|handler|input|search|listener] [(by|with|of|to|at|for|,)] [{time:duration}] [delay]'
  - <add> {time:duration} debounce
  - (wait until|only (run|fire|search|call it) (once|after|when)) (they|user) [have] stop typing for {time:duration}
  transform: caching.limit_rate
  option: debounce
  javascript:
  - put: |-
      function debounce(callback, wait) {
        let timer;
        return function (...args) {
          clearTimeout(timer);
          timer = setTimeout(() => callback.apply(this, args), wait);
        };
      }
  shows: false
  gists:
  - 'debounce & {time:duration}'
  about: 'wait type typing stop keystroke delay only fire call search input'
  tests:
  - ask: debounce by 300ms
    lang: javascript
    code: box.addEventListener('input', () => lookup(box.value));
    gives: |-
      function debounce(callback, wait) {
        let timer;
        return function (...args) {
          clearTimeout(timer);
          timer = setTimeout(() => callback.apply(this, args), wait);
        };
      }

      box.addEventListener('input', debounce(() => lookup(box.value), 300));

- id: throttle
  title: throttle the handler
  effect: behaviour
  langs: [javascript]
  phrases: ['throttle [it|this|handler|listener] [(by|with|to|at)] [once] [per] {time:duration}']
  transform: caching.limit_rate
  option: throttle
  javascript:
  - put: |-
      function throttle(callback, wait) {
        let last = -Infinity;
        return function (...args) {
          if (Date.now() - last < wait) return;
          last = Date.now();
          callback.apply(this, args);
        };
      }
  shows: false
  tests:
  - ask: throttle it to once every 100ms
    lang: javascript
    code: window.addEventListener('scroll', draw);
    gives: |-
      function throttle(callback, wait) {
        let last = -Infinity;
        return function (...args) {
          if (Date.now() - last < wait) return;
          last = Date.now();
          callback.apply(this, args);
        };
      }

      window.addEventListener('scroll', throttle(draw, 100));

- id: timer.cancel
  title: a cancel method
  effect: behaviour
  langs: [javascript]
  phrases: ['(<add>|give) [returned function|it] (cancel|.cancel) [method|function]']
  holds: ['(that|to|which) (drop|clear|cancel|stop) [any] pending (call|timer|timeout|invocation)']
  javascript:
  - find:
    - |-
      let $T;
      return $F;
    - |-
      let $T = null;
      return $F;
    put: |-
      let $T;
      const $fresh(wrapped) = $F;
      $fresh(wrapped).cancel = () => clearTimeout($T);
      return $fresh(wrapped);
    where: [F matches clearTimeout]
  shows: false
  tests:
  - ask: add a cancel method
    lang: javascript
    code: |-
      function debounce(f, ms) {
        let t;
        return () => {
          clearTimeout(t);
          t = setTimeout(f, ms);
        };
      }
    gives: |-
      function debounce(f, ms) {
        let t;
        const wrapped = () => {
          clearTimeout(t);
          t = setTimeout(f, ms);
        };
        wrapped.cancel = () => clearTimeout(t);
        return wrapped;
      }

- id: text_content
  title: textContent in place of innerHTML
  effect: behaviour
  langs: [javascript]
  goals: [textcontent, .textcontent]
  about: innerhtml innertext xss safe safer
  javascript:
  - find: [$T.innerHTML = $V, $T.innerText = $V]
    put: $T.textContent = $V
    where: [V not matches <\w]
  tests:
  - ask: use textContent instead of innerHTML
    lang: javascript
    code: out.innerHTML = name;
    gives: out.textContent = name;

- id: class_list
  title: classList
  effect: interface
  langs: [javascript]
  goals: ['classlist [toggle]', classlist.toggle, =toggle]
  about: classname add remove contains
  javascript:
  - find: ['if ($T.classList.contains($C)) { $T.classList.remove($C); } else { $T.classList.add($C); }']
    put: $T.classList.toggle($C);
  - find: ['if ($B) { $T.classList.add($C); } else { $T.classList.remove($C); }']
    put: $T.classList.toggle($C, $B);
    where: [B holds bool]
  - find: ['if ($B) { $T.classList.add($C); } else { $T.classList.remove($C); }']
    put: $T.classList.toggle($C, Boolean($B));
  - find: [$T.className += $C]
    put: $T.classList.add($trimmed(C))
    where: ['C matches ^. [\w-]+.$']
  tests:
  - ask: use classList.toggle
    lang: javascript
    code: |-
      if (n > 1) {
        el.classList.add('many');
      } else {
        el.classList.remove('many');
      }
    gives: el.classList.toggle('many', n > 1);

- id: query_selector
  title: querySelector
  effect: interface
  langs: [javascript]
  goals: ['queryselector [(and|/) queryselectorall]', queryselectorall]
  about: getelementbyid getelementsbyclassname getelementsbytagname
  javascript:
  - find: [document.getElementById($S)]
    put: document.querySelector('#$text(S)')
  - find: [$T.getElementsByClassName($S)]
    put: $T.querySelectorAll('.$text(S)')
  - find: [$T.getElementsByTagName($S)]
    put: $T.querySelectorAll($S)
  tests:
  - ask: use querySelector
    lang: javascript
    code: const el = document.getElementById('a');
    gives: const el = document.querySelector('#a');

- id: dataset
  title: dataset
  effect: interface
  langs: [javascript]
  goals: [dataset, .dataset]
  about: getattribute setattribute
  javascript:
  - find: [$T.getAttribute($S)]
    put: $T.dataset.$data(S)
    where: [S matches ^.data-]
  - find: ['$T.setAttribute($S, $V)']
    put: $T.dataset.$data(S) = $V
    where: [S matches ^.data-]
  tests:
  - ask: use dataset
    lang: javascript
    code: const id = el.getAttribute('data-user-id');
    gives: const id = el.dataset.userId;

- id: exclusive_open
  title: only one open at a time
  effect: behaviour
  langs: [javascript]
  phrases:
  - only one [<words>] [<should>|can] [be] (open|active|selected|expanded) [at (a time|once)]
  - close (other|rest) [<words>] [when one (open|be (open|click))]
  about: accordion faq tab
  javascript:
  - find: ['$XS.forEach(($X) => { $T.addEventListener($E, () => { $X.classList.toggle($C); }); })']
    put: |-
      $XS.forEach(($X) => {
        $T.addEventListener($E, () => {
          $XS.forEach((other) => {
            if (other !== $X) other.classList.remove($C);
          });
          $X.classList.toggle($C);
        });
      })
  tests:
  - ask: only one open at a time
    lang: javascript
    code: |-
      items.forEach(item => {
        item.addEventListener('click', () => item.classList.toggle('open'));
      });
    gives: |-
      items.forEach((item) => {
        item.addEventListener('click', () => {
          items.forEach((other) => {
            if (other !== item) other.classList.remove('open');
          });
          item.classList.toggle('open');
        });
      });

- id: storage.session
  title: sessionStorage
  effect: behaviour
  langs: [javascript]
  goals: [sessionstorage]
  about: localstorage
  javascript:
  - find: [localStorage.$M]
    put: sessionStorage.$M
  tests:
  - ask: use sessionStorage instead
    lang: javascript
    code: localStorage.setItem('a', '1');
    gives: sessionStorage.setItem('a', '1');

- id: request.status
  title: fail on an HTTP error
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - (throw|raise) [error|exception] [{text:quoted}] <if> <http_error>
  - <if> <http_error> [,] (throw|raise) [error|exception] [{text:quoted}]
  - (check|handle) [for] <http_error>
  - '[<add>] (res.ok|response.ok|status) check'
  - check (res.ok|response.ok|[response] status [code])
  - '[<add>|call|use] (raise_for_status)'
  - return {value:val} <if> <http_error>
  - return {value:val} <if> [status be|response be|it be] {status:http_status}
  holds:
  - '[and] (throw|raise) [error] [if not|otherwise]'
  - if it be (false|not)
  - (with|include) status [code] [in [error] message]
  transform: promises.check_status
  shows: false
  gists:
  - '(throw|raise|reject) & (not ok|!res.ok|non 2xx|error status|bad status)'
  about: 'response status code error message include ok if when throw'
  tests:
  - ask: throw if the response is not ok
    lang: javascript
    code: |-
      async function get(url) {
        const res = await fetch(url);
        return res.json();
      }
    gives: |-
      async function get(url) {
        const res = await fetch(url);
        if (!res.ok) {
          throw new Error(`Request failed with status ${res.status}`);
        }
        return res.json();
      }

- id: request.timeout
  title: a timeout for the request
  effect: behaviour
  langs: [javascript, python]
  phrases:
  - '<add> {time:duration} timeout'
  - '(<add>|<set>) timeout (of|to) {time:duration}'
  - '(time out|timeout|abort|give up) after {time:duration}'
  - '(abort|cancel|give up [on]|time out) [request|it] (if|when) it take (longer|more) than {time:duration}'
  about: request
  transform: promises.request_option
  javascript:
  - put: 'signal: AbortSignal.timeout($ms)'
  python:
  - put: timeout=$seconds
  shows: false
  tests:
  - ask: add a 10s timeout and raise on http errors
    lang: python
    code: |-
      def forecast(url):
          return requests.get(url).json()
    gives: |-
      def forecast(url):
          response = requests.get(url, timeout=10)
          response.raise_for_status()
          return response.json()

- id: request.post
  title: POST the value as JSON
  effect: behaviour
  langs: [javascript]
  phrases: ['[make it] post [request] [that|which|and|,|with] [send] {body:val_or_name} as json [body]']
  transform: promises.request_option
  javascript:
  - put: |-
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify($body)
  tests:
  - ask: make it a POST that sends item as json
    lang: javascript
    code: const save = (item) => fetch('/api');
    gives: |-
      const save = (item) => fetch('/api', {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(item),
      });

- id: request.bearer
  title: send a bearer token
  effect: behaviour
  langs: [javascript, python]
  phrases: ['(<add>|send) [authorization] [header] [with] bearer [token] [header] [use|with|from] {thing:ref}']
  transform: promises.request_option
  javascript:
  - put: 'headers: { Authorization: `Bearer ${$thing}` }'
  python:
  - put: 'headers={"Authorization": f"Bearer {$thing}"}'
  tests:
  - ask: add an Authorization header with Bearer token
    lang: javascript
    code: const me = (token) => fetch('/me');
    gives: 'const me = (token) => fetch(''/me'', { headers: { Authorization: `Bearer ${token}` } });'

- id: listener.disable
  title: disable the element once it is used
  effect: behaviour
  langs: [javascript]
  phrases: ['disable (button|it) (after|on|once) [it be|first] (click|clicked)']
  transform: listeners.first_statement
  javascript:
  - put: $E.currentTarget.disabled = true;
  tests:
  - ask: disable the button after it is clicked
    lang: javascript
    code: |-
      go.addEventListener('click', () => {
        send();
      });
    gives: |-
      go.addEventListener('click', (event) => {
        event.currentTarget.disabled = true;
        send();
      });

- id: listener.stop
  title: stop the event from bubbling
  effect: behaviour
  langs: [javascript]
  phrases: ['(stop|prevent) [event|click|it] [from] (bubble|propagate|propagation) [up]']
  transform: listeners.first_statement
  javascript:
  - put: $E.stopPropagation();
  tests:
  - ask: stop the click from bubbling
    lang: javascript
    code: |-
      go.addEventListener('click', (e) => {
        send();
      });
    gives: |-
      go.addEventListener('click', (e) => {
        e.stopPropagation();
        send();
      });

- id: listener.delegate
  title: one delegated listener
  effect: behaviour
  langs: [javascript]
  phrases: ['[use] event delegation']
  holds:
  - <instead_of> [one|add] listener (per|on|for) <words>
  - so [that] [it work for] <words> added later [work] [too]
  prepare: [inline.selection, listener.block]
  javascript:
  - find: ['document.querySelectorAll($S).forEach(($X) => { $X.addEventListener($E, () => { $$$B }); })']
    put: |-
      document<<root:.querySelector('$plain(raw)')>>.addEventListener($E, (event) => {
        const $X = event.target.closest($S);
        if (!$X) return;
        $$$B
      })
    where: [B not matches \bthis\b]
  gists:
  - '(delegate|delegated|delegation)'
  about: 'one single listener container parent delegate delegation per each add later row item dynamically'
  options:
    root: ['on {raw:selector}']
  tests:
  - ask: use event delegation
    lang: javascript
    code: |-
      document.querySelectorAll('.x').forEach(b => {
        b.addEventListener('click', () => b.remove());
      });
    gives: |-
      document.addEventListener('click', (event) => {
        const b = event.target.closest('.x');
        if (!b) return;
        b.remove();
      });

- id: inline.selection
  title: inline a selection that is only looped over
  effect: none
  langs: [javascript]
  javascript:
  - find:
    - |-
      const $XS = document.querySelectorAll($S);
      $XS.forEach($F);
    put: document.querySelectorAll($S).forEach($F);
    where: [XS not escapes, F not uses XS]

- id: smooth_scroll
  title: scroll smoothly
  effect: behaviour
  langs: [javascript]
  phrases: ['(scroll smoothly|smooth scroll|make [it|scroll] smooth)']
  javascript:
  - find: ['window.scrollTo($X, $Y)']
    put: 'window.scrollTo({ left: $X, top: $Y, behavior: ''smooth'' })'
  - find: [$T.scrollIntoView()]
    put: '$T.scrollIntoView({ behavior: ''smooth'' })'
  tests:
  - ask: make it scroll smoothly
    lang: javascript
    code: window.scrollTo(0, 0);
    gives: 'window.scrollTo({ left: 0, top: 0, behavior: ''smooth'' });'

- id: dom.ready
  title: wait for the page
  effect: behaviour
  langs: [javascript]
  phrases:
  - (wait (for|until)|run [it] (after|when|once)) (dom|page|document) [to] [be|have] (load|ready)
  - wrap [it] in domcontentloaded [listener]
  transform: scripts.when_loaded
  tests:
  - ask: wait for the DOM to load
    lang: javascript
    code: go.focus();
    gives: |-
      document.addEventListener('DOMContentLoaded', () => {
        go.focus();
      });

- id: listener.trim
  title: trim what was typed
  effect: behaviour
  langs: [javascript]
  phrases: ['(trim|strip) [whitespace|space] [from|off] (input|value|text) [value] [first]']
  javascript:
  - find: [$T.value]
    put: $T.value.trim()
    where: [ALL not assigned, ALL not trimmed]
  tests:
  - ask: trim the input value
    lang: javascript
    code: go.addEventListener('click', () => add(box.value));
    gives: go.addEventListener('click', () => add(box.value.trim()));

- id: listener.clear
  title: clear the field afterwards
  effect: behaviour
  langs: [javascript]
  phrases:
  - '(clear|reset|empty) (input|field|text box|box|textarea) [field] (after|afterwards|once|when) [add|submit|send|done|it be (added|sent|submitted)] [<items>|it]'
  - '(clear|reset) form (after|afterwards|once) [add|submit|send]'
  transform: listeners.clear_field
  tests:
  - ask: clear the input afterwards
    lang: javascript
    code: |-
      go.addEventListener('click', () => {
        add(box.value);
      });
    gives: |-
      go.addEventListener('click', () => {
        add(box.value);
        box.value = '';
      });

- id: listener.ignore_empty
  title: do nothing for a blank field
  effect: behaviour
  langs: [javascript]
  phrases:
  - (ignore|skip|do not (add|submit|send|save|allow|accept)) (empty|blank) [or (whitespace [only]|blank)] [input|<items>|todo|task|text|message|submission]
  - (do nothing|return [early]|do not (add|submit|send|save) [anything|it]) <if> (input|field|box|text box) be (empty|blank) [or [only|just] (whitespace|=spaces)]
  - do not (add|submit|send|save) [anything|it] <if> (text|value) be (empty|blank)
  transform: listeners.ignore_empty
  tests:
  - ask: do nothing if the input is empty
    lang: javascript
    code: |-
      go.addEventListener('click', (e) => {
        e.preventDefault();
        add(input.value);
      });
    gives: |-
      go.addEventListener('click', (e) => {
        e.preventDefault();
        if (!input.value.trim()) return;
        add(input.value);
      });

- id: listener.escape
  title: Escape does what the click does
  effect: behaviour
  langs: [javascript]
  phrases:
  - also (close|hide|dismiss) [it|<words>] (on|with|when [they|user] press) (escape|esc) [key]
  - '[make] [press] (escape|esc) [key] [<should>] [also] (close|hide|dismiss) [it|<words>] [too|as well]'
  - (close|hide|dismiss) [it|<words>] (on|with) (escape|esc) [key] (too|as well)
  single: true
  javascript:
  - find: ['$T.addEventListener(''click'', () => { $$$B });']
    put: |-
      $T.addEventListener('click', () => {
        $$$B
      });
      document.addEventListener('keydown', (event) => {
        if (event.key === 'Escape') {
          $$$B
        }
      });
    where: ['B matches remove\([''"](open|show|active|visible)|hidden = true|none|add\([''"]hidden|close']
  tests:
  - ask: also close it on Escape
    lang: javascript
    code: |-
      button.addEventListener('click', () => {
        modal.hidden = true;
      });
    gives: |-
      button.addEventListener('click', () => {
        modal.hidden = true;
      });
      document.addEventListener('keydown', (event) => {
        if (event.key === 'Escape') {
          modal.hidden = true;
        }
      });

- id: listener.sure
  title: ask before acting
  effect: behaviour
  langs: [javascript]
  phrases:
  - ask [user] (for confirmation|to confirm) [first|before <words> [it]]
  - <add> (confirm|confirmation) [dialog|prompt] [first]
  single: true
  javascript:
  - find: ['$T.addEventListener(''click'', () => { $$$B });']
    put: |-
      $T.addEventListener('click', () => {
        if (!confirm('Are you sure?')) return;
        $$$B
      });
    where: ['ASK not says "']
  gists:
  - '(confirm|confirmation) & (ask|add|before|first)'
  about: 'ask user confirm confirmation first before clear delete remove dialog prompt only if they ok yes cancel nothing'
  tests:
  - ask: ask for confirmation first
    lang: javascript
    code: |-
      button.addEventListener('click', () => {
        wipe();
      });
    gives: |-
      button.addEventListener('click', () => {
        if (!confirm('Are you sure?')) return;
        wipe();
      });

- id: listener.busy
  title: disable the button while it works
  effect: behaviour
  langs: [javascript]
  phrases: [disable (button|it) while (it|request|<words>) be (run|pending|in (flight|progress)|load|save)]
  single: true
  holds:
  - '[and] [re] enable it [again] [afterwards|after|when done] [,] [even (if|when) it fail]'
  - 'and enable it again [afterwards]'
  - '{a:selector}'
  javascript:
  - find: ['$T.addEventListener(''click'', async () => { $$$B });']
    put: |-
      $T.addEventListener('click', async () => {
        $T.disabled = true;
        try {
          $$$B
        } finally {
          $T.disabled = false;
        }
      });
  gists:
  - 'disable & while'
  about: 'disable button while request run flight pending enable again afterwards even fail double click twice finally'
  tests:
  - ask: disable the button while the request is running
    lang: javascript
    code: |-
      pay.addEventListener('click', async () => {
        await order();
      });
    gives: |-
      pay.addEventListener('click', async () => {
        pay.disabled = true;
        try {
          await order();
        } finally {
          pay.disabled = false;
        }
      });

- id: counter.floor
  title: a counter that stops at a limit
  effect: behaviour
  langs: [javascript]
  phrases:
  - do not let (it|<words>) (go|drop|fall) (below|under) {limit:number}
  - '[it|<words>] [<should>] (never|not) (go|drop|fall) (below|under) {limit:number}'
  single: true
  javascript:
  - find: [$N--, $N -= 1]
    put: if ($N > $limit) $N--;
    where: [ALL alone]
  - {find: ['$S.$K - $D'], put: 'Math.max($limit, $S.$K - $D)', where: [ALL present switch]}
  tests:
  - ask: don't let it go below 1
    lang: javascript
    code: |-
      minus.addEventListener('click', () => {
        copies--;
      });
    gives: |-
      minus.addEventListener('click', () => {
        if (copies > 1) copies--;
      });

- id: counter.ceiling
  title: a counter that stops at a limit
  effect: behaviour
  langs: [javascript]
  phrases:
  - do not let (it|<words>) go (above|over|past) {limit:number}
  - '[it|<words>] [<should>] (never|not) go (above|over|past) {limit:number}'
  single: true
  javascript:
  - find: [$N++, $N += 1]
    put: if ($N < $limit) $N++;
    where: [ALL alone]
  tests:
  - ask: don't let it go above 10
    lang: javascript
    code: |-
      plus.addEventListener('click', () => {
        copies++;
      });
    gives: |-
      plus.addEventListener('click', () => {
        if (copies < 10) copies++;
      });

- id: request.other_status
  title: an error for every other bad status
  effect: behaviour
  langs: [javascript]
  phrases: ['(throw|raise) [error] (for|on) [any] other (non ok|bad|error|failed) [status|response|code]']
  stage: 1
  shows: false
  javascript:
  - find: ['if ($R.status === $N) { $$$B }']
    put: |-
      if ($R.status === $N) {
        $$$B
      }
      if (!$R.ok) {
        throw new Error('Request failed with status ' + $R.status);
      }
    where: [ALL not matches \.ok]
  single: true
  tests:
  - ask: return null on a 404, and throw for any other non-ok status
    lang: javascript
    code: |-
      async function get(url) {
        const res = await fetch(url);
        return res.json();
      }
    gives: |-
      async function get(url) {
        const res = await fetch(url);
        if (res.status === 404) {
          return null;
        }
        if (!res.ok) {
          throw new Error('Request failed with status ' + res.status);
        }
        return res.json();
      }
