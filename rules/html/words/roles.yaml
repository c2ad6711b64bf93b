# Each `role.NAME` class is matched in every ask. See docs/html.md.

role.holds: [
  "(with|have|contain) [just|only] =one", there be, with, "[that|which] [should|must|will] (contain|have|include|hold|wrap)", ":", consist of, "made [up] of", featuring,
  around, "with [only|just] [these|following]", "[and] (inside|in|within) (it|that|there)",
  "(with|and|have|contain|include) [<how_many>] [=labelled|=labeled] [form|input] (=fields|=inputs) [for|:]", "[that|which] (ask [user|person] for|collect|take|request)",
  "to (collect|ask for|enter)", asking, wrap around, "(=fields|=inputs) (for|:)", '\(', it need, "- "
]
role.beside: [
  and, ",", plus, then, follow by, ";", ".", along with, as well as, next to, beside, "/", "+", together with, "after (it|that)",
  "(under|below|beneath|underneath) (it|that)", "[and] (finally|lastly)", above, on top of, "(also|and) (add|include|put)", "[and] (next|after that)"
]
role.inside: [inside, "inside of", within, in, "[all|both] (wrap|nest|enclose|contain|place|put|group) (in|inside|within)", "(all|both) (in|inside)"]
role.above: [under, below, beneath, underneath, after, "precede by"]
# "Cats (under it Siamese, Manx)"
role.nesting: ["[nest|indent|list] (under|inside|beneath|below|within) (it|that|them)", underneath, "=nested", "=containing", "=with", "[as] (sub item|subitem|child)", "(it|that|item|underneath) :"]
# Before a trait that switches something on, with only `negated` words between, these switch it off.
role.negating: [not, no, never, without, stop, prevent, "=non"]
role.negated: [be, it, them, this, from, to, longer, get, start, any, more, have, need, the, a]
# These tie a clause to the last, and go unread only where the markup bears that clause out.
role.hinge: [when, whenever, once, if, while, until, before, after, only]

