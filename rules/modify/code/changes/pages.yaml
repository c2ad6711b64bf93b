# Toggles, timers and state on a page.
- id: toggle.aria
  title: an ARIA state in step with the toggle
  langs: [javascript]
  gists: ['{state:aria_state}']
  holds: ['{a:quoted}']
  about: keep set update button sync true false open closed match state attribute when toggle screen reader accessibility
  prepare: [listener.block]
  single: true
  javascript:
  - find: ["$B.addEventListener('click', ($$$P) => { $T.classList.toggle($C); $$$R })"]
    put: |-
      $B.addEventListener('click', ($$$P) => {
        $T.classList.toggle($C);
        $B.setAttribute($state, String($T.classList.contains($C)));
        $$$R
      })
    where: [C not matches hid|collaps|clos]
  - find: ["$B.addEventListener('click', ($$$P) => { $T.classList.toggle($C); $$$R })"]
    put: |-
      $B.addEventListener('click', ($$$P) => {
        $T.classList.toggle($C);
        $B.setAttribute($state, String(!$T.classList.contains($C)));
        $$$R
      })
  - find: ["$B.addEventListener('click', ($$$P) => { $T.hidden = !$T.hidden; $$$R })"]
    put: |-
      $B.addEventListener('click', ($$$P) => {
        $T.hidden = !$T.hidden;
        $B.setAttribute($state, String(!$T.hidden));
        $$$R
      })
  tests:
  - ask: 'also set aria-expanded on the button'
    lang: javascript
    code: |-
      const btn = document.querySelector('#toggle');
      const panel = document.querySelector('#panel');
      btn.addEventListener('click', () => {
        panel.classList.toggle('open');
      });
    gives: |-
      const btn = document.querySelector('#toggle');
      const panel = document.querySelector('#panel');
      btn.addEventListener('click', () => {
        panel.classList.toggle('open');
        btn.setAttribute('aria-expanded', String(panel.classList.contains('open')));
      });

- id: listener.block
  title: a handler with a block
  langs: [javascript]
  effect: none
  javascript:
  - {find: ['$B.addEventListener($E, () => $X)'], put: "$B.addEventListener($E, () => {\n  $X;\n})", where: [X call]}

- id: toggle.label
  title: the button's text in step with the toggle
  langs: [javascript]
  gists: ['{shown:quoted} (when|while|if) [it|<words>] [be] (open|visible|shown|showing|expanded) & {hidden:quoted}']
  about: update change button text label say read too otherwise when closed hidden collapsed switch back
  prepare: [listener.block]
  single: true
  javascript:
  - find: ["$B.addEventListener('click', ($$$P) => { $T.classList.toggle($C); $$$R })"]
    put: |-
      $B.addEventListener('click', ($$$P) => {
        $T.classList.toggle($C);
        $B.textContent = $T.classList.contains($C) ? $shown : $hidden;
        $$$R
      })
    where: [C not matches hid|collaps|clos]
  - find: ["$B.addEventListener('click', ($$$P) => { $T.classList.toggle($C); $$$R })"]
    put: |-
      $B.addEventListener('click', ($$$P) => {
        $T.classList.toggle($C);
        $B.textContent = $T.classList.contains($C) ? $hidden : $shown;
        $$$R
      })
  - find: ["$B.addEventListener('click', ($$$P) => { $T.hidden = !$T.hidden; $$$R })"]
    put: |-
      $B.addEventListener('click', ($$$P) => {
        $T.hidden = !$T.hidden;
        $B.textContent = $T.hidden ? $hidden : $shown;
        $$$R
      })
  tests:
  - ask: 'update the button text too: "Hide" when it''s open, "Show" when it''s closed'
    lang: javascript
    code: |-
      const btn = document.querySelector('#toggle');
      const panel = document.querySelector('#panel');
      btn.addEventListener('click', () => {
        panel.classList.toggle('open');
      });
    gives: |-
      const btn = document.querySelector('#toggle');
      const panel = document.querySelector('#panel');
      btn.addEventListener('click', () => {
        panel.classList.toggle('open');
        btn.textContent = panel.classList.contains('open') ? 'Hide' : 'Show';
      });

