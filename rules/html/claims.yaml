# What an asker may say of markup. Unread words are excused if `holds` is true of the answer.
- {id: sent, phrases: ["[still] (submit|send|post|include) [along] (with|in) form [data]", "still [have to|need to|must|should] [be] [visible and] [get] (submit|send|post|come through)", "value [still] (go|reach) ... server"], holds: "//*[@name][not(@disabled)] and not(//input[@disabled])", sample: <input name="a" readonly>}
- id: labelled
  phrases: [
    "(=every|=each|=all) (field|input) (need|have|get|should have) label",
    "click [on] ({x:word}|label text) [should|must] (select|tick|toggle|focus|check)", "=each with [own] label"
  ]
  words: connect associate link tie visible each clickable focus cursor
  holds: //label[@for or .//input] and not(//input[not(among(@type, 'hidden submit') or ancestor::label or @id = //label/@for)])
  sample: <label>A <input></label>
- {id: placeholder-label, phrases: ["[same] (wording|text|word) (as|from) placeholder", "(use|from|base on|match) placeholder [text] [as [label] text]"], holds: "//label[normalize-space() = //@placeholder]", sample: <label>A<input placeholder="A"></label>}
- id: validated
  phrases: ["(validate|validation) [with|in|use] html only", "[html|browser] validation only", "(refuse|reject|block) anything else"]
  words: validate validation valid browser enforce
  holds: //*[@required or @pattern or @min or @max or @minlength or among(@type, 'email url')]
  sample: <input required>
- {id: format-shown, words: hint format, phrases: ["show [that] format in [validation|error] (hint|message|tooltip)"], holds: "//input[@pattern][@title]", sample: <input pattern="a" title="a">}
- {id: example, phrases: ["(like|e.g|such as|for example) {x:sample}", '\( {x:sample} \)'], holds: "//input[@pattern]", sample: '<input pattern="a">'}
- {id: zeros, phrases: ["[allow|keep|preserve] leading (zero|zeroes) [must|should] [survive|be (keep|allow)|matter|allow]", "not [be] [type] number (input|field)", "no (spinner|arrow)"], holds: "//input[@inputmode = 'numeric'][not(@type = 'number')]", sample: <input inputmode="numeric">}
- {id: keypad, words: keypad keyboard pad, phrases: ["[bring up|show|open] [phone|number|numeric|right|email] <keypad> [<on_phones>]"], holds: "//input[@inputmode or among(@type, 'tel email url number')]", sample: <input type="tel">}
- {id: autofilled, phrases: ["[let] (phone|browser) [should|can] [offer to] (autofill|fill [in]) [it|code|them|these] [in] [from (sms|text)]"], words: autofill autocomplete fill offer suggest browser phone recognise recognize password manager sms text save, holds: "//input[@autocomplete != 'off']", sample: <input autocomplete="tel">}
- id: new-password
  phrases: [
    "[that] password manager [will|should] (recognize|treat|see) [it] as new password", "[as] new password", "(generate|suggest) [strong] (one|password)",
    "password manager (recognize|treat|see) [it]"
  ]
  holds: //*[@autocomplete = 'new-password']
  sample: <input autocomplete="new-password">
- id: hint-read
  phrases: ["(read [out]|announce) [with field] [by <reader>]", "<reader> [should] (read|announce) [it] [out]"]
  words: tie connect link know below beneath under underneath
  holds: //*[@aria-describedby]
  sample: <input aria-describedby="a">
- {id: for-readers, words: announce aria accessibility assistive tech, phrases: ["[for|to|tell] <reader> [know|can tell|understand]"], holds: "//@*[starts-with(name(), 'aria-') or among(name(), 'role alt scope lang')] or //label", sample: <img alt="">}
- {id: language, words: pronounce pronunciation phrase language correctly, holds: "//*[@lang][not(self::html)]", sample: <i lang="fr">a</i>}
- id: none-chosen
  phrases: ["(nothing|none [of them]|neither|no option) [be|should be] <picked> [<initially>]", no default, "nothing (can|may|must) be <picked>"]
  holds: //input and not(//@checked)
  sample: <input>
