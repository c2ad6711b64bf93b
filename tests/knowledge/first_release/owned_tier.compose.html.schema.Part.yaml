- {id: week-field, like: field, names: [week], defaults: {type: week}, ask: week picker, check: "$('input').type === 'week'"}
- id: output
  kinds: [labelled]
  phrases: ["output (tag|element)"]
  html: <output>$text</output>
  ask: output element with id total
  check: "$('output#total')"
- {id: named-audio, like: audio, phrases: ["(play|embed|player for) {f:file}"], set: {src: "${f|audio}"}, ask: play song.mp3 in html, check: "$('audio source').src.endsWith('song.mp3')"}
- id: paragraph
  kinds: [flow, vague, worded]
  phrases: ["price [of|:] {text:price}", "[short] (apology|intro|introduction|blurb|excerpt|teaser)", "line {text:quoted}", "paragraph [of text]", "p (tag|element)", "=p", sentence, tagline]
  holds: [link, phrase]
  beside: [paragraph]
  repeats: text
  defaults: {text: Text goes here.}
  html: <p><strong if="emphasis" tag="$emphasis">$text</strong><group if="text_given or has_nothing" unless="emphasis">$text</group><group if="text_given" unless="has_nothing"> </group><slot></slot></p>
  ask: html paragraph saying "Fish & <chips>"
  check: "$('p').textContent === 'Fish & <chips>'"
- {id: aside, kinds: [landmark, flow, box, vague], phrases: [aside, sidebar, side bar], holds: [content, nav], html: '<aside><h2 if="heading">$heading</h2><p if="text">$text</p><slot></slot></aside>', ask: html sidebar titled Related, check: "$('aside h2')"}
- {id: address-form, like: form, phrases: ["[shipping|billing|delivery|postal] address form"], contains: [name-field, street, city, postcode, country], ask: shipping address form, check: "$('[autocomplete=postal-code]')"}
- id: button
  kinds: [plain, flow, pressable]
  phrases: ["[clickable|push] button"]
  repeats: text
  defaults: {type: "${text|action or in_form and 'submit' or form and 'submit' or 'button'}", text: "${label or 'Button'}"}
  html: <button type="$type" form="$form">$text</button>
  ask: disabled button that says Sold out
  check: "$('button').disabled && $('button').textContent === 'Sold out'"
- {id: preconnect, kinds: [head], phrases: ["preconnect [link|hint]"], needs: [href], html: '<link rel="preconnect" href="${href|address}">', ask: preconnect to https://cdn.example.com, check: "$('link[rel=preconnect]')"}
