# Conditions, timings, and notes. A note's `code` is a pattern that the script must contain.

- {id: if, role: condition, phrases: ["(if|when|whenever|once|after|as soon as|in case) {test:tests}"], code: "@test", flags: [script]}
- {id: only-while, role: condition, phrases: ["(only (if|when|while|once|after)|while|as long as) {test:tests}"], code: "@test", flags: [script, only]}
- {id: unless, role: condition, phrases: ["(unless|until|till|except (when|if)|but not (when|if)) {test:tests}"], code: "@test:not", flags: [script, only]}
- id: if-it-fails
  role: condition
  phrases: [
    "(if|when) (it|that|request|fetch|call|anything|something|copy) (fail|error|go wrong|throw) [or <bad_status>] [for any reason]",
    "(on|in case of|if there be) [any|network] (error|failure) [or <bad_status>]", "if <bad_status> [or (it|request|fetch) fail]",
    "(if|when) (it|request|fetch) (fail|error) [,] or [<bad_status>|be not (ok|2xx|2 xx|200)|return non (ok|2xx|2 xx|200) [status]]",
    "(if|when) (it|that|request|fetch) do not work", "(if|when) (it|permission) be (denied|refused)", "on any (error|failure) [including <bad_status>]"]
  flags: [fails]
- id: if-it-works
  role: condition
  phrases: [
    on success, "(if|when|once) (it|that|request) (succeed|work|be (successful|done|ok))", "(if|when) (successful|response be ok)", "(when|once) (done|it arrive|loaded)",
    "only (if|when) (it|that|request) (succeed|work)"]
  flags: [succeeds]
- id: otherwise
  role: otherwise
  phrases: [
    "(when|if|once) they [do] match", "(when|if|once) (it|they) be (valid|fine|ok|okay|correct)", "(if|when) not", "(for|with) any other (choice|selection)",
    "in (any other|other) case", "(when|if) (anything|something) else be (picked|selected|chosen)", "<otherwise>",
    "for (rest|anything else|other (options|values)|any other (option|value))", "(when|if) (it be|they be|it do|they do) not", when not, rest of time,
    "if (it|they) (do|be) not"]

- id: after
  role: timing
  phrases: ["(after|wait|with delay of) {ms:duration} [delay]", "{ms:duration} (later|after that)", "in {ms:duration}"]
  code: "setTimeout(@run, @ms);"
  flags: [script]
  ask: "hide #a after 4 seconds"
  expect: "!shown($('#a'))"
- id: after-loading
  role: timing
  phrases: ["{ms:duration} after [page] (load|=loads|loading|be loaded|page have loaded)", "{ms:duration} after (it|page) (load|=loads|have loaded|open)"]
  code: "setTimeout(@run, @ms);"
  flags: [script]
- id: after-a-second
  role: timing
  phrases: ["after =second", "=second later"]
  code: "setTimeout(@run, 1000);"
  flags: [script]
- id: every
  role: timing
  phrases: ["[[and] (update|refresh) [it]] (every|once every) {ms:duration}"]
  code: "setInterval(@run, @ms);"
  flags: [script, repeats]
  ask: "add 1 to #n every 2 seconds"
  expect: "$('#n').textContent === '8'"
- id: every-second
  role: timing
  phrases: ["[[and] (update|refresh) [it]] (every|each|once per|once a|per) =second"]
  code: "setInterval(@run, 1000);"
  flags: [script, repeats]
- id: for-a-while
  role: timing
  phrases: ["for {ms:duration}"]
  code: "setTimeout(@run, @ms);"
  flags: [script, undoes]
  ask: "clicking #a disables it for 2 seconds"
  expect: "!$('#a').disabled"

- id: mention
  role: mention
  phrases: [
    "[there (be|'s)|i have|i 've got|we have|page have|given|with|containing] [two|three|several|some|multiple|bunch of] {el:written}+",
    "(i|we) ['ve|have] (added|made|put|got) {el:written}", "(type|enter|put) {what:word} (in|into) {el:written} ,",
    "{el:written} \\( [with] values {what:word} (and|or|,) {w3:word} \\)", "(make|have) (each|every) {el:plural}"]