- {id: one-choice, words: group together, phrases: ["[only] one [of them] (at time|can be (pick|choose|select))", "single choice", "same name"], holds: "//input[@type = 'radio']", sample: <input type="radio">}
- id: several-choices
  phrases: ["(tick|pick|choose|select|check) (several|multiple|more than one|any [number]|as many as [they] (like|want))"]
  holds: count(//input[@type = 'checkbox']) > 1 or //select/@multiple
  sample: <input type="checkbox"><input type="checkbox">
- {id: lower-values, phrases: ["(lowercase|lower case) value", "value [be|in] (lowercase|lower case)"], holds: "//@value and not(//@value[. != lower(.)])", sample: <input value="a">}
- {id: option-values, phrases: ["[code|number|id] [in bracket] (as|be) value", "value [be] in bracket"], holds: "//option[@value != ''][@value != slug(.)]", sample: <option value="x">A</option>}
- {id: group-names, words: group, phrases: ["group (name|label|heading) [should] (not|shouldnt) [be] (selectable|select|clickable)"], holds: //optgroup, sample: <optgroup></optgroup>}
- {id: prompt, words: prompt answer choice first, phrases: ["(not|never) [be] (submit|select|selectable|pick|choose|count|valid) [as] [answer|choice|option]"], holds: "//select/option[1][@value = ''][@disabled]", sample: <select><option value="" disabled></select>}
- {id: multi-line, phrases: [multi line, multiline, several line], holds: //textarea, sample: <textarea></textarea>}
- {id: upload, words: upload attach attachment, holds: "//input[@type = 'file']", sample: <input type="file">}
- {id: upload-arrives, words: file reach server arrive content work encoding, phrases: ["(whatever|anything|what) [else] form need", "not just [file] name"], holds: "//form[@enctype][@method = 'post']", sample: <form method="post" enctype="a"></form>}
- {id: in-address, words: url query string parameter param bookmark bookmarkable share result text term, holds: "//form[not(@method) or lower(@method) = 'get']//*[@name]", sample: <form><input name="q"></form>}
- {id: landmark, words: landmark region search, holds: "//*[@role = 'search'] | //nav | //main", sample: <nav></nav>}
- {id: list, phrases: ["(as|in|inside|use) [unordered] list [(inside|in) nav]"], words: list item bullet, holds: //ul/li | //ol/li, sample: <ul><li>A</ul>}
- {id: nested, phrases: ["(two|2) level"], words: nest nested sub sublist indent, holds: "//li//li", sample: <ul><li><ul><li>A</ul></ul>}
- {id: tabs, words: panel, phrases: ["[each] with [own|matching] [tab] panel", "(other|rest) [<how_many>] [panel|one] [be] =hidden"], holds: "//*[@role = 'tabpanel'][@hidden]", sample: <div role="tabpanel" hidden></div>}
- {id: header-cells, words: header head heading column cell scope row data body, phrases: ["[add] [one] (example|sample) row", "rest [of row] (in|into) tbody"], holds: //thead//th, sample: <table><thead><tr><th>A</table>}
- {id: table-footer, words: footer foot bottom, phrases: [table footer], holds: //tfoot, sample: <table><tfoot></table>}
- {id: merged, phrases: ["span [first|all] [<how_many>] column"], words: span cover across single wide, holds: "//@colspan", sample: '<table><tr><td colspan="2"></table>'}
- {id: sources, words: format fallback fall back first order otherwise support browser, phrases: ["(keep|with) (jpg|jpeg|png|mp4|original) as fallback", "<how_many> (source|format)"], holds: "count(//source | //picture/img) > 1", sample: <video><source><source></video>}
- {id: responsive, words: responsive width number browser pick choose best version size screen, holds: //@srcset, sample: <img srcset="a.png 2x">}
- {id: player, words: play player pause browser, holds: //@controls, sample: <audio controls></audio>}
- id: disclosure
  phrases: ["when [you|user|someone] (open|expand|click) [it]", "when [it be] (open|expand|click)", "(question|heading|title) as (summary|thing <person> click)"]
  words: open click expand reveal toggle collapse collapsible hide answer question
  holds: //details
  sample: <details></details>
- {id: popover, phrases: ["(go away|close|dismiss) when [you] click (elsewhere|outside|away)"], words: pop up toggle box popup open dismiss close click elsewhere outside away escape esc, holds: //@popovertarget, sample: <button popovertarget="a"></button>}
- {id: dialog, words: modal open close click escape esc pop up, holds: "//dialog//form[@method = 'dialog']", sample: <dialog><form method="dialog"></form></dialog>}
- {id: download, words: download save file, phrases: ["(instead of|rather than|not) (open|display|show|navigate) [it] [in browser]"], holds: //a/@download, sample: <a download></a>}
- {id: safe-tab, words: safe safely secure security external opener tabnabbing, holds: "//a[contains(@rel, 'noopener')]", sample: <a rel="noopener"></a>}
- {id: dial, words: tap dial call phone mobile ring tappable click clickable, holds: "//a[starts-with(@href, 'tel:')]", sample: '<a href="tel:1"></a>'}
- {id: mail, words: mail email client app open prefill prefilled fill click clickable, holds: "//a[starts-with(@href, 'mailto:')]", sample: '<a href="mailto:a"></a>'}
- {id: jump, words: jump target anchor scroll same page section, holds: "//a[substring-after(@href, '#') = //@id]", sample: '<a href="#a" id="a"></a>'}
- {id: skip-first, words: first keyboard, holds: "(//a)[1][starts-with(., 'Skip')]", sample: <a>Skip</a>}
- {id: one-heading, phrases: ["there be only one h1", "[only] (one|single) h1"], holds: "count(//h1) = 1", sample: <h1>A</h1>}
- {id: document, words: doctype document page full complete, holds: //html/head, sample: <html><head></head></html>}
- {id: viewport, words: mobile responsive phone friendly scale, holds: "//meta[@name = 'viewport']", sample: <meta name="viewport">}
- {id: head-tag, words: head page browser site load, holds: //meta | //link | //script/@src, sample: <link>}
- {id: preview, words: article post share social media preview card facebook slack linkedin whatsapp, holds: "//meta[starts-with(@property, 'og:')]", sample: '<meta property="og:a">'}
- {id: for-crawlers, words: search engine google seo index result duplicate tell discover reader, holds: "//meta[among(@name, 'robots description')] | //link[among(@rel, 'canonical alternate')] | //script[contains(@type, 'ld+json')]", sample: <meta name="robots">}
- {id: deferred, words: order parse, phrases: ["(not|without) block [render|page|parse]"], holds: "//script[@defer or @async or @type = 'module']", sample: <script defer></script>}
- {id: sized, phrases: ["add (dimension|width and height)"], words: dimension size jump shift layout reserve space, holds: "//img[@width][@height]", sample: <img width="1" height="1">}
- {id: lazy, words: scroll fold offscreen down, holds: "//*[@loading = 'lazy']", sample: <img loading="lazy">}
- {id: caption, words: under below beneath underneath together credit attribution source, holds: //figcaption, sample: <figcaption></figcaption>}
- {id: escaped, phrases: ["[use] [html] entity [for [special] (character|symbol)]", "escape [special] [character|ampersand]"], holds: "//text()[matches(., '[&<\\xa0]')]", sample: <p>&amp;</p>}
- {id: gauge, words: full raise complete done progress usage far level bar gauge score, phrases: ["not [a] progress bar"], holds: //meter | //progress, sample: <meter></meter>}
- {id: machine-date, words: machine readable date time value, phrases: ["no (timezone|time zone) [need]"], holds: //time/@datetime, sample: <time datetime="1"></time>}
- {id: tooltip, words: hover tooltip mouse over expansion, holds: "//abbr[@title]", sample: <abbr title="a"></abbr>}
- {id: keys, words: key keyboard shortcut sentence, holds: //kbd, sample: <kbd></kbd>}
- {id: keyboard, words: keyboard focus focusable tab enter space accessible, holds: "//button and not(//div[@onclick] | //span[@onclick])", sample: <button></button>}
- {id: inert-button, phrases: ["it be inside form [and (should|must) not submit [it]]"], holds: "//button and not(//button[not(@type = 'button')])", sample: <button type="button"></button>}
- {id: unvalidated, phrases: ["[work|submit] even (when|if) ... (empty|blank|incomplete|invalid)"], holds: //@formnovalidate, sample: <button formnovalidate></button>}
- {id: same-look, phrases: ["[keep] [it] (same look|look same|appearance [same])", "with [inline] (css|style)"], holds: "(//@style | //style) and not(//font | //center)", sample: <p style="a"></p>}
- id: no-breaks
  phrases: [
    "(instead of|rather than|without|no|lose|drop|<remove>) (br|=brs|line break|dash|hyphen|pipe|separator|bar) [tag]",
    "(not|instead of|rather than) (paragraph|line|div) [with (dash|hyphen|number|br)]", "(instead of|rather than|without) br ['s] and (dash|hyphen)"
  ]
  holds: "(//li or count(//p) > 1) and not(//br | //text()[matches(., '\\||^\\s*- ')])"
  sample: <li>A</li>
- {id: slug-ids, words: lowercase hyphenated hyphen slug kebab case base text, holds: "//*[matches(name(), '^h\\d$')][@id = slug(.)]", sample: <h2 id="a">A</h2>}
- {id: contents-first, phrases: ["at top", "above them"], holds: "(//*[self::nav or self::h2])[1][self::nav]", sample: <nav></nav>}
- id: still-listed
  phrases: [
    "(keep|leave) (it|them) (in (list|dropdown|menu)|visible|there)", "(stay|still [be]) (visible|in list|list|show)",
    "[should] still (show|appear|be list)"
  ]
  holds: //*[@disabled or @readonly]
  sample: <input readonly>
- {id: live-sum, words: update live total sum type change calculator, holds: "//form[@oninput]//output", sample: <form oninput="a"><output></output></form>}
- {id: line-breaks, phrases: ["(keep|preserve|with) line break", "each on own line", "[as] one paragraph"], holds: //p/br | //address/br | //pre, sample: <pre></pre>}
- {id: some-required, words: only, holds: "//*[@required] and (//input[not(@required or among(@type, 'hidden submit'))] or //textarea[not(@required)])", sample: <input required><input>}
- {id: collapsed, phrases: ["[tell <reader>] [that] menu be (collapse|close)", "(☰|icon) [character] [should] not be read [out]"], holds: "//button[@aria-expanded = 'false']/*[@aria-hidden]", sample: <button aria-expanded="false"><i aria-hidden="true"></i></button>}
- {id: page-links, phrases: ["link look like ? page = {n:number}"], holds: "//a[starts-with(@href, '?page=')]", sample: '<a href="?page=1"></a>'}
- {id: unscripted-close, phrases: ["button [should] close it"], holds: "//dialog//form[@method = 'dialog']/button", sample: <dialog><form method="dialog"><button></button></form></dialog>}
- {id: has-name, phrases: ["[must|should] (have|need) accessible name"], holds: "//@aria-label | //label | //iframe/@title", sample: <label></label>}
- {id: has-alt, phrases: ["[it] need alt [text] [too]", "alt [text] (on|for) (both|each|all)"], holds: "//img[@alt != '']", sample: '<img alt="a">'}
- {id: submits-outside, words: submit outside form header page still, holds: //button/@form, sample: <button form="a"></button>}
- {id: same-name, words: submit, holds: "//input[@name = following::input/@name]", sample: <input name="a"><input name="a">}
- {id: track, words: caption subtitle, holds: //track, sample: <track>}
- {id: sandboxed, words: untrusted run, phrases: ["but not [to] [submit] form [,] [or] [open] [popup] [,] [or] [count as] [same origin]"], holds: "//iframe[@sandbox = 'allow-scripts']", sample: <iframe sandbox="allow-scripts"></iframe>}
- {id: starts-closed, phrases: ["[it] start [off|out] (=closed|=collapsed)", "(=closed|=collapsed) <initially>"], holds: "//details and not(//@open)", sample: <details></details>}
- {id: toggled, words: press state expose toggle, phrases: ["[it] start [off|out] (not press|unpressed)"], holds: "//*[@aria-pressed = 'false']", sample: <button aria-pressed="false"></button>}
- {id: return-value, phrases: ["[and] set return value [to {a:word} or {b:word}]"], holds: "//form[@method = 'dialog']/button/@value", sample: <form method="dialog"><button value="a"></button></form>}
- {id: ruby, words: small letter above bracket parenthesis fallback reading, holds: //rp, sample: <rp></rp>}
- {id: edits, words: edit change price, holds: //del, sample: <del></del>}
- {id: large-card, words: large layout summary, holds: "//meta[@content = 'summary_large_image']", sample: <meta content="summary_large_image">}
- {id: modern, words: old ancient large red big center, phrases: ["no (obsolete|deprecated) (tag|element)", "[should] still be ... (large|red|center|big)"], holds: "//span/@style | //div/@style and not(//font | //center)", sample: <span style="a"></span>}
- {id: clickable, phrases: ["when [it be] (click|tap|press)"], holds: //a/@href, sample: <a href="/"></a>}
- {id: to-top, phrases: ["(jump|go|scroll) [back] [up] to top [of page]"], holds: "//a[among(@href, '# #top')]", sample: '<a href="#"></a>'}
- {id: valid-address, phrases: ["[browser] [should] (check|validate) [that] it be valid [email|web] [address]"], holds: "//input[among(@type, 'email url')]", sample: <input type="url">}
- {id: has-legend, phrases: ["[they] (need|have) legend"], holds: //legend, sample: <legend></legend>}
- id: stand-in-text
  phrases: ["[of] (placeholder|dummy|filler|sample) (text|wording|content|item|paragraph)"]
  holds: //text()[matches(., '^(Text goes here.|Item \d|Heading|Answer goes here.|Content goes here.|Option \d)$')]
  sample: <p>Text goes here.</p>
- {id: below-fold, phrases: ["[it|they] be (below|above) fold", "[it|they] be [far|further|way] down page"], holds: "//*[@loading = 'lazy']", sample: <img loading="lazy">}
- {id: looping, words: background, holds: "//video[@autoplay][@loop]", sample: <video autoplay loop></video>}
- {id: layout, words: layout structure blog body, holds: "//main and (//header or //footer)", sample: <header></header><main></main>}
- {id: table-subject, phrases: ["of <how_many> {x:subject} [and their {y:subject}]", "of {x:subject} and their {y:subject}"], holds: "//thead//th[not(starts-with(., 'Column '))] and //td[normalize-space()]", sample: <table><thead><tr><th>A</thead><tr><td>1</table>}
- {id: number-shown, phrases: ["(show|use) number as [link] text"], holds: "//a[starts-with(@href, 'tel:')][matches(., '\\d')]", sample: '<a href="tel:1">1</a>'}
- {id: aria-labelled, phrases: ["[it] need aria label"], holds: //@aria-label, sample: <input aria-label="a">}
- {id: typed-in, words: type enter write, holds: //input | //textarea, sample: <input>}
- {id: classed, phrases: ["=styled (with|by|use)"], holds: //@class, sample: <p class="a"></p>}
- {id: timed, phrases: ["for when {x:subject} (start|begin|end|happen|be due)"], holds: "//input[among(@type, 'date time datetime-local')]", sample: <input type="date">}
- {id: two-headers, phrases: ["(two|2) (row|level|tier) header", "(two|2) header row"], holds: "count(//thead/tr) = 2", sample: <table><thead><tr><th>A<tr><th>B</table>}
- {id: real-labels, phrases: ["(not|instead of|rather than) [only|just] placeholder"], holds: "//label[@for = //@id or .//input]", sample: <label><input></label>}
- id: unseen-field
  phrases: [
    "[where] {x:word} be (=fixed|=hidden|constant|always same)", "<person> [should] (not|never) (see|change) it",
    "[be] (not|never) (=shown|=visible|=displayed) [to <person>]", "{x:word} (should|must) (not|never) be (=shown|=visible|=displayed|editable)",
    "<person> (do|can|should) (not|never) (see|change) it", "without <person> (see|notice) it"
  ]
  holds: //input[@type = 'hidden']
  sample: <input type="hidden">
- id: same-markup
  phrases: [
    "[in] same (markup|html) [style|pattern|structure]", "(match|like) (=others|other (field|one|item|row))",
    "same (style|pattern|structure|format|way) as (=others|other (field|one|item|row)|rest)"
  ]
  holds: //*[name() = name(following-sibling::*)]
  sample: <b></b><b></b>
- {id: clearable, phrases: ["(built in|native|own) (clear|x) button"], holds: "//input[@type = 'search']", sample: '<input type="search">'}
- {id: last-is-current, phrases: ["{x:caps} [be|as] current page"], holds: "//nav//li[last()][@aria-current or a/@aria-current]", sample: '<nav><ol><li aria-current="page">A</ol></nav>'}
- {id: to-dropdown-kept, phrases: ["(keep|preserve) [same] (selection|default)"], holds: "//option/@selected | //input/@checked", sample: <input checked>}
- {id: typed-query, phrases: ["(whatever|what) <person> (type|enter|search for)", "<person> (=typed|=type|=types)"], holds: "//input[@type = 'search']", sample: '<input type="search">'}
- {id: proportioned, phrases: ["(keep|preserve) (proportion|aspect ratio)"], holds: "//img[@width] and not(//img[@width and @height])", sample: '<img width="1">'}
- {id: grouped, phrases: ["group (these|them|option|field)"], holds: "//optgroup | //fieldset", sample: <fieldset></fieldset>}
- {id: no-day, phrases: ["(no|without|not) day"], holds: "//input[@type = 'month']", sample: '<input type="month">'}
- id: same-order
  phrases: [
    "(keep|leave) (item|them|option|row) in (this|that|same|current) order", "without (reorder|change order) [them|item]",
    "(item|they) (stay|remain) in (this|that|same|current) order", instead of up
  ]
  holds: //ol/@reversed | //ol/@start
  sample: <ol reversed></ol>
- {id: all-together, phrases: [at once, in one go], holds: "//@disabled | //select/@size", sample: <input disabled>}
- {id: only-hidden, phrases: ["(keep|leave) it in (html|markup|page|dom|source|code)", "without (delete|remove) it"], holds: "//@hidden | //comment()", sample: <p hidden></p>}
- {id: selects-by-label, phrases: ["to select [it|them|one]", "[should] select (it|them|option|button)"], holds: "//label//input", sample: <label><input></label>}
- {id: has-own-heading, phrases: ["(this|it) be go (inside|in|into|on) page (that|which) already have (h1|title|heading)"], holds: "//h2 and not(//h1)", sample: <h2></h2>}
