- id: details
  kinds: [flow, box]
  phrases: [
    "(collapsible|expandable|collapsing|foldable|click to (expand|reveal)|show / hide) [faq] [section|box|panel|area|content|item|entry|block|question]",
    "disclosure [widget]", "(accordion|faq) (item|entry|panel)", "spoiler [box]", spoiler section, "=details [(and|/) summary]"
  ]
  cues: [
    "{summary:quoted} & (expand|unfold)", "(click|tap) [on] {summary:quoted} & (reveal|show|expand|open)",
    "{summary:quoted} (toggle|button|link|heading) & (reveal|expand) & ~html",
    "(spoiler|collapsible|=details) & [be] =hidden until [<person>] (click|open|tap)"
  ]
  words: faq question answer summary reveal show click until toggle
  holds: [content]
  defaults: {summary: "${heading or label or 'Details'}", text: Content goes here.}
  html: <details><summary>$summary</summary><p if="text_given or has_nothing">$text</p><slot></slot></details>
  ask: html collapsible section titled Spoilers
  check: "($('summary').click(), $('details').open) && $('summary').textContent === 'Spoilers'"
- id: accordion
  kinds: [flow, itemised]
  phrases: ["[{count:how_many}] accordion (section|item|panel) [(with|use) =details]", "[faq] accordion", "faq [section|list]"]
  words: question answer details summary section item panel
  defaults: {items: [Question 1, Question 2, Question 3], items_noun: Question}
  html: <details each="items" name="$name" open="$chosen"><summary>$item</summary><p>${detail or 'Answer goes here.'}</p></details>
  ask: FAQ of three questions where opening one closes the others, html only
  check: "($$('summary').forEach(s => s.click()), $$('[open]').length === 1)"
  owns: [details]
- id: dialog
  kinds: [flow, box, itemised]
  phrases: [
    "[modal|popup|confirmation|confirm] dialog [box|modal|window]", "modal [window|popup|box]",
    "button (that|which|to) open [modal|popup|confirmation] (dialog|modal)"
  ]
  words: native ask confirm box
  holds: [heading, paragraph, image, list, labelled]
  defaults: {id: dialog, opener: Open, text: Dialog text, items: "${closer|keys or usual}", usual: [Close]}
  html: |
    <button unless="open" type="button" onclick="document.getElementById('${id|ident}').showModal()">$opener</button>
    <dialog main id="$id" open="$open">
      <h2 if="heading">$heading</h2>
      <p if="text_given or has_nothing">$text</p>
      <slot></slot>
      <form method="dialog"><button each="items" value="${item|slug}">$item</button></form>
    </dialog>
  ask: native dialog saying "No running", opened by a "Show rules" button, with an "OK" button that closes it
  check: "($('button').click(), $('dialog').matches(':modal')) && ($('dialog button').click(), $('dialog').returnValue === 'ok')"
  owns: [button]
- id: popover
  kinds: [flow, box]
  phrases: ["popover [attribute|api]"]
  cues: ["popover [attribute|api] & ({opener:caps}|{opener:subject}) button", "popover [attribute|api] & button"]
  words: note tip message info help small text show open
  holds: [content]
  defaults: {id: "${opener|slug}-popover", opener: Open, text: Popover text}
  html: |
    <button type="button" popovertarget="$id">${opener|cap}</button>
    <div main id="$id" popover><p if="text_given or has_nothing">$text</p><slot></slot></div>
  ask: popover opened by a Help button without any javascript
  check: "($('button').click(), $('[popover]').matches(':popover-open'))"
  owns: [button]
- id: progress
  kinds: [flow, gauge, labelled]
  phrases: ["progress [bar|indicator]", loading bar]
  words: target goal upload download file step done complete
  defaults: {id: "${label|slug}", label: Progress, max: "${value|whole or '100'}"}
  html: |
    <label for="$id">${label|cap}</label>
    <progress main id="$id" value="$value" max="$max"><group if="value">$value of $max</group></progress>
  ask: progress bar at 40 percent
  check: "$('progress').position === 0.4"
- id: meter
  kinds: [flow, gauge, labelled]
  phrases: ["(meter|gauge) [bar]"]
  words: usage use
  defaults: {id: "${label|slug}", label: Level, min: "0", max: "${value|whole}", value: "50"}
  html: |
    <label for="$id">${label|cap}</label>
    <meter main id="$id" value="$value" min="$min" max="$max" optimum="${best and max or optimum}">$value of $max</meter>
  ask: meter showing 7 of 10 GB used
  check: "$('meter').value === 7 && $('meter').max === 10"
- id: tabs
  kinds: [flow, itemised]
  phrases: ["aria tab (list|widget|panel)", tablist]
  cues: ["=tabs & (aria [markup|role|attribute]|accessible|role)"]
  words: aria role attribute
  defaults: {items: [Tab 1, Tab 2], items_noun: Tab}
  html: |
    <div role="tablist" aria-label="${label or 'Sections'}">
      <button each="items" type="button" role="tab" id="tab-$n" aria-controls="panel-$n" aria-selected="${chosen and 'true' or first and none_chosen and 'true' or 'false'}">$item</button>
    </div>
    <group each="items"><div if="chosen or first and none_chosen" role="tabpanel" id="panel-$n" aria-labelledby="tab-$n">$item</div><div unless="chosen or first and none_chosen" role="tabpanel" id="panel-$n" aria-labelledby="tab-$n" hidden>$item</div></group>
  ask: ARIA markup for three tabs, Details, Reviews and Delivery, second selected
  check: "$('[aria-selected=true]').textContent === 'Reviews' && $$('[role=tabpanel]:not([hidden])').length === 1"
  owns: [button]
- id: alert
  kinds: [flow]
  phrases: ["(alert|error) (message|region|box)", role alert]
  cues: [
    "(warning|message|alert|error|div) & (announce|read [out]) & (immediately|straight away|at once|assertively|right away)",
    "(notice|message|warning) & <reader> & alert",
    "(callout|notice|banner|box) & (announce|read [out]) & (immediately|straight away|at once|assertively|right away)"
  ]
  words: screen reader treat announce
  html: <div role="alert">$text</div>
  ask: html alert message saying "Card declined"
  check: "$('[role=alert]').textContent === 'Card declined'"
- id: status
  kinds: [flow]
  phrases: ["[polite] [aria] live region", "status (message|region|area)"]
  cues: ["(div|message|region|area) & (announce|read [out]) & (politely|without interrupt)"]
  words: screen reader announce politely update change script write text read empty
  html: <div role="status" aria-live="polite">$text</div>
  ask: html live region with id news
  check: "$('#news').ariaLive === 'polite'"