- id: toggle.stored
  title: the toggle remembered in localStorage
  langs: [javascript]
  gists: [localstorage & (remember|save|persist|store|restore)]
  options:
    stored: ['(under|key) [key] {stored:quoted}']
  about: remember save persist store restore choice state setting theme preference apply page load reload visit when next back between read
  prepare: [listener.block]
  single: true
  javascript:
  - find: ["$B.addEventListener('click', ($$$P) => { $T.classList.toggle($C); $$$R });"]
    put: |-
      if (localStorage.getItem(<<stored:$stored>><<!stored:$C>>) === 'true') $T.classList.add($C);
      $B.addEventListener('click', ($$$P) => {
        $T.classList.toggle($C);
        localStorage.setItem(<<stored:$stored>><<!stored:$C>>, String($T.classList.contains($C)));
        $$$R
      });
  tests:
  - ask: 'remember the state in localStorage'
    lang: javascript
    code: |-
      const btn = document.querySelector('#toggle');
      const panel = document.querySelector('#panel');
      btn.addEventListener('click', () => {
        panel.classList.toggle('open');
      });
    gives: |-
      const btn = document.querySelector('#toggle');
      const panel = document.querySelector('#panel');
      if (localStorage.getItem('open') === 'true') panel.classList.add('open');
      btn.addEventListener('click', () => {
        panel.classList.toggle('open');
        localStorage.setItem('open', String(panel.classList.contains('open')));
      });

- id: timer.stop
  title: stopping after some ticks
  langs: [javascript]
  phrases: ['stop [it] after {count:number} (time|tick|run|refresh|try|attempt|call|poll)']
  single: true
  javascript:
  - find: ['const $T = setInterval(() => { $$$B }, $W);']
    put: |-
      let $fresh(runs) = 0;
      const $T = setInterval(() => {
        $$$B
        if (++$fresh(runs) >= $count) clearInterval($T);
      }, $W);
  tests:
  - ask: 'stop after 5 ticks'
    lang: javascript
    code: |-
      const beat = setInterval(() => {
        ping();
      }, 500);
    gives: |-
      let runs = 0;
      const beat = setInterval(() => {
        ping();
        if (++runs >= 5) clearInterval(beat);
      }, 500);

- id: timer.hover
  title: a pause while the pointer is over an element
  langs: [javascript]
  gists: ['(pause|stop) & (hover|mouse) & {raw:selector}']
  about: slideshow carousel while over when leave resume carry continue again start mouse pointer
  single: true
  javascript:
  - find: ['setInterval($F, $W);']
    put: |-
      let $fresh(timer) = setInterval($F, $W);
      document.querySelector('$plain(raw)').addEventListener('mouseenter', () => clearInterval($fresh(timer)));
      document.querySelector('$plain(raw)').addEventListener('mouseleave', () => {
        clearInterval($fresh(timer));
        $fresh(timer) = setInterval($F, $W);
      });
    where: [ALL alone]
  tests:
  - ask: 'pause while the mouse is over #gallery'
    lang: javascript
    code: |-
      setInterval(advance, 3000);
    gives: |-
      let timer = setInterval(advance, 3000);
      document.querySelector('#gallery').addEventListener('mouseenter', () => clearInterval(timer));
      document.querySelector('#gallery').addEventListener('mouseleave', () => {
        clearInterval(timer);
        timer = setInterval(advance, 3000);
      });

- id: listener.enter
  title: the same action on Enter
  langs: [javascript]
  gists: [enter & (also|too|as well)]
  about: press key input field box work add submit search send trigger same thing click button do hit
  prepare: [listener.block]
  transform: listeners.also_on_enter
  holds:
  - 'not (only|just) button'
  tests:
  - ask: 'pressing Enter in the input should work too'
    lang: javascript
    code: |-
      const field = document.querySelector('#word');
      const go = document.querySelector('#go');
      go.addEventListener('click', () => {
        define(field.value);
      });
    gives: |-
      const field = document.querySelector('#word');
      const go = document.querySelector('#go');
      go.addEventListener('click', () => {
        define(field.value);
      });
      field.addEventListener('keydown', (event) => {
        if (event.key === 'Enter') go.click();
      });