- id: added-later
  role: note
  phrases: [
    "[new|more] {what:word} [can|may|will] (be|get) (added|created|inserted|appended|loaded) [to <written>] (later [on]|dynamically|at runtime|after [page] load) [too] [by other (code|script)]",
    "[it] [(have|need) to|must|should] [also|still] work (for|on|with) {what:word} [that be|that get] (added|created|inserted) (later|dynamically|afterwards) [too]",
    "[use|with|via] (event delegation|delegation|delegated [click] [listener|handler])", "[use|with] (one|single) [delegated] [click|event] (listener|handler)",
    "[new|more] (<kind>|they|ones|some|more) [can|may|will] (be|get) (added|created|inserted|appended|rendered|loaded) [to <written>] [dynamically] [later [on]|dynamically|at runtime] [by other (code|script)]",
    "[it] [(have|need) to|must|should] [also|still] work (for|on|with) [<kind>|ones|<written>] [that be|that get] (added|created|inserted) (later|dynamically|afterwards|after [page] load) [too]",
    "(including|even|also) [for] (<kind>|ones|those) [that be] added (later|dynamically|afterwards)", "dynamically (added|created)",
    "{what:word} (be|get) (added|created|inserted) (dynamically|later) to <written>"]
  flags: [delegate, script]
  code: "event\\.target\\.closest"
- id: each-has
  role: mention
  phrases: [
    "{el:written} (sit|be|live) (in|inside) (its own|own) <kind>", "(each|every) (<kind>|one) (have|contain|with) [its own] {el:written} [in it|inside [it]]",
    "{el:written} (sit|be|live) (in|inside) (<kind>|<written>)", "[each] followed [directly] by {el:written}",
    "(each|every) {row:one} (in|of|inside) {b:written} (have|contain|with) [its own] {el:written}", "(each|every) (one|{what:word}) be {el:written}"]
