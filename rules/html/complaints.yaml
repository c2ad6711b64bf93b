# What a complaint is about. A repair that changes none of these attributes or elements has not met it.
- {id: new-tab, phrases: ["(new|same|another) (tab|window)"], attributes: target, ask: it opens in the same tab}
- {id: range, phrases: ["negative (number|value|amount)", "(below|under|less than) (zero|0)"], attributes: min max pattern type, ask: it takes negative numbers}
- {id: length, phrases: ["(more|fewer|less|longer|shorter) than {n:number} (character|letter)"], attributes: maxlength minlength pattern, ask: I can type more than 5 characters}
- {id: decimals, phrases: [decimal], attributes: step type pattern inputmode min value, ask: it refuses decimals}
- {id: default, phrases: ["(should|meant to|supposed to) (start on|default to|be preselect)", "not (preselect|pre select)"], attributes: selected checked value open start, ask: it should start on Tea}
- {id: loop, phrases: ["not (loop|repeat)"], attributes: loop, ask: "it doesn't loop"}
- {id: autoplay, phrases: ["not (autoplay|auto play|play automatically)"], attributes: autoplay muted playsinline, ask: "it won't autoplay"}
- {id: controls, phrases: ["no (=controls|play button)"], attributes: controls, ask: there is no play button}
- {id: empty, phrases: ["submit ... (empty|blank) (,|.|and)", "(leave|left) ... (empty|blank) and [still] submit"], attributes: required novalidate value name type onclick onsubmit, ask: "it submits with the name empty."}
- {id: email, phrases: ["not [valid|real] email", "invalid email", "without @"], attributes: type pattern novalidate, ask: "it accepts text that isn't an email"}
- {id: label, phrases: ["(click|tap) ... label"], attributes: for id, tags: label input, ask: clicking the label does nothing}
- {id: password, phrases: ["password ... (visible|plain text|readable)"], attributes: type method, ask: the password is visible}
- {id: enter, phrases: ["=enter do not submit"], attributes: type form onsubmit, tags: form button, ask: "Enter doesn't submit"}
- {id: several-files, phrases: ["only (pick|choose|select|upload) one (file|photo|image)"], attributes: multiple, ask: I can only pick one file}
- {id: outside-list, phrases: ["outside [of] list"], tags: li, ask: one item is outside the list}
- {id: table, phrases: ["(column|row|cell|table)"], tags: table thead tbody tfoot tr td th caption, attributes: colspan rowspan rows cols style class border scope, ask: a column is missing}
- {id: tooltip, phrases: [tooltip], attributes: title, ask: no tooltip shows}
- {id: download, phrases: ["(instead of|rather than|not) download"], attributes: download href, ask: it opens instead of downloading}
- {id: placeholder, phrases: [placeholder], attributes: placeholder value selected disabled, tags: textarea, ask: the placeholder is not shown}
- {id: exclusive, phrases: ["(answer|pick|choose|select|tick) ... (clear|untick|uncheck|deselect|unselect) (first|other)"], attributes: name type, ask: answering the second clears the first}
- {id: upload, phrases: ["(only|just) [ever] [receive|get|send] (file ['s] name|filename)", "(never|not) (file itself|actual file)"], attributes: enctype method, ask: the server only gets the filename}
- {id: sent-as-on, phrases: ["(send|receive|get|submit) ... = on", "(=sends|=receives|=gets) [just|only] on (,|.|instead)"], attributes: value name, ask: the form sends size=on}
- {id: unsent, phrases: ["missing from (post|request|form data|submission)"], attributes: name disabled form value method enctype type, tags: form, ask: it is missing from the POST}
- {id: aligned, phrases: ["line up (under|with|below)"], tags: tr td th, attributes: colspan rowspan style class, ask: it should line up under the total}

# What is required of the result. It may have been so before the repair.
- id: submitted
  phrases: ["(still|must|should|have to|need to) [have to|need to] (be|get) (=submitted|=posted)", "(=sent|=submitted|=posted) with form"]
  holds: "//*[among(name(), 'input select textarea button')][@name][not(@disabled)]"
  sample: <input name="a">
  ask: it still needs to be submitted
- id: read-only
  phrases: ["(must|should) not be able to (edit|change)", "(must|should) (be|stay) (read only|readonly)", "(must|should) not be editable"]
  holds: //@readonly | //@disabled | //input[@type = 'hidden']
  sample: <input readonly>
  ask: people must not be able to edit it
- id: mandatory
  phrases: ["(must|should|have to|need to) (be|stay) (=required|mandatory|compulsory)", "(can|must|should) not be (leave|left) (empty|blank)"]
  holds: //@required
  sample: <input required>
  ask: it should be required
- id: outside-form
  phrases: ["(stay|remain|keep) ... outside [of] form"]
  holds: //*[@form][not(ancestor::form)]
  sample: <button form="a"></button>
  ask: it has to stay outside the form
- id: unvalidated
  phrases: ["(and|should|must|have to|need to) (skip|bypass) validation"]
  holds: //@formnovalidate | //@novalidate | //button[@type = 'button']
  sample: <button formnovalidate></button>
  ask: it should skip validation