- id: listener.outside
  title: closing on a click elsewhere
  langs: [javascript]
  gists: ['(close|hide) & (outside|elsewhere|anywhere else)']
  about: click also menu dropdown panel when user button page
  prepare: [listener.block]
  single: true
  javascript:
  - find: ["$B.addEventListener('click', ($$$P) => { $T.classList.toggle($C); });"]
    put: |-
      $B.addEventListener('click', ($$$P) => {
        $T.classList.toggle($C);
      });
      document.addEventListener('click', (event) => {
        if (!$T.contains(event.target) && !$B.contains(event.target)) $T.classList.remove($C);
      });
    where: [C not matches hid|collaps|clos]
  tests:
  - ask: 'close the menu when you click outside it'
    lang: javascript
    code: |-
      opener.addEventListener('click', () => {
        menu.classList.toggle('open');
      });
    gives: |-
      opener.addEventListener('click', () => {
        menu.classList.toggle('open');
      });
      document.addEventListener('click', (event) => {
        if (!menu.contains(event.target) && !opener.contains(event.target)) menu.classList.remove('open');
      });

- id: listener.key_names
  title: key names in place of key codes
  langs: [javascript]
  effect: interface
  gists: [(e.key|event.key|.key|key) & keycode, (e.key|event.key)]
  about: deprecated use instead keycode which name
  transform: listeners.key_names
  tests:
  - ask: 'use event.key instead of keyCode'
    lang: javascript
    code: |-
      function onKey(event) {
        if (event.keyCode === 27) dismiss();
      }
    gives: |-
      function onKey(event) {
        if (event.key === 'Escape') dismiss();
      }

- id: counter.end
  title: a message, and a disabled button, at the end of a count
  langs: [javascript]
  gists: ['(reach|hit|get to|be at|at) {limit:number} & {text:quoted}']
  options:
    lock: ['disable (button|it)']
  about: once when show display say instead number text count stop
  single: true
  javascript:
  - find: ["$B.addEventListener('click', () => { $U; $T.textContent = $N; })"]
    put: |-
      $B.addEventListener('click', () => {
        $U;
        $T.textContent = $N === $limit ? $text : $N;<<lock:
        $B.disabled = $N === $limit;>>
      })
    where: [N name, U uses N]
  tests:
  - ask: 'when it gets to 0 show "Sold out" and disable the button'
    lang: javascript
    code: |-
      buy.addEventListener('click', () => {
        left -= 1;
        label.textContent = left;
      });
    gives: |-
      buy.addEventListener('click', () => {
        left -= 1;;
        label.textContent = left === 0 ? 'Sold out' : left;
        buy.disabled = left === 0;
      });


- id: listener.repeat
  title: one action for each press of a key
  langs: [javascript]
  gists: ['(hold|held|holding|repeat|auto repeat) & (per (press|keypress)|once|ignore)']
  about: hold key down fire over repeat one shot once per press keypress auto only ignore
  transform: listeners.first_statement
  javascript:
  - put: if ($E.repeat) return;
  tests:
  - ask: 'ignore the repeats when a key is held'
    lang: javascript
    code: |-
      window.addEventListener('keydown', (e) => {
        jump(e.key);
      });
    gives: |-
      window.addEventListener('keydown', (e) => {
        if (e.repeat) return;
        jump(e.key);
      });

- id: listener.shift
  title: a bigger step with Shift
  langs: [javascript]
  gists: ['(shift|shift + click|shift+click) & (add|by|subtract|step|move) {step:number}']
  holds: ['<instead_of> {a:number}']
  about: click hold held key when while
  single: true
  javascript:
  - find: ['$T.addEventListener($V, () => { $N += 1; $$$B })', '$T.addEventListener($V, () => { $N++; $$$B })']
    put: |-
      $T.addEventListener($V, (event) => {
        $N += event.shiftKey ? $step : 1;
        $$$B
      })
  tests:
  - ask: 'with shift held it should add 5'
    lang: javascript
    code: |-
      more.addEventListener('click', () => {
        rows++;
        paint(rows);
      });
    gives: |-
      more.addEventListener('click', (event) => {
        rows += event.shiftKey ? 5 : 1;
        paint(rows);
      });

- id: keys.wasd
  title: W, A, S and D beside the arrow keys
  langs: [javascript]
  gists: [wasd]
  about: also accept support key too well arrow lowercase enough work
  transform: listeners.letters_for_arrows
  shows: false
  tests:
  - ask: 'support WASD too'
    lang: javascript
    code: |-
      function turn(key) {
        if (key === 'ArrowLeft') return -1;
        return key === 'ArrowRight' ? 1 : 0;
      }
    gives: |-
      function turn(key) {
        if (['ArrowLeft', 'a'].includes(key)) return -1;
        return ['ArrowRight', 'd'].includes(key) ? 1 : 0;
      }