# These ask for nothing that valid markup does not give.
role.idle: [
  just body content, "[page] structure only", "[use] (element|tag|markup) [that be] (=meant|=made|=intended|=designed) for {x:word} [detail|information]",
  "use (element|tag) for {x:word}", have to be valid html, "be there (one|a) tag for (that|this)", "[that] work well with password manager",
  "(for|in) [a] {x:subject} form (i|we) need", "(dummy|sample|placeholder) data [will do]", "[and] (mark|keep) it up",
  "(placeholder|dummy|filler|sample|example|lorem ipsum) (text|content|link|data) [be] (fine|ok)", "with (placeholder|dummy|filler|sample|lorem ipsum) content",
  "(i|we) ('ll|will|can) (write|add|do|handle|sort out|style|fill in) [script|css|js|javascript|styling|rest|it|content|behaviour] [myself|later|ourselves]",
  "(can|could) (that|this|it) be do", "be (that|this|it) possible", "[use] [proper|right] semantic [html] (tag|element|markup)", "include [script] tag",
  "(on|for) (a|the|our|my) {x:subject} (survey|page|site|form) :", create, build, generate, produce, add, insert, include, put, embed, display, show, render, mark up,
  set up, code up, place,
  "(valid|semantic|accessible|clean|correct|right|minimal|standard|normal|regular|proper|native|real|usual|typical|short|complete|full|appropriate|best)",
  "html [code|markup|snippet] only", "(only|just|pure|plain) html [code]", in html, "[html] (tag|element|syntax|structure|attribute|example|version|way)",
  "(no|without|not) [need|use|want] [any] (javascript|js|script|css|styling|style|library|framework|bootstrap|jquery|plugin) [(or|and|/) [no] (javascript|js|css|styling|library)] [needed|required|necessary|at all|allowed]",
  no divs, "(on|to|for|in|into) (my|our|the|a) [html|web] (page|site|website|webpage|document)", "(on|for) (my|our|the) (homepage|home page)",
  "(on|in) (my|our) {x:subject} (page|site|website)", "(for|on) (my|our) {x:subject}", on same page, whose, order do not matter, external,
  "for [a|the] {x:subject} (page|site|website|business|shop|app)", "what (do|should) i (write|type|use|put|need)", "what (tag|element|attribute) [do i] [need|use]",
  "which (tag|element)", "[what] (do|would) (that|it|this) look like", be there, "how (do|would) (that|it) (go|look)", best practice, for accessibility, a11y,
  screen reader friendly, built in, "[use] (native|built in) (html|browser) [feature|element]", "i (be|am) after", also need, user, visitor, person, someone,
  "(let|allow) (user|person|visitor|customer|them) [to]", keyboard accessible, that be it, "nothing (else|more)", for now, cheers, ta, look for,
  "(element|tag|markup) [that be] (=meant|=made|=intended|=designed) for",
  "[use|with] (right|proper|correct|appropriate|real|semantic) [html] (tag|element|markup|attribute)",
  "(no|without) (css|js|javascript|styling|script) (yet|for now|involved)",
  "(i|we) ('ll|will|can) (write|add|do|handle|sort out|style|wire up|hook up|fill in) ... (myself|later|ourselves|separately)",
  "ill do (js|javascript|css|styling|rest) [myself|later]", "(small|short|quick|minimal) example [be (fine|enough|ok)]",
  "(anything|any (text|content|data|value)|made up [one|data]|fake data|stand in) [be (fine|ok|enough)]", "what (go|do i put|should go|html go) in head",
  which html do i use, how do u, can u, plz, pls, thx, "(semantically|accessibly|natively)", "just (link|meta|script|img) =tags", "[just] (one|single) (tag|line|element)",
  bare bones, barebones, from scratch, in place, "[write] (out|up)", "(do|done) (properly|right)", html5, "=a (second|third|fourth)", "would be (better|nicer|clearer)",
  "(show|give) me [one|example]", "with [an] example", "(overwrite|change) it if (they|you) (like|want|need)", no divs at all, self contained,
  "(=our|=my) {a:word} [{b:word}] [{c:word}] (page|site)"
]
role.tag: [element, tag, markup, block, component, control, widget]
role.field: [field, input, box, textbox, text box, "=entry", picker, selector, chooser, form field, text field, text input]
role.field_for: [<role.field>, for, the, a, their, your, "to (enter|type)", entering, user, "'s", "ask for"]
role.fields: ["=fields", "=inputs"]