- {id: from-the-start, role: note, phrases: ["[it|state] (should|must) [also] be (right|correct) (on [page] load|from start|initially|at start)", "(run|check|do|set) [it|that] [once] (at start|on [page] load|initially) (too|as well)", once at start, "(including|also|even) (on [page] load|initially|at start)", "(set|get) initial state [right|correctly] [on [page] load]", "(run|check|do) (it|that) [once] on [page] load too", "(get|set|have) it right on [page] load [too]"], code: "(?m)^update\\(\\);"}
- {id: if-any, role: note, phrases: ["if (there be (one|any)|any|it have any)", "do nothing if (it|list) be empty", "[and] (do not|not|without|never) (crash|throw|error|break|fail) (when|if) (there be (none|nothing) [left]|(it|list) be empty|none be left)"], code: "\\?\\.remove"}
- {id: on-refusal, role: note, phrases: ["(cancel|stop|prevent|block) (navigation|it|submit|submission|click) if <who> (say no|cancel|decline|click cancel|do not confirm)", "(do not (submit|go|follow [it]|navigate|delete [it]|remove [it]|send [it])|stay (put|on page)|do nothing|keep it) (if|when|unless) <who> (say (no|yes)|cancel|decline|click (cancel|ok)|do not confirm|confirm|agree)", "(if|when) <who> (say no|cancel|decline|click cancel) [,] (do nothing|do not (submit|go)|stay put|nothing happen)"], code: "!confirm"}
- {id: purpose, role: note, phrases: ["so [that] (people|=users|=visitors|=customers|they|i|user) (can|know|see|can not|do not) {why:text}", "so [that] (it|form) (can not|do not) [be|get] (sent|submitted|clicked|pressed) (twice|again)", "to (prevent|stop|avoid) double (submit|submission|click)"]}
- {id: first-only, role: note, phrases: ["[and] (further|later|more|other) click (do nothing|be ignored)", "(only|just) (once|first time)", "[but] only on first click"], flags: [once], code: "once: true"}
- {id: listener, role: note, phrases: ["input (listener|handler|event)"], code: '"input"'}
- {id: not-the-browser, role: note, phrases: ["instead of [opening|triggering] browser ['s] [default] [save|search] [dialog|action|behavior]", "in place of browser ['s] [default] [save|search] (dialog|action)"], code: preventDefault}
- {id: no-library, role: note, phrases: ["(no|without|not|do not use|without using) (jquery|lodash|library|framework|react|dependency|external library) [or (library|framework)] [please]", "(using|with) dom [methods] (rather than|instead of|, not) innerHTML"]}
- {id: as-text, role: note, phrases: ["as [plain] text [, not html|not html]", "(no|not|without|do not use|avoid|never use) innerHTML", "(use|with|via) textContent", safely, "(rather than|instead of) innerHTML", "(html|tags|markup) [in it] (should|must) (not be (interpreted|rendered|parsed)|show as text|be (escaped|shown as text))", "[they|it|names|text] (may|can|might) contain (html|<|angle brackets|tags)"], code: textContent}
- {id: with-fetch, role: note, phrases: ["(use|with|via) fetch [api]", "[use|with] async [/|and] await"], code: 'fetch\('}
- {id: with-class-list, role: note, phrases: ["(use|with|via) classList"], code: classList}
- {id: with-clipboard, role: note, phrases: ["(use|with|via) (clipboard api|navigator.clipboard|navigator.clipboard.writeText)"], code: clipboard}
- {id: with-timer, role: note, phrases: ["(use|with|via) (setTimeout|setInterval)"], code: "set(Timeout|Interval)"}
- {id: with-storage, role: note, phrases: ["(use|with|via) (localStorage|local storage)", "so [that] (it|they|choice|text|draft|value) (survive|persist [across|after|between|on]|be remembered [after|on]|be still there after) [page] [reload|refresh|visit]"], code: localStorage}
- {id: hidden-attribute, role: note, phrases: ['[<starts_hidden>] [with|via|use|by|have|set|toggle|remove] (hidden|`hidden`|"hidden") (attribute|property)', '[<who> use|by (adding|setting|removing)|using] (hidden|`hidden`|"hidden") attribute', "\\( (set|use|add|via|with) hidden [attribute] \\)"], flags: [hides_by_attribute], code: "\\.hidden"}
- {id: hidden-class, role: note, phrases: ["(<starts_hidden> [with|via|by|use]|with|via|use|it have|by (adding|removing|toggling)) (class (hidden|\"hidden\"|.hidden)|(hidden|\"hidden\"|.hidden) class)"], flags: [hides_by_class], code: '"hidden"'}
- {id: hidden-by-display, role: note, phrases: ["[<starts_hidden>|it be|it have|it start] [with|via|by|use|as] [inline] [css|style] (display [:] none|display:none|style.display) [in css|inline]"], flags: [hides_by_display], code: 'display'}
- {id: starts-hidden, role: note, phrases: ["<starts_hidden>"], code: 'setVisible|display|hidden'}
- {id: starts-disabled, role: note, phrases: ["(it|which|button) (start|begin) [out|off] disabled"], code: '\.disabled = (?!true)'}
- {id: and-back, role: note, phrases: ["on and off", "on / off", back and forth, "and vice versa", "[and] click again (to|should) (undo|reverse|remove|hide|close) [it]"], code: 'toggle|isHidden|=== "none"|\.hidden = !| \? '}
- {id: as-numbers, role: note, phrases: ["as (number|numbers) [, not (string|text)]", "not concatenated"], code: 'Number\('}
- {id: starts-at-zero, role: note, phrases: ["[it|which|count] (start|begin) (at|from) (0|zero)"], code: 'Number\(.*\) [-+] '}
- {id: from-the-page, role: note, phrases: ["from (dom|page|document) [entirely|completely]"], code: '\.remove\(\)'}
- {id: clicks-inside, role: note, phrases: ["(click|clicking) inside [it] [should|must] (leave it open|keep it open|not (close|hide) it|do not (close|hide) it|do nothing)", "[but] not (when|if|on) [<who>] click [on|inside|in] it [itself] [or (anything|something) (in|inside) it]"], code: "closest\\?"}
- {id: removes-to-hide, role: note, phrases: ["by (removing|deleting) it [from (dom|page)]"], flags: [hides_by_removal], code: '\.remove\(\)'}
- {id: others-untouched, role: note, phrases: ["(leave|keep) (others|other (<kind>|ones|classes)|rest) (alone|untouched|as they be)", "without (touching|affecting) (others|other (<kind>|ones|classes))", "(others|other <kind>) (stay|should stay) (as they be|put|untouched)", "(only|just) that one", "not (others|other <kind>)"], code: 'item\.|classList'}
- {id: trimmed, role: note, phrases: ["(spaces|whitespace) [only] (count as (empty|blank)|do not count)", "[only] (spaces|whitespace) [only] count as (empty|blank) [too]", "(treat|count) (spaces|whitespace) [only] as (empty|blank)"], code: "trim\\(\\)"}
- {id: with-listener, role: note, phrases: ["(use|with|via) addEventListener", "no inline (handler|onclick)"], code: addEventListener}
- {id: at-once, role: note, phrases: ["[show] (right away|immediately|straight away|instantly)"], code: '\A(?![\s\S]*setInterval)|(refresh|showTime)\(\);'}
- {id: only-then, role: condition, phrases: ["only (then|in that case)", "in that case only"], flags: [same]}
- {id: morning, role: condition, phrases: ["before (noon|midday)", in morning, "before 12 [noon|pm]"], code: "new Date().getHours() < 12", flags: [script]}
- {id: carries-data, role: note, phrases: ["[each|they|which] (have|with|and|carry) {d:any} [attribute]", "(have|with) {d:any} [attribute] (too|as well)", "(have|with|and|carry) {d:any} = {sample:quoted} [or similar|etc]", "{d:any} = {sample:quoted} [or similar|etc]"], code: dataset}
- {id: any-case, role: note, phrases: ["<ignoring_case>"], code: 'toLowerCase|localeCompare'}
- {id: keeps-holder, role: note, phrases: ["[but] (keep|leave|not) <kind> itself"], code: 'forEach|replaceChildren'}
- {id: by-attribute, role: note, phrases: ["by (toggling|setting) hidden attribute"], flags: [hides_by_attribute], code: '\.hidden'}
- {id: with-empty, role: condition, phrases: ["with (empty|blank) {src:written}", "with {src:written} [left] (empty|blank)", "with nothing in {src:written}"], code: '@src:value.trim() === ""', flags: [script]}
- {id: starts-unticked, role: note, phrases: ["(it|which|box|checkbox) (start|begin) [out|off] (=unchecked|=unticked|=checked|=ticked)"], code: '(?m)^update\(\);'}
- {id: blank-is-zero, role: note, phrases: ["(empty|blank) [<kind>|ones|value] [should] (count as|be treated as|be|mean) (0|zero)", "(treat|count) (empty|blank) [<kind>|ones|value] as (0|zero)", "(empty|blank) [<kind>|text] should (say|show|be|give) (0|zero)"], code: "Number\\(|\\?\\? \\[\\]|\\.length"}
- {id: same-order, role: note, phrases: ["(keep|keeping|preserve|in) [same|original] order"], code: "forEach|for \\("}
- {id: equal-is-fine, role: note, phrases: ["same (day|date|value|number) be (fine|ok|okay|allowed)", "equal [values] be (fine|ok|allowed)"], code: " [<>] "}
- {id: restarts, role: note, phrases: ["(restart|restarting) [sound|it] if it [be|'s] already playing"], code: new Audio}
- id: box-governs
  role: condition
  phrases: ["(make|have|let) {src:a_checkbox}", "{src:a_checkbox} should", "(=ticking|=checking) {src:written} [should]"]
  code: "@src:checked"
  flags: [script, only]
  ask: "make the #a checkbox enable #b"
  expect: "!$('#b').disabled && ($('#a').click(), $('#b').disabled)"
- {id: today-stays, role: note, phrases: ["(today 's|todays) {what:word} (be still|(have to|should|must) (stay|remain)|stay|count as|do not count)"], flags: [sentence], code: "< new Date"}
- {id: untrusted, role: note, phrases: ["(inject|injecting|injection of) (html|script|markup|anything)", xss, untrusted, "(html|script) injection", "be (escaped|shown as (text|plain text))", "(may|can|might|could) contain (html|markup|tags|angle brackets)", "(treat|render|interpret|insert) (it|them) as html"], flags: [sentence], code: "textContent|new Option"}
- id: rows-in
  role: mention
  phrases: ["(each|every) (one|{what:word}) be {row:one} [with {d:any} [= {sample:quoted}] [or similar]] (in|inside) {b:written}"]
- {id: end-stays, role: note, phrases: ["(top|first|bottom|last) (one|<kind>) (stay put|do not move|do nothing|stay where it be|stay)", "do nothing (at (top|bottom|end)|if it be already (first|last|at (top|bottom)))"], code: "Sibling\\?\\."}
- id: ensure
  role: condition
  phrases: ["(check|make sure|ensure|verify|require|validate) [that] {test:tests}"]
  code: "@test"
  flags: [script]
- {id: in-its-place, role: note, phrases: [instead], code: "preventDefault|\\} else|catch \\("}
- {id: plain-enter, role: note, phrases: ["(plain|normal|regular) enter [should] [still] (be|add|insert|give|make) (new line|newline|line break)"], code: ctrlKey}
- id: only-for
  role: condition
  phrases: ["for {t:option_name}"]
  requires: "^for \\S+$"
  code: "@field:chosen.includes(@t)"
  flags: [script, only]
- id: changes-to
  role: condition
  phrases: ["<upon> {src:entry} (change|be (changed|switched)) to {t:quoted}"]
  code: "@src:chosen.includes(@t)"
  flags: [script]
- {id: declared, role: note, phrases: ["[i have] [array] (const|let|var) {w3:name} = {data}"], code: "for \\("}
- {id: just-the-number, role: note, phrases: ["(just|only) number"], code: 'textContent = [^"`]'}
- {id: sample-values, role: note, phrases: ["\\( (values|options) (like|such as|e.g) {a:number}+ \\)"]}
- {id: spaces-are-empty, role: note, phrases: ["[<kind>|ones] [with] only (spaces|whitespace) count as (empty|blank)", "(whitespace|spaces) only [<kind>] count as (empty|blank)"], code: '\.trim\(\)'}
- {id: bare-file-name, role: note, phrases: ["[only name ,] (not|without) ([full|fake] path|c : fakepath|{path:path})", only name], code: 'files\[0\]\?\.name'}
- {id: in-place, role: note, phrases: ["(stay|keep it|leave it) (in same place|in place|where it be)"], code: '\.before\(wrapper'}
- {id: as-coordinates, role: note, phrases: ["as {sample:quoted} [\\( whole pixels \\)]"], requires: '^as "x, y"', code: 'Math\.round\(event\.clientX'}