# Unquoted text ends at these.
role.stop: [
  that, which, with, without, when, whenever, so, but, if, unless, where, while, then, and, or, inside, within, =using, as, plus, should, must, only, please, thanks,
  because, =followed, "(under|below|above|beneath|underneath|after|before|beside|in|to|on) it", next to, for my, on my, in my, "in (a|an)", =its, =each, =both, =linking,
  =pointing, =opens, =goes, =saying, =labelled, =labeled, =called, =named, =showing, =containing, =titled, =says, =leading, =links, by default, =has, =having, underneath,
  instead, =starting, =starts, =sharing, =grouped, =spanning, =spans, =posting, =posts, =submits, etc, =needs, across, =submitting, =limited, "at (least|most)", =stays,
  =appears, =shows, =underneath, =preselected, marked, =via, =holding
]
# Unquoted text that holds one of these, with no capital, is hiding a requirement.
role.loaded: [
  outside, "(just|only) (that|this|one) word", bold, italic, underline, =centered, =centred, center, align, hover, =clicked, on click, =styled, styling, style, css, javascript, js, animate, animation, font, border,
  margin, =padding, background, rounded, shadow, responsive, sticky, fixed, floating, =disabled, =required, optional, =selected, =checked, =ticked, preselected, default,
  readonly, placeholder, =hidden, tooltip, uppercase, sortable, searchable, striped, zebra, validation, "in {colour}", "{length}", "(on|at|to) [the] (left|right|bottom)",
  "at [the] top", "new (tab|window)", screen reader, aria, =id, =class, dropdown, checkbox, button, textarea, =link, =field, =fields, =input, icon, =image, heading,
  paragraph, caption, =columns, =column, =rows, =row, =cell, =cells, =header, =headers, =footer, =label, =labels, =value, =values, =attribute, =option, =options, =items,
  =tag, =element, =characters, =digits, toggle, =alt, =list, =table, =form, thead, tbody, =scope, =type, autofocus, autocomplete, =max, =min, =wide, =tall,
  "in (caps|capital)", =cited, =shown, =displayed, =linked, =highlighted, =included, =visible, =larger, =smaller, =bigger, =spans, =spanning, =merged, made up, =checkboxes,
  =buttons, =links, =sections, =headings, =elements, =tags
]
# Words that may be an item by themselves, though they are filler or loaded elsewhere.
role.item: [yes, no, other, none, help, ok, html, css, javascript, python, sql, java, go]
role.leads: ["(link|point|go|lead) to", href]
role.chosen: [selected, checked, ticked, default, preselected, "pre (selected|checked|ticked)", "by default", current, "current page", active, already, "the default", chosen]
role.flag: [disabled, required, optional, "not", no, hidden, open, bold, external]
role.question: [be, do, can, will, would, have, what, which, who, how, why, where, when, should, forget, forgot, need, want, delete, already, ready]
role.proper: [
  html, open graph, twitter, google, youtube, facebook, aria, iphone, android, ios, safari, chrome, apple, "google (font|map)", roman, get, post, url, pdf, unicode, rss,
  svg, css, js, seo, json, ld, png, jpg, jpeg, webp, csv, utf, sms, bing, whatsapp, linkedin, vimeo
]
# At the start of a sentence, these are still a label: "Submit button".
role.action: [save, cancel, send, subscribe, delete, login, "log (in|out)", "sign (up|in|out)", "buy now", next, back, contact us, learn more, read more, add to cart, continue, edit]
role.subject: [
  volume, age, coupon, promo, feedback, bio, billing, shipping, delivery, start, end, arrival, departure, return, check, work, home, mobile, favourite, preferred, job, gift,
  discount, booking, meeting, search, guest, donation, allergy, dietary, t shirt, drop off, pick up, invite, sort by, emergency, postal, special, additional, due, daily,
  monthly, annual, personal, medical, favorite, contact, order, report, sample, rating
]
# Nouns that ask for behaviour, so they are never just a field's label.
role.widget: [
  autocomplete, autosuggest, typeahead, captcha, recaptcha, validation, mask, currency, star, toggle, switch, range, slider, signature, rich, wysiwyg, editor, drag, drop,
  counter, spinner, otp, multi, tag, chip, floating, material, bootstrap, tailwind, react, vue, custom, icon, image, hidden, form, field, input, button, checkbox, radio,
  dropdown, select, label, text, type, html, css, preview, animation, map, carousel, table, list, error, strength, meter, progress, hint, help, placeholder, default, limit,
  pattern, regex, file, picker, calendar, search, filter, submit, reset, link, column, row, grid, step, wizard, tab, style, theme, layout, dual, double, csrf, honeypot,
  =min, =max, one, protection, spam, drawer, banner, badge, ribbon, toast, gallery, lightbox, sprite, microdata, shadow, slot, sixes, dozen, pair, multiple, effect,
  transition, chart, graph, formula, mathml, emoji, flag, toggler, indicator, stepper, timer, clock, count, referrer, entity, bar, area, keyboard, choice, option, selection,
  legend, caption, heading, summary, tooltip, alt
]

# Signs of what is wanted, when no language is named.
role.markup: ["tbody", "h1", "h2", "text (input|field|box)", textbox, "input (field|box)", "form field", markup, tag, element, attribute, "mark up", accessible, semantic, page, webpage, website, "screen reader", "header row", caption, thead, "{element}"]
role.program: [function, query, command, program, regex, "return", array, method, "one liner", terminal, print]
role.database: ["create [a] table", "primary key", "foreign key", integer, varchar, database, "insert into", "select {any} from", unique, "not null", schema]
sign.markup: [
  dl ul ol tbody, whitespace layout, footnote machine superscript csp resolve,
  link hyperlink anchor button form input field box textbox textarea checkbox checkboxes radio dropdown select option list table image img photo picture logo figure video audio iframe embed,
  heading h1 h2 h3 h4 h5 h6 paragraph quote blockquote page skeleton boilerplate template tag element markup meta favicon nav navbar navigation menu header footer section article aside sidebar,
  div span dialog modal popover popup details accordion collapsible faq slider picker upload progress meter gauge canvas svg breadcrumb abbreviation subscript superscript fieldset datalist,
  glossary card mailto redirect viewport stylesheet noscript javascript preload preconnect label legend address rule break tooltip switch login signup player youtube pagination comment doctype,
  json ld aria import map manifest toolbar hreflang poem haiku hyphen pronounce entity survey rsvp feed rss landmark,
  disabled canonical noindex google kbd output caption prefetch, mark, keyboard
]
# Code or styles are wanted if there is a sign of another language and none of this one.
sign.other: [
  "function array regex query method variable callback listener promise fetch loop console object string boolean algorithm debounce localstorage dom",
  "flexbox flex grid margin =padding shadow gradient animation animate transition sticky opacity ellipsis underline hover breakpoint selector vertically horizontally",
  "folder subfolder directory git commit branch cron react component prop python append sort duplicate bubble drag null",
  "gap fade indent stack pointer transparent align overlap scrollbar pseudo grow triangle flip corner center side spacing"
]
sign.own: [
  img dl tbody thead jump mailto href iframe alt snippet viewport toolbar upload anchor accept head tag markup attribute meta srcset form abbreviation abbr video audio tooltip input field picture svg,
  iframe canonical hreflang favicon checkbox radio fieldset datalist dropdown textarea blockquote popover element figure caption, collapsible progress gauge meter
]
# With CSS or JavaScript named, markup answers only by loading a file, or by noting that scripts are off.
sign.loading: ["link load include attach connect import reference add tag noscript off disable"]
sign.loaded: ["file stylesheet external head tag noscript message warning module"]
sign.quoting: ["literal literally escape code raw source render preformatted"]

# What gives a reason, and what in a reason would be a requirement after all.
role.narrator: [i, we, my, our, "it be", "this be", =doing, =making, =building, =working, =people, =users, =customers]
role.because: [because, =since]
role.so: [", so"]
role.order: [write, give, show me, "(can|could) (you|i)", what, which, "how (do|can|would)", please, make, add, create, build, html, put, set, turn, change, convert, mark, wrap, use, update, remove, replace, keep, "=need", "be there"]
role.wish: ["(want|need|like) (=a|=an|=the|=it|=them|=some|=html|=this|=these)", "(i|we) (want|need|would like|'d like|'d rather)", should, must, "(need|have) to be", ", so"]
# A sentence that opens so goes on from the one before it, which is then no mere story.
role.sequel: [it, =them, =that, =they, =both, =each]
role.teller: [=the, =this, =these, =it, =they, =there, =i, =we, =my, =our, =people, =users, =customers, =visitors, =parents, =students, =members, =guests, =readers, =someone, =nobody, =right, =currently, =some, =part, =that, =you, =everyone]
role.doing: [=starts, =submits, =shows, =plays, =reloads, =accepts, =lets, =allows, =gives, =applies, =stays]
# With none of these, and no sentence that opens with an order, words about markup only report.
role.desire: [
  ", so", should, must, want, need, like, rather, prefer, please, instead, "(can|could) (you|it|this|the)", "(have|ought) to", =now, "would be (better|nicer|clearer)"
]
role.is: [=is, =are, =was, =were, =has, =keeps]
role.purpose: [", (we|i) be (move|switch|go)", so, in order to, because, "(=its|it be|this be) for"]
role.agent: [
  <reader>, browser, keyboard, google, search engine, phone, mobile, server, password manager, autofill, crawler, desktop, screen, ios, android, iphone, software
]
# Even of pasted markup, a purpose that holds one of these is a requirement.
role.operated: ["(work|usable|operable|reachable) (with|from|by) keyboard"]
# Parts whose subject asks for nothing: "wedding form".
role.typed: [number, date, time, email, password, color, range, url]
# Words that join or present, and say nothing of the markup.
role.light: [
  =mark, =users, =visually, =clearly, =obvious, but, where, though, although, still, itself, both, whole, overall, directly, little, small, tiny, single, really, done, set,
  =says, =saying, =showing, =shown, =holding, =called, give, act, serve, carry, work, come, sit, live, =using, =used, bring up, =about, =by, =out, =up, =back, =fine,
  =enough, =plus, =including, =containing, =appropriate, =sensible, =suitable, =meaningful, =descriptive, =tidy, =neat, =old, =usual, =instead, =again, =anyone, =everyone,
  =customers, =visitors, =readers, =people, =members, =something, =bit, =piece, =see, =know, =tell, =lets, =letting, =reading, =phrase, =wording, =exists, =go, =goes, =sits,
  =too, =either, =ok, =maybe, =ideally, u, =put, =offers, =offer, =gives, =given, =actual, =own, =separate, =normal, =standard, =short, =whole, =entire, =latter, =draw,
  =displays, =appears, =shows, =marked, =written, =kind, =yet, =anyway, =nicely, =ready, =needed, =wants, =asks, =try, =tries, =attributes, =respectively, =redundant,
  =unnecessary, =useless, =modern, =ordinary, =simply, =currently, =directly, =upcoming, =repeated, =duplicated, =proper, =raise, =increase, =reduce
]
# Words for behaviour and looks. Nothing but a step or a claim excuses one.
role.behaviour: [
  count, counter, countdown, refresh, sort, filter, drag, slide, fade, glow, blink, flash, spin, zoom, scroll, resize, expand, collapse, toggle, hide, appear, disappear,
  confirm, validate, calculate, preview, copy, clipboard, share, print, remember, "{colour}", color, left, top, bottom, middle, side, corner, first, last, rest, other,
  width, height, limit, minimum, maximum, total, sum, past, future, today, weekend, weekday, error, fallback, translation, caption, subtitle, arrow, asterisk, alert, pop,
  redirect, navigate, submit, shrink, grow, rotate, reject, block, invalid, letter, digit, prefix, format, half, double, above, behind, beside, outside
]
role.demand: [outside, must, should, only, except, unless, "(have|need) to", "at (least|most)", exactly, require, "{number}", "(want|need|like) ... to"]
role.scenery: [background, "=form", "=list", "=table"]
role.condition: [while, if, unless, until, except, only, when, whenever, once, instead, than, more, less, same, different, per, between, before, after, twice, again, either]
# Words that stand where a name might, and are none: "the same class".
role.unnamed: [
  same, existing, =old, =right, correct, proper, own, too, attribute, matching, text, stay, remain, keep, should, need, match, optional, =required, mandatory
]
role.topic: [
  page, form, survey, rsvp, login, signup, card, list, table, video, article, photo, picture, image, section, feed, address, comment, menu, layout, player, quote, tag,
  element, markup, box, faq, glossary, poem, haiku, progress, upload
]
role.defining: [definition, description list, glossary, dl, term]
sign.waiving: [no without myself later ourselves]
role.nested: [nest, group, optgroup, sublist, sub list, sub item, submenu, indent]
role.change: [add, put, make, set, turn, change, convert, mark, wrap, update, remove, replace, give, move, drop, delete, hide, link, rename, swap]
role.contrast: [instead of, rather than]
role.naming: [legend, =saying, =says, =titled, =headed, caption, placeholder, =reading, =reads]
